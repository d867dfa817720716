from pathlib import Path

import pytest

from campaigner.rulesets import load_ruleset
from support.cases import load_cases, run_case
from support.rulebook_cases import load_rulebook_cases, run_rulebook_case

CASES = [
    pytest.param(file.parent.name, case, id=f"{file.parent.name}/{file.stem}/{case['name']}")
    for file in sorted(Path(__file__).parent.glob("*/*.yaml"))
    if file.parent.name != "rulebook"
    for case in load_cases(file)
]
RULEBOOK_CASES = [
    pytest.param(case, id=f"{file.stem}/{case['name']}")
    for file in sorted(Path(__file__).parent.glob("rulebook/*.yaml"))
    for case in load_rulebook_cases(file)
]


@pytest.mark.parametrize(("ruleset", "case"), CASES)
def test_rule(ruleset, case):
    run_case(load_ruleset(ruleset), case)


@pytest.mark.parametrize("case", RULEBOOK_CASES)
def test_rulebook(case):
    run_rulebook_case(case)
