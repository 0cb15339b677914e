lobby-pairs = 🌈 <b>Mau-Mau</b> · in duo’s
lobby-individual = 🌈 <b>Mau-Mau</b> · ieder voor zich
lobby-team = <b>{ app-team }</b>
seat-free = <i>vrij, of een computer</i> 🤖
seat-computer = <i>computer</i> 🤖
seat-kept = <i>gereserveerd voor { $name }</i>
lobby-hint = Tik op Meedoen om aan te schuiven. Iedereen aan tafel kan op Start tikken, en computers vullen de vrije plekken.
lobby-hint-kept = Dit is een revanche: de plekken blijven { $time } gereserveerd. Start werkt zodra iedereen heeft geantwoord, of als die tijd om is.
lobby-hint-private = Kies hoe je wilt spelen en tik dan op Start.
lobby-started = 🌈 Het potje is begonnen. Je kaarten staan in onze privéchat.
latecomer-offer = { $name }, je hoeft niet te wachten: bij een potje hier is nog plek. Je kunt de plek van een computer overnemen of, als die er niet is, vanaf de volgende ronde meedoen.
rematch-open = 🔁 In je groep is een revanche geopend. Je plek blijft { $time } gereserveerd.
rematch-not-kept = 🔁 Je plek in de revanche is niet meer gereserveerd. Zolang er een vrij is, kun je nog meedoen.
rematch-missed = 🔁 De revanche is zonder jou begonnen. Met /play begin je zelf een potje.
button-join = Meedoen
button-sit-at = Liever naar { $name }
button-start = Start
button-stand = Opstaan
button-set-up = ⚙️ Instellen
button-no-latecomers = 🔒 Geen laatkomers
button-allow-latecomers = 🔓 Wel laatkomers
button-not-now = Nu niet
button-side = ⇄ Team { $mark }
button-pairs = In duo’s
button-individual = Ieder voor zich
button-play-now = Nu spelen
button-add-to-group = Voeg toe aan groep
button-rules = Spelregels

