import assert from "node:assert/strict";
import { test } from "node:test";
import { patched } from "../../site/desk/opening.js";

const add = (path, value) => ({ op: "add", path, value });
const replace = (path, value) => ({ op: "replace", path, value });
const remove = (path) => ({ op: "remove", path });

for (const [what, before, changes, after] of [
  ["a new key takes its sorted place", { a: 1, c: 3 }, [add("/b", 2)], '{"a":1,"b":2,"c":3}'],
  ["a key is removed", { a: { b: 1, c: 2 } }, [remove("/a/b")], '{"a":{"c":2}}'],
  ["null and 0 are values", { a: 1, b: 1 }, [replace("/a", null), replace("/b", 0)], '{"a":null,"b":0}'],
  ["adding to a list inserts", [1, 3], [add("/1", 2), add("/3", 4)], "[1,2,3,4]"],
  ["each change sees the one before", [1, 2, 3], [remove("/0"), replace("/0", [9])], "[[9],3]"],
  ["adding inside an item inserts no item", [{ a: 1 }], [add("/0/b", 2)], '[{"a":1,"b":2}]'],
  ["a path is unescaped once", {}, [add("/a~1b", 1), add("/~01", 2)], '{"a/b":1,"~1":2}'],
  ["an empty path is the whole", null, [replace("", [1])], "[1]"],
  ["__proto__ is a key like any other", {}, [add("/__proto__", { a: 1 })], '{"__proto__":{"a":1}}'],
]) {
  test(what, () => {
    const base = structuredClone(before);
    assert.equal(JSON.stringify(patched(base, changes)), after);
    assert.deepEqual(base, before);
  });
}
