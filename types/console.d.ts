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
