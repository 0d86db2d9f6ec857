"""Dealer's choice: calling the wild cards, and picking the game."""

from discord import app_commands

from cardroom.games.handles import TableHandle
from cardroom.language import tr
from cogs.commands.computers import prepare_computers
from cogs.interactions import control_ids as ids
from cogs.interactions.context import MemberContext
from cogs.interactions.options import SINGLE_GAME_CHOICES, WILD_DESCRIPTION, WILD_OR_NONE_OPTIONS
from cogs.interactions.router import CommandCog, for_members, on_control
from cogs.messages.panel import wild_question
from engine.table.commands import CallWild, ChooseGame
from engine.table.errors import NotYourTurn, StaleDecision


class DealersChoice(CommandCog):
    """Picking the game deals it, so any wild cards are called first."""

    @app_commands.command(description="Pick the next game, in dealer's choice")
    @app_commands.describe(game="The game to deal", wild=WILD_DESCRIPTION)
    @app_commands.choices(game=SINGLE_GAME_CHOICES, wild=WILD_OR_NONE_OPTIONS)
    @for_members
    async def choose(self, ctx: MemberContext, game: str, wild: str | None = None) -> None:
        await _deal(ctx, ctx.table(), ChooseGame(ctx.person.id, game, wild=wild))

    @on_control(ids.GameMenu)
    @for_members
    async def take_game(self, ctx: MemberContext, menu: ids.GameMenu) -> None:
        command = ChooseGame(ctx.person.id, ctx.entered[0], menu.decision)
        await _deal(ctx, ctx.table(menu.table), command)

    @on_control(ids.CallWild)
    @for_members
    async def tap_wild(self, ctx: MemberContext, tap: ids.CallWild) -> None:
        command = CallWild(ctx.person.id, tap.wild, tap.decision)
        await ctx.submit_and_answer(ctx.table(tap.table), command)

    @on_control(ids.AskWild)
    @for_members
    async def ask_wild(self, ctx: MemberContext, tap: ids.AskWild) -> None:
        table = ctx.table(tap.table)
        view = table.view()
        if view.decision != tap.decision or view.actor is None:
            raise StaleDecision
        if view.actor != ctx.person.id:
            raise NotYourTurn(view.actor)
        await ctx.answer_with_panel(table, wild_question(table.id, view))

    @on_control(ids.WildMenu)
    @for_members
    async def take_wild(self, ctx: MemberContext, menu: ids.WildMenu) -> None:
        command = CallWild(ctx.person.id, ctx.entered[0], menu.decision)
        await ctx.submit_and_answer(ctx.table(menu.table), command)


async def _deal(ctx: MemberContext, table: TableHandle, command: ChooseGame) -> None:
    # Translators: the cards are being dealt.
    await ctx.submit_and_answer(table, command, tr("Dealing."))
    if table.practice and (hand := table.view().hand):
        await prepare_computers([hand.rules])
