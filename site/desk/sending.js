// The ways in which a finished file leaves the desk.

import { button, copy, download, el, fill, folded } from "./dom.js";

// GitHub refuses an address of about twice this, and signing in on the way encodes it a second time.
const LONGEST_ADDRESS = 4000;

// Slashes are legal in a query, and a sealed file is full of them.
const encoded = (text) => encodeURIComponent(text.toWellFormed?.() ?? text).replaceAll("%2F", "/");

function gitHubWays({ repository, branch }, path, text) {
  const home = `https://github.com/${repository}`;
  return [
    {
      kind: "desk-main",
      words: "Send by pull request",
      address: `${home}/new/${branch}?filename=${encoded(path)}`,
      parameter: "value",
      text,
      steps: [
        "If GitHub offers to fork the repository, agree.",
        "Press “Commit changes…”, then “Propose changes”.",
        "Press “Create pull request”, and again on the next page.",
      ],
    },
    {
      kind: "desk-plain",
      words: "Send as an issue",
      address: `${home}/issues/new?title=${encoded(`Orders: ${path}`)}`,
      parameter: "body",
      text: `\`\`\`yaml\n${text}\`\`\`\n`,
      steps: ["Leave the title as it is, and press “Create”. This is the shortest way on a phone."],
    },
  ];
}

/** A file too long for an address goes by the clipboard. */
function link({ kind, words, address, parameter, text, steps }, taken, copied) {
  const whole = `${address}&${parameter}=${encoded(text)}`;
  const fits = whole.length <= LONGEST_ADDRESS;
  const attributes = { href: fits ? whole : address, target: "_blank", rel: "noopener" };
  const onclick = () => (fits ? taken("GitHub has opened in another tab. Finish there.") : copied(text));
  const paste =
    !fits && "This file is too long for a link, so the button copies it. Paste it into GitHub’s large box.";
  const all = [...steps];
  if (paste) all.splice(steps.length > 1 ? 1 : 0, 0, paste);
  const list = el(
    `${all.length > 1 ? "ol" : "ul"}.desk-clicks`,
    {},
    all.map((step) => el("li", {}, step)),
  );
  return [
    el(`a.${kind}`, { ...attributes, onclick }, fits ? words : `Copy, and ${words.toLowerCase()}`),
    list,
  ];
}

function byHand(sender, path) {
  const words = sender.umpire
    ? [
        "Save the file as ",
        el("code", {}, path),
        ", commit it, and run ",
        el("code", {}, "campaigner advance"),
        ".",
      ]
    : [
        "Copy or download the file, and give it to the umpire by mail or chat. It goes in ",
        el("code", {}, path),
        ".",
      ];
  return el("p", {}, words);
}

export function sending({ desk, seat: { draft, sender }, go }, text, plain) {
  const status = el("div.notice", { role: "status" });
  const shown = folded(
    "Show the file",
    el("p.desk-hint", {}, el("code", {}, draft.path)),
    el("pre", { id: "desk-text", tabindex: 0 }, text),
    text !== plain && [el("p.desk-hint", {}, "Under the seal:"), el("pre", { tabindex: 0 }, plain)],
  );
  const afresh = () => {
    draft.startAfresh();
    go("");
  };
  const taken = (words) => {
    draft.markTaken();
    fill(status, `${words} `, button("desk-link", "It is sent: start a new file", afresh));
  };
  const copied = async (words) => {
    const worked = await copy(words);
    shown.open ||= !worked;
    taken(
      worked ? "Copied." : "This browser would not copy it. Select the text below, and copy it yourself.",
    );
  };
  const save = () => {
    download(draft.file.name, text);
    taken("Downloaded.");
  };
  if (draft.file.taken) taken("You have taken this file to send. It counts once it is merged.");
  return el(
    "section.desk-group",
    {},
    el("h3", {}, "Send it"),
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
