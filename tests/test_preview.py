"""The preview reads a typed slash command as Discord's picker would."""

import pytest

from scripts.preview.mistake import Mistake
from scripts.preview.slash_text import read_command


async def test_only_an_options_name_starts_an_option(server):
    typed = "/tournament create start:25 march 19:30 name: Friday: the final weekly:true"
    options = {"start": "25 march 19:30", "name": "Friday: the final", "weekly": True}
    assert read_command(server, typed) == ("tournament create", options)
    assert read_command(server, "/fold") == ("fold", {})

    for mistaken in ("/raise 60", "/raise amout:60", "/raise amount:60 amount:80", "/odds"):
        with pytest.raises(Mistake, match=f"^{mistaken.split()[0]}  "):
            read_command(server, mistaken)
