"""Claims, wars, treaties, requests to NPCs and gifts."""

import math
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from campaigner.contract import (
    Ask,
    Caution,
    Choice,
    Cost,
    Count,
    Doubt,
    FactionId,
    Problem,
    ProvinceId,
    also,
    capitalised,
)
from campaigner.rulesets.kit.treaties import Bond, Offer, match_offers
from campaigner.rulesets.kit.turns import attempt, held_orders
from campaigner.rulesets.mapgame.conquest import eliminate_the_landless, hand_over, send_strays_home
from campaigner.rulesets.mapgame.nations import (
    chance,
    hostile,
    lands,
    modifiers,
    neighbours,
    once_a_turn,
    owner,
    played,
    price,
    turn,
)
from campaigner.rulesets.mapgame.rebellion import lose_stability, stability_cost
from campaigner.rulesets.mapgame.state import Realm
from campaigner.rulesets.mapgame.turn_order import TurnOrder

CLAIM_PRICE = 25
CAUSELESS = 1
SURPRISE = 2
REQUEST_BASE = 20
REQUEST_MOST = 90
Pact = Literal["peace", "access", "alliance"]
Favour = Literal["peace", "access", "alliance", "annexation"]
PACTS: dict[str, str] = {"peace": "peace", "access": "a treaty of access", "alliance": "an alliance"}
Other = Annotated[FactionId, also("target", "with", "to", "on", "faction")]


def cause(game: Realm, nation: str, against: str) -> str | None:
    known = game.state.nations[nation]
    relations = game.state.relations
    for pretext, provinces in (("its claim to", known.claims), ("the loss of", known.lost)):
        for id in provinces:
            if owner(game, id) == against:
                return f"{pretext} {game.where(id)}"
    for ally in relations.partners(nation, "alliance"):
        # Declarations are simultaneous, so one of this turn's is no cause for another.
        wars = relations.between(ally, against, "war")
        if any(war.parties[0] == against and war.since < turn(game) for war in wars):
            return f"the attack on its ally, {game.who(ally)}"
    return None


def may_invade(game: Realm, nation: str, host: str) -> bool:
    return any(war.since < turn(game) for war in game.state.relations.between(nation, host, "war"))


def _no_such_party(game: Realm, by: str, other: str, field: str) -> Iterator[Problem]:
    if other == by:
        yield Problem(field, "that is your own nation; name another")
    elif game.state.nations[other].out:
        yield Problem(field, f"{game.who(other)} is out of the game; name another nation")


def protected_seat(game: Realm, nation: str, field: str) -> Iterator[Problem]:
    if game.protected(nation):
        text = f"{game.who(nation)} is an empty seat, which this campaign protects; choose another"
        yield Problem(field, text)


def _announce(game: Realm, kind: str, text: str, by: str, other: str, *details: tuple[str, str]) -> None:
    big = kind in ("war", "treaty") and other in game.board.seats
    notify = (other,) if other in played(game) else ()
    game.announce(kind, text, factions=(by, other), headline=big, notify=notify, details=details)


def _open_war(game: Realm, by: str, on: str) -> None:
    # Guests go home first, or a treaty of access would put an army behind the walls on the first day.
    if not hostile(game, by, on):
        game.state.relations.dissolve(by, on)
        send_strays_home(game, (by, on))
    game.state.relations.declare_war(by, on, turn(game))


def surprise(game: Realm, by: str, victim: str) -> None:
    """Starts a war without the turn's notice. It is paid for once a turn for each victim."""
    deeds = game.state.nations[by].deeds
    deed = f"surprise/{victim}"
    if deed not in deeds:
        deeds.append(deed)
        _open_war(game, by, victim)
        lost = stability_cost(game, by, SURPRISE, "surprise")
        lose_stability(game, by, lost)
        text = f"{game.who(by)} fell upon {game.who(victim)} without warning."
        _announce(game, "war", text, by, victim, ("Stability lost", str(lost)))


def _sign(game: Realm, by: str, other: str, pact: Pact, *details: tuple[str, str]) -> None:
    if pact == "peace":
        game.state.relations.dissolve(by, other, "war")
    else:
        game.state.relations.sign(Bond(pact, (by, other), turn(game)))
    text = f"{game.who(by)} and {game.who(other)} made {PACTS[pact]}."
    _announce(game, "treaty", text, by, other, *details)
    send_strays_home(game, (by, other))


def _unfit(game: Realm, by: str, other: str, pact: Pact) -> Iterator[Problem]:
    name = game.who(other)
    at_war = hostile(game, by, other)
    if pact == "peace" and not at_war:
        yield Problem("kind", f"you are not at war with {name}; ask for access or an alliance")
    elif pact != "peace" and at_war:
        yield Doubt("kind", f"you are at war with {name}; make peace first")
    elif pact != "peace" and game.state.relations.between(by, other, pact, "alliance"):
        yield Problem("kind", f"you have {PACTS[pact]} with {name} already; leave this out")


def _others(game: Realm, by: str) -> list[str]:
    return [id for id in game.board.faction if id != by and not game.state.nations[id].out]


