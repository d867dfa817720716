import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine } from "../../site/desk/engine.js";

const AT_ONCE = Promise.resolve();

/** Answers each question with itself. */
class Echo {
  sent = [];
  async start(onDeath) {
    this.die = onDeath;
  }
  async send(text) {
    const { sender } = JSON.parse(text);
    this.sent.push(sender);
    if (sender === "raises") throw new Error("ValueError");
    return text;
  }
  stop() {}
}

test("verdicts go before waiting questions of what comes next, each kind in its order", async () => {
  const echo = new Echo();
  const engine = new Engine(AT_ONCE, echo);
  const asked = [
    { sender: "a", "what-next": true },
    { sender: "b" },
    { sender: "c", "what-next": true },
    { sender: "d" },
  ];
  assert.equal(engine.state, "loading");
  assert.deepEqual(await Promise.all(asked.map((question) => engine.ask(question))), asked);
  assert.deepEqual(echo.sent, ["b", "d", "a", "c"]);
});

test("a question that raises spoils no other", async () => {
  const engine = new Engine(AT_ONCE, new Echo());
  const [bad, good] = [engine.ask({ sender: "raises" }), engine.ask({ sender: "a" })];
  await assert.rejects(bad, /ValueError/);
  assert.deepEqual(await good, { sender: "a" });
  assert.equal(engine.state, "ready");
});

test("stopping while it loads refuses what waits", async () => {
  const engine = new Engine(AT_ONCE, new Echo());
  const waiting = engine.ask({ sender: "a" });
  engine.stop();
  await assert.rejects(waiting, /no engine/);
  assert.equal(await engine.ready, false);
  assert.equal(engine.state, "absent");
});

test("nothing is loaded until its time has come", async (context) => {
  const echo = new Echo();
  const start = context.mock.method(echo, "start");
  let allow;
  const engine = new Engine(new Promise((resolve) => (allow = resolve)), echo);
  await new Promise(setImmediate);
  assert.equal(start.mock.callCount(), 0);
  allow();
  assert.equal(await engine.ready, true);
});

test("after a death it is absent", async () => {
  const echo = new Echo();
  const engine = new Engine(AT_ONCE, echo);
  assert.equal(await engine.ready, true);
  echo.die();
  assert.equal(engine.state, "absent");
  await assert.rejects(engine.ask({ sender: "a" }), /no engine/);
});

test("a load that stalls ends as absent", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(console, "info", () => {});
  context.mock.method(globalThis, "fetch", async () => Response.json({ engine: {} }));
  globalThis.document = { hidden: false };
  globalThis.addEventListener = () => {};
  const marks = new Map();
  globalThis.sessionStorage = {
    getItem: (key) => marks.get(key) ?? null,
    setItem: (key, value) => marks.set(key, value),
    removeItem: (key) => marks.delete(key),
  };
  const started = new Promise((resolve) => {
    globalThis.Worker = class {
      postMessage = resolve;
      terminate() {}
    };
  });
  const engine = new Engine();
  await started;
  context.mock.timers.tick(59_000);
  assert.equal(engine.state, "loading");
  assert.equal(marks.size, 1);
  context.mock.timers.tick(1_000);
  assert.equal(await engine.ready, false);
  assert.equal(marks.size, 0, "only a page that is killed may leave its mark");
  assert.equal(engine.state, "absent");
});
