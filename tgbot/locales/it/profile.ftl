bot-about = Mau-Mau, il gioco di carte portoghese. Gioca con gli amici in un gruppo, o contro i computer.
bot-description =
    Mau-Mau è un veloce gioco di carte portoghese: abbina il colore o il numero, rilancia i +2, bluffa con un +4 e premi Última prima di tutti.

    Gioca a coppie o tutti contro tutti, in un gruppo o proprio qui contro i computer.
language-name = Italiano

command-play = Gioca una partita
command-table = Mostra di nuovo il tavolo
command-stats = Livello, sfide, classifica, negozio e storico
command-rules = Come si gioca
command-settings = Lingua e varianti
command-leave = Lascia il posto
command-notify = Avvisami della prossima partita qui
command-help = Aiuto
command-privacy = I miei dati: vedi, esporta, cancella
command-admin = Attività, persone, tavoli e manutenzione
command-ban = Banna: id, durata (es. 7d), motivo
command-unban = Revoca un ban, per id
command-invite = Invita amici con un link
command-quick = Gioca con gente nuova
command-tournament = Organizza un torneo
