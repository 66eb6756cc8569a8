// Random choices that follow from a text, such as a student's name, and are the same in every browser.

/** FNV-1a, and then MurmurHash3's finalizer, so that texts which differ only at their end differ in every bit. */
export function hashOf(text: string): number {
  let bits = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export class Seeded {
  readonly #seed: string;
  #draws = 0;

  /** A name is the same seed whatever its capitals, its spaces and the width of its digits. */
  constructor(seed: string) {
    this.#seed = seed.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  }

  below(limit: number): number {
    return Math.floor((hashOf(`${this.#draws++} ${this.#seed}`) / 2 ** 32) * limit);
  }

  pick<T>(items: T[]): T {
    return items[this.below(items.length)] as T;
  }

  shuffled<T>(items: T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
