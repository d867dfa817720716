"""Run an umpired wargame campaign out of a git repository.

The public interface is what `__all__` lists here, and in `campaigner.contract` for writing a ruleset.
"""

from typing import TYPE_CHECKING, Any

from campaigner.version import __version__

if TYPE_CHECKING:
    from campaigner.api import BadInput, Campaign, Fault, Finding, Progress

__all__ = ["BadInput", "Campaign", "Fault", "Finding", "Progress", "__version__"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that each command loads only what it needs.
    if name not in __all__:
        raise AttributeError(f"module 'campaigner' has no attribute {name!r}")
    from campaigner import api

    return getattr(api, name)
