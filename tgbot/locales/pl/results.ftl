match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>Twoja strona wygrywa mecz,</b> ale większość twoich ruchów wykonał komputer, więc liczy się to jako twoja porażka.
match-won-uncounted = 🏆 <b>Twoja strona wygrywa mecz,</b> ale twój udział był za mały, żeby ci go zaliczyć.
match-won-alone = 🏆 <b>{ $team } wygrywa mecz!</b>
match-won-pair = 🏆 <b>{ $team } wygrywają mecz!</b>
match-won-forfeit-you = 🏆 <b>Wygrywasz mecz walkowerem!</b>
match-won-forfeit = 🏆 <b>{ $team } wygrywają mecz walkowerem.</b>
match-forfeited-both = 🏳 <b>Obie pary przegrywają mecz walkowerem.</b>
match-forfeited = 🏳 { $team }: na końcu nie było nikogo
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = rating { $change }
gain-left = odejście lub nieobecność, więc nic nie zyskuje
gain-uncounted = nie zaliczono
gain-forfeited = oddaje mecz walkowerem, więc nic nie zyskuje
gain-unrated-short = Bez ratingu: liczą się tylko mecze do 100 lub więcej.
gain-unrated-repeated = Bez ratingu: z tymi samymi rywalami liczą się tylko trzy mecze dziennie.
gains-to-follow = XP i monety za ten mecz doliczę później.
gain-level = ⬆️ Poziom { $level }: { $title }
gain-goals = 🎯 { $count ->
    [one] { $count } cel osiągnięty
    [few] { $count } cele osiągnięte
   *[many] { $count } celów osiągniętych
}
button-rematch = Rewanż
