table-finding = Finder dit bord …
table-missing-title = Bordet findes ikke
table-missing = Vi kan ikke finde det bord
table-reconnecting = Forbinder igen …
table-waiting-for-room = Serveren har meget travlt, så spillerne kommer først. Bordet vises her, så snart der er plads.
table-reconnecting-seated = Forbinder igen … Du beholder din plads.
table-reconnecting-long = Prøver stadig at forbinde … Sender værten et nyt link, så åbn det, og bed om din plads igen.
table-heading = Sequence: bord { $code }

invite-tv = Vis på et tv
invite-tv-address = Skriv { $address } i tv’ets browser
invite-qr-label = QR-kode med bordets link
invite-link-label = Link til dette bord
invite-copy = Kopiér
invite-copied = Linket er kopieret
invite-selected = Linket er markeret: Kopiér det nu
private-link-label = Privat link
private-link-qr-label = QR-kode med det private link
private-link-warning = Den der åbner linket, får pladsen og ser kortene. Hold det for dig selv.
invite-local-only = Kun denne computer kan åbne linket. Skal andre være med, så start Sequence igen, og invitér dem fra den side der åbner.

seat-move = Flyt pladsen til en anden enhed
seat-move-hint = Når linket åbnes, slipper denne enhed pladsen.
seat-lend = Lad en bot spille her
seat-take-back = Tag pladsen tilbage fra botten
seat-hand-back = Giv pladsen tilbage
seat-reissue = Nyt link til mistet plads
seat-make-host = Gør til vært
seat-leave = Forlad pladsen
seat-leave-title = Forlad denne plads?
seat-leave-warning = En bot tager over, og denne enhed slipper pladsen. Værten kan give dig et nyt link til den.
seat-leave-confirm = Forlad
seat-lost = Denne enhed har ikke længere pladsen: Den er flyttet, opgivet eller har fået nyt link.
seat-link-used = Linket virker ikke længere: Pladsen er siden flyttet eller har fået nyt link.
seat-offer-warning = Linket giver adgang til spillerens plads og kort. Har spilleren sin egen enhed, så annuller, og åbn linket på den.
seat-offer-accept = Tilføj pladsen
seat-offer-title = Del denne enhed med { $name }?

seat-request-open = Få min plads igen
seat-request-choose = Hvilken plads er din?
seat-request-choose-hint = Værten bliver spurgt. En plads der er åben på en anden enhed, står ikke på listen.
seat-request-this = Det er min plads: Bed om den igen
seat-request-waiting-title = Venter på værten
seat-request-waiting = Du har bedt om pladsen som { $name }. Værten ser dette tal for at være sikker på at det er dig:
seat-request-waiting-hint = Er værten væk, kan serverens ejer give lov.
seat-request-refused = Du fik ikke pladsen. Tal med værten, og spørg igen.
seat-request-question = Skal skærm { $check } have pladsen som { $name }?
seat-request-allow = Tillad
seat-request-refuse = Afvis

chat-log-label = Beskeder
chat-empty = Ingen har sagt noget endnu.
chat-players-only = Kun spillere kan skrive her.
chat-closed = Chatten er lukket under holdspil, så ingen kan give råd.
chat-who = Hvem skriver?
chat-choose-name = Vælg et navn
chat-field-label = Besked
chat-send = Send
chat-quote = { $name }: { $text }
chat-reaction =
    { $reaction ->
       *[hello] Hej
        [good_luck] Held og lykke
        [thanks] Tak
        [be_right_back] Straks tilbage
        [back] Tilbage igen
        [good_game] Tak for spillet
    }

scorebook-empty = Her tælles sejrene efter første spil.
scorebook-player = Spiller
scorebook-wins = Sejre
scorebook-draws = Uafgjort
scorebook-games = Spil

tv-title = Bord { $code } på tv
tv-show-a-table = Eller vis et bord der allerede er åbent
tv-show = Vis
tv-back-to-table = Tilbage til bord { $code }
tv-full-screen = Fuld skærm
tv-scan-to-sit = Scan, og tag plads
tv-winning-run = En vindende sekvens
tv-turning-point = vendepunktet
tv-turning-play = Vendepunktet: { $name } spillede { CARD($card) } på { $space }.
tv-scan-to-join = Scan, og vær med
