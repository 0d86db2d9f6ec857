"""Balances and leaderboards in words."""

from cardroom.language import number, tr, tr_plural
from cardroom.present.boards import own_place_line, short_name, unplaced_line, with_medal
from cardroom.present.markup import Markup, winnings_text
from cardroom.present.screen import Screen, aligned
from cardroom.services.bank import Balance, Daily
from cardroom.store.leaderboards import LEAST_HANDS, Entry, Leaderboard, Measure
from cardroom.store.standings import Period
from engine.phrases import translatable

_TITLES: dict[Measure, str] = {
    "winnings": translatable("Leaderboard: winnings"),
    "chips": translatable("Leaderboard: chips"),
    # Translators: big blinds won in each 100 hands.
    "big blinds per 100": translatable("Leaderboard: big blinds per 100"),
    "biggest pot": translatable("Leaderboard: biggest pot"),
    "tournament wins": translatable("Leaderboard: tournament wins"),
}
_PERIODS: dict[Period, str] = {
    # Translators: this and the next two are the period that a leaderboard covers.
    "all time": translatable("All time"),
    "month": translatable("This month"),
    "week": translatable("This week"),
}


def win_rate_text(tenths: int) -> str:
    """A win rate with its sign, given in tenths of a big blind per 100 hands."""
    return number(tenths / 10, 1, signed=True)


def balance_text(balance: Balance, markup: Markup) -> str:
    wallet, in_play, winnings = balance
    total = wallet + in_play
    if in_play:
        # Translators: chips in play are at tables.
        held = tr_plural(
            "You have {count} chip: {wallet} in your wallet and {in_play} in play.",
            "You have {count} chips: {wallet} in your wallet and {in_play} in play.",
            total,
            count=markup.bold(number(total)),
            wallet=wallet,
            in_play=in_play,
        )
    else:
        held = tr_plural(
            "You have {count} chip.",
            "You have {count} chips.",
            total,
            count=markup.bold(number(total)),
        )
    # Translators: {amount} is like "+1,200" or "-40".
    note = tr("Winnings: {amount}. Chips cannot be bought or sold.", amount=winnings_text(winnings))
    return f"{held}\n{markup.small(note)}"


def daily_text(daily: Daily, markup: Markup) -> str:
    """What a player is told on collecting their daily chips."""
    # Translators: {wallet} is an amount.
    return tr_plural(
        "You collect {count} chip, and your wallet holds {wallet}. More are due at {time}.",
        "You collect {count} chips, and your wallet holds {wallet}. More are due at {time}.",
        daily.amount,
        count=markup.bold(number(daily.amount)),
        wallet=daily.wallet,
        time=markup.time(daily.next_at),
    )


def leaderboard_screen(board: Leaderboard, reader: int, markup: Markup) -> Screen:
    """One page of a leaderboard, with the reader's own place beneath it."""
    title = tr(_TITLES[board.measure])
    lines = [markup.aside(_scope(board))]
    if not board.entries:
        if board.measure == "tournament wins":
            # Translators: "one" is a tournament.
            advice = tr("{create} puts one on.", create=markup.command("tournament create"))
        else:
            advice = tr("{join} deals you in.", join=markup.command("poker join"))
        # Translators: "it" is a leaderboard.
        return Screen(title, [*lines, tr("Nobody is on it yet."), advice])

    rows = [
        (
            number(entry.rank),
            _score(board, entry),
            with_medal(short_name(entry.player, markup), entry.rank),
        )
        for entry in board.entries
    ]
    if own := board.own:
        foot = own_place_line(own.player, own.rank, _score(board, own), markup)
    else:
        foot = unplaced_line(reader, markup)
    return Screen(title, [*lines, *aligned(rows, markup), "", foot])


def _scope(board: Leaderboard) -> str:
    """The period that a board covers, and who is ranked on it."""
    period = tr(_PERIODS[board.period])
    if board.measure == "big blinds per 100":
        # Translators: {period} is like "This month". A player needs that many hands to be ranked.
        return tr_plural(
            "{period}, with at least {count} hand",
            "{period}, with at least {count} hands",
            LEAST_HANDS,
            period=period,
        )
    if board.measure == "chips" and board.period == "month":
        return tr("Chips held now by this month's players")
    if board.measure == "chips" and board.period == "week":
        return tr("Chips held now by this week's players")
    return period


def _score(board: Leaderboard, entry: Entry) -> str:
    if board.measure == "winnings":
        return winnings_text(entry.score)
    if board.measure == "big blinds per 100":
        return win_rate_text(entry.score)
    return number(entry.score)
