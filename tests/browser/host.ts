// A plain static host on loopback, standing in for GitHub Pages or for a tutorial's own site.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base } from "./playground.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "dist", "site");

// Not even wasm's own type, which some hosts lack.
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class Host {
  /** What is served under the prefix: these files first, then the folder. */
  files: Record<string, string | Uint8Array> = {};
  folder: string | undefined;
  headers: Record<string, string> = {};
  /** If set, this answers every request. */
  outage: ((response: ServerResponse) => void) | undefined;
  /** Each file that was served, with its size gzipped. */
  readonly served: { path: string; bytes: number }[] = [];
  url = "";

  readonly #server = createServer(async (request, response) => {
    if (this.outage) return this.outage(response);
    const { pathname } = new URL(request.url ?? "", this.url);
    const path = pathname.startsWith(this.prefix)
      ? decodeURIComponent(pathname.slice(this.prefix.length)).replace(/(^|\/)$/, "$1index.html")
      : "";
    const body =
      this.files[path] ?? (this.folder && (await readFile(join(this.folder, path)).catch(() => undefined)));
    if (body === undefined)
      return void response.writeHead(pathname === "/favicon.ico" ? 204 : 404, this.headers).end();
    this.served.push({
      path,
      get bytes() {
        return gzipSync(body).length;
      },
    });
    response
      .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream", ...this.headers })
      .end(body);
  });

  constructor(readonly prefix: string) {}

  get origin(): string {
    return new URL(this.url).origin;
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${this.prefix}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

function hosting(prefix: string, folder?: string) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  return async ({}, use: (host: Host) => Promise<void>) => {
    const host = new Host(prefix);
    host.folder = folder;
    await host.start();
    await use(host);
    host.stop();
  };
}

/** `site` is the built site under a sub-path, and `blog` is an empty host of another origin. */
export const test = base.extend<{ site: Host; blog: Host }>({
  site: hosting("/someone/shufflescope/", SITE),
  blog: hosting("/"),
});
