// The features that a wasm module may use.

/** By LLVM's names. */
const FEATURES: Record<string, string> = {
  "bulk-memory": "bulk-memory-operations",
  "bulk-memory-opt": "bulk-memory-operations",
  "call-indirect-overlong": "reference-types",
  "extended-const": "extended-constant-expressions",
  multivalue: "multi-value",
  "mutable-globals": "api.Global",
  "nontrapping-fptoint": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
  simd128: "fixed-width-SIMD",
  "tail-call": "tail-calls",
};

/**
 * rustc lists them in a section of the module, and wasm-opt keeps to that list and writes it out again. One that is not
 * named above has no data, and so counts as lacking.
 */
export function wasmFeatures(bytes: Uint8Array<ArrayBuffer>): string[] {
  const [section] = WebAssembly.Module.customSections(new WebAssembly.Module(bytes), "target_features");
  if (!section) return ["webassembly.features that it does not list"];
  // Each is a plus sign, a byte for its length, and its name.
  const names = [
    ...Buffer.from(section)
      .toString("latin1")
      .matchAll(/\+.([\w-]+)/gs),
  ].map(([, name = ""]) => name);
  return names.map((name) => `webassembly.${FEATURES[name] ?? name}`);
}
