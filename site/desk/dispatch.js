// The private news that a sender's key opens.

import { el, fault, folded, hint, section } from "./dom.js";
import { keyPage } from "./keys.js";
import { capitalised, figure, sayDay, sayTime } from "./words.js";

const LATEST = 8;
const TRY_AGAIN = "Reload the page to try again.";
const TOO_OLD = "This browser is too old for it. An iPhone needs iOS 16.4 or later.";

/** @param {string} title @param {string[]} columns @param {string[][]} rows */
function table(title, columns, rows) {
  const head = el(
    "tr",
    {},
    columns.map((column) => el("th", { scope: "col" }, column)),
  );
  const body = rows.map((row) =>
    el(
      "tr",
      {},
      row.map((cell) => el("td", {}, cell)),
    ),
  );
  const grid = el("table", {}, el("thead", {}, head), el("tbody", {}, body));
  return (
    rows.length > 0 &&
    folded(title, el("div.scroller", { tabindex: 0, role: "group", "aria-label": title }, grid))
  );
}

/** @param {News[]} items */
function news(items) {
  /** @param {News["events"][0]} event */
  const told = ({ text, details = [], prose }) => [
    el(
      "p",
      {},
      text,
      details.map(([label, words]) => el("small", {}, `${label}: ${words}`)),
    ),
    prose && el("p.desk-note", {}, prose),
  ];
  /** @param {News} item */
  const entry = ({ time, events }) => el("li", {}, hint(sayTime(time)), events.map(told));
  const entries = items
    .filter(({ events }) => events.length)
    .reverse()
    .map(entry);
  if (!entries.length) return el("p", {}, "There is no private news yet.");
  const earlier =
    entries.length > LATEST && folded("Earlier news", el("ul.desk-news", {}, entries.slice(LATEST)));
  return [el("ul.desk-news", {}, entries.slice(0, LATEST)), earlier];
}

/** @param {Page} page @param {Dispatch} dispatch */
function report({ desk, seat }, dispatch) {
  const { view } = dispatch;
  const faction = seat.sender.side;
  /** @param {string} time @param {News["ledger"][0]} entry */
  const line = (time, { payer, amount, unit, reason }) => {
    const sign = payer.split("/")[0] === faction ? "−" : "+";
    return [sayDay(time), capitalised(reason), `${sign}${amount}\u00a0${unit}`];
  };
  const ledger = dispatch.news.flatMap(({ time, ledger }) => ledger.map((entry) => line(time, entry)));
  const facts = Object.entries(view.factions[faction]?.facts ?? {}).filter(
    ([, fact]) => typeof fact !== "object",
  );
  const tables = (view.tables ?? []).filter(
    (one) => one.topic !== "rules" && (seat.sender.umpire || (one.faction ?? faction) === faction),
  );
  const markers = (view.markers ?? []).filter((marker) => marker.faction === faction);
  return [
    seat.treasury != null && el("p", {}, `Treasury: ${figure(seat.treasury)} ${desk.currency}`),
    table(
      "Standing",
      ["What", "Now"],
      facts.map(([name, fact]) => [capitalised(name.replaceAll("-", " ")), String(fact)]),
    ),
    table(
      "On the map",
      ["Where", "What"],
      markers.map(({ at, label }) => [desk.names.place[at], label]),
    ),
    tables.map(({ title, columns, rows }) => table(title, columns, rows)),
    table("Ledger", ["Day", "For", "Amount"], ledger.reverse()),
    section("Private news", news(dispatch.news)),
  ];
}

/** @param {Page} page */
export function dispatchPage(page) {
  const { seat, map } = page;
  if (seat.local && !seat.dispatch) return [el("h2", {}, "Your dispatch"), seat.local.secrets(page)];
  if (!seat.local && !seat.keyring.working) return keyPage(page);
  map.show(seat.dispatch && { prompt: "Your map", offered: [], chosen: [], home: seat.sender.holdings });
  return [
    el("h2", {}, "Your dispatch"),
    seat.dispatch
      ? report(page, seat.dispatch)
      : fault("Your dispatch would not open. ", "DecompressionStream" in window ? TRY_AGAIN : TOO_OLD),
  ];
}
