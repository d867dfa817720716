"""The Spanish Succession, from its opening roll to its victor [14.1702.3]."""

from collections.abc import Iterator
from typing import Annotated, Literal

from campaigner.contract import Caution, FactionId, Form, Problem, about, also, perform, synonyms
from campaigner.rulesets.kit.dry_run import DryRunOrder
from campaigner.rulesets.kit.treaties import Bond
from campaigner.rulesets.kit.turns import attempt, held_orders
from campaigner.rulesets.old_regime import leaders, realm
from campaigner.rulesets.old_regime.checks import allowed
from campaigner.rulesets.old_regime.politics import uncontrolled, wars
from campaigner.rulesets.old_regime.politics.allegiance import hand_over, make_province
from campaigner.rulesets.old_regime.politics.alliances import make_alliance
from campaigner.rulesets.old_regime.seasons import now, year
from campaigner.rulesets.old_regime.state import Campaign, Control, Succession

MARITIME = ("england", "holland")
CLAIMANTS = ("france", "austria")
HEIRS = {
    "france": "Philip of Anjou",
    "austria": "the Archduke Charles",
    "piedmont": "Victor Amadeus of Savoy",
}
CHOICES = dict.fromkeys(("yes", "true", "declare", "war"), "join") | dict.fromkeys(
    ("no", "false", "decline", "neutral"), "avoid"
)
DYNASTY = 10
"""Spain's points for keeping its king, or against it for losing him."""


def read_the_will(game: Campaign) -> None:
    state = game.state
    if {"austria", "france", "spain"}.isdisjoint(realm.players(game)):
        return
    die = state.will or game.options.succession_die or game.roll(6, "the Spanish Succession")
    state.will = die
    heir: Literal["france", "austria", "piedmont"] = "austria" if die > 4 else "france"
    if die == 4 and game.options.piedmont_claim:
        heir = "piedmont"
    state.succession = Succession(heir, allies=[] if heir == "piedmont" else [heir])
    text = f"The crown of Spain passed to {HEIRS[heir]}."
    game.announce(
        "succession", text, factions=("spain", _champion(heir)), headline=True, details=(("Die", str(die)),)
    )
    if heir == "piedmont":
        make_province(game, "piedmont", "spain")
    else:
        state.relations.sign(Bond("alliance", (heir, "spain"), now(game)))
        _go_to_war(game, _rival(heir), (heir, "spain"))
    _guide_spain(game, heir)
    leaders.review(game)


def _rival(claimant: str) -> str:
    return "austria" if claimant == "france" else "france"


def _champion(heir: str) -> str:
    return "england" if heir == "piedmont" else heir


def _guide_spain(game: Campaign, heir: str) -> None:
    """Without a player, Spain follows whoever gives the orders of its new king's champion."""
    guide = realm.commander(game, _champion(heir))
    if guide and realm.commander(game, "spain") is None:
        uncontrolled.appoint(game, "spain", Control(guide))


def _go_to_war(game: Campaign, by: str, foes: tuple[str, ...]) -> None:
    """Such a declaration costs nothing, and one on Spain makes a Succession War."""
    succession = game.state.succession
    assert succession is not None
    for foe in foes:
        wars.begin(game, by, foe)
    if "spain" in foes:
        succession.enemies.append(by)
        succession.fighting.append(by)
    text = f"{game.who(by)} went to war with {realm.names(game, foes)} over the Spanish Succession."
    game.announce("war", text, factions=(by, *foes), headline=True)


def openings(game: Campaign, by: str) -> tuple[str, ...]:
    """Those on whom a power may yet declare war for nothing."""
    succession = game.state.succession
    if succession is None or by not in (*MARITIME, *CLAIMANTS):
        return ()
    if succession.heir != "piedmont":
        return ("france",) if by in MARITIME else ()
    return ("spain", _rival(by)) if by in CLAIMANTS else CLAIMANTS


def _blameless(succession: Succession, foe: str) -> bool:
    """If Piedmont inherits, a claimant may be attacked only once it has attacked Spain."""
    return succession.heir == "piedmont" and foe != "spain" and foe not in succession.enemies


