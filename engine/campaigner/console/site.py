"""The campaign's own site, which is built only when one of its pages is asked for."""

from pathlib import Path

from starlette.responses import Response

from campaigner.console.assets import as_file, asset
from campaigner.console.campaign import OpenCampaign
from campaigner.console.jobs import Job
from campaigner.console.routes import Call, action, page
from campaigner.core.data import Json, digest
from campaigner.core.problems import BadInput
from campaigner.publish.build import build
from campaigner.publish.folder import own_file
from campaigner.publish.server import fingerprint

PATIENCE = 0.7
"""Seconds for which a page waits for a build, before it shows progress in its place."""
STYLES = b'<link rel="stylesheet" href="/console/bar.css">\n</head>'
BAR = (
    b'<body>\n<nav class="console-bar" aria-label="Console"><a href="/console/">Back to the console</a></nav>'
)


def _folder(call: Call, campaign: OpenCampaign) -> Path:
    return call.console.scratch / f"site-{digest(str(campaign.root))[:12]}"


def _building(call: Call, campaign: OpenCampaign) -> Job:
    folder = _folder(call, campaign)

    def work(job: Job) -> Json:
        as_of = fingerprint(campaign.root)
        if as_of != campaign.site_as_of:
            build(campaign.root, folder, with_engine=False)
            campaign.site_as_of = as_of
        return {"go": ""}

    return call.console.jobs.start(folder.name, "Bringing the site up to date…", work)


def rebuild(call: Call) -> Job:
    return _building(call, call.campaign)


def _from_the_site(call: Call, name: str) -> Response:
    campaign = call.campaign
    is_page = name.endswith(".html")
    if is_page:
        campaign.keep_up()
    # A picture goes with the page that asks for it, even if the game has moved on since.
    if campaign.site_as_of is None or (is_page and fingerprint(campaign.root) != campaign.site_as_of):
        job = _building(call, campaign)
        job.thread.join(PATIENCE if is_page else None)
        if job.answer is None:
            return call.render_inside("building.html")
        if "errors" in job.answer:
            raise BadInput("\n".join(job.answer["errors"]))
    path = own_file(_folder(call, campaign), name)
    if path is None:
        return _missing(call)
    content = path.read_bytes()
    if is_page:
        content = content.replace(b"</head>", STYLES, 1).replace(b"<body>", BAR, 1)
    return as_file(name, content)


def _missing(call: Call) -> Response:
    response = call.render("trouble.html", errors=["There is no such page. Go back to the console."])
    response.status_code = 404
    return response


def fetch(call: Call) -> Response:
    name: str = call.request.path_params["name"]
    if name.endswith("/"):
        name += "index.html"
    if any(part.startswith(".") for part in name.split("/")) or name == "favicon.ico":
        return _missing(call)
    campaign = call.console.campaign
    own = own_file(campaign.root, f"site/{name}") if campaign and not name.endswith(".js") else None
    bundled = asset(name)
    if bundled:
        return as_file(name, own.read_bytes()) if own else bundled
    return _from_the_site(call, name) if campaign and not name.startswith("console/") else _missing(call)


ROUTES = [action("/console/site", rebuild), page("/{name:path}", fetch)]
"""The last of these takes every address, and so must come after all others."""
