import { useEffect, useState } from "react";
import { refusalText, t } from "../../../locales";
import type { Answer } from "../../../net/connection";
import { handoverLink } from "../../../net/pasted";
import { LinkField } from "../../../share/LinkField";
import { withMutes } from "../../../talk/mutes";
import { Dialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Problem";
import type { InviteContext } from "../../visit/context";
import { ScanDialog } from "../invite/ScanDialog";

interface Props {
  context: InviteContext & { connection: { moveSeat(): Promise<Answer<string>> } };
  onClose(): void;
}

/** Makes a link that moves your seat to another device. */
export function MoveDialog({ context, onClose }: Props) {
  const { connection, code, link, address } = context;
  const [handover, setHandover] = useState<Answer<string> | null>(null);
  useEffect(() => void connection.moveSeat().then(setHandover), [connection]);

  const title = t("lobby:move.open");
  if (!handover?.value) {
    return (
      <Dialog title={title} onClose={onClose}>
        {handover?.refusal ? (
          <Problem text={refusalText(handover.refusal, "lobby")} />
        ) : (
          <p role="status">{t("lobby:move.making")}</p>
        )}
      </Dialog>
    );
  }
  const seatLink = handoverLink(withMutes(link, code), handover.value);
  return (
    <ScanDialog title={title} link={seatLink} hint={t("lobby:move.hint")} onClose={onClose}>
      <LinkField label={t("lobby:move.link")} link={seatLink} address={address} />
    </ScanDialog>
  );
}
