// The first page: whose desk is this?

import { el, shield } from "./dom.js";

export function senderLink(sender, desk) {
  const awaited = desk.waiting.some(({ who }) => who.includes(sender.id));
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

export function senders({ desk, map }) {
  map.show();
  const links = [...desk.senders]
    .sort((one, other) => one.vacant - other.vacant)
    .map((sender) => senderLink(sender, desk));
  return [el("h2", {}, "Whose orders are these?"), el("div.desk-senders", {}, links)];
}
