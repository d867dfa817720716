// The engine in the browser: what site/desk/engine.js and its worker say to each other.

type EngineState = "loading" | "ready" | "absent";

/** `Question`, in previewer.py. */
interface EngineQuestion {
  position: unknown;
  "state-version": number;
  viewer: string | null;
  sender: string;
  now: string;
  orders: unknown[];
  "what-next"?: boolean;
  "for-phase"?: string;
}

/** A question in the queue. */
interface Asked {
  text: string;
  slow: boolean;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** Carries a question's text to whatever answers it. It is given one at a time. */
interface Transport {
  /** Rejects if there is nothing to ask. `onDeath` is called if that is lost later. */
  start(onDeath: () => void): Promise<void>;
  send(question: string): Promise<string>;
  stop(): void;
}

/** In desk/engine.json. Each file is gzipped, and its address is from desk/. */
interface EngineManifest {
  ruleset: string;
  abi: string;
  files: Record<"loader" | "module" | "wasm" | "stdlib" | "msgspec" | "game", string>;
}

interface WorkerMessage {
  /** After an `error` the worker can still answer, and once `dead` it cannot. */
  kind: "progress" | "starting" | "answer" | "error" | "dead";
  text: string;
}

interface Pyodide {
  runPython(code: string): (ruleset: string) => (question: string) => string;
  FS: Disk;
}

type NamedFile = [name: string, content: Uint8Array<ArrayBuffer>];

/** Pyodide's file system, which is in memory. */
interface Disk {
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readdir(path: string): string[];
  utime(path: string, read: number, changed: number): void;
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
}
