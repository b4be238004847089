"""Table codes, tokens and the other things that must be hard to guess."""

import hashlib
import secrets

from sequence_game.rules.cards import tidy

# No vowels, so that a code spells nothing, and no two characters that look alike.
_CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ34679"
_CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


def read_code(text: str) -> str | None:
    """A code as someone typed it, or `None` if no table could have it."""
    code = tidy(text).replace("-", "")
    return code if len(code) == _CODE_LENGTH and set(code) <= set(_CODE_ALPHABET) else None


def new_token() -> str:
    return secrets.token_hex(20)


def new_id(size: int = 4) -> str:
    return secrets.token_hex(size)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def fingerprint(salt: str, deck: str) -> str:
    """Commits to a deck without revealing it. The finished record gives both away."""
    return digest(f"{salt} {deck}")
