import click

from campaigner.cli.terminal import campaign_root, counting, tell
from campaigner.commands import verify as command
from campaigner.core.words import counted


@click.command()
def verify() -> None:
    """Check every hash and roll of the record, and replay it."""
    with counting("Step") as on_step:
        audit = command.verify(campaign_root(), on_step)
    checked = f"{counted(audit.steps, 'step')} and {counted(audit.rolls, 'public roll')}"
    tell(f"The record is sound: {checked} checked, {counted(audit.replayed, 'step')} replayed.")
    for number, fault in audit.failures.items():
        tell(f"Step {number} failed, as recorded. {fault}")
    if audit.older:
        tell(
            f"Checked but not replayed, since another version of the rules wrote them: {_spans(audit.older)}."
        )
    if audit.sealed:
        tell(
            f"Could not check the sealed orders, secret rolls and hidden state of {_spans(audit.sealed)}. "
            "That needs the umpire's secret, which is published when the campaign ends."
        )


def _spans(numbers: list[int]) -> str:
    present = set(numbers)
    firsts = [number for number in numbers if number - 1 not in present]
    lasts = [number for number in numbers if number + 1 not in present]
    spans = (
        str(first) if first == last else f"{first} to {last}"
        for first, last in zip(firsts, lasts, strict=True)
    )
    return f"{'step' if len(numbers) == 1 else 'steps'} {', '.join(spans)}"
