"""Counts what really reached the model, which the server cannot know, and reports it when a turn ends."""

from collections import defaultdict, deque
from pathlib import Path
from typing import Any

from hermes_cli.config import load_config

from ..settings import Json, Settings, load_settings
from .conversations import ask

# By data folder. A deque may be shared between threads.
_unreported: defaultdict[Path, deque[Json]] = defaultdict(lambda: deque(maxlen=10_000))


def count_shortened(settings: Settings, former_chars: int, sent_chars: int) -> None:
    _unreported[settings.data_folder].append({"former_chars": former_chars, "sent_chars": sent_chars})


def count_overhead(settings: Settings, chars: int) -> None:
    _unreported[settings.data_folder].append({"overhead_chars": chars})


def report_tally(session_id: str = "", **_: Any) -> None:
    """Figures that the server misses are dropped: sent again, they might be counted twice."""
    settings = load_settings()
    if settings is None or not (counts := _unreported.pop(settings.data_folder, None)):
        return
    model = load_config().get("model")
    tokens = model.get("context_length") if isinstance(model, dict) else None
    body = {"counts": list(counts), "context_tokens": tokens if isinstance(tokens, int) and tokens > 0 else None}
    ask(settings, session_id, "/v1/outputs/tally", body)
