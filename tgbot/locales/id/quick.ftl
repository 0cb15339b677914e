quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = { $count } orang menunggu, termasuk kamu
quick-fills = Begitu ada empat orang, kartu langsung dibagikan. Setelah { $time }, kursi kosong diisi komputer.
quick-held-up = ⏳ Meja baru belum bisa dibuka. Kamu tetap dalam antrean, dan kartumu dibagikan begitu ada meja.
quick-delayed = 🐢 Kamu meninggalkan beberapa pertandingan cepat dalam 24 jam terakhir, jadi harus menunggu dulu { $time }.
quick-as-name = <i>Pemain lain melihat nama depanmu. Sembunyikan di /ranking untuk main dengan nama samaran.</i>
quick-as-alias = <i>Namamu disembunyikan, jadi kamu main dengan nama samaran.</i>
quick-dealt = Pertandingan cepatmu sudah dimulai.
quick-cancelled = Dibatalkan: kamu tidak lagi menunggu. Kirim /quick untuk mencari lagi.
quick-seated-elsewhere = Kamu duduk di meja lain, jadi tidak lagi menunggu pertandingan cepat.
quick-over = Pencarian ini sudah berakhir. Kirim /quick untuk mencari lagi.
quick-lapsed = Maaf, aku tidak berhasil mencarikanmu meja sampai waktunya habis. Kirim /quick untuk mencari lagi.
quick-looking-as-pair = 🔎 <b>Mencari lawan untuk kamu dan { $name }…</b>
quick-waiting-as-pair = { $count } orang menunggu, termasuk kalian berdua
quick-delayed-as-pair = 🐢 Salah satu dari kalian meninggalkan beberapa pertandingan cepat dalam 24 jam terakhir, jadi kalian harus menunggu dulu { $time }.
quick-forsaken = Rekanmu tidak lagi menunggu, jadi pencarian berakhir. Kirim /invite untuk membuka meja, atau /quick untuk mencari tanpa rekan.
rivals-need-two = “Cari lawan” hanya untuk meja yang berisi tepat dua orang.
rivals-busy = Salah satu dari kalian sedang main atau menunggu pertandingan live.
button-find-rivals = Cari lawan
quick-cancel-too-late = Terlambat: kartumu sudah dibagikan. Kalau kamu /leave sebelum langkah pertamamu, tidak dihitung kalah.
quick-unreachable = Aku belum bisa mengirimimu pesan. Buka chat pribadi kita, lalu kirim /quick di sana.
quick-queued = Mencari pemain…
quick-in-private = Sedang mencari pemain. Kartumu akan dikirim ke chat pribadi kita.
quick-filled = { $count ->
    [1] 🤖 Tidak ada lagi yang datang, jadi kursi terakhir diisi komputer.
   *[other] 🤖 Tidak ada lagi yang datang, jadi { $count } kursi diisi komputer.
}
quick-your-alias = Pemain lain melihatmu sebagai { $name }.
quick-no-stake = Pertandingan ini mulai dihitung untukmu sejak langkah pertamamu.
quick-ask-leave = { $name }, keluar dari pertandingan cepatmu? { leave-costs }
quick-ask-leave-free = { $name }, keluar dari pertandingan cepatmu? { leave-free }
quick-leaving-delays = Yang sering keluar harus menunggu lebih lama untuk pertandingan berikutnya.
quick-left = { left-as-loss } Kirim /quick untuk mencari lagi.
quick-left-free = { left-for-free } Kirim /quick untuk mencari lagi.
quick-no-kick = Di pertandingan cepat, pemain tidak bisa dikeluarkan lewat voting. Yang AFK digantikan komputer, dan /report menjauhkan seseorang dari pertandingan cepatmu berikutnya.
report-whom-of-match = 🚩 Siapa dari pertandingan itu yang mau kamu laporkan?
button-report-players = 🚩 Laporkan
alias = 🎭 { $number ->
    [0] Macan
    [1] Kancil
    [2] Bangau
    [3] Merak
    [4] Elang
    [5] Musang
    [6] Penyu
   *[7] Camar
}
