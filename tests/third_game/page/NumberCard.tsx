import { Card, CardFan } from "../../table/Card";

/** With no card, the back. */
export function Art({ card }: { card?: string }) {
  return (
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <rect width="100" height="140" rx="8" fill={card ? "var(--paper)" : "var(--gold-deep)"} />
      <text x="50" y="90" fontSize="56" fontWeight="800" textAnchor="middle" fill="var(--maroon)">
        {card}
      </text>
    </svg>
  );
}

export function NumberCard({ card }: { card?: string }) {
  return <Card face={card && <Art card={card} />} back={<Art />} />;
}

export function Emblem() {
  return (
    <CardFan>
      <NumberCard />
      <NumberCard card="9" />
      <NumberCard card="30" />
    </CardFan>
  );
}
