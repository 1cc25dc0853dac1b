<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>about</name>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
    <message>
        <source>An unofficial fan implementation with its own art and sound. The games belong to their designers and publishers, who have no part in it.</source>
        <translation>Une adaptation non officielle faite par des fans, avec ses propres images et sons. Les jeux appartiennent à leurs auteurs et éditeurs, qui n’y ont pas participé.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide6 under the GNU LGPL, version 3.</source>
        <translation>Elle utilise Qt et PySide6 sous licence GNU LGPL, version 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>About Tabletop</source>
        <translation>À propos de Tabletop</translation>
    </message>
    <message>
        <source>Components of Qt</source>
        <extracomment>The licences of the code by others that is built into Qt.</extracomment>
        <translation>Composants de Qt</translation>
    </message>
    <message>
        <source>Others</source>
        <extracomment>The licences of smaller parts.</extracomment>
        <translation>Autres</translation>
    </message>
</context>
<context>
    <name>awards</name>
    <message>
        <source>Good Sport</source>
        <translation>Bel esprit</translation>
    </message>
    <message>
        <source>Was there from start to finish.</source>
        <translation>Présence du début à la fin.</translation>
    </message>
    <message>
        <source>Best Clue</source>
        <translation>Meilleur indice</translation>
    </message>
    <message>
        <source>Nerves of Steel</source>
        <translation>Nerfs d’acier</translation>
    </message>
    <message>
        <source>Lifesaver</source>
        <translation>Sauvetage</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <translation>Télépathe</translation>
    </message>
    <message>
        <source>Finishing Touch</source>
        <translation>Touche finale</translation>
    </message>
    <message>
        <source>Master Builder</source>
        <translation>As du montage</translation>
    </message>
    <message>
        <source>Helpful Guide</source>
        <translation>Guide hors pair</translation>
    </message>
    <message>
        <source>Tidy Hands</source>
        <translation>As du rangement</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Casse-cou</translation>
    </message>
    <message numerus="yes">
        <source>One clue showed %n card(s) for the fireworks.</source>
        <translation>
            <numerusform>Un indice a montré %n carte utile.</numerusform>
            <numerusform>Un indice a montré %n cartes utiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played a right card on the last fuse.</source>
        <translation>A joué juste à la dernière mèche.</translation>
    </message>
    <message numerus="yes">
        <source>Played %n right card(s) without a clue.</source>
        <translation>
            <numerusform>A joué %n bonne carte sans indice.</numerusform>
            <numerusform>A joué %n bonnes cartes sans indice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finished %n firework(s).</source>
        <translation>
            <numerusform>A terminé %n feu.</numerusform>
            <numerusform>A terminé %n feux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n last card(s) safe with a clue.</source>
        <translation>
            <numerusform>A sauvé %n dernière carte.</numerusform>
            <numerusform>A sauvé %n dernières cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to the fireworks.</source>
        <translation>
            <numerusform>A ajouté %n carte aux feux.</numerusform>
            <numerusform>A ajouté %n cartes aux feux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave %n clue(s).</source>
        <translation>
            <numerusform>A donné %n indice.</numerusform>
            <numerusform>A donné %n indices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made room with %n discard(s).</source>
        <translation>
            <numerusform>A fait de la place avec %n défausse.</numerusform>
            <numerusform>A fait de la place avec %n défausses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took a chance on %n card(s).</source>
        <translation>
            <numerusform>A tenté sa chance avec %n carte.</numerusform>
            <numerusform>A tenté sa chance avec %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jellyfish Magnet</source>
        <translation>Aimant à méduses</translation>
    </message>
    <message>
        <source>Great Escape</source>
        <translation>Grande évasion</translation>
    </message>
    <message>
        <source>Biggest Catch</source>
        <translation>Plus belle prise</translation>
    </message>
    <message>
        <source>Bargain Hunter</source>
        <translation>Bonne affaire</translation>
    </message>
    <message>
        <source>Seagulls’ Friend</source>
        <translation>Mouettes amies</translation>
    </message>
    <message>
        <source>Kiti’s Favourite</source>
        <translation>Chouchou de Kiti</translation>
    </message>
    <message>
        <source>Jellyfish Dodger</source>
        <translation>Esquive-méduses</translation>
    </message>
    <message>
        <source>Busy Paws</source>
        <translation>Pattes agiles</translation>
    </message>
    <message numerus="yes">
        <source>Got rid of %n jellyfish at once.</source>
        <translation>
            <numerusform>A chassé %n méduse d’un coup.</numerusform>
            <numerusform>A chassé %n méduses d’un coup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Met %n jellyfish.</source>
        <translation>
            <numerusform>A croisé %n méduse.</numerusform>
            <numerusform>A croisé %n méduses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught a fish worth %n point(s).</source>
        <translation>
            <numerusform>A pris un poisson à %n point.</numerusform>
            <numerusform>A pris un poisson à %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Caught {points} points with diver {diver}.</source>
        <translation>A pris {points} points avec le plongeur {diver}.</translation>
    </message>
    <message numerus="yes">
        <source>Had %n seagull(s) come to visit.</source>
        <translation>
            <numerusform>A reçu la visite de %n mouette.</numerusform>
            <numerusform>A reçu la visite de %n mouettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Was chosen in %n tie(s).</source>
        <translation>
            <numerusform>A gagné %n égalité.</numerusform>
            <numerusform>A gagné %n égalités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Was never stung.</source>
        <translation>Aucune piqûre.</translation>
    </message>
    <message numerus="yes">
        <source>Caught %n fish.</source>
        <translation>
            <numerusform>A pris %n poisson.</numerusform>
            <numerusform>A pris %n poissons.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rocket Launcher</source>
        <translation>Lance-fusées</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Mains rapides</translation>
    </message>
    <message>
        <source>Lookout</source>
        <translation>Vigie</translation>
    </message>
    <message>
        <source>Timekeeper</source>
        <translation>Garde du temps</translation>
    </message>
    <message numerus="yes">
        <source>Flipped a timer with %n second(s) of sand left.</source>
        <translation>
            <numerusform>A tourné un sablier à %n seconde de la fin.</numerusform>
            <numerusform>A tourné un sablier à %n secondes de la fin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent up %n rocket(s).</source>
        <translation>
            <numerusform>A lancé %n fusée.</numerusform>
            <numerusform>A lancé %n fusées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Called out %n time(s).</source>
        <translation>
            <numerusform>A appelé %n fois.</numerusform>
            <numerusform>A appelé %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Played %n card(s).</source>
        <translation>
            <numerusform>A joué %n carte.</numerusform>
            <numerusform>A joué %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n timer(s) over.</source>
        <translation>
            <numerusform>A tourné %n sablier.</numerusform>
            <numerusform>A tourné %n sabliers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>{name}: {award}</source>
        <translation>{name}&#xa0;: {award}</translation>
    </message>
</context>
<context>
    <name>backup</name>
    <message>
        <source>The backup is damaged, or was cut short.</source>
        <translation>La sauvegarde est endommagée ou incomplète.</translation>
    </message>
    <message>
        <source>The archive holds too many files to be a backup.</source>
        <translation>L’archive contient trop de fichiers pour être une sauvegarde.</translation>
    </message>
    <message>
        <source>{member} in the backup is not UTF-8 text.</source>
        <translation>Dans la sauvegarde, {member} n’est pas du texte UTF-8.</translation>
    </message>
    <message>
        <source>This is not a Tabletop backup: it is not a zip archive.</source>
        <translation>Ce n’est pas une sauvegarde Tabletop&#xa0;: ce n’est pas une archive zip.</translation>
    </message>
    <message>
        <source>This archive has backups inside it. Unpack it, and restore one.</source>
        <translation>Cette archive contient des sauvegardes. Décompresse-la, puis restaures-en une.</translation>
    </message>
    <message>
        <source>This is not a whole Tabletop backup: it lacks {member}.</source>
        <translation>Cette sauvegarde Tabletop est incomplète&#xa0;: il manque {member}.</translation>
    </message>
    <message>
        <source>The backup has a password. Zip it again without one.</source>
        <translation>La sauvegarde a un mot de passe. Recompresse-la sans mot de passe.</translation>
    </message>
    <message>
        <source>The backup’s compression method is not supported. Zip it again with Deflate.</source>
        <translation>La compression de la sauvegarde n’est pas prise en charge. Recompresse-la avec Deflate.</translation>
    </message>
    <message>
        <source>{member} in the backup is damaged. {cause}</source>
        <translation>Dans la sauvegarde, {member} est endommagé. {cause}</translation>
    </message>
    <message>
        <source>The backup holds more than the limit of {limit} MB.</source>
        <translation>La sauvegarde dépasse la limite de {limit}&#xa0;Mo.</translation>
    </message>
</context>
<context>
    <name>bots</name>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Plays only what it is sure of and gives plain clues. For first games.</source>
        <translation>Ne joue qu’à coup sûr et donne des indices simples. Pour débuter.</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Complice</translation>
    </message>
    <message>
        <source>For most people: plays the basic conventions, or adapts if you don’t.</source>
        <translation>Pour la plupart des gens&#xa0;: joue les conventions de base, ou s’adapte à toi.</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>For practised players who know chop moves, finesses and bluffs.</source>
        <translation>Pour qui connaît les chop moves, les finesses et les bluffs.</translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation>Oracle</translation>
    </message>
    <message>
        <source>Packs a code into every clue. Plays only with other oracles.</source>
        <translation>Cache un code dans chaque indice. Ne joue qu’avec d’autres oracles.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>There is no translation for the language {language}.</source>
        <translation>Il n’y a pas de traduction pour la langue {language}.</translation>
    </message>
    <message>
        <source>{word} is neither a command nor a file. Did you mean {meant}?</source>
        <translation>{word} n’est ni une commande ni un fichier. Voulais-tu dire {meant}&#xa0;?</translation>
    </message>
    <message>
        <source>The game is over, so there is no next move.</source>
        <translation>La partie est finie&#xa0;: il n’y a pas de coup suivant.</translation>
    </message>
    <message>
        <source>Seat {seat} cannot move now. Those that can: {seats}.</source>
        <translation>La place {seat} ne peut pas jouer maintenant. Celles qui le peuvent&#xa0;: {seats}.</translation>
    </message>
    <message>
        <source>--bots names {named} players; give one name, or {players}.</source>
        <translation>--bots nomme {named} joueurs&#xa0;; donne un seul nom, ou {players}.</translation>
    </message>
    <message>
        <source>There is no screen to open on: DISPLAY is not set.</source>
        <translation>Il n’y a pas d’écran où s’ouvrir&#xa0;: DISPLAY n’est pas défini.</translation>
    </message>
    <message>
        <source>The screen that DISPLAY names, {display}, does not answer.</source>
        <translation>L’écran indiqué par DISPLAY, {display}, ne répond pas.</translation>
    </message>
    <message>
        <source>Qt needs system libraries that are missing. On Debian or Ubuntu run `sudo apt install {debian}`; on Fedora, `sudo dnf install {fedora}`.</source>
        <translation>Il manque des bibliothèques système dont Qt a besoin. Sous Debian ou Ubuntu, lance `sudo apt install {debian}`&#xa0;; sous Fedora, `sudo dnf install {fedora}`.</translation>
    </message>
    <message>
        <source>{game} cannot be played in this version of Tabletop.</source>
        <translation>On ne peut pas jouer à {game} dans cette version de Tabletop.</translation>
    </message>
    <message>
        <source>The stored game {id} cannot be opened: {cause}</source>
        <translation>Impossible d’ouvrir la partie enregistrée {id}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>There is no such unfinished game of {game} to go on with.</source>
        <translation>Il n’y a aucune partie de {game} de ce genre à reprendre.</translation>
    </message>
    <message>
        <source>A game that has begun keeps its players and its deal.</source>
        <translation>Une partie commencée garde ses joueurs et sa donne.</translation>
    </message>
</context>
<context>
    <name>curtain</name>
    <message>
        <source>Let {name} look</source>
        <translation>Laisser {name} regarder</translation>
    </message>
    <message>
        <source>Someone else?</source>
        <translation>Quelqu’un d’autre&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Tournez tous la tête, sauf {name}&#xa0;!</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Je suis {name}</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>This is an earlier turn. Go back to the game first.</source>
        <translation>C’est un tour passé. Reviens d’abord à la partie.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
        <source>Undo was turned off for this game.</source>
        <translation>On ne peut pas annuler dans cette partie.</translation>
    </message>
    <message>
        <source>The game has moved on. Look again.</source>
        <translation>La partie a avancé. Regarde à nouveau.</translation>
    </message>
    <message>
        <source>There is no move to take back yet.</source>
        <translation>Il n’y a pas encore de coup à annuler.</translation>
    </message>
    <message>
        <source>Wait until everyone has seen what happened.</source>
        <translation>Attends que tout le monde ait vu ce qui s’est passé.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>Undo is asked for when everyone is looking.</source>
        <translation>On demande à annuler quand tout le monde regarde.</translation>
    </message>
    <message>
        <source>{cause} Play goes on, but is not being saved.</source>
        <translation>{cause} La partie continue, mais n’est plus enregistrée.</translation>
    </message>
    <message>
        <source>A computer player stopped while it was thinking, perhaps for lack of memory. The game is as it was.</source>
        <translation>Un robot s’est arrêté en réfléchissant, peut-être faute de mémoire. La partie n’a pas changé.</translation>
    </message>
    <message>
        <source>A computer player could not answer ({cause}). The game is as it was.</source>
        <translation>Un robot n’a pas pu répondre ({cause}). La partie n’a pas changé.</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>Le temps est arrêté.</translation>
    </message>
    <message>
        <source>That move is another player’s.</source>
        <translation>Ce coup revient à un autre joueur.</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} moves, and cannot go on.</source>
        <translation>Cette partie a atteint la limite de {limit} coups et ne peut pas continuer.</translation>
    </message>
    <message>
        <source>This game has reached the limit of {limit} notes and sorted hands.</source>
        <translation>Cette partie a atteint la limite de {limit} notes et mains triées.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Getting ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} sur {total}</translation>
    </message>
    <message>
        <source>The work broke off ({cause}). Nothing that was here is lost.</source>
        <translation>L’opération s’est interrompue ({cause}). Rien de ce qui était ici n’est perdu.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Tabletop backups</source>
        <translation>Sauvegardes Tabletop</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Import a folder of games</source>
        <translation>Importer un dossier de parties</translation>
    </message>
    <message>
        <source>There is no game to paste. Copy a game file, its text or a link.</source>
        <translation>Il n’y a pas de partie à coller. Copie un fichier de partie, son texte ou un lien.</translation>
    </message>
    <message>
        <source>Tabletop game</source>
        <translation>Partie Tabletop</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Saved, with a warning</source>
        <translation>Enregistré, avec un avertissement</translation>
    </message>
    <message>
        <source>Paste it into Tabletop or into a browser. It holds the deal and the moves, but no names and no notes.</source>
        <translation>Colle-le dans Tabletop ou dans un navigateur. Il contient la donne et les coups, mais ni noms ni notes.</translation>
    </message>
    <message>
        <source>The link is copied</source>
        <translation>Le lien est copié</translation>
    </message>
    <message>
        <source>Save the history as a spreadsheet</source>
        <translation>Exporter l’historique pour un tableur</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Play on from where it stopped, or watch it with every card.</source>
        <translation>Reprends-la où elle s’est arrêtée, ou regarde-la avec toutes les cartes visibles.</translation>
    </message>
    <message>
        <source>This game is not finished</source>
        <translation>Cette partie n’est pas finie</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Coller une partie</translation>
    </message>
    <message>
        <source>There are more than {limit} files here. Pick fewer.</source>
        <translation>Il y a plus de {limit} fichiers ici. Choisis-en moins.</translation>
    </message>
    <message>
        <source>The folder cannot be read: {cause}.</source>
        <translation>Impossible de lire le dossier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>You stopped this part of the way. Run it again to add the rest.</source>
        <translation>Tu as arrêté en cours de route. Recommence pour ajouter le reste.</translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>Under the number of files that could not be imported.</extracomment>
        <translation>Refus</translation>
    </message>
    <message>
        <source>They stay out of statistics until someone claims them.</source>
        <translation>Elles restent hors des statistiques tant que personne ne dit les avoir jouées.</translation>
    </message>
    <message>
        <source>There are no files in this folder.</source>
        <translation>Il n’y a aucun fichier dans ce dossier.</translation>
    </message>
    <message>
        <source>Imported games</source>
        <translation>Parties importées</translation>
    </message>
    <message>
        <source>Reading the games</source>
        <translation>Lecture des parties</translation>
    </message>
    <message>
        <source>Puzzle attempts</source>
        <translation>Énigmes tentées</translation>
    </message>
    <message>
        <source>Everything, with the settings, is in {file}.</source>
        <translation>Tout est dans {file}, avec les réglages.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Sauvegarde terminée</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sauvegarde en cours</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restauration terminée</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restauration en cours</translation>
    </message>
    <message numerus="yes">
        <source>This backup of {date} holds %n game(s). Its games and progress join those here, and nothing is deleted. Its settings replace the present ones.</source>
        <translation>
            <numerusform>Cette sauvegarde ({date}) contient %n partie. Ses parties et ses progrès s’ajoutent à ceux d’ici, et rien n’est supprimé. Ses réglages remplacent les réglages actuels.</numerusform>
            <numerusform>Cette sauvegarde ({date}) contient %n parties. Ses parties et ses progrès s’ajoutent à ceux d’ici, et rien n’est supprimé. Ses réglages remplacent les réglages actuels.</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>New games</source>
        <translation>Nouvelles parties</translation>
    </message>
    <message>
        <source>Here already</source>
        <extracomment>Under the number of games that were in the history before.</extracomment>
        <translation>Déjà là</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n autre fichier</numerusform>
            <numerusform>%n autres fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is missing.</source>
        <translation>Il manque &quot;{name}&quot;.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be a whole number, not {value}.</source>
        <translation>&quot;{name}&quot; doit être un nombre entier, pas {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be from {low} to {high}, not {value}.</source>
        <translation>&quot;{name}&quot; doit aller de {low} à {high}, et non valoir {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be true or false, not {value}.</source>
        <translation>&quot;{name}&quot; doit valoir true ou false, pas {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be text, not {value}.</source>
        <translation>&quot;{name}&quot; doit être du texte, pas {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be a list, not {value}.</source>
        <translation>&quot;{name}&quot; doit être une liste, pas {value}.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be an object, not {value}.</source>
        <translation>&quot;{name}&quot; doit être un objet, pas {value}.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder, not a game file.</source>
        <translation>C’est un dossier, pas un fichier de partie.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Impossible de lire le fichier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>This is a zip archive, not JSON. To restore a backup, use the File menu.</source>
        <translation>C’est une archive zip, pas du JSON. Pour restaurer une sauvegarde, utilise le menu Fichier.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {limit} MB.</source>
        <translation>Le fichier dépasse la limite de {limit}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text (see byte {byte}).</source>
        <translation>Le fichier n’est pas du texte UTF-8 (voir l’octet {byte}).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file holds no JSON object, only {value}.</source>
        <translation>Le fichier ne contient pas d’objet JSON, seulement {value}.</translation>
    </message>
    <message>
        <source>Nothing was written, as it could not be read again. {cause}</source>
        <translation>Rien n’a été écrit, car ce serait illisible ensuite. {cause}</translation>
    </message>
    <message>
        <source>The file cannot be written: {cause}.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The key {key} appears twice in one object.</source>
        <translation>La clé {key} apparaît deux fois dans le même objet.</translation>
    </message>
    <message>
        <source>A text in the file holds a broken character.</source>
        <translation>Un texte du fichier contient un caractère abîmé.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line {line}, column {column}.</source>
        <translation>Le fichier n’est pas du JSON valide à la ligne {line}, colonne {column}.</translation>
    </message>
    <message>
        <source>The file ends in the middle: it was cut short.</source>
        <translation>Le fichier s’arrête en plein milieu&#xa0;: il a été coupé.</translation>
    </message>
    <message>
        <source>The file holds a number that is too large or is not a number.</source>
        <translation>Le fichier contient un nombre trop grand, ou qui n’en est pas un.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of {limit} levels.</source>
        <translation>Le fichier dépasse la limite de {limit} niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>aside {number}: {cause}</source>
        <translation>action annexe {number}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The file has format {format}: it needs a newer Tabletop.</source>
        <translation>Le fichier est au format {format}&#xa0;: il faut un Tabletop plus récent.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is longer than the limit of {limit} moves.</source>
        <translation>&quot;{name}&quot; dépasse la limite de {limit} coups.</translation>
    </message>
    <message>
        <source>The game has more than the limit of {limit} asides (notes and sorted hands).</source>
        <translation>La partie dépasse la limite de {limit} notes et mains triées.</translation>
    </message>
    <message>
        <source>move {number}: {cause}</source>
        <translation>coup {number}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{folder}: The folder cannot be made: {cause}.</source>
        <translation>{folder}&#xa0;: impossible de créer le dossier&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>There is no game called {name}.</source>
        <translation>Aucun jeu ne s’appelle {name}.</translation>
    </message>
    <message>
        <source>This link does not hold a game.</source>
        <translation>Ce lien ne contient pas de partie.</translation>
    </message>
    <message>
        <source>This is neither a Tabletop nor a hanab.live game file.</source>
        <translation>Ce n’est un fichier de partie ni de Tabletop ni de hanab.live.</translation>
    </message>
    <message>
        <source>A game of {game} cannot be written as {format}.</source>
        <translation>Une partie du jeu {game} ne peut pas être écrite au format {format}.</translation>
    </message>
</context>
<context>
    <name>finale</name>
    <message>
        <source>Copy as a link</source>
        <translation>Copier en lien</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Même donne</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>Donne n° {number}</translation>
    </message>
    <message>
        <source>A repeated deal</source>
        <translation>Donne rejouée</translation>
    </message>
    <message>
        <source>A “what if”</source>
        <translation>Partie «&#xa0;Et si…&#xa0;»</translation>
    </message>
    <message>
        <source>Played with undo</source>
        <translation>Avec annulation</translation>
    </message>
    <message>
        <source>Played with hints</source>
        <translation>Avec conseils</translation>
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
        <translation>Créez un feu d’artifice ensemble, sans voir vos propres cartes.</translation>
    </message>
    <message>
        <source>Hat Guessing</source>
        <translation>Hat Guessing</translation>
    </message>
    <message>
        <source>A hard puzzle for one. Best after Hanabi.</source>
        <translation>Un casse-tête ardu en solo. Idéal après Hanabi.</translation>
    </message>
    <message>
        <source>Miaui</source>
        <translation>Miaui</translation>
    </message>
    <message>
        <source>Send your cats diving for the best fish.</source>
        <translation>Fais plonger tes chats vers les meilleurs poissons.</translation>
    </message>
    <message>
        <source>Skyrockets</source>
        <translation>Skyrockets</translation>
    </message>
    <message>
        <source>Keep the sand running, together, until the finale.</source>
        <translation>Ensemble, faites couler le sable jusqu’au bouquet final.</translation>
    </message>
</context>
<context>
    <name>grammar</name>
    <message>
        <source>en</source>
        <extracomment>This catalogue&apos;s language code, such as &quot;fr&quot;. It picks the rules in core/grammar.py.</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>hanabi</name>
    <message>
        <source>Hanabi is for 2 to 6 players, not {players}.</source>
        <translation>Hanabi se joue de 2 à 6, pas à {players}.</translation>
    </message>
    <message>
        <source>The file names two different variants.</source>
        <translation>Le fichier nomme deux variantes différentes.</translation>
    </message>
    <message>
        <source>hanab.live will refuse this game, as it has no moves.</source>
        <translation>hanab.live refusera cette partie, car elle n’a aucun coup.</translation>
    </message>
    <message>
        <source>hanab.live will refuse this game as too long: {size} bytes, where it takes {limit}.</source>
        <translation>hanab.live refusera cette partie, trop longue&#xa0;: {size} octets pour {limit} permis.</translation>
    </message>
    <message>
        <source>This is hanab.live’s older format, which is not supported. Export the game from the site again.</source>
        <translation>C’est l’ancien format de hanab.live, qui n’est pas pris en charge. Exporte de nouveau la partie depuis le site.</translation>
    </message>
    <message>
        <source>&quot;deck&quot; is missing: the file gives only a seed, from which only hanab.live can deal. Export the game from the site again.</source>
        <translation>Il manque &quot;deck&quot;&#xa0;: le fichier ne donne qu’une graine, que seul hanab.live sait distribuer. Exporte à nouveau la partie depuis le site.</translation>
    </message>
    <message>
        <source>deck index {index}: {cause}</source>
        <translation>position {index} de la pioche&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The deck has six suits, but the file names no variant that has. Name it under &quot;options&quot;, such as &quot;variant&quot;: &quot;6 Suits&quot;.</source>
        <translation>La pioche a six couleurs, mais le fichier ne nomme aucune variante qui en a six. Indique-la sous &quot;options&quot;, par exemple &quot;variant&quot;: &quot;6 Suits&quot;.</translation>
    </message>
    <message>
        <source>This variant has no clue colour number {value}.</source>
        <translation>Cette variante n’a pas de couleur d’indice numéro {value}.</translation>
    </message>
    <message>
        <source>The option {name} is not supported.</source>
        <translation>L’option {name} n’est pas prise en charge.</translation>
    </message>
    <message>
        <source>The sixth suit {name} is not supported; we know {known}.</source>
        <translation>La sixième couleur {name} n’est pas prise en charge&#xa0;; il y a {known}.</translation>
    </message>
    <message>
        <source>&quot;variant&quot; and &quot;sixth_suit&quot; name different games.</source>
        <translation>&quot;variant&quot; et &quot;sixth_suit&quot; désignent des jeux différents.</translation>
    </message>
    <message>
        <source>{card} at deck index {index} is not a card of {variant}.</source>
        <translation>{card}, à l’indice {index} de la pioche, n’est pas une carte de {variant}.</translation>
    </message>
    <message>
        <source>{color} is not one of the colours {known}.</source>
        <translation>{color} n’est pas une des couleurs {known}.</translation>
    </message>
    <message>
        <source>The deck has {found} × {card}, but must have {wanted}.</source>
        <translation>La pioche contient {found} × {card}, mais il en faut {wanted}.</translation>
    </message>
    <message>
        <source>{move} must be one of &quot;play&quot;, &quot;discard&quot; or &quot;clue&quot;.</source>
        <translation>{move} doit être &quot;play&quot;, &quot;discard&quot; ou &quot;clue&quot;.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>The new order must hold exactly the cards in {name}’s hand.</source>
        <translation>Le nouvel ordre doit contenir exactement les cartes tenues par {name}.</translation>
    </message>
    <message>
        <source>Only a card that was drawn can have a note.</source>
        <translation>Seule une carte déjà piochée peut avoir une note.</translation>
    </message>
    <message>
        <source>The game goes on: a card can still be played.</source>
        <translation>La partie continue&#xa0;: une carte peut encore être jouée.</translation>
    </message>
    <message>
        <source>The game goes on: it can still be perfect.</source>
        <translation>La partie continue&#xa0;: elle peut encore être parfaite.</translation>
    </message>
    <message>
        <source>That move took more time than {name} had left.</source>
        <translation>Ce coup a pris plus de temps qu’il n’en restait à {name}.</translation>
    </message>
    <message>
        <source>The clue goes to seat {seat}, where nobody sits.</source>
        <translation>L’indice va à la place {seat}, où il n’y a personne.</translation>
    </message>
    <message>
        <source>A clue must go to another player, not to its giver, {name}.</source>
        <translation>Un indice doit aller à un autre joueur, pas à {name}, qui le donne.</translation>
    </message>
    <message>
        <source>No clue tokens are left. A discard wins one back.</source>
        <translation>Il n’y a plus de jeton d’indice. Défausse pour en regagner un.</translation>
    </message>
    <message>
        <source>A clue needs a whole token, and only half of one is left.</source>
        <translation>Un indice coûte un jeton entier, et il n’en reste qu’un demi.</translation>
    </message>
    <message>
        <source>A clue names either one colour or one number.</source>
        <translation>Un indice nomme soit une couleur, soit un chiffre.</translation>
    </message>
    <message>
        <source>A number clue names a number from 1 to 5.</source>
        <translation>Un indice de chiffre nomme un chiffre de 1 à 5.</translation>
    </message>
    <message>
        <source>That number cannot be named in this game.</source>
        <translation>Ce chiffre ne peut pas être nommé dans ce jeu.</translation>
    </message>
    <message>
        <source>That colour cannot be named in this game.</source>
        <translation>On ne peut pas nommer cette couleur dans cette partie.</translation>
    </message>
    <message>
        <source>The last clue named a colour, so this one names a number.</source>
        <translation>Le dernier indice était une couleur&#xa0;: celui-ci doit être un chiffre.</translation>
    </message>
    <message>
        <source>The last clue named a number, so this one names a colour.</source>
        <translation>Le dernier indice était un chiffre&#xa0;: celui-ci doit être une couleur.</translation>
    </message>
    <message>
        <source>That clue touches no card in {name}’s hand.</source>
        <translation>Cet indice ne touche aucune carte chez {name}.</translation>
    </message>
    <message>
        <source>No discarding while all 8 clue tokens are there.</source>
        <translation>On ne défausse pas quand les 8 jetons d’indice sont là.</translation>
    </message>
    <message>
        <source>The card at deck index {card} is not in {name}’s hand.</source>
        <translation>{name} n’a pas en main la carte à la position {card} de la pioche.</translation>
    </message>
    <message>
        <source>Clue marks</source>
        <translation>Marques d’indice</translation>
    </message>
    <message>
        <source>Clues stay on the cards that they touched</source>
        <translation>Les indices restent sur les cartes touchées</translation>
    </message>
    <message>
        <source>What my cards can be</source>
        <translation>Mes cartes possibles</translation>
    </message>
    <message>
        <source>From clues and from the cards in sight</source>
        <translation>D’après les indices et les cartes visibles</translation>
    </message>
    <message>
        <source>What others know</source>
        <translation>Ce que savent les autres</translation>
    </message>
    <message>
        <source>See any hand as its owner knows it</source>
        <translation>Voir une main comme son joueur la connaît</translation>
    </message>
    <message>
        <source>Last copies and trash</source>
        <translation>Dernières et inutiles</translation>
    </message>
    <message>
        <source>Marks cards to keep and cards to let go</source>
        <translation>Marque les cartes à garder ou à lâcher</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Private notes on any card</source>
        <translation>Des notes privées sur les cartes</translation>
    </message>
    <message>
        <source>Pace and best score</source>
        <translation>Marge et score maximal</translation>
    </message>
    <message>
        <source>How many discards the team can afford</source>
        <translation>Les défausses que l’équipe peut se permettre</translation>
    </message>
    <message>
        <source>The whole log</source>
        <translation>Tout le journal</translation>
    </message>
    <message>
        <source>Otherwise only the last round</source>
        <translation>Sinon, le dernier tour de table</translation>
    </message>
    <message>
        <source>Cards from the log</source>
        <translation>Cartes du journal</translation>
    </message>
    <message>
        <source>Picking a line lights up its cards</source>
        <translation>Choisir une ligne éclaire ses cartes</translation>
    </message>
    <message>
        <source>All aids</source>
        <translation>Toutes les aides</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>De mémoire</translation>
    </message>
    <message>
        <source>Numbers for practised players</source>
        <translation>Chiffres pour les habitués</translation>
    </message>
    <message>
        <source>The turn, efficiency, and move and slot numbers in the log</source>
        <translation>Le tour, l’efficacité, et les numéros de coup et de position dans le journal</translation>
    </message>
    <message>
        <source>Memory aids</source>
        <translation>Aide-mémoire</translation>
    </message>
    <message>
        <source>Discarded: it is out of the game.</source>
        <translation>Défaussée&#xa0;: elle est hors jeu.</translation>
    </message>
    <message>
        <source>Try moves from here</source>
        <translation>Essayer des coups à partir d’ici</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Retour à la rediffusion</translation>
    </message>
    <message>
        <source>Pick any card, to try a move with it. Nothing is saved.</source>
        <translation>Choisis une carte pour essayer un coup avec elle. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>No move has been tried.</source>
        <translation>Aucun coup n’a été essayé.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Défausser</translation>
    </message>
    <message>
        <source>To move</source>
        <extracomment>A badge on the player whose turn it is. Keep it very short.</extracomment>
        <translation>Joue</translation>
    </message>
    <message>
        <source>The score: the top cards of the fireworks, added up.</source>
        <translation>Le score&#xa0;: la somme des cartes au sommet des feux.</translation>
    </message>
    <message>
        <source>Pace: the discards that the team can afford.</source>
        <translation>Marge&#xa0;: les défausses que l’équipe peut se permettre.</translation>
    </message>
    <message>
        <source>How far this firework has got ({suit}) is a secret.</source>
        <translation>L’avancée de ce feu ({suit}) est secrète.</translation>
    </message>
    <message>
        <source>This firework is complete, up to the {card}.</source>
        <translation>Ce feu est complet, jusqu’au {card}.</translation>
    </message>
    <message>
        <source>This firework needs the {card} next.</source>
        <translation>Ce feu attend le {card}.</translation>
    </message>
    <message>
        <source>Next on this firework: {cards}.</source>
        <extracomment>{cards} lists cards&apos; names with &quot;or&quot;.</extracomment>
        <translation>Prochaine carte de ce feu&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Clues: {count}</source>
        <extracomment>How many clue tokens can be spent.</extracomment>
        <translation>Indices&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Fuses: {count}</source>
        <translation>Mèches&#xa0;: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck</source>
        <translation>
            <numerusform>%n carte dans la pioche</numerusform>
            <numerusform>%n cartes dans la pioche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) played face down</source>
        <translation>
            <numerusform>%n carte jouée face cachée</numerusform>
            <numerusform>%n cartes jouées face cachée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last round: %n turn(s) left</source>
        <translation>
            <numerusform>Fin de partie&#xa0;: encore %n tour</numerusform>
            <numerusform>Fin de partie&#xa0;: encore %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Score {score} / {most}</source>
        <translation>Score {score} / {most}</translation>
    </message>
    <message>
        <source>Best possible {score}</source>
        <translation>Maximum {score}</translation>
    </message>
    <message>
        <source>Pace {pace}</source>
        <extracomment>Pace is how many more discards the team can afford.</extracomment>
        <translation>Marge {pace}</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Tour {number}</translation>
    </message>
    <message>
        <source>Efficiency {now}, {needed} needed</source>
        <extracomment>Cards clued or played for each clue: so far, and as the rest of the game requires.</extracomment>
        <translation>Efficacité {now}, il faut {needed}</translation>
    </message>
    <message>
        <source>Best possible: what the discards and the turns left still allow.</source>
        <translation>Au mieux&#xa0;: ce que permettent encore la défausse et les tours restants.</translation>
    </message>
    <message>
        <source>The discards. Press to count them.</source>
        <translation>La défausse. Appuie pour compter ses cartes.</translation>
    </message>
    <message>
        <source>The deck is empty: one more turn each</source>
        <translation>La pioche est vide&#xa0;: encore un tour chacun</translation>
    </message>
    <message>
        <source>Discards</source>
        <extracomment>The heading over the cards that were discarded.</extracomment>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>A clue spends a token; a discard wins one back.</source>
        <translation>Un indice coûte un jeton&#xa0;; défausser en rend un.</translation>
    </message>
    <message>
        <source>Each mistake burns a fuse. The third ends the game.</source>
        <translation>Chaque erreur brûle une mèche. À la troisième, c’est fini.</translation>
    </message>
    <message>
        <source>First pick one of your own cards.</source>
        <translation>Choisis d’abord une de tes cartes.</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Cacher les cartes</translation>
    </message>
    <message>
        <source>Choose a colour or a number.</source>
        <translation>Choisis une couleur ou un chiffre.</translation>
    </message>
    <message>
        <source>Hint: play this card</source>
        <translation>Conseil&#xa0;: joue cette carte</translation>
    </message>
    <message>
        <source>Hint: discard this card</source>
        <translation>Conseil&#xa0;: défausse cette carte</translation>
    </message>
    <message>
        <source>Hint: give this clue</source>
        <translation>Conseil&#xa0;: donne cet indice</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Only you see this note</source>
        <translation>Cette note n’est que pour toi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Écrire une note</translation>
    </message>
    <message>
        <source>See this hand as its owner knows it</source>
        <translation>Voir cette main comme son joueur la connaît</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Move it left</source>
        <translation>Déplacer à gauche</translation>
    </message>
    <message>
        <source>Move it right</source>
        <translation>Déplacer à droite</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Tell</source>
        <translation>Dire</translation>
    </message>
    <message>
        <source>You may look, sort your cards and write notes.</source>
        <translation>Tu peux regarder, trier tes cartes et écrire des notes.</translation>
    </message>
    <message>
        <source>Yours, to play or discard it. Someone else’s, to give a clue.</source>
        <translation>Une des tiennes pour jouer ou défausser, une autre pour un indice.</translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation>Choisis une carte</translation>
    </message>
    <message>
        <source>The last card of the deck</source>
        <translation>La dernière carte de la pioche</translation>
    </message>
    <message>
        <source>This card can only be played.</source>
        <translation>Cette carte peut seulement être jouée.</translation>
    </message>
    <message>
        <source>You may play it without knowing what it is.</source>
        <translation>Tu peux la jouer sans la connaître.</translation>
    </message>
    <message>
        <source>This card can be</source>
        <translation>Cette carte peut être</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Ta carte</translation>
    </message>
    <message>
        <source>Play it, or discard it?</source>
        <translation>La jouer ou la défausser&#xa0;?</translation>
    </message>
    <message>
        <source>A clue for {name}</source>
        <translation>Un indice pour {name}</translation>
    </message>
    <message>
        <source>Tell {name} that, or choose another colour or number.</source>
        <translation>Dis-le à {name}, ou change de couleur ou de chiffre.</translation>
    </message>
    <message>
        <source>of {most} points</source>
        <translation>sur {most} points</translation>
    </message>
    <message>
        <source>The fireworks stood at {height}.</source>
        <translation>Les feux en étaient à {height}.</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calcul de l’objectif…</translation>
    </message>
    <message>
        <source>The oracles are still playing this deal.</source>
        <translation>Les oracles jouent encore cette donne.</translation>
    </message>
    <message>
        <source>Par: {score}. Watch how</source>
        <translation>Objectif&#xa0;: {score}. Voir comment</translation>
    </message>
    <message>
        <source>What the strongest computer players make of this deal.</source>
        <translation>Ce que les meilleurs robots tirent de cette donne.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Since {name}’s last turn</source>
        <translation>Depuis ton tour, {name}</translation>
    </message>
    <message>
        <source>{number}. {move} (slot {slots})</source>
        <extracomment>Such as &quot;12. Ada plays the red 2 (slot 3)&quot;. {slots} may be several, such as &quot;1, 4&quot;.</extracomment>
        <translation>{number}. {move} (position {slots})</translation>
    </message>
    <message>
        <source>Since the deal</source>
        <translation>Depuis la donne</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La donne</translation>
    </message>
    <message>
        <source>On a turn, do one of these</source>
        <translation>À ton tour, une action au choix</translation>
    </message>
    <message>
        <source>The last copy, and still needed: do not lose it.</source>
        <translation>Le dernier exemplaire, encore utile&#xa0;: ne le perds pas.</translation>
    </message>
    <message>
        <source>No longer needed: safe to discard.</source>
        <translation>Inutile&#xa0;: à défausser sans risque.</translation>
    </message>
    <message>
        <source>chop</source>
        <extracomment>A tiny label on the oldest card that has no clue, which is next to be discarded.</extracomment>
        <translation>sortante</translation>
    </message>
    <message>
        <source>newest</source>
        <extracomment>A tiny label on the card that was drawn last.</extracomment>
        <translation>récente</translation>
    </message>
    <message>
        <source>{name}’s {card}</source>
        <translation>{name}&#xa0;: {card}</translation>
    </message>
    <message>
        <source>One of {name}’s cards</source>
        <translation>{name}&#xa0;: une de ses cartes</translation>
    </message>
    <message>
        <source>Told: {clues}</source>
        <extracomment>{clues} lists the colours and numbers that a card&apos;s owner was told about it.</extracomment>
        <translation>Indices reçus&#xa0;: {clues}</translation>
    </message>
    <message>
        <source>The clue “{clue}” points here.</source>
        <extracomment>{clue} is a colour or a number.</extracomment>
        <translation>L’indice «&#xa0;{clue}&#xa0;» touche cette carte.</translation>
    </message>
    <message>
        <source>The chop: the oldest card with no clue, and next to be discarded.</source>
        <translation>La sortante&#xa0;: la plus ancienne carte sans indice, la prochaine à défausser.</translation>
    </message>
    <message>
        <source>The newest card with no clue.</source>
        <translation>La plus récente des cartes sans indice.</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation>Note&#xa0;: {note}</translation>
    </message>
    <message>
        <source>Can be: {cards}</source>
        <translation>Peut être&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Possible colours: {colors}</source>
        <translation>Couleurs possibles&#xa0;: {colors}</translation>
    </message>
    <message>
        <source>Possible numbers: {ranks}</source>
        <translation>Chiffres possibles&#xa0;: {ranks}</translation>
    </message>
    <message>
        <source>Can be {color}: {ranks}</source>
        <extracomment>Such as &quot;Can be red: 1, 2, 4&quot;.</extracomment>
        <translation>Possible en {color}&#xa0;: {ranks}</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Five colours: the usual game, and the one to start with.</source>
        <translation>Cinq couleurs&#xa0;: le jeu classique, idéal pour commencer.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complète</translation>
    </message>
    <message>
        <source>Ten multicolour cards, with a colour clue of their own.</source>
        <translation>Dix cartes multicolores, avec leur propre indice de couleur.</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Unique</translation>
    </message>
    <message>
        <source>Five multicolour cards, one of each number, with a colour clue of their own.</source>
        <translation>Cinq cartes multicolores, une par chiffre, avec leur propre indice de couleur.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>Ten multicolour cards. Every colour clue touches them.</source>
        <translation>Dix cartes multicolores. Tous les indices de couleur les touchent.</translation>
    </message>
    <message>
        <source>Dark rainbow</source>
        <translation>Arc sombre</translation>
    </message>
    <message>
        <source>Five multicolour cards, one of each number. Every colour clue touches them.</source>
        <translation>Cinq cartes multicolores, une par chiffre. Tous les indices de couleur les touchent.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>Une de moins</translation>
    </message>
    <message>
        <source>One extra</source>
        <translation>Une de plus</translation>
    </message>
    <message>
        <source>Empty clues</source>
        <translation>Indices vides</translation>
    </message>
    <message>
        <source>A clue may touch no card</source>
        <translation>Un indice peut ne rien toucher</translation>
    </message>
    <message>
        <source>Deck plays</source>
        <translation>Jouer la pioche</translation>
    </message>
    <message>
        <source>The last card in the deck may be played blind</source>
        <translation>Sa dernière carte peut se jouer à l’aveugle</translation>
    </message>
    <message>
        <source>All or nothing</source>
        <translation>Tout ou rien</translation>
    </message>
    <message>
        <source>No last round, and only a perfect score counts</source>
        <translation>Pas de dernier tour, seul le score parfait compte</translation>
    </message>
    <message>
        <source>Card cycling</source>
        <translation>Rotation des cartes</translation>
    </message>
    <message>
        <source>Giving a clue moves your rightmost unclued card</source>
        <translation>Donner un indice déplace ta carte sans indice la plus à droite</translation>
    </message>
    <message>
        <source>{minutes} min + {seconds} s</source>
        <extracomment>Minutes to start with, and seconds gained with each move.</extracomment>
        <translation>{minutes} min + {seconds} s</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Pendules</translation>
    </message>
    <message>
        <source>The game is lost if anyone’s time runs out</source>
        <translation>La partie est perdue si quelqu’un n’a plus de temps</translation>
    </message>
    <message>
        <source>More house rules</source>
        <translation>Autres règles</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartes en main</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>A sixth colour</source>
        <translation>Une sixième couleur</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Tell {name}: {cards}</source>
        <extracomment>{cards} is what the clue says, such as &quot;2 red cards&quot;.</extracomment>
        <translation>Dire à {name}&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Play the last card of the deck</source>
        <translation>Jouer la dernière carte de la pioche</translation>
    </message>
    <message>
        <source>Discard the last card of the deck</source>
        <translation>Défausser la dernière carte de la pioche</translation>
    </message>
    <message>
        <source>Play card {place}</source>
        <translation>Jouer la carte {place}</translation>
    </message>
    <message>
        <source>Discard card {place}</source>
        <translation>Défausser la carte {place}</translation>
    </message>
    <message>
        <source>Discarded: {cards}</source>
        <translation>Défausse&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{name}’s card {place}: {card}</source>
        <translation>{name}, carte {place}&#xa0;: {card}</translation>
    </message>
    <message>
        <source>{name}’s card {place}: face down</source>
        <translation>{name}, carte {place}&#xa0;: face cachée</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
        <source>As its owner knows it, without counting your cards.</source>
        <translation>Ce qu’en sait son joueur, sans compter tes cartes.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réfléchit…</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <translation>Donner un indice</translation>
    </message>
    <message>
        <source>Spend a token. Show someone all their cards of one colour or number.</source>
        <translation>Paie un jeton. Montre à quelqu’un toutes ses cartes d’une couleur ou d’un chiffre.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Défausser une carte</translation>
    </message>
    <message>
        <source>Win a token back, and draw. Not while all 8 tokens are there.</source>
        <translation>Regagne un jeton et pioche. Interdit si les 8 jetons sont là.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Jouer une carte</translation>
    </message>
    <message>
        <source>If it is next in its colour, it goes up. If not, a fuse burns. Draw.</source>
        <translation>Si elle suit dans sa couleur, elle décolle. Sinon, une mèche brûle. Pioche.</translation>
    </message>
    <message>
        <source>{gone} of {copies}</source>
        <translation>{gone} sur {copies}</translation>
    </message>
    <message>
        <source>Discarded, of all the copies</source>
        <translation>Exemplaires défaussés</translation>
    </message>
    <message>
        <source>Reference card</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>By tradition, whoever wears the most colourful clothes.</source>
        <translation>Par tradition, la personne aux habits les plus colorés.</translation>
    </message>
    <message>
        <source>Which variant?</source>
        <translation>Quelle variante&#xa0;?</translation>
    </message>
    <message>
        <source>Perfect games</source>
        <translation>Parties parfaites</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Scores au fil du temps</translation>
    </message>
    <message numerus="yes">
        <source>On average {average} of {most} points, in %n game(s).</source>
        <translation>
            <numerusform>En moyenne {average} points sur {most}, en %n partie.</numerusform>
            <numerusform>En moyenne {average} points sur {most}, en %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Star: median</source>
        <extracomment>A chart&apos;s key: a star marks the median score.</extracomment>
        <translation>Étoile&#xa0;: médiane</translation>
    </message>
    <message>
        <source>By number of players</source>
        <translation>Par nombre de joueurs</translation>
    </message>
    <message>
        <source>Looking back: it was {name}’s turn</source>
        <translation>Retour en arrière&#xa0;: c’était à {name}</translation>
    </message>
    <message>
        <source>Paused before {name}’s turn</source>
        <translation>En pause. Ensuite, c’est à {name}</translation>
    </message>
    <message>
        <source>{name}’s turn: play or discard a card</source>
        <translation>À {name}&#xa0;: joue ou défausse une carte</translation>
    </message>
    <message>
        <source>Your turn: play or discard a card</source>
        <translation>À toi&#xa0;: joue ou défausse une carte</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue or play a card</source>
        <translation>À {name}&#xa0;: donne un indice ou joue une carte</translation>
    </message>
    <message>
        <source>Your turn: give a clue or play a card</source>
        <translation>À toi&#xa0;: donne un indice ou joue une carte</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue</source>
        <translation>À {name}&#xa0;: donne un indice</translation>
    </message>
    <message>
        <source>Your turn: give a clue</source>
        <translation>À toi&#xa0;: donne un indice</translation>
    </message>
    <message>
        <source>{name}’s turn: give a clue, play or discard</source>
        <translation>À {name}&#xa0;: donne un indice, joue ou défausse</translation>
    </message>
    <message>
        <source>Your turn: give a clue, play or discard</source>
        <translation>À toi&#xa0;: indice, jouer ou défausser</translation>
    </message>
    <message>
        <source>No clue that may be given would touch a card.</source>
        <translation>Aucun indice permis ne toucherait de carte.</translation>
    </message>
    <message>
        <source>{turn}  ·  The cards show what {name} took them to be</source>
        <translation>{turn}  ·  Les cartes montrent ce que {name} en pensait</translation>
    </message>
    <message>
        <source>A private look, out of turn.</source>
        <translation>Un coup d’œil privé, hors de ton tour.</translation>
    </message>
    <message>
        <source>No passing, no advice, and not a word about any hand, except by a clue.</source>
        <translation>On ne passe pas, on ne souffle pas, et pas un mot sur les mains, sauf par un indice.</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Tours passés</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>multicolour</source>
        <translation>multicolore</translation>
    </message>
    <message>
        <source>red {rank}</source>
        <extracomment>A card&apos;s name, such as &quot;red 3&quot;. Sentences put their own article before it.</extracomment>
        <translation>{rank} rouge</translation>
    </message>
    <message>
        <source>yellow {rank}</source>
        <translation>{rank} jaune</translation>
    </message>
    <message>
        <source>green {rank}</source>
        <translation>{rank} vert</translation>
    </message>
    <message>
        <source>blue {rank}</source>
        <translation>{rank} bleu</translation>
    </message>
    <message>
        <source>white {rank}</source>
        <translation>{rank} blanc</translation>
    </message>
    <message>
        <source>multicolour {rank}</source>
        <translation>{rank} multicolore</translation>
    </message>
    <message>
        <source>{suit} {rank}</source>
        <extracomment>The name of a card of any other suit, such as &quot;dark pink 3&quot;.</extracomment>
        <translation>{rank} {suit}</translation>
    </message>
    <message>
        <source>START</source>
        <extracomment>In place of a card&apos;s number: it begins a firework.</extracomment>
        <translation>DÉPART</translation>
    </message>
    <message>
        <source>Horrible</source>
        <translation>Horrible</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Médiocre</translation>
    </message>
    <message>
        <source>Honorable</source>
        <translation>Honorable</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excellent</translation>
    </message>
    <message>
        <source>Extraordinary</source>
        <translation>Extraordinaire</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Légendaire</translation>
    </message>
    <message>
        <source>Divine</source>
        <translation>Divin</translation>
    </message>
    <message>
        <source>Boom! The third mistake ended the show.</source>
        <translation>Boum&#xa0;! La troisième erreur a mis fin au spectacle.</translation>
    </message>
    <message>
        <source>Every firework is complete!</source>
        <translation>Tous les feux sont complets&#xa0;!</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>Le dernier tour de table est fini.</translation>
    </message>
    <message>
        <source>The game was given up.</source>
        <translation>La partie a été abandonnée.</translation>
    </message>
    <message>
        <source>No more cards could be played.</source>
        <translation>Plus aucune carte ne pouvait être jouée.</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>A perfect show is out of reach.</source>
        <translation>Le spectacle parfait est hors d’atteinte.</translation>
    </message>
    <message>
        <source>Moo</source>
        <extracomment>What a cow, a pig and a duck say. They stand in for a clue&apos;s colour or number.</extracomment>
        <translation>Meuh</translation>
    </message>
    <message>
        <source>Oink</source>
        <translation>Groin</translation>
    </message>
    <message>
        <source>Quack</source>
        <translation>Coin</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>impair</translation>
    </message>
    <message>
        <source>even</source>
        <translation>pair</translation>
    </message>
    <message>
        <source>“{clue}”, with no card</source>
        <extracomment>A clue that by the rules touches nothing. {clue} is a colour or a number.</extracomment>
        <translation>«&#xa0;{clue}&#xa0;», sans carte</translation>
    </message>
    <message numerus="yes">
        <source>%n odd card(s)</source>
        <translation>
            <numerusform>%n carte impaire</numerusform>
            <numerusform>%n cartes impaires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n even card(s)</source>
        <translation>
            <numerusform>%n carte paire</numerusform>
            <numerusform>%n cartes paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank} or lower</source>
        <translation>
            <numerusform>%n carte de {rank} ou moins</numerusform>
            <numerusform>%n cartes de {rank} ou moins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank} or higher</source>
        <translation>
            <numerusform>%n carte de {rank} ou plus</numerusform>
            <numerusform>%n cartes de {rank} ou plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) with a {rank}</source>
        <extracomment>A number clue: the cards show the number {rank}.</extracomment>
        <translation>
            <numerusform>%n carte avec un {rank}</numerusform>
            <numerusform>%n cartes avec un {rank}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n red card(s)</source>
        <translation>
            <numerusform>%n carte rouge</numerusform>
            <numerusform>%n cartes rouges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n yellow card(s)</source>
        <translation>
            <numerusform>%n carte jaune</numerusform>
            <numerusform>%n cartes jaunes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n green card(s)</source>
        <translation>
            <numerusform>%n carte verte</numerusform>
            <numerusform>%n cartes vertes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blue card(s)</source>
        <translation>
            <numerusform>%n carte bleue</numerusform>
            <numerusform>%n cartes bleues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white card(s)</source>
        <translation>
            <numerusform>%n carte blanche</numerusform>
            <numerusform>%n cartes blanches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n multicolour card(s)</source>
        <translation>
            <numerusform>%n carte multicolore</numerusform>
            <numerusform>%n cartes multicolores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n purple card(s)</source>
        <translation>
            <numerusform>%n carte violette</numerusform>
            <numerusform>%n cartes violettes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n teal card(s)</source>
        <translation>
            <numerusform>%n carte turquoise</numerusform>
            <numerusform>%n cartes turquoise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black card(s)</source>
        <translation>
            <numerusform>%n carte noire</numerusform>
            <numerusform>%n cartes noires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pink card(s)</source>
        <translation>
            <numerusform>%n carte rose</numerusform>
            <numerusform>%n cartes roses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n brown card(s)</source>
        <translation>
            <numerusform>%n carte marron</numerusform>
            <numerusform>%n cartes marron</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orange card(s)</source>
        <translation>
            <numerusform>%n carte orange</numerusform>
            <numerusform>%n cartes orange</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{sound}” at %n card(s)</source>
        <extracomment>{sound} is &quot;Moo&quot;, &quot;Oink&quot; or &quot;Quack&quot;, said while pointing at the cards.</extracomment>
        <translation>
            <numerusform>«&#xa0;{sound}&#xa0;» sur %n carte</numerusform>
            <numerusform>«&#xa0;{sound}&#xa0;» sur %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>{giver} tells {receiver}: {cards}</source>
        <extracomment>{cards} is what the clue says, such as &quot;2 red cards&quot;.</extracomment>
        <translation>{giver} dit à {receiver}&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{name} plays a card face down</source>
        <translation>{name} joue une carte face cachée</translation>
    </message>
    <message>
        <source>{name} plays the {card} and wins half a clue token</source>
        <translation>{name} joue le {card} et gagne un demi-jeton d’indice</translation>
    </message>
    <message>
        <source>{name} plays the {card} and wins a clue token</source>
        <translation>{name} joue le {card} et gagne un jeton d’indice</translation>
    </message>
    <message>
        <source>{name} plays the {card}</source>
        <translation>{name} joue le {card}</translation>
    </message>
    <message>
        <source>{name} tries the {card}: it does not fit</source>
        <translation>{name} tente le {card}&#xa0;: il ne va pas</translation>
    </message>
    <message>
        <source>{name} discards the {card}</source>
        <translation>{name} défausse le {card}</translation>
    </message>
    <message>
        <source>{name} draws</source>
        <translation>{name} pioche</translation>
    </message>
    <message>
        <source>{name} draws the {card}</source>
        <translation>{name} pioche le {card}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). {ending}</source>
        <translation>
            <numerusform>%n point. {ending}</numerusform>
            <numerusform>%n points. {ending}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) played face down, {name} to move</source>
        <translation>
            <numerusform>%n carte jouée face cachée, à {name}</numerusform>
            <numerusform>%n cartes jouées face cachée, à {name}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) so far, {name} to move</source>
        <translation>
            <numerusform>%n point, à {name} de jouer</numerusform>
            <numerusform>%n points, à {name} de jouer</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {summary}</source>
        <translation>Tour {round}&#xa0;: {summary}</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>The usual game</source>
        <translation>Le jeu habituel</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>In brackets: only with undo, hints or a repeated deal.</source>
        <translation>Entre parenthèses&#xa0;: seulement avec annulation, conseils ou donne rejouée.</translation>
    </message>
    <message>
        <source>{name}’s clock at the start of this turn: {time}</source>
        <translation>Pendule de {name} au début de ce tour&#xa0;: {time}</translation>
    </message>
    <message>
        <source>The hanab.live link is damaged or cut short. Copy it again.</source>
        <translation>Le lien hanab.live est endommagé ou tronqué. Copie-le à nouveau.</translation>
    </message>
    <message>
        <source>This hanab.live link does not hold its game, and Tabletop never goes online. Type /copy in the replay’s chat to get one that does.</source>
        <translation>Ce lien hanab.live ne contient pas sa partie, et Tabletop ne va jamais en ligne. Tape /copy dans le chat du replay pour en obtenir un qui la contient.</translation>
    </message>
    <message>
        <source>The link is longer than the limit of {limit} characters.</source>
        <translation>Le lien dépasse la limite de {limit} caractères.</translation>
    </message>
    <message>
        <source>A link cannot hold this game’s house rules. Save it as a hanab.live file instead.</source>
        <translation>Un lien ne peut pas contenir les règles maison de cette partie. Enregistre-la plutôt en fichier hanab.live.</translation>
    </message>
    <message>
        <source>There is no variant {name}. Did you mean {near}?</source>
        <translation>La variante {name} n’existe pas. Voulais-tu dire {near}&#xa0;?</translation>
    </message>
    <message>
        <source>There is no variant {name}.</source>
        <translation>La variante {name} n’existe pas.</translation>
    </message>
    <message>
        <source>There is no variant number {number}.</source>
        <translation>La variante numéro {number} n’existe pas.</translation>
    </message>
