"""The bot's diplomacy, apart from the wars that it starts."""

from campaigner.rulesets.mapgame.bots.draft import Draft
from campaigner.rulesets.mapgame.diplomacy import Gift, Pact, Request, Treaty
from campaigner.rulesets.mapgame.nations import neighbours, owner, played, turn

WEARY = 6
"""Turns of war after which it will talk."""
FRIENDSHIPS: tuple[Pact, ...] = ("access", "alliance")


def _seek_peace(draft: Draft, players: list[str]) -> None:
    game = draft.game
    invaded = {owner(game, place) for place in (*draft.bound_for.values(), *(a.at for a in draft.armies))}
    for enemy in (enemy for enemy in draft.enemies if enemy not in invaded):
        is_weary = turn(game) - game.state.relations.between(draft.by, enemy, "war")[0].since > WEARY
        if is_weary or draft.might(enemy) > 1.3 * draft.might(draft.by):
            draft.send(Treaty(enemy, "peace") if enemy in players else Request(enemy, "peace"))


def treat(draft: Draft) -> None:
    game = draft.game
    by = draft.by
    players = played(game)
    allies = game.state.relations.partners(by, "alliance")
    _seek_peace(draft, players)
    for offer in game.state.offers:
        for pact in (pact for pact in FRIENDSHIPS if pact == offer.terms and by in (offer.by, offer.to)):
            if len(allies) < 2 and draft.sometimes(0.6):
                draft.send(Treaty(offer.to if offer.by == by else offer.by, pact))
    beside = neighbours(game, by)
    distant = [nation for nation in players if nation not in beside]
    if distant and not allies and draft.sometimes(0.08):
        draft.send(Treaty(draft.rng.choice(distant), draft.rng.choice(("alliance", "alliance", "access"))))
    npcs = [id for id, npc in game.state.nations.items() if not (npc.out or id in players + draft.enemies)]
    if npcs and draft.sometimes(0.2):
        npc = draft.rng.choice([id for id in npcs if id in beside] or npcs)
        draft.send(Request(npc, "annexation" if npc in allies else "alliance"))
    for ally in allies:
        if ally in beside and ally in players and draft.sometimes(0.15):
            draft.send(Treaty(ally, "cancel"))
        elif game.state.relations.partners(ally, "war") and draft.gold > 100 and draft.sometimes(0.15):
            draft.send(Gift(ally, 40))
