"""What a viewer may know: not others' treasuries, mercenary offers, Church rolls or concealed armies."""

from collections.abc import Collection

from msgspec.structs import replace

from campaigner.rulesets.mapgame.forces import concealed, in_sight
from campaigner.rulesets.mapgame.nations import modifiers
from campaigner.rulesets.mapgame.seats import nation_of
from campaigner.rulesets.mapgame.state import Force, Holding, Intent, Realm, State


def treasuries(game: Realm, viewer: str | None) -> Collection[str]:
    nation = nation_of(game, viewer)
    if game.options.treasuries == "public" or modifiers(game, nation).unlock("spying"):
        return game.board.faction.keys()
    return [nation] if nation else []


def _forces(game: Realm, viewer: str | None) -> list[Force]:
    state = game.state
    hiding = [nation for nation in game.board.seats if nation != viewer and concealed(game, nation)]
    # The whole world hears of a siege or a battle.
    seen = {*(id for id, holding in state.provinces.items() if holding.siege), *(f.at for f in state.fights)}
    if hiding and viewer:
        seen |= in_sight(game, viewer)
    return [
        force if force.owner == viewer else replace(force, intent=Intent())
        for force in state.forces
        if force.owner not in hiding or force.branch == "fleet" or force.at in seen
    ]


def _holding(holding: Holding, viewer: str | None) -> Holding:
    if holding.blessing is None or holding.owner == viewer:
        return holding
    return replace(holding, blessing=replace(holding.blessing, strength=0))


def visible_state(game: Realm, viewer: str | None) -> State:
    state = game.state
    viewer = nation_of(game, viewer)
    return State(
        nations={
            id: own if id == viewer else replace(own, companies=None) for id, own in state.nations.items()
        },
        provinces={id: _holding(holding, viewer) for id, holding in state.provinces.items()},
        forces=_forces(game, viewer),
        turn=state.turn,
        relations=state.relations,
        offers=state.offers,
        plans=state.plans,
        fights=state.fights,
        battles=state.battles,
        wishes=state.wishes,
        chosen=state.chosen,
    )
