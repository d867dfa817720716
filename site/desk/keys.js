// A sender's key: making it, saving it, moving it to another device, replacing it and removing it.

import { button, download, el, fault, fill, folded, hint, notice, section, share } from "./dom.js";
import { newName } from "./files.js";
import { keyFile, makeKey, readKey } from "./sealing.js";
import { sending } from "./sending.js";
import { yaml } from "./yaml.js";

/**
 * A browser sends no server what follows the `#`.
 * @param {Page} page @param {Key} key
 */
const privateLink = ({ address }, { secret }) => location.origin + location.pathname + address("key", secret);

/**
 * Why a key cannot be taken in, if it cannot. Nothing is changed by a wrong one.
 * @param {Seat} seat @param {Key | undefined} key
 */
function objectionTo({ desk, sender, keyring }, key) {
  if (!key) return "That holds no key. Give your private link, or the file that you saved.";
  if (keyring.opens(key)) return undefined;
  const owner = desk.senders.find(({ keys }) => keys.includes(key.recipient));
  if (owner) return `That is the key of ${owner.name}, and not of ${sender.name}. Nothing has changed.`;
  return (
    keyring.working && "The campaign does not know that key. The one that you have still works, and is kept."
  );
}

/** @param {Page} page @param {string} text */
async function takeIn({ seat, toast, reload }, text) {
  const key = await readKey(text);
  const objection = objectionTo(seat, key);
  if (objection || !key) return objection;
  seat.keyring.keep({ ...key, saved: true });
  if (seat.keyring.opens(key)) toast.tell("Your key works on this device now.");
  reload();
  return undefined;
}

