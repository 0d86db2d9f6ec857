"""A table in words, in sections that a front end puts together.

The main sections are the `heading`, the `middle`, the `seat_lines`, the `notice_lines` and the
`prompt`. None of them shows the viewer's own hidden cards, which `private` words.
"""

from cardroom.language import number, tr, tr_as, tr_plural
from cardroom.present import games
from cardroom.present.changes import coming_lines, next_hand_line
from cardroom.present.deadlines import deadline_text
from cardroom.present.hand_words import hand_name
from cardroom.present.markup import Markup, labelled, winnings_text
from cardroom.present.moves import WHY_NO_RAISE, choices
from cardroom.present.moves_made import move_label
from cardroom.present.results import pot_name
from cardroom.present.setting_values import ante_text
from cardroom.present.tournament import table as tournament
from engine.actions import BetOptions
from engine.events import Mucked
from engine.phrases import translatable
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
    # Translators: {amount} is the chips that the player took from the table.
    "left": translatable("{name} left with {amount}."),
    "kicked": translatable("{name} was removed from the table with {amount}."),
    "absent": translatable("{name} was away too long, and left with {amount}."),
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
    bomb_pot = markup.bold(tr("bomb pot")) if view.bomb_pot else ""
    lines = [dotted(markup.bold(title), stakes, games.wild_note(view.wild), bomb_pot)]

    if view.tournament:
        label = dotted(*tournament.progress(view.tournament), label)
    if hand and not hand.rules.variant.has_blinds:
        label = dotted(label, ante_text(config.stud_ante))
    elif hand:
        label = dotted(label, *games.forced_terms(config))
    if label:
        lines.append(markup.small(label))

    if hand and is_unfamiliar(view):
        lines.append(markup.small(tr(game.variant.summary)))
    if view.stage == "waiting" and not view.tournament:
        terms = games.table_terms(config)
        if view.invitation_only:
            # Translators: an item in a list of a table's terms.
            terms.append(tr("by invitation"))
        lines.append(markup.small(dotted(*terms)))
    return lines


def is_unfamiliar(view: TableView) -> bool:
    """Whether the hand's game needs explaining: it is new, and the table is not plain Hold'em."""
    return view.new_game and view.config.games != TableConfig().games


def seal_lines(view: TableView, markup: Markup) -> list[str]:
    """The seals of the hand's deck, against which a player can later check a proof."""
    lines = []
    if view.seal:
        # Translators: the seal is a hash, which commits the bot to the order of the deck.
        lines.append(tr("seal {digest}", digest=view.seal))
    if view.reshuffle_seal:
        # Translators: the seal of the discards, once they have been shuffled to be dealt again.
        lines.append(tr("reshuffle {digest}", digest=view.reshuffle_seal))
    return [markup.small(line) for line in lines]


def introductions(view: TableView, markup: Markup) -> str:
    """A line that gives each computer player's style."""
    people = [markup.people[seat.player] for seat in view.seats]
    computers = [person for person in people if person.computer]
    return dotted(*(" ".join([markup.name(each.id), tr(each.manner)]) for each in computers))


def middle(hand: HandView, markup: Markup) -> list[str]:
    """What is in the middle of the table: the street, the board and the pots."""
    pot = pot_text(hand, markup)
    # With bets still out, the pots would not add up.
    if len(hand.pots) > 1 and sum(hand.pots) == hand.pot:
        pot += f" ({_each_pot(hand.pots)})"
    if len(hand.boards) > 1:
        first, second = map(markup.cards, hand.boards)
        return [
            tr("First board {cards}", cards=first),
            tr("Second board {cards}", cards=second),
            pot,
        ]
    board = hand.boards[0]
    if hand.over:
        return [dotted(tr("Board {cards}", cards=markup.cards(board)), pot) if board else pot]
    street = games.stage_name(hand)
    if board:
        street += f" {markup.cards(board)}"
    return [dotted(street, pot)]


def pot_text(hand: HandView, markup: Markup) -> str:
    return tr("Pot {amount}", amount=markup.bold(number(hand.pot)))


def _each_pot(pots: tuple[int, ...]) -> str:
    return "; ".join(
        labelled(pot_name(place, len(pots)), number(chips)) for place, chips in enumerate(pots)
    )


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
        lines.append(
            tr_plural(
                "{count} player waiting for a seat.",
                "{count} players waiting for a seat.",
                len(view.waiting),
            )
        )
    if view.stage != "closed" and view.closing:
        lines.append(tr("The table closes after this hand."))
    elif view.paused_until and view.hand and not view.hand.over:
        lines.append(tr("The table pauses after this hand."))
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
            return tr(_DEPARTURES[why], name=markup.name(player), amount=amount)
        case SatOutForTimeouts(player):
            return tr("{name} timed out twice, and is sitting out.", name=markup.name(player))
        case SatOutUnasked(player):
            return tr(
                "{name} has not agreed to the new terms, and is sitting out.",
                name=markup.name(player),
            )
        case NewHost(player):
            return tr("{name} now runs the table.", name=markup.name(player))
        case TopUpReturned(player, amount):
            return tr(
                "{name}'s top-up of {amount} is below the least buy-in, and has gone back.",
                name=markup.name(player),
                amount=amount,
            )
        case HandVoided(restored=True):
            return tr(
                "The bot was restored from a backup, so the hand that was then in play is void. "
                "Every stack is as it was before it."
            )
        case HandVoided():
            return tr("An admin voided the hand. Every stack is as it was before it.")
        case _:
            return ""


