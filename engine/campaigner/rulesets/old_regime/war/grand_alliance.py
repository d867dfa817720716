"""The army of Marlborough and Eugene, which marches before everyone [7.1.1]."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import field

from campaigner.core.fields import Name, ProvinceId, about, also
from campaigner.core.forms import Field, Form
from campaigner.core.problems import Doubt, Problem
from campaigner.rulesets.old_regime import forces, leaders
from campaigner.rulesets.old_regime.command import Command, many
from campaigner.rulesets.old_regime.leaders import EUGENE, MARLBOROUGH
from campaigner.rulesets.old_regime.politics.alliances import combined
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.war.marches import Ground, Route, Stack, hastened, march, tell_march

WILLING = ("austria", "denmark", "england", "holland", "norway")
GERMAN = ("baden", "bavaria", "hesse", "palatinate", "prussia", "saxony", "wuerttemberg")
PRINCES = ("baden-louis", "prussia-frederick", "saxony-augustus", "bavaria-max-emmanuel")


def _may_join(game: Campaign, corps: Force) -> bool:
    prince = any(leaders.station(game, id) == corps.at for id in PRINCES)
    together = corps.power == "england" or combined(game, corps.power, "england")
    return (
        corps.id in hastened(game)
        and together
        and (corps.nation in WILLING or (corps.nation in GERMAN and prince))
    )


class GrandAlliance(Command, tag="grand-alliance"):
    """Puts corps in the Grand Alliance army for this turn. England's order also gives its march."""

    forces: Annotated[Stack, also("corps")]
    path: Annotated[Route, about("England only")] = ()
    drop: Annotated[dict[Name, ProvinceId], about("Corps to leave behind, and where")] = field(
        default_factory=dict
    )

    sentence = (
        "{by} will put {forces} in the Grand Alliance army[, to march by way of {path}][, dropping {drop}]."
    )
    title = "Join the Grand Alliance army"
    lacking = "It takes corps that stand with Marlborough, and Austria moving together with England."

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if problems := forces.not_a_stack(game, by, self.forces, "forces", "corps"):
            yield from problems
            return
        stack = forces.named(game, self.forces)
        if not combined(game, "austria", "england"):
            yield Problem("order", "Austria and England have not combined their movement this turn")
        elif barred := next((corps for corps in stack if not _may_join(game, corps)), None):
            name = forces.label(game, barred.id)
            yield Problem(
                "forces", f"the {name} may not join; it must stand with Marlborough, and meet [7.1.1.1]"
            )
        elif (by == "england") != bool(self.path):
            yield Problem("path", "England, and England alone, gives the army's path")
        elif not set(self.drop.values()) <= {stack[0].at, *self.path}:
            yield Problem("drop", "a corps can be dropped only where the army starts or passes")
        elif by == "england":
            yield from Ground(game, stack).problems(self.path)
            yield from self._whole(game, stack) if game.state.agenda else ()

    def _whole(self, game: Campaign, stack: Sequence[Force]) -> Iterator[Problem]:
        army = [*stack, *forces.named(game, game.state.grand_army)]
        if leaders.station(game, EUGENE) != stack[0].at or all(corps.power != "austria" for corps in army):
            yield Doubt("forces", "the army needs Eugene, and a corps put in by Austria")

    def effect(self, game: Campaign, by: str) -> None:
        state = game.state
        state.grand_army += self.forces
        if by != "england":
            return
        army = sorted(forces.named(game, state.grand_army), key=lambda corps: corps.power != by)
        ground, whole, entered = Ground(game, army), list(army), list[str]()
        escorts = [id for id in (MARLBOROUGH, EUGENE, *PRINCES) if leaders.station(game, id) == ground.start]
        for district in self.path:
            army = [corps for corps in army if self.drop.get(corps.id) != corps.at]
            if not army:
                break
            # The two captains, and the prince who leads the Germans, stay with the army.
            state.leaders |= {
                id: army[0].id for id in escorts if state.leaders[id] not in [c.id for c in army]
            }
            stepped = march(game, army, [district], ground)
            entered += stepped
            ground.most -= ground.cost(district)
            if not stepped or any(
                state.relations.at_war(by, c.power) for c in forces.forces_at(game, district, "corps")
            ):
                break
        tell_march(game, army or whole, ground.start, entered)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        able = [corps for corps in forces.forces_of(game, by, "corps") if _may_join(game, corps)]
        able = able if combined(game, "austria", "england") else []
        fields: list[Field] = [many("forces", "Corps", [forces.option(game, corps) for corps in able])]
        yield cls.form([*fields, *([Ground(game, able).field()] if able and by == "england" else [])])
