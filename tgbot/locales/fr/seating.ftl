lobby-pairs = 🌈 <b>Mau-Mau</b> · en duos
lobby-individual = 🌈 <b>Mau-Mau</b> · chacun pour soi
lobby-team = <b>{ app-team }</b>
seat-free = <i>libre, sinon un ordi</i> 🤖
seat-computer = <i>ordi</i> 🤖
seat-kept = <i>on attend { $name }</i>
lobby-hint = Appuie sur Rejoindre pour t’asseoir. Toute personne assise peut appuyer sur Lancer, et des ordis prennent les places libres.
lobby-hint-kept = C’est une revanche : les places sont réservées pendant { $time }. Le bouton Lancer marche dès que tout le monde a répondu, ou passé ce délai.
lobby-hint-private = Compose ta table, puis appuie sur Lancer.
lobby-started = 🌈 La partie a commencé. Tes cartes sont dans notre discussion privée.
latecomer-offer = { $name }, pas besoin d’attendre : il y a de la place dans une partie ici. Tu peux remplacer un ordi ou, s’il n’y en a pas, entrer en jeu à la prochaine manche.
rematch-open = 🔁 Une revanche se prépare dans ton groupe. Ta place est réservée pendant { $time }.
rematch-not-kept = 🔁 Ta place pour la revanche n’est plus réservée. Tu peux encore t’asseoir tant qu’il en reste une.
rematch-missed = 🔁 La revanche a commencé sans toi. /play lance ta propre partie.
button-join = Rejoindre
button-sit-at = Plutôt ici : { $name }
button-start = Lancer
button-stand = Se lever
button-set-up = ⚙️ Régler
button-no-latecomers = 🔒 Pas de retards
button-allow-latecomers = 🔓 Retards permis
button-not-now = Pas maintenant
button-side = ⇄ Équipe { $mark }
button-pairs = En duos
button-individual = Chacun pour soi
button-play-now = Jouer
button-add-to-group = Ajouter à un groupe
button-rules = Règles du jeu

