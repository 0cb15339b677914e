welcome =
    🌈 <b>Selamat datang di Mau-Mau!</b>

    { welcome-pitch }

    Main sekarang lawan komputer, cari teman main, atau tambahkan aku ke grup lalu kirim /play di sana.
welcome-pitch = Habiskan kartumu paling dulu. Tumpuk +2, gertak dengan +4, dan jangan lupa tekan Última.
welcome-group =
    🌈 <b>Mau-Mau sudah hadir!</b>
    Kirim /play@{ $bot } untuk membuka meja. Tiap pemain menerima kartunya di chat pribadi, dan kursi kosong diisi komputer.
help = <b>Perintah Mau-Mau</b>
help-more =
    /play untuk dua lawan dua. Untuk 2–10 pemain perorangan, kirim
    <code>/play individual</code>
help-at-a-table =
    <b>Saat di meja</b>
    /hand menampilkan kartumu lagi, /end menutup meja tanpa hasil, dan /kick mengeluarkan pemain.
not-understood = Aku hanya mengerti perintah. Coba /play atau /help.
unknown-command = Aku tidak kenal perintah itu. Daftarnya ada di /help.
unknown-nearest = Aku tidak kenal perintah itu. Maksudmu /{ $name }?
rules-deck =
    <b>Isi dek: 108 kartu</b>
    ×2 artinya masing-masing ada dua.
    = 20 artinya masing-masing 20 poin.
    🔴 merah · 🔷 biru
    💚 hijau · ⭐ kuning
    ⊘ Skip · ⇄ Reverse · 🌈 Wild
rules = <b>Cara main Mau-Mau</b>
rules-pairs = Empat pemain dalam dua tim, tiap orang dapat tujuh kartu.
rules-individual = Dua sampai 10 pemain tanpa tim, tiap orang dapat tujuh kartu.
rules-target = Yang pertama mencapai { $target } poin menang.
rules-one-round = Pertandingan ditentukan dalam satu ronde.
rules-turn =
    <b>Saat giliranmu</b>
    Mainkan kartu yang warna, angka, atau simbolnya sama dengan kartu di meja.
rules-draw-one = Atau ambil satu kartu: kalau cocok, boleh langsung dimainkan.
rules-draw-until-fit = Atau ambil terus sampai ada yang cocok, lalu mainkan atau simpan kartu itu.
rules-cards =
    <b>Kartu spesial</b>
    ⊘ Pemain berikutnya kehilangan giliran.
    ⇄ Arah permainan berbalik.
    +2 Pemain berikutnya ambil dua dan kehilangan giliran, atau membalas dengan +2 dan mengoper seluruh dendanya.
    🌈 Cocok dengan apa saja, dan kamu memilih warnanya.
    🌈+4 Sama, tapi pemain berikutnya juga ambil empat dan kehilangan giliran.
rules-stacking = Kartu +4 selalu bisa membalas +2 atau +4, dan mengoper seluruh dendanya.
rules-duel = Kalau main berdua, ⇄ berlaku seperti ⊘.
rules-bluffing =
    <b>Gertakan</b>
    Kartu +4 dianggap jujur hanya kalau kamu tidak punya kartu lain yang cocok. Pemain berikutnya boleh menantangnya. Kalau ternyata gertakan, kamu yang ambil empat dan dia tetap jalan. Kalau jujur, dia ambil enam.
rules-stacking-is-honest = Kartu +4 yang membalas denda tidak bisa ditantang.
rules-ultima =
    <b>Última</b>
    Kartumu tinggal satu? Tekan Última sebelum keduluan pemain lain, atau kamu ambil dua. Biar aman, tekan saat giliranmu, selagi kartumu masih dua. Setelah menekan tanpa hasil, kamu tidak bisa menangkap siapa pun selama dua detik.
rules-scoring-pairs =
    <b>Hitungan poin</b>
    Mainkan kartu terakhirmu, dan sisa kartu lawan jadi poin timmu.
rules-scoring-with-partner =
    <b>Hitungan poin</b>
    Mainkan kartu terakhirmu, dan sisa kartu lawan serta rekanmu jadi poin timmu.
rules-scoring-individual =
    <b>Hitungan poin</b>
    Mainkan kartu terakhirmu, dan sisa kartu semua pemain lain jadi poinmu.
rules-values =
    0–9: sesuai angkanya
    ⊘ ⇄ +2: 20 poin
    🌈 🌈+4: 50 poin
rules-blocked = Kalau tidak ada lagi yang bisa diambil dan tidak ada yang memainkan kartu, ronde buntu: pemenangnya pihak dengan poin di tangan paling sedikit. Kalau seri, tidak ada yang dapat poin.
rules-without-teams =
    <b>Perorangan</b>
    Untuk 2 sampai 10 pemain. Pemenang ronde mendapat poin dari sisa kartu semua pemain lain. { rules-duel }
