"""The user's routing rules, which turn a matching call into a refusal that says what to do instead."""

from fnmatch import fnmatchcase
from typing import Any

from ..settings import Json
from .conversations import conversation_of
from .options import options_of, settings_if_on


def check_call(
    tool_name: str = "", args: Json | None = None, session_id: str = "", tool_call_id: str = "", **_: Any
) -> Json | None:
    settings = settings_if_on()
    # A script's calls add nothing to the context, and an agent without Keryx's tools may have no other way.
    if settings is None or not tool_call_id or not conversation_of(settings, session_id).can_read_back:
        return None
    texts = [value.strip() for value in (args or {}).values() if isinstance(value, str)] or [""]
    for rule in options_of(settings)["rules"]:
        if _matches(rule, tool_name, texts):
            return {"action": "block", "message": f"A rule of the user's refuses this call. {rule['message']}"}
    return None


def _matches(rule: Any, tool: str, texts: list[str]) -> bool:
    """A malformed rule matches nothing: in later releases of Hermes, raising here would refuse every call."""
    try:
        matches = fnmatchcase(tool, rule["tool"]) and any(fnmatchcase(text, rule.get("match", "*")) for text in texts)
        return matches and bool(rule["message"])
    except (KeyError, TypeError):
        return False
