// The order desk. Its pages are addressed as #SENDER/PAGE, so links and the Back button work.

import "./early.js";
import { changePage, mendPage, orderPage } from "./compose.js";
import { dispatchPage } from "./dispatch.js";
import { button, el, fault, fetchedJson, fill, refill, shield } from "./dom.js";
import { Engine } from "./engine.js";
import { filePage } from "./file.js";
import { homePage, placePage } from "./home.js";
import { keyPage } from "./keys.js";
import { DeskMap, WIDE } from "./map.js";
import { Memory } from "./memory.js";
import { laterPage } from "./planning.js";
import { Seat } from "./seat.js";
import { senders } from "./senders.js";
import { same } from "./sheet.js";
import { status } from "./status.js";
import { Toast } from "./toast.js";

const BETWEEN_LOOKS = 60_000;
const FIRST_PAINT = 1000;
/** @type {Record<string, (page: Page, ...parts: string[]) => Child | Promise<Child>>} */
const PAGES = {
  order: orderPage,
  change: changePage,
  mend: mendPage,
  later: laterPage,
  file: filePage,
  dispatch: dispatchPage,
  key: keyPage,
  at: placePage,
};

const root = document.querySelector("#desk");
const bar = document.querySelector("#desk-bar");
const standing = document.querySelector("#desk-status");
const panel = document.querySelector("#desk-panel");
const map = new DeskMap(document.querySelector("#desk-map"));
const toast = new Toast(document.querySelector("#desk-toast"), root);

/** @returns {Promise<[Desk, Proposal[]]>} */
const published = () => Promise.all([fetchedJson("desk.json"), fetchedJson("proposed.json")]);
const [desk, proposals] = await published();
// A page that needs the engine is not shown until it has it, so the engine cannot wait for that page for ever.
const shown = new Promise((resolve) => {
  new MutationObserver(resolve).observe(panel, { childList: true });
  setTimeout(resolve, FIRST_PAINT);
});
const local = desk.console && new (await import("../console/desk.js")).LocalDesk(desk, catchUp);
const engine = local ? new Engine(undefined, local.transport) : new Engine(shown);
/** @type {Site} */
const site = { desk, proposals, memory: new Memory(desk.game), engine, local, changed: refresh };
/** @type {Map<string, Promise<Seat>>} */
const seats = new Map();
/** @type {Seat | undefined} */
let seated;
let draws = 0;
/** Why the page is being drawn. A drawing that overtakes another takes over its reasons. */
const reasons = new Set();

/** @param {Seat} seat @param {string} current */
function tabs({ sender, files, keyring, arrivals }, current) {
  /** @param {string} name @param {Child} words */
  const tab = (name, words) =>
    el(
      "a",
      { href: `#${sender.id}${name && `/${name}`}`, "aria-current": name === current && "page" },
      words,
    );
  const count = files.items.length > 0 && el("span.desk-count", {}, String(files.items.length));
  const seals = [...arrivals, ...files.handed].some(({ sealed }) => sealed);
  const hasSecrets = sender.hidden || seals || !keyring.empty || ["dispatch", "key"].includes(current);
  return [
    el("p.desk-seat", {}, shield(sender), el("b", {}, sender.name), el("a", { href: "#/" }, "Switch")),
    el(
      "nav",
      { "aria-label": "Desk" },
      tab("", "Orders"),
      tab("file", [local ? "Apply " : "Send ", count]),
      hasSecrets && [tab("dispatch", "Dispatch"), !local && tab("key", "Key")],
    ),
  ];
}

/** @param {Sender} sender */
function seatOf(sender) {
  const seat = seats.get(sender.id) ?? Seat.take(site, sender);
  seats.set(sender.id, seat);
  seat.catch(() => seats.delete(sender.id));
  return seat;
}

