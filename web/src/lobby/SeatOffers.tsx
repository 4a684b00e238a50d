import { isolate } from "../text";
import { Button } from "../ui/Button";
import { t } from "./text";
import { useFreeSeats } from "./useFreeSeats";

/** A button for each seat that this browser left at the table. */
export function SeatOffers({ code, onTake }: { code: string; onTake(token: string): void }) {
  return useFreeSeats(code).map((seat) => (
    <Button key={seat.token} icon="again" size="large" onClick={() => onTake(seat.token)}>
      {t("lobby:join.resume", { name: isolate(seat.name) })}
    </Button>
  ));
}
