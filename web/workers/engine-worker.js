// Runs the engine's wasm a few milliseconds at a time, so that a new message can drop a search at once.

/**
 * The exports of `examples/web_worker.rs`.
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} input
 * @property {(weightsLength: number) => number} learn
 * @property {() => number} needs_book
 * @property {() => number} begin
 * @property {() => number} step
 * @property {() => number} output
 */

/** @type {{ id: number, job?: string } | undefined} The latest message. One with no job drops the search. */
let wanted;
let isWorking = false;

/** @type {Map<string, (bytes?: Uint8Array<ArrayBuffer>) => void>} */
const awaited = new Map();

/**
 * Asks the page, which knows the form that this host sends best and keeps the file for offline play.
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
function bytesOf(name) {
  postMessage({ wants: name });
  return new Promise((resolve, reject) => awaited.set(name, (bytes) => (bytes ? resolve(bytes) : reject(new Error(`${name} did not come`)))));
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

/**
 * A file that is fetched when it is first asked for, and again if that fails.
 * @param {string} name
 * @returns {() => Promise<Uint8Array | undefined>} Gives nothing if the file is late.
 */
function lazyFile(name) {
  /** @type {Promise<Uint8Array | undefined> | undefined} */
  let download;
  return () => {
    download ??= bytesOf(name).catch(() => (download = undefined));
    return Promise.race([download, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS))]);
  };
}

const files = [lazyFile("weights.bin"), lazyFile("book.bin")];
void files[0]();
/** How many of the files the engine has been given. */
let learned = 0;

/**
 * Gives the engine the weights, and the book once a job needs it.
 * @param {Engine} engine
 * @param {Uint8Array} job
 */
async function learn(engine, job) {
  give(engine, job);
  const needed = engine.needs_book() ? 2 : 1;
  if (learned >= needed) return;
  const [weights, book] = await Promise.all(files.slice(0, needed).map((file) => file()));
  if (!weights) return;
  for (const parts of book ? [[weights], [weights, book]] : [[weights]]) {
    if (parts.length <= learned) continue;
    give(engine, ...parts);
    engine.learn(weights.length);
    learned = parts.length;
  }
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
  while (wanted?.job) {
    const search = wanted;
    const job = new TextEncoder().encode(search.job);
    await learn(engine, job);
    give(engine, job);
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
loading.then(() => postMessage({}), giveUp);

onmessage = async ({ data }) => {
  if (data.name) return awaited.get(data.name)?.(data.bytes);
  wanted = data;
  if (isWorking) return;
  isWorking = true;
  // Silent until it has loaded, so that the page does without it if that is slow.
  const engine = await loading.catch(giveUp);
  if (!engine) return;
  const heartbeat = setInterval(() => postMessage({}), 500);
  await work(engine).catch(giveUp);
  clearInterval(heartbeat);
  isWorking = false;
};
