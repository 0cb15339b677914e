report-whom = 🚩 Siapa yang mau kamu laporkan? Nama-nama ini dari mejamu dan papan peringkat.
report-nobody = Aku tidak menemukan siapa pun untuk dilaporkan di mejamu atau di papan peringkat.
report-by-name = Untuk mencari seseorang, kirim /report diikuti sebagian namanya.
report-hidden = Nama tersembunyi
report-why = 🚩 Laporkan <b>{ $name }</b> karena apa? Hanya pengelola bot yang bisa melihat siapa pelapornya.
button-report-name = Nama
button-report-conduct = Perilaku
report-sent = Terima kasih. Laporanmu sudah sampai ke pengelola bot, dan kamu tidak akan bertemu orang itu lagi di pertandingan cepat.
report-noted = Kamu tidak akan bertemu orang itu lagi di pertandingan cepat.
report-no-owners = Pengelola bot ini tidak membaca laporan. Laporanmu hanya menjauhkan orang itu dari pertandingan cepatmu.
report-too-many-open = Pengelola belum menangani { $limit } laporan terakhirmu. Setelah ditangani, kamu bisa melapor lagi.
report-too-many = Kamu baru saja mengirim beberapa laporan. Coba lagi dalam satu jam.
report-repeated = Kamu sudah melaporkan pemain itu.
report-too-old = Daftar itu sudah kedaluwarsa. Kirim /report lagi.
reported-name = 🚩 { $when } UTC · { $name } melaporkan nama ini:
reported-conduct = 🚩 { $when } UTC · { $name } melaporkan perilaku pemain ini:

banned = Pengelola bot memblokirmu dari semua meja dan papan peringkat. { whom-to-ask }
banned-because = Pengelola bot memblokirmu: “{ $reason }”. { whom-to-ask }
banned-until = Pengelola bot memblokirmu dari semua meja dan papan peringkat sampai { $until } UTC. { whom-to-ask }
banned-until-because = Pengelola bot memblokirmu sampai { $until } UTC: “{ $reason }”. { whom-to-ask }
whom-to-ask = Tempat bertanya ada di /privacy.
maintenance = 🔧 Bot sedang dalam pemeliharaan, jadi pertandingan baru belum bisa dimulai. Yang sedang berjalan tetap lanjut sampai selesai. Coba lagi nanti, ya.

alert-database-failing = ⚠️ <b>Database sudah bermasalah selama { $time }.</b> Langkah tidak bisa disimpan, jadi waktu giliran dihentikan dulu. Penyebabnya ada di log bot. Aku kabari kalau sudah pulih.
alert-database-back = ✅ <b>Database sudah pulih.</b> Gangguannya berlangsung { $time }.
alert-telegram-failing = ⚠️ <b>Koneksi ke Telegram sudah bermasalah selama { $time }.</b> Rinciannya ada di log bot. Aku kabari kalau sudah pulih.
alert-telegram-back = ✅ <b>Koneksi ke Telegram sudah pulih.</b> Gangguannya berlangsung { $time }.

admin-in-maintenance = 🔧 <b>Pemeliharaan aktif</b>
admin-open-reports = 🚩 <b>Laporan belum ditangani: { $count }</b>
admin-played = <b>{ $span }</b> · pemain: { $people } · pertandingan: { $matches }
admin-this-day = Hari ini
admin-this-week = Minggu ini
admin-this-month = Bulan ini
admin-load =
    Pemain: { $people } · duduk: { $seated } · meja: { $tables }
    Laju: { $calls_a_second } per detik · antrean: { $queue_seconds } dtk
admin-errors =
    Sudah berjalan { $time }
    Error: { $errors } · peringatan: { $warnings } · 429: { $flood_waits }
