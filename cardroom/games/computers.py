"""The computer players at a practice table, and what they have learned of its players."""

from random import Random

from msgspec.structs import replace

from cardroom.games.computer_worker import Question
from cardroom.people import Person
from engine.errors import ImpossibleGame
from engine.opponents import CHARACTERS, Character, Level, Profile, Read, decide, observe
from engine.phrases import plural_phrase
from engine.table import seating
from engine.table.commands import Act, ChooseGame, Close, Command, Join, TopUp
from engine.table.config import TableConfig
from engine.table.dealer import menu
from engine.table.state import NOBODY, Deal, Table, is_computer
from engine.value import Value
from engine.viewing import hand_view


def character_of(computer: int) -> Character:
    """Who a computer player is. Their ids count down from -1, so that none is ever a person's."""
    return CHARACTERS[-computer - 1]


def computer_person(computer: int) -> Person:
    character = character_of(computer)
    return Person(computer, character.name, computer=True, manner=character.description)


def check_room(config: TableConfig, count: int, *, for_host: bool) -> None:
    """Refuse a number of computer players that the game cannot seat, with or without a host."""
    most = config.seats - 1 if for_host else config.seats
    if not 1 <= count <= most:
        raise ImpossibleGame(
            plural_phrase(
                "This game has room for {count} computer player.",
                "This game has room for 1 to {count} computer players.",
                most,
            )
        )


class Computers(Value):
    """The computer players of one table: how many, how strong, and what they have seen."""

    count: int
    level: Level
    reads: tuple[tuple[int, Read], ...] = ()
    """By player. They come from what the whole table saw, so the computers share them."""

    @property
    def ids(self) -> range:
        return range(-1, -self.count - 1, -1)

    def people(self) -> list[Person]:
        return list(map(computer_person, self.ids))

    def seated_at(self, table: Table, now: float) -> Table:
        """The table with each of them in a seat."""
        for computer in self.ids:
            table = seating.join(table, Join(computer, table.config.usual_buy_in), now)
        return replace(table, news=())

    def move(self, table: Table, computer: int, rng: Random) -> Command | Question:
        """What this computer does on its turn, or when it is to choose the game.

        A hard player thinks for too long to do so here, and so its turn is left as a question.
        """
        if table.stage == "choosing" or table.deal is None:
            return ChooseGame(computer, rng.choice(menu(table)).key, table.decision)
        profile = Profile(self.level, character_of(computer).style)
        view = hand_view(table.deal.hand, table.deal.hand.actor)
        reads = self._reads_in(table.deal)
        if self.level == "hard":
            return Question(view, profile, reads, rng.getrandbits(64))
        return Act(computer, decide(view, profile, reads, rng).action, table.decision)

    def having_watched(self, deal: Deal) -> "Computers":
        """The same players, with what a finished hand has taught them."""
        view = hand_view(deal.hand)
        before = dict(self.reads)
        reads = [
            (player, observe(before.get(player, Read()), view, position))
            for position, player in enumerate(deal.players)
        ]
        return replace(self, reads=tuple(reads))

    def _reads_in(self, deal: Deal) -> dict[int, Read]:
        """By position."""
        reads = dict(self.reads)
        return {n: reads[player] for n, player in enumerate(deal.players) if player in reads}


def next_chore(table: Table) -> Command | None:
    """What the computers do unasked: they rebuy, and close up when the last person has left."""
    if table.closing:
        return None
    seats = [seat for _, seat in table.occupied()]
    if table.host != NOBODY and all(is_computer(seat.player) for seat in seats):
        return Close(table.host, admin=True)
    config = table.upcoming
    for seat in seats:
        busted = table.stage == "result" and not seat.stack
        short_for_new_stakes = table.stage == "changing" and seat.stack < config.min_buy_in
        if is_computer(seat.player) and (busted or short_for_new_stakes):
            return TopUp(seat.player, config.usual_buy_in - seat.stack)
    return None
