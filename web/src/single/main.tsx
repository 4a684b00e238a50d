import "../ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { whenPolyfilled } from "../floor/polyfills";
import { guardInput } from "../ui/input";
import { App } from "./App";

guardInput();

const root = document.getElementById("root");
if (root) {
  whenPolyfilled(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
