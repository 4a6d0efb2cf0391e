// The messages of a channel, as Discord shows them.

import * as api from "./api.js";
import { byId, element, refill } from "./dom.js";
import { markdown } from "./markdown.js";
import { formatTime } from "./time.js";

/** @typedef {import("./session.js").Session} Session */

const MESSAGE_COMMAND = 3;
const GROUP_WITHIN = 7 * 60_000;
const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger"];

/**
 * What each message on the page was drawn from. One that has not changed is left alone, so that
 * its image does not flicker and an open menu stays open.
 * @type {WeakMap<Element, string>}
 */
const drawnFrom = new WeakMap();

/** @param {Session} session */
export function showMessages(session) {
  const list = byId("messages");
  const messages = session.messages();
  const ids = new Set(messages.map(({ id }) => `message-${id}`));
  for (const shown of [...list.children]) if (!ids.has(shown.id)) shown.remove();

  messages.forEach((message, place) => {
    const id = `message-${message.id}`;
    const article = document.getElementById(id) ?? element("article", { id });
    if (list.children[place] !== article) list.insertBefore(article, list.children[place] ?? null);
    article.classList.toggle("continues", continues(message, messages[place - 1]));
    const source = JSON.stringify([message, session.person.id, session.language]);
    if (drawnFrom.get(article) === source) return;
    drawnFrom.set(article, source);
    article.classList.toggle("private", message.is_private);
    refill(article, parts(message, session));
  });

  const { breaches } = session.chat;
  const heading = element("strong", {}, session.words.breach);
  const items = breaches.map((breach) => element("p", {}, breach));
  if (items.length) list.append(element("div", { className: "breach" }, heading, ...items));
}

/**
 * Whether a message goes under the heading of the one before it.
 * @param {api.Message} message
 * @param {api.Message | undefined} before
 */
function continues(message, before) {
  if (!before || before.author || before.answers || before.is_private) return false;
  if (before.is_pin_notice || message.is_pin_notice) return false;
  const isPlainPost = !message.author && !message.answers && !message.quotes && !message.is_private;
  return isPlainPost && message.sent - before.sent < GROUP_WITHIN;
}

/**
 * @param {{ name: string }} person
 * @param {Session} session
 */
export function avatar(person, session) {
  const nth = session.setup.people.findIndex(({ name }) => name === person.name);
  return element("span", { className: `avatar colour-${nth}`, ariaHidden: "true" }, person.name[0]);
}

/**
 * @param {api.Message} message
 * @param {Session} session
 */
function parts(message, session) {
  const { words } = session;
  if (message.is_pin_notice) {
    const pin = element("span", { className: "pin", ariaHidden: "true" }, "📌");
    return [pin, element("div", { className: "content notice" }, words.pinNotice)];
  }
  const author = message.author && { name: session.nameOf(message.author) };
  const heading = element(
    "header",
    {},
    element("b", {}, author ? author.name : "Tablekeep"),
    !author && element("span", { className: "tag" }, "APP"),
    element("time", {}, formatTime(message.sent, "clock", session)),
    message.is_pinned && element("span", { title: words.pinned }, "📌"),
    ...(author ? contextCommands(message, session) : []),
  );
  const content = message.is_loading ? [words.thinking] : markdown(message.content, session);
  const body = element(
    "div",
    { className: "body" },
    heading,
    element("div", { className: "content" }, ...content),
    ...message.images.map((image) => element("img", image)),
    ...message.downloads.map((file) => element("a", file, `📎 ${file.download}`)),
    ...message.embeds.map((it) => embed(it, session)),
    ...message.components.map(({ components }) => row(components, message, session)),
    message.is_private && element("footer", {}, words.onlyYou),
  );
  const face = author
    ? avatar(author, session)
    : element("img", { className: "avatar", src: "/page/icon.svg", alt: "" });
  if (message.quotes) {
    const { line } = message.quotes;
    const quoted = line === null ? [words.deleted] : markdown(line.replace(/^-# /, ""), session);
    return [element("div", { className: "answers quotes" }, ...quoted), face, body];
  }
  if (!message.answers) return [face, body];
  const used = words.used(session.nameOf(message.answers.person));
  const command = element("span", { className: "mention" }, message.answers.command);
  return [element("div", { className: "answers" }, used, " ", command), face, body];
}

/**
 * What Discord lists under Apps in a message's context menu.
 * @param {api.Message} message
 * @param {Session} session
 */
function contextCommands(message, session) {
  const commands = session.setup.commands.filter(({ type }) => type === MESSAGE_COMMAND);
  return commands.map(({ name, name_localizations }) => {
    const shown = name_localizations?.[session.language] ?? name;
    const onclick = () => session.act(() => api.apply(session.chair, message.id, name));
    return element("button", { className: "apps", onclick }, `Apps › ${shown}`);
  });
}

/**
 * @param {api.Embed} embed
 * @param {Session} session
 */
function embed({ title, description, color, fields = [], footer }, session) {
  /** @type {(className: string, text?: string) => HTMLElement | false} */
  const part = (className, text) =>
    !!text && element("div", { className }, ...markdown(text, session));
  const box = element(
    "section",
    { className: "embed" },
    part("title", title),
    part("description", description),
    ...fields.map(({ name, value, inline }) => {
      const className = inline ? "field inline" : "field";
      return element("div", { className }, part("name", name), part("value", value));
    }),
    footer && element("footer", {}, footer.text),
  );
  if (color !== undefined) box.style.borderColor = `#${color.toString(16).padStart(6, "0")}`;
  return box;
}

/**
 * @param {api.Component[]} components
 * @param {api.Message} message
 * @param {Session} session
 */
function row(components, message, session) {
  const controls = components.map((component) => {
    /** @param {string} [value] */
    const use = (value) =>
      session.act(() => api.click(session.chair, message.id, component.custom_id, value));
    return component.options ? menu(component, use) : button(component, use);
  });
  return element("div", { className: "row" }, ...controls);
}

/**
 * @param {api.Component} component
 * @param {() => void} use
 */
function button({ style = 2, label, emoji, disabled = false }, use) {
  const icon = emoji && element("span", { className: "emoji" }, emoji.name);
  const properties = { className: BUTTON_STYLES[style], disabled, onclick: () => use() };
  return element("button", properties, icon, label);
}

/**
 * @param {api.Component} component
 * @param {(value: string) => void} use
 */
function menu({ placeholder = "", options = [], disabled = false }, use) {
  const select = element(
    "select",
    { disabled, ariaLabel: placeholder, onchange: () => use(select.value) },
    element("option", { disabled: true, selected: true }, placeholder),
    ...options.map(({ label, value, description, default: selected = false }) =>
      element("option", { value, selected }, description ? `${label} — ${description}` : label),
    ),
  );
  return select;
}