def prompt(view: TableView, markup: Markup) -> str:
    """Say what the table is waiting for. No other section mentions anyone."""
    if view.actor is not None:
        return _turn_prompt(view, view.actor, markup)
    if view.stage == "run-out":
        return tr("All in. Dealing the rest…")
    if view.tournament:
        return tournament.between_hands(view, view.tournament, markup)
    if view.stage == "closed":
        return tr("The table is closed.")
    if view.paused_until:
        until = deadline_text(view.config, view.paused_until, markup)
        # Translators: {time} is a time of day, or a date with one.
        return tr("Paused until {time}, or sooner if the host says.", time=until)
    if view.stage == "waiting":
        return tr(
            "Waiting for players. Cards are dealt once two are in: {command}",
            command=markup.command("poker join"),
        )
    return ""


def _turn_prompt(view: TableView, actor: int, markup: Markup) -> str:
    options = view.hand.options if view.hand else None
    if options is None:
        return tr("{name} to choose the next game", name=markup.mention(actor))
    # Translators: {moves} is such as "fold, call 20 or raise to 40".
    text = tr("{name} to act: {moves}", name=markup.mention(actor), moves=choices(options))
    if isinstance(options, BetOptions) and options.no_raise == "not-reopened":
        text += "\n" + markup.small(tr(WHY_NO_RAISE["not-reopened"]))
    return text


def tally_lines(view: TableView, markup: Markup) -> list[str]:
    """Each player's buy-ins and result, at a table that has closed."""
    if not view.hand_number:
        return []
    tallies = sorted(view.tallies, key=lambda tally: tally.bought - tally.cashed)
    lines = [
        # Translators: a player's result and their buy-ins: "Ann +300 (bought 2,000 in all)".
        tr(
            "{name} {result} (bought {amount} in all)",
            name=markup.name(tally.player),
            result=markup.bold(winnings_text(tally.cashed - tally.bought)),
            amount=tally.bought,
        )
        for tally in tallies[:_MOST_TALLIES]
    ]
    if more := len(tallies) - len(lines):
        lines.append(tr_plural("and {count} more", "and {count} more", more))
    return lines


def _with_commas(*parts: str) -> str:
    return ", ".join(part for part in parts if part)


def _seat_line(view: TableView, seat: SeatView, markup: Markup) -> str:
    """A player's name and stack, their last move, and whichever of their cards are face up."""
    hand = view.hand
    name = markup.name(seat.player)
    status = _seat_status(view, seat)
    chips = number(seat.stack)
    if seat.top_up:
        chips = tr_as("seat", "{stack} (+{top_up} next hand)", stack=chips, top_up=seat.top_up)
    if hand is None or seat.position is None:
        if hand and not status:
            status = _when_dealt_in(seat)
        return _with_commas(f"{name} {chips}", status)

    player = hand.players[seat.position]
    if seat.position == view.button:
        # Translators: the player has the dealer button.
        name = tr_as("seat", "{name} (button)", name=name)
    if seat.player == view.actor:
        name = f"▸ {markup.bold(name)}"
    cards = player.shown + player.up
    nameable = player.shown and not player.folded and len(hand.boards) == 1
    made = hand.made_hands(seat.position) if nameable else []
    return _with_commas(
        f"{name} {chips}",
        _last_move(hand, seat.position),
        tr_as("seat", "all-in") if player.all_in else "",
        markup.cards(cards) if cards else "",
        " / ".join(hand_name(best.name) for best in made if best),
        status,
    )


def _seat_status(view: TableView, seat: SeatView) -> str:
    match seat.status:
        case "ready":
            return ""
        case "gone":
            # Translators: has left the table.
            return "" if view.stage == "closed" else tr_as("seat", "left")
        case "sitting out":
            return tr_as("seat", "sitting out")
        case "away":
            return tr_as("seat", "away")
        case "busted":
            return tr_as("seat", "busted")
        case "leaving":
            return tr_as("seat", "leaving")


def _when_dealt_in(seat: SeatView) -> str:
    if seat.waits_for_blind:
        return tr_as("seat", "waits for the big blind")
    # Translators: the player is dealt in from the next hand.
    return tr_as("seat", "next hand")


def _last_move(hand: HandView, position: int) -> str:
    player = hand.players[position]
    if player.folded:
        return tr_as("seat", "folded")
    if hand.over:
        mucked = Mucked(position) in hand.log and not player.shown
        return tr_as("seat", "mucked") if mucked else ""
    return move_label(player.last) if player.last else ""
