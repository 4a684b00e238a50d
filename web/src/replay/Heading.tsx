import type { ReactNode } from "react";
import { t } from "../locales";
import { Button } from "../ui/Button";
import styles from "./Heading.module.css";

interface Props {
  game: string;
  rules: string;
  mark: ReactNode;
  onRules(): void;
  onMoves(): void;
  onShare(): void;
  onClose(): void;
}

export function Heading({ game, rules, mark, onRules, onMoves, onShare, onClose }: Props) {
  return (
    <header className={styles.heading}>
      <Button variant="quiet" icon="close" aria-label={t("replay:close")} onClick={onClose} />
      <div className={styles.words}>
        <h1>{t("replay:title", { game })}</h1>
        <p>{rules}</p>
      </div>
      {mark}
      <Button variant="quiet" icon="book" aria-label={t("replay:rules", { rules })} onClick={onRules} />
      <Button
        variant="quiet"
        icon="log"
        className={styles.moves}
        aria-label={t("replay:controls.moves")}
        onClick={onMoves}
      />
      <Button variant="quiet" icon="link" aria-label={t("replay:share.title")} onClick={onShare} />
    </header>
  );
}
