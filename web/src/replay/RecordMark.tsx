import { useEffect, useState } from "react";
import { t } from "../locales";
import type { Replay } from "../net/messages";
import { useVerdict } from "../table/shuffle/checks";
import { Mark } from "../table/shuffle/Mark";
import { Digest, Finding, ShuffleDialog } from "../table/shuffle/ShuffleDialog";

/** Checks a record's seed against its hash. */
export function RecordMark({ record: { seed = "", seed_hash: hash, deal } }: Pick<Replay, "record">) {
  const verdict = useVerdict(seed, hash);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (verdict === "bad") setOpen(true);
  }, [verdict]);
  return (
    <>
      <Mark verdict={deal && verdict === "good" ? null : verdict} onOpen={() => setOpen(true)} />
      {open && (
        <ShuffleDialog verdict={verdict} onClose={() => setOpen(false)}>
          <Finding
            verdict={verdict ?? "unknown"}
            text={t(verdict ? `shuffle:seed.${verdict}` : "shuffle:record.none")}
          />
          {deal && <Finding verdict="unknown" text={t("shuffle:record.set")} />}
          {hash && <Digest label={t("shuffle:record.hash")} value={hash} />}
          {seed && <Digest label={t("shuffle:record.seed")} value={seed} />}
        </ShuffleDialog>
      )}
    </>
  );
}
