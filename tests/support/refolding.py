"""Records a whole bots' game, and folds one again. All the engine's internals that this takes are here."""

from datetime import datetime

import msgspec

from campaigner.bots.match import Match, bot_settings
from campaigner.catalogue.games import game_called
from campaigner.commands.init import opening, settings_text
from campaigner.core.data import plain
from campaigner.core.dice import DiceNeeded, Entropy
from campaigner.core.fold import fold, open_game
from campaigner.core.inputs import Input
from campaigner.core.stored import typed_position
from campaigner.reading.settings import SETTINGS, read_settings
from campaigner.record.patch import diff, patched
from campaigner.rulesets import load_ruleset
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.secret import Keyring, Secret


def recording(name, seed):
    ruleset = load_ruleset(name)
    setup = game_called(name).about.setup(None, {})
    written = settings_text(bot_settings(ruleset, setup.options if setup else {}), ruleset)
    settings = read_settings({SETTINGS: written.encode()}).value
    secret = Secret("the secret of a recorded game, which is no secret")
    match = Match(ruleset, opening(settings, secret), LiveDice(Keyring([secret])), seed)
    steps = []
    before = None
    for outcome in match.play():
        position = plain(outcome.position)
        step = {part: getattr(outcome, part) for part in ("input", "settled", "entropy", "ledger", "rolls")}
        steps.append(plain(step) | {"time": position["time"], "changes": diff(before, position)})
        before = position
    return {
        "ruleset": name,
        "state-version": ruleset.state_version,
        "secret-rolls-key": secret.key("hidden").hex(),
        "steps": steps,
    }


class RecordedDice:
    def __init__(self, game, step):
        self.game = game
        self.step = step

    def entropy(self, position, after):
        if self.step["entropy"] is None:
            raise DiceNeeded(f"a roll that step {position.step} did not make when it was recorded")
        return msgspec.convert(self.step["entropy"], Entropy)

    def secret(self, position):
        return bytes.fromhex(self.game["secret-rolls-key"])


def differences(game, resume_after=()):
    """Folds from step 0. Yields a step's number and a JSON Patch operation, from the recorded to today's.

    After a step in `resume_after`, play goes on from the recorded position and not from today's.
    """
    ruleset = load_ruleset(game["ruleset"])
    recorded = None
    position = None
    for number, step in enumerate(game["steps"]):
        outcome = _fold(ruleset, position, step, RecordedDice(game, step))
        position = outcome.position
        recorded = patched(recorded, step["changes"])
        then = {"ledger": step["ledger"], "rolls": step["rolls"], "position": recorded}
        now = plain({"ledger": outcome.ledger, "rolls": outcome.rolls, "position": position})
        for change in diff(then, now):
            yield number, change
        if number in resume_after:
            position = typed_position(ruleset, recorded, game["state-version"])


def _fold(ruleset, before, step, dice):
    given = msgspec.convert(step["input"], Input)
    if before is None:
        return open_game(ruleset, given)
    time = datetime.fromisoformat(step["time"])
    return fold(ruleset, before, given, time, datetime.fromisoformat(step["settled"]), dice)
