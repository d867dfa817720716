"""Sealed bids: for powers without a player, for minors, for mercenaries and for corsairs [8.11], [14.3]."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec.structs import replace

from campaigner.contract import (
    Caution,
    Choice,
    Designation,
    Doubt,
    Form,
    Problem,
    ProperName,
    ProvinceId,
    Whole,
    about,
    also,
    listed,
    pick,
    places,
    suggest,
    synonyms,
)
from campaigner.rulesets.kit.fields import number
from campaigner.rulesets.kit.turns import held_orders, stands
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.command import Command, without_option
from campaigner.rulesets.old_regime.economy import mercenaries
from campaigner.rulesets.old_regime.politics import minors, uncontrolled
from campaigner.rulesets.old_regime.politics.allegiance import hand_over
from campaigner.rulesets.old_regime.purses import account, funds, spend
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE, PROVINCES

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
    rolls, made = 3, 0
    while made < min(rolls, MOST_INTERVENTIONS):
        made += 1
        if (kind := game.roll(6, "an intervention")) == 6:
            rolls += 2
            continue
        first, second = (game.roll(6, f"the intervening country ({die} die)") for die in ("first", "second"))
        rolled = game.table(PROVINCES).interventions[second - 1][(first > 2) + (first > 5)]
        minor = realm.country(game, rolled)
        if minor not in game.state.owners and minor not in game.state.interventions:
            game.state.interventions[minor] = "mercenary" if kind <= 3 else "minor"
            news = "offered its soldiers for hire" if kind <= 3 else "looked about for a patron"
            game.announce("intervention", f"{game.where(minor)} {news}.", provinces=(minor,))


def lots(game: Campaign, by: str, what: Lot) -> list[str]:
    state, step = game.state, uncontrolled.control_step(game)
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


class Bid(Command, tag="bid"):
    """A sealed bid. Victory points (`ump`, `minor`) are paid win or lose; dollars only by the winner."""

    what: Annotated[Lot, synonyms(KINDS), also("kind", "for", "type")]
    target: Annotated[ProperName, about("A power, a minor country, a corsair coast, or an ally's marker")]
    amount: Annotated[Whole, also("points", "money")]
    force: Annotated[Designation | None, about("Which of a minor's markers; by default a corps")] = None
    province: Annotated[ProvinceId | None, about("Where it joins you; by default the nearest")] = None
    nation: Annotated[ProperName | None, about("A free state of yours that pays for mercenaries")] = None

    sentence = (
        "{by} will bid {amount} for {target} ({what})[, to hire {force}][, in {province}]"
        "[, paid by {nation}]."
    )
    title = "Bid"
    lacking = "Nothing of this kind is on offer to you this year."

    @property
    def in_points(self) -> bool:
        return self.what in IN_POINTS

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        known = lots(game, by, self.what)
        option = {"ump": "", "corsair": "privateers"}.get(self.what, "interventions")
        blind = self.what == "mercenary" and self.target in mercenaries.on_hire_from_allies(game, by)
        if option and not getattr(game.options, option):
            yield without_option(option, "what")
        elif by not in realm.players(game):
            yield Problem("order", "only players bid; leave `as` out")
        elif self.target not in known and not blind:
            hint = suggest(self.target, known) if known else "nothing of this kind is, this year"
            yield Problem("target", f"{self.target} is not on offer to you; {hint}")
        elif self.nation and (self.what != "mercenary" or self.nation not in realm.free_nations(game, by)):
            yield Problem("nation", "only a free state of yours can bid, and for mercenaries; leave it out")
        elif not (least := self.least(game)) <= self.amount <= (most := self.most(game, by)):
            hint = f"bid from {least} to {most}" if least <= most else f"you have only ${most}"
            yield Doubt("amount", f"{self.amount} is out of bounds; {hint}")
        elif blind:
            yield Caution("target", "this counts only if your ally offers you the marker in this phase")
        elif self.what == "mercenary" and self.target in game.state.interventions:
            yield from self.unhirable(game, by)

    def unhirable(self, game: Campaign, by: str) -> Iterator[Problem]:
        markers, sites = mercenaries.for_hire(game, self.target), self.billets(game, by)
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
            choices = [cls(what, target, 0).entry(game, by) for target in lots(game, by, what)]
            yield cls.form([pick("target", "For", choices)], title, what=what)
        hiring = lots(game, by, "mercenary")
        for nation in realm.free_nations(game, by) if hiring else ():
            choices = [cls("mercenary", minor, 0, nation=nation).entry(game, by) for minor in hiring]
            title = f"{TITLES['mercenary']}, with the money of {realm.name_of(game, nation)}"
            yield cls.form([pick("target", "For", choices)], title, what="mercenary", nation=nation)
        if markers := mercenaries.on_hire_from_allies(game, by):
            choices = forces.options(game, forces.named(game, markers))
            amount = number("amount", "Dollars", funds(game, by), unit_cost=1)
            title = "Bid for an ally's marker, should it be offered"
            closed = cls("mercenary", markers[0], 1).objection(game, by)
            yield cls.form([pick("target", "For", choices), amount], title, closed, what="mercenary")

    def entry(self, game: Campaign, by: str) -> Choice:
        """Its lot as a choice, which is open if the lowest bid would stand."""
        lowest = replace(self, amount=self.least(game))
        unit = "Victory points" if self.in_points else "Dollars"
        fields = [number("amount", unit, self.most(game, by), lowest.amount, int(not self.in_points))]
        if self.what == "mercenary":
            hires = (replace(lowest, force=id) for id in mercenaries.for_hire(game, self.target))
            fields.append(pick("force", "Marker", [bid.hiring(game, by) for bid in hires], optional=True))
        return lowest.choice(game, by, self.target, lot_name(game, self.what, self.target), *fields)

    def hiring(self, game: Campaign, by: str) -> Choice:
        where = pick("province", "Joins you in", places(game.board, self.billets(game, by)))
        return self.choice(game, by, self.force, forces.label(game, self.marker(game)), where)


def close(game: Campaign) -> None:
    books: dict[tuple[str, str], dict[str, Bid]] = {}
    for held, bid in held_orders(game, Bid):
        if stands(game, held, bid) and bid.target in lots(game, held.by, bid.what):
            books.setdefault((bid.what, bid.target), {})[held.by] = bid
    if uncontrolled.control_step(game):
        game.state.corsairs = {}
        for power in uncontrolled.unplayed(game):
            if not uncontrolled.retained(game, power):
                uncontrolled.contest(game, power, _pay_points(game, books.get(("ump", power), {})))
    for (what, target), bids in sorted(books.items()):
        if what == "minor":
            _win_minor(game, target, _pay_points(game, bids))
        elif what != "ump":
            _sell(game, bids)
    game.state.interventions, game.state.tenders = {}, {}


def _pay_points(game: Campaign, bids: dict[str, Bid]) -> dict[str, int]:
    for power, bid in bids.items():
        realm.award(game, power, -bid.amount)
    return {power: bid.amount for power, bid in bids.items()}


def _win_minor(game: Campaign, minor: str, bids: dict[str, int]) -> None:
    winner, score, details = minors.court(game, minor, bids)
    text = f"{game.where(minor)} thought better of it, and stayed neutral."
    if score >= game.table(BASE).control:
        hand_over(game, minor, winner, free=True)
        text = f"{game.where(minor)} threw in its lot with {game.who(winner)}."
    game.announce("intervention", text, factions=tuple(bids), provinces=(minor,), details=details)


def _sell(game: Campaign, bids: dict[str, Bid]) -> None:
    # An earlier lot may have taken the money.
    good = {power: bid for power, bid in bids.items() if bid.amount <= bid.most(game, power)}
    if not good:
        return
    top = max(bid.amount for bid in good.values())
    buyer = game.lot([power for power, bid in good.items() if bid.amount == top], "a tie between bids")
    bid = good[buyer]
    if bid.what == "mercenary":
        mercenaries.hire(game, buyer, bid.marker(game), top, bid.nation or buyer, bid.province)
        return
    spend(game, buyer, top, "corsairs")
    game.state.corsairs[bid.target] = buyer
    text = f"{game.who(buyer)} bought the corsairs of {game.where(bid.target)} for ${top}."
    game.announce("corsairs", text, factions=(buyer,), provinces=(bid.target,))
