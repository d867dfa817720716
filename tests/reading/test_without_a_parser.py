"""Orders that arrive as plain data are tidied where there is no YAML parser and no git, as in a browser."""

import json
import subprocess
import sys

SCRIPT = """
import json, sys

sys.modules.update(dict.fromkeys(["_ruamel_yaml", "ruamel", "charset_normalizer", "filelock"]))

from campaigner.core.board import Board
from campaigner.core.common import Announce
from campaigner.reading.nodes import Pairs, Scalar
from campaigner.reading.orders import OrderTidier


class Rules:
    order_types = {"announce": Announce}


def node(line, **fields):
    return Pairs(line, [(Scalar(line, key), Scalar(line, text)) for key, text in fields.items()])


tidier = OrderTidier(Rules, Board(factions=(), provinces=()))
good, bad = tidier.tidy([node(1, Order="Announce", TEXT=" Peace "), node(2, order="announce")], "desk")
packages = {name.split(".")[1] for name in sys.modules if name.startswith("campaigner.")}
print(json.dumps([good.written.order, list(map(str, bad.faults)), sorted(packages)]))
"""


def test_nodes_are_tidied_and_validated_with_only_the_core():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    order, faults, packages = json.loads(run.stdout)
    assert order == {"order": "announce", "text": "Peace"}
    assert faults == ["desk:2: `text` is missing; add a line `text: …`"]
    assert packages == ["core", "reading", "version"]
