<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>An unofficial fan implementation with its own art and sound. The games belong to their designers and publishers, who have no part in it.</source>
        <translation>Eine inoffizielle Umsetzung von Fans, mit eigenen Bildern und Klängen. Die Spiele gehören ihren Autoren und Verlagen, die daran nicht beteiligt sind.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Sie nutzt Qt und PySide6 unter der GNU LGPL, Version 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>About Tabletop</source>
        <translation>Über Tabletop</translation>
    </message>
    <message>
        <source>Components of Qt</source>
        <extracomment>The licences of the code by others that is built into Qt.</extracomment>
        <translation>Bestandteile von Qt</translation>
    </message>
    <message>
        <source>Others</source>
        <extracomment>The licences of smaller parts.</extracomment>
        <translation>Weitere</translation>
    </message>
</context>
<context>
    <name>awards</name>
    <message>
        <source>Good Sport</source>
        <translation>Immer dabei</translation>
    </message>
    <message>
        <source>Was there from start to finish.</source>
        <translation>War von Anfang bis Ende dabei.</translation>
    </message>
    <message>
        <source>Best Clue</source>
        <translation>Bester Hinweis</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>Nerven aus Stahl</translation>
    </message>
    <message>
        <source>Lifesaver</source>
        <translation>Rettungsanker</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Gedankenlesen</translation>
    </message>
    <message>
        <source>Finishing Touch</source>
        <translation>Letzter Schliff</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <translation>Baumeister</translation>
    </message>
    <message>
        <source>Helpful Guide</source>
        <translation>Gute Führung</translation>
    </message>
    <message>
        <source>Tidy Hands</source>
        <translation>Ordnungstalent</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Wagemut</translation>
    </message>
    <message numerus="yes">
        <source>One clue showed %n card(s) for the fireworks.</source>
        <translation>
            <numerusform>Ein Hinweis zeigte %n Karte fürs Feuerwerk.</numerusform>
            <numerusform>Ein Hinweis zeigte %n Karten fürs Feuerwerk.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played a right card on the last fuse.</source>
        <translation>Hat bei der letzten Lunte richtig gespielt.</translation>
    </message>
    <message numerus="yes">
        <source>Played %n right card(s) without a clue.</source>
        <translation>
            <numerusform>%n richtige Karte ohne Hinweis gespielt.</numerusform>
            <numerusform>%n richtige Karten ohne Hinweis gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finished %n firework(s).</source>
        <translation>
            <numerusform>%n Feuerwerk vollendet.</numerusform>
            <numerusform>%n Feuerwerke vollendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n last card(s) safe with a clue.</source>
        <translation>
            <numerusform>%n letzte Karte per Hinweis gerettet.</numerusform>
            <numerusform>%n letzte Karten per Hinweis gerettet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to the fireworks.</source>
        <translation>
            <numerusform>%n Karte ins Feuerwerk gespielt.</numerusform>
            <numerusform>%n Karten ins Feuerwerk gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave %n clue(s).</source>
        <translation>
            <numerusform>%n Hinweis gegeben.</numerusform>
            <numerusform>%n Hinweise gegeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made room with %n discard(s).</source>
        <translation>
            <numerusform>Mit %n Abwurf Platz gemacht.</numerusform>
            <numerusform>Mit %n Abwürfen Platz gemacht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took a chance on %n card(s).</source>
        <translation>
            <numerusform>%n Karte gewagt.</numerusform>
            <numerusform>%n Karten gewagt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jellyfish Magnet</source>
        <translation>Quallenmagnet</translation>
    </message>
    <message>
        <source>Great Escape</source>
        <translation>Große Flucht</translation>
    </message>
    <message>
        <source>Biggest Catch</source>
        <translation>Größter Fang</translation>
    </message>
    <message>
        <source>Bargain Hunter</source>
        <translation>Schnäppchenjagd</translation>
    </message>
    <message>
        <source>Seagulls’ Friend</source>
        <translation>Möwenliebling</translation>
    </message>
    <message>
        <source>Kiti’s Favourite</source>
        <translation>Kitis Liebling</translation>
    </message>
    <message>
        <source>Jellyfish Dodger</source>
        <translation>Quallenslalom</translation>
    </message>
    <message>
        <source>Busy Paws</source>
        <translation>Fleißige Pfoten</translation>
    </message>
    <message numerus="yes">
        <source>Got rid of %n jellyfish at once.</source>
        <translation>
            <numerusform>%n Qualle auf einmal losgeworden.</numerusform>
            <numerusform>%n Quallen auf einmal losgeworden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Met %n jellyfish.</source>
        <translation>
            <numerusform>%n Qualle getroffen.</numerusform>
            <numerusform>%n Quallen getroffen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught a fish worth %n point(s).</source>
        <translation>
            <numerusform>Einen Fisch mit %n Punkt gefangen.</numerusform>
            <numerusform>Einen Fisch mit %n Punkten gefangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Caught {points} points with diver {diver}.</source>
        <translation>{points} Punkte mit Taucher {diver} gefangen.</translation>
    </message>
    <message numerus="yes">
        <source>Had %n seagull(s) come to visit.</source>
        <translation>
            <numerusform>Hatte %n Möwe zu Besuch.</numerusform>
            <numerusform>Hatte %n Möwen zu Besuch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was chosen in %n tie(s).</source>
        <translation>
            <numerusform>Bei Gleichstand %n-mal gewählt.</numerusform>
            <numerusform>Bei Gleichstand %n-mal gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Was never stung.</source>
        <translation>Wurde nie gestochen.</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n fish.</source>
        <translation>
            <numerusform>%n Fisch gefangen.</numerusform>
            <numerusform>%n Fische gefangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rocket Launcher</source>
        <translation>Raketenstart</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Flinke Hände</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>Ausguck</translation>
    </message>
    <message>
        <source>Timekeeper</source>
        <translation>Zeitwache</translation>
    </message>
    <message numerus="yes">
        <source>Flipped a timer with %n second(s) of sand left.</source>
        <translation>
            <numerusform>Eine Sanduhr mit %n Sekunde Rest gedreht.</numerusform>
            <numerusform>Eine Sanduhr mit %n Sekunden Rest gedreht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent up %n rocket(s).</source>
        <translation>
            <numerusform>%n Rakete gestartet.</numerusform>
            <numerusform>%n Raketen gestartet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Called out %n time(s).</source>
        <translation>
            <numerusform>%n-mal gerufen.</numerusform>
            <numerusform>%n-mal gerufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n card(s).</source>
        <translation>
            <numerusform>%n Karte gespielt.</numerusform>
            <numerusform>%n Karten gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n timer(s) over.</source>
        <translation>
            <numerusform>%n Sanduhr gedreht.</numerusform>
            <numerusform>%n Sanduhren gedreht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Auszeichnungen</translation>
    </message>
    <message>
        <source>{name}: {award}</source>
        <translation>{name}: {award}</translation>
    </message>
</context>
<context>
    <name>backup</name>
    <message>
        <source>The backup is damaged, or was cut short.</source>
        <translation>Die Sicherung ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The archive holds too many files to be a backup.</source>
        <translation>Das Archiv enthält für eine Sicherung zu viele Dateien.</translation>
    </message>
    <message>
        <source>{member} in the backup is not UTF-8 text.</source>
        <translation>{member} in der Sicherung ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>This is not a Tabletop backup: it is not a zip archive.</source>
        <translation>Das ist keine Tabletop-Sicherung: Es ist kein Zip-Archiv.</translation>
    </message>
    <message>
        <source>This archive has backups inside it. Unpack it, and restore one.</source>
        <translation>Dieses Archiv enthält Sicherungen. Entpacke es und lies eine davon ein.</translation>
    </message>
    <message>
        <source>This is not a whole Tabletop backup: it lacks {member}.</source>
        <translation>Das ist keine vollständige Tabletop-Sicherung: {member} fehlt.</translation>
    </message>
    <message>
        <source>The backup has a password. Zip it again without one.</source>
        <translation>Die Sicherung hat ein Passwort. Packe sie ohne Passwort neu.</translation>
    </message>
    <message>
        <source>The backup’s compression method is not supported. Zip it again with Deflate.</source>
        <translation>Das Packverfahren der Sicherung wird nicht unterstützt. Packe sie mit Deflate neu.</translation>
    </message>
    <message>
        <source>{member} in the backup is damaged. {cause}</source>
        <translation>{member} in der Sicherung ist beschädigt. {cause}</translation>
    </message>
    <message>
        <source>The backup holds more than the limit of {limit} MB.</source>
        <translation>Die Sicherung enthält mehr als die erlaubten {limit} MB.</translation>
    </message>
</context>
<context>
    <name>bots</name>
    <message>
        <source>Novice</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Plays only what it is sure of and gives plain clues. For first games.</source>
        <translation>Spielt nur, was sicher passt, und gibt einfache Hinweise. Für die ersten Partien.</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>For most people: plays the basic conventions, or adapts if you don’t.</source>
        <translation>Für die meisten: spielt die Grundregeln der Absprache oder passt sich dir an.</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>For practised players who know chop moves, finesses and bluffs.</source>
        <translation>Für Geübte, die Chop Moves, Finessen und Bluffs kennen.</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Orakel</translation>
    </message>
    <message>
        <source>Packs a code into every clue. Plays only with other oracles.</source>
        <translation>Packt in jeden Hinweis einen Code. Spielt nur mit anderen Orakeln.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>There is no translation for the language {language}.</source>
        <translation>Für die Sprache {language} gibt es keine Übersetzung.</translation>
    </message>
    <message>
        <source>{word} is neither a command nor a file. Did you mean {meant}?</source>
        <translation>{word} ist weder ein Befehl noch eine Datei. Meinst du {meant}?</translation>
    </message>
    <message>
        <source>The game is over, so there is no next move.</source>
        <translation>Die Partie ist vorbei, es gibt keinen nächsten Zug.</translation>
    </message>
    <message>
        <source>Seat {seat} cannot move now. Those that can: {seats}.</source>
        <translation>Sitz {seat} kann jetzt nicht ziehen. Ziehen können: {seats}.</translation>
    </message>
    <message>
        <source>--bots names {named} players; give one name, or {players}.</source>
        <translation>--bots nennt {named} Namen; gib einen an oder {players}.</translation>
    </message>
    <message>
        <source>There is no screen to open on: DISPLAY is not set.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster: DISPLAY ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>The screen that DISPLAY names, {display}, does not answer.</source>
        <translation>Der Bildschirm aus DISPLAY, {display}, antwortet nicht.</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are missing. On Debian or Ubuntu run `sudo apt install {debian}`; on Fedora, `sudo dnf install {fedora}`.</source>
        <translation>Qt braucht Systembibliotheken, die hier fehlen. Führe unter Debian oder Ubuntu `sudo apt install {debian}` aus, unter Fedora `sudo dnf install {fedora}`.</translation>
    </message>
    <message>
        <source>{game} cannot be played in this version of Tabletop.</source>
        <translation>{game} lässt sich in dieser Version von Tabletop nicht spielen.</translation>
    </message>
    <message>
        <source>The stored game {id} cannot be opened: {cause}</source>
        <translation>Die gespeicherte Partie {id} lässt sich nicht öffnen: {cause}</translation>
    </message>
    <message>
        <source>There is no such unfinished game of {game} to go on with.</source>
        <translation>Es gibt keine solche offene Partie {game} zum Weiterspielen.</translation>
    </message>
    <message>
        <source>A game that has begun keeps its players and its deal.</source>
        <translation>Eine begonnene Partie behält ihre Spieler und ihre Karten.</translation>
    </message>
</context>
<context>
    <name>curtain</name>
    <message>
        <source>Let {name} look</source>
        <translation>{name} schauen lassen</translation>
    </message>
    <message>
        <source>Someone else?</source>
        <translation>Jemand anderes?</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Alle außer {name}: wegschauen!</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Ich bin {name}</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back to the game first.</source>
        <translation>Das ist ein früherer Zug. Geh erst zurück zur Partie.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name} ist dran.</translation>
    </message>
    <message>
        <source>Undo was turned off for this game.</source>
        <translation>In dieser Partie ist die Rücknahme ausgeschaltet.</translation>
    </message>
    <message>
        <source>The game has moved on. Look again.</source>
        <translation>Die Partie ist schon weiter. Schau noch einmal.</translation>
    </message>
    <message>
        <source>There is no move to take back yet.</source>
        <translation>Es gibt noch keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>Wait until everyone has seen what happened.</source>
        <translation>Warte, bis alle gesehen haben, was passiert ist.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie ist pausiert.</translation>
    </message>
    <message>
        <source>Undo is asked for when everyone is looking.</source>
        <translation>Zurücknehmen geht nur, wenn alle hinsehen.</translation>
    </message>
    <message>
        <source>{cause} Play goes on, but is not being saved.</source>
        <translation>{cause} Die Partie geht weiter, wird aber nicht gespeichert.</translation>
    </message>
    <message>
        <source>A computer player stopped while it was thinking, perhaps for lack of memory. The game is as it was.</source>
        <translation>Ein Computerspieler ist beim Nachdenken ausgefallen, vielleicht aus Speichermangel. Die Partie ist unverändert.</translation>
    </message>
    <message>
        <source>A computer player could not answer ({cause}). The game is as it was.</source>
        <translation>Ein Computerspieler konnte nicht antworten ({cause}). Die Partie ist unverändert.</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>Die Uhr steht.</translation>
    </message>
    <message>
        <source>That move is another player’s.</source>
        <translation>Dieser Zug gehört jemand anderem.</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} moves, and cannot go on.</source>
        <translation>Diese Partie hat die erlaubten {limit} Züge erreicht und kann nicht weitergehen.</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} notes and sorted hands.</source>
        <translation>Diese Partie hat die erlaubten {limit} Notizen und Umsortierungen erreicht.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Getting ready…</source>
        <translation>Gleich geht’s los…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} von {total}</translation>
    </message>
    <message>
        <source>The work broke off ({cause}). Nothing that was here is lost.</source>
        <translation>Die Arbeit wurde unterbrochen ({cause}). Alles, was schon da war, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Tabletop backups</source>
        <translation>Tabletop-Sicherungen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>Ordner mit Partien importieren</translation>
    </message>
    <message>
        <source>There is no game to paste. Copy a game file, its text or a link.</source>
        <translation>Es gibt keine Partie zum Einfügen. Kopiere eine Partiedatei, ihren Text oder einen Link.</translation>
    </message>
    <message>
        <source>Tabletop game</source>
        <translation>Tabletop-Partie</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Saved, with a warning</source>
        <translation>Gespeichert, mit einer Warnung</translation>
    </message>
    <message>
        <source>Paste it into Tabletop or into a browser. It holds the deal and the moves, but no names and no notes.</source>
        <translation>Füge ihn in Tabletop oder in einen Browser ein. Er enthält Karten und Züge, aber keine Namen und keine Notizen.</translation>
    </message>
    <message>
        <source>The link is copied</source>
        <translation>Der Link ist kopiert</translation>
    </message>
    <message>
        <source>Save the history as a spreadsheet</source>
        <translation>Verlauf als Tabelle speichern</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung einlesen</translation>
    </message>
    <message>
        <source>Play on from where it stopped, or watch it with every card.</source>
        <translation>Spiel an dieser Stelle weiter oder sieh sie dir mit offenen Karten an.</translation>
    </message>
    <message>
        <source>This game is not finished</source>
        <translation>Diese Partie ist noch nicht zu Ende</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Rückblick ansehen</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Partie einfügen</translation>
    </message>
    <message>
        <source>There are more than {limit} files here. Pick fewer.</source>
        <translation>Das sind mehr als {limit} Dateien. Wähle weniger aus.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {cause}.</source>
        <translation>Der Ordner lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>You stopped this part of the way. Run it again to add the rest.</source>
        <translation>Du hast mittendrin gestoppt. Starte noch einmal, dann kommt der Rest dazu.</translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>Under the number of files that could not be imported.</extracomment>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>They stay out of statistics until someone claims them.</source>
        <translation>Sie zählen erst in der Statistik, wenn feststeht, wer gespielt hat.</translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>In diesem Ordner sind keine Dateien.</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>Importierte Partien</translation>
    </message>
    <message>
        <source>Reading the games</source>
        <translation>Partien werden gelesen</translation>
    </message>
    <message>
        <source>Puzzle attempts</source>
        <translation>Rätselversuche</translation>
    </message>
    <message>
        <source>Everything, with the settings, is in {file}.</source>
        <translation>Alles liegt jetzt in {file}, auch die Einstellungen.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Wird gesichert</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Eingelesen</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wird eingelesen</translation>
    </message>
    <message numerus="yes">
        <source>This backup of {date} holds %n game(s). Its games and progress join those here, and nothing is deleted. Its settings replace the present ones.</source>
        <translation>
            <numerusform>Diese Sicherung ({date}) enthält %n Partie. Partien und Fortschritt kommen hinzu, nichts wird gelöscht. Ihre Einstellungen ersetzen die jetzigen.</numerusform>
            <numerusform>Diese Sicherung ({date}) enthält %n Partien. Partien und Fortschritt kommen hinzu, nichts wird gelöscht. Ihre Einstellungen ersetzen die jetzigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung einlesen?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>New games</source>
        <translation>Neue Partien</translation>
    </message>
    <message>
        <source>Here already</source>
        <extracomment>Under the number of games that were in the history before.</extracomment>
        <translation>Schon da</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n weitere Datei</numerusform>
            <numerusform>%n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing.</source>
        <translation>&quot;{name}&quot; fehlt.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be a whole number, not {value}.</source>
        <translation>&quot;{name}&quot; muss eine ganze Zahl sein, nicht {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be from {low} to {high}, not {value}.</source>
        <translation>&quot;{name}&quot; muss zwischen {low} und {high} liegen, ist aber {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be true or false, not {value}.</source>
        <translation>&quot;{name}&quot; muss true oder false sein, nicht {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be text, not {value}.</source>
        <translation>&quot;{name}&quot; muss Text sein, nicht {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be a list, not {value}.</source>
        <translation>&quot;{name}&quot; muss eine Liste sein, nicht {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be an object, not {value}.</source>
        <translation>&quot;{name}&quot; muss ein Objekt sein, nicht {value}.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a game file.</source>
        <translation>Das ist ein Ordner, keine Spieldatei.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Die Datei lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>This is a zip archive, not JSON. To restore a backup, use the File menu.</source>
        <translation>Das ist ein Zip-Archiv, kein JSON. Eine Sicherung liest du über das Menü Datei ein.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>Die Datei ist größer als die erlaubten {limit} MB.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text (see byte {byte}).</source>
        <translation>Die Datei ist kein UTF-8-Text (siehe Byte {byte}).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file holds no JSON object, only {value}.</source>
        <translation>Die Datei enthält kein JSON-Objekt, nur {value}.</translation>
    </message>
    <message>
        <source>Nothing was written, as it could not be read again. {cause}</source>
        <translation>Es wurde nichts geschrieben, da es nicht wieder lesbar wäre. {cause}</translation>
    </message>
    <message>
        <source>The file cannot be written: {cause}.</source>
        <translation>Die Datei lässt sich nicht schreiben: {cause}.</translation>
    </message>
    <message>
        <source>The key {key} appears twice in one object.</source>
        <translation>Der Schlüssel {key} steht zweimal im selben Objekt.</translation>
    </message>
    <message>
        <source>A text in the file holds a broken character.</source>
        <translation>Ein Text in der Datei enthält ein kaputtes Zeichen.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>Die Datei ist in Zeile {line}, Spalte {column} kein gültiges JSON.</translation>
    </message>
    <message>
        <source>The file ends in the middle: it was cut short.</source>
        <translation>Die Datei endet mittendrin: Sie wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>The file holds a number that is too large or is not a number.</source>
        <translation>Die Datei enthält eine zu große oder ungültige Zahl.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of {limit} levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die erlaubten {limit} Ebenen.</translation>
    </message>
    <message>
        <source>aside {number}: {cause}</source>
        <translation>Nebenaktion {number}: {cause}</translation>
    </message>
    <message>
        <source>The file has format {format}: it needs a newer Tabletop.</source>
        <translation>Die Datei hat Format {format}: Sie braucht ein neueres Tabletop.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is longer than the limit of {limit} moves.</source>
        <translation>&quot;{name}&quot; ist länger als die erlaubten {limit} Züge.</translation>
    </message>
    <message>
        <source>The game has more than the limit of {limit} asides (notes and sorted hands).</source>
        <translation>Die Partie hat mehr als die erlaubten {limit} Notizen und Umsortierungen.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>Zug {number}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{folder}: The folder cannot be made: {cause}.</source>
        <translation>{folder}: Der Ordner lässt sich nicht anlegen: {cause}.</translation>
    </message>
    <message>
        <source>There is no game called {name}.</source>
        <translation>Es gibt kein Spiel namens {name}.</translation>
    </message>
    <message>
        <source>This link does not hold a game.</source>
        <translation>Dieser Link enthält keine Partie.</translation>
    </message>
    <message>
        <source>This is neither a Tabletop nor a hanab.live game file.</source>
        <translation>Das ist weder eine Spieldatei von Tabletop noch von hanab.live.</translation>
    </message>
    <message>
        <source>A game of {game} cannot be written as {format}.</source>
        <translation>Eine Partie {game} lässt sich nicht als {format} speichern.</translation>
    </message>
</context>
<context>
    <name>finale</name>
    <message>
        <source>Copy as a link</source>
        <translation>Als Link kopieren</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Gleiche Karten</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Rückblick ansehen</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>Mischung Nr. {number}</translation>
    </message>
    <message>
        <source>A repeated deal</source>
        <translation>Mit bekannten Karten</translation>
    </message>
    <message>
        <source>A “what if”</source>
        <translation>Abzweigung: „Was wäre, wenn?“</translation>
    </message>
    <message>
        <source>Played with undo</source>
        <translation>Mit Rücknahme gespielt</translation>
    </message>
    <message>
        <source>Played with hints</source>
        <translation>Mit Tipps gespielt</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>Hanabi</source>
        <translation>Hanabi</translation>
    </message>
    <message>
        <source>Build fireworks together. You see every hand but your own.</source>
        <translation>Baut zusammen Feuerwerke. Du siehst alle Karten, nur deine nicht.</translation>
    </message>
    <message>
        <source>Hat Guessing</source>
        <translation>Hat Guessing</translation>
    </message>
    <message>
        <source>A hard puzzle for one. Best after Hanabi.</source>
        <translation>Ein schweres Solo-Rätsel. Am besten nach Hanabi.</translation>
    </message>
    <message>
        <source>Miaui</source>
        <translation>Miaui</translation>
    </message>
    <message>
        <source>Send your cats diving for the best fish.</source>
        <translation>Lass deine Katzen nach den besten Fischen tauchen.</translation>
    </message>
    <message>
        <source>Skyrockets</source>
        <translation>Skyrockets</translation>
    </message>
    <message>
        <source>Keep the sand running, together, until the finale.</source>
        <translation>Haltet zusammen den Sand am Laufen, bis zum Finale.</translation>
    </message>
</context>
<context>
    <name>grammar</name>
    <message>
        <source>en</source>
        <extracomment>This catalogue&apos;s language code, such as &quot;fr&quot;. It picks the rules in core/grammar.py.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>hanabi</name>
    <message>
        <source>Hanabi is for 2 to 6 players, not {players}.</source>
        <translation>Hanabi ist für 2 bis 6 Spieler, nicht für {players}.</translation>
    </message>
    <message>
        <source>The file names two different variants.</source>
        <translation>Die Datei nennt zwei verschiedene Varianten.</translation>
    </message>
    <message>
        <source>hanab.live will refuse this game, as it has no moves.</source>
        <translation>hanab.live wird diese Partie ablehnen, da sie keine Züge hat.</translation>
    </message>
    <message>
        <source>hanab.live will refuse this game as too long: {size} bytes, where it takes {limit}.</source>
        <translation>hanab.live wird diese Partie als zu lang ablehnen: {size} Bytes, erlaubt sind {limit}.</translation>
    </message>
    <message>
        <source>This is hanab.live’s older format, which is not supported. Export the game from the site again.</source>
        <translation>Das ist das alte Format von hanab.live, das nicht unterstützt wird. Exportiere die Partie dort noch einmal.</translation>
    </message>
    <message>
        <source>&quot;deck&quot; is missing: the file gives only a seed, from which only hanab.live can deal. Export the game from the site again.</source>
        <translation>&quot;deck&quot; fehlt: Die Datei nennt nur einen Seed, aus dem nur hanab.live austeilen kann. Exportiere die Partie noch einmal von der Seite.</translation>
    </message>
    <message>
        <source>deck index {index}: {cause}</source>
        <translation>Stapelindex {index}: {cause}</translation>
    </message>
    <message>
        <source>The deck has six suits, but the file names no variant that has. Name it under &quot;options&quot;, such as &quot;variant&quot;: &quot;6 Suits&quot;.</source>
        <translation>Der Stapel hat sechs Farben, aber die Datei nennt keine passende Variante. Nenne sie unter &quot;options&quot;, etwa &quot;variant&quot;: &quot;6 Suits&quot;.</translation>
    </message>
    <message>
        <source>This variant has no clue colour number {value}.</source>
        <translation>Diese Variante hat keine Hinweisfarbe Nummer {value}.</translation>
    </message>
    <message>
        <source>The option {name} is not supported.</source>
        <translation>Die Option {name} wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The sixth suit {name} is not supported; we know {known}.</source>
        <translation>Die sechste Farbe {name} wird nicht unterstützt; es gibt {known}.</translation>
    </message>
    <message>
        <source>&quot;variant&quot; and &quot;sixth_suit&quot; name different games.</source>
        <translation>&quot;variant&quot; und &quot;sixth_suit&quot; nennen verschiedene Spiele.</translation>
    </message>
    <message>
        <source>{card} at deck index {index} is not a card of {variant}.</source>
        <translation>{card} an Stapelindex {index} ist keine Karte von {variant}.</translation>
    </message>
    <message>
        <source>{color} is not one of the colours {known}.</source>
        <translation>{color} ist keine der Farben {known}.</translation>
    </message>
    <message>
        <source>The deck has {found} × {card}, but must have {wanted}.</source>
        <translation>Der Stapel enthält {found} × {card}, richtig wäre {wanted}.</translation>
    </message>
    <message>
        <source>{move} must be one of &quot;play&quot;, &quot;discard&quot; or &quot;clue&quot;.</source>
        <translation>{move} muss &quot;play&quot;, &quot;discard&quot; oder &quot;clue&quot; sein.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>The new order must hold exactly the cards in {name}’s hand.</source>
        <translation>Die neue Reihenfolge muss genau die Handkarten von {name} enthalten.</translation>
    </message>
    <message>
        <source>Only a card that was drawn can have a note.</source>
        <translation>Nur eine gezogene Karte kann eine Notiz haben.</translation>
    </message>
    <message>
        <source>The game goes on: a card can still be played.</source>
        <translation>Die Partie geht weiter: Es lässt sich noch eine Karte spielen.</translation>
    </message>
    <message>
        <source>The game goes on: it can still be perfect.</source>
        <translation>Die Partie geht weiter: Sie kann noch perfekt werden.</translation>
    </message>
    <message>
        <source>That move took more time than {name} had left.</source>
        <translation>Dieser Zug dauerte länger, als {name} noch Zeit hatte.</translation>
    </message>
    <message>
        <source>The clue goes to seat {seat}, where nobody sits.</source>
        <translation>Der Hinweis geht an Sitz {seat}, aber dort sitzt niemand.</translation>
    </message>
    <message>
        <source>A clue must go to another player, not to its giver, {name}.</source>
        <translation>{name} kann sich nicht selbst einen Hinweis geben.</translation>
    </message>
    <message>
        <source>No clue tokens are left. A discard wins one back.</source>
        <translation>Kein Plättchen mehr da. Abwerfen bringt eins zurück.</translation>
    </message>
    <message>
        <source>A clue needs a whole token, and only half of one is left.</source>
        <translation>Ein Hinweis kostet ein ganzes Plättchen, und es ist nur ein halbes da.</translation>
    </message>
    <message>
        <source>A clue names either one colour or one number.</source>
        <translation>Ein Hinweis nennt entweder eine Farbe oder eine Zahl.</translation>
    </message>
    <message>
        <source>A number clue names a number from 1 to 5.</source>
        <translation>Ein Zahlenhinweis nennt eine Zahl von 1 bis 5.</translation>
    </message>
    <message>
        <source>That number cannot be named in this game.</source>
        <translation>Diese Zahl darf in diesem Spiel nicht genannt werden.</translation>
    </message>
    <message>
        <source>That colour cannot be named in this game.</source>
        <translation>Diese Farbe kann man in dieser Partie nicht nennen.</translation>
    </message>
    <message>
        <source>The last clue named a colour, so this one names a number.</source>
        <translation>Der letzte Hinweis nannte eine Farbe, also nennt dieser eine Zahl.</translation>
    </message>
    <message>
        <source>The last clue named a number, so this one names a colour.</source>
        <translation>Der letzte Hinweis nannte eine Zahl, also nennt dieser eine Farbe.</translation>
    </message>
    <message>
        <source>That clue touches no card in {name}’s hand.</source>
        <translation>Dieser Hinweis trifft keine Karte von {name}.</translation>
    </message>
    <message>
        <source>No discarding while all 8 clue tokens are there.</source>
        <translation>Kein Abwerfen, solange alle 8 Plättchen da sind.</translation>
    </message>
    <message>
        <source>The card at deck index {card} is not in {name}’s hand.</source>
        <translation>{name} hat die Karte mit Stapelindex {card} nicht auf der Hand.</translation>
    </message>
    <message>
        <source>Clue marks</source>
        <translation>Hinweismarken</translation>
    </message>
    <message>
        <source>Clues stay on the cards that they touched</source>
        <translation>Hinweise bleiben auf den Karten sichtbar</translation>
    </message>
    <message>
        <source>What my cards can be</source>
        <translation>Was meine Karten sein können</translation>
    </message>
    <message>
        <source>From clues and from the cards in sight</source>
        <translation>Laut Hinweisen und sichtbaren Karten</translation>
    </message>
    <message>
        <source>What others know</source>
        <translation>Was andere wissen</translation>
    </message>
    <message>
        <source>See any hand as its owner knows it</source>
        <translation>Jede Hand mit den Augen der anderen sehen</translation>
    </message>
    <message>
        <source>Last copies and trash</source>
        <translation>Letzte Karten und Müll</translation>
    </message>
    <message>
        <source>Marks cards to keep and cards to let go</source>
        <translation>Zeigt, was bleiben muss und was weg darf</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Private notes on any card</source>
        <translation>Geheime Notizen zu jeder Karte</translation>
    </message>
    <message>
        <source>Pace and best score</source>
        <translation>Puffer und Höchstwert</translation>
    </message>
    <message>
        <source>How many discards the team can afford</source>
        <translation>Wie oft das Team noch abwerfen darf</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Ganzes Protokoll</translation>
    </message>
    <message>
        <source>Otherwise only the last round</source>
        <translation>Sonst nur die letzte Runde</translation>
    </message>
    <message>
        <source>Cards from the log</source>
        <translation>Karten aus dem Protokoll</translation>
    </message>
    <message>
        <source>Picking a line lights up its cards</source>
        <translation>Wähle eine Zeile, und ihre Karten leuchten</translation>
    </message>
    <message>
        <source>All aids</source>
        <translation>Alle Hilfen</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>Aus dem Kopf</translation>
    </message>
    <message>
        <source>Numbers for practised players</source>
        <translation>Zahlen für Geübte</translation>
    </message>
    <message>
        <source>The turn, efficiency, and move and slot numbers in the log</source>
        <translation>Zugzahl, Ausbeute sowie Zug- und Platznummern im Protokoll</translation>
    </message>
    <message>
        <source>Memory aids</source>
        <translation>Merkhilfen</translation>
    </message>
    <message>
        <source>Discarded: it is out of the game.</source>
        <translation>Abgeworfen: Sie ist aus dem Spiel.</translation>
    </message>
    <message>
        <source>Try moves from here</source>
        <translation>Von hier aus Züge ausprobieren</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Zurück zum Rückblick</translation>
    </message>
    <message>
        <source>Pick any card, to try a move with it. Nothing is saved.</source>
        <translation>Wähle eine Karte, um einen Zug damit auszuprobieren. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>No move has been tried.</source>
        <translation>Es wurde noch kein Zug ausprobiert.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>To move</source>
        <extracomment>A badge on the player whose turn it is. Keep it very short.</extracomment>
        <translation>Dran</translation>
    </message>
    <message>
        <source>The score: the top cards of the fireworks, added up.</source>
        <translation>Die Punkte: die obersten Karten der Feuerwerke zusammengezählt.</translation>
    </message>
    <message>
        <source>Pace: the discards that the team can afford.</source>
        <translation>Puffer: wie oft das Team noch abwerfen darf.</translation>
    </message>
    <message>
        <source>How far this firework has got ({suit}) is a secret.</source>
        <translation>Wie weit dieses Feuerwerk ist ({suit}), bleibt geheim.</translation>
    </message>
    <message>
        <source>This firework is complete, up to the {card}.</source>
        <translation>Dieses Feuerwerk ist fertig, oben liegt die {card}.</translation>
    </message>
    <message>
        <source>This firework needs the {card} next.</source>
        <translation>Dieses Feuerwerk braucht als Nächstes die {card}.</translation>
    </message>
    <message>
        <source>Next on this firework: {cards}.</source>
        <extracomment>{cards} lists cards&apos; names with &quot;or&quot;.</extracomment>
        <translation>Als Nächstes auf diesem Feuerwerk: {cards}.</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <extracomment>How many clue tokens can be spent.</extracomment>
        <translation>Hinweise: {count}</translation>
    </message>
    <message>
        <source>Fuses: {count}</source>
        <translation>Lunten: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck</source>
        <translation>
            <numerusform>Noch %n Karte im Stapel</numerusform>
            <numerusform>Noch %n Karten im Stapel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) played face down</source>
        <translation>
            <numerusform>%n Karte verdeckt gespielt</numerusform>
            <numerusform>%n Karten verdeckt gespielt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n turn(s) left</source>
        <translation>
            <numerusform>Letzte Runde: noch %n Zug</numerusform>
            <numerusform>Letzte Runde: noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score} / {most}</source>
        <translation>Punkte {score} / {most}</translation>
    </message>
    <message>
        <source>Best possible {score}</source>
        <translation>Höchstens {score}</translation>
    </message>
    <message>
        <source>Pace {pace}</source>
        <extracomment>Pace is how many more discards the team can afford.</extracomment>
        <translation>Puffer {pace}</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>Efficiency {now}, {needed} needed</source>
        <extracomment>Cards clued or played for each clue: so far, and as the rest of the game requires.</extracomment>
        <translation>Ausbeute {now}, nötig {needed}</translation>
    </message>
    <message>
        <source>Best possible: what the discards and the turns left still allow.</source>
        <translation>Bestenfalls: was die Ablage und die restlichen Züge noch erlauben.</translation>
    </message>
    <message>
        <source>The discards. Press to count them.</source>
        <translation>Die Ablage. Drück darauf, um nachzuzählen.</translation>
    </message>
    <message>
        <source>The deck is empty: one more turn each</source>
        <translation>Der Stapel ist leer: Alle sind noch einmal dran</translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>The heading over the cards that were discarded.</extracomment>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>A clue spends a token; a discard wins one back.</source>
        <translation>Ein Hinweis kostet ein Plättchen, Abwerfen bringt eins zurück.</translation>
    </message>
    <message>
        <source>Each mistake burns a fuse. The third ends the game.</source>
        <translation>Jeder Fehler kostet eine Lunte. Der dritte beendet die Partie.</translation>
    </message>
    <message>
        <source>First pick one of your own cards.</source>
        <translation>Wähle zuerst eine deiner Karten.</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Karten verbergen</translation>
    </message>
    <message>
        <source>Choose a colour or a number.</source>
        <translation>Wähle eine Farbe oder eine Zahl.</translation>
    </message>
    <message>
        <source>Hint: play this card</source>
        <translation>Tipp: Spiel diese Karte</translation>
    </message>
    <message>
        <source>Hint: discard this card</source>
        <translation>Tipp: Wirf diese Karte ab</translation>
    </message>
    <message>
        <source>Hint: give this clue</source>
        <translation>Tipp: Gib diesen Hinweis</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Only you see this note</source>
        <translation>Nur du siehst diese Notiz</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>See this hand as its owner knows it</source>
        <translation>Sehen, was die Person über ihre Hand weiß</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Move it left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move it right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>You may look, sort your cards and write notes.</source>
        <translation>Du darfst schauen, sortieren und Notizen schreiben.</translation>
    </message>
    <message>
        <source>Yours, to play or discard it. Someone else’s, to give a clue.</source>
        <translation>Deine zum Spielen oder Abwerfen, eine fremde für einen Hinweis.</translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation>Wähle eine Karte</translation>
    </message>
    <message>
        <source>The last card of the deck</source>
        <translation>Die letzte Karte im Stapel</translation>
    </message>
    <message>
        <source>This card can only be played.</source>
        <translation>Diese Karte kannst du nur spielen.</translation>
    </message>
    <message>
        <source>You may play it without knowing what it is.</source>
        <translation>Du darfst sie spielen, ohne sie zu kennen.</translation>
    </message>
    <message>
        <source>This card can be</source>
        <translation>Das kann sie sein</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Deine Karte</translation>
    </message>
    <message>
        <source>Play it, or discard it?</source>
        <translation>Spielen oder abwerfen?</translation>
    </message>
    <message>
        <source>A clue for {name}</source>
        <translation>Hinweis für {name}</translation>
    </message>
    <message>
        <source>Tell {name} that, or choose another colour or number.</source>
        <translation>Sag das {name} oder wähle eine andere Farbe oder Zahl.</translation>
    </message>
    <message>
        <source>of {most} points</source>
        <translation>von {most} Punkten</translation>
    </message>
    <message>
        <source>The fireworks stood at {height}.</source>
        <translation>Die Feuerwerke standen bei {height}.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Richtwert kommt…</translation>
    </message>
    <message>
        <source>The oracles are still playing this deal.</source>
        <translation>Die Orakel spielen diese Mischung noch.</translation>
    </message>
    <message>
        <source>Par: {score}. Watch how</source>
        <translation>Richtwert: {score}. Ansehen</translation>
    </message>
    <message>
        <source>What the strongest computer players make of this deal.</source>
        <translation>Was die stärksten Computerspieler aus diesen Karten machen.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Since {name}’s last turn</source>
        <translation>Seit {name} dran war</translation>
    </message>
    <message>
        <source>{number}. {move} (slot {slots})</source>
        <extracomment>Such as &quot;12. Ada plays the red 2 (slot 3)&quot;. {slots} may be several, such as &quot;1, 4&quot;.</extracomment>
        <translation>{number}. {move} (Platz {slots})</translation>
    </message>
    <message>
        <source>Since the deal</source>
        <translation>Seit dem Austeilen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>On a turn, do one of these</source>
        <translation>Wer dran ist, tut eins davon</translation>
    </message>
    <message>
        <source>The last copy, and still needed: do not lose it.</source>
        <translation>Die letzte ihrer Art, und sie wird gebraucht: Pass gut auf sie auf.</translation>
    </message>
    <message>
        <source>No longer needed: safe to discard.</source>
        <translation>Wird nicht mehr gebraucht: Sie darf weg.</translation>
    </message>
    <message>
        <source>chop</source>
        <extracomment>A tiny label on the oldest card that has no clue, which is next to be discarded.</extracomment>
        <translation>älteste</translation>
    </message>
    <message>
        <source>newest</source>
        <extracomment>A tiny label on the card that was drawn last.</extracomment>
        <translation>neueste</translation>
    </message>
    <message>
        <source>{name}’s {card}</source>
        <translation>Die {card} von {name}</translation>
    </message>
    <message>
        <source>One of {name}’s cards</source>
        <translation>Eine Karte von {name}</translation>
    </message>
    <message>
        <source>Told: {clues}</source>
        <extracomment>{clues} lists the colours and numbers that a card&apos;s owner was told about it.</extracomment>
        <translation>Hinweise: {clues}</translation>
    </message>
    <message>
        <source>The clue “{clue}” points here.</source>
        <extracomment>{clue} is a colour or a number.</extracomment>
        <translation>Der Hinweis „{clue}“ zeigt hierher.</translation>
    </message>
    <message>
        <source>The chop: the oldest card with no clue, and next to be discarded.</source>
        <translation>Die Abwurfkarte: die älteste ohne Hinweis. Sie wird als Nächstes abgeworfen.</translation>
    </message>
    <message>
        <source>The newest card with no clue.</source>
        <translation>Die neueste Karte ohne Hinweis.</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation>Notiz: {note}</translation>
    </message>
    <message>
        <source>Can be: {cards}</source>
        <translation>Möglich: {cards}</translation>
    </message>
    <message>
        <source>Possible colours: {colors}</source>
        <translation>Mögliche Farben: {colors}</translation>
    </message>
    <message>
        <source>Possible numbers: {ranks}</source>
        <translation>Mögliche Zahlen: {ranks}</translation>
    </message>
    <message>
        <source>Can be {color}: {ranks}</source>
        <extracomment>Such as &quot;Can be red: 1, 2, 4&quot;.</extracomment>
        <translation>Möglich in {color}: {ranks}</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Five colours: the usual game, and the one to start with.</source>
        <translation>Fünf Farben: das normale Spiel, gut für den Anfang.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Ten multicolour cards, with a colour clue of their own.</source>
        <translation>Zehn bunte Karten mit eigenem Farbhinweis.</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Five multicolour cards, one of each number, with a colour clue of their own.</source>
        <translation>Fünf bunte Karten, jede Zahl einmal, mit eigenem Farbhinweis.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Ten multicolour cards. Every colour clue touches them.</source>
        <translation>Zehn bunte Karten. Jeder Farbhinweis trifft sie.</translation>
    </message>
    <message>
        <source>Dark rainbow</source>
        <translation>Dunkler Bogen</translation>
    </message>
    <message>
        <source>Five multicolour cards, one of each number. Every colour clue touches them.</source>
        <translation>Fünf bunte Karten, jede Zahl einmal. Jeder Farbhinweis trifft sie.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>Eine weniger</translation>
    </message>
    <message>
        <source>One extra</source>
        <translation>Eine mehr</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <translation>Leere Hinweise</translation>
    </message>
    <message>
        <source>A clue may touch no card</source>
        <translation>Ein Hinweis darf ins Leere gehen</translation>
    </message>
    <message>
        <source>Deck plays</source>
        <translation>Vom Stapel spielen</translation>
    </message>
    <message>
        <source>The last card in the deck may be played blind</source>
        <translation>Die letzte Karte darf blind gespielt werden</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Alles oder nichts</translation>
    </message>
    <message>
        <source>No last round, and only a perfect score counts</source>
        <translation>Keine letzte Runde, nur die volle Punktzahl zählt</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <translation>Kartenwechsel</translation>
    </message>
    <message>
        <source>Giving a clue moves your rightmost unclued card</source>
        <translation>Wer einen Hinweis gibt, versetzt die letzte Karte rechts ohne Hinweis</translation>
    </message>
    <message>
        <source>{minutes} min + {seconds} s</source>
        <extracomment>Minutes to start with, and seconds gained with each move.</extracomment>
        <translation>{minutes} Min. + {seconds} s</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Uhren</translation>
    </message>
    <message>
        <source>The game is lost if anyone’s time runs out</source>
        <translation>Läuft jemandem die Zeit ab, ist die Partie verloren</translation>
    </message>
    <message>
        <source>More house rules</source>
        <translation>Mehr Hausregeln</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Handkarten</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>A sixth colour</source>
        <translation>Sechste Farbe</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Tell {name}: {cards}</source>
        <extracomment>{cards} is what the clue says, such as &quot;2 red cards&quot;.</extracomment>
        <translation>Hinweis an {name}: {cards}</translation>
    </message>
    <message>
        <source>Play the last card of the deck</source>
        <translation>Letzte Karte vom Stapel spielen</translation>
    </message>
    <message>
        <source>Discard the last card of the deck</source>
        <translation>Die letzte Karte des Stapels abwerfen</translation>
    </message>
    <message>
        <source>Play card {place}</source>
        <translation>Karte {place} spielen</translation>
    </message>
    <message>
        <source>Discard card {place}</source>
        <translation>Karte {place} abwerfen</translation>
    </message>
    <message>
        <source>Discarded: {cards}</source>
        <translation>Abgeworfen: {cards}</translation>
    </message>
    <message>
        <source>{name}’s card {place}: {card}</source>
        <translation>Karte {place} von {name}: {card}</translation>
    </message>
    <message>
        <source>{name}’s card {place}: face down</source>
        <translation>Karte {place} von {name}: verdeckt</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name} ist dran.</translation>
    </message>
    <message>
        <source>As its owner knows it, without counting your cards.</source>
        <translation>Was die Person weiß, ohne deine Karten mitzuzählen.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Überlegt…</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <translation>Hinweis geben</translation>
    </message>
    <message>
        <source>Spend a token. Show someone all their cards of one colour or number.</source>
        <translation>Kostet ein Plättchen. Nenne eine Farbe oder Zahl und zeig alle Karten dazu.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Karte abwerfen</translation>
    </message>
    <message>
        <source>Win a token back, and draw. Not while all 8 tokens are there.</source>
        <translation>Plättchen zurück, nachziehen. Nicht, wenn alle 8 da sind.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Karte spielen</translation>
    </message>
    <message>
        <source>If it is next in its colour, it goes up. If not, a fuse burns. Draw.</source>
        <translation>Passt sie, steigt sie auf. Sonst kostet es eine Lunte. Zieh nach.</translation>
    </message>
    <message>
        <source>{gone} of {copies}</source>
        <translation>{gone} von {copies}</translation>
    </message>
    <message>
        <source>Discarded, of all the copies</source>
        <translation>So viele sind abgeworfen</translation>
    </message>
    <message>
        <source>Reference card</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>By tradition, whoever wears the most colourful clothes.</source>
        <translation>Nach altem Brauch: wer am buntesten angezogen ist.</translation>
    </message>
    <message>
        <source>Which variant?</source>
        <translation>Welche Variante?</translation>
    </message>
    <message>
        <source>Perfect games</source>
        <translation>Perfekte Partien</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Punkte im Lauf der Zeit</translation>
    </message>
    <message numerus="yes">
        <source>On average {average} of {most} points, in %n game(s).</source>
        <translation>
            <numerusform>Im Schnitt {average} von {most} Punkten, in %n Partie.</numerusform>
            <numerusform>Im Schnitt {average} von {most} Punkten, in %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>By number of players</source>
        <translation>Nach Personenzahl</translation>
    </message>
    <message>
        <source>Star: median</source>
        <extracomment>A chart&apos;s key: a star marks the median score.</extracomment>
        <translation>Stern: Median</translation>
    </message>
    <message>
        <source>Looking back: it was {name}’s turn</source>
        <translation>Früherer Zug: {name} war dran</translation>
    </message>
    <message>
        <source>Paused before {name}’s turn</source>
        <translation>Pause, gleich ist {name} dran</translation>
    </message>
    <message>
        <source>{name}’s turn: play or discard a card</source>
        <translation>{name} ist dran: spielen oder abwerfen</translation>
    </message>
    <message>
        <source>Your turn: play or discard a card</source>
        <translation>Du bist dran: spielen oder abwerfen</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue or play a card</source>
        <translation>{name} ist dran: Hinweis geben oder spielen</translation>
    </message>
    <message>
        <source>Your turn: give a clue or play a card</source>
        <translation>Du bist dran: Hinweis geben oder spielen</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue</source>
        <translation>{name} ist dran: Hinweis geben</translation>
    </message>
    <message>
        <source>Your turn: give a clue</source>
        <translation>Du bist dran: Hinweis geben</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue, play or discard</source>
        <translation>{name} ist dran: Hinweis geben, spielen oder abwerfen</translation>
    </message>
    <message>
        <source>Your turn: give a clue, play or discard</source>
        <translation>Du bist dran: Hinweis, spielen oder abwerfen</translation>
    </message>
    <message>
        <source>No clue that may be given would touch a card.</source>
        <translation>Kein erlaubter Hinweis würde eine Karte treffen.</translation>
    </message>
    <message>
        <source>{turn}  ·  The cards show what {name} took them to be</source>
        <translation>{turn}  ·  Die Karten zeigen, wofür {name} sie hielt</translation>
    </message>
    <message>
        <source>A private look, out of turn.</source>
        <translation>Ein geheimer Blick außer der Reihe.</translation>
    </message>
    <message>
        <source>No passing, no advice, and not a word about any hand, except by a clue.</source>
        <translation>Kein Aussetzen, keine Ratschläge und kein Wort über Handkarten, außer als Hinweis.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Frühere Züge</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>multicolour</source>
        <translation>Bunt</translation>
    </message>
    <message>
        <source>red {rank}</source>
        <extracomment>A card&apos;s name, such as &quot;red 3&quot;. Sentences put their own article before it.</extracomment>
        <translation>rote {rank}</translation>
    </message>
    <message>
        <source>yellow {rank}</source>
        <translation>gelbe {rank}</translation>
    </message>
    <message>
        <source>green {rank}</source>
        <translation>grüne {rank}</translation>
    </message>
    <message>
        <source>blue {rank}</source>
        <translation>blaue {rank}</translation>
    </message>
    <message>
        <source>white {rank}</source>
        <translation>weiße {rank}</translation>
    </message>
    <message>
        <source>multicolour {rank}</source>
        <translation>bunte {rank}</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <extracomment>The name of a card of any other suit, such as &quot;dark pink 3&quot;.</extracomment>
        <translation>{rank} in {suit}</translation>
    </message>
    <message>
        <source>START</source>
        <extracomment>In place of a card&apos;s number: it begins a firework.</extracomment>
        <translation>START</translation>
    </message>
    <message>
        <source>Horrible</source>
        <translation>Schauderhaft</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Mager</translation>
    </message>
    <message>
        <source>Honorable</source>
        <translation>Ordentlich</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Ausgezeichnet</translation>
    </message>
    <message>
        <source>Extraordinary</source>
        <translation>Grandios</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Legendär</translation>
    </message>
    <message>
        <source>Divine</source>
        <translation>Himmlisch</translation>
    </message>
    <message>
        <source>Boom! The third mistake ended the show.</source>
        <translation>Bumm! Der dritte Fehler hat die Show beendet.</translation>
    </message>
    <message>
        <source>Every firework is complete!</source>
        <translation>Alle Feuerwerke sind fertig!</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>Die letzte Runde ist vorbei.</translation>
    </message>
    <message>
        <source>The game was given up.</source>
        <translation>Die Partie wurde aufgegeben.</translation>
    </message>
    <message>
        <source>No more cards could be played.</source>
        <translation>Es ließ sich keine Karte mehr spielen.</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>A perfect show is out of reach.</source>
        <translation>Ein perfektes Feuerwerk ist nicht mehr möglich.</translation>
    </message>
    <message>
        <source>Moo</source>
        <extracomment>What a cow, a pig and a duck say. They stand in for a clue&apos;s colour or number.</extracomment>
        <translation>Muh</translation>
    </message>
    <message>
        <source>Oink</source>
        <translation>Oink</translation>
    </message>
    <message>
        <source>Quack</source>
        <translation>Quak</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>ungerade</translation>
    </message>
    <message>
        <source>even</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>“{clue}”, with no card</source>
        <extracomment>A clue that by the rules touches nothing. {clue} is a colour or a number.</extracomment>
        <translation>„{clue}“, ohne Karte</translation>
    </message>
    <message numerus="yes">
        <source>%n odd card(s)</source>
        <translation>
            <numerusform>%n ungerade Karte</numerusform>
            <numerusform>%n ungerade Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n even card(s)</source>
        <translation>
            <numerusform>%n gerade Karte</numerusform>
            <numerusform>%n gerade Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank} or lower</source>
        <translation>
            <numerusform>%n Karte mit {rank} oder weniger</numerusform>
            <numerusform>%n Karten mit {rank} oder weniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank} or higher</source>
        <translation>
            <numerusform>%n Karte mit {rank} oder mehr</numerusform>
            <numerusform>%n Karten mit {rank} oder mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank}</source>
        <extracomment>A number clue: the cards show the number {rank}.</extracomment>
        <translation>
            <numerusform>%n Karte mit einer {rank}</numerusform>
            <numerusform>%n Karten mit einer {rank}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red card(s)</source>
        <translation>
            <numerusform>%n rote Karte</numerusform>
            <numerusform>%n rote Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n yellow card(s)</source>
        <translation>
            <numerusform>%n gelbe Karte</numerusform>
            <numerusform>%n gelbe Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n green card(s)</source>
        <translation>
            <numerusform>%n grüne Karte</numerusform>
            <numerusform>%n grüne Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue card(s)</source>
        <translation>
            <numerusform>%n blaue Karte</numerusform>
            <numerusform>%n blaue Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white card(s)</source>
        <translation>
            <numerusform>%n weiße Karte</numerusform>
            <numerusform>%n weiße Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n multicolour card(s)</source>
        <translation>
            <numerusform>%n bunte Karte</numerusform>
            <numerusform>%n bunte Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n purple card(s)</source>
        <translation>
            <numerusform>%n lila Karte</numerusform>
            <numerusform>%n lila Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n teal card(s)</source>
        <translation>
            <numerusform>%n türkise Karte</numerusform>
            <numerusform>%n türkise Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black card(s)</source>
        <translation>
            <numerusform>%n schwarze Karte</numerusform>
            <numerusform>%n schwarze Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pink card(s)</source>
        <translation>
            <numerusform>%n rosa Karte</numerusform>
            <numerusform>%n rosa Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brown card(s)</source>
        <translation>
            <numerusform>%n braune Karte</numerusform>
            <numerusform>%n braune Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orange card(s)</source>
        <translation>
            <numerusform>%n orange Karte</numerusform>
            <numerusform>%n orange Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{sound}” at %n card(s)</source>
        <extracomment>{sound} is &quot;Moo&quot;, &quot;Oink&quot; or &quot;Quack&quot;, said while pointing at the cards.</extracomment>
        <translation>
            <numerusform>„{sound}“ zu %n Karte</numerusform>
            <numerusform>„{sound}“ zu %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>{giver} tells {receiver}: {cards}</source>
        <extracomment>{cards} is what the clue says, such as &quot;2 red cards&quot;.</extracomment>
        <translation>{giver} zu {receiver}: {cards}</translation>
    </message>
    <message>
        <source>{name} plays a card face down</source>
        <translation>{name} spielt eine Karte verdeckt</translation>
    </message>
    <message>
        <source>{name} plays the {card} and wins half a clue token</source>
        <translation>{name} spielt die {card} und holt ein halbes Plättchen zurück</translation>
    </message>
    <message>
        <source>{name} plays the {card} and wins a clue token</source>
        <translation>{name} spielt die {card} und holt ein Plättchen zurück</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name} spielt die {card}</translation>
    </message>
    <message>
        <source>{name} tries the {card}: it does not fit</source>
        <translation>{name} probiert die {card}: Sie passt nicht</translation>
    </message>
    <message>
        <source>{name} discards the {card}</source>
        <translation>{name} wirft die {card} ab</translation>
    </message>
    <message>
        <source>{name} draws</source>
        <translation>{name} zieht nach</translation>
    </message>
    <message>
        <source>{name} draws the {card}</source>
        <translation>{name} zieht die {card}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). {ending}</source>
        <translation>
            <numerusform>%n Punkt. {ending}</numerusform>
            <numerusform>%n Punkte. {ending}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) played face down, {name} to move</source>
        <translation>
            <numerusform>%n Karte verdeckt gespielt, {name} ist dran</numerusform>
            <numerusform>%n Karten verdeckt gespielt, {name} ist dran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) so far, {name} to move</source>
        <translation>
            <numerusform>Bisher %n Punkt, {name} ist dran</numerusform>
            <numerusform>Bisher %n Punkte, {name} ist dran</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {summary}</source>
        <translation>Runde {round}: {summary}</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Bestwerte</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>Das übliche Spiel</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>In brackets: only with undo, hints or a repeated deal.</source>
        <translation>In Klammern: nur mit Rücknahme, Tipps oder bekannten Karten.</translation>
    </message>
    <message>
        <source>{name}’s clock at the start of this turn: {time}</source>
        <translation>Uhr von {name} zu Beginn dieses Zugs: {time}</translation>
    </message>
    <message>
        <source>The hanab.live link is damaged or cut short. Copy it again.</source>
        <translation>Der Link von hanab.live ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>This hanab.live link does not hold its game, and Tabletop never goes online. Type /copy in the replay’s chat to get one that does.</source>
        <translation>Dieser Link von hanab.live enthält seine Partie nicht, und Tabletop geht nie online. Tippe /copy in den Chat der Wiederholung, um einen passenden zu bekommen.</translation>
    </message>
    <message>
        <source>The link is longer than the limit of {limit} characters.</source>
        <translation>Der Link ist länger als die erlaubten {limit} Zeichen.</translation>
    </message>
    <message>
        <source>A link cannot hold this game’s house rules. Save it as a hanab.live file instead.</source>
        <translation>Ein Link kann die Hausregeln dieser Partie nicht enthalten. Speichere sie stattdessen als Datei für hanab.live.</translation>
    </message>
    <message>
        <source>There is no variant {name}. Did you mean {near}?</source>
        <translation>Die Variante {name} gibt es nicht. Meinst du {near}?</translation>
    </message>
    <message>
        <source>There is no variant {name}.</source>
        <translation>Die Variante {name} gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no variant number {number}.</source>
        <translation>Die Variante Nummer {number} gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>hanabi keys</name>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open the curtain, or give the clue</source>
        <translation>Vorhang öffnen oder Hinweis geben</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Karten verbergen</translation>
    </message>
    <message>
        <source>Pick one of your cards; at the curtain, a player</source>
        <translation>Eigene Karte wählen; am Vorhang eine Person</translation>
    </message>
    <message>
        <source>Pick any card</source>
        <translation>Beliebige Karte wählen</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Umschalt+← →</translation>
    </message>
    <message>
        <source>Move your card</source>
        <translation>Eigene Karte verschieben</translation>
    </message>
    <message>
        <source>Play the picked card; pause a table of computers</source>
        <translation>Gewählte Karte spielen; Computerrunde anhalten</translation>
    </message>
    <message>
        <source>Discard the picked card</source>
        <translation>Gewählte Karte abwerfen</translation>
    </message>
    <message>
        <source>Choose a player for a clue</source>
        <translation>Person für einen Hinweis wählen</translation>
    </message>
    <message>
        <source>Choose the clue’s colour</source>
        <translation>Farbe des Hinweises wählen</translation>
    </message>
    <message>
        <source>In variants: purple, teal, black, pink, brown, orange</source>
        <translation>In Varianten: Lila, Türkis, Schwarz, Rosa, Braun, Orange</translation>
    </message>
    <message>
        <source>Choose the clue’s number</source>
        <translation>Zahl des Hinweises wählen</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>See the picked hand as its owner knows it</source>
        <translation>Sehen, was die Person über ihre Hand weiß</translation>
    </message>
    <message>
        <source>Write a note on the picked card</source>
        <translation>Notiz zur gewählten Karte schreiben</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Tipp holen</translation>
    </message>
    <message>
        <source>Look back through earlier turns</source>
        <translation>Frühere Züge ansehen</translation>
    </message>
    <message>
        <source>In a replay, try other moves</source>
        <translation>Im Rückblick andere Züge ausprobieren</translation>
    </message>
    <message>
        <source>The reference card</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>Playing with Partner</source>
        <translation>So spielt Partner</translation>
    </message>
