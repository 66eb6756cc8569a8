import { type Signal, signal } from "@preact/signals";
import { type Language, languageOf } from "../text/translate.ts";

export type Theme = "light" | "dark";

/** The browser's own language and theme, until the reader chooses otherwise. */
export class Preferences {
  readonly language: Signal<Language> = signal(languageOf(recall("language") ?? navigator.language));
  readonly theme: Signal<Theme>;
  private readonly editorShares = signal<Record<string, number>>({});

  constructor() {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const current = (): Theme =>
      (recall("theme") ?? (system.matches && "dark")) === "dark" ? "dark" : "light";
    this.theme = signal(current());
    system.addEventListener("change", () => {
      this.theme.value = current();
    });
  }

  setLanguage(language: Language): void {
    this.language.value = language;
    remember("language", language);
  }

  setEditorShare(layout: string, share: number): void {
    this.editorShares.value = { ...this.editorShares.value, [layout]: share };
    remember(`editor.${layout}`, String(share));
  }

  /** `undefined` until the reader has moved the edge between the panes in that layout. */
  editorShare(layout: string): number | undefined {
    return this.editorShares.value[layout] ?? (Number(recall(`editor.${layout}`)) || undefined);
  }

  setTheme(theme: Theme): void {
    this.theme.value = theme;
    remember("theme", theme);
  }
}

// Storage throws where it is blocked or full. A choice then lasts as long as the page.
function recall(name: string): string | null {
  try {
    return localStorage.getItem(`shufflescope.${name}`);
  } catch {
    return null;
  }
}

function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`shufflescope.${name}`, value);
  } catch {}
}
