"""The messages that a table sends of its own accord: the public one, the DM and the pings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardroom.games.handles import TableHandle
from cardroom.hand_labels import label_on_show
from cardroom.language import tr, tr_as
from cardroom.people import People
from cardroom.present import changes
from cardroom.present import table as words
from cardroom.present import table_summary as summary
from cardroom.present.deadlines import deadline_text, time_left_text
from cardroom.present.markup import Markup
from cardroom.present.moves import WHY_NO_RAISE
from cardroom.present.private import own_cards
from cardroom.present.results import brief_result_lines
from cardroom.present.runout import run_out_lines
from cardroom.present.seating import back_after_gap_text, out_of_play_text
from cardroom.present.tournament.table import progress
from cogs.messages.controls import table_rows
from cogs.messages.limits import LONGEST_ALT_TEXT, clipped, length
from cogs.messages.markdown import Markdown, MarkdownBesidePicture
from cogs.messages.post import Link, Post, Upload, first_that_fits
from engine.actions import BetOptions
from engine.odds.results import RunOutOdds
from engine.phrases import translatable
from engine.table.news import SeatOffered
from engine.views import HandView, SeatView, TableView

# Translators: the bold words are a button's label.
WHERE_TO_LOOK = translatable("Tap **My cards** to see your cards.")
# Translators: the bold words are a button's label. To "choose ahead" is to pick a move early.
_WHERE_TO_CHOOSE_AHEAD = translatable("**My cards** also lets you choose ahead.")
TIME_IS_UP = translatable("Time is up. Checking that no tap is still on its way…")


class Circumstances(NamedTuple):
    """What the live table's message says that its view does not hold."""

    now: float
    odds: RunOutOdds | None = None
    last_hand: TableView | None = None
    """The result that the message showed before this hand."""
    lacks_cards: bool = False
    """The player to act has neither a DM nor a panel."""
    time_is_up: bool = False
    """Their deadline has come, and waits for the gateway to echo this message."""


def table_post(
    table: TableHandle, view: TableView, picture: bytes | None, circumstances: Circumstances
) -> Post:
    """The public table."""
    text = _TableText(table, view, beside_picture=picture is not None).live(circumstances)
    to_act = [] if view.actor is None else [view.actor]
    computer_to_act = any(table.people[player].computer for player in to_act)
    rows = table_rows(table.id, view, computer_to_act=computer_to_act)
    upload = table_upload(
        view, table.people, picture, circumstances.odds, sealed=not table.practice
    )
    return Post(text, rows, upload, mentions=table.people.discord_ids(to_act), silent=True)


def unknown_control_post(table: TableHandle, now: float) -> Post:
    """A private copy of the public table, for someone who tapped a control that is out of date."""
    post = table_post(table, table.view(), None, Circumstances(now))
    out_of_date = tr("That button is out of date, so nothing was done. This is the table now.")
    return Post(first_that_fits([[out_of_date, post.text], [post.text]]), post.rows)


def past_post(table: TableHandle, view: TableView, *, beside_picture: bool) -> Post:
    """A result as it stays in the channel, once the table has moved on."""
    return Post(_TableText(table, view, beside_picture=beside_picture).left_behind())


def dm_post(
    table: TableHandle, view: TableView, hand: HandView, picture: bytes | None, *, silent: bool
) -> Post:
    """A player's cards. It has no buttons, since a tap in a DM would arrive on another shard."""
    markup = Markdown(table.people)
    where = words.dotted(markup.channel(table.channel_id), hand_label(table, view))
    seals = [] if table.practice else words.seal_lines(view, markup)
    upload = Upload("cards.png", picture, own_cards(hand, Markup())) if picture else None
    text = "\n".join([own_cards(hand, markup), markup.small(where), *seals])
    return Post(
        text, [[link_to(table, tr_as("button", "Back to the table"))]], upload, silent=silent
    )


def link_to(table: TableHandle, label: str) -> Link:
    """A button that opens a table's channel."""
    return Link(label, f"https://discord.com/channels/{table.server_id}/{table.channel_id}")


