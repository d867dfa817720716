// All that one sender has at the desk: forms, a draft, and perhaps a key and the dispatch that it opens.

import { fetched } from "./dom.js";
import { Draft, identity } from "./draft.js";
import { openDispatch } from "./opening.js";
import { same } from "./sheet.js";

export class Seat {
  /** @type {Form[]} */
  publicForms = [];
  /** @type {Dispatch | undefined} */
  dispatch;

  /** @param {Desk} desk @param {Sender} sender @param {Memory} memory */
  constructor(desk, sender, memory) {
    this.sender = sender;
    this.memory = memory;
    this.draft = new Draft(desk, sender, memory);
  }

  /** @param {Desk} desk @param {Sender} sender @param {Memory} memory */
  static async take(desk, sender, memory) {
    const seat = new Seat(desk, sender, memory);
    const [response] = await Promise.all([fetched(`forms/${sender.id}.json`), seat.#readDispatch()]);
    seat.publicForms = await response.json();
    return seat;
  }

  get key() {
    return this.memory.get(`${this.sender.id}/key`);
  }

  /** Whether the campaign seals dispatches to this browser's key yet. */
  get keyKnown() {
    return this.sender.keys.includes(this.key?.recipient ?? "");
  }

  /** @param {Key} key */
  async keep(key) {
    this.memory.set(`${this.sender.id}/key`, key);
    await this.#readDispatch();
  }

  async #readDispatch() {
    this.dispatch = undefined;
    if (!this.key || !this.keyKnown) return;
    try {
      this.dispatch = await openDispatch(this.sender.id, this.key);
    } catch {
      // The public forms still serve, and the dispatch's own page says that it would not open.
    }
  }

  get forms() {
    return this.dispatch?.choices ?? this.publicForms;
  }

  get treasury() {
    return this.dispatch?.view.factions[this.sender.id]?.treasury ?? this.sender.treasury;
  }

  /** @param {Item} item */
  formOf(item) {
    return this.forms.find((form) => !form.closed && same(identity(form), item.form));
  }
}
