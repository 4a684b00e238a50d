import { t } from "../../locales";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { IconName } from "../../ui/Icon";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { SoundButton } from "../sound/SoundButton";
import styles from "./Menu.module.css";

export interface MenuItem {
  label: string;
  icon: IconName;
  onPick(): void;
}

interface Props {
  caption: string;
  items: MenuItem[];
  onClose(): void;
}

export function Menu({ caption, items, onClose }: Props) {
  return (
    <Dialog title={t("frame:menu")} onClose={onClose}>
      <p className={styles.caption}>{caption}</p>
      <div className={styles.items}>
        {items.map(({ label, icon, onPick }) => (
          <Button
            key={label}
            icon={icon}
            onClick={() => {
              onClose();
              onPick();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      <div className={styles.language}>
        <LanguagePicker />
      </div>
      <div className={styles.sound}>
        <SoundButton />
      </div>
    </Dialog>
  );
}
