var e=`browser-too-old = Sequence ne peut pas démarrer dans ce navigateur. Il faut au moins Chrome ou Edge { $chrome }, Safari { $safari } ou Firefox { $firefox }. Mettez le navigateur à jour, ou changez d’appareil. Si le vôtre est plus récent, rechargez la page.
browser-needs-script = Sequence a besoin de JavaScript. Activez-le, puis rechargez la page.
card-name =
    { $form ->
        [article]
            { $rank ->
                [T] le 10
                [J] le valet
                [Q] la dame
                [K] le roi
                [A] l’as
               *[other] le { $rank }
            }
       *[plain]
            { $rank ->
                [T] 10
                [J] valet
                [Q] dame
                [K] roi
                [A] as
               *[other] { $rank }
            }
    } de { $suit ->
        [S] pique
        [H] cœur
        [C] trèfle
       *[D] carreau
    }
card-wild-label = { CARD($card) }, joker
card-remove-label = { CARD($card) }, retire un jeton
card-dead-label = { $card }, carte morte
card-tradable-label = { $card }, carte morte\xA0: appuyez pour l’échanger
hand-label = Votre main
card-ribbon-wild = Joker
card-ribbon-remove = Retirer
card-ribbon-dead = Morte
card-ribbon-trade = Changer
lesson-name = Apprendre à jouer
lesson-steps = Étapes
lesson-missed = Presque
lesson-show = Montrer
lesson-next = Suivant
lesson-play-bot = Jouer
lesson-step = Étape { $number } sur { $total }\xA0: { $title }
lesson-title-turn = Une carte, un jeton
lesson-task-turn = Chaque carte, sauf les valets, est deux fois sur le plateau. Choisissez-en une dans votre main, puis une de ses cases allumées.
lesson-praise-turn = Voilà un tour\xA0: une carte, un jeton, on pioche. Vous tirez le { CARD("6H") }.
lesson-title-line = Cinq à la suite
lesson-task-line = Cinq de vos jetons en ligne, en colonne ou en diagonale font une séquence. Vous jouez Bleu\xA0: finissez la vôtre.
lesson-praise-line = Séquence\xA0! Ses jetons sont verrouillés pour de bon. Il en faut deux pour gagner.
lesson-nudge-line = Il manque un cinquième jeton au bout libre de votre ligne, sur la { CARD("QH") }.
lesson-title-corner = Les coins sont à tous
lesson-task-corner = Un coin compte comme un jeton pour tout le monde\xA0: quatre des vôtres suffisent. Finissez la diagonale.
lesson-praise-corner = Quatre jetons et un coin, ça fait cinq. Les deux camps peuvent utiliser le même coin.
lesson-nudge-corner = Suivez vos jetons depuis le coin en haut à gauche\xA0: la case suivante est un { CARD("5H") }.
lesson-title-wild = Valet à deux yeux\xA0: joker
lesson-task-wild = Il pose un jeton sur n’importe quelle case libre. Il vous manque le { CARD("9D") } pour votre ligne\xA0: jouez le valet.
lesson-praise-wild = Il n’y a que quatre jokers sur 104 cartes\xA0: les valets de trèfle et de carreau. Utilisez-les bien.
lesson-nudge-wild = Choisissez le valet, puis le trou au milieu de votre ligne.
lesson-title-remove = Valet à un œil
lesson-task-remove = Vert est à un jeton de gagner. Un valet à un œil retire un jeton non verrouillé. Arrêtez-le\xA0!
lesson-praise-remove = Ouf\xA0! Retirer prend tout votre tour\xA0: vous ne posez pas de jeton, et la case redevient libre.
lesson-nudge-remove = Vert peut encore gagner. Jouez le valet sur l’un de ses quatre jetons alignés.
lesson-title-dead = Cartes mortes
lesson-task-dead = Les deux cases du { CARD("4C") } sont prises\xA0: cette carte est morte. Vous pouvez en échanger une par tour. Appuyez dessus.
lesson-traded-dead = Vous piochez le { CARD("3H") }, et c’est encore à vous. Faites une séquence\xA0!
lesson-praise-dead = L’échange ne coûte rien, alors ne gardez pas vos cartes mortes.
lesson-nudge-dead = Échangez d’abord le { CARD("4C") }, puis jouez la nouvelle carte au bout de votre ligne.
lesson-title-teams = En équipes
lesson-task-teams = À quatre ou plus, chaque équipe a sa couleur. Votre partenaire a posé les jetons étoilés. Finissez la ligne, sans vous concerter\xA0!
lesson-praise-teams = La séquence compte pour toute l’équipe. Souffler un coup est interdit, et coûte une carte à chacun.
lesson-nudge-teams = Il manque la { CARD("QD") } en bas de la diagonale de votre équipe.
lesson-title-overlap = Séquences croisées
lesson-task-overlap = Deux de vos séquences peuvent partager une case. Gagnez ainsi\xA0!
lesson-praise-overlap = Il faut deux séquences pour gagner, ou une seule à trois camps. Vous savez tout\xA0: défiez un bot facile\xA0!
lesson-nudge-overlap = Descendez depuis le bout gauche de votre séquence\xA0: la cinquième case est un { CARD("9C") }.
rules-title = Les règles
rules-goal =
    { $count ->
        [one] Faites { $count } séquence pour gagner.
       *[other] Faites { $count } séquences pour gagner.
    }
rules-goal-usual = Il faut deux séquences pour gagner, ou une seule s’il y a trois camps.
rules-sequence = Une séquence, c’est cinq de vos jetons alignés\xA0: en ligne, en colonne ou en diagonale. Les coins comptent pour tout le monde.
rules-house = Règles maison à cette table\xA0:
rules-turn = Votre tour
rules-may-trade =
    { $count ->
        [1] Une carte est <b>morte</b> tant que ses deux cases sont prises. Vous pouvez en échanger une contre une nouvelle.
       *[other] Une carte est <b>morte</b> tant que ses deux cases sont prises. Vous pouvez en échanger jusqu’à { $count } contre de nouvelles.
    }
rules-must-trade =
    { $count ->
        [1] Une carte est <b>morte</b> tant que ses deux cases sont prises. Vous devez en échanger une contre une nouvelle.
       *[other] Une carte est <b>morte</b> tant que ses deux cases sont prises. Vous devez en échanger jusqu’à { $count } contre de nouvelles.
    }
rules-play = <b>Jouez une carte</b> et posez un jeton sur l’une de ses deux cases. On ne passe que si l’on ne peut ni jouer ni échanger.
rules-draw = <b>Piochez une carte.</b> C’est automatique, sauf en mode Strict.
rules-draw-strict = <b>Piochez une carte.</b> Faites-le avant que la personne suivante ait joué, sinon vous aurez une carte de moins jusqu’à la fin.
rules-jacks = Les valets
rules-wild = <b>Deux yeux</b> ({ $suits })\xA0: posez un jeton sur n’importe quelle case libre.
rules-remove = <b>Un œil</b> ({ $suits })\xA0: retirez un jeton d’un autre camp, s’il n’est pas verrouillé. Vous ne posez rien.
rules-suit =
    { $suit ->
        [S] pique
        [H] cœur
        [C] trèfle
       *[D] carreau
    }
rules-sequences = Les séquences
rules-lock-run = Les jetons d’une séquence sont verrouillés pour de bon, comme ceux qui la prolongent.
rules-lock-five = Cinq jetons de la séquence, choisis par la personne qui la fait, sont verrouillés pour de bon.
rules-overlap = Deux séquences peuvent partager une case\xA0: neuf jetons alignés en font donc deux.
rules-teams-title = Équipes et matchs nuls
rules-teams = Les partenaires ont la même couleur et ne doivent pas se conseiller\xA0: si quelqu’un souffle, toute son équipe rend une carte par personne. Quand la pioche est vide, on la refait avec la défausse.
rules-drawn = Si personne n’a gagné après 300 tours, il y a match nul.
rules-drawn-when-full = Si personne n’a gagné après 300 tours, ou si le plateau est plein, il y a match nul.
rules-lesson = Première partie\xA0? <a>Apprenez en cinq minutes</a>.
coach-name = Le coach
coach-card-copies = { CARD($card) }\xA0: { $copies }
coach-ask-again = Redemander
coach-warming-up = Le coach réfléchit encore. La première fois, il lui faut un moment pour s’échauffer.
coach-loading = Mise en place du plateau…
coach-home = Accueil
coach-not-loaded = Échec du chargement
coach-not-loaded-why = La connexion a été coupée, ou le serveur a une version plus récente. Recharger ne fait rien perdre.
coach-reload = Recharger
coach-partner = Partenaire
coach-opponent = Adversaire
coach-try-again = Réessayer
hint-name = Indice
hint-loading = Le coach regarde…
hint-best-moves = Meilleurs coups
hint-your-chance = Vos chances de gagner\xA0: { $chance }
hint-off-turn = Les meilleurs coups s’afficheront ici à votre tour.
hint-close = Fermer l’indice
hint-outlook = Menaces, cartes
hint-outlook-title = Menaces et cartes non vues
hint-play = Jouer
hint-threats = Menaces
hint-no-threats = Personne n’est à un jeton d’une séquence.
hint-unseen = Cartes non vues
hint-unseen-count =
    { $count ->
        [one] { $count } carte non vue
       *[other] { $count } cartes non vues
    }
hint-unseen-note = Elles sont dans la pioche ou dans d’autres mains\xA0; un point par exemplaire. Jokers\xA0: { $wild }. Valets à un œil\xA0: { $removers }.
hint-action =
    { $kind ->
        [dead] Échanger { CARD($card) }
        [forfeit] Rendre { CARD($card) }
        [lock] Verrouiller { $first }–{ $last }
        [draw] Piocher
        [pass] Passer
       *[play] { CARD($card) } { $space }
    }
hint-played = Joué
hint-to-win = Gain\xA0: { $chance }
mark-idea = fait partie de l’idée
mark-threatened = menacée
mark-suggestion = suggestion { $number }
mark-just-played = vient d’être jouée
mark-just-removed = jeton tout juste retiré
mark-this-move = ce coup
mark-play-here = jouez ici
mark-green-wins = Vert gagnerait ici
mark-partner = posé par votre partenaire
puzzle-list = Défis
puzzle-list-about = Des positions tirées des parties du bot expert. Chacune a un coup nettement meilleur, vérifié en rejouant la fin de nombreuses fois.
puzzle-daily = Défi du jour
puzzle-daily-solved = Défi du jour réussi
puzzle-key = Légende
puzzle-list-loading = Chargement des défis…
puzzle-result =
    { $result ->
        [first] Réussi du premier coup
        [solved] Réussi
        [shown] Solution vue
       *[begun] Commencé
    }
puzzle-link =
    { $result ->
        [first] Défi { $number }, réussi du premier coup
        [solved] Défi { $number }, réussi
        [shown] Défi { $number }, solution vue
        [begun] Défi { $number }, commencé
       *[none] Défi { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] Facile
        [2] Moyen
       *[3] Difficile
    }
puzzle-solved-count =
    { $count ->
        [one] { $count } réussi sur { $total }
       *[other] { $count } réussis sur { $total }
    }
puzzle-name = Défi
puzzle-numbered = Défi { $number }
puzzle-all = Tous les défis
puzzle-find = Trouvez le meilleur coup
puzzle-was-solved = Vous avez déjà réussi ce défi
puzzle-right = C’est ça\xA0!
puzzle-wrong = Il y a mieux
puzzle-shown = Le meilleur coup
puzzle-nudge = Un indice
puzzle-show = Solution
puzzle-next = Suivant
puzzle-your-side = Votre couleur\xA0: { coach-side }.
puzzle-goal =
    { $count ->
        [one] Il faut { $count } séquence pour gagner.
       *[other] Il faut { $count } séquences pour gagner.
    }
puzzle-move-chance = { $move }\xA0: gagne à { $chance }.
puzzle-lead = { $lead } ± { $margin } points d’avance, sur { $games } parties par coup.
puzzle-unseen-note = Chaque point est un exemplaire qui n’est ni défaussé ni dans votre main.
editor-title = Éditeur de position
editor-heading = Demander au coach
editor-corner = Les coins sont à tous\xA0: on n’y pose jamais de jeton.
editor-help-chips = Recopiez les jetons de votre plateau. Rappuyez sur un jeton pour l’enlever.
editor-help-last = Marquez le dernier coup, si vous le connaissez\xA0: un jeton, ou la case vidée par un valet.
editor-help-hand = Indiquez votre main, puis demandez.
editor-position = La position
editor-advice = Conseil
editor-table-summary = { $size }, vous\xA0: { coach-side }
editor-press-chips = Appuyez sur les cases occupées
editor-press-last = Appuyez sur le jeton, ou la case vidée
editor-last = Dernier coup
editor-hand = Votre main
editor-ask = Voir le conseil
editor-change = Modifier la position
editor-advice-spoken = Conseil\xA0: { $move }.
editor-new = Nouvelle position
editor-new-title = Commencer une autre position\xA0?
editor-new-warning = Les jetons, votre main et la défausse seront effacés.
editor-clear = Effacer
editor-five = Les cinq verrouillés
editor-five-ends = { $first } à { $last }
editor-hand-count =
    { $count ->
        [one] Votre main\xA0: { $count } carte
       *[other] Votre main\xA0: { $count } cartes
    }
editor-discards-count =
    { $count ->
        [one] Toute la défausse\xA0: { $count } carte
       *[other] Toute la défausse\xA0: { $count } cartes
    }
editor-cards-help = Rappuyez sur une carte pour son second exemplaire, et encore une fois pour remettre les deux.
editor-done = Terminé
editor-table = Votre table
editor-size = En jeu
editor-colour = Votre couleur
editor-traded = J’ai échangé une carte morte à ce tour
editor-house-rules = Utiliser nos règles maison
editor-discards = Défausse
editor-discards-known =
    { $count ->
        [0] déduite des jetons
        [one] { $count } carte
       *[other] { $count } cartes
    }
editor-discards-enter = La saisir
review-past-game = Analyser la partie { $number }
review-past-result =
    { $count ->
        [0] Match nul
       *[other] Victoire\xA0: { $names }
    }
library-title = Analyser une partie
library-about = Revivez une partie, comparez chaque coup au meilleur, et découvrez la part du talent et de la chance.
library-open = Ouvrir un relevé
library-drop = ou déposez-le ici\xA0: un fichier JSON de 1 Mo au plus
library-reading = Lecture de { $file }…
library-refused = Impossible d’ouvrir { $file }. { $why }
library-too-large = Il dépasse 1 Mo, et aucun relevé de partie n’est aussi long.
library-empty = Il est vide.
library-what-is-a-record = Un relevé est le fichier qu’enregistre «\xA0Télécharger le relevé\xA0» dans l’analyse d’une partie. Son nom finit par .json.
library-games = Vos parties
library-no-games = Les parties que vous terminez dans ce navigateur s’afficheront ici.
review-title = Analyse
review-tab-report = Bilan
review-tab-moves = Coups
review-tab-hands = Mains
review-play = Lecture
review-pause = Pause
review-more = Lien, relevé et donne
review-every-move = Tous les coups
review-heading = Talent ou chance\xA0?
review-deal = La donne
review-loading = Le coach étudie la partie…
deal-check = Vérifier la donne
review-share = Partager ou garder
review-previous = Coup précédent
review-next = Coup suivant
review-game = Cette partie
review-link = Lien vers cette partie
review-download = Télécharger le relevé
review-graph = Courbe des chances de gagner\xA0: coup
review-graph-place = { $at } sur { $last }.
review-graph-chance = { $name }\xA0: gain { $chance }
review-show = Afficher
review-all-hands = Toutes les mains
review-one-hand = Seulement { $name }
review-sequences =
    { $made ->
        [one] { $made } séquence sur { $count }
       *[other] { $made } séquences sur { $count }
    }
review-held-by = Main\xA0: { $name }
review-card-hidden = cachée
review-card-drawn = tout juste piochée
review-costliest = Les pires coups
review-everyone = Tous
review-no-errors = Aucun coup n’était une erreur.
review-show-fewer = Voir moins
review-show-all = Voir les { $count }
review-see-move = Voir le coup
review-accounts = En points de chances de gagner, cumulés sur la partie.
review-player = Nom
review-choices = Choix
review-luck = Chance
review-help-title = Comment lire ce bilan
review-help = Chaque coup est jugé d’après ce que voyait la personne qui l’a joué. «\xA0Choix\xA0» cumule ce que chaque coup a perdu par rapport au meilleur\xA0; jusqu’à { $tolerance } points, l’écart est trop faible pour parler d’erreur, sauf si une victoire a été manquée. «\xA0Chance\xA0» cumule l’écart entre chaque carte et une carte moyenne. La courbe montre les chances d’une personne, de son point de vue, avec un point à chaque erreur.
review-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
review-missed-draws =
    { $count ->
        [one] { $count } pioche oubliée
       *[other] { $count } pioches oubliées
    }
review-no-mistakes = Aucune erreur
review-verdict =
    { $verdict ->
        [forced] Forcé
        [best] Meilleur
        [fine] Bon
        [blunder] Gaffe
        [missed_win] Gain raté
        [missed_block] Blocage raté
        [wasted_jack] Valet gâché
       *[mistake] Erreur
    }
review-drew = Pioche\xA0: { CARD($card) }
review-drew-luck = Pioche\xA0: { CARD($card) } chance { $points }
review-card-lost = { $name } n’a pas pioché à temps et a perdu une carte.
review-reshuffled = La défausse a été mélangée pour refaire la pioche.
review-hidden = Dans cette vue, ses cartes sont cachées, tout comme l’avis du coach.
review-retry = Rejouer d’ici
review-retry-title = Rejouer depuis le coup { $number }
review-retry-about = La partie reprend juste avant ce coup, avec les mêmes mains et la même pioche. Des bots prennent les autres places, et ne voient que leurs propres cartes.
review-retry-seat = Jouer pour
review-retry-bots = Bots
review-retry-start = Reprendre ici
deal-button = Donne vérifiable
deal-fingerprint = L’empreinte du paquet
deal-fixed = L’ordre des 104 cartes a été fixé avant le premier coup, et voici son empreinte. Elle ne révèle rien, mais aucun autre ordre ne lui correspondrait.
deal-noted = Ce navigateur l’a notée. Après la partie, l’analyse montre toute la donne et la compare à cette note.
deal-no-proof = Ce relevé n’a pas d’empreinte\xA0: rien ne permet de vérifier son paquet.
deal-deck = Le paquet, en partant du dessus
deal-takers =
    { $dealt ->
        [0] Chaque carte indique qui l’a reçue.
       *[other] Chaque carte indique qui l’a reçue. Les { $dealt } premières ont été distribuées.
    }
deal-reshuffled = La défausse a ensuite été mélangée\xA0; l’empreinte ne couvre que ce premier paquet.
deal-unused = restante
deal-matches-noted =
    { $moves ->
        [0] <b>Le paquet correspond</b> à l’empreinte que ce navigateur a reçue avant le premier coup.
        [one] <b>Le paquet correspond</b> à l’empreinte que ce navigateur a reçue après { $moves } coup.
       *[other] <b>Le paquet correspond</b> à l’empreinte que ce navigateur a reçue après { $moves } coups.
    }
deal-matches-record = <b>Le paquet correspond</b> à l’empreinte du relevé. Pour en avoir le cœur net, comparez-la à celle que quelqu’un a vue avant le premier coup.
deal-differs-from-noted =
    { $moves ->
        [0] <b>Le paquet ne correspond pas</b> à l’empreinte que ce navigateur a reçue avant le premier coup.
        [one] <b>Le paquet ne correspond pas</b> à l’empreinte que ce navigateur a reçue après { $moves } coup.
       *[other] <b>Le paquet ne correspond pas</b> à l’empreinte que ce navigateur a reçue après { $moves } coups.
    }
deal-differs-from-record = <b>Le paquet ne correspond pas</b> à l’empreinte du relevé.
deal-yourself = Vérifiez vous-même
deal-typed = Une empreinte que vous avez notée, ou son début
deal-typed-matches =
    { $count ->
        [one] Ce caractère correspond.
       *[other] Les { $count } caractères correspondent.
    }
deal-typed-differs = Ce n’est pas l’empreinte de ce paquet.
deal-method = L’empreinte est le SHA-256 de ce texte\xA0: un sel aléatoire, une espace et le paquet.
coach-side =
    { $colour ->
        [blue] Bleu
        [green] Vert
        [red] Rouge
       *[other] { $colour }
    }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { CARD($card) } en { $space }
        [dead] échanger { CARD($card, form: "article") }
        [forfeit] rendre { CARD($card, form: "article") }
        [lock] verrouiller de { $first } à { $last }
        [draw] piocher
        [pass] passer
    }
reason-wins = Gagne la partie.
reason-finishes =
    { $count ->
        [one] Termine une séquence.
       *[other] Termine { $count } séquences.
    }
reason-blocks = Bloque les quatre de { coach-side }.
reason-breaks = Casse les quatre de { coach-side }.
reason-still-open = Mais { coach-side } peut encore finir en { OR($spaces) }.
reason-makes-four = Forme une ligne de quatre où il manque { $space }.
reason-forks = Ouvre { $count } façons de finir, en { OR($spaces) }.
reason-builds =
    { $count ->
        [1] Commence une ligne entre { $first } et { $last }.
        [2] Deux sur cinq en { $first }–{ $last }.
       *[3] Trois sur cinq en { $first }–{ $last }.
    }
reason-spoils =
    { $count ->
        [2] Coupe la ligne de deux de { coach-side } entre { $first } et { $last }.
       *[3] Coupe la ligne de trois de { coach-side } entre { $first } et { $last }.
    }
reason-weakens =
    { $count ->
        [2] Retire l’un des deux jetons de { coach-side } entre { $first } et { $last }.
       *[3] Retire l’un des trois jetons de { coach-side } entre { $first } et { $last }.
    }
reason-clears = Libère { $space } pour la ligne de quatre de { coach-side }.
reason-removes = Retire le jeton de { coach-side } en { $space }.
reason-revives = Fait revivre une carte morte\xA0: { CARD($card) }.
reason-waits = Un coup d’attente, qui ne construit rien en { $space }.
reason-no-chip =
    { $kind ->
        [dead] Échange une carte morte ({ CARD($card) }) sans perdre le tour.
        [forfeit] Rend { CARD($card, form: "article") } pour conseil interdit.
        [lock] Verrouille les cinq jetons de { $first } à { $last }.
        [draw] Pioche la carte due.
       *[pass] Passe, sans rien à jouer ni à échanger.
    }
threat-win = { coach-side } gagne avec un jeton en { $space }.
threat-sequence = { coach-side } termine une séquence avec un jeton en { $space }.
supply-held = En main pour cela\xA0: { CARDS($cards) }.
supply-wild-held = Il y a un joker en main pour cela.
supply-none = Aucune carte non vue ne va sur cette case.
supply-copies =
    { $copies ->
        [1] Pour cette case, il reste une carte non vue\xA0: { CARD($card) }.
       *[2] Pour cette case, il reste deux cartes non vues\xA0: { CARD($card) } et son double.
    }
supply-wild =
    { $wild ->
        [one] Pour cette case, il ne reste qu’un joker non vu.
       *[other] Pour cette case, il ne reste que { $wild } jokers non vus.
    }
supply-copies-and-wild =
    { $wild ->
        [one] Non vus pour cette case\xA0: { $copies } × { CARD($card) } et un joker.
       *[other] Non vus pour cette case\xA0: { $copies } × { CARD($card) } et { $wild } jokers.
    }
comment-forced = Il n’y avait pas le choix.
comment-best = Le meilleur coup.
comment-too-close = Impossible à départager du choix du coach ({ coach-action }).
comment-cost =
    { $points ->
        [one] Coût\xA0: { $points } point.
       *[other] Coût\xA0: { $points } points.
    }
comment-better =
    { $kind ->
       *[play] Le mieux était { CARD($card, form: "article") } en { $space }.
        [dead] Le mieux était d’échanger { CARD($card, form: "article") }.
        [forfeit] Le mieux était de rendre { CARD($card, form: "article") }.
        [lock] Le mieux était de verrouiller de { $first } à { $last }.
        [draw] Le mieux était de piocher.
        [pass] Le mieux était de passer.
    }
comment-missed-win = Victoire manquée\xA0: { CARD($card, form: "article") } en { $space } finissait la partie.
comment-missed-block = Blocage manqué\xA0: { CARD($card, form: "article") } en { $space } empêche { coach-side } de finir en { $gap }.
comment-wasted-jack = Valet gâché\xA0: { CARD($card, form: "article") } en { $space } permettait de le garder.
summary-unfinished = La partie n’est pas finie.
summary-drawn = La partie s’est finie sur un match nul.
summary-resignation =
    { $who ->
        [you] Vous avez gagné par abandon.
        [team] { coach-side } a gagné par abandon.
       *[other] { $name } a gagné par abandon.
    }
summary-even =
    { $who ->
        [you] Vous avez gagné, sans avantage de talent ni de chance.
        [team] { coach-side } a gagné, sans avantage de talent ni de chance.
       *[other] { $name } a gagné, sans avantage de talent ni de chance.
    }
summary-skill =
    { $who ->
        [you] Vous avez gagné, plus par talent que par chance.
        [team] { coach-side } a gagné, plus par talent que par chance.
       *[other] { $name } a gagné, plus par talent que par chance.
    }
summary-luck =
    { $who ->
        [you] Vous avez gagné, plus par chance que par talent.
        [team] { coach-side } a gagné, plus par chance que par talent.
       *[other] { $name } a gagné, plus par chance que par talent.
    }
turning-missed-win =
    { $who ->
        [you] Le tournant\xA0: vous avez laissé filer la victoire.
       *[other] Le tournant\xA0: { $name } a laissé filer la victoire.
    }
turning-missed-block =
    { $who ->
        [you] Le tournant\xA0: vous avez manqué un blocage.
       *[other] Le tournant\xA0: { $name } a manqué un blocage.
    }
turning-wasted-jack =
    { $who ->
        [you] Le tournant\xA0: vous avez gâché un valet.
       *[other] Le tournant\xA0: { $name } a gâché un valet.
    }
turning-mistake =
    { $who ->
        [you] Le tournant\xA0: vous avez fait un choix coûteux ({ coach-action }).
       *[other] Le tournant\xA0: { $name } a fait un choix coûteux ({ coach-action }).
    }
turning-lucky-draw =
    { $who ->
        [you] Le tournant\xA0: vous avez eu la chance de piocher { CARD($card, form: "article") }.
       *[other] Le tournant\xA0: { $name } a eu la chance de piocher { CARD($card, form: "article") }.
    }
turning-unlucky-draw =
    { $who ->
        [you] Le tournant\xA0: vous avez eu la malchance de piocher { CARD($card, form: "article") }.
       *[other] Le tournant\xA0: { $name } a eu la malchance de piocher { CARD($card, form: "article") }.
    }
nudge-win = Vous pouvez gagner tout de suite.
nudge-sequence = Une séquence est à votre portée.
nudge-block = Un autre camp est à un jeton d’une séquence.
nudge-remove = L’un des jetons adverses compte plus que les autres.
nudge-fork = Un seul jeton peut vous ouvrir plusieurs façons de finir une séquence.
nudge-four-with-card = Laquelle de vos lignes pouvez-vous finir avec votre main\xA0?
nudge-four = L’une de vos lignes peut arriver à un jeton d’une séquence.
nudge-quiet = Le meilleur coup est discret.
note-hand-short =
    { $count ->
        [one] Il manque une carte à la main, qui en compte d’habitude { $usual }.
       *[other] Il manque { $count } cartes à la main, qui en compte d’habitude { $usual }.
    }
note-uneven-chips = Le compte des jetons n’y est pas\xA0: { coach-side } en a { $ours } et l’autre camp { $theirs }. Si personne n’a passé, le camp qui joue en a autant que l’autre, ou un de moins\xA0: vérifiez le plateau.
note-discards-guessed = La défausse a été déduite\xA0: une carte par jeton.
note-reshuffled = Avec autant de jetons posés, on suppose que la défausse a déjà été mélangée.
position-too-many-hands = Il y a { $count } mains pour { $players } joueurs
position-hand-size = À cette table, une main compte entre une et { $most } cartes, et celle-ci en a { $count }
position-too-few-cards =
    { $count ->
        [one] Hors de la main et de la défausse, il reste { $count } carte, mais les autres en tiennent { $held }
       *[other] Hors de la main et de la défausse, il reste { $count } cartes, mais les autres en tiennent { $held }
    }
position-board-full = Le plateau est plein\xA0: selon les règles de cette table, c’est un match nul
position-third-copy = La carte { CARD($card) } apparaît { $count } fois, mais les deux jeux n’en contiennent que deux
position-no-such-side = Le camp { $side } n’existe pas\xA0; les camps vont de 0 à { $last }
position-third-side = Il y a deux camps, mais { $space } porte un jeton d’un troisième
position-several-winners = { $count } camps ont assez de séquences pour gagner, mais un seul le peut
position-already-won =
    { $count ->
        [one] { coach-side } a déjà la séquence qu’il faut pour gagner\xA0: la partie est finie
       *[other] { coach-side } a déjà les { $count } séquences qu’il faut pour gagner\xA0: la partie est finie
    }
position-cleared-not-recent = { $space } est indiquée comme tout juste vidée, mais pas comme un coup récent
position-cleared-covered = { $space } est indiquée comme tout juste vidée, mais porte un jeton
position-recent-corner = { $space } est indiquée comme un coup récent, mais c’est un coin
position-recent-empty = { $space } est indiquée comme un coup récent, mais n’a pas de jeton
language-direction = ltr
language-name = Français
language-title = Langue
language-title-player = Langue pour { $name }
language-note = Hormis l’anglais, les langues sont traduites par un modèle d’IA et peuvent contenir des erreurs.
cancel = Annuler
close = Fermer
settings = Réglages
scorebook = Scores
chat = Tchat
table-code = Code de table
your-name = Votre nom
your-turn = À vous
empty-seat = Place libre
table-title = Table { $code }
length-limit =
    { $count ->
        [one] { $count } car. max.
       *[other] { $count } car. max.
    }
game-name = Sequence
page-title = { $page } · Sequence
page-logo-label = Sequence\xA0: accueil
page-footer = Version non officielle, avec ses propres illustrations. Elle n’est ni créée ni approuvée par l’éditeur du jeu de société Sequence.
not-found-title = Introuvable
not-found = Cette page n’existe pas
not-found-back = Retour à l’accueil
server-unreachable = Le serveur est injoignable. Vérifiez votre connexion et réessayez.
refusal-unknown = Ce n’est pas possible pour le moment. Essayez de recharger la page.
name-you = Vous
name-numbered = Joueur { $number }
name-others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
colour-name =
    { $colour ->
        [blue] Bleu
        [green] Vert
       *[red] Rouge
    }
    .lower =
        { $colour ->
            [blue] bleu
            [green] vert
           *[red] rouge
        }
    .plural =
        { $colour ->
            [blue] Bleus
            [green] Verts
           *[red] Rouges
        }
table-size =
    { $team ->
        [1] { $players } joueurs
       *[other] { $sides } équipes de { $team }
    }
bot-level =
    { $level ->
        [random] Aléatoire
        [easy] Facile
        [casual] Amateur
        [medium] Moyen
        [hard] Difficile
       *[expert] Expert
    }
    .lower =
        { $level ->
            [random] aléatoire
            [easy] facile
            [casual] amateur
            [medium] moyen
            [hard] difficile
           *[expert] expert
        }
name-bot = Bot { bot-level.lower }
name-bot-numbered = { name-bot } { $number }
seat-is-bot = un bot
seat-is-host = hôte
seat-is-away = hors ligne
game-over = La partie est finie
not-your-turn = Ce n’est pas votre tour
card-not-held = Vous n’avez pas { CARD($card, form: "article") }
wrong-space = La carte { CARD($card) } va en { $first } ou { $second }
space-taken = Cette case est déjà prise
space-is-a-corner = Les coins sont à tous\xA0: on n’y pose et on n’y retire aucun jeton
no-chip-to-remove = Le { CARD($card) } retire un jeton, et il n’y en a pas en { $space }
own-chip = Vous ne pouvez pas retirer un jeton de votre camp
chip-locked = Ce jeton fait partie d’une séquence terminée
jack-never-dead = Un valet n’est jamais une carte morte
card-not-dead = La carte { CARD($card) } n’est pas morte\xA0: l’une de ses cases est encore libre
no-trades-left =
    { $count ->
        [one] Vous pouvez échanger seulement { $count } carte morte par tour
       *[other] Vous pouvez échanger seulement { $count } cartes mortes par tour
    }
trade-before-playing = À cette table, vous devez échanger votre carte morte avant de jouer
trade-before-passing = Échangez votre carte morte avant de passer
play-instead-of-passing = Vous ne pouvez pas passer tant que vous avez une carte à jouer
draws-are-automatic = À cette table, la pioche est automatique
no-draw-owed = Vous ne pouvez piocher qu’après avoir joué, et avant que la personne suivante joue
no-forfeit-owed = Vous ne devez aucune carte
forfeits-awaited = Le jeu attend que toutes les cartes dues pour conseil interdit soient rendues
table-talk-needs-teams = Les conseils interdits ne concernent que le jeu en équipes
resigning-needs-two-sides = À trois camps, personne ne peut abandonner\xA0; proposez plutôt un match nul
nothing-to-lock = Il n’y a pas de nouvelle séquence à verrouiller
choose-five = Choisissez d’abord les cinq jetons à verrouiller
table-decides = C’est à la table d’en décider, ce n’est pas un coup à jouer
player-count = Sequence se joue de 2 à 12 joueurs, pas à { $text }
no-equal-teams = { $players } personnes ne peuvent pas former des équipes égales\xA0; ajoutez un bot
side-count = Il y a 2 ou 3 camps, pas { $text }
unequal-sides = { $players } joueurs ne peuvent pas former { $sides } camps égaux\xA0; jouez à { $instead } camps
layout-not-a-list = Le plateau doit compter dix rangées de dix cartes
layout-too-long = Un plateau s’écrit en { $most } caractères au plus
layout-has-no-cards = Le plateau n’a pas de cartes\xA0; écrivez dix rangées, par exemple ** 2S 3S
layout-row-count = Le plateau doit compter dix rangées de cartes, pas { $count }
layout-rows-unclear = Impossible de distinguer les rangées du plateau\xA0; il faut 96 cartes et il en a { $count }, alors écrivez une rangée par ligne
layout-row-length = La rangée { $row } du plateau doit compter { $expected } cartes, et en a { $count }
layout-card-in-corner = Les quatre coins restent sans carte, mais { $space } contient { $card }
layout-not-a-card = Le plateau contient { $text } en { $space }\xA0; écrivez-y une carte, par exemple 10H
layout-ace-or-ten = { $text }, en { $space }, peut être un as ou un dix\xA0; écrivez A ou 10
layout-has-a-jack = Aucune case ne porte de valet, mais { $card } est en { $spaces }\xA0; il manque { $missing }
layout-card-too-often = Chaque carte doit figurer deux fois sur le plateau, mais { $card } est en { $spaces }\xA0; il manque { $missing }
json-too-large = Le fichier d’une partie ne peut pas dépasser { $megabytes } Mo
json-too-deep = Le fichier a plus de { $most } niveaux imbriqués\xA0: ce n’est pas un relevé de partie
json-empty = Le fichier est vide
json-not-utf8 = Le fichier n’est pas du texte enregistré en UTF-8
json-other-text = Le fichier n’est pas un relevé de partie\xA0: il ressemble à un autre type de texte
json-cut-short = Il manque la fin du fichier\xA0: il a peut-être été tronqué
json-invalid = Le fichier n’est pas du JSON valide\xA0: erreur à la ligne { $line }, colonne { $column }
json-number-too-long = Le fichier contient un nombre trop long
json-not-an-object = Le fichier doit contenir un objet JSON, pas { $text }
field-twice = Le fichier contient deux fois { $field }
field-missing = Il manque { $field } dans le fichier
field-not-a-list = { $field } doit être une liste, pas { $text }
field-length = { $field } doit compter { $expected } éléments, pas { $count }
field-not-strings = { $field } doit être une liste de chaînes, pas { $text }
field-out-of-range = { $field } doit être un entier de 0 à { $most }, pas { $text }
field-not-cards = { $field } doit contenir des cartes, par exemple 2S TH, pas { $text }
record-too-long = Le relevé compte { $count } actions, et la limite est de { $most }
format-too-new = Le relevé vient d’une version plus récente (format { $text })\xA0; faites la mise à jour pour le lire
format-unknown = Le format du relevé est { $text }\xA0; il devrait être { $expected }
dealer-and-start = Un relevé indique qui distribue ou une position de départ, mais pas les deux
deck-wrong-cards = Le paquet du relevé n’est pas formé de deux jeux de 52 cartes
shuffle-missing = La pioche est vide, et il manque le mélange { $number }
shuffle-wrong-cards = Le mélange { $number } doit contenir les cartes défaussées
not-a-card = { $text } n’est pas une carte\xA0; écrivez une valeur et une couleur, par exemple 10H
not-a-space = { $text } n’est pas une case\xA0; écrivez une colonne a-j et une rangée 1-10, par exemple b1
not-an-action = { $text } n’est pas une action\xA0; écrivez par exemple play 2S b1
unknown-action = { $text } n’est pas une action\xA0; utilisez play, dead, pass, draw, forfeit, lock
malformed-action = { $text } est illisible\xA0; écrivez-le ainsi\xA0: { $example }
not-an-entry = { $text } n’est pas une place suivie d’une action, comme 0 play 2S b1
seat-out-of-range = La place { $text } n’existe pas\xA0; les places vont de 0 à { $last }
rules-not-an-object = Les règles doivent être un objet d’options, pas { $text }
unknown-option = L’option { $text } n’existe pas\xA0; utilisez { $options }
option-twice = Les règles contiennent deux fois { $option }
option-not-boolean = { $option } doit valoir true ou false, pas { $text }
option-out-of-range = { $option } doit valoir entre { $least } et { $most }, pas { $text }
bad-wild-jacks = wild_jacks doit indiquer deux couleurs différentes, par exemple CD, pas { $text }
bad-lock = lock doit valoir run ou five, pas { $text }
board-not-ten-rows = Un plateau est une liste de dix chaînes, une par rangée
board-row-length = La rangée { $row } du plateau doit compter 10 cases, et en a { $count }
board-corner-covered = { $space } est un coin et doit donc valoir *, pas { $text }
board-not-a-chip = { $space } doit valoir . ou un jeton A, B ou C, pas { $text }
start-wrong-cards = Les mains, la défausse et la pioche doivent former deux jeux complets
start-forfeit-without-cards = Qui n’a pas de cartes ne peut pas en devoir une
start-draw-not-owed = Une carte à piocher n’est due qu’à qui vient de jouer et pioche à la main
start-nothing-to-draw = Une carte est à piocher, mais il n’en reste aucune
start-third-side = Le plateau a des jetons d’un troisième camp, à une table de deux camps
start-several-winners = Plusieurs camps ont déjà gagné sur ce plateau
start-sequence-unlocked = La séquence de { $first } à { $last } n’est pas verrouillée
start-stray-lock = { $space } est indiquée comme verrouillée, mais n’est dans aucune séquence verrouillée
prompt-to-play = À { $name } de jouer
prompt-player-forfeits = { $name } doit rendre une carte
prompt-players-forfeit = { $count } personnes doivent rendre une carte
prompt-warming-up = Les bots s’échauffent. Ce n’est long que la première fois.
prompt-sending = Envoi…
prompt-pick = Une carte ou une case\xA0?
prompt-confirm = Rappuyez pour jouer.
prompt-takes-jack = Cela prend votre valet.
prompt-nowhere = Cette carte ne va nulle part.
prompt-wild = Joker\xA0: toute case libre.
prompt-remove = Retirez un jeton allumé.
prompt-draw = Piochez
prompt-draw-help = ou la carte est perdue
prompt-forfeit = Conseil interdit
prompt-forfeit-help = Rendez une carte.
prompt-lock = Séquence\xA0!
prompt-lock-help = Verrouillez cinq jetons.
prompt-pass = Rien à jouer
prompt-pass-help = Vous devez passer.
prompt-trade = Carte morte
prompt-trade-help = Appuyez pour l’échanger.
game-title-your-turn = ● À vous
press-corner = Les coins comptent pour tout le monde.
press-locked = Ce jeton fait partie d’une séquence.
press-taken = Cette case est prise.
press-not-held = Vous n’avez pas { CARD($card, form: "article") }.
confirm-play = Jouer { CARD($card) }
confirm-wild = Joker { CARD($card) }
confirm-remove = Retrait { CARD($card) }
confirm-dead = Échanger { CARD($card) }
confirm-forfeit = Rendre { CARD($card) }
confirm-lock = Valider { $from } à { $to }
confirm-spoken = { $move }\xA0? Confirmez avec le bouton après le plateau.
game-other-five = Cinq autres
game-draw-card = Piocher
game-pass = Passer
space-chip = jeton { colour-name.lower }
board-label = Plateau
space-corner = coin à tous
space-locked = verrouillé
space-playable = jouable
space-last-placed = dernier coup, jeton posé
space-last-removed = dernier coup, jeton retiré
space-recent-placed = jeton posé depuis votre tour
space-recent-removed = jeton retiré depuis votre tour
seat-is-you = vous
seat-is-to-play = doit jouer
seat-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
side-score =
    { $made ->
        [one] { $made } séquence sur { $needed }
       *[other] { $made } séquences sur { $needed }
    }
announce-label = Coups
announce-your-turn = À vous de jouer.
announce-draw = Piochez maintenant\xA0: appuyez sur D.
announce-lock = Choisissez les cinq jetons à verrouiller.
announce-drew =
    { $kind ->
        [wild] Vous avez pioché { CARD($card, form: "article") }, joker.
        [remove] Vous avez pioché { CARD($card, form: "article") }, qui retire un jeton.
       *[other] Vous avez pioché { CARD($card, form: "article") }.
    }
speech-hand = Vos cartes\xA0: { $cards }.
curtain-pass = Donnez à { $name }
curtain-draw = Piocher pour { $name }
curtain-show-label = { curtain-show }\xA0: { $name }
curtain-show = Voir mes cartes
curtain-hidden = Les mains sont cachées.
game-watching = Vous regardez. Le public ne voit pas les cartes.
cut-title = Qui distribue\xA0?
cut-close = Fermer le tirage
cut-dealer =
    { $who ->
        [you] Vous tirez la plus faible et distribuez.
       *[other] { $name } tire la plus faible et distribue.
    }
cut-dealer-after-tie =
    { $who ->
        [you] Après égalité, vous tirez la plus faible et distribuez.
       *[other] Après égalité, { $name } tire la plus faible et distribue.
    }
deck-label =
    { $count ->
        [one] { $count } carte dans la pioche
       *[other] { $count } cartes dans la pioche
    }
deck-title = La pioche
game-menu = Menu
game-reactions = Réactions
timer-is-paused = Pause
timer-pause-label = Mettre le chrono en pause\xA0:
timer-restart-label = Relancer le chrono\xA0:
timer-hours = { $count } h
game-chat-unread = Tchat, nouveau message
history-last-moves = Derniers coups
history-no-moves = Aucun coup pour l’instant.
history-since-your-turn = Depuis votre tour
history-last-round = Le dernier tour de table
history-nothing-new = Personne n’a joué après vous.
history-notices = Nouvelles de la table
history-deal = La donne
history-fingerprint = L’ordre du paquet a été fixé avant le premier coup. Son empreinte pourra être vérifiée en fin de partie\xA0: { $fingerprint }
card-lost-you = Vous n’avez pas pioché à temps\xA0: vous continuez avec une carte de moins.
menu-home = Accueil
menu-share = Partage ou TV
menu-share-title = Partager cette table
menu-my-seat = Ma place
menu-change-seats = Changer places ou règles
menu-hide-cards = Cacher mes cartes
menu-terms = À cette table
menu-keys = Touches\xA0: 1 à 7 choisissent une carte et parcourent ses cases, les flèches déplacent, Entrée joue, D pioche.
menu-draw = Proposer le nul
menu-resign = Abandonner
menu-draw-title = Proposer un match nul\xA0?
menu-draw-warning = Il y a match nul si tout le monde accepte.
menu-resign-title = Abandonner\xA0?
menu-resign-warning = L’autre camp gagne aussitôt.
menu-resign-team-warning = Si toute votre équipe accepte, l’autre camp gagne.
menu-press-name = Appuyez sur un nom pour voir sa défausse.
menu-press-name-teams = Appuyez sur un nom pour voir sa défausse ou signaler un conseil interdit.
menu-watchers =
    { $count ->
        [one] { $count } écran suit la partie.
       *[other] { $count } écrans suivent la partie.
    }
player-seat = Place { $number }
player-cards =
    { $count ->
        [one] { $count } carte en main
       *[other] { $count } cartes en main
    }
player-dealer = distribue
player-here = en ligne
player-stand-in = un bot joue à sa place
player-discards = Défausse, la plus récente d’abord
player-no-discards = La pile est vide.
talk-call = Signaler un conseil
talk-call-as = Signaler un conseil ({ $name })
talk-called = { $caller } accuse { $name } d’avoir soufflé.
talk-called-by-you = Vous accusez { $name } d’avoir soufflé.
talk-called-on-you = { $caller } vous accuse d’avoir soufflé.
talk-host-decides = L’hôte décide.
talk-uphold = Pénaliser
talk-dismiss = Rejeter
talk-concede = Avouer
talk-withdraw = Retirer
vote-on-draw =
    { $who ->
        [you] Vous proposez le nul.
       *[other] { $name } propose le nul.
    }
vote-on-resigning =
    { $who ->
        [you] Vous proposez à votre équipe d’abandonner.
       *[other] { $name } propose à son équipe d’abandonner.
    }
vote-ask-player = { $name }, qu’en dites-vous\xA0?
vote-waiting-for = On attend { $names }.
vote-waiting-for-many = On attend { $count } personnes.
vote-agree = Accepter
vote-play-on = Continuer
vote-board-full = Le plateau est plein. Seul un valet peut le rouvrir.
stand-in-take-over = Reprendre
stand-in-note =
    { $who ->
        [you] Un bot joue pour vous.
       *[other] Un bot joue pour { $name }.
    }
outcome-draw = Match nul
outcome-you-win = Vous gagnez\xA0!
outcome-your-team-wins = Votre équipe gagne\xA0!
outcome-player-wins = { $name } gagne\xA0!
outcome-team-wins = Les { colour-name.plural } gagnent\xA0!
ending-no-winner =
    { $count ->
        [one] Personne n’a gagné en { $count } tour
       *[other] Personne n’a gagné en { $count } tours
    }
ending-ready = Pour la revanche\xA0: { $names }
ending-waiting = On attend { $names }. L’hôte peut distribuer sans attendre.
ending-away = Hors ligne\xA0: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] Revanche avec un bot
       *[other] Revanche avec des bots
    }
ending-rematch = Revanche
ending-review = Analyser
ending-change-seats = Changer d’abord places ou règles
group-loading = Chargement…
group-try-again = Réessayer
group-title = Groupe
group-new = Créer un groupe
group-new-hint = Un seul lien pour votre famille ou votre club, avec un classement qui dure toute l’année. Aucun compte n’est nécessaire.
group-name = Nom du groupe
group-create = Créer le groupe
group-invited = On vous invite à rejoindre { $group }
group-member-count =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
group-join = Rejoindre le groupe
group-invite = Inviter
group-invite-hint = Toute personne qui a ce lien peut rejoindre le groupe et voir ses résultats.
group-invite-label = Lien du groupe
group-qr-label = Code QR du lien
group-former-member = Ex-membre
group-guest = De passage
group-bot = Bot { bot-level.lower }
group-start = Nouvelle partie
group-here = En ligne\xA0: { $names }
group-here-alone = Personne d’autre en ligne.
group-is-here = en ligne
group-table-open =
    { $count ->
        [0] Prête à démarrer
        [one] { $count } place libre
       *[other] { $count } places libres
    }
group-table-playing = En cours
group-table-join = Rejoindre
group-table-return = Ouvrir
group-table-watch = Regarder
group-who-plays = Qui joue\xA0?
group-open-seats = Places libres pour d’autres
group-plays-here = { $name } joue sur cet appareil
group-even-teams = Équipes équilibrées
group-even-teams-hint = Les chances de gagner de chaque camp, d’après les cotes.
group-other-teams = Autres équipes
group-too-many = Une table compte douze places au plus.
group-show = Afficher
group-tab-standings = Classement
group-tab-games = Parties
group-tab-members = Membres
group-tab-log = Journal
group-season = Saison
group-season-name =
    { $number ->
        [1] { $year }
       *[other] { $year }, phase { $number }
    }
group-all-time = Depuis le début
standings-empty = Aucune partie pour l’instant. Jouez-en une ici, ou notez-en une jouée sur le vrai plateau.
standings-rating = Cote
standings-uncertain = Encore provisoire\xA0: trop peu de parties classées
standings-streak =
    { $count ->
        [one] { $count } victoire de suite
       *[other] { $count } victoires de suite
    }
standings-best-streak = Plus longue série de victoires
standings-csv = Télécharger en CSV
standings-path = Évolution de la cote
standings-path-of = Membre
standings-path-hint = La bande montre la marge d’erreur de la cote. La ligne est en pointillés tant qu’elle est provisoire.
standings-path-label = { $name }\xA0: de { $first } à { $last }
standings-partnerships = Meilleurs duos
standings-won-of = { $wins } sur { $games }
standings-opponents = Face à face
standings-partners = En équipe
standings-losses = Défaites
form-title = Choix et chance
form-hint = D’après les analyses du coach, en points de chances de gagner. Chaque barre montre la marge d’erreur\xA0: si deux barres se chevauchent, l’écart n’est peut-être pas réel.
form-choices = Perte par coup
form-luck = Chance par partie
form-mistakes =
    { $count ->
        [one] { $count } erreur par partie
       *[other] { $count } erreurs par partie
    }
form-waiting = Une personne apparaît dès que le coach a analysé { $count } de ses parties.
counting-title = Comment comptent les parties
counting-all = Chaque partie jouée aux tables du groupe compte dans les parties, les victoires et les séries, comme celles notées à la main.
counting-rating = Les cotes repartent de 1000 à chaque saison et tiennent compte du niveau des partenaires et des adversaires. Avec 100 points d’avance, on gagne environ 64\xA0% des parties à deux.
counting-bots = Une partie n’est classée que s’il y a des membres dans au moins deux camps. Des bots peuvent prendre les autres places\xA0; ils ont leur propre cote, cachée.
counting-help = Une partie avec des indices, une place aidée ou un coup annulé n’est pas classée.
counting-stand-ins = Si un bot ou le chrono joue plus de deux de vos tours, la victoire de votre camp ne compte pas pour la cote, mais sa défaite, si.
result-enter = Noter une partie
result-enter-hint = Pour une partie jouée sur le vrai plateau. Choisissez une couleur pour chaque personne.
result-sides = Camps
result-winner = Qui a gagné\xA0?
result-draw = Match nul
result-date = Date
result-add-guest = Ajouter quelqu’un de passage
result-uneven = Il faut autant de joueurs dans chaque couleur.
result-save = Enregistrer la partie
result-won =
    { $count ->
        [one] <b>{ $winners }</b> a battu { $losers }
       *[other] <b>{ $winners }</b> ont battu { $losers }
    }
result-drawn = Match nul entre { $names }
result-by-hand = Notée par { $name }
result-struck = Rayée
result-unrated =
    { $why ->
        [no_opponent] Non classée\xA0: des membres dans un seul camp
        [hints] Non classée\xA0: les indices étaient permis
        [helped] Non classée\xA0: une place était aidée
        [taken_back] Non classée\xA0: un coup a été annulé
        [stand_in] Non classée\xA0: un bot a remplacé quelqu’un
        [reissued] Non classée\xA0: une place a changé de mains
        [resumed] Non classée\xA0: reprise depuis un relevé
       *[seated_twice] Non classée\xA0: une personne avait deux places
    }
result-strike = Rayer
result-strike-title = Rayer cette partie\xA0?
result-strike-warning = Elle ne comptera plus, et tout le groupe verra que vous l’avez rayée. Les responsables peuvent la rétablir.
result-restore = Rétablir
result-restore-title = Rétablir cette partie\xA0?
result-restore-warning = Elle comptera de nouveau.
result-newer = Récentes
result-older = Anciennes
member-organiser = responsable
member-no-device = sans appareil
member-gone = Ex-membres
member-add = Ajouter quelqu’un
member-add-here = Cette personne jouera sur cet appareil
member-add-here-hint = Pour un enfant, ou quelqu’un qui n’a pas le sien. Sinon, ce n’est qu’un nom, pour les parties sur le vrai plateau.
member-appoint = Nommer responsable
member-dismiss = Retirer le rôle de responsable
member-let-back = Lui créer un lien d’accès
member-let-back-hint = Pour quelqu’un qui a perdu tous ses appareils, ou n’en a jamais eu. La personne qui l’ouvre reprend les résultats inscrits pour { $name }. Il sert une seule fois, dans les { $days } jours.
member-merge = Fusionner avec
member-merge-choose = Choisir…
member-merge-title = Fusionner les deux\xA0?
member-merge-warning = Les parties jouées par { $name } compteront pour { $other }, et la liste ne gardera que le nom { $other }. C’est définitif.
member-merge-confirm = Fusionner
member-remove = Retirer du groupe
member-remove-warning = { $name } ne verra plus le groupe et ne pourra pas revenir par son lien. Les résultats passés restent.
member-leave = Quitter le groupe
member-leave-warning = Vos résultats restent, et vous les retrouverez si vous revenez.
group-settings = Réglages du groupe
group-name-and-rules = Nom et règles
group-save = Enregistrer
group-replace-link = Remplacer le lien
group-replace-link-warning = L’ancien lien ne laissera plus entrer personne. Les membres restent membres.
group-close-season = Clore la saison
group-close-season-warning = Son classement est conservé, et une nouvelle saison commence aussitôt.
group-reopen-season = Rouvrir la dernière saison
group-reopen-season-warning = Les parties jouées depuis sa clôture y compteront.
screens-title = Téléviseurs
screens-hint = À une table du groupe, la TV affiche un code. Saisissez-le une fois, et elle montrera le classement entre les parties.
screens-code = Code de la TV
screens-ask = Pour afficher le classement ici, saisissez { $code } dans Membres, sur la page du groupe.
screens-allow = Afficher le classement ici
log-empty = Les corrections et autres changements s’affichent ici, à la vue de tout le groupe.
log-group-changed = { $by } a changé le nom ou les règles du groupe
log-link-replaced = { $by } a remplacé le lien du groupe
log-member-added = { $by } a ajouté { $name }
log-member-let-back = { $name } a utilisé un lien et repris les résultats inscrits pour { $other }
log-member-removed = { $by } a retiré { $name }
log-members-merged = { $by } a fusionné { $name } avec { $other }
log-organiser-appointed = { $by } a nommé { $name } responsable
log-organiser-dismissed = { $by } a retiré à { $name } le rôle de responsable
log-result-restored = { $by } a rétabli une partie
log-result-struck = { $by } a rayé une partie
log-return-link-made = { $by } a créé un lien d’accès pour { $name }
log-screen-allowed = { $by } a ajouté une TV
log-screen-removed = { $by } a retiré une TV
log-season-closed = { $by } a clos une saison
log-season-reopened = { $by } a rouvert une saison
log-which-game = Quelle partie\xA0?
helped-switch = Aider cette personne
helped-switch-hint = Pour un enfant, par exemple\xA0: cases allumées, consignes en images et à voix haute, coup suggéré sur demande.
seat-is-helped = avec aide
helped-suggest = Une idée
helped-say-choose = Appuie sur une case allumée, ou sur une de tes cartes. L’ampoule te montre un bon coup.
helped-say-confirm = Maintenant, appuie sur le bouton avec le petit V.
helped-say-draw = Appuie sur le bouton jaune pour prendre une nouvelle carte.
helped-say-trade = Appuie sur la carte rayée pour l’échanger.
helped-say-pass = Tu ne peux pas jouer cette fois. Appuie sur la flèche.
helped-say-forfeit = Appuie sur une carte pour la rendre.
helped-say-show = { $name }, c’est à toi. Appuie sur l’étoile pour voir tes cartes.
undo = Annuler mon dernier coup
undo-title = Annuler votre dernier coup\xA0?
undo-warning = Vous avez vu des cartes à venir\xA0: cette partie sera donc marquée, et ne sera pas classée.
undo-confirm = Reprendre le coup
undo-count =
    { $count ->
        [one] { $count } coup annulé
       *[other] { $count } coups annulés
    }
home-headline = Une carte, un jeton. <em>Alignez-en cinq.</em>
home-play-now = Jouer
home-bot-level = Contre un bot\xA0:
home-together = Jouer ensemble
home-new-table = Nouvelle table
home-join = Entrer
home-join-no-code = Un code de table compte six lettres et chiffres, de A à Z et de 0 à 9
my-tables = Mes tables
my-tables-alone = Personne d’autre pour l’instant
my-tables-not-started = Pas commencée
my-tables-unreachable = Le serveur est injoignable pour le moment
my-tables-forget-title = Oublier cette table\xA0?
my-tables-forget-warning = Cet appareil perdra sa place. Si la partie a commencé, un bot prend le relais pour que les autres puissent continuer.
my-tables-forget = L’oublier
my-tables-forget-label = Oublier la table { $code }
my-tables-with = Avec { $names }
my-tables-waiting = On attend { $names }
my-tables-turn = Tour { $number }
lobby-heading = Tous à table\xA0!
lobby-heading-free = Prenez place
lobby-heading-full = Cette table est complète
lobby-full = L’hôte sait que vous êtes là et peut vous faire une place. Ou restez pour regarder\xA0: le public ne voit pas les cartes.
lobby-join = M’asseoir
lobby-guest-name = Partager cet appareil avec
lobby-guest-join = Ajouter
lobby-shuffle = Mélanger
lobby-teams-host = Pour changer les équipes, appuyez sur une place et échangez-la.
lobby-teams-free = Pour changer d’équipe, appuyez sur une place libre et prenez-la.
lobby-teams-full = Pour changer d’équipe, demandez à l’hôte, qui peut échanger deux places.
lobby-invite = Inviter
lobby-rules = Règles
lobby-change = Modifier
lobby-setup-title = Table et règles
lobby-save = Enregistrer
lobby-seat-yours = vous
lobby-seat-here = ici
lobby-change-colour =
    Passer au { $to ->
        [blue] bleu
        [green] vert
       *[red] rouge
    }
lobby-change-colour-label =
    Passer du { $from ->
        [blue] bleu
        [green] vert
       *[red] rouge
    } au { $to ->
        [blue] bleu
        [green] vert
       *[red] rouge
    }
lobby-seat-place = Place { $number }, camp { colour-name.lower }
lobby-seat-option = { $number }. { $name } ({ colour-name })
lobby-seat-option-empty = { $number }. Libre ({ colour-name })
lobby-seat-move-player = Installer { $name } ici
lobby-seat-move = Prendre cette place
lobby-seat-bot = Un bot à cette place
lobby-seat-no-bot = Aucun
lobby-seat-swap = Échanger avec
lobby-seat-choose = Choisir…
lobby-seat-give-up = Libérer cette place
lobby-seat-remove = Retirer de la table
lobby-seat-name = Nom
lobby-seat-rename = Renommer
lobby-waiting-for-players =
    { $count ->
        [one] On attend encore { $count } personne
       *[other] On attend encore { $count } personnes
    }
lobby-waiting-for-host = L’hôte va distribuer
lobby-waiting-for-deal = { $name } va distribuer
lobby-unseated =
    { $count ->
        [1] Une autre personne est là, sans place
       *[other] { $count } autres personnes sont là, sans place
    }
lobby-make-room = Faire de la place
lobby-start-now =
    { $bots ->
        [0] Passer à { table-size }
        [one] Avec { $bots } bot\xA0: { table-size }
       *[other] Avec { $bots } bots\xA0: { table-size }
    }
lobby-ready = La table est complète
lobby-deal = Distribuer
move-play =
    { $who ->
        [you] Vous avez joué { CARD($card, form: "article") } en { $space }
       *[other] { $name } a joué { CARD($card, form: "article") } en { $space }
    }
move-sequence =
    { $who ->
        [you]
            { $count ->
                [1] Vous avez joué { CARD($card, form: "article") } en { $space }\xA0: séquence\xA0!
               *[other] Vous avez joué { CARD($card, form: "article") } en { $space }\xA0: { $count } séquences\xA0!
            }
       *[other]
            { $count ->
                [1] { $name } a joué { CARD($card, form: "article") } en { $space }\xA0: séquence\xA0!
               *[other] { $name } a joué { CARD($card, form: "article") } en { $space }\xA0: { $count } séquences\xA0!
            }
    }
move-remove =
    { $who ->
        [you] Vous avez retiré le jeton { colour-name.lower } en { $space } avec { CARD($card, form: "article") }
       *[other] { $name } a retiré le jeton { colour-name.lower } en { $space } avec { CARD($card, form: "article") }
    }
move-dead =
    { $who ->
        [you] Vous avez échangé une carte morte\xA0: { CARD($card) }
       *[other] { $name } a échangé une carte morte\xA0: { CARD($card) }
    }
move-draw =
    { $who ->
        [you] Vous avez pioché
       *[other] { $name } a pioché
    }
move-forfeit =
    { $who ->
        [you] Vous avez rendu { CARD($card, form: "article") }
       *[other] { $name } a rendu { CARD($card, form: "article") }
    }
move-pass =
    { $who ->
        [you] Vous n’aviez rien à jouer et avez passé
       *[other] { $name } n’avait rien à jouer et a passé
    }
move-lock =
    { $who ->
        [you] Vous avez choisi cinq jetons à verrouiller
       *[other] { $name } a choisi cinq jetons à verrouiller
    }
move-coached =
    { $who ->
        [you] Vous avez soufflé\xA0: pénalité
       *[other] { $name } a soufflé\xA0: pénalité
    }
move-agreed =
    { $who ->
        [you] Vous avez proposé un match nul, et tout le monde a accepté
       *[other] { $name } a proposé un match nul, et tout le monde a accepté
    }
move-resigned =
    { $who ->
        [you] Vous avez abandonné
       *[other] { $name } a abandonné
    }
move-timed-out = { $move } (temps écoulé)
move-spoken = { $move }.
player-left = { $name } a quitté la table
player-removed = On a retiré { $name } de la table
player-changed-sides = { $name } a changé de camp pour équilibrer les équipes
stand-in-started = Un bot joue pour { $name }
stand-in-continues = Un bot joue toujours pour { $name }
stand-in-ended = { $name } reprend sa place
seat-reissued = L’hôte a créé un nouveau lien de place pour { $name }
seat-reissued-by-owner = La personne qui gère le serveur a créé un nouveau lien de place pour { $name }
seat-returned = L’hôte a donné la place occupée par { $name } à un appareil qui la demandait
seat-returned-by-owner = La personne qui gère le serveur a donné la place occupée par { $name } à un appareil qui la demandait
host-changed = { $name } est maintenant l’hôte
help-started = { $name } joue maintenant avec de l’aide
help-ended = { $name } joue maintenant sans aide
move-taken-back = Le coup a été annulé
deck-reshuffled = La défausse a été mélangée pour refaire la pioche
card-lost = { $name } n’a pas pioché à temps et perd une carte
timer-set = L’hôte a réglé le chrono sur { duration } par tour
timer-stopped = L’hôte a arrêté le chrono
timer-paused = { $name } a mis le chrono en pause
timer-paused-by-host = L’hôte a mis le chrono en pause
timer-restarted = { $name } a relancé le chrono
timer-restarted-by-host = L’hôte a relancé le chrono
timer-ran-out = Temps écoulé\xA0: un bot a joué pour { $name }
timer-paused-when-idle = Personne n’a joué de tout un tour de table\xA0: le chrono est en pause
vote-withdrawn =
    { $question ->
        [draw] { $name } ne propose plus le match nul
        [resign] { $name } ne propose plus d’abandonner
       *[rematch] { $name } ne propose plus de revanche
    }
vote-turned-down =
    { $question ->
        [draw] { $name } a refusé le match nul
        [resign] { $name } a refusé d’abandonner
       *[rematch] { $name } a refusé la revanche
    }
vote-lapsed =
    { $question ->
        [draw] La proposition de match nul a expiré
        [resign] Le vote sur l’abandon a expiré
       *[rematch] La proposition de revanche a expiré
    }
table-talk-called = { $caller } accuse { $name } d’avoir soufflé
table-talk-upheld = { $name } a soufflé\xA0: chaque membre de son équipe rend une carte
table-talk-dismissed = L’accusation de conseil interdit contre { $name } a été rejetée
table-talk-lapsed = L’accusation de conseil interdit contre { $name } a expiré
notice-in-english = { $text }
owner-title = Votre serveur
owner-locked-title = Cette page est réservée à la personne qui gère le serveur
owner-locked = Pour l’ouvrir, relancez Sequence sur l’ordinateur qui le fait tourner. Les parties en cours continuent.
owner-who = Qui peut se connecter
owner-reach =
    { $reach ->
       *[computer] Seul cet ordinateur peut se connecter
        [network] Les appareils de la maison peuvent se connecter
        [internet] On peut se connecter de partout
    }
owner-lan = Ouvrir au réseau de la maison
owner-lan-hint = Pour les téléphones et les TV sur le même Wi-Fi. Si votre pare-feu le demande, autorisez-le.
owner-lan-offline = Aucun réseau trouvé. Vérifiez le Wi-Fi de cet ordinateur.
owner-lan-link = Lien pour le réseau de la maison
owner-tunnel = Inviter par Internet
owner-tunnel-offer = Si vous invitez par Internet, toute personne qui a le lien peut accéder au jeu, via Cloudflare.
owner-tunnel-warning = Toute personne qui a le lien peut accéder au jeu, via Cloudflare.
owner-tunnel-link = Lien pour Internet
owner-tunnel-changes = Le lien change à chaque fois. En ouvrant le nouveau, on peut redemander sa place.
owner-tunnel-starting = Ouverture et vérification du lien. Cela peut prendre une minute…
owner-tunnel-missing = Il faut cloudflared, un programme gratuit de Cloudflare. Installez-le, et le lien s’ouvrira tout seul.
owner-tunnel-get = Obtenir cloudflared
owner-tunnel-failing = Le lien Internet ne répond plus. Vérifiez la connexion de cet ordinateur. Nouvel essai…
owner-qr-label = Code QR de { $link }
owner-lasting = Une adresse durable
owner-lasting-hint = Installez Tailscale, lancez { $command } et collez l’adresse affichée. Celle d’un autre tunnel convient aussi.
owner-lasting-save = Enregistrer
owner-tables = Tables
owner-tables-none = Il n’y a pas encore de table.
owner-tables-hint = Quelqu’un a perdu sa place\xA0? Appuyez sur son nom pour lui créer un nouveau lien.
owner-tables-more = Voir plus
owner-phase =
    { $phase ->
        [lobby] Pas commencée
       *[playing] En cours
        [over] Terminée
    }
owner-reissue-title = Un nouveau lien pour { $name }
owner-reissue-warning = Toute la table est prévenue, et l’appareil qui avait cette place la perd.
owner-reissue = Créer le lien
owner-saved-title = Sauvegarde et arrêt
owner-saved = Chaque coup est enregistré aussitôt joué. Une sauvegarde contient les cartes de tout le monde\xA0: gardez-la pour vous.
owner-backup = Télécharger une sauvegarde
owner-backup-damaged =
    { $count ->
        [one] La sauvegarde est faite, mais contient { $count } table ou partie endommagée
       *[other] La sauvegarde est faite, mais contient { $count } tables ou parties endommagées
    }
owner-stop = Arrêter le serveur
owner-stop-title = Arrêter le serveur\xA0?
owner-stop-warning = Personne ne pourra jouer tant que vous ne l’aurez pas relancé. Toutes les tables sont conservées.
owner-stopped-title = Sequence est arrêté
owner-stopped = Toutes les tables sont conservées. Relancez Sequence pour continuer.
own-seat-title = Qui joue sur cet appareil\xA0?
own-seat-open = Jouer sous le nom { $name }
own-seat-play-here = Prendre cette place sur cet appareil
player-page = Votre profil et vos appareils
player-title = Votre profil
player-about = Vos parties et vos groupes vous suivent, sans mot de passe.
player-none = Personne n’a encore donné son nom sur cet appareil.
player-save-name = Enregistrer
player-renamed = Votre nom est enregistré
player-sharing = Sur cet appareil
player-sharing-hint = Chaque personne qui le partage garde ses propres parties\xA0: un enfant n’a donc pas besoin d’appareil.
player-add = Ajouter quelqu’un
player-add-name = Son nom
player-add-confirm = Ajouter
player-no-name = Pas encore de nom
player-devices = Vos appareils
player-device-unknown = Un navigateur
player-device-this = Celui-ci
player-device-seen = Dernière utilisation\xA0: { $date }
player-device-add = Ajouter un appareil
player-device-add-hint = Scannez ceci avec l’autre appareil, ou ouvrez-y le lien. Il sert une seule fois, dans les { $minutes } minutes.
player-link-warning = Quiconque l’ouvre peut jouer en votre nom\xA0: gardez-le pour vous.
player-device-added = L’appareil est ajouté
player-device-remove = Retirer
player-device-remove-title = Retirer cet appareil\xA0?
player-device-remove-warning = Il perdra aussitôt vos places et vos groupes. Vos autres appareils les gardent.
player-device-last-warning = C’est votre seul appareil. Sans lui, il faudra passer par les responsables d’un groupe pour retrouver vos résultats, et seulement dans ce groupe.
player-data = Vos données
player-download = Tout télécharger
player-delete = Supprimer mon profil
player-delete-title = Supprimer votre profil\xA0?
player-delete-warning = Vos parties, votre progression et vos appareils seront supprimés pour de bon. Dans vos groupes, les autres gardent leurs résultats, sans votre nom.
player-deleted = Votre profil est supprimé
link-title = Un lien privé
link-device = Jouer sous le nom { $name } sur cet appareil\xA0?
link-device-unnamed = Retrouver vos parties sur cet appareil\xA0?
link-device-hint = Vos tables, vos groupes et votre progression suivent aussi.
link-device-accept = Ajouter cet appareil
link-member = Vous revoilà, { $name }\xA0!
link-member-hint = Ce lien vous donne votre place et vos résultats dans { $group }.
link-member-accept = Revenir dans le groupe
own-game-outcome =
    { $outcome ->
        [won] Victoire
        [lost] Défaite
       *[drawn] Match nul
    }
progress-title = Vos progrès
progress-loading = Recherche de vos parties…
progress-counted = Voici vos parties contre un seul bot, parmi vos { $count } dernières de tout type. Une partie ne compte pas si elle a été reprise d’un relevé, si un coup a été annulé ou si un bot a joué pour vous.
progress-levels = Contre chaque bot
progress-results =
    { $games ->
        [0] Pas encore de partie
       *[other]
            { $drawn ->
                [0] Victoires\xA0: { $won } sur { $games }
               *[other] Victoires\xA0: { $won } sur { $games }\xA0; nuls\xA0: { $drawn }
            }
    }
progress-step =
    { $direction ->
        [up] Passer en { bot-level }
       *[down] Revenir en { bot-level }
    }
progress-step-why = Vous avez gagné { $won } de vos { $games } dernières parties à ce niveau.
progress-mistakes = Erreurs par partie
progress-no-reviews = Finissez une partie contre un bot\xA0: une minute plus tard environ, le coach aura compté vos erreurs.
progress-plot = Chaque barre est une partie.
progress-plot-line = Chaque barre est une partie, et la ligne est la moyenne des { $count } dernières.
progress-game =
    { $count ->
        [one] { $date }\xA0: { $count } erreur
       *[other] { $date }\xA0: { $count } erreurs
    }
progress-too-early =
    { $count ->
        [one] Encore une partie, et la tendance se dessinera.
       *[other] Encore { $count } parties, et la tendance se dessinera.
    }
progress-trend =
    { $kind ->
        [fewer] Vous progressez\xA0: { $now } par partie sur les { $games } dernières, contre { $before } avant.
        [more] En hausse\xA0: { $now } par partie sur les { $games } dernières, contre { $before } avant.
       *[steady] Pas de changement net\xA0: { $now } par partie sur les { $games } dernières, et { $before } avant.
    }
progress-habit = Votre erreur la plus fréquente
progress-no-habit = Aucune ne ressort pour l’instant.
progress-kind =
    { $kind ->
        [missed_win] Manquer une victoire
        [missed_sequence] Manquer une séquence
        [missed_block] Ne pas bloquer
        [missed_removal] Ne pas retirer un jeton
        [missed_trade] Garder une carte morte
        [wasted_jack] Jouer un valet trop tôt
       *[missed_build] Construire au mauvais endroit
    }
progress-kind-count =
    { $games ->
        [one] { $count } fois dans votre dernière partie
       *[other] { $count } fois dans vos { $games } dernières parties
    }
progress-kind-advice =
    { $kind ->
        [missed_win] Avant chaque coup, cherchez quatre de vos jetons alignés. Les coins comptent.
        [missed_sequence] Avant chaque coup, cherchez quatre de vos jetons alignés. Les coins comptent.
        [missed_block] Regardez la plus longue ligne adverse avant de regarder la vôtre.
        [missed_removal] Un valet à un œil est surtout utile contre une ligne presque finie.
        [missed_trade] Échanger une carte morte ne coûte rien, et vous gardez votre tour.
        [wasted_jack] Gardez votre valet pour finir une séquence ou en empêcher une.
       *[missed_build] Choisissez des cases situées sur deux de vos lignes à la fois, avec la place pour cinq.
    }
progress-training = Des défis pour s’entraîner
progress-streak =
    { $count ->
        [0] Lancez une série aujourd’hui
        [one] Déjà un jour
       *[other] { $count } jours de suite
    }
progress-longest =
    { $count ->
        [one] Votre record\xA0: { $count } jour
       *[other] Votre record\xA0: { $count } jours
    }
progress-solve-today = Relever le défi du jour
push-title =
    { $kind ->
        [full] La table est complète. Vous pouvez distribuer
        [started] La partie commence
        [over] La partie est finie
        [expiring] Votre partie sera bientôt supprimée
       *[turn] À vous de jouer
    }
push-company =
    { $others ->
        [0] Votre partie avec { $name }
        [one] Votre partie avec { $name } et une autre personne
       *[other] Votre partie avec { $name } et { $others } autres personnes
    }
push-you-lead = { push-company }. Vous commencez.
push-result =
    { $count ->
        [0] Match nul.
        [1] { $name } a gagné.
       *[other] { $name } et son équipe ont gagné.
    }
push-keep =
    { $days ->
        [one] La table { $code } expire dans un jour environ. Ouvrez-la pour la garder.
       *[other] La table { $code } expire dans { $days } jours. Ouvrez-la pour la garder.
    }
push-service-unknown = Ce serveur n’envoie rien au service de notifications de ce navigateur. La personne qui le gère peut l’ajouter avec --push-hosts
push-key-invalid = La clé de l’abonnement n’est pas une clé publique P-256
too-many-subscriptions = Cette place prévient déjà { $most } navigateurs. Coupez les notifications dans l’un d’eux
unknown-player = Cet appareil n’est plus lié à ce profil
cross-site-request = Ce n’est possible que depuis les pages de ce serveur
link-spent = Ce lien a déjà servi ou a expiré\xA0; demandez-en un nouveau
no-such-device = Cet appareil n’est pas l’un des vôtres
no-seat-of-yours = Vous n’avez pas de place à cette table
seat-has-player = Cette place appartient déjà à quelqu’un
player-already-seated = Cette personne a déjà une place à cette table
player-needs-name = Donnez votre nom avant de rejoindre un groupe
too-many-devices = Un profil peut être sur { $most } appareils au plus\xA0; retirez-en un d’abord
too-many-players-here = Un appareil accepte { $most } profils au plus\xA0; retirez-en un d’abord
too-many-players = Trop de nouveaux profils\xA0; réessayez dans { $seconds } s
too-many-puzzles = La progression est gardée pour { $most } défis au plus
preferences-too-large = Les préférences peuvent occuper { $most } octets au plus
no-such-group = Ce lien ne mène à aucun groupe\xA0; il a peut-être été remplacé, demandez le nouveau
members-only = C’est réservé aux membres du groupe
organisers-only = C’est réservé aux responsables du groupe
no-such-member = Cette personne n’est pas dans ce groupe
removed-from-group = Votre accès à ce groupe a été retiré\xA0; ses responsables peuvent vous le rendre
group-full = Un groupe peut compter { $most } membres au plus
too-many-entries = Ce groupe a compté { $most } membres au fil des ans et ne peut plus en accueillir
too-many-groups = On peut être dans { $most } groupes au plus\xA0; quittez-en un d’abord
organiser-needs-player = Pour être responsable, il faut avoir rejoint le groupe depuis un appareil
last-organiser = Un groupe ne peut pas rester sans responsable\xA0; nommez d’abord quelqu’un d’autre
merge-with-itself = Choisissez deux noms différents à fusionner
merge-into-absent = Cela exclurait { $name } du groupe\xA0; fusionnez-les dans l’autre sens
member-cannot-play = { $name } doit rejoindre le groupe depuis un appareil pour qu’on puisse lui garder une place
too-many-screens = Un groupe peut avoir { $most } TV au plus\xA0; retirez-en une d’abord
bad-screen-code = Ce n’est pas un code de TV\xA0; il faut six lettres et chiffres
no-such-result = Cette partie n’appartient pas à ce groupe
teams-unequal = Toutes les équipes doivent compter autant de joueurs
result-needs-member = Au moins une personne doit être membre du groupe
member-listed-twice = Chaque personne ne peut avoir qu’une place
bad-result-date = Indiquez une date entre { $year } et aujourd’hui
too-many-results = On ne peut plus noter de parties à la main quand un groupe en compte { $most }
no-such-season = Cette saison n’existe pas dans ce groupe
season-has-no-games = Il faut au moins une partie pour clore une saison
season-stays-closed = Seule la dernière saison close peut être rouverte, et seulement la même année
too-many-seasons = Une année peut compter { $most } saisons au plus
owner-only = C’est réservé à la personne qui gère le serveur. Relancez Sequence sur son ordinateur pour ouvrir la page de gestion
owner-bad-address = Écrivez seulement le début d’un lien, par exemple https://games.example.org
owner-set-at-start = Ce réglage vient de la ligne de commande\xA0; changez-le là, puis relancez
owner-tunnel-untrusted = Pour inviter par Internet, ajoutez { $address } à --trusted-proxies, puis relancez
owner-backup-postgresql = Sauvegardez une base PostgreSQL avec son outil pg_dump
owner-backup-failed = La sauvegarde a échoué. { $cause }
players-only = Il faut avoir une place pour faire cela
host-only = C’est réservé à l’hôte
unknown-token = Ce jeton d’accès ne correspond à aucune place de cette table
no-such-seat = La place { $seat } n’existe pas\xA0; les places vont de 0 à { $last }
game-started = La partie a déjà commencé
game-not-started = La partie n’a pas encore commencé
seat-count = Une table pour { $players } demande { $players } places, pas { $count }
resume-game-over = Cette partie est finie\xA0; choisissez un coup antérieur pour la reprendre
resume-needs-one-person = Un relevé montre toutes les cartes\xA0: une seule personne peut donc le reprendre
table-full = Toutes les places sont prises\xA0; vous pouvez regarder, ou en demander une à l’hôte
seat-taken = Cette place est prise
rename-in-team-game = On ne peut pas changer de nom pendant une partie en équipes
bad-seat-order = L’ordre doit citer une fois chaque place de 0 à { $last }
too-many-seated = { $people } personnes sont assises\xA0: la table ne peut pas être pour { $players }
no-such-side = Les camps de cette table vont de 0 à { $last }
red-needs-three-sides = Le rouge ne joue qu’à trois camps
resumed-table-is-fixed = Cette table reprend un relevé\xA0: ses places et ses règles ne peuvent pas changer
seats-still-empty =
    { $count ->
        [one] Il reste une place libre\xA0; attendez quelqu’un, ou ajoutez un bot
       *[other] Il reste { $count } places libres\xA0; attendez quelqu’un, ou ajoutez un bot
    }
stale-move = La partie a avancé depuis votre choix\xA0; regardez à nouveau
nothing-to-draw = Vous n’avez pas de carte à piocher
player-still-here = { $name } est toujours là\xA0; laissez-lui une minute pour jouer
no-stand-in = Aucun bot ne joue pour { $name }
player-connected = { $name } est en ligne et peut transférer sa place depuis son propre menu
seat-request-gone = Cette demande a déjà été traitée ou retirée
table-moved-on = La table est passée à autre chose
no-person-in-seat = Personne n’occupe cette place
chat-in-team-game = Pas de tchat pendant une partie en équipes\xA0; envoyez plutôt une réaction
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
reissued-seat-must-play = Cette place a un nouveau lien\xA0; jouez-y d’abord un tour
rematch-too-soon = La revanche vient après la fin de la partie
no-such-table = Aucune table n’a ce code\xA0; elle a peut-être expiré
no-such-game = Ce lien ne mène à aucune partie terminée
no-such-puzzle = Ce lien ne mène à aucun défi
record-not-yet = Le relevé montre toutes les cartes\xA0: il faut attendre la fin de la partie
seat-since-lost = Cette place a depuis été libérée, transférée ou dotée d’un nouveau lien
hints-off = Pas d’indices à cette table\xA0; l’hôte peut les autoriser avant de distribuer
name-empty = Un nom ne peut pas être vide
name-too-long = Un nom peut compter { $most } caractères au plus, pas { $count }
message-empty = Un message ne peut pas être vide
message-too-long = Un message peut compter { $most } caractères au plus, pas { $count }
too-many-requests = Trop de demandes\xA0; réessayez dans { $seconds } s
too-many-tables = Trop de nouvelles tables\xA0; réessayez dans { $seconds } s
too-many-wrong-codes = Trop de codes erronés\xA0; réessayez dans { $seconds } s
too-many-analyses = Trop d’indices et d’analyses\xA0; réessayez dans { $seconds } s
too-many-messages = Trop de messages\xA0; réessayez dans { $seconds } s
too-many-seat-requests = Trop de demandes de place\xA0; réessayez dans { $seconds } s
too-many-connections = Trop de connexions depuis votre réseau
too-many-watchers = Trop de monde regarde cette table
server-full = Le serveur est plein\xA0; réessayez bientôt
server-busy = Le serveur est très sollicité et donne la priorité aux parties en cours. Réessayez dans une minute
server-behind = Le serveur est très sollicité et n’a pas pu s’en occuper. Votre partie ne risque rien\xA0; réessayez bientôt
coach-busy = Le coach est occupé\xA0; réessayez dans un instant
worker-stopped = Un processus s’est arrêté\xA0; réessayez
database-away = Le serveur ne peut ni enregistrer ni charger de parties pour le moment. La vôtre ne risque rien\xA0; réessayez bientôt
request-too-large = Cette requête est trop lourde\xA0: la limite est de 1 Mo avec un relevé, et de 16 Ko sans
bad-request = La requête est illisible
no-such-route = Cette route n’existe pas\xA0; /docs en donne la liste
wrong-method = Cette route n’accepte pas cette méthode\xA0; /docs indique celles qu’elle accepte
token-needed = Il faut un jeton d’accès, dans l’en-tête Authorization: Bearer
request-not-an-object = Envoyez un objet JSON, avec l’en-tête Content-Type: application/json
request-not-unicode = La requête contient du texte qui n’est pas de l’Unicode valide
request-field-missing = Il manque { $field } dans la requête
request-field-unknown = Le champ { $field } n’existe pas
request-field-invalid = { $field }\xA0: { $reason }
socket-needs-hello = Le premier message doit être { "{" }"token": "..."{ "}" }, ou null pour regarder
colours-repeated = colours demande une couleur différente pour chacun des { $sides } camps
settings-large-print = Gros caractères
settings-theme = Thème
settings-theme-auto = Automatique
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-confirm = Confirmer chaque coup
settings-confirm-touch = Si tactile
settings-confirm-always = Toujours
settings-confirm-never = Jamais
settings-mark-spaces = Marquer mes cases
settings-mark-spaces-hint = À votre tour, colore les cases où vos cartes peuvent aller.
settings-four-colour = Cartes en quatre couleurs
settings-four-colour-hint = Trèfles verts et carreaux bleus.
settings-sounds = Sons
settings-volume = Volume
settings-vibrate = Vibrer à mon tour
settings-turn-in-title = Signaler mon tour dans l’onglet
settings-animations = Animations
settings-animations-hint = Toujours coupées si votre appareil demande de réduire les animations.
settings-speech = Dire à voix haute
settings-speech-off = Rien
settings-speech-moves = Les coups
settings-speech-cards = Et mes cartes
settings-speech-off-hint = Cet appareil peut annoncer chaque coup, et à qui c’est le tour.
settings-speech-moves-hint = Chaque coup est annoncé, et à qui c’est le tour.
settings-speech-cards-hint = Vos cartes sont dites aussi\xA0: mettez des écouteurs. Un appareil partagé ne les dit jamais.
settings-speech-no-voice = Cet appareil n’a pas de voix pour cette langue. Vous pouvez en ajouter une dans ses réglages.
new-table-title = Nouvelle table
new-table-way = Comment jouez-vous\xA0?
new-table-people = Combien de personnes\xA0?
setup-table-size = Table
new-table-teams = Équipes
new-table-more-bots = Une table plus grande, avec des bots
new-table-bot-level = Niveau des bots
new-table-open = Ouvrir la table
new-table-way-own = Plusieurs écrans
new-table-way-own-hint = Tout le monde ouvre votre lien, dans la pièce ou à l’autre bout du monde.
new-table-way-tv = Sur cette TV
new-table-way-tv-hint = Cet écran montre le plateau, et les cartes sont sur les téléphones.
new-table-way-pass = Un appareil
new-table-way-pass-hint = Faites passer cet appareil. Un rideau cache les cartes entre les tours.
new-table-uneven = { $count } personnes ne peuvent pas former des équipes égales\xA0: un bot complète la table.
new-table-size =
    { $bots ->
        [0] { table-size }
        [one] { table-size } + { $bots } bot
       *[other] { table-size } + { $bots } bots
    }
setup-timer = Chrono par tour
setup-timer-none = Aucun
setup-drawing = Mode de pioche
setup-drawing-relaxed = Détendu
setup-drawing-relaxed-hint = La pioche est automatique.
setup-drawing-strict = Strict
setup-drawing-strict-hint = Règle d’origine\xA0: piochez avant que la personne suivante joue, ou la carte est perdue.
setup-hints = Autoriser les indices
setup-hints-hint = Ils le sont toujours en solo contre des bots.
setup-as-printed = Règle d’origine
setup-talk = Conseils entre partenaires
setup-talk-quiet = Interdits
setup-talk-penalty = Coûtent une carte
setup-talk-chat = Permis, avec tchat
setup-sequences = Séquences pour gagner
setup-hand-size = Cartes en main
setup-trades = Cartes mortes échangées par tour
setup-wild-jacks = Valets jokers
setup-must-trade = Échange obligatoire des cartes mortes
setup-full-board = Plateau plein\xA0: match nul
setup-lock-five = Ne verrouiller que cinq jetons
setup-lock-five-hint = Dans une ligne plus longue, les jetons en trop peuvent encore être retirés.
setup-board = Un autre plateau
setup-board-hint = Mélangez les cases, ou bien tapez ou collez le plateau que vous avez chez vous.
setup-board-label = Le plateau\xA0: dix rangées de dix cartes, avec ** pour un coin
setup-board-shuffle = Remélanger
setup-board-usual = Partir du plateau habituel
setup-house-rules = Règles maison
setup-house-rules-on =
    { $count ->
        [one] { $count } active
       *[other] { $count } actives
    }
setup-wild-suits =
    { $suits ->
       *[CD] Trèfle et carreau
        [CH] Trèfle et cœur
        [CS] Trèfle et pique
        [DH] Carreau et cœur
        [DS] Carreau et pique
        [HS] Cœur et pique
    }
duration =
    { $unit ->
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
       *[second]
            { $count ->
                [one] { $count } seconde
               *[other] { $count } secondes
            }
    }
terms-strict = Strict\xA0: piochez vous-même, ou la carte est perdue
terms-relaxed = La pioche est automatique
terms-hints = Indices autorisés
terms-no-hints = Pas d’indices
terms-talk-quiet = Pas de conseils entre partenaires
terms-talk-penalty = Un conseil coûte une carte à chaque membre de l’équipe
terms-talk-chat = Les partenaires peuvent se parler, et le tchat reste ouvert
terms-lock-five = Seuls cinq jetons d’une ligne sont verrouillés
terms-house-rule = Règle maison
terms-timer = { duration } par tour, puis un bot joue pour vous
terms-sequences =
    { $count ->
        [one] { $count } séquence pour gagner
       *[other] { $count } séquences pour gagner
    }
terms-hand-size =
    { $count ->
        [one] { $count } carte par personne
       *[other] { $count } cartes par personne
    }
terms-house-hand-size =
    { $count ->
        [one] { $count } carte en main
       *[other] { $count } cartes en main
    }
terms-trades =
    { $count ->
        [one] Jusqu’à { $count } carte morte échangée par tour
       *[other] Jusqu’à { $count } cartes mortes échangées par tour
    }
terms-wild-jacks =
    { $suits ->
       *[CD] Valets jokers\xA0: trèfle et carreau
        [CH] Valets jokers\xA0: trèfle et cœur
        [CS] Valets jokers\xA0: trèfle et pique
        [DH] Valets jokers\xA0: carreau et cœur
        [DS] Valets jokers\xA0: carreau et pique
        [HS] Valets jokers\xA0: cœur et pique
    }
slow-game = Partie lente
slow-game-hint = Elle se joue sur plusieurs jours. L’hôte garde son rôle même en son absence.
slow-next-game = Partie suivante
slow-kept = Cette table allait être supprimée. En l’ouvrant, vous l’avez gardée.
slow-waiting = On vous attend
slow-expires = Ouvrez-la avant le { $date }, sinon elle sera supprimée
notify-me = Me prévenir
notify-hint = De mon tour, du début et de la fin, quand je ne regarde pas la partie
notify-offer = Une alerte à votre tour\xA0?
notify-decline = Non merci
notify-cannot = Pas de notifications ici
notify-failed = Le navigateur n’a pas pu joindre son service de notifications. Une fenêtre privée n’en a pas.
notify-obstacle =
    { $obstacle ->
        [needs-https] Les notifications demandent une adresse en https, et ce serveur n’en a pas.
        [needs-home-screen] Un iPhone ou un iPad ne prévient que depuis l’écran d’accueil. Appuyez sur Partager, puis «\xA0Sur l’écran d’accueil\xA0», et ouvrez Sequence depuis cet écran.
        [blocked] Les notifications sont bloquées pour ce site. Autorisez-les dans les réglages du navigateur.
       *[unsupported] Ce navigateur ne peut pas afficher de notifications.
    }
nudge = Relancer
nudge-instead = Vous pouvez quand même vous faire signe\xA0: «\xA0Relancer\xA0» envoie le lien de la table par n’importe quelle appli.
nudge-copy = Envoyez ceci comme vous voulez.
nudge-label = Le rappel
nudge-message =
    { $count ->
        [one] { $names }, c’est ton tour à Sequence.
       *[other] { $names }, notre partie de Sequence vous attend.
    }
table-finding = Recherche de votre table…
table-missing-title = Table introuvable
table-missing = Cette table est introuvable
table-reconnecting = Reconnexion…
table-waiting-for-room = Le serveur est très sollicité et donne la priorité aux personnes qui jouent. La table s’affichera ici dès que possible.
table-reconnecting-seated = Reconnexion… Votre place est gardée.
table-reconnecting-long = Reconnexion toujours en cours… Si l’hôte envoie un nouveau lien, ouvrez-le et redemandez votre place.
table-heading = Sequence\xA0: table { $code }
invite-tv = Afficher sur une TV
invite-tv-address = Dans le navigateur de la TV, tapez { $address }
invite-qr-label = Code QR du lien de la table
invite-link-label = Lien vers cette table
invite-copy = Copier
invite-copied = Lien copié
invite-selected = Le lien est sélectionné\xA0: copiez-le
private-link-label = Lien privé
private-link-qr-label = Code QR du lien privé
private-link-warning = Quiconque ouvre ce lien prend la place et voit ses cartes. Gardez-le secret.
invite-local-only = Seul cet ordinateur peut ouvrir le lien. Pour accueillir d’autres personnes, relancez Sequence et invitez-les depuis la page qui s’ouvre.
seat-move = Transférer cette place sur un autre appareil
seat-move-hint = Dès que le lien est ouvert, cet appareil libère la place.
seat-lend = Laisser jouer un bot
seat-take-back = Reprendre la place au bot
seat-hand-back = Lui rendre sa place
seat-reissue = Nouveau lien pour cette place
seat-make-host = Nommer hôte
seat-leave = Quitter cette place
seat-leave-title = Quitter cette place\xA0?
seat-leave-warning = Un bot prend le relais, et cet appareil libère la place. L’hôte pourra vous donner un nouveau lien pour y revenir.
seat-leave-confirm = Quitter
seat-lost = Cet appareil n’a plus cette place\xA0: elle a été transférée, libérée ou dotée d’un nouveau lien.
seat-link-used = Ce lien ne marche plus\xA0: sa place a depuis été transférée ou dotée d’un nouveau lien.
seat-offer-warning = Ce lien donne sa place et ses cartes. Si cette personne a son propre appareil, annulez et ouvrez le lien sur le sien.
seat-offer-accept = Ajouter sa place
seat-offer-title = Partager cet appareil avec { $name }\xA0?
seat-request-open = Récupérer ma place
seat-request-choose = Quelle est votre place\xA0?
seat-request-choose-hint = L’hôte devra accepter. Les places ouvertes sur un autre appareil ne sont pas affichées.
seat-request-this = Récupérer ma place
seat-request-waiting-title = On attend l’hôte
seat-request-waiting = Vous avez demandé la place «\xA0{ $name }\xA0». L’hôte voit ce nombre, pour vérifier que c’est bien vous\xA0:
seat-request-waiting-hint = Si l’hôte n’est pas là, la personne qui gère le serveur peut accepter.
seat-request-refused = Cette place ne vous a pas été donnée. Parlez-en à l’hôte, puis redemandez.
seat-request-question = Donner la place «\xA0{ $name }\xA0» à l’écran qui affiche { $check }\xA0?
seat-request-allow = Accepter
seat-request-refuse = Refuser
chat-log-label = Messages
chat-empty = Personne n’a encore rien dit.
chat-players-only = Il faut jouer pour écrire ici.
chat-closed = Le tchat est fermé pendant une partie en équipes, pour que personne ne souffle.
chat-who = Qui écrit\xA0?
chat-choose-name = Choisir un nom
chat-field-label = Message
chat-send = Envoyer
chat-quote = { $name }\xA0: { $text }
chat-reaction =
    { $reaction ->
       *[hello] Bonjour
        [good_luck] Bonne chance
        [thanks] Merci
        [be_right_back] Je reviens
        [back] Me revoilà
        [good_game] Belle partie
    }
scorebook-empty = Les victoires seront comptées ici après la première partie.
scorebook-player = Nom
scorebook-wins = Victoires
scorebook-draws = Nuls
scorebook-games = Parties
tv-title = Table { $code } sur la TV
tv-show-a-table = Ou affichez une table déjà ouverte
tv-show = Afficher
tv-back-to-table = Retour à la table { $code }
tv-full-screen = Plein écran
tv-scan-to-sit = Scannez pour prendre place
tv-winning-run = Une séquence gagnante
tv-turning-point = le tournant
tv-turning-play = Le tournant\xA0: { $name } a joué { CARD($card, form: "article") } en { $space }.
tv-scan-to-join = Scannez pour rejoindre
`;export{e as default};