welcome =
    🌈 <b>Ti do il benvenuto a Mau-Mau!</b>

    { welcome-pitch }

    Gioca subito contro i computer, trova compagnia, oppure aggiungimi a un gruppo e invia lì /play.
welcome-pitch = Liberati delle tue carte prima di tutti. Rilancia i +2, bluffa con un +4 e non dimenticare di premere Última.
welcome-group =
    🌈 <b>Ecco Mau-Mau!</b>
    Invia /play@{ $bot } per aprire un tavolo. Chi gioca riceve le carte in privato, e i posti vuoti vanno ai computer.
help = <b>I comandi di Mau-Mau</b>
help-more =
    /play è per due coppie. Per giocare tutti contro tutti, da 2 a 10, invia
    <code>/play individual</code>
help-at-a-table =
    <b>Al tavolo</b>
    /hand ti mostra di nuovo le carte, /end chiude il tavolo senza risultato e /kick espelle una persona.
not-understood = Capisco solo i comandi. Prova /play o /help.
unknown-command = Non conosco questo comando. Trovi i miei in /help.
unknown-nearest = Non conosco questo comando. Intendevi /{ $name }?
rules-deck =
    <b>Il mazzo: 108 carte</b>
    ×2 indica due copie di ciascuna.
    = 20 indica 20 punti l’una.
    🔴 rosso · 🔷 blu
    💚 verde · ⭐ giallo
    ⊘ Stop · ⇄ Cambio giro · 🌈 Jolly
rules = <b>Come si gioca a Mau-Mau</b>
rules-pairs = Si gioca in quattro, a coppie, con sette carte a testa.
rules-individual = Si gioca da 2 a 10, tutti contro tutti, con sette carte a testa.
rules-target = Vince chi arriva prima a { $target ->
    [one] { $target } punto
   *[other] { $target } punti
}.
rules-one-round = La partita si decide in una sola manche.
rules-turn =
    <b>Quando tocca a te</b>
    Gioca una carta con lo stesso colore, numero o simbolo di quella in tavola.
rules-draw-one = Oppure pescane una: se è giocabile, puoi calarla subito.
rules-draw-until-fit = Oppure pesca finché trovi una carta giocabile, poi giocala o tienila.
rules-cards =
    <b>Carte speciali</b>
    ⊘ Chi segue salta il turno.
    ⇄ Il giro cambia verso.
    +2 Chi segue pesca due carte e salta il turno, oppure risponde con un +2 e gira tutta la penalità a chi viene dopo.
    🌈 Va su qualsiasi carta e decide il colore.
    🌈+4 Lo stesso, e in più chi segue pesca quattro carte e salta il turno.
rules-stacking = Un +4 può sempre rispondere a un +2 o a un +4, e gira tutta la penalità a chi segue.
rules-duel = In due, ⇄ vale come ⊘.
rules-bluffing =
    <b>Il bluff</b>
    Un +4 è onesto solo se non avevi altre carte giocabili. Chi segue può contestarlo. Se era un bluff, le quattro carte le peschi tu e chi ha contestato gioca. Se era onesto, chi ha contestato ne pesca sei.
rules-stacking-is-honest = Un +4 in risposta a una penalità non si può contestare.
rules-ultima =
    <b>Última</b>
    Ti resta una carta sola? Premi Última prima di chiunque altro, o ne peschi due. Per non rischiare, premi nel tuo turno, quando ne hai ancora due. Se premi a vuoto, per due secondi non puoi beccare nessuno.
rules-scoring-pairs =
    <b>I punti</b>
    Gioca la tua ultima carta, e la tua squadra incassa i punti rimasti in mano ai rivali.
rules-scoring-with-partner =
    <b>I punti</b>
    Gioca la tua ultima carta, e la tua squadra incassa i punti rimasti in mano ai rivali e a chi fa coppia con te.
rules-scoring-individual =
    <b>I punti</b>
    Gioca la tua ultima carta, e incassi i punti di tutte le altre mani.
rules-values =
    0–9: il loro valore
    ⊘ ⇄ +2: 20 punti
    🌈 🌈+4: 50 punti
rules-blocked = Se non resta nulla da pescare e nessuno gioca una carta, la manche è bloccata: la vince la parte con meno punti in mano. In caso di pareggio nessuno fa punti.
rules-without-teams =
    <b>Tutti contro tutti</b>
    Da 2 a 10 persone. Chi vince una manche incassa i punti di tutte le altre mani. { rules-duel }
