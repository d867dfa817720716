"""The umpire's orders in this game."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from campaigner import contract
from campaigner.contract import (
    BANK,
    UMPIRE,
    Ask,
    Choice,
    FactionId,
    Field,
    Form,
    Problem,
    ProperName,
    ProvinceId,
    about,
    also,
    places,
)
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.candidates import force_choice, typed_force
from campaigner.rulesets.mapgame.catalogue import TREES, Tree
from campaigner.rulesets.mapgame.conquest import eliminate_the_landless, hand_over, send_strays_home
from campaigner.rulesets.mapgame.meeting import contested
from campaigner.rulesets.mapgame.nations import lands, owner, played
from campaigner.rulesets.mapgame.rebellion import LEAST_STABILITY, lose_stability
from campaigner.rulesets.mapgame.research import TOP_LEVEL
from campaigner.rulesets.mapgame.state import Force, Realm, owner_and_name

Step = Annotated[int, Meta(ge=-1000, le=1000)]


def _mid_battle(game: Realm) -> Iterator[Problem]:
    if game.state.battles:
        yield Problem("order", "battles are being fought; `decide` them first")


def _points(game: Realm, by: str, faction: str) -> range:
    return range(-game.state.nations[faction].regal_points, 1001)


def _stability(game: Realm, by: str, faction: str) -> range:
    now = game.state.nations[faction].stability
    return range(LEAST_STABILITY - now, 1 - now)


def _levels(tree: Tree) -> Ask:
    def among(game: Realm, by: str, faction: str) -> range:
        level = game.state.nations[faction].research.get(tree, 0)
        return range(-level, TOP_LEVEL - level + 1)

    return Ask(f"{tree.title()} research", among, tried=False)


class Adjust(contract.Adjust, tag="adjust"):
    """Adds to a nation's gold, Regal Points, stability or research, within their limits."""

    treasury: Annotated[float, Meta(ge=-1_000_000, le=1_000_000), also("gold"), Ask("Gold")] = 0
    regal_points: Annotated[Step, also("rp"), Ask("Regal Points", _points, tried=False)] = 0
    stability: Annotated[Step, Ask(among=_stability, tried=False)] = 0
    economy: Annotated[Step, _levels("economy")] = 0
    military: Annotated[Step, _levels("military")] = 0
    diplomacy: Annotated[Step, _levels("diplomacy")] = 0

    sentence = (
        "The umpire will adjust the holdings of {faction}[, gold by {treasury}]"
        "[, Regal Points by {regal-points}][, stability by {stability}][, Economy by {economy}]"
        "[, Military by {military}][, Diplomacy by {diplomacy}]."
    )
    rule = "Gold"

    def effect(self, game: Realm, by: str) -> None:
        super().effect(game, by)
        nation = game.state.nations[self.faction]
        nation.regal_points = max(nation.regal_points + self.regal_points, 0)
        lose_stability(game, self.faction, -self.stability)
        for tree, change in zip(TREES, (self.economy, self.military, self.diplomacy), strict=True):
            if change:
                nation.research[tree] = min(max(nation.research.get(tree, 0) + change, 0), TOP_LEVEL)


def _provinces(game: Realm, by: str, *, among: Sequence[str] = ()) -> tuple[Choice, ...]:
    return places(game.board, among or game.state.provinces)


class Grant(contract.Grant, tag="grant"):
    """Changes a province's owner, and sends home the armies that may no longer be there."""

    province: Annotated[ProvinceId, Ask(among=_provinces)]

    rule = "Battles"

    @classmethod
    def forms(cls, game: Realm, by: str) -> Iterator[Form]:
        """A nation's provinces can all go to the same others, so that its form lists those only once."""
        seats = game.board.seats
        shares = {f"a province of {game.who(nation)}": lands(game, nation) for nation in seats}
        shares["any other province"] = [id for id in game.state.provinces if owner(game, id) not in seats]
        for title, provinces in shares.items():
            if provinces:
                yield cls.form(f"Grant {title}", {"among": provinces})

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from _mid_battle(game)
        if owner(game, self.province) == self.to:
            yield Problem("to", f"it belongs to {game.who(self.to)} already; name another owner")

    def effect(self, game: Realm, by: str) -> None:
        hand_over(game, self.province, self.to, f"{game.where(self.province)} passed to {game.who(self.to)}.")
        eliminate_the_landless(game)


def _counterparts(game: Realm, by: str, faction: str) -> list[str]:
    return [
        other
        for other in game.board.faction
        if other != faction and game.state.relations.between(faction, other)
    ]


