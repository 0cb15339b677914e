stats-level = <b>{ $xp } XP</b> · Level { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Rang in diesem Monat: { $rank } ({ $score } XP)
stats-month-unranked = Rang in diesem Monat: noch keiner
stats-skill = Rang nach Stärke: { $rank } (Wertung { $score })
stats-skill-unranked = Rang nach Stärke: Spiel dafür bis 100 oder mehr Punkte gegen Menschen, in einer Gruppe oder mit /invite oder /quick
stats-ranks-hidden = Weltweite Ränge: nur im privaten Chat
stats-matches = Partien: { $matches } · gewonnen: { $wins } ({ $rate }{ "\u00A0" }%)
stats-streak = Siegesserie: { $streak } · Rekord: { $best }
stats-best-round = Beste Runde: { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
stats-bluffs = Bluffs: { $away } geglückt · { $caught } aufgeflogen
stats-challenges = +4 zu Recht angezweifelt: { $won }
stats-ultima = Última: { $calls }-mal gerufen · { $catches }-mal andere erwischt
stats-goals = Erledigte Tages- und Wochenaufgaben: { $count }
stats-partner = Bestes Team mit: { $name }
stats-partner-hidden = Bestes Team mit: <i>verborgen</i>
stats-never-played = Du hast noch keine Partie zu Ende gespielt. /learn zeigt dir, wie es geht, und /play startet eine!
picture-level = Level
picture-results = Letzte Ergebnisse
picture-rating = Wertung
picture-unrated = Noch keine Wertung
picture-private = Nur im Privatchat
level-newcomer = Neuling
level-apprentice = Talent
level-regular = Stammgast
level-tactician = Taktikfuchs
level-veteran = Urgestein
level-ace = Ass
level-master = Koryphäe
level-grandmaster = Kartengenie
level-legend = Legende

ranking-month = 🏆 <b>XP in diesem Monat</b> · { $scope }
ranking-skill = 🧠 <b>Stärke insgesamt</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = noch ohne Rang
ranking-empty-month = In diesem Monat hat noch niemand eine Partie zu Ende gespielt.
ranking-empty-skill = Noch hat niemand eine Wertung. Dafür braucht es eine Partie bis 100 oder mehr, mit Menschen auf beiden Seiten.
ranking-page = Seite { $page } von { $pages }
ranking-own-hidden = Dein Name ist verborgen, also siehst nur du deinen Rang.
ranking-not-yours = Diese Rangliste gehört jemand anderem. Deine eigene bekommst du mit /ranking.
button-ranking-month = Monat
button-ranking-skill = Stärke
button-ranking-group = Diese Gruppe
button-ranking-global = Weltweit
button-hide-name = Namen verbergen
button-show-name = Namen zeigen

challenges = 🎯 <b>Aufgaben</b> · { $name }
challenges-daily = <b>Heute</b> · neue in { $time }
challenges-weekly = <b>Diese Woche</b> · eine neue in { $time }
challenges-count = <i>Es zählen nur Partien, die du zu Ende spielst, und erst, wenn sie vorbei sind. Karten, die du ziehst, obwohl du legen könntest, zählen nicht, ebenso wenig Züge, die für dich gemacht werden.</i>
challenge-finish-matches = Spiele { $goal ->
    [one] { $goal } Partie
   *[other] { $goal } Partien
} zu Ende
challenge-win-rounds = Gewinne { $goal ->
    [one] { $goal } Runde
   *[other] { $goal } Runden
}
challenge-play-red = Lege { $goal ->
    [one] { $goal } rote Karte
   *[other] { $goal } rote Karten
}
challenge-play-blue = Lege { $goal ->
    [one] { $goal } blaue Karte
   *[other] { $goal } blaue Karten
}
challenge-play-green = Lege { $goal ->
    [one] { $goal } grüne Karte
   *[other] { $goal } grüne Karten
}
challenge-play-yellow = Lege { $goal ->
    [one] { $goal } gelbe Karte
   *[other] { $goal } gelbe Karten
}
challenge-switch-colour = Wechsle { $goal }-mal die Farbe ohne Joker
challenge-call-ultima = Rufe in { $goal ->
    [one] { $goal } Runde
   *[other] { $goal } Runden
} Última
challenge-win-match = Gewinne eine Partie
challenge-score-points = Hol dir { $goal ->
    [one] { $goal } Punkt
   *[other] { $goal } Punkte
}
challenge-go-out = Gewinne eine Runde mit deiner eigenen letzten Karte
challenge-play-skips = Lege { $goal ->
    [one] { $goal } Aussetzen-Karte
   *[other] { $goal } Aussetzen-Karten
}
challenge-play-reverses = Lege { $goal } Richtungswechsel
challenge-play-plus-twos = Lege { $goal }-mal eine +2
challenge-play-wilds = Lege { $goal ->
    [one] { $goal } einfachen Joker
   *[other] { $goal } einfache Joker
}
challenge-play-honest-fours = Lege { $goal }-mal eine ehrliche +4
challenge-play-drawn = Lege { $goal }-mal die gezogene Karte, nachdem nichts gepasst hat
challenge-play-twins = Lege { $goal }-mal eine Karte auf genau die gleiche
challenge-pass-on-plus-two = Gib { $goal }-mal eine +2-Kette weiter
challenge-stop-rivals = Bremse { $goal }-mal mit ⊘, +2 oder +4 eine Person der Gegenseite, die nur ein oder zwei Karten hat
challenge-win-big-rounds = Gewinne { $goal ->
    [one] { $goal } Runde
   *[other] { $goal } Runden
} mit je mindestens 50 Punkten
challenge-catch-ultima = Erwische jemanden von der Gegenseite ohne Última-Ruf
challenge-week-play-days = Spiele an { $goal ->
    [one] { $goal } Tag
   *[other] { $goal } verschiedenen Tagen
} eine Partie zu Ende
challenge-week-win-matches = Gewinne { $goal ->
    [one] { $goal } Partie
   *[other] { $goal } Partien
}
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Gewinne { $goal ->
    [one] { $goal } Runde
   *[other] { $goal } Runden
} mit einer Sonderkarte als letzter Karte
challenge-week-get-away-with-bluff = Komm mit einem Bluff durch
challenge-week-go-out-on-four = Gewinne eine Runde mit einer +4 als letzter Karte
challenge-week-catch-bluff = Entlarve einen Bluff

achievements = <b>Erfolge</b> · { $earned } von { $total }
achievements-so-far = bisher { $progress }
achievement-first-match = Mit von der Partie
achievement-first-match-goal = eine Partie zu Ende spielen
achievement-first-win = Erster Sieg
achievement-first-win-goal = eine Partie gewinnen
achievement-hundred-matches = Sitzfleisch
achievement-hundred-matches-goal = { $goal ->
    [one] { $goal } Partie
   *[other] { $goal } Partien
} zu Ende spielen
achievement-beat-people = Stammtischschreck
achievement-beat-people-goal = { $goal ->
    [one] { $goal } Partie
   *[other] { $goal } Partien
} gegen Menschen gewinnen
achievement-beat-master = Meisterstück
achievement-beat-master-goal = eine Partie gegen die Stufe „Meister“ gewinnen, im Team und ohne Hausregeln
achievement-win-streak = Nicht zu stoppen
achievement-win-streak-goal = { $goal ->
    [one] { $goal } Partie
   *[other] { $goal } Partien
} in Folge gewinnen
achievement-days-running = Treue Seele
achievement-days-running-goal = { $goal ->
    [one] { $goal } Tag
   *[other] { $goal } Tage
} in Folge spielen
achievement-huge-round = Jackpot
achievement-huge-round-goal = { $goal ->
    [one] { $goal } Punkt
   *[other] { $goal } Punkte
} in einer Runde holen
achievement-shutout = Durchmarsch
achievement-shutout-goal = eine Partie mit mindestens zwei Runden gewinnen, ohne eine zu verlieren
achievement-comeback = Aufholjagd
achievement-comeback-goal = nach 50 Punkten Rückstand gewinnen
achievement-long-chain = Kettenreaktion
achievement-long-chain-goal = eine +2-Kette auf 6 Strafkarten erhöhen
achievement-bluffer = Schlitzohr
achievement-bluffer-goal = mit { $goal ->
    [one] { $goal } Bluff
   *[other] { $goal } Bluffs
} durchkommen
achievement-lie-detector = Lügendetektor
achievement-lie-detector-goal = { $goal ->
    [one] { $goal } Bluff
   *[other] { $goal } Bluffs
} entlarven
achievement-quick-finger = Flinke Finger
achievement-quick-finger-goal = die Gegenseite { $goal }-mal ohne Última-Ruf erwischen

shop =
    🛍 <b>Shop</b> · { $name }
    Du hast { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    } 🪙
shop-hint = Abzeichen und Titel stehen bei deinem Namen, Designs schmücken deine Tische. Münzen verdienst du mit /challenges.
button-plain-name = Nur Name
name-now-plain = Du trägst weder Abzeichen noch Titel. Tippe auf etwas, das dir gehört, um es zu tragen.
item-clover = Kleeblatt
item-sardine = Sardine
item-rooster = Hahn
item-fox = Fuchs
item-top-hat = Zylinder
item-crown = Krone
item-lucky = Glückspilz
item-night-owl = Nachteule
item-poker-face = Pokerface
item-card-shark = Kartenhai
item-big-bad = Bösewicht
item-classic = Klassisch
item-azulejo = Azulejo
item-midnight = Nachtblau
item-sunset = Abendrot

button-remind = Täglich erinnern
button-no-reminder = Nicht erinnern
button-keep-reminding = 🔔 Weiter erinnern
button-stop-reminding = 🔕 Erinnerung aus
reminder = 🌈 <b>Zeit für eine Runde?</b> Die Aufgaben von heute:
reminder-last = Auf die anderen Erinnerungen kam keine Antwort, also ist das meine letzte.
reminder-on = 🔔 Ich erinnere dich etwa um diese Zeit, an Tagen, an denen du noch nicht gespielt hast. Kommt { $count }-mal in Folge keine Antwort, höre ich auf.
reminder-off = 🔕 Keine Erinnerungen mehr.
reminder-where = Das kannst du in /challenges ändern.

button-season = Bilanz
button-season-people = Einzeln
button-season-pairs = Teams
season-people = 📅 <b>Bilanz</b> · { $month }
season-pairs = 📅 <b>Bilanz der Teams</b> · { $month }
season-legend = <i>gewonnen / gespielt · Punkte–Gegenpunkte</i>
season-legend-abandoned = <i>🚪 verlassen oder kampflos verloren, das wiegt schwerer als eine Niederlage</i>
season-empty = Noch keine Ergebnisse. Dafür braucht es hier eine Partie mit Menschen auf beiden Seiten.
season-no-pairs = Noch hat kein Team ein Ergebnis. Dafür müssen zwei Menschen zusammen gegen Menschen spielen.
season-over = { $count ->
    [one] 🏆 <b>{ $month }: der Monatssieg</b>
   *[other] 🏆 <b>{ $month }: geteilter Monatssieg</b>
}
season-winner = 🥇 <b>{ $name }</b> hat { $won } von { $played } gewonnen
season-best-pair = 🤝 Bestes Team: <b>{ $name }</b>, mit { $won } von { $played }
season-see-ranking = Die ganze Tabelle steht in /ranking unter „Bilanz“.

history-group = 📜 <b>Verlauf dieser Gruppe</b>
history-own = 📜 <b>Dein Verlauf</b>
history-empty = Es gibt keine beendete Partie zu zeigen. /play startet eine!
history-files = Tippe für die Analyse auf die Nummer einer Partie, oder auf 📄 für ihre Replay-Datei.
history-kind = { $kind ->
    [solo] Gegen Computer
    [invited] Auf Einladung
    [quick] Schnellpartie
    [tournament] Turnierpartie
   *[other] Partie
}
history-outcome = { $outcome ->
    [won] gewonnen
    [lost] verloren
    [forfeited] kampflos verloren
    [nothing] zählt für dich nicht
   *[left] verlassen
}
history-no-result = Ohne Ergebnis geschlossen
history-left = 🚪 Gegangen: { $names }
history-nothing = Zählt nicht für: { $names }
history-computer = 🤖 ein Computer
history-computers = 🤖 Zwei Computer
history-nobody-won = Niemand hat gewonnen
history-more = und { $count } mehr
history-tournament = 🏆 Turnier · { $pairs ->
    [one] { $pairs } Team
   *[other] { $pairs } Teams
} · { $rounds ->
    [one] { $rounds } Durchgang
   *[other] { $rounds } Durchgänge
}
history-place = Dein Rang: { $place }, mit { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siegen
}
button-newer = ◀ Neuere
button-older = Ältere ▶

replay-missing = Zu dieser Partie gibt es keine Datei: Sie wurde nicht zu Ende gespielt oder ist nicht mehr gespeichert.

stats-trophies = 🏆 Turniersiege: { $count }
stats-rivals = <b>Gegen Menschen</b> (Siege–Niederlagen)
stats-levels = <b>Gegen Computer</b> (Siege–Niederlagen)
stats-form-first = 🎓 Gute Entscheidungen in deiner letzten beurteilten Partie: { $now }{ "\u00A0" }%
stats-form = 🎓 Gute Entscheidungen in { $count ->
    [one] deiner letzten beurteilten Partie
   *[other] deinen letzten { $count } beurteilten Partien
}: { $bars } von { $before }{ "\u00A0" }% auf { $now }{ "\u00A0" }%
stats-rival-met = in { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
