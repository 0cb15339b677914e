bot-about = Mau-Mau, portugalska gra karciana. Graj ze znajomymi w grupie albo z komputerami.
bot-description =
    Mau-Mau to szybka gra karciana z Portugalii: dokładaj do koloru lub cyfry, przebijaj +2, blefuj kartą +4 i naciśnij Última przed innymi.

    Graj w parach albo każdy na każdego, w grupie albo tutaj, z komputerami.
language-name = Polski

command-play = Zagraj mecz
command-table = Pokaż stół jeszcze raz
command-stats = Poziom, wyzwania, ranking, sklep i historia
command-rules = Jak grać
command-settings = Język i zasady domowe
command-leave = Zwolnij moje miejsce
command-notify = Daj znać o następnym meczu tutaj
command-help = Pomoc
command-privacy = Moje dane: wgląd, eksport, usunięcie
command-admin = Aktywność, osoby, stoły i przerwa techniczna
command-ban = Zbanuj: id, czas (np. 7d), powód
command-unban = Zdejmij bana, podając id
command-invite = Zaproś znajomych linkiem
command-quick = Zagraj z nieznajomymi
command-tournament = Zorganizuj turniej
