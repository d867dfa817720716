// One form being filled in. It knows only what the form offers, and adds up the figures that came with it.

import { counted, figure, slug } from "./words.js";

const UNBOUNDED = 1_000_000;
export const NOTE = { name: "note", label: "Note", kind: "prose", optional: true };

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const openChoices = ({ choices = [] }) => choices.filter((choice) => !choice.closed);
const stepCost = (field, place) => field["step-costs"]?.[place] ?? 1;
const spent = (field, path) => path.reduce((sum, place) => sum + stepCost(field, place), 0);
const isBlank = (value) => value === undefined || value === "" || same(value, []);

export const movesLeft = (field, path) => (field.most ?? UNBOUNDED) - spent(field, path);

export function onward(field, path) {
  const ways = field.graph?.[path.at(-1) ?? field.start] ?? [];
  return ways.filter((place) => stepCost(field, place) <= movesLeft(field, path));
}

/** For each place that a path can still get to, the path that spends least on the way. */
export function routes(field, path = []) {
  const found = new Map();
  const queue = [path];
  for (const way of queue) {
    for (const place of onward(field, way)) {
      const longer = [...way, place];
      if (found.has(place) && spent(field, found.get(place)) <= spent(field, longer)) continue;
      found.set(place, longer);
      queue.push(longer);
    }
  }
  found.delete(path.at(-1) ?? field.start);
  return found;
}

export function range({ least = 0, most = UNBOUNDED }) {
  if (most < UNBOUNDED) return least === most ? figure(least) : `${figure(least)} to ${figure(most)}`;
  return least > -UNBOUNDED ? `${figure(least)} or more` : "";
}

export class Sheet {
  /** `answers` are by field name, as the player gave them. */
  constructor(form, desk, answers = {}) {
    Object.assign(this, { form, answers: { ...answers }, slots: desk.orders[form.order].slots });
  }

  slot(name) {
    return this.slots[name] ?? this.slots[name.split(".")[0]] ?? {};
  }

  /** The choice that the engine assumes if an optional field is left out. */
  usual(field) {
    const { unset } = this.slot(field.name);
    return field.optional && openChoices(field).some(({ value }) => same(value, unset)) ? unset : undefined;
  }

  /** An answer counts only while its field offers it. A list of one is answered already. */
  answer(field) {
    const given = this.answers[field.name];
    const open = openChoices(field).map((choice) => choice.value);
    switch (field.kind) {
      case "pick":
        if (open.length === 1 && !field.optional) return open[0];
        return open.some((value) => same(value, given)) ? given : this.usual(field);
      case "many":
        return [given ?? []].flat().filter((item) => open.some((value) => same(value, item)));
      case "path": {
        const path = [given ?? []].flat();
        return path.every((place, n) => onward(field, path.slice(0, n)).includes(place)) ? path : [];
      }
      case "flag":
        return given ?? this.slot(field.name).unset === true;
      default:
        return given ?? "";
    }
  }

  chosen(field) {
    const values = field.kind === "many" ? this.answer(field) : [this.answer(field)];
    return openChoices(field).filter((choice) => values.some((value) => same(value, choice.value)));
  }

  /** The fields on show: each, and then those that its answer brings up. */
  asked(fields = this.form.fields ?? []) {
    const following = (field) => this.chosen(field).flatMap((choice) => this.asked(choice.fields ?? []));
    return fields.flatMap((field) => [field, ...following(field)]);
  }

  /** The answer as the engine will read it, or undefined if there is none. */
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
    if (field.kind === "prose") return text;
    const tidied = (words) => (slot.named ? slug(words) : words.trim().replace(/\s+/g, " "));
    if (slot.list && slot.whole)
      return text
        .split(/[,;\s]+/)
        .filter(Boolean)
        .map(Number);
    return slot.list ? text.split(/[,;]/).map(tidied).filter(Boolean) : tidied(text);
  }

  fault(field) {
    const { kind, least = 0, most = UNBOUNDED } = field;
    const value = this.value(field);
    if (value === undefined) return field.optional ? "" : kind === "pick" ? "Choose one." : "Fill this in.";
    if (kind === "many") return value.length < least || value.length > most ? `Choose ${range(field)}.` : "";
    if (kind === "path") return value.length < least ? `Take at least ${counted(least, "step")}.` : "";
    if (kind === "number") {
      const { whole } = this.slot(field.name);
      const fits = value >= least && value <= most && (!whole || Number.isInteger(value));
      return fits ? "" : `Give a ${whole ? "whole " : ""}number${range(field) && `, ${range(field)}`}.`;
    }
    return kind === "text" || kind === "prose" ? textFault(field, [value].flat(), this.slot(field.name)) : "";
  }

  faulty() {
    return [...this.asked(), NOTE].filter((field) => this.fault(field));
  }

  order() {
    const { phase, ...given } = this.form.given ?? {};
    const sound = (fields) =>
      fields.filter((field) => !this.fault(field)).map((f) => [f.name, this.value(f)]);
    const order = { order: this.form.order };
    for (const [name, value] of [
      ...Object.entries(given),
      ...sound([...this.asked(), NOTE]),
      ["phase", phase],
    ]) {
      if (value === undefined) continue;
      const keys = name.split(".");
      const holder = keys.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}), order);
      // The engine drops what equals its default before it reads an order back, so the desk does too.
      if (!same(value, this.slots[name]?.unset)) holder[keys.at(-1)] = structuredClone(value);
    }
    return order;
  }

  bill() {
    const asked = this.asked();
    const numbers = asked.filter((field) => field["unit-cost"] && !this.fault(field));
    const priced = numbers.map((field) => ({ cost: field["unit-cost"] * (this.value(field) ?? 0) }));
    const parts = [this.form, ...asked.flatMap((field) => this.chosen(field)), ...priced];
    return { ...total(parts), completes: this.form.completes };
  }
}

function textFault({ example }, items, { pattern, longest = Infinity, whole }) {
  if (items.some((item) => item.length > longest)) return `Keep this to ${longest} characters.`;
  const fits = (item) => (whole ? Number.isInteger(item) : item && new RegExp(pattern ?? "").test(item));
  return items.every(fits) ? "" : example ? `Write it like this: ${example}` : "This cannot be read.";
}

export function total(parts) {
  const sum = { cost: 0, figures: {} };
  for (const { cost = 0, figures = {} } of parts) {
    sum.cost += cost;
    for (const [name, amount] of Object.entries(figures))
      sum.figures[name] = (sum.figures[name] ?? 0) + amount;
  }
  return sum;
}
