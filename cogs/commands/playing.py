"""Playing a hand. A slash command and a button build the same command."""

import contextlib
from collections.abc import Iterable
from typing import Literal

from discord import app_commands

from cardroom.errors import NothingToSkip
from cardroom.games.handles import TableHandle
from cardroom.games.skipping import SkipHand
from cardroom.language import tr
from cardroom.present.moves_made import own_move_text
from cardroom.present.private import own_cards
from cardroom.present.typed import parse_discards, parse_typed_wager, require_turn
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.messages.form import Form
from cogs.messages.markdown import Markdown
from cogs.messages.more import watching_post
from cogs.messages.panel import (
    all_in_question,
    amount_form,
    call_any_question,
    free_fold_question,
    raise_form,
)
from engine.actions import Action, AllIn, BetOptions, Call, Check, Discard, Fold, RaiseTo, Vote
from engine.events import Acted, Threw, Voted
from engine.table.commands import Act, Plan, PlanAhead, ShowCards, UseTimeBank
from engine.table.errors import NotSeated, StaleDecision
from engine.views import HandView, TableView

_MOVES: dict[ids.Move, Action] = {
    "fold": Fold(),
    "really-fold": Fold(),
    "check": Check(),
    "call": Call(),
    "allin": AllIn(),
    "pat": Discard(),
    "twice": Vote(twice=True),
    "once": Vote(twice=False),
}
_AMOUNT_DESCRIPTION = "The total to make it: 500, 1.5k, 3bb, 3x, pot, half, 75%, min or all"


