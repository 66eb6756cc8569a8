// What a source's text says of its name. These work on code that is half typed, which the compiler refuses.

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const BRACE_OR_CLASS =
  /[{}]|\b(public\s+(?:(?:abstract|final|sealed)\s+)*)?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;

/** The public class that is inside no other, or else the first. */
export function classNameIn(text: string): string | undefined {
  let first: string | undefined;
  let depth = 0;
  for (const [token, isPublic, name] of codeOf(text).matchAll(BRACE_OR_CLASS)) {
    if (isPublic && depth === 0) return name;
    if (name) first ??= name;
    else depth += token === "{" ? 1 : -1;
  }
  return first;
}

export function fileNameFor(text: string): string {
  return `${classNameIn(text) ?? "Main"}.java`;
}

export function packageOf(text: string): string | undefined {
  return /^\s*package\s+([^\s;]+)/m.exec(codeOf(text))?.[1];
}

function codeOf(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, " ");
}
