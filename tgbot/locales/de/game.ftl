### German, written by a language model. See ../README.md.

you = Du
for-you = 🤖 (für dich)
for-them = 🤖 (für { $name })
pair = { $one } und { $other }
colon = :{ " " }
name-unknown = Unbekannt
name-hidden = <i>verborgen</i>
cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
points-short = { $points }{ "\u00A0" }Pkt.
round = Runde { $round }
goal = bis { $target }
goal-one-round = eine Runde
forfeit = kampflos verloren
seconds = { $seconds } s
minutes = { $minutes } min
hours = { $hours } h { $minutes } min
days = { $days } T { $hours } h
colour-red = Rot
colour-blue = Blau
colour-green = Grün
colour-yellow = Gelb

hand-score = Runde { $round } · Wir { $us } – { $them } Andere · { $goal }
hand-score-alone = Runde { $round } · Du hast { $points } · { $goal }
on-the-table = Auf dem Tisch: { $card }
top-card = Oberste Karte: { $card }
your-hand = Deine Hand: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ <b>{ $name }</b> ist dran
their-turn-debt = ⏳ <b>{ $name }</b> muss auf { $card } reagieren: { $debt } zu ziehen
their-turn-four = ⏳ <b>{ $name }</b> kann die +4 annehmen oder anzweifeln
prompt-stuck = Nichts passt, also zieh eine Karte.
prompt-drawn = Gezogen: { $card }. Die Karte passt. Leg sie oder behalte sie.
prompt-debt = Du kannst nicht kontern, also zieh { $debt }.
prompt-debt-or-answer = Zieh { $debt } und setz aus, oder kontere und gib die Strafkarten weiter.
prompt-four =
    <b>Annehmen:</b> Du ziehst { $debt }.
    <b>Anzweifeln:</b> { $name } zieht { $debt }, falls eine andere Karte gepasst hätte. Sonst ziehst du { $wrong }.
prompt-four-stack = Oder gib die Strafkarten mit einer eigenen +4 weiter.
prompt-seven = ↔ Mit einer 7 tauschst du deine Karten mit jemand anderem.
prompt-zero = 🔄 Bei einer 0 wandern alle Hände einen Platz weiter.
prompt-bluff = ⚠️ Deine +4 wäre ein Bluff: Wird sie angezweifelt, ziehst du 4.
prompt-call = ☝️ Drück Última, bevor du legst, dann kann dich niemand erwischen.
prompt-missed = ⏱ Du hast deinen letzten Zug verpasst. Verpasst du auch diesen, übernimmt ein Computer.
time-ran-out = ⏱ Die Zeit war um, also habe ich für dich gespielt.
race-you = ❗ <b>Drück jetzt Última!</b> Ist jemand schneller, ziehst du { $penalty }.
race-rival = ❗ <b>{ $name } hat nicht gerufen.</b> Sei schneller und drück Última, dann zieht { $name } zwei!
race-rival-after-call = ❗ <b>{ $name } hat nicht gerufen.</b> { app-race-after-call }
race-partner = <b>Nicht Última drücken:</b> { $name } aus deinem Team müsste { $penalty } ziehen.
race-table = ❗ <b>{ $name } hat nicht Última gerufen!</b>
you-are-away = 💤 <b>Ein Computer spielt für dich.</b> Tippe auf „Bin wieder da“, um zu übernehmen.
you-are-awaited = Tippe auf „Bin wieder da“, um weiterzuspielen.
paused = ⏸ <b>Alle sind abwesend, die Partie pausiert.</b> Kommt innerhalb von { $time } niemand zurück, endet sie ohne Ergebnis.
next-deal = Gleich wird die nächste Runde ausgeteilt …
latecomers = Ab der nächsten Runde dabei: { $names }
took-over = Du übernimmst von { $name }, samt Karten und Punkten.
group-lost = 🔇 Ich kann gerade nicht in deine Gruppe schreiben, also geht die Partie hier weiter.
want-to-end = { $count ->
    [one] 🏳 Eine Person möchte aufhören. Zustimmen: /end
   *[other] 🏳 { $count } Leute möchten aufhören. Zustimmen: /end
}
want-to-remove = { $who ->
    [you] 🚪 Stimmen dafür, dich zu entfernen: { $votes } von { $needed }.
   *[other] 🚪 Stimmen dafür, { $name } zu entfernen: { $votes } von { $needed }. Zustimmen: /kick
}
deal-hash = 🔒 Hash der Kartenfolge: <code>{ $hash }</code>
deal-sealed =
    🔒 Die Kartenfolge ist versiegelt.
    Der Hash ihres Seeds:
    <code>{ $hash }</code>
