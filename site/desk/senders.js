// The first page: whose desk is this?

import { owedBy } from "./checker.js";
import { el, shield } from "./dom.js";

/** @param {Sender} sender @param {Desk} desk */
export function senderLink(sender, desk) {
  const awaited = owedBy(desk, sender).length > 0;
  const players = el("small", {}, sender.vacant ? "Empty seat" : sender.players.join(", "));
  const words = el("span", {}, el("b", {}, sender.name), players);
  return el(
    "a.desk-sender",
    { href: `#${sender.id}` },
    shield(sender),
    words,
    awaited && el("em", {}, "awaited"),
  );
}

/** @param {Desk} desk @param {DeskMap} map */
export function senders(desk, map) {
  map.show();
  const links = [...desk.senders]
    .sort((one, other) => Number(one.vacant) - Number(other.vacant))
    .map((sender) => senderLink(sender, desk));
  return [el("h2", {}, "Whose orders are these?"), el("div.desk-senders", {}, links)];
}
