"""The map, and how the homelands differ where they make up for the races' bonuses."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from campaigner.contract import Board, Json, Map, Province
from campaigner.rulesets.kit.files import compiled_map

# Stored campaigns are played on these figures, so others would need a new value of the option `homelands`.
BY_RACE: dict[str, dict[str, dict[str, Json]]] = {
    "human": {
        "port": {"tax": 20, "settlement": "city"},
        "heartland": {"tax": 15, "settlement": "town"},
        "east": {"tax": 15, "settlement": "town"},
        "west": {"buildings": ["fort"]},
    },
    "dwarf": {"heartland": {"settlement": "town"}},
    "elf": {"heartland": {"tax": 20, "settlement": "town"}, "east": {"buildings": ["fort"]}},
    "orc": {"port": {"tax": 10}, "heartland": {"tax": 5, "settlement": "town"}},
}
"""For each race, the provinces that differ from the map's, by the last word of their ids."""


@cache
def world(nations: int, homelands: str) -> Map:
    drawn = compiled_map(Path(__file__).parent / "map" / str(nations))
    if homelands == "alike":
        return drawn
    board = drawn.board
    provinces = tuple(_by_race(board, province) for province in board.provinces)
    return Map(replace(board, provinces=provinces), drawn.chart)


def _by_race(board: Board, province: Province) -> Province:
    race = board.faction[province.owner].traits.get("race", "") if province.owner else ""
    changes = BY_RACE.get(race, {}).get(province.id.rpartition("-")[2], {})
    return replace(province, traits=province.traits | changes)
