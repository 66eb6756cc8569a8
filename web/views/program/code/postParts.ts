// Cuts a pasted blog post into classes, imports and the text between them.
//
// The compiler's parser cannot do this, because code with a typo is still code and must stay so. A class is
// known by its header, and ends where its braces say.

import { codeOnly, codeTokensOf, NAME } from "./tokens.ts";

export interface Part {
  /**
   * - `statement`: a `package` or an `import`.
   * - `damaged`: a class or a statement with a typo, or what an extra brace has cut off a class.
   * - `fragment`: a line of code that is in no class.
   */
  kind: "class" | "statement" | "comment" | "damaged" | "fragment" | "prose";
  from: number;
  to: number;
  /** Of a class, or of the package that a statement declares. */
  name?: string | undefined;
}

export interface Post {
  parts: Part[];
  /** The numbers that some sites put before each line of code. */
  lineNumbers: { from: number; to: number }[];
}

const MODIFIER = "public|protected|private|static|final|abstract|sealed|non|strictfp";
const sticky = (source: string) => new RegExp(source, "uy");

const BLANKS = /\s*/y;
const LINE = /[^\n]*/y;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\/|;/y;
const OTHER_LANGUAGE =
  /(```|~~~) *(?:scala|kotlin|python|py|c\+\+|cpp|csharp|js|javascript|go)\s[\s\S]*?\1/iy;
/** The label of a button, which some sites put on the first line of the code. */
const COPY_BUTTON = /\w* ?复制代码(?=\S)/y;
const STATEMENT = sticky(
  String.raw`(?:(package)|import(?:\s+static)?)\s+(${NAME}(?:\s*\.\s*(?:${NAME}|\*))*)\s*;`,
);
const DAMAGED_STATEMENT = /^(?:(?:import|package) +(?:static +)?[\w$.,*]+ *[;；:]?|\w+ +\w+(?:\.[\w$*]+)+;)$/;
const MISSPELT_HEADER =
  /(?=[a-z])(?=.*(?:class|public|extends|implements))[^\n(){}="]+(?:\n\s*(?:extends|implements)[^\n{]*)*\s*\{(?=[ \t]*(?:\/\/.*)?\n)/iy;
/** Where a label may end, and code go on in the same line. */
const LABEL_END = /[:：。）\p{Script=Han}] *(?!extends|implements)(?=[a-z@])/gu;
const HEADER_WITHOUT_BRACE = sticky(
  String.raw`(?:(?:${MODIFIER}) +)*(?:class|interface|enum) +[A-Z][^\n{;]*`,
);
const CODE_LINE = new RegExp(
  String.raw`^$|[;{}]$|^[@.}]|^(?:${MODIFIER}|void|extends|implements|throws|else|try|return)\b|` +
    String.raw`^(?:if|for|while) *\(|^[\w.<>[\] ]*(?:\w\(| = ).*[(),+]$`,
);
/** Some writers end a sentence with an ASCII semicolon. */
const SENTENCE = /^(?:[^A-Za-z={}]*\p{Script=Han}[^={}]*|[A-Z][a-z]*(?:,? [a-z']+){3,});$/u;

/** No class has a header of more tokens. */
const MAX_HEADER = 300;
/** A header's tokens, with `m` for a modifier, `k` for `class`, `x` for `extends` and `n` for a name. */
const HEADER_SHAPE = /^(?!.*nn)(?:[m-]|@n(?:\.n)*)*@?kn(?:[<x][nx.,<>?&[\]]*)?$/;
const SHAPES: [RegExp, string][] = [
  [new RegExp(`^(?:${MODIFIER})$`), "m"],
  [/^(?:class|interface|enum|record)$/, "k"],
  [/^(?:extends|implements|permits|super)$/, "x"],
  [new RegExp(`^${NAME}$`, "u"), "n"],
];

export function readPost(pasted: string): Post {
  // A web page's odd spaces.
  let text = pasted.replace(/[^\S\n\t]|\u200b/g, " ");
  const post: Post = { parts: [], lineNumbers: [] };
  let last: Part | undefined;
  /** How many braces the fragments since the last other part have left open. */
  let depth = 0;
  for (let at = endOf(BLANKS, text, 0) ?? 0; at < text.length; at = endOf(BLANKS, text, at) ?? at) {
    const numbers = lineNumbersAt(text, at);
    if (numbers.length > 0) {
      post.lineNumbers.push(...numbers);
      text = blankedOut(text, numbers);
      continue;
    }
    const part = javaAt(text, at, last) ?? otherAt(text, at, depth > 0);
    const code = codeOnly(text.slice(part.from, part.to)).trim();
    if (part.kind === "fragment") depth += Number(code.endsWith("{")) - Number(depth > 0 && code[0] === "}");
    else if (part.kind !== "comment") depth = 0;
    if (part.kind !== "comment") last = part;
    post.parts.push(part);
    at = part.to;
  }
  return post;
}

function javaAt(text: string, from: number, last: Part | undefined): Part | undefined {
  const commentEnd = endOf(COMMENT, text, from);
  if (commentEnd) return { kind: "comment", from, to: commentEnd };
  const [statement, isPackage, name] = matchAt(STATEMENT, text, from) ?? [];
  if (statement) return { kind: "statement", from, to: from + statement.length, name: isPackage && name };
  const whole = classAt(text, from);
  if (whole) return whole;
  const labelEnd = endOfLabel(text, from);
  if (labelEnd) return { kind: "prose", from, to: labelEnd };
  const to = endOfDamagedStatement(text, from, last) ?? endOfDamagedClass(text, from, last);
  return to === undefined ? undefined : { kind: "damaged", from, to };
}

function otherAt(text: string, from: number, isInBraces: boolean): Part {
  const proseEnd = endOf(OTHER_LANGUAGE, text, from) ?? endOf(COPY_BUTTON, text, from);
  if (proseEnd) return { kind: "prose", from, to: proseEnd };
  const line = lineAt(text, from);
  return { kind: isInBraces || isCode(line) ? "fragment" : "prose", from, to: from + line.length };
}

/** A label has a listing after it, and a sentence that only quotes some code has none. */
function endOfLabel(text: string, from: number): number | undefined {
  const line = lineAt(text, from);
  const lineEnd = from + line.length;
  const startsListing = (at: number) => {
    const statementEnd = endOf(STATEMENT, text, at);
    if (statementEnd) return startsJava(text, endOf(BLANKS, text, statementEnd) ?? statementEnd);
    const to = classAt(text, at)?.to ?? endOfDamagedClass(text, at, undefined);
    return to !== undefined && to > lineEnd;
  };
  return [...line.matchAll(LABEL_END)].map((end) => from + end.index + end[0].length).find(startsListing);
}

function startsJava(text: string, at: number): boolean {
  return Boolean(matchAt(STATEMENT, text, at) ?? matchAt(COMMENT, text, at) ?? headerAt(text, at));
}

function classAt(text: string, from: number): Part | undefined {
  const header = headerAt(text, from);
  if (!header) return undefined;
  const { to, isClosed, proseAt } = bodyAt(text, header.to);
  const line = lineAt(text, from);
  const isInSentence = isClosed && to < from + line.length && !isCode(lineAt(text, to));
  if (isInSentence) return undefined;
  return { kind: "class", from, to: isClosed ? to : (proseAt ?? to), name: header.name };
}

/** It ends after the brace that opens the class. */
function headerAt(text: string, from: number): { name: string | undefined; to: number } | undefined {
  let [shape, parentheses, count] = ["", 0, 0];
  let name: string | undefined;
  for (const token of codeTokensOf(text, from)) {
    if (token.text === ";" || ++count > MAX_HEADER) return undefined;
    if (token.text === "(" || parentheses > 0) {
      parentheses += Number(token.text === "(") - Number(token.text === ")");
      continue;
    }
    if (token.text === "{") return HEADER_SHAPE.test(shape) ? { name, to: token.to } : undefined;
    if (shape.endsWith("k")) name = token.text;
    shape += SHAPES.find(([words]) => words.test(token.text))?.[1] ?? token.text;
    if (!/^[mk@]/.test(shape)) return undefined;
  }
  return undefined;
}

/** Reads on to the first brace that closes nothing, or else to where another listing starts. */
function bodyAt(text: string, from: number): { to: number; isClosed: boolean; proseAt: number | undefined } {
  let depth = 0;
  let proseAt: number | undefined;
  for (const token of codeTokensOf(text, from)) {
    if (text[token.from - 1] === "\n") {
      const line = lineAt(text, token.from);
      if (/^(?:```|(?:package|import) )/.test(line)) return { to: token.from, isClosed: false, proseAt };
      const standsOut = text[token.from - 2] === "\n" || /^[#\p{Script=Han}]/u.test(line);
      if (standsOut && !isCode(line)) proseAt ??= token.from;
    }
    depth += Number(token.text === "{") - Number(token.text === "}");
    if (depth < 0) return { to: token.to, isClosed: true, proseAt };
  }
  return { to: text.length, isClosed: false, proseAt };
}

