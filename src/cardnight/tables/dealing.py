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
from cardnight.tables import matches, version1
from cardnight.tables.roster import Member
from cardnight.tables.settings import TEMPO
from cardnight.tables.state import Change, Table, Turn
from cardnight.tables.views import Match

DEAL_MS: Final = 2000  # the cards are in the air, so no clock runs yet
REMOVED_KEPT: Final = 100  # token hashes


def lineup(table: Table) -> list[Member]:
    """Who plays the next round. People come before bots, and a knockout lets nobody in once it has begun."""
    willing = [member for member in table.members if not member.gone and not member.watch]
    if table.settings.match == "knockout" and table.match.standings and not table.match.champions:
        alive = {standing.member for standing in table.match.standings if not standing.out}
        willing = [member for member in willing if member.id in alive] or willing
    chosen = sorted(willing, key=lambda member: bool(member.bot))[:MAX_PLAYERS]
    return sorted(chosen, key=lambda member: table.place_of(member.id))


def dealers(table: Table) -> list[int]:
    """Who may deal: the host a new match, and its players the next round. If they do not, the others may."""
    if table.status not in ("lobby", "result") or table.tournament:
        return []
    people = table.people
    if table.status == "lobby" or table.match.champions:
        first = [one for one in people if one.id == table.host]
    else:
        first = [one for one in lineup(table) if not one.bot]
    unattended = table.status == "result" and not any(one.connection for one in first)
    anyone = table.anyone_deals or unattended
    return [one.id for one in people if one.id == table.host or one in first or (anyone and not one.watch)]


def await_deal(change: Change) -> None:
    """Start the dealers' time afresh."""
    table = change.table
    change.table_changed |= table.anyone_deals
    table.waiting_since, table.anyone_deals = change.at, False


def start(change: Change, member: Member, after: int) -> None:
    table = change.table
    if after != table.rounds or table.status == "playing":
        raise RefusalError("already-dealt", "The cards have been dealt already.")
    if member.id not in dealers(table):
        if table.status == "lobby":
            raise RefusalError("host-only", "The host starts the game.")
        # A program may still deal for a match that it has a part in, as the protocol has always let it.
        in_it = member in lineup(table) or any(one.member == member.id for one in table.match.standings)
        if member.watch or not (in_it or table.version == 1):
            raise RefusalError("not-seated", "The players start the next round.")
    if table.version > 1 and is_walkover(table):
        table.match = matches.awarded(table.match, [one.id for one in lineup(table)], table.staying)
        change.table_changed = True
        await_deal(change)
    else:
        deal(change)


def is_walkover(table: Table) -> bool:
    """Whether fewer than two want to go on with a knockout, so that asking for a deal ends it."""
    if table.settings.match != "knockout" or table.status != "result" or table.match.champions:
        return False
    alive = {standing.member for standing in table.match.standings if not standing.out}
    return sum(member.id in alive for member in lineup(table)) < MIN_PLAYERS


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
    seed = table.next_seed
    if table.version == 1:
        start_on = version1.starting_total(table)
    else:
        # A leaver's total counts, so that joining again under another name gains nothing.
        start_on = matches.worst_total(table.match.standings)
        table.match = matches.marked(table.match, table.staying, out=table.settings.match == "knockout")
        # Should the store go back in time unnoticed, its later deals will at least not be the same again.
        table.salt = f":{change.at}"
    table.match = matches.entered(table.match, table.seats, table.settings.match, start_on)
    first = _first_seat(table)
    table.starter = table.seats[first]
    table.rounds += 1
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
    table.bot_moves, table.seen, table.pausers = (), {}, ()
    table.members = tuple(structs.replace(one, ready=False, learning=False) for one in table.members)
    table.step += 1
    table.settled_at = change.at + int(DEAL_MS * TEMPO[table.settings.speed])
    table.turn = Turn(table.step, table.settled_at)
    change.events, change.table_changed = table.round.open_events(), True


def _first_seat(table: Table) -> int:
    """The first turn moves on by one place each round, even if whoever last had it has gone."""
    if table.starter < 0:
        return 0
    last = table.place_of(table.starter)
    return next((seat for seat, member in enumerate(table.seats) if table.place_of(member) > last), 0)


def in_the_air(change: Change) -> bool:
    """Whether the cards are still being dealt."""
    table = change.table
    return change.at < table.settled_at and table.round is not None and not table.round.record().moves


def skip(change: Change) -> None:
    """A player has seen enough of the deal. If nobody else is watching it, play starts now."""
    table = change.table
    if table.version > 2 and table.alone and table.held_since is None and in_the_air(change):
        table.settled_at, change.round_changed = change.at, True
        table.restart_clock(change.at)


def finish(change: Change, round: Round, outcome: Outcome) -> None:
    table = change.table
    record = structs.replace(round.record(), bot_moves=table.bot_moves or None)
    replay_id = seed_hash(f"replay:{record.seed}")[:20]
    table.status, table.looks, table.timed_out_seat, table.pause = "result", (), None, None
    if table.version == 1:
        version1.score(table, outcome, replay_id, record.seed)
    else:
        settings, staying = table.settings, table.staying
        match = matches.scored(
            table.match, settings.match, table.seats, outcome, replay_id, record.seed, staying
        )
        table.match = matches.decided(match, settings, staying)
    if table.tournament:
        table.absent = _absent(table, round)
    forget_the_gone(table)
    await_deal(change)
    change.finished, change.table_changed = (replay_id, record), True


def _absent(table: Table, round: Round) -> tuple[int, ...]:
    """Those who have gone, or who made no move of their own in the round and are not playing at its end."""
    moves = (move for move, _ in round.moves(None) if move)
    movers = {move.seat for number, move in enumerate(moves) if number not in table.bot_moves}
    return tuple(
        one.id
        for seat, one in enumerate(map(table.member, table.seats))
        if one.gone or (seat not in movers and (one.stand_in or not one.connection))
    )


def decide_early(change: Change) -> None:
    """Between rounds, a leaver or a lower target may end a match. If not, its standings stay as they are."""
    table = change.table
    if table.status != "result" or table.match.champions:
        return
    if table.version == 1:
        version1.decide_match(table)
    elif (match := matches.decided(table.match, table.settings, table.staying)).champions:
        table.match = match
        await_deal(change)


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
