welcome =
    🌈 <b>Welkom bij Mau-Mau!</b>

    { welcome-pitch }

    Speel meteen tegen computers, zoek medespelers, of voeg me toe aan een groep en stuur daar /play.
welcome-pitch = Raak als eerste al je kaarten kwijt. Stapel +2 op +2, bluf met een +4 en vergeet niet op Última te drukken.
welcome-group =
    🌈 <b>Mau-Mau is er!</b>
    Stuur /play@{ $bot } om een tafel te openen. Iedereen krijgt de kaarten privé, en computers vullen de lege plekken.
help = <b>De commando’s van Mau-Mau</b>
help-more =
    /play is voor twee duo’s. Voor 2–10 spelers, ieder voor zich, stuur je
    <code>/play individual</code>
help-at-a-table =
    <b>Aan tafel</b>
    /hand toont je kaarten opnieuw, /end sluit de tafel zonder uitslag en /kick verwijdert een speler.
not-understood = Ik begrijp alleen commando’s. Probeer /play of /help.
unknown-command = Dat commando ken ik niet. In /help zie je welke ik wel ken.
unknown-nearest = Dat commando ken ik niet. Bedoel je /{ $name }?
rules-deck =
    <b>Het spel: 108 kaarten</b>
    ×2 betekent van elk twee.
    = 20 betekent 20 punten per kaart.
    🔴 rood · 🔷 blauw
    💚 groen · ⭐ geel
    ⊘ Beurt overslaan · ⇄ Keer-om · 🌈 Keuzekaart
rules = <b>Zo speel je Mau-Mau</b>
rules-pairs = Je speelt in twee duo’s, en alle vier de spelers krijgen zeven kaarten.
rules-individual = Je speelt met 2 tot 10 spelers, ieder voor zich, met elk zeven kaarten.
rules-target = Wie als eerste { $target ->
    [one] { $target } punt
   *[other] { $target } punten
} heeft, wint.
rules-one-round = Eén ronde beslist het potje.
rules-turn =
    <b>Als je aan de beurt bent</b>
    Speel een kaart met dezelfde kleur, hetzelfde cijfer of hetzelfde symbool als de kaart op tafel.
rules-draw-one = Of pak er één: kan die erop, dan mag je die spelen.
rules-draw-until-fit = Of pak tot je een speelbare kaart hebt, en speel of houd die dan.
rules-cards =
    <b>Pestkaarten</b>
    ⊘ De volgende speler slaat een beurt over.
    ⇄ De speelrichting keert om.
    +2 De volgende speler pakt er twee en slaat een beurt over, of legt er een +2 op en geeft alle strafkaarten door.
    🌈 Kan overal op, en jij kiest de kleur.
    🌈+4 Hetzelfde, en de volgende speler pakt er vier en slaat een beurt over.
rules-stacking = Een +4 mag altijd als antwoord op een +2 of een +4, en geeft alle strafkaarten door.
rules-duel = Met twee spelers werkt ⇄ als ⊘.
rules-bluffing =
    <b>Bluffen</b>
    Een +4 is alleen eerlijk als je geen andere speelbare kaart had. De volgende speler mag je +4 aanvechten. Was het bluf, dan pak jij de vier kaarten en speelt de ander door. Was het eerlijk, dan pakt de ander er zes.
rules-stacking-is-honest = Een +4 die strafkaarten doorgeeft, kun je niet aanvechten.
rules-ultima =
    <b>Última</b>
    Nog één kaart? Druk op Última voordat iemand anders dat doet, of je pakt er twee. Wil je zeker zijn, druk dan al in je beurt, als je er nog twee hebt. Druk je voor niets, dan kun je twee seconden lang niemand betrappen.
rules-scoring-pairs =
    <b>Punten</b>
    Speel je je laatste kaart, dan krijgt je team de punten die de tegenstanders nog in handen hebben.
rules-scoring-with-partner =
    <b>Punten</b>
    Speel je je laatste kaart, dan krijgt je team de punten die de tegenstanders én je partner nog in handen hebben.
rules-scoring-individual =
    <b>Punten</b>
    Speel je je laatste kaart, dan krijg je de punten die alle anderen nog in handen hebben.
rules-values =
    0–9: het cijfer op de kaart
    ⊘ ⇄ +2: 20 punten
    🌈 🌈+4: 50 punten
rules-blocked = Valt er niets meer te pakken en speelt niemand een kaart, dan zit de ronde vast: de kant met de minste punten in de hand wint die ronde. Is dat gelijk, dan scoort niemand.
rules-without-teams =
    <b>Ieder voor zich</b>
    Voor 2 tot 10 spelers. Wie een ronde wint, krijgt de punten uit alle andere handen. { rules-duel }
