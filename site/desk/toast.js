// Says what a press has just done, and offers to undo it.

import { button, el, fill } from "./dom.js";

const DOUBLE_TAP = 350;
const ON_SHOW = 15_000;

export class Toast {
  #timer = 0;

  /** @param {HTMLElement} node @param {HTMLElement} root */
  constructor(node, root) {
    this.node = node;
    this.root = root;
  }

  /** @param {string} words @param {() => unknown} [undo] */
  tell(words, undo) {
    const undone = () => {
      this.hide();
      this.steady();
      undo?.();
    };
    fill(this.node, el("span", {}, words), undo && button("desk-undo", "Undo", undone));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.hide(), ON_SHOW);
    this.steady();
  }

  /** The page is about to shift, so the second half of a double tap would land on something else. */
  steady() {
    this.root.classList.add("shifting");
    setTimeout(() => this.root.classList.remove("shifting"), DOUBLE_TAP);
  }

  hide() {
    fill(this.node);
  }
}

/**
 * Changes the draft, with an undo.
 * @param {Page} page @param {Revision} revision @param {string} words
 */
export function revise({ seat, toast, redraw }, revision, words) {
  const undoing = seat.files.revise(revision);
  const { name } = seat.files.draft;
  toast.tell(words, () => {
    // Under another name it is another file, and an order put back into it could count twice.
    if (seat.files.draft.name === name) seat.files.revise(undoing);
    else toast.tell("That file has gone since, so this cannot be undone.");
    redraw();
  });
}
