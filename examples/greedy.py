from random import Random

import cardnight


class Greedy:
    """Sheds its dearest card, and keeps a Whot until nothing else fits."""

    game = "whot"

    def choose(self, seen: cardnight.Seen, random: Random) -> str | None:
        plain = [move for move in seen.legal if move.card and not move.card.is_whot]
        plain.sort(key=lambda move: move.card.score)
        return str(plain[-1] if plain else random.choice(seen.legal))


if __name__ == "__main__":
    print(cardnight.play(cardnight.start("whot"), [Greedy(), "easy"]).outcome)
