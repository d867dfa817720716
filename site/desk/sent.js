// What has been sent, as the record, the dispatch, GitHub's verdicts and this browser tell it between them.

import { same } from "./sheet.js";

const DAY = 86_400_000;

/**
 * One entry for each order, as its latest report leaves it. Oldest first.
 * @param {OrderReport[]} reports @returns {OrderReport[]}
 */
export function latestReports(reports) {
  /** @type {Map<string, OrderReport>} */
  const orders = new Map();
  for (const report of [...reports].sort((one, other) => one.step - other.step)) {
    const { sentence, order } = orders.get(report.id) ?? {};
    orders.set(report.id, { sentence, order, ...report });
  }
  return [...orders.values()];
}

/**
 * The orders that are over, latest first: those since about the time of the last file, and the rest.
 * @param {OrderReport[]} orders @param {Arrival[]} arrivals
 */
export function outcomes(orders, arrivals) {
  const since = Date.parse(arrivals.at(-1)?.time ?? "1970") - DAY;
  const over = orders.filter(({ state }) => state !== "waiting");
  over.sort((one, other) => Date.parse(other.time) - Date.parse(one.time));
  /** @param {OrderReport} order */
  const isFresh = ({ time }) => Date.parse(time) >= since;
  return { fresh: over.filter(isFresh), older: over.filter((order) => !isFresh(order)) };
}

/**
 * The files that the record cannot yet tell of. GitHub may know of some that came from another device.
 * @param {Files} files @param {Proposal[]} proposals
 * @param {Map<string, string>} digests of the texts that this browser has given out @returns {Underway[]}
 */
export function underway(files, proposals, digests) {
  /** @param {Handed} file */
  const own = (file) => {
    const proposal = proposals.findLast((each) => each.file === files.path(file.name));
    const judged = file.versions.findLast(({ text }) => digests.get(text) === proposal?.digest);
    // A verdict on the file before it was changed says nothing of it now.
    const holds = same((judged ?? file.versions[0]).orders, file.orders);
    return { name: file.name, orders: file.orders, file, proposal: holds ? proposal : undefined };
  };
  /** @param {Proposal} proposal */
  const foreign = (proposal) => ({
    name: proposal.file.slice(files.path("").length),
    orders: proposal.orders.flatMap(({ order }) => order ?? []),
    proposal,
  });
  const here = [files.draft, ...files.handed].map(({ name }) => files.path(name));
  return [...proposals.filter(({ file }) => !here.includes(file)).map(foreign), ...files.handed.map(own)];
}
