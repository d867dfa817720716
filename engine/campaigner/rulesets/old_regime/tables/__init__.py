"""The game's figures: the campaign's own tables, and one file of stand-ins for the board game's."""

from pathlib import Path

from campaigner.contract import DataTable
from campaigner.rulesets.kit.files import data_table
from campaigner.rulesets.old_regime.tables.base import BaseGame
from campaigner.rulesets.old_regime.tables.campaign import (
    Leader,
    Modifiers,
    Nation,
    Power,
    PowerId,
    Provinces,
    Scenarios,
)

_HERE = Path(__file__).parent

BASE: DataTable[BaseGame] = data_table(_HERE / "base-game.yaml", BaseGame)
LEADERS: DataTable[dict[str, Leader]] = data_table(_HERE / "leaders.yaml", dict[str, Leader])
MODIFIERS: DataTable[Modifiers] = data_table(_HERE / "modifiers.yaml", Modifiers)
NATIONS: DataTable[dict[str, Nation]] = data_table(_HERE / "nations.yaml", dict[str, Nation])
POWERS: DataTable[dict[str, Power]] = data_table(_HERE / "powers.yaml", dict[PowerId, Power])
PROVINCES: DataTable[Provinces] = data_table(_HERE / "provinces.yaml", Provinces)
SCENARIOS: DataTable[Scenarios] = data_table(_HERE / "scenarios.yaml", Scenarios)

TABLES = (BASE, LEADERS, MODIFIERS, NATIONS, POWERS, PROVINCES, SCENARIOS)
