import csv
import io

import pytest

from cardnight.tournaments.spreadsheet import as_text, results_csv
from tests.tournaments.guests import gather, play_stage

NAMES = ["Ọláolú", '=1+1,"x"', "李小龙", "مريم"]


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+234",
        "-A",
        "@SUM(1)",
        "\uff1d1",
        "007",
        "1/2",
        "$5",
        "(3)",
        "true",
        "May 2",
        "'a",
        "\u200d=1",
    ],
)
def test_what_a_spreadsheet_would_work_out_stays_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["Ada", "Ada 2", "May", "Trueman", "李小龙", "مريم", "🎉 Bola", "O'Neil", "a;b"]
)
def test_any_other_name_is_left_alone(name):
    assert as_text(name) == name


def test_a_semicolon_begins_no_formula():
    assert as_text('a;=1; +2;"@x') == "a;'=1;' +2;'\"@x"


def test_the_results_read_back(rig):
    ada, *_ = guests = gather(rig, 4, stages=1)
    for guest, name in zip(guests, NAMES, strict=True):
        ada.do("rename", member=guest.you, name=name)
    play_stage(rig, guests)
    (table,) = ada.tables()
    places = [(2, 1, 3, 0)[line["member"]] for line in table["lines"]]
    before = ada.line(guests[3])["place"]
    assert ada.do("correct", table=table["code"], places=places, reason="=cheated") == "ok"
    play_stage(rig, guests)

    file = results_csv(rig.tournaments.open[ada.code].live.audience.view)
    assert file.startswith("\ufeffPlace,Name,Points,".encode()) and file.count(b"\r\n") == 5
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig")))}
    assert [row["Place"] for row in rows.values()] == ["1", "2", "3", "4"]
    found = [rows[as_text(name)] for name in NAMES]
    assert [(row["Stage 1 place"], row["Points"]) for row in found] == [
        ("2", "80"),
        ("1", "120"),
        ("3", "40"),
        ("forfeit", "0"),
    ]
    assert [row["Final place"] for row in found] == [str(ada.line(guest)["place"]) for guest in guests]
    assert found[3]["Notes"] == f"Stage 1 place corrected from {before} to forfeit by Ọláolú (=cheated)."