/** @param {Seat} seat @returns {Page} */
function pageAt(seat) {
  /** @param {string[]} parts */
  const address = (...parts) => `#${[seat.sender.id, ...parts].map(encodeURIComponent).join("/")}`;
  return {
    desk: seat.desk,
    seat,
    map,
    toast,
    memory: site.memory,
    address,
    go(...parts) {
      history.pushState(null, "", address(...parts));
      toast.hide();
      return draw("moved");
    },
    leaveFor(...parts) {
      history.replaceState(null, "", address(...parts));
      return draw("moved");
    },
    showPlace(place) {
      const wasAtOne = route().name === "at";
      history[wasAtOne ? "replaceState" : "pushState"](null, "", address("at", place));
      return draw("anew");
    },
    redraw: () => draw(),
    reload() {
      seats.clear();
      return draw("anew");
    },
  };
}

function route() {
  /** @param {string} part */
  const decoded = (part) => new URLSearchParams(`part=${part}`).get("part") ?? "";
  const [id, name = "", ...parts] = location.hash.slice(1).split("/").map(decoded);
  /** @param {string | null} wanted */
  const named = (wanted) => site.desk.senders.find((sender) => sender.id === wanted);
  const sender = location.hash === "#/" ? undefined : (named(id) ?? named(site.memory.get("sender")));
  return { sender, name, parts };
}

/** @param {"moved" | "anew"} [why] Without it, whatever has not changed is left in place. */
async function draw(why) {
  const turn = ++draws;
  const focused = document.activeElement?.id;
  if (why) reasons.add(why);
  root.ariaBusy = "true";
  try {
    const { sender, name, parts } = route();
    const seat = sender && (await seatOf(sender));
    const page = seat && pageAt(seat);
    const make = Object.hasOwn(PAGES, name) ? PAGES[name] : homePage;
    const made = page ? await make(page, ...parts) : senders(site.desk, map);
    if (turn !== draws) return;
    const put = reasons.size ? fill : refill;
    seated = seat;
    if (seat) site.memory.set("sender", seat.sender.id);
    put(bar, seat && tabs(seat, name));
    put(standing, page && (make === homePage || make === placePage) && status(page));
    put(panel, made);
    map.follow(seat);
    root.dataset.engine = seat?.checker.state ?? site.engine.state;
  } catch (error) {
    if (turn !== draws) return;
    const retry = button("desk-link", "Try again", () => draw("anew"));
    fill(standing);
    fill(panel, fault(`The desk could not open: ${/** @type {Error} */ (error).message}. `, retry));
  }
  root.ariaBusy = null;
  if (reasons.has("moved")) arrive();
  else if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  reasons.clear();
}

function arrive() {
  const heading = root.querySelector("h2");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  if (root.getBoundingClientRect().top < 0 || !WIDE.matches) root.scrollIntoView();
  heading?.scrollIntoView({ block: "nearest" });
}

/** Something has changed behind the page. A form that is being filled in is only checked again. */
function refresh() {
  const form = !reasons.size && panel.querySelector("form");
  if (!form) return draw();
  root.dataset.engine = seated?.checker.state;
  return form.dispatchEvent(new Event("recheck"));
}

/** A phone keeps a tab for days, in which the clock and the game move on. */
export async function catchUp() {
  if (document.hidden) return;
  const [desk, proposals] = await published().catch(() => [site.desk, site.proposals]);
  seated?.checker.tick();
  if (same([desk, proposals], [site.desk, site.proposals])) return refresh();
  Object.assign(site, { desk, proposals });
  seats.clear();
  map.refresh();
  // A form is stored as it is filled in, so it loses nothing by being drawn again.
  return draw("anew");
}

addEventListener("hashchange", () => {
  toast.hide();
  draw("moved");
});
addEventListener("storage", ({ key }) => {
  if (!key?.endsWith("/keys")) return refresh();
  seats.clear();
  return draw("anew");
});
document.addEventListener("visibilitychange", catchUp);
setInterval(catchUp, BETWEEN_LOOKS);
site.engine.ready.finally(refresh);
root.hidden = false;
draw("anew");
