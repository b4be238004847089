players-only = Det kan kun en spiller med en plads
host-only = Det kan kun værten
unknown-token = Det token hører ikke til en plads ved dette bord
no-such-seat = Der er ingen plads { $seat }; pladserne er 0 til { $last }
game-started = Spillet er allerede begyndt
game-not-started = Spillet er ikke begyndt endnu
seat-count = Et bord til { $players } skal have { $players } pladser, ikke { $count }
resume-game-over = Det spil er slut; vælg et tidligere træk at spille videre fra
resume-needs-one-person = En spilfil viser alle kort, så kun én person kan spille videre fra den
table-full = Alle pladser er optaget; du kan se med eller bede værten om en plads
seat-taken = Pladsen er optaget
rename-in-team-game = Navne kan ikke ændres under et holdspil
bad-seat-order = Rækkefølgen skal nævne hver plads fra 0 til { $last } én gang
too-many-seated = Der sidder { $people } personer, så bordet kan ikke være til { $players }
no-such-side = Dette bord har siderne 0 til { $last }
red-needs-three-sides = Rød er kun med når der er tre sider
resumed-table-is-fixed = Bordet spiller videre fra en spilfil, så pladser og regler ligger fast
seats-still-empty =
    { $count ->
        [one] Der er stadig en ledig plads; vent på en spiller, eller tilføj en bot
       *[other] Der er stadig { $count } ledige pladser; vent på en spiller, eller tilføj en bot
    }
stale-move = Spillet er gået videre siden du valgte det; kig igen
nothing-to-draw = Du har ikke noget kort at trække
player-still-here = { $name } er her stadig; vent et minut på trækket
no-stand-in = Ingen bot spiller for { $name }
player-connected = { $name } har forbindelse og kan flytte pladsen fra sin egen menu
seat-request-gone = Anmodningen er besvaret eller trukket tilbage
table-moved-on = Bordet er gået videre
no-person-in-seat = Ingen person har den plads
chat-in-team-game = Der er ingen chat under et holdspil; send en reaktion i stedet
no-timer = Dette bord spiller uden ur
table-talk-own-side = Du kan melde en modstander for bordsnak, ikke dit eget hold
table-talk-by-bot = Botter snakker ikke
table-talk-pending = Værten har endnu ikke afgjort den sidste melding
table-talk-already-paid = Det hold er allerede straffet for bordsnak i denne runde
table-talk-not-called = Ingen har meldt bordsnak
table-talk-allowed = Makkere må gerne snakke sammen ved dette bord
undo-needs-bots = Du kan kun fortryde et træk når du spiller alene mod botter
undo-with-stand-in = Tag først din plads tilbage fra botten
nothing-to-undo = Du har ikke noget træk at fortryde
no-vote = Der er ikke noget at stemme om
vote-of-other-side = Det afgør den anden side
vote-already-open =
    { $question ->
        [draw] Der stemmes allerede om uafgjort
        [resign] Der stemmes allerede om at give op
       *[rematch] Der stemmes allerede om omkamp
    }
draw-offered-too-soon = Din side kan tilbyde uafgjort igen efter sin næste tur
bots-refuse-draw = Botter siger kun ja til uafgjort når brættet er fuldt
reissued-seat-must-play = Pladsen har fået et nyt link; spil først en tur fra den
rematch-too-soon = Der kan først blive omkamp når spillet er slut
no-such-table = Der er intet bord med den kode; måske er det udløbet
no-such-game = Der er intet færdigt spil på det link
no-such-puzzle = Der er ingen opgave på det link
record-not-yet = Spilfilen viser alle kort, så den må vente til spillet er slut
seat-since-lost = Pladsen er siden blevet opgivet, flyttet eller har fået nyt link
hints-off = Tip er slået fra ved dette bord; værten kan tillade dem før der gives kort

name-empty = Et navn må ikke være tomt
name-too-long = Et navn må højst have { $most } tegn, ikke { $count }
message-empty = En besked må ikke være tom
message-too-long = En besked må højst have { $most } tegn, ikke { $count }

too-many-requests = For mange forespørgsler; prøv igen om { $seconds } sek.
too-many-tables = For mange nye borde; prøv igen om { $seconds } sek.
too-many-wrong-codes = For mange forkerte bordkoder; prøv igen om { $seconds } sek.
too-many-analyses = For mange tip og analyser; prøv igen om { $seconds } sek.
too-many-messages = For mange beskeder; prøv igen om { $seconds } sek.
too-many-seat-requests = For mange anmodninger om pladser; prøv igen om { $seconds } sek.
too-many-connections = For mange forbindelser fra dit netværk
too-many-watchers = Der er for mange tilskuere ved dette bord
server-full = Serveren er fuld; prøv igen om lidt
server-busy = Serveren har meget travlt, så spil, der er i gang, kommer først. Prøv igen om et minut
server-behind = Serveren har meget travlt og nåede det ikke. Dit spil går ikke tabt; prøv igen om lidt
coach-busy = Træneren er optaget; prøv igen om et øjeblik
worker-stopped = En baggrundsproces stoppede; prøv igen
database-away = Serveren kan ikke gemme eller hente spil lige nu. Dit spil går ikke tabt; prøv igen om lidt
request-too-large = Forespørgslen er for stor: Grænsen er 1 MB med en spilfil og 16 KB uden

bad-request = Forespørgslen kan ikke læses
no-such-route = Den rute findes ikke; /docs viser dem alle
wrong-method = Ruten tager ikke denne metode; /docs viser dem den tager
token-needed = Det kræver et token i headeren Authorization: Bearer
request-not-an-object = Send et JSON-objekt med headeren Content-Type: application/json
request-not-unicode = Forespørgslen indeholder tekst der ikke er gyldig Unicode
request-field-missing = Forespørgslen mangler { $field }
request-field-unknown = Feltet { $field } findes ikke
request-field-invalid = { $field }: { $reason }
socket-needs-hello = Den første besked skal være { "{" }"token": "..."{ "}" }, eller null for at se med
colours-repeated = colours skal have en forskellig farve til hver af de { $sides } sider
