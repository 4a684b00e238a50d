import { Suspense, useEffect } from "react";
import { sendFarewells } from "../net/farewells";
import { onDemand } from "../net/renewal";
import { Home } from "./Home";
import { Night } from "./Night";
import { FROM_FILE, goHome, useReplayId, useTableCode } from "./route";
import { SafetyNet } from "./SafetyNet";
import { TablePage } from "./TablePage";

const ReplayPage = onDemand(() => import("../replay/ReplayPage"));

export function App() {
  const code = useTableCode();
  const replay = useReplayId();
  useEffect(() => void sendFarewells(), []);

  function page() {
    if (code) return <TablePage code={code} />;
    if (!replay) return <Home />;
    return (
      <Suspense fallback={<Night />}>
        <ReplayPage id={replay === FROM_FILE ? null : replay} onClose={goHome} />
      </Suspense>
    );
  }

  return <SafetyNet key={code ?? replay}>{page()}</SafetyNet>;
}
