// Share links. docs/sharing.md defines the format, and every version of it must always stay readable.

import { OpenError } from "./error.ts";
import { readAtMost } from "./streams.ts";
import {
  ATTACHED,
  EXERCISE_FILE,
  type Folder,
  isPicks,
  isStreaming,
  type OtherTabs,
  sameBytes,
  textOf,
  type UncheckedWorkspace,
  type Workspace,
} from "./workspace.ts";

/** A link has the earliest version that can hold its jobs, so that older pages open all that they can run. */
const VERSION = { first: 1, streaming: 2, cluster: 3, exercise: 4 };
/** Browsers take more, but chat programs and mail cut long addresses. */
export const MAX_LINK_CHARS = 32_000;
/** A link of a few kilobytes could otherwise inflate to gigabytes. */
export const MAX_PAYLOAD_BYTES = 8 * 2 ** 20;

/** Where the sender was looking. */
export interface ViewPosition {
  view?: Record<string, unknown>;
  /** Which of a program's jobs, from 0. */
  jobShown?: number;
  step?: number;
  /** A step of the record that was followed, a step of the group, or the key. */
  followed?: number | { group: number } | { key: string };
  /** The key that alone was recorded. The steps are those of that recording. */
  tracedKey?: string;
}

/**
 * A workspace as changes to another: only the fields that differ, and no content for a file that both have.
 */
export interface Changes {
  job?: Record<string, unknown>;
  files?: { path: string; text?: string; base64?: string }[];
}

/** Its changes are to the lesson, if it names one. */
export interface Payload extends Changes, ViewPosition {
  lesson?: string;
  otherJob?: object;
  thirdJob?: object;
  /** The run that Compare had pinned, as changes to the link's own. */
  pinned?: Changes;
}

export interface LessonBase extends Workspace {
  name: string;
}

/** The text after `#share=`, or `undefined` if the work is too large for a link. */
export async function encodeLink(
  work: Workspace & OtherTabs,
  base: LessonBase | undefined,
  place: ViewPosition,
  pinned?: Workspace,
): Promise<string | undefined> {
  if ([...work.files.values()].reduce((sum, bytes) => sum + bytes.length, 0) > MAX_PAYLOAD_BYTES)
    return undefined;
  const [otherJob, thirdJob] = work.otherJobs ?? [];
  const payload: Payload = {
    lesson: base?.name,
    ...changesTo(base, work),
    otherJob,
    thirdJob,
    pinned: pinned && changesTo(work, pinned),
    ...place,
  };

  const isAnswer = work.files.has(ATTACHED.exercise + EXERCISE_FILE);
  const versions = [work.job, otherJob, thirdJob, pinned?.job].map(versionFor);
  return pack(payload, isAnswer ? VERSION.exercise : Math.max(...versions));
}

/** The same for an exercise. Its link has the files of its folder, and no job. */
export function encodeExerciseLink(folder: Folder): Promise<string | undefined> {
  return pack({ files: listed(folder) }, VERSION.exercise);
}

