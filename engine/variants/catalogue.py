"""Every game that Railbird deals."""

from engine.phrases import translatable
from engine.ranking import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER, HIGH, SHORT_DECK
from engine.variants.records import Street, Variant

_BOARD = (
    Street(translatable("Flop"), board=3),
    # Translators: the fourth shared card, and its round of betting. Not a player's turn.
    Street(translatable("Turn"), board=1, big_bet=True),
    Street(translatable("River"), board=1, big_bet=True),
)
_STUD = (
    # Translators: the rounds of stud are named for how many cards each player has.
    Street(translatable("Third street"), down=2, up=1),
    Street(translatable("Fourth street"), up=1),
    Street(translatable("Fifth street"), up=1, big_bet=True),
    Street(translatable("Sixth street"), up=1, big_bet=True),
    Street(translatable("Seventh street"), down=1, big_bet=True),
)
_ONE_DRAW = (
    Street(translatable("Before the draw"), down=5),
    # Translators: the round in which players swap cards for new ones.
    Street(translatable("Draw"), draw=True, big_bet=True),
)
_THREE_DRAWS = (
    Street(translatable("First draw"), draw=True),
    Street(translatable("Second draw"), draw=True, big_bet=True),
    Street(translatable("Third draw"), draw=True, big_bet=True),
)

_VARIANTS = (
    Variant(
        key="holdem",
        name=translatable("Texas Hold'em"),
        summary=translatable("Two cards each and five shared. The best five of the seven win."),
        streets=(Street(translatable("Preflop"), down=2), *_BOARD),
        rankings=(HIGH,),
        limit="no-limit",
    ),
    Variant(
        key="short-deck",
        name=translatable("Short-Deck Hold'em"),
        summary=translatable(
            "Hold'em without twos to fives. A flush beats a full house, "
            "and A-6-7-8-9 is a straight."
        ),
        streets=(Street(translatable("Preflop"), down=2), *_BOARD),
        rankings=(SHORT_DECK,),
        limit="no-limit",
    ),
    Variant(
        key="omaha",
        name=translatable("Omaha"),
        summary=translatable(
            "Four cards each and five shared. Use exactly two of yours and three of those."
        ),
        streets=(Street(translatable("Preflop"), down=4), *_BOARD),
        rankings=(HIGH,),
        limit="pot-limit",
        hole_cards_used=2,
    ),
    Variant(
        key="omaha-5",
        name=translatable("Five-Card Omaha"),
        summary=translatable(
            "Five cards each and five shared. Use exactly two of yours and three of those."
        ),
        streets=(Street(translatable("Preflop"), down=5), *_BOARD),
        rankings=(HIGH,),
        limit="pot-limit",
        seats=8,
        hole_cards_used=2,
    ),
    Variant(
        key="omaha-hilo",
        name=translatable("Omaha Hi-Lo"),
        summary=translatable(
            "Use exactly two of your four cards and three shared. The best high hand splits "
            "the pot with the best low: five different ranks, eight or under."
        ),
        streets=(Street(translatable("Preflop"), down=4), *_BOARD),
        rankings=(HIGH, EIGHT_OR_BETTER),
        limit="fixed-limit",
        hole_cards_used=2,
    ),
    Variant(
        key="stud",
        name=translatable("Seven-Card Stud"),
        summary=translatable(
            "Seven cards each, four of them face up, and none shared. The best five win."
        ),
        streets=_STUD,
        rankings=(HIGH,),
        limit="fixed-limit",
        seats=8,
    ),
    Variant(
        key="stud-hilo",
        name=translatable("Stud Hi-Lo"),
        summary=translatable(
            "Seven cards each, four of them face up. The best high hand splits the pot "
            "with the best low: five different ranks, eight or under."
        ),
        streets=_STUD,
        rankings=(HIGH, EIGHT_OR_BETTER),
        limit="fixed-limit",
        seats=8,
    ),
    Variant(
        key="razz",
        name=translatable("Razz"),
        summary=translatable(
            "Seven cards each, four of them face up. The lowest five win: aces are low, "
            "pairs hurt, straights and flushes do not."
        ),
        streets=_STUD,
        rankings=(ACE_TO_FIVE,),
        limit="fixed-limit",
        seats=8,
    ),
    Variant(
        key="five-card-draw",
        name=translatable("Five-Card Draw"),
        summary=translatable(
            "Five cards each, and one chance to swap any of them. The best hand wins."
        ),
        streets=_ONE_DRAW,
        rankings=(HIGH,),
        limit="fixed-limit",
        seats=6,
    ),
    Variant(
        key="27-single-draw",
        name=translatable("2-7 Single Draw"),
        summary=translatable(
            "Five cards each and one draw. The worst hand wins: aces are high, "
            "and pairs, straights and flushes hurt."
        ),
        streets=_ONE_DRAW,
        rankings=(DEUCE_TO_SEVEN,),
        limit="no-limit",
        seats=7,
    ),
    Variant(
        key="27-triple-draw",
        name=translatable("2-7 Triple Draw"),
        summary=translatable(
            "Five cards each and three draws. The worst hand wins: aces are high, "
            "and pairs, straights and flushes hurt."
        ),
        streets=(Street(translatable("Before the draws"), down=5), *_THREE_DRAWS),
        rankings=(DEUCE_TO_SEVEN,),
        limit="fixed-limit",
        seats=6,
    ),
    Variant(
        key="badugi",
        name=translatable("Badugi"),
        summary=translatable(
            "Four cards each and three draws. The most cards of different ranks and suits "
            "win, then the lowest. Aces are low."
        ),
        streets=(Street(translatable("Before the draws"), down=4), *_THREE_DRAWS),
        rankings=(BADUGI,),
        limit="fixed-limit",
        seats=8,
    ),
    Variant(
        key="crazy-pineapple",
        name=translatable("Crazy Pineapple"),
        summary=translatable(
            "Hold'em with three cards each. Throw one away after the betting on the flop."
        ),
        streets=(
            Street(translatable("Preflop"), down=3),
            Street(translatable("Flop"), board=3),
            Street(translatable("Turn"), discard=1, board=1, big_bet=True),
            Street(translatable("River"), board=1, big_bet=True),
        ),
        rankings=(HIGH,),
        limit="no-limit",
    ),
)

GAMES = {variant.key: variant for variant in _VARIANTS}

# Each entry is a game, after its limit where that is not the customary one.
_HORSE = ("fixed-limit holdem", "omaha-hilo", "razz", "stud", "stud-hilo")
ROTATIONS = {"horse": _HORSE, "eight-game": ("27-triple-draw", *_HORSE, "holdem", "omaha")}
