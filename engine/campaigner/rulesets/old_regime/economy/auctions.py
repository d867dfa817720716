"""Sealed bids: for powers without a player, for minors, for mercenaries and for corsairs [8.11], [14.3]."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from campaigner.contract import (
    Ask,
    Caution,
    Choice,
    Cost,
    Designation,
    Doubt,
    Field,
    Form,
    Problem,
    ProperName,
    ProvinceId,
    Whole,
    about,
    also,
    capitalised,
    holder,
    listed,
    places,
    suggest,
    synonyms,
)
from campaigner.rulesets.kit.fields import number
from campaigner.rulesets.kit.turns import held_orders, stands
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.checks import without_option
from campaigner.rulesets.old_regime.economy import mercenaries
from campaigner.rulesets.old_regime.politics import minors, uncontrolled
from campaigner.rulesets.old_regime.politics.allegiance import hand_over
from campaigner.rulesets.old_regime.purses import account, funds, spend
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE, MODIFIERS, PROVINCES
from campaigner.rulesets.old_regime.timing import EconomicOrder
from campaigner.rulesets.old_regime.war import odds

Lot = Literal["ump", "minor", "mercenary", "corsair"]
TITLES: dict[Lot, str] = {
    "ump": "Bid for a power without a player",
    "minor": "Bid for a minor's allegiance",
    "mercenary": "Bid for mercenaries",
    "corsair": "Bid for corsairs",
}
KINDS = {"power": "ump", "mercenaries": "mercenary", "corsairs": "corsair"}
IN_POINTS = ("ump", "minor")
MOST_INTERVENTIONS = 30
"""Sixes could go on for ever."""


def roll_interventions(game: Campaign) -> None:
    rolls = 3
    made = 0
    while made < min(rolls, MOST_INTERVENTIONS):
        made += 1
        kind = game.roll(6, "an intervention")
        if kind == 6:
            rolls += 2
            continue
        first, second = (game.roll(6, f"the intervening country ({die} die)") for die in ("first", "second"))
        rolled = game.table(PROVINCES).interventions[second - 1][(first > 2) + (first > 5)]
        minor = realm.country(game, rolled)
        if minor not in game.state.owners and minor not in game.state.interventions:
            for_hire = kind <= 3
            game.state.interventions[minor] = "mercenary" if for_hire else "minor"
            news = "offered its soldiers for hire" if for_hire else "looked about for a patron"
            game.announce("intervention", f"{game.where(minor)} {news}.", provinces=(minor,))


def lots(game: Campaign, by: str, what: Lot) -> list[str]:
    state = game.state
    step = uncontrolled.control_step(game)
    if what == "ump":
        contested = [p for p in uncontrolled.unplayed(game) if step and not uncontrolled.retained(game, p)]
        return [power for power in contested if uncontrolled.may_bid(game, by, power)]
    if what == "corsair":
        coasts = game.table(PROVINCES).corsairs if step and game.options.privateers else {}
        return sorted(coast for coast, prey in coasts.items() if any(realm.active(game, p) for p in prey))
    offered = [id for id, tender in state.tenders.items() if what == "mercenary" and by in tender.to]
    return sorted([minor for minor, kind in state.interventions.items() if kind == what] + offered)


def lot_name(game: Campaign, what: Lot, lot: str) -> str:
    return game.who(lot) if what == "ump" else game.where(lot)


def _lots(game: Campaign, by: str, what: Lot, *, markers: Sequence[str] = ()) -> list[Choice]:
    """`markers` are the allies' markers, for a bid made before they are offered."""
    blind = forces.options(game, forces.named(game, markers))
    return blind or [Choice(lot, lot_name(game, what, lot)) for lot in lots(game, by, what)]


def _amounts(game: Campaign, by: str, what: Lot, target: str, nation: str | None = None) -> Field:
    bid = Bid(what, target, 0, nation=nation)
    least = bid.least(game)
    return number(
        "amount", "Victory points" if bid.in_points else "Dollars", max(least, bid.most(game, by)), least
    )


def _markers(game: Campaign, by: str, what: Lot, target: str) -> list[Choice]:
    return forces.marker_options(game, mercenaries.for_hire(game, target) if what == "mercenary" else ())


def _billets(game: Campaign, by: str, force: str) -> Iterable[Choice]:
    return places(game.board, mercenaries.billets(game, by, force))


