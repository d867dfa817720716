// Finds a form again: by its address, or by an order that was written on it.

import { Sheet, same } from "./sheet.js";
import { slug } from "./words.js";

const DAY = 86_400_000;

/**
 * In real time, a stored form's date is for an order sent on the day that the site stands at.
 * @param {Form[]} forms @param {Desk} desk @param {number} now @returns {Form[]}
 */
export function redated(forms, { time, phase }, now) {
  const days = Math.floor(now / DAY) - Math.floor(Date.parse(time) / DAY);
  if (phase || days <= 0) return forms;
  /** @param {string} moment */
  const later = (moment) => new Date(Date.parse(moment) + days * DAY).toISOString();
  return forms.map((form) => (form.completes ? { ...form, completes: later(form.completes) } : form));
}

/**
 * Names a form by what it is, so that the name means the same after the site is built again.
 * @param {Form} form
 */
export function formId({ order, title, given = {} }) {
  const { phase: _, ...settled } = given;
  // The site's forms, a dispatch's and the engine's need not list these in the same order.
  const names = Object.keys(settled).sort();
  return slug([order, title, JSON.stringify(names.map((name) => settled[name]))].join(" "));
}

/**
 * Every value under its field's name. One inside a mapping is also under its dotted name.
 * @param {JsonObject} values @returns {[string, Json][]}
 */
function flattened(values, prefix = "") {
  return Object.entries(values).flatMap(([key, value]) => {
    const isMapping = value && typeof value === "object" && !Array.isArray(value);
    return [[prefix + key, value], ...(isMapping ? flattened(value, `${prefix}${key}.`) : [])];
  });
}

/** @param {Order} order @param {Form} form @param {Desk} desk */
function filledIn(order, form, desk) {
  const sheet = new Sheet(form, desk);
  for (const [name, value] of flattened(order)) {
    sheet.answers[name] = sheet.slot(name).hour ? String(value).slice(0, "YYYY-MM-DD".length) : value;
  }
  if (order.sent) sheet.answers.sent = String(order.sent).slice(0, "YYYY-MM-DDTHH:MM".length);
  // An order leaves out what equals its default, though its form may insist on an answer.
  const unanswered = () => sheet.asked().find(({ name, optional }) => !optional && !(name in sheet.answers));
  for (let field = unanswered(); field; field = unanswered()) {
    sheet.answers[field.name] = sheet.slots[field.name]?.unset;
  }
  return sheet;
}

/**
 * The open form that fits an order best, filled in with it, for whichever phase is open now.
 * @param {Order} order @param {Form[]} forms @param {Desk} desk @returns {Sheet | undefined}
 */
export function sheetFor(order, forms, desk) {
  const written = new Map(flattened(order));
  const { slots = {} } = desk.orders[order.order] ?? {};
  /** @param {[string, Json]} pair */
  const agrees = ([name, value]) => name === "phase" || same(written.get(name) ?? slots[name]?.unset, value);
  /** @param {Form} form */
  const fits = ({ order: name, closed, given = {} }) =>
    name === order.order && !closed && given.as === order.as && Object.entries(given).every(agrees);
  /** @param {Sheet} sheet */
  const misses = (sheet) => {
    const again = new Map(flattened(sheet.order()));
    return [...written].filter(([name, value]) => !same(again.get(name), value)).length;
  };
  const sheets = forms.filter(fits).map((form) => filledIn(order, form, desk));
  return sheets.sort((one, other) => misses(one) - misses(other))[0];
}
