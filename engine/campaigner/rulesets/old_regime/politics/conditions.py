"""What a victor may impose. Each condition does its work, and says in a line what it did."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from campaigner.contract import capitalised, listed
from campaigner.rulesets.kit.treaties import Bond
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.politics import empire
from campaigner.rulesets.old_regime.politics.allegiance import hand_over, send_home
from campaigner.rulesets.old_regime.seasons import after, date, now
from campaigner.rulesets.old_regime.state import Campaign, Debt, Force, Loan, Terms
from campaigner.rulesets.old_regime.tables import BASE
from campaigner.rulesets.old_regime.tables.base import Peace

Condition = Literal["b1", "b2", "b3", "b4", "b5", "b7", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c10"]
TIME_SCALE = 2
"""The campaign doubles the months that the board game gives to a truce or a loan."""


def impose_truce(game: Campaign, power: str, against: str, months: int) -> int:
    """Returns the first turn in which it may declare war again."""
    key = f"{power}/{against}"
    game.state.truces[key] = max(game.state.truces.get(key, 0), after(game, months))
    return game.state.truces[key]


def cedable(game: Campaign, power: str) -> list[str]:
    """A province with a capital is never ceded [4.4.8]."""
    capitals = realm.capitals(game, power)
    return [district for district in realm.holdings(game, power) if district not in capitals]


def standing_corps(game: Campaign, power: str) -> list[Force]:
    """Its regular corps, the weakest first."""
    regular = [corps for corps in forces.forces_of(game, power, "corps") if forces.is_regular(game, corps.id)]
    return sorted(regular, key=lambda corps: (corps.size, corps.id))


def on_offer(game: Campaign, loser: str, victor: str, unconditional: bool) -> list[Condition]:
    succession = game.state.succession
    possible = {
        "c6": loser in ("england", "holland"),
        "c8": loser == "austria" and game.state.empire == "standing",
        "c10": loser == "spain" and succession is not None and victor in succession.fighting,
    }
    return [id for id in RULES if (unconditional or id.startswith("b")) and possible.get(id, True)]


@dataclass
class Surrender:
    game: Campaign
    loser: str
    victor: str
    terms: Terms
    minors_only: bool
    ceded: list[str] = field(default_factory=list)

    @property
    def figures(self) -> Peace:
        return self.game.table(BASE).peace

    def chosen_corps(self) -> list[Force]:
        """Those that the victor named, then the strongest."""
        strongest = standing_corps(self.game, self.loser)[::-1]
        return sorted(strongest, key=lambda corps: corps.id not in self.terms.forces)

    def disband(self, doomed: list[Force]) -> str:
        for corps in doomed:
            forces.remove(self.game, corps)
        return f"Corps disbanded: {listed(forces.label(self.game, corps.id) for corps in doomed)}"

    def disband_weakest(self) -> str:
        corps = standing_corps(self.game, self.loser)
        return self.disband(corps[: min(self.figures.b1_corps, len(corps) // 2)])

    def truce(self, months: int) -> str:
        until = impose_truce(self.game, self.loser, self.victor, TIME_SCALE * months)
        return f"{self.game.who(self.loser)} may not declare war until {date(self.game, until)}"

    def owe(self, of: Literal["tax", "income", "trade"], share: int, years: int = 1) -> str:
        self.game.state.debts.append(Debt(self.loser, self.victor, of, share, years))
        return f"An indemnity of {share}% of a year's {of}" + (f", for {years} years" if years > 1 else "")

    def borrow(self) -> str:
        corps = next(iter(self.chosen_corps()), None)
        if not corps:
            return "There was no corps to borrow"
        loan = Loan(after(self.game, TIME_SCALE * self.figures.b4_months) - 1)
        self.game.state.loans[corps.id] = loan
        corps.power = self.victor
        send_home(self.game, corps)
        return f"The {forces.label(self.game, corps.id)} was lent until {date(self.game, loan.until)}"

    def marry(self) -> str:
        gain = self.game.table(BASE).points.marriage
        moves = [" ".join(realm.shift(self.game, power, gain)) for power in (self.loser, self.victor)]
        return f"A royal marriage: {'; '.join(moves)}"

    def cede(self, most: int) -> str:
        """The districts named, then those occupied. Russia may insist on Karelia [4.4]."""
        game = self.game
        taken = list[str]()
        occupied = sorted(district for district, by in game.state.occupied.items() if by == self.victor)
        for district in (*self.terms.districts, *occupied):
            spared = self.minors_only and realm.is_province(game, district)
            insisted = (self.victor, district) == ("russia", "karelia")
            if len(taken) < most and district in cedable(game, self.loser) and (insisted or not spared):
                hand_over(game, district, self.victor)
                taken.append(district)
        self.ceded += taken
        return f"Ceded: {listed(map(game.where, taken))}"

    def open_roads(self) -> str:
        until = self.game.state.truces[f"{self.loser}/{self.victor}"]
        access = Bond("access", (self.loser, self.victor), now(self.game), until, one_way=True)
        self.game.state.relations.sign(access)
        return f"Access until {date(self.game, until)}"

    def dismiss(self) -> str:
        serving = leaders.available(self.game, self.loser)
        leader = self.terms.leader if self.terms.leader in serving else next(iter(serving), None)
        if not leader:
            return "There was no leader to dismiss"
        leaders.kill(self.game, leader)
        return f"{capitalised(leaders.called(self.game, leader))} was dismissed for good"

    def dissolve_empire(self) -> str:
        empire.dissolve(self.game)
        return "The Empire was dissolved"

    def change_dynasty(self) -> str:
        assert self.game.state.succession is not None
        self.game.state.succession.claimants.append(self.victor)
        return "A change of dynasty"


class Rule(NamedTuple):
    name: str
    impose: Callable[[Surrender], str]


RULES: dict[Condition, Rule] = {
    "b1": Rule("Disband its weakest corps", Surrender.disband_weakest),
    "b2": Rule("A long truce", lambda s: s.truce(s.figures.b2_months)),
    "b3": Rule("An indemnity from its home tax", lambda s: s.owe("tax", s.figures.b3_share)),
    "b4": Rule("Borrow a corps", Surrender.borrow),
    "b5": Rule("A royal marriage", Surrender.marry),
    "b7": Rule("Cede a district", lambda s: s.cede(s.figures.b7_districts)),
    "c1": Rule("Disband corps of your choice", lambda s: s.disband(s.chosen_corps()[: s.figures.c1_corps])),
    "c2": Rule("A very long truce", lambda s: s.truce(s.figures.c2_months)),
    "c3": Rule("A heavy indemnity", lambda s: s.owe("income", s.figures.c3_share, s.figures.c3_years)),
    "c4": Rule("Cede several districts", lambda s: s.cede(s.figures.c4_districts)),
    "c5": Rule("Access", Surrender.open_roads),
    "c6": Rule("A share of its trade", lambda s: s.owe("trade", s.figures.c6_share)),
    "c7": Rule("Dismiss a leader", Surrender.dismiss),
    "c8": Rule("Dissolve the Empire", Surrender.dissolve_empire),
    "c10": Rule("A change of dynasty", Surrender.change_dynasty),
}
