lobby-pairs = 🌈 <b>Mau-Mau</b> · in Teams
lobby-individual = 🌈 <b>Mau-Mau</b> · alle gegen alle
lobby-team = <b>{ app-team }</b>
seat-free = <i>frei, sonst Computer</i> 🤖
seat-computer = <i>Computer</i> 🤖
seat-kept = <i>reserviert für { $name }</i>
lobby-hint = Tippe auf „Mitspielen“, um dich zu setzen. Alle am Tisch dürfen starten, und Computer besetzen die freien Plätze.
lobby-hint-kept = Revanche! Die Plätze bleiben { $time } lang reserviert. Starten geht, sobald alle geantwortet haben oder die Zeit um ist.
lobby-hint-private = Stell den Tisch so ein, wie du magst, und tippe dann auf „Starten“.
lobby-started = 🌈 Die Partie hat begonnen. Deine Karten sind in unserem privaten Chat.
latecomer-offer = { $name }, du musst nicht warten: In einer Partie hier ist noch Platz. Du kannst für einen Computer übernehmen oder, wenn es keinen gibt, zur nächsten Runde einsteigen.
rematch-open = 🔁 In deiner Gruppe gibt es eine Revanche. Dein Platz bleibt { $time } lang reserviert.
rematch-not-kept = 🔁 Dein Platz in der Revanche ist nicht mehr reserviert. Solange einer frei ist, kannst du noch mitspielen.
rematch-missed = 🔁 Die Revanche hat ohne dich begonnen. /play startet eine eigene Partie.
button-join = Mitspielen
button-sit-at = Wechseln: { $name }
button-start = Starten
button-stand = Aufstehen
button-set-up = ⚙️ Einstellen
button-no-latecomers = 🔒 Kein Nachrücken
button-allow-latecomers = 🔓 Mit Nachrücken
button-not-now = Jetzt nicht
button-side = ⇄ Team { $mark }
button-pairs = In Teams
button-individual = Ohne Teams
button-play-now = Jetzt spielen
button-add-to-group = In Gruppe holen
button-rules = Spielregeln

