"""Counts what really reached the model, which the server cannot know, and reports it when a turn ends."""

from collections import defaultdict, deque
from pathlib import Path
from typing import Any

from ..config import hermes_setting
from ..settings import Json, Settings, load_settings
from .conversations import ask

# By data folder. A deque may be shared between threads.
_unreported: defaultdict[Path, deque[Json]] = defaultdict(lambda: deque(maxlen=10_000))
# By session, the handle of the view that its latest tool call got.
_latest_view: dict[str, str] = {}


def count_shortened(settings: Settings, former_chars: int, sent_chars: int) -> None:
    _unreported[settings.data_folder].append({"former_chars": former_chars, "sent_chars": sent_chars})


def count_overhead(settings: Settings, chars: int) -> None:
    _unreported[settings.data_folder].append({"overhead_chars": chars})


def note_view(session: str, handle: str) -> None:
    _latest_view[session] = handle


def count_next_call(settings: Settings, session: str, command: str, chars: int) -> None:
    """The server decides whether the call that follows a view ran the same command again."""
    if (handle := _latest_view.pop(session, None)) and command:
        _unreported[settings.data_folder].append({"after": handle, "command": command[:300], "output_chars": chars})


def report_tally(session_id: str = "", **_: Any) -> None:
    """Figures that the server misses are dropped: sent again, they might be counted twice."""
    settings = load_settings()
    if settings is None or not (counts := _unreported.pop(settings.data_folder, None)):
        return
    tokens = hermes_setting("model", "context_length")
    body = {"counts": list(counts), "context_tokens": tokens if isinstance(tokens, int) and tokens > 0 else None}
    ask(settings, session_id, "/v1/outputs/tally", body)
