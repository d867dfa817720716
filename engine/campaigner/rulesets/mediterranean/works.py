"""Building and taxing: actions that are paid for at once, and take effect some days later."""

from collections.abc import Iterator
from typing import Annotated, cast

from campaigner.contract import (
    BANK,
    Ask,
    Choice,
    Cost,
    Form,
    Marker,
    Problem,
    ProvinceId,
    a,
    about,
    also,
    capitalised,
    counted,
    listed,
    places,
    say_time,
    synonyms,
)
from campaigner.rulesets.mediterranean import realm
from campaigner.rulesets.mediterranean.actions import (
    Action,
    begin_work,
    describe,
    drop_work,
    finish_time,
)
from campaigner.rulesets.mediterranean.lands import GLYPHS, lands
from campaigner.rulesets.mediterranean.realm import Lines, Rank, called
from campaigner.rulesets.mediterranean.state import Buildable, Building, Med, Work

FORCES = ("fleet", "siege-train")
"""These belong to the nation, and stand in no province."""
SITES: dict[str, Rank] = {
    "academy": "capital",
    "merchants-quarter": "core",
    "church": "ordinary",
    "mosque": "ordinary",
}
PRESTIGE = {"academy": 3, "church": 2, "mosque": 2}
USES = {
    "fleet": "Lets you attack by sea, and meet a landing.",
    "siege-train": "Betters the odds of one siege.",
    "fortification": "A conqueror must besiege it first.",
    "merchants-quarter": "Lets you sign trade agreements.",
}
OTHER_NAMES = synonyms(
    {"fort": "fortification", "fortifications": "fortification", "merchant-quarter": "merchants-quarter"}
)


def price(game: Med, what: Buildable) -> int:
    options = game.options
    return {
        "fleet": options.fleet_price,
        "siege-train": options.siege_train_price,
        "fortification": options.fortification_price,
        "academy": options.academy_price,
        "merchants-quarter": options.merchants_quarter_price,
        "church": options.church_price,
        "mosque": options.church_price,
    }[what]


def buildable(game: Med, nation: str) -> tuple[Buildable, ...]:
    return "fleet", "fortification", "siege-train", "academy", "merchants-quarter", realm.house(game, nation)


def no_fleet(game: Med, nation: str) -> str | None:
    """Why a nation can have no further fleet."""
    on_the_stocks = sum((work.nation, work.what) == (nation, "fleet") for work in game.state.works)
    if not realm.has_coast(game, nation):
        return "a fleet needs a maritime province; conquer one first"
    if game.state.nations[nation].fleets + on_the_stocks >= game.options.fleet_limit:
        return f"no nation may have more than {counted(game.options.fleet_limit, 'fleet')}, built or building"
    return None


def no_site(game: Med, nation: str, what: Buildable, province: str) -> str | None:
    """Why a nation cannot build that there."""
    where = game.where(province)
    thing = a(called(what))
    if game.state.owners.get(province) != nation:
        return f"{where} is not yours"
    if what == "fleet" and not game.board.province[province].coastal:
        return f"{where} has no coast"
    if what in SITES and realm.rank(game, province) != SITES[what]:
        return f"{thing} stands only in {a(SITES[what])} province, which {where} is not"
    for rival in realm.HOUSES.values() if what in realm.HOUSES.values() else [what]:
        if realm.has(game, province, rival):
            return f"{where} already has {a(called(rival))}"
    if any((work.province, work.what) == (province, what) for work in game.state.works):
        return f"{thing} is already being built in {where}"
    if what == "fortification" and game.state.attack_on(province):
        return f"{where} is under attack, and it is too late to fortify it"
    return None


def sites(game: Med, nation: str, what: Buildable) -> list[str]:
    return [
        province for province in realm.holdings(game, nation) if not no_site(game, nation, what, province)
    ]


def nowhere(game: Med, nation: str, what: Buildable) -> str:
    """Why there is no site at all."""
    if SITES.get(what) not in ("capital", "core"):
        return f"none of your provinces can take {a(called(what))} now"
    seats = (held for held in realm.holdings(game, nation) if realm.rank(game, held) == SITES[what])
    whys = (no_site(game, nation, what, province) for province in seats)
    return next(filter(None, whys), f"{a(called(what))} needs your {SITES[what]} province; win it back first")


def _things(game: Med, by: str) -> Iterator[Choice]:
    for what in buildable(game, by):
        hint = f"Brings {PRESTIGE[what]} prestige." if what in PRESTIGE else USES[what]
        yield Choice(what, capitalised(called(what)), hint=hint)


def _provinces(game: Med, by: str, what: Buildable) -> tuple[Choice, ...] | None:
    """With no site at all, it is not asked, and `check` says why."""
    return None if what in FORCES else places(game.board, sites(game, by, what)) or None


