// The file so far, read back in sentences, and ready to send.

import { button, el, fault, fill, hint, notice, option } from "./dom.js";
import { identity } from "./draft.js";
import { seal } from "./sealing.js";
import { sending } from "./sending.js";
import { Sheet, same, total } from "./sheet.js";
import { counted, figure, say, sayBill } from "./words.js";
import { yaml } from "./yaml.js";

/** @param {Page} page @param {Item} item @param {number} place */
function row({ desk, seat, go, redraw }, item, place) {
  const { draft, sender } = seat;
  const form = seat.formOf(item);
  const doubt = draft.stale.includes(item)
    ? "Its phase has closed, so it would be refused."
    : !form && "The desk no longer offers this order, so it may be refused.";
  const remove = () => {
    draft.remove([item]);
    redraw();
  };
  return el(
    "li",
    {},
    el("p.desk-sentence", {}, say(item.order, sender.id, desk)),
    hint(sayBill(item.bill, desk)),
    item.order.note && el("p.desk-note", {}, item.order.note),
    doubt && el("p.desk-fault", {}, doubt),
    form && button("desk-link", "Change or add a note", () => go(`change/${place}`)),
    button("desk-link", "Remove", remove),
  );
}

/** @param {Page} page */
function warnings({ seat: { draft }, redraw }) {
  /** @param {string} words @param {() => void} change */
  const act = (words, change) =>
    button("desk-link", words, () => {
      change();
      redraw();
    });
  const { earlier, revised } = draft.file;
  return [
    draft.stale.length > 0 &&
      notice(
        "The phase has closed since you wrote this. ",
        act("Drop its orders", () => draft.remove(draft.stale)),
      ),
    revised && notice("You have changed a file that you had taken to send. If both arrive, both count."),
    earlier &&
      notice(
        `This is a new file. Your last one held ${counted(earlier.items.length, "order")}. `,
        act("I never sent it: put them back", () => draft.restoreEarlier()),
      ),
  ];
}

/** @param {Page} page */
function lastWords({ desk, seat, redraw }) {
  const { draft } = seat;
  /** @param {Form} form @param {number} n */
  const offer = (form, n) => {
    const items = draft.items.filter((item) => same(item.form, identity(form)));
    const words = form.given?.as ? `${form.title}, for ${desk.names.faction[form.given.as]}` : form.title;
    const onchange = () => {
      if (items.length) draft.remove(items);
      else draft.put(new Sheet(form, desk));
      redraw();
    };
    const box = { type: "checkbox", id: `done-${n}`, checked: items.length > 0, onchange };
    return option(box, words, "The game need not wait for you any longer.");
  };
  return seat.forms.filter((form) => !form.closed && desk.orders[form.order].role === "last").map(offer);
}

/** @param {Page} page */
function sealChoice({ seat: { draft }, redraw }) {
  if (!draft.sealable) return hint("This file holds an order that is always given in the open.");
  /** @type {Handler<HTMLInputElement>} */
  const onchange = ({ target }) => {
    draft.setSeal(target.checked);
    redraw();
  };
  const effect = draft.sealed
    ? "Other players cannot read it."
    : "Unsealed, anyone can read it once it is sent.";
  return option({ type: "checkbox", id: "seal", checked: draft.sealed, onchange }, "Seal this file", effect);
}

/** @param {Page} page @param {string} plain */
async function contents({ desk, seat: { draft, sender } }, plain) {
  if (!draft.sealed) return plain;
  const { name, armour } = draft.file;
  const lock = [desk.recipient, desk.phase];
  if (armour && same(armour.lock, lock)) return armour.text;
  const text = await seal(plain, desk, sender.id);
  if (draft.file.name === name) draft.keepArmour({ lock, text });
  return text;
}

/** @param {Page} page */
function sums({ desk, seat }) {
  const { cost } = total(seat.draft.items.map((item) => item.bill));
  const purse = seat.treasury != null ? `; your treasury holds ${figure(seat.treasury)}` : "";
  return cost !== 0 && el("p", {}, `${sayBill({ cost }, desk)} in all${purse}.`);
}

/** @param {Page} page */
export function file(page) {
  const { draft, sender } = page.seat;
  /** @param {string} words */
  const more = (words) => el("a.desk-plain", { href: `#${sender.id}` }, words);
  page.map.show();
  if (!draft.items.length)
    return [el("h2", {}, "Your file"), el("p", {}, "It is empty so far."), more("Choose an order")];

  const plain = yaml(draft.items.map((item) => item.order));
  const ways = el("div", {}, el("p", { role: "status" }, "Sealing…"));
  contents(page, plain).then(
    (text) => fill(ways, sending(page, text, plain)),
    () => fill(ways, fault("The file could not be sealed. Reload the page to try again.")),
  );
  return [
    el("h2", {}, "Your file"),
    warnings(page),
    el(
      "ol.desk-file",
      {},
      draft.items.map((item, place) => row(page, item, place)),
    ),
    sums(page),
    more("Add another order"),
    el("div.desk-options", {}, lastWords(page), sealChoice(page)),
    ways,
  ];
}
