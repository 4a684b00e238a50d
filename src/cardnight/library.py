"""The library's front. It checks a caller's input, and keeps the engine behind it free to change."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from cardnight.arena.playing import Player, play_out
from cardnight.bots.bot import Bot, Seen, seen_by
from cardnight.bots.levels import BOTS, DEFAULT_LEVEL
from cardnight.games import round as engine
from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.events import GameEvent
from cardnight.games.protocol import Outcome
from cardnight.games.records import Record
from cardnight.games.registry import game_named


class Round(msgspec.Struct, frozen=True, eq=False, gc=False):
    """One round of a game, from `start` or `replay`. It never changes: `apply` gives the next one."""

    _round: engine.Round

    @property
    def game(self) -> str:
        return self._round.game

    @property
    def players(self) -> int:
        return self._round.players

    @property
    def rules(self) -> dict[str, Any]:
        """The preset's name and every option."""
        return self._round.rules

    @property
    def over(self) -> bool:
        return self._round.over

    @property
    def outcome(self) -> Outcome | None:
        """The winners and scores, once the round is over."""
        return self._round.outcome

    @property
    def seats_to_move(self) -> list[int]:
        """The seats that have a legal move. In a snap window there may be several, or none."""
        return self._round.seats_to_move

    def legal(self, seat: int | None = None) -> list[str]:
        """The moves of one seat, or every move that could come next, the clock's too."""
        moves: list[Any] = self._round.legal(seat if seat is None else self._seat(seat))
        return moves

    def apply(self, move: str) -> "Round":
        """The round after a move. Raises UnreadableError or IllegalMoveError."""
        if not isinstance(move, str):
            raise UnreadableError("bad-move", f"{quoted(move)} is no move. One is text, such as '0 draw'.")
        return Round(self._round.apply(move))

    def view(self, seat: int | None) -> Any:
        """What a seat may know now; with None, what a spectator may."""
        return self._round.view(self._seat(seat))

    def history(self, seat: int | None) -> list[GameEvent]:
        """All that a seat, or a spectator, has seen happen since the deal."""
        return self._round.history(self._seat(seat))

    def moves(self, seat: int | None) -> list[tuple[Any, list[GameEvent]]]:
        """The history as pairs of a move and its events. The deal comes first, with None for its move."""
        return self._round.moves(self._seat(seat))

    def seen(self, seat: int) -> Seen:
        """What to give a bot that is to move in this seat."""
        if seat not in self.seats_to_move:
            raise ValueError(f"Seat {quoted(seat)} has no move now. These have: {self.seats_to_move}.")
        return seen_by(self._round, seat)

    def record(self) -> Record:
        """The round so far. It holds the seed, which gives every card away."""
        return self._round.record()

    def __repr__(self) -> str:
        state = "over" if self.over else f"seats {self.seats_to_move} to move"
        return f"<Round of {self.game} for {self.players}, {state}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return replay, (self.record(),)

    def _seat(self, seat: int | None) -> int | None:
        if seat is not None and (not isinstance(seat, int) or not 0 <= seat < self.players):
            raise ValueError(f"There is no seat {quoted(seat)} at a table of {self.players}.")
        return seat


def start(
    game: str,
    players: int = 2,
    *,
    rules: str | Mapping[str, object] | None = None,
    seed: str | int | None = None,
    first: int = 0,
) -> Round:
    """Deal a round. `rules` is a preset's name, or options with a `preset` among them if need be.

    With no seed the deal is random. Raises UnreadableError, naming the cause.
    """
    fields = {
        "game": game,
        "players": players,
        "rules": {"preset": rules} if isinstance(rules, str) else {} if rules is None else rules,
        "seed": secrets.token_hex(16) if seed is None else str(seed),
        "first": first,
    }
    try:
        return replay(msgspec.convert(fields, Record))
    except msgspec.ValidationError as error:
        raise UnreadableError("bad-record", f"{error}.".replace("$.", "")) from None


def replay(record: Record) -> Round:
    """The round after the last move of a record. Raises UnreadableError or IllegalMoveError."""
    if not isinstance(record, Record):
        raise TypeError(f"replay takes a Record, not {type(record).__name__}. Use read_record for JSON.")
    return Round(engine.replay(record))


def bot(game: str, level: str = DEFAULT_LEVEL) -> Bot:
    """A built-in bot: `easy`, `medium` or `hard`. Raises UnreadableError."""
    levels = BOTS[game_named(game).name]
    if level not in levels:
        known = ", ".join(levels)
        raise UnreadableError("unknown-bot", f"There is no bot {quoted(level)}. There are: {known}.")
    return levels[level]()


def play(round: Round, bots: Sequence[Bot | str]) -> Round:
    """Play a round to its end, with a bot or a level's name for each seat. Raises BotError.

    The bots' luck follows from the round's seed, so the same round gives the same game.
    """
    if len(bots) != round.players:
        raise ValueError(f"A round for {round.players} needs {round.players} bots, not {len(bots)}.")
    players = [_player(round.game, one) for one in bots]
    end = round._round
    for _, end in play_out(round._round, players, f"{round.record().seed}:bots"):  # noqa: B007
        pass
    return Round(end)


def _player(game: str, given: Bot | str) -> Player:
    one = bot(game, given) if isinstance(given, str) else given
    if isinstance(one, type) or not callable(getattr(one, "choose", None)):
        raise TypeError(f"{quoted(one)} is no bot. One is an instance of a class with a method `choose`.")
    levels = (level for level, make in BOTS[game].items() if type(one) is make)
    name = next(levels, type(one).__name__)
    if (plays := getattr(one, "game", None)) not in (None, game):
        raise ValueError(f"The bot {name} plays {quoted(plays)}, not {game}.")
    return Player(name, one)
