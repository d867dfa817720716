// Shows the sheet that the console sends, and says what the umpire has pointed at. It knows no rule of maps.

import { el, fill } from "../../desk/dom.js";
import { shape } from "../../desk/marks.js";

/** Pixels that a press may stray, and still be a click. */
const SLACK = 10;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** As a picture, it can run no script. @param {string} svg */
export const pictureOf = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

export class Paper {
  /** @type {MapSheet | undefined} */
  sheet;
  /** The colour that a stroke leaves, while there is a brush in hand. @type {string | undefined} */
  brush;
  /** Whether a pin can be dragged. */
  loose = false;
  #ground = el("img", { alt: "", draggable: "false" });
  #drawn = shape("svg", {});
  #pins = el("div.pins");
  #cross = el("span.cross");
  #aim = [50, 50];
  /** @type {{x: number, y: number, pin: HTMLElement | null, cells: Set<string>, moved: boolean} | undefined} */
  #press;
  /** @type {Pointed | undefined} */
  #tapped;

  /** @param {HTMLElement} node @param {PaperHandlers} on */
  constructor(node, on) {
    this.node = node;
    this.on = on;
    fill(node, this.#ground, this.#drawn, this.#pins, this.#cross);
    node.onpointerdown = (event) => this.#down(event);
    node.onpointermove = (event) => this.#drag(event);
    node.onpointerup = (event) => this.#up(event);
    node.onpointercancel = () => {
      this.#press = undefined;
    };
    // A tap's click comes after it lifts, and would land on whatever had appeared under the finger meanwhile.
    node.onclick = () => {
      if (this.#tapped) on.pointed(this.#tapped);
      this.#tapped = undefined;
    };
    node.onkeydown = (event) => this.#key(event);
  }

  /** @param {MapSheet} sheet @param {string} picture its address, if the map is one */
  lay(sheet, picture) {
    if (sheet === this.sheet) return;
    if (this.sheet?.svg) URL.revokeObjectURL(this.#ground.src);
    this.sheet = sheet;
    const ground = sheet.svg ? pictureOf(sheet.svg) : picture;
    this.#ground.hidden = !ground;
    if (ground && ground !== this.#ground.getAttribute("src")) this.#ground.src = ground;
    this.#drawn.setAttribute("viewBox", sheet.box.join(" "));
    this.node.style.setProperty("--shape", String(sheet.box[2] / sheet.box[3]));
  }

  /** @param {string | null} chosen @param {MapLink[]} links */
  mark(chosen, links) {
    const { sheet } = this;
    if (!sheet) return;
    const spots = new Map(sheet.spots.map((spot) => [spot.id, spot]));
    const cells = sheet.cells.map(({ name, corners, terrain, place }) =>
      shape("polygon", {
        points: corners.join(" "),
        fill: (this.#press?.cells.has(name) && this.brush) || (sheet.brushes[terrain] ?? "white"),
        class: place === chosen ? "within" : "",
        "data-cell": name,
        "data-place": place,
      }),
    );
    const lines = links.map(([one, other, way]) => {
      const ends = [spots.get(one)?.at, spots.get(other)?.at];
      return ends[0] && ends[1] && shape("polyline", { points: ends.join(" "), class: way });
    });
    fill(this.#drawn, cells, lines);
    const focused = this.#pins.querySelector(":focus")?.getAttribute("data-place");
    const shown = sheet.spots.filter((spot) => spot.listed || spot.holder || spot.id === chosen);
    const pins = shown.map((spot) => this.#pin(spot, spot.id === chosen));
    const waves = sheet.sea.map((at, nth) =>
      el("span.wave", { "data-wave": nth, style: this.#where(at) }, "≈"),
    );
    fill(this.#pins, waves, pins);
    pins.find((pin) => pin.dataset.place === focused)?.focus();
  }

  /** @param {MapSpot} spot @param {boolean} chosen */
  #pin({ id, name, at, holder }, chosen) {
    const owner = this.sheet?.holders.find((each) => each.id === holder);
    const attributes = {
      type: "button",
      "data-place": id,
      "aria-pressed": String(chosen),
      "aria-label": owner ? `${name}, ${owner.name}` : name,
      style: `${this.#where(at)};--arms:${owner?.colour ?? "#fdf8ea"}`,
    };
    const pin = el("button.pin", attributes, el("b", { "data-letter": owner?.letter }), el("span", {}, name));
    // The sheet deals with a pointer. This is for a key, or a screen reader.
    pin.onclick = (event) => event.detail || this.on.pointed({ at, place: id });
    return pin;
  }

  /** @param {MapPoint} at */
  #where([x, y]) {
    const [left, top, width, height] = this.sheet?.box ?? [0, 0, 1, 1];
    return `left:${(100 * (x - left)) / width}%;top:${(100 * (y - top)) / height}%`;
  }

  /** What lies at a point of the window. @param {number} x @param {number} y @returns {Pointed | undefined} */
  #at(x, y) {
    const under = document.elementsFromPoint(x, y);
    if (!this.sheet || !under.includes(this.node)) return undefined;
    /** @param {string} name */
    const first = (name) =>
      under.map((each) => each.closest(`[${name}]`)?.getAttribute(name)).find(Boolean) ?? undefined;
    const frame = this.node.getBoundingClientRect();
    const [left, top, width, height] = this.sheet.box;
    const across = Math.round(left + (width * (x - frame.left)) / frame.width);
    const down = Math.round(top + (height * (y - frame.top)) / frame.height);
    const wave = this.sheet.sea[Number(first("data-wave"))];
    return { at: [across, down], place: first("data-place"), cell: first("data-cell"), wave };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button || !event.isPrimary || !(event.target instanceof Element)) return;
    const pin = /** @type {HTMLElement | null} */ (this.loose ? event.target.closest(".pin") : null);
    this.#press = { x: event.clientX, y: event.clientY, pin, cells: new Set(), moved: false };
    this.#tapped = undefined;
    this.node.setPointerCapture(event.pointerId);
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag({ clientX, clientY }) {
    const press = this.#press;
    const here = press && this.#at(clientX, clientY);
    if (!press || !here) return;
    press.moved ||= Math.hypot(clientX - press.x, clientY - press.y) > SLACK;
    if (this.brush && here.cell) {
      press.cells.add(here.cell);
      this.#drawn.querySelector(`[data-cell="${here.cell}"]`)?.setAttribute("fill", this.brush);
    } else if (press.pin && press.moved) press.pin.style.cssText += `;${this.#where(here.at)}`;
  }

  /** @param {PointerEvent} event */
  #up({ clientX, clientY }) {
    const press = this.#press;
    this.#press = undefined;
    const here = this.#at(clientX, clientY);
    if (press?.cells.size) this.on.painted([...press.cells]);
    else if (press?.pin && press.moved) this.on.dropped(press.pin.dataset.place ?? "", here);
    else if (press && !press.moved) this.#tapped = here;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = ARROWS[event.key];
    if (event.target !== this.node || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const step = event.shiftKey ? 0.5 : 3;
    this.#aim = this.#aim.map((share, axis) =>
      Math.min(99, Math.max(1, share + step * (arrow?.[axis] ?? 0))),
    );
    this.#cross.style.cssText = `left:${this.#aim[0]}%;top:${this.#aim[1]}%`;
    this.#cross.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = this.#cross.getBoundingClientRect();
    const here = arrow ? undefined : this.#at(x + width / 2, y + height / 2);
    if (this.brush && here?.cell) this.on.painted([here.cell]);
    else if (here) this.on.pointed(here);
  }
}
