"""Keryx inside Hermes: a MemoryProvider and a set of hooks, which forward to the local Keryx server.

Hermes imports this folder once for each role, under two names. Everything else lives in `bridge/`,
because its provider loader runs each module at this level, in no set order.
"""

from typing import Any

from .bridge.hooks import register_hooks
from .bridge.provider import KeryxMemoryProvider


def register(ctx: Any) -> None:
    if __name__.startswith("hermes_plugins."):
        register_hooks(ctx)
    else:
        ctx.register_memory_provider(KeryxMemoryProvider())
