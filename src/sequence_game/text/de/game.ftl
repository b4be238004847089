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
