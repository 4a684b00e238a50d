import { useEffect, useState } from "react";
import { isolate, t } from "../../locales";
import { tablePreview } from "../../net/api";
import type { Preview } from "../../net/messages";
import { freeSeats, type Seat } from "../../net/seats";
import type { SocketConnection } from "../../net/socket";
import { Button } from "../../ui/Button";
import { Finding } from "../../ui/Connecting";
import { Notice } from "../Notice";
import { useKnownSeats } from "../useKnownSeats";
import { JoinPage } from "./JoinPage";

interface Props {
  connection: SocketConnection;
  first: Preview;
  moving: boolean;
  tunnelled: boolean;
  reconnectAs(token: string): void;
}

/** A table's door, to a tab that has no seat there. A seat that its browser has is offered first. */
export function Outside({ connection, first, moving, tunnelled, reconnectAs }: Props) {
  const preview = usePreview(first);
  const { seats, removedFrom } = useKnownSeats(preview.code);
  const offered = useOfferedSeats(seats);
  if (preview.door === "closed") return <Notice kind="closed" />;
  if (!offered) return <Finding />;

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
      tunnelled={tunnelled}
      news={moving ? t("lobby:move.lapsed") : removed}
    >
      {offers}
    </JoinPage>
  );
}

/**
 * Which of a table's known seats to offer: those that closed tabs have left, or failing that those that are
 * open in other tabs. Null for the moment that it takes to ask the tabs.
 */
export function useOfferedSeats(known: Seat[]): Seat[] | null {
  const [first] = useState(known);
  const [free, setFree] = useState(first.length > 1 ? null : first);
  useEffect(() => {
    if (first.length > 1) void freeSeats(first).then(setFree);
  }, [first]);
  if (!free) return null;
  const left = known.filter((seat) => free.some(({ token }) => token === seat.token));
  return left.length ? left : known;
}

const AGAIN_MS = 3000;

/** A visitor's socket is told of the table only once. This keeps looking, to see a door open or a seat go. */
function usePreview(first: Preview): Preview {
  const [preview, setPreview] = useState(first);
  const finished = preview.door === "closed";
  useEffect(() => {
    if (finished) return;
    const timer = setInterval(async () => {
      if (document.hidden) return;
      const { value } = await tablePreview(first.code);
      if (value) setPreview(value);
    }, AGAIN_MS);
    return () => clearInterval(timer);
  }, [first.code, finished]);
  return preview;
}
