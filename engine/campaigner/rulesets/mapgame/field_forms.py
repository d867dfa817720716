"""The order desk: armies and fleets."""

from collections.abc import Iterator

from msgspec.structs import replace

from campaigner.contract import Choice, Field, Form, Order, blank, capitalised, pick, words
from campaigner.rulesets.kit.fields import flag, number
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.catalogue import catalogue
from campaigner.rulesets.mapgame.forecast import forecast
from campaigner.rulesets.mapgame.marching import (
    Assault,
    Embark,
    Land,
    Move,
    Tactics,
    can_invoke,
    destinations,
    is_open,
)
from campaigner.rulesets.mapgame.nations import protected
from campaigner.rulesets.mapgame.offering import leading_to, offer, picking
from campaigner.rulesets.mapgame.organising import Disband, Reorganise
from campaigner.rulesets.mapgame.state import Force, Realm
from campaigner.rulesets.mapgame.strength import BEATS

NO_FORCE = "You have no force that can."
LONGEST_MARCH = 4


def _label(game: Realm, force: Force) -> str:
    return f"{capitalised(force.name)}, in {game.where(force.at)}"


def _force(game: Realm, force: Force, *fields: Field) -> Choice:
    return Choice(force.name, _label(game, force), fields=fields)


def _offer(game: Realm, force: Force, order: Order) -> Choice:
    return offer(game, force.owner, order, force.name, _label(game, force))


def _then(game: Realm, force: Force, field: Field) -> Choice:
    return leading_to(force.name, _label(game, force), field, catalogue(game).roll_call(force.units))


def _with_odds(game: Realm, force: Force, place: str, choice: Choice) -> Choice:
    odds = None if choice.closed else forecast(game, force, place)
    if odds is None:
        return choice
    figures: dict[str, int | float] = {"strength": odds.strength, "enemy strength": odds.defence}
    return replace(choice, hint=f"As things stand, {odds.outcome}. {choice.hint}".strip(), figures=figures)


def _marches(game: Realm, force: Force, surprise: bool) -> Field:
    choices = []
    for place, path in destinations(game, force).items():
        if is_open(game, force.owner, place) != surprise:
            label = game.where(place) + f", by {', '.join(map(game.where, path[:-1]))}" * (len(path) > 1)
            choice = offer(game, force.owner, Move(force.id, path, surprise), list(path), label)
            choices.append(_with_odds(game, force, place, choice))
    return pick("path", "To", choices)


def _landings(game: Realm, army: Force, surprise: bool) -> Field:
    """Also on coasts that the fleet could reach this turn."""
    fleet, choices = by_id(game.state.forces, army.aboard), []
    for sea in (army.at, *(destinations(game, fleet) if fleet else ())):
        for coast in game.board.sea[sea].coasts:
            if is_open(game, army.owner, coast) != surprise and not protected(game, coast):
                hint = f"Send the fleet to {game.where(sea)} too." * (sea != army.at)
                choices.append(_with_odds(game, army, coast, Choice(coast, game.where(coast), hint=hint)))
    return pick("province", "At", choices)


def _movement_forms(game: Realm, own: list[Force]) -> Iterator[Form]:
    for surprise in (False, True):
        given = {"surprise": True} if surprise else {}
        marches = (_then(game, force, _marches(game, force, surprise)) for force in own if not force.aboard)
        title = "Attack by surprise" if surprise else "Move or attack"
        yield replace(picking("move", title, "force", "Force", marches, NO_FORCE), given=given)
        landings = (_then(game, army, _landings(game, army, surprise)) for army in own if army.aboard)
        title = "Land by surprise" if surprise else "Land an army"
        yield replace(
            picking("land", title, "army", "Army", landings, "You have no army at sea."), given=given
        )


def _embarking(game: Realm, own: list[Force]) -> Iterator[Choice]:
    for army in own:
        near = [f for f in own if f.branch == "fleet" and army.at in game.board.sea[f.at].coasts]
        if fleets := [_offer(game, fleet, Embark(army=army.id, fleet=fleet.id)) for fleet in near]:
            yield _then(game, army, pick("fleet", "Fleet", fleets))


def _assaults(game: Realm, own: list[Force]) -> Iterator[Choice]:
    for army in own:
        if (holding := game.state.provinces.get(army.at)) and holding.siege:
            yield _with_odds(game, army, army.at, _offer(game, army, Assault(army=army.id)))


def _tactics(game: Realm, own: list[Force]) -> Form:
    invoke = flag("invoke", "Invoke the general")
    choices = (_force(game, f, invoke) if can_invoke(game, f) else _force(game, f) for f in own)
    stances = (replace(choice, hint=f"Beats {BEATS[choice.value]}") for choice in words(BEATS))
    stance = pick("stance", "Stance", stances, optional=True)
    plan = Field("plan", "Written plan", "prose", optional=True)
    return picking("tactics", "Give tactics", "army", "Force", choices, NO_FORCE, stance, plan)


def _counts(game: Realm, force: Force) -> tuple[Field, ...]:
    units = catalogue(game).units
    return tuple(
        number(f"units.{id}", capitalised(units[id].name), count, optional=True)
        for id, count in force.units.items()
    )


def _into(game: Realm, force: Force, own: list[Force]) -> Field:
    beside = [other for other in own if other is not force and other.at == force.at]
    targets = (_offer(game, other, Reorganise(army=other.id, from_=force.id)) for other in beside)
    return pick("army", "Into", [Choice(forces.NEW, "A new force"), *(t for t in targets if not t.closed)])


def _organising_forms(game: Realm, own: list[Force]) -> Iterator[Form]:
    unladen = [force for force in own if not forces.cargo(game, force)]
    whole = "Leave the numbers empty for the whole force."
    sources = (_force(game, force, *_counts(game, force), _into(game, force, own)) for force in unladen)
    yield replace(picking("reorganise", "Split or merge", "from", "From", sources, NO_FORCE), hint=whole)
    sources = (_force(game, force, *_counts(game, force)) for force in unladen)
    yield replace(picking("disband", "Disband", "army", "Force", sources, NO_FORCE), hint=whole)


def _blind_forms(game: Realm) -> Iterator[Form]:
    """The public desk cannot list a nation's hidden armies, so their names are typed."""
    titles: dict[type[Order], str] = {
        Move: "Move or attack",
        Embark: "Embark an army",
        Land: "Land an army",
        Assault: "Assault or sally",
        Tactics: "Give tactics",
        Reorganise: "Merge forces",
        Disband: "Disband a force",
    }
    for kind, title in titles.items():
        form = blank(kind, title, game.board)
        fields = (
            replace(f, example="army-1", optional=False) if f.name in ("force", "army", "from") else f
            for f in form.fields
        )
        fields = (replace(f, most=LONGEST_MARCH) if f.name == "path" else f for f in fields)
        yield replace(form, fields=tuple(fields), hint="Your armies are hidden; your dispatch names them.")


def field_forms(game: Realm, by: str) -> Iterator[Form]:
    if forces.unseen(game, by):
        yield from _blind_forms(game)
        return
    own = forces.forces_of(game, by)
    yield from _movement_forms(game, own)
    no_fleet, no_siege = "No army has a fleet off its coast.", "You have no army at a siege."
    yield picking("embark", "Embark an army", "army", "Army", _embarking(game, own), no_fleet)
    yield picking("assault", "Assault or sally", "army", "Army", _assaults(game, own), no_siege)
    yield _tactics(game, own)
    yield from _organising_forms(game, own)
