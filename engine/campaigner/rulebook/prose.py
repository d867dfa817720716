"""Tells a rulebook in sentences, for the site's rules page."""

from campaigner.rulebook.effects import Effects
from campaigner.rulebook.rules import Rules, titled

VICTORY = "Victory"


def summary(rules: Rules) -> str:
    orders = [f"## {rule.title or titled(rule.name)}\n\n{rule.about}" for rule in rules.orders.values()]
    return "\n\n".join([rules.book.summary, *orders, "## Battles", f"## {VICTORY}", scoring(rules)])


def scoring(rules: Rules) -> str:
    return f"Your score is {rules.victory.score.text if rules.victory.score else 'count(me.places)'}."


def told(rules: Rules, effects: Effects) -> str:
    return ", ".join(effect.tag for effect in effects)
