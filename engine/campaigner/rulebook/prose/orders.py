"""Tells each order of a rulebook, and what house rules forbid."""

from campaigner.core.words import a
from campaigner.rulebook.house.figures import phases_of
from campaigner.rulebook.limits import PERIODS, say_per
from campaigner.rulebook.model import ANY, OrderRule
from campaigner.rulebook.orders import heading_of
from campaigner.rulebook.prose.effects import field_of, how_often, lines_of, needs_of
from campaigner.rulebook.prose.markdown import Blocks, heading, item, sentence
from campaigner.rulebook.prose.phrases import joined
from campaigner.rulebook.prose.speaker import Speaker
from campaigner.rulebook.prose.triggers import tell_trigger
from campaigner.rulebook.rules import Rules, spaced, titled


def tell_orders(speaker: Speaker, level: int) -> Blocks:
    if speaker.rules.orders and not speaker.rules.house:
        yield heading(level, "What you can do")
        level += 1
    for rule in speaker.rules.orders.values():
        yield heading(level, heading_of(rule))
        yield rule.about
        yield "\n".join(_order(speaker.asking(rule.ask), rule))


def _order(speaker: Speaker, rule: OrderRule) -> Blocks:
    if rule.phase and ANY not in rule.phase:
        yield item("When:", sentence(f"in the {joined(map(spaced, rule.phase), 'or')} phase"))
    elif speaker.rules.phases:
        yield item("When:", "At any time.")
    if rule.ask:
        yield item("You give:", sentence(joined(field_of(speaker, asked) for asked in rule.ask)))
    if rule.cost:
        costs = (speaker.amount(each.value, speaker.noun(each.name)) for each in rule.cost)
        yield item("Cost:", sentence(joined(costs)))
    if rule.limit:
        yield item("Limit:", sentence(_limit(speaker, rule)))
    if rule.needs:
        yield item("Only if:", under=needs_of(speaker, rule.needs))
    if rule.takes:
        days = speaker.amount(rule.takes, "day", "days")
        yield item("Takes:", sentence(f"{days}. The cost is paid at once"))
    follows = speaker.rules.triggers.get(f"{rule.name}-given", ())
    done = (*lines_of(speaker, rule.do), *(tell_trigger(speaker, each, "then") for each in follows))
    if done:
        yield item("Effect:", under=done)


def _limit(speaker: Speaker, rule: OrderRule) -> str:
    limit = rule.limit
    assert limit is not None
    noun = speaker.noun("round")
    most = speaker.value(limit.most)
    often = how_often(speaker, limit.most)
    per = say_per(noun, limit.per)
    if limit.per not in PERIODS:
        per += f" in {a(noun)}" if _has_rounds(speaker.rules) else " in the whole campaign"
    others = [
        heading_of(other)
        for other in speaker.rules.orders.values()
        if limit.group and other is not rule and other.limit and other.limit.group == limit.group
    ]
    said = f"{often} {per}" if most.figure is not None else f"{often}, {per}"
    return said + (f", shared with {joined(others)}" if others else "")


def _has_rounds(rules: Rules) -> bool:
    return bool(phases_of(rules.base) if rules.base else rules.phases)


def tell_restrictions(speaker: Speaker, level: int) -> Blocks:
    restrictions = speaker.rules.book.restrict
    if restrictions:
        yield heading(level, "Limits on the game’s orders")
        yield "\n".join(
            item(f"{titled(each.order)}, only if:", under=needs_of(speaker, each.needs))
            for each in restrictions
        )
