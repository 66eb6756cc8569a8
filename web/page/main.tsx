import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App.tsx";
import { createStore, StoreContext } from "./state/store.ts";
import "./styles/index.css";

const store = createStore();

effect(() => {
  document.documentElement.lang = store.preferences.language.value === "zh" ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = store.preferences.theme.value;
});

addEventListener("beforeunload", (event) => {
  if (store.draft.hasOwnWork()) event.preventDefault();
});

render(
  <StoreContext.Provider value={store}>
    <App />
  </StoreContext.Provider>,
  document.getElementById("app") as HTMLElement,
);
