import pytest

from tabletop.core import fields
from tabletop.core.errors import BadFile
from tabletop.core.record import MAX_MOVES, Record

SIX = {"format": 1, "game": "x", "players": ["A", "B"], "options": {}, "setup": {}, "moves": []}


def test_further_keys_are_kept_as_they_are():
    data = {**SIX, "asides": [{"after": 0}], "mine": {"deep": [1.5, None]}}
    assert Record.from_json(data).to_json() == data


def test_options_may_be_left_out():
    assert Record.from_json({**SIX, "options": None}).to_json() == SIX


def test_an_extra_cannot_pose_as_one_of_our_keys():
    assert Record("x", ("A", "B"), {}, {}, extras={"format": 9, "asides": 1}).to_json() == SIX


def test_a_later_format_is_refused_whatever_else_has_changed():
    with pytest.raises(BadFile, match="newer Tabletop"):
        Record.from_json({"format": 2})


@pytest.mark.parametrize("key", ["format", "game", "players", "setup", "moves"])
def test_a_missing_key_is_named(key):
    with pytest.raises(BadFile) as refused:
        Record.from_json({name: value for name, value in SIX.items() if name != key})
    assert str(refused.value.message) == f'"{key}" is missing.'


@pytest.mark.parametrize("key", ["moves", "asides"])
def test_the_limit_on_moves(key):
    assert len(Record.from_json({**SIX, key: [{}] * MAX_MOVES}).to_json()[key]) == MAX_MOVES
    with pytest.raises(BadFile, match="limit"):
        Record.from_json({**SIX, key: [{}] * (MAX_MOVES + 1)})


def test_three_point_nought_is_whole_but_true_is_not():
    assert repr(fields.whole(3.0, "n")) == "3"
    for value in (True, 3.5, "3", [3]):
        with pytest.raises(BadFile, match="whole number"):
            fields.whole(value, "n")


def test_a_long_value_is_quoted_in_part():
    assert fields.quote("猫" * 1000) == '"' + "猫" * 46 + "…"
