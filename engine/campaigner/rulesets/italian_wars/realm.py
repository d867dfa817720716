"""Who is whose friend, and what each region is to them."""

from collections.abc import Iterable, Iterator

from campaigner.contract import UMPIRE, Problem, listed
from campaigner.rulesets.italian_wars.state import POWERS, VENICE, Italy


def playing(game: Italy) -> list[str]:
    return [seat for seat in game.board.seats if seat not in game.state.out]


def sees(game: Italy, state: str) -> bool:
    """Whether that state's own secrets are in this position."""
    return not game.secrets_hidden or game.viewer == state


def players(game: Italy, faction: str | None) -> tuple[str, ...]:
    """Whom to notify on a faction's behalf: nobody, for a great power or an independent."""
    return (faction,) if faction in game.board.seats else ()


def rivals(game: Italy, state: str) -> list[str]:
    return [other for other in playing(game) if other != state]


def not_a_rival(game: Italy, by: str, other: str, field: str) -> Iterator[Problem]:
    """For an order addressed to another player."""
    if other not in rivals(game, by):
        names = listed(map(game.who, rivals(game, by)), "or")
        yield Problem(field, f"{game.who(other)} is not another state in play; name {names}")


# Regions


def rank(game: Italy, region: str) -> str:
    """`capital`, `city`, `base`, or nothing."""
    return str(game.board.province[region].traits.get("rank", ""))


def capital_of(game: Italy, faction: str) -> str:
    """A state's capital or a great power's base, whoever holds it now."""
    own = (province.id for province in game.board.provinces if province.owner == faction)
    return next(region for region in own if rank(game, region) in ("capital", "base"))


def worth(game: Italy, region: str) -> int:
    return 2 if rank(game, region) else 1


def hilly(game: Italy, region: str) -> bool:
    return game.board.province[region].traits.get("terrain") == "hills"


def beside(game: Italy, state: str) -> set[str]:
    """Every region that borders one of the state's, its own included."""
    return {there for here in game.state.regions(state) for there in game.board.province[here].borders}


def besieged(game: Italy, region: str) -> bool:
    return any(army.besieging and army.at == region for army in game.state.armies.values())


# Friends and enemies


def principal(game: Italy, side: str) -> str:
    """Whose cause it fights in: a called power's caller, or itself."""
    expedition = game.state.expeditions.get(side)
    return expedition.caller if expedition and expedition.caller else side


def controller(game: Italy, side: str) -> str:
    """Who gives its orders and plays its battles."""
    state = principal(game, side)
    return UMPIRE if state in POWERS or state in game.state.out else state


def enemies(game: Italy, side: str) -> set[str]:
    """A called army shares its caller's wars."""
    relations = game.state.relations
    named = {foe for party in {side, principal(game, side)} for foe in relations.partners(party, "war")}
    return named | {power for power, called in game.state.expeditions.items() if called.caller in named}


def hostile(game: Italy, a: str, b: str) -> bool:
    return a != b and b in enemies(game, a)


def allied(game: Italy, a: str, b: str) -> bool:
    """True of a side and itself. War suspends an alliance."""
    state = game.state
    first = principal(game, a)
    second = principal(game, b)
    bound = first == second or state.patrons.get(a) == b or state.patrons.get(b) == a
    return (bound or state.relations.allied(first, second)) and not hostile(game, a, b)


def enemy_land(game: Italy, side: str) -> set[str]:
    """A power's land takes a war on that power, and an independent is an enemy only of its besiegers."""
    state = game.state
    cause = principal(game, side)
    foes = {foe for party in {side, cause} for foe in state.relations.partners(party, "war")}
    sieges = {a.at for a in state.armies.values() if a.besieging and principal(game, a.owner) == cause}
    return {r for r, owner in state.owners.items() if (owner in foes if owner else r in sieges)}


def enemy_camps(game: Italy, side: str) -> set[str]:
    foes = enemies(game, side)
    return {army.at for army in game.state.armies.values() if army.owner in foes}


def shielded(game: Italy, faction: str | None) -> bool:
    """Whether it cannot be attacked: Venice in a crusade, or a protected empty seat."""
    crusade = game.state.menace is not None and game.state.menace.crusade
    return faction is not None and (game.protected(faction) or (crusade and faction == VENICE))


def may_besiege(game: Italy, side: str, region: str) -> bool:
    owner = game.state.owners[region]
    if rank(game, region) == "base" or shielded(game, owner):
        return False
    return owner is None or region in enemy_land(game, side)


def opposed(
    game: Italy, present: Iterable[str], met: Iterable[tuple[str, str]]
) -> tuple[list[str], list[str]] | None:
    """The next two sides to fight: the first two enemies that have not met, each with its allies."""
    sides = list(dict.fromkeys(present))
    done = {frozenset(pair) for pair in met}

    def joining(leader: str, foe: str) -> list[str]:
        friends = [s for s in sides if s != leader and allied(game, s, leader) and hostile(game, s, foe)]
        return [leader, *friends]

    pairs = ((a, b) for a in sides for b in sides if hostile(game, a, b) and {a, b} not in done)
    return next(((joining(a, b), joining(b, a)) for a, b in pairs), None)


def enter(game: Italy, side: str, region: str) -> None:
    """What an army's passage does to a region's tax and temper."""
    state = game.state
    owner = state.owners[region]
    if owner != side or game.options.own_armies_spoil_tax:
        ravage(game, region)
    if owner and not (allied(game, side, owner) or state.relations.has_access(principal(game, side), owner)):
        state.trespassed = sorted({*state.trespassed, region})


def ravage(game: Italy, region: str) -> None:
    game.state.ravaged = sorted({*game.state.ravaged, region})
