"""Corps, fleets and garrisons: finding them, filling them, and taking losses from them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from campaigner.contract import Board, Choice, Doubt, Problem, capitalised, counted, listed, suggest
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime.names import nationality
from campaigner.rulesets.old_regime.realm import foes, patron
from campaigner.rulesets.old_regime.state import Campaign, Factors, Force, ForceKind
from campaigner.rulesets.old_regime.tables import NATIONS
from campaigner.rulesets.old_regime.tables.campaign import AFLOAT, Counter, Nation

CHEAPEST_FIRST = (
    "guerilla", "militia", "feudal-infantry", "infantry", "cossack", "feudal-cavalry", "guard", "artillery",
    "cavalry", "guard-cavalry", "galley", "ship",
)  # fmt: skip
_PLURALS = {"ship": "ships", "galley": "galleys", "guerilla": "guerillas", "cossack": "cossacks"}


def named(game: Campaign, ids: Iterable[str]) -> list[Force]:
    wanted = set(ids)
    return sorted((force for force in game.state.forces if force.id in wanted), key=lambda force: force.id)


def forces_of(game: Campaign, power: str, *kinds: ForceKind) -> list[Force]:
    return [force for force in game.state.forces if force.power == power and force.kind in kinds]


def forces_at(game: Campaign, place: str, *kinds: ForceKind) -> list[Force]:
    return [force for force in game.state.forces if force.at == place and force.kind in kinds]


def foes_at(game: Campaign, lead: Force, place: str) -> list[Force]:
    """The enemy fleets that would stop a fleet there, or the enemy corps that would stop anything else."""
    present = forces_at(game, place, "fleet" if lead.kind == "fleet" else "corps")
    return list(filter(foes(game, lead.power, lead.nation), present))


def hired_out(game: Campaign, lender: str) -> list[Force]:
    return named(game, [id for id, loan in game.state.loans.items() if loan.lender == lender])


def spares(game: Campaign, force: Force, *powers: str) -> bool:
    """Whether its contract of hire forbids it to attack one of these [8.11.3.1.1]."""
    loan = game.state.loans.get(force.id)
    return loan is not None and not set(loan.spares).isdisjoint(powers)


def stacks(forces: Iterable[Force]) -> dict[str, list[Force]]:
    found: dict[str, list[Force]] = {}
    for force in forces:
        found.setdefault(force.at, []).append(force)
    return dict(sorted(found.items()))


def strength(forces: Iterable[Force]) -> int:
    return sum([sum(force.factors.values()) for force in forces])


def total(forces: Iterable[Force]) -> Factors:
    found: Factors = {}
    for force in forces:
        for kind, count in force.factors.items():
            found[kind] = found.get(kind, 0) + count
    return found


# Markers


def counter(game: Campaign, id: str) -> Counter | None:
    nation, _, marker = id.partition("-")
    known = game.table(NATIONS).get(nation)
    return known.counters.get(marker) if known else None


def counters(game: Campaign, nation: str) -> dict[str, Counter]:
    """A nation's markers, but for those whose district it does not control [10.1.3.5.1], [11.F]."""
    known = game.table(NATIONS).get(nation)
    power = patron(game, nation)
    return {
        f"{nation}-{id}": marker
        for id, marker in (known.counters if known else {}).items()
        if marker.district not in game.board.province
        or game.state.owners.get(marker.district) == power
        or id == "tyrol"
    }


def is_levy(game: Campaign, id: str) -> bool:
    marker = counter(game, id)
    return marker is not None and marker.levy


def is_regular(game: Campaign, id: str) -> bool:
    """Neither a levy, nor hired or borrowed."""
    return id not in game.state.loans and not is_levy(game, id)


def room(game: Campaign, force: Force, kind: str) -> int:
    marker = counter(game, force.id)
    return marker.room(force.factors, kind) if marker and not marker.levy else 0


def add(force: Force, kind: str, count: int) -> None:
    force.factors[kind] = force.factors.get(kind, 0) + count
    if not force.factors[kind]:
        del force.factors[kind]


def enter(game: Campaign, id: str, power: str, at: str, kind: ForceKind = "corps") -> Force:
    """The force of that name, put on the map empty if it is not there."""
    force = by_id(game.state.forces, id)
    if force:
        return force
    marker = counter(game, id)
    game.state.forces.append(Force(id, power, at, {}, "fleet" if marker and marker.fleet else kind))
    return game.state.forces[-1]


def garrison(game: Campaign, nation: str, power: str, district: str) -> Force:
    force = enter(game, f"{nation}-garrison-{district}", power, district, "garrison")
    force.power = power
    return force


def fill(game: Campaign, force: Force, pool: Factors) -> None:
    """Moves as much as will fit out of the pool."""
    for kind in sorted(pool):
        count = min(pool[kind], room(game, force, kind))
        add(force, kind, count)
        pool[kind] -= count


def muster(
    game: Campaign, nation: str, power: str, pool: Factors, camps: Sequence[str], ports: Sequence[str]
) -> None:
    """Puts the pool into fresh markers, dealt round these places. Troops left over become a garrison."""
    dealt = {False: 0, True: 0}
    markers = {id: marker for id, marker in counters(game, nation).items() if not marker.levy}
    # A marker is first opened only for its own arm, so that stray horse does not open empty infantry corps.
    for own_arm in (True, False):
        for id, marker in markers.items():
            kinds = max(marker.berths, key=marker.berths.__getitem__) if own_arm else marker.kinds
            places = ports if marker.fleet else camps
            if places and any(pool.get(kind) for kind in kinds) and not by_id(game.state.forces, id):
                fill(game, enter(game, id, power, places[dealt[marker.fleet] % len(places)]), pool)
                dealt[marker.fleet] += 1
    for kind, count in pool.items():
        if count and camps and kind not in AFLOAT:
            add(garrison(game, nation, power, camps[0]), kind, count)
            pool[kind] = 0


