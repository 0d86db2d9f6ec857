"""A practice table's computer players keep up with its stakes."""

from cardroom.games.cash_game import CashGame
from cardroom.games.computers import Computers
from engine.table import seating
from engine.table.cash import open_table
from engine.table.commands import Edit, Join, Tick
from engine.table.config import configure

HOST = 1


def test_computers_buy_in_for_higher_stakes_and_are_not_asked_about_them():
    computers = Computers(2, "easy")
    old, new = configure(), configure(big_blind=200)
    table = seating.join(open_table(old, HOST, 0), Join(HOST, 2_000), 0)
    game = CashGame(computers.seated_at(table, 0), computers)
    game, _ = game.step(1, Edit(HOST, False, new, old), 0, bytes(32))
    game, _ = game.step(1, Tick(game.table.decision), game.table.deadline, bytes(32))
    deal = game.table.deal
    stacks = dict(zip(deal.players, deal.hand.starting_stacks, strict=True))
    assert stacks == {HOST: 2_000, -1: 20_000, -2: 20_000}