picture-people = Orang yang main
picture-matches = Pertandingan
button-span-day = Hari
button-span-week = Minggu
button-span-month = Bulan
button-admin-people = Pemain
button-admin-tables = Meja
button-admin-tournaments = Turnamen
button-admin-reports = Laporan
button-admin-replay = Replay
button-admin-record = Catatan
button-refresh = Muat ulang
button-yes = Ya
admin-leaders = <b>Di puncak peringkat</b>
admin-found = <b>Nama yang paling mirip</b>
admin-none-found = Tidak ada nama yang memuat teks itu.
admin-how-to-find = Untuk mencari siapa pun, tambahkan ID atau sebagian namanya: <code>/admin Ana</code>
admin-needs-id = Perintah itu butuh ID orangnya dalam angka, misalnya /ban 123456789. Untuk mencarinya, kirim /admin diikuti nama.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Tidak ada nama atau progres yang tersimpan untuk ID ini.
admin-is-banned = 🚫 Diblokir dari semua meja dan papan peringkat.
admin-ban-until = Sampai { $until } UTC
admin-ban-reason = Alasan: { $reason }
admin-has-given-name = ✏️ Nama aslinya sudah diganti.
admin-is-seated = Di meja <code>{ $table }</code>.
admin-tables = <b>Meja yang terbuka.</b> Ketuk salah satu untuk menutupnya.
admin-no-tables = Tidak ada meja yang terbuka.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Lobi
admin-no-group = Tanpa grup
admin-tournaments = <b>Turnamen.</b> Ketuk salah satu untuk menutupnya.
admin-no-tournaments = Tidak ada turnamen yang terbuka.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Pemain: { $people } · panitia: <code>{ $organiser }</code>
admin-sign-up = Pendaftaran
admin-under-way = Berlangsung
admin-paused = Dijeda
admin-reports = <b>Laporan yang belum ditangani,</b> dari yang terlama. Pemblokiran, penggantian nama, atau penghapusan data menutup semua laporan tentang orang itu.
admin-no-reports = Tidak ada laporan yang perlu ditangani.
admin-someone = Seseorang
admin-report-closed = Laporan itu sudah ditangani. Rinciannya ada di Catatan pada /admin.
admin-match-in-play = Pertandingan itu masih berlangsung. Replay-nya tersedia setelah selesai.
admin-match-not-kept = Pertandingan itu sudah tidak tersimpan saat laporan dikirim.
admin-replay = Pertandingan yang dilaporkan. Untuk melihat semua kartu: <code>maumau replay { $file }</code>
admin-record = <b>Tindakan para pemilik</b> · UTC
admin-no-record = Belum ada tindakan dari pemilik.
admin-entry =
    <b>{ $what }</b>
    { $when } · oleh { $owner }
admin-question-over = Pertanyaan itu sudah tidak berlaku. Tindakan yang diambil ada di Catatan pada /admin.
already-so = Memang sudah begitu, jadi tidak ada yang perlu dilakukan.
owner-not-banned = Pemilik bot tidak bisa diblokir.
ban-bad-term = Tidak ada yang diblokir. Tulis durasi tepat setelah ID, dalam jam, hari, atau minggu: 12h, 7d, atau 2w, misalnya /ban 123456789 7d spam. Tanpa durasi, blokirnya permanen.
ban-reason-too-long = Tidak ada yang diblokir. Alasan paling panjang { $limit } karakter.
button-ban-days = { $days } hari
button-ban = Blokir
button-unban = Buka blokir
button-replace-name = Ganti nama
button-restore-name = Pulihkan nama
button-erase = Hapus data
button-close-table = Tutup meja
button-close-tournament = Tutup turnamen
button-dismiss-report = Abaikan
button-start-maintenance = Mulai pemeliharaan
button-stop-maintenance = Akhiri pemeliharaan
ask-ban = Blokir orang ini? Dia kehilangan kursinya dan tidak bisa masuk meja atau papan peringkat mana pun. Pilih durasi, atau Ya untuk memblokir sampai kamu membuka blokirnya.
ask-unban = Buka blokirnya? Dia bisa main lagi, dan skornya kembali ke papan peringkat.
ask-replace-name = Ganti nama ini dengan nama netral? Nama itu tetap dipakai, apa pun namanya di Telegram, bahkan kalau dia menghapus datanya.
ask-restore-name = Izinkan dia memakai nama Telegram-nya lagi? Nama itu kembali pada perintah atau ketukannya yang berikutnya.
ask-erase = Hapus nama, level, koin, pembelian, dan hasilnya? Dia kehilangan kursinya. Ini tidak bisa dibatalkan, dan tidak memblokirnya.
ask-close-table = Tutup meja ini tanpa hasil? Ini tidak bisa dibatalkan.
ask-close-tournament = Tutup turnamen ini tanpa pemenang? Para pemainnya akan diberi tahu. Ini tidak bisa dibatalkan.
ask-dismiss-report = Abaikan laporan ini tanpa tindakan? Salinan pertandingannya dihapus, dan tidak ada yang diberi tahu.
ask-start-maintenance = Mulai pemeliharaan? Tidak ada meja yang dibuka atau dimulai sampai kamu mengakhirinya, bahkan setelah restart. Pertandingan yang sedang berjalan tetap lanjut sampai selesai.
ask-stop-maintenance = Akhiri pemeliharaan, supaya meja bisa dibuka lagi?
done-ban = Diblokir
done-unban = Blokir dibuka
done-replace-name = Nama diganti
done-restore-name = Nama asli diizinkan
done-erase = Data dihapus
done-close-table = Meja ditutup
done-close-tournament = Turnamen ditutup
done-dismiss-report = Laporan diabaikan
done-start-maintenance = Pemeliharaan dimulai
done-stop-maintenance = Pemeliharaan diakhiri
