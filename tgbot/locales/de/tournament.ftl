button-settings-access = Zugang
option-organisers = Turniere eröffnen dürfen: { $value }
organisers-anyone = Alle
organisers-admins = Admins
about-organisers = Wer mit /tournament ein Turnier eröffnen darf. Anmelden können sich alle in der Gruppe, und Admins können es immer verwalten.

tournament-sign-up = 🏆 <b>Turnier: Die Anmeldung läuft</b>
tournament-organiser = Turnierleitung: { $name }
tournament-rounds = 🔁 Durchgänge: { $count }, in Zweierteams, niemand scheidet aus
tournament-rounds-auto = 🔁 Durchgänge: bisher { $count }, in Zweierteams, niemand scheidet aus
tournament-limit = ⏳ Zeitlimit: { $minutes } min pro Durchgang
tournament-prizes = 🏆 Für den Sieg: ein Pokal, wenn { $trophy ->
    [one] { $trophy } Person spielt
   *[other] { $trophy } Leute spielen
}, und ab { $coins } auch Münzen
tournament-too-short = Weder Pokal noch Münzen, denn dafür braucht es { $rounds ->
    [one] { $rounds } Durchgang
   *[other] { $rounds } Durchgänge
}.
tournament-count = <b>Angemeldet: { $count } von { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Das Teammitglied muss noch auf den Namen tippen: { $names }
tournament-drawn = 🎲 Team wird ausgelost: { $names }
tournament-computer-pairs = 🤖 Computerteams: { $count }
tournament-hint = <i>Die Turnierleitung startet, sobald { $count ->
    [one] { $count } Person dabei ist
   *[other] { $count } Leute dabei sind
} oder Computer auffüllen. Die Anmeldung bleibt eine Woche offen, und du kannst inzwischen woanders spielen.</i>
tournament-tap-join = { $name }, du leitest das Turnier, bist aber nicht angemeldet, weil ich dir noch nicht schreiben kann. Tippe auf „Mitspielen“. Das öffnet unseren privaten Chat, in den deine Karten kommen.
tournament-expired = Eine Woche lang hat niemand das Turnier gestartet, also ist die Anmeldung geschlossen. /tournament in der Gruppe eröffnet ein neues.
tournament-deserted = Niemand ist angemeldet, also ist die Anmeldung geschlossen. /tournament eröffnet eine neue.
tournament-group-lost = Ich wurde aus der Gruppe entfernt, also ist die Anmeldung geschlossen.
tournament-sign-up-cancelled = Die Turnierleitung oder ein Admin hat das Turnier vor dem Start abgesagt. /tournament in der Gruppe eröffnet ein neues.
button-tournament-as-a-pair = 🤝 Als Team
button-tournament-withdraw = Aussteigen
button-tournament-computers = 🤖 Computer dazu

tournament-set-up = ⚙️ <b>Was möchtest du ändern?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Wie viele Durchgänge?</b> Für einen Pokal braucht es { $rounds }.
    [target] 🏁 <b>Mit wie vielen Punkten ist eine Partie gewonnen?</b>
    [minutes] ⏳ <b>Wie viele Minuten darf ein Durchgang höchstens dauern?</b>
   *[computers] 🤖 <b>Wie viele Computerteams?</b>
}
tournament-manage = ⚙️ <b>Tippe auf ein Team, um es zu entfernen,</b> oder brich das ganze Turnier ab.
tournament-ask-remove = ❓ <b>{ $team } entfernen?</b> Das Team kann nicht zurückkommen. Seine Ergebnisse bleiben, und Computer spielen für das Team weiter, außer es ist nie angetreten.
tournament-ask-cancel = ❓ <b>Turnier abbrechen?</b> XP und Wertung aus beendeten Partien bleiben. Laufende Partien werden gestoppt, außer deiner eigenen.
button-tournament-rounds = 🔁 Durchgänge
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Zeitlimit
button-tournament-computer-pairs = 🤖 Computer
button-tournament-auto = Auto
button-tournament-cancel = Turnier abbrechen
button-tournament-done = Fertig
button-tournament-back = Nein, zurück
button-tournament-yes-cancel = Ja, abbrechen
button-tournament-yes-remove = Ja, entfernen
button-tournament-pause = ⏸ Pause
button-tournament-go-on = ▶️ Weiter
button-tournament-manage = ⚙️ Leitung