</context>
<context>
    <name>hanabi keys</name>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Open the curtain, or give the clue</source>
        <translation>Ouvrir le rideau, ou donner l’indice</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Cacher les cartes</translation>
    </message>
    <message>
        <source>Pick one of your cards; at the curtain, a player</source>
        <translation>Choisir une de tes cartes&#xa0;; au rideau, un joueur</translation>
    </message>
    <message>
        <source>Pick any card</source>
        <translation>Choisir n’importe quelle carte</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Maj+← →</translation>
    </message>
    <message>
        <source>Move your card</source>
        <translation>Déplacer ta carte</translation>
    </message>
    <message>
        <source>Play the picked card; pause a table of computers</source>
        <translation>Jouer la carte choisie&#xa0;; mettre les robots en pause</translation>
    </message>
    <message>
        <source>Discard the picked card</source>
        <translation>Défausser la carte choisie</translation>
    </message>
    <message>
        <source>Choose a player for a clue</source>
        <translation>Choisir à qui donner un indice</translation>
    </message>
    <message>
        <source>Choose the clue’s colour</source>
        <translation>Choisir la couleur de l’indice</translation>
    </message>
    <message>
        <source>In variants: purple, teal, black, pink, brown, orange</source>
        <translation>Dans les variantes&#xa0;: violet, turquoise, noir, rose, marron, orange</translation>
    </message>
    <message>
        <source>Choose the clue’s number</source>
        <translation>Choisir le chiffre de l’indice</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>Ne rien choisir</translation>
    </message>
    <message>
        <source>See the picked hand as its owner knows it</source>
        <translation>Voir la main choisie comme son joueur la connaît</translation>
    </message>
    <message>
        <source>Write a note on the picked card</source>
        <translation>Écrire une note sur la carte choisie</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Demander un conseil</translation>
    </message>
    <message>
        <source>Look back through earlier turns</source>
        <translation>Revoir les tours passés</translation>
    </message>
    <message>
        <source>In a replay, try other moves</source>
        <translation>Dans une rediffusion, essayer d’autres coups</translation>
    </message>
    <message>
        <source>The reference card</source>
        <translation>L’aide de jeu</translation>
    </message>
    <message>
        <source>Playing with Partner</source>
        <translation>Jouer avec Complice</translation>
    </message>
</context>
<context>
    <name>hanabi lesson</name>
    <message>
        <source>Fox</source>
        <extracomment>The names of the two players in the tutorial. The first is the learner.</extracomment>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Let’s put on a firework show together! We build each colour here, in order: 1, 2, 3, 4, 5.</source>
        <translation>Tirons un feu d’artifice ensemble&#xa0;! Ici, on pose chaque couleur dans l’ordre&#xa0;: 1, 2, 3, 4, 5.</translation>
    </message>
    <message>
        <source>I am Owl. You can see my cards, but I cannot.</source>
        <translation>Je suis Hibou. Tu vois mes cartes, mais moi, je ne les vois pas.</translation>
    </message>
    <message>
        <source>You are Fox, and you cannot see yours! So we give clues.</source>
        <translation>Tu es Renard, et tu ne vois pas les tiennes&#xa0;! Alors on se donne des indices.</translation>
    </message>
    <message>
        <source>I go first, with a clue for you. Watch your cards.</source>
        <translation>Je commence, avec un indice pour toi. Regarde tes cartes.</translation>
    </message>
    <message>
        <source>This card is a 1, and every firework starts with a 1. Pick it.</source>
        <translation>Cette carte est un 1, et chaque feu commence par un 1. Choisis-la.</translation>
    </message>
    <message>
        <source>Now play it.</source>
        <translation>Maintenant, joue-la.</translation>
    </message>
    <message>
        <source>Up it goes: one point! Blue needs a 2 next. You drew a card.</source>
        <translation>Ça décolle&#xa0;: un point&#xa0;! Le bleu attend un 2. Tu as pioché une carte.</translation>
    </message>
    <message>
        <source>I know nothing about my cards, but I shall try one…</source>
        <translation>Je ne sais rien de mes cartes, mais j’en tente une…</translation>
    </message>
    <message>
        <source>Oops! A green 3 does not fit yet, so the fuse burnt shorter. Three mistakes, and the show blows up.</source>
        <translation>Oups&#xa0;! Le 3 vert ne va pas encore, alors la mèche a raccourci. Trois erreurs, et tout explose.</translation>
    </message>
    <message>
        <source>I need your help. My red 1 would fit. Pick it.</source>
        <translation>J’ai besoin de toi. Mon 1 rouge irait bien. Choisis-le.</translation>
    </message>
    <message>
        <source>A clue names one colour or one number, and points at all the cards that match. Tell me “red”.</source>
        <translation>Un indice nomme une couleur ou un chiffre, et montre toutes les cartes qui correspondent. Dis-moi «&#xa0;rouge&#xa0;».</translation>
    </message>
    <message>
        <source>Thank you! Now I know what to play.</source>
        <translation>Merci&#xa0;! Maintenant, je sais quoi jouer.</translation>
    </message>
    <message>
        <source>Two points! But each clue spends one of these eight tokens.</source>
        <translation>Deux points&#xa0;! Mais chaque indice coûte un de ces huit jetons.</translation>
    </message>
    <message>
        <source>Discarding a card wins a token back. Pick your oldest card: I gave it no clue.</source>
        <translation>Défausser une carte rend un jeton. Choisis ta plus ancienne&#xa0;: je n’ai rien dit sur elle.</translation>
    </message>
    <message>
        <source>Discard it.</source>
        <translation>Défausse-la.</translation>
    </message>
    <message>
        <source>Discards are gone for good. Most cards have a twin, but each 5 is the only one.</source>
        <translation>Une carte défaussée ne revient pas. Presque toutes ont une jumelle, mais chaque 5 est unique.</translation>
    </message>
    <message>
        <source>When the deck runs out, everyone has one more turn. Each card in the fireworks is a point. Can you get all 25?</source>
        <translation>Quand la pioche est vide, chacun joue encore un tour. Chaque carte des feux vaut un point. Arriveras-tu à 25&#xa0;?</translation>
    </message>
    <message>
        <source>With friends at this screen, look away when it is not your turn. A chime tells you when you may look again.</source>
        <translation>Entre amis devant cet écran, tourne la tête quand ce n’est pas ton tour. Un carillon te dit quand tu peux regarder.</translation>
    </message>
</context>
<context>
    <name>hanabi partner</name>
    <message>
        <source>Playing with Partner</source>
        <extracomment>Partner is the name of a computer player.</extracomment>
        <translation>Jouer avec Complice</translation>
    </message>
    <message>
        <source>Discard your chop</source>
        <translation>Défausse ta sortante</translation>
    </message>
    <message>
        <source>Your chop is your oldest card that no clue has touched. When you discard, take a card that you know is useless, or else the chop. Partner counts on that.</source>
        <translation>Ta sortante est ta plus ancienne carte qu’aucun indice n’a touchée. Pour défausser, prends une carte que tu sais inutile, sinon la sortante. Complice compte là-dessus.</translation>
    </message>
    <message>
        <source>Age goes by when a card was drawn, however you sort your hand. So each hand’s chop and newest card without a clue are marked.</source>
        <translation>L’âge d’une carte dépend du moment où tu l’as piochée, même si tu tries ta main. La sortante et la plus récente carte sans indice sont donc marquées dans chaque main.</translation>
    </message>
    <message>
        <source>Until someone has discarded a chop, give every good clue that there is first.</source>
        <translation>Tant que personne n’a défaussé sa sortante, donne d’abord tous les bons indices possibles.</translation>
    </message>
    <message>
        <source>A clue usually means “play”</source>
        <translation>Un indice veut souvent dire «&#xa0;joue&#xa0;»</translation>
    </message>
    <message>
        <source>Each clue is about one card: the chop if it touches the chop, or else the newest card that it touches for the first time. Play that card: now, or once the clued cards below it are down. Keep the other cards that it touched.</source>
        <translation>Chaque indice vise une seule carte&#xa0;: la sortante s’il la touche, sinon la plus récente qu’il touche pour la première fois. Joue cette carte&#xa0;: tout de suite, ou une fois posées les cartes signalées qui la précèdent. Garde les autres cartes touchées.</translation>
    </message>
    <message>
        <source>On the chop it can mean “keep”</source>
        <translation>Sur la sortante, il peut dire «&#xa0;garde&#xa0;»</translation>
    </message>
    <message>
        <source>If the chop could be a last copy, or the clue is “2”, just keep the card. Save Partner’s chop in the same way, before it is discarded.</source>
        <translation>Si la sortante peut être un dernier exemplaire, ou si l’indice est «&#xa0;2&#xa0;», garde-la simplement. Sauve de la même façon la sortante de Complice, avant qu’elle soit défaussée.</translation>
    </message>
    <message>
        <source>A 5 is saved with “5”, and a 2 with “2” unless its twin is in sight. Away from the chop, these clues mean “play” like any other.</source>
        <translation>On sauve un 5 avec «&#xa0;5&#xa0;», et un 2 avec «&#xa0;2&#xa0;», sauf si son jumeau est visible. Ailleurs que sur la sortante, ces indices veulent dire «&#xa0;joue&#xa0;», comme les autres.</translation>
    </message>
    <message>
        <source>Touch only what is needed</source>
        <translation>Ne touche que des cartes utiles</translation>
    </message>
    <message>
        <source>Partner expects every clued card to be played in the end. So do not touch a useless card, or the twin of a card that has a clue already.</source>
        <translation>Complice s’attend à ce que toute carte signalée par un indice finisse par être jouée. Ne touche donc ni une carte inutile, ni la jumelle d’une carte déjà signalée.</translation>
    </message>
    <message>
        <source>A clue that touches only clued cards asks for the newest of them. But if a clue proves that a clued card fits, or that a card about to be played does not, it means only that.</source>
        <translation>Un indice qui ne touche que des cartes déjà signalées demande la plus récente. Mais s’il prouve qu’une carte signalée est jouable, ou qu’une carte sur le point d’être jouée ne l’est pas, il ne dit rien de plus.</translation>
    </message>
    <message>
        <source>With three or more: prompts and finesses</source>
        <translation>À trois ou plus&#xa0;: appels et finesses</translation>
    </message>
    <message>
        <source>A clue may ask for a card that is one too high. Then a third player holds the missing card. If you see it in nobody else’s hand, that is you: play your newest clued card that could be it (a prompt), or else your newest card without a clue (a finesse).</source>
        <translation>Un indice peut demander une carte trop haute d’un cran. Un troisième joueur a alors la carte manquante. Si tu ne la vois chez personne, c’est toi&#xa0;: joue ta plus récente carte signalée qui pourrait convenir (un appel), sinon ta plus récente carte sans indice (une finesse).</translation>
    </message>
    <message>
        <source>Partner also understands double, reverse and self-finesses, so it may wait a round before it plays. It never gives them.</source>
        <translation>Complice comprend aussi les finesses doubles, inversées et sur soi-même&#xa0;: il peut donc attendre un tour avant de jouer. Il n’en donne jamais.</translation>
    </message>
    <message>
        <source>When there is nothing to say</source>
        <translation>Quand il n’y a rien à dire</translation>
    </message>
    <message>
        <source>With all 8 tokens, with only clued cards, or when the deck is about to run out, Partner may give a clue just to pass. It picks one that cannot be taken for “play”, if there is one.</source>
        <translation>Avec les 8 jetons, avec uniquement des cartes signalées, ou quand la pioche s’épuise, Complice peut donner un indice juste pour passer. Il en choisit un qui ne ressemble pas à «&#xa0;joue&#xa0;», s’il y en a.</translation>
    </message>
    <message>
        <source>It bends these rules only to stop a misplay, or to save a last copy in a way that you may not expect.</source>
        <translation>Il ne s’écarte de ces règles que pour éviter une erreur, ou pour sauver un dernier exemplaire d’une façon inattendue.</translation>
    </message>
    <message>
        <source>Slips are forgiven</source>
        <translation>Les erreurs sont pardonnées</translation>
    </message>
    <message>
        <source>If you play your own way, Partner notices, takes your clues at their word and tells you more. On the last fuse it plays only what is certain. When in doubt, press Hint to see what it would do in your seat, and why.</source>
        <translation>Si tu joues à ta façon, Complice le remarque, prend tes indices au mot et t’en dit plus. À la dernière mèche, il ne joue qu’à coup sûr. En cas de doute, appuie sur Conseil pour voir ce qu’il ferait à ta place, et pourquoi.</translation>
    </message>
    <message>
        <source>It then plays a card that you point at if that is likely to fit. On its last turn it may guess.</source>
        <translation>Il joue alors une carte que tu désignes si elle a de bonnes chances d’aller. À son dernier tour, il peut tenter sa chance.</translation>
    </message>
    <message>
        <source>In Duck, Cow &amp; Pig and the Blind and Mute variants, clues are only signals. There Partner plays a card that you signal even on the last fuse.</source>
        <extracomment>Duck, Cow &amp; Pig, Blind and Mute are names of variants, and stay in English.</extracomment>
        <translation>Dans Duck, Cow &amp; Pig et les variantes Blind et Mute, les indices ne sont que des signaux. Complice y joue une carte que tu lui signales, même à la dernière mèche.</translation>
    </message>
    <message>
        <source>Club knows more</source>
        <translation>Club en sait plus</translation>
    </message>
    <message>
        <source>Partner plays level 1 of the H-Group’s conventions. Club plays levels 1 to 5 and bluffs: it gives every kind of finesse, and moves a chop with trash or with a 5. Choose it only if you know those too.</source>
        <translation>Complice joue le niveau 1 des conventions du H-Group. Club joue les niveaux 1 à 5 et les bluffs&#xa0;: il donne toutes sortes de finesses, et déplace une sortante avec une carte inutile ou un 5. Ne le choisis que si tu les connais aussi.</translation>
    </message>
</context>
<context>
    <name>hanabi rules</name>
    <message>
        <source>Put on a show, together</source>
        <translation>Un spectacle à monter ensemble</translation>
    </message>
    <message>
        <source>Build one firework in each colour by playing its cards in order, from 1 to 5. You all win or lose as one team.</source>
        <translation>Montez un feu de chaque couleur en jouant ses cartes dans l’ordre, de 1 à 5. Vous gagnez ou perdez tous ensemble.</translation>
    </message>
    <message>
        <source>Each colour has three 1s, two 2s, two 3s, two 4s, and only one 5.</source>
        <translation>Chaque couleur a trois 1, deux 2, deux 3, deux 4 et un seul 5.</translation>
    </message>
    <message>
        <source>You never see your own cards</source>
        <translation>Tu ne vois jamais tes cartes</translation>
    </message>
    <message>
        <source>You see everyone else’s, though. So when it is your turn, the others look away. A chime tells them when they may look again.</source>
        <translation>Mais tu vois celles de tous les autres. À ton tour, ils tournent donc la tête. Un carillon leur dit quand ils peuvent regarder.</translation>
    </message>
    <message>
        <source>On your turn do exactly one thing: give a clue, play a card, or discard a card. Nobody may pass, give advice, or talk about a hand.</source>
        <translation>À ton tour, fais une seule chose&#xa0;: donner un indice, jouer une carte ou en défausser une. Interdit de passer, de souffler ou de parler d’une main.</translation>
    </message>
    <message>
        <source>Give a clue</source>
        <translation>Donner un indice</translation>
    </message>
    <message>
        <source>Spend one of the 8 blue tokens, and tell someone one colour or one number. The clue points at all their cards that match, and there must be at least one.</source>
        <translation>Paie un des 8 jetons bleus et dis à quelqu’un une couleur ou un chiffre. L’indice montre toutes ses cartes qui correspondent, et il en faut au moins une.</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Jouer une carte</translation>
    </message>
    <message>
        <source>If it is the next number of its colour, it joins that firework. A 5 also wins back a clue token. Then you draw a card.</source>
        <translation>Si c’est le chiffre suivant de sa couleur, elle rejoint ce feu. Un 5 rend en plus un jeton d’indice. Ensuite, tu pioches.</translation>
    </message>
    <message>
        <source>If it does not fit, it is discarded and the fuse burns shorter. The third mistake is an explosion: the game is lost, with 0 points.</source>
        <translation>Si elle ne va pas, elle est défaussée et la mèche raccourcit. À la troisième erreur, tout explose&#xa0;: la partie est perdue, avec 0 point.</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Défausser une carte</translation>
    </message>
    <message>
        <source>The card is gone for good, a clue token comes back, and you draw. You cannot discard while all 8 tokens are there.</source>
        <translation>La carte part pour de bon, un jeton d’indice revient et tu pioches. Tu ne peux pas défausser quand les 8 jetons sont là.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>The game ends at once when every firework is complete. Otherwise, when the last card is drawn, everyone has one more turn, the player who drew it too.</source>
        <translation>La partie s’arrête dès que tous les feux sont complets. Sinon, quand la dernière carte est piochée, chacun joue encore un tour, même la personne qui l’a piochée.</translation>
    </message>
    <message>
        <source>Add up the top cards. Up to 5 is horrible, 10 poor, 15 honorable, 20 excellent and 24 extraordinary. From 25 it is legendary, and 30 is divine.</source>
        <translation>Additionnez les cartes du dessus. Jusqu’à 5, c’est horrible&#xa0;; 10, médiocre&#xa0;; 15, honorable&#xa0;; 20, excellent&#xa0;; 24, extraordinaire. Dès 25, c’est légendaire, et 30, c’est divin.</translation>
    </message>
    <message>
        <source>Marks that help you remember</source>
        <translation>Des marques pour se souvenir</translation>
    </message>
    <message>
        <source>Round chips are the clues that a card was given. Your own cards show the colours and numbers that they can still be. A warning sign marks the last copy of a card that is still needed, and a bin marks one that is not.</source>
        <translation>Les pastilles rondes sont les indices reçus par une carte. Tes cartes montrent les couleurs et les chiffres encore possibles. Un panneau «&#xa0;attention&#xa0;» marque le dernier exemplaire d’une carte utile, et une poubelle marque une carte inutile.</translation>
    </message>
    <message>
        <source>New cards enter on the left, and you may drag your own into any order. Each aid can be turned off in the settings.</source>
        <translation>Les nouvelles cartes arrivent à gauche, et tu peux faire glisser les tiennes pour les trier. Chaque aide peut être coupée dans les réglages.</translation>
    </message>
    <message>
        <source>Harder games, and house rules</source>
        <translation>Parties plus dures et règles maison</translation>
    </message>
    <message>
        <source>A sixth, multicolour firework has ten cards, or just one of each number. It has a colour clue of its own, or, as a rainbow, every colour clue touches it.</source>
        <translation>Un sixième feu, multicolore, compte dix cartes, ou une seule par chiffre. Il a son propre indice de couleur ou, en arc-en-ciel, tous les indices de couleur le touchent.</translation>
    </message>
    <message>
        <source>Hands hold 5 cards; 4 with four or five players, and 3 with six. House rules can add or take away a card, allow clues that touch nothing, and let you play the deck’s last card blind, which also starts the last round.</source>
        <translation>Une main compte 5 cartes&#xa0;; 4 à quatre ou cinq joueurs, et 3 à six. Les règles maison peuvent ajouter ou retirer une carte, permettre les indices qui ne touchent rien, et laisser jouer à l’aveugle la dernière carte de la pioche, ce qui lance aussi le dernier tour de table.</translation>
    </message>
    <message>
        <source>“More variants” at set-up has over 2,000 further games. A card at the table then says what is special.</source>
        <translation>«&#xa0;Autres variantes&#xa0;», à la mise en place, offre plus de 2000 jeux. Une carte sur la table dit alors ce qui change.</translation>
    </message>
    <message>
        <source>You see everyone else’s, though. So show your screen to nobody.</source>
        <translation>Mais tu vois celles des autres. Ne montre donc ton écran à personne.</translation>
    </message>
    <message>
        <source>New cards enter on the left. Pick one of yours to move it, or any card to write a note on it.</source>
        <translation>Les nouvelles cartes arrivent à gauche. Choisis une des tiennes pour la déplacer, ou n’importe laquelle pour y écrire une note.</translation>
    </message>
