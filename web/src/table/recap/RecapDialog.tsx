import { useEffect, useRef, useState } from "react";
import { download } from "../../browser/download";
import { t } from "../../locales";
import type { TableView } from "../../net/messages";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { SHARE } from "../../ui/lobbyIcons";
import { Problem } from "../../ui/Problem";
import { artFrom, Models } from "./Models";
import { moodOf } from "./moods";
import { drawPicture } from "./picture";
import styles from "./Recap.module.css";
import { describe, type Summary, summaryOf } from "./summary";

const SAVE = "M12 4v11M8 11.5l4 3.5 4-3.5M5 16v4h14v-4";

interface Picture {
  file: File;
  /** The page's policy allows an image from `data:`, and not from `blob:`. */
  address: string;
}

/** The picture is made as this opens: an iPhone shows its share sheet only straight after a tap. */
export function RecapDialog({ table, onClose }: { table: TableView; onClose(): void }) {
  const [day] = useState(() => new Date());
  const [summary] = useState(() => summaryOf(table, day));
  const [picture, setPicture] = useState<Picture | "failed">();
  const models = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (models.current)
      makePicture(table, summary, day, models.current).then(setPicture, () => setPicture("failed"));
  }, [table, summary, day]);

  return (
    <Dialog title={t("recap:title")} onClose={onClose}>
      <Models ref={models} table={table} />
      {picture === "failed" ? (
        <Problem text={t("recap:failed")} />
      ) : (
        <div className={styles.recap} aria-busy={!picture}>
          {/* An image, and not the canvas, so that a long press offers the phone's own ways to keep it. */}
          <div className={styles.frame}>
            {picture ? <img src={picture.address} alt={describe(summary)} /> : <Icon name="spinner" />}
          </div>
          {picture && <SendButton file={picture.file} />}
        </div>
      )}
    </Dialog>
  );
}

function SendButton({ file }: { file: File }) {
  const files = [file];
  const [step, setStep] = useState<"share" | "save" | "saved">(
    navigator.canShare?.({ files }) ? "share" : "save",
  );
  const sharing = useRef(false);

  function save() {
    download(file);
    setStep("saved");
  }

  async function share() {
    // A second tap would be refused, which is no reason to save.
    if (sharing.current) return;
    sharing.current = true;
    try {
      await navigator.share({ files });
    } catch (error) {
      if ((error as Error).name !== "AbortError") save();
    }
    sharing.current = false;
  }

  return (
    <Button
      variant="primary"
      icon={({ share: SHARE, save: SAVE, saved: "check" } as const)[step]}
      aria-live="polite"
      onClick={step === "share" ? share : save}
    >
      {t(`recap:${step}`)}
    </Button>
  );
}

async function makePicture(
  table: TableView,
  summary: Summary,
  day: Date,
  models: HTMLElement,
): Promise<Picture> {
  const { game } = table.settings;
  const address = drawPicture(summary, await artFrom(models, table), moodOf(game)).toDataURL("image/png");
  // Encoding is the slow part on a cheap phone, so the file is made from the same bytes.
  const text = atob(address.slice(address.indexOf(",") + 1));
  if (!text) throw new Error("The canvas gave no picture");
  const bytes = new Uint8Array(text.length).map((_, n) => text.charCodeAt(n));
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((n) => String(n).padStart(2, "0"));
  return {
    address,
    file: new File([bytes], `cardnight-${game}-${date.join("-")}.png`, { type: "image/png" }),
  };
}
