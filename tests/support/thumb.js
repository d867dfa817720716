// Works the desk through its own controls, from inside the page: hundreds of orders take minutes by
// Playwright's taps. Each control must be on show, inside the screen, and big enough for a thumb.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function rest() {
  const desk = document.querySelector("#desk");
  const patience = performance.now() + 60_000;
  do await pause(4);
  while (desk.matches("[aria-busy], :has([aria-busy])") && performance.now() < patience);
}

function found(selector, words = "", within = document) {
  const node = all(selector, within).find((each) => each.textContent.includes(words));
  if (node) return node;
  // biome-ignore lint/performance/useDomNodeTextContent: only what is on show helps
  throw new Error(`there is no ${selector} ${words} in: ${document.querySelector("#desk").innerText}`);
}

function reached(control) {
  const fold = control.closest("details:not([open])");
  if (fold && control.tagName !== "SUMMARY") reached(fold.querySelector("summary")).click();
  const { left, right, height } = (control.closest("label") ?? control).getBoundingClientRect();
  const fits = left >= 0 && right <= 360 && height >= 40 && document.documentElement.scrollWidth <= 360;
  if (!fits || control.disabled) throw new Error(`out of reach: ${control.outerHTML}`);
  return control;
}

async function press(control) {
  reached(control).click();
  await rest();
}

async function set(control, value, event) {
  reached(control).value = value;
  control.dispatchEvent(new Event(event, { bubbles: true }));
  await rest();
}

const field = (name) => document.querySelector(`[data-field="${name}"]`);

function shownFile() {
  const [text, under = text] = all("details:has(> #desk-text) pre").map((pre) => pre.textContent);
  const path = found("details:has(> #desk-text) code").textContent;
  return { path, text, plain: under, sentences: all(".desk-sentence").map((each) => each.textContent) };
}

async function answerWith({ name, kind, answer }) {
  const list = field(name).querySelector("select");
  if (list) await set(list, answer[0], "change");
  else if (kind === "pick" || kind === "many") {
    for (const nth of answer) await press(all("input", field(name))[nth]);
  } else if (kind === "path") {
    const step = (place) => all(".desk-step span", field(name)).find((each) => each.textContent === place);
    for (const place of answer) await press(step(place).parentNode);
  } else if (kind === "flag") await press(found("input", "", field(name)));
  else await set(found("input, textarea", "", field(name)), answer, "input");
}

/** Writes one order as planned, reads its file, opens it to change, reads the file again, and removes it. */
export async function compose({ form, steps, reseal }) {
  const { formId } = await import(new URL("forms.js", location));
  await press(found(`[data-form="${formId(form)}"]`));
  for (const step of steps) await answerWith(step);
  if (form.fields) await press(found("form .desk-main"));
  await press(found(".desk-bar a", "Send"));
  if (reseal && document.querySelector("#seal")) await press(found("#seal"));
  const file = shownFile();
  await press(found(".desk-card a", "Change"));
  await press(found("form .desk-main"));
  await press(found(".desk-bar a", "Send"));
  const kept = shownFile().plain;
  await press(found("button", "Remove"));
  await press(found("a", "Choose an order"));
  return { ...file, kept };
}

/** A small generator with a seed, which Math.random has not. */
function dice(seed) {
  let state = seed;
  const next = () => {
    state = (state * 48271 + 11) % 2147483647;
    return state / 2147483647;
  };
  for (let warming = 0; warming < 5; warming++) next();
  return { chance: (odds) => next() < odds, among: (items) => items[Math.floor(next() * items.length)] };
}

function anyText(input, advice, luck) {
  const [, least, most = least] = advice.match(/(-?\d+)(?: to (-?\d+))?/) ?? [];
  const numbers = Array.from({ length: Math.min(most - least + 1, 12) }, (_, more) => Number(least) + more);
  if (input.matches(".desk-number")) return luck.among(numbers) ?? 1;
  if (input.type === "date") return new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  return advice.match(/Such as (.*)/)?.[1] ?? luck.among(["Vanguard", "Rearguard", "Reserve"]);
}

async function answerAnyhow(name, luck) {
  const node = field(name);
  const list = node.querySelector("select");
  const boxes = all("input:is([type=radio], [type=checkbox]):not(:disabled)", node);
  if (list) return set(list, luck.among([...list.options].slice(1)).value, "change");
  if (boxes.length) return press(luck.among(boxes));
  for (let steps = 0; all(".desk-step", field(name)).length && (!steps || luck.chance(0.4)); steps++) {
    await press(luck.among(all(".desk-step", field(name))));
  }
  const input = node.querySelector("input, textarea");
  return (
    input && set(input, anyText(input, node.querySelector(".desk-hint")?.textContent ?? "", luck), "input")
  );
}

/** Fills in the form on show at random, and adds it only if the desk has nothing against it. */
async function fillInAnyhow(luck) {
  const met = new Set(["note"]);
  const next = () => all(".desk-field").find(({ dataset }) => !met.has(dataset.field));
  for (let node = next(); node; node = next()) {
    met.add(node.dataset.field);
    const optional =
      node.querySelector(":is(legend, .desk-label) > small") || node.matches("div:has(> label > input)");
    if (!optional || luck.chance(0.5)) await answerAnyhow(node.dataset.field, luck);
  }
  if (!document.querySelector(".desk-reading .desk-fault")) await press(found("form .desk-main"));
  if (document.querySelector("#desk form")) await press(found("#desk-panel > a", "Cancel"));
}

/**
 * Tries so many orders, picked among those on offer, and says `done`. Gives the file, if there is one.
 * It stops where the desk says that it can no longer be sure.
 */
export async function play({ seed, tries, shun }) {
  const luck = dice(seed);
  const group = (title) => all(".desk-group").filter((each) => title.test(each.firstChild.textContent));
  const offered = (title) =>
    group(title)
      .flatMap((each) => all(".desk-entry", each))
      .filter(({ dataset }) => dataset.form && !shun.some((name) => dataset.form.startsWith(`${name}-`)));
  for (let tried = 0; tried < tries && !document.querySelector("[data-unsure]"); tried++) {
    const entry = luck.among(offered(/Waiting on you/)) ?? luck.among(offered(/What you can do|^For /));
    if (!entry) break;
    await press(entry);
    if (document.querySelector("#desk form")) await fillInAnyhow(luck);
  }
  await press(found(".desk-bar a", "Send"));
  for (const { id } of all("[id^=done-]")) {
    if (document.getElementById(id)) await press(document.getElementById(id));
  }
  // An order may spoil an earlier one, and then the desk marks that.
  const marked = () => document.querySelector(".desk-card:has(.desk-fault) button");
  while (marked()) await press(marked());
  if (!document.querySelector("#desk-text")) return null;
  const file = shownFile();
  await press(found("a.desk-main", "end as an issue"));
  return file;
}
