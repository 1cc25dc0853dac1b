<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>Version {version}</source>
        <translation>Versión {version}</translation>
    </message>
    <message>
        <source>An unofficial fan implementation with its own art and sound. The games belong to their designers and publishers, who have no part in it.</source>
        <translation>Una versión no oficial hecha por aficionados, con dibujos y sonidos propios. Los juegos pertenecen a sus autores y editoriales, que no participan en ella.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Usa Qt y PySide6 bajo la licencia GNU LGPL, versión 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>About Tabletop</source>
        <translation>Acerca de Tabletop</translation>
    </message>
    <message>
        <source>Components of Qt</source>
        <extracomment>The licences of the code by others that is built into Qt.</extracomment>
        <translation>Componentes de Qt</translation>
    </message>
    <message>
        <source>Others</source>
        <extracomment>The licences of smaller parts.</extracomment>
        <translation>Otras</translation>
    </message>
</context>
<context>
    <name>awards</name>
    <message>
        <source>Good Sport</source>
        <translation>Buen perder</translation>
    </message>
    <message>
        <source>Was there from start to finish.</source>
        <translation>Estuvo de principio a fin.</translation>
    </message>
    <message>
        <source>Best Clue</source>
        <translation>Mejor pista</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>Nervios de acero</translation>
    </message>
    <message>
        <source>Lifesaver</source>
        <translation>Salvavidas</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Telépata</translation>
    </message>
    <message>
        <source>Finishing Touch</source>
        <translation>Toque final</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <translation>As del montaje</translation>
    </message>
    <message>
        <source>Helpful Guide</source>
        <translation>Buena guía</translation>
    </message>
    <message>
        <source>Tidy Hands</source>
        <translation>Manos limpias</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Sin miedo</translation>
    </message>
    <message numerus="yes">
        <source>One clue showed %n card(s) for the fireworks.</source>
        <translation>
            <numerusform>Una pista señaló %n carta útil.</numerusform>
            <numerusform>Una pista señaló %n cartas útiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played a right card on the last fuse.</source>
        <translation>Acertó con la última mecha.</translation>
    </message>
    <message numerus="yes">
        <source>Played %n right card(s) without a clue.</source>
        <translation>
            <numerusform>Acertó %n carta sin pista.</numerusform>
            <numerusform>Acertó %n cartas sin pista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finished %n firework(s).</source>
        <translation>
            <numerusform>Completó %n cohete.</numerusform>
            <numerusform>Completó %n cohetes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n last card(s) safe with a clue.</source>
        <translation>
            <numerusform>Salvó %n última carta.</numerusform>
            <numerusform>Salvó %n últimas cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to the fireworks.</source>
        <translation>
            <numerusform>Añadió %n carta a los cohetes.</numerusform>
            <numerusform>Añadió %n cartas a los cohetes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave %n clue(s).</source>
        <translation>
            <numerusform>Dio %n pista.</numerusform>
            <numerusform>Dio %n pistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made room with %n discard(s).</source>
        <translation>
            <numerusform>Hizo sitio con %n descarte.</numerusform>
            <numerusform>Hizo sitio con %n descartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took a chance on %n card(s).</source>
        <translation>
            <numerusform>Se arriesgó con %n carta.</numerusform>
            <numerusform>Se arriesgó con %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jellyfish Magnet</source>
        <translation>Imán de medusas</translation>
    </message>
    <message>
        <source>Great Escape</source>
        <translation>Gran escapada</translation>
    </message>
    <message>
        <source>Biggest Catch</source>
        <translation>Mejor captura</translation>
    </message>
    <message>
        <source>Bargain Hunter</source>
        <translation>Cazagangas</translation>
    </message>
    <message>
        <source>Seagulls’ Friend</source>
        <translation>Imán de gaviotas</translation>
    </message>
    <message>
        <source>Kiti’s Favourite</source>
        <translation>Mimo de Kiti</translation>
    </message>
    <message>
        <source>Jellyfish Dodger</source>
        <translation>Esquivamedusas</translation>
    </message>
    <message>
        <source>Busy Paws</source>
        <translation>Patas veloces</translation>
    </message>
    <message numerus="yes">
        <source>Got rid of %n jellyfish at once.</source>
        <translation>
            <numerusform>Se libró de %n medusa de golpe.</numerusform>
            <numerusform>Se libró de %n medusas de golpe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Met %n jellyfish.</source>
        <translation>
            <numerusform>Se topó con %n medusa.</numerusform>
            <numerusform>Se topó con %n medusas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught a fish worth %n point(s).</source>
        <translation>
            <numerusform>Atrapó un pez de %n punto.</numerusform>
            <numerusform>Atrapó un pez de %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Caught {points} points with diver {diver}.</source>
        <translation>Logró {points} puntos con el buzo {diver}.</translation>
    </message>
    <message numerus="yes">
        <source>Had %n seagull(s) come to visit.</source>
        <translation>
            <numerusform>Recibió la visita de %n gaviota.</numerusform>
            <numerusform>Recibió la visita de %n gaviotas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was chosen in %n tie(s).</source>
        <translation>
            <numerusform>Ganó %n empate.</numerusform>
            <numerusform>Ganó %n empates.</numerusform>
        </translation>
    </message>
    <message>
        <source>Was never stung.</source>
        <translation>Ni una picadura.</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n fish.</source>
        <translation>
            <numerusform>Atrapó %n pez.</numerusform>
            <numerusform>Atrapó %n peces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rocket Launcher</source>
        <translation>Lanzacohetes</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Manos rápidas</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>Vigía</translation>
    </message>
    <message>
        <source>Timekeeper</source>
        <translation>Guarda del tiempo</translation>
    </message>
    <message numerus="yes">
        <source>Flipped a timer with %n second(s) of sand left.</source>
        <translation>
            <numerusform>Giró un reloj con %n segundo de arena.</numerusform>
            <numerusform>Giró un reloj con %n segundos de arena.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent up %n rocket(s).</source>
        <translation>
            <numerusform>Lanzó %n cohete.</numerusform>
            <numerusform>Lanzó %n cohetes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Called out %n time(s).</source>
        <translation>
            <numerusform>Avisó %n vez.</numerusform>
            <numerusform>Avisó %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n card(s).</source>
        <translation>
            <numerusform>Jugó %n carta.</numerusform>
            <numerusform>Jugó %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n timer(s) over.</source>
        <translation>
            <numerusform>Giró %n reloj.</numerusform>
            <numerusform>Giró %n relojes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Premios</translation>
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
        <translation>La copia de seguridad está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The archive holds too many files to be a backup.</source>
        <translation>El archivo comprimido tiene demasiados archivos para ser una copia de seguridad.</translation>
    </message>
    <message>
        <source>{member} in the backup is not UTF-8 text.</source>
        <translation>En la copia de seguridad, {member} no es texto UTF-8.</translation>
    </message>
    <message>
        <source>This is not a Tabletop backup: it is not a zip archive.</source>
        <translation>No es una copia de seguridad de Tabletop: no es un archivo zip.</translation>
    </message>
    <message>
        <source>This archive has backups inside it. Unpack it, and restore one.</source>
        <translation>Este archivo contiene copias de seguridad. Descomprímelo y restaura una.</translation>
    </message>
    <message>
        <source>This is not a whole Tabletop backup: it lacks {member}.</source>
        <translation>Esta copia de seguridad de Tabletop está incompleta: falta {member}.</translation>
    </message>
    <message>
        <source>The backup has a password. Zip it again without one.</source>
        <translation>La copia de seguridad tiene contraseña. Comprímela de nuevo sin ella.</translation>
    </message>
    <message>
        <source>The backup’s compression method is not supported. Zip it again with Deflate.</source>
        <translation>No se admite el método de compresión de la copia. Comprímela de nuevo con Deflate.</translation>
    </message>
    <message>
        <source>{member} in the backup is damaged. {cause}</source>
        <translation>En la copia de seguridad, {member} está dañado. {cause}</translation>
    </message>
    <message>
        <source>The backup holds more than the limit of {limit} MB.</source>
        <translation>La copia de seguridad supera el límite de {limit} MB.</translation>
    </message>
</context>
<context>
    <name>bots</name>
    <message>
        <source>Novice</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Plays only what it is sure of and gives plain clues. For first games.</source>
        <translation>Solo juega sobre seguro y da pistas sencillas. Para las primeras partidas.</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Colega</translation>
    </message>
    <message>
        <source>For most people: plays the basic conventions, or adapts if you don’t.</source>
        <translation>Para casi todos: juega las convenciones básicas, o se adapta a ti.</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>For practised players who know chop moves, finesses and bluffs.</source>
        <translation>Para quien ya conoce los chop moves, las finezas y los faroles.</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oráculo</translation>
    </message>
    <message>
        <source>Packs a code into every clue. Plays only with other oracles.</source>
        <translation>Mete un código en cada pista. Solo juega con otros oráculos.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>There is no translation for the language {language}.</source>
        <translation>No hay traducción para el idioma {language}.</translation>
    </message>
    <message>
        <source>{word} is neither a command nor a file. Did you mean {meant}?</source>
        <translation>{word} no es un comando ni un archivo. ¿Querías decir {meant}?</translation>
    </message>
    <message>
        <source>The game is over, so there is no next move.</source>
        <translation>La partida terminó, así que no hay más jugadas.</translation>
    </message>
    <message>
        <source>Seat {seat} cannot move now. Those that can: {seats}.</source>
        <translation>El asiento {seat} no puede jugar ahora. Sí pueden: {seats}.</translation>
    </message>
    <message>
        <source>--bots names {named} players; give one name, or {players}.</source>
        <translation>--bots nombra a {named} jugadores; indica un nombre o {players}.</translation>
    </message>
    <message>
        <source>There is no screen to open on: DISPLAY is not set.</source>
        <translation>No hay pantalla en la que abrir: DISPLAY no está definida.</translation>
    </message>
    <message>
        <source>The screen that DISPLAY names, {display}, does not answer.</source>
        <translation>La pantalla que indica DISPLAY, {display}, no responde.</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are missing. On Debian or Ubuntu run `sudo apt install {debian}`; on Fedora, `sudo dnf install {fedora}`.</source>
        <translation>Faltan bibliotecas del sistema que Qt necesita. En Debian o Ubuntu ejecuta `sudo apt install {debian}`; en Fedora, `sudo dnf install {fedora}`.</translation>
    </message>
    <message>
        <source>{game} cannot be played in this version of Tabletop.</source>
        <translation>No se puede jugar a {game} en esta versión de Tabletop.</translation>
    </message>
    <message>
        <source>The stored game {id} cannot be opened: {cause}</source>
        <translation>No se puede abrir la partida guardada {id}: {cause}</translation>
    </message>
    <message>
        <source>There is no such unfinished game of {game} to go on with.</source>
        <translation>No hay ninguna partida así de {game} que continuar.</translation>
    </message>
    <message>
        <source>A game that has begun keeps its players and its deal.</source>
        <translation>Una partida empezada conserva sus jugadores y su reparto.</translation>
    </message>
</context>
<context>
    <name>curtain</name>
    <message>
        <source>Let {name} look</source>
        <translation>Dejar mirar a {name}</translation>
    </message>
    <message>
        <source>Someone else?</source>
        <translation>¿Otra persona?</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>¡Solo {name} puede mirar!</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Soy {name}</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back to the game first.</source>
        <translation>Este es un turno anterior. Vuelve primero a la partida.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>Undo was turned off for this game.</source>
        <translation>En esta partida no se permite deshacer.</translation>
    </message>
    <message>
        <source>The game has moved on. Look again.</source>
        <translation>La partida ha avanzado. Mira otra vez.</translation>
    </message>
    <message>
        <source>There is no move to take back yet.</source>
        <translation>Aún no hay jugadas que deshacer.</translation>
    </message>
    <message>
        <source>Wait until everyone has seen what happened.</source>
        <translation>Espera a que todos hayan visto lo que pasó.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>Undo is asked for when everyone is looking.</source>
        <translation>Deshacer se pide cuando todos están mirando.</translation>
    </message>
    <message>
        <source>{cause} Play goes on, but is not being saved.</source>
        <translation>{cause} La partida sigue, pero no se está guardando.</translation>
    </message>
    <message>
        <source>A computer player stopped while it was thinking, perhaps for lack of memory. The game is as it was.</source>
        <translation>Un robot se detuvo mientras pensaba, quizá por falta de memoria. La partida sigue igual.</translation>
    </message>
    <message>
        <source>A computer player could not answer ({cause}). The game is as it was.</source>
        <translation>Un robot no pudo responder ({cause}). La partida sigue como estaba.</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>El reloj está parado.</translation>
    </message>
    <message>
        <source>That move is another player’s.</source>
        <translation>Esa jugada es de otro jugador.</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} moves, and cannot go on.</source>
        <translation>Esta partida ha alcanzado el límite de {limit} jugadas y no puede continuar.</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} notes and sorted hands.</source>
        <translation>Esta partida ha alcanzado el límite de {limit} notas y manos ordenadas.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} de {total}</translation>
    </message>
    <message>
        <source>The work broke off ({cause}). Nothing that was here is lost.</source>
        <translation>La tarea se interrumpió ({cause}). No se ha perdido nada de lo que había.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Tabletop backups</source>
        <translation>Copias de seguridad de Tabletop</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>Importar una carpeta de partidas</translation>
    </message>
    <message>
        <source>There is no game to paste. Copy a game file, its text or a link.</source>
        <translation>No hay partida que pegar. Copia un archivo de partida, su texto o un enlace.</translation>
    </message>
    <message>
        <source>Tabletop game</source>
        <translation>Partida de Tabletop</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Saved, with a warning</source>
        <translation>Guardado, con un aviso</translation>
    </message>
    <message>
        <source>Paste it into Tabletop or into a browser. It holds the deal and the moves, but no names and no notes.</source>
        <translation>Pégalo en Tabletop o en un navegador. Contiene el reparto y las jugadas, pero no nombres ni notas.</translation>
    </message>
    <message>
        <source>The link is copied</source>
        <translation>Enlace copiado</translation>
    </message>
    <message>
        <source>Save the history as a spreadsheet</source>
        <translation>Guardar el historial como hoja de cálculo</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Crear una copia de seguridad</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Play on from where it stopped, or watch it with every card.</source>
        <translation>Sigue desde donde se quedó, o mírala con todas las cartas a la vista.</translation>
    </message>
    <message>
        <source>This game is not finished</source>
        <translation>Esta partida no ha terminado</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Pegar una partida</translation>
    </message>
    <message>
        <source>There are more than {limit} files here. Pick fewer.</source>
        <translation>Aquí hay más de {limit} archivos. Elige menos.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {cause}.</source>
        <translation>No se puede leer la carpeta: {cause}.</translation>
    </message>
    <message>
        <source>You stopped this part of the way. Run it again to add the rest.</source>
        <translation>Lo paraste a medias. Repítelo para añadir el resto.</translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>Under the number of files that could not be imported.</extracomment>
        <translation>Rechazados</translation>
    </message>
    <message>
        <source>They stay out of statistics until someone claims them.</source>
        <translation>No cuentan en las estadísticas hasta que alguien diga que son suyas.</translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>No hay archivos en esta carpeta.</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>Partidas importadas</translation>
    </message>
    <message>
        <source>Reading the games</source>
        <translation>Leyendo las partidas</translation>
    </message>
    <message>
        <source>Puzzle attempts</source>
        <translation>Intentos de acertijos</translation>
    </message>
    <message>
        <source>Everything, with the settings, is in {file}.</source>
        <translation>Todo, con los ajustes, está en {file}.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copia creada</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Creando la copia</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Copia restaurada</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message numerus="yes">
        <source>This backup of {date} holds %n game(s). Its games and progress join those here, and nothing is deleted. Its settings replace the present ones.</source>
        <translation>
            <numerusform>Esta copia del {date} contiene %n partida. Sus partidas y progresos se suman a los de aquí, sin borrar nada. Sus ajustes sustituyen a los actuales.</numerusform>
            <numerusform>Esta copia del {date} contiene %n partidas. Sus partidas y progresos se suman a los de aquí, sin borrar nada. Sus ajustes sustituyen a los actuales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>New games</source>
        <translation>Partidas nuevas</translation>
    </message>
    <message>
        <source>Here already</source>
        <extracomment>Under the number of games that were in the history before.</extracomment>
        <translation>Ya estaban</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n archivo más</numerusform>
            <numerusform>%n archivos más</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing.</source>
        <translation>Falta &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be a whole number, not {value}.</source>
        <translation>&quot;{name}&quot; debe ser un número entero, no {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be from {low} to {high}, not {value}.</source>
        <translation>&quot;{name}&quot; debe estar entre {low} y {high}, no ser {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be true or false, not {value}.</source>
        <translation>&quot;{name}&quot; debe ser true o false, no {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be text, not {value}.</source>
        <translation>&quot;{name}&quot; debe ser un texto, no {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be a list, not {value}.</source>
        <translation>&quot;{name}&quot; debe ser una lista, no {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be an object, not {value}.</source>
        <translation>&quot;{name}&quot; debe ser un objeto, no {value}.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>This is a folder, not a game file.</source>
        <translation>Esto es una carpeta, no un archivo de partida.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>No se puede leer el archivo: {cause}.</translation>
    </message>
    <message>
        <source>This is a zip archive, not JSON. To restore a backup, use the File menu.</source>
        <translation>Es un archivo zip, no JSON. Para restaurar una copia de seguridad, usa el menú Archivo.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>El archivo supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text (see byte {byte}).</source>
        <translation>El archivo no es texto UTF-8 (mira el byte {byte}).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file holds no JSON object, only {value}.</source>
        <translation>El archivo no contiene un objeto JSON, solo {value}.</translation>
    </message>
    <message>
        <source>Nothing was written, as it could not be read again. {cause}</source>
        <translation>No se escribió nada, porque no se podría volver a leer. {cause}</translation>
    </message>
    <message>
        <source>The file cannot be written: {cause}.</source>
        <translation>No se puede escribir el archivo: {cause}.</translation>
    </message>
    <message>
        <source>The key {key} appears twice in one object.</source>
        <translation>La clave {key} aparece dos veces en un mismo objeto.</translation>
    </message>
    <message>
        <source>A text in the file holds a broken character.</source>
        <translation>Un texto del archivo tiene un carácter dañado.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>El archivo no es JSON válido en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>The file ends in the middle: it was cut short.</source>
        <translation>El archivo acaba a medias: está cortado.</translation>
    </message>
    <message>
        <source>The file holds a number that is too large or is not a number.</source>
        <translation>El archivo contiene un número demasiado grande o que no es un número.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of {limit} levels.</source>
        <translation>El archivo supera el límite de {limit} niveles de anidación.</translation>
    </message>
    <message>
        <source>aside {number}: {cause}</source>
        <translation>acción aparte {number}: {cause}</translation>
    </message>
    <message>
        <source>The file has format {format}: it needs a newer Tabletop.</source>
        <translation>El archivo tiene el formato {format}: necesita un Tabletop más reciente.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is longer than the limit of {limit} moves.</source>
        <translation>&quot;{name}&quot; supera el límite de {limit} jugadas.</translation>
    </message>
    <message>
        <source>The game has more than the limit of {limit} asides (notes and sorted hands).</source>
        <translation>La partida supera el límite de {limit} notas y manos ordenadas.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>jugada {number}: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}: {cause}</translation>
    </message>
    <message>
        <source>{folder}: The folder cannot be made: {cause}.</source>
        <translation>{folder}: No se puede crear la carpeta: {cause}.</translation>
    </message>
    <message>
        <source>There is no game called {name}.</source>
        <translation>No hay ningún juego llamado {name}.</translation>
    </message>
    <message>
        <source>This link does not hold a game.</source>
        <translation>Este enlace no contiene una partida.</translation>
    </message>
    <message>
        <source>This is neither a Tabletop nor a hanab.live game file.</source>
        <translation>No es un archivo de partida de Tabletop ni de hanab.live.</translation>
    </message>
    <message>
        <source>A game of {game} cannot be written as {format}.</source>
        <translation>Una partida de {game} no se puede guardar como {format}.</translation>
    </message>
</context>
<context>
    <name>finale</name>
    <message>
        <source>Copy as a link</source>
        <translation>Copiar como enlace</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Repetir reparto</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>Reparto n.º {number}</translation>
    </message>
    <message>
        <source>A repeated deal</source>
        <translation>Reparto repetido</translation>
    </message>
    <message>
        <source>A “what if”</source>
        <translation>Un «¿y si…?»</translation>
    </message>
    <message>
        <source>Played with undo</source>
        <translation>Con jugadas deshechas</translation>
    </message>
    <message>
        <source>Played with hints</source>
        <translation>Con consejos</translation>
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
        <translation>Fuegos artificiales en equipo. Ves todas las manos menos la tuya.</translation>
    </message>
    <message>
        <source>Hat Guessing</source>
        <translation>Hat Guessing</translation>
    </message>
    <message>
        <source>A hard puzzle for one. Best after Hanabi.</source>
        <translation>Un reto difícil en solitario. Mejor tras Hanabi.</translation>
    </message>
    <message>
        <source>Miaui</source>
        <translation>Miaui</translation>
    </message>
    <message>
        <source>Send your cats diving for the best fish.</source>
        <translation>Manda a tus gatos a bucear por los mejores peces.</translation>
    </message>
    <message>
        <source>Skyrockets</source>
        <translation>Skyrockets</translation>
    </message>
    <message>
        <source>Keep the sand running, together, until the finale.</source>
        <translation>En equipo, que la arena no pare hasta el gran final.</translation>
    </message>
</context>
<context>
    <name>grammar</name>
    <message>
        <source>en</source>
        <extracomment>This catalogue&apos;s language code, such as &quot;fr&quot;. It picks the rules in core/grammar.py.</extracomment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>hanabi</name>
    <message>
        <source>Hanabi is for 2 to 6 players, not {players}.</source>
        <translation>Hanabi es para 2 a 6 jugadores, no {players}.</translation>
    </message>
    <message>
        <source>The file names two different variants.</source>
        <translation>El archivo nombra dos variantes distintas.</translation>
    </message>
    <message>
        <source>hanab.live will refuse this game, as it has no moves.</source>
        <translation>hanab.live rechazará esta partida porque no tiene jugadas.</translation>
    </message>
    <message>
        <source>hanab.live will refuse this game as too long: {size} bytes, where it takes {limit}.</source>
        <translation>hanab.live rechazará esta partida por larga: {size} bytes, y admite {limit}.</translation>
    </message>
    <message>
        <source>This is hanab.live’s older format, which is not supported. Export the game from the site again.</source>
        <translation>Este es el formato antiguo de hanab.live, que no se admite. Vuelve a exportar la partida desde el sitio.</translation>
    </message>
    <message>
        <source>&quot;deck&quot; is missing: the file gives only a seed, from which only hanab.live can deal. Export the game from the site again.</source>
        <translation>Falta &quot;deck&quot;: el archivo solo da una semilla, con la que solo hanab.live sabe repartir. Exporta la partida de nuevo desde el sitio.</translation>
    </message>
    <message>
        <source>deck index {index}: {cause}</source>
        <translation>índice {index} del mazo: {cause}</translation>
    </message>
    <message>
        <source>The deck has six suits, but the file names no variant that has. Name it under &quot;options&quot;, such as &quot;variant&quot;: &quot;6 Suits&quot;.</source>
        <translation>El mazo tiene seis palos, pero el archivo no nombra una variante así. Indícala en &quot;options&quot;, por ejemplo &quot;variant&quot;: &quot;6 Suits&quot;.</translation>
    </message>
    <message>
        <source>This variant has no clue colour number {value}.</source>
        <translation>Esta variante no tiene el color de pista número {value}.</translation>
    </message>
    <message>
        <source>The option {name} is not supported.</source>
        <translation>No se admite la opción {name}.</translation>
    </message>
    <message>
        <source>The sixth suit {name} is not supported; we know {known}.</source>
        <translation>No se admite el sexto color {name}; se admiten {known}.</translation>
    </message>
    <message>
        <source>&quot;variant&quot; and &quot;sixth_suit&quot; name different games.</source>
        <translation>&quot;variant&quot; y &quot;sixth_suit&quot; nombran juegos distintos.</translation>
    </message>
    <message>
        <source>{card} at deck index {index} is not a card of {variant}.</source>
        <translation>{card}, en el índice {index} del mazo, no es una carta de {variant}.</translation>
    </message>
    <message>
        <source>{color} is not one of the colours {known}.</source>
        <translation>{color} no es uno de los colores {known}.</translation>
    </message>
    <message>
        <source>The deck has {found} × {card}, but must have {wanted}.</source>
        <translation>El mazo tiene {found} × {card}, pero debe tener {wanted}.</translation>
    </message>
    <message>
        <source>{move} must be one of &quot;play&quot;, &quot;discard&quot; or &quot;clue&quot;.</source>
        <translation>{move} debe ser &quot;play&quot;, &quot;discard&quot; o &quot;clue&quot;.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>The new order must hold exactly the cards in {name}’s hand.</source>
        <translation>El nuevo orden debe tener justo las cartas de la mano de {name}.</translation>
    </message>
    <message>
        <source>Only a card that was drawn can have a note.</source>
        <translation>Solo una carta ya robada puede llevar una nota.</translation>
    </message>
    <message>
        <source>The game goes on: a card can still be played.</source>
        <translation>La partida sigue: aún se puede jugar una carta.</translation>
    </message>
    <message>
        <source>The game goes on: it can still be perfect.</source>
        <translation>La partida sigue: aún puede ser perfecta.</translation>
    </message>
    <message>
        <source>That move took more time than {name} had left.</source>
        <translation>Esa jugada llevó más tiempo del que le quedaba a {name}.</translation>
    </message>
    <message>
        <source>The clue goes to seat {seat}, where nobody sits.</source>
        <translation>La pista va al asiento {seat}, donde no hay nadie.</translation>
    </message>
    <message>
        <source>A clue must go to another player, not to its giver, {name}.</source>
        <translation>La pista debe ir a otro jugador, no a quien la da, {name}.</translation>
    </message>
    <message>
        <source>No clue tokens are left. A discard wins one back.</source>
        <translation>No quedan fichas de pista. Al descartar se recupera una.</translation>
    </message>
    <message>
        <source>A clue needs a whole token, and only half of one is left.</source>
        <translation>Una pista cuesta una ficha entera, y solo queda media.</translation>
    </message>
    <message>
        <source>A clue names either one colour or one number.</source>
        <translation>Una pista dice un solo color o un solo número.</translation>
    </message>
    <message>
        <source>A number clue names a number from 1 to 5.</source>
        <translation>Una pista de número dice un número del 1 al 5.</translation>
    </message>
    <message>
        <source>That number cannot be named in this game.</source>
        <translation>Ese número no se puede nombrar en este juego.</translation>
    </message>
    <message>
        <source>That colour cannot be named in this game.</source>
        <translation>Ese color no se puede decir en esta partida.</translation>
    </message>
    <message>
        <source>The last clue named a colour, so this one names a number.</source>
        <translation>La última pista fue un color, así que esta es un número.</translation>
    </message>
    <message>
        <source>The last clue named a number, so this one names a colour.</source>
        <translation>La última pista fue un número, así que esta es un color.</translation>
    </message>
    <message>
        <source>That clue touches no card in {name}’s hand.</source>
        <translation>Esa pista no señala ninguna carta de {name}.</translation>
    </message>
    <message>
        <source>No discarding while all 8 clue tokens are there.</source>
        <translation>No se puede descartar con las 8 fichas de pista.</translation>
    </message>
    <message>
        <source>The card at deck index {card} is not in {name}’s hand.</source>
        <translation>La carta del índice {card} del mazo no está en la mano de {name}.</translation>
    </message>
    <message>
        <source>Clue marks</source>
        <translation>Marcas de pista</translation>
    </message>
    <message>
        <source>Clues stay on the cards that they touched</source>
        <translation>Las pistas se quedan en las cartas señaladas</translation>
    </message>
    <message>
        <source>What my cards can be</source>
        <translation>Qué pueden ser mis cartas</translation>
    </message>
    <message>
        <source>From clues and from the cards in sight</source>
        <translation>Según las pistas y las cartas a la vista</translation>
    </message>
    <message>
        <source>What others know</source>
        <translation>Qué saben los demás</translation>
    </message>
    <message>
        <source>See any hand as its owner knows it</source>
        <translation>Mira una mano como la ve quien la tiene</translation>
    </message>
    <message>
        <source>Last copies and trash</source>
        <translation>Últimas copias y basura</translation>
    </message>
    <message>
        <source>Marks cards to keep and cards to let go</source>
        <translation>Marca qué conservar y qué soltar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Private notes on any card</source>
        <translation>Notas privadas en cualquier carta</translation>
    </message>
    <message>
        <source>Pace and best score</source>
        <translation>Margen y máximo posible</translation>
    </message>
    <message>
        <source>How many discards the team can afford</source>
        <translation>Cuántos descartes puede permitirse el equipo</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Todo el registro</translation>
    </message>
    <message>
        <source>Otherwise only the last round</source>
        <translation>Si no, solo la última ronda</translation>
    </message>
    <message>
        <source>Cards from the log</source>
        <translation>Cartas del registro</translation>
    </message>
    <message>
        <source>Picking a line lights up its cards</source>
        <translation>Al elegir una línea brillan sus cartas</translation>
    </message>
    <message>
        <source>All aids</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>De memoria</translation>
    </message>
    <message>
        <source>Numbers for practised players</source>
        <translation>Cifras para expertos</translation>
    </message>
    <message>
        <source>The turn, efficiency, and move and slot numbers in the log</source>
        <translation>El turno, la eficiencia y los números de jugada y de posición en el registro</translation>
    </message>
    <message>
        <source>Memory aids</source>
        <translation>Ayudas de memoria</translation>
    </message>
    <message>
        <source>Discarded: it is out of the game.</source>
        <translation>Descartada: está fuera de la partida.</translation>
    </message>
    <message>
        <source>Try moves from here</source>
        <translation>Probar jugadas desde aquí</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Volver a la repetición</translation>
    </message>
    <message>
        <source>Pick any card, to try a move with it. Nothing is saved.</source>
        <translation>Elige una carta para probar una jugada con ella. No se guarda nada.</translation>
    </message>
    <message>
        <source>No move has been tried.</source>
        <translation>Aún no has probado ninguna jugada.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>To move</source>
        <extracomment>A badge on the player whose turn it is. Keep it very short.</extracomment>
        <translation>Turno</translation>
    </message>
    <message>
        <source>The score: the top cards of the fireworks, added up.</source>
        <translation>Los puntos: la suma de la carta más alta de cada cohete.</translation>
    </message>
    <message>
        <source>Pace: the discards that the team can afford.</source>
        <translation>Margen: los descartes que puede permitirse el equipo.</translation>
    </message>
    <message>
        <source>How far this firework has got ({suit}) is a secret.</source>
        <translation>Lo que lleva este cohete ({suit}) es secreto.</translation>
    </message>
    <message>
        <source>This firework is complete, up to the {card}.</source>
        <translation>Este cohete está completo, hasta el {card}.</translation>
    </message>
    <message>
        <source>This firework needs the {card} next.</source>
        <translation>Este cohete necesita ahora el {card}.</translation>
    </message>
    <message>
        <source>Next on this firework: {cards}.</source>
        <extracomment>{cards} lists cards&apos; names with &quot;or&quot;.</extracomment>
        <translation>Siguiente en este cohete: {cards}.</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <extracomment>How many clue tokens can be spent.</extracomment>
        <translation>Pistas: {count}</translation>
    </message>
    <message>
        <source>Fuses: {count}</source>
        <translation>Mechas: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck</source>
        <translation>
            <numerusform>Queda %n carta en el mazo</numerusform>
            <numerusform>Quedan %n cartas en el mazo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) played face down</source>
        <translation>
            <numerusform>%n carta jugada boca abajo</numerusform>
            <numerusform>%n cartas jugadas boca abajo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n turn(s) left</source>
        <translation>
            <numerusform>Última ronda: queda %n turno</numerusform>
            <numerusform>Última ronda: quedan %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score} / {most}</source>
        <translation>Puntos {score} / {most}</translation>
    </message>
    <message>
        <source>Best possible {score}</source>
        <translation>Máximo {score}</translation>
    </message>
    <message>
        <source>Pace {pace}</source>
        <extracomment>Pace is how many more discards the team can afford.</extracomment>
        <translation>Margen {pace}</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Turno {number}</translation>
    </message>
    <message>
        <source>Efficiency {now}, {needed} needed</source>
        <extracomment>Cards clued or played for each clue: so far, and as the rest of the game requires.</extracomment>
        <translation>Eficiencia {now}, hace falta {needed}</translation>
    </message>
    <message>
        <source>Best possible: what the discards and the turns left still allow.</source>
        <translation>Lo mejor posible: lo que aún permiten los descartes y los turnos que quedan.</translation>
    </message>
    <message>
        <source>The discards. Press to count them.</source>
        <translation>Los descartes. Pulsa para contarlos.</translation>
    </message>
    <message>
        <source>The deck is empty: one more turn each</source>
        <translation>Mazo vacío: un turno más cada uno</translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>The heading over the cards that were discarded.</extracomment>
        <translation>Descartes</translation>
    </message>
    <message>
        <source>A clue spends a token; a discard wins one back.</source>
        <translation>Una pista gasta una ficha; un descarte recupera una.</translation>
    </message>
    <message>
        <source>Each mistake burns a fuse. The third ends the game.</source>
        <translation>Cada error quema una mecha. El tercero acaba la partida.</translation>
    </message>
    <message>
        <source>First pick one of your own cards.</source>
        <translation>Elige primero una de tus cartas.</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Ocultar cartas</translation>
    </message>
    <message>
        <source>Choose a colour or a number.</source>
        <translation>Elige un color o un número.</translation>
    </message>
    <message>
        <source>Hint: play this card</source>
        <translation>Consejo: juega esta carta</translation>
    </message>
    <message>
        <source>Hint: discard this card</source>
        <translation>Consejo: descarta esta</translation>
    </message>
    <message>
        <source>Hint: give this clue</source>
        <translation>Consejo: da esta pista</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Only you see this note</source>
        <translation>Solo tú ves esta nota</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>See this hand as its owner knows it</source>
        <translation>Ver esta mano como la ve quien la tiene</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Move it left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move it right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>You may look, sort your cards and write notes.</source>
        <translation>Puedes mirar, ordenar tus cartas y escribir notas.</translation>
    </message>
    <message>
        <source>Yours, to play or discard it. Someone else’s, to give a clue.</source>
        <translation>Tuya, para jugar o descartar. De otra mano, para dar una pista.</translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation>Elige una carta</translation>
    </message>
    <message>
        <source>The last card of the deck</source>
        <translation>La última carta del mazo</translation>
    </message>
    <message>
        <source>This card can only be played.</source>
        <translation>Esta carta solo se puede jugar.</translation>
    </message>
    <message>
        <source>You may play it without knowing what it is.</source>
        <translation>Puedes jugarla sin saber cuál es.</translation>
    </message>
    <message>
        <source>This card can be</source>
        <translation>Esta carta puede ser</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Tu carta</translation>
    </message>
    <message>
        <source>Play it, or discard it?</source>
        <translation>¿La juegas o la descartas?</translation>
    </message>
    <message>
        <source>A clue for {name}</source>
        <translation>Pista para {name}</translation>
    </message>
    <message>
        <source>Tell {name} that, or choose another colour or number.</source>
        <translation>Díselo a {name}, o elige otro color o número.</translation>
    </message>
    <message>
        <source>of {most} points</source>
        <translation>de {most} puntos</translation>
    </message>
    <message>
        <source>The fireworks stood at {height}.</source>
        <translation>Los cohetes sumaban {height}.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calculando la meta…</translation>
    </message>
    <message>
        <source>The oracles are still playing this deal.</source>
        <translation>Los oráculos aún están jugando este reparto.</translation>
    </message>
    <message>
        <source>Par: {score}. Watch how</source>
        <translation>Meta: {score}. Mira cómo</translation>
    </message>
    <message>
        <source>What the strongest computer players make of this deal.</source>
        <translation>Lo que logran los mejores robots con este reparto.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ha pasado</translation>
    </message>
    <message>
        <source>Since {name}’s last turn</source>
        <translation>Desde que jugó {name}</translation>
    </message>
    <message>
        <source>{number}. {move} (slot {slots})</source>
        <extracomment>Such as &quot;12. Ada plays the red 2 (slot 3)&quot;. {slots} may be several, such as &quot;1, 4&quot;.</extracomment>
        <translation>{number}. {move} (posición {slots})</translation>
    </message>
    <message>
        <source>Since the deal</source>
        <translation>Desde el reparto</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>El reparto</translation>
    </message>
    <message>
        <source>On a turn, do one of these</source>
        <translation>En tu turno, elige una acción</translation>
    </message>
    <message>
        <source>The last copy, and still needed: do not lose it.</source>
        <translation>Es la última copia y hace falta: no la pierdas.</translation>
    </message>
    <message>
        <source>No longer needed: safe to discard.</source>
        <translation>Ya no hace falta: se puede descartar.</translation>
    </message>
    <message>
        <source>chop</source>
        <extracomment>A tiny label on the oldest card that has no clue, which is next to be discarded.</extracomment>
        <translation>salida</translation>
    </message>
    <message>
        <source>newest</source>
        <extracomment>A tiny label on the card that was drawn last.</extracomment>
        <translation>nueva</translation>
    </message>
    <message>
        <source>{name}’s {card}</source>
        <translation>{card} de {name}</translation>
    </message>
    <message>
        <source>One of {name}’s cards</source>
        <translation>Una carta de {name}</translation>
    </message>
    <message>
        <source>Told: {clues}</source>
        <extracomment>{clues} lists the colours and numbers that a card&apos;s owner was told about it.</extracomment>
        <translation>Pistas: {clues}</translation>
    </message>
    <message>
        <source>The clue “{clue}” points here.</source>
        <extracomment>{clue} is a colour or a number.</extracomment>
        <translation>La pista «{clue}» señala aquí.</translation>
    </message>
    <message>
        <source>The chop: the oldest card with no clue, and next to be discarded.</source>
        <translation>La carta de salida: la más antigua sin pistas, y el próximo descarte.</translation>
    </message>
    <message>
        <source>The newest card with no clue.</source>
        <translation>La carta más nueva sin pistas.</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation>Nota: {note}</translation>
    </message>
    <message>
        <source>Can be: {cards}</source>
        <translation>Puede ser: {cards}</translation>
    </message>
    <message>
        <source>Possible colours: {colors}</source>
        <translation>Colores posibles: {colors}</translation>
    </message>
    <message>
        <source>Possible numbers: {ranks}</source>
        <translation>Números posibles: {ranks}</translation>
    </message>
    <message>
        <source>Can be {color}: {ranks}</source>
        <extracomment>Such as &quot;Can be red: 1, 2, 4&quot;.</extracomment>
        <translation>Puede ser {color}: {ranks}</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Five colours: the usual game, and the one to start with.</source>
        <translation>Cinco colores: el juego normal, ideal para empezar.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completo</translation>
    </message>
    <message>
        <source>Ten multicolour cards, with a colour clue of their own.</source>
        <translation>Diez cartas multicolor, con su propia pista de color.</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Único</translation>
    </message>
    <message>
        <source>Five multicolour cards, one of each number, with a colour clue of their own.</source>
        <translation>Cinco cartas multicolor, una de cada número, con su propia pista de color.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Ten multicolour cards. Every colour clue touches them.</source>
        <translation>Diez cartas multicolor. Toda pista de color las señala.</translation>
    </message>
    <message>
        <source>Dark rainbow</source>
        <translation>Arcoíris oscuro</translation>
    </message>
    <message>
        <source>Five multicolour cards, one of each number. Every colour clue touches them.</source>
        <translation>Cinco cartas multicolor, una de cada número. Toda pista de color las señala.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>Una menos</translation>
    </message>
    <message>
        <source>One extra</source>
        <translation>Una más</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <translation>Pistas vacías</translation>
    </message>
    <message>
        <source>A clue may touch no card</source>
        <translation>Una pista puede no señalar nada</translation>
    </message>
    <message>
        <source>Deck plays</source>
        <translation>Jugar del mazo</translation>
    </message>
    <message>
        <source>The last card in the deck may be played blind</source>
        <translation>La última carta se puede jugar a ciegas</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Todo o nada</translation>
    </message>
    <message>
        <source>No last round, and only a perfect score counts</source>
        <translation>Sin última ronda; solo vale la puntuación perfecta</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <translation>Rotación de cartas</translation>
    </message>
    <message>
        <source>Giving a clue moves your rightmost unclued card</source>
        <translation>Dar una pista mueve tu carta sin pista más a la derecha</translation>
    </message>
    <message>
        <source>{minutes} min + {seconds} s</source>
        <extracomment>Minutes to start with, and seconds gained with each move.</extracomment>
        <translation>{minutes} min + {seconds} s</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Relojes</translation>
    </message>
    <message>
        <source>The game is lost if anyone’s time runs out</source>
        <translation>Se pierde si a alguien se le acaba el tiempo</translation>
    </message>
    <message>
        <source>More house rules</source>
        <translation>Más reglas</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartas por mano</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>A sixth colour</source>
        <translation>Un sexto color</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Tell {name}: {cards}</source>
        <extracomment>{cards} is what the clue says, such as &quot;2 red cards&quot;.</extracomment>
        <translation>Decir a {name}: {cards}</translation>
    </message>
    <message>
        <source>Play the last card of the deck</source>
        <translation>Jugar la última carta del mazo</translation>
    </message>
    <message>
        <source>Discard the last card of the deck</source>
        <translation>Descartar la última carta del mazo</translation>
    </message>
    <message>
        <source>Play card {place}</source>
        <translation>Jugar la carta {place}</translation>
    </message>
    <message>
        <source>Discard card {place}</source>
        <translation>Descartar la carta {place}</translation>
    </message>
    <message>
        <source>Discarded: {cards}</source>
        <translation>Descartes: {cards}</translation>
    </message>
    <message>
        <source>{name}’s card {place}: {card}</source>
        <translation>Carta {place} de {name}: {card}</translation>
    </message>
    <message>
        <source>{name}’s card {place}: face down</source>
        <translation>Carta {place} de {name}: boca abajo</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>As its owner knows it, without counting your cards.</source>
        <translation>Como la ve quien la tiene, sin contar tus cartas.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <translation>Dar una pista</translation>
    </message>
    <message>
        <source>Spend a token. Show someone all their cards of one colour or number.</source>
        <translation>Gasta una ficha. Señala a alguien todas sus cartas de un color o número.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Descartar una carta</translation>
    </message>
    <message>
        <source>Win a token back, and draw. Not while all 8 tokens are there.</source>
        <translation>Recupera una ficha y roba. No vale si están las 8 fichas.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Jugar una carta</translation>
    </message>
    <message>
        <source>If it is next in its colour, it goes up. If not, a fuse burns. Draw.</source>
        <translation>Si es la siguiente, sube. Si no, arde una mecha. Roba.</translation>
    </message>
    <message>
        <source>{gone} of {copies}</source>
        <translation>{gone} de {copies}</translation>
    </message>
    <message>
        <source>Discarded, of all the copies</source>
        <translation>Descartadas, del total de copias</translation>
    </message>
    <message>
        <source>Reference card</source>
        <translation>Carta de ayuda</translation>
    </message>
    <message>
        <source>By tradition, whoever wears the most colourful clothes.</source>
        <translation>Por tradición, quien lleve la ropa más colorida.</translation>
    </message>
    <message>
        <source>Which variant?</source>
        <translation>¿Qué variante?</translation>
    </message>
    <message>
        <source>Perfect games</source>
        <translation>Partidas perfectas</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Evolución de los puntos</translation>
    </message>
    <message numerus="yes">
        <source>On average {average} of {most} points, in %n game(s).</source>
        <translation>
            <numerusform>De media, {average} de {most} puntos en %n partida.</numerusform>
            <numerusform>De media, {average} de {most} puntos en %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Star: median</source>
        <extracomment>A chart&apos;s key: a star marks the median score.</extracomment>
        <translation>Estrella: mediana</translation>
    </message>
    <message>
        <source>By number of players</source>
        <translation>Por número de jugadores</translation>
    </message>
    <message>
        <source>Looking back: it was {name}’s turn</source>
        <translation>Repaso: le tocaba a {name}</translation>
    </message>
    <message>
        <source>Paused before {name}’s turn</source>
        <translation>En pausa antes del turno de {name}</translation>
    </message>
    <message>
        <source>{name}’s turn: play or discard a card</source>
        <translation>Turno de {name}: jugar o descartar una carta</translation>
    </message>
    <message>
        <source>Your turn: play or discard a card</source>
        <translation>Tu turno: juega o descarta una carta</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue or play a card</source>
        <translation>Turno de {name}: dar una pista o jugar una carta</translation>
    </message>
    <message>
        <source>Your turn: give a clue or play a card</source>
        <translation>Tu turno: da una pista o juega una carta</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue</source>
        <translation>Turno de {name}: dar una pista</translation>
    </message>
    <message>
        <source>Your turn: give a clue</source>
        <translation>Tu turno: da una pista</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue, play or discard</source>
        <translation>Turno de {name}: dar una pista, jugar o descartar</translation>
    </message>
    <message>
        <source>Your turn: give a clue, play or discard</source>
        <translation>Tu turno: da una pista, juega o descarta</translation>
    </message>
    <message>
        <source>No clue that may be given would touch a card.</source>
        <translation>Ninguna pista permitida tocaría una carta.</translation>
    </message>
    <message>
        <source>{turn}  ·  The cards show what {name} took them to be</source>
        <translation>{turn}  ·  Las cartas muestran lo que {name} creía que eran</translation>
    </message>
    <message>
        <source>A private look, out of turn.</source>
        <translation>Un vistazo a solas, fuera de turno.</translation>
    </message>
    <message>
        <source>No passing, no advice, and not a word about any hand, except by a clue.</source>
        <translation>No vale pasar, aconsejar ni decir nada de las manos, salvo con pistas.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>multicolour</source>
        <translation>multicolor</translation>
    </message>
    <message>
        <source>red {rank}</source>
        <extracomment>A card&apos;s name, such as &quot;red 3&quot;. Sentences put their own article before it.</extracomment>
        <translation>{rank} rojo</translation>
    </message>
    <message>
        <source>yellow {rank}</source>
        <translation>{rank} amarillo</translation>
    </message>
    <message>
        <source>green {rank}</source>
        <translation>{rank} verde</translation>
    </message>
    <message>
        <source>blue {rank}</source>
        <translation>{rank} azul</translation>
    </message>
    <message>
        <source>white {rank}</source>
        <translation>{rank} blanco</translation>
    </message>
    <message>
        <source>multicolour {rank}</source>
        <translation>{rank} multicolor</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <extracomment>The name of a card of any other suit, such as &quot;dark pink 3&quot;.</extracomment>
        <translation>{rank} {suit}</translation>
    </message>
    <message>
        <source>START</source>
        <extracomment>In place of a card&apos;s number: it begins a firework.</extracomment>
        <translation>SALIDA</translation>
    </message>
    <message>
        <source>Horrible</source>
        <translation>Horrible</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Flojo</translation>
    </message>
    <message>
        <source>Honorable</source>
        <translation>Digno</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excelente</translation>
    </message>
    <message>
        <source>Extraordinary</source>
        <translation>Extraordinario</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Legendario</translation>
    </message>
    <message>
        <source>Divine</source>
        <translation>Divino</translation>
    </message>
    <message>
        <source>Boom! The third mistake ended the show.</source>
        <translation>¡Bum! El tercer error acabó con el espectáculo.</translation>
    </message>
    <message>
        <source>Every firework is complete!</source>
        <translation>¡Todos los cohetes están completos!</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>Terminó la última ronda.</translation>
    </message>
    <message>
        <source>The game was given up.</source>
        <translation>Se abandonó la partida.</translation>
    </message>
    <message>
        <source>No more cards could be played.</source>
        <translation>Ya no se podía jugar ninguna carta.</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>A perfect show is out of reach.</source>
        <translation>Ya no es posible un espectáculo perfecto.</translation>
    </message>
    <message>
        <source>Moo</source>
        <extracomment>What a cow, a pig and a duck say. They stand in for a clue&apos;s colour or number.</extracomment>
        <translation>Muu</translation>
    </message>
    <message>
        <source>Oink</source>
        <translation>Oinc</translation>
    </message>
    <message>
        <source>Quack</source>
        <translation>Cuac</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>impar</translation>
    </message>
    <message>
        <source>even</source>
        <translation>par</translation>
    </message>
    <message>
        <source>“{clue}”, with no card</source>
        <extracomment>A clue that by the rules touches nothing. {clue} is a colour or a number.</extracomment>
        <translation>«{clue}», sin carta</translation>
    </message>
    <message numerus="yes">
        <source>%n odd card(s)</source>
        <translation>
            <numerusform>%n carta impar</numerusform>
            <numerusform>%n cartas impares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n even card(s)</source>
        <translation>
            <numerusform>%n carta par</numerusform>
            <numerusform>%n cartas pares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank} or lower</source>
        <translation>
            <numerusform>%n carta con un {rank} o menos</numerusform>
            <numerusform>%n cartas con un {rank} o menos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank} or higher</source>
        <translation>
            <numerusform>%n carta con un {rank} o más</numerusform>
            <numerusform>%n cartas con un {rank} o más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank}</source>
        <extracomment>A number clue: the cards show the number {rank}.</extracomment>
        <translation>
            <numerusform>%n carta con un {rank}</numerusform>
            <numerusform>%n cartas con un {rank}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red card(s)</source>
        <translation>
            <numerusform>%n carta roja</numerusform>
            <numerusform>%n cartas rojas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n yellow card(s)</source>
        <translation>
            <numerusform>%n carta amarilla</numerusform>
            <numerusform>%n cartas amarillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n green card(s)</source>
        <translation>
            <numerusform>%n carta verde</numerusform>
            <numerusform>%n cartas verdes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue card(s)</source>
        <translation>
            <numerusform>%n carta azul</numerusform>
            <numerusform>%n cartas azules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white card(s)</source>
        <translation>
            <numerusform>%n carta blanca</numerusform>
            <numerusform>%n cartas blancas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n multicolour card(s)</source>
        <translation>
            <numerusform>%n carta multicolor</numerusform>
            <numerusform>%n cartas multicolor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n purple card(s)</source>
        <translation>
            <numerusform>%n carta morada</numerusform>
            <numerusform>%n cartas moradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n teal card(s)</source>
        <translation>
            <numerusform>%n carta turquesa</numerusform>
            <numerusform>%n cartas turquesa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black card(s)</source>
        <translation>
            <numerusform>%n carta negra</numerusform>
            <numerusform>%n cartas negras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pink card(s)</source>
        <translation>
            <numerusform>%n carta rosa</numerusform>
            <numerusform>%n cartas rosa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brown card(s)</source>
        <translation>
            <numerusform>%n carta marrón</numerusform>
            <numerusform>%n cartas marrones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orange card(s)</source>
        <translation>
            <numerusform>%n carta naranja</numerusform>
            <numerusform>%n cartas naranja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{sound}” at %n card(s)</source>
        <extracomment>{sound} is &quot;Moo&quot;, &quot;Oink&quot; or &quot;Quack&quot;, said while pointing at the cards.</extracomment>
        <translation>
            <numerusform>«{sound}» a %n carta</numerusform>
            <numerusform>«{sound}» a %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>{giver} tells {receiver}: {cards}</source>
        <extracomment>{cards} is what the clue says, such as &quot;2 red cards&quot;.</extracomment>
        <translation>{giver} dice a {receiver}: {cards}</translation>
    </message>
    <message>
        <source>{name} plays a card face down</source>
        <translation>{name} juega una carta boca abajo</translation>
    </message>
    <message>
        <source>{name} plays the {card} and wins half a clue token</source>
        <translation>{name} juega el {card} y gana media ficha de pista</translation>
    </message>
    <message>
        <source>{name} plays the {card} and wins a clue token</source>
        <translation>{name} juega el {card} y gana una ficha de pista</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name} juega el {card}</translation>
    </message>
    <message>
        <source>{name} tries the {card}: it does not fit</source>
        <translation>{name} prueba el {card}: no encaja</translation>
    </message>
    <message>
        <source>{name} discards the {card}</source>
        <translation>{name} descarta el {card}</translation>
    </message>
    <message>
        <source>{name} draws</source>
        <translation>{name} roba</translation>
    </message>
    <message>
        <source>{name} draws the {card}</source>
        <translation>{name} roba el {card}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). {ending}</source>
        <translation>
            <numerusform>%n punto. {ending}</numerusform>
            <numerusform>%n puntos. {ending}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) played face down, {name} to move</source>
        <translation>
            <numerusform>%n carta jugada boca abajo, turno de {name}</numerusform>
            <numerusform>%n cartas jugadas boca abajo, turno de {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) so far, {name} to move</source>
        <translation>
            <numerusform>%n punto por ahora; le toca a {name}</numerusform>
            <numerusform>%n puntos por ahora; le toca a {name}</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {summary}</source>
        <translation>Ronda {round}: {summary}</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Mejores marcas</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>El juego normal</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>In brackets: only with undo, hints or a repeated deal.</source>
        <translation>Entre paréntesis: solo con deshacer, consejos o un reparto repetido.</translation>
    </message>
    <message>
        <source>{name}’s clock at the start of this turn: {time}</source>
        <translation>Reloj de {name} al empezar este turno: {time}</translation>
    </message>
    <message>
        <source>The hanab.live link is damaged or cut short. Copy it again.</source>
        <translation>El enlace de hanab.live está dañado o cortado. Cópialo de nuevo.</translation>
    </message>
    <message>
        <source>This hanab.live link does not hold its game, and Tabletop never goes online. Type /copy in the replay’s chat to get one that does.</source>
        <translation>Este enlace de hanab.live no contiene su partida, y Tabletop nunca se conecta a internet. Escribe /copy en el chat de la repetición para obtener uno que sí.</translation>
    </message>
    <message>
        <source>The link is longer than the limit of {limit} characters.</source>
        <translation>El enlace supera el límite de {limit} caracteres.</translation>
    </message>
    <message>
        <source>A link cannot hold this game’s house rules. Save it as a hanab.live file instead.</source>
        <translation>Un enlace no puede llevar las reglas de la casa de esta partida. Guárdala como archivo de hanab.live.</translation>
    </message>
    <message>
        <source>There is no variant {name}. Did you mean {near}?</source>
        <translation>No existe la variante {name}. ¿Querías decir {near}?</translation>
    </message>
    <message>
        <source>There is no variant {name}.</source>
        <translation>No existe la variante {name}.</translation>
    </message>
    <message>
        <source>There is no variant number {number}.</source>
        <translation>No existe la variante número {number}.</translation>
    </message>
