"""A cash table driven straight through the engine, with its invariants checked at each step."""

from random import Random

from engine.actions import BetOptions, Call, Fold
from engine.events import Posted
from engine.table import cash
from engine.table.commands import Act, Agree, Edit, Join, Pause, Resume, Tick
from engine.table.config import configure
from engine.table.invariants import check_table
from engine.table.revision import Changes, revise
from engine.viewing import table_view

A, B, C, D, E = range(1, 6)


class CashTable:
    """Everyone given is dealt into the first hand, with the first of them on the button."""

    def __init__(self, *players, stacks=None, **settings):
        self.now = 1_000_000.0
        self.news = []
        self._rng = Random(0)
        self.state = cash.open_table(configure(**settings), players[0], self.now)
        for player in players:
            self.send(Join(player, (stacks or {}).get(player, self.state.config.usual_buy_in)))
            self.send(Pause(players[0], admin=False))
        self.send(Resume(players[0], admin=False))

    def send(self, command):
        self.state, news = cash.step(self.state, command, self.now, self._rng.randbytes(32))
        check_table(self.state)
        self.news += news

    def view(self, viewer=None):
        return table_view(self.state, viewer)

    @property
    def actor(self):
        return self.view().actor

    def act(self, *actions):
        for action in actions:
            self.send(Act(self.actor, action))

    def tick(self):
        self.now = max(self.now, self.state.deadline)
        self.send(Tick(self.state.decision))

    def finish_hand(self):
        """Everyone folds who can."""
        while self.state.stage in ("playing", "run-out"):
            options = self.view().hand.options
            if isinstance(options, BetOptions):
                self.act(Call() if options.bring_in else Fold())
            else:
                self.tick()

    def next_hand(self):
        self.finish_hand()
        self.tick()

    def edit(self, **changes):
        """As the host."""
        old = self.state.upcoming
        self.send(Edit(self.state.host, False, revise(old, Changes(**changes)), old))

    def agree(self, *players):
        for player in players:
            self.send(Agree(player, self.state.decision))

    def deal_on_new_terms(self):
        """Finish the hand, have everyone agree to what has changed, and deal."""
        self.next_hand()
        self.agree(*self.view().yet_to_agree)
        self.tick()

    def posts(self, kind):
        """Who posted this forced bet in the present hand."""
        view = self.view()
        posted = (e for e in view.hand.log if isinstance(e, Posted) and e.bet == kind)
        return [view.player_at(event.position) for event in posted]

    def order(self):
        """The players, from the left of the button round to it."""
        return list(self.state.deal.players)

    def stack(self, player):
        return self.view().seat_of(player).stack
