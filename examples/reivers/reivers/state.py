from typing import Annotated

from msgspec import Meta, field

from campaigner.contract import BANK, Count, Data, Game, about
from campaigner.rulesets.kit.turns import Turn, TurnOptions


class Options(TurnOptions):
    seasons: Annotated[int, Meta(ge=1, le=50), about("Turns in the campaign")] = 6
    raid_cost: Annotated[Count, about("Cattle that a raid costs")] = 2


class State(Data):
    owners: dict[str, str | None]
    turn: Turn = field(default_factory=Turn)


Border = Game[State, Options]


def setup(game: Border) -> State:
    for family in game.board.seats:
        game.pay(BANK, family, 4, "the opening herd")
    return State({dale.id: dale.owner for dale in game.board.provinces})


def dales(game: Border, family: str) -> list[str]:
    return [dale for dale, owner in game.state.owners.items() if owner == family]
