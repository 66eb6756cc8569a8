// What a source's text says of its name. These work on code that is half typed, which the compiler refuses.

/** The first public class, or else the first class. */
const CLASS_NAMES = [
  /^\s*public\s+(?:\w+\s+)*?(?:class|interface|enum)\s+([\p{L}\p{N}_$]+)/mu,
  /\bclass\s+([\p{L}\p{N}_$]+)/u,
];

export function fileNameFor(text: string): string {
  const [, name = "Main"] = CLASS_NAMES.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  return `${name}.java`;
}

export function packageOf(text: string): string | undefined {
  return /^\s*package\s+([^\s;]+)/m.exec(text)?.[1];
}
