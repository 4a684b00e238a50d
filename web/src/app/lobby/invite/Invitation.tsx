import { t } from "../../../locales";
import { NameQuestion } from "../../../record/parts";
import { LinkField } from "../../../share/LinkField";
import { Button } from "../../../ui/Button";
import { SHARE } from "../../../ui/lobbyIcons";
import { Panel } from "../../../ui/Night";
import type { TableContext } from "../../visit/context";
import styles from "./Invitation.module.css";
import { QrCode } from "./QrCode";
import { Elsewhere } from "./Reach";
import { ScanDialog } from "./ScanDialog";

/** A table's code and link, in the lobby. Its QR code is a tap away where there is no room for it. */
export function Invitation({ context, onMore }: { context: TableContext; onMore(): void }) {
  const { table, link, address } = context;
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
        <Elsewhere context={context} />
      </div>
    </Panel>
  );
}

function Code({ code }: { code: string }) {
  return (
    <p className={styles.code} translate="no">
      {[...code].map((character, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the characters never move
        <span key={place}>{character}</span>
      ))}
    </p>
  );
}

export function InviteDialog({ context, onClose }: { context: TableContext; onClose(): void }) {
  const { table, link, address } = context;

  function share() {
    // Closing the share sheet rejects, and is no fault.
    navigator.share({ text: t("lobby:invitation.message"), url: link }).catch(() => {});
  }

  return (
    <ScanDialog
      title={t("lobby:invitation.open")}
      link={link}
      hint={t("lobby:invitation.hint")}
      onClose={onClose}
    >
      <NameQuestion connection={context.connection} />
      <Code code={table.code} />
      <LinkField label={t("lobby:invitation.link")} link={link} address={address} />
      <Elsewhere context={context} />
      {"share" in navigator && (
        <Button variant="primary" icon={SHARE} onClick={share}>
          {t("lobby:invitation.share")}
        </Button>
      )}
    </ScanDialog>
  );
}
