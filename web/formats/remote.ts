// Jobs from a URL: a workspace zip, or a job file with its inputs beside it.

import { webAddress } from "./address.ts";
import { OpenError, type OpenProblem } from "./error.ts";
import { readAtMost } from "./streams.ts";
import { isInnerPath, MAX_WORKSPACE_BYTES, sourcesOf, type Unpacked, type Workspace } from "./workspace.ts";

/**
 * `check` parses a job file. Nothing is fetched for a job that it refuses, nor from outside the job's folder.
 */
export async function fetchWorkspace(
  address: string,
  check: (json: string) => Promise<Workspace["job"]>,
): Promise<Unpacked> {
  const refusal = (status?: number): OpenProblem => ({ code: "fetchFailed", url: address, status });
  const url = webAddress(address);
  if (!url) throw new OpenError(refusal());
  const { bytes, from } = await fetchFile(url, refusal);
  if (url.pathname.toLowerCase().endsWith(".zip")) return (await import("./zip.ts")).unzipWorkspace(bytes);

  const json = new TextDecoder().decode(bytes);
  const files = new Map<string, Uint8Array>();
  const job = await check(json);
  for (const input of [...(job.inputs ?? []), ...sourcesOf(job)]) {
    const path = input.replace(/^(\.\/)+|\/$/g, "");
    if (!isInnerPath(path)) throw new OpenError({ code: "badPath", path: input });
    const fileUrl = new URL(path.split("/").map(encodeURIComponent).join("/"), from);
    const file = await fetchFile(fileUrl, (status) => ({ code: "inputNotFetched", path, status }), true);
    files.set(path, file.bytes);
  }
  return { json, files };
}

/** `from` is the address after any redirects. */
async function fetchFile(
  url: URL,
  refusal: (status?: number) => OpenProblem,
  isInput = false,
): Promise<{ bytes: Uint8Array; from: string }> {
  // A link can name any address, so the reader's cookies go only to the page's own origin.
  const response = await fetch(url, { credentials: "same-origin" }).catch(() => undefined);
  if (!response?.ok || !response.body) throw new OpenError(refusal(response?.status));
  // Asked for a folder, a host may answer with a page of its own, which is not the input.
  const isPage =
    response.headers.get("content-type")?.startsWith("text/html") && !/\.html?$/.test(url.pathname);
  if (isInput && isPage) throw new OpenError(refusal());
  const bytes = await readAtMost(response.body, MAX_WORKSPACE_BYTES).catch((error) => {
    throw error instanceof OpenError ? error : new OpenError(refusal());
  });
  return { bytes, from: response.url };
}
