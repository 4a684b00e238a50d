"""What is stored names its fields. If one were renamed, an old snapshot would load without it, in silence.

To rename a field in the code, keep its stored name: `new: int = field(name="old")`.
"""

from msgspec import inspect

from cardnight.games.records import Record
from cardnight.tables.actions import Entry
from cardnight.tables.state import Table

# An entry's action goes by its stored tag. The rest go by their class, whose name is not stored.
STORED = {
    "Entry": "at action member lag",
    "Table": "code secret settings version epoch salt reseeds seq at status deal_on_arrival members removed"
    " admitted host owner waiting_since anyone_deals held_since pause pausers order locked"
    " match chat done rounds starter seats round step turn settled_at looks dozing bot_moves seen",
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
