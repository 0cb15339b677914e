app-reconnecting = Opnieuw verbinden…

app-home = Beginscherm
app-hello = Zin in een potje, { $name }?
app-play-again = Ga verder met je potje
app-quick-about = In duo’s, met wie er ook zoekt
app-invite-about = Je eigen tafel, via een link
app-all-tables = Alle tafels
app-one-window = Zoek je een andere tafel? Sluit dit venster en druk opnieuw op de knop van die tafel.
app-to-table = Bezig
app-to-lobby = Nog niet begonnen
app-to-kept = Er is een plek voor je gereserveerd
app-to-private = Je potje wacht op je
app-to-watching = Verder kijken
app-removed = Je bent van deze tafel verwijderd.
app-waiting = { $count ->
    [one] Voorlopig ben je alleen.
   *[other] Er wachten { $count } spelers, jou meegeteld.
} Als de ring leeg is, vullen computers de vrije plekken.

app-lobby = Nieuwe tafel
app-lobby-hint = Bij de start vullen computers de vrije plekken.
app-lobby-wait = Je hebt een plek. Je krijgt je kaarten zodra het potje begint.
app-team = Team { $mark }
app-free-seat = Vrije plek
app-host = host
app-kept = gereserveerd
app-move-here = Hier zitten
app-remove-ask = { $name } verwijderen?
app-remove-costs = Die speler kan dan niet meer aan deze tafel zitten.
app-remove-yes = Verwijderen
app-computers = Computers
app-more-computers = Een computer erbij
app-fewer-computers = Een computer minder

app-card = { $rank ->
    [S] { $colour } Beurt overslaan
    [R] { $colour } Keer-om
   *[other] { $colour } { $rank }
}
app-wild = Keuzekaart
app-wild-four = Keuzekaart +4
app-bluff = Bluf

app-players = Spelers
app-hand = Je kaarten
app-partner = partner
app-computer = Computer
app-stand-in = een computer valt in
app-on-turn = aan de beurt
app-us = Wij
app-them = Zij
app-pile = Kaarten op de stapel: { $count }
app-debt = { $debt } te pakken
app-clockwise = Het spel gaat met de klok mee
app-anticlockwise = Het spel gaat tegen de klok in
app-your-turn = Jouw beurt
app-their-turn = { $name } is aan de beurt
app-four = Accepteer: je pakt er { $debt }. Vecht aan: was het bluf, dan pakt { $name } er { $debt }; zo niet, dan pak jij er { $wrong }.
app-which-colour = Welke kleur?
app-swap-with = Ruil van hand met…
app-skipped = Overgeslagen
app-reshuffled = De afgelegde kaarten zijn tot een nieuwe stapel geschud
app-was-bluff = Bluf!
app-was-honest = Geen bluf!
app-draws = { $who ->
    [you] Jij pakt er { $count }
   *[other] { $name } pakt er { $count }
}
app-missed = Je beurt is verlopen. Mis je de volgende ook, dan neemt een computer het over.
app-away = Een computer speelt voor jou
app-paused = Pauze: iedereen is afwezig
app-watching = Je kijkt mee
app-next-deal = Vanaf de volgende ronde doe je mee

app-race-you = Druk nu op Última!
app-race = { $count ->
    [one] { $name } heeft geen Última geroepen!
   *[other] { $name } hebben geen Última geroepen!
}
app-race-after-call = Druk één keer om zelf te roepen, en nog eens om te betrappen.
app-race-partner = Niet drukken: { $name } is je partner
app-safe = Veilig!
app-escaped = { $who ->
    [you] Niemand betrapte je op tijd
   *[other] Niemand betrapte { $name } op tijd
}
app-caught = Betrapt!
app-caught-by = { $who ->
    [you] Jij betrapte { $other }
   *[other] { $name } betrapte { $other }
}
app-caught-you = { $name } betrapte jou

app-round-won = { $who ->
    [you] Jij wint ronde { $round }!
   *[other] { $name } wint ronde { $round }
}
app-round-blocked = Ronde { $round } zit vast
app-round-fewest = De stapel is op, dus wint wie de minste punten in de hand heeft.
app-in-hand = { $team }: { $points } in de hand
app-you-won = Je hebt het potje gewonnen!
app-your-seat-won = Jouw plek heeft het potje gewonnen
app-they-won = { $count ->
    [one] { $team } wint het potje
   *[other] { $team } winnen het potje
}
app-closed = De tafel is gesloten
app-forfeit = Beslist door forfait: van het verliezende duo speelde er niemand.
app-forfeit-both = Van geen van beide duo’s speelde er iemand, dus ze verliezen allebei door forfait.
app-coins = { $count ->
    [one] munt
   *[other] munten
}
app-rating = rating
app-verdict-left = Je bent vertrokken of was afwezig, dus dit telt voor jou als verlies en je verdient niets.
app-verdict-forfeited = Dit telt voor jou als verlies en je verdient niets.
app-verdict-nothing = Dit potje telt voor jou niet mee.
app-rematch-by = { $count ->
    [one] { $names } wil revanche
   *[other] { $names } willen revanche
}
app-watch-rematch = Naar de revanche

app-vote-open = Er loopt een stemming
app-vote-end = Deze tafel sluiten zonder uitslag?
app-vote-remove = { $who ->
    [you] Er loopt een stemming om jou te verwijderen
   *[other] { $name } van de tafel verwijderen?
}
app-vote-count = Stemmen: { $votes } van de benodigde { $needed }

app-menu = Menu
app-react = Reageren
app-switch-sound = Geluid
app-switch-haptics = Trillen
app-switch-reactions = Reacties tonen
app-keys = Toetsen: ← → kiezen, Enter spelen, D pakken, P passen, U Última.
app-last-moves = Laatste zetten
app-leave = Het potje verlaten?
app-stay = Blijven

live-too-late = Het spel was al verder, dus er is niets veranderd.
live-bad-request = Dat kon ik niet lezen, dus er is niets veranderd. Sluit de app en open die opnieuw.
live-needs-chat = Ik kan je nog niet schrijven. Open onze privéchat, tik op Start en kom dan terug.
live-seat-gone = Je hebt geen plek meer aan deze tafel.
live-taken-up = Je potje tegen computers wachtte nog, dus je gaat verder waar je was gebleven.
live-ultima-partner = Zo zou je je partner betrappen, dus ik heb niets gedaan. Wil je dat echt, wacht dan 2 seconden en druk opnieuw.
live-quick-delayed = Je hebt de afgelopen 24 uur meerdere snelle potjes niet uitgespeeld, dus je wacht langer.

button-open-table = Naar de tafel

app-replay = Bekijk het zet voor zet
app-all-hands = Alle handen
app-move-before = Vorige zet
app-move-after = Volgende zet
app-go-back = Terug
app-review-later = Jij bent aan de beurt, dus de analyse moet even wachten.

app-badges = Badges
app-titles = Titels
app-themes = Thema’s
app-page-before = ◀ Vorige
app-page-after = Volgende ▶
