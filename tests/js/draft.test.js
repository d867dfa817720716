import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Draft } from "../../site/desk/draft.js";
import { Memory } from "../../site/desk/memory.js";
import { desk, sheetOf } from "./support.js";

function useStorage(value) {
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

beforeEach(() => {
  const stored = new Map();
  useStorage({
    getItem: (name) => stored.get(name) ?? null,
    setItem: (name, text) => stored.set(name, text),
  });
});

/** As on a new visit, or in another tab. */
const visit = (sender = {}, now = desk) =>
  new Draft(now, { id: "venice", received: [], hidden: false, ...sender }, new Memory(now.game));

function drafted(orders, sender) {
  const draft = visit(sender);
  for (const order of orders) draft.add(sheetOf(order));
  return draft;
}

const names = (items) => items.map(({ order }) => order.order);

test("a file is named after the minute in UTC and four random signs", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: Date.parse("2025-03-04T00:07:59+01:00") });
  t.mock.method(crypto, "getRandomValues", () => [36 + 35]);
  assert.equal(drafted(["march"]).path, "orders/venice/2025-03-03-2307-001z.yaml");
});

test("a file keeps its name until its contents change, and then loses its sealed text", (t) => {
  let salt = 0;
  t.mock.method(crypto, "getRandomValues", () => [salt++]);
  const draft = drafted(["march"]);
  draft.keepArmour({ lock: [], text: "sealed" });
  draft.markTaken();
  assert.match(visit().path, /-0000\.yaml$/);
  assert.equal(visit().file.armour.text, "sealed");
  draft.put(sheetOf("raise"), 0);
  assert.match(visit().path, /-0001\.yaml$/);
  assert.deepEqual([draft.file.armour, draft.file.revised, names(draft.items)], [undefined, true, ["raise"]]);
});

test("clear comes first and done last, each once, and other orders may be repeated", () => {
  const { items } = drafted(["done", "march", "clear", "raise", "done", "march"]);
  assert.deepEqual(names(items), ["clear", "march", "raise", "march", "done"]);
});

test("an order added after the file was taken starts a new file, and the old can be put back", () => {
  const draft = drafted(["march", "raise"]);
  draft.markTaken();
  draft.add(sheetOf("raise"));
  assert.deepEqual(names(draft.items), ["raise"]);
  draft.restoreEarlier();
  assert.deepEqual([names(draft.items), draft.file.earlier], [["march", "raise"], undefined]);
});

test("a file that has arrived is forgotten, and what was written since is kept", () => {
  const draft = drafted(["march"]);
  const first = draft.path;
  draft.markTaken();
  draft.add(sheetOf("raise"));
  const later = visit({ received: [first] });
  assert.deepEqual([names(later.items), later.file.earlier], [["raise"], undefined]);
  assert.deepEqual(visit({ received: [draft.path] }).file, { items: [], arrived: true });
});

test("two tabs add to one file", () => {
  const one = visit();
  const other = drafted(["march"]);
  assert.deepEqual([one.changedElsewhere, other.changedElsewhere], [true, false]);
  one.add(sheetOf("raise"));
  assert.deepEqual(names(visit().items), ["march", "raise"]);
});

test("another sender and another campaign have drafts of their own", () => {
  drafted(["march"]);
  assert.deepEqual([visit({ id: "milan" }).items, visit({}, { ...desk, game: "g2" }).items], [[], []]);
});

test("an order is stale once its phase has closed", () => {
  drafted(["announce"]).add(sheetOf("march", [], {}, { given: { phase: "spring" } }));
  assert.deepEqual(visit().stale, []);
  assert.deepEqual(names(visit({}, { ...desk, phase: "summer" }).stale), ["march"]);
});

for (const [orders, hidden, choice, sealed] of [
  [["march"], true, undefined, true],
  [["march"], false, undefined, false],
  [["march"], true, false, false],
  [["march"], false, true, true],
  [["announce"], true, undefined, false],
  [["march", "resign"], true, true, false],
]) {
  test(`${orders}, with secrets ${hidden} and the choice ${choice}: sealed is ${sealed}`, () => {
    const draft = drafted(orders, { hidden });
    if (choice !== undefined) draft.setSeal(choice);
    assert.equal(draft.sealed, sealed);
  });
}

test("where storage is forbidden, a draft lasts as long as the page", () => {
  const refuse = () => {
    throw new Error("forbidden");
  };
  useStorage({ getItem: refuse, setItem: refuse });
  assert.deepEqual(names(drafted(["march", "raise"]).items), ["march", "raise"]);
});
