move-dealt = Début de la manche { $round }
move-played = { $who ->
    [you] Tu as joué { $card }
   *[other] { $name } a joué { $card }
}
move-drew-turn = { $who ->
    [you] Tu as
   *[other] { $name } a
} pioché { $count ->
    [1] une carte
    [one] { $count } carte
   *[other] { $count } cartes
}
move-drew-nothing = { $who ->
    [you] Tu n’avais plus rien à piocher
   *[other] { $name } n’avait plus rien à piocher
}
move-drew-plus-two = { $who ->
    [you] Tu as
   *[other] { $name } a
} pioché { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
} sur le +2
move-drew-plus-four = { $who ->
    [you] Tu as
   *[other] { $name } a
} pioché { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
} sur le +4
move-drew-wrong-challenge = Pas de bluff ! { $who ->
    [you] Tu as
   *[other] { $name } a
} pioché { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
move-drew-caught-bluffing = Du bluff ! { $who ->
    [you] Tu as
   *[other] { $name } a
} pioché { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
move-drew-caught-uncalled = Última non annoncé : { $who ->
    [you] tu as
   *[other] { $name } a
} pioché { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
move-passed = { $who ->
    [you] Tu as passé
   *[other] { $name } a passé
}
move-skipped = { $who ->
    [you] Tu as perdu ton tour
   *[other] { $name } a perdu son tour
}
move-challenged = { $who ->
    [you] Tu as contesté le +4
   *[other] { $name } a contesté le +4
}
move-swapped = { $who ->
    [you] Tu as échangé ta main avec { $other }
   *[other] { $name } a échangé sa main avec { $other }
}
move-swapped-with-you = { $name } a échangé sa main avec toi
move-rotated = Les mains ont tourné d’une place
move-called = { $who ->
    [you] Tu as annoncé Última
   *[other] { $name } a annoncé Última
}
move-caught = { $who ->
    [you] Tu as contré avec Última
   *[other] { $name } a contré avec Última
}
move-went-out = { $who ->
    [you] Tu as gagné la manche { $round } : +{ $points }
   *[other] { $name } a gagné la manche { $round } : +{ $points }
}
move-blocked = Manche { $round } bloquée : +{ $points } pour { $team }
move-blocked-tie = Manche { $round } bloquée : personne n’a marqué

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Toi : { $cards } = { $points }
   *[other] { $name } : { $cards } = { $points }
}
round-total = <b>+{ $points }</b> pour { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = La pioche est vide, donc le camp qui a le moins de points en main gagne : { $points } pour { $team }, contre { $theirs } pour { $other }.
round-tie = Égalité : personne ne marque.

ultima-called = Última ! Tu es à l’abri.
ultima-now = ❗ Plus qu’une carte. Vite, appuie sur Última !
ultima-caught = Contre réussi ! { $name } pioche deux cartes.
ultima-missed = Personne à contrer pour l’instant. Si tu appuies pour rien, tu ne peux plus contrer pendant 2 secondes.
ultima-you-were-caught = Trop tard : { $name } a appuyé avant toi, et tu as pioché deux cartes.
ultima-caught-already = Tu as déjà contré { $name }.
ultima-beaten = { $name } a été plus rapide et a contré { $other }.
ultima-called-already = Tu as déjà annoncé : tu es à l’abri.
ultima-called-first = { $name } a annoncé avant toi et est à l’abri.
ultima-safe = Personne n’a appuyé à temps : tu es à l’abri.
ultima-window-closed = Trop tard : le délai pour contrer { $name } est écoulé.
ultima-partner = Tu allais contrer { $name }, ton binôme, alors je n’ai rien fait. Si c’est voulu, attends 2 secondes et appuie sous tes propres cartes.
ultima-too-soon = Tu viens juste d’appuyer. Attends 2 secondes.
