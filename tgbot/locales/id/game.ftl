### Indonesian, written by a language model. See ../README.md.

you = Kamu
for-you = 🤖 (penggantimu)
for-them = 🤖 (pengganti { $name })
pair = { $one } dan { $other }
colon = :{ " " }
name-unknown = Pemain
name-hidden = <i>disembunyikan</i>
cards = { $count } kartu
points-short = { $points }{ "\u00A0" }poin
round = Ronde { $round }
goal = target { $target }
goal-one-round = satu ronde
forfeit = kalah WO
seconds = { $seconds } dtk
minutes = { $minutes } mnt
hours = { $hours } jam { $minutes } mnt
days = { $days } hari { $hours } jam
colour-red = merah
colour-blue = biru
colour-green = hijau
colour-yellow = kuning

hand-score = Ronde { $round } · Kita { $us } – { $them } Lawan · { $goal }
hand-score-alone = Ronde { $round } · Poinmu { $points } · { $goal }
on-the-table = Di meja: { $card }
top-card = Kartu teratas: { $card }
your-hand = Di tanganmu: { $cards }
your-turn = 👉 <b>{ app-your-turn }</b> · { $time }
your-turn-untimed = 👉 <b>{ app-your-turn }</b>
their-turn = ⏳ Giliran <b>{ $name }</b>
their-turn-debt = ⏳ <b>{ $name }</b> menghadapi { $card }, dendanya { $debt } kartu
their-turn-four = ⏳ <b>{ $name }</b> boleh menerima atau menantang +4
prompt-stuck = Tidak ada yang cocok, jadi ambil kartu.
prompt-drawn = { $card } yang kamu ambil cocok. Mainkan atau lewat.
prompt-debt = Dendanya tidak bisa kamu oper, jadi ambil { $debt }.
prompt-debt-or-answer = Ambil { $debt } dan giliranmu hangus, atau mainkan kartu untuk mengoper dendanya.
prompt-four =
    <b>Terima:</b> kamu ambil { $debt }.
    <b>Tantang:</b> { $name } ambil { $debt } kalau tadi dia punya kartu lain yang cocok. Kalau tidak, kamu ambil { $wrong }.
prompt-four-stack = Atau oper dendanya dengan +4 milikmu.
prompt-seven = ↔ Kartu 7 menukar semua kartumu dengan kartu pemain lain.
prompt-zero = 🔄 Kartu 0 menggeser kartu semua pemain satu kursi.
prompt-bluff = ⚠️ +4 milikmu akan terhitung gertakan: kalau ditantang, kamu ambil 4.
prompt-call = ☝️ Tekan Última sebelum main, supaya kamu tidak bisa ditangkap.
prompt-missed = ⏱ Tadi waktumu habis. Kalau kali ini habis lagi, komputer mengambil alih.
time-ran-out = ⏱ Waktu habis, jadi aku yang jalan untukmu.
race-you = ❗ <b>Tekan Última sekarang!</b> Kalau keduluan, kamu ambil { $penalty }.
race-rival = ❗ <b>{ $name } belum bilang Última.</b> Tekan Última duluan, dan dia ambil dua!
race-rival-after-call = ❗ <b>{ $name } belum bilang Última.</b> { app-race-after-call }
race-partner = <b>Jangan tekan Última:</b> nanti rekanmu, { $name }, harus ambil { $penalty }.
race-table = ❗ <b>{ $name } belum bilang Última!</b>
you-are-away = 💤 <b>Komputer sedang menggantikanmu.</b> Ketuk “Aku kembali” untuk mengambil alih.
you-are-awaited = Ketuk “Aku kembali” untuk lanjut main.
paused = ⏸ <b>Semua pemain AFK, jadi permainan dijeda.</b> Kalau tidak ada yang kembali dalam { $time }, meja ditutup tanpa hasil.
next-deal = Kartu ronde berikutnya segera dibagikan…
latecomers = Ikut mulai ronde berikutnya: { $names }
took-over = Kamu menggantikan { $name }, lengkap dengan kartu dan poinnya.
group-lost = 🔇 Aku sedang tidak bisa mengirim pesan di grupmu, jadi pertandingan berlanjut di sini.
want-to-end = 🏳 { $count } pemain ingin berhenti. Kalau setuju: /end
want-to-remove = { $who ->
    [you] 🚪 Suara untuk mengeluarkanmu: { $votes } dari { $needed }.
   *[other] 🚪 Suara untuk mengeluarkan { $name }: { $votes } dari { $needed }. Kalau setuju: /kick
}
deal-hash = 🔒 Hash kocokan: <code>{ $hash }</code>
deal-sealed =
    🔒 Kocokan sudah disegel.
    Ini hash dari seed-nya:
    <code>{ $hash }</code>
