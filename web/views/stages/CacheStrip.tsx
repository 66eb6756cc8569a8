import { hookForStyles } from "../../ui/styles.ts";
import { useText } from "../../ui/useText.ts";
import { bandNames } from "../common/bandNames.ts";
import { useCacheFiles } from "../common/useCacheFiles.ts";
import styles from "../styles/cache.css?inline";
import type { StageProps } from "./stageProps.ts";

const useStyles = hookForStyles(styles);

/** The distributed cache's files, with an arrow to each task. */
export function CacheStrip({ run }: StageProps) {
  const t = useText();
  const strip = useStyles<HTMLElement>();
  const files = useCacheFiles(run);
  if (files.length === 0) return null;
  const tasks = [
    ...run.flow.maps.map(({ band }) => bandNames("map", band).title),
    ...run.flow.reduces.map(({ band }) => bandNames("reducer", band).title),
  ];
  const title = t("Distributed cache", "分布式缓存");
  return (
    <section ref={strip} class="cache-strip" aria-label={title}>
      <div>
        <h3>{title}</h3>
        <p class="cache-files data">{files.join(", ")}</p>
      </div>
      <div>
        <p class="muted">{t("Every task gets all of it, not a split", "不切片，每个任务都得到完整的一份")}</p>
        <ul>
          {tasks.map((task) => (
            <li key={task}>{task}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}
