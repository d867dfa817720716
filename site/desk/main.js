// The order desk. Its pages are addressed as #SENDER/PAGE, so links and the Back button work.

import { compose } from "./compose.js";
import { dispatch } from "./dispatch.js";
import { button, el, fault, fetched, fill, shield } from "./dom.js";
import { identity } from "./draft.js";
import { file } from "./file.js";
import { DeskMap, WIDE } from "./map.js";
import { Memory } from "./memory.js";
import { menu } from "./menu.js";
import { Seat } from "./seat.js";
import { senders } from "./senders.js";
import { Sheet, same } from "./sheet.js";

const root = document.querySelector("#desk");
const bar = document.querySelector("#desk-bar");
const panel = document.querySelector("#desk-panel");
/** @returns {Promise<Desk>} */
const latest = async () => (await fetched("desk.json")).json();
let desk = await latest();
const memory = new Memory(desk.game);
const map = new DeskMap(document.querySelector("#desk-map"));
/** @type {Map<Sender, Seat>} */
const seats = new Map();

/** @param {Seat} seat @param {string} current */
function tabs({ sender, draft, key }, current) {
  /** @param {string} name @param {Child} words */
  const tab = (name, words) =>
    el(
      "a",
      { href: `#${sender.id}${name && `/${name}`}`, "aria-current": name === current && "page" },
      words,
    );
  const count = draft.items.length > 0 && el("span.desk-count", {}, String(draft.items.length));
  const posted = sender.hidden || key || current === "dispatch";
  return [
    el("p.desk-seat", {}, shield(sender), el("b", {}, sender.name), el("a", { href: "#/" }, "Switch")),
    el(
      "nav",
      { "aria-label": "Desk" },
      tab("", "Orders"),
      tab("file", ["Your file ", count]),
      posted && tab("dispatch", "Dispatch"),
    ),
  ];
}

/**
 * A half-filled form survives a reload. A finished one leaves the history, so Back does not offer it again.
 * @param {Page} page @param {Form | undefined} form @param {Answers} answers
 * @param {string} verb @param {(sheet: Sheet) => void} keep
 */
function orderPage(page, form, answers, verb, keep) {
  if (!form || form.closed) return menu(page);
  /** @type {`${string}/unfinished`} */
  const name = `${page.seat.sender.id}/unfinished`;
  const which = [location.hash, identity(form), answers];
  const unfinished = memory.get(name);
  const sheet = new Sheet(form, desk, same(unfinished?.which, which) ? unfinished?.answers : answers);
  const changed = () => memory.set(name, { which, answers: sheet.answers });
  return compose(page, sheet, verb, changed, () => {
    keep(sheet);
    memory.set(name, null);
    history.replaceState(null, "", `#${page.seat.sender.id}/file`);
    draw(true);
  });
}

/** @param {Page} page @param {string} name @param {number} number */
function pageFor(page, name, number) {
  const { seat } = page;
  const { draft } = seat;
  if (name === "file") return file(page);
  if (name === "dispatch" && !seat.sender.umpire) return dispatch(page);
  if (name === "order") {
    return orderPage(page, seat.forms[number], history.state ?? {}, "Add to my file", (sheet) =>
      draft.add(sheet),
    );
  }
  const item = name === "change" && draft.items[number];
  if (!item) return menu(page);
  return orderPage(page, seat.formOf(item), item.answers, "Keep the change", (sheet) =>
    draft.put(sheet, number),
  );
}

/** @param {Sender} sender */
async function seatOf(sender) {
  const seat = seats.get(sender) ?? (await Seat.take(desk, sender, memory));
  seats.set(sender, seat);
  return seat;
}

/** @param {Seat} seat @returns {Page} */
function pageAt(seat) {
  return {
    desk,
    seat,
    map,
    go(to, answers) {
      history.pushState(answers ?? null, "", `#${seat.sender.id}${to && `/${to}`}`);
      draw(true);
    },
    redraw: () => draw(),
  };
}

async function draw(moved = false) {
  const address = location.hash;
  const [id, name = "", number] = address.slice(1).split("/");
  /** @param {string | null} wanted */
  const named = (wanted) =>
    desk.senders.find((sender) => wanted === sender.id || wanted === encodeURIComponent(sender.id));
  const sender = address === "#/" ? undefined : (named(id) ?? named(memory.get("sender")));
  const focused = document.activeElement?.id;
  try {
    const seat = sender && (await seatOf(sender));
    if (address !== location.hash) return;
    if (seat) memory.set("sender", seat.sender.id);
    map.reveal(seat?.dispatch?.view);
    fill(panel, seat ? pageFor(pageAt(seat), name, Number(number)) : senders(desk, map));
    fill(bar, seat && tabs(seat, name));
  } catch (error) {
    const retry = button("desk-link", "Try again", () => draw());
    fill(panel, fault(`The desk could not open: ${/** @type {Error} */ (error).message}. `, retry));
  }
  if (moved) arrive();
  else if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function arrive() {
  panel.querySelector("h2")?.setAttribute("tabindex", "-1");
  panel.querySelector("h2")?.focus({ preventScroll: true });
  if (root.getBoundingClientRect().top < 0 || !WIDE.matches) root.scrollIntoView();
}

/** A phone keeps a tab for days, in which the game moves on. A form that is being filled in is left alone. */
async function catchUp() {
  if (document.hidden) return;
  const now = await latest().catch(() => desk);
  if (same(now, desk) && ![...seats.values()].some(({ draft }) => draft.changedElsewhere)) return;
  desk = now;
  seats.clear();
  map.refresh();
  if (!panel.querySelector("form")) await draw();
}

addEventListener("hashchange", () => draw(true));
document.addEventListener("visibilitychange", catchUp);
root.hidden = false;
draw();
