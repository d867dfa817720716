"""Any rulebook is refused by line or can be played, and any formula gives a value or a mistake."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from campaigner.core.data import canonical, plain
from campaigner.core.visibility import seen_by
from campaigner.publish import rules_text
from campaigner.rulebook.checking.formulas import FormulaChecker
from campaigner.rulebook.checking.types import ME, Secrecy, Setting, Site
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.reader.layout import Layout
from campaigner.rulebook.values import Mistake, in_words, loaded, stored
from support.mutations import mutations
from support.rulebook_fuzz import formula, rewritings, with_effects
from support.rulebooks import BOARD, SOUND, Warned, faults_of, opened, worked_out, world_in


def sizes(quick, long):
    return [(0, quick), *(pytest.param(seed, long, marks=pytest.mark.long) for seed in range(1, 5))]


def fate_of(text, steps):
    faults = [fault for fault in faults_of(text) if not isinstance(fault, Warned)]
    for fault in faults:
        assert 1 <= fault.line <= len(text.splitlines()) + 1
        assert 10 < len(fault.text.encode()) < 1000
    if faults:
        return "refused"
    match = opened(text)
    for outcome in islice(match.play(), steps):
        canonical(plain(outcome.position))
    assert rules_text.summary(seen_by(match.ruleset, match.position, "york"))
    return "played"


@pytest.mark.parametrize(("seed", "count"), sizes(30, 2000))
def test_a_rulebook_with_damaged_bytes(seed, count):
    fates = Counter(fate_of(data, steps=3) for data in mutations(SOUND.encode(), seed, count))
    assert fates["refused"] > count / 2


@pytest.mark.parametrize(("seed", "count"), sizes(30, 1000))
def test_a_rulebook_with_rewritten_lines(seed, count):
    fates = Counter(fate_of(text, steps=40 if seed else 12) for text in rewritings(SOUND, seed, count))
    assert min(fates["refused"], fates["played"]) > count / 20


@pytest.mark.parametrize(("seed", "count"), sizes(8, 200))
def test_a_rulebook_with_effects_made_at_random(seed, count):
    fates = Counter(fate_of(text, steps=60 if seed else 12) for text in with_effects(SOUND, seed, count))
    assert fates["played"] > count / 3


@pytest.mark.parametrize(("seed", "count"), sizes(400, 20_000))
def test_a_formula_that_passes_gives_a_value_or_a_mistake(seed, count):
    rng = Random(seed)
    match = opened(SOUND)
    site = Site({"me": ME}, "", dice=True, secrets=Secrecy.RIVALS)
    fates = Counter()
    for text in (formula(rng) for _ in range(count)):
        world = world_in(match)
        checker = FormulaChecker(world.rules, Setting.on(BOARD), Layout())
        checker.check(Formula(text), site)
        if checker.findings.faults():
            continue
        try:
            value = worked_out(world, text)
        except Mistake:
            fates["mistake"] += 1
            continue
        fates["value"] += 1
        assert loaded(stored(value)) == value, text
        in_words(value).encode()
    assert fates["value"] > count / 2
    assert fates["mistake"] > count / 100


def test_arithmetic_is_exact():
    signs = {
        "+": operator.add,
        "-": operator.sub,
        "*": operator.mul,
        "/": operator.truediv,
        "%": operator.mod,
    }
    rng = Random(0)
    world = world_in(opened(SOUND))
    for _ in range(200):
        text = "1"
        value = Fraction(1)
        for _ in range(5):
            sign = rng.choice(list(signs))
            other = Fraction(rng.randint(1, 99), 10)
            text = f"({text}) {sign} {float(other)}"
            value = signs[sign](value, other)
        assert worked_out(world, text) == value, text
