// Keeps the engine's files for the next visit. The HTTP cache will not do: GitHub Pages voids it at each deploy.

/** Campaigns may share an origin, so each has a cache of its own. */
const CACHE = `campaigner engine ${new URL(".", import.meta.url).pathname}`;

/** Storage may be missing, forbidden or full. Then this keeps nothing, and still works. */
export class Store {
  #cache;

  /** @param {Cache | undefined} cache */
  constructor(cache) {
    this.#cache = cache;
  }

  /** @param {string[]} names All that is still wanted. The rest is dropped. */
  static async open(names) {
    const wanted = names.map(addressOf);
    const cache = await quietly(() => caches.open(CACHE));
    await quietly(async () => {
      for (const request of (await cache?.keys()) ?? []) {
        if (!wanted.includes(request.url)) await cache?.delete(request);
      }
    });
    return new Store(cache);
  }

  /**
   * A gzipped file of the site, inflated. Gzip's checksum stops a torn one from being kept or used.
   * @param {string} name
   * @param {() => void} onProgress
   */
  async file(name, onProgress) {
    const address = addressOf(name);
    const kept = await quietly(async () => inflated(await this.#cache?.match(address), onProgress));
    if (kept) return kept;
    const reply = await fetch(address, { priority: "low" }); // the map, or age, is wanted sooner
    const copy = reply.clone();
    const content = await inflated(reply, onProgress);
    await quietly(async () => this.#cache?.put(address, copy));
    return content;
  }

  /**
   * Keeps files that were made here, as one: a line that lists them, and then their contents.
   * @param {string} name
   * @param {Iterable<NamedFile>} made
   */
  keep(name, made) {
    return quietly(async () => {
      const files = [...made];
      const list = JSON.stringify(files.map(([path, content]) => [path, content.length]));
      const whole = new Blob([list, "\n", ...files.map(([, content]) => content)]);
      await this.#cache?.put(addressOf(name), new Response(whole));
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<NamedFile[] | undefined>}
   */
  recall(name) {
    return quietly(async () => {
      const whole = await (await this.#cache?.match(addressOf(name)))?.arrayBuffer();
      if (!whole) return undefined;
      let end = new Uint8Array(whole).indexOf("\n".charCodeAt(0)) + 1;
      /** @type {[string, number][]} */
      const list = JSON.parse(new TextDecoder().decode(whole.slice(0, end)));
      return list.map(([path, size]) => {
        end += size;
        return [path, new Uint8Array(whole, end - size, size)];
      });
    });
  }
}

/** @param {string} name */
function addressOf(name) {
  return new URL(name, import.meta.url).href;
}

/**
 * @param {Response | undefined} reply
 * @param {() => void} onProgress
 */
function inflated(reply, onProgress) {
  if (!reply?.ok || !reply.body) throw new Error(`${reply?.url} gave ${reply?.status}`);
  const watched = new TransformStream({
    transform(chunk, stream) {
      onProgress();
      stream.enqueue(chunk);
    },
  });
  const stream = reply.body.pipeThrough(watched).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/**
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
