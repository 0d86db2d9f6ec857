"""The pages of `/learn`: each kind of question, a wrong and a right answer, and the way round."""

from scripts.screenshots.shot import MOST_HEIGHT, Shot
from tests.support.simulated_server import answer


async def _after_tapping(server, *labels):
    ada = server.member("Ada")
    lesson = answer(await server.slash(ada, "learn"))
    for label in labels:
        await server.tap(ada, label, lesson)
    return Shot(ada, lesson, MOST_HEIGHT)


async def learn_start(server):
    return await _after_tapping(server)


async def learn_wrong(server):
    return await _after_tapping(server, "Robin")


async def learn_right(server):
    return await _after_tapping(server, "You")


async def learn_blinds(server):
    return await _after_tapping(server, "Topics", "3.")


async def learn_price_beside_a_table(server):
    await server.seat("Kofi", "Mei")
    return await _after_tapping(server, "Topics", "5.")


async def learn_without_pictures(server):
    await server.set_permissions(attach_files=False)
    return await _after_tapping(server, "Topics", "2.")


async def learn_topics(server):
    return await _after_tapping(server, "Topics")


async def learn_end(server):
    return await _after_tapping(server, "Topics", "Play")


async def learn_end_where_poker_is_barred(server):
    elsewhere = server.guild.create_text_channel("cards")
    await server.slash(server.member("Mei", admin=True), "poker-admin channels", channel=elsewhere)
    return await learn_end(server)


SCENES = (
    learn_start,
    learn_wrong,
    learn_right,
    learn_blinds,
    learn_price_beside_a_table,
    learn_without_pictures,
    learn_topics,
    learn_end,
    learn_end_where_poker_is_barred,
)
