"""The umpire's orders for this game."""

from collections.abc import Iterator
from typing import Annotated

from campaigner import contract
from campaigner.contract import BANK, Ask, Change, Choice, FactionId, Form, Problem, ProperName, about, also
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.checks import others
from campaigner.rulesets.old_regime.economy.purchases import Arm, price
from campaigner.rulesets.old_regime.politics import allegiance, offers, peace, uncontrolled
from campaigner.rulesets.old_regime.purses import MANPOWER, account
from campaigner.rulesets.old_regime.state import Campaign, Control, Purchase


def _not_in_play(game: Campaign, power: str | None, field: str) -> Iterator[Problem]:
    if power and power not in game.state.powers:
        yield Problem(field, f"{game.who(power)} is not a major power in this game")


def _mid_operations(game: Campaign) -> Iterator[Problem]:
    if game.state.agenda:
        yield Problem("order", "operations are waiting on a battle; settle that first")


def _boxes(game: Campaign, by: str, faction: str) -> range | None:
    """As far as either end of the status track."""
    box = game.state.status.get(faction)
    return range(1 - box, realm.BOXES + 1 - box) if box else None


class Adjust(contract.Adjust, tag="adjust"):
    """Adds to a power's money, manpower, political points or victory points."""

    manpower: Change = 0
    pp: Annotated[
        Change, also("status", "political-points"), Ask("Political points", _boxes, tried=False)
    ] = 0
    vp: Annotated[Change, also("score", "victory-points"), Ask("Victory points", tried=False)] = 0

    sentence = (
        "The umpire will adjust the holdings of {faction}[, treasury by {treasury}][, manpower by {manpower}]"
        "[, political points by {pp}][, victory points by {vp}]."
    )
    rule = "Winning"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from _not_in_play(game, self.faction, "faction")
        yield from super().check(game, by)
        if self.money % 1:
            yield Problem("treasury", "this game has only whole dollars; round the amount")
        men = game.purse(self.faction, MANPOWER)
        if men + self.manpower < 0:
            yield Problem("manpower", f"it has {men} manpower; take no more than that")

    def effect(self, game: Campaign, by: str) -> None:
        super().effect(game, by)
        game.pay(BANK, self.faction, self.manpower, "the umpire's adjustment", MANPOWER)
        realm.shift(game, self.faction, self.pp)
        realm.award(game, self.faction, self.vp)


class Grant(contract.Grant, tag="grant"):
    """Gives a district to a power or makes it neutral, with its country if it is the chief district."""

    free: Annotated[bool, about("As a free state, not a conquest")] = False

    rule = "Minor countries"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from _not_in_play(game, self.to, "to")
        yield from _mid_operations(game)
        power = realm.home(game, self.province)
        if power and self.province in realm.capitals(game, power):
            text = f"{game.where(self.province)} has a capital, and never changes hands [4.4.8]"
            yield Problem("province", text)

    def effect(self, game: Campaign, by: str) -> None:
        allegiance.hand_over(game, self.province, self.to, self.free)
        allegiance.settle(game)


def _on_order(game: Campaign, by: str, *, refund: bool = False) -> list[str] | None:
    return sorted({purchase.what for purchase in game.state.purchases}) if refund else None


def _buyers(game: Campaign, what: str) -> list[str]:
    """The nations that have this arm on order."""
    return sorted({purchase.nation for purchase in game.state.purchases if purchase.what == what})


def _powers(game: Campaign, by: str, what: str | None = None) -> list[str]:
    patrons = [realm.patron(game, nation) for nation in _buyers(game, what)] if what else game.state.powers
    return [power for power in game.state.powers if power in patrons]


def _other_party(game: Campaign, by: str, faction: str, what: str | None = None) -> list[str] | None:
    return None if what else others(game, faction)


def _nations(game: Campaign, by: str, faction: str, what: str) -> list[Choice]:
    own = [nation for nation in _buyers(game, what) if realm.patron(game, nation) == faction]
    return [Choice(nation, realm.name_of(game, nation)) for nation in own]


class Cancel(contract.UmpireOrder, tag="cancel"):
    """Calls off a power's war, alliance, access and truces with another, or refunds its latest purchase."""

    faction: Annotated[FactionId, Ask("Power", _powers)]
    with_: Annotated[FactionId | None, about("The other party"), Ask("And", _other_party, required=True)] = (
        None
    )
    what: Annotated[
        Arm | None,
        about("The arm of the purchase"),
        Ask("The latest order of", _on_order, required=True, none="Nothing is on order."),
    ] = None
    nation: Annotated[
        ProperName | None,
        about("Whose purchase, if not the power's own"),
        Ask("Bought for", _nations, required=True),
    ] = None

    sentence = "The umpire will cancel what {faction} has in hand[ with {with}][: its order of {what}]."
    heading = "End all between two powers"
    asked = ("what", "faction", "with", "nation", "reason")
    rule = "War"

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
        purchase = self.purchase(game)
        if purchase:
            state.purchases.remove(purchase)
            money, men, _ = price(game, purchase.what)
            purse = account(self.faction, purchase.nation)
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

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        return [cls.form(), cls.form("Refund a purchase", {"refund": True})]


def retire(game: Campaign, power: str, to: str | None) -> bool:
    """A major power keeps its home provinces, so it stays on the map, at peace and with no player [14.3]."""
    state = game.state
    if state.agenda or state.battles:
        return False
    for other in others(game, power):
        Cancel(power, other).effect(game, contract.UMPIRE)
    offers.withdraw(game, [offer for offer in state.offers if power in (offer.by, offer.to)])
    for minor in realm.minors_of(game, power):
        allegiance.hand_over(game, minor, to, free=minor in state.free)
    allegiance.settle(game)
    state.controllers = {led: control for led, control in state.controllers.items() if control.by != power}
    text = (
        f"{game.who(power)} made peace, kept its provinces, and left its minor countries to {game.who(to)}."
    )
    game.announce("control", text, factions=(power,))
    if to:
        uncontrolled.appoint(game, power, Control(to, active=True))
    if len(realm.players(game)) < 2:
        game.ruleset.end(game)
    return True
