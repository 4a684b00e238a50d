import type { ReactNode } from "react";
import { t } from "../../../locales";
import { LinkField } from "../../../share/LinkField";
import { Button } from "../../../ui/Button";
import { SHARE } from "../../../ui/lobbyIcons";
import { Panel } from "../../../ui/Night";
import type { InviteContext } from "../../visit/context";
import styles from "./Invitation.module.css";
import { QrCode } from "./QrCode";
import { Elsewhere } from "./Reach";
import { ScanDialog } from "./ScanDialog";

interface Props {
  context: InviteContext;
  title?: string;
  onMore(): void;
}

/** The code and the link, in the lobby. Its QR code is a tap away where there is no room for it. */
export function Invitation({ context, title = t("lobby:invitation.title"), onMore }: Props) {
  const { code, link, address } = context;
  return (
    <Panel>
      <div className={styles.invitation}>
        <h2>{title}</h2>
        <Code code={code} />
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

export function Code({ code }: { code: string }) {
  return (
    <p className={styles.code} translate="no">
      {[...code].map((character, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the characters never move
        <span key={place}>{character}</span>
      ))}
    </p>
  );
}

interface DialogProps {
  context: InviteContext;
  onClose(): void;
  /** It goes first. */
  children?: ReactNode;
}

export function InviteDialog({ context, onClose, children }: DialogProps) {
  const { code, link, address } = context;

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
      {children}
      <Code code={code} />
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
