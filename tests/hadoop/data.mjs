// Java's DataInput and DataOutput, as far as these tests need them. No number here is negative.

export function int(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(number);
  return bytes;
}

export function vint(number) {
  if (number < 0x80) return Buffer.from([number]);
  const bytes = int(number).subarray(Math.clz32(number) >> 3);
  return Buffer.from([0x90 - bytes.length, ...bytes]);
}

/** Bytes after their length, as `Text` writes them. */
export const sized = (bytes) => Buffer.concat([vint(bytes.length), bytes]);

export class Cursor {
  #bytes;

  constructor(bytes) {
    this.#bytes = bytes;
  }

  get atEnd() {
    return this.#bytes.length === 0;
  }

  take(count) {
    if (count > this.#bytes.length) throw new Error("The bytes end too soon");
    const taken = this.#bytes.subarray(0, count);
    this.#bytes = this.#bytes.subarray(count);
    return taken;
  }

  byte() {
    return this.take(1)[0];
  }

  int() {
    return this.take(4).readInt32BE();
  }

  vint() {
    const first = this.byte();
    return first < 0x80 ? first : this.take(0x90 - first).readUIntBE(0, 0x90 - first);
  }

  sized() {
    return this.take(this.vint());
  }
}
