"""The messages that show past hands: the list, a step of one, and one that is shared."""

from discord import ButtonStyle

from cardroom.language import tr, tr_as
from cardroom.people import People
from cardroom.present import history
from cardroom.present.markup import Markup
from cardroom.present.replay import replay_drafts
from cardroom.present.table import dotted
from cardroom.services.hand_history import Page, Recalled
from cogs.interactions import control_ids as ids
from cogs.messages.markdown import Markdown, MarkdownBesidePicture, with_plain_suits
from cogs.messages.post import Button, Menu, Post, Rows
from cogs.messages.screen import first_screen_that_fits, screen_post
from cogs.messages.table import table_upload
from engine.events import Dealt
from engine.history.frames import stops
from engine.history.past import PastHand
from engine.views import TableView

RESULT = -1
"""The step that shows how a hand ended, however many it has."""


def list_post(page: Page, *, newest: bool, embeds: bool) -> Post:
    """A page of a player's hands, with a menu to open one."""
    screen = history.recent_screen(page, Markdown())
    if not page.hands:
        return screen_post(screen, embeds=embeds)
    options = {hand.label: with_plain_suits(history.outline(hand)) for hand in page.hands}
    menu = Menu(tr_as("menu", "Step through a hand"), ids.HandMenu(), options)
    # Translators: "Newest" and "Older" turn the pages of a list of hands.
    turns = [] if newest else [Button(tr_as("button", "Newest"), ids.HandsPage())]
    if page.more:
        turns.append(Button(tr_as("button", "Older"), ids.HandsPage(page.hands[-1].label)))
    return screen_post(screen, [[menu], turns], embeds=embeds)


def step_post(
    recalled: Recalled,
    step: int,
    view: TableView,
    people: People,
    picture: bytes | None,
    *,
    embeds: bool,
) -> Post:
    """One step of a hand, with buttons to move through it."""
    assert view.hand is not None
    markup = _markup(people, picture)
    past = recalled.seen.hand
    progress = tr("step {step} of {steps}", step=step + 1, steps=len(stops(past)))
    title = dotted(history.hand_heading(recalled), progress)
    opening = [_when_played(past, markup)] if view.hand.over else []
    drafts = replay_drafts(title, opening, view, markup, pictured=picture is not None)
    rows = _step_rows(recalled, step)
    upload = table_upload(view, people, picture)
    return screen_post(first_screen_that_fits(drafts), rows, upload, embeds=embeds)


def question_post(recalled: Recalled) -> Post:
    """The question that is asked before a hand is shown to the channel."""
    without_cards = ids.ShareHand(recalled.label, "without")
    if history.unshown_cards(recalled.seen):
        with_cards = ids.ShareHand(recalled.label, "with")
        choices = [
            Button(tr_as("button", "Share without my cards"), without_cards, ButtonStyle.primary),
            Button(tr_as("button", "Share with my cards"), with_cards, ButtonStyle.danger),
        ]
    else:
        choices = [Button(tr_as("button", "Share"), without_cards, ButtonStyle.primary)]
    cancel = Button(tr_as("button", "Cancel"), ids.HandStep(recalled.label, RESULT, "cancel"))
    return Post(history.share_question(recalled, Markdown()), [[*choices, cancel]])


def shared_post(
    recalled: Recalled,
    sharer: int,
    view: TableView,
    people: People,
    picture: bytes | None,
    *,
    embeds: bool,
) -> Post:
    """A hand's result, for the channel."""
    markup = _markup(people, picture)
    name = markup.name(sharer)
    cards = history.unshown_cards(recalled.seen)
    # Translators: {cards} is like "A♠ K♥".
    opening = [tr("{name} held {cards}", name=name, cards=markup.cards(cards))] if cards else []
    opening.append(_when_played(recalled.seen.hand, markup))
    title = tr("Hand {label}, shared by {name}", label=recalled.label, name=name)
    drafts = replay_drafts(title, opening, view, markup, pictured=picture is not None)
    upload = table_upload(view, people, picture)
    return screen_post(first_screen_that_fits(drafts), upload=upload, embeds=embeds)


def _markup(people: People, picture: bytes | None) -> Markdown:
    return MarkdownBesidePicture(people) if picture else Markdown(people)


def _when_played(past: PastHand, markup: Markup) -> str:
    when = markup.moment(past.began_at)
    if past.tournament:
        # Translators: of a hand. {when} is like "2 hours ago".
        return markup.aside(tr("Played {when} in a tournament", when=when))
    # Translators: of a hand. {when} is like "2 hours ago".
    return markup.aside(tr("Played {when}", when=when))


def _step_rows(recalled: Recalled, step: int) -> Rows:
    label = recalled.label
    past = recalled.seen.hand
    counts = stops(past)
    last = len(counts) - 1
    deals = (n for n in range(step + 1, last) if isinstance(past.log[counts[n] - 1], Dealt))

    def move(name: str, to: int, place: int, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(name, ids.HandStep(label, to, str(place)), style, disabled=to == step)

    # Translators: goes to the start of a past hand.
    start = move(tr_as("button in a replay", "Start"), 0, 0)
    back = move(tr_as("button", "Back"), max(step - 1, 0), 1)
    forward = move(tr_as("button", "Next"), min(step + 1, last), 2, ButtonStyle.primary)
    next_street = move(tr_as("button", "Next street"), next(deals, last), 3)
    result = move(tr_as("button", "Result"), last, 4)
    share = Button(tr_as("button", "Share…"), ids.AskToShare(label))
    # Translators: a noun. It sends a file which proves that the deal was fixed in advance.
    proof = Button(tr_as("button", "Proof"), ids.Proof(label))
    review = Button(tr_as("button", "Review"), ids.OpenReview(label))
    # No row is wider than a phone, where it would wrap.
    return [
        [back, forward, next_street],
        [start, result, Button(tr_as("button", "My hands"), ids.HandsPage())],
        [share, proof] if recalled.seen.viewer is None else [share, proof, review],
    ]
