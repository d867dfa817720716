"""Plays a bots' campaign into mid-game through the commands, and stores it with its history and keys."""

import io
import json
import lzma
import os
import shutil
import tempfile
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from campaigner.bots.demo import commit_files, order_file
from campaigner.bots.match import Match, bot_settings
from campaigner.core.data import plain
from campaigner.core.fold import next_due
from campaigner.core.settings import UMPIRE
from campaigner.core.visibility import seen_by
from campaigner.inbox.git import Git
from campaigner.record.campaign import Record
from campaigner.rulesets import load_ruleset
from campaigner.trust.dice_sources import LiveDice
from campaigner.trust.sealing import Envelope
from campaigner.trust.secret import FILE, VARIABLE, Keyring, Secret
from support.campaigns import START, Campaign

STEPS = {"italian-wars": 440, "mapgame": 120, "mediterranean": 480, "norman-africa": 60, "old-regime": 420}
"""Play stops soon after this step."""
HELD_ORDERS = {"italian-wars", "mapgame", "old-regime"}
"""These stop only while orders are held."""
WHEEL = b"This stands in for the engine's wheel, which is too large to keep in every sample.\n"
STORY = """\
order: story
title: A letter from the camp
text: |
  The **rain** has not stopped since Tuesday, and the café in the square is shut.

  | Day | Miles |
  |---|---|
  | Monday | 12 |
images: [camp.png]
"""
SECOND = timedelta(seconds=1)


def dated(time):
    """For the commits that the engine makes itself."""
    identity = {"NAME": "A bot", "EMAIL": "bot@example.invalid", "DATE": time}
    roles = ("AUTHOR", "COMMITTER")
    variables = {f"GIT_{role}_{name}": value for role in roles for name, value in identity.items()}
    return patch.dict(os.environ, variables)


