"""Why a question about odds was refused."""

from cardroom.language import alternatives, listed, tr, tr_plural
from cardroom.present.markup import Markup
from cardroom.present.odds import quote_typed
from engine.cards import JOKERS, Cards, rank_text
from engine.errors import Refusal
from engine.odds import errors
from engine.odds.query import hand_sizes
from engine.variants import GAMES, Variant


def explain_odds_refusal(refusal: Refusal, markup: Markup) -> str | None:
    """Word a refusal of a question about odds, or return None if it is of another kind."""
    return _about_cards(refusal, markup) or _about_hands(refusal, markup)


def _about_cards(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.RepeatedCard(card) if card in JOKERS:
            return tr_plural(
                "The deck has only {count} joker.", "The deck has only {count} jokers.", len(JOKERS)
            )
        case errors.RepeatedCard(card):
            return tr(
                "{card} appears twice. Each card can be dealt only once.",
                card=markup.cards((card,)),
            )
        case errors.CardNotInDeck(card) if card in JOKERS:
            return tr("A joker is in the deck only when jokers are wild.")
        case errors.CardNotInDeck(card, game):
            # Translators: {card} is such as "2♣", and {lowest} is a figure.
            return tr(
                "{game} has no {card}. Its lowest rank is {lowest}.",
                game=tr(GAMES[game].name),
                card=markup.cards((card,)),
                lowest=rank_text(GAMES[game].rankings[0].ranks[0]),
            )
        case errors.WrongHandSize(cards, game, sizes):
            fault = _wrong_hand_size(cards, GAMES[game], sizes, markup)
            if not GAMES[game].streets[-1].draw:
                return fault
            return " ".join([fault, tr("Type hands as they are after the draw.")])
        case errors.UnevenHands(first, other):
            # Translators: {cards} and {other} are two hands, and {size} is a number of cards.
            return tr_plural(
                "{cards} is {count} card, but {other} is {size}. Give every hand the same number.",
                "{cards} is {count} cards, but {other} is {size}. Give every hand the same number.",
                len(other),
                cards=markup.cards(other),
                other=markup.cards(first),
                size=len(first),
            )
        case errors.WrongBoardSize(cards, game, (0,)):
            return tr(
                "{game} has no board here, so leave out {cards}.",
                game=tr(GAMES[game].name),
                cards=markup.cards(cards),
            )
        case errors.WrongBoardSize(cards, game, sizes):
            # Translators: {sizes} is numbers of cards: "0, 3, 4 or 5".
            return tr_plural(
                "The board {cards} is {count} card, but in {game} it has {sizes}.",
                "The board {cards} is {count} cards, but in {game} it has {sizes}.",
                len(cards),
                cards=markup.cards(cards),
                game=tr(GAMES[game].name),
                sizes=_either(sizes),
            )
    return None


def _wrong_hand_size(cards: Cards, variant: Variant, sizes: tuple[int, ...], markup: Markup) -> str:
    game = tr(variant.name)
    allowed = _either(sizes)
    if not cards:
        # Translators: {sizes} is numbers of cards: "2", or "2 or 3".
        return tr("One hand is empty, but a hand of {game} has {sizes}.", game=game, sizes=allowed)
    # Translators: {cards} is what was typed, such as "A♥ K♥ Q♥". {sizes} is "2", or "2 or 3".
    return tr_plural(
        "{cards} is {count} card, but a hand of {game} has {sizes}.",
        "{cards} is {count} cards, but a hand of {game} has {sizes}.",
        len(cards),
        cards=markup.cards(cards),
        game=game,
        sizes=allowed,
    )


def _about_hands(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case errors.UnknownGame(text):
            return tr(
                "“{text}” is not a game I know. Choose from {games}.",
                text=quote_typed(text, markup),
                games=", ".join(GAMES),
            )
        case errors.WrongHandCount(count, most):
            # Translators: a hand here is one player's cards. Leave the example as it is.
            return tr_plural(
                "Give from 1 to {count} hand, such as AhKh vs QsQd. That was {given}.",
                "Give from 1 to {count} hands, such as AhKh vs QsQd. That was {given}.",
                most,
                given=count,
            )
        case errors.HandTooLong(most):
            return tr_plural(
                "A hand or a range can be {count} character at most.",
                "A hand or a range can be {count} characters at most.",
                most,
            )
        case errors.UnreadableRange(text):
            # Translators: a range is a set of hands. The examples are typed, so leave them as they
            # are, but for "random", which may be a word of your vocabulary.
            return tr(
                "“{text}” is not part of a range. "
                "Try TT+, AQs+, KQo, 22-66, A5s-A2s, AhKh, 15% or random.",
                text=quote_typed(text, markup),
            )
        case errors.UnreadableWeight(text):
            # Translators: a weight is how often a range has a hand. Leave the examples as they are.
            return tr(
                "I could not read the weight in “{text}”. "
                "Write it from 0 to 1, as in AA:0.5, or as in AA:50%.",
                text=quote_typed(text, markup),
            )
        case errors.TwoWeights(text):
            return tr(
                "“{text}” gives a second weight to a hand. Give each hand one.",
                text=quote_typed(text, markup),
            )
        case errors.PercentageNotOffered(text):
            return tr(
                "“{text}” works only in Texas Hold'em without wild cards, where "
                "the best hands are known. List the hands instead, as in TT+,AQs+.",
                text=quote_typed(text, markup),
            )
        case errors.RangeNotOffered(text, game):
            games = [tr(other.name) for other in GAMES.values() if hand_sizes(other) == (2,)]
            # Translators: "random" is typed, so use a word of your vocabulary.
            return tr(
                "“{text}” is a range, and those work in {games}. "
                "For {game}, type each card with its suit, or random.",
                text=quote_typed(text, markup),
                games=listed(games),
                game=tr(GAMES[game].name),
            )
        case errors.EmptyRange(text):
            return tr(
                "No hand in “{text}” can be dealt from the cards that are left.",
                text=quote_typed(text, markup),
            )
        case errors.RangesCollide():
            return tr(
                "Those ranges need the same cards, so they can seldom or never be dealt together. "
                "Widen one, or leave one out."
            )
    return None


def _either(sizes: tuple[int, ...]) -> str:
    return alternatives([str(size) for size in sizes])
