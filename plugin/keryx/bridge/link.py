"""Calls to the server that fail open: they never raise, and never hold a turn up for long."""

import logging
import sys
import time
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from types import ModuleType

from .outages import begin_outage, end_outage
from .server import CALL_SECONDS, START_SECONDS, Launcher, find_server
from .settings import Json, Settings
from .spool import spool
from .transport import Answer, Transport
from .turns import Turn, Turns

logger = logging.getLogger("keryx")

POLL_SECONDS = 0.01
FAILURES_BEFORE_PAUSE = 5
PAUSE_SECONDS = 120.0
# What a server says that does not own the data folder.
WRONG_SERVER = ("unauthorized", "wrong_folder")
OUTAGE = "server"


class Link:
    """This process's way to the server of one Hermes home. Get it from `link_for`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.turns = Turns()
        self._transport = Transport()
        self._launcher = Launcher()
        self._failures = 0
        self._paused_until = 0.0

    @property
    def paused(self) -> bool:
        return time.monotonic() < self._paused_until

    def wake(self) -> None:
        """Starts the server if need be, without waiting for it."""
        if not self.paused and find_server(self.settings) is None:
            # The next call meets the same fault, and reports it.
            with suppress(OSError):
                self._launcher.launch(self.settings)

    def call(self, turn: Turn, path: str, body: Json) -> Answer | None:
        """The server's answer, which may be a refusal, or None if it failed or was not asked."""
        if turn.timed_out or self.paused:
            return None
        try:
            answer = self._post(path, body)
            if answer.status >= 500:
                raise HTTPException(answer.body.get("error"))
        except (OSError, HTTPException, ValueError) as error:
            turn.timed_out = turn.timed_out or isinstance(error, TimeoutError)
            self._note_failure(path, error)
            return None
        self._failures = 0
        end_outage(self.settings, OUTAGE)
        return answer

    def deliver(self, turn: Turn, path: str, body: Json) -> None:
        """Returns once the request is on disk, with the server or in the spool.

        One that the server refuses is spooled too: from there the server sets it aside, and reports it.
        """
        answer = self.call(turn, path, body)
        if answer is None or answer.status != 200:
            self.spool(path, body)

    def spool(self, path: str, body: Json) -> bool:
        try:
            spool(self.settings, path, body)
        except OSError as error:
            logger.error("Keryx could not keep a request for %s: %s", path, error)
            return False
        return True

    def _post(self, path: str, body: Json) -> Answer:
        began = time.monotonic()
        while True:
            deadline = min(max(began + CALL_SECONDS, self._launcher.ready_by), began + START_SECONDS)
            if time.monotonic() >= deadline:
                raise TimeoutError("the server did not start in time")
            if address := find_server(self.settings):
                # A server that is on its way out is replaced like one that is gone.
                with suppress(ConnectionError):
                    answer = self._transport.post(self.settings, address, path, body, deadline)
                    if answer.body.get("error", {}).get("code") not in WRONG_SERVER:
                        self._launcher.note_answer()
                        return answer
            self._launcher.launch(self.settings)
            time.sleep(POLL_SECONDS)

    def _note_failure(self, path: str, error: Exception) -> None:
        logger.warning("Keryx did not answer %s: %s", path, error)
        self._failures += 1
        # One slow answer costs one turn its recall, which is no outage.
        if self._failures >= FAILURES_BEFORE_PAUSE or not isinstance(error, TimeoutError):
            cause = f"Hermes cannot use Keryx's server: {error}. Turns are kept for it. Run `keryx doctor`."
            begin_outage(self.settings, OUTAGE, "Recall and shortening tool output", cause)
        if self._failures >= FAILURES_BEFORE_PAUSE:
            self._paused_until = time.monotonic() + PAUSE_SECONDS


# Hermes imports this package once for the provider and once for the hooks. Both copies use these links.
_shared = sys.modules.setdefault("_keryx_shared", ModuleType("_keryx_shared"))
_links: dict[tuple[Path, Path], Link] = vars(_shared).setdefault("links", {})


def link_for(settings: Settings) -> Link:
    key = (settings.hermes_home, settings.data_folder)
    link = _links.get(key) or _links.setdefault(key, Link(settings))
    # Setup may have moved or upgraded Keryx while Hermes ran.
    link.settings = settings
    return link
