import gc
import logging
import os

import hypothesis
import pytest

from cardroom.games import context
from engine import shuffle
from engine.cards import parse_cards
from scripts.catalogues.compiling import compile_changed
from tests.support import shortcuts
from tests.support.simulated_server import SimulatedServer

# Each property test gets the same examples on every run, and may take as long as the machine needs.
hypothesis.settings.register_profile(
    "any machine",
    derandomize=True,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("any machine")


def pytest_configure():
    compile_changed()
    gc.set_threshold(50_000, 20, 100)  # Collections would take a twentieth of the time.
    # Tests run on every core, so NumPy's own threads would only spin against them.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests, which are most of the objects and never go.


@pytest.fixture
def expected_errors():
    """A test adds the start of each message that it expects to be logged as an error."""
    return []


@pytest.fixture
def no_errors_logged(caplog, expected_errors):
    yield
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert [error for error in errors if not error.startswith(tuple(expected_errors))] == []


@pytest.fixture
def settings():
    return {}


@pytest.fixture
def with_shortcuts(monkeypatch):
    """`server` takes them. A test that starts its own `SimulatedServer` may ask for them."""
    shortcuts.run_sql_on_the_loop(monkeypatch)
    shortcuts.build_the_schema_once(monkeypatch)
    shortcuts.share_one_worker_process(monkeypatch)
    shortcuts.draw_each_picture_once(monkeypatch)
    shortcuts.describe_the_commands_once(monkeypatch)
    shortcuts.copy_json_directly(monkeypatch)


@pytest.fixture
async def server(tmp_path, settings, monkeypatch, no_errors_logged, with_shortcuts):
    """Whatever the test does, no card leaks, no error is logged and the ledger balances."""
    monkeypatch.setattr(context, "system_entropy", context.seeded_entropy(0))
    async with SimulatedServer.checked(tmp_path / "railbird.db", **settings) as server:
        yield server
        assert server.audit().balanced


@pytest.fixture
def stack_the_deck(monkeypatch):
    """Put these cards on top of every deck: each player's in turn, then burns and streets."""

    def stack(text):
        top = parse_cards(text)
        rest = lambda cards: tuple(card for card in cards if card not in top)  # noqa: E731
        monkeypatch.setattr(shuffle, "shuffle", lambda cards, seed: top + rest(cards))

    return stack
