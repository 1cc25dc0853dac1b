"""Playing at the table: whole games, each gesture, and each aid."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, QRect, QRectF, Qt

from tabletop.core.match import Match
from tabletop.games.hanabi.adapter import RULES
from tabletop.games.hanabi.desktop.pieces.layout import Side, TableLayout
from tabletop.games.hanabi.desktop.table.finale import Finale
from tabletop.games.hanabi.desktop.table.screen import HanabiTable
from tabletop.games.hanabi.display.looks import Light
from tabletop.games.hanabi.model.card_aids import Worth
from tabletop.games.hanabi.model.cards import Clue
from tabletop.games.hanabi.model.state import Discard, Ending, Play
from tabletop.games.hanabi.model.variants.catalogue import PLAIN
from tabletop.selftest.games.hanabi import choose_clue_by_mouse, move_by_keys, move_by_mouse
from tabletop.ui.graphics import paint
from tabletop.ui.theme import motion, theme
from tabletop.ui.tutorial.tutor import Tutor
from tests.games.hanabi.exposure import words
from tests.games.hanabi.helpers import BLUE, cut, dealt, legal_moves, play_loosely, stacked

Key = Qt.Key
HANDS = "r1 r2 r3 r4 r5  y1 r1 b2 b3 w5"
TOLD = (Clue(1, rank=5), Clue(0, rank=5), Play(0), Clue(0, rank=2))


def looks(table, cards):
    return [table.board.cards[card].look for card in cards]


def order(table, seat):
    cards = [held.card for held in table.latest.view.hands[seat]]
    return sorted(cards, key=lambda card: table.board.cards[card].x())


def pick_line(robot, table, text):
    row = [str(entry.text) for entry in table.log.log.lines].index(text)
    middle = table.log.visualRect(table.log.log.index(row)).center()
    robot.click(table.log.viewport().mapTo(robot.window, middle).toPointF())


@pytest.mark.parametrize(
    ("by", "players", "options"),
    [("mouse", 5, {"sixth_suit": "multicolor"}), ("keys", 4, {"empty_clues": True})],
)
def test_a_whole_game(robot, sit, by, players, options):
    game = play_loosely(dealt(players, 4, **options), 4, care=1)
    table = sit(cut(game.record, 0))
    motion.set_reduced(by == "keys")
    try:
        for number, move in enumerate(map(RULES.read_move, game.record.moves)):
            if by == "mouse":
                robot.click(table.curtain.button)
                move_by_mouse(robot, move, drag=number % 2)
            else:
                robot.key(Key.Key_Return)
                move_by_keys(robot, move)
            assert table.latest.view.turn == number + 1
    finally:
        motion.set_reduced(False)
    assert table.live.finished_record().moves == game.record.moves
    table.finish()
    assert robot.screen(Finale).score.text() == str(game.state.score)
    robot.press("Same deal again")
    again = robot.screen(HanabiTable)
    again.live.room.abandon()
    assert again.live.finished_record().setup == game.record.setup


def test_set_up_reaches_the_table(robot):
    robot.press("Hanabi")
    for choice in ("Dark rainbow", "One extra", "Empty clues", "Deck plays", "From memory"):
        robot.press(choice)
    robot.type_into("Deal number", "12")
    robot.press("Deal!")
    table = robot.screen(HanabiTable)
    options = {"sixth_suit": "dark_rainbow", "one_extra_card": True}
    wanted = dealt(2, 12, **options, empty_clues=True, deck_plays=True).state
    assert table.latest.view.options == wanted.options and not any(vars(table.aids).values())
    table.live.room.abandon()
    assert Match(RULES, table.live.finished_record()).state.deck == wanted.deck


def test_a_clue_is_shown_before_it_is_given(robot, sit):
    table = sit(stacked(HANDS))
    robot.key(Key.Key_Return)
    choose_clue_by_mouse(robot, Clue(1, color=BLUE))
    assert [look.pin for look in looks(table, range(5, 10))] == [None, None, "b", "b", None]
    assert "2 blue cards" in words(robot) and table.latest.view.turn == 0
    assert "touches no card" in str(robot.button("green").reason)
    robot.key(Key.Key_G, Key.Key_Return)
    assert table.latest.view.turn == 0


def test_no_discard_with_eight_tokens_by_button_key_or_drag(robot, sit):
    table = sit(stacked(HANDS))
    robot.key(Key.Key_Return)
    move_by_mouse(robot, Discard(1))
    move_by_mouse(robot, Discard(1), drag=True)
    move_by_keys(robot, Discard(1))
    assert table.latest.view.turn == 0 and order(table, 0) == [4, 3, 2, 1, 0]
    assert "all 8 clue tokens" in table.dock.remark.text()


def test_a_move_takes_two_steps(robot, sit):
    table = sit(stacked(HANDS))
    robot.key(Key.Key_Return, Key.Key_P, Key.Key_Return)
    robot.click(table.board.cards[0])
    robot.click(table.board.cards[0])
    assert table.latest.view.turn == 0


@pytest.mark.parametrize("make", [move_by_mouse, move_by_keys])
def test_the_decks_last_card_starts_the_last_round_and_a_clue_can_end_it(robot, sit, make):
    match = dealt(deck_plays=True)
    while match.state.next_card < 49:
        match.play(next(move for move in legal_moves(match.state) if not isinstance(move, Play)))
    table = sit(match)
    banner = table.board.centre.banner
    assert not banner.isVisible()
    robot.key(Key.Key_Return)
    make(robot, Play(49))
    match.play(Play(49))
    for move, warning in ((Play, "Last round: 2 turns left"), (Clue, "Last round: 1 turn left")):
        assert banner.isVisible() and str(banner.look) == warning
        move = next(legal for legal in legal_moves(match.state) if isinstance(legal, move))
        robot.key(Key.Key_Return)
        make(robot, move)
        match.play(move)
    assert table.latest.view.ending is Ending.LAST_ROUND


def test_an_explosion_scores_nothing_but_shows_how_high_it_stood(robot):
    match = stacked(HANDS, Play(0), Play(9), Play(4), Play(8))
    robot.shell.show_finale(match.record)
    assert robot.screen(Finale).score.text() == "0"
    assert "The fireworks stood at 1." in [
        w.text() for w in robot.window.findChildren(type(robot.screen(Finale).score))
    ]


def test_discards_lie_by_colour_and_rank(sit):
    moves = [Clue(1, rank=1), Clue(0, rank=1), Discard(3), Discard(7), Clue(1, rank=1), Discard(6)]
    cards = sit(stacked(HANDS, *moves)).board.cards
    assert cards[6].y() == cards[3].y() < cards[7].y() and cards[6].x() < cards[3].x()


def test_a_hand_can_be_reordered_for_all_to_see(robot, sit):
    table = sit(stacked(HANDS))
    robot.key(Key.Key_Return)
    robot.drag(table.board.cards[0], table.board.cards[4].pos())
    assert order(table, 0) == [0, 4, 3, 2, 1]
    robot.key(Key.Key_Right, modifier=Qt.KeyboardModifier.ShiftModifier)
    robot.press("Move it right")
    robot.drag(table.board.cards[5], table.board.cards[9].pos())
    robot.key(Key.Key_Escape)
    assert (order(table, 0), order(table, 1)) == ([4, 3, 0, 2, 1], [9, 8, 7, 6, 5])
    robot.key(Key.Key_Return, Key.Key_3, Key.Key_P)
    assert order(table, 0) == [10, 4, 3, 2, 1]


def test_notes_are_private_plain_text_and_saved(robot, sit):
    table = sit(stacked(HANDS))
    robot.key(Key.Key_Return)
    robot.click(table.board.cards[9])
    robot.press("Write a note")
    robot.type("<b>pd</b> 5")
    robot.key(Key.Key_Return)
    assert table.latest.view.turn == 0
    assert "&lt;b&gt;pd&lt;/b&gt; 5" in table.board.cards[9].toolTip()
    robot.key(Key.Key_Escape, Key.Key_2, Key.Key_Return)
    assert table.latest.seat == 1 and not table.board.cards[9].look.note
    robot.press("Home")
    robot.press("Continue {game}")
    robot.key(Key.Key_Return)
    assert robot.screen(HanabiTable).board.cards[9].look.note == "<b>pd</b> 5"


def test_a_note_past_the_limit_is_refused_with_the_reason(robot, sit, monkeypatch):
    monkeypatch.setattr("tabletop.core.match.MAX_ASIDES", 0)
    table = sit(stacked(HANDS))
    robot.key(Key.Key_Return)
    robot.click(table.board.cards[9])
    robot.press("Write a note")
    robot.type("5")
    robot.key(Key.Key_Return)
    assert "limit of 0 notes" in str(table.player.remark) and not table.board.cards[9].look.note


def test_names_show_as_typed_and_the_log_never_says_you(robot, sit):
    table = sit(replace(stacked(HANDS, Clue(1, rank=1)).record, players=("<b>Al</b>", "=1+1 {x}")))
    robot.key(Key.Key_Return)
    assert "<b>Al</b> tells =1+1 {x}: 2 cards with a 1" in words(robot)
    assert "&lt;b&gt;Al&lt;/b&gt;’s red 1" in table.board.cards[0].toolTip()


def empathy(robot, table):
    robot.key(Key.Key_C, Key.Key_E)
    look = table.board.cards[9].look
    return look.face is None and {face.rank for face in look.can_be} == {5}


def notes(robot, table):
    robot.key(Key.Key_1, Key.Key_N)
    return table.dock.note.isVisible()


def log_highlight(robot, table):
    pick_line(robot, table, "Bruno tells Ada: 1 card with a 2")
    return [n for n, card in enumerate(table.board.cards) if card.look.light is Light.PICKED] == [1]


def card_marks(robot, table):
    worths = [look.worth for look in looks(table, (6, 9, 4, 1))]
    return worths == [Worth.TRASH, Worth.CRITICAL, Worth.CRITICAL, None]


AIDS = {
    "Clue marks": lambda _, table: table.board.cards[4].look.marks == (5,),
    "What my cards can be": lambda _, table: (
        table.board.cards[4].look.can_be == {PLAIN.face(suit, 5) for suit in range(4)}
    ),
    "Last copies and trash": card_marks,
    "Pace and best score": lambda _, table: (
        list(map(str, table.board.centre.score.look))
        == ["Score 1 / 25", "Best possible 25", "Pace +17"]
    ),
    "The whole log": lambda robot, _: "Ada tells Bruno: 1 card with a 5" in words(robot),
    "Cards from the log": log_highlight,
    "What others know": empathy,
    "Notes": notes,
}


@pytest.mark.parametrize("off", AIDS)
def test_each_aid_works_and_can_be_turned_off_alone(robot, sit, off):
    table = sit(stacked(HANDS, *TOLD))
    robot.shell.show_settings(table.engine.game)
    robot.button(off).click()
    robot.key(Key.Key_Escape, Key.Key_Return)
    for name, works in AIDS.items():
        assert works(robot, table) == (name != off), name
        if name != "Notes":
            robot.key(Key.Key_Backspace)


def test_from_memory_a_clue_still_shows_until_its_receiver_has_had_a_turn(robot, sit):
    robot.shell.settings.set("hanabi.aids", {"clue_marks": False})
    table = sit(stacked(HANDS, *TOLD))
    robot.key(Key.Key_Return)
    assert [look.marks for look in looks(table, (1, 4))] == [(2,), ()]


def test_every_card_token_and_figure_explains_itself(robot, sit):
    table = sit(stacked(HANDS, *TOLD, Discard(3), Clue(0, rank=2)))
    robot.key(Key.Key_Return)
    centre, cards = table.board.centre, table.board.cards
    pieces = [*centre.clues, *centre.fuses, centre.deck, centre.score, centre.discards]
    assert all(piece.toolTip() for piece in (*pieces, *cards[:12]))
    for card, text in (
        (0, "needs the red 2 next"),
        (3, "Discarded"),
        (1, "The clue “2” points here"),
        (6, "safe to discard"),
        (9, "The last copy"),
    ):
        assert text in cards[card].toolTip()


def test_the_private_log_goes_in_the_same_frame_as_the_cards(robot, sit):
    def shown():
        place = QRect(table.log.mapTo(robot.window, QPoint()), table.log.size())
        return robot.window.screen().grabWindow(robot.window.winId()).toImage().copy(place)

    table = sit(play_loosely(dealt(), 1, moves=20))
    robot.key(Key.Key_Return)
    private = shown()
    table.close_curtain()
    for _ in range(3):  # Qt paints, but no timer runs.
        QCoreApplication.sendPostedEvents()
    at_once = shown()
    robot.settle()
    assert at_once == shown() != private


def test_the_tutorials_words_hide_no_card_or_firework(robot):
    robot.press("Hanabi")
    robot.press("How to play")
    robot.press("Play the tutorial")
    table = robot.screen(HanabiTable)
    plan, words = table.board.plan, table.findChild(Tutor).next.parentWidget().parentWidget()
    for _ in range(8):
        robot.key(Key.Key_Return)
        places = [*map(plan.stack, range(5)), *(hand.boat for hand in plan.hands)]
        assert not any(place.intersects(QRectF(words.geometry())) for place in places)


def test_a_short_log_never_scrolls(robot, sit):
    table = sit(stacked(HANDS))
    for size in ((1920, 1080), (1024, 640), (1280, 720)):
        robot.window.resize(*size)
        robot.settle()
        assert not table.log.verticalScrollBar().maximum()


@pytest.mark.parametrize("size", [(1024, 640), (1280, 1024), (2560, 1080), (3840, 2160)])
def test_nothing_overlaps_or_leaves_the_table(window, size):
    window.resize(*size)
    theme.scale.fit(window.size())
    area = QRectF(0, 0, size[0], size[1] - theme.em(11))
    for players in range(2, 6):
        for extra, side in product((-1, 0, 1), Side):
            cards = (5 if players < 4 else 4) + extra
            plan = TableLayout(area, players, cards, 6, 0, side)
            places = [hand.boat for hand in plan.hands] + [plan.stack(suit) for suit in range(6)]
            places += [plan.log, plan.supplies, plan.discards]
            assert all(area.contains(place) for place in places)
            assert not any(one.intersects(other) for one, other in combinations(places, 2))
            assert not any(plan.banner.intersects(plan.burst(suit, 5)) for suit in range(6))
            tokens = [*map(plan.clue_token, range(8)), *map(plan.fuse_token, range(3))]
            for tray, things in (
                (plan.discards, [plan.discards_caption, *map(plan.discard_row, range(6))]),
                (plan.supplies, [plan.deck, plan.clues_caption, plan.fuses_caption, *tokens]),
            ):
                things = [paint.grown(thing, -0.1) for thing in things]
                assert all(map(tray.contains, things))
                assert not any(one.intersects(other) for one, other in combinations(things, 2))
            assert plan.discards.contains(plan.discard(5, 9, 10))
