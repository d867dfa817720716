"""Asking after a job, and stopping one."""

from campaigner.console.jobs import Job
from campaigner.console.routes import Call, action
from campaigner.core.problems import BadInput

PATIENCE = 0.4
"""Seconds for which a question waits for the job to end."""


def _job(call: Call) -> Job:
    job = call.console.jobs.find(call.request.path_params["name"])
    if job is None:
        raise BadInput("the console has no such work in hand; reload the page, and try again")
    return job


def ask(call: Call) -> Job:
    job = _job(call)
    job.thread.join(PATIENCE)
    return job


def stop(call: Call) -> Job:
    job = _job(call)
    job.stopping = True
    return job


ROUTES = [action("/console/jobs/{name}", ask), action("/console/jobs/{name}/stop", stop)]
