"""The one way in to a table: an entry of its log gives the next table, or is refused."""

import re
from typing import Final, assert_never

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables import actions, commands, dealing, play, races, seating, turns
from cardnight.tables.actions import Entry
from cardnight.tables.schedule import PATIENCE_MS, has_queue, time_limit
from cardnight.tables.settings import Settings, checked
from cardnight.tables.state import Answer, Change, Member, Table
from cardnight.tables.text import clean_line, clean_name
from cardnight.tables.views import ChatLine

CHAT_KEPT: Final = 50
IDS_KEPT: Final = 64
_REACTION: Final = re.compile(r"[A-Za-z0-9:._-]{1,40}")


def open_table(code: str, entry: Entry) -> Table:
    action = entry.action
    if not isinstance(action, actions.Open):
        raise RefusalError("not-opened", "A table's log starts with its opening.")
    table = Table(code=code, secret=action.secret, settings=checked(action.settings))
    table.host = seating.add_member(
        table, clean_name(action.name), token_hash=action.token_hash, at=entry.at
    ).id
    for level in action.bots:
        seating.add_bot(table, level)
    if action.start:
        dealing.check_deal(table)
        table.deal_on_arrival = True
    return table


def has_acted(table: Table, member: int, command: str) -> bool:
    return command in table.done.get(member, ())


def apply(before: Table, entry: Entry) -> Change:
    """Raises RefusalError. Either way `before` is left as it was."""
    table = structs.replace(before, seq=before.seq + 1)
    change = Change(table, entry.at, entry.lag)
    action = entry.action
    if entry.member is not None and isinstance(action, commands.Command):
        _command(change, table.member(entry.member), action)
        return change
    match action:
        case actions.BotMove():
            play.bot_move(change, action)
        case actions.Settle(step):
            play.settle(change, step)
        case actions.Expire(step):
            play.expire(change, step)
        case actions.Admit(join):
            _acted(change, seating.admit(change, action), join.id, answer=True)
        case actions.Arrive():
            seating.arrive(change, action)
        case actions.Offer(mover, token_hash):
            seating.offer_seat(change, table.member(mover), token_hash)
        case actions.Depart():
            seating.depart(change, action)
        case actions.Outage(connections):
            seating.interrupt(change, connections)
        case actions.StandIn(away):
            seating.stand_in(change, table.member(away))
        case actions.PassHost():
            seating.pass_host(table)
            change.table_changed = True
        case _:
            raise RefusalError("bad-entry", "That entry cannot come here in a log.")
    return change


def _command(change: Change, member: Member, command: commands.Command) -> None:
    table = change.table
    if member.gone:
        raise RefusalError("no-seat", "You are no longer at this table.")
    if has_acted(table, member.id, command.id):
        raise RefusalError("repeated", "That command has acted already.")
    answer = True
    match command:
        case commands.MakeMove(id, move, step):
            answer = play.make_move(change, member, move, step, id)
        case commands.Pass(_, step):
            races.sit_out(change, turns.seat_for(table, member), step)
        case commands.Looked():
            seat = table.seat_of(member.id)
            table.looks = tuple(look for look in table.looks if look.event.seat != seat)
            table.note_seen(member.id, table.step)
        case commands.Hurry(_, step):
            _hurry(change, member, step)
        case commands.Start(_, after):
            _start(change, member, after)
        case commands.Say():
            change.said = _say(table, member, command)
        case commands.Join():
            seating.rejoin(change, member, command)
        case commands.Leave():
            seating.send_away(change, member, "left")
        case _:
            if member.id != table.host:
                raise RefusalError("host-only", "Only the host can do that.")
            _host_command(change, command)
    _acted(change, member, command.id, answer=answer)


def _acted(change: Change, member: Member, command: str, *, answer: bool) -> None:
    done = change.table.done
    change.table.done = done | {member.id: (*done.get(member.id, ())[1 - IDS_KEPT :], command)}
    if answer:
        change.answers.append(Answer(member.id, command))


def _host_command(change: Change, command: commands.HostCommand) -> None:
    table = change.table
    match command:
        case commands.Configure(_, settings):
            _configure(change, checked(settings))
        case commands.AddBot(_, level):
            seating.add_bot(table, level)
            change.table_changed = True
        case commands.Remove(_, id):
            if not (member := table.member(id)).gone:
                seating.send_away(change, member, "left" if id == table.host else "removed")
        case commands.Lock(_, locked):
            change.table_changed = locked != table.locked
            table.locked = locked
        case commands.EndMatch():
            if table.status == "playing":
                raise RefusalError("round-in-play", "Finish this round first.")
            dealing.back_to_lobby(change)
        case _:
            assert_never(command)


def _configure(change: Change, settings: Settings) -> None:
    table, old = change.table, change.table.settings
    but_for_clocks = structs.replace(settings, turn_seconds=old.turn_seconds, untimed=old.untimed)
    if table.status != "lobby" and but_for_clocks != old:
        raise RefusalError("match-in-play", "The game and its rules change between matches.")
    limit = table.round and time_limit(table, table.round)
    table.settings, change.table_changed = settings, True
    if table.round and time_limit(table, table.round) != limit:
        table.restart_clock(max(change.at, table.turn.began))


def _start(change: Change, member: Member, after: int) -> None:
    table = change.table
    if after != table.rounds or table.status == "playing":
        raise RefusalError("already-dealt", "The cards have been dealt already.")
    if table.status == "lobby" and member.id != table.host:
        raise RefusalError("host-only", "The host starts the game.")
    if member.watch and member.id != table.host:
        raise RefusalError("not-seated", "The players start the next round.")
    dealing.deal(change)


def _hurry(change: Change, member: Member, step: int) -> None:
    table = change.table
    limit = time_limit(table, turns.round_at(table, step))
    if not has_queue(table):
        turns.seat_for(table, member)
    if change.at < table.turn.began + max(PATIENCE_MS, limit.ms if limit else 0):
        raise RefusalError("too-soon", "Give them a little longer.")
    table.turn = structs.replace(table.turn, hurried=True)


def _say(table: Table, member: Member, say: commands.Say) -> ChatLine:
    if say.reaction and not _REACTION.fullmatch(say.text):
        raise RefusalError("bad-reaction", "A reaction is the short key of a phrase.")
    number = table.chat[-1].number + 1 if table.chat else 1
    line = ChatLine(number, member.id, member.name, clean_line(say.text), say.reaction)
    table.chat = (*table.chat[1 - CHAT_KEPT :], line)
    return line
