<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>files</name>
    <message numerus="yes">
        <source>This backup of {date} holds %n game(s). Its games and progress join those here, and nothing is deleted. Its settings replace the present ones.</source>
        <translation>
            <numerusform>This backup of {date} holds %n game. Its games and progress join those here, and nothing is deleted. Its settings replace the present ones.</numerusform>
            <numerusform>This backup of {date} holds %n games. Its games and progress join those here, and nothing is deleted. Its settings replace the present ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n more file</numerusform>
            <numerusform>%n more files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hanabi</name>
    <message numerus="yes">
        <source>%n card(s) left in the deck</source>
        <translation>
            <numerusform>%n card left in the deck</numerusform>
            <numerusform>%n cards left in the deck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n turn(s) left</source>
        <translation>
            <numerusform>Last round: %n turn left</numerusform>
            <numerusform>Last round: %n turns left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank}</source>
        <extracomment>A number clue: the cards show the number {rank}.</extracomment>
        <translation>
            <numerusform>%n card with a {rank}</numerusform>
            <numerusform>%n cards with a {rank}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red card(s)</source>
        <translation>
            <numerusform>%n red card</numerusform>
            <numerusform>%n red cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n yellow card(s)</source>
        <translation>
            <numerusform>%n yellow card</numerusform>
            <numerusform>%n yellow cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n green card(s)</source>
        <translation>
            <numerusform>%n green card</numerusform>
            <numerusform>%n green cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue card(s)</source>
        <translation>
            <numerusform>%n blue card</numerusform>
            <numerusform>%n blue cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white card(s)</source>
        <translation>
            <numerusform>%n white card</numerusform>
            <numerusform>%n white cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n multicolour card(s)</source>
        <translation>
            <numerusform>%n multicolour card</numerusform>
            <numerusform>%n multicolour cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). {ending}</source>
        <translation>
            <numerusform>%n point. {ending}</numerusform>
            <numerusform>%n points. {ending}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) so far, {name} to move</source>
        <translation>
            <numerusform>%n point so far, {name} to move</numerusform>
            <numerusform>%n points so far, {name} to move</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hat</name>
    <message numerus="yes">
        <source>The deck has only %n such card(s), and this is one too many.</source>
        <translation>
            <numerusform>The deck has only %n such card, and this is one too many.</numerusform>
            <numerusform>The deck has only %n such cards, and this is one too many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After the fireworks come 4 rows, with | or a new line between, but this has %n.</source>
        <translation>
            <numerusform>After the fireworks come 4 rows, with | or a new line between, but this has %n.</numerusform>
            <numerusform>After the fireworks come 4 rows, with | or a new line between, but this has %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s) ({text}), not 4: card {slot} is missing.</source>
        <translation>
            <numerusform>Row {row} has %n card ({text}), not 4: card {slot} is missing.</numerusform>
            <numerusform>Row {row} has %n cards ({text}), not 4: card {slot} is missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s), not 4: card 5 ({text}) is one too many.</source>
        <translation>
            <numerusform>Row {row} has %n card, not 4: card 5 ({text}) is one too many.</numerusform>
            <numerusform>Row {row} has %n cards, not 4: card 5 ({text}) is one too many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{time} left, %n strike(s)</source>
        <translation>
            <numerusform>{time} left, %n strike</numerusform>
            <numerusform>{time} left, %n strikes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {minutes} minutes</source>
        <translation>
            <numerusform>%n module in {minutes} minutes</numerusform>
            <numerusform>%n modules in {minutes} minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {time}.</source>
        <translation>
            <numerusform>%n module in {time}.</numerusform>
            <numerusform>%n modules in {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} disarmed</source>
        <translation>
            <numerusform>%n of {all} disarmed</numerusform>
            <numerusform>%n of {all} disarmed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{percent} % of %n</source>
        <extracomment>The share of %n questions that were answered correctly.</extracomment>
        <translation>
            <numerusform>{percent} % of %n</numerusform>
            <numerusform>{percent} % of %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s), so no best.</source>
        <translation>
            <numerusform>With %n hint, so no best.</numerusform>
            <numerusform>With %n hints, so no best.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Retry missed (%n)</source>
        <translation>
            <numerusform>Retry missed (%n)</numerusform>
            <numerusform>Retry missed (%n)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) answered</source>
        <translation>
            <numerusform>%n question answered</numerusform>
            <numerusform>%n questions answered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} bombs defused</source>
        <translation>
            <numerusform>%n of {all} bombs defused</numerusform>
            <numerusform>%n of {all} bombs defused</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>history</name>
    <message numerus="yes">
        <source>Also in %n other imported game(s) with these names</source>
        <translation>
            <numerusform>Also in %n other imported game with these names</numerusform>
            <numerusform>Also in %n other imported games with these names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last %n day(s)</source>
        <translation>
            <numerusform>The last %n day</numerusform>
            <numerusform>The last %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} and {other} both sat at the table in %n game(s). Nothing changed there.</source>
        <translation>
            <numerusform>{name} and {other} both sat at the table in %n game. Nothing changed there.</numerusform>
            <numerusform>{name} and {other} both sat at the table in %n games. Nothing changed there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring back %n deleted game(s)</source>
        <translation>
            <numerusform>Bring back %n deleted game</numerusform>
            <numerusform>Bring back %n deleted games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>home</name>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n unfinished game</numerusform>
            <numerusform>%n unfinished games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>miaui</name>
    <message numerus="yes">
        <source>The turtle has fish for %n more round(s).</source>
        <translation>
            <numerusform>The turtle has fish for %n more round.</numerusform>
            <numerusform>The turtle has fish for %n more rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{score} point(s)</source>
        <translation>
            <numerusform>{score} point</numerusform>
            <numerusform>{score} points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} wins with {score} point(s)</source>
        <translation>
            <numerusform>{names} wins with {score} point</numerusform>
            <numerusform>{names} wins with {score} points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} share the win with {score} point(s)</source>
        <translation>
            <numerusform>{names} share the win with {score} point</numerusform>
            <numerusform>{names} share the win with {score} points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seats</name>
    <message numerus="yes">
        <source>This game needs at least %n player(s).</source>
        <translation>
            <numerusform>This game needs at least %n player.</numerusform>
            <numerusform>This game needs at least %n players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skyrockets</name>
    <message numerus="yes">
        <source>Take the {color} countdown %n step(s).</source>
        <translation>
            <numerusform>Take the {color} countdown %n step.</numerusform>
            <numerusform>Take the {color} countdown %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player holds %n card(s).</source>
        <translation>
            <numerusform>Each player holds %n card.</numerusform>
            <numerusform>Each player holds %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {color} timer holds %n second(s) of sand.</source>
        <translation>
            <numerusform>The {color} timer holds %n second of sand.</numerusform>
            <numerusform>The {color} timer holds %n seconds of sand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {color} countdown has %n step(s) to go.</source>
        <translation>
            <numerusform>The {color} countdown has %n step to go.</numerusform>
            <numerusform>The {color} countdown has %n steps to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The crowd still gives you %n star(s).</source>
        <translation>
            <numerusform>The crowd still gives you %n star.</numerusform>
            <numerusform>The crowd still gives you %n stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s).</source>
        <translation>
            <numerusform>The deck has %n card.</numerusform>
            <numerusform>The deck has %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won with %n star(s) in {time}.</source>
        <translation>
            <numerusform>Won with %n star in {time}.</numerusform>
            <numerusform>Won with %n stars in {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{taken} of {steps} steps at {time}, with %n star(s).</source>
        <translation>
            <numerusform>{taken} of {steps} steps at {time}, with %n star.</numerusform>
            <numerusform>{taken} of {steps} steps at {time}, with %n stars.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>statistics</name>
    <message numerus="yes">
        <source>Average of the last %n game(s)</source>
        <translation>
            <numerusform>Average of the last %n game</numerusform>
            <numerusform>Average of the last %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s)</source>
        <translation>
            <numerusform>Line: average of %n game</numerusform>
            <numerusform>Line: average of %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s). Rings: with help</source>
        <extracomment>Rings mark the games with undo, hints or a repeated deal.</extracomment>
        <translation>
            <numerusform>Line: average of %n game. Rings: with help</numerusform>
            <numerusform>Line: average of %n games. Rings: with help</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message numerus="yes">
        <source>The file of saved games was damaged, and is kept as {path}. Tabletop recovered %n game(s) from it.</source>
        <translation>
            <numerusform>The file of saved games was damaged, and is kept as {path}. Tabletop recovered %n game from it.</numerusform>
            <numerusform>The file of saved games was damaged, and is kept as {path}. Tabletop recovered %n games from it.</numerusform>
        </translation>
    </message>
</context>
</TS>
