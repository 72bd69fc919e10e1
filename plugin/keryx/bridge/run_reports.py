"""What Hermes's event stream leaves out of a run, or loses when it breaks: steps, results and approvals."""

import json
import os
import threading
import time
from contextlib import suppress
from typing import Any

from .internals import internal
from .link import link_for
from .run_state import Agent, Run, agent_of
from .settings import Json
from .spool import mask
from .turns import Turn

PREVIEW_CHARS = 2000

# By Hermes's key for a run's approvals.
_runs: dict[str, Run] = {}
# By that key and the command, the requests that wait, oldest first.
_asks: dict[tuple[str, str], list[str]] = {}


def register_reports(ctx: Any) -> None:
    ctx.register_hook("post_tool_call", _after_tool)
    ctx.register_hook("pre_approval_request", _asked)
    ctx.register_hook("post_approval_response", _answered)


def watch_approvals(run: Run) -> None:
    """Call it on the run's own thread. Raises if Hermes would never ask, as in a gateway started with `--yolo`."""
    if internal("is_approval_bypass_active")():
        raise ValueError("this gateway runs risky commands without asking. Restart it without --yolo.")
    _runs[internal("get_current_session_key")()] = run


def report_step(agent: Agent, kind: str, tool: str, call_id: str, shown: Any, **fields: Any) -> None:
    if agent.run is None:
        return
    # A script's calls have no id, and come one at a time.
    call = call_id or f"script-{threading.get_ident()}"
    preview = _shorten(mask(agent.run.settings, _gist(shown)))
    agent.run.report(kind, call=call, tool=tool, preview=preview, subagent=agent.is_subagent, **fields)


def _gist(shown: Any) -> str:
    """The part of a call's arguments or result that a person wants to read."""
    if isinstance(shown, dict):
        for key in ("command", "code", "path", "error", "output", "content"):
            if shown.get(key) and isinstance(shown[key], str):
                return str(shown[key])
    return shown if isinstance(shown, str) else json.dumps(shown, ensure_ascii=False, default=str)


def _shorten(text: str) -> str:
    half = PREVIEW_CHARS // 2
    if len(text) <= PREVIEW_CHARS:
        return text
    return f"{text[:half]}\n[{len(text) - PREVIEW_CHARS} characters left out]\n{text[-half:]}"


def _after_tool(tool_name: str = "", result: Any = "", tool_call_id: str = "", **facts: Any) -> None:
    agent = agent_of(**facts)
    if agent is None:
        return
    with suppress(ValueError, TypeError):
        result = json.loads(result)
    details: Json = result if isinstance(result, dict) else {}
    failed = facts.get("status") not in (None, "ok") or bool(details.get("error") or details.get("exit_code"))
    duration = facts.get("duration_ms") or 0
    report_step(agent, "tool_ended", tool_name, tool_call_id, result, failed=failed, duration_ms=duration)


def _asked(session_key: str = "", command: str = "", description: str = "", surface: str = "", **_: Any) -> None:
    run = _runs.get(session_key)
    # Hermes also fires this hook when it asks a model and not a person.
    if run is None or surface == "smart":
        return
    ask = os.urandom(8).hex()
    _asks.setdefault((session_key, command), []).append(ask)
    shown = mask(run.settings, {"command": command, "reason": description})
    run.report("asked", ask=ask, at=time.time(), seconds=run.approval_seconds, **shown)
    # A person is needed, so the server must be up. Any call starts it, even after a crash that left its address.
    link_for(run.settings).call(Turn(), "/v1/flush", {})


def _answered(session_key: str = "", command: str = "", choice: str = "", **_: Any) -> None:
    if waiting := _asks.get((session_key, command)):
        _runs[session_key].report("answered", ask=waiting.pop(0), choice=choice)