</context>
<context>
    <name>hanabi suits</name>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>turquoise</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arc-en-ciel</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marron</translation>
    </message>
    <message>
        <source>omni</source>
        <translation>omni</translation>
    </message>
    <message>
        <source>null</source>
        <translation>nul</translation>
    </message>
    <message>
        <source>muddy rainbow</source>
        <translation>arc-en-ciel boueux</translation>
    </message>
    <message>
        <source>light pink</source>
        <translation>rose clair</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>prisme</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>dark rainbow</source>
        <translation>arc-en-ciel sombre</translation>
    </message>
    <message>
        <source>dark pink</source>
        <translation>rose foncé</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>dark brown</source>
        <translation>marron foncé</translation>
    </message>
    <message>
        <source>dark omni</source>
        <translation>omni sombre</translation>
    </message>
    <message>
        <source>dark null</source>
        <translation>nul sombre</translation>
    </message>
    <message>
        <source>cocoa rainbow</source>
        <translation>arc-en-ciel cacao</translation>
    </message>
    <message>
        <source>grey pink</source>
        <translation>rose gris</translation>
    </message>
    <message>
        <source>dark prism</source>
        <translation>prisme sombre</translation>
    </message>
    <message>
        <source>dark orange</source>
        <translation>orange foncé</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>tomate</translation>
    </message>
    <message>
        <source>mahogany</source>
        <translation>acajou</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carotte</translation>
    </message>
    <message>
        <source>emerald</source>
        <translation>émeraude</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>olive</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>glace</translation>
    </message>
    <message>
        <source>aqua</source>
        <translation>aqua</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>ciel</translation>
    </message>
    <message>
        <source>berry</source>
        <translation>myrtille</translation>
    </message>
    <message>
        <source>navy</source>
        <translation>marine</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>océan</translation>
    </message>
    <message>
        <source>ruby</source>
        <translation>rubis</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>ambre</translation>
    </message>
    <message>
        <source>moss</source>
        <translation>mousse</translation>
    </message>
    <message>
        <source>denim</source>
        <translation>denim</translation>
    </message>
    <message>
        <source>plum</source>
        <translation>prune</translation>
    </message>
    <message>
        <source>taupe</source>
        <translation>taupe</translation>
    </message>
    <message>
        <source>tangerine</source>
        <translation>mandarine</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>mauve</translation>
    </message>
    <message>
        <source>jade</source>
        <translation>jade</translation>
    </message>
    <message>
        <source>lime</source>
        <translation>citron vert</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>indigo</source>
        <translation>indigo</translation>
    </message>
    <message>
        <source>cardinal</source>
        <translation>cardinal</translation>
    </message>
    <message>
        <source>maroon</source>
        <translation>bordeaux</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>sable</translation>
    </message>
    <message>
        <source>cobalt</source>
        <translation>cobalt</translation>
    </message>
    <message>
        <source>peach</source>
        <translation>pêche</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>jungle</source>
        <translation>jungle</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>or</translation>
    </message>
