import { Room } from "../table/Room";
import whot from "../whot";
import { Home } from "./home/Home";
import { useLocalTable } from "./useLocalTable";

export function App() {
  const { sitting, sit, leave } = useLocalTable();
  if (!sitting) return <Home onPlay={sit} />;
  return <Room key={sitting.key} connection={sitting.connection} screen={whot} onLeave={leave} />;
}
