"""Reads `campaign.yaml`, and the files beside it that the rules read, into one `Settings`."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from campaigner.core.board import Board
from campaigner.core.data import Data, Json, fields_of, plain
from campaigner.core.nodes import Node, Pairs, Scalar
from campaigner.core.problems import BadInput, Fault
from campaigner.core.ruleset import AnyRuleset, DataTable, overlaid
from campaigner.core.seats.newcomers import with_names
from campaigner.core.settings import RULES, UMPIRE, Settings, StoredRules
from campaigner.core.words import slug, suggest
from campaigner.reading.document import Document, parse_one
from campaigner.reading.tidy import Names, Tidier, board_names, squeezed
from campaigner.reading.validation import validated
from campaigner.rulebook import lacks_factions, ruleset_of
from campaigner.rulebook.bundled import is_rulebook
from campaigner.rulesets import load_ruleset

SETTINGS = "campaign.yaml"
BOARD = "map/board.json"
SETTINGS_PATHS = (SETTINGS, BOARD, RULES, "tables")


@cache  # each call would make a new class, and what is known of a class is kept for good
def file_type(ruleset: AnyRuleset) -> Any:
    """`Settings` as it is written: with one ruleset's options, and without what other files supply."""
    fields: list[Any] = [
        (f.name, f.type, f.default if f.default_factory is msgspec.NODEFAULT else f.default_factory())
        for f in msgspec.structs.fields(Settings)
        if f.name not in ("options", "board", "tables", "rules")
    ]
    fields.append(("options", ruleset.options, msgspec.field(default_factory=ruleset.options)))
    return msgspec.defstruct("Campaign", fields, bases=(Data,))


def is_setting(path: str) -> bool:
    return any(path == name or path.startswith(f"{name}/") for name in SETTINGS_PATHS)


def files_on_disk(root: Path) -> dict[str, bytes]:
    paths = [root / SETTINGS, root / BOARD, root / RULES, *sorted((root / "tables").glob("*"))]
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths if path.is_file()}


def read_settings(files: Mapping[str, bytes], newcomers: Iterable[str] = ()) -> Document[Settings]:
    """`newcomers` names the factions that may be seated besides the map's."""
    if SETTINGS not in files:
        raise BadInput.at(SETTINGS, 1, "the file is missing; put it back")
    top, warnings = parse_one(files[SETTINGS], SETTINGS)
    named = _named_ruleset(top)
    game = None if is_rulebook(named.text[:80]) else _python_game(named)
    own_board = _own_board(game, files.get(BOARD))
    board = own_board or _usual_board(game, top)
    rules = _rules(files, board, game, warnings)
    ruleset = game_of(slug(named.text[:80]), own_board, rules)
    seating = with_names(board, newcomers)
    tidier = Tidier(board_names(seating))
    kind = file_type(ruleset)
    faults: list[Fault] = []
    try:
        written = validated(tidier.tidy(top, inspect.type_info(kind)), kind, tidier, SETTINGS)
    except BadInput as error:
        faults += error.faults
    warnings += tidier.warnings_in(SETTINGS)
    tables = _tables(ruleset, board, files, faults, warnings)
    if faults:
        raise BadInput(faults)
    values = msgspec.structs.asdict(written) | {"options": plain(written.options)}
    values["players"] = {seat: people for seat, people in written.players.items() if people}
    settings = Settings(**values, board=own_board, tables=tables, rules=rules)
    document = Document(SETTINGS, settings, tidier.lines, tuple(warnings))
    faults = list(_contradictions(document, seating))
    if faults:
        raise BadInput(faults)
    return document


def _value_of(top: Node, key: str) -> Node | None:
    pairs = top.pairs if isinstance(top, Pairs) else []
    return next((value for name, value in pairs if squeezed(name.text) == key), None)


def game_of(name: str, board: Board | None, rules: StoredRules | None) -> AnyRuleset:
    """Before there are any settings to ask."""
    return ruleset_of(Settings("", name, datetime.min.replace(tzinfo=UTC), board=board, rules=rules))


def _named_ruleset(top: Node) -> Scalar:
    named = _value_of(top, "ruleset")
    if not isinstance(named, Scalar) or named.empty:
        raise BadInput.at(SETTINGS, 1, "`ruleset` is missing; add a line `ruleset:` with the game's name")
    return named


def _python_game(named: Scalar) -> AnyRuleset:
    try:
        return load_ruleset(named.text[:80])
    except BadInput as error:
        raise BadInput.at(SETTINGS, named.line, str(error)) from None


def _usual_board(game: AnyRuleset | None, top: Node) -> Board:
    if game is None:
        raise BadInput.at(BOARD, 1, "the file is missing; put it back, or make it with `campaigner map`")
    return game.map(_options_alone(game, top)).board


