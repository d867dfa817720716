// The ways in which a finished file leaves the desk.

import { button, copy, download, el, fill, folded, hint, section } from "./dom.js";

// GitHub refuses an address of about twice this, and signing in on the way encodes it a second time.
const LONGEST_ADDRESS = 4000;
const PASTE = "This file is too long for a link, so the button copies it. Paste it into GitHub’s large box.";
// Gives completion in an editor, once the file is in its folder. A link has no room to spare for it.
const SCHEMA_COMMENT = "# yaml-language-server: $schema=../../.github/schemas/orders.json\n";

// Slashes are legal in a query, and a sealed file is full of them.
const encoded = (text) => encodeURIComponent(text.toWellFormed?.() ?? text).replaceAll("%2F", "/");

/** The issue comes first: it takes one press and no fork. `paste` is where the steps meet the large box. */
function gitHubWays({ repository, branch }, path, text) {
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

/** A file too long for an address goes by the clipboard. */
function link({ kind, words, address, parameter, text, steps }, taken, copied) {
  const whole = `${address}&${parameter}=${encoded(text)}`;
  const fits = whole.length <= LONGEST_ADDRESS;
  const onclick = () => (fits ? taken("GitHub has opened in another tab. Finish there.") : copied(text));
  const attributes = { href: fits ? whole : address, target: "_blank", rel: "noopener", onclick };
  const clicks = steps(!fits && PASTE).filter(Boolean);
  const items = clicks.map((click) => el("li", {}, click));
  return [
    el(`a.${kind}`, attributes, fits ? words : `Copy, and ${words.toLowerCase()}`),
    el(`${clicks.length > 1 ? "ol" : "ul"}.desk-clicks`, {}, items),
  ];
}

function byHand(sender, path) {
  const code = (text) => el("code", {}, text);
  const words = sender.umpire
    ? ["Save the file as ", code(path), ", commit it, and run ", code("campaigner advance"), "."]
    : ["Copy or download the file, and give it to the umpire by mail or chat. It goes in ", code(path), "."];
  return el("p", {}, words);
}

const preview = (path, text, plain) =>
  folded(
    "Show the file",
    hint(el("code", {}, path)),
    el("pre", { id: "desk-text", tabindex: 0 }, text),
    text !== plain && [hint("Under the seal:"), el("pre", { tabindex: 0 }, plain)],
  );

export function sending({ desk, seat: { draft, sender }, go }, text, plain) {
  const status = el("div.notice", { role: "status" });
  const shown = preview(draft.path, text, plain);
  const afresh = () => {
    draft.startAfresh();
    go("");
  };
  const taken = (words) => {
    draft.markTaken();
    fill(status, `${words} `, button("desk-link", "I have sent it: start a new file", afresh));
  };
  const copied = async (words) => {
    const worked = await copy(words);
    shown.open ||= !worked;
    taken(
      worked ? "Copied." : "This browser would not copy it. Select the text below, and copy it yourself.",
    );
  };
  const save = () => {
    download(draft.file.name, text === plain ? SCHEMA_COMMENT + text : text);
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
