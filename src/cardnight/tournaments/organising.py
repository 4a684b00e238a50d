"""The organiser's jobs."""

from typing import Final, assert_never

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables.commands import Remove
from cardnight.tables.roster import Member
from cardnight.tournaments import commands, joining
from cardnight.tournaments.plan import Plan, checked
from cardnight.tournaments.scoring import ranked
from cardnight.tournaments.state import FORFEIT, Correction, Tournament

LAST_CALL_MS: Final = 60_000
MOST_CORRECTIONS: Final = 100


def obey(tournament: Tournament, organiser: Member, command: commands.OrganiserCommand) -> None:
    match command:
        case commands.Replan(_, plan):
            _replan(tournament, checked(plan))
        case commands.LetIn(_, id):
            joining.let_in(tournament, _staying(tournament, id).id)
        case commands.Rename(_, id, name):
            joining.rename(tournament, tournament.member(id), name)
        case Remove(_, id):
            joining.send_away(tournament, tournament.member(id), "left" if id == organiser.id else "removed")
        case commands.Reseat():
            _reseat(tournament, command)
        case commands.Correct():
            _correct(tournament, organiser, command)
        case commands.CallTime(_, stage):
            if tournament.status != "playing" or stage != tournament.stage:
                raise RefusalError("stage-over", "That stage is not being played.")
            tournament.last_deal_at = min(tournament.last_deal_at, tournament.at)
            tournament.ends_at = min(tournament.ends_at, tournament.at + LAST_CALL_MS)
        case commands.Appoint(_, id):
            joining.appoint(tournament, _staying(tournament, id))
        case _:
            assert_never(command)


def _staying(tournament: Tournament, id: int) -> Member:
    if (member := tournament.member(id)).gone:
        raise RefusalError("no-such-member", "That player has gone.")
    return member


def _replan(tournament: Tournament, plan: Plan) -> None:
    old = tournament.plan
    if tournament.status != "lobby" or tournament.starting:
        free = {name: getattr(old, name) for name in ("stages", "minutes", "automatic")}
        if structs.replace(plan, **free) != checked(old):
            raise RefusalError(
                "already-started", "The game, its rules and the tables are fixed at the start."
            )
        over = tournament.stage > old.stages or tournament.status == "finished"
        if plan.stages != old.stages and (over or plan.stages < tournament.stage):
            raise RefusalError("already-started", "Those stages have started already.")
    tournament.plan = plan
    if plan.automatic and not old.automatic:
        tournament.waiting_since = tournament.at


def _reseat(tournament: Tournament, command: commands.Reseat) -> None:
    if not tournament.before_a_stage:
        raise RefusalError("already-started", "Players are moved before a stage.")
    tables = [list(table) for table in tournament.seating]
    here = next((table for table in tables if command.member in table), None)
    if here is None:
        raise RefusalError("no-such-member", "That player has no seat in the next stage.")
    if not 1 <= command.table <= len(tables):
        raise RefusalError("no-such-table", "The next stage has no such table.")
    there, swap = tables[command.table - 1], command.swap
    if swap is not None and swap not in there:
        raise RefusalError("no-such-member", "That player is not at that table.")
    if there is here:
        return
    if swap is None and len(there) >= len(here):
        swap = min(there, key=lambda one: one in tournament.moved)
    if swap is None:
        here.remove(command.member)
        there.append(command.member)
    else:
        here[here.index(command.member)], there[there.index(swap)] = swap, command.member
    tournament.seating = tuple(map(tuple, tables))
    tournament.moved = tuple(dict.fromkeys((*tournament.moved, command.member)))


def _correct(tournament: Tournament, organiser: Member, command: commands.Correct) -> None:
    match = tournament.match(command.table)
    if not match.places:
        raise RefusalError("table-in-play", "That table is still playing.")
    if len(command.places) != len(match.members):
        raise RefusalError("bad-places", f"Give a place for each of its {len(match.members)} players.")
    places = ranked([None if place == FORFEIT else (place,) for place in command.places])
    if places == match.places:
        raise RefusalError("same-places", "Those are the places that they have already.")
    if len(tournament.corrections) >= MOST_CORRECTIONS:
        raise RefusalError(
            "too-many-corrections", f"A tournament has {MOST_CORRECTIONS} corrections at most."
        )
    tournament.put_match(match.code, structs.replace(match, places=places))
    tournament.corrections += (Correction(match.code, organiser.name, match.places, places, command.reason),)
    tournament.waiting_since = tournament.at  # so that all can read it before the next stage
