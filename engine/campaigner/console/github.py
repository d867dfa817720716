"""Publishing the campaign to GitHub, and keeping in step with it afterwards."""

import shutil

from starlette.responses import Response

from campaigner.commands.advance import locked
from campaigner.console.jobs import Job
from campaigner.console.remote import unsent
from campaigner.console.routes import Call, action, page
from campaigner.core.data import Data, Json
from campaigner.core.problems import BadInput
from campaigner.core.words import slug
from campaigner.github.setup import PRIVATE, Setup
from campaigner.publish import addresses

ADDRESS = "/console/github"


class Publishing(Data):
    name: str
    private: bool = False


def show(call: Call) -> Response:
    campaign = call.campaign
    return call.render_inside(
        "github.html",
        has_gh=shutil.which("gh") is not None,
        name=campaign.repository or slug(campaign.root.name),
        about_private=PRIVATE,
        unsent=unsent(campaign.git) if campaign.repository else [],
        site=addresses.home(campaign.record.settings),
    )


def publish(call: Call) -> Job:
    campaign = call.campaign
    asked = call.fields(Publishing)
    if campaign.practice_seat:
        raise BadInput(
            "a practice game has a clock of its own, so it stays here; start a campaign to publish"
        )

    def work(job: Job) -> Json:
        with locked(campaign.git):
            setup = Setup(campaign.root, asked.name.strip() or None, asked.private)
            for sentence in setup.run():
                job.tell(sentence)
        campaign.move_on()
        invitation = "\n".join(setup.invitation())
        return {"html": call.part("published.html", lines=job.lines, invitation=invitation)}

    return call.console.jobs.start(f"publish-{campaign.record.position.id}", "Talking to GitHub…", work)


def sync(call: Call, giving_way: bool = False) -> Job:
    """With no repository, this is how a failed advance is tried again."""
    campaign = call.campaign

    def work(job: Job) -> Json:
        campaign.move_on(giving_way)
        if campaign.trouble:
            return {"errors": campaign.trouble}
        said = "This computer and GitHub are in step." if campaign.repository else "The game is up to date."
        return {"go": "", "said": said}

    return call.console.jobs.start(f"sync-{campaign.record.position.id}", "Catching up…", work)


ROUTES = [
    page(ADDRESS, show),
    action(ADDRESS, publish),
    action("/console/sync", sync),
    action(f"{ADDRESS}/theirs", lambda call: sync(call, giving_way=True)),
]
