// What the server sends. `page/scene.py` makes it.

/**
 * @typedef {object} Scene
 * @property {string} run
 * @property {{name: string, username: string}} bot
 * @property {Record<string, string>} languages
 * @property {{id: number, title: string}} group
 * @property {Person[]} people
 * @property {Record<number, Message[]>} messages By chat.
 */

/**
 * @typedef {object} Person
 * @property {number} id
 * @property {string} name
 * @property {string} language
 * @property {boolean} admin
 * @property {string} about
 * @property {string | null} app The label of the menu button, if it opens a Mini App.
 * @property {Record<number, Command[]>} menus By chat.
 */

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {number | null} sender Null is the bot.
 * @property {number} date
 * @property {number} edits
 * @property {boolean} silent
 * @property {string} text
 * @property {Entity[]} entities
 * @property {Button[][]} keyboard
 * @property {{name: string, text: string} | null} quote
 * @property {Attachment | null} file
 */

/**
 * @typedef {[name: string, description: string]} Command
 * @typedef {{type: string, offset: number, length: number, url?: string}} Entity
 * @typedef {{label: string} & Record<"data" | "url" | "app" | "style", string | null>} Button
 * @typedef {Record<"url" | "kind" | "name", string> & Record<"size" | "width" | "height", number>} Attachment
 * @typedef {{url: string, init_data: string}} Launch
 */

/**
 * @param {Scene} scene
 * @param {number} id
 */
export function personIn(scene, id) {
  return /** @type {Person} */ (scene.people.find((person) => person.id === id));
}
