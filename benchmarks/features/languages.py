"""Tours of the language settings, and of what it costs to play in another language."""

from benchmarks.features.playing import heads_up
from tests.support.simulated_server import NEXT_HAND, answer, controls

_HANDS = 3


async def own_language(server):
    (member,) = await server.regulars(1)
    with server.case("a language"):
        panel = answer(await server.slash(member, "settings", language="de"))
    await member.select(panel, ["auto"], custom_id=controls(panel)[1]["custom_id"])


async def table_in_two_languages(server):
    """The same taps in each. The German include the simulator's noting of their English."""
    for code, name in (("de", "German"), ("en-US", "English")):
        with server.case("a language"):
            await server.slash(server.admin, "poker-admin settings", language=code)
        server.move_on()
        for member in await heads_up(server):
            with server.case("a language"):
                await server.slash(member, "settings", language=code)
        for _ in range(_HANDS):
            with server.case(f"heads-up in {name}"):
                await server.play_passively()
            await server.wait(NEXT_HAND)
        await server.slash(server.admin, "poker-admin close")


TOURS = (own_language, table_in_two_languages)
