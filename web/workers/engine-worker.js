// Runs the engine's wasm a few milliseconds at a time, so that a new message can drop a search at once.

/**
 * The exports of `src/bin/qbf-worker.rs`.
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} input
 * @property {(weightsLength: number) => number} learn
 * @property {() => number} begin
 * @property {() => number} step
 * @property {() => number} output
 */

/** @type {{ id: number, job?: string } | undefined} The latest message. One with no job drops the search. */
let wanted;
let isWorking = false;

/** @param {string} name */
async function bytesOf(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {Engine} engine
 * @param {Uint8Array[]} parts
 */
function give(engine, ...parts) {
  let at = engine.input(parts.reduce((length, part) => length + part.length, 0));
  for (const part of parts) {
    new Uint8Array(engine.memory.buffer).set(part, at);
    at += part.length;
  }
}

const loading = bytesOf("engine.wasm").then(async (wasm) => {
  const { instance } = await WebAssembly.instantiate(wasm, { env: { now: () => performance.now() } });
  return /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
});

/** How long a search waits for the weights and the book before it starts without them. */
const PATIENCE_MILLIS = 1500;

const fetchKnowledge = () => Promise.all([bytesOf("weights.bin"), bytesOf("book.bin")]).catch(() => "failed");
/** @type {Promise<Uint8Array[] | string> | undefined} Gone once the engine has learned. */
let knowledge = fetchKnowledge();

/** @param {Engine} engine */
async function learn(engine) {
  if (!knowledge) return;
  const files = await Promise.race([knowledge, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS))]);
  if (files === "failed") knowledge = fetchKnowledge();
  if (!Array.isArray(files)) return;
  give(engine, ...files);
  engine.learn(files[0].length);
  knowledge = undefined;
}

/** Lets messages in. A timer would be slower, and is throttled in the background. */
const channel = new MessageChannel();
const giveWay = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

/** @param {Engine} engine */
async function work(engine) {
  await learn(engine);
  while (wanted?.job) {
    const search = wanted;
    give(engine, new TextEncoder().encode(search.job));
    if (!engine.begin()) throw new Error("the job was refused");
    let length = 0;
    while (wanted === search && (length = engine.step()) === 0) await giveWay();
    if (wanted !== search) continue;
    const start = engine.output();
    postMessage({ id: search.id, answer: new TextDecoder().decode(new Uint8Array(engine.memory.buffer, start, length)) });
    wanted = undefined;
  }
}

const giveUp = () => postMessage({ failed: true });
loading.catch(giveUp);

onmessage = async ({ data }) => {
  wanted = data;
  if (isWorking) return;
  isWorking = true;
  // Silent until it has loaded, so that the page gives up on a download that stalls.
  const engine = await loading.catch(giveUp);
  if (!engine) return;
  const heartbeat = setInterval(() => postMessage({}), 500);
  await work(engine).catch(giveUp);
  clearInterval(heartbeat);
  isWorking = false;
};
