stats-level = <b>{ $xp } XP</b> · level { $level }, { $title }
stats-name = <b>{ $name }</b> · { $coins } 🪙
stats-month = Peringkat bulan ini: #{ $rank } ({ $score } XP)
stats-month-unranked = Peringkat bulan ini: belum ada
stats-skill = Peringkat skill: #{ $rank } (rating { $score })
stats-skill-unranked = Peringkat skill: main lawan orang lain dengan target 100 atau lebih, di grup atau lewat /invite atau /quick
stats-ranks-hidden = Peringkat global: hanya di chat pribadi
stats-matches = Pertandingan: { $matches } · menang { $wins } ({ $rate }%)
stats-streak = Menang beruntun: { $streak } · rekor { $best }
stats-best-round = Ronde terbaik: { $points } poin
stats-bluffs = Gertakan: { $away } berhasil · { $caught } ketahuan
stats-challenges = Berhasil menantang +4: { $won }
stats-ultima = Última: { $calls } kali bilang · { $catches } kali menangkap
stats-goals = Misi harian dan mingguan selesai: { $count }
stats-partner = Rekan terbaik: { $name }
stats-partner-hidden = Rekan terbaik: <i>disembunyikan</i>
stats-never-played = Kamu belum pernah menyelesaikan pertandingan. Belajar dengan /learn, atau langsung main dengan /play!
picture-level = Level
picture-results = Hasil terbaru
picture-rating = Rating
picture-unrated = Belum ada rating
picture-private = Khusus chat pribadi
level-newcomer = Pendatang Baru
level-apprentice = Murid
level-regular = Pemain Tetap
level-tactician = Ahli Taktik
level-veteran = Veteran
level-ace = Jagoan
level-master = Master
level-grandmaster = Grandmaster
level-legend = Legenda

ranking-month = 🏆 <b>XP bulan ini</b> · { $scope }
ranking-skill = 🧠 <b>Skill sepanjang masa</b> · { $scope }
ranking-score-month = { $score } XP
ranking-score-skill = { $score }
ranking-unranked = belum masuk peringkat
ranking-empty-month = Belum ada yang menyelesaikan pertandingan bulan ini.
ranking-empty-skill = Belum ada yang punya rating. Perlu pertandingan dengan target 100 atau lebih, dan ada orang di kedua pihak.
ranking-page = Halaman { $page } dari { $pages }
ranking-own-hidden = Namamu disembunyikan, jadi posisimu hanya terlihat olehmu.
ranking-not-yours = Papan peringkat itu punya orang lain. Kirim /ranking untuk membuka punyamu.
button-ranking-month = Bulanan
button-ranking-skill = Skill
button-ranking-group = Grup ini
button-ranking-global = Global
button-hide-name = Samarkan nama
button-show-name = Tampilkan nama

