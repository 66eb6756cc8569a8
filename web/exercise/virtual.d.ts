// The modules that scripts/vite/exercises.ts makes from exercises/.

declare module "virtual:course" {
  /** In teaching order. */
  export const course: {
    name: string;
    level: "easy" | "medium" | "hard";
    title: Record<"en" | "zh", string>;
  }[];
}

declare module "virtual:exercise-loaders" {
  /** Each gives the text of an exercise's files, by their paths. */
  export const loaders: Record<string, () => Promise<{ default: Record<string, string> }>>;
}