rules-clock =
    <b>Assenza e abbandono</b>
    Hai { $time } a turno. Se il tempo scade, peschi e passi. Se succede per due turni di fila, un computer gioca per te finché non torni. Se sono tutti assenti la partita va in pausa, e se nessuno torna si chiude senza risultato. Se abbandoni, o fai meno della metà delle tue mosse, conta come sconfitta e non guadagni nulla.
rules-no-clock =
    <b>Assenza e abbandono</b>
    Qui, contro i computer, i tuoi turni non hanno limiti di tempo. La partita ti aspetta per una settimana, poi si chiude senza risultato. Se abbandoni, conta come sconfitta e non guadagni nulla. Con altre persone, ogni turno è a tempo.
button-play = Gioca
button-to-challenges = 🎯 Sfide
button-to-ranking = 🏆 Classifica
button-to-shop = 🛍 Negozio
button-to-history = 📜 Storico
button-to-export = 📦 Esporta
button-to-forget = 🗑 Dimenticami
button-to-report = 🚩 Segnala

welcome-new =
    🌈 <b>Ti do il benvenuto a Mau-Mau!</b>

    { welcome-pitch }

    È la prima volta? Per imparare basta una manche guidata.
next-challenge = Ti aspetta in /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 D’ora in poi affronti il livello Esperto, a meno che tu non abbia scelto un livello in /settings.
about-level-private = Se non scegli, è Facile fino alla tua prima vittoria, poi Esperto.

button-learn = 🎓 Impara in 2 minuti
button-leave-lesson = Esci dalla lezione
button-resume-lesson = Torna alla lezione
lesson-elsewhere = 🎓 La lezione è una manche guidata, nella nostra chat privata.
lesson-heading = 🎓 <b>Lezione</b> · passo { $step } di { $steps }
lesson-intro = Tu e { $partner } fate coppia. I numeri qui sopra dicono quante carte ha ognuno: chi le finisce prima vince la manche.
lesson-cards = Le tue carte: { $cards }
lesson-colour = Una carta è giocabile se ha il colore di quella in tavola. Tocca { $move }.
lesson-number = Carte rosse finite. Ma va bene anche lo stesso numero, e così cambia il colore. Tocca { $move }.
lesson-draw = Niente blu e nessun 7. Quando non hai nulla di giocabile, prendi una carta. Tocca { $move }.
lesson-keep = Un 🌈+4 va su tutto, e chi segue pesca quattro carte. Una carta appena pescata si può giocare subito, ma questa tienila per dopo: tocca { $move }.
lesson-chain = Un +2 ti fa pescare due carte e saltare il turno, a meno che tu non risponda con un +2 qualsiasi. Tocca { $move }, e la penalità sale a quattro per { $next }.
lesson-skip = La carta ⊘ fa saltare il turno a chi segue. Ferma { $next }: tocca { $move }.
lesson-reverse = La carta ⇄ inverte il verso del giro. Tocca { $move } e guarda le frecce.
lesson-catch = { $previous } ha una carta sola e non ha dichiarato. Premi { $move } prima che lo faccia, e pescherà due carte!
lesson-unaided = Ora senza aiuto: gioca una carta dello stesso colore o numero.
lesson-challenge = Se accetti, peschi quattro carte. Ma un +4 è onesto solo senza altre carte giocabili, e { $next } ha la mano piena. Tocca { $move }: se è un bluff, sarà { $next } a pescarle. Se no, tu ne peschi sei.
lesson-bluff = Avevi ragione, quindi giochi tu. Ora prova a bluffare: il tuo 💚1 è giocabile, ma non lo sa nessuno. Un 🌈 decide il colore: scegli quello della tua ultima carta. Tocca { $move }.
lesson-call = Ti resta una carta! Premi subito { $move }: se i rivali ti precedono, ne peschi due. In partita puoi premere anche appena prima di giocare.
lesson-out = Nessuno ha contestato il tuo bluff. Tocca { $move } per vincere la manche.
lesson-another-move = Le regole permettono anche questo, ma la lezione continua con { $move }.
lesson-no-ultima = Última serve quando a qualcuno resta una carta sola, e non è il momento. Tocca { $move }.
lesson-scoring =
    Chiunque di voi due chiuda, la coppia incassa le carte di entrambi i rivali: i numeri per il loro valore, ⊘ ⇄ +2 per 20, 🌈 per 50. Ciò che resta in mano a { $partner } non costa nulla. La prima coppia che arriva a { $target } vince la partita.
