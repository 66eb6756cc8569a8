import { hookForStyles } from "../../ui/styles.ts";
import styles from "../styles/predict.css?inline";

export const useStyles = hookForStyles(styles);
