match-won-you = 🏆 <b>{ app-you-won }</b>
match-won-without-you = 🏆 <b>Il tuo posto ha vinto la partita,</b> ma un computer ha fatto la maggior parte delle mosse, quindi per te conta come sconfitta.
match-won-uncounted = 🏆 <b>Il tuo posto ha vinto la partita,</b> ma hai giocato troppo poco perché conti.
match-won-alone = 🏆 <b>{ $team } vince la partita!</b>
match-won-pair = 🏆 <b>{ $team } vincono la partita!</b>
match-won-forfeit-you = 🏆 <b>Hai vinto la partita per forfait!</b>
match-won-forfeit = 🏆 <b>{ $team } vincono la partita per forfait.</b>
match-forfeited-both = 🏳 <b>Entrambe le coppie perdono per forfait.</b>
match-forfeited = 🏳 { $team }: alla fine non c’era nessuno
gain-xp = +{ $xp } XP
gain-coins = +{ $coins } 🪙
gain-rating = rating { $change }
gain-left = abbandono o assenza, non guadagna nulla
gain-uncounted = la partita non conta
gain-forfeited = forfait, non guadagna nulla
gain-unrated-short = Non vale per il rating: valgono solo le partite a 100 punti o più.
gain-unrated-repeated = Non vale per il rating: contro gli stessi rivali valgono solo tre partite al giorno.
gains-to-follow = XP e monete di questa partita arriveranno più tardi.
gain-level = ⬆️ Livello { $level }: { $title }
gain-goals = { $count ->
    [one] 🎯 { $count } obiettivo raggiunto
   *[other] 🎯 { $count } obiettivi raggiunti
}
button-rematch = Rivincita
