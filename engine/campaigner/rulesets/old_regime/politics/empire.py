"""The Holy Roman Empire, and the electors' vote on it [11.H]."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, get_args

from campaigner.contract import Ask, Problem, about, synonyms
from campaigner.rulesets.kit.turns import held_orders, stands
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.state import Campaign
from campaigner.rulesets.old_regime.tables import PROVINCES
from campaigner.rulesets.old_regime.timing import EconomicOrder

Vote = Literal["yes", "no", "abstain"]
QUORUM = 4


def votes(game: Campaign) -> Counter[str]:
    """An electorate votes as a free state or as a home province; Bohemia, for whoever controls it."""
    state = game.state
    seats = [d for d in game.table(PROVINCES).electors if d in state.free or realm.is_province(game, d)]
    return Counter(state.owners[d] for d in (*seats, "bohemia") if state.owners.get(d) in state.powers)


class HreVote(EconomicOrder, tag="hre-vote"):
    """Casts your electors' votes on the Holy Roman Empire, should a vote be called this December."""

    vote: Annotated[
        Vote,
        synonyms({"true": "yes", "for": "yes", "false": "no", "against": "no"}),
        Ask(among=lambda game, by: get_args(Vote)),
    ]
    call: Annotated[
        bool,
        about("Call the vote: Austria to create the Empire, any elector to dissolve it"),
        Ask("Call the vote"),
    ] = False

    sentence = "{by} will vote {vote} on the Empire[, and call the vote{call}]."
    heading = "Vote on the Holy Roman Empire"
    rule = "Crowns"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        relations = game.state.relations
        if "austria" not in game.state.powers:
            yield Problem("order", "Austria is not in play, so there is no Empire to vote on")
        elif not votes(game)[by] and by != "austria":
            yield Problem("order", "you hold neither Bohemia nor a free electorate, so you have no vote")
        elif relations.at_war(by, "austria") and self.vote != "no":
            yield Problem("vote", "you are at war with Austria, and must vote no")
        elif self.vote == "yes" and by != "austria" and not relations.allied(by, "austria"):
            yield Problem("vote", "only Austria and its allies may vote yes; vote no, or abstain")
        elif self.call and by != "austria" and game.state.empire != "standing":
            yield Problem("call", "only Austria may call a vote to create the Empire")

    def subject(self, game: Campaign, by: str) -> str:
        return "your vote on the Empire"


def hold_vote(game: Campaign) -> None:
    cast = {held.by: order for held, order in held_orders(game, HreVote) if stands(game, held, order)}
    if any(order.call for order in cast.values()):
        _count(game, {power: order.vote for power, order in cast.items()})


def _count(game: Campaign, cast: Mapping[str, Vote]) -> None:
    state = game.state
    tally = Counter[str]()
    details = []
    for power, weight in sorted(votes(game).items()):
        vote = "no" if state.relations.at_war(power, "austria") else cast.get(power, "abstain")
        tally[vote] += weight
        details.append((game.who(power), f"{vote} ({weight})"))
    text = f"The electors voted on the Empire: {tally['yes']} for, and {tally['no']} against."
    game.announce("vote", text, factions=("austria",), details=tuple(details))
    if state.empire == "standing" and tally["no"] >= tally["yes"]:
        dissolve(game)
    elif state.empire != "standing" and tally["yes"] >= QUORUM and not tally["no"]:
        gain = realm.shift(game, "austria", 3 if state.empire == "never" else 1)
        state.empire = "standing"
        text = "The Holy Roman Empire rallied to its Emperor."
        game.announce("empire", text, factions=("austria",), headline=True, details=(gain,))


def dissolve(game: Campaign) -> None:
    game.state.empire = "dissolved"
    loss = realm.shift(game, "austria", -1)
    text = "The Holy Roman Empire was dissolved."
    game.announce("empire", text, factions=("austria",), headline=True, details=(loss,))
