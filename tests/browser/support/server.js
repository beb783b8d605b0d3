// A plain file server under a sub-path, like any static host. Tests change its options to make it misbehave.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = process.env.HITLENS_DIST ?? join(import.meta.dirname, "../../../dist");

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".xml": "application/xml",
};

/**
 * @typedef {object} Options
 * @property {string} folder
 * @property {string} prefix
 * @property {boolean} [gzip]
 * @property {string} [wasmType]
 * @property {RegExp} [missing] Paths to answer with 404.
 */

/**
 * @param {Partial<Options>} [given]
 * @returns {Promise<{url: string, options: Options, requested: string[], close: () => void}>}
 */
export async function serve(given = {}) {
  const options = { folder: DIST, prefix: "/some/where/", ...given };
  /** @type {string[]} */
  const requested = [];
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
    requested.push(pathname.slice(options.prefix.length));
    let file = join(options.folder, normalize(`/${pathname.slice(options.prefix.length)}`));
    const isFolder = file.length < 1000 && existsSync(file) && statSync(file).isDirectory();
    if (isFolder && !pathname.endsWith("/")) return void response.writeHead(301, { location: `${pathname}/${search}` }).end();
    if (isFolder) file = join(file, "index.html");
    const found = pathname.startsWith(options.prefix) && existsSync(file) && !options.missing?.test(pathname);
    if (!found) file = join(options.folder, "404.html");
    const type = (extname(file) === ".wasm" && options.wasmType) || (TYPES[extname(file)] ?? "text/plain");
    response.writeHead(found ? 200 : 404, { "content-type": type, ...(options.gzip && { "content-encoding": "gzip" }) });
    response.end(options.gzip ? gzipSync(readFileSync(file)) : readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${options.prefix}`, options, requested, close };
}