tournament-round = 🏆 <b>Turnier: Durchgang { $round } von { $rounds }</b>
tournament-playing = Gespielt wird in den privaten Chats, höchstens { $minutes } min lang.
tournament-break = Gleich werden die Karten ausgeteilt.
tournament-paused = ⏸ Pause, bis die Turnierleitung weitermacht, höchstens zwei Stunden lang.
tournament-will-pause = ⏸ Nach diesem Durchgang gibt es eine Pause.
tournament-bye = ☕ { $team }: Freilos, zählt als Sieg
tournament-stand-ins = 💤 Ein Computer springt für { $names } ein. Tippe auf „Mitspielen“, um deinen Platz einzunehmen.
tournament-latecomers = 👋 Ab Durchgang { $round } dabei: { $names }
tournament-open-place = 🙋 Spät dran? Solange der letzte Durchgang nicht ausgeteilt ist, kannst du mit „Mitspielen“ den Platz eines Computers übernehmen.
tournament-standings = <b>Tabelle</b>
tournament-figures = <i>Siege–Niederlagen · Siege der Gegenteams · Punktedifferenz</i>
tournament-column-record = Bilanz
tournament-column-absences =
    Verpasste
    Durchgänge
tournament-column-opponents =
    Siege der
    Gegenteams
tournament-column-points =
    Punkte-
    differenz
tournament-absences = 🏳 Kampflos verlorene oder verpasste Durchgänge, sie wiegen schwerer als Niederlagen. Ein Team, das nie angetreten ist, steht ganz unten.
tournament-after-round = Tabelle nach Durchgang { $round }

tournament-podium = Das Podest
tournament-too-few-left = Das Turnier endet nach Durchgang { $round } von { $rounds }, weil nur noch ein Team übrig ist.
tournament-nobody-left = Das Turnier endet nach Durchgang { $round } von { $rounds }, weil alle ausgestiegen sind oder entfernt wurden.
tournament-champions = 🏆 <b>Turniersieg: { $team }</b>
tournament-no-champions = <b>Diesmal kein Turniersieg:</b> Das Team an der Spitze hat keine Partie gewonnen. /tournament eröffnet ein neues Turnier.
tournament-trophies = { $coins ->
    [0] Ein Pokal in /stats für { $names }.
   *[other] Ein Pokal in /stats und je { $coins } 🪙 für { $names }.
}
tournament-no-trophy = Kein Pokal, weil weniger als { $count ->
    [one] { $count } Person gespielt hat
   *[other] { $count } Leute gespielt haben
}.
tournament-trophy-unearned = Einen Pokal bekommt nur, wer die Hälfte der Partien des eigenen Teams zu Ende gespielt hat.
tournament-last-round = Der letzte Durchgang
tournament-cancelled = Das Turnier wurde abgebrochen. XP und Wertung aus beendeten Partien bleiben. /tournament eröffnet ein neues.

