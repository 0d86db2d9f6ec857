"""Runs the bot to be played by hand: in a browser, or by steps that are sent from a shell."""

import asyncio
import contextlib
import json
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from simcord import SetupError

from scripts.preview.friends import Friends
from scripts.preview.mistake import Mistake
from scripts.preview.people import ServerWithAvatars
from scripts.preview.player import Player
from scripts.preview.screen import open_screen
from scripts.preview.serving import publish, serve

_USUAL_PACE = {"STREET_SECONDS": "", "COMPUTER_SECONDS": ""}


async def play_in_browser(friend_count, language):
    """Serve the channel, with the bot's clock running, until the page ends the session."""
    async with (
        _new_server(friend_count, language) as (server, member, friends),
        serve(server, server.channel, member) as preview,
    ):
        print(f"Open {preview.url} and type /poker join. Ctrl-C stops it.", flush=True)
        clock = asyncio.create_task(_keep_time(preview, friends))
        try:
            await preview.wait_closed()
        finally:
            clock.cancel()


async def play_by_steps(friend_count, language, socket_path):
    """Take steps from the socket, one at a time, until one says to stop."""
    requests = asyncio.Queue()
    async with (
        _new_server(friend_count, language) as (server, member, friends),
        open_screen() as screen,
    ):
        player = Player(server, member, friends, screen, socket_path.parent)
        await player.look()
        listener = await asyncio.start_unix_server(
            lambda *streams: requests.put_nowait(streams), socket_path
        )
        async with listener, contextlib.aclosing(player):
            print("Ready. For the steps: python -m scripts.preview do --help", flush=True)
            while await _answer(player, *await requests.get()):
                pass


@contextlib.asynccontextmanager
async def _new_server(friend_count, language):
    with TemporaryDirectory() as scratch:
        database = Path(scratch, "railbird.db")
        async with ServerWithAvatars.running(database, **_USUAL_PACE) as server:
            await server.speak(language)
            friends = Friends(server)
            await friends.join(friend_count)
            yield server, server.member("Sam", admin=True), friends


async def _keep_time(preview, friends):
    published = 0
    while True:
        await asyncio.sleep(1)
        # simcord does one thing at a time, so a second is skipped while it handles a tap.
        with contextlib.suppress(SetupError):
            await friends.pass_time()
            # It also refuses a tap on a page that is behind, so publish only when there is news.
            if len(preview.env.http_requests) > published:
                await publish(preview)
                published = len(preview.env.http_requests)


async def _answer(player, reader, writer):
    """Take the step that one connection asks for, and say whether to go on."""
    with contextlib.closing(writer):
        request = await reader.readline()
        if not request:
            return True
        arguments = json.loads(request)
        step = arguments.pop("step")
        answer = {"text": "Stopped."} if step == "stop" else await _take(player, step, arguments)
        writer.write(json.dumps(answer).encode())
        return step != "stop"


async def _take(player, step, arguments):
    try:
        remark = await getattr(player, step)(**arguments)
        path = await player.photograph()
    except Mistake as mistake:
        return {"error": str(mistake)}
    except Exception:  # The game in progress is worth more than one failed step.
        return {"error": traceback.format_exc()}
    return {"text": f"{remark}\n{path}" if remark else str(path)}
