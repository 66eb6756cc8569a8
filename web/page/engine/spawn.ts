// What every worker on a page shares: one download of its script, and one compiled engine.

import wasmUrl from "../../wasm/engine_bg.wasm?url";
import scriptPath from "./worker.ts?worker&url";

let module: Promise<WebAssembly.Module> | undefined;
let script: string | undefined;

export function compileOnce(): Promise<WebAssembly.Module> {
  module ??= compile().catch((error) => {
    // The next run tries again.
    module = undefined;
    throw error;
  });
  return module;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  // Streaming compilation would need the host to know wasm's media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

export function spawn(): Worker {
  const url = new URL(scriptPath, import.meta.url);
  // A worker must be of the page's origin, but may import from another.
  script ??=
    url.origin === location.origin
      ? url.href
      : URL.createObjectURL(new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" }));
  return new Worker(script, { type: "module" });
}
