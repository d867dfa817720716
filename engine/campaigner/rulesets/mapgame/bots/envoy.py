"""The bot's diplomacy, apart from the wars that its marshal starts."""

from campaigner.rulesets.mapgame.bots.council import Council
from campaigner.rulesets.mapgame.diplomacy import Gift, Pact, Request, Treaty
from campaigner.rulesets.mapgame.forces import forces_of, size
from campaigner.rulesets.mapgame.nations import neighbours, owner, played, turn

WEARY = 6
"""Turns of war after which it will talk."""
FRIENDSHIPS: tuple[Pact, ...] = ("access", "alliance")


def _might(council: Council, nation: str) -> int:
    return sum(size(council.game, force) for force in forces_of(council.game, nation))


def _seek_peace(council: Council, players: list[str]) -> None:
    game = council.game
    invaded = {owner(game, place) for place in (*council.bound_for.values(), *(a.at for a in council.armies))}
    for enemy in (enemy for enemy in council.enemies if enemy not in invaded):
        long = turn(game) - game.state.relations.between(council.by, enemy, "war")[0].since > WEARY
        if long or _might(council, enemy) > 1.3 * _might(council, council.by):
            council.send(Treaty(enemy, "peace") if enemy in players else Request(enemy, "peace"))


def treat(council: Council) -> None:
    game, by, players = council.game, council.by, played(council.game)
    allies = game.state.relations.partners(by, "alliance")
    _seek_peace(council, players)
    for offer in game.state.offers:
        for pact in (pact for pact in FRIENDSHIPS if pact == offer.terms and by in (offer.by, offer.to)):
            if len(allies) < 2 and council.sometimes(0.6):
                council.send(Treaty(offer.to if offer.by == by else offer.by, pact))
    beside = neighbours(game, by)
    distant = [nation for nation in players if nation not in beside]
    if distant and not allies and council.sometimes(0.08):
        council.send(
            Treaty(council.rng.choice(distant), council.rng.choice(("alliance", "alliance", "access")))
        )
    npcs = [id for id, npc in game.state.nations.items() if not (npc.out or id in players + council.enemies)]
    if npcs and council.sometimes(0.2):
        npc = council.rng.choice([id for id in npcs if id in beside] or npcs)
        council.send(Request(npc, "annexation" if npc in allies else "alliance"))
    for ally in allies:
        if ally in beside and ally in players and council.sometimes(0.15):
            council.send(Treaty(ally, "cancel"))
        elif game.state.relations.partners(ally, "war") and council.gold > 100 and council.sometimes(0.15):
            council.send(Gift(ally, 40))
