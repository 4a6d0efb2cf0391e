// The command box. Enter sends; Tab, the arrow keys or a tap pick a suggestion.

import * as api from "./api.js";
import { complete } from "./completion.js";
import { byId, element } from "./dom.js";
import { goToLatest } from "./viewport.js";

/** @typedef {import("./completion.js").Completion} Completion */

/** @type {Completion} */
const NOTHING = { usage: "", suggestions: [] };
const NONE = -1;
const ASKS_FOR_A_FILE = /^\/sheet import(ieren)?\b/;

/** @param {import("./session.js").Session} session */
export function startComposer(session) {
  const input = /** @type {HTMLInputElement} */ (byId("line"));
  let offered = NOTHING;
  let marked = NONE;

  /**
   * @param {Completion} completion
   * @param {number} [mark]
   */
  function offer(completion, mark = NONE) {
    [offered, marked] = [completion, mark];
    const items = offered.suggestions.map(({ label, detail, line }, nth) => {
      const item = element("li", { id: `suggestion-${nth}`, role: "option" });
      item.append(element("b", {}, label), element("span", {}, detail));
      return Object.assign(item, {
        ariaSelected: String(nth === marked),
        onclick: () => take(line),
      });
    });
    byId("usage").textContent = offered.usage;
    byId("suggestions").replaceChildren(...items);
    byId("popup").hidden = !offered.usage && !items.length;
    input.ariaExpanded = String(items.length > 0);
    input.setAttribute("aria-activedescendant", items[marked]?.id ?? "");
    items[marked]?.scrollIntoView({ block: "nearest" });
  }

  async function suggest() {
    const line = input.value;
    const completion = await complete(line, session);
    if (line === input.value && document.activeElement === input) offer(completion);
  }

  /** @param {string} line */
  function take(line) {
    input.value = line;
    offer(NOTHING);
    void suggest();
  }

  input.oninput = input.onfocus = suggest;
  input.onblur = () => offer(NOTHING);
  // A press on a suggestion must not take the focus, which would close the list under it.
  byId("popup").onmousedown = (event) => event.preventDefault();

  input.onkeydown = (event) => {
    const { suggestions } = offered;
    const count = suggestions.length;
    if (event.key === "Escape") offer(NOTHING);
    else if (!count || event.shiftKey) return;
    else if (event.key === "ArrowDown") offer(offered, (marked + 1) % count);
    else if (event.key === "ArrowUp") offer(offered, (marked > 0 ? marked : count) - 1);
    else if (event.key === "Tab") take(suggestions[Math.max(marked, 0)].line);
    else if (event.key === "Enter" && marked !== NONE) take(suggestions[marked].line);
    else return;
    event.preventDefault();
  };

  // Only one command takes a file, so picking one runs it.
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  byId("attach").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    take("");
    goToLatest();
    await session.act(() => api.upload(session.chair, `/sheet import file:${file.name}`, file));
    picker.value = "";
  };

  byId("composer").onsubmit = async (event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (!line) return;
    if (ASKS_FOR_A_FILE.test(line)) return picker.click();
    take("");
    goToLatest();
    // A tour that has a further step keeps its hint, which holds the button for that.
    if (!(session.notice?.covered ?? session.notice)?.next) session.notice = undefined;
    const hasWorked = await session.act(() => api.type(session.chair, line));
    if (!hasWorked && !input.value) input.value = line;
  };
}
