"""The start and the end of a round: who is dealt in, and what goes on the scoreboard."""

from typing import Final

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.games.options import build_rules
from cardnight.games.protocol import MAX_PLAYERS, MIN_PLAYERS, Outcome
from cardnight.games.records import Record
from cardnight.games.registry import GAMES
from cardnight.games.round import Round, replay
from cardnight.games.shuffle import seed_hash
from cardnight.tables import matches
from cardnight.tables.state import Change, Member, Table, Turn
from cardnight.tables.views import Match

DEAL_MS: Final = 2000  # the cards are in the air, so no clock runs yet
REMOVED_KEPT: Final = 100  # token hashes


def lineup(table: Table) -> list[Member]:
    """Who plays the next round. People come before bots, and a knockout lets nobody in once it has begun."""
    willing = [member for member in table.members if not member.gone and not member.watch]
    if table.settings.match == "knockout" and table.match.standings and not table.match.champions:
        alive = {standing.member for standing in table.match.standings if not standing.out}
        # If all who were still in have left, the next deal starts a new match.
        willing = [member for member in willing if member.id in alive] or willing
    chosen = sorted(willing, key=lambda member: bool(member.bot))[:MAX_PLAYERS]
    return sorted(chosen, key=lambda member: member.id)


def check_deal(table: Table) -> None:
    players = len(lineup(table))
    if players < MIN_PLAYERS:
        raise RefusalError("too-few-players", "It takes two to play. Invite a friend, or add a bot.")
    game = GAMES[table.settings.game]
    game.check_deal(build_rules(game, table.settings.rules), players, None)


def deal(change: Change) -> None:
    table = change.table
    check_deal(table)
    players = lineup(table)
    table.seats = tuple(member.id for member in players)
    still_in = {standing.member for standing in table.match.standings if not standing.out}
    if table.match.champions or still_in.isdisjoint(table.seats):
        table.match = Match()
    table.match = matches.entered(table.match, table.seats, table.settings.match)
    first = next((seat for seat, member in enumerate(table.seats) if member > table.starter), 0)
    table.starter = table.seats[first]
    table.rounds += 1
    seed = table.seed(table.rounds)
    table.round = replay(
        Record(
            game=table.settings.game,
            players=len(players),
            rules=table.settings.rules,
            first=first,
            seed=seed,
            seed_hash=seed_hash(seed),
            names=tuple(member.name for member in players),
        )
    )
    table.status, table.deal_on_arrival = "playing", False
    table.bot_moves, table.seen = (), {}
    table.step += 1
    table.settled_at = change.at + DEAL_MS
    table.turn = Turn(table.step, table.settled_at)
    change.events, change.table_changed = table.round.open_events(), True


def in_the_air(change: Change) -> bool:
    """Whether the cards are still being dealt."""
    table = change.table
    return change.at < table.settled_at and table.round is not None and not table.round.record().moves


def finish(change: Change, round: Round, outcome: Outcome) -> None:
    table = change.table
    record = structs.replace(round.record(), bot_moves=table.bot_moves or None)
    replay_id = seed_hash(f"replay:{record.seed}")[:20]
    table.status, table.looks, table.timed_out_seat = "result", (), None
    table.match = matches.scored(table.match, table.settings, table.seats, outcome, replay_id, record.seed)
    decide_match(table)
    forget_the_gone(table)
    change.finished, change.table_changed = (replay_id, record), True


def decide_match(table: Table) -> None:
    """Only someone who played the latest round can win."""
    staying = [one.id for one in table.members if one.id in table.seats and not one.gone and not one.watch]
    table.match = matches.decided(table.match, table.settings, staying)


def back_to_lobby(change: Change) -> None:
    table, change.table_changed = change.table, True
    table.status, table.match, table.round, table.seats = "lobby", Match(), None, ()


def forget_the_gone(table: Table) -> None:
    """Drop those who have left and are on no scoreboard, so that a table does not grow without end."""
    listed = {*table.seats, *(member for result in table.match.rounds for member in result.members)}
    removed = (one for one in table.members if one.gone == "removed" and one.id not in listed)
    table.removed = (*table.removed, *(held for one in removed for held in one.token_hashes))[-REMOVED_KEPT:]
    table.members = tuple(member for member in table.members if not member.gone or member.id in listed)
    kept = {member.id for member in table.members}
    table.done = {member: ids for member, ids in table.done.items() if member in kept}
    standings = tuple(standing for standing in table.match.standings if standing.member in kept)
    table.match = structs.replace(table.match, standings=standings)
