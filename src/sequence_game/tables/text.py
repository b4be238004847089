"""Names and chat: one line of text, in any script."""

import re
import unicodedata

from sequence_game.rules.errors import SequenceError

NAME_LENGTH = 32
CHAT_LENGTH = 280

# Control characters, half characters, and marks that would reverse the text that follows a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


def one_line(text: str, what: str, limit: int) -> str:
    line = " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)).split())
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in line):
        raise SequenceError(f"A {what} can't be empty")
    if len(line) > limit:
        raise SequenceError(f"A {what} can have at most {limit} characters, not {len(line)}")
    return line
