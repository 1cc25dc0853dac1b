"""Who gets a seat, who keeps it, and what the table decides together."""

import pytest

from tabletop.core import dealing
from tabletop.core.seating import named
from tabletop.games import registry
from tabletop.server.table.group import Holder
from tabletop.server.table.invitation import GUESSES
from tabletop.server.table.members import MOST_VISITORS
from tests.support.phones import FakePhone, FakePhones, MemorySlot, deal, seats


def lobby(table, game="hanabi", players=","):
    table.group.set_lobby(registry.find(game), seats(game, players))


def seated(table, name, seat=None):
    phone = table.scan()
    assert phone.post("seat", seat=seat, name=name).status == 200
    return phone


def by_code(table):
    return FakePhone(table, FakePhone(table).post("join", code=table.group.code).json["token"])


def start(table, row=1):
    group = table.group
    record = dealing.deal_to(group.lobby.game, named(group.lobby.game, group.seats, str), {}, 1, 0)
    table.open(record, MemorySlot(row))


@pytest.fixture
def pair(table):
    """Ann and Bo have scanned, and Hanabi is dealt."""
    lobby(table)
    phones = seated(table, "Ann", 0), seated(table, "Bo", 1)
    start(table)
    for phone in phones:
        phone.page()
    return phones


def test_a_scan_picks_a_free_seat_or_adds_one(table):
    lobby(table)
    heard = []
    table.group.on_notice = lambda notice: heard.append(str(notice))
    ann, cy = seated(table, "Ann", 1), seated(table, "Cy")
    assert [seat.name for seat in table.group.seats] == ["", "Ann", "Cy"]
    assert (ann.view()["seat"], cy.view()["seat"]) == (1, 2)
    assert heard == ["Ann has joined.", "Cy has joined."]
    assert [seat["free"] for seat in table.scan().page()["table"]["seats"]] == [True, False, False]


@pytest.mark.parametrize(
    ("seat", "name"), [(0, "Bo"), (7, "Bo"), (-1, "Bo"), (1, "ann"), (None, "ANN"), (1, "x" * 99)]
)
def test_a_taken_seat_or_name_is_refused(table, seat, name):
    lobby(table)
    ann, other = seated(table, "Ann", 0), table.scan()
    refused = other.post("seat", seat=seat, name=name)
    assert refused.status in (400, 409) and refused.json["error"]
    assert (ann.view()["seat"], other.view()["seat"]) == (0, None)


def test_a_full_table_takes_nobody_more(table):
    lobby(table)
    for seat, name in ((0, "A"), (1, "B"), (None, "C"), (None, "D"), (None, "E"), (None, "F")):
        seated(table, name, seat)
    assert table.scan().post("seat", name="G").json == {"error": "The table is full."}


def test_a_name_with_markup_stays_as_it_was_typed(table):
    lobby(table)
    phone = seated(table, "<img src=x onerror=a>", 0)
    assert phone.page()["table"]["seats"][0]["name"] == "<img src=x onerror=a>"


def test_the_secret_is_fresh_each_time_and_void_once_cards_are_dealt(table):
    lobby(table, players="Ann,Bo")
    first = table.group.invitation.secret
    assert len(first) >= 22 and FakePhone(table).post("join", secret=first[:-1]).status == 403
    start(table)
    assert "closed" in FakePhone(table).post("join", secret=first).json["error"]
    table.group.open_joining()
    assert "out of date" in FakePhone(table).post("join", secret=first).json["error"]


def test_wrong_codes_lock_the_code_for_a_while_but_not_the_scan(table):
    lobby(table)
    code, stranger = table.group.code, FakePhone(table)
    wrong = f"{(int(code) + 1) % 10_000:04}"
    assert [stranger.post("join", code=wrong).status for _ in range(GUESSES)] == [403] * GUESSES
    assert stranger.post("join", code=code).status == 429
    assert table.scan().token
    table.run(30)
    full_width = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    assert stranger.post("join", code=f" {full_width} ").status == 200


@pytest.mark.parametrize("allow", [True, False])
def test_a_typed_code_needs_the_hosts_approval(table, allow):
    lobby(table)
    phone = by_code(table)
    for _ in range(2):
        phone.post("seat", seat=0, name="Ann")
    assert phone.page()["table"]["claim"] == "waiting" and table.group.seats[0].name == ""
    (claim,) = table.group.claims
    table.group.decide_claim(claim, allow)
    page = phone.page()
    assert (page["seat"], page["table"]["claim"]) == ((0, None) if allow else (None, "declined"))


def test_a_stranger_cannot_go_on_asking_once_joining_is_closed(table, pair):
    table.group.open_joining()
    stranger = by_code(table)
    table.group.close_joining()
    assert stranger.post("seat", seat=0).status == 403 and not table.group.claims


def test_a_crowd_of_visitors_pushes_out_no_player_and_no_phone_that_has_scanned(table):
    lobby(table)
    ann, scanned = seated(table, "Ann", 0), table.scan()
    crowd = [by_code(table) for _ in range(3 * MOST_VISITORS)]
    assert len(table.group.members.visitors) == MOST_VISITORS
    assert [phone.get("view").status for phone in (ann, scanned, crowd[0])] == [200, 200, 401]


def test_after_the_deal_a_claim_is_announced_and_opens_nothing_until_it_is_allowed(table, pair):
    ann, bo = pair
    table.group.open_joining()
    new, old_poll = table.scan(), ann.wait()
    new.post("seat", seat=0)
    assert "Ann" in bo.page()["table"]["notices"][-1]["text"]
    assert new.view()["view"] is None and old_poll.status is None
    table.group.decide_claim(table.group.claims[0], True)
    assert old_poll.status == ann.get("view").status == 401
    assert ann.post("move", decision="", move={"play": 0}).status == 401
    assert new.play().status == 200


