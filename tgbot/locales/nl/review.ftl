button-review = Analyse
button-review-mistakes = { $count ->
    [one] Verbeter je fout
   *[other] Verbeter je { $count } fouten
}
button-review-best = Je beste zet
button-review-reveal = Laat zien
button-review-again = Opnieuw
button-review-next = Volgende
button-review-summary = Overzicht
button-replay-file = Replaybestand

review-missing = Alleen een afgelopen potje kun je analyseren, zolang het bewaard wordt.
review-not-yours = Alleen wie aan een potje meedeed, kan het analyseren.
review-too-often = Je kunt { $limit ->
    [one] { $limit } analyse
   *[other] { $limit } analyses
} per minuut openen. Probeer het zo opnieuw.
review-sent = Je analyse staat in onze privéchat.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Over dit potje is er geen oordeel. Het spel wordt alleen beoordeeld in duo’s, tot 100 of over één ronde, en zonder huisregels.
review-chances = De winstkans van jouw team
review-aside = Dit potje is voor jou beslist door de tijd, door forfait of door vertrek, dus dit laat alleen zien hoe het spel verliep.
review-won-cards = Beide teams speelden ongeveer even goed, dus je won door de kaarten.
review-won-play = Je won vooral door het spel van je team.
review-won-both = Je won vooral door de kaarten, en het spel van je team hielp mee.
review-won-cards-alone = Je won door de kaarten: je tegenstanders speelden beter.
review-lost-cards = Beide teams speelden ongeveer even goed, dus je verloor door de kaarten.
review-lost-play = Je verloor vooral doordat je tegenstanders beter speelden.
review-lost-both = Je verloor vooral door de kaarten, maar je tegenstanders speelden ook beter.
review-lost-cards-alone = Je verloor door de kaarten: jouw team speelde beter.
review-shares = Vanaf 50% kans bij de start: kaarten { $luck }, spel { $play }.

review-grade = Je goede keuzes: { $good } van de { $choices }.
review-no-choices = Je had zelf niets te kiezen.
review-no-mistake = Je maakte geen duidelijke fout.
review-caught = { $count ->
    [one] Je bent één keer betrapt omdat je geen Última riep. Druk erop voordat je speelt.
   *[other] Je bent { $count } keer betrapt omdat je geen Última riep. Druk erop voor je speelt.
}

review-mistake = Fout { $number } van { $count }
review-held = Je had: { $cards }
review-try = Je koos { $move }. Wat was beter?
review-tried-best = ✅ { $move }: dat is het!
review-tried-as-good = ✅ { $move }: ongeveer even goed als de beste zet.
review-tried-worse = ❌ { $move }: het kan beter.
review-better = De betere zet: { $move }. { $reason }
review-cost = In het potje verlaagde { $move } je winstkans met ongeveer { $points } op de 100.
review-found = Je koos { $move }, net wat de Meester zou doen. { $reason }
