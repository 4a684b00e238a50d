import { CardFan } from "../../table/CardFan";
import { PlayingCard } from "./PlayingCard";

export function Emblem() {
  return (
    <CardFan>
      <PlayingCard />
      <PlayingCard card="AS" />
      <PlayingCard card="QH" />
    </CardFan>
  );
}