def _stays(game: Campaign, by: str, what: Lot, target: str) -> list[Choice] | None:
    abroad = what in ("mercenary", "minor") and forces.named(game, mercenaries.for_hire(game, target))
    return [Choice(False, "Is placed afresh"), Choice(True, "Stays where it is")] if abroad else None


class Bid(EconomicOrder, tag="bid"):
    """Makes a sealed bid: victory points are paid win or lose, and dollars only by the winner."""

    what: Annotated[Lot, synonyms(KINDS), also("kind", "for", "type")]
    target: Annotated[
        ProperName,
        about("A power, a minor country, a corsair coast, or an ally's marker"),
        Ask(
            "For",
            _lots,
            hint="What is on offer to you this year",
            none="Nothing of this kind is on offer to you this year.",
        ),
    ]
    amount: Annotated[Whole, also("points", "money"), Ask(among=_amounts)]
    force: Annotated[
        Designation | None,
        about("Which of a minor's markers; by default a corps"),
        Ask("Corps or fleet", _markers, hint="By default, a corps"),
    ] = None
    province: Annotated[
        ProvinceId | None, about("Where it joins you; by default the nearest"), Ask("Joins you in", _billets)
    ] = None
    nation: Annotated[ProperName | None, about("A free state of yours that pays for mercenaries")] = None
    stay: Annotated[
        bool,
        about("If the minor has a hired marker on the map, take it over where it stands [8.11.2.2.1]"),
        Ask("Its marker on the map", _stays, tried=False),
    ] = False

    sentence = (
        "{by} will bid {amount} for {target} ({what})[, to hire {force}][, in {province}]"
        "[, paid by {nation}][, leaving its marker where it stands{stay}]."
    )
    heading = "Bid"
    asked = ("what", "target", "amount", "force", "province", "stay")
    rule = "Bids"

    @property
    def in_points(self) -> bool:
        return self.what in IN_POINTS

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        option = {"ump": "", "corsair": "privateers"}.get(self.what, "interventions")
        blind = self.what == "mercenary" and mercenaries.on_hire_from_ally(game, by, self.target)
        if option and not getattr(game.options, option):
            yield without_option(option, "what")
        elif by not in realm.players(game):
            yield Problem("order", "only players bid; leave `as` out")
        elif not blind and self.target not in (known := lots(game, by, self.what)):
            hint = suggest(self.target, known) if known else "nothing of this kind is, this year"
            yield Problem("target", f"{self.target} is not on offer to you; {hint}")
        elif self.nation and (self.what != "mercenary" or self.nation not in realm.free_nations(game, by)):
            yield Problem("nation", "only a free state of yours can bid, and for mercenaries; leave it out")
        elif self.amount < self.least(game) or (self.in_points and self.amount > self.most(game, by)):
            bounds = f"from 0 to {self.most(game, by)}" if self.in_points else f"at least {self.least(game)}"
            yield Doubt("amount", f"{self.amount} is out of bounds; bid {bounds}")
        elif blind:
            yield Caution("target", "this counts only if your ally offers you the marker in this phase")
        elif self.what == "mercenary" and self.target in game.state.interventions:
            yield from self.unhirable(game, by)

    def cost(self, game: Campaign, by: str) -> Iterator[Cost]:
        if not self.in_points:
            payer = account(by, self.nation or by)
            yield Cost(
                self.amount, "a bid", payer=payer, field="amount", funds=self.most(game, by), charged=False
            )

    def unhirable(self, game: Campaign, by: str) -> Iterator[Problem]:
        markers = mercenaries.for_hire(game, self.target)
        sites = self.billets(game, by)
        if self.marker(game) not in markers:
            yield Problem("force", f"{self.force} is not for hire; name {listed(markers, 'or')}")
        elif not sites:
            yield Problem("target", "you have no free city or port in which it could join you")
        elif self.province and self.province not in sites:
            hint = listed(map(game.where, sites), "or")
            yield Problem("province", f"it cannot join you in {game.where(self.province)}; name {hint}")

    def marker(self, game: Campaign) -> str:
        """What it would hire: one of a minor's markers, or else the target itself."""
        own = mercenaries.for_hire(game, self.target)
        return (self.force or own[0]) if own else self.target

    def billets(self, game: Campaign, by: str) -> list[str]:
        return mercenaries.billets(game, by, self.marker(game))

    def least(self, game: Campaign) -> int:
        tender = game.state.tenders.get(self.target)
        return tender.least if tender else int(not self.in_points)

    def most(self, game: Campaign, by: str) -> int:
        if not self.in_points:
            return int(game.purse(account(by, self.nation))) if self.nation else funds(game, by)
        enemy = self.what == "ump" and game.state.relations.at_war(by, self.target)
        return 0 if enemy else game.table(BASE).bid_most

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        for what, title in TITLES.items():
            yield cls.form(title, {"what": what})
        for nation in realm.free_nations(game, by) if lots(game, by, "mercenary") else ():
            title = f"{TITLES['mercenary']}, with the money of {realm.name_of(game, nation)}"
            yield cls.form(title, {"what": "mercenary", "nation": nation})
        markers = [
            force.id for force in game.state.forces if mercenaries.on_hire_from_ally(game, by, force.id)
        ]
        if markers:
            yield cls.form(
                "Bid for an ally's corps or fleet, should it be offered",
                {"what": "mercenary", "markers": markers},
            )

    def subject(self, game: Campaign, by: str) -> str:
        whose = f"the bid of {capitalised(self.nation)}" if self.nation else "your bid"
        return f"{whose} for {self.lot(game)} ({TITLES[self.what].removeprefix('Bid for ')})"

    def lot(self, game: Campaign) -> str:
        hired_out = forces.counter(game, self.target) and self.what == "mercenary"
        return forces.called(game, [self.target]) if hired_out else lot_name(game, self.what, self.target)

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        if not self.in_points:
            yield "The highest bid wins, and equal ones draw lots."
            return
        table = game.table(MODIFIERS)
        if self.what == "ump":
            liking = table.read(table.alliances.get(by), self.target)
        else:
            liking = minors.sympathy(game, self.target, by)
        bonus = self.amount + liking
        needed = game.table(BASE).control
        chance = odds.in_six(7 + bonus - needed)
        yield f"With {bonus:+}, the chance that your die reaches {needed} is {chance}; it must also be best."

    def dry_effect(self, game: Campaign, by: str) -> None:
        """As if it won."""
        if not self.in_points:
            spend(game, by, self.amount, "a bid", self.nation or by)


