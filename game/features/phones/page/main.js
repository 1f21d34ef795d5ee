// A phone's page. It knows no rule of the game: the host sends what to show, and what may be pressed.

import { update } from "./dom.js";
import { Link } from "./link.js";
import { SCREENS, settings } from "./screens.js";
import { canSpeak, say } from "./voice.js";

const STORED = "teen-patti-phone";
const SLIP = 500; // milliseconds in which a second tap on the same spot is a slip of the finger
const SPOT = 30; // pixels
const SILENT = 1500; // and for which a lost connection is not mentioned
const $ = (id) => document.getElementById(id);

const own = { buzz: true, ...recall() };
let page, tap, offline;

function recall() {
  try {
    return JSON.parse(localStorage.getItem(STORED));
  } catch {
    return {};
  }
}

function remember(changes) {
  Object.assign(own, changes);
  try {
    localStorage.setItem(STORED, JSON.stringify({ ...recall(), ...changes }));
  } catch {
    // It plays on. After a reload, the host can give the seat back.
  }
}

/** Each table gets a secret of its own, by which it knows this phone. */
function takeKey(key) {
  if (!key || key === own.key) return;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  remember({ key, secret: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""), covered: false });
}

function hello() {
  const languages = [own.language ?? "", ...navigator.languages].slice(0, 8);
  link.send({ key: own.key ?? "", secret: own.secret ?? "", languages });
}

function heard(next) {
  if (next.key) {
    takeKey(next.key);
    history.replaceState(null, "", `#${next.key}`);
    return hello();
  }
  const before = page;
  page = next;
  clearTimeout(offline);
  offline = null;
  $("offline").textContent = "";
  document.body.classList.remove("offline");
  $("page").removeAttribute("aria-busy");
  if (page.moment !== before?.moment) own.amount = own.reason = null;
  if (page.deal !== before?.deal && before?.deal) remember({ covered: false });
  if (page.faces && !page.faces.some((one) => one.id === own.face && !one.taken)) own.face = anyFace(page.faces);
  draw();
  announce(before);
}

function anyFace(faces) {
  const free = faces.filter((one) => !one.taken).slice(-12);
  return free[Math.floor(Math.random() * free.length)]?.id;
}

function lost(tryingAgain) {
  $("page").setAttribute("aria-busy", "true");
  offline ??= setTimeout(() => {
    if (page?.closed) return;
    document.body.classList.add("offline");
    $("offline").textContent = page?.words[tryingAgain ? "reconnecting" : "displaced"] ?? "Looking for the table…";
  }, SILENT);
}

function draw() {
  const focused = $("page").contains(document.activeElement);
  document.documentElement.lang = page.language;
  update($("page"), [SCREENS[page.screen](page, own)]);
  update($("settings"), settings(page, own));
  if (focused && !$("page").contains(document.activeElement)) ($("cover") ?? $("title")).focus({ preventScroll: true });
}

function announce(before) {
  const newCards = page.hand?.spoken !== before?.hand?.spoken && !own.covered && page.hand?.spoken;
  const news = page.spoken !== before?.spoken && page.spoken;
  if (news || newCards) $("spoken").textContent = [newCards, news].filter(Boolean).join(" ");
  if (page.turn === before?.turn && page.deal === before?.deal) return;
  if (page.yours && own.buzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
  if (page.aloud && own.speak) say(page.aloud);
}

/** Another button may have come up under the finger. A key or a screen reader makes no tap. */
function isSlip(event) {
  const near = tap && Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < SPOT;
  if (event.detail && near && event.timeStamp - tap.timeStamp < SLIP) return true;
  tap = event;
  return false;
}

function pressed(button, event) {
  const { press, amount, step, face, language, reason } = button.dataset;
  if ((press || button.id === "cover") && isSlip(event)) return;
  own.reason = reason;
  if (reason) $("spoken").textContent = reason;
  if (button.getAttribute("aria-disabled")) return;
  if (press) {
    link.send(amount ? { press, amount: Number(amount) } : { press });
    link.check();
  } else if (step) {
    own.amount = Number(step);
    $("spoken").textContent = step;
  } else if (face) remember({ face });
  else if (language) {
    remember({ language });
    hello();
  } else if (button.id === "cover") remember({ covered: !own.covered });
  else if (button.id === "open-settings") $("settings").showModal();
  else if (button.id === "speak" || button.id === "buzz") {
    remember({ [button.id]: !own[button.id] });
    if (button.id === "speak" && own.speak) say(page.aloud ?? { [page.language]: page.words.speak }); // a phone first speaks only at a press
  }
}

addEventListener("click", (event) => {
  if (event.target.id === "submit") tap = event;
  const button = event.target.closest(".cards") ? $("cover") : event.target.closest("button[type=button]");
  if (!button) return;
  pressed(button, event);
  draw();
});

$("page").addEventListener("submit", (event) => {
  event.preventDefault();
  if ($("code")) return link.send({ code: $("code").value });
  remember({ name: $("name").value, face: own.face });
  link.send({ name: own.name, face: own.face });
});

addEventListener("hashchange", () => {
  takeKey(location.hash.slice(1, 65));
  hello();
});

if (canSpeak && own.speak) speechSynthesis.getVoices(); // some phones list them only a while after the first asking
if (canSpeak) speechSynthesis.onvoiceschanged = () => page && draw();
takeKey(location.hash.slice(1, 65));
const link = new Link({ opened: hello, heard, lost });
