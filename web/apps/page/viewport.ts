// A phone's keyboard covers the page and does not shrink it. The answer must stay in what is left.

/** If the keyboard leaves less than this height, the page hides all but the text that is typed and its result. */
const CRAMPED_PIXELS = 460;
/** A browser's own bars come and go too, but take less than this. */
const LOWEST_KEYBOARD_PIXELS = 100;

export function followViewport(): void {
  const { style, dataset } = document.documentElement;
  /** The greatest height seen at each width, which is the one without a keyboard. */
  const fullHeights = new Map<number, number>();
  const fit = () => {
    // Zooming with two fingers changes the viewport too, and must leave the layout alone.
    if (!visualViewport || visualViewport.scale > 1) return;
    const { height } = visualViewport;
    const fullHeight = Math.max(height, fullHeights.get(innerWidth) ?? 0);
    fullHeights.set(innerWidth, fullHeight);
    const isTyping = document.activeElement?.matches("textarea, input, [contenteditable]") ?? false;
    const hasKeyboard = isTyping && height < fullHeight - LOWEST_KEYBOARD_PIXELS;
    style.setProperty("--visible-height", `${height}px`);
    dataset.cramped = String(hasKeyboard && height < CRAMPED_PIXELS);
    // The browser has scrolled to lift the text box over the keyboard, which is no longer needed.
    if (hasKeyboard) scrollTo(0, 0);
  };
  visualViewport?.addEventListener("resize", fit);
  fit();
}
