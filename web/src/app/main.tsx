import "../ui/base.css";
import { useEffect } from "react";
import { onDemand, preload, useLoaded } from "../browser/onDemand";
import { storeInBackground } from "../home/offline";
import { Screens } from "../home/Screens";
import { loadWords } from "../locales";
import { sendFarewells } from "../net/farewells";
import {
  codeIn,
  FROM_FILE,
  goHome,
  useIsTournament,
  useReplayId,
  useRulesLink,
  useTableCode,
} from "../net/route";
import { Connecting, Finding } from "../ui/Connecting";
import { start, Translated } from "../ui/start";
import { games } from "./games";
import { ServedHome } from "./home/Home";
import { SafetyNet } from "./Notice";
import { LOBBY, REPLAYS } from "./parts";
import { separateChoices } from "./settings/remembered";

/** A table on the server. Someone who plays Whot on the device never needs it. */
const VISIT = onDemand(() => import("./visit/Visit"));
const TOURNAMENT = onDemand(async () => (await import("./tournament")).load());
const preloadVisit = () => preload(VISIT);

function Replays({ id }: { id: string }) {
  const page = useLoaded(REPLAYS);
  return page ? (
    <page.ReplayPage games={games} id={id === FROM_FILE ? null : id} onClose={goHome} />
  ) : (
    <Connecting />
  );
}

function Rules({ link }: { link: string }) {
  const page = useLoaded(LOBBY);
  return page ? <page.SharedRules link={link} /> : <Connecting />;
}

function Table({ code }: { code: string }) {
  const page = useLoaded(useIsTournament() ? TOURNAMENT : VISIT);
  return page ? <page.Page code={code} /> : <Finding />;
}

function App() {
  const code = useTableCode();
  const replay = useReplayId();
  const rules = useRulesLink();
  useEffect(() => void sendFarewells(), []);
  return (
    <SafetyNet key={code ?? replay ?? rules}>
      {code ? (
        <Table code={code} />
      ) : replay ? (
        <Replays id={replay} />
      ) : rules === null ? (
        <Screens games={games} served>
          <ServedHome onMaking={preloadVisit} />
        </Screens>
      ) : (
        <Rules link={rules} />
      )}
    </SafetyNet>
  );
}

if (codeIn(location.href)) preloadVisit();
separateChoices();
storeInBackground();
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
