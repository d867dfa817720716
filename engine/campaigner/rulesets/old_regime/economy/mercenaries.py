"""Hired markers: a neutral minor's [8.11.2], or an ally's [8.11.3]. A contract runs for a year."""

import math
from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import Ask, Cost, Count, Designation, FactionId, Problem, Prose, about, also
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.checks import allowed, others, without_option
from campaigner.rulesets.old_regime.names import nationality
from campaigner.rulesets.old_regime.politics.allegiance import end_loan, nearest, printed_strength
from campaigner.rulesets.old_regime.purses import account, expense, spend
from campaigner.rulesets.old_regime.seasons import after, date, now
from campaigner.rulesets.old_regime.state import Campaign, Force, Hiring, Loan, Offer, Tender
from campaigner.rulesets.old_regime.tables import NATIONS
from campaigner.rulesets.old_regime.timing import EconomicOrder, OperationsOrder

CONTRACT_MONTHS = 12


def for_hire(game: Campaign, minor: str) -> list[str]:
    """The minor's markers that it has something to put in, corps first."""
    nation = realm.nation_of(minor)
    known = game.table(NATIONS).get(nation)
    strength = printed_strength(game, nation)
    markers = [
        (m.fleet, f"{nation}-{id}")
        for id, m in (known.counters if known else {}).items()
        if m.kinds & strength.keys() and m.district not in game.board.province
    ]
    return [id for _, id in sorted(markers, key=lambda marker: marker[0])]


def billets(game: Campaign, power: str, id: str) -> list[str]:
    """Where a minor's marker may join its hirer: at home, in a free state or in the minor [8.11.2.1.1]."""
    state = game.state
    marker = forces.counter(game, id)
    own = [d for d in realm.holdings(game, power) if d in state.free or realm.is_province(game, d)]
    own += realm.neutral_land(game, nationality(id))
    ports = realm.coast(game) if marker and marker.fleet else own
    return [district for district in own if district in ports and district not in state.occupied]


def enlist(game: Campaign, id: str, power: str, loan: Loan, at: str | None = None) -> None:
    """Fills a minor's marker, which starts in its hirer's nearest billet unless another is named."""
    nation = nationality(id)
    sites = billets(game, power, id)
    hirers = [district for district in sites if district in game.state.owners]
    at = at or nearest(game, realm.homeland(game, nation), hirers) or sites[0]
    forces.fill(game, forces.enter(game, id, power, at), printed_strength(game, nation))
    game.state.loans[id] = loan


def hire(game: Campaign, power: str, id: str, fee: int, payer: str, at: str | None, stay: bool) -> None:
    """`payer` is the nation whose purse is opened first. With `stay`, a marker on the map is left there."""
    text = f"{game.who(power)} hired the {forces.label(game, id)} for ${fee}"
    until = after(game, CONTRACT_MONTHS)
    nation = nationality(id)
    if id in game.state.tenders:
        [force] = forces.named(game, [id])
        spend(game, power, fee, "mercenaries", payer, to=account(force.power, nation))
        game.state.loans[id] = Loan(until, lender=force.power, spares=game.state.tenders[id].spares)
        force.power = power
    else:
        kept = by_id(game.state.forces, id) if stay else None
        for earlier in [force for force in game.state.forces if force.nation == nation and force is not kept]:
            end_loan(game, earlier)
        spend(game, power, fee, "mercenaries", payer)
        if kept:
            kept.power = power
            kept.factors = {}  # A new contract fills it afresh [8.11.2.1].
            enlist(game, id, power, Loan(until, fee), kept.at)
        else:
            game.state.hirings.append(Hiring(id, power, Loan(until, fee), at))
            text += f", to join it for the operations of {date(game, now(game) + 1)}"
    game.announce("mercenaries", f"{text}.", factions=(power,), notify=(power,))


def bring_in(game: Campaign) -> None:
    """December's hirings arrive, unless their country has taken a side since [8.11.2.1.1]."""
    for hiring in game.state.hirings:
        neutral = realm.homeland(game, nationality(hiring.id)) not in game.state.owners
        sites = billets(game, hiring.power, hiring.id) if neutral else []
        deed = "could not join"
        if sites:
            enlist(game, hiring.id, hiring.power, hiring.loan, hiring.at if hiring.at in sites else None)
            deed = "joined"
        text = f"the {forces.label(game, hiring.id)} {deed} {game.who(hiring.power)}."
        game.announce("mercenaries", text, factions=(hiring.power,), notify=realm.to_tell(game, hiring.power))
    game.state.hirings = []


def on_hire_from_ally(game: Campaign, power: str, id: str) -> bool:
    """Whether an ally could offer a power this marker in this phase."""
    force = by_id(game.state.forces, id) if game.options.interventions else None
    if force is None or not game.state.relations.allied(power, force.power):
        return False
    return allowed(game, OfferMercenary(id, (power,)), force.power)


def end_contracts(game: Campaign, turn: int) -> None:
    """A marker whose country is up for bids waits for them, since the winner may leave it where it stands."""
    on_offer = set(map(realm.nation_of, game.state.interventions))
    for force in forces.named(game, game.state.loans):
        if game.state.loans[force.id].until <= turn and force.nation not in on_offer:
            end_loan(game, force)


def renewal(game: Campaign, id: str) -> int:
    return math.ceil(game.state.loans[id].fee / 2)