def test_a_seated_phone_cannot_claim_or_leave_for_another_hand(table, pair):
    ann, _ = pair
    table.group.open_joining()
    ann.post("leave")
    assert ann.post("seat", seat=1).status == 409
    assert ann.view()["seat"] == 0 and not table.group.claims


@pytest.mark.parametrize("bot", [None, "novice"])
def test_a_hand_over_revokes_the_token_and_ends_its_polls(table, pair, bot):
    ann, bo = pair
    polls = [ann.wait(), ann.wait(page="tab")]
    table.group.hand_over(0, bot and table.room.game.bot(bot))
    assert [poll.status for poll in polls] == [401, 401] and ann.get("view").status == 401
    assert table.group.holder(0) is (Holder.BOT if bot else Holder.COMPUTER)
    table.run(1)
    assert bo.view()["waiting_for"] == [1 if bot else 0]


def test_a_removed_phones_seat_stays_shut_to_the_computer_and_it_cannot_walk_back(table, pair):
    table.group.open_joining()
    secret = table.group.invitation.secret
    table.group.remove_phone(0)
    assert table.group.holder(0) is Holder.VACANT and not table.room.at_computer
    assert FakePhone(table).post("join", secret=secret).status == 403


def test_the_group_stays_joined_for_another_game(table, pair):
    table.group.set_idle()
    assert pair[0].page()["table"]["phase"] == "idle"
    lobby(table, "miaui", "Bo,,bot:random")
    start(table, row=2)
    assert [(view["game"], view["seat"]) for view in map(FakePhone.view, pair)] == [
        ("miaui", 1),
        ("miaui", 0),
    ]


def restarted(tmp_path, table, row=1):
    again = FakePhones(tmp_path)
    again.open(table.room.match.record, MemorySlot(row))
    return again


def test_after_a_restart_the_same_phones_have_their_seats_but_no_old_decision(
    tmp_path, table, pair
):
    pair[0].play()
    before = pair[1].view()
    again = restarted(tmp_path, table)
    ann, bo = (FakePhone(again, phone.token) for phone in pair)
    assert (ann.view()["state"], ann.view()["waiting_for"]) == ("waiting", [1])
    assert bo.view()["view"] == before["view"]
    assert bo.post("move", decision=before["decision"], move=before["moves"][0]).status == 409
    assert bo.play().status == 200


def test_a_restart_brings_back_no_revoked_token_and_opens_no_other_game(tmp_path, table, pair):
    table.group.remove_phone(0)
    again, other = restarted(tmp_path, table), restarted(tmp_path, table, row=2)
    assert [FakePhone(again, phone.token).get("view").status for phone in pair] == [401, 200]
    assert again.group.holder(0) is Holder.VACANT
    assert FakePhone(other, pair[1].token).get("view").status == 401


def test_stopping_phones_for_good_gives_the_seats_to_the_computer(tmp_path, table, pair):
    table.group.close(forget=True)
    again = restarted(tmp_path, table)
    assert table.room.at_computer == again.room.at_computer == {0, 1}
    assert FakePhone(again, pair[0].token).get("view").status == 401


@pytest.mark.parametrize(
    "content",
    ["", "[]", '{"games": 3}', '{"games": {"1": {"x": []}}}', '{"games": {"1": {"9": ["a"]}}}'],
)
def test_a_damaged_phones_file_only_means_joining_again(tmp_path, content):
    (tmp_path / "phones.json").write_text(content)
    table = FakePhones(tmp_path)
    ann, *_ = table.host(deal("hanabi"))
    assert ann.play().status == 200 and table.saved.seats(1).keys() == {0, 1, 2}


def ask(phone, kind):
    return phone.post("ask", kind=kind, decision=phone.view()["decision"])


def answer(phone, agree):
    return phone.post("answer", id=phone.page()["table"]["question"]["id"], agree=agree)


@pytest.mark.parametrize("by_host", [False, True])
@pytest.mark.parametrize("agree", [False, True])
@pytest.mark.parametrize(("kind", "moves"), [("undo", 0), ("give_up", 2)])
def test_undo_and_giving_up_need_everyone_or_the_host(table, kind, moves, agree, by_host):
    ann, bo, cy = table.host(deal("hanabi"))
    ann.play()
    ask(ann, kind), ask(ann, kind), answer(bo, True)
    assert len(table.slot.record.moves) == 1
    table.group.decide_question(agree) if by_host else answer(cy, agree)
    assert len(table.slot.record.moves) == (moves if agree else 1)
    assert ann.page()["table"]["question"] is None


def test_consent_to_an_undo_lapses_with_the_next_move(table):
    ann, bo = table.host(deal("hanabi", "Ann,Bo"))
    ann.play()
    ask(ann, "undo")
    question = bo.page()["table"]["question"]
    bo.play()
    bo.post("answer", id=question["id"], agree=True)
    assert len(table.slot.record.moves) == 2


def test_play_again_deals_once_however_many_ask(table, pair):
    deals = []
    table.group.on_again = lambda record: (deals.append(record), table.open(record, MemorySlot(2)))
    assert pair[0].post("again").status == 409
    table.room.abandon()
    assert [phone.post("again").status for phone in pair] == [200, 409]
    assert len(deals) == 1 and [phone.view()["seat"] for phone in pair] == [0, 1]
    assert pair[0].view()["state"] == "playing"