</context>
<context>
    <name>hat</name>
    <message>
        <source>Sparkler</source>
        <extracomment>The five bombs are named after fireworks, from small to large.</extracomment>
        <translation>Étincelle</translation>
    </message>
    <message>
        <source>Firecracker</source>
        <translation>Pétard</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Mortar</source>
        <translation>Mortier</translation>
    </message>
    <message>
        <source>Grand finale</source>
        <translation>Bouquet final</translation>
    </message>
    <message>
        <source>The first {count} entries are not positions; giving up.</source>
        <translation>Les {count} premières entrées ne sont pas des positions&#xa0;; abandon.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file}, ligne {line}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The file holds no position.</source>
        <translation>Le fichier ne contient aucune position.</translation>
    </message>
    <message>
        <source>The positions cannot be read: {cause}.</source>
        <translation>Impossible de lire les positions&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The limit is {limit} MB. Solve these positions in parts.</source>
        <translation>La limite est de {limit}&#xa0;Mo. Résous ces positions en plusieurs fois.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has only %n such card(s), and this is one too many.</source>
        <translation>
            <numerusform>Le jeu n’a que %n carte de ce genre&#xa0;: celle-ci est de trop.</numerusform>
            <numerusform>Le jeu n’a que %n cartes de ce genre&#xa0;: celle-ci est de trop.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row {row}, card {slot} ({card}, {face}): {cause}</source>
        <translation>Ligne {row}, carte {slot} ({card}, {face})&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>With the copy on the firework, this is one too many.</source>
        <translation>Avec l’exemplaire posé sur le feu, celle-ci est de trop.</translation>
    </message>
    <message>
        <source>It is already played, so it should be marked as trash.</source>
        <translation>Elle est déjà jouée&#xa0;: elle devrait être marquée inutile.</translation>
    </message>
    <message>
        <source>A 5 that is still needed should be marked as critical.</source>
        <translation>Un 5 encore utile devrait être marqué critique.</translation>
    </message>
    <message>
        <source>It is marked as critical, but another copy is in view.</source>
        <translation>Elle est marquée critique, mais un autre exemplaire est visible.</translation>
    </message>
    <message>
        <source>It is marked as trash, but another copy is not.</source>
        <translation>Elle est marquée inutile, mais pas un autre de ses exemplaires.</translation>
    </message>
    <message>
        <source>It is marked as trash, but it can still be played.</source>
        <translation>Elle est marquée inutile, mais on peut encore la jouer.</translation>
    </message>
    <message>
        <source>Another copy already has a blue border.</source>
        <translation>Un autre exemplaire a déjà un cadre bleu.</translation>
    </message>
    <message>
        <source>It has a blue border, but it is not playable.</source>
        <translation>Elle a un cadre bleu, mais n’est pas jouable.</translation>
    </message>
    <message>
        <source>It has a white border, but it is not critical.</source>
        <translation>Elle a un cadre blanc, mais n’est pas critique.</translation>
    </message>
    <message>
        <source>It has a red border, but it is not trash.</source>
        <translation>Elle a un cadre rouge, mais n’est pas inutile.</translation>
    </message>
    <message>
        <source>A hand has at most two borders.</source>
        <translation>Une main a deux cadres au plus.</translation>
    </message>
    <message>
        <source>This hand is all one colour or all one rank.</source>
        <translation>Cette main n’a qu’une couleur ou qu’un chiffre.</translation>
    </message>
    <message>
        <source>No blue borders</source>
        <translation>Aucun cadre bleu</translation>
    </message>
    <message>
        <source>Blue borders in one row</source>
        <translation>Cadres bleus sur une ligne</translation>
    </message>
    <message>
        <source>Blue borders in several rows</source>
        <translation>Cadres bleus sur plusieurs lignes</translation>
    </message>
    <message>
        <source>P1: a critical card</source>
        <translation>P1&#xa0;: une carte critique</translation>
    </message>
    <message>
        <source>P2: a pair above 1</source>
        <translation>P2&#xa0;: une paire de 2, 3 ou 4</translation>
    </message>
    <message>
        <source>P3: a pair of 1s</source>
        <translation>P3&#xa0;: une paire de 1</translation>
    </message>
    <message>
        <source>P4: the lowest rank</source>
        <translation>P4&#xa0;: le plus petit chiffre</translation>
    </message>
    <message>
        <source>D1: one of a pair</source>
        <translation>D1&#xa0;: une carte en double</translation>
    </message>
    <message>
        <source>D2: trash first</source>
        <translation>D2&#xa0;: l’inutile d’abord</translation>
    </message>
    <message>
        <source>D3: a save</source>
        <translation>D3&#xa0;: une carte à garder</translation>
    </message>
    <message>
        <source>D4: trash last</source>
        <translation>D4&#xa0;: l’inutile en dernier</translation>
    </message>
    <message>
        <source>C: nothing to tell</source>
        <translation>C&#xa0;: rien à dire</translation>
    </message>
    <message>
        <source>Slot 1’s number</source>
        <translation>Chiffre de la case 1</translation>
    </message>
    <message>
        <source>Slot 1’s colour</source>
        <translation>Couleur de la case 1</translation>
    </message>
    <message>
        <source>Another number</source>
        <translation>Un autre chiffre</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>Une autre couleur</translation>
    </message>
    <message>
        <source>Any clue to row 4</source>
        <translation>Tout indice à la ligne 4</translation>
    </message>
    <message>
        <source>Respond order</source>
        <translation>Ordre de réponse</translation>
    </message>
    <message>
        <source>Count the blue borders and line the players up.</source>
        <translation>Compte les cadres bleus et classe les joueurs.</translation>
    </message>
    <message>
        <source>Play priority</source>
        <translation>Priorité de jeu</translation>
    </message>
    <message>
        <source>Several cards look playable. Which one is it?</source>
        <translation>Plusieurs cartes semblent jouables. Laquelle choisir&#xa0;?</translation>
    </message>
    <message>
        <source>Discard or save</source>
        <translation>Jeter ou garder</translation>
    </message>
    <message>
        <source>Nothing plays. What is the hand told instead?</source>
        <translation>Rien n’est jouable. Quelle consigne donner&#xa0;?</translation>
    </message>
    <message>
        <source>Sum to clue</source>
        <translation>Total et indice</translation>
    </message>
    <message>
        <source>Turn a sum into the right card and flare.</source>
        <translation>D’un total, déduis la carte et la flamme.</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Décoder</translation>
    </message>
    <message>
        <source>Your hand is hidden. What did the clue tell you?</source>
        <translation>Ta main est cachée. Que te dit l’indice&#xa0;?</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is playable.</source>
        <extracomment>{rules} names the rules that do not apply, such as &quot;P1, P2&quot;. A free card has no border.</extracomment>
        <translation>Pas {rules}&#xa0;: aucune carte libre n’est jouable.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable card is critical.</source>
        <translation>Pas {rules}&#xa0;: aucune carte jouable n’est critique.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable pair above 1.</source>
        <translation>Pas {rules}&#xa0;: aucune paire de 2, 3 ou 4 jouable.</translation>
    </message>
    <message>
        <source>Not {rules}: no playable pair of 1s.</source>
        <translation>Pas {rules}&#xa0;: aucune paire de 1 jouable.</translation>
    </message>
    <message>
        <source>Not {rules}: no pair that is still needed.</source>
        <translation>Pas {rules}&#xa0;: aucune paire encore utile.</translation>
    </message>
    <message>
        <source>Not {rules}: the hand has a red border.</source>
        <translation>Pas {rules}&#xa0;: la main a un cadre rouge.</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is trash.</source>
        <translation>Pas {rules}&#xa0;: aucune carte libre n’est inutile.</translation>
    </message>
    <message>
        <source>Not {rules}: no free card is critical.</source>
        <translation>Pas {rules}&#xa0;: aucune carte libre n’est critique.</translation>
    </message>
    <message>
        <source>The {card} is the leftmost playable critical card.</source>
        <translation>Le {card} est la carte critique jouable la plus à gauche.</translation>
    </message>
    <message>
        <source>The {card} is playable, and the hand holds both copies.</source>
        <translation>Le {card} est jouable, et la main a ses deux exemplaires.</translation>
    </message>
    <message>
        <source>The {card} is playable, and the hand holds more than one.</source>
        <translation>Le {card} est jouable, et la main en a plusieurs.</translation>
    </message>
    <message>
        <source>The {card} is the leftmost playable card of the lowest rank.</source>
        <translation>Le {card} est la plus à gauche des plus petites cartes jouables.</translation>
    </message>
    <message>
        <source>Nothing plays, and the {card} is the left copy of a pair.</source>
        <translation>Rien n’est jouable, et le {card} est la carte de gauche d’une paire.</translation>
    </message>
    <message>
        <source>Nothing plays, and the {card} is the rightmost trash.</source>
        <translation>Rien n’est jouable, et le {card} est l’inutile la plus à droite.</translation>
    </message>
    <message>
        <source>The {card} is the rightmost critical card without a border.</source>
        <translation>Le {card} est la carte critique sans cadre la plus à droite.</translation>
    </message>
    <message>
        <source>With nothing to save, the {card} goes as the rightmost trash.</source>
        <translation>Rien à garder&#xa0;: on jette le {card}, l’inutile la plus à droite.</translation>
    </message>
    <message>
        <source>No free card can be played, discarded or saved.</source>
        <translation>Aucune carte libre n’est à jouer, à jeter ou à garder.</translation>
    </message>
    <message>
        <source>{value} means the number of slot 1 in row {row}.</source>
        <translation>{value} désigne le chiffre de la case 1, ligne {row}.</translation>
    </message>
    <message>
        <source>{value} means the colour of slot 1 in row {row}.</source>
        <translation>{value} désigne la couleur de la case 1, ligne {row}.</translation>
    </message>
    <message>
        <source>{value} means a number in row {row}, not slot 1’s.</source>
        <translation>{value} désigne un chiffre de la ligne {row}, sauf celui de la case 1.</translation>
    </message>
    <message>
        <source>{value} means a colour in row {row}, not slot 1’s.</source>
        <translation>{value} désigne une couleur de la ligne {row}, sauf celle de la case 1.</translation>
    </message>
    <message>
        <source>{value} means any clue to row {row}.</source>
        <translation>{value} désigne tout indice à la ligne {row}.</translation>
    </message>
    <message>
        <source>Instruct {players}</source>
        <extracomment>{players} is the four names, in the order in which they get instructions.</extracomment>
        <translation>Consignes à {players}</translation>
    </message>
    <message>
        <source>That is the reverse of the respond order: {players}.</source>
        <translation>C’est l’inverse de l’ordre de réponse&#xa0;: {players}.</translation>
    </message>
    <message>
        <source>{player}: {instruction} ({rule}), worth {value}</source>
        <translation>{player}&#xa0;: {instruction} ({rule}), soit {value}</translation>
    </message>
    <message>
        <source>{terms} = {total}, which is below 13.</source>
        <translation>{terms} = {total}, ce qui est moins que 13.</translation>
    </message>
    <message>
        <source>{terms} = {total}, and {total} − {taken} = {value}.</source>
        <translation>{terms} = {total}, et {total} − {taken} = {value}.</translation>
    </message>
    <message>
        <source>The clue value is {value}</source>
        <translation>L’indice vaut {value}</translation>
    </message>
    <message>
        <source>Clue {clues}</source>
        <extracomment>An order to give a clue: &quot;Clue green or purple to Cathy (row 3)&quot;.</extracomment>
        <translation>Dis {clues}</translation>
    </message>
    <message>
        <source>No clue is valid: row {row} has none of that kind</source>
        <translation>Aucun indice valide&#xa0;: la ligne {row} n’a rien de tel</translation>
    </message>
    <message>
        <source>The {card} fits {rule} too, but another card comes first.</source>
        <translation>Le {card} suit aussi {rule}, mais une autre carte passe avant.</translation>
    </message>
    <message>
        <source>Of a pair, it is the left copy that goes.</source>
        <translation>Dans une paire, c’est la carte de gauche qui part.</translation>
    </message>
    <message>
        <source>This hand has a red border, so saving comes before trash.</source>
        <translation>Cette main a un cadre rouge&#xa0;: garder passe avant l’inutile.</translation>
    </message>
    <message>
        <source>An earlier line fits this hand: {rule}.</source>
        <translation>Une règle précédente convient à cette main&#xa0;: {rule}.</translation>
    </message>
    <message>
        <source>skip</source>
        <extracomment>This and the next five are tags on a card, of about nine letters. This one has a border.</extracomment>
        <translation>ignorée</translation>
    </message>
    <message>
        <source>playable</source>
        <translation>jouable</translation>
    </message>
    <message>
        <source>trash</source>
        <translation>inutile</translation>
    </message>
    <message>
        <source>taken</source>
        <extracomment>Another player is already told to play a copy of this card.</extracomment>
        <translation>prise</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>paire</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>critique</translation>
    </message>
    <message>
        <source>The {card} has a border, so it cannot be instructed again.</source>
        <translation>Le {card} a un cadre&#xa0;: il ne peut plus recevoir de consigne.</translation>
    </message>
    <message>
        <source>The {card} is not playable: its firework is at {height}.</source>
        <translation>Le {card} n’est pas jouable&#xa0;: son feu est à {height}.</translation>
    </message>
    <message>
        <source>The {card} is neither trash nor one of a pair.</source>
        <translation>Le {card} n’est ni inutile ni dans une paire.</translation>
    </message>
    <message>
        <source>The {card} is not critical.</source>
        <translation>Le {card} n’est pas critique.</translation>
    </message>
    <message>
        <source>The {card} is trash: {player}’s copy has a blue border.</source>
        <translation>Le {card} est inutile&#xa0;: {player} en a un avec un cadre bleu.</translation>
    </message>
    <message>
        <source>The {card} is taken: this clue tells {player} to play one.</source>
        <translation>Le {card} est pris&#xa0;: cet indice dit à {player} d’en jouer un.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The clue</source>
        <translation>L’indice</translation>
    </message>
    <message>
        <source>Play the leftmost playable critical card.</source>
        <translation>Jouer la critique jouable la plus à gauche.</translation>
    </message>
    <message>
        <source>Play the leftmost playable pair above 1.</source>
        <translation>Jouer la paire de 2, 3 ou 4 jouable la plus à gauche.</translation>
    </message>
    <message>
        <source>Play the leftmost playable pair of 1s.</source>
        <translation>Jouer la paire de 1 jouable la plus à gauche.</translation>
    </message>
    <message>
        <source>Play the lowest playable, leftmost if tied.</source>
        <translation>Jouer la plus petite jouable, à gauche si égalité.</translation>
    </message>
    <message>
        <source>Discard the left copy of a pair that is not trash. With two pairs, take the left copy that lies further right.</source>
        <translation>Jeter la carte gauche d’une paire utile. Avec deux paires, celle des deux cartes gauches qui est le plus à droite.</translation>
    </message>
    <message>
        <source>Discard the rightmost trash, unless the hand has a red border.</source>
        <translation>Jeter l’inutile la plus à droite, sauf si la main a un cadre rouge.</translation>
    </message>
    <message>
        <source>Save the rightmost critical card.</source>
        <translation>Garder la critique la plus à droite.</translation>
    </message>
    <message>
        <source>Discard the rightmost trash.</source>
        <translation>Jeter l’inutile la plus à droite.</translation>
    </message>
    <message>
        <source>Nothing to tell: they give a clue.</source>
        <translation>Rien à dire&#xa0;: donner un indice.</translation>
    </message>
    <message>
        <source>The number of slot 1.</source>
        <translation>Le chiffre de la case 1.</translation>
    </message>
    <message>
        <source>The colour of slot 1.</source>
        <translation>La couleur de la case 1.</translation>
    </message>
    <message>
        <source>Any number but slot 1’s.</source>
        <translation>Un autre chiffre qu’en case 1.</translation>
    </message>
    <message>
        <source>Any colour but slot 1’s.</source>
        <translation>Une autre couleur qu’en case 1.</translation>
    </message>
    <message>
        <source>Any clue to row 4.</source>
        <translation>Tout indice à la ligne 4.</translation>
    </message>
    <message>
        <source>Why it works</source>
        <translation>Pourquoi ça marche</translation>
    </message>
    <message>
        <source>Like a hat on your head, your own cards are the only ones you cannot see. So each player takes the others’ values away from the clue, and what is left is their own instruction.</source>
        <translation>Comme un chapeau sur ta tête, tes cartes sont les seules que tu ne vois pas. Chacun retire donc de l’indice les valeurs des autres, et ce qui reste est sa propre consigne.</translation>
    </message>
    <message>
        <source>Respond order: fewest blue borders first; if tied, the higher row.</source>
        <translation>Ordre de réponse&#xa0;: le moins de cadres bleus d’abord&#xa0;; à égalité, la ligne du haut.</translation>
    </message>
    <message>
        <source>Instruct the players in the reverse of that order.</source>
        <translation>Donne les consignes dans l’ordre inverse.</translation>
    </message>
    <message>
        <source>Pick only a free card, one with no border. Take the first line that fits.</source>
        <translation>Choisis une carte libre, sans cadre. Suis la première règle qui convient.</translation>
    </message>
    <message>
        <source>Play: slot. Discard: 4 + slot. Save: 8 + slot. Clue: 0.</source>
        <translation>Jouer&#xa0;: case. Jeter&#xa0;: 4 + case. Garder&#xa0;: 8 + case. Indice&#xa0;: 0.</translation>
    </message>
    <message>
        <source>Add them; take away 13s for the clue value.</source>
        <translation>Additionne, puis ôte les 13&#xa0;: c’est la valeur de l’indice.</translation>
    </message>
    <message>
        <source>0–3 go to row 1, 4–7 to row 2, 8–11 to row 3.</source>
        <translation>0–3&#xa0;: ligne 1&#xa0;; 4–7&#xa0;: ligne 2&#xa0;; 8–11&#xa0;: ligne 3.</translation>
    </message>
    <message>
        <source>Take the first line that fits.</source>
        <translation>Prends la première ligne qui convient.</translation>
    </message>
    <message>
        <source>Playable: the next number on its firework.</source>
        <translation>Jouable&#xa0;: le chiffre suivant de son feu.</translation>
    </message>
    <message>
        <source>Trash: marked X.</source>
        <translation>Inutile&#xa0;: marquée X.</translation>
    </message>
    <message>
        <source>Pair: two or more copies in a hand.</source>
        <translation>Paire&#xa0;: au moins deux exemplaires dans une main.</translation>
    </message>
    <message>
        <source>Playable: next on its firework, with no copy told to play, either by a blue border or earlier in this clue.</source>
        <translation>Jouable&#xa0;: la suivante sur son feu, si aucun exemplaire n’est déjà à jouer, par un cadre bleu ou plus tôt dans cet indice.</translation>
    </message>
    <message>
        <source>Trash: marked X, or a copy has a blue border.</source>
        <translation>Inutile&#xa0;: marquée X, ou un exemplaire a un cadre bleu.</translation>
    </message>
    <message>
        <source>Critical: marked !, the last copy left.</source>
        <translation>Critique&#xa0;: marquée&#xa0;!, le dernier exemplaire.</translation>
    </message>
    <message>
        <source>Pair: two or more copies in a hand, leaving out any with a red border.</source>
        <translation>Paire&#xa0;: deux exemplaires ou plus dans une main, sans compter ceux à cadre rouge.</translation>
    </message>
    <message>
        <source>Borders are earlier instructions: blue play, red discard, white save.</source>
        <translation>Les cadres sont les consignes passées&#xa0;: bleu jouer, rouge jeter, blanc garder.</translation>
    </message>
    <message>
        <source>Press a card to light the 3-second fuse. Every further press picks that card, adds 0.2 seconds and switches the flare. The fuse burns ever faster.</source>
        <translation>Appuie sur une carte pour allumer la mèche de 3 secondes. Chaque nouvel appui choisit la carte touchée, ajoute 0,2 seconde et change la flamme. La mèche brûle de plus en plus vite.</translation>
    </message>
    <message>
        <source>When it burns out, a red flare clues the card’s number and a green its colour.</source>
        <translation>Au bout de la mèche, une flamme rouge donne le chiffre de la carte, une verte sa couleur.</translation>
    </message>
    <message>
        <source>1. The order</source>
        <translation>1. L’ordre</translation>
    </message>
    <message>
        <source>2. One instruction each</source>
        <translation>2. Une consigne chacun</translation>
    </message>
    <message>
        <source>3. The sum</source>
        <translation>3. Le total</translation>
    </message>
    <message>
        <source>4. The clue</source>
        <translation>4. L’indice</translation>
    </message>
    <message>
        <source>What the words mean</source>
        <translation>Le sens des mots</translation>
    </message>
    <message>
        <source>The fuse</source>
        <translation>La mèche</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>A colour alone: a clue, a button, and the {color} of &quot;The {color} firework&quot;.</extracomment>
        <translation>rouge</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>What a player is told to do with a card; on buttons and on a narrow ribbon.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Jeter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Clue</source>
        <extracomment>What a player with no card to act on is told: to give a clue.</extracomment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>sans marque</translation>
    </message>
    <message>
        <source>no border</source>
        <translation>sans cadre</translation>
    </message>
    <message>
        <source>blue border</source>
        <translation>cadre bleu</translation>
    </message>
    <message>
        <source>red border</source>
        <translation>cadre rouge</translation>
    </message>
    <message>
        <source>white border</source>
        <translation>cadre blanc</translation>
    </message>
    <message>
        <source>Alice</source>
        <extracomment>A player&apos;s name, on a plate with room for about seven letters.</extracomment>
        <translation>Alice</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bob</translation>
    </message>
    <message>
        <source>Cathy</source>
        <translation>Cathy</translation>
    </message>
    <message>
        <source>Donald</source>
        <translation>Donald</translation>
    </message>
    <message>
        <source>red {rank}</source>
        <extracomment>A card, such as &quot;red 3&quot;. It fills {card}, mostly as in &quot;The {card} is ...&quot;.</extracomment>
        <translation>{rank} rouge</translation>
    </message>
    <message>
        <source>yellow {rank}</source>
        <translation>{rank} jaune</translation>
    </message>
    <message>
        <source>green {rank}</source>
        <translation>{rank} vert</translation>
    </message>
    <message>
        <source>blue {rank}</source>
        <translation>{rank} bleu</translation>
    </message>
    <message>
        <source>purple {rank}</source>
        <translation>{rank} violet</translation>
    </message>
    <message>
        <source>play slot {slot}</source>
        <extracomment>An instruction. It fills {instruction}, always after a colon or in quotes.</extracomment>
        <translation>jouer la case {slot}</translation>
    </message>
    <message>
        <source>discard slot {slot}</source>
        <translation>jeter la case {slot}</translation>
    </message>
    <message>
        <source>save slot {slot}</source>
        <translation>garder la case {slot}</translation>
    </message>
    <message>
        <source>give a clue</source>
        <translation>donner un indice</translation>
    </message>
    <message>
        <source>The {color} firework is at {height}</source>
        <translation>Le feu {color} est à {height}</translation>
    </message>
    <message>
        <source>{clue} to {player} (row {row})</source>
        <extracomment>{clue} is a colour, a digit, or several: &quot;green or purple to Cathy (row 3)&quot;.</extracomment>
        <translation>{clue} à {player} (ligne {row})</translation>
    </message>
    <message>
        <source>This is longer than a position can be ({limit} characters).</source>
        <translation>C’est trop long pour une position ({limit} caractères au plus).</translation>
    </message>
    <message>
        <source>There is no position here: the text is empty.</source>
        <translation>Il n’y a pas de position ici&#xa0;: le texte est vide.</translation>
    </message>
    <message numerus="yes">
        <source>After the fireworks come 4 rows, with | or a new line between, but this has %n.</source>
        <translation>
            <numerusform>Après les feux viennent 4 lignes, séparées par | ou un saut de ligne, mais il y en a %n.</numerusform>
            <numerusform>Après les feux viennent 4 lignes, séparées par | ou un saut de ligne, mais il y en a %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>A position starts with five firework heights, such as 3,1,0,1,3, not {text}.</source>
        <translation>Une position commence par la hauteur des cinq feux, comme 3,1,0,1,3, pas par {text}.</translation>
    </message>
    <message>
        <source>The {color} firework is {height} high; it can be 0 to 5.</source>
        <translation>Le feu {color} est à {height}&#xa0;; il peut aller de 0 à 5.</translation>
    </message>
    <message>
        <source>Row {row}, card {slot} ({text}): {cause}</source>
        <translation>Ligne {row}, carte {slot} ({text})&#xa0;: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s) ({text}), not 4: card {slot} is missing.</source>
        <translation>
            <numerusform>La ligne {row} a %n carte ({text}) au lieu de 4&#xa0;: il manque la carte {slot}.</numerusform>
            <numerusform>La ligne {row} a %n cartes ({text}) au lieu de 4&#xa0;: il manque la carte {slot}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row {row} has %n card(s), not 4: card 5 ({text}) is one too many.</source>
        <translation>
            <numerusform>La ligne {row} a %n carte au lieu de 4&#xa0;: la carte 5 ({text}) est de trop.</numerusform>
            <numerusform>La ligne {row} a %n cartes au lieu de 4&#xa0;: la carte 5 ({text}) est de trop.</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is a colour and a rank, then ! or x, then /p, /d or /s, such as r1x/d.</source>
        <translation>Une carte, c’est une couleur et un chiffre, puis&#xa0;! ou x, puis /p, /d ou /s, comme r1x/d.</translation>
    </message>
    <message>
        <source>The colours are r, y, g, b and p.</source>
        <translation>Les couleurs sont r (rouge), y (jaune), g (vert), b (bleu) et p (violet).</translation>
    </message>
    <message>
        <source>The ranks are 1 to 5.</source>
        <translation>Les chiffres vont de 1 à 5.</translation>
    </message>
    <message>
        <source>The borders are /p (play), /d (discard) and /s (save).</source>
        <translation>Les cadres sont /p (jouer), /d (jeter) et /s (garder).</translation>
    </message>
    <message>
        <source>The clue “{clue}” stands for {value}.</source>
        <translation>L’indice «&#xa0;{clue}&#xa0;» vaut {value}.</translation>
    </message>
    <message>
        <source>“{instruction}” is worth {value}, which does not add up.</source>
        <translation>«&#xa0;{instruction}&#xa0;» vaut {value}&#xa0;: le compte n’y est pas.</translation>
    </message>
    <message>
        <source>Not {value}. Add the four values, then take away 13s.</source>
        <translation>Pas {value}. Additionne les quatre valeurs, puis ôte les 13.</translation>
    </message>
    <message>
        <source>Start with whoever responds last. That is not {player}.</source>
        <translation>Commence par qui répond en dernier. Ce n’est pas {player}.</translation>
    </message>
    <message>
        <source>That is the reverse, in which they are instructed.</source>
        <translation>Ça, c’est l’ordre inverse, celui des consignes.</translation>
    </message>
    <message>
        <source>{right} has fewer blue borders than {given}.</source>
        <translation>{given} a plus de cadres bleus, donc {right} passe avant.</translation>
    </message>
    <message>
        <source>{right} and {given} are tied, so the higher row is first.</source>
        <translation>{right} et {given} sont à égalité&#xa0;: la ligne du haut passe avant.</translation>
    </message>
    <message>
        <source>Respond order: {players}</source>
        <translation>Ordre de réponse&#xa0;: {players}</translation>
    </message>
    <message>
        <source>Fewest blue borders first, and the higher row if they are tied.</source>
        <translation>Le moins de cadres bleus d’abord&#xa0;; à égalité, la ligne du haut.</translation>
    </message>
    <message>
        <source>Pick the players in respond order.</source>
        <translation>Choisis les joueurs dans l’ordre de réponse.</translation>
    </message>
    <message>
        <source>Which card does {player} play?</source>
        <translation>Quelle carte joue {player}&#xa0;?</translation>
    </message>
    <message>
        <source>What is {player} told?</source>
        <translation>Quelle consigne pour {player}&#xa0;?</translation>
    </message>
    <message>
        <source>The sum is {total}. Give the clue.</source>
        <translation>Le total est {total}. Donne l’indice.</translation>
    </message>
    <message>
        <source>The clue value is {value}. Give the clue.</source>
        <translation>L’indice vaut {value}. Donne-le.</translation>
    </message>
    <message>
        <source>You are {player}. The clue is “{clue}”. What are you told?</source>
        <translation>Tu es {player}. L’indice est «&#xa0;{clue}&#xa0;». Quelle est ta consigne&#xa0;?</translation>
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
        <translation>Ta consigne&#xa0;: {instruction}</translation>
    </message>
    <message>
        <source>Who is instructed first?</source>
        <translation>Qui reçoit la première consigne&#xa0;?</translation>
    </message>
    <message>
        <source>What is the clue value?</source>
        <translation>Combien vaut l’indice&#xa0;?</translation>
    </message>
    <message>
        <source>The module. F6 shows it as lists.</source>
        <translation>Le module. F6 l’affiche en listes.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Critical: the last copy</source>
        <translation>Critique&#xa0;: le dernier exemplaire</translation>
    </message>
    <message>
        <source>Trash: no longer needed</source>
        <translation>Inutile&#xa0;: ne sert plus</translation>
    </message>
    <message>
        <source>Blue border: told to play</source>
        <translation>Cadre bleu&#xa0;: à jouer</translation>
    </message>
    <message>
        <source>Red border: told to discard</source>
        <translation>Cadre rouge&#xa0;: à jeter</translation>
    </message>
    <message>
        <source>White border: told to save</source>
        <translation>Cadre blanc&#xa0;: à garder</translation>
    </message>
    <message>
        <source>The status light is off: the module is armed.</source>
        <translation>Le voyant est éteint&#xa0;: le module est armé.</translation>
    </message>
    <message>
        <source>The status light shows a tick: that was right.</source>
        <translation>Le voyant montre une coche&#xa0;: c’était juste.</translation>
    </message>
    <message>
        <source>The status light shows a cross: that was wrong.</source>
        <translation>Le voyant montre une croix&#xa0;: c’était faux.</translation>
    </message>
    <message>
        <source>face down</source>
        <extracomment>It stands in for a card&apos;s name.</extracomment>
        <translation>face cachée</translation>
    </message>
    <message>
        <source>{player}, slot {slot}: {card}</source>
        <translation>{player}, case {slot}&#xa0;: {card}</translation>
    </message>
    <message>
        <source>This clue’s instruction: {instruction}</source>
        <translation>Consigne de cet indice&#xa0;: {instruction}</translation>
    </message>
    <message>
        <source>It counts as: {tag}</source>
        <extracomment>{tag} is one of the tags on a card, such as &quot;playable&quot;.</extracomment>
        <translation>Elle compte comme&#xa0;: {tag}</translation>
    </message>
    <message>
        <source>Touched by the clue: {clue}</source>
        <translation>Touchée par l’indice&#xa0;: {clue}</translation>
    </message>
    <message>
        <source>Touched by the wrong clue: {clue}</source>
        <translation>Touchée par le mauvais indice&#xa0;: {clue}</translation>
    </message>
    <message>
        <source>The mistake is here.</source>
        <translation>L’erreur est ici.</translation>
    </message>
    <message>
        <source>Row {row}: {player}</source>
        <translation>Ligne {row}&#xa0;: {player}</translation>
    </message>
    <message>
        <source>Place in the order: {placing}</source>
        <extracomment>{placing} is 1st, 2nd, 3rd or 4th.</extracomment>
        <translation>Place dans l’ordre&#xa0;: {placing}</translation>
    </message>
    <message>
        <source>{tag}: {text}</source>
        <translation>{tag}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>That adds {value} to the sum.</source>
        <translation>Cela ajoute {value} au total.</translation>
    </message>
    <message>
        <source>Disarm a module in Practice or Bomb, and it appears here.</source>
        <translation>Désamorce un module en mode Entraînement ou Bombe, et il apparaîtra ici.</translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Solving time</source>
        <translation>Temps de résolution</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Accuracy by rule</source>
        <translation>Précision par règle</translation>
    </message>
    <message>
        <source>Every answer in every mode counts here, under the rules it needed.</source>
        <translation>Chaque réponse de chaque mode compte ici, pour les règles qu’elle demandait.</translation>
    </message>
    <message>
        <source>Right out of tried, in every mode, without hints</source>
        <translation>Réussites sur essais, tous modes, sans conseils</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>Par position</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Par jour</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Usual time lately</source>
        <translation>Temps habituel récent</translation>
    </message>
    <message>
        <source>Modules disarmed</source>
        <translation>Modules désamorcés</translation>
    </message>
    <message>
        <source>Bombs defused</source>
        <translation>Bombes désamorcées</translation>
    </message>
    <message>
        <source>Line: median of ten. Rings: with hints</source>
        <translation>Ligne&#xa0;: médiane de dix. Anneaux&#xa0;: avec conseils</translation>
    </message>
    <message>
        <source>Right among the latest ten</source>
        <translation>Réussites sur les dix dernières</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A Qt date format for a day and a short month name.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Each day’s median, without hints</source>
        <translation>Médiane du jour, sans conseils</translation>
    </message>
    <message>
        <source>Right on each day</source>
        <translation>Réussites par jour</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Right: {right} of {count}</source>
        <translation>Justes&#xa0;: {right} sur {count}</translation>
    </message>
    <message numerus="yes">
        <source>{time} left, %n strike(s)</source>
        <translation>
            <numerusform>Il reste {time}, %n faute</numerusform>
            <numerusform>Il reste {time}, %n fautes</numerusform>
        </translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>Defused!</source>
        <translation>Désamorcée&#xa0;!</translation>
    </message>
    <message>
        <source>Boom! Three strikes.</source>
        <translation>Boum&#xa0;! Trois fautes.</translation>
    </message>
    <message>
        <source>Boom! Time ran out.</source>
        <translation>Boum&#xa0;! Temps écoulé.</translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {minutes} minutes</source>
        <translation>
            <numerusform>%n module en {minutes} minutes</numerusform>
            <numerusform>%n modules en {minutes} minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Not defused yet</source>
        <translation>Pas encore désamorcée</translation>
    </message>
    <message>
        <source>Best {time}</source>
        <translation>Record&#xa0;: {time}</translation>
    </message>
    <message>
        <source>Strike {number}</source>
        <extracomment>A strike is a wrong clue; three explode the bomb. This button shows one again.</extracomment>
        <translation>Faute {number}</translation>
    </message>
    <message>
        <source>Another bomb</source>
        <translation>Autre bombe</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Disarmed! The countdown waits for the next module.</source>
        <translation>Désamorcé&#xa0;! Le décompte attend le module suivant.</translation>
    </message>
    <message>
        <source>Strike! The countdown waits while you read the answer.</source>
        <translation>Faute&#xa0;! Le compte à rebours attend pendant que tu lis la réponse.</translation>
    </message>
    <message>
        <source>Leave this bomb?</source>
        <translation>Quitter cette bombe&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot be continued. The modules that you finished still count.</source>
        <translation>Tu ne pourras pas la reprendre. Les modules terminés comptent quand même.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>La quitter</translation>
    </message>
    <message numerus="yes">
        <source>%n module(s) in {time}.</source>
        <translation>
            <numerusform>%n module en {time}.</numerusform>
            <numerusform>%n modules en {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is your best time!</source>
        <translation>C’est ton record&#xa0;!</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Over the count of correct answers.</extracomment>
        <translation>Justes</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>Over the count of correct answers in a row.</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>Over the usual time for an answer.</extracomment>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Right, in {time}</source>
        <translation>Juste, en {time}</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A noun: the ! or X on a card.</extracomment>
        <translation>Marque</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>The number on a card.</extracomment>
        <translation>Chiffre</translation>
    </message>
    <message>
        <source>{player}, slot {slot}</source>
        <translation>{player}, case {slot}</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>A place in an order, on a badge of about four letters.</extracomment>
        <translation>1er</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2e</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3e</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4e</translation>
    </message>
    <message>
        <source>{rule}  +{value}</source>
        <translation>{rule}  +{value}</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copier la position</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Tous les modes</translation>
    </message>
    <message>
        <source>How it goes</source>
        <translation>Voici comment</translation>
    </message>
    <message>
        <source>Enter goes on.</source>
        <translation>Entrée pour continuer.</translation>
    </message>
    <message>
        <source>Press a number, or type it.</source>
        <translation>Appuie sur un nombre, ou tape-le.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Some cards are hidden.</source>
        <translation>Certaines cartes sont cachées.</translation>
    </message>
    <message>
        <source>The position is copied as text.</source>
        <translation>La position est copiée en texte.</translation>
    </message>
    <message>
        <source>Below 13: nothing to take away</source>
        <translation>Moins de 13&#xa0;: rien à retirer</translation>
    </message>
    <message>
        <source>Weak spots come up more often</source>
        <translation>Tes points faibles reviennent plus souvent</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} disarmed</source>
        <translation>
            <numerusform>%n désamorcé sur {all}</numerusform>
            <numerusform>%n désamorcés sur {all}</numerusform>
        </translation>
    </message>
    <message>
        <source>The module shows a game of Hanabi: five fireworks, and four other players’ hands. Your one clue has to tell all four what to do. Work out each player’s instruction, add them up, and give the clue that stands for the sum.</source>
        <translation>Le module montre une partie de Hanabi&#xa0;: cinq feux et les mains de quatre autres joueurs. Ton unique indice doit dire aux quatre quoi faire. Trouve la consigne de chacun, additionne-les, puis donne l’indice qui correspond au total.</translation>
    </message>
    <message>
        <source>A blue border with an arrow up means play, a broken red one with an arrow down means discard, and a double white one with a shield means save.</source>
        <translation>Un cadre bleu avec une flèche vers le haut veut dire jouer&#xa0;; un rouge en pointillé avec une flèche vers le bas, jeter&#xa0;; un double blanc avec un bouclier, garder.</translation>
    </message>
    <message>
        <source>We follow the original module and the rule in its manual: of two players who could play the same card, the one with more blue borders is told to. That manual’s example says the opposite.</source>
        <translation>Nous suivons le module d’origine et la règle de son manuel&#xa0;: de deux joueurs pouvant jouer la même carte, c’est celui qui a le plus de cadres bleus qui la joue. L’exemple de ce manuel dit le contraire.</translation>
    </message>
    <message>
        <source>One clue for everyone</source>
        <translation>Un indice pour tout le monde</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Les cadres</translation>
    </message>
    <message>
        <source>If you know the original manual</source>
        <translation>Si tu connais le manuel d’origine</translation>
    </message>
    <message>
        <source>Press a card: its row, then its slot</source>
        <translation>Appuyer sur une carte&#xa0;: sa ligne, puis sa case</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Choose a card, or a step of the answer</source>
        <translation>Choisir une carte, ou une étape de la réponse</translation>
    </message>
    <message>
        <source>Press the chosen card, or switch the flare</source>
        <translation>Appuyer sur la carte choisie, ou changer la flamme</translation>
    </message>
    <message>
        <source>Give the clue now, or go on</source>
        <translation>Donner l’indice tout de suite, ou continuer</translation>
    </message>
    <message>
        <source>Pause, or go back to the modes</source>
        <translation>Pause, ou retour aux modes</translation>
    </message>
    <message>
        <source>A hint, or the answer to a step</source>
        <translation>Un conseil, ou la réponse à une étape</translation>
    </message>
    <message>
        <source>Retry missed positions</source>
        <translation>Refaire les positions ratées</translation>
    </message>
    <message>
        <source>Answer play, discard, save or clue</source>
        <translation>Répondre jouer, jeter, garder ou indice</translation>
    </message>
    <message>
        <source>Fold or unfold the manual</source>
        <translation>Plier ou déplier le manuel</translation>
    </message>
    <message>
        <source>Scroll the manual</source>
        <translation>Faire défiler le manuel</translation>
    </message>
    <message>
        <source>Copy or paste a position</source>
        <translation>Copier ou coller une position</translation>
    </message>
    <message>
        <source>Solver: a card’s colour and rank</source>
        <translation>Solveur&#xa0;: couleur et chiffre d’une carte</translation>
    </message>
    <message>
        <source>Solver: a card’s mark and border</source>
        <translation>Solveur&#xa0;: marque et cadre d’une carte</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Count each player’s blue borders. Whoever has fewest responds first; if they are tied, the higher row does.</source>
        <translation>Compte les cadres bleus de chaque joueur. Qui en a le moins répond en premier&#xa0;; à égalité, c’est la ligne du haut.</translation>
    </message>
    <message>
        <source>Compare the hand with the fireworks on top, then go down the manual from P1 until a line fits.</source>
        <translation>Compare la main aux feux du haut, puis descends le manuel depuis P1 jusqu’à une règle qui convient.</translation>
    </message>
    <message>
        <source>Add the four values, then take away 13 as often as you can.</source>
        <translation>Additionne les quatre valeurs, puis ôte 13 autant de fois que possible.</translation>
    </message>
    <message>
        <source>Find the row and the kind of clue in part 4 of the manual. Then press a card once to clue its number, or twice to clue its colour.</source>
        <translation>Trouve la ligne et le type d’indice dans la partie 4 du manuel. Puis appuie sur une carte&#xa0;: une fois pour son chiffre, deux fois pour sa couleur.</translation>
    </message>
    <message>
        <source>Instructions are handed out backwards, from the last to respond.</source>
        <translation>Les consignes se donnent à l’envers, en partant du dernier à répondre.</translation>
    </message>
    <message>
        <source>Your one clue must tell all four players what to do. Find each one’s instruction, add them up, and give the clue that stands for the sum.</source>
        <translation>Ton unique indice doit dire aux quatre joueurs quoi faire. Trouve la consigne de chacun, additionne-les, puis donne l’indice qui correspond au total.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Toutes les leçons</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Lesson {number} of {count}</source>
        <translation>Leçon {number} sur {count}</translation>
    </message>
    <message>
        <source>Lesson done! Next: {lesson}</source>
        <translation>Leçon finie&#xa0;! Ensuite&#xa0;: {lesson}</translation>
    </message>
    <message>
        <source>On to Practice</source>
        <translation>À l’entraînement</translation>
    </message>
    <message>
        <source>What you are doing</source>
        <translation>Ta mission</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
        <source>How to find it</source>
        <translation>Comment trouver</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Autre position</translation>
    </message>
    <message>
        <source>That is the whole way. Try the next one yourself!</source>
        <translation>Voilà toute la méthode. Essaie le suivant par toi-même&#xa0;!</translation>
    </message>
    <message>
        <source>Disarmed! Steps right first time: {right} of {count}.</source>
        <translation>Désamorcé&#xa0;! Étapes justes du premier coup&#xa0;: {right} sur {count}.</translation>
    </message>
    <message>
        <source>One press clues the number</source>
        <translation>Un appui&#xa0;: le chiffre</translation>
    </message>
    <message>
        <source>Two presses clue the colour</source>
        <translation>Deux appuis&#xa0;: la couleur</translation>
    </message>
    <message>
        <source>Press a card first.</source>
        <translation>Appuie d’abord sur une carte.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>On a bomb, the fuse has to burn out.</source>
        <translation>Sur une bombe, la mèche doit brûler jusqu’au bout.</translation>
    </message>
    <message>
        <source>No clock is running.</source>
        <translation>Aucun chrono ne tourne.</translation>
    </message>
    <message>
        <source>Give this clue</source>
        <translation>Donner cet indice</translation>
    </message>
    <message>
        <source>Paused. The cards stay hidden until you go on.</source>
        <translation>En pause. Les cartes restent cachées jusqu’à la reprise.</translation>
    </message>
    <message>
        <source>Row {row}: now type the slot.</source>
        <translation>Ligne {row}&#xa0;: tape maintenant la case.</translation>
    </message>
    <message>
        <source>Read the hands, then choose a clue from the moves.</source>
        <translation>Lis les mains, puis choisis un indice parmi les coups.</translation>
    </message>
    <message>
        <source>Press a card to light the fuse, or type its row and slot.</source>
        <translation>Appuie sur une carte pour allumer la mèche, ou tape ligne et case.</translation>
    </message>
    <message>
        <source>The fuse is burning. Press again to switch the flare.</source>
        <translation>La mèche brûle. Appuie encore pour changer la flamme.</translation>
    </message>
    <message>
        <source>Green flare: {clue}. Press again for its number.</source>
        <translation>Flamme verte&#xa0;: {clue}. Appuie encore pour son chiffre.</translation>
    </message>
    <message>
        <source>Red flare: {clue}. Press again for its colour.</source>
        <translation>Flamme rouge&#xa0;: {clue}. Appuie encore pour sa couleur.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>The manual grows with every lesson.</source>
        <translation>Le manuel grandit à chaque leçon.</translation>
    </message>
    <message>
        <source>Fold the manual</source>
        <translation>Plier le manuel</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Change who is training</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>{percent} % right</source>
        <translation>{percent}&#xa0;% de réussite</translation>
    </message>
    <message>
        <source>Work on “{topic}”</source>
        <translation>Travaille «&#xa0;{topic}&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) answered</source>
        <translation>
            <numerusform>%n réponse donnée</numerusform>
            <numerusform>%n réponses données</numerusform>
        </translation>
    </message>
    <message>
        <source>The riddle of the hats</source>
        <translation>L’énigme des chapeaux</translation>
    </message>
    <message>
        <source>One number tells three people what they wear.</source>
        <translation>Un seul nombre dit à trois personnes ce qu’elles portent.</translation>
    </message>
    <message>
        <source>One clue, three players</source>
        <translation>Un indice, trois joueurs</translation>
    </message>
    <message>
        <source>The same trick, with cards for hats.</source>
        <translation>La même astuce, avec des cartes pour chapeaux.</translation>
    </message>
    <message>
        <source>Playing a card</source>
        <translation>Jouer une carte</translation>
    </message>
    <message>
        <source>Which card goes up?</source>
        <translation>Quelle carte s’envole&#xa0;?</translation>
    </message>
    <message>
        <source>Everyone must find the same number for a hand, so there is a manual. Its first rule: play a card that is next on its firework, shown on top.</source>
        <translation>Tout le monde doit trouver le même nombre pour une main, d’où le manuel. Sa première règle&#xa0;: joue une carte qui est la suivante de son feu, affiché en haut.</translation>
    </message>
    <message>
        <source>If several cards are playable, take the lowest.</source>
        <translation>Si plusieurs cartes sont jouables, prends la plus basse.</translation>
    </message>
    <message>
        <source>If the lowest are tied, take the one on the left.</source>
        <translation>À égalité entre les plus basses, prends celle de gauche.</translation>
    </message>
    <message>
        <source>Discarding trash</source>
        <translation>Défausser l’inutile</translation>
    </message>
    <message>
        <source>Cards that nobody needs.</source>
        <translation>Les cartes qui ne servent à personne.</translation>
    </message>
    <message>
        <source>With nothing to play, discard trash. A discard is worth 4 + its slot, so that no number means two things.</source>
        <translation>Sans rien à jouer, défausse une carte inutile. Une défausse vaut 4 + sa case, pour qu’aucun nombre n’ait deux sens.</translation>
    </message>
    <message>
        <source>If several cards are trash, take the one on the right.</source>
        <translation>Si plusieurs cartes sont inutiles, prends celle de droite.</translation>
    </message>
    <message>
        <source>Read the manual from the top, and take the first line that fits.</source>
        <translation>Lis le manuel depuis le haut, et prends la première ligne qui convient.</translation>
    </message>
    <message>
        <source>Critical cards</source>
        <translation>Cartes critiques</translation>
    </message>
    <message>
        <source>Cards that must not be lost.</source>
        <translation>Les cartes à ne pas perdre.</translation>
    </message>
    <message>
        <source>With nothing to play or discard, save the rightmost critical card. A save is worth 8 + its slot.</source>
        <translation>Sans rien à jouer ni à défausser, garde la carte critique la plus à droite. Garder vaut 8 + sa case.</translation>
    </message>
    <message>
        <source>A playable critical card comes first, even before a lower card.</source>
        <translation>Une carte critique jouable passe d’abord, même avant une plus basse.</translation>
    </message>
    <message>
        <source>Discarding comes before saving: the critical card stays anyway.</source>
        <translation>Défausser passe avant garder&#xa0;: la carte critique reste de toute façon.</translation>
    </message>
    <message>
        <source>If no other line fits, the player gives a clue. That is worth 0.</source>
        <translation>Si aucune autre ligne ne convient, le joueur donne un indice. Cela vaut 0.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>The same card twice in one hand.</source>
        <translation>Deux fois la même carte dans une main.</translation>
    </message>
    <message>
        <source>A playable pair comes before a lower card. Play its left copy.</source>
        <translation>Une paire jouable passe avant une carte plus basse. Joue son exemplaire de gauche.</translation>
    </message>
    <message>
        <source>A pair of 1s comes after higher pairs, but before single cards.</source>
        <translation>Une paire de 1 passe après les paires plus hautes, mais avant les cartes seules.</translation>
    </message>
    <message>
        <source>With nothing to play, discard the left copy of a pair, even before trash.</source>
        <translation>Sans rien à jouer, défausse l’exemplaire de gauche d’une paire, même avant une carte inutile.</translation>
    </message>
    <message>
        <source>With two pairs, find each one’s left copy. The right of those goes.</source>
        <translation>Avec deux paires, repère l’exemplaire de gauche de chacune. Celui des deux qui est à droite s’en va.</translation>
    </message>
    <message>
        <source>What earlier clues have said.</source>
        <translation>Ce qu’ont dit les indices précédents.</translation>
    </message>
    <message>
        <source>A card with a border already has its instruction. Skip it.</source>
        <translation>Une carte encadrée a déjà sa consigne. Saute-la.</translation>
    </message>
    <message>
        <source>A blue border makes every other copy trash, though it gets no X.</source>
        <translation>Un cadre bleu rend inutile tout autre exemplaire, même sans X.</translation>
    </message>
    <message>
        <source>A hand with a red border has a card to discard, so saving comes first.</source>
        <translation>Une main avec un cadre rouge a déjà une carte à défausser&#xa0;: garder passe donc d’abord.</translation>
    </message>
    <message>
        <source>With nothing left to save, more trash goes after all.</source>
        <translation>S’il n’y a plus rien à garder, on défausse quand même une autre carte inutile.</translation>
    </message>
    <message>
        <source>Who comes first</source>
        <translation>Qui passe d’abord</translation>
    </message>
    <message>
        <source>Two players must not play the same card.</source>
        <translation>Deux joueurs ne doivent pas jouer la même carte.</translation>
    </message>
    <message>
        <source>Two players hold the green 3. Whoever is instructed first plays it.</source>
        <translation>Deux joueurs ont le 3 vert. Le premier à recevoir sa consigne le joue.</translation>
    </message>
    <message>
        <source>The other green 3 is taken: no longer playable, but not yet trash.</source>
        <translation>L’autre 3 vert est pris&#xa0;: plus jouable, mais pas encore inutile.</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>La somme</translation>
    </message>
    <message>
        <source>Four hats make one number.</source>
        <translation>Quatre chapeaux font un nombre.</translation>
    </message>
    <message>
        <source>Each player’s value is their hat. Add up all four.</source>
        <translation>La valeur de chaque joueur est son chapeau. Additionne les quatre.</translation>
    </message>
    <message>
        <source>A hat here is one of 13 numbers, 0 to 12. So take away 13, in place of 4.</source>
        <translation>Ici, un chapeau est l’un des 13 nombres de 0 à 12. Retire donc 13, et non 4.</translation>
    </message>
    <message>
        <source>A clue for every number, and the fuse.</source>
        <translation>Un indice pour chaque nombre, et la mèche.</translation>
    </message>
    <message>
        <source>0–3 go to row 1, 4–7 to row 2, 8–11 to row 3. A row’s first value means the number of slot 1. Press that card once, and let the fuse burn out.</source>
        <translation>0–3 vont à la rangée 1, 4–7 à la 2, 8–11 à la 3. La première valeur d’une rangée désigne le chiffre de la case 1. Appuie une fois sur cette carte, et laisse brûler la mèche.</translation>
    </message>
    <message>
        <source>A row’s second value means the colour of slot 1. Press the card twice: the flare turns green.</source>
        <translation>La deuxième valeur d’une rangée désigne la couleur de la case 1. Appuie deux fois sur la carte&#xa0;: la flamme devient verte.</translation>
    </message>
    <message>
        <source>A row’s third value means any number in it but slot 1’s.</source>
        <translation>La troisième valeur d’une rangée désigne un de ses chiffres, sauf celui de la case 1.</translation>
    </message>
    <message>
        <source>A row’s fourth value means any colour in it but slot 1’s.</source>
        <translation>La quatrième valeur d’une rangée désigne une de ses couleurs, sauf celle de la case 1.</translation>
    </message>
    <message>
        <source>That leaves 12: any clue to row 4. Now you know the whole manual!</source>
        <translation>Reste le 12&#xa0;: n’importe quel indice à la rangée 4. Tu connais tout le manuel&#xa0;!</translation>
    </message>
    <message>
        <source>A whole module</source>
        <translation>Un module entier</translation>
    </message>
    <message>
        <source>One position, step by step, with every answer explained.</source>
        <translation>Une position, pas à pas, avec chaque réponse expliquée.</translation>
    </message>
    <message>
        <source>From a riddle to the whole module, one rule at a time.</source>
        <translation>De l’énigme au module entier, une règle à la fois.</translation>
    </message>
    <message>
        <source>New here? Start with this.</source>
        <translation>Tu débutes&#xa0;? Commence ici.</translation>
    </message>
    <message>
        <source>Module after module, with a hint when you want one.</source>
        <translation>Module après module, avec un conseil quand tu veux.</translation>
    </message>
    <message>
        <source>Beat the countdown. Three strikes and it explodes.</source>
        <translation>Bats le compte à rebours. Trois fautes, et tout explose.</translation>
    </message>
    <message numerus="yes">
        <source>%n of {all} bombs defused</source>
        <translation>
            <numerusform>%n bombe désamorcée sur {all}</numerusform>
            <numerusform>%n bombes désamorcées sur {all}</numerusform>
        </translation>
    </message>
    <message>
        <source>One skill, quick-fire, aimed at what you miss.</source>
        <translation>Un seul thème, en rafale, selon tes points faibles.</translation>
    </message>
    <message>
        <source>Enter any position and see it worked through.</source>
        <translation>Saisis une position et vois sa solution détaillée.</translation>
    </message>
    <message>
        <source>Your speed and accuracy, and the rules to work on.</source>
        <translation>Ta vitesse, ta précision et les règles à travailler.</translation>
    </message>
    <message>
        <source>Choose a bomb</source>
        <translation>Choisis une bombe</translation>
    </message>
    <message numerus="yes">
        <source>{percent} % of %n</source>
        <extracomment>The share of %n questions that were answered correctly.</extracomment>
        <translation>
            <numerusform>{percent}&#xa0;% sur %n</numerusform>
            <numerusform>{percent}&#xa0;% sur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a drill</source>
        <translation>Choisis un exercice</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Times, bests and missed positions are kept for each person.</source>
        <translation>Chacun garde ses temps, ses records et ses positions ratées.</translation>
    </message>
    <message>
        <source>Who is training?</source>
        <translation>Qui s’entraîne&#xa0;?</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>Over the fastest time.</extracomment>
        <translation>Record</translation>
    </message>
    <message>
        <source>Disarmed in {time}</source>
        <translation>Désamorcé en {time}</translation>
    </message>
    <message numerus="yes">
        <source>With %n hint(s), so no best.</source>
        <translation>
            <numerusform>Avec %n conseil, donc pas de record.</numerusform>
            <numerusform>Avec %n conseils, donc pas de record.</numerusform>
        </translation>
    </message>
    <message>
        <source>No missed positions are left.</source>
        <translation>Il ne reste aucune position ratée.</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Position suivante</translation>
    </message>
    <message>
        <source>Every step is shown.</source>
        <translation>Toutes les étapes sont affichées.</translation>
    </message>
    <message>
        <source>Go on first.</source>
        <translation>Continue d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>Retry missed (%n)</source>
        <translation>
            <numerusform>À refaire (%n)</numerusform>
            <numerusform>À refaire (%n)</numerusform>
        </translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Nouvelles positions</translation>
    </message>
    <message>
        <source>Positions that you miss wait here.</source>
        <translation>Les positions ratées t’attendent ici.</translation>
    </message>
    <message>
        <source>Disarmed in {time}. Enter deals the next.</source>
        <translation>Désamorcé en {time}. Entrée pour la suite.</translation>
    </message>
    <message>
        <source>Strike! Pick a step to see it on the cards.</source>
        <translation>Faute&#xa0;! Choisis une étape pour la voir sur les cartes.</translation>
    </message>
    <message>
        <source>Solve it without hints to take it off the list.</source>
        <translation>Résous-la sans conseil pour la retirer de la liste.</translation>
    </message>
    <message>
        <source>{name}’s progress</source>
        <translation>Progrès&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Drill “{topic}”</source>
        <extracomment>A button that starts a drill. {topic} is a rule, such as &quot;P2: a pair above 1&quot;.</extracomment>
        <translation>Travailler «&#xa0;{topic}&#xa0;»</translation>
    </message>
    <message>
        <source>Press a player’s row, or type its number.</source>
        <translation>Appuie sur la ligne d’un joueur, ou tape son numéro.</translation>
    </message>
    <message>
        <source>Press the card, or type its slot.</source>
        <translation>Appuie sur la carte, ou tape sa case.</translation>
    </message>
    <message>
        <source>Pick a card and what to do with it, or Clue for no card.</source>
        <translation>Choisis une carte et quoi en faire, ou Indice si aucune ne va.</translation>
    </message>
    <message>
        <source>Press the value, or type it and then Enter.</source>
        <translation>Appuie sur la valeur, ou tape-la puis Entrée.</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Pas tout à fait</translation>
    </message>
    <message>
        <source>This question is about {player}’s hand.</source>
        <translation>Cette question porte sur la main tenue par {player}.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>The cards show the answer. Enter goes on.</source>
        <translation>Les cartes montrent la réponse. Entrée pour continuer.</translation>
    </message>
    <message>
        <source>to {player}</source>
        <extracomment>Under a picture of a clue: who gets it.</extracomment>
        <translation>à {player}</translation>
    </message>
    <message>
        <source>You gave</source>
        <translation>Ton indice</translation>
    </message>
    <message>
        <source>Valid</source>
        <extracomment>Over the clues that would have been right.</extracomment>
        <translation>Valide</translation>
    </message>
    <message>
        <source>One of these slips explains it</source>
        <translation>Une de ces erreurs l’explique</translation>
    </message>
    <message>
        <source>{slip}. {explanation}</source>
        <translation>{slip}. {explanation}</translation>
    </message>
    <message>
        <source>Tell borders and flares apart by shape</source>
        <translation>Distinguer cadres et flammes par leur forme</translation>
    </message>
    <message>
        <source>Turn this off to go by colour alone, as on the bomb</source>
        <translation>Sinon, seule la couleur compte, comme sur la bombe</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>{whole}.{tenths} s</source>
        <extracomment>A time in seconds, such as &quot;12.5 s&quot;. Use your decimal sign.</extracomment>
        <translation>{whole},{tenths}&#xa0;s</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solveur</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>La position en texte</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: deal a random position.</extracomment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>This cannot be solved</source>
        <translation>Impossible à résoudre</translation>
    </message>
    <message>
        <source>A real game could not lead here:</source>
        <translation>Une vraie partie ne peut pas mener ici&#xa0;:</translation>
    </message>
    <message>
        <source>Work it through</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Pick a card or a firework to change it, or paste a position.</source>
        <translation>Choisis une carte ou un feu à modifier, ou colle une position.</translation>
    </message>
    <message>
        <source>Pick a step to see it on the cards.</source>
        <translation>Choisis une étape pour la voir sur les cartes.</translation>
    </message>
    <message>
        <source>Wrong flare</source>
        <translation>Mauvaise flamme</translation>
    </message>
    <message>
        <source>Respond order not reversed</source>
        <translation>Ordre de réponse non inversé</translation>
    </message>
    <message>
        <source>A border ignored</source>
        <translation>Un cadre oublié</translation>
    </message>
    <message>
        <source>A duplicate missed</source>
        <translation>Un double oublié</translation>
    </message>
    <message>
        <source>The card was right, but a number needs the red flare.</source>
        <translation>C’était la bonne carte, mais un chiffre demande la flamme rouge.</translation>
    </message>
    <message>
        <source>The card was right, but a colour needs the green flare.</source>
        <translation>C’était la bonne carte, mais une couleur demande la flamme verte.</translation>
    </message>
    <message>
        <source>That clue follows if {player} is instructed first, not last.</source>
        <translation>On trouve cet indice si {player} reçoit la première consigne, et non la dernière.</translation>
    </message>
    <message>
        <source>That clue follows without the border on {player}’s {card}.</source>
        <translation>On trouve cet indice en oubliant le cadre du {card} chez {player}.</translation>
    </message>
    <message>
        <source>That clue follows if blue borders do not change the order.</source>
        <translation>On trouve cet indice si les cadres bleus ne changent pas l’ordre.</translation>
    </message>
    <message>
        <source>That clue follows if {player} held only one {card}.</source>
        <translation>On trouve cet indice si {player} n’a qu’un seul {card}.</translation>
    </message>
    <message>
        <source>That clue follows if two players both play a {card}.</source>
        <translation>On trouve cet indice si deux joueurs jouent chacun un {card}.</translation>
    </message>
    <message>
        <source>{number}. {lesson}</source>
        <translation>{number}. {lesson}</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>new</source>
        <extracomment>A tag of about nine letters, on a card whose mark has not been seen before.</extracomment>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>A new rule</source>
        <translation>Une nouvelle règle</translation>
    </message>
    <message>
        <source>New on the cards</source>
        <translation>Nouveau sur les cartes</translation>
    </message>
    <message>
        <source>Pick a card, and what to do with it.</source>
        <translation>Choisis une carte, et quoi en faire.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feux</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message numerus="yes">
        <source>{right} of %n answer(s) right so far.</source>
        <translation>
            <numerusform>Bonnes réponses jusqu’ici&#xa0;: {right} sur %n.</numerusform>
            <numerusform>Bonnes réponses jusqu’ici&#xa0;: {right} sur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hat shows a number from 0 to 3. You see the others’ hats, but never your own.</source>
        <translation>Chaque chapeau porte un nombre de 0 à 3. Tu vois ceux des autres, mais jamais le tien.</translation>
    </message>
    <message>
        <source>New hats. This time {teller} helps by adding up all three. Take away the two that you see.</source>
        <translation>Nouveaux chapeaux. Cette fois, {teller} aide en additionnant les trois. Retire les deux que tu vois.</translation>
    </message>
    <message>
        <source>Now you are the helper. You may say just one number, and all three hear it.</source>
        <translation>À toi d’aider. Tu ne peux dire qu’un nombre, et les trois l’entendent.</translation>
    </message>
    <message>
        <source>A catch: you may only say 0, 1, 2 or 3. Add up the hats, then take away 4 until the number fits.</source>
        <translation>Un hic&#xa0;: tu ne peux dire que 0, 1, 2 ou 3. Additionne les chapeaux, puis retire 4 jusqu’à ce que le nombre convienne.</translation>
    </message>
    <message>
        <source>{teller} has taken away a 4. If the number is too small to take the two hats from, put the 4 back first.</source>
        <translation>{teller} a retiré un 4. Si le nombre est trop petit pour en ôter les deux chapeaux, remets d’abord le 4.</translation>
    </message>
    <message>
        <source>In Hanabi your cards are your hat: only the others see them. Find the card that comes next on its firework. Its slot is the number on the hat.</source>
        <translation>À Hanabi, tes cartes sont ton chapeau&#xa0;: seuls les autres les voient. Trouve la carte qui est la suivante de son feu. Sa case est le nombre du chapeau.</translation>
    </message>
    <message>
        <source>You may not say a number, only give a clue. So everyone has agreed on a clue for each number. Add up the hats and take away 4s, as before.</source>
        <translation>Tu ne peux pas dire de nombre, seulement donner un indice. Tout le monde a donc convenu d’un indice par nombre. Additionne les chapeaux et retire des 4, comme avant.</translation>
    </message>
    <message>
        <source>The clue is not even about your cards, but it stands for {number}. Take away the two hats that you see, with 4 put back if you need it.</source>
        <translation>L’indice ne parle même pas de tes cartes, mais il veut dire {number}. Retire les deux chapeaux que tu vois, en remettant 4 au besoin.</translation>
    </message>
    <message>
        <source>Guess the number on your hat!</source>
        <translation>Devine le nombre de ton chapeau&#xa0;!</translation>
    </message>
    <message>
        <source>Which clue?</source>
        <translation>Quel indice&#xa0;?</translation>
    </message>
    <message>
        <source>What do you say?</source>
        <translation>Que dis-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Which card do you play?</source>
        <translation>Quelle carte joues-tu&#xa0;?</translation>
    </message>
    <message>
        <source>What is on your hat?</source>
        <translation>Qu’y a-t-il sur ton chapeau&#xa0;?</translation>
    </message>
    <message>
        <source>Sum: {sum}</source>
        <translation>Somme&#xa0;: {sum}</translation>
    </message>
    <message>
        <source>“{clue}” to {player} = {number}</source>
        <extracomment>A clue and the number that it stands for: &quot;“green” to Alice = 1&quot;.</extracomment>
        <translation>«&#xa0;{clue}&#xa0;» à {player} = {number}</translation>
    </message>
    <message>
        <source>Lucky! It is {number}.</source>
        <translation>Quelle chance&#xa0;! C’est {number}.</translation>
    </message>
    <message>
        <source>Bad luck: it is {number}.</source>
        <translation>Pas de chance&#xa0;: c’est {number}.</translation>
    </message>
    <message>
        <source>A guess is right one time in four. There is a sure way.</source>
        <translation>Au hasard, on a raison une fois sur quatre. Il existe un moyen sûr.</translation>
    </message>
    <message>
        <source>Slot {number}</source>
        <translation>Case {number}</translation>
    </message>
    <message>
        <source>So {player}’s hat shows {number}.</source>
        <translation>Le chapeau de {player} porte donc {number}.</translation>
    </message>
    <message>
        <source>It is {number}, for certain</source>
        <translation>C’est {number}, à coup sûr</translation>
    </message>
    <message>
        <source>{working}. The other two have worked out theirs in the same way.</source>
        <translation>{working}. Les deux autres ont trouvé le leur de la même façon.</translation>
    </message>
    <message>
        <source>One clue, three fireworks!</source>
        <translation>Un indice, trois feux&#xa0;!</translation>
    </message>
    <message>
        <source>{sum}. All three heard it, and each knew which card to play.</source>
        <translation>{sum}. Les trois l’ont entendu, et chacun a su quelle carte jouer.</translation>
    </message>
    <message>
        <source>One number told all three!</source>
        <translation>Un seul nombre a suffi aux trois&#xa0;!</translation>
    </message>
    <message>
        <source>{sum}. Each took away the two hats that they can see.</source>
        <translation>{sum}. Chacun a retiré les deux chapeaux qu’il voit.</translation>
    </message>
    <message>
        <source>With {number}, all three get their own hat wrong. Try again.</source>
        <translation>Avec {number}, les trois se trompent de chapeau. Réessaie.</translation>
    </message>
    <message>
        <source>Then it would be {sum}, but you heard {number}.</source>
        <translation>Cela ferait {sum}, mais tu as entendu {number}.</translation>
    </message>
    <message>
        <source>hat {number}</source>
        <translation>chapeau {number}</translation>
    </message>
    <message>
        <source>The {card} has an X, for trash: its firework is already at {height}.</source>
        <translation>Le {card} a un X, pour inutile&#xa0;: son feu en est déjà à {height}.</translation>
    </message>
    <message>
        <source>The {card} is trash although its firework is only at {height}: every copy of a card in between has been discarded, so the firework can never reach it.</source>
        <translation>Le {card} est inutile bien que son feu n’en soit qu’à {height}&#xa0;: tous les exemplaires d’une carte intermédiaire sont défaussés, le feu ne l’atteindra donc jamais.</translation>
    </message>
    <message>
        <source>The {card} has a !, for critical: each colour has only one 5.</source>
        <translation>Le {card} a un&#xa0;!, pour critique&#xa0;: chaque couleur n’a qu’un seul 5.</translation>
    </message>
    <message>
        <source>The {card} is critical: it is the last copy that has not been discarded.</source>
        <translation>Le {card} est critique&#xa0;: c’est le dernier exemplaire non défaussé.</translation>
    </message>
    <message>
        <source>The {card} has a blue border: an earlier clue said to play it.</source>
        <translation>Le {card} a un cadre bleu&#xa0;: un indice précédent a dit de le jouer.</translation>
    </message>
    <message>
        <source>The {card} has a red border: an earlier clue said to discard it.</source>
        <translation>Le {card} a un cadre rouge&#xa0;: un indice précédent a dit de le défausser.</translation>
    </message>
    <message>
        <source>The {card} has a white border: an earlier clue said to save it.</source>
        <translation>Le {card} a un cadre blanc&#xa0;: un indice précédent a dit de le garder.</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>Nobody here</source>
        <extracomment>Nobody who plays at this computer had that seat.</extracomment>
        <translation>Personne d’ici</translation>
    </message>
    <message>
        <source>Say who played under each name, and the game counts in their statistics.</source>
        <translation>Dis qui a joué sous chaque nom, et la partie comptera dans ses statistiques.</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>Choisis un joueur</translation>
    </message>
    <message numerus="yes">
        <source>Also in %n other imported game(s) with these names</source>
        <translation>
            <numerusform>Aussi dans %n autre partie importée avec ces noms</numerusform>
            <numerusform>Aussi dans %n autres parties importées avec ces noms</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Who played?</source>
        <translation>Qui a joué&#xa0;?</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>Qui est {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a spreadsheet</source>
        <translation>Exporter pour un tableur</translation>
    </message>
    <message>
        <source>It was deleted in another window.</source>
        <translation>Elle a été supprimée dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>This game cannot be opened. {cause}</source>
        <translation>Impossible d’ouvrir cette partie. {cause}</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Même donne</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>{person} (as {name})</source>
        <extracomment>A person here, and the name under which they played in an imported game.</extracomment>
        <translation>{person} (alias {name})</translation>
    </message>
    <message>
        <source>Deal number {number}</source>
        <translation>Donne n° {number}</translation>
    </message>
    <message>
        <source>Its replay unlocks when it ends.</source>
        <translation>Tu pourras la revoir une fois finie.</translation>
    </message>
    <message>
        <source>It counts in nobody’s statistics.</source>
        <translation>Elle ne compte dans les statistiques de personne.</translation>
    </message>
    <message>
        <source>This game is still being played</source>
        <translation>Cette partie est encore en cours</translation>
    </message>
    <message>
        <source>The file holds every card. Whoever opens it can see all the secrets.</source>
        <translation>Le fichier contient toutes les cartes. En l’ouvrant, on peut voir tous les secrets.</translation>
    </message>
    <message>
        <source>Save it anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>Quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>Whose games?</source>
        <translation>Les parties de qui&#xa0;?</translation>
    </message>
    <message>
        <source>Which result?</source>
        <translation>Quel résultat&#xa0;?</translation>
    </message>
    <message>
        <source>When?</source>
        <translation>Quand&#xa0;?</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Toute date</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>The last %n day(s)</source>
        <translation>
            <numerusform>Depuis %n jour</numerusform>
            <numerusform>Depuis %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>You can also drop files and folders on the window.</source>
        <translation>Tu peux aussi déposer des fichiers et des dossiers sur la fenêtre.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Merge</source>
        <extracomment>To make two players&apos; profiles into one.</extracomment>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>The name changes in all their games, stars and progress.</source>
        <translation>Le nom change dans toutes ses parties, ses étoiles et ses progrès.</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>Renommer {name}</translation>
    </message>
    <message>
        <source>Merge {name} into {other}?</source>
        <translation>Fusionner {name} avec {other}&#xa0;?</translation>
    </message>
    <message>
        <source>All the games, stars and progress of {name} go to {other}. This cannot be undone.</source>
        <translation>{name} cède toutes ses parties, ses étoiles et ses progrès à {other}. C’est définitif.</translation>
    </message>
    <message numerus="yes">
        <source>{name} and {other} both sat at the table in %n game(s). Nothing changed there.</source>
        <translation>
            <numerusform>{name} et {other} ont joué ensemble dans %n partie. Rien n’y a changé.</numerusform>
            <numerusform>{name} et {other} ont joué ensemble dans %n parties. Rien n’y a changé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some games keep the old name</source>
        <translation>Certaines parties gardent l’ancien nom</translation>
    </message>
    <message>
        <source>There is nobody else to merge with.</source>
        <translation>Il n’y a personne d’autre avec qui fusionner.</translation>
    </message>
    <message>
        <source>Nobody has played here yet</source>
        <translation>Personne n’a encore joué ici</translation>
    </message>
    <message>
        <source>Everyone who takes a seat gets a profile, with charts of their own.</source>
        <translation>Chaque personne qui joue reçoit un profil, avec ses propres graphiques.</translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>Aucune partie ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>Voir toutes les parties</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Your games will be kept here</source>
        <translation>Tes parties seront rangées ici</translation>
    </message>
    <message>
        <source>Play one, and come back to watch it again or try another way.</source>
        <translation>Joues-en une, puis reviens la revoir ou essayer autrement.</translation>
    </message>
    <message numerus="yes">
        <source>Bring back %n deleted game(s)</source>
        <translation>
            <numerusform>Récupérer %n partie supprimée</numerusform>
            <numerusform>Récupérer %n parties supprimées</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose statistics?</source>
        <translation>Les statistiques de qui&#xa0;?</translation>
    </message>
    <message>
        <source>No charts for {game} yet</source>
        <translation>Pas encore de graphiques pour {game}</translation>
    </message>
    <message>
        <source>Finish a game, and its result appears here.</source>
        <translation>Termine une partie, et son résultat apparaîtra ici.</translation>
    </message>
    <message>
        <source>Solve a few puzzles, and your progress appears here.</source>
        <translation>Résous quelques énigmes, et tes progrès apparaîtront ici.</translation>
    </message>
    <message>
        <source>This group is too large for this game. Pick a player.</source>
        <translation>Ce groupe est trop grand pour ce jeu. Choisis un joueur.</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jouer à {game}</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Trier selon cette colonne</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Given up</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Imported</source>
        <extracomment>Said of a game.</extracomment>
        <translation>Importée</translation>
    </message>
    <message>
        <source>A “what if”</source>
        <translation>«&#xa0;Et si…&#xa0;»</translation>
    </message>
    <message>
        <source>Repeated deal</source>
        <translation>Donne rejouée</translation>
    </message>
    <message>
        <source>With undo</source>
        <translation>Avec annulation</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Avec conseils</translation>
    </message>
    <message>
        <source>Unknown game</source>
        <translation>Jeu inconnu</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} a gagné</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoire partagée</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Event {number}</source>
        <translation>Épreuve {number}</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date&apos;s form, in the letters of Qt&apos;s QDate::toString.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Putting the history in order</source>
        <translation>Rangement de l’historique</translation>
    </message>
    <message>
        <source>These players’ scores</source>
        <translation>Scores de ce groupe</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>This game is not in this version yet.</source>
        <translation>Ce jeu n’est pas encore dans cette version.</translation>
    </message>
    <message>
        <source>Coming soon</source>
        <translation>Bientôt</translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>How hard a game is.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes}&#xa0;min</translation>
    </message>
    <message>
        <source>Players: {players}</source>
        <translation>Joueurs&#xa0;: {players}</translation>
    </message>
    <message>
        <source>Age {age} and up</source>
        <translation>Dès {age} ans</translation>
    </message>
    <message>
        <source>Pick a box, and pull up a chair.</source>
        <translation>Choisissez une boîte et prenez place.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partie en cours</numerusform>
            <numerusform>%n parties en cours</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuer {game}</translation>
    </message>
