stats-level = <b>{ $xp } XP</b> · niveau { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Rang du mois : n° { $rank } ({ $score } XP)
stats-month-unranked = Rang du mois : aucun pour l’instant
stats-skill = Rang au talent : n° { $rank } (cote { $score })
stats-skill-unranked = Rang au talent : affronte d’autres personnes en 100 points ou plus, dans un groupe ou avec /invite ou /quick
stats-ranks-hidden = Rangs mondiaux : en privé seulement
stats-matches = Parties : { $matches } · { $wins ->
    [one] { $wins } gagnée
   *[other] { $wins } gagnées
} ({ $rate } %)
stats-streak = Victoires d’affilée : { $streak } · record { $best }
stats-best-round = Meilleure manche : { $points ->
    [one] { $points } point
   *[other] { $points } points
}
stats-bluffs = Bluffs : { $away ->
    [one] { $away } réussi
   *[other] { $away } réussis
} · { $caught ->
    [one] { $caught } démasqué
   *[other] { $caught } démasqués
}
stats-challenges = +4 contestés avec succès : { $won }
stats-ultima = Última : { $calls ->
    [one] { $calls } annonce
   *[other] { $calls } annonces
} · { $catches ->
    [one] { $catches } contre
   *[other] { $catches } contres
}
stats-goals = Défis du jour et de la semaine réussis : { $count }
stats-partner = Meilleur binôme : { $name }
stats-partner-hidden = Meilleur binôme : <i>nom masqué</i>
stats-never-played = Tu n’as pas encore terminé de partie. /learn t’apprend à jouer, et /play en lance une !
picture-level = Niveau
picture-results = Derniers résultats
picture-rating = Cote
picture-unrated = Pas encore de cote
picture-private = En privé seulement
level-newcomer = Novice
level-apprentice = Disciple
level-regular = Adepte
level-tactician = Stratège
level-veteran = Pilier
level-ace = As
level-master = Virtuose
level-grandmaster = Génie
level-legend = Légende

ranking-month = 🏆 <b>XP du mois</b> · { $scope }
ranking-skill = 🧠 <b>Talent, depuis le début</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = pas encore de rang
ranking-empty-month = Personne n’a terminé de partie ce mois-ci.
ranking-empty-skill = Personne n’a encore de cote. Il faut une partie en 100 points ou plus, avec des humains dans les deux camps.
ranking-page = Page { $page } sur { $pages }
ranking-own-hidden = Ton nom est masqué : ton rang ne s’affiche que pour toi.
ranking-not-yours = Ce classement est celui de quelqu’un d’autre. Envoie /ranking pour avoir le tien.
button-ranking-month = Mois
button-ranking-skill = Talent
button-ranking-group = Ce groupe
button-ranking-global = Mondial
button-hide-name = Cacher mon nom
button-show-name = Montrer mon nom

challenges = 🎯 <b>Défis</b> · { $name }
challenges-daily = <b>Aujourd’hui</b> · les prochains dans { $time }
challenges-weekly = <b>Cette semaine</b> · le prochain dans { $time }
challenges-count = <i>Seules comptent les parties que tu joues jusqu’au bout, une fois terminées. Les cartes piochées alors que tu pouvais jouer ne comptent pas, ni les coups joués à ta place.</i>
challenge-finish-matches = Termine { $goal ->
    [one] { $goal } partie
   *[other] { $goal } parties
}
challenge-win-rounds = Gagne { $goal ->
    [one] { $goal } manche
   *[other] { $goal } manches
}
challenge-play-red = Joue { $goal ->
    [one] { $goal } carte rouge
   *[other] { $goal } cartes rouges
}
challenge-play-blue = Joue { $goal ->
    [one] { $goal } carte bleue
   *[other] { $goal } cartes bleues
}
challenge-play-green = Joue { $goal ->
    [one] { $goal } carte verte
   *[other] { $goal } cartes vertes
}
challenge-play-yellow = Joue { $goal ->
    [one] { $goal } carte jaune
   *[other] { $goal } cartes jaunes
}
challenge-switch-colour = Change { $goal } fois la couleur sans Joker
challenge-call-ultima = Annonce Última dans { $goal ->
    [one] { $goal } manche
   *[other] { $goal } manches
}
challenge-win-match = Gagne une partie
challenge-score-points = Marque { $goal ->
    [one] { $goal } point
   *[other] { $goal } points
}
challenge-go-out = Gagne une manche en posant toi-même ta dernière carte
challenge-play-skips = Joue { $goal ->
    [one] { $goal } carte
   *[other] { $goal } cartes
} Passe-tour
challenge-play-reverses = Joue { $goal ->
    [one] { $goal } Changement
   *[other] { $goal } Changements
} de sens
challenge-play-plus-twos = Joue { $goal } fois un +2
challenge-play-wilds = Joue { $goal ->
    [one] { $goal } Joker simple
   *[other] { $goal } Jokers simples
}
challenge-play-honest-fours = Joue { $goal } fois un +4 sans bluffer
challenge-play-drawn = Quand rien n’est jouable, pioche une carte et joue-la, { $goal } fois
challenge-play-twins = Pose { $goal } fois une carte sur sa jumelle
challenge-pass-on-plus-two = Réponds { $goal } fois à un +2 par un +2
challenge-stop-rivals = Inflige { $goal } fois ⊘, +2 ou +4 à un adversaire qui a une ou deux cartes
challenge-win-big-rounds = Gagne { $goal ->
    [one] { $goal } manche
   *[other] { $goal } manches
} à 50 points ou plus
challenge-catch-ultima = Réussis à contrer un adversaire qui n’a pas annoncé Última
challenge-week-play-days = Termine une partie par jour sur { $goal ->
    [one] { $goal } jour
   *[other] { $goal } jours différents
}
challenge-week-win-matches = Gagne { $goal ->
    [one] { $goal } partie
   *[other] { $goal } parties
}
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Gagne { $goal ->
    [one] { $goal } manche
   *[other] { $goal } manches
} sur une carte spéciale
challenge-week-get-away-with-bluff = Réussis un bluff
challenge-week-go-out-on-four = Gagne une manche sur un +4
challenge-week-catch-bluff = Démasque un bluff

achievements = <b>Succès</b> · { $earned } sur { $total }
achievements-so-far = { $progress } pour l’instant
achievement-first-match = Dans le bain
achievement-first-match-goal = termine une partie
achievement-first-win = Première victoire
achievement-first-win-goal = gagne une partie
achievement-hundred-matches = Club des cent
achievement-hundred-matches-goal = termine { $goal ->
    [one] { $goal } partie
   *[other] { $goal } parties
}
achievement-beat-people = Terreur des tables
achievement-beat-people-goal = gagne { $goal ->
    [one] { $goal } partie
   *[other] { $goal } parties
} contre des humains
achievement-beat-master = Coup de maître
achievement-beat-master-goal = gagne une partie contre le niveau Maître, en duos et sans règles maison
achievement-win-streak = En feu
achievement-win-streak-goal = gagne { $goal ->
    [one] { $goal } partie
   *[other] { $goal } parties
} d’affilée
achievement-days-running = Fidèle au poste
achievement-days-running-goal = joue { $goal ->
    [one] { $goal } jour
   *[other] { $goal } jours
} de suite
achievement-huge-round = Jackpot
achievement-huge-round-goal = marque { $goal ->
    [one] { $goal } point
   *[other] { $goal } points
} en une manche
achievement-shutout = Grand chelem
achievement-shutout-goal = gagne une partie d’au moins deux manches sans en perdre une seule
achievement-comeback = Remontada
achievement-comeback-goal = gagne après avoir eu 50 points de retard
achievement-long-chain = Réaction en chaîne
achievement-long-chain-goal = fais monter une chaîne de +2 à 6 cartes
achievement-bluffer = Ni vu ni connu
achievement-bluffer-goal = réussis { $goal ->
    [one] { $goal } bluff
   *[other] { $goal } bluffs
}
achievement-lie-detector = Détecteur de mensonges
achievement-lie-detector-goal = démasque { $goal ->
    [one] { $goal } bluff
   *[other] { $goal } bluffs
}
achievement-quick-finger = Réflexe éclair
achievement-quick-finger-goal = réussis à contrer { $goal ->
    [one] { $goal } adversaire
   *[other] { $goal } adversaires
} avec Última

shop =
    🛍 <b>Boutique</b> · { $name }
    Tu as { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    } 🪙
shop-hint = Les badges et les titres accompagnent ton nom, les thèmes habillent tes tables. Gagne des pièces dans /challenges.
button-plain-name = Nom seul
name-now-plain = Tu ne portes ni badge ni titre. Appuie sur l’un des tiens pour le porter.
item-clover = Trèfle
item-sardine = Sardine
item-rooster = Coq
item-fox = Renard
item-top-hat = Chapeau
item-crown = Couronne
item-lucky = En veine
item-night-owl = Nocturne
item-poker-face = Impassible
item-card-shark = Requin
item-big-bad = Terreur
item-classic = Classique
item-azulejo = Azulejo
item-midnight = Minuit
item-sunset = Crépuscule

button-remind = Rappel quotidien
button-no-reminder = Pas de rappel
button-keep-reminding = 🔔 Garder les rappels
button-stop-reminding = 🔕 Stop aux rappels
reminder = 🌈 <b>Une petite manche ?</b> Les défis du jour :
reminder-last = Les autres sont restés sans réponse : ce rappel est donc le dernier.
reminder-on = 🔔 Je t’enverrai un rappel vers cette heure-ci, les jours où tu n’as pas joué. Après { $count ->
    [one] { $count } rappel
   *[other] { $count } rappels de suite
} sans réponse, j’arrête.
reminder-off = 🔕 Fini les rappels.
reminder-where = Tu peux changer ça dans /challenges.

button-season = Bilan
button-season-people = Individuel
button-season-pairs = Duos
season-people = 📅 <b>Bilan</b> · { $month }
season-pairs = 📅 <b>Bilan des duos</b> · { $month }
season-legend = <i>gagnées / jouées · points pour–contre</i>
season-legend-abandoned = <i>🚪 départ ou forfait, classé plus bas qu’une défaite</i>
season-empty = Pas encore de résultats. Il faut une partie ici, avec des humains dans les deux camps.
season-no-pairs = Aucun duo n’a de résultat. Il faut deux humains en duo, contre des humains.
season-over = { $count ->
    [one] 🏆 <b>Première place · { $month }</b>
   *[other] 🏆 <b>Première place ex æquo · { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> : { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
} sur { $played }
season-best-pair = 🤝 Meilleur duo : <b>{ $name }</b>, avec { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
} sur { $played }
season-see-ranking = Le tableau complet est dans /ranking, sous Bilan.

history-group = 📜 <b>Historique du groupe</b>
history-own = 📜 <b>Ton historique</b>
history-empty = Aucune partie terminée à afficher. /play en lance une !
history-files = Appuie sur le numéro d’une partie pour l’analyser, ou sur 📄 pour son fichier de replay.
history-kind = { $kind ->
    [solo] Contre les ordis
    [invited] Sur invitation
    [quick] Partie rapide
    [tournament] Partie de tournoi
   *[other] Partie
}
history-outcome = { $outcome ->
    [won] tu as gagné
    [lost] tu as perdu
    [forfeited] tu as perdu par forfait
    [nothing] ne compte pas pour toi
   *[left] tu as abandonné
}
history-no-result = Arrêtée sans résultat
history-left = 🚪 Abandon : { $names }
history-nothing = Ne compte pas pour : { $names }
history-computer = 🤖 un ordi
history-computers = 🤖 Deux ordis
history-nobody-won = Personne n’a gagné
history-more = et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
history-tournament = 🏆 Tournoi · { $pairs ->
    [one] { $pairs } duo
   *[other] { $pairs } duos
} · { $rounds ->
    [one] { $rounds } ronde
   *[other] { $rounds } rondes
}
history-place = Ton rang : n° { $place }, avec { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
button-newer = ◀ Plus récent
button-older = Plus ancien ▶

replay-missing = Cette partie n’a pas de fichier : elle n’a pas été jouée jusqu’au bout, ou n’est plus conservée.

stats-trophies = 🏆 Tournois gagnés : { $count }
stats-rivals = <b>Adversaires</b> (victoires–défaites)
stats-levels = <b>Contre les ordis</b> (victoires–défaites)
stats-form-first = 🎓 Bons choix dans ta dernière partie évaluée : { $now } %
stats-form = 🎓 Bons choix dans { $count ->
    [one] ta dernière partie évaluée
   *[other] tes { $count } dernières parties évaluées
} : { $bars } de { $before } % à { $now } %
stats-rival-met = en { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