challenges = 🎯 <b>Misi</b> · { $name }
challenges-daily = <b>Hari ini</b> · misi baru dalam { $time }
challenges-weekly = <b>Minggu ini</b> · misi baru dalam { $time }
challenges-count = <i>Hanya pertandingan yang kamu mainkan sampai akhir yang dihitung, setelah selesai. Kartu yang kamu ambil padahal bisa main tidak dihitung, begitu juga langkah yang dijalankan untukmu.</i>
challenge-finish-matches = Selesaikan { $goal } pertandingan
challenge-win-rounds = Menangkan { $goal } ronde
challenge-play-red = Mainkan { $goal } kartu merah
challenge-play-blue = Mainkan { $goal } kartu biru
challenge-play-green = Mainkan { $goal } kartu hijau
challenge-play-yellow = Mainkan { $goal } kartu kuning
challenge-switch-colour = Ganti warna tanpa Wild { $goal } kali
challenge-call-ultima = Bilang Última di { $goal } ronde
challenge-win-match = Menangkan satu pertandingan
challenge-score-points = Kumpulkan { $goal } poin
challenge-go-out = Menangkan ronde dengan kartu terakhirmu sendiri
challenge-play-skips = Mainkan { $goal } kartu Skip
challenge-play-reverses = Mainkan { $goal } kartu Reverse
challenge-play-plus-twos = Mainkan kartu +2 sebanyak { $goal } kali
challenge-play-wilds = Mainkan { $goal } kartu Wild biasa
challenge-play-honest-fours = Mainkan +4 dengan jujur { $goal } kali
challenge-play-drawn = Saat tak ada yang cocok, ambil kartu dan langsung mainkan, { $goal } kali
challenge-play-twins = Mainkan kartu di atas kembarannya { $goal } kali
challenge-pass-on-plus-two = Oper denda +2 sebanyak { $goal } kali
challenge-stop-rivals = Serang lawan yang kartunya tinggal satu atau dua dengan ⊘, +2, atau +4 sebanyak { $goal } kali
challenge-win-big-rounds = Menangkan { $goal } ronde bernilai 50 poin atau lebih
challenge-catch-ultima = Tangkap lawan yang belum bilang Última
challenge-week-play-days = Selesaikan pertandingan di { $goal } hari berbeda
challenge-week-win-matches = Menangkan { $goal } pertandingan
challenge-week-win-rounds = { challenge-win-rounds }
challenge-week-score-points = { challenge-score-points }
challenge-week-go-out-on-special = Menangkan { $goal } ronde dengan kartu spesial sebagai penutup
challenge-week-get-away-with-bluff = Gertak tanpa ketahuan
challenge-week-go-out-on-four = Menangkan ronde dengan +4 sebagai penutup
challenge-week-catch-bluff = Bongkar satu gertakan

achievements = <b>Pencapaian</b> · { $earned } dari { $total }
achievements-so-far = sudah { $progress }
achievement-first-match = Debut
achievement-first-match-goal = selesaikan satu pertandingan
achievement-first-win = Pecah Telur
achievement-first-win-goal = menangkan satu pertandingan
achievement-hundred-matches = Jam Terbang Tinggi
achievement-hundred-matches-goal = selesaikan { $goal } pertandingan
achievement-beat-people = Jawara Tongkrongan
achievement-beat-people-goal = menangkan { $goal } pertandingan lawan orang
achievement-beat-master = Penakluk Master
achievement-beat-master-goal = menangkan pertandingan lawan Master, berpasangan tanpa aturan khusus
achievement-win-streak = Tak Terbendung
achievement-win-streak-goal = menangkan { $goal } pertandingan berturut-turut
achievement-days-running = Pemain Setia
achievement-days-running-goal = main { $goal } hari berturut-turut
achievement-huge-round = Durian Runtuh
achievement-huge-round-goal = raih { $goal } poin dalam satu ronde
achievement-shutout = Sapu Bersih
achievement-shutout-goal = menangkan pertandingan dua ronde atau lebih tanpa kalah satu ronde pun
achievement-comeback = Comeback
achievement-comeback-goal = menang setelah tertinggal 50 poin
achievement-long-chain = Reaksi Berantai
achievement-long-chain-goal = tumpuk denda +2 sampai 6 kartu
achievement-bluffer = Gertak Sambal
achievement-bluffer-goal = gertak { $goal } kali tanpa ketahuan
achievement-lie-detector = Detektor Bohong
achievement-lie-detector-goal = bongkar { $goal } gertakan
achievement-quick-finger = Jari Kilat
achievement-quick-finger-goal = tangkap { $goal } lawan yang belum bilang Última

shop =
    🛍 <b>Toko</b> · { $name }
    Kamu punya { $coins } koin 🪙
shop-hint = Lencana dan gelar tampil di samping namamu, tema di mejamu. Kumpulkan koin di /challenges.
button-plain-name = Nama saja
name-now-plain = Kamu tidak memakai lencana atau gelar. Ketuk salah satu milikmu untuk memakainya.
item-clover = Semanggi
item-sardine = Sarden
item-rooster = Ayam jago
item-fox = Rubah
item-top-hat = Topi sulap
item-crown = Mahkota
item-lucky = Si Hoki
item-night-owl = Si Kalong
item-poker-face = Poker Face
item-card-shark = Jago Kartu
item-big-bad = Si Sangar
item-classic = Klasik
item-azulejo = Azulejo
item-midnight = Malam
item-sunset = Senja

