// Safe while the site is rendered on the server, where it does nothing.
import "shufflescope/element";

export { default } from "vitepress/theme";
