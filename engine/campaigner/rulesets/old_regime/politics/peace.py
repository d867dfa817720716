"""Suits for peace, the victor's terms, and informal peace [4.4]."""

from collections.abc import Iterable, Iterator
from itertools import starmap
from typing import Annotated, Literal

from msgspec import Meta

from campaigner.contract import (
    Ask,
    Choice,
    Designation,
    Doubt,
    FactionId,
    Form,
    Problem,
    ProperName,
    ProvinceId,
    about,
    also,
    listed,
    perform,
    places,
    suggest,
)
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.checks import not_an_enemy
from campaigner.rulesets.old_regime.names import leader_named
from campaigner.rulesets.old_regime.politics import conditions, offers, succession
from campaigner.rulesets.old_regime.politics.alliances import Partner, WithPower
from campaigner.rulesets.old_regime.politics.conditions import Condition, Surrender
from campaigner.rulesets.old_regime.seasons import now
from campaigner.rulesets.old_regime.state import Campaign, Offer, Plan, Terms
from campaigner.rulesets.old_regime.tables import BASE
from campaigner.rulesets.old_regime.timing import PoliticalOrder

TRUCE_MONTHS = 36
"""After any surrender, on both sides [4.4.6.3]."""
SPARED = {"a1": "b1", "a2": "b3", "a3": "b2", "a5": "b7"}
PLEAS = {
    "a1": "Keep your corps",
    "a2": "Pay no indemnity",
    "a3": "No long truce",
    "a5": "Cede no home province",
}
AN_ENEMY = Ask("Enemy", realm.enemies, none="You are at peace.")


def _not_at_war(game: Campaign, by: str, enemy: str, field: str) -> Iterator[Problem]:
    if not game.state.relations.at_war(by, enemy):
        yield not_an_enemy(game, by, enemy, field)


def end_war(game: Campaign, one: str, other: str, surrender: bool = False) -> None:
    state = game.state
    state.relations.dissolve(one, other, "war")
    offers.withdraw(game, [offer for offer in state.offers if {offer.by, offer.to} == {one, other}])
    for power, enemy in ((one, other), (other, one)):
        state.plan(power).terms.pop(enemy, None)
        # Only Russia remembers further back than the last war [14.1702.2.7].
        if power != "russia" and enemy in state.beaten.get(power, ()):
            state.beaten[power].remove(enemy)
    if surrender:
        state.beaten[one] = sorted({*state.beaten.get(one, ()), other})
    succession.note_peace(game, one, other, surrender)


class Sue(PoliticalOrder, tag="sue"):
    """Offers to surrender, which ends the war as soon as the enemy has set its terms."""

    to: Annotated[FactionId, also("enemy", "target", "with"), AN_ENEMY]
    condition: Annotated[
        Literal["a1", "a2", "a3", "a5"],
        about("What a conditional peace spares you"),
        Ask("Your one condition", lambda game, by: starmap(Choice, PLEAS.items()), required=True),
    ] = "a5"
    unconditional: Annotated[
        bool,
        about("Accept an unconditional surrender too"),
        Ask("Even without conditions", tried=False),
    ] = False

    sentence = "{by} will sue {to} for peace, pleading {condition}[, even without conditions{unconditional}]."
    heading = "Sue for peace"
    step = "sue"
    rule = "Peace"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        return _not_at_war(game, by, self.to, "to")

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        points = game.table(BASE).points
        yield f"Your plea: {PLEAS[self.condition].lower()}."
        yield f"Surrender costs {-points.conditional[0]} political points."
        if self.unconditional:
            yield f"An unconditional one ignores the plea, and costs {-points.unconditional[0]}."

    def effect(self, game: Campaign, by: str) -> None:
        suit = Offer("suit", by, self.to, now(game), self.condition, self.unconditional)
        offers.put(game, suit, f"{game.who(by)} sued {game.who(self.to)} for peace.")

    def subject(self, game: Campaign, by: str) -> str:
        return f"your suit to {game.who(self.to)}"

    def dry_effect(self, game: Campaign, by: str) -> None:
        self.effect(game, by)
        hear_suits(game)


