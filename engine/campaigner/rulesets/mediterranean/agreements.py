"""Agreements in force: whom they bind, how they end, and what breaking them costs."""

from collections.abc import Collection, Sequence

from campaigner.contract import BANK, listed
from campaigner.rulesets.mediterranean.options import AGREEMENTS, AgreementKind
from campaigner.rulesets.mediterranean.realm import move_prestige, names, payable
from campaigner.rulesets.mediterranean.state import Agreement, Call, Med

ALLIANCE: tuple[AgreementKind, ...] = ("alliance",)
DEFENSIVE: tuple[AgreementKind, ...] = ("mutual-defence", "alliance")
"""The kinds that bind a partner to answer a call to arms."""


def title(game: Med, kind: AgreementKind) -> str:
    return game.table(AGREEMENTS)[kind].name


def held_by(game: Med, nation: str) -> list[Agreement]:
    return [each for each in game.state.agreements if nation == each.proposer or nation == each.to]


def between(game: Med, one: str, other: str | None, kinds: Collection[str] = ()) -> list[Agreement]:
    """Those of the given kinds, or of any."""
    return [a for a in held_by(game, one) if a.other(one) == other and (not kinds or a.kind in kinds)]


def partners(game: Med, nation: str, kinds: Collection[str]) -> list[str]:
    return sorted({agreement.other(nation) for agreement in held_by(game, nation) if agreement.kind in kinds})


def withdraw(game: Med, proposal: Agreement) -> None:
    game.state.proposals.remove(proposal)
    game.stop_timer(f"proposal/{proposal.id}")


def drop_call(game: Med, call: Call) -> None:
    game.state.calls.remove(call)
    game.stop_timer(call.timer)


def dissolve(game: Med, agreement: Agreement) -> None:
    game.state.agreements.remove(agreement)
    game.stop_timer(f"agreement/{agreement.id}")
    for call in list(game.state.calls):
        if not between(game, call.caller, call.partner, DEFENSIVE):
            drop_call(game, call)


def expire(game: Med, id: str) -> None:
    agreement = next(agreement for agreement in game.state.agreements if agreement.id == int(id))
    dissolve(game, agreement)
    text = f"The {title(game, agreement.kind)} between {names(game, agreement.parties)} ran its course."
    game.announce("expiry", text, factions=agreement.parties)


def _penalty(game: Med, broken: Sequence[Agreement]) -> tuple[int, int]:
    terms = [game.table(AGREEMENTS)[agreement.kind] for agreement in broken]
    return sum(each.prestige for each in terms), sum(each.fine for each in terms)


def _named(game: Med, nation: str, broken: Sequence[Agreement]) -> str:
    return f"{listed(title(game, a.kind) for a in broken)} with {game.who(broken[0].other(nation))}"


def price_of_breach(game: Med, nation: str, broken: Sequence[Agreement]) -> str:
    """For a warning: "breaks your ..., and costs ..."."""
    prestige, fine = _penalty(game, broken)
    ducats = f" and {fine} ducats" if fine else ""
    return f"breaks your {_named(game, nation, broken)}, and costs {prestige} prestige{ducats}"


def breach(game: Med, nation: str, broken: Sequence[Agreement], how: str) -> None:
    """Cancels agreements with one partner, if there are any, and makes the nation pay for them all."""
    if not broken:
        return
    prestige, fine = _penalty(game, broken)
    wronged = broken[0].other(nation)
    paid = payable(game, nation, fine)
    for agreement in broken:
        dissolve(game, agreement)
    game.pay(nation, BANK, paid, f"the fine for breaking faith with {game.who(wronged)}")
    lines = move_prestige(game, nation, -prestige) + ([("Fine", f"{paid} ducats")] if fine else [])
    game.announce(
        "breach",
        f"{game.who(nation)} broke the {_named(game, nation, broken)} by {how}.",
        factions=(nation, wronged),
        headline=True,
        notify=(wronged,),
        details=tuple(lines),
    )
