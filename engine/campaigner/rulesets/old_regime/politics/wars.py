"""Declarations of war, and calls to allies."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from campaigner.contract import (
    Ask,
    Caution,
    Choice,
    Doubt,
    Faction,
    FactionId,
    Form,
    Marker,
    Name,
    Problem,
    Province,
    ProvinceId,
    about,
    also,
    counted,
    places,
    slug,
    suggest,
    synonyms,
)
from campaigner.rulesets.kit.files import compiled_map
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.checks import allowed, another_power, not_an_ally, not_an_enemy, others
from campaigner.rulesets.old_regime.politics import offers, uncontrolled
from campaigner.rulesets.old_regime.politics.allegiance import end_loans_between
from campaigner.rulesets.old_regime.politics.alliances import break_alliance
from campaigner.rulesets.old_regime.seasons import date, now, political_turn
from campaigner.rulesets.old_regime.state import Campaign, Offer
from campaigner.rulesets.old_regime.tables import BASE
from campaigner.rulesets.old_regime.timing import PoliticalOrder

CRUSADERS = ("austria", "poland", "prussia", "russia")
CRUSADE = -2
"""What a war on Turkey costs those four [4.2.1.1.1]."""
ANSWERS = {"yes": "accept", "true": "accept", "no": "refuse", "false": "refuse", "decline": "refuse"}
AN_ALLY = Ask("Ally", realm.allies, none="You have no allies.")


def price(game: Campaign, by: str, on: str) -> int:
    points = game.table(BASE).points
    betrayal = points.war_on_ally if game.state.relations.allied(by, on) else 0
    return (CRUSADE if on == "turkey" and by in CRUSADERS else points.war) + betrayal


def _inactive(game: Campaign, power: str) -> str:
    return f"{game.who(power)} is inactive, and only defends itself"


def barred(game: Campaign, by: str, on: str, field: str) -> Iterator[Problem]:
    """Why one power may not go to war with another."""
    if game.state.relations.at_war(by, on):
        yield Doubt(field, f"{game.who(by)} and {game.who(on)} are already at war")
    elif (until := game.state.truces.get(f"{by}/{on}", 0)) > political_turn(game):
        text = f"{game.who(by)} has a truce with {game.who(on)}; wait until {date(game, until)}"
        yield Problem(field, text)
    elif not realm.active(game, by):
        yield Problem(field, _inactive(game, by))
    elif not uncontrolled.may_attack(game, by, on):
        text = f"without a player, {game.who(by)} has no quarrel with {game.who(on)} [14.1702.2]"
        yield Problem(field, text)


def begin(game: Campaign, by: str, on: str) -> None:
    game.state.relations.declare_war(by, on, now(game))
    end_loans_between(game, (by, on))
    for one, other in ((by, on), (on, by)):
        control = game.state.controllers.get(one)
        if control and control.by == other:
            del game.state.controllers[one]


def declare(game: Campaign, by: str, on: str, why: str = "") -> None:
    cost = realm.shift(game, by, price(game, by, on))
    begin(game, by, on)
    text = f"{game.who(by)} declared war on {game.who(on)}{why}."
    tell = realm.to_tell(game, on)
    game.announce("war", text, factions=(by, on), headline=True, notify=tell, details=(cost,))
    if realm.commander(game, on) is None:
        uncontrolled.contest(game, on, {})


def _neutrals(game: Campaign) -> list[str]:
    return sorted(game.board.province.keys() - game.state.owners.keys() - game.state.joined.keys())


def _called(name: str, among: Iterable[Faction | Province]) -> str | None:
    def bare(spelling: str) -> str:
        return slug(spelling).removeprefix("the-").replace("-", "")

    return next((one.id for one in among if bare(name) in map(bare, (one.id, one.name, *one.aliases))), None)


def _minors(game: Campaign, by: str, *, on_minor: bool = False) -> Iterable[Choice] | None:
    return places(game.board, _neutrals(game)) if on_minor else None


def _powers(game: Campaign, by: str, minor: str | None = None) -> list[Choice] | None:
    if minor:
        return None
    costs = {power: counted(-price(game, by, power), "political point") for power in others(game, by)}
    return [Choice(power, game.who(power), hint=f"It costs {cost}.") for power, cost in costs.items()]


class DeclareWar(PoliticalOrder, tag="declare-war"):
    """Starts a war on a power or a neutral minor, for political points, and opens it to your marches."""

    target: Annotated[Name | None, about("A power or a neutral minor country"), also("on", "against")] = None
    power: Annotated[FactionId | None, about("A major power"), Ask("On", _powers, required=True)] = None
    minor: Annotated[
        ProvinceId | None,
        about("A neutral minor country"),
        also("country", "province"),
        Ask("On", _minors, required=True, none="No country is neutral."),
    ] = None

    sentence = "{by} will declare war on[ {target}][ {power}][ {minor}]."
    heading = "Declare war on a power"
    step = "war"
    asked = ("minor", "power")
    rule = "War"

    def __post_init__(self) -> None:
        """A field is read as one kind of name, so a `target` that is known moves to the field of its kind."""
        if self.target and not (self.power or self.minor):
            board = compiled_map(Path(__file__).parents[1] / "map").board
            self.power = _called(self.target, board.factions)
            self.minor = None if self.power else _called(self.target, board.provinces)
            self.target = None if self.power or self.minor else self.target

    def country(self, game: Campaign) -> str | None:
        """The minor attacked, if it is one. Prussia is, when it has no player [11.F]."""
        if self.power and self.power not in game.state.powers:
            return next(iter(realm.neutral_land(game, self.power)), None)
        return self.minor

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        minor = self.country(game)
        if not realm.active(game, by):
            yield Problem("order", _inactive(game, by))
        elif sum(map(bool, (self.target, self.power, self.minor))) != 1:
            yield Problem("target", "name one enemy as `target`: a power or a minor country")
        elif self.target:
            hint = suggest(self.target, [*others(game, by), *_neutrals(game)])
            yield Problem("target", f"{self.target} is not a power or a country; {hint}")
        elif not minor:
            power = str(self.power)
            yield from list(another_power(game, by, power, "target")) or barred(game, by, power, "target")
        elif owner := game.state.owners.get(minor):
            yield Problem("target", f"{game.where(minor)} is not neutral; declare war on {game.who(owner)}")
        elif by in game.state.attacked.get(realm.country(game, minor), ()):
            yield Problem("target", f"you have already declared war on {game.where(minor)}")

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        on_minor = game.table(BASE).points.war_on_minor
        points = on_minor if self.country(game) else price(game, by, str(self.power))
        yield f"It costs {counted(-points, 'political point')}."
        if self.country(game):
            yield "The other powers then roll to become its protector, who commands its forces."

    def effect(self, game: Campaign, by: str) -> None:
        district = self.country(game)
        if not district:
            declare(game, by, str(self.power))
            return
        minor = realm.country(game, district)
        game.state.attacked.setdefault(minor, []).append(by)
        cost = realm.shift(game, by, game.table(BASE).points.war_on_minor)
        text = f"{game.who(by)} declared war on {game.where(minor)}."
        game.announce("minor-war", text, factions=(by,), provinces=(minor,), details=(cost,))

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        yield cls.form()
        yield cls.form("Declare war on a minor country", {"on-minor": True})

    def marks(self, game: Campaign, by: str) -> list[Marker]:
        minor = self.country(game)
        return [Marker("battle", minor, f"War on {game.where(minor)}", by)] if minor else []


class CallAlly(PoliticalOrder, tag="call-ally"):
    """Calls an ally into one of your wars, which it must join by next turn or break the alliance."""

    ally: Annotated[FactionId, also("target", "to"), AN_ALLY]
    against: Annotated[
        FactionId | None,
        about("By default, every enemy of yours"),
        also("enemy"),
        Ask("Against", realm.enemies, required=True, none="You are at peace."),
    ] = None

    sentence = "{by} will call on {ally} to fight[ {against}]."
    heading = "Call an ally to war"
    step = "call"
    rule = "Alliances"

    def foes(self, game: Campaign, by: str) -> list[str]:
        """The caller's enemies on whom the ally could declare war."""
        return [foe for foe in realm.enemies(game, by) if not any(barred(game, self.ally, foe, "ally"))]

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        relations = game.state.relations
        if not relations.allied(by, self.ally):
            yield not_an_ally(game, by, self.ally, "ally")
        elif self.against is None:
            if not self.foes(game, by):
                yield Doubt("ally", f"you have no war that {game.who(self.ally)} could join")
        elif self.against == self.ally or not relations.at_war(by, self.against):
            yield not_an_enemy(game, by, self.against, "against")
        else:
            yield from barred(game, self.ally, self.against, "ally")

    def effect(self, game: Campaign, by: str) -> None:
        for foe in [self.against] if self.against else self.foes(game, by):
            text = f"{game.who(by)} called on {game.who(self.ally)} to fight {game.who(foe)}."
            offers.put(game, Offer("call", by, self.ally, now(game), foe), text)


