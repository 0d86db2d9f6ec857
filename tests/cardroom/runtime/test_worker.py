import contextlib
import os

from cardroom.runtime.worker import Worker


async def test_a_worker_leaves_the_other_cores_and_its_turn_to_the_bot(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    with contextlib.closing(Worker(low_priority=True)) as worker:
        assert await worker.run(os.getenv, "OPENBLAS_NUM_THREADS") == "1"
        if hasattr(os, "nice"):
            assert await worker.run(os.nice, 0) == min(os.nice(0) + 10, 19)
