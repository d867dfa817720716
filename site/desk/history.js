// What has been sent, and what became of it.

import { badge, card, lines, sentenceOf } from "./cards.js";
import { owedBy } from "./checker.js";
import { button, el, folded, hint, outside, section } from "./dom.js";
import { itemOf } from "./files.js";
import { outcomes } from "./sent.js";
import { revise } from "./toast.js";
import { counted, sayBothTimes, sayDay } from "./words.js";

const ON_SHOW = 3;
const LINES_ON_SHOW = 3;

/**
 * Where a file stands, in words.
 * @param {Desk} desk @param {Underway} underway
 */
export function sayWhere({ repository }, { file, proposal }) {
  if (file?.arrived)
    return "It has arrived, sealed. Only your dispatch can say whether each order was taken.";
  if (proposal?.merged) return "It is merged, and waits for the game to catch up with it.";
  if (proposal?.state === "sound") return "GitHub has it. It counts once it is merged.";
  if (proposal?.state === "stale") return "GitHub has it, but it was refused when it came. Send it again.";
  if (proposal) return "GitHub has it, and it cannot be taken as it is.";
  if (file?.way === "apply") return repository ? "On its way through GitHub." : "Not in the game yet.";
  const byGitHub = repository && ["issue", "pull"].includes(file?.way ?? "");
  return byGitHub ? "Handed to GitHub, not seen yet." : "Taken for the umpire, not seen yet.";
}

/** @param {Desk} desk @param {{ name: string }} file @param {string} words */
export const lookOnGitHub = ({ repository }, { name }, words) =>
  repository &&
  outside(`https://github.com/${repository}/issues?q=${encodeURIComponent(`"${name}"`)}`, words);

/** @param {Page} page @param {Underway} underway */
export function fileActions(page, { name, orders, file, proposal }) {
  const { desk, seat } = page;
  const home = `https://github.com/${desk.repository}`;
  const takeBack = () => {
    seat.files.takeBack(file ?? { name, orders, sealed: false, versions: [{ orders, text: "" }] });
    page.toast.tell("It is your draft again. Send it when you have changed it.");
    page.leaveFor();
  };
  // GitHub's list has no prose, and nothing of a sealed file.
  const whole = file ? !file.apart && !file.arrived : proposal?.state !== "sound" && orders.length > 0;
  const applied = file?.way === "apply";
  const mend = proposal?.state === "faulty" ? "Mend and resend" : "Change";
  return [
    whole &&
      !proposal?.merged &&
      seat.files.canTakeBack(name) &&
      !applied &&
      button("desk-link", mend, takeBack),
    proposal && outside(`${home}/issues/${proposal.thread}`, "See it on GitHub"),
    !proposal && !file?.arrived && !applied && lookOnGitHub(desk, { name }, "Look on GitHub"),
  ];
}

/**
 * What the desk can say of one order in a file for which GitHub has no verdict.
 * @param {Page} page @param {Order} order @param {Verdict | undefined} verdict @param {boolean} [arrived]
 */
function ownVerdict(page, order, verdict, arrived) {
  const sentence = sentenceOf(page, order, verdict);
  // One that has arrived was judged then, whatever would be said of it now.
  if (arrived) {
    const by = order.as ?? page.seat.sender.id;
    return { sentence, problems: [], action: verdict?.held && withdrawing(page, { sentence, by }) };
  }
  const problems = (verdict?.problems ?? []).map(
    ({ text }) => `If it arrives now, it will be refused: ${text}`,
  );
  return { sentence, problems };
}

/** @param {Page} page @param {Underway} underway @param {Verdict[] | undefined} verdicts */
function fileCard(page, underway, verdicts) {
  const { name, orders, file, proposal } = underway;
  const judged = proposal?.orders.length
    ? proposal.orders
    : orders.map((order, place) => ownVerdict(page, order, verdicts?.[place], file?.arrived));
  /** @param {{ sentence: string, problems: string[], action?: Child }} row */
  const row = ({ sentence, problems, action }) => [
    el("p.desk-sentence", {}, sentence),
    lines(problems, "desk-fault"),
    action && el("p.desk-actions", {}, action),
  ];
  const rows = judged.map(row);
  const state = proposal && proposal.state !== "sound" ? "refused" : "sent";
  return el(
    "li.desk-card",
    { "data-state": state, "data-file": name },
    badge(state),
    el("p.desk-where", {}, sayWhere(page.desk, underway)),
    rows.length ? rows : el("p.desk-sentence", {}, "Sealed orders, from another device."),
    lines(proposal?.problems ?? [], "desk-fault"),
    el(
      "p.desk-actions",
      {},
      file &&
        !file.arrived &&
        proposal?.state !== "sound" &&
        el("a.desk-link", { href: page.address("file", name) }, "Send again"),
      fileActions(page, underway),
    ),
  );
}

