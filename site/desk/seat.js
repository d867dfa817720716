// All that one sender has at the desk, as of one build of the site.

import { Checker, gameTime } from "./checker.js";
import { fetchedJson } from "./dom.js";
import { blobId, Files, ordersOf } from "./files.js";
import { redated } from "./forms.js";
import { Keyring } from "./keyring.js";
import { openDispatch, patched } from "./opening.js";
import { latestReports, underway } from "./sent.js";
import { same } from "./sheet.js";

export class Seat {
  /** @type {Form[]} */
  #publicForms = [];
  /** @type {Proposal[]} */
  #proposals = [];
  /** @type {Map<string, string>} */
  #digests = new Map();
  /** @type {Promise<Pick<EngineQuestion, "position" | "state-version" | "viewer">> | undefined} */
  #known;
  /** @type {KeptOrder[]} */
  #kept = [];
  /** @type {Promise<Record<string, Form[]>> | undefined} */
  #laterForms;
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
    this.#kept = await this.#readKept().catch(() => []);
    await this.files.settle(sent.files, (file) => this.#isUntold(file));
    const texts = this.files.handed.flatMap(({ versions }) => versions.map(({ text }) => text));
    for (const text of texts) this.#digests.set(text, await blobId(text).catch(() => ""));
  }

  /**
   * Without a dispatch, only this browser knows what a sealed file holds, until its phase is over.
   * @param {Handed} file
   */
  #isUntold({ name, orders, sealed, phase }) {
    const told = this.reports.some(({ file }) => file === this.files.path(name));
    return (
      sealed && orders.length > 0 && !told && !this.dispatch && Boolean(phase) && phase === this.desk.phase
    );
  }

  async #readDispatch() {
    if (this.local) return this.local.dispatch(this.sender);
    const key = this.keyring.working;
    // If it will not open, the public forms still serve, and the dispatch's own page says so.
    return key && openDispatch(this.sender.id, key).catch(() => undefined);
  }

  /** The position as this sender may know it. */
  known() {
    this.#known ??= this.#readPosition();
    return this.#known;
  }

  async #readPosition() {
    const { step, position, ...rest } = await fetchedJson("position.json");
    const { desk, dispatch, sender } = this;
    if (step !== desk.step) throw new Error("the site has been built again");
    const changes = dispatch?.step === step ? dispatch?.position : undefined;
    return {
      position: patched(position, changes ?? []),
      "state-version": rest["state-version"],
      viewer: changes ? sender.id : null,
    };
  }

  /** The position is large, so the page waits for it only if there is something in it to show. */
  async #readKept() {
    const { id, agenda } = this.sender;
    const secret = this.dispatch?.position?.some(({ path }) => !path || path.startsWith("/ahead"));
    if (!agenda || !(agenda.keeps || secret)) return [];
    const { ahead = [] } = /** @type {{ ahead?: KeptOrder[] }} */ ((await this.known()).position);
    return ahead.filter(({ sender, by }) => [sender, by].includes(id));
  }

  /** Its standing orders, and those that it has sent ahead. */
  get kept() {
    return [...this.#kept, ...this.#remembered];
  }

  get #remembered() {
    if (this.dispatch || !this.sender.agenda) return [];
    return this.files.plans.filter(({ phase }) => !phase || this.later(phase));
  }

  /** @param {string | undefined} name */
  later(name) {
    return this.sender.agenda?.later.find((phase) => phase.name === name);
  }

  /**
   * A later phase's forms, at an item's place in the draft. The site stores those of the next phase alone.
   * @param {string} name @param {string} [id] @returns {Promise<Partial<Preview>>}
   */
  async foresee(name, id) {
    const { checker, sender } = this;
    const stored = async () => {
      this.#laterForms ??= fetchedJson(`later/${sender.id}.json`).catch(() => ({}));
      return { forms: (await this.#laterForms)[name] };
    };
    // They are made without the secrets, and so are worth little to one who has those.
    const serves = checker.state === "loading" && !this.local && !this.dispatch;
    if (serves && (await stored()).forms) return stored();
    await checker.engine.ready;
    return (await checker.ask(checker.before(id), true, name)) ?? stored();
  }

  /** Whether a standing order in the draft says `done` in the open phase. */
  get isEndedByStanding() {
    return this.files.items.some(({ order }) => this.endsMove(order));
  }

  /**
   * Whether it is a standing order that says `done` in this phase, or else the open one.
   * @param {Order} order @param {LaterPhase} [later]
   */
  endsMove(order, later) {
    const ending = (later ?? this.sender.agenda)?.["ended-by"] ?? [];
    return this.files.roleOf(order) === "standing" && ending.includes(String(order.do));
  }

  /**
   * The ids of the drafted items that an order would leave with nothing to do.
   * @param {Order} order
   */
  madeNeedlessBy(order) {
    const needless = this.files.items.filter(
      (item) => this.files.roleOf(item.order) === "last" && !item.order.as,
    );
    return this.endsMove(order) ? needless.map(({ id }) => id) : [];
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
    // A standing order is left out, since it may have ended.
    const later = this.#remembered.filter(({ phase }) => phase).map(({ order }) => order);
    return [...sound.flatMap(({ orders }) => orders), ...later];
  }

  /** Those, and then the draft's. */
  get given() {
    return [...this.ahead, ...ordersOf(this.files.items)];
  }

  /** @param {Order} order */
  hasGiven(order) {
    return this.given.some((other) => same(other, order));
  }

  /**
   * The order that takes back a waiting one, in a game that has one.
   * @param {string} sentence @param {string} by @returns {Order | undefined}
   */
  withdrawal(sentence, by) {
    const { phase } = this.desk;
    const order = this.#takingBack("withdraw", sentence, by);
    return order && phase ? { ...order, phase } : order;
  }

  /**
   * The same for a standing or later order, or with no sentence for them all.
   * @param {string} [sentence]
   */
  countermand(sentence, by = this.sender.id) {
    return this.#takingBack("countermand", sentence, by);
  }

  /** @param {Kind["role"]} role @param {string | undefined} what @param {string} by @returns {Order | undefined} */
  #takingBack(role, what, by) {
    const order = this.orderWith(role);
    return order ? { order, ...(what && { what }), ...(by !== this.sender.id && { as: by }) } : undefined;
  }

  /** @param {Kind["role"]} role */
  orderWith(role) {
    const { orders } = this.desk;
    return Object.keys(orders).find((name) => orders[name].role === role);
  }
}
