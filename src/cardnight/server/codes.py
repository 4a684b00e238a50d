"""Table codes, which people say aloud, and seat tokens, which nobody sees."""

import secrets
import unicodedata
from hashlib import sha256
from typing import Final

CODE_LENGTH: Final = 6

# Of each group of characters that look alike, a code uses one. With no vowel, it spells no word.
_ALPHABET: Final = "0123456789CDFHJKMNPRTVWXY"
_LOOK_ALIKES: Final = str.maketrans("OQILZASGBUE", "001124568V3")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """The code that someone meant, whatever the letter case, spacing and look-alikes."""
    letters = (character for character in unicodedata.normalize("NFKC", typed[:40]) if character.isalnum())
    code = "".join(letters).upper().translate(_LOOK_ALIKES)
    return code if len(code) == CODE_LENGTH and all(character in _ALPHABET for character in code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    """A token is 192 random bits, so a plain hash is as good as a slow one."""
    return sha256(token.encode()).hexdigest()
