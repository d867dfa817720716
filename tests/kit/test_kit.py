from pathlib import Path

import pytest

from support.cases import load_cases, run_case
from support.toy import RULESET

CASES = [case for name in ("turns", "battles") for case in load_cases(Path(__file__).parent / f"{name}.yaml")]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    run_case(RULESET, case)
