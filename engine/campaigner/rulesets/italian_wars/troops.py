"""The troop list, and gold."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from campaigner.contract import Data, DataTable, exact
from campaigner.rulesets.kit.files import data_table

Kind = Literal["men-at-arms", "pike", "shot", "light-cavalry", "landsknecht", "swiss", "heavy-artillery"]
Halves = Annotated[float, Meta(ge=0, le=10_000, multiple_of=0.5)]
WholeGold = Annotated[int, Meta(ge=1, le=10_000)]
Units = Annotated[int, Meta(ge=0, le=12)]

ENGINEER_PAY = Decimal(1)
LARGEST_ARMY = 12


def gold(amount: float) -> Decimal:
    return exact(Decimal(str(amount)))


class Troop(Data):
    points: Annotated[int, Meta(ge=1, le=100)]
    strength: Annotated[int, Meta(ge=1, le=100)]
    price: Halves
    upkeep: Halves
    main: Units
    france: Units
    empire: Units
    spain: Units

    @property
    def hire(self) -> Decimal:
        return gold(self.points * self.price)

    @property
    def keep(self) -> Decimal:
        return gold(self.points * self.upkeep)

    def listed_for(self, faction: str) -> int:
        """How many are in a great power's army, or else in a state's main army."""
        return {"france": self.france, "empire": self.empire, "spain": self.spain}.get(faction, self.main)


TROOPS: DataTable[dict[Kind, Troop]] = data_table(Path(__file__).with_name("troops.yaml"), dict[Kind, Troop])
