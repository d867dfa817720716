// What the desk's modules hand to one another.

type DeskMap = import("../site/desk/map.js").DeskMap;
type Engine = import("../site/desk/engine.js").Engine;
type Files = import("../site/desk/files.js").Files;
type Memory = import("../site/desk/memory.js").Memory;
type Seat = import("../site/desk/seat.js").Seat;
type Sheet = import("../site/desk/sheet.js").Sheet;
type Toast = import("../site/desk/toast.js").Toast;

type Answer = Json | undefined;
/** By field name. */
type Answers = Record<string, Answer>;
type Order = JsonObject & { order: string; as?: string; phase?: string; "for-phase"?: string; note?: string };
type Bill = Pick<Form, "cost" | "figures" | "completes">;
/** A choice, or the line that stands for none. */
type ListedChoice = Omit<Choice, "value"> & { value?: Json };

interface Key {
  secret: string;
  recipient: string;
  /** The player has a copy outside this browser. */
  saved?: boolean;
  /** It is to take the place of all the others. */
  replaces?: boolean;
  /** The name of the file that tells the campaign of it. */
  file?: string;
  /** The campaign has had it, whether or not it still does. */
  known?: boolean;
}

/** One order in a draft. */
interface Item {
  id: string;
  order: Order;
  /** The id of the refused order that it is written in place of. */
  mends?: string;
}

/** A change to the draft. `remove` has ids, and `at` is where the new items go. */
interface Revision {
  add?: Item[];
  remove?: string[];
  at?: number;
}

/** How an order would go into the draft. `displaced` has the sentences of those that it takes the place of. */
interface Trial {
  revision: Revision;
  verdict?: Verdict;
  displaced: string[];
}

/** A file as it once left this browser. */
interface Version {
  orders: Order[];
  text: string;
  /** Of each order, as the desk read it back. */
  sentences?: string[];
}

interface DraftFile {
  name: string;
  items: Item[];
  /** Those that left under this name before it was taken back. */
  versions: Version[];
  /** The player's choice, if any was made. */
  seal?: boolean;
  /** The file as it was when it was taken back. */
  taken?: Handed;
  /** An earlier version arrived, which was not as the draft then stood. */
  overtaken?: boolean;
}

/** A file that is ready to leave. */
interface Outgoing extends Version {
  name: string;
  sealed: boolean;
  phase?: string | null;
  /** It was never the draft. */
  apart?: boolean;
}

type WayId = "issue" | "pull" | "share" | "copy" | "download" | "apply";

/** A file that has left. */
interface Handed extends Outgoing {
  way: WayId;
  versions: Version[];
  arrived?: boolean;
}

/** A file that this browser or GitHub knows of, and the record does not. */
interface Underway {
  name: string;
  orders: Order[];
  file?: Handed;
  proposal?: Proposal;
}

interface KeptFiles {
  draft: DraftFile;
  handed: Handed[];
  mended: string[];
  /** The standing and later orders that have arrived sealed. */
  plans?: KeptOrder[];
}

/** A draft as release 1 kept it. */
interface OldDraft {
  items: { order: Order }[];
  name?: string;
  armour?: { text: string };
  taken?: boolean;
  earlier?: OldDraft;
}

/** What the browser keeps, by name. */
interface Kept {
  sender: string;
  [name: `${string}/files`]: KeptFiles;
  [name: `${string}/keys`]: Key[];
  [name: `${string}/unfinished`]: { which: string; answers: Answers };
  [name: `${string}/draft`]: OldDraft;
  [name: `${string}/key`]: Key;
}

/** What every seat shares. */
interface Site {
  desk: Desk;
  proposals: Proposal[];
  memory: Memory;
  engine: Engine;
  /** Only in the console. */
  local?: LocalDesk;
  /** Called when there is something new to show. */
  changed(): void;
}

/** `parts` are those of an address, after the sender. */
interface Page {
  desk: Desk;
  seat: Seat;
  map: DeskMap;
  toast: Toast;
  memory: Memory;
  /** The phase that its forms are for, if not the open one. */
  later?: LaterPhase;
  address(...parts: string[]): string;
  go(...parts: string[]): unknown;
  /** Goes on, and leaves this page out of the history, so that Back does not offer it again. */
  leaveFor(...parts: string[]): unknown;
  showPlace(place: string): unknown;
  redraw(): unknown;
  /** Draws it again from the site's files, as after a change of key. */
  reload(): unknown;
}

/** A form in the menu. After a tap on the map, `part` says what the place is to it, and `parts` address that. */
interface Entry {
  form: Form;
  part?: string;
  parts?: string[];
  /** It is the first of its order, and so explains it. */
  first?: boolean;
}

interface FieldContext {
  id: string;
  sheet: Sheet;
  desk: Desk;
  /** Takes an answer that may bring up other fields. */
  choose(answer: Answer): void;
  /** Takes an answer that cannot. */
  type(answer: string): void;
}

type Control = (field: Field, context: FieldContext) => HTMLElement;

/** What the map is asked to show. */
interface MapTask {
  prompt: string;
  offered: string[];
  chosen: string[];
  /** Where to look if nothing is offered. */
  home?: string[];
  tap?(place: string): void;
}

/** One way to send a file to GitHub. `text` holds the `file`, and goes in the address as `parameter`. */
interface Way {
  id: WayId;
  file: string;
  kind: string;
  words: string;
  address: string;
  parameter: string;
  text: string;
  steps(paste: string | false): (string | false)[];
}

// dom.js

/** Whatever is false is left out. No other number is allowed, since 0 would vanish. */
type Child = Node | string | false | 0 | null | undefined | Child[];
type Tagged<Tag> = Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement;
/** The element that `el("a.button")` makes. */
type Made<Kind> = Kind extends `${infer Tag}.${string}` ? Tagged<Tag> : Tagged<Kind>;
type Handler<Target> = (event: Event & { target: Target }) => unknown;
type Attributes<Kind> = Record<string, string | number | boolean | null | undefined | Handler<Made<Kind>>>;