rules-clock =
    <b>Niet reageren en vertrekken</b>
    Je hebt { $time } per beurt. Is de tijd om, dan pak je en pas je. Na twee van zulke beurten op rij speelt een computer tot je terug bent. Is iedereen afwezig, dan ligt het potje stil, en als niemand terugkomt stopt het zonder uitslag. Vertrek je, of doe je minder dan de helft van je zetten zelf, dan telt dat als verlies en verdien je niets.
rules-no-clock =
    <b>Niet reageren en vertrekken</b>
    Hier, tegen computers, speel je zonder klok. Het potje wacht een week op je en stopt dan zonder uitslag. Vertrek je, dan telt dat als verlies en verdien je niets. Met andere mensen loopt er bij elke beurt een klok.
button-play = Spelen
button-to-challenges = 🎯 Opdrachten
button-to-ranking = 🏆 Ranglijst
button-to-shop = 🛍 Winkel
button-to-history = 📜 Geschiedenis
button-to-export = 📦 Exporteren
button-to-forget = 🗑 Vergeet mij
button-to-report = 🚩 Iemand melden

welcome-new =
    🌈 <b>Welkom bij Mau-Mau!</b>

    { welcome-pitch }

    Nieuw hier? In één ronde met uitleg leer je het spel.
next-challenge = Je volgende in /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Vanaf nu speel je tegen experts, tenzij je in /settings een niveau hebt gekozen.
about-level-private = Kies je niets, dan is het Simpel tot je eerste overwinning, en daarna Expert.

button-learn = 🎓 Leer het in 2 minuten
button-leave-lesson = Les verlaten
button-resume-lesson = Terug naar de les
lesson-elsewhere = 🎓 De les is één ronde met uitleg, in onze privéchat.
lesson-heading = 🎓 <b>Les</b> · stap { $step } van { $steps }
lesson-intro = Jij en { $partner } zijn een duo. Hierboven zie je hoeveel kaarten iedereen heeft. Wie als eerste alles kwijt is, wint de ronde.
lesson-cards = Je kaarten: { $cards }
lesson-colour = Een kaart kan erop als die dezelfde kleur heeft als de kaart op tafel. Tik op { $move }.
lesson-number = Geen rood meer. Maar hetzelfde cijfer mag ook, en dan verandert de kleur. Tik op { $move }.
lesson-draw = Geen blauw en geen 7. Als je niet kunt, pak je een kaart. Tik op { $move }.
lesson-keep = Een 🌈+4 kan overal op, en de volgende speler pakt er vier. Een kaart die je net hebt gepakt mag je spelen, maar bewaar deze voor later: tik op { $move }.
lesson-chain = Bij een +2 pak je er twee en sla je een beurt over, tenzij je er zelf een +2 op legt, in welke kleur ook. Tik op { $move }, dan krijgt { $next } vier strafkaarten.
lesson-skip = Bij een ⊘ slaat de volgende speler een beurt over. Laat { $next } maar wachten: tik op { $move }.
lesson-reverse = Een ⇄ keert de speelrichting om. Tik op { $move } en let op de pijlen.
lesson-catch = { $previous } heeft nog één kaart en heeft niet geroepen. Druk als eerste op { $move }, dan pakt die speler er twee!
lesson-unaided = Nu zelf: speel een kaart met dezelfde kleur of hetzelfde cijfer.
lesson-challenge = Accepteren kost je vier kaarten. Maar een +4 is alleen eerlijk als er niets anders op kon, en { $next } heeft veel kaarten. Tik op { $move }: bij bluf pakt die speler er vier, anders pak jij er zes.
lesson-bluff = Je had gelijk, dus je mag doorspelen. Bluf nu zelf eens: je 💚1 kan erop, maar dat weet niemand. Met een 🌈 kies je de kleur, dus neem die van je laatste kaart. Tik op { $move }.
lesson-call = Nog één kaart! Druk nu op { $move }: is een tegenstander je voor, dan pak je er twee. In een echt potje mag je ook drukken vlak voordat je speelt.
lesson-out = Niemand heeft je bluf aangevochten. Tik op { $move } en win de ronde.
lesson-another-move = Dat mag ook van de regels, maar deze les gaat verder met { $move }.
lesson-no-ultima = Última is voor als iemand nog één kaart heeft, en dit is niet het moment. Tik op { $move }.
lesson-scoring =
    Wie van jullie ook uit is, je duo krijgt de punten voor de kaarten van beide tegenstanders: cijfers tellen voor hun waarde, ⊘ ⇄ +2 voor 20 en 🌈 voor 50. Wat { $partner } nog heeft, kost niets. Het eerste duo dat { $target } haalt, wint het potje.
