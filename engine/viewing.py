"""From a state and a viewer to a view. This is the boundary that keeps cards secret.

A `Table` or a `Hand` holds every player's cards and the deck. Code that shows a table or decides a
move may import neither, as import-linter checks, and is handed a view instead. The rules here:

- A view is built by listing what the viewer may see, never by copying the state and blanking the
  rest. So a field added to the state stays secret until it is named here.
- Other players' cards and the boards are read from the hand's log, which holds only public events.
  The one hidden thing that is passed on is the viewer's own: their cards, and their plan.
- An all-in is dealt and paid at once, and then shown street by street. Until it has all been shown,
  the log is cut short and the stacks leave out the winnings, so that nothing tells who won.

`tests/engine/table/test_secrecy.py` permutes the cards that a viewer cannot see, and checks that
nothing they are shown changes.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.cards import Cards
from engine.events import Acted, Dealt, Posted, Showed, Threw, Voted, Won
from engine.fairness.seal import seal_reshuffles
from engine.hand import Hand, options_for
from engine.hand.pots import build_pots
from engine.shuffle import Deck
from engine.table import dealer, seating, turns
from engine.table.commands import Plan
from engine.table.config import TableConfig
from engine.table.state import NOBODY, Deal, Seat, Table
from engine.views import HandView, Payout, PlayerView, SeatStatus, SeatView, TableView, Tally


def hand_view(hand: Hand, viewer: int | None = None, visible: int | None = None) -> HandView:
    """The hand as the player at position `viewer` sees it, or with None as everyone does.

    `visible` stops a finished all-in after that many events of its log.
    """
    log = hand.log[:visible]
    count = len(hand.stacks)
    street = hand.street
    boards: list[Cards] = [()]
    up: list[Cards] = [()] * count
    shown: list[Cards] = [()] * count
    last: list[Posted | Acted | Threw | Voted | None] = [None] * count
    for event in log:
        if isinstance(event, Acted | Threw | Voted | Posted):
            is_ante = isinstance(event, Posted) and event.bet == "ante"
            if not is_ante:
                last[event.position] = event
        elif isinstance(event, Showed):
            shown[event.position] = event.cards
        elif isinstance(event, Dealt):
            if event.run == len(boards):
                # A second board shares the cards that were out before the all-in.
                earlier = hand.rules.variant.streets[: event.street]
                shared = sum(dealt.board for dealt in earlier)
                boards.append(boards[0][:shared])
            boards[event.run] += event.board
            for position, cards in enumerate(event.up):
                up[position] += cards
            if event.street:
                # What a player drew still matters in the betting that follows.
                last = [move if isinstance(move, Threw) else None for move in last]
            # In a run-out or a vote, the hand's own street is ahead of the cards on show.
            if visible is not None or hand.phase == "voting":
                street = event.street

    if hand.phase == "throwing":
        # Nothing has been dealt on this street yet, so the last round's moves are still listed.
        for position in range(count):
            if position in hand.queue or position not in hand.live:
                last[position] = None

    stacks = hand.stacks_after(visible)
    finished = hand.over and visible is None
    players = tuple(
        PlayerView(
            starting_stack=hand.starting_stacks[position],
            stack=stacks[position],
            bet=hand.bets[position],
            paid=hand.paid[position],
            folded=position not in hand.live,
            all_in=not finished and not stacks[position],
            face_down=0 if shown[position] else len(hand.down[position]),
            up=up[position],
            shown=shown[position],
            last=last[position],
        )
        for position in range(count)
    )
    view = HandView(
        rules=hand.rules,
        street=street,
        players=players,
        boards=tuple(boards),
        pots=_collected_pots(hand),
        price=hand.price,
        log=log,
        actor=hand.actor,
        options=None if hand.over else options_for(hand),
        payouts=(),
        viewer=viewer,
        cards=() if viewer is None else _as_held(hand, viewer),
    )
    if not finished:
        return view
    return replace(view, payouts=_payouts(view, contested=len(hand.live) > 1))


def table_view(table: Table, viewer: int | None = None) -> TableView:
    """The table as the player with id `viewer` sees it, or with None as the whole channel does."""
    deal = table.deal_on_show
    hand = hand_view(deal.hand, None, deal.visible) if deal else None
    seats, newcomers = _seat_views(table, deal, hand)
    actor = dealer.chooser(table) if table.stage == "choosing" else turns.actor(table)
    public = TableView(
        config=table.config,
        number=table.number,
        host=table.host,
        stage=table.stage,
        decision=table.decision,
        since=table.since,
        deadline=table.deadline,
        seats=seats,
        newcomers=newcomers,
        hand_number=table.hands_dealt,
        hand_serial=deal.serial if deal else 0,
        hand=hand,
        actor=actor,
        new_game=bool(deal and deal.new_game),
        bomb_pot=bool(deal and deal.forced.bomb_pot),
        menu=dealer.menu(table) if table.stage == "choosing" else (),
        paused_until=table.paused_until,
        closing=table.closing,
        invitation_only=table.invitation_only,
        waiting=tuple(waiter.player for waiter in table.waiting),
        notices=table.notices,
        tallies=table.tallies if table.stage == "closed" else (),
        viewer=None,
        plan=None,
        seal=deal.seal if deal else "",
        reshuffle_seal=_reshuffle_seal(deal) if deal else "",
        timed_out=deal.timed_out if deal else (),
        next_config=table.next_config,
        known_config=table.known_config,
        revision=table.revision,
        bomb_pot_called=table.bomb_pot_called,
        next_wild=table.wild,
    )
    return public if viewer is None else as_seen_by(public, table, viewer)


def as_seen_by(public: TableView, table: Table, viewer: int) -> TableView:
    """Add to the public view of this table what one player alone may see. It is far the quicker."""
    hand = public.hand
    deal = table.deal if hand else None
    if hand and deal and (position := deal.position_of(viewer)) is not None:
        hand = replace(hand, viewer=position, cards=_as_held(deal.hand, position))
    seat = table.find(viewer)
    plan = _standing_plan(seat, deal)
    return replace(
        public,
        hand=hand,
        viewer=viewer,
        plan=plan,
        lapsed_plan=seat.plan if seat and deal and plan is None else None,
        own_tally=_own_tally(table, viewer),
    )


def lone_hand_view(config: TableConfig, seats: Iterable[SeatView], hand: HandView) -> TableView:
    """A table that is nothing but one hand, as in a replay or a lesson. It waits for nobody."""
    return TableView(
        config=config,
        number=1,
        host=NOBODY,
        stage="result" if hand.over else "playing",
        decision=0,
        since=0,
        deadline=None,
        seats=tuple(sorted(seats, key=lambda seat: seat.index)),
        hand_number=1,
        hand=hand,
        actor=None,
        new_game=False,
        bomb_pot=False,
        menu=(),
        paused_until=None,
        closing=False,
        invitation_only=False,
        waiting=(),
        notices=(),
        tallies=(),
        viewer=None,
        plan=None,
    )


def _standing_plan(seat: Seat | None, deal: Deal | None) -> Plan | None:
    if seat is None or seat.plan is None or deal is None:
        return None
    return seat.plan if turns.plan_stands(deal.hand, seat.plan, deal.number) else None


def _own_tally(table: Table, viewer: int | None) -> Tally | None:
    if table.live_deal:  # A top-up that a run-out has sent back would tell how it ends.
        return None
    return next((tally for tally in table.tallies if tally.player == viewer), None)


def _reshuffle_seal(deal: Deal) -> str:
    source = deal.hand.source
    return seal_reshuffles(deal.seal, source.skipped) if isinstance(source, Deck) else ""


def _as_held(hand: Hand, position: int) -> Cards:
    """A player's face-down cards in the order dealt, or in a draw game sorted as they would be."""
    cards = hand.down[position]
    if hand.rules.variant.streets[-1].draw:
        return tuple(sorted(cards, reverse=True))
    return cards


