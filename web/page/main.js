// Starts the game, and says so plainly if it cannot.

import * as host from "./host.js";
import { prepareLanguage } from "./languages.js";
import { keep } from "./offline.js";
import start from "./qbf.js";
import { prepareStage } from "./stage.js";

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
  if (limit === 0) return showTrouble("page-no-graphics");
  Object.assign(window, { qbfHost: host });
  try {
    const [wasm] = await Promise.all([loader.game, prepareStage(limit), prepareLanguage(firstLanguage)]);
    keep("qbf_bg.wasm", wasm);
    // Not every host knows the type that lets a browser compile the file as it arrives.
    await start({ module_or_path: new Response(wasm.body, { headers: { "Content-Type": "application/wasm" } }) });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    showTrouble("page-not-started", { cause });
  }
}

if (loader.canRun) main();
