quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count ->
    [one] Bisher wartest nur du
   *[other] Es warten { $count } Leute, dich mitgezählt
}
quick-fills = Zu viert geht es sofort los. Nach { $time } besetzen Computer die freien Plätze.
quick-held-up = ⏳ Gerade kann kein neuer Tisch eröffnet werden. Du behältst deinen Platz in der Schlange, und deine Karten kommen, sobald es wieder geht.
quick-delayed = 🐢 Du hast in den letzten 24 Stunden mehrere Schnellpartien verlassen, also musst du erst { $time } warten.
quick-as-name = <i>Die anderen sehen deinen Vornamen. Verbirg ihn in /ranking, um unter einem Decknamen zu spielen.</i>
quick-as-alias = <i>Dein Name ist verborgen, also spielst du unter einem Decknamen.</i>
quick-dealt = Deine Schnellpartie hat begonnen.
quick-cancelled = Abgebrochen: Du wartest nicht mehr. /quick sucht erneut.
quick-seated-elsewhere = Du hast dich an einen anderen Tisch gesetzt, also wartest du nicht mehr auf eine Schnellpartie.
quick-over = Diese Suche ist vorbei. /quick sucht erneut.
quick-lapsed = Tut mir leid, ich habe nicht rechtzeitig einen Tisch für dich gefunden. /quick sucht erneut.
quick-looking-as-pair = 🔎 <b>Suche ein Gegenteam für dich und { $name } …</b>
quick-waiting-as-pair = In der Schlange, euch beide mitgezählt: { $count }
quick-delayed-as-pair = 🐢 Jemand von euch hat in den letzten 24 Stunden mehrere Schnellpartien verlassen, also müsst ihr erst { $time } warten.
quick-forsaken = Dein Teammitglied wartet nicht mehr, also ist die Suche vorbei. /invite eröffnet einen Tisch, und /quick sucht für dich allein.
rivals-need-two = „Gegenteam suchen“ geht nur, wenn genau zwei Leute am Tisch sitzen.
rivals-busy = Jemand von euch spielt schon eine Live-Partie oder wartet auf eine.
button-find-rivals = Gegenteam suchen
quick-cancel-too-late = Zu spät: Du hast schon Karten bekommen. Gehst du vor deinem ersten Zug mit /leave, ist das keine Niederlage.
quick-unreachable = Ich kann dir noch nicht schreiben. Öffne unseren privaten Chat und schick dort /quick.
quick-queued = Suche Leute zum Mitspielen …
quick-in-private = Ich suche Leute zum Mitspielen. Deine Karten kommen in unseren privaten Chat.
quick-filled = { $count ->
    [one] 🤖 Sonst kam niemand rechtzeitig, also besetzt ein Computer den letzten Platz.
   *[other] 🤖 Sonst kam niemand rechtzeitig, also besetzen Computer { $count } Plätze.
}
quick-your-alias = Die anderen sehen dich als { $name }.
quick-no-stake = Diese Partie zählt für dich ab deinem ersten Zug.
quick-ask-leave = { $name }, willst du deine Schnellpartie verlassen? { leave-costs }
quick-ask-leave-free = { $name }, willst du deine Schnellpartie verlassen? { leave-free }
quick-leaving-delays = Wer immer wieder geht, wartet länger auf die nächste Partie.
quick-left = { left-as-loss } /quick sucht eine neue.
quick-left-free = { left-for-free } /quick sucht eine neue Partie.
quick-no-kick = Aus einer Schnellpartie lässt sich niemand herauswählen. Für Abwesende spielt ein Computer, und /report hält jemanden aus deinen nächsten Schnellpartien fern.
report-whom-of-match = 🚩 Wen aus dieser Partie möchtest du melden?
button-report-players = 🚩 Melden
alias = 🎭 { $number ->
    [0] Luchs
    [1] Otter
    [2] Storch
    [3] Reiher
    [4] Falke
    [5] Dachs
    [6] Delfin
   *[7] Pinguin
}