</context>
<context>
    <name>hanabi lesson</name>
    <message>
        <source>Fox</source>
        <extracomment>The names of the two players in the tutorial. The first is the learner.</extracomment>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Let’s put on a firework show together! We build each colour here, in order: 1, 2, 3, 4, 5.</source>
        <translation>Lass uns zusammen ein Feuerwerk zünden! Hier bauen wir jede Farbe der Reihe nach auf: 1, 2, 3, 4, 5.</translation>
    </message>
    <message>
        <source>I am Owl. You can see my cards, but I cannot.</source>
        <translation>Ich bin Eule. Du siehst meine Karten, ich aber nicht.</translation>
    </message>
    <message>
        <source>You are Fox, and you cannot see yours! So we give clues.</source>
        <translation>Du bist Fuchs und siehst deine auch nicht! Darum geben wir uns Hinweise.</translation>
    </message>
    <message>
        <source>I go first, with a clue for you. Watch your cards.</source>
        <translation>Ich fange an, mit einem Hinweis für dich. Achte auf deine Karten.</translation>
    </message>
    <message>
        <source>This card is a 1, and every firework starts with a 1. Pick it.</source>
        <translation>Diese Karte ist eine 1, und jedes Feuerwerk beginnt mit einer 1. Wähle sie.</translation>
    </message>
    <message>
        <source>Now play it.</source>
        <translation>Jetzt spiel sie aus.</translation>
    </message>
    <message>
        <source>Up it goes: one point! Blue needs a 2 next. You drew a card.</source>
        <translation>Hoch damit: ein Punkt! Blau braucht jetzt eine 2. Du hast eine Karte nachgezogen.</translation>
    </message>
    <message>
        <source>I know nothing about my cards, but I shall try one…</source>
        <translation>Ich weiß nichts über meine Karten, aber ich probiere mal eine…</translation>
    </message>
    <message>
        <source>Oops! A green 3 does not fit yet, so the fuse burnt shorter. Three mistakes, and the show blows up.</source>
        <translation>Hoppla! Die grüne 3 passt noch nicht, das kostet eine Lunte. Drei Fehler, und alles fliegt in die Luft.</translation>
    </message>
    <message>
        <source>I need your help. My red 1 would fit. Pick it.</source>
        <translation>Ich brauche deine Hilfe. Meine rote 1 würde passen. Wähle sie.</translation>
    </message>
    <message>
        <source>A clue names one colour or one number, and points at all the cards that match. Tell me “red”.</source>
        <translation>Ein Hinweis nennt eine Farbe oder eine Zahl und zeigt auf alle Karten, die dazu gehören. Sag mir „Rot“.</translation>
    </message>
    <message>
        <source>Thank you! Now I know what to play.</source>
        <translation>Danke! Jetzt weiß ich, was ich spielen soll.</translation>
    </message>
    <message>
        <source>Two points! But each clue spends one of these eight tokens.</source>
        <translation>Zwei Punkte! Aber jeder Hinweis kostet eins dieser acht Plättchen.</translation>
    </message>
    <message>
        <source>Discarding a card wins a token back. Pick your oldest card: I gave it no clue.</source>
        <translation>Abwerfen bringt ein Plättchen zurück. Wähle deine älteste Karte: Zu ihr habe ich nichts gesagt.</translation>
    </message>
    <message>
        <source>Discard it.</source>
        <translation>Wirf sie ab.</translation>
    </message>
    <message>
        <source>Discards are gone for good. Most cards have a twin, but each 5 is the only one.</source>
        <translation>Abgeworfene Karten sind für immer weg. Die meisten haben einen Zwilling, aber jede 5 gibt es nur einmal.</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card in the fireworks is a point. Can you get all 25?</source>
        <translation>Ist der Stapel leer, sind alle noch einmal dran. Jede Karte in den Feuerwerken ist ein Punkt. Schaffst du alle 25?</translation>
    </message>
    <message>
        <source>With friends at this screen, look away when it is not your turn. A chime tells you when you may look again.</source>
        <translation>Seid ihr zu mehreren an diesem Bildschirm? Dann schau weg, wenn du nicht dran bist. Ein Gong sagt dir, wann du wieder hinsehen darfst.</translation>
    </message>
</context>
<context>
    <name>hanabi partner</name>
    <message>
        <source>Playing with Partner</source>
        <extracomment>Partner is the name of a computer player.</extracomment>
        <translation>So spielt Partner</translation>
    </message>
    <message>
        <source>Discard your chop</source>
        <translation>Deine Abwurfkarte</translation>
    </message>
    <message>
        <source>Your chop is your oldest card that no clue has touched. When you discard, take a card that you know is useless, or else the chop. Partner counts on that.</source>
        <translation>Deine Abwurfkarte ist deine älteste Karte, die kein Hinweis getroffen hat. Wirf eine Karte ab, von der du weißt, dass sie nutzlos ist, und sonst die Abwurfkarte. Partner verlässt sich darauf.</translation>
    </message>
    <message>
        <source>Age goes by when a card was drawn, however you sort your hand. So each hand’s chop and newest card without a clue are marked.</source>
        <translation>Das Alter richtet sich danach, wann du eine Karte gezogen hast, egal wie du sortierst. Darum sind in jeder Hand die älteste und die neueste Karte ohne Hinweis markiert.</translation>
    </message>
    <message>
        <source>Until someone has discarded a chop, give every good clue that there is first.</source>
        <translation>Solange noch niemand seine Abwurfkarte abgeworfen hat, gib zuerst jeden guten Hinweis, den es gibt.</translation>
    </message>
    <message>
        <source>A clue usually means “play”</source>
        <translation>Ein Hinweis heißt meist „spielen“</translation>
    </message>
    <message>
        <source>Each clue is about one card: the chop if it touches the chop, or else the newest card that it touches for the first time. Play that card: now, or once the clued cards below it are down. Keep the other cards that it touched.</source>
        <translation>Jeder Hinweis meint eine Karte: die Abwurfkarte, wenn er sie trifft, und sonst die neueste, die zum ersten Mal getroffen wird. Spiel diese Karte: gleich oder sobald die Karten mit Hinweis liegen, die vor ihr kommen. Behalte die anderen getroffenen Karten.</translation>
    </message>
    <message>
        <source>On the chop it can mean “keep”</source>
        <translation>Bei der Abwurfkarte kann er „behalten“ heißen</translation>
    </message>
    <message>
        <source>If the chop could be a last copy, or the clue is “2”, just keep the card. Save Partner’s chop in the same way, before it is discarded.</source>
        <translation>Könnte die Abwurfkarte die letzte ihrer Art sein oder lautet der Hinweis „2“, dann behalte sie einfach. Rette die Abwurfkarte von Partner genauso, bevor sie weg ist.</translation>
    </message>
    <message>
        <source>A 5 is saved with “5”, and a 2 with “2” unless its twin is in sight. Away from the chop, these clues mean “play” like any other.</source>
        <translation>Eine 5 rettet man mit „5“, eine 2 mit „2“, außer ihr Zwilling ist zu sehen. Abseits der Abwurfkarte bedeuten diese Hinweise „spielen“, wie alle anderen.</translation>
    </message>
    <message>
        <source>Touch only what is needed</source>
        <translation>Triff nur, was gebraucht wird</translation>
    </message>
    <message>
        <source>Partner expects every clued card to be played in the end. So do not touch a useless card, or the twin of a card that has a clue already.</source>
        <translation>Partner erwartet, dass jede Karte mit Hinweis irgendwann gespielt wird. Triff also keine nutzlose Karte und keinen Zwilling einer Karte, die schon einen Hinweis hat.</translation>
    </message>
    <message>
        <source>A clue that touches only clued cards asks for the newest of them. But if a clue proves that a clued card fits, or that a card about to be played does not, it means only that.</source>
        <translation>Trifft ein Hinweis nur Karten, die schon einen haben, soll die neueste davon gespielt werden. Beweist er aber, dass eine Karte mit Hinweis passt oder dass eine gleich gespielte nicht passt, dann bedeutet er nur das.</translation>
    </message>
    <message>
        <source>With three or more: prompts and finesses</source>
        <translation>Ab drei Personen: Anstoß und Finesse</translation>
    </message>
    <message>
        <source>A clue may ask for a card that is one too high. Then a third player holds the missing card. If you see it in nobody else’s hand, that is you: play your newest clued card that could be it (a prompt), or else your newest card without a clue (a finesse).</source>
        <translation>Ein Hinweis darf eine Karte verlangen, die um eins zu hoch ist. Dann hat jemand Drittes die fehlende Karte. Siehst du sie in keiner anderen Hand, bist du gemeint: Spiel deine neueste Karte mit Hinweis, die es sein könnte (Anstoß), und sonst deine neueste ohne Hinweis (Finesse).</translation>
    </message>
    <message>
        <source>Partner also understands double, reverse and self-finesses, so it may wait a round before it plays. It never gives them.</source>
        <translation>Partner versteht auch doppelte, umgekehrte und Selbst-Finessen und wartet darum manchmal eine Runde mit dem Spielen. Selbst gibt er sie nie.</translation>
    </message>
    <message>
        <source>When there is nothing to say</source>
        <translation>Wenn es nichts zu sagen gibt</translation>
    </message>
    <message>
        <source>With all 8 tokens, with only clued cards, or when the deck is about to run out, Partner may give a clue just to pass. It picks one that cannot be taken for “play”, if there is one.</source>
        <translation>Mit allen 8 Plättchen, mit lauter Karten mit Hinweis oder kurz vor dem Ende des Stapels gibt Partner manchmal einen Hinweis, nur um zu passen. Er wählt möglichst einen, der nicht wie „spielen“ aussieht.</translation>
    </message>
    <message>
        <source>It bends these rules only to stop a misplay, or to save a last copy in a way that you may not expect.</source>
        <translation>Von diesen Regeln weicht er nur ab, um einen Fehlzug zu verhindern oder ein letztes Exemplar auf unerwartete Weise zu retten.</translation>
    </message>
    <message>
        <source>Slips are forgiven</source>
        <translation>Patzer werden verziehen</translation>
    </message>
    <message>
        <source>If you play your own way, Partner notices, takes your clues at their word and tells you more. On the last fuse it plays only what is certain. When in doubt, press Hint to see what it would do in your seat, and why.</source>
        <translation>Spielst du auf deine eigene Art, merkt Partner das, nimmt deine Hinweise wörtlich und sagt dir mehr. Bei der letzten Lunte spielt Partner nur, was sicher passt. Drück im Zweifel auf „Tipp“: Dann siehst du, was Partner an deiner Stelle täte und warum.</translation>
    </message>
    <message>
        <source>It then plays a card that you point at if that is likely to fit. On its last turn it may guess.</source>
        <translation>Dann spielt er eine Karte, auf die du zeigst, wenn sie wahrscheinlich passt. In seinem letzten Zug rät er vielleicht.</translation>
    </message>
    <message>
        <source>In Duck, Cow &amp; Pig and the Blind and Mute variants, clues are only signals. There Partner plays a card that you signal even on the last fuse.</source>
        <extracomment>Duck, Cow &amp; Pig, Blind and Mute are names of variants, and stay in English.</extracomment>
        <translation>In Duck, Cow &amp; Pig und den Blind- und Mute-Varianten sind Hinweise nur Zeichen. Dort spielt Partner eine Karte auf dein Zeichen hin auch bei der letzten Lunte.</translation>
    </message>
    <message>
        <source>Club knows more</source>
        <translation>Club kann mehr</translation>
    </message>
    <message>
        <source>Partner plays level 1 of the H-Group’s conventions. Club plays levels 1 to 5 and bluffs: it gives every kind of finesse, and moves a chop with trash or with a 5. Choose it only if you know those too.</source>
        <translation>Partner spielt Stufe 1 der Konventionen der H-Group. Club spielt die Stufen 1 bis 5 und Bluffs: Er gibt jede Art von Finesse und verschiebt die Abwurfkarte mit nutzlosen Karten oder einer 5. Wähle ihn nur, wenn du das auch kennst.</translation>
    </message>
</context>
<context>
    <name>hanabi rules</name>
    <message>
        <source>Put on a show, together</source>
        <translation>Zündet zusammen ein Feuerwerk</translation>
    </message>
    <message>
        <source>Build one firework in each colour by playing its cards in order, from 1 to 5. You all win or lose as one team.</source>
        <translation>Baut in jeder Farbe ein Feuerwerk, indem ihr die Karten der Reihe nach spielt, von 1 bis 5. Ihr gewinnt oder verliert als Team.</translation>
    </message>
    <message>
        <source>Each colour has three 1s, two 2s, two 3s, two 4s, and only one 5.</source>
        <translation>In jeder Farbe gibt es die 1 dreimal, die 2, 3 und 4 je zweimal und die 5 nur einmal.</translation>
    </message>
    <message>
        <source>You never see your own cards</source>
        <translation>Deine Karten siehst du nie</translation>
    </message>
    <message>
        <source>You see everyone else’s, though. So when it is your turn, the others look away. A chime tells them when they may look again.</source>
        <translation>Dafür siehst du alle anderen. Wenn du dran bist, schauen die anderen deshalb weg. Ein Gong sagt ihnen, wann sie wieder hinsehen dürfen.</translation>
    </message>
    <message>
        <source>On your turn do exactly one thing: give a clue, play a card, or discard a card. Nobody may pass, give advice, or talk about a hand.</source>
        <translation>Bist du dran, tust du genau eins: einen Hinweis geben, eine Karte spielen oder eine abwerfen. Niemand darf aussetzen, Ratschläge geben oder über Handkarten reden.</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <translation>Hinweis geben</translation>
    </message>
    <message>
        <source>Spend one of the 8 blue tokens, and tell someone one colour or one number. The clue points at all their cards that match, and there must be at least one.</source>
        <translation>Gib eins der 8 blauen Plättchen aus und nenne jemandem eine Farbe oder eine Zahl. Der Hinweis zeigt auf alle Karten dieser Person, die dazu gehören. Es muss mindestens eine sein.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Karte spielen</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins that firework. A 5 also wins back a clue token. Then you draw a card.</source>
        <translation>Ist sie die nächste Zahl ihrer Farbe, kommt sie zu diesem Feuerwerk. Eine 5 bringt außerdem ein Plättchen zurück. Dann ziehst du eine Karte.</translation>
    </message>
    <message>
        <source>If it does not fit, it is discarded and the fuse burns shorter. The third mistake is an explosion: the game is lost, with 0 points.</source>
        <translation>Passt sie nicht, kommt sie auf die Ablage, und ihr verliert eine Lunte. Beim dritten Fehler knallt es: Die Partie ist verloren, mit 0 Punkten.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Karte abwerfen</translation>
    </message>
    <message>
        <source>The card is gone for good, a clue token comes back, and you draw. You cannot discard while all 8 tokens are there.</source>
        <translation>Die Karte ist für immer weg, ein Plättchen kommt zurück, und du ziehst nach. Solange alle 8 Plättchen da sind, darfst du nicht abwerfen.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>The game ends at once when every firework is complete. Otherwise, when the last card is drawn, everyone has one more turn, the player who drew it too.</source>
        <translation>Sind alle Feuerwerke fertig, endet die Partie sofort. Sonst sind nach dem Ziehen der letzten Karte alle noch einmal dran, auch wer sie gezogen hat.</translation>
    </message>
    <message>
        <source>Add up the top cards. Up to 5 is horrible, 10 poor, 15 honorable, 20 excellent and 24 extraordinary. From 25 it is legendary, and 30 is divine.</source>
        <translation>Zählt die obersten Karten zusammen. Bis 5 ist schauderhaft, bis 10 mager, bis 15 ordentlich, bis 20 ausgezeichnet und bis 24 grandios. Ab 25 ist es legendär, und 30 ist himmlisch.</translation>
    </message>
    <message>
        <source>Marks that help you remember</source>
        <translation>Zeichen als Merkhilfe</translation>
    </message>
    <message>
        <source>Round chips are the clues that a card was given. Your own cards show the colours and numbers that they can still be. A warning sign marks the last copy of a card that is still needed, and a bin marks one that is not.</source>
        <translation>Runde Marken sind die Hinweise, die eine Karte bekommen hat. Deine Karten zeigen, welche Farben und Zahlen noch möglich sind. Ein Warnschild heißt: die letzte ihrer Art, und sie wird gebraucht. Ein Mülleimer heißt: Sie darf weg.</translation>
    </message>
    <message>
        <source>New cards enter on the left, and you may drag your own into any order. Each aid can be turned off in the settings.</source>
        <translation>Neue Karten kommen links dazu, und deine darfst du beliebig verschieben. Jede Hilfe lässt sich in den Einstellungen ausschalten.</translation>
    </message>
    <message>
        <source>Harder games, and house rules</source>
        <translation>Schwerere Partien und Hausregeln</translation>
    </message>
    <message>
        <source>A sixth, multicolour firework has ten cards, or just one of each number. It has a colour clue of its own, or, as a rainbow, every colour clue touches it.</source>
        <translation>Ein sechstes, buntes Feuerwerk hat zehn Karten oder jede Zahl nur einmal. Es hat einen eigenen Farbhinweis oder wird als Regenbogen von jedem Farbhinweis getroffen.</translation>
    </message>
    <message>
        <source>Hands hold 5 cards; 4 with four or five players, and 3 with six. House rules can add or take away a card, allow clues that touch nothing, and let you play the deck’s last card blind, which also starts the last round.</source>
        <translation>Eine Hand hat 5 Karten; zu viert oder fünft 4, zu sechst 3. Hausregeln können eine Karte mehr oder weniger geben, Hinweise ohne Treffer erlauben und dich die letzte Karte des Stapels blind spielen lassen, was auch die letzte Runde einläutet.</translation>
    </message>
    <message>
        <source>“More variants” at set-up has over 2,000 further games. A card at the table then says what is special.</source>
        <translation>„Mehr Varianten“ beim Aufbau bietet über 2000 weitere Spiele. Eine Karte am Tisch sagt dann, was besonders ist.</translation>
    </message>
    <message>
        <source>You see everyone else’s, though. So show your screen to nobody.</source>
        <translation>Dafür siehst du die aller anderen. Zeig deinen Bildschirm also niemandem.</translation>
    </message>
    <message>
        <source>New cards enter on the left. Pick one of yours to move it, or any card to write a note on it.</source>
        <translation>Neue Karten kommen links dazu. Wähle eine deiner Karten, um sie zu versetzen, oder irgendeine für eine Notiz.</translation>
    </message>
