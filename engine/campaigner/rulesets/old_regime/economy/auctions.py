"""Sealed bids: for powers without a player, for minors, for mercenaries and for corsairs [8.11], [14.3]."""

from collections.abc import Iterator
from typing import Annotated, Literal

from campaigner.core.fields import Name, Whole, about, also
from campaigner.core.forms import Choice, Field, Form, pick
from campaigner.core.problems import Doubt, Problem
from campaigner.core.words import capitalised, listed, suggest
from campaigner.rulesets.kit.turns import held_orders, stands
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.command import Command, number
from campaigner.rulesets.old_regime.economy import mercenaries
from campaigner.rulesets.old_regime.politics import minors, uncontrolled
from campaigner.rulesets.old_regime.politics.allegiance import hand_over
from campaigner.rulesets.old_regime.purses import funds, short_of, spend
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE, PROVINCES

Lot = Literal["ump", "minor", "mercenary", "corsair"]
TITLES: dict[Lot, str] = {
    "ump": "Bid for a power without a player",
    "minor": "Bid for a minor's allegiance",
    "mercenary": "Bid for mercenaries",
    "corsair": "Bid for corsairs",
}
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
        return sorted(
            coast for coast, prey in coasts.items() if any(realm.active(game, power) for power in prey)
        )
    offered = [id for id, tender in state.tenders.items() if what == "mercenary" and by in tender.to]
    return sorted([minor for minor, kind in state.interventions.items() if kind == what] + offered)


class Bid(Command, tag="bid"):
    """A sealed bid. Victory points (`ump`, `minor`) are paid win or lose; dollars only by the winner."""

    what: Annotated[Lot, also("kind", "for", "type")]
    target: Annotated[Name, about("A power, a minor country, a corsair coast, or an ally's marker")]
    amount: Annotated[Whole, also("points", "money")]
    force: Annotated[
        Name | None, about("Which of a minor's markers to hire; by default its largest corps")
    ] = None

    sentence = "{by} will bid {amount} for {target} ({what})[, to hire {force}]."
    title = "Bid"
    lacking = "Nothing of this kind is on offer to you this year."

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        known = lots(game, by, self.what)
        option = {"ump": "", "corsair": "privateers"}.get(self.what, "interventions")
        if option and not getattr(game.options, option):
            yield Problem("what", f"this campaign is played without the option `{option}`")
        elif by not in realm.players(game):
            yield Problem("order", "only players bid")
        elif self.target not in known:
            # An ally may offer a marker in this same phase.
            wrong = Doubt if self.what == "mercenary" and forces.find(game, self.target) else Problem
            yield wrong("target", f"{self.target} is not on offer to you; {suggest(self.target, known)}")
        elif not (least := self.least(game)) <= self.amount <= (most := self.most(game, by)):
            yield Doubt("amount", f"{self.amount} is out of bounds; bid from {least} to {most}")
        elif self.force and self.force not in (markers := mercenaries.for_hire(game, self.target)):
            yield Problem("force", f"{self.force} is not for hire; name {listed(markers, 'or')}")

    def least(self, game: Campaign) -> int:
        tender = game.state.tenders.get(self.target)
        return tender.least if tender else int(self.what not in IN_POINTS)

    def most(self, game: Campaign, by: str) -> int:
        if self.what not in IN_POINTS:
            return funds(game, by)
        enemy = self.what == "ump" and game.state.relations.at_war(by, self.target)
        return 0 if enemy else game.table(BASE).bid_most

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        for what, title in TITLES.items():
            choices = [cls(what, target, 0).entry(game, by) for target in lots(game, by, what)]
            yield cls.form([pick("target", "For", choices)], title, what=what)

    def entry(self, game: Campaign, by: str) -> Choice:
        self.amount, in_points = self.least(game), self.what in IN_POINTS
        unit = "Victory points" if in_points else "Dollars"
        fields: list[Field] = [number("amount", unit, self.most(game, by), self.amount, int(not in_points))]
        name = game.who(self.target) if self.what == "ump" else game.where(self.target)
        if self.target in game.state.tenders:
            name = capitalised(forces.label(game, self.target))
        elif self.what == "mercenary":
            markers = [Choice(id, forces.label(game, id)) for id in mercenaries.for_hire(game, self.target)]
            fields.append(pick("force", "Marker", markers, optional=True))
        return self.choice(game, by, self.target, name, *fields)


def close(game: Campaign) -> None:
    books: dict[tuple[str, str], dict[str, Bid]] = {}
    for held, bid in held_orders(game, Bid):
        if stands(game, held, bid):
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
    good = {
        power: bid for power, bid in bids.items() if not list(short_of(game, power, bid.amount, "amount"))
    }
    if not good:
        return
    top = max(bid.amount for bid in good.values())
    buyer = game.lot([power for power, bid in good.items() if bid.amount == top], "a tie between bids")
    bid = good[buyer]
    if bid.what == "mercenary":
        mercenaries.hire(game, buyer, bid.target, bid.force, top)
        return
    spend(game, buyer, top, "corsairs")
    game.state.corsairs[bid.target] = buyer
    text = f"{game.who(buyer)} bought the corsairs of {game.where(bid.target)} for ${top}."
    game.announce("corsairs", text, factions=(buyer,), provinces=(bid.target,))
