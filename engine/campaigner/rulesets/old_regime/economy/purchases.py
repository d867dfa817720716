"""Buying factors, giving up markers, and paying other powers [8.5]."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from campaigner.contract import (
    BANK,
    Caution,
    Choice,
    Count,
    Designation,
    Doubt,
    FactionId,
    Field,
    Form,
    Problem,
    ProperName,
    about,
    also,
    capitalised,
    factions,
    listed,
    pick,
    suggest,
    synonyms,
)
from campaigner.rulesets.kit.fields import number
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.command import Command, another_power, others
from campaigner.rulesets.old_regime.politics.allegiance import end_loan
from campaigner.rulesets.old_regime.purses import MANPOWER, account, funds, short_of, spend
from campaigner.rulesets.old_regime.seasons import after, date
from campaigner.rulesets.old_regime.state import Campaign, Force, Purchase
from campaigner.rulesets.old_regime.tables import BASE, PROVINCES
from campaigner.rulesets.old_regime.tables.base import Price
from campaigner.rulesets.old_regime.tables.campaign import AFLOAT

Arm = Literal["militia", "infantry", "cavalry", "guard", "guard-cavalry", "artillery", "ship", "galley"]
ARM_WORDS = {"ships": "ship", "galleys": "galley", "guards": "guard", "guards-cavalry": "guard-cavalry"}


def price(game: Campaign, what: str) -> Price:
    return game.table(PROVINCES).prices.get(what) or game.table(BASE).prices[what]


def builder(nation: str, what: str) -> str:
    """Whose the factors will be. Norway's men also crew Danish ships [11.G]."""
    return "denmark" if nation == "norway" and what in AFLOAT else nation


def arms(game: Campaign, nation: str) -> list[Arm]:
    """What a nation can build: garrison infantry, and whatever its markers hold."""

    def held(what: str) -> bool:
        owner = builder(nation, what)
        united = realm.patron(game, owner) == realm.patron(game, nation)
        return united and any(what in m.kinds and not m.levy for m in forces.counters(game, owner).values())

    return [what for what in get_args(Arm) if what == "infantry" or held(what)]


def berths_free(game: Campaign, nation: str, what: str) -> int:
    """Room in a nation's markers for more of an arm, after what is on order."""
    markers = forces.counters(game, nation)
    aboard = {force.id: force.factors for force in game.state.forces if force.id in markers}
    room = sum(marker.room(aboard.get(id, {}), what) for id, marker in markers.items() if not marker.levy)
    rivals = AFLOAT if what in AFLOAT else (what,)
    return room - sum(p.count for p in game.state.purchases if p.nation == nation and p.what in rivals)


