"""Buying factors, giving up markers, and paying other powers [8.5]."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec.structs import replace

from campaigner.contract import (
    Ask,
    Caution,
    Choice,
    Cost,
    Count,
    Designation,
    Doubt,
    FactionId,
    Form,
    Marker,
    Problem,
    ProperName,
    about,
    also,
    listed,
    suggest,
    synonyms,
    words,
)
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.checks import another_power, others
from campaigner.rulesets.old_regime.politics.allegiance import end_loan
from campaigner.rulesets.old_regime.purses import MANPOWER, account, expense, funds, spend
from campaigner.rulesets.old_regime.seasons import after, date
from campaigner.rulesets.old_regime.state import Campaign, Force, Purchase
from campaigner.rulesets.old_regime.tables import BASE, PROVINCES
from campaigner.rulesets.old_regime.tables.base import Price
from campaigner.rulesets.old_regime.tables.campaign import AFLOAT
from campaigner.rulesets.old_regime.timing import EconomicOrder

Arm = Literal["militia", "infantry", "cavalry", "guard", "guard-cavalry", "artillery", "ship", "galley"]
ARM_WORDS = {"ships": "ship", "galleys": "galley", "guards": "guard", "guards-cavalry": "guard-cavalry"}


def price(game: Campaign, what: str) -> Price:
    return game.table(PROVINCES).prices.get(what) or game.table(BASE).prices[what]


def builder(nation: str, what: str) -> str:
    """Whose the factors will be. Norway's men also crew Danish ships [11.G]."""
    return "denmark" if nation == "norway" and what in AFLOAT else nation


def can_build(game: Campaign, nation: str, what: str) -> bool:
    """Garrison infantry, and whatever the nation's markers hold."""
    if what == "infantry":
        return True
    owner = builder(nation, what)
    united = realm.patron(game, owner) == realm.patron(game, nation)
    return united and any(what in m.kinds and not m.levy for m in forces.counters(game, owner).values())


def arms(game: Campaign, nation: str) -> list[Arm]:
    return [what for what in get_args(Arm) if can_build(game, nation, what)]


def berths_free(game: Campaign, nation: str, what: str) -> int:
    """Room in a nation's markers for more of an arm, after what is on order."""
    markers = forces.counters(game, nation)
    aboard = {force.id: force.factors for force in game.state.forces if force.id in markers}
    room = sum(marker.room(aboard.get(id, {}), what) for id, marker in markers.items() if not marker.levy)
    rivals = AFLOAT if what in AFLOAT else (what,)
    return room - sum(p.count for p in game.state.purchases if p.nation == nation and p.what in rivals)


def _arms_on_sale(game: Campaign, by: str, nation: str | None = None) -> Iterator[Choice]:
    for arm in words(arms(game, nation or by)):
        money, men, months = price(game, arm.value)
        yield replace(
            arm, hint=f"${money} and {men} manpower each; ready in {date(game, after(game, months))}"
        )


class Build(EconomicOrder, tag="build"):
    """Buys troops or ships with one of your nations' money and manpower, to arrive in 3 to 12 months."""

    what: Annotated[Arm, synonyms(ARM_WORDS), also("type", "kind", "factor"), Ask("What", _arms_on_sale)]
    count: Annotated[Count, also("factors", "number", "amount"), Ask("How many", required=True)] = 1
    nation: Annotated[ProperName | None, about("A separate province or free state; by default your own")] = (
        None
    )

    sentence = "{by} will build {what} (factors: {count})[ for {nation}]."
    heading = "Build"
    step = "build"
    asked = ("what", "count")
    rule = "The economy"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        nation = self.nation or by
        own = realm.nations_of(game, by)
        if nation not in own:
            yield Problem("nation", f"you do not raise the forces of {nation}; {suggest(nation, own)}")
        elif not can_build(game, nation, self.what):
            name = realm.name_of(game, nation)
            known = listed(arms(game, nation), "or")
            yield Problem("what", f"{name} has no {self.what}; build {known}")
        elif self.what in AFLOAT:
            room = berths_free(game, builder(nation, self.what), self.what)
            if self.count > room:
                yield Doubt("count", f"fleets must have room; build at most {max(room, 0)}")

    def cost(self, game: Campaign, by: str) -> Iterator[Cost]:
        money, men, _ = price(game, self.what)
        bought = forces.described({self.what: self.count})
        payer = account(by, self.nation or by)
        yield Cost(money * self.count, bought, payer=payer, field="count")
        yield Cost(men * self.count, bought, payer=payer, field="count", unit=MANPOWER)

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        money, men, months = price(game, self.what)
        cost = f"${money * self.count} and {men * self.count} manpower"
        yield f"It costs {cost}, and arrives in {date(game, after(game, months))}."

    def effect(self, game: Campaign, by: str) -> None:
        nation = self.nation or by
        *_, months = price(game, self.what)
        bought = forces.described({self.what: self.count})
        due = after(game, months)
        game.state.purchases.append(Purchase(builder(nation, self.what), self.what, self.count, due))
        whose = "" if nation == by else f" in {game.where(realm.homeland(game, nation))}"
        text = f"{game.who(by)} ordered {bought}{whose}, for {date(game, due)}."
        game.announce("build", text, factions=(by,))

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        then = cls.dry_game(game, by)
        for nation in realm.nations_of(game, by):
            purse = account(by, nation)
            name = realm.name_of(game, nation)
            title = f"Build for {name} (${then.purse(purse)}, {then.purse(purse, MANPOWER)} manpower)"
            yield cls.form(title, {"nation": nation})

    def marks(self, game: Campaign, by: str) -> Iterator[Marker]:
        """At the capital, since where they go is chosen when they arrive."""
        nation = self.nation or by
        seat = realm.capital(game, by) if nation == by else realm.homeland(game, nation)
        bought = forces.described({self.what: self.count})
        yield Marker("fleet" if self.what in AFLOAT else "army", seat, f"Building {bought}", by, self.count)