</context>
<context>
    <name>island</name>
    <message>
        <source>Smokey</source>
        <extracomment>A pet name for a grey tabby cat.</extracomment>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Ginger</source>
        <extracomment>A pet name for an orange cat.</extracomment>
        <translation>Caramel</translation>
    </message>
    <message>
        <source>Snowy</source>
        <extracomment>A pet name for a white cat.</extracomment>
        <translation>Flocon</translation>
    </message>
    <message>
        <source>Mocha</source>
        <extracomment>A pet name for a cream and brown cat.</extracomment>
        <translation>Moka</translation>
    </message>
    <message>
        <source>Socks</source>
        <extracomment>A pet name for a black cat with white paws.</extracomment>
        <translation>Chaussette</translation>
    </message>
    <message>
        <source>Patches</source>
        <extracomment>A pet name for a cat of three colours.</extracomment>
        <translation>Mosaïque</translation>
    </message>
    <message>
        <source>Kittenfish</source>
        <translation>Poisson-chaton</translation>
    </message>
    <message>
        <source>Tigerfish</source>
        <translation>Poisson-tigre</translation>
    </message>
    <message>
        <source>Emperor Tuna</source>
        <translation>Thon empereur</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>Go to the next button or list</source>
        <translation>Aller au bouton ou à la liste d’après</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>Appuyer dessus</translation>
    </message>
    <message>
        <source>Close a dialog, or hide the secrets at once</source>
        <translation>Fermer une fiche, ou vite cacher les secrets</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Explain the pieces, one after another</source>
        <translation>Expliquer les pièces, une par une</translation>
    </message>
    <message>
        <source>The table as lists, for screen readers</source>
        <translation>La table en listes, pour les lecteurs d’écran</translation>
    </message>
    <message>
        <source>The table’s menu</source>
        <translation>Le menu de la table</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Take back the last move</source>
        <translation>Annuler le dernier coup</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Mettre ou couper le son</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation>Cette fiche</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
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
        <translation>{first} et {second}</translation>
    </message>
    <message>
        <source>{first} or {second}</source>
        <translation>{first} ou {second}</translation>
    </message>
    <message>
        <source>First pick a move from the list.</source>
        <translation>Choisis d’abord un coup dans la liste.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>The hand</source>
        <translation>La main</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>The table as lists</source>
        <translation>La table en listes</translation>
    </message>
</context>
<context>
    <name>market</name>
    <message>
        <source>Random</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Makes any move, without looking at the cards.</source>
        <translation>Joue n’importe quoi, sans regarder les cartes.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Collects what matches, and sells each set at once. A gentle rival.</source>
        <translation>Garde ce qui va ensemble et vend chaque lot aussitôt. Un gentil rival.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Remembers every card that was seen, and waits for big sets.</source>
        <translation>Retient chaque carte vue et attend les gros lots.</translation>
    </message>
    <message>
        <source>The same fish</source>
        <translation>Le même poisson</translation>
    </message>
    <message>
        <source>The same number</source>
        <translation>Le même nombre</translation>
    </message>
    <message>
        <source>After some rounds</source>
        <translation>Après des manches</translation>
    </message>
    <message>
        <source>At a target score</source>
        <translation>À un score visé</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partie se termine</translation>
    </message>
    <message>
        <source>Sets to sell</source>
        <translation>Des lots à vendre</translation>
    </message>
    <message>
        <source>The race, round by round</source>
        <translation>La course, manche par manche</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Points earned</source>
        <translation>Points gagnés</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Open the curtain, confirm the move, or go on</source>
        <translation>Ouvrir le rideau, confirmer le coup ou continuer</translation>
    </message>
    <message>
        <source>Pick that card of the hand</source>
        <translation>Choisir cette carte de la main</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Pick another move</source>
        <translation>Choisir un autre coup</translation>
    </message>
    <message>
        <source>In a replay: one round back or on</source>
        <translation>En revoyant une partie&#xa0;: manche d’avant ou d’après</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>What the Expert would do. The game is marked.</source>
        <translation>Ce que ferait l’Expert. La partie sera notée «&#xa0;avec conseils&#xa0;».</translation>
    </message>
    <message>
        <source>Hide the cards</source>
        <translation>Cacher les cartes</translation>
    </message>
    <message>
        <source>{name}, these are your cards</source>
        <translation>{name}, voici tes cartes</translation>
    </message>
    <message>
        <source>{name}, it is your turn</source>
        <translation>{name}, à toi de jouer</translation>
    </message>
    <message>
        <source>{name}’s cards</source>
        <translation>Cartes de {name}</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Miaui Market</source>
        <translation>Marché Miaui</translation>
    </message>
    <message>
        <source>Collect fish, and sell them in sets.</source>
        <translation>Collectionne des poissons et vends-les par lots.</translation>
    </message>
    <message>
        <source>Miaui Market has no option {name}; it has {known}.</source>
        <translation>Marché Miaui n’a pas d’option {name}&#xa0;; il y a {known}.</translation>
    </message>
    <message>
        <source>A game has &quot;rounds&quot; or a &quot;target&quot;, but not both.</source>
        <translation>Une partie a &quot;rounds&quot; ou &quot;target&quot;, mais pas les deux.</translation>
    </message>
    <message>
        <source>&quot;decks&quot; needs a deck for each round: {wanted}, not {found}.</source>
        <translation>&quot;decks&quot; doit avoir un paquet par manche&#xa0;: {wanted}, et non {found}.</translation>
    </message>
    <message>
        <source>&quot;draw&quot; must be &quot;deck&quot; or &quot;pile&quot;, not {value}.</source>
        <translation>&quot;draw&quot; doit être &quot;deck&quot; ou &quot;pile&quot;, et non {value}.</translation>
    </message>
    <message>
        <source>A move has just one of &quot;draw&quot;, &quot;lay&quot;, &quot;discard&quot; and &quot;pass&quot;: true.</source>
        <translation>Un coup contient un seul de &quot;draw&quot;, &quot;lay&quot;, &quot;discard&quot; et &quot;pass&quot;: true.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; holds {found} × {card}, but needs {wanted}.</source>
        <translation>&quot;{name}&quot; contient {found} × {card}, mais il en faut {wanted}.</translation>
    </message>
    <message>
        <source>{card} in &quot;{name}&quot; is not a card of Miaui Market.</source>
        <translation>{card} dans &quot;{name}&quot; n’est pas une carte du Marché Miaui.</translation>
    </message>
    <message>
        <source>The basket is empty.</source>
        <translation>Le panier est vide.</translation>
    </message>
    <message>
        <source>A hand holds six cards, so one must be put back first.</source>
        <translation>Une main tient six cartes&#xa0;: il faut d’abord en reposer une.</translation>
    </message>
    <message>
        <source>A set is three to five cards with the same fish or the same number.</source>
        <translation>Un lot, c’est trois à cinq cartes du même poisson ou du même nombre.</translation>
    </message>
    <message>
        <source>A card like the one just taken from the basket cannot go back.</source>
        <translation>On ne repose pas une carte identique à celle prise dans le panier.</translation>
    </message>
    <message>
        <source>Only a seventh card makes a player put one back.</source>
        <translation>On ne repose une carte qu’après en avoir pris une septième.</translation>
    </message>
    <message>
        <source>{name} does not hold {cards}.</source>
        <translation>{name} n’a pas {cards} en main.</translation>
    </message>
    <message>
        <source>{name} kept sets worth {points}, and never sold them</source>
        <translation>{name} a gardé des lots valant {points} sans les vendre</translation>
    </message>
    <message>
        <source>{name} does what the Expert would. {move}.</source>
        <translation>{name} joue comme l’Expert. {move}.</translation>
    </message>
    <message>
        <source>The Expert’s choice for {name}. {move}.</source>
        <translation>Le choix de l’Expert pour {name}. {move}.</translation>
    </message>
    <message>
        <source>First pick the crate, the basket or some cards.</source>
        <translation>Choisis d’abord la caisse, le panier ou des cartes.</translation>
    </message>
    <message>
        <source>Seven cards is one too many. Pick one to put back.</source>
        <translation>Sept cartes, c’est une de trop. Choisis celle à reposer.</translation>
    </message>
    <message>
        <source>Pick a move</source>
        <extracomment>The main button, until a move has been picked.</extracomment>
        <translation>Choisis un coup</translation>
    </message>
    <message>
        <source>Set: sells for {points}</source>
        <extracomment>A short sign under some cards of a hand.</extracomment>
        <translation>Lot&#xa0;: vaut {points}</translation>
    </message>
    <message>
        <source>Would cost {points}</source>
        <extracomment>A short sign under the cards that are in no set: what they would cost if the round ended.</extracomment>
        <translation>Coûterait {points}</translation>
    </message>
    <message>
        <source>Collect cards with the same fish or the same number.</source>
        <translation>Réunis des cartes du même poisson ou du même nombre.</translation>
    </message>
    <message>
        <source>The crate is nearly empty: this may be your last turn!</source>
        <translation>La caisse est presque vide&#xa0;: c’est peut-être ton dernier tour&#xa0;!</translation>
    </message>
    <message>
        <source>The round ends soon, unless someone sells or uses the crate.</source>
        <translation>La manche finit bientôt, sauf si quelqu’un vend ou prend dans la caisse.</translation>
    </message>
    <message>
        <source>If you pass too, the round ends.</source>
        <translation>Si tu passes aussi, la manche se termine.</translation>
    </message>
    <message>
        <source>You have a set! Sell it, or take a card to make it bigger.</source>
        <translation>Tu as un lot&#xa0;! Vends-le, ou prends une carte pour l’agrandir.</translation>
    </message>
    <message>
        <source>Take a card from the crate or the basket.</source>
        <translation>Prends une carte dans la caisse ou le panier.</translation>
    </message>
    <message>
        <source>{label}: {cards}</source>
        <extracomment>A label and the cards that it is about.</extracomment>
        <translation>{label}&#xa0;: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>The crate holds %n card(s). The round ends when it is empty.</source>
        <translation>
            <numerusform>La caisse contient %n carte. La manche finit quand elle est vide.</numerusform>
            <numerusform>La caisse contient %n cartes. La manche finit quand elle est vide.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scales weigh each set that is sold.</source>
        <translation>La balance pèse chaque lot vendu.</translation>
    </message>
    <message numerus="yes">
        <source>{name}: {score}, %n card(s)</source>
        <translation>
            <numerusform>{name}&#xa0;: {score}, %n carte</numerusform>
            <numerusform>{name}&#xa0;: {score}, %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <translation>Poisson-globe</translation>
    </message>
    <message>
        <source>{fish} {value}</source>
        <extracomment>A card, such as &quot;Tigerfish 4&quot;.</extracomment>
        <translation>{fish} {value}</translation>
    </message>
    <message>
        <source>Basket</source>
        <extracomment>The discard pile.</extracomment>
        <translation>Panier</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>To do nothing on one&apos;s turn.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Sort by fish or by number</source>
        <translation>Trier par poisson ou par nombre</translation>
    </message>
    <message>
        <source>Show the last count again</source>
        <translation>Revoir le dernier décompte</translation>
    </message>
    <message>
        <source>No round has ended yet.</source>
        <translation>Aucune manche n’est encore finie.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Sets in a hand are free. Every other card costs its number.</source>
        <translation>Les lots en main ne coûtent rien. Toute autre carte coûte son nombre.</translation>
    </message>
    <message>
        <source>Sold</source>
        <extracomment>Three lines of a bill: points for sets sold, points lost for other cards, and the score so far.</extracomment>
        <translation>Vendu</translation>
    </message>
    <message>
        <source>Left over</source>
        <translation>Restes</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>The crate is empty: round {round} is over</source>
        <translation>La caisse est vide&#xa0;: fin de la manche {round}</translation>
    </message>
    <message>
        <source>Everyone has passed: round {round} is over</source>
        <translation>Tout le monde a passé&#xa0;: fin de la manche {round}</translation>
    </message>
    <message>
        <source>Trade has stopped: round {round} is over</source>
        <translation>Le commerce s’arrête&#xa0;: fin de la manche {round}</translation>
    </message>
    <message>
        <source>{cards} cards: their sum</source>
        <extracomment>On a price list: a set of so many cards scores the sum of its numbers.</extracomment>
        <translation>{cards} cartes&#xa0;: somme</translation>
    </message>
    <message>
        <source>{cards} cards: sum + {bonus}</source>
        <translation>{cards} cartes&#xa0;: somme&#xa0;+&#xa0;{bonus}</translation>
    </message>
    <message>
        <source>Round {round}, playing to {target}</source>
        <translation>Manche {round}, objectif&#xa0;: {target}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>Only %n left!</source>
        <extracomment>So few cards are left in the deck.</extracomment>
        <translation>
            <numerusform>Plus que %n&#xa0;!</numerusform>
            <numerusform>Plus que %n&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Crate: {count}</source>
        <extracomment>The deck, and how many cards are in it.</extracomment>
        <translation>Caisse&#xa0;: {count}</translation>
    </message>
    <message>
        <source>{round}  ·  {name} puts a card back</source>
        <translation>{round}  ·  {name} repose une carte</translation>
    </message>
    <message>
        <source>{round}  ·  {name}’s turn</source>
        <translation>{round}  ·  À {name} de jouer</translation>
    </message>
    <message>
        <source>Take from the crate</source>
        <translation>Prendre dans la caisse</translation>
    </message>
    <message>
        <source>Take from the basket</source>
        <translation>Prendre dans le panier</translation>
    </message>
    <message>
        <source>Sell for {points}</source>
        <translation>Vendre pour {points}</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>La reposer</translation>
    </message>
    <message>
        <source>Pass this turn</source>
        <translation>Passer ce tour</translation>
    </message>
    <message>
        <source>Take from the basket: {card}</source>
        <translation>Prendre dans le panier&#xa0;: {card}</translation>
    </message>
    <message>
        <source>Sell for {points}: {cards}</source>
        <translation>Vendre pour {points}&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Put back: {card}</source>
        <translation>Reposer&#xa0;: {card}</translation>
    </message>
    <message>
        <source>Took {card}</source>
        <extracomment>These are very short signs under a player&apos;s name: what they last did.</extracomment>
        <translation>Pris&#xa0;: {card}</translation>
    </message>
    <message>
        <source>Took a card</source>
        <translation>A pioché</translation>
    </message>
    <message>
        <source>Sold for {points}</source>
        <translation>Vente&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>A passé</translation>
    </message>
    <message>
        <source>{name} takes from the basket: {card}</source>
        <translation>{name} prend dans le panier&#xa0;: {card}</translation>
    </message>
    <message>
        <source>{name} takes from the crate: {card}</source>
        <translation>{name} prend dans la caisse&#xa0;: {card}</translation>
    </message>
    <message>
        <source>{name} takes from the crate</source>
        <translation>{name} prend dans la caisse</translation>
    </message>
    <message>
        <source>{name} sells for {points}: {cards}</source>
        <translation>{name} vend pour {points}&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{name} puts back: {card}</source>
        <translation>{name} repose&#xa0;: {card}</translation>
    </message>
    <message>
        <source>{name} passes</source>
        <translation>{name} passe</translation>
    </message>
    <message>
        <source>{name}: sold {earned}, left over {cost}, total {score}</source>
        <translation>{name}&#xa0;: vendu {earned}, restes {cost}, total {score}</translation>
    </message>
</context>
<context>
    <name>market awards</name>
    <message>
        <source>Full Scales</source>
        <translation>Balance pleine</translation>
    </message>
    <message>
        <source>Sale of the Day</source>
        <translation>Vente du jour</translation>
    </message>
    <message>
        <source>Tidy Stall</source>
        <translation>Étal bien rangé</translation>
    </message>
    <message>
        <source>Basket Browser</source>
        <translation>Fouille-panier</translation>
    </message>
    <message>
        <source>Early Bird</source>
        <translation>Lève-tôt</translation>
    </message>
    <message>
        <source>Patient Paws</source>
        <translation>Pattes patientes</translation>
    </message>
    <message>
        <source>Crate Digger</source>
        <translation>Fouille-caisse</translation>
    </message>
    <message>
        <source>Busy Seller</source>
        <translation>As de la vente</translation>
    </message>
    <message numerus="yes">
        <source>Sold %n set(s) of five.</source>
        <translation>
            <numerusform>A vendu %n lot de cinq.</numerusform>
            <numerusform>A vendu %n lots de cinq.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold one set for %n point(s).</source>
        <translation>
            <numerusform>A vendu un lot pour %n point.</numerusform>
            <numerusform>A vendu un lot pour %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ended %n round(s) with nothing left over.</source>
        <translation>
            <numerusform>A fini %n manche sans restes.</numerusform>
            <numerusform>A fini %n manches sans restes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Made the first sale.</source>
        <translation>A fait la première vente.</translation>
    </message>
    <message numerus="yes">
        <source>Earned a bonus for %n big set(s).</source>
        <translation>
            <numerusform>A gagné un bonus pour %n gros lot.</numerusform>
            <numerusform>A gagné un bonus pour %n gros lots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n card(s) from the basket.</source>
        <translation>
            <numerusform>A pris %n carte dans le panier.</numerusform>
            <numerusform>A pris %n cartes dans le panier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n card(s) from the crate.</source>
        <translation>
            <numerusform>A pris %n carte dans la caisse.</numerusform>
            <numerusform>A pris %n cartes dans la caisse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sold %n set(s).</source>
        <translation>
            <numerusform>A vendu %n lot.</numerusform>
            <numerusform>A vendu %n lots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>market lesson</name>
    <message>
        <source>These are your fish. Collect three that match, and you can sell them!</source>
        <translation>Voici tes poissons. Réunis-en trois qui vont ensemble, et tu pourras les vendre&#xa0;!</translation>
    </message>
    <message>
        <source>You have two Tuna, and a third lies in the basket. Pick it.</source>
        <translation>Tu as deux Thons, et un troisième est dans le panier. Choisis-le.</translation>
    </message>
    <message>
        <source>Three of the same fish make a set. It sells for its numbers added up.</source>
        <translation>Trois fois le même poisson, c’est un lot. Il rapporte la somme de ses nombres.</translation>
    </message>
    <message>
        <source>Bigger sets earn more: 4 extra for four cards, and 10 for five.</source>
        <translation>Les gros lots rapportent plus&#xa0;: 4 de plus pour quatre cartes, et 10 pour cinq.</translation>
    </message>
    <message>
        <source>So try your luck. Pick the top card of the crate.</source>
        <translation>Alors tente ta chance. Choisis la première carte de la caisse.</translation>
    </message>
    <message>
        <source>Another Tuna! But a hand holds only six. Pick the Pufferfish, to put it back.</source>
        <translation>Encore un Thon&#xa0;! Mais une main ne tient que six cartes. Choisis le Poisson-globe pour le reposer.</translation>
    </message>
    <message>
        <source>Your rival sold three 5s. Cards with the same number are a set too.</source>
        <translation>Ton rival a vendu trois 5. Des cartes du même nombre font aussi un lot.</translation>
    </message>
    <message>
        <source>Time to sell. Pick your Tuna.</source>
        <translation>C’est le moment de vendre. Choisis tes Thons.</translation>
    </message>
    <message>
        <source>13 for the numbers and 4 extra: 17 points!</source>
        <translation>13 pour les nombres et 4 de plus&#xa0;: 17 points&#xa0;!</translation>
    </message>
    <message>
        <source>Take another card from the crate.</source>
        <translation>Prends une autre carte dans la caisse.</translation>
    </message>
    <message>
        <source>A round ends when the crate is empty, or when everyone passes. Your rival has passed. Pass too, to see what happens.</source>
        <translation>Une manche finit quand la caisse est vide ou que tout le monde passe. Ton rival a passé. Passe aussi, pour voir.</translation>
    </message>
    <message>
        <source>Everybody shows their cards.</source>
        <translation>Tout le monde montre ses cartes.</translation>
    </message>
    <message>
        <source>Your three 2s are a set, so they cost nothing. But unsold, they earn nothing.</source>
        <translation>Tes trois 2 forment un lot et ne coûtent rien. Mais invendus, ils ne rapportent rien.</translation>
    </message>
    <message>
        <source>Every other card costs its number. After the last round, the most points win.</source>
        <translation>Toute autre carte coûte son nombre. Après la dernière manche, le plus de points l’emporte.</translation>
    </message>
    <message>
        <source>Now press this button to do it.</source>
        <translation>Maintenant, appuie sur ce bouton pour le faire.</translation>
    </message>
</context>
<context>
    <name>market reasons</name>
    <message>
        <source>Any move will do.</source>
        <translation>N’importe quel coup fera l’affaire.</translation>
    </message>
    <message>
        <source>This set earns {points} right away.</source>
        <translation>Ce lot rapporte {points} tout de suite.</translation>
    </message>
    <message>
        <source>This set earns {points}, and waiting is unlikely to pay.</source>
        <translation>Ce lot rapporte {points}, et attendre ne paierait sans doute pas.</translation>
    </message>
    <message>
        <source>The round is nearly over, and an unsold set earns nothing.</source>
        <translation>La manche est presque finie, et un lot invendu ne rapporte rien.</translation>
    </message>
    <message>
        <source>{card} goes well with the cards in this hand.</source>
        <translation>{card} va bien avec les cartes de cette main.</translation>
    </message>
    <message>
        <source>The crate promises more than the basket.</source>
        <translation>La caisse promet plus que le panier.</translation>
    </message>
    <message>
        <source>There is time for a bigger set, which earns a bonus.</source>
        <translation>Il reste du temps pour un plus gros lot, qui donne un bonus.</translation>
    </message>
    <message>
        <source>{card} is the least likely to end up in a good set.</source>
        <translation>{card} a le moins de chances de finir dans un bon lot.</translation>
    </message>
    <message>
        <source>{card} can be spared, and is less use to {name}, who plays next.</source>
        <translation>{card} n’est pas indispensable, et servira moins à {name}, qui joue ensuite.</translation>
    </message>
    <message>
        <source>The round is nearly over, and this should leave least to pay.</source>
        <translation>La manche est presque finie, et c’est ce qui devrait coûter le moins.</translation>
    </message>
</context>
<context>
    <name>market rules</name>
    <message>
        <source>Collect sets</source>
        <translation>Réunir des lots</translation>
    </message>
    <message>
        <source>Everyone starts with five secret cards. Collect sets, and sell them for points.</source>
        <translation>Chacun commence avec cinq cartes secrètes. Réunis des lots et vends-les pour des points.</translation>
    </message>
    <message>
        <source>On your turn</source>
        <translation>À ton tour</translation>
    </message>
    <message>
        <source>Do one thing: take the top card of the crate or of the basket, sell a set, or pass.</source>
        <translation>Fais une seule chose&#xa0;: prends la première carte de la caisse ou du panier, vends un lot, ou passe.</translation>
    </message>
    <message>
        <source>A hand holds six cards. If you take a seventh, put one in the basket. It may not be just like the one that you took from there.</source>
        <translation>Une main tient six cartes. Si tu en prends une septième, reposes-en une dans le panier. Elle ne doit pas être identique à celle que tu viens d’y prendre.</translation>
    </message>
    <message>
        <source>Selling</source>
        <translation>Vendre</translation>
    </message>
    <message>
        <source>Add up the numbers of your set. Four cards earn 4 more, and five cards earn 10 more. A set that is sold cannot grow.</source>
        <translation>Additionne les nombres de ton lot. Quatre cartes rapportent 4 de plus, et cinq cartes 10 de plus. Un lot vendu ne peut plus grandir.</translation>
    </message>
    <message>
        <source>The end of a round</source>
        <translation>La fin d’une manche</translation>
    </message>
    <message>
        <source>A round ends when the crate is empty, or when everyone has passed in a row. It also ends if, for three turns each, nobody sells or takes from the crate.</source>
        <translation>Une manche finit quand la caisse est vide ou que tout le monde a passé à la suite. Elle finit aussi si, pendant trois tours chacun, personne ne vend ni ne prend dans la caisse.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Gagner</translation>
    </message>
    <message>
        <source>Play the agreed number of rounds, or until a round ends with someone at the target, but ten rounds at most. The highest total wins, and a tie is shared.</source>
        <translation>Jouez le nombre de manches convenu, ou jusqu’à ce que quelqu’un finisse une manche à l’objectif, mais dix manches au plus. Le plus haut total gagne, et une égalité se partage.</translation>
    </message>
</context>
<context>
    <name>menu</name>
    <message>
        <source>&amp;File</source>
        <extracomment>In a menu, &amp; marks the letter that opens it with Alt. It must differ between menus.</extracomment>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Ouvrir une partie…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Importer un dossier…</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Coller une partie</translation>
    </message>
    <message>
        <source>Export the history as CSV…</source>
        <translation>Exporter l’historique en CSV…</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Tout sauvegarder…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Take back the last move</source>
        <translation>Annuler le dernier coup</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affi&amp;chage</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texte plus petit</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Explain the pieces</source>
        <translation>Expliquer les pièces</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>About Tabletop</source>
        <translation>À propos de Tabletop</translation>
    </message>
