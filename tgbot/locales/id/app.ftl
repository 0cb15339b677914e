app-reconnecting = Menyambung ulang…

app-home = Beranda
app-hello = Main yuk, { $name }!
app-play-again = Lanjutkan pertandinganmu
app-quick-about = Berpasangan, dengan siapa saja yang mencari
app-invite-about = Mejamu sendiri, lewat link
app-all-tables = Semua meja
app-one-window = Mencari meja lain? Tutup jendela ini, lalu tekan lagi tombol meja itu.
app-to-table = Sedang berlangsung
app-to-lobby = Belum dimulai
app-to-kept = Ada kursi disimpan untukmu
app-to-private = Pertandinganmu menunggu
app-to-watching = Lanjut menonton
app-removed = Kamu dikeluarkan dari meja ini.
app-waiting = { $count ->
    [1] Baru kamu sendiri.
   *[other] { $count } orang menunggu, termasuk kamu.
} Saat lingkarannya habis, kursi kosong diisi komputer.

app-lobby = Meja baru
app-lobby-hint = Kursi kosong diisi komputer saat kartu dibagikan.
app-lobby-wait = Kamu sudah dapat kursi. Kartumu dibagikan saat pertandingan dimulai.
app-team = Tim { $mark }
app-free-seat = Kursi kosong
app-host = host
app-kept = kursi disimpan
app-move-here = Duduk sini
app-remove-ask = Keluarkan { $name }?
app-remove-costs = Dia tidak bisa duduk di meja ini lagi.
app-remove-yes = Keluarkan
app-computers = Komputer
app-more-computers = Tambah satu komputer
app-fewer-computers = Kurangi satu komputer

app-card = { $rank ->
    [S] Skip { $colour }
    [R] Reverse { $colour }
   *[other] { $rank } { $colour }
}
app-wild = Wild
app-wild-four = Wild +4
app-bluff = Gertak

app-players = Pemain
app-hand = Kartumu
app-partner = rekan
app-computer = Komputer
app-stand-in = sedang digantikan komputer
app-on-turn = dapat giliran
app-us = Kita
app-them = Lawan
app-pile = Kartu di tumpukan: { $count }
app-debt = Denda { $debt } kartu
app-clockwise = Giliran searah jarum jam
app-anticlockwise = Giliran berlawanan arah jarum jam
app-your-turn = Giliranmu
app-their-turn = Giliran { $name }
app-four = Terima: kamu ambil { $debt }. Tantang: { $name } ambil { $debt } kalau itu gertakan; kalau bukan, kamu ambil { $wrong }.
app-which-colour = Warna apa?
app-swap-with = Tukar kartu dengan…
app-skipped = Kena Skip
app-reshuffled = Kartu buangan dikocok jadi tumpukan baru
app-was-bluff = Gertakan!
app-was-honest = Jujur!
app-draws = { $who ->
    [you] Kamu ambil { $count }
   *[other] { $name } ambil { $count }
}
app-missed = Waktumu habis. Kalau di giliran berikutnya habis lagi, komputer mengambil alih.
app-away = Komputer sedang menggantikanmu
app-paused = Dijeda: semua pemain AFK
app-watching = Kamu sedang menonton
app-next-deal = Kamu ikut mulai ronde berikutnya

app-race-you = Tekan Última sekarang!
app-race = { $count ->
   *[other] { $name } belum bilang Última!
}
app-race-after-call = Tekan sekali untuk dirimu sendiri. Tekan sekali lagi untuk menangkapnya.
app-race-partner = Jangan tekan: { $name } itu rekanmu
app-safe = Aman!
app-escaped = { $who ->
    [you] Tidak ada yang sempat menangkapmu
   *[other] Tidak ada yang sempat menangkap { $name }
}
app-caught = Tertangkap!
app-caught-by = { $who ->
    [you] Kamu menangkap { $other }
   *[other] { $name } menangkap { $other }
}
app-caught-you = { $name } menangkapmu

app-round-won = { $who ->
    [you] Kamu menang di ronde { $round }!
   *[other] { $name } menang di ronde { $round }
}
app-round-blocked = Ronde { $round } buntu
app-round-fewest = Tumpukan habis, jadi poin di tangan yang paling sedikit menang.
app-in-hand = { $team }: { $points } di tangan
app-you-won = Kamu memenangkan pertandingan!
app-your-seat-won = Kursimu memenangkan pertandingan
app-they-won = { $count ->
   *[other] { $team } memenangkan pertandingan
}
app-closed = Meja sudah ditutup
app-forfeit = Hasilnya WO: tidak ada yang main di tim yang kalah.
app-forfeit-both = Tidak ada yang main di kedua tim, jadi keduanya kalah WO.
app-coins = { $count ->
   *[other] koin
}
app-rating = rating
app-verdict-left = Kamu keluar atau AFK, jadi dihitung kalah dan tidak dapat apa-apa.
app-verdict-forfeited = Kamu dihitung kalah dan tidak dapat apa-apa.
app-verdict-nothing = Pertandingan ini tidak dihitung untukmu.
app-rematch-by = { $count ->
   *[other] { $names } mengajak tanding ulang
}
app-watch-rematch = Ke tanding ulang

app-vote-open = Sedang ada voting
app-vote-end = Tutup meja ini tanpa hasil?
app-vote-remove = { $who ->
    [you] Ada voting untuk mengeluarkanmu
   *[other] Keluarkan { $name } dari meja?
}
app-vote-count = Suara: { $votes } dari { $needed } yang dibutuhkan

app-menu = Menu
app-react = Beri reaksi
app-switch-sound = Suara
app-switch-haptics = Getar
app-switch-reactions = Tampilkan reaksi
app-keys = Keyboard: ← → pilih, Enter mainkan, D ambil, P lewat, U Última.
app-last-moves = Langkah terakhir
app-leave = Keluar dari pertandingan?
app-stay = Tetap main

live-too-late = Keadaan meja sudah berganti, jadi tidak ada yang berubah.
live-bad-request = Aku tidak bisa membacanya, jadi tidak ada yang berubah. Tutup aplikasi, lalu buka lagi.
live-needs-chat = Aku belum bisa mengirimimu pesan. Buka chat pribadi kita dan ketuk Mulai, lalu kembali ke sini.
live-seat-gone = Kamu sudah tidak punya kursi di meja ini.
live-taken-up = Pertandinganmu lawan komputer masih menunggu, jadi dilanjutkan dari posisi terakhir.
live-ultima-partner = Itu akan menangkap rekanmu, jadi aku abaikan. Kalau memang sengaja, tunggu 2 detik lalu tekan lagi.
live-quick-delayed = Kamu meninggalkan beberapa pertandingan cepat dalam 24 jam terakhir, jadi harus menunggu lebih lama.

button-open-table = Lihat meja

app-replay = Telusuri langkah demi langkah
app-all-hands = Kartu semua pemain
app-move-before = Langkah sebelumnya
app-move-after = Langkah berikutnya
app-go-back = Kembali
app-review-later = Sekarang giliranmu, jadi analisisnya nanti dulu.

app-badges = Lencana
app-titles = Gelar
app-themes = Tema
app-page-before = ◀ Sebelumnya
app-page-after = Berikutnya ▶
