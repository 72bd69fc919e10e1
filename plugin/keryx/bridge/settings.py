"""The settings that `keryx setup` writes beside the plugin."""

import json
import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from hermes_constants import get_hermes_home

Json = dict[str, Any]

NOT_SET_UP = "Keryx is not set up for this Hermes profile. Run `keryx setup`."


@dataclass(frozen=True)
class Settings:
    hermes_home: Path
    data_folder: Path
    version: str
    command: list[str]
    # False when only the shortening of tool output is wanted.
    memory: bool
    prompt: str
    tools: list[Json]
    spooled_tools: list[str]
    secret_patterns: list[Json]
    mask: str
    outputs: Json
    propose_tool: Json
    plan_tool: Json

    def environment(self) -> dict[str, str]:
        """The environment in which `command` works on this profile's memory."""
        return {**os.environ, "HERMES_HOME": str(self.hermes_home), "KERYX_HOME": str(self.data_folder)}


def load_settings(hermes_home: str | None = None) -> Settings | None:
    """The settings of a Hermes home, by default the current one, or None if it has none that can be read.

    One process may serve several profiles with one copy of this module, so they are never found by `__file__`.
    """
    home = hermes_home or str(get_hermes_home())
    path = Path(home, "plugins", "keryx", "settings.json")
    try:
        return _read(home, path, path.stat().st_mtime_ns)
    except (OSError, ValueError, KeyError):
        return None


@lru_cache(maxsize=32)
def _read(hermes_home: str, path: Path, _modified: int) -> Settings:
    values = json.loads(path.read_bytes())
    home = Path(hermes_home).absolute()
    # A plugin that was copied or linked into another profile must not share the first one's memory.
    written_for_this_home = home.resolve() == Path(values["hermesHome"]).resolve()
    return Settings(
        hermes_home=home,
        data_folder=Path(values["dataFolder"]) if written_for_this_home else home / "keryx",
        version=values["version"],
        command=values["command"],
        memory=values["memory"],
        prompt=values["prompt"],
        tools=values["tools"],
        spooled_tools=values["spooledTools"],
        secret_patterns=values["secretPatterns"],
        mask=values["mask"],
        outputs=values["outputs"],
        propose_tool=values["proposeTool"],
        plan_tool=values["planTool"],
    )