seated = Du hast einen Platz. Wenn jemand in der Gruppe auf „Starten“ tippt, kommen deine Karten in unseren privaten Chat.
seated-next-round = Ab der nächsten Runde bist du dabei.
rematch-seated = Du hast deinen Platz. Alle am Tisch dürfen in der Lobby auf „Starten“ tippen.
dealt = Deine Karten sind in unserem privaten Chat.
stood-up = Du hast deinen Platz aufgegeben.
cards-come-here = Deine Mau-Mau-Karten kommen hierher.
tap-join = { $name }, tippe auf „Mitspielen“, um dich zu setzen. Das öffnet unseren privaten Chat, in den deine Karten kommen.
join-first = Das kann nur, wer am Tisch sitzt. Tippe erst auf „Mitspielen“.
already-started = Die Partie hat schon begonnen.
seats-kept = Die Plätze sind für alle reserviert, die mitgespielt haben. Versuch es noch mal, wenn sie geantwortet haben.
saved-for-this-table = Gespeichert, für diesen Tisch und seine Revanchen.
set-up-opener = Diesen Tisch kann nur einstellen, wer ihn eröffnet hat oder Admin ist.
set-up-admins = In dieser Gruppe können nur Admins einen Tisch einstellen.
pace-clash = Das Tempo bleibt, wie es ist: Jemand am Tisch kann in diesem Tempo keinen weiteren Platz belegen.
options-changed = 🔔 Gerade geändert: { $changes }
starting-soon = Gleich wird ausgeteilt, sobald alle die Änderung gesehen haben.
players-only = Das kann nur, wer an diesem Tisch spielt.
latecomers-barred = 🔒 Nach dem Austeilen kann sich niemand mehr dazusetzen.
latecomers-allowed = 🔓 Wer später kommt, darf nachrücken.
no-latecomers = Die Leute an diesem Tisch lassen niemanden nachrücken. /play eröffnet einen neuen.
barred = Du wurdest von diesem Tisch entfernt und kannst dich nicht wieder dazusetzen.
seated-elsewhere = Du hast schon einen Platz an einem anderen Tisch. Gib ihn erst mit /leave auf.
playing-people = Du bist in einer Partie mit anderen Leuten. Gegen Computer kannst du spielen, sobald sie vorbei ist.
not-a-member = Dieser Tisch ist für die Mitglieder seiner Gruppe.
members-hidden = Telegram verrät mir nicht, wer in dieser Gruppe ist. Gehörst du dazu, tippe direkt in der Gruppe auf „Mitspielen“ oder schick dort /notify.
anonymous = Ich erkenne dich nicht, solange du anonym oder als Kanal schreibst.
play-usage = Schick /play für Teams oder /play individual für alle gegen alle.
table-exists = Hier gibt es schon einen Tisch. /table zeigt ihn.
table-closed = Dieser Tisch ist geschlossen. /play eröffnet einen neuen.
no-table = Hier gibt es keinen Tisch. /play eröffnet einen.
no-table-but-seated = Hier gibt es keinen Tisch. Deiner steht in einem anderen Chat, und /table zeigt ihn in unserem privaten.
solo-under-way = Du bist mitten in einer Partie. /end beendet sie ohne Nachteil, und danach eröffnet /play individual die nächste.
not-playing = Du sitzt an keinem Tisch. /play startet eine Partie.
no-hand-yet = Du hast einen Platz, aber deine Karten sind noch nicht ausgeteilt.
too-many-lobbies = Gerade sind zu viele Lobbys offen. Versuch es in ein paar Minuten wieder.
bot-full = Der Bot ist gerade ausgelastet, und ein neuer Tisch würde alle bremsen. Versuch es in 2 Minuten wieder.
too-many-lobbies-here = Eine Gruppe kann { $limit ->
    [one] { $limit } Lobby
   *[other] { $limit } Lobbys
} gleichzeitig offen haben. Starte erst eine oder schließ eine mit /end.
too-many-empty-lobbies = Du hast { $limit ->
    [one] { $limit } Lobby eröffnet, in der
   *[other] { $limit } Lobbys eröffnet, in denen
} niemand sitzt. Setz dich in eine, schließ eine mit /end oder warte, bis sie von selbst schließen.
too-many-opened = Du hast in der letzten Stunde sehr viele Tische eröffnet. Versuch es später wieder. Bei anderen kannst du weiter mitspielen.
rematch-too-old = Für diese Revanche ist es zu spät. /play eröffnet einen neuen Tisch.
rematch-too-late = Dort läuft schon eine andere Partie, also gibt es keine Revanche.
rematch-not-yours = Die Revanche ist für die, die mitgespielt haben. /play eröffnet einen Tisch für alle.
stale-tap = Dieser Button ist veraltet, also hat sich nichts geändert.
double-tap = Du hast doppelt getippt, nur das erste Mal zählt.
stale-command = Dieser Befehl kam mit großer Verspätung bei mir an, also habe ich nichts getan. Schick ihn noch mal, wenn er noch gelten soll.
not-your-button = Dieser Button ist für jemand anderen.
welcome-back = Willkommen zurück!
slow-down = Das ist zu viel auf einmal. Warte eine Minute und versuch es dann wieder.
try-again = Das hat nicht geklappt, und nichts hat sich geändert. Bitte versuch es noch mal.
groups-only = Dieser Befehl ist für Gruppen.
admins-only = Das können nur die Admins der Gruppe ändern.
saved = Gespeichert.
cancelled = Abgebrochen. Nichts hat sich geändert.
vote-counted = Erledigt.
vote-withdrawn = Deine Stimme ist widerrufen.
no-vote-to-withdraw = Du hast hier keine Stimme abgegeben, die du widerrufen könntest.
already-out = Zu spät: Du bist schon raus aus dieser Partie.
already-answered = Diese Frage ist schon beantwortet.
end-not-allowed = Diesen Tisch können nur alle, die mitspielen, gemeinsam schließen, oder Admins, die dort keinen Platz hatten.
kick-not-allowed = Jemanden entfernen kann nur ein Admin oder die Mehrheit derer, die mitspielen.
kick-not-seated = Diese Person sitzt nicht am Tisch.
kick-yourself = Deinen eigenen Platz gibst du mit /leave auf.
kick-nobody = Sonst sitzt niemand am Tisch.
no-replay = Es gibt noch keine beendete Partie für ein Replay.
replay-outdated = Die Züge dieser Partie passen nicht mehr zu den Regeln des Bots, also lässt sie sich nicht abspielen.
forget-while-seated = Du sitzt an einem Tisch. Spiel die Partie erst zu Ende oder verlass sie mit /leave.
name-now-hidden = Dein Name ist jetzt in den weltweiten Ranglisten und in Schnellpartien verborgen.
name-now-shown = Dein Name ist jetzt in den weltweiten Ranglisten und in Schnellpartien sichtbar.
purchase-bought = Gehört dir und ist schon aktiv.
purchase-already-owned = Das gehört dir schon.
purchase-too-few-coins = Du hast nicht genug Münzen. /challenges zeigt, wie du welche verdienst.
purchase-no-such-item = Das gibt es nicht zu kaufen.
refused-no-such-seat = Diesen Platz gibt es nicht.
refused-match-over = Die Partie ist vorbei.
refused-round-over = Die Runde ist vorbei.
refused-not-your-turn = Du bist nicht dran.
refused-not-in-hand = Diese Karte hast du nicht.
refused-not-allowed = Das geht gerade nicht.
refused-not-seated = Du spielst nicht an diesem Tisch.
refused-already-seated = Du hast hier schon einen Platz.
refused-table-full = Der Tisch ist voll.
refused-seat-kept = Die freien Plätze sind für die Leute aus der letzten Partie reserviert, bis sie antworten oder ihre Zeit um ist.
refused-no-next-deal = Diese Partie hat nur eine Runde, also kannst du nicht später einsteigen.
refused-no-latecomers = Diese Partie in Teams hat schon begonnen.
refused-no-way-back = Du hattest in dieser Partie schon einen Platz und kannst nicht wieder einsteigen.
refused-too-many-for-pairs = In Teams wird zu viert gespielt, und am Tisch sitzen mehr.
refused-too-few-to-kick = Eine einzelne Stimme entfernt nur Abwesende. Frag einen Admin.
refused-result-is-owed = Aus dieser Partie wurde jemand entfernt, also muss sie zu Ende gespielt werden.
leave-costs = Ein Computer übernimmt deinen Platz. Du gehst leer aus, und es zählt als Niederlage.
leave-free = Du hast noch keinen Zug gemacht, also ist es keine Niederlage.
stand-is-free = Du hast dort noch keine Karten, also kostet es dich nichts.
anonymous-admin-plays = Ein anonymer Admin spielt mit, also muss ich wissen, wer fragt.

