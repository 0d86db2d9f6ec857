"""Scenes of the help, the settings and `/poker-admin check`."""

from scripts.screenshots.shot import Shot
from tests.support.simulated_server import answer


async def _private_answer(server, command, **options):
    ada = server.member("Ada", admin=True)
    return Shot(ada, answer(await server.slash(ada, command, **options)))


async def settings(server):
    return await _private_answer(server, "settings")


async def server_settings(server):
    return await _private_answer(server, "poker-admin settings")


async def check(server):
    return await _private_answer(server, "poker-admin check")


async def check_with_problems(server):
    await server.set_permissions(attach_files=False, create_public_threads=False)
    ada = server.member("Ada", admin=True)
    dms = f"/channels/{ada.user.dm_channel.id}/messages"
    server.env.inject_error("POST", dms, status=403, code=50007)
    return Shot(ada, answer(await server.slash(ada, "poker-admin check")))


async def help_start(server):
    return await _private_answer(server, "help")


async def help_table(server):
    return await _private_answer(server, "help", topic="table")


async def help_ranks(server):
    return await _private_answer(server, "help", topic="ranks")


async def help_game(server):
    return await _private_answer(server, "help", topic="stud-hilo")


SCENES = (
    settings,
    server_settings,
    check,
    check_with_problems,
    help_start,
    help_table,
    help_ranks,
    help_game,
)
