"""Each stated limit is reached, and what is past it is refused."""

import sys
from fractions import Fraction

import pytest

from campaigner.core.nodes import MAX_DEPTH
from campaigner.core.visibility import without_secrets
from campaigner.reading import yaml_mistakes
from campaigner.reading.text import MAX_BYTES
from campaigner.reading.tidy import MAX_FAULTS
from campaigner.rulebook import changes, evaluator, formulas, functions, reader, run, values
from campaigner.rulebook.checking import expressions, fields, findings
from campaigner.rulebook.checking.formulas import LONGEST_CHAIN
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.parts import Wording
from campaigner.rulebook.reader import texts
from campaigner.rulebook.values import Mistake, Written
from support.rulebooks import SOUND, faults_of, opened, worked_out, world_in


def lines(pattern, count):
    return "".join(pattern.format(n=n, next=n + 1) + "\n" for n in range(count))


def doing(effects):
    return f"orders:\n  go:\n    do: {effects}\n"


def adding(formula):
    return doing(f"\n      - let:\n          x: '{formula}'")


def nested(depth):
    """The top, `orders`, the order and a `say` are four levels, and each `if` is another."""
    return doing("{if: 1, then: " * (depth - 4) + "{say: hi}" + "}" * (depth - 4))


def procedures(depth):
    return "procedures:\n" + lines("  p{n}: {{use: p{next}}}", depth - 1) + f"  p{depth - 1}: {{say: hi}}"


def chain(length):
    return "formulas:\n" + lines("  f{n}: f{next} + 1", length - 1) + f"  f{length - 1}: 1"


def deep_formulas(depth):
    return f"formulas:\n  a: {'-' * 34}b\n  b: {'-' * (depth - 36)}1"


WRITTEN = {
    "bytes": (MAX_BYTES, lambda n: "#" * (n - len("title: T\n")), "the limit is 256"),
    "nesting": (MAX_DEPTH, nested, "nested more than 20 deep"),
    "entries": (reader.MOST_ENTRIES, lambda n: "numbers:\n" + lines("  n{n}: 1", n), "the limit is 200"),
    "effects": (reader.MOST_ENTRIES, lambda n: doing(f"[{'say: hi, ' * n}]"), "the limit is 200"),
    "triggers": (reader.MOST_ENTRIES, lambda n: "triggers:\n" + "- {on: end, do: []}\n" * n, "limit is 200"),
    "a name": (texts.LONGEST_NAME, lambda n: f"counters: [{'a' * n}]", "up to 40 letters"),
    "a label": (texts.LONGEST_LABEL, lambda n: f"words: {{place: {'a' * n}}}", "at most 200 characters"),
    "a sentence": (texts.LONGEST_WORDING, lambda n: doing(f"[say: {'a' * n}]"), "at most 2,000 characters"),
    "a formula": (formulas.LONGEST, lambda n: adding(f'"{"a" * (n - 2)}"'), "over 1000 characters"),
    "a formula's depth": (formulas.DEEPEST, lambda n: adding("-" * (n - 1) + "1"), "too many parts"),
    "formulas' depth": (expressions.DEEPEST, deep_formulas, "too many parts"),
    "a chain of formulas": (LONGEST_CHAIN, chain, "over 12 formulas"),
    "procedures' depth": (run.DEEPEST, procedures, "over 40 effects"),
    "a number": (values.LARGEST - 1, adding, "under a trillion"),
    "a constant": (changes.MOST, lambda n: f"numbers: {{n: {n}}}", "within a billion"),
    "dice": (functions.MOST_DICE, lambda n: adding(f"{n}d6"), "roll up to 100"),
    "sides": (functions.MOST_SIDES, lambda n: adding(f"d{n}"), "1 to 1000 sides"),
    "fields": (
        fields.MOST_FIELDS,
        lambda n: "orders:\n  go:\n    ask:\n" + lines("      f{n}: text", n),
        "over 8",
    ),
}


@pytest.mark.parametrize("name", WRITTEN)
def test_a_limit_on_what_is_written(name):
    limit, write, says = WRITTEN[name]
    assert faults_of(f"title: T\n{write(limit)}") == []
    [fault] = faults_of(f"title: T\n{write(limit + 1)}")
    assert says in fault.text


def test_aliases_are_refused_before_they_can_multiply():
    laughs = "a0: &a0 [ha, ha]\n" + lines("a{next}: &a{next} [*a{n}, *a{n}]", 40)
    assert "aliases (& and *) are not allowed" in faults_of(laughs)[0].text