ask-leave = { $name }, willst du die Partie verlassen? { leave-costs }
ask-leave-free = { $name }, willst du die Partie verlassen? { leave-free }
ask-leave-elsewhere = { $name }, deine Partie läuft nicht hier, sondern in einem anderen Chat. Willst du sie verlassen? { leave-costs }
ask-stand-elsewhere = { $name }, dein Platz ist nicht hier, sondern an einem Tisch in einem anderen Chat. Willst du ihn aufgeben? { stand-is-free }
has-left = { $name } hat den Tisch verlassen.
ask-leave-which = Was möchtest du verlassen? Alles andere bleibt, wie es ist.
leaving-is-a-loss = Verlassen zählt als Niederlage, und du gehst leer aus.
leaving-is-free = Verlassen ist keine Niederlage.
leaving-asks-again = Verlassen ist endgültig, also frage ich noch mal nach.
leaving-costs-more = Seit meiner Frage hat sich etwas geändert: Diesen Tisch zu verlassen zählt jetzt als Niederlage. Bitte antworte noch mal.
your-quick-wait = <b>Deine Suche nach einer Schnellpartie</b>
leave-in-private = Du hast hier keinen Platz, also habe ich dich in unserem privaten Chat gefragt, was du verlassen möchtest.
button-leave-one = Verlassen: { $name }
button-leave-wait = Nicht mehr warten
ask-end = 🏳 { app-vote-end } Es fehlt noch die Zustimmung von: { $names }
ask-end-who = 🏳 { anonymous-admin-plays } Tippe, wenn du zustimmst, diesen Tisch ohne Ergebnis zu schließen.
end-agreed = 🏳 Der Tisch wurde ohne Ergebnis geschlossen.
ask-kick-whom = Wer soll entfernt werden? Dafür braucht es einen Admin oder die Mehrheit der anderen am Tisch.
kick-no-match = Dieser Name passt zu niemandem am Tisch oder zu mehreren.
ask-kick-who-asks = { anonymous-admin-plays } Tippe, wenn { $name } entfernt werden soll.
ask-kick = { $name } vom Tisch entfernen? { app-vote-count }.
kicked = { $name } wurde vom Tisch entfernt.
vote-lapsed = Diese Abstimmung ist vorbei und hat nichts geändert. Eine Stimme gilt eine Runde lang, sofern sie nicht widerrufen wird.
question-closed = Der Tisch wurde geschlossen, bevor das entschieden war.
ask-forget = { $name }, willst du deinen Namen, dein Level, deine Münzen, Käufe und Ergebnisse löschen? Das lässt sich nicht rückgängig machen.
forgotten = Dein Name und dein Fortschritt sind gelöscht.
forget-nothing-kept = Abgebrochen. Von dir gibt es keine Ergebnisse oder Münzen zu löschen.
cancel-too-late = Zum Abbrechen ist es zu spät: Du hast diese Partie verlassen, oder sie ist vorbei.
button-leave = Verlassen
button-agree = Einverstanden
button-unvote = Stimme widerrufen
button-kick = Entfernen: { $name }
button-forget = Alles löschen
button-cancel = Abbrechen
button-close = Schließen