/** @param {Page} page */
function fileCards(page) {
  const { checker, files, underway } = page.seat;
  const ahead = [...(checker.peek(files.items)?.ahead ?? [])];
  return underway.map((each) => {
    const counts = !each.proposal || each.proposal.state === "sound";
    return fileCard(page, each, counts ? ahead.splice(0, each.orders.length) : undefined);
  });
}

/** @param {Page} page @param {Pick<OrderReport, "sentence" | "by">} report */
function withdrawing(page, { sentence = "", by }) {
  const { seat } = page;
  const order = seat.withdrawal(sentence, by);
  if (!order) return undefined;
  if (seat.hasGiven(order)) return el("em", {}, "You are withdrawing this.");
  return button("desk-link", "Withdraw", () => {
    revise(page, { add: [itemOf(order)] }, "The withdrawal is in your draft. Send it, and it counts.");
    page.redraw();
  });
}

/** @param {Page} page @param {OrderReport} report */
function mending({ seat, address }, { id, order }) {
  const { items, mended } = seat.files;
  if (mended.includes(id) || items.some(({ mends }) => mends === id)) return el("em", {}, "Written again.");
  return order && el("a.desk-link", { href: address("mend", id) }, "Mend and resend");
}

/** @param {Page} page @param {OrderReport} report */
function reportCard(page, report) {
  const { sentence, time, until } = report;
  const state = until ? "begun" : report.state;
  const ending = until ? [`It will be finished on ${sayBothTimes(until)}`] : [];
  const why = report.lines ?? (state === "lapsed" ? ["The campaign ended first."] : []);
  const said = lines([...why, ...ending], state === "refused" ? "desk-fault" : "desk-outcome");
  const more = said.slice(LINES_ON_SHOW);
  const node = card(
    state,
    sentence ?? `The file ${report.file}`,
    more.length > 1 ? [said.slice(0, LINES_ON_SHOW), folded(`${more.length} more`, more)] : said,
    state === "waiting" && withdrawing(page, report),
    state === "refused" && mending(page, report),
  );
  node.prepend(el("time", { datetime: time }, sayDay(time)));
  return node;
}

/**
 * A sealed file of which neither the record nor this browser can say more.
 * @param {Page} page
 */
function unread({ seat, address }) {
  const last = seat.arrivals.at(-1);
  const known = [...seat.reports, ...seat.underway.map(({ name }) => ({ file: seat.files.path(name) }))];
  if (!last?.sealed || seat.dispatch) return undefined;
  const link = el("a", { href: address("key") }, "your key");
  const plans = seat.files.plans.filter(({ id }) => seat.files.path(id).startsWith(`${last.file}:`));
  const given = plans.filter(({ phase }) => phase && !seat.later(phase));
  const sentences = given.map(({ sentence }) => el("p.desk-sentence", {}, sentence));
  const untold = hint("You sent this ahead, and its phase has come. Only ", link, " says what became of it.");
  if (given.length)
    return list([el("li.desk-card", { "data-state": "sent" }, badge("sent"), sentences, untold)]);
  if (plans.length || known.some(({ file }) => file === last.file)) return undefined;
  return hint(
    `A sealed file arrived on ${sayDay(last.time)}. With `,
    link,
    ", you can see what became of it.",
  );
}

/** @param {Child[]} cards */
const list = (cards) => cards.length > 0 && el("ol.desk-cards", {}, cards);

/**
 * What the chronicle has lately said of this side, since much follows from an order only later.
 * @param {Seat} seat
 */
function latestNews({ news }) {
  /** @param {NewsLine} line */
  const item = ({ time, text, address }) =>
    el("li", {}, `${text} `, el("a.desk-when", { href: address }, sayDay(time)));
  return news.length > 0 && folded("Your latest news", el("ul.desk-news", {}, news.map(item)));
}

/** @param {Page} page */
export function sentOrders(page) {
  const { reports, arrivals, sender, kept } = page.seat;
  const { fresh, older } = outcomes(reports, arrivals);
  /** @param {OrderReport[]} some */
  const cards = (some) => some.map((report) => reportCard(page, report));
  /** @param {OrderReport[]} some @param {string} title @param {boolean} open */
  const bundle = (some, title, open) =>
    some.length > 0 &&
    (open && some.length <= ON_SHOW ? list(cards(some)) : folded(title, list(cards(some))));
  const waiting = reports.filter(
    ({ id, state }) => state === "waiting" && !kept.some((each) => each.id === id),
  );
  const refused = fresh.filter(({ state }) => state === "refused");
  const others = fresh.filter(({ state }) => state !== "refused");
  // When it is the player's move, what is over gives way to what is next.
  const atLeisure = owedBy(page.desk, sender).length === 0;
  const shown = [
    list([...cards(refused), ...fileCards(page)]),
    bundle(waiting, `${counted(waiting.length, "order")} waiting`, true),
    unread(page),
    bundle(
      others,
      `What became of your last ${counted(others.length, "order").replace(/^1 /, "")}`,
      atLeisure,
    ),
    bundle(older, counted(older.length, "earlier order"), false),
  ];
  return [shown.some(Boolean) && section("What you have sent", shown), latestNews(page.seat)];
}