</context>
<context>
    <name>hanabi keys</name>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Open the curtain, or give the clue</source>
        <translation>Abrir el telón o dar la pista</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Ocultar las cartas</translation>
    </message>
    <message>
        <source>Pick one of your cards; at the curtain, a player</source>
        <translation>Elegir una carta tuya; en el telón, un jugador</translation>
    </message>
    <message>
        <source>Pick any card</source>
        <translation>Elegir cualquier carta</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Mayús+← →</translation>
    </message>
    <message>
        <source>Move your card</source>
        <translation>Mover tu carta</translation>
    </message>
    <message>
        <source>Play the picked card; pause a table of computers</source>
        <translation>Jugar la carta elegida; pausar una mesa de robots</translation>
    </message>
    <message>
        <source>Discard the picked card</source>
        <translation>Descartar la carta elegida</translation>
    </message>
    <message>
        <source>Choose a player for a clue</source>
        <translation>Elegir a quién dar la pista</translation>
    </message>
    <message>
        <source>Choose the clue’s colour</source>
        <translation>Elegir el color de la pista</translation>
    </message>
    <message>
        <source>In variants: purple, teal, black, pink, brown, orange</source>
        <translation>En variantes: morado, turquesa, negro, rosa, marrón, naranja</translation>
    </message>
    <message>
        <source>Choose the clue’s number</source>
        <translation>Elegir el número de la pista</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>No elegir nada</translation>
    </message>
    <message>
        <source>See the picked hand as its owner knows it</source>
        <translation>Ver la mano elegida como la ve quien la tiene</translation>
    </message>
    <message>
        <source>Write a note on the picked card</source>
        <translation>Escribir una nota en la carta elegida</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Pedir un consejo</translation>
    </message>
    <message>
        <source>Look back through earlier turns</source>
        <translation>Repasar turnos anteriores</translation>
    </message>
    <message>
        <source>In a replay, try other moves</source>
        <translation>En una repetición, probar otras jugadas</translation>
    </message>
    <message>
        <source>The reference card</source>
        <translation>La carta de ayuda</translation>
    </message>
    <message>
        <source>Playing with Partner</source>
        <translation>Jugar con Colega</translation>
    </message>
</context>
<context>
    <name>hanabi lesson</name>
    <message>
        <source>Fox</source>
        <extracomment>The names of the two players in the tutorial. The first is the learner.</extracomment>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Let’s put on a firework show together! We build each colour here, in order: 1, 2, 3, 4, 5.</source>
        <translation>¡Hagamos juntos unos fuegos artificiales! Aquí armamos un cohete de cada color, en orden: 1, 2, 3, 4, 5.</translation>
    </message>
    <message>
        <source>I am Owl. You can see my cards, but I cannot.</source>
        <translation>Soy Búho. Tú ves mis cartas, pero yo no.</translation>
    </message>
    <message>
        <source>You are Fox, and you cannot see yours! So we give clues.</source>
        <translation>Tú eres Zorro, ¡y no ves las tuyas! Por eso nos damos pistas.</translation>
    </message>
    <message>
        <source>I go first, with a clue for you. Watch your cards.</source>
        <translation>Empiezo yo, con una pista para ti. Mira tus cartas.</translation>
    </message>
    <message>
        <source>This card is a 1, and every firework starts with a 1. Pick it.</source>
        <translation>Esta carta es un 1, y todos los cohetes empiezan con un 1. Elígela.</translation>
    </message>
    <message>
        <source>Now play it.</source>
        <translation>Ahora juégala.</translation>
    </message>
    <message>
        <source>Up it goes: one point! Blue needs a 2 next. You drew a card.</source>
        <translation>¡Allá va: un punto! Ahora el azul necesita un 2. Has robado una carta.</translation>
    </message>
    <message>
        <source>I know nothing about my cards, but I shall try one…</source>
        <translation>No sé nada de mis cartas, pero voy a probar una…</translation>
    </message>
    <message>
        <source>Oops! A green 3 does not fit yet, so the fuse burnt shorter. Three mistakes, and the show blows up.</source>
        <translation>¡Uy! El 3 verde aún no encaja, y se ha quemado una mecha. Con tres errores, todo explota.</translation>
    </message>
    <message>
        <source>I need your help. My red 1 would fit. Pick it.</source>
        <translation>Necesito tu ayuda. Mi 1 rojo encajaría. Elígelo.</translation>
    </message>
    <message>
        <source>A clue names one colour or one number, and points at all the cards that match. Tell me “red”.</source>
        <translation>Una pista dice un color o un número, y señala todas las cartas que lo tienen. Dime «rojo».</translation>
    </message>
    <message>
        <source>Thank you! Now I know what to play.</source>
        <translation>¡Gracias! Ya sé qué jugar.</translation>
    </message>
    <message>
        <source>Two points! But each clue spends one of these eight tokens.</source>
        <translation>¡Dos puntos! Pero cada pista gasta una de estas ocho fichas.</translation>
    </message>
    <message>
        <source>Discarding a card wins a token back. Pick your oldest card: I gave it no clue.</source>
        <translation>Al descartar se recupera una ficha. Elige tu carta más antigua: no le di ninguna pista.</translation>
    </message>
    <message>
        <source>Discard it.</source>
        <translation>Descártala.</translation>
    </message>
    <message>
        <source>Discards are gone for good. Most cards have a twin, but each 5 is the only one.</source>
        <translation>Lo descartado no vuelve. Casi todas las cartas tienen gemela, pero cada 5 es único.</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card in the fireworks is a point. Can you get all 25?</source>
        <translation>Cuando se acaba el mazo, cada uno tiene un turno más. Cada carta de los cohetes es un punto. ¿Llegarás a 25?</translation>
    </message>
    <message>
        <source>With friends at this screen, look away when it is not your turn. A chime tells you when you may look again.</source>
        <translation>Si juegas con más gente en esta pantalla, no mires cuando no te toque. Una campanita te avisa para volver a mirar.</translation>
    </message>
</context>
<context>
    <name>hanabi partner</name>
    <message>
        <source>Playing with Partner</source>
        <extracomment>Partner is the name of a computer player.</extracomment>
        <translation>Jugar con Colega</translation>
    </message>
    <message>
        <source>Discard your chop</source>
        <translation>Descarta tu carta de salida</translation>
    </message>
    <message>
        <source>Your chop is your oldest card that no clue has touched. When you discard, take a card that you know is useless, or else the chop. Partner counts on that.</source>
        <translation>Tu carta de salida es la más antigua que ninguna pista ha señalado. Al descartar, elige una que sepas que no sirve o, si no, la de salida. Colega cuenta con ello.</translation>
    </message>
    <message>
        <source>Age goes by when a card was drawn, however you sort your hand. So each hand’s chop and newest card without a clue are marked.</source>
        <translation>La antigüedad depende de cuándo se robó la carta, ordenes como ordenes tu mano. Por eso en cada mano se marcan la de salida y la más nueva sin pistas.</translation>
    </message>
    <message>
        <source>Until someone has discarded a chop, give every good clue that there is first.</source>
        <translation>Mientras nadie haya descartado su carta de salida, da primero todas las buenas pistas que haya.</translation>
    </message>
    <message>
        <source>A clue usually means “play”</source>
        <translation>Una pista suele decir «juega»</translation>
    </message>
    <message>
        <source>Each clue is about one card: the chop if it touches the chop, or else the newest card that it touches for the first time. Play that card: now, or once the clued cards below it are down. Keep the other cards that it touched.</source>
        <translation>Cada pista habla de una carta: la de salida, si la señala, o si no, la más nueva de las que señala por primera vez. Juégala: ahora, o cuando se hayan jugado las cartas con pistas que van antes. Guarda las demás cartas señaladas.</translation>
    </message>
    <message>
        <source>On the chop it can mean “keep”</source>
        <translation>En la de salida puede decir «guarda»</translation>
    </message>
    <message>
        <source>If the chop could be a last copy, or the clue is “2”, just keep the card. Save Partner’s chop in the same way, before it is discarded.</source>
        <translation>Si la carta de salida puede ser una última copia, o la pista es «2», solo guárdala. Salva igual la carta de salida de Colega, antes de que la descarte.</translation>
    </message>
    <message>
        <source>A 5 is saved with “5”, and a 2 with “2” unless its twin is in sight. Away from the chop, these clues mean “play” like any other.</source>
        <translation>Un 5 se salva con «5», y un 2 con «2», salvo que su gemelo esté a la vista. Fuera de la carta de salida, estas pistas significan «juega», como las demás.</translation>
    </message>
    <message>
        <source>Touch only what is needed</source>
        <translation>Señala solo lo que hace falta</translation>
    </message>
    <message>
        <source>Partner expects every clued card to be played in the end. So do not touch a useless card, or the twin of a card that has a clue already.</source>
        <translation>Colega espera que toda carta con pistas acabe jugándose. Así que no señales una carta inútil, ni la gemela de otra que ya tenga pistas.</translation>
    </message>
    <message>
        <source>A clue that touches only clued cards asks for the newest of them. But if a clue proves that a clued card fits, or that a card about to be played does not, it means only that.</source>
        <translation>Una pista que solo señala cartas con pistas pide la más nueva de ellas. Pero si una pista demuestra que una carta con pistas encaja, o que una a punto de jugarse no encaja, solo quiere decir eso.</translation>
    </message>
    <message>
        <source>With three or more: prompts and finesses</source>
        <translation>Con tres o más: empujones y finezas</translation>
    </message>
    <message>
        <source>A clue may ask for a card that is one too high. Then a third player holds the missing card. If you see it in nobody else’s hand, that is you: play your newest clued card that could be it (a prompt), or else your newest card without a clue (a finesse).</source>
        <translation>Una pista puede pedir una carta que se pasa por uno. Entonces un tercer jugador tiene la que falta. Si no la ves en otra mano, la tienes tú: juega tu carta con pistas más nueva que pueda serlo (un empujón) o, si no, tu carta más nueva sin pistas (una fineza).</translation>
    </message>
    <message>
        <source>Partner also understands double, reverse and self-finesses, so it may wait a round before it plays. It never gives them.</source>
        <translation>Colega también entiende las finezas dobles, inversas y propias, así que puede esperar una ronda antes de jugar. Nunca las da.</translation>
    </message>
    <message>
        <source>When there is nothing to say</source>
        <translation>Cuando no hay nada que decir</translation>
    </message>
    <message>
        <source>With all 8 tokens, with only clued cards, or when the deck is about to run out, Partner may give a clue just to pass. It picks one that cannot be taken for “play”, if there is one.</source>
        <translation>Con las 8 fichas, con solo cartas con pistas o cuando el mazo se acaba, Colega puede dar una pista solo para pasar. Elige una que no parezca «juega», si la hay.</translation>
    </message>
    <message>
        <source>It bends these rules only to stop a misplay, or to save a last copy in a way that you may not expect.</source>
        <translation>Solo se salta estas reglas para evitar un fallo, o para salvar una última copia de un modo inesperado.</translation>
    </message>
    <message>
        <source>Slips are forgiven</source>
        <translation>Los despistes se perdonan</translation>
    </message>
    <message>
        <source>If you play your own way, Partner notices, takes your clues at their word and tells you more. On the last fuse it plays only what is certain. When in doubt, press Hint to see what it would do in your seat, and why.</source>
        <translation>Si juegas a tu manera, Colega lo nota, toma tus pistas al pie de la letra y te cuenta más. Con la última mecha solo juega sobre seguro. Si dudas, pulsa Consejo para ver qué haría en tu lugar y por qué.</translation>
    </message>
    <message>
        <source>It then plays a card that you point at if that is likely to fit. On its last turn it may guess.</source>
        <translation>Entonces juega la carta que le señales si es probable que encaje. En su último turno puede arriesgarse.</translation>
    </message>
    <message>
        <source>In Duck, Cow &amp; Pig and the Blind and Mute variants, clues are only signals. There Partner plays a card that you signal even on the last fuse.</source>
        <extracomment>Duck, Cow &amp; Pig, Blind and Mute are names of variants, and stay in English.</extracomment>
        <translation>En Duck, Cow &amp; Pig y las variantes Blind y Mute, las pistas son solo señales. Ahí Colega juega la carta que le señales incluso con la última mecha.</translation>
    </message>
    <message>
        <source>Club knows more</source>
        <translation>Club sabe más</translation>
    </message>
    <message>
        <source>Partner plays level 1 of the H-Group’s conventions. Club plays levels 1 to 5 and bluffs: it gives every kind of finesse, and moves a chop with trash or with a 5. Choose it only if you know those too.</source>
        <translation>Colega juega el nivel 1 de las convenciones del H-Group. Club juega los niveles 1 a 5 y los faroles: da todo tipo de finezas y mueve la carta de salida con cartas inútiles o con un 5. Elígelo solo si también los conoces.</translation>
    </message>
</context>
<context>
    <name>hanabi rules</name>
    <message>
        <source>Put on a show, together</source>
        <translation>Fuegos artificiales en equipo</translation>
    </message>
    <message>
        <source>Build one firework in each colour by playing its cards in order, from 1 to 5. You all win or lose as one team.</source>
        <translation>Arma un cohete de cada color jugando sus cartas en orden, del 1 al 5. Se gana o se pierde en equipo.</translation>
    </message>
    <message>
        <source>Each colour has three 1s, two 2s, two 3s, two 4s, and only one 5.</source>
        <translation>Cada color tiene tres 1, dos 2, dos 3, dos 4 y un solo 5.</translation>
    </message>
    <message>
        <source>You never see your own cards</source>
        <translation>Nunca ves tus propias cartas</translation>
    </message>
    <message>
        <source>You see everyone else’s, though. So when it is your turn, the others look away. A chime tells them when they may look again.</source>
        <translation>Pero sí ves las de los demás. Por eso, cuando te toca, ellos no miran. Una campanita les avisa para volver a mirar.</translation>
    </message>
    <message>
        <source>On your turn do exactly one thing: give a clue, play a card, or discard a card. Nobody may pass, give advice, or talk about a hand.</source>
        <translation>En tu turno haz una sola cosa: dar una pista, jugar una carta o descartar una carta. No vale pasar, aconsejar ni hablar de las manos.</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <translation>Dar una pista</translation>
    </message>
    <message>
        <source>Spend one of the 8 blue tokens, and tell someone one colour or one number. The clue points at all their cards that match, and there must be at least one.</source>
        <translation>Gasta una de las 8 fichas azules y dile a alguien un color o un número. La pista señala todas sus cartas que lo tengan, y debe haber al menos una.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Jugar una carta</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins that firework. A 5 also wins back a clue token. Then you draw a card.</source>
        <translation>Si es el siguiente número de su color, se suma a ese cohete. Un 5, además, devuelve una ficha de pista. Después robas una carta.</translation>
    </message>
    <message>
        <source>If it does not fit, it is discarded and the fuse burns shorter. The third mistake is an explosion: the game is lost, with 0 points.</source>
        <translation>Si no encaja, se descarta y se quema una mecha. El tercer error es una explosión: se pierde la partida, con 0 puntos.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Descartar una carta</translation>
    </message>
    <message>
        <source>The card is gone for good, a clue token comes back, and you draw. You cannot discard while all 8 tokens are there.</source>
        <translation>La carta se va para siempre, vuelve una ficha de pista y robas. No puedes descartar si están las 8 fichas.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>The game ends at once when every firework is complete. Otherwise, when the last card is drawn, everyone has one more turn, the player who drew it too.</source>
        <translation>La partida acaba en cuanto se completan todos los cohetes. Si no, al robarse la última carta cada uno tiene un turno más, también quien la robó.</translation>
    </message>
    <message>
        <source>Add up the top cards. Up to 5 is horrible, 10 poor, 15 honorable, 20 excellent and 24 extraordinary. From 25 it is legendary, and 30 is divine.</source>
        <translation>Suma las cartas más altas. Hasta 5 es horrible; hasta 10, flojo; hasta 15, digno; hasta 20, excelente, y hasta 24, extraordinario. Desde 25 es legendario, y 30 es divino.</translation>
    </message>
    <message>
        <source>Marks that help you remember</source>
        <translation>Marcas que ayudan a recordar</translation>
    </message>
    <message>
        <source>Round chips are the clues that a card was given. Your own cards show the colours and numbers that they can still be. A warning sign marks the last copy of a card that is still needed, and a bin marks one that is not.</source>
        <translation>Los círculos son las pistas que recibió una carta. Tus cartas muestran de qué colores y números pueden ser aún. Una señal de peligro marca la última copia de una carta que hace falta, y una papelera, la que ya no sirve.</translation>
    </message>
    <message>
        <source>New cards enter on the left, and you may drag your own into any order. Each aid can be turned off in the settings.</source>
        <translation>Las cartas nuevas entran por la izquierda, y puedes arrastrar las tuyas para ordenarlas. Cada ayuda se puede quitar en los ajustes.</translation>
    </message>
    <message>
        <source>Harder games, and house rules</source>
        <translation>Más difícil, y reglas de la casa</translation>
    </message>
    <message>
        <source>A sixth, multicolour firework has ten cards, or just one of each number. It has a colour clue of its own, or, as a rainbow, every colour clue touches it.</source>
        <translation>Un sexto cohete, multicolor, tiene diez cartas o solo una de cada número. Tiene su propia pista de color o, si es arcoíris, toda pista de color lo señala.</translation>
    </message>
    <message>
        <source>Hands hold 5 cards; 4 with four or five players, and 3 with six. House rules can add or take away a card, allow clues that touch nothing, and let you play the deck’s last card blind, which also starts the last round.</source>
        <translation>Las manos tienen 5 cartas; 4 con cuatro o cinco jugadores, y 3 con seis. Las reglas de la casa pueden añadir o quitar una carta, permitir pistas que no tocan nada y dejarte jugar a ciegas la última carta del mazo, lo que también inicia la última ronda.</translation>
    </message>
    <message>
        <source>“More variants” at set-up has over 2,000 further games. A card at the table then says what is special.</source>
        <translation>«Más variantes», al preparar la partida, ofrece más de 2000 juegos. Una tarjeta en la mesa dice qué tiene de especial.</translation>
    </message>
    <message>
        <source>You see everyone else’s, though. So show your screen to nobody.</source>
        <translation>Pero ves las de los demás. Así que no enseñes tu pantalla a nadie.</translation>
    </message>
    <message>
        <source>New cards enter on the left. Pick one of yours to move it, or any card to write a note on it.</source>
        <translation>Las cartas nuevas entran por la izquierda. Elige una tuya para moverla, o cualquiera para anotar algo.</translation>
    </message>
