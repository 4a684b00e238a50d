"""Random play through a socket, and checking afterwards that the log agrees with what players were told."""

import asyncio
from collections import Counter
from random import Random

from bench.client import Player
from cardnight.tables import saving
from cardnight.tables.commands import Command


async def play(players: list[Player], random: Random, last_round: asyncio.Event, pause: float = 0.03) -> None:
    """Play round after round, until one ends with `last_round` set."""
    async with asyncio.TaskGroup() as group:
        guests = [group.create_task(_play_seat(guest, random, last_round, pause)) for guest in players[1:]]
        await _play_seat(players[0], random, last_round, pause)
        for guest in guests:
            guest.cancel()


async def _play_seat(player: Player, random: Random, last_round: asyncio.Event, pause: float) -> None:
    sat_out = -1

    def wanted() -> bool:
        round = player.round
        return player.online and ("outcome" in round or (round["legal"] and round["step"] != sat_out))

    while True:
        await player.until(wanted)
        await asyncio.sleep(random.uniform(pause / 2, pause * 2))
        round = player.round
        if "outcome" in round:
            if round["seat"] == 0 and not last_round.is_set():
                await player.do("start", after=player.table["rounds"])
            elif round["seat"] == 0:
                return
        elif round["legal"] and " snap " in round["legal"][0] and random.random() < 0.8:
            sat_out = round["step"]
            await player.do("pass", step=sat_out)
        elif round["legal"]:
            moves = round["legal"]
            calls = [move for move in moves if move.endswith("cambio") and last_round.is_set()]
            if await player.move(random.choice(calls or moves)) == "passed":
                sat_out = round["step"]


def audit(players: list[Player], log: list[str]) -> Counter[str]:
    """Counts for one table. All but `acknowledged` should be 0."""
    actions = (saving.read_entry(text).action for text in log)
    logged = Counter(action.id for action in actions if isinstance(action, Command))
    acknowledged = [id for player in players for id in player.acknowledged]
    joins = len(players) - 1  # logged as admissions
    table = saving.restore(players[0].code, None, log)
    return Counter(
        acknowledged=len(acknowledged),
        lost=sum(id not in logged for id in acknowledged) - joins + sum(one.went_back for one in players),
        doubled=sum(times > 1 for times in logged.values()),
        unfinished=int(table.status != "result" or table.step != players[0].round["step"]),
    )
