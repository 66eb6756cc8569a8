// What a source's text says of its name. These work on code that is half typed, which the compiler refuses.

/** The first public class, or else the first that starts a line, or else any. */
const CLASS_NAMES = [
  /^\s*public\s+(?:\w+\s+)*?(?:class|interface|enum)\s+([\p{L}\p{N}_$]+)/mu,
  /^\s*(?:\w+\s+)*?(?:class|interface|enum)\s+([\p{L}\p{N}_$]+)/mu,
  /\bclass\s+([\p{L}\p{N}_$]+)/u,
];

export function classNameIn(text: string): string | undefined {
  return CLASS_NAMES.map((pattern) => pattern.exec(text)).find(Boolean)?.[1];
}

export function fileNameFor(text: string): string {
  return `${classNameIn(text) ?? "Main"}.java`;
}

export function packageOf(text: string): string | undefined {
  return /^\s*package\s+([^\s;]+)/m.exec(text)?.[1];
}
