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
