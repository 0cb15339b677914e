bot-about = Mau-Mau, het Portugese kaartspel. Speel met vrienden in een groep, of tegen computers.
bot-description =
    Mau-Mau is een vlot kaartspel uit Portugal: volg de kleur of het cijfer, stapel +2 op +2, bluf met een +4 en druk als eerste op Última.

    Speel in duo’s of ieder voor zich, in een groep of gewoon hier tegen computers.
language-name = Nederlands

command-play = Een potje spelen
command-table = De tafel opnieuw tonen
command-stats = Level, opdrachten, ranglijst, winkel en geschiedenis
command-rules = Spelregels
command-settings = Taal en huisregels
command-leave = Mijn plek opgeven
command-notify = Seintje bij het volgende potje hier
command-help = Hulp
command-privacy = Mijn gegevens: inzien, exporteren, wissen
command-admin = Activiteit, mensen, tafels en onderhoud
command-ban = Verbannen: ID, duur zoals 7d, reden
command-unban = Een ban opheffen, op ID
command-invite = Vrienden uitnodigen met een link
command-quick = Spelen met onbekenden
command-tournament = Een toernooi houden
