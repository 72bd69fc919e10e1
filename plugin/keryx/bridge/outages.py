"""Tells the user, through `keryx status` and the console, of a feature that has turned itself off.

Each outage is a file, so that it can be reported while the server is down.
"""

import json
import logging
from contextlib import suppress
from pathlib import Path

from .settings import Settings

logger = logging.getLogger("keryx")


def _path(settings: Settings, name: str) -> Path:
    return settings.data_folder / "outages" / f"{name}.json"


def begin_outage(settings: Settings, name: str, feature: str, cause: str) -> None:
    """`name` tells this cause from the feature's others. Never raises."""
    logger.warning("Keryx has turned off: %s. %s", feature, cause)
    path = _path(settings, name)
    with suppress(OSError):
        for private in (settings.data_folder, path.parent):
            private.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_text(json.dumps({"feature": feature, "cause": cause}), "utf-8")


def end_outage(settings: Settings, name: str) -> None:
    with suppress(OSError):
        _path(settings, name).unlink()
