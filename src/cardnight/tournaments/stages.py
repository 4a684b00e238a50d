"""A stage from its start to its end: who plays in it, its tables' rounds, and its clock."""

from collections.abc import Collection
from typing import Final

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.games.options import build_rules
from cardnight.games.protocol import MIN_PLAYERS
from cardnight.games.registry import GAMES
from cardnight.tournaments.actions import Report
from cardnight.tournaments.plan import FEWEST_PLAYERS
from cardnight.tournaments.scoring import places_at, standings
from cardnight.tournaments.state import FORFEIT, TableMatch, Tournament

TICK_MS: Final = 10_000
SILENCE_MS: Final = 2 * TICK_MS  # with no entry in a stage for longer, no server was running it
CLOSING_SHARE: Final = 5  # no round is dealt in the last fifth of a stage


def lineup(tournament: Tournament) -> list[int]:
    """Who plays the next stage. Someone who forfeited their latest match sits out until they are back."""
    latest = {
        member: place
        for match in tournament.matches
        for member, place in zip(match.members, match.places, strict=False)
    }
    everyone = tournament.players
    keen = [one for one in everyone if one.connection or latest.get(one.id) != FORFEIT]
    ids = [one.id for one in (keen if len(keen) >= MIN_PLAYERS else everyone)]
    if tournament.final_is_next:
        ids = [one for one in standings(tournament) if one in ids][: tournament.plan.table_size]
    return ids if len(ids) >= MIN_PLAYERS else []


def check_start(tournament: Tournament) -> None:
    plan, players = tournament.plan, len(tournament.players)
    game, seats = GAMES[plan.settings.game], max(plan.table_size, MIN_PLAYERS + 1)
    try:
        game.check_deal(build_rules(game, plan.settings.rules), seats, None)
    except RefusalError as error:
        raise RefusalError(error.code, f"A table of {seats} cannot be dealt. {error.reason}") from None
    if players < FEWEST_PLAYERS:
        raise RefusalError(
            "too-few-players", f"A tournament needs {FEWEST_PLAYERS} players, and has {players}."
        )


def anyone_may_start(tournament: Tournament) -> bool:
    return tournament.before_a_stage and (tournament.unattended or tournament.anyone_starts)


def start(tournament: Tournament, member: int, after: int) -> None:
    a_player = any(one.id == member for one in tournament.players)
    if member != tournament.organiser and not (a_player and anyone_may_start(tournament)):
        raise RefusalError("organiser-only", "The organiser starts each stage.")
    if tournament.status == "finished":
        raise RefusalError("tournament-finished", "This tournament has finished.")
    if after != tournament.stage or not tournament.before_a_stage:
        raise RefusalError("already-started", "That stage has started already.")
    if tournament.status == "lobby":
        check_start(tournament)
    tournament.starting = True


def begin(tournament: Tournament, codes: tuple[str, ...]) -> None:
    final, ms = tournament.final_is_next, tournament.plan.minutes * 60_000
    tournament.stage += 1
    tournament.matches += tuple(
        TableMatch(code, tournament.stage, number, members, final)
        for number, (code, members) in enumerate(zip(codes, tournament.seating, strict=True), 1)
    )
    tournament.status, tournament.ends_at = "playing", tournament.at + ms
    tournament.last_deal_at = tournament.ends_at - ms // CLOSING_SHARE
    tournament.seating, tournament.moved = (), ()
    tournament.starting = tournament.anyone_starts = False
    if tournament.stage >= tournament.plan.stages:  # no stage is left to let them in for
        for member in tournament.latecomers:
            tournament.put(structs.replace(tournament.member(member), watch=True))
        tournament.latecomers = ()


def make_up_time(tournament: Tournament, gap: int) -> None:
    """`gap` is the time since the entry before. It is negative if the machine's clock has been set back."""
    if tournament.status == "playing" and abs(gap) > SILENCE_MS:
        tournament.ends_at += gap
        tournament.last_deal_at += gap
        for match in tournament.in_play:
            if match.resting_since is not None:
                tournament.put_match(match.code, structs.replace(match, resting_since=tournament.at))


def recode(tournament: Tournament, old: str, new: str) -> None:
    match = _in_play(tournament, old)
    if match.opened:
        raise RefusalError("stale", "That table has been made.")
    tournament.put_match(old, structs.replace(match, code=new))


def note_opened(tournament: Tournament, codes: tuple[str, ...]) -> None:
    matches = [match for match in tournament.in_play if match.code in codes and not match.opened]
    if not matches:
        raise RefusalError("stale", "Those tables are known to have been made.")
    for match in matches:
        tournament.put_match(match.code, structs.replace(match, opened=True))


def report(tournament: Tournament, action: Report) -> None:
    match = _in_play(tournament, action.table)
    if action.number != len(match.rounds) + 1:
        raise RefusalError("stale", "That round has been counted.")
    rounds = (*match.rounds, action.round)
    match = structs.replace(match, rounds=rounds, played_out=action.played_out, resting_since=tournament.at)
    tournament.put_match(match.code, match)
    if match.played_out or len(rounds) >= tournament.plan.rounds or not _may_deal(tournament, match):
        _close(tournament, match)


def next_round(tournament: Tournament, code: str) -> None:
    match = _in_play(tournament, code)
    if _may_deal(tournament, match):
        tournament.put_match(code, structs.replace(match, dealt=len(match.rounds) + 1, resting_since=None))
    else:
        _close(tournament, match)


def abandon(tournament: Tournament, code: str, gone: tuple[int, ...]) -> None:
    _close(tournament, _in_play(tournament, code), gone)


def _in_play(tournament: Tournament, code: str) -> TableMatch:
    if (match := tournament.match(code)).places:
        raise RefusalError("stale", "That table has finished.")
    return match


def _may_deal(tournament: Tournament, match: TableMatch) -> bool:
    staying = sum(one.id in match.members for one in tournament.people)
    return staying >= MIN_PLAYERS and tournament.at < tournament.last_deal_at


def _close(tournament: Tournament, match: TableMatch, left_the_table: Collection[int] = ()) -> None:
    gone = {*left_the_table, *(one.id for one in tournament.members if one.gone)}
    match = structs.replace(match, places=places_at(match, gone), resting_since=None)
    tournament.put_match(match.code, match)
    if not tournament.in_play:
        tournament.status, tournament.waiting_since = "finished" if match.final else "between", tournament.at
