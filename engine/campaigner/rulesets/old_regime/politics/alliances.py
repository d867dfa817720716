"""Alliances, access and combined movement."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import Doubt, FactionId, Field, Form, Problem, also, pick
from campaigner.rulesets.kit.treaties import Bond
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.command import Command, another_power, not_an_ally, others
from campaigner.rulesets.old_regime.politics import offers
from campaigner.rulesets.old_regime.politics.allegiance import end_loans_between
from campaigner.rulesets.old_regime.seasons import now
from campaigner.rulesets.old_regime.state import Campaign, Offer
from campaigner.rulesets.old_regime.tables import BASE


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


class WithPower(Command):
    """An order that names one other power."""

    with_: Annotated[FactionId, also("ally", "target", "to", "power", "enemy")]

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        yield from list(another_power(game, by, self.with_, "with")) or self.objections(game, by)

    def objections(self, game: Campaign, by: str) -> Iterator[Problem]:
        if not game.state.relations.allied(by, self.with_):
            yield not_an_ally(game, by, self.with_, "with")

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        yield pick("with", "Power", [cls(p).choice(game, by, p, game.who(p)) for p in others(game, by)])

    @classmethod
    def replies(cls, game: Campaign, by: str, kind: str, title: str) -> Iterator[Form]:
        """A form for each offer of this kind that waits for an answer, then the order's own."""
        for offer in offers.pending(game, kind, to=by):
            closed = cls(offer.by).objection(game, by)
            yield cls.form([], f"{title} {game.who(offer.by)}", closed, reply=True, **{"with": offer.by})
        yield cls.form(cls.fields(game, by))


class Ally(WithPower, tag="ally"):
    """Offers an alliance, or accepts one. It is made when both have said so, this turn or last."""

    sentence = "{by} will seek an alliance with {with}."
    title = "Offer an alliance"

    def objections(self, game: Campaign, by: str) -> Iterator[Problem]:
        if game.state.relations.at_war(by, self.with_):
            yield Doubt("with", f"you are at war with {game.who(self.with_)}; make peace first")
        elif game.state.relations.allied(by, self.with_):
            yield Problem("with", f"{game.who(self.with_)} is already your ally; leave this out")

    def effect(self, game: Campaign, by: str) -> None:
        if theirs := offers.pending(game, "alliance", self.with_, by):
            offers.withdraw(game, theirs)
            make_alliance(game, self.with_, by)
        else:
            text = f"{game.who(by)} offered {game.who(self.with_)} an alliance."
            offers.put(game, Offer("alliance", by, self.with_, now(game)), text)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        return cls.replies(game, by, "alliance", "Accept the alliance offered by")


class BreakAlliance(WithPower, tag="break-alliance"):
    """Breaks an alliance, at a cost in political points."""

    sentence = "{by} will break its alliance with {with}."
    title = "Break an alliance"
    lacking = "You have no allies."

    def effect(self, game: Campaign, by: str) -> None:
        break_alliance(game, by, self.with_)


class DemandBreak(WithPower, tag="demand-break"):
    """Makes an ally that has wronged you break your alliance, at its own cost."""

    sentence = "{by} will demand that {with} break their alliance."
    title = "Make an ally break your alliance"
    lacking = "No ally has joined Turkey, hired out troops against you, or recalled those you hired."

    def objections(self, game: Campaign, by: str) -> Iterator[Problem]:
        relations, ally = game.state.relations, self.with_
        offended = by in ("russia", "poland", "austria") or (
            game.state.owners.get("venetia") == by and "venetia" in game.state.joined.values()
        )
        infidel = offended and relations.allied(ally, "turkey") and not relations.allied(by, "turkey")
        armed_enemy = any(relations.at_war(by, force.power) for force in forces.hired_out(game, ally))
        if not relations.allied(by, ally):
            yield not_an_ally(game, by, ally, "with")
        elif not (infidel or armed_enemy or offers.pending(game, "grievance", by, ally)):
            yield Doubt("with", f"{game.who(ally)} has given you no grounds [4.5.4], [8.11.3]")

    def effect(self, game: Campaign, by: str) -> None:
        break_alliance(game, self.with_, by, ", which had demanded it")


class GrantAccess(Command, tag="grant-access"):
    """Lets another power's forces into your districts and ports, or stops letting them. Allies need none."""

    to: Annotated[FactionId, also("target", "with", "power")]
    revoke: bool = False

    sentence = "{by} will grant access to {to}[ no longer{revoke}]."
    title = "Grant access"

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
        if bond := self.granted(game, by):
            game.state.relations.bonds.remove(bond)
        else:
            game.state.relations.sign(Bond("access", (by, self.to), now(game), one_way=True))
        text = f"{game.who(by)} {'closed' if self.revoke else 'opened'} its roads to {game.who(self.to)}."
        game.announce("access", text, factions=(by, self.to), notify=realm.to_tell(game, self.to))

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        for revoke, title in ((False, cls.title), (True, "Revoke access")):
            powers = [
                cls(power, revoke).choice(game, by, power, game.who(power)) for power in others(game, by)
            ]
            yield cls.form([pick("to", "Power", powers)], title, revoke=revoke)


class CombineMovement(WithPower, tag="combine-movement"):
    """Moves together with an ally this turn, in the later of your two places, if it orders the same."""

    sentence = "{by} will move together with {with} this turn."
    title = "Combine movement with an ally"
    lacking = "You have no allies."

    def effect(self, game: Campaign, by: str) -> None:
        game.state.offers.append(Offer("combine", by, self.with_, now(game)))
        if combined(game, by, self.with_):
            text = f"{game.who(self.with_)} and {game.who(by)} concerted their movements."
            game.announce("combined", text, factions=(self.with_, by))


def combined(game: Campaign, one: str, other: str) -> bool:
    said = {(offer.by, offer.to) for offer in offers.pending(game, "combine") if offer.turn == now(game)}
    return {(one, other), (other, one)} <= said
