"""Playing a record's actions through the engine.

The engine and the record do not move in step, in three ways:

- The engine runs by itself until a player has a choice, so it deals before the record says so. A
  recorded deal therefore moves no cards. It is counted against what the engine has dealt, and the
  counts must agree before anyone acts.
- The record may give a turn to a player whom the engine never asks, such as one who is all-in. That
  moves no chips, so it is passed over. But one who folds or mucks there has given up the pot, which
  the payout must honour.
- The engine may ask what the record does not say: a vote on a second board, or the draw of a player
  who has given up. Those turns are taken for them.
"""

from engine.actions import Call, Discard, Fold, RaiseTo, Vote
from engine.cards import UNKNOWN, Cards
from engine.errors import CardNotHeld, IllegalAction
from engine.events import Acted
from engine.hand import Hand, act, betting, flow, start_hand, time_out
from engine.phh.errors import BadHistory
from engine.phh.notation import Step, label
from engine.phh.read import Record
from engine.phh.replay import cards, payout, stud
from engine.phh.replay.stakes import forced_bets_of, rules_of
from engine.phh.replay.wagers import tolerate_wager
from engine.shuffle import BOARD, Source

_CALL = Call()
_FOLD = Fold()


def play_record(record: Record) -> payout.Payout:
    """Play a hand to its end, or raise `BadHistory`, naming any action that is at fault."""
    return _replayed(record).finish()


def hand_of(record: Record) -> Hand:
    """The engine's state once a record has been played. It refuses what `play_record` does."""
    replay = _replayed(record)
    replay.finish()
    return replay.hand


def _replayed(record: Record) -> "_Replay":
    replay = _Replay(record)
    for index, step in record.steps:
        try:
            replay.take(step)
        except BadHistory as refusal:
            raise refusal.at(index, record.actions[index]) from None
    return replay


