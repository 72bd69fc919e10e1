"""Who is listening to a turn, pieced together from the little that hooks are told."""

from contextlib import suppress

from .internals import Missing, internal
from .settings import Json

LOCAL_PLATFORMS = ("cli", "tui", "desktop", "acp")
# Hermes gives their agents no memory provider.
WITHOUT_MEMORY = ("", "cron", "subagent", "curator")


def facts_of(platform: str, sender: str) -> Json:
    """What a memory provider would be told, or else `unidentified`. Call it on the agent's thread."""
    if platform in LOCAL_PLATFORMS and not sender:
        return {"platform": platform}
    with suppress(Missing):
        get_session_env = internal("get_session_env")
        facts = {
            fact: get_session_env(f"HERMES_SESSION_{fact.upper()}")
            for fact in ("platform", "user_id", "user_name", "chat_id", "thread_id")
        }
        key = get_session_env("HERMES_SESSION_KEY")
        # As in agent:main:telegram:dm:123. Nothing else tells a direct chat from a group.
        named = key.split(":")[2:4]
        # A chat at the command line or the desktop, where Hermes holds those in its gateway.
        if platform in LOCAL_PLATFORMS and named == ["local", "dm"] and facts["user_id"] == sender:
            return {**facts, "platform": platform, "chat_type": "dm", "gateway_session_key": key}
        is_this_turns = facts["platform"] == platform and facts["user_id"] == sender
        # The API server lets its callers choose the key, and hides that choice from the hooks of a run.
        if platform != "api_server" and is_this_turns and len(named) == 2 and named[0] == platform:
            return {**facts, "chat_type": named[1], "gateway_session_key": key}
    return {"platform": platform, "unidentified": True}
