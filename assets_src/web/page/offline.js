// The page's side of the service worker. A game in a frame has none of its own.
const TAKE_OVER_MS = 3000;

export const framed = window !== window.top;

// Missing on plain http, and forbidden where site data is blocked. The game then plays online only.
function workers() {
  try {
    return framed ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function prepareOffline() {
  workers()?.register("worker.js", { updateViaCache: "none" }).catch(() => {});
}

// Before any card is dealt is the one safe moment to change to a newer build.
export async function adoptWaitingBuild() {
  if (!workers()?.controller) return;
  const waiting = (await workers().getRegistration())?.waiting;
  if (!waiting) return;
  await new Promise((playOn) => {
    const { port1, port2 } = new MessageChannel();
    const patience = setTimeout(playOn, TAKE_OVER_MS);
    port1.onmessage = ({ data: agreed }) => {
      if (!agreed) return playOn();
      clearTimeout(patience);
      // It may take over only once this page has gone, so go after a while regardless.
      setTimeout(() => location.reload(), TAKE_OVER_MS);
    };
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    waiting.postMessage("take-over", [port2]);
  });
  waiting.onstatechange = null;
}

// The page hands the file over, because on a first visit it may come before the worker is there to see it.
export function keepOffline(path, data) {
  workers()?.ready.then((registration) => registration.active.postMessage({ keep: path, data }));
}