def _foreign_provinces(game: Realm, by: str) -> Iterator[Choice]:
    for id in sorted(game.state.provinces, key=game.where):
        if owner(game, id) != by:
            yield Choice(id, f"{game.where(id)} ({game.who(owner(game, id))})")


class Claim(TurnOrder, tag="claim"):
    """Lays claim to a province, so that from next turn a war on its owner costs no stability."""

    province: Annotated[ProvinceId, Ask("Province", _foreign_provinces)]

    heading = "Lay a claim"
    sentence = "{by} will lay claim to {province}."
    step = "spending"
    rule = "War and treaties"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        if owner(game, self.province) == by or self.province in game.state.nations[by].claims:
            yield Problem("province", f"you hold or claim {game.where(self.province)} already; name another")

    def _price(self, game: Realm, by: str) -> int:
        return price(game, by, CLAIM_PRICE, "claim")

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        yield Cost(self._price(game, by), f"a claim to {game.where(self.province)}")

    def effect(self, game: Realm, by: str) -> None:
        game.state.nations[by].claims[self.province] = self._price(game, by)
        where = game.where(self.province)
        holder = owner(game, self.province)
        notify = tuple(nation for nation in played(game) if nation == holder)
        text = f"{game.who(by)} laid claim to {where}."
        game.announce("claim", text, factions=(by, *notify), provinces=(self.province,), notify=notify)


def _targets(game: Realm, by: str) -> Iterator[Choice]:
    for id in _others(game, by):
        why = cause(game, by, id)
        yield Choice(id, capitalised(game.who(id)), hint=f"Over {why}." if why else "")


class DeclareWar(TurnOrder, tag="declare-war"):
    """Starts a war, ending your treaties with that nation, so that you may invade it next turn."""

    nation: Annotated[Other, Ask("Nation", _targets)]

    heading = "Declare war"
    sentence = "{by} will declare war on {nation}."
    step = "declarations"
    rule = "War and treaties"

    def stability_lost(self, game: Realm, by: str) -> int:
        return 0 if cause(game, by, self.nation) else stability_cost(game, by, CAUSELESS, "causeless")

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from _no_such_party(game, by, self.nation, "nation")
        yield from protected_seat(game, self.nation, "nation")
        declared = f"war/{self.nation}" in game.state.nations[by].deeds
        if declared or may_invade(game, by, self.nation):
            yield Problem("nation", f"you are at war with {game.who(self.nation)} already; leave this out")
        elif lost := self.stability_lost(game, by):
            text = f"you have no cause, so this costs {lost} stability; a claim would give one"
            yield Caution("nation", text)

    def effect(self, game: Realm, by: str) -> None:
        why = cause(game, by, self.nation)
        lost = self.stability_lost(game, by)
        game.state.nations[by].deeds.append(f"war/{self.nation}")
        lose_stability(game, by, lost)
        pretext = f"over {why}" if why else "without cause"
        text = f"{game.who(by)} declared war on {game.who(self.nation)} {pretext}."
        _announce(game, "war", text, by, self.nation, *([("Stability lost", str(lost))] if lost else []))
        _open_war(game, by, self.nation)


def _partners(game: Realm, by: str) -> Iterator[Choice]:
    """The other players, and the NPCs with which there is a treaty to cancel."""
    players = played(game)
    for id in _others(game, by):
        if id in players or game.state.relations.has_access(by, id):
            offered = [made.terms for made in game.state.offers if (made.by, made.to) == (id, by)]
            hint = f"Offered you {' and '.join(offered)} last turn" if offered else ""
            yield Choice(id, capitalised(game.who(id)), hint=hint)


class Treaty(TurnOrder, tag="treaty"):
    """Offers a treaty, which holds if the other nation offers the same this turn, or cancels yours."""

    nation: Annotated[Other, Ask("Nation", _partners, none="There is nobody to treat with.")]
    kind: Annotated[
        Literal["peace", "access", "alliance", "cancel"],
        also("type", "terms", "treaty", "what"),
        Ask("Treaty", hint="Access lets your armies into each other's land, and allies also fight together"),
    ]

    heading = "Offer or cancel a treaty"
    sentence = "{by} will treat with {nation}: {kind}."
    rule = "War and treaties"
    first_counts = True

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from _no_such_party(game, by, self.nation, "nation")
        if self.kind == "cancel":
            if not game.state.relations.between(by, self.nation, "access", "alliance"):
                yield Problem("kind", f"you have no treaty with {game.who(self.nation)}; leave this out")
        elif self.nation not in played(game):
            yield Problem("nation", f"nobody plays {game.who(self.nation)}; send `request`")
        else:
            yield from _unfit(game, by, self.nation, self.kind)

    def effect(self, game: Realm, by: str) -> None:
        if self.kind == "cancel":
            game.state.relations.dissolve(by, self.nation, "access", "alliance")
            text = f"{game.who(by)} tore up its treaties with {game.who(self.nation)}."
            _announce(game, "treaty", text, by, self.nation)
            send_strays_home(game, (by, self.nation))
            return
        agreed, game.state.offers = match_offers([*game.state.offers, Offer(by, self.nation, self.kind)])
        if agreed:
            _sign(game, self.nation, by, self.kind)

    def subject(self, game: Realm, by: str) -> str:
        if self.kind == "cancel":
            return f"the end of your treaties with {game.who(self.nation)}"
        return f"the offer of {PACTS[self.kind]} to {game.who(self.nation)}"

    def dry_effect(self, game: Realm, by: str) -> None:
        """An offer is not certain to be matched."""
        if self.kind == "cancel":
            self.effect(game, by)


