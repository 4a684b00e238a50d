import type { ReactNode } from "react";
import { Dialog } from "../../../ui/Dialog";
import { QrCode } from "./QrCode";
import styles from "./ScanDialog.module.css";

interface Props {
  title: string;
  link: string;
  hint: string;
  onClose(): void;
  /** The other ways to pass the link on. */
  children: ReactNode;
}

/** A link for another device, as a large QR code. */
export function ScanDialog({ title, link, hint, onClose, children }: Props) {
  return (
    <Dialog title={title} className={styles.dialog} onClose={onClose}>
      <div className={styles.scan}>
        <QrCode link={link} />
        <div className={styles.ways}>
          <p className={styles.hint}>{hint}</p>
          {children}
        </div>
      </div>
    </Dialog>
  );
}
