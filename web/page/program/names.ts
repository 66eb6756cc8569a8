// What a source's text says of its name. These work on code that is half typed, which the compiler refuses.

const DECLARATION = /^([ \t]*)((?:\w+\s+)*?)(?:class|interface|enum)\s+([\p{L}\p{N}_$]+)/gmu;
const ANY_CLASS = /\bclass\s+([\p{L}\p{N}_$]+)/u;

/** The public class that is inside no other, or else the first that starts a line, or else any. */
export function classNameIn(text: string): string | undefined {
  const declared = [...text.matchAll(DECLARATION)].map(([, indent = "", modifiers = "", name]) => ({
    name,
    depth: indent.length,
    isPublic: /\bpublic\b/.test(modifiers) && !/\bstatic\b/.test(modifiers),
  }));
  const [first] = declared;
  if (!first) return ANY_CLASS.exec(text)?.[1];
  return (declared.find(({ depth, isPublic }) => isPublic && depth <= first.depth) ?? first).name;
}

export function fileNameFor(text: string): string {
  return `${classNameIn(text) ?? "Main"}.java`;
}

export function packageOf(text: string): string | undefined {
  return /^\s*package\s+([^\s;]+)/m.exec(text)?.[1];
}
