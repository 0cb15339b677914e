welcome =
    🌈 <b>Willkommen bei Mau-Mau!</b>

    { welcome-pitch }

    Spiel gleich gegen Computer, finde Leute zum Mitspielen oder hol mich in eine Gruppe und schick dort /play.
welcome-pitch = Werde deine Karten vor allen anderen los. Kontere +2 mit +2, bluffe mit einer +4 und vergiss nicht, Última zu drücken.
welcome-group =
    🌈 <b>Mau-Mau ist da!</b>
    Schick /play@{ $bot }, um einen Tisch zu eröffnen. Alle bekommen ihre Karten privat, und Computer besetzen freie Plätze.
help = <b>Mau-Mau-Befehle</b>
help-more =
    /play ist für zwei Zweierteams. Für 2–10 Leute, alle gegen alle, schick
    <code>/play individual</code>
help-at-a-table =
    <b>Am Tisch</b>
    /hand zeigt deine Karten noch mal, /end schließt den Tisch ohne Ergebnis, und /kick entfernt jemanden.
not-understood = Ich verstehe nur Befehle. Versuch es mit /play oder /help.
unknown-command = Diesen Befehl kenne ich nicht. /help zeigt, welche es gibt.
unknown-nearest = Diesen Befehl kenne ich nicht. Meintest du /{ $name }?
rules-deck =
    <b>Das Blatt: 108 Karten</b>
    ×2 heißt: jede Karte zweimal.
    = 20 heißt: je 20 Punkte.
    🔴 Rot · 🔷 Blau
    💚 Grün · ⭐ Gelb
    ⊘ Aussetzen · ⇄ Richtungswechsel · 🌈 Joker
rules = <b>So geht Mau-Mau</b>
rules-pairs = Ihr spielt zu viert in zwei Teams, mit sieben Karten pro Person.
rules-individual = Es spielen 2 bis 10 Leute, alle gegen alle, mit je sieben Karten.
rules-target = Wer zuerst { $target ->
    [one] { $target } Punkt
   *[other] { $target } Punkte
} hat, gewinnt.
rules-one-round = Eine Runde entscheidet die Partie.
rules-turn =
    <b>Wenn du dran bist</b>
    Leg eine Karte, die in Farbe, Zahl oder Symbol zu der auf dem Tisch passt.
rules-draw-one = Oder zieh eine: Passt sie, darfst du sie legen.
rules-draw-until-fit = Oder zieh, bis eine Karte passt, und leg oder behalte sie dann.
rules-cards =
    <b>Sonderkarten</b>
    ⊘ Die nächste Person setzt aus.
    ⇄ Die Spielrichtung wechselt.
    +2 Die nächste Person zieht zwei und setzt aus, oder sie kontert mit einer +2 und gibt alle Strafkarten weiter.
    🌈 Passt auf alles, und du wünschst dir eine Farbe.
    🌈+4 Genauso, und die nächste Person zieht vier und setzt aus.
rules-stacking = Eine +4 kann immer eine +2 oder +4 kontern und gibt alle Strafkarten weiter.
rules-duel = Zu zweit wirkt ⇄ wie ⊘.
rules-bluffing =
    <b>Bluffen</b>
    Eine +4 ist nur ehrlich, wenn du keine andere Karte legen konntest. Die nächste Person darf sie anzweifeln. War es ein Bluff, ziehst du die vier, und die Person ist dran. War die +4 ehrlich, zieht die Person sechs.
rules-stacking-is-honest = Eine +4, die Strafkarten kontert, lässt sich nicht anzweifeln.
rules-ultima =
    <b>Última</b>
    Nur noch eine Karte? Drück Última vor allen anderen, sonst ziehst du zwei. Ganz sicher gehst du, wenn du schon in deinem Zug drückst, solange du noch zwei hast. Drückst du ohne Grund, kannst du zwei Sekunden lang niemanden erwischen.
rules-scoring-pairs =
    <b>Punkte</b>
    Legst du deine letzte Karte, bekommt dein Team die Punkte für die Hände der Gegenseite.
rules-scoring-with-partner =
    <b>Punkte</b>
    Legst du deine letzte Karte, bekommt dein Team die Punkte für die Hände der Gegenseite und die deines Teammitglieds.
rules-scoring-individual =
    <b>Punkte</b>
    Legst du deine letzte Karte, bekommst du die Punkte für alle anderen Hände.
rules-values =
    0–9: Zahlenwert
    ⊘ ⇄ +2: 20 Punkte
    🌈 🌈+4: 50 Punkte
rules-blocked = Gibt es nichts mehr zu ziehen und legt niemand eine Karte, ist die Runde blockiert: Es gewinnt die Seite mit den wenigsten Punkten auf der Hand. Bei Gleichstand punktet niemand.
rules-without-teams =
    <b>Alle gegen alle</b>
    Für 2 bis 10 Leute. Wer eine Runde gewinnt, bekommt die Punkte für alle anderen Hände. { rules-duel }
