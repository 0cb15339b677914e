button-review = Analiz
button-review-mistakes = { $count ->
    [1] Hatanı düzeltmeyi dene
   *[other] { $count } hatanı düzeltmeyi dene
}
button-review-best = En iyi hamlen
button-review-reveal = Göster
button-review-again = Tekrar dene
button-review-next = Sonraki
button-review-summary = Özet
button-replay-file = Tekrar dosyası

review-missing = Yalnızca bitmiş ve hâlâ saklanan maçlar analiz edilebilir.
review-not-yours = Bir maçın analizini yalnızca o maçta oynayanlar açabilir.
review-too-often = Dakikada { $limit } analiz açabilirsin. Birazdan tekrar dene.
review-sent = Analizin özel sohbetimizde.

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = Bu maç için değerlendirme yok. Yalnızca eşli, hedefi 100 ya da tek el olan ve özel kuralsız maçlar değerlendirilir.
review-chances = Senin tarafının kazanma şansı
review-aside = Senin için bu maçın sonucunu süre, hükmen yenilgi ya da ayrılma belirledi; burada yalnızca oyunun gidişatı var.
review-won-cards = İki taraf da aşağı yukarı denk oynadı, maçı sana kartlar kazandırdı.
review-won-play = Daha çok senin tarafının oyunu sayesinde kazandın.
review-won-both = Daha çok kartlar sayesinde kazandın, oyununuzun da payı oldu.
review-won-cards-alone = Maçı sana kartlar kazandırdı: rakiplerin daha iyi oynadı.
review-lost-cards = İki taraf da aşağı yukarı denk oynadı, maçı sana kartlar kaybettirdi.
review-lost-play = Kaybetmenin asıl nedeni, rakiplerinin daha iyi oynaması.
review-lost-both = Daha çok kartlar yüzünden kaybettin ama rakiplerin de daha iyi oynadı.
review-lost-cards-alone = Maçı sana kartlar kaybettirdi: siz daha iyi oynadınız.
review-shares = Baştaki %50 şansa etkisi: kartlar { $luck }, oyun { $play }.

review-grade = İyi seçimlerin: { $good }/{ $choices }.
review-no-choices = Sana düşen bir seçim olmadı.
review-no-mistake = Belirgin bir hata yapmadın.
review-caught = Última demeden { $count } kez yakalandın. Kartını atmadan önce bas.

review-mistake = Hata { $number }/{ $count }
review-held = Elinde olanlar: { $cards }
review-try = Seçimin: { $move }. Daha iyisi neydi?
review-tried-best = ✅ { $move }: işte bu!
review-tried-as-good = ✅ { $move }: neredeyse en iyisi kadar iyi.
review-tried-worse = ❌ { $move }: daha iyisi var.
review-better = Daha iyi hamle: { $move }. { $reason }
review-cost = Maçta { $move } hamlesi, kazanma şansını 100 üzerinden yaklaşık { $points } puan düşürdü.
review-found = Seçimin: { $move }. Usta da böyle oynardı. { $reason }
