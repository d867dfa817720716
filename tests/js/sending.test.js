import assert from "node:assert/strict";
import { test } from "node:test";
import { addressWithFile, gitHubWays } from "../../site/desk/sending.js";
import { desk } from "./support.js";

const links = (text) => gitHubWays(desk, "orders/venice/a.yaml", text).map(addressWithFile);
const ISSUE = "https://github.com/club/war/issues/new?title=Orders%3A%20orders/venice/a.yaml&body=";
const NEW_FILE = "https://github.com/club/war/new/main?filename=orders/venice/a.yaml&value=";

test("an issue has the file in a fence, and a pull request has it bare", () => {
  assert.deepEqual(links("- order: done\n"), [
    `${ISSUE}%60%60%60yaml%0A-%20order%3A%20done%0A%60%60%60%0A`,
    `${NEW_FILE}-%20order%3A%20done%0A`,
  ]);
});

test("nothing in a file can end its parameter, and slashes stay short", () => {
  assert.equal(links("&#+/%2Fé")[1], `${NEW_FILE}%26%23%2B/%252F%C3%A9`);
});

test("half an emoji does not stop the link", () => {
  assert.equal(links("\ud83d")[1], `${NEW_FILE}%EF%BF%BD`);
});

test("an address may have 4,000 characters and no more", () => {
  const room = 4000 - NEW_FILE.length;
  assert.equal(links("a".repeat(room))[1].length, 4000);
  assert.deepEqual(links("a".repeat(room + 1)), [undefined, undefined]);
});
