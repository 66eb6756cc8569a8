import type { FunctionComponent } from "preact";
import { hookForStyles } from "../../ui/styles.ts";
import styles from "../styles/stages.css?inline";

export const useStageStyles = hookForStyles(styles);

/** Gives a view the styles that the overview does not need. */
export function withStyles<Props extends object>(View: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => (
    <div class="stage-view" ref={useStageStyles<HTMLDivElement>()}>
      <View {...props} />
    </div>
  );
}