</context>
<context>
    <name>hanabi suits</name>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>turquesa</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arcoíris</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>omni</source>
        <translation>omni</translation>
    </message>
    <message>
        <source>null</source>
        <translation>nulo</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <translation>arcoíris turbio</translation>
    </message>
    <message>
        <source>light pink</source>
        <translation>rosa claro</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>prisma</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <translation>arcoíris oscuro</translation>
    </message>
    <message>
        <source>dark pink</source>
        <translation>rosa oscuro</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>dark brown</source>
        <translation>marrón oscuro</translation>
    </message>
    <message>
        <source>dark omni</source>
        <translation>omni oscuro</translation>
    </message>
    <message>
        <source>dark null</source>
        <translation>nulo oscuro</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <translation>arcoíris cacao</translation>
    </message>
    <message>
        <source>grey pink</source>
        <translation>rosa gris</translation>
    </message>
    <message>
        <source>dark prism</source>
        <translation>prisma oscuro</translation>
    </message>
    <message>
        <source>dark orange</source>
        <translation>naranja oscuro</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>tomate</translation>
    </message>
    <message>
        <source>mahogany</source>
        <translation>caoba</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>zanahoria</translation>
    </message>
    <message>
        <source>emerald</source>
        <translation>esmeralda</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>oliva</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>hielo</translation>
    </message>
    <message>
        <source>aqua</source>
        <translation>aguamarina</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>celeste</translation>
    </message>
    <message>
        <source>berry</source>
        <translation>arándano</translation>
    </message>
    <message>
        <source>navy</source>
        <translation>marino</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>océano</translation>
    </message>
    <message>
        <source>ruby</source>
        <translation>rubí</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>ámbar</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>musgo</translation>
    </message>
    <message>
        <source>denim</source>
        <translation>vaquero</translation>
    </message>
    <message>
        <source>plum</source>
        <translation>ciruela</translation>
    </message>
    <message>
        <source>taupe</source>
        <translation>topo</translation>
    </message>
    <message>
        <source>tangerine</source>
        <translation>mandarina</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violeta</translation>
    </message>
    <message>
        <source>jade</source>
        <translation>jade</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>lima</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>indigo</source>
        <translation>índigo</translation>
    </message>
    <message>
        <source>cardinal</source>
        <translation>carmesí</translation>
    </message>
    <message>
        <source>maroon</source>
        <translation>granate</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>canela</translation>
    </message>
    <message>
        <source>cobalt</source>
        <translation>cobalto</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>melocotón</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>jungla</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>oro</translation>
    </message>
