"""Whatever a player writes stays text, in comments and in logs."""

import random
import re
import sys

import pytest
from markdown_it import MarkdownIt

from campaigner.github.markdown import inert

PIECES = [
    "@octocat", "@org/team", "#1", "GH-1", "a/b#2", "https://x.example", "www.x.example", "me@x.example",
    ":tada:", "[a](b)", "![a](b)", "<b>", "<!--", "&#64;x", "**", "_", "~~", "`", "``", "```", "`code`",
    "\\", "|", "$x$", "\n", "\n# ", "\n- ", "1. ", "> ", "---", "+ ", " ", "word",
]  # fmt: skip
LIVE = re.compile(r"@\w|#\d|GH-\d|://|www\.|:\w+:")


@pytest.mark.parametrize("seed", range(4))
def test_any_text_renders_as_itself_and_nothing_in_it_is_live(seed):
    dice, markdown = random.Random(seed), MarkdownIt("commonmark").enable(["strikethrough", "table"])
    for _ in range(200):
        text = "".join(dice.choices(PIECES, k=dice.randint(1, 6))) + "."
        tokens = markdown.parse(f"- {inert(text)}")
        assert [token.type for token in tokens[1:4]] == ["list_item_open", "paragraph_open", "inline"], text
        spans = tokens[3].children
        assert {span.type for span in spans} <= {"text", "code_inline"}, text
        assert not any(LIVE.search(span.content) for span in spans if span.type == "text"), text
        shown = "".join(span.content if span.type == "text" else f"`{span.content}`" for span in spans)
        assert shown.replace("\u2060", "") == " ".join(text.split()), text


def test_times_and_the_names_of_fields_are_left_to_be_copied():
    assert inert("add `by-sea: true` before 23:59") == "add `by-sea: true` before 23:59"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such file names")
def test_names_and_values_reach_neither_readers_nor_the_runner(live, hub):
    files = {
        "orders/normans/@octocat ##[x] [a](b).yaml": 'order: "@octocat\\n::error::x ##[error]x <img src=x>"',
        "::error::x": "x",
    }
    pull = hub.propose("alice", files)
    said = live.verdict()
    live.checkout.git("fetch", "--quiet", "origin", "pull/1/head")
    said += live.checkout.run("check", "--base", "main", "--head", pull.head, "--author", "alice", exits=1)
    hub.merge(pull)
    said += live.advance() + live.notify()
    assert "error" in said
    assert not re.search(r"^\s*::|##\[", said, re.MULTILINE)
    (board,) = (thread for thread in hub.threads.values() if thread.labels)
    for comment in (pull.verdict, board.body):
        assert "octocat" in comment
        assert not re.search(r"@octocat|(?<!\\)<img|(?<!\\)\[a", comment)
