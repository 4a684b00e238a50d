"""The results as CSV, for a spreadsheet."""

import csv
import io
import re
import unicodedata
from typing import Final

from cardnight.tournaments.state import FORFEIT
from cardnight.tournaments.views import Entrant, StageTable, TournamentView

# A spreadsheet reads these as a truth value or a date. A second May at the party is named "May 2".
_NOT_TEXT: Final = re.compile(
    r"(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., ]*\d", re.IGNORECASE
)
# Where lists are written with semicolons, one in a name begins a new cell.
_NEW_CELL: Final = re.compile(r';(?=[\s"]*[-=+@])')


def results_csv(view: TournamentView) -> bytes:
    """One row for each player. Without the byte order mark, Excel would not read it as UTF-8."""
    stages = sorted({table.stage for table in view.tables if not table.final})
    by_stage = [f"Stage {stage} {what}" for stage in stages for what in ("table", "place", "points")]
    rows: list[list[object]] = [
        ["Place", "Name", "Points", "Rounds won", "Average score", *by_stage, "Final place", "Notes"]
    ]
    listed = (one for one in view.members if one.place or one.role == "player")
    for one in sorted(listed, key=lambda one: one.place or 0):
        tables = [table for table in view.tables if any(line.member == one.id for line in table.lines)]
        played = {table.stage: _result(table, one) for table in tables if not table.final}
        final = next((_result(table, one)[1] for table in tables if table.final), None)
        cells = [cell for stage in stages for cell in played.get(stage, (None, None, None))]
        notes = _notes(view, one, tables)
        rows.append([one.place, as_text(one.name), one.points, one.wins, one.average, *cells, final, notes])
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """With an apostrophe before anything that a spreadsheet could take for a formula, a number or a date."""
    plain = unicodedata.normalize("NFKC", text).lstrip()
    kind = unicodedata.category(plain[0]) if plain else ""
    doubtful = kind.startswith(("N", "P", "Sm", "Sc", "Cf")) or _NOT_TEXT.match(plain)
    return ("'" if doubtful else "") + _NEW_CELL.sub(";'", text)


def _result(table: StageTable, member: Entrant) -> tuple[int, int | str | None, int | None]:
    line = next(line for line in table.lines if line.member == member.id)
    if line.place is None:
        return table.number, None, None
    return table.number, "forfeit" if line.place == FORFEIT else line.place, line.points


def _notes(view: TournamentView, member: Entrant, tables: list[StageTable]) -> str:
    notes = [f"{member.role.capitalize()}."] if member.role in ("left", "removed") else []
    for table in tables:
        seat = [line.member for line in table.lines].index(member.id)
        for one in view.corrections:
            if one.table == table.code and one.before[seat] != one.after[seat]:
                before, after = (places[seat] or "forfeit" for places in (one.before, one.after))
                where = "Final" if table.final else f"Stage {table.stage}"
                why = f" ({one.reason})" if one.reason else ""
                notes.append(f"{where} place corrected from {before} to {after} by {one.by}{why}.")
    return as_text(" ".join(notes))
