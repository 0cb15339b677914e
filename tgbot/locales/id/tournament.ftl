button-settings-access = Akses
option-organisers = Turnamen dibuka oleh: { $value }
organisers-anyone = Siapa saja
organisers-admins = Admin
about-organisers = Siapa yang boleh membuka turnamen dengan /tournament. Semua anggota grup boleh mendaftar, dan admin selalu bisa mengelolanya.

tournament-sign-up = 🏆 <b>Turnamen: pendaftaran dibuka</b>
tournament-organiser = Panitia: { $name }
tournament-rounds = 🔁 { $count } babak, berpasangan, tanpa sistem gugur
tournament-rounds-auto = 🔁 Sementara { $count } babak, berpasangan, tanpa sistem gugur
tournament-limit = ⏳ Batas waktu: { $minutes } mnt per babak
tournament-prizes = 🏆 Untuk juara: piala kalau { $trophy } orang ikut main, ditambah koin kalau { $coins } orang
tournament-too-short = Tanpa piala atau koin, karena keduanya butuh { $rounds } babak.
tournament-count = <b>Terdaftar: { $count } dari { $limit }</b>
tournament-pair = 🤝 { $one } &amp; { $other }
tournament-asking = 🙋 Menunggu rekan mengetuk namanya: { $names }
tournament-drawn = 🎲 Rekan diundi: { $names }
tournament-computer-pairs = 🤖 Tim komputer: { $count }
tournament-hint = <i>Panitia memulainya setelah { $count } orang bergabung, atau kekurangannya diisi komputer. Pendaftaran dibuka seminggu, dan sambil menunggu kamu boleh main di meja lain.</i>
tournament-tap-join = { $name }, kamu panitianya, tapi belum terdaftar karena aku belum bisa mengirimimu pesan. Ketuk Gabung untuk ikut main. Itu membuka chat pribadi kita, tempat kartumu dikirim.
tournament-expired = Sudah seminggu turnamen tidak dimulai, jadi pendaftarannya ditutup. Kirim /tournament di grup untuk membuka yang baru.
tournament-deserted = Tidak ada yang terdaftar, jadi pendaftaran ditutup. Kirim /tournament untuk membuka yang baru.
tournament-group-lost = Aku dikeluarkan dari grup, jadi pendaftaran ditutup.
tournament-sign-up-cancelled = Panitia atau admin membatalkan turnamen sebelum dimulai. Kirim /tournament di grup untuk membuka yang baru.
button-tournament-as-a-pair = 🤝 Berdua
button-tournament-withdraw = Mundur
button-tournament-computers = 🤖 Ajak komputer

tournament-set-up = ⚙️ <b>Apa yang mau kamu ubah?</b>
tournament-choose = { $setting ->
    [rounds] 🔁 <b>Berapa babak?</b> Piala butuh { $rounds } babak.
    [target] 🏁 <b>Berapa poin untuk memenangkan pertandingan?</b>
    [minutes] ⏳ <b>Paling lama berapa menit per babak?</b>
   *[computers] 🤖 <b>Berapa tim komputer?</b>
}
tournament-manage = ⚙️ <b>Ketuk tim untuk mengeluarkannya,</b> atau batalkan seluruh turnamen.
tournament-ask-remove = ❓ <b>Keluarkan { $team }?</b> Mereka tidak bisa kembali. Hasil mereka tetap berlaku, dan komputer lanjut main menggantikan mereka, kecuali mereka tidak pernah hadir.
tournament-ask-cancel = ❓ <b>Batalkan turnamen?</b> XP dan rating dari pertandingan yang sudah selesai tetap berlaku. Yang sedang berjalan dihentikan, kecuali pertandinganmu sendiri.
button-tournament-rounds = 🔁 Babak
button-tournament-target = 🏁 { button-settings-target }
button-tournament-minutes = ⏳ Batas waktu
button-tournament-computer-pairs = 🤖 Komputer
button-tournament-auto = Auto
button-tournament-cancel = Batalkan turnamen
button-tournament-done = Selesai
button-tournament-back = Tidak, kembali
button-tournament-yes-cancel = Ya, batalkan
button-tournament-yes-remove = Ya, keluarkan
button-tournament-pause = ⏸ Jeda
button-tournament-go-on = ▶️ Lanjut
button-tournament-manage = ⚙️ Kelola

