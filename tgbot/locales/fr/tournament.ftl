button-settings-access = Accès
option-organisers = Qui ouvre les tournois : { $value }
organisers-anyone = Tous
organisers-admins = Admins
about-organisers = Qui peut en ouvrir un avec /tournament. Tout le groupe peut s’inscrire, et les admins peuvent toujours le gérer.

tournament-sign-up = 🏆 <b>Tournoi : les inscriptions sont ouvertes</b>
tournament-organiser = Orga : { $name }
tournament-rounds = 🔁 Rondes : { $count }, en duos, sans élimination
tournament-rounds-auto = 🔁 Rondes : { $count } pour l’instant, en duos, sans élimination
tournament-limit = ⏳ Durée maximale : { $minutes } min par ronde
tournament-prizes = 🏆 Pour le duo gagnant : un trophée s’il y a au moins { $trophy ->
    [one] { $trophy } personne
   *[other] { $trophy } personnes
} en jeu, et des pièces en plus s’il y en a au moins { $coins }
tournament-too-short = Ni trophée ni pièces : il faut pour cela { $rounds ->
    [one] { $rounds } ronde
   *[other] { $rounds } rondes
}.
tournament-count = <b>Inscriptions : { $count } sur { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 En attente de leur binôme, qui doit appuyer sur leur nom : { $names }
tournament-drawn = 🎲 Binôme tiré au sort : { $names }
tournament-computer-pairs = 🤖 Duos d’ordis : { $count }
tournament-hint = <i>L’orga peut lancer le tournoi à partir de { $count ->
    [one] { $count } inscription
   *[other] { $count } inscriptions
}, ou compléter avec des ordis. Les inscriptions restent ouvertes une semaine, et tu peux jouer ailleurs en attendant.</i>
tournament-tap-join = { $name }, tu es l’orga, mais sans inscription, car je ne peux pas encore t’écrire. Appuie sur Rejoindre pour jouer. Ça ouvre notre discussion privée, où arrivent tes cartes.
tournament-expired = Personne n’a lancé le tournoi en une semaine : les inscriptions sont closes. /tournament dans le groupe en ouvre un autre.
tournament-deserted = Personne n’est inscrit : les inscriptions sont closes. /tournament ouvre un autre tournoi.
tournament-group-lost = On vient de me retirer du groupe : les inscriptions sont closes.
tournament-sign-up-cancelled = L’orga ou un admin a annulé le tournoi avant son début. /tournament dans le groupe en ouvre un autre.
button-tournament-as-a-pair = 🤝 En duo
button-tournament-withdraw = Me retirer
button-tournament-computers = 🤖 Ajout d’ordis

tournament-set-up = ⚙️ <b>Que veux-tu changer ?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Combien de rondes ?</b> Il en faut { $rounds } pour un trophée.
    [target] 🏁 <b>Combien de points pour gagner une partie ?</b>
    [minutes] ⏳ <b>Combien de minutes par ronde, au maximum ?</b>
   *[computers] 🤖 <b>Combien de duos d’ordis ?</b>
}
tournament-manage = ⚙️ <b>Appuie sur un duo pour l’exclure,</b> ou annule tout le tournoi.
tournament-ask-remove = ❓ <b>Exclure { $team } ?</b> Ce duo ne pourra pas revenir. Ses résultats restent acquis et, sauf s’il n’est jamais venu, des ordis continuent à sa place.
tournament-ask-cancel = ❓ <b>Annuler le tournoi ?</b> L’XP et la cote des parties terminées restent acquises. Les parties en cours s’arrêtent, sauf la tienne.
button-tournament-rounds = 🔁 Rondes
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Durée max
button-tournament-computer-pairs = 🤖 Ordis
button-tournament-auto = Auto
button-tournament-cancel = Annuler le tournoi
button-tournament-done = Terminé
button-tournament-back = Non, retour
button-tournament-yes-cancel = Oui, l’annuler
button-tournament-yes-remove = Oui, l’exclure
button-tournament-pause = ⏸ Pause
button-tournament-go-on = ▶️ Reprise
button-tournament-manage = ⚙️ Gérer

