import click

from campaigner.cli.terminal import campaign_root, tell
from campaigner.core.words import counted


@click.command()
def doctor() -> None:
    """Check this machine, the campaign and its repository. Each fault comes with its fix."""
    from campaigner.github.doctor import examine

    problems = 0
    for diagnosis in examine(campaign_root()):
        tell(f"{diagnosis.level:<8} {diagnosis.text}")
        problems += diagnosis.level == "problem"
    tell(f"{counted(problems, 'problem')} to put right." if problems else "All is well.")
    if problems:
        raise click.exceptions.Exit(1)