tournament-round = 🏆 <b>Turnamen: babak { $round } dari { $rounds }</b>
tournament-playing = Sedang dimainkan di chat pribadi, paling lama { $minutes } mnt.
tournament-break = Kartu segera dibagikan.
tournament-paused = ⏸ Dijeda sampai panitia melanjutkan, paling lama dua jam.
tournament-will-pause = ⏸ Akan ada jeda setelah babak ini.
tournament-bye = ☕ { $team }: dapat bye, dihitung menang
tournament-stand-ins = 💤 { $names } sedang digantikan komputer. Ketuk Gabung untuk menempati kursimu.
tournament-latecomers = 👋 Main mulai babak { $round }: { $names }
tournament-open-place = 🙋 Telat datang? Ketuk Gabung untuk menggantikan komputer, selama babak terakhir belum dimulai.
tournament-standings = <b>Klasemen</b>
tournament-figures = <i>Menang–kalah · kemenangan lawan · selisih poin</i>
tournament-column-record =
    Menang–
    kalah
tournament-column-absences =
    Babak
    absen
tournament-column-opponents =
    Kemenangan
    lawan
tournament-column-points =
    Selisih
    poin
tournament-absences = 🏳 Babak kalah WO atau absen, peringkatnya di bawah kalah biasa. Tim yang tidak pernah hadir ada di urutan terakhir.
tournament-after-round = Klasemen setelah babak { $round }

tournament-podium = Podium
tournament-too-few-left = Turnamen berakhir setelah babak { $round } dari { $rounds }, karena tinggal satu tim.
tournament-nobody-left = Turnamen berakhir setelah babak { $round } dari { $rounds }, karena semua sudah mundur atau dikeluarkan.
tournament-champions = 🏆 <b>Juara: { $team }</b>
tournament-no-champions = <b>Kali ini tidak ada juara:</b> tim teratas tidak memenangkan satu pertandingan pun. Kirim /tournament untuk membuka yang baru.
tournament-trophies = { $coins ->
    [0] Piala di /stats untuk { $names }.
   *[other] Piala di /stats dan masing-masing { $coins } 🪙 untuk { $names }.
}
tournament-no-trophy = Tidak ada piala, karena yang main kurang dari { $count } orang.
tournament-trophy-unearned = Piala hanya untuk yang memainkan minimal separuh dari jumlah pertandingan timnya sampai selesai.
tournament-last-round = Babak terakhir
tournament-cancelled = Turnamen dibatalkan. XP dan rating dari pertandingan yang sudah selesai tetap berlaku. Kirim /tournament untuk membuka yang baru.

