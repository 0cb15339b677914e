report-whom = 🚩 Qui veux-tu signaler ? Ces noms viennent de tes tables et du classement.
report-nobody = Je n’ai trouvé personne à signaler, ni à tes tables ni au classement.
report-by-name = Pour chercher quelqu’un, envoie /report suivi d’un bout de son nom.
report-hidden = Nom masqué
report-why = 🚩 Signaler <b>{ $name }</b> pour quel motif ? Seul l’hébergeur du bot peut voir que ça vient de toi.
button-report-name = Nom
button-report-conduct = Comportement
report-sent = Merci. L’hébergeur du bot a reçu ton signalement, et tu ne croiseras plus cette personne en partie rapide.
report-noted = Tu ne croiseras plus cette personne en partie rapide.
report-no-owners = L’hébergeur de ce bot ne lit pas les signalements. Le tien sert seulement à écarter cette personne de tes parties rapides.
report-too-many-open = L’hébergeur n’a pas encore traité { $limit ->
    [one] ton dernier signalement
   *[other] tes { $limit } derniers signalements
}. Tu pourras en envoyer d’autres ensuite.
report-too-many = Tu viens d’envoyer plusieurs signalements. Réessaie dans une heure.
report-repeated = Tu as déjà signalé cette personne.
report-too-old = Cette liste n’est plus à jour. Renvoie /report.
reported-name = 🚩 { $when } UTC · { $name } signale ce nom :
reported-conduct = 🚩 { $when } UTC · { $name } signale le comportement de cette personne :

banned = L’hébergeur du bot te bannit de ses tables et classements. { whom-to-ask }
banned-because = L’hébergeur du bot te bannit : « { $reason } ». { whom-to-ask }
banned-until = L’hébergeur du bot te bannit de ses tables et classements jusqu’au { $until } UTC. { whom-to-ask }
banned-until-because = L’hébergeur du bot te bannit jusqu’au { $until } UTC : « { $reason } ». { whom-to-ask }
whom-to-ask = /privacy indique à qui t’adresser.
maintenance = 🔧 Le bot est en maintenance : aucune nouvelle partie ne peut commencer. Celles en cours vont jusqu’au bout. Réessaie plus tard.

alert-database-failing = ⚠️ <b>La base de données est en panne depuis { $time }.</b> Aucun coup ne peut être enregistré, donc les chronos sont suspendus. Le journal du bot en donne la cause. Je t’écrirai à son retour.
alert-database-back = ✅ <b>La base de données est rétablie.</b> La panne a duré { $time }.
alert-telegram-failing = ⚠️ <b>La liaison avec Telegram est en panne depuis { $time }.</b> Le journal du bot donne les détails. Je t’écrirai à son retour.
alert-telegram-back = ✅ <b>La liaison avec Telegram est rétablie.</b> La panne a duré { $time }.

admin-in-maintenance = 🔧 <b>Maintenance en cours</b>
admin-open-reports = 🚩 <b>Signalements à traiter : { $count }</b>
admin-played = <b>{ $span }</b> · personnes : { $people } · parties : { $matches }
admin-this-day = Aujourd’hui
admin-this-week = Cette semaine
admin-this-month = Ce mois-ci
admin-load =
    Personnes : { $people } · à table : { $seated } · tables : { $tables }
    Débit : { $calls_a_second } par seconde · file : { $queue_seconds } s
admin-errors =
    En marche depuis { $time }
    Erreurs : { $errors } · avertissements : { $warnings } · 429 : { $flood_waits }