deal-seed =
    🔑 Prüfe die Kartenfolge mit /replay. Der Seed dazu:
    <code>{ $seed }</code>
nudge = 🔔 Du bist dran!
nudge-four = 🔔 { $name } hat dir eine +4 verpasst!
nudge-away = 🔔 Deine Zeit war um, also hat ein Computer übernommen.
nudge-paused = 🔔 Deine Zeit war um, also pausiert die Partie.
hand-moved = ↓ Diese Ansicht steht jetzt weiter unten.
left-as-loss = Du hast diese Partie verlassen, sie zählt als Niederlage.
left-for-free = Du bist vor deinem ersten Zug gegangen, also zählt diese Partie nicht als Niederlage.
removed-from-match = Du wurdest aus dieser Partie entfernt, durch einen Admin, eine Abstimmung oder die Bot-Leitung.
you-left = { left-as-loss } /play startet eine neue.
you-left-free = { left-for-free } /play startet eine neue Partie.
you-were-removed-away = Du wurdest aus dieser Partie entfernt, während du abwesend warst, also zählt sie als Niederlage. /play startet eine neue.
you-were-excused = { removed-from-match } Die Partie zählt für dich nicht.
you-were-removed = { removed-from-match } Gewinnt dein Platz, gehört der Sieg trotzdem dir.

button-draw = Ziehen
button-draw-debt = { $debt } ziehen
button-pass = Behalten
button-accept = Annehmen
button-challenge = Anzweifeln

button-back = Bin wieder da
button-my-cards = Meine Karten
button-phrases = 💬 Sagen
button-mute = 🔇 Andere stumm
button-unmute = 🔈 Wieder zeigen
phrase-well-played = Gut gespielt
phrase-ha-ha = Haha
phrase-wow = Wow
phrase-oh-no = Oh nein
phrase-gotcha = Nimm das
phrase-good-game = Schöne Partie
phrase-said = { $phrase } · Die anderen sehen es beim nächsten Zug.
phrase-too-soon = Eins nach dem anderen. Versuch es gleich noch mal.
phrases-muted = Du siehst an keinem Tisch mehr, was die anderen sagen.
phrases-unmuted = Du siehst wieder, was die anderen sagen.
last-call = ⏰ Du bist immer noch dran und hast noch { $time }.
whole-hours = { $hours } h

never-dealt-in = Die Partie war vorbei, bevor du Karten bekommen konntest. Bei der nächsten in der Gruppe kannst du mitspielen.
closed-ended = Der Tisch wurde ohne Ergebnis geschlossen. /play eröffnet einen neuen.
closed-expired = Niemand hat gestartet, also wurde die Lobby geschlossen. /play eröffnet eine neue.
closed-queued = Ihr zwei sucht jetzt ein Gegenteam, also wurde diese Lobby geschlossen.
closed-deserted = Alle sind gegangen, also wurde der Tisch geschlossen. /play eröffnet einen neuen.
closed-unattended = Niemand hat mehr gespielt, also wurde der Tisch ohne Ergebnis geschlossen. /play eröffnet einen neuen.
closed-chat-lost = Ich kann nicht mehr in deine Gruppe schreiben, also wurde ihre Lobby geschlossen. Mit /play kannst du woanders spielen.
closed-meanwhile = Dieser Tisch wurde geschlossen, während ich dir nicht schreiben konnte. /stats zeigt deine Bilanz, und /play startet eine neue Partie.
