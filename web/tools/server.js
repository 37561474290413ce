// A static server on this machine alone, which can act as different kinds of host.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Host
 * @property {boolean} [knowsBrotli] It sends `x.wasm.br` as Brotli, with the type of `x.wasm`.
 * @property {RegExp} [gzips] The paths that it compresses.
 * @property {RegExp} [refuses] The paths that it treats as missing.
 * @property {boolean} [redirectsIndex] It sends a request for `index.html` on to `./`.
 * @property {Record<string, string>} [headers] It adds these to every file.
 */

/** @type {Host} */
export const ITCH = { knowsBrotli: true, gzips: /\.(html|js|css|svg|wasm|wav|glb|pck)$/ };

/**
 * @param {string} file
 * @param {Host} host
 */
async function encode(file, host) {
  if (host.refuses?.test(file)) throw new Error("refused");
  const bytes = await readFile(file);
  const isBrotli = host.knowsBrotli && file.endsWith(".br");
  const type = TYPES[extname(isBrotli ? file.slice(0, -3) : file)] ?? "application/octet-stream";
  const encoding = isBrotli ? "br" : host.gzips?.test(file) && "gzip";
  const headers = { "Content-Type": type, ...(encoding && { "Content-Encoding": encoding }), ...host.headers };
  return { headers, body: encoding === "gzip" ? await promisify(gzip)(bytes) : bytes };
}

/**
 * Like itch.io, it answers 403 for a missing file.
 * @param {string} folder
 * @param {number} port 0 takes any free port.
 * @param {Host} host
 * @returns {Promise<{ port: number, sent: { path: string, bytes: number }[], close: () => void }>}
 */
export function serve(folder, port = 0, host = ITCH) {
  /** @type {{ path: string, bytes: number }[]} */
  const sent = [];
  const server = createServer(async (request, response) => {
    try {
      const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
      if (host.redirectsIndex && pathname.endsWith("/index.html")) return void response.writeHead(308, { Location: `./${search}` }).end();
      const path = normalize(decodeURIComponent(pathname)).replace(/[/\\]$/, "/index.html");
      const { headers, body } = await encode(join(folder, path), host);
      sent.push({ path, bytes: body.length });
      response.writeHead(200, { ...headers, "Content-Length": body.length }).end(body);
    } catch {
      response.writeHead(403).end("Forbidden");
    }
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ port: /** @type {import("node:net").AddressInfo} */ (server.address()).port, sent, close });
    });
  });
}
