// Asks the console to do something, and shows what comes of it.

import { button, el, fill, withCode } from "../desk/dom.js";

const SILENT =
  "The console does not answer. Start it again, and open the address that it prints. " +
  "Then come back to this tab and try again: nothing is lost, and nothing will count twice.";

/**
 * Never rejects: whatever goes wrong comes back as `errors`. A string or a file is sent as it is.
 * @param {string} address @param {unknown} body @returns {Promise<ConsoleAnswer>}
 */
export async function post(address, body = {}) {
  const headers = { "X-Campaign": document.documentElement.dataset.campaign ?? "" };
  const sent = body instanceof Blob || typeof body === "string" ? body : JSON.stringify(body);
  try {
    const response = await fetch(address, { method: "POST", headers, body: sent });
    const isJson = response.headers.get("Content-Type") === "application/json";
    return isJson ? await response.json() : { errors: [await response.text()] };
  } catch {
    return { errors: [SILENT] };
  }
}

/** @param {string[]} errors */
export function errorList(errors) {
  const items = errors.map((error) => el("li", {}, withCode(error)));
  return el("div", { role: "alert" }, el("ul.errors", {}, items));
}

/**
 * Shows a job's progress until it ends. Any other answer is given back as it is.
 * @param {ConsoleAnswer} first @param {Element} outcome
 */
export async function follow(first, outcome) {
  const words = el("label");
  const lines = el("ul.done");
  const stop = button("quiet", "Stop", () => post(`/console/jobs/${first.job}/stop`));
  if (first.job) fill(outcome, el("div.progress", {}, words, stop), lines);
  let answer = first;
  while (answer.job) {
    const { done = 0, total } = answer;
    const bar = el("progress", total ? { max: total, value: done } : {});
    fill(words, answer.words, total ? ` ${done} of ${total}` : "", bar);
    const items = (answer.lines ?? []).map((line) => el("li", {}, line));
    fill(lines, items);
    stop.hidden = !total;
    answer = await post(`/console/jobs/${answer.job}`);
  }
  return answer;
}

/**
 * `errors` are listed, `said` is shown as text, `html` is a part that a template made, and `go` is a page to open.
 * An empty `go` is this page.
 * @param {ConsoleAnswer} answer @param {Element} outcome
 */
export function show({ errors, said, html, go }, outcome) {
  fill(outcome, errors && errorList(errors), go === undefined && said && el("p.said", {}, said));
  if (html) outcome.insertAdjacentHTML("beforeend", html);
  if (go === undefined) return;
  if (said) sessionStorage.setItem("said", said);
  const here = new URL(go, location.href).pathname === location.pathname;
  if (here && go) history.replaceState(null, "", go);
  if (here) location.reload();
  else location.assign(go);
}

/** @param {string} address @param {unknown} body @param {Element} outcome */
export async function act(address, body, outcome) {
  const answer = await follow(await post(address, body), outcome);
  show(answer, outcome);
  return answer;
}
