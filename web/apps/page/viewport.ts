// A phone's keyboard covers the page and does not shrink it. The answer must stay in what is left.

/** Below this height, the page hides all but the text that is being typed and its result. */
const CRAMPED_PIXELS = 460;

export function followViewport(): void {
  const { style, dataset } = document.documentElement;
  const fit = () => {
    // Zooming with two fingers changes the viewport too, and must leave the layout alone.
    if (!visualViewport || visualViewport.scale > 1) return;
    style.setProperty("--visible-height", `${visualViewport.height}px`);
    dataset.cramped = String(visualViewport.height < CRAMPED_PIXELS);
    // The browser has scrolled to lift the text box over the keyboard, which is no longer needed.
    scrollTo(0, 0);
  };
  visualViewport?.addEventListener("resize", fit);
  fit();
}
