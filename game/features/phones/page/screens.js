// Turns a page from the host into elements. `own` is what only this phone knows, such as whether its cards are covered.

import { el } from "./dom.js";
import { canSpeak, hasVoice } from "./voice.js";

const at = ([across, down]) => `--across: ${across}; --down: ${down}`;
const face = (place) => el("span.face", { style: at(place) });
const unseen = (words) => el("span.unseen", null, words);
const forTheEye = { "aria-hidden": "true" };

function card({ place, name, wild, spare }, index) {
  const named = name ? { role: "img", "aria-label": name } : forTheEye;
  const kind = `span.card.${wild ? "wild" : ""}.${spare ? "spare" : ""}.${name ? "up" : ""}`;
  return el(kind, { ...named, style: `${at(place)}; --index: ${index}`, "data-key": place.join() }, wild && el("b", null, wild));
}

function button({ id, label, kind, price, hint, press, reason }, amount) {
  const state = { "data-press": press, "data-amount": amount, "data-reason": reason, "aria-disabled": !press && "true" };
  return el(`button.${kind}`, { id, type: "button", ...state }, label, price && [" ", el("b", null, amount ?? price)], hint && [" ", el("small", null, hint)]);
}

function tool(id, label, attributes, sign) {
  return el("button.plain", { id, type: "button", "aria-label": sign && label, ...attributes }, sign ?? label);
}

const settingsButton = (page) => tool("open-settings", page.words.settings, null, el("span.bars"));
const note = (page, own) => el("p.note", { id: "note" }, own.reason || page.note);
const offers = (page) => el("div.offers", { id: "offers" }, page.offers.map((offer) => button(offer)));

function sheet(page, ...body) {
  const title = el("h1", { id: "title", tabindex: -1 }, page.title);
  return el(`div.sheet.${page.screen}`, { "data-key": page.screen }, el("header", null, title, settingsButton(page)), body);
}

function form(id, label, field, submit, ...rest) {
  const input = el("input", { id, required: "required", autocomplete: "off", enterkeyhint: "go", ...field });
  return el("form", { id: `${id}-form` }, el("label", { for: id }, label), input, rest, el("button.primary", { id: "submit" }, submit));
}

function code(page, own) {
  const field = { inputmode: "numeric", maxlength: 9 };
  return sheet(page, el("p", null, page.status), form("code", page.words.code, field, page.words.enter, note(page, own)));
}

function join(page, own) {
  const choice = (one) => {
    const state = { "aria-pressed": String(one.id === own.face), "aria-disabled": one.taken && "true" };
    return el("button", { type: "button", "data-face": one.id, "aria-label": one.label, ...state }, face(one.face));
  };
  const faces = el("fieldset", null, el("legend", null, page.words.face), el("div.faces", null, page.faces.map(choice)));
  const field = { maxlength: page.longest, autocomplete: "given-name", autocapitalize: "words", value: own.name };
  return sheet(page, form("name", page.words.name, field, page.words.join, faces, note(page, own)));
}

function person(one) {
  const rank = one.place && el("span.place", null, one.place);
  return el(`li.${one.you ? "you" : ""}`, null, rank, face(one.face), el("bdi", null, one.name), el("span.detail", null, one.detail));
}

function list(page, own) {
  const portrait = page.face && el(`div.portrait.${page.crowned ? "crowned" : ""}`, { id: "portrait" }, face(page.face));
  const people = el("ul.people", { id: "people" }, page.people.map(person));
  const lines = page.heading && el("section.lines", { id: "lines" }, el("h2", null, page.heading), page.lines.map((line) => el("p", null, line)));
  const body = el("div.body", null, portrait, el("p.status", { id: "status" }, page.status), lines, people);
  return sheet(page, body, el("footer", null, note(page, own), offers(page)));
}

function seat(one) {
  const kind = ["li", one.status, ...["you", "lit", "away"].filter((flag) => one[flag])].join(".");
  const picture = el(
    "div",
    forTheEye,
    face(one.face),
    el("bdi.name", null, one.name),
    el("span.chips", null, one.chips),
    el("span.badge", null, one.badge),
    one.dealer && el("span.dealer"),
  );
  return el(kind, null, unseen(one.spoken), picture);
}

function compared({ title, hands, why }) {
  const row = (one) =>
    el(`li.${one.won ? "won" : ""}`, null, el("span.who", null, el("bdi", null, one.name), el("b", null, one.hand)), one.cards.map(card));
  return el("section.compared", { id: "compared" }, el("h2", null, title), el("ul", null, hands.map(row)), el("p", null, why));
}

function moves(page, own) {
  const stepper = (offer) => {
    const [least, most, step] = offer.amounts;
    const amount = own.amount ?? most;
    const stepTo = (id, sign, to) => {
      const open = offer.press && to >= least && to <= most;
      return tool(id, page.words[id], open ? { "data-step": to } : { "aria-disabled": "true" }, sign);
    };
    return [stepTo("less", "−", amount - step), button(offer, amount), stepTo("more", "+", amount + step)];
  };
  const row = (some) => el("div.row", null, some.map((offer) => (offer.amounts ? stepper(offer) : button(offer))));
  return el("div.moves", { id: "moves" }, page.moves.map(row));
}

function table(page, own) {
  const { hand, words } = page;
  const covered = own.covered && hand.known;
  const cards = covered ? hand.cards.map(() => ({ place: page.back })) : hand.cards;
  const cover = hand.known && tool("cover", covered ? words.uncover : words.cover);
  const shown = page.compared && !(covered && page.compared.secret) && compared(page.compared);
  const top = el(
    "header",
    null,
    el("div.strip", null, el("h1", { id: "title", tabindex: -1 }, page.title), el("p", null, page.strip)),
    el("p.pot", null, el("span", null, words.pot), " ", el("b", null, page.pot)),
    settingsButton(page),
  );
  const held = el(
    `section.hand.${hand.folded ? "folded" : ""}`,
    { id: "hand", "aria-label": words.hand },
    el("div.spread", null, el("div.cards", { style: `--count: ${cards.length}`, "data-key": page.deal }, cards.map(card))),
    el("div.about", null, el("p", { id: "hand-name" }, covered ? words.covered : hand.name), hand.look ? button(hand.look) : cover),
  );
  return el(
    `div.table.${page.yours ? "yours" : ""}`,
    { "data-key": "table" },
    top,
    el("ul.seats", { "aria-label": words.seats, style: `--count: ${page.seats.length}` }, page.seats.map(seat)),
    el("div.felt", null, shown, held),
    el("footer", null, el("p.status", { id: "status" }, page.status, " ", el("b", null, page.turn)), moves(page, own), note(page, own)),
  );
}

export const SCREENS = { code, join, list, table };

export function settings(page, own) {
  const language = ([code, name]) =>
    el("button.plain", { type: "button", lang: code, "data-language": code, "aria-pressed": String(code === page.language) }, name);
  const toggle = (id) => tool(id, page.words[id], { "aria-pressed": String(Boolean(own[id])) });
  return [
    el("h2", { id: "settings-title" }, page.words.settings),
    el("fieldset", null, el("legend", null, page.words.language), el("div.choices", null, page.languages.map(language))),
    el("div.choices.toggles", null, canSpeak && toggle("speak"), "vibrate" in navigator && toggle("buzz")),
    el("p.note", { id: "voice-note", role: "status" }, own.speak && !hasVoice(page.language) && page.words.no_voice),
    el("form", { method: "dialog" }, el("button.primary", null, page.words.done)),
  ];
}
