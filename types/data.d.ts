// What the engine writes for the pages. These are global, so that no import of them is sent to a phone.
// The engine leaves out a field that has its default, so such a field is optional here.
// tests/js/test_javascript.py holds the names to the engine's own classes, which say what each means.

type Json = string | number | boolean | null | Json[] | JsonObject;
type JsonObject = { [key: string]: Json };
type Figures = Record<string, number>;

// core/forms.py

interface Choice {
  value: Json;
  label: string;
  cost?: number;
  closed?: string;
  hint?: string;
  fields?: Field[];
  figures?: Figures;
}

interface Field {
  name: string;
  label: string;
  kind: "pick" | "many" | "number" | "flag" | "text" | "prose" | "date" | "time" | "path";
  optional?: boolean;
  hint?: string;
  choices?: Choice[];
  least?: number;
  most?: number;
  "unit-cost"?: number;
  example?: string;
  start?: string;
  graph?: Record<string, string[]>;
  "step-costs"?: Record<string, number>;
}

interface Form {
  order: string;
  title: string;
  given?: JsonObject & { as?: string; phase?: string; "for-phase"?: string };
  fields?: Field[];
  cost?: number;
  completes?: string;
  closed?: string;
  reply?: boolean;
  spoken?: Record<string, Record<string, string>>;
  hint?: string;
  figures?: Figures;
}

// publish/desk_data.py

interface Slot {
  style: string;
  unset?: Json;
  list?: boolean;
  whole?: boolean;
  named?: boolean;
  pattern?: string;
  longest?: number;
  hour?: string;
}

interface Kind {
  sentence: string;
  slots: Record<string, Slot>;
  sealable: boolean;
  role: "first" | "last" | "withdraw" | "standing" | "countermand" | "words" | "key" | null;
  about: string;
  rule: string;
}

interface Score {
  about: string;
  rule: string;
}

interface Sender {
  id: string;
  side: string;
  name: string;
  letter: string;
  colour: string;
  players: string[];
  umpire: boolean;
  vacant: boolean;
  hidden: boolean;
  treasury: number | null;
  score: number | null;
  holdings: string[];
  keys: string[];
  received: string[];
  agenda?: Agenda;
}

// rulesets/kit/agenda.py

interface LaterPhase {
  name: string;
  caption: string;
  "ended-by": string[];
}

interface Agenda {
  later: LaterPhase[];
  excuse: string | null;
  "ended-by": string[];
  keeps: boolean;
}

/** `Kept`, in core/position.py, as far as the desk reads it. A standing order has no `phase`. */
interface KeptOrder {
  id: string;
  sender: string;
  by: string;
  order: Order;
  sentence: string;
  sealed?: boolean;
  phase?: string;
  used?: string;
  /** It is not from the record: this browser sent it sealed, and has no key. */
  remembered?: boolean;
}

interface Desk {
  game: string;
  recipient: string;
  step: number;
  time: string;
  due: string | null;
  phase: string | null;
  caption: string;
  turns: boolean;
  relays?: boolean;
  paused: boolean;
  finished: boolean;
  repository: string | null;
  branch: string;
  currency: string;
  scoring: Score | null;
  waiting: Wait[];
  senders: Sender[];
  names: { faction: Record<string, string>; place: Record<string, string>; nobody: string };
  orders: Record<string, Kind>;
  /** Only in the console. `practice` is the player's seat, in a game against bots. */
  console?: { practice: string | null };
}

// core/view.py, as far as the pages read it

interface View {
  factions: Record<string, FactionView>;
  markers?: Marker[];
  tables?: Table[];
}

interface FactionView {
  score: number;
  treasury?: number;
  facts?: JsonObject;
}

interface Marker {
  glyph: string;
  at: string;
  label: string;
  faction?: string;
  count?: number;
  kind?: string;
}

interface Arrow {
  source: string;
  target: string;
  label: string;
  faction?: string;
  "by-sea"?: boolean;
}

interface Allowance {
  label: string;
  left: number;
  of?: number;
  hint?: string;
}

