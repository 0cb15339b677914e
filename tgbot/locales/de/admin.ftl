report-whom = 🚩 Wen möchtest du melden? Das sind Leute von deinen Tischen und aus der Rangliste.
report-nobody = An deinen Tischen und in der Rangliste habe ich niemanden zum Melden gefunden.
report-by-name = Um jemanden zu suchen, schick /report und einen Teil des Namens.
report-hidden = Verborgener Name
report-why = 🚩 Weswegen möchtest du <b>{ $name }</b> melden? Nur die Bot-Leitung sieht, von wem die Meldung kommt.
button-report-name = Name
button-report-conduct = Verhalten
report-sent = Danke. Die Bot-Leitung hat deine Meldung, und du triffst diese Person in keiner Schnellpartie mehr.
report-noted = Du triffst diese Person in keiner Schnellpartie mehr.
report-no-owners = Die Leitung dieses Bots liest keine Meldungen. Deine hält die Person nur aus deinen Schnellpartien fern.
report-too-many-open = Die Bot-Leitung muss erst noch { $limit ->
    [one] deine letzte Meldung
   *[other] deine letzten { $limit } Meldungen
} bearbeiten. Danach kannst du weitere schicken.
report-too-many = Du hast gerade mehrere Meldungen geschickt. Versuch es in einer Stunde wieder.
report-repeated = Diese Person hast du schon gemeldet.
report-too-old = Diese Liste ist veraltet. Schick noch mal /report.
reported-name = 🚩 { $when } UTC · { $name } meldet diesen Namen:
reported-conduct = 🚩 { $when } UTC · { $name } meldet das Verhalten dieser Person:

banned = Die Bot-Leitung hat dich für alle Tische und Ranglisten gesperrt. { whom-to-ask }
banned-because = Die Bot-Leitung hat dich gesperrt: „{ $reason }“. { whom-to-ask }
banned-until = Die Bot-Leitung hat dich bis { $until } UTC für alle Tische und Ranglisten gesperrt. { whom-to-ask }
banned-until-because = Die Bot-Leitung hat dich bis { $until } UTC gesperrt: „{ $reason }“. { whom-to-ask }
whom-to-ask = Wen du fragen kannst, steht in /privacy.
maintenance = 🔧 Der Bot wird gewartet, daher kann keine neue Partie starten. Laufende werden zu Ende gespielt. Bitte versuch es später wieder.

alert-database-failing = ⚠️ <b>Die Datenbank ist seit { $time } gestört.</b> Kein Zug lässt sich speichern, daher stehen die Uhren still. Der Grund steht im Log des Bots. Ich melde mich, wenn sie wieder läuft.
alert-database-back = ✅ <b>Die Datenbank läuft wieder.</b> Sie war { $time } lang gestört.
alert-telegram-failing = ⚠️ <b>Die Verbindung zu Telegram ist seit { $time } gestört.</b> Näheres steht im Log des Bots. Ich melde mich, wenn sie wieder steht.
alert-telegram-back = ✅ <b>Die Verbindung zu Telegram steht wieder.</b> Sie war { $time } lang gestört.

admin-in-maintenance = 🔧 <b>Wartung läuft</b>
admin-open-reports = 🚩 <b>Offene Meldungen: { $count }</b>
admin-played = <b>{ $span }</b> · Leute: { $people } · Partien: { $matches }
admin-this-day = Heute
admin-this-week = Diese Woche
admin-this-month = Dieser Monat
admin-load =
    Leute: { $people } · am Tisch: { $seated } · Tische: { $tables }
    Rate: { $calls_a_second } pro Sekunde · Warteschlange: { $queue_seconds } s
admin-errors =
    Läuft seit { $time }
    Fehler: { $errors } · Warnungen: { $warnings } · 429er: { $flood_waits }
