"""The tool calls of a finished turn, from which the server makes a case."""

import json
from typing import Any

from .messages import text_of
from .settings import Json

MAX_CALLS = 60
# Ample for a command or an error. The server masks credentials before it shortens them further.
MAX_CHARS = 2000


def tool_calls(messages: list[Json] | None) -> list[Json]:
    """Oldest first. Hermes's list may already end with the next turn's question."""
    results: dict[str, Any] = {}
    calls: list[Json] = []
    answered = False
    for message in reversed(messages or []):
        role = message.get("role")
        if (role == "user" and answered) or len(calls) >= MAX_CALLS:
            break
        answered = answered or role == "assistant"
        if role == "tool":
            results[message.get("tool_call_id", "")] = message.get("content")
        for call in reversed(message.get("tool_calls") or []):
            function = call.get("function") or {}
            args = _fields(function.get("arguments"))
            result = _fields(text_of(results.get(call.get("id"))))
            code = result.get("exit_code")
            calls.append(
                {
                    "tool": str(function.get("name")),
                    "args": {name: value[:MAX_CHARS] for name, value in args.items() if isinstance(value, str)},
                    "exit_code": code if isinstance(code, int) else None,
                    "error": str(result.get("error") or "")[:MAX_CHARS],
                    "output": str(result.get("output") or "")[-MAX_CHARS:] if code else "",
                }
            )
    return calls[::-1]


def _fields(text: Any) -> Json:
    """The JSON object that a text starts with. Hermes may append a hint to it."""
    try:
        value, _ = json.JSONDecoder().raw_decode(text)
    except (TypeError, ValueError):
        return {}
    return value if isinstance(value, dict) else {}
