"""`hermes keryx ...`, which runs the `keryx` command on this profile's memory."""

import subprocess
from argparse import ArgumentParser, Namespace

from .bridge.node import command_of
from .bridge.settings import NOT_SET_UP, load_settings


def register_cli(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="keryx_command", required=True)
    status = commands.add_parser("status", help="Show what is stored, and whether all is well")
    search = commands.add_parser("search", help="Search your memory")
    search.add_argument("query", nargs="+")
    search.add_argument("--limit", type=int, help="The most results to show")
    for command in (status, search):
        command.add_argument("--json", action="store_true", help="Print JSON")


def keryx_command(args: Namespace) -> None:
    settings = load_settings()
    if settings is None:
        raise SystemExit(NOT_SET_UP)
    words = [args.keryx_command, *(["--json"] if args.json else [])]
    if args.keryx_command == "search":
        words += [*([] if args.limit is None else [f"--limit={args.limit}"]), "--", " ".join(args.query)]
    try:
        code = subprocess.call([*command_of(settings), *words], env=settings.environment())
    except OSError as error:
        raise SystemExit(f"Keryx cannot be started ({error}). Run `keryx setup` again.") from error
    raise SystemExit(code)