picture-people = Personnes ayant joué
picture-matches = Parties
button-span-day = Jours
button-span-week = Semaines
button-span-month = Mois
button-admin-people = Personnes
button-admin-tables = Tables
button-admin-tournaments = Tournois
button-admin-reports = Signalements
button-admin-replay = Replay
button-admin-record = Registre
button-refresh = Actualiser
button-yes = Oui
admin-leaders = <b>En tête du classement</b>
admin-found = <b>Les noms les plus proches</b>
admin-none-found = Aucun nom ne contient cela.
admin-how-to-find = Pour trouver quelqu’un, ajoute son identifiant ou un bout de son nom : <code>/admin Ana</code>
admin-needs-id = Il faut l’identifiant numérique de la personne, comme dans /ban 123456789. /admin suivi d’un nom permet de le trouver.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Ni nom ni progression ne sont enregistrés pour cet identifiant.
admin-is-banned = 🚫 Compte banni de toutes les tables et de tous les classements.
admin-ban-until = Jusqu’au { $until } UTC
admin-ban-reason = Motif : { $reason }
admin-has-given-name = ✏️ Son nom a été remplacé.
admin-is-seated = À la table <code>{ $table }</code>.
admin-tables = <b>Tables ouvertes.</b> Appuie sur l’une d’elles pour la fermer.
admin-no-tables = Aucune table n’est ouverte.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Salon
admin-no-group = Sans groupe
admin-tournaments = <b>Tournois.</b> Appuie sur l’un d’eux pour le clore.
admin-no-tournaments = Aucun tournoi n’est ouvert.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Personnes : { $people } · orga : <code>{ $organiser }</code>
admin-sign-up = Inscriptions
admin-under-way = En cours
admin-paused = En pause
admin-reports = <b>Signalements à traiter,</b> les plus anciens d’abord. Bannir une personne, remplacer son nom ou effacer ses données clôt tous ceux qui la visent.
admin-no-reports = Aucun signalement à traiter.
admin-someone = Quelqu’un
admin-report-closed = Ce signalement a été traité. Le registre de /admin indique comment.
admin-match-in-play = Cette partie est encore en cours. Son replay sera disponible à la fin.
admin-match-not-kept = Cette partie n’était plus conservée au moment du signalement.
admin-replay = La partie signalée. Pour voir toutes les cartes : <code>maumau replay { $file }</code>
admin-record = <b>Actions des propriétaires</b> · UTC
admin-no-record = Les propriétaires n’ont encore rien fait.
admin-entry =
    <b>{ $what }</b>
    { $when } · par { $owner }
admin-question-over = Cette question n’est plus d’actualité. Le registre de /admin indique ce qui a été fait.
already-so = C’est déjà le cas : il n’y avait rien à faire.
owner-not-banned = On ne peut pas bannir les propriétaires du bot.
ban-bad-term = Personne n’a été banni. La durée suit l’identifiant, en heures, jours ou semaines : 12h, 7d ou 2w, comme dans /ban 123456789 7d spam. Sans durée, le bannissement est définitif.
ban-reason-too-long = Personne n’a été banni. Le motif est limité à { $limit ->
    [one] { $limit } caractère
   *[other] { $limit } caractères
}.
button-ban-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
button-ban = Bannir
button-unban = Débannir
button-replace-name = Renommer
button-restore-name = Rétablir le nom
button-erase = Tout effacer
button-close-table = Fermer la table
button-close-tournament = Clore le tournoi
button-dismiss-report = Classer
button-start-maintenance = Maintenance
button-stop-maintenance = Fin maintenance
ask-ban = Bannir cette personne ? Elle perd sa place et reste à l’écart de toutes les tables et de tous les classements. Choisis une durée, ou Oui pour la bannir jusqu’à ce que tu la débannisses.
ask-unban = Débannir cette personne ? Elle pourra rejouer, et ses scores reviendront dans les classements.
ask-replace-name = Remplacer ce nom par un nom neutre ? Il restera, quel que soit le nom de cette personne dans Telegram, même si elle efface ses données.
ask-restore-name = Rendre à cette personne son nom Telegram ? Il reviendra à sa prochaine commande ou à son prochain appui.
ask-erase = Effacer le nom, le niveau, les pièces, les achats et les résultats de cette personne ? Elle perd sa place. C’est irréversible, et cela ne la bannit pas.
ask-close-table = Fermer cette table sans résultat ? C’est irréversible.
ask-close-tournament = Clore ce tournoi sans vainqueur ? Ses joueurs seront prévenus. C’est irréversible.
ask-dismiss-report = Classer ce signalement sans suite ? Sa copie de la partie sera supprimée, et personne ne sera prévenu.
ask-start-maintenance = Lancer la maintenance ? Aucune table ne pourra ouvrir ni commencer tant que tu ne l’auras pas arrêtée, même après un redémarrage. Les parties en cours vont jusqu’au bout.
ask-stop-maintenance = Arrêter la maintenance, pour que les tables rouvrent ?
done-ban = Compte banni
done-unban = Compte débanni
done-replace-name = Nom remplacé
done-restore-name = Nom d’origine autorisé
done-erase = Données effacées
done-close-table = Table fermée
done-close-tournament = Tournoi clos
done-dismiss-report = Signalement classé
done-start-maintenance = Maintenance lancée
done-stop-maintenance = Maintenance arrêtée
