"""Times turns through the installed plugin, for plugin.ts. Prints one JSON object of milliseconds."""

import json
import os
import signal
import sys
import time
from pathlib import Path

from hermes_cli.plugins import discover_plugins, invoke_hook
from plugins.memory import load_memory_provider

turns = int(sys.argv[1])
address = Path(os.environ["HERMES_HOME"], "keryx", "server.json")
discover_plugins()
history = [{"role": role, "content": "An earlier message. " * 20} for role in ("user", "assistant") * 20]


def new_provider(session):
    provider = load_memory_provider("keryx")
    provider.initialize(session, platform="cli")
    return provider


def recall(provider, session, text):
    messages = [*history, {"role": "user", "content": text}]
    invoke_hook("pre_llm_call", session_id=session, conversation_history=messages)
    provider.on_turn_start(1, text)
    return provider.prefetch(text), messages


def turn(provider, session, text):
    _, messages = recall(provider, session, text)
    provider.sync_turn(text, "Noted.", messages=[*messages, {"role": "assistant", "content": "Noted."}])


def timed(work, clock=time.perf_counter):
    began = clock()
    work()
    return (clock() - began) * 1000


provider = new_provider("warm")
wall, own = [], []
for number in range(turns):
    began = time.process_time()
    wall.append(timed(lambda number=number: turn(provider, "warm", f"Hive {number} gave {number % 40} kg of honey.")))
    own.append((time.process_time() - began) * 1000)

pid = json.loads(address.read_bytes())["pid"]
os.kill(pid, signal.SIGSTOP)
try:
    frozen = timed(lambda: turn(provider, "warm", "Is anyone there?"))
finally:
    os.kill(pid, signal.SIGCONT)

os.kill(pid, signal.SIGTERM)
while address.exists():
    time.sleep(0.05)
time.sleep(1)
began = time.perf_counter()
block, _ = recall(new_provider("cold"), "cold", "How much honey did hive 17 give?")
cold = (time.perf_counter() - began) * 1000

print(json.dumps({"wall": wall, "own": own, "frozen": frozen, "cold": cold, "recalled": "Hive 17 " in block}))
