"""A game with an empty rulebook. The desk starts from it, and the position brings the real one."""

from dataclasses import replace

from campaigner.rulebook import OWN, editions_of
from campaigner.rulebook.compiler import whole_game
from campaigner.rulebook.model import Rulebook
from campaigner.rulebook.rules import Rules

RULESET = replace(whole_game(OWN, Rules(Rulebook()), 0), rulebooks=editions_of(None))
