"""What one power says to another stands for this political phase and the next."""

from campaigner.rulesets.old_regime.realm import to_tell
from campaigner.rulesets.old_regime.seasons import now
from campaigner.rulesets.old_regime.state import Campaign, Offer


def pending(game: Campaign, kind: str, by: str | None = None, to: str | None = None) -> list[Offer]:
    return [o for o in game.state.offers if o.kind == kind and by in (None, o.by) and to in (None, o.to)]


def withdraw(game: Campaign, offers: list[Offer]) -> None:
    game.state.offers = [offer for offer in game.state.offers if offer not in offers]


def put(game: Campaign, offer: Offer, text: str) -> None:
    """Replaces the like offer, which is not announced twice."""
    like = pending(game, offer.kind, offer.by, offer.to)
    repeated = [old for old in like if offer.kind != "call" or old.about == offer.about]
    if not (repeated and offer.kind == "call"):
        withdraw(game, repeated)
        game.state.offers.append(offer)
    if not repeated:
        game.announce("offer", text, factions=(offer.by, offer.to), notify=to_tell(game, offer.to))


def lapse(game: Campaign) -> list[Offer]:
    old = [offer for offer in game.state.offers if offer.turn < now(game)]
    withdraw(game, old)
    return old
