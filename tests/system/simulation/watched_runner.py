"""The real runner, made to say which request each change came from. A front end is not told."""

import asyncio

from cardroom.games.runner import Runner


class WatchedRunner(Runner):
    def __init__(self, world, *arguments):
        super().__init__(*arguments)
        self._world = world
        self._watchers = {}

    async def submit(self, request):
        self._watchers[id(request)] = self._world.announced.get(asyncio.current_task())
        try:
            await super().submit(request)
        finally:
            del self._watchers[id(request)]

    def _tell_listener(self, request, *change):
        front_end = self._world.front_end
        announced = self._watchers.get(id(request))
        if announced is not None and request.table in self.state.numbers_on_show():
            front_end.asked_at = self.state.placed[request.table].id
            announced.append(front_end.asked_at)
        super()._tell_listener(request, *change)
        front_end.asked_at = None
