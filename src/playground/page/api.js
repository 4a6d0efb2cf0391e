// What the page asks of the playground, and the shapes of the answers.

/**
 * @typedef {"en" | "de"} Language
 * @typedef {{ id: string, name: string, role: "admin" | "moderator" | "player" }} Person
 * @typedef {{ id: string, name: string, kind: "text" | "thread" | "dm" }} Channel
 * @typedef {{ person: string, channel: string, language: Language }} Chair Who acts, and where.
 */

/**
 * A command, subcommand or option, as it is registered with Discord.
 * @typedef {object} Declaration
 * @property {number} type
 * @property {string} name
 * @property {string} [description]
 * @property {Record<string, string>} [description_localizations]
 * @property {Record<string, string>} [name_localizations]
 * @property {Declaration[]} [options]
 * @property {Choice[]} [choices]
 * @property {boolean} [required]
 * @property {boolean} [autocomplete]
 * @property {number[]} [contexts]
 *
 * @typedef {{ name: string, value: string | number, name_localizations?: Record<string, string> }} Choice
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} channel
 * @property {string | null} author A person, or nobody for the app.
 * @property {number} sent In milliseconds since 1970.
 * @property {{ person: string, command: string } | null} answers
 * @property {{ line: string | null } | null} quotes The message whose button it answers, unless deleted
 * @property {number} edits An update draws the message afresh, which resets its menus
 * @property {boolean} is_private
 * @property {boolean} is_loading
 * @property {boolean} is_pinned
 * @property {boolean} is_pin_notice Discord's own line that the app has pinned a message.
 * @property {string} content
 * @property {Embed[]} embeds
 * @property {{ components: Component[] }[]} components
 * @property {{ src: string, alt: string, width: number, height: number }[]} images
 * @property {{ href: string, download: string }[]} downloads
 *
 * @typedef {object} Embed
 * @property {string} [title]
 * @property {string} [description]
 * @property {number} [color]
 * @property {{ name: string, value: string, inline?: boolean }[]} [fields]
 * @property {{ text: string }} [footer]
 *
 * @typedef {object} Component A button, or a menu if it has options.
 * @property {string} custom_id
 * @property {number} [style]
 * @property {string} [label]
 * @property {{ name: string }} [emoji]
 * @property {boolean} [disabled]
 * @property {string} [placeholder]
 * @property {{ label: string, value: string, description?: string, default?: boolean }[]} [options]
 */

/**
 * @typedef {{ people: Person[], commands: Declaration[] }} Setup
 *
 * @typedef {{ label: string, description?: string, component: Component }} ModalPart
 *
 * @typedef {object} Chat All that one person can see.
 * @property {string} revision
 * @property {number} now The playground's time, in milliseconds since 1970.
 * @property {Channel[]} channels
 * @property {Message[]} messages
 * @property {{ id: string, title: string, parts: ModalPart[] } | null} [modal]
 * @property {string[]} breaches What the app did that Discord would have refused.
 */

/** @returns {Promise<Setup>} */
export const setup = () => request("setup");

/**
 * With a revision, the answer waits until the chat has moved on from it.
 * @param {string} person
 * @param {string} [after]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Chat>}
 */
export const chat = (person, after = "", signal) =>
  request(`chat?${new URLSearchParams({ person, after })}`, { signal });

/**
 * Runs a command, or says anything else in the chat.
 * @param {Chair} chair
 * @param {string} line
 */
export const type = (chair, line) => post("type", { ...chair, line });

/**
 * Runs a command whose attachment option names this file.
 * @param {Chair} chair
 * @param {string} line
 * @param {Blob} body
 */
export const upload = (chair, line, body) =>
  request(`upload?${new URLSearchParams({ ...chair, line })}`, { method: "POST", body });

/**
 * Asks the app to complete the last option of a line.
 * @param {Chair} chair
 * @param {string} line
 * @returns {Promise<Choice[]>}
 */
export const suggest = (chair, line) => post("suggest", { ...chair, line });

/**
 * @param {Chair} chair
 * @param {string} message
 * @param {string} component Its custom id.
 * @param {string} [value] What was picked, if it is a menu.
 */
export const click = (chair, message, component, value) =>
  post("click", { ...chair, message, component, value });

/**
 * Sends the open modal.
 * @param {Chair} chair
 * @param {Record<string, FormDataEntryValue>} fields
 */
export const submit = (chair, fields) => post("submit", { ...chair, fields });

/** @param {Chair} chair */
export const dismiss = (chair) => post("dismiss", chair);

/**
 * Runs a context-menu command on a message.
 * @param {Chair} chair
 * @param {string} message
 * @param {string} command
 */
export const apply = (chair, message, command) => post("apply", { ...chair, message, command });

/**
 * Gives its id.
 * @param {string} name
 * @returns {Promise<string>}
 */
export const addChannel = (name) => post("channels", { name });

/**
 * Lets the outbox finish its posts, moves the clock, and ticks.
 * @param {number} minutes
 */
export const advance = (minutes) => post("advance", { minutes });

/**
 * @param {string} path
 * @param {object} body
 */
function post(path, body) {
  const headers = { "content-type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * Fails with the playground's own words if it refuses.
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  const response = await fetch(`/playground/${path}`, options);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
