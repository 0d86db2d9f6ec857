"""Each refusal in words that say what is possible instead.

A `Refusal` carries only the facts, and `explain` words it. The wordings are grouped by subject, in
functions that return None for a refusal that is not theirs. Others are in `room_refusals`,
`odds_refusals`, `review_refusals`, `practice` and `tournament.refusals`. A new kind needs a case in
one of them.
"""

from cardroom import errors as cardroom_errors
from cardroom.language import alternatives, number, tr, tr_phrase, tr_plural
from cardroom.present import quantities
from cardroom.present.card_words import card_name
from cardroom.present.markup import Markup
from cardroom.present.moves import WHY_NO_RAISE, choices, how_to_answer
from cardroom.present.odds_refusals import explain_odds_refusal
from cardroom.present.practice import explain_practice_refusal
from cardroom.present.review_refusals import explain_review_refusal
from cardroom.present.room_refusals import explain_room_refusal
from cardroom.present.tournament.refusals import explain_tournament_refusal
from engine import amounts
from engine import errors as hand
from engine.actions import AllIn, BetOptions, Check, Discard, DrawOptions, Fold, RaiseTo
from engine.errors import Refusal
from engine.table import errors as table

_LONGEST_QUOTE = 12


def explain(refusal: Refusal, markup: Markup) -> str:
    """Word a refusal for the player. Raises `LookupError` if its kind has no wording."""
    for wording in (
        _about_a_turn,
        _about_an_amount,
        _about_a_seat,
        explain_room_refusal,
        explain_practice_refusal,
        explain_review_refusal,
        explain_odds_refusal,
        explain_tournament_refusal,
    ):
        if text := wording(refusal, markup):
            return text
    raise LookupError(f"no wording for {type(refusal).__name__}")


