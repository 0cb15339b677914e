move-dealt = Kartu ronde { $round } dibagikan
move-played = { $who ->
    [you] Kamu memainkan { $card }
   *[other] { $name } memainkan { $card }
}
move-drew-turn = { $who ->
    [you] Kamu
   *[other] { $name }
} mengambil { $count } kartu
move-drew-nothing = { $who ->
    [you] Kamu mau ambil, tapi tumpukan habis
   *[other] { $name } mau ambil, tapi tumpukan habis
}
move-drew-plus-two = { $who ->
    [you] Kamu kena +2 dan mengambil { $count }
   *[other] { $name } kena +2 dan mengambil { $count }
}
move-drew-plus-four = { $who ->
    [you] Kamu kena +4 dan mengambil { $count }
   *[other] { $name } kena +4 dan mengambil { $count }
}
move-drew-wrong-challenge = { $who ->
    [you] Ternyata jujur! Kamu mengambil { $count }
   *[other] Ternyata jujur! { $name } mengambil { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Ternyata gertakan! Kamu mengambil { $count }
   *[other] Ternyata gertakan! { $name } mengambil { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Kamu tak bilang Última, mengambil { $count }
   *[other] { $name } tak bilang Última, mengambil { $count }
}
move-passed = { $who ->
    [you] Kamu memilih lewat
   *[other] { $name } memilih lewat
}
move-skipped = { $who ->
    [you] Kamu kena Skip
   *[other] { $name } kena Skip
}
move-challenged = { $who ->
    [you] Kamu menantang +4
   *[other] { $name } menantang +4
}
move-swapped = { $who ->
    [you] Kamu bertukar kartu dengan { $other }
   *[other] { $name } bertukar kartu dengan { $other }
}
move-swapped-with-you = { $name } bertukar kartu denganmu
move-rotated = Kartu semua pemain bergeser satu kursi
move-called = { $who ->
    [you] Kamu bilang Última
   *[other] { $name } bilang Última
}
move-caught = { $who ->
    [you] Kamu menekan Última duluan
   *[other] { $name } menekan Última duluan
}
move-went-out = { $who ->
    [you] Kamu menang di ronde { $round }: +{ $points }
   *[other] { $name } menang di ronde { $round }: +{ $points }
}
move-blocked = Ronde { $round } buntu: +{ $points } untuk { $team }
move-blocked-tie = Ronde { $round } buntu, tak ada yang dapat poin

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Kamu: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> untuk { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Tumpukan habis, jadi poin di tangan yang paling sedikit menang: { $points } milik { $team }, lawan { $theirs } milik { $other }.
round-tie = Hasilnya seri, jadi tidak ada yang dapat poin.

ultima-called = Última! Kamu aman.
ultima-now = ❗ Tinggal satu kartu. Tekan Última sekarang!
ultima-caught = Tertangkap! { $name } ambil dua.
ultima-missed = Sekarang tidak ada yang bisa ditangkap. Setelah menekan tanpa hasil, kamu tidak bisa menangkap siapa pun selama 2 detik.
ultima-you-were-caught = Terlambat: { $name } menekan duluan, jadi kamu ambil dua.
ultima-caught-already = Kamu sudah menangkap { $name }.
ultima-beaten = { $name } lebih cepat, dan sudah menangkap { $other }.
ultima-called-already = Kamu sudah bilang Última, jadi aman.
ultima-called-first = { $name } sudah bilang Última duluan, jadi aman.
ultima-safe = Tidak ada yang sempat menekan, jadi kamu aman.
ultima-window-closed = Terlambat: waktu untuk menangkap { $name } sudah habis.
ultima-partner = Itu akan menangkap rekanmu, { $name }, jadi aku abaikan. Kalau memang sengaja, tunggu 2 detik lalu tekan di layar kartumu sendiri.
ultima-too-soon = Kamu baru saja menekan. Tunggu 2 detik.
