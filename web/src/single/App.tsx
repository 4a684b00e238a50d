import whot from "../games/whot";
import { Translated } from "../locales/Translated";
import { Home } from "../solo/home/Home";
import { useLocalTable } from "../solo/useLocalTable";
import { Room } from "../table/Room";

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
