"""A hand's number, as people type it."""

import pytest

from cardroom.errors import UnreadableHandNumber
from cardroom.hand_labels import TableHand, read_label, write_label


def test_a_serial_is_read_however_it_is_typed():
    typed = ["1412", "#1412", "hand 1412", " Hand #1412.", "`#1,412`", "1.412", "hand no. 1412"]
    assert {write_label(read_label(text)) for text in typed} == {"#1412"}


def test_a_serial_may_be_copied_with_its_heading_in_any_language():
    typed = ["mano #1412", "Mão #1412", "Раздача #1412", "Revue de la main #1412"]
    assert set(map(read_label, typed)) == {1412}


def test_a_label_from_the_first_release_is_still_read():
    typed = ["17-5", "hand 17-5", "#17–5", " 17 5", "`17/5`", "17,5"]
    assert set(map(read_label, typed)) == {TableHand(17, 5)}
    assert read_label("17-412") == read_label("17 412") == TableHand(17, 412)


def test_anything_else_is_refused():
    for typed in "", "#", "last", "1-1-1", "9" * 40, "<@1> x", "٤١٢":
        with pytest.raises(UnreadableHandNumber):
            read_label(typed)
