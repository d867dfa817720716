// A faction's key, and the private news that it opens.

import { button, download, el, fault, fill, folded, hint, notice, section } from "./dom.js";
import { keyFile, makeKey, readKey } from "./sealing.js";
import { Sheet } from "./sheet.js";
import { capitalised, figure, sayTime } from "./words.js";

const LATEST = 8;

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
  const { view, faction } = dispatch;
  /** @param {string} time @param {News["ledger"][0]} entry */
  const line = (time, { payer, amount, unit, reason }) => {
    const sign = payer.split("/")[0] === faction ? "−" : "+";
    return [
      sayTime(time).replace(/(\d+) (\w{3}).*/, "$1\u00a0$2"),
      capitalised(reason),
      `${sign}${amount}\u00a0${unit}`,
    ];
  };
  const ledger = dispatch.news.flatMap(({ time, ledger }) => ledger.map((entry) => line(time, entry)));
  const facts = Object.entries(view.factions[faction]?.facts ?? {}).filter(
    ([, fact]) => typeof fact !== "object",
  );
  const tables = (view.tables ?? []).filter(
    (one) => one.topic !== "rules" && (one.faction ?? faction) === faction,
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
function importer({ seat, redraw }) {
  const refusal = fault();
  const pasted = el("input", { id: "key-text", autocomplete: "off", spellcheck: "false" });
  /** @param {string} text */
  const take = async (text) => {
    const key = await readKey(text);
    if (!key) return fill(refusal, "That holds no key. A key starts with AGE-SECRET-KEY-1.");
    await seat.keep(key);
    return redraw();
  };
  /** @type {Handler<HTMLInputElement>} */
  const onchange = async ({ target }) => target.files?.length && take(await target.files[0].text());
  return folded(
    seat.key ? "Use another key" : "I have a key already",
    seat.key && hint("It takes the place of the one in this browser, so download that first."),
    el(
      "div.desk-field",
      {},
      el("label.desk-label", { for: "key-file" }, "Your key file"),
      el("input", { id: "key-file", type: "file", onchange }),
    ),
    el("div.desk-field", {}, el("label.desk-label", { for: "key-text" }, "Or paste the key"), pasted),
    button("desk-plain", "Use this key", () => take(pasted.value)),
    refusal,
  );
}

/** @param {Page} page */
function keyPanel(page) {
  const { desk, seat, redraw } = page;
  const { draft, key, sender } = seat;
  // There is none if the rules failed to make this sender's forms.
  const keyForm = () => seat.forms.find(({ order }) => desk.orders[order].role === "key");
  const order = () => {
    const form = keyForm();
    if (form) draft.add(new Sheet(form, desk, { key: seat.key?.recipient }));
    redraw();
  };
  /** @type {Handler<HTMLButtonElement>} */
  const make = async ({ target }) => {
    target.disabled = true;
    await seat.keep(await makeKey());
    order();
  };
  if (!key) {
    const why =
      "Your private news is sealed so that only your key opens it. The key is made here, and stays in this browser.";
    return [el("p", {}, why), button("desk-main", "Make my key", make), importer(page)];
  }
  const drafted = draft.items.some((item) => item.order.key === key.recipient);
  const write = keyForm()
    ? button("desk-main", "Write the order for this key", order)
    : fault("The desk cannot write the order for this key just now. Tell the umpire.");
  const next = drafted
    ? el("a.desk-main", { href: `#${sender.id}/file` }, "Send the order for this key")
    : write;
  return [
    !seat.keyKnown &&
      notice("Your key is ready. Your first dispatch comes once the campaign has the order that names it."),
    el(
      "p",
      {},
      "Keep a copy of your key, and show it to nobody. You need it on another device, or if this browser forgets it.",
    ),
    button("desk-plain", "Download my key", () => download(`${sender.id}-key.txt`, keyFile(key))),
    !seat.keyKnown && next,
    importer(page),
  ];
}

/** @param {Page} page */
export function dispatch(page) {
  const { seat, map } = page;
  map.show(seat.dispatch && { prompt: "Your map", offered: [], chosen: [], home: seat.sender.holdings });
  const unopened =
    seat.keyKnown && !seat.dispatch && "Your dispatch would not open. Reload the page to try again.";
  return [
    el("h2", {}, "Your dispatch"),
    unopened && fault(unopened),
    seat.dispatch ? [report(page, seat.dispatch), section("Your key", keyPanel(page))] : keyPanel(page),
  ];
}
