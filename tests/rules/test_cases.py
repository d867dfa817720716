from pathlib import Path

import pytest

from campaigner.rulesets import load_ruleset
from support.cases import load_cases, run_case

CASES = [
    pytest.param(file.parent.name, case, id=f"{file.parent.name}/{file.stem}/{case['name']}")
    for file in sorted(Path(__file__).parent.glob("*/*.yaml"))
    for case in load_cases(file)
]


@pytest.mark.parametrize(("ruleset", "case"), CASES)
def test_rule(ruleset, case):
    run_case(load_ruleset(ruleset), case)
