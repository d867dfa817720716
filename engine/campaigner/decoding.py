"""Turns the bytes of a file that a person saved into text."""

from functools import lru_cache

from campaigner.core.problems import BadInput

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
UNREADABLE = "this is not plain text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"


def decoded(data: bytes, name: str) -> tuple[str, str]:
    """The text, and which of `ENCODINGS` it was in."""
    if data.isascii():  # most files are, and need no detection: it is slow to import and to run
        return data.decode(), "utf_8"
    found = _decoded(data)
    if found is None:
        raise BadInput.at(name, 1, UNREADABLE)
    return found


@lru_cache(maxsize=1)  # an order file is looked at twice: for a seal, and for its orders
def _decoded(data: bytes) -> tuple[str, str] | None:
    from charset_normalizer import from_bytes  # slow to import, and not every command reads a file

    # The library scores how odd a sample looks, and emoji, punctuation and sealed orders all look odd. With
    # no sample to speak of, it goes only by which encodings the whole file fits.
    best = from_bytes(
        data, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=100, preemptive_behaviour=False
    ).best()
    return None if best is None else (str(best), best.encoding)
