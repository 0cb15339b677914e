button-review = Analisis
button-review-mistakes = { $count ->
    [1] Perbaiki kesalahanmu
   *[other] Perbaiki { $count } kesalahanmu
}
button-review-best = Langkah terbaikmu
button-review-reveal = Lihat jawabannya
button-review-again = Coba lagi
button-review-next = Berikutnya
button-review-summary = Ringkasan
button-replay-file = File replay

review-missing = Hanya pertandingan yang sudah selesai dan masih tersimpan yang bisa dianalisis.
review-not-yours = Analisis pertandingan hanya bisa dibuka oleh yang ikut main.
review-too-often = Kamu bisa membuka { $limit } analisis per menit. Tunggu sebentar, lalu coba lagi.
review-sent = Analisismu ada di chat pribadi kita.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Tidak ada penilaian untuk pertandingan ini. Yang dinilai hanya permainan berpasangan, dengan target 100 atau satu ronde, tanpa aturan khusus.
review-chances = Peluang menang timmu
review-aside = Hasilmu di pertandingan ini ditentukan oleh waktu, WO, atau karena keluar, jadi ini hanya gambaran jalannya permainan.
review-won-cards = Kedua tim main hampir sama baiknya, jadi kamu menang berkat kartu.
review-won-play = Kamu menang terutama berkat permainan timmu.
review-won-both = Kamu menang terutama berkat kartu, dibantu permainan timmu.
review-won-cards-alone = Kamu menang berkat kartu: lawanmu main lebih baik.
review-lost-cards = Kedua tim main hampir sama baiknya, jadi kamu kalah karena kartu.
review-lost-play = Kamu kalah terutama karena lawanmu main lebih baik.
review-lost-both = Kamu kalah terutama karena kartu, tapi lawanmu juga main lebih baik.
review-lost-cards-alone = Kamu kalah karena kartu: timmu main lebih baik.
review-shares = Dari peluang 50% di awal: kartu { $luck }, permainan { $play }.

review-grade = Pilihanmu yang bagus: { $good } dari { $choices }.
review-no-choices = Tidak ada pilihan yang perlu kamu buat sendiri.
review-no-mistake = Kamu tidak membuat kesalahan yang jelas.
review-caught = Kamu tertangkap { $count } kali karena tidak bilang Última. Tekan sebelum memainkan kartu.

review-mistake = Kesalahan { $number } dari { $count }
review-held = Kartumu saat itu: { $cards }
review-try = Kamu memilih { $move }. Apa yang lebih baik?
review-tried-best = ✅ { $move }: itu dia!
review-tried-as-good = ✅ { $move }: hampir sebagus yang terbaik.
review-tried-worse = ❌ { $move }: ada yang lebih baik.
review-better = Langkah yang lebih baik: { $move }. { $reason }
review-cost = Di pertandingan itu, { $move } menurunkan peluang menangmu sekitar { $points } dari 100.
review-found = Kamu memilih { $move }, sama seperti pilihan Master. { $reason }
