// The site's map as a way to choose. It is fetched only once it is on show.

import { fault, fetched, fill } from "./dom.js";

export const WIDE = matchMedia("(min-width: 60rem)");

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return fill(node, children);
}

/** @param {Marker} marker @param {number[]} spot @param {Spots} spots @param {string} colour */
function marker({ glyph, at, label, faction, count }, [x, y], { counters }, colour) {
  const tile =
    counters.includes(glyph) &&
    shape("use", { href: faction ? `#m-counter-${faction}` : "#m-tile", fill: colour });
  const badge = count != null && shape("text", { x: 15, y: 15, class: "desk-badge" }, String(count));
  const body = shape("use", { href: `#m-${glyph}`, fill: colour });
  return shape(
    "g",
    { "data-at": at, transform: `translate(${x} ${y})` },
    shape("title", {}, label),
    tile,
    body,
    badge,
  );
}

export class DeskMap {
  #outlines = shape("g", { class: "desk-outlines" });
  /** @type {MapTask | undefined} */
  #task;
  /** @type {View | undefined} */
  #view;
  #framed = "";
  /** @type {Promise<void> | undefined} */
  #loaded;
  /** @type {Element | undefined} */
  #sheet;
  /** @type {Element[]} */
  #publicMarks = [];
  /** @type {Promise<Spots> | undefined} */
  #spots;

  /** @param {HTMLDetailsElement} fold */
  constructor(fold) {
    this.fold = fold;
    this.viewport = fold.querySelector(".viewport");
    fold.open = WIDE.matches;
    fold.addEventListener("toggle", async () => {
      await this.#draw();
      // With the map at the top of a phone, there is room below it for what a tap brings up.
      if (fold.open && !WIDE.matches) fold.scrollIntoView();
    });
    this.viewport.addEventListener("click", ({ target }) => {
      const { province, sea } = /** @type {SVGElement} */ (target).dataset;
      const place = province ?? sea;
      if (place) this.#task?.tap?.(place);
    });
  }

  /** @param {MapTask} [task] */
  show(task) {
    this.#task = task;
    this.fold.hidden = !task && !WIDE.matches;
    this.fold.querySelector("#desk-map summary").textContent = task?.prompt ?? "The map";
    this.#draw();
  }

  /**
   * Shows a dispatch's markers in place of the public ones, or with no view the public ones again.
   * @param {View} [view]
   */
  reveal(view) {
    this.#view = view;
  }

  /** The position has changed, so the map is fetched again when it is next shown. */
  refresh() {
    this.#loaded = undefined;
  }

  async #load() {
    const text = await (await fetched("../maps/present.svg")).text();
    const latest = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    // The first sheet stays, since the site's camera holds it.
    this.#sheet ??= latest;
    fill(this.viewport, fill(this.#sheet, [...latest.children]));
    this.#sheet.querySelector("[data-places]").after(this.#outlines);
    this.#publicMarks = [...this.#sheet.querySelector("[data-overlay]").children];
    this.fold.querySelector("#desk-map figure").dataset.atlas = "";
    await import("../js/atlas.js");
  }

  async #draw() {
    if (this.fold.hidden || !this.fold.open) return;
    try {
      this.#loaded ??= this.#load();
      await this.#loaded;
      await this.#mark();
    } catch {
      this.#loaded = undefined;
      fill(this.viewport, fault("The map could not be loaded. Every order is in the list too."));
      return;
    }
    const { offered = [], chosen = [], home = [] } = this.#task ?? {};
    /** @type {(kind: string) => (place: string) => Child} */
    const outline = (kind) => (place) => {
      const path = this.viewport.querySelector(
        `[data-province="${CSS.escape(place)}"], [data-sea="${CSS.escape(place)}"]`,
      );
      return path && shape("path", { d: path.getAttribute("d") ?? "", class: kind });
    };
    const lookAt = offered.length ? [...offered, ...chosen] : home;
    if (lookAt.length && String(lookAt) !== this.#framed) {
      fill(this.#outlines, lookAt.map(outline("")));
      this.#outlines.dispatchEvent(new Event("frame", { bubbles: true }));
      this.#framed = String(lookAt);
    }
    fill(this.#outlines, offered.map(outline("offered")), chosen.map(outline("chosen")));
  }

  async #mark() {
    const overlay = this.viewport.querySelector("[data-overlay]");
    if (!this.#view) return fill(overlay, this.#publicMarks);
    this.#spots ??= fetched("spots.json").then((response) => response.json());
    const spots = await this.#spots;
    /** @param {Element} mark */
    const isCrest = (mark) => spots.crests.some((glyph) => mark.querySelector(`[href="#m-${glyph}"]`));
    /** @type {Record<string, number>} */
    const taken = {};
    /** @param {Marker} each */
    const placed = (each) => {
      const slots = spots.slots[each.at];
      const nth = taken[each.at] ?? 0;
      taken[each.at] = nth + 1;
      const at = slots[nth % slots.length].map((along) => along + 7 * Math.floor(nth / slots.length));
      return marker(each, at, spots, spots.colours[each.faction ?? ""] ?? spots.independent);
    };
    const markers = (this.#view?.markers ?? []).filter(({ glyph }) => !spots.crests.includes(glyph));
    return fill(
      overlay,
      this.#publicMarks.filter((mark) => !mark.getAttribute("data-at") || isCrest(mark)),
      markers.map(placed),
    );
  }
}
