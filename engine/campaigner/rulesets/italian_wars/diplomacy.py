"""Wars, treaties, gifts and letters."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, Literal, TypeVar

from campaigner.contract import (
    ANY_PHASE,
    UMPIRE,
    Ask,
    Caution,
    Choice,
    Cost,
    Doubt,
    FactionId,
    Order,
    Problem,
    Prose,
    about,
    also,
)
from campaigner.rulesets.italian_wars import powers
from campaigner.rulesets.italian_wars.forces import tidy
from campaigner.rulesets.italian_wars.realm import not_a_rival, players, playing, rivals, sees, shielded
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.italian_wars.troops import Halves, gold
from campaigner.rulesets.italian_wars.waiting import SeasonOrder, is_open
from campaigner.rulesets.kit.dry_run import DryRunOrder
from campaigner.rulesets.kit.treaties import Bond, Kind, Offer, match_offers
from campaigner.rulesets.kit.turns import held_orders, upheld

TREATIES: dict[Kind, str] = {
    "peace": "a treaty of peace",
    "alliance": "an alliance",
    "access": "a treaty of access",
}
Other = Annotated[FactionId, also("faction", "nation", "target", "to", "with", "on")]
Terms = Literal["peace", "alliance", "access", "cancel"]
TERMS = (
    Choice("peace", "Peace", hint="Ends any war between you, and forbids another."),
    Choice(
        "alliance", "Alliance", hint="You may cross each other's land, and fight common enemies together."
    ),
    Choice("access", "Access", hint="Your armies may cross each other's land without stirring it to rebel."),
    Choice("cancel", "Cancel our treaties", hint="They end with this season."),
)
SEAL_IT = "It is private only if the file is sealed."
UNSEEN = "the list of your treaties"
NO_RIVAL = "No other state is in play."


def _may_be_secret(game: Italy, by: str, other: str) -> bool:
    """Whether they could have a treaty that this position does not show."""
    return other in game.board.seats and not sees(game, by)


class DeclareWar(SeasonOrder, tag="declare-war"):
    """Opens a war on a state or a great power, which may be waged in the same season."""

    state: Annotated[Other, Ask("On", lambda game, by: [id for id in game.board.faction if id != by])]

    heading = "Declare war"
    sentence = "{by} will declare war on {state}."
    phases = ("orders",)
    held = True
    step = "wars"
    rule = "War and treaties"
    first_counts = True
    replaceable = False

    def subject(self, game: Italy, by: str) -> str:
        return f"the declaration of war on {game.who(self.state)}"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        state = game.state
        name = game.who(self.state)
        if self.state == by or state.out.get(self.state) == "eliminated":
            yield Problem("state", f"{name} is no rival of yours; name another state or a great power")
        elif shielded(game, self.state):
            why = "until someone plays it" if game.protected(self.state) else "while the crusade lasts"
            yield Problem("state", f"{name} cannot be attacked {why}")
        elif state.truce == state.turn.number:
            yield Problem("order", "the general peace holds for this season; declare war in the next")
        elif powers.declared(game, by, self.state):
            yield Problem("state", f"you have declared war on {name} already; just march")
        elif state.relations.between(by, self.state, *TREATIES):
            yield Problem("state", f"a treaty binds you to {name}; cancel it, and declare war a season later")
        elif _may_be_secret(game, by, self.state):
            yield Doubt("state", "a secret treaty may bind you", hidden=UNSEEN)

    def conflicts(self, game: Italy, by: str) -> Iterator[Problem]:
        if any(order.kind != "cancel" for order in _sent_to(game, by, self.state, Treaty)):
            yield _war_or_treaty(game, self.state)

    def effect(self, game: Italy, by: str) -> None:
        state = game.state
        state.relations.declare_war(by, self.state, state.turn.number)
        text = f"{game.who(by)} declared war on {game.who(self.state)}."
        game.announce("war", text, factions=(by, self.state), headline=True, notify=players(game, self.state))
        if powers.called_by(game, by) == self.state:
            powers.withdraw(game, self.state, f"betrayed by {game.who(by)}")


class Treaty(Order, tag="treaty"):
    """Offers a treaty, signed if the other state offers the same this season; or cancels your treaties."""

    state: Annotated[Other, Ask("With", rivals, none=NO_RIVAL)]
    kind: Annotated[
        Terms,
        also("type", "terms", "treaty"),
        Ask(
            "Terms",
            lambda game, by: TERMS,
            hint="A treaty is signed if they offer the same this season.",
        ),
    ]
    secret: Annotated[bool, about("Known only to the two of you, if either asks")] = False

    heading = "Offer or cancel a treaty"
    sentence = "{by} will send {state} treaty terms: {kind}[, in secret{secret}]."
    phases = ("orders",)
    held = True
    rule = "War and treaties"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        if self.kind != "cancel":
            yield from not_a_rival(game, by, self.state, "state")
            if _sent_to(game, by, self.state, DeclareWar):
                yield _war_or_treaty(game, self.state)
        elif not game.state.relations.between(by, self.state, *TREATIES):
            text = f"you have no treaty with {game.who(self.state)} to cancel"
            unseen = _may_be_secret(game, by, self.state)
            yield Doubt("state", text, hidden=UNSEEN) if unseen else Problem("state", text)

    def outlook(self, game: Italy, by: str) -> list[str]:
        return [SEAL_IT] if self.secret and game.foggy else []


Addressed = TypeVar("Addressed", DeclareWar, Treaty)


def _sent_to(game: Italy, by: str, other: str, kind: type[Addressed]) -> list[Addressed]:
    sent = held_orders(game, kind) if is_open(game) else []
    return [order for held, order in sent if (held.by, order.state) == (by, other)]


def _war_or_treaty(game: Italy, other: str) -> Caution:
    both = f"you both offer {game.who(other)} a treaty and declare war"
    return Caution("state", f"{both}; if the treaty is signed, the declaration fails")


def make_treaties(game: Italy) -> None:
    offers = [(Offer(held.by, order.state, order.kind), order.secret) for held, order in upheld(game, Treaty)]
    for offer, _ in offers:
        if offer.terms == "cancel":
            _give_notice(game, offer.by, offer.to)
    signed = [treaty for kind in TREATIES for treaty in _agree(game, kind, offers)]
    for treaty in signed:
        _sign(game, treaty)
    pairs = set(combinations(sorted(s for s in playing(game) if not game.protected(s)), 2))
    if pairs and pairs <= {treaty.parties for treaty in signed if treaty.kind == "peace"}:
        for expedition in game.state.expeditions.values():
            expedition.leaving = "since the Italian states had all made peace"
    tidy(game)


def _agree(game: Italy, kind: Kind, offers: list[tuple[Offer, bool]]) -> list[Bond]:
    """The treaties of one kind that both parties offered. Each offer comes with whether it was secret."""
    agreed, unanswered = match_offers(offer for offer, _ in offers if offer.terms == kind)
    for offer in unanswered:
        by = offer.by
        to = offer.to
        text = f"{game.who(by)} offered {game.who(to)} {TREATIES[kind]}, but had no matching offer."
        game.confide((by, to), "offer", text, factions=(by, to), notify=(to,))
    secret_pairs = [{offer.by, offer.to} for offer, secret in offers if secret and offer.terms == kind]
    return [
        Bond(kind, (o.by, o.to), game.state.turn.number, secret={o.by, o.to} in secret_pairs) for o in agreed
    ]


def _sign(game: Italy, treaty: Bond) -> None:
    relations = game.state.relations
    parties = treaty.parties
    both = " and ".join(map(game.who, parties))
    was_war = relations.at_war(*parties)
    relations.sign(treaty)
    if was_war:
        game.announce("peace", f"The war between {both} ended.", factions=parties, headline=True)
        for state in parties:
            power = powers.called_by(game, state)
            if power and not relations.partners(state, "war"):
                game.state.expeditions[power].leaving = f"since {game.who(state)} had made peace"
    _tell(game, treaty, f"{both} signed {TREATIES[treaty.kind]}{' in secret' * treaty.secret}.")


def _give_notice(game: Italy, by: str, other: str) -> None:
    for treaty in game.state.relations.between(by, other, *TREATIES):
        treaty.until = game.state.turn.number
        title = TREATIES[treaty.kind]
        _tell(game, treaty, f"{game.who(by)} renounced {title} with {game.who(other)}, from the next season.")


def _tell(game: Italy, treaty: Bond, text: str) -> None:
    if treaty.secret:
        game.confide(treaty.parties, "treaty", text, factions=treaty.parties, notify=treaty.parties)
    else:
        game.announce("treaty", text, factions=treaty.parties, notify=treaty.parties)


class Gift(DryRunOrder, tag="gift"):
    """Gives gold to another state, unknown to the rest."""

    state: Annotated[Other, Ask("To", rivals, none=NO_RIVAL, independent=True)]
    gold: Annotated[Halves, also("amount")]

    heading = "Give gold"
    sentence = "{by} will give {state} {gold} gold."
    phases = ("orders",)
    held = True
    step = "gifts"
    rule = "Gold"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        yield from not_a_rival(game, by, self.state, "state")
        if not self.gold:
            yield Problem("gold", "a gift of nothing is no gift; give at least 0.5")

    def cost(self, game: Italy, by: str) -> Iterator[Cost]:
        yield Cost(gold(self.gold), "a gift", self.state, field="gold")

    def effect(self, game: Italy, by: str) -> None:
        text = f"{game.who(by)} gave {game.who(self.state)} {gold(self.gold)} gold."
        game.confide([by, self.state], "gift", text, factions=(by, self.state), notify=(self.state,))


class Letter(Order, tag="letter"):
    """Writes privately to another state or to the umpire, who sees every letter."""

    text: Annotated[Prose, Ask("Letter")]
    to: Annotated[
        FactionId | None, also("state"), about("Leave it out to write to the umpire alone"), Ask("To", rivals)
    ] = None

    heading = "Write a private letter"
    sentence = "{by} will write a letter[ to {to}]."
    phases = ANY_PHASE
    senders = "anyone"
    rule = "Secrets"
    needs_secrets = False

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        if self.to:
            yield from not_a_rival(game, by, self.to, "to")

    def outlook(self, game: Italy, by: str) -> list[str]:
        return [SEAL_IT] if game.foggy else []

    def effect(self, game: Italy, by: str) -> None:
        to = self.to or UMPIRE
        text = f"{game.who(by)} wrote to {game.who(to)}."
        game.confide([by, to], "letter", text, factions=(by, to), notify=(to,), prose=self.text)
