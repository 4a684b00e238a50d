import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { whenPolyfilled } from "./floor/polyfills";
import { Translated } from "./text/Translated";
import { guardInput } from "./ui/input";

guardInput();

const root = document.getElementById("root");
if (root) {
  whenPolyfilled(() =>
    createRoot(root).render(
      <StrictMode>
        <Translated>
          <App />
        </Translated>
      </StrictMode>,
    ),
  );
}
