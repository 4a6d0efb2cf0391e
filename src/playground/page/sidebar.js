// The switches: person, channel, clock and language.

import * as api from "./api.js";
import { byId, element, refill } from "./dom.js";
import { avatar } from "./messages.js";
import { WELCOME } from "./session.js";
import { formatTime } from "./time.js";
import { BACKSTAGE } from "./stage.js";

/** @typedef {import("./session.js").Session} Session */

const SIGNS = { text: "#", thread: "↳", dm: "@" };
/** @type {[api.Language, string][]} */
const LANGUAGES = [
  ["en", "English"],
  ["de", "Deutsch"],
];

/**
 * The latest message that each person has had before their eyes, by person and channel.
 * @type {Map<string, string | undefined>}
 */
const read = new Map();
let drawn = "";

/** @param {Session} session */
export function showSidebar(session) {
  const { words } = session;
  const groups = [
    element("h1", {}, element("img", { src: "/page/icon.svg", alt: "" }), "Tablekeep"),
    group("people", words.people, people(session)),
    group("channels", words.channels, channels(session)),
    group("clock", words.clock, clock(session)),
    group("languages", words.language, languages(session)),
  ];
  // Replacing a button between its press and its release would swallow the click.
  const markup = groups.map((it) => it.outerHTML).join();
  if (markup === drawn) return;
  drawn = markup;
  refill(byId("sidebar"), groups);
  // On a phone, people and channels are rows that scroll.
  for (const chosen of byId("sidebar").querySelectorAll(
    ":is(.people, .channels) [aria-pressed=true]",
  )) {
    chosen.scrollIntoView({ block: "nearest", inline: "center" });
  }
}

/**
 * @param {api.Channel} channel
 */
export function title({ kind, name }) {
  return `${SIGNS[kind]} ${name}`;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {Node[]} children
 */
function group(className, label, children) {
  const heading = element("h2", {}, label);
  return element("section", { className, ariaLabel: label }, heading, ...children);
}

/**
 * @param {boolean} isChosen
 * @param {() => void} onclick
 * @param {import("./dom.js").Child[]} children
 */
function choice(isChosen, onclick, ...children) {
  return element("button", { ariaPressed: String(isChosen), onclick }, ...children);
}

/** @param {Session} session */
function people(session) {
  return session.setup.people.map((person) =>
    choice(
      person === session.person,
      () => session.act(() => session.become(person)),
      avatar(person, session),
      element("span", {}, person.name, element("small", {}, session.words.roles[person.role])),
    ),
  );
}

/** @param {Session} session */
function channels(session) {
  const { chat, person, words } = session;
  const welcome = choice(session.channel === WELCOME, () => session.open(WELCOME), words.welcome);
  const others = chat.channels
    .filter(({ name }) => !name.startsWith(BACKSTAGE))
    .map((channel) => {
      const key = `${person.id} ${channel.id}`;
      const latest = chat.messages.findLast((message) => message.channel === channel.id)?.id;
      const isOpen = channel.id === session.channel;
      if (isOpen) read.set(key, latest);
      const news =
        read.get(key) !== latest && element("i", { className: "unread", title: words.unread });
      return choice(isOpen, () => session.open(channel.id), title(channel), news);
    });
  return [welcome, ...others];
}

/** @param {Session} session */
function clock(session) {
  /** @type {(minutes: number, label: string) => HTMLElement} */
  const skip = (minutes, label) =>
    element("button", { onclick: () => session.act(() => api.advance(minutes)) }, label);
  const now = element("output", {}, formatTime(session.now, "clock", session));
  return [now, skip(60, session.words.anHour), skip(24 * 60, session.words.aDay)];
}

/** @param {Session} session */
function languages(session) {
  return LANGUAGES.map(([language, name]) => {
    const choose = () => {
      session.language = language;
      session.notice = undefined;
      session.show();
    };
    const button = choice(language === session.language, choose, language.toUpperCase());
    return Object.assign(button, { ariaLabel: name, title: name });
  });
}
