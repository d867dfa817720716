// A control for each kind of field.

import { button, el, folded, hint, option } from "./dom.js";
import { movesLeft, onward, openChoices, range, same } from "./sheet.js";
import { counted, figure, sayBill } from "./words.js";

const LONGEST_LIST = 8;

/** @param {Field} field */
const label = (field) => [
  field.label,
  field.optional && field.kind !== "flag" && el("small", {}, " optional"),
];
/** @param {string} [words] */
const small = (words) => words && el("small", {}, words);
/** @param {(string | false | undefined)[]} parts */
const joined = (...parts) => parts.filter(Boolean).join(" · ");
// A field with a unit cost of 1 is a sum of money, not a number of things.
/** @param {Field} field @param {Desk} desk */
const unitPrice = ({ "unit-cost": cost = 0 }, desk) => cost > 1 && `${figure(cost)} ${desk.currency} each`;

/** @param {ListedChoice} choice @param {Desk} desk */
function price(choice, desk) {
  const counts = (choice.fields ?? []).filter((field) => field.kind === "number");
  return joined(sayBill(choice, desk), counts.length === 1 && unitPrice(counts[0], desk));
}

/** @param {ListedChoice} choice @param {Desk} desk */
const about = (choice, desk) => joined(price(choice, desk), choice.hint);

/**
 * Short choices stand two abreast.
 * @template {ListedChoice} C @param {C[]} choices @param {Desk} desk @param {(choice: C, n: number) => Child} make
 */
function options(choices, desk, make) {
  const short =
    choices.length > 1 && choices.every((choice) => choice.label.length <= 12 && !about(choice, desk));
  return el(`div.desk-options${short ? ".short" : ""}`, {}, choices.map(make));
}

/** @param {Field} field */
function closedChoices({ choices = [] }) {
  const closed = choices.filter((choice) => choice.closed);
  const rows = closed.map((choice) => el("li", {}, choice.label, small(choice.closed)));
  return closed.length > 0 && folded(`${closed.length} not open now`, el("ul.desk-closed", {}, rows));
}

/** @param {Field} field @param {Child} advice @param {Child[]} children */
const group = (field, advice, ...children) =>
  el("fieldset", {}, el("legend", {}, label(field)), hint(advice), children);

/** @param {Field} field @param {string} id @param {Child} advice @param {Child[]} children */
const labelled = (field, id, advice, ...children) =>
  el("div", {}, el("label.desk-label", { for: id }, label(field)), hint(advice), children);

/** @type {Control} */
function pick(field, { id, sheet, desk, choose }) {
  const open = openChoices(field);
  const [chosen] = sheet.chosen(field);
  if (open.length > LONGEST_LIST) {
    /** @param {Choice} choice */
    const words = (choice) => joined(choice.label, price(choice, desk));
    const rows = open.map((choice, n) =>
      el("option", { value: n, selected: choice === chosen }, words(choice)),
    );
    /** @type {Handler<HTMLSelectElement>} */
    const onchange = ({ target }) => choose(open[target.selectedIndex - 1]?.value);
    const none = el("option", { value: "" }, field.optional ? "Leave out" : "Choose…");
    const list = el("select", { id, onchange }, none, rows);
    return labelled(field, id, field.hint, list, hint(chosen?.hint), closedChoices(field));
  }
  /** @param {ListedChoice} choice @param {number} n */
  const radio = (choice, n) => {
    const state = { checked: choice.value === chosen?.value, onchange: () => choose(choice.value) };
    return option({ type: "radio", name: id, id: `${id}-${n}`, ...state }, choice.label, about(choice, desk));
  };
  const listed =
    field.optional && sheet.usual(field) === undefined ? [...open, { label: "Leave out" }] : open;
  return group(field, field.hint, options(listed, desk, radio), closedChoices(field));
}

