"""`/odds` and `/hint`."""

from discord import app_commands

from cardroom.errors import NotPractice
from cardroom.games.handles import TableHandle
from cardroom.language.vocabulary import current_writing
from cardroom.present.hints import hint_text
from cardroom.present.odds import odds_lines
from cardroom.present.typed import require_turn
from cogs.interactions import control_ids as ids
from cogs.interactions.context import Context, MemberContext
from cogs.interactions.options import SINGLE_GAME_CHOICES, WILD_OPTIONS
from cogs.interactions.router import CommandCog, for_anyone, for_members, on_control
from cogs.messages.markdown import Markdown
from engine.odds.spelling import question_in_english
from engine.odds.typed import parse_query, split_hands


class Study(CommandCog):
    """Working out odds, and advice at a practice table."""

    @app_commands.command(description="Work out the odds of any hands, privately")
    @app_commands.describe(
        hands="Like AhKh vs QsQd. One hand plays a random one. In Hold'em, also ranges: TT+,AQs+",
        board="The shared cards so far, like Ah 7d 2c",
        game="The game (default: Hold'em)",
        wild="A rank that is wild, or two jokers (typed Xx)",
    )
    @app_commands.choices(game=SINGLE_GAME_CHOICES, wild=WILD_OPTIONS)
    @for_anyone
    async def odds(
        self,
        ctx: Context,
        hands: app_commands.Range[str, 1, 1000],
        board: app_commands.Range[str, 1, 100] = "",
        game: str = "holdem",
        wild: str | None = None,
    ) -> None:
        hands, board = question_in_english(hands, board, current_writing())
        query = parse_query(split_hands(hands, game), board, game, wild)
        odds = await self.cardroom.odds.odds(query)
        await ctx.reply.private("\n".join(odds_lines(query, odds, Markdown())))

    @app_commands.command(description="At a practice table, see what a strong player would do")
    @for_members
    async def hint(self, ctx: MemberContext) -> None:
        await _give_hint(ctx, ctx.table())

    @on_control(ids.Hint)
    @for_members
    async def tap_hint(self, ctx: MemberContext, tap: ids.Hint) -> None:
        await _give_hint(ctx, ctx.table(tap.table))


async def _give_hint(ctx: MemberContext, table: TableHandle) -> None:
    if not table.practice:
        raise NotPractice
    view = table.view(ctx.person.id)
    hand = require_turn(view)
    hint = await ctx.cardroom.hints.on(hand)
    require_turn(table.view(ctx.person.id), view.decision)  # They may have moved meanwhile.
    await ctx.answer_with_panel(table, f"💡 {hint_text(hint, hand, Markdown())}")