tournament-partner-gone = Rekanmu tidak lagi terdaftar. Kamu masih terdaftar, dan rekan barumu akan diundi, kecuali kamu memilih sendiri di grup.
tournament-you-won = ✅ Babak { $round }: <b>kamu mengalahkan { $team }</b>, { $us }–{ $them }.
tournament-you-lost = Babak { $round }: <b>kamu kalah dari { $team }</b>, { $us }–{ $them }.
tournament-level = Penentunya sisa poin di tangan.
tournament-you-won-by-forfeit = ✅ Babak { $round }: kamu menang, karena lawanmu tidak hadir di akhir pertandingan.
tournament-you-forfeited = 🏳 Babak { $round }: kamu kalah, karena tidak ada anggota timmu yang hadir di akhir pertandingan.
tournament-no-result = Babak { $round }: pertandinganmu dihentikan, dan tidak dihitung menang maupun kalah.
tournament-replayed = Pertandinganmu dihentikan, jadi komputer memainkannya ulang dari awal untuk kedua tim.
tournament-you-had-the-bye = ☕ Babak { $round }: kamu dapat bye, dihitung menang.
tournament-your-place = Posisimu: <b>{ $place } dari { $count }</b> ({ $wins } menang, { $losses } kalah)
tournament-changed = 🔀 <b>Ada perubahan untukmu di babak { $round }.</b>
tournament-who-withdrew = Mundur: { $names }.
tournament-who-was-removed = Dikeluarkan oleh panitia atau admin: { $names }.
tournament-new-pair = 👋 Mulai babak { $round }, timmu adalah <b>{ $team }</b>.
tournament-you-meet = Di babak { $round } kamu melawan <b>{ $team }</b>. Kartumu dikirim ke chat ini.
tournament-computers-replace = Pemain yang sudah pergi digantikan komputer.
tournament-walkover = Mereka sudah keluar, jadi kamu melawan komputer penggantinya, dan menang WO kalau tetap main sampai akhir.
tournament-your-bye = ☕ Di babak { $round } kamu dapat bye, dihitung menang. Aku kabari kalau babak itu sudah selesai.
tournament-stand-in = 💤 <b>Pertandinganmu sudah dimulai, dan komputer menggantikanmu.</b> Kamu menempati kursimu begitu selesai di mejamu yang lain, atau keluar dari sana dengan /leave.
tournament-you-are-first = 🏆 <b>Kamu menjuarai turnamen!</b>
tournament-pair-is-first = Timmu menjuarai turnamen.
tournament-your-trophy = { $coins ->
    [0] Pialamu ada di /stats.
   *[other] Pialamu ada di /stats, dan kamu dapat tambahan { $coins } 🪙 untuk belanja di /shop.
}
tournament-they-won = Turnamen selesai, dan juaranya <b>{ $team }</b>. Terima kasih sudah ikut main!
tournament-nobody-won = Turnamen selesai tanpa pemenang.
tournament-was-cancelled = Panitia atau admin membatalkan turnamen. XP dan rating dari pertandinganmu yang sudah selesai tetap berlaku.
tournament-called-off = Pengelola bot ini membatalkan turnamen. XP dan rating dari pertandingan yang sudah selesai tetap berlaku.
tournament-match-goes-on = Pertandinganmu lanjut sampai selesai dan tetap dihitung, karena yang membatalkan ikut main di situ.
tournament-you-were-removed = Panitia atau admin mengeluarkanmu dari turnamen. Hasilmu tetap berlaku.
tournament-you-withdrew = Kamu sudah keluar dari turnamen. Kalau rekanmu tetap ikut, dia main bersama komputer.
tournament-ask-withdraw = ❓ <b>Mundur untuk seterusnya?</b> Kamu keluar dari pertandingan yang sedang berjalan, kalau ada, dan rekanmu akan ditemani komputer.
button-tournament-yes-withdraw = Ya, mundur
button-tournament-stay = Tidak, tetap ikut

tournament-time-up = ⏳ Waktu habis. Tim yang unggul menang, atau kalau skornya seri, tim dengan poin di tangan lebih sedikit.
tournament-ask-leave = { $name }, keluar dari pertandingan turnamenmu? { leave-costs }
tournament-ask-leave-free = { $name }, keluar dari pertandingan turnamenmu? Kamu belum jalan sama sekali, jadi ini tidak masuk catatanmu, kecuali timmu kalah WO.
tournament-may-forfeit = Kalau tidak ada anggota timmu yang hadir di akhir pertandingan, timmu kalah WO.
tournament-you-left-free = Kamu keluar sebelum langkah pertamamu, jadi pertandingan ini tidak masuk catatanmu, kecuali timmu kalah WO.
tournament-still-in = Kalau masih ikut turnamen, kamu main lagi di babak berikutnya. Tombol untuk mundur ada di /tournament.
tournament-match-paused = ⏸ <b>Semua pemain AFK, jadi permainan dijeda.</b> Kalau tidak ada yang kembali dalam { $time }, tim yang kedua anggotanya tidak hadir kalah.
tournament-match-empty = Tidak ada yang main, jadi pertandingan ini ditutup.
tournament-match-stopped = Pertandingan turnamen ini dihentikan, dan tidak masuk catatanmu.
tournament-news-follows = 🏆 Aku kabari perkembangan turnamen setelah semua meja selesai.
tournament-no-more-rounds = Turnamen dibatalkan, jadi ini pertandingan terakhirmu di turnamen itu.

