// The page on which one order is filled in, and judged as it takes shape.

import { lines, remarks, ruleLink, sayCost, sentenceOf } from "./cards.js";
import { el, fault, fill, folded, hint, notice } from "./dom.js";
import { control } from "./fields.js";
import { itemOf } from "./files.js";
import { formId, sheetFor } from "./forms.js";
import { onTheMap, sheetAt } from "./places.js";
import { NOTE, SENT, Sheet } from "./sheet.js";
import { revise } from "./toast.js";
import { say, sayBill } from "./words.js";

/**
 * Finds something among the forms that are open at an item's place in the draft. The stored forms do not know
 * of orders that build on others, so if they lack it the engine is waited for.
 * @template T @param {Page} page @param {string | undefined} id @param {(forms: Form[]) => T | undefined} find
 */
async function lookUp({ seat, later }, id, find) {
  if (later) {
    const { forms = [] } = await seat.foresee(later.name, id);
    return { found: find(forms), forms };
  }
  const { checker, forms } = seat;
  const stored = checker.state === "loading" && find(forms);
  if (stored) return { found: stored, forms };
  await checker.engine.ready;
  const open = (await checker.ask(checker.before(id), true))?.forms ?? forms;
  return { found: find(open), forms: open };
}

/** @param {Page} page @param {string} words @param {Form[]} alike */
function notOpen({ map, address }, words, alike = []) {
  map.show();
  const reasons = new Set(alike.flatMap(({ closed }) => closed ?? []));
  return [
    el("h2", {}, "Not open now"),
    el("p", {}, words),
    lines([...reasons]),
    el("a.desk-plain", { href: address() }, "See what you can do"),
  ];
}

/** @param {Page} page @param {string} id @param {string} [field] @param {string} [place] that was tapped for it */
export async function orderPage(page, id, field, place) {
  const { desk } = page;
  /** @param {Form} form */
  const named = (form) => formId(form) === id;
  const { found, forms } = await lookUp(page, undefined, (all) =>
    all.find((form) => named(form) && !form.closed),
  );
  if (!found) return notOpen(page, "That order is no longer offered.", forms.filter(named));
  const sheet = field && place ? sheetAt(place, field, found, desk) : new Sheet(found, desk);
  return compose(page, sheet, {}, "Add this order");
}

/** @param {Page} page @param {Order} order @param {Partial<Item>} item @param {string} verb @param {Child} [why] */
async function rewrite(page, order, item, verb, why) {
  const later = page.seat.later(order["for-phase"]);
  const { found, forms } = await lookUp({ ...page, later }, item.id, (all) =>
    sheetFor(order, all, page.desk),
  );
  const alike = forms.filter((form) => form.order === order.order);
  if (!found) return notOpen(page, `This cannot be ordered now: ${sentenceOf(page, order)}`, alike);
  return compose({ ...page, later }, found, item, verb, why);
}

/** @param {Page} page @param {string} id */
export function changePage(page, id) {
  const item = page.seat.files.items.find((each) => each.id === id);
  if (!item) return notOpen(page, "That order has left your draft.");
  return rewrite(page, item.order, item, "Keep the change");
}

/** @param {Page} page @param {string} id */
export function mendPage(page, id) {
  const { order, lines: reasons = [] } = page.seat.reports.find((report) => report.id === id) ?? {};
  if (!order) return notOpen(page, "The desk no longer has that order.");
  const why = el("div.notice", {}, el("p", {}, "It was refused:"), lines(reasons, "desk-fault"));
  return rewrite(page, order, { mends: id }, "Add this order", why);
}

/** @param {Page} page @param {Trial} trial */
export function addToDraft(page, { revision, verdict, displaced }, verb = "Added") {
  const [{ order }] = revision.add ?? [];
  const words = displaced.length ? "In place of the earlier order" : verb;
  revise(page, revision, `${words}: ${sentenceOf(page, order, verdict)}`);
  return page.later ? page.leaveFor("later", page.later.name) : page.leaveFor();
}

/** @param {Page} page @param {Sheet} sheet @param {Trial | undefined} trial */
function reading({ desk, seat }, sheet, trial) {
  const { verdict, displaced = [] } = trial ?? {};
  const unanswered = sheet.faulty().map((field) => field.name.split(".")[0]);
  const sentence =
    verdict?.sentence ||
    say(sheet.order(), seat.sender.id, desk, unanswered, sheet.form.spoken).replace(/…\.$/, "…");
  const { cost, ...rest } = sheet.bill();
  const bill = verdict ? [sayCost(verdict), sayBill(rest, desk)] : [sayBill({ cost, ...rest }, desk)];
  const effects = verdict?.held ? [] : (verdict?.effects ?? []);
  return [
    el("p.desk-sentence", {}, sentence),
    hint(bill.filter(Boolean).join(" · ")),
    lines(
      displaced.map((earlier) => `This takes the place of: ${earlier}`),
      "desk-warning",
    ),
    verdict && remarks(verdict),
    effects.length > 0 && folded("What would happen", lines(effects)),
  ];
}

/**
 * @param {Page} page @param {Sheet} sheet @param {Partial<Item>} base what the item is to keep
 * @param {string} verb @param {Child} [why]
 */