rules-clock =
    <b>AFK dan keluar</b>
    Waktumu { $time } per giliran. Kalau habis, kamu ambil kartu lalu lewat. Setelah dua kali berturut-turut, kamu dianggap AFK dan komputer menggantikanmu sampai kamu kembali. Kalau semua AFK, pertandingan dijeda, lalu ditutup tanpa hasil kalau tidak ada yang kembali. Kalau keluar, atau menjalankan kurang dari separuh langkahmu, kamu dihitung kalah dan tidak dapat apa-apa.
rules-no-clock =
    <b>AFK dan keluar</b>
    Di sini, lawan komputer, giliranmu tanpa batas waktu. Pertandingan menunggumu seminggu, lalu ditutup tanpa hasil. Kalau keluar, kamu dihitung kalah dan tidak dapat apa-apa. Saat main dengan orang lain, tiap giliran ada batas waktunya.
button-play = Main
button-to-challenges = 🎯 Misi
button-to-ranking = 🏆 Peringkat
button-to-shop = 🛍 Toko
button-to-history = 📜 Riwayat
button-to-export = 📦 Ekspor
button-to-forget = 🗑 Hapus dataku
button-to-report = 🚩 Laporkan

welcome-new =
    🌈 <b>Selamat datang di Mau-Mau!</b>

    { welcome-pitch }

    Baru pertama main? Cukup satu ronde tutorial, kamu langsung bisa.
next-challenge = Berikutnya di /challenges: { $challenge } · <b>{ $progress }/{ $goal }</b>
next-level = 🤖 Mulai sekarang lawanmu level Ahli, kecuali kamu sudah memilih level di /settings.
about-level-private = Kalau tidak memilih, levelnya Mudah sampai kemenangan pertamamu, lalu Ahli.

button-learn = 🎓 Belajar dalam 2 menit
button-leave-lesson = Keluar dari tutorial
button-resume-lesson = Kembali ke tutorial
lesson-elsewhere = 🎓 Tutorialnya satu ronde dengan panduan, di chat pribadi kita.
lesson-heading = 🎓 <b>Tutorial</b> · tahap { $step } dari { $steps }
lesson-intro = Kamu satu tim dengan { $partner }. Angka di atas adalah jumlah kartu tiap pemain. Yang kartunya habis duluan memenangkan ronde.
lesson-cards = Kartumu: { $cards }
lesson-colour = Kartu cocok kalau warnanya sama dengan kartu di meja. Ketuk { $move }.
lesson-number = Merahmu habis. Tapi angka yang sama juga cocok, sekaligus mengganti warna. Ketuk { $move }.
lesson-draw = Tidak ada biru, tidak ada 7. Kalau tidak ada yang cocok, ambil satu kartu. Ketuk { $move }.
lesson-keep = 🌈+4 cocok dengan apa saja, dan pemain berikutnya ambil empat. Kartu yang baru diambil boleh langsung dimainkan, tapi simpan dulu yang ini: ketuk { $move }.
lesson-chain = Kena +2 berarti ambil dua dan kehilangan giliran, kecuali kamu balas dengan +2 warna apa saja. Ketuk { $move }, dan { $next } kena denda empat kartu.
lesson-skip = ⊘ membuat pemain berikutnya kehilangan giliran. Skip { $next }: ketuk { $move }.
lesson-reverse = ⇄ membalik arah permainan. Ketuk { $move }, lalu perhatikan panahnya.
lesson-catch = { $previous } tinggal punya satu kartu, dan belum bilang Última. Tekan { $move } duluan, dan dia ambil dua!
lesson-unaided = Sekarang coba sendiri: mainkan kartu yang warna atau angkanya cocok.
lesson-challenge = Terima berarti ambil 4. Tapi +4 jujur hanya jika tak ada kartu lain yang cocok, dan kartu { $next } banyak. Ketuk { $move }: jika gertakan, dia ambil 4. Jika bukan, kamu ambil 6.
lesson-bluff = Tebakanmu benar, jadi kamu tetap jalan. Sekarang coba menggertak: 💚1 milikmu cocok, tapi tak ada yang tahu. 🌈 menentukan warna, jadi pilih warna kartu terakhirmu. Ketuk { $move }.
lesson-call = Tinggal satu kartu! Tekan { $move } sekarang: kalau keduluan lawan, kamu ambil dua. Di pertandingan, kamu juga boleh menekannya tepat sebelum memainkan kartu.
lesson-out = Gertakanmu tidak ditantang. Ketuk { $move } untuk memenangkan ronde.
lesson-another-move = Itu juga boleh menurut aturan, tapi tutorial ini berlanjut dengan { $move }.
lesson-no-ultima = Última dipakai saat kartu seseorang tinggal satu, dan sekarang bukan saatnya. Ketuk { $move }.
lesson-scoring =
    Siapa pun di timmu yang kartunya habis duluan, sisa kartu dua lawanmu jadi poin kalian: angka sesuai nilainya, ⊘ ⇄ +2 bernilai 20, 🌈 50. Sisa kartu { $partner } tidak mengurangi poin. Tim pertama yang mencapai { $target } memenangkan pertandingan.
