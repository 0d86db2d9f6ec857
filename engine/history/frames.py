"""A past hand as a series of views of its table, for stepping through."""

from msgspec.structs import replace

from engine.events import Acted, Dealt, Showed, Threw, Voted
from engine.fairness.seal import seal_reshuffles
from engine.history.past import PastHand, SeenHand
from engine.history.progress import Progress, undealt
from engine.table.config import Game, TableConfig
from engine.viewing import hand_view, lone_hand_view
from engine.views import HandView, SeatView, TableView


def stops(hand: PastHand) -> list[int]:
    """How many events each frame shows: one for each deal, move and turning up, then them all."""
    log = hand.log
    last_deal = max(index for index, event in enumerate(log) if isinstance(event, Dealt))
    counts = []
    for index, event in enumerate(log):
        if isinstance(event, Dealt | Acted | Threw | Voted):
            counts.append(index + 1)
        elif isinstance(event, Showed) and index < last_deal:
            # The hands of an all-in are turned up in one frame.
            last_to_show = not isinstance(log[index + 1], Showed)
            if last_to_show:
                counts.append(index + 1)
    return [*counts, len(log)]


def frame(seen: SeenHand, stop: int) -> TableView:
    """The table after this many events. Nobody is to act in it."""
    past = seen.hand
    hand = _hand_at(seen, stop)
    rules = past.rules
    seats = [
        SeatView(past.seats[position], past.players[position], player.stack, "ready", position)
        for position, player in enumerate(hand.players)
    ]
    config = TableConfig(
        games=(Game(rules.game, rules.limit),),
        small_blind=past.small_blind,
        big_blind=rules.small_bet,
        seats=past.table_size,
        wild=rules.wild,
    )
    return replace(
        lone_hand_view(config, seats, hand),
        since=past.began_at,
        hand_number=past.number,
        bomb_pot=past.forced.bomb_pot,
        viewer=None if seen.viewer is None else past.players[seen.viewer],
        seal=past.seal,
        reshuffle_seal=seal_reshuffles(past.seal, past.skipped),
    )


def _hand_at(seen: SeenHand, stop: int) -> HandView:
    """Rebuild enough of a `Hand` after `stop` events to view it as a live one is viewed."""
    past = seen.hand
    progress = Progress(seen)
    for count, _ in enumerate(progress, start=1):
        if count == stop:
            break
    # It is marked as over so that the engine is not asked what anyone may do next.
    hand = replace(progress.laid_over(undealt(past), stop), phase="over")
    if stop == len(past.log):
        return hand_view(hand, seen.viewer)
    return hand_view(hand, seen.viewer, stop)
