// Without a key, only this browser knows of the standing and later orders that went sealed.

const MOST_REMEMBERED = 100;

/**
 * What there is to remember once a file has arrived. The orders that are dealt with here are taken out of `file`.
 * @param {Files} files @param {KeptOrder[]} before @param {Handed} file @param {Version} version
 */
export function plansAfter(files, before, file, { orders, sentences = [] }) {
  let plans = before;
  for (const [place, order] of orders.entries()) {
    const role = files.roleOf(order);
    if (role === "countermand") plans = plans.filter(({ sentence }) => order.what && sentence !== order.what);
    if (role === "standing") plans = plans.filter((plan) => plan.phase || plan.order.do !== order.do);
    if (!file.sealed || !["standing", "later"].includes(role)) continue;
    const { sender } = files;
    const sentence = sentences[place] ?? order.order;
    const where = { id: `${file.name}:${place}`, sender, by: order.as ?? sender, phase: order["for-phase"] };
    plans = [...plans, { ...where, order, sentence, sealed: true, remembered: true }];
  }
  file.orders = orders.filter((order) => !["countermand", "standing", "later"].includes(files.roleOf(order)));
  return plans.slice(-MOST_REMEMBERED);
}