table-number = Tisch { $number }
table-of = Tisch von { $name }
table-invited = Privater Tisch
table-quick = Schnellpartie
table-tournament = Turnier
table-solo = Gegen Computer
which-table = Welchen Tisch meinst du?
no-such-table = So einen Tisch habe ich nicht gefunden, also hat sich nichts geändert.
playing-here = Du spielst hier schon. Mit /leave gibst du deinen Platz auf.
too-many-tables-here = Hier gibt es schon { $limit ->
    [one] { $limit } Tisch
   *[other] { $limit } Tische
}, und keine Lobby hat einen Platz für dich. /table zeigt die Tische.
seated-slow-elsewhere = Du hast schon { $limit ->
    [one] { $limit } Platz
   *[other] { $limit } Plätze
} an langsamen Tischen. Gib erst einen mit /leave auf.
ask-stand = { $name }, willst du deinen Platz an diesem Tisch aufgeben? { stand-is-free }

notify-here = Ich schreibe dir hier, wenn die nächste Lobby deiner Gruppe eröffnet wird.
notify-set = 🔔 { $name }, ich sage dir privat Bescheid, wenn die nächste Lobby der Gruppe eröffnet wird.
notify-open-bot = { $name }, ich kann dir noch nicht schreiben. Öffne mit diesem Button unseren privaten Chat, dann sage ich dir bei der nächsten Lobby Bescheid.
notify-open-now = 🌈 Gerade ist eine offen.
notify-off = 🔕 { $name }, ich sage dir bei Lobbys der Gruppe nicht mehr Bescheid. Mit /notify schaltest du das dort wieder ein.
notify-usage = Nichts hat sich geändert. Schick /notify, um von der nächsten Lobby zu erfahren, oder /notify stopp, um das abzustellen.
notify-too-many = Du wartest schon in { $limit ->
    [one] { $limit } Gruppe
   *[other] { $limit } Gruppen
} auf eine Lobby. Schick erst in einer davon /notify stopp.
notify-off-words = aus stopp nein abbrechen
notify-was-off = Diese Benachrichtigung ist nicht mehr aktiv. Hörst du trotzdem noch von Lobbys, schick /notify stopp in der Gruppe.
notify-lobby = 🔔 In { $group } ist eine Mau-Mau-Lobby offen.
notify-lobby-untitled = 🔔 In deiner Gruppe ist eine Mau-Mau-Lobby offen.
button-open-bot = Chat öffnen
button-notify-off = 🔕 Ausschalten
replay =
    Eine Partie, die vor { $time } zu Ende gespielt wurde: ihr Seed und jeder Zug. Ein Tisch, der ohne Ergebnis geschlossen wird, hinterlässt keine Datei. So prüfst du die Kartenfolge:
    <code>maumau replay { $file }</code>
replay-barred = In diesem Chat kann ich keine Dateien senden. Admins der Gruppe können das erlauben, und /replay im privaten Chat schickt dir deine letzte beendete Partie.
