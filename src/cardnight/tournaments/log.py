"""The one way in to a tournament: an entry of its log gives the next tournament, or is refused."""

from collections.abc import Sequence

import msgspec
from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables.actions import Admit, Arrive, Depart, Offer, Outage
from cardnight.tables.commands import Join, Leave, Start
from cardnight.tables.roster import OFFER_MS, Member
from cardnight.tables.saving import sealed, unsealed
from cardnight.tournaments import actions, joining, organising, stages
from cardnight.tournaments.actions import Entry
from cardnight.tournaments.commands import Command
from cardnight.tournaments.plan import checked
from cardnight.tournaments.state import VERSION, Tournament

_entries = msgspec.json.Decoder(Entry)
_snapshots = msgspec.json.Decoder(Tournament)


def write(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()


def read_entry(text: str) -> Entry:
    return _entries.decode(text)


def snapshot_of(tournament: Tournament) -> str:
    return sealed(msgspec.json.encode(tournament).decode())


def read_snapshot(snapshot: str) -> Tournament:
    tournament = _snapshots.decode(unsealed(snapshot))
    tournament.plan = checked(tournament.plan)  # with the house rules that have been added since
    return tournament


def restore(code: str, start: Tournament | None, entries: Sequence[str]) -> Tournament:
    """The tournament after `entries`, which follow `start`, or else are the whole log."""
    tournament = start or open_tournament(code, read_entry(entries[0]))
    for text in entries if start else entries[1:]:
        tournament = apply(tournament, read_entry(text))
    return tournament


def open_tournament(code: str, entry: Entry) -> Tournament:
    opening = entry.action
    if not isinstance(opening, actions.Open) or opening.version > VERSION:
        raise RefusalError("bad-entry", "That is no opening that this release knows.")
    plan = checked(opening.plan)
    tournament = Tournament(code=code, secret=opening.secret, plan=plan, version=opening.version, at=entry.at)
    organiser = joining.add_member(tournament, opening.name, opening.token_hash, watch=opening.watch)
    joining.appoint(tournament, organiser)
    return tournament


def apply(before: Tournament, entry: Entry) -> Tournament:
    """Raises RefusalError. Either way `before` is left as it was."""
    tournament = structs.replace(before, seq=before.seq + 1, at=entry.at)
    stages.make_up_time(tournament, entry.at - before.at)
    if entry.at < before.at - stages.SILENCE_MS:  # no wait may stay in what was the clock's future
        joining.restart_waits(tournament)
    if entry.member is not None and isinstance(entry.action, Command):
        _command(tournament, tournament.member(entry.member), entry.action)
    elif isinstance(entry.action, actions.Presence):
        _presence(tournament, entry.action)
    else:
        _action(tournament, entry.action)
    return tournament


def _command(tournament: Tournament, member: Member, command: Command) -> None:
    if member.gone:
        raise RefusalError("no-seat", "You are no longer in this tournament.")
    if tournament.has_acted(member.id, command.id):
        raise RefusalError("repeated", "That command has acted already.")
    tournament.done = tournament.done_with(member.id, command.id)
    match command:
        case Join():
            joining.rejoin(tournament, member, command)
        case Leave():
            joining.send_away(tournament, member, "left")
        case Start(_, after):
            stages.start(tournament, member.id, after)
        case _ if member.id == tournament.organiser:
            organising.obey(tournament, member, command)
        case _:
            raise RefusalError("organiser-only", "Only the organiser can do that.")


def _presence(tournament: Tournament, action: actions.Presence) -> None:
    match action:
        case Admit(join):
            member = joining.admit(tournament, action)
            tournament.done = tournament.done_with(member.id, join.id)
        case Arrive():
            joining.arrive(tournament, action)
        case Offer(mover, token_hash):
            offer = token_hash, tournament.at + OFFER_MS
            tournament.put(structs.replace(tournament.member(mover), offer=offer))
        case Depart(connection):
            joining.disconnect(tournament, (connection,))
        case Outage(connections):
            joining.disconnect(tournament, connections)
            joining.restart_waits(tournament)


def _action(tournament: Tournament, action: actions.Action) -> None:
    match action:
        case actions.Draw(seating):
            tournament.seating = seating
        case actions.Begin(codes):
            stages.begin(tournament, codes)
        case actions.Recode(table, code):
            stages.recode(tournament, table, code)
        case actions.Opened(tables):
            stages.note_opened(tournament, tables)
        case actions.NextRound(table):
            stages.next_round(tournament, table)
        case actions.Report():
            stages.report(tournament, action)
        case actions.Abandon(table, gone):
            stages.abandon(tournament, table, gone)
        case actions.Finish():
            tournament.status, tournament.seating = "finished", ()
        case actions.Unattended():
            joining.go_unattended(tournament)
        case actions.LetAnyoneStart():
            tournament.anyone_starts, tournament.latecomers = True, ()
        case actions.Tick():
            pass
        case _:
            raise RefusalError("bad-entry", "That entry cannot come here in a log.")
