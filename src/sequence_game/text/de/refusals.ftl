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
