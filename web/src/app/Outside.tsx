import { isolate } from "../locales";
import type { Preview } from "../net/messages";
import type { SocketConnection } from "../net/socket";
import { Button } from "../ui/Button";
import { Connecting } from "./Connecting";
import { JoinPage } from "./JoinPage";
import { Notice } from "./Notice";
import { t } from "./text";
import { useKnownSeats } from "./useKnownSeats";
import { useOfferedSeats } from "./useOfferedSeats";
import { usePreview } from "./usePreview";

interface Props {
  connection: SocketConnection;
  first: Preview;
  moving: boolean;
  reconnectAs(token: string): void;
}

/** A table's door, to a tab that has no seat there. A seat that its browser has is offered first. */
export function Outside({ connection, first, moving, reconnectAs }: Props) {
  const preview = usePreview(first);
  const { seats, removedFrom } = useKnownSeats(preview.code);
  const offered = useOfferedSeats(seats);
  if (preview.door === "closed") return <Notice kind="closed" />;
  if (!offered) return <Connecting />;

  const offers = offered.map(({ token, name }) => (
    <Button key={token} variant="primary" size="large" icon="again" onClick={() => reconnectAs(token)}>
      {t("lobby:join.resume", { name: isolate(name) })}
    </Button>
  ));
  if (preview.door === "locked") {
    return <Notice kind={offers.length ? "kept" : removedFrom ? "removed" : "locked"}>{offers}</Notice>;
  }
  const removed = removedFrom && t("lobby:home.removed", { code: removedFrom });
  return (
    <JoinPage
      connection={connection}
      preview={preview}
      seats={seats}
      news={moving ? t("lobby:move.lapsed") : removed}
    >
      {offers}
    </JoinPage>
  );
}
