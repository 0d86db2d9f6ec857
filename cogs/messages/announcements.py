"""The messages that make each of a tournament's announcements, and where each one goes."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from discord import ButtonStyle

from cardroom.games.handles import TournamentHandle
from cardroom.language import tr_as
from cardroom.present.tournament import announcements as words
from cardroom.present.tournament.add_on import button_label, offer_text
from cardroom.present.tournament.summary import re_entry_label
from cardroom.services.past_tournaments import League
from cogs.interactions import control_ids as ids
from cogs.messages.limits import MOST_CHARACTERS, length
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Post, Rows
from cogs.messages.screen import screen_post
from cogs.messages.tournament import answer_row, entry_button, recap_posts, registration_row
from cogs.messages.tournament_edits import changed_post
from engine.tournament.announcements import (
    AddOnOffered,
    Announcement,
    BubbleBurst,
    CancelAsked,
    Changed,
    DealOff,
    DealOffered,
    Ended,
    Held,
    KnockedOut,
    LeftOut,
    Move,
    NoShows,
    Reminder,
    Removed,
    Seated,
    StartAsked,
)
from engine.tournament.views import Offer, TournamentView

_MENTIONS_A_MESSAGE = 60
_LONGEST_MENTION = len(f" <@{2**64}>")

Notice = tuple[int, Post]
"""A channel's id, and a message for it."""


def true_until(
    tournament: TournamentHandle, announcement: Announcement, now: float
) -> float | None:
    """The deadline of whatever an announcement asks or offers, which is infinite if it has none.

    It is None once that is over, and for an announcement that only tells what has happened.
    """
    view = tournament.view()
    match announcement, view.phase:
        case Reminder(), "registering" if view.remind_at is None:  # A new time brings another.
            return view.starts_at or view.expires_at
        case Changed(notice_from=float()), "registering":
            return math.inf if announcement.edition == tournament.edition else None
        case StartAsked(), "registering" if now < (view.start_votes_until or 0):
            return view.start_votes_until
        case Held(), "running" if view.hold == "away":
            return view.hold_until
        case AddOnOffered(), "running":
            return view.add_on_until
        case DealOffered(), "running" if view.offer:
            return view.offer.until
        case CancelAsked(), "running" if view.ending is None:
            return view.cancel_votes_until
        case KnockedOut(player=player), "running":
            standing = view.standing_of(player)
            return math.inf if standing and standing.may_re_enter else None
        case _:
            return None


def notices(
    tournament: TournamentHandle,
    announcement: Announcement,
    now: float,
    league: League | None = None,
) -> Iterator[Notice]:
    """An announcement's messages, worded as things stand now. One that is overtaken has none.

    A screen comes as an embed, which the sender writes out as text if it must. `league` is for
    the recap.
    """
    view = tournament.view()
    markup = Markdown(tournament.people)
    until = true_until(tournament, announcement, now)
    match announcement:
        case Reminder() if until:
            text = words.reminder_text(tournament, view, announcement, markup)
            row = answer_row(tournament, view) if view.anyone_owes else registration_row(tournament)
            yield from _to_entrants(tournament, view, text, [row])
        case Changed() if view.phase == "registering":
            yield from _changes(tournament, view, announcement, answerable=until is not None)
        case Removed(player=player):
            text = words.removed_text(tournament, announcement, markup)
            yield from _to_players(tournament, [player], text)
        case LeftOut(refunded):
            text = words.left_out_text(tournament, markup)
            yield from _to_players(tournament, refunded, text)
        case StartAsked(player) if until:
            agree = Button(
                tr_as("button", "Start now"),
                ids.AgreeToStart(tournament.game_id),
                ButtonStyle.success,
            )
            text = words.start_asked_text(tournament, view, player, until, markup)
            to_agree = [s.player for s in view.standings if s.player not in view.start_votes]
            yield from _to_players(tournament, to_agree, text, [[agree]])
        case Held() if until:
            text = words.held_text(tournament, until, markup)
            yield from _to_each_table(tournament, view, text)
        case AddOnOffered() if view.terms.add_on and until:
            label = button_label(view.terms.add_on.price)
            buy = Button(label, ids.AddOn(tournament.game_id), ButtonStyle.success)
            text = offer_text(view.terms.add_on, until, markup)
            yield from _to_each_table(tournament, view, text, [[buy]], but_for=view.added_on)
        case NoShows(refunded):
            text = words.no_shows_text(tournament, view, markup)
            yield from _to_players(tournament, refunded, text)
        case Seated(moves) if view.phase == "running":
            yield from _seatings(tournament, moves)
        case KnockedOut(table):
            rows = [[entry_button(tournament, re_entry_label(view))]] if until else []
            text = words.knockout_text(view, announcement, markup)
            yield _channel(tournament, table), Post(text, rows)
        case BubbleBurst() if view.phase == "running":
            text = "\n".join(words.bubble_lines(tournament, view, announcement, markup))
            tables = (_channel(tournament, number) for number in view.tables)
            for channel in dict.fromkeys((tournament.channel_id, *tables)):
                yield channel, Post(text)
        case DealOff() if view.phase == "running":
            text = words.deal_off_text(announcement, markup)
            yield _channel(tournament, view.tables[0]), Post(text)
        case DealOffered() if view.offer and until:
            offer = _offer_post(tournament, view, view.offer, until)
            yield _channel(tournament, view.tables[0]), offer
        case CancelAsked(player) if until:
            text = words.cancel_asked_text(tournament, player, until, markup)
            yield from _to_each_table(tournament, view, text, but_for=view.cancel_votes)
        case Ended() if view.results:
            for post in recap_posts(tournament, view, league):
                yield tournament.channel_id, post
        case Ended():
            yield from _to_entrants(tournament, view, words.refund_text(tournament, view, markup))