def _surrenders(game: Campaign, by: str) -> list[Choice]:
    return [Choice(False, "Conditional"), Choice(True, "Unconditional")]


def _conditions(game: Campaign, by: str, to: str, unconditional: bool) -> list[Choice]:
    offered = conditions.on_offer(game, to, by, unconditional)
    return [Choice(id, f"{id.upper()}: {conditions.RULES[id].name}") for id in offered]


def _districts(game: Campaign, by: str, to: str) -> Iterable[Choice]:
    return places(game.board, conditions.cedable(game, to))


def _corps(game: Campaign, by: str, to: str) -> list[Choice]:
    return forces.options(game, conditions.standing_corps(game, to))


def _leaders(game: Campaign, by: str, to: str, unconditional: bool) -> list[Choice]:
    return [Choice(id, leaders.called(game, id)) for id in leaders.available(game, to) if unconditional]


class PeaceTerms(PoliticalOrder, tag="peace-terms"):
    """Sets the secret terms on which you will accept an enemy's surrender, for the rest of the war."""

    to: Annotated[FactionId, also("enemy", "target", "with"), AN_ENEMY]
    conditions: Annotated[
        tuple[Condition, ...],
        Meta(max_length=3),
        about("Up to three, the dearest first"),
        Ask("Conditions, the dearest first", _conditions, required=True),
    ] = ()
    unconditional: Annotated[bool, Ask("Surrender", _surrenders, required=True)] = False
    districts: Annotated[
        tuple[ProvinceId, ...],
        about("For b7 and c4"),
        also("provinces"),
        Ask("Districts to take", _districts, hint="If a condition cedes land"),
    ] = ()
    forces: Annotated[
        tuple[Designation, ...],
        about("For b4 and c1"),
        also("corps"),
        Ask("Corps to borrow or disband", _corps, hint="If a condition lends or disbands chosen corps"),
    ] = ()
    leader: Annotated[
        ProperName | None,
        about("For c7"),
        Ask("Leader to dismiss", _leaders, hint="If a condition dismisses one"),
    ] = None

    sentence = (
        "{by} will accept the [unconditional {unconditional}]surrender of {to}[ on conditions {conditions}]"
        "[, taking {districts}]."
    )
    heading = "Set terms for an enemy's surrender"
    step = "terms"
    asked = ("to", "unconditional", "conditions", "districts", "forces", "leader")
    rule = "Peace"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        problems = list(_not_at_war(game, by, self.to, "to"))
        if problems:
            yield from problems
            return
        allowed = conditions.on_offer(game, self.to, by, self.unconditional)
        if len(set(self.conditions)) < len(self.conditions):
            yield Problem("conditions", "a condition is repeated; give each once")
        for condition in self.conditions:
            if condition not in allowed:
                text = f"{condition} cannot be imposed here; choose from {listed(allowed)}"
                yield Problem("conditions", text)
        for district in self.districts:
            if district not in conditions.cedable(game, self.to):
                text = f"{game.who(self.to)} cannot cede {game.where(district)}; name one of its districts"
                yield Doubt("districts", f"{text} that has no capital")
        for id in self.forces:
            if id not in [corps.id for corps in conditions.standing_corps(game, self.to)]:
                yield Doubt("forces", f"{id} is not a regular corps of {game.who(self.to)} on the map")
        if self.leader and not self.dismissed(game):
            hint = suggest(self.leader, leaders.available(game, self.to))
            yield Problem("leader", f"{self.leader} is not a leader of {game.who(self.to)}; {hint}")

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        return (f"{id.upper()}: {conditions.RULES[id].name}." for id in self.conditions)

    def dismissed(self, game: Campaign) -> str | None:
        return leader_named(self.leader, leaders.available(game, self.to))

    def effect(self, game: Campaign, by: str) -> None:
        terms = Terms(self.unconditional, self.conditions, self.districts, self.forces, self.dismissed(game))
        game.state.plans.setdefault(by, Plan()).terms[self.to] = terms

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        def terms_for(enemy: str) -> Form:
            sued = bool(offers.pending(game, "suit", enemy, by))
            return cls.form(f"Set terms for the surrender of {game.who(enemy)}", {"to": enemy}, reply=sued)

        return [terms_for(enemy) for enemy in realm.enemies(game, by)] or [cls.form()]

    def subject(self, game: Campaign, by: str) -> str:
        return f"your terms for {game.who(self.to)}"

    def dry_effect(self, game: Campaign, by: str) -> None:
        self.effect(game, by)
        hear_suits(game)


