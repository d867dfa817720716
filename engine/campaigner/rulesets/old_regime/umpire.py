"""The umpire's orders for this game."""

from collections.abc import Iterator
from typing import Annotated

from campaigner import contract
from campaigner.contract import (
    BANK,
    Change,
    Choice,
    FactionId,
    Form,
    Problem,
    ProperName,
    about,
    also,
    factions,
    pick,
    words,
)
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.command import others
from campaigner.rulesets.old_regime.economy.purchases import Arm, price
from campaigner.rulesets.old_regime.politics import allegiance, peace
from campaigner.rulesets.old_regime.purses import MANPOWER, account
from campaigner.rulesets.old_regime.state import Campaign, Purchase


def _not_in_play(game: Campaign, power: str | None, field: str) -> Iterator[Problem]:
    if power and power not in game.state.powers:
        yield Problem(field, f"{game.who(power)} is not a major power in this game")


def _mid_operations(game: Campaign) -> Iterator[Problem]:
    if game.state.agenda:
        yield Problem("order", "operations are waiting on a battle; settle that first")


class Adjust(contract.Adjust, tag="adjust"):
    """Adds to a power's money, manpower, political points or victory points."""

    manpower: Change = 0
    pp: Annotated[Change, also("status", "political-points")] = 0
    vp: Annotated[Change, also("score", "victory-points")] = 0

    sentence = (
        "The umpire will adjust the holdings of {faction}[, treasury by {treasury}][, manpower by {manpower}]"
        "[, political points by {pp}][, victory points by {vp}]."
    )

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from _not_in_play(game, self.faction, "faction")
        yield from super().check(game, by)
        if self.money % 1:
            yield Problem("treasury", "this game has only whole dollars; round the amount")
        if (men := game.purse(self.faction, MANPOWER)) + self.manpower < 0:
            yield Problem("manpower", f"it has {men} manpower; take no more than that")

    def effect(self, game: Campaign, by: str) -> None:
        super().effect(game, by)
        game.pay(BANK, self.faction, self.manpower, "the umpire's adjustment", MANPOWER)
        realm.shift(game, self.faction, self.pp)
        realm.award(game, self.faction, self.vp)


class Grant(contract.Grant, tag="grant"):
    """Gives a district to a power, or makes it neutral. A primary district takes its country with it."""

    free: Annotated[bool, about("As a free state, not a conquest")] = False

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from _not_in_play(game, self.to, "to")
        yield from _mid_operations(game)
        power = realm.home(game, self.province)
        if power and self.province in realm.capitals(game, power):
            yield Problem(
                "province", f"{game.where(self.province)} has a capital, and never changes hands [4.4.8]"
            )

    def effect(self, game: Campaign, by: str) -> None:
        allegiance.hand_over(game, self.province, self.to, self.free)
        allegiance.settle(game)


class Cancel(contract.UmpireOrder, tag="cancel"):
    """Calls off a power's war, alliance, access and truces with another, or refunds its latest purchase."""

    faction: FactionId
    with_: Annotated[FactionId | None, about("The other party")] = None
    what: Annotated[Arm | None, about("The arm of the purchase")] = None
    nation: Annotated[ProperName | None, about("Whose purchase, if not the power's own")] = None

    sentence = "The umpire will cancel what {faction} has in hand[ with {with}][: its order of {what}]."

    def purchase(self, game: Campaign) -> Purchase | None:
        nation = self.nation or self.faction
        ordered = game.state.purchases if realm.patron(game, nation) == self.faction else []
        return next((p for p in reversed(ordered) if (p.nation, p.what) == (nation, self.what)), None)

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from _not_in_play(game, self.faction, "faction")
        yield from _not_in_play(game, self.with_, "with")
        yield from _mid_operations(game)
        if bool(self.with_) == bool(self.what) or self.with_ == self.faction:
            yield Problem("with", "name either another power as `with`, or a purchase as `what`")
        elif self.what and not self.purchase(game):
            yield Problem("what", f"{game.who(self.faction)} has no {self.what} on order")

    def effect(self, game: Campaign, by: str) -> None:
        state = game.state
        if purchase := self.purchase(game):
            state.purchases.remove(purchase)
            (money, men, _), purse = price(game, purchase.what), account(self.faction, purchase.nation)
            game.pay(BANK, purse, money * purchase.count, "a refund")
            game.pay(BANK, purse, men * purchase.count, "a refund", MANPOWER)
        elif self.with_:
            if state.relations.at_war(self.faction, self.with_):
                peace.end_war(game, self.faction, self.with_)
            state.relations.dissolve(self.faction, self.with_)
            for pair in (f"{self.faction}/{self.with_}", f"{self.with_}/{self.faction}"):
                state.truces.pop(pair, None)
            allegiance.end_loans_between(game, (self.faction, self.with_), hired_only=True)
            allegiance.settle(game)

    @staticmethod
    def forms(game: Campaign) -> Iterator[Form]:
        state, pairs, buyers = game.state, [], []
        for power in state.powers:
            other = pick("with", "And", factions(game.board, others(game, power)))
            pairs.append(Choice(power, game.who(power), fields=(other,)))
            nations = []
            for nation in realm.nations_of(game, power):
                if arms := words(sorted({p.what for p in state.purchases if p.nation == nation})):
                    what = pick("what", "Its latest order of", arms)
                    nations.append(Choice(nation, realm.name_of(game, nation), fields=(what,)))
            if nations:
                buyers.append(Choice(power, game.who(power), fields=(pick("nation", "Bought for", nations),)))
        closed = "Operations are waiting on a battle." if state.agenda else None
        between = (pick("faction", "Between", pairs),)
        yield Form("cancel", "End all between two powers", fields=between, closed=closed)
        closed = closed or (None if buyers else "Nothing is on order.")
        yield Form("cancel", "Refund a purchase", fields=(pick("faction", "Power", buyers),), closed=closed)