/** @param {Page} page @param {string} title */
function importer(page, title) {
  const refusal = fault();
  const pasted = el("input", {
    id: "key-text",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  /** @param {string} text */
  const take = async (text) => {
    fill(refusal); // or the last objection would seem to be to this key
    fill(refusal, await takeIn(page, text));
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    take(pasted.value);
  };
  /** @type {Handler<HTMLInputElement>} */
  const onchange = async ({ target }) =>
    target.files?.length && take(await target.files[0].slice(0, 4096).text());
  // As a form, it is not drawn again while the player is off fetching the link.
  const form = el(
    "form",
    { onsubmit },
    hint("Opening your private link on this device is enough."),
    el(
      "div.desk-field",
      {},
      el("label.desk-label", { for: "key-text" }, "Or paste the link, or the key"),
      pasted,
    ),
    el("button.desk-plain", {}, "Use this key"),
    el(
      "div.desk-field",
      {},
      el("label.desk-label", { for: "key-file" }, "Or choose your key file"),
      el("input", { id: "key-file", type: "file", onchange }),
    ),
    refusal,
  );
  return folded(title, form);
}

/** @param {Page} page @param {Key} key */
function saving(page, key) {
  const { seat, toast, redraw } = page;
  /** @param {string} words */
  const saved = (words) => {
    seat.keyring.keep({ ...key, saved: true });
    toast.tell(words);
    redraw();
  };
  const link = async () => {
    const outcome = await share(privateLink(page, key));
    if (outcome === "failed") toast.tell("This browser would not copy the link. Download the file instead.");
    else if (outcome === "copied") saved("Copied. Paste the link where only you can read it.");
    else if (outcome === "shared") saved("Open that link on any device, and you have your key.");
  };
  const file = () => {
    download(`${seat.sender.id}-key.txt`, keyFile(key));
    saved("Downloaded. Keep the file where only you can read it.");
  };
  return [
    button(key.saved ? "desk-plain" : "desk-main", "Save my private link", link),
    hint(
      "Send it to yourself, or put it in your notes. Never post it in a group: it opens all your secrets.",
    ),
    button("desk-plain", "Download my key", file),
  ];
}

/** @param {Page} page @param {boolean} replaces */
async function make({ seat, toast, redraw }, replaces) {
  toast.steady();
  seat.keyring.keep({ ...(await makeKey()), replaces });
  redraw();
}

/**
 * It travels alone and unsealed, so that it cannot be lost with a move that comes too late.
 * @param {Page} page @param {Key} key @returns {Outgoing}
 */
function keyOrder({ seat }, key) {
  const name = key.file ?? newName();
  if (!key.file) seat.keyring.keep({ ...key, file: name });
  const orders = [{ order: "key", key: key.recipient, ...(key.replaces && { replace: true }) }];
  return { name, orders, text: yaml(orders), sealed: false, apart: true };
}

/** @param {Page} page @param {Key} key */
function putToUse(page, key) {
  const { seat } = page;
  const onItsWay = seat.underway.find(({ orders }) => orders.some((order) => order.key === key.recipient));
  if (onItsWay) {
    const again = onItsWay.file && el("a", { href: page.address("file", onItsWay.name) }, "See its order.");
    return [notice("Your key is on its way, and works once the site has it. ", again), saving(page, key)];
  }
  const lost = seat.arrivals.some(({ file }) => file === seat.files.path(key.file ?? ""));
  const second = "2. Tell the campaign of it";
  return [
    section(
      "1. Save it",
      el("p", {}, "A phone may wipe what a site stores, so keep a copy."),
      saving(page, key),
    ),
    lost &&
      notice("The order for this key was refused. Your orders say why. Send it again once that is mended."),
    key.saved
      ? sending(page, keyOrder(page, lost ? { ...key, file: undefined } : key), second)
      : section(second, hint("Save it first.")),
  ];
}

/** @param {Page} page */
function upkeep(page) {
  const { seat, toast, reload } = page;
  const remove = () => {
    seat.keyring.forget();
    seat.files.forget();
    toast.tell("This browser has forgotten your key.");
    reload();
  };
  const shared =
    seat.sender.keys.length > 1 && " That includes any that other players of your side have made.";
  return [
    seat.keyring.working &&
      folded(
        "Someone else has seen my key",
        el("p", {}, "Make a new one in its place. Later dispatches will open to no other.", shared),
        button("desk-plain", "Replace my key", () => make(page, true)),
      ),
    folded(
      "This is not my own device",
      el("p", {}, "Take your key off it, with your draft. Your private link or file will still work."),
      button("desk-plain", "Remove my key from this browser", remove),
    ),
  ];
}

/** @param {Page} page */
function noKey(page) {
  const { keyring, sender } = page.seat;
  const why = "What only you may know comes in a dispatch, which only your key opens. You make the key once.";
  const making = button(sender.keys.length ? "desk-plain" : "desk-main", "Make my key", () =>
    make(page, false),
  );
  const having = importer(page, "I have a key already");
  having.open = sender.keys.length > 0;
  return [
    keyring.replaced &&
      notice("The key in this browser has been replaced, and no longer opens your dispatch."),
    el("p", {}, why),
    sender.keys.length
      ? [having, hint("If it is lost, or is another player’s, make a new one."), making]
      : [making, having],
  ];
}

/** @param {Page} page @param {string} [secret] from a private link */
export async function keyPage(page, secret) {
  page.map.show();
  // It must not stay in the address bar, from where it would be bookmarked or passed on.
  if (secret) history.replaceState(null, "", page.address("key"));
  const objection = secret && (await takeIn(page, secret));
  if (objection) page.toast.tell(objection);
  const { working, waiting } = page.seat.keyring;
  if (!working && !waiting) return [el("h2", {}, "Your key"), noKey(page)];
  const inUse = working && [
    el(
      "p",
      {},
      "Your key works, and ",
      el("a", { href: page.address("dispatch") }, "your dispatch"),
      " is open.",
    ),
    section("Keep a copy, or move it to another device", saving(page, working)),
  ];
  return [
    el("h2", {}, waiting ? "Your new key" : "Your key"),
    waiting ? putToUse(page, waiting) : inUse,
    upkeep(page),
    importer(page, "Use another key"),
  ];
}
