"""Keeps large tool results out of the model's context. It works beside any memory provider."""

from typing import Any

from .commands import register_commands
from .requests import around_request
from .results import transform_result
from .rules import check_call
from .tally import report_tally
from .tools import register_tools


def register_outputs(ctx: Any) -> None:
    # Hermes copies each request twice for `llm_request` middleware, and not at all for this kind.
    ctx.register_middleware("llm_execution", around_request)
    ctx.register_hook("pre_tool_call", check_call)
    ctx.register_hook("transform_tool_result", transform_result)
    ctx.register_hook("on_session_end", report_tally)
    register_tools(ctx)
    register_commands(ctx)