function compose(page, sheet, base, verb, why) {
  const { desk, seat, map, memory } = page;
  const fields = el("div");
  const readBack = el("div.desk-reading", { "aria-live": "polite" });
  // A half-filled form survives a reload.
  /** @type {`${string}/unfinished`} */
  const unfinished = `${seat.sender.id}/unfinished`;
  const which = location.hash;
  const stored = memory.get(unfinished);
  if (stored?.which === which) sheet.answers = stored.answers;
  const id = base.id ?? itemOf(sheet.order()).id;
  let readings = 0;
  let finished = false;

  /** @param {Field} field */
  const idOf = (field) => `field-${field.name}`;
  const tryOut = () => seat.checker.tryOut({ ...base, id, order: sheet.order() });

  /** @param {Field} field @param {Answer} answer */
  function note(field, answer) {
    sheet.answers[field.name] = answer;
    memory.set(unfinished, { which, answers: sheet.answers });
  }

  /** @param {Field} field */
  function controlFor(field) {
    /** @param {string} answer */
    const type = (answer) => {
      note(field, answer);
      node.querySelector(".desk-fault")?.remove();
      read();
    };
    const node = control(field, {
      id: idOf(field),
      sheet,
      desk,
      type,
      choose: (answer) => choose(field, answer),
    });
    return node;
  }

  /** @param {Field} field @param {Answer} answer */
  function choose(field, answer) {
    const focused = fields.contains(document.activeElement) && (document.activeElement?.id || idOf(field));
    note(field, answer);
    draw();
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  async function read() {
    const turn = ++readings;
    const judging = seat.checker.state === "ready" && !sheet.faulty().length;
    readBack.ariaBusy = judging ? "true" : null;
    if (!judging || !readBack.firstChild) fill(readBack, reading(page, sheet, undefined));
    const trial = judging && (await tryOut());
    if (!trial || turn !== readings) return;
    fill(readBack, reading(page, sheet, trial));
    readBack.ariaBusy = null;
  }

  function draw() {
    fill(fields, sheet.asked().map(controlFor));
    read();
    const { next, offered, chosen, taps } = onTheMap(sheet, desk);
    /** @param {string} place */
    const tap = (place) => {
      const found = taps.get(place);
      if (found) choose(found.field, found.answer);
    };
    map.show(next && { prompt: "Choose on the map", offered, chosen, tap });
  }

  /** @param {Event & { target: HTMLFormElement }} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (sheet.faulty().length) return pointOut(event.target, sheet);
    readBack.ariaBusy = "true";
    const trial = await tryOut();
    readBack.ariaBusy = null;
    if (finished) return undefined;
    const gone = base.id && !seat.files.items.some((item) => item.id === id);
    if (gone || trial.verdict?.problems.length) {
      const words = gone ? "Another tab has sent or removed this order." : "It cannot be added as it stands.";
      fill(readBack, reading(page, sheet, trial), fault(words));
      return readBack.scrollIntoView({ block: "center" });
    }
    finished = true;
    memory.set(unfinished, null);
    return addToDraft(page, trial, base.id ? "Changed" : "Added");
  }

  draw();
  const form = el(
    "form",
    { novalidate: true, onsubmit },
    fields,
    extras(page, sheet, controlFor),
    readBack,
    el("button.desk-main", {}, verb),
  );
  form.addEventListener("recheck", read);
  const back = page.later ? page.address("later", page.later.name) : page.address();
  const cancel = el("a.desk-link", { href: back, onclick: () => memory.set(unfinished, null) }, "Cancel");
  return [introduction(page, sheet.form), why, form, cancel];
}

/** @param {Page} page @param {Form} form */
const introduction = ({ desk, later }, { title, order, hint: advice }) => [
  el("h2", {}, title),
  el("p.desk-about", {}, desk.orders[order].about, " ", ruleLink(desk, order, "Read the rule")),
  later && notice(`This is for ${later.caption}. It is offered as things stand now.`),
  advice && el("p", {}, advice),
];

/**
 * The fields that any order may have, folded away until they are used.
 * @param {Page} page @param {Sheet} sheet @param {(field: Field) => Child} controlFor
 */
function extras({ desk, seat }, sheet, controlFor) {
  const noted = folded("Add a note", controlFor(NOTE));
  noted.open = Boolean(sheet.answers.note);
  const relayed = folded("For the umpire, passing this on", controlFor(SENT));
  relayed.open = Boolean(sheet.answers.sent);
  return [noted, desk.relays && (seat.sender.id !== "umpire" || Boolean(sheet.form.given?.as)) && relayed];
}

/** @param {HTMLFormElement} form @param {Sheet} sheet */
function pointOut(form, sheet) {
  for (const old of form.querySelectorAll(".desk-field .desk-fault")) old.remove();
  const nodes = sheet.faulty().flatMap((field) => {
    const node = [...form.querySelectorAll(".desk-field")].find(
      ({ dataset }) => dataset.field === field.name,
    );
    node?.append(fault(sheet.fault(field)));
    return node ?? [];
  });
  nodes[0].closest("details")?.setAttribute("open", "");
  nodes[0].querySelector("input, select, textarea, button")?.focus({ preventScroll: true });
  nodes[0].scrollIntoView({ block: "center" });
}