tournament-partner-gone = Dein Teammitglied ist nicht mehr angemeldet. Du schon, und dir wird jemand zugelost, sofern du in der Gruppe niemand anderen wählst.
tournament-you-won = ✅ Durchgang { $round }: <b>Sieg gegen { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Durchgang { $round }: <b>Niederlage gegen { $team }</b>, { $us }–{ $them }.
tournament-level = Entschieden haben die Punkte auf der Hand.
tournament-you-won-by-forfeit = ✅ Durchgang { $round }: Ihr habt gewonnen, weil das Gegenteam am Ende nicht da war.
tournament-you-forfeited = 🏳 Durchgang { $round }: Ihr habt verloren, weil von eurem Team am Ende niemand da war.
tournament-no-result = Durchgang { $round }: Eure Partie wurde gestoppt und ist weder Sieg noch Niederlage.
tournament-replayed = Eure Partie wurde gestoppt, also haben Computer sie für beide Teams gespielt.
tournament-you-had-the-bye = ☕ Durchgang { $round }: Ihr hattet das Freilos, das zählt als Sieg.
tournament-your-place = Euer Rang: <b>{ $place } von { $count }</b> ({ $wins } gewonnen, { $losses } verloren)
tournament-changed = 🔀 <b>In Durchgang { $round } ändert sich etwas für dich.</b>
tournament-who-withdrew = Ausgestiegen: { $names }.
tournament-who-was-removed = Von der Turnierleitung oder einem Admin entfernt: { $names }.
tournament-new-pair = 👋 Dein Team ab Durchgang { $round }: <b>{ $team }</b>.
tournament-you-meet = In Durchgang { $round } trefft ihr auf <b>{ $team }</b>. Deine Karten kommen in diesen Chat.
tournament-computers-replace = Wer nicht mehr dabei ist, wird durch einen Computer ersetzt.
tournament-walkover = Das Team ist raus, also spielt ihr gegen seine Computer und gewinnt kampflos, wenn ihr bis zum Ende bleibt.
tournament-your-bye = ☕ In Durchgang { $round } habt ihr das Freilos, das zählt als Sieg. Ich sage dir Bescheid, wenn der Durchgang vorbei ist.
tournament-stand-in = 💤 <b>Deine Partie hat begonnen, und ein Computer springt für dich ein.</b> Du nimmst deinen Platz ein, sobald du an deinem anderen Tisch fertig bist oder ihn mit /leave verlässt.
tournament-you-are-first = 🏆 <b>Du hast das Turnier gewonnen!</b>
tournament-pair-is-first = Dein Team hat das Turnier gewonnen.
tournament-your-trophy = { $coins ->
    [0] Dein Pokal steht in /stats.
   *[other] Dein Pokal steht in /stats, und du hast { $coins } 🪙 mehr für den /shop.
}
tournament-they-won = Das Turnier ist vorbei, und der Sieg geht an <b>{ $team }</b>. Danke fürs Mitspielen!
tournament-nobody-won = Das Turnier ist vorbei, und niemand hat gewonnen.
tournament-was-cancelled = Die Turnierleitung oder ein Admin hat das Turnier abgebrochen. XP und Wertung aus deinen beendeten Partien bleiben.
tournament-called-off = Die Bot-Leitung hat das Turnier abgebrochen. XP und Wertung aus beendeten Partien bleiben.
tournament-match-goes-on = Deine Partie wird zu Ende gespielt und zählt, weil die Person mitspielt, die abgebrochen hat.
tournament-you-were-removed = Die Turnierleitung oder ein Admin hat dich aus dem Turnier entfernt. Deine Ergebnisse bleiben.
tournament-you-withdrew = Du bist raus aus dem Turnier. Bleibt dein Teammitglied, spielt es mit einem Computer weiter.
tournament-ask-withdraw = ❓ <b>Endgültig aussteigen?</b> Läuft gerade eine Partie, verlässt du sie, und dein Teammitglied bekommt einen Computer zur Seite.
button-tournament-yes-withdraw = Ja, aussteigen
button-tournament-stay = Nein, bleiben

tournament-time-up = ⏳ Die Zeit ist um. Es gewinnt das führende Team, bei Gleichstand das mit weniger Punkten auf der Hand.
tournament-ask-leave = { $name }, willst du deine Turnierpartie verlassen? { leave-costs }
tournament-ask-leave-free = { $name }, willst du deine Turnierpartie verlassen? Du hast noch keinen Zug gemacht, also zählt sie nicht für deine Bilanz, außer dein Team verliert kampflos.
tournament-may-forfeit = Ist am Ende niemand von deinem Team da, verliert es kampflos.
tournament-you-left-free = Du bist vor deinem ersten Zug gegangen, also zählt diese Partie nicht für deine Bilanz, außer dein Team verliert kampflos.
tournament-still-in = Bist du noch im Turnier, bekommst du im nächsten Durchgang wieder Karten. Den Button zum Aussteigen findest du unter /tournament.
tournament-match-paused = ⏸ <b>Alle sind abwesend, die Partie pausiert.</b> Kommt innerhalb von { $time } niemand zurück, verliert jedes Team, von dem niemand da ist.
tournament-match-empty = Niemand hat mehr gespielt, also wurde diese Partie beendet.
tournament-match-stopped = Diese Turnierpartie wurde gestoppt und zählt nicht für deine Bilanz.
tournament-news-follows = 🏆 Ich sage dir, wie es im Turnier steht, sobald alle Tische fertig sind.
tournament-no-more-rounds = Das Turnier wurde abgebrochen, also war das deine letzte Partie darin.

tournament-next-match = Durchgang { $round } von { $rounds } läuft.
tournament-next-other-tables = ⏳ Durchgang { $following } von { $rounds } folgt, sobald alle Tische fertig sind, spätestens in { $minutes } min.
tournament-next-last-tables = ⏳ Euer Endrang steht fest, sobald alle Tische fertig sind, spätestens in { $minutes } min.
tournament-next-deal = Durchgang { $round } von { $rounds } wird gleich ausgeteilt.
tournament-next-place = 🏆 Das Turnier ist vorbei. Euer Endrang: { $place }
tournament-next-nothing = Du hast in diesem Turnier keine Partien mehr.

tournament-joined = Du bist angemeldet, und dir wird jemand fürs Team zugelost. Deine Karten kommen in unseren privaten Chat.
tournament-joined-asking = Du bist angemeldet. Jetzt tippt dein Teammitglied auf den Button mit deinem Namen. Tut das niemand, wird dir jemand zugelost.
tournament-joined-paired = Ihr seid als Team angemeldet. Deine Karten kommen in unseren privaten Chat.
tournament-joined-late = Ab dem nächsten Durchgang übernimmst du den Platz eines Computers. Deine Karten kommen in unseren privaten Chat. Für einen Pokal musst du die Hälfte der Partien deines Teams spielen.
refused-joined-already = Du bist schon angemeldet. Deine Karten kommen, wenn die Turnierleitung startet.
refused-paired-already = Du hast schon ein Team. Um zu wechseln, steig aus und melde dich neu an.
refused-partner-taken = Diese Person sucht niemanden mehr fürs Team.
refused-tournament-full = Im Turnier ist nur Platz für { $limit ->
    [one] { $limit } Person
   *[other] { $limit } Leute
}.
refused-too-few-to-start = Es braucht { $count ->
    [one] { $count } Person
   *[other] { $count } Leute
}, oder Computer zum Auffüllen.
refused-tournament-started = Das Turnier hat schon begonnen.
refused-no-place-left = Das Turnier hat schon begonnen, und es ist kein Platz zum Nachrücken mehr frei.
refused-out-for-good = Du bist aus diesem Turnier ausgestiegen oder wurdest entfernt, also kannst du nicht wieder einsteigen.
tournament-has-started = Der erste Durchgang ist ausgeteilt, in den privaten Chats.
tournament-cards-come = Du bist im Turnier dabei. Deine Karten kommen in unseren privaten Chat.
tournament-over = Dieses Turnier ist vorbei. /tournament eröffnet in einer Gruppe ein neues.
refused-not-in-tournament = Du bist in diesem Turnier nicht dabei.
tournament-withdrawn = Du bist ausgestiegen.
tournament-confirm-in-private = Bitte bestätige das in unserem privaten Chat.
tournament-exists = Diese Gruppe hat schon ein Turnier, und es geht nur eins auf einmal.
too-many-tournaments = Du bist schon bei { $limit ->
    [one] { $limit } Turnier
   *[other] { $limit } Turnieren
} dabei, in der Leitung oder im Spiel. Brich eins ab, steig aus einem aus oder warte, bis eins endet.
tournament-in-groups = Turniere finden in Gruppen statt. Hol mich in eine und schick dort /tournament.
tournament-admins-only = In dieser Gruppe können nur Admins ein Turnier eröffnen.
tournament-organiser-only = Das kann nur die Turnierleitung oder ein Admin.
refused-own-pair = Dein eigenes Team kannst du nicht entfernen. Du kannst aber aussteigen.
refused-pair-is-out = In diesem Team ist niemand mehr zu entfernen.
refused-last-round = Der letzte Durchgang läuft. Abbrechen können jetzt nur noch Admins, die am Turnier nicht beteiligt waren.
tournament-pair-removed = Das Team wurde entfernt. Seine Ergebnisse bleiben.
tournament-pausing = Der nächste Durchgang wartet auf dich, höchstens zwei Stunden lang.
tournament-pause-spent = Die zwei Stunden dieser Pause sind um, also folgt der nächste Durchgang. Danach kannst du wieder pausieren.
tournament-going-on = Das Turnier geht weiter.
tournament-no-votes = Per Abstimmung lässt sich keine Turnierpartie beenden und niemand daraus entfernen. Die Turnierleitung kann ein Team entfernen, und du kannst mit /leave gehen.
tournament-not-a-table = Im Turnier wird nicht abgestimmt. Turnierleitung und Admins können mit ⚙️ unter /tournament ein Team entfernen oder das Turnier abbrechen. Meinst du einen Tisch, antworte auf seine Nachricht.
