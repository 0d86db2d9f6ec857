"""Odds in words, and why a question about them was refused."""

from math import ceil

from cardroom.language import alternatives, listed
from cardroom.present.games import share_names, wild_note
from cardroom.present.markup import Markup, counted
from cardroom.present.results import made_hand_text
from engine.cards import JOKERS, Cards, rank_text
from engine.errors import Refusal
from engine.odds import errors
from engine.odds.query import RANDOM, Query, Range, hand_sizes, ways_to_keep
from engine.odds.ranges import parts_of, without_weight
from engine.odds.results import Chances, Odds
from engine.odds.shorthand import is_gapper_and_up, is_percentage
from engine.ranking import MadeHand
from engine.variants import GAMES

_LONGEST_QUOTE = 40


def percent(fraction: float, places: int = 1) -> str:
    """A chance as a percentage. Rounding never makes it look like a certainty, or like none."""
    step = 10**-places
    value = 100 * fraction
    if 0 < value < step:
        return f"<{step:.{places}f}%"
    if 100 - step < value < 100:
        return f">{100 - step:.{places}f}%"
    return f"{value:.{places}f}%"


def odds_lines(query: Query, odds: Odds, markup: Markup) -> list[str]:
    """The answer to a question of odds: a heading, each hand, and how the figures were reached."""
    heading = [markup.bold(query.rules.variant.name), wild_note(query.rules.wild)]
    if query.board:
        heading.append(f"board {markup.cards(query.board)}")
    lines = [", ".join(part for part in heading if part)]
    for place, (hand, chances) in enumerate(zip(query.hands, odds.hands, strict=True)):
        name = _name(hand, markup)
        if odds.made:
            lines.append(f"{name}: {_verdict(chances, markup)}")
            lines += _made_lines(query, odds.made[place], markup)
        else:
            lines.append(f"{name}: {_chances(query, chances, markup)}")
    return lines + [markup.small(note) for note in _notes(query, odds)]


def _name(hand: Cards | Range, markup: Markup) -> str:
    if isinstance(hand, Range):
        return _typed(hand.text, markup)
    return "random" if hand == RANDOM else markup.cards(hand)


def _chances(query: Query, chances: Chances, markup: Markup) -> str:
    split_pot = len(query.rules.judges) > 1
    whole = "scoop" if split_pot else "win"
    part = "split" if split_pot else "tie"
    return (
        f"{markup.bold(percent(chances.equity))} equity "
        f"({whole} {percent(chances.win)}, {part} {percent(chances.tie)})"
    )


def _verdict(chances: Chances, markup: Markup) -> str:
    """How a hand fares when no card is left to come."""
    if chances.tie:
        return markup.bold(f"takes {percent(chances.equity).replace('.0', '')} of the pot")
    return markup.bold("wins") if chances.win else "loses"


def _made_lines(query: Query, made: tuple[MadeHand | None, ...], markup: Markup) -> list[str]:
    """What a finished hand makes, with a line for each share of the pot."""
    lines = []
    for share, hand in zip(share_names(query.rules), made, strict=True):
        text = made_hand_text(hand, markup) if hand else f"No {share}"
        lines.append(f"  {text}")
    return lines


def _notes(query: Query, odds: Odds) -> list[str]:
    """Footnotes: whether the figures are exact, and what was assumed in reaching them."""
    notes = []
    if odds.margin is not None:
        points = ceil(1000 * odds.margin) / 10
        notes.append(
            f"Sampled from {odds.deals:,} deals: each equity is within ±{points} points, "
            "with 95% confidence."
        )
    elif not odds.made:
        notes.append(f"Exact, over {counted(odds.deals, 'deal')}.")
    if any(len(ways_to_keep(query.rules.variant, held)) > 1 for held in query.known):
        notes.append("A hand that has yet to discard keeps whichever two cards turn out best.")
    if query.shares_last_card and query.shared_to_come:
        notes.append("The deck runs short, so the last card is shared.")
    if RANDOM in query.hands and query.rules.variant.streets[-1].draw:
        notes.append("A random hand is played as it is dealt, with no draw.")
    return notes + _range_notes(query)


