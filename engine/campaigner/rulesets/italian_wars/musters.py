"""Orders that make and unmake armies: reorganising, hiring and disbanding."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta

from campaigner.contract import (
    Ask,
    Board,
    Caution,
    Choice,
    Cost,
    Designation,
    Doubt,
    Field,
    Form,
    Json,
    Marker,
    Problem,
    ProperName,
    ProvinceId,
    about,
    also,
    capitalised,
    exact,
    listed,
    suggest,
    synonyms,
)
from campaigner.rulesets.italian_wars import forces, naming, winter
from campaigner.rulesets.italian_wars.realm import besieged, sees
from campaigner.rulesets.italian_wars.state import Army, Engineer, Italy, Unit
from campaigner.rulesets.italian_wars.troops import ENGINEER_PAY, LARGEST_ARMY, TROOPS, Kind
from campaigner.rulesets.italian_wars.waiting import SeasonOrder, after_musters, waiting
from campaigner.rulesets.kit.dry_run import after_waiting_orders
from campaigner.rulesets.kit.fields import many

GARRISON = "garrison"
Hireling = Literal[Kind, "engineer"]
TROOP_NAMES = synonyms(
    {f"{kind}s": kind for kind in ("pike", "landsknecht", "engineer")} | {"artillery": "heavy-artillery"}
)


def _unknown(game: Italy, by: str, field: str, ids: Sequence[str]) -> list[Problem]:
    if not sees(game, by):
        return [Doubt(field, "your roster is not in sight", hidden="your roster")]
    own = forces.roster(game, by)
    return [
        Problem(field, f"you have no unit called {naming.label(game.board, id)}; {suggest(id, own)}")
        for id in ids
        if id not in own
    ]


def leaders_for(game: Italy, by: str, place: str) -> list[str]:
    """The commanders who are in a region, or who have no army and so may go anywhere."""
    armies = game.state.armies
    return [
        name for name in forces.fit_commanders(game, by) if name not in armies or armies[name].at == place
    ]


def _too_large(field: str, army: str, size: int) -> Iterator[Problem]:
    if size > LARGEST_ARMY:
        text = f"{naming.person(army)} would have {size} units, and the most is {LARGEST_ARMY}; move some out"
        yield Doubt(field, text)


def _posts(game: Italy, by: str, *, place: str = "") -> list[str]:
    then = after_musters(game, by)
    return [*(leaders_for(then, by, place) if place else forces.fit_commanders(game, by)), GARRISON]


def _transfers(game: Italy, by: str, commander: str, *, place: str = "") -> Field:
    """As many as there is room for, since a form tries the units one at a time."""
    if not sees(game, by):
        return forces.ask_by_name("units", f"{by}-pike-1, {by}-shot-1")
    then = after_musters(game, by)
    state = then.state
    present = forces.members(game)
    post = place if commander == GARRISON else commander
    others = {
        id: member
        for id, member in forces.roster(then, by).items()
        if id in present and member.post != post and place in ("", state.place(member.post))
    }
    room = len(others) if commander == GARRISON else LARGEST_ARMY - len(state.units_of(post))
    return many("units", "Units", forces.as_choices(then, others), most=min(len(others), max(room, 1)))


class Reorganise(SeasonOrder, tag="reorganise"):
    """Moves troops that stand together to a commander, who may thus form a new army, or into the garrison."""

    units: Annotated[
        tuple[Designation, ...],
        Meta(min_length=1, max_length=100),
        also("unit"),
        Ask(among=_transfers, none="There is nobody else here to move."),
    ]
    commander: Annotated[
        ProperName,
        also("to", "army", "into"),
        about("A commander, or `garrison`"),
        Ask("To", _posts, hint="A commander who is here or has no army, or the garrison.", required=True),
    ] = GARRISON
    garrison: Annotated[bool, about("The same as `commander: garrison`")] = False

    heading = "Reorganise"
    sentence = "{by} will assign {units} to {commander}."
    phases = ("orders", "taxes")
    held = True
    step = "musters"
    asked = ("commander", "units")
    rule = "Reorganising"

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        if field == "units":
            return listed(naming.label(board, id) for id in value)
        return "the garrison" if (field, value) == ("commander", GARRISON) else None

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        if not sees(game, by):
            return [cls.form()]
        places = sorted({game.state.place(member.post) for member in forces.roster(game, by).values()})
        return [cls.form(f"Reorganise in {game.where(place)}", {"place": place}) for place in places]

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        state = game.state
        leaders = forces.fit_commanders(game, by)
        if self.commander not in (*leaders, GARRISON):
            text = f"{naming.person(self.commander)} is not a commander who can serve you now"
            yield Problem("commander", f"{text}; use {listed([*leaders, GARRISON], 'or')}")
        elif self.garrison and self.commander != GARRISON:
            yield Problem("garrison", "units go to a commander or to the garrison; give only one")
        elif unknown := _unknown(game, by, "units", self.units):
            yield from unknown
        elif len(places := {state.place(forces.members(game)[id].post) for id in self.units}) > 1:
            names = listed(sorted(map(game.where, places)))
            yield Problem("units", f"these units are in {names}; give one order for each region")
        else:
            yield from self._fit(game, by, places.pop())

    def _fit(self, game: Italy, by: str, place: str) -> Iterator[Problem]:
        state = game.state
        where = game.where(place)
        if self.commander == GARRISON:
            if state.owners[place] != by:
                yield Problem("commander", f"{where} is not yours to garrison; name a commander")
            return
        army = state.armies.get(self.commander)
        name = naming.person(self.commander)
        size = len(state.units_of(self.commander).keys() | (state.units.keys() & self.units))
        if army and army.at != place:
            yield Doubt("commander", f"{name} is in {game.where(army.at)}, not {where}; name another")
        elif not size:
            yield Doubt("units", "engineers alone make no army; add a unit")
        yield from _too_large("units", self.commander, size)

    def marks(self, game: Italy, by: str) -> Iterator[Marker]:
        member = forces.members(game).get(self.units[0])
        if member:
            place = game.state.place(member.post)
            post = place if self.commander == GARRISON else self.commander
            label = f"Joining {forces.post_name(game, post)}"
            yield Marker("garrison" if post == place else "army", place, label, by, len(self.units))

    def effect(self, game: Italy, by: str) -> None:
        state = game.state
        moved = [forces.members(game)[id] for id in self.units]
        place = state.place(moved[0].post)
        post = place if self.commander == GARRISON else self.commander
        if post != place and post not in state.armies:
            sieging = any(state.armies[m.post].besieging for m in moved if m.post in state.armies)
            state.armies[post] = Army(by, place, besieging=sieging)
        for member in moved:
            member.post = post
        names = listed(naming.label(game.board, id) for id in self.units)
        game.confide([by], "muster", f"{forces.post_name(game, post)} was joined by {names}.")
        forces.tidy(game)


def _hired(game: Italy, by: str) -> Field | list[Choice]:
    if not sees(game, by):
        return forces.ask_by_name("unit", f"{by}-swiss-1")
    going = {order.unit for order in waiting(game, by, Disband)}
    own = {id: member for id, member in forces.roster(game, by).items() if id not in going}
    return forces.as_choices(game, {id: m for id, m in own.items() if isinstance(m, Engineer) or m.hired})


class Disband(SeasonOrder, tag="disband"):
    """Dismisses a hired unit or an engineer, before any upkeep is paid."""

    unit: Annotated[Designation, Ask("Unit", _hired, none="You have no hired troops to dismiss.")]

    heading = "Disband a unit"
    sentence = "{by} will disband {unit}."
    phases = ("orders", "taxes")
    held = True
    step = "musters"
    rule = "Hiring"
    first_counts = True
    replaceable = False

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        return naming.label(board, value) if field == "unit" else None

    def subject(self, game: Italy, by: str) -> str:
        return f"the dismissal of {naming.label(game.board, self.unit)}"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        unknown = _unknown(game, by, "unit", [self.unit])
        unit = game.state.units.get(self.unit)
        if unknown:
            yield from unknown
        elif unit and not unit.hired:
            name = naming.label(game.board, self.unit)
            yield Problem("unit", f"{name} is a main unit, and costs nothing; name a hired one")

    def effect(self, game: Italy, by: str) -> None:
        winter.discharge(game, by, self.unit, "was paid off")
        forces.tidy(game)


def price(game: Italy, kind: Hireling) -> Decimal:
    return ENGINEER_PAY if kind == "engineer" else game.table(TROOPS)[kind].hire


def hiring_places(game: Italy, state: str) -> list[str]:
    return [region for region in game.state.regions(state) if not besieged(game, region)]


def hiring_is_open(game: Italy) -> bool:
    any_season = game.options.hiring == "any-season" and game.state.season != "winter"
    return any_season or winter.takes_accounts(game)


def _recruiters(game: Italy, by: str, place: str) -> list[str]:
    has_marched = winter.goes_with_orders(game) and sees(game, by)
    return leaders_for(after_waiting_orders(game, by) if has_marched else game, by, place)


def _hirelings(game: Italy, by: str) -> Iterator[Choice]:
    for kind, troop in game.table(TROOPS).items():
        hint = f"Strength {troop.strength}; {troop.keep} gold a winter."
        yield Choice(kind, naming.in_words(kind), hint=hint)
    hint = f"Adds 1 in sieges, and digs in for battle; {ENGINEER_PAY} gold a winter."
    yield Choice("engineer", "Engineer", hint=hint)


class Hire(SeasonOrder, tag="hire"):
    """Hires mercenaries or an engineer in a region of yours, for its garrison or for an army there."""

    type: Annotated[
        Hireling,
        also("kind", "what", "unit", "troop"),
        TROOP_NAMES,
        Ask("Troops", _hirelings, independent=True),
    ]
    place: Annotated[
        ProvinceId,
        also("region", "province", "at"),
        Ask("In", hiring_places, none="You have no unbesieged region to hire in."),
    ]
    army: Annotated[
        ProperName | None,
        also("commander"),
        about("A commander there, or one with no army"),
        Ask("For", _recruiters, hint="Leave it out for the garrison."),
    ] = None
    count: Annotated[int, Meta(ge=1, le=LARGEST_ARMY)] = 1

    heading = "Hire troops"
    sentence = "{by} will hire {count} {type} in {place}[, for {army}]."
    phases = ("orders", "taxes")
    held = True
    step = "musters"
    asked = ("type", "place", "army")
    rule = "Hiring"

    def worded(self, game: Italy, by: str) -> str | None:
        if self.count == 1:
            return None
        troops = "engineers" if self.type == "engineer" else f"units of {naming.in_words(self.type).lower()}"
        joining = f", for {naming.person(self.army)}" if self.army else ""
        return capitalised(
            f"{game.who(by)} will hire {self.count} {troops} in {game.where(self.place)}{joining}."
        )

    def marks(self, game: Italy, by: str) -> Iterator[Marker]:
        yield Marker("army" if self.army else "garrison", self.place, "Hiring", by, self.count)

    def total(self, game: Italy) -> Decimal:
        return exact(self.count * price(game, self.type))

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        places = hiring_places(game, by)
        if not hiring_is_open(game):
            yield Problem("order", f"troops are not hired in this phase; {winter.when_due(game)}")
        elif self.place not in places:
            text = f"{game.where(self.place)} is not an unbesieged region of yours"
            yield Problem("place", f"{text}; {suggest(self.place, places)}")
        elif self.army:
            yield from self._joining(game, by, self.army)

    def _joining(self, game: Italy, by: str, name: str) -> Iterator[Problem]:
        state = game.state
        here = leaders_for(game, by, self.place)
        if name not in here:
            text = f"{naming.person(name)} cannot take troops in {game.where(self.place)}"
            may_arrive = winter.goes_with_orders(game) and name in forces.fit_commanders(game, by)
            if may_arrive:
                yield Doubt("army", f"{text} unless he marches there this winter")
            else:
                yield Problem("army", f"{text}; {suggest(name, here)}")
        elif self.type == "engineer" and name not in state.armies:
            text = f"engineers alone make no army; hire {naming.person(name)} a unit first, or they garrison"
            yield Caution("army", f"{text} {game.where(self.place)}")
        elif self.type != "engineer" and sees(game, by):
            yield from _too_large("army", name, len(state.units_of(name)) + self.count)

    def cost(self, game: Italy, by: str) -> Iterator[Cost]:
        left = budget(game, by) if winter.accounts_open(game) and sees(game, by) else None
        reason = f"hiring {self.count} {self.type}"
        yield Cost(self.total(game), reason, field="type", funds=left, forecast=left is not None)

    def effect(self, game: Italy, by: str) -> None:
        state = game.state
        post = self.place
        if self.army and (self.army in state.armies or self.type != "engineer"):
            post = self.army
            state.armies.setdefault(post, Army(by, self.place))
        names = []
        for _ in range(self.count):
            # A fallen main unit keeps its name for its return.
            id = forces.new_name(f"{by}-{self.type}", {*forces.members(game), *forces.army_list(game, by)})
            names.append(naming.label(game.board, id))
            if self.type == "engineer":
                state.engineers[id] = Engineer(by, post, 1)
            else:
                state.units[id] = Unit(by, self.type, forces.full_strength(game, self.type), post, hired=True)
        text = f"{game.who(by)} hired {listed(names)} for {forces.post_name(game, post)}."
        game.confide([by], "hire", text, factions=(by,), provinces=(self.place,))


def budget(game: Italy, by: str) -> Decimal:
    """What the winter's taxes will leave, after upkeep and the hiring that is ordered already."""
    return after_waiting_orders(game, by).purse(by)
