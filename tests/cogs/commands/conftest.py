import pytest

from tests.support import discord_limits


@pytest.fixture
def within_discords_limits(server):
    """Whatever the test does, every request is one that Discord would take."""
    yield
    for request in server.env.http_requests:
        discord_limits.check_request(request.method, request.path, request.json)


@pytest.fixture
async def text_only(server):
    """Pictures are much of the cost of a hand. The admin who turns them off is `server.mod`."""
    server.mod = server.member("mod", admin=True)
    await server.slash(server.mod, "poker-admin settings", pictures=False)
