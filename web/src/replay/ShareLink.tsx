import { useRef, useState } from "react";
import { copy } from "../lobby/clipboard";
import { useServerInfo } from "../lobby/useServerInfo";
import { Button } from "../ui/Button";
import { TextField } from "../ui/TextField";
import { fragmentOf } from "./fragment";
import { t } from "./text";

/** The link to one move of a round. */
export function ShareLink({ id, step }: { id: string; step: number }) {
  const field = useRef<HTMLInputElement>(null);
  // The host may have opened localhost, which is no use to a friend.
  const base = useServerInfo(true)?.address?.replace(/\/?$/, "/") ?? document.baseURI;
  const [copied, setCopied] = useState<{ link: string; well: boolean } | null>(null);
  const link = new URL(`r/${encodeURIComponent(id)}${fragmentOf(step)}`, base).href;
  const done = copied?.link === link && copied.well;

  return (
    <>
      <TextField
        ref={field}
        readOnly
        label={t("replay:share.link", { step })}
        value={link}
        onChange={() => {}}
        onFocus={(event) => event.target.select()}
      />
      <Button
        variant="primary"
        icon={done ? "check" : "copy"}
        aria-live="polite"
        data-autofocus
        onClick={async () => setCopied({ link, well: await copy(link, field.current) })}
      >
        {t(done ? "replay:share.copied" : "replay:share.copy")}
      </Button>
      {copied?.well === false && <p role="alert">{t("replay:share.copyByHand")}</p>}
    </>
  );
}
