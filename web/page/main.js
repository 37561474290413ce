// Loads the game, and says so plainly if it cannot.

import { asset, element } from "./dom.js";
import * as host from "./host.js";
import start from "./qbf.js";
import { prepareStage } from "./stage.js";

/** The game's wasm, with the progress bar following its bytes as they arrive. */
async function download() {
  const response = await fetch(asset("qbf_bg.wasm"));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const bar = element("progress", HTMLProgressElement);
  // The build records the size, since Content-Length counts compressed bytes.
  bar.max = Number(document.body.dataset.wasmBytes);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.byteLength;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** The largest surface that WebGL2 allows here, in pixels, or 0 if there is no WebGL2. */
function surfaceLimit() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return 0;
  const limit = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return limit;
}

async function main() {
  const limit = surfaceLimit();
  if (limit === 0 || typeof WebAssembly !== "object") {
    showTrouble("QBF needs WebGL2 and WebAssembly. Turn on graphics acceleration, or try another browser.");
    return;
  }
  Object.assign(window, { qbfHost: host });
  try {
    const [wasm] = await Promise.all([download(), prepareStage(limit)]);
    await start({ module_or_path: wasm });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    showTrouble(`The game could not be downloaded or started (${cause}). Check your connection.`);
  }
}

main();
