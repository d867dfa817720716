"""Carries out a turn's operations, power by power [5], [6.1], [7.1.2]. It stops for battles on the board."""

from collections.abc import Callable, Iterator, Sequence

from campaigner.contract import Held, Order, order_name
from campaigner.rulesets.kit.phases import Stage
from campaigner.rulesets.kit.turns import attempt, held_orders, stands
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.economy import mercenaries
from campaigner.rulesets.old_regime.politics import allegiance, minors, victory
from campaigner.rulesets.old_regime.politics.alliances import combined
from campaigner.rulesets.old_regime.politics.uncontrolled import controlled_by
from campaigner.rulesets.old_regime.seasons import december, takes_early_politics, winter
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.war import battles, fleets, irregulars, marches, pirates, sieges, supply
from campaigner.rulesets.old_regime.war.grand_alliance import GrandAlliance
from campaigner.rulesets.old_regime.war.postings import AssignLeader
from campaigner.rulesets.old_regime.war.reinforcement import arrivals, levies, place_the_rest
from campaigner.rulesets.old_regime.war.transfers import Transfer

AT_SEA = (
    "england", "holland", "turkey", "sweden", "russia", "poland", "austria", "spain", "france", "prussia",
)  # fmt: skip
ON_LAND = ("turkey", "france", "spain", "austria", "prussia", "poland", "russia", "holland", "england")
NAMED_STEPS = ("reinforce", "sail", "prepare", "march", "occupy")
"""Those that carry out whichever orders give them as their `step`."""
SINGLED_OUT = (Transfer, AssignLeader, marches.MoveSlot, GrandAlliance)


def takes(kind: type[Order]) -> bool:
    """Whether the agenda has a place for this order."""
    return "operations" in kind.phases and (kind.step in NAMED_STEPS or kind in SINGLED_OUT)


def has_anything_to_order(game: Campaign, player: str) -> bool:
    powers = (player, *controlled_by(game, player))
    present = {force.power for force in game.state.forces}
    present.update(pirate.power for pirate in game.state.pirates.values())
    if takes_early_politics(game) or not present.isdisjoint(powers):
        return True
    nations = (nation for power in powers for nation in realm.nations_of(game, power))
    return any(arrivals(game, nation) for nation in nations) or any(
        levies(game, power) or game.state.depots.get(power) or forces.hired_out(game, power)
        for power in powers
    )


def before_orders(game: Campaign) -> None:
    """What players must know to write their operations."""
    mercenaries.bring_in(game)
    marches.roll_dutch_courage(game)


def begin(game: Campaign) -> None:
    state = game.state
    state.hastened = marches.hastened(game)
    land = _land_order(game)
    state.waiting = list(game.position.held)
    state.agenda = ["reinforce", *(f"sail {power}" for power in AT_SEA if power in state.powers)]
    if _waiting(game, GrandAlliance):
        state.agenda += ["grand-alliance", "fight england austria"]
    state.agenda += [
        f"{step} {' '.join(group)}" for group in land for step in ("prepare", "march", "fight", "occupy")
    ]
    state.agenda.append("close")
    proceed(game)


def stages(game: Campaign, by: str) -> Iterator[Stage]:
    """One power's part in the agenda, for a dry run."""
    if any(held.by == by for held in game.position.held):
        yield _note_hastened
    yield tuple(_of_step(game, "reinforce"))
    if any(arrivals(game, nation) for nation in realm.nations_of(game, by)):
        yield place_the_rest
    yield (Transfer,)
    yield (AssignLeader, marches.MoveSlot)
    yield tuple(_of_step(game, "sail"))
    yield (GrandAlliance,)
    for step in ("prepare", "march", "occupy"):
        yield tuple(_of_step(game, step))


def _note_hastened(game: Campaign, by: str) -> None:
    game.state.hastened = marches.hastened(game)


