"""The forms of the order desk. Where a secret is out of sight, a form asks for a name in place of a list."""

from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec.structs import replace

from campaigner.contract import (
    UMPIRE,
    Amount,
    Choice,
    Field,
    Form,
    Order,
    blank,
    capitalised,
    factions,
    figure,
    order_name,
    pick,
    places,
    words,
)
from campaigner.rulesets.italian_wars import (
    bribes,
    cards,
    diplomacy,
    fleets,
    forces,
    marches,
    musters,
    plots,
    powers,
    proposals,
    realm,
    winter,
)
from campaigner.rulesets.italian_wars.state import FLORENCE, PAPACY, POWERS, Engineer, Italy, PlotKind, Unit
from campaigner.rulesets.italian_wars.troops import ENGINEER_PAY, LARGEST_ARMY, TROOPS
from campaigner.rulesets.italian_wars.umpire import Cancel
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.desk import dead_end, refusal
from campaigner.rulesets.kit.fields import flag, many

UNSEEN_PURSE = 100
NO_GOLD = "You have too little gold."
STANCE = pick("stance", "Stance", words(["engage", "attack"]), optional=True)
BESIEGE = Field(
    "besiege",
    "At the end of the move",
    "pick",
    optional=True,
    hint="Unless you say, an enemy region is besieged and an independent is not.",
    choices=(Choice(True, "Besiege"), Choice(False, "Do not besiege")),
)


def choices(game: Italy, by: str) -> Iterator[Form]:
    if by == UMPIRE:
        for number, proposal in proposals.waiting(game).items():
            title = f"Enact proposal {number}, from {game.who(proposal.by)}"
            yield blank(proposals.Enact, title, game.board, {"proposal": number})
        yield blank(proposals.SetOdds, "Set the odds of a proposal", game.board)
        yield blank(Cancel, "Call something off", game.board)
    if by not in realm.playing(game):
        return
    phase = (game.state.turn.phase or "").removeprefix("papal-")
    yield from _card_forms(game, by, phase)
    if phase == "orders":
        yield from _marches(game, by)
        yield from _voyages(game, by)
        yield from _politics(game, by)
    if phase == "bribes":
        yield _bribe(game, by)
    if phase == "taxes":
        yield _form("tax", "Set a region's tax", _tax(game, by), "You have no region to tax.")
    if phase in ("orders", "taxes"):
        yield from _musters(game, by)
    rivals = factions(game.board, realm.rivals(game, by))
    to = Field("to", "To", "pick", optional=True, hint="Leave it out to write to the umpire.", choices=rivals)
    yield Form("letter", "Write a private letter", fields=(to, Field("text", "Letter", "prose")))
    yield Form("concede", "Concede the campaign", hint="This is for good.")


def _closed(game: Italy, by: str, order: Order) -> str | None:
    return refusal(order.check(game, by))


def _bare(game: Italy, by: str, order: Order, title: str, reply: bool = False) -> Form:
    closed = _closed(game, by, order)
    return Form(order_name(order), title, closed=closed, reply=reply, hint=order.__doc__ or "")


def _form(order: str, title: str, first: Field, if_none: str, *more: Field) -> Form:
    """A form that is closed if its first field offers nothing, or the gold is lacking."""
    if first.kind == "pick" and dead_end(first.choices, if_none):
        return Form(order, title, closed=if_none)
    if any(field.most < field.least for field in more):
        return Form(order, title, closed=NO_GOLD)
    return Form(order, title, fields=(first, *more))


def _gold(game: Italy, by: str, least: int, hint: str = "") -> Field:
    most = int(game.purse(by)) if game.sees_purse(by) else UNSEEN_PURSE
    return Field("gold", "Gold", "number", hint=hint, least=least, most=most, unit_cost=1)


def _card_forms(game: Italy, by: str, phase: str) -> Iterator[Form]:
    state, board = game.state, game.board
    if by == PAPACY:
        yield _bare(game, by, cards.DrawCard(), "Draw an event card")
    if phase == "veto" and by == FLORENCE:
        yield _bare(game, by, cards.Veto(), f"Veto the {state.cards.face_up}", reply=True)
    elif state.cards.asking == "crusade" and by == PAPACY:
        yield _bare(game, by, cards.Crusade(), "Declare a crusade", reply=True)
    elif state.cards.asking == "patron" and by == FLORENCE:
        power = pick("power", "Patron", factions(board, cards.new_patrons(game)))
        yield Form("choose-patron", "Choose a new patron", fields=(power,), reply=True)
    elif phase == "conclave":
        fields = (pick("power", "Patron", factions(board, POWERS)), _gold(game, by, 0, "Each buys a vote."))
        yield Form("vote", "Vote in the conclave", fields=fields, reply=True)


