report-whom = 🚩 Kogo chcesz zgłosić? Oto osoby z twoich stołów i z rankingu.
report-nobody = Ani przy twoich stołach, ani w rankingu nie widzę nikogo do zgłoszenia.
report-by-name = Żeby kogoś wyszukać, wyślij /report i część imienia.
report-hidden = Ukryte imię
report-why = 🚩 <b>{ $name }</b>: co chcesz zgłosić? Tylko obsługa bota widzi, od kogo jest zgłoszenie.
button-report-name = Imię
button-report-conduct = Zachowanie
report-sent = Dziękuję. Obsługa bota ma twoje zgłoszenie, a tej osoby nie spotkasz już w szybkim meczu.
report-noted = Tej osoby nie spotkasz już w szybkim meczu.
report-no-owners = Obsługa tego bota nie czyta zgłoszeń. Twoje sprawi tylko, że nie spotkasz tej osoby w szybkich meczach.
report-too-many-open = Obsługa bota nie rozpatrzyła jeszcze twoich ostatnich zgłoszeń ({ $limit }). Potem możesz wysłać kolejne.
report-too-many = Przed chwilą przyszło od ciebie kilka zgłoszeń. Spróbuj za godzinę.
report-repeated = Mam już twoje zgłoszenie tej osoby.
report-too-old = Ta lista jest nieaktualna. Wyślij /report jeszcze raz.
reported-name = 🚩 { $when } UTC · { $name } zgłasza to imię:
reported-conduct = 🚩 { $when } UTC · { $name } zgłasza zachowanie tej osoby:

banned = Obsługa bota dała ci bana na jego stoły i rankingi. { whom-to-ask }
banned-because = Masz bana od obsługi bota: „{ $reason }”. { whom-to-ask }
banned-until = Obsługa bota dała ci bana na jego stoły i rankingi do { $until } UTC. { whom-to-ask }
banned-until-because = Masz bana od obsługi bota do { $until } UTC: „{ $reason }”. { whom-to-ask }
whom-to-ask = /privacy podaje, kogo pytać.
maintenance = 🔧 Trwa przerwa techniczna, więc nie można zacząć nowego meczu. Rozpoczęte toczą się do końca. Spróbuj później.

alert-database-failing = ⚠️ <b>Baza danych nie działa od { $time }.</b> Nie da się zapisać żadnego ruchu, więc zegary stoją. Przyczyna jest w logu bota. Napiszę, gdy wróci.
alert-database-back = ✅ <b>Baza danych znów działa.</b> Awaria trwała { $time }.
alert-telegram-failing = ⚠️ <b>Połączenie z Telegramem nie działa od { $time }.</b> Szczegóły są w logu bota. Napiszę, gdy wróci.
alert-telegram-back = ✅ <b>Połączenie z Telegramem znów działa.</b> Awaria trwała { $time }.

admin-in-maintenance = 🔧 <b>Trwa przerwa techniczna</b>
admin-open-reports = 🚩 <b>Otwarte zgłoszenia: { $count }</b>
admin-played = <b>{ $span }</b> · osoby: { $people } · mecze: { $matches }
admin-this-day = Dziś
admin-this-week = Ten tydzień
admin-this-month = Ten miesiąc
admin-load =
    Osoby: { $people } · przy stołach: { $seated } · stoły: { $tables }
    Wywołania: { $calls_a_second } na sekundę · kolejka: { $queue_seconds } s
admin-errors =
    Działa od { $time }
    Błędy: { $errors } · ostrzeżenia: { $warnings } · kody 429: { $flood_waits }
