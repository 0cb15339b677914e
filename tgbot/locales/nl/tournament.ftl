button-settings-access = Toegang
option-organisers = Wie toernooien opent: { $value }
organisers-anyone = Iedereen
organisers-admins = Beheerders
about-organisers = Wie er een mag openen met /tournament. Iedereen in de groep kan zich aanmelden, en beheerders kunnen het altijd beheren.

tournament-sign-up = 🏆 <b>Toernooi: de aanmelding is open</b>
tournament-organiser = Georganiseerd door { $name }
tournament-rounds = 🔁 Speelrondes: { $count }, in duo’s, en niemand valt af
tournament-rounds-auto = 🔁 Speelrondes: voorlopig { $count }, in duo’s, en niemand valt af
tournament-limit = ⏳ Tijdslimiet: { $minutes } min per speelronde
tournament-prizes = 🏆 Voor de winnaars: een beker als er { $trophy ->
    [one] { $trophy } persoon meespeelt
   *[other] { $trophy } mensen meespelen
}, en vanaf { $coins } mensen ook munten
tournament-too-short = Geen beker of munten, want daarvoor { $rounds ->
    [one] is { $rounds } speelronde
   *[other] zijn { $rounds } speelrondes
} nodig.
tournament-count = <b>Aangemeld: { $count } van de { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Wachten tot hun partner op hun naam tikt: { $names }
tournament-drawn = 🎲 Partner door loting: { $names }
tournament-computer-pairs = 🤖 Computerduo’s: { $count }
tournament-hint = <i>De organisator start het toernooi zodra er { $count ->
    [one] { $count } speler is
   *[other] { $count } spelers zijn
}, of computers het aantal aanvullen. De aanmelding blijft een week open, en intussen kun je ergens anders spelen.</i>
tournament-tap-join = { $name }, jij organiseert het toernooi, maar je bent niet aangemeld, want ik kan je nog niet schrijven. Tik op Meedoen om mee te spelen. Dat opent onze privéchat, waar je je kaarten krijgt.
tournament-expired = Na een week had niemand het toernooi gestart, dus de aanmelding is gesloten. Met /tournament in de groep open je een nieuw toernooi.
tournament-deserted = Er is niemand aangemeld, dus de aanmelding is gesloten. Met /tournament open je een nieuwe.
tournament-group-lost = Ik ben uit de groep verwijderd, dus de aanmelding is gesloten.
tournament-sign-up-cancelled = De organisator of een beheerder heeft het toernooi vóór de start geannuleerd. Met /tournament in de groep open je een nieuw toernooi.
button-tournament-as-a-pair = 🤝 Als duo
button-tournament-withdraw = Afmelden
button-tournament-computers = 🤖 + Computers

tournament-set-up = ⚙️ <b>Wat wil je wijzigen?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Hoeveel speelrondes?</b> Nodig voor een beker: { $rounds }.
    [target] 🏁 <b>Met hoeveel punten win je een potje?</b>
    [minutes] ⏳ <b>Hoeveel minuten mag een speelronde hoogstens duren?</b>
   *[computers] 🤖 <b>Hoeveel computerduo’s?</b>
}
tournament-manage = ⚙️ <b>Tik op een duo om het te verwijderen,</b> of annuleer het hele toernooi.
tournament-ask-remove = ❓ <b>{ $team } verwijderen?</b> Het duo kan niet meer terugkomen. De uitslagen blijven staan en computers spelen verder in plaats van het duo, tenzij het nooit is komen opdagen.
tournament-ask-cancel = ❓ <b>Het toernooi annuleren?</b> De XP en rating van afgelopen potjes blijven staan. Lopende potjes stoppen, behalve dat van jou.
button-tournament-rounds = 🔁 Speelrondes
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Tijdslimiet
button-tournament-computer-pairs = 🤖 Computers
button-tournament-auto = Auto
button-tournament-cancel = Toernooi annuleren
button-tournament-done = Klaar
button-tournament-back = Nee, terug
button-tournament-yes-cancel = Ja, annuleren
button-tournament-yes-remove = Ja, verwijderen
button-tournament-pause = ⏸ Pauze
button-tournament-go-on = ▶️ Verder
button-tournament-manage = ⚙️ Beheer

