import json
import os
import zipfile
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tabletop.app.library import indexing, people, tasks
from tabletop.core.errors import BadFile
from tabletop.games import registry
from tabletop.storage import attempts, backup, listings, profiles, saves
from tabletop.storage.settings import Settings
from tests.support import mutations
from tests.support.past_games import ATTEMPT, ODD_NAMES, game, records, run, store

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 150))


@pytest.fixture
def file(database, tmp_path):
    store(database, game("miaui", players=ODD_NAMES))
    store(database, game(moves=3))
    [(number, _)] = listings.add_new(database, [indexing.imported(registry.start(game(number=2)))])
    profiles.claim(database, [number], {"Bruno": "Zoë"})
    attempts.add(database, "hat", "Zoë", ATTEMPT)
    path = tmp_path / "all.tabletop-backup"
    assert run(tasks.back_up, database, path, {"sound": False}).failure is None
    return path


def rewritten(file, name, change):
    path = file.with_name("changed")
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return path


def test_everything_comes_back_on_another_computer_and_only_once(database, other, file):
    first, second = run(tasks.restore, other, file), run(tasks.restore, other, file)
    assert (first.added, first.known, first.attempts) == (3, 0, 1)
    assert (second.added, second.known, second.attempts) == (0, 3, 0)
    assert saves.load(other, saves.ids(other)) == saves.load(database, saves.ids(database))
    assert indexing.everything(other)[-1].people == {"zoë"}
    assert attempts.everything(other) == attempts.everything(database)
    assert backup.read_contents(file).settings == {"sound": False}


def test_restoring_takes_back_no_move_and_no_new_name(database, file, tmp_path):
    saves.unfinished(database)[0].slot(database).save(game(moves=9), over=False)
    people.rename(database, Settings(tmp_path / "s.json", print), "Zoë", "Zed")
    before = records(database)
    progress = run(tasks.restore, database, file)
    assert (progress.added, progress.attempts, records(database)) == (0, 0, before)


def test_a_game_played_further_elsewhere_joins_the_one_here(database, other, file):
    run(tasks.restore, other, file)
    saves.unfinished(database)[0].slot(database).save(game(moves=9), over=False)
    run(tasks.back_up, database, file, {})
    assert [run(tasks.restore, other, file).added for _ in range(2)] == [1, 0]
    assert sorted(len(saved.record().moves) for saved in saves.unfinished(other)) == [3, 9]


def test_a_game_played_further_elsewhere_joins_one_that_was_played_later(database, other, file):
    run(tasks.restore, other, file)
    slot = saves.unfinished(database)[0].slot(database)
    for moves in range(4, 10):
        slot.save(game(moves=moves), over=False)
    run(tasks.back_up, database, file, {})
    saves.unfinished(other)[0].slot(other).save(game(moves=4), over=False)
    assert [run(tasks.restore, other, file).added for _ in range(2)] == [1, 0]
    assert sorted(len(saved.record().moves) for saved in saves.unfinished(other)) == [4, 9]


def go_on(database, *stages):
    """Save the latest unfinished game once for each stage."""
    slot = saves.unfinished(database)[0].slot(database)
    for stage in stages:
        slot.save(stage, over=False)


def another_way(kept, more, **extras):
    """The stages of a game that leaves the usual one after `kept` moves."""
    match, usual = registry.start(game(moves=kept, **extras)), game().moves
    for number in range(kept, kept + more):
        [seat] = match.rules.to_move(match.state)
        moves = match.rules.legal_moves(match.state, seat)
        match.play(next(m for m in moves[::-1] if match.rules.write_move(m) != usual[number]))
        yield match.record


