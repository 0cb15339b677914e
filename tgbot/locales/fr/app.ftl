app-reconnecting = Reconnexion…

app-home = Accueil
app-hello = On joue, { $name } ?
app-play-again = Reprendre ta partie
app-quick-about = En duos, avec qui veut jouer
app-invite-about = Ta propre table, avec un lien
app-all-tables = Toutes les tables
app-one-window = Tu cherches une autre table ? Ferme cette fenêtre, puis rappuie sur le bouton de la table voulue.
app-to-table = En cours
app-to-lobby = Pas encore lancée
app-to-kept = Une place t’est réservée
app-to-private = Ta partie t’attend
app-to-watching = Continuer à regarder
app-removed = On vient de t’exclure de cette table.
app-waiting = { $count ->
    [one] Il n’y a que toi pour l’instant.
   *[other] Vous êtes { $count } à attendre.
} Quand l’anneau sera vide, des ordis prendront les places libres.

app-lobby = Nouvelle table
app-lobby-hint = Au lancement, des ordis prennent les places libres.
app-lobby-wait = Tu as ta place. Tes cartes arriveront au début de la partie.
app-team = Équipe { $mark }
app-free-seat = Place libre
app-host = hôte
app-kept = place réservée
app-move-here = S’asseoir
app-remove-ask = Exclure { $name } ?
app-remove-costs = Cette personne ne pourra plus s’asseoir à cette table.
app-remove-yes = Exclure
app-computers = Ordis
app-more-computers = Un ordi de plus
app-fewer-computers = Un ordi de moins

app-card = { $rank ->
    [S] Passe-tour { $colour }
    [R] Changement de sens { $colour }
   *[other] { $rank } { $colour }
}
app-wild = Joker
app-wild-four = Joker +4
app-bluff = Bluff

app-players = Joueurs
app-hand = Tes cartes
app-partner = binôme
app-computer = Ordi
app-stand-in = un ordi joue à sa place
app-on-turn = doit jouer
app-us = Nous
app-them = Eux
app-pile = Cartes dans la pioche : { $count }
app-debt = { $debt } à piocher
app-clockwise = On joue dans le sens horaire
app-anticlockwise = On joue dans le sens antihoraire
app-your-turn = À toi de jouer
app-their-turn = À { $name } de jouer
app-four = Accepter : tu pioches { $debt ->
    [one] { $debt } carte
   *[other] { $debt } cartes
}. Contester : { $name } en pioche { $debt } si c’était un bluff ; sinon, tu en pioches { $wrong }.
app-which-colour = Quelle couleur ?
app-swap-with = Échanger ta main avec…
app-skipped = Tour sauté
app-reshuffled = La défausse mélangée forme une nouvelle pioche
app-was-bluff = Du bluff !
app-was-honest = Pas de bluff !
app-draws = { $who ->
    [you] Tu pioches
   *[other] { $name } pioche
} { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
app-missed = Tu as laissé filer ton tour. Rate aussi le prochain, et un ordi te remplace.
app-away = Un ordi joue pour toi
app-paused = En pause : tout le monde est absent
app-watching = Tu regardes la partie
app-next-deal = Tu entres en jeu à la prochaine manche

app-race-you = Vite, appuie sur Última !
app-race = { $count ->
    [one] { $name } n’a pas annoncé Última !
   *[other] { $name } n’ont pas annoncé Última !
}
app-race-after-call = Appuie une fois pour ta propre annonce, et une deuxième pour contrer.
app-race-partner = N’appuie pas : { $name } est ton binôme
app-safe = À l’abri !
app-escaped = { $who ->
    [you] Trop tard pour te contrer
   *[other] Trop tard pour contrer { $name }
}
app-caught = Contre !
app-caught-by = { $who ->
    [you] Tu as contré { $other }
   *[other] { $name } a contré { $other }
}
app-caught-you = { $name } vient de te contrer

app-round-won = { $who ->
    [you] Tu as gagné la manche { $round } !
   *[other] { $name } a gagné la manche { $round }
}
app-round-blocked = La manche { $round } est bloquée
app-round-fewest = La pioche est vide : le camp qui a le moins de points en main gagne.
app-in-hand = { $team } : { $points } en main
app-you-won = Tu as gagné la partie !
app-your-seat-won = Ton camp a gagné la partie
app-they-won = { $count ->
    [one] { $team } gagne la partie
   *[other] { $team } gagnent la partie
}
app-closed = La table a fermé
app-forfeit = C’est un forfait : personne ne jouait dans le duo perdant.
app-forfeit-both = Personne ne jouait, ni d’un côté ni de l’autre : les deux duos perdent par forfait.
app-coins = { $count ->
    [one] pièce
   *[other] pièces
}
app-rating = cote
app-verdict-left = Départ ou absence : cette partie compte pour toi comme une défaite et ne rapporte rien.
app-verdict-forfeited = Cela compte pour toi comme une défaite et ne rapporte rien.
app-verdict-nothing = Cette partie ne compte pas pour toi.
app-rematch-by = { $count ->
    [one] { $names } veut une revanche
   *[other] { $names } veulent une revanche
}
app-watch-rematch = Voir la revanche

app-vote-open = Un vote est en cours
app-vote-end = Fermer cette table sans résultat ?
app-vote-remove = { $who ->
    [you] Un vote est en cours pour t’exclure
   *[other] Exclure { $name } de la table ?
}
app-vote-count = Votes : { $votes } sur { $needed ->
    [one] { $needed } nécessaire
   *[other] { $needed } nécessaires
}

app-menu = Menu
app-react = Réagir
app-switch-sound = Son
app-switch-haptics = Vibrations
app-switch-reactions = Afficher les réactions
app-keys = Touches : ← → pour choisir, Entrée pour jouer, D pour piocher, P pour passer, U pour Última.
app-last-moves = Derniers coups
app-leave = Quitter la partie ?
app-stay = Rester

live-too-late = Le jeu avait déjà avancé : rien n’a changé.
live-bad-request = Je n’ai pas pu lire ta demande : rien n’a changé. Ferme l’appli et rouvre-la.
live-needs-chat = Je ne peux pas encore t’écrire. Ouvre notre discussion privée, appuie sur Démarrer, puis reviens.
live-seat-gone = Tu n’as plus de place à cette table.
live-taken-up = Ta partie contre les ordis t’attendait : elle reprend là où tu l’avais laissée.
live-ultima-partner = Tu allais contrer ton binôme, alors je n’ai rien fait. Si c’est voulu, attends 2 secondes et rappuie.
live-quick-delayed = Tu as abandonné plusieurs parties rapides ces dernières 24 h, alors tu attends plus longtemps.

button-open-table = Voir la table

app-replay = Revoir la partie coup par coup
app-all-hands = Toutes les mains
app-move-before = Coup précédent
app-move-after = Coup suivant
app-go-back = Retour
app-review-later = C’est à toi de jouer : l’analyse attendra.

app-badges = Badges
app-titles = Titres
app-themes = Thèmes
app-page-before = ◀ Précédent
app-page-after = Suivant ▶
