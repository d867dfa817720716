import assert from "node:assert/strict";
import { test } from "node:test";
import { yaml } from "../../site/desk/yaml.js";

test("each order is an item, with one key on a line", () => {
  const orders = [
    { order: "raise", troops: { pike: 2, shot: 0.5 }, path: ["padua", "san-marco"], to: null, forced: true },
    { order: "done" },
  ];
  const lines = [
    "- order: raise",
    "  troops: {pike: 2, shot: 0.5}",
    "  path: [padua, san-marco]",
    "  to: null",
    "  forced: true",
    "- order: done",
  ];
  assert.equal(yaml(orders), `${lines.join("\n")}\n`);
});

for (const [what, text, written] of [
  ["a word that YAML reads as false", "no", '"no"'],
  ["a word that YAML reads as nothing", "null", '"null"'],
  ["a longer word that starts as one", "north", "north"],
  ["digits", "007", '"007"'],
  ["nothing", "", '""'],
  ["a comment and a key", "a: b # c", '"a: b # c"'],
  ["another order", "x\n- order: resign", '"x\\n- order: resign"'],
  ["a last line break", "x\n", '"x\\n"'],
  ["YAML's other line breaks", "\u0085\u2028\u2029", '"\\u0085\\u2028\\u2029"'],
  ["a fence", "````", '"\\u0060\\u0060``"'],
  ["accents", "Jazaïr", '"Jazaïr"'],
]) {
  test(`text stays text: ${what}`, () => assert.equal(yaml([{ note: text }]), `- note: ${written}\n`));
}

test("a key is quoted as a value is", () => {
  assert.equal(yaml([{ losses: { on: 1, "a, b": 2 } }]), '- losses: {"on": 1, "a, b": 2}\n');
});
