// Starts the download and shows how it goes. The build puts this in `index.html`, so it waits for no other file.

/* global drawPicture, fetchPageWords, firstLanguage, say, showPageWords */
/* exported loader */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** How long the loading page stays without words, before it makes do with English. */
const WORDS_PATIENCE_MILLIS = 5000;

const firstWords = new Promise((resolve) => {
  fetchPageWords(firstLanguage).then(resolve, resolve);
  setTimeout(resolve, WORDS_PATIENCE_MILLIS);
}).then(() => showPageWords(firstLanguage));

/**
 * @param {string} id
 * @param {Record<string, string>} [values]
 */
function showTrouble(id, values) {
  if (!byId("reload").hidden) return;
  firstWords.then(() => (byId("trouble").textContent = say(id, values)));
  for (const part of ["cover", "reload"]) byId(part).hidden = false;
  byId("loading").hidden = true;
  byId("stage").style.visibility = "hidden";
}

const loader = (() => {
  const { release, wasmBytes } = document.body.dataset;
  drawPicture(0);

  // ElementInternals is not used, but came with Safari 16.4.
  if (!["WebAssembly", "WebGL2RenderingContext", "HTMLDialogElement", "ElementInternals"].every((name) => name in window)) {
    showTrouble("page-too-old");
    return { canRun: false };
  }

  // Some hosts send a `.br` file as Brotli, which the browser unpacks. Others send it as it is, or not at all.
  // The probe is a few bytes that unpack to ".br".
  const ending = fetch(`${release}/probe.wasm.br`)
    .then((response) => response.text())
    .then((text) => (text === ".br" ? text : ""), () => "");

  /**
   * @param {string} name
   * @param {AbortSignal} [signal]
   */
  async function fetchFile(name, signal) {
    const response = await fetch(`${release}/${name}${await ending}`, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  }

  /** @param {Response} response */
  async function showProgress(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
    const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
    // The build records the size, since Content-Length counts compressed bytes.
    bar.max = Number(wasmBytes);
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bar.value += chunk.value.byteLength;
      drawPicture(bar.position);
    }
  }

  const game = fetchFile("qbf_bg.wasm");
  // `main.js` tells of a failure.
  game.then(showProgress).catch(() => {});
  return { canRun: true, ending, game, fetchFile, firstWords };
})();
