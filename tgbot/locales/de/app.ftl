app-reconnecting = Verbinde neu …

app-home = Startseite
app-hello = Lust auf eine Partie, { $name }?
app-play-again = Partie fortsetzen
app-quick-about = Im Team, mit Leuten, die gerade suchen
app-invite-about = Dein eigener Tisch, per Link
app-all-tables = Alle Tische
app-one-window = Du suchst einen anderen Tisch? Schließ dieses Fenster und drück dann noch mal den Button für den anderen Tisch.
app-to-table = Läuft
app-to-lobby = Noch nicht gestartet
app-to-kept = Ein Platz ist für dich reserviert
app-to-private = Deine Partie wartet
app-to-watching = Weiter zuschauen
app-removed = Du wurdest von diesem Tisch entfernt.
app-waiting = { $count ->
    [one] Bisher nur du.
   *[other] Es warten { $count } Leute, dich mitgezählt.
} Ist der Ring abgelaufen, besetzen Computer die freien Plätze.

app-lobby = Neuer Tisch
app-lobby-hint = Beim Austeilen besetzen Computer die freien Plätze.
app-lobby-wait = Du hast einen Platz. Deine Karten kommen, wenn die Partie startet.
app-team = Team { $mark }
app-free-seat = Freier Platz
app-host = Tischleitung
app-kept = reserviert
app-move-here = Hier sitzen
app-remove-ask = { $name } entfernen?
app-remove-costs = Die Person kann sich dann nicht mehr an diesen Tisch setzen.
app-remove-yes = Entfernen
app-computers = Computer
app-more-computers = Ein Computer mehr
app-fewer-computers = Ein Computer weniger

app-card = { $rank ->
    [S] { $colour } Aussetzen
    [R] { $colour } Richtungswechsel
   *[other] { $colour } { $rank }
}
app-wild = Joker
app-wild-four = Joker +4
app-bluff = Bluff

app-players = Am Tisch
app-hand = Deine Karten
app-partner = dein Team
app-computer = Computer
app-stand-in = ein Computer springt ein
app-on-turn = ist dran
app-us = Wir
app-them = Andere
app-pile = Karten im Stapel: { $count }
app-debt = { $debt } zu ziehen
app-clockwise = Es geht im Uhrzeigersinn
app-anticlockwise = Es geht gegen den Uhrzeigersinn
app-your-turn = Du bist dran
app-their-turn = { $name } ist dran
app-four = Annehmen: Du ziehst { $debt }. Anzweifeln: { $name } zieht { $debt }, falls es ein Bluff war; sonst ziehst du { $wrong }.
app-which-colour = Welche Farbe wünschst du dir?
app-swap-with = Hand tauschen mit …
app-skipped = Aussetzen!
app-reshuffled = Die Ablage wurde zu einem neuen Stapel gemischt
app-was-bluff = Geblufft!
app-was-honest = Kein Bluff!
app-draws = { $who ->
    [you] Du ziehst { $count }
   *[other] { $name } zieht { $count }
}
app-missed = Du hast deinen Zug verpasst. Verpasst du auch den nächsten, übernimmt ein Computer.
app-away = Ein Computer spielt für dich
app-paused = Pause: Alle sind abwesend
app-watching = Du schaust zu
app-next-deal = Ab der nächsten Runde bist du dabei

app-race-you = Drück jetzt Última!
app-race = { $count ->
    [one] { $name } hat nicht Última gerufen!
   *[other] { $name } haben nicht Última gerufen!
}
app-race-after-call = Mit dem ersten Drücken rufst du selbst. Mit dem zweiten erwischst du die Gegenseite.
app-race-partner = Nicht drücken: { $name } ist in deinem Team
app-safe = Gerettet!
app-escaped = { $who ->
    [you] Niemand hat dich rechtzeitig erwischt
   *[other] Niemand hat { $name } rechtzeitig erwischt
}
app-caught = Erwischt!
app-caught-by = { $who ->
    [you] Du hast { $other } erwischt
   *[other] { $name } hat { $other } erwischt
}
app-caught-you = { $name } hat dich erwischt

app-round-won = { $who ->
    [you] Du gewinnst Runde { $round }!
   *[other] { $name } gewinnt Runde { $round }
}
app-round-blocked = Runde { $round } ist blockiert
app-round-fewest = Der Stapel ist leer, also gewinnt, wer die wenigsten Punkte auf der Hand hat.
app-in-hand = { $team }: { $points } auf der Hand
app-you-won = Du hast die Partie gewonnen!
app-your-seat-won = Dein Platz hat die Partie gewonnen
app-they-won = { $count ->
    [one] { $team } gewinnt die Partie
   *[other] { $team } gewinnen die Partie
}
app-closed = Der Tisch ist geschlossen
app-forfeit = Kampflos entschieden: Vom unterlegenen Team hat am Ende niemand gespielt.
app-forfeit-both = In keinem Team hat am Ende jemand gespielt, also verlieren beide kampflos.
app-coins = { $count ->
    [one] Münze
   *[other] Münzen
}
app-rating = Wertung
app-verdict-left = Du bist gegangen oder warst abwesend, also zählt das für dich als Niederlage, und du gehst leer aus.
app-verdict-forfeited = Das zählt für dich als Niederlage, und du gehst leer aus.
app-verdict-nothing = Diese Partie zählt für dich nicht.
app-rematch-by = { $count ->
    [one] { $names } will eine Revanche
   *[other] { $names } wollen eine Revanche
}
app-watch-rematch = Zur Revanche

app-vote-open = Eine Abstimmung läuft
app-vote-end = Diesen Tisch ohne Ergebnis schließen?
app-vote-remove = { $who ->
    [you] Es wird abgestimmt, ob du entfernt wirst
   *[other] { $name } vom Tisch entfernen?
}
app-vote-count = Stimmen: { $votes }, nötig: { $needed }

app-menu = Menü
app-react = Reagieren
app-switch-sound = Ton
app-switch-haptics = Vibration
app-switch-reactions = Reaktionen zeigen
app-keys = Tasten: ← → wählen, Enter legen, D ziehen, P behalten, U Última.
app-last-moves = Letzte Züge
app-leave = Partie verlassen?
app-stay = Bleiben

live-too-late = Am Tisch ging es schon weiter, also hat sich nichts geändert.
live-bad-request = Das konnte ich nicht lesen, also hat sich nichts geändert. Schließ die App und öffne sie neu.
live-needs-chat = Ich kann dir noch nicht schreiben. Öffne unseren privaten Chat, tippe auf „Starten“ und komm dann zurück.
live-seat-gone = Du hast an diesem Tisch keinen Platz mehr.
live-taken-up = Deine Partie gegen Computer hat auf dich gewartet. Es geht weiter, wo du aufgehört hast.
live-ultima-partner = Das würde dein Teammitglied erwischen, also habe ich nichts getan. Willst du das wirklich, warte 2 Sekunden und drück noch mal.
live-quick-delayed = Du hast in den letzten 24 Stunden mehrere Schnellpartien verlassen, also wartest du länger.

button-open-table = Tisch öffnen

app-replay = Partie Zug für Zug ansehen
app-all-hands = Alle Hände
app-move-before = Voriger Zug
app-move-after = Nächster Zug
app-go-back = Zurück
app-review-later = Du bist dran, die Analyse muss warten.

app-badges = Abzeichen
app-titles = Titel
app-themes = Designs
app-page-before = ◀ Zurück
app-page-after = Weiter ▶
