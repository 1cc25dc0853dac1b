"""How beliefs change as the game goes on, including when they prove wrong."""

from tabletop.games.hanabi.bots.masks import bit
from tabletop.games.hanabi.bots.memory import Mind
from tabletop.games.hanabi.bots.partner.beliefs import Beliefs, Link, Reading, Via
from tabletop.games.hanabi.bots.partner.conventions import Kind, Meaning, Reader
from tabletop.games.hanabi.bots.partner.weights import W
from tabletop.games.hanabi.bots.table import Action, Opening
from tabletop.games.hanabi.state import Clued, Discarded, Misplayed, Played


class PartnerMind(Mind):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self.beliefs = Beliefs(self.table)
        self._last_call: tuple[int, int] | None = None
        """The turn and the focus of the latest play clue."""

    def observe(self, action: Action) -> None:
        if isinstance(action, Clued):
            if W.expire:
                for reading in list(self.beliefs.waiting):
                    if any(
                        k.seat == action.seat
                        and k.via is Via.FINESSE
                        and k.face & self.table.playable
                        for k in reading.links
                    ):
                        self._refute(reading)
            self._hear(action)
        else:
            self._watch(action)
        before = self.table.useful
        self.table.apply(action)
        if W.dead and not isinstance(action, Played):
            dead = before & ~self.table.useful
            if dead:
                for hand in self.table.hands:
                    for card in hand:
                        if self.table.touched[card]:
                            self.beliefs.excused[card] |= dead
        self._drop_impossible(action)

    def _hear(self, clued: Clued) -> None:
        beliefs, table = self.beliefs, self.table
        reader = Reader(beliefs, clued.seat)
        meaning = reader.meaning(clued.clue, clued.touched)
        if W.twins:
            own = [c for c in table.hands[clued.seat] if table.touched[c]]
            for card in clued.touched:
                if not table.touched[card]:
                    beliefs.blind_to[card] = own
                    for c in own:
                        beliefs.excused[c] |= table.faces[card] & ~table.critical
        if not beliefs.trusts(clued.seat) or table.last_fuse:
            beliefs.doubted.update(card for card in clued.touched if not table.touched[card])
        if meaning.focus < 0:
            return
        face = table.faces[meaning.focus]
        if face & table.useful & ~meaning.saves:
            links = reader.onlooker_chain(clued.clue, clued.touched, meaning.focus, table.me)
            if links is not None:
                meaning = _with_reading(meaning, Reading(meaning.focus, face, links))
                self._ask(links, clued.seat)
        if W.nonsense and face and meaning.faces and not meaning.faces & face:
            beliefs.slips[clued.seat] += 1
        if meaning.faces:
            self._adopt(meaning, clued.seat)

    def _adopt(self, meaning: Meaning, giver: int) -> None:
        beliefs, focus = self.beliefs, meaning.focus
        if focus in beliefs.owed and beliefs.meant[focus] & meaning.faces:
            return
        beliefs.forget(focus)
        beliefs.meant[focus] = meaning.faces
        beliefs.waiting += [reading for reading in meaning.readings if reading.links]
        if meaning.kind is Kind.PLAY:
            beliefs.called[focus] = giver
        self._last_call = self.table.turn, focus

    def _ask(self, links: tuple[Link, ...], giver: int) -> None:
        for link in links:
            if link.via is not Via.KNOWN:
                self.beliefs.meant[link.card] = link.face
                self.beliefs.called[link.card] = giver
                self.beliefs.owed[link.card] = link

    def _watch(self, action: Played | Misplayed | Discarded) -> None:
        beliefs, table = self.beliefs, self.table
        seat, card, hand = action.seat, action.card, table.hands[action.seat]
        if card not in hand:
            return
        thought = beliefs.of(seat)
        for c in beliefs.blind_to.get(card, ()):
            beliefs.excused[c] |= bit(action.face) & ~table.critical
        if isinstance(action, Discarded):
            self._notice_ignored_calls(seat, thought)
        elif isinstance(action, Misplayed):
            self._notice_misplay(seat, card)
        else:
            if table.certain(seat)[hand.index(card)] & ~table.playable:
                beliefs.slips[seat] = 0
                if card in beliefs.called:
                    beliefs.slips[beliefs.called[card]] = 0
            if thought[hand.index(card)] & ~table.playable:
                self._explain_surprise(card, bit(action.face))
        self._drop_unanswered(action)
        beliefs.forget(card)

    def _notice_ignored_calls(self, seat: int, thought: list[int]) -> None:
        """A player who discards while holding a card to play did not take it for one."""
        beliefs, table = self.beliefs, self.table
        ignored = [
            card
            for card, mask, sure in zip(
                table.hands[seat], thought, table.certain(seat), strict=True
            )
            if not mask & ~table.playable and sure & ~table.playable
        ]
        beliefs.slips[seat] += bool(ignored)
        for card in ignored:
            beliefs.forget(card)
            beliefs.doubted.add(card)

    def _notice_misplay(self, seat: int, card: int) -> None:
        if card in self.beliefs.called:
            self.beliefs.slips[self.beliefs.called[card]] += 1

    def _explain_surprise(self, card: int, face: int) -> None:
        """An unexpected play proves the reading that needed it, or casts doubt on the last clue."""
        beliefs = self.beliefs
        for reading in beliefs.waiting:
            if any(link.card == card and link.face == face for link in reading.links):
                proved = [
                    other.face
                    for other in beliefs.waiting
                    if other.card == reading.card and any(k.card == card for k in other.links)
                ]
                beliefs.meant[reading.card] = sum(proved)
                return
        if self._last_call and self._last_call[0] == self.table.turn - 1:
            focus = self._last_call[1]
            if not self.table.touched[card] and self.table.deck_left:
                beliefs.forget(focus)

    def _drop_unanswered(self, action: Played | Misplayed | Discarded) -> None:
        """A prompt or finesse that a player passes over was not one."""
        table = self.table

        def passed_over(link: Link) -> bool:
            if link.card == action.card:
                return bit(action.face) != link.face or not isinstance(action, Played)
            if link.seat != action.seat or not link.face & table.playable or link.via is Via.KNOWN:
                return False
            blind = link.via is Via.FINESSE
            return isinstance(action, Discarded) or (blind and table.touched[action.card])

        for reading in list(self.beliefs.waiting):
            if any(passed_over(link) for link in reading.links if link.face & table.useful):
                self._refute(reading)

    def _drop_impossible(self, action: Action) -> None:
        beliefs, table = self.beliefs, self.table
        for reading in list(beliefs.waiting):
            pending = [link for link in reading.links if not link.face & table.played]
            if not pending or not beliefs.meant[reading.card] & reading.face:
                beliefs.waiting.remove(reading)
            elif any(not table.told[link.card] & link.face for link in pending):
                self._refute(reading)
        if isinstance(action, Clued):
            for card in table.hands[action.clue.to]:
                if not beliefs.meant[card] & table.told[card]:
                    beliefs.forget(card)
        for card, link in list(beliefs.owed.items()):
            if link.via is Via.FINESSE and link.face & table.trash:
                beliefs.forget(card)

    def _refute(self, reading: Reading) -> None:
        beliefs = self.beliefs
        if reading not in beliefs.waiting:
            return
        beliefs.waiting.remove(reading)
        beliefs.meant[reading.card] &= ~reading.face
        if not beliefs.meant[reading.card]:
            beliefs.forget(reading.card)
        for link in reading.links:
            if beliefs.owed.get(link.card) == link:
                beliefs.forget(link.card)


def _with_reading(meaning: Meaning, true: Reading) -> Meaning:
    """A meaning with the reading that an onlooker knows to be the true one."""
    others = (reading for reading in meaning.readings if reading.face != true.face)
    return meaning._replace(readings=(*others, true))
