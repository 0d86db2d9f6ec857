"""The words of the five-minute course, by each step's key. A test keeps them within that time."""

from cardroom.present.lessons.wording import WHO_WINS, Wording
from engine.ranking import Category

WORDINGS = {
    "pair": Wording(
        teaching="The best *hand* wins the *pot*: the chips in the middle. Your hand is the best "
        "five of your two cards and the five shared ones.\n"
        "*Ranks* rise from 2 to 10, then J, Q, K, A (jack, queen, king, ace). Two of a rank are "
        "a *pair*.",
        question="Who has the higher pair?",
        wrong="Each of you matches one of the shared cards. A king (K) ranks above a queen (Q).",
        right="The number by each name is that player's chips.",
    ),
    "straight": Wording(
        teaching="Hands, from weak to strong:",
        introduces=(
            Category.HIGH_CARD,
            Category.PAIR,
            Category.TWO_PAIR,
            Category.TRIPS,
            Category.STRAIGHT,
        ),
        question=WHO_WINS,
        wrong="Shared cards count for both of you. Five ranks in a row beat three of a kind.",
    ),
    "full-house": Wording(
        teaching="A *suit* is a symbol, like ♥. Stronger still, in order:",
        introduces=(Category.FLUSH, Category.FULL_HOUSE, Category.QUADS, Category.STRAIGHT_FLUSH),
        question=WHO_WINS,
        wrong="A flush is strong, but three of a kind with a pair is a full house, which beats it.",
    ),
    "kicker": Wording(
        teaching="Same pair? The highest card left over decides: the *kicker*. Suits never do.",
        question=WHO_WINS,
        wrong="The pairs are equal, so compare the highest card that each has left over.",
        right="Equal hands would share the pot.",
    ),
    "check": Wording(
        teaching="In play, your cards are secret, and the shared ones come in stages. At each, "
        "players take turns clockwise: a *betting round*.\n"
        "*Bet*: add chips to the pot\n*Check*: pass, for free\n*Fold*: give up",
        question="Stay in without paying.",
        wrong={
            "fold": "Folding gives up the pot. Nobody has bet, so a check keeps you in for free.",
            "wager": "You may bet, but that costs chips. Nobody has bet, so a check is free.",
        },
        right="Everyone checked, so the round ended and another card came.",
    ),
    "call": Wording(
        teaching="{rival} bets {price}, so you cannot check.\n"
        "*Call*: match the bet\n*Raise*: bet more",
        question="You have a pair. Stay in cheaply.",
        wrong={
            "fold": "Folding costs no more, but you lose the chips that you have put in, and any "
            "chance of the pot. A call keeps you in.",
            "wager": "A raise keeps you in, but costs at least {least}. A call costs {call}.",
        },
        right="A round ends once everyone still in has matched the bet.",
    ),
    "raise": Wording(
        teaching="Now you have three of a kind. {rival} bets {price}.",
        question="Make {rival} pay more to stay in.",
        wrong={
            "fold": "That throws away a strong hand. A raise makes {rival} match you or fold.",
            "stay": "A call only matches the bet. A raise makes {rival} match you or fold.",
        },
        right="You raised to {wager}. {rival} folded, so you "
        "win without showing your cards. Betting all your chips is going *all-in*.",
    ),
    "blinds": Wording(
        teaching="The *dealer button* (D) moves on after each deal. The next two players "
        "clockwise must bet before seeing cards: the *small blind*, {small_blind}, and the "
        "*big blind*, {big_blind}. The player after them starts.",
        question="Who acts first?",
        wrong="{small_blind_player} and {big_blind_player} had to bet the blinds. The next "
        "player clockwise after them starts.",
        right="This first round, with no shared cards yet, is called *preflop*. With only two "
        "players, the button is the small blind.",
    ),
    "small-blind": Wording(
        teaching="You are the small blind. The bet is {price}, and your {small_blind} counts.",
        question="What does a call cost you?",
        wrong="You need {price} in all, and {small_blind} of yours is in already.",
        right="Then came three shared cards, the *flop*. The *turn* and the *river* add one each. "
        "After four rounds, hands are compared: the *showdown*.",
    ),
    "last": Wording(
        teaching="From the flop on, betting starts after the dealer button, and skips anyone who "
        "has folded. Acting last is called having *position*.",
        question="Who acts last here?",
        wrong="{small_blind_player} starts. {dealer} has the button but has folded, so the round "
        "ends one seat earlier.",
        right="Last is best: you see what the others do before you choose.",
    ),
    "cheap": Wording(
        teaching="One more heart gives you a flush. It comes about *1 time in {comes}*.\n"
        "Calling {call} makes the pot {pot_with_call}, so it pays if you win more often than "
        "*1 time in {must_win}*.",
        question="Fold or call?",
        wrong={
            "fold": "You will usually miss, but this is cheap. One win pays for {must_win} such "
            "calls, and the heart comes 1 time in {comes}.",
            "wager": "You may raise, but you have no flush yet. Weigh the call: 1 in {comes} is "
            "more often than the 1 in {must_win} that you need.",
        },
        right="No heart this time, but calls like this gain chips in the long run.",
    ),
    "dear": Wording(
        teaching="The heart still comes *1 time in {comes}*. But this call costs {call}, and "
        "makes the pot {pot_with_call}.",
        question="Fold or call?",
        wrong={
            "stay": "At this price you must win 1 time in {must_win}. The heart comes only about "
            "1 time in {comes}, so such calls lose chips.",
            "wager": "That risks even more, on a heart that comes about 1 time in {comes}. Even a "
            "call would need 1 in {must_win}.",
        },
        right="You needed to win 1 time in {must_win}. Good players fold often.",
    ),
}
