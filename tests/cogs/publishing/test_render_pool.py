"""The render pool's process draws what its thread does."""

import multiprocessing

from cardroom.language import LANGUAGES, speaking
from cardroom.present.picture import avatar_pixels, table_picture
from cogs.publishing import render_pool
from tests.support.avatars import photo_avatar
from tests.support.seeded_tables import Scene, cast
from tests.support.time_limits import HANG_SECONDS

GERMAN = LANGUAGES["de"]


async def test_many_tables_move_the_drawing_to_a_process(monkeypatch, no_errors_logged):
    monkeypatch.setattr(render_pool, "_SECONDS_FOR_THE_PROCESS", HANG_SECONDS)
    view, artist = Scene(0).result(), render_pool.RenderPool()
    avatars = {1: avatar_pixels(photo_avatar(1))}
    expected = table_picture(view, cast(), avatars=avatars)
    with speaking(GERMAN):
        in_german = table_picture(view, cast(), avatars=avatars)
    assert in_german != expected

    async def check_both_languages():
        assert await artist.table(view, cast(), None, avatars) == expected
        with speaking(GERMAN):
            assert await artist.table(view, cast(), None, avatars) == in_german

    others = set(multiprocessing.active_children())
    try:
        artist.serve(render_pool.TABLES_FOR_A_THREAD)
        await check_both_languages()
        assert set(multiprocessing.active_children()) <= others

        artist.serve(render_pool.TABLES_FOR_A_THREAD + 1)
        assert len(set(multiprocessing.active_children()) - others) == 1
        assert await artist.avatar(photo_avatar(1)) == avatars[1]
        await check_both_languages()
    finally:
        artist.close()
