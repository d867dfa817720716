// One order as the desk shows it: its state, its sentence, and what is known of it.

import { el, outside } from "./dom.js";
import { sheetFor } from "./forms.js";
import { asSentence, figure, say, sayBill } from "./words.js";

const STATES = {
  draft: "Draft",
  sent: "Sent",
  waiting: "Waiting for the close",
  ahead: "Sent ahead",
  standing: "Standing order",
  begun: "Under way",
  done: "Carried out",
  refused: "Refused",
  withdrawn: "Withdrawn",
  replaced: "Replaced",
  lapsed: "Lapsed",
  struck: "Struck out by the umpire",
};

/** @param {keyof typeof STATES} state */
export const badge = (state) => el("span.desk-state", { "data-state": state }, STATES[state]);

/** @param {keyof typeof STATES} state @param {Child} sentence @param {Child} details @param {Child[]} actions */
export const card = (state, sentence, details, ...actions) =>
  el(
    "li.desk-card",
    { "data-state": state },
    badge(state),
    el("p.desk-sentence", {}, sentence),
    details,
    el("p.desk-actions", {}, actions),
  );

/** @param {string[]} lines @param {string} kind */
export const lines = (lines, kind = "desk-hint") =>
  lines.map((line) => el(`p.${kind}`, {}, asSentence(line)));

/** @param {Desk} desk @param {string} order */
export const ruleLink = (desk, order, words = "Rule") => outside(desk.orders[order].rule, words);

/** @param {Verdict} verdict */
export function sayCost({ cost }) {
  /** @param {[string, number]} pair */
  const price = ([unit, amount]) => `${amount > 0 ? "Costs" : "Brings"} ${figure(Math.abs(amount))} ${unit}`;
  return Object.entries(cost)
    .filter(([, amount]) => amount !== 0)
    .map(price)
    .join(" · ");
}

/**
 * All that the engine has to say of an order, but for its sentence and its price.
 * @param {Verdict} verdict
 */
export function remarks({ problems, warnings, odds, unsure }) {
  /** @param {Objection[]} objections */
  const texts = (objections) => objections.map(({ text }) => text);
  return [
    lines(texts([...problems, ...warnings.filter(({ doubt }) => doubt)]), "desk-fault"),
    lines(texts(warnings.filter(({ doubt }) => !doubt)), "desk-warning"),
    lines([...odds, ...(unsure && !problems.length ? [unsure] : [])]),
  ];
}

/**
 * What stands against a drafted order. Without the engine, that is only what the stored forms show.
 * @param {Page} page @param {Item} item @param {Verdict | undefined} verdict
 */
export function draftDetails({ desk, seat }, { order }, verdict) {
  const note = order.note && el("p.desk-note", {}, order.note);
  if (verdict) return [el("p.desk-hint", {}, sayCost(verdict)), note, remarks(verdict)];
  if (seat.checker.state === "ready") return note;
  if (order["for-phase"]) return note;
  const sheet = sheetFor(order, seat.forms, desk);
  const stale = order.phase && order.phase !== desk.phase;
  const unoffered = !sheet && seat.checker.state === "absent";
  return [
    sheet && el("p.desk-hint", {}, sayBill(sheet.bill(), desk)),
    note,
    stale && el("p.desk-fault", {}, "Its phase has closed, so it would be refused."),
    unoffered &&
      !stale &&
      el("p.desk-warning", {}, "The desk does not offer this by itself, so it may be refused."),
  ];
}

/** @param {Page} page @param {Order} order @param {Verdict} [verdict] */
export function sentenceOf({ desk, seat }, order, verdict) {
  if (verdict?.sentence) return verdict.sentence;
  if (!(order.order in desk.orders)) return order.order;
  const said = say(order, seat.sender.id, desk, [], sheetFor(order, seat.forms, desk)?.form.spoken);
  const later = seat.later(order["for-phase"]);
  return later ? `${said} This is for ${later.caption}.` : said;
}