def make_treaties(game: Realm) -> None:
    game.state.offers = []
    # Ending things comes first, so that two enemies can make peace and an alliance in one turn.
    for held, _ in sorted(held_orders(game, Treaty), key=lambda pair: pair[1].kind in ("access", "alliance")):
        attempt(game, held)
    for offer in game.state.offers:
        by = offer.by
        to = offer.to
        text = f"{game.who(by)} offered {PACTS[offer.terms]} to {game.who(to)}, who made no such offer."
        _announce(game, "offer", text, by, to, ("To agree", "Both must offer it in the same turn"))


def _npcs(game: Realm, by: str) -> list[str]:
    players = played(game)
    return [id for id in _others(game, by) if id not in players]


def _favours(game: Realm, by: str, npc: str) -> Iterator[Choice]:
    for kind in get_args(Favour):
        yield Choice(kind, kind.title(), hint=" ".join(Request(npc, kind).outlook(game, by)))


class Request(TurnOrder, tag="request"):
    """Asks a nation that nobody plays for a treaty or, given the perk, to join yours, and the dice answer."""

    npc: Annotated[
        FactionId,
        also("nation", "target", "to", "faction"),
        Ask("Nation", _npcs, none="Every nation has a player."),
    ]
    kind: Annotated[Favour, also("type", "for", "what"), Ask("Treaty", _favours)]

    heading = "Ask a nation that nobody plays"
    sentence = "{by} will ask {npc} for {kind}."
    step = "requests"
    rule = "War and treaties"
    first_counts = True

    def percent(self, game: Realm, by: str) -> int:
        whole = min(math.floor(modifiers(game, by).value("request", REQUEST_BASE)), REQUEST_MOST)
        return whole // 2 if self.kind == "annexation" else whole

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        name = game.who(self.npc)
        yield from _no_such_party(game, by, self.npc, "npc")
        yield from once_a_turn(game, by, f"request/{self.npc}", "npc", f"you have asked {name} this turn")
        if self.npc in played(game):
            yield Problem("npc", f"{name} has a player; send `treaty`")
        elif self.kind != "annexation":
            yield from _unfit(game, by, self.npc, self.kind)
        elif not modifiers(game, by).unlock("annexation"):
            yield Problem("kind", "this needs the Relations perk Union of Crowns; buy it a turn beforehand")
        elif not self._annexable(game, by):
            yield Problem("npc", f"{name} is not an allied Freehold beside your land; ask one that is")

    def _annexable(self, game: Realm, by: str) -> bool:
        freehold = "freehold" in game.board.faction[self.npc].traits
        return freehold and game.state.relations.allied(by, self.npc) and by in neighbours(game, self.npc)

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        yield f"The chance that it is granted is {self.percent(game, by)}%."

    def effect(self, game: Realm, by: str) -> None:
        game.state.nations[by].deeds.append(f"request/{self.npc}")
        asker = game.who(by)
        asked = game.who(self.npc)
        granted, roll = chance(game, self.percent(game, by), f"the answer of {asked} to {asker}")
        if not granted:
            text = f"{asker} asked {asked} for {PACTS.get(self.kind, 'fealty')}, and was refused."
            _announce(game, "request", text, by, self.npc, ("Answer", roll))
        elif self.kind != "annexation":
            _sign(game, by, self.npc, self.kind, ("Answer", roll))
        else:
            for id in lands(game, self.npc):
                hand_over(game, id, by, f"{game.where(id)} swore fealty to {asker}.", ("Answer", roll))
            eliminate_the_landless(game)

    def subject(self, game: Realm, by: str) -> str:
        return f"this turn's request to {game.who(self.npc)}"


class Gift(TurnOrder, tag="gift"):
    """Gives gold to another nation, in time for it to be spent this turn."""

    nation: Annotated[Other, Ask("Nation", _others, independent=True)]
    gold: Annotated[Count, also("amount")]

    heading = "Give gold"
    sentence = "{by} will give {nation} {gold} gold."
    step = "gifts"
    rule = "Gold"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from _no_such_party(game, by, self.nation, "nation")

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        yield Cost(self.gold, "a gift", self.nation, field="gold")

    def effect(self, game: Realm, by: str) -> None:
        text = f"{game.who(by)} gave {game.who(self.nation)} {self.gold} gold."
        game.confide([by, self.nation], "gift", text, factions=(by, self.nation), notify=(self.nation,))
