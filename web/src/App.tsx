import { Home } from "./lobby/Home";
import { useTableCode } from "./lobby/route";
import { SafetyNet } from "./lobby/SafetyNet";
import { TablePage } from "./lobby/TablePage";

export function App() {
  const code = useTableCode();
  return <SafetyNet key={code}>{code ? <TablePage code={code} /> : <Home />}</SafetyNet>;
}
