import { lazy, Suspense } from "react";
import { Home } from "./lobby/Home";
import { Night } from "./lobby/Night";
import { FROM_FILE, goBack, useReplayId, useTableCode } from "./lobby/route";
import { SafetyNet } from "./lobby/SafetyNet";
import { TablePage } from "./lobby/TablePage";

const ReplayPage = lazy(() => import("./replay/ReplayPage"));

export function App() {
  const code = useTableCode();
  const replay = useReplayId();

  function page() {
    if (code) return <TablePage code={code} />;
    if (!replay) return <Home />;
    return (
      <Suspense fallback={<Night />}>
        <ReplayPage id={replay === FROM_FILE ? null : replay} onClose={goBack} />
      </Suspense>
    );
  }

  return <SafetyNet key={code ?? replay}>{page()}</SafetyNet>;
}