def hear_suits(game: Campaign) -> None:
    state = game.state
    for power in state.powers:
        # With nobody to speak for it, a power gives in to whoever holds its capital.
        captor = state.occupied.get(realm.capital(game, power))
        if captor and realm.commander(game, power) is None:
            perform(game, Sue(captor, unconditional=True), power)
    for suit in offers.pending(game, "suit"):
        terms = state.plan(suit.to).terms.get(suit.by)
        if terms is None and realm.commander(game, suit.to) is None:
            terms = Terms(False, ("b3", "b2", "b5"))
        if terms and state.relations.at_war(suit.by, suit.to) and suit.unconditional >= terms.unconditional:
            _surrender(game, suit, terms)


def _surrender(game: Campaign, suit: Offer, terms: Terms) -> None:
    loser = suit.by
    victor = suit.to
    points = game.table(BASE).points
    spared = None if terms.unconditional else SPARED[suit.about]
    allowed = conditions.on_offer(game, loser, victor, terms.unconditional)
    # A.5 only narrows B.7, where the other pleas cancel their condition outright.
    ranked = sorted((id for id in allowed if id in terms.conditions), key=terms.conditions.index)
    imposed = [id for id in ranked if id != spared or id == "b7"]
    surrender = Surrender(game, loser, victor, terms, minors_only=spared == "b7")
    lost, won = points.unconditional if terms.unconditional else points.conditional
    details = [realm.shift(game, loser, lost), realm.shift(game, victor, won)]
    conditions.impose_truce(game, loser, victor, TRUCE_MONTHS)
    conditions.impose_truce(game, victor, loser, TRUCE_MONTHS)
    granted = imposed[: 3 if terms.unconditional else 2]
    details += [(id.upper(), conditions.RULES[id].impose(surrender)) for id in granted]
    text = f"{game.who(loser)} surrendered {'unconditionally ' * terms.unconditional}to {game.who(victor)}."
    game.announce(
        "peace",
        text,
        factions=(loser, victor),
        provinces=tuple(surrender.ceded),
        headline=True,
        notify=realm.to_tell(game, loser, victor),
        details=tuple(details),
    )
    end_war(game, loser, victor, surrender=True)


class InformalPeace(WithPower, tag="informal-peace"):
    """Offers or accepts a peace without victor, conditions or truce."""

    with_: Annotated[Partner, AN_ENEMY]

    sentence = "{by} will seek an informal peace with {with}."
    heading = "Offer an informal peace"
    step = "peace"
    rule = "Peace"
    matter = "an informal peace"

    def objections(self, game: Campaign, by: str) -> Iterator[Problem]:
        return _not_at_war(game, by, self.with_, "with")

    def effect(self, game: Campaign, by: str) -> None:
        if offers.pending(game, "peace", self.with_, by) or realm.commander(game, self.with_) is None:
            text = f"{game.who(self.with_)} and {game.who(by)} made peace, with neither the victor."
            game.announce("peace", text, factions=(self.with_, by), headline=True)
            end_war(game, by, self.with_)
        else:
            text = f"{game.who(by)} offered {game.who(self.with_)} an informal peace."
            offers.put(game, Offer("peace", by, self.with_, now(game)), text)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        for offer in offers.pending(game, "peace", to=by):
            title = f"Accept the informal peace offered by {game.who(offer.by)}"
            yield cls.form(title, {"with": offer.by}, reply=True)
        yield cls.form()
