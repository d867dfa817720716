"""The bot's own armies, as its orders for the season will leave them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import forces, marches, powers, realm, sieges
from campaigner.rulesets.italian_wars.musters import Reorganise
from campaigner.rulesets.italian_wars.state import POWERS, Engineer, Italy, Unit
from campaigner.rulesets.italian_wars.troops import LARGEST_ARMY

FIT_TO_BESIEGE = 12
FIT_TO_DIVIDE = 44


@dataclass
class Column:
    name: str
    at: str
    members: dict[str, Unit | Engineer]
    besieging: bool = False

    @property
    def units(self) -> dict[str, Unit]:
        return {id: member for id, member in self.members.items() if isinstance(member, Unit)}

    @property
    def strength(self) -> int:
        return sum(unit.strength for unit in self.units.values())

    @property
    def guns(self) -> int:
        return sum(unit.kind == "heavy-artillery" for unit in self.units.values())

    @property
    def engineering(self) -> int:
        return max((m.bonus for m in self.members.values() if isinstance(m, Engineer)), default=0)

    @property
    def siegecraft(self) -> int:
        return self.engineering + min(self.guns, sieges.MOST_GUNS)


def in_the_field(game: Italy, by: str, politics: Sequence[Order] = ()) -> list[Column]:
    state = game.state
    dismissing = any(isinstance(order, powers.DismissPatron) for order in politics)
    columns = []
    for id in marches.ready(game, by):
        if not (dismissing and id in POWERS):
            army = state.armies[id]
            columns.append(Column(id, army.at, state.units_of(id) | state.engineers_of(id), army.besieging))
    if any(isinstance(order, powers.CallPatron) for order in politics):
        power = state.patrons[by]
        troops = forces.army_list(game, power).items()
        units = {id: Unit(power, kind, forces.full_strength(game, kind), power) for id, kind in troops}
        columns.append(Column(power, realm.capital_of(game, power), dict(units)))
    return columns


def organise(game: Italy, by: str, columns: list[Column], wanted: int) -> Iterator[Reorganise]:
    """Gives idle troops a commander, and divides large armies while there are prizes for more."""
    spare = [name for name in forces.fit_commanders(game, by) if name not in game.state.armies]
    own = [column for column in columns if column.name not in POWERS]
    for place, troops in _idle(game, by).items():
        found = Column("", place, troops)
        host = next((c for c in own if c.at == place and len(c.units | found.units) <= LARGEST_ARMY), None)
        if host:
            host.members |= troops
            yield Reorganise(tuple(troops), host.name)
        elif spare and found.strength >= FIT_TO_BESIEGE and len(found.units) <= LARGEST_ARMY:
            found.name = spare.pop(0)
            columns.append(found)
            yield Reorganise(tuple(troops), found.name)
    for column in own:
        if spare and len(columns) < wanted and column.strength >= FIT_TO_DIVIDE and not column.besieging:
            half = _detach(column, spare.pop(0))
            columns.append(half)
            yield Reorganise(tuple(half.members), half.name)


def _idle(game: Italy, by: str) -> dict[str, dict[str, Unit | Engineer]]:
    """By region. Hired foot behind walls are there to hold them."""
    state = game.state
    walls = forces.free_garrisons(by)
    idle: dict[str, dict[str, Unit | Engineer]] = {}
    for id, member in forces.roster(game, by).items():
        in_an_army = member.post in state.armies
        on_guard = id in walls or (isinstance(member, Unit) and member.hired and member.kind == "shot")
        if not (forces.is_led(game, member.post) if in_an_army else on_guard):
            idle.setdefault(state.place(member.post), {})[id] = member
    return idle


def _detach(column: Column, name: str) -> Column:
    """Every other fighting unit, and whatever of the siege train is more than one army can use."""
    units = sorted(column.units.items(), key=lambda pair: -pair[1].strength)
    guns = [id for id, unit in units if unit.kind == "heavy-artillery"]
    fighting = [id for id, _ in units if id not in guns]
    engineers = [id for id in column.members if id not in column.units]
    leaving = [*fighting[1::2], *guns[sieges.MOST_GUNS :], *engineers[1:]]
    return Column(name, column.at, {id: column.members.pop(id) for id in leaving})
