"""Who won which pot, and with what."""

from collections import Counter, defaultdict

from cardroom.language import listed, number, tr
from cardroom.present.games import share_names
from cardroom.present.hand_words import hand_name, hand_phrase
from cardroom.present.markup import Markup, labelled
from cardroom.present.reasons import showdown_reasons
from engine.events import Won
from engine.ranking import MadeHand
from engine.ranking.margins import made_shape
from engine.views import HandView, Payout, TableView

LONGEST_SUMMARY = 900


def pot_name(place: int, pots: int) -> str:
    """What to call one of so many pots, counting from 0. A lone side pot has no number."""
    if place == 0:
        return tr("main pot")
    return tr("side pot") if pots == 2 else tr("side pot {number}", number=place)


def made_hand_text(hand: MadeHand, markup: Markup) -> str:
    """A hand's name and its cards, with what each wild card stands for."""
    stand_ins = [
        # Translators: the card that a wild card stands for: "2♣ as K♥".
        tr("{wild} as {card}", wild=markup.cards((wild,)), card=markup.cards((card,)))
        for wild, card in hand.stand_ins
    ]
    text = f"{hand_name(hand.name)} {markup.cards(hand.cards)}"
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
        name = _winner(view, position, markup)
        chips = markup.bold(number(sum(payout.won.amount for payout in payouts)))
        made = payouts[0].hand
        if made is None:
            lines.append(_wins(name, chips))
            continue
        chips += _which_pots(payouts, len(hand.pots))
        share = share_names(hand.rules)[half]
        board = _boards(hand, {run})
        win = (_ties if tied else _wins)(name, chips, share, board)
        lines.append(labelled(win, made_hand_text(made, markup)))
    return lines


def brief_result_lines(view: TableView, hand: HandView, markup: Markup) -> list[str]:
    """A line for each winner, for a result that is too long to give in full."""
    totals: Counter[int] = Counter()
    hands: dict[int, MadeHand | None] = {}
    for payout in hand.payouts:
        totals[payout.won.position] += payout.won.amount
        hands.setdefault(payout.won.position, payout.hand)
    lines = []
    for position, total in totals.most_common():
        win = _wins(_winner(view, position, markup), number(total))
        made = hands[position]
        lines.append(labelled(win, hand_name(made.name)) if made else win)
    return lines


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
        name = _winner(view, position, markup)
        chips = markup.bold(number(sum(payout.won.amount for payout in payouts)))
        bare.append(f"{_wins(name, chips)}.")
        full.append(_wins_with(hand, payouts, name, chips + _kind_of_pot(hand, payouts)))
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
        return [tr("Everyone else folded.")]
    names = [markup.name(view.player_at(position)) for position in range(len(hand.players))]
    is_hi_lo = len(hand.rules.variant.rankings) > 1
    several_winners = len({payout.won.position for payout in hand.payouts}) > 1
    reasons = list(dict.fromkeys(showdown_reasons(hand, names)))
    return reasons[: 2 if several_winners or is_hi_lo else 1]


def _wins(name: str, chips: str, half: str = "", board: str = "") -> str:
    """A win, without a full stop. `half` and `board` are given if the pot was split by them."""
    if half and board:
        # Translators: {chips} is a figure, perhaps with "(side pot)". {half} is "high" or "low",
        # and {board} is "the first board". The hand follows, after a colon.
        return tr(
            "{name} wins {chips} for {half} on {board}",
            name=name,
            chips=chips,
            half=half,
            board=board,
        )
    if half:
        return tr("{name} wins {chips} for {half}", name=name, chips=chips, half=half)
    if board:
        return tr("{name} wins {chips} on {board}", name=name, chips=chips, board=board)
    return tr("{name} wins {chips}", name=name, chips=chips)


def _ties(name: str, chips: str, half: str, board: str) -> str:
    """The same as `_wins`, for a player who shares what they won."""
    if half and board:
        # Translators: the player's hand equals another's, and {chips} is their part of the pot.
        return tr(
            "{name} ties and wins {chips} for {half} on {board}",
            name=name,
            chips=chips,
            half=half,
            board=board,
        )
    if half:
        return tr("{name} ties and wins {chips} for {half}", name=name, chips=chips, half=half)
    if board:
        return tr("{name} ties and wins {chips} on {board}", name=name, chips=chips, board=board)
    return tr("{name} ties and wins {chips}", name=name, chips=chips)


def _wins_with(hand: HandView, payouts: list[Payout], name: str, chips: str) -> str:
    """A sentence for all that one player won."""
    board = _boards(hand, {payout.won.run for payout in payouts})
    hands = _won_with(hand, payouts)
    if not hands:
        return f"{_wins(name, chips, board=board)}."
    if board:
        return tr(
            "{name} wins {chips} on {board} with {hand}.",
            name=name,
            chips=chips,
            board=board,
            hand=hands,
        )
    # Translators: {chips} is a figure, perhaps with "(side pot)". {hand} is such as "a pair of
    # kings", or "a flush and a seven low".
    return tr("{name} wins {chips} with {hand}.", name=name, chips=chips, hand=hands)


def _boards(hand: HandView, runs: set[int]) -> str:
    """Which of two boards a win was on, or nothing if there was only one."""
    if len(hand.boards) == 1:
        return ""
    if len(runs) > 1:
        # Translators: an all-in may be dealt out twice. This and the next two follow "wins 40 on".
        return tr("both boards")
    return tr("the first board") if 0 in runs else tr("the second board")


def _kind_of_pot(hand: HandView, payouts: list[Payout]) -> str:
    """Which pot one player's chips came from, in brackets, where others had the rest."""
    pots = {payout.won.pot for payout in payouts}
    if 0 not in pots:
        kind = tr("side pot") if len(pots) == 1 else tr("side pots")
    elif len(pots) == 1 and len(hand.pots) > 1:
        kind = tr("main pot")
    else:
        return ""
    return f" ({kind})"


def _won_with(hand: HandView, payouts: list[Payout]) -> str:
    """One player's winning hands, unless there are too many for a short line."""
    phrases = []
    for payout in payouts:
        if payout.hand:
            ranking = hand.rules.variant.rankings[payout.won.half]
            phrases.append(hand_phrase(ranking, made_shape(ranking, payout.hand)))
    different = list(dict.fromkeys(phrases))
    return listed(different) if 1 <= len(different) <= 2 else ""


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
    parts = [
        labelled(pot_name(payout.won.pot, pots), number(payout.won.amount)) for payout in payouts
    ]
    return f" ({'; '.join(parts)})"
