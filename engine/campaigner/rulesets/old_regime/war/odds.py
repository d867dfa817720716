"""What a commander can tell beforehand of the dice that a march or a voyage leads to."""

from collections.abc import Iterator, Sequence

from campaigner.contract import counted
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.war import supply


def in_six(faces: int) -> str:
    """The chance that one of so many faces of a die comes up."""
    return f"{min(max(faces, 0), 6)} in 6"


def _ratio(ours: Sequence[Force], theirs: Sequence[Force]) -> str:
    return f"odds of {forces.strength(ours) / max(forces.strength(theirs), 1):.1f} to 1"


def on_land(game: Campaign, stack: Sequence[Force], route: Sequence[str]) -> Iterator[str]:
    """Of the first battle on the way, and of hunger where the march ends."""
    end = next((district for district in route if forces.foes_at(game, stack[0], district)), route[-1])
    enemy = forces.foes_at(game, stack[0], end)
    corps = [force for force in stack if force.kind == "corps"]
    if enemy and corps:
        tactical = f"{leaders.general(game, corps).tactical} against {leaders.general(game, enemy).tactical}"
        yield (
            f"As things stand, {counted(forces.strength(corps), 'factor')} will meet"
            f" {forces.strength(enemy)} in {game.where(end)}: {_ratio(corps, enemy)},"
            f" with a tactical rating of {tactical}."
        )
    arrived = [Force(each.id, each.power, end, each.factors) for each in corps]
    worst = max((6 + supply.hardship(game, each) for each in arrived), default=0)
    if worst > 0:
        yield (
            f"Unless a depot feeds it in {game.where(end)}, a corps has a chance of {in_six(worst)}"
            f" of losing up to {counted(worst, 'factor')} to hunger."
        )


def at_sea(game: Campaign, stack: Sequence[Force], route: Sequence[str]) -> Iterator[str]:
    """Of the first battle on the way."""
    seas = (place for place in route if place in game.board.sea)
    sea = next((sea for sea in seas if forces.foes_at(game, stack[0], sea)), None)
    if sea:
        enemy = forces.foes_at(game, stack[0], sea)
        yield (
            f"As things stand, {counted(forces.strength(stack), 'vessel')} will meet"
            f" {forces.strength(enemy)} in {realm.where(game, sea)}: {_ratio(stack, enemy)}."
        )