@pytest.mark.parametrize("used_undo", [False, True])
def test_two_ways_of_going_on_with_one_game_are_both_kept(database, other, file, used_undo):
    run(tasks.restore, other, file)
    go_on(database, game(moves=4), game(moves=5))
    run(tasks.back_up, database, file, {})
    go_on(other, *another_way(3, 3, used_undo=used_undo))
    assert [run(tasks.restore, other, file).added for _ in range(2)] == [1, 0]
    assert sorted(len(saved.record().moves) for saved in saves.unfinished(other)) == [5, 6]
    saves.unfinished(other)[1].slot(other).save(game(moves=7), over=False)
    assert run(tasks.restore, other, file).added == 0


@pytest.mark.parametrize("more", [0, 3])
def test_moves_that_were_undone_do_not_come_back_as_a_second_game(database, file, more):
    go_on(database, game(moves=2, used_undo=True), *another_way(2, more, used_undo=True))
    assert run(tasks.restore, database, file).added == 0


def test_an_earlier_stage_that_was_saved_later_comes_back_only_for_its_notes(database, other, file):
    run(tasks.restore, other, file)
    go_on(other, game(moves=9))
    note = {"seat": 0, "card": 0, "note": "keep", "after": 3}
    for asides, added in (((), 0), ((note,), 1)):
        go_on(database, replace(game(moves=3), asides=asides))
        run(tasks.back_up, database, file, {})
        assert run(tasks.restore, other, file).added == added


def test_a_damaged_game_is_restored_from_the_backup(database, file):
    database.run(lambda sql: sql.execute("UPDATE games SET record = '{', revision = 9"))
    assert run(tasks.restore, database, file).added == 3


def test_a_stopped_or_failed_backup_leaves_the_old_file(database, file):
    before, steps = file.read_bytes(), backup.write(file, database, {})
    next(steps)
    steps.close()
    failure = run(tasks.back_up, database, file / "inside", {}).failure
    assert "cannot be written" in str(failure)
    assert (file.read_bytes(), list(file.parent.glob(".*"))) == (before, [])


def test_damage_near_the_end_is_found_before_anything_is_added(other, file):
    cut = rewritten(file, "attempts.jsonl", lambda content: content[:-5])
    assert "damaged" in str(run(tasks.restore, other, cut).failure)
    assert records(other) == []


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("backup.json", b'"format":1', b'"format":2', "newer Tabletop"),
        ("backup.json", b'"games":3', b'"games":1000000000', "to 500000"),
        ("backup.json", b'"games":3', b'"games":2', "damaged"),
        ("attempts.jsonl", b"12.5", b"-1", '"seconds" must be from 0'),
        ("attempts.jsonl", b"12.5", b"1e9", '"seconds" must be from 0'),
        ("games.jsonl", b"[]", b"[" * 50 + b"]" * 50, "nested deeper"),
        ("games.jsonl", b"}\n", b"}\n,", "games.jsonl:2 in the backup is damaged"),
        ("records.jsonl", b"\n", b"\n\n", "damaged"),
        ("records.jsonl", b"{", b" " * 7_000_000, "damaged"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(other, file, name, old, new, cause):
    path = rewritten(file, name, lambda content: content.replace(old, new, 1))
    assert cause in str(run(tasks.restore, other, path).failure)


def zipped_again(file, rename=str, change=bytes, method=zipfile.ZIP_DEFLATED, comment=b"", more=()):
    path = file.with_name("again")
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(path, "w", method) as new:
        new.comment = comment
        for name in old.namelist():
            new.writestr(rename(name), change(old.read(name)))
        for name in more:
            new.writestr(name, b"\0\5")
    return path


WAYS_TO_ZIP = {
    "comment": {"comment": b"my games"},
    "folder": {"rename": "all/games/{}".format},
    "backslashes": {"rename": "all\\{}".format},
    "macOS": {"rename": "all/{}".format, "more": ["all/", "__MACOSX/all/._backup.json"]},
    "not compressed": {"method": zipfile.ZIP_STORED},
    "byte-order mark": {"change": lambda content: b"\xef\xbb\xbf" + content},
    "Windows line ends": {"change": lambda content: content.replace(b"\n", b"\r\n")},
    "no last line end": {"change": bytes.rstrip},
    "blank last line": {"change": lambda content: content + b"\n"},
}


@pytest.mark.parametrize("way", WAYS_TO_ZIP)
def test_a_backup_that_was_zipped_again_is_restored(database, other, file, way):
    path = zipped_again(file, **WAYS_TO_ZIP[way])
    assert backup.is_backup(path)
    assert run(tasks.restore, other, path).failure is None
    assert saves.load(other, saves.ids(other)) == saves.load(database, saves.ids(database))
    assert attempts.everything(other) == attempts.everything(database)


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ({"method": zipfile.ZIP_BZIP2}, "compression method"),
        ({"rename": lambda name: name.replace("games", "x")}, "lacks games.jsonl"),
        ({"rename": "{}.txt".format}, "lacks backup.json"),
        ({"rename": "{}.tabletop-backup".format}, "has backups inside"),
        ({"more": ["older/backup.json"]}, "has backups inside"),
        ({"more": [f"{number:0999}" for number in range(1100)]}, "too many files"),
        ({"change": lambda content: content.decode().encode("utf-16")}, "is not UTF-8"),
        ({"change": lambda _: b"[1, 2]"}, "backup.json in the backup is damaged"),
    ],
    ids=range(8),
)
def test_an_archive_that_cannot_be_restored_says_why(other, file, way, cause):
    assert cause in str(run(tasks.restore, other, zipped_again(file, **way)).failure)


