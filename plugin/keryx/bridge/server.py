"""Finding the server of a data folder, and starting it."""

import json
import os
import re
import subprocess
import threading
import time
from typing import NamedTuple
from urllib.parse import urlsplit

from .node import command_of
from .settings import Settings

# A launch that lost the race for the lock to a server on its way out is tried again after this long.
RELAUNCH_SECONDS = 1.0
# How long a server is given to start, so that on a slow machine the first turn still gets its recall.
START_SECONDS = 3.0
# Leaves time to spool within the 1.5 s that a frozen server may cost a turn.
CALL_SECONDS = 1.3

# Doctor's proof asks whether the path works, and a busy machine must not change the answer.
if os.environ.get("KERYX_PROOF"):
    START_SECONDS = CALL_SECONDS = 60.0


class Address(NamedTuple):
    host: str
    token: str


def find_server(settings: Settings) -> Address | None:
    """Where the server listens. One that has died, owns another folder, or is older than this plugin does not count."""
    try:
        found = json.loads((settings.data_folder / "server.json").read_bytes())
        # Its port may belong to another program by now. On Windows, this test would end the process.
        if os.name == "posix":
            os.kill(found["pid"], 0)
        copied = not settings.data_folder.samefile(found["home"])
        if copied or _release(found["version"]) < _release(settings.version):
            return None
        return Address(urlsplit(found["url"]).netloc, found["token"])
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


class Launcher:
    """Starts a server that outlives Hermes, replaces an older one, and exits when it is idle."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._launched_at = 0.0
        self._answered = False

    @property
    def ready_by(self) -> float:
        """Until when a server that is still starting may be waited for, as a `time.monotonic` value, or 0."""
        starting = self._process is not None and self._process.returncode is None and not self._answered
        return self._launched_at + START_SECONDS if starting else 0.0

    def note_answer(self) -> None:
        self._answered = True

    def launch(self, settings: Settings) -> None:
        """Does nothing while an earlier launch may still succeed. Raises OSError if it could not, or did not."""
        with self._lock:
            retry_at = max(self._launched_at + RELAUNCH_SECONDS, self.ready_by)
            if self._process is not None and time.monotonic() < retry_at:
                if (self._process.returncode or 0) > 0:
                    raise OSError(f"the server failed to start; see {settings.data_folder / 'server.log'}")
                return
            settings.data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            log = os.open(settings.data_folder / "server.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
            try:
                self._process = subprocess.Popen(
                    [*command_of(settings), "serve", "--on-demand"],
                    cwd=settings.data_folder.anchor,
                    env=settings.environment(),
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=log,
                    start_new_session=True,
                    creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
                )
            finally:
                os.close(log)
            self._launched_at = time.monotonic()
            self._answered = False
            # Until it is waited for, a server that has exited still looks alive to everyone.
            threading.Thread(target=self._process.wait, name="keryx-server-exit", daemon=True).start()