</context>
<context>
    <name>miaui</name>
    <message>
        <source>Random</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Sends any diver, without looking at the fish.</source>
        <translation>Envoie n’importe quel plongeur, sans regarder les poissons.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Goes for the best fish, but counts nothing. A gentle rival.</source>
        <translation>Vise le meilleur poisson, mais ne compte rien. Un gentil rival.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Remembers every diver and fish, and plans for later rounds.</source>
        <translation>Retient chaque plongeur et chaque poisson, et prévoit la suite.</translation>
    </message>
    <message>
        <source>Diver {diver} is almost sure to get the {fish}.</source>
        <translation>Le plongeur {diver} est presque sûr d’avoir&#xa0;: {fish}.</translation>
    </message>
    <message>
        <source>Diver {diver} has a good chance to get the {fish}.</source>
        <translation>Le plongeur {diver} a de bonnes chances d’avoir&#xa0;: {fish}.</translation>
    </message>
    <message>
        <source>With a bit of luck, diver {diver} gets the {fish}.</source>
        <translation>Avec un peu de chance, le plongeur {diver} aura&#xa0;: {fish}.</translation>
    </message>
    <message>
        <source>It is the only diver left.</source>
        <translation>C’est le dernier plongeur.</translation>
    </message>
    <message>
        <source>Diver {diver} should keep you away from the {fish}.</source>
        <translation>Le plongeur {diver} devrait t’éviter ceci&#xa0;: {fish}.</translation>
    </message>
    <message>
        <source>Send diver {diver}, and save your better divers for later.</source>
        <translation>Envoie le plongeur {diver}, et garde les meilleurs pour plus tard.</translation>
    </message>
    <message>
        <source>The bottom looks best, so it sends a big number.</source>
        <translation>Le fond semble le meilleur&#xa0;: il envoie un grand nombre.</translation>
    </message>
    <message>
        <source>The middle looks best, so it sends a fairly big number.</source>
        <translation>Le milieu semble le meilleur&#xa0;: il envoie un assez grand nombre.</translation>
    </message>
    <message>
        <source>The top looks best, so it sends a small number.</source>
        <translation>La surface semble la meilleure&#xa0;: il envoie un petit nombre.</translation>
    </message>
    <message>
        <source>Nothing looks tasty, so it tries to catch nothing.</source>
        <translation>Rien d’appétissant&#xa0;: il essaie de ne rien attraper.</translation>
    </message>
    <message>
        <source>Any diver will do.</source>
        <translation>N’importe quel plongeur fera l’affaire.</translation>
    </message>
    <message>
        <source>Miaui has no option {name}; it has {known}.</source>
        <translation>Miaui n’a pas d’option {name}&#xa0;; il y a {known}.</translation>
    </message>
    <message>
        <source>&quot;fish&quot; must hold {wanted} cards, not {found}.</source>
        <translation>&quot;fish&quot; doit contenir {wanted} cartes, pas {found}.</translation>
    </message>
    <message>
        <source>&quot;fish&quot; holds {found} × {card}, but the game has {most}.</source>
        <translation>&quot;fish&quot; contient {found} × {card}, mais le jeu en a {most}.</translation>
    </message>
    <message>
        <source>A Seagull cannot be among the first three of &quot;fish&quot;.</source>
        <translation>Une Mouette ne peut pas être parmi les trois premières cartes de &quot;fish&quot;.</translation>
    </message>
    <message>
        <source>{card} at index {index} of &quot;fish&quot; is not a Miaui card.</source>
        <translation>{card}, à la position {index} de &quot;fish&quot;, n’est pas une carte de Miaui.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Nobody sits in seat {seat}; the seats are 0 to {last}.</source>
        <translation>Il n’y a personne à la place {seat}&#xa0;; les places vont de 0 à {last}.</translation>
    </message>
    <message>
        <source>There is no diver {diver}; the divers are 1 to 12.</source>
        <translation>Il n’y a pas de plongeur {diver}&#xa0;; ils vont de 1 à 12.</translation>
    </message>
    <message>
        <source>{name} has already picked a diver in this round.</source>
        <translation>{name} a déjà choisi un plongeur dans cette manche.</translation>
    </message>
    <message>
        <source>{name} has already used diver {diver}.</source>
        <translation>{name} a déjà utilisé le plongeur {diver}.</translation>
    </message>
    <message>
        <source>Nothing caught yet</source>
        <translation>Pas encore de prise</translation>
    </message>
    <message>
        <source>{name}’s basket</source>
        <translation>Panier&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{name}’s cat</source>
        <translation>Chat&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Computer diver: {kind}</source>
        <translation>Robot plongeur&#xa0;: {kind}</translation>
    </message>
    <message>
        <source>{name} is in a tie</source>
        <translation>{name} est à égalité</translation>
    </message>
    <message>
        <source>Counting the baskets…</source>
        <translation>On compte les paniers…</translation>
    </message>
    <message>
        <source>Count them all</source>
        <translation>Tout compter</translation>
    </message>
    <message>
        <source>{name}: {score}</source>
        <extracomment>Such as &quot;Ada: 12 points&quot;.</extracomment>
        <translation>{name}&#xa0;: {score}</translation>
    </message>
    <message>
        <source>The bigger its number, the deeper it dives.</source>
        <translation>Plus son nombre est grand, plus il plonge profond.</translation>
    </message>
    <message>
        <source>It has already dived. Each diver dives once.</source>
        <translation>Il a déjà plongé. Chacun ne plonge qu’une fois.</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} caught: {fish}</source>
        <translation>{name}, avec le plongeur {diver}, a attrapé&#xa0;: {fish}</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} caught nothing</source>
        <translation>{name}, avec le plongeur {diver}, n’a rien attrapé</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} would have caught: {fish}</source>
        <translation>{name}, avec le plongeur {diver}, aurait attrapé&#xa0;: {fish}</translation>
    </message>
    <message>
        <source>{name}’s diver {diver} would have caught nothing</source>
        <translation>{name}, avec le plongeur {diver}, n’aurait rien attrapé</translation>
    </message>
    <message>
        <source>{catch} (the total changes by {gain})</source>
        <extracomment>{catch} is a whole sentence about a Seagull or a third Jellyfish; {gain} is like &quot;+10&quot;.</extracomment>
        <translation>{catch} (le total change de {gain})</translation>
    </message>
    <message>
        <source>What each diver would have caught</source>
        <translation>Ce que chaque plongeur aurait attrapé</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>The latest round comes first.</source>
        <translation>La dernière manche est en haut.</translation>
    </message>
    <message>
        <source>Earlier rounds are yours to remember until the end.</source>
        <translation>À toi de retenir les manches d’avant, jusqu’à la fin.</translation>
    </message>
    <message>
        <source>Open the curtain, send the diver, dive, or go on</source>
        <translation>Ouvrir le rideau, envoyer le plongeur, plonger ou continuer</translation>
    </message>
    <message>
        <source>On the curtain: call that player</source>
        <translation>Au rideau&#xa0;: appeler ce joueur</translation>
    </message>
    <message>
        <source>Pick the diver with that number</source>
        <translation>Choisir le plongeur de ce nombre</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Pick another diver</source>
        <translation>Choisir un autre plongeur</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>Un conseil</translation>
    </message>
    <message>
        <source>Leaf through the open baskets</source>
        <translation>Parcourir les paniers ouverts</translation>
    </message>
    <message>
        <source>During a dive: fast or normal</source>
        <translation>En plongée&#xa0;: rapide ou normal</translation>
    </message>
    <message>
        <source>During a dive: skip it</source>
        <translation>En plongée&#xa0;: passer</translation>
    </message>
    <message>
        <source>Show the last dive again</source>
        <translation>Revoir la dernière plongée</translation>
    </message>
    <message>
        <source>In a replay: one round back or on</source>
        <translation>En revoyant une partie&#xa0;: manche d’avant ou d’après</translation>
    </message>
    <message>
        <source>This is your cat. Fill its basket with the tastiest fish!</source>
        <translation>Voici ton chat. Remplis son panier des meilleurs poissons&#xa0;!</translation>
    </message>
    <message>
        <source>Each round, three cards swim in. The number on each is its points.</source>
        <translation>À chaque manche, trois cartes arrivent. Chacune vaut les points écrits dessus.</translation>
    </message>
    <message>
        <source>The Tuna is worth 12! It lies at the bottom: the biggest number gets it.</source>
        <translation>Le Thon vaut 12&#xa0;! Il est au fond&#xa0;: c’est le plus grand nombre qui l’attrape.</translation>
    </message>
    <message>
        <source>These are your divers. Big numbers dive deep. Pick the 11.</source>
        <translation>Voici tes plongeurs. Les grands nombres plongent profond. Choisis le 11.</translation>
    </message>
    <message>
        <source>All the divers jump in together. Watch yours!</source>
        <translation>Tous les plongeurs sautent ensemble. Regarde le tien&#xa0;!</translation>
    </message>
    <message>
        <source>Yum, 12 points! Only you can see your whole basket.</source>
        <translation>Miam, 12 points&#xa0;! Personne d’autre que toi ne voit tout ton panier.</translation>
    </message>
    <message>
        <source>The Tigerfish is at the top, which goes to the smallest number.</source>
        <translation>Le Poisson-tigre est à la surface, qui revient au plus petit nombre.</translation>
    </message>
    <message>
        <source>Each diver dives only once, so your 11 is gone. Pick the 1.</source>
        <translation>Chaque plongeur ne plonge qu’une fois&#xa0;: ton 11 est parti. Choisis le 1.</translation>
    </message>
    <message>
        <source>Who gets stung? The middle goes to the next biggest.</source>
        <translation>Qui va se faire piquer&#xa0;? Le milieu revient au deuxième plus grand.</translation>
    </message>
    <message>
        <source>That glowing Lantern is worth 7. Try for it with your 9.</source>
        <translation>Cette Lanterne qui brille vaut 7. Tente ta chance avec ton 9.</translation>
    </message>
    <message>
        <source>Oh! Somebody had the same idea.</source>
        <translation>Oh&#xa0;! Quelqu’un a eu la même idée.</translation>
    </message>
    <message>
        <source>Careful! A Jellyfish costs points, and whoever gets there must take it.</source>
        <translation>Attention&#xa0;! Une méduse coûte des points, et qui l’atteint doit la prendre.</translation>
    </message>
    <message>
        <source>A tie! Kiti settles it: a star hops along the beach, and the first tied cat that it comes to goes first.</source>
        <translation>Égalité&#xa0;! Kiti tranche&#xa0;: une étoile saute le long de la plage, et le premier chat à égalité qu’elle atteint passe d’abord.</translation>
    </message>
    <message>
        <source>The Lantern is yours. Now for the Seagull…</source>
        <translation>La Lanterne est à toi. Au tour de la Mouette…</translation>
    </message>
    <message>
        <source>A Seagull steals the top card of its catcher’s basket, good or bad. This time it took the Jellyfish. Lucky!</source>
        <translation>Qui attrape une Mouette se fait voler la carte du dessus de son panier, bonne ou mauvaise. Cette fois, c’était la Méduse. Quelle chance&#xa0;!</translation>
    </message>
    <message>
        <source>Kiti moves on after every round.</source>
        <translation>Kiti avance après chaque manche.</translation>
    </message>
    <message>
        <source>After a Lantern, the next card there lies face down. You caught the Lantern, so only you can see this Tuna!</source>
        <translation>Après une Lanterne, la carte suivante arrive face cachée. Tu as pris la Lanterne, alors il n’y a que toi qui vois ce Thon&#xa0;!</translation>
    </message>
    <message>
        <source>Send your best diver: the 12.</source>
        <translation>Envoie ton meilleur plongeur&#xa0;: le 12.</translation>
    </message>
    <message>
        <source>The others have no idea what is down there…</source>
        <translation>Les autres ignorent ce qui se cache là-dessous…</translation>
    </message>
    <message>
        <source>Stung? Collect three Jellyfish, and all three escape.</source>
        <translation>Ça pique&#xa0;? Réunis trois Méduses, et toutes les trois s’échappent.</translation>
    </message>
    <message>
        <source>After twelve rounds, the basket with the most points wins.</source>
        <translation>Après douze manches, le panier qui a le plus de points gagne.</translation>
    </message>
    <message>
        <source>When several people play, take turns to pick while the others look away. Then everybody watches the dive.</source>
        <translation>À plusieurs, choisissez chacun votre tour pendant que les autres tournent la tête. Puis tout le monde regarde la plongée.</translation>
    </message>
    <message>
        <source>Now send it.</source>
        <translation>Maintenant, envoie-le.</translation>
    </message>
    <message>
        <source>Open Baskets</source>
        <translation>Paniers ouverts</translation>
    </message>
    <message>
        <source>Catches and used divers stay in sight.</source>
        <translation>Prises et plongeurs utilisés restent visibles.</translation>
    </message>
    <message>
        <source>No Fighting</source>
        <translation>Pas de bagarre</translation>
    </message>
    <message>
        <source>No Kiti: after a tie, the fish pile up.</source>
        <translation>Sans Kiti&#xa0;: à égalité, les poissons s’entassent.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Look out for</source>
        <translation>À surveiller</translation>
    </message>
    <message>
        <source>{space}: {fish}</source>
        <extracomment>Such as &quot;Bottom: Tigerfish 7&quot;.</extracomment>
        <translation>{space}&#xa0;: {fish}</translation>
    </message>
    <message>
        <source>Ties for the bottom and the middle, in order: {names}</source>
        <translation>Égalités au fond et au milieu, dans l’ordre&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Ties for the top, in order: {names}</source>
        <translation>Égalités à la surface, dans l’ordre&#xa0;: {names}</translation>
    </message>
    <message>
        <source>{name} sends diver {diver}</source>
        <translation>{name} envoie le plongeur {diver}</translation>
    </message>
    <message>
        <source>{name}’s basket holds {score}, oldest first: {fish}</source>
        <translation>{name} a {score} dans son panier, dans l’ordre des prises&#xa0;: {fish}</translation>
    </message>
    <message>
        <source>Divers that {name} has used: {divers}</source>
        <translation>Plongeurs utilisés par {name}&#xa0;: {divers}</translation>
    </message>
    <message>
        <source>Send diver {diver}</source>
        <translation>Envoyer le {diver}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>What the Expert would send. The game is marked.</source>
        <translation>Ce que l’Expert enverrait. La partie sera notée «&#xa0;avec conseils&#xa0;».</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>{name}, your diver {diver} is ready</source>
        <translation>{name}, ton plongeur {diver} est prêt</translation>
    </message>
    <message>
        <source>{name}, tap a diver to send it</source>
        <translation>{name}, touche un plongeur pour l’envoyer</translation>
    </message>
    <message>
        <source>{name}, pick a diver</source>
        <translation>{name}, choisis un plongeur</translation>
    </message>
    <message>
        <source>The others are still picking.</source>
        <translation>Les autres choisissent encore.</translation>
    </message>
    <message>
        <source>First pick one of your divers.</source>
        <translation>Choisis d’abord un de tes plongeurs.</translation>
    </message>
    <message>
        <source>Send a diver</source>
        <translation>Envoyer un plongeur</translation>
    </message>
    <message>
        <source>The pointer would give your diver away</source>
        <translation>Le pointeur trahirait ton plongeur</translation>
    </message>
    <message>
        <source>So click the button to send it.</source>
        <translation>Clique donc sur le bouton pour l’envoyer.</translation>
    </message>
    <message>
        <source>Big numbers dive deep, small ones stay at the top. Each dives once.</source>
        <translation>Les grands nombres vont au fond, les petits en surface. Une plongée chacun.</translation>
    </message>
    <message>
        <source>Points if the others dive the same. Ringed: the diver sent.</source>
        <translation>Points si les autres plongent pareil. Entouré&#xa0;: le plongeur envoyé.</translation>
    </message>
    <message>
        <source>The race, round by round</source>
        <translation>La course, manche par manche</translation>
    </message>
    <message>
        <source>Round {round}: which diver catches what</source>
        <translation>Manche {round}&#xa0;: quel plongeur attrape quoi</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Divers</source>
        <translation>Plongeurs</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Round {round}: {names} share the lead</source>
        <translation>Manche {round}&#xa0;: {names} se partagent la tête</translation>
    </message>
    <message>
        <source>Round {round}: {names} keeps the lead</source>
        <translation>Manche {round}&#xa0;: {names} reste en tête</translation>
    </message>
    <message>
        <source>Round {round}: {names} takes the lead</source>
        <translation>Manche {round}&#xa0;: {names} prend la tête</translation>
    </message>
    <message>
        <source>Catch the best fish</source>
        <translation>Attrape les meilleurs poissons</translation>
    </message>
    <message>
        <source>Each round, three cards lie in the lagoon: at the bottom, in the middle and at the top. After twelve rounds, the basket with the most points wins. Equal baskets share the win.</source>
        <translation>À chaque manche, il y a trois cartes dans le lagon&#xa0;: au fond, au milieu et à la surface. Après douze manches, le panier qui a le plus de points gagne. À égalité, la victoire est partagée.</translation>
    </message>
    <message>
        <source>You may look through your own basket, but you see only the top card of the others. Try to remember what they caught, and which divers they have used!</source>
        <translation>Tu peux fouiller ton panier, mais tu ne vois que la carte du dessus chez les autres. Essaie de retenir leurs prises et les plongeurs qu’ils ont utilisés&#xa0;!</translation>
    </message>
    <message>
        <source>You have twelve divers, numbered 1 to 12, and each dives once. Everyone picks one in secret, and then all dive together.</source>
        <translation>Tu as douze plongeurs, de 1 à 12, qui ne plongent qu’une fois. Chacun en choisit un en secret, puis tous plongent ensemble.</translation>
    </message>
    <message>
        <source>Kiti settles ties</source>
        <translation>Kiti tranche les égalités</translation>
    </message>
    <message>
        <source>The biggest number dives deepest and takes the bottom card. The next biggest takes the middle, and the smallest of the rest takes the top. You must take the card that you get to, good or bad.</source>
        <translation>Le plus grand nombre plonge le plus profond et prend la carte du fond. Le suivant prend le milieu, et le plus petit des autres prend la surface. Tu dois prendre la carte que tu atteins, bonne ou mauvaise.</translation>
    </message>
    <message>
        <source>When cats send the same number, Kiti’s star hops along the beach. The first of those cats that it comes to goes first. For the bottom and the middle it follows the arrow beside the down sign; for the top, the arrow beside the up sign. From one end of the beach it hops to the other.</source>
        <translation>Quand des chats envoient le même nombre, l’étoile de Kiti saute le long de la plage. Le premier de ces chats qu’elle atteint passe d’abord. Pour le fond et le milieu, elle suit la flèche à côté du signe vers le bas&#xa0;; pour la surface, celle à côté du signe vers le haut. D’un bout de la plage, elle saute à l’autre.</translation>
    </message>
    <message>
        <source>Kiti starts beside the youngest and moves on after every round.</source>
        <translation>Kiti commence à côté du plus jeune et avance après chaque manche.</translation>
    </message>
    <message>
        <source>Lantern-of-the-Sea</source>
        <translation>Lanterne des mers</translation>
    </message>
    <message>
        <source>The next card in the Lantern’s space lies face down, and only the Lantern’s catcher may peek at it. It is turned up when somebody catches it.</source>
        <translation>La carte qui remplace la Lanterne arrive face cachée, et seul le chat qui a pris la Lanterne peut la regarder. On la retourne quand quelqu’un l’attrape.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Méduse</translation>
    </message>
    <message>
        <source>A Jellyfish costs 10 or 15 points. But as soon as there are three in your basket, all three escape.</source>
        <translation>Une Méduse coûte 10 ou 15 points. Mais dès qu’il y en a trois dans ton panier, toutes les trois s’échappent.</translation>
    </message>
    <message>
        <source>Seagull</source>
        <translation>Mouette</translation>
    </message>
    <message>
        <source>A Seagull flies off with the top card of your basket. That is sad if it is a Tuna, and lovely if it is a Jellyfish.</source>
        <translation>Une Mouette s’envole avec la carte du dessus de ton panier. Dommage si c’est un Thon, tant mieux si c’est une Méduse&#xa0;!</translation>
    </message>
    <message>
        <source>Open Baskets: everyone sees every basket and every used diver.</source>
        <translation>Paniers ouverts&#xa0;: tout le monde voit tous les paniers et tous les plongeurs utilisés.</translation>
    </message>
    <message>
        <source>No Fighting: there is no Kiti. Divers who tie for a space go home with nothing, and its fish stay. Whoever wins that space later takes them all, oldest first.</source>
        <translation>Pas de bagarre&#xa0;: Kiti n’est pas là. Les plongeurs à égalité pour une zone rentrent sans rien, et ses poissons restent. Qui gagne cette zone plus tard les prend tous, du plus ancien au plus récent.</translation>
    </message>
    <message>
        <source>Who is youngest?</source>
        <translation>Qui est le plus jeune&#xa0;?</translation>
    </message>
    <message>
        <source>Kiti, who settles ties, starts beside them.</source>
        <translation>Kiti, qui tranche les égalités, commence à ses côtés.</translation>
    </message>
    <message>
        <source>The speed of a dive</source>
        <translation>Vitesse des plongées</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Points caught</source>
        <translation>Points pêchés</translation>
    </message>
    <message>
        <source>Largest catch</source>
        <translation>Meilleure prise</translation>
    </message>
    <message>
        <source>No catch for {names} this time</source>
        <translation>Pas de prise pour {names} cette fois</translation>
    </message>
    <message>
        <source>A Lantern! The next fish lies face down; only {name} may peek</source>
        <translation>Une Lanterne&#xa0;! Le prochain poisson sera caché, sauf pour {name}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Everyone is ready to dive</source>
        <translation>Manche {round} sur {rounds}  ·  Tout le monde est prêt à plonger</translation>
    </message>
    <message>
        <source>The diving is over. Time to count the baskets!</source>
        <translation>Fini de plonger. Comptons les paniers&#xa0;!</translation>
    </message>
    <message>
        <source>Kiti settles ties: a star hops along the beach, and the first tied cat that it comes to goes first. Kiti’s signs show which way it hops for deep cards, and which way for the top.</source>
        <translation>Kiti départage&#xa0;: une étoile saute le long de la plage, et le premier chat à égalité qu’elle atteint passe d’abord. Les panneaux de Kiti montrent son sens pour les cartes profondes et pour la surface.</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the deepest, and gets to the bottom</source>
        <translation>{name} plonge à {diver}, le plus profond, et atteint le fond</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the next deepest, and gets to the middle</source>
        <translation>{name} plonge à {diver}, juste derrière, et atteint le milieu</translation>
    </message>
    <message>
        <source>{name} dived {diver}, the shallowest, and stays at the top</source>
        <translation>{name} plonge à {diver}, le moins profond, et reste à la surface</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Still to pick: {names}</source>
        <translation>Manche {round} sur {rounds}  ·  On attend&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Your diver is picked, but you may look at your basket.</source>
        <translation>Ton plongeur est choisi, mais tu peux regarder ton panier.</translation>
    </message>
    <message>
        <source>Your Lantern has a face-down fish to show you.</source>
        <translation>Ta Lanterne a un poisson caché à te montrer.</translation>
    </message>
    <message>
        <source>Pick in any order: tap your cat to go next.</source>
        <translation>L’ordre est libre&#xa0;: touche ton chat pour choisir.</translation>
    </message>
    <message>
        <source>Everybody look! Diving in {count}…</source>
        <translation>Regardez tous&#xa0;! Plongée dans {count}…</translation>
    </message>
    <message>
        <source>Everybody look! Dive when all of you are watching.</source>
        <translation>Regardez tous&#xa0;! Plongez quand tout le monde regarde.</translation>
    </message>
    <message>
        <source>Each of you has one diver left, so there is nothing to pick.</source>
        <translation>Il vous reste un plongeur chacun&#xa0;: rien à choisir.</translation>
    </message>
    <message>
        <source>Everyone has picked.</source>
        <translation>Tout le monde a choisi.</translation>
    </message>
    <message>
        <source>Dive!</source>
        <translation>Plonger&#xa0;!</translation>
    </message>
    <message>
        <source>Watch this round’s dive first.</source>
        <translation>Regarde d’abord la plongée de cette manche.</translation>
    </message>
    <message>
        <source>Nobody has dived yet.</source>
        <translation>Personne n’a encore plongé.</translation>
    </message>
    <message numerus="yes">
        <source>The turtle has fish for %n more round(s).</source>
        <translation>
            <numerusform>La tortue a encore des poissons pour %n manche.</numerusform>
            <numerusform>La tortue a encore des poissons pour %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} may peek</source>
        <translation>{name} peut voir</translation>
    </message>
    <message>
        <source>{name}’s secret</source>
        <translation>Secret&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>The three depths of the lagoon.</extracomment>
        <translation>Fond</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Milieu</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Surface</translation>
    </message>
    <message>
        <source>Biggest number</source>
        <extracomment>Very short signs: which diver wins the space.</extracomment>
        <translation>Le plus grand</translation>
    </message>
    <message>
        <source>Next biggest</source>
        <translation>2e plus grand</translation>
    </message>
    <message>
        <source>Smallest number</source>
        <translation>Le plus petit</translation>
    </message>
    <message>
        <source>The bottom goes first, to the biggest number.</source>
        <translation>Le fond revient d’abord au plus grand nombre.</translation>
    </message>
    <message>
        <source>The middle goes second, to the biggest number that is left.</source>
        <translation>Le milieu revient ensuite au plus grand nombre restant.</translation>
    </message>
    <message>
        <source>The top goes last, to the smallest number that is left.</source>
        <translation>La surface revient enfin au plus petit nombre restant.</translation>
    </message>
    <message>
        <source>{name} has picked a diver</source>
        <translation>{name} a choisi un plongeur</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Dernière manche&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n more round(s)</source>
        <translation>
            <numerusform>Encore %n manche</numerusform>
            <numerusform>Encore %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie! {names} dived {diver}. Follow Kiti’s star…</source>
        <translation>Égalité&#xa0;! {names} plongent à {diver}. Suivez l’étoile de Kiti…</translation>
    </message>
    <message>
        <source>{names} dived {diver}; Kiti’s star came to {name} first</source>
        <translation>{names} plongent à {diver}&#xa0;; l’étoile de Kiti atteint d’abord {name}</translation>
    </message>
    <message>
        <source>The next fish here lies face down. Only the Lantern’s catcher may peek.</source>
        <translation>Le prochain poisson ici sera face cachée. Seul le chat qui prend la Lanterne pourra le voir.</translation>
    </message>
    <message>
        <source>It stings! But three in one basket all escape.</source>
        <translation>Elle pique&#xa0;! Mais à trois dans un panier, elles s’échappent.</translation>
    </message>
    <message>
        <source>It flies off with the top card of its catcher’s basket.</source>
        <translation>Elle s’envole avec la carte du dessus du panier où elle arrive.</translation>
    </message>
    <message>
        <source>Only you know the face-down card at the bottom: {fish}.</source>
        <translation>Ton secret, la carte cachée du fond&#xa0;: {fish}.</translation>
    </message>
    <message>
        <source>Only you know the face-down card in the middle: {fish}.</source>
        <translation>Ton secret, la carte cachée du milieu&#xa0;: {fish}.</translation>
    </message>
    <message>
        <source>Only you know the face-down card at the top: {fish}.</source>
        <translation>Ton secret, la carte cachée de la surface&#xa0;: {fish}.</translation>
    </message>
    <message>
        <source>No diver is left for the middle, so its fish stay</source>
        <translation>Plus de plongeur pour le milieu&#xa0;: ses poissons restent</translation>
    </message>
    <message>
        <source>No diver is left for the top, so its fish stay</source>
        <translation>Plus de plongeur pour la surface&#xa0;: ses poissons restent</translation>
    </message>
    <message>
        <source>face-down fish</source>
        <translation>poisson caché</translation>
    </message>
    <message>
        <source>{kind} {points}</source>
        <extracomment>A card and its points, such as &quot;Tigerfish 7&quot;.</extracomment>
        <translation>{kind} {points}</translation>
    </message>
    <message>
        <source>The lagoon</source>
        <translation>Le lagon</translation>
    </message>
    <message>
        <source>Your secret</source>
        <translation>Ton secret</translation>
    </message>
    <message>
        <source>Your divers</source>
        <translation>Tes plongeurs</translation>
    </message>
    <message>
        <source>Diver {diver}</source>
        <translation>Plongeur {diver}</translation>
    </message>
    <message>
        <source>Baskets</source>
        <translation>Paniers</translation>
    </message>
    <message>
        <source>You may see only the top card.</source>
        <translation>Tu ne peux voir que la carte du dessus.</translation>
    </message>
    <message>
        <source>This card lies face down; only {name} may peek</source>
        <translation>Cette carte est cachée, sauf pour {name}</translation>
    </message>
    <message>
        <source>{name}’s basket is empty</source>
        <translation>{name} n’a rien dans son panier</translation>
    </message>
    <message>
        <source>On top of {name}’s basket: {fish}</source>
        <translation>{name} a sur le dessus de son panier&#xa0;: {fish}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
        <source>{name} {diver}</source>
        <extracomment>A player and their diver&apos;s number, as one item of a list.</extracomment>
        <translation>{name} {diver}</translation>
    </message>
    <message>
        <source>Round {round}: {divers}</source>
        <translation>Manche {round}&#xa0;: {divers}</translation>
    </message>
    <message>
        <source>{names} both dived {diver}; the fish stay</source>
        <translation>{names} plongent à {diver}&#xa0;; les poissons restent</translation>
    </message>
    <message>
        <source>{names} all dived {diver}; the fish stay</source>
        <translation>{names} plongent à {diver}&#xa0;; les poissons restent</translation>
    </message>
    <message>
        <source>{name} turns up the hidden card: the {fish}!</source>
        <translation>{name} retourne la carte cachée&#xa0;: {fish}&#xa0;!</translation>
    </message>
    <message>
        <source>Ouch! {name} is stung by the {fish}</source>
        <translation>Aïe&#xa0;! {name} se fait piquer&#xa0;: {fish}</translation>
    </message>
    <message>
        <source>A Seagull lands on {name}’s basket</source>
        <translation>Une mouette se pose sur le panier de {name}</translation>
    </message>
    <message>
        <source>{name} catches the {fish}</source>
        <extracomment>{fish} has any gender, as in &quot;Tigerfish 7&quot;: a colon may stand for &quot;the&quot;.</extracomment>
        <translation>{name} attrape&#xa0;: {fish}</translation>
    </message>
    <message>
        <source>{name}’s basket is empty, so the Seagull leaves hungry</source>
        <translation>{name} a un panier vide&#xa0;: la Mouette repart affamée</translation>
    </message>
    <message>
        <source>The Seagull flies off with {name}’s {fish}</source>
        <translation>La Mouette vole une carte à {name}&#xa0;: {fish}</translation>
    </message>
    <message>
        <source>Three Jellyfish! They escape from {name}’s basket</source>
        <translation>Trois Méduses&#xa0;! {name} les voit filer de son panier</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}  ·  Pick a diver!</source>
        <translation>Manche {round} sur {rounds}  ·  Choisis un plongeur&#xa0;!</translation>
    </message>
    <message>
        <source>Your diver {diver} is ready. The others are still picking.</source>
        <translation>Ton plongeur {diver} est prêt. Les autres choisissent encore.</translation>
    </message>
</context>
<context>
    <name>phones</name>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>{yes} allows it, {no} refuses.</source>
        <translation>{yes} autorise, {no} refuse.</translation>
    </message>
    <message>
        <source>In favour so far: {names}</source>
        <translation>Pour, jusqu’ici&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Allow it only if you know who this is.</source>
        <translation>N’autorise que si tu sais qui c’est.</translation>
    </message>
    <message>
        <source>Careful: another phone is playing that seat right now.</source>
        <translation>Attention&#xa0;: un autre téléphone joue à cette place en ce moment.</translation>
    </message>
    <message>
        <source>It will see that seat’s secrets. Is it really {name}?</source>
        <translation>Il verra les secrets de cette place. Est-ce vraiment {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Adresse publique</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>For a distant friend: the address of a tunnel or VPN of yours that leads here. Leave it empty to play at home.</source>
        <translation>Pour un ami au loin&#xa0;: l’adresse de ton tunnel ou VPN qui mène ici. Laisse vide pour jouer à la maison.</translation>
    </message>
    <message>
        <source>The code now leads to this address. If your tunnel is not running, empty the field.</source>
        <translation>Le code mène maintenant à cette adresse. Si ton tunnel est arrêté, vide le champ.</translation>
    </message>
    <message>
        <source>In Windows’ settings, make this Wi-Fi a Private network. Under “Allow an app through firewall”, tick Tabletop.</source>
        <translation>Dans les paramètres de Windows, rends ce Wi-Fi privé. Sous «&#xa0;Autoriser une application via le pare-feu&#xa0;», coche Tabletop.</translation>
    </message>
    <message>
        <source>In System Settings, allow Tabletop under Firewall and under Local Network.</source>
        <translation>Dans Réglages Système, autorise Tabletop sous Coupe-feu et sous Réseau local.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open TCP port {port}.</source>
        <translation>Si cet ordinateur a un pare-feu, ouvre le port TCP {port}.</translation>
    </message>
    <message>
        <source>Put the phones on the same Wi-Fi as this computer.</source>
        <translation>Mets les téléphones sur le même Wi-Fi que cet ordinateur.</translation>
    </message>
    <message>
        <source>Avoid a guest or hotel network: those keep devices apart.</source>
        <translation>Évite les réseaux d’invités ou d’hôtel&#xa0;: ils isolent les appareils.</translation>
    </message>
    <message>
        <source>Turn off any VPN, on the phones and on this computer.</source>
        <translation>Coupe tout VPN, sur les téléphones et sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Or turn on one phone’s hotspot, connect this computer and the other phones to it, and choose the new address below.</source>
        <translation>Ou active le partage de connexion d’un téléphone, connectes-y cet ordinateur et les autres téléphones, et choisis la nouvelle adresse ci-dessous.</translation>
    </message>
    <message>
        <source>No phone arriving?</source>
        <translation>Aucun téléphone n’arrive&#xa0;?</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Chercher à nouveau</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Adresse de cet ordinateur</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>The QR code to join by</source>
        <translation>Le code QR pour rejoindre</translation>
    </message>
    <message>
        <source>Point your phone’s camera here</source>
        <translation>Vise ici avec ton téléphone</translation>
    </message>
    <message>
        <source>or open this address in its browser</source>
        <translation>ou ouvre cette adresse dans son navigateur</translation>
    </message>
    <message>
        <source>and type</source>
        <translation>et tape</translation>
    </message>
    <message>
        <source>Whoever has no phone plays at this computer.</source>
        <translation>Qui n’a pas de téléphone joue sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Arrêter les téléphones</translation>
    </message>
    <message>
        <source>Windows will now ask whether Tabletop may use the network. Allow it on private networks. If you cancel, Windows keeps phones out and does not ask again.</source>
        <translation>Windows va demander si Tabletop peut utiliser le réseau. Autorise-le sur les réseaux privés. Si tu annules, Windows bloque les téléphones et ne redemande pas.</translation>
    </message>
    <message>
        <source>macOS may now ask whether Tabletop may accept connections, or find devices on the local network. Allow both, or phones cannot reach this computer.</source>
        <translation>macOS peut demander si Tabletop peut accepter des connexions ou trouver des appareils sur le réseau local. Autorise les deux, sinon les téléphones ne joindront pas cet ordinateur.</translation>
    </message>
    <message>
        <source>Let phones in</source>
        <translation>Accepter les téléphones</translation>
    </message>
    <message>
        <source>The game goes on at this computer, and every phone loses its seat.</source>
        <translation>La partie continue sur cet ordinateur, et chaque téléphone perd sa place.</translation>
    </message>
    <message>
        <source>To play with phones again, everyone must scan a new code.</source>
        <translation>Pour rejouer avec les téléphones, tout le monde devra scanner un nouveau code.</translation>
    </message>
    <message>
        <source>Stop playing with phones?</source>
        <translation>Ne plus jouer avec les téléphones&#xa0;?</translation>
    </message>
    <message>
        <source>Help and addresses</source>
        <translation>Aide et adresses</translation>
    </message>
    <message>
        <source>Back to the seats</source>
        <translation>Retour aux places</translation>
    </message>
    <message numerus="yes">
        <source>%n phone(s) choosing a seat…</source>
        <translation>
            <numerusform>%n téléphone choisit une place…</numerusform>
            <numerusform>%n téléphones choisissent une place…</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Confier…</translation>
    </message>
    <message>
        <source>Waiting for a phone</source>
        <translation>Attend un téléphone</translation>
    </message>
    <message>
        <source>To move a seat to a phone, scan the code and pick it. You then allow it here.</source>
        <translation>Pour passer une place sur un téléphone, scanne le code et choisis-la. Autorise ensuite ici.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>Removes this phone. The seat waits for another.</source>
        <translation>Retire ce téléphone. La place en attend un autre.</translation>
    </message>
    <message>
        <source>Another phone</source>
        <translation>Un autre téléphone</translation>
    </message>
    <message>
        <source>At least one person must stay in the game.</source>
        <translation>Au moins une personne doit rester dans la partie.</translation>
    </message>
    <message>
        <source>Waiting for {names} to connect.</source>
        <translation>En attente de la connexion de {names}.</translation>
    </message>
    <message>
        <source>This phone has no seat at the table. Join again.</source>
        <translation>Ce téléphone n’a pas de place à la table. Rejoins-la à nouveau.</translation>
    </message>
    <message>
        <source>Something went wrong at the table. Try again.</source>
        <translation>Un problème est survenu à la table. Réessaie.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Recherche de la table…</translation>
    </message>
    <message>
        <source>Check your Wi-Fi. Your seat is kept.</source>
        <translation>Vérifie ton Wi-Fi. Ta place est gardée.</translation>
    </message>
    <message>
        <source>The table did not answer. Try again.</source>
        <translation>La table n’a pas répondu. Réessaie.</translation>
    </message>
    <message>
        <source>The game could not be loaded.</source>
        <translation>Le jeu n’a pas pu être chargé.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Rejoindre la table</translation>
    </message>
    <message>
        <source>Type the code from the big screen, or scan its QR code.</source>
        <translation>Tape le code du grand écran, ou scanne son code QR.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Delete the last digit</source>
        <translation>Effacer le dernier chiffre</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>Ajouter une place</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>Leave seat</source>
        <translation>Quitter la place</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>M’asseoir ici</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Non connecté</translation>
    </message>
    <message>
        <source>At the computer</source>
        <translation>Sur l’ordinateur</translation>
    </message>
    <message>
        <source>That seat is not free. Pick another.</source>
        <translation>Cette place n’est pas libre. Choisis-en une autre.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À ton tour</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Son activé</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Son coupé</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Show what happened</source>
        <translation>Voir ce qui s’est passé</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>It ends for everyone, once all have agreed.</source>
        <translation>Elle s’arrête pour tous, dès que tout le monde est d’accord.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>D’accord</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>En attente des autres.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Voir la table</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to Wi-Fi.</source>
        <translation>Cet ordinateur n’est sur aucun réseau domestique. Connecte-le au Wi-Fi.</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>En attendant que l’hôte te laisse entrer.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>L’hôte n’a pas accepté ta demande.</translation>
    </message>
    <message>
        <source>Waiting for the host to choose a game.</source>
        <translation>En attendant que l’hôte choisisse un jeu.</translation>
    </message>
    <message>
        <source>Pick your seat.</source>
        <translation>Choisis ta place.</translation>
    </message>
    <message>
        <source>Waiting for the game to start.</source>
        <translation>En attendant le début de la partie.</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>Préparez-vous&#xa0;!</translation>
    </message>
    <message>
        <source>{name} has paused the game.</source>
        <translation>{name} a mis la partie en pause.</translation>
    </message>
    <message>
        <source>{name} asks to take back the last move.</source>
        <translation>{name} demande à annuler le dernier coup.</translation>
    </message>
    <message>
        <source>{name} asks to give up this game.</source>
        <translation>{name} demande à abandonner cette partie.</translation>
    </message>
    <message>
        <source>The last move was taken back.</source>
        <translation>Le dernier coup a été annulé.</translation>
    </message>
    <message>
        <source>The game was given up.</source>
        <translation>La partie a été abandonnée.</translation>
    </message>
    <message>
        <source>Answer the open question first.</source>
        <translation>Réponds d’abord à la question en cours.</translation>
    </message>
    <message>
        <source>{name} said no.</source>
        <translation>{name} a dit non.</translation>
    </message>
    <message>
        <source>The host said no.</source>
        <translation>L’hôte a dit non.</translation>
    </message>
    <message>
        <source>You have made too many calls in this game.</source>
        <translation>Tu as fait trop d’appels dans cette partie.</translation>
    </message>
    <message>
        <source>You have made too many notes in this game.</source>
        <translation>Tu as écrit trop de notes dans cette partie.</translation>
    </message>
    <message>
        <source>There is a hint only when it is your turn.</source>
        <translation>Il n’y a de conseil qu’à ton tour.</translation>
    </message>
    <message>
        <source>{name}’s phone was removed.</source>
        <translation>Le téléphone de {name} a été retiré.</translation>
    </message>
    <message>
        <source>A computer player now plays for {name}.</source>
        <translation>Un robot joue maintenant pour {name}.</translation>
    </message>
    <message>
        <source>{name} now plays at the computer.</source>
        <translation>{name} joue maintenant sur l’ordinateur.</translation>
    </message>
    <message>
        <source>{name}’s seat has moved to a new phone.</source>
        <translation>La place de {name} est passée sur un nouveau téléphone.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} a rejoint la table.</translation>
    </message>
    <message>
        <source>No game is being set up just now.</source>
        <translation>Aucune partie ne se prépare en ce moment.</translation>
    </message>
    <message>
        <source>This link is out of date. Scan the code on the big screen again.</source>
        <translation>Ce lien est périmé. Scanne à nouveau le code du grand écran.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait half a minute, or scan the QR code.</source>
        <translation>Trop de codes erronés. Attends une demi-minute, ou scanne le code QR.</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Ce n’est pas le code du grand écran.</translation>
    </message>
    <message>
        <source>Joining is closed. Ask the host to open it.</source>
        <translation>L’accès est fermé. Demande à l’hôte de l’ouvrir.</translation>
    </message>
    <message>
        <source>{name} typed the code, and asks to join.</source>
        <translation>{name} a tapé le code et demande à jouer.</translation>
    </message>
    <message>
        <source>A phone asks for {name}’s seat.</source>
        <translation>Un téléphone demande la place de {name}.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La table est complète.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Il n’y a rien à cette adresse.</translation>
    </message>
    <message>
        <source>This address takes only {method} requests.</source>
        <translation>Cette adresse n’accepte que les requêtes {method}.</translation>
    </message>
    <message>
        <source>A phone can ask only for {known}.</source>
        <translation>Un téléphone ne peut demander que ceci&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>You are not in a game just now.</source>
        <translation>Tu n’es dans aucune partie en ce moment.</translation>
    </message>
    <message>
        <source>A game is being played.</source>
        <translation>Une partie est en cours.</translation>
    </message>
    <message>
        <source>{address} is not an IP address such as 192.168.1.20.</source>
        <translation>{address} n’est pas une adresse IP comme 192.168.1.20.</translation>
    </message>
    <message>
        <source>{address} is not an address such as https://table.example.org.</source>
        <translation>{address} n’est pas une adresse comme https://table.example.org.</translation>
    </message>
    <message>
        <source>Another program is using port {port}.</source>
        <translation>Un autre programme utilise le port {port}.</translation>
    </message>
    <message>
        <source>{address} is not an address of this computer.</source>
        <translation>{address} n’est pas une adresse de cet ordinateur.</translation>
    </message>
    <message>
        <source>Tabletop cannot listen on {address}: {cause}.</source>
        <translation>Tabletop ne peut pas écouter sur {address}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The request is larger than the limit of {limit} kB.</source>
        <translation>La requête dépasse la limite de {limit} ko.</translation>
    </message>
    <message>
        <source>Use the address that the big screen shows.</source>
        <translation>Utilise l’adresse affichée sur le grand écran.</translation>
    </message>
    <message>
        <source>Too many requests. Wait a second.</source>
        <translation>Trop de requêtes. Attends une seconde.</translation>
    </message>
    <message>
        <source>The body of the request must be a JSON object, in UTF-8.</source>
        <translation>Le corps de la requête doit être un objet JSON, en UTF-8.</translation>
    </message>
    <message>
        <source>The request took too long to arrive.</source>
        <translation>La requête a mis trop de temps à arriver.</translation>
    </message>
    <message>
        <source>The request cannot be read.</source>
        <translation>La requête est illisible.</translation>
    </message>
    <message>
        <source>There are too many connections to the table.</source>
        <translation>Il y a trop de connexions à la table.</translation>
    </message>
    <message>
        <source>Play with phones</source>
        <translation>Avec téléphones</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>No phone</source>
        <translation>Sans téléphone</translation>
    </message>
    <message>
        <source>This player has joined with a phone.</source>
        <translation>Cette personne joue avec un téléphone.</translation>
    </message>
    <message>
        <source>The player stays, and uses this computer.</source>
        <translation>La personne reste, et utilise cet ordinateur.</translation>
    </message>
    <message>
        <source>Remove the phone</source>
        <translation>Retirer le téléphone</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Connecté</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>{name}: {where}</source>
        <translation>{name}&#xa0;: {where}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réfléchit…</translation>
    </message>
