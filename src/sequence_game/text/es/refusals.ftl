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
