lesson-name = Apprendre à jouer
lesson-steps = Étapes
lesson-missed = Presque
lesson-show = Montrer
lesson-next = Suivant
lesson-play-bot = Jouer
lesson-step = Étape { $number } sur { $total } : { $title }

lesson-title-turn = Une carte, un jeton
lesson-task-turn = Chaque carte, sauf les valets, est deux fois sur le plateau. Choisissez-en une dans votre main, puis une de ses cases allumées.
lesson-praise-turn = Voilà un tour : une carte, un jeton, on pioche. Vous tirez le { CARD("6H") }.

lesson-title-line = Cinq à la suite
lesson-task-line = Cinq de vos jetons en ligne, en colonne ou en diagonale font une séquence. Vous jouez Bleu : finissez la vôtre.
lesson-praise-line = Séquence ! Ses jetons sont verrouillés pour de bon. Il en faut deux pour gagner.
lesson-nudge-line = Il manque un cinquième jeton au bout libre de votre ligne, sur la { CARD("QH") }.

lesson-title-corner = Les coins sont à tous
lesson-task-corner = Un coin compte comme un jeton pour tout le monde : quatre des vôtres suffisent. Finissez la diagonale.
lesson-praise-corner = Quatre jetons et un coin, ça fait cinq. Les deux camps peuvent utiliser le même coin.
lesson-nudge-corner = Suivez vos jetons depuis le coin en haut à gauche : la case suivante est un { CARD("5H") }.

lesson-title-wild = Valet à deux yeux : joker
lesson-task-wild = Il pose un jeton sur n’importe quelle case libre. Il vous manque le { CARD("9D") } pour votre ligne : jouez le valet.
lesson-praise-wild = Il n’y a que quatre jokers sur 104 cartes : les valets de trèfle et de carreau. Utilisez-les bien.
lesson-nudge-wild = Choisissez le valet, puis le trou au milieu de votre ligne.

lesson-title-remove = Valet à un œil
lesson-task-remove = Vert est à un jeton de gagner. Un valet à un œil retire un jeton non verrouillé. Arrêtez-le !
lesson-praise-remove = Ouf ! Retirer prend tout votre tour : vous ne posez pas de jeton, et la case redevient libre.
lesson-nudge-remove = Vert peut encore gagner. Jouez le valet sur l’un de ses quatre jetons alignés.

lesson-title-dead = Cartes mortes
lesson-task-dead = Les deux cases du { CARD("4C") } sont prises : cette carte est morte. Vous pouvez en échanger une par tour. Appuyez dessus.
lesson-traded-dead = Vous piochez le { CARD("3H") }, et c’est encore à vous. Faites une séquence !
lesson-praise-dead = L’échange ne coûte rien, alors ne gardez pas vos cartes mortes.
lesson-nudge-dead = Échangez d’abord le { CARD("4C") }, puis jouez la nouvelle carte au bout de votre ligne.

lesson-title-teams = En équipes
lesson-task-teams = À quatre ou plus, chaque équipe a sa couleur. Votre partenaire a posé les jetons étoilés. Finissez la ligne, sans vous concerter !
lesson-praise-teams = La séquence compte pour toute l’équipe. Souffler un coup est interdit, et coûte une carte à chacun.
lesson-nudge-teams = Il manque la { CARD("QD") } en bas de la diagonale de votre équipe.

lesson-title-overlap = Séquences croisées
lesson-task-overlap = Deux de vos séquences peuvent partager une case. Gagnez ainsi !
lesson-praise-overlap = Il faut deux séquences pour gagner, ou une seule à trois camps. Vous savez tout : défiez un bot facile !
lesson-nudge-overlap = Descendez depuis le bout gauche de votre séquence : la cinquième case est un { CARD("9C") }.

rules-title = Les règles
rules-goal =
    { $count ->
        [one] Faites { $count } séquence pour gagner.
       *[other] Faites { $count } séquences pour gagner.
    }
rules-goal-usual = Il faut deux séquences pour gagner, ou une seule s’il y a trois camps.
rules-sequence = Une séquence, c’est cinq de vos jetons alignés : en ligne, en colonne ou en diagonale. Les coins comptent pour tout le monde.
rules-house = Règles maison à cette table :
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
rules-wild = <b>Deux yeux</b> ({ $suits }) : posez un jeton sur n’importe quelle case libre.
rules-remove = <b>Un œil</b> ({ $suits }) : retirez un jeton d’un autre camp, s’il n’est pas verrouillé. Vous ne posez rien.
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
rules-overlap = Deux séquences peuvent partager une case : neuf jetons alignés en font donc deux.
rules-teams-title = Équipes et matchs nuls
rules-teams = Les partenaires ont la même couleur et ne doivent pas se conseiller : si quelqu’un souffle, toute son équipe rend une carte par personne. Quand la pioche est vide, on la refait avec la défausse.
rules-drawn = Si personne n’a gagné après 300 tours, il y a match nul.
rules-drawn-when-full = Si personne n’a gagné après 300 tours, ou si le plateau est plein, il y a match nul.
rules-lesson = Première partie ? <a>Apprenez en cinq minutes</a>.
