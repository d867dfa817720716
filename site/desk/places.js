// Which places a form speaks of, and how a tap on one answers it.

import { listed, openChoices, routes, Sheet } from "./sheet.js";

// A faction may share its id with a province, as Venice does.
/** @param {Sheet} sheet @param {string} name */
const namesPlaces = (sheet, name) => sheet.slot(name).style !== "faction";

// A choice may be a whole route, which is known by where it ends.
/** @param {Choice} choice */
const placeOf = ({ value }) => String(listed(value).at(-1));

/**
 * The answers that lead to a place through some fields, or undefined if none do.
 * @param {string} place @param {Sheet} sheet @param {Field[]} fields @returns {Answers | undefined}
 */
function leadTo(place, sheet, fields = []) {
  for (const field of fields) {
    if (field.kind === "path" && field.start === place) return {};
    const path = field.kind === "path" && routes(field).get(place);
    if (path) return { [field.name]: path };
    /** @param {Choice} choice */
    const answer = (choice) => ({ [field.name]: field.kind === "many" ? [choice.value] : choice.value });
    const own = openChoices(field).find((choice) => placeOf(choice) === place);
    if (own && namesPlaces(sheet, field.name)) return answer(own);
    for (const choice of openChoices(field)) {
      const onward = leadTo(place, sheet, choice.fields);
      if (onward) return { ...answer(choice), ...onward };
    }
  }
  return undefined;
}

/**
 * What a form's answers would be after a tap on this place, or undefined if it has nothing to do with it.
 * @param {string} place @param {Form} form @param {Desk} desk
 */
export function answersFor(place, form, desk) {
  const sheet = new Sheet(form, desk);
  const settled = Object.entries(form.given ?? {}).filter(([name]) => namesPlaces(sheet, name));
  const titled = form.title
    .split(desk.names.place[place])
    .slice(1)
    .some((rest) => !/^\p{L}/u.test(rest));
  const mentioned = titled || settled.some(([, value]) => value === place);
  return leadTo(place, sheet, form.fields) ?? (mentioned ? {} : undefined);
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
