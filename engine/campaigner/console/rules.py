"""The editor for `rules.yaml`, which also serves for `campaign.yaml`."""

from typing import Literal

from starlette.responses import Response

from campaigner.console import editing
from campaigner.console.routes import Call, action, page
from campaigner.core.data import Data, Json
from campaigner.core.settings import RULES
from campaigner.publish.rules_text import python_game
from campaigner.reading.settings import SETTINGS

ADDRESSES = {RULES: "/console/rules", SETTINGS: "/console/settings/file"}


class Edit(Data):
    file: Literal["rules.yaml", "campaign.yaml"]
    text: str
    version: str = ""


def _editor(call: Call, file: str) -> Response:
    campaign = call.campaign
    return call.render_inside(
        "editor.html",
        file=file,
        text=editing.text_of(campaign, file),
        version=editing.version_of(campaign, file),
        adds_to_a_game=python_game(campaign.record.ruleset) is not None,
    )


def check(call: Call) -> Json:
    edit = call.fields(Edit)
    return editing.judge(call.campaign, edit.file, edit.text)


def save(call: Call) -> Json:
    edit = call.fields(Edit)
    editing.save(call.campaign, edit.file, edit.text, edit.version, f"Edit {edit.file}")
    return editing.saved(call.campaign, ADDRESSES[edit.file])


ROUTES = [
    page(ADDRESSES[RULES], lambda call: _editor(call, RULES)),
    page(ADDRESSES[SETTINGS], lambda call: _editor(call, SETTINGS)),
    action("/console/edit/check", check),
    action("/console/edit", save),
]
