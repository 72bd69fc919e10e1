"""Which tools a run may use. A grant lists them, so a tool that Hermes adds or renames is not among them."""

from contextlib import suppress

from .config import hermes_setting
from .internals import Missing, internal, tools_of_plugins
from .settings import Json, Settings


class ToolGrant:
    """Make it on the run's own thread, where Hermes's config is that of the run's profile."""

    def __init__(self, settings: Settings, grant: Json) -> None:
        self._allowed = set(grant["allowed"])
        self._denied = set(grant["denied"])
        self._denied_toolsets = set(grant["denied_toolsets"])
        self._takes_configured: bool = grant["configured"]
        self._toolsets = hermes_setting("platform_toolsets", "api_server") or []
        self._has_other_provider = hermes_setting("memory", "provider") not in (None, "", "keryx")
        if self._takes_configured:
            self._allowed |= {schema["name"] for schema in [*settings.tools, *settings.outputs["tools"]]}
            self._allowed.add(settings.plan_tool["name"])
            with suppress(Missing):
                self._allowed |= tools_of_plugins(hermes_setting("plugins", "enabled") or [])

    def allows(self, tool: str) -> bool:
        is_listed = tool in self._allowed
        try:
            toolset = internal("get_toolset_for_tool")(tool)
        except Missing:
            return is_listed and tool not in self._denied
        if tool in self._denied or toolset in self._denied_toolsets:
            return False
        return is_listed or (self._takes_configured and self._is_configured(toolset))

    def _is_configured(self, toolset: str | None) -> bool:
        """Whether the user gave the profile this toolset. Only a memory provider's tools are in none."""
        if toolset is None:
            return self._has_other_provider
        return toolset.startswith("mcp-") or toolset in self._toolsets
