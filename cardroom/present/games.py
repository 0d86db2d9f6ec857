"""Games, stakes and table options in words."""

from cardroom.language import listed
from cardroom.present.deadlines import clock_text
from cardroom.present.markup import counted
from engine.actions import DrawOptions
from engine.table.config import DEALERS_CHOICE, NO_WILD, Game, TableConfig, takes_straddle
from engine.variants import GAMES, WILD_CHOICES, Rules, wild_name
from engine.views import HandView

MIX_NAMES = {"horse": "HORSE", "eight-game": "Eight-game", DEALERS_CHOICE: "Dealer's choice"}
GAME_LABELS = {key: variant.name for key, variant in GAMES.items()} | MIX_NAMES
WILD_LABELS = {NO_WILD: "No wild cards"} | {
    wild: f"{wild_name(wild).capitalize()} wild" for wild in WILD_CHOICES
}
"""These two are for lists to choose from."""


def game_name(game: Game) -> str:
    return f"{game.limit.title()} {game.variant.name}"


def stakes(config: TableConfig, game: Game | None) -> str:
    """What a game is played for, such as "blinds 10/20". `game` is None for a mix between hands."""
    if game and game.limit == "fixed-limit":
        return f"bets {config.big_blind:,}/{2 * config.big_blind:,}"
    if game and not game.variant.has_blinds:
        return f"bets from {config.big_blind:,}"
    return f"blinds {config.small_blind:,}/{config.big_blind:,}"


def wild_note(wild: str | None) -> str:
    """Which cards are wild, such as "deuces wild", or nothing if none is."""
    return f"{wild_name(wild)} wild" if wild else ""


def table_games(config: TableConfig) -> str:
    """A title for what a table plays: its one game, a rotation, or dealer's choice."""
    if config.dealers_choice:
        return MIX_NAMES[DEALERS_CHOICE]
    if len(config.games) == 1:
        return game_name(config.games[0])
    return f"Rotation of {counted(len(config.games), 'game')}"


def variant_names(config: TableConfig) -> list[str]:
    """The name of each variant that a table plays, in order, and once whatever its limits."""
    return list(dict.fromkeys(game.variant.name for game in config.games))


def forced_terms(config: TableConfig) -> list[str]:
    """What a hand can cost beyond the blinds."""
    terms = []
    if config.ante:
        kind = "big-blind ante" if config.big_blind_ante else "ante"
        terms.append(f"{kind} {config.ante:,}")
    if config.straddle and any(map(takes_straddle, config.games)):
        terms.append("straddle")
    if config.bomb_pot_every:
        terms.append(f"bomb pot every {counted(config.bomb_pot_every, 'hand')}")
    return terms


def table_terms(config: TableConfig) -> list[str]:
    """Everything that someone should know before sitting down."""
    terms = [
        f"buy-in {config.min_buy_in:,} to {config.max_buy_in:,}",
        clock_text(config),
        *forced_terms(config),
    ]
    if config.run_twice:
        terms.append("all-ins may run twice")
    if len(config.games) > 1 and not config.dealers_choice:
        terms.insert(0, listed(variant_names(config)))
    return terms


def share_names(rules: Rules) -> tuple[str, ...]:
    """What each share of the pot is won for: "high" or "low", or "" if there is only one share."""
    rankings = GAMES[rules.game].rankings
    if len(rankings) == 1:
        return ("",)
    return tuple("low" if ranking.lowball else "high" for ranking in rankings)


def stage_name(hand: HandView) -> str:
    """The street's name, unless that would mislead: in a discard, or once a draw is over."""
    street = hand.rules.variant.streets[hand.street]
    throwing = isinstance(hand.options, DrawOptions)
    if throwing and not street.draw:
        return "Discard"
    if street.draw and not throwing:
        return f"After the {street.name.lower()}"
    return street.name
