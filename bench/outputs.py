"""Times what the installed hooks add to a small tool result, for outputs.ts. Prints milliseconds as a JSON list."""

import json
import time

from hermes_cli.middleware import run_llm_execution_middleware
from hermes_cli.plugins import discover_plugins, has_hook, invoke_hook

discover_plugins()
assert has_hook("transform_tool_result")
request = {
    "tools": [{"name": "ctx_search"}, {"name": "ctx_read"}],
    "messages": [{"role": "user", "content": "Hi"}] * 50,
}
call = {"tool_name": "terminal", "args": {"command": "ls"}, "session_id": "bench", "tool_call_id": "1"}
result = json.dumps({"output": "a file\n" * 300, "exit_code": 0, "error": None})

times = []
for _ in range(1000):
    began = time.perf_counter()
    run_llm_execution_middleware(request, lambda sent: sent, session_id="bench")
    invoke_hook("pre_tool_call", **call)
    invoke_hook("transform_tool_result", result=result, **call)
    times.append((time.perf_counter() - began) * 1000)
print(json.dumps(times))
