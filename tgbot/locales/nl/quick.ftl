quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count } in de wachtrij, jou meegeteld
quick-fills = Met vier spelers wordt er meteen gedeeld. Na { $time } vullen computers de vrije plekken.
quick-held-up = ⏳ Er kan nu geen nieuwe tafel open. Je houdt je plaats in de rij, en krijgt je kaarten zodra het weer kan.
quick-delayed = 🐢 Je hebt de afgelopen 24 uur meerdere snelle potjes niet uitgespeeld, dus je zit eerst { $time } aan de kant.
quick-as-name = <i>De anderen zien je voornaam. Verberg die in /ranking om onder een schuilnaam te spelen.</i>
quick-as-alias = <i>Je naam is verborgen, dus je speelt onder een schuilnaam.</i>
quick-dealt = Je snelle potje is begonnen.
quick-cancelled = Geannuleerd: je wacht niet meer. Met /quick zoek je opnieuw.
quick-seated-elsewhere = Je bent aan een andere tafel gaan zitten, dus je wacht niet meer op een snel potje.
quick-over = Deze zoekactie is gestopt. Met /quick zoek je opnieuw.
quick-lapsed = Sorry, ik heb niet op tijd een tafel voor je gevonden. Met /quick zoek je opnieuw.
quick-looking-as-pair = 🔎 <b>Tegenstanders zoeken voor jou en { $name }…</b>
quick-waiting-as-pair = { $count } in de wachtrij, jullie twee meegeteld
quick-delayed-as-pair = 🐢 Een van jullie heeft de afgelopen 24 uur meerdere snelle potjes niet uitgespeeld, dus jullie zitten eerst { $time } aan de kant.
quick-forsaken = Je partner wacht niet meer, dus het zoeken is gestopt. Met /invite open je een tafel, en met /quick zoek je in je eentje.
rivals-need-two = ‘Zoek rivalen’ is voor een tafel met precies twee mensen.
rivals-busy = Een van jullie speelt al een live potje, of wacht op zo’n potje.
button-find-rivals = Zoek rivalen
quick-cancel-too-late = Te laat: je hebt al kaarten gekregen. Vertrek je met /leave vóór je eerste zet, dan telt het niet als verlies.
quick-unreachable = Ik kan je nog niet schrijven. Open onze privéchat en stuur daar /quick.
quick-queued = Spelers zoeken…
quick-in-private = Ik zoek spelers. Je krijgt je kaarten in onze privéchat.
quick-filled = { $count ->
    [one] 🤖 Er kwam niemand meer op tijd, dus een computer vult de laatste plek.
   *[other] 🤖 Er kwam niemand meer op tijd, dus computers vullen { $count } plekken.
}
quick-your-alias = De anderen zien je als { $name }.
quick-no-stake = Dit potje telt voor jou mee vanaf je eerste zet.
quick-ask-leave = { $name }, wil je je snelle potje verlaten? { leave-costs }
quick-ask-leave-free = { $name }, wil je je snelle potje verlaten? { leave-free }
quick-leaving-delays = Wie steeds vertrekt, wacht langer op het volgende.
quick-left = { left-as-loss } Met /quick zoek je een nieuw potje.
quick-left-free = { left-for-free } Met /quick zoek je een nieuw potje.
quick-no-kick = Uit een snel potje kun je niemand wegstemmen. Voor wie afwezig is speelt een computer, en met /report houd je iemand uit je volgende snelle potjes.
report-whom-of-match = 🚩 Wie uit dat potje wil je melden?
button-report-players = 🚩 Melden
alias = 🎭 { $number ->
    [0] Lynx
    [1] Otter
    [2] Ooievaar
    [3] Reiger
    [4] Valk
    [5] Das
    [6] Dolfijn
   *[7] Pinguïn
}
