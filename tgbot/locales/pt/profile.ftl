### The bot's profile and menus.
###
### Telegram shows this file's menus and descriptions in Brazil too.

bot-about = Mau-Mau, o jogo de cartas português. Para jogar com amigos num grupo, ou contra o computador.
bot-description =
    O Mau-Mau é um jogo de cartas rápido, de Portugal: seguir a cor ou o número, encadear os +2, arriscar um +4 e dizer «Última» antes de todos.

    Em pares ou cada um por si, num grupo ou aqui mesmo contra o computador.
language-name = Português

command-play = Jogar uma partida
command-table = Ver a mesa
command-stats = Nível, desafios, ranking, loja e histórico
command-rules = Como se joga
command-settings = Idioma e regras da casa
command-leave = Deixar o meu lugar
command-notify = Receber aviso da próxima partida
command-help = Ajuda
command-privacy = Os meus dados: ver, exportar ou apagar
command-admin = Atividade, pessoas, mesas e manutenção
command-ban = Banir alguém: id, prazo como 7d, motivo
command-unban = Readmitir alguém, pelo id
command-invite = Convidar amigos com um link
command-quick = Jogar com desconhecidos
command-tournament = Organizar um torneio
