// Tells a returning reader what has happened meanwhile. What they last saw is kept only in their browser.
// biome-ignore lint/suspicious/noRedundantUseStrict: not a module
"use strict";

(() => {
  /** @typedef {{ step: number, scores: Record<string, number> }} Visit */
  const MOST_LINES = 8;
  const section = document.querySelector("[data-since]");
  const key = `campaigner-visit:${section.dataset.campaign}`;
  /** @type {Visit} */
  const now = { step: Number(section.dataset.step), scores: JSON.parse(section.dataset.scores) };

  /**
   * It is held for as long as the tab lives, so that following a link and coming back loses nothing.
   * @returns {Visit | null}
   */
  function lastVisit() {
    try {
      const held = JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null");
      sessionStorage.setItem(key, JSON.stringify(held ?? now));
      localStorage.setItem(key, JSON.stringify(now));
      return held;
    } catch {
      return null; // the browser keeps nothing
    }
  }

  /** @param {Visit} then */
  function gains(then) {
    const changes = Object.entries(now.scores)
      .map(([name, score]) => ({ name, by: Number((score - (then.scores[name] ?? score)).toFixed(4)) }))
      .filter(({ by }) => by)
      .sort((one, other) => other.by - one.by)
      .map(({ name, by }) => `${name} ${by > 0 ? "+" : "−"}${Math.abs(by)}`);
    return changes.length ? `Scores: ${changes.join(", ")}.` : "No score has changed.";
  }

  /** @param {string} textContent @param {string} href */
  function line(textContent, href) {
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("a"), { href, textContent }));
    return item;
  }

  /** @param {Visit} then @param {NonNullable<HTMLScriptElement["news"]>} news */
  function tell(then, news) {
    const fresh = news.filter(([step]) => step > then.step);
    const lines = fresh.slice(0, MOST_LINES).map(([, text, address]) => line(text, address));
    const next = then.step + 1;
    const readOn = section.querySelector("[data-read-on]");
    readOn.href = `chronicle/${Math.floor(next / Number(section.dataset.leaf)) + 1}.html#step-${next}`;
    if (fresh.length > MOST_LINES) lines.push(line("… and more before these.", readOn.href));
    const steps = now.step - then.step;
    section.querySelector("[data-gains]").textContent =
      `${steps} step${steps > 1 ? "s" : ""}. ${gains(then)}`;
    section.querySelector("[data-news]").replaceChildren(...lines);
    section.hidden = false;
  }

  const then = lastVisit();
  if (!then || then.step >= now.step) return;
  const script = Object.assign(document.createElement("script"), { src: `news.js?to=${now.step}` });
  script.onload = () => tell(then, script.news ?? []);
  script.onerror = () => tell(then, []);
  document.head.append(script);
  section.querySelector("[data-caught-up]").addEventListener("click", () => {
    sessionStorage.setItem(key, JSON.stringify(now));
    section.hidden = true;
  });
})();
