import "../ui/base.css";
import { useEffect } from "react";
import { useLoaded } from "../browser/onDemand";
import { loadWords, t } from "../locales";
import { sendFarewells } from "../net/farewells";
import { FROM_FILE, goHome, useReplayId, useRulesLink, useTableCode } from "../net/route";
import { start, Translated } from "../ui/start";
import { Connecting } from "./Connecting";
import { games } from "./games";
import { Home } from "./home/Home";
import { SafetyNet } from "./Notice";
import { LOBBY, REPLAYS } from "./parts";
import { TablePage } from "./visit/Visit";

function Replays({ id }: { id: string }) {
  const page = useLoaded(REPLAYS);
  return page ? (
    <page.ReplayPage games={games} id={id === FROM_FILE ? null : id} onClose={goHome} />
  ) : (
    <Connecting text={t("ui:loading")} />
  );
}

function Rules({ link }: { link: string }) {
  const page = useLoaded(LOBBY);
  return page ? <page.SharedRules link={link} /> : <Connecting text={t("ui:loading")} />;
}

function App() {
  const code = useTableCode();
  const replay = useReplayId();
  const rules = useRulesLink();
  useEffect(() => void sendFarewells(), []);
  return (
    <SafetyNet key={code ?? replay ?? rules}>
      {code ? (
        <TablePage code={code} />
      ) : replay ? (
        <Replays id={replay} />
      ) : rules === null ? (
        <Home />
      ) : (
        <Rules link={rules} />
      )}
    </SafetyNet>
  );
}

start(
  <Translated>
    <App />
  </Translated>,
  () =>
    loadWords(
      import.meta.glob("../locales/*/app.ts", { import: "default" }),
      ...Object.values(games).map(({ words }) => words.cover),
    ),
);
