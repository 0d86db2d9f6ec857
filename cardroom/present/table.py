"""A table in words, in sections that a front end puts together.

The main sections are the `heading`, the `middle`, the `seat_lines`, the `notice_lines` and the
`prompt`. None of them shows the viewer's own hidden cards, which `private` words.
"""

from cardroom.present import games
from cardroom.present.changes import coming_lines, next_hand_line
from cardroom.present.deadlines import deadline_text
from cardroom.present.markup import Markup, counted, winnings_text
from cardroom.present.moves import WHY_NO_RAISE, choices, move_text
from cardroom.present.results import BOARD_NAMES, pot_name
from cardroom.present.tournament import table as tournament
from engine.actions import BetOptions
from engine.events import Mucked
from engine.table.config import Game, TableConfig
from engine.table.news import (
    CashedOut,
    HandVoided,
    NewHost,
    News,
    SatOutForTimeouts,
    SatOutUnasked,
    TopUpReturned,
)
from engine.views import HandView, SeatView, TableView

_MOST_TALLIES = 15
_DEPARTURES = {
    "left": "left",
    "kicked": "was removed from the table",
    "absent": "was away too long, and left",
}


def dotted(*parts: str) -> str:
    """Join the parts of a line with dots, leaving out any that are empty."""
    return " · ".join(part for part in parts if part)


def heading(view: TableView, markup: Markup, label: str = "") -> list[str]:
    """The game and its stakes, with the details in small type beneath.

    `label` says which hand or table this is.
    """
    config = view.config
    hand = view.hand
    if hand:
        game = Game(hand.rules.game, hand.rules.limit)
        title = games.game_name(game)
        stakes = games.stakes(config, game)
    else:
        only_game = config.games[0] if len(config.games) == 1 else None
        title = games.table_games(config)
        stakes = games.stakes(config, only_game)
    bomb_pot = markup.bold("bomb pot") if view.bomb_pot else ""
    lines = [dotted(markup.bold(title), stakes, games.wild_note(view.wild), bomb_pot)]

    if view.tournament:
        label = dotted(*tournament.progress(view.tournament), label)
    if hand and not hand.rules.variant.has_blinds:
        label = dotted(label, f"ante {config.stud_ante:,}")
    elif hand:
        label = dotted(label, *games.forced_terms(config))
    if label:
        lines.append(markup.small(label))

    if hand and is_unfamiliar(view):
        lines.append(markup.small(game.variant.summary))
    if view.stage == "waiting" and not view.tournament:
        terms = games.table_terms(config)
        if view.invitation_only:
            terms.append("by invitation")
        lines.append(markup.small(dotted(*terms)))
    return lines


def is_unfamiliar(view: TableView) -> bool:
    """Whether the hand's game needs explaining: it is new, and the table is not plain Hold'em."""
    return view.new_game and view.config.games != TableConfig().games


def seal_lines(view: TableView, markup: Markup) -> list[str]:
    """The seals of the hand's deck, against which a player can later check a proof."""
    seals = {"seal": view.seal, "reshuffle": view.reshuffle_seal}
    return [markup.small(f"{name} {digest}") for name, digest in seals.items() if digest]


def introductions(view: TableView, markup: Markup) -> str:
    """A line that gives each computer player's style."""
    people = [markup.people[seat.player] for seat in view.seats]
    styles = [f"{markup.name(person.id)} {person.manner}" for person in people if person.computer]
    return dotted(*styles)


def middle(hand: HandView, markup: Markup) -> list[str]:
    """What is in the middle of the table: the street, the board and the pots."""
    pots = [f"{pot_name(n, len(hand.pots))}: {chips:,}" for n, chips in enumerate(hand.pots)]
    pot = f"Pot {markup.bold(f'{hand.pot:,}')}"
    if len(pots) > 1 and sum(hand.pots) == hand.pot:  # With bets still out, they would not add up.
        pot += f" ({'; '.join(pots)})"
    if len(hand.boards) > 1:
        boards = zip(BOARD_NAMES, hand.boards, strict=True)
        return [*(f"{name.title()} board {markup.cards(cards)}" for name, cards in boards), pot]
    board = hand.boards[0]
    if hand.over and not board:
        return [pot]
    street = "Board" if hand.over else games.stage_name(hand)
    if board:
        street += f" {markup.cards(board)}"
    return [dotted(street, pot)]


def seat_lines(view: TableView, markup: Markup) -> list[str]:
    return [_seat_line(view, seat, markup) for seat in view.seats]


def notice_lines(view: TableView, markup: Markup) -> list[str]:
    """What else has happened at the table, and what will: departures, a voided hand, a pause."""
    if view.tournament:
        voided = [
            notice_text(news, markup) for news in view.notices if isinstance(news, HandVoided)
        ]
        return voided + tournament.notice_lines(view, view.tournament, markup)
    lines = [notice_text(news, markup) for news in view.notices if _still_holds(news, view)]
    if view.stage != "changing" and (coming := coming_lines(view, markup)):
        lines.append(next_hand_line(coming, markup))
    if view.waiting:
        lines.append(f"{counted(len(view.waiting), 'player')} waiting for a seat.")
    if view.stage != "closed" and view.closing:
        lines.append("The table closes after this hand.")
    elif view.paused_until and view.hand and not view.hand.over:
        lines.append("The table pauses after this hand.")
    return [line for line in lines if line]


