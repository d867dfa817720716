// What the scripts take for granted on a page.

type WithData<Base, Name extends string> = Base & { dataset: Record<Name, string> };

/** What the templates and the map always hold where a script looks. Any other selector may find null. */
interface Fixtures {
  "#desk": HTMLElement;
  "#desk-bar": HTMLElement;
  "#desk-early": WithData<HTMLElement, "game" | "senders" | "dispatches">;
  "#desk-map": HTMLDetailsElement;
  "#desk-map summary": HTMLElement;
  "#desk-map figure": HTMLElement;
  "#desk-panel": HTMLElement;
  "#desk-status": HTMLElement;
  "#desk-toast": HTMLElement;
  ".controls": HTMLElement;
  ".controls input": HTMLInputElement;
  ".controls select": HTMLSelectElement;
  ".frame": HTMLElement;
  ".viewport": HTMLElement;
  ".viewport svg": SVGSVGElement;
  ".zoom": HTMLElement;
  ":scope > title": SVGTitleElement;
  "[data-address]": HTMLAnchorElement;
  "[data-caption]": HTMLElement;
  "[data-caught-up]": HTMLButtonElement;
  "[data-gains]": HTMLElement;
  "[data-lines]": HTMLElement;
  "[data-news]": HTMLElement;
  "[data-overlay]": SVGGElement;
  "[data-places]": SVGGElement;
  "[data-play]": HTMLButtonElement;
  "[data-read-on]": HTMLAnchorElement;
  "[data-since]": WithData<HTMLElement, "campaign" | "step" | "leaf" | "scores">;
  "[data-struck]": HTMLAnchorElement & { parentElement: HTMLElement };
  "[data-timeline]": WithData<HTMLElement, "reel">;
  "[data-when]": HTMLElement;
}

/** What each of the elements is that these find. */
interface Collections {
  ".desk-field": WithData<HTMLElement, "field">;
  "[data-layers] a": HTMLAnchorElement;
  "[data-legend]": HTMLElement;
  "[data-move]": WithData<HTMLButtonElement, "move">;
  "[data-opened]": WithData<HTMLElement, "opened">;
  "[data-overdue]": WithData<HTMLElement, "overdue">;
  "[data-province]": WithData<SVGPathElement, "province"> & { parentNode: Element };
  "[data-save]": WithData<HTMLButtonElement, "save" | "step">;
  "[data-score]": WithData<HTMLElement, "score">;
  "[data-until]": WithData<HTMLElement, "until">;
  "[data-zoom]": HTMLButtonElement & { dataset: { zoom: "in" | "out" | "whole" } };
  "input, select, textarea, button": HTMLElement;
  "time[data-local]": HTMLTimeElement;
}

interface ParentNode {
  querySelector<Selector extends keyof Fixtures>(selector: Selector): Fixtures[Selector];
  querySelector<Selector extends keyof Collections>(selector: Selector): Collections[Selector] | null;
  querySelectorAll<Selector extends keyof Collections>(selector: Selector): NodeListOf<Collections[Selector]>;
}

interface HTMLElementEventMap {
  /** Asks the map's camera to show the target. */
  frame: Event & { target: SVGGraphicsElement };
}

interface HTMLScriptElement {
  /** A reel of the timeline leaves its frames here. */
  frames?: Frame[];
  /** `news.js` leaves its items here, the latest first. */
  news?: [step: number, text: string, address: string][];
}

declare module "*/vendor/age.js" {
  export const armor: { encode(file: Uint8Array): string; decode(text: string): Uint8Array };
  export function generateX25519Identity(): Promise<string>;
  export function identityToRecipient(identity: string): Promise<string>;
  export class Encrypter {
    addRecipient(recipient: string): void;
    encrypt(plain: Uint8Array): Promise<Uint8Array>;
  }
  export class Decrypter {
    addIdentity(identity: string): void;
    decrypt(file: Uint8Array): Promise<Uint8Array<ArrayBuffer>>;
  }
}
