"""The order that sets a region's tax."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import Ask, Caution, Choice, Form, Problem, ProvinceId, also, suggest
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.italian_wars.waiting import SeasonOrder
from campaigner.rulesets.italian_wars.winter import (
    MULTIPLES,
    Rate,
    allowed_rates,
    collect_tax,
    revenue,
    takes_accounts,
    taxable,
    unrest,
    usual_rate,
    when_due,
)
from campaigner.rulesets.kit.phases import Stage
from campaigner.rulesets.kit.turns import held_orders, upheld


def _rate_choices(game: Italy, by: str, region: str) -> Iterator[Choice]:
    for rate in MULTIPLES:
        risk = unrest(game, region, rate)
        danger = f"rebels on {risk} in {game.options.rebellion_die} each season" if risk else "no risk"
        usual = " This is levied unless you say." if rate == usual_rate(game, region) else ""
        yield Choice(rate, rate.title(), hint=f"Pays {revenue(game, region, rate)} gold; {danger}.{usual}")


class Tax(SeasonOrder, tag="tax"):
    """Sets what one region pays you this winter, where more gold means a risk of rebellion."""

    region: Annotated[
        ProvinceId, also("province", "place"), Ask("Region", taxable, none="You have no region to tax.")
    ]
    rate: Annotated[Rate, also("level", "tax", "amount"), Ask("Rate", _rate_choices)]

    heading = "Set a region's tax"
    sentence = "{by} will set the tax in {region} to {rate}."
    phases = ("orders", "taxes")
    held = True
    rule = "Gold"

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        hint = "Unless you say, a home region is taxed as normal, and a conquest is not taxed."
        return [cls.form(hint=hint)] if takes_accounts(game) else []

    def subject(self, game: Italy, by: str) -> str:
        return f"the tax in {game.where(self.region)}"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        where = game.where(self.region)
        own = taxable(game, by)
        if not takes_accounts(game):
            yield Problem("order", f"taxes are not set in this phase; {when_due(game)}")
        elif self.region not in own:
            held = game.state.owners[self.region] == by
            why = "keeps your main army, and pays no gold" if held else "is not yours"
            yield Problem("region", f"{where} {why}; {suggest(self.region, own)}")
        elif self.rate not in allowed_rates(game, self.region):
            yield Problem("rate", f"{where} is a capital, and pays its captor no more than 2; use normal")
        elif self.region in game.state.ravaged and unrest(game, self.region, self.rate):
            text = f"{where} has seen armies this year and pays nothing, yet may still rebel"
            yield Caution("region", text)

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        risk = unrest(game, self.region, self.rate)
        danger = f"rebels on {risk} in {game.options.rebellion_die} each season" if risk else "runs no risk"
        yield f"The region pays {revenue(game, self.region, self.rate)} gold, and {danger}."

    def effect(self, game: Italy, by: str) -> None:
        """All that it does is in `collect_taxes`."""


def collect_taxes(game: Italy) -> None:
    state = game.state
    ordered = {order.region: order.rate for _, order in upheld(game, Tax)}
    state.unrest = {}
    state.taxes_due = False
    for owner in game.board.seats:
        if state.out.get(owner) != "eliminated":
            collect_tax(game, owner, ordered)


def stages(game: Italy, by: str) -> list[Stage]:
    """One state's part in `collect_taxes`, for a dry run."""
    return [_collect_own_taxes, (Tax,)]


def _collect_own_taxes(game: Italy, by: str) -> None:
    game.state.taxes_due = False
    collect_tax(game, by, {order.region: order.rate for _, order in held_orders(game, Tax)})