@pytest.mark.parametrize(
    "text",
    [
        "procedures:\n" + lines("  p{n}: [use: p{next}, use: p{next}]", 30) + "  p30: []",
        "formulas:\n" + lines("  f{n}: " + " + ".join(["f{next}"] * 5), 11) + "  f11: 1",
    ],
    ids=["procedures", "formulas"],
)
def test_checking_stops_at_its_budget(text, monkeypatch):
    monkeypatch.setattr(findings, "MOST_STEPS", findings.MOST_STEPS // 20)
    [fault] = faults_of(f"title: T\n{text}")
    assert "there is too much to check" in fault.text


def test_only_so_many_faults_are_told():
    text = "title: T\norders:\n" + lines("  o{n}: {{wrong: 1, worse: 2}}", 150)
    assert [fault.line for fault in faults_of(text)] == [3 + nth // 2 for nth in range(MAX_FAULTS)]


def test_only_so_much_is_parsed_again_to_mend_lines(monkeypatch):
    text = lines("k{n}: a: b", 10)
    monkeypatch.setattr(yaml_mistakes, "MOST_REREAD", 3 * len(text))
    assert [fault.line for fault in faults_of(text)] == [1, 2, 3]


@pytest.fixture(scope="module")
def match():
    return opened(SOUND)


@pytest.mark.parametrize(
    ("within", "value", "past", "says"),
    [
        ("10 ** 11 * 9", 9 * 10**11, "10 ** 11 * 10", "past a trillion"),
        ("1 ** 40", 1, "1 ** 41", "a whole number up to 40"),
        ("sum(dice(50 * 2, 1))", 100, "dice(50 * 2 + 1, 1)", "more than 100 dice"),
        ("count(dice(1, 999 + 1))", 1, "dice(1, 999 + 2)", "1 to 1000 sides"),
        (f"count(places{'.neighbours' * 10})", 5120, f"places{'.neighbours' * 11}", "past 10,000 items"),
    ],
)
def test_a_limit_that_only_play_can_meet(match, within, value, past, says):
    assert worked_out(world_in(match), within) == value
    with pytest.raises(Mistake, match=says):
        worked_out(world_in(match), past)


def test_a_fraction_that_grows_too_fine_is_rounded(match):
    interest = worked_out(world_in(match), "1.05 ** 30")
    assert interest.denominator <= values.LARGEST
    assert abs(interest - Fraction(21, 20) ** 30) < Fraction(1, values.LARGEST)


ENDLESS = f"[1 {'for p in places ' * 30} if no]"


def test_a_formula_stops_at_its_budget(match):
    world = world_in(match)
    with pytest.raises(Mistake, match="too many steps"):
        worked_out(world, ENDLESS)
    assert evaluator.BUDGET < world.spent < evaluator.BUDGET + 1000
    assert worked_out(world, "1 + 1") == 2


def test_all_the_formulas_of_a_step_share_a_budget(match):
    world = world_in(match)
    world.spent = evaluator.WHOLE_BUDGET - 3
    assert worked_out(world, "1 + 1") == 2
    with pytest.raises(Mistake, match="too many steps"):
        worked_out(world, "1 + 1")


def test_what_a_player_may_see_takes_nothing_from_the_budget():
    match = opened(SOUND.replace("repeat: 2", "repeat: 20"))
    assert len(without_secrets(match.ruleset, match.position, "york").state.pieces) == 60


def test_a_sentence_is_cut_off(match):
    said = world_in(match).words(Wording("{places} " * 100), Scope())
    assert said.startswith("Alnwick, Ripon")
    assert len(said) == evaluator.LONGEST_TEXT


@pytest.mark.parametrize(("rounds", "gold"), [(15, 15), (run.DEEPEST, 0)])
def test_triggers_set_each_other_off_only_so_deep(rounds, gold):
    text = f"""
        title: T
        counters: [gold]
        triggers:
          - on: every week
            do: [set: {{ludlow.owner: york}}]
          - on: capture
            if: york.gold < {rounds}
            do: [add: {{york.gold: 1}}, set: {{place.owner: percy if winner == york else york}}]
    """
    match = opened(text)
    list(match.scheduler.run(match.now.replace(day=5)))
    world = world_in(match)
    assert worked_out(world, "york.gold") == gold
    assert ["without end" in job.text for job in world.kept.jobs] == ([] if gold else [True])


ESCAPES = [
    '__import__("os").system("true")',
    'open("rules.yaml")',
    'eval("1")',
    'getattr(me, "id")',
    "me.__class__.__mro__",
    "me.__dict__",
    "places.__class__",
    '"".__class__.__subclasses__',
    '"{0.__class__}".format(me)',
    'f"{me.__class__}"',
    "(p for p in places).gi_frame.f_globals",
    'highest(factions, by="__class__")',
    "lambda: 1",
    "[x := 1]",
    "count(*places)",
    "count(**me)",
    "[p async for p in places]",
]


@pytest.mark.parametrize("text", ESCAPES)
def test_a_formula_reaches_nothing_of_pythons(match, text):
    """With no map `check` takes any name for a trait, so what gets past it is worked out too."""
    if not faults_of(f"title: T\n{adding(text)}", board=None):
        assert worked_out(world_in(match), text) in (0, [0] * 5, *world_in(match).factions)


def test_working_formulas_out_opens_no_file_and_runs_no_code(match):
    called = set()
    world = world_in(match)
    outer = sys.getprofile()
    sys.setprofile(lambda frame, event, function: event == "c_call" and called.add(function.__name__))
    try:
        worked_out(world, "[income * p.__class__ + d6 + today.day for p in places if p.owner != 'x']")
    finally:
        sys.setprofile(outer)
    assert "isinstance" in called
    assert called.isdisjoint({"open", "eval", "exec", "__import__", "now", "time"})


@pytest.mark.parametrize("typed", ["{me.spies}", "me.spies", "1 / 0", "{{me}}", "%(me)s {0}"])
def test_a_players_text_is_never_worked_out(match, typed):
    world = world_in(match)
    scope = Scope({"me": world.things.factions["york"], "text": Written(typed)})
    assert world.words(Wording("{me} said {text}"), scope) == f"York said “{typed}”"
    assert not world.has_read_a_secret
