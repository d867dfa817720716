// Runs Python for engine.js. The first message is the manifest, and each one after it is a question.

import { Store } from "./engine-store.js";

/** Python runs this before Pyodide's own modules, so that those too are compiled only once. */
const FIRST = "import gc, sys; gc.disable(); sys.dont_write_bytecode = False";
/** A question is only ever an argument to the function that this gives. */
const START = `
import gc, pkgutil
from contextlib import suppress
from functools import partial
from campaigner import previewer

def start(name):
    ruleset = pkgutil.resolve_name(name)
    with suppress(Exception):  # a game may not open with its default options
        previewer.warm_up(ruleset)
    gc.freeze()
    gc.enable()
    return partial(previewer.answer, ruleset)

start`;
const BETWEEN_REPORTS = 1000;
const FOLDER = "/engine";
const DATE = Date.UTC(2000, 0);
const EMPTY_ZIP = `PK\x05\x06${"\0".repeat(18)}`;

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
    tell(survived ? "error" : "dead", Object(error).message ?? String(error));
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

let lastProgress = 0;

/** A download comes in thousands of pieces, and the page has better things to do than hear of each. */
function progress() {
  if (performance.now() - lastProgress < BETWEEN_REPORTS) return;
  lastProgress = performance.now();
  tell("progress");
}

/** @param {EngineManifest} manifest */
async function start({ ruleset, abi, files }) {
  const names = Object.values(files);
  const compiledName = `engine/compiled?${names.join()}`;
  const store = await Store.open([...names, compiledName]);
  /** @param {string} name */
  const get = (name) => store.file(name, progress);
  const [loader, module, wasm, stdlib, msgspec, game, compiled] = await Promise.all([
    get(files.loader).then(imported),
    get(files.module).then(imported),
    get(files.wasm),
    get(files.stdlib),
    get(files.msgspec),
    get(files.game),
    store.recall(compiledName),
  ]);
  confine(wasm);
  tell("starting");
  /** @type {Pyodide} */
  const python = await loader.loadPyodide({
    indexURL: new URL("engine/", import.meta.url).href,
    createPyodideModule: module.default,
    lockFileContents: { info: { abi_version: abi }, packages: {} },
    stderr: console.warn,
    env: { PYTHONPATH: FOLDER },
    /** @param {Disk} disk */
    fsInit(disk) {
      // Python keeps what it compiles of loose files, but not of a zip.
      for (const zip of [game, msgspec, stdlib]) write(disk, unzipped(zip));
      write(disk, [["sitecustomize.py", new TextEncoder().encode(FIRST)], ...(compiled ?? [])]);
    },
  });
  tell("starting");
  const started = python.runPython(START)(ruleset);
  // Compiling is most of a first start.
  if (!compiled) await store.keep(compiledName, bytecode(python.FS, FOLDER));
  return started;
}

/**
 * Answers the two requests that Pyodide makes. It can reach nothing else, its own CDN included.
 * @param {ArrayBuffer} wasm
 */
function confine(wasm) {
  self.fetch = async (address) => {
    if (String(address).endsWith("/python_stdlib.zip")) return new Response(EMPTY_ZIP);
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
}

/** @param {ArrayBuffer} code */
function imported(code) {
  return import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
}

/**
 * Reads a zip as the build writes it: uncompressed, with each file's size before it.
 * @param {ArrayBuffer} zip
 * @returns {Generator<NamedFile>}
 */
function* unzipped(zip) {
  const view = new DataView(zip);
  const decoder = new TextDecoder();
  let header = 0;
  while (view.getUint32(header, true) === 0x04034b50) {
    const name = new Uint8Array(zip, header + 30, view.getUint16(header + 26, true));
    const begins = name.byteOffset + name.length + view.getUint16(header + 28, true);
    const content = new Uint8Array(zip, begins, view.getUint32(header + 18, true));
    yield [decoder.decode(name), content];
    header = begins + content.length;
  }
}

/**
 * @param {Disk} disk
 * @param {Iterable<NamedFile>} files
 */
function write(disk, files) {
  for (const [name, content] of files) {
    const path = `${FOLDER}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, content, { canOwn: true });
    // Python compiles a file again if its date has changed.
    disk.utime(path, DATE, DATE);
  }
}

/**
 * @param {Disk} disk
 * @param {string} folder
 * @returns {Generator<NamedFile>}
 */
function* bytecode(disk, folder) {
  for (const name of disk.readdir(folder)) {
    const path = `${folder}/${name}`;
    if (name.endsWith(".pyc")) yield [path.slice(FOLDER.length + 1), disk.readFile(path)];
    else if (!name.startsWith(".") && disk.isDir(disk.stat(path).mode)) yield* bytecode(disk, path);
  }
}