class _Replay:
    """One hand in the engine, and how far the record has got with it."""

    def __init__(self, record: Record) -> None:
        rules = rules_of(record)
        self._script = cards.script_of(record, rules)
        self._hand = start_hand(rules, record.stacks, forced_bets_of(record), self._script)
        self._unit = record.unit
        self._is_stud = not rules.variant.has_blinds
        self._unseen = set(rules.deck)
        self._recipients = (*range(len(record.stacks)), BOARD)
        self._received = [0] * len(self._recipients)
        """How many cards the record has dealt to each. `BOARD` indexes the last."""
        self._caught_up_with: Source | None = None
        """The script when the counts last agreed. Each deal replaces the hand's with a new one."""
        self._acted_this_round: set[int] = set()
        # The engine keeps these players in the hand, since it never folds one who has no choice.
        self._gave_up: list[int] = []
        self._second_board = record.second_board
        self._take_unwritten_turns()

    def take(self, step: Step) -> None:
        """Apply the record's next action, or raise `BadHistory`."""
        if step.verb == "deal":
            self._deal(step.position, step.cards)
        elif step.verb in ("show", "muck"):
            self._show_or_muck(step)
        else:
            self._play(step)
        self._take_unwritten_turns()

    def finish(self) -> payout.Payout:
        """Check that the record has reached the end of the hand, and pay the pots."""
        hand = self._hand
        if len(self._contenders) > 1:
            awaited = self._missing_deal()
            if awaited is None and not hand.over:
                awaited = self._whose_turn()
            if awaited:
                raise BadHistory(f"the history stops before the hand ends: {awaited}")
        if self._second_board:
            cards.check_second_board(hand, self._second_board, self._unseen)
        dealt = [self._script.board, *[self._script.players[position] for position in hand.live]]
        judged_unknown_cards = len(hand.live) > 1 and any(UNKNOWN in each for each in dealt)
        if self._gave_up or judged_unknown_cards:
            return payout.revised_payout(hand, self._gave_up)
        return payout.engine_payout(hand)

    @property
    def hand(self) -> Hand:
        return self._hand

    @property
    def _contenders(self) -> list[int]:
        """The players who can still win."""
        return [position for position in self._hand.live if position not in self._gave_up]

    def _take_unwritten_turns(self) -> None:
        while self._hand.phase == "throwing" and self._hand.actor in self._gave_up:
            self._hand = time_out(self._hand)
        while self._hand.phase == "voting":
            self._hand = act(self._hand, Vote(twice=True))

    def _deal(self, recipient: int, dealt: Cards) -> None:
        """Count a recorded deal against the cards that the engine has given out."""
        due = self._count_due(recipient)
        if len(dealt) > due:
            if due:
                raise BadHistory(f"{label(recipient)} is due {_count_text(due)}, not {len(dealt)}")
            raise BadHistory(f"no card is due to {label(recipient)}: {self._awaited()}")
        cards.check_fresh(self._hand, dealt, self._unseen)
        self._received[recipient] += len(dealt)
        self._acted_this_round.clear()

    def _show_or_muck(self, step: Step) -> None:
        hand = self._hand
        position = step.position
        contending = position in self._contenders
        if contending and not hand.over and not self._is_done_betting(position):
            raise BadHistory(f"too early to {step.verb}: {self._whose_turn()}")
        if step.verb == "show":
            self._hand = cards.reveal(hand, position, step.cards, self._unseen)
        elif contending:
            self._gave_up.append(position)

    def _play(self, step: Step) -> None:
        """Apply a betting action or a draw, in turn or as one that was not needed."""
        hand = self._hand
        position = step.position
        if self._is_stud and position != hand.actor:
            hand = stud.opened_by(hand, position, self._contenders)
        if self._gave_up and len(self._contenders) < 2:
            raise BadHistory("the hand is over")
        fits_phase = (step.verb == "throw") == (hand.phase == "throwing")
        if position == hand.actor and fits_phase:
            if hand.source is not self._caught_up_with:
                self._require_deals()
            self._hand = self._take_turn(hand, step)
        elif not self._is_needless(step):
            raise BadHistory(self._awaited())
        elif step.verb == "fold":
            self._gave_up.append(position)
        if step.verb == "throw":
            self._acted_this_round.clear()
        else:
            self._acted_this_round.add(position)

    def _require_deals(self) -> None:
        """Refuse to go on until the record has dealt all that the engine has."""
        if due := self._missing_deal():
            raise BadHistory(due)
        self._caught_up_with = self._hand.source

    def _take_turn(self, hand: Hand, step: Step) -> Hand:
        """The hand after its actor has taken this step."""
        verb = step.verb
        position = step.position
        if verb == "wager":
            total = self._unit.chips(step.total)
            try:
                return act(hand, RaiseTo(total))
            except IllegalAction:
                return tolerate_wager(hand, total, self._unit)
        if verb == "throw":
            try:
                hand = cards.reveal(hand, position, step.cards, self._unseen)
                return act(hand, Discard(step.cards))
            except CardNotHeld:
                raise BadHistory(f"{label(position)} holds too few unknown cards") from None
            except IllegalAction:
                due = hand.rules.variant.streets[hand.street].discard
                raise BadHistory(f"{label(position)} must throw {_count_text(due)}") from None

        bring_in_due = self._is_stud and betting.bet_options(hand).bring_in
        if verb == "bring-in" and not bring_in_due:
            raise BadHistory("no bring-in is due")
        if verb != "bring-in" and bring_in_due:
            if not stud.bring_in_has_passed(hand):
                raise BadHistory(f"{label(position)} must post the bring-in or complete")
            if verb == "fold":
                return flow.advance(betting.fold(hand, position))
        return act(hand, _FOLD if verb == "fold" else _CALL)

    def _is_needless(self, step: Step) -> bool:
        """Whether this is a turn that some rooms give and we do not. It moves no chips."""
        hand = self._hand
        position = step.position
        contenders = self._contenders
        if step.verb == "bring-in" and position not in self._acted_this_round:
            moves = (event for event in hand.log if isinstance(event, Acted))
            posted = [acted.position for acted in moves if acted.move == "bring-in"]
            if position in posted:  # The engine posts it for a player who has no choice.
                return True
        if position not in contenders or len(contenders) < 2 or not self._is_done_betting(position):
            return False
        stack = payout.stacks_before_payout(hand)[position]
        if position in self._acted_this_round:
            return step.verb == "fold" and not stack
        if step.verb == "wager":
            total = self._unit.chips(step.total)
            return stack > 0 and 0 < total <= stack + hand.paid[position]
        if step.verb == "bring-in":
            return self._is_stud and self._received[position] == cards.first_deal_size(hand.rules)
        return step.verb != "throw"

    def _is_done_betting(self, position: int) -> bool:
        """Whether the player is all-in, or has matched the bets of opponents who all are."""
        hand = self._hand
        if hand.phase == "betting" and position in hand.queue:
            return len(self._contenders) == 1
        stacks = payout.stacks_before_payout(hand)
        if not stacks[position]:
            return True
        return not any(stacks[other] for other in hand.live if other != position)

    def _count_due(self, recipient: int) -> int:
        return cards.count_dealt(self._hand, recipient) - self._received[recipient]

    def _awaited(self) -> str:
        """Words for what should have come next."""
        missing = self._missing_deal()
        return self._whose_turn() if missing is None else missing

    def _missing_deal(self) -> str | None:
        """Words for a deal that the engine has made and the record has not, if there is one."""
        for recipient in self._recipients:
            due = self._count_due(recipient)
            if due > 0 and recipient not in self._gave_up:
                return f"{label(recipient)} is still due {_count_text(due)}"
        return None

    def _whose_turn(self) -> str:
        hand = self._hand
        if hand.actor is None:
            return "the betting is over" if len(hand.live) > 1 else "the hand is over"
        verb = "draw" if hand.phase == "throwing" else "act"
        return f"it is {label(hand.actor)}'s turn to {verb}"


def _count_text(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"