</context>
<context>
    <name>hanabi suits</name>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>omni</source>
        <translation>Omni</translation>
    </message>
    <message>
        <source>null</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <translation>Schlammregenbogen</translation>
    </message>
    <message>
        <source>light pink</source>
        <translation>Hellrosa</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <translation>Dunkelregenbogen</translation>
    </message>
    <message>
        <source>dark pink</source>
        <translation>Dunkelrosa</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>dark brown</source>
        <translation>Dunkelbraun</translation>
    </message>
    <message>
        <source>dark omni</source>
        <translation>Dunkelomni</translation>
    </message>
    <message>
        <source>dark null</source>
        <translation>Dunkelnull</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <translation>Kakaoregenbogen</translation>
    </message>
    <message>
        <source>grey pink</source>
        <translation>Graurosa</translation>
    </message>
    <message>
        <source>dark prism</source>
        <translation>Dunkelprisma</translation>
    </message>
    <message>
        <source>dark orange</source>
        <translation>Dunkelorange</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>Tomate</translation>
    </message>
    <message>
        <source>mahogany</source>
        <translation>Mahagoni</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>Karotte</translation>
    </message>
    <message>
        <source>emerald</source>
        <translation>Smaragd</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>Oliv</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>aqua</source>
        <translation>Aqua</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>berry</source>
        <translation>Beere</translation>
    </message>
    <message>
        <source>navy</source>
        <translation>Marine</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>ruby</source>
        <translation>Rubin</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>denim</source>
        <translation>Jeans</translation>
    </message>
    <message>
        <source>plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>taupe</source>
        <translation>Taupe</translation>
    </message>
    <message>
        <source>tangerine</source>
        <translation>Mandarine</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>jade</source>
        <translation>Jade</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>Limette</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>indigo</source>
        <translation>Indigo</translation>
    </message>
    <message>
        <source>cardinal</source>
        <translation>Kardinalrot</translation>
    </message>
    <message>
        <source>maroon</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>cobalt</source>
        <translation>Kobalt</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>Pfirsich</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>Dschungel</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Gold</translation>
    </message>
