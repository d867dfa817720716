"""The opening position, and the phases of a turn."""

from collections.abc import Iterator

from campaigner.contract import UMPIRE, Caution, Problem, counted
from campaigner.rulesets.kit import turns
from campaigner.rulesets.kit.turns import Phase, Turns
from campaigner.rulesets.norman_africa import almohads, initiative, victory
from campaigner.rulesets.norman_africa.armies import can_redeploy, raise_armies
from campaigner.rulesets.norman_africa.attacks import barred, open_attacks, revolt_warning
from campaigner.rulesets.norman_africa.battles import join_battles
from campaigner.rulesets.norman_africa.conquest import go_home, regroup
from campaigner.rulesets.norman_africa.diplomacy import embassies, offer_rolls
from campaigner.rulesets.norman_africa.guarding import is_threatened
from campaigner.rulesets.norman_africa.routines import ENVOYS, GUARD
from campaigner.rulesets.norman_africa.sieges import roll_sieges
from campaigner.rulesets.norman_africa.state import ARABS, INVASION, NORMANS, SIDES, Africa, State

ARMIES = 3
FLEETS = 3


def setup(game: Africa) -> State:
    state = State(
        control={place.id: "arab" for place in game.board.provinces if "points" in place.traits},
        initiative={NORMANS: initiative.POINTS, ARABS: 0},
        armies=[],
        fleets=FLEETS,
    )
    raise_armies(state.armies, ARMIES)
    return state


class Done(turns.Done, tag="done"):
    """Ends your phase, giving up any attack, diplomacy roll or revolt that you have not used."""

    rule = "A turn"

    def check(self, game: Africa, by: str) -> Iterator[Problem]:
        if game.state.turn.phase == "diplomacy":
            yield from _unused_in_diplomacy(game, by)
            return
        yield from revolt_warning(game, by)
        unused = initiative.at_stake(game, by)
        if unused:
            text = f"{counted(unused, 'unused initiative point')} will pass to the other side"
            yield Caution("order", text)


def _unused_in_diplomacy(game: Africa, side: str) -> Iterator[Caution]:
    rolls = len(embassies(game, side))
    if rolls:
        yield Caution("order", f"this gives up {counted(rolls, 'diplomacy roll')}")
    if side == ARABS and almohads.restless(game):
        yield Caution("order", "this gives up the revolt, which is offered only once")


def _seat_is_empty(game: Africa) -> bool:
    """With two sides, protecting one leaves the other no move, and the turns would run out in an instant."""
    return any(map(game.protected, SIDES))


def _start_turn(game: Africa) -> None:
    if game.state.turn.number == INVASION:
        almohads.invade(game)
    initiative.honour_guarantee(game)


def _normans_to_move(game: Africa) -> list[str]:
    attacked = any(e.side == NORMANS and e.stage == "declared" for e in game.state.expeditions)
    if attacked and not initiative.free_points(game, NORMANS):
        return []
    return [NORMANS] if can_redeploy(game) or any(open_attacks(game, NORMANS)) else []


def _normans_have_a_choice(game: Africa, side: str) -> bool:
    """Where an army stands matters only if it may attack, or may be needed before it can move again."""
    return not barred(game, side) or is_threatened(game)


def _after_the_normans(game: Africa) -> None:
    initiative.note_unused(game, NORMANS)
    almohads.settle_revolt(game)


def _open_diplomacy(game: Africa) -> None:
    offer_rolls(game)
    almohads.offer_revolt(game)


def _diplomats(game: Africa) -> list[str]:
    return [side for side in SIDES if embassies(game, side) or (side == ARABS and almohads.restless(game))]


def _finished_diplomats(game: Africa) -> list[str]:
    """They may still say `done` while the other side chooses."""
    turn = game.state.turn
    return [side for side, status in turn.statuses.items() if status == "acted" and side not in turn.done]


def _close_diplomacy(game: Africa) -> None:
    game.state.embassies = []
    if game.state.unrest == "offered":
        game.state.unrest = "spent"
    regroup(game)


def _end_turn(game: Africa) -> None:
    if victory.is_over(game):
        game.ruleset.end(game)
    else:
        initiative.pass_unused(game)


def _is_in_time(game: Africa) -> bool:
    return game.state.turn.number <= game.options.turns


def _foresee(game: Africa) -> None:
    """Takes it that the attacks of earlier turns have come home, with their points."""
    for expedition in list(game.state.expeditions):
        if expedition.stage == "declared" and expedition.since < game.state.turn.number:
            go_home(game, expedition)
    _start_turn(game)


TURNS = Turns(
    Phase(
        id="seating",
        title="waiting for a player",
        happens=_seat_is_empty,
        begin=lambda game: game.set_timer("seating", None, [UMPIRE], "to fill the empty seat"),
        busy=_seat_is_empty,
        resolve=lambda game: game.stop_timer("seating"),
    ),
    Phase(
        id=NORMANS,
        title="Norman redeployment and attacks",
        what="to redeploy and attack",
        whose=(NORMANS,),
        begin=_start_turn,
        actors=_normans_to_move,
        has_choice=_normans_have_a_choice,
        expected=_is_in_time,
        resolve=_after_the_normans,
    ),
    Phase(
        id=ARABS,
        title="Arab and Almohad attacks",
        what="to attack",
        whose=(ARABS,),
        actors=lambda game: [ARABS] if any(open_attacks(game, ARABS)) else [],
        has_choice=lambda game, side: any(open_attacks(game, side)),
        expected=lambda game: _is_in_time(game) and initiative.may_hold_a_point(game, ARABS),
        resolve=lambda game: initiative.note_unused(game, ARABS),
    ),
    Phase(id="battles", title="battles", begin=join_battles, busy=lambda game: bool(game.state.battles)),
    Phase(id="sieges", title="siege rolls", resolve=roll_sieges),
    Phase(
        id="diplomacy",
        title="diplomacy",
        what="to choose a city for diplomacy or revolt",
        begin=_open_diplomacy,
        actors=_diplomats,
        has_choice=lambda game, side: side in _diplomats(game),
        # Nobody knows beforehand which rolls the battles will earn.
        expected=lambda game: False,
        guests=_finished_diplomats,
        resolve=_close_diplomacy,
    ),
    Phase(id="initiative", title="initiative", resolve=_end_turn),
    standing=(ENVOYS, GUARD),
    alarms=("attack", "invasion", "revolt"),
    foresee=_foresee,
)
