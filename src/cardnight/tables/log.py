"""The one way in to a table: an entry of its log gives the next table, or is refused."""

import re
from typing import Final, assert_never

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables import (
    actions,
    commands,
    dealing,
    directed,
    pausing,
    play,
    presence,
    races,
    seating,
    turns,
    version1,
)
from cardnight.tables.actions import Entry
from cardnight.tables.roster import Member
from cardnight.tables.schedule import PATIENCE_MS, has_queue, time_limit
from cardnight.tables.settings import Settings, checked
from cardnight.tables.state import VERSION, Answer, Change, Table
from cardnight.tables.views import ChatLine

CHAT_KEPT: Final = 50
_REACTION: Final = re.compile(r"[A-Za-z0-9:._-]{1,40}")


class UnchangedError(RefusalError):
    """A command that asks for what is so already. To its sender it succeeds, but it is not worth storing."""


def open_table(code: str, entry: Entry) -> Table:
    action = entry.action
    if not isinstance(action, actions.Open | actions.OpenForTournament):
        raise RefusalError("not-opened", "A table's log starts with its opening.")
    table = Table(code=code, secret=action.secret, settings=checked(action.settings), at=entry.at)
    table.version, table.epoch = _known(action.version), action.epoch
    if isinstance(action, actions.OpenForTournament):
        directed.seat_and_deal(table, action)
        return table
    name = version1.clean(action.name) if table.version == 1 else action.name
    table.host = table.owner = seating.add_member(table, name, token_hash=action.token_hash, at=entry.at).id
    for level in action.bots:
        seating.add_bot(table, level)
    if action.start:
        dealing.check_deal(table)
        table.deal_on_arrival = True
    return table


def apply(before: Table, entry: Entry) -> Change:
    """Raises RefusalError. Either way `before` is left as it was."""
    table = structs.replace(before, seq=before.seq + 1, at=entry.at)
    change = Change(table, entry.at, entry.lag)
    action = entry.action if table.version > 1 else version1.cleaned(entry.action)
    if table.paused:
        pausing.keep_still(change)
    if entry.member is not None and isinstance(action, commands.Command):
        _command(change, table.member(entry.member), action)
    else:
        _action(change, action)
    if table.pause and not table.pause.begun:
        pausing.begin_when_fair(change)
    return change


def _action(change: Change, action: actions.Action) -> None:
    table = change.table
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
        case actions.RateLink():
            presence.rate_link(change, action)
        case actions.Outage(connections):
            presence.interrupt(change, connections)
        case actions.StandIn(away):
            presence.stand_in(change, table.member(away))
        case actions.PassHost():
            seating.pass_host(change)
        case actions.LetAnyoneDeal():
            table.anyone_deals = change.table_changed = True
        case actions.LetAnyoneResume():
            pausing.let_anyone_resume(change)
        case actions.DealRound(after):
            directed.deal(change, after)
        case actions.Amend():
            directed.amend(change, action)
        case actions.PlayOut():
            play.play_out(change, action)
        case actions.Upgrade(version):
            table.version = _known(version)
        case actions.Reseed(epoch):
            table.epoch, table.salt = epoch, f":{epoch}:{change.at}:{table.reseeds}"
            table.reseeds += 1
            change.table_changed = True
        case _:
            raise RefusalError("bad-entry", "That entry cannot come here in a log.")


def _known(version: int) -> int:
    if not 1 <= version <= VERSION:
        raise RefusalError("bad-entry", "That log follows rules that this release does not know.")
    return version


def _command(change: Change, member: Member, command: commands.Command) -> None:
    table = change.table
    if member.gone:
        raise RefusalError("no-seat", "You are no longer at this table.")
    if table.has_acted(member.id, command.id):
        raise RefusalError("repeated", "That command has acted already.")
    if isinstance(command, commands.MakeMove):
        if member.missed or member.stand_in or table.held_since:
            member = _attend(change, member, command)
        played = play.make_move(change, member, command.move, command.step, command.id)
        _acted(change, member, command.id, answer=played)
        return
    if table.tournament:
        directed.check(command)
    before = structs.replace(table)
    _other_command(change, _attend(change, member, command), command)
    if table.version > 1 and table == before:
        raise UnchangedError("unchanged", "That changes nothing.")
    if member.id == table.host and not isinstance(command, commands.Looked):
        dealing.await_deal(change)  # the host is at the table, and knows who is waiting
    _acted(change, member, command.id, answer=True)


def _attend(change: Change, member: Member, command: commands.Command) -> Member:
    """A command shows that its sender is there, unless it is one that a page sends by itself."""
    if change.table.version == 1 or isinstance(command, commands.Looked | commands.Pause | commands.StepAway):
        return member
    if isinstance(command, commands.MakeMove | commands.Resume):
        pausing.end_hold(change)
    presence.take_back(change, member)
    member = change.table.member(member.id)
    if member.missed and isinstance(command, commands.MakeMove):
        change.put(member := structs.replace(member, missed=0))
    return member


def _other_command(change: Change, member: Member, command: commands.Command) -> None:
    table = change.table
    match command:
        case commands.Pass(_, step):
            races.sit_out(change, turns.seat_for(table, member), step)
        case commands.Looked():
            seat = table.seat_of(member.id)
            table.looks = tuple(look for look in table.looks if look.event.seat != seat)
            if table.round:
                table.note_seen(member.id, table.step)
            if seat is not None:
                dealing.skip(change)
        case commands.Hurry(_, step):
            _hurry(change, member, step)
        case commands.Start(_, after):
            dealing.start(change, member, after)
        case commands.Say():
            change.said = _say(table, member, command)
        case commands.Join():
            seating.rejoin(change, member, command)
        case commands.Leave():
            seating.send_away(change, member, "left")
        case commands.StepAway():
            change.put(structs.replace(member, stand_in=True))
        case commands.Pause():
            pausing.hold(change, member)
        case commands.PauseTable():
            pausing.pause(change, member)
        case commands.ResumeTable():
            pausing.resume(change, member)
        case commands.Ready(_, ready, learning):
            if table.status == "lobby":
                change.put(structs.replace(member, ready=ready and not learning, learning=learning))
        case commands.MakeMove() | commands.Resume():
            pass
        case _:
            if member.id != table.host:
                raise RefusalError("host-only", "Only the host can do that.")
            _host_command(change, command)


def _acted(change: Change, member: Member, command: str, *, answer: bool) -> None:
    change.table.done = change.table.done_with(member.id, command)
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
        case commands.Arrange(_, order):
            seating.arrange(change, order)
        case commands.EndMatch():
            if table.status == "playing":
                raise RefusalError("round-in-play", "Finish this round first.")
            dealing.back_to_lobby(change)
        case _:
            assert_never(command)


def _configure(change: Change, settings: Settings) -> None:
    table, old = change.table, change.table.settings
    if table.status != "lobby":
        free = {name: getattr(old, name) for name in ("turn_seconds", "untimed", "speed", "target")}
        if structs.replace(settings, **free) != old:
            raise RefusalError("match-in-play", "The game and its rules change between matches.")
        if settings.target != old.target and (table.status == "playing" or table.match.champions):
            raise RefusalError("match-in-play", "The target changes between the rounds of a match.")
    limit = table.round and time_limit(table, table.round)
    table.settings, change.table_changed = settings, True
    if table.round and time_limit(table, table.round) != limit:
        table.restart_clock(max(change.at, table.turn.began))
    if settings.target != old.target:
        dealing.decide_early(change)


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
    line = ChatLine(number, member.id, member.name, say.text, say.reaction)
    table.chat = (*table.chat[1 - CHAT_KEPT :], line)
    return line