class Build(Action, tag="build"):
    """Pays now for a fleet, a siege train or a building, which is ready some days later."""

    what: Annotated[Buildable, OTHER_NAMES, also("building", "type"), Ask("What", _things)]
    province: Annotated[
        ProvinceId | None,
        about("Where, if there is a choice"),
        also("in", "where"),
        Ask("Where", _provinces, hint="One of your provinces.", required=True),
    ] = None

    heading = "Build"
    sentence = "{by} will build a new {what}[ in {province}]."
    rule = "Building"

    @classmethod
    def forms(cls, game: Med, by: str) -> list[Form]:
        return [cls.form(completes=finish_time(game, "fleet"))]

    def _site(self, game: Med, by: str) -> str | None:
        return None if self.what in FORCES else self.province or next(iter(sites(game, by, self.what)), None)

    def cost(self, game: Med, by: str) -> Iterator[Cost]:
        yield Cost(price(game, self.what), describe(game, self.what, self._site(game, by)), field="what")

    def marks(self, game: Med, by: str) -> list[Marker]:
        label = f"Building {a(called(self.what))}"
        if self.what == "fleet":
            return [Marker("fleet", lands(game).ports[by], label, by)]
        if self.what == "siege-train":
            chief = min(realm.holdings(game, by), key=lambda held: realm.RANKS.index(realm.rank(game, held)))
            return [Marker("engine", chief, label, by)]
        site = self._site(game, by)
        return [Marker(GLYPHS[self.what], site, label, by)] if site else []

    def objections(self, game: Med, by: str) -> Iterator[Problem]:
        if self.what not in buildable(game, by):
            yield Problem("what", f"your faith builds no {self.what}; build a {realm.house(game, by)}")
        elif self.what == "fleet" and (why := no_fleet(game, by)):
            yield Problem("what", why)
        elif self.province or self.what not in FORCES:
            yield from self._site_problems(game, by)

    def _site_problems(self, game: Med, by: str) -> Iterator[Problem]:
        why = self.province and no_site(game, by, self.what, self.province)
        if self.province and not why:
            return
        free = sites(game, by, self.what)
        choose = f"choose {listed(map(game.where, free), 'or')}"
        if why:
            yield Problem("province", f"{why}; {choose}" if free else why)
        elif not free:
            yield Problem("what", nowhere(game, by, self.what))
        elif len(free) > 1:
            yield Problem("what", f"{a(called(self.what))} needs a `province`; {choose}")

    def outlook(self, game: Med, by: str) -> Iterator[str]:
        yield from super().outlook(game, by)
        yield f"It will be ready on {say_time(finish_time(game, self.what))}."

    def start(self, game: Med, by: str) -> None:
        begin_work(game, by, self.what, price(game, self.what), self._site(game, by))


class TaxIncrease(Action, tag="tax-increase"):
    """Raises ducats, at the cost of a level of stability."""

    heading = "Raise taxes"
    sentence = "{by} will raise taxes."
    rule = "Taxes"

    @classmethod
    def forms(cls, game: Med, by: str) -> list[Form]:
        hint = f"Brings {game.options.tax_increase_yield} ducats, and costs 1 stability."
        return [cls.form(hint=hint, completes=finish_time(game, "tax-increase"))]

    def outlook(self, game: Med, by: str) -> Iterator[str]:
        yield from super().outlook(game, by)
        when = say_time(finish_time(game, "tax-increase"))
        yield f"On {when} you will gain {game.options.tax_increase_yield} ducats and lose 1 stability."

    def start(self, game: Med, by: str) -> None:
        begin_work(game, by, "tax-increase")


class TaxExemption(Action, tag="tax-exemption"):
    """Spends ducats to raise your stability by a level."""

    heading = "Grant a tax exemption"
    sentence = "{by} will grant a tax exemption."
    rule = "Taxes"

    @classmethod
    def forms(cls, game: Med, by: str) -> list[Form]:
        return [cls.form(hint="Brings 1 stability.", completes=finish_time(game, "tax-exemption"))]

    def cost(self, game: Med, by: str) -> Iterator[Cost]:
        yield Cost(game.options.tax_exemption_price, describe(game, "tax-exemption"))

    def outlook(self, game: Med, by: str) -> Iterator[str]:
        yield from super().outlook(game, by)
        yield f"On {say_time(finish_time(game, 'tax-exemption'))} you will gain 1 stability."

    def start(self, game: Med, by: str) -> None:
        begin_work(game, by, "tax-exemption", game.options.tax_exemption_price)


def complete(game: Med, id: str) -> None:
    work = next(work for work in game.state.works if work.id == int(id))
    drop_work(game, work)
    if work.what == "mission":
        return
    deed, lines = _take_effect(game, work)
    game.announce(
        "tax" if work.what.startswith("tax") else "built",
        f"{game.who(work.nation)} {deed}.",
        factions=(work.nation,),
        provinces=(work.province,) if work.province else (),
        details=tuple(lines),
    )


def _take_effect(game: Med, work: Work) -> tuple[str, Lines]:
    nation = game.state.nations[work.nation]
    match work.what:
        case "fleet":
            nation.fleets += 1
            return "launched a fleet", [("Fleets", str(nation.fleets))]
        case "siege-train":
            nation.siege_trains += 1
            return "assembled a siege train", [("Siege trains", str(nation.siege_trains))]
        case "tax-exemption":
            return "eased the burden of taxes", realm.move_stability(game, work.nation, +1)
        case "tax-increase":
            ducats = game.options.tax_increase_yield
            game.pay(BANK, work.nation, ducats, "a tax increase")
            return f"wrung {ducats} ducats from the taxpayers", realm.move_stability(game, work.nation, -1)
        case _:
            building = cast(Building, work.what)
            assert work.province
            realm.erect(game, work.province, building)
            gain = PRESTIGE.get(building)
            lines = realm.move_prestige(game, work.nation, gain) if gain else []
            return f"completed {describe(game, work.what, work.province)}", lines
