import { hookForStyles } from "../../ui/styles.ts";
import styles from "../styles/exercise.css?inline";

export const useStyles = hookForStyles(styles);
