import { type ReactNode, useState } from "react";
import { t } from "../locales";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { AddressDialog } from "./AddressDialog";
import { isLocal, isPrivate } from "./address";
import styles from "./LinkField.module.css";
import type { FriendsAddress } from "./useAddress";
import { useCopy } from "./useCopy";

interface Props {
  label: string;
  link: string;
  /** With this, the address in the link can be changed wherever it is in doubt. */
  address?: FriendsAddress;
  /** More buttons. */
  children?: ReactNode;
}

/** A link, and a button that copies it. It warns of a link that no other device can open. */
export function LinkField({ label, link, address, children }: Props) {
  const [choosing, setChoosing] = useState(false);
  const local = isLocal(link);
  const doubt = local ? "local" : address?.sharing && !isPrivate(link) ? "public" : "several";
  const { copied, field, button } = useCopy(link);

  return (
    <>
      <div className={styles.link}>
        <input {...field} aria-label={label} />
        <Button {...button} data-autofocus>
          {t(copied ? "lobby:invitation.copied" : "lobby:invitation.copy")}
        </Button>
        {children}
      </div>
      {(local || (address && address.choices.length > 1)) && (
        <div className={styles.doubt} data-local={local}>
          <p>{t(`lobby:address.${doubt}`)}</p>
          {address && (
            <Button variant="quiet" className={styles.change} onClick={() => setChoosing(true)}>
              {t("lobby:address.change")}
            </Button>
          )}
        </div>
      )}
      {address && choosing && <AddressDialog address={address} onClose={() => setChoosing(false)} />}
      <Problem text={copied === false ? t("lobby:invitation.copyByHand") : null} />
    </>
  );
}
