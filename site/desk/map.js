// The site's map as a way to choose. It is fetched only once it is on show.

import { fault, fetched, fetchedJson, fill } from "./dom.js";
import { arrow, counters, shape } from "./marks.js";

export const WIDE = matchMedia("(min-width: 60rem)");
const THUMB = 48;

/**
 * The place that a thumb was aiming at. One too small to hit draws to itself the taps that fall near it.
 * @param {{ x: number, y: number }} tap @param {string | undefined} hit
 * @param {{ place: string, box: DOMRect }[]} targets
 */
function aimedAt({ x, y }, hit, targets) {
  const small = targets.filter(({ box }) => Math.min(box.width, box.height) < THUMB);
  if (small.some(({ place }) => place === hit)) return hit;
  /** @param {{ box: DOMRect }} target */
  const distance = ({ box }) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  const [nearest] = small.sort((one, other) => distance(one) - distance(other));
  return nearest && distance(nearest) <= THUMB / 2 ? nearest.place : hit;
}

export class DeskMap {
  #outlines = shape("g", { class: "desk-outlines" });
  /** @type {MapTask | undefined} */
  #task;
  /** @type {Seat | undefined} */
  #seat;
  #framed = "";
  /** @type {Promise<Spots> | undefined} */
  #loaded;
  /** @type {Element | undefined} */
  #sheet;
  /** @type {Element[]} */
  #publicMarks = [];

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
    this.viewport.addEventListener("click", (event) => this.#tapped(event));
  }

  /** @param {MapTask} [task] */
  show(task) {
    this.#task = task;
    this.fold.hidden = "absent" in this.fold.dataset || (!task && !WIDE.matches);
    this.fold.querySelector("#desk-map summary").textContent = task?.prompt ?? "The map";
    this.#draw();
  }

  /**
   * Shows what this seat knows and has ordered, or with none what everyone sees.
   * @param {Seat} [seat]
   */
  follow(seat) {
    this.#seat = seat;
    this.#draw();
  }

  /** The position has changed, so the map is fetched again when it is next shown. */
  refresh() {
    this.#loaded = undefined;
  }

  /** @param {string} place */
  #outline(place) {
    const id = CSS.escape(place);
    return this.viewport.querySelector(`[data-province="${id}"], [data-sea="${id}"]`);
  }

  /** @param {MouseEvent} event */
  #tapped(event) {
    const target = /** @type {SVGElement} */ (event.target);
    if (target.closest("[data-at]")) return; // it comes again, as a tap on the counter's place
    const { offered = [], tap } = this.#task ?? {};
    const all = () =>
      [...this.viewport.querySelectorAll("[data-province]")].map(({ dataset }) => dataset.province);
    const targets = (offered.length ? offered : all()).flatMap((place) => {
      const box = this.#outline(place)?.getBoundingClientRect();
      return box ? { place, box } : [];
    });
    const hit = target.dataset.province ?? target.dataset.sea;
    const place = event.isTrusted ? aimedAt(event, hit, targets) : hit;
    if (place) tap?.(place);
  }

  /** @returns {Promise<Spots>} */
  async #load() {
    const [picture, spots] = await Promise.all([fetched("../maps/present.svg"), fetchedJson("spots.json")]);
    const latest = new DOMParser().parseFromString(await picture.text(), "image/svg+xml").documentElement;
    // The first sheet stays, since the site's camera holds it.
    this.#sheet ??= latest;
    fill(this.viewport, fill(this.#sheet, [...latest.children]));
    this.#sheet.querySelector("[data-places]").after(this.#outlines);
    this.#publicMarks = [...this.#sheet.querySelector("[data-overlay]").children];
    this.fold.querySelector("#desk-map figure").dataset.atlas = "";
    await import("../js/atlas.js");
    return spots;
  }

  async #draw() {
    if (this.fold.hidden || !this.fold.open) {
      this.#framed = ""; // out of sight, it has no size, and a turn of the phone loses its place
      return;
    }
    try {
      this.#loaded ??= this.#load();
      this.#mark(await this.#loaded);
    } catch {
      this.#loaded = undefined;
      fill(this.viewport, fault("The map could not be loaded. Every order is in the list too."));
      return;
    }
    const { offered = [], chosen = [], home = [] } = this.#task ?? {};
    /** @type {(kind: string) => (place: string) => Child} */
    const outline = (kind) => (place) => {
      const d = this.#outline(place)?.getAttribute("d");
      return d && shape("path", { d, class: kind });
    };
    const lookAt = offered.length ? [...offered, ...chosen] : home;
    if (lookAt.length && String(lookAt) !== this.#framed) {
      fill(this.#outlines, lookAt.map(outline("")));
      this.#outlines.dispatchEvent(new Event("frame", { bubbles: true }));
      this.#framed = String(lookAt);
    }
    fill(this.#outlines, offered.map(outline("offered")), chosen.map(outline("chosen")));
  }

  /** @param {Spots} spots */
  #mark(spots) {
    const overlay = this.viewport.querySelector("[data-overlay]");
    const seat = this.#seat;
    const next = seat?.checker.next().answer;
    const standing = next?.counters ?? seat?.dispatch?.view.markers;
    const ordered = next && next.orders.length + next.ahead.length + next.markers.length > 0;
    const arrows = (next?.arrows ?? []).map((each) => arrow(each, spots));
    if (!standing || !(ordered || seat?.dispatch)) return fill(overlay, this.#publicMarks, arrows);
    /** @param {Element} mark */
    const isCrest = (mark) => spots.crests.some((glyph) => mark.querySelector(`[href="#m-${glyph}"]`));
    const fixed = this.#publicMarks.filter((mark) => !mark.getAttribute("data-at") || isCrest(mark));
    return fill(overlay, fixed, arrows, counters(standing, next?.markers ?? [], spots));
  }
}
