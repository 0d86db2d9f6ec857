"""A change to a table's terms in words: from what to what, and who has yet to agree."""

from collections.abc import Sequence

from cardroom.language import listed, number, tr, tr_as, tr_plural
from cardroom.present import games
from cardroom.present.deadlines import length_text, time_left_text
from cardroom.present.markup import Markup
from cardroom.present.setting_values import blinds_text, change_text, on_or_off
from engine.table.config import TableConfig, shares_cards
from engine.table.lineup import BOMB_POT_BIG_BLINDS
from engine.table.revision import mix_key
from engine.variants import wild_name
from engine.views import TableView


def agree_label() -> str:
    # Translators: agree to play on, after the table's stakes have gone up.
    return tr_as("button", "Deal me in")


def change_lines(old: TableConfig, new: TableConfig, markup: Markup) -> list[str]:
    """A line for each term that differs, such as "Blinds: 10/20 → 25/50"."""
    return [
        change_text(term, before, markup.bold(after))
        for term, before, after in differences(old, new)
    ]


def next_hand_line(lines: Sequence[str], markup: Markup) -> str:
    """Changes on one line, for where a hand may be in play."""
    return " · ".join([markup.bold(tr_as("heading of changes", "Next hand")), *lines])


def edited_text(by: int, old: TableConfig, new: TableConfig, markup: Markup) -> str:
    """Tell the channel of an edit, for players who will read it later."""
    opening = tr("{name} changed the table, from the next hand:", name=markup.name(by))
    return "\n".join([opening, *change_lines(old, new, markup)])


def differences(old: TableConfig, new: TableConfig) -> list[tuple[str, str, str]]:
    """The name of each term that differs, what it was and what it is."""
    if old == new:  # A table asks at every move, and wording all its terms twice is slow.
        return []
    pairs = zip(_terms(old), _terms(new), strict=True)
    return [(term, before, after) for (term, before), (_, after) in pairs if before != after]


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
    return [markup.bold(tr("What has changed")), *lines] if has_edit else lines


def waiting_line(view: TableView, markup: Markup, now: float) -> str:
    """When the cards are dealt after a change, and whose word the table is waiting for."""
    assert view.deadline is not None
    left = time_left_text(view.deadline - now)
    if not view.yet_to_agree:
        # Translators: {time} is such as "15 s".
        return tr("Cards are dealt in {time}.", time=left)
    # Translators: the table is waiting for these players.
    task = tr_plural(
        "{names} to tap {button}, or sit out",
        "{names} to tap {button}, or sit out",
        len(view.yet_to_agree),
        names=listed([markup.name(player) for player in view.yet_to_agree]),
        button=markup.bold(agree_label()),
    )
    # Translators: a deadline.
    when = tr("by {date}", date=markup.date(view.deadline)) if view.config.slow else left
    return f"{task} · {when}"


def call_to_agree_text(view: TableView, markup: Markup) -> str:
    """Call to the table those who may not have seen that it is waiting for their word."""
    assert view.deadline is not None
    names = listed([markup.mention(player) for player in view.yet_to_agree])
    button = markup.bold(agree_label())
    if not view.config.slow:
        return tr_plural(
            "{names}, tap {button} to play on.",
            "{names}, tap {button} to play on.",
            len(view.yet_to_agree),
            names=names,
            button=button,
        )
    return tr_plural(
        "{names}, the table's terms are changing. To play on, tap {button} or use {command} by "
        "{date}.",
        "{names}, the table's terms are changing. To play on, tap {button} or use {command} by "
        "{date}.",
        len(view.yet_to_agree),
        names=names,
        button=button,
        command=markup.command("poker sitin"),
        date=markup.date(view.deadline),
    )


def _bomb_pot_line(config: TableConfig, markup: Markup) -> str:
    price = BOMB_POT_BIG_BLINDS * config.big_blind
    name = markup.bold(tr("Bomb pot"))
    if config.dealers_choice or all(shares_cards((game,)) for game in config.games):
        # Translators: {bomb_pot} is "Bomb pot", in bold.
        return tr(
            "{bomb_pot}: everyone pays {amount}, and betting starts on the flop",
            bomb_pot=name,
            amount=price,
        )
    return tr(
        "{bomb_pot}, once a game has shared cards: everyone pays {amount}, and betting starts on "
        "the flop",
        bomb_pot=name,
        amount=price,
    )


def _terms(config: TableConfig) -> list[tuple[str, str]]:
    """Every setting's name and value in words, with those that cost chips first."""
    return [
        # Translators: a "term" is a table's setting, or its value: "Straddle: off → on".
        (tr_as("term", "Game"), _games_text(config)),
        (tr_as("term", "Blinds"), blinds_text(config.small_blind, config.big_blind)),
        (tr_as("term", "Ante"), _antes_text(config)),
        (tr_as("term", "Straddle"), on_or_off(config.straddle)),
        (tr_as("term", "Bomb pots"), _bomb_pots_text(config.bomb_pot_every)),
        # Translators: the most raises in a round, at fixed limit.
        (tr_as("term", "Raise cap"), number(config.raise_cap)),
        (tr_as("term", "Wild cards"), tr(wild_name(config.wild)) if config.wild else _none()),
        (tr_as("term", "Run it twice"), on_or_off(config.run_twice)),
        (tr_as("term", "Buy-in"), f"{number(config.min_buy_in)}–{number(config.max_buy_in)}"),
        (tr_as("term", "Seats"), number(config.seats)),
        # Translators: the time allowed for each turn.
        (tr_as("term", "Clock"), length_text(config.turn_seconds)),
    ]


def _games_text(config: TableConfig) -> str:
    key = mix_key(config)
    if key is None:
        return ", ".join(map(games.game_name, config.games))
    mix = tr(games.MIX_NAMES[key])
    limit, *others = {game.limit for game in config.games}
    if config.dealers_choice and not others:
        # Translators: such as "Dealer's choice, all pot-limit".
        return tr_as("term", "{games}, all {limit}", games=mix, limit=games.limit_name(limit))
    return mix


def _antes_text(config: TableConfig) -> str:
    if not config.ante:
        return _none()
    if config.big_blind_ante:
        # Translators: an ante that the big blind pays for everyone.
        return tr_as("term", "{amount} from the big blind", amount=config.ante)
    # Translators: an ante that each player pays.
    return tr_as("term", "{amount} each", amount=config.ante)


def _bomb_pots_text(every: int) -> str:
    if not every:
        return on_or_off(on=False)
    return tr_plural("every hand", "every {count} hands", every)


def _none() -> str:
    # Translators: no ante, or no wild cards.
    return tr_as("term", "none")
