"""What umpires and players do by mistake, or in an odd order."""

import pytest

from campaigner.trust.secret import Secret
from support.campaigns import Campaign, run

FLEET = "order: build\nwhat: fleet\n"


@pytest.fixture
def campaign(tmp_path):
    return Campaign.start(tmp_path / "c", "mediterranean", "--player", "venice=doge", "--end", "2026-03-01")


def treasury(campaign, nation="venice"):
    return campaign.show()["factions"][nation]["treasury"]


def reprice(campaign, old, new, at):
    campaign.edit("campaign.yaml", f"fleet-price: {old}", f"fleet-price: {new}")
    campaign.commit(at)


# Settings


def test_an_end_date_that_has_passed_is_refused(campaign):
    campaign.edit("campaign.yaml", "end: 2026-03-01", "end: 2025-03-04")
    assert "has passed" in campaign.run("check", "--now", "2025-03-06", exits=1)
    campaign.commit("2025-03-06")
    assert "has passed" in campaign.advance("2025-03-07")
    assert not campaign.show()["finished"]


def test_an_end_date_that_passed_after_its_commit_stands(campaign):
    campaign.edit("campaign.yaml", "end: 2026-03-01", "end: 2025-03-05")
    campaign.commit("2025-03-04")
    campaign.run("check", "--now", "2025-03-07")
    campaign.advance("2025-03-07")
    assert campaign.show()["finished"]


def test_the_last_edit_of_the_settings_stands_whatever_its_date(campaign):
    reprice(campaign, 50, 80, "2025-03-03T12:00")
    reprice(campaign, 80, 90, "2025-03-03T11:00")
    campaign.send("venice/a", FLEET, "2025-03-03T13:00")
    campaign.advance("2025-03-03T14:00")
    assert treasury(campaign) == 410


