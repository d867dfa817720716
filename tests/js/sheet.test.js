import assert from "node:assert/strict";
import { test } from "node:test";
import { movesLeft, NOTE, onward, routes } from "../../site/desk/sheet.js";
import { choices, field, road, sheetOf } from "./support.js";

/** The value and the fault that one answer to one field gives. */
function read(order, asked, answer) {
  const sheet = sheetOf(order, [asked], { [asked.name]: answer });
  return [sheet.value(asked), sheet.fault(asked)];
}

const pikes = field("troops.pike", "number", { least: 1, most: 5, "unit-cost": 3 });
const gold = field("gold", "number", { least: -1_000_000 });
const lands = field("lands", "many", { least: 1, most: 2, choices: choices("padua", "verona", "trent") });
const at = field("at", "pick", {
  choices: [...choices("padua", "verona"), { value: "alps", closed: "Snow" }],
});
const code = field("code", "text", { example: "VE" });

for (const [what, order, asked, answer, value, fault = ""] of [
  ["a whole number", "raise", pikes, " 5 ", 5],
  ["too many", "raise", pikes, "6", 6, "Give a whole number, 1 to 5."],
  ["too few", "raise", pikes, "0", 0, "Give a whole number, 1 to 5."],
  ["a fraction of a man", "raise", pikes, "1.5", 1.5, "Give a whole number, 1 to 5."],
  ["a blank", "raise", pikes, " ", undefined, "Fill this in."],
  ["a decimal comma and a true minus", "grant", gold, "−2,5", -2.5],
  ["a comma for thousands", "grant", gold, "1,000", Number.NaN, "Give a number."],
  ["an open choice", "raise", at, "verona", "verona"],
  ["a closed choice", "raise", at, "alps", undefined, "Choose one."],
  ["the only choice", "raise", { ...at, choices: choices("trent") }, undefined, "trent"],
  ["a tick that is no longer offered", "grant", lands, ["alps", "trent"], ["trent"]],
  ["no ticks", "grant", lands, [], [], "Choose 1 to 2."],
  [
    "three ticks",
    "grant",
    lands,
    ["padua", "verona", "trent"],
    ["padua", "verona", "trent"],
    "Choose 1 to 2.",
  ],
  ["a path", "march", road, ["alps", "trent"], ["alps", "trent"]],
  ["a path with a gap", "march", road, ["padua", "trent"], [], "Take at least 1 step."],
  ["a flag left alone", "march", field("forced", "flag", { optional: true }), undefined, undefined],
  ["a deadline", "grant", field("until", "date"), "2025-04-01", "2025-04-01T23:59:00Z"],
  ["names", "grant", field("lands", "text"), "San Marco; Padua,", ["san-marco", "padua"]],
  ["dice", "grant", field("rolls", "text"), "3 4,6", [3, 4, 6]],
  ["a name of no letters", "march", field("army", "text"), "?!", "", "This cannot be read."],
  ["text of the right shape", "grant", code, "MI", "MI"],
  ["text of the wrong shape", "grant", code, "Milan", "Milan", "Write it like this: VE"],
  ["a long note", "done", NOTE, "12345678901", "12345678901", "Keep this to 10 characters."],
  ["emoji, which the engine counts once each", "done", NOTE, "🐎".repeat(10), "🐎".repeat(10)],
]) {
  test(`an answer: ${what}`, () => assert.deepEqual(read(order, asked, answer), [value, fault]));
}

test("a path goes on only as far as its moves pay for", () => {
  assert.equal(movesLeft(road, ["alps"]), 1);
  assert.deepEqual(onward(road, ["padua", "venice"]), ["padua"]);
});

test("the route to a place is the cheapest, not the one of fewest steps", () => {
  assert.deepEqual(Object.fromEntries(routes(road)), {
    alps: ["alps"],
    padua: ["padua"],
    verona: ["padua", "verona"],
    trent: ["padua", "verona", "trent"],
  });
});

const town = field("at", "pick", {
  choices: [
    { value: "padua", cost: 2, figures: { strength: 1 }, fields: [pikes] },
    { value: "verona", cost: 7 },
  ],
});
const drill = field("drill", "pick", { optional: true, choices: choices("raw", "veteran") });
const levy = (answers) =>
  sheetOf("raise", [town, drill], answers, {
    given: { phase: "spring", as: "milan" },
    cost: 10,
    figures: { strength: 4 },
  });

test("an order has what was given, then the answers, then the note and the phase", () => {
  const order = levy({ at: "padua", "troops.pike": "4", drill: "veteran", note: " Go " }).order();
  assert.deepEqual(Object.entries(order), [
    ["order", "raise"],
    ["as", "milan"],
    ["at", "padua"],
    ["troops", { pike: 4 }],
    ["drill", "veteran"],
    ["note", "Go"],
    ["phase", "spring"],
  ]);
});

test("an order leaves out a default, and the answer to a field that is no longer asked", () => {
  const order = levy({ at: "verona", "troops.pike": "4", drill: "raw" }).order();
  assert.deepEqual(order, { order: "raise", as: "milan", at: "verona", phase: "spring" });
});

test("an answer does not leak into the form that it was given to", () => {
  const given = { troops: { shot: 1 } };
  const order = sheetOf("raise", [pikes], { "troops.pike": "2" }, { given }).order();
  assert.deepEqual([order.troops, given.troops], [{ shot: 1, pike: 2 }, { shot: 1 }]);
});

test("the bill adds the form, the choice and each unit", () => {
  const { cost, figures } = levy({ at: "padua", "troops.pike": "4" }).bill();
  assert.deepEqual([cost, figures], [10 + 2 + 4 * 3, { strength: 4 + 1 }]);
});

test("a number at fault is neither billed nor ordered", () => {
  const sheet = levy({ at: "padua", "troops.pike": "9" });
  assert.deepEqual([sheet.faulty(), sheet.bill().cost, sheet.order().troops], [[pikes], 12, undefined]);
});

test("spaces do not count in what has a pattern", () => {
  assert.equal(sheetOf("grant", [field("code", "text")], { code: " A B" }).order().code, "AB");
});
