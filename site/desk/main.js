// The order desk. Its pages are addressed as #SENDER/PAGE, so links and the Back button work.

import { compose } from "./compose.js";
import { dispatch } from "./dispatch.js";
import { button, el, fetched, fill, shield } from "./dom.js";
import { file } from "./file.js";
import { DeskMap } from "./map.js";
import { Memory } from "./memory.js";
import { menu } from "./menu.js";
import { Seat } from "./seat.js";
import { senders } from "./senders.js";
import { Sheet } from "./sheet.js";

const [root, bar, panel] = ["desk", "desk-bar", "desk-panel"].map((id) => document.getElementById(id));
const desk = await (await fetched("desk.json")).json();
const memory = new Memory(desk.game);
const map = new DeskMap(document.getElementById("desk-map"));
const seats = new Map();

function tabs({ sender, draft, key }, current) {
  const tab = (name, words) =>
    el("a", { href: `#${sender.id}${name && `/${name}`}`, "aria-current": name === current && "page" }, words);
  const count = draft.items.length > 0 && el("span.desk-count", {}, String(draft.items.length));
  const posted = sender.hidden || key || current === "dispatch";
  return [
    el("p.desk-seat", {}, shield(sender), el("b", {}, sender.name), el("a", { href: "#/" }, "Switch")),
    el("nav", { "aria-label": "Desk" }, tab("", "Orders"), tab("file", ["Your file ", count]), posted && tab("dispatch", "Dispatch")),
  ];
}

/** The finished form is left out of the history, so that Back does not offer it a second time. */
function orderPage(page, form, answers, verb, keep) {
  if (!form || form.closed) return menu(page);
  return compose(page, new Sheet(form, desk, answers), verb, (sheet) => {
    keep(sheet);
    history.replaceState(null, "", `#${page.seat.sender.id}/file`);
    draw(true);
  });
}

function pageFor(page, name, number) {
  const { seat } = page;
  const { draft } = seat;
  if (name === "file") return file(page);
  if (name === "dispatch" && !seat.sender.umpire) return dispatch(page);
  if (name === "order") {
    return orderPage(page, seat.forms[number], history.state ?? {}, "Add to my file", (sheet) => draft.add(sheet));
  }
  const item = name === "change" && draft.items[number];
  if (!item) return menu(page);
  return orderPage(page, seat.formOf(item), item.answers, "Keep the change", (sheet) => draft.put(sheet, number));
}

async function seatOf(sender) {
  if (!seats.has(sender)) seats.set(sender, await Seat.take(desk, sender, memory));
  return seats.get(sender);
}

async function draw(moved = false) {
  const address = location.hash;
  const [id, name = "", number] = decodeURIComponent(address.slice(1)).split("/");
  const named = (wanted) => desk.senders.find((sender) => sender.id === wanted);
  const sender = address === "#/" ? undefined : (named(id) ?? named(memory.get("sender")));
  const focused = document.activeElement.id;
  try {
    const seat = sender && (await seatOf(sender));
    if (address !== location.hash) return;
    if (seat) memory.set("sender", sender.id);
    const go = (to, answers = null) => {
      history.pushState(answers, "", `#${sender.id}${to && `/${to}`}`);
      draw(true);
    };
    const page = { desk, seat, map, go, redraw: () => draw() };
    map.reveal(seat?.dispatch?.view);
    fill(panel, seat ? pageFor(page, name, Number(number)) : senders(page));
    fill(bar, seat && tabs(seat, name));
  } catch (error) {
    const words = `The desk could not open: ${error.message}. `;
    fill(panel, el("p.desk-fault", { role: "alert" }, words, button("desk-link", "Try again", () => draw())));
  }
  if (moved) arrive();
  else if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function arrive() {
  panel.querySelector("h2")?.setAttribute("tabindex", -1);
  panel.querySelector("h2")?.focus({ preventScroll: true });
  if (root.getBoundingClientRect().top < 0 || matchMedia("(max-width: 60rem)").matches) root.scrollIntoView();
}

addEventListener("hashchange", () => draw(true));
root.hidden = false;
draw();