def _claims(game: Realm, by: str, faction: str) -> list[str]:
    return list(game.state.nations[faction].claims)


class Cancel(contract.UmpireOrder, tag="cancel"):
    """Calls off a war or the treaties between two nations, or a claim, which is refunded."""

    faction: FactionId
    with_: Annotated[
        FactionId | None,
        also("nation", "target"),
        Ask("With", _counterparts, required=True, none="It has no war or treaty."),
    ] = None
    claim: Annotated[
        ProvinceId | None, also("province"), Ask("Claim", _claims, required=True, none="It has no claim.")
    ] = None

    heading = "Cancel a war, treaty or claim"
    sentence = (
        "The umpire will cancel, for {faction},[ every war and treaty with {with}][ its claim to {claim}]."
    )
    rule = "War and treaties"

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        return [
            cls.form("Cancel a war or treaty", {"claim": None}),
            cls.form("Cancel a claim", {"with": None}),
        ]

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from _mid_battle(game)
        name = game.who(self.faction)
        if (self.with_ is None) == (self.claim is None):
            yield Problem("with", "say what to cancel; give either `with` or `claim`")
        elif self.with_ and not game.state.relations.between(self.faction, self.with_):
            yield Problem("with", f"{name} has no war or treaty with {game.who(self.with_)}; name another")
        elif self.claim and self.claim not in game.state.nations[self.faction].claims:
            yield Problem("claim", f"{name} does not claim {game.where(self.claim)}; name a province it does")

    def effect(self, game: Realm, by: str) -> None:
        if self.claim:
            paid = game.state.nations[self.faction].claims.pop(self.claim)
            game.pay(BANK, self.faction, paid, "a claim refunded")
        elif self.with_:
            game.state.relations.dissolve(self.faction, self.with_)
            send_strays_home(game, (self.faction, self.with_))


def _unjudged(game: Realm) -> list[Force]:
    """Forces with a written plan and, it seems, a battle ahead."""
    landings = game.state.landings
    fronts = {*contested(game), *(landing.province for landing in landings)}
    planning = [f for f in game.state.forces if f.intent.plan and f.intent.verdict is None]
    return [f for f in planning if f.at in fronts or any(landing.army == f.id for landing in landings)]


def judges(game: Realm) -> list[str]:
    return [UMPIRE] if game.state.plans else []


def submit_plans(game: Realm) -> None:
    for force in _unjudged(game):
        game.state.plans.append(force.id)
        text = f"The plan of {forces.title(game, force)} went to the umpire."
        game.announce("plan", text, factions=(force.owner,), prose=force.intent.plan)


def _planners(game: Realm, by: str, faction: str) -> Field | list[Choice]:
    if forces.unseen(game, faction):
        return typed_force("army", "Force")
    return [force_choice(game, force) for force in forces.forces_of(game, faction)]


class JudgePlan(contract.UmpireOrder, tag="judge-plan"):
    """Gives a force's written plan a modifier for this turn, in place of its stance's."""

    faction: Annotated[FactionId, Ask("Nation", lambda game, by: game.board.seats)]
    army: Annotated[ProperName, also("force", "fleet"), Ask("Force", _planners, none="It has no force.")]
    modifier: Annotated[Step, about("Combat Strength to add")]

    heading = "Judge a written plan"
    sentence = "The umpire will judge the plan of {army} of {faction}, at {modifier} Combat Strength."
    rule = "Battles"

    @classmethod
    def forms(cls, game: Realm, by: str) -> Iterator[Form]:
        for nation, army in map(owner_and_name, game.state.plans):
            title = f"Judge the plan of {forces.called(army)} of {game.who(nation)}"
            yield cls.form(title, {"faction": nation, "army": army}, reply=True)
        if game.options.plans == "optional":
            yield cls.form()

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        if game.options.plans == "ignored":
            yield Problem("order", "this campaign has `plans: ignored`; change that option first")
            return
        found = forces.find(game, self.faction, self.army, "army")
        if isinstance(found, Problem):
            yield found

    def effect(self, game: Realm, by: str) -> None:
        force = forces.named(game, self.faction, self.army)
        force.intent.verdict = self.modifier
        game.state.plans = [id for id in game.state.plans if id != force.id]


def retire(game: Realm, nation: str, to: str | None) -> bool:
    if game.state.battles:
        return False
    for province in lands(game, nation):
        hand_over(game, province, to, f"{game.where(province)} passed to {game.who(to)}.")
    eliminate_the_landless(game)
    game.state.plans = [id for id in game.state.plans if owner_and_name(id)[0] != nation]
    if len(played(game)) < 2:
        game.ruleset.end(game)
    return True