tournament-round = 🏆 <b>Tournoi : ronde { $round } sur { $rounds }</b>
tournament-playing = Elle se joue en privé, en { $minutes } min au plus.
tournament-break = Les cartes seront distribuées dans un instant.
tournament-paused = ⏸ En pause jusqu’au feu vert de l’orga, deux heures au plus.
tournament-will-pause = ⏸ Il y aura une pause après cette ronde.
tournament-bye = ☕ { $team } : exemption, qui vaut une victoire
tournament-stand-ins = 💤 Un ordi remplace { $names }. Appuie sur Rejoindre pour prendre ta place.
tournament-latecomers = 👋 En jeu dès la ronde { $round } : { $names }
tournament-open-place = 🙋 En retard ? Appuie sur Rejoindre pour remplacer un ordi, tant que la dernière ronde n’a pas commencé.
tournament-standings = <b>Classement</b>
tournament-figures = <i>Victoires–défaites · victoires des adversaires · écart de points</i>
tournament-column-record = V–D
tournament-column-absences =
    Rondes
    manquées
tournament-column-opponents =
    Victoires
    adverses
tournament-column-points =
    Écart de
    points
tournament-absences = 🏳 Rondes manquées ou perdues par forfait, classées plus bas que les défaites. Un duo jamais venu est dernier.
tournament-after-round = Classement après la ronde { $round }

tournament-podium = Le podium
tournament-too-few-left = Il s’arrête après la ronde { $round } sur { $rounds }, car il ne reste qu’un duo.
tournament-nobody-left = Il s’arrête après la ronde { $round } sur { $rounds }, car tout le monde s’est retiré ou a été exclu.
tournament-champions = 🏆 <b>Duo champion : { $team }</b>
tournament-no-champions = <b>Pas de duo champion cette fois :</b> le duo en tête n’a gagné aucune partie. /tournament ouvre un autre tournoi.
tournament-trophies = { $coins ->
    [0] Un trophée dans /stats pour { $names }.
   *[other] Un trophée dans /stats et { $coins } 🪙 par personne pour { $names }.
}
tournament-no-trophy = Pas de trophée : il fallait au moins { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
} en jeu.
tournament-trophy-unearned = Pour avoir un trophée, il faut avoir joué jusqu’au bout la moitié des parties de son duo.
tournament-last-round = La dernière ronde
tournament-cancelled = Le tournoi a été annulé. L’XP et la cote des parties terminées restent acquises. /tournament en ouvre un autre.