/** @type {Control} */
function many(field, { id, sheet, desk, choose }) {
  const { least = 0, most = Infinity } = field;
  const values = sheet.ticked(field);
  /** @param {Choice} choice @param {number} n */
  const box = (choice, n) => {
    const others = values.filter((value) => !same(value, choice.value));
    const checked = others.length < values.length;
    const onchange = () => choose(checked ? others : [...values, choice.value]);
    const state = { checked, disabled: !checked && values.length >= most, onchange };
    return option({ type: "checkbox", id: `${id}-${n}`, ...state }, choice.label, about(choice, desk));
  };
  const open = openChoices(field);
  const bounded = least > 0 || most < open.length;
  const advice = [field.hint, bounded && `Choose ${range(field)}.`].filter(Boolean).join(" ");
  return group(field, advice, options(open, desk, box), closedChoices(field));
}

/** @type {Control} */
function path(field, { id, sheet, desk, choose }) {
  const steps = sheet.path(field);
  /** @param {string} place */
  const name = (place) => desk.names.place[place] ?? place;
  /** @param {string} place */
  const step = (place) => {
    const cost = field["step-costs"]?.[place];
    return button(
      "desk-step",
      [el("span", {}, name(place)), cost && small(` ${counted(cost, "move")}`)],
      () => choose([...steps, place]),
    );
  };
  const left = field.most ? `${counted(movesLeft(field, steps), "move")} left.` : "";
  const back = steps.length > 0 && button("desk-link", "Step back", () => choose(steps.slice(0, -1)));
  return group(
    field,
    field.hint,
    el("p.desk-route", { id, tabindex: -1 }, [field.start ?? "", ...steps].map(name).join(" → ")),
    hint(left, onward(field, steps).length > 0 && " Go on to:"),
    el("div.desk-steps", {}, onward(field, steps).map(step), back),
  );
}

/** @type {Control} */
function flag(field, { id, sheet, choose }) {
  /** @type {Attributes<"input">} */
  const state = { checked: Boolean(sheet.answer(field)), onchange: ({ target }) => choose(target.checked) };
  return el("div", {}, option({ type: "checkbox", id, ...state }, field.label, field.hint));
}

/** @param {Field} field @param {FieldContext} context @param {"input" | "input.desk-number" | "textarea"} tag
 * @param {Attributes<"input" | "textarea">} attributes @param {string} [advice] */
function typed(field, { id, sheet, type }, tag, attributes, advice) {
  const control = el(tag, {
    id,
    autocomplete: "off",
    oninput: ({ target }) => type(target.value),
    ...attributes,
  });
  control.value = String(sheet.answer(field));
  return labelled(field, id, joined(field.hint, advice), control);
}

/** @type {Control} */
function number(field, context) {
  const keypad = context.sheet.slot(field.name).whole ? "numeric" : "decimal";
  // A phone's keypad for numbers has no minus sign.
  const inputmode = (field.least ?? 0) < 0 ? "text" : keypad;
  const advice = joined(range(field) || "A minus sign takes away", unitPrice(field, context.desk));
  return typed(field, context, "input.desk-number", { inputmode }, advice);
}

/** @type {Control} */
function date(field, context) {
  const { hour } = context.sheet.slot(field.name);
  return typed(field, context, "input", { type: "date", max: "2199-12-31" }, hour && `At ${hour} UTC`);
}

/** @type {Control} */
const time = (field, context) => typed(field, context, "input", { type: "datetime-local" }, "In UTC");

/** @type {Control} */
const text = (field, context) =>
  typed(field, context, "input", {}, field.example && `Such as ${field.example}`);

/** @type {Control} */
const prose = (field, context) => typed(field, context, "textarea", { rows: field.optional ? 2 : 6 });

const CONTROLS = { pick, many, path, flag, number, date, time, text, prose };

/** @type {Control} */
export function control(field, context) {
  const node = CONTROLS[field.kind](field, context);
  node.classList.add("desk-field");
  node.dataset.field = field.name;
  return node;
}
