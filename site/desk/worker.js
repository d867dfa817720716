// Runs Python for engine.js. The first message is the manifest, and each one after it is a question.

const download = fetch.bind(self);
/** Campaigns may share an origin, so each has a cache of its own. */
const CACHE = `campaigner engine ${new URL(".", import.meta.url).pathname}`;
const PACKAGES = "/packages";
/** All the Python that is run from here. A question is only ever an argument to the function that it gives. */
const START = `
import pkgutil, sys
from functools import partial
sys.path.append("${PACKAGES}")
from campaigner import previewer

def start(name):
    ruleset = pkgutil.resolve_name(name)
    previewer.warm_up(ruleset)
    return partial(previewer.answer, ruleset)

start`;

/** @type {((question: string) => string) | undefined} */
let answer;

/** @param {MessageEvent} message */
self.onmessage = async ({ data }) => {
  try {
    if (answer) return tell("answer", answer(data));
    answer = await start(data);
    tell("answer");
  } catch (error) {
    const survived = answer && error instanceof Error && error.name === "PythonError";
    tell(survived ? "error" : "dead", String(error));
  }
};
self.onunhandledrejection = (event) => {
  event.preventDefault();
  tell("dead", String(event.reason));
};

/** @param {WorkerMessage["kind"]} kind */
function tell(kind, text = "") {
  self.postMessage({ kind, text });
}

/** @param {EngineManifest} manifest */
async function start({ ruleset, abi, files }) {
  const cache = await quietly(() => caches.open(CACHE));
  const addresses = Object.values(files).map((name) => new URL(name, import.meta.url).href);
  await quietly(() => dropAllBut(cache, addresses));
  /** @param {string} name */
  const get = (name) => load(cache, new URL(name, import.meta.url).href);
  const [python, msgspec, game] = await Promise.all([
    startPython(abi, [files.loader, files.module, files.wasm, files.stdlib].map(get)),
    get(files.msgspec),
    get(files.game),
  ]);
  tell("progress");
  for (const archive of [msgspec, game]) python.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  return python.runPython(START)(ruleset);
}

/**
 * @param {string} abi
 * @param {Promise<ArrayBuffer>[]} parts
 * @returns {Promise<Pyodide>}
 */
async function startPython(abi, parts) {
  const [loader, module, wasm, stdlib] = await Promise.all(parts);
  // Pyodide asks for these two by name. It can reach nothing else, its own CDN included.
  self.fetch = async (address) => {
    if (String(address).endsWith("/python_stdlib.zip")) return new Response(stdlib);
    if (!String(address).endsWith("/pyodide.asm.wasm")) throw new Error(`${address} is not in the engine`);
    return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  };
  // Pyodide only warns of WebAssembly that this browser cannot run, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch((error) => {
      tell("dead", String(error));
      throw error;
    });
  const { loadPyodide } = await imported(loader);
  return loadPyodide({
    indexURL: new URL("engine/", import.meta.url).href,
    createPyodideModule: (await imported(module)).default,
    lockFileContents: { info: { abi_version: abi }, packages: {} },
    stderr: console.warn,
  });
}

/** @param {ArrayBuffer} code */
function imported(code) {
  return import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
}

/**
 * A file of the engine, inflated. Gzip's checksum keeps a torn one from being kept or used.
 * @param {Cache | undefined} cache
 * @param {string} address
 */
async function load(cache, address) {
  const kept = await quietly(async () => inflated((await cache?.match(address))?.body));
  if (kept) return kept;
  const reply = await download(address);
  if (!reply.ok) throw new Error(`${address} gave ${reply.status}`);
  const copy = reply.clone();
  const content = await inflated(reply.body);
  await quietly(async () => cache?.put(address, copy));
  return content;
}

/** @param {ReadableStream | null | undefined} gzipped */
function inflated(gzipped) {
  if (!gzipped) throw new Error("the file is missing");
  const progress = new TransformStream({
    transform(chunk, stream) {
      tell("progress");
      stream.enqueue(chunk);
    },
  });
  return new Response(
    gzipped.pipeThrough(progress).pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

/**
 * @param {Cache | undefined} cache
 * @param {string[]} addresses
 */
async function dropAllBut(cache, addresses) {
  for (const request of (await cache?.keys()) ?? []) {
    if (!addresses.includes(request.url)) await cache?.delete(request);
  }
}

/**
 * Storage may be missing, forbidden or full, and the engine works without it.
 * @template T
 * @param {() => Promise<T>} use
 */
async function quietly(use) {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
