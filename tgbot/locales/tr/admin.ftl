report-whom = 🚩 Kimi şikâyet etmek istiyorsun? Bunlar masalarındaki ve sıralamadaki kişiler.
report-nobody = Masalarında ya da sıralamada şikâyet edilecek kimse bulamadım.
report-by-name = Birini aramak için /report yazıp yanına adının bir kısmını ekle.
report-hidden = Gizli ad
report-why = 🚩 <b>{ $name }</b> adlı oyuncuyu neden şikâyet ediyorsun? Kimin gönderdiğini yalnızca bot sahibi görebilir.
button-report-name = Adı
button-report-conduct = Davranışı
report-sent = Teşekkürler. Şikâyetin bot sahibine ulaştı; o kişiyle bir daha hızlı maçta karşılaşmayacaksın.
report-noted = O kişiyle bir daha hızlı maçta karşılaşmayacaksın.
report-no-owners = Bu botun sahibi şikâyetleri okumuyor. Şikâyetin yalnızca o kişiyi hızlı maçlarından uzak tutar.
report-too-many-open = Bot sahibi son { $limit } şikâyetinle henüz ilgilenmedi. İlgilendiğinde yenilerini gönderebilirsin.
report-too-many = Az önce birkaç şikâyet gönderdin. Bir saat sonra tekrar dene.
report-repeated = O oyuncuyu zaten şikâyet ettin.
report-too-old = O liste artık güncel değil. Yeniden /report yaz.
reported-name = 🚩 { $when } UTC · { $name } şu adı şikâyet ediyor:
reported-conduct = 🚩 { $when } UTC · { $name } şu oyuncunun davranışını şikâyet ediyor:

banned = Bot sahibi seni masalardan ve sıralamalardan yasakladı. { whom-to-ask }
banned-because = Bot sahibi seni yasakladı: “{ $reason }”. { whom-to-ask }
banned-until = Bot sahibi seni { $until } UTC tarihine kadar masalardan ve sıralamalardan yasakladı. { whom-to-ask }
banned-until-because = Bot sahibi seni { $until } UTC tarihine kadar yasakladı: “{ $reason }”. { whom-to-ask }
whom-to-ask = Kime başvuracağını görmek için /privacy yaz.
maintenance = 🔧 Bot bakımda olduğu için yeni maç başlatılamıyor. Süren maçlar sonuna kadar oynanır. Lütfen sonra tekrar dene.

alert-database-failing = ⚠️ <b>Veritabanı { $time } boyunca hata verdi, hâlâ veriyor.</b> Hamleler kaydedilemediği için süreler durduruldu. Nedeni botun günlüğünde yazıyor. Düzelince haber vereceğim.
alert-database-back = ✅ <b>Veritabanı düzeldi.</b> Arıza { $time } sürdü.
alert-telegram-failing = ⚠️ <b>Telegram bağlantısı { $time } boyunca hata verdi, hâlâ veriyor.</b> Ayrıntılar botun günlüğünde. Düzelince haber vereceğim.
alert-telegram-back = ✅ <b>Telegram bağlantısı düzeldi.</b> Arıza { $time } sürdü.

admin-in-maintenance = 🔧 <b>Bakım modu açık</b>
admin-open-reports = 🚩 <b>Açık şikâyet: { $count }</b>
admin-played = <b>{ $span }</b> · kişi: { $people } · maç: { $matches }
admin-this-day = Bugün
admin-this-week = Bu hafta
admin-this-month = Bu ay
admin-load =
    Kişi: { $people } · oturan: { $seated } · masa: { $tables }
    Hız: saniyede { $calls_a_second } · kuyruk: { $queue_seconds } sn
admin-errors =
    Çalışma süresi: { $time }
    Hata: { $errors } · uyarı: { $warnings } · 429 yanıtı: { $flood_waits }
