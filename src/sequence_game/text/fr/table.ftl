table-finding = Recherche de votre table…
table-missing-title = Table introuvable
table-missing = Cette table est introuvable
table-reconnecting = Reconnexion…
table-waiting-for-room = Le serveur est très sollicité et donne la priorité aux personnes qui jouent. La table s’affichera ici dès que possible.
table-reconnecting-seated = Reconnexion… Votre place est gardée.
table-reconnecting-long = Reconnexion toujours en cours… Si l’hôte envoie un nouveau lien, ouvrez-le et redemandez votre place.
table-heading = Sequence : table { $code }

invite-tv = Afficher sur une TV
invite-tv-address = Dans le navigateur de la TV, tapez { $address }
invite-qr-label = Code QR du lien de la table
invite-link-label = Lien vers cette table
invite-copy = Copier
invite-copied = Lien copié
invite-selected = Le lien est sélectionné : copiez-le
private-link-label = Lien privé
private-link-qr-label = Code QR du lien privé
private-link-warning = Quiconque ouvre ce lien prend la place et voit ses cartes. Gardez-le secret.
invite-local-only = Seul cet ordinateur peut ouvrir le lien. Pour accueillir d’autres personnes, relancez Sequence et invitez-les depuis la page qui s’ouvre.

seat-move = Transférer cette place sur un autre appareil
seat-move-hint = Dès que le lien est ouvert, cet appareil libère la place.
seat-lend = Laisser jouer un bot
seat-take-back = Reprendre la place au bot
seat-hand-back = Lui rendre sa place
seat-reissue = Nouveau lien pour cette place
seat-make-host = Nommer hôte
seat-leave = Quitter cette place
seat-leave-title = Quitter cette place ?
seat-leave-warning = Un bot prend le relais, et cet appareil libère la place. L’hôte pourra vous donner un nouveau lien pour y revenir.
seat-leave-confirm = Quitter
seat-lost = Cet appareil n’a plus cette place : elle a été transférée, libérée ou dotée d’un nouveau lien.
seat-link-used = Ce lien ne marche plus : sa place a depuis été transférée ou dotée d’un nouveau lien.
seat-offer-warning = Ce lien donne sa place et ses cartes. Si cette personne a son propre appareil, annulez et ouvrez le lien sur le sien.
seat-offer-accept = Ajouter sa place
seat-offer-title = Partager cet appareil avec { $name } ?

seat-request-open = Récupérer ma place
seat-request-choose = Quelle est votre place ?
seat-request-choose-hint = L’hôte devra accepter. Les places ouvertes sur un autre appareil ne sont pas affichées.
seat-request-this = Récupérer ma place
seat-request-waiting-title = On attend l’hôte
seat-request-waiting = Vous avez demandé la place « { $name } ». L’hôte voit ce nombre, pour vérifier que c’est bien vous :
seat-request-waiting-hint = Si l’hôte n’est pas là, la personne qui gère le serveur peut accepter.
seat-request-refused = Cette place ne vous a pas été donnée. Parlez-en à l’hôte, puis redemandez.
seat-request-question = Donner la place « { $name } » à l’écran qui affiche { $check } ?
seat-request-allow = Accepter
seat-request-refuse = Refuser

chat-log-label = Messages
chat-empty = Personne n’a encore rien dit.
chat-players-only = Il faut jouer pour écrire ici.
chat-closed = Le tchat est fermé pendant une partie en équipes, pour que personne ne souffle.
chat-who = Qui écrit ?
chat-choose-name = Choisir un nom
chat-field-label = Message
chat-send = Envoyer
chat-quote = { $name } : { $text }
chat-reaction =
    { $reaction ->
       *[hello] Bonjour
        [good_luck] Bonne chance
        [thanks] Merci
        [be_right_back] Je reviens
        [back] Me revoilà
        [good_game] Belle partie
    }

scorebook-empty = Les victoires seront comptées ici après la première partie.
scorebook-player = Nom
scorebook-wins = Victoires
scorebook-draws = Nuls
scorebook-games = Parties

tv-title = Table { $code } sur la TV
tv-show-a-table = Ou affichez une table déjà ouverte
tv-show = Afficher
tv-back-to-table = Retour à la table { $code }
tv-full-screen = Plein écran
tv-scan-to-sit = Scannez pour prendre place
tv-winning-run = Une séquence gagnante
tv-turning-point = le tournant
tv-turning-play = Le tournant : { $name } a joué { CARD($card, form: "article") } en { $space }.
tv-scan-to-join = Scannez pour rejoindre
