import pytest

from tabletop.app.library import indexing, people
from tabletop.app.phones import questions
from tabletop.core.errors import Refusal
from tabletop.games import registry
from tabletop.games.skyrockets.model.seating import Seating
from tabletop.games.skyrockets.score_card import Best, ScoreCard
from tabletop.server.server import PUBLIC_ADDRESS
from tabletop.storage import attempts, listings, profiles
from tabletop.storage.settings import Settings
from tests.support.past_games import ATTEMPT, ODD_NAMES, game, records, store


@pytest.fixture
def settings(home):
    return Settings(home / "settings.json", pytest.fail)


def everyone(database):
    found = profiles.profiles(indexing.everything(database), attempts.counts(database))
    return {person.name: (person.games.total(), person.attempts.total()) for person in found}


def win(settings, names, event, stars):
    ScoreCard(settings, names).enter(event, Best(stars, Seating((None,) * len(names))))


def imported(database, record):
    return listings.add_new(database, [indexing.imported(registry.start(record))])[0][0]


def test_a_person_is_one_however_typed_and_a_computer_is_nobody(database):
    store(database, game(players=("zoe\u0308", "Bo", "Fox"), bots=[None, None, "novice"]), 1)
    store(database, game(players=("Zoë", "BO", "Al")))
    attempts.add(database, "hat", " ZOË", ATTEMPT)
    assert everyone(database) == {"Zoë": (2, 1), "BO": (2, 0), "Al": (1, 0)}


@pytest.mark.parametrize("name", [*ODD_NAMES, "ADA", '猫"\\'])
def test_a_new_name_reaches_games_attempts_stars_and_seats(database, settings, name):
    store(database, game(moves=4))
    store(database, game(players=("Cy", "Di", "ada"), bots=[None, None, "novice"]))
    attempts.add(database, "hat", "ada", ATTEMPT)
    win(settings, ["Ada", "Bruno"], 1, 2)
    settings.update({"hat.people": ["Ada"], "seats": [{"name": "Ada", "color": 3, "bot": None}]})
    assert people.rename(database, settings, "Ada", name) == 0
    assert records(database)[0] == game(players=(name, "Bruno", "Cleo"), moves=4)
    assert records(database)[1].players[2] == "ada"
    assert everyone(database)[name] == (1, 1)
    assert ScoreCard(settings, ["Bruno", name]).stars(1) == 2
    assert (settings.get("hat.people", []), settings.get("seats", [])[0]["name"]) == ([name], name)


def test_a_merge_keeps_the_best_of_both_and_spares_tables_that_they_shared(database, settings):
    for players in (("Al", "X", "Y"), ("Alan", "X", "Y"), ("Al", "Alan", "Y")):
        store(database, game(players=players))
    for name, stars in (("Al", (3, 1)), ("Alan", (1, 2))):
        attempts.add(database, "hat", name, ATTEMPT)
        win(settings, [name], 1, stars[0])
        win(settings, [name], 2, stars[1])
    win(settings, ["Al", "Alan"], 3, 3)
    assert people.rename(database, settings, "Al", "Alan") == 1
    assert (everyone(database)["Alan"], everyone(database)["Al"]) == ((3, 2), (1, 0))
    assert [ScoreCard(settings, ["Alan"]).stars(event) for event in (1, 2, 3)] == [3, 2, 0]


def test_an_empty_name_is_refused(database, settings):
    store(database, game())
    with pytest.raises(Refusal):
        people.rename(database, settings, "Ada", " ")
    assert records(database) == [game()]


def test_a_claim_counts_a_game_but_never_changes_its_record(database, settings):
    number = imported(database, game())
    assert everyone(database) == {}
    profiles.claim(database, [number], {"Bruno": "Eve"})
    people.rename(database, settings, "Eve", "Eva")
    database.run(lambda sql: sql.execute("DELETE FROM listings"))
    assert (everyone(database), records(database)) == ({"Eva": (1, 0)}, [game()])
    profiles.claim(database, [number], {"Cleo": "Eva"})
    assert [p.person for p in indexing.everything(database)[0].players] == [None, None, "Eva"]
    profiles.claim(database, [number], {"Cleo": None})
    assert everyone(database) == {}


def test_restored_settings_keep_the_best_stars_of_both(settings, tmp_path):
    theirs = Settings(tmp_path / "theirs.json", pytest.fail)
    for each, stars, trainee in ((settings, (3, 1), "Al"), (theirs, (1, 2), "Bo")):
        win(each, ["Al"], 1, stars[0])
        win(each, ["Al"], 2, stars[1])
        each.update({"hat.people": [trainee], "folder": trainee, "sound": trainee == "Al"})
    people.restore_settings(settings, theirs.everything())
    assert [ScoreCard(settings, ["Al"]).stars(event) for event in (1, 2)] == [3, 2]
    values = settings.everything()
    assert (values["hat.people"], values["folder"], values["sound"]) == (["Al", "Bo"], "Al", False)


def test_a_backup_brings_no_tunnel_and_skips_no_firewall_warning(settings):
    theirs = {PUBLIC_ADDRESS: "https://old-tunnel.example", questions._WARNED: True}
    people.restore_settings(settings, {**theirs, "sound": False})
    assert settings.everything() == {"sound": False}
