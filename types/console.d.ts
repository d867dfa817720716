// What the console answers. See campaigner/console/routes.py.

interface ConsoleAnswer {
  errors?: string[];
  said?: string;
  html?: string;
  go?: string;
  /** The name of a job that is still at work. The four after it say how far it has got. */
  job?: string;
  words?: string;
  lines?: string[];
  done?: number;
  total?: number | null;
}

type LocalDesk = import("../site/console/desk.js").LocalDesk;

/** What came of an Apply, or of letting time pass. */
interface Applied extends ConsoleAnswer {
  /** The file is committed, even if there are `errors` about what was to follow. */
  kept?: boolean;
  /** The last step before it. */
  since?: number;
  news?: string[];
}

interface FileFault {
  file: string;
  line: number;
  text: string;
}

interface FileVerdict {
  faults: FileFault[];
  warnings: FileFault[];
  changes: string[];
}

interface Fixtures {
  ".editor": HTMLFormElement;
  ".editor .outcome": HTMLElement;
  ".editor textarea": HTMLTextAreaElement;
  ".numbers": HTMLElement;
  ".verdict-on": HTMLElement;
}
