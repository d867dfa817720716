// Puts a dispatch together from its sealed patches, the public base that they change, and the filed news.

import { fetched } from "./dom.js";
import { openJson } from "./sealing.js";

const byKey = ([one], [other]) => (one < other ? -1 : 1);

/** One step of a JSON Patch that uses only add, remove and replace. Keys stay sorted, as the engine's are. */
function changed(holder, [key, ...deeper], change) {
  if (key === undefined) return change.value;
  const removed = !deeper.length && change.op === "remove";
  const values = removed ? [] : [changed(holder[key], deeper, change)];
  if (Array.isArray(holder)) {
    const inserted = !deeper.length && change.op === "add";
    const items = [...holder];
    items.splice(Number(key), inserted ? 0 : 1, ...values);
    return items;
  }
  const others = Object.entries(holder).filter(([name]) => name !== key);
  return Object.fromEntries([...others, ...values.map((value) => [key, value])].sort(byKey));
}

export function patched(document, changes) {
  const unescaped = (key) => key.replaceAll("~1", "/").replaceAll("~0", "~");
  const keys = ({ path }) => path.split("/").slice(1).map(unescaped);
  return changes.reduce((before, change) => changed(before, keys(change), change), document);
}

/** The faction's `view`, its `choices` unless the rules failed to make them, and its `news`. */
export async function openDispatch(faction, key) {
  const response = await fetched(`dispatches/${faction}.age`);
  const dispatch = await openJson(await response.text(), key);
  if (dispatch.format === 1) return dispatch;
  const beside = await (await fetched(`dispatches/${faction}.json`)).json();
  // A cache may serve the two files from different builds.
  if (beside.base !== dispatch.base || beside.news.length !== dispatch.files) {
    throw new Error("the dispatch was made against another base");
  }
  const filed = await Promise.all(beside.news.map((share) => openJson(share, key)));
  return {
    faction: dispatch.faction,
    view: patched(beside.view, dispatch.view),
    choices: patched(beside.choices, dispatch.choices),
    news: [...filed.flat(), ...dispatch.news].filter(({ step }) => step >= dispatch.since),
  };
}