seated = Je hebt een plek. Zodra iemand in de groep op Start tikt, krijg je je kaarten in onze privéchat.
seated-next-round = Vanaf de volgende ronde doe je mee.
rematch-seated = Je hebt je plek. Iedereen aan tafel kan in de lobby op Start tikken.
dealt = Je kaarten staan in onze privéchat.
stood-up = Je hebt je plek opgegeven.
cards-come-here = Hier krijg je je kaarten voor Mau-Mau.
tap-join = { $name }, tik op Meedoen om aan te schuiven. Dat opent onze privéchat, waar je je kaarten krijgt.
join-first = Dat kunnen alleen spelers aan tafel. Tik eerst op Meedoen.
already-started = Het potje is al begonnen.
seats-kept = De plekken zijn gereserveerd voor wie meespeelde. Probeer het opnieuw als die spelers hebben geantwoord.
saved-for-this-table = Opgeslagen, voor deze tafel en de revanches.
set-up-opener = Alleen wie deze tafel heeft geopend, of een beheerder, kan die instellen.
set-up-admins = In deze groep kunnen alleen beheerders een tafel instellen.
pace-clash = Het tempo blijft zoals het is: een van de spelers kan er in dat tempo geen plek meer bij hebben.
options-changed = 🔔 Net gewijzigd: { $changes }
starting-soon = Ik deel zo, zodra iedereen de wijziging heeft gezien.
players-only = Dat kunnen alleen de spelers van deze tafel.
latecomers-barred = 🔒 Na het delen kan niemand meer aanschuiven.
latecomers-allowed = 🔓 Laatkomers mogen aanschuiven.
no-latecomers = De spelers hebben deze tafel gesloten voor laatkomers. Met /play open je een nieuwe.
barred = Je bent van deze tafel verwijderd en kunt er niet meer aanschuiven.
seated-elsewhere = Je hebt al een plek aan een andere tafel. Geef die eerst op met /leave.
playing-people = Je zit in een potje met andere mensen. Een potje tegen computers kan pas daarna beginnen.
not-a-member = Die tafel is alleen voor leden van de groep.
members-hidden = Telegram vertelt me niet wie er in die groep zit. Ben je lid, tik dan in de groep zelf op Meedoen of stuur daar /notify.
anonymous = Ik kan niet zien wie je bent zolang je anoniem of als kanaal schrijft.
play-usage = Stuur /play voor duo’s, of /play individual voor ieder voor zich.
table-exists = Er is hier al een tafel. Met /table zie je die.
table-closed = Die tafel is gesloten. Met /play open je een nieuwe.
no-table = Er is hier geen tafel. Met /play open je er een.
no-table-but-seated = Er is hier geen tafel. Die van jou staat in een andere chat, en met /table zie je die in onze privéchat.
solo-under-way = Je zit midden in een potje. Met /end sluit je het zonder dat het je iets kost, en daarna open je met /play individual het volgende.
not-playing = Je zit niet aan een tafel. Met /play begin je een potje.
no-hand-yet = Je hebt een plek, maar je kaarten zijn nog niet gedeeld.
too-many-lobbies = Er zijn nu te veel lobby’s open. Probeer het over een paar minuten opnieuw.
bot-full = De bot zit nu vol, en een nieuwe tafel zou iedereen vertragen. Probeer het over 2 minuten opnieuw.
too-many-lobbies-here = Een groep kan { $limit ->
    [one] { $limit } lobby
   *[other] { $limit } lobby’s
} tegelijk open hebben. Start er eerst een, of sluit er een met /end.
too-many-empty-lobbies = Je hebt { $limit ->
    [one] { $limit } lobby geopend waar niemand zit. Schuif er aan, sluit die met /end, of wacht tot die sluit.
   *[other] { $limit } lobby’s geopend waar niemand zit. Schuif bij een ervan aan, sluit er een met /end, of wacht tot ze sluiten.
}
too-many-opened = Je hebt het afgelopen uur wel erg veel tafels geopend. Probeer het later opnieuw. Bij anderen kun je nog wel aanschuiven.
rematch-too-old = Voor die revanche is het te laat. Met /play open je een nieuwe tafel.
rematch-too-late = Daar is al een ander potje bezig, dus er komt geen revanche.
rematch-not-yours = De revanche is voor wie meespeelde. Met /play open je een tafel voor iedereen.
stale-tap = Die knop is verouderd, dus er is niets veranderd.
double-tap = Je tikte dubbel, dus alleen de eerste tik telt.
stale-command = Dat commando kwam pas veel later bij me aan, dus ik heb niets gedaan. Stuur het opnieuw als je het nog wilt.
not-your-button = Die knop is voor iemand anders.
welcome-back = Welkom terug!
slow-down = Dat is te veel tegelijk. Wacht een minuut en probeer het dan opnieuw.
try-again = Dat is niet gelukt, en er is niets veranderd. Probeer het opnieuw.
groups-only = Dat commando is voor groepen.
admins-only = Alleen de beheerders van de groep kunnen dit wijzigen.
saved = Opgeslagen.
cancelled = Geannuleerd. Er is niets veranderd.
vote-counted = Genoteerd.
vote-withdrawn = Je stem is ingetrokken.
no-vote-to-withdraw = Je hebt hier geen stem om in te trekken.
already-out = Te laat: je doet al niet meer mee aan dit potje.
already-answered = Die vraag is al beantwoord.
end-not-allowed = Deze tafel kan alleen worden gesloten door de spelers samen, of door een beheerder die er geen plek heeft gehad.
kick-not-allowed = Alleen een beheerder of een meerderheid van de spelers kan iemand verwijderen.
kick-not-seated = Die persoon zit niet aan tafel.
kick-yourself = Wil je je eigen plek opgeven, stuur dan /leave.
kick-nobody = Er zit verder niemand aan tafel.
no-replay = Er is nog geen afgelopen potje voor een replay.
replay-outdated = De zetten van dat potje kloppen niet meer met de regels van de bot, dus een replay kan niet.
forget-while-seated = Je zit aan een tafel. Speel het potje eerst uit, of vertrek met /leave.
name-now-hidden = Je naam is nu verborgen op de wereldranglijsten en in snelle potjes.
name-now-shown = Je naam is nu zichtbaar op de wereldranglijsten en in snelle potjes.
purchase-bought = Het is van jou, en je draagt het meteen.
purchase-already-owned = Dat heb je al.
purchase-too-few-coins = Je hebt niet genoeg munten. In /challenges zie je hoe je ze verdient.
purchase-no-such-item = Dat is niet te koop.
refused-no-such-seat = Die plek bestaat niet.
refused-match-over = Het potje is voorbij.
refused-round-over = De ronde is voorbij.
refused-not-your-turn = Je bent niet aan de beurt.
refused-not-in-hand = Die kaart heb je niet.
refused-not-allowed = Dat kan nu niet.
refused-not-seated = Je speelt niet mee aan deze tafel.
refused-already-seated = Je hebt hier al een plek.
refused-table-full = De tafel is vol.
refused-seat-kept = De vrije plekken zijn gereserveerd voor de spelers van het vorige potje, tot ze antwoorden of hun tijd om is.
refused-no-next-deal = Dit potje heeft maar één ronde, dus je kunt niet later instappen.
refused-no-latecomers = Dit potje in duo’s is al begonnen.
refused-no-way-back = Je hebt in dit potje al een plek gehad en kunt niet opnieuw meedoen.
refused-too-many-for-pairs = In duo’s speel je met vier, en er zitten er meer aan tafel.
refused-too-few-to-kick = Met één stem verwijder je alleen iemand die afwezig is. Vraag het een beheerder.
refused-result-is-owed = Er is een speler uit dit potje verwijderd, dus het moet worden uitgespeeld.
leave-costs = Een computer neemt je plek over. Je verdient niets, en het telt als verlies.
leave-free = Je hebt nog geen zet gedaan, dus het telt niet als verlies.
stand-is-free = Je hebt daar nog geen kaarten, dus het kost je niets.
anonymous-admin-plays = Er speelt een anonieme beheerder mee, dus ik moet weten wie dit vraagt.

