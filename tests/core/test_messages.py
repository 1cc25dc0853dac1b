import io
import sys

from tabletop.core import terminal
from tabletop.core.messages import AND, listed, translate


def test_counts_choose_the_english_plural():
    said = [str(translate("test", "%n card(s)", None, n)) for n in (0, 1, 2)]
    assert said == ["0 cards", "1 card", "2 cards"]


def test_what_people_type_is_neither_translated_nor_filled():
    message = translate("test", "{who} has %n {what}", None, 2)
    message = message.fill(who="{what} %n (s) cats", what=translate("test", "cats"))
    german = {"{who} has %n {what}": "{who} hat %n {what}", "cats": "Katzen"}
    assert message.render(lambda _, source, n: german[source]) == "{what} %n (s) cats hat 2 Katzen"


def test_lists():
    assert [str(listed("abc"[:n], AND)) for n in (1, 2, 3)] == ["a", "a and b", "a, b and c"]
    assert str(listed("abc")) == "a, b, c"


def test_progress_shows_only_on_a_terminal_and_clears_itself(monkeypatch):
    monkeypatch.setattr(sys, "stderr", stream := io.StringIO())
    terminal.show_progress(1, 2)
    assert stream.getvalue() == ""
    stream.isatty = lambda: True
    terminal.show_progress(1, 2)
    terminal.show_progress(2, 2)
    bar, blank, _ = stream.getvalue().split("\r")
    assert (bar.endswith("] 1/2"), blank) == (True, " " * len(bar))