def turn_ping_post(table: TableHandle, player: int, seconds_left: float) -> Post:
    who = Markdown(table.people).mention(player)
    # Translators: {time} is such as "15 s".
    text = tr("{name}, your turn ends in {time}.", name=who, time=time_left_text(seconds_left))
    return Post(text, mentions=table.people.discord_ids([player]))


def slow_turn_post(
    table: TableHandle, player: int, deadline: float, *, reminder: bool, silent: bool
) -> Post:
    markup = Markdown(table.people)
    who = markup.mention(player)
    date = markup.date(deadline)
    if reminder:
        text = tr("{name}, it is still your turn. It ends on {date}.", name=who, date=date)
    else:
        text = tr("{name}, it is your turn. It ends on {date}.", name=who, date=date)
    return Post(text, mentions=table.people.discord_ids([player]), silent=silent)


def out_of_play_post(table: TableHandle, seat: SeatView, until: float) -> Post:
    text = out_of_play_text(seat, until, Markdown(table.people))
    wants_pings = table.people[seat.player].ping != "never"
    return Post(text, mentions=table.people.discord_ids([seat.player]), silent=not wants_pings)


def back_after_gap_post(table: TableHandle, players: Sequence[int], until: float) -> Post:
    text = back_after_gap_text(players, until, Markdown(table.people))
    return Post(text, mentions=table.people.discord_ids(players))


def call_to_agree_post(table: TableHandle, view: TableView) -> Post:
    text = changes.call_to_agree_text(view, Markdown(table.people))
    return Post(text, mentions=table.people.discord_ids(view.yet_to_agree))


def seat_offer_post(table: TableHandle, offer: SeatOffered) -> Post:
    markup = Markdown(table.people)
    # Translators: {time} is a time of day, or a date with one.
    text = tr(
        "{name}, a seat is free: {command} takes it. It is held for you until {time}.",
        name=markup.mention(offer.player),
        command=markup.command("poker join"),
        time=deadline_text(table.view().config, offer.until, markup),
    )
    return Post(text, mentions=table.people.discord_ids([offer.player]))


def table_upload(
    view: TableView,
    people: People,
    picture: bytes | None,
    odds: RunOutOdds | None = None,
    *,
    sealed: bool = False,
) -> Upload | None:
    """A table's picture, with alt text that says all that it shows, and with `sealed` the seals."""
    if picture is None:
        return None
    markup = Markup(people)
    parts = [tr("A poker table")]
    if view.tournament:
        parts.append(words.dotted(*progress(view.tournament)))
    if view.hand:
        parts += words.middle(view.hand, markup)
    if view.hand and odds:
        shares, *_ = run_out_lines(view, view.hand, odds, markup)
        parts.append(shares)
    parts += words.seat_lines(view, markup)
    seals = "".join(f". {line}" for line in words.seal_lines(view, markup) if sealed)
    described = clipped(". ".join(parts), LONGEST_ALT_TEXT - length(seals))
    return Upload("table.jpg", picture, described + seals)


def hand_label(table: TableHandle, view: TableView) -> str:
    """The hand's number, as every message gives it and `/history` takes it."""
    if not view.hand:
        # Translators: it marks a practice table, in a line of details.
        return tr_as("table's label", "practice") if table.practice else ""
    if table.practice:
        return tr("practice hand {number}", number=str(view.hand_number))
    # Translators: {number} identifies a hand, such as "12-34".
    return tr("hand {number}", number=str(label_on_show(table.id, view)))


