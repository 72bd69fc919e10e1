"""The `jsdp` tool. `keryx plan tool` owns the plan, and hands back each command for Hermes's terminal to run.

That is how commands that the model wrote meet the same approvals as any other.
"""

import json
import os
import shlex
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from .node import command_of
from .offers import offered_directly, offering, register_tool
from .opening import working_folder
from .run_state import is_run_profile, run_of
from .settings import NOT_SET_UP, Json, load_settings
from .tools import tool_error

TOOL = "jsdp"
SKILL = "jsdp-rolling-horizon"

# The sessions whose latest request offered the tool. Hermes lets a model call a tool that it was not shown.
_offered: set[str] = set()


def register_plans(ctx: Any) -> None:
    settings = load_settings()
    if settings is None:
        return
    register_tool(
        ctx,
        "keryx_plans",
        settings.plan_tool,
        partial(_call, ctx),
        check_fn=lambda: is_run_profile(settings) or _folder_of() is not None,
    )
    skill = Path(__file__).parents[1] / "skills" / SKILL / "SKILL.md"
    ctx.register_skill(SKILL, skill, "Deliver long work a few verified steps at a time.")
    ctx.register_middleware("llm_execution", _offer)


def _folder_of(**ids: Any) -> str | None:
    """The project of a task's run, of a kanban worker, or of a session in a folder that has a plan."""
    if run := run_of(**ids):
        return run.folder if run.allows("terminal") else None
    if workspace := os.environ.get("HERMES_KANBAN_WORKSPACE"):
        return workspace
    folder = working_folder()
    return folder if folder and Path(folder, ".jsdp").is_dir() else None


def _offer(request: Json, next_call: Callable[[Json], Any], **ids: Any) -> Any:
    """The tool runs commands, so it is never offered to a model that has been denied the terminal."""
    if "terminal" in offered_directly(request) and _folder_of(**ids):
        _offered.add(ids.get("session_id", ""))
        return next_call(request)
    _offered.discard(ids.get("session_id", ""))
    return next_call(offering(request, lambda tool: tool.removeprefix("mcp__") != TOOL))


def _call(ctx: Any, args: Json, task_id: str = "", session_id: str = "", **_: Any) -> str:
    ids = {"task_id": task_id, "session_id": session_id}
    settings, folder = load_settings(), _folder_of(**ids)
    if settings is None or folder is None or session_id not in _offered:
        return tool_error("Plans are not in use here." if settings else NOT_SET_UP)

    def terminal(command: str, seconds: int) -> Json:
        result: Json = json.loads(ctx.dispatch_tool("terminal", {"command": command, "timeout": seconds}, **ids))
        return result

    def run(command: str, seconds: int) -> Json:
        # `workdir` refuses many folder names, and wrapping the command would hide it from the user's deny rules.
        moved = terminal(f"cd {shlex.quote(folder)}", seconds)
        if moved.get("exit_code") != 0:
            return {"error": f"The terminal could not enter {folder}: {moved.get('error') or moved.get('output')}"}
        return terminal(command, seconds)

    program = [*command_of(settings), "--json", "plan", f"--dir={folder}", "tool"]
    return json.dumps(_converse(program, settings.environment(), args, run), ensure_ascii=False)


def _converse(program: list[str], environment: dict[str, str], args: Json, run: Callable[[str, int], Json]) -> Any:
    with subprocess.Popen(
        program, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as harness:
        assert harness.stdin and harness.stdout
        message = args
        while True:
            harness.stdin.write(json.dumps(message).encode() + b"\n")
            harness.stdin.flush()
            answer = json.loads(harness.stdout.readline() or "{}")
            if "run" not in answer:
                fault = answer.get("error", {}).get("message", "Keryx gave no answer. `keryx doctor` may say why.")
                return answer.get("reply") or {"error": fault}
            message = run(answer["run"], answer["seconds"])
