// Compares lines of output with the expected ones.

/** A number that is not part of a name, a version or an address. Java's format `#.00` writes no leading zero. */
const NUMBER = /((?<![\w.])-?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?(?!\w|\.\d))/;
/** Adding doubles in another order changes about the last three of their sixteen digits. */
const ROUNDING = 1e-12;

export interface Difference {
  missing: string[];
  extra: string[];
}

/** White space at a line's end does not count, since Hadoop adds a tab there for an empty value. */
export function linesOf(bytes: Uint8Array): string[] {
  const lines = new TextDecoder().decode(bytes).split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines.map((line) => line.trimEnd());
}

/** The tolerance is only for the numbers that the expected line writes as decimals. Counts and ids are exact. */
export function isSameLine(expected: string, found: string, tolerance: number): boolean {
  if (expected === found || tolerance === 0) return expected === found;
  const [wanted, given] = [expected.split(NUMBER), found.split(NUMBER)];
  const isSame = (piece: string, at: number) =>
    isDecimal(piece, at) ? isNear(Number(piece), Number(given[at]), tolerance) : piece === given[at];
  return wanted.length === given.length && wanted.every(isSame);
}

/** Pairs the lines off, in any order. What is left keeps the order that it had. */
export function differenceOf(expected: string[], found: string[], tolerance: number): Difference {
  const left = { missing: new Set(expected.keys()), extra: new Set(found.keys()) };
  const [wanted, given] = [expected, found].map((lines) =>
    lines.map((text, index) => ({ text, index, pieces: tolerance > 0 ? text.split(NUMBER) : [text] })),
  ) as [Line[], Line[]];

  // Lines with their decimals in the same places can be looked up by the rest of their text.
  for (const alike of groupsOf(wanted, (line) => decimalPlaces(line).join()).values()) {
    const places = decimalPlaces(alike[0] as Line);
    const rest = ({ pieces }: Line) => pieces.filter((_, at) => !places.includes(at)).join("\n");
    const candidates = groupsOf(
      given.filter(({ index }) => left.extra.has(index)),
      rest,
    );
    for (const [text, lines] of groupsOf(alike, rest)) {
      for (const [line, match] of pairsOf(lines, candidates.get(text) ?? [], places[0], tolerance)) {
        left.missing.delete(line.index);
        left.extra.delete(match.index);
      }
    }
  }
  return {
    missing: expected.filter((_, index) => left.missing.has(index)),
    extra: found.filter((_, index) => left.extra.has(index)),
  };
}

interface Line {
  text: string;
  index: number;
  /** Text and numbers in turn. */
  pieces: string[];
}

/** Walks both lists in the order of the number at `place`, so that a line is tried only on those near it. */
function* pairsOf(
  wanted: Line[],
  given: Line[],
  place: number | undefined,
  tolerance: number,
): Generator<[Line, Line]> {
  const numberOf = ({ pieces }: Line) => (place === undefined ? 0 : Number(pieces[place]));
  const descending = (a: Line, b: Line) => numberOf(b) - numberOf(a) || b.index - a.index;
  const unpaired = [...given].sort(descending);
  for (const line of [...wanted].sort(descending).reverse()) {
    for (let at = unpaired.length - 1; at >= 0; at--) {
      const other = unpaired[at] as Line;
      if (isSameLine(line.text, other.text, tolerance)) {
        unpaired.splice(at, 1);
        yield [line, other];
        break;
      }
      if (isNear(numberOf(line), numberOf(other), tolerance)) continue;
      if (numberOf(other) > numberOf(line)) break;
      // It is too small for the lines to come as well.
      unpaired.splice(at, 1);
    }
  }
}

function decimalPlaces({ pieces }: Line): number[] {
  return pieces.flatMap((piece, at) => (isDecimal(piece, at) ? at : []));
}

function isDecimal(piece: string, at: number): boolean {
  return at % 2 === 1 && /\.|e[-+]/i.test(piece) && Number.isFinite(Number(piece));
}

function isNear(expected: number, found: number, tolerance: number): boolean {
  return Math.abs(expected - found) <= tolerance + ROUNDING * Math.abs(expected);
}

function groupsOf(lines: Line[], keyOf: (line: Line) => string): Map<string, Line[]> {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const key = keyOf(line);
    groups.get(key)?.push(line) ?? groups.set(key, [line]);
  }
  return groups;
}
