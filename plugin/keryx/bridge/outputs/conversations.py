"""What the hooks know of each conversation, and how they ask the server on its behalf."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..link import link_for
from ..settings import Json, Settings
from ..transport import Answer
from ..turns import MAX_CONVERSATIONS

READ_BACK_TOOLS = frozenset({"ctx_search", "ctx_read"})


@dataclass
class Conversation:
    # The tools that its latest request offered to the model.
    offered: frozenset[str] = frozenset()
    # Those that it could reach only through tool search.
    searchable: frozenset[str] = frozenset()
    # What tells its latest compaction from others, and the note for that one.
    note: tuple[int, str] | None = None

    @property
    def can_read_back(self) -> bool:
        return self.offered | self.searchable >= READ_BACK_TOOLS


def conversation_of(settings: Settings, session: str) -> Conversation:
    return _conversation(settings.hermes_home, session)


@lru_cache(maxsize=MAX_CONVERSATIONS)
def _conversation(_hermes_home: Path, _session: str) -> Conversation:
    return Conversation()


def ask(settings: Settings, session: str, path: str, body: Json) -> Answer | None:
    """Calls the server as this conversation, within its turn's deadline."""
    link = link_for(settings)
    caller = {"conversation": session, "hermes_home": str(settings.hermes_home)}
    return link.call(link.turns.current(session), path, {**body, **caller})
