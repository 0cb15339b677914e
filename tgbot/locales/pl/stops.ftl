stop-unloaded = Nie udało się wczytać stołu. Spróbuj ponownie albo graj w czacie z botem, gdzie jest cała gra.
stop-unreachable = Stół nie może się połączyć, ale wciąż próbuje. Ta sieć może go blokować. Możesz grać w czacie z botem, gdzie jest cała gra.
stop-too-old = Stół wymaga nowszego systemu lub przeglądarki: co najmniej iOS 16.2 albo Chrome 111. Graj w czacie z botem, gdzie jest cała gra.
stop-expired = Logowanie przez Telegram do tego stołu wygasło. Graj w czacie z botem, gdzie jest cała gra, a stół spróbuj otworzyć później.
stop-signed-out = Żeby zagrać, otwórz stół z czatu z botem w Telegramie.
stop-elsewhere = Twój stół jest otwarty gdzie indziej.
stop-banned = Obsługa bota zablokowała ci dostęp do gry.

stop-play-here = Graj tutaj
stop-try-again = Spróbuj ponownie
stop-to-chat = Wróć do czatu
