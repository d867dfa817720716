// The draft as a file, ready to send; or a file that has left, ready to send again.

import { sentenceOf } from "./cards.js";
import { button, el, folded, hint, notice, option } from "./dom.js";
import { caveat, draftList, earlierVersion, faultyItems } from "./draft.js";
import { itemOf, ordersOf } from "./files.js";
import { fileActions, sayWhere } from "./history.js";
import { seal } from "./sealing.js";
import { sending } from "./sending.js";
import { Sheet, same } from "./sheet.js";
import { counted } from "./words.js";
import { yaml } from "./yaml.js";

const DONE_AHEAD = "Nobody will wait for you then, and no default orders are given for you.";

/**
 * Sealing gives other bytes each time, and a page that is drawn again should offer the same file.
 * @type {{ of?: unknown, text?: Promise<string> }}
 */
const lastSealed = {};

/**
 * A box that puts an order in the draft, and takes it out.
 * @param {Page} page @param {string} id @param {Order} order @param {string} words @param {string} more
 */
function orderBox({ seat: { files }, redraw }, id, order, words, more) {
  const ticked = () => files.items.filter((item) => same(item.order, order)).map((item) => item.id);
  /** @type {Handler<HTMLInputElement>} */
  const onchange = ({ target }) => {
    files.revise(target.checked ? { add: [itemOf(order)] } : { remove: ticked() });
    redraw();
  };
  return option({ type: "checkbox", id, checked: ticked().length > 0, onchange }, words, more);
}

/** @param {Page} page */
function doneBoxes(page) {
  const { desk, seat } = page;
  const forms = seat.checker.next().answer?.forms ?? seat.forms;
  /** @param {Form} form @param {number} n */
  const offer = (form, n) => {
    const order = new Sheet(form, desk).order();
    const words = order.as ? `${form.title}, for ${desk.names.faction[order.as]}` : form.title;
    return orderBox(page, `done-${n}`, order, words, form.hint || desk.orders[form.order].about);
  };
  const phase = seat.files.items.find(({ order }) => order.phase)?.order.phase;
  const boxes = forms
    .filter((form) => !form.closed && desk.orders[form.order].role === "last")
    .filter((form) => !phase || form.given?.phase === phase)
    .filter((form) => form.given?.as || !seat.isEndedByStanding)
    .map(offer);
  const isDone = !boxes.length || seat.files.items.some(({ order }) => seat.files.roleOf(order) === "last");
  return [boxes, laterBoxes(page, isDone)];
}

/**
 * One for each later phase that the draft has orders for, and one for the first that would still wait.
 * @param {Page} page @param {boolean} isDone with the open phase
 */
function laterBoxes(page, isDone) {
  const { desk, seat } = page;
  const done = seat.orderWith("last");
  const drafted = ordersOf(seat.files.items);
  const sent = [...seat.ahead, ...seat.kept.map(({ order }) => order)];
  if (!done || desk.paused) return [];
  let isNext = isDone;
  return (seat.sender.agenda?.later ?? []).map((phase) => {
    const { name, caption } = phase;
    /** @param {Order} order */
    const isFor = (order) => order["for-phase"] === name;
    /** @param {Order} order */
    const ends = (order) => isFor(order) && order.order === done;
    const stands = [...drafted, ...sent].some((order) => seat.endsMove(order, phase));
    if (sent.some(ends) || (stands && !drafted.some(ends))) return undefined;
    const wanted = isNext || drafted.some(isFor);
    isNext &&= drafted.some(ends);
    const order = { order: done, "for-phase": name };
    return wanted && orderBox(page, `later-${name}`, order, `Done for ${caption}, too`, DONE_AHEAD);
  });
}

/** @param {Seat} seat */
function sealing({ desk, files, sender, reports, arrivals, kept }) {
  const orders = ordersOf(files.items);
  const waiting = reports.filter(({ state }) => state === "waiting").map(({ file }) => file);
  const earlier = [...arrivals.filter(({ file }) => waiting.includes(file)), ...files.handed];
  // A withdrawal quotes the order that it takes back.
  const quotes =
    earlier.some(({ sealed }) => sealed) && orders.some((order) => files.roleOf(order) === "withdraw");
  const possible = orders.every(({ order }) => desk.orders[order].sealable);
  // Words for everyone gain nothing by a seal, and would lapse with its phase.
  const moves = sender.hidden && !sender.umpire && orders.some((order) => files.roleOf(order) !== "words");
  // Nobody should learn what is planned, or that a player is away.
  const plans = orders.some((order) => ["later", "standing"].includes(files.roleOf(order)));
  const recalls =
    (kept.length === 0 || kept.some(({ sealed }) => sealed)) &&
    orders.some((order) => files.roleOf(order) === "countermand");
  const secret = moves || quotes || plans || recalls;
  return { possible, sealed: possible && (files.draft.seal ?? secret), secret };
}

