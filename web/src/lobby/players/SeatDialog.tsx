import { type SyntheticEvent, useId, useState } from "react";
import type { Answer } from "../../net/connection";
import { handoverLink } from "../../net/handover";
import type { MemberView } from "../../net/messages";
import { Choice } from "../../table/options/Choice";
import { useCommand } from "../../table/room/useCommand";
import { refusalText } from "../../text";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../invite/LinkField";
import { ScanDialog } from "../invite/ScanDialog";
import { NameField } from "../NameField";
import { rememberedName } from "../name";
import { Problem } from "../Problem";
import type { Sitting } from "../sitting";
import { t } from "../text";
import styles from "./SeatDialog.module.css";

interface Props {
  sitting: Sitting;
  member: MemberView;
  onClose(): void;
}

/** Your own name, whether you play, and the device that you play on. */
export function SeatDialog({ sitting: { connection, link }, member, onClose }: Props) {
  const group = useId();
  const [name, setName] = useState(member.name);
  const [watch, setWatch] = useState(member.watch ?? false);
  const [handover, setHandover] = useState<Answer<string> | null>(null);
  const { send, busy, problem } = useCommand(connection, "lobby");

  async function save(event: SyntheticEvent) {
    event.preventDefault();
    if (!(await send({ type: "join", name, watch }))) return;
    // A name that the table numbered, to tell two apart, is not one to remember.
    if (name !== member.name) rememberedName.write(name.trim());
    onClose();
  }

  if (handover?.value) {
    const seatLink = handoverLink(link, handover.value);
    return (
      <ScanDialog title={t("lobby:move.open")} link={seatLink} hint={t("lobby:move.hint")} onClose={onClose}>
        <LinkField label={t("lobby:move.link")} link={seatLink} />
      </ScanDialog>
    );
  }

  return (
    <Dialog title={t("lobby:table.edit")} onClose={onClose}>
      <form className={styles.form} onSubmit={save}>
        <NameField value={name} onChange={setName} />
        <div role="radiogroup" aria-label={t("lobby:seat.role")} className={styles.roles}>
          {[false, true].map((watching) => (
            <Choice
              key={String(watching)}
              group={group}
              chosen={watch === watching}
              onChoose={() => setWatch(watching)}
            >
              {t(watching ? "lobby:seat.watching" : "lobby:seat.playing")}
            </Choice>
          ))}
        </div>
        <Problem text={handover?.refusal ? refusalText(handover.refusal, "lobby") : problem} />
        <Button type="submit" variant="primary" aria-busy={busy}>
          {t("lobby:seat.save")}
        </Button>
      </form>
      <Button icon="phone" onClick={async () => setHandover(await connection.moveSeat())}>
        {t("lobby:move.open")}
      </Button>
    </Dialog>
  );
}
