"""All that the plugin takes from inside Hermes, where any release may move or remove it.

Everywhere else, the plugin uses only what Hermes documents for plugins.
"""

import os
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from .outages import begin_outage, end_outage
from .settings import load_settings

_RUNS = "Runs"
_INDEXING = "Indexing files with ctx_index"
_GRANTS = "Runs' use of tools from your MCP servers and plugins"

# By name: the feature that needs it, and the modules that have held it.
_PLACES: dict[str, tuple[str, ...]] = {
    "resolve_agent_cwd": ("Memory and plans by project folder", "agent.runtime_cwd"),
    "get_session_env": ("Memory in chats, beside another provider", "gateway.session_context"),
    "build_memory_context_block": ("Recall beside another provider", "agent.memory_manager"),
    "is_background_review": ("Telling Hermes's background reviews from your turns", "tools.skill_provenance"),
    "request_tool_approval": ("Forgetting from a chat", "tools.approval"),
    "_HERMES_CORE_TOOLS": ("Offering Keryx's tools directly, outside tool search", "toolsets"),
    "get_current_session_key": (_RUNS, "tools.approval_context", "tools.approval"),
    "is_approval_bypass_active": (_RUNS, "tools.approval", "tools.approval_context"),
    "register_task_env_overrides": (_RUNS, "tools.terminal_tool"),
    "get_toolset_for_tool": (_GRANTS, "model_tools"),
    "get_plugin_manager": (_GRANTS, "hermes_cli.plugins"),
    "_get_file_ops": (_INDEXING, "tools.file_tools"),
    "_resolve_path_for_task": (_INDEXING, "tools.file_tools"),
    "_is_blocked_device": (_INDEXING, "tools.file_tools"),
    "get_read_block_error": (_INDEXING, "agent.file_safety"),
    "resolve_pre_tool_block": (_INDEXING, "hermes_cli.plugins"),
    "redact_sensitive_text": (_INDEXING, "agent.redact"),
    "has_binary_extension": (_INDEXING, "tools.binary_extensions"),
}


class Missing(Exception):
    """This release of Hermes lacks something. The outage has been reported, and the caller goes on without it."""


def internal(name: str) -> Any:
    """One of the names above. Raises `Missing`."""
    return getattr(_module_with(name), name)


@cache
def _module_with(name: str) -> Any:
    feature, *modules = _PLACES[name]
    settings = load_settings()
    # Hermes is moving its modules into one package.
    for place in (prefix + module for prefix in ("", "hermes_agent.") for module in modules):
        with suppress(ImportError):
            if hasattr(module := import_module(place), name):
                if settings:
                    end_outage(settings, name)
                return module
    cause = f"This release of Hermes has no {modules[0]}.{name}."
    if settings:
        begin_outage(settings, name, feature, f"{cause} A newer Keryx may work with it.")
    raise Missing(cause)


def exempt_from_tool_search(tool: str) -> None:
    """Hermes's tool search hides every tool but its core ones, and has no setting for exceptions."""
    with suppress(Missing):
        toolsets = _module_with("_HERMES_CORE_TOOLS")
        if tool not in toolsets._HERMES_CORE_TOOLS:
            # A new list: Hermes's toolsets share the old one, and must not gain a tool that the user switched off.
            toolsets._HERMES_CORE_TOOLS = [*toolsets._HERMES_CORE_TOOLS, tool]


def tools_of_plugins(names: list[str]) -> set[str]:
    """The tools that these plugins have registered. Raises `Missing`."""
    loaded = getattr(internal("get_plugin_manager")(), "_plugins", {})
    chosen = (plugin for key, plugin in loaded.items() if key in names or plugin.manifest.name in names)
    return {tool for plugin in chosen for tool in plugin.tools_registered}


def is_own_terminal(ctx: Any) -> bool:
    """True only where Hermes is known to be its own command line or terminal interface."""
    if getattr(getattr(ctx, "_manager", None), "_cli_ref", None) is not None:
        return True
    return "tui_gateway.server" in sys.modules and "_HERMES_GATEWAY" not in os.environ
