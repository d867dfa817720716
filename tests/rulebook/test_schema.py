"""The schema for editors takes what the reader takes, and knows a wrong key."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from campaigner.bundle import bundled
from campaigner.core.data import plain
from campaigner.reading.schema_files import RULES_SCHEMA, campaign_schemas, schema_comment
from campaigner.rulebook import bundled as library
from campaigner.rulesets import load_ruleset
from support.rulebooks import SOUND, cases_in, compiled, edited

SCHEMA = json.loads((bundled("schemas") / "rules.json").read_bytes())
MISTAKES = cases_in("mistakes/keys.yaml")


def complaints(text):
    """As an editor reads it: YAML 1.2, with every key and date as text."""
    value = json.loads(json.dumps(YAML(typ="safe").load(text), default=str))
    return [error.json_path for error in Draft202012Validator(SCHEMA).iter_errors(value)]


def test_it_is_a_schema_that_describes_every_key():
    def properties(part):
        inner = part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
        yield from part.get("properties", {}).items() if isinstance(part, dict) else ()
        for each in inner:
            yield from properties(each)

    described = {name: each.get("description") for name, each in properties(SCHEMA)}
    assert {"counters", "secret", "each-side", "add", "then", "otherwise"} <= described.keys()
    assert all(each.get("description") for _, each in properties(SCHEMA))


def test_it_takes_a_rulebook_with_every_section():
    assert complaints(SOUND) == []


def test_it_takes_house_rules():
    text = "restrict:\n  attack:\n    today.month != 12: not in December\nvictory:\n  bonus: 2"
    assert complaints(text) == []


@pytest.mark.parametrize("name", library.bundled_rulebooks())
def test_a_bundled_rulebook_names_it_and_fits_it(name):
    text = (library.FOLDER / name / "rules.yaml").read_text(encoding="utf-8")
    assert text.startswith(schema_comment("rules.yaml"))
    assert complaints(text) == []


@pytest.mark.parametrize(
    ("name", "section"),
    [
        ("a misspelt section", "$"),
        ("max for most", "$.marks"),
        ("a misspelt ask", "$.orders"),
        ("another word for a type", "$.orders"),
        ("another word for together", "$.phases"),
        ("neither yes nor no", "$.counters"),
        ("a trigger with no on", "$.triggers"),
        ("a misspelt effect", "$.triggers"),
        ("pay with no payer", "$.procedures"),
        ("a row in plain words", "$.tables"),
    ],
)
def test_it_refuses_what_is_misshapen(name, section):
    assert complaints(edited(MISTAKES[name])) == [section]


def test_only_a_campaign_with_a_rulebook_keeps_it():
    assert plain(campaign_schemas(compiled(SOUND)[0])[RULES_SCHEMA]) == SCHEMA
    assert RULES_SCHEMA not in campaign_schemas(load_ruleset("norman-africa"))
