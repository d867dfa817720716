// The few things that the desk asks of the browser. Strings only ever become text nodes.

/**
 * `el("a.button", {href, onclick}, "Words")`. False and missing attributes and children are left out.
 * @template {string} K @param {K} kind @param {Attributes<K>} attributes @param {Child[]} children
 */
export function el(kind, attributes = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = /** @type {Made<K>} */ (document.createElement(tag));
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(node, { [name]: value });
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(node, children);
}

/** @param {Child} child @returns {(Node | string)[]} */
function flattened(child) {
  if (Array.isArray(child)) return child.flatMap(flattened);
  return child ? [child] : [];
}

/** @template {Element} E @param {E} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...flattened(children));
  return node;
}

/**
 * Like `fill`, but what has not changed stays as it is, with its folds, its focus and any finger that is on it.
 * @param {Element} node @param {Child[]} children
 */
export function refill(node, ...children) {
  const next = fill(document.createElement("div"), children);
  /** @param {Element} fold */
  const title = (fold) => fold.firstElementChild?.textContent;
  const opened = [...node.querySelectorAll("details[open]")].map(title);
  for (const fold of next.querySelectorAll("details")) fold.open ||= opened.includes(title(fold));
  const old = [...node.childNodes];
  const wanted = [...next.childNodes].map((child) => {
    const twin = old.findIndex((other) => other.isEqualNode(child));
    return twin < 0 ? child : old.splice(twin, 1)[0];
  });
  for (const child of old) child.remove();
  wanted.forEach((child, place) => {
    if (node.childNodes[place] !== child) node.insertBefore(child, node.childNodes[place] ?? null);
  });
}

/** @param {string} kind @param {Child} words @param {Handler<HTMLButtonElement>} onclick */
export const button = (kind, words, onclick) => el(`button.${kind}`, { type: "button", onclick }, words);

/** @param {Child[]} words */
export const notice = (...words) => el("div.notice", {}, words);

/** @param {Child[]} words */
export const hint = (...words) => el("p.desk-hint", {}, words);

/** @param {Child[]} words */
export const fault = (...words) => el("p.desk-fault", { role: "alert" }, words);

/** @param {string} text in which code is marked as Markdown does */
export const withCode = (text) => text.split("`").map((part, nth) => (nth % 2 ? el("code", {}, part) : part));

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) => el("section.desk-group", {}, el("h3", {}, title), children);

/**
 * A box to tick or a radio button, with its words and a smaller line under them.
 * @param {Attributes<"input">} attributes @param {Child} words @param {Child} [more]
 */
export const option = (attributes, words, more) =>
  el("label.desk-option", {}, el("input", attributes), el("span", {}, words, more && el("small", {}, more)));

/** @param {string} summary @param {Child[]} children */
export const folded = (summary, ...children) =>
  el("details.desk-fold", {}, el("summary", {}, summary), children);

/** @param {Sender} sender */
export function shield({ id, colour, letter }) {
  const node = el("span.shield", { "aria-hidden": "true", "data-arms": id }, letter);
  node.style.setProperty("--arms", colour);
  return node;
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Resolves to whether it worked: a page that is not served securely has no clipboard.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @type {Map<string, Promise<Response | undefined>>} */
const fetchedAhead = new Map();
/** Milliseconds after which what was fetched ahead, and not wanted, may be out of date. */
const FRESH = 10_000;

/** @param {string} path */
const latest = (path) => fetch(path, { cache: "no-cache" });

/**
 * Each serves the next `fetched` of its path.
 * @param {string[]} paths
 */
export function fetchAhead(...paths) {
  for (const path of paths) {
    const response = latest(path).catch(() => undefined);
    fetchedAhead.set(path, response);
    setTimeout(() => fetchedAhead.delete(path), FRESH);
  }
}

/** @param {string} path */
export async function fetched(path) {
  const ahead = fetchedAhead.get(path);
  fetchedAhead.delete(path);
  const response = (await ahead) ?? (await latest(path));
  if (!response.ok) throw new Error(`${path} could not be loaded`);
  return response;
}

/** @param {string} path */
export const fetchedJson = async (path) => (await fetched(path)).json();

/**
 * Offers text to the phone's other apps, or where there are none copies it.
 * @param {string} text @returns {Promise<"shared" | "copied" | "cancelled" | "failed">}
 */
export async function share(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    return (await copy(text)) ? "copied" : "failed";
  }
}

/** @param {string} address @param {Child} words */
export const outside = (address, words, kind = "desk-link") =>
  el(`a.${kind}`, { href: address, target: "_blank", rel: "noopener" }, words);