picture-people = Aktive Leute
picture-matches = Partien
button-span-day = Tage
button-span-week = Wochen
button-span-month = Monate
button-admin-people = Leute
button-admin-tables = Tische
button-admin-tournaments = Turniere
button-admin-reports = Meldungen
button-admin-replay = Replay
button-admin-record = Protokoll
button-refresh = Neu laden
button-yes = Ja
admin-leaders = <b>An der Spitze der Rangliste</b>
admin-found = <b>Die ähnlichsten Namen</b>
admin-none-found = Das kommt in keinem Namen vor.
admin-how-to-find = Um jemanden zu finden, häng die ID oder einen Teil des Namens an: <code>/admin Ana</code>
admin-needs-id = Dafür braucht es die numerische ID der Person, etwa /ban 123456789. Du findest sie mit /admin und einem Namen.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Zu dieser ID sind weder Name noch Fortschritt gespeichert.
admin-is-banned = 🚫 Für alle Tische und Ranglisten gesperrt.
admin-ban-until = Bis { $until } UTC
admin-ban-reason = Grund: { $reason }
admin-has-given-name = ✏️ Der eigene Name wurde ersetzt.
admin-is-seated = Am Tisch <code>{ $table }</code>.
admin-tables = <b>Offene Tische.</b> Tippe auf einen, um ihn zu schließen.
admin-no-tables = Kein Tisch ist offen.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Lobby
admin-no-group = Keine Gruppe
admin-tournaments = <b>Turniere.</b> Tippe auf eins, um es zu beenden.
admin-no-tournaments = Kein Turnier ist offen.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Leute: { $people } · Turnierleitung: <code>{ $organiser }</code>
admin-sign-up = Anmeldung
admin-under-way = Läuft
admin-paused = Pausiert
admin-reports = <b>Offene Meldungen,</b> die ältesten zuerst. Eine Sperre, ein ersetzter Name oder eine Löschung schließt alle Meldungen zu dieser Person.
admin-no-reports = Keine Meldung ist offen.
admin-someone = Jemand
admin-report-closed = Diese Meldung ist schon bearbeitet. Wie, zeigt das Protokoll in /admin.
admin-match-in-play = Diese Partie läuft noch. Das Replay gibt es, sobald sie vorbei ist.
admin-match-not-kept = Diese Partie war nicht mehr gespeichert, als die Meldung kam.
admin-replay = Die gemeldete Partie. So siehst du alle Karten: <code>maumau replay { $file }</code>
admin-record = <b>Was die Bot-Leitung getan hat</b> · UTC
admin-no-record = Die Bot-Leitung hat noch nichts getan.
admin-entry =
    <b>{ $what }</b>
    { $when } · von { $owner }
admin-question-over = Diese Frage ist nicht mehr offen. Das Protokoll in /admin zeigt, was getan wurde.
already-so = Das ist schon so, also gab es nichts zu tun.
owner-not-banned = Wer zur Bot-Leitung gehört, kann nicht gesperrt werden.
ban-bad-term = Niemand wurde gesperrt. Die Dauer steht direkt nach der ID, in Stunden, Tagen oder Wochen: 12h, 7d oder 2w, etwa /ban 123456789 7d Spam. Ohne Dauer gilt die Sperre unbefristet.
ban-reason-too-long = Niemand wurde gesperrt. Ein Grund darf höchstens { $limit } Zeichen haben.
button-ban-days = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
button-ban = Sperren
button-unban = Entsperren
button-replace-name = Namen ersetzen
button-restore-name = Namen freigeben
button-erase = Daten löschen
button-close-table = Tisch schließen
button-close-tournament = Turnier beenden
button-dismiss-report = Verwerfen
button-start-maintenance = Wartung starten
button-stop-maintenance = Wartung beenden
ask-ban = Diese Person sperren? Sie verliert ihren Platz und bleibt von allen Tischen und Ranglisten ausgeschlossen. Wähle eine Dauer, oder „Ja“ für eine Sperre, die gilt, bis du sie aufhebst.
ask-unban = Diese Person entsperren? Sie kann wieder spielen, und ihre Punkte kehren in die Ranglisten zurück.
ask-replace-name = Diesen Namen durch einen neutralen ersetzen? Der bleibt, egal wie die Person sich in Telegram nennt, und auch wenn sie ihre Daten löscht.
ask-restore-name = Darf diese Person wieder ihren Telegram-Namen nutzen? Er kehrt mit ihrem nächsten Befehl oder Tippen zurück.
ask-erase = Namen, Level, Münzen, Käufe und Ergebnisse dieser Person löschen? Sie verliert ihren Platz. Das lässt sich nicht rückgängig machen und ist keine Sperre.
ask-close-table = Diesen Tisch ohne Ergebnis schließen? Das lässt sich nicht rückgängig machen.
ask-close-tournament = Dieses Turnier beenden, ohne dass jemand gewinnt? Alle darin werden benachrichtigt. Das lässt sich nicht rückgängig machen.
ask-dismiss-report = Diese Meldung ohne Maßnahme verwerfen? Ihre Kopie der Partie wird gelöscht, und niemand wird benachrichtigt.
ask-start-maintenance = Wartung starten? Bis du sie beendest, wird kein Tisch eröffnet oder gestartet, auch nicht nach einem Neustart. Laufende Partien werden zu Ende gespielt.
ask-stop-maintenance = Wartung beenden, damit wieder Tische eröffnet werden können?
done-ban = Gesperrt
done-unban = Entsperrt
done-replace-name = Name ersetzt
done-restore-name = Eigener Name freigegeben
done-erase = Daten gelöscht
done-close-table = Tisch geschlossen
done-close-tournament = Turnier beendet
done-dismiss-report = Meldung verworfen
done-start-maintenance = Wartung gestartet
done-stop-maintenance = Wartung beendet
