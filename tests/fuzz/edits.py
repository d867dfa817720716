"""Small edits to a sound file. Most keep its syntax, so that they reach what lies behind the parser."""

import json
import re

NUMBERS = (
    "0", "1", "2", "-1", "0.5", "0.001", "13", "32", "90", "91", "180", "-180", "360", "1000", "9999",
    "1000000", "999999999999999", "-999999999999999", "9" * 30, "1e308", "1,5", "٣", "²", "007",
)  # fmt: skip
VALUES = (
    "", "~", "[]", "{}", '""', '" "', "[[]]", "[{}]", "[~]", "{a: b}", "{a: ~}", "[a, a]", "yes", "no",
    "none", "umpire", "bank", "any", "é", "長崎", "🐉", "'<b>&'", "'{x}'", "'%s'", "'../x'", "'a: b'", "'-'",
    '"\\0"', '"\\n"', '"\\ud800"', "nan", "1900-01-01", "2199-12-31T23:59-23:59", "24:00", "x" * 300,
)  # fmt: skip
MARKS = (*"\n\r\t :;-[]{},.#&*!|>'\"`?%@\\/\0\udcff“—\u2028\ufeff", "---", "\n```\n", "\n\n")
LONG = 100_000
"""Characters: enough to show a reader that takes the square of the time."""

_NUMBER = re.compile(r"(?<![^\W\d])-?\d+(?:\.\d+)?")
_WORD = re.compile(r"[^\W\d][\w-]*")
_PAIR = re.compile(
    r"""(?P<key>[\w-]+)"?: *(?P<value>\[[^\[\]\n]*\]|"[^"\n]*"|'[^'\n]*'|[^\s,\[\]{}|>][^,\[\]{}\n]*)"""
)
_ITEM = re.compile(r"\{[^{}\n]*\}|\[[^\[\]\n]*\]|(?<=[\[,])[^,:\[\]{}\n]+(?=[,\]])")
_LINE = re.compile(r"(?m)^(?! *#).+\n?")
_SPARED = re.compile(r"(?m)^ *#.*|^- order: .*")
"""Comments, where an edit does nothing, and an order's name, without which nothing else is read."""


def edited(sample, rng):
    """The sample's bytes, after one to four edits."""
    text = sample.data.decode(errors="surrogateescape")
    if "\0" in text:
        edits = (_mark, _byte, _byte, _byte)
    else:
        edits = (*_KEEP_THE_SYNTAX, *sample.edits, _line, _mark)
    for _ in range(rng.choice((1, 1, 1, 1, 1, 2, 2, 4))):
        text = rng.choice(edits)(text, rng, sample)
    if rng.randint(1, 25) == 25:  # last, since the patterns here would themselves be slow on what it makes
        text = _stretch(text, rng)
    return text.encode(errors="surrogateescape")


def _some(pattern, text, rng):
    """A match in what is not spared. In a text with none, an empty match at its start."""
    blanked = _SPARED.sub(lambda spared: " " * len(spared[0]), text)
    found = list(pattern.finditer(blanked)) or list(pattern.finditer(text))
    return rng.choice(found or [re.match("(?P<key>)(?P<value>)", text)])


def _put(text, found, new, group=0):
    return text[: found.start(group)] + new + text[found.end(group) :]


def _odd_number(text, rng, sample):
    return _put(text, _some(_NUMBER, text, rng), rng.choice(NUMBERS))


def _near_number(text, rng, sample):
    found = _some(_NUMBER, text, rng)
    value = float(found[0][:12] or 0)
    return _put(text, found, f"{rng.choice((value + 1, value - 1, -value, value * 10, value // 2)):g}")


def _other_word(text, rng, sample):
    return _put(text, _some(_WORD, text, rng), _some(_WORD, text, rng)[0])


def _odd_value(text, rng, sample):
    return _put(text, _some(_PAIR, text, rng), rng.choice((*VALUES, *NUMBERS)), "value")


def _other_value(text, rng, sample):
    """One that the same key has elsewhere, or that its schema allows."""
    found = _some(_PAIR, text, rng)
    others = [pair["value"] for pair in _PAIR.finditer(text) if pair["key"] == found["key"]]
    allowed = [value for keys in sample.siblings for value in keys.get(found["key"], ())]
    return _put(text, found, rng.choice([*others, *allowed] or VALUES), "value")


def _new_key(text, rng, sample):
    """One that the schema allows beside a key that is there."""
    found = _some(_PAIR, text, rng)
    keys = rng.choice([keys for keys in sample.siblings if found["key"] in keys] or [{"note": ()}])
    key = rng.choice(list(keys))
    value = rng.choice([*keys[key], _some(_PAIR, text, rng)["value"]])
    before = text[: found.start()].rpartition("\n")[2]
    between = ", " if before.count("{") > before.count("}") else "\n" + " " * len(before)
    return f"{text[: found.start()]}{key}: {value}{between}{text[found.start() :]}"


def _item(text, rng, sample):
    found = _some(_ITEM, text, rng)
    emptied = found[0][0] + found[0][-1] if found[0].startswith(("[", "{")) else ""
    return _put(text, found, rng.choice((emptied, f"{found[0]}, {found[0]}", _some(_ITEM, text, rng)[0])))


def _drop_line(text, rng, sample):
    return _put(text, _some(_LINE, text, rng), "")


def _line(text, rng, sample):
    found = _some(_LINE, text, rng)
    line = found[0]
    other = _some(_LINE, text, rng)[0]
    return _put(text, found, rng.choice((line * 2, other, other + line, f"  {line}", line.lstrip())))


def _mark(text, rng, sample):
    at = rng.randint(0, len(text))
    return text[:at] + rng.choice(MARKS) + text[at + rng.choice((0, 0, 1, 8, len(text))) :]


def _byte(text, rng, sample):
    at = rng.randint(0, len(text))
    return text[:at] + bytes([rng.randint(0, 255)]).decode(errors="surrogateescape") + text[at + 1 :]


def _stretch(text, rng):
    at = rng.randint(0, len(text))
    line = _some(_LINE, text, rng)
    at, piece = rng.choice([(at, rng.choice(MARKS)), (at, text[at : at + 3]), (line.start(), line[0])])
    return text[:at] + piece * (rng.choice((300, 3000, LONG)) // max(len(piece), 1)) + text[at:]


_KEEP_THE_SYNTAX = (
    _odd_number, _near_number, _near_number, _other_word, _odd_value, _other_value, _other_value, _new_key,
    _new_key, _item, _drop_line,
)  # fmt: skip


def siblings_in(schema):
    """For each mapping in a JSON Schema: its keys, each with values that fit or that lie at a limit."""
    if isinstance(schema, dict):
        if isinstance(schema.get("properties"), dict) and schema["properties"]:
            yield {key: _fitting(part) for key, part in schema["properties"].items()}
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from siblings_in(part)


def _fitting(schema):
    if not isinstance(schema, dict):
        return []
    limits = ("default", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
    named = [*schema.get("enum", ()), *schema.get("examples", ())]
    values = [json.dumps(value) for value in (*named, *(schema[key] for key in limits if key in schema))]
    values += [value for branch in schema.get("anyOf", ()) for value in _fitting(branch)]
    values += [f"[{item}]" for item in _fitting(schema.get("items"))]
    usual = {"boolean": ["yes", "no"], "integer": ["1", "3", "1000000"], "number": ["0.001", "2", "1000000"]}
    return values + usual.get(str(schema.get("type")), [])
