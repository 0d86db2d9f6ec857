"""A tournament in the pure engine, on a clock of its own, checked after every step."""

from random import Random

from engine.actions import AllIn, BetOptions, Call, Discard, DrawOptions, Fold, RaiseTo
from engine.hand import options_for
from engine.table.commands import Act, Tick
from engine.table.config import configure
from engine.table.turns import actor
from engine.tournament import flow
from engine.tournament.commands import WHOLE_TOURNAMENT, Announced, Register, Start
from engine.tournament.entries import open_registration
from engine.tournament.invariants import check_tournament
from engine.tournament.playable import set_terms
from engine.tournament.viewing import tournament_view

HOST = 1


def passive(hand):
    options = options_for(hand)
    if isinstance(options, DrawOptions):
        return Discard(hand.down[hand.actor][: options.least])
    return Call()


def shove(hand):
    options = options_for(hand)
    if not isinstance(options, BetOptions) or options.no_raise:
        return passive(hand)
    return AllIn() if options.max_to == options.all_in_to else RaiseTo(options.max_to)


def timid(hand):
    options = options_for(hand)
    folds = isinstance(options, BetOptions) and options.to_call and not options.bring_in
    return Fold() if folds else passive(hand)


class Event:
    def __init__(self, players, *, seed=0, seats=None, game="holdem", starts_at=None, **terms):
        self.rng = Random(seed)
        self.now = 1_000.0
        terms = set_terms(configure(game=game, seats=seats), **{"buy_in": 100, **terms})
        self.state = open_registration(terms, HOST, self.now, starts_at)
        self.news, self.announcements = [], []
        for player in range(1, players + 1):
            self.do(Register(player))

    @property
    def view(self):
        return tournament_view(self.state)

    @property
    def over(self):
        return self.state.phase == "over"

    def told(self, kind):
        return [item for item in self.announcements if isinstance(item, kind)]

    def do(self, command, table=WHOLE_TOURNAMENT):
        state, news = flow.step(self.state, table, command, self.now, self.rng.randbytes(32))
        check_tournament(state)
        self.state = state
        self.news += news
        if not isinstance(command, Announced) and state.announcements:
            self.announcements += state.announcements
            self.do(Announced(state.announced + len(state.announcements)))

    def start(self):
        """And deal at every table."""
        self.do(Start(HOST, admin=False))
        for table in self.state.tables:
            self.tick(table.number)
        return self

    def tick(self, number):
        table = self.state.table(number)
        self.now = max(self.now, table.deadline)
        self.do(Tick(table.decision), number)

    def ring(self):
        """Let the tournament's own next deadline come."""
        self.now = max(self.now, flow.deadline(self.state))
        self.do(Tick(0))

    def act(self, number, style):
        table = self.state.table(number)
        self.do(Act(actor(table), style(table.deal.hand)), number)

    def play_hand(self, style, number=1):
        """As far as its result."""
        while self.state.table(number).stage == "playing":
            self.act(number, style)
        while self.state.table(number).stage == "run-out":
            self.tick(number)

    def advance(self, style, thinking=lambda table: 5):
        """Do whatever comes next. `thinking` must give the same time for the same decision."""

        def due(table):
            return table.since + thinking(table) if table.stage == "playing" else table.deadline

        times = [(due(t), t.number) for t in self.state.tables if t.deadline is not None]
        if (for_the_tournament := flow.deadline(self.state)) is not None:
            times.append((for_the_tournament, WHOLE_TOURNAMENT))
        time, number = min(times)
        self.now = max(self.now, time)
        if number == WHOLE_TOURNAMENT:
            self.ring()
        elif (table := self.state.table(number)).stage == "playing" and time < table.deadline:
            self.act(number, style)
        else:
            self.tick(number)
