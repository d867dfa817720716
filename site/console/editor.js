// Shows a file's mistakes as it is typed.

import { button, el, fill, withCode } from "../desk/dom.js";
import { errorList, post } from "./actions.js";

const PAUSE = 400;
const form = document.querySelector(".editor");
const box = form.querySelector(".editor textarea");
const numbers = form.querySelector(".numbers");
const verdict = form.querySelector(".verdict-on");
const file = String(new FormData(form).get("file"));
let timer = 0;
let asking = false;
let saved = false;
/** @type {Map<number, string>} */
let marks = new Map();

function drawNumbers() {
  const lines = box.value.split("\n").map((_, nth) => el("div", { class: marks.get(nth + 1) }, `${nth + 1}`));
  fill(numbers, lines);
  numbers.scrollTop = box.scrollTop;
}

/** @param {number} line */
function goTo(line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  box.scrollTop = (line - 1) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 3;
}

/** @param {string} kind @returns {(fault: FileFault) => Child} */
const entry = (kind) => (fault) => {
  const where = fault.file === file ? `Line ${fault.line}` : `${fault.file}, line ${fault.line}`;
  return button(kind, [el("small", {}, where), withCode(fault.text)], () => {
    if (fault.file === file) goTo(fault.line);
  });
};

/** @param {ConsoleAnswer & Partial<FileVerdict>} answer */
function show({ errors, faults = [], warnings = [], changes = [] }) {
  /** @param {FileFault[]} some @param {string} kind @returns {[number, string][]} */
  const marked = (some, kind) => some.filter((each) => each.file === file).map(({ line }) => [line, kind]);
  marks = new Map([...marked(warnings, "doubtful"), ...marked(faults, "wrong")]);
  const items = changes.map((change) => el("li", {}, withCode(change)));
  const sound = [
    el("p.said", {}, "No mistakes."),
    items.length > 0 && ["Saving would change:", el("ul", {}, items)],
  ];
  const found = faults.length ? faults.map(entry("wrong")) : sound;
  fill(verdict, errors ? errorList(errors) : box.value.trim() && [found, warnings.map(entry("doubtful"))]);
  drawNumbers();
}

/** One question at a time, and never an answer about text that has changed since. */
async function check() {
  if (asking) return;
  asking = true;
  const text = box.value;
  const answer = text.trim() ? await post("/console/edit/check", { file, text }) : {};
  asking = false;
  if (text !== box.value) return check();
  verdict.ariaBusy = null;
  show(answer);
}

box.addEventListener("input", () => {
  verdict.ariaBusy = "true";
  fill(form.querySelector(".editor .outcome"));
  drawNumbers();
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE);
});
box.addEventListener("scroll", () => {
  numbers.scrollTop = box.scrollTop;
});
form.addEventListener("answered", (event) => {
  saved = Boolean(/** @type {CustomEvent<ConsoleAnswer>} */ (event).detail.go);
});
addEventListener("beforeunload", (event) => {
  if (!saved && box.value !== box.defaultValue) event.preventDefault();
});
drawNumbers();
check();
