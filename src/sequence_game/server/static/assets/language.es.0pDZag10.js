var e=`browser-too-old = Sequence no puede abrirse en este navegador. Necesita al menos Chrome o Edge { $chrome }, Safari { $safari } o Firefox { $firefox }. Actualiza el navegador o usa otro dispositivo. Si el tuyo es más reciente, recarga la página.
browser-needs-script = Sequence necesita JavaScript. Actívalo y recarga la página.
card-name =
    { $form ->
        [article]
            { $rank ->
                [T] el 10
                [J] la jota
                [Q] la reina
                [K] el rey
                [A] el as
               *[other] el { $rank }
            }
       *[plain]
            { $rank ->
                [T] 10
                [J] jota
                [Q] reina
                [K] rey
                [A] as
               *[other] { $rank }
            }
    } de { $suit ->
        [S] picas
        [H] corazones
        [C] tréboles
       *[D] diamantes
    }
card-wild-label = { CARD($card) }, comodín
card-remove-label = { CARD($card) }, quita una ficha
card-dead-label = { $card }, carta muerta
card-tradable-label = { $card }, carta muerta: pulsa para cambiarla
hand-label = Tu mano
card-ribbon-wild = Comodín
card-ribbon-remove = Quitar
card-ribbon-dead = Muerta
card-ribbon-trade = Cambiar
lesson-name = Aprende a jugar
lesson-steps = Pasos
lesson-missed = Casi
lesson-show = Enséñame
lesson-next = Siguiente
lesson-play-bot = Jugar ya
lesson-step = Paso { $number } de { $total }: { $title }
lesson-title-turn = Una carta, una ficha
lesson-task-turn = Cada carta, salvo las jotas, está dos veces en el tablero. Elige una de tu mano y luego una de sus casillas iluminadas.
lesson-praise-turn = Así es un turno: juegas una carta, pones una ficha y robas. Robaste el { CARD("6H") }.
lesson-title-line = Cinco en línea
lesson-task-line = Cinco fichas tuyas en fila, columna o diagonal forman una secuencia. Juegas con las azules: completa la tuya.
lesson-praise-line = ¡Secuencia! Sus fichas quedan fijas. Con dos secuencias se gana.
lesson-nudge-line = A tus cuatro fichas les falta la quinta en el extremo libre: la { CARD("QH") }.
lesson-title-corner = Las esquinas son de todos
lesson-task-corner = Una esquina cuenta como ficha de todos, así que con ella te bastan cuatro. Completa la diagonal.
lesson-praise-corner = Cuatro fichas y una esquina suman cinco. Los dos bandos pueden usar la misma esquina.
lesson-nudge-corner = Sigue tus fichas desde la esquina superior izquierda: después viene un { CARD("5H") }.
lesson-title-wild = Dos ojos: comodín
lesson-task-wild = Una jota de dos ojos pone ficha en cualquier casilla libre. No tienes el { CARD("9D") } que falta en tu línea: usa la jota.
lesson-praise-wild = Solo hay cuatro comodines en 104 cartas: las jotas de tréboles y de diamantes. Úsalos bien.
lesson-nudge-wild = Elige la jota y luego el hueco en medio de tu línea.
lesson-title-remove = Jota de un ojo: quita
lesson-task-remove = A Verde le falta una ficha para ganar. Una jota de un ojo quita una ficha que no esté fija. ¡Impídelo!
lesson-praise-remove = ¡Por poco! Quitar ocupa todo tu turno: no pones ficha y la casilla queda libre.
lesson-nudge-remove = Verde aún puede ganar. Usa la jota en una de sus cuatro fichas en línea.
lesson-title-dead = Cartas muertas
lesson-task-dead = Las dos casillas del { CARD("4C") } están ocupadas: es una carta muerta. Puedes cambiar una por turno. Púlsala.
lesson-traded-dead = Robaste el { CARD("3H") } y sigue siendo tu turno. ¡Qué suerte! Juégalo y haz secuencia.
lesson-praise-dead = Cambiar no cuesta nada, así que no te guardes las cartas muertas.
lesson-nudge-dead = Cambia primero el { CARD("4C") } y juega la carta nueva al final de tu línea.
lesson-title-teams = Equipos
lesson-task-teams = Con cuatro o más se juega en equipos, cada uno de un color. Tu pareja puso las fichas con estrella. Acaba la línea, ¡sin consultar!
lesson-praise-teams = Vale para todo el equipo. Aconsejar a tu pareja es soplar, y cuesta una carta por cabeza.
lesson-nudge-teams = A la diagonal de tu equipo le falta la { CARD("QD") }, abajo.
lesson-title-overlap = Secuencias que se cruzan
lesson-task-overlap = Tu segunda secuencia puede usar una casilla de la primera. ¡Gana así!
lesson-praise-overlap = Se gana con dos secuencias, o con una si hay tres bandos. Ya lo sabes todo: prueba una partida contra un bot fácil.
lesson-nudge-overlap = Baja desde el extremo izquierdo de tu secuencia: la quinta casilla es un { CARD("9C") }.
rules-title = Las reglas
rules-goal =
    { $count ->
        [one] Haz { $count } secuencia para ganar.
       *[other] Haz { $count } secuencias para ganar.
    }
rules-goal-usual = Se gana con dos secuencias, o con una si hay tres bandos.
rules-sequence = Una secuencia son cinco fichas tuyas en línea: horizontal, vertical o diagonal. Las esquinas cuentan para todos.
rules-house = Reglas de la casa en esta mesa:
rules-turn = Tu turno
rules-may-trade =
    { $count ->
        [1] Una carta está <b>muerta</b> mientras sus dos casillas estén ocupadas. Puedes cambiar una por otra nueva.
       *[other] Una carta está <b>muerta</b> mientras sus dos casillas estén ocupadas. Puedes cambiar hasta { $count } por otras nuevas.
    }
rules-must-trade =
    { $count ->
        [1] Una carta está <b>muerta</b> mientras sus dos casillas estén ocupadas. Debes cambiar una por otra nueva.
       *[other] Una carta está <b>muerta</b> mientras sus dos casillas estén ocupadas. Debes cambiar hasta { $count } por otras nuevas.
    }
rules-play = <b>Juega una carta</b> y pon una ficha en una de sus dos casillas. Solo pasas si no puedes jugar ni cambiar.
rules-draw = <b>Roba una carta.</b> Es automático, salvo en el modo Estricto.
rules-draw-strict = <b>Roba una carta.</b> Hazlo antes de que juegue la siguiente persona, o tendrás una carta menos el resto de la partida.
rules-jacks = Las jotas
rules-wild = <b>Dos ojos</b> ({ $suits }): pon una ficha en cualquier casilla libre.
rules-remove = <b>Un ojo</b> ({ $suits }): quita una ficha de otro bando, si no está fija. No pones ninguna.
rules-suit =
    { $suit ->
        [S] picas
        [H] corazones
        [C] tréboles
       *[D] diamantes
    }
rules-sequences = Secuencias
rules-lock-run = Las fichas de una secuencia quedan fijas para siempre, igual que las que la alarguen.
rules-lock-five = Cinco fichas de la secuencia, elegidas por quien la hace, quedan fijas para siempre.
rules-overlap = Dos secuencias pueden compartir una casilla, así que nueve en línea cuentan como dos.
rules-teams-title = Equipos y empates
rules-teams = Cada equipo comparte un color y no puede darse consejos: si hay un soplo, cada integrante entrega una carta. Si el mazo se acaba, se rehace con los descartes.
rules-drawn = Si nadie gana en 300 turnos, hay empate.
rules-drawn-when-full = Si nadie gana en 300 turnos, o si se llena el tablero, hay empate.
rules-lesson = ¿Es tu primera vez? <a>Aprende en cinco minutos</a>.
coach-name = El entrenador
coach-card-copies = { CARD($card) }: { $copies }
coach-ask-again = Preguntar otra vez
coach-warming-up = El entrenador sigue pensando. La primera vez necesita un momento para calentar.
coach-loading = Preparando el tablero…
coach-home = Inicio
coach-not-loaded = No se pudo cargar
coach-not-loaded-why = Se cortó la conexión o el servidor tiene una versión más nueva. Al recargar no se pierde nada.
coach-reload = Recargar
coach-partner = Tu pareja
coach-opponent = Rival
coach-try-again = Reintentar
hint-name = Pista
hint-loading = El entrenador está mirando…
hint-best-moves = Mejores jugadas
hint-your-chance = Tus opciones de ganar: { $chance }
hint-off-turn = En tu turno verás aquí las mejores jugadas.
hint-close = Cerrar la pista
hint-outlook = Peligros, cartas
hint-outlook-title = Peligros y cartas no vistas
hint-play = Jugarla
hint-threats = Peligros
hint-no-threats = Nadie está a una ficha de hacer secuencia.
hint-unseen = Cartas no vistas
hint-unseen-count =
    { $count ->
        [one] { $count } carta no vista
       *[other] { $count } cartas no vistas
    }
hint-unseen-note = Están en el mazo o en otras manos; cada punto es una copia. Comodines: { $wild }. Jotas de un ojo: { $removers }.
hint-action =
    { $kind ->
        [dead] Cambiar { CARD($card) }
        [forfeit] Entregar { CARD($card) }
        [lock] Fijar { $first } a { $last }
        [draw] Robar
        [pass] Pasar
       *[play] { CARD($card) } { $space }
    }
hint-played = Elegida
hint-to-win = Gana: { $chance }
mark-idea = parte de la idea
mark-threatened = en peligro
mark-suggestion = sugerencia { $number }
mark-just-played = recién jugada
mark-just-removed = ficha recién quitada
mark-this-move = esta jugada
mark-play-here = juega aquí
mark-green-wins = Verde ganaría aquí
mark-partner = puesta por tu pareja
puzzle-list = Retos
puzzle-list-about = Posiciones de partidas del bot experto. Cada una tiene una jugada claramente mejor, comprobada jugando muchas veces hasta el final.
puzzle-daily = Reto del día
puzzle-daily-solved = Reto del día resuelto
puzzle-key = Leyenda
puzzle-list-loading = Cargando los retos…
puzzle-result =
    { $result ->
        [first] Resuelto al primer intento
        [solved] Resuelto
        [shown] Solución vista
       *[begun] Empezado
    }
puzzle-link =
    { $result ->
        [first] Reto { $number }, resuelto al primer intento
        [solved] Reto { $number }, resuelto
        [shown] Reto { $number }, solución vista
        [begun] Reto { $number }, empezado
       *[none] Reto { $number }
    }
puzzle-difficulty =
    { $level ->
        [1] Fácil
        [2] Medio
       *[3] Difícil
    }
puzzle-solved-count = Resueltos: { $count } de { $total }
puzzle-name = Reto
puzzle-numbered = Reto { $number }
puzzle-all = Todos los retos
puzzle-find = Busca la mejor jugada
puzzle-was-solved = Este ya lo resolviste
puzzle-right = ¡Eso es!
puzzle-wrong = Hay una jugada mejor
puzzle-shown = La mejor jugada
puzzle-nudge = Una ayuda
puzzle-show = Ver solución
puzzle-next = Otro reto
puzzle-your-side = Tu color: { coach-side }.
puzzle-goal =
    { $count ->
        [one] Se gana con { $count } secuencia.
       *[other] Se gana con { $count } secuencias.
    }
puzzle-move-chance = { $move }: gana el { $chance }.
puzzle-lead = { $lead } ± { $margin } puntos más, en { $games } partidas por jugada.
puzzle-unseen-note = Cada punto es una copia que no está descartada ni en tu mano.
editor-title = Editor de posiciones
editor-heading = Pregunta al entrenador
editor-corner = Las esquinas son de todos: nunca llevan ficha.
editor-help-chips = Copia las fichas de tu tablero. Para quitar una, vuelve a pulsarla.
editor-help-last = Marca la última jugada, si la sabes: una ficha, o la casilla que vació una jota.
editor-help-hand = Indica tu mano y pregunta.
editor-position = La posición
editor-advice = Consejo
editor-table-summary = { $size }, tu color: { coach-side }
editor-press-chips = Pulsa casillas para copiar tu tablero
editor-press-last = Pulsa la ficha o la casilla vaciada
editor-last = Última jugada
editor-hand = Tu mano
editor-ask = Pedir consejo
editor-change = Cambiar la posición
editor-advice-spoken = Consejo: { $move }.
editor-new = Nueva posición
editor-new-title = ¿Empezar otra posición?
editor-new-warning = Se borrarán las fichas, tu mano y los descartes.
editor-clear = Borrar
editor-five = Las cinco fijas
editor-five-ends = { $first } a { $last }
editor-hand-count =
    { $count ->
        [one] Tu mano: { $count } carta
       *[other] Tu mano: { $count } cartas
    }
editor-discards-count =
    { $count ->
        [one] Todos los descartes: { $count } carta
       *[other] Todos los descartes: { $count } cartas
    }
editor-cards-help = Pulsa una carta otra vez para su segunda copia, y una vez más para devolver las dos.
editor-done = Listo
editor-table = Tu mesa
editor-size = Juegan
editor-colour = Tu color
editor-traded = Ya cambié una carta muerta en este turno
editor-house-rules = Usar nuestras reglas de la casa
editor-discards = Descartes
editor-discards-known =
    { $count ->
        [0] deducidos de las fichas
        [one] { $count } carta
       *[other] { $count } cartas
    }
editor-discards-enter = Indicarlos
review-past-game = Analizar la partida { $number }
review-past-result =
    { $count ->
        [0] Empate
       *[other] Victoria: { $names }
    }
library-title = Analizar una partida
library-about = Repasa cualquier partida, compara cada jugada con la mejor y descubre si fue habilidad o suerte.
library-open = Abrir un registro
library-drop = o suelta uno aquí: un archivo JSON de hasta 1 MB
library-reading = Leyendo { $file }…
library-refused = No se puede abrir { $file }. { $why }
library-too-large = Ocupa más de 1 MB, y ningún registro es tan largo.
library-empty = Está vacío.
library-what-is-a-record = Un registro es el archivo que se guarda con «Descargar el registro» en el análisis de una partida. Su nombre termina en .json.
library-games = Tus partidas
library-no-games = Aquí verás las partidas que termines en este navegador.
review-title = Análisis
review-tab-report = Informe
review-tab-moves = Jugadas
review-tab-hands = Manos
review-play = Reproducir
review-pause = Pausa
review-more = Enlace, registro y reparto
review-every-move = Todas las jugadas
review-heading = ¿Habilidad o suerte?
review-deal = El reparto
review-loading = El entrenador está repasando la partida…
deal-check = Comprobar el reparto
review-share = Compartir o guardar
review-previous = Jugada anterior
review-next = Jugada siguiente
review-game = Esta partida
review-link = Enlace a esta partida
review-download = Descargar el registro
review-graph = Gráfico de opciones de ganar: jugada
review-graph-place = { $at } de { $last }.
review-graph-chance = { $name }: gana { $chance }
review-show = Mostrar
review-all-hands = Todas las manos
review-one-hand = Solo { $name }
review-sequences =
    { $count ->
        [one] { $made } de { $count } secuencia
       *[other] { $made } de { $count } secuencias
    }
review-held-by = Mano: { $name }
review-card-hidden = oculta
review-card-drawn = recién robada
review-costliest = Peores jugadas
review-everyone = Todos
review-no-errors = Ninguna jugada fue un error.
review-show-fewer = Ver menos
review-show-all = Ver las { $count }
review-see-move = Ver la jugada
review-accounts = En puntos de probabilidad de ganar, sumados en toda la partida.
review-player = Nombre
review-choices = Decisiones
review-luck = Suerte
review-help-title = Cómo se lee
review-help = Cada jugada se juzga según lo que veía quien la hizo. «Decisiones» suma lo que perdió cada jugada frente a la mejor, aunque una diferencia de hasta { $tolerance } puntos no cuenta como error, salvo que dejara escapar la victoria. «Suerte» suma cuánto mejor o peor fue cada carta que una normal. El gráfico muestra las opciones de una persona tal como las veía, con un punto en cada error.
review-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-blunders =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
review-missed-draws =
    { $count ->
        [one] { $count } carta sin robar
       *[other] { $count } cartas sin robar
    }
review-no-mistakes = Sin errores
review-verdict =
    { $verdict ->
        [forced] Forzada
        [best] La mejor
        [fine] Buena
        [blunder] Error grave
        [missed_win] Podía ganar
        [missed_block] Sin bloquear
        [wasted_jack] Jota mal usada
       *[mistake] Error
    }
review-drew = Carta nueva: { CARD($card) }
review-drew-luck = Carta nueva: { CARD($card) } suerte { $points }
review-card-lost = { $name } no robó a tiempo y perdió una carta.
review-reshuffled = Se barajaron los descartes para hacer un mazo nuevo.
review-hidden = En esta vista se ocultan sus cartas, y también el veredicto del entrenador.
review-retry = Reintentar desde aquí
review-retry-title = Reintentar desde la jugada { $number }
review-retry-about = La partida vuelve a justo antes de esta jugada, con las mismas manos y el mismo mazo. Los demás asientos los ocupan bots, que solo ven sus propias cartas.
review-retry-seat = Jugar como
review-retry-bots = Bots
review-retry-start = Jugar desde aquí
deal-button = Reparto limpio
deal-fingerprint = La huella del mazo
deal-fixed = El orden de las 104 cartas se decidió antes de la primera jugada, y esta es su huella. No revela nada, pero ningún otro orden coincidiría con ella.
deal-noted = Este navegador ya la anotó. Al terminar, el análisis muestra todo el reparto y lo compara con lo anotado.
deal-no-proof = Este registro no tiene huella, así que no hay con qué comprobar su mazo.
deal-deck = El mazo, desde arriba
deal-takers =
    { $dealt ->
        [0] Cada carta indica quién la recibió.
       *[other] Cada carta indica quién la recibió. Las primeras { $dealt } son las del reparto.
    }
deal-reshuffled = Después se barajaron los descartes; la huella solo cubre este primer mazo.
deal-unused = sin usar
deal-matches-noted =
    { $moves ->
        [0] <b>El mazo coincide</b> con la huella que recibió este navegador antes de la primera jugada.
        [one] <b>El mazo coincide</b> con la huella que recibió este navegador tras { $moves } jugada.
       *[other] <b>El mazo coincide</b> con la huella que recibió este navegador tras { $moves } jugadas.
    }
deal-matches-record = <b>El mazo coincide</b> con la huella del registro. Para asegurarte, compárala con la que vio alguien antes de la primera jugada.
deal-differs-from-noted =
    { $moves ->
        [0] <b>El mazo no coincide</b> con la huella que recibió este navegador antes de la primera jugada.
        [one] <b>El mazo no coincide</b> con la huella que recibió este navegador tras { $moves } jugada.
       *[other] <b>El mazo no coincide</b> con la huella que recibió este navegador tras { $moves } jugadas.
    }
deal-differs-from-record = <b>El mazo no coincide</b> con la huella del registro.
deal-yourself = Compruébalo tú
deal-typed = Una huella que anotaste, o su comienzo
deal-typed-matches =
    { $count ->
        [one] Ese carácter coincide.
       *[other] Coinciden los { $count } caracteres.
    }
deal-typed-differs = Esa no es la huella de este mazo.
deal-method = La huella es el SHA-256 de este texto: una sal aleatoria, un espacio y el mazo.
coach-side =
    { $colour ->
        [blue] Azul
        [green] Verde
        [red] Rojo
       *[other] { $colour }
    }
coach-team-member = { coach-side } { $number }
coach-action =
    { $kind ->
       *[play] { CARD($card) } en { $space }
        [dead] cambiar { CARD($card, form: "article") }
        [forfeit] entregar { CARD($card, form: "article") }
        [lock] fijar de { $first } a { $last }
        [draw] robar
        [pass] pasar
    }
reason-wins = Gana la partida.
reason-finishes =
    { $count ->
        [one] Completa una secuencia.
       *[other] Completa { $count } secuencias.
    }
reason-blocks = Bloquea las cuatro de { coach-side }.
reason-breaks = Rompe las cuatro de { coach-side }.
reason-still-open = Pero { coach-side } aún puede completar en { OR($spaces) }.
reason-makes-four = Forma una línea de cuatro a la que le falta { $space }.
reason-forks = Abre { $count } formas de completar, en { OR($spaces) }.
reason-builds =
    { $count ->
        [1] Empieza una línea de { $first } a { $last }.
        [2] Dos de cinco en { $first }–{ $last }.
       *[3] Tres de cinco en { $first }–{ $last }.
    }
reason-spoils =
    { $count ->
        [2] Estropea la línea de dos de { coach-side } entre { $first } y { $last }.
       *[3] Estropea la línea de tres de { coach-side } entre { $first } y { $last }.
    }
reason-weakens =
    { $count ->
        [2] Quita una de las dos fichas de { coach-side } entre { $first } y { $last }.
       *[3] Quita una de las tres fichas de { coach-side } entre { $first } y { $last }.
    }
reason-clears = Despeja { $space } para la línea de cuatro de { coach-side }.
reason-removes = Quita la ficha de { coach-side } en { $space }.
reason-revives = Revive una carta muerta: { CARD($card) }.
reason-waits = Una jugada de espera, que no construye nada en { $space }.
reason-no-chip =
    { $kind ->
        [dead] Cambia una carta muerta ({ CARD($card) }) por otra y conserva el turno.
        [forfeit] Entrega { CARD($card, form: "article") } por un soplo.
        [lock] Fija las cinco de { $first } a { $last }.
        [draw] Roba la carta pendiente.
       *[pass] Pasa, sin nada que jugar ni cambiar.
    }
threat-win = { coach-side } gana con una ficha en { $space }.
threat-sequence = { coach-side } completa una secuencia con una ficha en { $space }.
supply-held = En mano para eso: { CARDS($cards) }.
supply-wild-held = Para eso hay un comodín en la mano.
supply-none = Ninguna carta no vista sirve para esa casilla.
supply-copies =
    { $copies ->
        [1] Para esa casilla queda una carta no vista: { CARD($card) }.
       *[2] Para esa casilla quedan dos copias no vistas de { CARD($card) }.
    }
supply-wild =
    { $wild ->
        [one] Para esa casilla solo queda un comodín no visto.
       *[other] Para esa casilla solo quedan { $wild } comodines no vistos.
    }
supply-copies-and-wild =
    { $wild ->
        [one] Sirven, aún sin ver: { $copies } × { CARD($card) } y un comodín.
       *[other] Sirven, aún sin ver: { $copies } × { CARD($card) } y { $wild } comodines.
    }
comment-forced = No había otra opción.
comment-best = La mejor jugada.
comment-too-close = Prácticamente igual que la elección del entrenador ({ coach-action }).
comment-cost =
    { $points ->
        [one] Costó { $points } punto.
       *[other] Costó { $points } puntos.
    }
comment-better =
    { $kind ->
       *[play] Lo mejor era { CARD($card, form: "article") } en { $space }.
        [dead] Lo mejor era cambiar { CARD($card, form: "article") }.
        [forfeit] Lo mejor era entregar { CARD($card, form: "article") }.
        [lock] Lo mejor era fijar de { $first } a { $last }.
        [draw] Lo mejor era robar una carta.
        [pass] Lo mejor era pasar.
    }
comment-missed-win = Se escapó la victoria: { CARD($card, form: "article") } en { $space } habría terminado la partida.
comment-missed-block = Faltó bloquear: { CARD($card, form: "article") } en { $space } impide que { coach-side } complete en { $gap }.
comment-wasted-jack = Jota malgastada: con { CARD($card, form: "article") } en { $space } no habría hecho falta.
summary-unfinished = La partida no ha terminado.
summary-drawn = La partida terminó en empate.
summary-resignation =
    { $who ->
        [you] Ganaste porque el otro bando se rindió.
        [team] { coach-side } ganó porque el otro bando se rindió.
       *[other] { $name } ganó porque el otro bando se rindió.
    }
summary-even =
    { $who ->
        [you] Ganaste, sin ventaja en habilidad ni en suerte.
        [team] { coach-side } ganó, sin ventaja en habilidad ni en suerte.
       *[other] { $name } ganó, sin ventaja en habilidad ni en suerte.
    }
summary-skill =
    { $who ->
        [you] Ganaste, más por habilidad que por suerte.
        [team] { coach-side } ganó, más por habilidad que por suerte.
       *[other] { $name } ganó, más por habilidad que por suerte.
    }
summary-luck =
    { $who ->
        [you] Ganaste, más por suerte que por habilidad.
        [team] { coach-side } ganó, más por suerte que por habilidad.
       *[other] { $name } ganó, más por suerte que por habilidad.
    }
turning-missed-win =
    { $who ->
        [you] El momento clave: dejaste escapar la victoria.
       *[other] El momento clave: { $name } dejó escapar la victoria.
    }
turning-missed-block =
    { $who ->
        [you] El momento clave: no bloqueaste.
       *[other] El momento clave: { $name } no bloqueó.
    }
turning-wasted-jack =
    { $who ->
        [you] El momento clave: malgastaste una jota.
       *[other] El momento clave: { $name } malgastó una jota.
    }
turning-mistake =
    { $who ->
        [you] El momento clave: una decisión te salió cara ({ coach-action }).
       *[other] El momento clave: { $name } tomó una decisión que salió cara ({ coach-action }).
    }
turning-lucky-draw =
    { $who ->
        [you] El momento clave: tuviste la suerte de robar { CARD($card, form: "article") }.
       *[other] El momento clave: { $name } tuvo la suerte de robar { CARD($card, form: "article") }.
    }
turning-unlucky-draw =
    { $who ->
        [you] El momento clave: tuviste la mala suerte de robar { CARD($card, form: "article") }.
       *[other] El momento clave: { $name } tuvo la mala suerte de robar { CARD($card, form: "article") }.
    }
nudge-win = Puedes ganar ahora mismo.
nudge-sequence = Tienes una secuencia al alcance.
nudge-block = Otro bando está a una ficha de hacer secuencia.
nudge-remove = Una de sus fichas importa más que las demás.
nudge-fork = Una sola ficha puede darte varias formas de completar una secuencia.
nudge-four-with-card = ¿Cuál de tus líneas puedes completar con tu mano?
nudge-four = Una de tus líneas puede quedar a una ficha de ser secuencia.
nudge-quiet = La mejor jugada es discreta.
note-hand-short =
    { $count ->
        [one] A la mano le falta una carta para las { $usual } habituales.
       *[other] A la mano le faltan { $count } cartas para las { $usual } habituales.
    }
note-uneven-chips = Las fichas no cuadran: { coach-side } tiene { $ours } y el otro bando, { $theirs }. Si nadie pasó, el bando al que le toca tiene las mismas que el otro o una menos: revisa el tablero.
note-discards-guessed = Los descartes se dedujeron: uno por cada ficha.
note-reshuffled = Con tantas fichas puestas, se supone que los descartes ya se barajaron.
position-too-many-hands = Hay { $count } manos para { $players } jugadores
position-hand-size = En esta mesa una mano tiene de una a { $most } cartas, y esta tiene { $count }
position-too-few-cards =
    { $count ->
        [one] Fuera de la mano y los descartes queda una carta, pero los demás tienen { $held }
       *[other] Fuera de la mano y los descartes quedan { $count } cartas, pero los demás tienen { $held }
    }
position-board-full = El tablero está lleno, y con las reglas de esta mesa eso es empate
position-third-copy = La carta { CARD($card) } aparece { $count } veces, pero entre las dos barajas solo hay dos
position-no-such-side = No existe el bando { $side }; los bandos van de 0 a { $last }
position-third-side = Hay dos bandos, pero en { $space } hay una ficha de un tercero
position-several-winners = { $count } bandos tienen secuencias suficientes para ganar, pero solo puede ganar uno
position-already-won =
    { $count ->
        [one] { coach-side } ya tiene la secuencia necesaria para ganar, así que la partida terminó
       *[other] { coach-side } ya tiene las { $count } secuencias necesarias para ganar, así que la partida terminó
    }
position-cleared-not-recent = { $space } figura como recién vaciada, pero no como jugada reciente
position-cleared-covered = { $space } figura como recién vaciada, pero tiene ficha
position-recent-corner = { $space } figura como jugada reciente, pero es una esquina
position-recent-empty = { $space } figura como jugada reciente, pero no tiene ficha
language-direction = ltr
language-name = Español
language-title = Idioma
language-title-player = Idioma de { $name }
language-note = Salvo el inglés, los idiomas están traducidos por un modelo de IA y pueden tener errores.
cancel = Cancelar
close = Cerrar
settings = Ajustes
scorebook = Marcador
chat = Chat
table-code = Código de mesa
your-name = Tu nombre
your-turn = Tu turno
empty-seat = Asiento libre
table-title = Mesa { $code }
length-limit =
    { $count ->
        [one] Hasta { $count } carácter
       *[other] Hasta { $count } caracteres
    }
game-name = Sequence
page-title = { $page } · Sequence
page-logo-label = Sequence: inicio
page-footer = Versión no oficial con ilustraciones propias. No está hecha ni respaldada por la editorial del juego de mesa Sequence.
not-found-title = No encontrada
not-found = Esa página no existe
not-found-back = Volver al inicio
server-unreachable = No se puede contactar con el servidor. Revisa tu conexión y vuelve a intentarlo.
refusal-unknown = Ahora no se puede hacer eso. Prueba a recargar la página.
name-you = Tú
name-numbered = Jugador { $number }
name-others = { $count } más
colour-name =
    { $colour ->
        [blue] Azul
        [green] Verde
       *[red] Rojo
    }
    .lower =
        { $colour ->
            [blue] azul
            [green] verde
           *[red] rojo
        }
    .chip =
        { $colour ->
            [blue] azul
            [green] verde
           *[red] roja
        }
table-size =
    { $team ->
        [1] { $players } jugadores
       *[other] { $sides } equipos de { $team }
    }
bot-level =
    { $level ->
        [random] Al azar
        [easy] Fácil
        [casual] Casual
        [medium] Medio
        [hard] Difícil
       *[expert] Experto
    }
    .lower =
        { $level ->
            [random] al azar
            [easy] fácil
            [casual] casual
            [medium] medio
            [hard] difícil
           *[expert] experto
        }
name-bot = Bot { bot-level.lower }
name-bot-numbered = { name-bot } { $number }
seat-is-bot = un bot
seat-is-host = dirige la mesa
seat-is-away = ausente
game-over = La partida terminó
not-your-turn = No es tu turno
card-not-held = No tienes { CARD($card, form: "article") }
wrong-space = La carta { CARD($card) } va en { $first } o { $second }
space-taken = Esa casilla ya está ocupada
space-is-a-corner = Las esquinas son de todos: no se ponen ni se quitan fichas
no-chip-to-remove = La { CARD($card) } quita una ficha, y en { $space } no hay ninguna
own-chip = No puedes quitar una ficha de tu bando
chip-locked = Esa ficha es parte de una secuencia completa
jack-never-dead = Una jota nunca está muerta
card-not-dead = La carta { CARD($card) } no está muerta: aún tiene una casilla libre
no-trades-left =
    { $count ->
        [one] Solo puedes cambiar { $count } carta muerta por turno
       *[other] Solo puedes cambiar { $count } cartas muertas por turno
    }
trade-before-playing = En esta mesa debes cambiar tu carta muerta antes de jugar
trade-before-passing = Cambia tu carta muerta antes de pasar
play-instead-of-passing = No puedes pasar si tienes una carta que jugar
draws-are-automatic = En esta mesa las cartas se roban solas
no-draw-owed = Solo puedes robar después de jugar y antes de que juegue la siguiente persona
no-forfeit-owed = No debes ninguna carta
forfeits-awaited = El juego espera a que se entreguen todas las cartas por el soplo
table-talk-needs-teams = Solo hay soplos al jugar en equipos
resigning-needs-two-sides = Con tres bandos nadie puede rendirse; ofrece un empate
nothing-to-lock = No hay ninguna secuencia nueva que fijar
choose-five = Elige primero las cinco fichas que quieres fijar
table-decides = Eso lo decide la mesa; no es una jugada tuya
player-count = Sequence es para entre 2 y 12 jugadores, no { $text }
no-equal-teams = { $players } personas no pueden formar equipos iguales; añade un bot
side-count = Hay 2 o 3 bandos, no { $text }
unequal-sides = { $players } jugadores no pueden formar { $sides } bandos iguales; prueba con { $instead } bandos
layout-not-a-list = El tablero debe tener diez filas de diez cartas
layout-too-long = Un tablero se escribe con { $most } caracteres como máximo
layout-has-no-cards = El tablero no tiene cartas; escribe diez filas, como ** 2S 3S
layout-row-count = El tablero debe tener diez filas de cartas, no { $count }
layout-rows-unclear = No se distinguen las filas del tablero; necesita 96 cartas y tiene { $count }, así que pon cada fila en su propia línea
layout-row-length = La fila { $row } del tablero debe tener { $expected } cartas, y tiene { $count }
layout-card-in-corner = Las cuatro esquinas van sin carta, pero en { $space } hay { $card }
layout-not-a-card = El tablero tiene { $text } en { $space }; escribe ahí una carta, como 10H
layout-ace-or-ten = { $text }, en { $space }, puede ser un as o un diez; escribe A o 10
layout-has-a-jack = Ninguna casilla lleva jota, pero { $card } está en { $spaces }; falta { $missing }
layout-card-too-often = Cada carta debe estar dos veces en el tablero, pero { $card } está en { $spaces }; falta { $missing }
json-too-large = El archivo de una partida no puede superar { $megabytes } MB
json-too-deep = El archivo tiene más de { $most } niveles anidados, así que no es el registro de una partida
json-empty = El archivo está vacío
json-not-utf8 = El archivo no es texto guardado en UTF-8
json-other-text = El archivo no es el registro de una partida: parece otro tipo de texto
json-cut-short = Falta el final del archivo; puede que se haya cortado
json-invalid = El archivo no es JSON válido: falla en la línea { $line }, columna { $column }
json-number-too-long = El archivo contiene un número demasiado largo
json-not-an-object = El archivo debe contener un objeto JSON, no { $text }
field-twice = El archivo tiene { $field } dos veces
field-missing = Al archivo le falta { $field }
field-not-a-list = { $field } debe ser una lista, no { $text }
field-length = { $field } debe tener { $expected } elementos, no { $count }
field-not-strings = { $field } debe ser una lista de cadenas, no { $text }
field-out-of-range = { $field } debe ser un número entero de 0 a { $most }, no { $text }
field-not-cards = { $field } debe contener cartas, como 2S TH, no { $text }
record-too-long = El registro tiene { $count } acciones, y el límite es { $most }
format-too-new = El registro es de una versión más nueva (formato { $text }); actualiza para leerlo
format-unknown = El formato del registro es { $text }; debería ser { $expected }
dealer-and-start = Un registro indica quién reparte o una posición inicial, pero no ambas cosas
deck-wrong-cards = El mazo del registro no está formado por dos barajas de 52 cartas
shuffle-missing = El mazo está vacío y falta la mezcla { $number }
shuffle-wrong-cards = La mezcla { $number } debe contener las cartas descartadas
not-a-card = { $text } no es una carta; escribe un valor y un palo, como 10H
not-a-space = { $text } no es una casilla; escribe una columna a-j y una fila 1-10, como b1
not-an-action = { $text } no es una acción; escribe una como play 2S b1
unknown-action = { $text } no es una acción; usa play, dead, pass, draw, forfeit, lock
malformed-action = No se entiende { $text }; escríbelo así: { $example }
not-an-entry = { $text } no es un asiento y una acción, como 0 play 2S b1
seat-out-of-range = No existe el asiento { $text }; los asientos van de 0 a { $last }
rules-not-an-object = Las reglas deben ser un objeto de opciones, no { $text }
unknown-option = No existe la opción { $text }; usa { $options }
option-twice = Las reglas tienen { $option } dos veces
option-not-boolean = { $option } debe ser true o false, no { $text }
option-out-of-range = { $option } debe estar entre { $least } y { $most }, no { $text }
bad-wild-jacks = wild_jacks debe indicar dos palos distintos, como CD, no { $text }
bad-lock = lock debe ser run o five, no { $text }
board-not-ten-rows = Un tablero es una lista de diez cadenas, una por fila
board-row-length = La fila { $row } del tablero debe tener 10 casillas, y tiene { $count }
board-corner-covered = { $space } es una esquina, así que debe ser *, no { $text }
board-not-a-chip = { $space } debe ser . o una ficha A, B o C, no { $text }
start-wrong-cards = Las manos, los descartes y el mazo deben sumar dos barajas
start-forfeit-without-cards = Quien no tiene cartas no puede deber una
start-draw-not-owed = Solo tiene un robo pendiente quien acaba de jugar y roba a mano
start-nothing-to-draw = Hay un robo pendiente, pero no quedan cartas
start-third-side = El tablero tiene fichas de un tercer bando en una mesa de dos
start-several-winners = En este tablero ya ganó más de un bando
start-sequence-unlocked = La secuencia de { $first } a { $last } no está fija
start-stray-lock = { $space } figura como fija, pero no es parte de una secuencia fija
prompt-to-play = Juega { $name }
prompt-player-forfeits = { $name } debe entregar una carta
prompt-players-forfeit = { $count } personas deben entregar una carta
prompt-warming-up = Los bots están calentando. Solo tardan la primera vez.
prompt-sending = Enviando…
prompt-pick = Elige carta o casilla.
prompt-confirm = Pulsa para confirmar.
prompt-takes-jack = Eso gasta tu jota.
prompt-nowhere = Esa carta no tiene sitio.
prompt-wild = Comodín: elige casilla libre.
prompt-remove = Quita una ficha iluminada.
prompt-draw = Roba ya
prompt-draw-help = o perderás la carta
prompt-forfeit = Soplo
prompt-forfeit-help = Elige qué carta entregar.
prompt-lock = ¡Secuencia!
prompt-lock-help = Elige qué cinco fijar.
prompt-pass = Sin jugada
prompt-pass-help = Tienes que pasar.
prompt-trade = Carta muerta
prompt-trade-help = Púlsala para cambiarla.
game-title-your-turn = ● Tu turno
press-corner = Las esquinas cuentan para todos.
press-locked = Esa ficha es parte de una secuencia.
press-taken = Esa casilla está ocupada.
press-not-held = No tienes { CARD($card, form: "article") }.
confirm-play = Jugar { CARD($card) }
confirm-wild = Comodín { CARD($card) }
confirm-remove = Quitar con { CARD($card) }
confirm-dead = Cambiar { CARD($card) }
confirm-forfeit = Entregar { CARD($card) }
confirm-lock = Fijar { $from } a { $to }
confirm-spoken = ¿{ $move }? Confirma con el botón que hay después del tablero.
game-other-five = Otras cinco
game-draw-card = Robar carta
game-pass = Pasar
space-chip = ficha { colour-name.chip }
board-label = Tablero
space-corner = esquina de todos
space-locked = fija
space-playable = se puede jugar
space-last-placed = última jugada, ficha puesta
space-last-removed = última jugada, ficha quitada
space-recent-placed = ficha puesta desde tu turno
space-recent-removed = ficha quitada desde tu turno
seat-is-you = tú
seat-is-to-play = tiene el turno
seat-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
side-score =
    { $needed ->
        [one] { $made } de { $needed } secuencia
       *[other] { $made } de { $needed } secuencias
    }
announce-label = Jugadas
announce-your-turn = Te toca.
announce-draw = Roba una carta ahora: pulsa D.
announce-lock = Elige las cinco fichas que quieres fijar.
announce-drew =
    { $kind ->
        [wild] Robaste { CARD($card, form: "article") }, comodín.
        [remove] Robaste { CARD($card, form: "article") }, que quita una ficha.
       *[other] Robaste { CARD($card, form: "article") }.
    }
speech-hand = Tus cartas son: { $cards }.
curtain-pass = Pásaselo a { $name }
curtain-draw = Robar por { $name }
curtain-show-label = { curtain-show }: { $name }
curtain-show = Ver mis cartas
curtain-hidden = Las manos están ocultas.
game-watching = Estás mirando. El público no ve las cartas.
cut-title = ¿Quién reparte?
cut-close = Cerrar el corte
cut-dealer =
    { $who ->
        [you] Sacaste la más baja y repartes.
       *[other] { $name } sacó la más baja y reparte.
    }
cut-dealer-after-tie =
    { $who ->
        [you] Tras un empate, sacaste la más baja y repartes.
       *[other] Tras un empate, { $name } sacó la más baja y reparte.
    }
deck-label =
    { $count ->
        [one] { $count } carta en el mazo
       *[other] { $count } cartas en el mazo
    }
deck-title = El mazo
game-menu = Menú
game-reactions = Reacciones
timer-is-paused = En pausa
timer-pause-label = Pausar el reloj:
timer-restart-label = Reanudar el reloj:
timer-hours = { $count } h
game-chat-unread = Chat, mensaje nuevo
history-last-moves = Últimas jugadas
history-no-moves = Aún no hay jugadas.
history-since-your-turn = Desde tu último turno
history-last-round = La última ronda
history-nothing-new = Nadie ha jugado después de ti.
history-notices = Avisos de la mesa
history-deal = El reparto
history-fingerprint = El orden del mazo se decidió antes de la primera jugada. Su huella se puede comprobar al terminar la partida: { $fingerprint }
card-lost-you = No robaste a tiempo, así que sigues con una carta menos.
menu-home = Inicio
menu-share = Compartir o TV
menu-share-title = Compartir esta mesa
menu-my-seat = Mi asiento
menu-change-seats = Cambiar asientos o reglas
menu-hide-cards = Ocultar mis cartas
menu-terms = En esta mesa
menu-keys = Teclas: de 1 a 7 eligen carta y recorren sus casillas, las flechas mueven, Enter juega y D roba.
menu-draw = Ofrecer empate
menu-resign = Rendirse
menu-draw-title = ¿Ofrecer empate?
menu-draw-warning = Hay empate si todos aceptan.
menu-resign-title = ¿Te rindes?
menu-resign-warning = El otro bando gana al instante.
menu-resign-team-warning = Si todo tu equipo acepta, gana el otro bando.
menu-press-name = Pulsa un nombre para ver sus descartes.
menu-press-name-teams = Pulsa un nombre para ver sus descartes o señalar un soplo.
menu-watchers =
    { $count ->
        [one] { $count } pantalla mirando.
       *[other] { $count } pantallas mirando.
    }
player-seat = Asiento { $number }
player-cards =
    { $count ->
        [one] { $count } carta en mano
       *[other] { $count } cartas en mano
    }
player-dealer = reparte
player-here = presente
player-stand-in = un bot juega en su lugar
player-discards = Descartes, del último al primero
player-no-discards = El montón está vacío.
talk-call = Señalar un soplo
talk-call-as = Señalar un soplo como { $name }
talk-called = { $caller } dice que { $name } sopló.
talk-called-by-you = Dices que { $name } sopló.
talk-called-on-you = { $caller } dice que soplaste.
talk-host-decides = Decide el anfitrión.
talk-uphold = Sancionar
talk-dismiss = Rechazar
talk-concede = Admitir
talk-withdraw = Retirar
vote-on-draw =
    { $who ->
        [you] Ofreciste un empate.
       *[other] { $name } ofrece un empate.
    }
vote-on-resigning =
    { $who ->
        [you] Propusiste a tu equipo rendirse.
       *[other] { $name } propone a su equipo rendirse.
    }
vote-ask-player = { $name }, ¿qué dices?
vote-waiting-for = Esperando a { $names }.
vote-waiting-for-many = Esperando a { $count } personas.
vote-agree = Aceptar
vote-play-on = Seguir
vote-board-full = El tablero está lleno. Solo una jota puede abrirlo.
stand-in-take-over = Retomar
stand-in-note =
    { $who ->
        [you] Un bot juega por ti.
       *[other] Un bot juega por { $name }.
    }
outcome-draw = Empate
outcome-you-win = ¡Ganaste!
outcome-your-team-wins = ¡Gana tu equipo!
outcome-player-wins = ¡Gana { $name }!
outcome-team-wins = ¡Gana el equipo { colour-name.lower }!
ending-no-winner =
    { $count ->
        [one] Nadie ganó en { $count } turno
       *[other] Nadie ganó en { $count } turnos
    }
ending-ready = Sí a la revancha: { $names }
ending-waiting = Esperando a { $names }. El anfitrión puede repartir sin esperar.
ending-away = Sin conexión: { $names }
ending-rematch-with-bots =
    { $count ->
        [1] Revancha con un bot
       *[other] Revancha con bots
    }
ending-rematch = Revancha
ending-review = Analizar
ending-change-seats = Cambiar antes asientos o reglas
group-loading = Cargando…
group-try-again = Reintentar
group-title = Grupo
group-new = Crear un grupo
group-new-hint = Un solo enlace para tu familia o tu club, con una clasificación que dura todo el año. Nadie necesita cuenta.
group-name = Nombre del grupo
group-create = Crear el grupo
group-invited = Te invitan a { $group }
group-member-count =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
group-join = Unirme al grupo
group-invite = Invitar
group-invite-hint = Cualquiera con este enlace puede unirse al grupo y ver sus resultados.
group-invite-label = Enlace del grupo
group-qr-label = Código QR del enlace
group-former-member = Exmiembro
group-guest = Visita
group-bot = Bot { bot-level.lower }
group-start = Nueva partida
group-here = Ahora aquí: { $names }
group-here-alone = Ahora no hay nadie más.
group-is-here = aquí
group-table-open =
    { $count ->
        [0] Lista para repartir
        [one] { $count } asiento libre
       *[other] { $count } asientos libres
    }
group-table-playing = En juego
group-table-join = Unirme
group-table-return = Abrir
group-table-watch = Mirar
group-who-plays = ¿Quién juega?
group-open-seats = Asientos libres para otros
group-plays-here = { $name } juega en este dispositivo
group-even-teams = Equipos parejos
group-even-teams-hint = Las opciones de ganar de cada bando, según las puntuaciones.
group-other-teams = Otros equipos
group-too-many = En una mesa caben doce como máximo.
group-show = Mostrar
group-tab-standings = Tabla
group-tab-games = Partidas
group-tab-members = Miembros
group-tab-log = Cambios
group-season = Temporada
group-season-name =
    { $number ->
        [1] { $year }
       *[other] { $year }, parte { $number }
    }
group-all-time = Histórico
standings-empty = Aún no hay partidas. Juega una aquí o anota una que hayas jugado con el tablero real.
standings-rating = Puntuación
standings-uncertain = Aún provisional: pocas partidas puntuables
standings-streak =
    { $count ->
        [one] { $count } victoria seguida
       *[other] { $count } victorias seguidas
    }
standings-best-streak = Mejor racha de victorias
standings-csv = Descargar en CSV
standings-path = Evolución de la puntuación
standings-path-of = Miembro
standings-path-hint = La franja muestra el margen de error de la puntuación. La línea es discontinua mientras es provisional.
standings-path-label = { $name }: de { $first } a { $last }
standings-partnerships = Mejores parejas
standings-won-of = { $wins } de { $games }
standings-opponents = Cara a cara
standings-partners = En equipo
standings-losses = Derrotas
form-title = Decisiones y suerte
form-hint = Según los análisis del entrenador, en puntos de probabilidad de ganar. Cada barra muestra el margen de error: si dos se superponen, puede que no haya diferencia real.
form-choices = Pérdida por jugada
form-luck = Suerte por partida
form-mistakes =
    { $count ->
        [one] { $count } error por partida
       *[other] { $count } errores por partida
    }
form-waiting = Cada persona aparece cuando el entrenador ha analizado { $count } de sus partidas.
counting-title = Cómo cuentan las partidas
counting-all = Todas las partidas de las mesas del grupo cuentan en partidas, victorias y rachas, igual que las anotadas a mano.
counting-rating = La puntuación empieza en 1000 cada temporada y tiene en cuenta el nivel de tu equipo y de tus rivales. Con 100 puntos de ventaja se gana cerca del 64 % de las partidas de dos.
counting-bots = Una partida solo puntúa si hay miembros en al menos dos bandos. Los demás asientos pueden ocuparlos bots, que tienen su propia puntuación oculta.
counting-help = No puntúa una partida con pistas, con un asiento con ayuda o con una jugada deshecha.
counting-stand-ins = Si un bot o el reloj juega más de dos de tus turnos, la victoria de tu bando no puntúa, pero la derrota sí.
result-enter = Anotar partida
result-enter-hint = Para una partida jugada con el tablero real. Pulsa un color para cada persona.
result-sides = Bandos
result-winner = ¿Quién ganó?
result-draw = Empate
result-date = Fecha
result-add-guest = Añadir una visita
result-uneven = Cada color necesita el mismo número de jugadores.
result-save = Guardar la partida
result-won =
    { $count ->
        [one] <b>{ $winners }</b> ganó a { $losers }
       *[other] <b>{ $winners }</b> ganaron a { $losers }
    }
result-drawn = Empate entre { $names }
result-by-hand = Anotada por { $name }
result-struck = Anulada
result-unrated =
    { $why ->
        [no_opponent] No puntúa: solo había miembros en un bando
        [hints] No puntúa: se permitían pistas
        [helped] No puntúa: un asiento tuvo ayuda
        [taken_back] No puntúa: se deshizo una jugada
        [stand_in] No puntúa: un bot sustituyó a alguien
        [reissued] No puntúa: un asiento cambió de manos
        [resumed] No puntúa: se continuó desde un registro
       *[seated_twice] No puntúa: alguien tenía dos asientos
    }
result-strike = Anular
result-strike-title = ¿Anular esta partida?
result-strike-warning = No contará para nada, y todo el grupo verá que la anulaste tú. Los responsables pueden restaurarla.
result-restore = Restaurar
result-restore-title = ¿Restaurar esta partida?
result-restore-warning = Volverá a contar.
result-newer = Recientes
result-older = Anteriores
member-organiser = responsable
member-no-device = solo tablero real
member-gone = Exmiembros
member-add = Añadir a alguien
member-add-here = Jugará en este dispositivo
member-add-here-hint = Para peques o para quien no tenga uno propio. Si no, será solo un nombre para las partidas con el tablero real.
member-appoint = Nombrar responsable
member-dismiss = Quitar como responsable
member-let-back = Crear un enlace para que entre
member-let-back-hint = Para quien perdió todos sus dispositivos o nunca tuvo uno. Quien lo abra se queda con los resultados de { $name }. Sirve una vez, durante { $days } días.
member-merge = Es la misma persona que
member-merge-choose = Elige…
member-merge-title = ¿Unir los dos nombres?
member-merge-warning = Las partidas de { $name } contarán para { $other }, y solo aparecerá { $other }. No se puede deshacer.
member-merge-confirm = Unir
member-remove = Quitar del grupo
member-remove-warning = { $name } dejará de ver el grupo y no podrá volver con su enlace. Los resultados anteriores se conservan.
member-leave = Salir del grupo
member-leave-warning = Tus resultados se conservan, y los recuperas si vuelves.
group-settings = Ajustes del grupo
group-name-and-rules = Nombre y reglas
group-save = Guardar
group-replace-link = Cambiar el enlace
group-replace-link-warning = Nadie más podrá entrar con el enlace anterior. Los miembros siguen siéndolo.
group-close-season = Cerrar la temporada
group-close-season-warning = Su clasificación se guarda y empieza ya una temporada nueva.
group-reopen-season = Reabrir la última temporada
group-reopen-season-warning = Las partidas jugadas desde que se cerró contarán en ella.
screens-title = Televisores
screens-hint = Una TV en una mesa del grupo muestra un código. Escríbelo una vez y esa TV mostrará la clasificación entre partidas.
screens-code = Código de la TV
screens-ask = Para ver aquí la clasificación, escribe { $code } en Miembros, en la página del grupo.
screens-allow = Ver aquí la clasificación
log-empty = Aquí aparecen las correcciones y otros cambios, a la vista de todo el grupo.
log-group-changed = { $by } cambió el nombre o las reglas del grupo
log-link-replaced = { $by } cambió el enlace del grupo
log-member-added = { $by } añadió a { $name }
log-member-let-back = { $name } entró con un enlace y tiene los resultados de { $other }
log-member-removed = { $by } quitó a { $name }
log-members-merged = { $by } unió a { $name } con { $other }
log-organiser-appointed = { $by } nombró responsable a { $name }
log-organiser-dismissed = { $by } quitó a { $name } como responsable
log-result-restored = { $by } restauró una partida
log-result-struck = { $by } anuló una partida
log-return-link-made = { $by } creó un enlace para que entre { $name }
log-screen-allowed = { $by } añadió una TV
log-screen-removed = { $by } quitó una TV
log-season-closed = { $by } cerró una temporada
log-season-reopened = { $by } reabrió una temporada
log-which-game = ¿Qué partida?
helped-switch = Jugar con ayuda
helped-switch-hint = Para peques, por ejemplo. Sus casillas se iluminan, recibe indicaciones con dibujos y voz, y puede pedir una jugada.
seat-is-helped = con ayuda
helped-suggest = Una idea
helped-say-choose = Toca una casilla iluminada o una de tus cartas. El botón de la luz te enseña una buena jugada.
helped-say-confirm = Ahora toca el botón con la marca de «bien».
helped-say-draw = Toca el botón amarillo para tomar otra carta.
helped-say-trade = Toca la carta de rayas para cambiarla.
helped-say-pass = Esta vez no puedes jugar. Toca la flecha.
helped-say-forfeit = Toca una carta para entregarla.
helped-say-show = { $name }, es tu turno. Toca la estrella para ver tus cartas.
undo = Deshacer mi última jugada
undo-title = ¿Deshacer tu última jugada?
undo-warning = Ya viste cartas que salen después, así que la partida quedará marcada y no puntuará.
undo-confirm = Deshacer
undo-count =
    { $count ->
        [one] { $count } jugada deshecha
       *[other] { $count } jugadas deshechas
    }
home-headline = Una carta, una ficha. <em>Cinco en línea.</em>
home-play-now = Jugar ya
home-bot-level = Contra un bot:
home-together = Jugar en compañía
home-new-table = Nueva mesa
home-join = Unirme
home-join-no-code = El código de una mesa tiene seis letras y números, de la A a la Z y del 0 al 9
my-tables = Mis mesas
my-tables-alone = Aún no hay nadie más
my-tables-not-started = Sin empezar
my-tables-unreachable = Ahora no se puede contactar con el servidor
my-tables-forget-title = ¿Olvidar esta mesa?
my-tables-forget-warning = Este dispositivo perderá su asiento. Si la partida ya empezó, lo ocupará un bot para que los demás puedan seguir.
my-tables-forget = Olvidarla
my-tables-forget-label = Olvidar la mesa { $code }
my-tables-with = Con { $names }
my-tables-waiting = Esperando a { $names }
my-tables-turn = Turno { $number }
lobby-heading = ¡A la mesa!
lobby-heading-free = Toma asiento
lobby-heading-full = Esta mesa está llena
lobby-full = El anfitrión ya sabe que estás aquí y puede hacerte sitio. O quédate a mirar: el público no ve las cartas.
lobby-join = Sentarme
lobby-guest-name = Compartir este dispositivo con
lobby-guest-join = Darle asiento
lobby-shuffle = Mezclar
lobby-teams-host = Para cambiar los equipos, pulsa un asiento e intercámbialo.
lobby-teams-free = Para cambiar de equipo, pulsa un asiento libre y pásate a él.
lobby-teams-full = Para cambiar de equipo, pídeselo al anfitrión, que puede intercambiar asientos.
lobby-invite = Invitar
lobby-rules = Reglas
lobby-change = Cambiar
lobby-setup-title = Mesa y reglas
lobby-save = Guardar
lobby-seat-yours = tú
lobby-seat-here = aquí
lobby-change-colour =
    Cambiar a { $to ->
        [blue] azul
        [green] verde
       *[red] rojo
    }
lobby-change-colour-label =
    Cambiar de { $from ->
        [blue] azul
        [green] verde
       *[red] rojo
    } a { $to ->
        [blue] azul
        [green] verde
       *[red] rojo
    }
lobby-seat-place = Asiento { $number }, del bando { colour-name.lower }
lobby-seat-option = { $number }. { $name } ({ colour-name })
lobby-seat-option-empty = { $number }. Libre ({ colour-name })
lobby-seat-move-player = Sentar aquí a { $name }
lobby-seat-move = Pasarme a este asiento
lobby-seat-bot = Un bot en este asiento
lobby-seat-no-bot = No
lobby-seat-swap = Cambiar con
lobby-seat-choose = Elige…
lobby-seat-give-up = Dejar este asiento
lobby-seat-remove = Quitar de la mesa
lobby-seat-name = Nombre
lobby-seat-rename = Cambiar
lobby-waiting-for-players =
    { $count ->
        [one] Falta { $count } persona
       *[other] Faltan { $count } personas
    }
lobby-waiting-for-host = Esperando a que reparta el anfitrión
lobby-waiting-for-deal = Esperando a que reparta { $name }
lobby-unseated =
    { $count ->
        [1] Hay alguien más, sin asiento
       *[other] Hay { $count } personas más, sin asiento
    }
lobby-make-room = Hacer sitio
lobby-start-now =
    { $bots ->
        [0] Dejarlo en { table-size }
        [one] Añadir { $bots } bot: { table-size }
       *[other] Añadir { $bots } bots: { table-size }
    }
lobby-ready = La mesa está completa
lobby-deal = Repartir
move-play =
    { $who ->
        [you] Jugaste { CARD($card, form: "article") } en { $space }
       *[other] { $name } jugó { CARD($card, form: "article") } en { $space }
    }
move-sequence =
    { $who ->
        [you]
            { $count ->
                [1] ¡Jugaste { CARD($card, form: "article") } en { $space } e hiciste secuencia!
               *[other] ¡Jugaste { CARD($card, form: "article") } en { $space } e hiciste { $count } secuencias!
            }
       *[other]
            { $count ->
                [1] ¡{ $name } jugó { CARD($card, form: "article") } en { $space } e hizo secuencia!
               *[other] ¡{ $name } jugó { CARD($card, form: "article") } en { $space } e hizo { $count } secuencias!
            }
    }
move-remove =
    { $who ->
        [you] Quitaste la ficha { colour-name.chip } de { $space } con { CARD($card, form: "article") }
       *[other] { $name } quitó la ficha { colour-name.chip } de { $space } con { CARD($card, form: "article") }
    }
move-dead =
    { $who ->
        [you] Cambiaste una carta muerta: { CARD($card) }
       *[other] { $name } cambió una carta muerta: { CARD($card) }
    }
move-draw =
    { $who ->
        [you] Robaste una carta
       *[other] { $name } robó una carta
    }
move-forfeit =
    { $who ->
        [you] Entregaste { CARD($card, form: "article") }
       *[other] { $name } entregó { CARD($card, form: "article") }
    }
move-pass =
    { $who ->
        [you] No tenías jugada y pasaste
       *[other] { $name } no tenía jugada y pasó
    }
move-lock =
    { $who ->
        [you] Elegiste qué cinco fichas fijar
       *[other] { $name } eligió qué cinco fichas fijar
    }
move-coached =
    { $who ->
        [you] Te sancionaron por soplar
       *[other] { $name } recibió una sanción por soplar
    }
move-agreed =
    { $who ->
        [you] Ofreciste un empate y todos aceptaron
       *[other] { $name } ofreció un empate y todos aceptaron
    }
move-resigned =
    { $who ->
        [you] Te rendiste
       *[other] { $name } se rindió
    }
move-timed-out = { $move } (tiempo agotado)
move-spoken = { $move }.
player-left = { $name } dejó la mesa
player-removed = Quitaron a { $name } de la mesa
player-changed-sides = { $name } cambió de bando para igualar los equipos
stand-in-started = Un bot juega por { $name }
stand-in-continues = Un bot sigue jugando por { $name }
stand-in-ended = { $name } vuelve a jugar
seat-reissued = El anfitrión creó un enlace nuevo al asiento de { $name }
seat-reissued-by-owner = Quien administra el servidor creó un enlace nuevo al asiento de { $name }
seat-returned = El anfitrión dio el asiento de { $name } a un dispositivo que lo pidió
seat-returned-by-owner = Quien administra el servidor dio el asiento de { $name } a un dispositivo que lo pidió
host-changed = Ahora { $name } dirige la mesa
help-started = Ahora { $name } juega con ayuda
help-ended = Ahora { $name } juega sin ayuda
move-taken-back = Se deshizo la jugada
deck-reshuffled = Se barajaron los descartes para hacer un mazo nuevo
card-lost = { $name } no robó a tiempo y pierde una carta
timer-set = El anfitrión puso el reloj en { duration } por turno
timer-stopped = El anfitrión quitó el reloj
timer-paused = { $name } pausó el reloj
timer-paused-by-host = El anfitrión pausó el reloj
timer-restarted = { $name } reanudó el reloj
timer-restarted-by-host = El anfitrión reanudó el reloj
timer-ran-out = Se agotó el tiempo y un bot jugó por { $name }
timer-paused-when-idle = Nadie ha jugado en toda una ronda, así que el reloj está en pausa
vote-withdrawn =
    { $question ->
        [draw] { $name } retiró la oferta de empate
        [resign] { $name } retiró la propuesta de rendirse
       *[rematch] { $name } retiró la oferta de revancha
    }
vote-turned-down =
    { $question ->
        [draw] { $name } rechazó el empate
        [resign] { $name } no quiere rendirse
       *[rematch] { $name } rechazó la revancha
    }
vote-lapsed =
    { $question ->
        [draw] La oferta de empate caducó
        [resign] La votación para rendirse caducó
       *[rematch] La oferta de revancha caducó
    }
table-talk-called = { $caller } dice que { $name } sopló
table-talk-upheld = Soplo de { $name }: cada integrante de su equipo entrega una carta
table-talk-dismissed = Se rechazó la acusación de soplo contra { $name }
table-talk-lapsed = La acusación de soplo contra { $name } caducó
notice-in-english = { $text }
owner-title = Tu servidor
owner-locked-title = Esta página es para quien administra el servidor
owner-locked = Para abrirla, inicia Sequence otra vez en la computadora donde funciona. Las partidas en curso continúan.
owner-who = Quién puede entrar
owner-reach =
    { $reach ->
       *[computer] Solo puede entrar esta computadora
        [network] Pueden entrar los dispositivos de tu red de casa
        [internet] Se puede entrar desde cualquier lugar
    }
owner-lan = Abrir a la red de casa
owner-lan-hint = Para teléfonos y televisores en la misma red wifi. Si el firewall pregunta, permítelo.
owner-lan-offline = No se encontró la red de casa. Revisa el wifi de esta computadora.
owner-lan-link = Enlace para la red de casa
owner-tunnel = Invitar por internet
owner-tunnel-offer = Si invitas por internet, cualquiera con el enlace puede llegar al juego, a través de Cloudflare.
owner-tunnel-warning = Cualquiera con el enlace puede llegar al juego, a través de Cloudflare.
owner-tunnel-link = Enlace para internet
owner-tunnel-changes = El enlace cambia cada vez. Quien abra el nuevo puede pedir que le devuelvan su asiento.
owner-tunnel-starting = Abriendo un enlace y comprobando que funciona. Puede tardar un minuto…
owner-tunnel-missing = Hace falta cloudflared, un programa gratuito de Cloudflare. Instálalo y el enlace se abrirá solo.
owner-tunnel-get = Obtener cloudflared
owner-tunnel-failing = El enlace de internet no funciona. Revisa la conexión de esta computadora. Reintentando…
owner-qr-label = Código QR de { $link }
owner-lasting = Una dirección permanente
owner-lasting-hint = Instala Tailscale, ejecuta { $command } y pega la dirección que muestre. También sirve la de otro túnel.
owner-lasting-save = Guardar
owner-tables = Mesas
owner-tables-none = Aún no hay mesas.
owner-tables-hint = ¿Alguien perdió su asiento? Pulsa su nombre para crearle un enlace nuevo.
owner-tables-more = Ver más
owner-phase =
    { $phase ->
        [lobby] Sin empezar
       *[playing] En juego
        [over] Terminada
    }
owner-reissue-title = Un enlace nuevo para { $name }
owner-reissue-warning = Se avisa a toda la mesa, y el dispositivo que tenía este asiento lo pierde.
owner-reissue = Crear el enlace
owner-saved-title = Copia de seguridad y apagado
owner-saved = Cada jugada se guarda al hacerla. La copia de seguridad contiene las cartas de todos, así que no la compartas.
owner-backup = Descargar una copia
owner-backup-damaged =
    { $count ->
        [one] La copia se hizo, pero contiene { $count } mesa o partida dañada
       *[other] La copia se hizo, pero contiene { $count } mesas o partidas dañadas
    }
owner-stop = Detener el servidor
owner-stop-title = ¿Detener el servidor?
owner-stop-warning = Nadie podrá jugar hasta que lo inicies otra vez. Se conservan todas las mesas.
owner-stopped-title = Sequence se detuvo
owner-stopped = Se conservan todas las mesas. Inicia Sequence otra vez para continuar.
own-seat-title = ¿Quién juega en este dispositivo?
own-seat-open = Jugar como { $name }
own-seat-play-here = Usar este asiento en este dispositivo
player-page = Tu perfil y tus dispositivos
player-title = Tu perfil
player-about = Tus partidas y tus grupos van contigo, sin contraseña.
player-none = Nadie ha dado aún su nombre en este dispositivo.
player-save-name = Guardar
player-renamed = Nombre guardado
player-sharing = En este dispositivo
player-sharing-hint = Cada persona que lo usa guarda sus partidas, así que los peques no necesitan dispositivo propio.
player-add = Añadir a alguien
player-add-name = Su nombre
player-add-confirm = Añadir
player-no-name = Aún sin nombre
player-devices = Tus dispositivos
player-device-unknown = Un navegador
player-device-this = Este
player-device-seen = Último uso: { $date }
player-device-add = Añadir un dispositivo
player-device-add-hint = Escanea esto con el otro dispositivo o abre el enlace en él. Sirve una vez, durante { $minutes } minutos.
player-link-warning = Quien lo abra podrá jugar en tu nombre, así que no lo compartas.
player-device-added = Dispositivo añadido
player-device-remove = Quitar
player-device-remove-title = ¿Quitar este dispositivo?
player-device-remove-warning = Perderá tus asientos y grupos al instante. Tus otros dispositivos los conservan.
player-device-last-warning = Es tu único dispositivo. Sin él, solo los responsables de un grupo pueden recuperar tus resultados, y solo en ese grupo.
player-data = Tus datos
player-download = Descargarlo todo
player-delete = Borrar mi perfil
player-delete-title = ¿Borrar tu perfil?
player-delete-warning = Tus partidas, tu progreso y tus dispositivos se borran para siempre. En tus grupos, los demás conservan sus resultados, sin tu nombre.
player-deleted = Perfil borrado
link-title = Un enlace privado
link-device = ¿Jugar como { $name } en este dispositivo?
link-device-unnamed = ¿Traer tus partidas a este dispositivo?
link-device-hint = Se incluyen tus mesas, tus grupos y tu progreso.
link-device-accept = Añadir este dispositivo
link-member = ¡Hola de nuevo, { $name }!
link-member-hint = Este enlace te da tu lugar y tus resultados en { $group }.
link-member-accept = Volver al grupo
own-game-outcome =
    { $outcome ->
        [won] Victoria
        [lost] Derrota
       *[drawn] Empate
    }
progress-title = Tu progreso
progress-loading = Buscando tus partidas…
progress-counted = Son tus partidas contra un solo bot, de entre las últimas { $count } de cualquier tipo. No cuentan las retomadas desde un registro, ni aquellas en que se deshizo una jugada o un bot jugó por ti.
progress-levels = Contra cada bot
progress-results =
    { $games ->
        [0] Aún sin jugar
       *[other]
            { $drawn ->
                [0] Victorias: { $won } de { $games }
               *[other] Victorias: { $won } de { $games }; empates: { $drawn }
            }
    }
progress-step =
    { $direction ->
        [up] Subir a { bot-level }
       *[down] Bajar a { bot-level }
    }
progress-step-why = Ganaste { $won } de tus últimas { $games } partidas en este nivel.
progress-mistakes = Errores por partida
progress-no-reviews = Termina una partida contra un bot y, en un minuto o así, el entrenador habrá contado tus errores.
progress-plot = Cada barra es una partida.
progress-plot-line = Cada barra es una partida, y la línea es el promedio de las últimas { $count }.
progress-game =
    { $count ->
        [one] { $date }: un error
       *[other] { $date }: { $count } errores
    }
progress-too-early =
    { $count ->
        [one] Con una partida más se verá cómo vas.
       *[other] Con { $count } partidas más se verá cómo vas.
    }
progress-trend =
    { $kind ->
        [fewer] Vas mejorando: { $now } por partida en las últimas { $games }, frente a { $before } antes.
        [more] Han subido: { $now } por partida en las últimas { $games }, frente a { $before } antes.
       *[steady] Sin cambios claros: { $now } por partida en las últimas { $games }, y { $before } antes.
    }
progress-habit = Tu error más frecuente
progress-no-habit = Por ahora no destaca ninguno.
progress-kind =
    { $kind ->
        [missed_win] Dejar escapar la victoria
        [missed_sequence] No ver una secuencia
        [missed_block] No bloquear
        [missed_removal] No quitar una ficha
        [missed_trade] Guardar una carta muerta
        [wasted_jack] Gastar una jota antes de tiempo
       *[missed_build] Construir donde no conviene
    }
progress-kind-count =
    { $games ->
        [one] { $count } veces en tu última partida
       *[other] { $count } veces en tus últimas { $games } partidas
    }
progress-kind-advice =
    { $kind ->
        [missed_win] Antes de cada jugada, busca cuatro fichas tuyas en línea. Las esquinas cuentan.
        [missed_sequence] Antes de cada jugada, busca cuatro fichas tuyas en línea. Las esquinas cuentan.
        [missed_block] Mira la línea más larga del otro bando antes que la tuya.
        [missed_removal] La jota de un ojo rinde más contra una línea casi completa.
        [missed_trade] Cambiar una carta muerta es gratis, y no pierdes el turno.
        [wasted_jack] Guarda la jota hasta que complete o impida una secuencia.
       *[missed_build] Elige casillas que estén en dos de tus líneas a la vez, con sitio para cinco.
    }
progress-training = Retos para practicarlo
progress-streak =
    { $count ->
        [0] Empieza hoy una racha
        [one] Llevas un día
       *[other] { $count } días seguidos
    }
progress-longest =
    { $count ->
        [one] Tu récord es de un día
       *[other] Tu récord es de { $count } días
    }
progress-solve-today = Resolver el reto del día
push-title =
    { $kind ->
        [full] La mesa está completa. Puedes repartir
        [started] Empieza la partida
        [over] La partida terminó
        [expiring] Tu partida se borrará pronto
       *[turn] Tu turno
    }
push-company =
    { $others ->
        [0] Tu partida con { $name }
        [one] Tu partida con { $name } y otra persona
       *[other] Tu partida con { $name } y { $others } personas más
    }
push-you-lead = { push-company }. Empiezas tú.
push-result =
    { $count ->
        [0] Hubo empate.
        [1] Ganó { $name }.
       *[other] Ganó el equipo de { $name }.
    }
push-keep =
    { $days ->
        [one] A la mesa { $code } le queda más o menos un día. Ábrela para conservarla.
       *[other] A la mesa { $code } le quedan { $days } días. Ábrela para conservarla.
    }
push-service-unknown = Este servidor no envía al servicio de notificaciones de este navegador. Quien lo administra puede añadirlo con --push-hosts
push-key-invalid = La clave de la suscripción no es una clave pública P-256
too-many-subscriptions = Este asiento ya avisa a { $most } navegadores. Desactiva las notificaciones en uno de ellos
unknown-player = Este dispositivo ya no está vinculado a ese perfil
cross-site-request = Eso solo se puede hacer desde las páginas de este servidor
link-spent = Ese enlace ya se usó o caducó; pide uno nuevo
no-such-device = Ese dispositivo no es tuyo
no-seat-of-yours = No tienes asiento en esa mesa
seat-has-player = Ese asiento ya es de alguien
player-already-seated = Esa persona ya tiene asiento en esta mesa
player-needs-name = Escribe tu nombre antes de unirte a un grupo
too-many-devices = Un perfil puede estar en { $most } dispositivos como máximo; quita uno primero
too-many-players-here = Un dispositivo admite { $most } perfiles como máximo; quita uno primero
too-many-players = Demasiados perfiles nuevos; reinténtalo en { $seconds } s
too-many-puzzles = Se puede guardar el progreso de { $most } retos como máximo
preferences-too-large = Las preferencias pueden ocupar { $most } bytes como máximo
no-such-group = No hay ningún grupo en ese enlace; puede que lo hayan cambiado, así que pide el nuevo
members-only = Solo los miembros del grupo pueden hacer eso
organisers-only = Solo los responsables del grupo pueden hacer eso
no-such-member = Esa persona no está en este grupo
removed-from-group = Te quitaron de este grupo; sus responsables pueden dejarte volver
group-full = Un grupo puede tener { $most } miembros como máximo
too-many-entries = Este grupo ya ha tenido { $most } miembros a lo largo de los años y no admite más
too-many-groups = Se puede estar en { $most } grupos como máximo; sal de uno primero
organiser-needs-player = Solo puede ser responsable quien se haya unido desde un dispositivo
last-organiser = Un grupo necesita responsable; nombra antes a otra persona
merge-with-itself = Elige dos nombres distintos para unirlos
merge-into-absent = Así { $name } se quedaría fuera del grupo; únelos al revés
member-cannot-play = { $name } debe unirse al grupo desde un dispositivo para que se le pueda guardar un asiento
too-many-screens = Un grupo puede tener { $most } televisores como máximo; quita uno primero
bad-screen-code = Ese no es el código de una TV; debe tener seis letras y números
no-such-result = Esa partida no es de este grupo
teams-unequal = Todos los equipos deben tener el mismo número de jugadores
result-needs-member = Al menos una persona debe ser miembro del grupo
member-listed-twice = Cada persona solo puede tener un asiento
bad-result-date = Indica una fecha entre { $year } y hoy
too-many-results = Solo se pueden anotar partidas a mano hasta que el grupo tenga { $most }
no-such-season = Este grupo no tiene esa temporada
season-has-no-games = Una temporada solo se puede cerrar si tiene alguna partida
season-stays-closed = Solo se puede reabrir la última temporada cerrada, y solo en el mismo año
too-many-seasons = Un año puede tener { $most } temporadas como máximo
owner-only = Eso solo puede hacerlo quien administra el servidor. Inicia Sequence otra vez en su computadora para abrir la página de administración
owner-bad-address = Escribe solo el comienzo de un enlace, como https://games.example.org
owner-set-at-start = Eso se definió en la línea de comandos; cámbialo allí y vuelve a iniciar
owner-tunnel-untrusted = Para invitar por internet, añade { $address } a --trusted-proxies y vuelve a iniciar
owner-backup-postgresql = Para copiar una base de datos PostgreSQL, usa su propio pg_dump
owner-backup-failed = No se pudo hacer la copia de seguridad. { $cause }
players-only = Solo puede hacer eso quien tiene asiento
host-only = Solo el anfitrión puede hacer eso
unknown-token = Ese token no es de ningún asiento de esta mesa
no-such-seat = No existe el asiento { $seat }; los asientos van de 0 a { $last }
game-started = La partida ya empezó
game-not-started = La partida aún no ha empezado
seat-count = Una mesa para { $players } necesita { $players } asientos, no { $count }
resume-game-over = Esa partida terminó; elige una jugada anterior para continuar
resume-needs-one-person = Un registro muestra todas las cartas, así que solo una persona puede continuarlo
table-full = No quedan asientos; puedes mirar o pedirle uno al anfitrión
seat-taken = Ese asiento está ocupado
rename-in-team-game = No se puede cambiar de nombre durante una partida por equipos
bad-seat-order = El orden debe incluir una vez cada asiento de 0 a { $last }
too-many-seated = Hay { $people } personas sentadas, así que la mesa no puede ser para { $players }
no-such-side = Los bandos de esta mesa van de 0 a { $last }
red-needs-three-sides = El rojo solo juega cuando hay tres bandos
resumed-table-is-fixed = Esta mesa continúa un registro, así que sus asientos y reglas no se pueden cambiar
seats-still-empty =
    { $count ->
        [one] Aún queda un asiento libre; espera a alguien o añade un bot
       *[other] Aún quedan { $count } asientos libres; espera a alguien o añade un bot
    }
stale-move = La partida avanzó desde que elegiste eso; vuelve a mirar
nothing-to-draw = No tienes ninguna carta que robar
player-still-here = { $name } sigue aquí; dale un minuto para jugar
no-stand-in = Ningún bot juega por { $name }
player-connected = { $name } está en línea y puede trasladar el asiento desde su propio menú
seat-request-gone = Esa solicitud ya se respondió o se retiró
table-moved-on = La mesa ya siguió adelante
no-person-in-seat = En ese asiento no hay ninguna persona
chat-in-team-game = No hay chat en las partidas por equipos; envía una reacción
no-timer = Esta mesa no tiene reloj
table-talk-own-side = Un soplo se le señala a un rival, no a tu propio equipo
table-talk-by-bot = Los bots no hablan
table-talk-pending = El anfitrión aún no ha decidido sobre la última acusación
table-talk-already-paid = Ese equipo ya pagó por un soplo en esta ronda
table-talk-not-called = Nadie ha señalado un soplo
table-talk-allowed = En esta mesa se puede hablar con el propio equipo
undo-needs-bots = Solo puedes deshacer una jugada si todos los demás son bots
undo-with-stand-in = Primero retoma tu asiento, que lo tiene un bot
nothing-to-undo = No tienes ninguna jugada que deshacer
no-vote = No hay nada que votar
vote-of-other-side = Eso lo decide el otro bando
vote-already-open =
    { $question ->
        [draw] Ya se está votando un empate
        [resign] Ya se está votando si rendirse
       *[rematch] Ya se está votando una revancha
    }
draw-offered-too-soon = Tu bando podrá ofrecer otro empate tras su próximo turno
bots-refuse-draw = Los bots solo aceptan un empate con el tablero lleno
reissued-seat-must-play = Este asiento tiene un enlace nuevo; juega antes un turno con él
rematch-too-soon = La revancha llega cuando termina la partida
no-such-table = No hay ninguna mesa con ese código; puede que haya caducado
no-such-game = No hay ninguna partida terminada en ese enlace
no-such-puzzle = No hay ningún reto en ese enlace
record-not-yet = El registro muestra todas las cartas, así que hay que esperar al final de la partida
seat-since-lost = Ese asiento ya se dejó, se trasladó o tiene un enlace nuevo
hints-off = Esta mesa no tiene pistas; el anfitrión puede permitirlas antes de repartir
name-empty = El nombre no puede estar vacío
name-too-long = Un nombre puede tener { $most } caracteres como máximo, no { $count }
message-empty = El mensaje no puede estar vacío
message-too-long = Un mensaje puede tener { $most } caracteres como máximo, no { $count }
too-many-requests = Demasiadas solicitudes; reinténtalo en { $seconds } s
too-many-tables = Demasiadas mesas nuevas; reinténtalo en { $seconds } s
too-many-wrong-codes = Demasiados códigos incorrectos; reinténtalo en { $seconds } s
too-many-analyses = Demasiadas pistas y análisis; reinténtalo en { $seconds } s
too-many-messages = Demasiados mensajes; reinténtalo en { $seconds } s
too-many-seat-requests = Demasiadas solicitudes de asiento; reinténtalo en { $seconds } s
too-many-connections = Demasiadas conexiones desde tu red
too-many-watchers = Hay demasiada gente mirando esta mesa
server-full = El servidor está lleno; reinténtalo en un rato
server-busy = El servidor está muy ocupado y da prioridad a las partidas en curso. Reinténtalo en un minuto
server-behind = El servidor está muy ocupado y no ha podido atender eso. Tu partida está a salvo; reinténtalo en un rato
coach-busy = El entrenador está ocupado; reinténtalo en un momento
worker-stopped = Un proceso se detuvo; vuelve a intentarlo
database-away = Ahora el servidor no puede guardar ni cargar partidas. La tuya está a salvo; reinténtalo en un rato
request-too-large = La solicitud es demasiado grande: el límite es 1 MB con registro y 16 KB sin él
bad-request = No se puede leer la solicitud
no-such-route = Esa ruta no existe; en /docs están todas
wrong-method = Esa ruta no admite este método; en /docs están los que admite
token-needed = Hace falta un token, en la cabecera Authorization: Bearer
request-not-an-object = Envía un objeto JSON, con la cabecera Content-Type: application/json
request-not-unicode = La solicitud contiene texto que no es Unicode válido
request-field-missing = La solicitud necesita { $field }
request-field-unknown = No existe el campo { $field }
request-field-invalid = { $field }: { $reason }
socket-needs-hello = El primer mensaje debe ser { "{" }"token": "..."{ "}" }, o null para mirar
colours-repeated = colours necesita un color distinto para cada uno de los { $sides } bandos
settings-large-print = Letra grande
settings-theme = Tema
settings-theme-auto = Automático
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-confirm = Confirmar cada jugada
settings-confirm-touch = Si es táctil
settings-confirm-always = Siempre
settings-confirm-never = Nunca
settings-mark-spaces = Marcar mis casillas
settings-mark-spaces-hint = En tu turno, colorea las casillas donde puedes jugar tus cartas.
settings-four-colour = Baraja de cuatro colores
settings-four-colour-hint = Tréboles verdes y diamantes azules.
settings-sounds = Sonidos
settings-volume = Volumen
settings-vibrate = Vibrar en mi turno
settings-turn-in-title = Avisar de mi turno en la pestaña
settings-animations = Animaciones
settings-animations-hint = Siempre desactivadas si tu dispositivo pide reducir el movimiento.
settings-speech = Decir en voz alta
settings-speech-off = Nada
settings-speech-moves = Jugadas
settings-speech-cards = Y mis cartas
settings-speech-off-hint = Este dispositivo puede decir cada jugada y a quién le toca.
settings-speech-moves-hint = Se dice cada jugada y a quién le toca.
settings-speech-cards-hint = También se dicen tus cartas, así que usa auriculares. Un dispositivo compartido nunca las dice.
settings-speech-no-voice = Este dispositivo no tiene voz para este idioma. Puedes añadir una en sus ajustes.
new-table-title = Nueva mesa
new-table-way = ¿Cómo quieres jugar?
new-table-people = ¿Cuántas personas?
setup-table-size = Mesa
new-table-teams = Equipos
new-table-more-bots = Una mesa más grande, con bots
new-table-bot-level = Nivel de los bots
new-table-open = Abrir la mesa
new-table-way-own = Varias pantallas
new-table-way-own-hint = Cada persona abre tu enlace, en la misma sala o al otro lado del mundo.
new-table-way-tv = En esta TV
new-table-way-tv-hint = Esta pantalla muestra el tablero, y las cartas van en los teléfonos.
new-table-way-pass = Una pantalla
new-table-way-pass-hint = Este dispositivo pasa de mano en mano. Una cortina tapa las cartas entre turnos.
new-table-uneven = { $count } personas no pueden formar equipos iguales, así que un bot completa uno.
new-table-size =
    { $bots ->
        [0] { table-size }
        [one] { table-size } + { $bots } bot
       *[other] { table-size } + { $bots } bots
    }
setup-timer = Tiempo por turno
setup-timer-none = Sin límite
setup-drawing = Modo de robar
setup-drawing-relaxed = Relajado
setup-drawing-relaxed-hint = Las cartas se roban solas.
setup-drawing-strict = Estricto
setup-drawing-strict-hint = Regla original: roba antes de que juegue la siguiente persona, o pierdes la carta.
setup-hints = Permitir pistas
setup-hints-hint = Siempre las hay si todos los demás son bots.
setup-as-printed = Regla original
setup-talk = Consejos dentro del equipo
setup-talk-quiet = Prohibidos
setup-talk-penalty = Cuestan una carta
setup-talk-chat = Permitidos, con chat
setup-sequences = Secuencias para ganar
setup-hand-size = Cartas por mano
setup-trades = Cambios de carta muerta por turno
setup-wild-jacks = Jotas comodín
setup-must-trade = Es obligatorio cambiar las cartas muertas
setup-full-board = Tablero lleno es empate
setup-lock-five = Fijar solo cinco fichas
setup-lock-five-hint = En una línea más larga, las fichas sobrantes aún se pueden quitar.
setup-board = Otro tablero
setup-board-hint = Mezcla las casillas, o escribe o pega el tablero que tienes en casa.
setup-board-label = El tablero: diez filas de diez cartas, con ** en cada esquina
setup-board-shuffle = Mezclar otra vez
setup-board-usual = Partir del tablero habitual
setup-house-rules = Reglas de la casa
setup-house-rules-on =
    { $count ->
        [one] { $count } activa
       *[other] { $count } activas
    }
setup-wild-suits =
    { $suits ->
       *[CD] Tréboles y diamantes
        [CH] Tréboles y corazones
        [CS] Tréboles y picas
        [DH] Diamantes y corazones
        [DS] Diamantes y picas
        [HS] Corazones y picas
    }
duration =
    { $unit ->
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
       *[second]
            { $count ->
                [one] { $count } segundo
               *[other] { $count } segundos
            }
    }
terms-strict = Estricto: roba tú o pierdes la carta
terms-relaxed = Las cartas se roban solas
terms-hints = Se permiten pistas
terms-no-hints = Sin pistas
terms-talk-quiet = Sin consejos dentro del equipo
terms-talk-penalty = Un consejo cuesta una carta a cada integrante del equipo
terms-talk-chat = Los equipos pueden hablar y el chat sigue abierto
terms-lock-five = Solo se fijan cinco fichas de una línea
terms-house-rule = Regla de la casa
terms-timer = { duration } por turno; después, un bot juega por ti
terms-sequences =
    { $count ->
        [one] { $count } secuencia para ganar
       *[other] { $count } secuencias para ganar
    }
terms-hand-size =
    { $count ->
        [one] { $count } carta por persona
       *[other] { $count } cartas por persona
    }
terms-house-hand-size =
    { $count ->
        [one] { $count } carta por mano
       *[other] { $count } cartas por mano
    }
terms-trades =
    { $count ->
        [one] Hasta { $count } cambio de carta muerta por turno
       *[other] Hasta { $count } cambios de carta muerta por turno
    }
terms-wild-jacks =
    { $suits ->
       *[CD] Jotas comodín: tréboles y diamantes
        [CH] Jotas comodín: tréboles y corazones
        [CS] Jotas comodín: tréboles y picas
        [DH] Jotas comodín: diamantes y corazones
        [DS] Jotas comodín: diamantes y picas
        [HS] Jotas comodín: corazones y picas
    }
slow-game = Partida lenta
slow-game-hint = Dura varios días. El anfitrión no cambia aunque se ausente.
slow-next-game = Siguiente mesa
slow-kept = Esta mesa estaba a punto de borrarse. Al abrirla, se conserva.
slow-waiting = Te esperan
slow-expires = Ábrela antes del { $date } o se borrará
notify-me = Avisarme
notify-hint = De mi turno, del inicio y del final, cuando no esté mirando la partida
notify-offer = ¿Te avisamos si te toca?
notify-decline = No, gracias
notify-cannot = Aquí no hay notificaciones
notify-failed = El navegador no pudo contactar con su servicio de notificaciones. Las ventanas privadas no tienen.
notify-obstacle =
    { $obstacle ->
        [needs-https] Las notificaciones necesitan una dirección que empiece por https, y este servidor no la tiene.
        [needs-home-screen] Un iPhone o iPad solo avisa desde la pantalla de inicio. Pulsa Compartir, añade Sequence a la pantalla de inicio y ábrelo desde allí.
        [blocked] Las notificaciones de este sitio están bloqueadas. Permítelas en los ajustes del navegador.
       *[unsupported] Este navegador no puede mostrar notificaciones.
    }
nudge = Recordar
nudge-instead = Aún puedes avisar a los demás: «Recordar» envía el enlace de la mesa por cualquier app.
nudge-copy = Envía esto como prefieras.
nudge-label = El recordatorio
nudge-message =
    { $count ->
        [one] { $names }, te toca en Sequence.
       *[other] { $names }, ¡a jugar! Nuestra partida de Sequence está esperando.
    }
table-finding = Buscando tu mesa…
table-missing-title = Esa mesa no existe
table-missing = No encontramos esa mesa
table-reconnecting = Reconectando…
table-waiting-for-room = El servidor está muy ocupado y da prioridad a quienes están jugando. La mesa aparecerá aquí en cuanto haya sitio.
table-reconnecting-seated = Reconectando… Tu asiento está a salvo.
table-reconnecting-long = Aún reconectando… Si el anfitrión envía un enlace nuevo, ábrelo y pide recuperar tu asiento.
table-heading = Sequence: mesa { $code }
invite-tv = Ver en una TV
invite-tv-address = En el navegador de la TV, escribe { $address }
invite-qr-label = Código QR del enlace de la mesa
invite-link-label = Enlace a esta mesa
invite-copy = Copiar
invite-copied = Enlace copiado
invite-selected = El enlace está seleccionado: cópialo ahora
private-link-label = Enlace privado
private-link-qr-label = Código QR del enlace privado
private-link-warning = Quien abra este enlace ocupa el asiento y ve sus cartas. No lo compartas.
invite-local-only = Solo esta computadora puede abrir el enlace. Para que entren otros, inicia Sequence otra vez e invítalos desde la página que se abre.
seat-move = Pasar este asiento a otro dispositivo
seat-move-hint = En cuanto se abra, este dispositivo dejará el asiento.
seat-lend = Dejar que juegue un bot
seat-take-back = Recuperar el asiento
seat-hand-back = Devolverle el asiento
seat-reissue = Nuevo enlace a este asiento
seat-make-host = Que dirija la mesa
seat-leave = Dejar este asiento
seat-leave-title = ¿Dejar este asiento?
seat-leave-warning = Un bot te sustituye y este dispositivo deja el asiento. El anfitrión puede darte un enlace nuevo para volver.
seat-leave-confirm = Dejarlo
seat-lost = Este dispositivo ya no tiene ese asiento: se trasladó, se dejó o tiene un enlace nuevo.
seat-link-used = Ese enlace ya no sirve: su asiento se trasladó o tiene un enlace nuevo.
seat-offer-warning = Este enlace da su asiento y sus cartas. Si tiene su propio dispositivo, cancela y abre el enlace allí.
seat-offer-accept = Añadir su asiento
seat-offer-title = ¿Compartir este dispositivo con { $name }?
seat-request-open = Recuperar mi asiento
seat-request-choose = ¿Cuál es tu asiento?
seat-request-choose-hint = Se le preguntará al anfitrión. No aparecen los asientos abiertos en otro dispositivo.
seat-request-this = Es mi asiento: pedirlo
seat-request-waiting-title = Esperando al anfitrión
seat-request-waiting = Pediste el asiento de { $name }. El anfitrión ve este número para confirmar que eres tú:
seat-request-waiting-hint = Si el anfitrión no está, puede permitirlo quien administra el servidor.
seat-request-refused = No te dieron ese asiento. Habla con el anfitrión y vuelve a pedirlo.
seat-request-question = ¿Dar el asiento de { $name } a la pantalla que muestra { $check }?
seat-request-allow = Permitir
seat-request-refuse = Rechazar
chat-log-label = Mensajes
chat-empty = Nadie ha dicho nada todavía.
chat-players-only = Aquí solo escriben quienes juegan.
chat-closed = El chat se cierra en las partidas por equipos, para que nadie sople.
chat-who = ¿Quién escribe?
chat-choose-name = Elige un nombre
chat-field-label = Mensaje
chat-send = Enviar
chat-quote = { $name }: { $text }
chat-reaction =
    { $reaction ->
       *[hello] Hola
        [good_luck] Suerte
        [thanks] Gracias
        [be_right_back] Ya vuelvo
        [back] Ya estoy
        [good_game] Buena partida
    }
scorebook-empty = Aquí se cuentan las victorias tras la primera partida.
scorebook-player = Nombre
scorebook-wins = Victorias
scorebook-draws = Empates
scorebook-games = Partidas
tv-title = Mesa { $code } en la TV
tv-show-a-table = O muestra una mesa ya abierta
tv-show = Mostrar
tv-back-to-table = Volver a la mesa { $code }
tv-full-screen = Pantalla completa
tv-scan-to-sit = Escanea para sentarte
tv-winning-run = Una secuencia ganadora
tv-turning-point = el momento clave
tv-turning-play = El momento clave: { $name } jugó { CARD($card, form: "article") } en { $space }.
tv-scan-to-join = Escanea para unirte
`;export{e as default};