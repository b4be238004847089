var e=`browser-too-old = Sequence kann in diesem Browser nicht starten. Nötig ist mindestens Chrome oder Edge { $chrome }, Safari { $safari } oder Firefox { $firefox }. Aktualisiere den Browser oder nimm ein anderes Gerät. Ist dein Browser schon neuer, lade die Seite neu.
browser-needs-script = Sequence braucht JavaScript. Schalte es ein und lade die Seite neu.
card-name =
    { $suit ->
        [S] Pik
        [H] Herz
        [C] Kreuz
       *[D] Karo
    }{ $rank ->
        [T] { " " }10
        [J] -Bube
        [Q] -Dame
        [K] -König
        [A] -Ass
       *[other] { " " }{ $rank }
    }
card-wild-label = { CARD($card) }, Joker
card-remove-label = { CARD($card) }, entfernt einen Chip
card-dead-label = { $card }, tot
card-tradable-label = { $card }, tot: zum Tauschen drücken
hand-label = Deine Hand
card-ribbon-wild = Joker
card-ribbon-remove = Weg!
card-ribbon-dead = Tot
card-ribbon-trade = Tausch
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
coach-name = Der Coach
coach-card-copies = { CARD($card) }: { $copies }
coach-ask-again = Noch mal fragen
coach-warming-up = Der Coach rechnet noch. Beim ersten Mal muss er sich kurz aufwärmen.
coach-loading = Das Brett wird aufgebaut …
coach-home = Startseite
coach-not-loaded = Das Laden hat nicht geklappt
coach-not-loaded-why = Die Verbindung ist abgerissen, oder der Server hat eine neuere Version. Beim Neuladen geht nichts verloren.
coach-reload = Neu laden
coach-partner = Dein Team
coach-opponent = Gegenseite
coach-try-again = Noch mal
hint-name = Tipp
hint-loading = Der Coach überlegt …
hint-best-moves = Beste Züge
hint-your-chance = Deine Siegchance: { $chance }
hint-off-turn = Wenn du dran bist, stehen hier die besten Züge.
hint-close = Tipp schließen
hint-outlook = Gefahren, Karten
hint-outlook-title = Gefahren und verdeckte Karten
hint-play = Spielen
hint-threats = Gefahren
hint-no-threats = Niemand steht einen Chip vor einer Sequenz.
hint-unseen = Verdeckte Karten
hint-unseen-count =
    { $count ->
        [one] { $count } verdeckte Karte
       *[other] { $count } verdeckte Karten
    }
hint-unseen-note = Sie sind im Stapel oder auf anderen Händen, jeder Punkt ist eine Karte. Joker: { $wild }. Einäugige Buben: { $removers }.
hint-action =
    { $kind ->
        [dead] { CARD($card) } tauschen
        [forfeit] { CARD($card) } abgeben
        [lock] { $first }–{ $last } sichern
        [draw] Ziehen
        [pass] Passen
       *[play] { CARD($card) } { $space }
    }
hint-played = Gespielt
hint-to-win = { $chance } Sieg
mark-idea = Teil des Plans
mark-threatened = bedroht
mark-suggestion = Vorschlag { $number }
mark-just-played = gerade gespielt
mark-just-removed = Chip gerade entfernt
mark-this-move = dieser Zug
mark-play-here = hier spielen
mark-green-wins = hier würde Grün gewinnen
mark-partner = von deinem Teammitglied gesetzt
puzzle-list = Rätsel
puzzle-list-about = Stellungen aus Spielen des Profi-Bots. Jede hat einen klar besten Zug. Um das zu prüfen, wurde sie viele Male zu Ende gespielt.
puzzle-daily = Rätsel des Tages
puzzle-daily-solved = Rätsel des Tages gelöst
puzzle-key = Legende
puzzle-list-loading = Die Rätsel werden geladen …
puzzle-result =
    { $result ->
        [first] Auf Anhieb gelöst
        [solved] Gelöst
        [shown] Lösung gesehen
       *[begun] Begonnen
    }
puzzle-link =
    { $result ->
        [first] Rätsel { $number }, auf Anhieb gelöst
        [solved] Rätsel { $number }, gelöst
        [shown] Rätsel { $number }, Lösung gesehen
        [begun] Rätsel { $number }, begonnen
       *[none] Rätsel { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] Leicht
        [2] Mittel
       *[3] Schwer
    }
puzzle-solved-count = { $count } von { $total } gelöst
puzzle-name = Rätsel
puzzle-numbered = Rätsel { $number }
puzzle-all = Alle Rätsel
puzzle-find = Finde den besten Zug
puzzle-was-solved = Das hast du schon gelöst
puzzle-right = Genau!
puzzle-wrong = Es geht noch besser
puzzle-shown = Der beste Zug
puzzle-nudge = Hinweis
puzzle-show = Lösung
puzzle-next = Nächstes
puzzle-your-side = Du bist { coach-side }.
puzzle-goal =
    { $count ->
        [one] Zum Sieg braucht es { $count } Sequenz.
       *[other] Zum Sieg braucht es { $count } Sequenzen.
    }
puzzle-move-chance = { $move }: { $chance } Siegchance.
puzzle-lead = { $lead } ± { $margin } Punkte vorn, in je { $games } Spielen.
puzzle-unseen-note = Jeder Punkt ist eine Karte, die weder abgelegt noch auf deiner Hand ist.
editor-title = Stellungseditor
editor-heading = Frag den Coach
editor-corner = Die Ecken gehören allen: Dort liegt nie ein Chip.
editor-help-chips = Übertrage die Chips von deinem Brett. Drück noch mal auf einen, um ihn wegzunehmen.
editor-help-last = Markiere den letzten Zug, wenn du ihn weißt: einen Chip oder das Feld, das ein Bube geräumt hat.
editor-help-hand = Gib deine Handkarten ein und frag.
editor-position = Die Stellung
editor-advice = Rat
editor-table-summary = { $size }, du bist { coach-side }
editor-press-chips = Drück auf Felder, um Chips zu setzen
editor-press-last = Drück auf Chip oder geräumtes Feld
editor-last = Letzter Zug
editor-hand = Deine Hand
editor-ask = Rat holen
editor-change = Stellung ändern
editor-advice-spoken = Rat: { $move }.
editor-new = Neue Stellung
editor-new-title = Neue Stellung beginnen?
editor-new-warning = Die Chips, deine Hand und die Ablage werden gelöscht.
editor-clear = Leeren
editor-five = Gesicherte fünf
editor-five-ends = { $first } bis { $last }
editor-hand-count =
    { $count ->
        [one] Deine Hand: { $count } Karte
       *[other] Deine Hand: { $count } Karten
    }
editor-discards-count =
    { $count ->
        [one] Ganze Ablage: { $count } Karte
       *[other] Ganze Ablage: { $count } Karten
    }
editor-cards-help = Drück noch mal auf eine Karte, um sie doppelt zu nehmen, und ein drittes Mal, um beide zurückzulegen.
editor-done = Fertig
editor-table = Dein Tisch
editor-size = Es spielen
editor-colour = Deine Farbe
editor-traded = Ich habe in diesem Zug eine tote Karte getauscht
editor-house-rules = Mit unseren Hausregeln
editor-discards = Ablage
editor-discards-known =
    { $count ->
        [0] aus den Chips geschätzt
        [one] { $count } Karte
       *[other] { $count } Karten
    }
editor-discards-enter = Eingeben
review-past-game = Spiel { $number } analysieren
review-past-result =
    { $count ->
        [0] Unentschieden
       *[other] Sieg für { $names }
    }
library-title = Spiel analysieren
library-about = Geh ein Spiel Zug um Zug durch, vergleiche jeden mit dem besten und finde heraus, ob es Können oder Glück war.
library-open = Spieldatei öffnen
library-drop = oder hierher ziehen: eine JSON-Datei bis 1 MB
library-reading = { $file } wird gelesen …
library-refused = { $file } lässt sich nicht öffnen. { $why }
library-too-large = Die Datei hat über 1 MB. So groß ist keine Spieldatei.
library-empty = Die Datei ist leer.
library-what-is-a-record = Eine Spieldatei bekommst du in der Analyse eines Spiels mit „Spieldatei speichern“. Ihr Name endet auf .json.
library-games = Deine Spiele
library-no-games = Hier stehen später die Spiele, die du in diesem Browser beendest.
review-title = Analyse
review-tab-report = Bericht
review-tab-moves = Züge
review-tab-hands = Karten
review-play = Abspielen
review-pause = Pause
review-more = Link, Spieldatei und Verteilung
review-every-move = Alle Züge
review-heading = Können oder Glück?
review-deal = Die Verteilung
review-loading = Der Coach geht das Spiel durch …
deal-check = Verteilung prüfen
review-share = Teilen, speichern
review-previous = Voriger Zug
review-next = Nächster Zug
review-game = Dieses Spiel
review-link = Link zu diesem Spiel
review-download = Spieldatei speichern
review-graph = Verlauf der Siegchance: Zug
review-graph-place = { $at } von { $last }.
review-graph-chance = { $name }: { $chance } Siegchance
review-show = Zeigen
review-all-hands = Alle Hände
review-one-hand = Nur { $name }
review-sequences =
    { $count ->
        [one] { $made } von { $count } Sequenz
       *[other] { $made } von { $count } Sequenzen
    }
review-held-by = Karten von { $name }
review-card-hidden = verdeckt
review-card-drawn = gerade gezogen
review-costliest = Teuerste Züge
review-everyone = Alle
review-no-errors = Kein Zug war ein Fehler.
review-show-fewer = Weniger zeigen
review-show-all = Alle { $count } zeigen
review-see-move = Zug ansehen
review-accounts = In Prozentpunkten Siegchance, über das ganze Spiel addiert.
review-player = Name
review-choices = Können
review-luck = Glück
review-help-title = So liest du das
review-help = Jeder Zug wird danach bewertet, was in dem Moment zu sehen war. „Können“ addiert, was jeder Zug gegenüber dem besten verschenkt hat. Bis zu { $tolerance } Punkte gelten dabei nicht als Fehler, außer ein Sieg wurde verpasst. „Glück“ addiert, wie jede Karte im Vergleich zu einer durchschnittlichen abschnitt. Die Kurve zeigt die Chance einer Person aus ihrer eigenen Sicht, mit einem Punkt bei jedem Fehler.
review-mistakes =
    { $count ->
        [one] { $count } Fehler
       *[other] { $count } Fehler
    }
review-blunders =
    { $count ->
        [one] { $count } Patzer
       *[other] { $count } Patzer
    }
review-missed-draws =
    { $count ->
        [one] { $count } Karte nicht gezogen
       *[other] { $count } Karten nicht gezogen
    }
review-no-mistakes = Keine Fehler
review-verdict =
    { $verdict ->
        [forced] Erzwungen
        [best] Am besten
        [fine] Gut
        [blunder] Patzer
        [missed_win] Sieg verpasst
        [missed_block] Block verpasst
        [wasted_jack] Bube vergeudet
       *[mistake] Fehler
    }
review-drew = Gezogen: { CARD($card) }
review-drew-luck = Gezogen: { CARD($card) } Glück { $points }
review-card-lost = { $name } hat nicht rechtzeitig gezogen und eine Karte verloren.
review-reshuffled = Die Ablage wurde zu einem neuen Stapel gemischt.
review-hidden = Diese Karten sind hier verdeckt, und damit auch das Urteil des Coachs.
review-retry = Ab hier noch mal
review-retry-title = Noch mal ab Zug { $number }
review-retry-about = Das Spiel springt vor diesen Zug zurück, mit denselben Handkarten und demselben Stapel. Bots übernehmen die anderen Plätze und sehen nur ihre eigenen Karten.
review-retry-seat = Spielen als
review-retry-bots = Bots
review-retry-start = Ab hier spielen
deal-button = Fair gemischt
deal-fingerprint = Fingerabdruck des Stapels
deal-fixed = Die Reihenfolge aller 104 Karten stand vor dem ersten Zug fest, und dies ist ihr Fingerabdruck. Er verrät nichts, passt aber zu keiner anderen Reihenfolge.
deal-noted = Dieser Browser hat ihn sich gemerkt. Nach dem Spiel zeigt die Analyse die ganze Verteilung und gleicht sie damit ab.
deal-no-proof = Diese Spieldatei hat keinen Fingerabdruck. Der Stapel lässt sich daher nicht prüfen.
deal-deck = Der Stapel, von oben nach unten
deal-takers =
    { $dealt ->
        [0] Bei jeder Karte steht, wer sie bekommen hat.
       *[other] Bei jeder Karte steht, wer sie bekommen hat. Die ersten { $dealt } wurden ausgeteilt.
    }
deal-reshuffled = Später wurde die Ablage neu gemischt. Der Fingerabdruck gilt nur für diesen ersten Stapel.
deal-unused = übrig
deal-matches-noted =
    { $moves ->
        [0] <b>Der Stapel passt</b> zum Fingerabdruck, den dieser Browser vor dem ersten Zug gesehen hat.
        [one] <b>Der Stapel passt</b> zum Fingerabdruck, den dieser Browser nach { $moves } Zug gesehen hat.
       *[other] <b>Der Stapel passt</b> zum Fingerabdruck, den dieser Browser nach { $moves } Zügen gesehen hat.
    }
deal-matches-record = <b>Der Stapel passt</b> zum Fingerabdruck in der Spieldatei. Vergleiche ihn zur Sicherheit mit dem, den jemand am Tisch vor dem ersten Zug gesehen hat.
deal-differs-from-noted =
    { $moves ->
        [0] <b>Der Stapel passt nicht</b> zum Fingerabdruck, den dieser Browser vor dem ersten Zug gesehen hat.
        [one] <b>Der Stapel passt nicht</b> zum Fingerabdruck, den dieser Browser nach { $moves } Zug gesehen hat.
       *[other] <b>Der Stapel passt nicht</b> zum Fingerabdruck, den dieser Browser nach { $moves } Zügen gesehen hat.
    }
deal-differs-from-record = <b>Der Stapel passt nicht</b> zum Fingerabdruck in der Spieldatei.
deal-yourself = Selbst prüfen
deal-typed = Dein notierter Fingerabdruck oder sein Anfang
deal-typed-matches =
    { $count ->
        [one] Dieses eine Zeichen stimmt.
       *[other] Alle { $count } Zeichen stimmen.
    }
deal-typed-differs = Das ist nicht der Fingerabdruck dieses Stapels.
deal-method = Der Fingerabdruck ist der SHA-256 dieses Textes: ein zufälliges Salt, ein Leerzeichen und der Stapel.
coach-side =
    { $colour ->
        [blue] Blau
        [green] Grün
        [red] Rot
       *[other] { $colour }
    }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { CARD($card) } auf { $space }
        [dead] { CARD($card) } tauschen
        [forfeit] { CARD($card) } abgeben
        [lock] { $first } bis { $last } sichern
        [draw] ziehen
        [pass] passen
    }
reason-wins = Gewinnt das Spiel.
reason-finishes =
    { $count ->
        [one] Vollendet eine Sequenz.
       *[other] Vollendet { $count } Sequenzen.
    }
reason-blocks = Blockiert den Vierer von { coach-side }.
reason-breaks = Zerstört den Vierer von { coach-side }.
reason-still-open = Aber { coach-side } kann auf { OR($spaces) } noch eine Sequenz vollenden.
reason-makes-four = Bildet einen Vierer, dem noch { $space } fehlt.
reason-forks = Öffnet { $count } Wege zur Sequenz: auf { OR($spaces) }.
reason-builds =
    { $count ->
        [1] Beginnt eine Reihe von { $first } bis { $last }.
        [2] Zweier von { $first } bis { $last }.
       *[3] Dreier von { $first } bis { $last }.
    }
reason-spoils =
    { $count ->
        [2] Verbaut { coach-side } den Zweier von { $first } bis { $last }.
       *[3] Verbaut { coach-side } den Dreier von { $first } bis { $last }.
    }
reason-weakens =
    { $count ->
        [2] Nimmt { coach-side } einen Chip aus dem Zweier von { $first } bis { $last }.
       *[3] Nimmt { coach-side } einen Chip aus dem Dreier von { $first } bis { $last }.
    }
reason-clears = Räumt { $space } für den eigenen Vierer von { coach-side }.
reason-removes = Entfernt den Chip von { coach-side } auf { $space }.
reason-revives = Macht die tote Karte { CARD($card) } wieder spielbar.
reason-waits = Ein Wartezug, der auf { $space } nichts aufbaut.
reason-no-chip =
    { $kind ->
        [dead] Tauscht die tote Karte { CARD($card) } gegen eine neue, ohne den Zug zu beenden.
        [forfeit] Gibt { CARD($card) } als Strafe fürs Vorsagen ab.
        [lock] Sichert die fünf von { $first } bis { $last }.
        [draw] Zieht die fällige Karte.
       *[pass] Passt, weil es nichts zu spielen oder zu tauschen gibt.
    }
threat-win = { coach-side } gewinnt mit einem Chip auf { $space }.
threat-sequence = { coach-side } vollendet mit einem Chip auf { $space } eine Sequenz.
supply-held =
    { $count ->
        [one] Dafür ist { CARDS($cards) } auf der Hand.
       *[other] Dafür sind { CARDS($cards) } auf der Hand.
    }
supply-wild-held = Dafür ist ein Joker auf der Hand.
supply-none = Keine verdeckte Karte passt auf dieses Feld.
supply-copies =
    { $copies ->
        [1] Auf das Feld passt 1 × { CARD($card) }, noch verdeckt.
       *[2] Auf das Feld passen 2 × { CARD($card) }, noch verdeckt.
    }
supply-wild =
    { $wild ->
        [one] Auf das Feld passt nur noch ein verdeckter Joker.
       *[other] Auf das Feld passen nur noch { $wild } verdeckte Joker.
    }
supply-copies-and-wild =
    { $wild ->
        [one] Verdeckt passen noch { $copies } × { CARD($card) } und ein Joker.
       *[other] Verdeckt passen noch { $copies } × { CARD($card) } und { $wild } Joker.
    }
comment-forced = Es gab keine Wahl.
comment-best = Der beste Zug.
comment-too-close = Etwa so gut wie die Wahl des Coachs ({ coach-action }).
comment-cost =
    { $points ->
        [one] Hat { $points } Punkt gekostet.
       *[other] Hat { $points } Punkte gekostet.
    }
comment-better =
    { $kind ->
       *[play] Am besten war { CARD($card) } auf { $space }.
        [dead] Am besten war es, { CARD($card) } zu tauschen.
        [forfeit] Am besten war es, { CARD($card) } abzugeben.
        [lock] Am besten war es, { $first } bis { $last } zu sichern.
        [draw] Am besten war es, eine Karte zu ziehen.
        [pass] Am besten war es, zu passen.
    }
comment-missed-win = Sieg verpasst: { CARD($card) } auf { $space } hätte das Spiel beendet.
comment-missed-block = Block verpasst: Mit { CARD($card) } auf { $space } kann { coach-side } die Sequenz auf { $gap } nicht vollenden.
comment-wasted-jack = Bube vergeudet: { CARD($card) } auf { $space } hätte ihn gespart.
summary-unfinished = Das Spiel ist noch nicht vorbei.
summary-drawn = Das Spiel endete unentschieden.
summary-resignation =
    { $who ->
        [you] Du hast durch Aufgabe gewonnen.
        [team] { coach-side } hat durch Aufgabe gewonnen.
       *[other] { $name } hat durch Aufgabe gewonnen.
    }
summary-even =
    { $who ->
        [you] Du hast gewonnen, ohne Vorsprung bei Können oder Glück.
        [team] { coach-side } hat gewonnen, ohne Vorsprung bei Können oder Glück.
       *[other] { $name } hat gewonnen, ohne Vorsprung bei Können oder Glück.
    }
summary-skill =
    { $who ->
        [you] Du hast gewonnen, mehr durch Können als durch Glück.
        [team] { coach-side } hat gewonnen, mehr durch Können als durch Glück.
       *[other] { $name } hat gewonnen, mehr durch Können als durch Glück.
    }
summary-luck =
    { $who ->
        [you] Du hast gewonnen, mehr durch Glück als durch Können.
        [team] { coach-side } hat gewonnen, mehr durch Glück als durch Können.
       *[other] { $name } hat gewonnen, mehr durch Glück als durch Können.
    }
turning-missed-win =
    { $who ->
        [you] Der Wendepunkt: Du hast einen Sieg verpasst.
       *[other] Der Wendepunkt: { $name } hat einen Sieg verpasst.
    }
turning-missed-block =
    { $who ->
        [you] Der Wendepunkt: Du hast einen Block verpasst.
       *[other] Der Wendepunkt: { $name } hat einen Block verpasst.
    }
turning-wasted-jack =
    { $who ->
        [you] Der Wendepunkt: Du hast einen Buben vergeudet.
       *[other] Der Wendepunkt: { $name } hat einen Buben vergeudet.
    }
turning-mistake =
    { $who ->
        [you] Der Wendepunkt: Du hast einen teuren Fehler gemacht ({ coach-action }).
       *[other] Der Wendepunkt: { $name } hat einen teuren Fehler gemacht ({ coach-action }).
    }
turning-lucky-draw =
    { $who ->
        [you] Der Wendepunkt: Du hattest das Glück, { CARD($card) } zu ziehen.
       *[other] Der Wendepunkt: { $name } hatte das Glück, { CARD($card) } zu ziehen.
    }
turning-unlucky-draw =
    { $who ->
        [you] Der Wendepunkt: Du hattest das Pech, { CARD($card) } zu ziehen.
       *[other] Der Wendepunkt: { $name } hatte das Pech, { CARD($card) } zu ziehen.
    }
nudge-win = Du kannst das Spiel jetzt beenden.
nudge-sequence = Hier ist eine Sequenz zu holen.
nudge-block = Einer anderen Seite fehlt nur ein Chip zur Sequenz.
nudge-remove = Einer der fremden Chips ist wichtiger als die anderen.
nudge-fork = Ein einziger Chip kann dir mehrere Wege zur Sequenz öffnen.
nudge-four-with-card = Welche Reihe kannst du mit deinen Handkarten vollenden?
nudge-four = Eine deiner Reihen kann bis auf einen Chip fertig werden.
nudge-quiet = Der beste Zug ist ein unauffälliger.
note-hand-short =
    { $count ->
        [one] Die Hand hat eine Karte weniger als die üblichen { $usual }.
       *[other] Die Hand hat { $count } Karten weniger als die üblichen { $usual }.
    }
note-uneven-chips = Die Chips sind ungleich verteilt: { coach-side } hat { $ours }, die andere Seite { $theirs }. Wenn niemand gepasst hat, hat die Seite am Zug gleich viele oder einen weniger. Prüfe das Brett.
note-discards-guessed = Die Ablage ist geschätzt: eine Karte pro Chip.
note-reshuffled = Bei so vielen Chips wird angenommen, dass die Ablage schon neu gemischt wurde.
position-too-many-hands = Es gibt { $count } Hände für { $players } Spieler
position-hand-size = An diesem Tisch hat eine Hand 1 bis { $most } Karten, diese hat aber { $count }
position-too-few-cards =
    { $count ->
        [one] Neben Hand und Ablage bleibt eine Karte übrig, aber die anderen halten { $held }
       *[other] Neben Hand und Ablage bleiben { $count } Karten übrig, aber die anderen halten { $held }
    }
position-board-full = Das Brett ist voll, und an diesem Tisch heißt das unentschieden
position-third-copy = { CARD($card) } kommt { $count }-mal vor, aber jede Karte gibt es nur zweimal
position-no-such-side = Es gibt keine Seite { $side }, nur 0 bis { $last }
position-third-side = Es gibt zwei Seiten, aber auf { $space } liegt ein Chip einer dritten
position-several-winners = { $count } Seiten haben genug Sequenzen zum Sieg, aber nur eine kann gewinnen
position-already-won =
    { $count ->
        [one] { coach-side } hat die Sequenz zum Sieg schon, das Spiel ist also vorbei
       *[other] { coach-side } hat die { $count } Sequenzen zum Sieg schon, das Spiel ist also vorbei
    }
position-cleared-not-recent = { $space } ist als gerade geräumt angegeben, aber nicht als einer der letzten Züge
position-cleared-covered = { $space } ist als gerade geräumt angegeben, hat aber einen Chip
position-recent-corner = { $space } ist als einer der letzten Züge angegeben, ist aber eine Ecke
position-recent-empty = { $space } ist als einer der letzten Züge angegeben, hat aber keinen Chip
language-direction = ltr
language-name = Deutsch
language-title = Sprache
language-title-player = Sprache für { $name }
language-note = Alle Sprachen außer Englisch sind maschinell übersetzt und können Fehler enthalten.
cancel = Abbrechen
close = Schließen
settings = Einstellungen
scorebook = Siegerliste
chat = Chat
table-code = Tischcode
your-name = Dein Name
your-turn = Du bist dran
empty-seat = Freier Platz
table-title = Tisch { $code }
length-limit =
    { $count ->
        [one] Max. { $count } Zeichen
       *[other] Max. { $count } Zeichen
    }
game-name = Sequence
page-title = { $page } · Sequence
page-logo-label = Sequence: Startseite
page-footer = Eine inoffizielle Version mit eigener Grafik. Sie stammt nicht vom Verlag des Brettspiels Sequence und wird von ihm nicht unterstützt.
not-found-title = Nicht gefunden
not-found = Diese Seite gibt es nicht
not-found-back = Zur Startseite
server-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch mal.
refusal-unknown = Das geht gerade nicht. Vielleicht hilft es, die Seite neu zu laden.
name-you = Du
name-numbered = Person { $number }
name-others =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }
colour-name =
    { $colour ->
        [blue] Blau
        [green] Grün
       *[red] Rot
    }
table-size =
    { $team ->
        [1] { $players } Spieler
       *[other] { $sides } Teams à { $team }
    }
bot-level =
    { $level ->
        [random] Zufall
        [easy] Leicht
        [casual] Hobby
        [medium] Mittel
        [hard] Schwer
       *[expert] Profi
    }
name-bot =
    { $level ->
        [random] Zufalls-Bot
        [easy] Leichter Bot
        [casual] Hobby-Bot
        [medium] Mittlerer Bot
        [hard] Schwerer Bot
       *[expert] Profi-Bot
    }
name-bot-numbered = { name-bot } { $number }
seat-is-bot = ein Bot
seat-is-host = Spielleitung
seat-is-away = abwesend
game-over = Das Spiel ist vorbei
not-your-turn = Du bist nicht dran
card-not-held = Du hast { CARD($card) } nicht auf der Hand
wrong-space = { CARD($card) } gehört auf { $first } oder { $second }
space-taken = Dieses Feld ist schon besetzt
space-is-a-corner = Die Ecken gehören allen: Dort wird kein Chip gesetzt oder entfernt
no-chip-to-remove = { CARD($card) } entfernt einen Chip, aber auf { $space } liegt keiner
own-chip = Chips deiner eigenen Seite kannst du nicht entfernen
chip-locked = Dieser Chip gehört zu einer fertigen Sequenz
jack-never-dead = Ein Bube ist nie tot
card-not-dead = { CARD($card) } ist nicht tot: Eines der beiden Felder ist noch frei
no-trades-left =
    { $count ->
        [one] Du kannst pro Zug nur { $count } tote Karte tauschen
       *[other] Du kannst pro Zug nur { $count } tote Karten tauschen
    }
trade-before-playing = An diesem Tisch musst du deine tote Karte tauschen, bevor du spielst
trade-before-passing = Tausche deine tote Karte, bevor du passt
play-instead-of-passing = Du kannst nicht passen, solange du eine Karte spielen kannst
draws-are-automatic = An diesem Tisch wird automatisch nachgezogen
no-draw-owed = Ziehen kannst du nur nach deinem Zug und bevor die nächste Person spielt
no-forfeit-owed = Du musst keine Karte abgeben
forfeits-awaited = Es geht weiter, wenn alle Karten fürs Vorsagen abgegeben sind
table-talk-needs-teams = Vorsagen gibt es nur in Teams
resigning-needs-two-sides = Bei drei Seiten kann niemand aufgeben; biete stattdessen ein Unentschieden an
nothing-to-lock = Es gibt keine neue Sequenz zu sichern
choose-five = Wähle zuerst, welche fünf Chips du sicherst
table-decides = Das entscheidet der ganze Tisch, nicht du allein
player-count = Sequence ist für 2 bis 12 Spieler, nicht für { $text }
no-equal-teams = { $players } Personen ergeben keine gleich großen Teams; nimm einen Bot dazu
side-count = Es gibt 2 oder 3 Seiten, nicht { $text }
unequal-sides = { $players } Spieler ergeben keine { $sides } gleich großen Seiten; spielt mit { $instead }
layout-not-a-list = Das Brett muss aus zehn Zeilen mit je zehn Karten bestehen
layout-too-long = Der Text für ein Brett darf höchstens { $most } Zeichen haben
layout-has-no-cards = Das Brett hat keine Karten; schreibe zehn Zeilen, etwa ** 2S 3S
layout-row-count = Das Brett braucht zehn Zeilen mit Karten, nicht { $count }
layout-rows-unclear = Die Zeilen des Bretts sind nicht zu erkennen; es hat { $count } Karten und braucht 96, also schreibe jede Reihe in eine eigene Zeile
layout-row-length = Zeile { $row } des Bretts hat { $count } statt { $expected } Karten
layout-card-in-corner = Die vier Ecken des Bretts bleiben frei, aber auf { $space } steht { $card }
layout-not-a-card = Auf { $space } steht { $text }; schreibe dort eine Karte hin, etwa 10H
layout-ace-or-ten = { $text } auf { $space } kann ein Ass oder eine Zehn sein; schreibe A oder 10
layout-has-a-jack = Kein Feld zeigt einen Buben, aber { $card } steht auf { $spaces }; es fehlt { $missing }
layout-card-too-often = Jede Karte muss zweimal auf dem Brett sein, aber { $card } steht auf { $spaces }; es fehlt { $missing }
json-too-large = Eine Spieldatei darf nicht größer als { $megabytes } MB sein
json-too-deep = Die Datei ist tiefer als { $most } Ebenen verschachtelt und daher keine Spieldatei
json-empty = Die Datei ist leer
json-not-utf8 = Die Datei ist kein Text im Format UTF-8
json-other-text = Das ist keine Spieldatei: Es sieht nach einer anderen Art Text aus
json-cut-short = Das Ende der Datei fehlt, sie wurde vielleicht abgeschnitten
json-invalid = Die Datei ist kein gültiges JSON: Der Fehler steht in Zeile { $line }, Spalte { $column }
json-number-too-long = Die Datei enthält eine zu lange Zahl
json-not-an-object = Die Datei muss ein JSON-Objekt enthalten, nicht { $text }
field-twice = { $field } steht zweimal in der Datei
field-missing = In der Datei fehlt { $field }
field-not-a-list = { $field } muss eine Liste sein, nicht { $text }
field-length = { $field } muss { $expected } Einträge haben, nicht { $count }
field-not-strings = { $field } muss eine Liste von Zeichenketten sein, nicht { $text }
field-out-of-range = { $field } muss eine ganze Zahl von 0 bis { $most } sein, nicht { $text }
field-not-cards = { $field } muss Karten wie 2S TH enthalten, nicht { $text }
record-too-long = Die Spieldatei hat { $count } Aktionen, erlaubt sind { $most }
format-too-new = Die Spieldatei stammt aus einer neueren Version (Format { $text }); zum Lesen ist ein Update nötig
format-unknown = Die Spieldatei hat das Format { $text }; richtig wäre { $expected }
dealer-and-start = Eine Spieldatei hat entweder dealer oder start, nicht beides
deck-wrong-cards = Der Stapel in der Spieldatei besteht nicht aus zweimal 52 Karten
shuffle-missing = Der Stapel ist leer, und Mischung { $number } fehlt
shuffle-wrong-cards = Mischung { $number } muss die abgelegten Karten enthalten
not-a-card = { $text } ist keine Karte; schreibe Wert und Farbe, etwa 10H
not-a-space = { $text } ist kein Feld; schreibe eine Spalte a–j und eine Zeile 1–10, etwa b1
not-an-action = { $text } ist keine Aktion; schreibe etwa play 2S b1
unknown-action = { $text } ist keine Aktion; möglich sind play, dead, pass, draw, forfeit, lock
malformed-action = { $text } ist nicht lesbar; schreibe es so: { $example }
not-an-entry = { $text } ist kein Platz mit Aktion, wie etwa 0 play 2S b1
seat-out-of-range = Es gibt keinen Platz { $text }, nur 0 bis { $last }
rules-not-an-object = Die Regeln müssen ein Objekt mit Optionen sein, nicht { $text }
unknown-option = Es gibt keine Option { $text }; möglich sind { $options }
option-twice = { $option } steht zweimal in den Regeln
option-not-boolean = { $option } muss true oder false sein, nicht { $text }
option-out-of-range = { $option } muss zwischen { $least } und { $most } liegen, nicht bei { $text }
bad-wild-jacks = wild_jacks muss zwei verschiedene Farben nennen, etwa CD, nicht { $text }
bad-lock = lock muss run oder five sein, nicht { $text }
board-not-ten-rows = Ein Brett ist eine Liste aus zehn Zeichenketten, eine pro Zeile
board-row-length = Zeile { $row } des Bretts hat { $count } statt 10 Felder
board-corner-covered = { $space } ist eine Ecke und muss * sein, nicht { $text }
board-not-a-chip = { $space } muss . oder ein Chip A, B oder C sein, nicht { $text }
start-wrong-cards = Hände, Ablage und Stapel müssen zusammen zwei Kartenspiele ergeben
start-forfeit-without-cards = Wer keine Karten hat, kann auch keine schulden
start-draw-not-owed = Nachziehen darf nur, wer gerade gespielt hat und selbst zieht
start-nothing-to-draw = Es müsste eine Karte gezogen werden, aber es ist keine mehr da
start-third-side = Auf dem Brett liegen Chips einer dritten Seite, obwohl nur zwei spielen
start-several-winners = Auf diesem Brett hat schon mehr als eine Seite gewonnen
start-sequence-unlocked = Die Sequenz von { $first } bis { $last } ist nicht gesichert
start-stray-lock = { $space } ist als gesichert angegeben, gehört aber zu keiner gesicherten Sequenz
prompt-to-play = { $name } ist dran
prompt-player-forfeits = { $name } gibt eine Karte ab
prompt-players-forfeit = { $count } Personen geben je eine Karte ab
prompt-warming-up = Die Bots wärmen sich auf. Das dauert nur beim ersten Mal.
prompt-sending = Senden …
prompt-pick = Wähle Karte oder Feld.
prompt-confirm = Drück erneut.
prompt-takes-jack = Das kostet den Buben.
prompt-nowhere = Diese Karte passt nirgends.
prompt-wild = Joker: Wähle ein freies Feld.
prompt-remove = Entferne einen hellen Chip.
prompt-draw = Jetzt ziehen
prompt-draw-help = sonst ist die Karte weg
prompt-forfeit = Vorgesagt
prompt-forfeit-help = Gib eine Karte ab.
prompt-lock = Eine Sequenz!
prompt-lock-help = Sichere fünf Chips.
prompt-pass = Nichts spielbar
prompt-pass-help = Du musst passen.
prompt-trade = Tote Karte tauschen
prompt-trade-help = Drück auf die Karte.
game-title-your-turn = ● Du bist dran
press-corner = Die Ecken zählen für alle mit.
press-locked = Der Chip gehört zu einer Sequenz.
press-taken = Das Feld ist besetzt.
press-not-held = { CARD($card) } hast du nicht.
confirm-play = { CARD($card) } legen
confirm-wild = { CARD($card) } als Joker
confirm-remove = { CARD($card) } Chip weg
confirm-dead = { CARD($card) } tauschen
confirm-forfeit = { CARD($card) } abgeben
confirm-lock = { $from } bis { $to } sichern
confirm-spoken = { $move }? Bestätige mit der Schaltfläche nach dem Brett.
game-other-five = Andere fünf
game-draw-card = Karte ziehen
game-pass = Passen
space-chip = Chip von { colour-name }
board-label = Spielbrett
space-corner = freie Ecke
space-locked = gesichert
space-playable = spielbar
space-last-placed = letzter Zug, Chip gesetzt
space-last-removed = letzter Zug, Chip entfernt
space-recent-placed = Chip seit deinem Zug gesetzt
space-recent-removed = Chip seit deinem Zug entfernt
seat-is-you = du
seat-is-to-play = am Zug
seat-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
side-score =
    { $needed ->
        [one] { $made } von { $needed } Sequenz
       *[other] { $made } von { $needed } Sequenzen
    }
announce-label = Züge
announce-your-turn = Du bist dran.
announce-draw = Zieh jetzt eine Karte: Drück D.
announce-lock = Wähle die fünf Chips, die du sicherst.
announce-drew =
    { $kind ->
        [wild] Du hast { CARD($card) } gezogen, einen Joker.
        [remove] Du hast { CARD($card) } gezogen. Er entfernt einen Chip.
       *[other] Du hast { CARD($card) } gezogen.
    }
speech-hand = Deine Karten: { $cards }.
curtain-pass = Weiter an { $name }
curtain-draw = Für { $name } ziehen
curtain-show-label = { curtain-show }: { $name }
curtain-show = Karten zeigen
curtain-hidden = Alle Karten sind verdeckt.
game-watching = Du schaust zu, ohne Karten.
cut-title = Wer gibt?
cut-close = Abheben schließen
cut-dealer =
    { $who ->
        [you] Du hast die niedrigste Karte und gibst.
       *[other] { $name } hat die niedrigste Karte und gibt.
    }
cut-dealer-after-tie =
    { $who ->
        [you] Du hast im Stechen die niedrigste Karte und gibst.
       *[other] { $name } hat im Stechen die niedrigste Karte und gibt.
    }
deck-label =
    { $count ->
        [one] { $count } Karte im Stapel
       *[other] { $count } Karten im Stapel
    }
deck-title = Der Stapel
game-menu = Menü
game-reactions = Reaktionen
timer-is-paused = Pause
timer-pause-label = Uhr anhalten:
timer-restart-label = Uhr wieder starten:
timer-hours = { $count } h
game-chat-unread = Chat, neue Nachricht
history-last-moves = Letzte Züge
history-no-moves = Noch keine Züge.
history-since-your-turn = Seit deinem letzten Zug
history-last-round = Die letzte Runde
history-nothing-new = Seit deinem Zug hat niemand gespielt.
history-notices = Neues am Tisch
history-deal = Die Verteilung
history-fingerprint = Der Stapel stand vor dem ersten Zug fest. Nach dem Spiel lässt sich das mit seinem Fingerabdruck prüfen: { $fingerprint }
card-lost-you = Du hast nicht rechtzeitig gezogen und spielst mit einer Karte weniger weiter.
menu-home = Startseite
menu-share = Teilen oder TV
menu-share-title = Diesen Tisch teilen
menu-my-seat = Mein Platz
menu-change-seats = Plätze oder Regeln ändern
menu-hide-cards = Karten verdecken
menu-terms = An diesem Tisch
menu-keys = Tasten: 1 bis 7 wählt eine Karte und geht ihre Felder durch, Pfeile bewegen, Enter spielt, D zieht.
menu-draw = Unentschieden anbieten
menu-resign = Aufgeben
menu-draw-title = Unentschieden anbieten?
menu-draw-warning = Wenn alle zustimmen, endet das Spiel unentschieden.
menu-resign-title = Aufgeben?
menu-resign-warning = Die andere Seite gewinnt sofort.
menu-resign-team-warning = Wenn dein ganzes Team zustimmt, gewinnt die andere Seite.
menu-press-name = Drück auf einen Namen, um die Ablage zu sehen.
menu-press-name-teams = Drück auf einen Namen, um die Ablage zu sehen oder Vorsagen zu melden.
menu-watchers =
    { $count ->
        [one] { $count } Bildschirm schaut zu.
       *[other] { $count } Bildschirme schauen zu.
    }
player-seat = Platz { $number }
player-cards =
    { $count ->
        [one] { $count } Handkarte
       *[other] { $count } Handkarten
    }
player-dealer = hat gegeben
player-here = anwesend
player-stand-in = ein Bot springt ein
player-discards = Ablage, neueste zuerst
player-no-discards = Die Ablage ist leer.
talk-call = Vorsagen melden
talk-call-as = Als { $name } Vorsagen melden
talk-called = { $caller } meldet: { $name } hat vorgesagt.
talk-called-by-you = Du meldest: { $name } hat vorgesagt.
talk-called-on-you = { $caller } meldet: Du hast vorgesagt.
talk-host-decides = Die Spielleitung entscheidet.
talk-uphold = Stimmt
talk-dismiss = Abweisen
talk-concede = Zugeben
talk-withdraw = Zurückziehen
vote-on-draw =
    { $who ->
        [you] Du bietest Unentschieden an.
       *[other] { $name } bietet Unentschieden an.
    }
vote-on-resigning =
    { $who ->
        [you] Du schlägst dem Team vor, aufzugeben.
       *[other] { $name } schlägt dem Team vor, aufzugeben.
    }
vote-ask-player = { $name }, was meinst du?
vote-waiting-for = Warten auf { $names }.
vote-waiting-for-many = Warten auf { $count } Personen.
vote-agree = Ja, gut
vote-play-on = Weiterspielen
vote-board-full = Das Brett ist voll. Nur ein Bube schafft Platz.
stand-in-take-over = Übernehmen
stand-in-note =
    { $who ->
        [you] Ein Bot spielt für dich.
       *[other] Ein Bot spielt für { $name }.
    }
outcome-draw = Unentschieden
outcome-you-win = Du gewinnst!
outcome-your-team-wins = Dein Team gewinnt!
outcome-player-wins = { $name } gewinnt!
outcome-team-wins = { colour-name } gewinnt!
ending-no-winner =
    { $count ->
        [one] Kein Sieg nach { $count } Zug
       *[other] Kein Sieg nach { $count } Zügen
    }
ending-ready = Bereit zur Revanche: { $names }
ending-waiting = Warten auf { $names }. Die Spielleitung kann auch gleich geben.
ending-away = Nicht da: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] Revanche mit Bot
       *[other] Revanche mit Bots
    }
ending-rematch = Revanche
ending-review = Analyse
ending-change-seats = Erst Plätze oder Regeln ändern
group-loading = Wird geladen …
group-try-again = Noch mal
group-title = Gruppe
group-new = Gruppe gründen
group-new-hint = Ein Link für Familie oder Verein, mit einer Rangliste fürs ganze Jahr. Niemand braucht ein Konto.
group-name = Name der Gruppe
group-create = Gruppe erstellen
group-invited = Du bist eingeladen: { $group }
group-member-count =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
group-join = Beitreten
group-invite = Einladen
group-invite-hint = Alle mit diesem Link können der Gruppe beitreten und ihre Ergebnisse sehen.
group-invite-label = Link zur Gruppe
group-qr-label = QR-Code des Links
group-former-member = Ehemaliges Mitglied
group-guest = Gast
group-bot = { name-bot }
group-start = Spiel starten
group-here = Gerade da: { $names }
group-here-alone = Gerade ist sonst niemand da.
group-is-here = da
group-table-open =
    { $count ->
        [0] Es kann losgehen
        [one] { $count } freier Platz
       *[other] { $count } freie Plätze
    }
group-table-playing = Läuft
group-table-join = Beitreten
group-table-return = Öffnen
group-table-watch = Zuschauen
group-who-plays = Wer spielt mit?
group-open-seats = Freie Plätze für andere
group-plays-here = { $name } spielt auf diesem Gerät
group-even-teams = Faire Teams
group-even-teams-hint = Die Siegchance jeder Seite, nach der Wertung.
group-other-teams = Andere Teams
group-too-many = An einen Tisch passen höchstens zwölf.
group-show = Zeigen
group-tab-standings = Rangliste
group-tab-games = Spiele
group-tab-members = Mitglieder
group-tab-log = Verlauf
group-season = Saison
group-season-name =
    { $number ->
        [1] { $year }
       *[other] { $year }, Teil { $number }
    }
group-all-time = Gesamt
standings-empty = Noch keine Spiele. Spiel hier eines oder trage eines vom echten Brett ein.
standings-rating = Wertung
standings-uncertain = Noch unsicher: zu wenige gewertete Spiele
standings-streak =
    { $count ->
        [one] { $count } Sieg in Folge
       *[other] { $count } Siege in Folge
    }
standings-best-streak = Längste Siegesserie
standings-csv = Als CSV speichern
standings-path = Verlauf der Wertung
standings-path-of = Von
standings-path-hint = Das Band zeigt, wie weit die Wertung danebenliegen kann. Solange sie unsicher ist, ist die Linie gestrichelt.
standings-path-label = { $name }: von { $first } auf { $last }
standings-partnerships = Die besten Duos
standings-won-of = { $wins } von { $games }
standings-opponents = Gegen
standings-partners = Im Team mit
standings-losses = Verloren
form-title = Können und Glück
form-hint = Aus den Analysen des Coachs, in Prozentpunkten Siegchance. Ein Balken zeigt, wie weit der Wert danebenliegen kann. Überlappen sich Balken, gibt es vielleicht keinen echten Unterschied.
form-choices = Verlust pro Zug
form-luck = Glück pro Spiel
form-mistakes =
    { $count ->
        [one] { $count } Fehler pro Spiel
       *[other] { $count } Fehler pro Spiel
    }
form-waiting = Ein Mitglied erscheint hier, sobald der Coach { $count } seiner Spiele analysiert hat.
counting-title = So zählen die Spiele
counting-all = Jedes Spiel an den Tischen der Gruppe zählt für Spiele, Siege und Serien, ebenso jedes von Hand eingetragene.
counting-rating = Die Wertung beginnt jede Saison bei 1000 und berücksichtigt die Stärke von Team und Gegenseite. Mit 100 Vorsprung gewinnt man etwa 64 % der Spiele zu zweit.
counting-bots = Ein Spiel wird nur gewertet, wenn auf mindestens zwei Seiten Mitglieder spielen. Die übrigen Plätze dürfen Bots füllen, die eine eigene, verborgene Wertung haben.
counting-help = Ein Spiel mit Tipps, mit Hilfe oder mit einem zurückgenommenen Zug wird nicht gewertet.
counting-stand-ins = Übernimmt ein Bot oder die Uhr mehr als zwei deiner Züge, wird ein Sieg deiner Seite nicht gewertet, eine Niederlage aber schon.
result-enter = Spiel eintragen
result-enter-hint = Für ein Spiel am echten Brett. Drück für jede Person auf eine Farbe.
result-sides = Seiten
result-winner = Wer hat gewonnen?
result-draw = Unentschieden
result-date = Datum
result-add-guest = Gast hinzufügen
result-uneven = Jede Farbe braucht gleich viele Personen.
result-save = Spiel speichern
result-won =
    { $count ->
        [one] <b>{ $winners }</b> gewann gegen { $losers }
       *[other] <b>{ $winners }</b> gewannen gegen { $losers }
    }
result-drawn = Unentschieden: { $names }
result-by-hand = Eingetragen von { $name }
result-struck = Gestrichen
result-unrated =
    { $why ->
        [no_opponent] Nicht gewertet: Mitglieder nur auf einer Seite
        [hints] Nicht gewertet: Tipps waren erlaubt
        [helped] Nicht gewertet: Jemand spielte mit Hilfe
        [taken_back] Nicht gewertet: Ein Zug wurde zurückgenommen
        [stand_in] Nicht gewertet: Ein Bot sprang ein
        [reissued] Nicht gewertet: Ein Platz wurde neu vergeben
        [resumed] Nicht gewertet: aus einer Spieldatei fortgesetzt
       *[seated_twice] Nicht gewertet: Eine Person hatte zwei Plätze
    }
result-strike = Streichen
result-strike-title = Dieses Spiel streichen?
result-strike-warning = Es zählt dann nicht mehr, und alle Mitglieder sehen, dass du es gestrichen hast. Die Gruppenleitung kann es zurückholen.
result-restore = Zurückholen
result-restore-title = Dieses Spiel zurückholen?
result-restore-warning = Es zählt dann wieder.
result-newer = Neuere
result-older = Ältere
member-organiser = Leitung
member-no-device = nur am Brett
member-gone = Ehemalige Mitglieder
member-add = Person hinzufügen
member-add-here = Spielt auf diesem Gerät
member-add-here-hint = Für ein Kind oder alle ohne eigenes Gerät. Sonst ist es nur ein Name für Spiele am echten Brett.
member-appoint = In die Leitung holen
member-dismiss = Aus der Leitung nehmen
member-let-back = Zugangslink erstellen
member-let-back-hint = Für eine Person, die alle Geräte verloren oder nie eines gehabt hat. Wer den Link öffnet, übernimmt die Ergebnisse von { $name }. Er gilt einmal, innerhalb von { $days } Tagen.
member-merge = Dieselbe Person wie
member-merge-choose = Wählen …
member-merge-title = Beide zusammenführen?
member-merge-warning = Die Spiele von { $name } zählen dann für { $other }, und nur { $other } bleibt in der Liste. Das lässt sich nicht rückgängig machen.
member-merge-confirm = Zusammenführen
member-remove = Aus der Gruppe entfernen
member-remove-warning = { $name } sieht die Gruppe dann nicht mehr und kann über ihren Link nicht wieder beitreten. Bisherige Ergebnisse bleiben.
member-leave = Gruppe verlassen
member-leave-warning = Deine Ergebnisse bleiben und gehören wieder dir, wenn du zurückkommst.
group-settings = Gruppeneinstellungen
group-name-and-rules = Name und Regeln
group-save = Speichern
group-replace-link = Link ersetzen
group-replace-link-warning = Mit dem alten Link kommt niemand mehr hinein. Mitglieder bleiben Mitglieder.
group-close-season = Saison abschließen
group-close-season-warning = Ihre Rangliste bleibt erhalten, und eine neue Saison beginnt sofort.
group-reopen-season = Letzte Saison wieder öffnen
group-reopen-season-warning = Die Spiele seit ihrem Abschluss zählen dann dazu.
screens-title = Fernseher
screens-hint = Ein Fernseher an einem Tisch der Gruppe zeigt einen Code. Gib ihn einmal ein, dann zeigt er zwischen den Spielen die Rangliste.
screens-code = TV-Code
screens-ask = Um hier die Rangliste zu zeigen, gib auf der Gruppenseite unter „Mitglieder“ { $code } ein.
screens-allow = Rangliste hier zeigen
log-empty = Korrekturen und andere Änderungen stehen hier, sichtbar für alle Mitglieder.
log-group-changed = { $by } hat Name oder Regeln der Gruppe geändert
log-link-replaced = { $by } hat den Link der Gruppe ersetzt
log-member-added = { $by } hat { $name } hinzugefügt
log-member-let-back = { $name } kam über einen Link und hat die Ergebnisse von { $other }
log-member-removed = { $by } hat { $name } entfernt
log-members-merged = { $by } hat { $name } mit { $other } zusammengeführt
log-organiser-appointed = { $by } hat { $name } in die Leitung geholt
log-organiser-dismissed = { $by } hat { $name } aus der Leitung genommen
log-result-restored = { $by } hat ein Spiel zurückgeholt
log-result-struck = { $by } hat ein Spiel gestrichen
log-return-link-made = { $by } hat einen Zugangslink für { $name } erstellt
log-screen-allowed = { $by } hat einen Fernseher hinzugefügt
log-screen-removed = { $by } hat einen Fernseher entfernt
log-season-closed = { $by } hat eine Saison abgeschlossen
log-season-reopened = { $by } hat eine Saison wieder geöffnet
log-which-game = Welches Spiel?
helped-switch = Mit Hilfe spielen lassen
helped-switch-hint = Etwa für ein Kind: Die Felder leuchten, Bilder und eine Stimme helfen, und es kann sich einen Zug zeigen lassen.
seat-is-helped = mit Hilfe
helped-suggest = Zeig’s mir
helped-say-choose = Drück auf ein helles Feld oder auf eine deiner Karten. Die Glühbirne zeigt dir einen guten Zug.
helped-say-confirm = Drück jetzt auf das Häkchen.
helped-say-draw = Drück auf den gelben Knopf, dann bekommst du eine neue Karte.
helped-say-trade = Drück auf die gestreifte Karte, um sie zu tauschen.
helped-say-pass = Diesmal kannst du nichts spielen. Drück auf den Pfeil.
helped-say-forfeit = Drück auf eine Karte, um sie abzugeben.
helped-say-show = { $name }, du bist dran. Drück auf den Stern, dann siehst du deine Karten.
undo = Meinen letzten Zug zurücknehmen
undo-title = Letzten Zug zurücknehmen?
undo-warning = Du hast schon Karten gesehen, die später kommen. Das Spiel wird deshalb markiert und zählt nicht für die Wertung.
undo-confirm = Zurücknehmen
undo-count =
    { $count ->
        [one] { $count } Zug zurückgenommen
       *[other] { $count } Züge zurückgenommen
    }
home-headline = Karte spielen. Chip setzen. <em>Fünf in einer Reihe.</em>
home-play-now = Jetzt spielen
home-bot-level = Gegen einen Bot:
home-together = Zusammen spielen
home-new-table = Neuer Tisch
home-join = Beitreten
home-join-no-code = Ein Tischcode hat sechs Zeichen, von A bis Z und 0 bis 9
my-tables = Meine Tische
my-tables-alone = Noch niemand sonst
my-tables-not-started = Nicht begonnen
my-tables-unreachable = Der Server ist gerade nicht erreichbar
my-tables-forget-title = Diesen Tisch vergessen?
my-tables-forget-warning = Dieses Gerät verliert seinen Platz. Läuft das Spiel schon, übernimmt ein Bot, damit die anderen weiterspielen können.
my-tables-forget = Vergessen
my-tables-forget-label = Tisch { $code } vergessen
my-tables-with = Dabei: { $names }
my-tables-waiting = Warten auf { $names }
my-tables-turn = Zug { $number }
lobby-heading = Alle an den Tisch
lobby-heading-free = Setz dich dazu
lobby-heading-full = Dieser Tisch ist voll
lobby-full = Die Spielleitung weiß, dass du da bist, und kann Platz schaffen. Oder du schaust zu, siehst dann aber keine Karten.
lobby-join = Platz nehmen
lobby-guest-name = Dieses Gerät teilen mit
lobby-guest-join = Dazusetzen
lobby-shuffle = Mischen
lobby-teams-host = Um die Teams zu ändern, drück auf einen Platz und tausche ihn.
lobby-teams-free = Um das Team zu wechseln, drück auf einen freien Platz und setz dich um.
lobby-teams-full = Um das Team zu wechseln, frag die Spielleitung. Sie kann Plätze tauschen.
lobby-invite = Einladen
lobby-rules = Regeln
lobby-change = Ändern
lobby-setup-title = Tisch und Regeln
lobby-save = Speichern
lobby-seat-yours = du
lobby-seat-here = hier
lobby-change-colour =
    Zu { $to ->
        [blue] Blau
        [green] Grün
       *[red] Rot
    } ändern
lobby-change-colour-label =
    { $from ->
        [blue] Blau
        [green] Grün
       *[red] Rot
    } zu { $to ->
        [blue] Blau
        [green] Grün
       *[red] Rot
    } ändern
lobby-seat-place = Platz { $number }, spielt für { colour-name }
lobby-seat-option = { $number }. { $name } ({ colour-name })
lobby-seat-option-empty = { $number }. Frei ({ colour-name })
lobby-seat-move-player = { $name } hierher setzen
lobby-seat-move = Hierher setzen
lobby-seat-bot = Bot einsetzen
lobby-seat-no-bot = Nein
lobby-seat-swap = Tauschen mit
lobby-seat-choose = Platz wählen
lobby-seat-give-up = Platz freigeben
lobby-seat-remove = Vom Tisch entfernen
lobby-seat-name = Name
lobby-seat-rename = Umbenennen
lobby-waiting-for-players =
    { $count ->
        [one] Es fehlt noch { $count } Person
       *[other] Es fehlen noch { $count } Personen
    }
lobby-waiting-for-host = Warten, bis die Spielleitung gibt
lobby-waiting-for-deal = Warten, bis { $name } gibt
lobby-unseated =
    { $count ->
        [1] Noch jemand ist da, ohne Platz
       *[other] Noch { $count } Personen sind da, ohne Platz
    }
lobby-make-room = Platz schaffen
lobby-start-now =
    { $bots ->
        [0] Auf { table-size } ändern
        [one] { $bots } Bot dazu: { table-size }
       *[other] { $bots } Bots dazu: { table-size }
    }
lobby-ready = Alle Plätze sind besetzt
lobby-deal = Karten geben
move-play =
    { $who ->
        [you] Du spielst { CARD($card) } auf { $space }
       *[other] { $name } spielt { CARD($card) } auf { $space }
    }
move-sequence =
    { $who ->
        [you]
            { $count ->
                [1] Du spielst { CARD($card) } auf { $space }: eine Sequenz!
               *[other] Du spielst { CARD($card) } auf { $space }: { $count } Sequenzen!
            }
       *[other]
            { $count ->
                [1] { $name } spielt { CARD($card) } auf { $space }: eine Sequenz!
               *[other] { $name } spielt { CARD($card) } auf { $space }: { $count } Sequenzen!
            }
    }
move-remove =
    { $who ->
        [you] Du spielst { CARD($card) } und entfernst { colour-name } von { $space }
       *[other] { $name } spielt { CARD($card) } und entfernt { colour-name } von { $space }
    }
move-dead =
    { $who ->
        [you] Du tauschst die tote Karte { CARD($card) }
       *[other] { $name } tauscht die tote Karte { CARD($card) }
    }
move-draw =
    { $who ->
        [you] Du ziehst eine Karte
       *[other] { $name } zieht eine Karte
    }
move-forfeit =
    { $who ->
        [you] Du gibst { CARD($card) } ab
       *[other] { $name } gibt { CARD($card) } ab
    }
move-pass =
    { $who ->
        [you] Du kannst nichts spielen und passt
       *[other] { $name } kann nichts spielen und passt
    }
move-lock =
    { $who ->
        [you] Du sicherst fünf Chips
       *[other] { $name } sichert fünf Chips
    }
move-coached =
    { $who ->
        [you] Du hast vorgesagt
       *[other] { $name } hat vorgesagt
    }
move-agreed =
    { $who ->
        [you] Du bietest Unentschieden an, und alle stimmen zu
       *[other] { $name } bietet Unentschieden an, und alle stimmen zu
    }
move-resigned =
    { $who ->
        [you] Du gibst auf
       *[other] { $name } gibt auf
    }
move-timed-out = { $move } (Zeit abgelaufen)
move-spoken = { $move }.
player-left = { $name } hat den Tisch verlassen
player-removed = { $name } wurde vom Tisch entfernt
player-changed-sides = { $name } hat die Seite gewechselt, damit die Teams gleich groß sind
stand-in-started = Ein Bot spielt für { $name }
stand-in-continues = Ein Bot spielt weiter für { $name }
stand-in-ended = { $name } spielt wieder mit
seat-reissued = Die Spielleitung hat einen neuen Link zum Platz von { $name } erstellt
seat-reissued-by-owner = Die Serververwaltung hat einen neuen Link zum Platz von { $name } erstellt
seat-returned = Die Spielleitung hat den Platz von { $name } einem Gerät gegeben, das darum gebeten hat
seat-returned-by-owner = Die Serververwaltung hat den Platz von { $name } einem Gerät gegeben, das darum gebeten hat
host-changed = { $name } leitet jetzt das Spiel
help-started = { $name } spielt jetzt mit Hilfe
help-ended = { $name } spielt jetzt ohne Hilfe
move-taken-back = Der Zug wurde zurückgenommen
deck-reshuffled = Die Ablage wurde zu einem neuen Stapel gemischt
card-lost = { $name } hat nicht rechtzeitig gezogen und verliert eine Karte
timer-set =
    { $unit ->
        [hour]
            { $count ->
                [one] Die Spielleitung hat die Bedenkzeit auf { $count } Stunde gestellt
               *[other] Die Spielleitung hat die Bedenkzeit auf { $count } Stunden gestellt
            }
        [minute]
            { $count ->
                [one] Die Spielleitung hat die Bedenkzeit auf { $count } Minute gestellt
               *[other] Die Spielleitung hat die Bedenkzeit auf { $count } Minuten gestellt
            }
       *[second]
            { $count ->
                [one] Die Spielleitung hat die Bedenkzeit auf { $count } Sekunde gestellt
               *[other] Die Spielleitung hat die Bedenkzeit auf { $count } Sekunden gestellt
            }
    }
timer-stopped = Die Spielleitung hat die Uhr ausgeschaltet
timer-paused = { $name } hat die Uhr angehalten
timer-paused-by-host = Die Spielleitung hat die Uhr angehalten
timer-restarted = { $name } hat die Uhr wieder gestartet
timer-restarted-by-host = Die Spielleitung hat die Uhr wieder gestartet
timer-ran-out = Die Zeit war um, darum hat ein Bot für { $name } gespielt
timer-paused-when-idle = Eine ganze Runde lang hat niemand gespielt, darum steht die Uhr
vote-withdrawn =
    { $question ->
        [draw] { $name } bietet kein Unentschieden mehr an
        [resign] { $name } will doch nicht aufgeben
       *[rematch] { $name } bietet keine Revanche mehr an
    }
vote-turned-down =
    { $question ->
        [draw] { $name } hat das Unentschieden abgelehnt
        [resign] { $name } will nicht aufgeben
       *[rematch] { $name } hat die Revanche abgelehnt
    }
vote-lapsed =
    { $question ->
        [draw] Das Angebot für ein Unentschieden ist verfallen
        [resign] Die Abstimmung übers Aufgeben ist verfallen
       *[rematch] Das Angebot für eine Revanche ist verfallen
    }
table-talk-called = { $caller } meldet: { $name } hat vorgesagt
table-talk-upheld = { $name } hat vorgesagt: Alle im Team geben eine Karte ab
table-talk-dismissed = Die Meldung, { $name } habe vorgesagt, wurde abgewiesen
table-talk-lapsed = Die Meldung, { $name } habe vorgesagt, ist verfallen
notice-in-english = { $text }
owner-title = Dein Server
owner-locked-title = Diese Seite ist für die Serververwaltung
owner-locked = Um sie zu öffnen, starte Sequence noch einmal auf dem Computer, auf dem es läuft. Laufende Spiele gehen weiter.
owner-who = Wer mitspielen kann
owner-reach =
    { $reach ->
       *[computer] Nur dieser Computer kann mitspielen
        [network] Geräte in deinem Heimnetz können mitspielen
        [internet] Mitspielen geht von überall
    }
owner-lan = Heimnetz zulassen
owner-lan-hint = Für Handys und Fernseher im selben WLAN. Wenn deine Firewall fragt, erlaube es.
owner-lan-offline = Kein Heimnetz gefunden. Prüfe das WLAN dieses Computers.
owner-lan-link = Link fürs Heimnetz
owner-tunnel = Übers Internet einladen
owner-tunnel-offer = Wenn du übers Internet einlädst, erreichen alle mit dem Link das Spiel, über Cloudflare.
owner-tunnel-warning = Alle mit dem Link erreichen das Spiel, über Cloudflare.
owner-tunnel-link = Link fürs Internet
owner-tunnel-changes = Der Link ist jedes Mal neu. Wer einen neuen öffnet, kann um den alten Platz bitten.
owner-tunnel-starting = Ein Link wird geöffnet und geprüft. Das kann eine Minute dauern …
owner-tunnel-missing = Dafür brauchst du cloudflared, ein kostenloses Programm von Cloudflare. Installiere es, dann öffnet sich der Link von selbst.
owner-tunnel-get = cloudflared holen
owner-tunnel-failing = Der Internet-Link ist ausgefallen. Prüfe die Verbindung dieses Computers. Neuer Versuch läuft …
owner-qr-label = QR-Code für { $link }
owner-lasting = Eine feste Adresse
owner-lasting-hint = Installiere Tailscale, führe { $command } aus und füge die angezeigte Adresse ein. Die Adresse eines anderen Tunnels geht auch.
owner-lasting-save = Speichern
owner-tables = Tische
owner-tables-none = Es gibt noch keine Tische.
owner-tables-hint = Hat jemand den Platz verloren? Drück auf den Namen, um einen neuen Link zu erstellen.
owner-tables-more = Mehr zeigen
owner-phase =
    { $phase ->
        [lobby] Nicht begonnen
       *[playing] Läuft
        [over] Beendet
    }
owner-reissue-title = Ein neuer Link für { $name }
owner-reissue-warning = Alle am Tisch erfahren es, und das bisherige Gerät verliert diesen Platz.
owner-reissue = Link erstellen
owner-saved-title = Sichern und beenden
owner-saved = Jeder Zug wird sofort gespeichert. Ein Backup enthält die Karten von allen, also gib es nicht weiter.
owner-backup = Backup herunterladen
owner-backup-damaged =
    { $count ->
        [one] Das Backup wurde erstellt, aber { $count } Tisch oder Spiel darin ist beschädigt
       *[other] Das Backup wurde erstellt, aber { $count } Tische oder Spiele darin sind beschädigt
    }
owner-stop = Server beenden
owner-stop-title = Server beenden?
owner-stop-warning = Niemand kann spielen, bis du ihn wieder startest. Alle Tische bleiben erhalten.
owner-stopped-title = Sequence wurde beendet
owner-stopped = Alle Tische bleiben erhalten. Starte Sequence wieder, um weiterzuspielen.
own-seat-title = Wer spielt auf diesem Gerät?
own-seat-open = Als { $name } spielen
own-seat-play-here = Auf diesem Gerät weiterspielen
player-page = Dein Profil und deine Geräte
player-title = Dein Profil
player-about = Deine Spiele und Gruppen begleiten dich, ganz ohne Passwort.
player-none = Auf diesem Gerät hat noch niemand einen Namen angegeben.
player-save-name = Speichern
player-renamed = Dein Name ist gespeichert
player-sharing = Auf diesem Gerät
player-sharing-hint = Alle, die es teilen, behalten ihre eigenen Spiele. Ein Kind braucht also kein eigenes Gerät.
player-add = Profil hinzufügen
player-add-name = Name
player-add-confirm = Hinzufügen
player-no-name = Noch kein Name
player-devices = Deine Geräte
player-device-unknown = Ein Browser
player-device-this = Dieses
player-device-seen = Zuletzt benutzt: { $date }
player-device-add = Gerät hinzufügen
player-device-add-hint = Scanne dies mit dem anderen Gerät oder öffne dort den Link. Er gilt einmal, innerhalb von { $minutes } Minuten.
player-link-warning = Wer ihn öffnet, kann in deinem Namen spielen. Gib ihn nicht weiter.
player-device-added = Das Gerät wurde hinzugefügt
player-device-remove = Entfernen
player-device-remove-title = Dieses Gerät entfernen?
player-device-remove-warning = Es verliert sofort deine Plätze und Gruppen. Deine anderen Geräte behalten sie.
player-device-last-warning = Das ist dein einziges Gerät. Ohne es kann nur eine Gruppenleitung deine Ergebnisse zurückholen, und nur in ihrer Gruppe.
player-data = Deine Daten
player-download = Alles herunterladen
player-delete = Mein Profil löschen
player-delete-title = Dein Profil löschen?
player-delete-warning = Deine Spiele, Fortschritte und Geräte werden endgültig gelöscht. In deinen Gruppen behalten die anderen ihre Ergebnisse, ohne deinen Namen.
player-deleted = Dein Profil wurde gelöscht
link-title = Ein privater Link
link-device = Auf diesem Gerät als { $name } spielen?
link-device-unnamed = Deine Spiele auf dieses Gerät holen?
link-device-hint = Deine Tische, Gruppen und Fortschritte kommen mit.
link-device-accept = Gerät hinzufügen
link-member = Willkommen zurück, { $name }
link-member-hint = Mit diesem Link bekommst du deinen Platz und deine Ergebnisse in der Gruppe { $group }.
link-member-accept = Zurück zur Gruppe
own-game-outcome =
    { $outcome ->
        [won] Gewonnen
        [lost] Verloren
       *[drawn] Unentschieden
    }
progress-title = Dein Fortschritt
progress-loading = Deine Spiele werden geladen …
progress-counted = Von deinen letzten { $count } Spielen zählen hier die gegen einen einzelnen Bot. Ein Spiel zählt nicht, wenn es aus einer Spieldatei fortgesetzt wurde, ein Zug zurückgenommen wurde oder ein Bot für dich gespielt hat.
progress-levels = Gegen die Bots
progress-results =
    { $games ->
        [0] Noch nicht gespielt
       *[other]
            { $drawn ->
                [0] { $won } von { $games } gewonnen
               *[other] { $won } von { $games } gewonnen, { $drawn } remis
            }
    }
progress-step =
    { $direction ->
        [up] Weiter zu Stufe { bot-level }
       *[down] Zurück auf Stufe { bot-level }
    }
progress-step-why = Auf dieser Stufe hast du { $won } deiner letzten { $games } Spiele gewonnen.
progress-mistakes = Fehler pro Spiel
progress-no-reviews = Spiel einmal bis zum Ende gegen einen Bot. Etwa eine Minute später hat der Coach deine Fehler gezählt.
progress-plot = Jeder Balken ist ein Spiel.
progress-plot-line = Jeder Balken ist ein Spiel, und die Linie zeigt den Schnitt der letzten { $count }.
progress-game =
    { $count ->
        [one] { $date }: ein Fehler
       *[other] { $date }: { $count } Fehler
    }
progress-too-early =
    { $count ->
        [one] Noch ein Spiel, dann zeigt sich, wohin es bei dir geht.
       *[other] Noch { $count } Spiele, dann zeigt sich, wohin es bei dir geht.
    }
progress-trend =
    { $kind ->
        [fewer] Du wirst besser: im Schnitt { $now } Fehler in deinen letzten { $games } Spielen, davor { $before }.
        [more] In deinen letzten { $games } Spielen hast du im Schnitt { $now } Fehler gemacht, davor nur { $before }.
       *[steady] Kein klarer Trend: im Schnitt { $now } Fehler in deinen letzten { $games } Spielen, davor { $before }.
    }
progress-habit = Dein häufigster Fehler
progress-no-habit = Bisher fällt keiner besonders auf.
progress-kind =
    { $kind ->
        [missed_win] Sieg übersehen
        [missed_sequence] Sequenz übersehen
        [missed_block] Nicht blockiert
        [missed_removal] Chip nicht entfernt
        [missed_trade] Tote Karte behalten
        [wasted_jack] Buben zu früh gespielt
       *[missed_build] An der falschen Stelle gebaut
    }
progress-kind-count =
    { $games ->
        [one] { $count }-mal in deinem letzten Spiel
       *[other] { $count }-mal in deinen letzten { $games } Spielen
    }
progress-kind-advice =
    { $kind ->
        [missed_win] Schau vor jedem Zug, ob du vier Chips in einer Reihe hast. Ecken zählen mit.
        [missed_sequence] Schau vor jedem Zug, ob du vier Chips in einer Reihe hast. Ecken zählen mit.
        [missed_block] Schau erst auf die längste Reihe der Gegenseite und dann auf deine eigene.
        [missed_removal] Ein einäugiger Bube wirkt am besten gegen eine fast fertige Reihe.
        [missed_trade] Eine tote Karte zu tauschen kostet nichts, und du bleibst dran.
        [wasted_jack] Heb dir einen Buben auf, bis er eine Sequenz vollendet oder verhindert.
       *[missed_build] Wähle Felder, die auf zwei deiner Reihen zugleich liegen, mit Platz für fünf Chips.
    }
progress-training = Passende Rätsel zum Üben
progress-streak =
    { $count ->
        [0] Starte heute eine Serie
        [one] Bisher ein Tag
       *[other] { $count } Tage in Folge
    }
progress-longest =
    { $count ->
        [one] Dein Rekord: ein Tag
       *[other] Dein Rekord: { $count } Tage
    }
progress-solve-today = Rätsel des Tages lösen
push-title =
    { $kind ->
        [full] Alle Plätze sind besetzt. Du kannst geben
        [started] Das Spiel beginnt
        [over] Das Spiel ist zu Ende
        [expiring] Dein Spiel wird bald gelöscht
       *[turn] Du bist dran
    }
push-company =
    { $others ->
        [0] Dein Spiel mit { $name }
        [one] Dein Spiel mit { $name } und noch jemandem
       *[other] Dein Spiel mit { $name } und { $others } anderen
    }
push-you-lead = { push-company }. Du fängst an.
push-result =
    { $count ->
        [0] Unentschieden.
        [1] { $name } hat gewonnen.
       *[other] Das Team von { $name } hat gewonnen.
    }
push-keep =
    { $days ->
        [one] Tisch { $code } gibt es nur noch etwa einen Tag. Öffne ihn, damit er bleibt.
       *[other] Tisch { $code } gibt es noch { $days } Tage. Öffne ihn, damit er bleibt.
    }
push-service-unknown = Dieser Server sendet nicht an den Push-Dienst dieses Browsers. Wer den Server betreibt, kann den Dienst mit --push-hosts hinzufügen
push-key-invalid = Der Schlüssel des Push-Abos ist kein öffentlicher P-256-Schlüssel
too-many-subscriptions = Dieser Platz benachrichtigt schon { $most } Browser. Schalte die Benachrichtigungen in einem davon aus
unknown-player = Dieses Gerät ist nicht mehr mit diesem Profil angemeldet
cross-site-request = Das geht nur über die eigenen Seiten dieses Servers
link-spent = Dieser Link wurde schon benutzt oder ist abgelaufen; bitte um einen neuen
no-such-device = Dieses Gerät gehört nicht zu deinen
no-seat-of-yours = Du hast keinen Platz an diesem Tisch
seat-has-player = Dieser Platz gehört schon jemandem
player-already-seated = Diese Person hat schon einen Platz an diesem Tisch
player-needs-name = Gib deinen Namen an, bevor du einer Gruppe beitrittst
too-many-devices = Ein Profil kann auf höchstens { $most } Geräten sein; entferne zuerst eines
too-many-players-here = Ein Gerät kann höchstens { $most } Profile haben; entferne zuerst eines
too-many-players = Zu viele neue Profile; versuch es in { $seconds } s noch mal
too-many-puzzles = Der Fortschritt lässt sich für höchstens { $most } Rätsel speichern
preferences-too-large = Die Einstellungen dürfen höchstens { $most } Byte groß sein
no-such-group = Unter diesem Link gibt es keine Gruppe; vielleicht wurde er ersetzt, also frag nach dem neuen
members-only = Das können nur Mitglieder der Gruppe
organisers-only = Das kann nur die Gruppenleitung
no-such-member = Diese Person ist nicht in der Gruppe
removed-from-group = Du wurdest aus dieser Gruppe entfernt; die Gruppenleitung kann dich wieder aufnehmen
group-full = Eine Gruppe kann höchstens { $most } Mitglieder haben
too-many-entries = Diese Gruppe hatte über die Jahre { $most } Mitglieder und kann keine neuen aufnehmen
too-many-groups = Du kannst in höchstens { $most } Gruppen sein; verlasse zuerst eine
organiser-needs-player = Die Gruppe leiten kann nur, wer mit einem Gerät beigetreten ist
last-organiser = Eine Gruppe braucht eine Leitung; ernenne zuerst eine andere
merge-with-itself = Wähle zum Zusammenführen zwei verschiedene Personen
merge-into-absent = Das würde { $name } aus der Gruppe aussperren; führe die beiden andersherum zusammen
member-cannot-play = { $name } muss der Gruppe erst mit einem Gerät beitreten, bevor ein Platz reserviert werden kann
too-many-screens = Eine Gruppe kann höchstens { $most } Fernseher haben; entferne zuerst einen
bad-screen-code = Das ist kein Fernsehercode; er besteht aus sechs Buchstaben und Ziffern
no-such-result = Dieses Spiel gehört nicht zu dieser Gruppe
teams-unequal = Alle Teams müssen gleich groß sein
result-needs-member = Mindestens eine Person muss Mitglied der Gruppe sein
member-listed-twice = Jede Person kann nur einen Platz haben
bad-result-date = Gib ein Datum zwischen { $year } und heute an
too-many-results = Spiele lassen sich nur von Hand eintragen, bis eine Gruppe { $most } hat
no-such-season = Diese Saison gibt es in der Gruppe nicht
season-has-no-games = Eine Saison lässt sich erst abschließen, wenn sie ein Spiel hat
season-stays-closed = Nur die zuletzt abgeschlossene Saison lässt sich wieder öffnen, und nur im selben Jahr
too-many-seasons = Ein Jahr kann höchstens { $most } Saisons haben
owner-only = Das kann nur, wer den Server betreibt. Starte Sequence auf dessen Computer noch einmal, um die Serverseite zu öffnen
owner-bad-address = Schreibe nur den Anfang eines Links, etwa https://games.example.org
owner-set-at-start = Das wurde auf der Kommandozeile festgelegt; ändere es dort und starte neu
owner-tunnel-untrusted = Um übers Internet einzuladen, ergänze { $address } bei --trusted-proxies und starte neu
owner-backup-postgresql = Sichere eine PostgreSQL-Datenbank mit ihrem eigenen pg_dump
owner-backup-failed = Das Backup ließ sich nicht erstellen. { $cause }
players-only = Das kann nur, wer einen Platz hat
host-only = Das kann nur die Spielleitung
unknown-token = Dieses Token gehört zu keinem Platz an diesem Tisch
no-such-seat = Es gibt keinen Platz { $seat }, nur 0 bis { $last }
game-started = Das Spiel hat schon begonnen
game-not-started = Das Spiel hat noch nicht begonnen
seat-count = Ein Tisch für { $players } braucht { $players } Plätze, nicht { $count }
resume-game-over = Dieses Spiel ist vorbei; wähle einen früheren Zug zum Weiterspielen
resume-needs-one-person = Eine Spieldatei zeigt alle Karten, darum kann nur eine Person daraus weiterspielen
table-full = Alle Plätze sind besetzt; du kannst zuschauen oder die Spielleitung um einen Platz bitten
seat-taken = Dieser Platz ist besetzt
rename-in-team-game = Während eines Teamspiels lassen sich Namen nicht ändern
bad-seat-order = Die Reihenfolge muss jeden Platz von 0 bis { $last } genau einmal nennen
too-many-seated = Es sitzen schon { $people } Personen, darum geht kein Tisch für { $players }
no-such-side = Dieser Tisch hat die Seiten 0 bis { $last }
red-needs-three-sides = Rot spielt nur bei drei Seiten mit
resumed-table-is-fixed = Dieser Tisch setzt eine Spieldatei fort, darum stehen Plätze und Regeln fest
seats-still-empty =
    { $count ->
        [one] Ein Platz ist noch frei; warte auf jemanden oder nimm einen Bot dazu
       *[other] { $count } Plätze sind noch frei; warte auf jemanden oder nimm einen Bot dazu
    }
stale-move = Das Spiel ist inzwischen weitergegangen; schau noch mal hin
nothing-to-draw = Du hast keine Karte zu ziehen
player-still-here = { $name } ist noch da; warte eine Minute auf den Zug
no-stand-in = Für { $name } spielt kein Bot
player-connected = { $name } ist verbunden und kann den Platz im eigenen Menü übertragen
seat-request-gone = Diese Anfrage wurde beantwortet oder zurückgezogen
table-moved-on = Am Tisch ging es schon weiter
no-person-in-seat = Auf diesem Platz sitzt keine Person
chat-in-team-game = Im Teamspiel gibt es keinen Chat; schick stattdessen eine Reaktion
no-timer = Dieser Tisch spielt ohne Uhr
table-talk-own-side = Vorsagen meldest du bei der Gegenseite, nicht im eigenen Team
table-talk-by-bot = Bots sagen nicht vor
table-talk-pending = Die Spielleitung muss noch über die letzte Meldung entscheiden
table-talk-already-paid = Diese Seite wurde in dieser Runde schon fürs Vorsagen bestraft
table-talk-not-called = Niemand hat Vorsagen gemeldet
table-talk-allowed = An diesem Tisch dürfen sich Teams absprechen
undo-needs-bots = Einen Zug zurücknehmen kannst du nur, wenn du allein gegen Bots spielst
undo-with-stand-in = Übernimm zuerst deinen Platz wieder vom Bot
nothing-to-undo = Du hast keinen Zug zum Zurücknehmen
no-vote = Es gibt nichts abzustimmen
vote-of-other-side = Das entscheidet die andere Seite
vote-already-open =
    { $question ->
        [draw] Es wird schon über ein Unentschieden abgestimmt
        [resign] Es wird schon übers Aufgeben abgestimmt
       *[rematch] Es wird schon über eine Revanche abgestimmt
    }
draw-offered-too-soon = Deine Seite kann nach ihrem nächsten Zug wieder Unentschieden anbieten
bots-refuse-draw = Bots stimmen einem Unentschieden nur bei vollem Brett zu
reissued-seat-must-play = Dieser Platz hat einen neuen Link; spiele damit zuerst einen Zug
rematch-too-soon = Eine Revanche gibt es erst nach dem Spiel
no-such-table = Es gibt keinen Tisch mit diesem Code; vielleicht ist er abgelaufen
no-such-game = Unter diesem Link gibt es kein beendetes Spiel
no-such-puzzle = Unter diesem Link gibt es kein Rätsel
record-not-yet = Die Spieldatei zeigt alle Karten, darum gibt es sie erst nach dem Spiel
seat-since-lost = Dieser Platz wurde inzwischen freigegeben, übertragen oder neu vergeben
hints-off = Tipps sind an diesem Tisch aus; die Spielleitung kann sie vor dem Geben erlauben
name-empty = Ein Name darf nicht leer sein
name-too-long = Ein Name darf höchstens { $most } Zeichen haben, nicht { $count }
message-empty = Eine Nachricht darf nicht leer sein
message-too-long = Eine Nachricht darf höchstens { $most } Zeichen haben, nicht { $count }
too-many-requests = Zu viele Anfragen; versuch es in { $seconds } s noch mal
too-many-tables = Zu viele neue Tische; versuch es in { $seconds } s noch mal
too-many-wrong-codes = Zu viele falsche Tischcodes; versuch es in { $seconds } s noch mal
too-many-analyses = Zu viele Tipps und Analysen; versuch es in { $seconds } s noch mal
too-many-messages = Zu viele Nachrichten; versuch es in { $seconds } s noch mal
too-many-seat-requests = Zu viele Platzanfragen; versuch es in { $seconds } s noch mal
too-many-connections = Zu viele Verbindungen aus deinem Netzwerk
too-many-watchers = An diesem Tisch schauen schon zu viele zu
server-full = Der Server ist voll; versuch es bald noch mal
server-busy = Der Server ist stark ausgelastet, deshalb haben laufende Spiele Vorrang. Versuch es in einer Minute noch mal
server-behind = Der Server ist stark ausgelastet und ist nicht dazu gekommen. Dein Spiel ist sicher; versuch es bald noch mal
coach-busy = Der Coach ist beschäftigt; versuch es gleich noch mal
worker-stopped = Ein Hintergrundprozess wurde beendet; versuch es noch mal
database-away = Der Server kann gerade keine Spiele speichern oder laden. Dein Spiel ist sicher; versuch es bald noch mal
request-too-large = Diese Anfrage ist zu groß: Erlaubt sind 1 MB mit Spieldatei und 16 KB ohne
bad-request = Die Anfrage ist nicht lesbar
no-such-route = Diese Route gibt es nicht; /docs listet alle auf
wrong-method = Diese Route erlaubt die Methode nicht; /docs nennt die erlaubten
token-needed = Dafür ist ein Token nötig, im Header Authorization: Bearer
request-not-an-object = Sende ein JSON-Objekt, mit dem Header Content-Type: application/json
request-not-unicode = Die Anfrage enthält Text, der kein gültiges Unicode ist
request-field-missing = Die Anfrage braucht { $field }
request-field-unknown = Es gibt kein Feld { $field }
request-field-invalid = { $field }: { $reason }
socket-needs-hello = Die erste Nachricht muss { "{" }"token": "..."{ "}" } sein, oder null zum Zuschauen
colours-repeated = colours braucht für jede der { $sides } Seiten eine andere Farbe
settings-large-print = Große Schrift
settings-theme = Design
settings-theme-auto = Auto
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-confirm = Jeden Zug bestätigen
settings-confirm-touch = Bei Touch
settings-confirm-always = Immer
settings-confirm-never = Nie
settings-mark-spaces = Meine Felder markieren
settings-mark-spaces-hint = Färbt in deinem Zug die Felder ein, auf die deine Karten passen.
settings-four-colour = Vierfarbige Karten
settings-four-colour-hint = Kreuz in Grün und Karo in Blau.
settings-sounds = Töne
settings-volume = Lautstärke
settings-vibrate = Vibrieren, wenn ich dran bin
settings-turn-in-title = Im Tab zeigen, wenn ich dran bin
settings-animations = Animationen
settings-animations-hint = Immer aus, wenn dein Gerät auf weniger Bewegung eingestellt ist.
settings-speech = Ansagen
settings-speech-off = Nichts
settings-speech-moves = Züge
settings-speech-cards = Auch Karten
settings-speech-off-hint = Dieses Gerät kann jeden Zug ansagen und wer dran ist.
settings-speech-moves-hint = Angesagt wird jeder Zug und wer dran ist.
settings-speech-cards-hint = Auch deine Karten werden angesagt, also nimm Kopfhörer. Ein geteiltes Gerät sagt sie nie an.
settings-speech-no-voice = Dieses Gerät hat keine Stimme für diese Sprache. In den Geräteeinstellungen kannst du eine hinzufügen.
new-table-title = Neuer Tisch
new-table-way = Wie spielt ihr?
new-table-people = Wie viele Personen?
setup-table-size = Tisch
new-table-teams = Teams
new-table-more-bots = Größerer Tisch, mit Bots
new-table-bot-level = Bot-Stärke
new-table-open = Tisch eröffnen
new-table-way-own = Eigene Geräte
new-table-way-own-hint = Alle öffnen deinen Link, im selben Raum oder am anderen Ende der Welt.
new-table-way-tv = Auf diesem TV
new-table-way-tv-hint = Dieser Bildschirm zeigt allen das Brett, die Karten sind auf den Handys.
new-table-way-pass = Ein Gerät
new-table-way-pass-hint = Reicht das Gerät herum. Dazwischen verdeckt ein Vorhang die Karten.
new-table-uneven = { $count } Personen ergeben keine gleich großen Teams, darum spielt ein Bot mit.
new-table-size =
    { $bots ->
        [0] { table-size }
        [one] { table-size }, mit { $bots } Bot
       *[other] { table-size }, mit { $bots } Bots
    }
setup-timer = Bedenkzeit
setup-timer-none = Unbegrenzt
setup-drawing = Karten ziehen
setup-drawing-relaxed = Locker
setup-drawing-relaxed-hint = Es wird automatisch nachgezogen.
setup-drawing-strict = Streng
setup-drawing-strict-hint = Wie im Original: Zieh selbst, bevor die nächste Person spielt, sonst ist die Karte weg.
setup-hints = Tipps erlauben
setup-hints-hint = Allein gegen Bots sind sie immer an.
setup-as-printed = Wie im Original
setup-talk = Vorsagen im Team
setup-talk-quiet = Nicht erlaubt
setup-talk-penalty = Kostet eine Karte
setup-talk-chat = Erlaubt, mit Chat
setup-sequences = Sequenzen zum Sieg
setup-hand-size = Handkarten
setup-trades = Tote Karten tauschen, pro Zug
setup-wild-jacks = Joker-Buben
setup-must-trade = Tote Karten müssen getauscht werden
setup-full-board = Volles Brett heißt unentschieden
setup-lock-five = Nur fünf Chips sichern
setup-lock-five-hint = In einer längeren Reihe lassen sich die übrigen Chips noch entfernen.
setup-board = Ein anderes Brett
setup-board-hint = Mische die Felder, tippe dein eigenes Brett ab oder füge es ein.
setup-board-label = Das Brett: zehn Zeilen mit je zehn Karten, ** für eine Ecke
setup-board-shuffle = Neu mischen
setup-board-usual = Mit dem üblichen Brett beginnen
setup-house-rules = Hausregeln
setup-house-rules-on = { $count } aktiv
setup-wild-suits =
    { $suits ->
       *[CD] Kreuz und Karo
        [CH] Kreuz und Herz
        [CS] Kreuz und Pik
        [DH] Karo und Herz
        [DS] Karo und Pik
        [HS] Herz und Pik
    }
duration =
    { $unit ->
        [hour]
            { $count ->
                [one] { $count } Stunde
               *[other] { $count } Stunden
            }
        [minute]
            { $count ->
                [one] { $count } Minute
               *[other] { $count } Minuten
            }
       *[second]
            { $count ->
                [one] { $count } Sekunde
               *[other] { $count } Sekunden
            }
    }
terms-strict = Streng: selbst ziehen, sonst ist die Karte weg
terms-relaxed = Es wird automatisch nachgezogen
terms-hints = Tipps sind erlaubt
terms-no-hints = Keine Tipps
terms-talk-quiet = Kein Vorsagen im Team
terms-talk-penalty = Vorsagen kostet alle im Team eine Karte
terms-talk-chat = Teams dürfen sich absprechen, der Chat bleibt offen
terms-lock-five = Nur fünf Chips einer Reihe werden gesichert
terms-house-rule = Hausregel
terms-timer = { duration } pro Zug, dann spielt ein Bot für dich
terms-sequences =
    { $count ->
        [one] { $count } Sequenz zum Sieg
       *[other] { $count } Sequenzen zum Sieg
    }
terms-hand-size =
    { $count ->
        [one] Je { $count } Karte
       *[other] Je { $count } Karten
    }
terms-house-hand-size =
    { $count ->
        [one] { $count } Handkarte
       *[other] { $count } Handkarten
    }
terms-trades =
    { $count ->
        [one] Pro Zug bis zu { $count } tote Karte tauschen
       *[other] Pro Zug bis zu { $count } tote Karten tauschen
    }
terms-wild-jacks =
    { $suits ->
       *[CD] Joker-Buben: Kreuz und Karo
        [CH] Joker-Buben: Kreuz und Herz
        [CS] Joker-Buben: Kreuz und Pik
        [DH] Joker-Buben: Karo und Herz
        [DS] Joker-Buben: Karo und Pik
        [HS] Joker-Buben: Herz und Pik
    }
slow-game = Fernpartie
slow-game-hint = Geht über Tage. Die Spielleitung bleibt auch bei Abwesenheit dieselbe.
slow-next-game = Nächstes Spiel
slow-kept = Dieser Tisch wäre bald gelöscht worden. Weil du ihn geöffnet hast, bleibt er.
slow-waiting = Warten auf dich
slow-expires = Vor dem { $date } öffnen, sonst wird das Spiel gelöscht
notify-me = Benachrichtigen
notify-hint = Wenn ich dran bin, zu Beginn und am Ende, falls ich gerade nicht aufs Spiel schaue
notify-offer = Bescheid sagen, wenn du dran bist?
notify-decline = Nein
notify-cannot = Hier keine Benachrichtigungen
notify-failed = Der Browser konnte seinen Benachrichtigungsdienst nicht erreichen. In einem privaten Fenster gibt es keinen.
notify-obstacle =
    { $obstacle ->
        [needs-https] Benachrichtigungen brauchen eine Adresse, die mit https beginnt. Dieser Server hat keine solche.
        [needs-home-screen] Ein iPhone oder iPad benachrichtigt nur vom Home-Bildschirm aus. Tippe auf „Teilen“, dann auf „Zum Home-Bildschirm“, und öffne Sequence von dort.
        [blocked] Benachrichtigungen sind für diese Website blockiert. Erlaube sie in den Einstellungen des Browsers.
       *[unsupported] Dieser Browser kann keine Benachrichtigungen anzeigen.
    }
nudge = Anstupsen
nudge-instead = Ihr könnt euch trotzdem gegenseitig erinnern. „Anstupsen“ schickt den Link zum Tisch über eine beliebige App.
nudge-copy = Verschick das, wie du magst.
nudge-label = Die Erinnerung
nudge-message =
    { $count ->
        [one] { $names }, du bist bei Sequence dran.
       *[other] { $names }, unsere Runde Sequence wartet auf euch.
    }
table-finding = Dein Tisch wird gesucht …
table-missing-title = Tisch nicht gefunden
table-missing = Wir finden diesen Tisch nicht
table-reconnecting = Neu verbinden …
table-waiting-for-room = Der Server ist stark ausgelastet, deshalb hat Vorrang, wer gerade spielt. Der Tisch erscheint hier, sobald es wieder geht.
table-reconnecting-seated = Neu verbinden … Dein Platz bleibt dir.
table-reconnecting-long = Noch keine Verbindung … Schickt die Spielleitung einen neuen Link, öffne ihn und bitte um deinen Platz.
table-heading = Sequence: Tisch { $code }
invite-tv = Auf dem TV zeigen
invite-tv-address = Gib im Browser des Fernsehers { $address } ein
invite-qr-label = QR-Code des Links zum Tisch
invite-link-label = Link zu diesem Tisch
invite-copy = Kopieren
invite-copied = Link kopiert
invite-selected = Der Link ist markiert: Kopiere ihn jetzt
private-link-label = Privater Link
private-link-qr-label = QR-Code des privaten Links
private-link-warning = Wer diesen Link öffnet, bekommt den Platz und sieht die Karten. Gib ihn nicht weiter.
invite-local-only = Nur dieser Computer kann den Link öffnen. Sollen andere mitspielen, starte Sequence noch einmal und lade sie auf der Seite ein, die sich öffnet.
seat-move = Platz auf ein anderes Gerät übertragen
seat-move-hint = Sobald der Link geöffnet wird, gibt dieses Gerät den Platz ab.
seat-lend = Bot spielen lassen
seat-take-back = Platz vom Bot zurückholen
seat-hand-back = Platz zurückgeben
seat-reissue = Verlorenen Platz neu vergeben
seat-make-host = Spielleitung übergeben
seat-leave = Platz verlassen
seat-leave-title = Diesen Platz verlassen?
seat-leave-warning = Ein Bot übernimmt, und dieses Gerät gibt den Platz ab. Die Spielleitung kann dir einen neuen Link dafür geben.
seat-leave-confirm = Verlassen
seat-lost = Dieses Gerät hat den Platz nicht mehr: Er wurde übertragen, neu vergeben oder freigegeben.
seat-link-used = Dieser Link gilt nicht mehr: Der Platz wurde inzwischen übertragen oder neu vergeben.
seat-offer-warning = Mit diesem Link kommen Platz und Karten dieser Person hierher. Hat sie ein eigenes Gerät, brich ab und öffne den Link dort.
seat-offer-accept = Platz hinzufügen
seat-offer-title = Dieses Gerät mit { $name } teilen?
seat-request-open = Platz zurückholen
seat-request-choose = Welcher Platz ist deiner?
seat-request-choose-hint = Die Spielleitung wird gefragt. Plätze, die auf einem anderen Gerät offen sind, stehen nicht in der Liste.
seat-request-this = Das ist mein Platz: zurückholen
seat-request-waiting-title = Warten auf die Spielleitung
seat-request-waiting = Du hast um den Platz von { $name } gebeten. An dieser Zahl erkennt die Spielleitung, dass du es bist:
seat-request-waiting-hint = Ist die Spielleitung nicht da, kann die Serververwaltung es erlauben.
seat-request-refused = Du hast den Platz nicht bekommen. Sprich mit der Spielleitung und frag noch mal.
seat-request-question = Platz von { $name } an Gerät { $check } geben?
seat-request-allow = Erlauben
seat-request-refuse = Ablehnen
chat-log-label = Nachrichten
chat-empty = Noch hat niemand etwas geschrieben.
chat-players-only = Hier kann nur schreiben, wer mitspielt.
chat-closed = Im Teamspiel ist der Chat zu, damit niemand vorsagen kann.
chat-who = Wer schreibt?
chat-choose-name = Namen wählen
chat-field-label = Nachricht
chat-send = Senden
chat-quote = { $name }: { $text }
chat-reaction =
    { $reaction ->
       *[hello] Hallo
        [good_luck] Viel Glück
        [thanks] Danke
        [be_right_back] Gleich zurück
        [back] Bin wieder da
        [good_game] Gutes Spiel
    }
scorebook-empty = Nach dem ersten Spiel werden hier die Siege gezählt.
scorebook-player = Name
scorebook-wins = Siege
scorebook-draws = Remis
scorebook-games = Spiele
tv-title = Tisch { $code } auf dem TV
tv-show-a-table = Oder einen offenen Tisch zeigen
tv-show = Zeigen
tv-back-to-table = Zurück zu Tisch { $code }
tv-full-screen = Vollbild
tv-scan-to-sit = Scannen und Platz nehmen
tv-winning-run = Eine Sequenz zum Sieg
tv-turning-point = der Wendepunkt
tv-turning-play = Der Wendepunkt: { $name } spielte { CARD($card) } auf { $space }.
tv-scan-to-join = Scannen und beitreten
`;export{e as default};