</context>
<context>
    <name>hat</name>
    <message>
        <source>Sparkler</source>
        <extracomment>The five bombs are named after fireworks, from small to large.</extracomment>
        <translation>Bengala</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Petardo</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mortero</translation>
    </message>
    <message>
        <source>Grand finale</source>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>The first {count} entries are not positions; giving up.</source>
        <translation>Las primeras {count} entradas no son posiciones; se deja de leer.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file}, línea {line}: {cause}</translation>
    </message>
    <message>
        <source>The file holds no position.</source>
        <translation>El archivo no contiene ninguna posición.</translation>
    </message>
    <message>
        <source>The positions cannot be read: {cause}.</source>
        <translation>No se pueden leer las posiciones: {cause}.</translation>
    </message>
    <message>
        <source>The limit is {limit} MB. Solve these positions in parts.</source>
        <translation>El límite es de {limit} MB. Resuelve estas posiciones por partes.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has only %n such card(s), and this is one too many.</source>
        <translation>
            <numerusform>El mazo solo tiene %n carta así, y esta sobra.</numerusform>
            <numerusform>El mazo solo tiene %n cartas así, y esta sobra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, card {slot} ({card}, {face}): {cause}</source>
        <translation>Fila {row}, carta {slot} ({card}, {face}): {cause}</translation>
    </message>
    <message>
        <source>With the copy on the firework, this is one too many.</source>
        <translation>Contando la copia del cohete, esta sobra.</translation>
    </message>
    <message>
        <source>It is already played, so it should be marked as trash.</source>
        <translation>Ya se jugó, así que debería estar marcada como basura.</translation>
    </message>
    <message>
        <source>A 5 that is still needed should be marked as critical.</source>
        <translation>Un 5 que aún hace falta debería estar marcado como crítico.</translation>
    </message>
    <message>
        <source>It is marked as critical, but another copy is in view.</source>
        <translation>Está marcada como crítica, pero hay otra copia a la vista.</translation>
    </message>
    <message>
        <source>It is marked as trash, but another copy is not.</source>
        <translation>Está marcada como basura, pero otra copia no.</translation>
    </message>
    <message>
        <source>It is marked as trash, but it can still be played.</source>
        <translation>Está marcada como basura, pero aún se puede jugar.</translation>
    </message>
    <message>
        <source>Another copy already has a blue border.</source>
        <translation>Otra copia ya tiene borde azul.</translation>
    </message>
    <message>
        <source>It has a blue border, but it is not playable.</source>
        <translation>Tiene borde azul, pero no es jugable.</translation>
    </message>
    <message>
        <source>It has a white border, but it is not critical.</source>
        <translation>Tiene borde blanco, pero no es crítica.</translation>
    </message>
    <message>
        <source>It has a red border, but it is not trash.</source>
        <translation>Tiene borde rojo, pero no es basura.</translation>
    </message>
    <message>
        <source>A hand has at most two borders.</source>
        <translation>Una mano tiene dos bordes como mucho.</translation>
    </message>
    <message>
        <source>This hand is all one colour or all one rank.</source>
        <translation>Toda esta mano es de un mismo color o número.</translation>
    </message>
    <message>
        <source>No blue borders</source>
        <translation>Sin bordes azules</translation>
    </message>
    <message>
        <source>Blue borders in one row</source>
        <translation>Bordes azules en una fila</translation>
    </message>
    <message>
        <source>Blue borders in several rows</source>
        <translation>Bordes azules en varias filas</translation>
    </message>
    <message>
        <source>P1: a critical card</source>
        <translation>P1: carta crítica</translation>
    </message>
    <message>
        <source>P2: a pair above 1</source>
        <translation>P2: pareja mayor que 1</translation>
    </message>
    <message>
        <source>P3: a pair of 1s</source>
        <translation>P3: pareja de 1</translation>
    </message>
    <message>
        <source>P4: the lowest rank</source>
        <translation>P4: el número menor</translation>
    </message>
    <message>
        <source>D1: one of a pair</source>
        <translation>D1: una de la pareja</translation>
    </message>
    <message>
        <source>D2: trash first</source>
        <translation>D2: basura primero</translation>
    </message>
    <message>
        <source>D3: a save</source>
        <translation>D3: guardar</translation>
    </message>
    <message>
        <source>D4: trash last</source>
        <translation>D4: basura al final</translation>
    </message>
    <message>
        <source>C: nothing to tell</source>
        <translation>C: nada que decir</translation>
    </message>
    <message>
        <source>Slot 1’s number</source>
        <translation>Número de casilla 1</translation>
    </message>
    <message>
        <source>Slot 1’s colour</source>
        <translation>Color de casilla 1</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Otro número</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>Otro color</translation>
    </message>
    <message>
        <source>Any clue to row 4</source>
        <translation>Pista libre a la fila 4</translation>
    </message>
    <message>
        <source>Respond order</source>
        <translation>Orden de respuesta</translation>
    </message>
    <message>
        <source>Count the blue borders and line the players up.</source>
        <translation>Cuenta los bordes azules y ordena a los jugadores.</translation>
    </message>
    <message>
        <source>Play priority</source>
        <translation>Prioridad al jugar</translation>
    </message>
    <message>
        <source>Several cards look playable. Which one is it?</source>
        <translation>Varias cartas parecen jugables. ¿Cuál es?</translation>
    </message>
    <message>
        <source>Discard or save</source>
        <translation>Descartar o guardar</translation>
    </message>
    <message>
        <source>Nothing plays. What is the hand told instead?</source>
        <translation>Nada se juega. ¿Qué se le indica a esa mano?</translation>
    </message>
    <message>
        <source>Sum to clue</source>
        <translation>De suma a pista</translation>
    </message>
    <message>
        <source>Turn a sum into the right card and flare.</source>
        <translation>Convierte una suma en la carta y la llama correctas.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Descifrar</translation>
    </message>
    <message>
        <source>Your hand is hidden. What did the clue tell you?</source>
        <translation>Tu mano está oculta. ¿Qué te dijo la pista?</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is playable.</source>
        <extracomment>{rules} names the rules that do not apply, such as &quot;P1, P2&quot;. A free card has no border.</extracomment>
        <translation>{rules} no: ninguna carta libre es jugable.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable card is critical.</source>
        <translation>{rules} no: ninguna carta jugable es crítica.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable pair above 1.</source>
        <translation>{rules} no: no hay pareja jugable mayor que 1.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable pair of 1s.</source>
        <translation>{rules} no: no hay pareja jugable de 1.</translation>
    </message>
    <message>
        <source>Not {rules}: no pair that is still needed.</source>
        <translation>{rules} no: no hay pareja que aún haga falta.</translation>
    </message>
    <message>
        <source>Not {rules}: the hand has a red border.</source>
        <translation>{rules} no: la mano tiene un borde rojo.</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is trash.</source>
        <translation>{rules} no: ninguna carta libre es basura.</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is critical.</source>
        <translation>{rules} no: ninguna carta libre es crítica.</translation>
    </message>
    <message>
        <source>The {card} is the leftmost playable critical card.</source>
        <translation>El {card} es la carta crítica jugable más a la izquierda.</translation>
    </message>
    <message>
        <source>The {card} is playable, and the hand holds both copies.</source>
        <translation>El {card} es jugable, y la mano tiene las dos copias.</translation>
    </message>
    <message>
        <source>The {card} is playable, and the hand holds more than one.</source>
        <translation>El {card} es jugable, y la mano tiene más de uno.</translation>
    </message>
    <message>
        <source>The {card} is the leftmost playable card of the lowest rank.</source>
        <translation>El {card} es la jugable de menor número más a la izquierda.</translation>
    </message>
    <message>
        <source>Nothing plays, and the {card} is the left copy of a pair.</source>
        <translation>Nada se juega, y el {card} es la copia izquierda de una pareja.</translation>
    </message>
    <message>
        <source>Nothing plays, and the {card} is the rightmost trash.</source>
        <translation>Nada se juega, y el {card} es la basura más a la derecha.</translation>
    </message>
    <message>
        <source>The {card} is the rightmost critical card without a border.</source>
        <translation>El {card} es la carta crítica sin borde más a la derecha.</translation>
    </message>
    <message>
        <source>With nothing to save, the {card} goes as the rightmost trash.</source>
        <translation>Sin nada que guardar, se va el {card}, la basura más a la derecha.</translation>
    </message>
    <message>
        <source>No free card can be played, discarded or saved.</source>
        <translation>Ninguna carta libre se puede jugar, descartar ni guardar.</translation>
    </message>
    <message>
        <source>{value} means the number of slot 1 in row {row}.</source>
        <translation>{value} indica el número de la casilla 1 de la fila {row}.</translation>
    </message>
    <message>
        <source>{value} means the colour of slot 1 in row {row}.</source>
        <translation>{value} indica el color de la casilla 1 de la fila {row}.</translation>
    </message>
    <message>
        <source>{value} means a number in row {row}, not slot 1’s.</source>
        <translation>{value} indica un número de la fila {row}, salvo el de la casilla 1.</translation>
    </message>
    <message>
        <source>{value} means a colour in row {row}, not slot 1’s.</source>
        <translation>{value} indica un color de la fila {row}, salvo el de la casilla 1.</translation>
    </message>
    <message>
        <source>{value} means any clue to row {row}.</source>
        <translation>{value} indica cualquier pista a la fila {row}.</translation>
    </message>
    <message>
        <source>Instruct {players}</source>
        <extracomment>{players} is the four names, in the order in which they get instructions.</extracomment>
        <translation>Instruye a {players}</translation>
    </message>
    <message>
        <source>That is the reverse of the respond order: {players}.</source>
        <translation>Es lo inverso del orden de respuesta ({players}).</translation>
    </message>
    <message>
        <source>{player}: {instruction} ({rule}), worth {value}</source>
        <translation>{player}: {instruction} ({rule}), vale {value}</translation>
    </message>
    <message>
        <source>{terms} = {total}, which is below 13.</source>
        <translation>{terms} = {total}, que es menor que 13.</translation>
    </message>
    <message>
        <source>{terms} = {total}, and {total} − {taken} = {value}.</source>
        <translation>{terms} = {total}, y {total} − {taken} = {value}.</translation>
    </message>
    <message>
        <source>The clue value is {value}</source>
        <translation>El valor de la pista es {value}</translation>
    </message>
    <message>
        <source>Clue {clues}</source>
        <extracomment>An order to give a clue: &quot;Clue green or purple to Cathy (row 3)&quot;.</extracomment>
        <translation>Di {clues}</translation>
    </message>
    <message>
        <source>No clue is valid: row {row} has none of that kind</source>
        <translation>Ninguna pista vale: la fila {row} no tiene nada de ese tipo</translation>
    </message>
    <message>
        <source>The {card} fits {rule} too, but another card comes first.</source>
        <translation>El {card} también cumple {rule}, pero otra carta va antes.</translation>
    </message>
    <message>
        <source>Of a pair, it is the left copy that goes.</source>
        <translation>De una pareja, se va la copia izquierda.</translation>
    </message>
    <message>
        <source>This hand has a red border, so saving comes before trash.</source>
        <translation>Esta mano tiene un borde rojo, así que guardar va antes que la basura.</translation>
    </message>
    <message>
        <source>An earlier line fits this hand: {rule}.</source>
        <translation>Esta mano cumple una regla anterior: {rule}.</translation>
    </message>
    <message>
        <source>skip</source>
        <extracomment>This and the next five are tags on a card, of about nine letters. This one has a border.</extracomment>
        <translation>omitir</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>jugable</translation>
    </message>
    <message>
        <source>trash</source>
        <translation>basura</translation>
    </message>
    <message>
        <source>taken</source>
        <extracomment>Another player is already told to play a copy of this card.</extracomment>
        <translation>asignada</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>pareja</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>crítica</translation>
    </message>
    <message>
        <source>The {card} has a border, so it cannot be instructed again.</source>
        <translation>El {card} tiene borde, así que no puede recibir otra instrucción.</translation>
    </message>
    <message>
        <source>The {card} is not playable: its firework is at {height}.</source>
        <translation>El {card} no es jugable: su cohete va por el {height}.</translation>
    </message>
    <message>
        <source>The {card} is neither trash nor one of a pair.</source>
        <translation>El {card} no es basura ni parte de una pareja.</translation>
    </message>
    <message>
        <source>The {card} is not critical.</source>
        <translation>El {card} no es una carta crítica.</translation>
    </message>
    <message>
        <source>The {card} is trash: {player}’s copy has a blue border.</source>
        <translation>El {card} es basura: la copia de {player} tiene borde azul.</translation>
    </message>
    <message>
        <source>The {card} is taken: this clue tells {player} to play one.</source>
        <translation>El {card} ya está asignado: esta pista pide a {player} jugar uno.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>The clue</source>
        <translation>La pista</translation>
    </message>
    <message>
        <source>Play the leftmost playable critical card.</source>
        <translation>Juega la crítica jugable más a la izquierda.</translation>
    </message>
    <message>
        <source>Play the leftmost playable pair above 1.</source>
        <translation>Juega la pareja jugable mayor que 1 más a la izquierda.</translation>
    </message>
    <message>
        <source>Play the leftmost playable pair of 1s.</source>
        <translation>Juega la pareja jugable de 1 más a la izquierda.</translation>
    </message>
    <message>
        <source>Play the lowest playable, leftmost if tied.</source>
        <translation>Juega la jugable más baja; si empatan, la de la izquierda.</translation>
    </message>
    <message>
        <source>Discard the left copy of a pair that is not trash. With two pairs, take the left copy that lies further right.</source>
        <translation>Descarta la copia izquierda de una pareja que no sea basura. Con dos parejas, la copia izquierda que esté más a la derecha.</translation>
    </message>
    <message>
        <source>Discard the rightmost trash, unless the hand has a red border.</source>
        <translation>Descarta la basura más a la derecha, si la mano no tiene borde rojo.</translation>
    </message>
    <message>
        <source>Save the rightmost critical card.</source>
        <translation>Guarda la crítica más a la derecha.</translation>
    </message>
    <message>
        <source>Discard the rightmost trash.</source>
        <translation>Descarta la basura más a la derecha.</translation>
    </message>
    <message>
        <source>Nothing to tell: they give a clue.</source>
        <translation>Nada que decir: da una pista.</translation>
    </message>
    <message>
        <source>The number of slot 1.</source>
        <translation>El número de la casilla 1.</translation>
    </message>
    <message>
        <source>The colour of slot 1.</source>
        <translation>El color de la casilla 1.</translation>
    </message>
    <message>
        <source>Any number but slot 1’s.</source>
        <translation>Un número distinto al de la casilla 1.</translation>
    </message>
    <message>
        <source>Any colour but slot 1’s.</source>
        <translation>Un color distinto al de la casilla 1.</translation>
    </message>
    <message>
        <source>Any clue to row 4.</source>
        <translation>Cualquier pista a la fila 4.</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>Por qué funciona</translation>
    </message>
    <message>
        <source>Like a hat on your head, your own cards are the only ones you cannot see. So each player takes the others’ values away from the clue, and what is left is their own instruction.</source>
        <translation>Como un sombrero en tu cabeza, tus cartas son las únicas que no ves. Así que cada cual resta a la pista los valores de los demás, y lo que queda es su propia instrucción.</translation>
    </message>
    <message>
        <source>Respond order: fewest blue borders first; if tied, the higher row.</source>
        <translation>Orden de respuesta: primero, menos bordes azules; si empatan, la fila de arriba.</translation>
    </message>
    <message>
        <source>Instruct the players in the reverse of that order.</source>
        <translation>Instruye a los jugadores en el orden inverso.</translation>
    </message>
    <message>
        <source>Pick only a free card, one with no border. Take the first line that fits.</source>
        <translation>Elige solo cartas libres, sin borde. Usa la primera regla que se cumpla.</translation>
    </message>
    <message>
        <source>Play: slot. Discard: 4 + slot. Save: 8 + slot. Clue: 0.</source>
        <translation>Jugar: casilla. Descartar: 4 + casilla. Guardar: 8 + casilla. Pista: 0.</translation>
    </message>
    <message>
        <source>Add them; take away 13s for the clue value.</source>
        <translation>Súmalo todo y quita 13 mientras puedas: es el valor de la pista.</translation>
    </message>
    <message>
        <source>0–3 go to row 1, 4–7 to row 2, 8–11 to row 3.</source>
        <translation>0–3 van a la fila 1; 4–7, a la 2; 8–11, a la 3.</translation>
    </message>
    <message>
        <source>Take the first line that fits.</source>
        <translation>Toma la primera línea que encaje.</translation>
    </message>
    <message>
        <source>Playable: the next number on its firework.</source>
        <translation>Jugable: el siguiente número de su cohete.</translation>
    </message>
    <message>
        <source>Trash: marked X.</source>
        <translation>Basura: marcada con X.</translation>
    </message>
    <message>
        <source>Pair: two or more copies in a hand.</source>
        <translation>Pareja: dos o más iguales en una mano.</translation>
    </message>
    <message>
        <source>Playable: next on its firework, with no copy told to play, either by a blue border or earlier in this clue.</source>
        <translation>Jugable: la siguiente de su cohete, si no se ha pedido jugar otra copia, ni con borde azul ni antes en esta pista.</translation>
    </message>
    <message>
        <source>Trash: marked X, or a copy has a blue border.</source>
        <translation>Basura: lleva una X, o una copia tiene borde azul.</translation>
    </message>
    <message>
        <source>Critical: marked !, the last copy left.</source>
        <translation>Crítica: lleva un !, es la última copia.</translation>
    </message>
    <message>
        <source>Pair: two or more copies in a hand, leaving out any with a red border.</source>
        <translation>Pareja: dos o más copias en una mano, sin contar las de borde rojo.</translation>
    </message>
    <message>
        <source>Borders are earlier instructions: blue play, red discard, white save.</source>
        <translation>Los bordes son instrucciones anteriores: azul, jugar; rojo, descartar; blanco, guardar.</translation>
    </message>
    <message>
        <source>Press a card to light the 3-second fuse. Every further press picks that card, adds 0.2 seconds and switches the flare. The fuse burns ever faster.</source>
        <translation>Pulsa una carta para encender la mecha de 3 segundos. Cada nueva pulsación elige esa carta, añade 0,2 segundos y cambia la llama. La mecha arde cada vez más rápido.</translation>
    </message>
    <message>
        <source>When it burns out, a red flare clues the card’s number and a green its colour.</source>
        <translation>Al consumirse, la llama roja dice el número de la carta, y la verde, su color.</translation>
    </message>
    <message>
        <source>1. The order</source>
        <translation>1. El orden</translation>
    </message>
    <message>
        <source>2. One instruction each</source>
        <translation>2. Una instrucción a cada uno</translation>
    </message>
    <message>
        <source>3. The sum</source>
        <translation>3. La suma</translation>
    </message>
    <message>
        <source>4. The clue</source>
        <translation>4. La pista</translation>
    </message>
    <message>
        <source>What the words mean</source>
        <translation>Qué significa cada palabra</translation>
    </message>
    <message>
        <source>The fuse</source>
        <translation>La mecha</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>A colour alone: a clue, a button, and the {color} of &quot;The {color} firework&quot;.</extracomment>
        <translation>rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>What a player is told to do with a card; on buttons and on a narrow ribbon.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Clue</source>
        <extracomment>What a player with no card to act on is told: to give a clue.</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>sin marca</translation>
    </message>
    <message>
        <source>no border</source>
        <translation>sin borde</translation>
    </message>
    <message>
        <source>blue border</source>
        <translation>borde azul</translation>
    </message>
    <message>
        <source>red border</source>
        <translation>borde rojo</translation>
    </message>
    <message>
        <source>white border</source>
        <translation>borde blanco</translation>
    </message>
    <message>
        <source>Alice</source>
        <extracomment>A player&apos;s name, on a plate with room for about seven letters.</extracomment>
        <translation>Alicia</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bruno</translation>
    </message>
    <message>
        <source>Cathy</source>
        <translation>Carla</translation>
    </message>
    <message>
        <source>Donald</source>
        <translation>Diego</translation>
    </message>
    <message>
        <source>red {rank}</source>
        <extracomment>A card, such as &quot;red 3&quot;. It fills {card}, mostly as in &quot;The {card} is ...&quot;.</extracomment>
        <translation>{rank} rojo</translation>
    </message>
    <message>
        <source>yellow {rank}</source>
        <translation>{rank} amarillo</translation>
    </message>
    <message>
        <source>green {rank}</source>
        <translation>{rank} verde</translation>
    </message>
    <message>
        <source>blue {rank}</source>
        <translation>{rank} azul</translation>
    </message>
    <message>
        <source>purple {rank}</source>
        <translation>{rank} morado</translation>
    </message>
    <message>
        <source>play slot {slot}</source>
        <extracomment>An instruction. It fills {instruction}, always after a colon or in quotes.</extracomment>
        <translation>jugar casilla {slot}</translation>
    </message>
    <message>
        <source>discard slot {slot}</source>
        <translation>descartar casilla {slot}</translation>
    </message>
    <message>
        <source>save slot {slot}</source>
        <translation>guardar casilla {slot}</translation>
    </message>
    <message>
        <source>give a clue</source>
        <translation>dar una pista</translation>
    </message>
    <message>
        <source>The {color} firework is at {height}</source>
        <translation>El cohete {color} va por el {height}</translation>
    </message>
    <message>
        <source>{clue} to {player} (row {row})</source>
        <extracomment>{clue} is a colour, a digit, or several: &quot;green or purple to Cathy (row 3)&quot;.</extracomment>
        <translation>{clue} a {player} (fila {row})</translation>
    </message>
    <message>
        <source>This is longer than a position can be ({limit} characters).</source>
        <translation>Es demasiado largo para ser una posición ({limit} caracteres como mucho).</translation>
    </message>
    <message>
        <source>There is no position here: the text is empty.</source>
        <translation>Aquí no hay ninguna posición: el texto está vacío.</translation>
    </message>
    <message numerus="yes">
        <source>After the fireworks come 4 rows, with | or a new line between, but this has %n.</source>
        <translation>
            <numerusform>Tras los cohetes van 4 filas, separadas por | o un salto de línea, pero aquí hay %n.</numerusform>
            <numerusform>Tras los cohetes van 4 filas, separadas por | o un salto de línea, pero aquí hay %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>A position starts with five firework heights, such as 3,1,0,1,3, not {text}.</source>
        <translation>Una posición empieza con la altura de los cinco cohetes, como 3,1,0,1,3, no con {text}.</translation>
    </message>
    <message>
        <source>The {color} firework is {height} high; it can be 0 to 5.</source>
        <translation>El cohete {color} tiene altura {height}; puede ser de 0 a 5.</translation>
    </message>
    <message>
        <source>Row {row}, card {slot} ({text}): {cause}</source>
        <translation>Fila {row}, carta {slot} ({text}): {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s) ({text}), not 4: card {slot} is missing.</source>
        <translation>
            <numerusform>La fila {row} tiene %n carta ({text}), no 4: falta la carta {slot}.</numerusform>
            <numerusform>La fila {row} tiene %n cartas ({text}), no 4: falta la carta {slot}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s), not 4: card 5 ({text}) is one too many.</source>
        <translation>
            <numerusform>La fila {row} tiene %n carta, no 4: sobra la carta 5 ({text}).</numerusform>
            <numerusform>La fila {row} tiene %n cartas, no 4: sobra la carta 5 ({text}).</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is a colour and a rank, then ! or x, then /p, /d or /s, such as r1x/d.</source>
        <translation>Una carta es un color y un número, luego ! o x, y luego /p, /d o /s, como r1x/d.</translation>
    </message>
    <message>
        <source>The colours are r, y, g, b and p.</source>
        <translation>Los colores son r (rojo), y (amarillo), g (verde), b (azul) y p (morado).</translation>
    </message>
    <message>
        <source>The ranks are 1 to 5.</source>
        <translation>Los números van del 1 al 5.</translation>
    </message>
    <message>
        <source>The borders are /p (play), /d (discard) and /s (save).</source>
        <translation>Los bordes son /p (jugar), /d (descartar) y /s (guardar).</translation>
    </message>
    <message>
        <source>The clue “{clue}” stands for {value}.</source>
        <translation>La pista «{clue}» equivale a {value}.</translation>
    </message>
    <message>
        <source>“{instruction}” is worth {value}, which does not add up.</source>
        <translation>«{instruction}» vale {value}, y así no sale la cuenta.</translation>
    </message>
    <message>
        <source>Not {value}. Add the four values, then take away 13s.</source>
        <translation>No es {value}. Suma los cuatro valores y quita 13 mientras puedas.</translation>
    </message>
    <message>
        <source>Start with whoever responds last. That is not {player}.</source>
        <translation>Empieza por quien responde al final. No es {player}.</translation>
    </message>
    <message>
        <source>That is the reverse, in which they are instructed.</source>
        <translation>Ese es el orden inverso, el de las instrucciones.</translation>
    </message>
    <message>
        <source>{right} has fewer blue borders than {given}.</source>
        <translation>{right} tiene menos bordes azules que {given}.</translation>
    </message>
    <message>
        <source>{right} and {given} are tied, so the higher row is first.</source>
        <translation>{right} y {given} empatan, así que va antes la fila de arriba.</translation>
    </message>
    <message>
        <source>Respond order: {players}</source>
        <translation>Orden de respuesta: {players}</translation>
    </message>
    <message>
        <source>Fewest blue borders first, and the higher row if they are tied.</source>
        <translation>Primero, quien tenga menos bordes azules; si empatan, la fila de arriba.</translation>
    </message>
    <message>
        <source>Pick the players in respond order.</source>
        <translation>Elige a los jugadores en orden de respuesta.</translation>
    </message>
    <message>
        <source>Which card does {player} play?</source>
        <translation>¿Qué carta juega {player}?</translation>
    </message>
    <message>
        <source>What is {player} told?</source>
        <translation>¿Qué se le indica a {player}?</translation>
    </message>
    <message>
        <source>The sum is {total}. Give the clue.</source>
        <translation>La suma es {total}. Da la pista.</translation>
    </message>
    <message>
        <source>The clue value is {value}. Give the clue.</source>
        <translation>El valor de la pista es {value}. Da la pista.</translation>
    </message>
    <message>
        <source>You are {player}. The clue is “{clue}”. What are you told?</source>
        <translation>Eres {player}. La pista es «{clue}». ¿Qué te indica?</translation>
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
        <translation>Te indica: {instruction}</translation>
    </message>
    <message>
        <source>Who is instructed first?</source>
        <translation>¿A quién se instruye primero?</translation>
    </message>
    <message>
        <source>What is the clue value?</source>
        <translation>¿Cuál es el valor de la pista?</translation>
    </message>
    <message>
        <source>The module. F6 shows it as lists.</source>
        <translation>El módulo. F6 lo muestra en listas.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Critical: the last copy</source>
        <translation>Crítica: la última copia</translation>
    </message>
    <message>
        <source>Trash: no longer needed</source>
        <translation>Basura: ya no hace falta</translation>
    </message>
    <message>
        <source>Blue border: told to play</source>
        <translation>Borde azul: debe jugarla</translation>
    </message>
    <message>
        <source>Red border: told to discard</source>
        <translation>Borde rojo: debe descartarla</translation>
    </message>
    <message>
        <source>White border: told to save</source>
        <translation>Borde blanco: debe guardarla</translation>
    </message>
    <message>
        <source>The status light is off: the module is armed.</source>
        <translation>El indicador está apagado: el módulo está activo.</translation>
    </message>
    <message>
        <source>The status light shows a tick: that was right.</source>
        <translation>El indicador muestra un acierto: era correcto.</translation>
    </message>
    <message>
        <source>The status light shows a cross: that was wrong.</source>
        <translation>El indicador muestra una cruz: era incorrecto.</translation>
    </message>
    <message>
        <source>face down</source>
        <extracomment>It stands in for a card&apos;s name.</extracomment>
        <translation>boca abajo</translation>
    </message>
    <message>
        <source>{player}, slot {slot}: {card}</source>
        <translation>{player}, casilla {slot}: {card}</translation>
    </message>
    <message>
        <source>This clue’s instruction: {instruction}</source>
        <translation>Instrucción de esta pista: {instruction}</translation>
    </message>
    <message>
        <source>It counts as: {tag}</source>
        <extracomment>{tag} is one of the tags on a card, such as &quot;playable&quot;.</extracomment>
        <translation>Cuenta como: {tag}</translation>
    </message>
    <message>
        <source>Touched by the clue: {clue}</source>
        <translation>Señalada por la pista: {clue}</translation>
    </message>
    <message>
        <source>Touched by the wrong clue: {clue}</source>
        <translation>Señalada por la pista equivocada: {clue}</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>El error está aquí.</translation>
    </message>
    <message>
        <source>Row {row}: {player}</source>
        <translation>Fila {row}: {player}</translation>
    </message>
    <message>
        <source>Place in the order: {placing}</source>
        <extracomment>{placing} is 1st, 2nd, 3rd or 4th.</extracomment>
        <translation>Puesto en el orden: {placing}</translation>
    </message>
    <message>
        <source>{tag}: {text}</source>
        <translation>{tag}: {text}</translation>
    </message>
    <message>
        <source>That adds {value} to the sum.</source>
        <translation>Eso añade {value} a la suma.</translation>
    </message>
    <message>
        <source>Disarm a module in Practice or Bomb, and it appears here.</source>
        <translation>Desactiva un módulo en Práctica o Bomba y aparecerá aquí.</translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation>{percent} %</translation>
    </message>
    <message>
        <source>Solving time</source>
        <translation>Tiempo en resolver</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Accuracy by rule</source>
        <translation>Aciertos por regla</translation>
    </message>
    <message>
        <source>Every answer in every mode counts here, under the rules it needed.</source>
        <translation>Aquí cuenta cada respuesta de cada modo, en las reglas que necesitó.</translation>
    </message>
    <message>
        <source>Right out of tried, in every mode, without hints</source>
        <translation>Aciertos e intentos en todos los modos, sin consejos</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>Por posición</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Usual time lately</source>
        <translation>Tiempo habitual</translation>
    </message>
    <message>
        <source>Modules disarmed</source>
        <translation>Módulos resueltos</translation>
    </message>
    <message>
        <source>Bombs defused</source>
        <translation>Bombas desactivadas</translation>
    </message>
    <message>
        <source>Line: median of ten. Rings: with hints</source>
        <translation>Línea: mediana de diez. Aros: con consejos</translation>
    </message>
    <message>
        <source>Right among the latest ten</source>
        <translation>Aciertos de los últimos diez</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A Qt date format for a day and a short month name.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Each day’s median, without hints</source>
        <translation>Mediana de cada día, sin consejos</translation>
    </message>
    <message>
        <source>Right on each day</source>
        <translation>Aciertos de cada día</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Right: {right} of {count}</source>
        <translation>Aciertos: {right} de {count}</translation>
    </message>
    <message numerus="yes">
        <source>{time} left, %n strike(s)</source>
        <translation>
            <numerusform>Tiempo: {time}, %n fallo</numerusform>
            <numerusform>Tiempo: {time}, %n fallos</numerusform>
        </translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>Defused!</source>
        <translation>¡Desactivada!</translation>
    </message>
    <message>
        <source>Boom! Three strikes.</source>
        <translation>¡Bum! Tres fallos.</translation>
    </message>
    <message>
        <source>Boom! Time ran out.</source>
        <translation>¡Bum! Se acabó el tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {minutes} minutes</source>
        <translation>
            <numerusform>%n módulo en {minutes} minutos</numerusform>
            <numerusform>%n módulos en {minutes} minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Not defused yet</source>
        <translation>Sin desactivar</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <translation>Récord: {time}</translation>
    </message>
    <message>
        <source>Strike {number}</source>
        <extracomment>A strike is a wrong clue; three explode the bomb. This button shows one again.</extracomment>
        <translation>Fallo {number}</translation>
    </message>
    <message>
        <source>Another bomb</source>
        <translation>Otra bomba</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Disarmed! The countdown waits for the next module.</source>
        <translation>¡Resuelto! La cuenta atrás espera al siguiente módulo.</translation>
    </message>
    <message>
        <source>Strike! The countdown waits while you read the answer.</source>
        <translation>¡Fallo! La cuenta atrás espera mientras lees la respuesta.</translation>
    </message>
    <message>
        <source>Leave this bomb?</source>
        <translation>¿Dejar esta bomba?</translation>
    </message>
    <message>
        <source>It cannot be continued. The modules that you finished still count.</source>
        <translation>No se podrá continuar. Los módulos que terminaste sí cuentan.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarla</translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {time}.</source>
        <translation>
            <numerusform>%n módulo en {time}.</numerusform>
            <numerusform>%n módulos en {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>¡Es tu mejor tiempo!</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Over the count of correct answers.</extracomment>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Over the count of correct answers in a row.</extracomment>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Over the usual time for an answer.</extracomment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Right, in {time}</source>
        <translation>Correcto, en {time}</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A noun: the ! or X on a card.</extracomment>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>The number on a card.</extracomment>
        <translation>Número</translation>
    </message>
    <message>
        <source>{player}, slot {slot}</source>
        <translation>{player}, casilla {slot}</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>A place in an order, on a badge of about four letters.</extracomment>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.º</translation>
    </message>
    <message>
        <source>{rule}  +{value}</source>
        <translation>{rule}  +{value}</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar la posición</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>How it goes</source>
        <translation>Así se hace</translation>
    </message>
    <message>
        <source>Enter goes on.</source>
        <translation>Intro para seguir.</translation>
    </message>
    <message>
        <source>Press a number, or type it.</source>
        <translation>Pulsa un número o escríbelo.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Some cards are hidden.</source>
        <translation>Hay cartas ocultas.</translation>
    </message>
    <message>
        <source>The position is copied as text.</source>
        <translation>Posición copiada como texto.</translation>
    </message>
    <message>
        <source>Below 13: nothing to take away</source>
        <translation>Menos de 13: nada que restar</translation>
    </message>
    <message>
        <source>Weak spots come up more often</source>
        <translation>Tus puntos débiles salen más</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} disarmed</source>
        <translation>
            <numerusform>Resueltos: %n de {all}</numerusform>
            <numerusform>Resueltos: %n de {all}</numerusform>
        </translation>
    </message>
    <message>
        <source>The module shows a game of Hanabi: five fireworks, and four other players’ hands. Your one clue has to tell all four what to do. Work out each player’s instruction, add them up, and give the clue that stands for the sum.</source>
        <translation>El módulo muestra una partida de Hanabi: cinco cohetes y las manos de otros cuatro jugadores. Tu única pista debe decir a los cuatro qué hacer. Averigua la instrucción de cada uno, súmalas y da la pista que equivale a la suma.</translation>
    </message>
    <message>
        <source>A blue border with an arrow up means play, a broken red one with an arrow down means discard, and a double white one with a shield means save.</source>
        <translation>Un borde azul con flecha hacia arriba es jugar; uno rojo a trazos con flecha hacia abajo, descartar; y uno blanco doble con escudo, guardar.</translation>
    </message>
    <message>
        <source>We follow the original module and the rule in its manual: of two players who could play the same card, the one with more blue borders is told to. That manual’s example says the opposite.</source>
        <translation>Seguimos el módulo original y la regla de su manual: de dos jugadores que podrían jugar la misma carta, lo hace el que tiene más bordes azules. El ejemplo de ese manual dice lo contrario.</translation>
    </message>
    <message>
        <source>One clue for everyone</source>
        <translation>Una pista para todos</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>If you know the original manual</source>
        <translation>Si conoces el manual original</translation>
    </message>
    <message>
        <source>Press a card: its row, then its slot</source>
        <translation>Pulsar una carta: su fila y luego su casilla</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Choose a card, or a step of the answer</source>
        <translation>Elegir una carta o un paso de la respuesta</translation>
    </message>
    <message>
        <source>Press the chosen card, or switch the flare</source>
        <translation>Pulsar la carta elegida o cambiar la llama</translation>
    </message>
    <message>
        <source>Give the clue now, or go on</source>
        <translation>Dar la pista ya, o seguir</translation>
    </message>
    <message>
        <source>Pause, or go back to the modes</source>
        <translation>Pausar o volver a los modos</translation>
    </message>
    <message>
        <source>A hint, or the answer to a step</source>
        <translation>Un consejo o la respuesta de un paso</translation>
    </message>
    <message>
        <source>Retry missed positions</source>
        <translation>Repetir las posiciones falladas</translation>
    </message>
    <message>
        <source>Answer play, discard, save or clue</source>
        <translation>Responder jugar, descartar, guardar o pista</translation>
    </message>
    <message>
        <source>Fold or unfold the manual</source>
        <translation>Plegar o desplegar el manual</translation>
    </message>
    <message>
        <source>Scroll the manual</source>
        <translation>Desplazar el manual</translation>
    </message>
    <message>
        <source>Copy or paste a position</source>
        <translation>Copiar o pegar una posición</translation>
    </message>
    <message>
        <source>Solver: a card’s colour and rank</source>
        <translation>Taller: color y número de una carta</translation>
    </message>
    <message>
        <source>Solver: a card’s mark and border</source>
        <translation>Taller: marca y borde de una carta</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Count each player’s blue borders. Whoever has fewest responds first; if they are tied, the higher row does.</source>
        <translation>Cuenta los bordes azules de cada jugador. Quien tenga menos responde primero; si empatan, la fila de arriba.</translation>
    </message>
    <message>
        <source>Compare the hand with the fireworks on top, then go down the manual from P1 until a line fits.</source>
        <translation>Compara la mano con los cohetes de arriba y baja por el manual desde P1 hasta que se cumpla una regla.</translation>
    </message>
    <message>
        <source>Add the four values, then take away 13 as often as you can.</source>
        <translation>Suma los cuatro valores y resta 13 todas las veces que puedas.</translation>
    </message>
    <message>
        <source>Find the row and the kind of clue in part 4 of the manual. Then press a card once to clue its number, or twice to clue its colour.</source>
        <translation>Busca la fila y el tipo de pista en la parte 4 del manual. Luego pulsa una carta una vez para decir su número, o dos para decir su color.</translation>
    </message>
    <message>
        <source>Instructions are handed out backwards, from the last to respond.</source>
        <translation>Las instrucciones se dan al revés, empezando por quien responde al final.</translation>
    </message>
    <message>
        <source>Your one clue must tell all four players what to do. Find each one’s instruction, add them up, and give the clue that stands for the sum.</source>
        <translation>Tu única pista debe decir a los cuatro qué hacer. Halla la instrucción de cada uno, súmalas y da la pista que equivale a la suma.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Lección {number} de {count}</translation>
    </message>
    <message>
        <source>Lesson done! Next: {lesson}</source>
        <translation>¡Lección hecha! Sigue: {lesson}</translation>
    </message>
    <message>
        <source>On to Practice</source>
        <translation>Ir a Práctica</translation>
    </message>
    <message>
        <source>What you are doing</source>
        <translation>De qué se trata</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Paso {number} de {count}</translation>
    </message>
    <message>
        <source>How to find it</source>
        <translation>Cómo hallarlo</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Otra posición</translation>
    </message>
    <message>
        <source>That is the whole way. Try the next one yourself!</source>
        <translation>Ese es todo el camino. ¡Prueba tú el siguiente!</translation>
    </message>
    <message>
        <source>Disarmed! Steps right first time: {right} of {count}.</source>
        <translation>¡Resuelto! Pasos acertados a la primera: {right} de {count}.</translation>
    </message>
    <message>
        <source>One press clues the number</source>
        <translation>Una pulsación: el número</translation>
    </message>
    <message>
        <source>Two presses clue the colour</source>
        <translation>Dos pulsaciones: el color</translation>
    </message>
    <message>
        <source>Press a card first.</source>
        <translation>Pulsa primero una carta.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>On a bomb, the fuse has to burn out.</source>
        <translation>En una bomba, la mecha tiene que consumirse.</translation>
    </message>
    <message>
        <source>No clock is running.</source>
        <translation>No hay ningún reloj en marcha.</translation>
    </message>
    <message>
        <source>Give this clue</source>
        <translation>Dar esta pista</translation>
    </message>
    <message>
        <source>Paused. The cards stay hidden until you go on.</source>
        <translation>En pausa. Las cartas quedan ocultas hasta que sigas.</translation>
    </message>
    <message>
        <source>Row {row}: now type the slot.</source>
        <translation>Fila {row}: ahora escribe la casilla.</translation>
    </message>
    <message>
        <source>Read the hands, then choose a clue from the moves.</source>
        <translation>Lee las manos y elige una pista entre las jugadas.</translation>
    </message>
    <message>
        <source>Press a card to light the fuse, or type its row and slot.</source>
        <translation>Pulsa una carta para encender la mecha, o escribe su fila y casilla.</translation>
    </message>
    <message>
        <source>The fuse is burning. Press again to switch the flare.</source>
        <translation>La mecha arde. Pulsa otra vez para cambiar la llama.</translation>
    </message>
    <message>
        <source>Green flare: {clue}. Press again for its number.</source>
        <translation>Llama verde: {clue}. Pulsa otra vez para el número.</translation>
    </message>
    <message>
        <source>Red flare: {clue}. Press again for its colour.</source>
        <translation>Llama roja: {clue}. Pulsa otra vez para el color.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>The manual grows with every lesson.</source>
        <translation>El manual crece con cada lección.</translation>
    </message>
    <message>
        <source>Fold the manual</source>
        <translation>Plegar el manual</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Change who is training</source>
        <translation>Cambiar quién entrena</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>{percent} % right</source>
        <translation>{percent} % de aciertos</translation>
    </message>
    <message>
        <source>Work on “{topic}”</source>
        <translation>Practica «{topic}»</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) answered</source>
        <translation>
            <numerusform>%n pregunta respondida</numerusform>
            <numerusform>%n preguntas respondidas</numerusform>
        </translation>
    </message>
    <message>
        <source>The riddle of the hats</source>
        <translation>El acertijo de los sombreros</translation>
    </message>
    <message>
        <source>One number tells three people what they wear.</source>
        <translation>Un número dice a tres personas qué llevan.</translation>
    </message>
    <message>
        <source>One clue, three players</source>
        <translation>Una pista, tres jugadores</translation>
    </message>
    <message>
        <source>The same trick, with cards for hats.</source>
        <translation>El mismo truco, con cartas por sombreros.</translation>
    </message>
    <message>
        <source>Playing a card</source>
        <translation>Jugar una carta</translation>
    </message>
    <message>
        <source>Which card goes up?</source>
        <translation>¿Qué carta sube?</translation>
    </message>
    <message>
        <source>Everyone must find the same number for a hand, so there is a manual. Its first rule: play a card that is next on its firework, shown on top.</source>
        <translation>Todos deben hallar el mismo número para una mano, y por eso hay un manual. Su primera regla: juega una carta que sea la siguiente de su cohete, que ves arriba.</translation>
    </message>
    <message>
        <source>If several cards are playable, take the lowest.</source>
        <translation>Si hay varias jugables, toma la más baja.</translation>
    </message>
    <message>
        <source>If the lowest are tied, take the one on the left.</source>
        <translation>Si las más bajas empatan, toma la de la izquierda.</translation>
    </message>
    <message>
        <source>Discarding trash</source>
        <translation>Descartar basura</translation>
    </message>
    <message>
        <source>Cards that nobody needs.</source>
        <translation>Cartas que nadie necesita.</translation>
    </message>
    <message>
        <source>With nothing to play, discard trash. A discard is worth 4 + its slot, so that no number means two things.</source>
        <translation>Si no hay nada que jugar, descarta basura. Un descarte vale 4 + su casilla, para que ningún número signifique dos cosas.</translation>
    </message>
    <message>
        <source>If several cards are trash, take the one on the right.</source>
        <translation>Si hay varias que son basura, toma la de la derecha.</translation>
    </message>
    <message>
        <source>Read the manual from the top, and take the first line that fits.</source>
        <translation>Lee el manual desde arriba y toma la primera línea que encaje.</translation>
    </message>
    <message>
        <source>Critical cards</source>
        <translation>Cartas críticas</translation>
    </message>
    <message>
        <source>Cards that must not be lost.</source>
        <translation>Cartas que no deben perderse.</translation>
    </message>
    <message>
        <source>With nothing to play or discard, save the rightmost critical card. A save is worth 8 + its slot.</source>
        <translation>Si no hay nada que jugar ni descartar, guarda la carta crítica más a la derecha. Guardar vale 8 + su casilla.</translation>
    </message>
    <message>
        <source>A playable critical card comes first, even before a lower card.</source>
        <translation>Una carta crítica jugable va primero, incluso antes que una más baja.</translation>
    </message>
    <message>
        <source>Discarding comes before saving: the critical card stays anyway.</source>
        <translation>Descartar va antes que guardar: la carta crítica se queda igualmente.</translation>
    </message>
    <message>
        <source>If no other line fits, the player gives a clue. That is worth 0.</source>
        <translation>Si ninguna otra línea encaja, el jugador da una pista. Eso vale 0.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>The same card twice in one hand.</source>
        <translation>La misma carta dos veces en una mano.</translation>
    </message>
    <message>
        <source>A playable pair comes before a lower card. Play its left copy.</source>
        <translation>Una pareja jugable va antes que una carta más baja. Juega la de la izquierda.</translation>
    </message>
    <message>
        <source>A pair of 1s comes after higher pairs, but before single cards.</source>
        <translation>Una pareja de unos va tras las parejas más altas, pero antes que las cartas sueltas.</translation>
    </message>
    <message>
        <source>With nothing to play, discard the left copy of a pair, even before trash.</source>
        <translation>Si no hay nada que jugar, descarta la carta izquierda de una pareja, incluso antes que la basura.</translation>
    </message>
    <message>
        <source>With two pairs, find each one’s left copy. The right of those goes.</source>
        <translation>Con dos parejas, busca la carta izquierda de cada una. De esas, se va la de la derecha.</translation>
    </message>
    <message>
        <source>What earlier clues have said.</source>
        <translation>Lo que dijeron las pistas anteriores.</translation>
    </message>
    <message>
        <source>A card with a border already has its instruction. Skip it.</source>
        <translation>Una carta con borde ya tiene su instrucción. Sáltala.</translation>
    </message>
    <message>
        <source>A blue border makes every other copy trash, though it gets no X.</source>
        <translation>Un borde azul vuelve basura las demás copias, aunque no lleven X.</translation>
    </message>
    <message>
        <source>A hand with a red border has a card to discard, so saving comes first.</source>
        <translation>Una mano con un borde rojo ya tiene qué descartar, así que guardar va primero.</translation>
    </message>
    <message>
        <source>With nothing left to save, more trash goes after all.</source>
        <translation>Si no queda nada que guardar, se descarta más basura.</translation>
    </message>
    <message>
        <source>Who comes first</source>
        <translation>Quién va primero</translation>
    </message>
    <message>
        <source>Two players must not play the same card.</source>
        <translation>Dos jugadores no deben jugar la misma carta.</translation>
    </message>
    <message>
        <source>Two players hold the green 3. Whoever is instructed first plays it.</source>
        <translation>Dos jugadores tienen el 3 verde. Lo juega quien recibe antes su instrucción.</translation>
    </message>
    <message>
        <source>The other green 3 is taken: no longer playable, but not yet trash.</source>
        <translation>El otro 3 verde está cogido: ya no es jugable, pero aún no es basura.</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>La suma</translation>
    </message>
    <message>
        <source>Four hats make one number.</source>
        <translation>Cuatro sombreros dan un número.</translation>
    </message>
    <message>
        <source>Each player’s value is their hat. Add up all four.</source>
        <translation>El valor de cada jugador es su sombrero. Suma los cuatro.</translation>
    </message>
    <message>
        <source>A hat here is one of 13 numbers, 0 to 12. So take away 13, in place of 4.</source>
        <translation>Aquí un sombrero es uno de 13 números, del 0 al 12. Así que resta 13 en vez de 4.</translation>
    </message>
    <message>
        <source>A clue for every number, and the fuse.</source>
        <translation>Una pista para cada número, y la mecha.</translation>
    </message>
    <message>
        <source>0–3 go to row 1, 4–7 to row 2, 8–11 to row 3. A row’s first value means the number of slot 1. Press that card once, and let the fuse burn out.</source>
        <translation>0–3 van a la fila 1, 4–7 a la 2 y 8–11 a la 3. El primer valor de una fila indica el número de la casilla 1. Pulsa esa carta una vez y deja que se consuma la mecha.</translation>
    </message>
    <message>
        <source>A row’s second value means the colour of slot 1. Press the card twice: the flare turns green.</source>
        <translation>El segundo valor de una fila indica el color de la casilla 1. Pulsa la carta dos veces: la llama se vuelve verde.</translation>
    </message>
    <message>
        <source>A row’s third value means any number in it but slot 1’s.</source>
        <translation>El tercer valor de una fila indica cualquiera de sus números salvo el de la casilla 1.</translation>
    </message>
    <message>
        <source>A row’s fourth value means any colour in it but slot 1’s.</source>
        <translation>El cuarto valor de una fila indica cualquiera de sus colores salvo el de la casilla 1.</translation>
    </message>
    <message>
        <source>That leaves 12: any clue to row 4. Now you know the whole manual!</source>
        <translation>Queda el 12: cualquier pista a la fila 4. ¡Ya conoces todo el manual!</translation>
    </message>
    <message>
        <source>A whole module</source>
        <translation>Un módulo entero</translation>
    </message>
    <message>
        <source>One position, step by step, with every answer explained.</source>
        <translation>Una posición, paso a paso y con todo explicado.</translation>
    </message>
    <message>
        <source>From a riddle to the whole module, one rule at a time.</source>
        <translation>Del acertijo al módulo entero, regla a regla.</translation>
    </message>
    <message>
        <source>New here? Start with this.</source>
        <translation>¿Primera vez? Empieza aquí.</translation>
    </message>
    <message>
        <source>Module after module, with a hint when you want one.</source>
        <translation>Módulo tras módulo, con consejos cuando quieras.</translation>
    </message>
    <message>
        <source>Beat the countdown. Three strikes and it explodes.</source>
        <translation>Gana a la cuenta atrás. Con tres fallos, explota.</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} bombs defused</source>
        <translation>
            <numerusform>%n de {all} bombas desactivadas</numerusform>
            <numerusform>%n de {all} bombas desactivadas</numerusform>
        </translation>
    </message>
    <message>
        <source>One skill, quick-fire, aimed at what you miss.</source>
        <translation>Preguntas rápidas de un tema, sobre lo que fallas.</translation>
    </message>
    <message>
        <source>Enter any position and see it worked through.</source>
        <translation>Pon cualquier posición y mira cómo se resuelve.</translation>
    </message>
    <message>
        <source>Your speed and accuracy, and the rules to work on.</source>
        <translation>Tu rapidez, tus aciertos y las reglas por mejorar.</translation>
    </message>
    <message>
        <source>Choose a bomb</source>
        <translation>Elige una bomba</translation>
    </message>
    <message numerus="yes">
        <source>{percent} % of %n</source>
        <extracomment>The share of %n questions that were answered correctly.</extracomment>
        <translation>
            <numerusform>{percent} % de %n</numerusform>
            <numerusform>{percent} % de %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a drill</source>
        <translation>Elige un ejercicio</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Times, bests and missed positions are kept for each person.</source>
        <translation>Cada persona tiene sus tiempos, récords y posiciones falladas.</translation>
    </message>
    <message>
        <source>Who is training?</source>
        <translation>¿Quién entrena?</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>Over the fastest time.</extracomment>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Disarmed in {time}</source>
        <translation>Resuelto en {time}</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s), so no best.</source>
        <translation>
            <numerusform>Con %n consejo, no cuenta como récord.</numerusform>
            <numerusform>Con %n consejos, no cuenta como récord.</numerusform>
        </translation>
    </message>
    <message>
        <source>No missed positions are left.</source>
        <translation>No quedan posiciones falladas.</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Siguiente posición</translation>
    </message>
    <message>
        <source>Every step is shown.</source>
        <translation>Ya se ven todos los pasos.</translation>
    </message>
    <message>
        <source>Go on first.</source>
        <translation>Primero pulsa para seguir.</translation>
    </message>
    <message numerus="yes">
        <source>Retry missed (%n)</source>
        <translation>
            <numerusform>Repetir fallada (%n)</numerusform>
            <numerusform>Repetir falladas (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Posiciones nuevas</translation>
    </message>
    <message>
        <source>Positions that you miss wait here.</source>
        <translation>Aquí esperan las posiciones que falles.</translation>
    </message>
    <message>
        <source>Disarmed in {time}. Enter deals the next.</source>
        <translation>Resuelto en {time}. Intro reparte la siguiente.</translation>
    </message>
    <message>
        <source>Strike! Pick a step to see it on the cards.</source>
        <translation>¡Fallo! Elige un paso para verlo en las cartas.</translation>
    </message>
    <message>
        <source>Solve it without hints to take it off the list.</source>
        <translation>Resuélvela sin consejos para quitarla de la lista.</translation>
    </message>
    <message>
        <source>{name}’s progress</source>
        <translation>Progreso: {name}</translation>
    </message>
    <message>
        <source>Drill “{topic}”</source>
        <extracomment>A button that starts a drill. {topic} is a rule, such as &quot;P2: a pair above 1&quot;.</extracomment>
        <translation>Practicar «{topic}»</translation>
    </message>
    <message>
        <source>Press a player’s row, or type its number.</source>
        <translation>Pulsa la fila de un jugador o escribe su número.</translation>
    </message>
    <message>
        <source>Press the card, or type its slot.</source>
        <translation>Pulsa la carta o escribe su casilla.</translation>
    </message>
    <message>
        <source>Pick a card and what to do with it, or Clue for no card.</source>
        <translation>Elige una carta y qué hacer con ella, o Pista si no es ninguna.</translation>
    </message>
    <message>
        <source>Press the value, or type it and then Enter.</source>
        <translation>Pulsa el valor, o escríbelo y pulsa Intro.</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>No del todo</translation>
    </message>
    <message>
        <source>This question is about {player}’s hand.</source>
        <translation>Esta pregunta es sobre la mano de {player}.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The cards show the answer. Enter goes on.</source>
        <translation>Las cartas muestran la respuesta. Intro para seguir.</translation>
    </message>
    <message>
        <source>to {player}</source>
        <extracomment>Under a picture of a clue: who gets it.</extracomment>
        <translation>a {player}</translation>
    </message>
    <message>
        <source>You gave</source>
        <translation>Tu pista</translation>
    </message>
    <message>
        <source>Valid</source>
        <extracomment>Over the clues that would have been right.</extracomment>
        <translation>Válidas</translation>
    </message>
    <message>
        <source>One of these slips explains it</source>
        <translation>Uno de estos despistes lo explica</translation>
    </message>
    <message>
        <source>{slip}. {explanation}</source>
        <translation>{slip}. {explanation}</translation>
    </message>
    <message>
        <source>Tell borders and flares apart by shape</source>
        <translation>Distinguir bordes y llamas por su forma</translation>
    </message>
    <message>
        <source>Turn this off to go by colour alone, as on the bomb</source>
        <translation>Quítalo para guiarte solo por el color, como en la bomba</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>{whole}.{tenths} s</source>
        <extracomment>A time in seconds, such as &quot;12.5 s&quot;. Use your decimal sign.</extracomment>
        <translation>{whole},{tenths} s</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>La posición como texto</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: deal a random position.</extracomment>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>This cannot be solved</source>
        <translation>Esto no tiene solución</translation>
    </message>
    <message>
        <source>A real game could not lead here:</source>
        <translation>Una partida real no podría llegar aquí:</translation>
    </message>
    <message>
        <source>Work it through</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiarla</translation>
    </message>
    <message>
        <source>Pick a card or a firework to change it, or paste a position.</source>
        <translation>Elige una carta o un cohete para cambiarlo, o pega una posición.</translation>
    </message>
    <message>
        <source>Pick a step to see it on the cards.</source>
        <translation>Elige un paso para verlo en las cartas.</translation>
    </message>
    <message>
        <source>Wrong flare</source>
        <translation>Llama equivocada</translation>
    </message>
    <message>
        <source>Respond order not reversed</source>
        <translation>Orden de respuesta sin invertir</translation>
    </message>
    <message>
        <source>A border ignored</source>
        <translation>Un borde pasado por alto</translation>
    </message>
    <message>
        <source>A duplicate missed</source>
        <translation>Una repetida pasada por alto</translation>
    </message>
    <message>
        <source>The card was right, but a number needs the red flare.</source>
        <translation>La carta era correcta, pero un número necesita la llama roja.</translation>
    </message>
    <message>
        <source>The card was right, but a colour needs the green flare.</source>
        <translation>La carta era correcta, pero un color necesita la llama verde.</translation>
    </message>
    <message>
        <source>That clue follows if {player} is instructed first, not last.</source>
        <translation>Esa pista sale si se instruye a {player} al principio y no al final.</translation>
    </message>
    <message>
        <source>That clue follows without the border on {player}’s {card}.</source>
        <translation>Esa pista sale sin el borde del {card} de {player}.</translation>
    </message>
    <message>
        <source>That clue follows if blue borders do not change the order.</source>
        <translation>Esa pista sale si los bordes azules no cambian el orden.</translation>
    </message>
    <message>
        <source>That clue follows if {player} held only one {card}.</source>
        <translation>Esa pista saldría si {player} tuviera un solo {card}.</translation>
    </message>
    <message>
        <source>That clue follows if two players both play a {card}.</source>
        <translation>Esa pista sale si dos jugadores juegan un {card}.</translation>
    </message>
    <message>
        <source>{number}. {lesson}</source>
        <translation>{number}. {lesson}</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>Sigue aquí</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>new</source>
        <extracomment>A tag of about nine letters, on a card whose mark has not been seen before.</extracomment>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>A new rule</source>
        <translation>Una regla nueva</translation>
    </message>
    <message>
        <source>New on the cards</source>
        <translation>Nuevo en las cartas</translation>
    </message>
    <message>
        <source>Pick a card, and what to do with it.</source>
        <translation>Elige una carta y qué hacer con ella.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Cohetes</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message numerus="yes">
        <source>{right} of %n answer(s) right so far.</source>
        <translation>
            <numerusform>Aciertos hasta ahora: {right} de %n.</numerusform>
            <numerusform>Aciertos hasta ahora: {right} de %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hat shows a number from 0 to 3. You see the others’ hats, but never your own.</source>
        <translation>Cada sombrero muestra un número del 0 al 3. Ves los de los demás, pero nunca el tuyo.</translation>
    </message>
    <message>
        <source>New hats. This time {teller} helps by adding up all three. Take away the two that you see.</source>
        <translation>Sombreros nuevos. Esta vez {teller} ayuda sumando los tres. Resta los dos que ves.</translation>
    </message>
    <message>
        <source>Now you are the helper. You may say just one number, and all three hear it.</source>
        <translation>Ahora ayudas tú. Solo puedes decir un número, y lo oyen los tres.</translation>
    </message>
    <message>
        <source>A catch: you may only say 0, 1, 2 or 3. Add up the hats, then take away 4 until the number fits.</source>
        <translation>Una pega: solo puedes decir 0, 1, 2 o 3. Suma los sombreros y resta 4 hasta que el número valga.</translation>
    </message>
    <message>
        <source>{teller} has taken away a 4. If the number is too small to take the two hats from, put the 4 back first.</source>
        <translation>{teller} ha restado un 4. Si el número es muy pequeño para restarle los dos sombreros, vuelve a sumar el 4.</translation>
    </message>
    <message>
        <source>In Hanabi your cards are your hat: only the others see them. Find the card that comes next on its firework. Its slot is the number on the hat.</source>
        <translation>En Hanabi tus cartas son tu sombrero: solo las ven los demás. Busca la carta que sigue en su cohete. Su casilla es el número del sombrero.</translation>
    </message>
    <message>
        <source>You may not say a number, only give a clue. So everyone has agreed on a clue for each number. Add up the hats and take away 4s, as before.</source>
        <translation>No puedes decir un número, solo dar una pista. Por eso todos han acordado una pista para cada número. Suma los sombreros y resta cuatros, como antes.</translation>
    </message>
    <message>
        <source>The clue is not even about your cards, but it stands for {number}. Take away the two hats that you see, with 4 put back if you need it.</source>
        <translation>La pista ni siquiera habla de tus cartas, pero significa {number}. Resta los dos sombreros que ves, sumando 4 si hace falta.</translation>
    </message>
    <message>
        <source>Guess the number on your hat!</source>
        <translation>¡Adivina el número de tu sombrero!</translation>
    </message>
    <message>
        <source>Which clue?</source>
        <translation>¿Qué pista?</translation>
    </message>
    <message>
        <source>What do you say?</source>
        <translation>¿Qué dices?</translation>
    </message>
    <message>
        <source>Which card do you play?</source>
        <translation>¿Qué carta juegas?</translation>
    </message>
    <message>
        <source>What is on your hat?</source>
        <translation>¿Qué hay en tu sombrero?</translation>
    </message>
    <message>
        <source>Sum: {sum}</source>
        <translation>Suma: {sum}</translation>
    </message>
    <message>
        <source>“{clue}” to {player} = {number}</source>
        <extracomment>A clue and the number that it stands for: &quot;“green” to Alice = 1&quot;.</extracomment>
        <translation>«{clue}» a {player} = {number}</translation>
    </message>
    <message>
        <source>Lucky! It is {number}.</source>
        <translation>¡Qué suerte! Es el {number}.</translation>
    </message>
    <message>
        <source>Bad luck: it is {number}.</source>
        <translation>Mala suerte: es el {number}.</translation>
    </message>
    <message>
        <source>A guess is right one time in four. There is a sure way.</source>
        <translation>Al azar se acierta una de cada cuatro veces. Hay un modo seguro.</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <translation>Casilla {number}</translation>
    </message>
    <message>
        <source>So {player}’s hat shows {number}.</source>
        <translation>Así que el sombrero de {player} muestra {number}.</translation>
    </message>
    <message>
        <source>It is {number}, for certain</source>
        <translation>Es el {number}, seguro</translation>
    </message>
    <message>
        <source>{working}. The other two have worked out theirs in the same way.</source>
        <translation>{working}. Los otros dos han hallado el suyo del mismo modo.</translation>
    </message>
    <message>
        <source>One clue, three fireworks!</source>
        <translation>¡Una pista, tres cohetes!</translation>
    </message>
    <message>
        <source>{sum}. All three heard it, and each knew which card to play.</source>
        <translation>{sum}. Los tres la oyeron, y cada uno supo qué carta jugar.</translation>
    </message>
    <message>
        <source>One number told all three!</source>
        <translation>¡Un número se lo dijo a los tres!</translation>
    </message>
    <message>
        <source>{sum}. Each took away the two hats that they can see.</source>
        <translation>{sum}. Cada uno restó los dos sombreros que ve.</translation>
    </message>
    <message>
        <source>With {number}, all three get their own hat wrong. Try again.</source>
        <translation>Con {number}, los tres fallan su sombrero. Prueba otra vez.</translation>
    </message>
    <message>
        <source>Then it would be {sum}, but you heard {number}.</source>
        <translation>Entonces sería {sum}, pero oíste {number}.</translation>
    </message>
    <message>
        <source>hat {number}</source>
        <translation>sombrero {number}</translation>
    </message>
    <message>
        <source>The {card} has an X, for trash: its firework is already at {height}.</source>
        <translation>El {card} tiene una X, de basura: su cohete ya va por el {height}.</translation>
    </message>
    <message>
        <source>The {card} is trash although its firework is only at {height}: every copy of a card in between has been discarded, so the firework can never reach it.</source>
        <translation>El {card} es basura aunque su cohete solo va por el {height}: se descartaron todas las copias de una carta intermedia, así que nunca llegará.</translation>
    </message>
    <message>
        <source>The {card} has a !, for critical: each colour has only one 5.</source>
        <translation>El {card} tiene un !, de crítica: cada color tiene un solo 5.</translation>
    </message>
    <message>
        <source>The {card} is critical: it is the last copy that has not been discarded.</source>
        <translation>El {card} es crítico: es la última copia sin descartar.</translation>
    </message>
    <message>
        <source>The {card} has a blue border: an earlier clue said to play it.</source>
        <translation>El {card} tiene borde azul: una pista anterior dijo que se jugara.</translation>
    </message>
    <message>
        <source>The {card} has a red border: an earlier clue said to discard it.</source>
        <translation>El {card} tiene borde rojo: una pista anterior dijo que se descartara.</translation>
    </message>
    <message>
        <source>The {card} has a white border: an earlier clue said to save it.</source>
        <translation>El {card} tiene borde blanco: una pista anterior dijo que se guardara.</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>Nobody here</source>
        <extracomment>Nobody who plays at this computer had that seat.</extracomment>
        <translation>Nadie de aquí</translation>
    </message>
    <message>
        <source>Say who played under each name, and the game counts in their statistics.</source>
        <translation>Di quién jugó con cada nombre y la partida contará en sus estadísticas.</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Elige a alguien</translation>
    </message>
    <message numerus="yes">
        <source>Also in %n other imported game(s) with these names</source>
        <translation>
            <numerusform>También en %n partida importada más con estos nombres</numerusform>
            <numerusform>También en otras %n partidas importadas con estos nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Who played?</source>
        <translation>¿Quién jugó?</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>¿Quién es {name}?</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a spreadsheet</source>
        <translation>Guardar hoja de cálculo</translation>
    </message>
    <message>
        <source>It was deleted in another window.</source>
        <translation>Se borró en otra ventana.</translation>
    </message>
    <message>
        <source>This game cannot be opened. {cause}</source>
        <translation>No se puede abrir esta partida. {cause}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Repetir reparto</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>{person} (as {name})</source>
        <extracomment>A person here, and the name under which they played in an imported game.</extracomment>
        <translation>{person} (como {name})</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>Reparto n.º {number}</translation>
    </message>
    <message>
        <source>Its replay unlocks when it ends.</source>
        <translation>Podrás ver la repetición cuando termine.</translation>
    </message>
    <message>
        <source>It counts in nobody’s statistics.</source>
        <translation>No cuenta en las estadísticas de nadie.</translation>
    </message>
    <message>
        <source>This game is still being played</source>
        <translation>Esta partida sigue en juego</translation>
    </message>
    <message>
        <source>The file holds every card. Whoever opens it can see all the secrets.</source>
        <translation>El archivo contiene todas las cartas. Quien lo abra verá todos los secretos.</translation>
    </message>
    <message>
        <source>Save it anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Todo resultado</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>Whose games?</source>
        <translation>¿Partidas de quién?</translation>
    </message>
    <message>
        <source>Which result?</source>
        <translation>¿Qué resultado?</translation>
    </message>
    <message>
        <source>When?</source>
        <translation>¿Cuándo?</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message numerus="yes">
        <source>The last %n day(s)</source>
        <translation>
            <numerusform>Último %n día</numerusform>
            <numerusform>Últimos %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>You can also drop files and folders on the window.</source>
        <translation>También puedes soltar archivos y carpetas en la ventana.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>To make two players&apos; profiles into one.</extracomment>
        <translation>Unir</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>The name changes in all their games, stars and progress.</source>
        <translation>El nombre cambia en todas sus partidas, estrellas y progresos.</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>Cambiar el nombre de {name}</translation>
    </message>
    <message>
        <source>Merge {name} into {other}?</source>
        <translation>¿Unir a {name} con {other}?</translation>
    </message>
    <message>
        <source>All the games, stars and progress of {name} go to {other}. This cannot be undone.</source>
        <translation>Todas las partidas, estrellas y progresos de {name} pasan a {other}. No se puede deshacer.</translation>
    </message>
    <message numerus="yes">
        <source>{name} and {other} both sat at the table in %n game(s). Nothing changed there.</source>
        <translation>
            <numerusform>{name} y {other} compartieron mesa en %n partida. Ahí no cambió nada.</numerusform>
            <numerusform>{name} y {other} compartieron mesa en %n partidas. Ahí no cambió nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some games keep the old name</source>
        <translation>Algunas partidas conservan el nombre anterior</translation>
    </message>
    <message>
        <source>There is nobody else to merge with.</source>
        <translation>No hay otro perfil con el que unirlo.</translation>
    </message>
    <message>
        <source>Nobody has played here yet</source>
        <translation>Aquí aún no ha jugado nadie</translation>
    </message>
    <message>
        <source>Everyone who takes a seat gets a profile, with charts of their own.</source>
        <translation>Quien se sienta a jugar recibe un perfil con sus propias gráficas.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Elige un juego</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>Ninguna partida cumple estos filtros.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Ver todas las partidas</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Your games will be kept here</source>
        <translation>Aquí se guardarán tus partidas</translation>
    </message>
    <message>
        <source>Play one, and come back to watch it again or try another way.</source>
        <translation>Juega una y vuelve para verla de nuevo o probar otro camino.</translation>
    </message>
    <message numerus="yes">
        <source>Bring back %n deleted game(s)</source>
        <translation>
            <numerusform>Recuperar %n partida borrada</numerusform>
            <numerusform>Recuperar %n partidas borradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose statistics?</source>
        <translation>¿Estadísticas de quién?</translation>
    </message>
    <message>
        <source>No charts for {game} yet</source>
        <translation>Aún no hay gráficas de {game}</translation>
    </message>
    <message>
        <source>Finish a game, and its result appears here.</source>
        <translation>Termina una partida y su resultado aparecerá aquí.</translation>
    </message>
    <message>
        <source>Solve a few puzzles, and your progress appears here.</source>
        <translation>Resuelve unos acertijos y tu progreso aparecerá aquí.</translation>
    </message>
    <message>
        <source>This group is too large for this game. Pick a player.</source>
        <translation>Este grupo es demasiado grande para este juego. Elige a una persona.</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jugar a {game}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Ordenar por esta columna</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>No se puede abrir</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Given up</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Importada</translation>
    </message>
    <message>
        <source>A “what if”</source>
        <translation>«¿Y si…?»</translation>
    </message>
    <message>
        <source>Repeated deal</source>
        <translation>Reparto repetido</translation>
    </message>
    <message>
        <source>With undo</source>
        <translation>Con deshacer</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Con consejos</translation>
    </message>
    <message>
        <source>Unknown game</source>
        <translation>Juego desconocido</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>Ganó {name}</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoria compartida</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecta!</translation>
    </message>
    <message>
        <source>Event {number}</source>
        <translation>Evento {number}</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Putting the history in order</source>
        <translation>Ordenando el historial</translation>
    </message>
    <message>
        <source>These players’ scores</source>
        <translation>Puntos de este grupo</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>This game is not in this version yet.</source>
        <translation>Este juego aún no está en esta versión.</translation>
    </message>
    <message>
        <source>Coming soon</source>
        <translation>Muy pronto</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a game is.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>Players: {players}</source>
        <translation>Jugadores: {players}</translation>
    </message>
    <message>
        <source>Age {age} and up</source>
        <translation>Desde {age} años</translation>
    </message>
    <message>
        <source>Pick a box, and pull up a chair.</source>
        <translation>Elige una caja y acerca una silla.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir archivo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partida a medias</numerusform>
            <numerusform>%n partidas a medias</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuar {game}</translation>
    </message>
</context>
<context>
    <name>island</name>
    <message>
        <source>Smokey</source>
        <extracomment>A pet name for a grey tabby cat.</extracomment>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Ginger</source>
        <extracomment>A pet name for an orange cat.</extracomment>
        <translation>Canela</translation>
    </message>
    <message>
        <source>Snowy</source>
        <extracomment>A pet name for a white cat.</extracomment>
        <translation>Copito</translation>
    </message>
    <message>
        <source>Mocha</source>
        <extracomment>A pet name for a cream and brown cat.</extracomment>
        <translation>Moca</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>A pet name for a black cat with white paws.</extracomment>
        <translation>Calcetines</translation>
    </message>
    <message>
        <source>Patches</source>
        <extracomment>A pet name for a cat of three colours.</extracomment>
        <translation>Manchas</translation>
    </message>
    <message>
        <source>Kittenfish</source>
        <translation>Pez gatito</translation>
    </message>
    <message>
        <source>Tigerfish</source>
        <translation>Pez tigre</translation>
    </message>
    <message>
        <source>Emperor Tuna</source>
        <translation>Atún imperial</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Linterna</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Go to the next button or list</source>
        <translation>Ir al siguiente botón o lista</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>Pulsarlo</translation>
    </message>
    <message>
        <source>Close a dialog, or hide the secrets at once</source>
        <translation>Cerrar un diálogo u ocultar ya los secretos</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Explain the pieces, one after another</source>
        <translation>Explicar las piezas, una a una</translation>
    </message>
    <message>
        <source>The table as lists, for screen readers</source>
        <translation>La mesa en listas, para lectores de pantalla</translation>
    </message>
    <message>
        <source>The table’s menu</source>
        <translation>El menú de la mesa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Take back the last move</source>
        <translation>Deshacer la última jugada</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Poner o quitar el sonido</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Esta hoja</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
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
        <translation>{first} y {second}</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} o {second}</translation>
    </message>
    <message>
        <source>First pick a move from the list.</source>
        <translation>Elige primero una jugada de la lista.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>The hand</source>
        <translation>La mano</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Hacerla</translation>
    </message>
    <message>
        <source>The table as lists</source>
        <translation>La mesa en listas</translation>
    </message>
