// A modal that the app has opened for this person.

import * as api from "./api.js";
import { byId, element } from "./dom.js";

/** @typedef {import("./session.js").Session} Session */

const PARAGRAPH = 2;
const LONGEST_INPUT = 4000;

/** The modal on the page. It is drawn once, so that what is being typed stays. */
let drawn = "";

/** @param {Session} session */
export function showModal(session) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("modal"));
  const { modal } = session.chat;
  if ((modal?.id ?? "") === drawn) return;
  drawn = modal?.id ?? "";
  if (!modal) return dialog.close();

  const dismiss = () => session.act(() => api.dismiss(session.chair));
  const { close, send } = session.words;
  const form = element(
    "form",
    { autocomplete: "off" },
    element("h2", {}, modal.title),
    ...modal.parts.map(labelled),
    element(
      "footer",
      {},
      element("button", { type: "button", onclick: dismiss }, close),
      element("button", { className: "primary" }, send),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(form));
    void session.act(() => api.submit(session.chair, fields));
  };
  dialog.oncancel = dismiss;
  dialog.replaceChildren(form);
  dialog.showModal();
}

/** @param {api.ModalPart} part */
function labelled({ label, description, component }) {
  const hint = description && element("small", {}, description);
  return element("label", {}, element("b", {}, label), hint, field(component));
}

/** @param {api.Component & { required?: boolean, value?: string }} component */
function field({ custom_id: name, style, options, required = true, value = "", placeholder = "" }) {
  if (!options) {
    const properties = { name, required, value, placeholder, maxLength: LONGEST_INPUT };
    return style === PARAGRAPH
      ? element("textarea", { ...properties, rows: 8, spellcheck: false })
      : element("input", properties);
  }
  const offered = options.map(({ label, value, default: selected = false }) =>
    element("option", { value, selected }, label),
  );
  const none = element("option", { value: "" }, placeholder);
  return element("select", { name, required }, none, ...offered);
}
