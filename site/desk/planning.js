// Orders for later phases, and standing orders: leaving them, seeing what stands, and taking them back.

import { card, lines } from "./cards.js";
import { owedBy } from "./checker.js";
import { orderPage } from "./compose.js";
import { button, el, folded, hint, section } from "./dom.js";
import { draftCard, sendLink } from "./draft.js";
import { itemOf } from "./files.js";
import { buttons, formsNow, groups } from "./menu.js";
import { Sheet } from "./sheet.js";
import { tiles } from "./status.js";
import { revise } from "./toast.js";

const AS_THINGS_STAND =
  "These are offered from the position as it stands now, and judged again when the phase comes. " +
  "You are still awaited then, unless you also say that you are done for it.";
const REMEMBERED = "It went sealed, so only your key can say whether it was taken, and still holds.";

/** @param {Page} page @param {Order | undefined} order @param {string} words */
function takingBack(page, order, words) {
  if (!order) return undefined;
  if (page.seat.hasGiven(order)) return el("em", {}, "You are taking this back.");
  return button("desk-link", words, () => {
    revise(page, { add: [itemOf(order)] }, "That is in your draft. It counts once it is sent.");
    page.redraw();
  });
}

/** @param {Page} page @param {KeptOrder} kept */
function keptCard(page, kept) {
  const { desk, seat } = page;
  const { id, sentence, by, phase, used, remembered } = kept;
  const warnings = seat.reports.find((report) => report.id === id)?.lines ?? [];
  const forget = () => {
    seat.files.forgetPlan(id);
    page.redraw();
  };
  return card(
    phase ? "ahead" : "standing",
    sentence,
    [
      lines(warnings, "desk-warning"),
      used && used === desk.phase && hint("It applies in this phase."),
      remembered && hint(REMEMBERED),
    ],
    takingBack(page, seat.countermand(sentence, by), "Take it back"),
    remembered && button("desk-link", "Forget it", forget),
  );
}

/** @param {Page} page */
export function keptOrders(page) {
  const { kept } = page.seat;
  const cards = kept.map((each) => keptCard(page, each));
  const all = kept.length > 1 && takingBack(page, page.seat.countermand(), "Take them all back");
  return kept.length > 0 && section("What stands, and what waits", el("ol.desk-cards", {}, cards), all);
}

/** @param {Page} page */
function standingForms({ desk, seat }) {
  /** @param {Form} form */
  const isNew = (form) => {
    const order = new Sheet(form, desk).order();
    /** @param {KeptOrder} kept */
    const isIt = (kept) => kept.order.do === order.do && kept.order.until === order.until && !kept.remembered;
    return !seat.hasGiven(order) && !seat.kept.some(isIt);
  };
  const forms = formsNow(seat).filter((form) => desk.orders[form.order].role === "standing");
  return forms.filter((form) => !form.closed && !form.given?.as && isNew(form));
}

/** @param {Page} page */
export function planning(page) {
  const { desk, seat, address } = page;
  const { agenda } = seat.sender;
  if (!agenda || desk.paused) return undefined;
  /** @param {LaterPhase} phase */
  const link = ({ name, caption }) =>
    el("a.desk-entry", { href: address("later", name) }, el("b", {}, caption));
  const standing = standingForms(page).map((form) => ({ form }));
  const folds = [
    agenda.later.length > 0 && folded("Order for a later phase", agenda.later.map(link)),
    standing.length > 0 && folded("Leave a standing order", buttons(page, standing)),
  ];
  // Sealed orders may be standing that this browser knows nothing of.
  const unseen = !seat.dispatch && seat.kept.length < 2 && seat.arrivals.some(({ sealed }) => sealed);
  const idle = owedBy(desk, seat.sender).length === 0;
  return section(
    "Plan ahead",
    el("div.desk-entries.desk-planning", {}, folds),
    unseen && idle && takingBack(page, seat.countermand(), "Take back any standing or later orders of mine"),
  );
}

/** @param {Page} page @param {string} name @param {string} [form] to fill in */
export async function laterPage(page, name = "", form = undefined) {
  const { seat, map, address } = page;
  const phase = seat.later(name);
  if (phase && form) return orderPage({ ...page, later: phase }, form);
  map.show();
  const back = el("a.desk-plain", { href: address() }, "Back to my orders");
  if (!phase)
    return [el("h2", {}, "No longer to come"), el("p", {}, "That phase has opened, or gone."), back];
  const { forms, left } = await seat.foresee(name);
  const drafted = seat.files.items.filter(({ order }) => order["for-phase"] === name);
  const verdicts = (await seat.checker.ask(seat.files.items))?.orders;
  const offered = (forms ?? []).filter((each) => !seat.hasGiven(new Sheet(each, page.desk).order()));
  const kept = seat.kept
    .filter(({ order }) => order["for-phase"] === name)
    .map((each) => keptCard(page, each));
  const drafts = drafted.map((item) => {
    const place = seat.files.items.findIndex(({ id }) => id === item.id);
    return draftCard(page, item, verdicts?.[place]);
  });
  return [
    el("h2", {}, phase.caption),
    hint(AS_THINGS_STAND),
    left && el("p.desk-left", {}, tiles(left)),
    el("ol.desk-cards", {}, kept, drafts),
    drafts.length > 0 && sendLink(page),
    forms
      ? groups(
          { ...page, later: phase },
          offered.map((each) => ({ form: each })),
        )
      : el("p", {}, "The rules could not be loaded here, so the desk can offer only your next phase."),
    back,
  ];
}