</context>
<context>
    <name>market</name>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Makes any move, without looking at the cards.</source>
        <translation>Hace cualquier jugada, sin mirar las cartas.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Collects what matches, and sells each set at once. A gentle rival.</source>
        <translation>Junta lo que combina y vende cada lote enseguida. Un rival amable.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Remembers every card that was seen, and waits for big sets.</source>
        <translation>Recuerda cada carta vista y espera a los lotes grandes.</translation>
    </message>
    <message>
        <source>The same fish</source>
        <translation>El mismo pez</translation>
    </message>
    <message>
        <source>The same number</source>
        <translation>El mismo número</translation>
    </message>
    <message>
        <source>After some rounds</source>
        <translation>Tras unas rondas</translation>
    </message>
    <message>
        <source>At a target score</source>
        <translation>Con una meta</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partida termina</translation>
    </message>
    <message>
        <source>Sets to sell</source>
        <translation>Lotes para vender</translation>
    </message>
    <message>
        <source>The race, round by round</source>
        <translation>La carrera, ronda a ronda</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Points earned</source>
        <translation>Puntos ganados</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Puntuación más alta</translation>
    </message>
    <message>
        <source>Open the curtain, confirm the move, or go on</source>
        <translation>Abrir el telón, confirmar la jugada o seguir</translation>
    </message>
    <message>
        <source>Pick that card of the hand</source>
        <translation>Elegir esa carta de la mano</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Pick another move</source>
        <translation>Elegir otra jugada</translation>
    </message>
    <message>
        <source>In a replay: one round back or on</source>
        <translation>En una repetición: ronda anterior o siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>What the Expert would do. The game is marked.</source>
        <translation>Lo que haría el Experto. Queda anotado en la partida.</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Ocultar cartas</translation>
    </message>
    <message>
        <source>{name}, these are your cards</source>
        <translation>{name}, estas son tus cartas</translation>
    </message>
    <message>
        <source>{name}, it is your turn</source>
        <translation>{name}, te toca</translation>
    </message>
    <message>
        <source>{name}’s cards</source>
        <translation>Cartas de {name}</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ha pasado</translation>
    </message>
    <message>
        <source>Miaui Market</source>
        <translation>Mercado Miaui</translation>
    </message>
    <message>
        <source>Collect fish, and sell them in sets.</source>
        <translation>Junta peces y véndelos por lotes.</translation>
    </message>
    <message>
        <source>Miaui Market has no option {name}; it has {known}.</source>
        <translation>Mercado Miaui no tiene la opción {name}; tiene {known}.</translation>
    </message>
    <message>
        <source>A game has &quot;rounds&quot; or a &quot;target&quot;, but not both.</source>
        <translation>Una partida tiene &quot;rounds&quot; o &quot;target&quot;, pero no ambos.</translation>
    </message>
    <message>
        <source>&quot;decks&quot; needs a deck for each round: {wanted}, not {found}.</source>
        <translation>&quot;decks&quot; necesita un mazo por ronda: {wanted}, no {found}.</translation>
    </message>
    <message>
        <source>&quot;draw&quot; must be &quot;deck&quot; or &quot;pile&quot;, not {value}.</source>
        <translation>&quot;draw&quot; debe ser &quot;deck&quot; o &quot;pile&quot;, no {value}.</translation>
    </message>
    <message>
        <source>A move has just one of &quot;draw&quot;, &quot;lay&quot;, &quot;discard&quot; and &quot;pass&quot;: true.</source>
        <translation>Una jugada lleva solo uno de &quot;draw&quot;, &quot;lay&quot;, &quot;discard&quot; y &quot;pass&quot;: true.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; holds {found} × {card}, but needs {wanted}.</source>
        <translation>&quot;{name}&quot; tiene {found} × {card}, pero necesita {wanted}.</translation>
    </message>
    <message>
        <source>{card} in &quot;{name}&quot; is not a card of Miaui Market.</source>
        <translation>{card} en &quot;{name}&quot; no es una carta de Mercado Miaui.</translation>
    </message>
    <message>
        <source>The basket is empty.</source>
        <translation>La cesta está vacía.</translation>
    </message>
    <message>
        <source>A hand holds six cards, so one must be put back first.</source>
        <translation>En la mano caben seis cartas, así que antes hay que dejar una.</translation>
    </message>
    <message>
        <source>A set is three to five cards with the same fish or the same number.</source>
        <translation>Un lote son de tres a cinco cartas con el mismo pez o el mismo número.</translation>
    </message>
    <message>
        <source>A card like the one just taken from the basket cannot go back.</source>
        <translation>No se puede dejar una carta igual a la recién tomada de la cesta.</translation>
    </message>
    <message>
        <source>Only a seventh card makes a player put one back.</source>
        <translation>Solo se deja una carta tras tomar la séptima.</translation>
    </message>
    <message>
        <source>{name} does not hold {cards}.</source>
        <translation>{name} no tiene {cards}.</translation>
    </message>
    <message>
        <source>{name} kept sets worth {points}, and never sold them</source>
        <translation>{name} se quedó lotes por valor de {points} sin venderlos</translation>
    </message>
    <message>
        <source>{name} does what the Expert would. {move}.</source>
        <translation>{name} juega como el Experto. {move}.</translation>
    </message>
    <message>
        <source>The Expert’s choice for {name}. {move}.</source>
        <translation>La elección del Experto para {name}. {move}.</translation>
    </message>
    <message>
        <source>First pick the crate, the basket or some cards.</source>
        <translation>Elige primero la caja, la cesta o unas cartas.</translation>
    </message>
    <message>
        <source>Seven cards is one too many. Pick one to put back.</source>
        <translation>Con siete cartas sobra una. Elige cuál dejar.</translation>
    </message>
    <message>
        <source>Pick a move</source>
        <extracomment>The main button, until a move has been picked.</extracomment>
        <translation>Elige jugada</translation>
    </message>
    <message>
        <source>Set: sells for {points}</source>
        <extracomment>A short sign under some cards of a hand.</extracomment>
        <translation>Lote: vale {points}</translation>
    </message>
    <message>
        <source>Would cost {points}</source>
        <extracomment>A short sign under the cards that are in no set: what they would cost if the round ended.</extracomment>
        <translation>Costaría {points}</translation>
    </message>
    <message>
        <source>Collect cards with the same fish or the same number.</source>
        <translation>Junta cartas con el mismo pez o el mismo número.</translation>
    </message>
    <message>
        <source>The crate is nearly empty: this may be your last turn!</source>
        <translation>La caja está casi vacía: ¡puede ser tu último turno!</translation>
    </message>
    <message>
        <source>The round ends soon, unless someone sells or uses the crate.</source>
        <translation>La ronda acaba pronto si nadie vende ni toma de la caja.</translation>
    </message>
    <message>
        <source>If you pass too, the round ends.</source>
        <translation>Si tú también pasas, la ronda termina.</translation>
    </message>
    <message>
        <source>You have a set! Sell it, or take a card to make it bigger.</source>
        <translation>¡Tienes un lote! Véndelo o toma una carta para agrandarlo.</translation>
    </message>
    <message>
        <source>Take a card from the crate or the basket.</source>
        <translation>Toma una carta de la caja o de la cesta.</translation>
    </message>
    <message>
        <source>{label}: {cards}</source>
        <extracomment>A label and the cards that it is about.</extracomment>
        <translation>{label}: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>The crate holds %n card(s). The round ends when it is empty.</source>
        <translation>
            <numerusform>En la caja hay %n carta. La ronda termina cuando se vacía.</numerusform>
            <numerusform>En la caja hay %n cartas. La ronda termina cuando se vacía.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scales weigh each set that is sold.</source>
        <translation>La báscula pesa cada lote vendido.</translation>
    </message>
    <message numerus="yes">
        <source>{name}: {score}, %n card(s)</source>
        <translation>
            <numerusform>{name}: {score}, %n carta</numerusform>
            <numerusform>{name}: {score}, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Pez globo</translation>
    </message>
    <message>
        <source>{fish} {value}</source>
        <extracomment>A card, such as &quot;Tigerfish 4&quot;.</extracomment>
        <translation>{fish} {value}</translation>
    </message>
    <message>
        <source>Basket</source>
        <extracomment>The discard pile.</extracomment>
        <translation>Cesta</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>To do nothing on one&apos;s turn.</extracomment>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Sort by fish or by number</source>
        <translation>Ordenar por pez o por número</translation>
    </message>
    <message>
        <source>Show the last count again</source>
        <translation>Ver otra vez el último recuento</translation>
    </message>
    <message>
        <source>No round has ended yet.</source>
        <translation>Aún no ha terminado ninguna ronda.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Sets in a hand are free. Every other card costs its number.</source>
        <translation>Los lotes en la mano no cuestan nada. Cualquier otra carta resta su número.</translation>
    </message>
    <message>
        <source>Sold</source>
        <extracomment>Three lines of a bill: points for sets sold, points lost for other cards, and the score so far.</extracomment>
        <translation>Vendido</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Sobras</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The crate is empty: round {round} is over</source>
        <translation>La caja está vacía: fin de la ronda {round}</translation>
    </message>
    <message>
        <source>Everyone has passed: round {round} is over</source>
        <translation>Todos han pasado: fin de la ronda {round}</translation>
    </message>
    <message>
        <source>Trade has stopped: round {round} is over</source>
        <translation>Ya no hay ventas: fin de la ronda {round}</translation>
    </message>
    <message>
        <source>{cards} cards: their sum</source>
        <extracomment>On a price list: a set of so many cards scores the sum of its numbers.</extracomment>
        <translation>{cards} cartas: suma</translation>
    </message>
    <message>
        <source>{cards} cards: sum + {bonus}</source>
        <translation>{cards} cartas: suma&#xa0;+&#xa0;{bonus}</translation>
    </message>
    <message>
        <source>Round {round}, playing to {target}</source>
        <translation>Ronda {round}, meta: {target}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>Only %n left!</source>
        <extracomment>So few cards are left in the deck.</extracomment>
        <translation>
            <numerusform>¡Solo queda %n!</numerusform>
            <numerusform>¡Solo quedan %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>Crate: {count}</source>
        <extracomment>The deck, and how many cards are in it.</extracomment>
        <translation>Caja: {count}</translation>
    </message>
    <message>
        <source>{round}  ·  {name} puts a card back</source>
        <translation>{round}  ·  {name} deja una carta</translation>
    </message>
    <message>
        <source>{round}  ·  {name}’s turn</source>
        <translation>{round}  ·  Le toca a {name}</translation>
    </message>
    <message>
        <source>Take from the crate</source>
        <translation>Tomar de la caja</translation>
    </message>
    <message>
        <source>Take from the basket</source>
        <translation>Tomar de la cesta</translation>
    </message>
    <message>
        <source>Sell for {points}</source>
        <translation>Vender por {points}</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Dejarla</translation>
    </message>
    <message>
        <source>Pass this turn</source>
        <translation>Pasar este turno</translation>
    </message>
    <message>
        <source>Take from the basket: {card}</source>
        <translation>Tomar de la cesta: {card}</translation>
    </message>
    <message>
        <source>Sell for {points}: {cards}</source>
        <translation>Vender por {points}: {cards}</translation>
    </message>
    <message>
        <source>Put back: {card}</source>
        <translation>Dejar: {card}</translation>
    </message>
    <message>
        <source>Took {card}</source>
        <extracomment>These are very short signs under a player&apos;s name: what they last did.</extracomment>
        <translation>Tomó {card}</translation>
    </message>
    <message>
        <source>Took a card</source>
        <translation>Tomó carta</translation>
    </message>
    <message>
        <source>Sold for {points}</source>
        <translation>Vendió por {points}</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasó</translation>
    </message>
    <message>
        <source>{name} takes from the basket: {card}</source>
        <translation>{name} toma de la cesta: {card}</translation>
    </message>
    <message>
        <source>{name} takes from the crate: {card}</source>
        <translation>{name} toma de la caja: {card}</translation>
    </message>
    <message>
        <source>{name} takes from the crate</source>
        <translation>{name} toma de la caja</translation>
    </message>
    <message>
        <source>{name} sells for {points}: {cards}</source>
        <translation>{name} vende por {points}: {cards}</translation>
    </message>
    <message>
        <source>{name} puts back: {card}</source>
        <translation>{name} deja: {card}</translation>
    </message>
    <message>
        <source>{name} passes</source>
        <translation>{name} pasa</translation>
    </message>
    <message>
        <source>{name}: sold {earned}, left over {cost}, total {score}</source>
        <translation>{name}: vendido {earned}, sobras {cost}, total {score}</translation>
    </message>
</context>
<context>
    <name>market awards</name>
    <message>
        <source>Full Scales</source>
        <translation>Báscula llena</translation>
    </message>
    <message>
        <source>Sale of the Day</source>
        <translation>Venta del día</translation>
    </message>
    <message>
        <source>Tidy Stall</source>
        <translation>Puesto ordenado</translation>
    </message>
    <message>
        <source>Basket Browser</source>
        <translation>Rebuscacestas</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Madrugador</translation>
    </message>
    <message>
        <source>Patient Paws</source>
        <translation>Patas pacientes</translation>
    </message>
    <message>
        <source>Crate Digger</source>
        <translation>Rebuscacajas</translation>
    </message>
    <message>
        <source>Busy Seller</source>
        <translation>As de las ventas</translation>
    </message>
    <message numerus="yes">
        <source>Sold %n set(s) of five.</source>
        <translation>
            <numerusform>Vendió %n lote de cinco.</numerusform>
            <numerusform>Vendió %n lotes de cinco.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold one set for %n point(s).</source>
        <translation>
            <numerusform>Vendió un lote por %n punto.</numerusform>
            <numerusform>Vendió un lote por %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ended %n round(s) with nothing left over.</source>
        <translation>
            <numerusform>Terminó %n ronda sin sobras.</numerusform>
            <numerusform>Terminó %n rondas sin sobras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the first sale.</source>
        <translation>Hizo la primera venta.</translation>
    </message>
    <message numerus="yes">
        <source>Earned a bonus for %n big set(s).</source>
        <translation>
            <numerusform>Ganó puntos extra por %n lote grande.</numerusform>
            <numerusform>Ganó puntos extra por %n lotes grandes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n card(s) from the basket.</source>
        <translation>
            <numerusform>Tomó %n carta de la cesta.</numerusform>
            <numerusform>Tomó %n cartas de la cesta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n card(s) from the crate.</source>
        <translation>
            <numerusform>Tomó %n carta de la caja.</numerusform>
            <numerusform>Tomó %n cartas de la caja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold %n set(s).</source>
        <translation>
            <numerusform>Vendió %n lote.</numerusform>
            <numerusform>Vendió %n lotes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>market lesson</name>
    <message>
        <source>These are your fish. Collect three that match, and you can sell them!</source>
        <translation>Estos son tus peces. ¡Junta tres que combinen y podrás venderlos!</translation>
    </message>
    <message>
        <source>You have two Tuna, and a third lies in the basket. Pick it.</source>
        <translation>Tienes dos Atunes, y hay un tercero en la cesta. Elígelo.</translation>
    </message>
    <message>
        <source>Three of the same fish make a set. It sells for its numbers added up.</source>
        <translation>Tres peces iguales forman un lote. Vale la suma de sus números.</translation>
    </message>
    <message>
        <source>Bigger sets earn more: 4 extra for four cards, and 10 for five.</source>
        <translation>Los lotes grandes dan más: 4 extra por cuatro cartas y 10 por cinco.</translation>
    </message>
    <message>
        <source>So try your luck. Pick the top card of the crate.</source>
        <translation>Así que prueba suerte. Elige la primera carta de la caja.</translation>
    </message>
    <message>
        <source>Another Tuna! But a hand holds only six. Pick the Pufferfish, to put it back.</source>
        <translation>¡Otro Atún! Pero en la mano solo caben seis. Elige el Pez globo para dejarlo.</translation>
    </message>
    <message>
        <source>Your rival sold three 5s. Cards with the same number are a set too.</source>
        <translation>Tu rival vendió tres 5. Las cartas con el mismo número también son un lote.</translation>
    </message>
    <message>
        <source>Time to sell. Pick your Tuna.</source>
        <translation>Hora de vender. Elige tus Atunes.</translation>
    </message>
    <message>
        <source>13 for the numbers and 4 extra: 17 points!</source>
        <translation>13 por los números y 4 extra: ¡17 puntos!</translation>
    </message>
    <message>
        <source>Take another card from the crate.</source>
        <translation>Toma otra carta de la caja.</translation>
    </message>
    <message>
        <source>A round ends when the crate is empty, or when everyone passes. Your rival has passed. Pass too, to see what happens.</source>
        <translation>La ronda termina cuando la caja se vacía o todos pasan. Tu rival ha pasado. Pasa tú también, a ver qué ocurre.</translation>
    </message>
    <message>
        <source>Everybody shows their cards.</source>
        <translation>Todos enseñan sus cartas.</translation>
    </message>
    <message>
        <source>Your three 2s are a set, so they cost nothing. But unsold, they earn nothing.</source>
        <translation>Tus tres 2 son un lote y no cuestan nada. Pero sin vender, tampoco dan nada.</translation>
    </message>
    <message>
        <source>Every other card costs its number. After the last round, the most points win.</source>
        <translation>Cualquier otra carta resta su número. Tras la última ronda, gana quien tenga más puntos.</translation>
    </message>
    <message>
        <source>Now press this button to do it.</source>
        <translation>Ahora pulsa este botón para hacerlo.</translation>
    </message>
</context>
<context>
    <name>market reasons</name>
    <message>
        <source>Any move will do.</source>
        <translation>Cualquier jugada vale.</translation>
    </message>
    <message>
        <source>This set earns {points} right away.</source>
        <translation>Este lote da {points} ahora mismo.</translation>
    </message>
    <message>
        <source>This set earns {points}, and waiting is unlikely to pay.</source>
        <translation>Este lote da {points}, y esperar no parece compensar.</translation>
    </message>
    <message>
        <source>The round is nearly over, and an unsold set earns nothing.</source>
        <translation>La ronda casi acaba, y un lote sin vender no da nada.</translation>
    </message>
    <message>
        <source>{card} goes well with the cards in this hand.</source>
        <translation>{card} combina bien con las cartas de esta mano.</translation>
    </message>
    <message>
        <source>The crate promises more than the basket.</source>
        <translation>La caja promete más que la cesta.</translation>
    </message>
    <message>
        <source>There is time for a bigger set, which earns a bonus.</source>
        <translation>Hay tiempo para un lote mayor, que da puntos extra.</translation>
    </message>
    <message>
        <source>{card} is the least likely to end up in a good set.</source>
        <translation>{card} es lo que menos promete para un buen lote.</translation>
    </message>
    <message>
        <source>{card} can be spared, and is less use to {name}, who plays next.</source>
        <translation>{card} sobra, y le sirve menos a {name}, que juega después.</translation>
    </message>
    <message>
        <source>The round is nearly over, and this should leave least to pay.</source>
        <translation>La ronda casi acaba, y así debería quedar menos que pagar.</translation>
    </message>
</context>
<context>
    <name>market rules</name>
    <message>
        <source>Collect sets</source>
        <translation>Juntar lotes</translation>
    </message>
    <message>
        <source>Everyone starts with five secret cards. Collect sets, and sell them for points.</source>
        <translation>Todos empiezan con cinco cartas secretas. Junta lotes y véndelos por puntos.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>En tu turno</translation>
    </message>
    <message>
        <source>Do one thing: take the top card of the crate or of the basket, sell a set, or pass.</source>
        <translation>Haz una sola cosa: toma la primera carta de la caja o de la cesta, vende un lote o pasa.</translation>
    </message>
    <message>
        <source>A hand holds six cards. If you take a seventh, put one in the basket. It may not be just like the one that you took from there.</source>
        <translation>En la mano caben seis cartas. Si tomas la séptima, deja una en la cesta. No puede ser igual a la que acabas de tomar de allí.</translation>
    </message>
    <message>
        <source>Selling</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Add up the numbers of your set. Four cards earn 4 more, and five cards earn 10 more. A set that is sold cannot grow.</source>
        <translation>Suma los números de tu lote. Cuatro cartas dan 4 más, y cinco cartas, 10 más. Un lote vendido ya no puede crecer.</translation>
    </message>
    <message>
        <source>The end of a round</source>
        <translation>El final de una ronda</translation>
    </message>
    <message>
        <source>A round ends when the crate is empty, or when everyone has passed in a row. It also ends if, for three turns each, nobody sells or takes from the crate.</source>
        <translation>La ronda termina cuando la caja se vacía o todos pasan seguidos. También termina si, durante tres turnos de cada uno, nadie vende ni toma de la caja.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Ganar</translation>
    </message>
    <message>
        <source>Play the agreed number of rounds, or until a round ends with someone at the target, but ten rounds at most. The highest total wins, and a tie is shared.</source>
        <translation>Se juegan las rondas acordadas, o hasta que alguien acabe una ronda en la meta, pero diez como mucho. Gana el total más alto, y el empate se comparte.</translation>
    </message>
</context>
<context>
    <name>menu</name>
    <message>
        <source>&amp;File</source>
        <extracomment>In a menu, &amp; marks the letter that opens it with Alt. It must differ between menus.</extracomment>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Abrir una partida…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Importar una carpeta…</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Pegar una partida</translation>
    </message>
    <message>
        <source>Export the history as CSV…</source>
        <translation>Exportar el historial como CSV…</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Crear una copia de seguridad…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar una copia de seguridad…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Take back the last move</source>
        <translation>Deshacer la última jugada</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Explain the pieces</source>
        <translation>Explicar las piezas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>About Tabletop</source>
        <translation>Acerca de Tabletop</translation>
    </message>
