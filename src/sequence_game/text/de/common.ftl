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
