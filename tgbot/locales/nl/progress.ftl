stats-level = <b>{ $xp } XP</b> · level { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Plaats deze maand: #{ $rank } ({ $score } XP)
stats-month-unranked = Plaats deze maand: nog geen
stats-skill = Plaats op speelsterkte: #{ $rank } (rating { $score })
stats-skill-unranked = Plaats op speelsterkte: speel een potje tot 100 of meer tegen mensen, in een groep of met /invite of /quick
stats-ranks-hidden = Plaatsen wereldwijd: alleen privé
stats-matches = Potjes: { $matches } · { $wins } gewonnen ({ $rate }%)
stats-streak = Winstreeks: { $streak } · record { $best }
stats-best-round = Beste ronde: { $points ->
    [one] { $points } punt
   *[other] { $points } punten
}
stats-bluffs = Bluffen: { $away } keer gelukt · { $caught } keer ontmaskerd
stats-challenges = +4 terecht aangevochten: { $won }
stats-ultima = Última: { $calls } keer geroepen · { $catches } keer iemand betrapt
stats-goals = Dag- en weekopdrachten voltooid: { $count }
stats-partner = Beste partner: { $name }
stats-partner-hidden = Beste partner: <i>verborgen</i>
stats-never-played = Je hebt nog geen potje uitgespeeld. Met /learn leer je het, en met /play begin je er een!
picture-level = Level
picture-results = Laatste uitslagen
picture-rating = Rating
picture-unrated = Nog geen rating
picture-private = Alleen privé
level-newcomer = Nieuwkomer
level-apprentice = Leerling
level-regular = Stamgast
level-tactician = Strateeg
level-veteran = Oude rot
level-ace = Kei
level-master = Meester
level-grandmaster = Grootmeester
level-legend = Legende

ranking-month = 🏆 <b>XP van deze maand</b> · { $scope }
ranking-skill = 🧠 <b>Speelsterkte aller tijden</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = nog geen plaats
ranking-empty-month = Niemand heeft deze maand een potje uitgespeeld.
ranking-empty-skill = Nog niemand heeft een rating. Daarvoor is een potje tot 100 of meer nodig, met mensen aan beide kanten.
ranking-page = Pagina { $page } van { $pages }
ranking-own-hidden = Je naam is verborgen, dus alleen jij ziet je plaats.
ranking-not-yours = Die ranglijst is van iemand anders. Stuur /ranking voor die van jou.
button-ranking-month = Maand
button-ranking-skill = Sterkte
button-ranking-group = Deze groep
button-ranking-global = Wereldwijd
button-hide-name = Naam verbergen
button-show-name = Naam tonen

challenges = 🎯 <b>Opdrachten</b> · { $name }
challenges-daily = <b>Vandaag</b> · nieuwe over { $time }
challenges-weekly = <b>Deze week</b> · een nieuwe over { $time }
challenges-count = <i>Alleen potjes die je uitspeelt tellen mee, zodra ze voorbij zijn. Kaarten die je pakt terwijl je kon spelen tellen niet, en zetten die voor jou zijn gedaan ook niet.</i>
challenge-finish-matches = Speel { $goal ->
    [one] { $goal } potje
   *[other] { $goal } potjes
} uit
challenge-win-rounds = Win { $goal ->
    [one] { $goal } ronde
   *[other] { $goal } rondes
}
challenge-play-red = Speel { $goal ->
    [one] { $goal } rode kaart
   *[other] { $goal } rode kaarten
}
challenge-play-blue = Speel { $goal ->
    [one] { $goal } blauwe kaart
   *[other] { $goal } blauwe kaarten
}
challenge-play-green = Speel { $goal ->
    [one] { $goal } groene kaart
   *[other] { $goal } groene kaarten
}
challenge-play-yellow = Speel { $goal ->
    [one] { $goal } gele kaart
   *[other] { $goal } gele kaarten
}
challenge-switch-colour = Verander { $goal } keer de kleur zonder keuzekaart
challenge-call-ultima = Roep Última in { $goal ->
    [one] { $goal } ronde
   *[other] { $goal } rondes
}
challenge-win-match = Win een potje
challenge-score-points = Scoor { $goal ->
    [one] { $goal } punt
   *[other] { $goal } punten
}
challenge-go-out = Win een ronde met je eigen laatste kaart
challenge-play-skips = Speel { $goal } keer Beurt overslaan
challenge-play-reverses = Speel { $goal ->
    [one] { $goal } Keer-om-kaart
   *[other] { $goal } Keer-om-kaarten
}
challenge-play-plus-twos = Speel { $goal } keer een +2
challenge-play-wilds = Speel { $goal ->
    [one] { $goal } gewone keuzekaart
   *[other] { $goal } gewone keuzekaarten
}
challenge-play-honest-fours = Speel { $goal } keer een eerlijke +4
challenge-play-drawn = Speel { $goal } keer de kaart die je net pakte omdat je niet kon
challenge-play-twins = Leg { $goal } keer een kaart op precies dezelfde
challenge-pass-on-plus-two = Geef { $goal } keer een +2-reeks door
challenge-stop-rivals = Geef { $goal } keer een ⊘, +2 of +4 aan een tegenstander die nog één of twee kaarten heeft
challenge-win-big-rounds = Win { $goal ->
    [one] { $goal } ronde
   *[other] { $goal } rondes
} van 50 punten of meer
challenge-catch-ultima = Betrap een tegenstander die geen Última heeft geroepen
challenge-week-play-days = Speel op { $goal ->
    [one] { $goal } dag
   *[other] { $goal } verschillende dagen
} een potje uit
challenge-week-win-matches = Win { $goal ->
    [one] { $goal } potje
   *[other] { $goal } potjes
}
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Win { $goal ->
    [one] { $goal } ronde
   *[other] { $goal } rondes
} met een pestkaart als laatste kaart
challenge-week-get-away-with-bluff = Bluf zonder door de mand te vallen
challenge-week-go-out-on-four = Win een ronde met een +4 als laatste kaart
challenge-week-catch-bluff = Ontmasker een bluf

achievements = <b>Prestaties</b> · { $earned } van de { $total }
achievements-so-far = tot nu toe { $progress }
achievement-first-match = De kop is eraf
achievement-first-match-goal = speel een potje uit
achievement-first-win = Eerste zege
achievement-first-win-goal = win een potje
achievement-hundred-matches = Club van honderd
achievement-hundred-matches-goal = speel { $goal ->
    [one] { $goal } potje
   *[other] { $goal } potjes
} uit
achievement-beat-people = Schrik van de tafel
achievement-beat-people-goal = win { $goal ->
    [one] { $goal } potje
   *[other] { $goal } potjes
} tegen mensen
achievement-beat-master = Baas boven baas
achievement-beat-master-goal = win een potje tegen Meester, in duo’s en zonder huisregels
achievement-win-streak = Niet te stoppen
achievement-win-streak-goal = win { $goal ->
    [one] { $goal } potje
   *[other] { $goal } potjes
} op rij
achievement-days-running = Vaste klant
achievement-days-running-goal = speel { $goal ->
    [one] { $goal } dag
   *[other] { $goal } dagen
} op rij
achievement-huge-round = Jackpot
achievement-huge-round-goal = scoor { $goal ->
    [one] { $goal } punt
   *[other] { $goal } punten
} in één ronde
achievement-shutout = Van tafel geveegd
achievement-shutout-goal = win een potje van twee of meer rondes zonder er één te verliezen
achievement-comeback = Comeback
achievement-comeback-goal = win na 50 punten achterstand
achievement-long-chain = Kettingreactie
achievement-long-chain-goal = breng een +2-reeks op 6 kaarten
achievement-bluffer = Stalen gezicht
achievement-bluffer-goal = bluf { $goal } keer zonder door de mand te vallen
achievement-lie-detector = Leugendetector
achievement-lie-detector-goal = ontmasker { $goal } keer een bluf
achievement-quick-finger = Vlugge vingers
achievement-quick-finger-goal = betrap { $goal ->
    [one] { $goal } tegenstander
   *[other] { $goal } tegenstanders
} met Última

shop =
    🛍 <b>Winkel</b> · { $name }
    Je hebt { $coins ->
        [one] { $coins } munt
       *[other] { $coins } munten
    } 🪙
shop-hint = Badges en titels staan bij je naam, thema’s zie je op je tafels. Munten verdien je met /challenges.
button-plain-name = Alleen naam
name-now-plain = Je draagt geen badge of titel. Tik op iets wat je al hebt om het te dragen.
item-clover = Klavertje
item-sardine = Sardientje
item-rooster = Haan
item-fox = Vos
item-top-hat = Hoge hoed
item-crown = Kroon
item-lucky = Bofkont
item-night-owl = Nachtuil
item-poker-face = Pokerface
item-card-shark = Kaarthaai
item-big-bad = Pestkop
item-classic = Klassiek
item-azulejo = Azulejo
item-midnight = Nacht
item-sunset = Avondrood

button-remind = Herinner me
button-no-reminder = Geen herinnering
button-keep-reminding = 🔔 Blijf me herinneren
button-stop-reminding = 🔕 Niet herinneren
reminder = 🌈 <b>Tijd voor een rondje kaarten?</b> De opdrachten van vandaag:
reminder-last = Op de vorige kwam geen reactie, dus dit is mijn laatste herinnering.
reminder-on = 🔔 Ik stuur je rond deze tijd een herinnering, op dagen dat je niet hebt gespeeld. Reageer je { $count } keer op rij niet, dan stop ik.
reminder-off = 🔕 Geen herinneringen meer.
reminder-where = Dat kun je aanpassen in /challenges.

button-season = Stand
button-season-people = Spelers
button-season-pairs = Duo’s
season-people = 📅 <b>Stand</b> · { $month }
season-pairs = 📅 <b>Stand van de duo’s</b> · { $month }
season-legend = <i>gewonnen / gespeeld · punten voor–tegen</i>
season-legend-abandoned = <i>🚪 vertrokken of forfait, wat zwaarder weegt dan verlies</i>
season-empty = Nog geen uitslagen. Daarvoor is hier een potje nodig met mensen aan beide kanten.
season-no-pairs = Geen enkel duo heeft een uitslag. Daarvoor moeten twee mensen samen tegen mensen spelen.
season-over = { $count ->
    [one] 🏆 <b>De winnaar van { $month }</b>
   *[other] 🏆 <b>De winnaars van { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> won er { $won } van de { $played }
season-best-pair = 🤝 Beste duo: <b>{ $name }</b>, met { $won } van de { $played }
season-see-ranking = De hele lijst vind je in /ranking, onder Stand.

history-group = 📜 <b>Geschiedenis van deze groep</b>
history-own = 📜 <b>Jouw geschiedenis</b>
history-empty = Er is geen afgelopen potje om te tonen. Met /play begin je er een!
history-files = Kies een potje op nummer voor de analyse, of tik op 📄 voor het replaybestand.
history-kind = { $kind ->
    [solo] Tegen computers
    [invited] Op uitnodiging
    [quick] Snel potje
    [tournament] Toernooipotje
   *[other] Potje
}
history-outcome = { $outcome ->
    [won] je won
    [lost] je verloor
    [forfeited] je verloor door forfait
    [nothing] telde voor jou niet mee
   *[left] je vertrok
}
history-no-result = Gesloten zonder uitslag
history-left = 🚪 Vertrokken: { $names }
history-nothing = Niet meegeteld: { $names }
history-computer = 🤖 een computer
history-computers = 🤖 Twee computers
history-nobody-won = Niemand heeft gewonnen
history-more = en nog { $count }
history-tournament = 🏆 Toernooi · { $pairs ->
    [one] { $pairs } duo
   *[other] { $pairs } duo’s
} · { $rounds ->
    [one] { $rounds } speelronde
   *[other] { $rounds } speelrondes
}
history-place = Jouw plaats: #{ $place }, met { $wins ->
    [one] { $wins } overwinning
   *[other] { $wins } overwinningen
}
button-newer = ◀ Nieuwer
button-older = Ouder ▶

replay-missing = Van dat potje is geen bestand: het is niet uitgespeeld, of wordt niet meer bewaard.

stats-trophies = 🏆 Toernooien gewonnen: { $count }
stats-rivals = <b>Tegenstanders</b> (winst–verlies)
stats-levels = <b>Tegen computers</b> (winst–verlies)
stats-form-first = 🎓 Goede keuzes in je laatste beoordeelde potje: { $now }%
stats-form = 🎓 Goede keuzes in je laatste { $count ->
    [one] beoordeelde potje
   *[other] { $count } beoordeelde potjes
}: { $bars } van { $before }% naar { $now }%
stats-rival-met = in { $count ->
    [one] { $count } potje
   *[other] { $count } potjes
}
