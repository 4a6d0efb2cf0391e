// Who is looking at which channel, and the chat as they see it, kept up to date.

import * as api from "./api.js";
import { WORDS } from "./words.js";

/** The page's own channel, which the stand-in knows nothing of. */
export const WELCOME = "welcome";

const RETRY_AFTER = 2000;
/** Under this key a tab keeps its chair over a reload. */
const CHAIR = "chair";

/**
 * A line above the command box: what went wrong, or what to try next.
 * @typedef {object} Notice
 * @property {string} text
  * @property {boolean} [isProblem] The next action clears it.
 * @property {Notice} [covered] The hint that comes back after a problem.
 * @property {string} [seat] It shows only from there.
 * @property {boolean} [asksToType]

 * @property {{ label: string, run: () => Promise<void> }} [next]
 */

/** The playground that answers is another run than the one that the page shows. */
class Restarted extends Error {}

export class Session {
  channel = WELCOME;
  /** @type {api.Language} */
  language = navigator.language.startsWith("de") ? "de" : "en";
  /** @type {api.Chat} */
  chat = { revision: "", now: Date.now(), channels: [], messages: [], breaches: [] };
  /** @type {Notice | undefined} */
  notice;
  /** How many actions are under way. */
  pending = 0;
  #clockAhead = 0;
  #following = new AbortController();

  /**
   * @param {api.Setup} setup
   * @param {() => void} draw Draws the page.
   */
  constructor(setup, draw) {
    /** @type {Partial<api.Chair>} */
    const kept = JSON.parse(sessionStorage.getItem(CHAIR) ?? "{}");
    this.setup = setup;
    this.person = setup.people.find(({ id }) => id === kept.person) ?? setup.people[0];
    this.channel = kept.channel ?? this.channel;
    this.language = kept.language ?? this.language;
    this.show = () => {
      sessionStorage.setItem(CHAIR, JSON.stringify(this.chair));
      draw();
    };
  }

  get words() {
    return WORDS[this.language];
  }

  get now() {
    return Date.now() + this.#clockAhead;
  }

  /** @returns {api.Chair} */
  get chair() {
    return { person: this.person.id, channel: this.channel, language: this.language };
  }

  /** Who is looking at which channel. */
  get seat() {
    return `${this.person.id} ${this.channel}`;
  }

  get openChannel() {
    return this.chat.channels.find(({ id }) => id === this.channel);
  }

  messages() {
    return this.chat.messages.filter(({ channel }) => channel === this.channel);
  }

  /** @param {string} id */
  nameOf(id) {
    const named = [...this.setup.people, ...this.chat.channels];
    return named.find((it) => it.id === id)?.name ?? this.words.unknown;
  }

  /**
   * Takes a person's chair, and follows what they can see from now on.
   * @param {api.Person} person
   */
  async become(person) {
    this.#following.abort();
    const { signal } = (this.#following = new AbortController());
    const chat = await this.#fetch(person);
    if (signal.aborted) return;
    if (this.openChannel?.kind === "dm") {
      this.channel = chat.channels.find(({ kind }) => kind === "dm")?.id ?? WELCOME;
    }
    this.person = person;
    this.#receive(chat);
    void this.#follow(signal);
  }

  /** @param {string} channel */
  open(channel) {
    this.channel = channel;
    this.show();
  }

  /**
   * Does something, then shows what came of it or why it failed.
   * @param {() => Promise<unknown>} action
   * @returns {Promise<boolean>} Whether it worked.
   */
  async act(action) {
    if (this.notice?.isProblem) this.notice = this.notice.covered;
    this.pending += 1;
    this.show();
    try {
      await action();
      await this.become(this.person);
      return true;
    } catch (error) {
      // After a restart nobody knows these people, which says more than the failure does.
      this.#complain(
        await this.#fetch(this.person).then(
          () => error,
          (cause) => cause,
        ),
      );
      return false;
    } finally {
      this.pending -= 1;
      this.show();
    }
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    while (!signal.aborted) {
      try {
        const chat = await this.#fetch(this.person, this.chat.revision, signal);
        if (!signal.aborted) this.#receive(chat);
      } catch (error) {
        if (signal.aborted) return;
        this.#complain(error);
        this.show();
        if (error instanceof Restarted) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
      }
    }
  }

  /**
   * @param {api.Person} person
   * @param {string} [after]
   * @param {AbortSignal} [signal]
   */
  async #fetch(person, after, signal) {
    const chat = await api.chat(person.id, after, signal);
    const [known] = this.chat.channels;
    if (known && known.id !== chat.channels[0].id) throw new Restarted();
    return chat;
  }

  /** @param {api.Chat} chat */
  #receive(chat) {
    this.chat = chat;
    this.#clockAhead = chat.now - Date.now();
    if (!this.openChannel) this.channel = WELCOME;
    if (this.notice?.text === this.words.gone) this.notice = undefined;
    this.show();
  }

  /** @param {unknown} error */
  #complain(error) {
    if (error instanceof Restarted) {
      const next = { label: this.words.reload, run: async () => location.reload() };
      this.notice = { text: this.words.restarted, isProblem: true, next };
      return;
    }
    // `fetch` reports a server that is gone as a `TypeError`.
    const hasWords = error instanceof Error && !(error instanceof TypeError);
    const covered = this.notice?.isProblem ? this.notice.covered : this.notice;
    this.notice = { text: hasWords ? error.message : this.words.gone, isProblem: true, covered };
  }
}
