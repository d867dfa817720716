"""Finds the games: one folder each here, and any that other packages offer by entry point."""

import importlib
import pkgutil

from campaigner.core.problems import BadInput
from campaigner.core.ruleset import AnyRuleset, Ruleset
from campaigner.core.words import slug, suggest

ENTRY_POINTS = "campaigner.rulesets"


def bundled_rulesets() -> list[str]:
    return [slug(module.name) for module in pkgutil.iter_modules(__path__) if module.name != "kit"]


def ruleset_names() -> list[str]:
    from importlib.metadata import entry_points

    return sorted({*bundled_rulesets(), *entry_points(group=ENTRY_POINTS).names})


def load_ruleset(name: str) -> AnyRuleset:
    if slug(name) in bundled_rulesets():
        found = importlib.import_module(f"{__name__}.{slug(name).replace('-', '_')}").RULESET
    else:
        from importlib.metadata import entry_points

        offered = entry_points(group=ENTRY_POINTS, name=slug(name))
        if not offered:
            raise BadInput(f"there is no ruleset called {name}; {suggest(name, ruleset_names())}")
        found = next(iter(offered)).load()
    if not isinstance(found, Ruleset):
        raise BadInput(f"the package that offers {name} gives something other than a Ruleset")
    if found.id != slug(name):
        raise BadInput(f"the ruleset offered as {name} has the id {found.id}; give both the same name")
    return found
