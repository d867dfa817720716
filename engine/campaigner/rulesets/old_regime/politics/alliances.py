"""Alliances, access and combined movement."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from campaigner.contract import Ask, Doubt, FactionId, Form, Problem, also
from campaigner.rulesets.kit.treaties import Bond
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.checks import another_power, not_an_ally, others
from campaigner.rulesets.old_regime.politics import offers
from campaigner.rulesets.old_regime.politics.allegiance import end_loans_between
from campaigner.rulesets.old_regime.seasons import date, now, political_turn
from campaigner.rulesets.old_regime.state import Campaign, Offer
from campaigner.rulesets.old_regime.tables import BASE
from campaigner.rulesets.old_regime.timing import PoliticalOrder


def make_alliance(game: Campaign, one: str, other: str) -> None:
    if game.state.relations.allied(one, other):
        return
    game.state.relations.sign(Bond("alliance", (one, other), now(game)))
    # Nobody gains by allying with Turkey [4.5.4].
    gainers = ("turkey",) if "turkey" in (one, other) else (one, other)
    details = tuple(realm.shift(game, power, game.table(BASE).points.alliance) for power in gainers)
    text = f"{game.who(one)} and {game.who(other)} made an alliance."
    game.announce("alliance", text, factions=(one, other), headline=True, details=details)


def break_alliance(game: Campaign, by: str, ally: str, why: str = "") -> None:
    game.state.relations.dissolve(by, ally, "alliance")
    cost = realm.shift(game, by, game.table(BASE).points.broken_alliance)
    text = f"{game.who(by)} broke its alliance with {game.who(ally)}{why}."
    game.announce("broken", text, factions=(by, ally), notify=realm.to_tell(game, by, ally), details=(cost,))
    end_loans_between(game, (by, ally), hired_only=True)


Partner = Annotated[FactionId, also("ally", "target", "to", "power", "enemy")]


class WithPower(PoliticalOrder):
    """An order that names one other power: an ally, unless it says otherwise."""

    with_: Annotated[Partner, Ask("Ally", realm.allies, none="You have no allies.")]

    first_counts = True
    matter: ClassVar[str]
    """What it settles with that power."""

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from list(another_power(game, by, self.with_, "with")) or self.objections(game, by)

    def objections(self, game: Campaign, by: str) -> Iterator[Problem]:
        if not game.state.relations.allied(by, self.with_):
            yield not_an_ally(game, by, self.with_, "with")

    def subject(self, game: Campaign, by: str) -> str:
        return f"{self.matter} with {game.who(self.with_)}"


class Ally(WithPower, tag="ally"):
    """Offers or accepts an alliance, which is made once both have said so, this turn or last."""

    with_: Annotated[Partner, Ask("Power", others)]

    sentence = "{by} will seek an alliance with {with}."
    heading = "Offer an alliance"
    step = "ally"
    rule = "Alliances"
    matter = "an alliance"

    def objections(self, game: Campaign, by: str) -> Iterator[Problem]:
        if game.state.relations.at_war(by, self.with_):
            yield Doubt("with", f"you are at war with {game.who(self.with_)}; make peace first")
        elif game.state.relations.allied(by, self.with_):
            yield Problem("with", f"{game.who(self.with_)} is already your ally; leave this out")

    def effect(self, game: Campaign, by: str) -> None:
        theirs = offers.pending(game, "alliance", self.with_, by)
        if theirs:
            offers.withdraw(game, theirs)
            make_alliance(game, self.with_, by)
        else:
            text = f"{game.who(by)} offered {game.who(self.with_)} an alliance."
            offers.put(game, Offer("alliance", by, self.with_, now(game)), text)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        for offer in offers.pending(game, "alliance", to=by):
            yield cls.form(
                f"Accept the alliance offered by {game.who(offer.by)}", {"with": offer.by}, reply=True
            )
        yield cls.form()


class BreakAlliance(WithPower, tag="break-alliance"):
    """Breaks an alliance, at a cost in political points."""

    sentence = "{by} will break its alliance with {with}."
    heading = "Break an alliance"
    step = "break"
    rule = "Alliances"
    matter = "the end of your alliance"

    def effect(self, game: Campaign, by: str) -> None:
        break_alliance(game, by, self.with_)


class DemandBreak(WithPower, tag="demand-break"):
    """Makes an ally that has wronged you break your alliance, at its own cost."""

    sentence = "{by} will demand that {with} break their alliance."
    heading = "Make an ally break your alliance"
    step = "break"
    rule = "Alliances"
    matter = "the end of your alliance"

    def objections(self, game: Campaign, by: str) -> Iterator[Problem]:
        relations = game.state.relations
        ally = self.with_
        offended = by in ("russia", "poland", "austria") or (
            game.state.owners.get("venetia") == by and "venetia" in game.state.joined.values()
        )
        infidel = offended and relations.allied(ally, "turkey") and not relations.allied(by, "turkey")
        armed_enemy = any(
            force.kind == "corps" and relations.at_war(by, force.power) and not forces.spares(game, force, by)
            for force in forces.hired_out(game, ally)
        )
        if not relations.allied(by, ally):
            yield not_an_ally(game, by, ally, "with")
        elif not (infidel or armed_enemy or offers.pending(game, "grievance", by, ally)):
            yield Doubt("with", f"{game.who(ally)} has given you no grounds, such as an alliance with Turkey")

    def effect(self, game: Campaign, by: str) -> None:
        break_alliance(game, self.with_, by, ", which had demanded it")


def _guests(game: Campaign, by: str, revoke: bool = False) -> list[str]:
    return [power for power in others(game, by) if not revoke or GrantAccess(power).granted(game, by)]


class GrantAccess(PoliticalOrder, tag="grant-access"):
    """Lets another power's forces into your districts and ports, as an ally's are, or stops letting them."""

    to: Annotated[
        FactionId, also("target", "with", "power"), Ask("Power", _guests, none="You have granted no access.")
    ]
    revoke: bool = False

    sentence = "{by} will grant access to {to}[ no longer{revoke}]."
    heading = "Grant access"
    step = "decree"
    asked = ("to",)
    rule = "Alliances"

    def granted(self, game: Campaign, by: str) -> Bond | None:
        bonds = game.state.relations.between(by, self.to, "access")
        return next((bond for bond in bonds if bond.parties[0] == by), None)

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from another_power(game, by, self.to, "to")
        bond = self.granted(game, by)
        if game.state.relations.at_war(by, self.to):
            yield Doubt("to", f"you are at war with {game.who(self.to)}; make peace first")
        elif self.revoke and bond and bond.until:
            yield Problem("revoke", "this access was a condition of peace, and lapses with the truce")
        elif self.revoke != bool(bond):
            has = "that already" if bond else "no access to revoke"
            yield Problem("to", f"{game.who(self.to)} has {has}; leave this out")

    def effect(self, game: Campaign, by: str) -> None:
        bond = self.granted(game, by)
        if bond:
            game.state.relations.bonds.remove(bond)
        else:
            game.state.relations.sign(Bond("access", (by, self.to), now(game), one_way=True))
        text = f"{game.who(by)} {'closed' if self.revoke else 'opened'} its roads to {game.who(self.to)}."
        game.announce("access", text, factions=(by, self.to), notify=realm.to_tell(game, self.to))

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        return [cls.form(), cls.form("Revoke access", {"revoke": True})]


class CombineMovement(WithPower, tag="combine-movement"):
    """Moves together with an ally for one turn, in the later of your two places, if it orders the same."""

    sentence = "{by} will move together with {with} this turn."
    heading = "Combine movement with an ally"
    step = "decree"
    rule = "Alliances"
    matter = "moving together"

    def worded(self, game: Campaign, by: str) -> str | None:
        if not game.options.early_politics:
            return None
        when = date(game, political_turn(game))
        return f"{game.who(by)} will move together with {game.who(self.with_)} in {when}."

    def effect(self, game: Campaign, by: str) -> None:
        game.state.offers.append(Offer("combine", by, self.with_, now(game)))
        if combined(game, by, self.with_):
            text = f"{game.who(self.with_)} and {game.who(by)} concerted their movements."
            game.announce("combined", text, factions=(self.with_, by))


def combined(game: Campaign, one: str, other: str) -> bool:
    said = {(offer.by, offer.to) for offer in offers.pending(game, "combine") if offer.turn == now(game)}
    return {(one, other), (other, one)} <= said
