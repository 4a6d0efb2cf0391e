// What is in view. Controls stay where they were last pressed, and a sign tells of messages below.

import { byId } from "./dom.js";

/** @typedef {import("./session.js").Session} Session */

/** With less of a message in view than this many pixels, it has not been seen. */
const GLIMPSE = 16;

/**
 * The message that was last pressed, and what it held then. That is forgotten once the press is over.
 * @type {{ article: Element, before?: string } | undefined}
 */
let pressed;
/** The latest message that has been in view. */
let seen = "";
let seat = "";

/** @param {Session} session */
export function startViewport(session) {
  /** @param {Event} event */
  const hold = ({ target }) => {
    const article = /** @type {Element} */ (target).closest(".row > *")?.closest("article");
    if (article) pressed = { article, before: source(article, session) };
  };
  byId("messages").addEventListener("click", hold, { capture: true });
  byId("messages").addEventListener("change", hold, { capture: true });
  byId("scroller").onscroll = showSign;
  byId("below").onclick = goToLatest;
}

export function goToLatest() {
  pressed = undefined;
  byId("scroller").scrollTop = 0;
}

/**
 * @param {Session} session
 * @param {() => void} draw
 */
export function redraw(session, draw) {
  const bottom = () => pressed?.article.getBoundingClientRect().bottom ?? 0;
  const [was, wasLatest, wasAtEnd] = [bottom(), latest(), byId("scroller").scrollTop > -GLIMPSE];
  draw();
  const isFollowing = !pressed && wasAtEnd && latest() !== wasLatest;
  if (seat !== session.seat || isFollowing) goToStartOfLatest();
  else if (pressed?.article.isConnected === false) goToStartOfLatest();
  else byId("scroller").scrollTop += bottom() - was;
  seat = session.seat;

  if (pressed?.before && !session.pending) {
    // A message that did not change was answered by a new one, which is what to look at.
    if (pressed.before === source(pressed.article, session)) goToStartOfLatest();
    else pressed.before = undefined;
  }
  showSign();
}

/** A panel can be higher than a phone. One that steers by a picture opens at that. */
function goToStartOfLatest() {
  goToLatest();
  const picture = latest()?.querySelector(".body:has(.row) > img");
  const start = picture ?? latest()?.querySelector(".content");
  const edge = byId("scroller").getBoundingClientRect().top;
  byId("scroller").scrollTop = Math.min(0, (start?.getBoundingClientRect().top ?? edge) - edge);
}

function showSign() {
  const [last, edge] = [latest(), byId("scroller").getBoundingClientRect().bottom];
  if (!last || last.getBoundingClientRect().top < edge - GLIMPSE) seen = last?.id ?? "";
  byId("below").hidden = seen === (last?.id ?? "");
}

function latest() {
  return byId("messages").querySelector("article:last-of-type");
}

/**
 * @param {Element} article
 * @param {Session} session
 */
function source(article, session) {
  return JSON.stringify(session.messages().find(({ id }) => `message-${id}` === article.id));
}
