import { useMemo } from "preact/hooks";
import { highlightJava } from "./highlightJava.tsx";
import "../styles/java.css";

export function JavaSource({ name, source }: { name: string; source: string }) {
  const tokens = useMemo(() => highlightJava(source), [source]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="java-source" aria-label={name} tabIndex={0}>
      <pre>{tokens}</pre>
    </section>
  );
}
