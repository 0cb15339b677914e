button-review = Analyse
button-review-mistakes = { $count ->
    [one] Corriger ton erreur
   *[other] Corriger tes { $count } erreurs
}
button-review-best = Ton meilleur coup
button-review-reveal = Solution
button-review-again = Réessayer
button-review-next = Suivant
button-review-summary = Résumé
button-replay-file = Fichier replay

review-missing = On ne peut analyser qu’une partie terminée, tant qu’elle est conservée.
review-not-yours = Il faut avoir joué dans une partie pour l’analyser.
review-too-often = Tu peux ouvrir { $limit ->
    [one] { $limit } analyse
   *[other] { $limit } analyses
} par minute. Réessaie dans un instant.
review-sent = Ton analyse est dans notre discussion privée.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Pas de verdict pour cette partie. Le jeu n’est évalué qu’en duos, en 100 points ou en une manche, sans règles maison.
review-chances = Chances de victoire de ton camp
review-aside = Le temps, un forfait ou un départ a décidé de cette partie pour toi : ceci ne montre que le déroulement du jeu.
review-won-cards = Les deux camps ont joué à peu près aussi bien : tu dois ta victoire aux cartes.
review-won-play = Tu as gagné surtout parce que ton camp a mieux joué.
review-won-both = Tu as gagné surtout grâce aux cartes, mais ton camp a aussi mieux joué.
review-won-cards-alone = Tu dois ta victoire aux cartes : tes adversaires ont mieux joué.
review-lost-cards = Les deux camps ont joué à peu près aussi bien : tu as perdu à cause des cartes.
review-lost-play = Tu as perdu surtout parce que tes adversaires ont mieux joué.
review-lost-both = Tu as perdu surtout à cause des cartes, mais tes adversaires ont aussi mieux joué.
review-lost-cards-alone = Tu as perdu à cause des cartes : ton camp a mieux joué.
review-shares = Avec 50 % de chances au départ : cartes { $luck }, façon de jouer { $play }.

review-grade = Tes bons choix : { $good } sur { $choices }.
review-no-choices = Tu n’as eu aucun choix à faire toi-même.
review-no-mistake = Tu n’as fait aucune erreur nette.
review-caught = { $count ->
    [one] Tu as subi { $count } contre, faute d’avoir annoncé Última. Appuie avant de jouer.
   *[other] Tu as subi { $count } contres, faute d’avoir annoncé Última. Appuie avant de jouer.
}

review-mistake = Erreur { $number } sur { $count }
review-held = Tu avais : { $cards }
review-try = Ton choix : { $move }. Qu’y avait-il de mieux ?
review-tried-best = ✅ { $move } : c’est ça !
review-tried-as-good = ✅ { $move } : presque aussi bon que le meilleur coup.
review-tried-worse = ❌ { $move } : il y a mieux.
review-better = Le meilleur coup : { $move }. { $reason }
review-cost = Dans la partie, { $move } a réduit tes chances de victoire d’environ { $points ->
    [one] { $points } point
   *[other] { $points } points
} sur 100.
review-found = Ton choix : { $move }, comme l’aurait fait le Maître. { $reason }