rules-clock =
    <b>Abwesenheit und Verlassen</b>
    Du hast { $time } pro Zug. Ist die Zeit um, ziehst du, ohne zu legen. Nach zwei solchen Zügen in Folge spielt ein Computer, bis du wieder da bist. Sind alle abwesend, pausiert die Partie und endet ohne Ergebnis, wenn niemand zurückkommt. Verlässt du sie oder machst weniger als die Hälfte deiner Züge selbst, zählt das als Niederlage, und du gehst leer aus.
rules-no-clock =
    <b>Abwesenheit und Verlassen</b>
    Hier, gegen Computer, haben deine Züge kein Zeitlimit. Die Partie wartet eine Woche auf dich und endet dann ohne Ergebnis. Verlässt du sie, zählt das als Niederlage, und du gehst leer aus. Mit anderen Leuten hat jeder Zug ein Zeitlimit.
button-play = Spielen
button-to-challenges = 🎯 Aufgaben
button-to-ranking = 🏆 Rangliste
button-to-shop = 🛍 Shop
button-to-history = 📜 Verlauf
button-to-export = 📦 Datenexport
button-to-forget = 🗑 Daten löschen
button-to-report = 🚩 Person melden

welcome-new =
    🌈 <b>Willkommen bei Mau-Mau!</b>

    { welcome-pitch }

    Neu dabei? In einer Übungsrunde lernst du das Spiel.
next-challenge = Als Nächstes in /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Ab jetzt triffst du auf Profis, sofern du in /settings keine Stufe gewählt hast.
about-level-private = Wählst du nichts, gilt bis zu deinem ersten Sieg „Einfach“ und danach „Profi“.

button-learn = 🎓 In 2 Minuten lernen
button-leave-lesson = Übung verlassen
button-resume-lesson = Zurück zur Übung
lesson-elsewhere = 🎓 Die Übung ist eine Runde mit Anleitung, in unserem privaten Chat.
lesson-heading = 🎓 <b>Übung</b> · Schritt { $step } von { $steps }
lesson-intro = Du bildest mit { $partner } ein Team. Oben siehst du, wer wie viele Karten hat. Wer zuerst keine mehr hat, gewinnt die Runde.
lesson-cards = Deine Karten: { $cards }
lesson-colour = Eine Karte passt, wenn sie dieselbe Farbe hat wie die auf dem Tisch. Tippe auf { $move }.
lesson-number = Kein Rot mehr. Aber dieselbe Zahl passt auch, und damit wechselt die Farbe. Tippe auf { $move }.
lesson-draw = Kein Blau und keine 7. Wenn nichts passt, ziehst du eine Karte. Tippe auf { $move }.
lesson-keep = Eine 🌈+4 passt auf alles, und die nächste Person zieht vier. Eine gerade gezogene Karte darfst du gleich legen, aber heb dir diese für später auf: Tippe auf { $move }.
lesson-chain = Bei einer +2 ziehst du zwei und setzt aus, außer du konterst mit einer beliebigen +2. Tippe auf { $move }, dann warten vier Strafkarten auf { $next }.
lesson-skip = Bei ⊘ setzt die nächste Person aus. Lass { $next } aussetzen: Tippe auf { $move }.
lesson-reverse = Bei ⇄ wechselt die Spielrichtung. Tippe auf { $move } und achte auf die Pfeile.
lesson-catch = { $previous } hat nur noch eine Karte, aber nicht gerufen. Sei schneller und drück { $move }, dann zieht { $previous } zwei!
lesson-unaided = Jetzt ohne Hilfe: Leg eine Karte, die in Farbe oder Zahl passt.
lesson-challenge = Nimmst du an, ziehst du vier. Doch eine +4 ist nur ehrlich, wenn sonst nichts passt, und { $next } hat viele Karten. Tippe auf { $move }: Bei einem Bluff zieht { $next } vier, sonst ziehst du sechs.
lesson-bluff = Du hattest recht, also bist du dran. Jetzt bluff selbst: Deine 💚1 passt, aber das weiß ja niemand. Mit 🌈 wünschst du dir eine Farbe, also nimm die deiner letzten Karte. Tippe auf { $move }.
lesson-call = Nur noch eine Karte! Drück jetzt { $move }: Ist die Gegenseite schneller, ziehst du zwei. In einer Partie kannst du auch schon kurz vor dem Legen drücken.
lesson-out = Niemand hat deinen Bluff angezweifelt. Tippe auf { $move } und gewinne die Runde.
lesson-another-move = Das ist auch erlaubt, aber diese Übung geht mit { $move } weiter.
lesson-no-ultima = Última drückst du, wenn es um eine letzte Karte geht. Jetzt ist nicht der Moment dafür. Tippe auf { $move }.
lesson-scoring =
    Egal, wer von euch die letzte Karte legt: Euer Team bekommt die Punkte für beide Hände der Gegenseite. Zahlen zählen ihren Wert, ⊘ ⇄ +2 je 20, 🌈 50. Was { $partner } noch hat, kostet nichts. Das Team, das zuerst { $target } erreicht, gewinnt die Partie.
