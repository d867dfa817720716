"""What marching and sailing have in common."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from campaigner.contract import Arrow, Designation, Field, Problem
from campaigner.rulesets.kit import routes
from campaigner.rulesets.old_regime.state import Campaign

Stack = Annotated[tuple[Designation, ...], Meta(min_length=1, max_length=60)]


class Ways:
    """Where a stack may go from `start` with `most` movement points."""

    game: Campaign
    start: str
    most: int

    def onward(self, place: str) -> list[str]:
        raise NotImplementedError

    def cost(self, place: str) -> int:
        raise NotImplementedError

    def reach(self) -> dict[str, routes.Path]:
        return routes.reach(self.start, self.onward, self.most, self.cost)

    def route(self, path: routes.Path) -> routes.Path:
        """A path that gives only a distant goal stands for the shortest way there."""
        distant = len(path) == 1 and path[0] not in self.onward(self.start)
        return (distant and routes.shortest(self.start, path, self.onward, self.cost)) or path

    def path_problems(self, path: routes.Path, most: int) -> Iterator[Problem]:
        return routes.path_problems(self.game.board, self.start, path, self.onward, most, self.cost)

    def field(self) -> Field | list[Field]:
        """The `path` of a form, or no candidates if there is nowhere to go."""
        path = routes.path_field("Through", self.start, self.onward, self.most, self.cost)
        return path if path.graph else []

    def arrows(self, path: routes.Path, by: str, by_sea: bool = False) -> list[Arrow]:
        """One for each leg."""
        label = "Sailing" if by_sea else "Marching"
        legs = pairwise((self.start, *self.route(path))) if path else ()
        return [Arrow(here, there, label, by, by_sea) for here, there in legs]
