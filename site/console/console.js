// What every page of the console does: forms are sent without leaving the page, so an error loses no typing.

import { copy, el, fill } from "../desk/dom.js";
import { act, post } from "./actions.js";

const COPIED = 2000;

/**
 * A name with dots is nested, and one that ends in [] is a list. A lone box to tick is true or false.
 * @param {HTMLFormElement} form @param {HTMLElement | null} [pressed]
 */
export function fieldsOf(form, pressed) {
  /** @type {Record<string, any>} */
  const fields = {};
  /** @type {[string, unknown][]} */
  const entries = [...new FormData(form, pressed)];
  for (const box of form.querySelectorAll("input")) {
    if (box.type === "checkbox" && box.name && !box.name.endsWith("[]"))
      entries.push([box.name, box.checked]);
  }
  for (const [name, value] of entries) {
    const keys = name.replace(/\[\]$/, "").split(".");
    const last = keys.pop() ?? "";
    let holder = fields;
    for (const key of keys) {
      if (!Object.hasOwn(holder, key)) holder[key] = {};
      holder = holder[key];
    }
    holder[last] = name.endsWith("[]") ? [...(holder[last] ?? []), value] : value;
  }
  return fields;
}

/** @param {HTMLFormElement} form */
const choices = (form) => [...form.querySelectorAll(":checked")].map((each) => each.outerHTML).join();

/** @param {SubmitEvent} event */
async function send(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const address = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  if (!address || event.defaultPrevented) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const fields = fieldsOf(form, event.submitter);
  const chosen = choices(form);
  const outcome = form.querySelector(".outcome") ?? form.appendChild(el("div.outcome", { role: "status" }));
  const answer = await act(address, fields, outcome);
  form.dispatchEvent(new CustomEvent("answered", { detail: answer }));
  if (answer.go !== undefined) return;
  form.ariaBusy = null;
  if (event.submitter) outcome.scrollIntoView({ block: "nearest" });
  // A choice that was made while the last was being answered.
  else if ("live" in form.dataset && choices(form) !== chosen) form.requestSubmit();
}

/** @param {MouseEvent} event */
async function copyText({ target }) {
  const pressed = target instanceof HTMLElement ? target : undefined;
  const box = document.getElementById(pressed?.dataset.copy ?? "");
  if (!pressed || !(box instanceof HTMLTextAreaElement)) return;
  pressed.dataset.words ??= pressed.textContent;
  const copied = await copy(box.value);
  if (!copied) box.select();
  if (pressed.dataset.then && box.form) post(pressed.dataset.then, fieldsOf(box.form));
  pressed.textContent = copied ? "Copied" : "Now press Ctrl+C";
  setTimeout(() => pressed.replaceChildren(pressed.dataset.words ?? ""), COPIED);
}

/**
 * What is marked `data-live` is sent as soon as it changes, and what is `data-kept` is chosen again next time.
 * @param {Event} event
 */
function changed({ target }) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if ("kept" in target.dataset) localStorage.setItem(`console/${target.name}`, target.value);
  if (target.closest("[data-live]")) target.form?.requestSubmit();
}

/**
 * A preview of other text must not be applied.
 * @param {Event} event
 */
function typed({ target }) {
  if (!(target instanceof HTMLTextAreaElement)) return;
  const outcome = target.closest("[data-fresh]")?.querySelector(".outcome");
  if (outcome) fill(outcome);
}

document.addEventListener("change", changed);
document.addEventListener("input", typed);
document.addEventListener("submit", send);
document.addEventListener("click", copyText);
// The Back button brings a page back as it was left.
addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

const said = sessionStorage.getItem("said");
sessionStorage.removeItem("said");
if (said) document.querySelector("main")?.prepend(el("p.said.reading", { role: "status" }, said));
for (const list of document.querySelectorAll("select")) {
  if ("kept" in list.dataset) list.value = localStorage.getItem(`console/${list.name}`) ?? list.value;
}
for (const form of document.forms) if ("atOnce" in form.dataset) form.requestSubmit();