</context>
<context>
    <name>reasons</name>
    <message>
        <source>The clues prove that {name}’s card can be played.</source>
        <translation>Les indices prouvent à {name} que sa carte est jouable.</translation>
    </message>
    <message>
        <source>The clues and the cards in sight prove that {name}’s card can be played.</source>
        <translation>Les indices et les cartes visibles prouvent à {name} que sa carte est jouable.</translation>
    </message>
    <message>
        <source>It is {name}’s last turn, and there is a fuse to spare for a guess.</source>
        <translation>{name} joue son dernier tour, et il reste assez de mèche pour tenter sa chance.</translation>
    </message>
    <message>
        <source>{name} has no better move, so a card has to be tried.</source>
        <translation>{name} n’a pas de meilleur coup&#xa0;: il faut tenter une carte.</translation>
    </message>
    <message>
        <source>The clues prove that {name}’s card is no longer needed.</source>
        <translation>Les indices prouvent à {name} que sa carte est devenue inutile.</translation>
    </message>
    <message>
        <source>{name} has worked out that the team can do without this card.</source>
        <translation>{name} a compris que l’équipe peut se passer de cette carte.</translation>
    </message>
    <message>
        <source>{name} wins back a clue token by discarding the oldest card that has no clue.</source>
        <translation>{name} regagne un jeton d’indice en défaussant sa plus ancienne carte sans indice.</translation>
    </message>
    <message>
        <source>All of {name}’s cards have clues, so the one that will be missed least has to go.</source>
        <translation>{name} a des indices sur toutes ses cartes, et lâche donc celle qui manquera le moins.</translation>
    </message>
    <message>
        <source>Now {other} can be sure that the {card} can be played.</source>
        <extracomment>{card} is a card&apos;s name, such as &quot;red 5&quot;. The same goes for every reason.</extracomment>
        <translation>Maintenant, {other} sait que le {card} est jouable.</translation>
    </message>
    <message>
        <source>Telling {other} about the {card}, which can be played now.</source>
        <translation>Pour signaler à {other} le {card}, jouable tout de suite.</translation>
    </message>
    <message>
        <source>Saving {other}’s {card}: it was next in line to be discarded.</source>
        <translation>Pour sauver le {card}&#xa0;: {other} allait le défausser.</translation>
    </message>
    <message>
        <source>Telling {other} about the {card}, which will be needed later.</source>
        <translation>Pour signaler à {other} le {card}, qui servira plus tard.</translation>
    </message>
    <message>
        <source>Showing {other} that the {card} is safe to discard.</source>
        <translation>Pour montrer à {other} que le {card} se défausse sans risque.</translation>
    </message>
    <message>
        <source>Nobody may discard while all 8 clue tokens are there, so {name} gives a clue.</source>
        <translation>On ne peut pas défausser quand les 8 jetons sont là, alors {name} donne un indice.</translation>
    </message>
    <message>
        <source>{name} gives a clue so as not to discard a card that has a clue.</source>
        <translation>{name} donne un indice pour ne pas défausser une carte signalée.</translation>
    </message>
    <message>
        <source>{name} gives a clue to make the deck last: the team needs more turns.</source>
        <translation>{name} donne un indice pour faire durer la pioche&#xa0;: il faut plus de tours à l’équipe.</translation>
    </message>
    <message>
        <source>{name} gives a clue because that is safer than a discard right now.</source>
        <translation>{name} donne un indice&#xa0;: pour l’instant, c’est plus sûr que de défausser.</translation>
    </message>
    <message>
        <source>It is {name}’s last turn, and no card is worth trying.</source>
        <translation>{name} joue son dernier tour, et aucune carte ne vaut la peine d’essayer.</translation>
    </message>
    <message>
        <source>{name}’s clue is a code that tells every other player about their own hand.</source>
        <translation>{name} donne un indice codé qui renseigne chacun des autres sur sa main.</translation>
    </message>
    <message>
        <source>The coded clues show that {name}’s card can be played.</source>
        <translation>Les indices codés montrent à {name} que sa carte est jouable.</translation>
    </message>
    <message>
        <source>The coded clues show that this card of {name}’s will be missed least.</source>
        <translation>Les indices codés montrent à {name} que cette carte manquera le moins.</translation>
    </message>
    <message>
        <source>{name} may not discard and no clue fits the code, so a card has to be tried.</source>
        <translation>{name} ne peut pas défausser et aucun indice ne suit le code&#xa0;: il faut tenter une carte.</translation>
    </message>
    <message>
        <source>{other}’s clue asked {name} to play this card.</source>
        <translation>Par son indice, {other} a demandé à {name} de jouer cette carte.</translation>
    </message>
    <message>
        <source>{other}’s clue only makes sense if this clued card of {name}’s is played first (a prompt).</source>
        <translation>L’indice donné par {other} n’a de sens que si {name} joue d’abord cette carte signalée (un appel).</translation>
    </message>
    <message>
        <source>{other}’s clue only makes sense if {name}’s newest card is played first (a finesse).</source>
        <translation>L’indice donné par {other} n’a de sens que si {name} joue d’abord sa carte la plus récente (une finesse).</translation>
    </message>
    <message>
        <source>Clues go to cards that are needed, and if {name}’s card is needed, it fits now.</source>
        <translation>On ne signale que des cartes utiles. Pour {name}, si celle-ci est utile, elle est jouable.</translation>
    </message>
    <message>
        <source>Asking {other} to play the {card}, which fits right now.</source>
        <translation>Pour demander à {other} de jouer le {card}, jouable tout de suite.</translation>
    </message>
    <message>
        <source>Asking {other} to play the {card} once the cards below it have been played.</source>
        <translation>Pour demander à {other} de jouer le {card} une fois les cartes précédentes posées.</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, which tells {third} to play a clued card first (a prompt).</source>
        <translation>Chez {other}, le {card} n’est pas encore jouable&#xa0;: {third} doit donc d’abord jouer une carte signalée (un appel).</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, which tells {third} to play their newest card (a finesse).</source>
        <translation>Chez {other}, le {card} n’est pas encore jouable&#xa0;: {third} doit donc jouer sa carte la plus récente (une finesse).</translation>
    </message>
    <message>
        <source>Stopping {other} from playing a card that does not fit.</source>
        <translation>Pour empêcher {other} de jouer une carte qui ne va pas.</translation>
    </message>
    <message>
        <source>{other}’s {card} does not fit yet, so {third} plays their newest card, which fits (a bluff).</source>
        <translation>Chez {other}, le {card} n’est pas encore jouable&#xa0;: {third} joue donc sa carte la plus récente, qui l’est (un bluff).</translation>
    </message>
    <message>
        <source>Saving {other}’s {card} without touching it (a chop move).</source>
        <translation>Pour sauver le {card} chez {other} sans le toucher (un chop move).</translation>
    </message>
    <message>
        <source>{other} pointed at this card, and it is likely to fit.</source>
        <translation>{other} a désigné cette carte, et elle a de bonnes chances d’aller.</translation>
    </message>
    <message>
        <source>{name}’s reason is shown after the game.</source>
        <translation>{name} s’expliquera après la partie.</translation>
    </message>
    <message>
        <source>A clue was the signal for {name} to play this card.</source>
        <translation>Un indice a signalé à {name} de jouer cette carte.</translation>
    </message>
    <message>
        <source>Signalling to {other} to play the {card}.</source>
        <translation>Un signal à {other} pour jouer le {card}.</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>To the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Position dans la partie</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play the replay</source>
        <translation>Lancer la lecture</translation>
    </message>
    <message>
        <source>Move {position} of {length}</source>
        <translation>Coup {position} sur {length}</translation>
    </message>
    <message>
        <source>{time} of {length}</source>
        <extracomment>Two times, as in &quot;1:05 of 3:20&quot;.</extracomment>
        <translation>{time} sur {length}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Et si…&#xa0;?</translation>
    </message>
    <message>
        <source>The game is over here. Step back to an earlier move.</source>
        <translation>Ici, la partie est finie. Reviens à un coup précédent.</translation>
    </message>
    <message>
        <source>Play on from here, differently. The original stays as it was.</source>
        <translation>Reprends d’ici et joue autrement. La partie d’origine ne change pas.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>review</name>
    <message>
        <source>This deal allowed no more than {score}, whatever was done.</source>
        <translation>Cette donne ne permettait pas plus de {score}, quoi qu’on fasse.</translation>
    </message>
    <message>
        <source>The search ran out of time between moves {first} and {last}. A move there may have cost more than is shown.</source>
        <translation>La recherche a manqué de temps entre les coups {first} et {last}. L’un d’eux a peut-être coûté plus qu’indiqué.</translation>
    </message>
    <message>
        <source>That burnt the last fuse.</source>
        <translation>Cela a brûlé la dernière mèche.</translation>
    </message>
    <message>
        <source>The best score within reach fell from {old} to {new}.</source>
        <translation>Le meilleur score à portée est passé de {old} à {new}.</translation>
    </message>
    <message>
        <source>After it, no way to {old} was found in the time allowed.</source>
        <translation>Ensuite, aucun chemin vers {old} n’a été trouvé dans le temps imparti.</translation>
    </message>
    <message>
        <source>A guess on the last turn, with a fuse to spare.</source>
        <translation>Un pari au dernier tour, avec une mèche en réserve.</translation>
    </message>
    <message>
        <source>A mistake: it burnt a fuse.</source>
        <translation>Une erreur&#xa0;: cela a brûlé une mèche.</translation>
    </message>
    <message>
        <source>Bad luck: it was the last copy, and nobody could save it.</source>
        <translation>Pas de chance&#xa0;: c’était le dernier exemplaire, et personne ne pouvait le sauver.</translation>
    </message>
    <message>
        <source>A mistake: it was the last copy.</source>
        <translation>Une erreur&#xa0;: c’était le dernier exemplaire.</translation>
    </message>
    <message>
        <source>Bad luck: it fitted, and its twin lay deep in the deck.</source>
        <translation>Pas de chance&#xa0;: elle était jouable, et sa jumelle était au fond de la pioche.</translation>
    </message>
    <message>
        <source>A mistake: it fitted, yet got no clue. Its twin lay deep in the deck.</source>
        <translation>Une erreur&#xa0;: elle était jouable, mais n’a pas reçu d’indice. Sa jumelle était au fond de la pioche.</translation>
    </message>
    <message>
        <source>A mistake: the last turn could have scored.</source>
        <translation>Une erreur&#xa0;: le dernier tour aurait pu marquer.</translation>
    </message>
    <message>
        <source>A mistake: the team could not afford another discard.</source>
        <translation>Une erreur&#xa0;: l’équipe ne pouvait plus se permettre de défausser.</translation>
    </message>
    <message>
        <source>Bad luck: only the order of the deck made it costly.</source>
        <translation>Pas de chance&#xa0;: seul l’ordre de la pioche l’a rendu coûteux.</translation>
    </message>
    <message>
        <source>There was a token to save {name}’s {card}, which was lost at move {number}.</source>
        <translation>Il y avait un jeton pour sauver le {card} chez {name}, perdu au coup {number}.</translation>
    </message>
    <message>
        <source>With all cards known, a clue was better.</source>
        <translation>Toutes cartes connues, un indice valait mieux.</translation>
    </message>
    <message>
        <source>With all cards known, discarding the {card} was better.</source>
        <translation>Toutes cartes connues, il valait mieux défausser le {card}.</translation>
    </message>
    <message>
        <source>With all cards known, playing the {card} was better.</source>
        <translation>Toutes cartes connues, il valait mieux jouer le {card}.</translation>
    </message>
    <message>
        <source>Partner would have given {name} the clue “{clue}”.</source>
        <translation>Complice aurait donné l’indice «&#xa0;{clue}&#xa0;» à {name}.</translation>
    </message>
    <message>
        <source>Partner would have discarded the {card}.</source>
        <translation>Complice aurait défaussé le {card}.</translation>
    </message>
    <message>
        <source>Partner would have played the {card}.</source>
        <translation>Complice aurait joué le {card}.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Clue tokens</source>
        <translation>Jetons d’indice</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Tour par tour</translation>
    </message>
    <message>
        <source>Working out what was possible…</source>
        <translation>Calcul de ce qui était possible…</translation>
    </message>
    <message>
        <source>Missed saves</source>
        <translation>Sauvetages manqués</translation>
    </message>
    <message>
        <source>The team</source>
        <translation>L’équipe</translation>
    </message>
    <message>
        <source>Cards clued or played for each clue given.</source>
        <translation>Cartes signalées ou jouées par indice donné.</translation>
    </message>
    <message>
        <source>Efficiency: {figure}</source>
        <translation>Efficacité&#xa0;: {figure}</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Moments clés</translation>
    </message>
    <message>
        <source>Played: {plays} · Clues: {clues} · Discarded: {discards}</source>
        <extracomment>How often one player did each of the three things in a game of Hanabi.</extracomment>
        <translation>Jouées&#xa0;: {plays} · Indices&#xa0;: {clues} · Défaussées&#xa0;: {discards}</translation>
    </message>
    <message>
        <source>Fireworks completed</source>
        <translation>Feux terminés</translation>
    </message>
    <message>
        <source>Move {number}: {event}</source>
        <translation>Coup {number}&#xa0;: {event}</translation>
    </message>
    <message>
        <source>None: nothing went wrong.</source>
        <translation>Aucun&#xa0;: tout s’est bien passé.</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>{game} has no computer player {name}; it has {known}.</source>
        <translation>{game} n’a pas de robot {name}&#xa0;; il y a {known}.</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game} n’a pas de robots.</translation>
    </message>
    <message>
        <source>{bot} plays only when it has every seat.</source>
        <translation>{bot} ne joue que s’il occupe toutes les places.</translation>
    </message>
    <message>
        <source>{game} is for one player, not {players}.</source>
        <translation>{game} se joue à un seul joueur, pas à {players}.</translation>
    </message>
    <message>
        <source>{game} is for {low} to {high} players, not {players}.</source>
        <translation>{game} se joue de {low} à {high} joueurs, pas à {players}.</translation>
    </message>
    <message>
        <source>{game} has no events.</source>
        <translation>{game} n’a pas d’épreuves.</translation>
    </message>
    <message>
        <source>{game} has no variants with names.</source>
        <translation>{game} n’a pas de variantes nommées.</translation>
    </message>
    <message>
        <source>This version of Tabletop has no games of {game}.</source>
        <translation>Cette version de Tabletop n’a pas de parties pour {game}.</translation>
    </message>
    <message>
        <source>It comes after the end: the game is over.</source>
        <translation>Cela arrive après la fin&#xa0;: la partie est finie.</translation>
    </message>
    <message>
        <source>This game has nothing to do between moves.</source>
        <translation>Dans ce jeu, il n’y a rien à faire entre les coups.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>The game was given up</source>
        <translation>La partie a été abandonnée</translation>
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
            <numerusform>{names} gagne avec {score} point</numerusform>
            <numerusform>{names} gagne avec {score} points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} share the win with {score} point(s)</source>
        <translation>
            <numerusform>{names} gagnent ensemble avec {score} point</numerusform>
            <numerusform>{names} gagnent ensemble avec {score} points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>seats</name>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Pick another animal</source>
        <translation>Choisir un autre animal</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nom du joueur {number}</translation>
    </message>
    <message>
        <source>Remove this player</source>
        <translation>Retirer ce joueur</translation>
    </message>
    <message>
        <source>Or a computer?</source>
        <translation>Ou un robot&#xa0;?</translation>
    </message>
    <message>
        <source>Who plays as {name}?</source>
        <translation>Qui joue {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Someone here at this computer.</source>
        <translation>Quelqu’un ici, devant cet ordinateur.</translation>
    </message>
    <message numerus="yes">
        <source>This game needs at least %n player(s).</source>
        <translation>
            <numerusform>Il faut au moins %n joueur pour ce jeu.</numerusform>
            <numerusform>Il faut au moins %n joueurs pour ce jeu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>The table as lists</source>
        <translation>La table en listes</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>{game} has no settings of its own.</source>
        <translation>{game} n’a pas de réglages particuliers.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Every language but English is model-translated.</source>
        <translation>Toutes les langues sauf l’anglais sont traduites par un modèle d’IA.</translation>
    </message>
    <message>
        <source>{size} %</source>
        <translation>{size}&#xa0;%</translation>
    </message>
    <message>
        <source>Dark backdrops and bright edges</source>
        <translation>Fonds sombres et contours clairs</translation>
    </message>
    <message>
        <source>Nothing glides, and nothing flashes</source>
        <translation>Rien ne glisse, rien ne clignote</translation>
    </message>
    <message>
        <source>For screen readers. F6 turns it on and off.</source>
        <translation>Pour les lecteurs d’écran. F6 l’active ou la coupe.</translation>
    </message>
    <message>
        <source>A chime says when everyone may look</source>
        <translation>Un carillon dit quand on peut regarder</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>Entendre</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Computer players’ pace</source>
        <translation>Rythme des robots</translation>
    </message>
    <message>
        <source>There is no sound. {cause}</source>
        <translation>Il n’y a pas de son. {cause}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Allow undo</source>
        <translation>Droit d’annuler</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Numéro de donne</translation>
    </message>
    <message>
        <source>A new deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Deal!</source>
        <translation>Distribuer&#xa0;!</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>A deal number has digits only, such as 2718.</source>
        <translation>Un numéro de donne n’a que des chiffres, comme 2718.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>Il faut un nom à chaque joueur.</translation>
    </message>
    <message>
        <source>A name holds a character that cannot be shown.</source>
        <translation>Un nom contient un caractère impossible à afficher.</translation>
    </message>
    <message>
        <source>{name} is too long: a name may have {limit} characters.</source>
        <translation>{name} est trop long&#xa0;: un nom peut avoir {limit} caractères.</translation>
    </message>
    <message>
        <source>Two players are called {name}. Change one of the names.</source>
        <translation>Deux joueurs s’appellent {name}. Change l’un des noms.</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>Qui commence&#xa0;?</translation>
    </message>
</context>
<context>
    <name>skyrockets</name>
    <message>
        <source>Takes its time, and only glances at the sand.</source>
        <translation>Prend son temps et regarde à peine le sable.</translation>
    </message>
    <message>
        <source>A dependable partner with a fair eye.</source>
        <translation>Un partenaire sûr, qui a plutôt l’œil.</translation>
    </message>
    <message>
        <source>Quick hands, and hardly ever misjudges a timer.</source>
        <translation>Rapide, il ne se trompe presque jamais sur un sablier.</translation>
    </message>
    <message>
        <source>No card can help in time.</source>
        <translation>Aucune carte ne peut aider à temps.</translation>
    </message>
    <message>
        <source>The face-down card is a better risk than any in sight.</source>
        <translation>Mieux vaut risquer la carte cachée qu’une carte visible.</translation>
    </message>
    <message>
        <source>The countdown is empty, and this card takes a step.</source>
        <translation>Le décompte est vide, et cette carte le fait avancer.</translation>
    </message>
    <message>
        <source>The {color} timer is running low.</source>
        <translation>Le sablier {color} est presque vide.</translation>
    </message>
    <message>
        <source>Of the cards in hand, this one leaves the timers safest.</source>
        <translation>De toute la main, c’est la carte la plus sûre pour les sabliers.</translation>
    </message>
    <message>
        <source>The option {name} is not supported.</source>
        <translation>L’option {name} n’est pas prise en charge.</translation>
    </message>
    <message>
        <source>The deck has {found} × {card}, but must have {wanted}.</source>
        <translation>La pioche contient {found} × {card}, mais il en faut {wanted}.</translation>
    </message>
    <message>
        <source>{move} must have either a &quot;card&quot; or a &quot;call&quot;.</source>
        <translation>{move} doit avoir soit &quot;card&quot;, soit &quot;call&quot;.</translation>
    </message>
    <message>
        <source>{call} is not a call; the calls are {known}.</source>
        <translation>{call} n’est pas une annonce&#xa0;; les annonces sont {known}.</translation>
    </message>
    <message>
        <source>Village Green</source>
        <translation>Fête au village</translation>
    </message>
    <message>
        <source>Harbour Lights</source>
        <translation>Lumières du port</translation>
    </message>
    <message>
        <source>Lantern Night</source>
        <translation>Nuit des lampions</translation>
    </message>
    <message>
        <source>Desert Carnival</source>
        <translation>Carnaval du désert</translation>
    </message>
    <message>
        <source>Mountain Echo</source>
        <translation>Écho des cimes</translation>
    </message>
    <message>
        <source>City Jubilee</source>
        <translation>Jubilé en ville</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Aurore boréale</translation>
    </message>
    <message>
        <source>First Spark</source>
        <translation>Première étincelle</translation>
    </message>
    <message>
        <source>The whole village is out on the grass. Light your very first rocket.</source>
        <translation>Tout le village est sur l’herbe. Allumez votre toute première fusée.</translation>
    </message>
    <message>
        <source>Sparklers</source>
        <translation>Cierges magiques</translation>
    </message>
    <message>
        <source>The children want more, and they want it now.</source>
        <translation>Les enfants en veulent encore, et tout de suite.</translation>
    </message>
    <message>
        <source>Full Sky</source>
        <translation>Plein ciel</translation>
    </message>
    <message>
        <source>All six timers run from the very first moment.</source>
        <translation>Les six sabliers coulent dès le premier instant.</translation>
    </message>
    <message>
        <source>Green Finale</source>
        <translation>Bouquet vert</translation>
    </message>
    <message>
        <source>The mayor has asked for green, and for a longer wait.</source>
        <translation>Le maire veut du vert, et un peu plus de suspense.</translation>
    </message>
    <message>
        <source>Turning Tide</source>
        <translation>Marée changeante</translation>
    </message>
    <message>
        <source>The boats swing round whenever the tide turns.</source>
        <translation>Les bateaux virent chaque fois que la marée change.</translation>
    </message>
    <message>
        <source>Sea Mist</source>
        <translation>Brume de mer</translation>
    </message>
    <message>
        <source>A mist rolls in over the far end of the pier.</source>
        <translation>La brume recouvre le bout de la jetée.</translation>
    </message>
    <message>
        <source>Signal Flags</source>
        <translation>Pavillons</translation>
    </message>
    <message>
        <source>Too far to shout from boat to boat: only flags will do.</source>
        <translation>Trop loin pour crier d’un bateau à l’autre&#xa0;: place aux drapeaux.</translation>
    </message>
    <message>
        <source>Fish Market</source>
        <translation>La criée</translation>
    </message>
    <message>
        <source>The rockets are laid out on the stalls for all to share.</source>
        <translation>Les fusées sont sur les étals, et tout le monde se sert.</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Chut</translation>
    </message>
    <message>
        <source>A thousand lanterns rise, and nobody makes a sound.</source>
        <translation>Mille lampions s’élèvent, et personne ne fait de bruit.</translation>
    </message>
    <message>
        <source>Paper Chain</source>
        <translation>Guirlande</translation>
    </message>
    <message>
        <source>Every link must hold on to the one before.</source>
        <translation>Chaque maillon doit tenir au précédent.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masques</translation>
    </message>
    <message>
        <source>Tonight even the rockets are in disguise.</source>
        <translation>Ce soir, même les fusées sont déguisées.</translation>
    </message>
    <message>
        <source>Twin Dragons</source>
        <translation>Dragons jumeaux</translation>
    </message>
    <message>
        <source>Where one dragon dances, the other follows.</source>
        <translation>Quand un dragon danse, l’autre le suit.</translation>
    </message>
    <message>
        <source>Caravan</source>
        <translation>Caravane</translation>
    </message>
    <message>
        <source>It is a long way to the next oasis. Use all that you carry.</source>
        <translation>La prochaine oasis est loin. Utilisez tout ce que vous portez.</translation>
    </message>
    <message>
        <source>Mirage</source>
        <translation>Mirage</translation>
    </message>
    <message>
        <source>The air shimmers, and the road doubles back on itself.</source>
        <translation>L’air tremble, et la piste revient sur ses pas.</translation>
    </message>
    <message>
        <source>Sirocco</source>
        <translation>Sirocco</translation>
    </message>
    <message>
        <source>A hot wind is rising, and it drives the sand before it.</source>
        <translation>Un vent brûlant se lève et pousse le sable devant lui.</translation>
    </message>
    <message>
        <source>Bazaar</source>
        <translation>Bazar</translation>
    </message>
    <message>
        <source>Nobody queues here. Whoever is ready goes first.</source>
        <translation>Ici, pas de file d’attente. Le premier prêt se lance.</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Écho</translation>
    </message>
    <message>
        <source>Between these cliffs, everything happens twice.</source>
        <translation>Entre ces falaises, tout arrive deux fois.</translation>
    </message>
    <message>
        <source>Switchback</source>
        <translation>Lacets</translation>
    </message>
    <message>
        <source>The path never runs the same way for two bends together.</source>
        <translation>Le sentier ne tourne jamais deux fois du même côté.</translation>
    </message>
    <message>
        <source>High Passes</source>
        <translation>Hauts cols</translation>
    </message>
    <message>
        <source>Each pass has a gate, and each gate has its colour.</source>
        <translation>Chaque col a sa porte, et chaque porte sa couleur.</translation>
    </message>
    <message>
        <source>Beacons</source>
        <translation>Brasiers</translation>
    </message>
    <message>
        <source>The flame is handed on from peak to peak.</source>
        <translation>La flamme passe de sommet en sommet.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Heure de pointe</translation>
    </message>
    <message>
        <source>The city waits for nobody, and everybody jumps the queue.</source>
        <translation>La ville n’attend personne, et tout le monde double.</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Manège</translation>
    </message>
    <message>
        <source>The organ drowns every word, and round go the cards.</source>
        <translation>L’orgue couvre les voix, et les cartes tournent en rond.</translation>
    </message>
    <message>
        <source>Two Bridges</source>
        <translation>Deux ponts</translation>
    </message>
    <message>
        <source>One show on each bridge, and both must reach the finale.</source>
        <translation>Un spectacle par pont, et les deux doivent aller jusqu’au bouquet.</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Panne de courant</translation>
    </message>
    <message>
        <source>Every lamp in town has gone out. Trust your memory.</source>
        <translation>Toute la ville s’est éteinte. Fiez-vous à votre mémoire.</translation>
    </message>
    <message>
        <source>Polar Night</source>
        <translation>Nuit polaire</translation>
    </message>
    <message>
        <source>The longest night of the year, dark and perfectly still.</source>
        <translation>La plus longue nuit de l’année, noire et sans un bruit.</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Blizzard</translation>
    </message>
    <message>
        <source>The storm is growing and the sledge is nearly empty.</source>
        <translation>La tempête grossit et le traîneau est presque vide.</translation>
    </message>
    <message>
        <source>Midnight Sun</source>
        <translation>Soleil de minuit</translation>
    </message>
    <message>
        <source>The sun circles the sky, and nothing stays where it was.</source>
        <translation>Le soleil fait le tour du ciel, et rien ne reste en place.</translation>
    </message>
    <message>
        <source>Festival of Fire</source>
        <translation>Fête du feu</translation>
    </message>
    <message>
        <source>The greatest show on earth, under the northern lights.</source>
        <translation>Le plus grand spectacle du monde, sous les aurores boréales.</translation>
    </message>
    <message>
        <source>Time cannot run backwards, from {now} ms to {at} ms.</source>
        <translation>Le temps ne peut pas reculer de {now}&#xa0;ms à {at}&#xa0;ms.</translation>
    </message>
    <message>
        <source>It comes after the end: the show was over at {at} ms.</source>
        <translation>Cela arrive après la fin&#xa0;: le spectacle s’est terminé à {at}&#xa0;ms.</translation>
    </message>
    <message>
        <source>There is no player {seat}; the seats are 0 to {last}.</source>
        <translation>Il n’y a pas de joueur {seat}&#xa0;; les places vont de 0 à {last}.</translation>
    </message>
    <message>
        <source>It is {name}’s turn, not {other}’s.</source>
        <translation>C’est à {name} de jouer, pas à {other}.</translation>
    </message>
    <message>
        <source>{name} may not play twice running.</source>
        <translation>{name} ne peut pas jouer deux fois de suite.</translation>
    </message>
    <message>
        <source>{name} has no card in slot {slot}.</source>
        <translation>{name} n’a pas de carte en case {slot}.</translation>
    </message>
    <message>
        <source>{name} has no {card} card to play.</source>
        <translation>{name} n’a pas de carte {card} à jouer.</translation>
    </message>
    <message>
        <source>{name} has no {card} card in slot {slot}.</source>
        <translation>{name} n’a pas de carte {card} en case {slot}.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>I have</source>
        <extracomment>Stands before the colours&apos; symbols: &quot;I have (red)&quot;.</extracomment>
        <translation>J’ai</translation>
    </message>
    <message>
        <source>How fast the sand runs</source>
        <translation>Vitesse du sable</translation>
    </message>
    <message>
        <source>Best: {speed}, {hands}</source>
        <translation>Record&#xa0;: {speed}, {hands}</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Who last saw fireworks? They start.</source>
        <translation>Le dernier à avoir vu un feu d’artifice commence.</translation>
    </message>
    <message>
        <source>Light the fuse!</source>
        <translation>Allumer la mèche&#xa0;!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Seconds in the {color} timer</source>
        <translation>Secondes du sablier {color}</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Debout</translation>
    </message>
    <message>
        <source>Your own show</source>
        <translation>Votre spectacle</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartes en main</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Pick as many twists as you dare.</source>
        <translation>Prenez autant de défis que vous l’osez.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Défis</translation>
    </message>
    <message>
        <source>To the show</source>
        <translation>Place au spectacle</translation>
    </message>
    <message>
        <source>Timers in smoke</source>
        <translation>Sabliers enfumés</translation>
    </message>
    <message>
        <source>The two twins</source>
        <translation>Les deux jumeaux</translation>
    </message>
    <message>
        <source>Gates, in the order picked</source>
        <translation>Portes, dans l’ordre choisi</translation>
    </message>
    <message>
        <source>Second countdown</source>
        <translation>2e décompte</translation>
    </message>
    <message>
        <source>Pick the twist {twist} first.</source>
        <translation>Choisis d’abord le défi {twist}.</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}&#xa0;: moins</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}&#xa0;: plus</translation>
    </message>
    <message>
        <source>That is the least.</source>
        <translation>C’est le minimum.</translation>
    </message>
    <message>
        <source>That is the most.</source>
        <translation>C’est le maximum.</translation>
    </message>
    <message>
        <source>{name}: {color}</source>
        <translation>{name}&#xa0;: {color}</translation>
    </message>
    <message>
        <source>Your own numbers and your own twists.</source>
        <translation>Vos propres nombres et vos propres défis.</translation>
    </message>
    <message>
        <source>The timers at the start</source>
        <translation>Les sabliers au départ</translation>
    </message>
    <message numerus="yes">
        <source>Take the {color} countdown %n step(s).</source>
        <translation>
            <numerusform>Avancez le décompte {color} de %n étape.</numerusform>
            <numerusform>Avancez le décompte {color} de %n étapes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each player holds %n card(s).</source>
        <translation>
            <numerusform>Chaque joueur a %n carte.</numerusform>
            <numerusform>Chaque joueur a %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Score card</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Win event {number} to open {title}.</source>
        <translation>Gagnez l’épreuve {number} pour ouvrir «&#xa0;{title}&#xa0;».</translation>
    </message>
    <message>
        <source>{stars} of {most}</source>
        <translation>{stars} sur {most}</translation>
    </message>
    <message>
        <source>Each group of people has its own score card.</source>
        <translation>Chaque groupe de joueurs a son propre palmarès.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>The show fizzled out</source>
        <translation>Le spectacle tombe à l’eau</translation>
    </message>
    <message>
        <source>By a whisker!</source>
        <translation>De justesse&#xa0;!</translation>
    </message>
    <message>
        <source>A splendid show!</source>
        <translation>Superbe spectacle&#xa0;!</translation>
    </message>
    <message>
        <source>A perfect show!</source>
        <translation>Spectacle parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Tip: wait until a timer is low, and then flip it.</source>
        <translation>Conseil&#xa0;: attends qu’un sablier soit presque vide pour le tourner.</translation>
    </message>
    <message>
        <source>Tip: look for the timer with the least sand, and flip that one first.</source>
        <translation>Conseil&#xa0;: cherche le sablier qui a le moins de sable, et tourne-le d’abord.</translation>
    </message>
    <message>
        <source>Tip: if you cannot flip a low timer, play another card, so that the next player can.</source>
        <translation>Conseil&#xa0;: si tu ne peux pas tourner un sablier presque vide, joue une autre carte pour que le suivant le puisse.</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Épreuve suivante</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Try with slower sand</source>
        <translation>Avec un sable plus lent</translation>
    </message>
    <message>
        <source>Nobody flipped the {color} timer in time.</source>
        <translation>Personne n’a tourné le sablier {color} à temps.</translation>
    </message>
    <message>
        <source>{name} flipped the {color} timer while it was nearly full. That left only {seconds} s.</source>
        <translation>{name} a tourné le sablier {color} presque plein. Il ne restait alors que {seconds} s.</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Les épreuves</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Score card: {stars} of {most} stars</source>
        <translation>Étoiles au palmarès&#xa0;: {stars} sur {most}</translation>
    </message>
    <message>
        <source>No twists</source>
        <translation>Aucun défi</translation>
    </message>
    <message>
        <source>Wind: {percent} % faster</source>
        <translation>Vent&#xa0;: {percent}&#xa0;% plus vite</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>{time}  {sentence}</source>
        <extracomment>A line of the log. {time} is like 1:05, and {sentence} says what happened then.</extracomment>
        <translation>{time}  {sentence}</translation>
    </message>
    <message>
        <source>The deck plays {card} for {name}.</source>
        <translation>La pioche joue {card} pour {name}.</translation>
    </message>
    <message>
        <source>{name} plays {card}.</source>
        <translation>{name} joue {card}.</translation>
    </message>
    <message>
        <source>{name}: “{call}”</source>
        <translation>{name}&#xa0;: «&#xa0;{call}&#xa0;»</translation>
    </message>
    <message>
        <source>The {color} timer runs out, and a star is lost.</source>
        <translation>Le sablier {color} se vide&#xa0;: une étoile est perdue.</translation>
    </message>
    <message>
        <source>The {color} countdown takes a step.</source>
        <translation>Le décompte {color} avance d’une étape.</translation>
    </message>
    <message>
        <source>{name} has no card to play, and draws new ones.</source>
        <translation>{name} ne peut rien jouer et pioche une nouvelle main.</translation>
    </message>
    <message>
        <source>The wind makes the sand run faster.</source>
        <translation>Le vent fait couler le sable plus vite.</translation>
    </message>
    <message>
        <source>Every hand passes to the next seat.</source>
        <translation>Chaque main passe au joueur suivant.</translation>
    </message>
    <message>
        <source>The {color} timer is lying down.</source>
        <translation>Le sablier {color} est couché.</translation>
    </message>
    <message>
        <source>The {color} timer is hidden by smoke.</source>
        <translation>Le sablier {color} est caché par la fumée.</translation>
    </message>
    <message>
        <source>The {color} countdown is empty.</source>
        <translation>Le décompte {color} est vide.</translation>
    </message>
    <message>
        <source>The {color} timer is about to run out.</source>
        <translation>Le sablier {color} va se vider.</translation>
    </message>
    <message>
        <source>The {color} timer has {left} s of {length} s.</source>
        <extracomment>Both numbers are seconds.</extracomment>
        <translation>Le sablier {color} a encore {left}&#xa0;s sur {length}&#xa0;s.</translation>
    </message>
    <message>
        <source>{name} holds {card}.</source>
        <translation>{name} a en main&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Further back in column {number}: {card}.</source>
        <translation>Plus loin dans la colonne {number}&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>At the front of column {number}: {card}.</source>
        <translation>En tête de la colonne {number}&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>{name}: play {card}</source>
        <extracomment>A move to choose from a list.</extracomment>
        <translation>{name}&#xa0;: jouer {card}</translation>
    </message>
    <message>
        <source>Call “{call}”</source>
        <extracomment>A move to choose from a list: to call something out.</extracomment>
        <translation>Annoncer «&#xa0;{call}&#xa0;»</translation>
    </message>
    <message>
        <source>a face-down card</source>
        <extracomment>Stands for {card} in &quot;{name} holds {card}.&quot; and &quot;{name}: play {card}&quot;.</extracomment>
        <translation>une carte face cachée</translation>
    </message>
    <message>
        <source>{number}. {title}</source>
        <translation>{number}. {title}</translation>
    </message>
    <message>
        <source>Skipped!</source>
        <translation>Tour sauté&#xa0;!</translation>
    </message>
    <message>
        <source>Card {number} of 2</source>
        <translation>Carte {number} sur 2</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réfléchit…</translation>
    </message>
    <message>
        <source>Play a card!</source>
        <translation>Joue une carte&#xa0;!</translation>
    </message>
    <message>
        <source>New cards!</source>
        <translation>Nouvelle main&#xa0;!</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Trop tard&#xa0;!</translation>
    </message>
    <message>
        <source>In the first festival</source>
        <translation>Au premier festival</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Choose a key here, then press the one that you want instead.</source>
        <translation>Choisis une touche ici, puis appuie sur celle qui doit la remplacer.</translation>
    </message>
    <message>
        <source>That key has another job. Press a different one.</source>
        <translation>Cette touche sert déjà. Appuie sur une autre.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep it.</source>
        <translation>Appuie sur la nouvelle touche, ou sur Échap pour annuler.</translation>
    </message>
    <message>
        <source>Show the sand after a flip</source>
        <translation>Montrer le sable une fois retourné</translation>
    </message>
    <message>
        <source>While you point at a card</source>
        <translation>Quand tu pointes une carte</translation>
    </message>
    <message>
        <source>Open every event</source>
        <translation>Ouvrir toutes les épreuves</translation>
    </message>
    <message>
        <source>Without winning the one before</source>
        <translation>Sans gagner la précédente</translation>
    </message>
    <message>
        <source>Person {number}</source>
        <translation>Personne {number}</translation>
    </message>
    <message>
        <source>The usual keys</source>
        <translation>Touches habituelles</translation>
    </message>
    <message>
        <source>The coach says when to wait</source>
        <translation>Le coach dit quand attendre</translation>
    </message>
    <message>
        <source>Keys for the cards</source>
        <translation>Touches des cartes</translation>
    </message>
    <message>
        <source>People at the keyboard</source>
        <translation>Personnes au clavier</translation>
    </message>
    <message>
        <source>Near miss</source>
        <extracomment>The legend of two marks on a chart: a timer was saved just in time, or was not.</extracomment>
        <translation>De justesse</translation>
    </message>
    <message>
        <source>Ran out</source>
        <translation>Vidé</translation>
    </message>
    <message>
        <source>The sand in each timer</source>
        <translation>Le sable de chaque sablier</translation>
    </message>
    <message>
        <source>No timer came within 3 seconds of running out.</source>
        <translation>Aucun sablier n’est descendu sous 3 secondes.</translation>
    </message>
    <message>
        <source>{time}  Near miss for {color}</source>
        <translation>{time}  Sablier {color} sauvé de justesse</translation>
    </message>
    <message>
        <source>{name} flipped it with {seconds} s left.</source>
        <translation>{name} l’a retourné à {seconds}&#xa0;s de la fin.</translation>
    </message>
    <message>
        <source>{time}  The {color} timer ran out</source>
        <translation>{time}  Le sablier {color} s’est vidé</translation>
    </message>
    <message>
        <source>{name} had flipped it while it was nearly full.</source>
        <translation>{name} l’avait retourné presque plein.</translation>
    </message>
    <message>
        <source>{name} was in turn, and held a card that would flip it.</source>
        <translation>{name} devait jouer, et avait une carte pour le retourner.</translation>
    </message>
    <message>
        <source>Nobody in turn held a card that would flip it.</source>
        <translation>Ceux qui devaient jouer n’avaient pas de carte pour le retourner.</translation>
    </message>
    <message>
        <source>The show must go on</source>
        <translation>Le spectacle continue</translation>
    </message>
    <message>
        <source>You play together. Keep five sand timers from running out while the sixth, the countdown, makes its way to the finale.</source>
        <translation>Vous jouez ensemble. Empêchez cinq sabliers de se vider pendant que le sixième, le décompte, avance vers le bouquet final.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À ton tour</translation>
    </message>
    <message>
        <source>Click a card or press the key printed on it. Point at it first, with the mouse, the arrow keys or a resting finger, to see what it would flip.</source>
        <translation>Clique sur une carte ou appuie sur la touche écrite dessus. Pointe-la d’abord, avec la souris, les flèches ou un doigt posé, pour voir ce qu’elle retournerait.</translation>
    </message>
    <message>
        <source>Keys 1 to 6 say that you have a colour. With Shift they ask for it to be flipped, as does a click on its timer. 7 says wait and 8 says hurry.</source>
        <translation>Les touches 1 à 6 disent que tu as une couleur. Avec Maj, elles demandent de la tourner, tout comme un clic sur son sablier. 7 dit d’attendre et 8 de se dépêcher.</translation>
    </message>
    <message>
        <source>Play one card, flip the two timers that it shows, and draw. A timer on its side stands up, full. Take as long as you dare: waiting is part of the game.</source>
        <translation>Joue une carte, tourne ses deux sabliers, et pioche. Un sablier couché se redresse, plein. Prends tout le temps que tu oses&#xa0;: attendre fait partie du jeu.</translation>
    </message>
    <message>
        <source>Think before you flip</source>
        <translation>Réfléchis avant de retourner</translation>
    </message>
    <message>
        <source>A flipped timer gets back only the sand that had already run. Flipping one that is nearly empty is good. Flipping one that is nearly full, like this, is dangerous!</source>
        <translation>Un sablier retourné ne récupère que le sable déjà écoulé. S’il est presque vide, c’est bien. S’il est presque plein, comme ici, c’est dangereux&#xa0;!</translation>
    </message>
    <message>
        <source>The countdown</source>
        <translation>Le décompte</translation>
    </message>
    <message>
        <source>While the countdown runs, cards leave it alone. Once it is empty it can wait for as long as you like, and a card with its colour flips it and moves it one step.</source>
        <translation>Tant que le décompte coule, les cartes n’y touchent pas. Une fois vide, il peut attendre sans risque&#xa0;: une carte de sa couleur le retourne et l’avance d’une étape.</translation>
    </message>
    <message>
        <source>You win the moment that it takes its last step.</source>
        <translation>Vous gagnez dès qu’il franchit sa dernière étape.</translation>
    </message>
    <message>
        <source>The crowd</source>
        <translation>Le public</translation>
    </message>
    <message>
        <source>When any other timer runs out, it is flipped and you lose a star. Lose all three and the show is over. The stars that you keep are your score.</source>
        <translation>Quand un autre sablier se vide, il est retourné et vous perdez une étoile. Perdez les trois, et le spectacle est fini. Les étoiles gardées font votre score.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Les annonces</translation>
    </message>
    <message>
        <source>Talk as much as you like, unless the event forbids it. For computer partners and for players who cannot hear you, there are buttons. A call only asks: it flips nothing.</source>
        <translation>Parlez autant que vous voulez, sauf si l’épreuve l’interdit. Pour les robots et les joueurs qui ne vous entendent pas, il y a des boutons. Un appel ne fait que demander&#xa0;: il ne tourne rien.</translation>
    </message>
    <message>
        <source>If you know the boxed game</source>
        <translation>Si tu connais le jeu en boîte</translation>
    </message>
    <message>
        <source>The timers’ lengths, the other numbers and all 28 events are our own. They are not those of the boxed game.</source>
        <translation>La durée des sabliers, les autres nombres et les 28 épreuves sont les nôtres, et non ceux du jeu en boîte.</translation>
    </message>
    <message>
        <source>Space pauses the game, and so does leaving the window.</source>
        <translation>Espace met le jeu en pause. Quitter la fenêtre aussi.</translation>
    </message>
    <message>
        <source>Most events bend a rule. If a twist leaves you no card to play, you throw in your hand and draw a new one.</source>
        <translation>La plupart des épreuves changent une règle. Si un défi ne te laisse aucune carte à jouer, tu jettes ta main et tu en pioches une autre.</translation>
    </message>
    <message>
        <source>{twist}: {rule}</source>
        <translation>{twist}&#xa0;: {rule}</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>One of the 28 shows of the campaign.</extracomment>
        <translation>Épreuve</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>A column: how the hands of cards were kept secret.</extracomment>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Partners</source>
        <extracomment>A column: the computer partners that took part.</extracomment>
        <translation>Partenaires</translation>
    </message>
    <message>
        <source>Whoever last saw fireworks.</source>
        <translation>Le dernier à avoir vu un feu d’artifice.</translation>
    </message>
    <message>
        <source>Person {number} of two plays a card</source>
        <translation>La personne {number} sur deux joue une carte</translation>
    </message>
    <message>
        <source>With more people, see the keys on the cards</source>
        <translation>À plus de deux, les touches sont sur les cartes</translation>
    </message>
    <message>
        <source>Point at a card, to see what it would flip</source>
        <translation>Pointer une carte pour voir son effet</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Play the card pointed at</source>
        <translation>Jouer la carte pointée</translation>
    </message>
    <message>
        <source>Say that you have a colour</source>
        <translation>Dire que tu as une couleur</translation>
    </message>
    <message>
        <source>Ask for a timer to be flipped</source>
        <translation>Demander de retourner un sablier</translation>
    </message>
    <message>
        <source>Call “Wait!”</source>
        <translation>Annoncer «&#xa0;Attends&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Call “Hurry!”</source>
        <translation>Annoncer «&#xa0;Vite&#xa0;!&#xa0;»</translation>
    </message>
    <message>
        <source>Pause, or go on</source>
        <translation>Pause, ou continuer</translation>
    </message>
    <message>
        <source>Festival stars</source>
        <translation>Étoiles des fêtes</translation>
    </message>
    <message>
        <source>Shows played</source>
        <translation>Spectacles joués</translation>
    </message>
    <message>
        <source>Shows won</source>
        <translation>Spectacles réussis</translation>
    </message>
    <message>
        <source>Perfect shows</source>
        <translation>Spectacles parfaits</translation>
    </message>
    <message>
        <source>Stars in each show</source>
        <translation>Étoiles par spectacle</translation>
    </message>
    <message numerus="yes">
        <source>{won} of the %n event(s) won so far.</source>
        <translation>
            <numerusform>Épreuves gagnées jusqu’ici&#xa0;: {won} sur %n.</numerusform>
            <numerusform>Épreuves gagnées jusqu’ici&#xa0;: {won} sur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best stars in each event</source>
        <translation>Record d’étoiles par épreuve</translation>
    </message>
    <message>
        <source>The finale! The crowd goes wild!</source>
        <translation>Le bouquet final&#xa0;! Le public est en délire&#xa0;!</translation>
    </message>
    <message>
        <source>A third timer ran out, and the crowd has gone home.</source>
        <translation>Un troisième sablier s’est vidé, et le public est parti.</translation>
    </message>
    <message>
        <source>The show was called off.</source>
        <translation>Le spectacle a été annulé.</translation>
    </message>
    <message>
        <source>{name}, wait! Let more sand run first.</source>
        <translation>{name}, attends&#xa0;! Laisse couler plus de sable.</translation>
    </message>
    <message>
        <source>{name}, the countdown is empty! Play a glowing card.</source>
        <translation>{name}, le décompte est vide&#xa0;! Joue une carte qui brille.</translation>
    </message>
    <message>
        <source>{name}, save the {color} timer! Play a glowing card.</source>
        <translation>{name}, sauve le sablier {color}&#xa0;! Joue une carte qui brille.</translation>
    </message>
    <message>
        <source>{name}, play a glowing card, so the next player can save the {color} timer.</source>
        <translation>{name}, joue une carte qui brille, pour que le suivant sauve le sablier {color}.</translation>
    </message>
    <message>
        <source>{name}, you can play a glowing card now.</source>
        <translation>{name}, tu peux jouer une carte qui brille.</translation>
    </message>
    <message>
        <source>Paused. The cards and the sand are hidden.</source>
        <translation>En pause. Les cartes et le sable sont cachés.</translation>
    </message>
    <message>
        <source>Read the event’s card, then light the fuse.</source>
        <translation>Lisez la fiche de l’épreuve, puis allumez la mèche.</translation>
    </message>
    <message>
        <source>Get ready, everyone!</source>
        <translation>Préparez-vous&#xa0;!</translation>
    </message>
    <message>
        <source>Get ready! {name} plays first.</source>
        <translation>Préparez-vous&#xa0;! {name} commence.</translation>
    </message>
    <message>
        <source>Anyone may play a card.</source>
        <translation>Tout le monde peut jouer une carte.</translation>
    </message>
    <message>
        <source>Anyone but {name} may play a card.</source>
        <translation>Tout le monde peut jouer, sauf {name}.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
        <source>{name}, your card must have {first} or {second}.</source>
        <translation>{name}, ta carte doit avoir du {first} ou du {second}.</translation>
    </message>
    <message>
        <source>{name}, your card must not have {first} or {second}.</source>
        <translation>{name}, ta carte ne doit avoir ni {first} ni {second}.</translation>
    </message>
    <message>
        <source>{name}, it is your turn. Pick your moment.</source>
        <translation>{name}, à toi. Choisis ton moment.</translation>
    </message>
    <message>
        <source>Wait…</source>
        <translation>Attends…</translation>
    </message>
    <message>
        <source>{name}, let some sand run first. Then play a card.</source>
        <translation>{name}, laisse couler un peu de sable, puis joue une carte.</translation>
    </message>
    <message>
        <source>The sand is stopped. Pass the computer on.</source>
        <translation>Le sable est arrêté. Passe l’ordinateur.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The sand runs again as soon as you see your cards.</source>
        <translation>Le sable repart dès que tu vois tes cartes.</translation>
    </message>
    <message>
        <source>Take a look at your cards, then press Esc.</source>
        <translation>Regarde tes cartes, puis appuie sur Échap.</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>Under a countdown that has taken all its steps. These captions must be short.</extracomment>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Gate: {seconds} s</source>
        <extracomment>Under an empty countdown: the seconds until its gate opens.</extracomment>
        <translation>Porte&#xa0;: {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Flip now!</source>
        <translation>Retourne&#xa0;!</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <extracomment>Under a timer, in the replay of a flip that came too early.</extracomment>
        <translation>Presque plein</translation>
    </message>
    <message>
        <source>Ran out!</source>
        <translation>Vidé&#xa0;!</translation>
    </message>
    <message>
        <source>Quick!</source>
        <translation>Vite&#xa0;!</translation>
    </message>
    <message>
        <source>Refilled</source>
        <extracomment>Under a timer that ran out and was turned over, at the cost of a star.</extracomment>
        <translation>Rempli</translation>
    </message>
    <message>
        <source>Up next</source>
        <extracomment>Under the timer that will be the countdown after the next step.</extracomment>
        <translation>Prochain</translation>
    </message>
    <message>
        <source>The turn passes this way.</source>
        <translation>On joue dans ce sens.</translation>
    </message>
    <message numerus="yes">
        <source>The {color} timer holds %n second(s) of sand.</source>
        <translation>
            <numerusform>Le sablier {color} contient %n seconde de sable.</numerusform>
            <numerusform>Le sablier {color} contient %n secondes de sable.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a countdown: once it is empty, flip it for a step.</source>
        <translation>C’est un décompte&#xa0;: une fois vide, retourne-le pour avancer.</translation>
    </message>
    <message>
        <source>If it runs out, you lose a star.</source>
        <translation>S’il se vide, vous perdez une étoile.</translation>
    </message>
    <message numerus="yes">
        <source>The {color} countdown has %n step(s) to go.</source>
        <translation>
            <numerusform>Il reste %n étape au décompte {color}.</numerusform>
            <numerusform>Il reste %n étapes au décompte {color}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next gate is {color}.</source>
        <translation>Couleur de la prochaine porte&#xa0;: {color}.</translation>
    </message>
    <message numerus="yes">
        <source>The crowd still gives you %n star(s).</source>
        <translation>
            <numerusform>Le public vous donne encore %n étoile.</numerusform>
            <numerusform>Le public vous donne encore %n étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each timer that runs out costs one.</source>
        <translation>Chaque sablier qui se vide en coûte une.</translation>
    </message>
    <message>
        <source>This show keeps to the plain rules.</source>
        <translation>Ce spectacle suit les règles de base.</translation>
    </message>
    <message>
        <source>The token marked 1 shows who played first.</source>
        <translation>Le jeton marqué 1 montre qui a commencé.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s).</source>
        <translation>
            <numerusform>La pioche a %n carte.</numerusform>
            <numerusform>La pioche a %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last card was {card}.</source>
        <translation>Dernière carte&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>{name} last played {card}.</source>
        <translation>{name} a joué en dernier&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>This card waits behind the one in front.</source>
        <translation>Cette carte attend derrière celle de devant.</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; must be one of {known}, not {value}.</source>
        <translation>&quot;{name}&quot; doit être une valeur parmi {known}, pas {value}.</translation>
    </message>
    <message>
        <source>&quot;timers&quot; names {color} twice.</source>
        <translation>&quot;timers&quot; nomme {color} deux fois.</translation>
    </message>
    <message>
        <source>{color} in &quot;{name}&quot; is not one of r, y, o, g, b, p.</source>
        <translation>{color} dans &quot;{name}&quot; n’est pas l’une des couleurs r, y, o, g, b, p.</translation>
    </message>
    <message>
        <source>{card} in &quot;{name}&quot; is not a card: two different colours, such as &quot;ro&quot;.</source>
        <translation>{card} dans &quot;{name}&quot; n’est pas une carte&#xa0;: il faut deux couleurs différentes, comme &quot;ro&quot;.</translation>
    </message>
    <message>
        <source>The twist {name} is listed twice.</source>
        <translation>Le défi {name} apparaît deux fois.</translation>
    </message>
    <message>
        <source>No card could obey both {one} and {other}.</source>
        <translation>Aucune carte ne peut respecter à la fois {one} et {other}.</translation>
    </message>
    <message>
        <source>There is no twist called {name}; there are {known}.</source>
        <translation>Aucun défi ne s’appelle {name}&#xa0;; il y a {known}.</translation>
    </message>
    <message>
        <source>The twist {name} has no parameter {key}.</source>
        <translation>Le défi {name} n’a pas de paramètre {key}.</translation>
    </message>
    <message>
        <source>Gates</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Portes</translation>
    </message>
    <message>
        <source>Each step has a gate. To get through, play a card with two colours: the countdown’s and the gate’s. No such card? The gate opens after 10 seconds.</source>
        <translation>Chaque étape a une porte. Pour passer, joue une carte à deux couleurs&#xa0;: celle du décompte et celle de la porte. Tu n’en as pas&#xa0;? La porte s’ouvre après 10 secondes.</translation>
    </message>
    <message>
        <source>Gates must name at least one colour.</source>
        <translation>Il faut au moins une couleur de porte.</translation>
    </message>
    <message>
        <source>Relay</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Relais</translation>
    </message>
    <message>
        <source>The timers take turns at being the countdown. After each step, the next one takes over.</source>
        <translation>Les sabliers font le décompte à tour de rôle. Après chaque étape, le suivant prend le relais.</translation>
    </message>
    <message>
        <source>There are two countdowns. Bring them both to the finale.</source>
        <translation>Il y a deux décomptes. Menez les deux jusqu’au bouquet final.</translation>
    </message>
    <message>
        <source>Duet</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Duo</translation>
    </message>
    <message>
        <source>A duet needs two different countdowns.</source>
        <translation>Un duo demande deux décomptes différents.</translation>
    </message>
    <message>
        <source>Fresh</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Look at the last card played. Yours must have two other colours.</source>
        <translation>Regarde la dernière carte jouée. La tienne doit avoir deux autres couleurs.</translation>
    </message>
    <message>
        <source>Look at the last card played. Yours must share a colour with it.</source>
        <translation>Regarde la dernière carte jouée. La tienne doit avoir une de ses couleurs.</translation>
    </message>
    <message>
        <source>Use up all your cards first. Only then do you get new ones.</source>
        <translation>Joue d’abord toutes tes cartes. Ensuite seulement, tu en reçois d’autres.</translation>
    </message>
    <message>
        <source>After each step, everyone gives their cards to the next player.</source>
        <translation>Après chaque étape, chacun donne ses cartes au joueur suivant.</translation>
    </message>
    <message>
        <source>Your newest card is a surprise: it stays face down. You can still play it.</source>
        <translation>Ta carte la plus récente est une surprise&#xa0;: elle reste cachée. Tu peux quand même la jouer.</translation>
    </message>
    <message>
        <source>You all share four rows of cards. Play a card from the front of a row.</source>
        <translation>Vous partagez quatre rangées de cartes. Joue la première carte d’une rangée.</translation>
    </message>
    <message>
        <source>Chain</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Rations</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Rations</translation>
    </message>
    <message>
        <source>Carousel</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Carrousel</translation>
    </message>
    <message>
        <source>Blind</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>À l’aveugle</translation>
    </message>
    <message>
        <source>Market</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Marché</translation>
    </message>
    <message>
        <source>Turnabout</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Play a card with green, and the turns go the other way round.</source>
        <translation>Joue une carte avec du vert, et le tour change de sens.</translation>
    </message>
    <message>
        <source>Play a card with red, and the next player misses a turn.</source>
        <translation>Joue une carte avec du rouge, et le joueur suivant passe son tour.</translation>
    </message>
    <message>
        <source>No taking turns! Anyone can play, but never twice in a row.</source>
        <translation>Pas de tours&#xa0;! Tout le monde peut jouer, mais jamais deux fois de suite.</translation>
    </message>
    <message>
        <source>On your turn, you play two cards: first one, then another.</source>
        <translation>À ton tour, tu joues deux cartes&#xa0;: une, puis une autre.</translation>
    </message>
    <message>
        <source>You have 8 seconds to play. Too slow? The deck plays a card for you.</source>
        <translation>Tu as 8 secondes pour jouer. Trop tard&#xa0;? La pioche joue une carte pour toi.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Saute-mouton</translation>
    </message>
    <message>
        <source>Free for all</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Pagaille</translation>
    </message>
    <message>
        <source>Encore</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Short fuse</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Mèche courte</translation>
    </message>
    <message>
        <source>Smoke</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Fumée</translation>
    </message>
    <message>
        <source>Twins</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Jumeaux</translation>
    </message>
    <message>
        <source>Smoke hides the sand in these timers. After a flip, you can peek for 3 seconds.</source>
        <translation>La fumée cache le sable de ces sabliers. Une fois tournés, tu peux les voir 3 secondes.</translation>
    </message>
    <message>
        <source>These two timers are tied together. Flip one, and the other flips too.</source>
        <translation>Ces deux sabliers sont attachés. Tournes-en un, et l’autre tourne aussi.</translation>
    </message>
    <message>
        <source>Twins must name two different timers.</source>
        <translation>Les jumeaux doivent être deux sabliers différents.</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Vent</translation>
    </message>
    <message>
        <source>After each step, the wind blows harder and all the sand runs faster.</source>
        <translation>Après chaque étape, le vent souffle plus fort et tout le sable coule plus vite.</translation>
    </message>
    <message>
        <source>Silence</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Silence</translation>
    </message>
    <message>
        <source>Shh! Nobody may talk or call out.</source>
        <translation>Chut&#xa0;! Personne ne doit parler ni appeler.</translation>
    </message>
    <message>
        <source>Nobody may call in this event.</source>
        <translation>Pas d’annonces dans cette épreuve.</translation>
    </message>
    <message>
        <source>Colours only</source>
        <extracomment>The name of a twist. Its rule follows.</extracomment>
        <translation>Couleurs seules</translation>
    </message>
    <message>
        <source>You may only say colours, such as “Red!”. No other words!</source>
        <translation>Vous ne pouvez dire que des couleurs, comme «&#xa0;Rouge&#xa0;!&#xa0;». Rien d’autre&#xa0;!</translation>
    </message>
    <message>
        <source>A call may only name a colour in this event.</source>
        <translation>Dans cette épreuve, on ne peut annoncer qu’une couleur.</translation>
    </message>
    <message>
        <source>red</source>
        <extracomment>These six fill every {color} gap unchanged, so give a form that needs no agreement (a noun), and build the sentences around it, as in &quot;Sanduhr {color}&quot;.</extracomment>
        <translation>rouge</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>Red!</source>
        <translation>Rouge&#xa0;!</translation>
    </message>
    <message>
        <source>Yellow!</source>
        <translation>Jaune&#xa0;!</translation>
    </message>
    <message>
        <source>Orange!</source>
        <translation>Orange&#xa0;!</translation>
    </message>
    <message>
        <source>Green!</source>
        <translation>Vert&#xa0;!</translation>
    </message>
    <message>
        <source>Blue!</source>
        <translation>Bleu&#xa0;!</translation>
    </message>
    <message>
        <source>Purple!</source>
        <translation>Violet&#xa0;!</translation>
    </message>
    <message>
        <source>I have {color}!</source>
        <translation>J’ai {color}&#xa0;!</translation>
    </message>
    <message>
        <source>Please flip {color}!</source>
        <translation>Tourne le {color}, s’il te plaît&#xa0;!</translation>
    </message>
    <message>
        <source>Wait!</source>
        <translation>Attends&#xa0;!</translation>
    </message>
    <message>
        <source>Hurry!</source>
        <translation>Vite&#xa0;!</translation>
    </message>
    <message>
        <source>Please flip</source>
        <extracomment>Stands before the colours&apos; symbols. It asks another player: &quot;Please flip (red)&quot;.</extracomment>
        <translation>Tourne</translation>
    </message>
    <message>
        <source>A timer on its side is asleep. A card wakes it and stands it up.</source>
        <translation>Un sablier couché dort. Une carte le réveille et le redresse.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <extracomment>A speed of the sand, as are &quot;Normal&quot; and &quot;Frantic&quot;.</extracomment>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Effréné</translation>
    </message>
    <message>
        <source>Shared screen</source>
        <translation>Écran partagé</translation>
    </message>
    <message>
        <source>Pass the computer</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>Mains visibles</translation>
    </message>
    <message>
        <source>My hand only</source>
        <translation>Ma main seule</translation>
    </message>
    <message>
        <source>The player in turn and the next one show their cards.</source>
        <translation>Le joueur actif et le suivant montrent leurs cartes.</translation>
    </message>
    <message>
        <source>The sand stops behind a curtain between turns.</source>
        <translation>Entre les tours, le sable s’arrête derrière un rideau.</translation>
    </message>
    <message>
        <source>Every card is face up: good for learning.</source>
        <translation>Toutes les cartes sont visibles&#xa0;: idéal pour apprendre.</translation>
    </message>
    <message>
        <source>You see your own cards, never your partners’.</source>
        <translation>Tu vois tes cartes, jamais celles de tes partenaires.</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <extracomment>The name of a card, from its two colours.</extracomment>
        <translation>{first} et {second}</translation>
    </message>
    <message numerus="yes">
        <source>Won with %n star(s) in {time}.</source>
        <translation>
            <numerusform>Gagné avec %n étoile en {time}.</numerusform>
            <numerusform>Gagné avec %n étoiles en {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost at {time}, after {taken} of {steps} steps.</source>
        <translation>Perdu à {time}. Étapes&#xa0;: {taken} sur {steps}.</translation>
    </message>
    <message>
        <source>Given up at {time}, after {taken} of {steps} steps.</source>
        <translation>Abandonné à {time}. Étapes&#xa0;: {taken} sur {steps}.</translation>
    </message>
    <message numerus="yes">
        <source>{taken} of {steps} steps at {time}, with %n star(s).</source>
        <translation>
            <numerusform>Étapes&#xa0;: {taken} sur {steps} à {time}, avec %n étoile.</numerusform>
            <numerusform>Étapes&#xa0;: {taken} sur {steps} à {time}, avec %n étoiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Event {number}: {title}</source>
        <translation>Épreuve {number}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Talk to each other! Say which colours you have.</source>
        <translation>Parlez-vous&#xa0;! Dites quelles couleurs vous avez.</translation>
    </message>
    <message>
        <source>Tap a card to play it. Each half shows how much sand its timer would then have.</source>
        <translation>Touche une carte pour la jouer. Chaque moitié montre le sable qu’aurait alors son sablier.</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Tes cartes</translation>
    </message>
    <message>
        <source>This event</source>
        <translation>Cette épreuve</translation>
    </message>
    <message>
        <source>Step!</source>
        <extracomment>On a card: its countdown would take a step. It must be short.</extracomment>
        <translation>Étape&#xa0;!</translation>
    </message>
    <message>
        <source>No flip</source>
        <extracomment>On a card: its countdown is not flipped. It must be short.</extracomment>
        <translation>Reste</translation>
    </message>
    <message>
        <source>The {color} timer: {effect}</source>
        <extracomment>Read aloud: what a card would do to one timer.</extracomment>
        <translation>Sablier {color}&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>It flips.</source>
        <translation>Il tourne.</translation>
    </message>
    <message>
        <source>It steps if it is empty.</source>
        <translation>Il avance s’il est vide.</translation>
    </message>
    <message>
        <source>A good card to play now.</source>
        <translation>Une bonne carte à jouer maintenant.</translation>
    </message>
    <message>
        <source>Careful: this card leaves a timer nearly empty.</source>
        <translation>Attention&#xa0;: cette carte laisse un sablier presque vide.</translation>
    </message>
</context>
<context>
    <name>skyrockets lesson</name>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>You and your partner put on a firework show together. Your job: don’t let these sand timers run out!</source>
        <translation>Avec ton partenaire, tu tires un feu d’artifice. Votre mission&#xa0;: ne pas laisser ces sabliers se vider&#xa0;!</translation>
    </message>
    <message>
        <source>The sand is running. Watch the red timer.</source>
        <translation>Le sable coule. Surveille le sablier rouge.</translation>
    </message>
    <message>
        <source>Red is nearly empty! A card flips the two timers that it shows. Play red and blue.</source>
        <translation>Le rouge est presque vide&#xa0;! Une carte retourne les deux sabliers qu’elle montre. Joue rouge et bleu.</translation>
    </message>
    <message>
        <source>Saved! A flipped timer gets back all the sand that had run down.</source>
        <translation>Sauvé&#xa0;! Un sablier retourné récupère tout le sable déjà écoulé.</translation>
    </message>
    <message>
        <source>Blue was lying down. Now it stands, full, and runs too.</source>
        <translation>Le bleu était couché. Le voilà debout, plein, et il coule aussi.</translation>
    </message>
    <message>
        <source>You take turns. Now your partner plays a card.</source>
        <translation>Chacun son tour. Maintenant, ton partenaire joue une carte.</translation>
    </message>
    <message>
        <source>Careful! Blue is nearly full, so a flip would leave it nearly empty. In a show, point at a card to see what it would do.</source>
        <translation>Attention&#xa0;! Le bleu est presque plein&#xa0;: retourné, il serait presque vide. En spectacle, pointe une carte pour voir son effet.</translation>
    </message>
    <message>
        <source>Orange is the countdown. It is the one timer that you want to run out.</source>
        <translation>L’orange est le décompte. C’est le seul sablier qui doit se vider.</translation>
    </message>
    <message>
        <source>Waiting is part of the game. Let orange run out.</source>
        <translation>Attendre fait partie du jeu. Laisse l’orange se vider.</translation>
    </message>
    <message>
        <source>The countdown is empty. Play a card with orange.</source>
        <translation>Le décompte est vide. Joue une carte avec de l’orange.</translation>
    </message>
    <message>
        <source>The countdown has taken a step. When it reaches the firework, you win.</source>
        <translation>Le décompte a avancé d’une étape. Quand il atteint le feu d’artifice, c’est gagné.</translation>
    </message>
    <message>
        <source>Oh no: your partner has no red card…</source>
        <translation>Oh non&#xa0;: ton partenaire n’a pas de carte rouge…</translation>
    </message>
    <message>
        <source>Red ran out, and that costs a star. Lose all three and the crowd goes home.</source>
        <translation>Le rouge s’est vidé, et cela coûte une étoile. Perdez les trois, et le public s’en va.</translation>
    </message>
    <message>
        <source>Talking helps. Green is running low, so ask your partner to flip it.</source>
        <translation>Parler, ça aide. Le vert est presque vide&#xa0;: demande à ton partenaire de le retourner.</translation>
    </message>
    <message>
        <source>Your partner heard you. Now wait for the countdown.</source>
        <translation>Ton partenaire a entendu. Maintenant, attends le décompte.</translation>
    </message>
    <message>
        <source>One step to go. Play orange for the finale!</source>
        <translation>Plus qu’une étape. Joue de l’orange pour le bouquet final&#xa0;!</translation>
    </message>
    <message>
        <source>The stars that you keep are your score. In a real show the sand does not wait for you, but Space pauses it. The key printed on a card plays it too.</source>
        <translation>Les étoiles gardées font votre score. Dans un vrai spectacle, le sable n’attend pas, mais Espace le met en pause. La touche écrite sur une carte la joue aussi.</translation>
    </message>
</context>
<context>
    <name>skyrockets partners</name>
    <message>
        <source>Relaxed</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Flâneur</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Fiable</translation>
    </message>
    <message>
        <source>Sharp</source>
        <extracomment>The name of a kind of computer partner.</extracomment>
        <translation>Vif</translation>
    </message>
</context>
<context>
    <name>statistics</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Scores are holding steady.</source>
        <translation>Les scores sont stables.</translation>
    </message>
    <message>
        <source>Scores have been going up lately.</source>
        <translation>Les scores montent ces derniers temps.</translation>
    </message>
    <message>
        <source>Scores were higher a while ago.</source>
        <translation>Les scores étaient plus hauts avant.</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n game(s) won.</source>
        <translation>
            <numerusform>Parties gagnées&#xa0;: {won} sur %n.</numerusform>
            <numerusform>Parties gagnées&#xa0;: {won} sur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a game to its end to set a personal best.</source>
        <translation>Termine une partie pour établir un record.</translation>
    </message>
    <message>
        <source>Best with help: {score}. Undo, hints and repeated deals set no personal bests.</source>
        <translation>Meilleur score avec aide&#xa0;: {score}. Pas de record avec annulation, conseils ou donne rejouée.</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Stands in place of a personal best.</extracomment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Undo, hints and repeated deals set no personal bests.</source>
        <translation>Pas de record avec annulation, conseils ou donne rejouée.</translation>
    </message>
    <message numerus="yes">
        <source>Average of the last %n game(s)</source>
        <translation>
            <numerusform>Moyenne récente (%n partie)</numerusform>
            <numerusform>Moyenne des %n dernières</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>Record personnel</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s)</source>
        <translation>
            <numerusform>Ligne&#xa0;: moyenne sur %n partie</numerusform>
            <numerusform>Ligne&#xa0;: moyenne sur %n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line: average of %n game(s). Rings: with help</source>
        <extracomment>Rings mark the games with undo, hints or a repeated deal.</extracomment>
        <translation>
            <numerusform>Ligne&#xa0;: moyenne sur %n partie. Anneaux&#xa0;: avec aide</numerusform>
            <numerusform>Ligne&#xa0;: moyenne sur %n parties. Anneaux&#xa0;: avec aide</numerusform>
        </translation>
    </message>
    <message>
        <source>No game with a score yet.</source>
        <translation>Pas encore de partie avec un score.</translation>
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
        <translation>Part des parties gagnées</translation>
    </message>
    <message numerus="yes">
        <source>Nobody is ahead after %n game(s).</source>
        <translation>
            <numerusform>Personne ne mène après %n partie.</numerusform>
            <numerusform>Personne ne mène après %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} wins most often: {won} of %n game(s).</source>
        <translation>
            <numerusform>{name} gagne le plus souvent&#xa0;: {won} sur %n partie.</numerusform>
            <numerusform>{name} gagne le plus souvent&#xa0;: {won} sur %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won / games played</source>
        <extracomment>Explains labels such as &quot;4 / 8&quot; on a chart.</extracomment>
        <translation>Parties gagnées / parties jouées</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>You can play in both windows, and they share one history. If you go on with the same game in both, it is kept as two games.</source>
        <translation>Tu peux jouer dans les deux fenêtres&#xa0;: elles ont le même historique. Si tu continues la même partie dans les deux, elle sera gardée comme deux parties.</translation>
    </message>
    <message>
        <source>Tabletop is open already</source>
        <translation>Tabletop est déjà ouvert</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The disk is full, or is not working.</source>
        <translation>Le disque est plein, ou en panne.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Le dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>The folder is read-only, or out of reach.</source>
        <translation>Le dossier est en lecture seule, ou inaccessible.</translation>
    </message>
    <message>
        <source>Another program is holding on to them.</source>
        <translation>Un autre programme les utilise.</translation>
    </message>
    <message>
        <source>The saved games in {path} cannot be used. {cause}</source>
        <translation>Les parties enregistrées dans {path} sont inutilisables. {cause}</translation>
    </message>
    <message>
        <source>The saved games in {path} need a newer Tabletop. They are left alone.</source>
        <translation>Les parties enregistrées dans {path} demandent un Tabletop plus récent. Elles restent intactes.</translation>
    </message>
    <message numerus="yes">
        <source>The file of saved games was damaged, and is kept as {path}. Tabletop recovered %n game(s) from it.</source>
        <translation>
            <numerusform>Le fichier des parties était abîmé&#xa0;; il est gardé sous {path}. Tabletop en a récupéré %n partie.</numerusform>
            <numerusform>Le fichier des parties était abîmé&#xa0;; il est gardé sous {path}. Tabletop en a récupéré %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was also changed in another Tabletop window. Both versions are kept, as two games.</source>
        <translation>Cette partie a aussi changé dans une autre fenêtre de Tabletop. Les deux versions sont gardées, comme deux parties.</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read. {cause}</source>
        <translation>Impossible de lire les réglages dans {path}. {cause}</translation>
    </message>
    <message>
        <source>The settings were not saved to {path}. {cause}</source>
        <translation>Les réglages n’ont pas été enregistrés dans {path}. {cause}</translation>
    </message>
    <message>
        <source>The settings cannot be read and are kept as {path}. {cause}</source>
        <translation>Les réglages sont illisibles et sont gardés sous {path}. {cause}</translation>
    </message>
    <message>
        <source>They need a newer Tabletop, and are left alone.</source>
        <translation>Ils demandent un Tabletop plus récent, et restent intacts.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>See the finale</source>
        <translation>Voir le final</translation>
    </message>
    <message>
        <source>The table. F6 shows it as lists.</source>
        <translation>La table. F6 l’affiche en listes.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} réfléchit…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Retour à la table</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Save to a file</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Go on another time</source>
        <translation>Continuer plus tard</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>This game could not be saved in the usual place. Save it to a file to keep it. The file shows every card.</source>
        <translation>Cette partie n’a pas pu être enregistrée à l’endroit habituel. Enregistre-la dans un fichier pour la garder. Le fichier montre toutes les cartes.</translation>
    </message>
    <message>
        <source>Keep this game?</source>
        <translation>Garder cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Leave without it</source>
        <translation>Partir sans la garder</translation>
    </message>
    <message>
        <source>Take back the last move?</source>
        <translation>Annuler le dernier coup&#xa0;?</translation>
    </message>
    <message>
        <source>Ask everyone first. The game will be marked as having used undo.</source>
        <translation>Demande d’abord à tout le monde. La partie sera notée «&#xa0;avec annulation&#xa0;».</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>It ends here, as lost, and cannot be continued.</source>
        <translation>Elle s’arrête ici, perdue, et ne pourra pas être reprise.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>tonight</name>
    <message>
        <source>Tonight</source>
        <translation>Ce soir</translation>
    </message>
    <message numerus="yes">
        <source>{names} lead, with %n win(s) each.</source>
        <translation>
            <numerusform>{names} mènent, avec %n victoire par personne.</numerusform>
            <numerusform>{names} mènent, avec %n victoires par personne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} leads, with %n win(s).</source>
        <translation>
            <numerusform>{name} mène, avec %n victoire.</numerusform>
            <numerusform>{name} mène, avec %n victoires.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer players are ahead.</source>
        <translation>Les robots sont en tête.</translation>
    </message>
    <message numerus="yes">
        <source>The team won %n star(s) at {game}.</source>
        <translation>
            <numerusform>L’équipe a gagné %n étoile à {game}.</numerusform>
            <numerusform>L’équipe a gagné %n étoiles à {game}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The team’s best at {game}: {score} of {most}.</source>
        <translation>Meilleur score de l’équipe à {game}&#xa0;: {score} sur {most}.</translation>
    </message>
    <message>
        <source>Our games night</source>
        <translation>Notre soirée jeux</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>et %n partie avant</numerusform>
            <numerusform>et %n parties avant</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>Nothing played yet tonight</source>
        <translation>Rien de joué ce soir</translation>
    </message>
    <message>
        <source>Finish a game, and the evening’s picture begins here.</source>
        <translation>Termine une partie, et l’image de la soirée commence ici.</translation>
    </message>
