move-dealt = Ronde { $round } is gedeeld
move-played = { $who ->
    [you] Jij speelde { $card }
   *[other] { $name } speelde { $card }
}
move-drew-turn = { $who ->
    [you] Jij
   *[other] { $name }
} pakte { $count ->
    [one] een kaart
   *[other] { $count } kaarten
}
move-drew-nothing = { $who ->
    [you] Jij kon niets meer pakken
   *[other] { $name } kon niets meer pakken
}
move-drew-plus-two = { $who ->
    [you] Jij pakte er { $count } door de +2
   *[other] { $name } pakte er { $count } door de +2
}
move-drew-plus-four = { $who ->
    [you] Jij pakte er { $count } door de +4
   *[other] { $name } pakte er { $count } door de +4
}
move-drew-wrong-challenge = { $who ->
    [you] Het was eerlijk! Jij pakte er { $count }
   *[other] Het was eerlijk! { $name } pakte er { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Het was bluf! Jij pakte er { $count }
   *[other] Het was bluf! { $name } pakte er { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Jij riep geen Última en pakte er { $count }
   *[other] { $name } riep geen Última en pakte er { $count }
}
move-passed = { $who ->
    [you] Jij paste
   *[other] { $name } paste
}
move-skipped = { $who ->
    [you] Jij werd overgeslagen
   *[other] { $name } werd overgeslagen
}
move-challenged = { $who ->
    [you] Jij vocht de +4 aan
   *[other] { $name } vocht de +4 aan
}
move-swapped = { $who ->
    [you] Jij ruilde van hand met { $other }
   *[other] { $name } ruilde van hand met { $other }
}
move-swapped-with-you = { $name } ruilde van hand met jou
move-rotated = Alle handen schoven één plek door
move-called = { $who ->
    [you] Jij riep Última
   *[other] { $name } riep Última
}
move-caught = { $who ->
    [you] Jij drukte als eerste op Última
   *[other] { $name } drukte als eerste op Última
}
move-went-out = { $who ->
    [you] Jij won ronde { $round }: +{ $points }
   *[other] { $name } won ronde { $round }: +{ $points }
}
move-blocked = Ronde { $round } zat vast: +{ $points } voor { $team }
move-blocked-tie = Ronde { $round } zat vast en niemand scoorde

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Jij: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> voor { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = De stapel is op, dus wint wie de minste punten in de hand heeft: { $points } voor { $team }, tegen { $theirs } voor { $other }.
round-tie = Het is gelijk, dus niemand scoort.

ultima-called = Última! Je bent veilig.
ultima-now = ❗ Nog één kaart. Druk nu op Última!
ultima-caught = Betrapt! { $name } pakt er twee.
ultima-missed = Er valt nu niemand te betrappen. Druk je voor niets, dan kun je 2 seconden lang niemand betrappen.
ultima-you-were-caught = Te laat: { $name } drukte als eerste, en jij hebt er twee gepakt.
ultima-caught-already = Je hebt { $name } al betrapt.
ultima-beaten = { $name } was sneller en betrapte { $other }.
ultima-called-already = Je hebt al geroepen en bent veilig.
ultima-called-first = { $name } riep als eerste en is veilig.
ultima-safe = Niemand drukte op tijd, dus je bent veilig.
ultima-window-closed = Te laat: de tijd om { $name } te betrappen is om.
ultima-partner = Zo zou je je partner { $name } betrappen, dus ik heb niets gedaan. Wil je dat echt, wacht dan 2 seconden en druk bij je eigen kaarten.
ultima-too-soon = Je hebt net al gedrukt. Wacht 2 seconden.