def _rules(
    files: Mapping[str, bytes], board: Board, game: AnyRuleset | None, warnings: list[Fault]
) -> StoredRules | None:
    if RULES not in files and game is None:
        raise BadInput.at(RULES, 1, "the file is missing; put it back")
    if RULES not in files:
        return None
    from campaigner.reading.rulebooks import read_rulebook  # slow to import, and most campaigns have none

    rules, doubts = read_rulebook(files[RULES], RULES, board, game)
    warnings += doubts
    return rules


def _options_alone(ruleset: AnyRuleset, top: Node) -> Any:
    """Read first, since the map and so the names can depend on them. Faults are reported later."""
    written = _value_of(top, "options")
    kind: Any = ruleset.options
    own = {squeezed(name) for name in fields_of(kind)}
    pairs = written.pairs if isinstance(written, Pairs) else []
    node = Pairs(1, [(key, value) for key, value in pairs if squeezed(key.text) in own])
    tidier = Tidier()
    try:
        return validated(tidier.tidy(node, inspect.type_info(ruleset.options)), ruleset.options, tidier, "")
    except BadInput:
        return ruleset.options()


def _own_board(ruleset: AnyRuleset | None, data: bytes | None) -> Board | None:
    if data is None:
        return None
    if ruleset and ruleset.scenarios is None:
        raise BadInput.at(BOARD, 1, f"{ruleset.title} is played only on its own map; remove this file")
    try:
        board = msgspec.json.decode(data, type=Board)
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise BadInput.at(BOARD, 1, f"{error}; compile it again with `campaigner map`") from None
    lacks = list(ruleset.scenarios(board)) if ruleset and ruleset.scenarios else lacks_factions(board)
    if lacks:
        raise BadInput(Fault(BOARD, 1, text) for text in lacks)
    return board


def _tables(
    ruleset: AnyRuleset, board: Board, files: Mapping[str, bytes], faults: list[Fault], warnings: list[Fault]
) -> dict[str, Json]:
    written = _table_files(ruleset, files, faults, warnings)
    if not written:
        return {}
    names = {**board_names(board), **_entry_names(ruleset, written)}
    tables = {}
    for table, (name, top) in written.items():
        base = plain(table.default())
        tidier = Tidier(names, base)
        try:
            tables[table.name] = tidier.tidy(top, inspect.type_info(table.kind))
            validated(overlaid(base, tables[table.name]), table.kind, tidier, name)
        except BadInput as error:
            faults += error.faults
        warnings += tidier.warnings_in(name)
    return tables


_TableFiles = dict[DataTable[Any], tuple[str, Node]]


def _table_files(
    ruleset: AnyRuleset, files: Mapping[str, bytes], faults: list[Fault], warnings: list[Fault]
) -> _TableFiles:
    known = {table.name: table for table in ruleset.tables}
    written: _TableFiles = {}
    for name, data in files.items():
        path = Path(name)
        if path.parts[0] != "tables":
            continue
        table = known.get(slug(path.name.partition(".")[0]))
        if path.suffix.lower() not in (".yaml", ".yml"):
            if table:
                warnings.append(
                    Fault(name, 1, "this file is not read; write the table as YAML, in a .yaml file")
                )
        elif table is None or table.name != slug(path.stem):
            faults.append(Fault(name, 1, f"this game has no such table; {suggest(path.stem, known)}"))
        else:
            if table in written:
                unread, _ = written[table]
                warnings.append(Fault(unread, 1, f"this file is not read, since {name} is; keep one"))
            try:
                top, doubts = parse_one(data, name)
            except BadInput as error:
                faults += error.faults
                continue
            written[table] = name, top
            warnings += doubts
    return written


def _entry_names(ruleset: AnyRuleset, written: _TableFiles) -> Names:
    """The entries of each table, the umpire's own among them, for the tables that refer to it."""
    names = {}
    for table in ruleset.tables:
        _, top = written.get(table, ("", None))
        added = [key.text for key, _ in top.pairs] if isinstance(top, Pairs) else []
        base = plain(table.default())
        if isinstance(base, dict):
            names[f"tables/{table.name}"] = {squeezed(key): key for key in (*added, *base)}
    return names


def _contradictions(document: Document[Settings], board: Board) -> Iterator[Fault]:
    settings = document.value
    if settings.end and settings.end <= settings.start:
        yield document.fault(("end",), "the end is not after the start; give a later date")
    for seat in settings.players:
        if seat not in board.seats:
            yield document.fault(("players", seat), f"{seat} takes no player; {suggest('', board.seats)}")
    for seat in settings.bots:
        if seat not in board.seats:
            yield document.fault(("bots",), f"{seat} takes no player; {suggest('', board.seats)}")
        elif seat in settings.players:
            both = f"{board.who(seat)} has both a player and a bot"
            yield document.fault(("bots",), f"{both}; take it out of `bots`, or empty its seat in `players`")
    for folder in settings.stand_in_seats:
        if folder in (UMPIRE, "", *board.faction):
            yield document.fault(("stand-ins",), f"a stand-in cannot be called “{folder}”; use another name")
