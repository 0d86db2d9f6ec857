"""Plays the real bot by hand, with no Discord. It prints a loopback address for a browser.

With --steps it is played from a shell instead, on a phone's screen: `do STEP` takes one step and
prints the path of a screenshot. That needs `chromium` on the PATH, and Unix sockets.
"""

import argparse
import asyncio
import contextlib
import json
import socket
import sys
from pathlib import Path

import platformdirs

from cardroom.language import ENGLISH, LANGUAGES


def _parser():
    parser = argparse.ArgumentParser(prog="python -m scripts.preview", description=__doc__)
    parser.add_argument(
        "--friends", type=int, choices=range(9), default=0, metavar="N", help="seat N others first"
    )
    parser.add_argument(
        "--language", choices=LANGUAGES, default=ENGLISH.code, help="of the server and its members"
    )
    parser.add_argument("--steps", action="store_true", help="take steps from `do`")
    parser.add_argument(
        "--folder",
        type=Path,
        default=platformdirs.user_cache_path("railbird-preview"),
        help="for the socket and the screenshots of --steps and `do`",
    )
    do = parser.add_subparsers(dest="do").add_parser("do", help="take one step")
    _add_steps(do.add_subparsers(dest="step", required=True))
    return parser


def _add_steps(steps):
    look = steps.add_parser("look", help="look at the bottom of the channel")
    look.add_argument("place", nargs="?", help="dms, poker, or part of a thread's name")
    look.add_argument("--up", type=int, default=0, metavar="PX", help="scroll up this far")
    tap = steps.add_parser("tap", help="tap the lowest button whose label starts so")
    tap.add_argument("label")
    steps.add_parser("menu", help="open the lowest menu")
    choose = steps.add_parser("choose", help="choose these options in the lowest menu")
    choose.add_argument("options", nargs="+")
    fill = steps.add_parser("fill", help="fill in the open form's fields, in order, and submit")
    fill.add_argument("values", nargs="+")
    write = steps.add_parser("type", help="send chat, or '/raise amount:60'; '/' lists commands")
    write.add_argument("text")
    write.add_argument("--as", dest="author", metavar="NAME", help="as another member")
    wait = steps.add_parser("wait", help="let seconds pass, stopping early if your turn comes")
    wait.add_argument("seconds", type=int)
    friends = steps.add_parser("friends", help="seat others, who play while you wait")
    friends.add_argument("count", type=int)
    steps.add_parser("stop", help="stop the bot")


def _send(step, socket_path):
    with socket.socket(socket.AF_UNIX) as connection:
        try:
            connection.connect(str(socket_path))
        except OSError:
            sys.exit("Nothing is running. Start it with: python -m scripts.preview --steps")
        connection.sendall(json.dumps(step).encode() + b"\n")
        answer = json.load(connection.makefile())
    if "error" in answer:
        sys.exit(answer["error"])
    print(answer["text"])


def _run(by_steps, friend_count, language, socket_path):
    # Imported here, so that `do` does not spend seconds loading the bot.
    from scripts.preview.sessions import play_by_steps, play_in_browser

    if by_steps:
        socket_path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        asyncio.run(play_by_steps(friend_count, language, socket_path))
    else:
        asyncio.run(play_in_browser(friend_count, language))


def main():
    arguments = vars(_parser().parse_args())
    socket_path = arguments.pop("folder").absolute() / "steps.sock"
    by_steps = arguments.pop("steps")
    friend_count = arguments.pop("friends")
    language = LANGUAGES[arguments.pop("language")]
    if arguments.pop("do"):
        _send(arguments, socket_path)
    else:
        with contextlib.suppress(KeyboardInterrupt):
            _run(by_steps, friend_count, language, socket_path)


if __name__ == "__main__":
    main()
