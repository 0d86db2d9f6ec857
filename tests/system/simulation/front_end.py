"""A front end that words each table as Discord would get it, over a line that fails and lags."""

from collections import defaultdict
from functools import partial

from cogs.messages.more import more_post
from cogs.messages.panel import panel_content, panel_post
from cogs.messages.post import Menu
from cogs.messages.table import Circumstances, dm_post, table_post
from cogs.publishing.gateway_probe import GatewayProbe, Shard
from engine.table.turns import actor
from tests.support.secrecy import CARD, WILD_STAND_IN, known_cards
from tests.system.simulation.kinds import kind_of
from tests.system.simulation.timekeeping import Stopwatch
from tests.system.simulation.violation import Violation, expect


class Screen:
    """One table's message."""

    def __init__(self, table, clock):
        self.table = table
        self.committed = None
        """From the file, as of the last change that was announced."""
        self.due = None
        """Its deadline on the steady clock, which is when the card room's timer rings."""
        self.stopwatch = Stopwatch(clock)
        self.last_result = None
        """The view of the latest hand that was shown to its end."""
        self.sending = self.stale = False


class FrontEnd:
    """It lasts for one life of the process."""

    def __init__(self, world):
        self.screens = {}
        self.asked_at = None
        """The id of the table whose change is being announced, if a player asked for it."""
        self._world = world
        self._offline_until = {}
        self._shards = defaultdict(Shard)
        self._probes = {}

    def table_changed(self, table, news):
        if not self._world.disk.dead:
            with self._world.watching():
                self._follow(table, unasked=self.asked_at != table.id)

    def tournament_changed(self, tournament):
        """What a game says away from its tables is left to the module that brings that game."""
        world = self._world
        if not world.disk.dead:
            with world.watching():
                kind_of(world.record.games[tournament.game_id].game).tournament_changed(
                    world, tournament
                )

    def table_stopped(self, server, table):
        self._world.violations.append(Violation(f"table {table.id} was stopped by a fault"))

    def go_offline(self, server, seconds):
        self._offline_until[server] = self._world.clock.steady() + seconds
        for screen in self._screens_in(server):
            self._hide(screen)
            self._refresh(screen)

    def fall_silent(self, server, seconds):
        """Taps stop arriving, and nothing says so until the gateway has reconnected."""
        self._world.presence.fall_silent(server, seconds)
        for screen in self._screens_in(server):
            screen.stopwatch.hidden()
            screen.stopwatch.excuse(seconds)
        self._world.clock.call_later(seconds, partial(self._reconnect, server, seconds))

    def freeze(self, seconds):
        """The process stands still. Only the loss of its connection can tell a slow table so."""
        slow = [screen for screen in self.screens.values() if screen.committed.config.slow]
        for screen in slow:
            screen.stopwatch.hidden()
            screen.stopwatch.excuse(seconds)
        self._world.clock.freeze(seconds)
        for screen in slow:
            self._hide(screen)
            self._refresh(screen)

    def stand_still(self):
        """The machine has slept, or been frozen. Its connection happens to have survived."""
        for screen in self.screens.values():
            if not screen.committed.config.slow:
                screen.stopwatch.start_again()

    def check_reach(self, table_id, on_proof):
        """The bot's own probe, over a line whose echoes are sometimes slow."""
        world = self._world
        server = world.record.games[world.record.place_of(table_id)[0]].server
        shard = self._shards[server]
        shard.online = True
        if table_id not in self._probes:
            self._probes[table_id] = GatewayProbe(shard, world.clock, partial(self._edit, server))
        self._probes[table_id].start(on_proof)

    def is_probing(self, table_id):
        return table_id in self._probes and self._probes[table_id].waiting

    def _edit(self, server):
        world = self._world
        slow = world.chance(world.weather.late_sends)
        world.clock.call_later(world.rng.uniform(0, 20) * slow, partial(self._echo, server))

    def _echo(self, server):
        offline = self._world.clock.steady() < self._offline_until.get(server, 0)
        if not (offline or self._world.presence.silence_left(server)):
            self._shards[server].heard()

    def _reconnect(self, server, after_seconds):
        self._world.presence.gap_ended([server], after_seconds)
        self.go_offline(server, 0)
        self._echo(server)

    def _screens_in(self, server):
        return [screen for screen in self.screens.values() if screen.table.server_id == server]

    def _follow(self, table, *, unasked):
        world, record = self._world, self._world.record
        screen = self.screens.setdefault(table.id, Screen(table, world.clock))
        expect(table.view() == record.view(table.id), "a change was not committed")
        before, screen.committed = screen.committed, record.table(table.id)
        deadline = screen.committed.deadline
        screen.due = deadline and deadline - world.clock.offset()
        if unasked:
            happened = screen.stopwatch.judge(before, screen.committed)
            if happened.endswith("time-out") and (player := actor(before)):
                world.presence.timed_out(table.game_id, player)
            world.note(happened)
        screen.stopwatch.follow(screen.committed)
        self._refresh(screen)

    def _refresh(self, screen):
        screen.stale = True
        if not screen.sending:
            self._send(screen)

    def _send(self, screen):
        world, table = self._world, screen.table
        screen.sending, screen.stale = True, False
        view = table.view()
        circumstances = Circumstances(world.clock.now(), last_hand=screen.last_result)
        self._read(screen, None, table_post(table, view, None, circumstances))
        if view.hand and view.hand.over:
            screen.last_result = view
        if view.seats:
            seat = world.rng.choice(view.seats) if view.hand else view.seats[-1]
            self._send_privately(screen, seat.player)
        if world.chance(world.weather.late_sends):
            world.note("late send")
            world.later(world.rng.uniform(0.5, 70), partial(self._arrive, screen, view))
        else:
            world.start(self._arrive(screen, view))

    def _send_privately(self, screen, player):
        """Word a player's panel, and one of the other messages that are for them alone."""
        world, table = self._world, screen.table
        view = table.view(player)
        if content := panel_content(table, view):
            self._read(screen, player, panel_post(content, None, beside_picture=False))
            world.note("panel")
        has_cards = view.hand and view.hand.viewer is not None
        if has_cards and world.rng.choice((True, False)):
            self._read(screen, player, dm_post(table, view, view.hand, None, silent=True))
        else:
            self._read(screen, player, more_post(table, view, admin=False))

    def _read(self, screen, reader, post):
        """`reader` is None for the whole channel."""
        text = "\n".join([post.text, *_labels(post)])
        self._world.transcript.update(text.encode())
        if cards := set(CARD.findall(WILD_STAND_IN.sub("", text))):
            hidden = cards - known_cards(screen.committed.deal, reader)
            expect(not hidden, f"a hidden card was sent to {reader or 'the channel'}")
            self._world.note("cards checked")

    async def _arrive(self, screen, view):
        world, table = self._world, screen.table
        await world.jitter()
        if table.server_id in world.departed:
            await self._give_up(screen)
        elif (wait := self._outage(table.server_id)) > 0:
            world.note("failed send")
            self._hide(screen)
            world.clock.call_later(wait, partial(self._send, screen))
        else:
            screen.sending = False
            screen.stopwatch.shown(view.decision)
            if silence := world.presence.silence_left(table.server_id):
                screen.stopwatch.hidden()  # They can see it, but cannot answer it.
                screen.stopwatch.excuse(silence)
            table.shown(view.decision)
            if screen.stale:
                self._send(screen)
            elif view.stage == "closed":
                self.screens.pop(table.id, None)

    def _outage(self, server):
        """For how many more seconds sending fails."""
        world = self._world
        if world.chance(world.weather.failed_sends):
            return world.rng.choice((1, 5, 30, 120))
        return self._offline_until.get(server, 0) - world.clock.steady()

    async def _give_up(self, screen):
        self._hide(screen)
        await self._world.cardroom.lobby.abandon(screen.table)
        if screen.table.open:
            self._world.clock.call_later(30, partial(self._send, screen))
        else:
            self.screens.pop(screen.table.id, None)

    def _hide(self, screen):
        screen.stopwatch.hidden()
        screen.table.hidden()


def _labels(post):
    """The words on a message's controls, which in a draw name cards."""
    for row in post.rows:
        for control in row:
            yield from control.options.values() if isinstance(control, Menu) else [control.label]
