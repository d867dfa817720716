// The ways in which a finished file leaves the desk.

import { sentenceOf } from "./cards.js";
import { button, copy, download, el, folded, hint, section, share } from "./dom.js";
import { yaml } from "./yaml.js";

// GitHub refuses an address of about twice this, and signing in on the way encodes it a second time.
const LONGEST_ADDRESS = 4000;
const PASTE = "This file is too long for a link, so the button copies it. Paste it into GitHub’s large box.";
// Gives completion in an editor, once the file is in its folder. A link has no room to spare for it.
const SCHEMA_COMMENT = "# yaml-language-server: $schema=../../.github/schemas/orders.json\n";
/** @type {Record<string, string>} */
const OUTCOMES = {
  shared: "Shared.",
  copied: "Copied. Paste it in a message to the umpire.",
  failed: "This browser would not copy it. Open “Show the file”, and copy it yourself.",
};

// Slashes are legal in a query, and a sealed file is full of them.
/** @param {string} text */
const encoded = (text) => encodeURIComponent(text.toWellFormed?.() ?? text).replaceAll("%2F", "/");

/**
 * The issue comes first: it takes one press and no fork. `paste` is where the steps meet the large box.
 * @param {Desk} desk @param {string} path @param {string} text @returns {Way[]}
 */
export function gitHubWays({ repository, branch }, path, text) {
  const home = `https://github.com/${repository}`;
  return [
    {
      id: "issue",
      file: text,
      kind: "desk-main",
      words: "Send as an issue",
      address: `${home}/issues/new?title=${encoded(`Orders: ${path}`)}`,
      parameter: "body",
      text: `\`\`\`yaml\n${text}\`\`\`\n`,
      steps: (paste) => [paste, "Leave the title as it is, and press “Create”."],
    },
    {
      id: "pull",
      file: text,
      kind: "desk-plain",
      words: "Send by pull request",
      address: `${home}/new/${branch}?filename=${encoded(path)}`,
      parameter: "value",
      text,
      steps: (paste) => [
        "If GitHub offers to fork the repository, agree.",
        paste,
        "Press “Commit changes…”, then “Propose changes”.",
        "Press “Create pull request”, and again on the next page.",
      ],
    },
  ];
}

/**
 * Undefined if the file is too long for an address, and so must go by the clipboard.
 * @param {Way} way
 */
export function addressWithFile({ address, parameter, text }) {
  const whole = `${address}&${parameter}=${encoded(text)}`;
  return whole.length <= LONGEST_ADDRESS ? whole : undefined;
}

/**
 * For a chat: whose orders they are and what they say, in comments, so that all of it is still an order file.
 * @param {string} sender @param {string} path @param {string[]} sentences @param {string} text
 */
function shareable(sender, path, sentences, text) {
  const comments = [sender, path, ...sentences].map((line) => `# ${line.replace(/[\s\u0085]+/g, " ")}\n`);
  return comments.join("") + text;
}

/** @param {Way} way @param {(way: WayId, text: string) => boolean} leave */
function link(way, leave) {
  const { id, kind, words, address, text, steps } = way;
  const whole = addressWithFile(way);
  const fits = whole !== undefined;
  /** @param {Event} event */
  const onclick = (event) => {
    if (!fits) copy(text);
    if (!leave(id, way.file)) event.preventDefault();
  };
  const attributes = { href: whole ?? address, target: "_blank", rel: "noopener", onclick };
  const clicks = steps(!fits && PASTE).filter(Boolean);
  const items = clicks.map((click) => el("li", {}, click));
  return [
    el(`a.${kind}`, attributes, fits ? words : `Copy, and ${words.toLowerCase()}`),
    el(`${clicks.length > 1 ? "ol" : "ul"}.desk-clicks`, {}, items),
  ];
}

/** @param {Sender} sender @param {string} path */
function byHand(sender, path) {
  /** @param {string} text */
  const code = (text) => el("code", {}, text);
  return sender.umpire
    ? hint("Save the file as ", code(path), ", commit it, and run ", code("campaigner advance"), ".")
    : hint("This gives your orders as text, to pass to the umpire by chat or mail.");
}

/** @param {string} path @param {Outgoing} file */
const showing = (path, { text, sealed, orders }) =>
  folded(
    "Show the file",
    hint(el("code", {}, path)),
    el("pre", { id: "desk-text", tabindex: 0 }, text),
    sealed && [hint("Under the seal:"), el("pre", { tabindex: 0 }, yaml(orders))],
  );

/**
 * Notes that the file has gone, and moves on to its page. False if another tab has got there first.
 * @param {Page} page @param {Outgoing} file @param {WayId} way @param {string} text
 */
function handOver(page, file, way, text) {
  const left = page.seat.files.handOver(file, way, text);
  if (!left) page.toast.tell("Another tab has changed or sent this file. Here it is as it stands.");
  page.toast.steady();
  // Not at once, since a link that has been taken off the page may not open.
  setTimeout(() => (left ? page.leaveFor("file", file.name) : page.redraw()));
  return left;
}

/** @param {Page} page @param {Outgoing} file @param {string} [title] */
export function sending(page, file, title = "Send it") {
  const { desk, seat, toast } = page;
  if (seat.local) return seat.local.applying(page, file);
  const { files, sender } = seat;
  const { name, text, sealed } = file;
  const path = files.path(name);
  /** @param {WayId} way @param {string} given */
  const leave = (way, given) => handOver(page, file, way, given);
  /** @param {WayId} way @param {string} given @param {(text: string) => Promise<string>} give */
  const pass = async (way, given, give) => {
    if (!files.isCurrent(file)) return leave(way, given);
    const outcome = await give(given);
    if (outcome === "cancelled") return false;
    toast.tell(OUTCOMES[outcome]);
    return leave(way, given);
  };
  const sentences = sealed ? [] : file.orders.map((order) => sentenceOf(page, order));
  const shared = () => pass("share", shareable(sender.name, path, sentences, text), share);
  const copied = () => pass("copy", text, async () => ((await copy(text)) ? "copied" : "failed"));
  const save = () => {
    const saved = sealed ? text : SCHEMA_COMMENT + text;
    if (leave("download", saved)) download(name, saved);
  };
  const [issue, pull] = desk.repository ? gitHubWays(desk, path, text).map((way) => link(way, leave)) : [];
  const sharing = [
    button(issue ? "desk-plain" : "desk-main", "Share with the umpire", shared),
    issue
      ? hint("If you have no GitHub account, pass the text to the umpire by chat or mail.")
      : byHand(sender, path),
  ];
  const others = [
    pull,
    el("div.desk-pair", {}, button("desk-plain", "Copy", copied), button("desk-plain", "Download", save)),
  ];
  const node = section(
    title,
    issue && sender.vacant && hint("This seat is empty, so only the umpire’s GitHub account can send this."),
    issue,
    sender.umpire ? [!issue && byHand(sender, path), others] : [sharing, folded("Other ways", others)],
    showing(path, file),
  );
  node.dataset.file = name;
  return node;
}
