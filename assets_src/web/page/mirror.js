// Real elements for the nodes that the canvas paints. game/host/mirror.py sends what has changed.
const TAGS = { button: "button", field: "input", heading: "h2", text: "p", alert: "p" };
// A status this fresh may not have reached a screen reader, so the next joins it.
const UNHEARD_MS = 150;

export class Mirror {
  // True while the mirror itself moves focus, so that the move is not reported back to the game.
  busy = false;
  // True once the player has tabbed out of the game, which must not pull them back.
  left = false;
  // Names the lowest sheet or review that is open; 0 at the table.
  overlay = 0;
  // True while Back has a step to take in the game.
  back = false;
  onMove = () => {};
  #elements = new Map();
  #said = { at: -Infinity };
  #focus = null;
  #scene = document.getElementById("scene");
  // A live region speaks only if it outlives its text, so this one stays whatever the scene.
  #status = document.getElementById("status");

  constructor(followLanguage) {
    this.followLanguage = followLanguage;
    set(this.#status, "aria-atomic", "false");
  }

  apply({ scene, rows = [], order, focus, language, scrolls, back }) {
    const hadFocus = window === window.top || document.hasFocus(); // a frame must not take it from its host
    this.busy = true;
    if (language) {
      this.followLanguage(language);
      this.#scene.parentElement.toggleAttribute("data-scrolls", scrolls);
      this.#scene.parentElement.toggleAttribute("data-back", back);
      this.#focus = focus;
      this.back = back;
    }
    if (scene) this.#begin(scene);
    for (const row of rows) this.#update(...row);
    if (order) this.#arrange(order);
    if (hadFocus && !this.left) this.#followFocus();
    this.busy = false;
    if (scene || language) this.onMove();
  }

  // Each scene has elements of its own: a screen reader names a dialog as the focus enters it.
  #begin({ title, overlay }) {
    const scene = this.#scene.cloneNode();
    set(scene, "role", overlay ? "dialog" : null);
    set(scene, "aria-label", (overlay && title) || null);
    this.#scene.replaceWith(scene);
    this.#scene = scene;
    this.#elements.clear();
    this.overlay = overlay;
  }

  #announce(text, occasion) {
    const said = this.#said;
    if (text === said.text && occasion === said.occasion) return;
    this.#said = { text, occasion, at: performance.now() };
    if (this.#said.at - said.at < UNHEARD_MS) this.#status.append(` ${text}`);
    else this.#status.textContent = unlike(this.#status.textContent, text);
  }

  #update(id, role, label, reason, selected, value, [left, top, width, height]) {
    const element = role === "status" ? this.#status : this.#element(id, role);
    element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height || 1}px`;
    // Scrolled out of view, it is still there for a screen reader, but not for the pointer.
    if (!height) element.style.pointerEvents = "none";
    const text = reason && !label.includes(reason) ? `${label}. ${reason}` : label;
    if (role === "field") {
      set(element, "aria-label", text);
      if (element.value !== value) element.value = value;
    } else if (role === "status") {
      this.#announce(text, value);
    } else if (role === "alert") {
      const occasion = `${value} ${text}`;
      if (element.occasion !== occasion) element.textContent = unlike(element.textContent, text);
      element.occasion = occasion;
    } else if (element.textContent !== text) {
      element.textContent = text;
    }
    set(element, "aria-disabled", reason ? "true" : null);
    set(element, "aria-pressed", role === "button" ? selected : null);
  }

  #element(id, role) {
    let element = this.#elements.get(id);
    if (element?.dataset.role !== role) {
      const old = element;
      element = document.createElement(TAGS[role]);
      Object.assign(element.dataset, { id, role });
      if (role === "button") element.tabIndex = 0; // or Safari's Tab passes it by
      if (role === "alert") element.setAttribute("role", "alert");
      if (role === "field") Object.assign(element, { autocomplete: "off", spellcheck: false });
      old?.replaceWith(element);
      this.#elements.set(id, element);
    }
    return element;
  }

  // Moves as little as it can: an element that is moved loses focus, or is announced again.
  #arrange(order) {
    const wanted = new Set(order);
    for (const [id, element] of this.#elements) {
      if (!wanted.has(id)) {
        element.remove();
        this.#elements.delete(id);
      }
    }
    let next = this.#scene.firstElementChild;
    for (const element of order.map((id) => this.#elements.get(id)).filter(Boolean)) {
      if (element === next) next = next.nextElementSibling;
      else this.#scene.insertBefore(element, next);
    }
  }

  #followFocus() {
    const wanted = this.#elements.get(this.#focus);
    const held = document.activeElement;
    if (wanted && wanted !== held) wanted.focus({ preventScroll: true });
    else if (!wanted && this.#scene.contains(held)) held.blur();
  }
}

// A live region is silent if its text is the same as before.
function unlike(before, text) {
  return before === text ? `${text}\u00a0` : text;
}

function set(element, attribute, value) {
  if (value === null) element.removeAttribute(attribute);
  else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, value);
}
