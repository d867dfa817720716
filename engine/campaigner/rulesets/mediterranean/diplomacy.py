"""Diplomatic missions: proposing an agreement, and accepting or declining it."""

from collections.abc import Iterator
from typing import Annotated, get_args

from campaigner.contract import (
    BANK,
    Ask,
    Caution,
    Choice,
    Cost,
    FactionId,
    Form,
    Order,
    Problem,
    Whole,
    a,
    about,
    also,
    capitalised,
    counted,
    days_after,
    listed,
    order_name,
    say_time,
    synonyms,
)
from campaigner.rulesets.mediterranean import agreements, realm
from campaigner.rulesets.mediterranean.actions import Action, begin_work, finish_time
from campaigner.rulesets.mediterranean.agreements import title, withdraw
from campaigner.rulesets.mediterranean.options import AGREEMENTS, AgreementKind
from campaigner.rulesets.mediterranean.state import Agreement, Med

PROPOSERS_PRESTIGE = 1
PRICED = ("peace", "mutual-defence", "alliance")
"""The agreements that a sum may go with."""
FULL_NAMES = synonyms(
    {
        "trade-agreement": "trade",
        "peace-treaty": "peace",
        "mutual-defence-agreement": "mutual-defence",
        "mutual-defense": "mutual-defence",
        "alliance-treaty": "alliance",
    }
)


def reasons_not_to_sign(game: Med, kind: AgreementKind, one: str, other: str) -> Iterator[str]:
    """Why two nations cannot sign. It is asked at the proposal, and again at the acceptance."""
    if agreements.between(game, one, other, [kind]):
        yield f"{realm.names(game, (one, other))} already have {a(title(game, kind))}; wait until it ends"
    limit = game.options.agreement_limit
    for nation in (one, other):
        if len(agreements.held_by(game, nation)) >= limit:
            yield f"the limit of {counted(limit, 'agreement')} binds {game.who(nation)}; wait until one ends"
        if kind == "trade" and not realm.owns_a(game, nation, "merchants-quarter"):
            yield f"trade needs a merchant's quarter on each side; {game.who(nation)} must build one first"


def _cannot_negotiate(game: Med, nation: str, other: str) -> str | None:
    if other == nation:
        return "a nation cannot treat with itself"
    if other not in realm.standing(game):
        return f"nothing is left of {game.who(other)} to treat with"
    return f"nobody plays {game.who(other)} yet" if game.protected(other) else None


def price_tag(game: Med, agreement: Agreement) -> str:
    payer = agreement.proposer if agreement.ducats > 0 else agreement.to
    return f", with {abs(agreement.ducats)} ducats from {game.who(payer)}" if agreement.ducats else ""


def _kinds(game: Med, by: str, offer: int | None = None) -> Iterator[Choice]:
    """The form that asks a price has settled `offer`."""
    for kind in get_args(AgreementKind) if offer is None else PRICED:
        terms = game.table(AGREEMENTS)[kind]
        hint = f"Pays each party {terms.pays} ducats. Breaking it costs {terms.prestige} prestige."
        yield Choice(kind, capitalised(terms.name), hint=hint)


def other_nations(game: Med, by: str) -> list[str]:
    return [nation for nation in realm.standing(game) if nation != by]


def _offers(game: Med, by: str, agreement: AgreementKind) -> range | None:
    return range(int(game.purse(by)) + 1) if agreement in PRICED else None


def _requests(game: Med, by: str, offer: int) -> range | None:
    return None if offer else range(1, 1_000_001)


