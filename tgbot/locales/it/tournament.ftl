button-settings-access = Accesso
option-organisers = Chi apre i tornei: { $value }
organisers-anyone = Chiunque
organisers-admins = Admin
about-organisers = Chi può aprirne uno con /tournament. Chiunque nel gruppo può iscriversi, e gli admin possono sempre gestirlo.

tournament-sign-up = 🏆 <b>Torneo: iscrizioni aperte</b>
tournament-organiser = Organizzato da { $name }
tournament-rounds = 🔁 Round: { $count }, a coppie, senza eliminazioni
tournament-rounds-auto = 🔁 Round: per ora { $count }, a coppie, senza eliminazioni
tournament-limit = ⏳ Tempo limite: { $minutes } min a round
tournament-prizes = 🏆 Per chi vince: un trofeo se si gioca almeno in { $trophy }, e anche monete se almeno in { $coins }
tournament-too-short = Niente trofeo né monete: { $rounds ->
    [one] serve almeno { $rounds } round
   *[other] servono almeno { $rounds } round
}.
tournament-count = <b>Iscrizioni: { $count } su { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 In attesa che l’altra metà della coppia tocchi il loro nome: { $names }
tournament-drawn = 🎲 Partner a sorteggio: { $names }
tournament-computer-pairs = 🤖 Coppie di computer: { $count }
tournament-hint = <i>Chi organizza dà il via quando si è almeno in { $count }, o se i computer fanno numero. Le iscrizioni restano aperte per una settimana, e intanto puoi giocare altrove.</i>
tournament-tap-join = { $name }, organizzi tu, ma non sei in lista perché non posso ancora scriverti. Tocca «Partecipa» per giocare. Si aprirà la nostra chat privata, dove arrivano le tue carte.
tournament-expired = In una settimana nessuno ha dato il via al torneo, quindi le iscrizioni si sono chiuse. Con /tournament nel gruppo ne apri un altro.
tournament-deserted = In lista non c’è nessuno, quindi le iscrizioni si sono chiuse. Con /tournament apri un altro torneo.
tournament-group-lost = Non faccio più parte del gruppo, quindi le iscrizioni si sono chiuse.
tournament-sign-up-cancelled = Chi organizza o un admin ha annullato il torneo prima dell’inizio. Con /tournament nel gruppo ne apri un altro.
button-tournament-as-a-pair = 🤝 In coppia
button-tournament-withdraw = Ritirati
button-tournament-computers = 🤖 Più computer

tournament-set-up = ⚙️ <b>Cosa vuoi cambiare?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Quanti round?</b> Il minimo per il trofeo è { $rounds }.
    [target] 🏁 <b>Quanti punti per vincere una partita?</b>
    [minutes] ⏳ <b>Quanti minuti a round, al massimo?</b>
   *[computers] 🤖 <b>Quante coppie di computer?</b>
}
tournament-manage = ⚙️ <b>Tocca una coppia per espellerla,</b> oppure annulla l’intero torneo.
tournament-ask-remove = ❓ <b>Espellere { $team }?</b> La coppia non potrà rientrare. I suoi risultati restano validi e, a meno che non si sia mai presentata, i computer continuano al suo posto.
tournament-ask-cancel = ❓ <b>Annullare il torneo?</b> Le partite concluse mantengono XP e rating. Quelle in corso si interrompono, tranne la tua.
button-tournament-rounds = 🔁 Round
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Tempo limite
button-tournament-computer-pairs = 🤖 Computer
button-tournament-auto = Auto
button-tournament-cancel = Annulla il torneo
button-tournament-done = Fatto
button-tournament-back = No, indietro
button-tournament-yes-cancel = Sì, annullalo
button-tournament-yes-remove = Sì, espelli
button-tournament-pause = ⏸ Pausa
button-tournament-go-on = ▶️ Avanti
button-tournament-manage = ⚙️ Gestisci

