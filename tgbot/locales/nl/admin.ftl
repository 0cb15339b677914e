report-whom = 🚩 Wie wil je melden? Deze spelers komen van je tafels en uit de ranglijst.
report-nobody = Aan je tafels en in de ranglijst vond ik niemand om te melden.
report-by-name = Zoek je iemand, stuur dan /report met een deel van de naam.
report-hidden = Verborgen naam
report-why = 🚩 Waarvoor wil je <b>{ $name }</b> melden? Alleen de eigenaar van de bot ziet van wie dit komt.
button-report-name = Naam
button-report-conduct = Gedrag
report-sent = Bedankt. De eigenaar van de bot heeft je melding, en in een snel potje kom je die persoon niet meer tegen.
report-noted = In een snel potje kom je die persoon niet meer tegen.
report-no-owners = De eigenaar van deze bot leest geen meldingen. Die van jou houdt die persoon alleen uit je snelle potjes.
report-too-many-open = De eigenaar van de bot moet je laatste { $limit ->
    [one] melding
   *[other] { $limit } meldingen
} nog afhandelen. Daarna kun je er weer sturen.
report-too-many = Je hebt net al meerdere meldingen gestuurd. Probeer het over een uur opnieuw.
report-repeated = Je hebt die speler al gemeld.
report-too-old = Die lijst is verouderd. Stuur /report opnieuw.
reported-name = 🚩 { $when } UTC · { $name } meldt deze naam:
reported-conduct = 🚩 { $when } UTC · { $name } meldt het gedrag van deze speler:

banned = De eigenaar van de bot heeft je verbannen van de tafels en ranglijsten. { whom-to-ask }
banned-because = De eigenaar van de bot heeft je verbannen: ‘{ $reason }’. { whom-to-ask }
banned-until = De eigenaar van de bot heeft je tot { $until } UTC verbannen van de tafels en ranglijsten. { whom-to-ask }
banned-until-because = De eigenaar van de bot heeft je verbannen tot { $until } UTC: ‘{ $reason }’. { whom-to-ask }
whom-to-ask = Contact: zie /privacy.
maintenance = 🔧 De bot is in onderhoud, dus er kan geen nieuw potje beginnen. Lopende potjes worden uitgespeeld. Probeer het later opnieuw.

alert-database-failing = ⚠️ <b>De database heeft al { $time } een storing.</b> Zetten kunnen niet worden opgeslagen, dus de klokken staan stil. De oorzaak staat in het logboek van de bot. Ik laat het weten als het is opgelost.
alert-database-back = ✅ <b>De database werkt weer.</b> De storing duurde { $time }.
alert-telegram-failing = ⚠️ <b>De verbinding met Telegram heeft al { $time } een storing.</b> De details staan in het logboek van de bot. Ik laat het weten als het is opgelost.
alert-telegram-back = ✅ <b>De verbinding met Telegram werkt weer.</b> De storing duurde { $time }.

admin-in-maintenance = 🔧 <b>Onderhoud staat aan</b>
admin-open-reports = 🚩 <b>Open meldingen: { $count }</b>
admin-played = <b>{ $span }</b> · mensen: { $people } · potjes: { $matches }
admin-this-day = Vandaag
admin-this-week = Deze week
admin-this-month = Deze maand
admin-load =
    Mensen: { $people } · aan tafel: { $seated } · tafels: { $tables }
    Verzoeken: { $calls_a_second } per seconde · wachtrij: { $queue_seconds } s
admin-errors =
    Draait al { $time }
    Fouten: { $errors } · waarschuwingen: { $warnings } · 429’s: { $flood_waits }