</context>
<context>
    <name>hat</name>
    <message>
        <source>Sparkler</source>
        <extracomment>The five bombs are named after fireworks, from small to large.</extracomment>
        <translation>Wunderkerze</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Böller</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Kugelbombe</translation>
    </message>
    <message>
        <source>Grand finale</source>
        <translation>Großes Finale</translation>
    </message>
    <message>
        <source>The first {count} entries are not positions; giving up.</source>
        <translation>Die ersten {count} Einträge sind keine Stellungen; Abbruch.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file}, Zeile {line}: {cause}</translation>
    </message>
    <message>
        <source>The file holds no position.</source>
        <translation>Die Datei enthält keine Stellung.</translation>
    </message>
    <message>
        <source>The positions cannot be read: {cause}.</source>
        <translation>Die Stellungen lassen sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>The limit is {limit} MB. Solve these positions in parts.</source>
        <translation>Erlaubt sind {limit} MB. Löse diese Stellungen in mehreren Teilen.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has only %n such card(s), and this is one too many.</source>
        <translation>
            <numerusform>Im Spiel gibt es nur %n solche Karte, diese ist eine zu viel.</numerusform>
            <numerusform>Im Spiel gibt es nur %n solche Karten, diese ist eine zu viel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, card {slot} ({card}, {face}): {cause}</source>
        <translation>Reihe {row}, Karte {slot} ({card}, {face}): {cause}</translation>
    </message>
    <message>
        <source>With the copy on the firework, this is one too many.</source>
        <translation>Mit der Karte im Feuerwerk ist das eine zu viel.</translation>
    </message>
    <message>
        <source>It is already played, so it should be marked as trash.</source>
        <translation>Sie ist schon gespielt, müsste also als Müll markiert sein.</translation>
    </message>
    <message>
        <source>A 5 that is still needed should be marked as critical.</source>
        <translation>Eine 5, die noch gebraucht wird, müsste als kritisch markiert sein.</translation>
    </message>
    <message>
        <source>It is marked as critical, but another copy is in view.</source>
        <translation>Sie ist als kritisch markiert, aber eine gleiche ist zu sehen.</translation>
    </message>
    <message>
        <source>It is marked as trash, but another copy is not.</source>
        <translation>Sie ist als Müll markiert, eine gleiche aber nicht.</translation>
    </message>
    <message>
        <source>It is marked as trash, but it can still be played.</source>
        <translation>Sie ist als Müll markiert, kann aber noch gespielt werden.</translation>
    </message>
    <message>
        <source>Another copy already has a blue border.</source>
        <translation>Eine gleiche Karte hat schon einen blauen Rahmen.</translation>
    </message>
    <message>
        <source>It has a blue border, but it is not playable.</source>
        <translation>Sie hat einen blauen Rahmen, ist aber nicht spielbar.</translation>
    </message>
    <message>
        <source>It has a white border, but it is not critical.</source>
        <translation>Sie hat einen weißen Rahmen, ist aber nicht kritisch.</translation>
    </message>
    <message>
        <source>It has a red border, but it is not trash.</source>
        <translation>Sie hat einen roten Rahmen, ist aber kein Müll.</translation>
    </message>
    <message>
        <source>A hand has at most two borders.</source>
        <translation>Eine Hand hat höchstens zwei Rahmen.</translation>
    </message>
    <message>
        <source>This hand is all one colour or all one rank.</source>
        <translation>Diese Hand hat nur eine Farbe oder nur eine Zahl.</translation>
    </message>
    <message>
        <source>No blue borders</source>
        <translation>Keine blauen Rahmen</translation>
    </message>
    <message>
        <source>Blue borders in one row</source>
        <translation>Blau in einer Reihe</translation>
    </message>
    <message>
        <source>Blue borders in several rows</source>
        <translation>Blau in mehreren Reihen</translation>
    </message>
    <message>
        <source>P1: a critical card</source>
        <translation>P1: kritische Karte</translation>
    </message>
    <message>
        <source>P2: a pair above 1</source>
        <translation>P2: Paar über 1</translation>
    </message>
    <message>
        <source>P3: a pair of 1s</source>
        <translation>P3: Einserpaar</translation>
    </message>
    <message>
        <source>P4: the lowest rank</source>
        <translation>P4: kleinste Zahl</translation>
    </message>
    <message>
        <source>D1: one of a pair</source>
        <translation>D1: eine vom Paar</translation>
    </message>
    <message>
        <source>D2: trash first</source>
        <translation>D2: Müll zuerst</translation>
    </message>
    <message>
        <source>D3: a save</source>
        <translation>D3: behalten</translation>
    </message>
    <message>
        <source>D4: trash last</source>
        <translation>D4: Müll zuletzt</translation>
    </message>
    <message>
        <source>C: nothing to tell</source>
        <translation>C: nichts zu sagen</translation>
    </message>
    <message>
        <source>Slot 1’s number</source>
        <translation>Zahl von Platz 1</translation>
    </message>
    <message>
        <source>Slot 1’s colour</source>
        <translation>Farbe von Platz 1</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Andere Zahl</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>Andere Farbe</translation>
    </message>
    <message>
        <source>Any clue to row 4</source>
        <translation>Beliebig an Reihe 4</translation>
    </message>
    <message>
        <source>Respond order</source>
        <translation>Antwortfolge</translation>
    </message>
    <message>
        <source>Count the blue borders and line the players up.</source>
        <translation>Zähle die blauen Rahmen und ordne die Personen.</translation>
    </message>
    <message>
        <source>Play priority</source>
        <translation>Was zuerst?</translation>
    </message>
    <message>
        <source>Several cards look playable. Which one is it?</source>
        <translation>Mehrere Karten sehen spielbar aus. Welche ist es?</translation>
    </message>
    <message>
        <source>Discard or save</source>
        <translation>Abwerfen oder behalten</translation>
    </message>
    <message>
        <source>Nothing plays. What is the hand told instead?</source>
        <translation>Nichts ist spielbar. Was soll die Hand dann tun?</translation>
    </message>
    <message>
        <source>Sum to clue</source>
        <translation>Summe zu Hinweis</translation>
    </message>
    <message>
        <source>Turn a sum into the right card and flare.</source>
        <translation>Finde zur Summe die richtige Karte und Flamme.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Entschlüsseln</translation>
    </message>
    <message>
        <source>Your hand is hidden. What did the clue tell you?</source>
        <translation>Deine Hand ist verdeckt. Was sagt dir der Hinweis?</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is playable.</source>
        <extracomment>{rules} names the rules that do not apply, such as &quot;P1, P2&quot;. A free card has no border.</extracomment>
        <translation>Nicht {rules}: Keine freie Karte ist spielbar.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable card is critical.</source>
        <translation>Nicht {rules}: Keine spielbare Karte ist kritisch.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable pair above 1.</source>
        <translation>Nicht {rules}: kein spielbares Paar über 1.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable pair of 1s.</source>
        <translation>Nicht {rules}: kein spielbares Einserpaar.</translation>
    </message>
    <message>
        <source>Not {rules}: no pair that is still needed.</source>
        <translation>Nicht {rules}: kein Paar, das noch gebraucht wird.</translation>
    </message>
    <message>
        <source>Not {rules}: the hand has a red border.</source>
        <translation>Nicht {rules}: Die Hand hat einen roten Rahmen.</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is trash.</source>
        <translation>Nicht {rules}: Keine freie Karte ist Müll.</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is critical.</source>
        <translation>Nicht {rules}: Keine freie Karte ist kritisch.</translation>
    </message>
    <message>
        <source>The {card} is the leftmost playable critical card.</source>
        <translation>Die {card} ist von links die erste spielbare kritische Karte.</translation>
    </message>
    <message>
        <source>The {card} is playable, and the hand holds both copies.</source>
        <translation>Die {card} ist spielbar, und die Hand hat beide.</translation>
    </message>
    <message>
        <source>The {card} is playable, and the hand holds more than one.</source>
        <translation>Die {card} ist spielbar, und die Hand hat sie mehrfach.</translation>
    </message>
    <message>
        <source>The {card} is the leftmost playable card of the lowest rank.</source>
        <translation>Die {card} ist von links die erste spielbare Karte mit der kleinsten Zahl.</translation>
    </message>
    <message>
        <source>Nothing plays, and the {card} is the left copy of a pair.</source>
        <translation>Nichts ist spielbar, und die {card} ist die linke Karte eines Paars.</translation>
    </message>
    <message>
        <source>Nothing plays, and the {card} is the rightmost trash.</source>
        <translation>Nichts ist spielbar, und die {card} ist von rechts der erste Müll.</translation>
    </message>
    <message>
        <source>The {card} is the rightmost critical card without a border.</source>
        <translation>Die {card} ist von rechts die erste kritische Karte ohne Rahmen.</translation>
    </message>
    <message>
        <source>With nothing to save, the {card} goes as the rightmost trash.</source>
        <translation>Nichts zu behalten, also geht die {card}: der erste Müll von rechts.</translation>
    </message>
    <message>
        <source>No free card can be played, discarded or saved.</source>
        <translation>Keine freie Karte taugt zum Spielen, Abwerfen oder Behalten.</translation>
    </message>
    <message>
        <source>{value} means the number of slot 1 in row {row}.</source>
        <translation>{value} heißt: die Zahl von Platz 1 in Reihe {row}.</translation>
    </message>
    <message>
        <source>{value} means the colour of slot 1 in row {row}.</source>
        <translation>{value} heißt: die Farbe von Platz 1 in Reihe {row}.</translation>
    </message>
    <message>
        <source>{value} means a number in row {row}, not slot 1’s.</source>
        <translation>{value} heißt: eine Zahl in Reihe {row}, nicht die von Platz 1.</translation>
    </message>
    <message>
        <source>{value} means a colour in row {row}, not slot 1’s.</source>
        <translation>{value} heißt: eine Farbe in Reihe {row}, nicht die von Platz 1.</translation>
    </message>
    <message>
        <source>{value} means any clue to row {row}.</source>
        <translation>{value} heißt: irgendein Hinweis an Reihe {row}.</translation>
    </message>
    <message>
        <source>Instruct {players}</source>
        <extracomment>{players} is the four names, in the order in which they get instructions.</extracomment>
        <translation>Aufträge an {players}</translation>
    </message>
    <message>
        <source>That is the reverse of the respond order: {players}.</source>
        <translation>Das ist die Antwortfolge ({players}) rückwärts.</translation>
    </message>
    <message>
        <source>{player}: {instruction} ({rule}), worth {value}</source>
        <translation>{player}: {instruction} ({rule}), Wert {value}</translation>
    </message>
    <message>
        <source>{terms} = {total}, which is below 13.</source>
        <translation>{terms} = {total}, also weniger als 13.</translation>
    </message>
    <message>
        <source>{terms} = {total}, and {total} − {taken} = {value}.</source>
        <translation>{terms} = {total}, und {total} − {taken} = {value}.</translation>
    </message>
    <message>
        <source>The clue value is {value}</source>
        <translation>Der Hinweiswert ist {value}</translation>
    </message>
    <message>
        <source>Clue {clues}</source>
        <extracomment>An order to give a clue: &quot;Clue green or purple to Cathy (row 3)&quot;.</extracomment>
        <translation>Hinweis: {clues}</translation>
    </message>
    <message>
        <source>No clue is valid: row {row} has none of that kind</source>
        <translation>Kein Hinweis ist gültig: Reihe {row} hat nichts dieser Art</translation>
    </message>
    <message>
        <source>The {card} fits {rule} too, but another card comes first.</source>
        <translation>Die {card} passt auch zu {rule}, aber eine andere Karte geht vor.</translation>
    </message>
    <message>
        <source>Of a pair, it is the left copy that goes.</source>
        <translation>Von einem Paar geht die linke Karte.</translation>
    </message>
    <message>
        <source>This hand has a red border, so saving comes before trash.</source>
        <translation>Diese Hand hat einen roten Rahmen, also geht Behalten vor Müll.</translation>
    </message>
    <message>
        <source>An earlier line fits this hand: {rule}.</source>
        <translation>Zu dieser Hand passt eine frühere Zeile: {rule}.</translation>
    </message>
    <message>
        <source>skip</source>
        <extracomment>This and the next five are tags on a card, of about nine letters. This one has a border.</extracomment>
        <translation>entfällt</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>spielbar</translation>
    </message>
    <message>
        <source>trash</source>
        <translation>Müll</translation>
    </message>
    <message>
        <source>taken</source>
        <extracomment>Another player is already told to play a copy of this card.</extracomment>
        <translation>vergeben</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>The {card} has a border, so it cannot be instructed again.</source>
        <translation>Die {card} hat einen Rahmen und bekommt keinen zweiten Auftrag.</translation>
    </message>
    <message>
        <source>The {card} is not playable: its firework is at {height}.</source>
        <translation>Die {card} ist nicht spielbar: Ihr Feuerwerk steht bei {height}.</translation>
    </message>
    <message>
        <source>The {card} is neither trash nor one of a pair.</source>
        <translation>Die {card} ist weder Müll noch Teil eines Paars.</translation>
    </message>
    <message>
        <source>The {card} is not critical.</source>
        <translation>Die {card} ist nicht kritisch.</translation>
    </message>
    <message>
        <source>The {card} is trash: {player}’s copy has a blue border.</source>
        <translation>Die {card} ist Müll: Die gleiche bei {player} hat einen blauen Rahmen.</translation>
    </message>
    <message>
        <source>The {card} is taken: this clue tells {player} to play one.</source>
        <translation>Die {card} ist vergeben: Mit diesem Hinweis spielt {player} schon eine.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Play the leftmost playable critical card.</source>
        <translation>Erste spielbare kritische Karte von links spielen.</translation>
    </message>
    <message>
        <source>Play the leftmost playable pair above 1.</source>
        <translation>Erstes spielbares Paar über 1 von links spielen.</translation>
    </message>
    <message>
        <source>Play the leftmost playable pair of 1s.</source>
        <translation>Erstes spielbares Einserpaar von links spielen.</translation>
    </message>
    <message>
        <source>Play the lowest playable, leftmost if tied.</source>
        <translation>Kleinste spielbare spielen, bei Gleichstand die linke.</translation>
    </message>
    <message>
        <source>Discard the left copy of a pair that is not trash. With two pairs, take the left copy that lies further right.</source>
        <translation>Linke Karte eines Paars abwerfen, das kein Müll ist. Bei zwei Paaren die linke Karte, die weiter rechts liegt.</translation>
    </message>
    <message>
        <source>Discard the rightmost trash, unless the hand has a red border.</source>
        <translation>Ersten Müll von rechts abwerfen, außer die Hand hat einen roten Rahmen.</translation>
    </message>
    <message>
        <source>Save the rightmost critical card.</source>
        <translation>Erste kritische Karte von rechts behalten.</translation>
    </message>
    <message>
        <source>Discard the rightmost trash.</source>
        <translation>Ersten Müll von rechts abwerfen.</translation>
    </message>
    <message>
        <source>Nothing to tell: they give a clue.</source>
        <translation>Nichts zu sagen: Hinweis geben.</translation>
    </message>
    <message>
        <source>The number of slot 1.</source>
        <translation>Die Zahl von Platz 1.</translation>
    </message>
    <message>
        <source>The colour of slot 1.</source>
        <translation>Die Farbe von Platz 1.</translation>
    </message>
    <message>
        <source>Any number but slot 1’s.</source>
        <translation>Eine andere Zahl als auf Platz 1.</translation>
    </message>
    <message>
        <source>Any colour but slot 1’s.</source>
        <translation>Eine andere Farbe als auf Platz 1.</translation>
    </message>
    <message>
        <source>Any clue to row 4.</source>
        <translation>Irgendein Hinweis an Reihe 4.</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>Warum das klappt</translation>
    </message>
    <message>
        <source>Like a hat on your head, your own cards are the only ones you cannot see. So each player takes the others’ values away from the clue, and what is left is their own instruction.</source>
        <translation>Wie einen Hut auf deinem Kopf siehst du nur deine eigenen Karten nicht. Also ziehen alle die Werte der anderen vom Hinweis ab, und übrig bleibt der eigene Auftrag.</translation>
    </message>
    <message>
        <source>Respond order: fewest blue borders first; if tied, the higher row.</source>
        <translation>Antwortfolge: wenigste blaue Rahmen zuerst, bei Gleichstand die obere Reihe.</translation>
    </message>
    <message>
        <source>Instruct the players in the reverse of that order.</source>
        <translation>Verteile die Aufträge in umgekehrter Folge.</translation>
    </message>
    <message>
        <source>Pick only a free card, one with no border. Take the first line that fits.</source>
        <translation>Wähle nur freie Karten, also ohne Rahmen. Es gilt die erste Zeile, die passt.</translation>
    </message>
    <message>
        <source>Play: slot. Discard: 4 + slot. Save: 8 + slot. Clue: 0.</source>
        <translation>Spielen: Platz. Abwerfen: 4 + Platz. Behalten: 8 + Platz. Hinweis: 0.</translation>
    </message>
    <message>
        <source>Add them; take away 13s for the clue value.</source>
        <translation>Addiere und zieh 13 ab, so oft es geht: Das ist der Hinweiswert.</translation>
    </message>
    <message>
        <source>0–3 go to row 1, 4–7 to row 2, 8–11 to row 3.</source>
        <translation>0–3 geht an Reihe 1, 4–7 an Reihe 2, 8–11 an Reihe 3.</translation>
    </message>
    <message>
        <source>Take the first line that fits.</source>
        <translation>Nimm die erste Zeile, die passt.</translation>
    </message>
    <message>
        <source>Playable: the next number on its firework.</source>
        <translation>Spielbar: die nächste Zahl ihres Feuerwerks.</translation>
    </message>
    <message>
        <source>Trash: marked X.</source>
        <translation>Müll: mit X markiert.</translation>
    </message>
    <message>
        <source>Pair: two or more copies in a hand.</source>
        <translation>Paar: zwei oder mehr gleiche in einer Hand.</translation>
    </message>
    <message>
        <source>Playable: next on its firework, with no copy told to play, either by a blue border or earlier in this clue.</source>
        <translation>Spielbar: die nächste Karte ihres Feuerwerks, wenn keine gleiche gespielt werden soll, weder per blauem Rahmen noch früher in diesem Hinweis.</translation>
    </message>
    <message>
        <source>Trash: marked X, or a copy has a blue border.</source>
        <translation>Müll: mit X markiert, oder eine gleiche Karte hat einen blauen Rahmen.</translation>
    </message>
    <message>
        <source>Critical: marked !, the last copy left.</source>
        <translation>Kritisch: mit ! markiert, die letzte ihrer Art.</translation>
    </message>
    <message>
        <source>Pair: two or more copies in a hand, leaving out any with a red border.</source>
        <translation>Paar: zwei oder mehr gleiche Karten in einer Hand, ohne die mit rotem Rahmen.</translation>
    </message>
    <message>
        <source>Borders are earlier instructions: blue play, red discard, white save.</source>
        <translation>Rahmen sind frühere Aufträge: Blau spielen, Rot abwerfen, Weiß behalten.</translation>
    </message>
    <message>
        <source>Press a card to light the 3-second fuse. Every further press picks that card, adds 0.2 seconds and switches the flare. The fuse burns ever faster.</source>
        <translation>Drück auf eine Karte, und die Lunte brennt 3 Sekunden. Jeder weitere Druck wählt die gedrückte Karte, gibt 0,2 Sekunden dazu und wechselt die Flamme. Die Lunte brennt immer schneller.</translation>
    </message>
    <message>
        <source>When it burns out, a red flare clues the card’s number and a green its colour.</source>
        <translation>Ist sie abgebrannt, nennt eine rote Flamme die Zahl der Karte, eine grüne ihre Farbe.</translation>
    </message>
    <message>
        <source>1. The order</source>
        <translation>1. Die Folge</translation>
    </message>
    <message>
        <source>2. One instruction each</source>
        <translation>2. Je ein Auftrag</translation>
    </message>
    <message>
        <source>3. The sum</source>
        <translation>3. Die Summe</translation>
    </message>
    <message>
        <source>4. The clue</source>
        <translation>4. Der Hinweis</translation>
    </message>
    <message>
        <source>What the words mean</source>
        <translation>Was die Wörter bedeuten</translation>
    </message>
    <message>
        <source>The fuse</source>
        <translation>Die Lunte</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>A colour alone: a clue, a button, and the {color} of &quot;The {color} firework&quot;.</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>What a player is told to do with a card; on buttons and on a narrow ribbon.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Clue</source>
        <extracomment>What a player with no card to act on is told: to give a clue.</extracomment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>kein Zeichen</translation>
    </message>
    <message>
        <source>no border</source>
        <translation>kein Rahmen</translation>
    </message>
    <message>
        <source>blue border</source>
        <translation>blauer Rahmen</translation>
    </message>
    <message>
        <source>red border</source>
        <translation>roter Rahmen</translation>
    </message>
    <message>
        <source>white border</source>
        <translation>weißer Rahmen</translation>
    </message>
    <message>
        <source>Alice</source>
        <extracomment>A player&apos;s name, on a plate with room for about seven letters.</extracomment>
        <translation>Anna</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Ben</translation>
    </message>
    <message>
        <source>Cathy</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Donald</source>
        <translation>David</translation>
    </message>
    <message>
        <source>red {rank}</source>
        <extracomment>A card, such as &quot;red 3&quot;. It fills {card}, mostly as in &quot;The {card} is ...&quot;.</extracomment>
        <translation>rote {rank}</translation>
    </message>
    <message>
        <source>yellow {rank}</source>
        <translation>gelbe {rank}</translation>
    </message>
    <message>
        <source>green {rank}</source>
        <translation>grüne {rank}</translation>
    </message>
    <message>
        <source>blue {rank}</source>
        <translation>blaue {rank}</translation>
    </message>
    <message>
        <source>purple {rank}</source>
        <translation>lila {rank}</translation>
    </message>
    <message>
        <source>play slot {slot}</source>
        <extracomment>An instruction. It fills {instruction}, always after a colon or in quotes.</extracomment>
        <translation>Platz {slot} spielen</translation>
    </message>
    <message>
        <source>discard slot {slot}</source>
        <translation>Platz {slot} abwerfen</translation>
    </message>
    <message>
        <source>save slot {slot}</source>
        <translation>Platz {slot} behalten</translation>
    </message>
    <message>
        <source>give a clue</source>
        <translation>Hinweis geben</translation>
    </message>
    <message>
        <source>The {color} firework is at {height}</source>
        <translation>Feuerwerk {color} steht bei {height}</translation>
    </message>
    <message>
        <source>{clue} to {player} (row {row})</source>
        <extracomment>{clue} is a colour, a digit, or several: &quot;green or purple to Cathy (row 3)&quot;.</extracomment>
        <translation>{clue} an {player} (Reihe {row})</translation>
    </message>
    <message>
        <source>This is longer than a position can be ({limit} characters).</source>
        <translation>Das ist länger, als eine Stellung sein kann ({limit} Zeichen).</translation>
    </message>
    <message>
        <source>There is no position here: the text is empty.</source>
        <translation>Hier steht keine Stellung: Der Text ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>After the fireworks come 4 rows, with | or a new line between, but this has %n.</source>
        <translation>
            <numerusform>Nach den Feuerwerken kommen 4 Reihen, getrennt durch | oder eine neue Zeile. Hier ist es %n.</numerusform>
            <numerusform>Nach den Feuerwerken kommen 4 Reihen, getrennt durch | oder eine neue Zeile. Hier sind es %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>A position starts with five firework heights, such as 3,1,0,1,3, not {text}.</source>
        <translation>Eine Stellung beginnt mit den Höhen der fünf Feuerwerke, etwa 3,1,0,1,3, nicht mit {text}.</translation>
    </message>
    <message>
        <source>The {color} firework is {height} high; it can be 0 to 5.</source>
        <translation>Feuerwerk {color} hat die Höhe {height}; möglich ist 0 bis 5.</translation>
    </message>
    <message>
        <source>Row {row}, card {slot} ({text}): {cause}</source>
        <translation>Reihe {row}, Karte {slot} ({text}): {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s) ({text}), not 4: card {slot} is missing.</source>
        <translation>
            <numerusform>Reihe {row} hat %n Karte ({text}) statt 4: Karte {slot} fehlt.</numerusform>
            <numerusform>Reihe {row} hat %n Karten ({text}) statt 4: Karte {slot} fehlt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s), not 4: card 5 ({text}) is one too many.</source>
        <translation>
            <numerusform>Reihe {row} hat %n Karte statt 4: Karte 5 ({text}) ist eine zu viel.</numerusform>
            <numerusform>Reihe {row} hat %n Karten statt 4: Karte 5 ({text}) ist eine zu viel.</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is a colour and a rank, then ! or x, then /p, /d or /s, such as r1x/d.</source>
        <translation>Eine Karte besteht aus Farbe und Zahl, dann ! oder x, dann /p, /d oder /s, etwa r1x/d.</translation>
    </message>
    <message>
        <source>The colours are r, y, g, b and p.</source>
        <translation>Die Farben sind r, y, g, b und p.</translation>
    </message>
    <message>
        <source>The ranks are 1 to 5.</source>
        <translation>Die Zahlen gehen von 1 bis 5.</translation>
    </message>
    <message>
        <source>The borders are /p (play), /d (discard) and /s (save).</source>
        <translation>Die Rahmen sind /p (spielen), /d (abwerfen) und /s (behalten).</translation>
    </message>
    <message>
        <source>The clue “{clue}” stands for {value}.</source>
        <translation>Der Hinweis „{clue}“ steht für {value}.</translation>
    </message>
    <message>
        <source>“{instruction}” is worth {value}, which does not add up.</source>
        <translation>„{instruction}“ hat den Wert {value}, das geht nicht auf.</translation>
    </message>
    <message>
        <source>Not {value}. Add the four values, then take away 13s.</source>
        <translation>Nicht {value}. Addiere die vier Werte und zieh 13 ab, so oft es geht.</translation>
    </message>
    <message>
        <source>Start with whoever responds last. That is not {player}.</source>
        <translation>Fang bei der Person an, die zuletzt antwortet. Das ist nicht {player}.</translation>
    </message>
    <message>
        <source>That is the reverse, in which they are instructed.</source>
        <translation>Das ist rückwärts: So werden die Aufträge verteilt.</translation>
    </message>
    <message>
        <source>{right} has fewer blue borders than {given}.</source>
        <translation>{right} hat weniger blaue Rahmen als {given}.</translation>
    </message>
    <message>
        <source>{right} and {given} are tied, so the higher row is first.</source>
        <translation>{right} und {given} haben gleich viele, also geht die obere Reihe vor.</translation>
    </message>
    <message>
        <source>Respond order: {players}</source>
        <translation>Antwortfolge: {players}</translation>
    </message>
    <message>
        <source>Fewest blue borders first, and the higher row if they are tied.</source>
        <translation>Wenigste blaue Rahmen zuerst, bei Gleichstand die obere Reihe.</translation>
    </message>
    <message>
        <source>Pick the players in respond order.</source>
        <translation>Wähle die Spieler in der Antwortfolge.</translation>
    </message>
    <message>
        <source>Which card does {player} play?</source>
        <translation>Welche Karte spielt {player}?</translation>
    </message>
    <message>
        <source>What is {player} told?</source>
        <translation>Was soll {player} tun?</translation>
    </message>
    <message>
        <source>The sum is {total}. Give the clue.</source>
        <translation>Die Summe ist {total}. Gib den Hinweis.</translation>
    </message>
    <message>
        <source>The clue value is {value}. Give the clue.</source>
        <translation>Der Hinweiswert ist {value}. Gib den Hinweis.</translation>
    </message>
    <message>
        <source>You are {player}. The clue is “{clue}”. What are you told?</source>
        <translation>Du bist {player}. Der Hinweis ist „{clue}“. Was sollst du tun?</translation>
    </message>
    <message>
        <source>{value} + {added} − ({terms}) = {own}.</source>
        <translation>{value} + {added} − ({terms}) = {own}.</translation>
    </message>
    <message>
        <source>{value} − ({terms}) = {own}.</source>
        <translation>{value} − ({terms}) = {own}.</translation>
    </message>
    <message>
        <source>You are told: {instruction}</source>
        <translation>Dein Auftrag: {instruction}</translation>
    </message>
    <message>
        <source>Who is instructed first?</source>
        <translation>Wer bekommt den ersten Auftrag?</translation>
    </message>
    <message>
        <source>What is the clue value?</source>
        <translation>Was ist der Hinweiswert?</translation>
    </message>
    <message>
        <source>The module. F6 shows it as lists.</source>
        <translation>Das Modul. F6 zeigt es als Listen.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Critical: the last copy</source>
        <translation>Kritisch: die letzte ihrer Art</translation>
    </message>
    <message>
        <source>Trash: no longer needed</source>
        <translation>Müll: wird nicht mehr gebraucht</translation>
    </message>
    <message>
        <source>Blue border: told to play</source>
        <translation>Blauer Rahmen: spielen</translation>
    </message>
    <message>
        <source>Red border: told to discard</source>
        <translation>Roter Rahmen: abwerfen</translation>
    </message>
    <message>
        <source>White border: told to save</source>
        <translation>Weißer Rahmen: behalten</translation>
    </message>
    <message>
        <source>The status light is off: the module is armed.</source>
        <translation>Das Lämpchen ist aus: Das Modul ist scharf.</translation>
    </message>
    <message>
        <source>The status light shows a tick: that was right.</source>
        <translation>Das Lämpchen zeigt einen Haken: Das war richtig.</translation>
    </message>
    <message>
        <source>The status light shows a cross: that was wrong.</source>
        <translation>Das Lämpchen zeigt ein Kreuz: Das war falsch.</translation>
    </message>
    <message>
        <source>face down</source>
        <extracomment>It stands in for a card&apos;s name.</extracomment>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>{player}, slot {slot}: {card}</source>
        <translation>{player}, Platz {slot}: {card}</translation>
    </message>
    <message>
        <source>This clue’s instruction: {instruction}</source>
        <translation>Auftrag aus diesem Hinweis: {instruction}</translation>
    </message>
    <message>
        <source>It counts as: {tag}</source>
        <extracomment>{tag} is one of the tags on a card, such as &quot;playable&quot;.</extracomment>
        <translation>Sie zählt als: {tag}</translation>
    </message>
    <message>
        <source>Touched by the clue: {clue}</source>
        <translation>Vom Hinweis getroffen: {clue}</translation>
    </message>
    <message>
        <source>Touched by the wrong clue: {clue}</source>
        <translation>Vom falschen Hinweis getroffen: {clue}</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>Hier steckt der Fehler.</translation>
    </message>
    <message>
        <source>Row {row}: {player}</source>
        <translation>Reihe {row}: {player}</translation>
    </message>
    <message>
        <source>Place in the order: {placing}</source>
        <extracomment>{placing} is 1st, 2nd, 3rd or 4th.</extracomment>
        <translation>Stelle in der Folge: {placing}</translation>
    </message>
    <message>
        <source>{tag}: {text}</source>
        <translation>{tag}: {text}</translation>
    </message>
    <message>
        <source>That adds {value} to the sum.</source>
        <translation>Das erhöht die Summe um {value}.</translation>
    </message>
    <message>
        <source>Disarm a module in Practice or Bomb, and it appears here.</source>
        <translation>Entschärfe ein Modul unter „Üben“ oder „Bombe“, dann erscheint es hier.</translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation>{percent} %</translation>
    </message>
    <message>
        <source>Solving time</source>
        <translation>Lösungszeit</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Accuracy by rule</source>
        <translation>Trefferquote je Regel</translation>
    </message>
    <message>
        <source>Every answer in every mode counts here, under the rules it needed.</source>
        <translation>Jede Antwort aus jedem Modus zählt hier bei den Regeln, die dafür nötig waren.</translation>
    </message>
    <message>
        <source>Right out of tried, in every mode, without hints</source>
        <translation>Richtige von allen Versuchen, ohne Tipps</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>Je Stellung</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Je Tag</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Usual time lately</source>
        <translation>Übliche Zeit zuletzt</translation>
    </message>
    <message>
        <source>Modules disarmed</source>
        <translation>Module entschärft</translation>
    </message>
    <message>
        <source>Bombs defused</source>
        <translation>Bomben entschärft</translation>
    </message>
    <message>
        <source>Line: median of ten. Rings: with hints</source>
        <translation>Linie: Median aus zehn. Ringe: mit Tipps</translation>
    </message>
    <message>
        <source>Right among the latest ten</source>
        <translation>Richtige unter den letzten zehn</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A Qt date format for a day and a short month name.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Each day’s median, without hints</source>
        <translation>Median je Tag, ohne Tipps</translation>
    </message>
    <message>
        <source>Right on each day</source>
        <translation>Richtige je Tag</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Right: {right} of {count}</source>
        <translation>Richtig: {right} von {count}</translation>
    </message>
    <message numerus="yes">
        <source>{time} left, %n strike(s)</source>
        <translation>
            <numerusform>Noch {time}, %n Fehler</numerusform>
            <numerusform>Noch {time}, %n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Defused!</source>
        <translation>Entschärft!</translation>
    </message>
    <message>
        <source>Boom! Three strikes.</source>
        <translation>Bumm! Drei Fehler.</translation>
    </message>
    <message>
        <source>Boom! Time ran out.</source>
        <translation>Bumm! Die Zeit ist um.</translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {minutes} minutes</source>
        <translation>
            <numerusform>%n Modul in {minutes} Minuten</numerusform>
            <numerusform>%n Module in {minutes} Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Not defused yet</source>
        <translation>Noch nicht entschärft</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <translation>Bestzeit {time}</translation>
    </message>
    <message>
        <source>Strike {number}</source>
        <extracomment>A strike is a wrong clue; three explode the bomb. This button shows one again.</extracomment>
        <translation>Fehler {number}</translation>
    </message>
    <message>
        <source>Another bomb</source>
        <translation>Neue Bombe</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Disarmed! The countdown waits for the next module.</source>
        <translation>Entschärft! Der Countdown wartet auf das nächste Modul.</translation>
    </message>
    <message>
        <source>Strike! The countdown waits while you read the answer.</source>
        <translation>Fehler! Der Countdown wartet, solange du die Lösung liest.</translation>
    </message>
    <message>
        <source>Leave this bomb?</source>
        <translation>Diese Bombe verlassen?</translation>
    </message>
    <message>
        <source>It cannot be continued. The modules that you finished still count.</source>
        <translation>Du kannst sie nicht fortsetzen. Deine fertigen Module zählen trotzdem.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Verlassen</translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {time}.</source>
        <translation>
            <numerusform>%n Modul in {time}.</numerusform>
            <numerusform>%n Module in {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>Das ist deine Bestzeit!</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Over the count of correct answers.</extracomment>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Over the count of correct answers in a row.</extracomment>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Over the usual time for an answer.</extracomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Right, in {time}</source>
        <translation>Richtig, in {time}</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A noun: the ! or X on a card.</extracomment>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>The number on a card.</extracomment>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>{player}, slot {slot}</source>
        <translation>{player}, Platz {slot}</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>A place in an order, on a badge of about four letters.</extracomment>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>{rule}  +{value}</source>
        <translation>{rule}  +{value}</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Stellung kopieren</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Alle Modi</translation>
    </message>
    <message>
        <source>How it goes</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>Enter goes on.</source>
        <translation>Mit Enter geht es weiter.</translation>
    </message>
    <message>
        <source>Press a number, or type it.</source>
        <translation>Drücke eine Zahl oder tippe sie.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Some cards are hidden.</source>
        <translation>Manche Karten sind verdeckt.</translation>
    </message>
    <message>
        <source>The position is copied as text.</source>
        <translation>Die Stellung ist als Text kopiert.</translation>
    </message>
    <message>
        <source>Below 13: nothing to take away</source>
        <translation>Unter 13: nichts abzuziehen</translation>
    </message>
    <message>
        <source>Weak spots come up more often</source>
        <translation>Schwächen kommen öfter dran</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} disarmed</source>
        <translation>
            <numerusform>%n von {all} entschärft</numerusform>
            <numerusform>%n von {all} entschärft</numerusform>
        </translation>
    </message>
    <message>
        <source>The module shows a game of Hanabi: five fireworks, and four other players’ hands. Your one clue has to tell all four what to do. Work out each player’s instruction, add them up, and give the clue that stands for the sum.</source>
        <translation>Das Modul zeigt eine Partie Hanabi: fünf Feuerwerke und die Hände von vier anderen. Dein einziger Hinweis muss allen vieren sagen, was sie tun sollen. Finde alle Aufträge, addiere sie und gib den Hinweis, der für die Summe steht.</translation>
    </message>
    <message>
        <source>A blue border with an arrow up means play, a broken red one with an arrow down means discard, and a double white one with a shield means save.</source>
        <translation>Ein blauer Rahmen mit Pfeil nach oben heißt spielen, ein gestrichelter roter mit Pfeil nach unten abwerfen und ein doppelter weißer mit Schild behalten.</translation>
    </message>
    <message>
        <source>We follow the original module and the rule in its manual: of two players who could play the same card, the one with more blue borders is told to. That manual’s example says the opposite.</source>
        <translation>Wir folgen dem Originalmodul und der Regel in seinem Handbuch: Könnten zwei Spieler dieselbe Karte spielen, bekommt der mit mehr blauen Rahmen die Anweisung. Das Beispiel in jenem Handbuch sagt das Gegenteil.</translation>
    </message>
    <message>
        <source>One clue for everyone</source>
        <translation>Ein Hinweis für alle</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>If you know the original manual</source>
        <translation>Falls du das Originalhandbuch kennst</translation>
    </message>
    <message>
        <source>Press a card: its row, then its slot</source>
        <translation>Karte drücken: erst Reihe, dann Platz</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Choose a card, or a step of the answer</source>
        <translation>Karte oder Lösungsschritt wählen</translation>
    </message>
    <message>
        <source>Press the chosen card, or switch the flare</source>
        <translation>Gewählte Karte drücken oder Flamme wechseln</translation>
    </message>
    <message>
        <source>Give the clue now, or go on</source>
        <translation>Hinweis sofort geben oder weiter</translation>
    </message>
    <message>
        <source>Pause, or go back to the modes</source>
        <translation>Pause oder zurück zu den Modi</translation>
    </message>
    <message>
        <source>A hint, or the answer to a step</source>
        <translation>Tipp oder Lösung eines Schritts</translation>
    </message>
    <message>
        <source>Retry missed positions</source>
        <translation>Verpatzte Stellungen wiederholen</translation>
    </message>
    <message>
        <source>Answer play, discard, save or clue</source>
        <translation>Antwort: spielen, abwerfen, behalten, Hinweis</translation>
    </message>
    <message>
        <source>Fold or unfold the manual</source>
        <translation>Handbuch auf- oder zuklappen</translation>
    </message>
    <message>
        <source>Scroll the manual</source>
        <translation>Im Handbuch blättern</translation>
    </message>
    <message>
        <source>Copy or paste a position</source>
        <translation>Stellung kopieren oder einfügen</translation>
    </message>
    <message>
        <source>Solver: a card’s colour and rank</source>
        <translation>Löser: Farbe und Zahl einer Karte</translation>
    </message>
    <message>
        <source>Solver: a card’s mark and border</source>
        <translation>Löser: Zeichen und Rahmen einer Karte</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Count each player’s blue borders. Whoever has fewest responds first; if they are tied, the higher row does.</source>
        <translation>Zähle in jeder Reihe die blauen Rahmen. Wer die wenigsten hat, antwortet zuerst, bei Gleichstand die obere Reihe.</translation>
    </message>
    <message>
        <source>Compare the hand with the fireworks on top, then go down the manual from P1 until a line fits.</source>
        <translation>Vergleiche die Hand mit den Feuerwerken oben. Geh dann das Handbuch ab P1 durch, bis eine Zeile passt.</translation>
    </message>
    <message>
        <source>Add the four values, then take away 13 as often as you can.</source>
        <translation>Addiere die vier Werte und zieh 13 ab, so oft es geht.</translation>
    </message>
    <message>
        <source>Find the row and the kind of clue in part 4 of the manual. Then press a card once to clue its number, or twice to clue its colour.</source>
        <translation>Reihe und Art des Hinweises stehen in Teil 4 des Handbuchs. Drück eine Karte einmal für ihre Zahl oder zweimal für ihre Farbe.</translation>
    </message>
    <message>
        <source>Instructions are handed out backwards, from the last to respond.</source>
        <translation>Aufträge werden rückwärts verteilt: Wer zuletzt antwortet, bekommt den ersten.</translation>
    </message>
    <message>
        <source>Your one clue must tell all four players what to do. Find each one’s instruction, add them up, and give the clue that stands for the sum.</source>
        <translation>Dein einziger Hinweis muss allen vieren sagen, was sie tun sollen. Finde alle Aufträge, addiere sie und gib den Hinweis, der für die Summe steht.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lektion {number} von {count}</translation>
    </message>
    <message>
        <source>Lesson done! Next: {lesson}</source>
        <translation>Lektion geschafft! Weiter: {lesson}</translation>
    </message>
    <message>
        <source>On to Practice</source>
        <translation>Weiter zum Üben</translation>
    </message>
    <message>
        <source>What you are doing</source>
        <translation>Darum geht es</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
        <source>How to find it</source>
        <translation>So findest du es</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Neue Stellung</translation>
    </message>
    <message>
        <source>That is the whole way. Try the next one yourself!</source>
        <translation>Das ist der ganze Weg. Probier das nächste selbst!</translation>
    </message>
    <message>
        <source>Disarmed! Steps right first time: {right} of {count}.</source>
        <translation>Entschärft! Auf Anhieb richtig: {right} von {count}.</translation>
    </message>
    <message>
        <source>One press clues the number</source>
        <translation>Einmal drücken: Zahl</translation>
    </message>
    <message>
        <source>Two presses clue the colour</source>
        <translation>Zweimal drücken: Farbe</translation>
    </message>
    <message>
        <source>Press a card first.</source>
        <translation>Drück zuerst auf eine Karte.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>On a bomb, the fuse has to burn out.</source>
        <translation>Bei einer Bombe muss die Lunte abbrennen.</translation>
    </message>
    <message>
        <source>No clock is running.</source>
        <translation>Es läuft keine Uhr.</translation>
    </message>
    <message>
        <source>Give this clue</source>
        <translation>Hinweis geben</translation>
    </message>
    <message>
        <source>Paused. The cards stay hidden until you go on.</source>
        <translation>Pause. Die Karten bleiben verdeckt, bis du weitermachst.</translation>
    </message>
    <message>
        <source>Row {row}: now type the slot.</source>
        <translation>Reihe {row}: Tippe jetzt den Platz.</translation>
    </message>
    <message>
        <source>Read the hands, then choose a clue from the moves.</source>
        <translation>Lies die Hände und wähle unter „Züge“ einen Hinweis.</translation>
    </message>
    <message>
        <source>Press a card to light the fuse, or type its row and slot.</source>
        <translation>Zünde die Lunte: Drück eine Karte oder tippe Reihe und Platz.</translation>
    </message>
    <message>
        <source>The fuse is burning. Press again to switch the flare.</source>
        <translation>Die Lunte brennt. Noch ein Druck wechselt die Flamme.</translation>
    </message>
    <message>
        <source>Green flare: {clue}. Press again for its number.</source>
        <translation>Grüne Flamme: {clue}. Drück noch mal für die Zahl.</translation>
    </message>
    <message>
        <source>Red flare: {clue}. Press again for its colour.</source>
        <translation>Rote Flamme: {clue}. Drück noch mal für die Farbe.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>The manual grows with every lesson.</source>
        <translation>Das Handbuch wächst mit jeder Lektion.</translation>
    </message>
    <message>
        <source>Fold the manual</source>
        <translation>Handbuch zuklappen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Change who is training</source>
        <translation>Wechseln, wer trainiert</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>{percent} % right</source>
        <translation>{percent} % richtig</translation>
    </message>
    <message>
        <source>Work on “{topic}”</source>
        <translation>Trainiere „{topic}“</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) answered</source>
        <translation>
            <numerusform>%n Frage beantwortet</numerusform>
            <numerusform>%n Fragen beantwortet</numerusform>
        </translation>
    </message>
    <message>
        <source>The riddle of the hats</source>
        <translation>Das Rätsel der Hüte</translation>
    </message>
    <message>
        <source>One number tells three people what they wear.</source>
        <translation>Eine Zahl sagt drei Leuten, was sie tragen.</translation>
    </message>
    <message>
        <source>One clue, three players</source>
        <translation>Ein Hinweis, drei Spieler</translation>
    </message>
    <message>
        <source>The same trick, with cards for hats.</source>
        <translation>Derselbe Trick, mit Karten als Hüten.</translation>
    </message>
    <message>
        <source>Playing a card</source>
        <translation>Eine Karte spielen</translation>
    </message>
    <message>
        <source>Which card goes up?</source>
        <translation>Welche Karte steigt auf?</translation>
    </message>
    <message>
        <source>Everyone must find the same number for a hand, so there is a manual. Its first rule: play a card that is next on its firework, shown on top.</source>
        <translation>Alle müssen für eine Hand dieselbe Zahl finden, darum gibt es ein Handbuch. Seine erste Regel: Spiele eine Karte, die auf ihrem Feuerwerk als Nächste kommt. Die Feuerwerke stehen oben.</translation>
    </message>
    <message>
        <source>If several cards are playable, take the lowest.</source>
        <translation>Sind mehrere Karten spielbar, nimm die niedrigste.</translation>
    </message>
    <message>
        <source>If the lowest are tied, take the one on the left.</source>
        <translation>Sind die niedrigsten gleich, nimm die linke.</translation>
    </message>
    <message>
        <source>Discarding trash</source>
        <translation>Müll abwerfen</translation>
    </message>
    <message>
        <source>Cards that nobody needs.</source>
        <translation>Karten, die niemand braucht.</translation>
    </message>
    <message>
        <source>With nothing to play, discard trash. A discard is worth 4 + its slot, so that no number means two things.</source>
        <translation>Gibt es nichts zu spielen, wirf Müll ab. Ein Abwurf zählt 4 + sein Platz, damit keine Zahl zweierlei bedeutet.</translation>
    </message>
    <message>
        <source>If several cards are trash, take the one on the right.</source>
        <translation>Sind mehrere Karten Müll, nimm die rechte.</translation>
    </message>
    <message>
        <source>Read the manual from the top, and take the first line that fits.</source>
        <translation>Lies das Handbuch von oben und nimm die erste Zeile, die passt.</translation>
    </message>
    <message>
        <source>Critical cards</source>
        <translation>Kritische Karten</translation>
    </message>
    <message>
        <source>Cards that must not be lost.</source>
        <translation>Karten, die nicht verloren gehen dürfen.</translation>
    </message>
    <message>
        <source>With nothing to play or discard, save the rightmost critical card. A save is worth 8 + its slot.</source>
        <translation>Gibt es nichts zu spielen oder abzuwerfen, behalte die kritische Karte ganz rechts. Behalten zählt 8 + ihr Platz.</translation>
    </message>
    <message>
        <source>A playable critical card comes first, even before a lower card.</source>
        <translation>Eine spielbare kritische Karte geht vor, sogar vor einer niedrigeren.</translation>
    </message>
    <message>
        <source>Discarding comes before saving: the critical card stays anyway.</source>
        <translation>Abwerfen geht vor Behalten: Die kritische Karte bleibt ja ohnehin.</translation>
    </message>
    <message>
        <source>If no other line fits, the player gives a clue. That is worth 0.</source>
        <translation>Passt keine andere Zeile, gibt der Spieler einen Hinweis. Das zählt 0.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>The same card twice in one hand.</source>
        <translation>Dieselbe Karte zweimal in einer Hand.</translation>
    </message>
    <message>
        <source>A playable pair comes before a lower card. Play its left copy.</source>
        <translation>Ein spielbares Paar geht vor einer niedrigeren Karte. Spiele die linke der beiden.</translation>
    </message>
    <message>
        <source>A pair of 1s comes after higher pairs, but before single cards.</source>
        <translation>Ein Paar Einsen kommt nach höheren Paaren, aber vor einzelnen Karten.</translation>
    </message>
    <message>
        <source>With nothing to play, discard the left copy of a pair, even before trash.</source>
        <translation>Gibt es nichts zu spielen, wirf die linke Karte eines Paars ab, sogar vor Müll.</translation>
    </message>
    <message>
        <source>With two pairs, find each one’s left copy. The right of those goes.</source>
        <translation>Bei zwei Paaren such von jedem die linke Karte. Die rechte davon geht.</translation>
    </message>
    <message>
        <source>What earlier clues have said.</source>
        <translation>Was frühere Hinweise gesagt haben.</translation>
    </message>
    <message>
        <source>A card with a border already has its instruction. Skip it.</source>
        <translation>Eine Karte mit Rahmen hat schon ihre Anweisung. Überspring sie.</translation>
    </message>
    <message>
        <source>A blue border makes every other copy trash, though it gets no X.</source>
        <translation>Ein blauer Rahmen macht jede gleiche Karte zu Müll, auch ohne X.</translation>
    </message>
    <message>
        <source>A hand with a red border has a card to discard, so saving comes first.</source>
        <translation>Eine Hand mit rotem Rahmen hat schon etwas abzuwerfen, also geht Behalten vor.</translation>
    </message>
    <message>
        <source>With nothing left to save, more trash goes after all.</source>
        <translation>Gibt es nichts mehr zu behalten, geht doch weiterer Müll.</translation>
    </message>
    <message>
        <source>Who comes first</source>
        <translation>Wer zuerst kommt</translation>
    </message>
    <message>
        <source>Two players must not play the same card.</source>
        <translation>Zwei Spieler dürfen nicht dieselbe Karte spielen.</translation>
    </message>
    <message>
        <source>Two players hold the green 3. Whoever is instructed first plays it.</source>
        <translation>Zwei Spieler haben die grüne 3. Wer zuerst angewiesen wird, spielt sie.</translation>
    </message>
    <message>
        <source>The other green 3 is taken: no longer playable, but not yet trash.</source>
        <translation>Die andere grüne 3 ist vergeben: nicht mehr spielbar, aber noch kein Müll.</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>Die Summe</translation>
    </message>
    <message>
        <source>Four hats make one number.</source>
        <translation>Vier Hüte ergeben eine Zahl.</translation>
    </message>
    <message>
        <source>Each player’s value is their hat. Add up all four.</source>
        <translation>Der Wert jedes Spielers ist sein Hut. Zähle alle vier zusammen.</translation>
    </message>
    <message>
        <source>A hat here is one of 13 numbers, 0 to 12. So take away 13, in place of 4.</source>
        <translation>Ein Hut ist hier eine von 13 Zahlen, 0 bis 12. Zieh also 13 ab statt 4.</translation>
    </message>
    <message>
        <source>A clue for every number, and the fuse.</source>
        <translation>Ein Hinweis für jede Zahl, und die Lunte.</translation>
    </message>
    <message>
        <source>0–3 go to row 1, 4–7 to row 2, 8–11 to row 3. A row’s first value means the number of slot 1. Press that card once, and let the fuse burn out.</source>
        <translation>0–3 gehen an Reihe 1, 4–7 an Reihe 2, 8–11 an Reihe 3. Der erste Wert einer Reihe meint die Zahl von Platz 1. Drücke diese Karte einmal und lass die Lunte abbrennen.</translation>
    </message>
    <message>
        <source>A row’s second value means the colour of slot 1. Press the card twice: the flare turns green.</source>
        <translation>Der zweite Wert einer Reihe meint die Farbe von Platz 1. Drücke die Karte zweimal: Die Flamme wird grün.</translation>
    </message>
    <message>
        <source>A row’s third value means any number in it but slot 1’s.</source>
        <translation>Der dritte Wert einer Reihe meint irgendeine ihrer Zahlen außer der von Platz 1.</translation>
    </message>
    <message>
        <source>A row’s fourth value means any colour in it but slot 1’s.</source>
        <translation>Der vierte Wert einer Reihe meint irgendeine ihrer Farben außer der von Platz 1.</translation>
    </message>
    <message>
        <source>That leaves 12: any clue to row 4. Now you know the whole manual!</source>
        <translation>Bleibt die 12: irgendein Hinweis an Reihe 4. Jetzt kennst du das ganze Handbuch!</translation>
    </message>
    <message>
        <source>A whole module</source>
        <translation>Ein ganzes Modul</translation>
    </message>
    <message>
        <source>One position, step by step, with every answer explained.</source>
        <translation>Eine Stellung, Schritt für Schritt erklärt.</translation>
    </message>
    <message>
        <source>From a riddle to the whole module, one rule at a time.</source>
        <translation>Vom Rätsel zum ganzen Modul, Regel für Regel.</translation>
    </message>
    <message>
        <source>New here? Start with this.</source>
        <translation>Neu hier? Fang damit an.</translation>
    </message>
    <message>
        <source>Module after module, with a hint when you want one.</source>
        <translation>Modul um Modul, mit Tipps, wenn du magst.</translation>
    </message>
    <message>
        <source>Beat the countdown. Three strikes and it explodes.</source>
        <translation>Sei schneller als der Countdown. Drei Fehler, und es knallt.</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} bombs defused</source>
        <translation>
            <numerusform>%n von {all} Bomben entschärft</numerusform>
            <numerusform>%n von {all} Bomben entschärft</numerusform>
        </translation>
    </message>
    <message>
        <source>One skill, quick-fire, aimed at what you miss.</source>
        <translation>Schnelle Fragen zu dem, was dir noch schwerfällt.</translation>
    </message>
    <message>
        <source>Enter any position and see it worked through.</source>
        <translation>Gib eine Stellung ein und sieh den Lösungsweg.</translation>
    </message>
    <message>
        <source>Your speed and accuracy, and the rules to work on.</source>
        <translation>Dein Tempo, deine Treffer und was du noch üben kannst.</translation>
    </message>
    <message>
        <source>Choose a bomb</source>
        <translation>Wähle eine Bombe</translation>
    </message>
    <message numerus="yes">
        <source>{percent} % of %n</source>
        <extracomment>The share of %n questions that were answered correctly.</extracomment>
        <translation>
            <numerusform>{percent} % von %n</numerusform>
            <numerusform>{percent} % von %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a drill</source>
        <translation>Wähle ein Training</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Times, bests and missed positions are kept for each person.</source>
        <translation>Zeiten, Rekorde und verpatzte Stellungen werden für jede Person gespeichert.</translation>
    </message>
    <message>
        <source>Who is training?</source>
        <translation>Wer trainiert?</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>Over the fastest time.</extracomment>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Disarmed in {time}</source>
        <translation>Entschärft in {time}</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s), so no best.</source>
        <translation>
            <numerusform>Mit %n Tipp, also keine Bestzeit.</numerusform>
            <numerusform>Mit %n Tipps, also keine Bestzeit.</numerusform>
        </translation>
    </message>
    <message>
        <source>No missed positions are left.</source>
        <translation>Keine verpatzte Stellung ist mehr übrig.</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>Every step is shown.</source>
        <translation>Alle Schritte sind zu sehen.</translation>
    </message>
    <message>
        <source>Go on first.</source>
        <translation>Mach erst weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Retry missed (%n)</source>
        <translation>
            <numerusform>Verpatzte (%n)</numerusform>
            <numerusform>Verpatzte (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Neue Stellungen</translation>
    </message>
    <message>
        <source>Positions that you miss wait here.</source>
        <translation>Verpatzte Stellungen warten hier auf dich.</translation>
    </message>
    <message>
        <source>Disarmed in {time}. Enter deals the next.</source>
        <translation>Entschärft in {time}. Weiter mit Enter.</translation>
    </message>
    <message>
        <source>Strike! Pick a step to see it on the cards.</source>
        <translation>Fehler! Wähle einen Schritt, um ihn auf den Karten zu sehen.</translation>
    </message>
    <message>
        <source>Solve it without hints to take it off the list.</source>
        <translation>Löse sie ohne Tipps, dann kommt sie von der Liste.</translation>
    </message>
    <message>
        <source>{name}’s progress</source>
        <translation>Fortschritt von {name}</translation>
    </message>
    <message>
        <source>Drill “{topic}”</source>
        <extracomment>A button that starts a drill. {topic} is a rule, such as &quot;P2: a pair above 1&quot;.</extracomment>
        <translation>„{topic}“ trainieren</translation>
    </message>
    <message>
        <source>Press a player’s row, or type its number.</source>
        <translation>Drück auf eine Reihe oder tippe ihre Nummer.</translation>
    </message>
    <message>
        <source>Press the card, or type its slot.</source>
        <translation>Drück auf die Karte oder tippe ihren Platz.</translation>
    </message>
    <message>
        <source>Pick a card and what to do with it, or Clue for no card.</source>
        <translation>Wähle Karte und Auftrag, oder „Hinweis“ für keine Karte.</translation>
    </message>
    <message>
        <source>Press the value, or type it and then Enter.</source>
        <translation>Drück auf den Wert, oder tippe ihn und dann Enter.</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>This question is about {player}’s hand.</source>
        <translation>Es geht um die Hand von {player}.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The cards show the answer. Enter goes on.</source>
        <translation>Die Karten zeigen die Lösung. Weiter mit Enter.</translation>
    </message>
    <message>
        <source>to {player}</source>
        <extracomment>Under a picture of a clue: who gets it.</extracomment>
        <translation>an {player}</translation>
    </message>
    <message>
        <source>You gave</source>
        <translation>Dein Hinweis</translation>
    </message>
    <message>
        <source>Valid</source>
        <extracomment>Over the clues that would have been right.</extracomment>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>One of these slips explains it</source>
        <translation>Einer dieser Patzer erklärt es</translation>
    </message>
    <message>
        <source>{slip}. {explanation}</source>
        <translation>{slip}. {explanation}</translation>
    </message>
    <message>
        <source>Tell borders and flares apart by shape</source>
        <translation>Rahmen und Flammen an der Form erkennen</translation>
    </message>
    <message>
        <source>Turn this off to go by colour alone, as on the bomb</source>
        <translation>Ausgeschaltet zählt nur die Farbe, wie an der Bombe</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>{whole}.{tenths} s</source>
        <extracomment>A time in seconds, such as &quot;12.5 s&quot;. Use your decimal sign.</extracomment>
        <translation>{whole},{tenths} s</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>Die Stellung als Text</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: deal a random position.</extracomment>
        <translation>Austeilen</translation>
    </message>
    <message>
        <source>This cannot be solved</source>
        <translation>Das lässt sich nicht lösen</translation>
    </message>
    <message>
        <source>A real game could not lead here:</source>
        <translation>In einer echten Partie ginge das nicht:</translation>
    </message>
    <message>
        <source>Work it through</source>
        <translation>Lösungsweg</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Pick a card or a firework to change it, or paste a position.</source>
        <translation>Wähle eine Karte oder ein Feuerwerk zum Ändern oder füge eine Stellung ein.</translation>
    </message>
    <message>
        <source>Pick a step to see it on the cards.</source>
        <translation>Wähle einen Schritt, um ihn auf den Karten zu sehen.</translation>
    </message>
    <message>
        <source>Wrong flare</source>
        <translation>Falsche Flamme</translation>
    </message>
    <message>
        <source>Respond order not reversed</source>
        <translation>Antwortfolge nicht umgekehrt</translation>
    </message>
    <message>
        <source>A border ignored</source>
        <translation>Rahmen übersehen</translation>
    </message>
    <message>
        <source>A duplicate missed</source>
        <translation>Doppelte Karte übersehen</translation>
    </message>
    <message>
        <source>The card was right, but a number needs the red flare.</source>
        <translation>Die Karte stimmt, aber eine Zahl braucht die rote Flamme.</translation>
    </message>
    <message>
        <source>The card was right, but a colour needs the green flare.</source>
        <translation>Die Karte stimmt, aber eine Farbe braucht die grüne Flamme.</translation>
    </message>
    <message>
        <source>That clue follows if {player} is instructed first, not last.</source>
        <translation>Das käme heraus, wenn {player} den ersten Auftrag bekäme statt den letzten.</translation>
    </message>
    <message>
        <source>That clue follows without the border on {player}’s {card}.</source>
        <translation>Das käme heraus, wenn die {card} von {player} keinen Rahmen hätte.</translation>
    </message>
    <message>
        <source>That clue follows if blue borders do not change the order.</source>
        <translation>Das käme heraus, wenn blaue Rahmen die Folge nicht ändern würden.</translation>
    </message>
    <message>
        <source>That clue follows if {player} held only one {card}.</source>
        <translation>Das käme heraus, wenn {player} nur eine {card} hätte.</translation>
    </message>
    <message>
        <source>That clue follows if two players both play a {card}.</source>
        <translation>Das käme heraus, wenn zwei Personen eine {card} spielen würden.</translation>
    </message>
    <message>
        <source>{number}. {lesson}</source>
        <translation>{number}. {lesson}</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>Hier weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>new</source>
        <extracomment>A tag of about nine letters, on a card whose mark has not been seen before.</extracomment>
        <translation>neu</translation>
    </message>
    <message>
        <source>A new rule</source>
        <translation>Eine neue Regel</translation>
    </message>
    <message>
        <source>New on the cards</source>
        <translation>Neu auf den Karten</translation>
    </message>
    <message>
        <source>Pick a card, and what to do with it.</source>
        <translation>Wähle eine Karte und was mit ihr geschieht.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerke</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message numerus="yes">
        <source>{right} of %n answer(s) right so far.</source>
        <translation>
            <numerusform>Bisher {right} von %n Antwort richtig.</numerusform>
            <numerusform>Bisher {right} von %n Antworten richtig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hat shows a number from 0 to 3. You see the others’ hats, but never your own.</source>
        <translation>Jeder Hut zeigt eine Zahl von 0 bis 3. Du siehst die Hüte der anderen, aber nie deinen eigenen.</translation>
    </message>
    <message>
        <source>New hats. This time {teller} helps by adding up all three. Take away the two that you see.</source>
        <translation>Neue Hüte. Diesmal hilft {teller} und zählt alle drei zusammen. Zieh die zwei ab, die du siehst.</translation>
    </message>
    <message>
        <source>Now you are the helper. You may say just one number, and all three hear it.</source>
        <translation>Jetzt hilfst du. Du darfst nur eine Zahl sagen, und alle drei hören sie.</translation>
    </message>
    <message>
        <source>A catch: you may only say 0, 1, 2 or 3. Add up the hats, then take away 4 until the number fits.</source>
        <translation>Ein Haken: Du darfst nur 0, 1, 2 oder 3 sagen. Zähle die Hüte zusammen und zieh so oft 4 ab, bis die Zahl passt.</translation>
    </message>
    <message>
        <source>{teller} has taken away a 4. If the number is too small to take the two hats from, put the 4 back first.</source>
        <translation>{teller} hat eine 4 abgezogen. Ist die Zahl zu klein, um die zwei Hüte abzuziehen, gib die 4 erst wieder dazu.</translation>
    </message>
    <message>
        <source>In Hanabi your cards are your hat: only the others see them. Find the card that comes next on its firework. Its slot is the number on the hat.</source>
        <translation>Bei Hanabi sind deine Karten dein Hut: Nur die anderen sehen sie. Such die Karte, die auf ihrem Feuerwerk als Nächste kommt. Ihr Platz ist die Zahl auf dem Hut.</translation>
    </message>
    <message>
        <source>You may not say a number, only give a clue. So everyone has agreed on a clue for each number. Add up the hats and take away 4s, as before.</source>
        <translation>Du darfst keine Zahl sagen, nur einen Hinweis geben. Darum haben alle für jede Zahl einen Hinweis verabredet. Zähle die Hüte zusammen und zieh Vieren ab, wie vorher.</translation>
    </message>
    <message>
        <source>The clue is not even about your cards, but it stands for {number}. Take away the two hats that you see, with 4 put back if you need it.</source>
        <translation>Der Hinweis betrifft nicht einmal deine Karten, aber er steht für {number}. Zieh die zwei Hüte ab, die du siehst, wenn nötig mit 4 dazu.</translation>
    </message>
    <message>
        <source>Guess the number on your hat!</source>
        <translation>Rate die Zahl auf deinem Hut!</translation>
    </message>
    <message>
        <source>Which clue?</source>
        <translation>Welcher Hinweis?</translation>
    </message>
    <message>
        <source>What do you say?</source>
        <translation>Was sagst du?</translation>
    </message>
    <message>
        <source>Which card do you play?</source>
        <translation>Welche Karte spielst du?</translation>
    </message>
    <message>
        <source>What is on your hat?</source>
        <translation>Was steht auf deinem Hut?</translation>
    </message>
    <message>
        <source>Sum: {sum}</source>
        <translation>Summe: {sum}</translation>
    </message>
    <message>
        <source>“{clue}” to {player} = {number}</source>
        <extracomment>A clue and the number that it stands for: &quot;“green” to Alice = 1&quot;.</extracomment>
        <translation>„{clue}“ an {player} = {number}</translation>
    </message>
    <message>
        <source>Lucky! It is {number}.</source>
        <translation>Glück gehabt! Es ist die {number}.</translation>
    </message>
    <message>
        <source>Bad luck: it is {number}.</source>
        <translation>Pech: Es ist die {number}.</translation>
    </message>
    <message>
        <source>A guess is right one time in four. There is a sure way.</source>
        <translation>Raten klappt eins von vier Mal. Es gibt einen sicheren Weg.</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>So {player}’s hat shows {number}.</source>
        <translation>Der Hut von {player} zeigt also {number}.</translation>
    </message>
    <message>
        <source>It is {number}, for certain</source>
        <translation>Es ist die {number}, ganz sicher</translation>
    </message>
    <message>
        <source>{working}. The other two have worked out theirs in the same way.</source>
        <translation>{working}. Die anderen beiden haben ihre Zahl genauso ausgerechnet.</translation>
    </message>
    <message>
        <source>One clue, three fireworks!</source>
        <translation>Ein Hinweis, drei Feuerwerke!</translation>
    </message>
    <message>
        <source>{sum}. All three heard it, and each knew which card to play.</source>
        <translation>{sum}. Alle drei haben ihn gehört und wussten, welche Karte sie spielen.</translation>
    </message>
    <message>
        <source>One number told all three!</source>
        <translation>Eine Zahl hat es allen dreien gesagt!</translation>
    </message>
    <message>
        <source>{sum}. Each took away the two hats that they can see.</source>
        <translation>{sum}. Alle haben die zwei Hüte abgezogen, die sie sehen.</translation>
    </message>
    <message>
        <source>With {number}, all three get their own hat wrong. Try again.</source>
        <translation>Mit {number} irren sich alle drei bei ihrem Hut. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Then it would be {sum}, but you heard {number}.</source>
        <translation>Dann wäre es {sum}, aber du hast {number} gehört.</translation>
    </message>
    <message>
        <source>hat {number}</source>
        <translation>Hut {number}</translation>
    </message>
    <message>
        <source>The {card} has an X, for trash: its firework is already at {height}.</source>
        <translation>Die {card} hat ein X für Müll: Ihr Feuerwerk steht schon bei {height}.</translation>
    </message>
    <message>
        <source>The {card} is trash although its firework is only at {height}: every copy of a card in between has been discarded, so the firework can never reach it.</source>
        <translation>Die {card} ist Müll, obwohl ihr Feuerwerk erst bei {height} steht: Von einer Karte dazwischen sind alle abgeworfen, also kommt es nie so weit.</translation>
    </message>
    <message>
        <source>The {card} has a !, for critical: each colour has only one 5.</source>
        <translation>Die {card} hat ein ! für kritisch: Jede Farbe hat nur eine 5.</translation>
    </message>
    <message>
        <source>The {card} is critical: it is the last copy that has not been discarded.</source>
        <translation>Die {card} ist kritisch: Sie ist die letzte, die nicht abgeworfen wurde.</translation>
    </message>
    <message>
        <source>The {card} has a blue border: an earlier clue said to play it.</source>
        <translation>Die {card} hat einen blauen Rahmen: Ein früherer Hinweis sagte „spielen“.</translation>
    </message>
    <message>
        <source>The {card} has a red border: an earlier clue said to discard it.</source>
        <translation>Die {card} hat einen roten Rahmen: Ein früherer Hinweis sagte „abwerfen“.</translation>
    </message>
    <message>
        <source>The {card} has a white border: an earlier clue said to save it.</source>
        <translation>Die {card} hat einen weißen Rahmen: Ein früherer Hinweis sagte „behalten“.</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>Nobody here</source>
        <extracomment>Nobody who plays at this computer had that seat.</extracomment>
        <translation>Niemand von hier</translation>
    </message>
    <message>
        <source>Say who played under each name, and the game counts in their statistics.</source>
        <translation>Ordne die Namen zu, dann zählt die Partie in der Statistik.</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Person wählen</translation>
    </message>
    <message numerus="yes">
        <source>Also in %n other imported game(s) with these names</source>
        <translation>
            <numerusform>Auch in %n weiteren importierten Partie mit diesen Namen</numerusform>
            <numerusform>Auch in %n weiteren importierten Partien mit diesen Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Who played?</source>
        <translation>Wer hat gespielt?</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>Wer ist {name}?</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a spreadsheet</source>
        <translation>Als Tabelle speichern</translation>
    </message>
    <message>
        <source>It was deleted in another window.</source>
        <translation>Sie wurde in einem anderen Fenster gelöscht.</translation>
    </message>
    <message>
        <source>This game cannot be opened. {cause}</source>
        <translation>Diese Partie lässt sich nicht öffnen. {cause}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Rückblick ansehen</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Gleiche Karten</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>{person} (as {name})</source>
        <extracomment>A person here, and the name under which they played in an imported game.</extracomment>
        <translation>{person} (als {name})</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>Mischung Nr. {number}</translation>
    </message>
    <message>
        <source>Its replay unlocks when it ends.</source>
        <translation>Den Rückblick gibt es nach dem Ende.</translation>
    </message>
    <message>
        <source>It counts in nobody’s statistics.</source>
        <translation>Sie zählt in keiner Statistik.</translation>
    </message>
    <message>
        <source>This game is still being played</source>
        <translation>Diese Partie läuft noch</translation>
    </message>
    <message>
        <source>The file holds every card. Whoever opens it can see all the secrets.</source>
        <translation>In der Datei stehen alle Karten. Wer sie öffnet, sieht jedes Geheimnis.</translation>
    </message>
    <message>
        <source>Save it anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Alle Personen</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Welches Spiel?</translation>
    </message>
    <message>
        <source>Whose games?</source>
        <translation>Wessen Partien?</translation>
    </message>
    <message>
        <source>Which result?</source>
        <translation>Welches Ergebnis?</translation>
    </message>
    <message>
        <source>When?</source>
        <translation>Wann?</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message numerus="yes">
        <source>The last %n day(s)</source>
        <translation>
            <numerusform>Seit %n Tag</numerusform>
            <numerusform>Letzte %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>You can also drop files and folders on the window.</source>
        <translation>Du kannst Dateien und Ordner auch ins Fenster ziehen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>To make two players&apos; profiles into one.</extracomment>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>The name changes in all their games, stars and progress.</source>
        <translation>Der Name ändert sich überall: bei Partien, Sternen und Fortschritt.</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>{name} umbenennen</translation>
    </message>
    <message>
        <source>Merge {name} into {other}?</source>
        <translation>{name} mit {other} vereinen?</translation>
    </message>
    <message>
        <source>All the games, stars and progress of {name} go to {other}. This cannot be undone.</source>
        <translation>Alle Partien, Sterne und Fortschritte von {name} gehen an {other}. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} and {other} both sat at the table in %n game(s). Nothing changed there.</source>
        <translation>
            <numerusform>{name} und {other} saßen in %n Partie beide am Tisch. Dort bleibt alles, wie es war.</numerusform>
            <numerusform>{name} und {other} saßen in %n Partien beide am Tisch. Dort bleibt alles, wie es war.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some games keep the old name</source>
        <translation>Manche Partien behalten den alten Namen</translation>
    </message>
    <message>
        <source>There is nobody else to merge with.</source>
        <translation>Es gibt kein zweites Profil zum Vereinen.</translation>
    </message>
    <message>
        <source>Nobody has played here yet</source>
        <translation>Hier hat noch niemand gespielt</translation>
    </message>
    <message>
        <source>Everyone who takes a seat gets a profile, with charts of their own.</source>
        <translation>Wer mitspielt, bekommt ein Profil mit eigenen Diagrammen.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>Keine Partie passt zu diesen Filtern.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Alle Partien zeigen</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Your games will be kept here</source>
        <translation>Hier sammeln sich deine Partien</translation>
    </message>
    <message>
        <source>Play one, and come back to watch it again or try another way.</source>
        <translation>Spiel eine und komm wieder, um sie anzusehen oder anders zu probieren.</translation>
    </message>
    <message numerus="yes">
        <source>Bring back %n deleted game(s)</source>
        <translation>
            <numerusform>%n gelöschte Partie zurückholen</numerusform>
            <numerusform>%n gelöschte Partien zurückholen</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose statistics?</source>
        <translation>Wessen Statistik?</translation>
    </message>
    <message>
        <source>No charts for {game} yet</source>
        <translation>Noch keine Diagramme für {game}</translation>
    </message>
    <message>
        <source>Finish a game, and its result appears here.</source>
        <translation>Spiel eine Partie zu Ende, dann steht hier das Ergebnis.</translation>
    </message>
    <message>
        <source>Solve a few puzzles, and your progress appears here.</source>
        <translation>Löse ein paar Rätsel, dann siehst du hier deinen Fortschritt.</translation>
    </message>
    <message>
        <source>This group is too large for this game. Pick a player.</source>
        <translation>Diese Gruppe ist zu groß für das Spiel. Wähle eine Person.</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>{game} spielen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>Läuft noch</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Given up</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>A “what if”</source>
        <translation>Abzweigung</translation>
    </message>
    <message>
        <source>Repeated deal</source>
        <translation>Gleiche Karten</translation>
    </message>
    <message>
        <source>With undo</source>
        <translation>Mit Rücknahme</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Mit Tipps</translation>
    </message>
    <message>
        <source>Unknown game</source>
        <translation>Unbekanntes Spiel</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>Sieg für {name}</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Geteilter Sieg</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Event {number}</source>
        <translation>Auftritt {number}</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Putting the history in order</source>
        <translation>Der Verlauf wird geordnet</translation>
    </message>
    <message>
        <source>These players’ scores</source>
        <translation>Punkte dieser Gruppe</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>This game is not in this version yet.</source>
        <translation>Dieses Spiel gibt es in dieser Version noch nicht.</translation>
    </message>
    <message>
        <source>Coming soon</source>
        <translation>Kommt bald</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a game is.</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} Min.</translation>
    </message>
    <message>
        <source>Players: {players}</source>
        <translation>Spieler: {players}</translation>
    </message>
    <message>
        <source>Age {age} and up</source>
        <translation>Ab {age} Jahren</translation>
    </message>
    <message>
        <source>Pick a box, and pull up a chair.</source>
        <translation>Such dir eine Schachtel aus und setz dich dazu.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n offene Partie</numerusform>
            <numerusform>%n offene Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>{game} fortsetzen</translation>
    </message>
