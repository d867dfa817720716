"""What a form offers is what `check` accepts, in every game. FORM_STEPS and FORM_SEEDS search further."""

import os
from random import Random

import msgspec
import pytest

from campaigner.rulesets import bundled_rulesets, load_ruleset
from support.forms import derived, field_by_field, is_typed, refusals, scenes, walk

STEPS = int(os.environ.get("FORM_STEPS", 240))
SEEDS = range(1, 1 + int(os.environ.get("FORM_SEEDS", 1)))


def typed_names(fields):
    """A form cannot vouch for what a player types."""
    inner = {name for field in fields for choice in field.choices for name in typed_names(choice.fields)}
    return inner | {field.name for field in fields if is_typed(field)}


def holds(game, sender, form, answers):
    typed = typed_names(form.fields)
    try:
        problems = refusals(game, sender, form.order, answers)
    except msgspec.ValidationError:
        assert typed & answers.keys(), f"{form.order} {answers} does not fit its schema"
        return False
    assert [problem for problem in problems if problem.field not in typed] == [], f"{form.order} {answers}"
    return True


def closed_choices(fields, answers):
    """The required picks that are closed, each with the answers that lead to it."""
    for field in fields[:1]:
        for choice in field.choices if field.kind == "pick" else ():
            chosen = answers | {field.name: choice.value}
            yield from [(chosen, choice.closed)] if choice.closed else closed_choices(choice.fields, chosen)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", bundled_rulesets())
def test_a_form_offers_what_check_accepts_and_closes_only_what_it_refuses(name, seed):
    ruleset, rng, taken = load_ruleset(name), Random(seed), set()
    assert ruleset.choices is None
    for game, sender in scenes(ruleset, seed, STEPS, every=20):
        for form in (form for form in derived(game, sender) if not form.closed):
            fills = [form.given | walk(game, form.fields, rng, [True]) for _ in range(4)]
            for answers in (*fills, field_by_field(game, sender, form, rng)):
                taken |= {form.order} if holds(game, sender, form, answers) else set()
            for answers, why in closed_choices(form.fields, form.given):
                try:
                    assert refusals(game, sender, form.order, answers), f"{form.order} {answers}: {why}"
                except msgspec.ValidationError:
                    continue  # it is unfinished, and every way to finish it was tried
    assert len(taken & {kind.__struct_config__.tag for kind in ruleset.orders}) >= 4
