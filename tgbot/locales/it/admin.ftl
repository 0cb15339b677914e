report-whom = 🚩 Chi vuoi segnalare? Questi nomi vengono dai tuoi tavoli e dalla classifica.
report-nobody = Non ho trovato nessuno da segnalare ai tuoi tavoli o in classifica.
report-by-name = Per cercare una persona, invia /report e una parte del suo nome.
report-hidden = Nome nascosto
report-why = 🚩 Per cosa vuoi segnalare <b>{ $name }</b>? Solo chi gestisce il bot può vedere da chi arriva la segnalazione.
button-report-name = Nome
button-report-conduct = Condotta
report-sent = Grazie. Chi gestisce il bot ha ricevuto la segnalazione, e non incontrerai più quella persona in una partita rapida.
report-noted = Non incontrerai più quella persona in una partita rapida.
report-no-owners = Chi gestisce questo bot non legge le segnalazioni. La tua serve solo a tenere quella persona fuori dalle tue partite rapide.
report-too-many-open = Chi gestisce il bot deve ancora occuparsi { $limit ->
    [one] della tua ultima segnalazione
   *[other] delle tue ultime { $limit } segnalazioni
}. Dopo potrai inviarne altre.
report-too-many = Hai appena inviato varie segnalazioni. Riprova tra un’ora.
report-repeated = Hai già segnalato quella persona.
report-too-old = Quell’elenco non è più valido. Invia di nuovo /report.
reported-name = 🚩 { $when } UTC · { $name } segnala questo nome:
reported-conduct = 🚩 { $when } UTC · { $name } segnala la condotta di questa persona:

banned = Chi gestisce il bot ti ha dato un ban da tavoli e classifiche. { whom-to-ask }
banned-because = Chi gestisce il bot ti ha dato un ban: «{ $reason }». { whom-to-ask }
banned-until = Chi gestisce il bot ti ha dato un ban da tavoli e classifiche. Scade: { $until } UTC. { whom-to-ask }
banned-until-because = Chi gestisce il bot ti ha dato un ban: «{ $reason }». Scade: { $until } UTC. { whom-to-ask }
whom-to-ask = /privacy dice a chi rivolgersi.
maintenance = 🔧 Il bot è in manutenzione, quindi non si possono iniziare nuove partite. Quelle in corso si giocano fino alla fine. Riprova più tardi.

alert-database-failing = ⚠️ <b>Il database non funziona da { $time }.</b> Non si possono salvare mosse, quindi i timer sono fermi. Il log del bot spiega perché. Ti scrivo quando riparte.
alert-database-back = ✅ <b>Il database è ripartito.</b> Il guasto è durato { $time }.
alert-telegram-failing = ⚠️ <b>Il collegamento con Telegram non funziona da { $time }.</b> I dettagli sono nel log del bot. Ti scrivo quando riparte.
alert-telegram-back = ✅ <b>Il collegamento con Telegram è ripartito.</b> Il guasto è durato { $time }.

admin-in-maintenance = 🔧 <b>Manutenzione attiva</b>
admin-open-reports = 🚩 <b>Segnalazioni aperte: { $count }</b>
admin-played = <b>{ $span }</b> · persone: { $people } · partite: { $matches }
admin-this-day = Oggi
admin-this-week = Questa settimana
admin-this-month = Questo mese
admin-load =
    Persone: { $people } · ai tavoli: { $seated } · tavoli: { $tables }
    Frequenza: { $calls_a_second } al secondo · coda: { $queue_seconds } s
admin-errors =
    In funzione da { $time }
    Errori: { $errors } · avvisi: { $warnings } · 429: { $flood_waits }
