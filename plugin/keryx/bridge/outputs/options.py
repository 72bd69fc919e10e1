"""The `[outputs]` table of Keryx's `config.toml`, over the defaults that setup wrote."""

import tomllib
from functools import lru_cache
from pathlib import Path

from ..settings import Json, Settings, load_settings


def options_of(settings: Settings) -> Json:
    path = settings.data_folder / "config.toml"
    defaults: Json = settings.outputs["defaults"]
    try:
        chosen = _read(path, path.stat().st_mtime_ns)
    except (OSError, ValueError, TypeError):
        # The file is optional, and the server names any mistake in it.
        return defaults
    return {
        key: chosen[key] if type(chosen.get(key)) is type(default) else default for key, default in defaults.items()
    }


def settings_if_on() -> Settings | None:
    """The current profile's settings, if it is set up and this half of Keryx is switched on."""
    settings = load_settings()
    return settings if settings and options_of(settings)["enabled"] else None


@lru_cache(maxsize=32)
def _read(path: Path, _modified: int) -> Json:
    return dict(tomllib.loads(path.read_text("utf-8-sig")).get("outputs", {}))
