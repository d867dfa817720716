// Writes orders as YAML. Anything but a simple name is quoted on one line, so text can never become a key.

const SIMPLE = /^(?!(null|true|false|yes|no|on|off|y|n)$)[a-z][a-z0-9-]*$/;
// JSON leaves these bare, but YAML would break a line at them or refuse them, and ``` would end a fence.
const UNSAFE = /[\u007f-\u009f\u2028\u2029\ufffe\uffff]|`(?=``)/g;

/** @param {string} sign */
const escaped = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** @param {Json} value @returns {string} */
function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (value && typeof value === "object") return `{${pairs(value).join(", ")}}`;
  return typeof value === "string" && SIMPLE.test(value)
    ? value
    : JSON.stringify(value).replace(UNSAFE, escaped);
}

/** @param {JsonObject} mapping */
const pairs = (mapping) => Object.entries(mapping).map(([key, value]) => `${inline(key)}: ${inline(value)}`);

/** @param {Order[]} orders */
export const yaml = (orders) => orders.map((order) => `- ${pairs(order).join("\n  ")}\n`).join("");
