bot-about = Mau-Mau — portugalcha karta o‘yini. Guruhda do‘stlar bilan yoki kompyuterlarga qarshi o‘ynang.
bot-description =
    Mau-Mau — Portugaliyadan kelgan shiddatli karta o‘yini: rang yoki raqamga mos karta toping, +2 ustiga +2 tashlang, +4 bilan blef qiling va Última tugmasini birinchi bo‘lib bosing.

    Juftlikda yoki har kim o‘zi uchun o‘ynashi mumkin: guruhda yoki shu yerning o‘zida kompyuterlarga qarshi.
language-name = O‘zbekcha

command-play = O‘yin boshlash
command-table = Stolni qayta ko‘rsatish
command-stats = Darajam, vazifalar, peshqadamlar, do‘kon va tarix
command-rules = Qanday o‘ynaladi
command-settings = Til va maxsus qoidalar
command-leave = Joyimni bo‘shatish
command-notify = Keyingi o‘yindan xabar berish
command-help = Yordam
command-privacy = Ma’lumotlarim: ko‘rish, olish, o‘chirish
command-admin = Faollik, odamlar, stollar, texnik tanaffus
command-ban = Bloklash: ID, muddat (masalan, 7d), sabab
command-unban = ID bo‘yicha blokdan chiqarish
command-invite = Do‘stlarni havola bilan chaqirish
command-quick = Notanishlar bilan o‘ynash
command-tournament = Turnir o‘tkazish
