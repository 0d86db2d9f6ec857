"""Writing a past hand as the fields of a PHH history."""

from collections.abc import Iterator

from engine.cards import Cards
from engine.events import Acted, Dealt, Mucked, Showed, Threw, Won
from engine.history.past import PastHand, SeenHand
from engine.history.progress import Progress
from engine.phh.document import Table
from engine.phh.notation import CUSTOM_VARIANT, VARIANT_CODES, label, write_cards

_CODES = {game: code for code, game in VARIANT_CODES.items()}
_PLAIN_MOVES = {"fold": "f", "check": "cc", "call": "cc", "bring-in": "pb"}


def phh_fields(seen: SeenHand) -> Table:
    """A hand's PHH fields, as its viewer saw it: all but who played, where and when."""
    hand = seen.hand
    rules = hand.rules
    code = _CODES.get((rules.game, rules.limit))
    # PHH leaves names that start with an underscore to its users.
    ours = {
        "_game": None if code else rules.game,
        "_limit": None if code else rules.limit,
        "_wild": rules.wild,
        "_bomb_pot": hand.forced.bomb_pot,
        "_second_board": write_cards(hand.dealt_to_board(run=1)),
        "_seal": hand.seal,
    }
    return {
        "variant": code or CUSTOM_VARIANT,
        **_stakes(hand),
        "starting_stacks": hand.stacks,
        "actions": list(_actions(seen)),
        "finishing_stacks": hand.finishing_stacks(),
        "seats": [seat + 1 for seat in hand.seats],
        "seat_count": hand.table_size,
        **{name: value for name, value in ours.items() if value},
    }


def _stakes(hand: PastHand) -> Table:
    rules = hand.rules
    forced = hand.forced
    count = len(hand.players)
    blinds = [0] * count
    for blind in forced.blinds:
        # A negative entry is a blind posted out of turn.
        out_of_turn = blind.bet == "missed blind" and not blinds[blind.position]
        blinds[blind.position] += -blind.amount if out_of_turn else blind.amount
    order = -1 if count == 2 else 1  # Heads-up, these lists start with the button.
    antes = forced.antes or (0,) * count
    fields: Table = {
        "ante_trimming_status": not forced.pooled_antes,
        "antes": antes[::order],
    }
    if rules.variant.has_blinds:
        fields["blinds_or_straddles"] = blinds[::order]
    else:
        fields["bring_in"] = rules.bring_in
    if any(map(_cannot_pay_both, hand.stacks, antes, blinds)):
        fields["_blinds_first"] = forced.blinds_first
    if rules.limit == "fixed-limit":
        return fields | {"small_bet": rules.small_bet, "big_bet": rules.big_bet}
    return fields | {"min_bet": rules.small_bet}


def _cannot_pay_both(stack: int, ante: int, blind: int) -> bool:
    """Whether it matters which of the two a player pays first, which PHH does not say."""
    return bool(ante and blind) and stack < ante + abs(blind)


def _actions(seen: SeenHand) -> Iterator[str]:
    """The log as PHH actions. A second board has no notation, so it is not among them."""
    progress = Progress(seen)
    shown: dict[int, Cards] = {}
    for event in progress:
        match event:
            case Dealt(run=0):
                for position, cards in progress.just_dealt.items():
                    if cards:
                        yield f"d dh {label(position)} {write_cards(cards)}"
                if event.board:
                    yield f"d db {write_cards(event.board)}"
            case Acted(position, move, total=total):
                verb = _PLAIN_MOVES.get(move, f"cbr {total}")
                yield f"{label(position)} {verb}"
            case Threw(position):
                yield f"{label(position)} sd {write_cards(progress.just_thrown[position])}".rstrip()
            case Showed(position, cards) if progress.over:
                yield f"# {label(position)} shows {write_cards(cards)} after the hand"
            case Showed(position):
                shown[position] = _held(progress, position)
                yield f"{label(position)} sm {write_cards(shown[position])}"
            case Won():
                # Stud players who turned their cards up early show again, with the later ones.
                for position, cards in shown.items():
                    held = _held(progress, position)
                    if held != cards:
                        yield f"{label(position)} sm {write_cards(held)}"
                shown.clear()
            case Mucked(position):
                yield f"{label(position)} sm"


def _held(progress: Progress, position: int) -> Cards:
    return progress.down[position] + progress.up[position]
