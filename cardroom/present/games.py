"""Games, stakes and table options in words."""

from cardroom.language import capitalised, listed, tr, tr_as, tr_plural
from cardroom.present.deadlines import clock_text
from cardroom.present.setting_values import ante_text, blinds_text
from engine.actions import DrawOptions
from engine.phrases import translatable
from engine.table.config import DEALERS_CHOICE, NO_WILD, Game, TableConfig, takes_straddle
from engine.variants import GAMES, LIMIT_NAMES, WILD_CHOICES, Limit, Rules, wild_name
from engine.views import HandView

MIX_NAMES = {
    # Translators: this and the next are rotations of games. Players use the English names.
    "horse": translatable("HORSE"),
    "eight-game": translatable("Eight-game"),
    # Translators: a table at which the dealer of each hand chooses its game.
    DEALERS_CHOICE: translatable("Dealer's choice"),
}
GAME_LABELS = {key: variant.name for key, variant in GAMES.items()} | MIX_NAMES
"""The name of each game and mix by its key, in English for `tr`."""

_GAME_AT_LIMIT: dict[Limit, str] = {
    # Translators: a game's full name. {game} is such as "Texas Hold'em".
    "no-limit": translatable("No-Limit {game}"),
    "pot-limit": translatable("Pot-Limit {game}"),
    "fixed-limit": translatable("Fixed-Limit {game}"),
}
_AFTER_EACH_DRAW = (
    translatable("After the first draw"),
    translatable("After the second draw"),
    translatable("After the third draw"),
)


def game_labels() -> dict[str, str]:
    """The games and the mixes to choose from, by key."""
    return {key: tr(name) for key, name in GAME_LABELS.items()}


def wild_labels() -> dict[str, str]:
    """The wild cards to choose from, by key."""
    wilds = {wild: capitalised(wild_note(wild)) for wild in WILD_CHOICES}
    return {NO_WILD: tr_as("menu", "No wild cards")} | wilds


def game_name(game: Game) -> str:
    return tr(_GAME_AT_LIMIT[game.limit], game=tr(game.variant.name))


def limit_name(limit: Limit) -> str:
    """A kind of betting, within a sentence: "no-limit"."""
    return tr(LIMIT_NAMES[limit])


def stakes(config: TableConfig, game: Game | None) -> str:
    """What a game is played for, such as "blinds 10/20". `game` is None for a mix between hands."""
    if game and game.limit == "fixed-limit":
        # Translators: a noun. The two sizes of bet at fixed limit: "bets 20/40".
        return tr("bets {small}/{big}", small=config.big_blind, big=2 * config.big_blind)
    if game and not game.variant.has_blinds:
        # Translators: a noun. The least bet: "bets from 20".
        return tr("bets from {amount}", amount=config.big_blind)
    return tr("blinds {small}/{big}", small=config.small_blind, big=config.big_blind)


def brief_stakes(config: TableConfig, game: Game | None) -> str:
    """The same as `stakes`, but blinds are figures alone: "10/20"."""
    if game and (game.limit == "fixed-limit" or not game.variant.has_blinds):
        return stakes(config, game)
    return blinds_text(config.small_blind, config.big_blind)


def wild_note(wild: str | None) -> str:
    """Which cards are wild, such as "deuces wild", or nothing if none is."""
    # Translators: a label that says which cards are wild: "deuces wild", "jokers wild".
    return tr("{ranks} wild", ranks=tr(wild_name(wild))) if wild else ""


def table_games(config: TableConfig) -> str:
    """A title for what a table plays: its one game, a rotation, or dealer's choice."""
    if config.dealers_choice:
        return tr(MIX_NAMES[DEALERS_CHOICE])
    if len(config.games) == 1:
        return game_name(config.games[0])
    return tr_plural("Rotation of {count} game", "Rotation of {count} games", len(config.games))


def variant_names(config: TableConfig) -> list[str]:
    """The name of each variant that a table plays, in order, and once whatever its limits."""
    return [tr(name) for name in dict.fromkeys(game.variant.name for game in config.games)]


def forced_terms(config: TableConfig) -> list[str]:
    """What a hand can cost beyond the blinds."""
    terms = []
    if config.ante:
        terms.append(ante_text(config.ante, by_big_blind=config.big_blind_ante))
    if config.straddle and any(map(takes_straddle, config.games)):
        # Translators: a noun, in a list of a table's terms.
        terms.append(tr("straddle"))
    if every := config.bomb_pot_every:
        terms.append(tr_plural("bomb pot every hand", "bomb pot every {count} hands", every))
    return terms


def table_terms(config: TableConfig) -> list[str]:
    """Everything that someone should know before sitting down."""
    terms = [
        tr("buy-in {least} to {most}", least=config.min_buy_in, most=config.max_buy_in),
        clock_text(config),
        *forced_terms(config),
    ]
    if config.run_twice:
        terms.append(tr("all-ins may run twice"))
    if len(config.games) > 1 and not config.dealers_choice:
        terms.insert(0, listed(variant_names(config)))
    return terms


def share_names(rules: Rules) -> tuple[str, ...]:
    """What each share of the pot is won for: "high" or "low", or "" if there is only one share."""
    rankings = GAMES[rules.game].rankings
    if len(rankings) == 1:
        return ("",)
    # Translators: a noun. The half of a hi-lo pot for the best high hand: "tie for high".
    high = tr_as("half of a pot", "high")
    # Translators: a noun. The half of a hi-lo pot for the best low hand: "tie for low", "no low".
    low = tr_as("half of a pot", "low")
    return tuple(low if ranking.lowball else high for ranking in rankings)


def stage_name(hand: HandView) -> str:
    """The street's name, unless that would mislead: in a discard, or once a draw is over."""
    streets = hand.rules.variant.streets
    street = streets[hand.street]
    throwing = isinstance(hand.options, DrawOptions)
    if throwing and not street.draw:
        # Translators: a noun. The stage at which each player throws a card away.
        return tr_as("stage of a hand", "Discard")
    if throwing or not street.draw:
        return tr(street.name)
    draws = [each for each in streets if each.draw]
    return tr("After the draw") if len(draws) == 1 else tr(_AFTER_EACH_DRAW[draws.index(street)])
