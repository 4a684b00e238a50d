import { Room } from "../table/Room";
import { Translated } from "../text/Translated";
import whot from "../whot";
import { Home } from "./home/Home";
import { useLocalTable } from "./useLocalTable";

export function App() {
  const { sitting, sit, leave } = useLocalTable();
  return (
    <Translated>
      {sitting ? (
        <Room
          key={sitting.key}
          connection={sitting.connection}
          screen={whot}
          onRestart={() => sit(sitting.setup)}
          onLeave={leave}
        />
      ) : (
        <Home onPlay={sit} />
      )}
    </Translated>
  );
}
