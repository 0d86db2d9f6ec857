"""Writing a past hand in the text format of PokerStars, which trackers import."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.cards import UNKNOWN, Cards
from engine.events import Acted, Dealt, Event, Mucked, Posted, Returned, Showed, Threw, Won
from engine.history.past import PastHand, SeenHand
from engine.history.progress import Progress
from engine.phh.notation import write_cards

_BOARD = ("HOLE CARDS", "FLOP", "TURN", "RIVER")
_STUD = ("3rd STREET", "4th STREET", "5th STREET", "6th STREET", "RIVER")
_DRAW = ("DEALING HANDS", "DRAW")
_DRAWS = ("DEALING HANDS", "FIRST DRAW", "SECOND DRAW", "THIRD DRAW")
_GAMES: dict[str, tuple[str, Sequence[str]]] = {
    "holdem": ("Hold'em", _BOARD),
    "short-deck": ("6+ Hold'em", _BOARD),
    "omaha": ("Omaha", _BOARD),
    "omaha-5": ("5 Card Omaha", _BOARD),
    "omaha-hilo": ("Omaha Hi/Lo", _BOARD),
    "stud": ("7 Card Stud", _STUD),
    "stud-hilo": ("7 Card Stud Hi/Lo", _STUD),
    "razz": ("Razz", _STUD),
    "five-card-draw": ("5 Card Draw", _DRAW),
    "27-single-draw": ("Single Draw 2-7 Lowball", _DRAW),
    "27-triple-draw": ("Triple Draw 2-7 Lowball", _DRAWS),
    "badugi": ("Badugi", _DRAWS),
}
_LIMITS = {"no-limit": "No Limit", "pot-limit": "Pot Limit", "fixed-limit": "Limit"}
_RUNS = ("FIRST ", "SECOND ")
_HANDS_PER_TABLE = 10**7
"""A tracker wants a number that no other server's hand has, so the table's id goes in front."""


def fits_pokerstars(hand: PastHand) -> bool:
    """Whether the format can hold this hand: it must know the game, and there must be no wilds.

    A tracker would take a wild card at its face, and so misjudge the hand.
    """
    return hand.rules.game in _GAMES and hand.rules.wild is None


def pokerstars_text(
    seen: SeenHand, table: int, number: int, names: Sequence[str], began: str
) -> str:
    """One hand as PokerStars would write it for its viewer.

    `names` are by position, and must be distinct single words with no punctuation.
    """
    return "\n".join(_Writer(seen, names).lines(table, number, began)) + "\n"


class _Writer:
    """Writes one hand's lines, in a single walk through its log.

    The format puts the showdown after the last card, and repeats it for each board. So shows and
    mucks are set aside as they happen, and written with the payout.
    """

    def __init__(self, seen: SeenHand, names: Sequence[str]) -> None:
        self._hand = seen.hand
        self._viewer = seen.viewer
        self._names = names
        self._progress = Progress(seen)
        self._game, self._streets = _GAMES[seen.hand.rules.game]
        self._wins = [event for event in seen.hand.log if isinstance(event, Won)]
        self._runs = _RUNS if seen.hand.dealt_to_board(run=1) else ("",)
        self._by_seat = sorted(range(len(names)), key=seen.hand.seats.__getitem__)
        self._price = 0
        self._street = -1
        """The last one whose heading has been written."""
        self._showdown: list[Showed | Mucked] = []
        self._shown_afterwards: list[Showed] = []
        self._folded_on: dict[int, int] = {}

    def lines(self, table: int, number: int, began: str) -> Iterator[str]:
        yield from self._heading(table, number, began)
        for event in self._progress:
            yield from self._event(event)
        for run in range(len(self._runs)):
            yield from self._payout(run)
        for shown in self._shown_afterwards:
            yield f"{self._names[shown.position]}: shows {self._held(shown.position)}"
        yield from self._summary()

    def _heading(self, table: int, number: int, began: str) -> Iterator[str]:
        hand = self._hand
        rules = hand.rules
        game = f"{self._game} {_LIMITS[rules.limit]}"
        if rules.limit == "fixed-limit":
            stakes = f"({rules.small_bet}/{rules.big_bet})"
        else:
            stakes = f"({hand.small_blind}/{rules.small_bet})"
        if hand.tournament:
            title = f"Tournament #{hand.tournament}, Freeroll {game} - Level I {stakes}"
            place = f"{hand.tournament} {table}"
        else:
            title = f" {game} {stakes}"
            place = f"Railbird {table}"
        yield f"PokerStars Hand #{table * _HANDS_PER_TABLE + number}: {title} - {began}"
        button = ""
        if rules.variant.has_blinds:
            button = f" Seat #{hand.seats[-1] + 1} is the button"
        yield f"Table '{place}' {hand.table_size}-max{button}"
        for position in self._by_seat:
            yield f"{self._seat(position)} ({hand.stacks[position]} in chips)"

    def _forced_bet_name(self, bet: str, amount: int) -> str:
        if bet == "missed blind":
            return "big blind" if amount > self._hand.small_blind else "small blind"
        return "the ante" if bet == "ante" else bet

    def _event(self, event: Event) -> Iterator[str]:
        match event:
            case Posted(position, bet, amount):
                name = self._forced_bet_name(bet, amount)
                yield self._paying_line(position, f"posts {name} {amount}")
                self._price = max(self._progress.bets)
            case Dealt():
                yield from self._deal(event)
            case Acted():
                yield self._act(event)
            case Threw(position, count):
                # A draw's heading comes before its discards, and our log deals after them.
                if self._street == self._progress.street:
                    yield self._open_street(self._street + 1)
                yield f"{self._names[position]}: {self._throw(position, count)}"
            case Returned(position, amount):
                yield f"Uncalled bet ({amount}) returned to {self._names[position]}"
            case Showed() if self._progress.over:
                self._shown_afterwards.append(event)
            case Showed() | Mucked():
                self._showdown.append(event)

    def _open_street(self, street: int, run: str = "") -> str:
        """Move on to a street, and return its heading."""
        self._street = street
        if street:
            self._price = 0
        return f"*** {run}{self._streets[street]} ***"

    def _deal(self, event: Dealt) -> Iterator[str]:
        if event.board:
            run = _RUNS[event.run] if self._is_run_twice(event.street) else ""
            title = self._open_street(event.street, run)
            yield f"{title} {_with_new(self._progress.boards[event.run], event.board)}"
        elif event.street != self._street:
            yield self._open_street(event.street)
        for position, cards in self._progress.just_dealt.items():
            new = _known(cards)
            if new:
                earlier = self._progress.down[position] + self._progress.up[position]
                kept = tuple(card for card in _known(earlier) if card not in new)
                yield f"Dealt to {self._names[position]} {_with_new(kept + new, new)}"

    def _is_run_twice(self, street: int) -> bool:
        if len(self._runs) == 1:
            return False
        deals = (event for event in self._hand.log if isinstance(event, Dealt))
        return any(deal.run and deal.street == street for deal in deals)

    def _act(self, event: Acted) -> str:
        position = event.position
        total = event.total
        match event.move:
            case "fold":
                self._folded_on[position] = self._street
                return f"{self._names[position]}: folds"
            case "check":
                words = "checks"
            case "call":
                words = f"calls {event.added}"
            case "bring-in":
                words = f"brings in for {total}"
            case "bet":
                words = f"bets {total}"
            case "complete" if not self._price:  # In place of the bring-in.
                words = f"bets {total}"
            case _:
                words = f"raises {total - self._price} to {total}"
        self._price = max(self._price, total)
        return self._paying_line(position, words)

    def _throw(self, position: int, count: int) -> str:
        if not count:
            return "stands pat"
        thrown = _known(self._progress.just_thrown[position])
        words = "discards 1 card" if count == 1 else f"discards {count} cards"
        return f"{words} {_listed(thrown)}" if thrown else words

    def _paying_line(self, position: int, words: str) -> str:
        all_in = "" if self._progress.stacks[position] else " and is all-in"
        return f"{self._names[position]}: {words}{all_in}"

    def _payout(self, run: int) -> Iterator[str]:
        if self._showdown:
            yield f"*** {self._runs[run]}SHOW DOWN ***"
        for event in self._showdown:
            position = event.position
            name = self._names[position]
            if isinstance(event, Mucked):
                yield f"{name}: mucks hand"
            else:
                yield f"{name}: shows {self._held(position)} ({self._hand_name(position, run)})"
        for won in sorted(self._wins, key=lambda won: -won.pot):
            if won.run == run:
                pot = self._pot_name(won.pot)
                yield f"{self._names[won.position]} collected {won.amount} from {pot}"

    def _summary(self) -> Iterator[str]:
        pots: Counter[int] = Counter()
        for won in self._wins:
            pots[won.pot] += won.amount
        by_pot = ""
        if len(pots) > 1:
            for pot, chips in pots.items():
                by_pot += f" {self._pot_name(pot).capitalize()} {chips}."
        yield "*** SUMMARY ***"
        yield f"Total pot {pots.total()}{by_pot} | Rake 0"
        if len(self._runs) > 1:
            yield "Hand was run twice"
        for run, board in zip(self._runs, self._progress.boards, strict=True):
            if board:
                yield f"{run}Board {_listed(board)}"
        for position in self._by_seat:
            yield f"{self._seat(position)}{self._roles(position)} {self._outcome(position)}"

    def _roles(self, position: int) -> str:
        hand = self._hand
        roles = []
        if hand.rules.variant.has_blinds and position == len(hand.seats) - 1:
            roles.append("button")
        for blind in hand.forced.blinds:
            if blind.position == position and blind.bet in ("small blind", "big blind"):
                roles.append(blind.bet)
        return "".join(f" ({role})" for role in roles)

    def _outcome(self, position: int) -> str:
        """How the hand ended for a player, as the summary words it."""
        if position in self._folded_on:
            return f"folded {self._when_folded(self._folded_on[position])}"
        if Mucked(position) in self._showdown:
            return "mucked"
        won_by_run = [0] * len(self._runs)
        for won in self._wins:
            if won.position == position:
                won_by_run[won.run] += won.amount
        if not self._showdown:
            return f"collected ({won_by_run[0]})"
        results = []
        for run, chips in enumerate(won_by_run):
            result = f"won ({chips})" if chips else "lost"
            results.append(f"and {result} with {self._hand_name(position, run)}")
        return f"showed {self._held(position)} {', '.join(results)}"

    def _when_folded(self, street: int) -> str:
        variant = self._hand.rules.variant
        if variant.streets[-1].draw:
            return f"after the {self._streets[street].title()}" if street else "before the Draw"
        if not street and variant.has_blinds:
            return "before Flop"
        return "on the " + " ".join(map(str.capitalize, self._streets[street].split()))

    def _hand_name(self, position: int, run: int) -> str:
        cards = self._progress.down[position] + self._progress.up[position]
        board = self._progress.boards[run]
        made = [judge.best_hand(cards, board) for judge in self._hand.rules.judges]
        labels = ("HI: ", "LO: ") if len(made) > 1 else ("",)
        named = zip(labels, made, strict=True)
        return "; ".join(label + hand.name.lower() for label, hand in named if hand)

    def _held(self, position: int) -> str:
        """A player's cards in the order dealt, so that stud's last card follows the upcards."""
        first = self._hand.rules.variant.streets[0].down
        down = self._progress.down[position]
        return _listed(down[:first] + self._progress.up[position] + down[first:])

    def _pot_name(self, pot: int) -> str:
        side_pots = self._wins[-1].pot
        if not pot:
            return "main pot" if side_pots else "pot"
        return "side pot" if side_pots == 1 else f"side pot-{pot}"

    def _seat(self, position: int) -> str:
        return f"Seat {self._hand.seats[position] + 1}: {self._names[position]}"


def _known(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != UNKNOWN)


def _listed(cards: Cards) -> str:
    return f"[{write_cards(cards, ' ')}]"


def _with_new(cards: Cards, new: Cards) -> str:
    """List `cards`, which end with the `new` ones. Those get brackets of their own."""
    return " ".join(_listed(part) for part in (cards[: -len(new)], new) if part)
