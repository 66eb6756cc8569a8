import styles from "../styles/program.css?inline";
import { hookForStyles } from "../ui/styles.ts";

/** Those that only Java needs. */
export const useStyles = hookForStyles(styles);