class _TableText:
    """The text of the public table. Without a picture, it also has what the picture would show."""

    def __init__(self, table: TableHandle, view: TableView, *, beside_picture: bool) -> None:
        self._table = table
        self._view = view
        self._beside_picture = beside_picture
        self._markup = (MarkdownBesidePicture if beside_picture else Markdown)(table.people)

    def live(self, circumstances: Circumstances) -> str:
        view = self._view
        markup = self._markup
        notices = [markup.small(line) for line in words.notice_lines(view, markup)]
        drafts = self._drafts(
            self._happenings(circumstances), notices, self._prompt_lines(circumstances)
        )
        return first_that_fits(drafts)

    def left_behind(self) -> str:
        assert self._view.hand is not None
        result = summary.result_lines(self._view, self._view.hand, self._markup)
        return first_that_fits(self._drafts(result, [], []))

    def _drafts(
        self, happenings: list[str], notices: list[str], prompt: list[str]
    ) -> Iterator[list[str]]:
        """The text in full, and then with less and less, for when it is too long for Discord."""
        view = self._view
        markup = self._markup
        top = self._heading() + self._board()
        lists_seats = not self._beside_picture and view.stage != "changing"
        seats = words.seat_lines(view, markup) if lists_seats else []
        tallies = words.tally_lines(view, markup)
        yield top + seats + happenings + notices + prompt + tallies
        yield top + seats + happenings + prompt + tallies
        yield top + happenings + prompt + tallies
        results = brief_result_lines(view, view.hand, markup) if view.hand else []
        for count in range(len(tallies), -1, -1):
            yield top + results + prompt + tallies[:count]

    def _heading(self) -> list[str]:
        view = self._view
        markup = self._markup
        hand = view.hand
        label = hand_label(self._table, view)
        if hand is None:
            return words.heading(view, markup, label)
        lines = [summary.title_line(view, hand, label)]
        on_first_street = hand.street == 0 or view.bomb_pot
        if words.is_unfamiliar(view) and on_first_street and not hand.over:
            lines.append(tr(hand.rules.variant.summary))
        if self._beside_picture:
            return [markup.small(line) for line in lines]
        if view.tournament:
            lines.append(words.dotted(*progress(view.tournament)))
        # There is no alt text to hold the seals. Practice hands have no proof to check against one.
        sealed = (on_first_street or view.reshuffle_seal) and not self._table.practice
        seals = words.seal_lines(view, markup) if sealed else []
        return [markup.small(line) for line in lines] + seals

    def _board(self) -> list[str]:
        hand = self._view.hand
        if hand is None:
            return []
        if len(hand.pots) > 1 and not self._beside_picture:
            return words.middle(hand, self._markup)
        return summary.board_lines(hand, self._markup)

    def _happenings(self, circumstances: Circumstances) -> list[str]:
        view = self._view
        markup = self._markup
        hand = view.hand
        if view.stage == "changing":
            return changes.announcement_lines(view, markup)
        if hand is None:
            return []
        if hand.over:
            return summary.result_lines(view, hand, markup)
        lines = [summary.happenings_line(view, markup, circumstances.last_hand)]
        if circumstances.odds:
            shares, *outs = run_out_lines(view, hand, circumstances.odds, markup)
            lines += outs if self._beside_picture else [shares, *outs]
        return lines

    def _prompt_lines(self, circumstances: Circumstances) -> list[str]:
        """What the table is waiting for. A result needs no line to say that a hand will follow."""
        view = self._view
        markup = self._markup
        if view.stage == "changing":
            return [changes.waiting_line(view, markup, circumstances.now)]
        if view.actor is None:
            on_hold = view.tournament and view.tournament.hold
            if view.stage == "result" and not (on_hold or view.paused_until):
                return []
            return list(filter(None, [words.prompt(view, markup)]))
        lines = [summary.turn_line(view, view.actor, markup, circumstances.now)]
        options = view.hand.options if view.hand else None
        if isinstance(options, BetOptions) and options.no_raise == "not-reopened":
            lines.append(markup.small(tr(WHY_NO_RAISE["not-reopened"])))
        if view.config.slow and view.hand:
            lines.append(markup.small(tr(_WHERE_TO_CHOOSE_AHEAD)))
        if circumstances.lacks_cards:
            lines.append(tr(WHERE_TO_LOOK))
        if circumstances.time_is_up:
            lines.append(markup.small(tr(TIME_IS_UP)))
        return lines