tournament-next-match = Babak { $round } dari { $rounds } sedang berlangsung.
tournament-next-other-tables = ⏳ Babak { $following } dari { $rounds } dimulai setelah semua meja selesai, paling lama { $minutes } mnt lagi.
tournament-next-last-tables = ⏳ Posisi akhirmu diumumkan setelah semua meja selesai, paling lama { $minutes } mnt lagi.
tournament-next-deal = Babak { $round } dari { $rounds } segera dimulai.
tournament-next-place = 🏆 Turnamen selesai. Posisi akhirmu: { $place }
tournament-next-nothing = Kamu tidak punya pertandingan lagi di turnamen ini.

tournament-joined = Kamu sudah terdaftar, dan rekanmu akan diundi. Kartumu akan dikirim ke chat pribadi kita.
tournament-joined-asking = Kamu sudah terdaftar. Sekarang rekanmu tinggal mengetuk tombol berisi namamu. Kalau tidak ada yang mengetuk, rekanmu diundi.
tournament-joined-paired = Kalian sudah terdaftar sebagai satu tim. Kartumu akan dikirim ke chat pribadi kita.
tournament-joined-late = Kamu menggantikan komputer mulai babak berikutnya. Kartumu akan dikirim ke chat pribadi kita. Untuk dapat piala, kamu harus ikut minimal separuh dari jumlah pertandingan timmu.
refused-joined-already = Kamu sudah terdaftar. Kartumu dibagikan saat panitia memulai turnamen.
refused-paired-already = Kamu sudah punya rekan. Untuk menggantinya, mundur lalu daftar lagi.
refused-partner-taken = Dia sudah tidak mencari rekan.
refused-tournament-full = Turnamen hanya muat { $limit } pemain.
refused-too-few-to-start = Butuh { $count } orang, atau komputer untuk mengisi kekurangannya.
refused-tournament-started = Turnamen sudah dimulai.
refused-no-place-left = Turnamen sudah dimulai, dan tidak ada lagi tempat untuk pemain susulan.
refused-out-for-good = Kamu sudah mundur atau dikeluarkan dari turnamen ini, jadi tidak bisa gabung lagi.
tournament-has-started = Kartu babak pertama sudah dibagikan di chat pribadi.
tournament-cards-come = Kamu ikut turnamen ini. Kartumu dikirim ke chat pribadi kita.
tournament-over = Turnamen itu sudah selesai. Kirim /tournament di grup untuk membuka yang baru.
refused-not-in-tournament = Kamu tidak ikut turnamen ini.
tournament-withdrawn = Kamu sudah mundur.
tournament-confirm-in-private = Konfirmasi di chat pribadi kita, ya.
tournament-exists = Grup ini sudah punya turnamen, dan hanya bisa mengadakan satu dalam satu waktu.
too-many-tournaments = Kamu sudah jadi panitia atau peserta di { $limit } turnamen. Batalkan satu, mundur dari salah satunya, atau tunggu sampai ada yang selesai.
tournament-in-groups = Turnamen diadakan di grup. Tambahkan aku ke grup, lalu kirim /tournament di sana.
tournament-admins-only = Di grup ini, hanya admin yang bisa membuka turnamen.
tournament-organiser-only = Hanya panitia atau admin yang bisa melakukannya.
refused-own-pair = Kamu tidak bisa mengeluarkan timmu sendiri. Kamu bisa mundur.
refused-pair-is-out = Di tim itu sudah tidak ada yang bisa dikeluarkan.
refused-last-round = Babak terakhir sedang berlangsung. Sekarang hanya admin yang tidak pernah ikut turnamen ini yang bisa membatalkannya.
tournament-pair-removed = Mereka sudah dikeluarkan. Hasil mereka tetap berlaku.
tournament-pausing = Babak berikutnya menunggumu, paling lama dua jam.
tournament-pause-spent = Jeda dua jam ini sudah habis, jadi babak berikutnya dimulai. Setelah babak itu, kamu bisa menjeda lagi.
tournament-going-on = Turnamen dilanjutkan.
tournament-no-votes = Voting tidak bisa menghentikan pertandingan turnamen atau mengeluarkan pemainnya. Panitia bisa mengeluarkan tim, dan kamu bisa /leave.
tournament-not-a-table = Di turnamen tidak ada voting. Panitia atau admin bisa mengeluarkan tim atau membatalkan turnamen lewat ⚙️ di /tournament. Kalau maksudmu sebuah meja, balas pesan meja itu.
