move-dealt = Runde { $round } ist ausgeteilt
move-played = { $who ->
    [you] Du legst { $card }
   *[other] { $name } legt { $card }
}
move-drew-turn = { $who ->
    [you] Du ziehst
   *[other] { $name } zieht
} { $count ->
    [one] eine Karte
   *[other] { $count } Karten
}
move-drew-nothing = { $who ->
    [you] Du findest nichts mehr zum Ziehen
   *[other] { $name } findet nichts mehr zum Ziehen
}
move-drew-plus-two = { $who ->
    [you] Du ziehst { $count } für die +2
   *[other] { $name } zieht { $count } für die +2
}
move-drew-plus-four = { $who ->
    [you] Du ziehst { $count } für die +4
   *[other] { $name } zieht { $count } für die +4
}
move-drew-wrong-challenge = { $who ->
    [you] Kein Bluff! Du ziehst { $count }
   *[other] Kein Bluff! { $name } zieht { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Geblufft! Du ziehst { $count }
   *[other] Geblufft! { $name } zieht { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Última verpasst! Du ziehst { $count }
   *[other] Última verpasst! { $name } zieht { $count }
}
move-passed = { $who ->
    [you] Du behältst die Karte
   *[other] { $name } behält die Karte
}
move-skipped = { $who ->
    [you] Du setzt aus
   *[other] { $name } setzt aus
}
move-challenged = { $who ->
    [you] Du zweifelst die +4 an
   *[other] { $name } zweifelt die +4 an
}
move-swapped = { $who ->
    [you] Du tauschst die Hand mit { $other }
   *[other] { $name } tauscht die Hand mit { $other }
}
move-swapped-with-you = { $name } tauscht die Hand mit dir
move-rotated = Alle Hände wandern einen Platz weiter
move-called = { $who ->
    [you] Du rufst Última
   *[other] { $name } ruft Última
}
move-caught = { $who ->
    [you] Du drückst zuerst Última
   *[other] { $name } drückt zuerst Última
}
move-went-out = { $who ->
    [you] Du gewinnst Runde { $round }: +{ $points }
   *[other] { $name } gewinnt Runde { $round }: +{ $points }
}
move-blocked = Runde { $round } ist blockiert: +{ $points } für { $team }
move-blocked-tie = Runde { $round } ist blockiert, niemand punktet

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Du: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> für { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Der Stapel ist leer, also gewinnt, wer die wenigsten Punkte auf der Hand hat: { $points } bei { $team } gegen { $theirs } bei { $other }.
round-tie = Gleichstand, also punktet niemand.

ultima-called = Última! Du bist in Sicherheit.
ultima-now = ❗ Nur noch eine Karte. Drück jetzt Última!
ultima-caught = Erwischt! { $name } zieht zwei.
ultima-missed = Gerade ist niemand zu erwischen. Drückst du ohne Grund, kannst du 2 Sekunden lang niemanden erwischen.
ultima-you-were-caught = Zu spät: { $name } hat zuerst gedrückt, und du hast zwei gezogen.
ultima-caught-already = Du hast { $name } schon erwischt.
ultima-beaten = { $name } war schneller und hat { $other } erwischt.
ultima-called-already = Du hast schon gerufen und bist in Sicherheit.
ultima-called-first = { $name } hat zuerst gerufen und ist in Sicherheit.
ultima-safe = Niemand hat rechtzeitig gedrückt, du bist in Sicherheit.
ultima-window-closed = Zu spät: Die Zeit, um { $name } zu erwischen, ist abgelaufen.
ultima-partner = Das würde { $name } aus deinem Team erwischen, also habe ich nichts getan. Willst du das wirklich, warte 2 Sekunden und drück bei deinen eigenen Karten.
ultima-too-soon = Du hast gerade erst gedrückt. Warte 2 Sekunden.