def affordable(game: Campaign, by: str, nation: str, what: str) -> int:
    (money, men, _), purse = price(game, what), account(by, nation)
    limits = [int(game.purse(purse, unit)) // each for unit, each in (("", money), (MANPOWER, men)) if each]
    room = [berths_free(game, builder(nation, what), what)] if what in AFLOAT else []
    return max(0, min([*limits, *room], default=100))


class Build(Command, tag="build"):
    """Buys factors with the money and manpower of one of your nations. They arrive after a delay."""

    what: Annotated[Arm, synonyms(ARM_WORDS), also("type", "kind", "factor")]
    count: Annotated[Count, also("factors", "number", "amount")] = 1
    nation: Annotated[ProperName | None, about("A separate province or free state; by default your own")] = (
        None
    )

    sentence = "{by} will build {what} (factors: {count})[ for {nation}]."
    title = "Build"
    lacking = "Its money or manpower will buy nothing."

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        nation, own = self.nation or by, realm.nations_of(game, by)
        if nation not in own:
            yield Problem("nation", f"you do not raise the forces of {nation}; {suggest(nation, own)}")
        elif self.what not in arms(game, nation):
            name, known = realm.name_of(game, nation), listed(arms(game, nation), "or")
            yield Problem("what", f"{name} has no {self.what}; build {known}")
        elif self.count > (most := affordable(game, by, nation, self.what)):
            (money, men, _), purse = price(game, self.what), account(by, nation)
            means = f"${game.purse(purse)} and {game.purse(purse, MANPOWER)} manpower"
            fleets = ", and fleets must have room" if self.what in AFLOAT else ""
            text = f"each costs ${money} and {men} manpower, you have {means}{fleets}; build at most {most}"
            yield Doubt("count", text)

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        money, men, months = price(game, self.what)
        cost = f"${money * self.count} and {men * self.count} manpower"
        yield f"It costs {cost}, and arrives in {date(game, after(game, months))}."

    def effect(self, game: Campaign, by: str) -> None:
        nation, (money, men, months) = self.nation or by, price(game, self.what)
        bought = forces.described({self.what: self.count})
        game.pay(account(by, nation), BANK, money * self.count, bought)
        game.pay(account(by, nation), BANK, men * self.count, bought, MANPOWER)
        due = after(game, months)
        game.state.purchases.append(Purchase(builder(nation, self.what), self.what, self.count, due))
        whose = "" if nation == by else f" in {game.where(realm.homeland(game, nation))}"
        text = f"{game.who(by)} ordered {bought}{whose}, for {date(game, due)}."
        game.announce("build", text, factions=(by,))

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        for nation in realm.nations_of(game, by):
            choices = [cls(what, 1, nation).entry(game, by) for what in arms(game, nation)]
            purse = account(by, nation)
            name = realm.name_of(game, nation)
            title = f"Build for {name} (${game.purse(purse)}, {game.purse(purse, MANPOWER)} manpower)"
            yield cls.form([pick("what", "What", choices)], title, nation=nation)

    def entry(self, game: Campaign, by: str) -> Choice:
        money, men, months = price(game, self.what)
        most = affordable(game, by, self.nation or by, self.what)
        count = number("count", "Factors", most, unit_cost=money)
        entry = self.choice(game, by, self.what, capitalised(self.what.replace("-", " ")), count)
        entry.hint = f"${money} and {men} manpower each; ready in {date(game, after(game, months))}"
        return entry


def _stays_as_garrison(game: Campaign, force: Force) -> bool:
    at_home = realm.holder(game, force.at) == force.power
    return at_home and force.kind == "corps" and not forces.is_levy(game, force.id)


class Disband(Command, tag="disband"):
    """Takes a marker off the map. In a district of yours, its regular troops become the garrison."""

    force: Annotated[Designation, also("corps", "fleet", "marker")]

    sentence = "{by} will disband {force}."
    title = "Disband a corps or fleet"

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

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        yield pick("force", "Marker", forces.options(game, forces.forces_of(game, by, "corps", "fleet")))


class Pay(Command, tag="pay"):
    """Gives money to another power, or to one of your free states."""

    amount: Annotated[Count, also("money")]
    to: FactionId | None = None
    nation: Annotated[ProperName | None, about("A free state of yours, in place of `to`")] = None

    sentence = "{by} will pay ${amount} to[ {to}][ {nation}]."
    title = "Pay a subsidy"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if self.to and not self.nation:
            yield from another_power(game, by, self.to, "to")
        elif self.to or self.nation not in realm.free_nations(game, by):
            states = listed(realm.free_nations(game, by), "or")
            yield Problem("to", f"name one payee: a power as `to`, or a free state as `nation` ({states})")
        yield from short_of(game, by, self.amount, "amount")

    def effect(self, game: Campaign, by: str) -> None:
        spend(game, by, self.amount, "a subsidy", to=self.to or account(by, str(self.nation)))
        payee = game.who(self.to) if self.to else realm.name_of(game, str(self.nation))
        told = realm.to_tell(game, self.to) if self.to else ()
        text = f"{game.who(by)} paid {payee} a subsidy of ${self.amount}."
        game.announce("subsidy", text, factions=(by, *filter(None, [self.to])), notify=told)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        amount = number("amount", "Dollars", funds(game, by), unit_cost=1)
        closed = None if funds(game, by) else "You have no money."
        yield cls.form([pick("to", "To", factions(game.board, others(game, by))), amount], closed=closed)
        states = [Choice(nation, realm.name_of(game, nation)) for nation in realm.free_nations(game, by)]
        yield cls.form([pick("nation", "To", states), amount], "Pay a free state of yours", closed)
