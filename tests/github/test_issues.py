"""Orders that come as an issue."""

from datetime import UTC, datetime

import pytest

from campaigner.core.problems import BadInput
from campaigner.github.client import Account, Issue
from campaigner.github.issue_orders import holds_orders, order_file
from support.github_live import ATTACK, HELLO

FILE = "orders/normans/a.yaml"
TITLE = f"Orders: {FILE}"
STORY = "order: story\ntitle: Signals\ntext: |\n  They flew:\n  ```\n  ENGAGE\n  ```\n  And we did.\n"
NAMELESS = "orders/normans/issue-7.yaml"


def fenced(text):
    return f"```yaml\n{text}```"


def issue_of(title, body):
    time = datetime(2025, 3, 3, tzinfo=UTC)
    return Issue(number=7, title=title, created_at=time, updated_at=time, user=Account("alice", 1), body=body)


@pytest.mark.parametrize(
    ("title", "body", "path", "text"),
    [
        (TITLE, f"Press the green button.\n\n{fenced(HELLO)}\nThanks", FILE, HELLO),
        (TITLE, fenced(HELLO).replace("\n", "\r\n"), FILE, HELLO),
        (TITLE, fenced(HELLO).replace("\n", "\r"), FILE, HELLO),
        (TITLE, f"```yaml\n{HELLO}", FILE, HELLO),
        (TITLE, f"````\n{HELLO}# ```\n````", FILE, f"{HELLO}# ```\n"),
        (TITLE, f"{fenced(HELLO)}\n\n{fenced(ATTACK)}", FILE, f"{HELLO}---\n{ATTACK}"),
        ("Orders: ", f"### Orders\n\n{fenced(HELLO)}", NAMELESS, HELLO),
        ("Orders: orders/normans/", HELLO, NAMELESS, HELLO),
        ("Orders%3A+orders%2Fnormans", fenced(HELLO), NAMELESS, HELLO),
        (TITLE, fenced(STORY), FILE, STORY),
        (TITLE, STORY, FILE, STORY),
        (TITLE, f"{fenced(HELLO)}\n\n{ATTACK}", FILE, f"{HELLO}---\n{ATTACK}"),
        (TITLE, f"{ATTACK}\n{fenced(HELLO)}", FILE, f"{ATTACK}---\n{HELLO}"),
        (TITLE, f"{fenced(HELLO)}\nAnd then:\n{fenced(ATTACK)}", FILE, f"{HELLO}---\n{ATTACK}"),
        ("my move", HELLO, NAMELESS, HELLO),
        ("Orders: orders/normans/../../campaign.yaml", fenced(HELLO), NAMELESS, HELLO),
    ],
)
def test_an_issue_is_read_as_people_send_it(title, body, path, text):
    assert holds_orders(issue_of(title, body))
    assert order_file(issue_of(title, body), ["normans"]) == (path, text.encode())


@pytest.mark.parametrize(
    ("body", "line"),
    [
        (fenced(STORY.replace("  ```\n  ENGAGE\n  ```\n  And we did.", "```\nENGAGE\n```")), 7),
        (f"{fenced(HELLO)}\nAnd also\n{ATTACK}", 5),
        (f"{fenced(HELLO)}\nnote: I forgot this", 5),
        (f"{fenced(HELLO)}\n- done", 5),
        (f"First this:\n{ATTACK}{fenced(HELLO)}", 1),
    ],
)
def test_what_may_be_orders_outside_the_fence_is_refused_and_never_dropped(body, line):
    with pytest.raises(BadInput, match=f"the text from line {line} of the issue is outside the ``` fence"):
        order_file(issue_of(TITLE, body), ["normans"])


@pytest.mark.parametrize("title", ["A question", "Orders are confusing"])
def test_a_question_that_quotes_an_order_is_left_alone(title):
    assert not holds_orders(issue_of(title, f"Would this work?\n{fenced(ATTACK)}"))


def test_with_two_seats_the_title_must_choose():
    with pytest.raises(BadInput, match="change it to “Orders: orders/normans/” or “Orders: orders/umpire/”"):
        order_file(issue_of("Orders", HELLO), ["normans", "umpire"])