class SuccessionChoice(DryRunOrder, tag="succession-choice"):
    """Joins the War of the Spanish Succession at its outset, at no cost in political points."""

    against: Annotated[FactionId | None, about("If Piedmont inherits: Spain, France or Austria")] = None
    answer: Annotated[Literal["join", "avoid"], synonyms(CHOICES), also("declare", "join", "choice")] = "join"

    sentence = "{by} will {answer} the War of the Spanish Succession[, against {against}]."
    heading = "Join the War of the Spanish Succession"
    phases = ("setup",)
    held = True
    asked = ()
    rule = "Setting up"
    first_counts = True

    def foe(self, game: Campaign, by: str) -> str:
        """Empty if there is none, as when a change of players has done away with the Succession."""
        return self.against or next(iter(openings(game, by)), "")

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        succession = game.state.succession
        possible = openings(game, by)
        if succession is None or not possible:
            yield Problem("order", f"the Succession leaves {game.who(by)} no choice to make")
        elif (foe := self.foe(game, by)) not in possible:
            text = f"{game.who(foe)} cannot be your enemy; name {realm.names(game, possible, 'or')}"
            yield Problem("against", text)
        elif game.state.relations.at_war(by, foe):
            yield Problem("against", f"you are already at war with {game.who(foe)}")
        elif _blameless(succession, foe):
            yield Caution("against", f"{game.who(foe)} has not declared war on Spain; this counts if it does")

    def effect(self, game: Campaign, by: str) -> None:
        succession = game.state.succession
        foe = self.foe(game, by)
        if succession is None or self.answer == "avoid" or _blameless(succession, foe):
            return
        _go_to_war(game, by, (foe, "spain") if succession.heir == "france" else (foe,))
        if succession.heir != "piedmont":
            make_alliance(game, by, "austria")
        if by not in succession.enemies:
            succession.allies = sorted({*succession.allies, by})
            make_alliance(game, by, "spain")

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        titles = {foe: f"{cls.heading}, against {game.who(foe)}" for foe in openings(game, by)}
        forms = [cls.form(title, {"against": foe}, reply=True) for foe, title in titles.items()]
        return forms or [cls.form()]

    def subject(self, game: Campaign, by: str) -> str | None:
        """To `avoid` it is to do nothing, so a `join` counts whether it comes before or after."""
        foe = self.foe(game, by)
        return f"your joining the war against {game.who(foe)}" if foe and self.answer == "join" else None


def take_sides(game: Campaign) -> None:
    """Declarations on Spain come first. Austria, England and France, without players, take every chance."""
    eager = [power for power in (*CLAIMANTS, "england") if power in uncontrolled.unplayed(game)]
    for on_spain in (True, False):
        for held, order in held_orders(game, SuccessionChoice):
            if (order.foe(game, held.by) == "spain") == on_spain:
                attempt(game, held)
        for power in eager:
            for foe in openings(game, power):
                if (foe == "spain") == on_spain and allowed(game, SuccessionChoice(against=foe), power):
                    perform(game, SuccessionChoice(against=foe), power)
    succession = game.state.succession
    if succession:
        for power in eager:
            if realm.enemies(game, power):
                uncontrolled.contest(game, power, {})
        _guide_spain(game, succession.heir)


def in_progress(game: Campaign) -> bool:
    return bool(game.state.succession and game.state.succession.fighting)


def note_peace(game: Campaign, loser: str, victor: str, surrender: bool) -> None:
    """Called for every peace. With no surrender, the two may come in either order."""
    succession = game.state.succession
    if succession is None or succession.victor:
        return
    if surrender and {loser, victor} <= set(succession.claimants):
        succession.claimants.remove(loser)
    other = victor if loser == "spain" else loser
    if "spain" in (loser, victor) and other in succession.fighting:
        succession.fighting.remove(other)
        if not succession.fighting:
            points = -DYNASTY if succession.claimants else DYNASTY
            _score(game, [("spain", points)], "The Succession War ended.")
    if succession.enemies and not succession.fighting and len(succession.claimants) < 2:
        _crown(game, succession)


def _crown(game: Campaign, succession: Succession) -> None:
    victor = succession.claimants[0] if succession.claimants else succession.heir
    succession.victor = victor
    points = {"england": 10, "holland": 6}
    if victor in CLAIMANTS:
        points = {power: 10 if power == victor else -8 for power in CLAIMANTS}
        points |= dict.fromkeys(MARITIME, -4) if victor == "france" or year(game) >= 1712 else {}
    if succession.heir == "piedmont" and victor != "piedmont":
        game.state.homes["piedmont"] = ""
        hand_over(game, "piedmont", None)
    king = HEIRS.get(victor, f"the candidate of {game.who(victor)}")
    # These, unlike Spain's own, go to the controller of a power without a player [14.1702.3.5.6].
    earned = [(realm.commander(game, p) or p, n) for p, n in points.items() if p in game.state.powers]
    _score(game, earned, f"Europe acknowledged {king} as King of Spain.")


def _score(game: Campaign, earned: list[tuple[str, int]], text: str) -> None:
    for power, gain in earned:
        realm.award(game, power, gain)
    details = tuple((game.who(power), f"{gain:+} VP") for power, gain in earned)
    game.announce("succession", text, factions=("spain",), headline=True, details=details)
