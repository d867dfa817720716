// Pans and zooms the map, and switches its layers. Without this it is still a picture with links.
// biome-ignore lint/suspicious/noRedundantUseStrict: not a module
"use strict";

(() => {
  const MAX_MAGNIFICATION = 2.5; // screen pixels to one of the map's own
  const DRAG_PIXELS = 6;
  /** @type {Record<string, number[]>} */
  const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  /** @type {(value: number, low: number, high: number) => number} */
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

  class Camera {
    scale = 1;
    x = 0;
    y = 0;

    /** @param {HTMLElement} viewport */
    constructor(viewport) {
      this.viewport = viewport;
      this.sheet = viewport.querySelector(".viewport svg");
    }

    /**
     * Zooms about a point of the window, or else the middle of the map.
     * @param {number} factor @param {{ x: number, y: number }} [about]
     */
    zoom(factor, about) {
      const box = this.viewport.getBoundingClientRect();
      const [x, y] = about ? [about.x - box.left, about.y - box.top] : [box.width / 2, box.height / 2];
      const most = Math.max(2, (MAX_MAGNIFICATION * this.sheet.viewBox.baseVal.width) / box.width);
      const change = clamp(this.scale * factor, 1, most) / this.scale;
      this.scale *= change;
      const grown = about ? 0 : this.height - box.height;
      this.pan((x - this.x) * (1 - change), (y - this.y) * (1 - change) + grown / 2);
    }

    get wholeHeight() {
      const { width, height } = this.sheet.viewBox.baseVal;
      return (this.viewport.clientWidth * height) / width;
    }

    /** On a phone a wide map is a mere strip, so its frame grows as it is zoomed. */
    get height() {
      return clamp(0.65 * innerHeight, this.wholeHeight, this.wholeHeight * this.scale);
    }

    /** @param {number} across @param {number} down */
    pan(across, down) {
      const zoomed = this.scale > 1.001;
      this.x = clamp(this.x + across, this.viewport.clientWidth * (1 - this.scale), 0);
      this.y = clamp(this.y + down, this.height - this.wholeHeight * this.scale, 0);
      this.viewport.classList.toggle("zoomed", zoomed);
      this.viewport.style.height = zoomed ? `${this.height}px` : "";
      this.sheet.style.transform = zoomed ? `translate(${this.x}px, ${this.y}px) scale(${this.scale})` : "";
    }

    /**
     * Shows one part of the map, with some of the land round it.
     * @param {SVGGraphicsElement} element
     */
    frame(element) {
      this.zoom(0);
      const { width, height } = element.getBBox();
      const pixels = Math.min(
        this.viewport.clientWidth / (width + 160),
        (0.65 * innerHeight) / (height + 160),
        1,
      );
      this.zoom((pixels * this.sheet.viewBox.baseVal.width) / this.viewport.clientWidth);
      this.centreOn(element);
    }

    /** @param {Element} element */
    centreOn(element) {
      const [box, target] = [this.viewport, element].map((each) => each.getBoundingClientRect());
      this.pan(
        box.x - target.x + (box.width - target.width) / 2,
        box.y - target.y + (box.height - target.height) / 2,
      );
    }
  }

  /** @param {Camera} camera @param {HTMLElement} viewport */
  function followPointers(camera, viewport) {
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    let travelled = 0;
    const grip = () => {
      const [a, b = a] = pointers.values();
      return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
    };
    viewport.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      if (!pointers.size) travelled = 0;
      pointers.set(event.pointerId, event);
    });
    addEventListener("pointermove", (event) => {
      if (!pointers.has(event.pointerId)) return;
      const before = grip();
      pointers.set(event.pointerId, event);
      const after = grip();
      travelled += Math.hypot(after.x - before.x, after.y - before.y);
      viewport.classList.toggle("moving", travelled > DRAG_PIXELS);
      if (before.span && after.span) camera.zoom(after.span / before.span, before);
      camera.pan(after.x - before.x, after.y - before.y);
    });
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(name, (event) => {
        pointers.delete(event.pointerId);
        if (!pointers.size) viewport.classList.remove("moving");
      });
    }
    // Two fingers are a pinch, and must not start the page scrolling.
    viewport.addEventListener("touchmove", (event) => event.touches.length > 1 && event.preventDefault(), {
      passive: false,
    });
    viewport.addEventListener("dragstart", (event) => event.preventDefault());
    /** @param {MouseEvent} event */
    const ignoreDrag = (event) => {
      if (travelled <= DRAG_PIXELS || !event.detail) return;
      event.preventDefault();
      event.stopPropagation();
    };
    viewport.addEventListener("click", ignoreDrag, { capture: true });
  }

  /**
   * The wheel zooms, unless the reader is only scrolling past.
   * @param {Camera} camera @param {HTMLElement} viewport
   */
  function followWheel(camera, viewport) {
    let scrolled = -Infinity;
    addEventListener("scroll", (event) => (scrolled = event.timeStamp), { passive: true });
    /** @param {WheelEvent} event */
    const turn = (event) => {
      const passing = event.timeStamp - scrolled < 300 || (camera.scale < 1.001 && event.deltaY >= 0);
      if (passing && !event.ctrlKey) return;
      event.preventDefault();
      const pinch = event.ctrlKey ? 4 : 1; // a trackpad's pinch comes as small turns, with Ctrl
      const pixels = event.deltaY * (event.deltaMode ? 30 : pinch);
      camera.zoom(Math.exp(-clamp(pixels, -200, 200) / 400), event);
    };
    viewport.addEventListener("wheel", turn, { passive: false });
  }

  /**
   * The keys work from the zoom buttons too, which lie beside the viewport in its frame.
   * @param {Camera} camera @param {HTMLElement} viewport @param {HTMLElement} frame
   */
  function followKeys(camera, viewport, frame) {
    viewport.tabIndex = 0;
    viewport.setAttribute("role", "group");
    viewport.setAttribute("aria-label", "Map. Plus and minus zoom it, and the arrow keys move it.");
    frame.addEventListener("keydown", (event) => {
      const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 }[event.key];
      const arrow = ARROWS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (factor !== undefined) camera.zoom(factor);
      else if (arrow && camera.scale > 1) camera.pan(arrow[0] * 80, arrow[1] * 80);
      else return;
      event.preventDefault();
    });
    camera.sheet.addEventListener(
      "keyup",
      (event) => event.key === "Tab" && camera.centreOn(/** @type {Element} */ (event.target)),
    );
  }

  /** @param {Camera} camera @param {HTMLElement} buttons */
  function offerButtons(camera, buttons) {
    buttons.hidden = false;
    for (const button of buttons.querySelectorAll("[data-zoom]")) {
      button.addEventListener("click", () => {
        button.focus({ preventScroll: true }); // Safari gives a clicked button no focus, and so no keys
        camera.zoom({ in: 1.8, out: 1 / 1.8, whole: 0 }[button.dataset.zoom]);
      });
    }
  }

  /**
   * A tap on a counter counts as one on the place where it stands.
   * @param {HTMLElement} viewport
   */
  function forwardCounters(viewport) {
    viewport.addEventListener("click", (event) => {
      const at = /** @type {Element} */ (event.target).closest("[data-at]")?.getAttribute("data-at");
      if (!at) return;
      const place = viewport.querySelector(
        `[data-province="${CSS.escape(at)}"], [data-sea="${CSS.escape(at)}"]`,
      );
      place?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    });
  }

  /** @param {Element} figure */
  function offerLayers(figure) {
    const choices = [...figure.querySelectorAll("[data-layers] a")];
    const legends = figure.querySelectorAll("[data-legend]");
    const provinces = [...figure.querySelectorAll("[data-province]")];
    const owners = Object.fromEntries(
      provinces.map((shape) => [shape.dataset.province, shape.getAttribute("fill")]),
    );
    for (const choice of choices) {
      choice.addEventListener("click", (event) => {
        event.preventDefault();
        const fills = choice.dataset.fills ? JSON.parse(choice.dataset.fills) : owners;
        for (const shape of provinces) shape.setAttribute("fill", fills[shape.dataset.province]);
        choices.forEach((other, nth) => {
          other.ariaCurrent = other === choice ? "true" : null;
          legends[nth].hidden = other !== choice;
        });
      });
    }
  }

  /**
   * Draws the map's file as a PNG, so that there is one to share even where the build could make none.
   * @param {string} address
   */
  async function asPicture(address) {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return URL.createObjectURL(await canvas.convertToBlob());
  }

  for (const button of document.querySelectorAll("[data-save]")) {
    // A page that was opened from a disk may not read its own pictures.
    button.hidden = location.protocol === "file:";
    button.addEventListener("click", async () => {
      try {
        const href = await asPicture(`${button.dataset.save}?step=${button.dataset.step}`);
        Object.assign(document.createElement("a"), { href, download: "map.png" }).click();
      } catch {
        button.textContent = "That failed. Try again";
      }
    });
  }

  for (const figure of document.querySelectorAll("[data-atlas]")) {
    const viewport = figure.querySelector(".viewport");
    const camera = new Camera(viewport);
    viewport.classList.add("live");
    followPointers(camera, viewport);
    followWheel(camera, viewport);
    followKeys(camera, viewport, figure.querySelector(".frame"));
    offerButtons(camera, figure.querySelector(".zoom"));
    forwardCounters(viewport);
    offerLayers(figure);
    viewport.addEventListener("frame", (event) => camera.frame(event.target));
    addEventListener("resize", () => camera.pan(0, 0));
  }
})();
