// Tests read the words that a page would have fetched by then.
import { games } from "./src/app/games";
import { loadWords } from "./src/locales";

await loadWords(
  import.meta.glob("./src/locales/*/table.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/app.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/replay.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/solo.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/lobby.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/form.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/extras.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/recap.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/record.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/cast.ts", { import: "default" }),
  import.meta.glob("./src/locales/*/tournament.ts", { import: "default" }),
  ...Object.values(games).flatMap(({ words }) => Object.values(words)),
);
