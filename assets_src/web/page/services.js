// What game/host/browser_host.py asks of the browser. Slow answers go back through the loop, with their ticket.
import { openFile } from "./input.js";
import { fetchLate } from "./late.js";
import { framed } from "./offline.js";

const HOST_PATIENCE_MS = 1000;

export function makeServices(build, loop) {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const standalone = matchMedia("(display-mode: standalone)");
  let installed = false;
  let prompt;

  const refresh = () => loop.act("refresh");
  motion.addEventListener("change", refresh);
  standalone.addEventListener("change", refresh);
  window.addEventListener("appinstalled", () => {
    installed = true;
    refresh();
  });
  window.addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    prompt = event;
  });
  // Only now, so that the browser's offer to install cannot come before anything listens for it.
  if (!framed) document.head.append(element("link", { rel: "manifest", href: "manifest.json" }));

  async function install() {
    if (framed) return askHostToInstall();
    const offer = prompt;
    prompt = undefined; // it can be shown only once
    await offer.prompt();
    return "prompted";
  }

  async function copyLink(fragment) {
    await navigator.clipboard.writeText(`${location.origin}${location.pathname}#${fragment}`);
    return true;
  }

  function answer(ticket, work, onFailure) {
    work.catch(() => onFailure).then((value) => loop.act("answer", ticket, value));
  }

  const chooser = element("input", { type: "file" });
  chooser.onchange = () => openFile(loop, chooser.files[0]).then(() => (chooser.value = ""));

  return {
    query: location.search,
    storage: framed ? memoryStorage() : browserStorage(),
    languages: () => [...navigator.languages],
    reducedMotion: () => motion.matches,
    installable: () => !installed && !standalone.matches,
    install: (ticket) => answer(ticket, install(), "no-prompt"),
    fetchLate: (name, ticket) => answer(ticket, fetchLate(build.late[name]), undefined),
    copyLink: (fragment, ticket) => answer(ticket, copyLink(fragment), false),
    chooseFile: () => chooser.click(),
    openTab(address) {
      const tab = window.open(address, "_blank");
      if (tab) tab.opener = null;
      return Boolean(tab);
    },
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
      element("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function askHostToInstall() {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(HOST_PATIENCE_MS);
    const hear = ({ source, data }) => {
      if (source === window.parent && data?.type === "teen-patti:install-handled") resolve("handled");
    };
    window.addEventListener("message", hear, { signal });
    signal.onabort = () => resolve("no-host");
    window.parent.postMessage({ type: "teen-patti:install", url: new URL(".", location.href).href }, "*");
  });
}

// Where storage is blocked, merely naming it throws; so it is named inside each call, which the game guards.
function browserStorage() {
  return {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, text) => localStorage.setItem(key, text),
    removeItem: (key) => localStorage.removeItem(key),
  };
}

// Frames of one site share localStorage, and each must be a game of its own.
function memoryStorage() {
  const texts = new Map();
  return {
    getItem: (key) => texts.get(key),
    setItem: (key, text) => void texts.set(key, text),
    removeItem: (key) => void texts.delete(key),
  };
}
