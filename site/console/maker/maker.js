// The map maker's tools: what a click means with each, and what the page then shows.

import { el, fill } from "../../desk/dom.js";
import { act, errorList, post, show } from "../actions.js";
import { Draft } from "./draft.js";
import { Paper, pictureOf } from "./paper.js";
import { wayBack } from "./way-back.js";

const page = document.querySelector(".maker");
const panel = document.querySelector(".maker .chosen");
const nameBox = document.querySelector("[name=place-name]");
const holderList = document.querySelector("[name=holder]");
const titleBox = document.querySelector("[name=map-title]");
const themeList = document.querySelector("[name=theme]");
const lettered = document.querySelector("[name=lettered]");
const textBox = document.querySelector(".maker textarea");
const slips = document.querySelector(".maker .slips");
const judged = document.querySelector(".maker .judged");
const outcome = document.querySelector(".maker .outcome");
const address = page.dataset.address ?? "";
const inPlay = "inPlay" in page.dataset;
const unsavedKey = `map/${document.documentElement.dataset.campaign}`;
const MOST_ZOOM = 6;
/** @type {Record<string, string>} */
const GROUNDS = { "~": "sea", ".": "nothing" };

/** The id of the place in hand. @type {string | null} */
let chosen = null;
/** What the next click does to it. @type {"move" | "extend" | null} */
let awaited = null;
let picture = "";
let zoom = 1;

const draft = new Draft(address, textBox.value, { changed, drawn, refused });
const paper = new Paper(document.querySelector(".maker .paper"), {
  pointed: (here) => draft.inTurn(() => pointed(here)),
  painted: (cells) => edit({ do: "paint", cells, terrain: ticked("brush") }),
  dropped: (place, here) => (here ? edit({ do: "move", place, to: here.cell ?? here.at }) : refresh()),
});

/** @param {string} name */
const radios = (name) => [...page.querySelectorAll("input")].filter((each) => each.name === name);
/** @param {string} name */
const ticked = (name) => radios(name).find((each) => each.checked)?.value ?? "";
/** @param {string} tool */
function takeUp(tool) {
  for (const each of radios("tool")) each.checked = each.value === tool;
}
/** @param {object} edit */
const edit = (edit) => draft.inTurn(() => draft.change({ edit }));
/** The id is read only when its turn comes, since a new name changes it. @param {object} edit */
const editChosen = (edit) => draft.inTurn(() => chosen && draft.change({ edit: { ...edit, place: chosen } }));
const chosenSpot = () => paper.sheet?.spots.find((spot) => spot.id === chosen);

/** @param {Pointed} here */
async function pointed(here) {
  const tool = ticked("tool");
  const { at, place, cell, wave } = here;
  if (awaited)
    await draft.change({ edit: { do: "move", place: chosen, to: cell ?? at, also: awaited === "extend" } });
  else if (tool === "sea") await draft.change({ edit: { do: "sea", at: wave ?? at } });
  else if (tool === "links" && chosen && place && place !== chosen) await joinOrPart(chosen, place);
  else if (tool === "places" && !place && picture && !inPlay) await draft.change({ edit: { do: "add", at } });
  else chosen = place && (tool === "places" || place !== chosen) ? place : null;
  awaited = null;
  refresh();
  if (panel.hidden) return;
  nameBox.focus({ preventScroll: true });
  nameBox.select();
}

/** @param {string} one @param {string} other */
async function joinOrPart(one, other) {
  const rest = draft.links.filter(([a, b]) => ![a, b].every((end) => end === one || end === other));
  const joined = rest.length < draft.links.length;
  /** @type {MapLink} */
  const link = [one, other, ticked("way")];
  if (await draft.change({ edit: { do: joined ? "part" : "join", link } }))
    draft.links = joined ? rest : [...rest, link];
}

