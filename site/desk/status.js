// The top of the desk: whose move it is, by when, and what there is to spend.

import { gameTime, isAbandoned, isTooLate, owedBy } from "./checker.js";
import { el, folded, hint, notice, outside } from "./dom.js";
import { capitalised, figure, sayBothTimes, sayDay, sayHowSoon, sayList, sayTime } from "./words.js";

const WAITS_ON_SHOW = 3;
const NAMES_IN_A_HEADLINE = 2;

/**
 * The umpire may have a secret job, of which no public wait can tell.
 * @param {Seat} seat
 */
const isAwaited = ({ desk, sender, forms }) =>
  owedBy(desk, sender).length > 0 || (sender.umpire && forms.some(({ reply, closed }) => reply && !closed));

/** @param {Seat} seat */
function headline(seat) {
  const { desk, sender } = seat;
  const awaited = [...new Set(desk.waiting.flatMap(({ who }) => who))];
  if (desk.finished) return "The campaign is over";
  if (desk.paused) return "The campaign is paused";
  if (isTooLate(desk, sender)) return "Time is up";
  if (isAwaited(seat)) return desk.phase ? "Your move" : "Your answer is awaited";
  if (!desk.turns) return sender.holdings.length ? "Give orders when you like" : "Nothing awaits you";
  if (!awaited.length) return "Nobody’s move just now";
  if (awaited.length > NAMES_IN_A_HEADLINE) return `Waiting on ${awaited.length} players`;
  return `Waiting on ${sayList(awaited.map((id) => desk.names.faction[id]))}`;
}

/** @param {Desk} desk @param {Sender} sender */
function waits(desk, sender) {
  const now = gameTime(desk);
  /** @param {Wait} wait */
  const line = ({ who, what, until }) => {
    const others = who
      .filter((id) => id !== sender.id && id !== sender.side)
      .map((id) => desk.names.faction[id]);
    const mine = others.length < who.length;
    const names = sayList(mine ? ["you", ...others] : others);
    const passed = until && Date.parse(until) < now;
    const soon = until && (passed ? "The deadline has passed" : capitalised(sayHowSoon(until, now)));
    return el(
      "li",
      {},
      `The game waits ${names ? `on ${names} ` : ""}${what}.`,
      until &&
        !(desk.console?.practice && desk.turns) &&
        el("small", {}, el(mine ? "b" : "span", {}, soon), `: ${sayBothTimes(until)}`),
    );
  };
  /** @param {Wait} wait */
  const rank = (wait) => {
    if (owedBy(desk, sender).includes(wait)) return 0;
    return wait.who.includes("umpire") ? 1 : 2;
  };
  const ranked = [...desk.waiting].sort((one, other) => rank(one) - rank(other));
  const shown = Math.max(WAITS_ON_SHOW, ranked.filter((wait) => rank(wait) === 0).length);
  const rest = ranked.slice(shown).map(line);
  return [
    ranked.length > 0 && el("ul.desk-waits", {}, ranked.slice(0, shown).map(line)),
    rest.length > 0 && folded(`${rest.length} more`, el("ul.desk-waits", {}, rest)),
  ];
}

/**
 * What there is to spend. `had` is each unit's amount before the orders.
 * @param {Preview["left"]} left @param {Record<string, number | null>} had
 */
export function tiles({ money, allowances }, had = {}) {
  /** @param {[string, number]} pair */
  const coins = ([unit, amount]) =>
    tile(capitalised(unit), amount, (had[unit] ?? amount) > amount && had[unit]);
  return [
    ...Object.entries(money).map(coins),
    ...allowances.map(({ label, left, of }) => tile(label, left, of)),
  ];
}

/** @param {string} label @param {number} amount @param {number | null | false} [of] */
function tile(label, amount, of) {
  const whole = typeof of === "number" && el("i", {}, ` of ${figure(of)}`);
  return el("span", {}, el("b", {}, figure(amount), whole), label);
}

/**
 * Why the game does not wait for this sender.
 * @param {Seat} seat
 */
function excuse(seat) {
  const { desk, sender, kept } = seat;
  const answered = kept.some(({ used, order }) => used === desk.phase && seat.endsMove(order));
  const words = sender.agenda?.excuse;
  return words && el("p.desk-excuse", {}, answered ? "Your standing order has answered for you." : words);
}

/** @param {Page} page */
function purse({ desk, seat }) {
  const { answer, busy } = seat.checker.next();
  const { money = {}, allowances = [] } = answer?.left ?? {};
  const amounts = answer || seat.treasury == null ? money : { [desk.currency]: seat.treasury };
  const figures = [
    ...tiles({ money: amounts, allowances }, { [desk.currency]: seat.treasury }),
    ...(seat.score == null ? [] : [tile("Score", seat.score)]),
  ];
  /** @param {string} label @param {Child[]} words */
  const meaning = (label, ...words) => el("li", {}, el("b", {}, `${label}. `), words);
  const meanings = [
    answer && el("li", {}, "These are what is left once your orders so far are counted."),
    allowances.map(({ label, hint }) => hint && meaning(label, hint)),
    desk.scoring && meaning("Score", desk.scoring.about, " ", outside(desk.scoring.rule, "Read the rule")),
  ];
  const summary = el(
    "summary",
    { "aria-busy": busy && "true" },
    figures,
    el("em", { "aria-hidden": "true" }, "?"),
  );
  return figures.length > 0 && el("details.desk-purse", {}, summary, el("ul.desk-closed", {}, meanings));
}

/**
 * Safari wipes what a site stores after a week without a visit, which is about as long as a phase.
 * @param {Page} page
 */
function keyless({ seat, address }) {
  const { keyring, sender } = seat;
  const wiped = keyring.empty && sender.keys.length > 0;
  const words = keyring.waiting ? "Your key is not yet in use." : "Get your key to see the rest.";
  return notice(
    "Without a key you see only what is public. ",
    el("a", { href: address("key") }, words),
    wiped && " If you had one here, this browser has forgotten it: open your private link.",
  );
}

/** @param {Page} page */
export function status(page) {
  const { desk, seat } = page;
  const { sender } = seat;
  const late = isTooLate(desk, sender);
  const awaited = !late && isAwaited(seat);
  return [
    el(`h2.desk-headline${awaited ? ".yours" : ""}`, {}, headline(seat)),
    el("p.desk-caption", {}, desk.caption && `${desk.caption} · `, `as of ${sayDay(desk.time)}`),
    !late && !awaited && !desk.paused && excuse(seat),
    waits(desk, sender),
    late && hint("What came of it will show here once the game has been moved on."),
    isAbandoned(desk) && hint(`This game has stood still since ${sayTime(desk.time)}, so the desk does too.`),
    seat.local?.status(page),
    !seat.local && sender.vacant && hint("This seat is empty, so only the umpire may send its orders."),
    seat.inTheDark && !seat.local && !desk.finished && keyless(page),
    purse(page),
  ];
}
