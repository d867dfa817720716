// The umpire's tray. The site stores what is public of it, and the dispatch's forms bring what is secret.

import { addToDraft } from "./compose.js";
import { button, el, hint, section, withCode } from "./dom.js";
import { itemOf } from "./files.js";
import { formId } from "./forms.js";
import { begin, formsNow } from "./menu.js";
import { same } from "./sheet.js";
import { sayBothTimes } from "./words.js";

/** @param {Remedy} remedy @param {Form} form */
const standsFor = (remedy, { title, order, given }) =>
  remedy.form === title &&
  Object.entries({ order, ...given }).every(([key, value]) => same(remedy.order[key], value));

/** @param {Form} form @returns {TrayItem} */
const secretItem = (form) => ({
  urgency: "waiting",
  text: form.title,
  details: form.hint ? [form.hint] : [],
  remedies: [
    { label: "See to it", order: { order: form.order, ...form.given }, form: form.title, sender: "umpire" },
  ],
});

/** @param {Seat} seat @param {Remedy} remedy */
const isGiven = (seat, { order }) =>
  seat.given.some((other) => Object.entries(order).every(([key, value]) => same(other[key], value)));

/** @param {Page} page @param {Form[]} forms @param {Remedy} remedy @param {Child} words */
function control(page, forms, remedy, words) {
  const { desk, seat } = page;
  if (remedy.sender !== seat.sender.id) {
    const whose = el("b", {}, `Order for ${desk.names.faction[remedy.sender]}`);
    return el("a.desk-entry", { href: `#${remedy.sender}` }, whose);
  }
  const form = forms.find((each) => standsFor(remedy, each));
  const node = button("desk-entry", words, async () => {
    if (form) return begin(page, { form }, node);
    node.inert = true; // the engine may be busy, and a second tap would add it again
    node.ariaBusy = "true";
    return addToDraft(page, await seat.checker.tryOut(itemOf(remedy.order)));
  });
  if (form) node.dataset.form = formId(form);
  return node;
}

/** @param {Page} page @param {Form[]} forms @param {TrayItem} item */
function card(page, forms, { text, details, remedies, until, link }) {
  const title = el("b", {}, withCode(text));
  const lines = [...(until ? [`The deadline is ${sayBothTimes(until)}.`] : []), ...details];
  const more = lines.map((line) => el("small", {}, withCode(line)));
  if (remedies.some((remedy) => isGiven(page.seat, remedy))) {
    return el("li", {}, title, el("small", {}, "Your orders see to this."));
  }
  if (remedies.length === 1 && remedies[0].form) {
    return el("li", {}, control(page, forms, remedies[0], [title, more, el("small", {}, remedies[0].label)]));
  }
  const controls = remedies.map((remedy) => control(page, forms, remedy, el("b", {}, remedy.label)));
  const outward = { href: link ?? "", target: "_blank", rel: "noopener" };
  const opens = link && el("a.desk-entry", outward, el("b", {}, "Open it on GitHub"));
  return el("li", {}, title, more, el("div.desk-entries", {}, controls, opens));
}

/** @param {Page} page */
export function tray(page) {
  const { seat } = page;
  if (!seat.tray) return false;
  const forms = [...formsNow(seat), ...seat.forms].filter((form) => !form.closed);
  const items = [...seat.tray.items];
  for (const form of forms.filter(({ reply }) => reply)) {
    const known = items.some(({ remedies }) => remedies.some((remedy) => standsFor(remedy, form)));
    if (!known) items.push(secretItem(form));
  }
  const groups = seat.tray.headings.map(([urgency, heading]) => {
    const cards = items.filter((item) => item.urgency === urgency).map((item) => card(page, forms, item));
    return cards.length > 0 && section(heading, el(`ul.desk-tray.${urgency}`, {}, cards));
  });
  const nothing = seat.inTheDark ? "Nothing that is public needs you." : "Nothing needs you.";
  return items.length
    ? el("div.desk-menu", {}, groups)
    : !page.desk.finished && section("Your tray", hint(nothing));
}
