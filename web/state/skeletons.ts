// The programs that a new job can start from.

import { type Translate, translators } from "../text/translate.ts";
import { chain } from "./skeletons/chain.ts";
import { customKey } from "./skeletons/customKey.ts";
import { join } from "./skeletons/join.ts";
import type { Skeleton } from "./skeletons/skeleton.ts";
import { wordCount } from "./skeletons/wordCount.ts";
import { fileNameFor } from "./sourceNames.ts";
import type { Store } from "./store.ts";
import { type Work, workOf } from "./work.ts";

const blank: Skeleton = {
  name: "blank",
  title: (t) => t("Blank Java job", "空白 Java 作业"),
  source: () => "",
  files: {},
  args: ["in", "out"],
};

export const SKELETONS: readonly Skeleton[] = [wordCount, customKey, join, chain, blank];

/** Opens it as the user's own work, with comments in the page's language. The work that was open is kept. */
export function openSkeleton({ opener, language }: Pick<Store, "opener" | "language">, name: string): void {
  const skeleton = SKELETONS.find((skeleton) => skeleton.name === name);
  if (!skeleton) throw new RangeError(`There is no skeleton named ${name}`);
  opener.resume(workOfSkeleton(skeleton, translators[language.peek()]));
}

function workOfSkeleton({ source, files, args }: Skeleton, t: Translate): Work {
  const text = source(t);
  const path = `src/${fileNameFor(text)}`;
  const texts = Object.entries({ ...files, [path]: text });
  return workOf({
    job: { version: 1, sources: [path], args },
    files: new Map(texts.map(([name, text]) => [name, new TextEncoder().encode(text)])),
  });
}
