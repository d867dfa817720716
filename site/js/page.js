// On a phone the tabs are one row that scrolls, and the present one may lie past its end.
// biome-ignore lint/suspicious/noRedundantUseStrict: not a module
"use strict";

(() => {
  const tab = document.querySelector(".masthead [aria-current]");
  const row = tab?.parentElement;
  if (!tab || !row || getComputedStyle(tab).position === "sticky") return;
  const box = tab.getBoundingClientRect();
  row.scrollLeft = box.left - (row.clientWidth - box.width) / 2;
})();
