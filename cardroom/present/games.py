"""Games, stakes and table options in words."""

from cardroom.present.voice import counted, listed
from engine.table.config import Game, TableConfig, takes_straddle
from engine.variants import GAMES, Rules, wild_name


def game_name(game: Game) -> str:
    return f"{game.limit.title()} {game.variant.name}"


def stakes(config: TableConfig, game: Game) -> str:
    if game.limit == "fixed-limit":
        return f"bets {config.big_blind:,}/{2 * config.big_blind:,}"
    if not game.variant.has_blinds:
        return f"bets from {config.big_blind:,}"
    return f"blinds {config.small_blind:,}/{config.big_blind:,}"


def wild_note(wild: str | None) -> str:
    return f"{wild_name(wild)} wild" if wild else ""


def table_games(config: TableConfig) -> str:
    if config.dealers_choice:
        return "Dealer's choice"
    if len(config.games) == 1:
        return game_name(config.games[0])
    return f"Rotation of {counted(len(config.games), 'game')}"


def table_terms(config: TableConfig) -> list[str]:
    """Everything that someone should know before sitting down."""
    ante = "big-blind ante" if config.big_blind_ante else "ante"
    rotation = len(config.games) > 1 and not config.dealers_choice
    terms = [
        listed(list(dict.fromkeys(game.variant.name for game in config.games))) * rotation,
        f"buy-in {config.min_buy_in:,} to {config.max_buy_in:,}",
        f"{config.turn_seconds} seconds a turn",
        f"{ante} {config.ante:,}" * bool(config.ante),
        "straddle" * (config.straddle and any(map(takes_straddle, config.games))),
        f"bomb pot every {counted(config.bomb_pot_every, 'hand')}" * bool(config.bomb_pot_every),
        "all-ins may run twice" * config.run_twice,
    ]
    return [term for term in terms if term]


def share_names(rules: Rules) -> tuple[str, ...]:
    """What each share of a split pot is won for. A game with one ranking has nothing to say."""
    rankings = GAMES[rules.game].rankings
    if len(rankings) == 1:
        return ("",)
    return tuple("low" if ranking.lowball else "high" for ranking in rankings)