</context>
<context>
    <name>miaui</name>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Sends any diver, without looking at the fish.</source>
        <translation>Envía cualquier buzo, sin mirar los peces.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Goes for the best fish, but counts nothing. A gentle rival.</source>
        <translation>Va por el mejor pez, pero no lleva cuentas. Un rival amable.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Remembers every diver and fish, and plans for later rounds.</source>
        <translation>Recuerda cada buzo y cada pez, y planea las próximas rondas.</translation>
    </message>
    <message>
        <source>Diver {diver} is almost sure to get the {fish}.</source>
        <translation>El buzo {diver} casi seguro que consigue: {fish}.</translation>
    </message>
    <message>
        <source>Diver {diver} has a good chance to get the {fish}.</source>
        <translation>El buzo {diver} tiene buenas opciones de conseguir: {fish}.</translation>
    </message>
    <message>
        <source>With a bit of luck, diver {diver} gets the {fish}.</source>
        <translation>Con algo de suerte, el buzo {diver} consigue: {fish}.</translation>
    </message>
    <message>
        <source>It is the only diver left.</source>
        <translation>Es el único buzo que queda.</translation>
    </message>
    <message>
        <source>Diver {diver} should keep you away from the {fish}.</source>
        <translation>El buzo {diver} debería librarte de esto: {fish}.</translation>
    </message>
    <message>
        <source>Send diver {diver}, and save your better divers for later.</source>
        <translation>Envía al buzo {diver} y guarda los mejores para después.</translation>
    </message>
    <message>
        <source>The bottom looks best, so it sends a big number.</source>
        <translation>El fondo parece lo mejor, así que envía un número grande.</translation>
    </message>
    <message>
        <source>The middle looks best, so it sends a fairly big number.</source>
        <translation>El medio parece lo mejor, así que envía un número bastante grande.</translation>
    </message>
    <message>
        <source>The top looks best, so it sends a small number.</source>
        <translation>La superficie parece lo mejor, así que envía un número pequeño.</translation>
    </message>
    <message>
        <source>Nothing looks tasty, so it tries to catch nothing.</source>
        <translation>Nada parece rico, así que intenta no atrapar nada.</translation>
    </message>
    <message>
        <source>Any diver will do.</source>
        <translation>Cualquier buzo sirve.</translation>
    </message>
    <message>
        <source>Miaui has no option {name}; it has {known}.</source>
        <translation>Miaui no tiene la opción {name}; tiene {known}.</translation>
    </message>
    <message>
        <source>&quot;fish&quot; must hold {wanted} cards, not {found}.</source>
        <translation>&quot;fish&quot; debe tener {wanted} cartas, no {found}.</translation>
    </message>
    <message>
        <source>&quot;fish&quot; holds {found} × {card}, but the game has {most}.</source>
        <translation>&quot;fish&quot; tiene {found} × {card}, pero el juego tiene {most}.</translation>
    </message>
    <message>
        <source>A Seagull cannot be among the first three of &quot;fish&quot;.</source>
        <translation>No puede haber una Gaviota entre las tres primeras de &quot;fish&quot;.</translation>
    </message>
    <message>
        <source>{card} at index {index} of &quot;fish&quot; is not a Miaui card.</source>
        <translation>{card}, en el índice {index} de &quot;fish&quot;, no es una carta de Miaui.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>Nobody sits in seat {seat}; the seats are 0 to {last}.</source>
        <translation>No hay nadie en el asiento {seat}; los asientos van del 0 al {last}.</translation>
    </message>
    <message>
        <source>There is no diver {diver}; the divers are 1 to 12.</source>
        <translation>No existe el buzo {diver}; los buzos van del 1 al 12.</translation>
    </message>
    <message>
        <source>{name} has already picked a diver in this round.</source>
        <translation>{name} ya eligió un buzo en esta ronda.</translation>
    </message>
    <message>
        <source>{name} has already used diver {diver}.</source>
        <translation>{name} ya usó el buzo {diver}.</translation>
    </message>
    <message>
        <source>Nothing caught yet</source>
        <translation>Aún sin pesca</translation>
    </message>
    <message>
        <source>{name}’s basket</source>
        <translation>Cesta de {name}</translation>
    </message>
    <message>
        <source>{name}’s cat</source>
        <translation>Gato de {name}</translation>
    </message>
    <message>
        <source>Computer diver: {kind}</source>
        <translation>Robot: {kind}</translation>
    </message>
    <message>
        <source>{name} is in a tie</source>
        <translation>{name} está en un empate</translation>
    </message>
    <message>
        <source>Counting the baskets…</source>
        <translation>Contando las cestas…</translation>
    </message>
    <message>
        <source>Count them all</source>
        <translation>Contar todo</translation>
    </message>
    <message>
        <source>{name}: {score}</source>
        <extracomment>Such as &quot;Ada: 12 points&quot;.</extracomment>
        <translation>{name}: {score}</translation>
    </message>
    <message>
        <source>The bigger its number, the deeper it dives.</source>
        <translation>Cuanto mayor es su número, más hondo bucea.</translation>
    </message>
    <message>
        <source>It has already dived. Each diver dives once.</source>
        <translation>Ya buceó. Cada buzo bucea una sola vez.</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} caught: {fish}</source>
        <translation>El buzo {diver} de {name} atrapó: {fish}</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} caught nothing</source>
        <translation>El buzo {diver} de {name} no atrapó nada</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} would have caught: {fish}</source>
        <translation>El buzo {diver} de {name} habría atrapado: {fish}</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} would have caught nothing</source>
        <translation>El buzo {diver} de {name} no habría atrapado nada</translation>
    </message>
    <message>
        <source>{catch} (the total changes by {gain})</source>
        <extracomment>{catch} is a whole sentence about a Seagull or a third Jellyfish; {gain} is like &quot;+10&quot;.</extracomment>
        <translation>{catch} (cambio en el total: {gain})</translation>
    </message>
    <message>
        <source>What each diver would have caught</source>
        <translation>Qué habría atrapado cada buzo</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ha pasado</translation>
    </message>
    <message>
        <source>The latest round comes first.</source>
        <translation>La última ronda va primero.</translation>
    </message>
    <message>
        <source>Earlier rounds are yours to remember until the end.</source>
        <translation>Las rondas anteriores tendrás que recordarlas hasta el final.</translation>
    </message>
    <message>
        <source>Open the curtain, send the diver, dive, or go on</source>
        <translation>Abrir el telón, enviar el buzo, bucear o seguir</translation>
    </message>
    <message>
        <source>On the curtain: call that player</source>
        <translation>En el telón: llamar a ese jugador</translation>
    </message>
    <message>
        <source>Pick the diver with that number</source>
        <translation>Elegir el buzo con ese número</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Pick another diver</source>
        <translation>Elegir otro buzo</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>Un consejo</translation>
    </message>
    <message>
        <source>Leaf through the open baskets</source>
        <translation>Revisar las cestas abiertas</translation>
    </message>
    <message>
        <source>During a dive: fast or normal</source>
        <translation>Durante el buceo: rápido o normal</translation>
    </message>
    <message>
        <source>During a dive: skip it</source>
        <translation>Durante el buceo: saltarlo</translation>
    </message>
    <message>
        <source>Show the last dive again</source>
        <translation>Ver otra vez el último buceo</translation>
    </message>
    <message>
        <source>In a replay: one round back or on</source>
        <translation>En una repetición: ronda anterior o siguiente</translation>
    </message>
    <message>
        <source>This is your cat. Fill its basket with the tastiest fish!</source>
        <translation>Este es tu gato. ¡Llena su cesta con los peces más ricos!</translation>
    </message>
    <message>
        <source>Each round, three cards swim in. The number on each is its points.</source>
        <translation>En cada ronda llegan nadando tres cartas. Su número son sus puntos.</translation>
    </message>
    <message>
        <source>The Tuna is worth 12! It lies at the bottom: the biggest number gets it.</source>
        <translation>¡El Atún vale 12! Está en el fondo: se lo lleva el número mayor.</translation>
    </message>
    <message>
        <source>These are your divers. Big numbers dive deep. Pick the 11.</source>
        <translation>Estos son tus buzos. Los números grandes bajan más. Elige el 11.</translation>
    </message>
    <message>
        <source>All the divers jump in together. Watch yours!</source>
        <translation>Todos los buzos saltan a la vez. ¡Mira el tuyo!</translation>
    </message>
    <message>
        <source>Yum, 12 points! Only you can see your whole basket.</source>
        <translation>¡Ñam, 12 puntos! Solo tú puedes ver toda tu cesta.</translation>
    </message>
    <message>
        <source>The Tigerfish is at the top, which goes to the smallest number.</source>
        <translation>El Pez tigre está en la superficie, que es para el número menor.</translation>
    </message>
    <message>
        <source>Each diver dives only once, so your 11 is gone. Pick the 1.</source>
        <translation>Cada buzo bucea una sola vez, así que tu 11 ya no está. Elige el 1.</translation>
    </message>
    <message>
        <source>Who gets stung? The middle goes to the next biggest.</source>
        <translation>¿A quién le picará? El medio es para el segundo mayor.</translation>
    </message>
    <message>
        <source>That glowing Lantern is worth 7. Try for it with your 9.</source>
        <translation>Esa Linterna brillante vale 7. Inténtalo con tu 9.</translation>
    </message>
    <message>
        <source>Oh! Somebody had the same idea.</source>
        <translation>¡Oh! Alguien tuvo la misma idea.</translation>
    </message>
    <message>
        <source>Careful! A Jellyfish costs points, and whoever gets there must take it.</source>
        <translation>¡Cuidado! Una medusa quita puntos, y quien llega a ella debe llevársela.</translation>
    </message>
    <message>
        <source>A tie! Kiti settles it: a star hops along the beach, and the first tied cat that it comes to goes first.</source>
        <translation>¡Empate! Kiti decide: una estrella salta por la playa, y el primer gato empatado al que llega va primero.</translation>
    </message>
    <message>
        <source>The Lantern is yours. Now for the Seagull…</source>
        <translation>La Linterna es tuya. Y ahora, la Gaviota…</translation>
    </message>
    <message>
        <source>A Seagull steals the top card of its catcher’s basket, good or bad. This time it took the Jellyfish. Lucky!</source>
        <translation>La Gaviota roba la carta de encima de la cesta de quien la atrapa, sea buena o mala. Esta vez se llevó la Medusa. ¡Qué suerte!</translation>
    </message>
    <message>
        <source>Kiti moves on after every round.</source>
        <translation>Kiti avanza después de cada ronda.</translation>
    </message>
    <message>
        <source>After a Lantern, the next card there lies face down. You caught the Lantern, so only you can see this Tuna!</source>
        <translation>Tras una Linterna, la siguiente carta de ese lugar va boca abajo. Tú atrapaste la Linterna, ¡así que solo tú ves este Atún!</translation>
    </message>
    <message>
        <source>Send your best diver: the 12.</source>
        <translation>Envía a tu mejor buzo: el 12.</translation>
    </message>
    <message>
        <source>The others have no idea what is down there…</source>
        <translation>Los demás ni se imaginan qué hay ahí abajo…</translation>
    </message>
    <message>
        <source>Stung? Collect three Jellyfish, and all three escape.</source>
        <translation>¿Te picó? Junta tres Medusas y las tres se escapan.</translation>
    </message>
    <message>
        <source>After twelve rounds, the basket with the most points wins.</source>
        <translation>Tras doce rondas, gana la cesta con más puntos.</translation>
    </message>
    <message>
        <source>When several people play, take turns to pick while the others look away. Then everybody watches the dive.</source>
        <translation>Si juegan varias personas, eligen por turnos mientras las demás no miran. Luego todas ven el buceo.</translation>
    </message>
    <message>
        <source>Now send it.</source>
        <translation>Ahora envíalo.</translation>
    </message>
    <message>
        <source>Open Baskets</source>
        <translation>Cestas abiertas</translation>
    </message>
    <message>
        <source>Catches and used divers stay in sight.</source>
        <translation>La pesca y los buzos usados quedan a la vista.</translation>
    </message>
    <message>
        <source>No Fighting</source>
        <translation>Sin peleas</translation>
    </message>
    <message>
        <source>No Kiti: after a tie, the fish pile up.</source>
        <translation>Sin Kiti: tras un empate, los peces se acumulan.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Look out for</source>
        <translation>Ojo con estas cartas</translation>
    </message>
    <message>
        <source>{space}: {fish}</source>
        <extracomment>Such as &quot;Bottom: Tigerfish 7&quot;.</extracomment>
        <translation>{space}: {fish}</translation>
    </message>
    <message>
        <source>Ties for the bottom and the middle, in order: {names}</source>
        <translation>Desempate en el fondo y el medio, en orden: {names}</translation>
    </message>
    <message>
        <source>Ties for the top, in order: {names}</source>
        <translation>Desempate en la superficie, en orden: {names}</translation>
    </message>
    <message>
        <source>{name} sends diver {diver}</source>
        <translation>{name} envía el buzo {diver}</translation>
    </message>
    <message>
        <source>{name}’s basket holds {score}, oldest first: {fish}</source>
        <translation>La cesta de {name} tiene {score}, por orden de llegada: {fish}</translation>
    </message>
    <message>
        <source>Divers that {name} has used: {divers}</source>
        <translation>Buzos que ha usado {name}: {divers}</translation>
    </message>
    <message>
        <source>Send diver {diver}</source>
        <translation>Enviar el {diver}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>What the Expert would send. The game is marked.</source>
        <translation>Lo que enviaría el Experto. Queda anotado en la partida.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>{name}, your diver {diver} is ready</source>
        <translation>{name}, tu buzo {diver} está listo</translation>
    </message>
    <message>
        <source>{name}, tap a diver to send it</source>
        <translation>{name}, toca un buzo para enviarlo</translation>
    </message>
    <message>
        <source>{name}, pick a diver</source>
        <translation>{name}, elige un buzo</translation>
    </message>
    <message>
        <source>The others are still picking.</source>
        <translation>Los demás aún están eligiendo.</translation>
    </message>
    <message>
        <source>First pick one of your divers.</source>
        <translation>Elige primero uno de tus buzos.</translation>
    </message>
    <message>
        <source>Send a diver</source>
        <translation>Enviar un buzo</translation>
    </message>
    <message>
        <source>The pointer would give your diver away</source>
        <translation>El puntero delataría a tu buzo</translation>
    </message>
    <message>
        <source>So click the button to send it.</source>
        <translation>Así que pulsa el botón para enviarlo.</translation>
    </message>
    <message>
        <source>Big numbers dive deep, small ones stay at the top. Each dives once.</source>
        <translation>Los números grandes bajan más. Cada buzo bucea una sola vez.</translation>
    </message>
    <message>
        <source>Points if the others dive the same. Ringed: the diver sent.</source>
        <translation>Puntos si los demás no cambian. Con aro: el buzo enviado.</translation>
    </message>
    <message>
        <source>The race, round by round</source>
        <translation>La carrera, ronda a ronda</translation>
    </message>
    <message>
        <source>Round {round}: which diver catches what</source>
        <translation>Ronda {round}: qué atrapa cada buzo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Divers</source>
        <translation>Buzos</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Round {round}: {names} share the lead</source>
        <translation>Ronda {round}: {names} van en cabeza</translation>
    </message>
    <message>
        <source>Round {round}: {names} keeps the lead</source>
        <translation>Ronda {round}: {names} sigue en cabeza</translation>
    </message>
    <message>
        <source>Round {round}: {names} takes the lead</source>
        <translation>Ronda {round}: {names} se pone en cabeza</translation>
    </message>
    <message>
        <source>Catch the best fish</source>
        <translation>Atrapa los mejores peces</translation>
    </message>
    <message>
        <source>Each round, three cards lie in the lagoon: at the bottom, in the middle and at the top. After twelve rounds, the basket with the most points wins. Equal baskets share the win.</source>
        <translation>En cada ronda hay tres cartas en la laguna: en el fondo, en el medio y en la superficie. Tras doce rondas, gana la cesta con más puntos. Si hay empate, la victoria se comparte.</translation>
    </message>
    <message>
        <source>You may look through your own basket, but you see only the top card of the others. Try to remember what they caught, and which divers they have used!</source>
        <translation>Puedes revisar tu cesta, pero de las demás solo ves la carta de encima. ¡Intenta recordar qué atraparon y qué buzos han usado!</translation>
    </message>
    <message>
        <source>You have twelve divers, numbered 1 to 12, and each dives once. Everyone picks one in secret, and then all dive together.</source>
        <translation>Tienes doce buzos, del 1 al 12, y cada uno bucea una vez. Todos eligen uno en secreto y luego bucean a la vez.</translation>
    </message>
    <message>
        <source>Kiti settles ties</source>
        <translation>Kiti decide los empates</translation>
    </message>
    <message>
        <source>The biggest number dives deepest and takes the bottom card. The next biggest takes the middle, and the smallest of the rest takes the top. You must take the card that you get to, good or bad.</source>
        <translation>El número más alto bucea más hondo y se lleva la carta del fondo. El siguiente se lleva la del medio, y el más bajo de los demás, la de la superficie. Debes llevarte la carta a la que llegas, sea buena o mala.</translation>
    </message>
    <message>
        <source>When cats send the same number, Kiti’s star hops along the beach. The first of those cats that it comes to goes first. For the bottom and the middle it follows the arrow beside the down sign; for the top, the arrow beside the up sign. From one end of the beach it hops to the other.</source>
        <translation>Si varios gatos envían el mismo número, la estrella de Kiti salta por la playa. El primero de ellos al que llega va primero. Para el fondo y el medio sigue la flecha junto a la señal de bajar; para la superficie, la que está junto a la de subir. De un extremo de la playa salta al otro.</translation>
    </message>
    <message>
        <source>Kiti starts beside the youngest and moves on after every round.</source>
        <translation>Kiti empieza junto a la persona más joven y avanza tras cada ronda.</translation>
    </message>
    <message>
        <source>Lantern-of-the-Sea</source>
        <translation>Linterna de mar</translation>
    </message>
    <message>
        <source>The next card in the Lantern’s space lies face down, and only the Lantern’s catcher may peek at it. It is turned up when somebody catches it.</source>
        <translation>La siguiente carta en el lugar de la Linterna va boca abajo, y solo puede mirarla quien atrapó la Linterna. Se descubre cuando alguien la atrapa.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>A Jellyfish costs 10 or 15 points. But as soon as there are three in your basket, all three escape.</source>
        <translation>Una Medusa quita 10 o 15 puntos. Pero en cuanto hay tres en tu cesta, las tres se escapan.</translation>
    </message>
    <message>
        <source>Seagull</source>
        <translation>Gaviota</translation>
    </message>
    <message>
        <source>A Seagull flies off with the top card of your basket. That is sad if it is a Tuna, and lovely if it is a Jellyfish.</source>
        <translation>La Gaviota se lleva volando la carta de encima de tu cesta. Una pena si es un Atún, y una suerte si es una Medusa.</translation>
    </message>
    <message>
        <source>Open Baskets: everyone sees every basket and every used diver.</source>
        <translation>Cestas abiertas: todos ven todas las cestas y los buzos usados.</translation>
    </message>
    <message>
        <source>No Fighting: there is no Kiti. Divers who tie for a space go home with nothing, and its fish stay. Whoever wins that space later takes them all, oldest first.</source>
        <translation>Sin peleas: no hay Kiti. Los buzos que empatan por un lugar se van sin nada, y los peces se quedan. Quien gane después ese lugar se los lleva todos, por orden de llegada.</translation>
    </message>
    <message>
        <source>Who is youngest?</source>
        <translation>¿Quién es más joven?</translation>
    </message>
    <message>
        <source>Kiti, who settles ties, starts beside them.</source>
        <translation>Kiti, que decide los empates, empieza a su lado.</translation>
    </message>
    <message>
        <source>The speed of a dive</source>
        <translation>Velocidad del buceo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Points caught</source>
        <translation>Puntos pescados</translation>
    </message>
    <message>
        <source>Largest catch</source>
        <translation>Mayor pesca</translation>
    </message>
    <message>
        <source>No catch for {names} this time</source>
        <translation>Esta vez no hay pesca para {names}</translation>
    </message>
    <message>
        <source>A Lantern! The next fish lies face down; only {name} may peek</source>
        <translation>¡Una Linterna! El próximo pez va boca abajo; solo {name} puede mirarlo</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Everyone is ready to dive</source>
        <translation>Ronda {round} de {rounds}  ·  Todos listos para bucear</translation>
    </message>
    <message>
        <source>The diving is over. Time to count the baskets!</source>
        <translation>Se acabó el buceo. ¡A contar las cestas!</translation>
    </message>
    <message>
        <source>Kiti settles ties: a star hops along the beach, and the first tied cat that it comes to goes first. Kiti’s signs show which way it hops for deep cards, and which way for the top.</source>
        <translation>Kiti desempata: una estrella salta por la playa, y el primer gato empatado al que llega va primero. Las señales de Kiti muestran hacia dónde salta para las cartas hondas y para la superficie.</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the deepest, and gets to the bottom</source>
        <translation>{name} bucea con el {diver}, el más hondo, y llega al fondo</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the next deepest, and gets to the middle</source>
        <translation>{name} bucea con el {diver}, el siguiente, y llega al medio</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the shallowest, and stays at the top</source>
        <translation>{name} bucea con el {diver}, el menos hondo, y se queda arriba</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Still to pick: {names}</source>
        <translation>Ronda {round} de {rounds}  ·  Aún sin buzo: {names}</translation>
    </message>
    <message>
        <source>Your diver is picked, but you may look at your basket.</source>
        <translation>Ya elegiste buzo, pero puedes mirar tu cesta.</translation>
    </message>
    <message>
        <source>Your Lantern has a face-down fish to show you.</source>
        <translation>Tu Linterna quiere mostrarte un pez oculto.</translation>
    </message>
    <message>
        <source>Pick in any order: tap your cat to go next.</source>
        <translation>Se elige en cualquier orden: toca tu gato para elegir ya.</translation>
    </message>
    <message>
        <source>Everybody look! Diving in {count}…</source>
        <translation>¡Mirad todos! Al agua en {count}…</translation>
    </message>
    <message>
        <source>Everybody look! Dive when all of you are watching.</source>
        <translation>¡Mirad todos! Bucead cuando todos estéis mirando.</translation>
    </message>
    <message>
        <source>Each of you has one diver left, so there is nothing to pick.</source>
        <translation>A cada uno le queda un buzo, así que no hay nada que elegir.</translation>
    </message>
    <message>
        <source>Everyone has picked.</source>
        <translation>Todos han elegido.</translation>
    </message>
    <message>
        <source>Dive!</source>
        <translation>¡Al agua!</translation>
    </message>
    <message>
        <source>Watch this round’s dive first.</source>
        <translation>Mira primero el buceo de esta ronda.</translation>
    </message>
    <message>
        <source>Nobody has dived yet.</source>
        <translation>Aún no ha buceado nadie.</translation>
    </message>
    <message numerus="yes">
        <source>The turtle has fish for %n more round(s).</source>
        <translation>
            <numerusform>La tortuga tiene peces para %n ronda más.</numerusform>
            <numerusform>La tortuga tiene peces para %n rondas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} may peek</source>
        <translation>{name} puede mirar</translation>
    </message>
    <message>
        <source>{name}’s secret</source>
        <translation>Secreto de {name}</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>The three depths of the lagoon.</extracomment>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Biggest number</source>
        <extracomment>Very short signs: which diver wins the space.</extracomment>
        <translation>Número mayor</translation>
    </message>
    <message>
        <source>Next biggest</source>
        <translation>Segundo mayor</translation>
    </message>
    <message>
        <source>Smallest number</source>
        <translation>Número menor</translation>
    </message>
    <message>
        <source>The bottom goes first, to the biggest number.</source>
        <translation>El fondo va primero: es para el número mayor.</translation>
    </message>
    <message>
        <source>The middle goes second, to the biggest number that is left.</source>
        <translation>El medio va después: es para el mayor de los que quedan.</translation>
    </message>
    <message>
        <source>The top goes last, to the smallest number that is left.</source>
        <translation>La superficie va al final: es para el menor de los que quedan.</translation>
    </message>
    <message>
        <source>{name} has picked a diver</source>
        <translation>{name} ya eligió buzo</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>¡Última ronda!</translation>
    </message>
    <message numerus="yes">
        <source>%n more round(s)</source>
        <translation>
            <numerusform>%n ronda más</numerusform>
            <numerusform>%n rondas más</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie! {names} dived {diver}. Follow Kiti’s star…</source>
        <translation>¡Empate! {names} bucean con el {diver}. Seguid la estrella de Kiti…</translation>
    </message>
    <message>
        <source>{names} dived {diver}; Kiti’s star came to {name} first</source>
        <translation>{names} bucean con el {diver}; la estrella de Kiti llegó antes a {name}</translation>
    </message>
    <message>
        <source>The next fish here lies face down. Only the Lantern’s catcher may peek.</source>
        <translation>El próximo pez de aquí va boca abajo. Solo puede mirarlo quien atrape la Linterna.</translation>
    </message>
    <message>
        <source>It stings! But three in one basket all escape.</source>
        <translation>¡Pica! Pero si hay tres en una cesta, se escapan.</translation>
    </message>
    <message>
        <source>It flies off with the top card of its catcher’s basket.</source>
        <translation>Se lleva la carta de encima de la cesta de quien la atrapa.</translation>
    </message>
    <message>
        <source>Only you know the face-down card at the bottom: {fish}.</source>
        <translation>Solo tú conoces la carta oculta del fondo: {fish}.</translation>
    </message>
    <message>
        <source>Only you know the face-down card in the middle: {fish}.</source>
        <translation>Solo tú conoces la carta oculta del medio: {fish}.</translation>
    </message>
    <message>
        <source>Only you know the face-down card at the top: {fish}.</source>
        <translation>Solo tú conoces la carta oculta de la superficie: {fish}.</translation>
    </message>
    <message>
        <source>No diver is left for the middle, so its fish stay</source>
        <translation>No queda buzo para el medio, así que sus peces se quedan</translation>
    </message>
    <message>
        <source>No diver is left for the top, so its fish stay</source>
        <translation>No queda buzo para la superficie, así que sus peces se quedan</translation>
    </message>
    <message>
        <source>face-down fish</source>
        <translation>pez oculto</translation>
    </message>
    <message>
        <source>{kind} {points}</source>
        <extracomment>A card and its points, such as &quot;Tigerfish 7&quot;.</extracomment>
        <translation>{kind} {points}</translation>
    </message>
    <message>
        <source>The lagoon</source>
        <translation>La laguna</translation>
    </message>
    <message>
        <source>Your secret</source>
        <translation>Tu secreto</translation>
    </message>
    <message>
        <source>Your divers</source>
        <translation>Tus buzos</translation>
    </message>
    <message>
        <source>Diver {diver}</source>
        <translation>Buzo {diver}</translation>
    </message>
    <message>
        <source>Baskets</source>
        <translation>Cestas</translation>
    </message>
    <message>
        <source>You may see only the top card.</source>
        <translation>Solo puedes ver la carta de arriba.</translation>
    </message>
    <message>
        <source>This card lies face down; only {name} may peek</source>
        <translation>Esta carta está boca abajo; solo {name} puede mirarla</translation>
    </message>
    <message>
        <source>{name}’s basket is empty</source>
        <translation>La cesta de {name} está vacía</translation>
    </message>
    <message>
        <source>On top of {name}’s basket: {fish}</source>
        <translation>Encima de la cesta de {name}: {fish}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message>
        <source>{name} {diver}</source>
        <extracomment>A player and their diver&apos;s number, as one item of a list.</extracomment>
        <translation>{name} {diver}</translation>
    </message>
    <message>
        <source>Round {round}: {divers}</source>
        <translation>Ronda {round}: {divers}</translation>
    </message>
    <message>
        <source>{names} both dived {diver}; the fish stay</source>
        <translation>{names} empatan con el {diver}; los peces se quedan</translation>
    </message>
    <message>
        <source>{names} all dived {diver}; the fish stay</source>
        <translation>{names} empatan con el {diver}; los peces se quedan</translation>
    </message>
    <message>
        <source>{name} turns up the hidden card: the {fish}!</source>
        <translation>{name} descubre la carta oculta: ¡{fish}!</translation>
    </message>
    <message>
        <source>Ouch! {name} is stung by the {fish}</source>
        <translation>¡Ay! A {name} le pica: {fish}</translation>
    </message>
    <message>
        <source>A Seagull lands on {name}’s basket</source>
        <translation>Una gaviota se posa en la cesta de {name}</translation>
    </message>
    <message>
        <source>{name} catches the {fish}</source>
        <extracomment>{fish} has any gender, as in &quot;Tigerfish 7&quot;: a colon may stand for &quot;the&quot;.</extracomment>
        <translation>{name} atrapa: {fish}</translation>
    </message>
    <message>
        <source>{name}’s basket is empty, so the Seagull leaves hungry</source>
        <translation>La cesta de {name} está vacía, y la Gaviota se va con hambre</translation>
    </message>
    <message>
        <source>The Seagull flies off with {name}’s {fish}</source>
        <translation>La Gaviota le roba a {name}: {fish}</translation>
    </message>
    <message>
        <source>Three Jellyfish! They escape from {name}’s basket</source>
        <translation>¡Tres Medusas! Se escapan de la cesta de {name}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Pick a diver!</source>
        <translation>Ronda {round} de {rounds}  ·  ¡Elige un buzo!</translation>
    </message>
    <message>
        <source>Your diver {diver} is ready. The others are still picking.</source>
        <translation>Tu buzo {diver} está listo. Los demás siguen eligiendo.</translation>
    </message>
</context>
<context>
    <name>phones</name>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>{yes} allows it, {no} refuses.</source>
        <translation>{yes} lo permite, {no} lo rechaza.</translation>
    </message>
    <message>
        <source>In favour so far: {names}</source>
        <translation>A favor por ahora: {names}</translation>
    </message>
    <message>
        <source>Allow it only if you know who this is.</source>
        <translation>Permítelo solo si sabes quién es.</translation>
    </message>
    <message>
        <source>Careful: another phone is playing that seat right now.</source>
        <translation>Cuidado: otro móvil está jugando en ese asiento ahora mismo.</translation>
    </message>
    <message>
        <source>It will see that seat’s secrets. Is it really {name}?</source>
        <translation>Verá los secretos de ese asiento. ¿De verdad es {name}?</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Dirección pública</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar el enlace</translation>
    </message>
    <message>
        <source>For a distant friend: the address of a tunnel or VPN of yours that leads here. Leave it empty to play at home.</source>
        <translation>Para alguien que está lejos: la dirección de un túnel o VPN tuyo que lleve aquí. Déjala vacía para jugar en casa.</translation>
    </message>
    <message>
        <source>The code now leads to this address. If your tunnel is not running, empty the field.</source>
        <translation>El código lleva ahora a esta dirección. Si tu túnel no está en marcha, vacía el campo.</translation>
    </message>
    <message>
        <source>In Windows’ settings, make this Wi-Fi a Private network. Under “Allow an app through firewall”, tick Tabletop.</source>
        <translation>En la configuración de Windows, marca esta wifi como red privada. En «Permitir una aplicación a través del firewall», marca Tabletop.</translation>
    </message>
    <message>
        <source>In System Settings, allow Tabletop under Firewall and under Local Network.</source>
        <translation>En Ajustes del Sistema, permite Tabletop en Firewall y en Red local.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open TCP port {port}.</source>
        <translation>Si este ordenador tiene cortafuegos, abre el puerto TCP {port}.</translation>
    </message>
    <message>
        <source>Put the phones on the same Wi-Fi as this computer.</source>
        <translation>Conecta los móviles a la misma wifi que este ordenador.</translation>
    </message>
    <message>
        <source>Avoid a guest or hotel network: those keep devices apart.</source>
        <translation>Evita las redes de invitados o de hotel: aíslan los dispositivos.</translation>
    </message>
    <message>
        <source>Turn off any VPN, on the phones and on this computer.</source>
        <translation>Desactiva cualquier VPN, en los móviles y en este ordenador.</translation>
    </message>
    <message>
        <source>Or turn on one phone’s hotspot, connect this computer and the other phones to it, and choose the new address below.</source>
        <translation>O activa el punto de acceso de un móvil, conecta a él este ordenador y los demás móviles, y elige abajo la nueva dirección.</translation>
    </message>
    <message>
        <source>No phone arriving?</source>
        <translation>¿No llega ningún móvil?</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Dirección de este ordenador</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarla</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>The QR code to join by</source>
        <translation>El código QR para unirse</translation>
    </message>
    <message>
        <source>Point your phone’s camera here</source>
        <translation>Apunta aquí con la cámara del móvil</translation>
    </message>
    <message>
        <source>or open this address in its browser</source>
        <translation>o abre esta dirección en su navegador</translation>
    </message>
    <message>
        <source>and type</source>
        <translation>y escribe</translation>
    </message>
    <message>
        <source>Whoever has no phone plays at this computer.</source>
        <translation>Quien no tenga móvil juega en este ordenador.</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Dejar los móviles</translation>
    </message>
    <message>
        <source>Windows will now ask whether Tabletop may use the network. Allow it on private networks. If you cancel, Windows keeps phones out and does not ask again.</source>
        <translation>Windows preguntará si Tabletop puede usar la red. Permítelo en redes privadas. Si cancelas, Windows bloquea los móviles y no vuelve a preguntar.</translation>
    </message>
    <message>
        <source>macOS may now ask whether Tabletop may accept connections, or find devices on the local network. Allow both, or phones cannot reach this computer.</source>
        <translation>Puede que macOS pregunte si Tabletop puede aceptar conexiones o buscar dispositivos en la red local. Permite ambas cosas, o los móviles no llegarán a este ordenador.</translation>
    </message>
    <message>
        <source>Let phones in</source>
        <translation>Dejar entrar a los móviles</translation>
    </message>
    <message>
        <source>The game goes on at this computer, and every phone loses its seat.</source>
        <translation>La partida sigue en este ordenador, y cada móvil pierde su asiento.</translation>
    </message>
    <message>
        <source>To play with phones again, everyone must scan a new code.</source>
        <translation>Para volver a jugar con móviles, todos deberán escanear un código nuevo.</translation>
    </message>
    <message>
        <source>Stop playing with phones?</source>
        <translation>¿Dejar de jugar con móviles?</translation>
    </message>
    <message>
        <source>Help and addresses</source>
        <translation>Ayuda y direcciones</translation>
    </message>
    <message>
        <source>Back to the seats</source>
        <translation>Volver a los asientos</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) choosing a seat…</source>
        <translation>
            <numerusform>%n móvil eligiendo asiento…</numerusform>
            <numerusform>%n móviles eligiendo asiento…</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Ceder…</translation>
    </message>
    <message>
        <source>Waiting for a phone</source>
        <translation>Espera un móvil</translation>
    </message>
    <message>
        <source>To move a seat to a phone, scan the code and pick it. You then allow it here.</source>
        <translation>Para pasar un asiento a un móvil, escanea el código y elígelo. Luego lo permites aquí.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este ordenador</translation>
    </message>
    <message>
        <source>Removes this phone. The seat waits for another.</source>
        <translation>Quita este móvil. El asiento espera a otro.</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>Otro móvil</translation>
    </message>
    <message>
        <source>At least one person must stay in the game.</source>
        <translation>Al menos una persona debe seguir en la partida.</translation>
    </message>
    <message>
        <source>Waiting for {names} to connect.</source>
        <translation>Esperando la conexión de {names}.</translation>
    </message>
    <message>
        <source>This phone has no seat at the table. Join again.</source>
        <translation>Este móvil no tiene asiento en la mesa. Únete de nuevo.</translation>
    </message>
    <message>
        <source>Something went wrong at the table. Try again.</source>
        <translation>Algo falló en la mesa. Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Buscando la mesa…</translation>
    </message>
    <message>
        <source>Check your Wi-Fi. Your seat is kept.</source>
        <translation>Revisa tu wifi. Tu asiento te espera.</translation>
    </message>
    <message>
        <source>The table did not answer. Try again.</source>
        <translation>La mesa no respondió. Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>No se pudo cargar el juego.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Únete a la mesa</translation>
    </message>
    <message>
        <source>Type the code from the big screen, or scan its QR code.</source>
        <translation>Escribe el código de la pantalla grande o escanea su código QR.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Delete the last digit</source>
        <translation>Borrar la última cifra</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>Añadir un asiento</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Soy yo</translation>
    </message>
    <message>
        <source>Leave seat</source>
        <translation>Dejar el asiento</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Sentarme aquí</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>At the computer</source>
        <translation>En el ordenador</translation>
    </message>
    <message>
        <source>That seat is not free. Pick another.</source>
        <translation>Ese asiento no está libre. Elige otro.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Aún no ha pasado nada.</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Sonido activado</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Sonido apagado</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Show what happened</source>
        <translation>Ver qué pasó</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>It ends for everyone, once all have agreed.</source>
        <translation>Termina para todos cuando todos estén de acuerdo.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>Esperando a los demás.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Ver la mesa</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to Wi-Fi.</source>
        <translation>Este ordenador no está en ninguna red doméstica. Conéctalo a la wifi.</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>Esperando a que el anfitrión te deje entrar.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>El anfitrión no te dejó entrar.</translation>
    </message>
    <message>
        <source>Waiting for the host to choose a game.</source>
        <translation>Esperando a que el anfitrión elija un juego.</translation>
    </message>
    <message>
        <source>Pick your seat.</source>
        <translation>Elige tu asiento.</translation>
    </message>
    <message>
        <source>Waiting for the game to start.</source>
        <translation>Esperando a que empiece la partida.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>¡Preparados!</translation>
    </message>
    <message>
        <source>{name} has paused the game.</source>
        <translation>{name} ha pausado la partida.</translation>
    </message>
    <message>
        <source>{name} asks to take back the last move.</source>
        <translation>{name} pide deshacer la última jugada.</translation>
    </message>
    <message>
        <source>{name} asks to give up this game.</source>
        <translation>{name} pide abandonar esta partida.</translation>
    </message>
    <message>
        <source>The last move was taken back.</source>
        <translation>Se deshizo la última jugada.</translation>
    </message>
    <message>
        <source>The game was given up.</source>
        <translation>Se abandonó la partida.</translation>
    </message>
    <message>
        <source>Answer the open question first.</source>
        <translation>Responde antes a la pregunta pendiente.</translation>
    </message>
    <message>
        <source>{name} said no.</source>
        <translation>{name} dijo que no.</translation>
    </message>
    <message>
        <source>The host said no.</source>
        <translation>El anfitrión dijo que no.</translation>
    </message>
    <message>
        <source>You have made too many calls in this game.</source>
        <translation>Has hecho demasiados avisos en esta partida.</translation>
    </message>
    <message>
        <source>You have made too many notes in this game.</source>
        <translation>Has escrito demasiadas notas en esta partida.</translation>
    </message>
    <message>
        <source>There is a hint only when it is your turn.</source>
        <translation>Solo hay consejo cuando es tu turno.</translation>
    </message>
    <message>
        <source>{name}’s phone was removed.</source>
        <translation>Se quitó el móvil de {name}.</translation>
    </message>
    <message>
        <source>A computer player now plays for {name}.</source>
        <translation>Ahora un robot juega por {name}.</translation>
    </message>
    <message>
        <source>{name} now plays at the computer.</source>
        <translation>{name} juega ahora en el ordenador.</translation>
    </message>
    <message>
        <source>{name}’s seat has moved to a new phone.</source>
        <translation>El asiento de {name} ha pasado a otro móvil.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} se ha unido.</translation>
    </message>
    <message>
        <source>No game is being set up just now.</source>
        <translation>Ahora no se está preparando ninguna partida.</translation>
    </message>
    <message>
        <source>This link is out of date. Scan the code on the big screen again.</source>
        <translation>Este enlace ha caducado. Escanea de nuevo el código de la pantalla grande.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait half a minute, or scan the QR code.</source>
        <translation>Demasiados códigos erróneos. Espera medio minuto o escanea el código QR.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Ese no es el código de la pantalla grande.</translation>
    </message>
    <message>
        <source>Joining is closed. Ask the host to open it.</source>
        <translation>La entrada está cerrada. Pide al anfitrión que la abra.</translation>
    </message>
    <message>
        <source>{name} typed the code, and asks to join.</source>
        <translation>{name} escribió el código y pide unirse.</translation>
    </message>
    <message>
        <source>A phone asks for {name}’s seat.</source>
        <translation>Un móvil pide el asiento de {name}.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La mesa está llena.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>No hay nada en esta dirección.</translation>
    </message>
    <message>
        <source>This address takes only {method} requests.</source>
        <translation>Esta dirección solo admite peticiones {method}.</translation>
    </message>
    <message>
        <source>A phone can ask only for {known}.</source>
        <translation>Un móvil solo puede pedir {known}.</translation>
    </message>
    <message>
        <source>You are not in a game just now.</source>
        <translation>Ahora no estás en ninguna partida.</translation>
    </message>
    <message>
        <source>A game is being played.</source>
        <translation>Hay una partida en curso.</translation>
    </message>
    <message>
        <source>{address} is not an IP address such as 192.168.1.20.</source>
        <translation>{address} no es una dirección IP como 192.168.1.20.</translation>
    </message>
    <message>
        <source>{address} is not an address such as https://table.example.org.</source>
        <translation>{address} no es una dirección como https://table.example.org.</translation>
    </message>
    <message>
        <source>Another program is using port {port}.</source>
        <translation>Otro programa está usando el puerto {port}.</translation>
    </message>
    <message>
        <source>{address} is not an address of this computer.</source>
        <translation>{address} no es una dirección de este ordenador.</translation>
    </message>
    <message>
        <source>Tabletop cannot listen on {address}: {cause}.</source>
        <translation>Tabletop no puede escuchar en {address}: {cause}.</translation>
    </message>
    <message>
        <source>The request is larger than the limit of {limit} kB.</source>
        <translation>La petición supera el límite de {limit} kB.</translation>
    </message>
    <message>
        <source>Use the address that the big screen shows.</source>
        <translation>Usa la dirección que muestra la pantalla grande.</translation>
    </message>
    <message>
        <source>Too many requests. Wait a second.</source>
        <translation>Demasiadas peticiones. Espera un segundo.</translation>
    </message>
    <message>
        <source>The body of the request must be a JSON object, in UTF-8.</source>
        <translation>El cuerpo de la petición debe ser un objeto JSON en UTF-8.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>La petición tardó demasiado en llegar.</translation>
    </message>
    <message>
        <source>The request cannot be read.</source>
        <translation>No se puede leer la petición.</translation>
    </message>
    <message>
        <source>There are too many connections to the table.</source>
        <translation>Hay demasiadas conexiones a la mesa.</translation>
    </message>
    <message>
        <source>Play with phones</source>
        <translation>Jugar con móviles</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Móvil</translation>
    </message>
    <message>
        <source>No phone</source>
        <translation>Sin móvil</translation>
    </message>
    <message>
        <source>This player has joined with a phone.</source>
        <translation>Esta persona se ha unido con un móvil.</translation>
    </message>
    <message>
        <source>The player stays, and uses this computer.</source>
        <translation>La persona se queda y usa este ordenador.</translation>
    </message>
    <message>
        <source>Remove the phone</source>
        <translation>Quitar el móvil</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Móviles</translation>
    </message>
    <message>
        <source>{name}: {where}</source>
        <translation>{name}: {where}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>reasons</name>
    <message>
        <source>The clues prove that {name}’s card can be played.</source>
        <translation>Las pistas demuestran que la carta de {name} se puede jugar.</translation>
    </message>
    <message>
        <source>The clues and the cards in sight prove that {name}’s card can be played.</source>
        <translation>Las pistas y las cartas a la vista demuestran que la carta de {name} se puede jugar.</translation>
    </message>
    <message>
        <source>It is {name}’s last turn, and there is a fuse to spare for a guess.</source>
        <translation>Es el último turno de {name}, y sobra una mecha para probar suerte.</translation>
    </message>
    <message>
        <source>{name} has no better move, so a card has to be tried.</source>
        <translation>{name} no tiene mejor jugada, así que hay que probar una carta.</translation>
    </message>
    <message>
        <source>The clues prove that {name}’s card is no longer needed.</source>
        <translation>Las pistas demuestran que la carta de {name} ya no hace falta.</translation>
    </message>
    <message>
        <source>{name} has worked out that the team can do without this card.</source>
        <translation>{name} ha deducido que el equipo no necesita esta carta.</translation>
    </message>
    <message>
        <source>{name} wins back a clue token by discarding the oldest card that has no clue.</source>
        <translation>{name} recupera una ficha de pista descartando su carta más antigua sin pistas.</translation>
    </message>
    <message>
        <source>All of {name}’s cards have clues, so the one that will be missed least has to go.</source>
        <translation>Todas las cartas de {name} tienen pistas, así que se va la que menos falta hará.</translation>
    </message>
    <message>
        <source>Now {other} can be sure that the {card} can be played.</source>
        <extracomment>{card} is a card&apos;s name, such as &quot;red 5&quot;. The same goes for every reason.</extracomment>
        <translation>Ahora {other} sabe seguro que el {card} se puede jugar.</translation>
    </message>
    <message>
        <source>Telling {other} about the {card}, which can be played now.</source>
        <translation>Le señala a {other} el {card}, que ya se puede jugar.</translation>
    </message>
    <message>
        <source>Saving {other}’s {card}: it was next in line to be discarded.</source>
        <translation>Salva el {card} de {other}: iba a ser su próximo descarte.</translation>
    </message>
    <message>
        <source>Telling {other} about the {card}, which will be needed later.</source>
        <translation>Le señala a {other} el {card}, que hará falta más tarde.</translation>
    </message>
    <message>
        <source>Showing {other} that the {card} is safe to discard.</source>
        <translation>Le muestra a {other} que puede descartar el {card} sin peligro.</translation>
    </message>
    <message>
        <source>Nobody may discard while all 8 clue tokens are there, so {name} gives a clue.</source>
        <translation>Con las 8 fichas de pista nadie puede descartar, así que {name} da una pista.</translation>
    </message>
    <message>
        <source>{name} gives a clue so as not to discard a card that has a clue.</source>
        <translation>{name} da una pista para no descartar una carta con pistas.</translation>
    </message>
    <message>
        <source>{name} gives a clue to make the deck last: the team needs more turns.</source>
        <translation>{name} da una pista para que dure el mazo: el equipo necesita más turnos.</translation>
    </message>
    <message>
        <source>{name} gives a clue because that is safer than a discard right now.</source>
        <translation>{name} da una pista porque ahora es más seguro que descartar.</translation>
    </message>
    <message>
        <source>It is {name}’s last turn, and no card is worth trying.</source>
        <translation>Es el último turno de {name}, y no vale la pena probar ninguna carta.</translation>
    </message>
    <message>
        <source>{name}’s clue is a code that tells every other player about their own hand.</source>
        <translation>La pista de {name} es un código que dice a cada uno algo de su propia mano.</translation>
    </message>
    <message>
        <source>The coded clues show that {name}’s card can be played.</source>
        <translation>Las pistas en código muestran que la carta de {name} se puede jugar.</translation>
    </message>
    <message>
        <source>The coded clues show that this card of {name}’s will be missed least.</source>
        <translation>Las pistas en código muestran que esta carta de {name} es la que menos falta hará.</translation>
    </message>
    <message>
        <source>{name} may not discard and no clue fits the code, so a card has to be tried.</source>
        <translation>{name} no puede descartar y ninguna pista sirve para el código, así que prueba una carta.</translation>
    </message>
    <message>
        <source>{other}’s clue asked {name} to play this card.</source>
        <translation>La pista de {other} pedía a {name} jugar esta carta.</translation>
    </message>
    <message>
        <source>{other}’s clue only makes sense if this clued card of {name}’s is played first (a prompt).</source>
        <translation>La pista de {other} solo tiene sentido si {name} juega antes esta carta con pistas (un empujón).</translation>
    </message>
    <message>
        <source>{other}’s clue only makes sense if {name}’s newest card is played first (a finesse).</source>
        <translation>La pista de {other} solo tiene sentido si {name} juega antes su carta más nueva (una fineza).</translation>
    </message>
    <message>
        <source>Clues go to cards that are needed, and if {name}’s card is needed, it fits now.</source>
        <translation>Las pistas van a cartas que hacen falta, y si la de {name} hace falta, encaja ahora.</translation>
    </message>
    <message>
        <source>Asking {other} to play the {card}, which fits right now.</source>
        <translation>Pide a {other} que juegue el {card}, que encaja ahora mismo.</translation>
    </message>
    <message>
        <source>Asking {other} to play the {card} once the cards below it have been played.</source>
        <translation>Pide a {other} que juegue el {card} cuando se hayan jugado las cartas anteriores.</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, which tells {third} to play a clued card first (a prompt).</source>
        <translation>El {card} de {other} aún no encaja, y eso le dice a {third} que juegue antes una carta con pistas (un empujón).</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, which tells {third} to play their newest card (a finesse).</source>
        <translation>El {card} de {other} aún no encaja, y eso le dice a {third} que juegue su carta más nueva (una fineza).</translation>
    </message>
    <message>
        <source>Stopping {other} from playing a card that does not fit.</source>
        <translation>Evita que {other} juegue una carta que no encaja.</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, so {third} plays their newest card, which fits (a bluff).</source>
        <translation>El {card} de {other} aún no encaja, así que {third} juega su carta más nueva, que sí encaja (un farol).</translation>
    </message>
    <message>
        <source>Saving {other}’s {card} without touching it (a chop move).</source>
        <translation>Salva el {card} de {other} sin señalarlo (un chop move).</translation>
    </message>
    <message>
        <source>{other} pointed at this card, and it is likely to fit.</source>
        <translation>{other} señaló esta carta, y es probable que encaje.</translation>
    </message>
    <message>
        <source>{name}’s reason is shown after the game.</source>
        <translation>El motivo de {name} se verá al acabar la partida.</translation>
    </message>
    <message>
        <source>A clue was the signal for {name} to play this card.</source>
        <translation>Una pista fue la señal para que {name} jugara esta carta.</translation>
    </message>
    <message>
        <source>Signalling to {other} to play the {card}.</source>
        <translation>Una señal a {other} para que juegue el {card}.</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Momento de la partida</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Velocidad de la repetición</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Vista de</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play the replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Move {position} of {length}</source>
        <translation>Jugada {position} de {length}</translation>
    </message>
    <message>
        <source>{time} of {length}</source>
        <extracomment>Two times, as in &quot;1:05 of 3:20&quot;.</extracomment>
        <translation>{time} de {length}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>The game is over here. Step back to an earlier move.</source>
        <translation>Aquí la partida ya terminó. Retrocede a una jugada anterior.</translation>
    </message>
    <message>
        <source>Play on from here, differently. The original stays as it was.</source>
        <translation>Sigue desde aquí de otra manera. La partida original no cambia.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>This deal allowed no more than {score}, whatever was done.</source>
        <translation>Este reparto no permitía más de {score}, se hiciera lo que se hiciera.</translation>
    </message>
    <message>
        <source>The search ran out of time between moves {first} and {last}. A move there may have cost more than is shown.</source>
        <translation>La búsqueda se quedó sin tiempo entre las jugadas {first} y {last}. Alguna pudo costar más de lo que se muestra.</translation>
    </message>
    <message>
        <source>That burnt the last fuse.</source>
        <translation>Eso quemó la última mecha.</translation>
    </message>
    <message>
        <source>The best score within reach fell from {old} to {new}.</source>
        <translation>La mejor puntuación al alcance bajó de {old} a {new}.</translation>
    </message>
    <message>
        <source>After it, no way to {old} was found in the time allowed.</source>
        <translation>Después no se encontró a tiempo ningún camino hasta {old}.</translation>
    </message>
    <message>
        <source>A guess on the last turn, with a fuse to spare.</source>
        <translation>Una apuesta en el último turno, con una mecha de sobra.</translation>
    </message>
    <message>
        <source>A mistake: it burnt a fuse.</source>
        <translation>Un error: quemó una mecha.</translation>
    </message>
    <message>
        <source>Bad luck: it was the last copy, and nobody could save it.</source>
        <translation>Mala suerte: era la última copia y nadie podía salvarla.</translation>
    </message>
    <message>
        <source>A mistake: it was the last copy.</source>
        <translation>Un error: era la última copia.</translation>
    </message>
    <message>
        <source>Bad luck: it fitted, and its twin lay deep in the deck.</source>
        <translation>Mala suerte: encajaba, y su gemela estaba al fondo del mazo.</translation>
    </message>
    <message>
        <source>A mistake: it fitted, yet got no clue. Its twin lay deep in the deck.</source>
        <translation>Un error: encajaba, pero no recibió ninguna pista. Su gemela estaba al fondo del mazo.</translation>
    </message>
    <message>
        <source>A mistake: the last turn could have scored.</source>
        <translation>Un error: el último turno podía haber puntuado.</translation>
    </message>
    <message>
        <source>A mistake: the team could not afford another discard.</source>
        <translation>Un error: el equipo no podía permitirse otro descarte.</translation>
    </message>
    <message>
        <source>Bad luck: only the order of the deck made it costly.</source>
        <translation>Mala suerte: solo el orden del mazo lo hizo costoso.</translation>
    </message>
    <message>
        <source>There was a token to save {name}’s {card}, which was lost at move {number}.</source>
        <translation>Había una ficha para salvar el {card} de {name}, que se perdió en la jugada {number}.</translation>
    </message>
    <message>
        <source>With all cards known, a clue was better.</source>
        <translation>Con todas las cartas a la vista, era mejor una pista.</translation>
    </message>
    <message>
        <source>With all cards known, discarding the {card} was better.</source>
        <translation>Con todas las cartas a la vista, era mejor descartar el {card}.</translation>
    </message>
    <message>
        <source>With all cards known, playing the {card} was better.</source>
        <translation>Con todas las cartas a la vista, era mejor jugar el {card}.</translation>
    </message>
    <message>
        <source>Partner would have given {name} the clue “{clue}”.</source>
        <translation>Colega habría dado a {name} la pista «{clue}».</translation>
    </message>
    <message>
        <source>Partner would have discarded the {card}.</source>
        <translation>Colega habría descartado el {card}.</translation>
    </message>
    <message>
        <source>Partner would have played the {card}.</source>
        <translation>Colega habría jugado el {card}.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Turno a turno</translation>
    </message>
    <message>
        <source>Working out what was possible…</source>
        <translation>Calculando qué era posible…</translation>
    </message>
    <message>
        <source>Missed saves</source>
        <translation>Rescates perdidos</translation>
    </message>
    <message>
        <source>The team</source>
        <translation>El equipo</translation>
    </message>
    <message>
        <source>Cards clued or played for each clue given.</source>
        <translation>Cartas señaladas o jugadas por cada pista dada.</translation>
    </message>
    <message>
        <source>Efficiency: {figure}</source>
        <translation>Eficiencia: {figure}</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>Played: {plays} · Clues: {clues} · Discarded: {discards}</source>
        <extracomment>How often one player did each of the three things in a game of Hanabi.</extracomment>
        <translation>Jugadas: {plays} · Pistas: {clues} · Descartes: {discards}</translation>
    </message>
    <message>
        <source>Fireworks completed</source>
        <translation>Cohetes completos</translation>
    </message>
    <message>
        <source>Move {number}: {event}</source>
        <translation>Jugada {number}: {event}</translation>
    </message>
    <message>
        <source>None: nothing went wrong.</source>
        <translation>Ninguno: nada salió mal.</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>{game} has no computer player {name}; it has {known}.</source>
        <translation>{game} no tiene el robot {name}; tiene {known}.</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game} no tiene robots.</translation>
    </message>
    <message>
        <source>{bot} plays only when it has every seat.</source>
        <translation>{bot} solo juega si ocupa todos los asientos.</translation>
    </message>
    <message>
        <source>{game} is for one player, not {players}.</source>
        <translation>{game} es para un jugador, no para {players}.</translation>
    </message>
    <message>
        <source>{game} is for {low} to {high} players, not {players}.</source>
        <translation>{game} admite de {low} a {high} jugadores, no {players}.</translation>
    </message>
    <message>
        <source>{game} has no events.</source>
        <translation>{game} no tiene eventos.</translation>
    </message>
    <message>
        <source>{game} has no variants with names.</source>
        <translation>{game} no tiene variantes con nombre.</translation>
    </message>
    <message>
        <source>This version of Tabletop has no games of {game}.</source>
        <translation>Esta versión de Tabletop no tiene partidas de {game}.</translation>
    </message>
    <message>
        <source>It comes after the end: the game is over.</source>
        <translation>Llega después del final: la partida ya terminó.</translation>
    </message>
    <message>
        <source>This game has nothing to do between moves.</source>
        <translation>En este juego no hay nada que hacer entre jugadas.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>The game was given up</source>
        <translation>Se abandonó la partida</translation>
    </message>
    <message numerus="yes">
        <source>{score} point(s)</source>
        <translation>
            <numerusform>{score} punto</numerusform>
            <numerusform>{score} puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} wins with {score} point(s)</source>
        <translation>
            <numerusform>{names} gana con {score} punto</numerusform>
            <numerusform>{names} gana con {score} puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} share the win with {score} point(s)</source>
        <translation>
            <numerusform>{names} comparten la victoria con {score} punto</numerusform>
            <numerusform>{names} comparten la victoria con {score} puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seats</name>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Pick another animal</source>
        <translation>Elegir otro animal</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nombre del jugador {number}</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Quitar este jugador</translation>
    </message>
    <message>
        <source>Or a computer?</source>
        <translation>¿O un robot?</translation>
    </message>
    <message>
        <source>Who plays as {name}?</source>
        <translation>¿Quién juega como {name}?</translation>
    </message>
    <message>
        <source>Someone here at this computer.</source>
        <translation>Alguien que está aquí, ante esta pantalla.</translation>
    </message>
    <message numerus="yes">
        <source>This game needs at least %n player(s).</source>
        <translation>
            <numerusform>Este juego necesita al menos %n jugador.</numerusform>
            <numerusform>Este juego necesita al menos %n jugadores.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>The table as lists</source>
        <translation>La mesa en listas</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>{game} has no settings of its own.</source>
        <translation>{game} no tiene ajustes propios.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translation>Salvo el inglés, los idiomas los tradujo un modelo de IA.</translation>
    </message>
    <message>
        <source>{size} %</source>
        <translation>{size} %</translation>
    </message>
    <message>
        <source>Dark backdrops and bright edges</source>
        <translation>Fondos oscuros y bordes claros</translation>
    </message>
    <message>
        <source>Nothing glides, and nothing flashes</source>
        <translation>Nada se desliza ni parpadea</translation>
    </message>
    <message>
        <source>For screen readers. F6 turns it on and off.</source>
        <translation>Para lectores de pantalla. Se activa y desactiva con F6.</translation>
    </message>
    <message>
        <source>A chime says when everyone may look</source>
        <translation>Una campanita avisa cuando todos pueden mirar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>Oído</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Computer players’ pace</source>
        <translation>Ritmo de los robots</translation>
    </message>
    <message>
        <source>There is no sound. {cause}</source>
        <translation>No hay sonido. {cause}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Allow undo</source>
        <translation>Permitir deshacer</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>N.º de reparto</translation>
    </message>
    <message>
        <source>A new deal</source>
        <translation>Uno nuevo</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Deal!</source>
        <translation>¡A repartir!</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>A deal number has digits only, such as 2718.</source>
        <translation>El número de reparto solo lleva cifras, como 2718.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Cada jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>A name holds a character that cannot be shown.</source>
        <translation>Un nombre tiene un carácter que no se puede mostrar.</translation>
    </message>
    <message>
        <source>{name} is too long: a name may have {limit} characters.</source>
        <translation>{name} es demasiado largo: un nombre puede tener {limit} caracteres.</translation>
    </message>
    <message>
        <source>Two players are called {name}. Change one of the names.</source>
        <translation>Dos jugadores se llaman {name}. Cambia uno de los nombres.</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>¿Quién empieza?</translation>
    </message>