tournament-round = 🏆 <b>Toernooi: speelronde { $round } van { $rounds }</b>
tournament-playing = Er wordt gespeeld in de privéchats, hoogstens { $minutes } min.
tournament-break = De kaarten worden zo gedeeld.
tournament-paused = ⏸ Pauze tot de organisator verdergaat, hoogstens twee uur.
tournament-will-pause = ⏸ Na deze speelronde is er pauze.
tournament-bye = ☕ { $team }: vrijgeloot, en dat telt als winst
tournament-stand-ins = 💤 Een computer valt in voor { $names }. Tik op Meedoen om je plek in te nemen.
tournament-latecomers = 👋 Vanaf speelronde { $round } erbij: { $names }
tournament-open-place = 🙋 Ben je laat? Tik op Meedoen om de plek van een computer over te nemen. Dat kan tot de laatste speelronde is gedeeld.
tournament-standings = <b>Stand</b>
tournament-figures = <i>Winst–verlies · zeges van rivalen · puntensaldo</i>
tournament-column-record =
    Winst–
    verlies
tournament-column-absences =
    Keren
    gemist
tournament-column-opponents =
    Zeges
    rivalen
tournament-column-points =
    Punten-
    saldo
tournament-absences = 🏳 Speelrondes die zijn gemist of door forfait verloren. Die wegen zwaarder dan verlies. Een duo dat nooit kwam opdagen, staat laatste.
tournament-after-round = Stand na speelronde { $round }

tournament-podium = Het podium
tournament-too-few-left = Het stopt na speelronde { $round } van { $rounds }, want er is nog maar één duo over.
tournament-nobody-left = Het stopt na speelronde { $round } van { $rounds }, want iedereen heeft zich afgemeld of is verwijderd.
tournament-champions = 🏆 <b>Kampioenen: { $team }</b>
tournament-no-champions = <b>Dit keer geen kampioenen:</b> het duo bovenaan heeft geen potje gewonnen. Met /tournament open je een nieuw toernooi.
tournament-trophies = { $coins ->
    [0] Een beker in /stats voor { $names }.
   *[other] Een beker in /stats en { $coins } 🪙 per persoon voor { $names }.
}
tournament-no-trophy = Geen beker, want er { $count ->
    [one] speelde minder dan { $count } persoon
   *[other] speelden minder dan { $count } mensen
} mee.
tournament-trophy-unearned = Een beker is alleen voor wie de helft van de potjes van het eigen duo heeft uitgespeeld.
tournament-last-round = De laatste speelronde
tournament-cancelled = Het toernooi is geannuleerd. De XP en rating van afgelopen potjes blijven staan. Met /tournament open je een nieuw toernooi.

