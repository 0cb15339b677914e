quick-looking = 🔎 <b>{ quick-queued }</b>
quick-waiting = Seninle birlikte { $count } kişi bekliyor
quick-fills = Dört kişi olunca maç hemen başlar. { $time } sonra boş yerlere bilgisayar oturur.
quick-held-up = ⏳ Şu an yeni masa kurulamıyor. Kuyruktaki yerin duruyor, masa kurulur kurulmaz kartların gelecek.
quick-delayed = 🐢 Son 24 saatte birkaç hızlı maçı yarıda bıraktığın için önce { $time } bekleyeceksin.
quick-as-name = <i>Diğerleri adını görür. Takma adla oynamak için /ranking ekranından adını gizle.</i>
quick-as-alias = <i>Adın gizli, takma adla oynuyorsun.</i>
quick-dealt = Hızlı maçın başladı.
quick-cancelled = İptal edildi: artık beklemiyorsun. Yeniden aramak için /quick yaz.
quick-seated-elsewhere = Başka bir masaya oturduğun için artık hızlı maç beklemiyorsun.
quick-over = Bu arama sona erdi. Yeniden aramak için /quick yaz.
quick-lapsed = Kusura bakma, sana zamanında masa bulamadım. Yeniden aramak için /quick yaz.
quick-looking-as-pair = 🔎 <b>Sen ve { $name } için rakip aranıyor…</b>
quick-waiting-as-pair = İkinizle birlikte { $count } kişi bekliyor
quick-delayed-as-pair = 🐢 Biriniz son 24 saatte birkaç hızlı maçı yarıda bıraktığı için önce { $time } bekleyeceksiniz.
quick-forsaken = Ortağın artık beklemediği için arama sona erdi. Masa kurmak için /invite, tek başına aramak için /quick yaz.
rivals-need-two = “Rakip bul” yalnızca masada tam iki kişi varken çalışır.
rivals-busy = Biriniz zaten canlı bir maçta ya da maç bekliyor.
button-find-rivals = Rakip bul
quick-cancel-too-late = Artık çok geç: kartların dağıtıldı. İlk hamlenden önce /leave ile ayrılırsan yenilgi sayılmaz.
quick-unreachable = Sana henüz yazamıyorum. Özel sohbetimizi açıp orada /quick yaz.
quick-queued = Oyuncu aranıyor…
quick-in-private = Oyuncu aranıyor. Kartların özel sohbetimize gelecek.
quick-filled = 🤖 Zamanında başka gelen olmadı, boş kalan { $count } yere bilgisayar oturdu.
quick-your-alias = Diğerleri seni { $name } olarak görüyor.
quick-no-stake = Bu maç senin için ilk hamlenden itibaren sayılır.
quick-ask-leave = { $name }, hızlı maçtan ayrılıyor musun? { leave-costs }
quick-ask-leave-free = { $name }, hızlı maçtan ayrılıyor musun? { leave-free }
quick-leaving-delays = Sık sık ayrılanlar sonraki maç için daha uzun bekler.
quick-left = { left-as-loss } Yeni maç aramak için /quick yaz.
quick-left-free = { left-for-free } Yeni maç aramak için /quick yaz.
quick-no-kick = Hızlı maçta kimse oylamayla çıkarılamaz. Uzakta olanın yerine bilgisayar oynar; biriyle bir daha eşleşmemek için /report yaz.
report-whom-of-match = 🚩 O maçtan kimi şikâyet etmek istiyorsun?
button-report-players = 🚩 Şikâyet et
alias = 🎭 { $number ->
    [0] Vaşak
    [1] Su Samuru
    [2] Leylek
    [3] Balıkçıl
    [4] Kerkenez
    [5] Porsuk
    [6] Balina
   *[7] Martı
}
