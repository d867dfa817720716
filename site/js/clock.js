// Says each deadline again in the reader's own time zone.
"use strict";

for (const time of document.querySelectorAll("time[data-local]")) {
  const moment = new Date(time.dateTime);
  if (moment.getTimezoneOffset() !== 0) {
    const style = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
    const textContent = `(${moment.toLocaleString("en-GB", style)} your time)`;
    time.after(" ", Object.assign(document.createElement("span"), { className: "local", textContent }));
  }
}
