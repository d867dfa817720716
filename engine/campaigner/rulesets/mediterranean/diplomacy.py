"""Diplomatic missions: proposing an agreement, and accepting or declining it."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import (
    BANK,
    Caution,
    FactionId,
    Order,
    Problem,
    Whole,
    a,
    about,
    also,
    counted,
    days_after,
    listed,
    say_time,
    synonyms,
)
from campaigner.rulesets.mediterranean import agreements, realm
from campaigner.rulesets.mediterranean.actions import Action, begin_work
from campaigner.rulesets.mediterranean.agreements import title, withdraw
from campaigner.rulesets.mediterranean.options import AGREEMENTS, AgreementKind
from campaigner.rulesets.mediterranean.state import Agreement, Med

PROPOSERS_PRESTIGE = 1
FULL_NAMES = synonyms(
    {
        "trade-agreement": "trade",
        "peace-treaty": "peace",
        "mutual-defence-agreement": "mutual-defence",
        "mutual-defense": "mutual-defence",
        "alliance-treaty": "alliance",
    }
)


def bars(game: Med, kind: AgreementKind, one: str, other: str) -> Iterator[str]:
    """Why two nations cannot sign. It is asked at the proposal, and again at the acceptance."""
    if agreements.between(game, one, other, [kind]):
        yield f"{realm.names(game, (one, other))} already have {a(title(game, kind))}; wait until it ends"
    for nation in (one, other):
        if len(agreements.held_by(game, nation)) >= (limit := game.options.agreement_limit):
            yield f"the limit of {counted(limit, 'agreement')} binds {game.who(nation)}; wait until one ends"
        if kind == "trade" and not realm.owns_a(game, nation, "merchants-quarter"):
            yield f"trade needs a merchant's quarter on each side; {game.who(nation)} must build one first"


def _no_audience(game: Med, nation: str, other: str) -> str | None:
    if other == nation:
        return "a nation cannot treat with itself"
    if other not in realm.standing(game):
        return f"nothing is left of {game.who(other)} to treat with"
    return f"nobody plays {game.who(other)} yet" if game.protected(other) else None


def price_tag(game: Med, agreement: Agreement) -> str:
    payer = agreement.proposer if agreement.ducats > 0 else agreement.to
    return f", with {abs(agreement.ducats)} ducats from {game.who(payer)}" if agreement.ducats else ""


class Propose(Action, tag="propose"):
    """Sends a diplomatic mission to offer an agreement."""

    agreement: Annotated[AgreementKind, FULL_NAMES, also("kind", "treaty", "what")]
    to: Annotated[FactionId, also("with")]
    offer: Annotated[Whole, about("Ducats that you pay if it is accepted")] = 0
    request: Annotated[Whole, about("Ducats that you are paid if it is accepted")] = 0

    sentence = "{by} will propose {agreement} to {to}[, offering {offer} ducats][, asking {request} ducats]."

    def objections(self, game: Med, by: str) -> Iterator[Problem]:
        them = game.who(self.to)
        if why := _no_audience(game, by, self.to):
            yield Problem("to", f"{why}; name another nation in play")
            return
        yield from (Problem("agreement", why) for why in bars(game, self.agreement, by, self.to))
        if any((p.kind, *p.parties) == (self.agreement, by, self.to) for p in game.state.proposals):
            yield Problem("agreement", f"you have proposed this to {them} already; wait for the answer")
        if self.offer and self.request:
            yield Problem("request", "a proposal offers ducats or requests them, not both; leave one out")
        elif self.agreement == "trade" and (self.offer or self.request):
            yield Problem("offer" if self.offer else "request", "no sum goes with trade; leave it out")
        elif self.offer > game.purse(by):
            yield Problem("offer", f"you have {game.purse(by)} ducats; offer no more than that")
        elif self.request > game.purse(self.to):
            yield Caution("request", f"with {game.purse(self.to)} ducats, {them} cannot accept this yet")

    def start(self, game: Med, by: str) -> None:
        mission = begin_work(game, by, "mission")
        proposal = Agreement(mission.id, self.agreement, by, self.to, self.offer - self.request)
        game.state.proposals.append(proposal)
        offered = a(title(game, self.agreement))
        what = f"to answer the offer of {offered} from {game.who(by)}"
        until = game.expect(f"proposal/{proposal.id}", game.options.mission_days, [self.to], what)
        game.announce(
            "proposal",
            f"Envoys of {game.who(by)} offered {game.who(self.to)} {offered}{price_tag(game, proposal)}.",
            factions=proposal.parties,
            notify=(self.to,),
            details=(("Answer by", say_time(until)),),
        )


class Reply(Order, kw_only=True):
    from_: Annotated[FactionId, also("proposer", "with")]
    agreement: Annotated[
        AgreementKind | None,
        about("Which, if that nation has proposed two"),
        FULL_NAMES,
        also("kind", "treaty"),
    ] = None

    def meant(self, game: Med, by: str) -> list[Agreement]:
        return [
            p
            for p in game.state.proposals
            if p.parties == (self.from_, by) and self.agreement in (None, p.kind)
        ]

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        meant = self.meant(game, by)
        if len(meant) > 1:
            kinds = listed((proposal.kind for proposal in meant), "or")
            yield Problem("from", f"there is more than one proposal; add `agreement`: {kinds}")
        elif not meant:
            open_now = [f"{p.kind} from {game.who(p.proposer)}" for p in game.state.proposals if p.to == by]
            hint = f"you may answer {listed(open_now)}" if open_now else "none awaits your answer"
            yield Problem("from", f"no such proposal from {game.who(self.from_)} is on the table; {hint}")


class Accept(Reply, tag="accept"):
    """Signs an agreement that another nation has proposed."""

    sentence = "{by} will accept the[ {agreement}] proposal from {from}."

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        if problems := list(super().check(game, by)):
            yield from problems
            return
        proposal = self.meant(game, by)[0]
        yield from (Problem("from", why) for why in bars(game, proposal.kind, self.from_, by))
        payer, owed = self.from_ if proposal.ducats > 0 else by, abs(proposal.ducats)
        if owed > (purse := game.purse(payer)):
            yield Problem("from", f"{game.who(payer)} must pay {owed} ducats, out of {purse}; wait for more")

    def effect(self, game: Med, by: str) -> None:
        agreement = self.meant(game, by)[0]
        for proposal in list(game.state.proposals):
            if proposal.kind == agreement.kind and {*proposal.parties} == {*agreement.parties}:
                withdraw(game, proposal)  # a counter-offer goes with it
        _sign(game, agreement)


def _sign(game: Med, agreement: Agreement) -> None:
    terms, until = game.table(AGREEMENTS)[agreement.kind], days_after(game.now, game.options.agreement_days)
    game.state.agreements.append(agreement)
    game.set_timer(f"agreement/{agreement.id}", until)
    game.pay(agreement.proposer, agreement.to, agreement.ducats, f"the price of {a(terms.name)}")
    for party in agreement.parties:
        game.pay(BANK, party, terms.pays, f"{a(terms.name)} with {game.who(agreement.other(party))}")
    lines = [("Each gained", f"{terms.pays} ducats"), ("Lasts until", say_time(until))]
    game.announce(
        "agreement",
        f"{realm.names(game, agreement.parties)} signed {a(terms.name)}{price_tag(game, agreement)}.",
        factions=agreement.parties,
        headline=agreement.kind == "alliance",
        notify=(agreement.proposer,),
        details=(*lines, *realm.move_prestige(game, agreement.proposer, PROPOSERS_PRESTIGE)),
    )


class Decline(Reply, tag="decline"):
    """Turns down a proposal."""

    sentence = "{by} will decline the[ {agreement}] proposal from {from}."

    def effect(self, game: Med, by: str) -> None:
        _come_to_nothing(game, self.meant(game, by)[0], "turned down")


def lapse(game: Med, id: str) -> None:
    _come_to_nothing(game, next(p for p in game.state.proposals if p.id == int(id)), "gave no answer to")


def _come_to_nothing(game: Med, proposal: Agreement, how: str) -> None:
    withdraw(game, proposal)
    offer = f"the {title(game, proposal.kind)} offered by {game.who(proposal.proposer)}"
    text = f"{game.who(proposal.to)} {how} {offer}."
    game.announce("declined", text, factions=proposal.parties, notify=(proposal.proposer,))