deal-seed =
    🔑 Periksa kocokan dengan /replay. Seed-nya:
    <code>{ $seed }</code>
nudge = 🔔 Sekarang giliranmu!
nudge-four = 🔔 Kamu kena +4 dari { $name }!
nudge-away = 🔔 Waktumu habis, jadi komputer mengambil alih.
nudge-paused = 🔔 Waktumu habis, jadi permainan dijeda.
hand-moved = ↓ Layar ini sudah pindah ke bawah.
left-as-loss = Kamu keluar dari pertandingan ini dan dihitung kalah.
left-for-free = Kamu keluar sebelum langkah pertamamu, jadi tidak dihitung kalah.
removed-from-match = Kamu dikeluarkan dari pertandingan ini oleh admin, hasil voting, atau pengelola bot.
you-left = { left-as-loss } Kirim /play untuk main lagi.
you-left-free = { left-for-free } Kirim /play untuk main lagi.
you-were-removed-away = Kamu dikeluarkan dari pertandingan ini saat AFK, jadi dihitung kalah. Kirim /play untuk main lagi.
you-were-excused = { removed-from-match } Pertandingan ini tidak dihitung untukmu.
you-were-removed = { removed-from-match } Kalau kursimu menang, kemenangan itu tetap milikmu.

button-draw = Ambil
button-draw-debt = Ambil { $debt }
button-pass = Lewat
button-accept = Terima
button-challenge = Tantang

button-back = Aku kembali
button-my-cards = Kartuku
button-phrases = 💬 Celetuk
button-mute = 🔇 Bisukan semua
button-unmute = 🔈 Batal bisukan
phrase-well-played = Mantap
phrase-ha-ha = Wkwk
phrase-wow = Wah
phrase-oh-no = Waduh
phrase-gotcha = Rasakan ini
phrase-good-game = GG
phrase-said = { $phrase } · Pemain lain melihatnya di langkah berikutnya.
phrase-too-soon = Satu-satu, ya. Tunggu sebentar, lalu coba lagi.
phrases-muted = Celetukan pemain lain tidak lagi kamu lihat, di meja mana pun.
phrases-unmuted = Kamu bisa melihat celetukan pemain lain lagi.
last-call = ⏰ Masih giliranmu, dan waktumu tinggal { $time }.
whole-hours = { $hours } jam

never-dealt-in = Pertandingan selesai sebelum kamu kebagian kartu. Kamu bisa ikut yang berikutnya di grup.
closed-ended = Meja ditutup tanpa hasil. Kirim /play untuk membuka meja baru.
closed-expired = Tidak ada yang memulai, jadi lobi ditutup. Kirim /play untuk membuka yang baru.
closed-queued = Kalian berdua pergi mencari lawan, jadi lobi ini ditutup.
closed-deserted = Semua sudah keluar, jadi meja ditutup. Kirim /play untuk membuka yang baru.
closed-unattended = Tidak ada yang main, jadi meja ditutup tanpa hasil. Kirim /play untuk membuka yang baru.
closed-chat-lost = Aku tidak bisa lagi mengirim pesan di grupmu, jadi lobinya ditutup. Kamu bebas /play di tempat lain.
closed-meanwhile = Meja ini ditutup saat aku tidak bisa mengirimimu pesan. Lihat catatanmu di /stats, atau kirim /play untuk main lagi.
