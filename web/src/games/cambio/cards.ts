export type Suit = "S" | "H" | "D" | "C";
export type CourtRank = "J" | "Q" | "K";
export type NumberRank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10";
export type Rank = NumberRank | CourtRank;

/** Reads the wire's notation, such as `10H`. A joker has neither rank nor suit. */
export function readCard(card: string): { rank: Rank; suit: Suit } | null {
  if (card === "JOKER") return null;
  return { rank: card.slice(0, -1) as Rank, suit: card.slice(-1) as Suit };
}

export function isCourt(rank: Rank): rank is CourtRank {
  return rank === "J" || rank === "Q" || rank === "K";
}
