import styles from "../styles/large.css?inline";
import { hookForStyles } from "../ui/styles.ts";

/** Those that only large jobs need. */
export const useStyles = hookForStyles(styles);
