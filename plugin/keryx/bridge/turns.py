"""The current turn of each conversation, as the provider and the hooks both see it."""

import os
import threading
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Literal

from .settings import Json

Half = Literal["provider", "hooks"]

# Hermes does not say when most conversations end, so the least recently used are dropped.
MAX_CONVERSATIONS = 1000


@dataclass
class Turn:
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    started_at: float = field(default_factory=time.time)
    # Once a call has timed out, the turn's other calls are skipped.
    timed_out: bool = False
    # What the model's history holds. Only the hooks are shown that.
    history: Json | None = None
    # The id under which the finished turn was captured.
    captured: str | None = None
    recalled_by_hooks: bool = False
    announced_by: set[Half] = field(default_factory=set)


class Turns:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._turns: OrderedDict[str, Turn] = OrderedDict()

    def current(self, conversation: str) -> Turn:
        with self._lock:
            turn = self._turns.get(conversation)
        return turn or self.keep(conversation, Turn())

    def begin(self, conversation: str, half: Half) -> Turn:
        """Each half announces each turn, so the next one begins when either speaks for a second time."""
        turn = self.current(conversation)
        if half in turn.announced_by:
            turn = self.keep(conversation, Turn())
        turn.announced_by.add(half)
        turn.started_at = time.time()
        return turn

    def keep(self, conversation: str, turn: Turn) -> Turn:
        with self._lock:
            self._turns[conversation] = turn
            self._turns.move_to_end(conversation)
            if len(self._turns) > MAX_CONVERSATIONS:
                self._turns.popitem(last=False)
        return turn
