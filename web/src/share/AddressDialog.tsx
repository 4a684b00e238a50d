import { type SyntheticEvent, useId, useState } from "react";
import { t } from "../locales";
import { homeUrl } from "../net/route";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { TextField } from "../ui/TextField";
import styles from "./AddressDialog.module.css";
import { homeAt, isLocal, isPrivate } from "./address";
import type { FriendsAddress } from "./useAddress";

function adviceOn({ sharing, choices }: FriendsAddress) {
  if (sharing && !choices.every(isPrivate)) return "either";
  return choices.some(isLocal) ? "none" : "pick";
}

/** Which of this computer's addresses its links carry. */
export function AddressDialog({ address, onClose }: { address: FriendsAddress; onClose(): void }) {
  const group = useId();
  const [text, setText] = useState("");
  const [unread, setUnread] = useState(false);

  function done(event: SyntheticEvent) {
    event.preventDefault();
    const home = homeAt(text, homeUrl());
    if (home) address.choose(home);
    if (home || !text.trim()) onClose();
    else setUnread(true);
  }

  return (
    <Dialog title={t("lobby:address.title")} onClose={onClose}>
      <form className={styles.form} onSubmit={done}>
        <p className={styles.advice}>{t(`lobby:address.${adviceOn(address)}`)}</p>
        {address.choices.length > 1 && (
          <div role="radiogroup" aria-label={t("lobby:address.title")} className={styles.choices}>
            {address.choices.map((home) => (
              <Choice
                key={home}
                group={group}
                chosen={home === address.home}
                onChoose={() => address.choose(home)}
              >
                {new URL(home).host}
              </Choice>
            ))}
          </div>
        )}
        <TextField
          label={t("lobby:address.other")}
          placeholder="192.168.1.23"
          value={text}
          onChange={setText}
          inputMode="url"
          autoCapitalize="none"
          autoCorrect="off"
        />
        <Problem text={unread ? t("lobby:address.unread") : null} />
        <Button type="submit" variant="primary" icon="check">
          {t("lobby:settings.done")}
        </Button>
      </form>
    </Dialog>
  );
}
