from random import Random

from campaigner.bots.match import START
from campaigner.contract import blank
from campaigner.core.common import Story
from campaigner.core.fold import open_game
from campaigner.core.inputs import Opening
from campaigner.core.position import Commitment
from campaigner.core.settings import Settings
from campaigner.core.visibility import seen_by
from campaigner.rulesets.kit.bots import fill, legal
from support.toy import RULESET


def test_a_bot_can_always_tell_a_story():
    opened = open_game(RULESET, Opening("id", Settings("Toy", "toy", START), Commitment("", "")))
    game = seen_by(RULESET, opened.position, None)
    stories = [fill(game, blank(Story, "Tell a story", game.board), Random(seed)) for seed in range(20)]
    assert all(isinstance(story, Story) and legal(game, story, "york") for story in stories)