seated = Tu as ta place. Quand quelqu’un appuiera sur Lancer dans le groupe, tes cartes arriveront dans notre discussion privée.
seated-next-round = Tu entres en jeu à la prochaine manche.
rematch-seated = Tu as ta place. Toute personne assise peut appuyer sur Lancer dans le salon.
dealt = Tes cartes sont dans notre discussion privée.
stood-up = Tu as libéré ta place.
cards-come-here = Tes cartes de Mau-Mau arriveront ici.
tap-join = { $name }, appuie sur Rejoindre pour t’asseoir. Ça ouvre notre discussion privée, où arrivent tes cartes.
join-first = Il faut une place à la table pour faire ça. Appuie d’abord sur Rejoindre.
already-started = La partie a déjà commencé.
seats-kept = Les places sont réservées aux personnes qui ont joué. Réessaie quand elles auront répondu.
saved-for-this-table = Enregistré, pour cette table et ses revanches.
set-up-opener = Seuls les admins et la personne qui a ouvert cette table peuvent la régler.
set-up-admins = Dans ce groupe, seuls les admins peuvent régler une table.
pace-clash = Le rythme ne change pas : quelqu’un à la table ne peut pas prendre une place de plus à ce rythme.
options-changed = 🔔 Ça vient de changer : { $changes }
starting-soon = Je distribue dans un instant, le temps que tout le monde voie le changement.
players-only = Cette action est réservée aux joueurs de cette table.
latecomers-barred = 🔒 Une fois les cartes distribuées, plus personne ne peut s’asseoir.
latecomers-allowed = 🔓 Les retardataires peuvent s’asseoir.
no-latecomers = Les joueurs ont fermé cette table aux retardataires. /play en ouvre une autre.
barred = Après ton exclusion de cette table, tu ne peux plus t’y asseoir.
seated-elsewhere = Tu as déjà une place à une autre table. Envoie d’abord /leave pour la libérer.
playing-people = Tu joues déjà une partie avec d’autres personnes. Tu pourras jouer contre les ordis quand elle sera finie.
not-a-member = Cette table est réservée aux membres de son groupe.
members-hidden = Telegram ne me dit pas qui est dans ce groupe. Si tu en fais partie, appuie sur Rejoindre ou envoie /notify dans le groupe même.
anonymous = Je ne peux pas savoir qui tu es si tu écris anonymement ou au nom d’un canal.
play-usage = Envoie /play pour jouer en duos, ou /play individual pour du chacun pour soi.
table-exists = Il y a déjà une table ici. /table l’affiche.
table-closed = Cette table a fermé. /play en ouvre une autre.
no-table = Il n’y a pas de table ici. /play en ouvre une.
no-table-but-seated = Il n’y a pas de table ici. La tienne est dans une autre discussion, et /table l’affiche dans notre discussion privée.
solo-under-way = Tu es en pleine partie. /end l’arrête sans que ça te coûte rien, puis /play individual ouvre la suivante.
not-playing = Tu n’es à aucune table. /play lance une partie.
no-hand-yet = Tu as ta place, mais tes cartes ne sont pas encore distribuées.
too-many-lobbies = Trop de salons sont ouverts en ce moment. Réessaie dans quelques minutes.
bot-full = Le bot est complet pour l’instant, et une table de plus ralentirait tout le monde. Réessaie dans 2 minutes.
too-many-lobbies-here = Un groupe peut avoir { $limit ->
    [one] { $limit } salon ouvert
   *[other] { $limit } salons ouverts
} à la fois. Lances-en d’abord un, ou ferme-le avec /end.
too-many-empty-lobbies = Tu as ouvert { $limit ->
    [one] { $limit } salon
   *[other] { $limit } salons
} où personne n’est assis. Rejoins-en un, fermes-en un avec /end, ou attends leur fermeture.
too-many-opened = Tu as ouvert énormément de tables depuis une heure. Réessaie plus tard. Tu peux toujours rejoindre celles des autres.
rematch-too-old = Il est trop tard pour cette revanche. /play ouvre une nouvelle table.
rematch-too-late = Une autre partie s’y joue déjà : il n’y aura pas de revanche.
rematch-not-yours = La revanche est réservée aux personnes qui ont joué. /play ouvre une table pour tout le monde.
stale-tap = Ce bouton n’est plus valable : rien n’a changé.
double-tap = Tu as appuyé deux fois : seul le premier appui a compté.
stale-command = Cette commande m’est parvenue bien après son envoi, alors je n’ai rien fait. Renvoie-la si tu en as encore besoin.
not-your-button = Ce bouton est pour quelqu’un d’autre.
welcome-back = Te revoilà !
slow-down = Ça fait trop d’un coup. Attends une minute, puis réessaie.
try-again = Ça n’a pas marché, et rien n’a changé. Réessaie.
groups-only = Cette commande s’utilise dans un groupe.
admins-only = Seuls les admins du groupe peuvent changer ça.
saved = Enregistré.
cancelled = Annulé. Rien n’a changé.
vote-counted = C’est noté.
vote-withdrawn = Ton vote est retiré.
no-vote-to-withdraw = Tu n’as aucun vote à retirer ici.
already-out = Trop tard : tu n’es déjà plus dans cette partie.
already-answered = Cette question a déjà reçu une réponse.
end-not-allowed = Pour fermer cette table, il faut l’accord de tous ceux qui y jouent, ou un admin qui n’y a jamais eu de place.
kick-not-allowed = Pour exclure quelqu’un, il faut un admin ou la majorité des personnes en jeu.
kick-not-seated = Cette personne n’est pas à la table.
kick-yourself = Pour quitter ta propre place, envoie /leave.
kick-nobody = Il n’y a personne d’autre à la table.
no-replay = Il n’y a pas encore de partie terminée à revoir.
replay-outdated = Les coups de cette partie ne correspondent plus aux règles du bot : impossible de la revoir.
forget-while-seated = Tu es à une table. Termine d’abord la partie, ou quitte-la avec /leave.
name-now-hidden = Ton nom est désormais masqué dans les classements mondiaux et les parties rapides.
name-now-shown = Ton nom est désormais visible dans les classements mondiaux et les parties rapides.
purchase-bought = Cet article est à toi, et tu le portes déjà.
purchase-already-owned = Tu as déjà cet article.
purchase-too-few-coins = Tu n’as pas assez de pièces. /challenges montre comment en gagner.
purchase-no-such-item = Ce n’est pas à vendre.
refused-no-such-seat = Cette place n’existe pas.
refused-match-over = La partie est terminée.
refused-round-over = La manche est terminée.
refused-not-your-turn = Ce n’est pas ton tour.
refused-not-in-hand = Tu n’as pas cette carte.
refused-not-allowed = Tu ne peux pas faire ça maintenant.
refused-not-seated = Tu ne joues pas à cette table.
refused-already-seated = Tu as déjà une place ici.
refused-table-full = La table est complète.
refused-seat-kept = Les places libres sont réservées aux joueurs de la dernière partie, jusqu’à leur réponse ou la fin de leur délai.
refused-no-next-deal = Cette partie se joue en une seule manche : il n’y a pas d’autre donne à rejoindre.
refused-no-latecomers = Cette partie en duos a déjà commencé.
refused-no-way-back = Tu as déjà eu une place dans cette partie, et tu ne peux pas y revenir.
refused-too-many-for-pairs = En duos, on joue à quatre, et il y a plus de monde que ça à la table.
refused-too-few-to-kick = Un seul vote ne peut exclure qu’une personne absente. Demande à un admin.
refused-result-is-owed = Quelqu’un a été exclu de cette partie : elle doit donc être jouée jusqu’au bout.
leave-costs = Un ordi prend ta place. Tu ne gagnes rien, et ça compte comme une défaite.
leave-free = Tu n’as joué aucun coup : ce n’est donc pas une défaite.
stand-is-free = Tu n’y as pas encore de cartes : ça ne te coûte rien.
anonymous-admin-plays = Un admin anonyme joue à cette table : je dois donc savoir qui fait la demande.

