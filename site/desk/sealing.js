// Everything that needs age, which is large and so is loaded only on first use.

const SMALLEST = 2048;

export const age = () => import("../vendor/age.js");

/**
 * The engine's envelope: a first line that says whose it is, and padding that hides how much it holds.
 * @param {string} orders @param {Desk} desk @param {string} sender @param {string | null} phase
 */
export async function seal(orders, { game, recipient }, sender, phase) {
  const { armor, Encrypter } = await age();
  const heading = `# campaigner game=${game} sender=${sender} phase=${phase ?? "-"}\n`;
  const plain = new TextEncoder().encode(`${heading}${orders}\n`);
  const padded = new Uint8Array(Math.max(SMALLEST, 2 ** Math.ceil(Math.log2(plain.length)))).fill(0x20);
  padded.set(plain);
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient);
  return armor.encode(await encrypter.encrypt(padded));
}

/** @param {string} secret @returns {Promise<Key>} */
async function keyOf(secret) {
  return { secret, recipient: await (await age()).identityToRecipient(secret) };
}

export async function makeKey() {
  return keyOf(await (await age()).generateX25519Identity());
}

/**
 * The key in a key file or a private link, or undefined if it holds none.
 * @param {string} text
 */
export async function readKey(text) {
  const [secret] = text.toUpperCase().match(/AGE-SECRET-KEY-1[0-9A-Z]{58}/) ?? [];
  return secret ? keyOf(secret).catch(() => undefined) : undefined;
}

/** @param {Key} key */
export const keyFile = ({ secret, recipient }) => `# public key: ${recipient}\n${secret}\n`;

/** @param {string} armour @param {Key} key @returns {Promise<unknown>} */
export async function openJson(armour, { secret }) {
  const { armor, Decrypter } = await age();
  const decrypter = new Decrypter();
  decrypter.addIdentity(secret);
  const packed = new Blob([await decrypter.decrypt(armor.decode(armour))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