def test_amending_the_commit_of_a_folded_edit_does_not_bring_old_settings_back(campaign):
    reprice(campaign, 50, 80, "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    campaign.git("add", "--all")
    campaign.git("commit", "--quiet", "--amend", "--no-edit", at="2025-03-03T11:30")
    assert campaign.advance("2025-03-03T12:00") == "Nothing to do; the record stands at step 1.\n"
    reprice(campaign, 80, 90, "2025-03-03T13:00")
    assert "fleet-price: 80 → 90" in campaign.advance("2025-03-03T14:00")


def test_seats_are_filled_before_the_start_and_orders_wait_for_it(campaign, tmp_path):
    campaign.edit("campaign.yaml", "milan: []", "milan: [duke]")
    campaign.commit("2025-02-20")
    campaign.send("milan/a", FLEET, "2025-02-21")
    later = campaign.copy(tmp_path / "later")
    assert "duke" in campaign.advance("2025-02-22")
    assert treasury(campaign, "milan") == 500
    for each in (campaign, later):
        each.advance("2025-03-04")
    assert treasury(campaign, "milan") == 450
    assert campaign.state() == later.state()


def test_naming_a_player_keeps_their_key(campaign):
    campaign.send("venice/key", f"order: key\nkey: {Secret.generate().recipient}", "2025-03-03T10:00")
    campaign.edit("campaign.yaml", "{github: doge}", "{name: The Doge, github: Doge}")
    campaign.commit("2025-03-03T11:00")
    assert "Took 2 steps" in campaign.advance("2025-03-03T12:00")
    assert "state/dispatches/venice.age" in campaign.state()


# Files


@pytest.mark.parametrize("order", ["void", "hide"])
def test_a_misspelt_file_draws_a_warning(campaign, order):
    campaign.send("venice/fleet", FLEET, "2025-03-03T10:00")
    campaign.write("orders/umpire/a.yaml", f"order: {order}\nfile: orders/venice/fleet.yml")
    warning = "no file orders/venice/fleet.yml has been sent; did you mean orders/venice/fleet.yaml?"
    assert warning in campaign.run("check", "--now", "2025-03-03T11:00")
    campaign.commit("2025-03-03T11:00")
    assert warning in campaign.advance("2025-03-03T12:00")


def test_void_finds_a_file_that_a_mac_named(campaign):
    campaign.send("venice/flotte\u0301", FLEET, "2025-03-03T10:00")
    campaign.send("umpire/a", "{order: void, file: orders/venice/flott\u00e9.yaml}", "2025-03-03T11:00")
    assert "warning" not in campaign.advance("2025-03-03T12:00")
    assert treasury(campaign) == 500


def test_advance_says_where_text_was_cut_short(campaign):
    campaign.edit("campaign.yaml", "title: Mediterranean 1400", "title: Our #2 campaign")
    campaign.send("venice/a", "order: announce\ntext: We are #1 on the sea", "2025-03-03T10:00")
    said = campaign.advance("2025-03-03T12:00")
    for place in ("campaign.yaml:3", "orders/venice/a.yaml:2"):
        assert f"warning: {place}: `#` starts a comment" in said


def test_a_void_that_comes_too_late_says_so(campaign):
    campaign.send("venice/fleet", FLEET, "2025-03-03T10:00")
    campaign.advance("2025-03-03T10:00")
    orders = "".join(f"- {{order: {name}, file: orders/venice/fleet.yaml}}\n" for name in ("hide", "void"))
    campaign.send("umpire/a", orders, "2025-03-03T11:00")
    warnings = [line for line in campaign.advance("2025-03-03T12:00").splitlines() if "warning" in line]
    assert len(warnings) == 1
    assert "orders/umpire/a.yaml:2: orders/venice/fleet.yaml has been folded already" in warnings[0]


def test_a_renamed_file_is_a_new_order_and_draws_a_warning(campaign):
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    campaign.git("mv", "orders/venice/a.yaml", "orders/venice/b.yaml")
    campaign.commit("2025-03-03T11:00")
    warning = "this is orders/venice/a.yaml renamed"
    assert warning in campaign.run("check", "orders/venice/b.yaml", "--now", "2025-03-03T12:00")
    assert warning in campaign.advance("2025-03-03T12:00")
    assert treasury(campaign) == 400


def test_a_folder_of_orders_with_a_capital_draws_a_warning(campaign):
    campaign.commit("2025-03-04", {"Orders/venice/fleet.yaml": FLEET})
    if (campaign.root / "orders/venice/fleet.yaml").exists():
        pytest.skip("this file system ignores case")
    warning = "this file is not read, since the folder is spelt `orders`"
    assert warning in campaign.run("check", "--now", "2025-03-05")
    assert warning in campaign.advance("2025-03-05")
    assert treasury(campaign) == 500


def test_a_campaign_can_lie_in_a_subfolder_of_its_repository(campaign, tmp_path):
    (campaign.root / ".git").rename(tmp_path / ".git")
    campaign.commit("2025-03-03T09:00")
    campaign.write("orders/venice/a.yaml", FLEET)
    assert "would pay 50" in run(campaign.root / "orders/venice", "check", "a.yaml", "--now", "2025-03-04")
    campaign.commit("2025-03-04")
    run(campaign.root / "orders", "advance", "--now", "2025-03-04", "--commit")
    assert treasury(campaign) == 450
    assert campaign.git("status", "--porcelain") == ""


# Check


def test_check_of_a_folder_reads_only_its_orders(campaign):
    campaign.write("orders/venice/a.yaml", FLEET)
    campaign.write("orders/venice/README.md", "Ours.")
    for folder in ("orders/venice", "."):
        assert campaign.run("check", folder, "--now", "2025-03-04").count("would pay 50") == 1
    assert "no order file" in campaign.run("check", "README.md", exits=1)


def test_check_says_why_a_committed_correction_is_not_read(campaign):
    campaign.send("venice/a", "order: biuld", "2025-03-03T10:00")
    campaign.send("venice/a", FLEET, "2025-03-03T11:00")
    assert "send a new file" in campaign.run("check", "orders/venice/a.yaml", exits=1)


def test_check_puts_a_draft_before_orders_that_are_dated_later(campaign):
    campaign.send("umpire/end", "end", "2025-06-01")
    campaign.write("orders/venice/a.yaml", FLEET)
    assert "would pay 50" in campaign.run("check", "orders/venice/a.yaml", "--now", "2025-03-04")


def test_check_lets_a_drafted_void_overtake_its_file(campaign):
    campaign.send("venice/a", FLEET, "2025-03-03T10:00")
    campaign.write("orders/umpire/a.yaml", "{order: void, file: orders/venice/a.yaml}")
    assert "set this file aside" in campaign.run("check", "--now", "2025-03-04", exits=1)


def test_check_follows_a_pause_and_its_end_in_a_game_with_secrets(tmp_path, toy):
    campaign = Campaign.start(tmp_path / "c", toy)
    campaign.write("orders/york/a.yaml", "done")
    for day, order, exits in ((4, "pause", 1), (5, "resume", 0)):
        campaign.write(f"orders/umpire/{order}.yaml", order)
        campaign.git("add", "orders/umpire")
        campaign.git("commit", "--message", order, at=f"2025-03-0{day}")
        campaign.run("check", "--now", f"2025-03-0{day}T12:00", exits=exits)


# Dice and secrets


def test_an_order_behind_a_stuck_step_is_not_lost_to_a_later_pause(tmp_path):
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--dice", "table")
    campaign.send("umpire/a", "{order: roll-for, dice: d6}", "2025-03-03T10:00")
    campaign.send("venice/a", FLEET, "2025-03-03T11:00")
    campaign.send("umpire/b", "pause", "2025-03-03T12:00")
    campaign.send("aragon/a", FLEET, "2025-03-03T13:00")
    campaign.send("umpire/c", "{order: roll, results: [4]}", "2025-03-03T14:00")
    campaign.advance("2025-03-03T15:00")
    assert (treasury(campaign), treasury(campaign, "aragon")) == (450, 500)


def test_an_ending_that_was_thrown_away_does_not_leave_the_secret_to_be_committed(campaign):
    campaign.send("umpire/a", "end", "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    assert "state/secret.txt" in campaign.state()
    campaign.git("restore", "state")
    campaign.write("orders/umpire/b.yaml", "{order: void, file: orders/umpire/a.yaml}")
    campaign.git("add", "orders")
    campaign.git("commit", "--message", "Not yet", at="2025-03-03T12:00")
    campaign.advance("2025-03-03T13:00", "--commit")
    assert not campaign.show()["finished"]
    assert "state/secret.txt" not in campaign.git("ls-files")


def test_check_warns_of_a_pause_that_a_sealed_file_would_meet(campaign):
    campaign.send("umpire/a", "pause", "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    campaign.write("orders/venice/a.yaml", FLEET)
    campaign.run("seal", "orders/venice/a.yaml")
    assert "warning: the campaign is paused" in campaign.run("check", "--now", "2025-03-04")


def test_a_story_can_be_sealed_after_the_last_phase(tmp_path, toy):
    campaign = Campaign.start(tmp_path / "c", toy)
    campaign.send("umpire/a", "end", "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    campaign.write("orders/york/a.yaml", "{order: story, title: Afterwards, text: We won.}")
    campaign.run("seal", "orders/york/a.yaml")
    campaign.commit("2025-03-03T12:00")
    assert "York told a story" in campaign.advance("2025-03-03T13:00")


def test_a_rekey_after_the_end_leaves_the_published_secret_alone(campaign):
    secret = (campaign.root / ".campaigner-secret").read_text().split()[-1]
    campaign.send("umpire/a", "end", "2025-03-03T10:00")
    campaign.advance("2025-03-03T11:00")
    campaign.send("umpire/b", "rekey", "2025-03-03T12:00")
    campaign.advance("2025-03-03T13:00")
    assert (campaign.root / "state/secret.txt").read_text().split() == [secret]
    assert secret in (campaign.root / ".campaigner-secret").read_text()


@pytest.mark.parametrize(
    ("dice", "total"), [("d66", "35 on d66"), ("D666+1", "353 on"), ("2d66", "61 on 2d66")]
)
def test_a_d66_is_tens_and_units(tmp_path, dice, total):
    campaign = Campaign.start(tmp_path / "c", "mediterranean", "--dice", "table")
    orders = f"[{{order: roll, results: [3, 5, 2, 6]}}, {{order: roll-for, dice: {dice}}}]"
    campaign.send("umpire/a", orders, "2025-03-03T10:00")
    assert f"The umpire rolled {total}" in campaign.advance("2025-03-03T11:00")


def test_a_secret_restored_as_utf_16_is_read(campaign):
    text = (campaign.root / ".campaigner-secret").read_text(encoding="utf-8")
    campaign.write(".campaigner-secret", text.encode("utf-16"))
    campaign.send("umpire/a", "{order: roll-for, dice: d6}", "2025-03-03T10:00")
    assert "The umpire rolled" in campaign.advance("2025-03-03T11:00")


@pytest.mark.parametrize(
    ("path", "text", "committed", "words"),
    [
        ("orders/venise/a.yaml", FLEET, False, "did you mean venice?"),
        ("orders/a.yaml", FLEET, False, "sender's folder"),
        ("orders/umpire/a.yaml", "rekey", False, "must be given in the open"),
        ("orders/venice/a.yaml", FLEET, True, "has been committed"),
    ],
)
def test_a_file_that_would_be_no_use_sealed_is_left_readable(campaign, path, text, committed, words):
    campaign.write(path, text)
    if committed:
        campaign.commit("2025-03-03T10:00")
    assert words in campaign.run("seal", path, exits=1)
    assert (campaign.root / path).read_text(encoding="utf-8") == text


def test_show_gives_no_deadline_during_a_pause(tmp_path, toy):
    campaign = Campaign.start(tmp_path / "c", toy)
    assert "until 10 March" in campaign.run("show")
    campaign.send("umpire/a", "pause", "2025-03-04")
    campaign.advance("2025-03-05")
    assert "until" not in campaign.run("show")
