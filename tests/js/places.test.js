import assert from "node:assert/strict";
import { test } from "node:test";
import { answersFor, onTheMap } from "../../site/desk/places.js";
import { choices, desk, field, road, sheetOf } from "./support.js";

const tapped = (place, order, more) => answersFor(place, { order, title: "An order", ...more }, desk);

test("a tap answers every field on the way to its place", () => {
  const fields = [field("army", "pick", { choices: [{ value: "guard", fields: [road] }] })];
  assert.deepEqual(tapped("verona", "march", { fields }), { army: "guard", path: ["padua", "verona"] });
  assert.deepEqual(tapped("venice", "march", { fields }), { army: "guard" });
});

test("a faction is not the province of the same id", () => {
  assert.equal(
    tapped("venice", "grant", { fields: [field("to", "pick", { choices: choices("venice") })] }),
    undefined,
  );
  assert.equal(tapped("venice", "grant", { given: { to: "venice" } }), undefined);
  assert.deepEqual(tapped("venice", "raise", { given: { at: "venice" } }), {});
});

test("a title is about a place only if it has the whole name", () => {
  assert.deepEqual(tapped("trent", "raise", { title: "Hold Trent, at any cost" }), {});
  assert.equal(tapped("trent", "raise", { title: "Hold Trentino" }), undefined);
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
