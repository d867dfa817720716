"""Loads the data that ships in a ruleset's folder, once and only when it is first needed."""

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


def data_table(file: Path, kind: Any) -> DataTable[Any]:
    """A YAML file of the given type. A campaign changes it with `tables/` and the same file name."""

    @cache
    def default() -> Any:
        from ruamel.yaml import YAML

        return msgspec.convert(YAML(typ="safe").load(file.read_bytes()), kind, str_keys=True)

    return DataTable(file.stem, kind, default)
