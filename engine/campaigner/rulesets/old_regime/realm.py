"""Who is who, and who holds what."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigner.contract import counted, listed
from campaigner.rulesets.old_regime.seasons import start
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables import BASE, NATIONS, POWERS, PROVINCES
from campaigner.rulesets.old_regime.tables.base import Zone

ZONES: tuple[Zone, ...] = ("F", "I", "N", "D")
BOXES = 40
"""Of the political status track."""
SEPARATE = ("hanover", "holland", "piedmont", "saxony")
"""Provinces with forces and an economy of their own [8.5.3.1]."""


def foothold(game: Campaign) -> tuple[str, ...]:
    """While 1702 is set up: where Sweden may start in Poland, and Poles only in the city [14.1702.4]."""
    return ("lithuania", "white-russia") if start(game).guerillas and not game.state.begun else ()


def seated(game: Campaign) -> list[str]:
    """The scenario's powers that have players. Until two are seated, all are taken to have one."""
    in_scenario = start(game).powers
    cast = [power for power in game.board.seats if power in in_scenario]
    named = [power for power in cast if power in game.options.powers]
    if named:
        return named
    taken = [power for power in cast if not game.vacant(power)]
    return taken if len(taken) > 1 else cast


def players(game: Campaign) -> list[str]:
    # Nearly every check asks this, and only new settings, which empty the memo, can change the seating.
    if seated not in game.memo:
        game.memo[seated] = seated(game)
    staying = game.state.powers
    if game.position.retired:
        staying = [power for power in staying if power not in game.position.retired]
    return [power for power in game.memo[seated] if power in staying] or list(staying)


def commander(game: Campaign, power: str) -> str | None:
    """The player who gives a power's orders, if anyone does."""
    if power in players(game):
        return power
    control = game.state.controllers.get(power)
    return control.by if control else None


def active(game: Campaign, power: str) -> bool:
    control = game.state.controllers.get(power)
    return power in players(game) or (control is not None and control.active)


def to_tell(game: Campaign, *powers: str) -> tuple[str, ...]:
    """The players to notify of what befalls these powers."""
    return tuple(sorted({player for power in powers if (player := commander(game, power))}))


def names(game: Campaign, powers: Iterable[str], joint: str = "and") -> str:
    return listed(map(game.who, powers), joint)


# Political status