picture-people = Grające osoby
picture-matches = Mecze
button-span-day = Dni
button-span-week = Tygodnie
button-span-month = Miesiące
button-admin-people = Osoby
button-admin-tables = Stoły
button-admin-tournaments = Turnieje
button-admin-reports = Zgłoszenia
button-admin-replay = Zapis meczu
button-admin-record = Rejestr
button-refresh = Odśwież
button-yes = Tak
admin-leaders = <b>Czołówka rankingu</b>
admin-found = <b>Najbardziej podobne imiona</b>
admin-none-found = Nikt nie ma tego w imieniu.
admin-how-to-find = Żeby kogoś znaleźć, dopisz id albo część imienia: <code>/admin Ana</code>
admin-needs-id = Potrzebne jest liczbowe id osoby, jak w /ban 123456789. Znajdziesz je przez /admin z imieniem.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Pod tym id nie ma zapisanego imienia ani postępów.
admin-is-banned = 🚫 Ban na wszystkie stoły i rankingi.
admin-ban-until = Do { $until } UTC
admin-ban-reason = Powód: { $reason }
admin-has-given-name = ✏️ Imię tej osoby zastąpiono innym.
admin-is-seated = Przy stole <code>{ $table }</code>.
admin-tables = <b>Otwarte stoły.</b> Naciśnij stół, żeby go zamknąć.
admin-no-tables = Nie ma otwartych stołów.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Poczekalnia
admin-no-group = Bez grupy
admin-tournaments = <b>Turnieje.</b> Naciśnij turniej, żeby go zamknąć.
admin-no-tournaments = Nie ma otwartych turniejów.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Osoby: { $people } · organizuje: <code>{ $organiser }</code>
admin-sign-up = Zapisy
admin-under-way = Trwa
admin-paused = Pauza
admin-reports = <b>Otwarte zgłoszenia,</b> od najstarszego. Ban, zastąpienie imienia lub usunięcie danych zamyka wszystkie, które dotyczą tej osoby.
admin-no-reports = Nie ma otwartych zgłoszeń.
admin-someone = Ktoś
admin-report-closed = To zgłoszenie już rozpatrzono. Rejestr w /admin pokazuje, jak.
admin-match-in-play = Ten mecz jeszcze trwa. Zapis będzie dostępny, gdy się skończy.
admin-match-not-kept = W chwili zgłoszenia ten mecz nie był już przechowywany.
admin-replay = Zgłoszony mecz. Żeby zobaczyć wszystkie karty: <code>maumau replay { $file }</code>
admin-record = <b>Działania właścicieli</b> · UTC
admin-no-record = Właściciele jeszcze nic nie zrobili.
admin-entry =
    <b>{ $what }</b>
    { $when } · przez { $owner }
admin-question-over = To pytanie jest już nieaktualne. Rejestr w /admin pokazuje, co zrobiono.
already-so = Tak już jest, więc nie było nic do zrobienia.
owner-not-banned = Nie można zbanować właściciela bota.
ban-bad-term = Nikogo nie zbanowano. Czas podaje się zaraz po id, w godzinach, dniach lub tygodniach: 12h, 7d albo 2w, jak w /ban 123456789 7d spam. Bez podanego czasu ban jest na stałe.
ban-reason-too-long = Nikogo nie zbanowano. Powód może mieć najwyżej { $limit ->
    [one] { $limit } znak
    [few] { $limit } znaki
   *[many] { $limit } znaków
}.
button-ban-days = { $days ->
    [one] { $days } dzień
    [few] { $days } dni
   *[many] { $days } dni
}
button-ban = Zbanuj
button-unban = Odbanuj
button-replace-name = Zastąp imię
button-restore-name = Przywróć imię
button-erase = Usuń dane
button-close-table = Zamknij stół
button-close-tournament = Zamknij turniej
button-dismiss-report = Odrzuć
button-start-maintenance = Włącz przerwę
button-stop-maintenance = Zakończ przerwę
ask-ban = Zbanować tę osobę? Straci miejsce i dostęp do wszystkich stołów i rankingów. Wybierz czas albo Tak, żeby ban trwał, dopóki go nie zdejmiesz.
ask-unban = Odbanować tę osobę? Znów będzie mogła grać, a jej wyniki wrócą do rankingów.
ask-replace-name = Zastąpić to imię neutralnym? Zostanie bez względu na to, jak ta osoba nazwie się w Telegramie, nawet jeśli usunie swoje dane.
ask-restore-name = Pozwolić tej osobie znów używać imienia z Telegrama? Wróci przy jej następnej komendzie lub naciśnięciu przycisku.
ask-erase = Usunąć imię, poziom, monety, zakupy i wyniki tej osoby? Straci miejsce przy stole. Tego nie da się cofnąć i nie jest to ban.
ask-close-table = Zamknąć ten stół bez wyniku? Tego nie da się cofnąć.
ask-close-tournament = Zamknąć ten turniej bez zwycięzców? Gracze dostaną wiadomość. Tego nie da się cofnąć.
ask-dismiss-report = Odrzucić to zgłoszenie bez żadnych działań? Jego kopia meczu zostanie usunięta i nikt nie dostanie wiadomości.
ask-start-maintenance = Włączyć przerwę techniczną? Dopóki jej nie zakończysz, żaden stół się nie otworzy ani nie zacznie gry, nawet po restarcie. Rozpoczęte mecze toczą się do końca.
ask-stop-maintenance = Zakończyć przerwę techniczną, żeby stoły znów się otwierały?
done-ban = Zbanowano
done-unban = Odbanowano
done-replace-name = Zastąpiono imię
done-restore-name = Przywrócono własne imię
done-erase = Usunięto dane
done-close-table = Zamknięto stół
done-close-tournament = Zamknięto turniej
done-dismiss-report = Odrzucono zgłoszenie
done-start-maintenance = Włączono przerwę techniczną
done-stop-maintenance = Zakończono przerwę techniczną
