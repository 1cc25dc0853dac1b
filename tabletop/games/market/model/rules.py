"""Dealing, the moves, and the ends of a round and of the game."""

from tabletop.core.dealing import shuffled
from tabletop.core.errors import IllegalMove
from tabletop.core.messages import translate
from tabletop.games.market.model.cards import (
    DEALT,
    FACES,
    HAND_LIMIT,
    Card,
    Cards,
    copies,
    in_order,
    is_set,
    price,
    sets_in,
    split,
    total,
    without,
)
from tabletop.games.market.model.state import (
    IDLE_LAPS,
    MOST_ROUNDS,
    Bill,
    Closing,
    Discard,
    Discarded,
    Draw,
    Drew,
    Ended,
    Event,
    Lay,
    Move,
    Options,
    Pass,
    Passed,
    Reckoned,
    Sold,
    Source,
    State,
)

Result = tuple[State, tuple[Event, ...]]

EMPTY_PILE = translate("market", "The basket is empty.")
DISCARD_FIRST = translate("market", "A hand holds six cards, so one must be put back first.")
NOT_A_SET = translate(
    "market", "A set is three to five cards with the same fish or the same number."
)
JUST_TAKEN = translate("market", "A card like the one just taken from the basket cannot go back.")


def deal(players: int, rounds: int, number: int) -> list[list[Card]]:
    cards = FACES * copies(players)
    return [shuffled(cards, number * MOST_ROUNDS + index) for index in range(rounds)]


def start(
    players: tuple[str, ...], options: Options, decks: tuple[Cards, ...], first: int
) -> State:
    return _new_round(State(players, options, decks, first, (0,) * len(players)))


def must_discard(state: State) -> bool:
    return not state.over and len(state.hands[state.turn]) > HAND_LIMIT


def choices(hand: Cards, pile: Cards, taken: Card | None) -> tuple[Move, ...]:
    """The moves of the seat whose turn it is, from what that seat knows."""
    if len(hand) > HAND_LIMIT:
        return tuple(Discard(card) for card in dict.fromkeys(hand) if card != taken)
    draws = [Draw(source) for source in Source if pile or source is Source.DECK]
    return (*draws, *map(Lay, sets_in(hand)), Pass())


def legal_moves(state: State, seat: int) -> tuple[Move, ...]:
    if state.over or seat != state.turn:
        return ()
    return choices(state.hands[seat], state.pile, state.taken)


def apply(state: State, move: Move) -> Result:
    if must_discard(state) and not isinstance(move, Discard):
        raise IllegalMove(DISCARD_FIRST)
    event: Event
    match move:
        case Draw(source):
            state, event = _draw(state, source)
        case Lay(cards):
            state, event = _sell(state, cards)
        case Discard(card):
            state, event = _discard(state, card)
        case Pass():
            state = state._replace(passes=state.passes + 1, idle_turns=state.idle_turns + 1)
            event = Passed(state.turn)
    if must_discard(state):
        return state, (event,)
    if cause := _closing(state):
        state, ending = _reckon(state, cause)
        return state, (event, *ending)
    return state._replace(turn=(state.turn + 1) % len(state.players), taken=None), (event,)


def abandon(state: State) -> Result:
    return state._replace(over=True), (Ended(state.scores, ()),)


def _new_round(state: State) -> State:
    seats, deck = len(state.players), state.decks[state.rounds_done]
    dealt = seats * DEALT
    return State(
        state.players,
        state.options,
        state.decks,
        state.first,
        state.scores,
        state.rounds_done,
        turn=(state.first + state.rounds_done) % seats,
        hands=tuple(in_order(deck[top : top + DEALT]) for top in range(0, dealt, DEALT)),
        pile=(deck[dealt],),
        deck=deck[dealt + 1 :],
    )


def _draw(state: State, source: Source) -> tuple[State, Drew]:
    if source is Source.DECK:
        card = state.deck[0]
        state = state._replace(deck=state.deck[1:], idle_turns=0)
    elif state.pile:
        card = state.pile[-1]
        state = state._replace(pile=state.pile[:-1], taken=card, idle_turns=state.idle_turns + 1)
    else:
        raise IllegalMove(EMPTY_PILE)
    state = _with_hand(state, in_order((*state.hands[state.turn], card)))
    return state._replace(passes=0), Drew(state.turn, source, card)


def _sell(state: State, cards: Cards) -> tuple[State, Sold]:
    if not is_set(cards):
        raise IllegalMove(NOT_A_SET)
    sale = Sold(state.turn, cards, price(cards))
    scores = tuple(score + sale.points * (n == sale.seat) for n, score in enumerate(state.scores))
    state = _remove_from_hand(state, cards)
    return state._replace(scores=scores, sales=(*state.sales, sale), passes=0, idle_turns=0), sale


def _discard(state: State, card: Card) -> tuple[State, Discarded]:
    if not must_discard(state):
        raise IllegalMove(translate("market", "Only a seventh card makes a player put one back."))
    if card == state.taken:
        raise IllegalMove(JUST_TAKEN)
    state = _remove_from_hand(state, (card,))
    return state._replace(pile=(*state.pile, card)), Discarded(state.turn, card)


def _remove_from_hand(state: State, cards: Cards) -> State:
    try:
        return _with_hand(state, without(state.hands[state.turn], cards))
    except ValueError:
        message = translate("market", "{name} does not hold {cards}.")
        missing = message.fill(name=state.players[state.turn], cards=", ".join(map(str, cards)))
        raise IllegalMove(missing) from None


def _with_hand(state: State, hand: Cards) -> State:
    hands = tuple(hand if seat == state.turn else other for seat, other in enumerate(state.hands))
    return state._replace(hands=hands)


def _closing(state: State) -> Closing | None:
    if not state.deck:
        return Closing.DECK_EMPTY
    if state.passes == len(state.players):
        return Closing.ALL_PASSED
    return Closing.IDLE if state.idle_turns == IDLE_LAPS * len(state.players) else None


def _reckon(state: State, cause: Closing) -> Result:
    bills = []
    for seat, (sets, rest) in enumerate(map(split, state.hands)):
        earned = sum(sale.points for sale in state.sales if sale.seat == seat)
        bills.append(Bill(sets, rest, earned, total(rest), state.scores[seat] - total(rest)))
    scores, done = tuple(bill.score for bill in bills), state.rounds_done + 1
    state, reckoned = (
        state._replace(scores=scores, rounds_done=done),
        Reckoned(done, cause, tuple(bills)),
    )
    rounds, target = state.options
    if done < rounds and (target is None or max(scores) < target):
        return _new_round(state), (reckoned,)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return state._replace(over=True, winners=winners, taken=None), (
        reckoned,
        Ended(scores, winners),
    )