lesson-done = 🏅 <b>{ $title }</b> · Ora puoi giocare una partita vera.
lesson-left = Hai lasciato la lezione. Con /learn la ricominci da capo quando vuoi.
achievement-lesson = Imparo al volo
achievement-lesson-goal = finisci la lezione

button-hint = Aiuto
hint-likely-bluff = Quel +4 è probabilmente un bluff.
hint-worth-the-risk = Può essere onesto, ma vale la pena rischiare.
hint-likely-honest = Quel +4 è probabilmente onesto.
hint-not-worth-the-risk = Può essere un bluff, ma sbagliare costa troppo.
hint-nothing-fits = Non c’è nulla di giocabile.
hint-no-answer = Non hai carte per girare la penalità a chi segue.
hint-avoids-bluff = Il tuo +4 sarebbe un bluff.
hint-keeps-fit = Così tieni per dopo la carta giocabile.
hint-goes-out = Così vinci la manche.
hint-passes-debt = Così giri tutta la penalità a chi segue.
hint-bluff = È un bluff, ma vale la pena tentare.
hint-honest-four = Non è un bluff, quindi non rischi nulla.
hint-drawn-fits = La carta pescata è giocabile.
hint-only-fit = È l’unica carta giocabile.
hint-sheds-a-card = Così hai una carta in meno, mentre pescando ne avresti una in più.
hint-trades-well = Lo scambio ti lascia meno carte.
hint-stops-rival = Toglie un turno ai rivali.
hint-turns-away = Allontana il giro da chi, tra i rivali, ha meno carte.
hint-saves-wild = Così tieni il 🌈 per dopo.
hint-sheds-points = Così ti liberi di più punti.
hint-keeps-colour = Di quel colore ti restano più carte.
hint-empties-colour = È la tua ultima carta di quel colore.
hint-has-twin = Ne hai un’altra uguale.
hint-suits-partner = È più facile che chi fa coppia con te possa rispondere.
hint-foils-rivals = È più difficile che i rivali possano rispondere.
hint-on-balance = Tutto considerato, è la mossa migliore.
hint-call = ☝️ Prima premi Última.

private-only = Questo si fa nella nostra chat privata. Chiedimelo lì.
privacy-what =
    🔒 <b>Cosa conservo</b>
    Il tuo id Telegram, il nome (senza cognome) e la lingua; le tue impostazioni, i risultati, le monete e gli acquisti; le tue partite, con le loro mosse e i loro gruppi. Niente username né numeri di telefono, e nessun messaggio dopo averlo elaborato.
    Le altre persone che giocano vedono il tuo nome e i tuoi punteggi. In /ranking puoi nascondere il nome nelle classifiche globali e nelle partite rapide.
privacy-how-long =
    <b>Per quanto tempo</b>
    Il tuo nome e i tuoi progressi restano finché non li cancelli.
privacy-for-good = Le partite concluse di un gruppo restano per sempre, senza il tuo id una volta che lo cancelli.
privacy-days = Le mosse di una partita conclusa vengono eliminate dopo { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
}.
privacy-measures = Se chi gestisce il bot ti banna, sostituisce il tuo nome o cancella i tuoi dati, ne resta una nota, con il tuo id e l’eventuale motivo.
privacy-reports = Una segnalazione registra chi l’ha inviata, su chi, perché e quando. Finché chi gestisce il bot non se ne occupa, conserva anche la relativa partita e resta anche se cancelli i tuoi dati: con il tuo id se riguarda te, senza se è tua. A nessuno viene detto da chi arriva una segnalazione sul suo conto. Una segnalazione evita anche che voi due vi ritroviate nella stessa partita rapida.
privacy-rights =
    /export ti invia una copia dei tuoi dati.
    /forget li cancella.
privacy-contact =
    <b>A chi rivolgersi</b>
    A chi gestisce il bot: { $contact }
privacy-no-contact =
    <b>A chi rivolgersi</b>
    A chi gestisce il bot, che qui non ha lasciato contatti. Guarda nel profilo del bot, o chiedi a chi te l’ha fatto conoscere.
export = Ecco i tuoi dati. /privacy li spiega, /replay invia le mosse della tua ultima partita e /forget cancella i dati.
export-too-often = Puoi ricevere i tuoi dati { $limit ->
    [one] { $limit } volta
   *[other] { $limit } volte
} all’ora. L’ultimo file è qui sopra; per uno più recente, riprova più tardi.
