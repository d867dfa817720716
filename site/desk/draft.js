// The orders that are written and not yet sent.

import { card, draftDetails, ruleLink, sentenceOf } from "./cards.js";
import { button, el, hint, notice } from "./dom.js";
import { revise } from "./toast.js";
import { counted } from "./words.js";

/** @param {Page} page @param {Item} item @param {Verdict | undefined} verdict */
function draftCard(page, item, verdict) {
  const sentence = sentenceOf(page, item.order, verdict);
  const remove = () => {
    revise(page, { remove: [item.id] }, `Removed: ${sentence}`);
    page.redraw();
  };
  const changeable = page.seat.files.roleOf(item.order) !== "withdraw";
  const node = card(
    "draft",
    sentence,
    draftDetails(page, item, verdict),
    changeable && el("a.desk-link", { href: page.address("change", item.id) }, "Change"),
    button("desk-link", "Remove", remove),
    ruleLink(page.desk, item.order.order),
  );
  node.dataset.item = item.id;
  return node;
}

/**
 * How far the draft has been checked, if not wholly.
 * @param {Seat} seat
 */
export function caveat({ checker, inTheDark }) {
  if (checker.state === "loading")
    return hint("The rules are loading. Until then, orders are checked one at a time.");
  if (checker.state === "absent") {
    return hint(
      "The rules could not be loaded here, so orders are checked one at a time, and not against each other.",
    );
  }
  return inTheDark && hint("Without your key, orders are checked only against what everyone knows.");
}

/**
 * The drafted orders that would be refused as they stand.
 * @param {Seat} seat
 */
export function faultyItems({ checker, files, desk }) {
  const verdicts = checker.peek(files.items)?.orders;
  return files.items.filter(({ order }, place) =>
    verdicts ? verdicts[place].problems.length > 0 : order.phase && order.phase !== desk.phase,
  );
}

/** @param {Page} page */
export function draftList(page) {
  const { files, checker } = page.seat;
  const { items, draft } = files;
  if (!items.length) return [];
  const answer = checker.peek(items);
  const phase = answer ? answer.phase : page.desk.phase;
  const stale = faultyItems(page.seat).filter(({ order }) => order.phase && order.phase !== phase);
  const drop = () => {
    revise(page, { remove: stale.map(({ id }) => id) }, `Removed ${counted(stale.length, "order")}.`);
    page.redraw();
  };
  const cards = items.map((item, place) => draftCard(page, item, answer?.orders[place]));
  return [
    draft.overtaken &&
      notice("An earlier version of your file arrived first, and counts. These orders were not in it."),
    stale.length > 0 &&
      notice(
        "The phase has closed since you wrote this. Change an order to give it now, or ",
        button("desk-link", "remove them", drop),
      ),
    el("ol.desk-cards.desk-draft", { "aria-busy": checker.state === "ready" && !answer && "true" }, cards),
    !page.memory.lasts && notice("This browser keeps nothing, so send these before you leave the page."),
  ];
}
