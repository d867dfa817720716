// The few things that the desk asks of the browser. Strings only ever become text nodes.

/** `el("a.button", {href, onclick}, "Words")`. False and missing attributes and children are left out. */
export function el(kind, attributes = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child));
  return node;
}

export const button = (kind, words, onclick) => el(`button.${kind}`, { type: "button", onclick }, words);

export const notice = (...words) => el("div.notice", {}, words);

export const hint = (...words) => el("p.desk-hint", {}, words);

export const fault = (...words) => el("p.desk-fault", { role: "alert" }, words);

export const section = (title, ...children) => el("section.desk-group", {}, el("h3", {}, title), children);

/** A box to tick or a radio button, with its words and a smaller line under them. */
export const option = (attributes, words, more) =>
  el("label.desk-option", {}, el("input", attributes), el("span", {}, words, more && el("small", {}, more)));

export const folded = (summary, ...children) =>
  el("details.desk-fold", {}, el("summary", {}, summary), children);

export function shield({ colour, letter }) {
  const node = el("span.shield", { "aria-hidden": "true" }, letter);
  node.style.setProperty("--arms", colour);
  return node;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Resolves to whether it worked: a page that is not served securely has no clipboard. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function fetched(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path} could not be loaded`);
  return response;
}