</context>
<context>
    <name>skyrockets</name>
    <message>
        <source>Takes its time, and only glances at the sand.</source>
        <translation>Se toma su tiempo y apenas mira la arena.</translation>
    </message>
    <message>
        <source>A dependable partner with a fair eye.</source>
        <translation>Un compañero de fiar, con buen ojo.</translation>
    </message>
    <message>
        <source>Quick hands, and hardly ever misjudges a timer.</source>
        <translation>Manos rápidas, y casi nunca calcula mal un reloj.</translation>
    </message>
    <message>
        <source>No card can help in time.</source>
        <translation>Ninguna carta puede ayudar a tiempo.</translation>
    </message>
    <message>
        <source>The face-down card is a better risk than any in sight.</source>
        <translation>La carta boca abajo es mejor apuesta que las que se ven.</translation>
    </message>
    <message>
        <source>The countdown is empty, and this card takes a step.</source>
        <translation>La cuenta atrás está vacía, y esta carta avanza un paso.</translation>
    </message>
    <message>
        <source>The {color} timer is running low.</source>
        <translation>Al reloj {color} le queda poco.</translation>
    </message>
    <message>
        <source>Of the cards in hand, this one leaves the timers safest.</source>
        <translation>De las cartas de la mano, esta deja los relojes más seguros.</translation>
    </message>
    <message>
        <source>The option {name} is not supported.</source>
        <translation>No se admite la opción {name}.</translation>
    </message>
    <message>
        <source>The deck has {found} × {card}, but must have {wanted}.</source>
        <translation>El mazo tiene {found} × {card}, pero debe tener {wanted}.</translation>
    </message>
    <message>
        <source>{move} must have either a &quot;card&quot; or a &quot;call&quot;.</source>
        <translation>{move} debe tener &quot;card&quot; o &quot;call&quot;.</translation>
    </message>
    <message>
        <source>{call} is not a call; the calls are {known}.</source>
        <translation>{call} no es un aviso; los avisos son {known}.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>Fiesta del pueblo</translation>
    </message>
    <message>
        <source>Harbour Lights</source>
        <translation>Luces del puerto</translation>
    </message>
    <message>
        <source>Lantern Night</source>
        <translation>Noche de faroles</translation>
    </message>
    <message>
        <source>Desert Carnival</source>
        <translation>Feria del desierto</translation>
    </message>
    <message>
        <source>Mountain Echo</source>
        <translation>Eco de montaña</translation>
    </message>
    <message>
        <source>City Jubilee</source>
        <translation>Gala de la ciudad</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Aurora</translation>
    </message>
    <message>
        <source>First Spark</source>
        <translation>Primera chispa</translation>
    </message>
    <message>
        <source>The whole village is out on the grass. Light your very first rocket.</source>
        <translation>Todo el pueblo ha salido al prado. Enciende tu primer cohete.</translation>
    </message>
    <message>
        <source>Sparklers</source>
        <translation>Bengalas</translation>
    </message>
    <message>
        <source>The children want more, and they want it now.</source>
        <translation>Los niños quieren más, y lo quieren ya.</translation>
    </message>
    <message>
        <source>Full Sky</source>
        <translation>Cielo lleno</translation>
    </message>
    <message>
        <source>All six timers run from the very first moment.</source>
        <translation>Los seis relojes corren desde el primer momento.</translation>
    </message>
    <message>
        <source>Green Finale</source>
        <translation>Final verde</translation>
    </message>
    <message>
        <source>The mayor has asked for green, and for a longer wait.</source>
        <translation>La alcaldesa ha pedido verde, y una espera más larga.</translation>
    </message>
    <message>
        <source>Turning Tide</source>
        <translation>Cambio de marea</translation>
    </message>
    <message>
        <source>The boats swing round whenever the tide turns.</source>
        <translation>Los barcos dan la vuelta cada vez que cambia la marea.</translation>
    </message>
    <message>
        <source>Sea Mist</source>
        <translation>Bruma marina</translation>
    </message>
    <message>
        <source>A mist rolls in over the far end of the pier.</source>
        <translation>La bruma cubre la punta del muelle.</translation>
    </message>
    <message>
        <source>Signal Flags</source>
        <translation>Banderines</translation>
    </message>
    <message>
        <source>Too far to shout from boat to boat: only flags will do.</source>
        <translation>Los gritos no llegan de barco a barco: solo sirven las banderas.</translation>
    </message>
    <message>
        <source>Fish Market</source>
        <translation>Pescadería</translation>
    </message>
    <message>
        <source>The rockets are laid out on the stalls for all to share.</source>
        <translation>Los cohetes están en los puestos, para que todos los compartan.</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Ni un ruido</translation>
    </message>
    <message>
        <source>A thousand lanterns rise, and nobody makes a sound.</source>
        <translation>Suben mil faroles y nadie dice ni pío.</translation>
    </message>
    <message>
        <source>Paper Chain</source>
        <translation>Cadena de papel</translation>
    </message>
    <message>
        <source>Every link must hold on to the one before.</source>
        <translation>Cada eslabón debe sujetarse al anterior.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Máscaras</translation>
    </message>
    <message>
        <source>Tonight even the rockets are in disguise.</source>
        <translation>Esta noche hasta los cohetes van disfrazados.</translation>
    </message>
    <message>
        <source>Twin Dragons</source>
        <translation>Dos dragones</translation>
    </message>
    <message>
        <source>Where one dragon dances, the other follows.</source>
        <translation>Donde baila un dragón, el otro lo sigue.</translation>
    </message>
    <message>
        <source>Caravan</source>
        <translation>Caravana</translation>
    </message>
    <message>
        <source>It is a long way to the next oasis. Use all that you carry.</source>
        <translation>El próximo oasis queda lejos. Usa todo lo que llevas.</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Espejismo</translation>
    </message>
    <message>
        <source>The air shimmers, and the road doubles back on itself.</source>
        <translation>El aire tiembla y el camino vuelve sobre sí mismo.</translation>
    </message>
    <message>
        <source>Sirocco</source>
        <translation>Siroco</translation>
    </message>
    <message>
        <source>A hot wind is rising, and it drives the sand before it.</source>
        <translation>Se levanta un viento caliente que empuja la arena.</translation>
    </message>
    <message>
        <source>Bazaar</source>
        <translation>Bazar</translation>
    </message>
    <message>
        <source>Nobody queues here. Whoever is ready goes first.</source>
        <translation>Aquí nadie hace fila. Pasa primero quien esté listo.</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Between these cliffs, everything happens twice.</source>
        <translation>Entre estos riscos, todo pasa dos veces.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>The path never runs the same way for two bends together.</source>
        <translation>El sendero cambia de rumbo en cada curva.</translation>
    </message>
    <message>
        <source>High Passes</source>
        <translation>Desfiladeros</translation>
    </message>
    <message>
        <source>Each pass has a gate, and each gate has its colour.</source>
        <translation>Cada desfiladero tiene su puerta, y cada puerta, su color.</translation>
    </message>
    <message>
        <source>Beacons</source>
        <translation>Hogueras</translation>
    </message>
    <message>
        <source>The flame is handed on from peak to peak.</source>
        <translation>La llama pasa de cumbre en cumbre.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Pleno tráfico</translation>
    </message>
    <message>
        <source>The city waits for nobody, and everybody jumps the queue.</source>
        <translation>La ciudad no espera a nadie, y todos se saltan la fila.</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Caballitos</translation>
    </message>
    <message>
        <source>The organ drowns every word, and round go the cards.</source>
        <translation>El organillo tapa las voces, y las cartas dan vueltas.</translation>
    </message>
    <message>
        <source>Two Bridges</source>
        <translation>Dos puentes</translation>
    </message>
    <message>
        <source>One show on each bridge, and both must reach the finale.</source>
        <translation>Un espectáculo en cada puente, y los dos deben llegar al final.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Apagón</translation>
    </message>
    <message>
        <source>Every lamp in town has gone out. Trust your memory.</source>
        <translation>Se apagaron todas las luces de la ciudad. Confía en tu memoria.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Noche polar</translation>
    </message>
    <message>
        <source>The longest night of the year, dark and perfectly still.</source>
        <translation>La noche más larga del año, oscura y en completa calma.</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Ventisca</translation>
    </message>
    <message>
        <source>The storm is growing and the sledge is nearly empty.</source>
        <translation>La tormenta crece y el trineo está casi vacío.</translation>
    </message>
    <message>
        <source>Midnight Sun</source>
        <translation>Sol nocturno</translation>
    </message>
    <message>
        <source>The sun circles the sky, and nothing stays where it was.</source>
        <translation>El sol da vueltas por el cielo, y nada se queda en su lugar.</translation>
    </message>
    <message>
        <source>Festival of Fire</source>
        <translation>Fiesta del fuego</translation>
    </message>
    <message>
        <source>The greatest show on earth, under the northern lights.</source>
        <translation>El mayor espectáculo del mundo, bajo la aurora boreal.</translation>
    </message>
    <message>
        <source>Time cannot run backwards, from {now} ms to {at} ms.</source>
        <translation>El tiempo no puede ir hacia atrás, de {now} ms a {at} ms.</translation>
    </message>
    <message>
        <source>It comes after the end: the show was over at {at} ms.</source>
        <translation>Llega después del final: el espectáculo terminó a los {at} ms.</translation>
    </message>
    <message>
        <source>There is no player {seat}; the seats are 0 to {last}.</source>
        <translation>No existe el jugador {seat}; los asientos van del 0 al {last}.</translation>
    </message>
    <message>
        <source>It is {name}’s turn, not {other}’s.</source>
        <translation>Le toca a {name}, no a {other}.</translation>
    </message>
    <message>
        <source>{name} may not play twice running.</source>
        <translation>{name} no puede jugar dos veces seguidas.</translation>
    </message>
    <message>
        <source>{name} has no card in slot {slot}.</source>
        <translation>{name} no tiene carta en la casilla {slot}.</translation>
    </message>
    <message>
        <source>{name} has no {card} card to play.</source>
        <translation>{name} no tiene ninguna carta con {card}.</translation>
    </message>
    <message>
        <source>{name} has no {card} card in slot {slot}.</source>
        <translation>{name} no tiene una carta con {card} en la casilla {slot}.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>I have</source>
        <extracomment>Stands before the colours&apos; symbols: &quot;I have (red)&quot;.</extracomment>
        <translation>Tengo</translation>
    </message>
    <message>
        <source>How fast the sand runs</source>
        <translation>Velocidad de la arena</translation>
    </message>
    <message>
        <source>Best: {speed}, {hands}</source>
        <translation>Récord: {speed}, {hands}</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Who last saw fireworks? They start.</source>
        <translation>¿Quién vio fuegos artificiales hace menos tiempo? Empieza.</translation>
    </message>
    <message>
        <source>Light the fuse!</source>
        <translation>¡Enciende la mecha!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Seconds in the {color} timer</source>
        <translation>Segundos del reloj {color}</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>De pie</translation>
    </message>
    <message>
        <source>Your own show</source>
        <translation>A tu medida</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartas por mano</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Pick as many twists as you dare.</source>
        <translation>Elige todos los retos que te atrevas a jugar.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>To the show</source>
        <translation>Al espectáculo</translation>
    </message>
    <message>
        <source>Timers in smoke</source>
        <translation>Relojes con humo</translation>
    </message>
    <message>
        <source>The two twins</source>
        <translation>Los dos gemelos</translation>
    </message>
    <message>
        <source>Gates, in the order picked</source>
        <translation>Puertas, en el orden elegido</translation>
    </message>
    <message>
        <source>Second countdown</source>
        <translation>Segunda cuenta atrás</translation>
    </message>
    <message>
        <source>Pick the twist {twist} first.</source>
        <translation>Elige primero el reto {twist}.</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}: menos</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: más</translation>
    </message>
    <message>
        <source>That is the least.</source>
        <translation>Es el mínimo.</translation>
    </message>
    <message>
        <source>That is the most.</source>
        <translation>Es el máximo.</translation>
    </message>
    <message>
        <source>{name}: {color}</source>
        <translation>{name}: {color}</translation>
    </message>
    <message>
        <source>Your own numbers and your own twists.</source>
        <translation>Tus propios números y tus propios retos.</translation>
    </message>
    <message>
        <source>The timers at the start</source>
        <translation>Los relojes al empezar</translation>
    </message>
    <message numerus="yes">
        <source>Take the {color} countdown %n step(s).</source>
        <translation>
            <numerusform>Avanza %n paso con la cuenta atrás ({color}).</numerusform>
            <numerusform>Avanza %n pasos con la cuenta atrás ({color}).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player holds %n card(s).</source>
        <translation>
            <numerusform>Cada jugador tiene %n carta.</numerusform>
            <numerusform>Cada jugador tiene %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Score card</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Win event {number} to open {title}.</source>
        <translation>Gana el evento {number} para abrir «{title}».</translation>
    </message>
    <message>
        <source>{stars} of {most}</source>
        <translation>{stars} de {most}</translation>
    </message>
    <message>
        <source>Each group of people has its own score card.</source>
        <translation>Cada grupo de personas tiene su propio marcador.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>The show fizzled out</source>
        <translation>El espectáculo se apagó</translation>
    </message>
    <message>
        <source>By a whisker!</source>
        <translation>¡Por un pelo!</translation>
    </message>
    <message>
        <source>A splendid show!</source>
        <translation>¡Un gran espectáculo!</translation>
    </message>
    <message>
        <source>A perfect show!</source>
        <translation>¡Un espectáculo perfecto!</translation>
    </message>
    <message>
        <source>Tip: wait until a timer is low, and then flip it.</source>
        <translation>Consejo: espera a que a un reloj le quede poco, y entonces gíralo.</translation>
    </message>
    <message>
        <source>Tip: look for the timer with the least sand, and flip that one first.</source>
        <translation>Consejo: busca el reloj con menos arena y gíralo primero.</translation>
    </message>
    <message>
        <source>Tip: if you cannot flip a low timer, play another card, so that the next player can.</source>
        <translation>Consejo: si no puedes girar un reloj casi vacío, juega otra carta para que pueda el siguiente.</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Siguiente evento</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Try with slower sand</source>
        <translation>Con arena más lenta</translation>
    </message>
    <message>
        <source>Nobody flipped the {color} timer in time.</source>
        <translation>Nadie giró a tiempo el reloj {color}.</translation>
    </message>
    <message>
        <source>{name} flipped the {color} timer while it was nearly full. That left only {seconds} s.</source>
        <translation>{name} giró el reloj {color} cuando estaba casi lleno. Así solo quedaron {seconds} s.</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>El mapa</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Ver la repetición</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Score card: {stars} of {most} stars</source>
        <translation>Marcador: {stars} de {most} estrellas</translation>
    </message>
    <message>
        <source>No twists</source>
        <translation>Sin retos</translation>
    </message>
    <message>
        <source>Wind: {percent} % faster</source>
        <translation>Viento: {percent} % más rápido</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>{time}  {sentence}</source>
        <extracomment>A line of the log. {time} is like 1:05, and {sentence} says what happened then.</extracomment>
        <translation>{time}  {sentence}</translation>
    </message>
    <message>
        <source>The deck plays {card} for {name}.</source>
        <translation>El mazo juega {card} por {name}.</translation>
    </message>
    <message>
        <source>{name} plays {card}.</source>
        <translation>{name} juega {card}.</translation>
    </message>
    <message>
        <source>{name}: “{call}”</source>
        <translation>{name}: «{call}»</translation>
    </message>
    <message>
        <source>The {color} timer runs out, and a star is lost.</source>
        <translation>Se agota el reloj {color} y se pierde una estrella.</translation>
    </message>
    <message>
        <source>The {color} countdown takes a step.</source>
        <translation>La cuenta atrás ({color}) avanza un paso.</translation>
    </message>
    <message>
        <source>{name} has no card to play, and draws new ones.</source>
        <translation>{name} no puede jugar ninguna carta y roba otras.</translation>
    </message>
    <message>
        <source>The wind makes the sand run faster.</source>
        <translation>El viento hace caer la arena más rápido.</translation>
    </message>
    <message>
        <source>Every hand passes to the next seat.</source>
        <translation>Cada mano pasa al siguiente jugador.</translation>
    </message>
    <message>
        <source>The {color} timer is lying down.</source>
        <translation>El reloj {color} está acostado.</translation>
    </message>
    <message>
        <source>The {color} timer is hidden by smoke.</source>
        <translation>El humo oculta el reloj {color}.</translation>
    </message>
    <message>
        <source>The {color} countdown is empty.</source>
        <translation>La cuenta atrás ({color}) está vacía.</translation>
    </message>
    <message>
        <source>The {color} timer is about to run out.</source>
        <translation>El reloj {color} está a punto de agotarse.</translation>
    </message>
    <message>
        <source>The {color} timer has {left} s of {length} s.</source>
        <extracomment>Both numbers are seconds.</extracomment>
        <translation>Al reloj {color} le quedan {left} s de {length} s.</translation>
    </message>
    <message>
        <source>{name} holds {card}.</source>
        <translation>{name} tiene {card}.</translation>
    </message>
    <message>
        <source>Further back in column {number}: {card}.</source>
        <translation>Más atrás en la columna {number}: {card}.</translation>
    </message>
    <message>
        <source>At the front of column {number}: {card}.</source>
        <translation>Al frente de la columna {number}: {card}.</translation>
    </message>
    <message>
        <source>{name}: play {card}</source>
        <extracomment>A move to choose from a list.</extracomment>
        <translation>{name}: jugar {card}</translation>
    </message>
    <message>
        <source>Call “{call}”</source>
        <extracomment>A move to choose from a list: to call something out.</extracomment>
        <translation>Avisar: «{call}»</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>Stands for {card} in &quot;{name} holds {card}.&quot; and &quot;{name}: play {card}&quot;.</extracomment>
        <translation>una carta boca abajo</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Skipped!</source>
        <translation>¡Sin turno!</translation>
    </message>
    <message>
        <source>Card {number} of 2</source>
        <translation>Carta {number} de 2</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Play a card!</source>
        <translation>¡Te toca!</translation>
    </message>
    <message>
        <source>New cards!</source>
        <translation>¡Cartas nuevas!</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>¡Muy tarde!</translation>
    </message>
    <message>
        <source>In the first festival</source>
        <translation>En el primer festival</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Choose a key here, then press the one that you want instead.</source>
        <translation>Elige aquí una tecla y pulsa la que quieras en su lugar.</translation>
    </message>
    <message>
        <source>That key has another job. Press a different one.</source>
        <translation>Esa tecla ya hace otra cosa. Pulsa una distinta.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep it.</source>
        <translation>Pulsa la tecla nueva, o Esc para no cambiarla.</translation>
    </message>
    <message>
        <source>Show the sand after a flip</source>
        <translation>Mostrar la arena tras el giro</translation>
    </message>
    <message>
        <source>While you point at a card</source>
        <translation>Mientras apuntas a una carta</translation>
    </message>
    <message>
        <source>Open every event</source>
        <translation>Abrir todos los eventos</translation>
    </message>
    <message>
        <source>Without winning the one before</source>
        <translation>Sin ganar el anterior</translation>
    </message>
    <message>
        <source>Person {number}</source>
        <translation>Persona {number}</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>Teclas de siempre</translation>
    </message>
    <message>
        <source>The coach says when to wait</source>
        <translation>El guía dice cuándo esperar</translation>
    </message>
    <message>
        <source>Keys for the cards</source>
        <translation>Teclas de las cartas</translation>
    </message>
    <message>
        <source>People at the keyboard</source>
        <translation>Personas al teclado</translation>
    </message>
    <message>
        <source>Near miss</source>
        <extracomment>The legend of two marks on a chart: a timer was saved just in time, or was not.</extracomment>
        <translation>Por poco</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>Se agotó</translation>
    </message>
    <message>
        <source>The sand in each timer</source>
        <translation>La arena de cada reloj</translation>
    </message>
    <message>
        <source>No timer came within 3 seconds of running out.</source>
        <translation>Ningún reloj estuvo a menos de 3 segundos de agotarse.</translation>
    </message>
    <message>
        <source>{time}  Near miss for {color}</source>
        <translation>{time}  El {color} se salvó por poco</translation>
    </message>
    <message>
        <source>{name} flipped it with {seconds} s left.</source>
        <translation>{name} lo giró a falta de {seconds} s.</translation>
    </message>
    <message>
        <source>{time}  The {color} timer ran out</source>
        <translation>{time}  Se agotó el reloj {color}</translation>
    </message>
    <message>
        <source>{name} had flipped it while it was nearly full.</source>
        <translation>{name} lo había girado cuando estaba casi lleno.</translation>
    </message>
    <message>
        <source>{name} was in turn, and held a card that would flip it.</source>
        <translation>Le tocaba a {name}, que tenía una carta para girarlo.</translation>
    </message>
    <message>
        <source>Nobody in turn held a card that would flip it.</source>
        <translation>Quien tenía el turno no tenía carta para girarlo.</translation>
    </message>
    <message>
        <source>The show must go on</source>
        <translation>Que siga el espectáculo</translation>
    </message>
    <message>
        <source>You play together. Keep five sand timers from running out while the sixth, the countdown, makes its way to the finale.</source>
        <translation>Se juega en equipo. Evita que se agoten cinco relojes de arena mientras el sexto, la cuenta atrás, avanza hacia el gran final.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Click a card or press the key printed on it. Point at it first, with the mouse, the arrow keys or a resting finger, to see what it would flip.</source>
        <translation>Haz clic en una carta o pulsa la tecla que lleva. Antes, apúntale con el ratón, con las flechas o dejando el dedo encima para ver qué giraría.</translation>
    </message>
    <message>
        <source>Keys 1 to 6 say that you have a colour. With Shift they ask for it to be flipped, as does a click on its timer. 7 says wait and 8 says hurry.</source>
        <translation>Las teclas 1 a 6 dicen que tienes un color. Con Mayús piden que se gire, igual que un clic en su reloj. 7 dice «espera» y 8, «rápido».</translation>
    </message>
    <message>
        <source>Play one card, flip the two timers that it shows, and draw. A timer on its side stands up, full. Take as long as you dare: waiting is part of the game.</source>
        <translation>Juega una carta, gira sus dos relojes y roba. Un reloj tumbado se pone de pie, lleno. Tarda tanto como te atrevas: esperar es parte del juego.</translation>
    </message>
    <message>
        <source>Think before you flip</source>
        <translation>Piensa antes de girar</translation>
    </message>
    <message>
        <source>A flipped timer gets back only the sand that had already run. Flipping one that is nearly empty is good. Flipping one that is nearly full, like this, is dangerous!</source>
        <translation>Al girar, un reloj solo recupera la arena que ya había caído. Girar uno casi vacío es bueno. ¡Girar uno casi lleno, como este, es peligroso!</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>La cuenta atrás</translation>
    </message>
    <message>
        <source>While the countdown runs, cards leave it alone. Once it is empty it can wait for as long as you like, and a card with its colour flips it and moves it one step.</source>
        <translation>Mientras la cuenta atrás corre, las cartas no la afectan. Ya vacía, puede esperar cuanto quieras, y una carta con su color la gira y la avanza un paso.</translation>
    </message>
    <message>
        <source>You win the moment that it takes its last step.</source>
        <translation>Ganas en cuanto da su último paso.</translation>
    </message>
    <message>
        <source>The crowd</source>
        <translation>El público</translation>
    </message>
    <message>
        <source>When any other timer runs out, it is flipped and you lose a star. Lose all three and the show is over. The stars that you keep are your score.</source>
        <translation>Cuando se agota cualquier otro reloj, se gira y pierdes una estrella. Si pierdes las tres, se acaba el espectáculo. Las estrellas que conserves son tus puntos.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Talk as much as you like, unless the event forbids it. For computer partners and for players who cannot hear you, there are buttons. A call only asks: it flips nothing.</source>
        <translation>Hablad cuanto queráis, salvo que el evento lo prohíba. Para los robots y quienes no os oyen hay botones. Un aviso solo pide: no gira nada.</translation>
    </message>
    <message>
        <source>If you know the boxed game</source>
        <translation>Si conoces el juego de mesa</translation>
    </message>
    <message>
        <source>The timers’ lengths, the other numbers and all 28 events are our own. They are not those of the boxed game.</source>
        <translation>La duración de los relojes, los demás números y los 28 eventos son nuestros. No son los del juego de mesa.</translation>
    </message>
    <message>
        <source>Space pauses the game, and so does leaving the window.</source>
        <translation>La partida se pausa con Espacio, y también al salir de la ventana.</translation>
    </message>
    <message>
        <source>Most events bend a rule. If a twist leaves you no card to play, you throw in your hand and draw a new one.</source>
        <translation>Casi todos los eventos cambian alguna regla. Si un reto te deja sin carta que jugar, sueltas tu mano y robas otra.</translation>
    </message>
    <message>
        <source>{twist}: {rule}</source>
        <translation>{twist}: {rule}</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>One of the 28 shows of the campaign.</extracomment>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>A column: how the hands of cards were kept secret.</extracomment>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>A column: the computer partners that took part.</extracomment>
        <translation>Robots</translation>
    </message>
    <message>
        <source>Whoever last saw fireworks.</source>
        <translation>Quien haya visto fuegos artificiales hace menos tiempo.</translation>
    </message>
    <message>
        <source>Person {number} of two plays a card</source>
        <translation>La persona {number} de dos juega una carta</translation>
    </message>
    <message>
        <source>With more people, see the keys on the cards</source>
        <translation>Con más personas, mira las teclas en las cartas</translation>
    </message>
    <message>
        <source>Point at a card, to see what it would flip</source>
        <translation>Apuntar a una carta para ver qué giraría</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Play the card pointed at</source>
        <translation>Jugar la carta a la que apuntas</translation>
    </message>
    <message>
        <source>Say that you have a colour</source>
        <translation>Decir que tienes un color</translation>
    </message>
    <message>
        <source>Ask for a timer to be flipped</source>
        <translation>Pedir que giren un reloj</translation>
    </message>
    <message>
        <source>Call “Wait!”</source>
        <translation>Avisar: «¡Espera!»</translation>
    </message>
    <message>
        <source>Call “Hurry!”</source>
        <translation>Avisar: «¡Rápido!»</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Pausar o seguir</translation>
    </message>
    <message>
        <source>Festival stars</source>
        <translation>Estrellas del festival</translation>
    </message>
    <message>
        <source>Shows played</source>
        <translation>Espectáculos</translation>
    </message>
    <message>
        <source>Shows won</source>
        <translation>Ganados</translation>
    </message>
    <message>
        <source>Perfect shows</source>
        <translation>Perfectos</translation>
    </message>
    <message>
        <source>Stars in each show</source>
        <translation>Estrellas por espectáculo</translation>
    </message>
    <message numerus="yes">
        <source>{won} of the %n event(s) won so far.</source>
        <translation>
            <numerusform>Eventos ganados hasta ahora: {won} de %n.</numerusform>
            <numerusform>Eventos ganados hasta ahora: {won} de %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best stars in each event</source>
        <translation>Récord de estrellas por evento</translation>
    </message>
    <message>
        <source>The finale! The crowd goes wild!</source>
        <translation>¡El gran final! ¡El público enloquece!</translation>
    </message>
    <message>
        <source>A third timer ran out, and the crowd has gone home.</source>
        <translation>Se agotó un tercer reloj y el público se fue a casa.</translation>
    </message>
    <message>
        <source>The show was called off.</source>
        <translation>Se suspendió el espectáculo.</translation>
    </message>
    <message>
        <source>{name}, wait! Let more sand run first.</source>
        <translation>¡{name}, espera! Deja caer más arena.</translation>
    </message>
    <message>
        <source>{name}, the countdown is empty! Play a glowing card.</source>
        <translation>¡{name}, la cuenta atrás está vacía! Juega una carta que brille.</translation>
    </message>
    <message>
        <source>{name}, save the {color} timer! Play a glowing card.</source>
        <translation>¡{name}, salva el reloj {color}! Juega una carta que brille.</translation>
    </message>
    <message>
        <source>{name}, play a glowing card, so the next player can save the {color} timer.</source>
        <translation>{name}, juega una carta que brille, para que el siguiente salve el reloj {color}.</translation>
    </message>
    <message>
        <source>{name}, you can play a glowing card now.</source>
        <translation>{name}, ya puedes jugar una carta que brille.</translation>
    </message>
    <message>
        <source>Paused. The cards and the sand are hidden.</source>
        <translation>En pausa. Las cartas y la arena están ocultas.</translation>
    </message>
    <message>
        <source>Read the event’s card, then light the fuse.</source>
        <translation>Lee la tarjeta del evento y enciende la mecha.</translation>
    </message>
    <message>
        <source>Get ready, everyone!</source>
        <translation>¡Todos a sus puestos!</translation>
    </message>
    <message>
        <source>Get ready! {name} plays first.</source>
        <translation>¡Atención! Empieza {name}.</translation>
    </message>
    <message>
        <source>Anyone may play a card.</source>
        <translation>Cualquiera puede jugar una carta.</translation>
    </message>
    <message>
        <source>Anyone but {name} may play a card.</source>
        <translation>Puede jugar cualquiera menos {name}.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>{name}, your card must have {first} or {second}.</source>
        <translation>{name}, tu carta debe tener {first} o {second}.</translation>
    </message>
    <message>
        <source>{name}, your card must not have {first} or {second}.</source>
        <translation>{name}, tu carta no debe tener {first} ni {second}.</translation>
    </message>
    <message>
        <source>{name}, it is your turn. Pick your moment.</source>
        <translation>{name}, es tu turno. Elige el momento.</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Espera…</translation>
    </message>
    <message>
        <source>{name}, let some sand run first. Then play a card.</source>
        <translation>{name}, deja caer algo de arena. Luego juega una carta.</translation>
    </message>
    <message>
        <source>The sand is stopped. Pass the computer on.</source>
        <translation>La arena está parada. Cede la pantalla.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The sand runs again as soon as you see your cards.</source>
        <translation>La arena vuelve a caer en cuanto veas tus cartas.</translation>
    </message>
    <message>
        <source>Take a look at your cards, then press Esc.</source>
        <translation>Mira tus cartas y luego pulsa Esc.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>Under a countdown that has taken all its steps. These captions must be short.</extracomment>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Gate: {seconds} s</source>
        <extracomment>Under an empty countdown: the seconds until its gate opens.</extracomment>
        <translation>Puerta: {seconds} s</translation>
    </message>
    <message>
        <source>Flip now!</source>
        <translation>¡Gira ya!</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <extracomment>Under a timer, in the replay of a flip that came too early.</extracomment>
        <translation>Casi lleno</translation>
    </message>
    <message>
        <source>Ran out!</source>
        <translation>¡Se agotó!</translation>
    </message>
    <message>
        <source>Quick!</source>
        <translation>¡Corre!</translation>
    </message>
    <message>
        <source>Refilled</source>
        <extracomment>Under a timer that ran out and was turned over, at the cost of a star.</extracomment>
        <translation>Rellenado</translation>
    </message>
    <message>
        <source>Up next</source>
        <extracomment>Under the timer that will be the countdown after the next step.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The turn passes this way.</source>
        <translation>El turno pasa en este sentido.</translation>
    </message>
    <message numerus="yes">
        <source>The {color} timer holds %n second(s) of sand.</source>
        <translation>
            <numerusform>El reloj {color} tiene %n segundo de arena.</numerusform>
            <numerusform>El reloj {color} tiene %n segundos de arena.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a countdown: once it is empty, flip it for a step.</source>
        <translation>Es una cuenta atrás: cuando se vacíe, gírala para avanzar un paso.</translation>
    </message>
    <message>
        <source>If it runs out, you lose a star.</source>
        <translation>Si se agota, pierdes una estrella.</translation>
    </message>
    <message numerus="yes">
        <source>The {color} countdown has %n step(s) to go.</source>
        <translation>
            <numerusform>A la cuenta atrás ({color}) le falta %n paso.</numerusform>
            <numerusform>A la cuenta atrás ({color}) le faltan %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next gate is {color}.</source>
        <translation>La próxima puerta es de color {color}.</translation>
    </message>
    <message numerus="yes">
        <source>The crowd still gives you %n star(s).</source>
        <translation>
            <numerusform>El público aún te da %n estrella.</numerusform>
            <numerusform>El público aún te da %n estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each timer that runs out costs one.</source>
        <translation>Cada reloj que se agota cuesta una.</translation>
    </message>
    <message>
        <source>This show keeps to the plain rules.</source>
        <translation>Este espectáculo sigue las reglas básicas.</translation>
    </message>
    <message>
        <source>The token marked 1 shows who played first.</source>
        <translation>La ficha con el 1 indica quién empezó.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s).</source>
        <translation>
            <numerusform>El mazo tiene %n carta.</numerusform>
            <numerusform>El mazo tiene %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last card was {card}.</source>
        <translation>Última carta: {card}.</translation>
    </message>
    <message>
        <source>{name} last played {card}.</source>
        <translation>Última carta de {name}: {card}.</translation>
    </message>
    <message>
        <source>This card waits behind the one in front.</source>
        <translation>Esta carta espera detrás de la de delante.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be one of {known}, not {value}.</source>
        <translation>&quot;{name}&quot; debe ser uno de estos valores: {known}; no {value}.</translation>
    </message>
    <message>
        <source>&quot;timers&quot; names {color} twice.</source>
        <translation>&quot;timers&quot; nombra {color} dos veces.</translation>
    </message>
    <message>
        <source>{color} in &quot;{name}&quot; is not one of r, y, o, g, b, p.</source>
        <translation>{color} en &quot;{name}&quot; no es uno de r, y, o, g, b, p.</translation>
    </message>
    <message>
        <source>{card} in &quot;{name}&quot; is not a card: two different colours, such as &quot;ro&quot;.</source>
        <translation>{card} en &quot;{name}&quot; no es una carta: dos colores distintos, como &quot;ro&quot;.</translation>
    </message>
    <message>
        <source>The twist {name} is listed twice.</source>
        <translation>El reto {name} aparece dos veces.</translation>
    </message>
    <message>
        <source>No card could obey both {one} and {other}.</source>
        <translation>Ninguna carta podría cumplir a la vez {one} y {other}.</translation>
    </message>
    <message>
        <source>There is no twist called {name}; there are {known}.</source>
        <translation>No hay ningún reto llamado {name}; existen {known}.</translation>
    </message>
    <message>
        <source>The twist {name} has no parameter {key}.</source>
        <translation>El reto {name} no tiene el parámetro {key}.</translation>
    </message>
    <message>
        <source>Gates</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Puertas</translation>
    </message>
    <message>
        <source>Each step has a gate. To get through, play a card with two colours: the countdown’s and the gate’s. No such card? The gate opens after 10 seconds.</source>
        <translation>Cada paso tiene una puerta. Para cruzarla, juega una carta con dos colores: el de la cuenta atrás y el de la puerta. ¿No la tienes? La puerta se abre a los 10 segundos.</translation>
    </message>
    <message>
        <source>Gates must name at least one colour.</source>
        <translation>Puertas necesita al menos un color.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>The timers take turns at being the countdown. After each step, the next one takes over.</source>
        <translation>Los relojes se turnan para ser la cuenta atrás. Tras cada paso, le toca al siguiente.</translation>
    </message>
    <message>
        <source>There are two countdowns. Bring them both to the finale.</source>
        <translation>Hay dos cuentas atrás. Llevad las dos hasta el final.</translation>
    </message>
    <message>
        <source>Duet</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Dúo</translation>
    </message>
    <message>
        <source>A duet needs two different countdowns.</source>
        <translation>Un dúo necesita dos cuentas atrás distintas.</translation>
    </message>
    <message>
        <source>Fresh</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Sin repetir</translation>
    </message>
    <message>
        <source>Look at the last card played. Yours must have two other colours.</source>
        <translation>Mira la última carta jugada. La tuya debe tener otros dos colores.</translation>
    </message>
    <message>
        <source>Look at the last card played. Yours must share a colour with it.</source>
        <translation>Mira la última carta jugada. La tuya debe compartir un color con ella.</translation>
    </message>
    <message>
        <source>Use up all your cards first. Only then do you get new ones.</source>
        <translation>Gasta primero todas tus cartas. Solo entonces recibes más.</translation>
    </message>
    <message>
        <source>After each step, everyone gives their cards to the next player.</source>
        <translation>Tras cada paso, todos dan sus cartas al siguiente jugador.</translation>
    </message>
    <message>
        <source>Your newest card is a surprise: it stays face down. You can still play it.</source>
        <translation>Tu carta más nueva es una sorpresa: se queda boca abajo. Aun así puedes jugarla.</translation>
    </message>
    <message>
        <source>You all share four rows of cards. Play a card from the front of a row.</source>
        <translation>Compartís cuatro filas de cartas. Juega la primera carta de una fila.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Rations</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Raciones</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Carrusel</translation>
    </message>
    <message>
        <source>Blind</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>A ciegas</translation>
    </message>
    <message>
        <source>Market</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Turnabout</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Play a card with green, and the turns go the other way round.</source>
        <translation>Juega una carta con verde, y los turnos cambian de sentido.</translation>
    </message>
    <message>
        <source>Play a card with red, and the next player misses a turn.</source>
        <translation>Juega una carta con rojo, y el siguiente pierde su turno.</translation>
    </message>
    <message>
        <source>No taking turns! Anyone can play, but never twice in a row.</source>
        <translation>¡Sin turnos! Cualquiera puede jugar, pero nunca dos veces seguidas.</translation>
    </message>
    <message>
        <source>On your turn, you play two cards: first one, then another.</source>
        <translation>En tu turno juegas dos cartas: primero una y luego otra.</translation>
    </message>
    <message>
        <source>You have 8 seconds to play. Too slow? The deck plays a card for you.</source>
        <translation>Tienes 8 segundos para jugar. ¿Tardas más? El mazo juega una carta por ti.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Salto de rana</translation>
    </message>
    <message>
        <source>Free for all</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Sin turnos</translation>
    </message>
    <message>
        <source>Encore</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Mecha corta</translation>
    </message>
    <message>
        <source>Smoke</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Twins</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>Smoke hides the sand in these timers. After a flip, you can peek for 3 seconds.</source>
        <translation>El humo oculta la arena de estos relojes. Tras un giro, puedes mirar 3 segundos.</translation>
    </message>
    <message>
        <source>These two timers are tied together. Flip one, and the other flips too.</source>
        <translation>Estos dos relojes están atados. Si giras uno, el otro gira también.</translation>
    </message>
    <message>
        <source>Twins must name two different timers.</source>
        <translation>Gemelos necesita dos relojes distintos.</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Viento</translation>
    </message>
    <message>
        <source>After each step, the wind blows harder and all the sand runs faster.</source>
        <translation>Tras cada paso, el viento sopla más y toda la arena cae más rápido.</translation>
    </message>
    <message>
        <source>Silence</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Shh! Nobody may talk or call out.</source>
        <translation>¡Chist! Nadie puede hablar ni avisar.</translation>
    </message>
    <message>
        <source>Nobody may call in this event.</source>
        <translation>En este evento nadie puede dar avisos.</translation>
    </message>
    <message>
        <source>Colours only</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Solo colores</translation>
    </message>
    <message>
        <source>You may only say colours, such as “Red!”. No other words!</source>
        <translation>Solo podéis decir colores, como «¡Rojo!». ¡Nada más!</translation>
    </message>
    <message>
        <source>A call may only name a colour in this event.</source>
        <translation>En este evento, un aviso solo puede decir un color.</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>These six fill every {color} gap unchanged, so give a form that needs no agreement (a noun), and build the sentences around it, as in &quot;Sanduhr {color}&quot;.</extracomment>
        <translation>rojo</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>Red!</source>
        <translation>¡Rojo!</translation>
    </message>
    <message>
        <source>Yellow!</source>
        <translation>¡Amarillo!</translation>
    </message>
    <message>
        <source>Orange!</source>
        <translation>¡Naranja!</translation>
    </message>
    <message>
        <source>Green!</source>
        <translation>¡Verde!</translation>
    </message>
    <message>
        <source>Blue!</source>
        <translation>¡Azul!</translation>
    </message>
    <message>
        <source>Purple!</source>
        <translation>¡Morado!</translation>
    </message>
    <message>
        <source>I have {color}!</source>
        <translation>¡Tengo {color}!</translation>
    </message>
    <message>
        <source>Please flip {color}!</source>
        <translation>¡Gira el {color}, por favor!</translation>
    </message>
    <message>
        <source>Wait!</source>
        <translation>¡Espera!</translation>
    </message>
    <message>
        <source>Hurry!</source>
        <translation>¡Rápido!</translation>
    </message>
    <message>
        <source>Please flip</source>
        <extracomment>Stands before the colours&apos; symbols. It asks another player: &quot;Please flip (red)&quot;.</extracomment>
        <translation>Pide girar</translation>
    </message>
    <message>
        <source>A timer on its side is asleep. A card wakes it and stands it up.</source>
        <translation>Un reloj tumbado está dormido. Una carta lo despierta y lo pone de pie.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A speed of the sand, as are &quot;Normal&quot; and &quot;Frantic&quot;.</extracomment>
        <translation>Tranquila</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Frenética</translation>
    </message>
    <message>
        <source>Shared screen</source>
        <translation>Pantalla común</translation>
    </message>
    <message>
        <source>Pass the computer</source>
        <translation>Ceder la pantalla</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>Manos a la vista</translation>
    </message>
    <message>
        <source>My hand only</source>
        <translation>Solo mi mano</translation>
    </message>
    <message>
        <source>The player in turn and the next one show their cards.</source>
        <translation>Se ven las cartas de quien juega y de quien va después.</translation>
    </message>
    <message>
        <source>The sand stops behind a curtain between turns.</source>
        <translation>Entre turnos, la arena se para tras un telón.</translation>
    </message>
    <message>
        <source>Every card is face up: good for learning.</source>
        <translation>Todas las cartas boca arriba: ideal para aprender.</translation>
    </message>
    <message>
        <source>You see your own cards, never your partners’.</source>
        <translation>Ves tus cartas, nunca las de tus compañeros.</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <extracomment>The name of a card, from its two colours.</extracomment>
        <translation>{first} y {second}</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n star(s) in {time}.</source>
        <translation>
            <numerusform>Victoria con %n estrella en {time}.</numerusform>
            <numerusform>Victoria con %n estrellas en {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost at {time}, after {taken} of {steps} steps.</source>
        <translation>Derrota en {time}, con {taken} de {steps} pasos.</translation>
    </message>
    <message>
        <source>Given up at {time}, after {taken} of {steps} steps.</source>
        <translation>Abandono en {time}, con {taken} de {steps} pasos.</translation>
    </message>
    <message numerus="yes">
        <source>{taken} of {steps} steps at {time}, with %n star(s).</source>
        <translation>
            <numerusform>{taken} de {steps} pasos en {time}, con %n estrella.</numerusform>
            <numerusform>{taken} de {steps} pasos en {time}, con %n estrellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Event {number}: {title}</source>
        <translation>Evento {number}: {title}</translation>
    </message>
    <message>
        <source>Talk to each other! Say which colours you have.</source>
        <translation>¡Hablad entre vosotros! Decid qué colores tenéis.</translation>
    </message>
    <message>
        <source>Tap a card to play it. Each half shows how much sand its timer would then have.</source>
        <translation>Toca una carta para jugarla. Cada mitad muestra cuánta arena tendría entonces su reloj.</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Tus cartas</translation>
    </message>
    <message>
        <source>This event</source>
        <translation>Este evento</translation>
    </message>
    <message>
        <source>Step!</source>
        <extracomment>On a card: its countdown would take a step. It must be short.</extracomment>
        <translation>¡Paso!</translation>
    </message>
    <message>
        <source>No flip</source>
        <extracomment>On a card: its countdown is not flipped. It must be short.</extracomment>
        <translation>No gira</translation>
    </message>
    <message>
        <source>The {color} timer: {effect}</source>
        <extracomment>Read aloud: what a card would do to one timer.</extracomment>
        <translation>Reloj {color}: {effect}</translation>
    </message>
    <message>
        <source>It flips.</source>
        <translation>Gira.</translation>
    </message>
    <message>
        <source>It steps if it is empty.</source>
        <translation>Avanza si está vacío.</translation>
    </message>
    <message>
        <source>A good card to play now.</source>
        <translation>Una buena carta para jugar ahora.</translation>
    </message>
    <message>
        <source>Careful: this card leaves a timer nearly empty.</source>
        <translation>Cuidado: esta carta deja un reloj casi vacío.</translation>
    </message>
</context>
<context>
    <name>skyrockets lesson</name>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>You and your partner put on a firework show together. Your job: don’t let these sand timers run out!</source>
        <translation>Vas a lanzar fuegos artificiales con tu compañero. La misión: ¡que no se agoten estos relojes de arena!</translation>
    </message>
    <message>
        <source>The sand is running. Watch the red timer.</source>
        <translation>La arena está cayendo. Mira el reloj rojo.</translation>
    </message>
    <message>
        <source>Red is nearly empty! A card flips the two timers that it shows. Play red and blue.</source>
        <translation>¡El rojo está casi vacío! Cada carta gira los dos relojes que muestra. Juega rojo y azul.</translation>
    </message>
    <message>
        <source>Saved! A flipped timer gets back all the sand that had run down.</source>
        <translation>¡Salvado! Al girar, un reloj recupera toda la arena que había caído.</translation>
    </message>
    <message>
        <source>Blue was lying down. Now it stands, full, and runs too.</source>
        <translation>El azul estaba acostado. Ahora está de pie, lleno, y también corre.</translation>
    </message>
    <message>
        <source>You take turns. Now your partner plays a card.</source>
        <translation>Se juega por turnos. Ahora tu compañero juega una carta.</translation>
    </message>
    <message>
        <source>Careful! Blue is nearly full, so a flip would leave it nearly empty. In a show, point at a card to see what it would do.</source>
        <translation>¡Cuidado! El azul está casi lleno: si lo giras, quedará casi vacío. En un espectáculo, apunta a una carta para ver qué haría.</translation>
    </message>
    <message>
        <source>Orange is the countdown. It is the one timer that you want to run out.</source>
        <translation>El naranja es la cuenta atrás. Es el único reloj que sí quieres que se agote.</translation>
    </message>
    <message>
        <source>Waiting is part of the game. Let orange run out.</source>
        <translation>Esperar es parte del juego. Deja que se agote el naranja.</translation>
    </message>
    <message>
        <source>The countdown is empty. Play a card with orange.</source>
        <translation>La cuenta atrás está vacía. Juega una carta con naranja.</translation>
    </message>
    <message>
        <source>The countdown has taken a step. When it reaches the firework, you win.</source>
        <translation>La cuenta atrás avanzó un paso. Cuando llegue al cohete, ganas.</translation>
    </message>
    <message>
        <source>Oh no: your partner has no red card…</source>
        <translation>Oh, no: tu compañero no tiene ninguna carta con rojo…</translation>
    </message>
    <message>
        <source>Red ran out, and that costs a star. Lose all three and the crowd goes home.</source>
        <translation>El rojo se agotó, y eso cuesta una estrella. Si pierdes las tres, el público se va a casa.</translation>
    </message>
    <message>
        <source>Talking helps. Green is running low, so ask your partner to flip it.</source>
        <translation>Hablar ayuda. Al verde le queda poco: pide a tu compañero que lo gire.</translation>
    </message>
    <message>
        <source>Your partner heard you. Now wait for the countdown.</source>
        <translation>Tu compañero te oyó. Ahora espera a la cuenta atrás.</translation>
    </message>
    <message>
        <source>One step to go. Play orange for the finale!</source>
        <translation>Falta un paso. ¡Juega naranja para el gran final!</translation>
    </message>
    <message>
        <source>The stars that you keep are your score. In a real show the sand does not wait for you, but Space pauses it. The key printed on a card plays it too.</source>
        <translation>Las estrellas que conserves son tus puntos. En un espectáculo de verdad la arena no te espera, pero Espacio la pausa. También puedes jugar una carta con la tecla que lleva.</translation>
    </message>
</context>
<context>
    <name>skyrockets partners</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Sharp</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Lince</translation>
    </message>
</context>
<context>
    <name>statistics</name>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Scores are holding steady.</source>
        <translation>Las puntuaciones se mantienen.</translation>
    </message>
    <message>
        <source>Scores have been going up lately.</source>
        <translation>Las puntuaciones han subido últimamente.</translation>
    </message>
    <message>
        <source>Scores were higher a while ago.</source>
        <translation>Antes las puntuaciones eran más altas.</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n game(s) won.</source>
        <translation>
            <numerusform>Partidas ganadas: {won} de %n.</numerusform>
            <numerusform>Partidas ganadas: {won} de %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game to its end to set a personal best.</source>
        <translation>Termina una partida para lograr un récord.</translation>
    </message>
    <message>
        <source>Best with help: {score}. Undo, hints and repeated deals set no personal bests.</source>
        <translation>Mejor marca con ayuda: {score}. Con deshacer, consejos o repartos repetidos no hay récord.</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Stands in place of a personal best.</extracomment>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Undo, hints and repeated deals set no personal bests.</source>
        <translation>Con deshacer, consejos o repartos repetidos no hay récord.</translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n game(s)</source>
        <translation>
            <numerusform>Media de %n partida (la última)</numerusform>
            <numerusform>Media de las últimas %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>Récord personal</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Media de puntos</translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation>{percent} %</translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s)</source>
        <translation>
            <numerusform>Línea: media de %n partida</numerusform>
            <numerusform>Línea: media de %n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s). Rings: with help</source>
        <extracomment>Rings mark the games with undo, hints or a repeated deal.</extracomment>
        <translation>
            <numerusform>Línea: media de %n partida. Aros: con ayuda</numerusform>
            <numerusform>Línea: media de %n partidas. Aros: con ayuda</numerusform>
        </translation>
    </message>
    <message>
        <source>No game with a score yet.</source>
        <translation>Aún no hay partidas con puntos.</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>Porcentaje de victorias</translation>
    </message>
    <message numerus="yes">
        <source>Nobody is ahead after %n game(s).</source>
        <translation>
            <numerusform>Nadie va delante tras %n partida.</numerusform>
            <numerusform>Nadie va delante tras %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} wins most often: {won} of %n game(s).</source>
        <translation>
            <numerusform>{name} gana más que nadie: {won} de %n partida.</numerusform>
            <numerusform>{name} gana más que nadie: {won} de %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won / games played</source>
        <extracomment>Explains labels such as &quot;4 / 8&quot; on a chart.</extracomment>
        <translation>Partidas ganadas / jugadas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>You can play in both windows, and they share one history. If you go on with the same game in both, it is kept as two games.</source>
        <translation>Puedes jugar en las dos ventanas, que comparten el historial. Si sigues la misma partida en ambas, se guardará como dos partidas.</translation>
    </message>
    <message>
        <source>Tabletop is open already</source>
        <translation>Tabletop ya está abierto</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>The disk is full, or is not working.</source>
        <translation>El disco está lleno o no funciona.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>La carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The folder is read-only, or out of reach.</source>
        <translation>La carpeta es de solo lectura o no está accesible.</translation>
    </message>
    <message>
        <source>Another program is holding on to them.</source>
        <translation>Otro programa las está usando.</translation>
    </message>
    <message>
        <source>The saved games in {path} cannot be used. {cause}</source>
        <translation>No se pueden usar las partidas guardadas en {path}. {cause}</translation>
    </message>
    <message>
        <source>The saved games in {path} need a newer Tabletop. They are left alone.</source>
        <translation>Las partidas guardadas en {path} necesitan un Tabletop más reciente. Se dejan como están.</translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged, and is kept as {path}. Tabletop recovered %n game(s) from it.</source>
        <translation>
            <numerusform>El archivo de partidas guardadas estaba dañado y se conserva como {path}. Tabletop recuperó %n partida.</numerusform>
            <numerusform>El archivo de partidas guardadas estaba dañado y se conserva como {path}. Tabletop recuperó %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was also changed in another Tabletop window. Both versions are kept, as two games.</source>
        <translation>Esta partida también cambió en otra ventana de Tabletop. Se conservan las dos versiones, como dos partidas.</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read. {cause}</source>
        <translation>No se pueden leer los ajustes de {path}. {cause}</translation>
    </message>
    <message>
        <source>The settings were not saved to {path}. {cause}</source>
        <translation>Los ajustes no se guardaron en {path}. {cause}</translation>
    </message>
    <message>
        <source>The settings cannot be read and are kept as {path}. {cause}</source>
        <translation>Los ajustes no se pueden leer y se conservan como {path}. {cause}</translation>
    </message>
    <message>
        <source>They need a newer Tabletop, and are left alone.</source>
        <translation>Necesitan un Tabletop más reciente y se dejan como están.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>See the finale</source>
        <translation>Ver el final</translation>
    </message>
    <message>
        <source>The table. F6 shows it as lists.</source>
        <translation>La mesa. F6 la muestra en listas.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Volver a la mesa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Guardar archivo</translation>
    </message>
    <message>
        <source>Go on another time</source>
        <translation>Seguir más tarde</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>This game could not be saved in the usual place. Save it to a file to keep it. The file shows every card.</source>
        <translation>Esta partida no se pudo guardar donde siempre. Guárdala en un archivo para conservarla. El archivo muestra todas las cartas.</translation>
    </message>
    <message>
        <source>Keep this game?</source>
        <translation>¿Conservar esta partida?</translation>
    </message>
    <message>
        <source>Leave without it</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>Take back the last move?</source>
        <translation>¿Deshacer la última jugada?</translation>
    </message>
    <message>
        <source>Ask everyone first. The game will be marked as having used undo.</source>
        <translation>Pregunta antes a todos. Quedará anotado que se deshizo una jugada.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>It ends here, as lost, and cannot be continued.</source>
        <translation>Termina aquí, como perdida, y no se podrá continuar.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