tournament-round = 🏆 <b>Torneo: round { $round } di { $rounds }</b>
tournament-playing = Si gioca nelle chat private, per { $minutes } min al massimo.
tournament-break = Le carte arrivano tra un attimo.
tournament-paused = ⏸ In pausa finché chi organizza non fa ripartire il torneo, per due ore al massimo.
tournament-will-pause = ⏸ Dopo questo round ci sarà una pausa.
tournament-bye = ☕ { $team }: riposo, che vale una vittoria
tournament-stand-ins = 💤 Un computer sostituisce { $names }. Tocca «Partecipa» per prendere il tuo posto.
tournament-latecomers = 👋 In gioco dal round { $round }: { $names }
tournament-open-place = 🙋 Arrivi ora? Tocca «Partecipa» per prendere il posto di un computer, finché non inizia l’ultimo round.
tournament-standings = <b>Classifica</b>
tournament-figures = <i>Vinte–perse · vittorie dei rivali · differenza punti</i>
tournament-column-record =
    Vinte–
    perse
tournament-column-absences =
    Round
    saltati
tournament-column-opponents =
    Vittorie
    dei rivali
tournament-column-points =
    Differenza
    punti
tournament-absences = 🏳 Round persi per forfait o saltati: in classifica sono peggio di una sconfitta. Una coppia che non si è mai presentata è ultima.
tournament-after-round = Classifica dopo il round { $round }

tournament-podium = Il podio
tournament-too-few-left = Finisce dopo il round { $round } di { $rounds }, perché resta una sola coppia.
tournament-nobody-left = Finisce dopo il round { $round } di { $rounds }, perché tra ritiri ed espulsioni non resta nessuno.
tournament-champions = 🏆 <b>Coppia vincitrice: { $team }</b>
tournament-no-champions = <b>Stavolta nessuna coppia vincitrice:</b> quella in testa non ha vinto nessuna partita. Con /tournament apri un altro torneo.
tournament-trophies = { $coins ->
    [0] Un trofeo in /stats per { $names }.
   *[other] Un trofeo in /stats e { $coins } 🪙 a testa per { $names }.
}
tournament-no-trophy = Niente trofeo, perché si è giocato in meno di { $count }.
tournament-trophy-unearned = Il trofeo va solo a chi ha giocato fino in fondo almeno metà delle partite della sua coppia.
tournament-last-round = L’ultimo round
tournament-cancelled = Il torneo è stato annullato. Le partite concluse mantengono XP e rating. Con /tournament ne apri un altro.