button-remind = Pengingat harian
button-no-reminder = Tanpa pengingat
button-keep-reminding = 🔔 Terus ingatkan aku
button-stop-reminding = 🔕 Setop pengingat
reminder = 🌈 <b>Main satu ronde, yuk?</b> Misi hari ini:
reminder-last = Pengingat sebelumnya tidak dijawab, jadi ini yang terakhir dariku.
reminder-on = 🔔 Aku akan mengingatkanmu sekitar jam segini, kalau hari itu kamu belum main. Kalau { $count } kali berturut-turut tidak dijawab, aku berhenti.
reminder-off = 🔕 Tidak ada pengingat lagi.
reminder-where = Kamu bisa mengubahnya di /challenges.

button-season = Hasil
button-season-people = Pemain
button-season-pairs = Tim
season-people = 📅 <b>Hasil</b> · { $month }
season-pairs = 📅 <b>Hasil tim</b> · { $month }
season-legend = <i>menang / main · poin sendiri–lawan</i>
season-legend-abandoned = <i>🚪 keluar atau kalah WO, peringkatnya di bawah kalah biasa</i>
season-empty = Belum ada hasil. Perlu pertandingan di sini dengan orang di kedua pihak.
season-no-pairs = Belum ada tim yang punya hasil. Perlu dua orang dalam satu tim, melawan orang juga.
season-over = { $count ->
   *[other] 🏆 <b>Juara { $month }</b>
}
season-winner = 🥇 <b>{ $name }</b> menang { $won } dari { $played }
season-best-pair = 🤝 Tim terbaik: <b>{ $name }</b>, menang { $won } dari { $played }
season-see-ranking = Klasemen lengkap ada di /ranking, bagian Hasil.

history-group = 📜 <b>Riwayat grup ini</b>
history-own = 📜 <b>Riwayatmu</b>
history-empty = Belum ada pertandingan selesai yang bisa ditampilkan. Kirim /play untuk main!
history-files = Ketuk nomor pertandingan untuk analisisnya, atau 📄 untuk file replay-nya.
history-kind = { $kind ->
    [solo] Lawan komputer
    [invited] Lewat undangan
    [quick] Pertandingan cepat
    [tournament] Pertandingan turnamen
   *[other] Pertandingan
}
history-outcome = { $outcome ->
    [won] kamu menang
    [lost] kamu kalah
    [forfeited] kamu kalah WO
    [nothing] tidak dihitung untukmu
   *[left] kamu keluar
}
history-no-result = Ditutup tanpa hasil
history-left = 🚪 Keluar: { $names }
history-nothing = Tidak dihitung: { $names }
history-computer = 🤖 komputer
history-computers = 🤖 Dua komputer
history-nobody-won = Tidak ada pemenang
history-more = dan { $count } lainnya
history-tournament = 🏆 Turnamen · { $pairs } tim · { $rounds } babak
history-place = Posisimu: #{ $place }, dengan { $wins } kemenangan
button-newer = ◀ Lebih baru
button-older = Lebih lama ▶

replay-missing = Pertandingan itu tidak punya file: belum dimainkan sampai selesai, atau sudah tidak tersimpan.

stats-trophies = 🏆 Juara turnamen: { $count } kali
stats-rivals = <b>Lawan</b> (menang–kalah)
stats-levels = <b>Melawan komputer</b> (menang–kalah)
stats-form-first = 🎓 Pilihan bagus di pertandingan terakhirmu yang dinilai: { $now }%
stats-form = 🎓 Pilihan bagus di { $count } pertandingan terakhirmu yang dinilai: { $bars } dari { $before }% ke { $now }%
stats-rival-met = dalam { $count } pertandingan
