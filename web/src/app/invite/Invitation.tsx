import { Button } from "../../ui/Button";
import { Panel } from "../Panel";
import type { Sitting } from "../sitting";
import { t } from "../text";
import { Code } from "./Code";
import styles from "./Invitation.module.css";
import { LinkField } from "./LinkField";
import { QrCode } from "./QrCode";

/** A table's code and link, in the lobby. Its QR code is a tap away where there is no room for it. */
export function Invitation({ sitting, onMore }: { sitting: Sitting; onMore(): void }) {
  const { table, link, address } = sitting;
  return (
    <Panel>
      <div className={styles.invitation}>
        <h2>{t("lobby:invitation.title")}</h2>
        <Code code={table.code} />
        <div className={styles.scan}>
          <QrCode link={link} />
          <p>{t("lobby:invitation.hint")}</p>
        </div>
        <LinkField label={t("lobby:invitation.link")} link={link} address={address}>
          <Button icon="qr" aria-label={t("lobby:invitation.open")} onClick={onMore} />
        </LinkField>
      </div>
    </Panel>
  );
}
