// The site's map as a way to choose. It is fetched only once it is on show.

import { fault, fetched, fill } from "./dom.js";

export const WIDE = matchMedia("(min-width: 60rem)");

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return fill(node, children);
}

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
  #task;
  #view;
  #framed;

  constructor(fold) {
    Object.assign(this, { fold, viewport: fold.querySelector(".viewport") });
    fold.open = WIDE.matches;
    fold.addEventListener("toggle", async () => {
      await this.#draw();
      // With the map at the top of a phone, there is room below it for what a tap brings up.
      if (fold.open && !WIDE.matches) fold.scrollIntoView();
    });
    this.viewport.addEventListener("click", ({ target }) => {
      const { province, sea } = target.dataset;
      if (province ?? sea) this.#task?.tap?.(province ?? sea);
    });
  }

  /** A task has a `prompt`, the places `offered` and `chosen`, a `home` to look at, and what a `tap` does. */
  show(task) {
    this.#task = task || undefined;
    this.fold.hidden = !task && !WIDE.matches;
    this.fold.querySelector("summary").textContent = task?.prompt ?? "The map";
    this.#draw();
  }

  /** Shows a dispatch's markers in place of the public ones, or with no view the public ones again. */
  reveal(view) {
    this.#view = view;
  }

  /** The position has changed, so the map is fetched again when it is next shown. */
  refresh() {
    this.loaded = undefined;
  }

  async #load() {
    const text = await (await fetched("../maps/present.svg")).text();
    const latest = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    // The first sheet stays, since the site's camera holds it.
    const sheet = (this.sheet ??= latest);
    fill(this.viewport, fill(sheet, [...latest.children]));
    this.overlay = sheet.querySelector("[data-overlay]");
    sheet.querySelector("[data-places]").after(this.#outlines);
    this.publicMarks = [...this.overlay.children];
    this.viewport.closest("figure").dataset.atlas = "";
    await import("../js/atlas.js");
  }

  async #draw() {
    if (this.fold.hidden || !this.fold.open) return;
    try {
      await (this.loaded ??= this.#load());
      await this.#mark();
    } catch {
      this.loaded = undefined;
      fill(this.viewport, fault("The map could not be loaded. Every order is in the list too."));
      return;
    }
    const { offered = [], chosen = [], home = [] } = this.#task ?? {};
    const outline = (kind) => (place) => {
      const path = this.viewport.querySelector(
        `[data-province="${CSS.escape(place)}"], [data-sea="${CSS.escape(place)}"]`,
      );
      return path && shape("path", { d: path.getAttribute("d"), class: kind });
    };
    const lookAt = offered.length ? [...offered, ...chosen] : home;
    if (lookAt.length && String(lookAt) !== this.#framed) {
      fill(this.#outlines, lookAt.map(outline("")));
      this.#outlines.dispatchEvent(new Event("frame", { bubbles: true }));
      this.#framed = String(lookAt);
    }
    fill(this.#outlines, offered.map(outline("offered")), chosen.filter(Boolean).map(outline("chosen")));
  }

  async #mark() {
    if (!this.#view) return fill(this.overlay, this.publicMarks);
    const spots = await (this.spots ??= fetched("spots.json").then((response) => response.json()));
    const isCrest = (mark) => spots.crests.some((glyph) => mark.querySelector(`[href="#m-${glyph}"]`));
    const taken = {};
    const placed = (each) => {
      const slots = spots.slots[each.at];
      const nth = (taken[each.at] = (taken[each.at] ?? -1) + 1);
      const at = slots[nth % slots.length].map((along) => along + 7 * Math.floor(nth / slots.length));
      return marker(each, at, spots, spots.colours[each.faction] ?? spots.independent);
    };
    const markers = (this.#view?.markers ?? []).filter(({ glyph }) => !spots.crests.includes(glyph));
    return fill(
      this.overlay,
      this.publicMarks.filter((mark) => !mark.dataset.at || isCrest(mark)),
      markers.map(placed),
    );
  }
}