function instructions() {
  const name = chosenSpot()?.name;
  if (awaited) return awaited === "move" ? `Click where ${name} is to go.` : `Click more ground for ${name}.`;
  const adding = picture && !inPlay ? "Click the picture to add a place. " : "";
  return {
    paint: "Choose a terrain, then click or drag over the map.",
    places:
      paper.sheet?.kind === "grid"
        ? "Every cell of land is a place. Click one to name it."
        : `${adding}Click a place to change it.`,
    links: name
      ? `Now click the place to join ${name} to, or to part it from.`
      : "Click two places to join them, or to part them if they have a line.",
    sea: "Click the sea, once for each shade and each separate water. Click a mark to take it away.",
    look: "This is what the players will see.",
  }[ticked("tool")];
}

function refresh() {
  const { sheet } = paper;
  if (!sheet) return;
  if (!ticked("tool")) takeUp(sheet.kind === "grid" && !inPlay ? "paint" : "places");
  const tool = ticked("tool");
  const spot = chosenSpot();
  page.dataset.tool = tool;
  for (const part of page.querySelectorAll("[data-for]"))
    part.hidden = !part.dataset.for.includes(sheet.kind);
  for (const part of page.querySelectorAll("[data-with]")) part.hidden = part.dataset.with !== tool;
  paper.brush = tool === "paint" ? sheet.brushes[ticked("brush")] : undefined;
  paper.loose = tool === "places" && sheet.kind !== "drawn";
  paper.mark(chosen, tool === "links" ? draft.links : []);
  fill(document.querySelector(".maker .how"), instructions());
  panel.hidden = !spot || tool !== "places" || Boolean(awaited);
  if (spot && panel.dataset.shows !== JSON.stringify(spot)) {
    const options = sheet.holders.map(({ id, name }) => el("option", { value: JSON.stringify(id) }, name));
    fill(holderList, el("option", { value: '""' }, "Nobody"), options).value = JSON.stringify(spot.holder);
    nameBox.value = spot.name;
  }
  panel.dataset.shows = JSON.stringify(spot);
  for (const button of page.querySelectorAll("button")) {
    if (button.dataset.do === "undo") button.disabled = !draft.past.length;
    // A cell that has no name yet is a place only by default, so there is nothing to move or delete.
    if (["move", "remove"].includes(button.dataset.do ?? ""))
      button.disabled = sheet.kind === "grid" && !spot?.listed;
    if (button.dataset.do === "redo") button.disabled = !draft.undone.length;
  }
}

/** @param {MapSheet} sheet */
function lay(sheet) {
  paper.lay(sheet, picture);
  const names = Object.keys(sheet.brushes);
  const offered = radios("brush").map((each) => each.value);
  if (offered.join() === names.join()) return;
  const brushes = names.map((value, nth) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name: "brush", value, checked: nth === 0 }),
      el("i", { style: `background:${sheet.brushes[value]}` }),
      GROUNDS[value] ?? value,
    ),
  );
  fill(document.querySelector(".maker .brushes"), brushes);
}

/** @param {MapEdited} answer */
async function changed(answer) {
  fill(slips);
  fill(outcome);
  chosen = answer.chosen;
  picture = answer.picture && `${address}/picture?file=${encodeURIComponent(answer.picture)}`;
  textBox.value = answer.text;
  if (document.activeElement !== titleBox) titleBox.value = answer.look.title;
  themeList.value = answer.look.theme;
  lettered.checked = !answer.look.names;
  if (answer.sheet) lay(answer.sheet);
  judged.ariaBusy = "true";
  refresh();
  await keep();
}

/** A map of the umpire's own is saved at each change. A campaign's waits in this tab for Save. */
async function keep() {
  const { text, saved } = draft;
  if (inPlay) sessionStorage.setItem(unsavedKey, JSON.stringify({ text, saved }));
  else if (text !== saved) {
    const { errors } = await post(`${address}/save`, { text, was: saved });
    if (errors) fill(slips, errorList(errors));
    else draft.saved = text;
  }
  const safe = inPlay ? "" : "Saved as you go.";
  fill(document.querySelector(".maker .keeping"), draft.saved === text ? safe : "Not saved yet.");
}