interface Table {
  title: string;
  columns: string[];
  rows: string[][];
  topic?: "front" | "diplomacy" | "forces" | "rules";
  faction?: string;
}

interface Wait {
  who: string[];
  what: string;
  until?: string;
}

// record/reports.py, record/news.py and record/dispatches.py, likewise

/** The DOM has a `Report` of its own, with which one of that name would be merged. */
interface OrderReport {
  id: string;
  file: string;
  line: number;
  step: number;
  time: string;
  by: string;
  state: "waiting" | "done" | "refused" | "withdrawn" | "replaced" | "lapsed" | "struck";
  sentence?: string;
  order?: Order;
  lines?: string[];
  until?: string;
}

interface News {
  step: number;
  time: string;
  events: { kind: string; text: string; details?: [string, string][]; prose?: string }[];
  ledger: { payer: string; amount: string; unit: string; reason: string }[];
  reports?: OrderReport[];
}

type Change = { op: "add" | "remove" | "replace"; path: string; value?: Json };

/** As it is sealed in format 2. */
interface PatchedDispatch {
  format: 2;
  faction: string;
  base: string;
  step: number;
  position: Change[];
  view: Change[];
  choices: Change[];
  since: number;
  files: number;
  news: News[];
}

/** As it is sealed in format 1. */
interface WholeDispatch extends Omit<Dispatch, "step" | "position"> {
  format: 1;
  summary: { step: number };
}

/** As it is once put together. */
interface Dispatch {
  faction: string;
  step: number;
  position: Change[] | undefined;
  view: View;
  choices: Form[] | null;
  news: News[];
}

// publish/tray/

interface Remedy {
  label: string;
  order: Order;
  form: string | null;
  sender: string;
}

interface TrayItem {
  urgency: string;
  text: string;
  details: string[];
  remedies: Remedy[];
  until?: string | null;
  link?: string | null;
}

interface Tray {
  headings: [string, string][];
  items: TrayItem[];
}

// preview.py

interface Objection {
  field: string;
  text: string;
  doubt: boolean;
}

interface Verdict {
  sentence: string;
  held: boolean;
  kept: boolean;
  cost: Figures;
  odds: string[];
  effects: string[];
  problems: Objection[];
  warnings: Objection[];
  rivals: { sentence: string; index: number | null }[];
  unsure: string | null;
}

/** All from `left` on is there only if it was asked for. */
interface Preview {
  phase: string | null;
  orders: Verdict[];
  /** The desk moves here the verdicts on orders that are on their way. */
  ahead: Verdict[];
  unsure: string | null;
  left: { money: Figures; allowances: Allowance[] };
  arrows: Arrow[];
  markers: Marker[];
  counters: Marker[];
  forms: Form[];
}

// publish/proposed.py

interface Proposal {
  file: string;
  sender: string;
  digest: string;
  thread: number;
  state: "sound" | "faulty" | "stale";
  merged?: boolean;
  problems: string[];
  orders: { sentence: string; order: Order | null; problems: string[] }[];
}

// publish/desk.py

interface NewsLine {
  time: string;
  text: string;
  address: string;
}

interface Sent {
  files: Arrival[];
  reports: OrderReport[];
  news: NewsLine[];
}

interface Arrival {
  file: string;
  digest: string;
  time: string;
  sealed: boolean;
}

interface DispatchBase {
  base: string;
  view: View;
  choices: Form[] | null;
  news: string[];
}

interface Spots {
  colours: Record<string, string>;
  independent: string;
  ink: string;
  lettered: string[];
  symbols: Record<string, string>;
  counters: string[];
  crests: string[];
  centres: Record<string, number[]>;
  slots: Record<string, number[][]>;
}

// publish/timeline.py

interface Frame {
  when: string;
  caption: string;
  address: string;
  lines: [weight: string, text: string][];
  /** The step that struck this one out, and its address. */
  struck?: [step: number, address: string];
  fills?: Record<string, string | null>;
  marks?: Record<string, string | null>;
  scores?: Record<string, string | null>;
}
