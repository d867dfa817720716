"""Victory points, and the end of the game [8.1]."""

from collections.abc import Iterator
from fractions import Fraction

from campaigner.contract import Problem
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.seasons import scenario, year
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import BASE
from campaigner.rulesets.old_regime.timing import EconomicOrder

BERLIN = "brandenburg"
"""While Prussia is a free state, its occupation costs the controller a point [8.4.1.6]."""


def level(game: Campaign, power: str) -> int:
    alone = power == "england" and "holland" not in game.state.powers
    played = scenario(game)
    printed = played.levels["england-alone" if alone else power][game.options.lower_victory_levels]
    handicap = played.handicaps.get(power, 0) if game.options.handicaps else 0
    return max(1, printed + handicap)


def score(game: Campaign, power: str) -> int:
    return game.state.victory_points.get(power, 0) + game.bonus(power)


def yearly(game: Campaign, power: str) -> int:
    return game.table(BASE).victory_points[game.state.status[power] - 1]


def may_win(game: Campaign, power: str) -> bool:
    return not game.options.must_fight or power in game.state.laurelled


def shares(game: Campaign) -> dict[str, Fraction]:
    """How much of its victory level each player who may win has reached."""
    contenders = [power for power in realm.players(game) if may_win(game, power)]
    return {power: Fraction(score(game, power), level(game, power)) for power in contenders}


def reckon_year(game: Campaign) -> None:
    details = []
    for power in game.state.powers:
        earned = yearly(game, power)
        realm.award(game, power, earned)
        line = f"{realm.box(game, power)}: {earned:+} VP, making {score(game, power)}"
        details.append((game.who(power), line))
    text = f"The courts of Europe took stock of {year(game)}."
    game.announce("victory-points", text, details=tuple(details))


def drift(game: Campaign) -> None:
    """Occupied capitals cost points [8.4.1], and the track pulls towards its middle."""
    for power in game.state.powers:
        realm.shift(game, power, game.table(BASE).drift.get(realm.zone(game, power), 0))
    for power in game.state.powers:
        protected = {BERLIN: 1} if BERLIN in game.state.free and game.state.owners[BERLIN] == power else {}
        for district, cost in (realm.capitals(game, power) | protected).items():
            if cost and district in game.state.occupied:
                shamed = realm.commander(game, power) if power == "spain" else power
                text = f"{realm.city(game, district)} ended the year in enemy hands."
                loss = realm.shift(game, shamed or power, -cost)
                game.announce("occupation", text, factions=(power,), provinces=(district,), details=(loss,))


def _prizes(game: Campaign) -> Iterator[tuple[str, int, str]]:
    """Points that are scored only at the end [8.1.3.2.3.2]."""
    state = game.state
    dutch = "holland" if "holland" in state.powers else "england"
    if state.owners.get("flanders") == dutch:
        yield dutch, 10, "holding Flanders"
    if state.homes.get("hanover") == "england" and state.owners.get("hanover") != "england":
        yield "england", -10, "the loss of Hanover"
    if state.petersburg == "moved" and "karelia" not in state.occupied:
        yield "russia", 5, "Saint Petersburg"


def untried(game: Campaign) -> list[str]:
    return [power for power in realm.players(game) if not may_win(game, power)]


def _tell_of_the_untried(game: Campaign, best: Fraction | None) -> None:
    """Otherwise the standings would seem to name the wrong winner."""
    for power in untried(game):
        if best is not None and Fraction(score(game, power), level(game, power)) >= best:
            text = f"{game.who(power)} had the points to win, but had won no battle or siege."
            game.announce("victory-points", text, factions=(power,), headline=True)


def end(game: Campaign) -> None:
    for power, points, why in _prizes(game):
        realm.award(game, power, points)
        text = f"{game.who(power)} scored {points:+} VP for {why}."
        game.announce("victory-points", text, factions=(power,))
    reached = shares(game)
    _tell_of_the_untried(game, max(reached.values(), default=None))
    if not reached:
        game.finish([], "since no player had won a battle or a siege")
        return
    best = max(reached.values())
    winners = [power for power, share in reached.items() if share == best]
    whom = "it" if len(winners) == 1 else "each"
    game.finish(winners, f"with {int(best * 100)}% of the points asked of {whom}")


class DeclareVictory(EconomicOrder, tag="declare-victory"):
    """Ends the game once you have reached your victory level, in favour of the best share of a level."""

    sentence = "{by} will declare victory."
    heading = "Declare victory"
    step = "victory"
    rule = "Winning"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if by in ("holland", "prussia") or by not in realm.players(game):
            yield Problem("order", f"{game.who(by)} may not declare victory [8.1.3.2]")
        elif not may_win(game, by):
            yield Problem("order", "you have yet to win a battle, or take a city from its garrison")
        elif score(game, by) < level(game, by):
            yield Problem("order", f"you have {score(game, by)} victory points, and need {level(game, by)}")

    def effect(self, game: Campaign, by: str) -> None:
        game.announce("declaration", f"{game.who(by)} declared victory.", factions=(by,))
        game.ruleset.end(game)

    def dry_effect(self, game: Campaign, by: str) -> None:
        """Nothing follows it to be judged."""
