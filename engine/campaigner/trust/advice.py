"""Warnings for `init` and `doctor` about what the chosen dice cannot protect against."""

from collections.abc import Iterator

from campaigner.core.settings import Settings


def dice_warnings(settings: Settings) -> Iterator[str]:
    for umpire in settings.umpires if settings.dice == "chain" else ():
        seats = [
            seat
            for seat, people in settings.players.items()
            if umpire in people or (umpire.github and settings.plays(umpire.github, seat))
        ]
        if seats:
            yield (
                f"{umpire.called} umpires and also plays {seats[0]}, and under `chain` dice an umpire "
                "can foresee every roll; use `dice: drand`"
            )
