"""The game's calendar: four turns a year [3.0]."""

import math

from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import SCENARIOS
from campaigner.rulesets.old_regime.tables.campaign import Scenario, Start

MONTHS = ("March", "June", "September", "December")


def scenario(game: Campaign) -> Scenario:
    return game.table(SCENARIOS).scenarios[game.options.scenario]


def start(game: Campaign) -> Start:
    return game.table(SCENARIOS).starts[str(scenario(game).start)]


def now(game: Campaign) -> int:
    return game.state.turn.number


def political_turn(game: Campaign) -> int:
    """The turn whose politics an order given now would be part of."""
    return now(game) + (game.state.turn.phase in ("operations", "economy"))


def year(game: Campaign) -> int:
    return scenario(game).start + (now(game) - 1) // 4


def december(game: Campaign) -> bool:
    return now(game) % 4 == 0


def takes_early_politics(game: Campaign) -> bool:
    """Whether the open phase takes the next turn's political orders."""
    last = "economy" if december(game) else "operations"
    return game.options.early_politics and game.state.turn.phase == last


def winter(game: Campaign) -> bool:
    """December, and the March after a Fimbulwinter [9.1.1.3]."""
    return december(game) or game.state.fimbulwinter == now(game) - 1


def march_of(game: Campaign, a_year: int) -> int:
    return (a_year - scenario(game).start) * 4 + 1


def after(game: Campaign, months: int) -> int:
    """The turn that is so many months on, rounded up."""
    return now(game) + math.ceil(months / 3)


def date(game: Campaign, turn: int | None = None) -> str:
    years, month = divmod((turn or now(game)) - 1, 4)
    return f"{MONTHS[month]} {scenario(game).start + years}"