tournament-partner-gone = Chi faceva coppia con te non è più in lista. Tu sì, e farai coppia per sorteggio, a meno che tu non scelga un’altra persona nel gruppo.
tournament-you-won = ✅ Round { $round }: <b>hai battuto { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Round { $round }: <b>hai perso contro { $team }</b>, { $us }–{ $them }.
tournament-level = Hanno deciso i punti rimasti in mano.
tournament-you-won-by-forfeit = ✅ Round { $round }: hai vinto, perché alla fine la coppia rivale non c’era.
tournament-you-forfeited = 🏳 Round { $round }: hai perso, perché alla fine non c’era nessuno della tua coppia.
tournament-no-result = Round { $round }: la tua partita è stata interrotta, e non è né una vittoria né una sconfitta.
tournament-replayed = La tua partita è stata interrotta, quindi l’hanno giocata i computer per entrambe le coppie.
tournament-you-had-the-bye = ☕ Round { $round }: eri di riposo, che vale una vittoria.
tournament-your-place = La tua posizione: <b>{ $place } su { $count }</b> (vinte: { $wins }, perse: { $losses })
tournament-changed = 🔀 <b>Il tuo round { $round } è cambiato.</b>
tournament-who-withdrew = Ritiro di { $names }.
tournament-who-was-removed = Chi organizza o un admin ha espulso { $names }.
tournament-new-pair = 👋 Dal round { $round } la tua coppia è <b>{ $team }</b>.
tournament-you-meet = Nel round { $round } affronti <b>{ $team }</b>. Le tue carte arrivano in questa chat.
tournament-computers-replace = Un computer gioca per chi non è più nel torneo.
tournament-walkover = Quella coppia è fuori dal torneo, quindi giochi contro i suoi computer, e vinci per forfait se resti fino alla fine.
tournament-your-bye = ☕ Nel round { $round } sei di riposo, che vale una vittoria. Ti avviso quando il round finisce.
tournament-stand-in = 💤 <b>La tua partita è iniziata e un computer ti sostituisce.</b> Il posto passa a te appena finisci all’altro tavolo, o appena lasci quel tavolo con /leave.
tournament-you-are-first = 🏆 <b>Hai vinto il torneo!</b>
tournament-pair-is-first = La tua coppia ha vinto il torneo.
tournament-your-trophy = { $coins ->
    [0] Il tuo trofeo è in /stats.
   *[other] Il tuo trofeo è in /stats, e hai { $coins } 🪙 in più da spendere in /shop.
}
tournament-they-won = Il torneo è finito: hanno vinto <b>{ $team }</b>. Grazie di aver giocato!
tournament-nobody-won = Il torneo è finito, e non ha vinto nessuno.
tournament-was-cancelled = Chi organizza o un admin ha annullato il torneo. Le tue partite concluse mantengono XP e rating.
tournament-called-off = Chi gestisce il bot ha annullato il torneo. Le eventuali partite concluse mantengono XP e rating.
tournament-match-goes-on = La tua partita si gioca fino alla fine e conta, perché vi partecipa chi ha annullato il torneo.
tournament-you-were-removed = Chi organizza o un admin ha deciso la tua espulsione dal torneo. I tuoi risultati restano validi.
tournament-you-withdrew = Sei fuori dal torneo. Se chi faceva coppia con te resta, giocherà insieme a un computer.
tournament-ask-withdraw = ❓ <b>Vuoi ritirarti definitivamente?</b> Abbandoni l’eventuale partita in corso, e un computer affianca chi fa coppia con te.
button-tournament-yes-withdraw = Sì, mi ritiro
button-tournament-stay = No, resto

tournament-time-up = ⏳ Tempo scaduto. Vince la coppia in vantaggio o, a parità di punteggio, quella con meno punti in mano.
tournament-ask-leave = { $name }, vuoi abbandonare la tua partita del torneo? { leave-costs }
tournament-ask-leave-free = { $name }, vuoi abbandonare la tua partita del torneo? Non hai fatto mosse, quindi non entra nei tuoi risultati, a meno che la tua coppia non perda per forfait.
tournament-may-forfeit = Se alla fine non c’è nessuno della tua coppia, la coppia perde per forfait.
tournament-you-left-free = Hai abbandonato prima della tua prima mossa, quindi questa partita non entra nei tuoi risultati, a meno che la tua coppia non perda per forfait.
tournament-still-in = Se sei ancora nel torneo, torni in gioco al prossimo round. In /tournament trovi il pulsante per ritirarti.
tournament-match-paused = ⏸ <b>Sono tutti assenti: la partita è in pausa.</b> Se nessuno torna entro { $time }, una coppia senza nessuno presente perde.
tournament-match-empty = Non giocava nessuno, quindi questa partita si è chiusa.
tournament-match-stopped = Questa partita del torneo è stata interrotta e non entra nei tuoi risultati.
tournament-news-follows = 🏆 Ti aggiorno sul torneo appena tutti i tavoli hanno finito.
tournament-no-more-rounds = Il torneo è stato annullato, quindi questa era la tua ultima partita del torneo.

tournament-next-match = È in corso il round { $round } di { $rounds }.
tournament-next-other-tables = ⏳ Il round { $following } di { $rounds } inizia quando tutti i tavoli hanno finito, entro { $minutes } min.
tournament-next-last-tables = ⏳ Saprai la tua posizione finale quando tutti i tavoli avranno finito, entro { $minutes } min.
tournament-next-deal = Il round { $round } di { $rounds } inizia tra un attimo.
tournament-next-place = 🏆 Il torneo è finito. La tua posizione finale: { $place }
tournament-next-nothing = Non hai altre partite in questo torneo.

tournament-joined = Sei in lista, e farai coppia per sorteggio. Le tue carte arriveranno nella nostra chat privata.
tournament-joined-asking = Sei in lista. Ora chi fa coppia con te deve toccare il pulsante con il tuo nome. Se non lo fa nessuno, farai coppia per sorteggio.
tournament-joined-paired = Siete in lista come coppia. Le tue carte arriveranno nella nostra chat privata.
tournament-joined-late = Prendi il posto di un computer dal prossimo round. Le tue carte arriveranno nella nostra chat privata. Per il trofeo devi giocare metà delle partite della tua coppia.
refused-joined-already = Sei già in lista. Le carte arriveranno quando chi organizza darà il via.
refused-paired-already = Sei già in coppia. Per cambiare, ritirati e iscriviti di nuovo.
refused-partner-taken = Quella persona non cerca più partner.
refused-tournament-full = Nel torneo non c’è posto per più di { $limit ->
    [one] { $limit } persona
   *[other] { $limit } persone
}.
refused-too-few-to-start = Bisogna essere almeno in { $count }, o aggiungere computer per fare numero.
refused-tournament-started = Il torneo è già iniziato.
refused-no-place-left = Il torneo è già iniziato, e non ci sono più posti per chi arriva ora.
refused-out-for-good = Sei fuori da questo torneo per ritiro o espulsione, quindi non puoi rientrare.
tournament-has-started = Il primo round è iniziato, nelle chat private.
tournament-cards-come = Sei nel torneo. Le tue carte arrivano nella nostra chat privata.
tournament-over = Quel torneo è finito. Con /tournament ne apri un altro, in un gruppo.
refused-not-in-tournament = Non sei in questo torneo.
tournament-withdrawn = Ritiro confermato.
tournament-confirm-in-private = Conferma nella nostra chat privata, per favore.
tournament-exists = Questo gruppo ha già un torneo, e può averne uno solo alla volta.
too-many-tournaments = Tra quelli che organizzi e quelli che giochi, hai già { $limit ->
    [one] { $limit } torneo
   *[other] { $limit } tornei
}. Annullane uno, ritirati da uno o aspetta che uno finisca.
tournament-in-groups = I tornei si giocano nei gruppi. Aggiungimi a un gruppo e invia lì /tournament.
tournament-admins-only = In questo gruppo solo gli admin possono aprire un torneo.
tournament-organiser-only = Può farlo solo chi organizza o un admin.
refused-own-pair = Non puoi espellere la tua coppia. Puoi ritirarti.
refused-pair-is-out = In quella coppia non resta nessuno da espellere.
refused-last-round = È in corso l’ultimo round. Ora può annullare il torneo solo un admin che non vi ha preso parte.
tournament-pair-removed = La coppia è stata espulsa. I suoi risultati restano validi.
tournament-pausing = Il prossimo round ti aspetta, per due ore al massimo.
tournament-pause-spent = Le due ore di questa pausa sono finite, quindi si passa al prossimo round. Dopo potrai fare un’altra pausa.
tournament-going-on = Il torneo continua.
tournament-no-votes = Nessun voto può chiudere una partita del torneo o espellere chi la gioca. Chi organizza può espellere una coppia, e tu puoi abbandonare con /leave.
tournament-not-a-table = In un torneo non si vota. Chi organizza o un admin può espellere una coppia o annullare il torneo, con ⚙️ sotto /tournament. Se intendevi un tavolo, rispondi al suo messaggio.
