"""Positions from bots' games, and orders made from their forms as the desk would make them."""

from itertools import islice

from msgspec.structs import replace

from campaigner.bots.match import Match
from campaigner.core.choices import choices, next_field
from campaigner.core.costs import objections
from campaigner.core.offers import closes
from campaigner.core.questions import as_order
from campaigner.core.visibility import seen_by, without_secrets
from campaigner.rulesets.kit.bots import answer


def scenes(ruleset, seed, steps, every):
    """The game as senders see it, in every phase that it reaches and then at every nth step."""
    phases = set()
    for outcome in islice(Match.seeded(ruleset, seed).play(), steps):
        position = outcome.position
        phase = getattr(getattr(position.state, "turn", None), "phase", None)
        awaited = [sender for timer in position.timers.values() for sender in timer.awaits]
        if (awaited and phase not in phases) or position.step % every == 0:
            phases.add(phase if awaited else None)
            senders = seen_by(ruleset, position, None).senders
            for sender in dict.fromkeys([*awaited[:1], senders[position.step // every % len(senders)]]):
                yield seen_by(ruleset, without_secrets(ruleset, position, sender), sender), sender


def refusals(game, sender, name, answers):
    """Why the judge would not take this order as things stand."""
    order = game.ruleset.read_order(as_order(name, answers))
    by = order.as_ or sender
    problems = [*game.ruleset.pace.admit(game, order, by)] or objections(game, order, by)
    return [problem for problem in problems if closes(problem)]


def is_typed(field):
    return field.kind in ("text", "prose", "date")


def walk(game, fields, rng, extra):
    """Answers every required field. Only the one in `extra`, if any, is optional or away from its least."""
    answers = {}
    for field in fields:
        wide = extra and (rng.random() < 0.4 or (field.optional and "." in field.name)) and extra.pop()
        if field.optional and (is_typed(field) or not wide):
            continue
        offered = [choice for choice in field.choices if not choice.closed]
        if field.kind == "pick":
            choice = rng.choice(offered)
            answers |= {field.name: choice.value} | walk(game, choice.fields, rng, extra)
        elif field.kind == "many":
            answers[field.name] = [each.value for each in rng.sample(offered, max(int(field.least), 1))]
        elif field.kind == "number":
            nearest = min(max(1, field.least), field.most)
            answers[field.name] = rng.choice([field.least, field.most]) if wide else nearest
        else:
            answers[field.name] = True if field.kind == "flag" else answer(game, field, rng)
    return answers


def field_by_field(game, sender, form, rng):
    """Asks the engine for each next field, and takes optional ones too."""
    answers = dict(form.given)
    for _ in range(30):
        asked = next_field(game, sender, {"order": form.order, **answers})
        assert not asked.closed, f"{form.order} {answers} led to a dead end: {asked.closed}"
        left = [field for field in asked.fields if not (field.optional and is_typed(field))]
        if not left or (left[0].optional and not any("." in f.name for f in left) and rng.random() < 0.3):
            break
        field = rng.choice(left) if left[0].optional else left[0]
        if is_typed(field):
            return answers | walk(game, asked.fields, rng, [])
        flat = replace(field, optional=False, choices=tuple(replace(c, fields=()) for c in field.choices))
        answers |= walk(game, [flat], rng, [True])
    return answers


def derived(game, sender):
    """Its open forms, but for those whose fields an order gives untried."""
    untried = {
        (form.order, form.title)
        for kind in game.ruleset.order_types.values()
        if kind.senders != "factions"
        for form in kind.forms(game, sender)
        if form.fields
    }
    return [form for form in choices(game, sender) if (form.order, form.title) not in untried]
