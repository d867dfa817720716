// The orders that are written and not yet sent.

import { card, draftDetails, ruleLink, sentenceOf } from "./cards.js";
import { isTooLate } from "./checker.js";
import { button, el, hint, notice } from "./dom.js";
import { lookOnGitHub } from "./history.js";
import { revise } from "./toast.js";
import { counted } from "./words.js";

/** @param {Page} page @param {Item} item @param {Verdict | undefined} verdict */
export function draftCard(page, item, verdict) {
  const sentence = sentenceOf(page, item.order, verdict);
  const remove = () => {
    revise(page, { remove: [item.id] }, `Removed: ${sentence}`);
    page.redraw();
  };
  const changeable = !["withdraw", "countermand"].includes(page.seat.files.roleOf(item.order));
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

/** @param {Page} page */
export function sendLink({ seat, address }) {
  const words = `${seat.local ? "Apply" : "Send"} ${counted(seat.files.items.length, "order")}…`;
  return el("a.desk-main", { href: address("file") }, words);
}

/**
 * How far the draft has been checked, if not wholly.
 * @param {Seat} seat
 */
export function caveat({ checker, inTheDark, local }) {
  if (checker.state === "loading")
    return hint("The rules are loading. Until then, orders are checked one at a time.");
  if (checker.state === "absent") {
    return hint(
      "The rules could not be loaded here, so orders are checked one at a time, and not against each other.",
    );
  }
  return (
    inTheDark && !local && hint("Without your key, orders are checked only against what everyone knows.")
  );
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

/**
 * A change at the desk does nothing to the version that has left it.
 * @param {Page} page
 */
export function earlierVersion({ desk, seat, redraw }) {
  const { files } = seat;
  const { taken, overtaken } = files.draft;
  /** @param {string} words @param {() => unknown} change */
  const link = (words, change) =>
    button("desk-link", words, () => {
      change();
      redraw();
    });
  const arrived = "An earlier version of your file arrived first, and counts.";
  if (overtaken && files.items.length) return notice(`${arrived} These orders were not in it.`);
  if (overtaken) {
    return notice(
      `${arrived} That includes what you removed. `,
      link("I see", () => files.revise({})),
    );
  }
  if (!taken) return undefined;
  const cancel = lookOnGitHub(desk, taken, "close it on GitHub") || "ask the umpire to leave it out";
  return notice(
    el("p", {}, "What you sent before still counts, until this takes its place. To cancel it, ", cancel, "."),
    el(
      "p.desk-actions",
      {},
      link("Leave it as I sent it", () => files.putBack()),
      !files.items.length && link("I have cancelled it", () => files.dropDraft()),
    ),
  );
}

/** @param {Page} page */
export function draftList(page) {
  const { files, checker, sender } = page.seat;
  const { items } = files;
  if (!items.length) return [];
  const answer = checker.peek(items);
  const phase = answer ? answer.phase : page.desk.phase;
  const late = isTooLate(page.desk, sender);
  const stale = faultyItems(page.seat).filter(({ order }) => order.phase && (late || order.phase !== phase));
  const drop = () => {
    revise(page, { remove: stale.map(({ id }) => id) }, `Removed ${counted(stale.length, "order")}.`);
    page.redraw();
  };
  const cards = items.map((item, place) => draftCard(page, item, answer?.orders[place]));
  return [
    stale.length > 0 &&
      notice(
        "The phase has closed since you wrote this. Change these orders once the next is open, or ",
        button("desk-link", "remove them", drop),
      ),
    el("ol.desk-cards.desk-draft", { "aria-busy": checker.state === "ready" && !answer && "true" }, cards),
    !page.memory.lasts && notice("This browser keeps nothing, so send these before you leave the page."),
  ];
}