</context>
<context>
    <name>tutorial</name>
    <message>
        <source>Learn it by playing. It takes a few minutes, and an arrow shows the way.</source>
        <translation>Apprends en jouant. Cela prend quelques minutes, et une flèche te guide.</translation>
    </message>
    <message>
        <source>The tutorial is always there under “How to play”.</source>
        <translation>Le tutoriel t’attend toujours dans «&#xa0;Comment jouer&#xa0;».</translation>
    </message>
    <message>
        <source>New to {game}?</source>
        <translation>Tu découvres {game}&#xa0;?</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Apprends-moi</translation>
    </message>
    <message>
        <source>I know the game</source>
        <translation>Je connais le jeu</translation>
    </message>
    <message>
        <source>Play the tutorial</source>
        <translation>Suivre le tutoriel</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Skip the tutorial</source>
        <translation>Passer le tutoriel</translation>
    </message>
    <message>
        <source>Well done! You know enough to play.</source>
        <translation>Bravo&#xa0;! Tu en sais assez pour jouer.</translation>
    </message>
    <message>
        <source>Play for real</source>
        <translation>Jouer pour de vrai</translation>
    </message>
    <message>
        <source>Press it, or Enter</source>
        <translation>Appuie dessus, ou sur Entrée</translation>
    </message>
</context>
<context>
    <name>variants</name>
    <message>
        <source>More variants</source>
        <translation>Autres variantes</translation>
    </message>
    <message>
        <source>A twist</source>
        <translation>Une surprise</translation>
    </message>
    <message>
        <source>A special suit</source>
        <translation>Couleur spéciale</translation>
    </message>
    <message>
        <source>And another</source>
        <translation>Et une autre</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Build one</source>
        <translation>En composer une</translation>
    </message>
    <message>
        <source>Find one by name</source>
        <translation>Chercher par nom</translation>
    </message>
    <message>
        <source>As on hanab.live, such as “pink 6”</source>
        <translation>Comme sur hanab.live&#xa0;: «&#xa0;pink 6&#xa0;»</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Play this one</source>
        <translation>Jouer celle-ci</translation>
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
        <translation>Voulais-tu dire celle-ci&#xa0;?</translation>
    </message>
    <message>
        <source>That needs a first special suit, and no twist.</source>
        <translation>Il faut pour cela une première couleur spéciale, et aucune surprise.</translation>
    </message>
    <message>
        <source>This variant does not come with that many suits.</source>
        <translation>Cette variante n’existe pas avec ce nombre de couleurs.</translation>
    </message>
    <message>
        <source>{cards} cards, for up to {most} points</source>
        <translation>{cards} cartes, jusqu’à {most} points</translation>
    </message>
    <message>
        <source>No twist</source>
        <translation>Aucune surprise</translation>
    </message>
    <message>
        <source>No special suit</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>{suit}, from 5 down</source>
        <translation>{suit}, de 5 à 1</translation>
    </message>
    <message>
        <source>What is special</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>no colour clue touches them</source>
        <extracomment>These follow &quot;The “pink” cards:&quot; or &quot;All 5s:&quot;.</extracomment>
        <translation>aucun indice de couleur ne les touche</translation>
    </message>
    <message>
        <source>every colour clue touches them</source>
        <translation>tout indice de couleur les touche</translation>
    </message>
    <message>
        <source>no number clue touches them</source>
        <translation>aucun indice de chiffre ne les touche</translation>
    </message>
    <message>
        <source>every number clue touches them</source>
        <translation>tout indice de chiffre les touche</translation>
    </message>
    <message>
        <source>no clue touches them</source>
        <translation>aucun indice ne les touche</translation>
    </message>
    <message>
        <source>every clue touches them</source>
        <translation>tout indice les touche</translation>
    </message>
    <message>
        <source>Colour clues touch no card, but may be given all the same.</source>
        <translation>Les indices de couleur ne touchent aucune carte, mais restent permis.</translation>
    </message>
    <message>
        <source>Number clues touch no card, but may be given all the same.</source>
        <translation>Les indices de chiffre ne touchent aucune carte, mais restent permis.</translation>
    </message>
    <message>
        <source>Clues touch no card, but may be given all the same.</source>
        <translation>Les indices ne touchent aucune carte, mais restent permis.</translation>
    </message>
    <message>
        <source>Only number clues can be given.</source>
        <translation>Seuls les indices de chiffre sont permis.</translation>
    </message>
    <message>
        <source>Only colour clues can be given.</source>
        <translation>Seuls les indices de couleur sont permis.</translation>
    </message>
    <message>
        <source>A number clue also touches all lower numbers.</source>
        <translation>Un indice de chiffre touche aussi tous les chiffres plus bas.</translation>
    </message>
    <message>
        <source>A number clue also touches all higher numbers.</source>
        <translation>Un indice de chiffre touche aussi tous les chiffres plus hauts.</translation>
    </message>
    <message>
        <source>The only number clues are “odd” and “even”.</source>
        <translation>Les seuls indices de chiffre sont «&#xa0;impair&#xa0;» et «&#xa0;pair&#xa0;».</translation>
    </message>
    <message>
        <source>The others see which cards a clue touches, but hear only “moo” for a colour and “oink” for a number.</source>
        <translation>Les autres voient les cartes touchées par un indice, mais n’entendent que «&#xa0;meuh&#xa0;» pour une couleur et «&#xa0;groin&#xa0;» pour un chiffre.</translation>
    </message>
    <message>
        <source>The others see which cards a clue touches, but hear only “quack”.</source>
        <translation>Les autres voient les cartes touchées par un indice, mais n’entendent que «&#xa0;coin&#xa0;».</translation>
    </message>
    <message>
        <source>A firework starts with its 1, its 5 or its START card, each of which is there only once, and goes on up or down.</source>
        <translation>Un feu commence par son 1, son 5 ou sa carte DÉPART, chacun en un seul exemplaire, puis monte ou descend.</translation>
    </message>
    <message>
        <source>Each firework starts at a number of its own, and goes on to 1 after the highest.</source>
        <translation>Chaque feu commence à un chiffre différent, et repart à 1 après le plus haut.</translation>
    </message>
    <message>
        <source>Several suits take clues in their own way: the badges on each card show how.</source>
        <translation>Plusieurs couleurs réagissent aux indices à leur façon&#xa0;: les badges de chaque carte montrent comment.</translation>
    </message>
    <message>
        <source>There are only colour clues, and each number also answers to one colour, as its card shows.</source>
        <translation>Il n’y a que des indices de couleur, et chaque chiffre répond aussi à une couleur, comme le montre sa carte.</translation>
    </message>
    <message>
        <source>Each suit has one {rank} fewer than usual.</source>
        <translation>Chaque couleur a un {rank} de moins que d’habitude.</translation>
    </message>
    <message>
        <source>Colour clues and number clues must take turns.</source>
        <translation>Les indices de couleur et de chiffre doivent alterner.</translation>
    </message>
    <message>
        <source>A discard or a finished firework wins only half a clue token.</source>
        <translation>Une défausse ou un feu terminé ne rapporte qu’un demi-jeton d’indice.</translation>
    </message>
    <message>
        <source>Cards are played face down: you learn only at the end what fitted, and a 5 wins no token.</source>
        <translation>Les cartes se jouent face cachée&#xa0;: on ne sait qu’à la fin ce qui allait, et un 5 ne rapporte pas de jeton.</translation>
    </message>
    <message>
        <source>they answer to another number, as each card shows</source>
        <translation>elles répondent à un autre chiffre, comme le montre chaque carte</translation>
    </message>
    <message>
        <source>All {rank}s: {facts}.</source>
        <translation>Toutes les cartes {rank}&#xa0;: {facts}.</translation>
    </message>
    <message>
        <source>Some suits answer to several colours, as their cards show.</source>
        <translation>Certaines séries répondent à plusieurs couleurs, comme le montrent leurs cartes.</translation>
    </message>
    <message>
        <source>Some suits share a clue colour, as their cards show.</source>
        <translation>Certaines séries partagent une couleur d’indice, comme le montrent leurs cartes.</translation>
    </message>
    <message>
        <source>The “{suit}” cards: {facts}.</source>
        <translation>Les cartes «&#xa0;{suit}&#xa0;»&#xa0;: {facts}.</translation>
    </message>
    <message>
        <source>each number answers to another colour</source>
        <translation>chaque chiffre répond à une autre couleur</translation>
    </message>
    <message>
        <source>Play discards them and Discard plays them</source>
        <translation>Jouer les défausse et Défausser les joue</translation>
    </message>
    <message>
        <source>they are played from 5 down to 1</source>
        <translation>elles se jouent de 5 à 1</translation>
    </message>
    <message>
        <source>there is only one of each number</source>
        <translation>chaque chiffre n’existe qu’une fois</translation>
    </message>
    <message>
        <source>There is no last round, and only a perfect score counts.</source>
        <translation>Il n’y a pas de dernier tour de table, et seul le score parfait compte.</translation>
    </message>
    <message>
        <source>Giving a clue moves your rightmost unclued card to the left end.</source>
        <translation>Donner un indice met tout à gauche ta carte sans indice la plus à droite.</translation>
    </message>
    <message>
        <source>Each player has {bank} seconds, and gains {gain} with every move.</source>
        <translation>Chaque joueur a {bank} secondes, et en gagne {gain} à chaque coup.</translation>
    </message>
    <message>
        <source>There are {count} fireworks, for up to {most} points.</source>
        <translation>Il y a {count} feux, pour {most} points au plus.</translation>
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
        <translation>Journal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Something went wrong</source>
        <translation>Il y a eu un problème</translation>
    </message>
    <message>
        <source>Tabletop met an error that it did not expect. The game is saved, and you can go on. The details are in {path}</source>
        <translation>Tabletop a rencontré une erreur inattendue. La partie est enregistrée et tu peux continuer. Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>Tabletop met an error that it did not expect ({cause}). You can go on.</source>
        <translation>Tabletop a rencontré une erreur inattendue ({cause}). Tu peux continuer.</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>Comment jouer à {game}</translation>
    </message>
</context>
</TS>