picture-people = Oynayan kişiler
picture-matches = Maçlar
button-span-day = Günlük
button-span-week = Haftalık
button-span-month = Aylık
button-admin-people = Kişiler
button-admin-tables = Masalar
button-admin-tournaments = Turnuvalar
button-admin-reports = Şikâyetler
button-admin-replay = Maç tekrarı
button-admin-record = İşlem kaydı
button-refresh = Yenile
button-yes = Evet
admin-leaders = <b>Sıralamanın zirvesindekiler</b>
admin-found = <b>En yakın adlar</b>
admin-none-found = Kimsenin adında bu geçmiyor.
admin-how-to-find = Birini bulmak için ID numarasını ya da adının bir kısmını ekle: <code>/admin Ana</code>
admin-needs-id = Bunun için kişinin ID numarası gerekir, örneğin /ban 123456789. Numarayı bulmak için /admin yazıp yanına adını ekle.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Bu ID numarası için kayıtlı ad ya da ilerleme yok.
admin-is-banned = 🚫 Bütün masalardan ve sıralamalardan yasaklı.
admin-ban-until = Bitiş: { $until } UTC
admin-ban-reason = Gerekçe: { $reason }
admin-has-given-name = ✏️ Kendi adı başka bir adla değiştirildi.
admin-is-seated = Oturduğu masa: <code>{ $table }</code>.
admin-tables = <b>Açık masalar.</b> Kapatmak istediğine dokun.
admin-no-tables = Açık masa yok.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Lobi
admin-no-group = Grup yok
admin-tournaments = <b>Turnuvalar.</b> Kapatmak istediğine dokun.
admin-no-tournaments = Açık turnuva yok.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Kişi: { $people } · organizatör: <code>{ $organiser }</code>
admin-sign-up = Kayıtlar açık
admin-under-way = Sürüyor
admin-paused = Ara verildi
admin-reports = <b>Açık şikâyetler,</b> eskiden yeniye. Yasaklama, ad değiştirme ya da veri silme, o kişiyle ilgili bütün şikâyetleri kapatır.
admin-no-reports = Açık şikâyet yok.
admin-someone = Biri
admin-report-closed = O şikâyet sonuçlandırıldı. Ne yapıldığı /admin içindeki işlem kaydında yazıyor.
admin-match-in-play = O maç hâlâ sürüyor. Tekrarı, maç bitince alınabilir.
admin-match-not-kept = Şikâyet gönderildiğinde o maç artık saklanmıyordu.
admin-replay = Şikâyet edilen maç. Bütün kartları görmek için: <code>maumau replay { $file }</code>
admin-record = <b>Bot sahiplerinin işlemleri</b> · UTC
admin-no-record = Henüz hiçbir bot sahibi işlem yapmadı.
admin-entry =
    <b>{ $what }</b>
    { $when } · yapan: { $owner }
admin-question-over = O soru artık açık değil. Ne yapıldığı /admin içindeki işlem kaydında yazıyor.
already-so = Zaten öyle, yapacak bir şey yoktu.
owner-not-banned = Bot sahipleri yasaklanamaz.
ban-bad-term = Kimse yasaklanmadı. Süre, ID numarasının hemen ardına saat, gün ya da hafta olarak yazılır: 12h, 7d ya da 2w, örneğin /ban 123456789 7d spam. Süre yoksa yasak kalıcıdır.
ban-reason-too-long = Kimse yasaklanmadı. Gerekçe en çok { $limit } karakter olabilir.
button-ban-days = { $days } gün
button-ban = Yasakla
button-unban = Yasağı kaldır
button-replace-name = Adı değiştir
button-restore-name = Adı geri ver
button-erase = Verileri sil
button-close-table = Masayı kapat
button-close-tournament = Turnuvayı kapat
button-dismiss-report = Reddet
button-start-maintenance = Bakımı başlat
button-stop-maintenance = Bakımı bitir
ask-ban = Yasaklansın mı? Masadaki yerini kaybeder, hiçbir masaya ve sıralamaya giremez. Bir süre seç ya da sen kaldırana kadar sürecek bir yasak için Evet'e dokun.
ask-unban = Yasağı kaldırılsın mı? Yeniden oynayabilir, puanları da sıralamalara döner.
ask-replace-name = Bu ad nötr bir adla değiştirilsin mi? Telegram'da hangi adı kullanırsa kullansın, verilerini silse bile yeni ad kalır.
ask-restore-name = Telegram'daki adını yeniden kullanabilsin mi? Adı, bir sonraki komutunda ya da dokunuşunda geri gelir.
ask-erase = Adı, seviyesi, altınları, satın aldıkları ve sonuçları silinsin mi? Masadaki yerini kaybeder. Bu işlem geri alınamaz ve kişiyi yasaklamaz.
ask-close-table = Bu masa sonuçsuz kapatılsın mı? Bu işlem geri alınamaz.
ask-close-tournament = Bu turnuva kazananı olmadan kapatılsın mı? Oyuncularına haber verilir. Bu işlem geri alınamaz.
ask-dismiss-report = Bu şikâyet yaptırım uygulanmadan reddedilsin mi? İçindeki maç kopyası silinir, kimseye haber verilmez.
ask-start-maintenance = Bakım başlatılsın mı? Sen bitirene kadar, bot yeniden başlasa bile hiçbir masa kurulmaz ve başlamaz. Süren maçlar sonuna kadar oynanır.
ask-stop-maintenance = Bakım bitirilsin, masalar yeniden kurulabilsin mi?
done-ban = Yasaklandı
done-unban = Yasağı kaldırıldı
done-replace-name = Adı değiştirildi
done-restore-name = Adı geri verildi
done-erase = Verileri silindi
done-close-table = Masa kapatıldı
done-close-tournament = Turnuva kapatıldı
done-dismiss-report = Şikâyet reddedildi
done-start-maintenance = Bakım başlatıldı
done-stop-maintenance = Bakım bitirildi