def _range_notes(query: Query) -> list[str]:
    """Footnotes on how we read the shorthand that not everyone reads alike."""
    parts: list[str] = []
    for hand in query.ranges.values():
        parts += map(without_weight, parts_of(hand.text))
    notes = []
    if any(map(is_percentage, parts)):
        notes.append("A percentage takes the hands that do best against three random ones.")
    if any(map(is_gapper_and_up, parts)):
        notes.append("With a gap, + raises the lower card: 86s+ is 86s,87s. 86s-AQs raises both.")
    return notes


def explain_odds_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal of a question about odds, or return None if it is of another kind."""
    return _about_cards(refusal, markup) or _about_hands(refusal, markup)


def _about_cards(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.RepeatedCard(card) if card in JOKERS:
            return f"The deck has only {len(JOKERS)} jokers."
        case errors.RepeatedCard(card):
            return f"{markup.cards((card,))} appears twice. Each card can be dealt only once."
        case errors.CardNotInDeck(card) if card in JOKERS:
            return "A joker is in the deck only when jokers are wild."
        case errors.CardNotInDeck(card, game):
            lowest = rank_text(GAMES[game].rankings[0].ranks[0])
            return (
                f"{GAMES[game].name} has no {markup.cards((card,))}. Its lowest rank is {lowest}."
            )
        case errors.WrongHandSize(cards, game, sizes):
            variant = GAMES[game]
            advice = " Type hands as they are after the draw." if variant.streets[-1].draw else ""
            return (
                f"{_card_count(cards, markup)}, but a hand of {variant.name} "
                f"has {_either(sizes)}.{advice}"
            )
        case errors.UnevenHands(first, other):
            return (
                f"{_card_count(other, markup)}, but {markup.cards(first)} is {len(first)}. "
                "Give every hand the same number."
            )
        case errors.WrongBoardSize(cards, game, (0,)):
            return f"{GAMES[game].name} has no board here, so leave out {markup.cards(cards)}."
        case errors.WrongBoardSize(cards, game, sizes):
            return (
                f"The board {_card_count(cards, markup)}, but in {GAMES[game].name} "
                f"it has {_either(sizes)}."
            )
    return None


def _about_hands(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.UnknownGame(text):
            return f"“{_typed(text, markup)}” is not a game I know. Choose from {', '.join(GAMES)}."
        case errors.WrongHandCount(count, most):
            return f"Give from 1 to {most} hands, such as AhKh vs QsQd. That was {count:,}."
        case errors.HandTooLong(most):
            return f"A hand or a range can be {most:,} characters at most."
        case errors.UnreadableRange(text):
            return (
                f"“{_typed(text, markup)}” is not part of a range. "
                "Try TT+, AQs+, KQo, 22-66, A5s-A2s, AhKh, 15% or random."
            )
        case errors.UnreadableWeight(text):
            return (
                f"I could not read the weight in “{_typed(text, markup)}”. "
                "Write it from 0 to 1, as in AA:0.5, or as in AA:50%."
            )
        case errors.TwoWeights(text):
            return f"“{_typed(text, markup)}” gives a second weight to a hand. Give each hand one."
        case errors.PercentageNotOffered(text):
            return (
                f"“{_typed(text, markup)}” works only in Texas Hold'em without wild cards, where "
                "the best hands are known. List the hands instead, as in TT+,AQs+."
            )
        case errors.RangeNotOffered(text, game):
            games = [other.name for other in GAMES.values() if hand_sizes(other) == (2,)]
            return (
                f"“{_typed(text, markup)}” is a range, and those work in {listed(games)}. "
                f"For {GAMES[game].name}, type each card with its suit, or random."
            )
        case errors.EmptyRange(text):
            return f"No hand in “{_typed(text, markup)}” can be dealt from the cards that are left."
        case errors.RangesCollide():
            return (
                "Those ranges need the same cards, so they can seldom or never be dealt together. "
                "Widen one, or leave one out."
            )
    return None


def _card_count(cards: Cards, markup: Markup) -> str:
    if not cards:
        return "One hand is empty"
    return f"{markup.cards(cards)} is {counted(len(cards), 'card')}"


def _either(sizes: tuple[int, ...]) -> str:
    return alternatives([str(size) for size in sizes])


def _typed(text: str, markup: Markup) -> str:
    """Repeat what the user typed, cut short and made safe to show."""
    line = "".join(character for character in text if character.isprintable())
    if len(line) > _LONGEST_QUOTE:
        line = line[: _LONGEST_QUOTE - 1] + "…"
    return markup.quote(line)
