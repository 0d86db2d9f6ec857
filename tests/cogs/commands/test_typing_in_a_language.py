"""Each command reads what is typed in the language of whoever typed it."""

from tests.support.simulated_server import answer, text_of


async def test_a_spanish_player_at_an_english_table(server):
    server.member_locale = "es-ES"
    ann, bob = await server.seat("ann", "bob", buyins=("2.000", "2 mil"))
    first = server.to_act()
    assert "1.500" in await server.says(first, "raise", amount="1,500")
    assert server.to_act() is first
    await server.slash(first, "raise", amount="1.500")
    assert server.to_act() is (bob if first is ann else ann)
    assert "1,500" in server.table().content


async def test_odds_in_russian(server):
    ann = server.member("ann", locale="ru")
    with server.secrecy.revealing("AsAh KsKh 2d7c9hJd3c"):  # Her own words.
        odds = await server.says(ann, "odds", hands="ТпТч против КпКч", board="2б 7т 9ч Вб 3т")
    assert all(card in odds for card in ("A♠", "K♥", "J♦"))


async def test_a_tournament_in_german(server):
    ann = server.member("ann", locale="de")
    options = {"buyin": "1.000", "levels": "25/50, Pause, 500/1.000", "breaks": "keine"}
    created = await server.slash(ann, "tournament create", start="in 2 Stunden", **options)
    card = answer(created)
    assert not card.ephemeral
    assert "1,000" in text_of(card)
