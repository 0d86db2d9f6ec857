import pytest

from tests.support.worst_languages import SAMPLED, offering


@pytest.fixture(params=SAMPLED, ids=lambda language: language.name)
async def language(request, server):
    """The server's and its members'. Text that had to be cut fails a test, as a logged error."""
    with offering(request.param):
        await server.speak(request.param)
        yield request.param
