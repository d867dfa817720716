// What the desk does differently in the console: the engine is next door, and a file is applied, not sent.

import { button, el, fetchedJson, fill, folded, hint, notice } from "../desk/dom.js";
import { errorList, post } from "./actions.js";

const NEWS_ON_SHOW = 8;
const BETWEEN_LOOKS = 10_000;

/** @implements {Transport} */
class OverHttp {
  async start() {}

  /** @param {string} question */
  async send(question) {
    const answer = await post("/console/preview", question);
    if (answer.errors) throw new Error(answer.errors.join(" "));
    return JSON.stringify(answer);
  }

  stop() {}
}

export class LocalDesk {
  transport = new OverHttp();
  #secretsAsked = new URLSearchParams(location.search).has("secrets");
  /** @type {(Applied & { sender: string }) | undefined} */
  #last;
  /** @type {Map<string, string[]>} */
  #failures = new Map();
  #busy = false;
  #catchUp;

  /** @param {Desk} desk @param {() => Promise<unknown>} catchUp */
  constructor(desk, catchUp) {
    this.practice = desk.console?.practice;
    this.#catchUp = catchUp;
    // GitHub's answer comes in its own time.
    if (desk.repository) setInterval(catchUp, BETWEEN_LOOKS);
  }

  /**
   * To open a side's desk is to ask for its secrets. The umpire's has everyone's, and so waits to be asked.
   * @param {Sender} sender @returns {Promise<Dispatch | undefined>}
   */
  async dispatch({ id, umpire, hidden }) {
    if (umpire && hidden && !this.#secretsAsked) return undefined;
    return (await fetchedJson(`own/${id}.json`)) ?? undefined;
  }

  /**
   * The file is noted as gone before it goes. So if no answer comes, it keeps its name, and cannot count twice.
   * @param {Page} page @param {Outgoing} file
   */
  async #apply(page, file) {
    const { files, sender } = page.seat;
    if (!files.handOver(file, "apply", file.text)) {
      page.toast.tell("Another tab has changed or applied these orders. Here they are as they stand.");
      return page.reload();
    }
    /** @type {Applied} */
    const answer = await post("/console/apply", { sender: sender.id, name: file.name, text: file.text });
    if (answer.kept) return this.#showResult(page, answer);
    this.#failures.set(file.name, answer.errors ?? []);
    return page.leaveFor("file", file.name);
  }

  /** @param {Page} page @param {Applied} answer */
  async #showResult(page, answer) {
    this.#last = { ...answer, sender: page.seat.sender.id };
    page.toast.hide();
    history.replaceState(null, "", page.address());
    await this.#catchUp();
    await page.leaveFor();
  }

  /**
   * A button for work of which only one piece may be in hand.
   * @param {string} kind @param {string} words @param {string} meanwhile @param {() => Promise<unknown>} work
   */
  #button(kind, words, meanwhile, work) {
    const node = button(kind, words, async () => {
      if (this.#busy) return;
      this.#busy = true;
      fill(node, meanwhile);
      try {
        await work();
      } finally {
        this.#busy = false;
        fill(node, words);
      }
    });
    return node;
  }

  /** @param {Page} page */
  #isMidTurn({ desk, seat }) {
    const canEnd = seat.forms.some((form) => !form.closed && desk.orders[form.order].role === "last");
    return seat.sender.id === this.practice && canEnd;
  }

  /** @param {Page} page @param {Outgoing} file */
  applying(page, file) {
    const failure = this.#failures.get(file.name);
    const again = page.seat.files.handed.some(({ name }) => name === file.name);
    const words = again ? "Apply again" : "Apply";
    const effect = page.desk.repository ? "This sends them to GitHub." : "They count from that moment.";
    const goesOn =
      this.#isMidTurn(page) &&
      !page.seat.isEndedByStanding &&
      !file.orders.some((order) => page.seat.files.roleOf(order) === "last");
    const advice = goesOn ? "To end your turn as well, tick “Done” first." : effect;
    const node = el(
      "div",
      {},
      failure && errorList(failure),
      this.#button("desk-main", words, "Applying…", () => this.#apply(page, file)),
      hint(again ? "They cannot count twice." : advice),
    );
    node.dataset.file = file.name;
    return node;
  }

  /**
   * What goes under the desk's headline.
   * @param {Page} page
   */
  status(page) {
    return [this.#result(page), this.secrets(page), this.#waiting(page)];
  }

  /** @param {Page} page */
  #result({ desk, seat }) {
    const last = this.#last;
    if (last?.sender !== seat.sender.id) return undefined;
    const { errors = [], since = desk.step, news = [], kept } = last;
    if (errors.length) return [kept && notice("Your orders are kept, but:"), errorList(errors)];
    const own = (seat.dispatch?.news ?? [])
      .filter(({ step }) => step > since)
      .flatMap(({ events }) => events);
    const told = own.filter(({ kind }) => kind !== "order").map(({ text }) => text);
    const items = [...news, ...told].map((text) => el("li", {}, text));
    const more = items.length > NEWS_ON_SHOW && items.splice(NEWS_ON_SHOW);
    const awaited = desk.repository && desk.step === since;
    const done = awaited ? "Sent to GitHub. The result will show here in a few minutes." : "Applied.";
    return el(
      "div.happened",
      { role: "status" },
      el("p", {}, el("b", {}, kept ? done : "Time has passed.")),
      el("ul", {}, items),
      more && folded(`${more.length} more`, el("ul", {}, more)),
    );
  }

  /** @param {Page} page */
  secrets({ desk, seat, reload }) {
    if (!seat.sender.hidden || desk.finished) return undefined;
    if (!seat.sender.umpire || (this.#secretsAsked && seat.inTheDark)) {
      const cure = "Put your copy back in the campaign’s folder, as the file .campaigner-secret.";
      return (
        seat.inTheDark && notice(`The campaign’s secret is missing, so this is only what is public. ${cure}`)
      );
    }
    const toggle = button("desk-link", this.#secretsAsked ? "Hide them" : "Show the secrets", () => {
      this.#secretsAsked = !this.#secretsAsked;
      this.#last = undefined;
      reload();
    });
    return hint(
      this.#secretsAsked ? "Everyone’s secrets are on show. " : "You see only what is public. ",
      toggle,
    );
  }

  /** @param {Page} page */
  #waiting(page) {
    const { desk, seat } = page;
    if (!this.practice || desk.finished) return undefined;
    /** @param {string} words @param {number} days */
    const passing = (words, days) =>
      this.#button("desk-plain", words, "Time passes…", async () =>
        this.#showResult(page, await post("/console/wait", { days })),
      );
    const awaited = desk.waiting.flatMap(({ who }) => who);
    const other = seat.sender.umpire ? this.practice : "umpire";
    const swap = el(
      "a",
      { href: `#${other}` },
      seat.sender.umpire ? "Go back to your own desk." : "Go to that desk.",
    );
    const idle = !awaited.includes(this.practice);
    return [
      (seat.sender.umpire || awaited.includes("umpire")) &&
        notice("In this game you are the umpire too. ", swap),
      desk.due &&
        !desk.turns &&
        el("div.desk-pair", {}, passing("Let a day pass", 1), passing("Let a week pass", 7)),
      desk.due && desk.turns && idle && passing("Let time pass", 31),
    ];
  }
}
