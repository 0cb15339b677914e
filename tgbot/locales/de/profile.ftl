bot-about = Mau-Mau auf portugiesische Art. Spiel Karten mit deinen Leuten in einer Gruppe oder gegen Computer.
bot-description =
    Dieses Mau-Mau ist ein flottes Kartenspiel aus Portugal: Leg Farbe auf Farbe oder Zahl auf Zahl, kontere +2 mit +2, bluffe mit einer +4 und drück Última vor allen anderen.

    Spiel im Zweierteam oder alle gegen alle, in einer Gruppe oder gleich hier gegen Computer.
language-name = Deutsch

command-play = Eine Partie spielen
command-table = Den Tisch noch mal zeigen
command-stats = Level, Aufgaben, Rangliste, Shop, Verlauf
command-rules = Spielregeln
command-settings = Sprache und Hausregeln
command-leave = Meinen Platz aufgeben
command-notify = Bescheid bei der nächsten Partie hier
command-help = Hilfe
command-privacy = Daten ansehen, exportieren, löschen
command-admin = Aktivität, Leute, Tische, Wartung
command-ban = Sperren: ID, Dauer wie 7d, Grund
command-unban = Sperre aufheben, per ID
command-invite = Leute per Link einladen
command-quick = Mit Fremden spielen
command-tournament = Ein Turnier veranstalten
