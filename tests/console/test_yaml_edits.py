import pytest

from campaigner.console.yaml_edits import with_value

CASES = [
    ("a: 1  # why\nb: 2\n", "a", 3, "a: 3  # why\nb: 2\n"),
    ("a:  # why\nb: 2", "a", "x", "a: x  # why\nb: 2\n"),
    ("Auto Merge: no\n", "auto-merge", True, "Auto Merge: true\n"),
    ("a: 1\n# end\n", "b", [], "a: 1\n# end\nb: []\n"),
    ("a: 1\n", "o.b", 2, "a: 1\no: {b: 2}\n"),
    ("o:\n  # b: 1\nz: 1\n", "o.b", 2, "o:\n  b: 2\n  # b: 1\nz: 1\n"),
    ("o:  # why\n    a: 1\n", "o.b", 2, "o:  # why\n    b: 2\n    a: 1\n"),
    ("o: {a: 1}\n", "o.b", "x, y", 'o: {b: "x, y", a: 1}\n'),
    ("o: {a: 1, b: 2}  # why\n", "o.a", "x, y", 'o: {a: "x, y", b: 2}  # why\n'),
    ("o: {}\n", "o.b", 2, "o: {b: 2}\n"),
    ("p:\n  - a: A  # left\n  - a: 'B #1'\n\n# next\nz: 1\n", "p", [], "p: []\n# left\n\n# next\nz: 1\n"),
    ("h: |\n  one\n  # two\n\n# next\nz: 1\n", "h", "a\n\nb", "h: |\n  a\n\n  b\n\n# next\nz: 1\n"),
    ("h: x  # why\n", "h", "a\nb", "h: |  # why\n  a\n  b\n"),
    ("t: é\nu: 1\n", "u", [{"name": "O: #1, [x]"}], 't: é\nu: [{name: "O: #1, [x]"}]\n'),
    ("a: 1\n...\n", "b", 2, "a: 1\nb: 2\n...\n"),
]


@pytest.mark.parametrize(("before", "keys", "value", "after"), CASES)
def test_one_value_changes_and_every_comment_stays(before, keys, value, after):
    assert with_value(before, keys.split("."), value) == after
