import "../ui/base.css";
import { useLoaded } from "../browser/onDemand";
import whot from "../games/whot";
import { loadWords } from "../locales";
import { Home } from "../solo/home/Home";
import { useLocalTable } from "../solo/useLocalTable";
import { EXTRA_WORDS } from "../table/deferred";
import { TableFrame } from "../table/frame/TableFrame";
import { start, Translated } from "../ui/start";

function App() {
  const screen = useLoaded(whot.screen);
  const { playing, sit, leave } = useLocalTable();
  if (!screen) return null;
  return (
    <Translated>
      {playing ? (
        <TableFrame
          key={playing.key}
          connection={playing.connection}
          screen={screen}
          onRestart={() => sit(playing.setup)}
          onLeave={leave}
        />
      ) : (
        <Home screen={screen} onPlay={sit} />
      )}
    </Translated>
  );
}

start(<App />, () =>
  Promise.all([
    whot.screen.load(),
    whot.sheet.load(),
    whot.lesson?.load(),
    whot.groups?.load(),
    loadWords(
      import.meta.glob("../locales/*/solo.ts", { import: "default" }),
      import.meta.glob("../locales/*/form.ts", { import: "default" }),
      EXTRA_WORDS,
      whot.words.cover,
    ),
  ]),
);