lesson-done = 🏅 <b>{ $title }</b> · Kamu siap untuk pertandingan sungguhan.
lesson-left = Kamu keluar dari tutorial. Kirim /learn kapan saja untuk mengulang dari awal.
achievement-lesson = Cepat Tanggap
achievement-lesson-goal = selesaikan tutorial

button-hint = Petunjuk
hint-likely-bluff = +4 itu kemungkinan besar gertakan.
hint-worth-the-risk = Bisa saja jujur, tapi risikonya sepadan.
hint-likely-honest = +4 itu kemungkinan besar jujur.
hint-not-worth-the-risk = Bisa saja gertakan, tapi ruginya terlalu besar kalau salah.
hint-nothing-fits = Tidak ada yang cocok.
hint-no-answer = Kamu tidak punya kartu untuk mengoper dendanya.
hint-avoids-bluff = +4 milikmu akan terhitung gertakan.
hint-keeps-fit = Kartu yang cocok jadi tersimpan untuk nanti.
hint-goes-out = Ini memenangkan ronde.
hint-passes-debt = Ini mengoper seluruh dendanya.
hint-bluff = Memang gertakan, tapi layak dicoba.
hint-honest-four = Ini bukan gertakan, jadi aman dimainkan.
hint-drawn-fits = Kartu yang kamu ambil cocok.
hint-only-fit = Hanya kartu ini yang cocok.
hint-sheds-a-card = Kartumu berkurang satu, sedangkan mengambil malah menambah satu.
hint-trades-well = Setelah bertukar, kartumu jadi lebih sedikit.
hint-stops-rival = Lawan jadi kehilangan giliran.
hint-turns-away = Giliran jadi menjauh dari lawan yang kartunya paling sedikit.
hint-saves-wild = 🌈 milikmu jadi tersimpan untuk nanti.
hint-sheds-points = Ini membuang lebih banyak poin.
hint-keeps-colour = Sisa kartumu lebih banyak di warna itu.
hint-empties-colour = Ini kartu terakhirmu di warna itu.
hint-has-twin = Kamu masih punya kembarannya.
hint-suits-partner = Rekanmu lebih mungkin bisa menyambungnya.
hint-foils-rivals = Lawanmu lebih sulit menyambungnya.
hint-on-balance = Setelah ditimbang-timbang, ini yang terbaik.
hint-call = ☝️ Tekan Última dulu.

private-only = Itu khusus untuk chat pribadi kita. Minta di sana, ya.
privacy-what =
    🔒 <b>Yang aku simpan</b>
    ID Telegram, nama depan, dan bahasamu; pengaturan, hasil, koin, dan pembelianmu; serta pertandinganmu, berikut langkah dan grupnya. Username dan nomor telepon tidak disimpan, begitu juga pesan yang sudah selesai kuproses.
    Pemain lain melihat nama dan skormu. Lewat /ranking, namamu bisa disembunyikan di peringkat global dan pertandingan cepat.
privacy-how-long =
    <b>Berapa lama</b>
    Nama dan progresmu tersimpan sampai kamu menghapusnya.
privacy-for-good = Pertandingan grup yang sudah selesai tersimpan selamanya, tapi tanpa ID-mu setelah kamu menghapus datamu.
privacy-days = Langkah-langkah pertandingan yang sudah selesai dihapus setelah { $days } hari.
privacy-measures = Kalau pengelola memblokirmu, mengganti namamu, atau menghapus datamu, catatannya tetap tersimpan, berikut ID-mu dan alasannya kalau ada.
privacy-reports = Laporan memuat siapa pengirimnya, tentang siapa, alasannya, dan waktunya. Selama belum ditangani pengelola, laporan juga menyimpan pertandingannya, dan tetap ada meski kamu menghapus datamu: dengan ID-mu kalau kamu yang dilaporkan, tanpa ID-mu kalau kamu yang melapor. Tidak ada yang diberi tahu siapa pelapornya. Laporan juga membuat kalian berdua tidak dipertemukan di pertandingan cepat.
privacy-rights =
    /export mengirim salinan datamu.
    /forget menghapus datamu.
privacy-contact =
    <b>Tempat bertanya</b>
    Pengelola bot: { $contact }
privacy-no-contact =
    <b>Tempat bertanya</b>
    Pengelola bot, tapi kontaknya tidak dicantumkan di sini. Lihat profil bot, atau tanya orang yang mengenalkan bot ini kepadamu.
export = Ini datamu. /privacy menjelaskan isinya, /replay mengirim langkah-langkah pertandingan terakhirmu, dan /forget menghapus datamu.
export-too-often = Datamu bisa diminta { $limit } kali per jam. File terakhirmu ada di atas; untuk yang lebih baru, minta lagi nanti.