lesson-done = 🏅 <b>{ $title }</b> · Du bist bereit für eine echte Partie.
lesson-left = Du hast die Übung verlassen. Mit /learn startest du sie neu, wann immer du magst.
achievement-lesson = Schnell kapiert
achievement-lesson-goal = die Übung abschließen

button-hint = Tipp
hint-likely-bluff = Diese +4 ist wohl ein Bluff.
hint-worth-the-risk = Sie kann ehrlich sein, aber das Risiko lohnt sich.
hint-likely-honest = Diese +4 ist wohl ehrlich.
hint-not-worth-the-risk = Es kann ein Bluff sein, aber ein Irrtum wäre zu teuer.
hint-nothing-fits = Nichts passt.
hint-no-answer = Du hast keine Karte, mit der du kontern kannst.
hint-avoids-bluff = Deine +4 wäre ein Bluff.
hint-keeps-fit = So hebst du die passende Karte für später auf.
hint-goes-out = Damit gewinnst du die Runde.
hint-passes-debt = So gibst du alle Strafkarten weiter.
hint-bluff = Ein Bluff, aber einen Versuch wert.
hint-honest-four = Das ist kein Bluff, also kann nichts passieren.
hint-drawn-fits = Die gezogene Karte passt.
hint-only-fit = Nur diese Karte passt.
hint-sheds-a-card = So hast du eine Karte weniger, beim Ziehen wäre es eine mehr.
hint-trades-well = Nach dem Tausch hast du weniger Karten.
hint-stops-rival = So muss die Gegenseite einmal aussetzen.
hint-turns-away = So drehst du das Spiel weg von der Person, die auf der Gegenseite die wenigsten Karten hat.
hint-saves-wild = So hebst du deinen 🌈 für später auf.
hint-sheds-points = So wirst du mehr Punkte los.
hint-keeps-colour = Von dieser Farbe bleibt dir dann mehr.
hint-empties-colour = Das ist deine letzte Karte in dieser Farbe.
hint-has-twin = Diese Karte hast du doppelt.
hint-suits-partner = Darauf kann dein Teammitglied eher legen.
hint-foils-rivals = Darauf kann die Gegenseite eher nicht legen.
hint-on-balance = Unterm Strich ist das der beste Zug.
hint-call = ☝️ Drück vorher Última.

private-only = Das gehört in unseren privaten Chat. Frag mich dort danach.
privacy-what =
    🔒 <b>Was ich speichere</b>
    Deine Telegram-ID, deinen Vornamen und deine Sprache; deine Einstellungen, Ergebnisse, Münzen und Käufe; außerdem deine Partien mit ihren Zügen und Gruppen. Benutzernamen und Telefonnummern speichere ich nicht, und Nachrichten nur, bis ich sie verarbeitet habe.
    Andere im Spiel sehen deinen Namen und deine Punktestände. Mit /ranking kannst du deinen Namen in den weltweiten Ranglisten und in Schnellpartien verbergen.
privacy-how-long =
    <b>Wie lange</b>
    Dein Name und dein Fortschritt bleiben, bis du sie löschst.
privacy-for-good = Beendete Partien einer Gruppe bleiben dauerhaft gespeichert. Sobald du deine Daten löschst, steht deine ID nicht mehr darin.
privacy-days = Die Züge einer beendeten Partie werden nach { $days ->
    [one] { $days } Tag
   *[other] { $days } Tagen
} gelöscht.
privacy-measures = Wenn die Bot-Leitung dich sperrt, deinen Namen ersetzt oder deine Daten löscht, bleibt ein Vermerk darüber, mit deiner ID und dem Grund, falls einer genannt wurde.
privacy-reports = Eine Meldung enthält, wer wen gemeldet hat, warum und wann. Bis die Bot-Leitung sie bearbeitet, enthält sie auch die zugehörige Partie und bleibt selbst dann, wenn du deine Daten löschst: mit deiner ID, wenn es um dich geht, und ohne, wenn sie von dir kommt. Wer gemeldet wird, erfährt nicht, von wem. Eine Meldung sorgt außerdem dafür, dass ihr beide in keine gemeinsame Schnellpartie kommt.
privacy-rights =
    /export schickt dir eine Kopie deiner Daten.
    /forget löscht deine Daten.
privacy-contact =
    <b>Wen du fragen kannst</b>
    Die Bot-Leitung: { $contact }
privacy-no-contact =
    <b>Wen du fragen kannst</b>
    Die Bot-Leitung, die hier aber keinen Kontakt hinterlegt hat. Schau ins Profil des Bots oder frag die Person, die ihn dir gezeigt hat.
export = Deine Daten. /privacy erklärt sie, /replay schickt die Züge deiner letzten Partie, und /forget löscht deine Daten.
export-too-often = Du kannst deine Daten { $limit }-mal pro Stunde abrufen. Deine letzte Datei steht oben; für eine neuere frag später noch mal.
