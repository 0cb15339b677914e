stop-unloaded = Masa yüklenemedi. Tekrar dene ya da botla sohbetinde oyna; oyunun tamamı orada da var.
stop-unreachable = Masa bağlanamıyor, denemeyi sürdürüyor. Bu ağ bağlantıyı engelliyor olabilir. Botla sohbetinde oynayabilirsin; oyunun tamamı orada da var.
stop-too-old = Masa için daha yeni bir sistem ya da tarayıcı gerekiyor: en az iOS 16.2 ya da Chrome 111. Botla sohbetinde oyna; oyunun tamamı orada da var.
stop-expired = Bu masanın Telegram oturumu sona erdi. Botla sohbetinde oyna; oyunun tamamı orada da var. Masayı sonra tekrar dene.
stop-signed-out = Oynamak için masayı Telegram'da botun sohbetinden aç.
stop-elsewhere = Masan başka bir yerde açık.
stop-banned = Bot sahibi oynamanı yasakladı.

stop-play-here = Burada oyna
stop-try-again = Tekrar dene
stop-to-chat = Sohbete dön