def _land_order(game: Campaign) -> list[list[str]]:
    """Powers that move together do so in the later of their places."""
    order = [power for power in ON_LAND if power in game.state.powers]
    slots = [slot.before for held, slot in held_orders(game, marches.MoveSlot) if stands(game, held, slot)]
    before = slots[-1] if slots else game.state.swedish_slot
    order.insert(order.index(before) if before else len(order), "sweden")
    guide = realm.commander(game, "spain")
    if guide in order and guide != "spain":
        order.remove("spain")
        order.insert(order.index(str(guide)), "spain")
    groups: list[list[str]] = []
    for power in order:
        partners = [
            g for g in groups if any(combined(game, power, p) or (p, power) == ("spain", guide) for p in g)
        ]
        groups = [group for group in groups if group not in partners]
        groups.append([*(member for group in partners for member in group), power])
    return groups


def proceed(game: Campaign) -> None:
    state = game.state
    while state.agenda and not state.battles:
        step, *powers = state.agenda[0].split()
        STEPS[step](game, powers)
        del state.agenda[0]


def _waiting(game: Campaign, *kinds: type[Order]) -> list[Held]:
    names = set(map(order_name, kinds))
    return [held for held in game.state.waiting if held.order["order"] in names]


def _of_step(game: Campaign, step: str) -> list[type[Order]]:
    return [kind for kind in game.ruleset.orders if kind.step == step]


def _carry_out(game: Campaign, powers: Sequence[str], *kinds: type[Order]) -> None:
    """Carries out these powers' orders of these kinds, as they were written."""
    waiting = _waiting(game, *kinds)
    for power in powers:
        for held in waiting:
            if held.by == power:
                attempt(game, held)


def _reinforce(game: Campaign, _: Sequence[str]) -> None:
    state = game.state
    _carry_out(game, state.powers, *_of_step(game, "reinforce"))
    for power in state.powers:
        place_the_rest(game, power)
    _carry_out(game, state.powers, Transfer)
    # Leaders are called home last, or one could go home and be posted again in the same turn.
    for held in sorted(_waiting(game, AssignLeader), key=lambda held: not held.order.get("force")):
        attempt(game, held)
    state.handed_over = []


def _sail(game: Campaign, powers: Sequence[str]) -> None:
    _carry_out(game, powers, *_of_step(game, "sail"))
    if winter(game):
        fleets.lay_up(game, powers[0])
    else:
        battles.seek(game, powers, afloat=True)


def _grand_alliance(game: Campaign, _: Sequence[str]) -> None:
    marches.roll_dutch_courage(game)
    _carry_out(game, sorted(game.state.powers, key=lambda power: power == "england"), GrandAlliance)


def _prepare(game: Campaign, powers: Sequence[str]) -> None:
    if "england" in powers:
        marches.roll_dutch_courage(game)  # if there was no call for it when the phase opened
    _carry_out(game, powers, *_of_step(game, "prepare"))
    for power in powers:
        sieges.press(game, power)


def _march(game: Campaign, powers: Sequence[str]) -> None:
    _carry_out(game, powers, *_of_step(game, "march"))
    for power in powers:
        supply.feed(game, power)


def _fight(game: Campaign, powers: Sequence[str]) -> None:
    irregulars.rouse_tyrol(game)
    battles.seek(game, powers, afloat=False)


def _occupy(game: Campaign, powers: Sequence[str]) -> None:
    for power in powers:
        sieges.enter_empty_cities(game, power)
    _carry_out(game, powers, *_of_step(game, "occupy"))


def _close(game: Campaign, _: Sequence[str]) -> None:
    state = game.state
    irregulars.guerilla_step(game)
    # A free Prussia outlasts the loss of Berlin until December's economy has charged for it [8.4.1.6].
    minors.conquer(game, but=victory.BERLIN if december(game) and victory.BERLIN in state.free else None)
    allegiance.settle(game)
    pirates.pay_off(game)
    state.waiting = []
    state.hastened = []
    state.swept = []
    state.came_from = {}
    state.grand_army = {}
    state.dutch_die = None
    state.swedish_slot = None


STEPS: dict[str, Callable[[Campaign, Sequence[str]], None]] = {
    "reinforce": _reinforce,
    "sail": _sail,
    "grand-alliance": _grand_alliance,
    "prepare": _prepare,
    "march": _march,
    "fight": _fight,
    "occupy": _occupy,
    "close": _close,
}
