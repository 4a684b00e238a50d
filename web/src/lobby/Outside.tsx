import type { Preview } from "../net/messages";
import type { SocketConnection } from "../net/socket";
import { JoinPage } from "./JoinPage";
import { Notice } from "./Notice";
import { SeatOffers } from "./SeatOffers";
import { usePreview } from "./usePreview";

interface Props {
  connection: SocketConnection;
  first: Preview;
  moving: boolean;
  reconnectAs(token: string): void;
}

/** A table's door, to someone who has no seat there. */
export function Outside({ connection, first, moving, reconnectAs }: Props) {
  const preview = usePreview(first);
  if (preview.door === "closed") return <Notice kind="closed" />;
  const offers = <SeatOffers code={preview.code} onTake={reconnectAs} />;
  if (preview.door === "locked") return <Notice kind="locked">{offers}</Notice>;
  return (
    <JoinPage connection={connection} preview={preview} lapsed={moving}>
      {offers}
    </JoinPage>
  );
}
