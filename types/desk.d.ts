// What the desk's modules hand to one another.

type DeskMap = import("../site/desk/map.js").DeskMap;
type Memory = import("../site/desk/memory.js").Memory;
type Seat = import("../site/desk/seat.js").Seat;
type Sheet = import("../site/desk/sheet.js").Sheet;

type Answer = Json | undefined;
/** By field name. */
type Answers = Record<string, Answer>;
type Order = JsonObject & { order: string; as?: string; phase?: string; note?: string };
type Bill = Pick<Form, "cost" | "figures" | "completes">;
/** A choice, or the line that stands for none. */
type ListedChoice = Omit<Choice, "value"> & { value?: Json };
type Key = { secret: string; recipient: string };

/** One order in a draft, with what is needed to open its form again. */
interface Item {
  form: Pick<Form, "order" | "title" | "given">;
  answers: Answers;
  order: Order;
  bill: Bill;
}

interface DraftFile {
  items: Item[];
  name?: string;
  /** The player's choice, if any was made. */
  seal?: boolean;
  /** The sealed text, and the recipient and phase that it was sealed for. */
  armour?: { lock: (string | null)[]; text: string };
  /** It has been copied, downloaded or opened in GitHub. */
  taken?: boolean;
  /** It was changed after it was taken. */
  revised?: boolean;
  /** The file before, which was taken but has not arrived. */
  earlier?: DraftFile;
  /** The file before has arrived. */
  arrived?: boolean;
}

/** What the browser keeps, by name. */
interface Kept {
  sender: string;
  [name: `${string}/draft`]: DraftFile;
  [name: `${string}/key`]: Key;
  [name: `${string}/unfinished`]: { which: unknown; answers: Answers };
}

interface Page {
  desk: Desk;
  seat: Seat;
  map: DeskMap;
  go(to: string, answers?: Answers): void;
  redraw(): void;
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

/** One way to send a file to GitHub. The text goes in the address as `parameter`. */
interface Way {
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
