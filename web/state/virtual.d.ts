// The modules that the plugins in scripts/vite make from examples/ and docs/.

declare module "virtual:lessons" {
  /** In teaching order. */
  export const lessons: import("./lesson.ts").Lesson[];
}

declare module "virtual:lesson-loaders" {
  export const loaders: Record<string, () => Promise<{ default: import("./lesson.ts").Lesson }>>;
}

declare module "virtual:glossary" {
  /** From docs/glossary.md. Backticks mark code. */
  export const glossary: Record<"english" | "chinese" | "inHadoop" | "meaning" | "chineseMeaning", string>[];
}
