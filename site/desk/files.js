// A sender's files in this browser: the draft, and those that have left it but are not yet in the record.
//
// The engine reads a path only once. So a file keeps its name for good, even if it is taken back and changed,
// and no slip can make it count twice. Storage is read afresh for every change, since another tab may share it.

import { plansAfter } from "./plans.js";
import { same } from "./sheet.js";
import { yaml } from "./yaml.js";

/** @type {Record<string, number>} */
const RANKS = { first: -2, withdraw: -1, countermand: -1, later: 1, standing: 2, last: 3 };

function randomWord() {
  const [salt] = crypto.getRandomValues(new Uint32Array(1));
  return salt.toString(36).padStart(6, "0").slice(-6);
}

export function newName() {
  const [day, hour, minute] = new Date().toISOString().split(/[T:]/);
  return `${day}-${hour}${minute}-${randomWord().slice(-4)}.yaml`;
}

/** @param {Order} order @returns {Item} */
export const itemOf = (order) => ({ id: randomWord(), order });

/** @param {Item[]} items */
export const ordersOf = (items) => items.map(({ order }) => order);

/**
 * The name that git gives a file's contents, which is how the record says which version arrived.
 * @param {string} text
 */
export async function blobId(text) {
  const body = new TextEncoder().encode(text);
  const bytes = await new Blob([`blob ${body.length}\0`, body]).arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-1", bytes));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Each of `orders` cancels one item.
 * @param {Item[]} items @param {Order[]} orders
 */
function without(items, orders) {
  const left = [...items];
  for (const order of orders) {
    const place = left.findIndex((item) => same(item.order, order));
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

/** @returns {DraftFile} */
const emptyDraft = () => ({ name: "", items: [], versions: [] });

/**
 * What the desk of release 1 left in this browser.
 * @param {OldDraft | null} old @returns {KeptFiles}
 */
function carriedOver(old) {
  /** @param {OldDraft} file @returns {Handed} */
  const handed = ({ name = newName(), items, armour }) => {
    const orders = items.map(({ order }) => order);
    const text = armour?.text ?? yaml(orders);
    return { name, orders, text, sealed: Boolean(armour), way: "copy", versions: [{ orders, text }] };
  };
  const sent = [old?.earlier, old?.taken && old].flatMap((file) => (file ? handed(file) : []));
  const items = old && !old.taken ? old.items.map(({ order }) => itemOf(order)) : [];
  return {
    draft: { ...emptyDraft(), name: items.length ? (old?.name ?? newName()) : "", items },
    handed: sent,
    mended: [],
  };
}

export class Files {
  /** @param {string} sender @param {Desk["orders"]} kinds @param {Memory} memory */
  constructor(sender, kinds, memory) {
    this.sender = sender;
    this.kinds = kinds;
    this.memory = memory;
    const old = memory.get(`${sender}/draft`);
    if (old && !memory.get(`${sender}/files`)) memory.set(`${sender}/files`, carriedOver(old));
    if (old) memory.set(`${sender}/draft`, null);
  }

  get #kept() {
    return this.memory.get(`${this.sender}/files`) ?? carriedOver(null);
  }

  /** @param {(kept: KeptFiles) => void} change */
  #change(change) {
    const kept = this.#kept;
    change(kept);
    const { draft } = kept;
    draft.items = this.arranged(draft.items);
    if (draft.items.length) draft.name ||= newName();
    else if (!(draft.versions.length || draft.overtaken)) kept.draft = emptyDraft();
    this.memory.set(`${this.sender}/files`, kept);
  }

  get draft() {
    return this.#kept.draft;
  }

  get items() {
    return this.draft.items.filter(({ order }) => order.order in this.kinds);
  }

  get handed() {
    return this.#kept.handed;
  }

  /** The refused orders that have been written again, by their ids in the record. */
  get mended() {
    return this.#kept.mended;
  }

  get plans() {
    return this.#kept.plans ?? [];
  }

  /** @param {string} id */
  forgetPlan(id) {
    this.#change((kept) => {
      kept.plans = this.plans.filter((plan) => plan.id !== id);
    });
  }

  /** @param {string} name */
  path(name) {
    return `orders/${this.sender}/${name}`;
  }

  /** @param {Order} order */
  roleOf(order) {
    return order["for-phase"] ? "later" : (this.kinds[order.order]?.role ?? "");
  }

  /**
   * Withdrawals go first, and `done` last, since it may open the next phase. Only a move is worth giving twice.
   * @param {Item[]} items
   */
  arranged(items) {
    /** @param {Item} item */
    const rank = ({ order }) => RANKS[this.roleOf(order)] ?? 0;
    /** @param {Item} item @param {number} place */
    const repeats = (item, place) =>
      this.kinds[item.order.order]?.role &&
      rank(item) !== 0 &&
      items.slice(0, place).some(({ order }) => same(order, item.order));
    return items.filter((item, place) => !repeats(item, place)).sort((one, other) => rank(one) - rank(other));
  }

  /**
   * What `revise` would make of the draft.
   * @param {Revision} revision
   */
  revised({ add = [], remove = [], at }, items = this.items) {
    /** @param {Item} item */
    const stays = ({ id }) => !remove.includes(id) && !add.some((item) => item.id === id);
    const vacated = items.findIndex((item) => !stays(item));
    const left = items.filter(stays);
    left.splice(at ?? (vacated < 0 ? left.length : vacated), 0, ...add);
    return this.arranged(left);
  }

  /**
   * New items take the place of the first that is removed. Returns the revision that undoes this one.
   * @param {Revision} revision @returns {Revision}
   */
  revise(revision) {
    const before = this.draft.items;
    const after = this.revised(revision, before);
    const gone = before.filter((item) => !after.includes(item));
    this.#change(({ draft }) => {
      draft.overtaken &&= draft.items.length > 0 && after.length > 0;
      draft.items = after;
    });
    const added = after.filter((item) => !before.includes(item));
    return { add: gone, remove: added.map(({ id }) => id), at: Math.max(before.indexOf(gone[0]), 0) };
  }

  /** @param {boolean} seal */
  setSeal(seal) {
    this.#change(({ draft }) => {
      draft.seal = seal;
    });
  }

  /**
   * False if another tab has changed it since.
   * @param {Outgoing} file
   */
  isCurrent({ name, orders, apart }) {
    if (this.draft.name === name) return same(ordersOf(this.items), orders);
    const handed = this.handed.find((file) => file.name === name);
    return handed ? same(handed.orders, orders) : Boolean(apart);
  }

  /**
   * Notes that a file has left, as this text. False if it must not, since it is not current.
   * @param {Outgoing} file @param {WayId} way @param {string} text
   */
  handOver(file, way, text) {
    if (!this.isCurrent(file)) return false;
    const { draft, handed } = this.#kept;
    const again = handed.find(({ name }) => name === file.name);
    const isDraft = draft.name === file.name;
    const earlier = (again ?? (isDraft ? draft : undefined))?.versions ?? [];
    const versions = [
      ...earlier.filter((version) => version.text !== text),
      { orders: file.orders, text, sentences: file.sentences },
    ];
    this.#change((kept) => {
      const left = { ...(again ?? file), way, versions };
      kept.handed = again ? handed.map((other) => (other === again ? left : other)) : [...handed, left];
      if (!isDraft) return;
      kept.mended.push(...draft.items.flatMap(({ mends }) => mends ?? []));
      kept.draft = emptyDraft();
    });
    return true;
  }

  /**
   * A draft can bear only one name that is already abroad.
   * @param {string} name
   */
  canTakeBack(name) {
    const { draft } = this.#kept;
    return !draft.versions.length || draft.name === name;
  }

  /**
   * Makes a file the draft again, under its own name. Its orders go before any that were written since.
   * @param {Pick<Handed, "name" | "orders" | "sealed" | "versions">} file
   */
  takeBack({ name, orders, sealed, versions }) {
    if (!this.canTakeBack(name) || this.draft.name === name) return;
    this.#change((kept) => {
      const taken = kept.handed.find((file) => file.name === name);
      kept.handed = kept.handed.filter((file) => file !== taken);
      const items = [...orders.map(itemOf), ...kept.draft.items];
      kept.draft = { name, items, versions, taken, seal: sealed || undefined };
    });
  }

  /** Lets a file that was taken back stand as it was sent. Orders that were added since stay in the draft. */
  putBack() {
    this.#change((kept) => {
      const { taken, items } = kept.draft;
      if (taken) kept.handed.push(taken);
      kept.draft = { ...emptyDraft(), items: without(items, taken?.orders ?? []) };
    });
  }

  dropDraft() {
    this.#change((kept) => {
      kept.draft = emptyDraft();
    });
  }

  /**
   * Returns what undoes it.
   * @param {string} name
   */
  dismiss(name) {
    const gone = this.handed.filter((file) => file.name === name);
    this.#change((kept) => {
      kept.handed = kept.handed.filter((file) => file.name !== name);
    });
    return () => this.#change(({ handed }) => handed.push(...gone));
  }

  /**
   * Lets go of what the record has. Orders that were not in the version that arrived go back to the draft.
   * @param {Arrival[]} arrivals @param {(file: Handed) => boolean} needed whether the record cannot tell of it
   */
  async settle(arrivals, needed) {
    const { draft, handed } = this.#kept;
    for (const { name, versions } of [draft, ...handed.filter(({ arrived }) => !arrived)]) {
      const arrival = arrivals.find(({ file }) => file === this.path(name));
      if (arrival) this.#arrived(name, await versionWith(arrival.digest, versions));
    }
    const spent = this.handed.filter((file) => file.arrived && !needed(file));
    for (const { name } of spent) this.dismiss(name);
  }

  /** @param {string} name @param {Version | undefined} version */
  #arrived(name, version) {
    const orders = version?.orders ?? [];
    this.#change((kept) => {
      const file = kept.handed.find((each) => each.name === name && !each.arrived);
      if (kept.draft.name === name) {
        const { items, seal, taken } = kept.draft;
        const overtaken = !same(ordersOf(items), orders);
        if (taken) kept.handed.push({ ...taken, orders, arrived: true });
        kept.draft = { ...emptyDraft(), items: without(items, orders), seal, overtaken };
      } else if (file) {
        const missing = without(file.orders.map(itemOf), orders);
        kept.draft.items.unshift(...missing);
        kept.draft.overtaken ||= missing.length > 0;
        Object.assign(file, { orders, arrived: true });
      }
      const arrived = kept.handed.find((each) => each.name === name);
      if (arrived && version) kept.plans = plansAfter(this, kept.plans ?? [], arrived, version);
    });
  }

  forget() {
    this.memory.set(`${this.sender}/files`, null);
    this.memory.set(`${this.sender}/unfinished`, null);
  }
}

/**
 * The latest, unless an earlier one has this digest. A page that is not served securely cannot tell.
 * @param {string} digest @param {Version[]} versions
 */
async function versionWith(digest, versions) {
  const earlier = versions.slice(0, -1);
  const digests = await Promise.all(earlier.map(({ text }) => blobId(text).catch(() => "")));
  return earlier[digests.indexOf(digest)] ?? versions.at(-1);
}
