// Puts a dispatch together from its sealed patches, the public base that they change, and the filed news.

import { fetched } from "./dom.js";
import { openJson } from "./sealing.js";

/** @type {(one: [string, Json], other: [string, Json]) => number} */
const byKey = ([one], [other]) => (one < other ? -1 : 1);

/**
 * One step of a JSON Patch that uses only add, remove and replace. Keys stay sorted, as the engine's are.
 * @param {Json} holder @param {string[]} keys @param {Change} change @returns {Json}
 */
function changed(holder, [key, ...deeper], change) {
  if (key === undefined) return change.value ?? null;
  const removed = !deeper.length && change.op === "remove";
  const members = /** @type {JsonObject} */ (holder);
  const values = removed ? [] : [changed(members[key], deeper, change)];
  if (Array.isArray(holder)) {
    const inserted = !deeper.length && change.op === "add";
    const items = [...holder];
    items.splice(Number(key), inserted ? 0 : 1, ...values);
    return items;
  }
  const others = Object.entries(members).filter(([name]) => name !== key);
  for (const value of values) others.push([key, value]);
  return Object.fromEntries(others.sort(byKey));
}

/** @template T @param {T} document @param {Change[]} changes */
export function patched(document, changes) {
  /** @param {string} key */
  const unescaped = (key) => key.replaceAll("~1", "/").replaceAll("~0", "~");
  /** @param {Change} change */
  const keys = ({ path }) => path.split("/").slice(1).map(unescaped);
  let result = /** @type {Json} */ (document);
  for (const change of changes) result = changed(result, keys(change), change);
  return /** @type {T} */ (result);
}

/**
 * Its `choices` are null if the rules failed to make them. Its `position` is a patch that is still to be applied,
 * to the public position of its `step`. Format 1 has none.
 * @param {string} faction @param {Key} key @returns {Promise<Dispatch>}
 */
export async function openDispatch(faction, key) {
  const response = await fetched(`dispatches/${faction}.age`);
  const opened = await openJson(await response.text(), key);
  const dispatch = /** @type {PatchedDispatch | WholeDispatch} */ (opened);
  if (dispatch.format === 1) return { ...dispatch, step: dispatch.summary.step, position: undefined };
  /** @type {DispatchBase} */
  const beside = await (await fetched(`dispatches/${faction}.json`)).json();
  // A cache may serve the two files from different builds.
  if (beside.base !== dispatch.base || beside.news.length !== dispatch.files) {
    throw new Error("the dispatch was made against another base");
  }
  const filed = /** @type {News[][]} */ (await Promise.all(beside.news.map((share) => openJson(share, key))));
  return {
    faction: dispatch.faction,
    step: dispatch.step,
    position: dispatch.position,
    view: patched(beside.view, dispatch.view),
    choices: patched(beside.choices, dispatch.choices),
    news: [...filed.flat(), ...dispatch.news].filter(({ step }) => step >= dispatch.since),
  };
}