class Propose(Action, tag="propose"):
    """Offers another nation an agreement, which pays you both if it accepts."""

    agreement: Annotated[AgreementKind, FULL_NAMES, also("kind", "treaty", "what"), Ask(among=_kinds)]
    to: Annotated[FactionId, also("with"), Ask(among=other_nations, independent=True)]
    offer: Annotated[
        Whole, about("Ducats that you pay if it is accepted"), Ask("Ducats offered", _offers)
    ] = 0
    request: Annotated[
        Whole,
        about("Ducats that you are paid if it is accepted"),
        Ask("Ducats requested", _requests),
    ] = 0

    heading = "Propose an agreement"
    sentence = "{by} will propose {agreement} to {to}[, offering {offer} ducats][, asking {request} ducats]."
    rule = "Agreements"

    @classmethod
    def forms(cls, game: Med, by: str) -> Iterator[Form]:
        """Two, since a proposal offers ducats or requests them, and never both."""
        yield cls.form(completes=finish_time(game, "mission"))
        yield cls.form("Ask a price for an agreement", {"offer": 0}, completes=finish_time(game, "mission"))

    def cost(self, game: Med, by: str) -> list[Cost]:
        return [Cost(self.offer, "an offer", self.to, field="offer", charged=False)] if self.offer else []

    def objections(self, game: Med, by: str) -> Iterator[Problem]:
        them = game.who(self.to)
        why = _cannot_negotiate(game, by, self.to)
        if why:
            yield Problem("to", f"{why}; name another nation in play")
            return
        for why in reasons_not_to_sign(game, self.agreement, by, self.to):
            yield Problem("agreement", why)
        if any((p.kind, *p.parties) == (self.agreement, by, self.to) for p in game.state.proposals):
            yield Problem("agreement", f"you have proposed this to {them} already; wait for the answer")
        if self.offer and self.request:
            yield Problem("request", "a proposal offers ducats or requests them, not both; leave one out")
        elif self.agreement not in PRICED and (self.offer or self.request):
            yield Problem("offer" if self.offer else "request", "no sum goes with trade; leave it out")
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


def _offered(game: Med, proposal: Agreement) -> str:
    return f"the {title(game, proposal.kind)} offered by {game.who(proposal.proposer)}"


class Reply(Order, kw_only=True):
    from_: Annotated[FactionId, also("proposer", "with")]
    agreement: Annotated[
        AgreementKind | None,
        about("Which, if that nation has proposed two"),
        FULL_NAMES,
        also("kind", "treaty"),
    ] = None

    asked = ()

    @classmethod
    def forms(cls, game: Med, by: str) -> Iterator[Form]:
        for proposal in game.state.proposals:
            if proposal.to == by:
                words = f"{order_name(cls).title()} {_offered(game, proposal)}{price_tag(game, proposal)}"
                yield cls.form(words, {"from": proposal.proposer, "agreement": proposal.kind}, reply=True)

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

    heading = "Accept a proposal"
    sentence = "{by} will accept the[ {agreement}] proposal from {from}."
    rule = "Agreements"

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        problems = list(super().check(game, by))
        if problems:
            yield from problems
            return
        proposal = self.meant(game, by)[0]
        yield from (Problem("from", why) for why in reasons_not_to_sign(game, proposal.kind, self.from_, by))
        if proposal.ducats > game.purse(self.from_):
            owed = f"{proposal.ducats} ducats, out of {game.purse(self.from_)}"
            yield Problem("from", f"{game.who(self.from_)} must pay {owed}; wait for more")

    def cost(self, game: Med, by: str) -> Iterator[Cost]:
        proposal = self.meant(game, by)[0]
        if proposal.ducats < 0:
            yield Cost(-proposal.ducats, _price_of(game, proposal), self.from_, field="from")

    def effect(self, game: Med, by: str) -> None:
        agreement = self.meant(game, by)[0]
        for proposal in list(game.state.proposals):
            if proposal.kind == agreement.kind and {*proposal.parties} == {*agreement.parties}:
                withdraw(game, proposal)  # a counter-offer goes with it
        _sign(game, agreement)


def _price_of(game: Med, agreement: Agreement) -> str:
    return f"the price of {a(title(game, agreement.kind))}"


def _sign(game: Med, agreement: Agreement) -> None:
    terms = game.table(AGREEMENTS)[agreement.kind]
    until = days_after(game.now, game.options.agreement_days)
    game.state.agreements.append(agreement)
    game.set_timer(f"agreement/{agreement.id}", until)
    # A sum that was requested is the cost of `accept`, and is paid already.
    game.pay(agreement.proposer, agreement.to, max(agreement.ducats, 0), _price_of(game, agreement))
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
    """Turns down an agreement that another nation has proposed, at no cost."""

    heading = "Decline a proposal"
    sentence = "{by} will decline the[ {agreement}] proposal from {from}."
    rule = "Agreements"

    def effect(self, game: Med, by: str) -> None:
        _drop_proposal(game, self.meant(game, by)[0], "turned down")


def lapse(game: Med, id: str) -> None:
    _drop_proposal(game, next(p for p in game.state.proposals if p.id == int(id)), "gave no answer to")


def _drop_proposal(game: Med, proposal: Agreement, how: str) -> None:
    withdraw(game, proposal)
    text = f"{game.who(proposal.to)} {how} {_offered(game, proposal)}."
    game.announce("declined", text, factions=proposal.parties, notify=(proposal.proposer,))
