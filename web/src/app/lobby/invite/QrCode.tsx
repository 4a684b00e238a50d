import { useMemo } from "react";
import { encode } from "uqr";
import { t } from "../../../locales";
import styles from "./QrCode.module.css";

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: "M", border: QUIET_ZONE });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg
      className={styles.qr}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("lobby:invitation.qr")}
    >
      {/* Not a background, which a browser's forced dark colours would darken. */}
      <rect width={size} height={size} fill="var(--paper)" />
      <path d={path} />
    </svg>
  );
}