async function pack(payload: Payload, version: number): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(payload)]);
  if (json.size > MAX_PAYLOAD_BYTES) return undefined;
  const packed = await readAtMost(
    json.stream().pipeThrough(new CompressionStream("deflate")),
    Number.POSITIVE_INFINITY,
  );
  const text = `${version}.${toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return text.length <= MAX_LINK_CHARS ? text : undefined;
}

function versionFor(job: Workspace["job"] | undefined): number {
  if (job?.cluster) return VERSION.cluster;
  return isStreaming(job) ? VERSION.streaming : VERSION.first;
}

export async function decodeLink(text: string): Promise<Payload> {
  const [, version, body = ""] = /^(\d+)\.(.*)$/s.exec(text) ?? [];
  if (Number(version) > VERSION.exercise)
    throw new OpenError({ code: "linkTooNew", version: Number(version) });
  try {
    // zlib's checksum detects a link that was cut short or altered.
    const packed = new Blob([fromBase64(body.replaceAll("-", "+").replaceAll("_", "/"))]);
    const json = await readAtMost(
      packed.stream().pipeThrough(new DecompressionStream("deflate")),
      MAX_PAYLOAD_BYTES,
    );
    const payload: unknown = JSON.parse(new TextDecoder().decode(json));
    if (Number(version) >= VERSION.first && isPayload(payload) && isShallow(payload)) return payload;
  } catch (error) {
    if (error instanceof OpenError) throw error;
  }
  throw new OpenError({ code: "linkDamaged" });
}

/** The reverse of `changesTo`. */
export function workspaceOf(payload: Changes, base: Workspace | undefined): UncheckedWorkspace {
  const fields = Object.entries({ ...base?.job, ...payload.job }).filter(([, value]) => value !== null);
  const files = payload.files?.map(({ path, text, base64 }): [string, Uint8Array] => {
    const own = base64 === undefined ? base?.files.get(path) : fromBase64(base64);
    const bytes = text === undefined ? own : new TextEncoder().encode(text);
    if (!bytes) throw new OpenError({ code: "linkDamaged" });
    return [path, bytes];
  });
  return { json: JSON.stringify(Object.fromEntries(fields)), files: new Map(files ?? base?.files) };
}

function changesTo(base: Workspace | undefined, { job, files }: Workspace): Changes {
  const all = listed(files, base?.files);
  const areSame = base?.files.size === all.length && all.every((file) => Object.keys(file).length === 1);
  return { job: changedFields(base?.job, job), files: areSame ? undefined : all };
}

function listed(files: Folder, base?: Folder): NonNullable<Changes["files"]> {
  return [...files].map(([path, bytes]) => {
    if (sameBytes(base?.get(path), bytes)) return { path };
    const text = textOf(bytes);
    return text === undefined ? { path, base64: toBase64(bytes) } : { path, text };
  });
}

/** The fields that differ, with `null` for one that is gone. The page holds settings as strings. */
function changedFields(from: Workspace["job"] | undefined, to: Workspace["job"]): Record<string, unknown> {
  const [before, after] = [from, to].map((job): Record<string, unknown> => {
    if (job && !isPicks(job)) return { ...job };
    const conf = Object.entries(job?.conf ?? {}).map(([name, value]) => [name, String(value)]);
    return job ? { ...job, conf: Object.fromEntries(conf) } : {};
  });
  const changed = Object.keys({ ...before, ...after }).filter(
    (field) => JSON.stringify(before?.[field]) !== JSON.stringify(after?.[field]),
  );
  return Object.fromEntries(changed.map((field) => [field, after?.[field] ?? null]));
}

const isRecord = (item: unknown): item is Record<string, unknown> =>
  typeof item === "object" && item !== null && !Array.isArray(item);
const isText = (item: unknown) => item === undefined || typeof item === "string";

function isPayload(value: unknown): value is Payload {
  if (!isRecord(value)) return false;
  const {
    lesson,
    otherJob = {},
    thirdJob = {},
    pinned = {},
    view = {},
    jobShown = 0,
    step = 0,
    followed = 0,
  } = value;
  return (
    [lesson, value.tracedKey].every(isText) &&
    [value, pinned].every(isChanges) &&
    [otherJob, thirdJob, view].every(isRecord) &&
    [jobShown, step].every(Number.isInteger) &&
    isFollowed(followed)
  );
}

function isFollowed(value: unknown): boolean {
  if (!isRecord(value)) return Number.isInteger(value);
  return Object.keys(value).length === 1 && (Number.isInteger(value.group) || typeof value.key === "string");
}

function isChanges(value: unknown): boolean {
  const isFile = (file: unknown) =>
    isRecord(file) &&
    typeof file.path === "string" &&
    isText(file.text) &&
    isText(file.base64) &&
    Boolean(fromBase64(String(file.base64 ?? "")));
  if (!isRecord(value)) return false;
  const { job = {}, files = [] } = value;
  return isRecord(job) && Array.isArray(files) && files.every(isFile);
}

/** `JSON.parse` takes deeper nesting than `JSON.stringify` can write again. */
function isShallow(value: unknown, room = 32): boolean {
  if (typeof value !== "object" || value === null) return true;
  return room > 0 && Object.values(value).every((item) => isShallow(item, room - 1));
}

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
