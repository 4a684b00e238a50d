"""Prepared deals that several tests start from."""

MARKET = "square-10 square-11 square-13 cross-10 cross-11 cross-13 triangle-10 triangle-11"


def whot(rig, *hands, top="circle-7", **settings):
    players = rig.table(
        "whot", ("Ada", "Bayo", "Chi")[: len(hands) - len(settings.get("bots", ()))], **settings
    )
    rig.stack(players[0], hands, top, MARKET)
    return players


def cambio(rig, hands=("AS 2S 3S 4S", "2H 6H 7H KH", "2C 9C 10C JC"), deck="2D 5D 6D 8D", **settings):
    """Everyone has looked, and put their cards down. It is Ada's turn."""
    people = ("Ada", "Bayo", "Chi")[: len(hands) - len(settings.get("bots", ()))]
    players = rig.table("cambio", people, **settings)
    rig.stack(players[0], hands, "9S", deck)
    for player in players:
        assert player.move(player.legal[0]) == player.do("looked") == "ok"
    rig.wait(1)
    return players


def window(rig, **settings):
    """Ada has just discarded the top of the deck."""
    players = cambio(rig, **settings)
    assert players[0].move("0 draw") == players[0].move("0 discard") == "ok"
    return players


def kinds(player):
    return [event["kind"] for event in player.events]
