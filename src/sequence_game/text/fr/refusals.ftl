players-only = Il faut avoir une place pour faire cela
host-only = C’est réservé à l’hôte
unknown-token = Ce jeton d’accès ne correspond à aucune place de cette table
no-such-seat = La place { $seat } n’existe pas ; les places vont de 0 à { $last }
game-started = La partie a déjà commencé
game-not-started = La partie n’a pas encore commencé
seat-count = Une table pour { $players } demande { $players } places, pas { $count }
resume-game-over = Cette partie est finie ; choisissez un coup antérieur pour la reprendre
resume-needs-one-person = Un relevé montre toutes les cartes : une seule personne peut donc le reprendre
table-full = Toutes les places sont prises ; vous pouvez regarder, ou en demander une à l’hôte
seat-taken = Cette place est prise
rename-in-team-game = On ne peut pas changer de nom pendant une partie en équipes
bad-seat-order = L’ordre doit citer une fois chaque place de 0 à { $last }
too-many-seated = { $people } personnes sont assises : la table ne peut pas être pour { $players }
no-such-side = Les camps de cette table vont de 0 à { $last }
red-needs-three-sides = Le rouge ne joue qu’à trois camps
resumed-table-is-fixed = Cette table reprend un relevé : ses places et ses règles ne peuvent pas changer
seats-still-empty =
    { $count ->
        [one] Il reste une place libre ; attendez quelqu’un, ou ajoutez un bot
       *[other] Il reste { $count } places libres ; attendez quelqu’un, ou ajoutez un bot
    }
stale-move = La partie a avancé depuis votre choix ; regardez à nouveau
nothing-to-draw = Vous n’avez pas de carte à piocher
player-still-here = { $name } est toujours là ; laissez-lui une minute pour jouer
no-stand-in = Aucun bot ne joue pour { $name }
player-connected = { $name } est en ligne et peut transférer sa place depuis son propre menu
seat-request-gone = Cette demande a déjà été traitée ou retirée
table-moved-on = La table est passée à autre chose
no-person-in-seat = Personne n’occupe cette place
chat-in-team-game = Pas de tchat pendant une partie en équipes ; envoyez plutôt une réaction
no-timer = Cette table n’a pas de chrono
table-talk-own-side = On signale le conseil interdit d’un adversaire, pas celui de son propre camp
table-talk-by-bot = Les bots ne parlent pas
table-talk-pending = L’hôte n’a pas encore tranché le dernier signalement
table-talk-already-paid = Ce camp a déjà payé pour un conseil interdit à ce tour de table
table-talk-not-called = Personne n’a signalé de conseil interdit
table-talk-allowed = À cette table, les partenaires peuvent se parler
undo-needs-bots = On ne peut annuler un coup qu’en solo contre des bots
undo-with-stand-in = Reprenez d’abord votre place au bot
nothing-to-undo = Vous n’avez aucun coup à annuler
no-vote = Aucun vote n’est en cours
vote-of-other-side = C’est à l’autre camp d’en décider
vote-already-open =
    { $question ->
        [draw] Un vote sur le match nul est déjà en cours
        [resign] Un vote sur l’abandon est déjà en cours
       *[rematch] Un vote sur la revanche est déjà en cours
    }
draw-offered-too-soon = Votre camp pourra reproposer un match nul après son prochain tour
bots-refuse-draw = Les bots n’acceptent le match nul que si le plateau est plein
reissued-seat-must-play = Cette place a un nouveau lien ; jouez-y d’abord un tour
rematch-too-soon = La revanche vient après la fin de la partie
no-such-table = Aucune table n’a ce code ; elle a peut-être expiré
no-such-game = Ce lien ne mène à aucune partie terminée
no-such-puzzle = Ce lien ne mène à aucun défi
record-not-yet = Le relevé montre toutes les cartes : il faut attendre la fin de la partie
seat-since-lost = Cette place a depuis été libérée, transférée ou dotée d’un nouveau lien
hints-off = Pas d’indices à cette table ; l’hôte peut les autoriser avant de distribuer

name-empty = Un nom ne peut pas être vide
name-too-long = Un nom peut compter { $most } caractères au plus, pas { $count }
message-empty = Un message ne peut pas être vide
message-too-long = Un message peut compter { $most } caractères au plus, pas { $count }

too-many-requests = Trop de demandes ; réessayez dans { $seconds } s
too-many-tables = Trop de nouvelles tables ; réessayez dans { $seconds } s
too-many-wrong-codes = Trop de codes erronés ; réessayez dans { $seconds } s
too-many-analyses = Trop d’indices et d’analyses ; réessayez dans { $seconds } s
too-many-messages = Trop de messages ; réessayez dans { $seconds } s
too-many-seat-requests = Trop de demandes de place ; réessayez dans { $seconds } s
too-many-connections = Trop de connexions depuis votre réseau
too-many-watchers = Trop de monde regarde cette table
server-full = Le serveur est plein ; réessayez bientôt
server-busy = Le serveur est très sollicité et donne la priorité aux parties en cours. Réessayez dans une minute
server-behind = Le serveur est très sollicité et n’a pas pu s’en occuper. Votre partie ne risque rien ; réessayez bientôt
coach-busy = Le coach est occupé ; réessayez dans un instant
worker-stopped = Un processus s’est arrêté ; réessayez
database-away = Le serveur ne peut ni enregistrer ni charger de parties pour le moment. La vôtre ne risque rien ; réessayez bientôt
request-too-large = Cette requête est trop lourde : la limite est de 1 Mo avec un relevé, et de 16 Ko sans

bad-request = La requête est illisible
no-such-route = Cette route n’existe pas ; /docs en donne la liste
wrong-method = Cette route n’accepte pas cette méthode ; /docs indique celles qu’elle accepte
token-needed = Il faut un jeton d’accès, dans l’en-tête Authorization: Bearer
request-not-an-object = Envoyez un objet JSON, avec l’en-tête Content-Type: application/json
request-not-unicode = La requête contient du texte qui n’est pas de l’Unicode valide
request-field-missing = Il manque { $field } dans la requête
request-field-unknown = Le champ { $field } n’existe pas
request-field-invalid = { $field } : { $reason }
socket-needs-hello = Le premier message doit être { "{" }"token": "..."{ "}" }, ou null pour regarder
colours-repeated = colours demande une couleur différente pour chacun des { $sides } camps
