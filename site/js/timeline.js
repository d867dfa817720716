// Replays the campaign on the map. Frames come in reels, which publish/timeline.py writes.
// biome-ignore lint/suspicious/noRedundantUseStrict: not a module
"use strict";

(() => {
  const replay = document.querySelector("[data-timeline]");
  const slider = replay.querySelector(".controls input");
  const speed = replay.querySelector(".controls select");
  const playButton = replay.querySelector("[data-play]");
  const lines = replay.querySelector("[data-lines]");
  const last = Number(slider.max);
  const framesAReel = Number(replay.dataset.reel);
  /** @type {Map<number, Promise<Frame[] | undefined>>} */
  const reels = new Map();
  /** @type {symbol | null} */
  let playing = null;
  let noting = false;

  /** @param {number} nth */
  function reel(nth) {
    if (!reels.has(nth)) {
      const script = document.createElement("script");
      // The last reel grows, so a copy kept from an earlier visit must not be used.
      script.src = `timeline/${nth}.js?to=${Math.min(last, (nth + 1) * framesAReel)}`;
      const loading = new Promise((resolve) => {
        script.onload = () => resolve(script.frames);
        script.onerror = () => resolve(void reels.delete(nth));
      });
      reels.set(nth, loading);
      document.head.append(script);
    }
    return reels.get(nth);
  }

  /** @param {string[]} line */
  function paragraph([weight, text]) {
    return Object.assign(document.createElement("p"), { className: weight, textContent: text });
  }

  /** @param {Frame["struck"]} struck */
  function markStruck(struck) {
    const link = replay.querySelector("[data-struck]");
    replay.classList.toggle("struck", Boolean(struck));
    link.parentElement.hidden = !struck;
    if (struck) Object.assign(link, { textContent: `struck out by §${struck[0]}`, href: struck[1] });
  }

  /** @param {number} step @param {Frame[]} frames */
  function paint(step, frames) {
    /** @type {(part: "fills" | "marks" | "scores") => Record<string, string | null>} */
    const merged = (part) => Object.assign({}, ...frames.map((frame) => frame[part]));
    const fills = merged("fills");
    const marks = merged("marks");
    const scores = merged("scores");
    for (const shape of replay.querySelectorAll("[data-province]")) {
      const fill = fills[shape.dataset.province];
      if (fill && shape.getAttribute("fill") !== fill) shape.setAttribute("fill", fill);
    }
    replay.querySelector("[data-overlay]").innerHTML = Object.keys(marks)
      .sort()
      .map((key) => marks[key] ?? "")
      .join("");
    for (const score of replay.querySelectorAll("[data-score]"))
      score.textContent = scores[score.dataset.score] ?? "";
    const frame = frames[frames.length - 1];
    replay.querySelector("[data-when]").textContent = frame.when;
    replay.querySelector("[data-caption]").textContent = frame.caption;
    Object.assign(replay.querySelector("[data-address]"), {
      href: frame.address,
      textContent: `Step ${step} in the chronicle`,
    });
    markStruck(frame.struck);
    lines.replaceChildren(...frame.lines.map(paragraph));
    slider.setAttribute("aria-valuetext", `Step ${step}, ${frame.when}`);
    replay.dataset.step = String(step);
  }

  /** @param {number | string} wanted */
  async function show(wanted) {
    slider.value = String(wanted); // the slider keeps it in range
    const step = slider.valueAsNumber;
    const frames = await reel(Math.floor(step / framesAReel));
    if (step !== slider.valueAsNumber) return;
    if (frames) return paint(step, frames.slice(0, (step % framesAReel) + 1));
    pause();
    lines.replaceChildren(paragraph(["headline", `Step ${step} could not be loaded. Try again.`]));
  }

  /**
   * Shows a step and puts it in the address, though not as often as browsers forbid.
   * @param {number} step
   */
  function go(step) {
    if (!noting) setTimeout(note, 350);
    noting = true;
    return show(step);
  }

  function note() {
    noting = false;
    history.replaceState(null, "", `#step-${slider.value}`);
  }

  function pause() {
    playing = null;
    playButton.textContent = "Play";
    lines.ariaLive = "polite";
  }

  async function play() {
    const run = Symbol();
    playing = run;
    playButton.textContent = "Pause";
    lines.ariaLive = "off";
    for (let step = slider.valueAsNumber < last ? slider.valueAsNumber + 1 : 0; playing === run; step++) {
      await go(step);
      if (step >= last && playing === run) return pause();
      // Steps that are struck out, or only paperwork, are hurried through.
      const matters = !replay.classList.contains("struck") && lines.querySelector("p:not(.quiet)");
      const dwell = Number(speed.value) / (matters ? 1 : 6);
      await new Promise((resolve) => setTimeout(resolve, dwell));
    }
  }

  function followAddress() {
    const step = /^#step-(\d+)$/.exec(location.hash)?.[1];
    pause();
    show(step ?? slider.value);
  }

  /** @param {number} step */
  function moveTo(step) {
    pause();
    go(step);
  }

  // The tooltips name today's owners.
  for (const shape of replay.querySelectorAll("[data-province]")) {
    shape.querySelector(":scope > title").textContent = shape.parentNode.getAttribute("aria-label");
  }
  for (const button of replay.querySelectorAll("[data-move]")) {
    button.addEventListener("click", () => moveTo(slider.valueAsNumber + Number(button.dataset.move)));
  }
  slider.addEventListener("input", () => moveTo(slider.valueAsNumber));
  playButton.addEventListener("click", () => (playing ? pause() : play()));
  addEventListener("hashchange", followAddress);
  replay.querySelector(".controls").hidden = false;
  followAddress();
})();
