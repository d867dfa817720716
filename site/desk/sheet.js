// One form being filled in. It knows only what the form offers, and adds up the figures that came with it.

import { counted, figure, slug } from "./words.js";

const UNBOUNDED = 1_000_000;
/** @type {Field} */
export const NOTE = { name: "note", label: "Note", kind: "prose", optional: true };
/** @type {Field} */
export const SENT = { name: "sent", label: "When the player sent it", kind: "time", optional: true };

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/** @param {Field} field */
export const openChoices = ({ choices = [] }) => choices.filter((choice) => !choice.closed);
/** @param {Field} field @param {string} place */
const stepCost = (field, place) => field["step-costs"]?.[place] ?? 1;
/** @param {Field} field @param {string[]} path */
const spent = (field, path) => path.reduce((sum, place) => sum + stepCost(field, place), 0);
/** @param {Json} value */
export const listed = (value) => (Array.isArray(value) ? value : [value]);
/** @param {Answer} value */
const isBlank = (value) => value === undefined || value === "" || same(value, []);

/** @param {Field} field @param {string[]} path */
export const movesLeft = (field, path) => (field.most ?? UNBOUNDED) - spent(field, path);

/** @param {Field} field @param {string[]} path */
const endOf = (field, path) => path.at(-1) ?? field.start ?? "";

/** @param {Field} field @param {string[]} path */
export function onward(field, path) {
  const ways = field.graph?.[endOf(field, path)] ?? [];
  return ways.filter((place) => stepCost(field, place) <= movesLeft(field, path));
}

/**
 * For each place that a path can still get to, the path that spends least on the way.
 * @param {Field} field @param {string[]} path
 */
export function routes(field, path = []) {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  const queue = [path];
  for (const way of queue) {
    for (const place of onward(field, way)) {
      const longer = [...way, place];
      const best = found.get(place);
      if (best && spent(field, best) <= spent(field, longer)) continue;
      found.set(place, longer);
      queue.push(longer);
    }
  }
  found.delete(endOf(field, path));
  return found;
}

/** @param {Field} field */
export function range({ least = 0, most = UNBOUNDED }) {
  if (most < UNBOUNDED) return least === most ? figure(least) : `${figure(least)} to ${figure(most)}`;
  return least > -UNBOUNDED ? `${figure(least)} or more` : "";
}

export class Sheet {
  /**
   * `answers` are by field name, as the player gave them.
   * @param {Form} form @param {Desk} desk @param {Answers} answers
   */
  constructor(form, desk, answers = {}) {
    this.form = form;
    this.answers = { ...answers };
    this.slots = desk.orders[form.order].slots;
  }

  /** @param {string} name @returns {Partial<Slot>} */
  slot(name) {
    return this.slots[name] ?? this.slots[name.split(".")[0]] ?? {};
  }

  /**
   * The choice that the engine assumes if an optional field is left out.
   * @param {Field} field
   */
  usual(field) {
    const { unset } = this.slot(field.name);
    return field.optional && openChoices(field).some(({ value }) => same(value, unset)) ? unset : undefined;
  }

  /**
   * An answer counts only while its field offers it. A list of one is answered already.
   * @param {Field} field @returns {Answer}
   */
  answer(field) {
    const given = this.answers[field.name];
    const open = openChoices(field).map((choice) => choice.value);
    switch (field.kind) {
      case "pick":
        if (open.length === 1 && !field.optional) return open[0];
        return open.some((value) => same(value, given)) ? given : this.usual(field);
      case "many":
        return this.ticked(field);
      case "path":
        return this.path(field);
      case "flag":
        return given ?? this.slot(field.name).unset === true;
      case "number":
        // A count starts at its least. A figure that may be nought, such as a score, must be typed.
        return given ?? (!field.optional && (field.least ?? 0) >= 1 ? field.least : "");
      default:
        return given ?? "";
    }
  }

  /** @param {Field} field */
  ticked(field) {
    const given = this.answers[field.name] ?? [];
    const open = openChoices(field);
    return listed(given).filter((item) => open.some(({ value }) => same(value, item)));
  }

  /**
   * A single place stands for the best way there, from wherever the path turns out to start.
   * @param {Field} field
   */
  path(field) {
    const given = this.answers[field.name] ?? [];
    if (typeof given === "string") return routes(field).get(given) ?? [];
    const path = listed(given).map(String);
    return path.every((place, n) => onward(field, path.slice(0, n)).includes(place)) ? path : [];
  }

  /** @param {Field} field */
  chosen(field) {
    const values = field.kind === "many" ? this.ticked(field) : [this.answer(field)];
    return openChoices(field).filter((choice) => values.some((value) => same(value, choice.value)));
  }

  /**
   * The fields on show: each, and then those that its answer brings up.
   * @returns {Field[]}
   */
  asked(fields = this.form.fields ?? []) {
    /** @param {Field} field */
    const following = (field) => this.chosen(field).flatMap((choice) => this.asked(choice.fields ?? []));
    return fields.flatMap((field) => [field, ...following(field)]);
  }

