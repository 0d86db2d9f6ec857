"""Text for a parser's property test: anything, its own words jumbled, or a spoiled sample."""

import os
import re

from hypothesis import settings
from hypothesis import strategies as st

SEEDED = settings(max_examples=int(os.environ.get("RAILBIRD_EXAMPLES", "200")))
UTF_8 = st.characters(exclude_categories=["Cs"])
"""The default alphabet of `st.text`. Left to work it out, Hypothesis takes seconds."""

_TOKEN = re.compile(r"\w+|\W")


def texts(samples, pieces):
    piece = st.sampled_from(pieces)
    jumbled = st.lists(piece, max_size=12).map("".join)
    return st.text(UTF_8) | jumbled | mutations(samples, piece | st.characters())


@st.composite
def mutations(draw, samples, piece):
    """A sample with up to three of its words or marks replaced, added to, repeated or cut out."""
    tokens = _TOKEN.findall(draw(st.sampled_from(samples)))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(tokens)))
        end = start + draw(st.sampled_from([0, 1, 1, 1, 2, 8]))
        repeated = st.sampled_from([0, 2, 50]).map(tokens[start:end].__mul__)
        tokens[start:end] = draw(repeated | st.lists(piece, min_size=1, max_size=2))
    return "".join(tokens)
