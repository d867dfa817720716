// Says each deadline again in the reader's own time zone, and notices when the site is long overdue.
// biome-ignore lint/suspicious/noRedundantUseStrict: not a module
"use strict";

for (const time of document.querySelectorAll("time[data-local]")) {
  const moment = new Date(time.dateTime);
  if (moment.getTimezoneOffset() !== 0) {
    /** @type {Intl.DateTimeFormatOptions} */
    const style = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
    const textContent = `(${moment.toLocaleString("en-GB", style)} your time)`;
    time.after(" ", Object.assign(document.createElement("span"), { className: "local", textContent }));
  }
}

const OVERDUE_HOURS = 4;
for (const notice of document.querySelectorAll("[data-overdue]")) {
  notice.hidden = Date.now() < Date.parse(notice.dataset.overdue) + OVERDUE_HOURS * 3600_000;
}

// A build never reads the clock, so only the browser can tell that the start is still to come.
for (const notice of document.querySelectorAll("[data-until]")) {
  notice.hidden = Date.now() >= Date.parse(notice.dataset.until);
}
for (const sentence of document.querySelectorAll("[data-opened]")) {
  if (Date.now() < Date.parse(sentence.dataset.opened))
    sentence.textContent = "The campaign is set up, and has yet to open.";
}
