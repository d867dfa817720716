"""Each sender's orders as forms."""

from collections.abc import Iterator

from msgspec.structs import replace

from campaigner.core.forms import Choice, Field, Form, blank, factions, pick, places
from campaigner.core.settings import UMPIRE
from campaigner.core.words import counted
from campaigner.rulesets.kit.desk import dead_end, refusal, sentence
from campaigner.rulesets.norman_africa.almohads import restless
from campaigner.rulesets.norman_africa.armies import bases, quarters
from campaigner.rulesets.norman_africa.attacks import Attack, barred, routes, sources
from campaigner.rulesets.norman_africa.diplomacy import audiences, embassies
from campaigner.rulesets.norman_africa.initiative import free_points
from campaigner.rulesets.norman_africa.sieges import chance
from campaigner.rulesets.norman_africa.state import (
    ARABS,
    LAST_LANDING,
    NORMANS,
    SIDES,
    Africa,
    free_fleets,
    owner,
    points,
)
from campaigner.rulesets.norman_africa.umpire import Adjust, in_progress


def choices(game: Africa, sender: str) -> Iterator[Form]:
    if sender == UMPIRE:
        yield from _umpires(game)
        return
    if sender == NORMANS:
        yield _redeploy(game)
    yield from _attacks(game, sender)
    yield _diplomacy(game, sender)
    if sender == ARABS:
        target = pick("target", "City", places(game.board, restless(game)))
        why = "It is offered once, after the first Almohad victory, if vassals hold a city."
        yield _form("revolt", "Stir up a revolt", target, why)


def _form(order: str, title: str, first: Field, why_closed: str, hint: str = "") -> Form:
    if dead_end(first.choices, why_closed):
        return Form(order, title, closed=why_closed)
    return Form(order, title, fields=(first,), reply=True, hint=hint)


def _redeploy(game: Africa) -> Form:
    armies = [
        Choice(base, game.where(base), fields=(pick("to", "To", places(game.board, onward)),))
        for base in bases(game)
        if (onward := [city for city in quarters(game) if city != base])
    ]
    why, hint = "No free army has a Norman city to go to.", "Move first: your last attack ends the phase."
    return _form("redeploy", "Move an army", pick("from", "From", armies), why, hint)


def _target(game: Africa, side: str, attack: Attack) -> Choice:
    closed = refusal(attack.obstacles(game, side))
    relief = owner(game, attack.target) == side and not closed
    label = game.where(attack.target) + " (relieve the siege)" * relief
    return Choice(attack.target, label, closed=closed, hint=counted(points(game, attack.target), "point"))


def _origins(game: Africa, side: str, landing: bool) -> Field:
    origins = []
    for source in sources(game, side):
        targets = [_target(game, side, a) for a in routes(game, side, source) if a.landing == landing]
        if any(not target.closed for target in targets):
            origins.append(Choice(source, game.where(source), fields=(pick("target", "Against", targets),)))
    return pick("from", "From", origins)


def _attacks(game: Africa, side: str) -> Iterator[Form]:
    bar, force = sentence(barred(game, side)), "army" if side == NORMANS else "city"
    cost = f"It takes an initiative point, and you have {free_points(game, side)} free."
    why = bar or f"No free {force} of yours has a road to a city it may attack."
    yield _form("attack", "Attack by road", _origins(game, side, landing=False), why, cost)
    if side == NORMANS:
        why = bar or f"A landing needs a free fleet and an army in a port, in turns 1 to {LAST_LANDING}."
        cost += f" It also takes a fleet, and you have {free_fleets(game)} free."
        form = _form("attack", "Land from the sea", _origins(game, side, landing=True), why, cost)
        yield replace(form, given={"by-sea": True})


def _diplomacy(game: Africa, side: str) -> Form:
    near = sorted({city for embassy in embassies(game, side) for city in audiences(game, embassy)})
    targets = [
        Choice(c, game.where(c), hint=f"Chance: {chance(c, game.options.diplomacy_roll)}") for c in near
    ]
    why = "A roll is earned by taking a city, and needs a neighbour to be used on."
    return _form("diplomacy", "Make a diplomacy roll", pick("target", "City", targets), why)


def _umpires(game: Africa) -> Iterator[Form]:
    board = game.board
    adjust = blank(Adjust, "Adjust initiative, armies or fleets", board)
    yield replace(adjust, fields=tuple(field for field in adjust.fields if field.name != "treasury"))
    city, to = places(board, game.state.control), factions(board, board.faction)
    yield Form("grant", "Grant a city", fields=(pick("province", "City", city), pick("to", "To", to)))
    busy = [
        replace(side, fields=(pick("target", "At", places(board, at)),))
        for side in factions(board, SIDES)
        if (at := in_progress(game, side.value))
    ]
    cancel = _form("cancel", "Call something off", pick("faction", "Whose", busy), "Nothing is in progress.")
    yield replace(cancel, reply=False)
