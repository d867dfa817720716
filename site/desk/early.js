// Runs first, and asks for what the first page will need while the other scripts are still on their way.

import { fetchAhead } from "./dom.js";
import { Memory } from "./memory.js";
import { age } from "./sealing.js";

const { game, senders, dispatches } = document.querySelector("#desk-early").dataset;
const memory = new Memory(game);
const [addressed] = location.hash.slice(1).split("/");
const sender = [addressed, memory.get("sender")].find((id) => id && senders.split(" ").includes(id));

fetchAhead("desk.json", "proposed.json");
if (sender) fetchAhead(`forms/${sender}.json`, `sent/${sender}.json`);
if (sender && dispatches.split(" ").includes(sender) && memory.get(`${sender}/keys`)) {
  fetchAhead(`dispatches/${sender}.age`, `dispatches/${sender}.json`);
  age();
}
