// Orders and figures in words. `say` mirrors the engine's own, and the tests hold the two equal.

const MONTHS = "January February March April May June July August September October November December";
const SLOT = /\{([\w-]+)\}/g;

/** @param {string} text */
export const capitalised = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} amount */
export const figure = (amount) => String(Math.round(amount * 1e6) / 1e6);

/** @param {string} name */
export function slug(name) {
  const bare = name
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replaceAll("ς", "σ")
    .normalize("NFKD")
    .replace(/[\p{Mn}\p{Cf}'’‘`]/gu, "");
  return bare.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
}

/** @param {string} moment */
export function sayTime(moment) {
  const [year, month, day, hour, minute] = new Date(moment).toISOString().split(/\D/);
  return `${Number(day)} ${MONTHS.split(" ")[Number(month) - 1]} ${year}, ${hour}:${minute} UTC`;
}

/** @param {string} moment */
export const sayDay = (moment) => sayTime(moment).split(" ").slice(0, 2).join("\u00a0");

/**
 * The campaign's time, and the reader's own beside it if that differs.
 * @param {string} moment
 */
export function sayBothTimes(moment) {
  const time = new Date(moment);
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { weekday: "short", hour: "2-digit", minute: "2-digit" };
  const local = time.getTimezoneOffset() ? ` (${time.toLocaleString("en-GB", style)} your time)` : "";
  return sayTime(moment) + local;
}

/**
 * Such as "in 3 days" or "2 hours ago".
 * @param {string} moment @param {number} now
 */
export function sayHowSoon(moment, now) {
  const minutes = Math.trunc((Date.parse(moment) - now) / 60_000);
  const hours = Math.trunc(minutes / 60);
  const words = new Intl.RelativeTimeFormat("en");
  if (Math.abs(hours) >= 48) return words.format(Math.trunc(hours / 24), "day");
  return Math.abs(hours) >= 2 ? words.format(hours, "hour") : words.format(minutes, "minute");
}

/** @param {string[]} names */
export const sayList = (names) => new Intl.ListFormat("en-GB").format(names);

/**
 * One of the engine's reasons, as a sentence.
 * @param {string} text
 */
export const asSentence = (text) => capitalised(text) + (/[.!?]$/.test(text) ? "" : ".");

/**
 * What an order costs, adds up to and takes, in one line.
 * @param {Bill} bill @param {Desk} desk
 */
export function sayBill({ cost, figures = {}, completes }, desk) {
  const parts = Object.entries(figures).map(([name, sum]) => `${capitalised(name)} ${figure(sum)}`);
  if (cost)
    parts.unshift(`${cost > 0 ? "Costs" : "Brings"} ${figure(Math.abs(cost))} ${desk.currency}`.trim());
  if (completes) parts.push(`Ready ${sayBothTimes(completes)}`);
  return parts.join(" · ");
}

/** @param {Record<string, string>} names @param {string} id */
const nameIn = (names, id) => (Object.hasOwn(names, id) ? names[id] : undefined);

/** @param {Json} value @param {string} style @param {Desk["names"]} names @returns {string} */
function spoken(value, style, names) {
  if (value === true) return "";
  if (value === false) return "False";
  if (value === null) return style === "faction" ? names.nobody : "None";
  if (Array.isArray(value)) return value.map((item) => spoken(item, style, names)).join(", ") || "none";
  if (typeof value === "object") {
    /** @param {string} key */
    const label = (key) =>
      style === "faction" ? `${spoken(key, style, names)} with` : key.replaceAll("-", " ");
    /** @param {string} key */
    const pair = (key) => `${label(key)} ${spoken(value[key], style, names)}`;
    return Object.keys(value).sort().map(pair).join(", ");
  }
  if (typeof value !== "string") return String(value);
  if (style === "faction" || style === "place") return nameIn(names[style], value) ?? value;
  if (style === "proper") {
    const known = nameIn(names.faction, value) ?? nameIn(names.place, value) ?? value;
    return known !== value ? known : value.split("-").map(capitalised).join(" ");
  }
  if (style === "time") return sayTime(value);
  return style === "word" ? value.replaceAll("-", " ") : value;
}

/**
 * The fields named in `unanswered` read as an ellipsis. `own` has the words that came with the order's form.
 * @param {Order} order @param {string} sender @param {Desk} desk @param {string[]} unanswered
 * @param {Form["spoken"]} own
 */
export function say(order, sender, { orders, names }, unanswered = [], own = {}) {
  const { sentence, slots } = orders[order.order];
  /** @type {JsonObject} */
  const values = { ...order, by: order.as ?? sender };
  /** @param {string[]} match */
  const isSet = ([, name]) => name in values && values[name] !== false;
  /** @param {string} _ @param {string} part */
  const optional = (_, part) => ([...part.matchAll(SLOT)].every(isSet) ? part : "");
  /** @param {string} _ @param {string} name */
  const slot = (_, name) => {
    const { style, unset = null } = slots[name] ?? { style: "faction" };
    const meant = name in values || unanswered.includes(name) ? values[name] : unset;
    const called = [meant].flat().map((value) => nameIn(own[name] ?? {}, String(value)) ?? "");
    if (called.length && called.every(Boolean)) return sayList(called);
    if (name in values) return spoken(values[name], style, names);
    return unanswered.includes(name) || !("unset" in slots[name]) ? "…" : spoken(unset, style, names);
  };
  return capitalised(sentence.replace(/\[(.*?)\]/g, optional).replace(SLOT, slot));
}
