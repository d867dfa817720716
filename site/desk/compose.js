// The page on which one order is filled in, and read back as it takes shape.

import { el, fault, fill, folded, hint } from "./dom.js";
import { control } from "./fields.js";
import { onTheMap } from "./places.js";
import { NOTE } from "./sheet.js";
import { say, sayBill } from "./words.js";

/**
 * @param {Page} page @param {Sheet} sheet @param {string} verb
 * @param {() => void} changed @param {() => void} finish
 */
export function compose({ desk, seat, map }, sheet, verb, changed, finish) {
  const fields = el("div");
  const readBack = el("div.desk-reading", { "aria-live": "polite" });
  /** @param {Field} field */
  const idOf = (field) => `field-${field.name}`;

  /** @param {Field} field */
  function controlFor(field) {
    /** @param {string} answer */
    const type = (answer) => {
      sheet.answers[field.name] = answer;
      node.querySelector(".desk-fault")?.remove();
      changed();
      read();
    };
    const node = control(field, {
      id: idOf(field),
      sheet,
      desk,
      type,
      choose: (answer) => choose(field, answer),
    });
    return node;
  }

  /** @param {Field} field @param {Answer} answer */
  function choose(field, answer) {
    const focused = fields.contains(document.activeElement) && (document.activeElement?.id || idOf(field));
    sheet.answers[field.name] = answer;
    changed();
    draw();
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  function read() {
    const unanswered = sheet.faulty().map((field) => field.name.split(".")[0]);
    const sentence = say(sheet.order(), seat.sender.id, desk, unanswered).replace(/…\.$/, "…");
    fill(readBack, el("p.desk-sentence", {}, sentence), hint(sayBill(sheet.bill(), desk)));
  }

  function draw() {
    fill(fields, sheet.asked().map(controlFor));
    read();
    const { next, offered, chosen, taps } = onTheMap(sheet, desk);
    /** @param {string} place */
    const tap = (place) => {
      const found = taps.get(place);
      if (found) choose(found.field, found.answer);
    };
    map.show(next && { prompt: `Tap the map: ${next.label}`, offered, chosen, tap });
  }

  /** @param {Event & { target: HTMLFormElement }} event */
  function onsubmit(event) {
    event.preventDefault();
    if (sheet.faulty().length) pointOut(event.target, sheet);
    else finish();
  }

  draw();
  const note = folded("Add a note", controlFor(NOTE));
  note.open = Boolean(sheet.answers.note);
  const submit = el("button.desk-main", {}, verb);
  return [
    el("h2", {}, sheet.form.title),
    sheet.form.hint && el("p", {}, sheet.form.hint),
    el("form", { novalidate: true, onsubmit }, fields, note, readBack, submit),
  ];
}

/** @param {HTMLFormElement} form @param {Sheet} sheet */
function pointOut(form, sheet) {
  for (const old of form.querySelectorAll(".desk-fault")) old.remove();
  const nodes = sheet.faulty().flatMap((field) => {
    const node = [...form.querySelectorAll(".desk-field")].find(
      ({ dataset }) => dataset.field === field.name,
    );
    node?.append(fault(sheet.fault(field)));
    return node ?? [];
  });
  nodes[0].closest("details")?.setAttribute("open", "");
  nodes[0].querySelector("input, select, textarea, button")?.focus({ preventScroll: true });
  nodes[0].scrollIntoView({ block: "center" });
}
