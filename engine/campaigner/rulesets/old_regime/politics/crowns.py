"""Political combinations [11], Saint Petersburg [4.4.4.1] and the English succession [10.A]."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from campaigner.contract import (
    Ask,
    Choice,
    Form,
    Problem,
    ProperName,
    ProvinceId,
    about,
    also,
    capitalised,
    listed,
    places,
    slug,
    suggest,
)
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.checks import allowed, without_option
from campaigner.rulesets.old_regime.politics.allegiance import hand_over, make_province
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE, PROVINCES
from campaigner.rulesets.old_regime.tables.campaign import Combination
from campaigner.rulesets.old_regime.timing import EconomicOrder, PoliticalOrder

HANOVERIAN_YEAR = 1714


def combinations(game: Campaign) -> dict[str, Combination]:
    primary, *secondary = game.table(BASE).ottoman_districts
    ottoman = Combination("the Ottoman Empire", primary, (*secondary, "crete"), founders=("turkey",))
    return game.table(PROVINCES).combinations | {"ottoman-empire": ottoman}


def unite(game: Campaign, primary: str, districts: list[str], power: str) -> None:
    for district in (primary, *districts):
        hand_over(game, district, power, free=True)
    game.state.joined |= dict.fromkeys(districts, primary)


def _combinations(game: Campaign, by: str) -> list[Choice]:
    known = sorted(combinations(game).items())
    return [
        Choice(id, capitalised(one.name)) for id, one in known if game.state.owners.get(one.primary) == by
    ]


def _districts(game: Campaign, by: str, combination: str) -> Iterable[Choice] | None:
    return places(game.board, Combine(combination).eligible(game, by)) or None


class Combine(EconomicOrder, tag="combine"):
    """Joins districts of yours into a kingdom or republic, which is your free state, or adds to one."""

    combination: Annotated[
        ProperName,
        also("name", "what", "kingdom"),
        Ask("Combination", _combinations, none="You hold the districts of no combination."),
    ]
    districts: Annotated[
        tuple[ProvinceId, ...],
        about("By default, every minor of yours that may join"),
        Ask("Districts", _districts, required=True),
    ] = ()

    sentence = "{by} will form or enlarge the combination {combination}[ with {districts}]."
    heading = "Form or enlarge a political combination"
    step = "build"
    rule = "Minor countries"

    def wanted(self, game: Campaign) -> Combination | None:
        """It may be named in full, as "Kingdom of Sardinia"."""
        known = combinations(game)
        titled = {slug(one.name).removeprefix("the-"): one for one in known.values()}
        return (titled | known).get(self.combination.removeprefix("the-"))

    def eligible(self, game: Campaign, by: str) -> list[str]:
        state = game.state
        wanted = self.wanted(game)
        outside = [d for d in wanted.secondary if state.joined.get(d) != wanted.primary] if wanted else []
        return [district for district in outside if state.owners.get(district) == by]

    def joining(self, game: Campaign, by: str) -> list[str]:
        minors = [d for d in self.eligible(game, by) if not realm.is_province(game, d)]
        return sorted(set(self.districts)) or minors

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if self.combination.removeprefix("the-") in ("holy-roman-empire", "hre"):
            yield Problem("combination", "the Empire is made by its electors; send `hre-vote`")
        elif not (wanted := self.wanted(game)):
            hint = suggest(self.combination, combinations(game))
            yield Problem("combination", f"{self.combination} cannot be formed; {hint}")
        elif wanted.primary not in realm.minors_of(game, by):
            needed = game.where(wanted.primary)
            yield Problem("combination", f"{wanted.name} needs {needed} as a minor of yours")
        elif wanted.founders and by not in wanted.founders:
            founders = realm.names(game, wanted.founders, "or")
            yield Problem("combination", f"only {founders} may form {wanted.name}")
        elif not (joining := self.joining(game, by)) or not set(joining) <= set(self.eligible(game, by)):
            text = f"name a district of yours that has yet to join {wanted.name}"
            yield Problem("districts", f"{text}: {listed(map(game.where, wanted.secondary), 'or')}")

    def effect(self, game: Campaign, by: str) -> None:
        wanted = self.wanted(game)
        joining = self.joining(game, by)
        assert wanted is not None
        new = wanted.primary not in game.state.joined.values()
        unite(game, wanted.primary, joining, by)
        where = listed(map(game.where, joining))
        game.announce(
            "combination",
            f"{game.who(by)} proclaimed {wanted.name}." if new else f"{where} joined {wanted.name}.",
            factions=(by,),
            provinces=(wanted.primary, *joining),
            headline=new,
            details=(realm.shift(game, by, game.table(BASE).points.combination),) if new else (),
        )


class MoveCapital(PoliticalOrder, tag="move-capital"):
    """Moves Russia's capital to Saint Petersburg: in the first political phase that it can, or never."""

    sentence = "{by} will move its capital to Saint Petersburg."
    heading = "Move the capital to Saint Petersburg"
    step = "decree"
    rule = "Crowns"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if not game.options.saint_petersburg:
            yield without_option("saint-petersburg")
        elif by != "russia" or by not in realm.players(game):
            yield Problem("order", "only a Russian player may move the capital")
        elif game.state.petersburg in ("moved", "declined"):
            yield Problem("order", "that choice was made at the first opportunity, and cannot be made again")
        elif game.state.owners.get("karelia") != by:
            yield Problem("order", "you do not control Karelia; take it first")

    def effect(self, game: Campaign, by: str) -> None:
        hand_over(game, "karelia", by)
        game.state.homes["karelia"] = by
        game.state.petersburg = "moved"
        text = "Russia moved its capital to Saint Petersburg."
        game.announce("capital", text, factions=(by,), provinces=("karelia",), headline=True)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        return [cls.form(reply=allowed(game, cls(), by))]


def open_petersburg(game: Campaign) -> None:
    """Russia's one chance is the first political phase in which it could have ordered the move."""
    if allowed(game, MoveCapital(), "russia"):
        game.state.petersburg = "due"


def close_petersburg(game: Campaign) -> None:
    if game.state.petersburg == "due":
        game.state.petersburg = "declined"


def english_succession(game: Campaign) -> None:
    state = game.state
    if state.homes.get("holland") == "england":
        state.homes["holland"] = ""
        state.free = sorted({*state.free, "holland"})
        if state.owners.get("flanders") == "england":
            state.joined["flanders"] = "holland"
            state.free = sorted({*state.free, "flanders"})
        text = "Holland went its own way, as a free state of England."
        game.announce("crown", text, factions=("england",), provinces=("holland",))
    if state.owners.get("hanover") in (None, "england") or "hanover" in state.free:
        make_province(game, "hanover", "england")
    else:
        state.homes["hanover"] = "england"  # a ceded one
    text = "George of Hanover succeeded to the throne of England."
    game.announce("crown", text, factions=("england",), provinces=("hanover",), headline=True)
