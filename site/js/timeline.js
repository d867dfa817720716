// Replays the campaign on the map. Frames come in reels, which publish/timeline.py writes.
// biome-ignore lint/suspicious/noRedundantUseStrict: not a module
"use strict";

(() => {
  const replay = document.querySelector("[data-timeline]");
  const find = (selector) => replay.querySelector(selector);
  const [slider, playButton, lines] = ["input", "[data-play]", "[data-lines]"].map(find);
  const last = Number(slider.max);
  const framesAReel = Number(replay.dataset.reel);
  const reels = new Map();
  let playing = null;
  let noting = null;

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

  function paragraph([weight, text]) {
    return Object.assign(document.createElement("p"), { className: weight, textContent: text });
  }

  function paint(step, frames) {
    const [fills, marks, scores] = ["fills", "marks", "scores"].map((part) =>
      Object.assign({}, ...frames.map((frame) => frame[part])),
    );
    for (const shape of replay.querySelectorAll("[data-province]")) {
      const fill = fills[shape.dataset.province];
      if (shape.getAttribute("fill") !== fill) shape.setAttribute("fill", fill);
    }
    find("[data-overlay]").innerHTML = Object.keys(marks)
      .sort()
      .map((key) => marks[key] ?? "")
      .join("");
    for (const score of replay.querySelectorAll("[data-score]"))
      score.textContent = scores[score.dataset.score] ?? "";
    const frame = frames.at(-1);
    find("[data-when]").textContent = frame.when;
    find("[data-caption]").textContent = frame.caption;
    Object.assign(find("[data-address]"), {
      href: frame.address,
      textContent: `Step ${step} in the chronicle`,
    });
    lines.replaceChildren(...frame.lines.map(paragraph));
    slider.setAttribute("aria-valuetext", `Step ${step}, ${frame.when}`);
    replay.dataset.step = step;
  }

  async function show(wanted) {
    slider.value = wanted; // the slider keeps it in range
    const step = slider.valueAsNumber;
    const frames = await reel(Math.floor(step / framesAReel));
    if (step !== slider.valueAsNumber) return;
    if (frames) return paint(step, frames.slice(0, (step % framesAReel) + 1));
    pause();
    lines.replaceChildren(paragraph(["headline", `Step ${step} could not be loaded. Try again.`]));
  }

  /** Shows a step and puts it in the address, though not as often as browsers forbid. */
  function go(step) {
    noting ??= setTimeout(() => {
      noting = null;
      history.replaceState(null, "", `#step-${slider.value}`);
    }, 350);
    return show(step);
  }

  function pause() {
    playing = null;
    playButton.textContent = "Play";
    lines.ariaLive = "polite";
  }

  async function play() {
    const run = (playing = Symbol());
    playButton.textContent = "Pause";
    lines.ariaLive = "off";
    for (let step = slider.valueAsNumber < last ? slider.valueAsNumber + 1 : 0; playing === run; step++) {
      await go(step);
      if (step >= last && playing === run) return pause();
      // Steps that are only paperwork are hurried through.
      const dwell = find("select").value / (lines.querySelector("p:not(.quiet)") ? 1 : 6);
      await new Promise((resolve) => setTimeout(resolve, dwell));
    }
  }

  function followAddress() {
    const step = /^#step-(\d+)$/.exec(location.hash)?.[1];
    pause();
    show(step ?? slider.value);
  }

  function moveTo(step) {
    pause();
    go(step);
  }

  // The tooltips name today's owners.
  for (const shape of replay.querySelectorAll("[data-province]")) {
    shape.querySelector("title").textContent = shape.parentNode.getAttribute("aria-label");
  }
  for (const button of replay.querySelectorAll("[data-move]")) {
    button.addEventListener("click", () => moveTo(slider.valueAsNumber + Number(button.dataset.move)));
  }
  slider.addEventListener("input", () => moveTo(slider.valueAsNumber));
  playButton.addEventListener("click", () => (playing ? pause() : play()));
  addEventListener("hashchange", followAddress);
  find(".controls").hidden = false;
  followAddress();
})();
