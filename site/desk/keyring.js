// The keys that this browser holds for one sender. A new one never takes the place of one that works.

export class Keyring {
  /** @param {Sender} sender @param {Memory} memory */
  constructor(sender, memory) {
    this.sender = sender;
    this.memory = memory;
    const old = memory.get(`${sender.id}/key`); // where release 1 kept its one key
    if (old) {
      this.keep(old);
      memory.set(`${sender.id}/key`, null);
    }
    for (const key of this.#keys.filter(({ known }) => !known)) {
      if (this.opens(key)) this.keep({ ...key, known: true });
    }
  }

  get #keys() {
    return this.memory.get(`${this.sender.id}/keys`) ?? [];
  }

  /**
   * Whether the campaign seals dispatches to it.
   * @param {Key} key
   */
  opens({ recipient }) {
    return this.sender.keys.includes(recipient);
  }

  get working() {
    return this.#keys.findLast((key) => this.opens(key));
  }

  /** One that the campaign has yet to hear of. */
  get waiting() {
    return this.#keys.findLast((key) => !key.known && !this.opens(key));
  }

  /** Whether a key that worked here has been replaced from somewhere else. */
  get replaced() {
    return !this.working && this.#keys.some(({ known }) => known);
  }

  get empty() {
    return this.#keys.length === 0;
  }

  /** @param {Key} key */
  keep(key) {
    const others = this.#keys.filter(({ recipient }) => recipient !== key.recipient);
    const before = this.#keys.find(({ recipient }) => recipient === key.recipient);
    this.memory.set(`${this.sender.id}/keys`, [...others, { ...before, ...key }]);
  }

  forget() {
    this.memory.set(`${this.sender.id}/keys`, null);
  }
}
