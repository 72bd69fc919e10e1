"""Hermes's `config.yaml`, and the few switches in Keryx's `config.toml` that must hold without the server."""

import tomllib
from functools import lru_cache
from pathlib import Path
from typing import Any

from hermes_cli.config import load_config

from .settings import Json, Settings


def hermes_setting(section: str, key: str) -> Any:
    """Of the current profile, with Hermes's own default. None if there is neither."""
    values = load_config().get(section)
    return values.get(key) if isinstance(values, dict) else None


def config_table(settings: Settings, *names: str) -> Json:
    """Empty if it cannot be read: the file is optional, and the server names any mistake in it."""
    path = settings.data_folder / "config.toml"
    try:
        table: Any = _read(path, path.stat().st_mtime_ns)
        for name in names:
            table = table[name]
        return dict(table)
    except (OSError, ValueError, TypeError, KeyError):
        return {}


def memory_tools(settings: Settings) -> list[Json]:
    """The schemas of the `keryx_` tools, unless they are switched off."""
    return [] if config_table(settings, "providers", "local").get("tools") is False else settings.tools


@lru_cache(maxsize=32)
def _read(path: Path, _modified: int) -> Json:
    return tomllib.loads(path.read_text("utf-8-sig"))