def renewable(game: Campaign, power: str) -> list[Force]:
    """Unless the minor is hiring anew this year [8.11.2.3]."""
    state = game.state
    due = [id for id, loan in state.loans.items() if loan.fee and loan.until <= now(game)]
    hiring = [realm.nation_of(minor) for minor, kind in state.interventions.items() if kind == "mercenary"]
    return [force for force in forces.named(game, due) if force.power == power and force.nation not in hiring]


class Renew(EconomicOrder, tag="renew"):
    """Keeps a corps or fleet hired from a neutral minor for another year, at half the first fee."""

    force: Annotated[
        Designation,
        also("corps", "marker", "mercenary"),
        Ask(
            "Corps or fleet",
            lambda game, by: forces.options(game, renewable(game, by)),
            none="You have no contract that you can renew.",
        ),
    ]

    sentence = "{by} will renew the contract of {force}."
    heading = "Renew a mercenary contract"
    step = "accounts"
    rule = "Mercenaries"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        due = [force.id for force in renewable(game, by)]
        if self.force not in due:
            hint = f"you may renew {', '.join(due)}" if due else "none of yours is"
            yield Problem("force", f"the contract of {self.force} is not up for renewal; {hint}")

    def cost(self, game: Campaign, by: str) -> list[Cost]:
        return [expense(game, by, renewal(game, self.force), "mercenaries", "force")]

    def effect(self, game: Campaign, by: str) -> None:
        spend(game, by, renewal(game, self.force), "mercenaries")
        game.state.loans[self.force].until = after(game, CONTRACT_MONTHS)
        text = f"{game.who(by)} kept the {forces.label(game, self.force)} in its pay."
        game.announce("mercenaries", text, factions=(by,))


class OfferMercenary(EconomicOrder, tag="offer-mercenary"):
    """Hires a corps or fleet out for a year, to the ally that bids most in this phase."""

    force: Annotated[
        Designation, also("corps", "marker"), Ask("Corps or fleet", forces.own("corps", "fleet"))
    ]
    to: Annotated[
        tuple[FactionId, ...],
        about("The allies who may bid; by default all"),
        Ask("Allies who may bid", realm.allies),
    ] = ()
    least: Annotated[
        Count,
        about("The lowest bid that you accept"),
        also("price", "amount"),
        Ask("Lowest bid", lambda game, by: range(1, 101), required=True),
    ] = 1
    terms: Annotated[Prose | None, Ask("Other terms, for the umpire to enforce")] = None
    spare: Annotated[
        tuple[FactionId, ...],
        about("Powers that it may not attack, and that then have no grievance"),
        also("not-against"),
        Ask("Never to attack", others, tried=False),
    ] = ()

    sentence = "{by} will offer {force} for hire[ to {to}], for at least ${least}[, never to attack {spare}]."
    asked = ("force", "to", "least", "spare", "terms")
    heading = "Offer a corps or fleet for hire"
    step = "offer"
    rule = "Mercenaries"
    first_counts = True

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        state = game.state
        allies = realm.allies(game, by)
        nation = nationality(self.force)
        out = [id for id, loan in state.loans.items() if loan.lender and loan.until > now(game)]
        if not game.options.interventions:
            yield without_option("interventions")
        elif problems := list(forces.not_yours(game, by, [self.force], "force", "corps", "fleet")):
            yield from problems
        elif not forces.is_regular(game, self.force):
            yield Problem("force", "only a regular marker of your own can be hired out")
        elif any(nationality(id) == nation for id in (*out, *state.tenders)):
            lender = realm.name_of(game, nation)
            yield Problem("force", f"{lender} already hires out a marker; one at a time is the most")
        elif not allies or not set(self.to) <= set(allies):
            hint = f"yours are {realm.names(game, allies)}" if allies else "you have none"
            yield Problem("to", f"only allies may bid; {hint}")

    def effect(self, game: Campaign, by: str) -> None:
        bidders = self.to or tuple(realm.allies(game, by))
        game.state.tenders[self.force] = Tender(bidders, self.least, self.spare)
        text = f"{game.who(by)} offered the {forces.label(game, self.force)} to {realm.names(game, bidders)}."
        details = (("Never to attack", realm.names(game, self.spare)),) if self.spare else ()
        game.announce("mercenaries", text, factions=(by, *bidders), details=details, prose=self.terms)

    def subject(self, game: Campaign, by: str) -> str:
        return f"what {realm.name_of(game, nationality(self.force))} hires out"


class Recall(OperationsOrder, tag="recall"):
    """Takes back a corps or fleet that you hired out, for 1 political point and your ally's goodwill."""

    force: Annotated[
        Designation,
        also("corps", "marker"),
        Ask(
            "Corps or fleet",
            lambda game, by: forces.options(game, forces.hired_out(game, by)),
            none="You have hired nothing out.",
        ),
    ]

    sentence = "{by} will recall {force} from hire."
    heading = "Recall what you hired out"
    step = "reinforce"
    rule = "Mercenaries"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        loan = game.state.loans.get(self.force)
        if not loan or loan.lender != by:
            yield Problem("force", f"you have not hired out {self.force}")

    def effect(self, game: Campaign, by: str) -> None:
        [force] = forces.named(game, [self.force])
        text = f"{game.who(by)} broke its contract with {game.who(force.power)}."
        game.state.offers.append(Offer("grievance", force.power, by, now(game)))
        told = realm.to_tell(game, force.power)
        cost = realm.shift(game, by, -1)
        game.announce("mercenaries", text, factions=(by, force.power), notify=told, details=(cost,))
        end_loan(game, force)
