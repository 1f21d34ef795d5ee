// What game/host/browser_host.py asks of the browser. Slow answers go back through the loop, with their ticket.
// No service may return a promise: Python would want asyncio for it, which the page does not have.
import { makeKeepAwake } from "./awake.js";
import { bytesOf } from "./input.js";
import { fetchLate, isOutdated } from "./late.js";
import { framed } from "./offline.js";
import { chooseStorage, persist } from "./storage.js";
import { canSpeak, speak } from "./voice.js";

const HOST_PATIENCE_MS = 1000;
const PROGRESS_STEP = 0.02;

export function makeServices(build, loop) {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const standalone = matchMedia("(display-mode: standalone)");
  let installed = false;
  let prompt;

  const refresh = () => loop.act("refresh");
  motion.addEventListener("change", refresh);
  standalone.addEventListener("change", refresh);
  // Another tab has written. With no key, it has cleared everything.
  window.addEventListener("storage", ({ key }) => (key?.startsWith("teen-patti:") ?? true) && refresh());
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

  function fetchWithProgress(name, ticket) {
    let told = 0;
    return fetchLate(build.late[name], (share) => {
      if (share < 1 && share < told + PROGRESS_STEP) return;
      loop.act("answer", ticket, (told = share), false);
    });
  }

  async function fetchOrExplain(name, ticket) {
    const data = await fetchWithProgress(name, ticket).catch(() => undefined);
    const outdated = !data && (await isOutdated(build.late[name]).catch(() => false));
    if (outdated) loop.act("outdated", ticket);
    else loop.act("answer", ticket, data);
  }

  function answer(ticket, work, onFailure) {
    work.catch(() => onFailure).then((value) => loop.act("answer", ticket, value));
  }

  const storage = chooseStorage(build);
  return {
    query: location.search,
    address: location.origin + location.pathname,
    storage,
    keepsFiles: storage.lasts,
    languages: () => [...navigator.languages],
    reducedMotion: () => motion.matches,
    installable: () => !installed && !standalone.matches,
    install: (ticket) => answer(ticket, install(), "no-prompt"),
    fetchLate: (name, ticket) => void fetchOrExplain(name, ticket),
    reload: () => location.reload(),
    canSpeak,
    speak: (sentences) => speak(JSON.parse(sentences)),
    persist: (ticket) => answer(ticket, persist(), false),
    copyText: (text, ticket) => answer(ticket, copyText(text), false),
    chooseFile: (ticket) => answer(ticket, chooseFile().then(bytesOf), undefined),
    openTab(address) {
      const tab = window.open(address, "_blank");
      if (tab) tab.opener = null;
      return Boolean(tab);
    },
    keepAwake: makeKeepAwake(),
    download(name, content, type = "application/octet-stream") {
      const href = URL.createObjectURL(new Blob([content.toJs?.() ?? content], { type })); // text, or Python's bytes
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

// A frame that is not allowed `clipboard-write`, as on itch.io, and a page on plain http, still have the old command.
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const listening = new AbortController();
    const fill = (event) => {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", text);
    };
    // With nothing selected, Safari copies only if `beforecopy` is cancelled.
    for (const type of ["beforecopy", "copy"]) document.addEventListener(type, fill, { signal: listening.signal });
    const copied = document.execCommand("copy");
    listening.abort();
    return copied;
  }
}

let chooser; // held, or Safari may collect it while its dialog is open

// Resolves with nothing if the player cancels.
function chooseFile() {
  const input = (chooser = element("input", { type: "file" }));
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files[0]);
    input.click();
  });
}
