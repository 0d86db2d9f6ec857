"""A change to a table's terms in words: from what to what, and who has yet to agree."""

from collections.abc import Sequence

from cardroom.language import listed
from cardroom.present import games
from cardroom.present.deadlines import length_text, time_left_text
from cardroom.present.markup import Markup, counted
from cardroom.store.admin_log import Change
from engine.table.config import TableConfig, shares_cards
from engine.table.lineup import BOMB_POT_BIG_BLINDS
from engine.table.revision import mix_key
from engine.variants import wild_name
from engine.views import TableView

AGREE_LABEL = "Deal me in"


def change_lines(old: TableConfig, new: TableConfig, markup: Markup) -> list[str]:
    """A line for each term that differs, such as "Blinds: 10/20 → 25/50"."""
    return [
        f"{change.what}: {change.before} → {markup.bold(change.after)}"
        for change in logged_changes(old, new)
    ]


def next_hand_line(lines: Sequence[str], markup: Markup) -> str:
    """Changes on one line, for where a hand may be in play."""
    return " · ".join([markup.bold("Next hand"), *lines])


def edited_text(by: int, old: TableConfig, new: TableConfig, markup: Markup) -> str:
    """Tell the channel of an edit, for players who will read it later."""
    opening = f"{markup.name(by)} changed the table, from the next hand:"
    return "\n".join([opening, *change_lines(old, new, markup)])


def logged_changes(old: TableConfig, new: TableConfig) -> list[Change]:
    """Each term that differs, as the admins' log stores it."""
    before = _terms(old)
    after = _terms(new)
    return [
        Change(term, before[term], after[term]) for term in after if before[term] != after[term]
    ]


def coming_lines(view: TableView, markup: Markup) -> list[str]:
    """All that will be different at the next deal, since the players last knew the terms."""
    if view.closing:
        return []
    lines = change_lines(view.known_config or view.config, view.upcoming, markup)
    if view.bomb_pot_called:
        lines.insert(0, _bomb_pot_line(view.upcoming, markup))
    return lines


def announcement_lines(view: TableView, markup: Markup) -> list[str]:
    """What the table says while it holds the deal for a change."""
    lines = coming_lines(view, markup)
    has_edit = view.known_config not in (None, view.config)
    return [markup.bold("What has changed"), *lines] if has_edit else lines


def waiting_line(view: TableView, markup: Markup, now: float) -> str:
    """When the cards are dealt after a change, and whose word the table is waiting for."""
    assert view.deadline is not None
    left = time_left_text(view.deadline - now)
    if not view.yet_to_agree:
        return f"Cards are dealt in {left}."
    who = listed([markup.name(player) for player in view.yet_to_agree])
    when = f"by {markup.date(view.deadline)}" if view.config.slow else left
    return f"{who} to tap {markup.bold(AGREE_LABEL)}, or sit out · {when}"


def call_to_agree_text(view: TableView, markup: Markup) -> str:
    """Call to the table those who may not have seen that it is waiting for their word."""
    assert view.deadline is not None
    who = listed([markup.mention(player) for player in view.yet_to_agree])
    if not view.config.slow:
        return f"{who}, tap {markup.bold(AGREE_LABEL)} to play on."
    return (
        f"{who}, the table's terms are changing. To play on, tap {markup.bold(AGREE_LABEL)} or use "
        f"{markup.command('poker sitin')} by {markup.date(view.deadline)}."
    )


def _bomb_pot_line(config: TableConfig, markup: Markup) -> str:
    price = f"{BOMB_POT_BIG_BLINDS * config.big_blind:,}"
    is_certain = config.dealers_choice or all(shares_cards((game,)) for game in config.games)
    name = markup.bold("Bomb pot") + ("" if is_certain else ", once a game has shared cards")
    return f"{name}: everyone pays {price}, and betting starts on the flop"


def _terms(config: TableConfig) -> dict[str, str]:
    """Every setting in words, by its name, with those that cost chips first."""
    every = config.bomb_pot_every
    return {
        "Game": _games_text(config),
        "Blinds": f"{config.small_blind:,}/{config.big_blind:,}",
        "Ante": _ante_text(config),
        "Straddle": _on_or_off(config.straddle),
        "Bomb pots": f"every {counted(every, 'hand')}" if every else "off",
        "Raise cap": str(config.raise_cap),
        "Wild cards": wild_name(config.wild) if config.wild else "none",
        "Run it twice": _on_or_off(config.run_twice),
        "Buy-in": f"{config.min_buy_in:,}–{config.max_buy_in:,}",
        "Seats": str(config.seats),
        "Clock": length_text(config.turn_seconds),
    }


def _games_text(config: TableConfig) -> str:
    key = mix_key(config)
    if key is None:
        return ", ".join(map(games.game_name, config.games))
    limit, *others = {game.limit for game in config.games}
    if config.dealers_choice and not others:
        return f"{games.MIX_NAMES[key]}, all {limit}"
    return games.MIX_NAMES[key]


def _ante_text(config: TableConfig) -> str:
    if not config.ante:
        return "none"
    return (
        f"{config.ante:,} from the big blind" if config.big_blind_ante else f"{config.ante:,} each"
    )


def _on_or_off(on: bool) -> str:
    return "on" if on else "off"
