// The orders that a sender can give next: answers first, then the rest, then what is closed and why.

import { addToDraft } from "./compose.js";
import { button, el, folded, section } from "./dom.js";
import { itemOf } from "./files.js";
import { formId } from "./forms.js";
import { partsFor } from "./places.js";
import { Sheet } from "./sheet.js";
import { capitalised, counted, sayBill } from "./words.js";

const LONGEST_RUN = 3;
const UNSURE = "What comes next hangs on dice or secrets, so these orders are offered as things stand.";
/** @type {Record<string, number>} */
const RANKS = { "Waiting on you": -2, "What you can do now": -1, "This phase": 1, "At any time": 2 };

/** @template T @param {T[]} items @param {(item: T) => string} key */
function groupBy(items, key) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups];
}

/**
 * The forms as the draft leaves them. One file is for one phase, so those of the next must wait for it.
 * @param {Seat} seat
 */
export function formsNow(seat) {
  const { answer } = seat.checker.next();
  const earlier = [...seat.ahead, ...seat.checker.before().map(({ order }) => order)];
  /** @param {Form} form @returns {Form} */
  const inTurn = (form) =>
    earlier.length && form.given?.phase && form.given.phase !== answer?.phase
      ? { ...form, closed: "Your orders end this phase. This is for the next, once they have arrived." }
      : form;
  const forms = answer ? answer.forms.map(inTurn) : seat.forms;
  // These have places of their own: beside each order that waits, and on the key's page.
  const apart = ["withdraw", "countermand", "key", ...(seat.isEndedByStanding ? ["last"] : [])];
  return forms.filter((form) => !apart.includes(seat.desk.orders[form.order].role ?? ""));
}

/**
 * An order with nothing to ask goes straight into the draft.
 * @param {Page} page @param {Entry} entry @param {HTMLElement} list
 */
export async function begin(page, { form, parts = [] }, list) {
  const { desk, seat } = page;
  if (!form.fields?.length) {
    list.inert = true; // the engine may be busy, and a second tap would add it again
    list.ariaBusy = "true";
    const trial = await seat.checker.tryOut(itemOf(new Sheet(form, desk).order()));
    const troubled = trial.verdict && [...trial.verdict.problems, ...trial.verdict.warnings].length > 0;
    if (!troubled) return addToDraft(page, trial);
  }
  return page.later
    ? page.go("later", page.later.name, formId(form))
    : page.go("order", formId(form), ...parts);
}

/** @param {Page} page @param {Entry[]} entries */
export function buttons(page, entries) {
  const { desk } = page;
  /** @param {Entry} entry */
  const one = (entry) => {
    const { form, part } = entry;
    const explains = entry.first && !part && desk.orders[form.order].about;
    // The hint of a form with questions on it may be about those, and is shown there.
    const about = form.fields && !form.reply ? explains : form.hint || explains;
    const whose = form.given?.as && `For ${desk.names.faction[form.given.as]}`;
    const lines = [part, form.reply && whose, about, sayBill(form, desk)];
    const words = [el("b", {}, form.title), lines.map((line) => line && el("small", {}, line))];
    const node = button("desk-entry", words, () => begin(page, entry, list));
    node.dataset.form = formId(form);
    return node;
  };
  /** @param {[string, Entry[]]} run */
  const run = ([name, alike]) => {
    const title = `${capitalised(name.replaceAll("-", " "))} (${alike.length})`;
    const long = alike.length > LONGEST_RUN && alike.length < entries.length && !alike[0].form.reply;
    return long && !alike[0].parts ? folded(title, alike.map(one)) : alike.map(one);
  };
  const replies = entries.every(({ form }) => form.reply);
  const runs = groupBy(entries, ({ form }) => (replies ? formId(form) : form.order));
  const list = el("div.desk-entries", {}, runs.map(run));
  return list;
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

/** @param {Page} page @param {Entry[]} entries @param {Child} [plans] what follows this phase's orders */
export function groups(page, entries, plans) {
  const { desk, seat } = page;
  /** @param {Entry} entry */
  const heading = ({ form }) => {
    const { role } = desk.orders[form.order];
    if (page.later) return "What you could do then";
    if (role === "words") return "At any time";
    if (role) return "This phase";
    if (form.reply) return "Waiting on you";
    const foreign = form.given?.as && form.given.as !== seat.sender.side;
    return foreign ? `For ${desk.names.faction[form.given?.as ?? ""]}` : "What you can do now";
  };
  /** @param {[string, Entry[]]} group */
  const rank = ([title]) => RANKS[title] ?? 0;
  const closed = entries.map(({ form }) => form).filter((form) => form.closed);
  const offered = entries.filter(({ form }) => !form.closed);
  for (const [, [first]] of groupBy(offered, ({ form }) => form.order)) first.first = true;
  const open = groupBy(offered, heading).sort((one, other) => rank(one) - rank(other));
  /** @param {(rank: number) => boolean} wanted */
  const listed = (wanted) =>
    open.filter((group) => wanted(rank(group))).map(([title, alike]) => section(title, buttons(page, alike)));
  const nothingToDo = !open.some((group) => rank(group) <= 0);
  const lists = [
    listed((place) => place <= 0),
    closed.length > 0 && closedForms(closed, nothingToDo && !desk.turns),
    listed((place) => place === RANKS["This phase"]),
    plans,
    listed((place) => place > RANKS["This phase"]),
  ];
  const { answer, busy } = seat.checker.next();
  const unsure =
    answer?.unsure && !nothingToDo && !page.later && el("p.desk-hint", { "data-unsure": true }, UNSURE);
  return el("div.desk-menu", { "aria-busy": busy && "true" }, unsure, lists);
}

/**
 * The umpire's answers are in the tray.
 * @param {Page} page @param {Child} plans
 */
export const menu = (page, plans) =>
  groups(
    page,
    formsNow(page.seat)
      .filter((form) => !(page.seat.tray && form.reply && !form.closed))
      .filter((form) => page.desk.orders[form.order].role !== "standing")
      .map((form) => ({ form })),
    plans,
  );

/**
 * What can be done at one place. Each entry says what part the place would play.
 * @param {Page} page @param {string} place
 */
export function menuAt(page, place) {
  const { desk, seat } = page;
  const name = desk.names.place[place];
  const entries = formsNow(seat).flatMap((form) =>
    partsFor(place, form, desk).map(({ field, label }) => ({
      form,
      part: field && `${label}: ${name}`,
      parts: field ? [field, place] : [],
    })),
  );
  // What stands here comes before what could come here.
  /** @param {Entry} entry */
  const rank = ({ form }) => Number(!form.title.includes(name));
  entries.sort((one, other) => rank(one) - rank(other));
  const moves = entries.some(({ form }) => !form.closed && !desk.orders[form.order].role);
  const forces = (seat.checker.next().answer?.counters ?? []).filter(({ at }) => at === place);
  return [
    el("h2", {}, name),
    forces.length > 0 && el("p.desk-hint", {}, forces.map(({ label }) => label).join(" · ")),
    !moves && el("p", {}, "You have no move to make here just now."),
    groups(page, entries),
    el("a.desk-plain", { href: page.address() }, "Show all orders"),
  ];
}