lesson-done = 🏅 <b>{ $title }</b> · Je bent klaar voor een echt potje.
lesson-left = Je hebt de les verlaten. Met /learn begin je opnieuw, wanneer je maar wilt.
achievement-lesson = Snel van begrip
achievement-lesson-goal = maak de les af

button-hint = Hint
hint-likely-bluff = Die +4 is waarschijnlijk bluf.
hint-worth-the-risk = Het kan eerlijk zijn, maar het is de gok waard.
hint-likely-honest = Die +4 is waarschijnlijk eerlijk.
hint-not-worth-the-risk = Het kan bluf zijn, maar een vergissing kost te veel.
hint-nothing-fits = Je hebt geen speelbare kaart.
hint-no-answer = Je hebt niets om de strafkaarten mee door te geven.
hint-avoids-bluff = Je +4 zou bluf zijn.
hint-keeps-fit = Zo bewaar je de speelbare kaart voor later.
hint-goes-out = Zo win je de ronde.
hint-passes-debt = Zo geef je alle strafkaarten door.
hint-bluff = Bluf, maar het proberen waard.
hint-honest-four = Het is geen bluf, dus je loopt geen risico.
hint-drawn-fits = De kaart die je pakte, kan erop.
hint-only-fit = Dit is je enige speelbare kaart.
hint-sheds-a-card = Zo heb je een kaart minder; met pakken krijg je er een bij.
hint-trades-well = Na de ruil heb je minder kaarten.
hint-stops-rival = Dat kost een tegenstander een beurt.
hint-turns-away = Zo draait het spel weg van de tegenstander met de minste kaarten.
hint-saves-wild = Zo bewaar je je 🌈 voor later.
hint-sheds-points = Zo houd je minder punten in je hand.
hint-keeps-colour = Zo houd je meer van die kleur over.
hint-empties-colour = Dit is je laatste van die kleur.
hint-has-twin = Je hebt er nog precies zo een.
hint-suits-partner = Zo is de kans groter dat je partner kan volgen.
hint-foils-rivals = Zo is de kans kleiner dat je tegenstanders kunnen volgen.
hint-on-balance = Alles bij elkaar is dit de beste zet.
hint-call = ☝️ Druk eerst op Última.

private-only = Dat is iets voor onze privéchat. Vraag het me daar.
privacy-what =
    🔒 <b>Wat ik bewaar</b>
    Je Telegram-ID, voornaam en taal; je instellingen, resultaten, munten en aankopen; en je potjes, met de zetten en groepen die erbij horen. Geen gebruikersnamen of telefoonnummers, en geen berichten zodra ik ze heb verwerkt.
    Andere spelers zien je naam en je scores. Via /ranking kun je je naam verbergen op de wereldranglijsten en in snelle potjes.
privacy-how-long =
    <b>Hoelang</b>
    Je naam en voortgang blijven bewaard tot je ze laat wissen.
privacy-for-good = De afgelopen potjes van een groep blijven voorgoed bewaard, maar zonder je ID zodra je dat laat wissen.
privacy-days = De zetten van een afgelopen potje worden na { $days ->
    [one] { $days } dag
   *[other] { $days } dagen
} gewist.
privacy-measures = Als de eigenaar van de bot je verbant, je naam vervangt of je gegevens wist, blijft daar een notitie van bewaard, met je ID en de eventuele reden.
privacy-reports = In een melding staat wie die stuurde, over wie, waarom en wanneer. Tot de eigenaar van de bot de melding afhandelt, zit het potje er ook bij, en blijft de melding bewaard, zelfs als je je gegevens wist: met je ID als ze over jou gaat, en zonder als jij ze stuurde. Wie gemeld is, hoort nooit door wie. Een melding houdt jullie ook uit elkaars snelle potjes.
privacy-rights =
    Met /export krijg je een kopie van je gegevens.
    Met /forget wis je ze.
privacy-contact =
    <b>Waar je terechtkunt</b>
    Bij de eigenaar van de bot: { $contact }
privacy-no-contact =
    <b>Waar je terechtkunt</b>
    Bij de eigenaar van de bot, die hier geen contactgegevens heeft achtergelaten. Kijk in het profiel van de bot, of vraag het aan degene die jou de bot liet zien.
export = Je gegevens. /privacy geeft uitleg, /replay stuurt de zetten van je laatste potje en /forget wist je gegevens.
export-too-often = Je kunt je gegevens { $limit } keer per uur opvragen. Je laatste bestand staat hierboven; vraag later om een nieuwer.
