"""The Holy Roman Empire, and the electors' vote on it [11.H]."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, get_args

from campaigner.contract import Ask, Form, Problem, about, synonyms
from campaigner.rulesets.kit.turns import held_orders, stands
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.seasons import date, now
from campaigner.rulesets.old_regime.state import Campaign, Vote
from campaigner.rulesets.old_regime.tables import PROVINCES
from campaigner.rulesets.old_regime.timing import EconomicOrder

QUORUM = 4


def votes(game: Campaign) -> Counter[str]:
    """An electorate votes as a free state or as a home province; Bohemia, for whoever controls it."""
    state = game.state
    seats = [d for d in game.table(PROVINCES).electors if d in state.free or realm.is_province(game, d)]
    return Counter(state.owners[d] for d in (*seats, "bohemia") if state.owners.get(d) in state.powers)


class HreVote(EconomicOrder, tag="hre-vote"):
    """Casts your electors' votes on the Holy Roman Empire, if a vote is open or is called this December."""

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
    phases = ("economy", "political")
    rule = "Crowns"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        relations = game.state.relations
        if "austria" not in game.state.powers:
            yield Problem("order", "Austria is not in play, so there is no Empire to vote on")
        elif game.state.turn.phase == "political" and (game.state.ballot is None or self.call):
            yield Problem("order", "a vote on the Empire is called only in December's economy")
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

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        ballot = game.state.ballot
        if ballot is None:
            return [cls.form()]
        return [cls.form(cls.heading, {"call": False}, reply=by in _silent(game, ballot))]


def hold_vote(game: Campaign) -> None:
    """A vote that silent electors could sway stays open for them until March's politics close."""
    state = game.state
    orders = {held.by: order for held, order in held_orders(game, HreVote) if stands(game, held, order)}
    cast = {power: order.vote for power, order in orders.items()}
    callers = [power for power, order in orders.items() if order.call]
    if state.ballot is not None:
        _count(game, state.ballot | cast)
        state.ballot = None
    elif callers and _in_doubt(game, cast):
        state.ballot = cast
        silent = _silent(game, cast)
        aim = "dissolve" if state.empire == "standing" else "create"
        text = (
            f"{realm.names(game, callers)} called a vote to {aim} the Empire, which"
            f" {realm.names(game, silent)} may answer in the politics of {date(game, now(game) + 1)}."
        )
        details = tuple((game.who(power), vote) for power, vote in cast.items())
        told = realm.to_tell(game, *silent)
        game.announce("vote", text, factions=("austria",), notify=told, details=details)
    elif callers:
        _count(game, cast)


def yet_to_vote(game: Campaign) -> list[str]:
    """The electors for whom a vote has been kept open."""
    ballot = game.state.ballot
    return [] if ballot is None else _silent(game, ballot)


def _silent(game: Campaign, cast: Mapping[str, Vote]) -> list[str]:
    """The electors who have a choice to make, and a player to make it."""
    free = [power for power in sorted(votes(game)) if not game.state.relations.at_war(power, "austria")]
    return [power for power in free if power not in cast and realm.commander(game, power)]


def _in_doubt(game: Campaign, cast: dict[str, Vote]) -> bool:
    silent = _silent(game, cast)
    friends = realm.friends(game, "austria")
    warmest: dict[str, Vote] = {power: "yes" for power in silent if power in friends}
    coldest: dict[str, Vote] = dict.fromkeys(silent, "no")
    return _carried(game, _tally(game, cast | warmest)) != _carried(game, _tally(game, cast | coldest))


def _vote_of(game: Campaign, power: str, cast: Mapping[str, Vote]) -> Vote:
    return "no" if game.state.relations.at_war(power, "austria") else cast.get(power, "abstain")


def _tally(game: Campaign, cast: Mapping[str, Vote]) -> Counter[Vote]:
    return Counter(_vote_of(game, power, cast) for power in votes(game).elements())


def _carried(game: Campaign, tally: Counter[Vote]) -> bool:
    """Whether it dissolves an Empire that stands, or creates one."""
    if game.state.empire == "standing":
        return tally["no"] >= tally["yes"]
    return tally["yes"] >= QUORUM and not tally["no"]


def _count(game: Campaign, cast: Mapping[str, Vote]) -> None:
    state = game.state
    tally = _tally(game, cast)
    details = tuple(
        (game.who(power), f"{_vote_of(game, power, cast)} ({weight})")
        for power, weight in sorted(votes(game).items())
    )
    text = f"The electors voted on the Empire: {tally['yes']} for, and {tally['no']} against."
    game.announce("vote", text, factions=("austria",), details=details)
    if not _carried(game, tally):
        return
    if state.empire == "standing":
        dissolve(game)
    else:
        gain = realm.shift(game, "austria", 3 if state.empire == "never" else 1)
        state.empire = "standing"
        text = "The Holy Roman Empire rallied to its Emperor."
        game.announce("empire", text, factions=("austria",), headline=True, details=(gain,))


def dissolve(game: Campaign) -> None:
    game.state.empire = "dissolved"
    loss = realm.shift(game, "austria", -1)
    text = "The Holy Roman Empire was dissolved."
    game.announce("empire", text, factions=("austria",), headline=True, details=(loss,))