/** Python has imports too, so it must stand next to Java. */
function endOfDamagedStatement(text: string, from: number, last: Part | undefined): number | undefined {
  const line = lineAt(text, from);
  if (!DAMAGED_STATEMENT.test(codeOnly(line).trim())) return undefined;
  const next = endOf(BLANKS, text, from + line.length) ?? text.length;
  const isBesideJava = last?.kind === "statement" || last?.kind === "damaged" || startsJava(text, next);
  return isBesideJava ? from + line.length : undefined;
}

/** A class whose header has a typo or lacks its brace, or the rest of one that has a brace too many. */
function endOfDamagedClass(text: string, from: number, last: Part | undefined): number | undefined {
  const mayBeRest = last && ["class", "damaged", "statement"].includes(last.kind);
  const start =
    endOf(MISSPELT_HEADER, text, from) ??
    endOf(HEADER_WITHOUT_BRACE, text, from) ??
    (mayBeRest ? from : undefined);
  if (start === undefined || !isCode(lineAt(text, endOf(BLANKS, text, start) ?? start))) return undefined;
  const { to, isClosed, proseAt } = bodyAt(text, start);
  return isClosed && proseAt === undefined ? to : undefined;
}

/** There are none unless the lines from here are numbered from 1, and hold a class. */
function lineNumbersAt(text: string, start: number): Post["lineNumbers"] {
  const numbers: Post["lineNumbers"] = [];
  let code = "";
  for (
    let from = text.lastIndexOf("\n", start) + 1;
    from < text.length;
    from += lineAt(text, from).length + 1
  ) {
    const line = lineAt(text, from);
    if (line.trim() === "") continue;
    const [prefix, number] = /^\s*(\d+)(?:[.:]| ?\|)?[ \t]?/.exec(line) ?? [""];
    if (Number(number) !== numbers.length + 1) break;
    numbers.push({ from, to: from + prefix.length });
    code += `${line.slice(prefix.length)}\n`;
  }
  const hasClass = [...code.matchAll(/^ *(?=\S)/gm)].some(({ index }) => classAt(code, index));
  return hasClass ? numbers : [];
}

function blankedOut(text: string, ranges: Post["lineNumbers"]): string {
  const pieces = ranges.map(
    ({ from, to }, at) => text.slice(ranges[at - 1]?.to ?? 0, from) + " ".repeat(to - from),
  );
  return pieces.join("") + text.slice(ranges.at(-1)?.to);
}

function isCode(line: string): boolean {
  const code = codeOnly(line).trim();
  // What follows the `//` of an address is no comment.
  return !/^\w+:\/\//.test(line) && CODE_LINE.test(code) && !SENTENCE.test(code);
}

/** The rest of the line. */
function lineAt(text: string, from: number): string {
  return matchAt(LINE, text, from)?.[0] ?? "";
}

function matchAt(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

function endOf(pattern: RegExp, text: string, from: number): number | undefined {
  return matchAt(pattern, text, from) ? pattern.lastIndex : undefined;
}
