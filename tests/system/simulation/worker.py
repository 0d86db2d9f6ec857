"""The computer players' worker, without its process, so that the seed decides when it answers."""

from cardroom.errors import WorkerFailed
from cardroom.runtime.worker import Worker

_FAILURES = 0.2


class SeededWorker(Worker):
    def __init__(self, world):
        super().__init__()
        self._world = world

    async def run(self, work, argument):
        await self._world.jitter()
        if self._world.chance(_FAILURES):
            raise WorkerFailed
        return work(argument)
