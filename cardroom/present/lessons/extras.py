"""The words of the optional topics, by each step's key. They take the main path's terms as read."""

from cardroom.present.lessons.wording import WHO_WINS, Wording
from engine.phrases import translatable

WORDINGS = {
    "high-card": Wording(
        teaching=translatable(
            "When nobody has even a pair, compare the highest cards. If those are level, try the "
            "second highest, and so on to the fifth."
        ),
        question=WHO_WINS,
        wrong=translatable("Both hands begin with an ace and a king, so look at the third card."),
        # Translators: in all lessons, *asterisks* go round a term where it is explained. Keep them.
        # The extra lessons give a thing's other names: use those of your language.
        right=translatable(
            "The kickers, or *side cards*, beside a pair are compared in the same way."
        ),
    ),
    "tie": Wording(
        teaching=translatable(
            "Only five cards count. The other two break no tie, and no suit is better than another."
        ),
        question=WHO_WINS,
        wrong=translatable(
            "The shared king is the best kicker for both of you, so your small cards do not count."
        ),
    ),
    "two-pair": Wording(
        teaching=translatable(
            "With two pair each, the top pair decides. If that is level the lower pair does, and "
            "then the kicker."
        ),
        question=WHO_WINS,
        wrong=translatable(
            "Compare the top pairs first. Once they differ, the lower pairs do not matter."
        ),
    ),
    "trips": Wording(
        teaching=translatable(
            "Three of a kind is also called *trips* or a *set*, and four of a kind *quads*. With "
            "either, the higher rank wins. If you share it, the kickers decide."
        ),
        question=WHO_WINS,
        wrong=translatable(
            "You share the three nines. One highest kicker beats two that are nearly as high."
        ),
    ),
    "low-ace": Wording(
        teaching=translatable(
            "The straight that ends higher wins. An ace, and no other card, can go at either end: "
            "above a king, or below a 2."
        ),
        question=WHO_WINS,
        wrong=translatable("Your ace goes below the 2 here, so your straight ends at the 5."),
    ),
    "flushes": Wording(
        teaching=translatable(
            "Between flushes, compare the highest cards, then the next, down to the fifth."
        ),
        question=WHO_WINS,
        wrong=translatable("You share the ace, so the second highest diamond decides."),
    ),
    "full-houses": Wording(
        teaching=translatable(
            "A full house is also called a *boat* or a *full boat*. Between two, the higher three "
            "of a kind wins. “Sixes full of twos” means three sixes and two twos."
        ),
        question=WHO_WINS,
        wrong=translatable(
            "Compare the three of a kind first. Once those differ, even a pair of aces is no help."
        ),
    ),
    "royal": Wording(
        teaching=translatable(
            "The straight flush that ends higher wins. From 10 up to the ace, it is a *royal "
            "flush*."
        ),
        question=WHO_WINS,
        wrong=translatable("Both are five spades in a row, so see which ends higher."),
        right=translatable(
            "No ordinary hand beats it. It ties only if all five of its cards are shared."
        ),
    ),
    "big-blind": Wording(
        teaching=translatable(
            "Before the flop the big blind counts as a bet, so the others must call, raise or "
            "fold. You are the big blind, and nobody has raised."
        ),
        question=translatable("Stay in without paying more."),
        wrong={
            # Translators: {big_blind} is 20, the chips that the reader has put in.
            "fold": translatable(
                "Your {big_blind} matches the bet already, so staying in is free."
            ),
            "wager": translatable(
                "You may raise, but your {big_blind} matches the bet, so a check is free."
            ),
        },
        right=translatable(
            "The chips that you have put in the pot are your *stake*. If you fold, they stay there."
        ),
    ),
    "first": Wording(
        teaching=translatable(
            "For each of the flop, turn and river, the deck's top card is first put aside unseen, "
            "or *burned*. Betting starts with the next player after the button who is still in."
        ),
        question=translatable("Who acts first?"),
        # Translators: {small_blind_player} is a name, Robin.
        wrong=translatable(
            "You have the button. {small_blind_player} is next but has folded, so go one seat "
            "further."
        ),
        right=translatable(
            "Whoever is to act *has the action*. The shared cards are also called the *board*, or "
            "*community cards*."
        ),
    ),
    "least-bet": Wording(
        # Translators: the fields are 10 and 20.
        teaching=translatable(
            "In no-limit Hold'em, you can bet anything from one big blind to all your chips. The "
            "blinds here are {small_blind} and {big_blind}."
        ),
        question=translatable("What is the least that you can bet?"),
        wrong=translatable("The least is one big blind, whatever is in the pot."),
        right=translatable(
            "The others have checked, but now get another turn, to call, raise or fold."
        ),
    ),
    "least-raise": Wording(
        # Translators: {rival} is a name, Robin, and {price} a number of chips.
        teaching=translatable(
            "{rival} bets {price}. A raise must add at least as much again, and is named by its "
            "total."
        ),
        question=translatable("What is your smallest raise?"),
        wrong=translatable("Match the {price}, and then add another {price}."),
        # Translators: {raise_button} is a button's label, “Raise…”.
        right=translatable(
            "At a table, *{raise_button}* offers the usual sizes, or you can type your own."
        ),
    ),
    "reopened": Wording(
        teaching=translatable(
            "{rival} bet, the next player called, and you raised to {price}. Everyone else who is "
            "still in must answer a raise, even if they have had a turn."
        ),
        question=translatable("Who acts next?"),
        wrong=translatable(
            "Play goes on clockwise from you, to the first player who has not matched {price}."
        ),
        right=translatable(
            "Both called, which ended the round. You would have had another turn only if one of "
            "them had raised."
        ),
    ),
    "all-in": Wording(
        # Translators: {price} and {call} are numbers of chips, 60 and 40.
        teaching=translatable(
            "{rival} bets {price}, and you have only {call}. You can still call, by going all-in."
        ),
        question=translatable("Stay in with your three of a kind."),
        wrong={
            "fold": translatable(
                "Being short of chips never forces you out. A call takes what you have."
            ),
        },
        right=translatable(
            "You win from each player only as much as you put in, so the rest of the bet went back "
            "to {rival}."
        ),
    ),
    "wild": Wording(
        teaching=translatable(
            "Some tables have *wild cards*, which stand for whatever card makes the best hand. "
            "Here the 2s, or *deuces*, are wild."
        ),
        question=WHO_WINS,
        wrong=translatable("Your 2 can be any card, and does most good as a third king."),
        right=translatable("Your 2 stood for a third king."),
    ),
    "five": Wording(
        teaching=translatable(
            "Wild cards allow *five of a kind*, which beats even the best straight flush. A shared "
            "wild card is wild for everyone, and can be a different card for each."
        ),
        question=WHO_WINS,
        wrong=translatable(
            "The 2 completes a straight flush for you, but is a fifth card of one rank for {rival}."
        ),
        right=translatable("The same 2 was a ten for you and a queen for {rival}."),
    ),
    "joker": Wording(
        teaching=translatable(
            "*Jokers* are two extra cards, both wild. If two full houses have the same three of a "
            "kind, the pair decides. With the same four of a kind, the kicker does."
        ),
        question=WHO_WINS,
        wrong=translatable("The joker is a third eight for both of you, so compare the pairs."),
    ),
}
