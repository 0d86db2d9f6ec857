"""A slow CDN holds up no tap, and is neither crowded nor asked again and again."""

from asyncio import sleep

from cardroom.runtime.load import Extra, LoadGauge
from cogs.publishing.avatars import FETCH_SECONDS, MOST_AT_ONCE
from tests.support.avatars import photo_avatar
from tests.support.loopback.faults import ALWAYS, Fault
from tests.support.loopback.players import TableGroup


def fetches(discord):
    return [request for request in discord.requests if request.path.startswith("/cdn/")]


async def test_slow_avatars_are_fetched_a_few_at_a_time_and_given_up(discord):
    group = TableGroup(discord, discord.add_channel(), "abcdef")
    for user in group.users:
        user.avatar = photo_avatar(user.id)
    discord.inject(Fault("GET /cdn/*", delay=4 * FETCH_SECONDS, times=ALWAYS))

    began = discord.now()
    await group.sit_down()
    assert discord.now() - began < FETCH_SECONDS
    assert len(fetches(discord)) == MOST_AT_ONCE

    await sleep(2 * FETCH_SECONDS + 1)
    assert len(fetches(discord)) == len(group.users)

    await group.tap(group.to_act, "Call")
    await sleep(4 * FETCH_SECONDS)
    assert len(fetches(discord)) == len(group.users)


async def test_none_is_fetched_while_pictures_give_way(discord, monkeypatch):
    group = TableGroup(discord, discord.add_channel(), "ab")
    for user in group.users:
        user.avatar = photo_avatar(user.id)
    with monkeypatch.context() as patch:
        patch.setattr(LoadGauge, "sheds", lambda _, extra: extra <= Extra.PICTURES)
        await group.sit_down()
        await sleep(1)
    assert fetches(discord) == []

    await group.tap(group.to_act, "Call")
    await sleep(1)
    assert len(fetches(discord)) == 1