</context>
<context>
    <name>island</name>
    <message>
        <source>Smokey</source>
        <extracomment>A pet name for a grey tabby cat.</extracomment>
        <translation>Rauchi</translation>
    </message>
    <message>
        <source>Ginger</source>
        <extracomment>A pet name for an orange cat.</extracomment>
        <translation>Ingwer</translation>
    </message>
    <message>
        <source>Snowy</source>
        <extracomment>A pet name for a white cat.</extracomment>
        <translation>Flocke</translation>
    </message>
    <message>
        <source>Mocha</source>
        <extracomment>A pet name for a cream and brown cat.</extracomment>
        <translation>Mokka</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>A pet name for a black cat with white paws.</extracomment>
        <translation>Socke</translation>
    </message>
    <message>
        <source>Patches</source>
        <extracomment>A pet name for a cat of three colours.</extracomment>
        <translation>Flecki</translation>
    </message>
    <message>
        <source>Kittenfish</source>
        <translation>Kätzchenfisch</translation>
    </message>
    <message>
        <source>Tigerfish</source>
        <translation>Tigerfisch</translation>
    </message>
    <message>
        <source>Emperor Tuna</source>
        <translation>Kaiserthunfisch</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Go to the next button or list</source>
        <translation>Zum nächsten Knopf oder zur nächsten Liste</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>Knopf drücken</translation>
    </message>
    <message>
        <source>Close a dialog, or hide the secrets at once</source>
        <translation>Dialog schließen oder Geheimes sofort verbergen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Explain the pieces, one after another</source>
        <translation>Spielteile der Reihe nach erklären</translation>
    </message>
    <message>
        <source>The table as lists, for screen readers</source>
        <translation>Der Tisch als Listen, für Vorleseprogramme</translation>
    </message>
    <message>
        <source>The table’s menu</source>
        <translation>Menü am Tisch</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Take back the last move</source>
        <translation>Letzten Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Diese Übersicht</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message>
        <source>{first}, {second}</source>
        <extracomment>These three join the items of a list. {first} may itself be a list.</extracomment>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} und {second}</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} oder {second}</translation>
    </message>
    <message>
        <source>First pick a move from the list.</source>
        <translation>Wähle zuerst einen Zug aus der Liste.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>The hand</source>
        <translation>Die Hand</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>The table as lists</source>
        <translation>Der Tisch als Listen</translation>
    </message>
</context>
<context>
    <name>market</name>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Makes any move, without looking at the cards.</source>
        <translation>Macht irgendeinen Zug, ohne auf die Karten zu schauen.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Collects what matches, and sells each set at once. A gentle rival.</source>
        <translation>Sammelt, was passt, und verkauft jeden Satz sofort. Ein sanfter Gegner.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Remembers every card that was seen, and waits for big sets.</source>
        <translation>Merkt sich jede gesehene Karte und wartet auf große Sätze.</translation>
    </message>
    <message>
        <source>The same fish</source>
        <translation>Gleicher Fisch</translation>
    </message>
    <message>
        <source>The same number</source>
        <translation>Gleiche Zahl</translation>
    </message>
    <message>
        <source>After some rounds</source>
        <translation>Nach Runden</translation>
    </message>
    <message>
        <source>At a target score</source>
        <translation>Bei Zielpunktzahl</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Die Partie endet</translation>
    </message>
    <message>
        <source>Sets to sell</source>
        <translation>Sätze zum Verkaufen</translation>
    </message>
    <message>
        <source>The race, round by round</source>
        <translation>Das Rennen, Runde für Runde</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Points earned</source>
        <translation>Verdiente Punkte</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Höchste Punktzahl</translation>
    </message>
    <message>
        <source>Open the curtain, confirm the move, or go on</source>
        <translation>Vorhang öffnen, Zug bestätigen oder weiter</translation>
    </message>
    <message>
        <source>Pick that card of the hand</source>
        <translation>Diese Handkarte wählen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Pick another move</source>
        <translation>Einen anderen Zug wählen</translation>
    </message>
    <message>
        <source>In a replay: one round back or on</source>
        <translation>Im Rückblick: eine Runde zurück oder vor</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>What the Expert would do. The game is marked.</source>
        <translation>Was der Profi tun würde. Die Partie wird markiert.</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Karten verbergen</translation>
    </message>
    <message>
        <source>{name}, these are your cards</source>
        <translation>{name}, das sind deine Karten</translation>
    </message>
    <message>
        <source>{name}, it is your turn</source>
        <translation>{name}, du bist dran</translation>
    </message>
    <message>
        <source>{name}’s cards</source>
        <translation>Karten von {name}</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Miaui Market</source>
        <translation>Miaui-Markt</translation>
    </message>
    <message>
        <source>Collect fish, and sell them in sets.</source>
        <translation>Sammle Fische und verkaufe sie in Sätzen.</translation>
    </message>
    <message>
        <source>Miaui Market has no option {name}; it has {known}.</source>
        <translation>Miaui-Markt hat keine Option {name}; es gibt {known}.</translation>
    </message>
    <message>
        <source>A game has &quot;rounds&quot; or a &quot;target&quot;, but not both.</source>
        <translation>Eine Partie hat &quot;rounds&quot; oder &quot;target&quot;, aber nicht beides.</translation>
    </message>
    <message>
        <source>&quot;decks&quot; needs a deck for each round: {wanted}, not {found}.</source>
        <translation>&quot;decks&quot; braucht einen Stapel pro Runde: {wanted}, nicht {found}.</translation>
    </message>
    <message>
        <source>&quot;draw&quot; must be &quot;deck&quot; or &quot;pile&quot;, not {value}.</source>
        <translation>&quot;draw&quot; muss &quot;deck&quot; oder &quot;pile&quot; sein, nicht {value}.</translation>
    </message>
    <message>
        <source>A move has just one of &quot;draw&quot;, &quot;lay&quot;, &quot;discard&quot; and &quot;pass&quot;: true.</source>
        <translation>Ein Zug hat genau eines von &quot;draw&quot;, &quot;lay&quot;, &quot;discard&quot; und &quot;pass&quot;: true.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; holds {found} × {card}, but needs {wanted}.</source>
        <translation>&quot;{name}&quot; enthält {found} × {card}, braucht aber {wanted}.</translation>
    </message>
    <message>
        <source>{card} in &quot;{name}&quot; is not a card of Miaui Market.</source>
        <translation>{card} in &quot;{name}&quot; ist keine Karte von Miaui-Markt.</translation>
    </message>
    <message>
        <source>The basket is empty.</source>
        <translation>Der Korb ist leer.</translation>
    </message>
    <message>
        <source>A hand holds six cards, so one must be put back first.</source>
        <translation>Auf die Hand passen sechs Karten, also muss erst eine abgelegt werden.</translation>
    </message>
    <message>
        <source>A set is three to five cards with the same fish or the same number.</source>
        <translation>Ein Satz sind drei bis fünf Karten mit gleichem Fisch oder gleicher Zahl.</translation>
    </message>
    <message>
        <source>A card like the one just taken from the basket cannot go back.</source>
        <translation>Eine Karte wie die gerade aus dem Korb genommene darf nicht zurück.</translation>
    </message>
    <message>
        <source>Only a seventh card makes a player put one back.</source>
        <translation>Abgelegt wird nur nach einer siebten Karte.</translation>
    </message>
    <message>
        <source>{name} does not hold {cards}.</source>
        <translation>{name} hat {cards} nicht auf der Hand.</translation>
    </message>
    <message>
        <source>{name} kept sets worth {points}, and never sold them</source>
        <translation>{name} behielt Sätze im Wert von {points}, ohne sie zu verkaufen</translation>
    </message>
    <message>
        <source>{name} does what the Expert would. {move}.</source>
        <translation>{name} spielt wie der Profi. {move}.</translation>
    </message>
    <message>
        <source>The Expert’s choice for {name}. {move}.</source>
        <translation>Die Wahl des Profis für {name}. {move}.</translation>
    </message>
    <message>
        <source>First pick the crate, the basket or some cards.</source>
        <translation>Wähle erst die Kiste, den Korb oder Karten.</translation>
    </message>
    <message>
        <source>Seven cards is one too many. Pick one to put back.</source>
        <translation>Sieben Karten sind eine zu viel. Wähle eine zum Ablegen.</translation>
    </message>
    <message>
        <source>Pick a move</source>
        <extracomment>The main button, until a move has been picked.</extracomment>
        <translation>Wähle einen Zug</translation>
    </message>
    <message>
        <source>Set: sells for {points}</source>
        <extracomment>A short sign under some cards of a hand.</extracomment>
        <translation>Satz: bringt {points}</translation>
    </message>
    <message>
        <source>Would cost {points}</source>
        <extracomment>A short sign under the cards that are in no set: what they would cost if the round ended.</extracomment>
        <translation>Rest kostet {points}</translation>
    </message>
    <message>
        <source>Collect cards with the same fish or the same number.</source>
        <translation>Sammle Karten mit gleichem Fisch oder gleicher Zahl.</translation>
    </message>
    <message>
        <source>The crate is nearly empty: this may be your last turn!</source>
        <translation>Die Kiste ist fast leer: Das ist vielleicht dein letzter Zug!</translation>
    </message>
    <message>
        <source>The round ends soon, unless someone sells or uses the crate.</source>
        <translation>Die Runde endet bald, wenn niemand verkauft oder aus der Kiste nimmt.</translation>
    </message>
    <message>
        <source>If you pass too, the round ends.</source>
        <translation>Wenn du auch passt, endet die Runde.</translation>
    </message>
    <message>
        <source>You have a set! Sell it, or take a card to make it bigger.</source>
        <translation>Du hast einen Satz! Verkaufe ihn oder nimm eine Karte, damit er wächst.</translation>
    </message>
    <message>
        <source>Take a card from the crate or the basket.</source>
        <translation>Nimm eine Karte aus der Kiste oder dem Korb.</translation>
    </message>
    <message>
        <source>{label}: {cards}</source>
        <extracomment>A label and the cards that it is about.</extracomment>
        <translation>{label}: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>The crate holds %n card(s). The round ends when it is empty.</source>
        <translation>
            <numerusform>In der Kiste ist %n Karte. Ist sie leer, endet die Runde.</numerusform>
            <numerusform>In der Kiste sind %n Karten. Ist sie leer, endet die Runde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scales weigh each set that is sold.</source>
        <translation>Die Waage wiegt jeden verkauften Satz.</translation>
    </message>
    <message numerus="yes">
        <source>{name}: {score}, %n card(s)</source>
        <translation>
            <numerusform>{name}: {score}, %n Karte</numerusform>
            <numerusform>{name}: {score}, %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Kugelfisch</translation>
    </message>
    <message>
        <source>{fish} {value}</source>
        <extracomment>A card, such as &quot;Tigerfish 4&quot;.</extracomment>
        <translation>{fish} {value}</translation>
    </message>
    <message>
        <source>Basket</source>
        <extracomment>The discard pile.</extracomment>
        <translation>Korb</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>To do nothing on one&apos;s turn.</extracomment>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Sort by fish or by number</source>
        <translation>Nach Fisch oder Zahl sortieren</translation>
    </message>
    <message>
        <source>Show the last count again</source>
        <translation>Letzte Abrechnung noch mal zeigen</translation>
    </message>
    <message>
        <source>No round has ended yet.</source>
        <translation>Noch ist keine Runde zu Ende.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Sets in a hand are free. Every other card costs its number.</source>
        <translation>Sätze auf der Hand kosten nichts. Jede andere Karte kostet ihre Zahl.</translation>
    </message>
    <message>
        <source>Sold</source>
        <extracomment>Three lines of a bill: points for sets sold, points lost for other cards, and the score so far.</extracomment>
        <translation>Verkauft</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>The crate is empty: round {round} is over</source>
        <translation>Die Kiste ist leer: Runde {round} ist vorbei</translation>
    </message>
    <message>
        <source>Everyone has passed: round {round} is over</source>
        <translation>Alle haben gepasst: Runde {round} ist vorbei</translation>
    </message>
    <message>
        <source>Trade has stopped: round {round} is over</source>
        <translation>Der Handel stockt: Runde {round} ist vorbei</translation>
    </message>
    <message>
        <source>{cards} cards: their sum</source>
        <extracomment>On a price list: a set of so many cards scores the sum of its numbers.</extracomment>
        <translation>{cards} Karten: Summe</translation>
    </message>
    <message>
        <source>{cards} cards: sum + {bonus}</source>
        <translation>{cards} Karten: Summe&#xa0;+&#xa0;{bonus}</translation>
    </message>
    <message>
        <source>Round {round}, playing to {target}</source>
        <translation>Runde {round}, Ziel: {target}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>Only %n left!</source>
        <extracomment>So few cards are left in the deck.</extracomment>
        <translation>
            <numerusform>Nur noch %n!</numerusform>
            <numerusform>Nur noch %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>Crate: {count}</source>
        <extracomment>The deck, and how many cards are in it.</extracomment>
        <translation>Kiste: {count}</translation>
    </message>
    <message>
        <source>{round}  ·  {name} puts a card back</source>
        <translation>{round}  ·  {name} legt eine Karte ab</translation>
    </message>
    <message>
        <source>{round}  ·  {name}’s turn</source>
        <translation>{round}  ·  {name} ist dran</translation>
    </message>
    <message>
        <source>Take from the crate</source>
        <translation>Aus der Kiste nehmen</translation>
    </message>
    <message>
        <source>Take from the basket</source>
        <translation>Aus dem Korb nehmen</translation>
    </message>
    <message>
        <source>Sell for {points}</source>
        <translation>Für {points} verkaufen</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Pass this turn</source>
        <translation>Diesmal passen</translation>
    </message>
    <message>
        <source>Take from the basket: {card}</source>
        <translation>Aus dem Korb nehmen: {card}</translation>
    </message>
    <message>
        <source>Sell for {points}: {cards}</source>
        <translation>Für {points} verkaufen: {cards}</translation>
    </message>
    <message>
        <source>Put back: {card}</source>
        <translation>Ablegen: {card}</translation>
    </message>
    <message>
        <source>Took {card}</source>
        <extracomment>These are very short signs under a player&apos;s name: what they last did.</extracomment>
        <translation>Nahm {card}</translation>
    </message>
    <message>
        <source>Took a card</source>
        <translation>Hat gezogen</translation>
    </message>
    <message>
        <source>Sold for {points}</source>
        <translation>Verkauf: {points}</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Gepasst</translation>
    </message>
    <message>
        <source>{name} takes from the basket: {card}</source>
        <translation>{name} nimmt aus dem Korb: {card}</translation>
    </message>
    <message>
        <source>{name} takes from the crate: {card}</source>
        <translation>{name} nimmt aus der Kiste: {card}</translation>
    </message>
    <message>
        <source>{name} takes from the crate</source>
        <translation>{name} nimmt aus der Kiste</translation>
    </message>
    <message>
        <source>{name} sells for {points}: {cards}</source>
        <translation>{name} verkauft für {points}: {cards}</translation>
    </message>
    <message>
        <source>{name} puts back: {card}</source>
        <translation>{name} legt ab: {card}</translation>
    </message>
    <message>
        <source>{name} passes</source>
        <translation>{name} passt</translation>
    </message>
    <message>
        <source>{name}: sold {earned}, left over {cost}, total {score}</source>
        <translation>{name}: verkauft {earned}, übrig {cost}, gesamt {score}</translation>
    </message>
</context>
<context>
    <name>market awards</name>
    <message>
        <source>Full Scales</source>
        <translation>Volle Waage</translation>
    </message>
    <message>
        <source>Sale of the Day</source>
        <translation>Verkauf des Tages</translation>
    </message>
    <message>
        <source>Tidy Stall</source>
        <translation>Sauberer Stand</translation>
    </message>
    <message>
        <source>Basket Browser</source>
        <translation>Korbstöberer</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Früher Vogel</translation>
    </message>
    <message>
        <source>Patient Paws</source>
        <translation>Geduldige Pfoten</translation>
    </message>
    <message>
        <source>Crate Digger</source>
        <translation>Kistenwühler</translation>
    </message>
    <message>
        <source>Busy Seller</source>
        <translation>Fleißige Pfoten</translation>
    </message>
    <message numerus="yes">
        <source>Sold %n set(s) of five.</source>
        <translation>
            <numerusform>%n Fünfersatz verkauft.</numerusform>
            <numerusform>%n Fünfersätze verkauft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold one set for %n point(s).</source>
        <translation>
            <numerusform>Einen Satz für %n Punkt verkauft.</numerusform>
            <numerusform>Einen Satz für %n Punkte verkauft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ended %n round(s) with nothing left over.</source>
        <translation>
            <numerusform>%n Runde ohne Reste beendet.</numerusform>
            <numerusform>%n Runden ohne Reste beendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the first sale.</source>
        <translation>Hat zuerst verkauft.</translation>
    </message>
    <message numerus="yes">
        <source>Earned a bonus for %n big set(s).</source>
        <translation>
            <numerusform>Bonus für %n großen Satz verdient.</numerusform>
            <numerusform>Bonus für %n große Sätze verdient.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n card(s) from the basket.</source>
        <translation>
            <numerusform>%n Karte aus dem Korb genommen.</numerusform>
            <numerusform>%n Karten aus dem Korb genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n card(s) from the crate.</source>
        <translation>
            <numerusform>%n Karte aus der Kiste genommen.</numerusform>
            <numerusform>%n Karten aus der Kiste genommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold %n set(s).</source>
        <translation>
            <numerusform>%n Satz verkauft.</numerusform>
            <numerusform>%n Sätze verkauft.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>market lesson</name>
    <message>
        <source>These are your fish. Collect three that match, and you can sell them!</source>
        <translation>Das sind deine Fische. Sammle drei passende, dann kannst du sie verkaufen!</translation>
    </message>
    <message>
        <source>You have two Tuna, and a third lies in the basket. Pick it.</source>
        <translation>Du hast zwei Thunfische, und ein dritter liegt im Korb. Wähle ihn.</translation>
    </message>
    <message>
        <source>Three of the same fish make a set. It sells for its numbers added up.</source>
        <translation>Drei gleiche Fische sind ein Satz. Er bringt die Summe seiner Zahlen.</translation>
    </message>
    <message>
        <source>Bigger sets earn more: 4 extra for four cards, and 10 for five.</source>
        <translation>Größere Sätze bringen mehr: 4 extra für vier Karten und 10 für fünf.</translation>
    </message>
    <message>
        <source>So try your luck. Pick the top card of the crate.</source>
        <translation>Versuch also dein Glück. Wähle die oberste Karte der Kiste.</translation>
    </message>
    <message>
        <source>Another Tuna! But a hand holds only six. Pick the Pufferfish, to put it back.</source>
        <translation>Noch ein Thunfisch! Aber auf die Hand passen nur sechs. Wähle den Kugelfisch zum Ablegen.</translation>
    </message>
    <message>
        <source>Your rival sold three 5s. Cards with the same number are a set too.</source>
        <translation>Dein Gegner hat drei Fünfen verkauft. Auch gleiche Zahlen sind ein Satz.</translation>
    </message>
    <message>
        <source>Time to sell. Pick your Tuna.</source>
        <translation>Zeit zu verkaufen. Wähle deine Thunfische.</translation>
    </message>
    <message>
        <source>13 for the numbers and 4 extra: 17 points!</source>
        <translation>13 für die Zahlen und 4 extra: 17 Punkte!</translation>
    </message>
    <message>
        <source>Take another card from the crate.</source>
        <translation>Nimm noch eine Karte aus der Kiste.</translation>
    </message>
    <message>
        <source>A round ends when the crate is empty, or when everyone passes. Your rival has passed. Pass too, to see what happens.</source>
        <translation>Eine Runde endet, wenn die Kiste leer ist oder alle passen. Dein Gegner hat gepasst. Passe auch und schau, was passiert.</translation>
    </message>
    <message>
        <source>Everybody shows their cards.</source>
        <translation>Alle zeigen ihre Karten.</translation>
    </message>
    <message>
        <source>Your three 2s are a set, so they cost nothing. But unsold, they earn nothing.</source>
        <translation>Deine drei Zweien sind ein Satz und kosten nichts. Unverkauft bringen sie aber auch nichts.</translation>
    </message>
    <message>
        <source>Every other card costs its number. After the last round, the most points win.</source>
        <translation>Jede andere Karte kostet ihre Zahl. Nach der letzten Runde gewinnen die meisten Punkte.</translation>
    </message>
    <message>
        <source>Now press this button to do it.</source>
        <translation>Drücke jetzt diesen Knopf, um es zu tun.</translation>
    </message>
</context>
<context>
    <name>market reasons</name>
    <message>
        <source>Any move will do.</source>
        <translation>Irgendein Zug tut es.</translation>
    </message>
    <message>
        <source>This set earns {points} right away.</source>
        <translation>Dieser Satz bringt sofort {points}.</translation>
    </message>
    <message>
        <source>This set earns {points}, and waiting is unlikely to pay.</source>
        <translation>Dieser Satz bringt {points}, und Warten lohnt sich kaum.</translation>
    </message>
    <message>
        <source>The round is nearly over, and an unsold set earns nothing.</source>
        <translation>Die Runde ist fast vorbei, und ein unverkaufter Satz bringt nichts.</translation>
    </message>
    <message>
        <source>{card} goes well with the cards in this hand.</source>
        <translation>{card} passt gut zu den Karten dieser Hand.</translation>
    </message>
    <message>
        <source>The crate promises more than the basket.</source>
        <translation>Die Kiste verspricht mehr als der Korb.</translation>
    </message>
    <message>
        <source>There is time for a bigger set, which earns a bonus.</source>
        <translation>Es bleibt Zeit für einen größeren Satz, der einen Bonus bringt.</translation>
    </message>
    <message>
        <source>{card} is the least likely to end up in a good set.</source>
        <translation>{card} landet am wenigsten wahrscheinlich in einem guten Satz.</translation>
    </message>
    <message>
        <source>{card} can be spared, and is less use to {name}, who plays next.</source>
        <translation>{card} ist entbehrlich und nützt {name} im nächsten Zug weniger.</translation>
    </message>
    <message>
        <source>The round is nearly over, and this should leave least to pay.</source>
        <translation>Die Runde ist fast vorbei, und so bleibt wohl am wenigsten zu zahlen.</translation>
    </message>
</context>
<context>
    <name>market rules</name>
    <message>
        <source>Collect sets</source>
        <translation>Sätze sammeln</translation>
    </message>
    <message>
        <source>Everyone starts with five secret cards. Collect sets, and sell them for points.</source>
        <translation>Alle beginnen mit fünf geheimen Karten. Sammle Sätze und verkaufe sie für Punkte.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>Wenn du dran bist</translation>
    </message>
    <message>
        <source>Do one thing: take the top card of the crate or of the basket, sell a set, or pass.</source>
        <translation>Tu eine Sache: Nimm die oberste Karte aus der Kiste oder dem Korb, verkaufe einen Satz oder passe.</translation>
    </message>
    <message>
        <source>A hand holds six cards. If you take a seventh, put one in the basket. It may not be just like the one that you took from there.</source>
        <translation>Auf die Hand passen sechs Karten. Nimmst du eine siebte, leg eine in den Korb. Sie darf nicht genau der gleichen, die du von dort genommen hast.</translation>
    </message>
    <message>
        <source>Selling</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>Add up the numbers of your set. Four cards earn 4 more, and five cards earn 10 more. A set that is sold cannot grow.</source>
        <translation>Zähle die Zahlen deines Satzes zusammen. Vier Karten bringen 4 mehr, fünf Karten 10 mehr. Ein verkaufter Satz kann nicht mehr wachsen.</translation>
    </message>
    <message>
        <source>The end of a round</source>
        <translation>Das Ende einer Runde</translation>
    </message>
    <message>
        <source>A round ends when the crate is empty, or when everyone has passed in a row. It also ends if, for three turns each, nobody sells or takes from the crate.</source>
        <translation>Eine Runde endet, wenn die Kiste leer ist oder alle nacheinander gepasst haben. Sie endet auch, wenn drei Züge pro Person lang niemand verkauft oder aus der Kiste nimmt.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Play the agreed number of rounds, or until a round ends with someone at the target, but ten rounds at most. The highest total wins, and a tie is shared.</source>
        <translation>Spielt die vereinbarte Zahl von Runden, oder bis jemand am Ende einer Runde das Ziel erreicht hat, aber höchstens zehn Runden. Die höchste Summe gewinnt, bei Gleichstand gemeinsam.</translation>
    </message>
</context>
<context>
    <name>menu</name>
    <message>
        <source>&amp;File</source>
        <extracomment>In a menu, &amp; marks the letter that opens it with Alt. It must differ between menus.</extracomment>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Partie öffnen…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Partie einfügen</translation>
    </message>
    <message>
        <source>Export the history as CSV…</source>
        <translation>Verlauf als CSV exportieren…</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Alles sichern…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung einlesen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Take back the last move</source>
        <translation>Letzten Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Explain the pieces</source>
        <translation>Spielteile erklären</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>About Tabletop</source>
        <translation>Über Tabletop</translation>
    </message>