ask-leave = { $name }, wil je het potje verlaten? { leave-costs }
ask-leave-free = { $name }, wil je het potje verlaten? { leave-free }
ask-leave-elsewhere = { $name }, je potje loopt in een andere chat, niet hier. Wil je het verlaten? { leave-costs }
ask-stand-elsewhere = { $name }, je zit aan een tafel in een andere chat, niet hier. Wil je die plek opgeven? { stand-is-free }
has-left = { $name } heeft de tafel verlaten.
ask-leave-which = Wat wil je verlaten? De rest blijft zoals het is.
leaving-is-a-loss = Vertrekken telt als verlies, en je verdient niets.
leaving-is-free = Vertrekken telt niet als verlies.
leaving-asks-again = Vertrekken is definitief, dus ik vraag het nog een keer.
leaving-costs-more = Sinds mijn vraag is er iets veranderd: die tafel verlaten telt nu als verlies. Antwoord nog een keer.
your-quick-wait = <b>De wachtrij voor een snel potje</b>
leave-in-private = Je hebt hier geen plek, dus ik heb je in onze privéchat gevraagd wat je wilt verlaten.
button-leave-one = Verlaat: { $name }
button-leave-wait = Niet meer wachten
ask-end = 🏳 { app-vote-end } Nog akkoord nodig van: { $names }
ask-end-who = 🏳 { anonymous-admin-plays } Tik als je deze tafel ook wilt sluiten zonder uitslag.
end-agreed = 🏳 De tafel is gesloten, zonder uitslag.
ask-kick-whom = Wie wil je verwijderen? Daar is een beheerder voor nodig, of een meerderheid van de andere spelers.
kick-no-match = Die naam hoort bij niemand aan tafel, of bij meer dan één speler.
ask-kick-who-asks = { anonymous-admin-plays } Tik als je wilt dat { $name } wordt verwijderd.
ask-kick = { $name } van de tafel verwijderen? { app-vote-count }.
kicked = { $name } is van de tafel verwijderd.
vote-lapsed = Deze stemming is voorbij en heeft niets veranderd. Een stem geldt één ronde, tenzij de speler die intrekt.
question-closed = De tafel is gesloten voordat dit was beslist.
ask-forget = { $name }, wil je je naam, level, munten, aankopen en resultaten wissen? Dit kan niet ongedaan worden gemaakt.
forgotten = Je naam en voortgang zijn gewist.
forget-nothing-kept = Geannuleerd. Je hebt geen resultaten of munten om te wissen.
cancel-too-late = Annuleren kan niet meer: je hebt dat potje verlaten, of het is voorbij.
button-leave = Verlaten
button-agree = Akkoord
button-unvote = Stem intrekken
button-kick = Verwijder { $name }
button-forget = Ja, wis alles
button-cancel = Annuleren
button-close = Sluiten

