stop-unloaded = Impossibile caricare il tavolo. Riprova, o gioca nella chat con il bot, dove trovi il gioco completo.
stop-unreachable = Il tavolo non riesce a connettersi e continua a provare. Forse questa rete lo blocca. Puoi giocare nella chat con il bot, dove trovi il gioco completo.
stop-too-old = Per il tavolo serve un sistema o un browser più recente: almeno iOS 16.2 o Chrome 111. Gioca nella chat con il bot, dove trovi il gioco completo.
stop-expired = L’accesso di Telegram a questo tavolo è scaduto. Gioca nella chat con il bot, dove trovi il gioco completo, e riprova il tavolo più tardi.
stop-signed-out = Per giocare, apri il tavolo dalla chat del bot su Telegram.
stop-elsewhere = Il tuo tavolo è aperto altrove.
stop-banned = Chi gestisce il bot ti ha vietato di giocare.

stop-play-here = Gioca qui
stop-try-again = Riprova
stop-to-chat = Torna alla chat
