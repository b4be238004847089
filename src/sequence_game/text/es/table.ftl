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
