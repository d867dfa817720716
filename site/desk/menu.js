// The list of a sender's orders: answers first, then the rest, then what is closed and why.

import { button, el, fill, folded, hint, notice, section } from "./dom.js";
import { answersFor } from "./places.js";
import { senderLink } from "./senders.js";
import { Sheet } from "./sheet.js";
import { capitalised, counted, figure, sayBill, sayBothTimes } from "./words.js";

const LONGEST_RUN = 3;

/** @template T @param {T[]} items @param {(item: T) => string} key */
function groupBy(items, key) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups];
}

/** @param {Page} page */
function standing({ desk, seat }) {
  const { sender, treasury, draft } = seat;
  /** @param {Wait} wait */
  const wait = ({ what, until }) =>
    el("p", {}, `The game waits on you ${what}${until ? `, by ${sayBothTimes(until)}` : ""}.`);
  const waits = desk.waiting.filter(({ who }) => who.includes(sender.id));
  /** @param {string} page @param {string} words */
  const link = (page, words) => el("a", { href: `#${sender.id}/${page}` }, words);
  return [
    draft.stale.length > 0 &&
      notice("Your file holds orders for a phase that has closed. ", link("file", "See the file")),
    draft.file.arrived &&
      notice(
        `Your last file has arrived. ${sender.hidden ? "Your dispatch" : "The chronicle"} says what came of it.`,
      ),
    waits.length > 0 && notice(waits.map(wait)),
    sender.vacant && hint("This seat is empty, so only the umpire may send its orders."),
    sender.hidden &&
      !seat.dispatch &&
      hint(
        "These choices rest on public news alone. ",
        link("dispatch", "Open your dispatch"),
        " to see them all.",
      ),
    treasury != null && el("p", {}, `Treasury: ${figure(treasury)} ${desk.currency}`),
  ];
}

/** @param {Page} page @param {Form[]} forms @param {Map<Form, Answers | undefined>} answers */
function entries(page, forms, answers) {
  const { desk, seat } = page;
  /** @param {Form} form */
  const entry = (form) => {
    const bill = sayBill(form, desk);
    const whose = form.given?.as && `For ${desk.names.faction[form.given.as]}`;
    const lines = [whose, form.hint, bill].map((line) => line && el("small", {}, line));
    const node = button("desk-entry", [el("b", {}, form.title), lines], () =>
      begin(page, form, answers.get(form)),
    );
    node.dataset.form = String(seat.forms.indexOf(form));
    return node;
  };
  /** @param {[string, Form[]]} run */
  const run = ([name, alike]) => {
    const title = `${capitalised(name.replaceAll("-", " "))} (${alike.length})`;
    return alike.length > LONGEST_RUN && alike.length < forms.length && !alike[0].reply
      ? folded(title, alike.map(entry))
      : alike.map(entry);
  };
  const replies = forms.every((form) => form.reply);
  const runs = groupBy(forms, (form) => (replies ? "" : form.order));
  return el("div.desk-entries", {}, runs.map(run));
}

/**
 * An order with nothing to ask goes straight into the file. So does a reply that needs nothing.
 * @param {Page} page @param {Form} form @param {Answers} answers
 */
function begin({ desk, seat, go }, form, answers = {}) {
  const sheet = new Sheet(form, desk, answers);
  if (desk.orders[form.order].role === "key") return go("dispatch");
  if (sheet.asked().some((field) => !(field.optional && form.reply))) {
    return go(`order/${seat.forms.indexOf(form)}`, answers);
  }
  seat.draft.add(sheet);
  return go("file");
}

/** @param {Form[]} forms @param {boolean} open */
function closedForms(forms, open) {
  const reasons = groupBy(forms, (form) => form.closed ?? "").map(([why, alike]) => {
    const titles = new Set(alike.map((form) => form.title));
    return el("li", {}, [...titles].join(" · "), el("small", {}, why));
  });
  const node = folded(`${counted(forms.length, "order")} not open now`, el("ul.desk-closed", {}, reasons));
  node.open = open;
  return node;
}

/** @param {Page} page @param {Form[]} forms @param {Map<Form, Answers | undefined>} answers */
function groups(page, forms, answers = new Map()) {
  /** @param {Form} form */
  const heading = (form) => {
    const { role } = page.desk.orders[form.order];
    if (role === "words" || role === "key") return "At any time";
    if (role) return "This phase";
    return form.reply
      ? "Waiting on you"
      : form.given?.as
        ? `For ${page.desk.names.faction[form.given.as]}`
        : "Orders";
  };
  /** @param {[string, Form[]]} group */
  const rank = ([title]) =>
    ({ "Waiting on you": -2, Orders: -1, "This phase": 1, "At any time": 2 })[title] ?? 0;
  const open = groupBy(
    forms.filter((form) => !form.closed),
    heading,
  ).sort((a, b) => rank(a) - rank(b));
  const closed = forms.filter((form) => form.closed);
  /** @param {boolean} late */
  const listed = (late) =>
    open
      .filter((group) => rank(group) > 0 === late)
      .map(([title, alike]) => section(title, entries(page, alike, answers)));
  return [
    listed(false),
    closed.length > 0 && closedForms(closed, !open.some((group) => rank(group) <= 0)),
    listed(true),
  ];
}

/** @param {Page} page */
function vacancies({ desk, seat }) {
  const empty = seat.sender.umpire ? desk.senders.filter((sender) => sender.vacant) : [];
  const links = el(
    "div.desk-senders",
    {},
    empty.map((sender) => senderLink(sender, desk)),
  );
  return empty.length > 0 && section("Order for an empty seat", links);
}

/** @param {Page} page */
export function menu(page) {
  const { desk, seat, map } = page;
  const list = el("div");

  /** @param {string} [place] @returns {Node} */
  function narrow(place) {
    map.show({
      prompt: "Choose on the map",
      offered: [],
      chosen: place ? [place] : [],
      home: seat.sender.holdings,
      tap: narrow,
    });
    if (!place) return fill(list, standing(page), groups(page, seat.forms), vacancies(page));
    const answers = new Map(seat.forms.map((form) => [form, answersFor(place, form, desk)]));
    const forms = seat.forms.filter((form) => answers.get(form));
    const words = `${forms.length ? "Orders about" : "You have no order about"} ${desk.names.place[place]}. `;
    const heading = el(
      "p",
      { role: "status" },
      words,
      button("desk-link", "Show all orders", () => narrow()),
    );
    return fill(list, heading, groups(page, forms, answers));
  }

  narrow();
  return [el("h2.unseen", {}, "Your orders"), list];
}
