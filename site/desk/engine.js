// The real engine, running in a worker. It answers one question at a time.

/** Milliseconds for which the worker may say nothing, while it loads or answers, before it is given up. */
const PATIENCE = 60_000;
/** Python can say nothing while it starts, which takes WebKit several times as long as Chromium. */
const PATIENCE_AT_START = 180_000;
const LOADING = "campaigner/engine-loading";

export class Engine {
  /** @type {EngineState} */
  state = "loading";
  /** @type {Promise<boolean>} */
  ready;
  /** @type {Asked[]} */
  #waiting = [];
  #busy = false;
  #transport;

  /**
   * It starts to load only `after`, so as not to hold up the page on a slow line.
   * @param {Promise<unknown>} after @param {Transport} transport
   */
  constructor(after = Promise.resolve(), transport = new WorkerTransport()) {
    this.#transport = transport;
    this.ready = after
      .then(() => transport.start(() => this.stop()))
      .then(
        () => {
          if (this.state === "absent") return false;
          this.state = "ready";
          this.#work();
          return true;
        },
        (error) => {
          if (this.state !== "absent") console.info(`The desk has no engine: ${error.message}`);
          this.stop();
          return false;
        },
      );
  }

  /**
   * A question that is asked while the engine loads waits for it.
   * @param {EngineQuestion} question
   * @returns {Promise<any>}
   */
  ask(question) {
    return new Promise((resolve, reject) => {
      if (this.state === "absent") throw new Error("there is no engine");
      this.#waiting.push({ text: JSON.stringify(question), slow: !!question["what-next"], resolve, reject });
      this.#work();
    });
  }

  stop() {
    this.state = "absent";
    this.#transport.stop();
    for (const asked of this.#waiting.splice(0)) asked.reject(new Error("there is no engine"));
  }

  async #work() {
    if (this.#busy) return;
    this.#busy = true;
    while (this.state === "ready" && this.#waiting.length) {
      const verdict = this.#waiting.findIndex((asked) => !asked.slow);
      const [asked] = this.#waiting.splice(Math.max(verdict, 0), 1);
      try {
        asked.resolve(JSON.parse(await this.#transport.send(asked.text)));
      } catch (error) {
        asked.reject(error);
      }
    }
    this.#busy = false;
  }
}

/** A phone that is short of memory kills the page and loads it again, which would then go on for ever. */
function loadingKilledTheTab() {
  try {
    const ended = sessionStorage.getItem(LOADING) !== null;
    sessionStorage.removeItem(LOADING); // a reload by hand tries again
    return ended;
  } catch {
    return false;
  }
}

/**
 * Leaves a mark in the tab for as long as the work goes on in sight. Only a page that is killed leaves it behind.
 * @param {Promise<unknown>} work
 */
async function markedAsLoading(work) {
  /** @param {boolean} loading */
  const mark = (loading) => {
    try {
      if (loading) sessionStorage.setItem(LOADING, "yes");
      else sessionStorage.removeItem(LOADING);
    } catch {
      // The browser keeps nothing.
    }
  };
  mark(!document.hidden);
  for (const leaving of ["pagehide", "visibilitychange"]) addEventListener(leaving, () => mark(false));
  await work.finally(() => mark(false));
}

/** @implements {Transport} */
class WorkerTransport {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve(text: string): void, reject(error: Error): void} | undefined} */
  #awaited;
  #abort = new AbortController();
  #timer = 0;
  #onDeath = () => {};

  /** @param {() => void} onDeath */
  async start(onDeath) {
    this.#watch();
    const address = new URL("engine.json", import.meta.url);
    const reply = await fetch(address, { cache: "no-cache", signal: this.#abort.signal });
    if (!reply.ok) throw new Error(`${address} gave ${reply.status}`);
    /** @type {{engine: EngineManifest | null}} */
    const { engine } = await reply.json();
    this.#abort.signal.throwIfAborted();
    if (!engine) throw new Error("the site was built without one");
    if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly");
    if (loadingKilledTheTab()) throw new Error("loading it has ended this tab before");
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#die(event.message ?? "the worker did not start");
    };
    await markedAsLoading(this.send(engine));
    this.#onDeath = onDeath;
  }

  /**
   * @param {string | EngineManifest} message
   * @returns {Promise<string>}
   */
  send(message) {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
      this.#watch();
      this.#worker?.postMessage(message);
    });
  }

  stop(why = "the engine was stopped") {
    clearTimeout(this.#timer);
    this.#abort.abort();
    this.#worker?.terminate();
    this.#awaited?.reject(new Error(why));
  }

  /** @param {WorkerMessage} message */
  #hear({ kind, text }) {
    clearTimeout(this.#timer);
    if (kind === "progress") this.#watch();
    else if (kind === "starting") this.#watch(PATIENCE_AT_START);
    else if (kind === "answer") this.#awaited?.resolve(text);
    else if (kind === "error") this.#awaited?.reject(new Error(text));
    else this.#die(text);
  }

  #watch(patience = PATIENCE) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // A phone suspends a page that is out of sight, and the worker with it.
      if (document.hidden) this.#watch(patience);
      else this.#die("the engine stalled");
    }, patience);
  }

  /** @param {string} why */
  #die(why) {
    this.stop(why);
    this.#onDeath();
  }
}
