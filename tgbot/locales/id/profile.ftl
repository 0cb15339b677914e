bot-about = Mau-Mau, permainan kartu dari Portugal. Main bareng teman di grup, atau lawan komputer.
bot-description =
    Mau-Mau adalah permainan kartu cepat dari Portugal: cocokkan warna atau angka, tumpuk +2, gertak dengan +4, dan jadilah yang pertama menekan Última.

    Main berpasangan atau perorangan, di grup atau langsung di sini lawan komputer.
language-name = Indonesia

command-play = Mulai pertandingan
command-table = Tampilkan meja lagi
command-stats = Level, misi, peringkat, toko, riwayat
command-rules = Cara main
command-settings = Bahasa dan aturan khusus
command-leave = Lepaskan kursiku
command-notify = Kabari aku kalau ada lobi di sini
command-help = Bantuan
command-privacy = Dataku: lihat, ekspor, atau hapus
command-admin = Aktivitas, pemain, meja, pemeliharaan
command-ban = Blokir: ID, durasi seperti 7d, alasan
command-unban = Buka blokir, pakai ID
command-invite = Undang teman lewat link
command-quick = Main dengan pemain acak
command-tournament = Adakan turnamen
