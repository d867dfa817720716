// Which places a form speaks of, and how a tap on one answers it.

import { listed, openChoices, routes, Sheet } from "./sheet.js";

// A faction may share its id with a province, as Venice does.
/** @param {Sheet} sheet @param {string} name */
const namesPlaces = (sheet, name) => sheet.slot(name).style !== "faction";

// A choice may be a whole route, which is known by where it ends.
/** @param {Choice} choice */
const placeOf = ({ value }) => String(listed(value).at(-1));

/**
 * What a tap on a place would mean for one field, in words, if it could mean anything.
 * @param {string} place @param {Sheet} sheet @param {Field} field
 */
function meaning(place, sheet, field) {
  if (field.kind === "path") return field.start === place ? "From" : routes(field).has(place) && "To";
  const offered = openChoices(field).some((choice) => placeOf(choice) === place);
  return offered && namesPlaces(sheet, field.name) && field.label;
}

/**
 * The fields that a form is sure to come to, one way or another. A tap never picks an option for the player.
 * @param {Field[]} fields @returns {Field[]}
 */
const reachable = (fields = []) =>
  fields.flatMap((field) => [
    field,
    ...(field.optional ? [] : openChoices(field).flatMap((choice) => reachable(choice.fields))),
  ]);

/**
 * Each part that a place could play in a form, such as its target. One without a field is about it already.
 * @param {string} place @param {Form} form @param {Desk} desk @returns {{ field?: string, label?: string }[]}
 */
export function partsFor(place, form, desk) {
  const sheet = new Sheet(form, desk);
  /** @type {Map<string, { field: string, label: string }>} */
  const parts = new Map();
  for (const field of reachable(form.fields)) {
    const label = meaning(place, sheet, field);
    if (label && !parts.has(field.name)) parts.set(field.name, { field: field.name, label });
  }
  if (parts.size) return [...parts.values()];
  const settled = Object.entries(form.given ?? {}).filter(([name]) => namesPlaces(sheet, name));
  const titled = form.title
    .split(desk.names.place[place])
    .slice(1)
    .some((rest) => !/^\p{L}/u.test(rest));
  return titled || settled.some(([, value]) => value === place) ? [{}] : [];
}

/**
 * A form with a place in one field, and only those earlier choices that allow it. The rest is left to choose.
 * @param {string} place @param {string} name @param {Form} form @param {Desk} desk
 */
export function sheetAt(place, name, form, desk) {
  const blank = new Sheet(form, desk);
  /** @param {Field} field */
  const takesIt = (field) => field.name === name && meaning(place, blank, field);
  /** @param {Field} field @returns {Field} */
  const narrowed = (field) => {
    const own = openChoices(field).filter((choice) => placeOf(choice) === place);
    if (takesIt(field)) return own.some(({ value }) => value !== place) ? { ...field, choices: own } : field;
    const leading = openChoices(field).filter((choice) => reachable(choice.fields).some(takesIt));
    if (field.optional || !leading.length) return field;
    return {
      ...field,
      choices: leading.map((choice) => ({ ...choice, fields: choice.fields?.map(narrowed) })),
    };
  };
  return new Sheet({ ...form, fields: form.fields?.map(narrowed) }, desk, { [name]: place });
}

/** @param {Field} field @param {Sheet} sheet @param {Desk} desk @returns {Map<string, Json>} */
function tapsOn(field, sheet, desk) {
  if (field.kind === "path") return routes(field, sheet.path(field));
  const ticked = sheet.ticked(field);
  const choices = namesPlaces(sheet, field.name) ? openChoices(field) : [];
  /** @param {Json} value */
  const toggled = (value) =>
    ticked.includes(value) ? ticked.filter((v) => v !== value) : [...ticked, value];
  const placed = choices.filter((choice) => Object.hasOwn(desk.names.place, placeOf(choice)));
  return new Map(
    placed.map((choice) => [placeOf(choice), field.kind === "many" ? toggled(choice.value) : choice.value]),
  );
}

/**
 * For the map: the places in the answers so far, and the field and answer that a tap on each other gives.
 * @param {Sheet} sheet @param {Desk} desk
 */
export function onTheMap(sheet, desk) {
  const fields = sheet.asked().filter((field) => field.kind === "path" || tapsOn(field, sheet, desk).size);
  /** @param {Field} field */
  const settled = (field) => field.kind === "pick" && sheet.answer(field) !== undefined;
  const next = fields.find((field) => !settled(field)) ?? fields.at(-1);
  /** @type {Map<string, { field: Field, answer: Json }>} */
  const taps = new Map();
  for (const field of next ? [...fields, next] : []) {
    for (const [place, answer] of tapsOn(field, sheet, desk)) taps.set(place, { field, answer });
  }
  const chosen = fields
    .flatMap((field) => [field.start, ...listed(sheet.answer(field) ?? [])])
    .filter(Boolean)
    .map(String);
  return { next, offered: next ? [...tapsOn(next, sheet, desk).keys()] : [], chosen, taps };
}
