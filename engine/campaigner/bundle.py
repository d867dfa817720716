"""Finds the templates, site assets and schemas: inside the wheel, or in the checkout when editable."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(name: str) -> Path:
    checkout = _PACKAGE.parent.parent
    return _PACKAGE / "bundled" / name if (_PACKAGE / "bundled").is_dir() else checkout / name
