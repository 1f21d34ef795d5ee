// Turns the page's events into the stage's inputs. SDL sees none of them. game/ui/keys.py says what each key does.
const CLICK_ECHO_MS = 700;
const WHEEL_LINE_PX = 16;
// More than the game reads, so that it can refuse a huge file without holding it.
const MAX_FILE_BYTES = 5 << 20;

const controlOf = (event) => event.target.closest?.("#scene > button, #scene > input") ?? undefined;
const idOf = (event) => controlOf(event)?.dataset.id;
// VoiceOver's pointer events have no size, and may be for another element. Its click is the one to trust.
const isVirtual = (event) => event.width < 1 && event.height < 1 && !navigator.userAgent.includes("Android");
const playing = () => document.documentElement.dataset.state === "playing";
const on = (type, handler, options) => window.addEventListener(type, handler, options);

export function listen(loop, mirror) {
  listenToPointer(loop, mirror);
  listenToKeys(loop, mirror);
  on("dragover", (event) => event.preventDefault());
  on("drop", async (event) => {
    event.preventDefault();
    const data = await bytesOf(event.dataTransfer.files[0]);
    if (data) loop.act("open_file", data);
  });
}

// What cannot be read, such as a folder, is passed on as an empty file, and so gets the game's message.
export async function bytesOf(file) {
  return file && new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer().catch(() => []));
}

function listenToPointer(loop, mirror) {
  const area = document.getElementById("mirror");
  let pressed;
  let held = false;
  let releasedAt = -Infinity;

  area.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    window.focus();
    pressed = controlOf(event);
    if (isVirtual(event)) {
      releasedAt = -Infinity;
      return;
    }
    // A finger is tied to where it came down; untie it, so that sliding off a button cancels.
    if (event.target.hasPointerCapture(event.pointerId)) event.target.releasePointerCapture(event.pointerId);
    held = true;
    mirror.left = false;
    loop.act("press", idOf(event), event.clientX, event.clientY);
  });
  on("pointermove", (event) => held && event.isPrimary && loop.act("drag", event.clientY));
  const release = (event) => {
    if (!event.isPrimary || !held) return;
    held = false;
    releasedAt = event.timeStamp;
    loop.act("release", event.type === "pointerup" ? idOf(event) : undefined);
  };
  on("pointerup", release);
  on("pointercancel", release);
  // A tap comes again as a mouse press, perhaps on the next scene. Only a field needs it, for its keyboard.
  on("mousedown", (event) => {
    if (playing() && (event.target !== pressed || pressed.tagName !== "INPUT")) event.preventDefault();
  });
  // A click with no press before it comes from assistive technology.
  area.addEventListener("click", (event) => {
    const echo = event.timeStamp - releasedAt < CLICK_ECHO_MS && event.detail > 0;
    releasedAt = -Infinity;
    if (!echo && controlOf(event)?.tagName === "BUTTON") {
      mirror.left = false;
      loop.act("activate", idOf(event));
    }
  });
  area.addEventListener("pointerover", (event) => event.pointerType !== "touch" && loop.act("hover", idOf(event)));
  area.addEventListener("pointerleave", () => loop.act("hover", undefined));
  const wheel = (event) => {
    if (!mirror.overlay || event.ctrlKey || !event.deltaY) return;
    event.preventDefault();
    loop.act("wheel", event.deltaY * [1, WHEEL_LINE_PX, innerHeight][event.deltaMode]);
  };
  area.addEventListener("wheel", wheel, { passive: false });
}

function listenToKeys(loop, mirror) {
  on("keydown", (event) => {
    if (!playing() || !event.key || event.isComposing) return;
    const { key, shiftKey, repeat } = event;
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!shortcut && key !== "Shift" && (key !== "Tab" || mirror.overlay)) mirror.left = false;
    if (loop.act("key", key, shiftKey, shortcut, repeat)) event.preventDefault();
  });
  // Some browsers click a button when Space comes up, whatever happened when it went down.
  on("keyup", (event) => event.key === " " && controlOf(event)?.tagName === "BUTTON" && event.preventDefault());
  on("input", (event) => controlOf(event) && loop.act("edit", idOf(event), event.target.value.replace(/\p{Cs}/gu, "")));
  on("focusin", (event) => {
    if (mirror.busy || !controlOf(event)) return;
    mirror.left = false;
    loop.act("focus_on", idOf(event), event.target.matches(":focus-visible"));
  });
  on("focusout", (event) => {
    if (mirror.busy || !controlOf(event) || event.relatedTarget) return;
    // When only the window loses focus, as to the guide's tab, the control keeps its place.
    if (document.activeElement === event.target) return loop.act("hide_ring");
    mirror.left = true;
    loop.act("focus_on", undefined, false);
  });
}
