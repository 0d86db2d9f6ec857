"""The host's page for changing a table, and its form for the stakes."""

from discord import ButtonStyle

from cardroom.present import games
from cardroom.present.deadlines import USUAL_CLOCKS, length_text
from cardroom.present.table import dotted
from cogs.interactions import control_ids as ids
from cogs.messages.form import Field, LongForm
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Menu, Post
from engine.table.config import NO_WILD, TableConfig
from engine.table.revision import mix_key
from engine.variants import LIMITS


def edit_post(table: int, config: TableConfig, remark: str = "") -> Post:
    """Each control shows its term as it will be for the next hand, and changes it at once."""
    markup = Markdown()
    lines = [
        remark or markup.bold("Change the table, from the next hand"),
        markup.small(dotted(games.stakes(config, None), *games.table_terms(config))),
    ]
    menus = [_game_menu, _wild_menu, _clock_menu, _extras_menu]
    buttons = [
        *_limit_buttons(table, config),
        stakes_button(table),
        Button("Done", ids.MyCards(table)),
    ]
    return Post("\n".join(lines), [*([menu(table, config)] for menu in menus), buttons])


def stakes_button(table: int) -> Button:
    return Button("Stakes…", ids.AskStakes(table))


def stakes_form(table: int, config: TableConfig) -> LongForm:
    """Asks for the amounts. It starts empty, so that buy-ins left alone can follow the blinds."""
    follows = "It follows the blinds"
    fields = {
        "blinds": Field("Blinds", f"Now {config.small_blind:,}/{config.big_blind:,}"),
        "ante": Field("Ante", f"Now {config.ante:,}"),
        "min_buy_in": Field("Smallest buy-in", f"Now {config.min_buy_in:,}. {follows}"),
        "max_buy_in": Field("Largest buy-in", f"Now {config.max_buy_in:,}. {follows}"),
        "bomb_pot_every": Field(
            "Bomb pot every so many hands", f"Now {config.bomb_pot_every:,}. 0 is never"
        ),
    }
    return LongForm("Change the stakes", ids.StakesForm(table), fields)


def _game_menu(table: int, config: TableConfig) -> Menu:
    only_game = config.games[0].key if len(config.games) == 1 else None
    chosen = mix_key(config) or only_game
    return Menu(games.table_games(config), ids.EditMenu(table, "game"), games.game_labels(), chosen)


def _wild_menu(table: int, config: TableConfig) -> Menu:
    return Menu(
        "Wild cards", ids.EditMenu(table, "wild"), games.wild_labels(), config.wild or NO_WILD
    )


def _clock_menu(table: int, config: TableConfig) -> Menu:
    clocks = sorted({*USUAL_CLOCKS, config.turn_seconds})
    labels = {str(seconds): f"{length_text(seconds)} a turn" for seconds in clocks}
    return Menu("Clock", ids.EditMenu(table, "clock"), labels, str(config.turn_seconds))


def _extras_menu(table: int, config: TableConfig) -> Menu:
    extras = {
        "straddle": ("Straddle", config.straddle),
        "big_blind_ante": ("Big-blind ante", config.big_blind_ante),
        "run_twice": ("Run it twice", config.run_twice),
    }
    return Menu(
        "Straddle, ante, run it twice",
        ids.EditMenu(table, "extras"),
        {key: label for key, (label, _) in extras.items()},
        least=0,
        most=len(extras),
        ticked=[key for key, (_, is_on) in extras.items() if is_on],
    )


def _limit_buttons(table: int, config: TableConfig) -> list[Button]:
    in_use = {game.limit for game in config.games}
    buttons = []
    for limit in LIMITS:
        label = limit.replace("-", " ").capitalize()
        if in_use == {limit}:
            buttons.append(Button(f"✓ {label}", ids.EditLimit(table, limit), ButtonStyle.primary))
        else:
            buttons.append(Button(label, ids.EditLimit(table, limit)))
    return buttons
