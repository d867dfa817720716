"""The `campaigner` command. Each subcommand has a module here, imported only when it is run."""

import atexit
import gc
import importlib
import io
import sys
from typing import Any

import click

from campaigner.version import __version__

COMMANDS = (
    "console",
    "games", "init", "check", "advance", "show", "build", "serve", "verify", "demo",
    "simulate", "draws", "seal", "map", "github", "doctor", "repair", "tray", "book", "digest", "paste",
)  # fmt: skip


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"{__name__}.{cmd_name}")
        return next(c for c in vars(module).values() if isinstance(c, click.Command) and c.name == cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        # Imports and steps make many small values and little waste, so sweeping only costs time.
        # A quick command ends before the first sweep.
        gc.set_threshold(250_000)
        atexit.register(gc.freeze)

        from campaigner.cli.terminal import complain
        from campaigner.core.problems import BadInput

        try:
            return super().invoke(ctx)
        except BadInput as error:
            for line in error.faults or str(error).split("\n"):
                complain(str(line))
        except BrokenPipeError:
            raise
        except OSError as error:
            complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands)
@click.version_option(__version__, prog_name="campaigner")
def main() -> None:
    """Run an umpired wargame campaign out of a git repository. Commands act on the current folder."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the console cannot show must not stop a run