tournament-partner-gone = Ton binôme ne participe plus. Ton inscription tient toujours, et un binôme sera tiré au sort pour toi, sauf si tu en choisis un autre dans le groupe.
tournament-you-won = ✅ Ronde { $round } : <b>victoire contre { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Ronde { $round } : <b>défaite contre { $team }</b>, { $us }–{ $them }.
tournament-level = Les points restés en main ont fait la différence.
tournament-you-won-by-forfeit = ✅ Ronde { $round } : tu as gagné, car tes adversaires n’étaient pas là à la fin.
tournament-you-forfeited = 🏳 Ronde { $round } : tu as perdu, car personne de ton duo n’était là à la fin.
tournament-no-result = Ronde { $round } : ta partie a été arrêtée, et n’est ni une victoire ni une défaite.
tournament-replayed = Ta partie a été arrêtée, alors des ordis l’ont jouée pour les deux duos.
tournament-you-had-the-bye = ☕ Ronde { $round } : ton duo était exempt, ce qui vaut une victoire.
tournament-your-place = Ton rang : <b>{ $place } sur { $count }</b> ({ $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
})
tournament-changed = 🔀 <b>Ta ronde { $round } a changé.</b>
tournament-who-withdrew = Retrait : { $names }.
tournament-who-was-removed = Exclusion par l’orga ou un admin : { $names }.
tournament-new-pair = 👋 Ton duo à partir de la ronde { $round } : <b>{ $team }</b>.
tournament-you-meet = À la ronde { $round }, tu affrontes <b>{ $team }</b>. Tes cartes arriveront ici.
tournament-computers-replace = Un ordi remplace quiconque n’est plus là.
tournament-walkover = Ce duo n’est plus en lice : tu affrontes ses ordis, et tu gagnes par forfait si tu restes jusqu’à la fin.
tournament-your-bye = ☕ À la ronde { $round }, ton duo est exempt, ce qui vaut une victoire. Je te préviendrai à la fin de cette ronde.
tournament-stand-in = 💤 <b>Ta partie a commencé, et un ordi te remplace.</b> Tu prendras ta place dès que tu auras fini à ton autre table, ou que tu l’auras quittée avec /leave.
tournament-you-are-first = 🏆 <b>Tu as gagné le tournoi !</b>
tournament-pair-is-first = Ton duo a gagné le tournoi.
tournament-your-trophy = { $coins ->
    [0] Ton trophée est dans /stats.
   *[other] Ton trophée est dans /stats, et tu as { $coins } 🪙 de plus à dépenser dans /shop.
}
tournament-they-won = Le tournoi est terminé, et <b>{ $team }</b> l’ont gagné. Merci d’avoir joué !
tournament-nobody-won = Le tournoi est terminé, sans vainqueur.
tournament-was-cancelled = L’orga ou un admin a annulé le tournoi. L’XP et la cote de tes parties terminées restent acquises.
tournament-called-off = L’hébergeur du bot a annulé le tournoi. L’XP et la cote des parties terminées restent acquises.
tournament-match-goes-on = Ta partie va jusqu’au bout et compte, car la personne qui a annulé y joue.
tournament-you-were-removed = L’orga ou un admin a décidé ton exclusion du tournoi. Tes résultats restent acquis.
tournament-you-withdrew = Tu ne fais plus partie du tournoi. Si ton binôme reste, un ordi joue à ses côtés.
tournament-ask-withdraw = ❓ <b>Te retirer pour de bon ?</b> Tu quittes ta partie en cours, s’il y en a une, et un ordi rejoint ton binôme.
button-tournament-yes-withdraw = Oui, me retirer
button-tournament-stay = Non, rester

tournament-time-up = ⏳ Temps écoulé. Le duo en tête gagne ou, à égalité, celui qui a le moins de points en main.
tournament-ask-leave = { $name }, quitter ta partie de tournoi ? { leave-costs }
tournament-ask-leave-free = { $name }, quitter ta partie de tournoi ? Tu n’as joué aucun coup : elle ne comptera pas dans ton bilan, sauf si ton duo perd par forfait.
tournament-may-forfeit = Si personne de ton duo n’est là à la fin, il perd par forfait.
tournament-you-left-free = Tu as quitté cette partie avant ton premier coup : elle ne compte pas dans ton bilan, sauf si ton duo perd par forfait.
tournament-still-in = Si tu es toujours dans le tournoi, tu joueras à la prochaine ronde. Le bouton pour te retirer est dans /tournament.
tournament-match-paused = ⏸ <b>Tout le monde est absent : la partie est en pause.</b> Si personne ne revient d’ici { $time }, tout duo dont personne n’est là perd.
tournament-match-empty = Plus personne ne jouait : cette partie s’est arrêtée.
tournament-match-stopped = Cette partie de tournoi a été arrêtée, et ne compte pas dans ton bilan.
tournament-news-follows = 🏆 Je te dirai où en est le tournoi quand toutes les tables auront fini.
tournament-no-more-rounds = Le tournoi a été annulé : c’était donc ta dernière partie.

tournament-next-match = La ronde { $round } sur { $rounds } est en cours.
tournament-next-other-tables = ⏳ La ronde { $following } sur { $rounds } suivra quand toutes les tables auront fini, d’ici { $minutes } min.
tournament-next-last-tables = ⏳ Tu connaîtras ton rang final quand toutes les tables auront fini, d’ici { $minutes } min.
tournament-next-deal = La ronde { $round } sur { $rounds } commence dans un instant.
tournament-next-place = 🏆 Le tournoi est terminé. Ton rang final : { $place }
tournament-next-nothing = Tu n’as plus de partie à jouer dans ce tournoi.

tournament-joined = Inscription validée ! Ton binôme sera tiré au sort. Tes cartes arriveront dans notre discussion privée.
tournament-joined-asking = Inscription validée ! À ton binôme d’appuyer sur le bouton à ton nom. Si personne ne le fait, un binôme sera tiré au sort.
tournament-joined-paired = Votre duo est inscrit. Tes cartes arriveront dans notre discussion privée.
tournament-joined-late = Tu remplaces un ordi dès la prochaine ronde. Tes cartes arriveront dans notre discussion privée. Pour un trophée, il faut jouer la moitié des parties de ton duo.
refused-joined-already = Ton inscription est déjà faite. Tes cartes arriveront quand l’orga lancera le tournoi.
refused-paired-already = Tu as déjà un binôme. Pour en changer, retire-toi et réinscris-toi.
refused-partner-taken = Cette personne ne cherche plus de binôme.
refused-tournament-full = Le tournoi est limité à { $limit ->
    [one] { $limit } personne
   *[other] { $limit } personnes
}.
refused-too-few-to-start = Il faut { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}, ou des ordis pour compléter.
refused-tournament-started = Le tournoi a déjà commencé.
refused-no-place-left = Le tournoi a déjà commencé, et il n’y a plus de place pour les retardataires.
refused-out-for-good = Après ton retrait ou ton exclusion, tu ne peux plus rejoindre ce tournoi.
tournament-has-started = Les cartes de la première ronde sont distribuées, en privé.
tournament-cards-come = Tu es dans le tournoi. Tes cartes arrivent dans notre discussion privée.
tournament-over = Ce tournoi est terminé. /tournament en ouvre un autre, dans un groupe.
refused-not-in-tournament = Tu ne participes pas à ce tournoi.
tournament-withdrawn = Ton retrait est enregistré.
tournament-confirm-in-private = Confirme dans notre discussion privée, s’il te plaît.
tournament-exists = Ce groupe a déjà un tournoi, et ne peut en avoir qu’un à la fois.
too-many-tournaments = Tu organises ou disputes déjà { $limit ->
    [one] { $limit } tournoi
   *[other] { $limit } tournois
}. Annules-en un, retire-toi de l’un d’eux, ou attends que l’un se termine.
tournament-in-groups = Les tournois se jouent dans des groupes. Ajoute-moi à un groupe et envoie /tournament là-bas.
tournament-admins-only = Dans ce groupe, seuls les admins peuvent ouvrir un tournoi.
tournament-organiser-only = Cette action est réservée à l’orga et aux admins.
refused-own-pair = Tu ne peux pas exclure ton propre duo. Tu peux te retirer.
refused-pair-is-out = Il n’y a plus personne à exclure dans ce duo.
refused-last-round = La dernière ronde est en cours. Seul un admin qui n’a pas pris part au tournoi peut encore l’annuler.
tournament-pair-removed = Ce duo est exclu. Ses résultats restent acquis.
tournament-pausing = La prochaine ronde t’attend, deux heures au plus.
tournament-pause-spent = Les deux heures de pause sont écoulées : place à la ronde suivante. Tu pourras refaire une pause après.
tournament-going-on = Le tournoi reprend.
tournament-no-votes = Aucun vote ne peut arrêter une partie de tournoi, ni en exclure quelqu’un. L’orga peut exclure un duo, et tu peux partir avec /leave.
tournament-not-a-table = Pas de vote dans un tournoi. L’orga ou un admin peut exclure un duo ou tout annuler, avec ⚙️ sous /tournament. Si tu parlais d’une table, réponds à son message.
