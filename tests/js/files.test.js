import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { blobId, Files, itemOf, ordersOf } from "../../site/desk/files.js";
import { Keyring } from "../../site/desk/keyring.js";
import { Memory } from "../../site/desk/memory.js";
import { underway } from "../../site/desk/sent.js";
import { yaml } from "../../site/desk/yaml.js";
import { desk } from "./support.js";

function useStorage(value) {
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

beforeEach(() => {
  const stored = new Map();
  useStorage({
    getItem: (name) => stored.get(name) ?? null,
    setItem: (name, text) => stored.set(name, text),
    removeItem: (name) => stored.delete(name),
  });
});

/** As on a new visit, or in another tab. */
const visit = (sender = "venice", game = "g1") => new Files(sender, desk.orders, new Memory(game));
const add = (files, order) => files.revise({ add: [itemOf({ order })] });
const names = (files) => files.items.map(({ order }) => order.order);

function drafted(...orders) {
  const files = visit();
  for (const order of orders) add(files, order);
  return files;
}

function outgoing(files) {
  const orders = ordersOf(files.items);
  return { name: files.draft.name, orders, text: yaml(orders), sealed: false };
}

function hand(files) {
  const file = outgoing(files);
  assert.ok(files.handOver(file, "issue", file.text));
  return file;
}

async function arrive(files, { name, text }) {
  await files.settle([{ file: files.path(name), digest: await blobId(text) }], () => false);
}

test("a file is named after the minute in UTC and four random signs", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: Date.parse("2025-03-04T00:07:59+01:00") });
  t.mock.method(crypto, "getRandomValues", () => [36 + 35]);
  assert.equal(drafted("march").draft.name, "2025-03-03-2307-001z.yaml");
});

test("a digest is git's", async () => {
  assert.equal(await blobId("hello\n"), "ce013625030ba8dba906f756967f9e9ca394464a");
});

test("a file keeps its name however it is changed, and the next has another", () => {
  const files = drafted("march");
  const { name } = files.draft;
  add(files, "raise");
  files.setSeal(true);
  files.takeBack({ ...hand(files), versions: files.handed[0].versions });
  add(files, "done");
  assert.equal(hand(files).name, name);
  add(files, "march");
  assert.notEqual(files.draft.name, name);
  assert.deepEqual(names(files), ["march"]);
});

test("clear comes first and done last, each once, and other orders may be repeated", () => {
  const files = drafted("done", "march", "clear", "raise", "done", "march");
  assert.deepEqual(names(files), ["clear", "march", "raise", "march", "done"]);
});

test("every revision can be undone, even after another tab has added to the draft", () => {
  const files = drafted("march", "raise", "grant");
  const { id } = files.items[1];
  for (const revision of [{ remove: [id] }, { add: [{ id, order: { order: "announce" } }] }]) {
    const undoing = files.revise(revision);
    const later = add(visit(), "resign");
    files.revise(undoing);
    assert.deepEqual(names(files), ["march", "raise", "grant", "resign"]);
    files.revise(later);
  }
});

test("a file that another tab has changed cannot leave, and one that it has sent is not doubled", () => {
  const files = drafted("march");
  const stale = outgoing(files);
  add(visit(), "raise");
  assert.equal(files.handOver(stale, "issue", stale.text), false);
  const sent = hand(visit());
  assert.ok(files.handOver(sent, "pull", sent.text));
  assert.deepEqual([files.handed.length, files.items], [1, []]);
});

test("a file that has arrived is let go, and what was written since is kept", async () => {
  const files = drafted("march");
  const sent = hand(files);
  add(files, "march");
  await arrive(files, sent);
  assert.deepEqual([files.handed, names(files), files.draft.overtaken], [[], ["march"], false]);
});