picture-people = Mensen die speelden
picture-matches = Potjes
button-span-day = Dagen
button-span-week = Weken
button-span-month = Maanden
button-admin-people = Mensen
button-admin-tables = Tafels
button-admin-tournaments = Toernooien
button-admin-reports = Meldingen
button-admin-replay = Replay
button-admin-record = Register
button-refresh = Vernieuwen
button-yes = Ja
admin-leaders = <b>Bovenaan de ranglijst</b>
admin-found = <b>De namen die er het meest op lijken</b>
admin-none-found = Niemand heeft dat in de naam.
admin-how-to-find = Zoek je iemand, voeg dan het ID of een deel van de naam toe: <code>/admin Ana</code>
admin-needs-id = Daarvoor is het numerieke ID van de persoon nodig, zoals in /ban 123456789. Dat vind je met /admin en een naam.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Voor dit ID is geen naam of voortgang opgeslagen.
admin-is-banned = 🚫 Verbannen van alle tafels en ranglijsten.
admin-ban-until = Tot { $until } UTC
admin-ban-reason = Reden: { $reason }
admin-has-given-name = ✏️ De eigen naam is vervangen.
admin-is-seated = Aan tafel <code>{ $table }</code>.
admin-tables = <b>Open tafels.</b> Tik op een tafel om die te sluiten.
admin-no-tables = Er is geen tafel open.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Lobby
admin-no-group = Geen groep
admin-tournaments = <b>Toernooien.</b> Tik op een toernooi om het te sluiten.
admin-no-tournaments = Er is geen toernooi open.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Mensen: { $people } · organisator: <code>{ $organiser }</code>
admin-sign-up = Aanmelding
admin-under-way = Bezig
admin-paused = Gepauzeerd
admin-reports = <b>Open meldingen,</b> de oudste eerst. Verbannen, de naam vervangen of de gegevens wissen sluit alle meldingen over die persoon.
admin-no-reports = Er zijn geen open meldingen.
admin-someone = Iemand
admin-report-closed = Die melding is al afgehandeld. In het register van /admin staat hoe.
admin-match-in-play = Dat potje is nog bezig. De replay komt zodra het voorbij is.
admin-match-not-kept = Dat potje was niet meer opgeslagen toen de melding werd gestuurd.
admin-replay = Het gemelde potje. Zo zie je alle kaarten: <code>maumau replay { $file }</code>
admin-record = <b>Wat eigenaars hebben gedaan</b> · UTC
admin-no-record = Nog geen enkele eigenaar heeft iets gedaan.
admin-entry =
    <b>{ $what }</b>
    { $when } · door { $owner }
admin-question-over = Die vraag staat niet meer open. In het register van /admin staat wat er is gedaan.
already-so = Dat is al zo, dus er viel niets te doen.
owner-not-banned = Een eigenaar van de bot kun je niet verbannen.
ban-bad-term = Er is niemand verbannen. De duur komt direct na het ID, in uren, dagen of weken: 12h, 7d of 2w, zoals in /ban 123456789 7d spam. Zonder duur is de ban voorgoed.
ban-reason-too-long = Er is niemand verbannen. Een reden mag hoogstens { $limit ->
    [one] { $limit } teken
   *[other] { $limit } tekens
} lang zijn.
button-ban-days = { $days ->
    [one] { $days } dag
   *[other] { $days } dagen
}
button-ban = Verbannen
button-unban = Ban opheffen
button-replace-name = Vervang naam
button-restore-name = Herstel naam
button-erase = Wis gegevens
button-close-table = Sluit tafel
button-close-tournament = Sluit toernooi
button-dismiss-report = Afwijzen
button-start-maintenance = Onderhoud starten
button-stop-maintenance = Onderhoud stoppen
ask-ban = Deze persoon verbannen? Die verliest de plek aan tafel en wordt van alle tafels en ranglijsten geweerd. Kies een duur, of Ja voor een ban die geldt tot je die opheft.
ask-unban = De ban opheffen? Deze persoon kan dan weer spelen, en de scores komen terug in de ranglijsten.
ask-replace-name = Deze naam vervangen door een neutrale? Die blijft staan, hoe de persoon zich in Telegram ook noemt, en zelfs als die de eigen gegevens wist.
ask-restore-name = Deze persoon de eigen Telegram-naam weer laten gebruiken? De naam komt terug bij het volgende commando of de volgende tik.
ask-erase = Naam, level, munten, aankopen en resultaten van deze persoon wissen? Die verliest de plek aan tafel. Dit kan niet ongedaan worden gemaakt, en het is geen ban.
ask-close-table = Deze tafel sluiten zonder uitslag? Dit kan niet ongedaan worden gemaakt.
ask-close-tournament = Dit toernooi sluiten zonder winnaar? De spelers krijgen bericht. Dit kan niet ongedaan worden gemaakt.
ask-dismiss-report = Deze melding afwijzen, zonder maatregel? De kopie van het potje wordt gewist, en niemand krijgt bericht.
ask-start-maintenance = Onderhoud starten? Tot je het stopt, gaat er geen tafel open of van start, ook niet na een herstart. Lopende potjes worden uitgespeeld.
ask-stop-maintenance = Onderhoud stoppen, zodat er weer tafels opengaan?
done-ban = Verbannen
done-unban = Ban opgeheven
done-replace-name = Naam vervangen
done-restore-name = Eigen naam toegestaan
done-erase = Gegevens gewist
done-close-table = Tafel gesloten
done-close-tournament = Toernooi gesloten
done-dismiss-report = Melding afgewezen
done-start-maintenance = Onderhoud gestart
done-stop-maintenance = Onderhoud gestopt
