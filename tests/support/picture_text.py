"""Reads the words in a picture that the bot has sent, from a note that is added to its file."""

import contextlib
import json
from unittest.mock import patch

from cardroom.present.picture import caption, drawing, graph, strip, table

_NOTE = b"\0drawn text\0"


@contextlib.contextmanager
def recording_drawn_text():
    """End each picture's file with the words that were painted on it."""
    with contextlib.ExitStack() as patches:
        for module, encoder in ((table, "jpeg"), (strip, "png"), (graph, "png"), (caption, "png")):
            noting = {"painted": _painted, encoder: _noting(getattr(drawing, encoder))}
            patches.enter_context(patch.multiple(module, **noting))
        yield


def drawn_in(upload):
    """The lines of words in a `discord.File`. One that is no picture has none."""
    _, _, note = upload.fp.read().partition(_NOTE)
    upload.reset()
    return json.loads(note) if note else []


def _painted(ground, pieces):
    pieces = list(pieces)
    image = drawing.painted(ground, pieces)
    image.info["words"] = [piece.sprite.label for piece in pieces if _is_lettering(piece.sprite)]
    return image


def _is_lettering(sprite):
    """A card, a portrait or the dealer's button has a label too, which is not what is drawn."""
    return sprite.font_size is not None and isinstance(sprite.fill, tuple)


def _noting(encode):
    return lambda image: encode(image) + _NOTE + json.dumps(image.info["words"]).encode()
