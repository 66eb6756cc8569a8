import { useStore } from "../state/store.ts";
import { useQuery } from "../ui/useQuery.ts";
import { firstLesson } from "./first.ts";
import type { Lesson } from "./lesson.ts";

/** All the lessons, in teaching order. Until the first result is on screen, only the first. */
export function useLessons(): Lesson[] {
  const isLoading = useStore().runner.outcome.value.kind === "loading";
  return useQuery(() => (isLoading ? undefined : import("./all.ts")), [isLoading])?.lessons ?? [firstLesson];
}
