// Puts a sender's orders to the engine, behind those that are already on their way.

import { itemOf, ordersOf } from "./files.js";

const MINUTE = 60_000;
const LONGEST_SILENCE = 30 * 24 * 60 * MINUTE;
const ANSWERS_KEPT = 40;

/**
 * Whether a deadline is so long past that the site must be a demonstration, or its game laid aside.
 * @param {Desk} desk
 */
export const isAbandoned = ({ due, console }) =>
  !console && due !== null && Date.now() > Date.parse(due) + LONGEST_SILENCE;

/** @param {Desk} desk */
export const gameTime = (desk) =>
  desk.console?.practice || isAbandoned(desk) ? Date.parse(desk.time) : Date.now();

/**
 * What the game awaits from a sender, in their own name or their side's.
 * @param {Desk} desk @param {Sender} sender
 */
export const owedBy = (desk, { id, side }) =>
  desk.waiting.filter(({ who }) => who.includes(id) || who.includes(side));

/**
 * Whether the time is up for all that awaits a sender, though the site has yet to show it.
 * @param {Desk} desk @param {Sender} sender
 */
export function isTooLate(desk, sender) {
  const own = owedBy(desk, sender);
  return (
    !desk.paused && own.length > 0 && own.every(({ until }) => until && Date.parse(until) < gameTime(desk))
  );
}

export class Checker {
  /** @type {Map<string, { promise: Promise<Preview | undefined>, answer?: Preview }>} */
  #asked = new Map();
  #failed = false;
  #now = "";
  /**
   * The last whole answer, to show until the next one comes.
   * @type {Preview | undefined}
   */
  #latest;

  /** @param {Seat} seat @param {Engine} engine @param {() => void} changed */
  constructor(seat, engine, changed) {
    this.seat = seat;
    this.engine = engine;
    this.changed = changed;
    this.tick();
  }

  get state() {
    return this.#failed ? "absent" : this.engine.state;
  }

  /** The engine remembers its work for one moment, so the clock moves only when it is told to. */
  tick() {
    this.#now = new Date(gameTime(this.seat.desk)).toISOString();
  }

  /** @param {Order[]} orders @param {boolean} whole @param {string} [later] the phase to look ahead to */
  #entry(orders, whole, later) {
    const { ahead, sender } = this.seat;
    const question = {
      sender: sender.id,
      now: this.#now,
      orders: [...ahead, ...orders],
      "what-next": whole,
      "for-phase": later,
    };
    const name = JSON.stringify([ahead.length, question]);
    const entry = this.#asked.get(name) ?? { promise: this.#put(question, ahead.length) };
    this.#asked.delete(name);
    this.#asked.set(name, entry);
    for (const old of [...this.#asked.keys()].slice(0, -ANSWERS_KEPT)) this.#asked.delete(old);
    return entry;
  }

  /**
   * @param {Omit<EngineQuestion, "position" | "state-version" | "viewer">} question @param {number} ahead
   * @returns {Promise<Preview | undefined>}
   */
  async #put(question, ahead) {
    try {
      const answer = await this.engine.ask({ ...(await this.seat.known()), ...question });
      return { ...answer, ahead: answer.orders.slice(0, ahead), orders: answer.orders.slice(ahead) };
    } catch {
      if (question["for-phase"]) return undefined; // the draft may have brought that phase, or ended the game
      this.#failed = true;
      this.changed();
      return undefined;
    }
  }

  /**
   * The verdicts, and if `whole` what is left and open after them. Undefined without the engine.
   * @param {Item[]} items @param {string} [later] the phase for which that is wanted, if not the open one
   */
  async ask(items, whole = false, later = undefined) {
    return this.state === "ready" ? this.#entry(ordersOf(items), whole, later).promise : undefined;
  }

  /**
   * The same, if it is in already. If not, the page is drawn again when it comes.
   * @param {Item[]} items
   */
  peek(items, whole = false) {
    if (this.state !== "ready") return undefined;
    const entry = this.#entry(ordersOf(items), whole);
    if (!entry.answer) {
      entry.promise.then((answer) => {
        if (entry.answer || !answer) return;
        entry.answer = answer;
        this.changed();
      });
    }
    return entry.answer;
  }

  /**
   * The items that an order comes after: those before its own place, or else all but those that end a move.
   * @param {string} [id]
   */
  before(id) {
    const { files } = this.seat;
    const place = files.items.findIndex((item) => item.id === id);
    return place < 0
      ? files.items.filter(({ order }) => !["standing", "last"].includes(files.roleOf(order)))
      : files.items.slice(0, place);
  }

  /** What the draft leaves. `busy` means that it is of an earlier draft, and a newer answer is coming. */
  next() {
    const answer = this.peek(this.before(), true);
    this.#latest = answer ?? (this.state === "ready" ? this.#latest : undefined);
    return { answer: this.#latest, busy: !answer && this.state === "ready" };
  }

  /**
   * How an item would go into the draft, and the verdict on it there. It displaces any order that settles
   * the same thing: one in the draft is removed, and one that has been sent is withdrawn.
   * @param {Item} item @returns {Promise<{ revision: Revision, verdict?: Verdict, displaced: string[] }>}
   */
  async tryOut(item) {
    const { seat } = this;
    /** @param {Revision} revision */
    const judged = async (revision) => {
      const items = seat.files.revised(revision);
      const upTo = items.slice(0, items.indexOf(item) + 1);
      const answer = await this.ask(upTo);
      return { upTo, ahead: answer?.ahead.length ?? 0, verdict: answer?.orders.at(-1) };
    };
    const remove = seat.madeNeedlessBy(item.order);
    const { upTo, ahead, verdict } = await judged({ add: [item], remove });
    /** @type {Required<Pick<Revision, "add" | "remove">>} */
    const revision = { add: [item], remove };
    const displaced = [];
    for (const { index, sentence } of verdict?.rivals ?? []) {
      const drafted = index !== null && upTo[index - ahead];
      const by = item.order.as ?? seat.sender.id;
      const withdrawal = verdict?.kept ? seat.countermand(sentence, by) : seat.withdrawal(sentence, by);
      if (drafted) revision.remove.push(drafted.id);
      else if (withdrawal) revision.add.push(itemOf(withdrawal));
      if (drafted || withdrawal) displaced.push(sentence);
    }
    if (!displaced.length) return { revision, verdict, displaced };
    // It keeps its own place, since it may build on orders that came after the one it displaces.
    const placed = { ...revision, at: upTo.length - 1 - revision.remove.length };
    return { revision: placed, verdict: (await judged(placed)).verdict, displaced };
  }
}