</context>
<context>
    <name>miaui</name>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Sends any diver, without looking at the fish.</source>
        <translation>Schickt irgendeinen Taucher, ohne auf die Fische zu achten.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Goes for the best fish, but counts nothing. A gentle rival.</source>
        <translation>Will den besten Fisch, zählt aber nicht mit. Ein sanfter Gegner.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Remembers every diver and fish, and plans for later rounds.</source>
        <translation>Merkt sich jeden Taucher und jeden Fisch und plant voraus.</translation>
    </message>
    <message>
        <source>Diver {diver} is almost sure to get the {fish}.</source>
        <translation>Taucher {diver} holt fast sicher: {fish}.</translation>
    </message>
    <message>
        <source>Diver {diver} has a good chance to get the {fish}.</source>
        <translation>Taucher {diver} hat gute Chancen auf: {fish}.</translation>
    </message>
    <message>
        <source>With a bit of luck, diver {diver} gets the {fish}.</source>
        <translation>Mit etwas Glück holt Taucher {diver}: {fish}.</translation>
    </message>
    <message>
        <source>It is the only diver left.</source>
        <translation>Das ist der letzte Taucher.</translation>
    </message>
    <message>
        <source>Diver {diver} should keep you away from the {fish}.</source>
        <translation>Mit Taucher {diver} entgehst du wohl dieser Karte: {fish}.</translation>
    </message>
    <message>
        <source>Send diver {diver}, and save your better divers for later.</source>
        <translation>Schick Taucher {diver} und heb dir die besseren für später auf.</translation>
    </message>
    <message>
        <source>The bottom looks best, so it sends a big number.</source>
        <translation>Am Grund lockt der beste Fang, also eine große Zahl.</translation>
    </message>
    <message>
        <source>The middle looks best, so it sends a fairly big number.</source>
        <translation>In der Mitte lockt der beste Fang, also eine recht große Zahl.</translation>
    </message>
    <message>
        <source>The top looks best, so it sends a small number.</source>
        <translation>Oben lockt der beste Fang, also eine kleine Zahl.</translation>
    </message>
    <message>
        <source>Nothing looks tasty, so it tries to catch nothing.</source>
        <translation>Nichts sieht lecker aus, also lieber nichts fangen.</translation>
    </message>
    <message>
        <source>Any diver will do.</source>
        <translation>Jeder Taucher ist recht.</translation>
    </message>
    <message>
        <source>Miaui has no option {name}; it has {known}.</source>
        <translation>Miaui hat keine Option {name}; es gibt {known}.</translation>
    </message>
    <message>
        <source>&quot;fish&quot; must hold {wanted} cards, not {found}.</source>
        <translation>&quot;fish&quot; muss {wanted} Karten enthalten, nicht {found}.</translation>
    </message>
    <message>
        <source>&quot;fish&quot; holds {found} × {card}, but the game has {most}.</source>
        <translation>&quot;fish&quot; enthält {found} × {card}, im Spiel gibt es aber {most}.</translation>
    </message>
    <message>
        <source>A Seagull cannot be among the first three of &quot;fish&quot;.</source>
        <translation>Unter den ersten drei Karten in &quot;fish&quot; darf keine Möwe sein.</translation>
    </message>
    <message>
        <source>{card} at index {index} of &quot;fish&quot; is not a Miaui card.</source>
        <translation>{card} bei Index {index} in &quot;fish&quot; ist keine Miaui-Karte.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>Nobody sits in seat {seat}; the seats are 0 to {last}.</source>
        <translation>Auf Sitz {seat} sitzt niemand; es gibt die Sitze 0 bis {last}.</translation>
    </message>
    <message>
        <source>There is no diver {diver}; the divers are 1 to 12.</source>
        <translation>Taucher {diver} gibt es nicht, nur 1 bis 12.</translation>
    </message>
    <message>
        <source>{name} has already picked a diver in this round.</source>
        <translation>{name} hat in dieser Runde schon einen Taucher gewählt.</translation>
    </message>
    <message>
        <source>{name} has already used diver {diver}.</source>
        <translation>{name} hat Taucher {diver} schon eingesetzt.</translation>
    </message>
    <message>
        <source>Nothing caught yet</source>
        <translation>Noch nichts gefangen</translation>
    </message>
    <message>
        <source>{name}’s basket</source>
        <translation>Korb von {name}</translation>
    </message>
    <message>
        <source>{name}’s cat</source>
        <translation>Katze von {name}</translation>
    </message>
    <message>
        <source>Computer diver: {kind}</source>
        <translation>Computerspieler: {kind}</translation>
    </message>
    <message>
        <source>{name} is in a tie</source>
        <translation>Gleichstand für {name}</translation>
    </message>
    <message>
        <source>Counting the baskets…</source>
        <translation>Die Körbe werden gezählt…</translation>
    </message>
    <message>
        <source>Count them all</source>
        <translation>Alle zählen</translation>
    </message>
    <message>
        <source>{name}: {score}</source>
        <extracomment>Such as &quot;Ada: 12 points&quot;.</extracomment>
        <translation>{name}: {score}</translation>
    </message>
    <message>
        <source>The bigger its number, the deeper it dives.</source>
        <translation>Je größer seine Zahl, desto tiefer taucht er.</translation>
    </message>
    <message>
        <source>It has already dived. Each diver dives once.</source>
        <translation>Er war schon im Wasser. Jeder Taucher taucht nur einmal.</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} caught: {fish}</source>
        <translation>Taucher {diver} von {name} fing: {fish}</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} caught nothing</source>
        <translation>Taucher {diver} von {name} fing nichts</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} would have caught: {fish}</source>
        <translation>Taucher {diver} von {name} hätte gefangen: {fish}</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} would have caught nothing</source>
        <translation>Taucher {diver} von {name} hätte nichts gefangen</translation>
    </message>
    <message>
        <source>{catch} (the total changes by {gain})</source>
        <extracomment>{catch} is a whole sentence about a Seagull or a third Jellyfish; {gain} is like &quot;+10&quot;.</extracomment>
        <translation>{catch} (die Summe ändert sich um {gain})</translation>
    </message>
    <message>
        <source>What each diver would have caught</source>
        <translation>Was jeder Taucher gefangen hätte</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>The latest round comes first.</source>
        <translation>Die letzte Runde steht oben.</translation>
    </message>
    <message>
        <source>Earlier rounds are yours to remember until the end.</source>
        <translation>Frühere Runden musst du dir bis zum Ende selbst merken.</translation>
    </message>
    <message>
        <source>Open the curtain, send the diver, dive, or go on</source>
        <translation>Vorhang öffnen, Taucher schicken, tauchen oder weiter</translation>
    </message>
    <message>
        <source>On the curtain: call that player</source>
        <translation>Am Vorhang: diese Person aufrufen</translation>
    </message>
    <message>
        <source>Pick the diver with that number</source>
        <translation>Taucher mit dieser Zahl wählen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Pick another diver</source>
        <translation>Anderen Taucher wählen</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>Tipp holen</translation>
    </message>
    <message>
        <source>Leaf through the open baskets</source>
        <translation>In den offenen Körben stöbern</translation>
    </message>
    <message>
        <source>During a dive: fast or normal</source>
        <translation>Beim Tauchen: schnell oder normal</translation>
    </message>
    <message>
        <source>During a dive: skip it</source>
        <translation>Beim Tauchen: überspringen</translation>
    </message>
    <message>
        <source>Show the last dive again</source>
        <translation>Letzten Tauchgang noch mal zeigen</translation>
    </message>
    <message>
        <source>In a replay: one round back or on</source>
        <translation>Im Rückblick: eine Runde zurück oder vor</translation>
    </message>
    <message>
        <source>This is your cat. Fill its basket with the tastiest fish!</source>
        <translation>Das ist deine Katze. Füll ihren Korb mit den leckersten Fischen!</translation>
    </message>
    <message>
        <source>Each round, three cards swim in. The number on each is its points.</source>
        <translation>Jede Runde schwimmen drei Karten herbei. Die Zahl darauf sind ihre Punkte.</translation>
    </message>
    <message>
        <source>The Tuna is worth 12! It lies at the bottom: the biggest number gets it.</source>
        <translation>Der Thunfisch bringt 12! Er liegt am Grund: Die größte Zahl bekommt ihn.</translation>
    </message>
    <message>
        <source>These are your divers. Big numbers dive deep. Pick the 11.</source>
        <translation>Das sind deine Taucher. Große Zahlen tauchen tief. Wähle die 11.</translation>
    </message>
    <message>
        <source>All the divers jump in together. Watch yours!</source>
        <translation>Alle Taucher springen zugleich hinein. Achte auf deinen!</translation>
    </message>
    <message>
        <source>Yum, 12 points! Only you can see your whole basket.</source>
        <translation>Mjam, 12 Punkte! Nur du siehst deinen ganzen Korb.</translation>
    </message>
    <message>
        <source>The Tigerfish is at the top, which goes to the smallest number.</source>
        <translation>Der Tigerfisch schwimmt oben. Dort gewinnt die kleinste Zahl.</translation>
    </message>
    <message>
        <source>Each diver dives only once, so your 11 is gone. Pick the 1.</source>
        <translation>Jeder Taucher taucht nur einmal, deine 11 ist also weg. Wähle die 1.</translation>
    </message>
    <message>
        <source>Who gets stung? The middle goes to the next biggest.</source>
        <translation>Wen erwischt die Qualle? Die Mitte geht an die zweitgrößte Zahl.</translation>
    </message>
    <message>
        <source>That glowing Lantern is worth 7. Try for it with your 9.</source>
        <translation>Die leuchtende Laterne bringt 7. Versuch es mit deiner 9.</translation>
    </message>
    <message>
        <source>Oh! Somebody had the same idea.</source>
        <translation>Oh! Da hatte jemand dieselbe Idee.</translation>
    </message>
    <message>
        <source>Careful! A Jellyfish costs points, and whoever gets there must take it.</source>
        <translation>Vorsicht! Eine Qualle kostet Punkte, und wer hinkommt, muss sie nehmen.</translation>
    </message>
    <message>
        <source>A tie! Kiti settles it: a star hops along the beach, and the first tied cat that it comes to goes first.</source>
        <translation>Gleichstand! Kiti entscheidet: Ein Stern hüpft den Strand entlang. Die erste beteiligte Katze, die er erreicht, ist zuerst dran.</translation>
    </message>
    <message>
        <source>The Lantern is yours. Now for the Seagull…</source>
        <translation>Die Laterne gehört dir. Und jetzt die Möwe…</translation>
    </message>
    <message>
        <source>A Seagull steals the top card of its catcher’s basket, good or bad. This time it took the Jellyfish. Lucky!</source>
        <translation>Wer eine Möwe fängt, dem klaut sie die oberste Karte aus dem Korb, ob gut oder schlecht. Diesmal war es die Qualle. Glück gehabt!</translation>
    </message>
    <message>
        <source>Kiti moves on after every round.</source>
        <translation>Nach jeder Runde rückt Kiti weiter.</translation>
    </message>
    <message>
        <source>After a Lantern, the next card there lies face down. You caught the Lantern, so only you can see this Tuna!</source>
        <translation>Nach einer Laterne liegt dort die nächste Karte verdeckt. Du hast die Laterne gefangen, also siehst nur du diesen Thunfisch!</translation>
    </message>
    <message>
        <source>Send your best diver: the 12.</source>
        <translation>Schick deinen besten Taucher: die 12.</translation>
    </message>
    <message>
        <source>The others have no idea what is down there…</source>
        <translation>Die anderen ahnen nicht, was da unten liegt…</translation>
    </message>
    <message>
        <source>Stung? Collect three Jellyfish, and all three escape.</source>
        <translation>Autsch? Sammle drei Quallen, dann entwischen alle drei.</translation>
    </message>
    <message>
        <source>After twelve rounds, the basket with the most points wins.</source>
        <translation>Nach zwölf Runden gewinnt der Korb mit den meisten Punkten.</translation>
    </message>
    <message>
        <source>When several people play, take turns to pick while the others look away. Then everybody watches the dive.</source>
        <translation>Spielt ihr zu mehreren, wählt nacheinander, während die anderen wegschauen. Beim Tauchen sehen dann alle zu.</translation>
    </message>
    <message>
        <source>Now send it.</source>
        <translation>Jetzt schick ihn los.</translation>
    </message>
    <message>
        <source>Open Baskets</source>
        <translation>Offene Körbe</translation>
    </message>
    <message>
        <source>Catches and used divers stay in sight.</source>
        <translation>Fänge und benutzte Taucher bleiben sichtbar.</translation>
    </message>
    <message>
        <source>No Fighting</source>
        <translation>Kein Streit</translation>
    </message>
    <message>
        <source>No Kiti: after a tie, the fish pile up.</source>
        <translation>Ohne Kiti: Bei Gleichstand bleiben die Fische.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Look out for</source>
        <translation>Achte auf</translation>
    </message>
    <message>
        <source>{space}: {fish}</source>
        <extracomment>Such as &quot;Bottom: Tigerfish 7&quot;.</extracomment>
        <translation>{space}: {fish}</translation>
    </message>
    <message>
        <source>Ties for the bottom and the middle, in order: {names}</source>
        <translation>Vorrang bei Gleichstand am Grund und in der Mitte: {names}</translation>
    </message>
    <message>
        <source>Ties for the top, in order: {names}</source>
        <translation>Vorrang bei Gleichstand oben: {names}</translation>
    </message>
    <message>
        <source>{name} sends diver {diver}</source>
        <translation>{name} schickt Taucher {diver}</translation>
    </message>
    <message>
        <source>{name}’s basket holds {score}, oldest first: {fish}</source>
        <translation>Der Korb von {name} bringt {score}, ältester Fang zuerst: {fish}</translation>
    </message>
    <message>
        <source>Divers that {name} has used: {divers}</source>
        <translation>Benutzte Taucher von {name}: {divers}</translation>
    </message>
    <message>
        <source>Send diver {diver}</source>
        <translation>Taucher {diver} schicken</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>What the Expert would send. The game is marked.</source>
        <translation>Was der Profi schicken würde. Die Partie wird markiert.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>{name}, your diver {diver} is ready</source>
        <translation>{name}, dein Taucher {diver} ist bereit</translation>
    </message>
    <message>
        <source>{name}, tap a diver to send it</source>
        <translation>{name}, tippe auf einen Taucher, um ihn loszuschicken</translation>
    </message>
    <message>
        <source>{name}, pick a diver</source>
        <translation>{name}, wähle einen Taucher</translation>
    </message>
    <message>
        <source>The others are still picking.</source>
        <translation>Die anderen wählen noch.</translation>
    </message>
    <message>
        <source>First pick one of your divers.</source>
        <translation>Wähle zuerst einen deiner Taucher.</translation>
    </message>
    <message>
        <source>Send a diver</source>
        <translation>Taucher schicken</translation>
    </message>
    <message>
        <source>The pointer would give your diver away</source>
        <translation>Der Mauszeiger würde deinen Taucher verraten</translation>
    </message>
    <message>
        <source>So click the button to send it.</source>
        <translation>Klicke also auf den Knopf, um ihn loszuschicken.</translation>
    </message>
    <message>
        <source>Big numbers dive deep, small ones stay at the top. Each dives once.</source>
        <translation>Große Zahlen tauchen tief, kleine bleiben oben. Jede nur einmal.</translation>
    </message>
    <message>
        <source>Points if the others dive the same. Ringed: the diver sent.</source>
        <translation>Punkte, wenn die anderen nichts ändern. Umrandet: der gewählte Taucher.</translation>
    </message>
    <message>
        <source>The race, round by round</source>
        <translation>Das Rennen, Runde für Runde</translation>
    </message>
    <message>
        <source>Round {round}: which diver catches what</source>
        <translation>Runde {round}: welcher Taucher was fängt</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Divers</source>
        <translation>Taucher</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Round {round}: {names} share the lead</source>
        <translation>Runde {round}: {names} führen gemeinsam</translation>
    </message>
    <message>
        <source>Round {round}: {names} keeps the lead</source>
        <translation>Runde {round}: {names} bleibt vorn</translation>
    </message>
    <message>
        <source>Round {round}: {names} takes the lead</source>
        <translation>Runde {round}: {names} geht in Führung</translation>
    </message>
    <message>
        <source>Catch the best fish</source>
        <translation>Fang die besten Fische</translation>
    </message>
    <message>
        <source>Each round, three cards lie in the lagoon: at the bottom, in the middle and at the top. After twelve rounds, the basket with the most points wins. Equal baskets share the win.</source>
        <translation>Jede Runde liegen drei Karten in der Lagune: am Grund, in der Mitte und oben. Nach zwölf Runden gewinnt der Korb mit den meisten Punkten. Bei gleichen Punkten wird der Sieg geteilt.</translation>
    </message>
    <message>
        <source>You may look through your own basket, but you see only the top card of the others. Try to remember what they caught, and which divers they have used!</source>
        <translation>In deinem Korb darfst du stöbern, bei den anderen siehst du nur die oberste Karte. Merk dir, was sie gefangen und welche Taucher sie benutzt haben!</translation>
    </message>
    <message>
        <source>You have twelve divers, numbered 1 to 12, and each dives once. Everyone picks one in secret, and then all dive together.</source>
        <translation>Du hast zwölf Taucher mit den Zahlen 1 bis 12, und jeder taucht einmal. Alle wählen geheim einen aus, dann wird zugleich getaucht.</translation>
    </message>
    <message>
        <source>Kiti settles ties</source>
        <translation>Bei Gleichstand entscheidet Kiti</translation>
    </message>
    <message>
        <source>The biggest number dives deepest and takes the bottom card. The next biggest takes the middle, and the smallest of the rest takes the top. You must take the card that you get to, good or bad.</source>
        <translation>Die größte Zahl taucht am tiefsten und nimmt die Karte am Grund. Die nächstgrößte nimmt die Mitte, und die kleinste der übrigen die oben. Die Karte, zu der du kommst, musst du nehmen, ob gut oder schlecht.</translation>
    </message>
    <message>
        <source>When cats send the same number, Kiti’s star hops along the beach. The first of those cats that it comes to goes first. For the bottom and the middle it follows the arrow beside the down sign; for the top, the arrow beside the up sign. From one end of the beach it hops to the other.</source>
        <translation>Schicken Katzen dieselbe Zahl, hüpft Kitis Stern den Strand entlang. Die erste dieser Katzen, die er erreicht, ist zuerst dran. Für Grund und Mitte folgt er dem Pfeil neben dem Abwärtszeichen, für oben dem Pfeil neben dem Aufwärtszeichen. Von einem Ende des Strands hüpft er zum anderen.</translation>
    </message>
    <message>
        <source>Kiti starts beside the youngest and moves on after every round.</source>
        <translation>Kiti startet neben der jüngsten Person und rückt nach jeder Runde weiter.</translation>
    </message>
    <message>
        <source>Lantern-of-the-Sea</source>
        <translation>Meereslaterne</translation>
    </message>
    <message>
        <source>The next card in the Lantern’s space lies face down, and only the Lantern’s catcher may peek at it. It is turned up when somebody catches it.</source>
        <translation>Wo die Laterne war, liegt die nächste Karte verdeckt. Nur wer die Laterne gefangen hat, darf sie ansehen. Wird die Karte gefangen, wird sie aufgedeckt.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>A Jellyfish costs 10 or 15 points. But as soon as there are three in your basket, all three escape.</source>
        <translation>Eine Qualle kostet 10 oder 15 Punkte. Aber sobald drei in deinem Korb sind, entwischen alle drei.</translation>
    </message>
    <message>
        <source>Seagull</source>
        <translation>Möwe</translation>
    </message>
    <message>
        <source>A Seagull flies off with the top card of your basket. That is sad if it is a Tuna, and lovely if it is a Jellyfish.</source>
        <translation>Eine Möwe fliegt mit der obersten Karte aus deinem Korb davon. Schade bei einem Thunfisch, prima bei einer Qualle.</translation>
    </message>
    <message>
        <source>Open Baskets: everyone sees every basket and every used diver.</source>
        <translation>Offene Körbe: Alle sehen jeden Korb und jeden benutzten Taucher.</translation>
    </message>
    <message>
        <source>No Fighting: there is no Kiti. Divers who tie for a space go home with nothing, and its fish stay. Whoever wins that space later takes them all, oldest first.</source>
        <translation>Kein Streit: Kiti spielt nicht mit. Taucher mit Gleichstand gehen leer aus, und die Fische bleiben dort. Wer später an dieser Stelle gewinnt, bekommt alle, den ältesten zuerst.</translation>
    </message>
    <message>
        <source>Who is youngest?</source>
        <translation>Wer ist am jüngsten?</translation>
    </message>
    <message>
        <source>Kiti, who settles ties, starts beside them.</source>
        <translation>Kiti startet daneben und entscheidet bei Gleichstand.</translation>
    </message>
    <message>
        <source>The speed of a dive</source>
        <translation>Tempo beim Tauchen</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schrittweise</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Points caught</source>
        <translation>Gefangene Punkte</translation>
    </message>
    <message>
        <source>Largest catch</source>
        <translation>Größter Fang</translation>
    </message>
    <message>
        <source>No catch for {names} this time</source>
        <translation>Diesmal kein Fang für {names}</translation>
    </message>
    <message>
        <source>A Lantern! The next fish lies face down; only {name} may peek</source>
        <translation>Eine Laterne! Den nächsten Fisch darf nur {name} ansehen</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Everyone is ready to dive</source>
        <translation>Runde {round} von {rounds}  ·  Alle sind bereit zum Tauchen</translation>
    </message>
    <message>
        <source>The diving is over. Time to count the baskets!</source>
        <translation>Genug getaucht. Jetzt werden die Körbe gezählt!</translation>
    </message>
    <message>
        <source>Kiti settles ties: a star hops along the beach, and the first tied cat that it comes to goes first. Kiti’s signs show which way it hops for deep cards, and which way for the top.</source>
        <translation>Kiti entscheidet Gleichstände: Ein Stern hüpft den Strand entlang, und die erste beteiligte Katze, die er erreicht, ist zuerst dran. Kitis Schilder zeigen seine Richtung für tiefe Karten und für oben.</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the deepest, and gets to the bottom</source>
        <translation>{name} taucht mit {diver} am tiefsten und kommt zum Grund</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the next deepest, and gets to the middle</source>
        <translation>{name} taucht mit {diver} am zweittiefsten und kommt zur Mitte</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the shallowest, and stays at the top</source>
        <translation>{name} taucht mit {diver} am flachsten und bleibt oben</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Still to pick: {names}</source>
        <translation>Runde {round} von {rounds}  ·  Warten auf {names}</translation>
    </message>
    <message>
        <source>Your diver is picked, but you may look at your basket.</source>
        <translation>Dein Taucher steht fest, aber du darfst in deinen Korb schauen.</translation>
    </message>
    <message>
        <source>Your Lantern has a face-down fish to show you.</source>
        <translation>Deine Laterne zeigt dir einen verdeckten Fisch.</translation>
    </message>
    <message>
        <source>Pick in any order: tap your cat to go next.</source>
        <translation>Die Reihenfolge ist egal: Tippe auf deine Katze, dann bist du dran.</translation>
    </message>
    <message>
        <source>Everybody look! Diving in {count}…</source>
        <translation>Alle herschauen! Abtauchen in {count} …</translation>
    </message>
    <message>
        <source>Everybody look! Dive when all of you are watching.</source>
        <translation>Alle herschauen! Taucht, sobald alle zusehen.</translation>
    </message>
    <message>
        <source>Each of you has one diver left, so there is nothing to pick.</source>
        <translation>Alle haben nur noch einen Taucher, es gibt nichts zu wählen.</translation>
    </message>
    <message>
        <source>Everyone has picked.</source>
        <translation>Alle haben gewählt.</translation>
    </message>
    <message>
        <source>Dive!</source>
        <translation>Tauchen!</translation>
    </message>
    <message>
        <source>Watch this round’s dive first.</source>
        <translation>Sieh dir erst den Tauchgang dieser Runde an.</translation>
    </message>
    <message>
        <source>Nobody has dived yet.</source>
        <translation>Noch ist niemand getaucht.</translation>
    </message>
    <message numerus="yes">
        <source>The turtle has fish for %n more round(s).</source>
        <translation>
            <numerusform>Die Schildkröte hat noch Fische für %n Runde.</numerusform>
            <numerusform>Die Schildkröte hat noch Fische für %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} may peek</source>
        <translation>{name} darf gucken</translation>
    </message>
    <message>
        <source>{name}’s secret</source>
        <translation>Nur für {name}</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>The three depths of the lagoon.</extracomment>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Biggest number</source>
        <extracomment>Very short signs: which diver wins the space.</extracomment>
        <translation>Größte Zahl</translation>
    </message>
    <message>
        <source>Next biggest</source>
        <translation>Zweit­größte</translation>
    </message>
    <message>
        <source>Smallest number</source>
        <translation>Kleinste Zahl</translation>
    </message>
    <message>
        <source>The bottom goes first, to the biggest number.</source>
        <translation>Zuerst geht der Fang am Grund an die größte Zahl.</translation>
    </message>
    <message>
        <source>The middle goes second, to the biggest number that is left.</source>
        <translation>Als Zweites geht der Fang in der Mitte an die größte übrige Zahl.</translation>
    </message>
    <message>
        <source>The top goes last, to the smallest number that is left.</source>
        <translation>Zuletzt geht der Fang oben an die kleinste übrige Zahl.</translation>
    </message>
    <message>
        <source>{name} has picked a diver</source>
        <translation>{name} hat einen Taucher gewählt</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Letzte Runde!</translation>
    </message>
    <message numerus="yes">
        <source>%n more round(s)</source>
        <translation>
            <numerusform>Noch %n Runde</numerusform>
            <numerusform>Noch %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie! {names} dived {diver}. Follow Kiti’s star…</source>
        <translation>Gleichstand! {names} haben die {diver}. Folgt Kitis Stern …</translation>
    </message>
    <message>
        <source>{names} dived {diver}; Kiti’s star came to {name} first</source>
        <translation>{names} haben die {diver}; Kitis Stern kam zuerst zu {name}</translation>
    </message>
    <message>
        <source>The next fish here lies face down. Only the Lantern’s catcher may peek.</source>
        <translation>Der nächste Fisch liegt hier verdeckt. Nur wer die Laterne fängt, darf gucken.</translation>
    </message>
    <message>
        <source>It stings! But three in one basket all escape.</source>
        <translation>Sie brennt! Aber drei in einem Korb entwischen alle.</translation>
    </message>
    <message>
        <source>It flies off with the top card of its catcher’s basket.</source>
        <translation>Wer sie fängt, verliert die oberste Karte aus dem Korb.</translation>
    </message>
    <message>
        <source>Only you know the face-down card at the bottom: {fish}.</source>
        <translation>Nur du kennst die verdeckte Karte am Grund: {fish}.</translation>
    </message>
    <message>
        <source>Only you know the face-down card in the middle: {fish}.</source>
        <translation>Nur du kennst die verdeckte Karte in der Mitte: {fish}.</translation>
    </message>
    <message>
        <source>Only you know the face-down card at the top: {fish}.</source>
        <translation>Nur du kennst die verdeckte Karte oben: {fish}.</translation>
    </message>
    <message>
        <source>No diver is left for the middle, so its fish stay</source>
        <translation>Für die Mitte ist kein Taucher übrig, die Fische bleiben</translation>
    </message>
    <message>
        <source>No diver is left for the top, so its fish stay</source>
        <translation>Für oben ist kein Taucher übrig, die Fische bleiben</translation>
    </message>
    <message>
        <source>face-down fish</source>
        <translation>verdeckter Fisch</translation>
    </message>
    <message>
        <source>{kind} {points}</source>
        <extracomment>A card and its points, such as &quot;Tigerfish 7&quot;.</extracomment>
        <translation>{kind} {points}</translation>
    </message>
    <message>
        <source>The lagoon</source>
        <translation>Die Lagune</translation>
    </message>
    <message>
        <source>Your secret</source>
        <translation>Dein Geheimnis</translation>
    </message>
    <message>
        <source>Your divers</source>
        <translation>Deine Taucher</translation>
    </message>
    <message>
        <source>Diver {diver}</source>
        <translation>Taucher {diver}</translation>
    </message>
    <message>
        <source>Baskets</source>
        <translation>Körbe</translation>
    </message>
    <message>
        <source>You may see only the top card.</source>
        <translation>Du darfst nur die oberste Karte sehen.</translation>
    </message>
    <message>
        <source>This card lies face down; only {name} may peek</source>
        <translation>Diese Karte liegt verdeckt; nur {name} darf gucken</translation>
    </message>
    <message>
        <source>{name}’s basket is empty</source>
        <translation>Der Korb von {name} ist leer</translation>
    </message>
    <message>
        <source>On top of {name}’s basket: {fish}</source>
        <translation>Oben im Korb von {name}: {fish}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>{name} {diver}</source>
        <extracomment>A player and their diver&apos;s number, as one item of a list.</extracomment>
        <translation>{name} {diver}</translation>
    </message>
    <message>
        <source>Round {round}: {divers}</source>
        <translation>Runde {round}: {divers}</translation>
    </message>
    <message>
        <source>{names} both dived {diver}; the fish stay</source>
        <translation>{names} tauchen beide mit {diver}; die Fische bleiben</translation>
    </message>
    <message>
        <source>{names} all dived {diver}; the fish stay</source>
        <translation>{names} tauchen alle mit {diver}; die Fische bleiben</translation>
    </message>
    <message>
        <source>{name} turns up the hidden card: the {fish}!</source>
        <translation>{name} deckt die Karte auf: {fish}!</translation>
    </message>
    <message>
        <source>Ouch! {name} is stung by the {fish}</source>
        <translation>Autsch! {name} wird gestochen: {fish}</translation>
    </message>
    <message>
        <source>A Seagull lands on {name}’s basket</source>
        <translation>Eine Möwe landet auf dem Korb von {name}</translation>
    </message>
    <message>
        <source>{name} catches the {fish}</source>
        <extracomment>{fish} has any gender, as in &quot;Tigerfish 7&quot;: a colon may stand for &quot;the&quot;.</extracomment>
        <translation>{name} fängt: {fish}</translation>
    </message>
    <message>
        <source>{name}’s basket is empty, so the Seagull leaves hungry</source>
        <translation>Der Korb von {name} ist leer, die Möwe fliegt hungrig davon</translation>
    </message>
    <message>
        <source>The Seagull flies off with {name}’s {fish}</source>
        <translation>Die Möwe klaut bei {name}: {fish}</translation>
    </message>
    <message>
        <source>Three Jellyfish! They escape from {name}’s basket</source>
        <translation>Drei Quallen! Sie entwischen aus dem Korb von {name}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Pick a diver!</source>
        <translation>Runde {round} von {rounds}  ·  Wähle einen Taucher!</translation>
    </message>
    <message>
        <source>Your diver {diver} is ready. The others are still picking.</source>
        <translation>Dein Taucher {diver} ist bereit. Die anderen wählen noch.</translation>
    </message>
</context>
<context>
    <name>phones</name>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>{yes} allows it, {no} refuses.</source>
        <translation>{yes} erlaubt es, {no} lehnt ab.</translation>
    </message>
    <message>
        <source>In favour so far: {names}</source>
        <translation>Bisher dafür: {names}</translation>
    </message>
    <message>
        <source>Allow it only if you know who this is.</source>
        <translation>Erlaube es nur, wenn du weißt, wer das ist.</translation>
    </message>
    <message>
        <source>Careful: another phone is playing that seat right now.</source>
        <translation>Vorsicht: Auf diesem Platz spielt gerade ein anderes Handy.</translation>
    </message>
    <message>
        <source>It will see that seat’s secrets. Is it really {name}?</source>
        <translation>Es sieht dann die Geheimnisse dieses Platzes. Ist es wirklich {name}?</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Öffentliche Adresse</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>For a distant friend: the address of a tunnel or VPN of yours that leads here. Leave it empty to play at home.</source>
        <translation>Für jemanden in der Ferne: die Adresse deines Tunnels oder VPNs, das hierher führt. Zum Spielen zu Hause leer lassen.</translation>
    </message>
    <message>
        <source>The code now leads to this address. If your tunnel is not running, empty the field.</source>
        <translation>Der Code führt jetzt zu dieser Adresse. Läuft dein Tunnel nicht, leere das Feld.</translation>
    </message>
    <message>
        <source>In Windows’ settings, make this Wi-Fi a Private network. Under “Allow an app through firewall”, tick Tabletop.</source>
        <translation>Mach dieses WLAN in den Windows-Einstellungen zu einem privaten Netzwerk. Setze unter „App durch die Firewall zulassen“ einen Haken bei Tabletop.</translation>
    </message>
    <message>
        <source>In System Settings, allow Tabletop under Firewall and under Local Network.</source>
        <translation>Erlaube Tabletop in den Systemeinstellungen unter Firewall und unter Lokales Netzwerk.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open TCP port {port}.</source>
        <translation>Hat dieser Computer eine Firewall, öffne den TCP-Port {port}.</translation>
    </message>
    <message>
        <source>Put the phones on the same Wi-Fi as this computer.</source>
        <translation>Verbinde die Handys mit demselben WLAN wie diesen Computer.</translation>
    </message>
    <message>
        <source>Avoid a guest or hotel network: those keep devices apart.</source>
        <translation>Meide Gast- und Hotelnetze: Sie trennen die Geräte voneinander.</translation>
    </message>
    <message>
        <source>Turn off any VPN, on the phones and on this computer.</source>
        <translation>Schalte jedes VPN aus, auf den Handys und auf diesem Computer.</translation>
    </message>
    <message>
        <source>Or turn on one phone’s hotspot, connect this computer and the other phones to it, and choose the new address below.</source>
        <translation>Oder schalte den Hotspot eines Handys ein, verbinde diesen Computer und die anderen Handys damit und wähle unten die neue Adresse.</translation>
    </message>
    <message>
        <source>No phone arriving?</source>
        <translation>Kein Handy kommt an?</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The QR code to join by</source>
        <translation>Der QR-Code zum Mitspielen</translation>
    </message>
    <message>
        <source>Point your phone’s camera here</source>
        <translation>Richte deine Handykamera hierher</translation>
    </message>
    <message>
        <source>or open this address in its browser</source>
        <translation>oder öffne diese Adresse im Browser</translation>
    </message>
    <message>
        <source>and type</source>
        <translation>und tippe</translation>
    </message>
    <message>
        <source>Whoever has no phone plays at this computer.</source>
        <translation>Wer kein Handy hat, spielt an diesem Computer.</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Handys beenden</translation>
    </message>
    <message>
        <source>Windows will now ask whether Tabletop may use the network. Allow it on private networks. If you cancel, Windows keeps phones out and does not ask again.</source>
        <translation>Windows fragt gleich, ob Tabletop das Netzwerk nutzen darf. Erlaube es für private Netzwerke. Wenn du abbrichst, sperrt Windows die Handys aus und fragt nicht wieder.</translation>
    </message>
    <message>
        <source>macOS may now ask whether Tabletop may accept connections, or find devices on the local network. Allow both, or phones cannot reach this computer.</source>
        <translation>macOS fragt vielleicht gleich, ob Tabletop Verbindungen annehmen oder Geräte im lokalen Netzwerk finden darf. Erlaube beides, sonst erreichen die Handys diesen Computer nicht.</translation>
    </message>
    <message>
        <source>Let phones in</source>
        <translation>Handys zulassen</translation>
    </message>
    <message>
        <source>The game goes on at this computer, and every phone loses its seat.</source>
        <translation>Die Partie geht an diesem Computer weiter, und jedes Handy verliert seinen Platz.</translation>
    </message>
    <message>
        <source>To play with phones again, everyone must scan a new code.</source>
        <translation>Um wieder mit Handys zu spielen, müssen alle einen neuen Code scannen.</translation>
    </message>
    <message>
        <source>Stop playing with phones?</source>
        <translation>Nicht mehr mit Handys spielen?</translation>
    </message>
    <message>
        <source>Help and addresses</source>
        <translation>Hilfe und Adressen</translation>
    </message>
    <message>
        <source>Back to the seats</source>
        <translation>Zurück zu den Plätzen</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) choosing a seat…</source>
        <translation>
            <numerusform>%n Handy wählt einen Platz …</numerusform>
            <numerusform>%n Handys wählen einen Platz …</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Übergeben …</translation>
    </message>
    <message>
        <source>Waiting for a phone</source>
        <translation>Wartet auf ein Handy</translation>
    </message>
    <message>
        <source>To move a seat to a phone, scan the code and pick it. You then allow it here.</source>
        <translation>Um einen Platz auf ein Handy zu holen, scanne den Code und wähle ihn. Dann erlaubst du es hier.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Removes this phone. The seat waits for another.</source>
        <translation>Entfernt dieses Handy. Der Platz wartet auf ein anderes.</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>Ein anderes Handy</translation>
    </message>
    <message>
        <source>At least one person must stay in the game.</source>
        <translation>Mindestens eine Person muss im Spiel bleiben.</translation>
    </message>
    <message>
        <source>Waiting for {names} to connect.</source>
        <translation>Noch nicht verbunden: {names}.</translation>
    </message>
    <message>
        <source>This phone has no seat at the table. Join again.</source>
        <translation>Dieses Handy hat keinen Platz am Tisch. Tritt neu bei.</translation>
    </message>
    <message>
        <source>Something went wrong at the table. Try again.</source>
        <translation>Am Tisch ist etwas schiefgegangen. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Suche den Tisch …</translation>
    </message>
    <message>
        <source>Check your Wi-Fi. Your seat is kept.</source>
        <translation>Prüfe dein WLAN. Dein Platz bleibt dir.</translation>
    </message>
    <message>
        <source>The table did not answer. Try again.</source>
        <translation>Der Tisch hat nicht geantwortet. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>Das Spiel ließ sich nicht laden.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>An den Tisch kommen</translation>
    </message>
    <message>
        <source>Type the code from the big screen, or scan its QR code.</source>
        <translation>Tippe den Code vom großen Bildschirm ein oder scanne seinen QR-Code.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Delete the last digit</source>
        <translation>Letzte Ziffer löschen</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>Platz hinzufügen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>Leave seat</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Hier sitzen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>At the computer</source>
        <translation>Am Computer</translation>
    </message>
    <message>
        <source>That seat is not free. Pick another.</source>
        <translation>Dieser Platz ist nicht frei. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Noch ist nichts passiert.</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Ton ist an</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Ton ist aus</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show what happened</source>
        <translation>Zeigen, was passiert ist</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>It ends for everyone, once all have agreed.</source>
        <translation>Sie endet für alle, sobald alle zugestimmt haben.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Zustimmen</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>Warte auf die anderen.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Tisch ansehen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to Wi-Fi.</source>
        <translation>Dieser Computer ist in keinem Heimnetz. Verbinde ihn mit dem WLAN.</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>Warte, bis du am Computer eingelassen wirst.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>Du wurdest nicht eingelassen.</translation>
    </message>
    <message>
        <source>Waiting for the host to choose a game.</source>
        <translation>Warte, bis am Computer ein Spiel gewählt wird.</translation>
    </message>
    <message>
        <source>Pick your seat.</source>
        <translation>Wähle deinen Platz.</translation>
    </message>
    <message>
        <source>Waiting for the game to start.</source>
        <translation>Warte, bis die Partie beginnt.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Macht euch bereit!</translation>
    </message>
    <message>
        <source>{name} has paused the game.</source>
        <translation>{name} hat die Partie pausiert.</translation>
    </message>
    <message>
        <source>{name} asks to take back the last move.</source>
        <translation>{name} möchte den letzten Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>{name} asks to give up this game.</source>
        <translation>{name} möchte diese Partie aufgeben.</translation>
    </message>
    <message>
        <source>The last move was taken back.</source>
        <translation>Der letzte Zug wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>The game was given up.</source>
        <translation>Die Partie wurde aufgegeben.</translation>
    </message>
    <message>
        <source>Answer the open question first.</source>
        <translation>Beantworte erst die offene Frage.</translation>
    </message>
    <message>
        <source>{name} said no.</source>
        <translation>{name} hat Nein gesagt.</translation>
    </message>
    <message>
        <source>The host said no.</source>
        <translation>Am Computer wurde Nein gesagt.</translation>
    </message>
    <message>
        <source>You have made too many calls in this game.</source>
        <translation>Du hast in dieser Partie zu oft gerufen.</translation>
    </message>
    <message>
        <source>You have made too many notes in this game.</source>
        <translation>Du hast in dieser Partie zu viele Notizen gemacht.</translation>
    </message>
    <message>
        <source>There is a hint only when it is your turn.</source>
        <translation>Einen Tipp gibt es nur, wenn du dran bist.</translation>
    </message>
    <message>
        <source>{name}’s phone was removed.</source>
        <translation>Das Handy von {name} wurde entfernt.</translation>
    </message>
    <message>
        <source>A computer player now plays for {name}.</source>
        <translation>Für {name} spielt jetzt ein Computerspieler.</translation>
    </message>
    <message>
        <source>{name} now plays at the computer.</source>
        <translation>{name} spielt jetzt am Computer.</translation>
    </message>
    <message>
        <source>{name}’s seat has moved to a new phone.</source>
        <translation>Der Platz von {name} ist auf ein neues Handy umgezogen.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} ist dabei.</translation>
    </message>
    <message>
        <source>No game is being set up just now.</source>
        <translation>Gerade wird kein Spiel aufgebaut.</translation>
    </message>
    <message>
        <source>This link is out of date. Scan the code on the big screen again.</source>
        <translation>Dieser Link ist veraltet. Scanne den Code auf dem großen Bildschirm noch einmal.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait half a minute, or scan the QR code.</source>
        <translation>Zu viele falsche Codes. Warte eine halbe Minute oder scanne den QR-Code.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Das ist nicht der Code vom großen Bildschirm.</translation>
    </message>
    <message>
        <source>Joining is closed. Ask the host to open it.</source>
        <translation>Der Beitritt ist geschlossen. Bitte am Computer darum, ihn zu öffnen.</translation>
    </message>
    <message>
        <source>{name} typed the code, and asks to join.</source>
        <translation>{name} hat den Code eingetippt und möchte mitspielen.</translation>
    </message>
    <message>
        <source>A phone asks for {name}’s seat.</source>
        <translation>Ein Handy möchte den Platz von {name}.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>Der Tisch ist voll.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Unter dieser Adresse gibt es nichts.</translation>
    </message>
    <message>
        <source>This address takes only {method} requests.</source>
        <translation>Diese Adresse nimmt nur {method}-Anfragen an.</translation>
    </message>
    <message>
        <source>A phone can ask only for {known}.</source>
        <translation>Ein Handy kann nur um Folgendes bitten: {known}.</translation>
    </message>
    <message>
        <source>You are not in a game just now.</source>
        <translation>Du bist gerade in keiner Partie.</translation>
    </message>
    <message>
        <source>A game is being played.</source>
        <translation>Es läuft gerade eine Partie.</translation>
    </message>
    <message>
        <source>{address} is not an IP address such as 192.168.1.20.</source>
        <translation>{address} ist keine IP-Adresse wie 192.168.1.20.</translation>
    </message>
    <message>
        <source>{address} is not an address such as https://table.example.org.</source>
        <translation>{address} ist keine Adresse wie https://table.example.org.</translation>
    </message>
    <message>
        <source>Another program is using port {port}.</source>
        <translation>Ein anderes Programm nutzt den Port {port}.</translation>
    </message>
    <message>
        <source>{address} is not an address of this computer.</source>
        <translation>{address} ist keine Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>Tabletop cannot listen on {address}: {cause}.</source>
        <translation>Tabletop kann auf {address} keine Verbindungen annehmen: {cause}.</translation>
    </message>
    <message>
        <source>The request is larger than the limit of {limit} kB.</source>
        <translation>Die Anfrage ist größer als die erlaubten {limit} kB.</translation>
    </message>
    <message>
        <source>Use the address that the big screen shows.</source>
        <translation>Nimm die Adresse, die der große Bildschirm zeigt.</translation>
    </message>
    <message>
        <source>Too many requests. Wait a second.</source>
        <translation>Zu viele Anfragen. Warte eine Sekunde.</translation>
    </message>
    <message>
        <source>The body of the request must be a JSON object, in UTF-8.</source>
        <translation>Der Inhalt der Anfrage muss ein JSON-Objekt in UTF-8 sein.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>Die Anfrage hat zu lange gebraucht.</translation>
    </message>
    <message>
        <source>The request cannot be read.</source>
        <translation>Die Anfrage ist nicht lesbar.</translation>
    </message>
    <message>
        <source>There are too many connections to the table.</source>
        <translation>Es gibt zu viele Verbindungen zum Tisch.</translation>
    </message>
    <message>
        <source>Play with phones</source>
        <translation>Mit Handys spielen</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>No phone</source>
        <translation>Kein Handy</translation>
    </message>
    <message>
        <source>This player has joined with a phone.</source>
        <translation>Diese Person ist mit einem Handy dabei.</translation>
    </message>
    <message>
        <source>The player stays, and uses this computer.</source>
        <translation>Die Person bleibt und nutzt diesen Computer.</translation>
    </message>
    <message>
        <source>Remove the phone</source>
        <translation>Handy entfernen</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>{name}: {where}</source>
        <translation>{name}: {where}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Überlegt…</translation>
    </message>
