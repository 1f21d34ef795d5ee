// Making elements, and bringing the page into step with new ones. Words only ever become text nodes.

/** `el("p.note", { id: "x" }, "words")`. Attributes and children that are false or missing are left out. */
export function el(kind, attributes, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name === "style") element.style.cssText = value;
    else if (value || value === 0) element.setAttribute(name, value);
  }
  element.append(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

const alike = (a, b) => a.nodeName === b.nodeName && a.id === b.id && a.dataset?.key === b.dataset?.key;

/** Changes only what differs, so that focus, typing and a screen reader's place are kept. */
export function update(parent, children) {
  let old = parent.firstChild;
  for (const child of children) {
    let match = old;
    while (match && !alike(match, child)) match = child.id || child.dataset?.key ? match.nextSibling : null;
    if (!match) {
      parent.insertBefore(child, old);
      if (old && !old.id && !child.id) old = drop(old);
      continue;
    }
    while (old !== match) old = drop(old);
    copy(child, match);
    old = match.nextSibling;
  }
  while (old) old = drop(old);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function copy(from, to) {
  if (from.nodeType === Node.TEXT_NODE) {
    if (to.data !== from.data) to.data = from.data;
    return;
  }
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) === value) continue;
    if (name === "style") to.style.cssText = value;
    else to.setAttribute(name, value);
  }
  update(to, [...from.childNodes]);
}
