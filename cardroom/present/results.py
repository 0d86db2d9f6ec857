"""Who won which pot, and with what."""

from collections import Counter, defaultdict

from cardroom.language import listed
from cardroom.present.games import share_names
from cardroom.present.hand_words import hand_phrase
from cardroom.present.markup import Markup
from cardroom.present.reasons import showdown_reasons
from engine.events import Won
from engine.ranking import MadeHand
from engine.ranking.margins import made_shape
from engine.views import HandView, Payout, TableView

BOARD_NAMES = ("first", "second")
LONGEST_SUMMARY = 900


def pot_name(number: int, pots: int) -> str:
    """What to call one of so many pots, counting from 0. A lone side pot has no number."""
    if number == 0:
        return "main pot"
    return "side pot" if pots == 2 else f"side pot {number}"


def made_hand_text(hand: MadeHand, markup: Markup) -> str:
    """A hand's name and its cards, with what each wild card stands for."""
    stand_ins = [
        f"{markup.cards((wild,))} as {markup.cards((card,))}" for wild, card in hand.stand_ins
    ]
    text = f"{hand.name} {markup.cards(hand.cards)}"
    return f"{text} ({', '.join(stand_ins)})" if stand_ins else text


def result_lines(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """The result in full, with a line for each winning hand: by board, and high before low."""
    wins: dict[tuple[int, int, int], list[Payout]] = defaultdict(list)
    for payout in hand.payouts:
        wins[payout.won.run, payout.won.half, payout.won.position].append(payout)
    winners = Counter(_share(payout.won) for payout in hand.payouts)
    lines = []
    # Sorted by board and half alone, so that winners stay in the order in which they were paid.
    for run, half, position in sorted(wins, key=lambda win: win[:2]):
        payouts = wins[run, half, position]
        tied = any(winners[_share(payout.won)] > 1 for payout in payouts)
        verb = "ties and wins" if tied else "wins"
        total = sum(payout.won.amount for payout in payouts)
        line = f"{_winner(view, position, markup)} {verb} {markup.bold(f'{total:,}')}"
        if made := payouts[0].hand:
            line += _which_pots(payouts, len(hand.pots))
            if share := share_names(hand.rules)[half]:
                line += f" for {share}"
            if len(hand.boards) > 1:
                line += f" on the {BOARD_NAMES[run]} board"
            line += f": {made_hand_text(made, markup)}"
        lines.append(line)
    return lines


def brief_result_lines(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """A line for each winner, for a result that is too long to give in full."""
    totals: Counter[int] = Counter()
    names: dict[int, str] = {}
    for payout in hand.payouts:
        totals[payout.won.position] += payout.won.amount
        names.setdefault(payout.won.position, f": {payout.hand.name}" if payout.hand else "")
    return [
        f"{_winner(view, position, markup)} wins {total:,}{names[position]}"
        for position, total in totals.most_common()
    ]


def result_summary(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """The result for a phone: a line for each winner, and then why, where that is not plain.

    It lists no cards, since the picture shows them.
    """
    wins: dict[int, list[Payout]] = defaultdict(list)
    for payout in hand.payouts:
        wins[payout.won.position].append(payout)
    bare = []
    full = []
    for position, payouts in wins.items():
        total = sum(payout.won.amount for payout in payouts)
        line = f"{_winner(view, position, markup)} wins {markup.bold(f'{total:,}')}"
        bare.append(f"{line}.")
        full.append(f"{line}{_where_won(hand, payouts)}{_won_with(hand, payouts)}.")
    reasons = _reasons(view, hand, markup)
    if len(reasons) > 1:  # In small type each takes one line.
        reasons = [markup.small(reason) for reason in reasons]
    for lines in (full + reasons, full):
        if len("\n".join(lines)) < LONGEST_SUMMARY:
            return lines
    return bare


def _reasons(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """The one reason that matters most, or two where there was more than one thing to decide."""
    if any(payout.hand is None for payout in hand.payouts):
        return ["Everyone else folded."]
    names = [markup.name(view.player_at(position)) for position in range(len(hand.players))]
    is_hi_lo = len(hand.rules.variant.rankings) > 1
    several_winners = len({payout.won.position for payout in hand.payouts}) > 1
    reasons = list(dict.fromkeys(showdown_reasons(hand, names)))
    return reasons[: 2 if several_winners or is_hi_lo else 1]


def _where_won(hand: HandView, payouts: list[Payout]) -> str:
    """Which pot and which board one player's chips came from, where others had the rest."""
    pots = {payout.won.pot for payout in payouts}
    runs = [*{payout.won.run for payout in payouts}]
    where = ""
    if 0 not in pots:
        where = " (side pot)" if len(pots) == 1 else " (side pots)"
    elif len(pots) == 1 and len(hand.pots) > 1:
        where = " (main pot)"
    if len(runs) > 1:
        return f"{where} on both boards"
    if len(hand.boards) > 1:
        return f"{where} on the {BOARD_NAMES[runs[0]]} board"
    return where


def _won_with(hand: HandView, payouts: list[Payout]) -> str:
    """One player's winning hands, unless there are too many for a short line."""
    phrases = []
    for payout in payouts:
        if payout.hand:
            ranking = hand.rules.variant.rankings[payout.won.half]
            phrases.append(hand_phrase(ranking, made_shape(ranking, payout.hand)))
    different = list(dict.fromkeys(phrases))
    return f" with {listed(different)}" if 1 <= len(different) <= 2 else ""


def _winner(view: TableView, position: int, markup: Markup) -> str:
    return f"🏆 {markup.bold(markup.name(view.player_at(position)))}"


def _share(won: Won) -> tuple[int, int, int]:
    """Identifies the part of a pot that was won. Players who win the same part have tied."""
    return won.pot, won.run, won.half


def _which_pots(payouts: list[Payout], pots: int) -> str:
    """The pots that these payouts came from, in brackets, if the hand had more than one."""
    if pots == 1:
        return ""
    if len(payouts) == 1:
        return f" ({pot_name(payouts[0].won.pot, pots)})"
    parts = [f"{pot_name(payout.won.pot, pots)}: {payout.won.amount:,}" for payout in payouts]
    return f" ({'; '.join(parts)})"
