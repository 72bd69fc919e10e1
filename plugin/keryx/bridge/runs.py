"""Holds each run that Keryx starts to its folder, tools and token budget.

Hermes carries on when a hook raises, so each check here turns a fault of its own into a refusal.
None of them needs the server.
"""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .config import hermes_setting
from .internals import internal
from .link import link_for
from .offers import offering, register_tool
from .run_reports import register_reports, report_step, watch_approvals
from .run_state import NOT_GRANTED, SESSION_PREFIX, Agent, Run, agent_of, agents, is_run_profile, run_of
from .settings import Json, load_settings
from .tools import tool_error
from .turns import Turn

CHARS_PER_TOKEN = 4
PROPOSE_TOOL = "keryx_propose_tasks"


def register_runs(ctx: Any) -> None:
    """Registers nothing in a profile that has no runs."""
    settings = load_settings()
    if settings is None or not is_run_profile(settings):
        return
    ctx.register_hook("pre_llm_call", _begin)
    ctx.register_hook("subagent_start", _adopt)
    ctx.register_hook("pre_tool_call", _before_tool)
    ctx.register_middleware("llm_execution", _call_model)
    register_reports(ctx)
    # Keryx takes this tool as proof that the rules above are in force, so it comes last.
    register_tool(ctx, "keryx_runs", settings.propose_tool, _propose)


def _begin(session_id: str = "", task_id: str = "", turn_id: str = "", **_: Any) -> None:
    settings = load_settings() if session_id.startswith(SESSION_PREFIX) and session_id not in agents else None
    if settings is None:
        return
    try:
        run = Run(settings, session_id)
    except (OSError, ValueError):
        # It stays unknown, and so may take no step.
        return
    try:
        _enter_folder(run, task_id)
        watch_approvals(run)
        run.report("confirmed", role=run.role, folder=run.folder)
    except Exception as error:
        run.refuse(f"The plugin could not confirm the run: {error}")
    agents[session_id] = agents[task_id] = Agent(run, turn_id=turn_id)


def _enter_folder(run: Run, task_id: str) -> None:
    """Hermes's API ignores a run's `cwd`."""
    # The variable is the whole process's, so it says nothing of one profile among several.
    backend = hermes_setting("terminal", "backend") or "local"
    if backend == "local" and Path(os.environ.get("HERMES_HOME", "")) == run.settings.hermes_home:
        backend = os.environ.get("TERMINAL_ENV") or backend
    if backend != "local":
        config = run.settings.hermes_home / "config.yaml"
        raise ValueError(f"runs work in folders on this machine, but terminal.backend is {backend} in {config}.")
    if not task_id or not Path(run.folder).is_dir():
        raise ValueError(f"Hermes cannot work in {run.folder}.")
    # Naming the backend gives the run a shell of its own. Otherwise runs would share exported variables.
    internal("register_task_env_overrides")(task_id, {"cwd": run.folder, "env_type": backend})


def _adopt(parent_session_id: str = "", child_session_id: str = "", child_subagent_id: str = "", **_: Any) -> None:
    if run := run_of(session_id=parent_session_id):
        agents[child_session_id] = agents[child_subagent_id] = Agent(run, is_subagent=True)
        try:
            _enter_folder(run, child_subagent_id)
        except Exception as error:
            run.refuse(f"The plugin could not confirm a subagent: {error}")


def _before_tool(tool_name: str = "", args: Any = None, tool_call_id: str = "", **ids: Any) -> Json | None:
    agent = agent_of(**ids)
    if agent is None:
        return None
    try:
        report_step(agent, "tool_started", tool_name, tool_call_id, args)
        refusal = agent.run.obstacle() if agent.run else NOT_GRANTED
        if refusal is None and agent.run and not agent.run.allows(tool_name):
            refusal = f"This {agent.run.role} may not use {tool_name}. Go on without it."
    except Exception as error:
        refusal = f"Keryx could not check this call: {error}"
    return None if refusal is None else {"action": "block", "message": refusal}


def _call_model(request: Json, next_call: Callable[[Json], Any], **ids: Any) -> Any:
    """Returning None in place of a response makes no call. Hermes asks again until it is stopped or gives up."""
    agent = agent_of(**ids)
    if agent is None:
        return next_call(offering(request, lambda tool: tool.removeprefix("mcp__") != PROPOSE_TOOL))
    run = agent.run
    if run is None:
        return None
    try:
        if run.obstacle():
            return None
        # A compaction can give the agent a new session id, under which it may start subagents.
        agents.setdefault(ids["session_id"], agent)
        # A run is one long turn that nobody waits on, so one slow answer must not cost it the server for good.
        link_for(run.settings).turns.current(ids["session_id"]).timed_out = False
        offered = offering(request, run.allows)
    except Exception as error:
        run.refuse(f"The plugin could not check a model call: {error}")
        return None
    response = next_call(offered)
    try:
        run.spend(_usage(offered, response))
    except Exception as error:
        run.refuse(f"The plugin could not count a model call: {error}")
    return response


def _usage(request: Json, response: Any) -> Json:
    """In OpenAI's words or Anthropic's. A provider that reports nothing does not escape the budget."""
    usage = getattr(response, "usage", None)

    def count(*names: str) -> int:
        return sum(int(getattr(usage, name, 0) or 0) for name in names)

    sent = count("prompt_tokens") or count("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    received = count("completion_tokens") or count("output_tokens")
    return {
        "input_tokens": sent or len(json.dumps(request, default=str)) // CHARS_PER_TOKEN,
        "output_tokens": received if sent else len(str(response)) // CHARS_PER_TOKEN,
        "estimated": not sent,
    }


def _propose(args: Json, **ids: Any) -> str:
    run = run_of(**ids)
    if run is None:
        return tool_error("Only Keryx's manager may propose tasks.")
    answer = link_for(run.settings).call(Turn(), "/v1/hermes/propose", {"run": run.id, "tasks": args.get("tasks")})
    if answer is None:
        return tool_error("Keryx is not answering. Try again, or give the plan in your reply.")
    return str(answer.body["text"]) if answer.status == 200 else tool_error(answer.body["error"]["message"])