  /**
   * The answer as the engine will read it, or undefined if there is none.
   * @param {Field} field @returns {Answer}
   */
  value(field) {
    const slot = this.slot(field.name);
    const answer = this.answer(field);
    if (field.kind === "flag") return answer || !field.optional || slot.unset === true ? answer : undefined;
    if (field.kind === "many" || field.kind === "path")
      return isBlank(answer) && field.optional ? undefined : answer;
    if (field.kind === "pick") return answer;
    const text = String(answer).trim();
    if (!text) return undefined;
    if (field.kind === "number") return Number(text.replace("−", "-").replace(/,(?=\d\d?$)/, "."));
    if (field.kind === "date") return slot.hour ? `${text}T${slot.hour}:00Z` : text;
    if (field.kind === "time") return `${text.slice(0, 16)}:00Z`;
    if (field.kind === "prose") return text;
    /** @param {string} words */
    const tidied = (words) => {
      if (slot.named) return slug(words);
      // The engine reads a score such as "35 / 39" without its spaces.
      const packed = words.replace(/\s+/g, "");
      return slot.pattern && new RegExp(slot.pattern).test(packed)
        ? packed
        : words.trim().replace(/\s+/g, " ");
    };
    if (slot.list && slot.whole)
      return text
        .split(/[,;\s]+/)
        .filter(Boolean)
        .map(Number);
    return slot.list ? text.split(/[,;]/).map(tidied).filter(Boolean) : tidied(text);
  }

  /** @param {Field} field */
  fault(field) {
    const { kind, least = 0, most = UNBOUNDED } = field;
    const value = this.value(field);
    if (value === undefined && field.optional) return "";
    if (value === undefined) return kind === "pick" ? "Choose one." : "Fill this in.";
    const items = listed(value);
    if (kind === "many") return items.length < least || items.length > most ? `Choose ${range(field)}.` : "";
    if (kind === "path") return items.length < least ? `Take at least ${counted(least, "step")}.` : "";
    if (kind === "number") {
      const { whole } = this.slot(field.name);
      const number = Number(value);
      const fits = number >= least && number <= most && (!whole || Number.isInteger(number));
      return fits ? "" : `Give a ${whole ? "whole " : ""}number${range(field) && `, ${range(field)}`}.`;
    }
    return kind === "text" || kind === "prose" ? textFault(field, items, this.slot(field.name)) : "";
  }

  faulty() {
    return [...this.asked(), NOTE, SENT].filter((field) => this.fault(field));
  }

  order() {
    const { phase, ...given } = this.form.given ?? {};
    const sound = [...this.asked(), NOTE, SENT].filter((field) => !this.fault(field));
    /** @type {Order} */
    const order = { order: this.form.order };
    /** @param {string} name @param {Answer} value */
    const put = (name, value) => {
      if (value === undefined) return;
      const keys = name.split(".");
      /** @type {JsonObject} */
      let holder = order;
      for (const key of keys.slice(0, -1)) {
        holder[key] ??= {};
        holder = /** @type {JsonObject} */ (holder[key]);
      }
      // The engine drops what equals its default before it reads an order back, so the desk does too.
      if (!same(value, this.slots[name]?.unset)) holder[keys[keys.length - 1]] = structuredClone(value);
    };
    for (const [name, value] of Object.entries(given)) put(name, value);
    for (const field of sound) put(field.name, this.value(field));
    put("phase", phase);
    return order;
  }

  bill() {
    const asked = this.asked();
    const numbers = asked.filter((field) => field["unit-cost"] && !this.fault(field));
    const priced = numbers.map((field) => ({
      cost: (field["unit-cost"] ?? 0) * Number(this.value(field) ?? 0),
    }));
    const parts = [this.form, ...asked.flatMap((field) => this.chosen(field)), ...priced];
    return { ...total(parts), completes: this.form.completes };
  }
}

/** @param {Field} field @param {Json[]} items @param {Partial<Slot>} slot */
function textFault({ example }, items, { pattern, longest = Infinity, whole }) {
  if (items.some((item) => typeof item === "string" && [...item].length > longest))
    return `Keep this to ${longest} characters.`;
  /** @param {Json} item */
  const fits = (item) =>
    whole ? Number.isInteger(item) : item && new RegExp(pattern ?? "").test(String(item));
  if (items.every(fits)) return "";
  return example ? `Write it like this: ${example}` : "This cannot be read.";
}

/** @param {Bill[]} parts */
function total(parts) {
  /** @type {{ cost: number, figures: Figures }} */
  const sum = { cost: 0, figures: {} };
  for (const { cost = 0, figures = {} } of parts) {
    sum.cost += cost;
    for (const [name, amount] of Object.entries(figures))
      sum.figures[name] = (sum.figures[name] ?? 0) + amount;
  }
  return sum;
}
