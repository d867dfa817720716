"""What each state, and the public, may know."""

from msgspec.structs import replace

from campaigner.contract import Secrets
from campaigner.rulesets.italian_wars.bribes import sieges_of
from campaigner.rulesets.italian_wars.realm import principal
from campaigner.rulesets.italian_wars.state import Engineer, Italy, Menace, State

UNKNOWN = ""
"""The post of an engineer who is known of, but not in sight."""


def _posts_in_sight(game: Italy, viewer: str | None) -> set[str]:
    """One's own troops, armies drawn up for battle, garrisons that one besieges or that the rules fix."""
    state = game.state
    armies = {id for id, army in state.armies.items() if principal(game, army.owner) == viewer}
    walls = {
        region for region, owner in state.owners.items() if owner == viewer or owner not in game.board.seats
    }
    return armies | walls | sieges_of(game, viewer) | set(state.arrayed)


def _engineers(game: Italy, viewer: str | None, in_sight: set[str]) -> dict[str, Engineer]:
    seen = {}
    for id, engineer in game.state.engineers.items():
        known_to = [viewer] if viewer and viewer in engineer.known_to else []
        if engineer.post in in_sight or engineer.personality or known_to:
            post = engineer.post if engineer.post in in_sight else UNKNOWN
            seen[id] = replace(engineer, post=post, known_to=known_to)
    return seen


def _visible_state(game: Italy, viewer: str | None) -> State:
    state = game.state
    in_sight = _posts_in_sight(game, viewer)
    return State(
        turn=state.turn,
        year=state.year,
        season=state.season,
        owners=state.owners,
        homes=state.homes,
        patrons=state.patrons,
        out=state.out,
        armies=state.armies,
        units={id: unit for id, unit in state.units.items() if unit.post in in_sight},
        engineers=_engineers(game, viewer, in_sight),
        fleets=state.fleets,
        personalities=state.personalities,
        fallen=state.fallen,
        cards=state.cards,
        menace=Menace(0, state.menace.crusade) if state.menace else None,
        expeditions=state.expeditions,
        relations=state.relations.seen_by(viewer),
        truce=state.truce,
        schemes=[scheme for scheme in state.schemes if scheme.by == viewer],
        proposals=state.proposals,
        odds=state.odds,
        sieges=state.sieges,
        unrest=state.unrest,
        excommunicated=state.excommunicated,
        ravaged=state.ravaged,
        overseas_lost=state.overseas_lost,
        taxes_due=state.taxes_due,
        accounts=[held for held in state.accounts if held.by == viewer],
        arrayed=state.arrayed,
        clashes=state.clashes,
        fought=state.fought,
        battles=state.battles,
    )


SECRETS = Secrets(_visible_state, lambda game, viewer: [viewer] if viewer else [])
