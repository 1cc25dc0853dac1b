"""What is special about a variant and a table's options, in plain sentences."""

from collections.abc import Iterator

from tabletop.core.messages import AND, Message, listed, translate
from tabletop.games.hanabi.model.cards import Answers, ClueKind, Suit
from tabletop.games.hanabi.model.names import suit_name
from tabletop.games.hanabi.model.options import Options
from tabletop.games.hanabi.model.variants.twists import Heard, NumberClue, Order, SpecialRank
from tabletop.games.hanabi.model.variants.variant import Variant

TITLE = translate("variants", "What is special")
_MOST_IN_BRIEF = 3
_COLOR, _RANK = (ClueKind.COLOR,), (ClueKind.RANK,)

#: These follow "The “pink” cards:" or "All 5s:".
_BY_COLOR = {
    Answers.NONE: translate("variants", "no colour clue touches them"),
    Answers.EVERY: translate("variants", "every colour clue touches them"),
}
_BY_NUMBER = {
    Answers.NONE: translate("variants", "no number clue touches them"),
    Answers.EVERY: translate("variants", "every number clue touches them"),
}
_BY_BOTH = {
    Answers.NONE: translate("variants", "no clue touches them"),
    Answers.EVERY: translate("variants", "every clue touches them"),
}
_BLIND = {
    _COLOR: translate("variants", "Colour clues touch no card, but may be given all the same."),
    _RANK: translate("variants", "Number clues touch no card, but may be given all the same."),
    _COLOR + _RANK: translate("variants", "Clues touch no card, but may be given all the same."),
}
_MUTE: dict[tuple[ClueKind, ...], Message] = {
    _COLOR: translate("variants", "Only number clues can be given."),
    _RANK: translate("variants", "Only colour clues can be given."),
}
_NUMBER_CLUES = {
    NumberClue.AND_LOWER: translate("variants", "A number clue also touches all lower numbers."),
    NumberClue.AND_HIGHER: translate("variants", "A number clue also touches all higher numbers."),
    NumberClue.ODD_OR_EVEN: translate("variants", "The only number clues are “odd” and “even”."),
}
_HEARD = {
    Heard.KIND: translate(
        "variants",
        "The others see which cards a clue touches, but hear only “moo” for a colour "
        "and “oink” for a number.",
    ),
    Heard.NOTHING: translate(
        "variants", "The others see which cards a clue touches, but hear only “quack”."
    ),
}
_ORDERS = {
    Order.UP_OR_DOWN: translate(
        "variants",
        "A firework starts with its 1, its 5 or its START card, each of which is there only "
        "once, and goes on up or down.",
    ),
    Order.SUDOKU: translate(
        "variants",
        "Each firework starts at a number of its own, and goes on to 1 after the highest.",
    ),
}
_MANY_SUITS = translate(
    "variants", "Several suits take clues in their own way: the badges on each card show how."
)


def heading(options: Options) -> Message:
    """The variant's name, which is the same in every language, unless it is one from the box."""
    return TITLE if options.sixth_suit else Message("", "{name}").fill(name=options.variant.name)


def in_full(options: Options) -> list[Message]:
    """Nothing for the usual game."""
    return [*_rules(options.variant), *_suits(options.variant), *_table(options)]


def in_brief(options: Options) -> list[Message]:
    """Three sentences at most. They leave out the table's options before the variant's rules."""
    rules, suits = list(_rules(options.variant)), list(_suits(options.variant))
    if len(rules) + len(suits) > _MOST_IN_BRIEF:
        suits = [_MANY_SUITS]
    return [*rules, *suits, *_table(options)][:_MOST_IN_BRIEF]


def _rules(variant: Variant) -> Iterator[Message]:
    twists = variant.twists
    if twists.ranks_have_colors:
        yield translate(
            "variants",
            "There are only colour clues, and each number also answers to one colour, "
            "as its card shows.",
        )
    elif twists.mute:
        yield _MUTE[twists.mute]
    tabled = (
        _BLIND.get(twists.blind),
        _NUMBER_CLUES.get(twists.number_clue),
        _HEARD.get(twists.heard),
        _ORDERS.get(twists.order),
    )
    yield from filter(None, tabled)
    if twists.special_rank:
        yield _special_rank(twists.special_rank)
    if twists.short_rank:
        message = translate("variants", "Each suit has one {rank} fewer than usual.")
        yield message.fill(rank=twists.short_rank)
    if twists.alternating:
        yield translate("variants", "Colour clues and number clues must take turns.")
    if twists.token_won < 1:
        yield translate("variants", "A discard or a finished firework wins only half a clue token.")
    if twists.face_down:
        yield translate(
            "variants",
            "Cards are played face down: you learn only at the end what fitted, "
            "and a 5 wins no token.",
        )
    yield from _shared_colors(variant)


def _special_rank(special: SpecialRank) -> Message:
    facts = list(_touches(special.by_color, special.by_number))
    if special.deceptive:
        facts.append(translate("variants", "they answer to another number, as each card shows"))
    message = translate("variants", "All {rank}s: {facts}.")
    return message.fill(rank=special.rank, facts=listed(facts, AND))


def _shared_colors(variant: Variant) -> Iterator[Message]:
    colors = [suit.colors for suit in variant.suits if suit.colors]
    if any(len(own) > 1 for own in colors):
        yield translate("variants", "Some suits answer to several colours, as their cards show.")
    elif len(set(colors)) < len(colors):
        yield translate("variants", "Some suits share a clue colour, as their cards show.")


def _suits(variant: Variant) -> Iterator[Message]:
    for suit in variant.suits:
        if facts := list(_suit_facts(suit)):
            message = translate("variants", "The “{suit}” cards: {facts}.")
            yield message.fill(suit=suit_name(suit), facts=listed(facts, AND))


def _suit_facts(suit: Suit) -> Iterator[Message]:
    yield from _touches(suit.by_color, suit.by_number)
    if suit.prism:
        yield translate("variants", "each number answers to another colour")
    if suit.inverted:
        yield translate("variants", "Play discards them and Discard plays them")
    if suit.reversed:
        yield translate("variants", "they are played from 5 down to 1")
    if suit.single:
        yield translate("variants", "there is only one of each number")


def _touches(by_color: Answers, by_number: Answers) -> Iterator[Message]:
    if by_color is by_number and by_color in _BY_BOTH:
        yield _BY_BOTH[by_color]
    else:
        yield from filter(None, (_BY_COLOR.get(by_color), _BY_NUMBER.get(by_number)))


def _table(options: Options) -> Iterator[Message]:
    if options.all_or_nothing:
        yield translate("variants", "There is no last round, and only a perfect score counts.")
    if options.card_cycle:
        yield translate(
            "variants", "Giving a clue moves your rightmost unclued card to the left end."
        )
    if options.clock:
        message = translate(
            "variants", "Each player has {bank} seconds, and gains {gain} with every move."
        )
        yield message.fill(**options.clock._asdict())
    if len(options.variant.suits) != 5:
        message = translate("variants", "There are {count} fireworks, for up to {most} points.")
        yield message.fill(count=len(options.variant.suits), most=options.variant.max_score)
