"""The words of the five-minute course, by each step's key. A test keeps them within that time."""

from cardroom.present.lessons.wording import WHO_WINS, Wording
from engine.phrases import translatable
from engine.ranking import Category

WORDINGS = {
    "pair": Wording(
        # Translators: in all lessons, *asterisks* go round a term where it is explained. Keep them.
        # The reader knows no word of poker. The cards are printed J, Q, K and A in every language.
        teaching=translatable(
            "The best *hand* wins the *pot*: the chips in the middle. Your hand is the best five "
            "of your two cards and the five shared ones.\n"
            "*Ranks* rise from 2 to 10, then J, Q, K, A (jack, queen, king, ace). Two of a rank "
            "are a *pair*."
        ),
        question=translatable("Who has the higher pair?"),
        wrong=translatable(
            "Each of you matches one of the shared cards. A king (K) ranks above a queen (Q)."
        ),
        right=translatable("The number by each name is that player's chips."),
    ),
    "straight": Wording(
        # Translators: a list of kinds of hand follows.
        teaching=translatable("Hands, from weak to strong:"),
        introduces=(
            Category.HIGH_CARD,
            Category.PAIR,
            Category.TWO_PAIR,
            Category.TRIPS,
            Category.STRAIGHT,
        ),
        question=WHO_WINS,
        wrong=translatable(
            "Shared cards count for both of you. Five ranks in a row beat three of a kind."
        ),
    ),
    "full-house": Wording(
        # Translators: the list of kinds of hand goes on after this.
        teaching=translatable("A *suit* is a symbol, like ♥. Stronger still, in order:"),
        introduces=(Category.FLUSH, Category.FULL_HOUSE, Category.QUADS, Category.STRAIGHT_FLUSH),
        question=WHO_WINS,
        wrong=translatable(
            "A flush is strong, but three of a kind with a pair is a full house, which beats it."
        ),
    ),
    "kicker": Wording(
        teaching=translatable(
            "Same pair? The highest card left over decides: the *kicker*. Suits never do."
        ),
        question=WHO_WINS,
        wrong=translatable(
            "The pairs are equal, so compare the highest card that each has left over."
        ),
        # Translators: to share is to split.
        right=translatable("Equal hands would share the pot."),
    ),
    "check": Wording(
        # Translators: {check_button} and {fold_button} are the labels of the buttons below. For
        # Bet, use the word on the button “Bet…”.
        teaching=translatable(
            "In play, your cards are secret, and the shared ones come in stages. At each, players "
            "take turns clockwise: a *betting round*.\n"
            "*Bet*: add chips to the pot\n"
            "*{check_button}*: pass, for free\n"
            "*{fold_button}*: give up"
        ),
        question=translatable("Stay in without paying."),
        wrong={
            "fold": translatable(
                "Folding gives up the pot. Nobody has bet, so a check keeps you in for free."
            ),
            "wager": translatable(
                "You may bet, but that costs chips. Nobody has bet, so a check is free."
            ),
        },
        right=translatable("Everyone checked, so the round ended and another card came."),
    ),
    "call": Wording(
        # Translators: in all lessons, {rival} is a computer player's name, Robin, and {price},
        # {call}, {least} and {wager} are numbers of chips. For Call and Raise, use the words on the
        # buttons “Call {amount}” and “Raise…”.
        teaching=translatable(
            "{rival} bets {price}, so you cannot check.\n*Call*: match the bet\n*Raise*: bet more"
        ),
        question=translatable("You have a pair. Stay in cheaply."),
        wrong={
            "fold": translatable(
                "Folding costs no more, but you lose the chips that you have put in, and any "
                "chance of the pot. A call keeps you in."
            ),
            "wager": translatable(
                "A raise keeps you in, but costs at least {least}. A call costs {call}."
            ),
        },
        right=translatable("A round ends once everyone still in has matched the bet."),
    ),
    "raise": Wording(
        teaching=translatable("Now you have three of a kind. {rival} bets {price}."),
        question=translatable("Make {rival} pay more to stay in."),
        wrong={
            "fold": translatable(
                "That throws away a strong hand. A raise makes {rival} match you or fold."
            ),
            "stay": translatable(
                "A call only matches the bet. A raise makes {rival} match you or fold."
            ),
        },
        right=translatable(
            "You raised to {wager}. {rival} folded, so you win without showing your cards. Betting "
            "all your chips is going *all-in*."
        ),
    ),
    "blinds": Wording(
        # Translators: {small_blind} is 10 and {big_blind} is 20. D is the letter on the button in
        # the picture.
        teaching=translatable(
            "The *dealer button* (D) moves on after each deal. The next two players clockwise must "
            "bet before seeing cards: the *small blind*, {small_blind}, and the *big blind*, "
            "{big_blind}. The player after them starts."
        ),
        question=translatable("Who acts first?"),
        # Translators: the fields are names, Robin and Kestrel.
        wrong=translatable(
            "{small_blind_player} and {big_blind_player} had to bet the blinds. The next player "
            "clockwise after them starts."
        ),
        right=translatable(
            "This first round, with no shared cards yet, is called *preflop*. With only two "
            "players, the button is the small blind."
        ),
    ),
    "small-blind": Wording(
        # Translators: {price} is 20, and {small_blind} is the 10 chips that count towards it.
        teaching=translatable(
            "You are the small blind. The bet is {price}, and your {small_blind} counts."
        ),
        question=translatable("What does a call cost you?"),
        wrong=translatable("You need {price} in all, and {small_blind} of yours is in already."),
        right=translatable(
            "Then came three shared cards, the *flop*. The *turn* and the *river* add one each. "
            "After four rounds, hands are compared: the *showdown*."
        ),
    ),
    "last": Wording(
        teaching=translatable(
            "From the flop on, betting starts after the dealer button, and skips anyone who has "
            "folded. Acting last is called having *position*."
        ),
        question=translatable("Who acts last here?"),
        # Translators: the fields are names, Kestrel and Robin.
        wrong=translatable(
            "{small_blind_player} starts. {dealer} has the button but has folded, so the round "
            "ends one seat earlier."
        ),
        right=translatable("Last is best: you see what the others do before you choose."),
    ),
    "cheap": Wording(
        # Translators: a heart is a card. {comes} is always 5, {call} 20, {pot_with_call} 240 and
        # {must_win} 12.
        teaching=translatable(
            "One more heart gives you a flush. It comes about *1 time in {comes}*.\n"
            "Calling {call} makes the pot {pot_with_call}, so it pays if you win more often than "
            "*1 time in {must_win}*."
        ),
        question=translatable("Fold or call?"),
        wrong={
            # Translators: {must_win} is always 12, and {comes} 5.
            "fold": translatable(
                "You will usually miss, but this is cheap. One win pays for {must_win} such calls, "
                "and the heart comes 1 time in {comes}."
            ),
            "wager": translatable(
                "You may raise, but you have no flush yet. Weigh the call: 1 in {comes} is more "
                "often than the 1 in {must_win} that you need."
            ),
        },
        right=translatable("No heart this time, but calls like this gain chips in the long run."),
    ),
    "dear": Wording(
        # Translators: {comes} is always 5, {call} 200 and {pot_with_call} 600.
        teaching=translatable(
            "The heart still comes *1 time in {comes}*. But this call costs {call}, and makes the "
            "pot {pot_with_call}."
        ),
        question=translatable("Fold or call?"),
        wrong={
            # Translators: here and in the next two messages, {must_win} is always 3, and {comes} 5.
            "stay": translatable(
                "At this price you must win 1 time in {must_win}. The heart comes only about 1 "
                "time in {comes}, so such calls lose chips."
            ),
            "wager": translatable(
                "That risks even more, on a heart that comes about 1 time in {comes}. Even a call "
                "would need 1 in {must_win}."
            ),
        },
        right=translatable("You needed to win 1 time in {must_win}. Good players fold often."),
    ),
}
