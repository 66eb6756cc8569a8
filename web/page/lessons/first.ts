// The lesson that the page opens on. The others load after the first result.

import { assembleLessons, type Lesson } from "./lesson.ts";

export const firstLesson = assembleLessons(
  import.meta.glob<string>("../../../examples/shuffle-tour/{lesson.json,job.json,in/*}", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
)[0] as Lesson;
