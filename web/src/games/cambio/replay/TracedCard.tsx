import { OpenCard } from "../../../replay/board/OpenCard";
import { useIncoming, useLandedTop } from "../../../table/motion";
import { PlayingCard } from "../PlayingCard";
import { cardName } from "../words";
import { t } from "./text";

interface Props {
  place: string;
  /** The place, in words. */
  where: string;
  face: string | null | undefined;
  touched: boolean;
  followed: boolean;
  onTap(): void;
}

/** The card at a place, if there is one. While another flies in, the pile keeps its old top. */
export function TracedCard({ place, where, face, ...marks }: Props) {
  const landed = useLandedTop(place, face);
  const incoming = useIncoming(place) > 0;
  if (place === "pile" && incoming) return landed && <PlayingCard card={landed} />;
  if (!face) return null;
  return (
    <OpenCard
      label={t("cambioReplay:showing", { place: where, card: cardName(face) })}
      incoming={incoming}
      {...marks}
    >
      <PlayingCard card={face} />
    </OpenCard>
  );
}
