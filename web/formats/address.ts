/** An address as a link in the page would take it, or `undefined` if it is not one on the web. */
export function webAddress(address: string): URL | undefined {
  try {
    const url = new URL(address, document.baseURI);
    return url.protocol.startsWith("http") ? url : undefined;
  } catch {
    return undefined;
  }
}
