from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.rulesets.kit.desk import refusal, warnings

OPEN = [Caution("to", "it is far"), Doubt("gold", "you have none", hidden="your treasury")]


def test_neither_a_caution_nor_a_hidden_fact_closes_a_form():
    assert refusal(OPEN) is None
    assert warnings(OPEN) == "It is far."


def test_the_first_refusal_in_sight_closes_it():
    assert refusal([*OPEN, Doubt("gold", "it is dear"), Problem("to", "it is yours")]) == "It is dear."
