// A static server on this machine alone. Like itch.io's, it answers 403 for a missing file.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @param {number} port 0 takes any free port.
 * @returns {Promise<{ port: number, close: () => void }>}
 */
export function serve(folder, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      const path = normalize(decodeURIComponent(pathname)).replace(/[/\\]$/, "/index.html");
      const body = await readFile(join(folder, path));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(403).end("Forbidden");
    }
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ port: /** @type {import("node:net").AddressInfo} */ (server.address()).port, close });
    });
  });
}
