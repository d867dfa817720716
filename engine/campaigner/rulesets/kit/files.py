"""Loads the data that ships in a ruleset's folder, once and only when it is first needed."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from campaigner.core.board import Board
from campaigner.core.ruleset import DataTable, Map


@cache
def compiled_map(folder: Path) -> Map:
    """A folder written by `campaigner map`."""
    return Map(msgspec.json.decode((folder / "board.json").read_bytes(), type=Board), folder / "chart.json")


def among(what: str, *words: str, tables: Sequence[str] = (), factions: bool = False) -> msgspec.Meta:
    """Text in a table that must be one of these words, an entry of these tables, or a faction.

    Unlike a `Literal`, it binds only a file that is being read, and not the settings in a record.
    """
    sources = [f"tables/{name}" for name in tables]
    if factions:
        sources.append("faction")
    return msgspec.Meta(extra_json_schema={"x-among": {"what": what, "words": words, "sources": sources}})


def data_table(file: Path, kind: Any) -> DataTable[Any]:
    """A YAML file of the given type. A campaign changes it with `tables/` and the same file name."""

    @cache
    def default() -> Any:
        from ruamel.yaml import YAML

        return msgspec.convert(YAML(typ="safe").load(file.read_bytes()), kind, str_keys=True)

    return DataTable(file.stem, kind, default)