def _still_holds(news: News, view: TableView) -> bool:
    """Whether a notice is still true. One that says who is out ends when they are back."""
    if isinstance(news, NewHost):
        return news.player == view.host and view.stage != "closed"
    if not isinstance(news, CashedOut | SatOutForTimeouts | SatOutUnasked):
        return True
    seat = view.seat_of(news.player)
    if isinstance(news, CashedOut):
        return seat is None or seat.status == "gone"
    return seat is not None and seat.status in ("away", "sitting out")


def notice_text(news: News, markup: Markup) -> str:
    """Word a piece of a table's news, or return nothing if it is not one to announce."""
    match news:
        case CashedOut(player, amount, why) if why in _DEPARTURES:
            return f"{markup.name(player)} {_DEPARTURES[why]} with {amount:,}."
        case SatOutForTimeouts(player):
            return f"{markup.name(player)} timed out twice, and is sitting out."
        case SatOutUnasked(player):
            return f"{markup.name(player)} has not agreed to the new terms, and is sitting out."
        case NewHost(player):
            return f"{markup.name(player)} now runs the table."
        case TopUpReturned(player, amount):
            top_up = f"{markup.name(player)}'s top-up of {amount:,}"
            return f"{top_up} is below the least buy-in, and has gone back."
        case HandVoided(restored=True):
            return (
                "The bot was restored from a backup, so the hand that was then in play is void. "
                "Every stack is as it was before it."
            )
        case HandVoided():
            return "An admin voided the hand. Every stack is as it was before it."
        case _:
            return ""


def prompt(view: TableView, markup: Markup) -> str:
    """Say what the table is waiting for. No other section mentions anyone."""
    if view.actor is not None:
        return _turn_prompt(view, view.actor, markup)
    if view.stage == "run-out":
        return "All in. Dealing the rest…"
    if view.tournament:
        return tournament.between_hands(view, view.tournament, markup)
    if view.stage == "closed":
        return "The table is closed."
    if view.paused_until:
        until = deadline_text(view.config, view.paused_until, markup)
        return f"Paused until {until}, or sooner if the host says."
    if view.stage == "waiting":
        return (
            f"Waiting for players. Cards are dealt once two are in: {markup.command('poker join')}"
        )
    return ""


def _turn_prompt(view: TableView, actor: int, markup: Markup) -> str:
    options = view.hand.options if view.hand else None
    if options is None:
        return f"{markup.mention(actor)} to choose the next game"
    text = f"{markup.mention(actor)} to act: {choices(options)}"
    if isinstance(options, BetOptions) and options.no_raise == "not-reopened":
        text += f"\n{markup.small(WHY_NO_RAISE['not-reopened'])}"
    return text


def tally_lines(view: TableView, markup: Markup) -> list[str]:
    """Each player's buy-ins and result, at a table that has closed."""
    if not view.hand_number:
        return []
    tallies = sorted(view.tallies, key=lambda tally: tally.bought - tally.cashed)
    lines = [
        f"{markup.name(tally.player)} {markup.bold(winnings_text(tally.cashed - tally.bought))} "
        f"(bought {tally.bought:,} in all)"
        for tally in tallies[:_MOST_TALLIES]
    ]
    if more := len(tallies) - len(lines):
        lines.append(f"and {more:,} more")
    return lines


def _with_commas(*parts: str) -> str:
    return ", ".join(part for part in parts if part)


def _seat_line(view: TableView, seat: SeatView, markup: Markup) -> str:
    """A player's name and stack, their last move, and whichever of their cards are face up."""
    hand = view.hand
    name = markup.name(seat.player)
    status = _seat_status(view, seat)
    chips = f"{seat.stack:,}"
    if seat.top_up:
        chips += f" (+{seat.top_up:,} next hand)"
    if hand is None or seat.position is None:
        if hand and not status:
            status = "waits for the big blind" if seat.waits_for_blind else "next hand"
        return _with_commas(f"{name} {chips}", status)

    player = hand.players[seat.position]
    if seat.position == view.button:
        name += " (button)"
    if seat.player == view.actor:
        name = f"▸ {markup.bold(name)}"
    cards = player.shown + player.up
    nameable = player.shown and not player.folded and len(hand.boards) == 1
    made = hand.made_hands(seat.position) if nameable else []
    return _with_commas(
        f"{name} {chips}",
        _last_move(hand, seat.position),
        "all-in" if player.all_in else "",
        markup.cards(cards) if cards else "",
        " / ".join(best.name for best in made if best),
        status,
    )


def _seat_status(view: TableView, seat: SeatView) -> str:
    if seat.status == "ready":
        return ""
    if seat.status == "gone":
        return "" if view.stage == "closed" else "left"
    return seat.status


def _last_move(hand: HandView, position: int) -> str:
    player = hand.players[position]
    if player.folded:
        return "folded"
    if hand.over:
        mucked = Mucked(position) in hand.log and not player.shown
        return "mucked" if mucked else ""
    return move_text(player.last) if player.last else ""
