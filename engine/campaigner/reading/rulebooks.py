"""Reads `rules.yaml`, and finds all its mistakes at once."""

from campaigner.core.board import Board
from campaigner.core.data import plain
from campaigner.core.problems import BadInput, Fault
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import StoredRules
from campaigner.reading.tidy import MAX_FAULTS
from campaigner.reading.yaml_mistakes import parse_mending
from campaigner.rulebook.checking.sections import check_rulebook
from campaigner.rulebook.checking.types import Setting
from campaigner.rulebook.house.checking import house_faults, setting_of
from campaigner.rulebook.model import Rulebook
from campaigner.rulebook.reader import Reader
from campaigner.rulebook.rules import Rules


def read_rulebook(
    data: bytes, name: str, board: Board | None, game: AnyRuleset | None = None
) -> tuple[StoredRules, list[Fault]]:
    """With any warnings. With a Python `game` it is house rules, and with no `board` any trait may exist."""
    top, mended, warnings = parse_mending(data, name)
    reader = Reader()
    book = reader.part(top, Rulebook, "a rulebook") or Rulebook()
    rules = Rules(book, game)
    setting = setting_of(game, board) if game else Setting.on(board)
    found, doubts = check_rulebook(rules, setting, reader.layout)
    found += reader.faults
    if game:
        found += house_faults(rules, game, setting)
    # What is made of a mended line is no more than a guess.
    guessed = {fault.line for fault in mended}
    faults = mended + [Fault(name, line, text) for line, text in sorted(set(found)) if line not in guessed]
    if faults:
        raise BadInput(sorted(faults, key=lambda fault: fault.line)[:MAX_FAULTS])
    warnings += [Fault(name, line, text) for line, text in doubts[:MAX_FAULTS]]
    return StoredRules(plain(book), house=game is not None), warnings
