"""Corps on the march [7.3], Sweden's choice of when to move [7.1], and Dutch courage [7.3.7.3]."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Annotated

from msgspec import Meta

from campaigner.contract import (
    Arrow,
    Ask,
    FactionId,
    Field,
    Form,
    Problem,
    ProvinceId,
    about,
    also,
    counted,
    listed,
)
from campaigner.rulesets.kit import routes
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.checks import another_power, others
from campaigner.rulesets.old_regime.forces import own
from campaigner.rulesets.old_regime.seasons import takes_early_politics, winter
from campaigner.rulesets.old_regime.state import Campaign, Force, ForceKind
from campaigner.rulesets.old_regime.tables import BASE, PROVINCES
from campaigner.rulesets.old_regime.tables.campaign import HORSE
from campaigner.rulesets.old_regime.timing import OperationsOrder
from campaigner.rulesets.old_regime.war import odds
from campaigner.rulesets.old_regime.war.irregulars import rouse_tyrol
from campaigner.rulesets.old_regime.war.reinforcement import TYROL
from campaigner.rulesets.old_regime.war.ways import Stack, Ways

Route = Annotated[tuple[ProvinceId, ...], Meta(max_length=10)]
MARCHERS: tuple[ForceKind, ...] = ("corps", "cossacks", "guerillas")
DUTCH_REACH = (("holland",), ("flanders", "england"), (), ("hanover", "wales", "scotland", "ireland"))
"""Where the Dutch will attack on a die of 1, and what 2, 3 and 4 each add."""


def hastened(game: Campaign) -> list[str]:
    """The corps that begin the turn with Marlborough."""
    if game.state.agenda or game.state.hastened:
        return game.state.hastened
    camp = leaders.station(game, leaders.MARLBOROUGH)
    return [corps.id for corps in forces.forces_at(game, camp, "corps")] if camp else []


def pace(game: Campaign, stack: Sequence[Force]) -> int:
    """The movement points of its slowest force [7.3.1.1]."""
    swift = hastened(game)

    def own(force: Force) -> int:
        marker = forces.counter(game, force.id)
        if force.kind == "cossacks" or (marker and marker.kinds <= set(HORSE)):
            return 5
        return 4 if force.nation == "sweden" or force.id in swift else 3

    return min(map(own, stack))


def overland(game: Campaign, district: str) -> list[str]:
    """Its neighbours, but for those over a sea crossing in winter [6.2.1.4]."""
    shut = [set(crossing) for crossing in game.table(BASE).crossings] if winter(game) else []
    return [there for there in game.board.province[district].borders if {district, there} not in shut]


class Ground(Ways):
    """Where a stack may march, and at what cost."""

    def __init__(self, game: Campaign, stack: Sequence[Force], front: realm.Front | None = None) -> None:
        lead = stack[0]
        self.game = game
        self.start = lead.at
        self.front = front or realm.front(game, lead.power)
        self.most = pace(game, stack)
        self.bounds = self.front.open
        self.guerillas = any(force.kind == "guerillas" for force in stack)
        if self.guerillas:
            self.most = 1
            self.bounds = self.bounds & _guerilla_bounds(game, lead)
        elif any(force.id == TYROL for force in stack):
            self.bounds = {"tyrol"}
        elif not realm.active(game, lead.power):
            self.bounds = set(realm.holdings(game, lead.power))
        self.left = self.most
        self.engaged = False

    def onward(self, place: str) -> list[str]:
        return [there for there in overland(self.game, place) if there in self.bounds]

    def cost(self, place: str) -> int:
        if self.guerillas:
            return 1
        base = self.game.table(BASE)
        return base.friendly_move if place in self.front.friendly else base.other_move

    def problems(self, path: routes.Path) -> Iterator[Problem]:
        """Once operations have begun, a march goes as far as it still can."""
        game = self.game
        board = game.board
        path = self.route(path)
        for here, there in zip((self.start, *path), path, strict=False):
            if there in board.province[here].borders and there not in overland(game, here):
                yield Problem("path", f"the crossing to {board.where(there)} is shut in winter; go by land")
                return
        if game.state.agenda:
            yield from routes.path_problems(board, self.start, path, routes.by_land(board), len(path))
        elif shut := next((district for district in path if district not in self.bounds), None):
            bound = shut in self.front.open
            why = "these forces may not go there" if bound else "it needs control, access or war"
            if takes_early_politics(game) and not bound:
                why += ", and today's politics count only from next turn"
            yield Problem("path", f"{board.where(shut)} is closed to you; {why}")
        else:
            yield from self.path_problems(path, self.most)


def _guerilla_bounds(game: Campaign, band: Force) -> set[str]:
    """Patriots roam their whole country, and rebels only a kindred district [10.1.1.6.2]."""
    if realm.home(game, band.at) == band.power:
        return {there for there in game.board.province if realm.home(game, there) == band.power}
    revolt = game.table(PROVINCES).revolts.get(band.at)
    return set(revolt.reach if revolt else ())


def roll_dutch_courage(game: Campaign) -> None:
    """Once a turn, and before England gives its orders [7.3.7.3.2]."""
    state = game.state
    hesitant = game.options.dutch_courage and "holland" not in state.powers and state.dutch_die is None
    if not (hesitant and realm.front(game, "england").hostile):
        return
    die = game.roll(6, "Dutch courage")
    state.dutch_die = die
    where = [f"in {game.where(district)}" for reach in DUTCH_REACH[:die] for district in reach]
    where += ["beside a Dutch garrison"] if die >= 3 else []
    where += ["against French or Spanish corps"] if die == 5 else []
    limit = "anywhere" if die == 6 else f"only {listed(where, 'or')}"
    text = f"The Dutch agreed to attack {limit} this turn."
    told = realm.to_tell(game, "england")
    game.announce("dutch", text, factions=("england",), notify=told, details=(("Die", str(die)),))


def dutch_will_attack(game: Campaign, district: str, enemy: Sequence[Force]) -> bool:
    die = game.state.dutch_die
    if die is None or die == 6 or any(district in reach for reach in DUTCH_REACH[:die]):
        return True
    garrisoned = any(force.nation == "holland" for force in forces.forces_at(game, district, "garrison"))
    return (die >= 3 and garrisoned) or (die == 5 and any(f.nation in ("france", "spain") for f in enemy))


def advance(game: Campaign, stack: Sequence[Force], district: str, ground: Ground) -> bool:
    """Enters the next district, if it can. Meeting an enemy corps there ends its march."""
    lead = stack[0]
    enemy = forces.foes_at(game, lead, district)
    if ground.engaged:
        return False
    if ground.cost(district) > ground.left or district not in ground.bounds:
        _halt(game, stack, district, "the way was no longer open")
        return False
    if enemy and any(f.nation == "holland" for f in stack) and not dutch_will_attack(game, district, enemy):
        _halt(game, stack, district, "the Dutch refused")
        return False
    if any(forces.spares(game, force, *(foe.power for foe in enemy)) for force in stack):
        _halt(game, stack, district, "its contract forbade a hired corps to attack")
        return False
    for force in stack:
        game.state.came_from[force.id] = force.at
        force.at = district
    if district == "tyrol":
        rouse_tyrol(game)
    ground.left -= ground.cost(district)
    ground.engaged = bool(forces.foes_at(game, lead, district))
    return True


def _halt(game: Campaign, stack: Sequence[Force], district: str, why: str) -> None:
    text = f"{forces.labels(game, stack)} halted short of {game.where(district)}: {why}."
    game.announce("halt", text, factions=(stack[0].power,), notify=realm.to_tell(game, stack[0].power))


def tell_march(game: Campaign, stack: Sequence[Force], start: str, entered: Sequence[str]) -> None:
    if not entered:
        return
    chief = leaders.general(game, stack)
    army = forces.labels(game, stack)
    who = f"{chief.name} led {army}" if chief.id else f"{army} marched"
    text = f"{who} from {game.where(start)} to {game.where(entered[-1])}."
    powers = tuple(sorted({force.power for force in stack}))
    game.announce("march", text, factions=powers, provinces=(start, entered[-1]))


def roads(game: Campaign, by: str, forces_: list[str], *, stack: Sequence[str] = ()) -> Field | list[Field]:
    """A form for one stack has one path, which all of it can take."""
    going = forces.named(game, stack or forces_)
    return Ground(game, going).field() if going else []


class Move(OperationsOrder, tag="move"):
    """Marches forces that stand together, to stop and fight wherever they meet an enemy corps."""

    forces: Annotated[
        Stack,
        also("corps", "force"),
        Ask("Forces", own(*MARCHERS), none="You have nothing that can march."),
    ]
    path: Annotated[
        Route,
        about("The districts entered, in order, or only the last"),
        also("to", "route"),
        Meta(min_length=1),
        Ask(among=roads, none="No district is open to them."),
    ]

    sentence = "{by} will march {forces} by way of {path}."
    heading = "March"
    step = "march"
    rule = "Marching"
    first_counts = True

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        problems = forces.not_a_stack(game, by, self.forces, "forces", *MARCHERS)
        yield from problems or Ground(game, forces.named(game, self.forces)).problems(self.path)

    def effect(self, game: Campaign, by: str) -> None:
        stack = forces.named(game, self.forces)
        ground = Ground(game, stack)
        steps = takewhile(lambda district: advance(game, stack, district, ground), ground.route(self.path))
        tell_march(game, stack, ground.start, list(steps))

    def marks(self, game: Campaign, by: str) -> list[Arrow]:
        then = self.dry_game(game, by)
        stack = forces.named(then, self.forces)
        return Ground(then, stack).arrows(self.path, by) if stack else []

    def subject(self, game: Campaign, by: str) -> str:
        return f"the march of {forces.called(game, self.forces)}"

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        then = self.dry_game(game, by)
        stack = forces.named(then, self.forces)
        if stack:
            yield from odds.on_land(then, stack, Ground(then, stack).route(self.path))

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        then = cls.dry_game(game, by)
        marchers = forces.forces_of(then, by, *MARCHERS)
        camps = forces.stacks(force for force in marchers if force.id not in then.state.came_from)
        return [form for stack in camps.values() for form in cls._from_camp(then, stack)] or [cls.form()]

    @classmethod
    def _from_camp(cls, game: Campaign, stack: Sequence[Force]) -> Iterator[Form]:
        """Faster forces get a form of their own, with their longer reach."""
        camp = stack[0].at
        front = realm.front(game, stack[0].power)
        grounds = {force.id: Ground(game, [force], front) for force in stack}
        free = {id: ground for id, ground in grounds.items() if ground.onward(camp)}
        # Guerillas and the Tyroleans have bounds of their own, and so cannot share a path with the rest.
        bounded = {id: (ground.guerillas, id == TYROL) for id, ground in free.items()}
        for most, bounds in sorted({(ground.most, bounded[id]) for id, ground in free.items()}):
            able = [id for id, ground in free.items() if ground.most >= most and bounded[id] == bounds]
            yield cls.form(
                f"March from {game.where(camp)} ({counted(most, 'movement point')})", {"stack": able}
            )


class MoveSlot(OperationsOrder, tag="move-slot"):
    """Lets Sweden choose when its corps move this turn; given with its politics, everyone is told."""

    before: Annotated[
        FactionId, about("The power that Sweden moves just ahead of"), Ask("Just before", others)
    ]

    sentence = "{by} will move just before {before}."
    heading = "Choose when to move"
    phases = ("political", "operations")
    step = "decree"
    rule = "Marching"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if by != "sweden":
            yield Problem("order", "only Sweden chooses when to move")
        elif game.state.turn.phase != "political" and (
            game.options.sweden_declares or game.state.swedish_slot
        ):
            how = ", by `for-phase: political`" if game.options.early_politics else ""
            text = f"your place was settled when politics closed; choose with your next politics{how}"
            yield Problem("order", text)
        else:
            yield from another_power(game, by, self.before, "before")

    def effect(self, game: Campaign, by: str) -> None:
        """Given with the operations, it is read when their order is drawn up."""
        if game.state.turn.phase == "political":
            game.state.swedish_slot = self.before
            text = f"{game.who(by)} declared that it would move just before {game.who(self.before)}."
            game.announce("move-slot", text, factions=(by,))

    def subject(self, game: Campaign, by: str) -> str:
        return "when you move"
