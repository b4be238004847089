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
