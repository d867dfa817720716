import assert from "node:assert/strict";
import { test } from "node:test";
import { onTheMap, partsFor, sheetAt } from "../../site/desk/places.js";
import { choices, desk, field, road, sheetOf } from "./support.js";

const form = (order, more) => ({ order, title: "An order", ...more });
const parts = (place, order, more) => partsFor(place, form(order, more), desk);
const from = (value, ...targets) => ({
  value,
  fields: [field("lands", "pick", { choices: choices(...targets) })],
});
const attack = [
  field("at", "pick", { choices: [from("padua", "verona"), from("verona", "trent"), from("alps", "trent")] }),
];

test("a place is offered once for each part that it could play", () => {
  assert.deepEqual(
    parts("verona", "grant", { fields: attack }).map((part) => part.field),
    ["at", "lands"],
  );
});

test("a tap leaves every real choice to the player", () => {
  const sheet = (place) => sheetAt(place, "lands", form("grant", { fields: attack }), desk);
  assert.deepEqual(sheet("verona").order(), { order: "grant", at: "padua", lands: "verona" });
  const open = sheet("trent");
  assert.deepEqual(open.order(), { order: "grant" });
  open.answers.at = "alps";
  assert.deepEqual(open.order(), { order: "grant", at: "alps", lands: "trent" });
});

test("a tap never takes up an option on the way to its place", () => {
  assert.deepEqual(parts("trent", "grant", { fields: [{ ...attack[0], optional: true }] }), []);
});

test("a tap on a far place finds the way there", () => {
  const fields = [field("army", "pick", { choices: [{ value: "guard", fields: [road] }] })];
  const order = (place) => sheetAt(place, "path", form("march", { fields }), desk).order();
  assert.deepEqual(order("verona"), { order: "march", army: "guard", path: ["padua", "verona"] });
  assert.deepEqual(order("venice"), { order: "march", army: "guard" });
});

test("a faction is not the province of the same id", () => {
  assert.deepEqual(
    parts("venice", "grant", { fields: [field("to", "pick", { choices: choices("venice") })] }),
    [],
  );
  assert.deepEqual(parts("venice", "grant", { given: { to: "venice" } }), []);
  assert.deepEqual(parts("venice", "raise", { given: { at: "venice" } }), [{}]);
});

test("a title is about a place only if it has the whole name", () => {
  assert.deepEqual(parts("trent", "raise", { title: "Hold Trent, at any cost" }), [{}]);
  assert.deepEqual(parts("trent", "raise", { title: "Hold Trentino" }), []);
});

test("the map offers the first field that has no answer", () => {
  const at = field("at", "pick", { choices: choices("padua", "verona") });
  const { next, offered, chosen } = onTheMap(
    sheetOf("march", [at, road], { at: "padua", path: ["alps"] }),
    desk,
  );
  assert.deepEqual([next, offered, chosen], [road, ["trent"], ["padua", "venice", "alps"]]);
});

test("a tap ticks a place, or unticks it", () => {
  const lands = field("lands", "many", { choices: choices("padua", "verona") });
  const { taps } = onTheMap(sheetOf("grant", [lands], { lands: ["padua"] }), desk);
  assert.deepEqual([taps.get("padua").answer, taps.get("verona").answer], [[], ["padua", "verona"]]);
});