picture-people = Persone che hanno giocato
picture-matches = Partite
button-span-day = Giorni
button-span-week = Settim.
button-span-month = Mesi
button-admin-people = Persone
button-admin-tables = Tavoli
button-admin-tournaments = Tornei
button-admin-reports = Segnalazioni
button-admin-replay = Replay
button-admin-record = Registro
button-refresh = Aggiorna
button-yes = Sì
admin-leaders = <b>In cima alla classifica</b>
admin-found = <b>I nomi più simili</b>
admin-none-found = Nessun nome contiene quel testo.
admin-how-to-find = Per trovare una persona, aggiungi il suo id o parte del nome: <code>/admin Anna</code>
admin-needs-id = Serve l’id numerico di una persona, come in /ban 123456789. Lo trovi con /admin seguito da un nome.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Per questo id non sono salvati né nome né progressi.
admin-is-banned = 🚫 Ban da tutti i tavoli e le classifiche.
admin-ban-until = Scade: { $until } UTC
admin-ban-reason = Motivo: { $reason }
admin-has-given-name = ✏️ Il suo nome è stato sostituito.
admin-is-seated = Al tavolo <code>{ $table }</code>.
admin-tables = <b>Tavoli aperti.</b> Toccane uno per chiuderlo.
admin-no-tables = Nessun tavolo aperto.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Lobby
admin-no-group = Nessun gruppo
admin-tournaments = <b>Tornei.</b> Toccane uno per chiuderlo.
admin-no-tournaments = Nessun torneo aperto.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Persone: { $people } · organizza: <code>{ $organiser }</code>
admin-sign-up = Iscrizioni
admin-under-way = In corso
admin-paused = In pausa
admin-reports = <b>Segnalazioni aperte,</b> dalla più vecchia. Un ban, la sostituzione del nome o la cancellazione dei dati chiude tutte quelle su quella persona.
admin-no-reports = Nessuna segnalazione aperta.
admin-someone = Qualcuno
admin-report-closed = Quella segnalazione è già stata gestita. Il registro in /admin mostra come.
admin-match-in-play = Quella partita è ancora in corso. Il replay arriva quando finisce.
admin-match-not-kept = Quella partita non era più conservata quando è arrivata la segnalazione.
admin-replay = La partita segnalata. Per vedere tutte le carte: <code>maumau replay { $file }</code>
admin-record = <b>Interventi di chi gestisce il bot</b> · UTC
admin-no-record = Chi gestisce il bot non ha ancora fatto interventi.
admin-entry =
    <b>{ $what }</b>
    { $when } · da { $owner }
admin-question-over = Quella domanda non è più aperta. Il registro in /admin mostra cosa è stato fatto.
already-so = È già così, quindi non c’era nulla da fare.
owner-not-banned = Non si può bannare chi gestisce il bot.
ban-bad-term = Nessun ban applicato. La durata va subito dopo l’id, in ore, giorni o settimane: 12h, 7d o 2w, come in /ban 123456789 7d spam. Senza durata, il ban è permanente.
ban-reason-too-long = Nessun ban applicato. Il motivo può avere al massimo { $limit ->
    [one] { $limit } carattere
   *[other] { $limit } caratteri
}.
button-ban-days = { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
}
button-ban = Banna
button-unban = Revoca ban
button-replace-name = Sostituisci nome
button-restore-name = Ripristina nome
button-erase = Cancella dati
button-close-table = Chiudi tavolo
button-close-tournament = Chiudi torneo
button-dismiss-report = Archivia
button-start-maintenance = Avvia manutenzione
button-stop-maintenance = Fine manutenzione
ask-ban = Bannare questa persona? Perde il posto e resta fuori da tutti i tavoli e le classifiche. Scegli una durata, oppure «Sì» per un ban che dura finché non lo revochi.
ask-unban = Revocare il ban? Potrà giocare di nuovo, e i suoi punteggi torneranno in classifica.
ask-replace-name = Sostituire questo nome con uno neutro? Il nuovo nome resta, comunque la persona si chiami su Telegram, anche se cancella i suoi dati.
ask-restore-name = Permettere a questa persona di usare di nuovo il suo nome Telegram? Tornerà al suo prossimo comando o tocco.
ask-erase = Cancellare nome, livello, monete, acquisti e risultati di questa persona? Perde il posto. Non si può tornare indietro, e non è un ban.
ask-close-table = Chiudere questo tavolo senza risultato? Non si può tornare indietro.
ask-close-tournament = Chiudere questo torneo senza che vinca nessuno? Chi partecipa riceverà un avviso. Non si può tornare indietro.
ask-dismiss-report = Archiviare questa segnalazione senza provvedimenti? La sua copia della partita viene eliminata, e nessuno riceve avvisi.
ask-start-maintenance = Avviare la manutenzione? Finché non la termini nessun tavolo si apre o inizia a giocare, nemmeno dopo un riavvio. Le partite in corso si giocano fino alla fine.
ask-stop-maintenance = Terminare la manutenzione, così i tavoli riaprono?
done-ban = Ban applicato
done-unban = Ban revocato
done-replace-name = Nome sostituito
done-restore-name = Nome ripristinato
done-erase = Dati cancellati
done-close-table = Tavolo chiuso
done-close-tournament = Torneo chiuso
done-dismiss-report = Segnalazione archiviata
done-start-maintenance = Manutenzione avviata
done-stop-maintenance = Manutenzione terminata
