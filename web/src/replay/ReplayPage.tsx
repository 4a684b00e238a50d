import { useEffect, useState } from "react";
import { Opener } from "./Opener";
import { type Loaded, load, type Source } from "./source";
import { useDrop } from "./useDrop";
import { Viewer } from "./Viewer";

interface Props {
  /** A round that the server keeps. Null asks for a record file. */
  id: string | null;
  onClose(): void;
}

export default function ReplayPage({ id, onClose }: Props) {
  return <Sitting key={id} id={id} onClose={onClose} />;
}

function Sitting({ id, onClose }: Props) {
  const [source, setSource] = useState<Source | null>(id);
  const [answer, setAnswer] = useState<{ source: Source; loaded: Loaded } | null>(null);
  const loaded = answer?.source === source ? answer.loaded : null;
  const dropping = useDrop(setSource);

  useEffect(() => {
    if (source === null || loaded) return;
    let wanted = true;
    void load(source).then((loaded) => wanted && setAnswer({ source, loaded }));
    return () => {
      wanted = false;
    };
  }, [source, loaded]);

  if (source !== null && loaded && "replay" in loaded) {
    return (
      <Viewer replay={loaded.replay} source={source} onAnother={() => setSource(null)} onClose={onClose} />
    );
  }
  return (
    <Opener
      source={source}
      failure={loaded && "reason" in loaded ? loaded : null}
      dropping={dropping}
      onFile={setSource}
      onRetry={() => setAnswer(null)}
      onClose={onClose}
    />
  );
}