def _answers(game: Campaign, by: str) -> list[Choice]:
    return [Choice("accept", "Go to war"), Choice("refuse", "Break the alliance")]


class AnswerCall(PoliticalOrder, tag="answer-call"):
    """Joins an ally's war or breaks the alliance, if it has called you or does so in this phase."""

    ally: Annotated[FactionId, also("from", "to"), AN_ALLY]
    answer: Annotated[
        Literal["accept", "refuse"],
        synonyms(ANSWERS),
        also("accept", "join"),
        Ask("Answer", _answers, required=True),
    ] = "accept"
    against: Annotated[FactionId | None, about("Only a call against this enemy")] = None

    sentence = "{by} will {answer} any call to war from {ally}[ against {against}]."
    heading = "Answer a call to war"
    step = "answer"
    asked = ("ally", "answer")
    rule = "Alliances"
    first_counts = True

    def calls(self, game: Campaign, by: str) -> list[Offer]:
        made = offers.pending(game, "call", self.ally, by)
        return [call for call in made if self.against in (None, call.about)]

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if not game.state.relations.allied(by, self.ally):
            yield not_an_ally(game, by, self.ally, "ally", Problem)
        elif not self.calls(game, by):
            text = f"{game.who(self.ally)} has not called yet; this counts only if it does now"
            yield Caution("ally", text)

    def effect(self, game: Campaign, by: str) -> None:
        calls = self.calls(game, by)
        offers.withdraw(game, calls)
        for call in calls:
            if self.answer == "refuse":
                refuse_call(game, call)
            elif _still_stands(game, call):
                declare(game, by, call.about, f", at the call of {game.who(self.ally)}")

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        for call in offers.pending(game, "call", to=by):
            title = f"Answer the call of {game.who(call.by)} against {game.who(call.about)}"
            yield cls.form(title, {"ally": call.by, "against": call.about}, reply=True)
        yield cls.form("Answer a call in advance")

    def subject(self, game: Campaign, by: str) -> str:
        """An answer to every call is the same as an answer to the only one."""
        foes = [self.against] if self.against else [call.about for call in self.calls(game, by)]
        against = f" against {game.who(foes[0])}" if len(foes) == 1 else ""
        return f"your answer to the call of {game.who(self.ally)}{against}"


def _still_stands(game: Campaign, call: Offer) -> bool:
    return allowed(game, CallAlly(call.to, call.about), call.by)


def refuse_call(game: Campaign, call: Offer) -> None:
    if _still_stands(game, call):
        break_alliance(game, call.to, call.by, f", rather than fight {game.who(call.about)}")
