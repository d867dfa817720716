// A small invented game, described as the engine would describe it to the desk.

import { Sheet } from "../../site/desk/sheet.js";

const kind = (sentence, slots = {}, more = {}) => ({
  sentence,
  slots: { note: { style: "text", unset: null, longest: 10 }, ...slots },
  sealable: true,
  role: null,
  ...more,
});

export const desk = {
  game: "g1",
  time: "2025-03-03T09:00:00Z",
  phase: "spring",
  currency: "ducats",
  repository: "club/war",
  branch: "main",
  names: {
    faction: { venice: "the Republic", milan: "Milan" },
    place: { venice: "Venice", padua: "Padua", verona: "Verona", alps: "The Alps", trent: "Trent" },
    nobody: "nobody",
  },
  orders: {
    march: kind("{by} marches {army} by {path}[ to meet {ally}][ in haste{forced}].", {
      army: { style: "word", named: true },
      path: { style: "place", list: true },
      ally: { style: "faction", unset: null, named: true },
      forced: { style: "word", unset: false },
    }),
    raise: kind("{by} raises {troops} in {at}, as {drill} troops.", {
      at: { style: "place", named: true },
      troops: { style: "word", whole: true },
      drill: { style: "word", unset: "raw" },
    }),
    grant: kind("{by} grants {lands} to {to}, under {lord}, until {until}.", {
      lands: { style: "place", list: true, named: true },
      to: { style: "faction", named: true },
      lord: { style: "proper", named: true },
      until: { style: "time", hour: "23:59" },
      gold: { style: "word" },
      rolls: { style: "word", list: true, whole: true },
      code: { style: "text", pattern: "^[A-Z]{2}$" },
    }),
    clear: kind("{by} starts again.", {}, { role: "first" }),
    done: kind("{by} is done.", {}, { role: "last" }),
    standing: kind("{by} will {do}.", {}, { role: "standing" }),
    countermand: kind("{by} thinks again.", {}, { role: "countermand" }),
    announce: kind("{by} speaks.", {}, { role: "words" }),
    resign: kind("{by} resigns.", {}, { sealable: false }),
  },
};

export const field = (name, kind, more = {}) => ({ name, label: name, kind, ...more });

export const choices = (...values) => values.map((value) => ({ value, label: String(value) }));

export const sheetOf = (order, fields = [], answers = {}, more = {}) =>
  new Sheet({ order, title: order, fields, ...more }, desk, answers);

/** From Venice, Trent is 4 moves away over the Alps and 3 by way of Padua and Verona. */
export const road = field("path", "path", {
  start: "venice",
  least: 1,
  most: 4,
  graph: { venice: ["alps", "padua"], alps: ["trent"], padua: ["venice", "verona"], verona: ["trent"] },
  "step-costs": { alps: 3 },
});