def _changes(
    tournament: TournamentHandle, view: TournamentView, changed: Changed, *, answerable: bool
) -> Iterator[Notice]:
    """Tell the entrants of an edit, in one message if that has room to mention them all."""
    post = changed_post(tournament, view, changed, answerable=answerable)
    players = [s.player for s in view.standings if s.owes or s.player != changed.by]
    whole = _pinging(tournament.people.discord_ids(players), post)
    if len(players) <= _MENTIONS_A_MESSAGE and length(whole.text) <= MOST_CHARACTERS:
        yield tournament.channel_id, whole
        return
    yield tournament.channel_id, post
    text = words.see_the_change_text(tournament, Markdown())
    for channel, ping in _to_players(tournament, players, text, post.rows):
        yield channel, ping._replace(silent=post.silent)


def _offer_post(
    tournament: TournamentHandle, view: TournamentView, offer: Offer, until: float
) -> Post:
    screen = words.offer_screen(view, until, tournament.deal_shares(), Markdown(tournament.people))
    answer = partial(ids.AnswerDeal, tournament.game_id, offer.number)
    answers = [
        Button(tr_as("button", "Agree"), answer("yes"), ButtonStyle.success),
        # Translators: Turns down a deal to share the prizes.
        Button(tr_as("button", "Play on"), answer("no")),
    ]
    still_in = tournament.people.discord_ids(standing.player for standing in view.still_in)
    return _pinging(still_in, screen_post(screen, [answers], embeds=True))


def _to_entrants(
    tournament: TournamentHandle, view: TournamentView, text: str, rows: Rows = ()
) -> Iterator[Notice]:
    return _to_players(tournament, [standing.player for standing in view.standings], text, rows)


def _to_players(
    tournament: TournamentHandle, players: Sequence[int], text: str, rows: Rows = ()
) -> Iterator[Notice]:
    discord_ids = tournament.people.discord_ids(players)
    room = (MOST_CHARACTERS - length(text)) // _LONGEST_MENTION
    batch_size = max(1, min(room, _MENTIONS_A_MESSAGE))
    for first in range(0, len(discord_ids) or 1, batch_size):
        batch = discord_ids[first : first + batch_size]
        yield tournament.channel_id, _pinging(batch, Post(text, rows))


def _to_each_table(
    tournament: TournamentHandle,
    view: TournamentView,
    text: str,
    rows: Rows = (),
    but_for: Sequence[int] = (),
) -> Iterator[Notice]:
    """Ping the players at their own tables, which is where they are looking."""
    for number in view.tables:
        seated = (standing.player for standing in view.still_in if standing.table == number)
        to_ping = tournament.people.discord_ids(p for p in seated if p not in but_for)
        yield _channel(tournament, number), _pinging(to_ping, Post(text, rows))


def _pinging(discord_ids: Sequence[int], post: Post) -> Post:
    """Add mentions to a message's text, since those in an embed ping nobody."""
    mentions = " ".join(f"<@{discord_id}>" for discord_id in discord_ids)
    return post._replace(text=f"{post.text}\n{mentions}".strip(), mentions=discord_ids)


def _seatings(tournament: TournamentHandle, moves: Sequence[Move]) -> Iterator[Notice]:
    """Ping each player at their new table, which leads them there and adds them to its thread."""
    markup = Markdown(tournament.people)
    arriving: dict[int, list[int]] = defaultdict(list)
    leaving: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for move in moves:
        table = tournament.table(move.table)
        origin = tournament.table(move.origin)
        if table and table.open:
            arriving[table.channel_id].append(move.player)
            if origin and origin.channel_id != table.channel_id:
                leaving[origin.channel_id][table.channel_id].append(move.player)
    for channel, players in arriving.items():
        text = words.welcome_text(tournament, players, markup)
        yield channel, Post(text, mentions=tournament.people.discord_ids(players))
    for channel, moving in leaving.items():
        movers = tournament.people.discord_ids(chain.from_iterable(moving.values()))
        text = "\n".join(words.farewell_lines(moving, markup))
        yield channel, Post(text, mentions=movers, silent=True)


def _channel(tournament: TournamentHandle, number: int) -> int:
    return (tournament.table(number) or tournament).channel_id
