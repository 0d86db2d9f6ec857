"""A simulated server that deals the same cards each time."""

import contextlib
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from cardroom.games import context
from scripts.preview.people import ServerWithAvatars


@contextlib.asynccontextmanager
async def seeded_server(seed):
    """The bot in a new server, on a database that is deleted afterwards."""
    entropy = context.seeded_entropy(seed)
    with TemporaryDirectory() as scratch, patch.object(context, "system_entropy", entropy):
        async with ServerWithAvatars.running(Path(scratch, "railbird.db")) as server:
            yield server