for (const [what, resent, arrives, left] of [
  ["the first arrives while it is being changed", false, 0, ["raise"]],
  ["the first arrives after the second was sent", true, 0, ["raise"]],
  ["the second arrives", true, 1, []],
]) {
  test(`a file is taken back, and ${what}`, async () => {
    const files = drafted("march");
    const versions = [hand(files)];
    files.takeBack(files.handed[0]);
    add(files, "raise");
    if (resent) versions.push(hand(files));
    await arrive(files, versions[arrives]);
    assert.deepEqual([names(files), files.handed], [left, []]);
    assert.notEqual(files.draft.name, versions[0].name);
  });
}

test("two files that have both left cannot become one draft", () => {
  const files = drafted("march");
  hand(files);
  add(files, "raise");
  hand(files);
  for (const file of files.handed) files.takeBack(file);
  assert.deepEqual([names(files), files.handed.length], [["march"], 1]);
});

test("GitHub's verdict on a file is dropped once the file is changed", async () => {
  const files = drafted("march");
  const { name, text } = hand(files);
  const digests = new Map([[text, await blobId(text)]]);
  const proposals = [{ file: files.path(name), digest: digests.get(text), state: "faulty", orders: [] }];
  assert.equal(underway(files, proposals, digests)[0].proposal, proposals[0]);
  files.takeBack(files.handed[0]);
  assert.deepEqual(underway(files, proposals, digests), []);
  add(files, "raise");
  hand(files);
  assert.equal(underway(files, proposals, digests)[0].proposal, undefined);
});

test("another sender and another campaign have drafts of their own", () => {
  drafted("march");
  assert.deepEqual([visit("milan").items, visit("venice", "g2").items], [[], []]);
});

test("what release 1 left in the browser is carried over", () => {
  const memory = new Memory("g1");
  const item = (order) => ({ form: {}, answers: {}, order: { order }, bill: {} });
  memory.set("venice/draft", {
    name: "b.yaml",
    items: [item("raise")],
    earlier: { name: "a.yaml", items: [item("march")] },
  });
  memory.set("venice/key", { secret: "s", recipient: "r" });
  const files = visit();
  assert.deepEqual([files.draft.name, names(files)], ["b.yaml", ["raise"]]);
  assert.deepEqual([files.handed[0].name, files.handed[0].text], ["a.yaml", "- order: march\n"]);
  assert.equal(new Keyring({ id: "venice", keys: ["r"] }, memory).working.secret, "s");
});

test("where storage is forbidden, a draft lasts as long as the page", () => {
  const refuse = () => {
    throw new Error("forbidden");
  };
  useStorage({ getItem: refuse, setItem: refuse, removeItem: refuse });
  const files = drafted("march", "raise");
  assert.deepEqual([names(files), files.memory.lasts], [["march", "raise"], false]);
});

const LATER = { order: "march", "for-phase": "summer" };
const PASS = { order: "standing", do: "pass" };

test("later orders follow this phase's, and `done` comes last of all", () => {
  const files = visit();
  const given = [{ order: "done" }, PASS, LATER, LATER, { order: "raise" }, { order: "countermand" }, PASS];
  for (const order of given) files.revise({ add: [itemOf(order)] });
  assert.deepEqual(names(files), ["countermand", "raise", "march", "march", "standing", "done"]);
});

test("what went sealed for later is remembered until it is replaced or taken back", async () => {
  const files = visit();
  const arrive = async (orders, sentences, sealed = true) => {
    files.revise({ add: orders.map(itemOf) });
    const file = { ...outgoing(files), sentences, sealed };
    files.handOver(file, "issue", file.text);
    await files.settle([{ file: files.path(file.name), digest: "" }], () => false);
    return visit().plans.map(({ sentence }) => sentence);
  };
  assert.deepEqual(await arrive([LATER], ["In the open."], false), []);
  assert.deepEqual(await arrive([{ order: "raise" }, LATER, PASS], ["Now.", "A.", "B."]), ["A.", "B."]);
  assert.deepEqual(await arrive([{ ...PASS, until: "attacked" }], ["C."]), ["A.", "C."]);
  assert.deepEqual(await arrive([{ order: "countermand", what: "A." }], ["D."]), ["C."]);
  assert.deepEqual(await arrive([{ order: "countermand" }], ["E."]), []);
});
