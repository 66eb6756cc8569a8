export type Language = "en" | "zh";

/**
 * Picks the reader's language. Every text is written in both, side by side, so that neither can be missing
 * or fall behind.
 */
export type Translate = (english: string, chinese: string) => string;

export const translators: Record<Language, Translate> = {
  en: (english) => english,
  zh: (_, chinese) => chinese,
};

export function languageOf(locale: string | undefined): Language {
  return locale?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

// A noncharacter, which Unicode keeps for a program's own use.
const CODE_MARK = "\uFDD0";

/** Marks a name, or some of the user's text, within a sentence. */
export function code(text: string | number): string {
  return CODE_MARK + String(text).replaceAll(CODE_MARK, "\uFFFD") + CODE_MARK;
}

/** A sentence as prose and marked text in turn, so the marked parts have the odd indexes. */
export function splitCode(sentence: string): string[] {
  return sentence.split(CODE_MARK);
}

/** A sentence for a terminal or an attribute: marked text is quoted, with its control characters escaped. */
export function plain(sentence: string): string {
  return splitCode(sentence)
    .map((part, index) => (index % 2 ? JSON.stringify(part) : part))
    .join("");
}
