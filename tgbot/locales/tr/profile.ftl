bot-about = Portekiz'in kart oyunu Mau-Mau. Grupta arkadaşlarınla ya da bilgisayara karşı oyna.
bot-description =
    Mau-Mau, Portekiz'den gelen hızlı bir kart oyunu: rengi ya da sayıyı tuttur, +2'leri üst üste bindir, +4 ile blöf yap ve Última'ya ilk sen bas.

    İster eşli ister tekli, ister bir grupta ister hemen burada bilgisayara karşı oyna.
language-name = Türkçe

command-play = Maç yap
command-table = Masayı yeniden göster
command-stats = Seviyem, görevler, sıralama, mağaza, geçmiş
command-rules = Nasıl oynanır?
command-settings = Dil ve özel kurallar
command-leave = Masadan ayrıl
command-notify = Buradaki yeni maçı haber ver
command-help = Yardım
command-privacy = Verilerim: gör, dışa aktar, sil
command-admin = Etkinlik, kişiler, masalar ve bakım
command-ban = Yasakla: ID, süre (7d), gerekçe
command-unban = ID numarasıyla yasağı kaldır
command-invite = Linkle arkadaşlarını çağır
command-quick = Tanımadığın kişilerle oyna
command-tournament = Turnuva düzenle