def _marches(game: Italy, by: str) -> Iterator[Form]:
    state, barred = game.state, marches.off_limits(game, by)
    halts = realm.enemy_land(game, by) | realm.enemy_camps(game, by)

    def form(id: str, start: str, hint: str = "") -> Form:
        ways = marches.roads(game, start, barred, halts)
        path = routes.path_field("Path", start, ways, marches.allowance(game), optional=True)
        title = f"March {forces.army_name(game, id)} from {game.where(start)}"
        return Form("march", title, {"army": id}, (path, STANCE, BESIEGE), hint=hint)

    ready, promised = marches.ready(game, by), marches.promised(game, by)
    for id in ready:
        yield form(id, state.armies[id].at, "With no path it stays, and may start or lift a siege.")
    for power in (id for id in promised if id in POWERS):
        yield form(power, realm.seat(game, power), "Call your patron too.")
    camps = {army.at for army in state.armies.values() if army.owner == by} | {realm.seat(game, by)}
    for id in [id for id in promised if id not in POWERS][:1]:
        yield from (form(id, start, "Give him units there too.") for start in sorted(camps))


def _voyages(game: Italy, by: str) -> Iterator[Form]:
    for id, fleet in sorted(game.state.fleets.items()):
        if fleet.owner != by:
            continue
        name = fleets.fleet_name(id)
        if fleet.status != "ready":
            yield Form("sail", f"Sail {name}", closed=f"It {fleets.UNREADY[fleet.status]}.")
            continue
        courses = routes.reach(fleet.at, routes.by_sea(game.board), fleets.SEAS_A_SEASON)
        options = [
            _course(game, by, fleet.at, path) for sea, path in courses.items() if sea in game.board.sea
        ]
        yield Form("sail", f"Sail {name}", {"fleet": id}, (pick("path", "Course", options),))


def _course(game: Italy, by: str, start: str, path: routes.Path) -> Choice:
    state, board = game.state, game.board
    waters = [board.sea[place] for place in (start, *path) if place in board.sea]
    landing = (pick("landing", "Landing", places(board, waters[-1].coasts)), STANCE, BESIEGE)
    cargo = [
        Choice(id, capitalised(forces.army_name(game, id)), fields=landing)
        for id in marches.ready(game, by)
        if state.armies[id].at in waters[0].coasts
    ]
    ports = places(board, (region for region in waters[-1].coasts if state.owners[region] == by))
    if ports:
        cargo.append(Choice(None, "Nobody: put into port", fields=(pick("landing", "Port", ports),)))
    label = f"To the {waters[-1].name}" if path else f"Stay in the {waters[-1].name}"
    return Choice(list(path), label, fields=(pick("army", "Carry", cargo, optional=True),) if cargo else ())


def _politics(game: Italy, by: str) -> Iterator[Form]:
    board, rivals = game.board, factions(game.board, realm.rivals(game, by))
    foes = [
        replace(c, closed=_closed(game, by, diplomacy.DeclareWar(c.value)))
        for c in factions(board, board.faction)
        if c.value != by
    ]
    yield _form("declare-war", "Declare war", pick("state", "On", foes), "There is nobody to declare war on.")
    partners = pick("state", "With", [replace(c, fields=_terms(game, by, c.value)) for c in rivals])
    yield _form("treaty", "Offer or cancel a treaty", partners, "No other state is in play.")
    to = pick("state", "To", rivals)
    yield _form("gift", "Give gold", to, "No other state is in play.", _gold(game, by, 1))
    yield _bare(game, by, powers.CallPatron(), "Call your patron's army")
    yield _bare(game, by, powers.DismissPatron(), "Dismiss your patron's army")
    schemes = pick("kind", "Plot", [_plot(game, by, kind) for kind in plots.AIMS])
    yield _form("plot", "Plot", schemes, "There is nobody to plot against.", _gold(game, by, 1))
    odds = f"A d6 and the gold must reach {proposals.needs(game, by)}; a 1 always fails."
    rule = Field("text", "The rule", "prose")
    yield Form("propose", "Propose a new rule", fields=(rule, _gold(game, by, 0, odds)))


def _terms(game: Italy, by: str, other: str) -> tuple[Field, ...]:
    every = words(get_args(diplomacy.Terms))
    kinds = tuple(kind for kind in every if not _closed(game, by, diplomacy.Treaty(other, kind.value)))
    hint = "A treaty is signed if they offer the same this season."
    return Field("kind", "Terms", "pick", hint=hint, choices=kinds), flag("secret", "Secret")


def _plot(game: Italy, by: str, kind: PlotKind) -> Choice:
    aims = [
        Choice(id, capitalised(plots.target_name(game, kind, id))) for id in plots.targets(game, by, kind)
    ]
    return Choice(
        kind,
        kind.title(),
        closed=None if aims else "You have no target for it.",
        hint=f"A d6 and all the gold invested must reach {plots.needs(game, kind)}.",
        fields=(pick("target", "Target", aims),) if aims else (),
    )


def _listed(game: Italy, members: Iterable[tuple[str, Unit | Engineer]]) -> list[Choice]:
    return [Choice(id, id, hint=capitalised(forces.describe_posted(game, member))) for id, member in members]


def _typed(name: str, label: str, example: str) -> Field:
    return Field(name, label, "text", hint="Your dispatches give the names.", example=example)


