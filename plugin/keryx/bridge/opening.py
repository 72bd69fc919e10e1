"""The opening context of the system prompt."""

import hashlib
import json
import time
from contextlib import suppress

from .internals import Missing, internal
from .link import Link
from .settings import Json
from .turns import Turn

KEPT_SECONDS = 60.0


def working_folder() -> str | None:
    """Hermes tells a provider no folder. Call this on the agent's thread, as one process may serve several."""
    with suppress(Missing, OSError):
        return str(internal("resolve_agent_cwd")())
    return None


class Opening:
    """One provider's text for its current conversation. The server keeps that text the same from call to call."""

    def __init__(self) -> None:
        self._session: str | None = None
        self._text = ""
        self._fetched_at = 0.0
        self._rebuilding = False
        # What was used in place of the server's answer, until the server has been told.
        self.stand_in: str | None = None

    def expect_rebuild(self) -> None:
        """A compaction drops the turns that may have changed a rule, and the prompt cache with them."""
        self._rebuilding = True

    def text(self, link: Link, turn: Turn, caller: Json) -> str:
        fresh, self._rebuilding = self._rebuilding, False
        if not fresh and caller["session"] == self._session and time.monotonic() < self._fetched_at + KEPT_SECONDS:
            return self._text
        person = {fact: value for fact, value in caller.items() if fact not in ("session", "folder")}
        copies = {"project": _digest([person, caller.get("folder")]), "personal": _digest(person)}
        answer = link.call(turn, "/v1/hermes/opening", {"caller": caller, "fresh": fresh, "copies": copies})
        if answer is not None and answer.status == 200:
            self._session, self._text, self._fetched_at = caller["session"], str(answer.body["text"]), time.monotonic()
            self.stand_in = None
            return self._text
        self.stand_in = _last_good_copy(link, copies)
        return self.stand_in


def _last_good_copy(link: Link, copies: Json) -> str:
    for name in copies.values():
        with suppress(OSError, ValueError, KeyError):
            copy = link.settings.data_folder / "cache" / "opening" / f"{name}.json"
            return str(json.loads(copy.read_bytes())["text"])
    return ""


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]
