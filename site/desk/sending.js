// The ways in which a finished file leaves the desk.

import { button, copy, download, el, fill, folded, hint, section } from "./dom.js";

// GitHub refuses an address of about twice this, and signing in on the way encodes it a second time.
const LONGEST_ADDRESS = 4000;
const PASTE = "This file is too long for a link, so the button copies it. Paste it into GitHub’s large box.";
// Gives completion in an editor, once the file is in its folder. A link has no room to spare for it.
const SCHEMA_COMMENT = "# yaml-language-server: $schema=../../.github/schemas/orders.json\n";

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
      kind: "desk-main",
      words: "Send as an issue",
      address: `${home}/issues/new?title=${encoded(`Orders: ${path}`)}`,
      parameter: "body",
      text: `\`\`\`yaml\n${text}\`\`\`\n`,
      steps: (paste) => [paste, "Leave the title as it is, and press “Create”. This is the shortest way."],
    },
    {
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

/** @param {Way} way @param {(words: string) => void} taken @param {(text: string) => void} copied */
function link(way, taken, copied) {
  const { kind, words, address, text, steps } = way;
  const whole = addressWithFile(way);
  const fits = whole !== undefined;
  const onclick = () => (fits ? taken("GitHub has opened in another tab. Finish there.") : copied(text));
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
  const words = sender.umpire
    ? ["Save the file as ", code(path), ", commit it, and run ", code("campaigner advance"), "."]
    : ["Copy or download the file, and give it to the umpire by mail or chat. It goes in ", code(path), "."];
  return el("p", {}, words);
}

/** @param {string} path @param {string} text @param {string} plain */
const preview = (path, text, plain) =>
  folded(
    "Show the file",
    hint(el("code", {}, path)),
    el("pre", { id: "desk-text", tabindex: 0 }, text),
    text !== plain && [hint("Under the seal:"), el("pre", { tabindex: 0 }, plain)],
  );

/** @param {Page} page @param {string} text @param {string} plain */
export function sending({ desk, seat: { draft, sender }, go }, text, plain) {
  const status = el("div.notice", { role: "status" });
  const shown = preview(draft.path, text, plain);
  const afresh = () => {
    draft.startAfresh();
    go("");
  };
  /** @param {string} words */
  const taken = (words) => {
    draft.markTaken();
    fill(status, `${words} `, button("desk-link", "I have sent it: start a new file", afresh));
  };
  /** @param {string} words */
  const copied = async (words) => {
    const worked = await copy(words);
    shown.open ||= !worked;
    taken(
      worked ? "Copied." : "This browser would not copy it. Select the text below, and copy it yourself.",
    );
  };
  const save = () => {
    download(draft.file.name ?? "", text === plain ? SCHEMA_COMMENT + text : text);
    taken("Downloaded.");
  };
  if (draft.file.taken) taken("You have taken this file to send. It counts once it is merged.");
  return section(
    "Send it",
    desk.repository
      ? gitHubWays(desk, draft.path, text).map((way) => link(way, taken, copied))
      : byHand(sender, draft.path),
    el(
      "div.desk-pair",
      {},
      button("desk-plain", "Copy", () => copied(text)),
      button("desk-plain", "Download", save),
    ),
    status,
    shown,
  );
}
