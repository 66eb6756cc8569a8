/** Java source is UTF-8, or GBK as Eclipse saves it on Chinese Windows. The checker names what is neither. */
export function decodeSource(bytes: Uint8Array = new Uint8Array()): string {
  return new TextDecoder(!isUtf8(bytes) && isPlainlyChinese(bytes) ? "gbk" : "utf-8").decode(bytes);
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Only GB 2312's pairs count. The rest of GBK would take a Latin-1 accent and the next letter for a character. */
function isPlainlyChinese(bytes: Uint8Array): boolean {
  let inPair = false;
  for (const byte of bytes) {
    if (byte >= 0xa1) inPair = !inPair;
    else if (inPair || byte >= 0x80) return false;
  }
  return !inPair;
}