def remove(game: Campaign, force: Force) -> None:
    """Its leaders join another corps of the stack, or leave the map."""
    state = game.state
    state.forces.remove(force)
    state.loans.pop(force.id, None)
    heir = next((other for other in forces_at(game, force.at, "corps") if other.power == force.power), None)
    for leader in [leader for leader, corps in state.leaders.items() if corps == force.id]:
        if heir:
            state.leaders[leader] = heir.id
        else:
            del state.leaders[leader]


def into_garrison(game: Campaign, force: Force, district: str) -> None:
    remove(game, force)
    for kind, count in force.factors.items():
        add(garrison(game, force.nation, force.power, district), kind, count)


def clear_empty(game: Campaign, forces: Iterable[Force]) -> None:
    for force in [force for force in forces if not force.factors]:
        remove(game, force)


def lose(forces: Sequence[Force], count: int, kinds: Sequence[str] = CHEAPEST_FIRST) -> None:
    """Takes the cheapest factors first, each from the force that has most of them."""
    for kind in kinds:
        while count and (having := [force for force in forces if kind in force.factors]):
            add(max(having, key=lambda force: force.factors[kind]), kind, -1)
            count -= 1


# Words


def label(game: Campaign, id: str) -> str:
    return label_among(game.table(NATIONS), game.board, id)


def label_among(nations: Mapping[str, Nation], board: Board, id: str) -> str:
    """Such as "French IV Corps", "English Fleet II" or "Spanish garrison"."""
    nation, _, rest = id.partition("-")
    known = nations.get(nation)
    marker = known.counters.get(rest) if known else None
    called = known.called if known else capitalised(nation)
    if marker is None:
        kind, _, district = rest.partition("-")
        return f"guerillas of {board.where(district)}" if kind == "guerillas" else f"{called} {kind}"
    if marker.fleet:
        return f"{called} Fleet {marker.name[:-1]}".strip()
    return f"{called} {marker.name} Corps"


def labels(game: Campaign, forces: Sequence[Force]) -> str:
    if len(forces) <= 2:
        return listed(f"the {label(game, force.id)}" for force in forces)
    size = counted(len(forces), "fleet") if forces[0].kind == "fleet" else f"{len(forces)} corps"
    return f"{size} of {listed(sorted({game.who(force.power) for force in forces}))}"


def called(game: Campaign, ids: Iterable[str]) -> str:
    """The same words for the same markers, in whatever order they are given, and on the map or not."""
    return listed(f"the {label(game, id)}" for id in sorted(set(ids)))


def described(factors: Factors) -> str:
    kinds = sorted((kind for kind in factors if factors[kind]), key=CHEAPEST_FIRST.index)
    nouns = {kind: kind.replace("-", " ") for kind in kinds}
    return listed(counted(factors[kind], noun, _PLURALS.get(kind, noun)) for kind, noun in nouns.items())


# In orders and forms


def option(game: Campaign, force: Force) -> Choice:
    text = f"{capitalised(label(game, force.id))}, {game.where(force.at)}"
    return Choice(force.id, text, hint=f"{described(force.factors)}.", figures={"factors": force.size})


def options(game: Campaign, forces: Iterable[Force]) -> list[Choice]:
    return [option(game, force) for force in forces]


def own(*kinds: ForceKind) -> Callable[..., list[Choice]]:
    """The candidates for a field that names the sender's forces. A form for one stack gives it as `stack`."""
    return lambda game, by, *, stack=(): options(game, named(game, stack) or forces_of(game, by, *kinds))


def marker_options(game: Campaign, ids: Iterable[str]) -> list[Choice]:
    """Markers that need not be on the map."""
    return [Choice(id, label(game, id)) for id in ids]


def not_yours(
    game: Campaign, by: str, ids: Sequence[str], field: str, *kinds: ForceKind
) -> Iterator[Problem]:
    """Why these are not forces of the sender's, of these kinds. One may yet be placed in this window."""
    for id in ids:
        force = by_id(game.state.forces, id)
        if force and force.power != by:
            yield Problem(field, f"the {label(game, id)} obeys {game.who(force.power)}; name one of yours")
        elif force and force.kind not in kinds:
            yield Problem(field, f"the {label(game, id)} cannot do this; name {listed(kinds, 'or')}")
        elif not force and counter(game, id) and patron(game, nationality(id)) == by:
            yield Doubt(field, f"the {label(game, id)} is not on the map; place it first")
        elif not force:
            known = [one.id for one in forces_of(game, by, *kinds)]
            yield Problem(field, f"you have no force called {id}; {suggest(id, known)}")


def not_a_stack(game: Campaign, by: str, ids: Sequence[str], field: str, *kinds: ForceKind) -> list[Problem]:
    """The same, for forces that are to set out together. Any lost meanwhile do not hold up the rest."""
    if game.state.agenda:
        ids = [force.id for force in named(game, ids)] or ids
    problems = list(not_yours(game, by, ids, field, *kinds))
    if problems:
        return problems
    moved = [label(game, id) for id in ids if id in game.state.came_from]
    if moved:
        # A form offers it still, since an order for the very same forces replaces the earlier one.
        return [
            Doubt(field, f"the {name} has already moved this turn; give it one order", offered=True)
            for name in moved
        ]
    places = stacks(named(game, ids))
    if len(places) > 1:
        where = listed(map(game.where, places))
        return [Doubt(field, f"these are in {where}; give one order for each place")]
    return []
