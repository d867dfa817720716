// What the desk draws on the site's map: counters that only this player sees, and the orders in hand.

import { fill } from "./dom.js";

const BOW = 0.15;
const HEAD = 15;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return fill(node, children);
}

/** @param {Marker} marker @param {number[]} spot @param {Spots} spots @param {boolean} planned */
function counter({ glyph, at, label, faction, count, kind }, [x, y], spots, planned) {
  const fill = spots.colours[faction ?? ""] ?? spots.independent;
  const isCounter = spots.counters.includes(glyph);
  const middle = isCounter ? 2.5 : 0;
  const initial = ((kind || label).match(/[\p{L}\p{N}]/u)?.[0] ?? "?").toUpperCase();
  return shape(
    "g",
    { "data-at": at, transform: `translate(${x} ${y})`, class: planned ? "desk-planned" : "" },
    shape("title", {}, label),
    planned && shape("circle", { r: 19 }),
    isCounter && shape("use", { href: faction ? `#m-counter-${faction}` : "#m-tile", fill }),
    shape("use", { href: `#m-${spots.symbols[glyph] ?? glyph}`, fill }),
    spots.lettered.includes(glyph) &&
      shape("text", { x: middle, y: middle + 4.5, fill: spots.ink, class: "desk-initial" }, initial),
    count != null && shape("text", { x: 15, y: 15, class: "desk-badge" }, String(count)),
  );
}

/**
 * Each takes the next free slot of its place, counters first. Those that are only planned are ringed.
 * @param {Marker[]} standing @param {Marker[]} planned @param {Spots} spots
 */
export function counters(standing, planned, spots) {
  /** @type {Record<string, number>} */
  const taken = {};
  /** @param {Marker} marker */
  const placed = (marker) => {
    const slots = spots.slots[marker.at];
    const nth = taken[marker.at] ?? 0;
    taken[marker.at] = nth + 1;
    const at = slots[nth % slots.length].map((along) => along + 7 * Math.floor(nth / slots.length));
    return counter(marker, at, spots, planned.includes(marker));
  };
  /** @param {Marker} marker */
  const rank = ({ glyph }) => Number(!spots.counters.includes(glyph));
  const shown = standing.filter(({ glyph }) => !spots.crests.includes(glyph));
  return [...shown.sort((one, other) => rank(one) - rank(other)), ...planned].map(placed);
}

/**
 * Bowed to one side, so that the way there and the way back both show.
 * @param {Arrow} arrow @param {Spots} spots
 */
export function arrow({ source, target, label }, { centres }) {
  const [x, y] = centres[source];
  const across = centres[target][0] - x;
  const down = centres[target][1] - y;
  const trim = Math.min(0.2, 16 / (Math.hypot(across, down) || 1));
  /** @param {number} along @param {number} aside */
  const point = (along, aside = 0) => [x + across * along + down * aside, y + down * along - across * aside];
  const bend = point(0.5, BOW);
  const tip = point(1 - trim);
  const turn = (Math.atan2(tip[1] - bend[1], tip[0] - bend[0]) * 180) / Math.PI;
  const d = `M${point(trim)}Q${bend} ${tip}`;
  return shape(
    "g",
    { class: "desk-arrow" },
    shape("title", {}, label),
    shape("path", { d, class: "casing" }),
    shape("path", { d, class: "shaft" }),
    shape("path", {
      d: `M6 0l${-HEAD - 3} 9v-18z`,
      class: "head",
      transform: `translate(${tip}) rotate(${turn})`,
    }),
  );
}
