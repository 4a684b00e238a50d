import { useCallback, useEffect, useState } from "react";
import { keepFile, keptFile } from "./keptFile";
import { Opener } from "./Opener";
import { type Loaded, load, type Source } from "./source";
import { useDrop } from "./useDrop";
import { Viewer } from "./Viewer";
import { backToTable, noteTable } from "./wayBack";

interface Props {
  /** A round that the server keeps. Null asks for a record file. */
  id: string | null;
  onClose(): void;
}

export default function ReplayPage({ id, onClose }: Props) {
  useEffect(noteTable, []);
  return <Sitting key={id} id={id} onClose={() => backToTable() || onClose()} />;
}

function Sitting({ id, onClose }: Props) {
  const [source, setSource] = useState<Source | null>(() => id ?? keptFile());
  const [answer, setAnswer] = useState<{ source: Source; loaded: Loaded } | null>(null);
  const loaded = answer?.source === source ? answer.loaded : null;
  const open = useCallback((file: File | null) => {
    keepFile(file);
    setSource(file);
  }, []);
  const dropping = useDrop(open);

  useEffect(() => {
    if (source === null || loaded) return;
    let wanted = true;
    void load(source).then((loaded) => wanted && setAnswer({ source, loaded }));
    return () => {
      wanted = false;
    };
  }, [source, loaded]);

  if (source !== null && loaded && "replay" in loaded) {
    return <Viewer replay={loaded.replay} source={source} onAnother={() => open(null)} onClose={onClose} />;
  }
  return (
    <Opener
      source={source}
      failure={loaded && "reason" in loaded ? loaded : null}
      dropping={dropping}
      onFile={open}
      onRetry={() => setAnswer(null)}
      onClose={onClose}
    />
  );
}