def _collected_pots(hand: Hand) -> tuple[int, ...]:
    collected = [paid - bet for paid, bet in zip(hand.paid, hand.bets, strict=True)]
    return tuple(pot.amount for pot in build_pots(collected, hand.pooled, hand.live))


def _payouts(view: HandView, *, contested: bool) -> tuple[Payout, ...]:
    payouts = []
    for event in view.log:
        if isinstance(event, Won):
            made = view.made_hands(event.position, event.run)[event.half] if contested else None
            payouts.append(Payout(event, made))
    return tuple(payouts)


def _seat_views(
    table: Table, deal: Deal | None, hand: HandView | None
) -> tuple[tuple[SeatView, ...], tuple[SeatView, ...]]:
    """The seats to draw, and the newcomers whose seats still show someone from the hand."""
    views = {index: _seat_view(table, index, seat) for index, seat in table.occupied()}
    newcomers = []
    if deal and hand:
        for position, (index, player) in enumerate(zip(deal.seats, deal.players, strict=True)):
            stack_in_hand = hand.players[position].stack
            occupant = views.get(index)
            if occupant and occupant.player == player:
                # In a run-out the seat's own stack already holds the result.
                stack = stack_in_hand if table.live_deal else occupant.stack
                views[index] = replace(occupant, stack=stack, position=position)
            else:
                if occupant:
                    newcomers.append(occupant)
                views[index] = SeatView(index, player, stack_in_hand, "gone", position)
    return tuple(views[index] for index in sorted(views)), tuple(newcomers)


def _seat_view(table: Table, index: int, seat: Seat) -> SeatView:
    return SeatView(
        index=index,
        player=seat.player,
        stack=seat.stack,
        status=_status(seat, in_hand=table.is_dealt_in(seat.player)),
        position=None,
        top_up=seat.top_up,
        owes_blind=seat.owes_blind,
        time_banks=seat.time_banks,
        waits_for_blind=seat.in_debt and seat.waits_for_blind,
        owes_small_blind=seat.owes_small_blind,
        awaited_until=seat.awaited_until,
        must_agree=seat.agreed_to is not None,
        kept_until=seating.kept_until(table, seat),
    )


def _status(seat: Seat, *, in_hand: bool) -> SeatStatus:
    if seat.departing:
        return "leaving"
    if not seat.stack and not in_hand:
        return "busted"
    if seat.sitting_out_since is not None:
        return "sitting out"
    return "away" if seat.absent else "ready"
