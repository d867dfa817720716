"""Plays a short campaign through the commands, and stores it with its history and keys.

Two seats follow a script, and the rest are bots'. Between them they leave one of each thing that is stored.
"""

import io
import json
import lzma
import os
import shutil
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from campaigner.core.fold import next_due
from campaigner.record.campaign import Record
from campaigner.rulesets import bundled_rulesets
from campaigner.rulesets.kit.turns import Turns
from campaigner.trust.sealing import Envelope
from campaigner.trust.secret import FILE, VARIABLE, Secret
from support.campaigns import START, Campaign

EXAMPLES = Path(__file__).parents[1] / "examples"
SAMPLES = {
    **{name: (name,) for name in bundled_rulesets()},
    "rulebook": ("banners", f"--scenario={EXAMPLES}/maps/hexes.yaml"),
    "house-rules": ("norman-africa", f"--rules={EXAMPLES}/house-rules/norman-africa.yaml"),
}
"""What `init` is told. Each has its game's first set-up."""
MOST_BOTS = 2
"""Every sealed step is ciphertext, which git cannot compress. Any other seats are left empty."""
DEADLINES = 3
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
MINUTE = timedelta(minutes=1)


def dated(time):
    """For the commits that the engine makes itself."""
    identity = {"NAME": "A bot", "EMAIL": "bot@example.invalid", "DATE": time}
    roles = ("AUTHOR", "COMMITTER")
    variables = {f"GIT_{role}_{name}": value for role in roles for name, value in identity.items()}
    return patch.dict(os.environ, variables)


class Club:
    def __init__(self, root, name):
        self.now = datetime.fromisoformat(START).replace(tzinfo=UTC)
        self.secret = Secret(f"the secret of the frozen {name} campaign, which is no secret")
        with (
            patch("campaigner.github.wheel.wheel", lambda compressed=False: WHEEL),
            patch.dict(os.environ, {VARIABLE: self.secret.identity}),
            dated(self.now.isoformat()),
        ):
            self.campaign = Campaign.start(root, *SAMPLES[name], "--umpire=umpire-bot", workflows=True)
        (root / FILE).write_text(f"{self.secret.identity}\n", "utf-8")
        self.seats = self.record.board.seats
        self.people = self.seats[:2]
        self.keys = {seat: Secret(f"the key of {seat}, which is no secret") for seat in self.people}

    @property
    def record(self):
        return Record(self.campaign.root)

    def later(self):
        self.now += MINUTE
        return self.now.isoformat()

    def send(self, name, orders):
        self.campaign.send(name, orders, self.later())

    def send_sealed(self, seat, name, orders):
        record = self.record
        envelope = Envelope(record.position.id, seat, record.view.phase, orders.encode())
        self.send(f"{seat}/{name}", envelope.seal(self.secret.recipient))

    def advance(self):
        with dated(self.later()):
            said = self.campaign.advance(self.now.isoformat(), "--commit")
        assert "refused" not in said.replace("an alliance, and was refused", ""), said
        assert "failed" not in said, said

    def take_seats(self):
        for seat in self.people:
            self.campaign.edit("campaign.yaml", f"  {seat}: []", f"  {seat}: [{{github: {seat}-bot}}]")
        bots = ", ".join(self.seats[2 : 2 + MOST_BOTS])
        self.campaign.edit("campaign.yaml", "\nbots: []", f"\nbots: [{bots}]")
        self.campaign.edit("campaign.yaml", "# house-rules: |\n#   ", "house-rules: |\n  Be *brief*. ")
        self.campaign.commit(self.later())
        for seat, key in self.keys.items():
            self.send(f"{seat}/key", f"order: key\nkey: {key.recipient}\n")

    def merge_story(self):
        seat = self.people[0]
        picture = io.BytesIO()
        Image.linear_gradient("L").resize((96, 64)).convert("RGB").save(picture, "PNG")
        self.campaign.git("switch", "--quiet", "--create", "story")
        files = {f"orders/{seat}/story.yaml": STORY, f"media/{seat}/camp.png": picture.getvalue()}
        self.campaign.commit(self.later(), files)
        self.campaign.git("switch", "--quiet", "main")
        self.campaign.git("merge", "--quiet", "--no-ff", "--no-edit", "story", at=self.later())

    def let_deadlines_pass(self):
        for _ in range(DEADLINES):
            self.now = max(self.now, next_due(self.record.position))
            self.advance()

    def mend(self):
        """Strikes out one gift of the umpire's, and rewinds past another."""
        seat = self.people[0]
        province = next(id for id, seen in self.record.view.provinces.items() if seen.owner != seat)
        gift = f"{{order: grant, province: {province}, to: {seat}}}"
        for mending, back in (("order: overturn, step", 0), ("order: rewind, to", 1)):
            step = self.record.head.step + 1
            self.send(f"umpire/gift-{step}", gift)
            self.send(f"umpire/mend-{step}", f"{{{mending}: {step - back}, reason: It was a slip.}}")
            self.advance()

    def leave_sealed_orders(self):
        """In a game of turns, a standing order and an order sent ahead."""
        first, second = self.people
        self.send_sealed(first, "sealed", "{order: announce, text: This came under seal.}")
        record = self.record
        if isinstance(record.ruleset.pace, Turns):
            last = record.ruleset.pace.coming(record.game())[-1]
            self.send_sealed(first, "standing", f"{{order: standing, do: pass, in: [{last.phase.kind}]}}")
            self.send_sealed(second, "ahead", f"{{order: done, for-phase: {last.name}}}")


def play(root, name):
    club = Club(root, name)
    club.take_seats()
    club.merge_story()
    club.advance()
    club.let_deadlines_pass()
    club.mend()
    club.leave_sealed_orders()
    club.advance()
    club.send(f"{club.people[1]}/unfolded", "- order: announce\n  text: This has not been folded.\n")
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
