lesson-name = Spielen lernen
lesson-steps = Schritte
lesson-missed = Nicht ganz
lesson-show = Zeig’s mir
lesson-next = Weiter
lesson-play-bot = Gegen Bot
lesson-step = Schritt { $number } von { $total }: { $title }

lesson-title-turn = Karte und Chip
lesson-task-turn = Jede Karte außer den Buben hat zwei Felder. Wähle eine aus deiner Hand, dann eines ihrer hellen Felder.
lesson-praise-turn = Das ist ein Zug: Karte spielen, Chip setzen, Karte ziehen. Neu ist { CARD("6H") }.

lesson-title-line = Fünf in einer Reihe
lesson-task-line = Fünf deiner Chips in einer Reihe, quer, längs oder schräg, sind eine Sequenz. Du bist Blau: Vollende deine.
lesson-praise-line = Eine Sequenz! Ihre Chips sind für immer gesichert. Mit zwei Sequenzen gewinnst du.
lesson-nudge-line = Deinen vier Chips fehlt ein fünfter am offenen Ende, auf { CARD("QH") }.

lesson-title-corner = Ecken gehören allen
lesson-task-corner = Eine Ecke zählt für alle als Chip, also reichen vier eigene. Vollende die Diagonale.
lesson-praise-corner = Vier Chips und eine Ecke sind fünf. Beide Seiten dürfen dieselbe Ecke nutzen.
lesson-nudge-corner = Folge deinen Chips von der Ecke oben links: Das nächste Feld ist { CARD("5H") }.

lesson-title-wild = Zwei Augen: Joker
lesson-task-wild = Ein Bube mit zwei Augen passt auf jedes freie Feld. Für deine Lücke fehlt dir { CARD("9D") }: Nimm den Buben.
lesson-praise-wild = Nur vier der 104 Karten sind Joker: die Kreuz- und die Karo-Buben. Setze sie klug ein.
lesson-nudge-wild = Wähle den Buben, dann die Lücke mitten in deiner Reihe.

lesson-title-remove = Ein Auge: weg!
lesson-task-remove = Grün fehlt ein Chip zum Sieg. Ein Bube mit einem Auge entfernt einen ungesicherten Chip. Stopp Grün!
lesson-praise-remove = Gerettet! Das Feld ist wieder frei. Einen Chip setzt du in diesem Zug nicht.
lesson-nudge-remove = Grün kann noch gewinnen. Nimm mit dem Buben einen Chip aus der Viererreihe.

lesson-title-dead = Tote Karten
lesson-task-dead = Beide Felder für { CARD("4C") } sind besetzt: Die Karte ist tot. Pro Zug darfst du eine tote Karte tauschen. Drück darauf.
lesson-traded-dead = Du ziehst { CARD("3H") } und bist noch dran. Mach damit eine Sequenz!
lesson-praise-dead = Tauschen kostet nichts. Behalte tote Karten also nie lange.
lesson-nudge-dead = Tausche zuerst { CARD("4C") }. Spiele dann die neue Karte ans Ende deiner Reihe.

lesson-title-teams = Teams
lesson-task-teams = Ab vier spielt ihr in Teams mit je einer Farbe. Die Chips mit Stern hat dein Team gesetzt. Vollende die Reihe, ohne Absprache!
lesson-praise-teams = Die Sequenz zählt für euch beide. Tipps im Team sind Vorsagen und kosten euch je eine Karte.
lesson-nudge-teams = Eurer Diagonale fehlt am unteren Ende { CARD("QD") }.

lesson-title-overlap = Sequenzen über Kreuz
lesson-task-overlap = Zwei Sequenzen dürfen sich ein Feld teilen. Nutze das und gewinne.
lesson-praise-overlap = Zwei Sequenzen gewinnen, bei drei Seiten reicht eine. Jetzt weißt du alles: Spiel gegen einen leichten Bot!
lesson-nudge-overlap = Geh vom linken Ende deiner Sequenz nach unten: Das fünfte Feld ist { CARD("9C") }.

rules-title = Die Regeln
rules-goal =
    { $count ->
        [one] Bilde { $count } Sequenz, um zu gewinnen.
       *[other] Bilde { $count } Sequenzen, um zu gewinnen.
    }
rules-goal-usual = Zwei Sequenzen gewinnen, bei drei Seiten reicht eine.
rules-sequence = Eine Sequenz sind fünf deiner Chips in einer Reihe: waagerecht, senkrecht oder diagonal. Die Ecken zählen für alle mit.
rules-house = Hausregeln an diesem Tisch:
rules-turn = Dein Zug
rules-may-trade =
    { $count ->
        [1] Eine Karte ist <b>tot</b>, solange ihre beiden Felder besetzt sind. Du darfst eine gegen eine neue Karte tauschen.
       *[other] Eine Karte ist <b>tot</b>, solange ihre beiden Felder besetzt sind. Du darfst bis zu { $count } gegen neue Karten tauschen.
    }
rules-must-trade =
    { $count ->
        [1] Eine Karte ist <b>tot</b>, solange ihre beiden Felder besetzt sind. Du musst eine gegen eine neue Karte tauschen.
       *[other] Eine Karte ist <b>tot</b>, solange ihre beiden Felder besetzt sind. Du musst bis zu { $count } gegen neue Karten tauschen.
    }
rules-play = <b>Spiele eine Karte</b> und setze einen Chip auf eines ihrer Felder. Passen darfst du nur, wenn du weder spielen noch tauschen kannst.
rules-draw = <b>Ziehe eine Karte.</b> Das geschieht von selbst, außer an einem Tisch mit der Regel „Streng“.
rules-draw-strict = <b>Ziehe eine Karte.</b> Tu das, bevor die nächste Person gespielt hat, sonst hast du bis zum Schluss eine Karte weniger.
rules-jacks = Buben
rules-wild = <b>Zwei Augen</b> ({ $suits }): Setze einen Chip auf ein beliebiges freies Feld.
rules-remove = <b>Ein Auge</b> ({ $suits }): Entferne einen Chip einer anderen Seite, der nicht gesichert ist. Du setzt selbst keinen.
rules-suit =
    { $suit ->
        [S] Pik
        [H] Herz
        [C] Kreuz
       *[D] Karo
    }
rules-sequences = Sequenzen
rules-lock-run = Die Chips einer Sequenz sind für immer gesichert, ebenso alle, die sie verlängern.
rules-lock-five = Wer eine Sequenz bildet, wählt fünf ihrer Chips aus. Sie sind für immer gesichert.
rules-overlap = Zwei Sequenzen dürfen ein Feld teilen. Neun in einer Reihe zählen also als zwei.
rules-teams-title = Teams und Unentschieden
rules-teams = Ein Team teilt sich eine Farbe. Vorsagen ist verboten: Zur Strafe geben alle im Team eine Karte ab. Ist der Stapel leer, wird die Ablage neu gemischt.
rules-drawn = Hat nach 300 Zügen niemand gewonnen, endet das Spiel unentschieden.
rules-drawn-when-full = Hat nach 300 Zügen oder bei vollem Brett niemand gewonnen, endet das Spiel unentschieden.
rules-lesson = Neu dabei? <a>Lerne das Spiel in fünf Minuten</a>.
