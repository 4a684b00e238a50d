/** Something that cannot be done, with a stable `code` and a `reason` that a player can read. */
export class RefusalError extends Error {
  constructor(
    readonly code: string,
    readonly reason: string,
  ) {
    super(reason);
  }
}
