"""`check --base --head --author`: who may change what."""

import io

import pytest
from PIL import Image

from support.github import LINK
from support.github_live import ATTACK, HELLO

OLD = "orders/normans/old.yaml"


def picture(kind):
    Image.new("RGB", (4, 4)).save(data := io.BytesIO(), kind)
    return data.getvalue()


@pytest.fixture
def check(live, hub):
    hub.push({OLD: HELLO})

    def run(login, files, exits=0, onto=None):
        pull = hub.propose(login, files, onto)
        live.checkout.git("fetch", "--quiet", "origin", "main", f"pull/{pull.number}/head")
        arguments = ("--base", "origin/main", "--head", pull.head, "--author", login, "--now", "2025-03-04")
        return live.checkout.run("check", *arguments, exits=exits)

    return run


def test_orders_and_pictures_in_ones_own_folder_pass_whatever_the_logins_case(check, live):
    said = check("ALICE", {"orders/Normans/a.YML": ATTACK, "media/normans/fleet.png": picture("PNG")})
    assert "orders/Normans/a.YML:1: The Normans will attack Mahdia from Sicily." in said
    assert "media/normans/fleet.png:1: A picture for a story." in said
    assert live.checkout.git("status", "--porcelain") == ""


def test_a_story_is_warned_of_pictures_as_the_merge_would_leave_them(check, hub):
    before = hub.tip
    told = "{order: story, title: Dusk, text: Us., images: [told.png]}"
    merged = {f"media/normans/{name}.png": picture("PNG") for name in ("merged", "told")}
    hub.push(merged | {"orders/normans/told.yaml": told})
    story = "{order: story, title: Dawn, text: Us., images: [merged.png, new.png, gone.png]}"
    new = {f"media/normans/{name}.png": picture("PNG") for name in ("new", "spare")}
    said = " ".join(check("alice", new | {"orders/normans/a.yaml": story}, onto=before).split())
    assert "media/normans/gone.png is not there" in said
    assert "no story lists media/normans/spare.png" in said
    assert said.count("warning") == 2


def test_situation_6_each_trespass_is_refused_in_plain_words(check, hub):
    refusals = {
        "orders/arabs/a.yaml": (
            HELLO,
            "orders/arabs/ is not a folder that alice may use; put the file in orders/normans/",
        ),
        "orders/umpire/a.yaml": (HELLO, "orders/umpire/ is not a folder that alice may use"),
        "media/arabs/a.png": (picture("PNG"), "media/arabs/ is not a folder that alice may use"),
        "campaign.yaml": (
            hub.read("campaign.yaml").replace("bob", "alice"),
            "only the umpire may change this",
        ),
        "state/position.json": ("{}", "only the umpire may change this file"),
        ".github/workflows/verdict.yml": ("on: push", "only the umpire may change this file"),
        "orders/loose.yaml": (HELLO, "only the umpire may change this file"),
        "orders/normans/link.yaml": ((LINK, "../../.campaigner-secret"), "this is a link, not a file"),
        "media/normans/link.png": ((LINK, "../../.campaigner-secret"), "this is a link, not a file"),
        "orders/normans/.gitattributes": ("* -text", "this name cannot be used"),
        "orders/normans/what?.yaml": (HELLO, "this name cannot be used"),
        "orders/normans/a.txt": (HELLO, "an order file's name must end in .yaml"),
        "orders/normans/big.yaml": ("#" * 300_000, "the file is 293 KiB, and the limit is 256"),
        "media/normans/big.png": (bytes(5_000_001), "the picture is 5.1 MB, and the limit is 5"),
        "media/normans/a.svg": ("<svg/>", "a picture's name must end in .png, .jpg or .webp"),
        "media/normans/a.jpg": (picture("PNG"), "this is not a JPEG picture"),
        OLD: (ATTACK, "this file has been sent already"),
    }
    said = check("alice", {path: content for path, (content, _) in refusals.items()}, exits=1)
    for path, (_, reason) in refusals.items():
        assert f"{path}:1: {reason}" in said
    assert f"{len(refusals)} problems to put right." in said


def test_deleting_and_renaming_are_refused(check):
    assert f"{OLD}:1: this deletes the file" in check("alice", {OLD: None}, exits=1)
    renamed = check("alice", {OLD: None, "orders/normans/new.yaml": HELLO}, exits=1)
    assert f"{OLD}:1: this renames the file to orders/normans/new.yaml" in renamed


def test_a_stranger_is_told_to_ask_for_a_seat(check):
    assert "eve has no seat in this campaign" in check("eve", {"orders/normans/a.yaml": HELLO}, exits=1)


def test_more_than_a_hundred_files_are_refused_at_once(check):
    said = check("alice", {f"orders/normans/{n}.yaml": HELLO for n in range(101)}, exits=1)
    assert "this changes 101 files, and the limit is 100" in said
    assert "1 problem to put right." in said


def test_a_name_that_was_sent_and_then_deleted_cannot_be_used_again(check, hub):
    hub.push({OLD: None})
    assert "a file of this name was sent before" in check("alice", {OLD: ATTACK}, exits=1)


def test_what_is_merged_but_not_yet_folded_counts(check, hub):
    hub.push({"orders/normans/first.yaml": ATTACK} | hub.edited_settings("bob", "carol"))
    assert "Mahdia has a battle already" in check("alice", {"orders/normans/a.yaml": ATTACK}, exits=1)
    assert "All is well" in check("carol", {"orders/arabs/a.yaml": HELLO})


def test_the_umpire_may_change_anything_and_is_checked_too(check, hub):
    anything = {"README.md": "Hello", OLD: ATTACK, "orders/normans/relayed.yaml": ATTACK}
    said = check("ump", anything | hub.edited_settings("phase-days: 7", "phase-days: 3"))
    assert "These settings are sound" in said
    assert f"{OLD}:1: warning: this file was changed or deleted after it was sent" in said
    said = check(
        "ump", {"orders/umpire/a.yaml": "order: paws"} | hub.edited_settings("dice: chain", "dice: d6"), 1
    )
    assert "did you mean pause?" in said
    assert "campaign.yaml:7:" in said


def test_an_unknown_commit_is_named(live):
    said = live.checkout.run("check", "--base", "main", "--head", "--all", "--author", "alice", exits=1)
    assert "git knows no commit called --all" in said
