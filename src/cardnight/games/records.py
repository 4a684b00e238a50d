"""A record is one round: its start and its moves."""

import codecs
import json
from collections import Counter
from typing import Any, Final

import msgspec
from msgspec import Struct, structs

from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.options import build_rules, read_rules
from cardnight.games.protocol import MAX_PLAYERS, MIN_PLAYERS, AnyGame, Deal
from cardnight.games.registry import game_named
from cardnight.games.shuffle import seed_hash

FORMAT: Final = 1


class Record(Struct, frozen=True, kw_only=True):
    """All that it takes to play a round again."""

    format: int = FORMAT
    game: str
    players: int
    rules: dict[str, Any] = {}
    first: int = 0
    seed: str = ""
    seed_hash: str | None = None
    names: tuple[str, ...] | None = None
    deal: Deal | None = None
    moves: tuple[str, ...] = ()
    bot_moves: tuple[int, ...] | None = None  # which of `moves` a bot made for a person, from 0


def write_record(record: Record) -> str:
    """The record as JSON."""
    if not isinstance(record, Record | dict):
        raise TypeError(f"write_record takes a Record, not {type(record).__name__}. Use a round's record().")
    fields = {name: value for name, value in msgspec.to_builtins(record).items() if value is not None}
    return msgspec.json.format(msgspec.json.encode(fields), indent=1).decode() + "\n"


def read_record(data: bytes | str) -> Record:
    """Read a record from JSON, as people save or type it. Raises UnreadableError, naming the cause."""
    fields = _parse(data)
    version = fields.get("format", FORMAT)
    if type(version) is int and version > FORMAT:
        raise _bad(f"`format` is {version}, and this Cardnight reads up to {FORMAT}. Upgrade it.")
    if isinstance(fields.get("rules"), str):
        fields["rules"] = {"preset": fields["rules"]}
    for name, kind in (("names", str), ("bot_moves", int)):
        if not (isinstance(fields.get(name), list) and all(type(item) is kind for item in fields[name])):
            fields.pop(name, None)  # anyone may add a field of this name, in a shape of their own
    try:
        record = checked(msgspec.convert(fields, Record))
        msgspec.json.encode(record.names)  # JSON can spell half a character, which could not be written out
        return record
    except msgspec.ValidationError as error:
        raise _bad(f"{error}.".replace("$.", "").replace("Object missing", "The record lacks the")) from None
    except UnicodeError:
        raise _bad("The record holds a \\u escape that is not a whole character.") from None


def checked(record: Record) -> Record:
    """The record with its cards, moves and rules in standard form. Its moves may still be illegal."""
    game = game_named(record.game)
    if record.format != FORMAT:
        raise _bad(f"`format` cannot be {record.format}. It is {FORMAT}.")
    if not MIN_PLAYERS <= record.players <= MAX_PLAYERS:
        raise _bad(f"`players` cannot be {record.players}. It is {MIN_PLAYERS} to {MAX_PLAYERS}.")
    if not 0 <= record.first < record.players:
        raise _bad(f"`first` cannot be {record.first}. It is a seat, from 0 to {record.players - 1}.")
    digest = seed_hash(record.seed)
    if record.seed_hash is not None and record.seed_hash.strip().lower() != digest:
        raise UnreadableError("wrong-seed", "`seed` does not match `seed_hash`: one of them was changed.")
    rules = read_rules(game, record.rules)
    built = build_rules(game, rules)
    deal = record.deal and _read_deal(game, built, record.deal, record.players)
    game.check_deal(built, record.players, deal)
    return structs.replace(
        record,
        game=game.name,
        rules=rules,
        seed_hash=record.seed_hash and digest,
        names=record.names if record.names and len(record.names) == record.players else None,
        deal=deal,
        moves=tuple(_read_move(game, number, text) for number, text in enumerate(record.moves)),
        bot_moves=tuple(n for n in record.bot_moves or () if 0 <= n < len(record.moves)) or None,
    )


def _bad(reason: str) -> UnreadableError:
    return UnreadableError("bad-record", reason)


def _parse(data: bytes | str) -> dict[str, Any]:
    try:
        text = data if isinstance(data, str) else codecs.decode(data, json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise _bad(f"The file is not UTF-8 or UTF-16 text (byte {error.start}). Save it as UTF-8.") from None
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise _bad("The file is empty.")
    try:
        fields = json.loads(text, object_pairs_hook=_each_once)
    except json.JSONDecodeError as error:
        found = quoted(text[error.pos : error.pos + 12])
        where = f"line {error.lineno}, column {error.colno}, at {found}"
        raise _bad(f"The file is not JSON: {error.msg.removesuffix(' at')} ({where}).") from None
    except (RecursionError, ValueError):
        raise _bad("The file is not a record: it is nested too deeply, or holds a huge number.") from None
    if not isinstance(fields, dict):
        raise _bad("A record is one JSON object, in braces.")
    fields = _tidy_names(fields)
    for name in ("rules", "deal"):  # what is inside an added field is its author's business
        if isinstance(fields.get(name), dict):
            fields[name] = _tidy_names(fields[name])
    return {name: value for name, value in fields.items() if value is not None}


def _tidy_names(fields: dict[str, Any]) -> dict[str, Any]:
    return _each_once([(name.strip().lower(), value) for name, value in fields.items()])


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) is not value and fields[name] != value:
            raise _bad(f"The field {quoted(name)} is given twice.")
    return fields


def _read_move(game: AnyGame, number: int, text: str) -> str:
    try:
        return str(game.read_move(text))
    except UnreadableError as error:
        raise _bad(f"`moves[{number}]`: {error}") from None


def _read_deal(game: AnyGame, rules: Struct, deal: Deal, players: int) -> Deal:
    def cards(field: str, names: tuple[str, ...], *, needed: bool = True) -> tuple[str, ...]:
        if needed and not names:
            raise _bad(f"`deal.{field}` is empty.")
        try:
            return tuple(str(game.read_card(name)) for name in names)
        except UnreadableError as error:
            raise _bad(f"`deal.{field}`: {error}") from None

    if len(deal.hands) != players:
        raise _bad(f"`deal.hands` has {len(deal.hands)} hands, and `players` is {players}.")
    hands = tuple(cards(f"hands[{seat}]", hand) for seat, hand in enumerate(deal.hands))
    deal = Deal(hands, cards("pile", deal.pile), cards("deck", deal.deck, needed=False))
    allowed = Counter(game.deck(rules))
    for card, count in Counter(card for part in (*hands, deal.pile, deal.deck) for card in part).items():
        if count > allowed[card]:
            raise _bad(f"`deal` holds {count} of {card}, and the deck has {allowed[card]}.")
    return deal
