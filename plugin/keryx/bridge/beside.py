"""Keryx's memory while another provider has Hermes's one slot: the hooks make the calls that Hermes would."""

import os
import threading
from collections import OrderedDict
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from .config import hermes_setting, memory_tools
from .internals import Missing, internal
from .link import link_for
from .listener import WITHOUT_MEMORY, facts_of
from .offers import register_tool
from .provider import KeryxMemoryProvider
from .run_state import SESSION_PREFIX
from .settings import Json, Settings, load_settings
from .tools import tool_error
from .turns import MAX_CONVERSATIONS

NO_MEMORY_HERE = "Keryx cannot tell whose conversation this is, so its memory is closed here. Go on without it."

_lock = threading.Lock()
# By Hermes home, and by the id of a conversation or of its latest turn. A compaction may change the first in mid-turn.
_providers: OrderedDict[tuple[Path, str], KeryxMemoryProvider] = OrderedDict()


def register_beside(ctx: Any) -> None:
    ctx.register_hook("pre_llm_call", _recall)
    ctx.register_hook("post_llm_call", _capture)
    ctx.register_hook("on_session_finalize", _end)
    settings = _settings_if_beside()
    for schema in memory_tools(settings) if settings else []:
        handler = partial(_call_tool, schema["name"])
        register_tool(ctx, "keryx_memory", schema, handler, check_fn=lambda: _settings_if_beside() is not None)


def _settings_if_beside() -> Settings | None:
    settings = load_settings()
    if settings is None or not settings.memory or os.environ.get("HERMES_IGNORE_RULES") == "1":
        return None
    # An empty slot means that the user has switched memory providers off.
    in_slot = str(hermes_setting("memory", "provider") or "").strip()
    return None if in_slot in ("", KeryxMemoryProvider.name) else settings


def _is_review() -> bool:
    """Hermes reviews a conversation in the background under its id, with a prompt of its own."""
    with suppress(Missing):
        return bool(internal("is_background_review")())
    return threading.current_thread().name == "bg-review"


def _provider_of(name: str) -> KeryxMemoryProvider | None:
    settings = load_settings()
    with _lock:
        return _providers.get((settings.hermes_home, name)) if settings and not _is_review() else None


def _keep(settings: Settings, name: str, provider: KeryxMemoryProvider | None) -> None:
    with _lock:
        _providers.pop((settings.hermes_home, name), None)
        if provider:
            _providers[settings.hermes_home, name] = provider
        if len(_providers) > 2 * MAX_CONVERSATIONS:
            _providers.popitem(last=False)


def _recall(
    session_id: str = "",
    turn_id: str = "",
    platform: str = "",
    sender_id: str = "",
    user_message: Any = "",
    conversation_history: list[Json] | None = None,
    **_: Any,
) -> Json | None:
    settings = load_settings()
    if settings is None or platform in WITHOUT_MEMORY or session_id.startswith(SESSION_PREFIX) or _is_review():
        return None
    if _settings_if_beside() is None:
        _keep(settings, session_id, None)
        return None
    # A new one for each turn: the speaker may have changed, and no hook reports an undo or a compaction.
    provider = KeryxMemoryProvider()
    provider.attach(settings, session_id, facts_of(platform, str(sender_id)))
    for name in filter(None, (session_id, turn_id)):
        _keep(settings, name, provider)
    # Hermes adds nothing to a message that is a list of parts.
    if not provider.knows_listener or not isinstance(user_message, str):
        return None

    # Hooks cannot reach the system prompt. What belongs there goes with a message, and again once that is compacted.
    history = conversation_history or []
    introduction = opening = ""
    if not any(settings.prompt in (message.get("api_content") or "") for message in history):
        provider.on_pre_compress()
        introduction, opening = settings.prompt, provider.system_prompt_block().removeprefix(settings.prompt)
    block = _fenced(f"{opening}\n\n{provider.prefetch(user_message)}".strip())
    # An agent that was built while Keryx had the slot keeps it there, whatever the config has come to say.
    link_for(settings).turns.current(session_id).recalled_by_hooks = True
    context = f"{introduction}\n\n{block}".strip()
    return {"context": context} if context else None


def _fenced(text: str) -> str:
    """In Hermes's own fence, which it knows to keep out of replies."""
    with suppress(Missing):
        return str(internal("build_memory_context_block")(text))
    return ""


def _capture(
    session_id: str = "",
    turn_id: str = "",
    user_message: Any = "",
    assistant_response: Any = "",
    conversation_history: list[Json] | None = None,
    **_: Any,
) -> None:
    settings, provider = load_settings(), _provider_of(turn_id or session_id)
    if settings and provider and "provider" not in link_for(settings).turns.current(session_id).announced_by:
        provider.sync_turn(user_message, assistant_response, messages=conversation_history)


def _end(session_id: str | None = "", **_: Any) -> None:
    if provider := _provider_of(session_id or ""):
        provider.on_session_end()


def _call_tool(name: str, args: Json, session_id: str = "", **_: Any) -> str:
    provider = _provider_of(session_id)
    return provider.handle_tool_call(name, args) if provider and provider.knows_listener else tool_error(NO_MEMORY_HERE)
