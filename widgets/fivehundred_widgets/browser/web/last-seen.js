// A page's tables as they were left, to show while Python starts. They are shown only if all that
// Python will be told is just as it was, so that it will set out the same again.
import { helloMessage } from "../../static/host/hello.js";
import { store } from "./download.js";
import { checksumOf } from "./files.js";
import { SITE } from "./release.js";

/** @typedef {import("./python.js").Output} Output */

/** @param {string} notebook */
const addressFor = (notebook) => `${SITE}last-seen/${encodeURIComponent(notebook)}`;

function checksumOfHello() {
  const { stored, ...rest } = helloMessage();
  // Storage lists its keys in no fixed order.
  const records = Object.entries(stored).toSorted(([one], [other]) => (one < other ? -1 : 1));
  return checksumOf(new TextEncoder().encode(JSON.stringify([records, rest])));
}

/** With no outputs, the page is forgotten. @param {string} notebook @param {Output[] | null} outputs */
export async function remember(notebook, outputs) {
  if (!isSecureContext) return;
  const [text, hello] = [JSON.stringify(outputs), checksumOfHello()];
  const [kept, address] = [await store, addressFor(notebook)];
  const reply = new Response(text, { headers: { Hello: await hello } });
  // With no room for it, an older one must not be taken for this.
  await kept?.put(address, reply).catch(() => kept.delete(address));
}

/** @param {string} notebook @returns {Promise<Output[] | undefined>} */
export async function recall(notebook) {
  try {
    const reply = await (await store)?.match(addressFor(notebook));
    if (reply && reply.headers.get("Hello") === (await checksumOfHello()))
      return await reply.json();
  } catch (error) {
    console.warn("The tables will wait for Python.", error);
  }
  return undefined;
}
