/** Who can open an invitation, and keeping a seat when a shared server's address changes. */

import { type SyntheticEvent, useState } from "react";
import { t } from "../../../locales";
import { handoverLink, invitationIn } from "../../../net/pasted";
import { isLocal, isPrivate } from "../../../share/address";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Problem";
import { TextField } from "../../../ui/TextField";
import { useTimeout } from "../../../ui/timing";
import type { InviteContext } from "../../visit/context";
import { Toast } from "../../visit/Toast";
import styles from "./Reach.module.css";

const SHARE_COMMAND = "cardnight serve --share";
/** A network that is only poor is back sooner. */
const LOST_MS = 20_000;

/** For a host whose link opens on their own network alone. */
export function Elsewhere({ context: { hosting, link, address } }: { context: InviteContext }) {
  const [open, setOpen] = useState(false);
  if (!hosting || !isPrivate(link) || address.choices.some((home) => !isPrivate(home))) return null;
  const close = () => setOpen(false);
  return (
    <>
      <Button
        variant="quiet"
        className={styles.elsewhere}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span>
          {!isLocal(link) && `${t("lobby:elsewhere.only")} `}
          <u>{t(address.sharing ? "lobby:elsewhere.coming" : "lobby:elsewhere.ask")}</u>
        </span>
      </Button>
      {open && (
        <Dialog title={t("lobby:elsewhere.title")} onClose={close}>
          {address.sharing ? (
            <p>{t("lobby:elsewhere.wait")}</p>
          ) : (
            <>
              <p>{t("lobby:elsewhere.how")}</p>
              <code className={styles.command} translate="no">
                {SHARE_COMMAND}
              </code>
              <p>{t("lobby:elsewhere.needs")}</p>
            </>
          )}
          <p className={styles.small}>{t("lobby:elsewhere.caution")}</p>
          <Button variant="primary" onClick={close}>
            {t("lobby:watching.dismiss")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** For a page on the server's own network, which is the only kind that can learn of a new public address. */
export function AddressNews({ context, onInvite }: { context: InviteContext; onInvite(): void }) {
  const now = context.address.choices.find((home) => !isPrivate(home));
  const [known, setKnown] = useState(now);
  if (now && !known) setKnown(now);
  if (!now || !known || now === known) return null;
  return (
    <Toast role="alert" text={t("lobby:moved.changed")}>
      <Button
        variant="primary"
        onClick={() => {
          setKnown(now);
          onInvite();
        }}
      >
        {t("lobby:moved.send")}
      </Button>
    </Toast>
  );
}

type Holding = InviteContext & { connection: { snapshot(): { token: string | null } } };

/** For a page that has lost a tunnel. A browser keeps a seat for one address only, so this carries it over. */
export function NewAddress({ context: { connection, code } }: { context: Holding }) {
  const [stage, setStage] = useState<"waiting" | "offered" | "asking">("waiting");
  const [text, setText] = useState("");
  const [unread, setUnread] = useState(false);
  useTimeout(LOST_MS, null, () => setStage("offered"));

  function follow(event: SyntheticEvent) {
    event.preventDefault();
    const link = movedTo(text, location.host, code);
    if (link) location.assign(handoverLink(link, connection.snapshot().token ?? ""));
    else setUnread(true);
  }

  if (stage === "asking") {
    return (
      <Dialog title={t("lobby:moved.title")} onClose={() => setStage("offered")}>
        <form className={styles.form} onSubmit={follow}>
          <p>{t("lobby:moved.about")}</p>
          <TextField
            label={t("lobby:moved.link")}
            value={text}
            onChange={setText}
            inputMode="url"
            autoCapitalize="none"
            autoCorrect="off"
          />
          <Problem text={unread ? t("lobby:moved.unread") : null} />
          <Button type="submit" variant="primary">
            {t("lobby:moved.go")}
          </Button>
        </form>
      </Dialog>
    );
  }
  return (
    stage === "offered" && (
      <Toast role="status" floats text={t("lobby:moved.ask")}>
        <Button variant="primary" onClick={() => setStage("asking")}>
          {t("lobby:moved.paste")}
        </Button>
      </Toast>
    )
  );
}

/** The table's link in a pasted message. The seat's secret will go there, so only the tunnel's name may differ. */
export function movedTo(pasted: string, host: string, code: string): string | null {
  const [, name, service] = /https:\/\/([a-z\d-]+)(\.[^\s/]+)\//i.exec(pasted) ?? [];
  const found = invitationIn(pasted);
  const fits = service === host.slice(host.indexOf(".")) && found?.code === code;
  const page = `${found?.tournament ? "e" : "t"}/${code}`;
  return fits && `${name}${service}` !== host ? `https://${name}${service}/${page}` : null;
}