def _about_a_turn(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case hand.IllegalAction(options=options):
            # Translators: {moves} lists "possible moves": "fold, call 20 or raise to 40". It can
            # be set off with a colon.
            instead = tr("You can {moves}.", moves=choices(options))
            return f"{_why_illegal(refusal)} {instead}{how_to_answer(options, markup)}"
        case hand.CardNotHeld(card):
            # Translators: {card} is like "ace of spades".
            return tr(
                "You do not hold the {card}. {command} shows your hand.",
                card=card_name(card),
                command=markup.command("cards"),
            )
        case hand.UnreadableCard(text):
            # Translators: "Ah" and "10d" are typed, so leave them as they are.
            return tr(
                "“{typed}” is not a card. Type a rank and then a suit, like Ah or 10d.",
                typed=markup.quote(text[:_LONGEST_QUOTE]),
            )
        case hand.AmbiguousCard(text, readings):
            # Translators: {typed} is like "Ac", and {cards} like "A♥ (Ah) or A♣ (At)".
            return tr(
                "“{typed}” could be {cards}. Type it again as the one that you mean.",
                typed=markup.quote(text),
                cards=alternatives(
                    shown if shown == typed else f"{shown} ({typed})"
                    for shown, typed in readings.items()
                ),
            )
        case hand.HandIsOver() | table.NoHandInPlay():
            return tr("No hand is waiting for an action just now.")
        case table.NotYourTurn(actor):
            return tr("It is {name}'s turn, so nothing was done.", name=markup.name(actor))
        case table.NotInHand():
            return tr("You are not in this hand. Wait for the next deal.")
        case table.StaleDecision():
            return tr("The table has moved on since then, so nothing was done.")
        case table.NothingToPlan():
            return tr("You have no bet to decide on in this round.")
        case table.TimeBankEmpty(hands):
            # Translators: {hands} is like "3 hands".
            return tr(
                "Your time bank is empty. You get more in {hands}.", hands=quantities.hands(hands)
            )
        case table.NothingToShow():
            return tr(
                "You can show your unseen cards only between your hand's end and the next deal."
            )
    return None


def _why_illegal(refusal: hand.IllegalAction) -> str:
    match refusal.action, refusal.options:
        case RaiseTo() | AllIn(), BetOptions(no_raise=reason) if reason:
            return tr(WHY_NO_RAISE[reason])
        case RaiseTo(total), BetOptions(min_to=least) if total < least:
            return tr("{amount} is too small.", amount=total)
        case RaiseTo(total), BetOptions(all_in_to=most) if total > most:
            return tr("{amount} is more than you have.", amount=total)
        case RaiseTo() | AllIn(), BetOptions():
            return tr("That is over the betting limit.")
        case Check() | Fold(), BetOptions(bring_in=True):
            return tr("Your upcard has to open the betting.")
        case Check(), BetOptions():
            return tr("You cannot check, because there is a bet.")
        case Discard(cards), DrawOptions():
            # Translators: to throw is to discard. {cards} is like "3 cards".
            return tr("You cannot throw {cards}.", cards=quantities.cards(len(cards)))
    return tr("That is not one of your choices now.")


def _about_an_amount(refusal: Refusal, markup: Markup) -> str | None:
    match refusal:
        case amounts.UnreadableAmount(wager):
            examples = f"500, {number(1_500)}, {number(1.5, 1)}k"
            if wager:
                # Translators: {examples} is "500, 1,500, 1.5k". The rest is typed, so keep it or
                # use the vocabulary file's words.
                return tr(
                    "I could not read that amount. "
                    "Try something like {examples}, 3x, pot, half, 75%, min or all.",
                    examples=examples,
                )
            # Translators: {examples} is "500, 1,500, 1.5k".
            return tr(
                "I could not read that amount. Try something like {examples}.", examples=examples
            )
        case amounts.AmbiguousAmount(readings):
            guesses = alternatives(map(number, readings))
            # Translators: {amounts} is like "15 or 1,500".
            return tr("Did you mean {amounts}? Type the whole number of chips.", amounts=guesses)
        case amounts.AmountTooLarge(most):
            return tr("Amounts stop at {most}.", most=most)
        case table.BuyInOutOfRange(least, most):
            return tr("This table's buy-in is from {least} to {most}.", least=least, most=most)
        case table.MustBringBack(least, until):
            # Translators: {least} is an amount, and "those" are chips.
            return tr(
                "You took chips from this table lately, so until {date} you come back with at "
                "least {least}. Those in your other games count.",
                date=markup.date(until),
                least=least,
            )
        case table.TopUpTooLarge(0, most):
            return tr("You cannot add any more: stacks are topped up to {most} at most.", most=most)
        case table.TopUpTooLarge(room_left, most):
            return tr(
                "Name an amount from 1 to {amount}: stacks are topped up to {most} at most.",
                amount=room_left,
                most=most,
            )
        case cardroom_errors.TooPoor(wallet, needed):
            # Translators: {chips} is like "500 chips", and {wallet} is an amount.
            return tr(
                "That takes {chips}, and your wallet holds {wallet}. Try a smaller amount or a "
                "cheaper table, or collect more with {daily}.",
                chips=quantities.chips(needed),
                wallet=wallet,
                daily=markup.command("daily"),
            )
    return None


def _about_a_seat(refusal: Refusal, markup: Markup) -> str | None:
    join = markup.command("poker join")
    topup = markup.command("poker topup")
    match refusal:
        case hand.ImpossibleGame(advice):
            return tr_phrase(advice)
        case table.NotSeated():
            return tr("You are not at this table. {join} takes a seat.", join=join)
        case table.AlreadySeated():
            return tr("You already have a seat here. {topup} adds chips.", topup=topup)
        case table.HasAStack(stack):
            # Translators: {stack} is an amount.
            return tr(
                "You still have a seat here, with {stack}, so nothing was done. "
                "{sitin} deals you back in, and {topup} adds chips.",
                stack=stack,
                sitin=markup.command("poker sitin"),
                topup=topup,
            )
        case table.AlreadyLeaving():
            return tr("You leave this table when the hand ends, so nothing was done.")
        case table.TableFull():
            return _table_is_full(refusal, markup)
        case table.SeatIsFree():
            return tr("There is a free seat. {join} takes it.", join=join)
        case table.TableClosing():
            return tr("This table is closing. Once it has, {join} opens a new one.", join=join)
        case table.NotInvited(host):
            # Translators: {invite} is a command, which the English uses as a verb.
            return tr(
                "You need an invitation to this table. Ask {name} to {invite} you.",
                name=markup.name(host),
                invite=markup.command("poker invite"),
            )
        case table.NotTheHost(host):
            # Translators: Manage Server is a permission. Name it as Discord does.
            return tr(
                "Only {name}, who runs this table, or someone with Manage Server can do that. "
                "You can {leave} at any time.",
                name=markup.name(host),
                leave=markup.command("poker leave"),
            )
        case table.CannotHost():
            return tr(
                "The table can be handed only to a person who has a seat, and is not leaving."
            )
        case table.NoChips():
            return tr("You have no chips at this table. {topup} buys more.", topup=topup)
        case table.PausedTooLong():
            return tr("This table has been paused a long time. Play some hands first, or close it.")
        case table.NotPaused():
            return tr("The table is not paused.")
        case table.DealtIn():
            return tr("You were dealt into this hand, so that is for another admin to do.")
    return None


def _table_is_full(full: table.TableFull, markup: Markup) -> str:
    if full.place:
        return tr(
            "The table is full, and you are number {place} on its waiting list.", place=full.place
        )
    if full.waiting:
        # Translators: a held seat is kept for someone. {waiting} is a number of people.
        problem = tr_plural(
            "The table is full: its {count} seat is taken or held, with {waiting} waiting.",
            "The table is full: all {count} seats are taken or held, with {waiting} waiting.",
            full.seats,
            waiting=full.waiting,
        )
    else:
        problem = tr_plural(
            "The table is full: its {count} seat is taken or held.",
            "The table is full: all {count} seats are taken or held.",
            full.seats,
        )
    # Translators: "one" is a seat.
    advice = tr(
        "Wait for one, or start a table in another channel or thread with {join}.",
        join=markup.command("poker join"),
    )
    return f"{problem} {advice}"
