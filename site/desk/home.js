// The desk's one screen: the draft, what has been sent, and what can be done next.

import { el, section } from "./dom.js";
import { caveat, draftList, earlierVersion, sendLink } from "./draft.js";
import { sentOrders } from "./history.js";
import { menu, menuAt } from "./menu.js";
import { keptOrders, planning } from "./planning.js";
import { senderLink } from "./senders.js";
import { tray } from "./tray.js";

/** @param {Page} page */
function vacancies({ desk, seat }) {
  const empty = seat.sender.umpire ? desk.senders.filter((sender) => sender.vacant) : [];
  const links = empty.map((sender) => senderLink(sender, desk));
  return empty.length > 0 && section("Order for an empty seat", el("div.desk-senders", {}, links));
}

/** @param {Page} page */
function drafted(page) {
  const title = page.seat.local ? "Not applied yet" : "Not sent yet";
  return page.seat.files.items.length > 0 && section(title, draftList(page), sendLink(page));
}

/** @param {Page} page @param {string[]} chosen */
function offerMap({ map, seat, showPlace }, chosen) {
  const { arrows = [], markers = [] } = seat.checker.next().answer ?? {};
  const ordered = [
    ...arrows.flatMap(({ source, target }) => [source, target]),
    ...markers.map(({ at }) => at),
  ];
  const home = ordered.length ? ordered : seat.sender.holdings;
  map.show({ prompt: "Choose on the map", offered: [], chosen, home, tap: showPlace });
}

/** @param {Page} page */
export function homePage(page) {
  offerMap(page, []);
  return [
    earlierVersion(page),
    drafted(page),
    tray(page),
    sentOrders(page),
    keptOrders(page),
    menu(page, planning(page)),
    caveat(page.seat),
    vacancies(page),
  ];
}

/** @param {Page} page @param {string} place that was tapped on the map */
export function placePage(page, place = "") {
  if (!Object.hasOwn(page.desk.names.place, place)) return homePage(page);
  offerMap(page, [place]);
  return menuAt(page, place);
}