table-number = Tafel { $number }
table-of = Tafel van { $name }
table-invited = Vriendentafel
table-quick = Snel potje
table-tournament = Toernooi
table-solo = Tegen computers
which-table = Welke tafel bedoel je?
no-such-table = Die tafel heb ik niet gevonden, dus er is niets veranderd.
playing-here = Je speelt hier al mee. Met /leave geef je je plek op.
too-many-tables-here = { $limit ->
    [one] Er is hier al { $limit } tafel
   *[other] Er zijn hier al { $limit } tafels
}, en geen enkele lobby heeft plek voor je. Met /table zie je ze.
seated-slow-elsewhere = Je hebt al { $limit ->
    [one] { $limit } plek
   *[other] { $limit } plekken
} aan trage tafels. Geef er eerst een op met /leave.
ask-stand = { $name }, wil je je plek aan deze tafel opgeven? { stand-is-free }

notify-here = Ik geef hier een seintje als de volgende lobby van je groep opengaat.
notify-set = 🔔 { $name }, ik geef je privé een seintje als de volgende lobby van de groep opengaat.
notify-open-bot = { $name }, ik kan je nog niet schrijven. Open onze privéchat met deze knop, dan geef ik je een seintje bij de volgende lobby.
notify-open-now = 🌈 Er is er nu een open.
notify-off = 🔕 { $name }, je krijgt geen seintjes meer over de lobby’s van de groep. Stuur daar /notify om ze weer aan te zetten.
notify-usage = Er is niets veranderd. Stuur /notify voor een seintje bij de volgende lobby, of ‘/notify uit’ om te stoppen.
notify-too-many = Je wacht al in { $limit ->
    [one] { $limit } groep
   *[other] { $limit } groepen
} op een lobby. Stuur eerst ‘/notify uit’ in een daarvan.
notify-off-words = uit stop stoppen nee annuleer annuleren
notify-was-off = Dit seintje staat niet meer aan. Hoor je toch nog van lobby’s, stuur dan ‘/notify uit’ in de groep.
notify-lobby = 🔔 In { $group } is een lobby voor Mau-Mau geopend.
notify-lobby-untitled = 🔔 In je groep is een lobby voor Mau-Mau geopend.
button-open-bot = Open de chat
button-notify-off = 🔕 Uitzetten
replay =
    Een potje dat { $time } geleden is uitgespeeld: de seed en alle zetten. Van een tafel die zonder uitslag sluit, komt geen bestand. Controleer de kaartvolgorde met
    <code>maumau replay { $file }</code>
replay-barred = Ik kan in deze chat geen bestanden sturen. Een beheerder van de groep kan dat toestaan, en met /replay in de privéchat krijg je je eigen laatste uitgespeelde potje.
