"""Hermes's memory provider interface, forwarded call by call."""

import os
import time
from collections.abc import Callable
from typing import Any

from agent.memory_provider import MemoryProvider

from .calls import tool_calls
from .config import memory_tools
from .link import Link, link_for
from .messages import finished_turn, text_of
from .opening import Opening, working_folder
from .server import find_server
from .settings import NOT_SET_UP, Json, Settings, load_settings
from .spool import count_spooled
from .tools import call_tool
from .turns import Turn

# The arguments of `initialize` from which the server tells who is speaking.
CALLER_FACTS = (
    "platform",
    "agent_context",
    "user_id",
    "user_name",
    "chat_id",
    "chat_type",
    "thread_id",
    "gateway_session_key",
)


class KeryxMemoryProvider(MemoryProvider):  # type: ignore[misc]
    """Hermes may build one for each request and never shut it down, so it owns no thread, process or connection."""

    name = "keryx"
    _link: Link

    def __init__(self) -> None:
        # Read once, so that the prompt and the tools stay the same for as long as the agent lives.
        self._settings = load_settings()
        self._tools = memory_tools(self._settings) if self._settings else []
        self._facts: Json = {}
        self._session = ""
        self._opening = Opening()
        self._has_recalled = False
        self._was_asked = False
        self._warn: Callable[[str], None] | None = None

    def is_available(self) -> bool:
        return self._settings is not None

    def get_tool_schemas(self) -> list[Json]:
        return self._tools

    def system_prompt_block(self) -> str:
        if self._settings is None:
            return ""
        if not self._session:
            return self._settings.prompt
        self._facts["folder"] = working_folder()
        opening = self._opening.text(self._link, self._turn(), self._caller())
        return f"{self._settings.prompt}\n\n{opening}".rstrip()

    def get_status_config(self, _config: Any) -> Json:
        """What `hermes memory status` shows."""
        if self._settings is None:
            return {"problem": NOT_SET_UP}
        return {
            "data folder": str(self._settings.data_folder),
            "server": "running" if find_server(self._settings) else "starts when needed",
            "waiting in the spool": count_spooled(self._settings),
        }

    def initialize(self, session_id: str, **kwargs: Any) -> None:
        settings = load_settings(kwargs.get("hermes_home"))
        if settings is None:
            raise RuntimeError(NOT_SET_UP)
        self.attach(settings, session_id, kwargs)
        self._link.turns.keep(session_id, Turn())
        self._link.wake()

    def attach(self, settings: Settings, session_id: str, kwargs: Json) -> None:
        """Binds it to a conversation, described as in the arguments of `initialize`."""
        self._settings = settings
        self._link = link_for(settings)
        self._session = session_id
        self._facts = {
            **{fact: str(kwargs[fact]) for fact in CALLER_FACTS if kwargs.get(fact)},
            "hermes_home": str(settings.hermes_home),
            "kanban": bool(os.environ.get("HERMES_KANBAN_TASK")),
            "folder": working_folder(),
            "unidentified": bool(kwargs.get("unidentified")),
        }
        self._warn = kwargs.get("warning_callback")

    @property
    def knows_listener(self) -> bool:
        return not self._facts["unidentified"]

    def on_turn_start(self, *_: Any, **__: Any) -> None:
        self._link.turns.begin(self._session, "provider")
        self._facts["folder"] = working_folder()

    def prefetch(self, query: Any, *, session_id: str = "", **_: Any) -> str:
        caller, turn = self._caller(session_id), self._turn(session_id)
        self._was_asked = True
        if turn.recalled_by_hooks:
            return ""
        request = {"caller": caller, "turn": turn.id, "query": text_of(query), "first": not self._has_recalled}
        if self._opening.stand_in is not None:
            request["opened_with"] = self._opening.stand_in
        timed_out_before = turn.timed_out
        answer = self._link.call(turn, "/v1/hermes/recall", {**request, "history": turn.history})
        if answer is not None and answer.status == 200:
            self._has_recalled, self._opening.stand_in = True, None
            return str(answer.body["text"])
        if turn.timed_out and not timed_out_before and turn.history is None:
            # The server may yet answer. With no hook to show it the history, it would take that answer as seen.
            self._tell("recall_lost", turn=turn.id)
        if answer is None and self._warn:
            self._warn("Keryx is not answering, so nothing is recalled. Turns are kept for it. Run `keryx doctor`.")
            self._warn = None
        return ""

    def sync_turn(
        self, user: Any, assistant: Any, *, session_id: str = "", messages: list[Json] | None = None, **_: Any
    ) -> None:
        turn = self._turn(session_id)
        # Hermes's messages have no id. With this one, a turn that arrives twice is stored once.
        turn.captured = os.urandom(8).hex()
        body = {
            "caller": self._caller(session_id),
            "id": turn.captured,
            "started_at": turn.started_at,
            "ended_at": time.time(),
            "messages": finished_turn(user, assistant, messages),
            "calls": tool_calls(messages),
            "first": not self._was_asked,
        }
        self._link.deliver(turn, "/v1/hermes/turn", body)

    def handle_tool_call(self, tool_name: str, args: Json, **_: Any) -> str:
        return call_tool(self._link, self._turn(), self._caller(), tool_name, args)

    def on_memory_write(self, *_: Any, **__: Any) -> None:
        self._tell("memory_written")

    def on_pre_compress(self, *_: Any, **__: Any) -> str:
        self._opening.expect_rebuild()
        return ""

    def on_session_end(self, *_: Any, **__: Any) -> None:
        self._tell("ended")

    def on_session_switch(
        self, new_session_id: str, *, parent_session_id: str = "", reason: str = "", rewound: bool = False, **_: Any
    ) -> None:
        latest = self._turn()
        self._session = new_session_id or self._session
        self._has_recalled = False
        # A compaction can give the conversation a new id in the middle of a turn.
        self._link.turns.keep(self._session, latest if reason == "compression" else Turn())
        if rewound:
            self._tell("rewound", turn=latest.id, captured=latest.captured)
        elif reason in ("compression", "branch"):
            self._tell(reason, parent=parent_session_id)

    def backup_paths(self) -> list[str]:
        """What `hermes backup` would miss: a data folder outside the Hermes home."""
        if self._settings is None or self._settings.data_folder.is_relative_to(self._settings.hermes_home):
            return []
        return [str(self._settings.data_folder)]

    def _caller(self, session_id: str = "") -> Json:
        return {**self._facts, "session": session_id or self._session}

    def _turn(self, session_id: str = "") -> Turn:
        return self._link.turns.current(session_id or self._session)

    def _tell(self, event: str, **details: str | None) -> None:
        body = {"caller": self._caller(), "event": event, "at": time.time(), **details}
        self._link.deliver(self._turn(), "/v1/hermes/event", body)