/** @param {MapDrawn} answer */
function drawn(answer) {
  judged.ariaBusy = null;
  show(answer, judged);
  const thumbnail = document.querySelector(".maker .thumbnail");
  const finished = document.querySelector(".maker .finished");
  thumbnail.hidden = !answer.svg;
  URL.revokeObjectURL(finished.src);
  finished.src = answer.svg ? pictureOf(answer.svg) : "data:,";
  finished.alt = answer.svg
    ? "The finished map"
    : "There is no finished map until its mistakes are put right.";
  thumbnail.querySelector("img")?.setAttribute("src", finished.src);
  if (answer.sheet) lay(answer.sheet);
  if (!paper.sheet) document.querySelector(".maker .as-text").open = true;
  // Only these show what was drawn, and a refresh would snatch a pin that is being dragged.
  if (answer.sheet || ticked("tool") === "links") refresh();
}

/** @param {string[]} errors */
function refused(errors) {
  fill(slips, errorList(errors)).scrollIntoView({ block: "nearest" });
  if (!paper.sheet) document.querySelector(".maker .as-text").open = true;
  refresh();
}

/** @param {number} by */
function magnify(by) {
  const frame = document.querySelector(".maker .window");
  const before = zoom;
  const left = frame.scrollLeft + frame.clientWidth / 2;
  const top = frame.scrollTop + frame.clientHeight / 2;
  zoom = Math.min(MOST_ZOOM, Math.max(1, zoom * by));
  frame.style.setProperty("--zoom", String(zoom));
  frame.scrollTo(
    (left * zoom) / before - frame.clientWidth / 2,
    (top * zoom) / before - frame.clientHeight / 2,
  );
}

/** @param {typeof awaited} what */
function awaitClick(what) {
  awaited = what;
  if (!what) chosen = null;
  refresh();
  paper.node.focus({ preventScroll: true });
}

/** Each runs in its turn. @type {Record<string, (pressed: HTMLElement) => unknown>} */
const BUTTONS = {
  undo: draft.undo,
  redo: draft.redo,
  closer: () => magnify(1.5),
  farther: () => magnify(1 / 1.5),
  wider: () => draft.change({ edit: { do: "grow", by: "column" } }),
  taller: () => draft.change({ edit: { do: "grow", by: "row" } }),
  move: () => awaitClick("move"),
  extend: () => awaitClick("extend"),
  close: () => awaitClick(null),
  remove: () => chosen && draft.change({ edit: { do: "delete", place: chosen } }),
  retype: () => draft.change({ text: textBox.value }),
  look() {
    takeUp("look");
    refresh();
    page.scrollIntoView();
  },
  async use({ dataset }) {
    await keep();
    if (draft.saved === draft.text)
      location.assign(`${wayBack}?map=${encodeURIComponent(dataset.map ?? "")}`);
  },
  async save() {
    const { go } = await act(`${address}/save`, { text: draft.text, was: draft.saved }, outcome);
    if (go) sessionStorage.removeItem(unsavedKey);
  },
};

page.addEventListener("click", ({ target }) => {
  const pressed = target instanceof Element ? target.closest("button") : null;
  const does = BUTTONS[pressed?.dataset.do ?? ""];
  if (pressed && does) draft.inTurn(() => does(pressed));
});
page.addEventListener("change", ({ target }) => {
  if (target === nameBox) editChosen({ do: "rename", name: nameBox.value });
  else if (target === holderList) editChosen({ do: "give", to: JSON.parse(holderList.value) });
  else if (target === titleBox || target === themeList || target === lettered)
    edit({ do: "look", title: titleBox.value, theme: themeList.value, names: !lettered.checked });
  else if (target !== textBox)
    draft.inTurn(() => {
      chosen = null;
      awaited = null;
      refresh();
    });
});
page.addEventListener("submit", (event) => event.preventDefault());
page.addEventListener("keydown", (event) => {
  if (event.key === "Escape") draft.inTurn(() => awaitClick(null));
  const isTyping = [nameBox, titleBox, textBox].some((box) => box === event.target);
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  draft.inTurn(event.shiftKey ? draft.redo : draft.undo);
});

const unsaved = inPlay && JSON.parse(sessionStorage.getItem(unsavedKey) ?? "null");
draft.inTurn(() => draft.change({ text: unsaved?.saved === draft.saved ? unsaved.text : draft.text }));
