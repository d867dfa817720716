// The places file as it stands in this tab, with its past. The console makes every change to it, and draws it.

import { post } from "../actions.js";

/** Milliseconds without a change, after which the map is drawn. */
const PAUSE = 600;

export class Draft {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  undone = [];
  /** As they were last drawn. @type {MapLink[]} */
  links = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Promise<unknown>} */
  #drawing = Promise.resolve();
  #timer = 0;

  /** @param {string} address @param {string} text @param {DraftHandlers} on */
  constructor(address, text, on) {
    this.address = address;
    this.text = text;
    /** What is thought to be on disk. */
    this.saved = text;
    this.on = on;
  }

  /** Does things in the order of the clicks, each when the last has been answered. @param {() => unknown} step */
  inTurn(step) {
    this.#queue = this.#queue.then(step).catch(reportError);
  }

  /** Resolves to whether it was taken. @param {{text?: string, edit?: object}} change */
  async change(change) {
    const before = this.text;
    const taken = await this.#ask(change);
    if (before !== this.text) {
      this.past.push(before);
      this.undone = [];
    }
    if (taken) await this.on.changed(taken);
    return Boolean(taken);
  }

  /** @param {string[]} from @param {string[]} to */
  async #step(from, to) {
    const before = this.text;
    const taken = from.length > 0 && (await this.#ask({ text: from.at(-1) }));
    if (!taken) return;
    from.pop();
    to.push(before);
    await this.on.changed(taken);
  }

  undo = () => this.#step(this.past, this.undone);
  redo = () => this.#step(this.undone, this.past);

  /** @param {{text?: string, edit?: object}} change */
  async #ask(change) {
    const answer = /** @type {MapEdited} */ (
      await post(`${this.address}/edit`, { text: this.text, ...change })
    );
    if (answer.errors) {
      this.on.refused(answer.errors);
      return undefined;
    }
    this.text = answer.text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draw(answer.text), answer.sheet ? PAUSE : 0);
    return answer;
  }

  /** One at a time, and never a text that has been overtaken. @param {string} text */
  #draw(text) {
    this.#drawing = this.#drawing.then(async () => {
      if (text !== this.text) return;
      const answer = /** @type {MapDrawn} */ (await post(`${this.address}/draw`, { text }));
      if (text !== this.text) return;
      this.links = answer.links ?? this.links;
      this.on.drawn(answer);
    });
  }
}
