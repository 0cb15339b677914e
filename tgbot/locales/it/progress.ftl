stats-level = <b>{ $xp } XP</b> · livello { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Classifica del mese: { $rank }º posto ({ $score } XP)
stats-month-unranked = Classifica del mese: non ci sei ancora
stats-skill = Classifica abilità: { $rank }º posto (rating { $score })
stats-skill-unranked = Classifica abilità: gioca contro altre persone a 100 punti o più, in un gruppo o con /invite o /quick
stats-ranks-hidden = Posizioni globali: solo in privato
stats-matches = Partite: { $matches } · vinte: { $wins } ({ $rate }%)
stats-streak = Vittorie di fila: { $streak } · record: { $best }
stats-best-round = Miglior manche: { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}
stats-bluffs = Bluff riusciti: { $away } · scoperti: { $caught }
stats-challenges = +4 contestati con successo: { $won }
stats-ultima = Última: { $calls ->
    [one] { $calls } dichiarazione
   *[other] { $calls } dichiarazioni
} · { $catches ->
    [one] { $catches } colpo a segno
   *[other] { $catches } colpi a segno
}
stats-goals = Sfide giornaliere e settimanali completate: { $count }
stats-partner = Miglior partner: { $name }
stats-partner-hidden = Miglior partner: <i>nome nascosto</i>
stats-never-played = Non hai ancora finito una partita. Con /learn impari a giocare, e con /play ne inizi una!
picture-level = Livello
picture-results = Ultimi risultati
picture-rating = Rating
picture-unrated = Ancora senza rating
picture-private = Solo in privato
level-newcomer = Matricola
level-apprentice = Apprendista
level-regular = Habitué
level-tactician = Stratega
level-veteran = Vecchia guardia
level-ace = Asso
level-master = Fuoriclasse
level-grandmaster = Fenomeno
level-legend = Leggenda

ranking-month = 🏆 <b>XP del mese</b> · { $scope }
ranking-skill = 🧠 <b>Abilità di sempre</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = non ancora in classifica
ranking-empty-month = Questo mese nessuno ha finito una partita.
ranking-empty-skill = Nessuno ha ancora un rating. Serve una partita a 100 punti o più, con persone da entrambe le parti.
ranking-page = Pagina { $page } di { $pages }
ranking-own-hidden = Il tuo nome è nascosto, quindi la tua posizione la vedi solo tu.
ranking-not-yours = Quella classifica è di un’altra persona. Invia /ranking per avere la tua.
button-ranking-month = Mese
button-ranking-skill = Abilità
button-ranking-group = Questo gruppo
button-ranking-global = Globale
button-hide-name = Nascondi nome
button-show-name = Mostra nome

challenges = 🎯 <b>Sfide</b> · { $name }
challenges-daily = <b>Oggi</b> · le prossime tra { $time }
challenges-weekly = <b>Questa settimana</b> · la prossima tra { $time }
challenges-count = <i>Contano solo le partite che giochi fino alla fine, una volta concluse. Non contano le carte pescate quando potevi giocare, né le mosse fatte al posto tuo.</i>
challenge-finish-matches = Finisci { $goal ->
    [one] { $goal } partita
   *[other] { $goal } partite
}
challenge-win-rounds = Vinci { $goal } manche
challenge-play-red = Gioca { $goal ->
    [one] { $goal } carta rossa
   *[other] { $goal } carte rosse
}
challenge-play-blue = Gioca { $goal ->
    [one] { $goal } carta blu
   *[other] { $goal } carte blu
}
challenge-play-green = Gioca { $goal ->
    [one] { $goal } carta verde
   *[other] { $goal } carte verdi
}
challenge-play-yellow = Gioca { $goal ->
    [one] { $goal } carta gialla
   *[other] { $goal } carte gialle
}
challenge-switch-colour = Cambia colore senza Jolly { $goal ->
    [one] { $goal } volta
   *[other] { $goal } volte
}
challenge-call-ultima = Dichiara Última in { $goal } manche
challenge-win-match = Vinci una partita
challenge-score-points = Fai { $goal ->
    [one] { $goal } punto
   *[other] { $goal } punti
}
challenge-go-out = Vinci una manche giocando tu l’ultima carta
challenge-play-skips = Gioca { $goal } Stop
challenge-play-reverses = Gioca { $goal ->
    [one] { $goal } carta
   *[other] { $goal } carte
} Cambio giro
challenge-play-plus-twos = Gioca un +2 per { $goal ->
    [one] { $goal } volta
   *[other] { $goal } volte
}
challenge-play-wilds = Gioca { $goal ->
    [one] { $goal } Jolly semplice
   *[other] { $goal } Jolly semplici
}
challenge-play-honest-fours = Gioca un +4 onesto { $goal ->
    [one] { $goal } volta
   *[other] { $goal } volte
}
challenge-play-drawn = Quando non hai carte giocabili, pescane una e giocala, { $goal ->
    [one] { $goal } volta
   *[other] { $goal } volte
}
challenge-play-twins = Gioca una carta su una identica { $goal ->
    [one] { $goal } volta
   *[other] { $goal } volte
}
challenge-pass-on-plus-two = Rilancia una catena di +2 per { $goal ->
    [one] { $goal } volta
   *[other] { $goal } volte
}
challenge-stop-rivals = Gioca ⊘, +2 o +4 contro rivali che hanno una o due carte, { $goal ->
    [one] { $goal } volta
   *[other] { $goal } volte
}
challenge-win-big-rounds = Vinci { $goal } manche da almeno 50 punti
challenge-catch-ultima = Becca tra i rivali chi non ha dichiarato Última
challenge-week-play-days = Finisci una partita in { $goal ->
    [one] { $goal } giorno
   *[other] { $goal } giorni diversi
}
challenge-week-win-matches = Vinci { $goal ->
    [one] { $goal } partita
   *[other] { $goal } partite
}
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Vinci { $goal } manche chiudendo con una carta speciale
challenge-week-get-away-with-bluff = Metti a segno un bluff
challenge-week-go-out-on-four = Vinci una manche chiudendo con un +4
challenge-week-catch-bluff = Smaschera un bluff

achievements = <b>Imprese</b> · { $earned } su { $total }
achievements-so-far = finora { $progress }
achievement-first-match = Debutto
achievement-first-match-goal = finisci una partita
achievement-first-win = Prima vittoria
achievement-first-win-goal = vinci una partita
achievement-hundred-matches = Cento di queste
achievement-hundred-matches-goal = finisci { $goal ->
    [one] { $goal } partita
   *[other] { $goal } partite
}
achievement-beat-people = Sotto a chi tocca
achievement-beat-people-goal = vinci { $goal ->
    [one] { $goal } partita
   *[other] { $goal } partite
} contro altre persone
achievement-beat-master = Scacco al Maestro
achievement-beat-master-goal = vinci una partita contro il Maestro, a coppie e senza varianti
achievement-win-streak = Inarrestabile
achievement-win-streak-goal = vinci { $goal ->
    [one] { $goal } partita
   *[other] { $goal } partite
} di fila
achievement-days-running = Immancabile
achievement-days-running-goal = gioca per { $goal ->
    [one] { $goal } giorno
   *[other] { $goal } giorni
} di fila
achievement-huge-round = Colpo grosso
achievement-huge-round-goal = fai { $goal ->
    [one] { $goal } punto
   *[other] { $goal } punti
} in una manche
achievement-shutout = Cappotto
achievement-shutout-goal = vinci una partita di almeno due manche senza perderne nessuna
achievement-comeback = Rimonta
achievement-comeback-goal = vinci recuperando 50 punti di svantaggio
achievement-long-chain = Reazione a catena
achievement-long-chain-goal = porta una catena di +2 a 6 carte
achievement-bluffer = Faccia di bronzo
achievement-bluffer-goal = metti a segno { $goal } bluff
achievement-lie-detector = Macchina della verità
achievement-lie-detector-goal = smaschera { $goal } bluff
achievement-quick-finger = Dito lesto
achievement-quick-finger-goal = becca { $goal ->
    [one] { $goal } rivale
   *[other] { $goal } rivali
} con Última

shop =
    🛍 <b>Negozio</b> · { $name }
    Hai { $coins ->
        [one] { $coins } moneta
       *[other] { $coins } monete
    } 🪙
shop-hint = Distintivi e titoli vanno accanto al tuo nome, i temi sui tuoi tavoli. Guadagna monete in /challenges.
button-plain-name = Solo il nome
name-now-plain = Non porti distintivi né titoli. Toccane uno dei tuoi per sfoggiarlo.
item-clover = Trifoglio
item-sardine = Sardina
item-rooster = Gallo
item-fox = Volpe
item-top-hat = Cilindro
item-crown = Corona
item-lucky = Talismano
item-night-owl = Insonne
item-poker-face = Sfinge
item-card-shark = Squalo
item-big-bad = Terrore
item-classic = Classico
item-azulejo = Azulejo
item-midnight = Notte
item-sunset = Tramonto

button-remind = Promemoria
button-no-reminder = No promemoria
button-keep-reminding = 🔔 Continua a ricordarmelo
button-stop-reminding = 🔕 Basta avvisi
reminder = 🌈 <b>Ti va una manche?</b> Le sfide di oggi:
reminder-last = I precedenti sono rimasti senza risposta, quindi questo è il mio ultimo promemoria.
reminder-on = 🔔 Ti scriverò più o meno a quest’ora, nei giorni in cui non hai giocato. Dopo { $count } promemoria di fila senza risposta, smetto.
reminder-off = 🔕 Niente più promemoria.
reminder-where = Puoi cambiare idea in /challenges.

button-season = Bilancio
button-season-people = Persone
button-season-pairs = Coppie
season-people = 📅 <b>Bilancio</b> · { $month }
season-pairs = 📅 <b>Bilancio delle coppie</b> · { $month }
season-legend = <i>vinte / giocate · punti fatti–subiti</i>
season-legend-abandoned = <i>🚪 abbandoni o forfait: in classifica sono peggio di una sconfitta</i>
season-empty = Ancora nessun risultato. Serve una partita qui, con persone da entrambe le parti.
season-no-pairs = Nessuna coppia ha risultati. Servono due persone in coppia, contro altre persone.
season-over = { $count ->
    [one] 🏆 <b>Primo posto</b> · { $month }
   *[other] 🏆 <b>Primo posto a pari merito</b> · { $month }
}
season-winner = 🥇 <b>{ $name }</b> ha vinto { $won ->
    [one] { $won } partita
   *[other] { $won } partite
} su { $played }
season-best-pair = 🤝 Miglior coppia: <b>{ $name }</b>, con { $won } su { $played }
season-see-ranking = La classifica completa è in /ranking, alla voce «Bilancio».

history-group = 📜 <b>Lo storico del gruppo</b>
history-own = 📜 <b>Il tuo storico</b>
history-empty = Non ci sono partite concluse da mostrare. Con /play ne inizi una!
history-files = Scegli il numero di una partita per l’analisi, o tocca 📄 per il file del replay.
history-kind = { $kind ->
    [solo] Contro i computer
    [invited] Su invito
    [quick] Partita rapida
    [tournament] Partita di torneo
   *[other] Partita
}
history-outcome = { $outcome ->
    [won] hai vinto
    [lost] hai perso
    [forfeited] hai perso per forfait
    [nothing] per te non conta
   *[left] hai abbandonato
}
history-no-result = Chiusa senza risultato
history-left = 🚪 Abbandono: { $names }
history-nothing = Non conta per: { $names }
history-computer = 🤖 un computer
history-computers = 🤖 Due computer
history-nobody-won = Non ha vinto nessuno
history-more = e { $count } in più
history-tournament = 🏆 Torneo · { $pairs ->
    [one] { $pairs } coppia
   *[other] { $pairs } coppie
} · { $rounds } round
history-place = Per te: { $place }º posto, con { $wins ->
    [one] { $wins } vittoria
   *[other] { $wins } vittorie
}
button-newer = ◀ Più recenti
button-older = Meno recenti ▶

replay-missing = Quella partita non ha un file: non è stata giocata fino alla fine, o non è più conservata.

stats-trophies = 🏆 Tornei vinti: { $count }
stats-rivals = <b>Rivali</b> (vinte–perse)
stats-levels = <b>Contro i computer</b> (vinte–perse)
stats-form-first = 🎓 Buone scelte nell’ultima partita valutata: { $now }%
stats-form = 🎓 Buone scelte { $count ->
    [one] nell’ultima partita valutata
   *[other] nelle ultime { $count } partite valutate
}: { $bars } da { $before }% a { $now }%
stats-rival-met = in { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