def _bribe(game: Italy, by: str) -> Form:
    unit = pick("unit", "Unit", _listed(game, bribes.targets(game, by).items()))
    walled = [game.state.owners[region] for region in sorted(bribes.sieges_of(game, by))]
    if not realm.sees(game, by) and (states := [owner for owner in walled if owner in game.board.seats]):
        unit = _typed("unit", "Unit", f"{states[0]}-garrison-1")
    gold = _gold(game, by, 1, f"Each takes {bribes.PENALTY} off its morale and strength.")
    return _form("bribe", "Bribe a unit", unit, "No mercenary or garrison is open to a bribe.", gold)


def _tax(game: Italy, by: str) -> Field:
    def rate(region: str, rate: winter.Rate) -> Choice:
        pays, risk = winter.revenue(game, region, rate), winter.unrest(game, region, rate)
        danger = f"rebels on {risk} in {game.options.rebellion_die} each season" if risk else "no risk"
        usual = " This is levied unless you say." if rate == winter.usual_rate(game, region) else ""
        return Choice(rate, rate.title(), hint=f"Pays {pays} gold; {danger}.{usual}")

    rates = {
        r: pick("rate", "Rate", [rate(r, each) for each in winter.allowed_rates(game, r)])
        for r in winter.taxable(game, by)
    }
    return pick("region", "Region", [Choice(r, game.where(r), fields=(field,)) for r, field in rates.items()])


def _musters(game: Italy, by: str) -> Iterator[Form]:
    yield _hire(game, by)
    own = forces.roster(game, by)
    if not realm.sees(game, by):
        units = _typed("units", "Units", f"{by}-pike-1, {by}-shot-1")
        to = pick("commander", "To", words([*forces.fit_commanders(game, by), musters.GARRISON]))
        yield Form("reorganise", "Reorganise", fields=(units, to))
        yield Form("disband", "Disband a unit", fields=(_typed("unit", "Unit", f"{by}-swiss-1"),))
        return
    for place in sorted({game.state.place(member.post) for member in own.values()}):
        title, to = f"Reorganise in {game.where(place)}", pick("commander", "To", _posts(game, by, place))
        yield _form("reorganise", title, to, "No commander can take troops there.")
    hired = _listed(game, ((id, m) for id, m in own.items() if isinstance(m, Engineer) or m.hired))
    yield _form("disband", "Disband a unit", pick("unit", "Unit", hired), "You have no hired troops.")


def _posts(game: Italy, by: str, place: str) -> Iterator[Choice]:
    """Where the units in a region may go, each with those that it has room for."""
    state = game.state
    here = {id: m for id, m in forces.roster(game, by).items() if state.place(m.post) == place}
    posts = {name: name for name in musters.leaders_for(game, by, place)}
    for name, post in (posts | ({musters.GARRISON: place} if state.owners[place] == by else {})).items():
        # A new army starts with units; its engineers follow in a second order, or later.
        fits = [
            (id, m)
            for id, m in here.items()
            if m.post != post and (id in state.units or post in (*state.armies, place))
        ]
        room = len(fits) if post == place else min(len(fits), LARGEST_ARMY - len(state.units_of(post)))
        if room > 0:
            units = many("units", "Units", _listed(game, fits), most=room)
            yield Choice(name, forces.person(name), fields=(units,))


def _hire(game: Italy, by: str) -> Form:
    if not musters.hiring_is_open(game):
        return Form("hire", "Hire troops", closed="Troops are hired with the winter's taxes.")
    regions = [_hiring_place(game, by, region) for region in musters.hiring_places(game, by)]
    if not regions:
        return Form("hire", "Hire troops", closed="You have no unbesieged region to hire in.")
    troops = pick("type", "Troops", _hirelings(game, by))
    return _form("hire", "Hire troops", troops, NO_GOLD, pick("place", "In", regions))


def _hirelings(game: Italy, by: str) -> Iterator[Choice]:
    budget: Amount = UNSEEN_PURSE
    if realm.sees(game, by):
        budget = winter.forecast(game, by) if game.state.taxes_due else game.purse(by)
    hints: dict[musters.Hireling, str] = {
        kind: f"Strength {troop.strength}; {troop.keep} gold a winter."
        for kind, troop in game.table(TROOPS).items()
    }
    hints["engineer"] = f"Adds 1 in sieges, and digs in for battle; {ENGINEER_PAY} gold a winter."
    for kind, hint in hints.items():
        cost = musters.price(game, kind)
        choice = Choice(kind, capitalised(kind.replace("-", " ")), figure(cost), hint=hint)
        if cost > budget and game.state.taxes_due:  # A higher tax may yet pay for it.
            choice.hint += f" The usual taxes leave you {budget} gold."
        elif cost > budget:
            choice.closed = f"You have {budget} gold."
        yield choice


def _hiring_place(game: Italy, by: str, region: str) -> Choice:
    roomy = [c for c in musters.leaders_for(game, by, region) if len(game.state.units_of(c)) < LARGEST_ARMY]
    army = Field("army", "For", "pick", True, "Leave it out for the garrison.", words(roomy))
    return Choice(region, game.where(region), fields=(army,) if roomy else ())
