import { CardFan } from "../../table/CardFan";
import { WhotCard } from "./WhotCard";

export function Emblem() {
  return (
    <CardFan>
      {["circle-7", "star-4", "whot"].map((card) => (
        <WhotCard key={card} card={card} />
      ))}
    </CardFan>
  );
}
