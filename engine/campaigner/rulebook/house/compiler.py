"""Makes one ruleset of a Python game and its house rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

import msgspec
from msgspec import structs

from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.ruleset import AnyRuleset, Secrets
from campaigner.core.settings import UMPIRE
from campaigner.core.view import View
from campaigner.rulebook import prose, views
from campaigner.rulebook.checking.types import Setting
from campaigner.rulebook.compiler import options_class
from campaigner.rulebook.house.checking import setting_of
from campaigner.rulebook.house.hooks import Hooks, with_triggers
from campaigner.rulebook.house.world import HouseState, HouseWorld, house_of
from campaigner.rulebook.model import ANY
from campaigner.rulebook.orders import order_class
from campaigner.rulebook.performing import attempt
from campaigner.rulebook.questions import answer_class
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.starting import begin_counters
from campaigner.rulebook.timers import Clock
from campaigner.rulebook.umpire import Apply as WholeApply
from campaigner.rulebook.world import Worlds
from campaigner.rulesets.kit.bots import fill, legal, random_bot
from campaigner.rulesets.kit.desk import forms_of

BOTS_HEED = 0.3
"""The chance that a bot spends a visit on an order of the house rules."""


class Apply(WholeApply, tag="apply"):
    __doc__ = WholeApply.__doc__
    needs_secrets = False

    def setting(self, game: AnyGame) -> Setting:
        return setting_of(house_of(game).base, game.board)


def with_house_rules(base: AnyRuleset, rules: Rules) -> AnyRuleset:
    # To the game they are of any phase, so that they neither need a player's move nor count as it.
    orders = [order_class(rules, structs.replace(rule, phase=(ANY,))) for rule in rules.orders.values()]
    answering = [answer_class(rules)] if rules.has_questions else []
    kept = ("rules", HouseState, msgspec.field(default_factory=HouseState))
    state: Any = msgspec.defstruct("State", [kept], bases=(base.state,), kw_only=True)
    hooks = Hooks(rules)

    def setup(game: AnyGame) -> Any:
        game.position.state = state(**structs.asdict(base.setup(game)))
        attempt(game, "the setting up", begin_counters)
        return game.position.state

    def known_to(game: AnyGame, viewer: str | None) -> Any:
        assert base.secrets is not None
        whole = house_of(game).kept
        shared = structs.asdict(views.known_to(game, viewer))
        known = HouseState(**shared, owners=whole.owners, round=whole.round)
        return state(**structs.asdict(base.secrets.state(game, viewer)) | {"rules": known})

    def end(game: AnyGame) -> None:
        hooks.ending(game)
        base.end(game)

    return replace(
        base,
        summary=f"{base.summary}\n\n{prose.outline(rules)}",
        state=state,
        options=options_class(rules, base.options),
        setup=setup,
        orders=(*base.orders, *orders),
        end=end,
        pace=with_triggers(base.pace),
        mechanisms=(Worlds(rules, HouseWorld), *base.mechanisms, hooks, Clock([*answering, Apply])),
        secrets=base.secrets and Secrets(known_to, base.secrets.treasuries),
        view=_view,
        sheets=lambda game: [*base.sheets(game), *views.rule_sheets(game)],
        allowances=lambda game, faction: [*base.allowances(game, faction), *views.allowances(game, faction)],
        bot=partial(_bot, base, [*orders, *answering]),
    )


def _view(game: AnyGame) -> View:
    world = house_of(game)
    with world.bonuses(world.all_bonuses()):
        seen = world.base.view(game)
    for id, standing in seen.factions.items() if world.rules.book.counters else ():
        counters, facts = views.counters_and_facts(world, world.things.factions[id])
        seen.factions[id] = structs.replace(standing, facts=standing.facts | facts, counters=counters)
    if world.rules.book.marks:
        views.add_marks(world, seen)
    return seen


def _bot(
    base: AnyRuleset, added: Sequence[type[Order]], game: AnyGame, sender: str, rng: Random
) -> list[Order]:
    """The game's own bot, which knows nothing of house rules, and now and then one of their orders."""
    jobs = house_of(game).kept.jobs
    if sender == UMPIRE and jobs:
        return [Apply(job=jobs[0].id, reason="A bot saw to this.")]
    forms = [form for form in forms_of(game, added, sender) if not form.closed]
    replies = [form for form in forms if form.reply]
    if replies or (forms and rng.random() < BOTS_HEED):
        order = fill(game, rng.choice(replies or forms), rng)
        if order and legal(game, order, sender):
            return [order]
    hooks = game.mechanism(Hooks)
    orders = (base.bot or random_bot)(game, sender, rng)
    return [order for order in orders if not any(hooks.objections(game, order, order.as_ or sender))]
