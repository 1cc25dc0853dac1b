"""Feeds damaged input to the readers of files, links, names and phones' requests."""

import json
import traceback
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random

from tabletop.core import jsonfile
from tabletop.core.errors import Refusal
from tabletop.core.fields import Json
from tabletop.core.messages import Message
from tabletop.core.record import Record
from tabletop.core.rules import Audience
from tabletop.core.seating import seats_of
from tabletop.games import registry
from tabletop.games.hanabi.hanab_live import links
from tabletop.games.hanabi.model.variants import catalogue
from tabletop.games.hat.model import consistency, notation
from tabletop.games.hat.model.dealer import Dealer
from tabletop.games.hat.model.solver import solve
from tabletop.games.hat.words import explain
from tests.support import mutations
from tests.support.phones import FakePhones, deal
from tests.support.sample_games import GAMES, played

READERS = (*GAMES, "hanab-live", "hat", "link", "variant", "request")


def fuzz(reader: str, rounds: int, seed: int, folder: Path) -> Counter[str]:
    """How many damaged inputs were "read" or "refused". Any other key is a fault's traceback."""
    outcomes: Counter[str] = Counter()
    for number in range(rounds):
        attempt = _attempt(reader, Random(f"{seed} {number}"), folder / "fuzzed")
        try:
            try:
                attempt()
                outcomes["read"] += 1
            except Refusal as refusal:
                assert str(refusal.message)
                outcomes["refused"] += 1
        except Exception as error:
            outcomes["".join(traceback.format_exception(error, limit=-2))] += 1
    return outcomes


def _attempt(reader: str, chance: Random, file: Path) -> Callable[[], object]:
    if reader == "hat":
        text = notation.write(Dealer(chance.randrange(1000)).deal().position)
        return partial(_use_positions, mutations.of_text(text, chance))
    if reader == "variant":
        name = chance.choice(list(catalogue.recipes()))
        name = name.swapcase() if chance.random() < 0.1 else mutations.of_text(name, chance)
        return partial(registry.find("hanabi").table_options, None, name)
    if reader == "request":
        return partial(_use_request, chance, file.parent)
    if reader == "link":
        link = links.write(Record.from_json(chance.choice(samples_for("hanabi"))))
        file.write_text(mutations.of_text(link, chance), errors="replace")
        return partial(_use_game, file)
    sample = chance.choice(samples_for(reader))
    if chance.random() < 0.9:
        file.write_text(json.dumps(mutations.of_json(sample, chance)))
    else:
        encoding = chance.choice(("utf-8", "utf-16"))
        file.write_bytes(mutations.of_bytes(json.dumps(sample).encode(encoding), chance))
    return partial(_use_game, file)


def _use_game(file: Path) -> None:
    """What is read must also be fit to show, and come back the same from every format."""
    match = registry.load(file)
    rules, game = match.rules, registry.find(match.record.game)
    assert str(rules.summary(match.state))
    assert len(seats_of(game, match.record)) == len(match.record.players)
    for viewer in (0, Audience.PUBLIC):
        rules.view(match.state, viewer)
        match.history(viewer)
    for name in (registry.OWN_FORMAT, *(foreign.name for foreign in game.formats)):
        written = json.dumps(registry.write(match.record, name))
        try:
            again = registry.start(registry.read(jsonfile.parse(written)))
        except Refusal as refusal:
            raise AssertionError(f"we wrote a {name} file that we refuse") from refusal
        assert rules.result(again.state) == rules.result(match.state)


def _use_request(chance: Random, folder: Path) -> None:
    """A seat's proper request with a part damaged. Whatever is saved then must replay."""
    table = FakePhones(folder)
    phone = table.playing(deal(chance.choice(GAMES)))[0]
    view = phone.view()
    route, body = chance.choice(
        [
            ("move", {"decision": view["decision"], "move": chance.choice(view["moves"])}),
            ("aside", {"aside": {"card": 1, "note": "a 5?"}}),
            ("seat", {"seat": 1, "name": "Zoë"}),
            ("join", {"code": "123456", "secret": "abc"}),
        ]
    )
    damaged = mutations.of_json(body, chance)
    answer = phone.post(route, **damaged if isinstance(damaged, dict) else {"move": damaged})
    registry.start(table.room.match.record)
    assert answer.status < 500
    if answer.status != 200:
        raise Refusal(Message("", "{error}").fill(error=answer.json["error"]))


def _use_positions(text: str) -> None:
    for part in (*(part for _, part in notation.split(text.splitlines())), text):
        position = notation.read(part)
        assert notation.read(notation.write(position)) == position
        assert all(str(step.headline) for step in explain.steps(solve(position)))
        assert all(str(flaw.message) for flaw in consistency.flaws(position))


@cache
def samples_for(reader: str) -> list[Json]:
    if reader == "hanab-live":
        return [registry.write(Record.from_json(data), reader) for data in samples_for("hanabi")]
    options: dict[str, list[Json]] = {
        "hanabi": [{}, {"sixth_suit": "rainbow", "deck_plays": True, "empty_clues": True}],
        "miaui": [{}, {"open_baskets": True, "no_fighting": True}],
        "market": [{"rounds": 1}, {"target": 5}],
        "skyrockets": [{}, *({"event": number} for number in range(1, 29))],
    }
    games = [played(reader, number, chosen) for number, chosen in enumerate(options[reader])]
    games += [{**data, "moves": data["moves"][:6]} for data in games]
    if reader == "hanabi":
        games[-1]["asides"] = [{"after": 1, "seat": 0, "card": 1, "note": "a 5?"}]
    return games
