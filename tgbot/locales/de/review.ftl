button-review = Analyse
button-review-mistakes = { $count ->
    [one] Deinen Fehler nachspielen
   *[other] Deine { $count } Fehler nachspielen
}
button-review-best = Dein bester Zug
button-review-reveal = Lösung zeigen
button-review-again = Neuer Versuch
button-review-next = Weiter
button-review-summary = Übersicht
button-replay-file = Replay-Datei

review-missing = Eine Analyse gibt es nur für beendete Partien, solange sie gespeichert sind.
review-not-yours = Nur wer mitgespielt hat, kann eine Partie analysieren.
review-too-often = Du kannst { $limit ->
    [one] { $limit } Analyse
   *[other] { $limit } Analysen
} pro Minute öffnen. Versuch es gleich noch mal.
review-sent = Deine Analyse findest du in unserem privaten Chat.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Zu dieser Partie gibt es kein Urteil. Beurteilt werden nur Partien in Teams, bis 100 oder mit nur einer Runde, ohne Hausregeln.
review-chances = Gewinnchance deiner Seite
review-aside = Dein Ergebnis kam durch Zeitablauf, kampflos oder durch Verlassen zustande. Hier steht also nur, wie das Spiel lief.
review-won-cards = Beide Seiten haben etwa gleich gut gespielt, also haben euch die Karten den Sieg gebracht.
review-won-play = Gewonnen habt ihr vor allem durch euer Spiel.
review-won-both = Gewonnen habt ihr vor allem durch die Karten, und euer Spiel hat geholfen.
review-won-cards-alone = Die Karten haben euch den Sieg gebracht: Besser gespielt hat die Gegenseite.
review-lost-cards = Beide Seiten haben etwa gleich gut gespielt, also haben euch die Karten den Sieg gekostet.
review-lost-play = Verloren habt ihr vor allem, weil die Gegenseite besser gespielt hat.
review-lost-both = Verloren habt ihr vor allem durch die Karten, aber die Gegenseite hat auch besser gespielt.
review-lost-cards-alone = Die Karten haben euch den Sieg gekostet: Besser gespielt habt ihr.
review-shares = Ausgehend von 50{ "\u00A0" }% Chance zu Beginn: Karten { $luck }, Spiel { $play }.

review-grade = Deine guten Entscheidungen: { $good } von { $choices }.
review-no-choices = Du hattest selbst nichts zu entscheiden.
review-no-mistake = Du hast keinen klaren Fehler gemacht.
review-caught = { $count ->
    [one] Du wurdest einmal ohne Última-Ruf erwischt. Drück schon, bevor du legst.
   *[other] Du wurdest { $count }-mal ohne Última-Ruf erwischt. Drück schon, bevor du legst.
}

review-mistake = Fehler { $number } von { $count }
review-held = Du hattest: { $cards }
review-try = Deine Wahl: { $move }. Was wäre besser gewesen?
review-tried-best = ✅ { $move }: Genau!
review-tried-as-good = ✅ { $move }: etwa so gut wie der beste Zug.
review-tried-worse = ❌ { $move }: Das geht besser.
review-better = Der bessere Zug: { $move }. { $reason }
review-cost = In der Partie hat { $move } deine Gewinnchance um etwa { $points ->
    [one] { $points } Prozentpunkt
   *[other] { $points } Prozentpunkte
} gesenkt.
review-found = Deine Wahl: { $move }, wie auf Stufe „Meister“. { $reason }