def test_an_issue_becomes_a_pull_request_credited_to_its_author_from_its_last_edit(live, hub):
    issue = hub.issue("alice", TITLE, fenced("order: atack\n"))
    live.verdict()
    assert "did you mean attack?" in issue.verdict
    assert "edit the issue" in issue.verdict
    assert not hub.made

    hub.at("2025-03-03T10:00").rewrite(issue, fenced(ATTACK))
    hub.wait(hours=5)
    live.verdict()
    live.verdict()
    (pull,) = hub.made
    assert "The Normans will attack Mahdia from Sicily." in issue.verdict
    assert pull.comments == []
    assert hub.git("log", "-1", "--format=%an", pull.head) == "alice"

    hub.merge(pull, "squash")
    live.advance()
    receipt = live.step("normans/a")["receipt"]
    assert (receipt["channel"], receipt["sent"]) == ("issue", "2025-03-03T10:00:00Z")
    assert (receipt["author"], receipt["author-id"]) == ("alice", hub.ids["alice"])
    live.verdict()
    assert issue.reason == "completed"


def test_editing_or_closing_the_issue_withdraws_its_pull_request(live, hub):
    issue = hub.issue("alice", TITLE, fenced(ATTACK))
    live.verdict()
    hub.rewrite(issue, fenced(HELLO))
    live.verdict()
    assert [bool(pull.closed) for pull in hub.made] == [True, False]
    hub.close(issue)
    live.verdict()
    assert [bool(pull.closed) for pull in hub.made] == [True, True]
    hub.reopen(issue)
    assert "The clock waits for issue #1" in live.advance()
    live.verdict()
    assert [bool(pull.closed) for pull in hub.made] == [True, True, False]


def test_a_pull_request_that_the_umpire_closed_is_not_made_again(live, hub):
    issue = hub.issue("alice", TITLE, fenced(ATTACK))
    live.verdict()
    hub.close(hub.made[0])
    live.verdict()
    assert (len(hub.made), issue.reason) == (1, "not_planned")


def test_an_issue_gives_no_way_into_anothers_folder(live, hub):
    issues = [hub.issue("bob", TITLE, fenced(HELLO)), hub.issue("eve", "Orders", fenced(HELLO))]
    live.verdict()
    assert "orders/normans/ is not a folder that bob may use" in issues[0].verdict
    assert "eve has no seat" in issues[1].verdict
    assert not hub.made


def test_a_players_branch_cannot_pass_for_one_made_from_an_issue(live, hub):
    pull = hub.propose("bob", {FILE: ATTACK})
    pull.branch = f"issue-9/{hub.user('alice')['id']}-alice/1740992460-abcdef"
    hub.merge(pull)
    live.advance()
    assert "bob does not play the Normans" in live.refusal("normans/a")


def test_the_clock_waits_for_an_issue_that_no_run_has_read_yet(live, hub):
    hub.at("2025-03-10T23:50").issue("alice", TITLE, fenced(ATTACK))
    hub.at("2025-03-11T08:00")
    assert "The clock waits for issue #1" in live.advance()
    live.verdict()
    hub.merge(hub.made[0])
    live.advance()
    assert live.refusal("normans/a") == ""


def test_the_player_is_told_when_a_setting_blocks_the_way(live, hub):
    hub.settings.clear()
    issue = hub.issue("alice", TITLE, fenced(ATTACK))
    assert "not permitted to create" in live.verdict(exits=1)
    assert "ask the umpire to run `campaigner doctor`" in issue.verdict


@pytest.mark.parametrize(
    ("day", "deed", "sent"),
    [
        ("14", "edit", "2025-03-14T12:00"),
        ("06", "edit", "2025-03-06T12:00"),
        ("04", "edit", "2025-03-03T12:00"),  # within its grace, it keeps the earlier time
        ("14", "comment", "2025-03-14T15:00"),  # abandoned, so it counts from its merge
    ],
)
def test_an_old_issue_edited_while_actions_is_down_counts_from_the_edit(
    live, hub, unattended, day, deed, sent
):
    issue = hub.at("2025-03-03T12:00").issue("alice", TITLE, fenced(HELLO))
    hub.at(f"2025-03-{day}T12:00").actions_down = True
    if deed == "edit":
        hub.rewrite(issue, fenced(HELLO.replace("Hello", "Hail")))
    else:
        hub.comment(issue, "eve", "Is this still wanted?")
    hub.wait(hours=3).actions_down = False
    live.verdict()
    live.advance()
    assert live.step("normans/a")["time"].startswith(sent)
