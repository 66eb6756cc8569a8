// Checks the fields of a job file that the engine does not read itself.

export type Test = (value: unknown) => boolean;
export type Fields<Of> = Record<keyof Of, [expected: string, test: Test]>;

export const isText: Test = (value) => typeof value === "string";
export const isTexts: Test = (value) => Array.isArray(value) && value.every(isText);

/** The engine checks what is inside. */
export const CLUSTER_FIELD: [expected: string, test: Test] = [
  '{ "nodes": 4, "seed": 1, … }',
  (value) => typeof value === "object" && !Array.isArray(value),
];

/** `undefined` if the text is not JSON. */
export function parsedJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** `expected` is missing for a field that does not exist. */
export function firstBadField<Of extends object>(
  file: Of,
  fields: Fields<Of>,
): { field: string; expected: string | undefined } | undefined {
  for (const [field, value] of Object.entries(file)) {
    const [expected, test] = Object.hasOwn(fields, field) ? fields[field as keyof Of] : [];
    if (!test?.(value)) return { field, expected };
  }
  return undefined;
}
