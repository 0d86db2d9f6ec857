"""Permute every card that a viewer cannot see. Nothing that they are shown may change."""

from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from cardroom.present import table as words
from cardroom.present.markup import Markup
from cardroom.present.picture import cards_picture, table_picture
from cardroom.present.private import own_position
from cogs.messages.more import more_post
from cogs.messages.panel import panel_content, panel_post, raise_form, strip_upload
from cogs.messages.table import Circumstances, dm_post, past_post, table_post
from engine.actions import BetOptions
from engine.events import Dealt, Showed
from engine.variants import GAMES
from engine.viewing import table_view
from tests.support.depth import sample_size
from tests.support.seeded_tables import Scene, cast, mixed

TABLE = SimpleNamespace(id=1, server_id=2, channel_id=3, practice=False, people=cast())
"""All that a message may ask of a table's handle, beside the view that it is given."""


def permuted(table, viewer, rng):
    deal = table.deal
    hand, own = deal.hand, deal.position_of(viewer)
    seen = set() if own is None else set(hand.down[own])
    for event in hand.log[: deal.visible]:
        seen.update(*((event.board, *event.up) if isinstance(event, Dealt) else ()))
        seen.update(event.cards if isinstance(event, Showed) else ())
    hidden = [card for card in hand.rules.deck if card not in seen]
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swap(cards):
        return tuple(swaps.get(card, card) for card in cards)

    def swap_each(piles):
        return tuple(map(swap, piles))

    hand = replace(
        hand,
        down=swap_each(hand.down),
        up=swap_each(hand.up),
        boards=swap_each(hand.boards),
        source=replace(hand.source, cards=swap(hand.source.cards), seed=rng.randbytes(32)),
        exchanges=tuple(
            replace(e, thrown=swap(e.thrown), received=swap(e.received)) for e in hand.exchanges
        ),
        log=tuple(
            replace(e, board=swap(e.board), up=swap_each(e.up)) if isinstance(e, Dealt) else e
            for e in hand.log
        ),
    )
    return replace(table, deal=replace(deal, hand=hand))


def everything_shown(table, last_result, viewer, *, with_picture):
    view = table_view(table, viewer)
    last_hand = last_result and table_view(last_result, viewer)
    shown = [view, *table_shown(view, last_hand, with_picture=with_picture)]
    shown.append(more_post(TABLE, view, admin=True))
    if view.hand.viewer is not None:
        shown += shown_privately(view, view.hand, with_picture=with_picture)
    return shown


def table_shown(view, last_hand, *, with_picture):
    """In the terminal and in Discord, beside its picture and without it."""
    yield words.seat_lines(view, Markup())
    yield words.prompt(view, Markup())
    picture = table_picture(view, TABLE.people) if with_picture else b"a picture"
    for upload in (picture, None):
        yield table_post(TABLE, view, upload, Circumstances(view.since, last_hand=last_hand))
    if view.hand.over:
        yield past_post(TABLE, view, beside_picture=False)


def shown_privately(view, hand, *, with_picture):
    yield own_position(hand, Markup())
    yield dm_post(TABLE, view, hand, None, silent=True)
    content = panel_content(TABLE, view)
    yield content
    for beside_picture in (True, False):
        yield panel_post(content, None, beside_picture=beside_picture)
    caption = content.strip.caption
    picture = cards_picture(hand, *caption) if with_picture else b"a picture"
    yield strip_upload(hand, caption, picture)
    if view.actor == view.viewer and isinstance(hand.options, BetOptions):
        yield raise_form(TABLE.id, view, hand, hand.options)


@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_change_nothing_that_is_shown(game):
    variant, rng = GAMES[game], Random(game)
    options = {"wild": "jokers"} if variant.high_only else {}
    scene = Scene(1, 4, mixed, game=game, run_twice=variant.board_size > 0, **options)
    changed = 0
    last_result = None
    for step, _ in enumerate(scene.views(hands=sample_size(quick=3, exhaustive=6))):
        table = scene.table
        if table.stage in ("playing", "run-out", "result"):
            for viewer in (None, rng.choice(table.deal.players)):
                other = permuted(table, viewer, rng)
                changed += other.deal.hand.down != table.deal.hand.down
                other_result = last_result and permuted(last_result, viewer, rng)
                drawn = step % 10 == 0
                shown = everything_shown(table, last_result, viewer, with_picture=drawn)
                assert everything_shown(other, other_result, viewer, with_picture=drawn) == shown
        if table.stage == "result":
            last_result = table
    assert changed > 20
