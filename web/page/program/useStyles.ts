import { useLayoutEffect, useRef } from "preact/hooks";
import styles from "../styles/program.css?inline";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** Gives the page, or the embed that holds the element, the styles that only Java needs. */
export function useStyles<Held extends HTMLElement>() {
  const element = useRef<Held>(null);
  useLayoutEffect(() => {
    const root = element.current?.getRootNode() as Document | ShadowRoot | undefined;
    if (root && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  });
  return element;
}