class Club:
    """The bots play a stretch in memory. Their files are committed and folded, and they go on from there."""

    def __init__(self, root, name):
        ruleset = load_ruleset(name)
        secret = Secret(f"the secret of the frozen {name} campaign, which is no secret")
        self.keyring = Keyring([secret])
        self.seats = list(bot_settings(ruleset, {}).players)
        self.keys = {seat: Secret(f"the key of {seat}, which is no secret") for seat in self.seats}
        people = ["--umpire=umpire-bot", *(f"--player={seat}={seat}-bot" for seat in self.seats)]
        with (
            patch("campaigner.github.wheel.wheel", lambda compressed=False: WHEEL),
            patch.dict(os.environ, {VARIABLE: secret.identity}),
            dated(f"{START}:00Z"),
        ):
            title = f"--title={ruleset.title}: a bots' game"
            self.campaign = Campaign.start(root, name, title, *people, workflows=True)
        self.keyring.save(root)
        opening = Record(root).store.step(0).input
        self.match = Match(ruleset, opening, LiveDice(self.keyring), 1)
        self.outcomes = self.match.play()
        self.committed = 0

    def play(self, until):
        for outcome in self.outcomes:
            if self.is_between_visits() and until(outcome.position):
                break
        assert not self.match.position.finished, "the game ended too soon"
        commit_files(Git(self.campaign.root), map(self.as_file, self.match.sent[self.committed :]))
        self.committed = len(self.match.sent)

    def is_between_visits(self):
        """Whether a bot's file has just been folded, and nothing else will happen for a minute."""
        match = self.match
        due = next_due(match.position)
        just_sent = match.sent and match.sent[-1].time == match.now
        return just_sent and not match.scheduler.queue and (due is None or due >= match.now + 60 * SECOND)

    def as_file(self, sent):
        data = order_file(sent.orders)
        if sent.sealed or self.seals_anyway(sent):
            data = self.sealed(sent.sender, sent.phase, data)
        return sent.time, sent.file, data

    def seals_anyway(self, sent):
        """With no secrets, only a sealed order makes private news. One order is one step, sealed or not."""
        alone = len(sent.orders) == 1 and sent.orders[0].sealable
        return alone and sent.sender in self.seats and self.phase() is None

    def sealed(self, sender, phase, data):
        position = self.match.position
        return Envelope(position.id, sender, phase, data).seal(position.lock.recipient)

    def phase(self):
        ruleset = self.match.ruleset
        return ruleset.pace.phase(seen_by(ruleset, self.match.position, UMPIRE))

    def at(self, seconds):
        return (self.match.now + seconds * SECOND).isoformat()

    def advance(self, seconds):
        with dated(self.at(seconds)):
            self.campaign.advance(self.at(seconds), "--commit")
        self.match.scheduler.position = Record(self.campaign.root).whole(self.keyring)

    def send_keys(self):
        files = {
            f"orders/{seat}/key.yaml": f"order: key\nkey: {key.recipient}\n"
            for seat, key in self.keys.items()
        }
        self.campaign.commit(self.at(5), files)

    def edit_settings(self):
        self.campaign.edit("campaign.yaml", "confirm-days: 4", "confirm-days: 5")
        self.campaign.edit("campaign.yaml", "# house-rules: |\n#   ", "house-rules: |\n  Be *brief*. ")
        self.campaign.commit(self.at(5))

    def merge_story(self):
        seat = self.seats[0]
        picture = io.BytesIO()
        Image.linear_gradient("L").resize((96, 64)).convert("RGB").save(picture, "PNG")
        self.campaign.git("switch", "--quiet", "--create", "story")
        files = {f"orders/{seat}/story.yaml": STORY, f"media/{seat}/camp.png": picture.getvalue()}
        self.campaign.commit(self.at(5), files)
        self.campaign.git("switch", "--quiet", "main")
        self.campaign.git("merge", "--quiet", "--no-ff", "--no-edit", "story", at=self.at(10))

    def seal_announcement(self):
        """So that every game has a sealed file."""
        seat = self.seats[0]
        data = self.sealed(seat, self.phase(), b"order: announce\ntext: This came under seal.\n")
        self.campaign.commit(self.at(5), {f"orders/{seat}/sealed.yaml": data})

    def edit_comment(self):
        """An edit that means nothing, and so makes no step."""
        self.campaign.edit("campaign.yaml", "\nplayers:", "\n# Every seat is a bot's.\nplayers:")
        self.campaign.commit(self.at(5))


def play(root, name):
    club = Club(root, name)
    doings = (club.send_keys, club.edit_settings, club.merge_story, club.seal_announcement)
    for nth, doing in enumerate(doings):
        stop = STEPS[name] * nth // len(doings)
        club.play(lambda position, stop=stop: position.step >= stop)
        doing()
        club.advance(30)
    club.play(lambda position: position.step >= STEPS[name] and (position.held or name not in HELD_ORDERS))
    expected = plain(club.match.position.state)
    club.edit_comment()
    club.advance(30)
    assert plain(club.match.position.state) == expected, "the files did not give the bots' game"
    club.play(lambda position: True)  # one more file, which is left unfolded
    return club


def freeze_campaign(name, target):
    with tempfile.TemporaryDirectory() as scratch:
        club = play(Path(scratch) / name, name)
        campaign = club.campaign
        (target / "keys").mkdir(parents=True)
        shutil.copyfile(campaign.root / FILE, target / "secret.txt")
        shown = {"public": campaign.show(), "all": campaign.show("--all"), "keys": {}, "keys-as-text": {}}
        for seat, key in club.keys.items():
            file = target / f"keys/{seat}.txt"
            file.write_text(f"# public key: {key.recipient}\n{key.identity}\n", "utf-8")
            shown["keys"][seat] = campaign.show("--key", file)
            shown["keys-as-text"][seat] = campaign.run("show", "--key", file)
        (target / "shown.json.xz").write_bytes(lzma.compress(json.dumps(shown).encode()))
        campaign.git("bundle", "create", "--quiet", target / "history.bundle", "HEAD", "main")
