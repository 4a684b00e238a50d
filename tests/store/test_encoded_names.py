"""What is stored names its fields. If one were renamed, an old snapshot would load without it, in silence.

To rename a field in the code, keep its stored name: `new: int = field(name="old")`.
"""

from msgspec import inspect

from cardnight.games.records import Record
from cardnight.tables.actions import Entry
from cardnight.tables.state import Table
from cardnight.tournaments import actions as tournaments
from cardnight.tournaments.state import Tournament

# An entry's action goes by its stored tag. The rest go by their class, whose name is not stored.
STORED = {
    "Entry": "at action member lag",
    "Table": "code secret settings version epoch salt reseeds seq at status deal_on_arrival members removed"
    " admitted host owner waiting_since anyone_deals held_since pause pausers order locked"
    " match chat done rounds starter seats round step turn settled_at looks dozing bot_moves seen"
    " tournament absent played_out",
    "Record": "format game players rules first seed seed_hash names deal moves bot_moves",
    "Settings": "game rules match target turn_seconds untimed speed",
    "Match": "standings rounds champions",
    "Turn": "step began touched passed claims hurried opener movers passed_at made_up",
    "type=move": "id move step",
    "type=join": "id name watch",
    "type=leave": "id",
    "type=step-away": "id",
    "type=pause": "id",
    "type=resume": "id",
    "type=pause-table": "id",
    "type=resume-table": "id",
    "type=ready": "id ready learning",
    "type=pass": "id step",
    "type=looked": "id",
    "type=hurry": "id step",
    "type=start": "id after",
    "type=say": "id text reaction",
    "type=configure": "id settings",
    "type=add-bot": "id level",
    "type=remove": "id member",
    "type=lock": "id locked",
    "type=arrange": "id order",
    "type=end-match": "id",
    "type=open": "secret settings name token_hash bots start version epoch",
    "type=open-for-tournament": "tournament secret settings players version epoch",
    "type=deal-round": "after",
    "type=amend": "member name gone",
    "type=play-out": "step moves",
    "Player": "member name token_hash away",
    "type=upgrade": "version",
    "type=reseed": "epoch",
    "type=let-anyone-deal": "",
    "type=let-anyone-resume": "",
    "type=admit": "join token_hash connection tab",
    "type=arrive": "token_hash connection offer tab seen",
    "type=offer": "member token_hash",
    "type=depart": "connection seen",
    "type=rate-link": "connection poor",
    "type=outage": "connections",
    "type=stand-in": "member",
    "type=pass-host": "",
    "type=bot-move": "step seat move overdue",
    "type=settle": "step",
    "type=expire": "step",
    "Member": "id name bot token_hashes offer watch connection tab away_since stand_in missed gone"
    " ready learning poor_link",
    "Pause": "by since begun anyone_resumes",
    "ChatLine": "number member name text reaction",
    "Look": "event until late",
    "Deal": "hands pile deck",
    "Standing": "member wins points out handicap place stopped",
    "RoundResult": "number replay seed members scores winners knocked_out",
    "Claim": "made_at due move step member command",
    "GameEvent": "kind seat source target card seen_by count shape",
}

AS_AT_A_TABLE = "Settings Member type=join type=leave type=start type=remove"
AS_AT_A_TABLE += " type=admit type=arrive type=offer type=depart type=outage"
STORED_FOR_A_TOURNAMENT = {name: STORED[name] for name in AS_AT_A_TABLE.split()} | {
    "Entry": "at action member",
    "Tournament": "code secret plan version seq at status members removed admitted latecomers organiser"
    " unattended done seating moved waiting_since anyone_starts starting stage last_deal_at ends_at matches"
    " corrections",
    "Plan": "settings table_size stages rounds minutes automatic",
    "TableMatch": "code stage number members final opened dealt rounds resting_since played_out places",
    "PlayedRound": "replay members scores winners absent",
    "Correction": "table by before after reason",
    "type=plan": "id plan",
    "type=let-in": "id member",
    "type=rename": "id member name",
    "type=reseat": "id member table swap",
    "type=correct": "id table places reason",
    "type=call-time": "id stage",
    "type=appoint": "id member",
    "type=open": "secret plan name token_hash watch version",
    "type=draw": "seating",
    "type=begin": "codes",
    "type=recode": "table code",
    "type=opened": "tables",
    "type=next-round": "table",
    "type=report": "table number round played_out",
    "type=abandon": "table gone",
    "type=finish": "",
    "type=tick": "",
    "type=unattended": "",
    "type=let-anyone-start": "",
}


def encoded_names(*types):
    found, waiting = {}, list(inspect.multi_type_info(types))
    while waiting:
        info = waiting.pop(0)
        if isinstance(info, inspect.StructType):
            name = f"{info.tag_field}={info.tag}" if info.tag else info.cls.__name__
            found[name] = " ".join(field.encode_name for field in info.fields)
            waiting += [field.type for field in info.fields]
        waiting += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
        waiting += [getattr(info, part) for part in ("item_type", "value_type") if hasattr(info, part)]
    return found


def test_entries_and_snapshots_keep_their_field_names():
    assert encoded_names(Entry, Table, Record) == STORED  # a snapshot holds its round as a record


def test_so_do_those_of_a_tournament():
    assert encoded_names(tournaments.Entry, Tournament) == STORED_FOR_A_TOURNAMENT