def zone(game: Campaign, power: str) -> Zone:
    return ZONES[(game.state.status[power] - 1) // 10]


def box(game: Campaign, power: str) -> str:
    return f"{zone(game, power)}{(game.state.status[power] - 1) % 10 + 1}"


def shift(game: Campaign, power: str, points: int) -> tuple[str, str]:
    """Moves a power along the status track, and returns a line for the event's details."""
    game.state.status[power] = min(BOXES, max(1, game.state.status[power] + points))
    change = f"{'lost' if points < 0 else 'gained'} {counted(abs(points), 'political point')}"
    return game.who(power), f"{change}, to box {box(game, power)}"


def award(game: Campaign, power: str, points: int) -> None:
    game.state.victory_points[power] = game.state.victory_points.get(power, 0) + points


def give_laurels(game: Campaign, powers: Iterable[str]) -> None:
    if game.options.must_fight:
        game.state.laurelled = sorted({*game.state.laurelled, *powers})


def enemies(game: Campaign, power: str) -> list[str]:
    return game.state.relations.partners(power, "war")


def allies(game: Campaign, power: str) -> list[str]:
    return game.state.relations.partners(power, "alliance")


def friends(game: Campaign, power: str) -> set[str]:
    return {power, *allies(game, power)}


# Districts


def home(game: Campaign, district: str) -> str | None:
    """The power whose home province it is, ceded or not."""
    if district in game.state.homes:
        return game.state.homes[district] or None
    for power, of in game.table(POWERS).items():
        if district in of.provinces:
            return power
    return None


def is_province(game: Campaign, district: str) -> bool:
    """An unceded home province, which an enemy can occupy but never conquer."""
    owner = game.state.owners.get(district)
    return owner is not None and district not in game.state.free and home(game, district) == owner


def holder(game: Campaign, district: str) -> str | None:
    return game.state.occupied.get(district) or game.state.owners.get(district)


def holdings(game: Campaign, power: str) -> list[str]:
    return sorted(district for district, owner in game.state.owners.items() if owner == power)


def country(game: Campaign, district: str) -> str:
    return game.state.joined.get(district, district)


def districts_of(game: Campaign, primary: str) -> list[str]:
    return [primary, *sorted(district for district, of in game.state.joined.items() if of == primary)]


def minors_of(game: Campaign, power: str) -> list[str]:
    """Its free states and conquered minors, by their primary districts."""
    return [d for d in holdings(game, power) if d not in game.state.joined and home(game, d) is None]


def capital(game: Campaign, power: str) -> str:
    of = game.table(POWERS)[power]
    return next((district for district in of.provinces if district in of.capitals), of.provinces[0])


def capitals(game: Campaign, power: str) -> dict[str, int]:
    """Each capital, with the points that its occupation costs [8.4.1]."""
    found = dict(game.table(POWERS)[power].capitals)
    gained = {"karelia": 1, "holland": 1, "hanover": 1, "piedmont": 0}
    own = [d for d in gained if game.state.homes.get(d) == power and is_province(game, d)]
    found |= {district: gained[district] for district in own}
    return found | ({"moscow": 1} if "karelia" in found else {})


def trait(game: Campaign, place: str, name: str) -> bool:
    return bool((game.board.province.get(place) or game.board.sea[place]).traits.get(name))


def city(game: Campaign, district: str) -> str:
    return str(game.board.province[district].traits.get("city") or game.where(district))


def where(game: Campaign, place: str) -> str:
    """As a sentence names it: "Flanders", but "the North Sea"."""
    return "the " * (place in game.board.sea) + game.where(place)


def coast(game: Campaign) -> set[str]:
    return {district for sea in game.board.seas for district in sea.coasts}


# Nations: whoever has forces of their own, be it a power, a separate province or a minor


def homeland(game: Campaign, nation: str) -> str:
    known = game.table(NATIONS).get(nation)
    return (known and known.home) or nation


def name_of(game: Campaign, nation: str) -> str:
    return game.who(nation) if nation in game.board.seats else game.where(homeland(game, nation))


def nation_of(district: str) -> str:
    """The nation of a minor country's district."""
    return "prussia" if district == "brandenburg" else district


def neutral_land(game: Campaign, nation: str) -> list[str]:
    """A minor's districts, while it is neutral."""
    land = districts_of(game, homeland(game, nation))
    return [d for d in land if d in game.board.province and d not in game.state.owners]


def free_nations(game: Campaign, power: str) -> list[str]:
    return [nation for nation in nations_of(game, power) if homeland(game, nation) in game.state.free]


def patron(game: Campaign, nation: str) -> str | None:
    """The power that commands a nation's forces, if it has any."""
    if nation in game.state.powers:
        return nation
    district = homeland(game, nation)
    owner = game.state.owners.get(district)
    fields_forces = district in game.state.free or (nation in SEPARATE and is_province(game, district))
    return owner if fields_forces and owner in game.state.powers else None


def nations_of(game: Campaign, power: str) -> list[str]:
    others = [nation_of(d) for d in {*SEPARATE, *game.state.free} if game.state.owners.get(d) == power]
    known = game.table(NATIONS)
    return [power, *sorted(n for n in others if n != power and n in known and patron(game, n) == power)]


# War


def foes(game: Campaign, power: str, nation: str = "") -> Callable[[Force], bool]:
    """Tells which forces are the enemies of a power's, or of those of one of its free states."""
    powers = set(enemies(game, power))
    nations = set()
    for primary, attackers in game.state.attacked.items():
        defenders = {nation_of(district) for district in districts_of(game, primary)}
        if power in attackers:
            nations |= defenders
        elif nation in defenders:
            powers |= set(attackers)

    def is_foe(force: Force) -> bool:
        if force.power in powers or not nations:
            return force.power in powers
        # A free state's guerillas bear its patron's name, but fight in its own war.
        rising = force.kind == "guerillas" and force.power != power
        return (nation_of(force.at) if rising else force.nation) in nations

    return is_foe


def enemy_camps(game: Campaign, power: str, nation: str = "") -> set[str]:
    """The districts that have an enemy corps in them."""
    is_foe = foes(game, power, nation)
    return {force.at for force in game.state.forces if force.kind == "corps" and is_foe(force)}


@dataclass(frozen=True)
class Front:
    """The map as one power's generals see it."""

    friendly: set[str]
    """Cities held by the power or an ally."""
    hostile: set[str]
    open: set[str]
    """Where its corps may go."""


def front(game: Campaign, power: str) -> Front:
    state = game.state
    at_war = set(enemies(game, power))
    side = friends(game, power)
    hosts = {b.parties[0] for b in state.relations.bonds if b.kind == "access" and b.parties[1] == power}
    held = state.owners | state.occupied
    invaded = {d for minor, by in state.attacked.items() if power in by for d in districts_of(game, minor)}
    hostile = {d for d, by in held.items() if by in at_war} if at_war else set()
    hostile |= (invaded & held.keys()) - state.occupied.keys()
    friendly = {d for d, by in held.items() if by in side} - hostile
    welcome = hosts | at_war | side
    passable = friendly | hostile | invaded | {d for d, by in state.owners.items() if by in welcome}
    if power == "austria" and state.empire == "standing":
        passable |= {*game.table(PROVINCES).electors, *game.table(PROVINCES).empire}
    if game.table(BASE).neutral_passage:
        passable |= game.board.province.keys() - held.keys()
    return Front(friendly, hostile, passable)
