"""The tools that a request offers to the model, directly or behind Hermes's tool search."""

import json
import re
from collections.abc import Callable
from typing import Any

from .internals import exempt_from_tool_search
from .settings import Json


def register_tool(ctx: Any, toolset: str, schema: Json, handler: Callable[..., str], **options: Any) -> None:
    """Keryx's tools are few, and its prompts and views name them, so the model must not have to search for them."""
    ctx.register_tool(name=schema["name"], toolset=toolset, schema=schema, handler=handler, **options)
    exempt_from_tool_search(schema["name"])


def _tools_in(request: Json) -> list[Json]:
    """In the request formats of OpenAI, Anthropic and Bedrock."""
    return list(request.get("tools") or request.get("toolConfig", {}).get("tools") or [])


def _name_of(tool: Json) -> str:
    return str((tool.get("function") or tool.get("toolSpec") or tool).get("name", ""))


def _plain_name_of(tool: Json) -> str:
    """Under some of Anthropic's logins, Hermes puts `mcp__` before the name of every tool."""
    return _name_of(tool).removeprefix("mcp__")


def offered_directly(request: Json) -> frozenset[str]:
    return frozenset(map(_plain_name_of, _tools_in(request)))


def offered_by_search(request: Json) -> frozenset[str]:
    """Holds the name of each tool that tool search lists, among the other words of its description."""
    searches = [tool for tool in _tools_in(request) if _plain_name_of(tool) == "tool_search"]
    return frozenset(re.findall(r"\w+", json.dumps(searches).replace("\\n", " ")))


def offering(request: Json, allows: Callable[[str], bool]) -> Json:
    """The request without the tools that would only be refused."""
    tools = request.get("tools")
    if not tools:
        return request
    return {**request, "tools": [tool for tool in tools if allows(_name_of(tool)) or allows(_plain_name_of(tool))]}
