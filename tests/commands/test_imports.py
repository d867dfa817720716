"""A quick command spends most of its time on imports, so it must load only what the campaign uses."""

import subprocess
import sys

from support.campaigns import START, Campaign

CHECK = f"""
import sys
from campaigner.cli import main
main(["check", "orders/aragon/hello.yaml", "--now", "{START}"], standalone_mode=False)
print(*sys.modules)
"""


def test_checking_a_plain_file_without_a_rulebook_loads_no_compiler_and_nothing_slow(tmp_path):
    campaign = Campaign.start(tmp_path / "game")
    campaign.write("orders/aragon/hello.yaml", "order: announce\ntext: Hello.\n")
    done = subprocess.run(
        [sys.executable, "-c", CHECK], cwd=campaign.root, capture_output=True, text=True, check=True
    )
    *said, modules = done.stdout.splitlines()
    loaded = set(modules.split())
    assert said[-1] == "All is well."
    assert {name for name in loaded if name.startswith("campaigner.rulebook.")} <= {
        "campaigner.rulebook.bundled"
    }
    assert not loaded & {"simpleeval", "charset_normalizer", "jsonschema", "jinja2", "numpy"}