tournament-partner-gone = Je partner is niet meer aangemeld. Jij nog wel, en je krijgt een partner door loting, tenzij je in de groep iemand anders kiest.
tournament-you-won = ✅ Speelronde { $round }: <b>je won van { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Speelronde { $round }: <b>je verloor van { $team }</b>, { $us }–{ $them }.
tournament-level = De punten die nog in de hand zaten, gaven de doorslag.
tournament-you-won-by-forfeit = ✅ Speelronde { $round }: je won, want je tegenstanders waren er aan het eind niet.
tournament-you-forfeited = 🏳 Speelronde { $round }: je verloor, want van je duo was er aan het eind niemand.
tournament-no-result = Speelronde { $round }: je potje is gestopt, en telt niet als winst of verlies.
tournament-replayed = Je potje is gestopt, dus computers hebben het voor beide duo’s opnieuw gespeeld.
tournament-you-had-the-bye = ☕ Speelronde { $round }: je was vrijgeloot, en dat telt als winst.
tournament-your-place = Jouw plaats: <b>{ $place } van { $count }</b> ({ $wins } gewonnen, { $losses } verloren)
tournament-changed = 🔀 <b>Speelronde { $round } is voor jou gewijzigd.</b>
tournament-who-withdrew = Afgemeld: { $names }.
tournament-who-was-removed = Verwijderd door de organisator of een beheerder: { $names }.
tournament-new-pair = 👋 Vanaf speelronde { $round } is dit je duo: <b>{ $team }</b>.
tournament-you-meet = In speelronde { $round } speel je tegen <b>{ $team }</b>. Je krijgt je kaarten in deze chat.
tournament-computers-replace = Voor wie weg is, speelt een computer.
tournament-walkover = Dat duo doet niet meer mee, dus je speelt tegen hun computers, en wint door forfait als je tot het eind blijft.
tournament-your-bye = ☕ In speelronde { $round } ben je vrijgeloot, en dat telt als winst. Ik laat het je weten als die speelronde voorbij is.
tournament-stand-in = 💤 <b>Je potje is begonnen, en een computer valt voor je in.</b> Je neemt je plek in zodra je aan je andere tafel klaar bent, of daar vertrekt met /leave.
tournament-you-are-first = 🏆 <b>Je hebt het toernooi gewonnen!</b>
tournament-pair-is-first = Je duo heeft het toernooi gewonnen.
tournament-your-trophy = { $coins ->
    [0] Je beker staat in /stats.
   *[other] Je beker staat in /stats, en je hebt er { $coins } 🪙 bij voor de /shop.
}
tournament-they-won = Het toernooi is voorbij, en de winst gaat naar <b>{ $team }</b>. Bedankt voor het meespelen!
tournament-nobody-won = Het toernooi is voorbij, zonder winnaar.
tournament-was-cancelled = De organisator of een beheerder heeft het toernooi geannuleerd. De XP en rating van je afgelopen potjes blijven staan.
tournament-called-off = De eigenaar van deze bot heeft het toernooi geannuleerd. De XP en rating van afgelopen potjes blijven staan.
tournament-match-goes-on = Je potje wordt uitgespeeld en telt mee, want wie het toernooi heeft geannuleerd, speelt erin mee.
tournament-you-were-removed = De organisator of een beheerder heeft je uit het toernooi verwijderd. Je uitslagen blijven staan.
tournament-you-withdrew = Je doet niet meer mee aan het toernooi. Blijft je partner, dan speelt die verder met een computer.
tournament-ask-withdraw = ❓ <b>Je definitief afmelden voor het toernooi?</b> Zit je in een potje, dan verlaat je dat. Je partner speelt verder met een computer.
button-tournament-yes-withdraw = Ja, afmelden
button-tournament-stay = Nee, ik blijf

tournament-time-up = ⏳ De tijd is om. Het duo dat voorstaat wint, en bij gelijke stand het duo met de minste punten in de hand.
tournament-ask-leave = { $name }, wil je je toernooipotje verlaten? { leave-costs }
tournament-ask-leave-free = { $name }, wil je je toernooipotje verlaten? Je hebt nog geen zet gedaan, dus het telt niet mee in je resultaten, tenzij je duo door forfait verliest.
tournament-may-forfeit = Is er aan het eind niemand van je duo, dan verliest het door forfait.
tournament-you-left-free = Je bent vóór je eerste zet vertrokken, dus dit potje telt niet mee in je resultaten, tenzij je duo door forfait verliest.
tournament-still-in = Zit je nog in het toernooi, dan krijg je in de volgende speelronde weer kaarten. Bij /tournament staat de knop om je af te melden.
tournament-match-paused = ⏸ <b>Iedereen is afwezig, dus het spel ligt stil.</b> Is er binnen { $time } niemand terug, dan verliest elk duo waarvan niemand aanwezig is.
tournament-match-empty = Niemand speelde nog, dus dit potje is gesloten.
tournament-match-stopped = Dit toernooipotje is gestopt en telt niet mee in je resultaten.
tournament-news-follows = 🏆 Zodra alle tafels klaar zijn, laat ik je de stand van het toernooi weten.
tournament-no-more-rounds = Het toernooi is geannuleerd, dus dit was daarin je laatste potje.

tournament-next-match = Speelronde { $round } van { $rounds } is bezig.
tournament-next-other-tables = ⏳ Speelronde { $following } van { $rounds } volgt zodra alle tafels klaar zijn, binnen { $minutes } min.
tournament-next-last-tables = ⏳ Je plaats in de eindstand volgt zodra alle tafels klaar zijn, binnen { $minutes } min.
tournament-next-deal = Speelronde { $round } van { $rounds } wordt zo gedeeld.
tournament-next-place = 🏆 Het toernooi is voorbij. Je plaats in de eindstand: { $place }
tournament-next-nothing = Je hebt in dit toernooi geen potjes meer.

tournament-joined = Je bent aangemeld en krijgt een partner door loting. Je kaarten komen in onze privéchat.
tournament-joined-asking = Je bent aangemeld. Nu tikt je partner op de knop met jouw naam. Doet niemand dat, dan krijg je een partner door loting.
tournament-joined-paired = Jullie zijn aangemeld als duo. Je kaarten komen in onze privéchat.
tournament-joined-late = Vanaf de volgende speelronde neem je de plek van een computer over. Je kaarten komen in onze privéchat. Voor een beker moet je de helft van de potjes van je duo spelen.
refused-joined-already = Je bent al aangemeld. Je krijgt je kaarten zodra de organisator het toernooi start.
refused-paired-already = Je hebt al een partner. Wil je wisselen, meld je dan af en opnieuw aan.
refused-partner-taken = Die speler zoekt geen partner meer.
refused-tournament-full = Het toernooi heeft plek voor hoogstens { $limit ->
    [one] { $limit } speler
   *[other] { $limit } spelers
}.
refused-too-few-to-start = { $count ->
    [one] Er is { $count } persoon
   *[other] Er zijn { $count } mensen
} nodig, of computers om het aantal aan te vullen.
refused-tournament-started = Het toernooi is al begonnen.
refused-no-place-left = Het toernooi is al begonnen en heeft geen plek meer voor een laatkomer.
refused-out-for-good = Je hebt je voor dit toernooi afgemeld of bent verwijderd, dus je kunt niet opnieuw meedoen.
tournament-has-started = De eerste speelronde is gedeeld, in de privéchats.
tournament-cards-come = Je doet mee aan het toernooi. Je kaarten komen in onze privéchat.
tournament-over = Dat toernooi is voorbij. Met /tournament open je in een groep een nieuw toernooi.
refused-not-in-tournament = Je doet niet mee aan dit toernooi.
tournament-withdrawn = Je hebt je afgemeld.
tournament-confirm-in-private = Bevestig het even in onze privéchat.
tournament-exists = Deze groep heeft al een toernooi, en er kan er maar één tegelijk zijn.
too-many-tournaments = Je bent al organisator of speler in { $limit ->
    [one] { $limit } toernooi
   *[other] { $limit } toernooien
}. Annuleer er een, meld je ergens af, of wacht tot er een voorbij is.
tournament-in-groups = Toernooien speel je in een groep. Voeg me aan een groep toe en stuur daar /tournament.
tournament-admins-only = In deze groep kunnen alleen beheerders een toernooi openen.
tournament-organiser-only = Dat kan alleen de organisator of een beheerder.
refused-own-pair = Je eigen duo kun je niet verwijderen. Je kunt je wel afmelden.
refused-pair-is-out = Van dat duo is niemand meer over om te verwijderen.
refused-last-round = De laatste speelronde is bezig. Alleen een beheerder die geen rol in het toernooi heeft gehad, kan het nu nog annuleren.
tournament-pair-removed = Het duo is verwijderd. De uitslagen blijven staan.
tournament-pausing = De volgende speelronde wacht op jou, hoogstens twee uur.
tournament-pause-spent = De twee uur van deze pauze zijn om, dus de volgende speelronde begint. Na die speelronde kun je weer pauzeren.
tournament-going-on = Het toernooi gaat verder.
tournament-no-votes = In een toernooi kun je niet stemmen om een potje te stoppen of spelers te verwijderen. De organisator kan een duo verwijderen, en zelf kun je vertrekken met /leave.
tournament-not-a-table = In een toernooi wordt niet gestemd. De organisator of een beheerder kan een duo verwijderen of het toernooi annuleren, met ⚙️ bij /tournament. Bedoel je een tafel? Antwoord op het bericht ervan.
