import { Button } from "../../ui/Button";
import type { Sitting } from "../sitting";
import { t } from "../text";
import { Code } from "./Code";
import { LinkField } from "./LinkField";
import { ScanDialog } from "./ScanDialog";

export function InviteDialog({ sitting, onClose }: { sitting: Sitting; onClose(): void }) {
  const { table, link, address } = sitting;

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
      <Code code={table.code} />
      <LinkField label={t("lobby:invitation.link")} link={link} address={address} />
      {"share" in navigator && (
        <Button variant="primary" icon="share" onClick={share}>
          {t("lobby:invitation.share")}
        </Button>
      )}
    </ScanDialog>
  );
}
