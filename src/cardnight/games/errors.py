"""The ways in which input is refused."""


class RefusalError(Exception):
    """Something that cannot be done, with a stable `code` and a `reason` that a player can read."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


class UnreadableError(RefusalError):
    """A record, a move or a set of house rules that cannot be understood."""


class IllegalMoveError(RefusalError):
    """A move that can be read, but that the rules forbid now."""


def quoted(value: object, longest: int = 60) -> str:
    """Somebody's input, short and with control characters escaped, to go in a reason."""
    text = repr(value)
    return text if len(text) <= longest else f"{text[: longest - 3]}..."