def close(game: Campaign) -> None:
    # A lot's bids go by account, since a free state may bid against its own controller [8.11.2].
    books: dict[tuple[str, str], dict[str, Bid]] = {}
    for held, bid in held_orders(game, Bid):
        if stands(game, held, bid) and bid.target in lots(game, held.by, bid.what):
            books.setdefault((bid.what, bid.target), {})[account(held.by, bid.nation or held.by)] = bid
    if uncontrolled.control_step(game):
        game.state.corsairs = {}
        for power in uncontrolled.unplayed(game):
            if not uncontrolled.retained(game, power):
                uncontrolled.contest(game, power, _pay_points(game, books.get(("ump", power), {})))
    for (what, target), bids in sorted(books.items()):
        if what == "minor":
            _win_minor(game, target, bids)
        elif what != "ump":
            _sell(game, bids)
    game.state.interventions = {}
    game.state.tenders = {}


def _pay_points(game: Campaign, bids: dict[str, Bid]) -> dict[str, int]:
    for power, bid in bids.items():
        realm.award(game, power, -bid.amount)
    return {power: bid.amount for power, bid in bids.items()}


def _win_minor(game: Campaign, minor: str, bids: dict[str, Bid]) -> None:
    winner, score, details = minors.court(game, minor, _pay_points(game, bids))
    text = f"{game.where(minor)} thought better of it, and stayed neutral."
    if score >= game.table(BASE).control:
        hand_over(game, minor, winner, free=True, stay=bids[winner].stay)
        text = f"{game.where(minor)} threw in its lot with {game.who(winner)}."
    game.announce("intervention", text, factions=tuple(bids), provinces=(minor,), details=details)


def _sell(game: Campaign, bids: dict[str, Bid]) -> None:
    # An earlier lot may have taken the money.
    good = {purse: bid for purse, bid in bids.items() if bid.amount <= bid.most(game, holder(purse))}
    if not good:
        return
    top = max(bid.amount for bid in good.values())
    winner = game.lot([purse for purse, bid in good.items() if bid.amount == top], "a tie between bids")
    buyer = holder(winner)
    bid = good[winner]
    if bid.what == "mercenary":
        mercenaries.hire(game, buyer, bid.marker(game), top, bid.nation or buyer, bid.province, bid.stay)
        return
    spend(game, buyer, top, "corsairs")
    game.state.corsairs[bid.target] = buyer
    text = f"{game.who(buyer)} bought the corsairs of {game.where(bid.target)} for ${top}."
    game.announce("corsairs", text, factions=(buyer,), provinces=(bid.target,))
