// The form for a new campaign. What is typed is kept in this tab, so that leaving the page loses nothing.

import { fill } from "../../desk/dom.js";
import { post, show } from "../actions.js";
import { fieldsOf } from "../console.js";

const KEPT = "new-campaign";
const form = document.querySelector(".new-campaign");
const seats = document.querySelector(".new-seats");
const begin = document.querySelector(".new-campaign .main");
/** @type {Record<string, string | boolean>} */
const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "{}");
const mapKey = `${form.dataset.game}/map`;
let asked = 0;

/** @param {HTMLInputElement | HTMLSelectElement} field */
const keyOf = (field) => field.dataset.keep ?? (field.name === "map" ? mapKey : field.name);

/** @param {Element} within */
function restore(within) {
  for (const field of within.querySelectorAll("input")) {
    const value = kept[keyOf(field)];
    if (value === undefined) continue;
    if (field.type === "radio") field.checked ||= field.value === value;
    else if (typeof value === "boolean") field.checked = value;
    else field.value = value;
  }
  for (const list of within.querySelectorAll("select")) {
    for (const option of list.options) option.selected ||= option.value === kept[keyOf(list)];
  }
}

/** A seat that is disabled is neither shown nor sent. */
function countSeats() {
  const wanted = Number(seats.querySelector("select")?.value ?? Infinity);
  seats.querySelectorAll("fieldset").forEach((seat, nth) => {
    seat.disabled = nth >= wanted;
  });
}

async function findSeats() {
  asked += 1;
  const mine = asked;
  begin.disabled = true;
  const answer = await post(`${form.getAttribute("action")}/seats`, fieldsOf(form));
  if (mine !== asked) return;
  show(answer, seats);
  restore(seats);
  countSeats();
  begin.disabled = Boolean(answer.errors);
}

const keep = () => sessionStorage.setItem(KEPT, JSON.stringify(kept));

form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const isBox = target instanceof HTMLInputElement && target.type === "checkbox";
  kept[keyOf(target)] = isBox ? target.checked : target.value;
  keep();
  countSeats();
  if (!form.ariaBusy) fill(document.querySelector(".new-campaign .outcome"));
  if (target.name === "map" || "reseats" in target.dataset) findSeats();
});
// Enter in a name must not start the campaign before the rest is filled in.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
});
form.addEventListener("answered", (event) => {
  if (event instanceof CustomEvent && event.detail.go) sessionStorage.removeItem(KEPT);
});

// The map maker sends its map here.
const made = new URLSearchParams(location.search).get("map");
if (made) {
  kept[mapKey] = made;
  keep();
  history.replaceState(null, "", location.pathname);
}
restore(form);
findSeats();
