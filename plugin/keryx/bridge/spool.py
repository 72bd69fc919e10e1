"""Requests kept on disk until the server can take them."""

import itertools
import json
import os
import re
import time
from typing import Any

from .settings import Json, Settings

# Orders requests that a coarse clock gives the same time.
_sequence = itertools.count()


def spool(settings: Settings, path: str, body: Json) -> None:
    """Returns once the request is durable, with its credentials masked."""
    folder = settings.data_folder / "spool"
    for private in (settings.data_folder, folder):
        private.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The caller's ids decide the owner, so they stay as they are.
    masked = {key: value if key == "caller" else mask(settings, value) for key, value in body.items()}
    draft = folder / f"{time.time_ns():020}-{next(_sequence):09}-{os.urandom(4).hex()}.tmp"
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(json.dumps({"path": path, "body": masked}).encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(draft.with_suffix(".json"))
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def count_spooled(settings: Settings) -> int:
    return len(list(settings.data_folder.glob("spool/*.json")))


def mask(settings: Settings, value: Any) -> Any:
    if isinstance(value, dict):
        return {key: mask(settings, item) for key, item in value.items()}
    if isinstance(value, list):
        return [mask(settings, item) for item in value]
    if isinstance(value, str):
        for secret in settings.secret_patterns:
            flags = re.ASCII | (re.IGNORECASE if secret.get("ignoreCase") else re.NOFLAG)
            value = re.sub(secret["pattern"], rf"\g<1>{settings.mask}", value, flags=flags)
    return value
