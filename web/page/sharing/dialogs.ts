export { EmbedDialog } from "./EmbedDialog.tsx";
export { ShareDialog } from "./ShareDialog.tsx";
export { WorkDialog } from "./WorkDialog.tsx";
