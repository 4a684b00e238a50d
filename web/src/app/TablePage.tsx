import { useTable } from "../net/useTable";
import { Connecting } from "./Connecting";
import { Visit } from "./Visit";

/** The page at `t/CODE`. */
export function TablePage({ code }: { code: string }) {
  const { connection, ...link } = useTable(code);
  if (!connection) return <Connecting />;
  return <Visit code={code} connection={connection} {...link} />;
}
