var e=`browser-too-old = Sequence kan ikke starte i denne browser. Det kræver mindst Chrome eller Edge { $chrome }, Safari { $safari } eller Firefox { $firefox }. Opdater browseren, eller brug en anden enhed. Er din browser nyere, så genindlæs siden.
browser-needs-script = Sequence kræver JavaScript. Slå det til, og genindlæs siden.
card-name =
    { $suit ->
        [S] spar
        [H] hjerter
        [C] klør
       *[D] ruder
    } { $rank ->
        [T] 10
        [J] knægt
        [Q] dame
        [K] konge
        [A] es
       *[other] { $rank }
    }
card-wild-label = { CARD($card) }, joker
card-remove-label = { CARD($card) }, fjerner en brik
card-dead-label = { $card }, dødt kort
card-tradable-label = { $card }, dødt kort: tryk for at bytte
hand-label = Din hånd
card-ribbon-wild = Joker
card-ribbon-remove = Fjern
card-ribbon-dead = Dødt
card-ribbon-trade = Byt
lesson-name = Lær at spille
lesson-steps = Trin
lesson-missed = Ikke helt
lesson-show = Vis mig
lesson-next = Næste
lesson-play-bot = Mod en bot
lesson-step = Trin { $number } af { $total }: { $title }
lesson-title-turn = Spil et kort, læg en brik
lesson-task-turn = Hvert kort undtagen knægte har to felter. Vælg et kort og så et felt der lyser.
lesson-praise-turn = Det er en hel tur: Spil et kort, læg en brik, træk et kort. Du trak { CARD("6H") }.
lesson-title-line = Fem på stribe
lesson-task-line = Fem brikker vandret, lodret eller på skrå er en sekvens. Du er Blå: Gør din færdig.
lesson-praise-line = En sekvens! Brikkerne er låst resten af spillet. Med to sekvenser vinder du.
lesson-nudge-line = Dine fire brikker mangler en femte i den åbne ende, på { CARD("QH") }.
lesson-title-corner = Hjørnerne er gratis
lesson-task-corner = Et hjørne er alles brik, så her er fire af dine egne nok. Gør den skrå række færdig.
lesson-praise-corner = Fire brikker og et hjørne giver fem. Begge sider må bruge samme hjørne.
lesson-nudge-corner = Følg dine brikker fra øverste venstre hjørne: Næste felt er { CARD("5H") }.
lesson-title-wild = To øjne: joker
lesson-task-wild = En knægt med to øjne passer på alle ledige felter. Du mangler { CARD("9D") } til hullet i din række, så brug knægten.
lesson-praise-wild = Kun fire af de 104 kort er jokere: knægtene i klør og ruder. Brug dem med omtanke.
lesson-nudge-wild = Vælg knægten og så hullet midt i din række.
lesson-title-remove = Ét øje: fjern
lesson-task-remove = Grøn mangler én brik for at vinde. En knægt med ét øje fjerner en brik, der ikke er låst. Stop Grøn!
lesson-praise-remove = Reddet! At fjerne er hele din tur: Du lægger ingen brik, og feltet er ledigt igen.
lesson-nudge-remove = Grøn kan stadig vinde. Brug knægten på en af de fire brikker på række.
lesson-title-dead = Døde kort
lesson-task-dead = Kortet { CARD("4C") } er dødt: Begge felter er optaget. Du må bytte ét pr. tur. Tryk på det.
lesson-traded-dead = Du trak { CARD("3H") }, og det er stadig din tur. Sikke et held: Spil kortet, og få en sekvens.
lesson-praise-dead = Det er gratis at bytte, så sid aldrig længe med et dødt kort.
lesson-nudge-dead = Byt først { CARD("4C") }, og spil så det nye kort for enden af din række.
lesson-title-teams = Hold
lesson-task-teams = Fire eller flere spiller på hold, og makkere deler farve. Din makker lagde brikkerne med stjerne. Gør rækken færdig uden at tale sammen!
lesson-praise-teams = Sekvensen tæller for jer begge. Råd til en makker er bordsnak og koster jer et kort hver.
lesson-nudge-teams = Jeres skrå række mangler { CARD("QD") } i den nederste ende.
lesson-title-overlap = Sekvenser må overlappe
lesson-task-overlap = Din anden sekvens må dele ét felt med den første. Brug det til at vinde.
lesson-praise-overlap = To sekvenser vinder; med tre sider er én nok. Prøv nu mod en let bot.
lesson-nudge-overlap = Gå ned fra venstre ende af din sekvens: Det femte felt er { CARD("9C") }.
rules-title = Reglerne
rules-goal =
    { $count ->
        [one] Lav { $count } sekvens for at vinde.
       *[other] Lav { $count } sekvenser for at vinde.
    }
rules-goal-usual = To sekvenser vinder, eller én når tre sider spiller.
rules-sequence = En sekvens er fem af dine brikker på række: vandret, lodret eller på skrå. Hjørnerne er gratis og tæller for alle.
rules-house = Husregler ved dette bord:
rules-turn = Din tur
rules-may-trade =
    { $count ->
        [1] Et kort er <b>dødt</b> så længe begge dets felter er optaget. Du må bytte ét til et nyt kort.
       *[other] Et kort er <b>dødt</b> så længe begge dets felter er optaget. Du må bytte op til { $count } til nye kort.
    }
rules-must-trade =
    { $count ->
        [1] Et kort er <b>dødt</b> så længe begge dets felter er optaget. Du skal bytte ét til et nyt kort.
       *[other] Et kort er <b>dødt</b> så længe begge dets felter er optaget. Du skal bytte op til { $count } til nye kort.
    }
rules-play = <b>Spil et kort,</b> og læg en brik på et af dets to felter. Du melder kun pas hvis du hverken kan spille eller bytte.
rules-draw = <b>Træk et kort.</b> Det sker af sig selv, undtagen ved et bord med reglen “Streng”.
rules-draw-strict = <b>Træk et kort.</b> Gør det før den næste har spillet, ellers har du et kort mindre resten af spillet.
rules-jacks = Knægte
rules-wild = <b>To øjne</b> ({ $suits }): Læg en brik på et hvilket som helst ledigt felt.
rules-remove = <b>Ét øje</b> ({ $suits }): Fjern en af modstandernes brikker, medmindre den er låst. Du lægger ingen selv.
rules-suit =
    { $suit ->
        [S] spar
        [H] hjerter
        [C] klør
       *[D] ruder
    }
rules-sequences = Sekvenser
rules-lock-run = Brikkerne i en sekvens er låst resten af spillet, ligesom dem der forlænger den.
rules-lock-five = Den der laver en sekvens, vælger fem af dens brikker. De er låst resten af spillet.
rules-overlap = To sekvenser må dele ét felt, så ni på stribe tæller som to.
rules-teams-title = Hold og uafgjort
rules-teams = Makkere deler farve og må ikke give hinanden råd: Ved bordsnak afleverer de et kort hver. Er bunken tom, blandes de brugte kort til en ny.
rules-drawn = Har ingen vundet efter 300 ture, ender spillet uafgjort.
rules-drawn-when-full = Har ingen vundet efter 300 ture, eller når brættet er fuldt, ender spillet uafgjort.
rules-lesson = Er spillet nyt for dig? <a>Lær det på fem minutter</a>.
coach-name = Træneren
coach-card-copies = { CARD($card) }: { $copies }
coach-ask-again = Spørg igen
coach-warming-up = Træneren arbejder stadig. Første gang skal den lige varme op.
coach-loading = Stiller brættet op …
coach-home = Forside
coach-not-loaded = Det blev ikke indlæst
coach-not-loaded-why = Forbindelsen røg, eller serveren har en nyere version. Du mister ikke noget ved at genindlæse.
coach-reload = Genindlæs
coach-partner = Makker
coach-opponent = Modpart
coach-try-again = Prøv igen
hint-name = Tip
hint-loading = Træneren kigger …
hint-best-moves = Bedste træk
hint-your-chance = Din vinderchance: { $chance }
hint-off-turn = De bedste træk vises her når det er din tur.
hint-close = Luk tippet
hint-outlook = Trusler, kort
hint-outlook-title = Trusler og skjulte kort
hint-play = Spil det
hint-threats = Trusler
hint-no-threats = Ingen er én brik fra en sekvens.
hint-unseen = Skjulte kort
hint-unseen-count =
    { $count ->
        [one] { $count } skjult kort
       *[other] { $count } skjulte kort
    }
hint-unseen-note = De er i bunken eller hos de andre, og hver prik er ét kort. Jokere: { $wild }. Enøjede knægte: { $removers }.
hint-action =
    { $kind ->
        [dead] Byt { CARD($card) }
        [forfeit] Aflever { CARD($card) }
        [lock] Lås { $first } til { $last }
        [draw] Træk kort
        [pass] Pas
       *[play] { CARD($card) } { $space }
    }
hint-played = Valgt
hint-to-win = { $chance } sejr
mark-idea = del af planen
mark-threatened = truet
mark-suggestion = forslag { $number }
mark-just-played = lige spillet
mark-just-removed = brik lige fjernet
mark-this-move = dette træk
mark-play-here = spil her
mark-green-wins = her ville Grøn vinde
mark-partner = lagt af din makker
puzzle-list = Opgaver
puzzle-list-about = Stillinger fra ekspertbottens egne spil. Hver har ét træk der klart er bedst. Det er tjekket ved at spille spillet færdigt mange gange.
puzzle-daily = Dagens opgave
puzzle-daily-solved = Dagens opgave er løst
puzzle-key = Forklaring
puzzle-list-loading = Henter opgaverne …
puzzle-result =
    { $result ->
        [first] Løst i første forsøg
        [solved] Løst
        [shown] Svaret er set
       *[begun] Påbegyndt
    }
puzzle-link =
    { $result ->
        [first] Opgave { $number }, løst i første forsøg
        [solved] Opgave { $number }, løst
        [shown] Opgave { $number }, svaret er set
        [begun] Opgave { $number }, påbegyndt
       *[none] Opgave { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] Let
        [2] Mellem
       *[3] Svær
    }
puzzle-solved-count = { $count } af { $total } løst
puzzle-name = Opgave
puzzle-numbered = Opgave { $number }
puzzle-all = Alle opgaver
puzzle-find = Find det bedste træk
puzzle-was-solved = Den har du løst
puzzle-right = Sådan!
puzzle-wrong = Der er et bedre træk
puzzle-shown = Det bedste træk
puzzle-nudge = Ledetråd
puzzle-show = Vis svaret
puzzle-next = Næste
puzzle-your-side = Du er { coach-side }.
puzzle-goal =
    { $count ->
        [one] Der skal { $count } sekvens til at vinde.
       *[other] Der skal { $count } sekvenser til at vinde.
    }
puzzle-move-chance = { $move }: { $chance } chance.
puzzle-lead = { $lead } ± { $margin } point foran, i { $games } spil pr. træk.
puzzle-unseen-note = Hver prik er et kort der hverken er brugt eller på din hånd.
editor-title = Byg en stilling
editor-heading = Spørg træneren
editor-corner = Hjørnerne er gratis: Der ligger aldrig en brik.
editor-help-chips = Kopiér brikkerne fra dit bræt. Tryk på en igen for at tage den af.
editor-help-last = Markér sidste træk hvis du kender det: en brik eller det felt en knægt har ryddet.
editor-help-hand = Angiv din hånd, og spørg.
editor-position = Stillingen
editor-advice = Råd
editor-table-summary = { $size }, du er { coach-side }
editor-press-chips = Tryk på felter for at kopiere dit bræt
editor-press-last = Tryk på brikken eller det ryddede felt
editor-last = Sidste træk
editor-hand = Din hånd
editor-ask = Få et råd
editor-change = Ret stillingen
editor-advice-spoken = Råd: { $move }.
editor-new = Ny stilling
editor-new-title = Start på en ny stilling?
editor-new-warning = Brikkerne, din hånd og de brugte kort bliver ryddet.
editor-clear = Ryd
editor-five = De fem låste
editor-five-ends = { $first } til { $last }
editor-hand-count = Din hånd: { $count } kort
editor-discards-count = Alle brugte kort: { $count }
editor-cards-help = Tryk på et kort igen for at tage to af det, og en gang til for at lægge begge tilbage.
editor-done = Færdig
editor-table = Dit bord
editor-size = Vi er
editor-colour = Din farve
editor-traded = Jeg har byttet et dødt kort i denne tur
editor-house-rules = Brug vores husregler
editor-discards = Brugte kort
editor-discards-known =
    { $count ->
        [0] gættet ud fra brikkerne
        [one] { $count } kort
       *[other] { $count } kort
    }
editor-discards-enter = Angiv dem
review-past-game = Analysér spil { $number }
review-past-result =
    { $count ->
        [0] Uafgjort
       *[other] Vundet af { $names }
    }
library-title = Analysér et spil
library-about = Gå et spil igennem, sammenlign hvert træk med det bedste, og se om det var dygtighed eller held.
library-open = Åbn en spilfil
library-drop = eller slip en her: en JSON-fil på op til 1 MB
library-reading = Læser { $file } …
library-refused = { $file } kan ikke åbnes. { $why }
library-too-large = Den fylder over 1 MB, og så stor er ingen spilfil.
library-empty = Den er tom.
library-what-is-a-record = En spilfil er den fil du får med “Hent spilfilen” i analysen af et spil. Navnet ender på .json.
library-games = Dine spil
library-no-games = Her kommer de spil du spiller færdige i denne browser.
review-title = Analyse
review-tab-report = Rapport
review-tab-moves = Træk
review-tab-hands = Hænder
review-play = Afspil
review-pause = Pause
review-more = Link, spilfil og kortgivning
review-every-move = Alle træk
review-heading = Dygtighed eller held?
review-deal = Kortgivningen
review-loading = Træneren går spillet igennem …
deal-check = Tjek kortene
review-share = Del eller gem
review-previous = Forrige træk
review-next = Næste træk
review-game = Dette spil
review-link = Link til dette spil
review-download = Hent spilfilen
review-graph = Graf over vinderchancer: træk
review-graph-place = { $at } af { $last }.
review-graph-chance = { $name }: { $chance } vinderchance
review-show = Vis
review-all-hands = Alle hænder
review-one-hand = Kun { $name }
review-sequences =
    { $count ->
        [one] { $made } af { $count } sekvens
       *[other] { $made } af { $count } sekvenser
    }
review-held-by = På hånden hos { $name }
review-card-hidden = skjult
review-card-drawn = lige trukket
review-costliest = Dyreste træk
review-everyone = Alle
review-no-errors = Ingen træk var fejl.
review-show-fewer = Vis færre
review-show-all = Vis alle { $count }
review-see-move = Se trækket
review-accounts = Vinderchance i procentpoint, lagt sammen for hele spillet.
review-player = Spiller
review-choices = Valg
review-luck = Held
review-help-title = Sådan læser du det
review-help = Hvert træk bedømmes ud fra det spilleren kunne se. “Valg” er summen af det hvert træk tabte i forhold til det bedste. Op til { $tolerance } point er dog for lidt til at være en fejl, medmindre en sejr blev overset. “Held” er summen af hvordan hvert kort var i forhold til et gennemsnitligt. Grafen viser én spillers chance som spilleren selv så den, med en prik ved hver fejl.
review-mistakes = { $count } fejl
review-blunders =
    { $count ->
        [one] { $count } brøler
       *[other] { $count } brølere
    }
review-missed-draws =
    { $count ->
        [one] { $count } glemt kort
       *[other] { $count } glemte kort
    }
review-no-mistakes = Ingen fejl
review-verdict =
    { $verdict ->
        [forced] Tvunget
        [best] Bedst
        [fine] Fint
        [blunder] Brøler
        [missed_win] Overset sejr
        [missed_block] Overset blok
        [wasted_jack] Spildt knægt
       *[mistake] Fejl
    }
review-drew = Trak { CARD($card) }
review-drew-luck = Trak { CARD($card) } held { $points }
review-card-lost = { $name } trak ikke i tide og mistede et kort.
review-reshuffled = De brugte kort blev blandet til en ny bunke.
review-hidden = Spillerens kort er skjult her, og det er trænerens vurdering også.
review-retry = Prøv igen herfra
review-retry-title = Prøv igen fra træk { $number }
review-retry-about = Spillet går tilbage til lige før dette træk, med samme hænder og samme bunke. Botter tager de andre pladser og ser kun deres egne kort.
review-retry-seat = Spil som
review-retry-bots = Botter
review-retry-start = Spil herfra
deal-button = Fair blanding
deal-fingerprint = Bunkens fingeraftryk
deal-fixed = Rækkefølgen af alle 104 kort lå fast før første træk, og her er dens fingeraftryk. Det afslører intet, men ingen anden rækkefølge passer til det.
deal-noted = Denne browser har noteret det. Efter spillet viser analysen hele bunken og tjekker den mod det noterede.
deal-no-proof = Denne spilfil har intet fingeraftryk, så bunken kan ikke tjekkes.
deal-deck = Bunken, fra toppen
deal-takers =
    { $dealt ->
        [0] Ved hvert kort står der hvem der fik det.
       *[other] Ved hvert kort står der hvem der fik det. De første { $dealt } blev delt ud.
    }
deal-reshuffled = Senere blev de brugte kort blandet igen; fingeraftrykket gælder kun denne første bunke.
deal-unused = ubrugt
deal-matches-noted =
    { $moves ->
        [0] <b>Bunken passer</b> til det fingeraftryk denne browser fik vist før første træk.
        [one] <b>Bunken passer</b> til det fingeraftryk denne browser fik vist efter { $moves } træk.
       *[other] <b>Bunken passer</b> til det fingeraftryk denne browser fik vist efter { $moves } træk.
    }
deal-matches-record = <b>Bunken passer</b> til fingeraftrykket i spilfilen. Sammenlign det for en sikkerheds skyld med et som en spiller så før første træk.
deal-differs-from-noted =
    { $moves ->
        [0] <b>Bunken passer ikke</b> til det fingeraftryk denne browser fik vist før første træk.
        [one] <b>Bunken passer ikke</b> til det fingeraftryk denne browser fik vist efter { $moves } træk.
       *[other] <b>Bunken passer ikke</b> til det fingeraftryk denne browser fik vist efter { $moves } træk.
    }
deal-differs-from-record = <b>Bunken passer ikke</b> til fingeraftrykket i spilfilen.
deal-yourself = Tjek det selv
deal-typed = Et fingeraftryk du har noteret, eller starten af det
deal-typed-matches =
    { $count ->
        [one] Det ene tegn passer.
       *[other] Alle { $count } tegn passer.
    }
deal-typed-differs = Det er ikke denne bunkes fingeraftryk.
deal-method = Fingeraftrykket er SHA-256 af denne tekst: et tilfældigt salt, et mellemrum og bunken.
coach-side =
    { $colour ->
        [blue] Blå
        [green] Grøn
        [red] Rød
       *[other] { $colour }
    }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { CARD($card) } på { $space }
        [dead] byt { CARD($card) }
        [forfeit] aflever { CARD($card) }
        [lock] lås { $first } til { $last }
        [draw] træk et kort
        [pass] pas
    }
reason-wins = Vinder spillet.
reason-finishes =
    { $count ->
        [one] Fuldfører en sekvens.
       *[other] Fuldfører { $count } sekvenser.
    }
reason-blocks = Blokerer fire på række for { coach-side }.
reason-breaks = Bryder fire på række for { coach-side }.
reason-still-open = Men { coach-side } kan stadig få en sekvens på { OR($spaces) }.
reason-makes-four = Giver en række på fire der mangler { $space }.
reason-forks = Åbner { $count } veje til en sekvens, på { OR($spaces) }.
reason-builds =
    { $count ->
        [1] Starter en række fra { $first } til { $last }.
        [2] Giver to af de fem fra { $first } til { $last }.
       *[3] Giver tre af de fem fra { $first } til { $last }.
    }
reason-spoils =
    { $count ->
        [2] Ødelægger rækken fra { $first } til { $last }, hvor { coach-side } har to.
       *[3] Ødelægger rækken fra { $first } til { $last }, hvor { coach-side } har tre.
    }
reason-weakens =
    { $count ->
        [2] Tager en af de to brikker { coach-side } har fra { $first } til { $last }.
       *[3] Tager en af de tre brikker { coach-side } har fra { $first } til { $last }.
    }
reason-clears = Rydder { $space }, så { coach-side } selv kan bruge sin række på fire.
reason-removes = Fjerner den brik { coach-side } har på { $space }.
reason-revives = Giver det døde kort { CARD($card) } liv igen.
reason-waits = Et ventetræk der ikke bygger noget på { $space }.
reason-no-chip =
    { $kind ->
        [dead] Bytter det døde kort { CARD($card) } til et nyt og beholder turen.
        [forfeit] Afleverer { CARD($card) } for bordsnak.
        [lock] Låser de fem fra { $first } til { $last }.
        [draw] Trækker det kort der mangler.
       *[pass] Melder pas, da intet kan spilles eller byttes.
    }
threat-win = { coach-side } vinder med en brik på { $space }.
threat-sequence = { coach-side } får en sekvens med en brik på { $space }.
supply-held = Hånden har { CARDS($cards) } til det.
supply-wild-held = Hånden har en joker til det.
supply-none = Intet skjult kort passer på feltet.
supply-copies =
    { $copies ->
        [1] Ét skjult kort passer på feltet: { CARD($card) }.
       *[2] To skjulte kort passer på feltet: begge { CARD($card) }.
    }
supply-wild =
    { $wild ->
        [one] Kun én skjult joker passer på feltet.
       *[other] Kun { $wild } skjulte jokere passer på feltet.
    }
supply-copies-and-wild =
    { $wild ->
        [one] Skjulte kort der passer: { $copies } × { CARD($card) } og én joker.
       *[other] Skjulte kort der passer: { $copies } × { CARD($card) } og { $wild } jokere.
    }
comment-forced = Der var intet valg.
comment-best = Det bedste træk.
comment-too-close = Stort set lige så godt som trænerens valg ({ coach-action }).
comment-cost = Kostede { $points } point.
comment-better =
    { $kind ->
       *[play] Det bedste var { CARD($card) } på { $space }.
        [dead] Det bedste var at bytte { CARD($card) }.
        [forfeit] Det bedste var at aflevere { CARD($card) }.
        [lock] Det bedste var at låse { $first } til { $last }.
        [draw] Det bedste var at trække et kort.
        [pass] Det bedste var at melde pas.
    }
comment-missed-win = Overset sejr: { CARD($card) } på { $space } havde afgjort spillet.
comment-missed-block = Overset blokering: { CARD($card) } på { $space } forhindrer { coach-side } i at få en sekvens på { $gap }.
comment-wasted-jack = Spildt knægt: { CARD($card) } på { $space } havde sparet den.
summary-unfinished = Spillet er ikke slut.
summary-drawn = Spillet endte uafgjort.
summary-resignation =
    { $who ->
        [you] Du vandt fordi den anden side gav op.
        [team] { coach-side } vandt fordi den anden side gav op.
       *[other] { $name } vandt fordi den anden side gav op.
    }
summary-even =
    { $who ->
        [you] Du vandt uden at være hverken dygtigere eller heldigere.
        [team] { coach-side } vandt uden at være hverken dygtigere eller heldigere.
       *[other] { $name } vandt uden at være hverken dygtigere eller heldigere.
    }
summary-skill =
    { $who ->
        [you] Du vandt, mere på dygtighed end på held.
        [team] { coach-side } vandt, mere på dygtighed end på held.
       *[other] { $name } vandt, mere på dygtighed end på held.
    }
summary-luck =
    { $who ->
        [you] Du vandt, mere på held end på dygtighed.
        [team] { coach-side } vandt, mere på held end på dygtighed.
       *[other] { $name } vandt, mere på held end på dygtighed.
    }
turning-missed-win =
    { $who ->
        [you] Vendepunktet: Du overså en sejr.
       *[other] Vendepunktet: { $name } overså en sejr.
    }
turning-missed-block =
    { $who ->
        [you] Vendepunktet: Du fik ikke blokeret.
       *[other] Vendepunktet: { $name } fik ikke blokeret.
    }
turning-wasted-jack =
    { $who ->
        [you] Vendepunktet: Du spildte en knægt.
       *[other] Vendepunktet: { $name } spildte en knægt.
    }
turning-mistake =
    { $who ->
        [you] Vendepunktet: Du traf et dyrt valg ({ coach-action }).
       *[other] Vendepunktet: { $name } traf et dyrt valg ({ coach-action }).
    }
turning-lucky-draw =
    { $who ->
        [you] Vendepunktet: Du var så heldig at trække { CARD($card) }.
       *[other] Vendepunktet: { $name } var så heldig at trække { CARD($card) }.
    }
turning-unlucky-draw =
    { $who ->
        [you] Vendepunktet: Du var så uheldig at trække { CARD($card) }.
       *[other] Vendepunktet: { $name } var så uheldig at trække { CARD($card) }.
    }
nudge-win = Du kan afgøre spillet nu.
nudge-sequence = Der er en sekvens at hente.
nudge-block = En anden side er én brik fra en sekvens.
nudge-remove = En af deres brikker betyder mere end de andre.
nudge-fork = Én brik kan give dig flere veje til en sekvens.
nudge-four-with-card = Hvilken af dine rækker kan din egen hånd gøre færdig?
nudge-four = En af dine rækker kan komme til kun at mangle én brik.
nudge-quiet = Det bedste træk gør ikke meget væsen af sig.
note-hand-short =
    { $count ->
        [one] Hånden har ét kort mindre end de sædvanlige { $usual }.
       *[other] Hånden har { $count } kort færre end de sædvanlige { $usual }.
    }
note-uneven-chips = Brikkerne er ulige fordelt: { coach-side } har { $ours }, og den anden side har { $theirs }. Hvis ingen har meldt pas, har den side der har tur, lige så mange som den anden eller én mindre. Tjek brættet.
note-discards-guessed = De brugte kort er gættet: ét for hver brik.
note-reshuffled = Med så mange brikker ude regnes de brugte kort for at være blandet igen.
position-too-many-hands = Der er { $count } hænder til { $players } spillere
position-hand-size = Ved dette bord har en hånd fra ét til { $most } kort, og denne har { $count }
position-too-few-cards =
    { $count ->
        [one] Ud over hånden og de brugte kort er der ét kort tilbage, men de andre spillere har { $held }
       *[other] Ud over hånden og de brugte kort er der { $count } kort tilbage, men de andre spillere har { $held }
    }
position-board-full = Brættet er fuldt, og ved dette bord betyder det uafgjort
position-third-copy = Kortet { CARD($card) } er nævnt { $count } gange, men der er kun to af hvert
position-no-such-side = Der er ingen side { $side }; siderne er 0 til { $last }
position-third-side = Der er to sider, men på { $space } ligger en brik fra en tredje
position-several-winners = { $count } sider har sekvenser nok til at vinde, men kun én kan vinde
position-already-won =
    { $count ->
        [one] { coach-side } har allerede den sekvens der skal til, så spillet er slut
       *[other] { coach-side } har allerede de { $count } sekvenser der skal til, så spillet er slut
    }
position-cleared-not-recent = { $space } er angivet som lige ryddet, men ikke som et nyligt træk
position-cleared-covered = { $space } er angivet som lige ryddet, men har en brik
position-recent-corner = { $space } er angivet som et nyligt træk, men er et hjørne
position-recent-empty = { $space } er angivet som et nyligt træk, men har ingen brik
language-direction = ltr
language-name = Dansk
language-title = Sprog
language-title-player = Sprog for { $name }
language-note = Andre sprog end engelsk er maskinoversat og kan indeholde fejl.
cancel = Annuller
close = Luk
settings = Indstillinger
scorebook = Regnskab
chat = Chat
table-code = Bordkode
your-name = Dit navn
your-turn = Din tur
empty-seat = Ledig plads
table-title = Bord { $code }
length-limit = Op til { $count } tegn
game-name = Sequence
page-title = { $page } · Sequence
page-logo-label = Sequence: forside
page-footer = En uofficiel udgave med egen grafik. Den er hverken lavet eller godkendt af udgiveren af brætspillet Sequence.
not-found-title = Ikke fundet
not-found = Den side findes ikke
not-found-back = Tilbage til forsiden
server-unreachable = Der er ingen kontakt til serveren. Tjek din forbindelse, og prøv igen.
refusal-unknown = Det kan ikke lade sig gøre lige nu. Måske hjælper det at genindlæse siden.
name-you = Dig
name-numbered = Spiller { $number }
name-others =
    { $count ->
        [one] { $count } anden
       *[other] { $count } andre
    }
colour-name =
    { $colour ->
        [blue] Blå
        [green] Grøn
       *[red] Rød
    }
table-size =
    { $team ->
        [1] { $players } spillere
       *[other] { $sides } hold a { $team }
    }
bot-level =
    { $level ->
        [random] Tilfældig
        [easy] Let
        [casual] Hygge
        [medium] Mellem
        [hard] Svær
       *[expert] Ekspert
    }
name-bot =
    { $level ->
        [random] Tilfældig bot
        [easy] Let bot
        [casual] Hyggebot
        [medium] Mellembot
        [hard] Svær bot
       *[expert] Ekspertbot
    }
name-bot-numbered = { name-bot } { $number }
seat-is-bot = en bot
seat-is-host = vært
seat-is-away = ikke til stede
game-over = Spillet er slut
not-your-turn = Det er ikke din tur
card-not-held = Du har ikke { CARD($card) }
wrong-space = Kortet { CARD($card) } hører til på { $first } eller { $second }
space-taken = Feltet er allerede optaget
space-is-a-corner = Hjørnerne er gratis for alle: Der hverken lægges eller fjernes brikker
no-chip-to-remove = Med { CARD($card) } fjerner du en brik, og der er ingen på { $space }
own-chip = Du kan ikke fjerne en brik i din egen farve
chip-locked = Den brik er en del af en færdig sekvens
jack-never-dead = En knægt er aldrig død
card-not-dead = Kortet { CARD($card) } er ikke dødt: Et af dets felter er stadig ledigt
no-trades-left =
    { $count ->
        [one] Du kan kun bytte { $count } dødt kort pr. tur
       *[other] Du kan kun bytte { $count } døde kort pr. tur
    }
trade-before-playing = Ved dette bord skal du bytte dit døde kort før du spiller
trade-before-passing = Byt dit døde kort før du melder pas
play-instead-of-passing = Du kan ikke melde pas når du har et kort du kan spille
draws-are-automatic = Ved dette bord trækkes kortene for dig
no-draw-owed = Du kan kun trække efter du har spillet, og før den næste spiller
no-forfeit-owed = Du skylder ikke noget kort
forfeits-awaited = Spillet venter til alle kort for bordsnak er afleveret
table-talk-needs-teams = Bordsnak gælder kun for hold
resigning-needs-two-sides = Med tre sider kan ingen give op; tilbyd uafgjort i stedet
nothing-to-lock = Der er ingen ny sekvens at låse
choose-five = Vælg først hvilke fem brikker der skal låses
table-decides = Det afgør hele bordet, ikke dig alene
player-count = Sequence er for 2 til 12 spillere, ikke { $text }
no-equal-teams = { $players } personer kan ikke deles i lige store hold; tilføj en bot
side-count = Der er 2 eller 3 sider, ikke { $text }
unequal-sides = { $players } spillere kan ikke deles i { $sides } lige store sider; spil med { $instead }
layout-not-a-list = Brættet skal være ti rækker med ti kort
layout-too-long = Et bræt må højst fylde { $most } tegn
layout-has-no-cards = Brættet har ingen kort; skriv ti rækker, fx ** 2S 3S
layout-row-count = Brættet skal have ti rækker kort, ikke { $count }
layout-rows-unclear = Brættets rækker kan ikke skelnes; det har { $count } kort og skal have 96, så skriv hver række på sin egen linje
layout-row-length = Række { $row } på brættet har { $count } kort i stedet for { $expected }
layout-card-in-corner = Brættets fire hjørner er frie, men på { $space } står der { $card }
layout-not-a-card = Der står { $text } på { $space }; skriv et kort der, fx 10H
layout-ace-or-ten = { $text } på { $space } kan være et es eller en tier; skriv A eller 10
layout-has-a-jack = Intet felt viser en knægt, men { $card } står på { $spaces }; { $missing } mangler
layout-card-too-often = Hvert kort skal være på brættet to gange, men { $card } står på { $spaces }; { $missing } mangler
json-too-large = En spilfil må højst fylde { $megabytes } MB
json-too-deep = Filen er indlejret i mere end { $most } niveauer, så det er ikke en spilfil
json-empty = Filen er tom
json-not-utf8 = Filen er ikke tekst gemt som UTF-8
json-other-text = Filen er ikke en spilfil: Den ligner en anden slags tekst
json-cut-short = Slutningen af filen mangler, så den er måske klippet over
json-invalid = Filen er ikke gyldig JSON: Det går galt i linje { $line }, kolonne { $column }
json-number-too-long = Filen indeholder et tal der er for langt
json-not-an-object = Filen skal indeholde et JSON-objekt, ikke { $text }
field-twice = Filen har { $field } to gange
field-missing = Filen mangler { $field }
field-not-a-list = { $field } skal være en liste, ikke { $text }
field-length = { $field } skal have { $expected } elementer, ikke { $count }
field-not-strings = { $field } skal være en liste af strenge, ikke { $text }
field-out-of-range = { $field } skal være et helt tal fra 0 til { $most }, ikke { $text }
field-not-cards = { $field } skal indeholde kort, fx 2S TH, ikke { $text }
record-too-long = Spilfilen har { $count } handlinger, og grænsen er { $most }
format-too-new = Spilfilen er fra en nyere version (format { $text }); opdater for at læse den
format-unknown = Spilfilens format er { $text }; det skal være { $expected }
dealer-and-start = En spilfil har enten dealer eller start, ikke begge dele
deck-wrong-cards = Spilfilens bunke er ikke to spil med 52 kort
shuffle-missing = Bunken er tom, og blanding { $number } mangler
shuffle-wrong-cards = Blanding { $number } skal indeholde de brugte kort
not-a-card = { $text } er ikke et kort; skriv værdi og kulør, fx 10H
not-a-space = { $text } er ikke et felt; skriv en kolonne a-j og en række 1-10, fx b1
not-an-action = { $text } er ikke en handling; skriv fx play 2S b1
unknown-action = { $text } er ikke en handling; brug play, dead, pass, draw, forfeit, lock
malformed-action = { $text } kan ikke læses; skriv det sådan: { $example }
not-an-entry = { $text } er ikke en plads og en handling, som fx 0 play 2S b1
seat-out-of-range = Der er ingen plads { $text }; pladserne er 0 til { $last }
rules-not-an-object = Reglerne skal være et objekt med indstillinger, ikke { $text }
unknown-option = Indstillingen { $text } findes ikke; brug { $options }
option-twice = Reglerne har { $option } to gange
option-not-boolean = { $option } skal være true eller false, ikke { $text }
option-out-of-range = { $option } skal være fra { $least } til { $most }, ikke { $text }
bad-wild-jacks = wild_jacks skal være to forskellige kulører, fx CD, ikke { $text }
bad-lock = lock skal være run eller five, ikke { $text }
board-not-ten-rows = Et bræt er en liste med ti strenge, én for hver række
board-row-length = Række { $row } på brættet har { $count } felter i stedet for 10
board-corner-covered = { $space } er et hjørne og skal være *, ikke { $text }
board-not-a-chip = { $space } skal være . eller en brik A, B eller C, ikke { $text }
start-wrong-cards = Hænderne, de brugte kort og bunken skal tilsammen være to spil kort
start-forfeit-without-cards = En spiller uden kort kan ikke skylde et
start-draw-not-owed = Kun en spiller der lige har spillet og selv trækker, har et kort til gode
start-nothing-to-draw = Der skal trækkes et kort, men der er ikke flere
start-third-side = Brættet har brikker fra en tredje side, men bordet har kun to
start-several-winners = Mere end én side har allerede vundet på dette bræt
start-sequence-unlocked = Sekvensen fra { $first } til { $last } er ikke låst
start-stray-lock = { $space } er angivet som låst, men er ikke del af en låst sekvens
prompt-to-play = { $name } har tur
prompt-player-forfeits = { $name } skal aflevere et kort
prompt-players-forfeit = { $count } spillere skal aflevere et kort hver
prompt-warming-up = Botterne varmer op. Det tager kun tid første gang.
prompt-sending = Sender …
prompt-pick = Vælg et kort eller felt.
prompt-confirm = Tryk igen for at spille.
prompt-takes-jack = Det koster din knægt.
prompt-nowhere = Kortet passer ingen steder.
prompt-wild = Joker: Vælg et ledigt felt.
prompt-remove = Fjern en brik der lyser.
prompt-draw = Træk nu
prompt-draw-help = ellers mister du kortet
prompt-forfeit = Bordsnak
prompt-forfeit-help = Aflever et kort.
prompt-lock = En sekvens!
prompt-lock-help = Vælg de fem du låser.
prompt-pass = Intet at spille
prompt-pass-help = Du skal melde pas.
prompt-trade = Byt et dødt kort
prompt-trade-help = Tryk for at bytte.
game-title-your-turn = ● Din tur
press-corner = Hjørnerne er gratis og tæller for alle.
press-locked = Brikken er del af en færdig sekvens.
press-taken = Feltet er optaget.
press-not-held = Du har ikke { CARD($card) }.
confirm-play = Spil { CARD($card) }
confirm-wild = Joker { CARD($card) }
confirm-remove = Fjern med { CARD($card) }
confirm-dead = Byt { CARD($card) }
confirm-forfeit = Aflever { CARD($card) }
confirm-lock = Lås { $from } til { $to }
confirm-spoken = { $move }? Bekræft med knappen efter brættet.
game-other-five = Fem andre
game-draw-card = Træk et kort
game-pass = Pas
space-chip = { colour-name } brik
board-label = Bræt
space-corner = gratis hjørne
space-locked = låst
space-playable = kan spilles
space-last-placed = sidste træk, brik lagt
space-last-removed = sidste træk, brik fjernet
space-recent-placed = brik lagt siden din tur
space-recent-removed = brik fjernet siden din tur
seat-is-you = dig
seat-is-to-play = har tur
seat-cards = { $count } kort
side-score =
    { $needed ->
        [one] { $made } af { $needed } sekvens
       *[other] { $made } af { $needed } sekvenser
    }
announce-label = Træk
announce-your-turn = Det er din tur.
announce-draw = Træk et kort nu: Tryk på D.
announce-lock = Vælg de fem brikker der skal låses.
announce-drew =
    { $kind ->
        [wild] Du trak { CARD($card) }, en joker.
        [remove] Du trak { CARD($card) }, som fjerner en brik.
       *[other] Du trak { CARD($card) }.
    }
speech-hand = Dine kort er { $cards }.
curtain-pass = Giv til { $name }
curtain-draw = Træk for { $name }
curtain-show-label = { curtain-show }: { $name }
curtain-show = Vis mine kort
curtain-hidden = Kortene er skjult.
game-watching = Du ser med. Tilskuere ser ingen kort.
cut-title = Hvem giver?
cut-close = Luk lodtrækningen
cut-dealer =
    { $who ->
        [you] Du trak lavest og giver.
       *[other] { $name } trak lavest og giver.
    }
cut-dealer-after-tie =
    { $who ->
        [you] Du trak lavest efter omtræk og giver.
       *[other] { $name } trak lavest efter omtræk og giver.
    }
deck-label = { $count } kort i bunken
deck-title = Bunken
game-menu = Menu
game-reactions = Reaktioner
timer-is-paused = Pause
timer-pause-label = Sæt uret på pause:
timer-restart-label = Start uret igen:
timer-hours = { $count } t
game-chat-unread = Chat, ny besked
history-last-moves = Seneste træk
history-no-moves = Ingen træk endnu.
history-since-your-turn = Siden din sidste tur
history-last-round = Sidste runde
history-nothing-new = Ingen har spillet siden dig.
history-notices = Nyt fra bordet
history-deal = Kortgivningen
history-fingerprint = Bunken lå fast før første træk. Dens fingeraftryk kan tjekkes når spillet er slut: { $fingerprint }
card-lost-you = Du trak ikke i tide, så du spiller videre med et kort mindre.
menu-home = Forside
menu-share = Del eller tv
menu-share-title = Del dette bord
menu-my-seat = Min plads
menu-change-seats = Skift pladser eller regler
menu-hide-cards = Skjul mine kort
menu-terms = Ved dette bord
menu-keys = Taster: 1 til 7 vælger et kort og skifter mellem dets felter, pilene flytter, Enter spiller, D trækker.
menu-draw = Tilbyd uafgjort
menu-resign = Giv op
menu-draw-title = Tilbyd uafgjort?
menu-draw-warning = Spillet ender uafgjort hvis alle siger ja.
menu-resign-title = Vil du give op?
menu-resign-warning = Den anden side vinder med det samme.
menu-resign-team-warning = Hvis hele dit hold siger ja, vinder den anden side.
menu-press-name = Tryk på et navn for at se spillerens brugte kort.
menu-press-name-teams = Tryk på et navn for at se spillerens brugte kort eller melde bordsnak.
menu-watchers =
    { $count ->
        [one] { $count } skærm ser med.
       *[other] { $count } skærme ser med.
    }
player-seat = Plads { $number }
player-cards = { $count } kort på hånden
player-dealer = kortgiver
player-here = til stede
player-stand-in = en bot vikarierer
player-discards = Brugte kort, nyeste først
player-no-discards = Ingen kort endnu.
talk-call = Meld bordsnak
talk-call-as = Meld bordsnak som { $name }
talk-called = { $caller } har meldt { $name } for bordsnak.
talk-called-by-you = Du har meldt { $name } for bordsnak.
talk-called-on-you = { $caller } har meldt dig for bordsnak.
talk-host-decides = Værten afgør det.
talk-uphold = Giv straf
talk-dismiss = Afvis
talk-concede = Indrøm
talk-withdraw = Fortryd
vote-on-draw =
    { $who ->
        [you] Du tilbyder uafgjort.
       *[other] { $name } tilbyder uafgjort.
    }
vote-on-resigning =
    { $who ->
        [you] Du foreslår dit hold at give op.
       *[other] { $name } foreslår sit hold at give op.
    }
vote-ask-player = { $name }, hvad siger du?
vote-waiting-for = Venter på { $names }.
vote-waiting-for-many = Venter på { $count } spillere.
vote-agree = Sig ja
vote-play-on = Spil videre
vote-board-full = Brættet er fuldt. Kun en knægt kan åbne det.
stand-in-take-over = Tag over
stand-in-note =
    { $who ->
        [you] En bot spiller for dig.
       *[other] En bot spiller for { $name }.
    }
outcome-draw = Uafgjort
outcome-you-win = Du vandt!
outcome-your-team-wins = Dit hold vandt!
outcome-player-wins = { $name } vandt!
outcome-team-wins = { colour-name } vandt!
ending-no-winner =
    { $count ->
        [one] Ingen vinder efter { $count } tur
       *[other] Ingen vinder efter { $count } ture
    }
ending-ready = Klar til omkamp: { $names }
ending-waiting = Venter på { $names }. Værten kan give kort uden at vente.
ending-away = Ikke her: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] Omkamp med en bot
       *[other] Omkamp med botter
    }
ending-rematch = Omkamp
ending-review = Analyse
ending-change-seats = Skift først pladser eller regler
group-loading = Indlæser …
group-try-again = Prøv igen
group-title = Gruppe
group-new = Start en gruppe
group-new-hint = Ét link til familien eller klubben, med en rangliste for hele året. Ingen behøver en konto.
group-name = Gruppens navn
group-create = Opret gruppen
group-invited = Du er inviteret til { $group }
group-member-count =
    { $count ->
        [one] { $count } medlem
       *[other] { $count } medlemmer
    }
group-join = Vær med i gruppen
group-invite = Invitér
group-invite-hint = Alle med dette link kan være med i gruppen og se dens resultater.
group-invite-label = Gruppens link
group-qr-label = QR-kode med linket
group-former-member = Et tidligere medlem
group-guest = Gæst
group-bot = { name-bot }
group-start = Start et spil
group-here = Her nu: { $names }
group-here-alone = Der er ikke andre her lige nu.
group-is-here = her
group-table-open =
    { $count ->
        [0] Klar til at give kort
        [one] { $count } ledig plads
       *[other] { $count } ledige pladser
    }
group-table-playing = I gang
group-table-join = Vær med
group-table-return = Åbn
group-table-watch = Se med
group-who-plays = Hvem spiller med?
group-open-seats = Ledige pladser til andre
group-plays-here = { $name } spiller på denne enhed
group-even-teams = Lige hold
group-even-teams-hint = Hver sides vinderchance ud fra ratingen.
group-other-teams = Andre hold
group-too-many = Der er højst plads til tolv ved et bord.
group-show = Vis
group-tab-standings = Rangliste
group-tab-games = Spil
group-tab-members = Medlemmer
group-tab-log = Historik
group-season = Sæson
group-season-name =
    { $number ->
        [1] { $year }
       *[other] { $year }, del { $number }
    }
group-all-time = Alle sæsoner
standings-empty = Ingen spil endnu. Spil et her, eller tast et ind fra det rigtige bræt.
standings-rating = Rating
standings-uncertain = Stadig usikker: for få ratede spil
standings-streak =
    { $count ->
        [one] { $count } sejr i træk
       *[other] { $count } sejre i træk
    }
standings-best-streak = Flest sejre i træk
standings-csv = Hent som CSV
standings-path = Rating over tid
standings-path-of = For
standings-path-hint = Båndet viser hvor meget ratingen kan ramme ved siden af. Linjen er stiplet så længe den er usikker.
standings-path-label = { $name }: fra { $first } til { $last }
standings-partnerships = Bedste makkerpar
standings-won-of = { $wins } af { $games }
standings-opponents = Indbyrdes
standings-partners = Som makkere
standings-losses = Nederlag
form-title = Valg og held
form-hint = Vinderchance i procentpoint, fra trænerens analyser. En bjælke viser hvor meget tallet kan ramme ved siden af, så hvis to overlapper, er der måske ingen reel forskel.
form-choices = Tabt pr. træk
form-luck = Held pr. spil
form-mistakes = { $count } fejl pr. spil
form-waiting = En spiller vises når træneren har gennemgået { $count } af spillerens spil.
counting-title = Sådan tæller spillene
counting-all = Alle spil ved gruppens borde tæller med i spil, sejre og sejre i træk, og det gør de indtastede også.
counting-rating = Ratingen starter på 1000 hver sæson og tager højde for makkeres og modstanderes styrke. Med et forspring på 100 vinder man cirka 64 % af spil for to.
counting-bots = Et spil rates kun hvis der er medlemmer på mindst to sider. Botter må gerne tage de andre pladser og har deres egen skjulte rating.
counting-help = Et spil med tip, hjælp til en spiller eller et fortrudt træk rates ikke.
counting-stand-ins = Hvis en bot eller uret spiller mere end to af dine ture, rates din sides sejr ikke, men det gør et nederlag.
result-enter = Indtast et spil
result-enter-hint = Til et spil på det rigtige bræt. Tryk på en farve for hver spiller.
result-sides = Sider
result-winner = Hvem vandt?
result-draw = Uafgjort
result-date = Dato
result-add-guest = Tilføj en gæst
result-uneven = Hver farve skal have lige mange spillere.
result-save = Gem spillet
result-won = <b>{ $winners }</b> slog { $losers }
result-drawn = Uafgjort mellem { $names }
result-by-hand = Indtastet af { $name }
result-struck = Streget ud
result-unrated =
    { $why ->
        [no_opponent] Ikke ratet: kun medlemmer på én side
        [hints] Ikke ratet: Tip var tilladt
        [helped] Ikke ratet: En spiller fik hjælp
        [taken_back] Ikke ratet: Et træk blev fortrudt
        [stand_in] Ikke ratet: En bot vikarierede
        [reissued] Ikke ratet: En plads skiftede ejer
        [resumed] Ikke ratet: spillet videre fra en spilfil
       *[seated_twice] Ikke ratet: Én person havde to pladser
    }
result-strike = Streg ud
result-strike-title = Streg dette spil ud?
result-strike-warning = Så tæller det ikke, og alle medlemmer kan se at det var dig. En arrangør kan gendanne det.
result-restore = Gendan
result-restore-title = Gendan dette spil?
result-restore-warning = Så tæller det igen.
result-newer = Nyere
result-older = Ældre
member-organiser = arrangør
member-no-device = kun rigtigt bræt
member-gone = Tidligere medlemmer
member-add = Tilføj en person
member-add-here = Skal spille på denne enhed
member-add-here-hint = Til et barn eller andre uden egen enhed. Ellers er det kun et navn til spil på det rigtige bræt.
member-appoint = Gør til arrangør
member-dismiss = Fjern som arrangør
member-let-back = Lav et adgangslink
member-let-back-hint = Til en der har mistet alle sine enheder eller aldrig har haft en. Den der åbner linket, overtager resultaterne for { $name }. Det virker én gang, inden for { $days } dage.
member-merge = Samme person som
member-merge-choose = Vælg …
member-merge-title = Slå de to sammen?
member-merge-warning = De spil { $name } har spillet, vil tælle for { $other }, og kun { $other } står på listen. Det kan ikke fortrydes.
member-merge-confirm = Slå sammen
member-remove = Fjern fra gruppen
member-remove-warning = { $name } kan ikke længere se gruppen eller komme med igen via linket. Tidligere resultater bliver stående.
member-leave = Forlad gruppen
member-leave-warning = Dine resultater bliver stående og er dine igen hvis du kommer tilbage.
group-settings = Gruppeindstillinger
group-name-and-rules = Navn og regler
group-save = Gem
group-replace-link = Udskift linket
group-replace-link-warning = Det gamle link lukker ikke flere ind. Medlemmer er stadig medlemmer.
group-close-season = Afslut sæsonen
group-close-season-warning = Ranglisten gemmes, og en ny sæson begynder nu.
group-reopen-season = Genåbn sidste sæson
group-reopen-season-warning = Spillene siden den blev afsluttet, kommer til at tælle med i den.
screens-title = Tv
screens-hint = Et tv ved et af gruppens borde viser en kode. Indtast den én gang, så viser tv’et ranglisten mellem spillene.
screens-code = Tv’ets kode
screens-ask = Indtast { $code } under “Medlemmer” på gruppens side for at vise ranglisten her.
screens-allow = Vis ranglisten her
log-empty = Rettelser og andre ændringer står her, så alle medlemmer kan se dem.
log-group-changed = { $by } ændrede gruppens navn eller regler
log-link-replaced = { $by } udskiftede gruppens link
log-member-added = { $by } tilføjede { $name }
log-member-let-back = { $name } kom ind via et link og har resultaterne for { $other }
log-member-removed = { $by } fjernede { $name }
log-members-merged = { $by } slog { $name } sammen med { $other }
log-organiser-appointed = { $by } gjorde { $name } til arrangør
log-organiser-dismissed = { $by } fjernede { $name } som arrangør
log-result-restored = { $by } gendannede et spil
log-result-struck = { $by } stregede et spil ud
log-return-link-made = { $by } lavede et adgangslink til { $name }
log-screen-allowed = { $by } tilføjede et tv
log-screen-removed = { $by } fjernede et tv
log-season-closed = { $by } afsluttede en sæson
log-season-reopened = { $by } genåbnede en sæson
log-which-game = Hvilket spil?
helped-switch = Hjælp denne spiller
helped-switch-hint = Fx til et barn. Felterne lyser op, billeder og tale viser vej, og barnet kan bede om et træk.
seat-is-helped = får hjælp
helped-suggest = Vis mig
helped-say-choose = Tryk på et felt der lyser, eller på et af dine kort. Lyspæren viser dig et godt træk.
helped-say-confirm = Tryk nu på fluebenet.
helped-say-draw = Tryk på den gule knap for at tage et nyt kort.
helped-say-trade = Tryk på det stribede kort for at bytte det.
helped-say-pass = Du kan ikke spille denne gang. Tryk på pilen.
helped-say-forfeit = Tryk på et kort for at aflevere det.
helped-say-show = { $name }, det er din tur. Tryk på stjernen for at se dine kort.
undo = Fortryd mit sidste træk
undo-title = Fortryd dit sidste træk?
undo-warning = Du har set kort der kommer senere, så spillet bliver markeret og tæller ikke med i ratingen.
undo-confirm = Fortryd trækket
undo-count = { $count } træk fortrudt
home-headline = Spil et kort. Læg en brik. <em>Fem på stribe.</em>
home-play-now = Spil nu
home-bot-level = Mod en bot:
home-together = Spil sammen
home-new-table = Nyt bord
home-join = Vær med
home-join-no-code = En bordkode er seks bogstaver og tal, fra A til Z og 0 til 9
my-tables = Mine borde
my-tables-alone = Ingen andre endnu
my-tables-not-started = Ikke begyndt
my-tables-unreachable = Der er ingen kontakt til serveren lige nu
my-tables-forget-title = Glem dette bord?
my-tables-forget-warning = Denne enhed mister sin plads. Er spillet begyndt, tager en bot over, så de andre kan spille videre.
my-tables-forget = Glem bordet
my-tables-forget-label = Glem bord { $code }
my-tables-with = Med { $names }
my-tables-waiting = Venter på { $names }
my-tables-turn = Tur { $number }
lobby-heading = Kom til bordet
lobby-heading-free = Slå dig ned
lobby-heading-full = Bordet er fuldt
lobby-full = Værten ved at du er her, og kan gøre plads. Du kan også blive og se med: Tilskuere ser ingen kort.
lobby-join = Tag plads
lobby-guest-name = Del denne enhed med
lobby-guest-join = Tilføj
lobby-shuffle = Bland
lobby-teams-host = Vil du ændre holdene, så tryk på en plads, og byt den.
lobby-teams-free = Vil du skifte hold, så tryk på en ledig plads, og flyt dertil.
lobby-teams-full = Vil du skifte hold, så spørg værten, som kan bytte om på pladserne.
lobby-invite = Invitér
lobby-rules = Regler
lobby-change = Skift
lobby-setup-title = Bord og regler
lobby-save = Gem
lobby-seat-yours = dig
lobby-seat-here = her
lobby-change-colour =
    Skift til { $to ->
        [blue] blå
        [green] grøn
       *[red] rød
    }
lobby-change-colour-label =
    Skift fra { $from ->
        [blue] blå
        [green] grøn
       *[red] rød
    } til { $to ->
        [blue] blå
        [green] grøn
       *[red] rød
    }
lobby-seat-place = Plads { $number }, spiller for { colour-name }
lobby-seat-option = { $number }. { $name } ({ colour-name })
lobby-seat-option-empty = { $number }. Ledig ({ colour-name })
lobby-seat-move-player = Flyt { $name } hertil
lobby-seat-move = Flyt til denne plads
lobby-seat-bot = En bot på denne plads
lobby-seat-no-bot = Ingen
lobby-seat-swap = Byt med
lobby-seat-choose = Vælg en plads
lobby-seat-give-up = Opgiv pladsen
lobby-seat-remove = Fjern fra bordet
lobby-seat-name = Navn
lobby-seat-rename = Skift navn
lobby-waiting-for-players =
    { $count ->
        [one] Venter på { $count } spiller mere
       *[other] Venter på { $count } spillere mere
    }
lobby-waiting-for-host = Venter på at værten giver kort
lobby-waiting-for-deal = Venter på at { $name } giver kort
lobby-unseated =
    { $count ->
        [1] Der er én mere her, uden plads
       *[other] Der er { $count } mere her, uden plads
    }
lobby-make-room = Gør plads
lobby-start-now =
    { $bots ->
        [0] Skift til { table-size }
        [one] Tilføj { $bots } bot: { table-size }
       *[other] Tilføj { $bots } botter: { table-size }
    }
lobby-ready = Alle pladser er optaget
lobby-deal = Giv kort
move-play =
    { $who ->
        [you] Du spillede { CARD($card) } på { $space }
       *[other] { $name } spillede { CARD($card) } på { $space }
    }
move-sequence =
    { $who ->
        [you]
            { $count ->
                [1] Du spillede { CARD($card) } på { $space } og fik en sekvens!
               *[other] Du spillede { CARD($card) } på { $space } og fik { $count } sekvenser!
            }
       *[other]
            { $count ->
                [1] { $name } spillede { CARD($card) } på { $space } og fik en sekvens!
               *[other] { $name } spillede { CARD($card) } på { $space } og fik { $count } sekvenser!
            }
    }
move-remove =
    { $who ->
        [you] Du spillede { CARD($card) } og fjernede { colour-name } fra { $space }
       *[other] { $name } spillede { CARD($card) } og fjernede { colour-name } fra { $space }
    }
move-dead =
    { $who ->
        [you] Du byttede det døde kort { CARD($card) }
       *[other] { $name } byttede det døde kort { CARD($card) }
    }
move-draw =
    { $who ->
        [you] Du trak et kort
       *[other] { $name } trak et kort
    }
move-forfeit =
    { $who ->
        [you] Du afleverede { CARD($card) }
       *[other] { $name } afleverede { CARD($card) }
    }
move-pass =
    { $who ->
        [you] Du kunne ikke spille og meldte pas
       *[other] { $name } kunne ikke spille og meldte pas
    }
move-lock =
    { $who ->
        [you] Du låste fem brikker
       *[other] { $name } låste fem brikker
    }
move-coached =
    { $who ->
        [you] Du fik straf for bordsnak
       *[other] { $name } fik straf for bordsnak
    }
move-agreed =
    { $who ->
        [you] Du tilbød uafgjort, og alle sagde ja
       *[other] { $name } tilbød uafgjort, og alle sagde ja
    }
move-resigned =
    { $who ->
        [you] Du gav op
       *[other] { $name } gav op
    }
move-timed-out = { $move } (tiden løb ud)
move-spoken = { $move }.
player-left = { $name } forlod bordet
player-removed = { $name } blev fjernet fra bordet
player-changed-sides = { $name } skiftede side, så holdene blev lige store
stand-in-started = En bot spiller for { $name }
stand-in-continues = En bot spiller stadig for { $name }
stand-in-ended = { $name } spiller med igen
seat-reissued = Værten lavede et nyt link til pladsen hvor { $name } sidder
seat-reissued-by-owner = Serverens ejer lavede et nyt link til pladsen hvor { $name } sidder
seat-returned = Værten gav pladsen som { $name } til en enhed der bad om den
seat-returned-by-owner = Serverens ejer gav pladsen som { $name } til en enhed der bad om den
host-changed = { $name } er nu vært
help-started = { $name } spiller nu med hjælp
help-ended = { $name } spiller nu uden hjælp
move-taken-back = Trækket blev fortrudt
deck-reshuffled = De brugte kort blev blandet til en ny bunke
card-lost = { $name } trak ikke i tide og mister et kort
timer-set =
    { $unit ->
        [hour]
            { $count ->
                [one] Værten satte betænkningstiden til { $count } time
               *[other] Værten satte betænkningstiden til { $count } timer
            }
        [minute]
            { $count ->
                [one] Værten satte betænkningstiden til { $count } minut
               *[other] Værten satte betænkningstiden til { $count } minutter
            }
       *[second]
            { $count ->
                [one] Værten satte betænkningstiden til { $count } sekund
               *[other] Værten satte betænkningstiden til { $count } sekunder
            }
    }
timer-stopped = Værten slog uret fra
timer-paused = { $name } satte uret på pause
timer-paused-by-host = Værten satte uret på pause
timer-restarted = { $name } startede uret igen
timer-restarted-by-host = Værten startede uret igen
timer-ran-out = Tiden løb ud, så en bot spillede for { $name }
timer-paused-when-idle = Ingen har spillet i en hel runde, så uret er sat på pause
vote-withdrawn =
    { $question ->
        [draw] { $name } trak tilbuddet om uafgjort tilbage
        [resign] { $name } trak forslaget om at give op tilbage
       *[rematch] { $name } trak tilbuddet om omkamp tilbage
    }
vote-turned-down =
    { $question ->
        [draw] { $name } sagde nej til uafgjort
        [resign] { $name } sagde nej til at give op
       *[rematch] { $name } sagde nej til omkamp
    }
vote-lapsed =
    { $question ->
        [draw] Tilbuddet om uafgjort er udløbet
        [resign] Afstemningen om at give op er udløbet
       *[rematch] Tilbuddet om omkamp er udløbet
    }
table-talk-called = { $caller } meldte { $name } for bordsnak
table-talk-upheld = Bordsnak fra { $name }: Alle på holdet afleverer et kort
table-talk-dismissed = Meldingen om bordsnak fra { $name } blev afvist
table-talk-lapsed = Meldingen om bordsnak fra { $name } er udløbet
notice-in-english = { $text }
owner-title = Din server
owner-locked-title = Denne side er til serverens ejer
owner-locked = Du åbner den ved at starte Sequence igen på den computer hvor det kører. Spil der er i gang, fortsætter.
owner-who = Hvem kan være med
owner-reach =
    { $reach ->
       *[computer] Kun denne computer kan være med
        [network] Enheder på dit hjemmenetværk kan være med
        [internet] Man kan være med hvor som helst fra
    }
owner-lan = Åbn for hjemmenetværket
owner-lan-hint = Til telefoner og tv på samme wi-fi. Sig ja hvis din firewall spørger.
owner-lan-offline = Der blev ikke fundet et hjemmenetværk. Tjek computerens wi-fi.
owner-lan-link = Link til hjemmenetværket
owner-tunnel = Invitér over internettet
owner-tunnel-offer = Hvis du inviterer over internettet, kan alle med linket nå spillet via Cloudflare.
owner-tunnel-warning = Alle med linket kan nå spillet via Cloudflare.
owner-tunnel-link = Link til internettet
owner-tunnel-changes = Linket er nyt hver gang. Spillere der åbner et nyt, kan bede om at få deres plads igen.
owner-tunnel-starting = Åbner et link og tjekker at det virker. Det kan tage et minut …
owner-tunnel-missing = Det kræver cloudflared, et gratis program fra Cloudflare. Installer det, så åbner linket af sig selv.
owner-tunnel-get = Hent cloudflared
owner-tunnel-failing = Internetlinket er nede. Tjek computerens forbindelse. Prøver igen …
owner-qr-label = QR-kode til { $link }
owner-lasting = En fast adresse
owner-lasting-hint = Installer Tailscale, kør { $command }, og indsæt den adresse der vises. Adressen fra en anden tunnel virker også.
owner-lasting-save = Gem
owner-tables = Borde
owner-tables-none = Der er ingen borde endnu.
owner-tables-hint = Har nogen mistet sin plads? Tryk på navnet for at lave et nyt link.
owner-tables-more = Vis flere
owner-phase =
    { $phase ->
        [lobby] Ikke begyndt
       *[playing] I gang
        [over] Slut
    }
owner-reissue-title = Et nyt link til { $name }
owner-reissue-warning = Alle ved bordet får besked, og den enhed der havde pladsen, mister den.
owner-reissue = Lav linket
owner-saved-title = Sikkerhedskopi og stop
owner-saved = Hvert træk gemmes med det samme. En sikkerhedskopi indeholder alles kort, så hold den for dig selv.
owner-backup = Hent en sikkerhedskopi
owner-backup-damaged =
    { $count ->
        [one] Sikkerhedskopien er lavet, men { $count } bord eller spil i den er beskadiget
       *[other] Sikkerhedskopien er lavet, men { $count } borde eller spil i den er beskadiget
    }
owner-stop = Stop serveren
owner-stop-title = Stop serveren?
owner-stop-warning = Ingen kan spille før du starter den igen. Alle borde bliver gemt.
owner-stopped-title = Sequence er stoppet
owner-stopped = Alle borde er gemt. Start Sequence igen for at spille videre.
own-seat-title = Hvem spiller på denne enhed?
own-seat-open = Spil som { $name }
own-seat-play-here = Spil pladsen på denne enhed
player-page = Din spiller og dine enheder
player-title = Din spiller
player-about = Dine spil og grupper følger med dig, uden adgangskode.
player-none = Ingen har skrevet et navn på denne enhed endnu.
player-save-name = Gem
player-renamed = Dit navn er gemt
player-sharing = På denne enhed
player-sharing-hint = Alle der deler den, har deres egne spil, så et barn behøver ikke sin egen enhed.
player-add = Tilføj en spiller
player-add-name = Navn
player-add-confirm = Tilføj
player-no-name = Intet navn endnu
player-devices = Dine enheder
player-device-unknown = En browser
player-device-this = Denne
player-device-seen = Sidst brugt { $date }
player-device-add = Tilføj en enhed
player-device-add-hint = Scan koden med den anden enhed, eller åbn linket der. Det virker én gang, inden for { $minutes } minutter.
player-link-warning = Den der åbner det, kan spille som dig, så hold det for dig selv.
player-device-added = Enheden er tilføjet
player-device-remove = Fjern
player-device-remove-title = Fjern denne enhed?
player-device-remove-warning = Den mister straks dine pladser og grupper. Dine andre enheder beholder dem.
player-device-last-warning = Det er din eneste enhed. Uden den kan kun en gruppes arrangør hente dine resultater tilbage, og kun i den gruppe.
player-data = Dine data
player-download = Hent det hele
player-delete = Slet min spiller
player-delete-title = Slet din spiller?
player-delete-warning = Dine spil, fremskridt og enheder slettes for altid. I dine grupper beholder de andre deres resultater, uden dit navn.
player-deleted = Din spiller er slettet
link-title = Et privat link
link-device = Spil som { $name } på denne enhed?
link-device-unnamed = Hent dine spil til denne enhed?
link-device-hint = Dine borde, grupper og fremskridt følger med.
link-device-accept = Tilføj denne enhed
link-member = Velkommen tilbage, { $name }
link-member-hint = Linket giver dig din plads og dine resultater i { $group }.
link-member-accept = Tilbage til gruppen
own-game-outcome =
    { $outcome ->
        [won] Vundet
        [lost] Tabt
       *[drawn] Uafgjort
    }
progress-title = Dine fremskridt
progress-loading = Henter dine spil …
progress-counted = Af dine seneste { $count } spil vises her dem mod én bot. Et spil tæller ikke med hvis det blev spillet videre fra en spilfil, et træk blev fortrudt, eller en bot spillede for dig.
progress-levels = Mod hver bot
progress-results =
    { $games ->
        [0] Ikke spillet endnu
       *[other]
            { $drawn ->
                [0] Vundet { $won } af { $games }
               *[other] Vundet { $won } af { $games }, { $drawn } uafgjort
            }
    }
progress-step =
    { $direction ->
        [up] Ryk op til { bot-level }
       *[down] Ryk ned til { bot-level }
    }
progress-step-why = Du vandt { $won } af dine seneste { $games } spil på dette niveau.
progress-mistakes = Fejl pr. spil
progress-no-reviews = Spil et spil færdigt mod en bot, så har træneren talt dine fejl cirka et minut efter.
progress-plot = Hver søjle er et spil.
progress-plot-line = Hver søjle er et spil, og linjen er gennemsnittet af de seneste { $count }.
progress-game =
    { $count ->
        [one] { $date }: én fejl
       *[other] { $date }: { $count } fejl
    }
progress-too-early =
    { $count ->
        [one] Ét spil mere, så kan du se hvilken vej det går.
       *[other] { $count } spil mere, så kan du se hvilken vej det går.
    }
progress-trend =
    { $kind ->
        [fewer] Du bliver bedre: { $now } fejl pr. spil i dine seneste { $games }, mod { $before } før.
        [more] Du lavede { $now } fejl pr. spil i dine seneste { $games }, mod kun { $before } før.
       *[steady] Ingen klar ændring: { $now } fejl pr. spil i dine seneste { $games }, og { $before } før det.
    }
progress-habit = Din hyppigste fejl
progress-no-habit = Ingen skiller sig ud endnu.
progress-kind =
    { $kind ->
        [missed_win] At overse en sejr
        [missed_sequence] At overse en sekvens
        [missed_block] Ikke at blokere
        [missed_removal] Ikke at fjerne en brik
        [missed_trade] At beholde et dødt kort
        [wasted_jack] At bruge en knægt for tidligt
       *[missed_build] At bygge det forkerte sted
    }
progress-kind-count =
    { $games ->
        [one] { $count } gange i dit seneste spil
       *[other] { $count } gange i dine seneste { $games } spil
    }
progress-kind-advice =
    { $kind ->
        [missed_win] Se før hvert træk om du har fire brikker på række. Hjørnerne tæller med.
        [missed_sequence] Se før hvert træk om du har fire brikker på række. Hjørnerne tæller med.
        [missed_block] Se på modstanderens længste række før du ser på din egen.
        [missed_removal] En enøjet knægt gør mest gavn mod en række der næsten er færdig.
        [missed_trade] Det er gratis at bytte et dødt kort, og du har stadig din tur.
        [wasted_jack] Gem en knægt til den kan fuldende en sekvens eller stoppe en.
       *[missed_build] Vælg felter der ligger på to af dine rækker på én gang, med plads til fem.
    }
progress-training = Opgaver der træner det
progress-streak =
    { $count ->
        [0] Start en stime i dag
        [one] Én dag indtil nu
       *[other] { $count } dage i træk
    }
progress-longest =
    { $count ->
        [one] Din rekord er én dag
       *[other] Din rekord er { $count } dage
    }
progress-solve-today = Løs dagens opgave
push-title =
    { $kind ->
        [full] Alle pladser er optaget. Du kan give kort
        [started] Spillet begynder
        [over] Spillet er slut
        [expiring] Dit spil bliver snart slettet
       *[turn] Din tur
    }
push-company =
    { $others ->
        [0] Dit spil med { $name }
        [one] Dit spil med { $name } og én anden
       *[other] Dit spil med { $name } og { $others } andre
    }
push-you-lead = { push-company }. Du begynder.
push-result =
    { $count ->
        [0] Det blev uafgjort.
        [1] { $name } vandt.
       *[other] Holdet med { $name } vandt.
    }
push-keep =
    { $days ->
        [one] Bord { $code } har kun cirka en dag tilbage. Åbn det for at beholde det.
       *[other] Bord { $code } har { $days } dage tilbage. Åbn det for at beholde det.
    }
push-service-unknown = Serveren sender ikke til denne browsers push-tjeneste. Serverens ejer kan tilføje den med --push-hosts
push-key-invalid = Abonnementets nøgle er ikke en offentlig P-256-nøgle
too-many-subscriptions = Denne plads giver allerede besked til { $most } browsere. Slå notifikationer fra i en af dem
unknown-player = Denne enhed er ikke længere logget ind som den spiller
cross-site-request = Det kan kun gøres fra serverens egne sider
link-spent = Linket er brugt eller udløbet; bed om et nyt
no-such-device = Den enhed er ikke en af dine
no-seat-of-yours = Du har ingen plads ved det bord
seat-has-player = Pladsen tilhører allerede en spiller
player-already-seated = Den spiller har allerede en plads ved bordet
player-needs-name = Skriv dit navn før du går med i en gruppe
too-many-devices = En spiller kan højst være på { $most } enheder; fjern en først
too-many-players-here = En enhed kan højst have { $most } spillere; fjern en først
too-many-players = For mange nye spillere; prøv igen om { $seconds } sek.
too-many-puzzles = Der kan højst gemmes resultater for { $most } opgaver
preferences-too-large = Indstillingerne må højst fylde { $most } byte
no-such-group = Der er ingen gruppe på det link; måske er det skiftet ud, så bed om det nye
members-only = Det kan kun gruppens medlemmer
organisers-only = Det kan kun gruppens arrangører
no-such-member = Den person er ikke med i gruppen
removed-from-group = Du er blevet fjernet fra gruppen; en arrangør kan lukke dig ind igen
group-full = En gruppe kan højst have { $most } medlemmer
too-many-entries = Gruppen har haft { $most } medlemmer gennem årene og kan ikke tage flere ind
too-many-groups = En spiller kan højst være med i { $most } grupper; forlad en først
organiser-needs-player = Kun et medlem der har meldt sig ind fra en enhed, kan være arrangør
last-organiser = En gruppe skal have en arrangør; udpeg en anden først
merge-with-itself = Vælg to forskellige personer at slå sammen
merge-into-absent = Det ville lukke { $name } ude af gruppen; slå dem sammen den anden vej
member-cannot-play = { $name } skal melde sig ind i gruppen fra en enhed før der kan holdes en plads
too-many-screens = En gruppe kan højst have { $most } tv; fjern et først
bad-screen-code = Det er ikke en tv-kode; den har seks bogstaver og tal
no-such-result = Det spil hører ikke til denne gruppe
teams-unequal = Alle hold skal have lige mange spillere
result-needs-member = Mindst én spiller skal være medlem af gruppen
member-listed-twice = Hver person kan kun have én plads
bad-result-date = Angiv en dato fra { $year } til i dag
too-many-results = Spil kan kun tastes ind manuelt indtil gruppen har { $most }
no-such-season = Den sæson findes ikke i gruppen
season-has-no-games = En sæson kan først afsluttes når den har et spil
season-stays-closed = Kun den senest afsluttede sæson kan åbnes igen, og kun samme år
too-many-seasons = Et år kan højst have { $most } sæsoner
owner-only = Det kan kun serverens ejer. Start Sequence igen på serverens computer for at åbne ejerens side
owner-bad-address = Skriv kun starten af et link, fx https://games.example.org
owner-set-at-start = Det er angivet på kommandolinjen, så ret det der, og start igen
owner-tunnel-untrusted = For at invitere over internettet skal du føje { $address } til --trusted-proxies og starte igen
owner-backup-postgresql = Sikkerhedskopiér en PostgreSQL-database med dens eget pg_dump
owner-backup-failed = Der kunne ikke laves en sikkerhedskopi. { $cause }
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
settings-large-print = Stor skrift
settings-theme = Tema
settings-theme-auto = Automatisk
settings-theme-light = Lyst
settings-theme-dark = Mørkt
settings-confirm = Bekræft hvert træk
settings-confirm-touch = Ved touch
settings-confirm-always = Altid
settings-confirm-never = Aldrig
settings-mark-spaces = Markér mine felter
settings-mark-spaces-hint = Farver de felter dine kort passer på, når det er din tur.
settings-four-colour = Kort i fire farver
settings-four-colour-hint = Grønne klør og blå ruder.
settings-sounds = Lyde
settings-volume = Lydstyrke
settings-vibrate = Vibrér når det er min tur
settings-turn-in-title = Vis min tur i fanens titel
settings-animations = Animationer
settings-animations-hint = Altid slået fra hvis din enhed er sat til mindre bevægelse.
settings-speech = Læs højt
settings-speech-off = Intet
settings-speech-moves = Træk
settings-speech-cards = Også mine kort
settings-speech-off-hint = Denne enhed kan sige hvert træk, og hvis tur det er.
settings-speech-moves-hint = Hvert træk bliver sagt højt, og hvis tur det er.
settings-speech-cards-hint = Dine egne kort bliver også sagt højt, så brug høretelefoner. En delt enhed siger dem aldrig.
settings-speech-no-voice = Denne enhed har ingen stemme til dette sprog. Du kan tilføje en i enhedens indstillinger.
new-table-title = Nyt bord
new-table-way = Hvordan vil I spille?
new-table-people = Hvor mange er I?
setup-table-size = Bord
new-table-teams = Hold
new-table-more-bots = Et større bord med botter
new-table-bot-level = Botniveau
new-table-open = Åbn bordet
new-table-way-own = Egne skærme
new-table-way-own-hint = Alle åbner dit link, i stuen eller på den anden side af jorden.
new-table-way-tv = På dette tv
new-table-way-tv-hint = Denne skærm viser brættet for alle, og kortene er på telefonerne.
new-table-way-pass = Én enhed
new-table-way-pass-hint = Send enheden rundt. Et tæppe skjuler kortene mellem turene.
new-table-uneven = { $count } personer kan ikke deles i lige store hold, så en bot fylder op.
new-table-size =
    { $bots ->
        [0] { table-size }
        [one] { table-size }, med { $bots } bot
       *[other] { table-size }, med { $bots } botter
    }
setup-timer = Betænkningstid
setup-timer-none = Ubegrænset
setup-drawing = Nye kort
setup-drawing-relaxed = Afslappet
setup-drawing-relaxed-hint = Kortene trækkes for dig.
setup-drawing-strict = Streng
setup-drawing-strict-hint = Som i æsken: Træk selv inden den næste har spillet, ellers mister du kortet.
setup-hints = Tillad tip
setup-hints-hint = De er altid slået til når du spiller alene mod botter.
setup-as-printed = Som i æsken
setup-talk = Råd mellem makkere
setup-talk-quiet = Ikke tilladt
setup-talk-penalty = Koster et kort
setup-talk-chat = Tilladt, med chat
setup-sequences = Sekvenser for at vinde
setup-hand-size = Kort på hånden
setup-trades = Døde kort der må byttes pr. tur
setup-wild-jacks = Jokerknægte
setup-must-trade = Døde kort skal byttes
setup-full-board = Fuldt bræt giver uafgjort
setup-lock-five = Lås kun fem brikker
setup-lock-five-hint = I en længere række kan de ekstra brikker stadig fjernes.
setup-board = Et andet bræt
setup-board-hint = Bland felterne, eller skriv eller indsæt dit eget bræt.
setup-board-label = Brættet: ti rækker med ti kort, og ** for et hjørne
setup-board-shuffle = Bland igen
setup-board-usual = Start fra det almindelige bræt
setup-house-rules = Husregler
setup-house-rules-on = { $count } valgt
setup-wild-suits =
    { $suits ->
       *[CD] Klør og ruder
        [CH] Klør og hjerter
        [CS] Klør og spar
        [DH] Ruder og hjerter
        [DS] Ruder og spar
        [HS] Hjerter og spar
    }
duration =
    { $unit ->
        [hour]
            { $count ->
                [one] { $count } time
               *[other] { $count } timer
            }
        [minute]
            { $count ->
                [one] { $count } minut
               *[other] { $count } minutter
            }
       *[second]
            { $count ->
                [one] { $count } sekund
               *[other] { $count } sekunder
            }
    }
terms-strict = Streng: Træk selv, ellers mister du kortet
terms-relaxed = Kortene trækkes for dig
terms-hints = Tip er tilladt
terms-no-hints = Ingen tip
terms-talk-quiet = Ingen råd mellem makkere
terms-talk-penalty = Råd til en makker koster alle på holdet et kort
terms-talk-chat = Makkere må snakke sammen, og chatten er åben
terms-lock-five = Kun fem brikker i en række låses
terms-house-rule = Husregel
terms-timer = { duration } pr. tur, så spiller en bot for dig
terms-sequences =
    { $count ->
        [one] { $count } sekvens for at vinde
       *[other] { $count } sekvenser for at vinde
    }
terms-hand-size = { $count } kort hver
terms-house-hand-size = { $count } kort på hånden
terms-trades =
    { $count ->
        [one] Byt op til { $count } dødt kort pr. tur
       *[other] Byt op til { $count } døde kort pr. tur
    }
terms-wild-jacks =
    { $suits ->
       *[CD] Jokerknægte: klør og ruder
        [CH] Jokerknægte: klør og hjerter
        [CS] Jokerknægte: klør og spar
        [DH] Jokerknægte: ruder og hjerter
        [DS] Jokerknægte: ruder og spar
        [HS] Jokerknægte: hjerter og spar
    }
slow-game = Langsomt spil
slow-game-hint = Spilles over flere dage. Værten skiftes ikke ud ved fravær.
slow-next-game = Næste spil
slow-kept = Bordet skulle snart slettes. Nu hvor du har åbnet det, bliver det bevaret.
slow-waiting = Venter på dig
slow-expires = Åbn det før { $date }, ellers bliver det slettet
notify-me = Giv mig besked
notify-hint = Om min tur, og når spillet starter og slutter, hvis jeg ikke kigger på det
notify-offer = Skal vi sige til når det er din tur?
notify-decline = Nej tak
notify-cannot = Ingen notifikationer her
notify-failed = Browseren kunne ikke få forbindelse til sin notifikationstjeneste. Et privat vindue har ingen.
notify-obstacle =
    { $obstacle ->
        [needs-https] Notifikationer kræver en adresse der begynder med https. Sådan en har serveren ikke.
        [needs-home-screen] En iPhone eller iPad giver kun besked fra hjemmeskærmen. Tryk på “Del” og så “Føj til hjemmeskærm”, og åbn Sequence derfra.
        [blocked] Notifikationer er blokeret for dette websted. Tillad dem i browserens indstillinger.
       *[unsupported] Denne browser kan ikke vise notifikationer.
    }
nudge = Prik til
nudge-instead = I kan stadig minde hinanden om spillet. “Prik til” sender bordets link gennem en valgfri app.
nudge-copy = Send det som du vil.
nudge-label = Påmindelsen
nudge-message =
    { $count ->
        [one] { $names }, det er din tur i Sequence.
       *[other] { $names }, vores spil Sequence venter på jer.
    }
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
`;export{e as default};