class Playing(CommandCog):
    """The moves of a hand, and bringing back the panel that shows a player their cards."""

    @app_commands.command(description="Pass without betting")
    @for_members
    async def check(self, ctx: MemberContext) -> None:
        await self._act(ctx, ctx.table(), Check())

    @app_commands.command(description="Match the bet")
    @for_members
    async def call(self, ctx: MemberContext) -> None:
        await self._act(ctx, ctx.table(), Call())

    @app_commands.command(description="Give up the hand")
    @for_members
    async def fold(self, ctx: MemberContext) -> None:
        await self._fold(ctx, ctx.table(), None)

    @app_commands.command(description="Put in all of your chips")
    @for_members
    async def allin(self, ctx: MemberContext) -> None:
        await self._act(ctx, ctx.table(), AllIn())

    @app_commands.command(description="Make a bet")
    @app_commands.describe(amount=_AMOUNT_DESCRIPTION)
    @for_members
    async def bet(self, ctx: MemberContext, amount: str) -> None:
        await self._wager(ctx, ctx.table(), amount, None)

    @app_commands.command(name="raise", description="Raise the bet")
    @app_commands.describe(amount=_AMOUNT_DESCRIPTION)
    @for_members
    async def raise_(self, ctx: MemberContext, amount: str) -> None:
        await self._wager(ctx, ctx.table(), amount, None)

    @app_commands.command(description="Throw cards away, in a game that draws or discards")
    @app_commands.describe(cards="The cards to throw, like Kh 9c, or none to stand pat")
    @for_members
    async def draw(self, ctx: MemberContext, cards: str | None = None) -> None:
        table = ctx.table()
        if cards is None:
            require_turn(table.view(ctx.person.id))
            await self._show_panel(ctx, table)
        else:
            view = table.view(ctx.person.id)
            await self._act(ctx, table, parse_discards(cards, require_turn(view)), view.decision)

    @app_commands.command(description="Say whether to deal the rest of an all-in once or twice")
    @app_commands.describe(times="It runs twice only if everyone in the hand agrees")
    @for_members
    async def run(self, ctx: MemberContext, times: Literal["once", "twice"]) -> None:
        await self._act(ctx, ctx.table(), _MOVES[times])

    @app_commands.command(description="See your cards, privately, and choose ahead of your turn")
    @for_members
    async def cards(self, ctx: MemberContext) -> None:
        await self._show_panel(ctx, ctx.table())

    @app_commands.command(description="Use your time bank")
    @for_members
    async def time(self, ctx: MemberContext) -> None:
        await ctx.submit_and_answer(
            ctx.table(), UseTimeBank(ctx.person.id), tr("You have more time.")
        )

    @app_commands.command(description="Show your cards, once the hand is over")
    @for_members
    async def show(self, ctx: MemberContext) -> None:
        await ctx.submit_and_answer(
            ctx.table(), ShowCards(ctx.person.id), tr("You show your cards.")
        )

    @app_commands.command(description="At a practice table, once you fold, go to the next hand")
    @for_members
    async def skip(self, ctx: MemberContext) -> None:
        table = ctx.table()
        await table.submit(SkipHand(ctx.person.id, table.view().hand_number), ctx.person)
        await ctx.answer_with_table(table)

    @on_control(ids.Act)
    @for_members
    async def tap_action(self, ctx: MemberContext, tap: ids.Act) -> None:
        table = ctx.table(tap.table)
        if tap.move == "fold":
            await self._fold(ctx, table, tap.decision)
        elif tap.move == "raise":
            await self._act(ctx, table, RaiseTo(tap.total or 0), tap.decision)
        else:
            await self._act(ctx, table, _MOVES[tap.move], tap.decision)

    @on_control(ids.AskRaise)
    @for_members
    async def ask_raise(self, ctx: MemberContext, tap: ids.AskRaise) -> None:
        view = ctx.table(tap.table).view(ctx.person.id)
        hand, options = _require_bet(view, tap.decision)
        await self._open_form(ctx, raise_form(tap.table, view, hand, options), tap.decision)

    @on_control(ids.AskAmount)
    @for_members
    async def ask_amount(self, ctx: MemberContext, tap: ids.AskAmount) -> None:
        view = ctx.table(tap.table).view(ctx.person.id)
        _, options = _require_bet(view, tap.decision)
        await self._open_form(ctx, amount_form(tap.table, view, options), tap.decision)

    @on_control(ids.AskAllIn)
    @for_members
    async def ask_all_in(self, ctx: MemberContext, tap: ids.AskAllIn) -> None:
        table = ctx.table(tap.table)
        view = table.view(ctx.person.id)
        _, options = _require_bet(view, tap.decision)
        await ctx.answer_with_panel(table, all_in_question(table.id, view, options))

    @on_control(ids.AmountForm)
    @for_members
    async def take_amount(self, ctx: MemberContext, form: ids.AmountForm) -> None:
        await self._wager(ctx, ctx.table(form.table), ctx.entered_amount, form.decision)

    @on_control(ids.AskDiscards)
    @for_members
    async def ask_discards(self, ctx: MemberContext, tap: ids.AskDiscards) -> None:
        table = ctx.table(tap.table)
        require_turn(table.view(ctx.person.id), tap.decision)
        await ctx.answer_with_panel(table, tr("Choose below which of your cards to throw."))

    @on_control(ids.DiscardMenu)
    @for_members
    async def take_discards(self, ctx: MemberContext, menu: ids.DiscardMenu) -> None:
        await self._throw(ctx, ctx.table(menu.table), map(int, ctx.entered), menu.decision)

    @on_control(ids.ThrowCard)
    @for_members
    async def tap_throw(self, ctx: MemberContext, tap: ids.ThrowCard) -> None:
        await self._throw(ctx, ctx.table(tap.table), [tap.place], tap.decision)

    @on_control(ids.MyCards)
    @for_members
    async def tap_cards(self, ctx: MemberContext, tap: ids.MyCards) -> None:
        await self._show_panel(ctx, ctx.table(tap.table))

    @on_control(ids.ChooseAhead)
    @for_members
    async def tap_plan(self, ctx: MemberContext, tap: ids.ChooseAhead) -> None:
        table = ctx.table(tap.table)
        hand = table.view().hand
        # Even "call any" was chosen with a price in view. Taking a choice back is always safe.
        if hand and hand.price != tap.price and tap.kind != "none":
            raise StaleDecision
        if tap.kind == "ask-call-any":
            await ctx.answer_with_panel(table, call_any_question(tap))
            return
        plan = None
        if tap.kind != "none":
            plan = Plan(tap.kind, tap.hand_number, tap.street, tap.price, tap.turns_taken)
        await table.submit(PlanAhead(ctx.person.id, plan), ctx.person)
        await ctx.answer_with_panel(table)

    @on_control(ids.TimeBank)
    @for_members
    async def tap_time(self, ctx: MemberContext, tap: ids.TimeBank) -> None:
        command = UseTimeBank(ctx.person.id, tap.decision, tap.banks)
        await ctx.submit_and_answer(ctx.table(tap.table), command, tr("You have more time."))

    @on_control(ids.ShowCards)
    @for_members
    async def tap_show(self, ctx: MemberContext, tap: ids.ShowCards) -> None:
        command = ShowCards(ctx.person.id, tap.hand_number)
        await ctx.submit_and_answer(ctx.table(tap.table), command, tr("You show your cards."))

    @on_control(ids.SkipHand)
    @for_members
    async def tap_skip(self, ctx: MemberContext, tap: ids.SkipHand) -> None:
        table = ctx.table(tap.table)
        # After a late or a double tap, the panel as it is now says all that there is to say.
        with contextlib.suppress(StaleDecision, NothingToSkip):
            await table.submit(SkipHand(ctx.person.id, tap.hand_number), ctx.person)
        await ctx.answer_with_table(table)

    async def _act(
        self, ctx: MemberContext, table: TableHandle, action: Action, decision: int | None = None
    ) -> None:
        """Make a move, and answer. A control passes the decision that it was made for."""
        # A typed command is for the decision that stood when it arrived, not for a later one.
        view = table.view(ctx.person.id)
        hand = require_turn(view, decision)
        await table.submit(Act(ctx.person.id, action, view.decision), ctx.person)
        # A button has said what it does. A typed amount may not be what its player thought.
        said = "" if ctx.reply.is_tap else _confirmation(hand, table.view().hand)
        await ctx.answer_with_table(table, said)

    async def _throw(
        self, ctx: MemberContext, table: TableHandle, places: Iterable[int], decision: int
    ) -> None:
        hand = require_turn(table.view(ctx.person.id), decision)
        thrown = tuple(hand.cards[place] for place in places)
        await self._act(ctx, table, Discard(thrown), decision)

    async def _open_form(self, ctx: MemberContext, form: Form, decision: int) -> None:
        if publisher := self.publishers.table_in(ctx.channel):
            publisher.message.hold_still(decision)
        await ctx.reply.form(form)

    async def _wager(
        self, ctx: MemberContext, table: TableHandle, typed: str, decision: int | None
    ) -> None:
        view = table.view(ctx.person.id)
        action = parse_typed_wager(typed, require_turn(view, decision))
        await self._act(ctx, table, action, view.decision)

    async def _fold(self, ctx: MemberContext, table: TableHandle, decision: int | None) -> None:
        """Fold, but ask first if checking is free."""
        view = table.view(ctx.person.id)
        options = require_turn(view, decision).options
        if not isinstance(options, BetOptions) or options.to_call:
            await self._act(ctx, table, Fold(), view.decision)
        else:
            await ctx.answer_with_panel(table, free_fold_question(table.id, view))

    async def _show_panel(self, ctx: MemberContext, table: TableHandle) -> None:
        """Bring a player's panel back, or offer a spectator a seat."""
        await ctx.answer_with_panel(table)
        if ctx.reply.answered:
            return
        view = table.view(ctx.person.id)
        seat = view.seat_of(ctx.person.id)
        if seat and seat.status != "gone":
            if view.hand and view.hand.viewer is not None:  # The panel is held up, and may be old.
                await ctx.aside(own_cards(view.hand, Markdown()))
            return
        if view.tournament or view.closing:
            raise NotSeated
        await ctx.aside(watching_post(table.id, view))


def _require_bet(view: TableView, decision: int) -> tuple[HandView, BetOptions]:
    """The viewer's hand and options, if it is their turn in a betting round."""
    hand = require_turn(view, decision)
    if not isinstance(hand.options, BetOptions) or hand.options.no_raise:
        raise StaleDecision  # No button asks this at such a turn.
    return hand, hand.options


def _confirmation(before: HandView, after: HandView | None) -> str:
    """The move that was just made, in words, for when the table cannot be the answer."""
    new_events = after.log[len(before.log) :] if after else ()
    if new_events and isinstance(new_events[0], Acted | Threw | Voted):
        return own_move_text(new_events[0])
    return tr("Done.")
