import type { Connection } from "../net/connection";
import { TableTalk } from "./TableTalk";
import { TalkButton } from "./TalkButton";

export function Talk({ connection }: { connection: Connection; game: string }) {
  return (
    <TableTalk connection={connection}>
      <TalkButton />
    </TableTalk>
  );
}
