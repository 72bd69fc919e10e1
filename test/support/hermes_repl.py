"""Runs each JSON string on standard input as Python, and answers with the value of its last expression."""

import ast
import json
import os
import sys
import traceback

answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
scope = {}

for line in sys.stdin:
    try:
        program = ast.parse(json.loads(line))
        last = program.body.pop().value if isinstance(program.body[-1], ast.Expr) else ast.Constant(None)
        exec(compile(program, "<test>", "exec"), scope)
        expression = ast.fix_missing_locations(ast.Expression(last))
        answer = {"value": eval(compile(expression, "<test>", "eval"), scope)}
    except Exception:
        answer = {"error": traceback.format_exc()}
    print(json.dumps(answer, default=repr), file=answers, flush=True)