def _stays_as_garrison(game: Campaign, force: Force) -> bool:
    at_home = realm.holder(game, force.at) == force.power
    return at_home and force.kind == "corps" and not forces.is_levy(game, force.id)


class Disband(EconomicOrder, tag="disband"):
    """Saves a corps' or fleet's upkeep by standing it down; in your own land, troops join the garrison."""

    force: Annotated[
        Designation, also("corps", "fleet", "marker"), Ask("Corps or fleet", forces.own("corps", "fleet"))
    ]

    sentence = "{by} will disband {force}."
    heading = "Disband a corps or fleet"
    step = "accounts"
    rule = "The economy"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from forces.not_yours(game, by, [self.force], "force", "corps", "fleet")
        force = by_id(game.state.forces, self.force)
        if force and not (force.id in game.state.loans or _stays_as_garrison(game, force)):
            yield Caution("force", f"its {forces.described(force.factors)} will be lost")

    def effect(self, game: Campaign, by: str) -> None:
        [force] = forces.named(game, [self.force])
        if force.id in game.state.loans:
            end_loan(game, force)
            return
        if _stays_as_garrison(game, force):
            forces.into_garrison(game, force, force.at)
        else:
            forces.remove(game, force)
        game.announce("disband", f"the {forces.label(game, force.id)} was stood down.", factions=(by,))


def _free_states(game: Campaign, by: str, *, to_state: bool = False) -> list[Choice] | None:
    if not to_state:
        return None
    return [Choice(nation, realm.name_of(game, nation)) for nation in realm.free_nations(game, by)]


class Pay(EconomicOrder, tag="pay"):
    """Gives money to another power, or to one of your free states."""

    amount: Annotated[
        Count, also("money"), Ask("Dollars", lambda game, by: range(1, max(funds(game, by), 1) + 1))
    ]
    to: Annotated[
        FactionId | None,
        Ask(
            "To",
            lambda game, by, nation=None: None if nation else others(game, by),
            required=True,
            independent=True,
        ),
    ] = None
    nation: Annotated[
        ProperName | None,
        about("A free state of yours, in place of `to`"),
        Ask("To", _free_states, required=True, none="You have no free state."),
    ] = None

    sentence = "{by} will pay ${amount} to[ {to}][ {nation}]."
    heading = "Pay a subsidy"
    step = "accounts"
    asked = ("nation", "to", "amount")
    rule = "The economy"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if self.to and not self.nation:
            yield from another_power(game, by, self.to, "to")
        elif self.to or self.nation not in realm.free_nations(game, by):
            states = listed(realm.free_nations(game, by), "or")
            yield Problem("to", f"name one payee: a power as `to`, or a free state as `nation` ({states})")

    def cost(self, game: Campaign, by: str) -> list[Cost]:
        return [expense(game, by, self.amount, "a subsidy", "amount")]

    def effect(self, game: Campaign, by: str) -> None:
        spend(game, by, self.amount, "a subsidy", to=self.to or account(by, str(self.nation)))
        payee = game.who(self.to) if self.to else realm.name_of(game, str(self.nation))
        told = realm.to_tell(game, self.to) if self.to else ()
        text = f"{game.who(by)} paid {payee} a subsidy of ${self.amount}."
        game.announce("subsidy", text, factions=(by, *filter(None, [self.to])), notify=told)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        return [cls.form(), cls.form("Pay a free state of yours", {"to-state": True})]
