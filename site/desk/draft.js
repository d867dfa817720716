// The file that a sender is putting together. It is kept in the browser from one visit to the next.

import { same } from "./sheet.js";

/** @type {Record<string, number>} */
const RANKS = { first: -1, last: 1 };

function newName() {
  const [day, hour, minute] = new Date().toISOString().split(/[T:]/);
  const [salt] = crypto.getRandomValues(new Uint32Array(1));
  return `${day}-${hour}${minute}-${salt.toString(36).padStart(4, "0").slice(-4)}.yaml`;
}

/**
 * Tells a form from its neighbours, from one build of the site to the next.
 * @param {Form} form
 */
export const identity = ({ order, title, given }) => ({ order, title, given });

export class Draft {
  /** @type {DraftFile} */
  file = { items: [] };

  /** @param {Desk} desk @param {Sender} sender @param {Memory} memory */
  constructor(desk, sender, memory) {
    this.desk = desk;
    this.sender = sender;
    this.memory = memory;
    this.#load();
  }

  #load() {
    this.file = this.memory.get(`${this.sender.id}/draft`) ?? { items: [] };
    /** @param {DraftFile} file */
    const arrived = (file) => this.sender.received.includes(this.#path(file));
    if (this.file.earlier && arrived(this.file.earlier)) this.#save({ ...this.file, earlier: undefined });
    if (arrived(this.file)) this.#save({ items: [], arrived: true });
  }

  get changedElsewhere() {
    return !same(this.file, this.memory.get(`${this.sender.id}/draft`) ?? this.file);
  }

  /** @param {DraftFile} file */
  #save(file) {
    this.file = file;
    this.memory.set(`${this.sender.id}/draft`, file);
  }

  /** @param {DraftFile} file */
  #path({ name }) {
    return `orders/${this.sender.id}/${name}`;
  }

  /** @param {string} order */
  #role(order) {
    return this.desk.orders[order].role ?? "";
  }

  /**
   * The engine never reads a path twice, so other contents get another name. The same ones keep theirs.
   * @param {Item[]} items @param {Partial<DraftFile>} more
   */
  #rewrite(items, more = {}) {
    /** @param {Item} item */
    const rank = (item) => RANKS[this.#role(item.order.order)] ?? 0;
    const { seal, earlier, taken, revised = taken } = this.file;
    items.sort((one, other) => rank(one) - rank(other));
    this.#save({ name: newName(), items, seal, earlier, revised: revised && items.length > 0, ...more });
  }

  get path() {
    return this.#path(this.file);
  }

  get items() {
    return this.file.items.filter((item) => item.order.order in this.desk.orders);
  }

  /** The orders written for a phase that has since closed. */
  get stale() {
    return this.items.filter(({ order }) => order.phase && order.phase !== this.desk.phase);
  }

  get sealable() {
    return this.items.every(({ order }) => this.desk.orders[order.order].sealable);
  }

  /** Words for everyone and keys gain nothing by a seal, and would lapse with its phase. */
  get sealed() {
    /** @param {Item} item */
    const secret = ({ order }) => !["words", "key"].includes(this.#role(order.order));
    return this.sealable && (this.file.seal ?? (this.sender.hidden && this.items.some(secret)));
  }

  /**
   * A file that has been taken away is not added to, or its orders would be sent twice.
   * @param {Sheet} sheet
   */
  add(sheet) {
    this.#load(); // another tab may have added to it
    if (!this.file.taken) return this.put(sheet);
    const { name, items } = this.file;
    return this.#rewrite([itemFrom(sheet)], { earlier: { name, items }, revised: false, seal: undefined });
  }

  /** @param {Sheet} sheet */
  put(sheet, place = this.items.length) {
    const items = this.items;
    const { order, reply, fields = [] } = sheet.form;
    // Saying `done`, or giving one answer, means nothing the second time.
    const once = this.#role(order) in RANKS || (reply && fields.every((field) => field.optional));
    const twin = once ? items.findIndex((item) => same(item.form, identity(sheet.form))) : -1;
    items[twin < 0 ? place : twin] = itemFrom(sheet);
    this.#rewrite(items);
  }

  /** @param {Item[]} unwanted */
  remove(unwanted) {
    this.#rewrite(this.items.filter((item) => !unwanted.includes(item)));
  }

  restoreEarlier() {
    const added = this.items;
    const lost = (this.file.earlier?.items ?? []).filter((item) => !added.some((other) => same(other, item)));
    this.#rewrite([...lost, ...added], { earlier: undefined });
  }

  startAfresh() {
    this.#save({ items: [] });
  }

  /** @param {boolean} seal */
  setSeal(seal) {
    this.#rewrite(this.items, { seal });
  }

  /**
   * Sealing gives other bytes each time, so they are kept: a second tap must send the very same file.
   * @param {DraftFile["armour"]} armour
   */
  keepArmour(armour) {
    this.#save({ ...this.file, armour });
  }

  markTaken() {
    this.#save({ ...this.file, taken: true });
  }
}

/** @param {Sheet} sheet @returns {Item} */
const itemFrom = (sheet) => ({
  form: identity(sheet.form),
  answers: sheet.answers,
  order: sheet.order(),
  bill: sheet.bill(),
});
