// What this browser keeps for one campaign. Where storage is forbidden, it lasts until the page closes.

export class Memory {
  #unsaved = new Map();

  /** @param {string} game */
  constructor(game) {
    this.prefix = `campaigner/${game}/`;
  }

  /** False once something could not be stored, and so would be lost with the page. */
  get lasts() {
    return this.#unsaved.size === 0;
  }

  /** @template {keyof Kept} N @param {N} name @returns {Kept[N] | null} */
  get(name) {
    if (this.#unsaved.has(name)) return structuredClone(this.#unsaved.get(name));
    try {
      return JSON.parse(localStorage.getItem(this.prefix + name) ?? "null");
    } catch {
      return null;
    }
  }

  /** @template {keyof Kept} N @param {N} name @param {Kept[N] | null} value */
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(this.prefix + name);
      else localStorage.setItem(this.prefix + name, JSON.stringify(value));
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, value);
    }
  }
}
