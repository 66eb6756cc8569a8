import { assembleLessons } from "./lesson.ts";

export const lessons = assembleLessons(
  import.meta.glob<string>("../../../examples/*/{lesson.json,job.json,in/*}", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
