"""Puts any error into sentences that say what to do next."""

import logging

from campaigner.core.problems import BadInput


def explain(error: Exception) -> list[str]:
    if isinstance(error, BadInput):
        return [_sentence(str(line)) for line in error.faults or str(error).split("\n") if line]
    if isinstance(error, OSError):
        what = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        return [f"{what}. See that the folder can be written to and the disk has room, and try again."]
    logging.getLogger("campaigner").error("A fault in Campaigner", exc_info=error)
    return [
        f"Campaigner has a fault ({type(error).__name__}). Try again. "
        "If it comes back, report it, with what the console's own window has printed."
    ]


def _sentence(text: str) -> str:
    first_word = text.split(" ", 1)[0]
    opening = text[:1].upper() if first_word.isalpha() else text[:1]
    return opening + text[1:] + ("" if text.endswith((".", "?")) else ".")
