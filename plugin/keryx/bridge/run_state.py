"""A run that Keryx started: its grant, what it has spent, and the log through which it reports."""

import json
import os
import re
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .config import hermes_setting
from .grants import ToolGrant
from .settings import Json, Settings

SESSION_PREFIX = "keryx-run-"

# The shortest time for which any release waits by default.
APPROVAL_SECONDS = 60

NOT_GRANTED = "Keryx has ended this run, or never started it."


def is_run_profile(settings: Settings) -> bool:
    """Whether `keryx connect` chose this Hermes home for runs."""
    try:
        saved = json.loads((settings.data_folder / "connection.json").read_bytes())
        return Path(saved["profile_home"]).resolve() == settings.hermes_home.resolve()
    except (OSError, ValueError, KeyError, TypeError):
        return False


class Run:
    """The grant is read once, so nothing that the agent writes later can widen it. Removing it ends the run."""

    def __init__(self, settings: Settings, session_id: str) -> None:
        self.settings = settings
        self.id = session_id.removeprefix(SESSION_PREFIX)
        if not re.fullmatch(r"\w+", self.id):
            raise ValueError("not the id of a run")
        channel = settings.data_folder / "runs" / self.id
        self._grant_path = channel / "grant.json"
        self._reports_path = channel / "reports.jsonl"
        grant = json.loads(self._grant_path.read_bytes())
        self.role: str = grant["role"]
        self.folder: str = grant["folder"]
        self.allows = ToolGrant(settings, grant).allows
        self.approval_seconds = float(hermes_setting("approvals", "timeout") or APPROVAL_SECONDS)
        self._tokens_left: int = grant["token_budget"]
        self._fault: str | None = None
        self._lock = threading.Lock()

    def obstacle(self) -> str | None:
        """Why the run may take no further step, if it may not."""
        if self._fault is None and self._tokens_left <= 0:
            self._fault = "This run has used up its token budget."
            self.report("over_budget")
        return self._fault or (None if self._grant_path.exists() else NOT_GRANTED)

    def refuse(self, reason: str) -> None:
        self._fault = reason
        self.report("refused", reason=reason)

    def spend(self, usage: Json) -> None:
        with self._lock:
            self._tokens_left -= usage["input_tokens"] + usage["output_tokens"]
        self.report("usage", **usage)

    def report(self, kind: str, **fields: Any) -> None:
        """A run that cannot be recorded goes no further."""
        line = json.dumps({"kind": kind, **fields}) + "\n"
        try:
            with self._lock, os.fdopen(os.open(self._reports_path, os.O_WRONLY | os.O_APPEND), "wb") as log:
                log.write(line.encode())
        except OSError as error:
            self._fault = self._fault or f"Keryx cannot record this run: {error.strerror}."


@dataclass
class Agent:
    """The run's own agent, or a subagent. With no run, it is a turn that only claims to be one."""

    run: Run | None
    is_subagent: bool = False
    turn_id: str = ""


IMPOSTOR = Agent(None)

# By task id and session id. None is ever dropped: a subagent that outlived its entry would be under no rule.
agents: dict[str, Agent] = {}


def agent_of(task_id: str = "", session_id: str = "", turn_id: str = "", **_: Any) -> Agent | None:
    """Whose step this is, or None in an ordinary turn. A call from an `execute_code` script has only its task id."""
    agent = agents.get(task_id) or agents.get(session_id)
    if agent is None:
        return IMPOSTOR if any(str(name).startswith(SESSION_PREFIX) for name in (task_id, session_id)) else None
    # Any caller of Hermes's API can name a run's session, but gets a turn of its own.
    return IMPOSTOR if turn_id and agent.turn_id and turn_id != agent.turn_id else agent


def run_of(**ids: Any) -> Run | None:
    agent = agent_of(**ids)
    return agent.run if agent else None
