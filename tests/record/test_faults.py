"""Interruptions and tampering."""

import errno
import json
import shutil
from itertools import count
from pathlib import Path

import pytest

from campaigner.commands.advance import advance
from campaigner.core.data import digest
from campaigner.core.scalars import moment
from campaigner.record import store
from campaigner.record.steps import hash_of
from campaigner.trust.secret import Secret
from support.campaigns import Campaign

NOW = "2025-03-04"


class Killed(BaseException):
    pass


@pytest.fixture
def waiting(tmp_path, toy):
    """A game with secrets that one `advance` takes to its end, so that every kind of file gets written."""
    campaign = Campaign.start(tmp_path / "c", toy, "--option", "turns=1")
    campaign.send("york/key", f"order: key\nkey: {Secret.generate().recipient}", "2025-03-03T10:00")
    campaign.advance("2025-03-03T10:00", "--commit")
    campaign.commit("2025-03-03T11:00", {"orders/york/a.yaml": "done", "orders/lancaster/a.yaml": "done"})
    return campaign


def comparable(campaign):
    """Ciphertext differs every time; `verify` checks what it holds."""
    return {path: None if b"BEGIN AGE" in data else data for path, data in campaign.state().items()}


def fail_at(patch, point, error, dead):
    """The nth change to the disk fails half done. A killed process makes no later change either."""
    calls = count()

    def wrap(owner, name):
        real = getattr(owner, name)

        def failing(path, *arguments, **options):
            call = next(calls)
            if call == point or (dead and call > point):
                if name == "write_file" and call == point and Path(path).parent.exists():
                    real(path, arguments[0][:10])
                raise error
            return real(path, *arguments, **options)

        patch.setattr(owner, name, failing)

    for owner, name in ((store, "write_file"), (Path, "replace"), (Path, "unlink")):
        wrap(owner, name)


@pytest.mark.parametrize(
    "error", [Killed(), OSError(errno.ENOSPC, "No space left on device")], ids=["killed", "full"]
)
def test_an_advance_that_fails_at_any_write_ends_in_the_same_record(waiting, tmp_path, error):
    clean = waiting.copy(tmp_path / "clean")
    clean.advance(NOW)
    assert clean.show()["finished"]
    for point in count():
        trial = waiting.copy(tmp_path / str(point))
        with pytest.MonkeyPatch.context() as patch:
            fail_at(patch, point, error, dead=isinstance(error, Killed))
            try:
                if "No space left" not in _either_way(trial):
                    break
            except Killed:
                pass
        assert trial.show()["step"] in (waiting.show()["step"], clean.show()["step"])
        trial.advance(NOW)
        assert comparable(trial) == comparable(clean), f"after failing at write {point}"
        trial.run("verify")
    assert point > 10


def _either_way(campaign):
    try:
        advance(campaign.root, moment(NOW))
    except OSError as error:
        return error.strerror
    return ""


@pytest.fixture
def played(demo, tmp_path):
    shutil.copytree(
        demo("norman-africa", to_end=True).root, tmp_path / "c", ignore=shutil.ignore_patterns(".git")
    )
    return Campaign(tmp_path / "c")


def forge(campaign, number, change, rehash):
    """Changes a step and, as a careful forger would, every hash after it."""
    steps = campaign.steps()
    change(steps[number])
    for step in steps[number:] if rehash else ():
        step["previous"] = steps[step["number"] - 1]["hash"]
        step["hash"] = hash_of(step)
    for step in steps[number:]:
        campaign.write(store.step_path(step["number"]), json.dumps(step))
    head = json.loads((campaign.root / store.HEAD).read_bytes())
    campaign.write(store.HEAD, json.dumps(head | {"hash": steps[-1]["hash"]}))


def is_attack(step):
    return step.get("input", {}).get("orders", [{}])[0].get("order", {}).get("order") == "attack"


FORGERIES = {
    "roll": (lambda s: s["rolls"], lambda s: s["rolls"][0].update(result=s["rolls"][0]["result"] % 8 + 1)),
    "link": (lambda s: s["rolls"], lambda s: s["entropy"].update(value="00" * 32)),
    "order": (is_attack, lambda s: s["input"]["orders"][0]["order"].update(target="almohad-north")),
    "event": (is_attack, lambda s: s["events"][0].update(text="Nothing happened.")),
    "position": (is_attack, lambda s: s["changes"].pop(0)),
}


@pytest.mark.parametrize("rehash", [False, True], ids=["plainly", "with every hash made good"])
@pytest.mark.parametrize(("wanted", "change"), FORGERIES.values(), ids=FORGERIES)
def test_verify_names_the_step_that_was_changed(played, wanted, change, rehash):
    number = next(step["number"] for step in played.steps() if wanted(step))
    forge(played, number, change, rehash)
    assert f"step {number} " in played.run("verify", exits=1)


def test_steps_of_other_rules_are_checked_but_not_replayed(played):
    forge(played, 3, lambda step: step.update(revision=0), rehash=True)
    assert "not replayed, since another version of the rules wrote them: step 3." in played.run("verify")


@pytest.mark.parametrize("command", ["show", "advance", "verify"])
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"score": ', '"score": 1', "state/position.json: this is not the position that step"),
        ("{", "<<<<<<< HEAD\n{", "git restore state"),
        ('"format": 2', '"format": 3', "upgrade"),
    ],
)
def test_a_changed_position_is_named_with_its_remedy(played, command, old, new, words):
    played.git("init", "--quiet")
    played.edit(store.HEAD, old, new)
    assert words in played.run(command, exits=1)


def test_verify_notices_a_changed_position_whose_digest_was_made_good(played):
    head = json.loads((played.root / store.HEAD).read_bytes())
    head["view"]["factions"]["normans"]["score"] += 1
    head["digest"] = digest({part: head[part] for part in ("position", "view")})
    played.write(store.HEAD, json.dumps(head))
    assert "position.json: this is not the position that the steps lead to" in played.run("verify", exits=1)


def test_a_missing_step_is_named(played):
    (played.root / store.step_path(5)).unlink()
    assert "000005.json: the file is missing" in played.run("verify", exits=1)
