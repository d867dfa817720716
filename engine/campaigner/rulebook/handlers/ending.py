"""`out` and `end`."""

from collections.abc import Sequence

from campaigner.core.words import listed
from campaigner.rulebook import effects as kinds
from campaigner.rulebook import victory, waiting
from campaigner.rulebook.changes import naming
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.run import Handlers, Run
from campaigner.rulebook.values import NOBODY, Thing
from campaigner.rulebook.world import World
from campaigner.rulesets.kit.battles import call_off


def out(run: Run, effect: kinds.Out, scope: Scope) -> None:
    world = run.world
    was_a_contest = _is_a_contest(world)
    for faction in run.things("faction", effect.faction, scope):
        if faction in world.factions:
            _eliminate(run, faction)
    left = victory.contenders(world)
    if not left:
        end(run, [])
    elif was_a_contest and not _is_a_contest(world):
        end(run, left, "since no rival was left")


def _is_a_contest(world: World) -> bool:
    left = victory.contenders(world)
    return any(world.are_rivals(left[0].id, other.id) for other in left)


def _eliminate(run: Run, faction: Thing) -> None:
    world = run.world
    run.game.state.out.append(faction.id)
    run.changes.tell("out", f"{faction.name} went out of the campaign.", headline=True, **naming(faction))
    for card in [card for card in world.battles if faction.id in card.sides]:
        run.changes.tell("result", f"The battle {card.at(run.game)} was called off.", battle=card.id)
        call_off(run.game, card)
    for asked in [asked for asked in world.kept.questions if asked.to == faction.id]:
        waiting.drop_question(world, asked)
    for piece in [piece for piece in world.pieces if piece.owner == faction.id]:
        run.changes.remove_piece(piece)
    for place in list(world.places_of(faction)):
        run.capture(world.thing("place", place), NOBODY)


def end(run: Run, winners: Sequence[Thing] | None = None, why: str = "") -> None:
    """With no `winners`, the scores decide, once the `end` triggers have fired."""
    world = run.world
    if not run.game.state.ending:
        run.game.state.ending = True
        run.fire("end", {})
    if run.game.position.finished:
        return
    for award in run.rules.victory.awards:
        earners = victory.earned(world, award)
        run.game.state.awards[award.label] = tuple(faction.id for faction in earners)
        if earners:
            text = f"{award.label} went to {listed(faction.name for faction in earners)}."
            run.changes.tell("award", text, **naming(*earners))
    run.changes.flush()
    best = victory.leaders(world, victory.contenders(world)) if winners is None else winners
    run.game.finish(victory.with_allies(world, best), why)


def end_with(run: Run, effect: kinds.End, scope: Scope) -> None:
    winners = run.world.teams_as_factions(run.value(effect.winners, scope))
    end(run, [run.world.thing("faction", each) for each in winners])


HANDLERS: Handlers = {
    kinds.Out: out,
    kinds.End: end_with,
}