ask-leave = { $name }, quitter la partie ? { leave-costs }
ask-leave-free = { $name }, quitter la partie ? { leave-free }
ask-leave-elsewhere = { $name }, ta partie est dans une autre discussion, pas ici. La quitter ? { leave-costs }
ask-stand-elsewhere = { $name }, ta place est à une table d’une autre discussion, pas ici. La libérer ? { stand-is-free }
has-left = { $name } a quitté la table.
ask-leave-which = Que veux-tu quitter ? Le reste ne change pas.
leaving-is-a-loss = Partir compte comme une défaite, et tu ne gagnes rien.
leaving-is-free = Partir ne compte pas comme une défaite.
leaving-asks-again = Le départ est définitif : je te demanderai confirmation.
leaving-costs-more = Depuis ma question, quitter cette table est devenu une défaite. Réponds à nouveau, s’il te plaît.
your-quick-wait = <b>Ton attente d’une partie rapide</b>
leave-in-private = Tu n’as pas de place ici, alors je t’ai demandé en privé ce que tu veux quitter.
button-leave-one = Quitter : { $name }
button-leave-wait = Ne plus attendre
ask-end = 🏳 { app-vote-end } Accord encore attendu : { $names }
ask-end-who = 🏳 { anonymous-admin-plays } Appuie si tu es d’accord pour fermer cette table sans résultat.
end-agreed = 🏳 La table a été fermée, sans résultat.
ask-kick-whom = Qui faut-il exclure ? Il faut un admin, ou la majorité des autres joueurs.
kick-no-match = Ce nom ne correspond à personne à la table, ou bien à plusieurs personnes.
ask-kick-who-asks = { anonymous-admin-plays } Appuie si tu veux exclure { $name }.
ask-kick = Exclure { $name } de la table ? { app-vote-count }.
kicked = Exclusion décidée : { $name } quitte la table.
vote-lapsed = Ce vote est terminé et n’a rien changé. Un vote dure une manche, sauf s’il est retiré.
question-closed = La table a fermé avant que ce soit décidé.
ask-forget = { $name }, effacer ton nom, ton niveau, tes pièces, tes achats et tes résultats ? C’est irréversible.
forgotten = Ton nom et ta progression ont été effacés.
forget-nothing-kept = Annulé. Tu n’as ni résultats ni pièces à effacer.
cancel-too-late = Trop tard pour annuler : tu as quitté cette partie, ou elle est terminée.
button-leave = Quitter
button-agree = D’accord
button-unvote = Retirer mon vote
button-kick = Exclure { $name }
button-forget = Oui, tout effacer
button-cancel = Annuler
button-close = Fermer

table-number = Table { $number }
table-of = Chez { $name }
table-invited = Entre amis
table-quick = Partie rapide
table-tournament = Tournoi
table-solo = Contre les ordis
which-table = De quelle table parles-tu ?
no-such-table = Je n’ai pas trouvé cette table : rien n’a changé.
playing-here = Tu joues déjà ici. /leave libère ta place.
too-many-tables-here = Il y a déjà { $limit ->
    [one] { $limit } table
   *[other] { $limit } tables
} ici, et aucun salon n’a de place pour toi. /table les affiche.
seated-slow-elsewhere = Tu as déjà { $limit ->
    [one] { $limit } place
   *[other] { $limit } places
} à des tables lentes. Envoie d’abord /leave pour en libérer une.
ask-stand = { $name }, libérer ta place à cette table ? { stand-is-free }

notify-here = Je t’écrirai ici à l’ouverture du prochain salon de ton groupe.
notify-set = 🔔 { $name }, je te préviendrai en privé à l’ouverture du prochain salon du groupe.
notify-open-bot = { $name }, je ne peux pas encore t’écrire. Ouvre notre discussion privée avec ce bouton, et je te préviendrai du prochain salon.
notify-open-now = 🌈 Il y en a un d’ouvert en ce moment.
notify-off = 🔕 { $name }, je ne te préviendrai plus des salons du groupe. Envoie /notify là-bas pour réactiver l’alerte.
notify-usage = Rien n’a changé. Envoie /notify pour une alerte au prochain salon, ou /notify off pour arrêter.
notify-too-many = Tu attends déjà un salon dans { $limit ->
    [one] { $limit } groupe
   *[other] { $limit } groupes
}. Envoie d’abord /notify off dans l’un d’eux.
notify-off-words = off stop non annuler arrêt arret arrêter arreter désactiver desactiver
notify-was-off = Cette alerte n’est plus active. Si tu en reçois encore, envoie /notify off dans le groupe.
notify-lobby = 🔔 Un salon Mau-Mau vient d’ouvrir dans { $group }.
notify-lobby-untitled = 🔔 Un salon Mau-Mau vient d’ouvrir dans ton groupe.
button-open-bot = Ouvrir en privé
button-notify-off = 🔕 Désactiver
replay =
    Une partie jouée jusqu’au bout, il y a { $time } : sa graine et tous ses coups. Une table fermée sans résultat ne laisse pas de fichier. Pour vérifier la donne, exécute
    <code>maumau replay { $file }</code>
replay-barred = Je ne peux pas envoyer de fichiers ici. Un admin du groupe peut les autoriser, et /replay en privé t’envoie ta dernière partie terminée.
