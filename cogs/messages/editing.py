"""The host's page for changing a table, and its form for the stakes."""

from discord import ButtonStyle

from cardroom.language import tr, tr_as
from cardroom.present import games
from cardroom.present.deadlines import USUAL_CLOCKS, length_text, turn_length_text
from cardroom.present.table import dotted
from cogs.interactions import control_ids as ids
from cogs.messages.form import Field, LongForm
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Menu, Post
from engine.table.config import NO_WILD, TableConfig
from engine.table.revision import mix_key
from engine.variants import LIMITS, Limit


def edit_post(table: int, config: TableConfig, remark: str = "") -> Post:
    """Each control shows its term as it will be for the next hand, and changes it at once."""
    markup = Markdown()
    lines = [
        remark or markup.bold(tr("Change the table, from the next hand")),
        markup.small(dotted(games.stakes(config, None), *games.table_terms(config))),
    ]
    menus = [_game_menu, _wild_menu, _clock_menu, _extras_menu]
    buttons = [
        *_limit_buttons(table, config),
        stakes_button(table),
        Button(tr_as("button", "Done"), ids.MyCards(table)),
    ]
    return Post("\n".join(lines), [*([menu(table, config)] for menu in menus), buttons])


def stakes_button(table: int) -> Button:
    return Button(tr_as("button", "Stakes…"), ids.AskStakes(table))


def stakes_form(table: int, config: TableConfig) -> LongForm:
    """Asks for the amounts. It starts empty, so that buy-ins left alone can follow the blinds."""
    # Translators: "Now …" is the grey text in an empty box of a form, and gives the present value.
    blinds = tr("Now {small}/{big}", small=config.small_blind, big=config.big_blind)
    ante = tr("Now {amount}", amount=config.ante)
    bomb_pots = tr("Now {hands}. 0 is never", hands=config.bomb_pot_every)
    fields = {
        "blinds": Field(tr_as("form", "Blinds"), blinds),
        "ante": Field(tr_as("form", "Ante"), ante),
        "min_buy_in": _buy_in_field(tr_as("form", "Smallest buy-in"), config.min_buy_in),
        "max_buy_in": _buy_in_field(tr_as("form", "Largest buy-in"), config.max_buy_in),
        "bomb_pot_every": Field(tr_as("form", "Bomb pot every so many hands"), bomb_pots),
    }
    return LongForm(tr_as("form", "Change the stakes"), ids.StakesForm(table), fields)


def _buy_in_field(label: str, amount: int) -> Field:
    # Translators: a buy-in that is left empty changes in step with the blinds.
    return Field(label, tr("Now {amount}. It follows the blinds", amount=amount))


def _game_menu(table: int, config: TableConfig) -> Menu:
    only_game = config.games[0].key if len(config.games) == 1 else None
    key = mix_key(config) or only_game
    chosen = (key,) if key else ()  # The host's own rotation is not in the list.
    return Menu(games.table_games(config), ids.EditMenu(table, "game"), games.game_labels(), chosen)


def _wild_menu(table: int, config: TableConfig) -> Menu:
    return Menu(
        tr_as("menu", "Wild cards"),
        ids.EditMenu(table, "wild"),
        games.wild_labels(),
        chosen=(config.wild or NO_WILD,),
    )


def _clock_menu(table: int, config: TableConfig) -> Menu:
    clocks = sorted({*USUAL_CLOCKS, config.turn_seconds})
    labels = {str(seconds): turn_length_text(length_text(seconds)) for seconds in clocks}
    # Translators: the time allowed for each turn.
    placeholder = tr_as("menu", "Clock")
    return Menu(
        placeholder, ids.EditMenu(table, "clock"), labels, chosen=(str(config.turn_seconds),)
    )


def _extras_menu(table: int, config: TableConfig) -> Menu:
    extras = {
        "straddle": (tr_as("menu", "Straddle"), config.straddle),
        "big_blind_ante": (tr_as("menu", "Big-blind ante"), config.big_blind_ante),
        "run_twice": (tr_as("menu", "Run it twice"), config.run_twice),
    }
    return Menu(
        tr_as("menu", "Straddle, ante, run it twice"),
        ids.EditMenu(table, "extras"),
        {key: label for key, (label, _) in extras.items()},
        chosen=tuple(key for key, (_, is_on) in extras.items() if is_on),
        least=0,
        most=len(extras),
    )


def _limit_buttons(table: int, config: TableConfig) -> list[Button]:
    in_use = {game.limit for game in config.games}
    buttons = []
    for limit in LIMITS:
        label = _limit_label(limit)
        if in_use == {limit}:
            buttons.append(Button(f"✓ {label}", ids.EditLimit(table, limit), ButtonStyle.primary))
        else:
            buttons.append(Button(label, ids.EditLimit(table, limit)))
    return buttons


def _limit_label(limit: Limit) -> str:
    match limit:
        case "no-limit":
            return tr_as("button", "No limit")
        case "pot-limit":
            return tr_as("button", "Pot limit")
        case "fixed-limit":
            return tr_as("button", "Fixed limit")
