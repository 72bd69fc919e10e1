"""The Node that runs Keryx. Version managers, and Hermes itself, delete old ones, so setup's may be gone."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from .settings import Settings

OLDEST_NODE = (20, 12)

# Under Hermes's root folder, and under the user's home.
IN_HERMES = ("tools/*/bin", "tools/*/*/bin", "tools/*", "tools/*/*", "node/bin", "node")
IN_HOME = (
    ".nvm/versions/node/*/bin",
    ".local/share/fnm/node-versions/*/installation/bin",
    ".local/share/mise/installs/node/*/bin",
    ".asdf/installs/nodejs/*/bin",
    ".volta/bin",
    ".local/bin",
)
# A service manager's PATH may lack these.
ON_SYSTEM = ("/opt/homebrew/bin", "/home/linuxbrew/.linuxbrew/bin", "/usr/local/bin", "/usr/bin")


def command_of(settings: Settings) -> list[str]:
    """The command that runs `keryx`. Raises OSError if no Node can."""
    pinned, *rest = settings.command
    node = pinned if Path(pinned).exists() else next(filter(_is_recent, _nodes(settings.hermes_home)), None)
    if node is None:
        oldest = ".".join(map(str, OLDEST_NODE))
        raise OSError(f"{pinned} is gone, and no other Node {oldest} or later was found")
    return [node, *rest]


def _nodes(hermes_home: Path) -> Iterator[str]:
    root = hermes_home.parents[1] if hermes_home.parent.name == "profiles" else hermes_home
    patterns = [*((root, pattern) for pattern in IN_HERMES), *((Path.home(), pattern) for pattern in IN_HOME)]
    installed = [str(folder) for top, pattern in patterns for folder in sorted(top.glob(pattern), reverse=True)]
    for folder in [*os.get_exec_path(), *installed, *ON_SYSTEM]:
        if Path(folder).is_absolute() and (node := shutil.which("node", path=folder)):
            yield node


@cache
def _is_recent(node: str) -> bool:
    with suppress(OSError, subprocess.SubprocessError):
        version = subprocess.run([node, "--version"], capture_output=True, text=True, timeout=2, check=True).stdout
        return tuple(map(int, re.findall(r"\d+", version)[:2])) >= OLDEST_NODE
    return False