</context>
<context>
    <name>reasons</name>
    <message>
        <source>The clues prove that {name}’s card can be played.</source>
        <translation>Die Hinweise beweisen, dass die Karte von {name} passt.</translation>
    </message>
    <message>
        <source>The clues and the cards in sight prove that {name}’s card can be played.</source>
        <translation>Die Hinweise und die sichtbaren Karten beweisen, dass die Karte von {name} passt.</translation>
    </message>
    <message>
        <source>It is {name}’s last turn, and there is a fuse to spare for a guess.</source>
        <translation>{name} ist zum letzten Mal dran, und zum Raten ist noch eine Lunte übrig.</translation>
    </message>
    <message>
        <source>{name} has no better move, so a card has to be tried.</source>
        <translation>{name} hat keinen besseren Zug und muss eine Karte versuchen.</translation>
    </message>
    <message>
        <source>The clues prove that {name}’s card is no longer needed.</source>
        <translation>Die Hinweise beweisen, dass die Karte von {name} nicht mehr gebraucht wird.</translation>
    </message>
    <message>
        <source>{name} has worked out that the team can do without this card.</source>
        <translation>{name} hat herausgefunden, dass das Team ohne diese Karte auskommt.</translation>
    </message>
    <message>
        <source>{name} wins back a clue token by discarding the oldest card that has no clue.</source>
        <translation>{name} wirft die älteste Karte ohne Hinweis ab und holt so ein Plättchen zurück.</translation>
    </message>
    <message>
        <source>All of {name}’s cards have clues, so the one that will be missed least has to go.</source>
        <translation>Alle Karten von {name} haben Hinweise. Also muss die gehen, die am wenigsten fehlen wird.</translation>
    </message>
    <message>
        <source>Now {other} can be sure that the {card} can be played.</source>
        <extracomment>{card} is a card&apos;s name, such as &quot;red 5&quot;. The same goes for every reason.</extracomment>
        <translation>Jetzt weiß {other} sicher, dass die {card} passt.</translation>
    </message>
    <message>
        <source>Telling {other} about the {card}, which can be played now.</source>
        <translation>{other} bekommt einen Hinweis auf die {card}, die jetzt passt.</translation>
    </message>
    <message>
        <source>Saving {other}’s {card}: it was next in line to be discarded.</source>
        <translation>Das rettet die {card} von {other}: Sie wäre als Nächstes abgeworfen worden.</translation>
    </message>
    <message>
        <source>Telling {other} about the {card}, which will be needed later.</source>
        <translation>{other} bekommt einen Hinweis auf die {card}, die später gebraucht wird.</translation>
    </message>
    <message>
        <source>Showing {other} that the {card} is safe to discard.</source>
        <translation>So erfährt {other}, dass die {card} weg darf.</translation>
    </message>
    <message>
        <source>Nobody may discard while all 8 clue tokens are there, so {name} gives a clue.</source>
        <translation>Solange alle 8 Plättchen da sind, darf niemand abwerfen. Also gibt {name} einen Hinweis.</translation>
    </message>
    <message>
        <source>{name} gives a clue so as not to discard a card that has a clue.</source>
        <translation>{name} gibt einen Hinweis, um keine Karte mit Hinweis abwerfen zu müssen.</translation>
    </message>
    <message>
        <source>{name} gives a clue to make the deck last: the team needs more turns.</source>
        <translation>{name} gibt einen Hinweis, damit der Stapel länger reicht: Das Team braucht mehr Züge.</translation>
    </message>
    <message>
        <source>{name} gives a clue because that is safer than a discard right now.</source>
        <translation>{name} gibt einen Hinweis, weil das gerade sicherer ist als Abwerfen.</translation>
    </message>
    <message>
        <source>It is {name}’s last turn, and no card is worth trying.</source>
        <translation>{name} ist zum letzten Mal dran, und keine Karte ist einen Versuch wert.</translation>
    </message>
    <message>
        <source>{name}’s clue is a code that tells every other player about their own hand.</source>
        <translation>Der Hinweis von {name} ist ein Code, der allen anderen etwas über ihre Hand verrät.</translation>
    </message>
    <message>
        <source>The coded clues show that {name}’s card can be played.</source>
        <translation>Die Codes zeigen, dass die Karte von {name} passt.</translation>
    </message>
    <message>
        <source>The coded clues show that this card of {name}’s will be missed least.</source>
        <translation>Die Codes zeigen, dass diese Karte von {name} am wenigsten fehlen wird.</translation>
    </message>
    <message>
        <source>{name} may not discard and no clue fits the code, so a card has to be tried.</source>
        <translation>{name} darf nicht abwerfen, und kein Hinweis passt zum Code. Also bleibt nur, eine Karte zu probieren.</translation>
    </message>
    <message>
        <source>{other}’s clue asked {name} to play this card.</source>
        <translation>Der Hinweis von {other} hat {name} gebeten, diese Karte zu spielen.</translation>
    </message>
    <message>
        <source>{other}’s clue only makes sense if this clued card of {name}’s is played first (a prompt).</source>
        <translation>Der Hinweis von {other} ergibt nur Sinn, wenn {name} zuerst diese Karte mit Hinweis spielt (ein Anstoß).</translation>
    </message>
    <message>
        <source>{other}’s clue only makes sense if {name}’s newest card is played first (a finesse).</source>
        <translation>Der Hinweis von {other} ergibt nur Sinn, wenn {name} zuerst die neueste Karte spielt (eine Finesse).</translation>
    </message>
    <message>
        <source>Clues go to cards that are needed, and if {name}’s card is needed, it fits now.</source>
        <translation>Hinweise gelten Karten, die gebraucht werden. Wird die Karte von {name} gebraucht, dann passt sie jetzt.</translation>
    </message>
    <message>
        <source>Asking {other} to play the {card}, which fits right now.</source>
        <translation>{other} soll die {card} spielen, die gerade passt.</translation>
    </message>
    <message>
        <source>Asking {other} to play the {card} once the cards below it have been played.</source>
        <translation>{other} soll die {card} spielen, sobald die Karten davor liegen.</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, which tells {third} to play a clued card first (a prompt).</source>
        <translation>Die {card} von {other} passt noch nicht. Also soll {third} zuerst eine Karte mit Hinweis spielen (ein Anstoß).</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, which tells {third} to play their newest card (a finesse).</source>
        <translation>Die {card} von {other} passt noch nicht. Also soll {third} die neueste Karte spielen (eine Finesse).</translation>
    </message>
    <message>
        <source>Stopping {other} from playing a card that does not fit.</source>
        <translation>Das hält {other} davon ab, eine unpassende Karte zu spielen.</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, so {third} plays their newest card, which fits (a bluff).</source>
        <translation>Die {card} von {other} passt noch nicht. Also spielt {third} die neueste Karte, und die passt (ein Bluff).</translation>
    </message>
    <message>
        <source>Saving {other}’s {card} without touching it (a chop move).</source>
        <translation>Das rettet die {card} von {other}, ohne sie zu treffen (ein Chop Move).</translation>
    </message>
    <message>
        <source>{other} pointed at this card, and it is likely to fit.</source>
        <translation>{other} hat auf diese Karte gezeigt, und sie passt wahrscheinlich.</translation>
    </message>
    <message>
        <source>{name}’s reason is shown after the game.</source>
        <translation>Was {name} sich dabei denkt, siehst du nach der Partie.</translation>
    </message>
    <message>
        <source>A clue was the signal for {name} to play this card.</source>
        <translation>Ein Hinweis war für {name} das Zeichen, diese Karte zu spielen.</translation>
    </message>
    <message>
        <source>Signalling to {other} to play the {card}.</source>
        <translation>Ein Zeichen an {other}, die {card} zu spielen.</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Stelle in der Partie</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Tempo des Rückblicks</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the replay</source>
        <translation>Rückblick abspielen</translation>
    </message>
    <message>
        <source>Move {position} of {length}</source>
        <translation>Zug {position} von {length}</translation>
    </message>
    <message>
        <source>{time} of {length}</source>
        <extracomment>Two times, as in &quot;1:05 of 3:20&quot;.</extracomment>
        <translation>{time} von {length}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Was wäre, wenn?</translation>
    </message>
    <message>
        <source>The game is over here. Step back to an earlier move.</source>
        <translation>Hier ist die Partie vorbei. Geh zu einem früheren Zug zurück.</translation>
    </message>
    <message>
        <source>Play on from here, differently. The original stays as it was.</source>
        <translation>Spiel ab hier anders weiter. Das Original bleibt, wie es war.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>This deal allowed no more than {score}, whatever was done.</source>
        <translation>Mit diesen Karten waren höchstens {score} möglich, egal wie man spielt.</translation>
    </message>
    <message>
        <source>The search ran out of time between moves {first} and {last}. A move there may have cost more than is shown.</source>
        <translation>Zwischen Zug {first} und {last} ging der Suche die Zeit aus. Ein Zug dort hat vielleicht mehr gekostet als angezeigt.</translation>
    </message>
    <message>
        <source>That burnt the last fuse.</source>
        <translation>Das hat die letzte Lunte verbrannt.</translation>
    </message>
    <message>
        <source>The best score within reach fell from {old} to {new}.</source>
        <translation>Das beste erreichbare Ergebnis sank von {old} auf {new}.</translation>
    </message>
    <message>
        <source>After it, no way to {old} was found in the time allowed.</source>
        <translation>Danach fand sich in der verfügbaren Zeit kein Weg zu {old}.</translation>
    </message>
    <message>
        <source>A guess on the last turn, with a fuse to spare.</source>
        <translation>Im letzten Zug geraten, mit einer Lunte in Reserve.</translation>
    </message>
    <message>
        <source>A mistake: it burnt a fuse.</source>
        <translation>Ein Fehler: Das hat eine Lunte verbrannt.</translation>
    </message>
    <message>
        <source>Bad luck: it was the last copy, and nobody could save it.</source>
        <translation>Pech: Es war das letzte Exemplar, und niemand konnte es retten.</translation>
    </message>
    <message>
        <source>A mistake: it was the last copy.</source>
        <translation>Ein Fehler: Es war das letzte Exemplar.</translation>
    </message>
    <message>
        <source>Bad luck: it fitted, and its twin lay deep in the deck.</source>
        <translation>Pech: Sie passte, und ihr Zwilling lag tief im Stapel.</translation>
    </message>
    <message>
        <source>A mistake: it fitted, yet got no clue. Its twin lay deep in the deck.</source>
        <translation>Ein Fehler: Sie passte, bekam aber keinen Hinweis. Ihr Zwilling lag tief im Stapel.</translation>
    </message>
    <message>
        <source>A mistake: the last turn could have scored.</source>
        <translation>Ein Fehler: Der letzte Zug hätte punkten können.</translation>
    </message>
    <message>
        <source>A mistake: the team could not afford another discard.</source>
        <translation>Ein Fehler: Das Team konnte sich keinen Abwurf mehr leisten.</translation>
    </message>
    <message>
        <source>Bad luck: only the order of the deck made it costly.</source>
        <translation>Pech: Nur die Reihenfolge im Stapel machte es teuer.</translation>
    </message>
    <message>
        <source>There was a token to save {name}’s {card}, which was lost at move {number}.</source>
        <translation>Es gab ein Plättchen, um die {card} von {name} zu retten. Sie ging in Zug {number} verloren.</translation>
    </message>
    <message>
        <source>With all cards known, a clue was better.</source>
        <translation>Bei offenen Karten wäre ein Hinweis besser gewesen.</translation>
    </message>
    <message>
        <source>With all cards known, discarding the {card} was better.</source>
        <translation>Bei offenen Karten wäre es besser gewesen, die {card} abzuwerfen.</translation>
    </message>
    <message>
        <source>With all cards known, playing the {card} was better.</source>
        <translation>Bei offenen Karten wäre es besser gewesen, die {card} zu spielen.</translation>
    </message>
    <message>
        <source>Partner would have given {name} the clue “{clue}”.</source>
        <translation>Partner hätte {name} den Hinweis „{clue}“ gegeben.</translation>
    </message>
    <message>
        <source>Partner would have discarded the {card}.</source>
        <translation>Partner hätte die {card} abgeworfen.</translation>
    </message>
    <message>
        <source>Partner would have played the {card}.</source>
        <translation>Partner hätte die {card} gespielt.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <translation>Plättchen</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>Working out what was possible…</source>
        <translation>Es wird berechnet, was möglich war …</translation>
    </message>
    <message>
        <source>Missed saves</source>
        <translation>Verpasste Rettungen</translation>
    </message>
    <message>
        <source>The team</source>
        <translation>Das Team</translation>
    </message>
    <message>
        <source>Cards clued or played for each clue given.</source>
        <translation>Getroffene oder gespielte Karten pro Hinweis.</translation>
    </message>
    <message>
        <source>Efficiency: {figure}</source>
        <translation>Ausbeute: {figure}</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Wendepunkte</translation>
    </message>
    <message>
        <source>Played: {plays} · Clues: {clues} · Discarded: {discards}</source>
        <extracomment>How often one player did each of the three things in a game of Hanabi.</extracomment>
        <translation>Gespielt: {plays} · Hinweise: {clues} · Abgeworfen: {discards}</translation>
    </message>
    <message>
        <source>Fireworks completed</source>
        <translation>Fertige Feuerwerke</translation>
    </message>
    <message>
        <source>Move {number}: {event}</source>
        <translation>Zug {number}: {event}</translation>
    </message>
    <message>
        <source>None: nothing went wrong.</source>
        <translation>Keine: Nichts ging schief.</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>{game} has no computer player {name}; it has {known}.</source>
        <translation>{game} hat keinen Computerspieler {name}; es gibt {known}.</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game} hat keine Computerspieler.</translation>
    </message>
    <message>
        <source>{bot} plays only when it has every seat.</source>
        <translation>{bot} spielt nur, wenn alle Sitze so besetzt sind.</translation>
    </message>
    <message>
        <source>{game} is for one player, not {players}.</source>
        <translation>{game} ist für eine Person, nicht für {players}.</translation>
    </message>
    <message>
        <source>{game} is for {low} to {high} players, not {players}.</source>
        <translation>{game} ist für {low} bis {high} Personen, nicht für {players}.</translation>
    </message>
    <message>
        <source>{game} has no events.</source>
        <translation>{game} hat keine Auftritte.</translation>
    </message>
    <message>
        <source>{game} has no variants with names.</source>
        <translation>{game} hat keine benannten Varianten.</translation>
    </message>
    <message>
        <source>This version of Tabletop has no games of {game}.</source>
        <translation>In dieser Version von Tabletop gibt es keine Partien von {game}.</translation>
    </message>
    <message>
        <source>It comes after the end: the game is over.</source>
        <translation>Das kommt nach dem Ende: Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>This game has nothing to do between moves.</source>
        <translation>In diesem Spiel gibt es zwischen den Zügen nichts zu tun.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>The game was given up</source>
        <translation>Die Partie wurde aufgegeben</translation>
    </message>
    <message numerus="yes">
        <source>{score} point(s)</source>
        <translation>
            <numerusform>{score} Punkt</numerusform>
            <numerusform>{score} Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} wins with {score} point(s)</source>
        <translation>
            <numerusform>{names} gewinnt mit {score} Punkt</numerusform>
            <numerusform>{names} gewinnt mit {score} Punkten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} share the win with {score} point(s)</source>
        <translation>
            <numerusform>{names} teilen sich den Sieg mit {score} Punkt</numerusform>
            <numerusform>{names} teilen sich den Sieg mit {score} Punkten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seats</name>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Pick another animal</source>
        <translation>Anderes Tier wählen</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Noch jemand</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name von Person {number}</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Diese Person entfernen</translation>
    </message>
    <message>
        <source>Or a computer?</source>
        <translation>Oder ein Computer?</translation>
    </message>
    <message>
        <source>Who plays as {name}?</source>
        <translation>Wer spielt als {name}?</translation>
    </message>
    <message>
        <source>Someone here at this computer.</source>
        <translation>Jemand hier an diesem Computer.</translation>
    </message>
    <message numerus="yes">
        <source>This game needs at least %n player(s).</source>
        <translation>
            <numerusform>Dieses Spiel braucht mindestens %n Person.</numerusform>
            <numerusform>Dieses Spiel braucht mindestens %n Personen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>The table as lists</source>
        <translation>Der Tisch als Listen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>{game} has no settings of its own.</source>
        <translation>{game} hat keine eigenen Einstellungen.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translation>Alle Sprachen außer Englisch hat ein KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>{size} %</source>
        <translation>{size} %</translation>
    </message>
    <message>
        <source>Dark backdrops and bright edges</source>
        <translation>Dunkler Hintergrund, helle Ränder</translation>
    </message>
    <message>
        <source>Nothing glides, and nothing flashes</source>
        <translation>Nichts gleitet, nichts blinkt</translation>
    </message>
    <message>
        <source>For screen readers. F6 turns it on and off.</source>
        <translation>Für Vorleseprogramme. Ein und aus mit F6.</translation>
    </message>
    <message>
        <source>A chime says when everyone may look</source>
        <translation>Ein Gong sagt, wann alle hinsehen dürfen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Sehen</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>Hören</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Computer players’ pace</source>
        <translation>Tempo der Computerspieler</translation>
    </message>
    <message>
        <source>There is no sound. {cause}</source>
        <translation>Es gibt keinen Ton. {cause}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Allow undo</source>
        <translation>Rücknahme erlauben</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Mischung Nr.</translation>
    </message>
    <message>
        <source>A new deal</source>
        <translation>Neu mischen</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Deal!</source>
        <translation>Austeilen!</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>A deal number has digits only, such as 2718.</source>
        <translation>Die Nummer einer Mischung hat nur Ziffern, etwa 2718.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Alle brauchen einen Namen.</translation>
    </message>
    <message>
        <source>A name holds a character that cannot be shown.</source>
        <translation>Ein Name enthält ein Zeichen, das sich nicht anzeigen lässt.</translation>
    </message>
    <message>
        <source>{name} is too long: a name may have {limit} characters.</source>
        <translation>{name} ist zu lang: Ein Name darf {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>Two players are called {name}. Change one of the names.</source>
        <translation>Den Namen {name} gibt es zweimal. Ändere einen davon.</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Wer beginnt?</translation>
    </message>
</context>
<context>
    <name>skyrockets</name>
    <message>
        <source>Takes its time, and only glances at the sand.</source>
        <translation>Lässt sich Zeit und schaut nur flüchtig auf den Sand.</translation>
    </message>
    <message>
        <source>A dependable partner with a fair eye.</source>
        <translation>Verlässlich und mit gutem Augenmaß.</translation>
    </message>
    <message>
        <source>Quick hands, and hardly ever misjudges a timer.</source>
        <translation>Hat schnelle Hände und verschätzt sich fast nie.</translation>
    </message>
    <message>
        <source>No card can help in time.</source>
        <translation>Keine Karte hilft noch rechtzeitig.</translation>
    </message>
    <message>
        <source>The face-down card is a better risk than any in sight.</source>
        <translation>Die verdeckte Karte ist weniger riskant als jede offene.</translation>
    </message>
    <message>
        <source>The countdown is empty, and this card takes a step.</source>
        <translation>Der Countdown ist leer, und diese Karte bringt einen Schritt.</translation>
    </message>
    <message>
        <source>The {color} timer is running low.</source>
        <translation>Sanduhr {color} ist bald leer.</translation>
    </message>
    <message>
        <source>Of the cards in hand, this one leaves the timers safest.</source>
        <translation>Von allen Handkarten ist diese für die Sanduhren am sichersten.</translation>
    </message>
    <message>
        <source>The option {name} is not supported.</source>
        <translation>Die Option {name} wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The deck has {found} × {card}, but must have {wanted}.</source>
        <translation>Der Stapel enthält {found} × {card}, richtig wäre {wanted}.</translation>
    </message>
    <message>
        <source>{move} must have either a &quot;card&quot; or a &quot;call&quot;.</source>
        <translation>{move} braucht entweder &quot;card&quot; oder &quot;call&quot;.</translation>
    </message>
    <message>
        <source>{call} is not a call; the calls are {known}.</source>
        <translation>{call} ist kein Zuruf; es gibt {known}.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>Dorfwiese</translation>
    </message>
    <message>
        <source>Harbour Lights</source>
        <translation>Hafenlichter</translation>
    </message>
    <message>
        <source>Lantern Night</source>
        <translation>Laternennacht</translation>
    </message>
    <message>
        <source>Desert Carnival</source>
        <translation>Wüstenfest</translation>
    </message>
    <message>
        <source>Mountain Echo</source>
        <translation>Bergecho</translation>
    </message>
    <message>
        <source>City Jubilee</source>
        <translation>Stadtjubiläum</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Polarlicht</translation>
    </message>
    <message>
        <source>First Spark</source>
        <translation>Erster Funke</translation>
    </message>
    <message>
        <source>The whole village is out on the grass. Light your very first rocket.</source>
        <translation>Das ganze Dorf sitzt im Gras. Zündet eure allererste Rakete.</translation>
    </message>
    <message>
        <source>Sparklers</source>
        <translation>Wunderkerzen</translation>
    </message>
    <message>
        <source>The children want more, and they want it now.</source>
        <translation>Die Kinder wollen mehr, und zwar sofort.</translation>
    </message>
    <message>
        <source>Full Sky</source>
        <translation>Voller Himmel</translation>
    </message>
    <message>
        <source>All six timers run from the very first moment.</source>
        <translation>Alle sechs Sanduhren laufen von Anfang an.</translation>
    </message>
    <message>
        <source>Green Finale</source>
        <translation>Grünes Finale</translation>
    </message>
    <message>
        <source>The mayor has asked for green, and for a longer wait.</source>
        <translation>Das Rathaus wünscht sich Grün und etwas mehr Geduld.</translation>
    </message>
    <message>
        <source>Turning Tide</source>
        <translation>Ebbe und Flut</translation>
    </message>
    <message>
        <source>The boats swing round whenever the tide turns.</source>
        <translation>Mit jeder Flut drehen sich die Boote herum.</translation>
    </message>
    <message>
        <source>Sea Mist</source>
        <translation>Seenebel</translation>
    </message>
    <message>
        <source>A mist rolls in over the far end of the pier.</source>
        <translation>Nebel zieht über das Ende des Stegs.</translation>
    </message>
    <message>
        <source>Signal Flags</source>
        <translation>Signalflaggen</translation>
    </message>
    <message>
        <source>Too far to shout from boat to boat: only flags will do.</source>
        <translation>Zum Rufen sind die Boote zu weit weg: Da helfen nur Flaggen.</translation>
    </message>
    <message>
        <source>Fish Market</source>
        <translation>Fischmarkt</translation>
    </message>
    <message>
        <source>The rockets are laid out on the stalls for all to share.</source>
        <translation>Die Raketen liegen für alle an den Ständen aus.</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Psst!</translation>
    </message>
    <message>
        <source>A thousand lanterns rise, and nobody makes a sound.</source>
        <translation>Tausend Laternen steigen auf, und niemand macht einen Mucks.</translation>
    </message>
    <message>
        <source>Paper Chain</source>
        <translation>Papierkette</translation>
    </message>
    <message>
        <source>Every link must hold on to the one before.</source>
        <translation>Jedes Glied hält sich am vorigen fest.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Tonight even the rockets are in disguise.</source>
        <translation>Heute Nacht sind sogar die Raketen verkleidet.</translation>
    </message>
    <message>
        <source>Twin Dragons</source>
        <translation>Zwei Drachen</translation>
    </message>
    <message>
        <source>Where one dragon dances, the other follows.</source>
        <translation>Wo ein Drache tanzt, folgt ihm der andere.</translation>
    </message>
    <message>
        <source>Caravan</source>
        <translation>Karawane</translation>
    </message>
    <message>
        <source>It is a long way to the next oasis. Use all that you carry.</source>
        <translation>Bis zur nächsten Oase ist es weit. Nutzt alles, was ihr dabeihabt.</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Fata Morgana</translation>
    </message>
    <message>
        <source>The air shimmers, and the road doubles back on itself.</source>
        <translation>Die Luft flimmert, und der Weg führt plötzlich zurück.</translation>
    </message>
    <message>
        <source>Sirocco</source>
        <translation>Schirokko</translation>
    </message>
    <message>
        <source>A hot wind is rising, and it drives the sand before it.</source>
        <translation>Ein heißer Wind kommt auf und treibt den Sand vor sich her.</translation>
    </message>
    <message>
        <source>Bazaar</source>
        <translation>Basar</translation>
    </message>
    <message>
        <source>Nobody queues here. Whoever is ready goes first.</source>
        <translation>Hier stellt sich niemand an. Wer bereit ist, legt los.</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Between these cliffs, everything happens twice.</source>
        <translation>Zwischen diesen Felsen passiert alles zweimal.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Serpentinen</translation>
    </message>
    <message>
        <source>The path never runs the same way for two bends together.</source>
        <translation>Nach jeder Kurve führt der Pfad woandershin.</translation>
    </message>
    <message>
        <source>High Passes</source>
        <translation>Hohe Pässe</translation>
    </message>
    <message>
        <source>Each pass has a gate, and each gate has its colour.</source>
        <translation>Jeder Pass hat ein Tor, und jedes Tor hat seine Farbe.</translation>
    </message>
    <message>
        <source>Beacons</source>
        <translation>Gipfelfeuer</translation>
    </message>
    <message>
        <source>The flame is handed on from peak to peak.</source>
        <translation>Die Flamme wandert von Gipfel zu Gipfel.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Stoßzeit</translation>
    </message>
    <message>
        <source>The city waits for nobody, and everybody jumps the queue.</source>
        <translation>Die Stadt wartet auf niemanden, und alle drängeln sich vor.</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Rummelplatz</translation>
    </message>
    <message>
        <source>The organ drowns every word, and round go the cards.</source>
        <translation>Die Orgel übertönt jedes Wort, und die Karten fahren im Kreis.</translation>
    </message>
    <message>
        <source>Two Bridges</source>
        <translation>Zwei Brücken</translation>
    </message>
    <message>
        <source>One show on each bridge, and both must reach the finale.</source>
        <translation>Eine Show auf jeder Brücke, und beide müssen ins Finale.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Stromausfall</translation>
    </message>
    <message>
        <source>Every lamp in town has gone out. Trust your memory.</source>
        <translation>Alle Lampen der Stadt sind aus. Vertraut eurem Gedächtnis.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Polarnacht</translation>
    </message>
    <message>
        <source>The longest night of the year, dark and perfectly still.</source>
        <translation>Die längste Nacht des Jahres, dunkel und ganz still.</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Schneesturm</translation>
    </message>
    <message>
        <source>The storm is growing and the sledge is nearly empty.</source>
        <translation>Der Sturm wird stärker, und der Schlitten ist fast leer.</translation>
    </message>
    <message>
        <source>Midnight Sun</source>
        <translation>Mitternachtssonne</translation>
    </message>
    <message>
        <source>The sun circles the sky, and nothing stays where it was.</source>
        <translation>Die Sonne kreist am Himmel, und nichts bleibt, wo es war.</translation>
    </message>
    <message>
        <source>Festival of Fire</source>
        <translation>Fest des Feuers</translation>
    </message>
    <message>
        <source>The greatest show on earth, under the northern lights.</source>
        <translation>Die größte Show der Welt, unter dem Nordlicht.</translation>
    </message>
    <message>
        <source>Time cannot run backwards, from {now} ms to {at} ms.</source>
        <translation>Die Zeit kann nicht rückwärts laufen, von {now} ms auf {at} ms.</translation>
    </message>
    <message>
        <source>It comes after the end: the show was over at {at} ms.</source>
        <translation>Das kommt nach dem Ende: Die Show war bei {at} ms vorbei.</translation>
    </message>
    <message>
        <source>There is no player {seat}; the seats are 0 to {last}.</source>
        <translation>Auf Sitz {seat} sitzt niemand; es gibt die Sitze 0 bis {last}.</translation>
    </message>
    <message>
        <source>It is {name}’s turn, not {other}’s.</source>
        <translation>{name} ist dran, nicht {other}.</translation>
    </message>
    <message>
        <source>{name} may not play twice running.</source>
        <translation>{name} darf nicht zweimal hintereinander spielen.</translation>
    </message>
    <message>
        <source>{name} has no card in slot {slot}.</source>
        <translation>{name} hat keine Karte auf Platz {slot}.</translation>
    </message>
    <message>
        <source>{name} has no {card} card to play.</source>
        <translation>{name} hat keine Karte „{card}“ zum Spielen.</translation>
    </message>
    <message>
        <source>{name} has no {card} card in slot {slot}.</source>
        <translation>{name} hat keine Karte „{card}“ auf Platz {slot}.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>I have</source>
        <extracomment>Stands before the colours&apos; symbols: &quot;I have (red)&quot;.</extracomment>
        <translation>Ich hab</translation>
    </message>
    <message>
        <source>How fast the sand runs</source>
        <translation>Wie schnell der Sand läuft</translation>
    </message>
    <message>
        <source>Best: {speed}, {hands}</source>
        <translation>Rekord: {speed}, {hands}</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Who last saw fireworks? They start.</source>
        <translation>Wer zuletzt ein Feuerwerk gesehen hat, beginnt.</translation>
    </message>
    <message>
        <source>Light the fuse!</source>
        <translation>Lunte zünden!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Seconds in the {color} timer</source>
        <translation>Sekunden in Sanduhr {color}</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>Your own show</source>
        <translation>Eigene Show</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Handkarten</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Pick as many twists as you dare.</source>
        <translation>Wählt so viele Kniffe, wie ihr euch traut.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Kniffe</translation>
    </message>
    <message>
        <source>To the show</source>
        <translation>Zur Show</translation>
    </message>
    <message>
        <source>Timers in smoke</source>
        <translation>Sanduhren im Rauch</translation>
    </message>
    <message>
        <source>The two twins</source>
        <translation>Die Zwillinge</translation>
    </message>
    <message>
        <source>Gates, in the order picked</source>
        <translation>Tore, der Reihe nach</translation>
    </message>
    <message>
        <source>Second countdown</source>
        <translation>Zweiter Countdown</translation>
    </message>
    <message>
        <source>Pick the twist {twist} first.</source>
        <translation>Wähle zuerst den Kniff „{twist}“.</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}: weniger</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: mehr</translation>
    </message>
    <message>
        <source>That is the least.</source>
        <translation>Weniger geht nicht.</translation>
    </message>
    <message>
        <source>That is the most.</source>
        <translation>Mehr geht nicht.</translation>
    </message>
    <message>
        <source>{name}: {color}</source>
        <translation>{name}: {color}</translation>
    </message>
    <message>
        <source>Your own numbers and your own twists.</source>
        <translation>Eure eigenen Zahlen und eure eigenen Kniffe.</translation>
    </message>
    <message>
        <source>The timers at the start</source>
        <translation>Die Sanduhren am Anfang</translation>
    </message>
    <message numerus="yes">
        <source>Take the {color} countdown %n step(s).</source>
        <translation>
            <numerusform>Bis zum Finale braucht Countdown {color} %n Schritt.</numerusform>
            <numerusform>Bis zum Finale braucht Countdown {color} %n Schritte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player holds %n card(s).</source>
        <translation>
            <numerusform>Alle haben %n Karte auf der Hand.</numerusform>
            <numerusform>Alle haben %n Karten auf der Hand.</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Score card</source>
        <translation>Sternepass</translation>
    </message>
    <message>
        <source>Win event {number} to open {title}.</source>
        <translation>Gewinnt Auftritt {number}, um „{title}“ zu öffnen.</translation>
    </message>
    <message>
        <source>{stars} of {most}</source>
        <translation>{stars} von {most}</translation>
    </message>
    <message>
        <source>Each group of people has its own score card.</source>
        <translation>Jede Gruppe hat ihren eigenen Sternepass.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The show fizzled out</source>
        <translation>Die Show ist verpufft</translation>
    </message>
    <message>
        <source>By a whisker!</source>
        <translation>Das war knapp!</translation>
    </message>
    <message>
        <source>A splendid show!</source>
        <translation>Eine tolle Show!</translation>
    </message>
    <message>
        <source>A perfect show!</source>
        <translation>Eine perfekte Show!</translation>
    </message>
    <message>
        <source>Tip: wait until a timer is low, and then flip it.</source>
        <translation>Tipp: Warte, bis eine Sanduhr fast leer ist, und dreh sie erst dann.</translation>
    </message>
    <message>
        <source>Tip: look for the timer with the least sand, and flip that one first.</source>
        <translation>Tipp: Such die Sanduhr mit dem wenigsten Sand und dreh sie zuerst.</translation>
    </message>
    <message>
        <source>Tip: if you cannot flip a low timer, play another card, so that the next player can.</source>
        <translation>Tipp: Kannst du eine knappe Sanduhr nicht drehen, spiel eine andere Karte, damit der Nächste es kann.</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächster Auftritt</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Try with slower sand</source>
        <translation>Mit langsamerem Sand</translation>
    </message>
    <message>
        <source>Nobody flipped the {color} timer in time.</source>
        <translation>Niemand hat Sanduhr {color} rechtzeitig gedreht.</translation>
    </message>
    <message>
        <source>{name} flipped the {color} timer while it was nearly full. That left only {seconds} s.</source>
        <translation>{name} hat Sanduhr {color} gedreht, als sie fast voll war. So blieben nur {seconds} s.</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Landkarte</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Rückblick ansehen</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Score card: {stars} of {most} stars</source>
        <translation>Sternepass: {stars} von {most} Sternen</translation>
    </message>
    <message>
        <source>No twists</source>
        <translation>Keine Kniffe</translation>
    </message>
    <message>
        <source>Wind: {percent} % faster</source>
        <translation>Wind: {percent} % schneller</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>{time}  {sentence}</source>
        <extracomment>A line of the log. {time} is like 1:05, and {sentence} says what happened then.</extracomment>
        <translation>{time}  {sentence}</translation>
    </message>
    <message>
        <source>The deck plays {card} for {name}.</source>
        <translation>Der Stapel spielt {card} für {name}.</translation>
    </message>
    <message>
        <source>{name} plays {card}.</source>
        <translation>{name} spielt {card}.</translation>
    </message>
    <message>
        <source>{name}: “{call}”</source>
        <translation>{name}: „{call}“</translation>
    </message>
    <message>
        <source>The {color} timer runs out, and a star is lost.</source>
        <translation>Sanduhr {color} läuft ab, ein Stern ist weg.</translation>
    </message>
    <message>
        <source>The {color} countdown takes a step.</source>
        <translation>Countdown {color} rückt einen Schritt vor.</translation>
    </message>
    <message>
        <source>{name} has no card to play, and draws new ones.</source>
        <translation>{name} kann keine Karte spielen und zieht neue.</translation>
    </message>
    <message>
        <source>The wind makes the sand run faster.</source>
        <translation>Der Wind lässt den Sand schneller laufen.</translation>
    </message>
    <message>
        <source>Every hand passes to the next seat.</source>
        <translation>Alle geben ihre Karten einen Sitz weiter.</translation>
    </message>
    <message>
        <source>The {color} timer is lying down.</source>
        <translation>Sanduhr {color} liegt.</translation>
    </message>
    <message>
        <source>The {color} timer is hidden by smoke.</source>
        <translation>Sanduhr {color} steckt im Rauch.</translation>
    </message>
    <message>
        <source>The {color} countdown is empty.</source>
        <translation>Countdown {color} ist leer.</translation>
    </message>
    <message>
        <source>The {color} timer is about to run out.</source>
        <translation>Sanduhr {color} läuft gleich ab.</translation>
    </message>
    <message>
        <source>The {color} timer has {left} s of {length} s.</source>
        <extracomment>Both numbers are seconds.</extracomment>
        <translation>Sanduhr {color} hat noch {left} s von {length} s.</translation>
    </message>
    <message>
        <source>{name} holds {card}.</source>
        <translation>{name} hat {card}.</translation>
    </message>
    <message>
        <source>Further back in column {number}: {card}.</source>
        <translation>Weiter hinten in Spalte {number}: {card}.</translation>
    </message>
    <message>
        <source>At the front of column {number}: {card}.</source>
        <translation>Vorn in Spalte {number}: {card}.</translation>
    </message>
    <message>
        <source>{name}: play {card}</source>
        <extracomment>A move to choose from a list.</extracomment>
        <translation>{name}: {card} spielen</translation>
    </message>
    <message>
        <source>Call “{call}”</source>
        <extracomment>A move to choose from a list: to call something out.</extracomment>
        <translation>„{call}“ rufen</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>Stands for {card} in &quot;{name} holds {card}.&quot; and &quot;{name}: play {card}&quot;.</extracomment>
        <translation>eine verdeckte Karte</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Skipped!</source>
        <translation>Aussetzen!</translation>
    </message>
    <message>
        <source>Card {number} of 2</source>
        <translation>Karte {number} von 2</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Überlegt…</translation>
    </message>
    <message>
        <source>Play a card!</source>
        <translation>Du bist dran!</translation>
    </message>
    <message>
        <source>New cards!</source>
        <translation>Neue Karten!</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Zu langsam!</translation>
    </message>
    <message>
        <source>In the first festival</source>
        <translation>Im ersten Fest</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Choose a key here, then press the one that you want instead.</source>
        <translation>Wähle hier eine Taste und drück dann die, die du lieber hättest.</translation>
    </message>
    <message>
        <source>That key has another job. Press a different one.</source>
        <translation>Diese Taste ist schon belegt. Drück eine andere.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep it.</source>
        <translation>Drück die neue Taste, oder Esc für die alte.</translation>
    </message>
    <message>
        <source>Show the sand after a flip</source>
        <translation>Sand nach dem Umdrehen zeigen</translation>
    </message>
    <message>
        <source>While you point at a card</source>
        <translation>Während du auf eine Karte zeigst</translation>
    </message>
    <message>
        <source>Open every event</source>
        <translation>Alle Auftritte öffnen</translation>
    </message>
    <message>
        <source>Without winning the one before</source>
        <translation>Ohne den vorigen zu gewinnen</translation>
    </message>
    <message>
        <source>Person {number}</source>
        <translation>Person {number}</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>Übliche Tasten</translation>
    </message>
    <message>
        <source>The coach says when to wait</source>
        <translation>Der Coach sagt, wann du warten sollst</translation>
    </message>
    <message>
        <source>Keys for the cards</source>
        <translation>Tasten für die Karten</translation>
    </message>
    <message>
        <source>People at the keyboard</source>
        <translation>Personen an der Tastatur</translation>
    </message>
    <message>
        <source>Near miss</source>
        <extracomment>The legend of two marks on a chart: a timer was saved just in time, or was not.</extracomment>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>The sand in each timer</source>
        <translation>Der Sand in jeder Sanduhr</translation>
    </message>
    <message>
        <source>No timer came within 3 seconds of running out.</source>
        <translation>Jede Sanduhr hatte immer mehr als 3 Sekunden übrig.</translation>
    </message>
    <message>
        <source>{time}  Near miss for {color}</source>
        <translation>{time}  Knapp bei {color}</translation>
    </message>
    <message>
        <source>{name} flipped it with {seconds} s left.</source>
        <translation>{name} hat die Sanduhr {seconds} s vor Schluss umgedreht.</translation>
    </message>
    <message>
        <source>{time}  The {color} timer ran out</source>
        <translation>{time}  Sanduhr {color} ist abgelaufen</translation>
    </message>
    <message>
        <source>{name} had flipped it while it was nearly full.</source>
        <translation>{name} hatte sie umgedreht, als sie fast voll war.</translation>
    </message>
    <message>
        <source>{name} was in turn, and held a card that would flip it.</source>
        <translation>{name} war dran und hatte eine passende Karte.</translation>
    </message>
    <message>
        <source>Nobody in turn held a card that would flip it.</source>
        <translation>Wer dran war, hatte keine passende Karte.</translation>
    </message>
    <message>
        <source>The show must go on</source>
        <translation>Die Show muss weitergehen</translation>
    </message>
    <message>
        <source>You play together. Keep five sand timers from running out while the sixth, the countdown, makes its way to the finale.</source>
        <translation>Ihr spielt zusammen. Lasst fünf Sanduhren nicht ablaufen, während die sechste, der Countdown, zum Finale wandert.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Click a card or press the key printed on it. Point at it first, with the mouse, the arrow keys or a resting finger, to see what it would flip.</source>
        <translation>Klick auf eine Karte oder drück die Taste, die darauf steht. Zeig vorher mit Maus, Pfeiltasten oder ruhendem Finger darauf, dann siehst du, was sie umdrehen würde.</translation>
    </message>
    <message>
        <source>Keys 1 to 6 say that you have a colour. With Shift they ask for it to be flipped, as does a click on its timer. 7 says wait and 8 says hurry.</source>
        <translation>Die Tasten 1 bis 6 sagen, dass du eine Farbe hast. Mit Umschalt bitten sie darum, sie zu drehen, ebenso ein Klick auf ihre Sanduhr. 7 heißt „Warte“ und 8 „Schnell“.</translation>
    </message>
    <message>
        <source>Play one card, flip the two timers that it shows, and draw. A timer on its side stands up, full. Take as long as you dare: waiting is part of the game.</source>
        <translation>Spiel eine Karte, dreh ihre zwei Sanduhren und zieh nach. Eine Sanduhr, die auf der Seite liegt, wird voll aufgestellt. Lass dir so viel Zeit, wie du dich traust: Warten gehört zum Spiel.</translation>
    </message>
    <message>
        <source>Think before you flip</source>
        <translation>Erst denken, dann drehen</translation>
    </message>
    <message>
        <source>A flipped timer gets back only the sand that had already run. Flipping one that is nearly empty is good. Flipping one that is nearly full, like this, is dangerous!</source>
        <translation>Eine umgedrehte Sanduhr bekommt nur den Sand zurück, der schon durchgelaufen ist. Ist sie fast leer, ist Umdrehen gut. Ist sie fast voll, so wie hier, wird es gefährlich!</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>Der Countdown</translation>
    </message>
    <message>
        <source>While the countdown runs, cards leave it alone. Once it is empty it can wait for as long as you like, and a card with its colour flips it and moves it one step.</source>
        <translation>Solange der Countdown läuft, tun Karten ihm nichts. Ist er leer, kann er beliebig lange warten. Eine Karte mit seiner Farbe dreht ihn dann um und bringt ihn einen Schritt weiter.</translation>
    </message>
    <message>
        <source>You win the moment that it takes its last step.</source>
        <translation>Mit seinem letzten Schritt habt ihr sofort gewonnen.</translation>
    </message>
    <message>
        <source>The crowd</source>
        <translation>Das Publikum</translation>
    </message>
    <message>
        <source>When any other timer runs out, it is flipped and you lose a star. Lose all three and the show is over. The stars that you keep are your score.</source>
        <translation>Läuft eine andere Sanduhr ab, wird sie umgedreht, und ihr verliert einen Stern. Sind alle drei weg, ist die Show vorbei. Die übrigen Sterne sind eure Punkte.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Zurufe</translation>
    </message>
    <message>
        <source>Talk as much as you like, unless the event forbids it. For computer partners and for players who cannot hear you, there are buttons. A call only asks: it flips nothing.</source>
        <translation>Redet, so viel ihr wollt, wenn der Auftritt es nicht verbietet. Für Computerspieler und alle, die euch nicht hören, gibt es Knöpfe. Ein Ruf bittet nur: Er dreht nichts.</translation>
    </message>
    <message>
        <source>If you know the boxed game</source>
        <translation>Falls du das Brettspiel kennst</translation>
    </message>
    <message>
        <source>The timers’ lengths, the other numbers and all 28 events are our own. They are not those of the boxed game.</source>
        <translation>Die Längen der Sanduhren, die übrigen Zahlen und alle 28 Auftritte stammen von uns. Es sind nicht die des Brettspiels.</translation>
    </message>
    <message>
        <source>Space pauses the game, and so does leaving the window.</source>
        <translation>Die Leertaste hält das Spiel an, genau wie das Verlassen des Fensters.</translation>
    </message>
    <message>
        <source>Most events bend a rule. If a twist leaves you no card to play, you throw in your hand and draw a new one.</source>
        <translation>Die meisten Auftritte ändern eine Regel. Kannst du wegen so eines Kniffs keine Karte spielen, wirfst du deine Hand ab und ziehst eine neue.</translation>
    </message>
    <message>
        <source>{twist}: {rule}</source>
        <translation>{twist}: {rule}</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>One of the 28 shows of the campaign.</extracomment>
        <translation>Auftritt</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>A column: how the hands of cards were kept secret.</extracomment>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>A column: the computer partners that took part.</extracomment>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Whoever last saw fireworks.</source>
        <translation>Wer zuletzt ein Feuerwerk gesehen hat.</translation>
    </message>
    <message>
        <source>Person {number} of two plays a card</source>
        <translation>Person {number} von zweien spielt eine Karte</translation>
    </message>
    <message>
        <source>With more people, see the keys on the cards</source>
        <translation>Bei mehr Personen stehen die Tasten auf den Karten</translation>
    </message>
    <message>
        <source>Point at a card, to see what it would flip</source>
        <translation>Auf eine Karte zeigen und sehen, was sie umdreht</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the card pointed at</source>
        <translation>Die gezeigte Karte spielen</translation>
    </message>
    <message>
        <source>Say that you have a colour</source>
        <translation>Sagen, dass du eine Farbe hast</translation>
    </message>
    <message>
        <source>Ask for a timer to be flipped</source>
        <translation>Ums Umdrehen einer Sanduhr bitten</translation>
    </message>
    <message>
        <source>Call “Wait!”</source>
        <translation>„Warte!“ rufen</translation>
    </message>
    <message>
        <source>Call “Hurry!”</source>
        <translation>„Schnell!“ rufen</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Pause oder weiter</translation>
    </message>
    <message>
        <source>Festival stars</source>
        <translation>Gesammelte Sterne</translation>
    </message>
    <message>
        <source>Shows played</source>
        <translation>Shows gespielt</translation>
    </message>
    <message>
        <source>Shows won</source>
        <translation>Shows gewonnen</translation>
    </message>
    <message>
        <source>Perfect shows</source>
        <translation>Perfekte Shows</translation>
    </message>
    <message>
        <source>Stars in each show</source>
        <translation>Sterne je Show</translation>
    </message>
    <message numerus="yes">
        <source>{won} of the %n event(s) won so far.</source>
        <translation>
            <numerusform>Bisher {won} von %n Auftritt gewonnen.</numerusform>
            <numerusform>Bisher {won} von %n Auftritten gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best stars in each event</source>
        <translation>Sternerekord je Auftritt</translation>
    </message>
    <message>
        <source>The finale! The crowd goes wild!</source>
        <translation>Das Finale! Das Publikum jubelt!</translation>
    </message>
    <message>
        <source>A third timer ran out, and the crowd has gone home.</source>
        <translation>Die dritte Sanduhr ist abgelaufen, das Publikum ist heimgegangen.</translation>
    </message>
    <message>
        <source>The show was called off.</source>
        <translation>Die Show wurde abgesagt.</translation>
    </message>
    <message>
        <source>{name}, wait! Let more sand run first.</source>
        <translation>{name}, warte! Lass erst mehr Sand laufen.</translation>
    </message>
    <message>
        <source>{name}, the countdown is empty! Play a glowing card.</source>
        <translation>{name}, der Countdown ist leer! Spiel eine leuchtende Karte.</translation>
    </message>
    <message>
        <source>{name}, save the {color} timer! Play a glowing card.</source>
        <translation>{name}, rette Sanduhr {color}! Spiel eine leuchtende Karte.</translation>
    </message>
    <message>
        <source>{name}, play a glowing card, so the next player can save the {color} timer.</source>
        <translation>{name}, spiel eine leuchtende Karte, damit der Nächste Sanduhr {color} retten kann.</translation>
    </message>
    <message>
        <source>{name}, you can play a glowing card now.</source>
        <translation>{name}, jetzt kannst du eine leuchtende Karte spielen.</translation>
    </message>
    <message>
        <source>Paused. The cards and the sand are hidden.</source>
        <translation>Pause. Karten und Sand sind verdeckt.</translation>
    </message>
    <message>
        <source>Read the event’s card, then light the fuse.</source>
        <translation>Lest, was euch erwartet, und zündet dann die Lunte.</translation>
    </message>
    <message>
        <source>Get ready, everyone!</source>
        <translation>Macht euch bereit!</translation>
    </message>
    <message>
        <source>Get ready! {name} plays first.</source>
        <translation>Achtung! {name} beginnt.</translation>
    </message>
    <message>
        <source>Anyone may play a card.</source>
        <translation>Alle dürfen eine Karte spielen.</translation>
    </message>
    <message>
        <source>Anyone but {name} may play a card.</source>
        <translation>Alle außer {name} dürfen eine Karte spielen.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name} ist dran.</translation>
    </message>
    <message>
        <source>{name}, your card must have {first} or {second}.</source>
        <translation>{name}, deine Karte muss {first} oder {second} haben.</translation>
    </message>
    <message>
        <source>{name}, your card must not have {first} or {second}.</source>
        <translation>{name}, deine Karte darf weder {first} noch {second} haben.</translation>
    </message>
    <message>
        <source>{name}, it is your turn. Pick your moment.</source>
        <translation>{name}, du bist dran. Wähle den Moment.</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Warte …</translation>
    </message>
    <message>
        <source>{name}, let some sand run first. Then play a card.</source>
        <translation>{name}, lass erst etwas Sand laufen. Spiel dann eine Karte.</translation>
    </message>
    <message>
        <source>The sand is stopped. Pass the computer on.</source>
        <translation>Der Sand steht still. Gib den Computer weiter.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The sand runs again as soon as you see your cards.</source>
        <translation>Der Sand läuft weiter, sobald du deine Karten siehst.</translation>
    </message>
    <message>
        <source>Take a look at your cards, then press Esc.</source>
        <translation>Sieh dir deine Karten an und drück dann Esc.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>Under a countdown that has taken all its steps. These captions must be short.</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Gate: {seconds} s</source>
        <extracomment>Under an empty countdown: the seconds until its gate opens.</extracomment>
        <translation>Tor: {seconds} s</translation>
    </message>
    <message>
        <source>Flip now!</source>
        <translation>Umdrehen!</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <extracomment>Under a timer, in the replay of a flip that came too early.</extracomment>
        <translation>Fast voll</translation>
    </message>
    <message>
        <source>Ran out!</source>
        <translation>Abgelaufen!</translation>
    </message>
    <message>
        <source>Quick!</source>
        <translation>Schnell!</translation>
    </message>
    <message>
        <source>Refilled</source>
        <extracomment>Under a timer that ran out and was turned over, at the cost of a star.</extracomment>
        <translation>Neu gefüllt</translation>
    </message>
    <message>
        <source>Up next</source>
        <extracomment>Under the timer that will be the countdown after the next step.</extracomment>
        <translation>Danach</translation>
    </message>
    <message>
        <source>The turn passes this way.</source>
        <translation>In diese Richtung geht es reihum.</translation>
    </message>
    <message numerus="yes">
        <source>The {color} timer holds %n second(s) of sand.</source>
        <translation>
            <numerusform>Sanduhr {color} fasst Sand für %n Sekunde.</numerusform>
            <numerusform>Sanduhr {color} fasst Sand für %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a countdown: once it is empty, flip it for a step.</source>
        <translation>Sie ist ein Countdown: Ist sie leer, bringt Umdrehen einen Schritt.</translation>
    </message>
    <message>
        <source>If it runs out, you lose a star.</source>
        <translation>Läuft sie ab, verliert ihr einen Stern.</translation>
    </message>
    <message numerus="yes">
        <source>The {color} countdown has %n step(s) to go.</source>
        <translation>
            <numerusform>Countdown {color} hat noch %n Schritt vor sich.</numerusform>
            <numerusform>Countdown {color} hat noch %n Schritte vor sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next gate is {color}.</source>
        <translation>Nächstes Tor: {color}.</translation>
    </message>
    <message numerus="yes">
        <source>The crowd still gives you %n star(s).</source>
        <translation>
            <numerusform>Das Publikum gibt euch noch %n Stern.</numerusform>
            <numerusform>Das Publikum gibt euch noch %n Sterne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each timer that runs out costs one.</source>
        <translation>Jede abgelaufene Sanduhr kostet einen.</translation>
    </message>
    <message>
        <source>This show keeps to the plain rules.</source>
        <translation>In dieser Show gelten die normalen Regeln.</translation>
    </message>
    <message>
        <source>The token marked 1 shows who played first.</source>
        <translation>Das Plättchen mit der 1 zeigt, wer begonnen hat.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s).</source>
        <translation>
            <numerusform>Im Stapel liegt %n Karte.</numerusform>
            <numerusform>Im Stapel liegen %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last card was {card}.</source>
        <translation>Die letzte Karte war {card}.</translation>
    </message>
    <message>
        <source>{name} last played {card}.</source>
        <translation>{name} hat zuletzt {card} gespielt.</translation>
    </message>
    <message>
        <source>This card waits behind the one in front.</source>
        <translation>Diese Karte wartet hinter der vorderen.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be one of {known}, not {value}.</source>
        <translation>&quot;{name}&quot; muss einer dieser Werte sein: {known}; nicht {value}.</translation>
    </message>
    <message>
        <source>&quot;timers&quot; names {color} twice.</source>
        <translation>&quot;timers&quot; nennt {color} zweimal.</translation>
    </message>
    <message>
        <source>{color} in &quot;{name}&quot; is not one of r, y, o, g, b, p.</source>
        <translation>{color} in &quot;{name}&quot; ist keine der Farben r, y, o, g, b, p.</translation>
    </message>
    <message>
        <source>{card} in &quot;{name}&quot; is not a card: two different colours, such as &quot;ro&quot;.</source>
        <translation>{card} in &quot;{name}&quot; ist keine Karte: Nötig sind zwei verschiedene Farben, etwa &quot;ro&quot;.</translation>
    </message>
    <message>
        <source>The twist {name} is listed twice.</source>
        <translation>Der Kniff {name} kommt zweimal vor.</translation>
    </message>
    <message>
        <source>No card could obey both {one} and {other}.</source>
        <translation>Keine Karte kann zugleich {one} und {other} erfüllen.</translation>
    </message>
    <message>
        <source>There is no twist called {name}; there are {known}.</source>
        <translation>Es gibt keinen Kniff namens {name}, nur {known}.</translation>
    </message>
    <message>
        <source>The twist {name} has no parameter {key}.</source>
        <translation>Der Kniff {name} hat keinen Parameter {key}.</translation>
    </message>
    <message>
        <source>Gates</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Each step has a gate. To get through, play a card with two colours: the countdown’s and the gate’s. No such card? The gate opens after 10 seconds.</source>
        <translation>Jeder Schritt hat ein Tor. Um durchzukommen, spiel eine Karte mit zwei Farben: der des Countdowns und der des Tors. Keine da? Das Tor öffnet sich nach 10 Sekunden.</translation>
    </message>
    <message>
        <source>Gates must name at least one colour.</source>
        <translation>„Tore“ braucht mindestens eine Farbe.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Staffel</translation>
    </message>
    <message>
        <source>The timers take turns at being the countdown. After each step, the next one takes over.</source>
        <translation>Die Sanduhren sind abwechselnd der Countdown. Nach jedem Schritt übernimmt die nächste.</translation>
    </message>
    <message>
        <source>There are two countdowns. Bring them both to the finale.</source>
        <translation>Es gibt zwei Countdowns. Bringt beide ins Finale.</translation>
    </message>
    <message>
        <source>Duet</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Duett</translation>
    </message>
    <message>
        <source>A duet needs two different countdowns.</source>
        <translation>Ein Duett braucht zwei verschiedene Countdowns.</translation>
    </message>
    <message>
        <source>Fresh</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Frisch</translation>
    </message>
    <message>
        <source>Look at the last card played. Yours must have two other colours.</source>
        <translation>Schau auf die zuletzt gespielte Karte. Deine muss zwei andere Farben haben.</translation>
    </message>
    <message>
        <source>Look at the last card played. Yours must share a colour with it.</source>
        <translation>Schau auf die zuletzt gespielte Karte. Deine muss eine ihrer Farben haben.</translation>
    </message>
    <message>
        <source>Use up all your cards first. Only then do you get new ones.</source>
        <translation>Verbrauche erst alle deine Karten. Dann bekommst du neue.</translation>
    </message>
    <message>
        <source>After each step, everyone gives their cards to the next player.</source>
        <translation>Nach jedem Schritt geben alle ihre Karten an den Nächsten weiter.</translation>
    </message>
    <message>
        <source>Your newest card is a surprise: it stays face down. You can still play it.</source>
        <translation>Deine neueste Karte ist eine Überraschung: Sie bleibt verdeckt. Spielen darfst du sie trotzdem.</translation>
    </message>
    <message>
        <source>You all share four rows of cards. Play a card from the front of a row.</source>
        <translation>Ihr teilt euch vier Reihen Karten. Spiel eine Karte, die vorn in einer Reihe liegt.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Rations</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Proviant</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Blind</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Market</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Markt</translation>
    </message>
    <message>
        <source>Turnabout</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Kehrtwende</translation>
    </message>
    <message>
        <source>Play a card with green, and the turns go the other way round.</source>
        <translation>Spiel eine Karte mit Grün, und es geht andersherum weiter.</translation>
    </message>
    <message>
        <source>Play a card with red, and the next player misses a turn.</source>
        <translation>Spiel eine Karte mit Rot, und der Nächste setzt aus.</translation>
    </message>
    <message>
        <source>No taking turns! Anyone can play, but never twice in a row.</source>
        <translation>Keine Reihenfolge! Alle dürfen spielen, aber nie zweimal hintereinander.</translation>
    </message>
    <message>
        <source>On your turn, you play two cards: first one, then another.</source>
        <translation>Wenn du dran bist, spielst du zwei Karten: erst eine, dann noch eine.</translation>
    </message>
    <message>
        <source>You have 8 seconds to play. Too slow? The deck plays a card for you.</source>
        <translation>Du hast 8 Sekunden zum Spielen. Zu langsam? Dann spielt der Stapel für dich.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Bocksprung</translation>
    </message>
    <message>
        <source>Free for all</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Kreuz und quer</translation>
    </message>
    <message>
        <source>Encore</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Zugabe</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Kurze Lunte</translation>
    </message>
    <message>
        <source>Smoke</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Twins</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Smoke hides the sand in these timers. After a flip, you can peek for 3 seconds.</source>
        <translation>Rauch verbirgt den Sand dieser Sanduhren. Nach dem Drehen darfst du 3 Sekunden spicken.</translation>
    </message>
    <message>
        <source>These two timers are tied together. Flip one, and the other flips too.</source>
        <translation>Diese zwei Sanduhren sind verbunden. Drehst du eine, dreht sich auch die andere.</translation>
    </message>
    <message>
        <source>Twins must name two different timers.</source>
        <translation>„Zwillinge“ braucht zwei verschiedene Sanduhren.</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Wind</translation>
    </message>
    <message>
        <source>After each step, the wind blows harder and all the sand runs faster.</source>
        <translation>Nach jedem Schritt bläst der Wind stärker, und aller Sand läuft schneller.</translation>
    </message>
    <message>
        <source>Silence</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Stille</translation>
    </message>
    <message>
        <source>Shh! Nobody may talk or call out.</source>
        <translation>Psst! Niemand darf reden oder rufen.</translation>
    </message>
    <message>
        <source>Nobody may call in this event.</source>
        <translation>Bei diesem Auftritt darf niemand rufen.</translation>
    </message>
    <message>
        <source>Colours only</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Nur Farben</translation>
    </message>
    <message>
        <source>You may only say colours, such as “Red!”. No other words!</source>
        <translation>Ihr dürft nur Farben sagen, etwa „Rot!“. Keine anderen Wörter!</translation>
    </message>
    <message>
        <source>A call may only name a colour in this event.</source>
        <translation>Bei diesem Auftritt darf ein Zuruf nur eine Farbe nennen.</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>These six fill every {color} gap unchanged, so give a form that needs no agreement (a noun), and build the sentences around it, as in &quot;Sanduhr {color}&quot;.</extracomment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Red!</source>
        <translation>Rot!</translation>
    </message>
    <message>
        <source>Yellow!</source>
        <translation>Gelb!</translation>
    </message>
    <message>
        <source>Orange!</source>
        <translation>Orange!</translation>
    </message>
    <message>
        <source>Green!</source>
        <translation>Grün!</translation>
    </message>
    <message>
        <source>Blue!</source>
        <translation>Blau!</translation>
    </message>
    <message>
        <source>Purple!</source>
        <translation>Lila!</translation>
    </message>
    <message>
        <source>I have {color}!</source>
        <translation>Ich hab {color}!</translation>
    </message>
    <message>
        <source>Please flip {color}!</source>
        <translation>Bitte {color} drehen!</translation>
    </message>
    <message>
        <source>Wait!</source>
        <translation>Warte!</translation>
    </message>
    <message>
        <source>Hurry!</source>
        <translation>Schnell!</translation>
    </message>
    <message>
        <source>Please flip</source>
        <extracomment>Stands before the colours&apos; symbols. It asks another player: &quot;Please flip (red)&quot;.</extracomment>
        <translation>Bitte drehen</translation>
    </message>
    <message>
        <source>A timer on its side is asleep. A card wakes it and stands it up.</source>
        <translation>Eine Sanduhr auf der Seite schläft. Eine Karte weckt sie und stellt sie auf.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A speed of the sand, as are &quot;Normal&quot; and &quot;Frantic&quot;.</extracomment>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Hektisch</translation>
    </message>
    <message>
        <source>Shared screen</source>
        <translation>Ein Bildschirm</translation>
    </message>
    <message>
        <source>Pass the computer</source>
        <translation>Weitergeben</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>Offene Karten</translation>
    </message>
    <message>
        <source>My hand only</source>
        <translation>Nur meine Hand</translation>
    </message>
    <message>
        <source>The player in turn and the next one show their cards.</source>
        <translation>Wer dran ist und wer danach kommt, zeigt die Karten.</translation>
    </message>
    <message>
        <source>The sand stops behind a curtain between turns.</source>
        <translation>Zwischen den Zügen steht der Sand hinter einem Vorhang still.</translation>
    </message>
    <message>
        <source>Every card is face up: good for learning.</source>
        <translation>Alle Karten liegen offen: gut zum Lernen.</translation>
    </message>
    <message>
        <source>You see your own cards, never your partners’.</source>
        <translation>Du siehst deine Karten, aber nie die deiner Partner.</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <extracomment>The name of a card, from its two colours.</extracomment>
        <translation>{first} und {second}</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n star(s) in {time}.</source>
        <translation>
            <numerusform>Gewonnen mit %n Stern in {time}.</numerusform>
            <numerusform>Gewonnen mit %n Sternen in {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost at {time}, after {taken} of {steps} steps.</source>
        <translation>Verloren bei {time}, nach {taken} von {steps} Schritten.</translation>
    </message>
    <message>
        <source>Given up at {time}, after {taken} of {steps} steps.</source>
        <translation>Aufgegeben bei {time}, nach {taken} von {steps} Schritten.</translation>
    </message>
    <message numerus="yes">
        <source>{taken} of {steps} steps at {time}, with %n star(s).</source>
        <translation>
            <numerusform>{taken} von {steps} Schritten bei {time}, mit %n Stern.</numerusform>
            <numerusform>{taken} von {steps} Schritten bei {time}, mit %n Sternen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Event {number}: {title}</source>
        <translation>Auftritt {number}: {title}</translation>
    </message>
    <message>
        <source>Talk to each other! Say which colours you have.</source>
        <translation>Redet miteinander! Sagt, welche Farben ihr habt.</translation>
    </message>
    <message>
        <source>Tap a card to play it. Each half shows how much sand its timer would then have.</source>
        <translation>Tippe auf eine Karte, um sie zu spielen. Jede Hälfte zeigt, wie viel Sand ihre Sanduhr dann hätte.</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Deine Karten</translation>
    </message>
    <message>
        <source>This event</source>
        <translation>Dieser Auftritt</translation>
    </message>
    <message>
        <source>Step!</source>
        <extracomment>On a card: its countdown would take a step. It must be short.</extracomment>
        <translation>Schritt!</translation>
    </message>
    <message>
        <source>No flip</source>
        <extracomment>On a card: its countdown is not flipped. It must be short.</extracomment>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>The {color} timer: {effect}</source>
        <extracomment>Read aloud: what a card would do to one timer.</extracomment>
        <translation>Sanduhr {color}: {effect}</translation>
    </message>
    <message>
        <source>It flips.</source>
        <translation>Sie wird gedreht.</translation>
    </message>
    <message>
        <source>It steps if it is empty.</source>
        <translation>Sie rückt vor, wenn sie leer ist.</translation>
    </message>
    <message>
        <source>A good card to play now.</source>
        <translation>Eine gute Karte für jetzt.</translation>
    </message>
    <message>
        <source>Careful: this card leaves a timer nearly empty.</source>
        <translation>Vorsicht: Diese Karte lässt eine Sanduhr fast leer zurück.</translation>
    </message>
</context>
<context>
    <name>skyrockets lesson</name>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>You and your partner put on a firework show together. Your job: don’t let these sand timers run out!</source>
        <translation>Du zündest mit deinem Partner ein Feuerwerk. Eure Aufgabe: Lasst diese Sanduhren nicht ablaufen!</translation>
    </message>
    <message>
        <source>The sand is running. Watch the red timer.</source>
        <translation>Der Sand läuft. Achte auf die rote Sanduhr.</translation>
    </message>
    <message>
        <source>Red is nearly empty! A card flips the two timers that it shows. Play red and blue.</source>
        <translation>Rot ist fast leer! Eine Karte dreht die zwei Sanduhren um, die sie zeigt. Spiel Rot und Blau.</translation>
    </message>
    <message>
        <source>Saved! A flipped timer gets back all the sand that had run down.</source>
        <translation>Gerettet! Eine umgedrehte Sanduhr bekommt allen Sand zurück, der schon durchgelaufen war.</translation>
    </message>
    <message>
        <source>Blue was lying down. Now it stands, full, and runs too.</source>
        <translation>Blau lag auf der Seite. Jetzt steht diese Sanduhr, ist voll und läuft auch.</translation>
    </message>
    <message>
        <source>You take turns. Now your partner plays a card.</source>
        <translation>Ihr wechselt euch ab. Jetzt spielt dein Partner eine Karte.</translation>
    </message>
    <message>
        <source>Careful! Blue is nearly full, so a flip would leave it nearly empty. In a show, point at a card to see what it would do.</source>
        <translation>Vorsicht! Blau ist fast voll und wäre nach dem Umdrehen fast leer. Zeig in einer Show auf eine Karte, dann siehst du, was sie tun würde.</translation>
    </message>
    <message>
        <source>Orange is the countdown. It is the one timer that you want to run out.</source>
        <translation>Orange ist der Countdown. Nur diese Sanduhr soll ablaufen.</translation>
    </message>
    <message>
        <source>Waiting is part of the game. Let orange run out.</source>
        <translation>Warten gehört zum Spiel. Lass Orange ablaufen.</translation>
    </message>
    <message>
        <source>The countdown is empty. Play a card with orange.</source>
        <translation>Der Countdown ist leer. Spiel eine Karte mit Orange.</translation>
    </message>
    <message>
        <source>The countdown has taken a step. When it reaches the firework, you win.</source>
        <translation>Der Countdown ist einen Schritt weiter. Erreicht er das Feuerwerk, gewinnt ihr.</translation>
    </message>
    <message>
        <source>Oh no: your partner has no red card…</source>
        <translation>O nein: Dein Partner hat keine rote Karte…</translation>
    </message>
    <message>
        <source>Red ran out, and that costs a star. Lose all three and the crowd goes home.</source>
        <translation>Rot ist abgelaufen, das kostet einen Stern. Sind alle drei weg, geht das Publikum heim.</translation>
    </message>
    <message>
        <source>Talking helps. Green is running low, so ask your partner to flip it.</source>
        <translation>Reden hilft. Grün ist bald leer: Bitte deinen Partner, es umzudrehen.</translation>
    </message>
    <message>
        <source>Your partner heard you. Now wait for the countdown.</source>
        <translation>Dein Partner hat dich gehört. Warte jetzt auf den Countdown.</translation>
    </message>
    <message>
        <source>One step to go. Play orange for the finale!</source>
        <translation>Nur noch ein Schritt. Spiel Orange fürs Finale!</translation>
    </message>
    <message>
        <source>The stars that you keep are your score. In a real show the sand does not wait for you, but Space pauses it. The key printed on a card plays it too.</source>
        <translation>Die übrigen Sterne sind eure Punkte. In einer echten Show wartet der Sand nicht, aber die Leertaste hält ihn an. Eine Karte spielst du auch mit der Taste, die darauf steht.</translation>
    </message>
</context>
<context>
    <name>skyrockets partners</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Sharp</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Flink</translation>
    </message>
</context>
<context>
    <name>statistics</name>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Scores are holding steady.</source>
        <translation>Die Punkte bleiben stabil.</translation>
    </message>
    <message>
        <source>Scores have been going up lately.</source>
        <translation>Die Punkte sind zuletzt gestiegen.</translation>
    </message>
    <message>
        <source>Scores were higher a while ago.</source>
        <translation>Früher waren die Punkte höher.</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n game(s) won.</source>
        <translation>
            <numerusform>{won} von %n Partie gewonnen.</numerusform>
            <numerusform>{won} von %n Partien gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game to its end to set a personal best.</source>
        <translation>Spiel eine Partie zu Ende, um einen Rekord aufzustellen.</translation>
    </message>
    <message>
        <source>Best with help: {score}. Undo, hints and repeated deals set no personal bests.</source>
        <translation>Bestwert mit Hilfe: {score}. Mit Rücknahme, Tipps oder bekannten Karten gibt es keine Rekorde.</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Stands in place of a personal best.</extracomment>
        <translation>Noch keiner</translation>
    </message>
    <message>
        <source>Undo, hints and repeated deals set no personal bests.</source>
        <translation>Mit Rücknahme, Tipps oder bekannten Karten gibt es keine Rekorde.</translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n game(s)</source>
        <translation>
            <numerusform>Schnitt aus %n Partie</numerusform>
            <numerusform>Schnitt der letzten %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Punkteschnitt</translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation>{percent} %</translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s)</source>
        <translation>
            <numerusform>Linie: Schnitt aus %n Partie</numerusform>
            <numerusform>Linie: Schnitt aus %n Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s). Rings: with help</source>
        <extracomment>Rings mark the games with undo, hints or a repeated deal.</extracomment>
        <translation>
            <numerusform>Linie: Schnitt aus %n Partie. Ringe: mit Hilfe</numerusform>
            <numerusform>Linie: Schnitt aus %n Partien. Ringe: mit Hilfe</numerusform>
        </translation>
    </message>
    <message>
        <source>No game with a score yet.</source>
        <translation>Noch keine Partie mit Punkten.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>Anteil der Siege</translation>
    </message>
    <message numerus="yes">
        <source>Nobody is ahead after %n game(s).</source>
        <translation>
            <numerusform>Nach %n Partie liegt niemand vorn.</numerusform>
            <numerusform>Nach %n Partien liegt niemand vorn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} wins most often: {won} of %n game(s).</source>
        <translation>
            <numerusform>{name} gewinnt am häufigsten: {won} von %n Partie.</numerusform>
            <numerusform>{name} gewinnt am häufigsten: {won} von %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won / games played</source>
        <extracomment>Explains labels such as &quot;4 / 8&quot; on a chart.</extracomment>
        <translation>Siege / Partien</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>You can play in both windows, and they share one history. If you go on with the same game in both, it is kept as two games.</source>
        <translation>Du kannst in beiden Fenstern spielen, sie teilen sich einen Verlauf. Setzt du dieselbe Partie in beiden fort, werden daraus zwei Partien.</translation>
    </message>
    <message>
        <source>Tabletop is open already</source>
        <translation>Tabletop ist schon offen</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The disk is full, or is not working.</source>
        <translation>Der Datenträger ist voll oder defekt.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Der Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The folder is read-only, or out of reach.</source>
        <translation>Der Ordner ist schreibgeschützt oder nicht erreichbar.</translation>
    </message>
    <message>
        <source>Another program is holding on to them.</source>
        <translation>Ein anderes Programm blockiert sie.</translation>
    </message>
    <message>
        <source>The saved games in {path} cannot be used. {cause}</source>
        <translation>Die gespeicherten Partien in {path} lassen sich nicht nutzen. {cause}</translation>
    </message>
    <message>
        <source>The saved games in {path} need a newer Tabletop. They are left alone.</source>
        <translation>Die gespeicherten Partien in {path} brauchen ein neueres Tabletop. Sie bleiben unverändert.</translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged, and is kept as {path}. Tabletop recovered %n game(s) from it.</source>
        <translation>
            <numerusform>Die Datei mit den Partien war beschädigt und liegt jetzt unter {path}. Tabletop hat %n Partie daraus gerettet.</numerusform>
            <numerusform>Die Datei mit den Partien war beschädigt und liegt jetzt unter {path}. Tabletop hat %n Partien daraus gerettet.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was also changed in another Tabletop window. Both versions are kept, as two games.</source>
        <translation>Diese Partie wurde auch in einem anderen Tabletop-Fenster geändert. Beide Stände bleiben als zwei Partien erhalten.</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read. {cause}</source>
        <translation>Die Einstellungen in {path} lassen sich nicht lesen. {cause}</translation>
    </message>
    <message>
        <source>The settings were not saved to {path}. {cause}</source>
        <translation>Die Einstellungen wurden nicht in {path} gespeichert. {cause}</translation>
    </message>
    <message>
        <source>The settings cannot be read and are kept as {path}. {cause}</source>
        <translation>Die Einstellungen lassen sich nicht lesen und liegen jetzt unter {path}. {cause}</translation>
    </message>
    <message>
        <source>They need a newer Tabletop, and are left alone.</source>
        <translation>Sie brauchen ein neueres Tabletop und bleiben unverändert.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>See the finale</source>
        <translation>Finale ansehen</translation>
    </message>
    <message>
        <source>The table. F6 shows it as lists.</source>
        <translation>Der Tisch. F6 zeigt ihn als Listen.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Die Partie ist pausiert.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} überlegt…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Als Datei speichern</translation>
    </message>
    <message>
        <source>Go on another time</source>
        <translation>Später weiterspielen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>This game could not be saved in the usual place. Save it to a file to keep it. The file shows every card.</source>
        <translation>Diese Partie ließ sich nicht am üblichen Ort speichern. Speichere sie als Datei, um sie zu behalten. Die Datei zeigt alle Karten.</translation>
    </message>
    <message>
        <source>Keep this game?</source>
        <translation>Diese Partie behalten?</translation>
    </message>
    <message>
        <source>Leave without it</source>
        <translation>Nicht behalten</translation>
    </message>
    <message>
        <source>Take back the last move?</source>
        <translation>Letzten Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>Ask everyone first. The game will be marked as having used undo.</source>
        <translation>Frag erst alle. Die Partie bekommt den Vermerk „Mit Rücknahme“.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>It ends here, as lost, and cannot be continued.</source>
        <translation>Sie endet hier als verloren und lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>tonight</name>
    <message>
        <source>Tonight</source>
        <translation>Heute Abend</translation>
    </message>
    <message numerus="yes">
        <source>{names} lead, with %n win(s) each.</source>
        <translation>
            <numerusform>{names} führen mit je %n Sieg.</numerusform>
            <numerusform>{names} führen mit je %n Siegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} leads, with %n win(s).</source>
        <translation>
            <numerusform>{name} führt mit %n Sieg.</numerusform>
            <numerusform>{name} führt mit %n Siegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer players are ahead.</source>
        <translation>Die Computerspieler liegen vorn.</translation>
    </message>
    <message numerus="yes">
        <source>The team won %n star(s) at {game}.</source>
        <translation>
            <numerusform>Das Team hat bei {game} %n Stern geholt.</numerusform>
            <numerusform>Das Team hat bei {game} %n Sterne geholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The team’s best at {game}: {score} of {most}.</source>
        <translation>Bestwert des Teams bei {game}: {score} von {most}.</translation>
    </message>
    <message>
        <source>Our games night</source>
        <translation>Unser Spieleabend</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>und %n frühere Partie</numerusform>
            <numerusform>und %n frühere Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Nothing played yet tonight</source>
        <translation>Heute noch nichts gespielt</translation>
    </message>
    <message>
        <source>Finish a game, and the evening’s picture begins here.</source>
        <translation>Beende eine Partie, und hier entsteht das Bild des Abends.</translation>
    </message>
