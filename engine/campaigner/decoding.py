"""Turns the bytes of a file that a person saved into text."""

from functools import lru_cache

from campaigner.core.problems import BadInput

ENCODINGS = ["utf_8", "utf_16", "cp1252", "utf_16_le"]
"""Best first. `utf_16` has a byte-order mark, and `utf_16_le` has none."""
UNREADABLE = "this is not plain text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"


@lru_cache(maxsize=1)  # an order file is looked at twice: for a seal, and for its orders
def decoded(data: bytes, name: str) -> tuple[str, str]:
    """The text, and which of `ENCODINGS` it was in."""
    from charset_normalizer import from_bytes  # slow to import, and not every command reads a file

    # The library scores how odd a sample looks, and emoji, punctuation and sealed orders all look odd. So
    # it is shown two bytes, and rejects only a control character there, such as a zero of UTF-16.
    matches = from_bytes(
        data, cp_isolation=ENCODINGS, steps=1, chunk_size=2, threshold=2.6, preemptive_behaviour=False
    )
    fitting = [encoding for match in matches for encoding in match.could_be_from_charset]
    if not fitting:
        raise BadInput.at(name, 1, UNREADABLE)
    encoding = min(fitting, key=ENCODINGS.index)
    return data.decode(encoding).removeprefix("\ufeff"), encoding
