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
