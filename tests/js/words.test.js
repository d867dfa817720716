import assert from "node:assert/strict";
import { test } from "node:test";
import { formId, redated } from "../../site/desk/forms.js";
import { figure, say, sayBill, sayBothTimes, slug } from "../../site/desk/words.js";
import { desk } from "./support.js";

process.env.TZ = "UTC";

const march = { order: "march", army: "old-guard", path: ["padua", "verona"] };
const grant = { order: "grant", lands: [], to: null, lord: "milan", until: "2025-11-09T07:05:00Z" };

for (const [order, sentence] of [
  [march, "The Republic marches old guard by Padua, Verona."],
  [{ ...march, as: "milan", forced: false }, "Milan marches old guard by Padua, Verona."],
  [
    { ...march, ally: "milan", forced: true },
    "The Republic marches old guard by Padua, Verona to meet Milan in haste.",
  ],
  [
    { order: "raise", at: "venice", troops: { shot: 1, "men-at-arms": 2 } },
    "The Republic raises men at arms 2, shot 1 in Venice, as raw troops.",
  ],
  [grant, "The Republic grants none to nobody, under Milan, until 9 November 2025, 07:05 UTC."],
  [
    { order: "grant", to: { milan: "venice" }, lord: "carlo-zeno" },
    "The Republic grants … to Milan with the Republic, under Carlo Zeno, until ….",
  ],
]) {
  test(`reads back: ${sentence}`, () => assert.equal(say(order, "venice", desk), sentence));
}

test("a field with a default reads as dots while its answer is at fault", () => {
  assert.equal(say({ order: "raise" }, "milan", desk, ["drill"]), "Milan raises … in …, as … troops.");
});

test("a name that JavaScript gives every object is only a name", () => {
  const order = { order: "grant", lands: ["constructor"], to: "constructor", lord: "constructor" };
  assert.equal(
    say(order, "milan", desk),
    "Milan grants constructor to constructor, under Constructor, until ….",
  );
});

test("a name is reduced to lower case and hyphens", () => {
  const typed = ["Al Jazaïr", " AL_JAZAIR! ", "L’Aquila", "Łódź 2", "?"];
  assert.deepEqual(typed.map(slug), ["al-jazair", "al-jazair", "laquila", "łodz-2", ""]);
});

test("a figure shows no binary dust", () => {
  assert.deepEqual([0.1 + 0.2, 1200, -2.5].map(figure), ["0.3", "1200", "-2.5"]);
});

test("a bill says what is paid or gained, and then the sums", () => {
  assert.equal(sayBill({ cost: 12, figures: { strength: 3 } }, desk), "Costs 12 ducats · Strength 3");
  assert.equal(sayBill({ cost: -2.5 }, { ...desk, currency: "" }), "Brings 2.5");
  assert.equal(sayBill({ cost: 0 }, desk), "");
});

test("in real time, a stored date moves on with the days, and the engine's is left as it is", (t) => {
  const stored = [{ completes: "2025-03-06T00:00:00Z" }];
  const realTime = { ...desk, phase: null };
  const said = (desk, now) => sayBill(redated(stored, desk, Date.parse(now))[0], desk);
  assert.equal(said(realTime, "2025-03-03T23:59Z"), "Ready 6 March 2025, 00:00 UTC");
  assert.equal(said(realTime, "2025-03-04T00:00Z"), "Ready 7 March 2025, 00:00 UTC");
  assert.equal(said(desk, "2025-03-04T00:00Z"), "Ready 6 March 2025, 00:00 UTC");
  t.mock.timers.enable({ apis: ["Date"], now: Date.parse("2025-03-05T00:00Z") });
  assert.equal(sayBill(stored[0], realTime), "Ready 6 March 2025, 00:00 UTC");
});

test("a form has one name, whichever way round its given fields come", () => {
  const named = (given) => formId({ order: "accept", title: "Accept", given });
  assert.equal(named({ from: "aragon", agreement: "peace" }), named({ agreement: "peace", from: "aragon" }));
});

test("a reader in another zone is told both times", (t) => {
  t.after(() => {
    process.env.TZ = "UTC";
  });
  process.env.TZ = "Asia/Tokyo";
  assert.match(sayBothTimes("2025-03-03T18:30Z"), /^3 March 2025, 18:30 UTC \(Tue,? 03:30 your time\)$/);
});
