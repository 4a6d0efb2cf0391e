// A new channel for a tour, and people who type and press there just as a visitor could.

import * as api from "./api.js";

/**
 * @typedef {import("./session.js").Session} Session
 * @typedef {import("./session.js").Notice} Notice
 */

/** Channels of this name are for what a tour has to put right, and are not listed. */
export const BACKSTAGE = "backstage";
/** Well below the number of characters that one person can have. */
const MAX_NAMESAKES = 20;

export class Stage {
  /**
   * @param {Session} session
   * @param {string} channel
   */
  constructor(session, channel) {
    this.session = session;
    this.channel = channel;
  }

  /**
   * Nothing that a visitor has done before is in its way.
   * @param {Session} session
   * @param {string} name
   */
  static async open(session, name) {
    return new Stage(session, await api.addChannel(name));
  }

  /**
   * @param {api.Person} person
   * @param {string} line
   */
  async type(person, line) {
    await api.type(this.#chair(person), line);
  }

  /**
   * Gives a person a new hero for this channel. Their earlier ones stay as they are, and in use elsewhere.
   * @param {api.Person} person
   * @param {string} name
   */
  async importCharacter(person, name = "Alrika Eichenfeld") {
    const chair = this.#chair(person);
    const known = (await api.suggest(chair, "/sheet use ")).map(({ value }) => value);
    const numbered = Array.from({ length: MAX_NAMESAKES }, (_, nth) => `${name} ${nth + 2}`);
    const free = [name, ...numbered].find((it) => !known.includes(it)) ?? name;
    const text = await (await fetch("/page/alrika.txt")).text();
    const file = new Blob([text.replace(/^name: .*/, `name: ${free}`)]);
    await api.upload(chair, "/sheet import file:alrika.txt", file);
    if (!known.length) return;
    // The latest choice holds in every channel that has none of its own.
    await api.type(
      { ...chair, channel: await api.addChannel(BACKSTAGE) },
      `/sheet use ${known[0]}`,
    );
  }

  /**
   * Sends the form that a person has open.
   * @param {api.Person} person
   * @param {Record<string, string>} fields
   */
  async submit(person, fields) {
    await api.submit(this.#chair(person), fields);
  }

  /**
   * Presses the latest such button. If there is none, it fails with what the app said last.
   * @param {api.Person} person
   * @param {string} name The start of its id, since its label depends on the language.
   */
  async press(person, name) {
    const messages = await this.messages(person, this.channel);
    for (const { id, components } of messages.toReversed()) {
      const controls = components.flatMap((row) => row.components);
      const button = controls.find(({ custom_id }) => `${custom_id}:`.startsWith(`${name}:`));
      if (button) return api.click(this.#chair(person), id, button.custom_id);
    }
    throw new Error(`${this.session.words.tourStopped} ${messages.at(-1)?.content ?? ""}`);
  }

  /**
   * What a person sees in a channel, once the posts that are under way have arrived.
   * @param {api.Person} person
   * @param {string} channel
   */
  async messages(person, channel) {
    await api.advance(0);
    return (await api.chat(person.id)).messages.filter((message) => message.channel === channel);
  }

  /**
   * Hands a person's chair to the visitor.
   * @param {api.Person} person
   * @param {Notice} notice
   */
  async seat(person, notice, channel = this.channel) {
    await this.session.become(person);
    this.session.channel = channel;
    this.session.notice = { ...notice, seat: this.session.seat };
    this.session.show();
  }

  /** @param {api.Person} person */
  #chair(person) {
    return { person: person.id, channel: this.channel, language: this.session.language };
  }
}
