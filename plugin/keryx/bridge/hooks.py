"""Hermes's plugin hooks, which see what a memory provider is not shown."""

from typing import Any

from .beside import register_beside
from .link import link_for
from .messages import describe_history
from .model import register_model
from .outputs import register_outputs
from .plans import register_plans
from .runs import register_runs
from .settings import Json, load_settings


def register_hooks(ctx: Any) -> None:
    ctx.register_hook("pre_llm_call", _before_turn)
    register_beside(ctx)
    register_model(ctx)
    register_outputs(ctx)
    register_plans(ctx)
    # Last, so that a run's rules see each request as it will be sent.
    register_runs(ctx)


def _before_turn(session_id: str = "", conversation_history: list[Json] | None = None, **_: Any) -> None:
    if settings := load_settings():
        turn = link_for(settings).turns.begin(session_id, "hooks")
        turn.history = None if conversation_history is None else describe_history(conversation_history)