/** @param {Page} page */
function sealBox({ seat, redraw, address }) {
  const { possible, sealed, secret } = sealing(seat);
  if (!possible) {
    const words = "This file holds an order that is always given in the open, so anyone can read all of it.";
    return secret && seat.files.items.length > 1 ? notice(words, " Send that one by itself.") : hint(words);
  }
  /** @type {Handler<HTMLInputElement>} */
  const onchange = ({ target }) => {
    seat.files.setSeal(target.checked);
    redraw();
  };
  const effect = sealed ? "Other players cannot read it." : "Unsealed, anyone can read it once it is sent.";
  const key = el("a", { href: address("key") }, "a key");
  return [
    option({ type: "checkbox", id: "seal", checked: sealed, onchange }, "Seal this file", effect),
    sealed && !seat.dispatch && hint("Without ", key, ", you will not be told if an order in it is refused."),
  ];
}

/** @param {Page} page @returns {Promise<Outgoing>} */
async function outgoing(page) {
  const { seat } = page;
  const { desk, files, sender, checker } = seat;
  const { name } = files.draft;
  const orders = ordersOf(files.items);
  const plain = yaml(orders);
  const phase = orders.find((order) => order.phase)?.phase ?? checker.peek(files.items)?.phase ?? desk.phase;
  const { sealed } = sealing(seat);
  const of = [name, plain, phase, desk.recipient];
  if (sealed && !same(lastSealed.of, of))
    Object.assign(lastSealed, { of, text: seal(plain, desk, sender.id, phase) });
  const verdicts = checker.peek(files.items)?.orders;
  const sentences = orders.map((order, place) => sentenceOf(page, order, verdicts?.[place]));
  return { name, orders, sentences, sealed, phase, text: (sealed && (await lastSealed.text)) || plain };
}

/** @param {Page} page */
async function draftPage(page) {
  const { seat } = page;
  const more = (/** @type {string} */ words) => el("a.desk-plain", { href: page.address() }, words);
  const verb = seat.local ? "Apply" : "Send";
  const heading = el("h2", {}, `${verb} your orders`);
  if (!seat.files.items.length) {
    const boxes = el("div.desk-options", {}, doneBoxes(page));
    return [
      heading,
      earlierVersion(page),
      el("p", {}, `There is nothing to ${verb.toLowerCase()} yet.`),
      more("Choose an order"),
      boxes,
    ];
  }
  const ways = sending(page, await outgoing(page));
  const { length } = faultyItems(seat);
  return [
    heading,
    earlierVersion(page),
    draftList(page),
    caveat(seat),
    more("Add another order"),
    el("div.desk-options", {}, doneBoxes(page), !seat.local && sealBox(page)),
    length > 0 &&
      notice(`${counted(length, "order")} would be refused. Change or remove what is marked in red.`),
    length > 0 ? folded(`${verb} it as it is`, ways) : ways,
  ];
}

/** @param {Page} page @param {Underway} underway @param {Handed} file */
function sentPage(page, underway, file) {
  const { desk, seat, toast } = page;
  const byGitHub = ["issue", "pull"].includes(file.way);
  const next = byGitHub
    ? "GitHub has opened in another tab, and the file counts only if you finish there."
    : "It counts only once the umpire has it, and has put it in.";
  const forget = () => {
    const undo = seat.files.dismiss(file.name);
    toast.tell("The desk has forgotten that file.", () => {
      undo();
      page.redraw();
    });
    page.leaveFor();
  };
  const sentences = file.orders.map((order) => el("p.desk-sentence", {}, sentenceOf(page, order)));
  if (seat.local) return [el("h2", {}, "Not in the game yet"), sentences, sending(page, file)];
  return [
    el("h2", {}, "On its way"),
    notice(el("p", {}, el("b", {}, sayWhere(desk, underway))), !underway.proposal && el("p", {}, next)),
    sentences,
    el("a.desk-main", { href: page.address() }, "Back to my orders"),
    el("p.desk-actions", {}, fileActions(page, underway), button("desk-link", "Forget it", forget)),
    el("div.desk-again", {}, sending(page, file, "Not sure that it went? It cannot count twice")),
  ];
}

/** @param {Page} page @param {string} [name] */
export function filePage(page, name) {
  page.map.show();
  const underway = page.seat.underway.find((each) => each.name === name);
  return underway?.file && !underway.file.arrived ? sentPage(page, underway, underway.file) : draftPage(page);
}
