// The map maker and the new campaign's form. See campaigner/console/maker/ and campaigner/console/new/.

type MapPoint = [number, number];
/** Two places' ids, and `land-borders` or `sea-routes`. */
type MapLink = [string, string, string];

interface MapSpot {
  id: string;
  name: string;
  at: MapPoint;
  holder: number | string;
  listed: boolean;
}

interface MapSheet {
  kind: "picture" | "grid" | "drawn";
  box: [number, number, number, number];
  spots: MapSpot[];
  holders: { id: number | string; name: string; letter: string; colour: string }[];
  cells: { name: string; corners: MapPoint[]; terrain: string; place: string }[];
  brushes: Record<string, string>;
  sea: MapPoint[];
  svg: string;
}

interface MapEdited extends ConsoleAnswer {
  text: string;
  chosen: string | null;
  sheet: MapSheet | null;
  look: { title: string; theme: string; names: boolean };
  picture: string;
}

interface MapDrawn extends ConsoleAnswer {
  svg?: string;
  links?: MapLink[] | null;
  sheet?: MapSheet | null;
}

/** What is under a click. */
interface Pointed {
  at: MapPoint;
  place?: string;
  cell?: string;
  wave?: MapPoint;
}

interface PaperHandlers {
  pointed(here: Pointed): void;
  painted(cells: string[]): void;
  dropped(place: string, here: Pointed | undefined): void;
}

interface DraftHandlers {
  changed(answer: MapEdited): Promise<void>;
  drawn(answer: MapDrawn): void;
  refused(errors: string[]): void;
}

interface Fixtures {
  ".maker": HTMLElement;
  ".maker .as-text": HTMLDetailsElement;
  ".maker .brushes": HTMLElement;
  ".maker .chosen": HTMLFormElement;
  ".maker .finished": HTMLImageElement;
  ".maker .how": HTMLElement;
  ".maker .judged": HTMLElement;
  ".maker .keeping": HTMLElement;
  ".maker .outcome": HTMLElement;
  ".maker .paper": HTMLElement;
  ".maker .slips": HTMLElement;
  ".maker .thumbnail": HTMLButtonElement;
  ".maker .window": HTMLElement;
  ".maker textarea": HTMLTextAreaElement;
  ".new-campaign": HTMLFormElement;
  ".new-campaign .main": HTMLButtonElement;
  ".new-campaign .outcome": HTMLElement;
  ".new-seats": HTMLElement;
  ".shelf [data-back]": HTMLElement;
  "[name=holder]": HTMLSelectElement;
  "[name=lettered]": HTMLInputElement;
  "[name=map-title]": HTMLInputElement;
  "[name=place-name]": HTMLInputElement;
  "[name=theme]": HTMLSelectElement;
}

interface Collections {
  "[data-for]": WithData<HTMLElement, "for">;
  "[data-with]": WithData<HTMLElement, "with">;
}
