// All that one sender has at the desk, as of one build of the site.

import { Checker, gameTime } from "./checker.js";
import { fetchedJson } from "./dom.js";
import { blobId, Files } from "./files.js";
import { redated } from "./forms.js";
import { Keyring } from "./keyring.js";
import { openDispatch } from "./opening.js";
import { latestReports, underway } from "./sent.js";

export class Seat {
  /** @type {Form[]} */
  #publicForms = [];
  /** @type {Proposal[]} */
  #proposals = [];
  /** @type {Map<string, string>} */
  #digests = new Map();
  /** @type {Dispatch | undefined} */
  dispatch;
  /**
   * Only the umpire has one.
   * @type {Tray | undefined}
   */
  tray;
  /** @type {Arrival[]} */
  arrivals = [];
  /** @type {NewsLine[]} */
  news = [];
  /**
   * What became of each order in the record.
   * @type {OrderReport[]}
   */
  reports = [];

  /** @param {Site} site @param {Sender} sender */
  constructor({ desk, memory, engine, local, changed }, sender) {
    this.local = local;
    this.desk = desk;
    this.sender = sender;
    this.files = new Files(sender.id, desk.orders, memory);
    this.keyring = new Keyring(sender, memory);
    this.checker = new Checker(this, engine, changed);
  }

  /** @param {Site} site @param {Sender} sender */
  static async take(site, sender) {
    const seat = new Seat(site, sender);
    await seat.#load(site.proposals);
    return seat;
  }

  /** @param {Proposal[]} proposals */
  async #load(proposals) {
    const { id } = this.sender;
    /** @type {[Form[], Sent, Dispatch | undefined, Tray | undefined]} */
    const [forms, sent, dispatch, tray] = await Promise.all([
      fetchedJson(`forms/${id}.json`),
      fetchedJson(`sent/${id}.json`),
      this.#readDispatch(),
      this.sender.umpire ? fetchedJson("tray.json") : undefined,
    ]);
    this.tray = tray;
    this.#publicForms = forms;
    this.dispatch = dispatch;
    this.arrivals = sent.files;
    this.news = sent.news;
    const secret = (dispatch?.news ?? []).flatMap(({ reports = [] }) => reports);
    this.reports = latestReports([...sent.reports, ...secret]);
    this.#proposals = proposals.filter(
      ({ sender, file }) => sender === id && !sent.files.some((arrival) => arrival.file === file),
    );
    await this.files.settle(sent.files, (file) => this.#isUntold(file));
    const texts = this.files.handed.flatMap(({ versions }) => versions.map(({ text }) => text));
    for (const text of texts) this.#digests.set(text, await blobId(text).catch(() => ""));
  }

  /**
   * Without a dispatch, only this browser knows what a sealed file holds, until its phase is over.
   * @param {Handed} file
   */
  #isUntold({ name, sealed, phase }) {
    const told = this.reports.some(({ file }) => file === this.files.path(name));
    return sealed && !told && !this.dispatch && Boolean(phase) && phase === this.desk.phase;
  }

  async #readDispatch() {
    if (this.local) return this.local.dispatch(this.sender);
    const key = this.keyring.working;
    // If it will not open, the public forms still serve, and the dispatch's own page says so.
    return key && openDispatch(this.sender.id, key).catch(() => undefined);
  }

  /** As the site was built: each order as if it were the only one. */
  get forms() {
    return redated(this.dispatch?.choices ?? this.#publicForms, this.desk, gameTime(this.desk));
  }

  get treasury() {
    return this.dispatch?.view.factions[this.sender.side]?.treasury ?? this.sender.treasury;
  }

  get score() {
    return this.dispatch?.view.factions[this.sender.side]?.score ?? this.sender.score;
  }

  /** Whether it has secrets that this browser cannot see. */
  get inTheDark() {
    return this.sender.hidden && !this.dispatch;
  }

  get underway() {
    return underway(this.files, this.#proposals, this.#digests);
  }

  /** The orders that should reach the game before the draft does. */
  get ahead() {
    const sound = this.underway.filter(({ proposal }) => !proposal || proposal.state === "sound");
    return sound.flatMap(({ orders }) => orders);
  }

  /**
   * The order that takes back a waiting one, in a game that has one.
   * @param {string} sentence @param {string} by @returns {Order | undefined}
   */
  withdrawal(sentence, by) {
    const { orders, phase } = this.desk;
    const order = Object.keys(orders).find((name) => orders[name].role === "withdraw");
    if (!order) return undefined;
    return { order, what: sentence, ...(by !== this.sender.id && { as: by }), ...(phase && { phase }) };
  }
}
