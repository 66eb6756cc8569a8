import { useMemo } from "preact/hooks";
import type { SourceFile } from "../../../state/program.ts";
import { hookForStyles } from "../../../ui/styles.ts";
import { highlightJava } from "../../java/highlightJava.tsx";
import styles from "../../styles/java.css?inline";

const useStyles = hookForStyles(styles);

/** The pinned run's Java, to read beside the editor. Unlike `JavaSource`, it has its styles in an embed too. */
export function PinnedSources({ sources }: { sources: SourceFile[] }) {
  const highlighted = useMemo(() => sources.map(({ text }) => highlightJava(text)), [sources]);
  return (
    <div class="pinned-sources" ref={useStyles<HTMLDivElement>()}>
      {sources.map(({ name }, at) => (
        <div key={name}>
          <h4>{name}</h4>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <section class="java-source" aria-label={name} tabIndex={0}>
            <pre>{highlighted[at]}</pre>
          </section>
        </div>
      ))}
    </div>
  );
}
