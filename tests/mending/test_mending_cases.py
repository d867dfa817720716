from pathlib import Path

import pytest

from campaigner.rulesets import load_ruleset
from support.cases import load_cases, run_case


@pytest.mark.parametrize("case", load_cases(Path(__file__).with_name("cases.yaml")), ids=lambda c: c["name"])
def test_case(case):
    run_case(load_ruleset("mediterranean"), case)
