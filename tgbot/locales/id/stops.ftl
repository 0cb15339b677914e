stop-unloaded = Meja gagal dimuat. Coba lagi, atau main di chat dengan bot. Permainannya lengkap di sana.
stop-unreachable = Meja belum bisa tersambung dan masih mencoba. Mungkin jaringan ini memblokirnya. Kamu bisa main di chat dengan bot. Permainannya lengkap di sana.
stop-too-old = Meja butuh sistem atau browser yang lebih baru: minimal iOS 16.2 atau Chrome 111. Main saja di chat dengan bot. Permainannya lengkap di sana.
stop-expired = Login Telegram untuk meja ini sudah kedaluwarsa. Main saja di chat dengan bot, permainannya lengkap di sana. Coba buka meja lagi nanti.
stop-signed-out = Untuk main, buka meja dari chat bot di Telegram.
stop-elsewhere = Mejamu sedang terbuka di tempat lain.
stop-banned = Pengelola bot memblokirmu dari permainan.

stop-play-here = Main di sini
stop-try-again = Coba lagi
stop-to-chat = Kembali ke chat