</context>
<context>
    <name>tutorial</name>
    <message>
        <source>Learn it by playing. It takes a few minutes, and an arrow shows the way.</source>
        <translation>Lern es beim Spielen. Das dauert nur ein paar Minuten, und ein Pfeil zeigt dir den Weg.</translation>
    </message>
    <message>
        <source>The tutorial is always there under “How to play”.</source>
        <translation>Die Einführung findest du jederzeit unter „Spielregeln“.</translation>
    </message>
    <message>
        <source>New to {game}?</source>
        <translation>Neu bei {game}?</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>I know the game</source>
        <translation>Kenne ich schon</translation>
    </message>
    <message>
        <source>Play the tutorial</source>
        <translation>Einführung spielen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip the tutorial</source>
        <translation>Einführung beenden</translation>
    </message>
    <message>
        <source>Well done! You know enough to play.</source>
        <translation>Gut gemacht! Jetzt kannst du losspielen.</translation>
    </message>
    <message>
        <source>Play for real</source>
        <translation>Richtig spielen</translation>
    </message>
    <message>
        <source>Press it, or Enter</source>
        <translation>Drück darauf oder auf Enter</translation>
    </message>
</context>
<context>
    <name>variants</name>
    <message>
        <source>More variants</source>
        <translation>Mehr Varianten</translation>
    </message>
    <message>
        <source>A twist</source>
        <translation>Ein Kniff</translation>
    </message>
    <message>
        <source>A special suit</source>
        <translation>Sonderfarbe</translation>
    </message>
    <message>
        <source>And another</source>
        <translation>Und noch eine</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Build one</source>
        <translation>Selbst bauen</translation>
    </message>
    <message>
        <source>Find one by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>As on hanab.live, such as “pink 6”</source>
        <translation>Wie auf hanab.live, etwa „pink 6“</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Überrasch mich</translation>
    </message>
    <message>
        <source>Play this one</source>
        <translation>Diese spielen</translation>
    </message>
    <message numerus="yes">
        <source>%n variant(s)</source>
        <translation>
            <numerusform>%n Variante</numerusform>
            <numerusform>%n Varianten</numerusform>
        </translation>
    </message>
    <message>
        <source>Did you mean this one?</source>
        <translation>Meinst du diese?</translation>
    </message>
    <message>
        <source>That needs a first special suit, and no twist.</source>
        <translation>Dafür braucht es eine erste Sonderfarbe und keinen Kniff.</translation>
    </message>
    <message>
        <source>This variant does not come with that many suits.</source>
        <translation>Diese Variante gibt es nicht mit so vielen Farben.</translation>
    </message>
    <message>
        <source>{cards} cards, for up to {most} points</source>
        <translation>{cards} Karten, für bis zu {most} Punkte</translation>
    </message>
    <message>
        <source>No twist</source>
        <translation>Kein Kniff</translation>
    </message>
    <message>
        <source>No special suit</source>
        <translation>Keine Sonderfarbe</translation>
    </message>
    <message>
        <source>{suit}, from 5 down</source>
        <translation>{suit}, von 5 abwärts</translation>
    </message>
    <message>
        <source>What is special</source>
        <translation>Was besonders ist</translation>
    </message>
    <message>
        <source>no colour clue touches them</source>
        <extracomment>These follow &quot;The “pink” cards:&quot; or &quot;All 5s:&quot;.</extracomment>
        <translation>kein Farbhinweis trifft sie</translation>
    </message>
    <message>
        <source>every colour clue touches them</source>
        <translation>jeder Farbhinweis trifft sie</translation>
    </message>
    <message>
        <source>no number clue touches them</source>
        <translation>kein Zahlhinweis trifft sie</translation>
    </message>
    <message>
        <source>every number clue touches them</source>
        <translation>jeder Zahlhinweis trifft sie</translation>
    </message>
    <message>
        <source>no clue touches them</source>
        <translation>kein Hinweis trifft sie</translation>
    </message>
    <message>
        <source>every clue touches them</source>
        <translation>jeder Hinweis trifft sie</translation>
    </message>
    <message>
        <source>Colour clues touch no card, but may be given all the same.</source>
        <translation>Farbhinweise treffen keine Karte, sind aber trotzdem erlaubt.</translation>
    </message>
    <message>
        <source>Number clues touch no card, but may be given all the same.</source>
        <translation>Zahlhinweise treffen keine Karte, sind aber trotzdem erlaubt.</translation>
    </message>
    <message>
        <source>Clues touch no card, but may be given all the same.</source>
        <translation>Hinweise treffen keine Karte, sind aber trotzdem erlaubt.</translation>
    </message>
    <message>
        <source>Only number clues can be given.</source>
        <translation>Es sind nur Zahlhinweise erlaubt.</translation>
    </message>
    <message>
        <source>Only colour clues can be given.</source>
        <translation>Es sind nur Farbhinweise erlaubt.</translation>
    </message>
    <message>
        <source>A number clue also touches all lower numbers.</source>
        <translation>Ein Zahlhinweis trifft auch alle niedrigeren Zahlen.</translation>
    </message>
    <message>
        <source>A number clue also touches all higher numbers.</source>
        <translation>Ein Zahlhinweis trifft auch alle höheren Zahlen.</translation>
    </message>
    <message>
        <source>The only number clues are “odd” and “even”.</source>
        <translation>Die einzigen Zahlhinweise sind „ungerade“ und „gerade“.</translation>
    </message>
    <message>
        <source>The others see which cards a clue touches, but hear only “moo” for a colour and “oink” for a number.</source>
        <translation>Die anderen sehen, welche Karten ein Hinweis trifft, hören aber nur „Muh“ für eine Farbe und „Oink“ für eine Zahl.</translation>
    </message>
    <message>
        <source>The others see which cards a clue touches, but hear only “quack”.</source>
        <translation>Die anderen sehen, welche Karten ein Hinweis trifft, hören aber nur „Quak“.</translation>
    </message>
    <message>
        <source>A firework starts with its 1, its 5 or its START card, each of which is there only once, and goes on up or down.</source>
        <translation>Ein Feuerwerk beginnt mit seiner 1, seiner 5 oder seiner START-Karte, die es je nur einmal gibt, und geht aufwärts oder abwärts weiter.</translation>
    </message>
    <message>
        <source>Each firework starts at a number of its own, and goes on to 1 after the highest.</source>
        <translation>Jedes Feuerwerk beginnt bei einer eigenen Zahl und geht nach der höchsten mit 1 weiter.</translation>
    </message>
    <message>
        <source>Several suits take clues in their own way: the badges on each card show how.</source>
        <translation>Mehrere Farben nehmen Hinweise auf eigene Art: Die Zeichen auf jeder Karte zeigen, wie.</translation>
    </message>
    <message>
        <source>There are only colour clues, and each number also answers to one colour, as its card shows.</source>
        <translation>Es gibt nur Farbhinweise, und jede Zahl hört auch auf eine Farbe, wie ihre Karte zeigt.</translation>
    </message>
    <message>
        <source>Each suit has one {rank} fewer than usual.</source>
        <translation>Jede Farbe hat eine {rank} weniger als sonst.</translation>
    </message>
    <message>
        <source>Colour clues and number clues must take turns.</source>
        <translation>Farbhinweise und Zahlhinweise müssen sich abwechseln.</translation>
    </message>
    <message>
        <source>A discard or a finished firework wins only half a clue token.</source>
        <translation>Ein Abwurf oder ein fertiges Feuerwerk bringt nur ein halbes Plättchen.</translation>
    </message>
    <message>
        <source>Cards are played face down: you learn only at the end what fitted, and a 5 wins no token.</source>
        <translation>Karten werden verdeckt gespielt: Was gepasst hat, erfahrt ihr erst am Ende, und eine 5 bringt kein Plättchen.</translation>
    </message>
    <message>
        <source>they answer to another number, as each card shows</source>
        <translation>sie hören auf eine andere Zahl, wie jede Karte zeigt</translation>
    </message>
    <message>
        <source>All {rank}s: {facts}.</source>
        <translation>Alle Karten mit {rank}: {facts}.</translation>
    </message>
    <message>
        <source>Some suits answer to several colours, as their cards show.</source>
        <translation>Manche Sorten hören auf mehrere Farben, wie ihre Karten zeigen.</translation>
    </message>
    <message>
        <source>Some suits share a clue colour, as their cards show.</source>
        <translation>Manche Sorten teilen sich eine Hinweisfarbe, wie ihre Karten zeigen.</translation>
    </message>
    <message>
        <source>The “{suit}” cards: {facts}.</source>
        <translation>Die Karten in „{suit}“: {facts}.</translation>
    </message>
    <message>
        <source>each number answers to another colour</source>
        <translation>jede Zahl hört auf eine andere Farbe</translation>
    </message>
    <message>
        <source>Play discards them and Discard plays them</source>
        <translation>Spielen wirft sie ab und Abwerfen spielt sie</translation>
    </message>
    <message>
        <source>they are played from 5 down to 1</source>
        <translation>sie werden von 5 abwärts bis 1 gespielt</translation>
    </message>
    <message>
        <source>there is only one of each number</source>
        <translation>es gibt jede Zahl nur einmal</translation>
    </message>
    <message>
        <source>There is no last round, and only a perfect score counts.</source>
        <translation>Es gibt keine letzte Runde, und nur die volle Punktzahl zählt.</translation>
    </message>
    <message>
        <source>Giving a clue moves your rightmost unclued card to the left end.</source>
        <translation>Gibst du einen Hinweis, rückt deine von rechts erste Karte ohne Hinweis ganz nach links.</translation>
    </message>
    <message>
        <source>Each player has {bank} seconds, and gains {gain} with every move.</source>
        <translation>Alle haben {bank} Sekunden und bekommen mit jedem Zug {gain} dazu.</translation>
    </message>
    <message>
        <source>There are {count} fireworks, for up to {most} points.</source>
        <translation>Es gibt {count} Feuerwerke, für bis zu {most} Punkte.</translation>
    </message>
</context>
<context>
    <name>widgets</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Tabletop met an error that it did not expect. The game is saved, and you can go on. The details are in {path}</source>
        <translation>In Tabletop ist ein unerwarteter Fehler aufgetreten. Die Partie ist gespeichert, du kannst weitermachen. Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>Tabletop met an error that it did not expect ({cause}). You can go on.</source>
        <translation>In Tabletop ist ein unerwarteter Fehler aufgetreten ({cause}). Du kannst weitermachen.</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>So geht {game}</translation>
    </message>
</context>
</TS>
