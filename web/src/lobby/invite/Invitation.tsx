import { useState } from "react";
import { Button } from "../../ui/Button";
import { Panel } from "../Panel";
import { t } from "../text";
import { Code } from "./Code";
import styles from "./Invitation.module.css";
import { InviteDialog } from "./InviteDialog";
import { LinkField } from "./LinkField";
import { QrCode } from "./QrCode";

/** A table's code and link, in the lobby. Its QR code is a tap away where there is no room for it. */
export function Invitation({ code, link }: { code: string; link: string }) {
  const [open, setOpen] = useState(false);
  return (
    <Panel>
      <div className={styles.invitation}>
        <h2>{t("lobby:invitation.title")}</h2>
        <Code code={code} />
        <div className={styles.scan}>
          <QrCode link={link} />
          <p>{t("lobby:invitation.hint")}</p>
        </div>
        <LinkField label={t("lobby:invitation.link")} link={link}>
          <Button icon="qr" aria-label={t("lobby:invitation.open")} onClick={() => setOpen(true)} />
        </LinkField>
      </div>
      {open && <InviteDialog code={code} link={link} onClose={() => setOpen(false)} />}
    </Panel>
  );
}