def test_a_password_a_cut_and_another_kind_of_file_are_told_apart(other, file):
    whole = file.read_bytes()
    locked = bytearray(whole)
    locked[whole.rindex(b"PK\1\2") + 8] |= 1  # The last member's flag for encryption.
    for content, cause in ((locked, "password"), (whole[:-30], "cut short"), (b"{}", "not a zip")):
        file.write_bytes(content)
        assert cause in str(run(tasks.restore, other, file).failure)


@pytest.mark.parametrize("name", ["folder", "comment", "bom"])
def test_the_reported_backups_are_restored(other, shared_data, name):
    path = shared_data / "reported" / f"{name}.tabletop-backup"
    progress = run(tasks.restore, other, path)
    assert progress.failure is None
    assert len(records(other)) == backup.read_contents(path).games > 0


def test_a_backup_that_unpacks_past_the_limit_is_not_unpacked(file, monkeypatch):
    monkeypatch.setattr(backup, "MAX_MEGABYTES", 1)
    with pytest.raises(BadFile) as refusal:
        backup.read_contents(rewritten(file, "records.jsonl", lambda _: bytes(2**21)))
    assert "limit of 1 MB" in str(refusal.value.message)


def test_any_file_is_restored_or_refused(other, file, tmp_path):
    outcomes, settings = Counter(), Settings(tmp_path / "s.json", pytest.fail)
    for seed in range(ROUNDS):
        chance, path = Random(seed), tmp_path / "fuzzed"

        def mutated(content, chance=chance):
            rows = mutations.of_json([json.loads(line) for line in content.splitlines()], chance)
            return "".join(f"{json.dumps(row)}\n" for row in rows)

        if seed % 2:
            path = rewritten(file, chance.choice(zipfile.ZipFile(file).namelist()), mutated)
        else:
            content = bytearray(file.read_bytes())
            content[-chance.randrange(1, chance.choice((300, len(content))))] = chance.randrange(
                256
            )
            path.write_bytes(content if seed % 4 else mutations.of_bytes(bytes(content), chance))
        progress = run(tasks.restore, other, path)
        outcomes[bool(progress.failure)] += 1
        listed = indexing.everything(other)
        assert len(listed) == (0 if progress.failure else progress.added), seed
        if not progress.failure:
            people.restore_settings(settings, backup.read_contents(path).settings)
            profiles.profiles(listed, attempts.counts(other))
            listings.delete(other, saves.ids(other))
    assert min(outcomes[True], outcomes[False]) > ROUNDS // 20
