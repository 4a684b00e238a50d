import styles from "./Code.module.css";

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
