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
