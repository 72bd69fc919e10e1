"""Plays Hermes's part around the installed plugin. Each line of input names a step, and is answered with its time."""

import json
import logging
import sys
import time
from collections.abc import Callable
from itertools import count
from logging.handlers import BufferingHandler
from typing import Any

from hermes_cli.middleware import run_llm_execution_middleware
from hermes_cli.plugins import discover_plugins, invoke_hook
from plugins.memory import load_memory_provider
from tools.registry import registry

HISTORY = [{"role": role, "content": "An earlier message. " * 20} for role in ("user", "assistant") * 20]
REQUEST = {"tools": [{"name": name} for name in ("terminal", "ctx_search", "ctx_read", "jsdp")], "messages": HISTORY}

# The plugin fails open, and says so only in its log.
faults = BufferingHandler(1000)
faults.setLevel(logging.WARNING)
logging.getLogger("keryx").addHandler(faults)

discover_plugins()
sessions = (f"bench-{number}" for number in count())
provider: Any = None
session = ""


def begin() -> str:
    """Opens a new conversation."""
    global provider, session
    provider, session = load_memory_provider("keryx"), next(sessions)
    provider.initialize(session, platform="cli")
    return provider.system_prompt_block()


def recall(text: str) -> str:
    invoke_hook("pre_llm_call", session_id=session, conversation_history=[*HISTORY, {"role": "user", "content": text}])
    provider.on_turn_start(1, text)
    return provider.prefetch(text)


def capture(text: str, reply: str) -> None:
    turn = [{"role": "user", "content": text}, {"role": "assistant", "content": reply}]
    provider.sync_turn(text, reply, messages=[*HISTORY, *turn])


def turn(text: str, reply: str) -> None:
    recall(text)
    capture(text, reply)


def unanswered_turn(text: str, reply: str) -> None:
    turn(text, reply)
    assert faults.buffer, "The server answered"
    faults.flush()


def first_turn(text: str) -> str:
    begin()
    return recall(text)


def memory_tool(name: str, args: dict[str, Any]) -> str:
    return provider.handle_tool_call(name, args)


def request() -> None:
    run_llm_execution_middleware(REQUEST, lambda sent: sent, session_id=session)


def tool(name: str, args: dict[str, Any]) -> str:
    request()
    return registry.dispatch(name, args, session_id=session)


def command_result(result: str) -> str:
    """What the hooks put in the place of a result of the terminal's, if anything."""
    call = {"tool_name": "terminal", "args": {"command": "make test"}, "session_id": session, "tool_call_id": "1"}
    request()
    invoke_hook("pre_tool_call", **call)
    return "".join(filter(None, invoke_hook("transform_tool_result", result=result, **call)))


def timed(step: Callable[..., str | None], args: list[Any]) -> dict[str, Any]:
    began, cpu_began = time.perf_counter(), time.process_time()
    result = step(*args) or ""
    ms, cpu_ms = (time.perf_counter() - began) * 1000, (time.process_time() - cpu_began) * 1000
    fault = faults.buffer[0].getMessage() if faults.buffer else result.startswith('{"error"') and result
    faults.flush()
    return {"ms": ms, "cpuMs": cpu_ms, "result": result, "fault": fault}


begin()
for line in sys.stdin:
    name, *args = json.loads(line)
    print(json.dumps(timed(globals()[name], args)), flush=True)