</context>
<context>
    <name>tonight</name>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
    <message numerus="yes">
        <source>{names} lead, with %n win(s) each.</source>
        <translation>
            <numerusform>{names} van delante, con %n victoria por cabeza.</numerusform>
            <numerusform>{names} van delante, con %n victorias por cabeza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} leads, with %n win(s).</source>
        <translation>
            <numerusform>{name} va delante, con %n victoria.</numerusform>
            <numerusform>{name} va delante, con %n victorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer players are ahead.</source>
        <translation>Los robots van delante.</translation>
    </message>
    <message numerus="yes">
        <source>The team won %n star(s) at {game}.</source>
        <translation>
            <numerusform>El equipo ganó %n estrella en {game}.</numerusform>
            <numerusform>El equipo ganó %n estrellas en {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The team’s best at {game}: {score} of {most}.</source>
        <translation>Lo mejor del equipo en {game}: {score} de {most}.</translation>
    </message>
    <message>
        <source>Our games night</source>
        <translation>Nuestra noche de juegos</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>y %n partida anterior</numerusform>
            <numerusform>y %n partidas anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Elige un juego</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>Nothing played yet tonight</source>
        <translation>Aún no habéis jugado esta noche</translation>
    </message>
    <message>
        <source>Finish a game, and the evening’s picture begins here.</source>
        <translation>Termina una partida y aquí empezará la imagen de la noche.</translation>
    </message>
</context>
<context>
    <name>tutorial</name>
    <message>
        <source>Learn it by playing. It takes a few minutes, and an arrow shows the way.</source>
        <translation>Aprende jugando. Son unos minutos, y una flecha te guía.</translation>
    </message>
    <message>
        <source>The tutorial is always there under “How to play”.</source>
        <translation>El tutorial está siempre en «Cómo se juega».</translation>
    </message>
    <message>
        <source>New to {game}?</source>
        <translation>¿Tu primera vez con {game}?</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>I know the game</source>
        <translation>Ya sé jugar</translation>
    </message>
    <message>
        <source>Play the tutorial</source>
        <translation>Jugar el tutorial</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Skip the tutorial</source>
        <translation>Saltar el tutorial</translation>
    </message>
    <message>
        <source>Well done! You know enough to play.</source>
        <translation>¡Muy bien! Ya sabes lo necesario para jugar.</translation>
    </message>
    <message>
        <source>Play for real</source>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>Press it, or Enter</source>
        <translation>Pulsa ahí, o Intro</translation>
    </message>
</context>
<context>
    <name>variants</name>
    <message>
        <source>More variants</source>
        <translation>Más variantes</translation>
    </message>
    <message>
        <source>A twist</source>
        <translation>Un giro</translation>
    </message>
    <message>
        <source>A special suit</source>
        <translation>Palo especial</translation>
    </message>
    <message>
        <source>And another</source>
        <translation>Y otro</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Palos</translation>
    </message>
    <message>
        <source>Build one</source>
        <translation>Crea una</translation>
    </message>
    <message>
        <source>Find one by name</source>
        <translation>Busca por nombre</translation>
    </message>
    <message>
        <source>As on hanab.live, such as “pink 6”</source>
        <translation>Como en hanab.live: «pink 6»</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Sorpréndeme</translation>
    </message>
    <message>
        <source>Play this one</source>
        <translation>Jugar esta</translation>
    </message>
    <message numerus="yes">
        <source>%n variant(s)</source>
        <translation>
            <numerusform>%n variante</numerusform>
            <numerusform>%n variantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Did you mean this one?</source>
        <translation>¿Querías decir esta?</translation>
    </message>
    <message>
        <source>That needs a first special suit, and no twist.</source>
        <translation>Para eso hace falta un primer palo especial, y ningún giro.</translation>
    </message>
    <message>
        <source>This variant does not come with that many suits.</source>
        <translation>Esta variante no existe con ese número de palos.</translation>
    </message>
    <message>
        <source>{cards} cards, for up to {most} points</source>
        <translation>{cards} cartas, hasta {most} puntos</translation>
    </message>
    <message>
        <source>No twist</source>
        <translation>Sin giro</translation>
    </message>
    <message>
        <source>No special suit</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>{suit}, from 5 down</source>
        <translation>{suit}, del 5 al 1</translation>
    </message>
    <message>
        <source>What is special</source>
        <translation>Qué tiene de especial</translation>
    </message>
    <message>
        <source>no colour clue touches them</source>
        <extracomment>These follow &quot;The “pink” cards:&quot; or &quot;All 5s:&quot;.</extracomment>
        <translation>ninguna pista de color las toca</translation>
    </message>
    <message>
        <source>every colour clue touches them</source>
        <translation>toda pista de color las toca</translation>
    </message>
    <message>
        <source>no number clue touches them</source>
        <translation>ninguna pista de número las toca</translation>
    </message>
    <message>
        <source>every number clue touches them</source>
        <translation>toda pista de número las toca</translation>
    </message>
    <message>
        <source>no clue touches them</source>
        <translation>ninguna pista las toca</translation>
    </message>
    <message>
        <source>every clue touches them</source>
        <translation>toda pista las toca</translation>
    </message>
    <message>
        <source>Colour clues touch no card, but may be given all the same.</source>
        <translation>Las pistas de color no tocan ninguna carta, pero se pueden dar.</translation>
    </message>
    <message>
        <source>Number clues touch no card, but may be given all the same.</source>
        <translation>Las pistas de número no tocan ninguna carta, pero se pueden dar.</translation>
    </message>
    <message>
        <source>Clues touch no card, but may be given all the same.</source>
        <translation>Las pistas no tocan ninguna carta, pero se pueden dar.</translation>
    </message>
    <message>
        <source>Only number clues can be given.</source>
        <translation>Solo se pueden dar pistas de número.</translation>
    </message>
    <message>
        <source>Only colour clues can be given.</source>
        <translation>Solo se pueden dar pistas de color.</translation>
    </message>
    <message>
        <source>A number clue also touches all lower numbers.</source>
        <translation>Una pista de número toca también todos los números menores.</translation>
    </message>
    <message>
        <source>A number clue also touches all higher numbers.</source>
        <translation>Una pista de número toca también todos los números mayores.</translation>
    </message>
    <message>
        <source>The only number clues are “odd” and “even”.</source>
        <translation>Las únicas pistas de número son «impar» y «par».</translation>
    </message>
    <message>
        <source>The others see which cards a clue touches, but hear only “moo” for a colour and “oink” for a number.</source>
        <translation>Los demás ven qué cartas toca una pista, pero solo oyen «muu» para un color y «oinc» para un número.</translation>
    </message>
    <message>
        <source>The others see which cards a clue touches, but hear only “quack”.</source>
        <translation>Los demás ven qué cartas toca una pista, pero solo oyen «cuac».</translation>
    </message>
    <message>
        <source>A firework starts with its 1, its 5 or its START card, each of which is there only once, and goes on up or down.</source>
        <translation>Un cohete empieza con su 1, su 5 o su carta de SALIDA, de los que solo hay uno, y sigue hacia arriba o hacia abajo.</translation>
    </message>
    <message>
        <source>Each firework starts at a number of its own, and goes on to 1 after the highest.</source>
        <translation>Cada cohete empieza en un número propio y sigue con el 1 tras el más alto.</translation>
    </message>
    <message>
        <source>Several suits take clues in their own way: the badges on each card show how.</source>
        <translation>Varios palos responden a las pistas a su manera: las insignias de cada carta muestran cómo.</translation>
    </message>
    <message>
        <source>There are only colour clues, and each number also answers to one colour, as its card shows.</source>
        <translation>Solo hay pistas de color, y cada número responde además a un color, como muestra su carta.</translation>
    </message>
    <message>
        <source>Each suit has one {rank} fewer than usual.</source>
        <translation>Cada palo tiene un {rank} menos de lo normal.</translation>
    </message>
    <message>
        <source>Colour clues and number clues must take turns.</source>
        <translation>Las pistas de color y de número deben alternarse.</translation>
    </message>
    <message>
        <source>A discard or a finished firework wins only half a clue token.</source>
        <translation>Un descarte o un cohete completo solo da media ficha de pista.</translation>
    </message>
    <message>
        <source>Cards are played face down: you learn only at the end what fitted, and a 5 wins no token.</source>
        <translation>Las cartas se juegan boca abajo: solo al final sabéis qué encajó, y un 5 no da ficha.</translation>
    </message>
    <message>
        <source>they answer to another number, as each card shows</source>
        <translation>responden a otro número, como muestra cada carta</translation>
    </message>
    <message>
        <source>All {rank}s: {facts}.</source>
        <translation>Todas las cartas con un {rank}: {facts}.</translation>
    </message>
    <message>
        <source>Some suits answer to several colours, as their cards show.</source>
        <translation>Algunos palos responden a varios colores, como muestran sus cartas.</translation>
    </message>
    <message>
        <source>Some suits share a clue colour, as their cards show.</source>
        <translation>Algunos palos comparten un color de pista, como muestran sus cartas.</translation>
    </message>
    <message>
        <source>The “{suit}” cards: {facts}.</source>
        <translation>Las cartas «{suit}»: {facts}.</translation>
    </message>
    <message>
        <source>each number answers to another colour</source>
        <translation>cada número responde a un color distinto</translation>
    </message>
    <message>
        <source>Play discards them and Discard plays them</source>
        <translation>Jugar las descarta y Descartar las juega</translation>
    </message>
    <message>
        <source>they are played from 5 down to 1</source>
        <translation>se juegan del 5 al 1</translation>
    </message>
    <message>
        <source>there is only one of each number</source>
        <translation>solo hay una de cada número</translation>
    </message>
    <message>
        <source>There is no last round, and only a perfect score counts.</source>
        <translation>No hay última ronda, y solo vale la puntuación perfecta.</translation>
    </message>
    <message>
        <source>Giving a clue moves your rightmost unclued card to the left end.</source>
        <translation>Dar una pista mueve tu carta sin pista más a la derecha al extremo izquierdo.</translation>
    </message>
    <message>
        <source>Each player has {bank} seconds, and gains {gain} with every move.</source>
        <translation>Cada jugador tiene {bank} segundos y gana {gain} con cada jugada.</translation>
    </message>
    <message>
        <source>There are {count} fireworks, for up to {most} points.</source>
        <translation>Hay {count} cohetes, hasta {most} puntos.</translation>
    </message>
</context>
<context>
    <name>widgets</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
    </message>
    <message>
        <source>Tabletop met an error that it did not expect. The game is saved, and you can go on. The details are in {path}</source>
        <translation>Tabletop tuvo un error inesperado. La partida está guardada y puedes seguir. Los detalles están en {path}</translation>
    </message>
    <message>
        <source>Tabletop met an error that it did not expect ({cause}). You can go on.</source>
        <translation>Tabletop tuvo un error inesperado ({cause}). Puedes seguir.</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>Cómo se juega a {game}</translation>
    </message>
</context>
</TS>
