### The bot's profile and menus.
###
### Telegram has one Portuguese menu, and takes it from pt/profile.ftl.

bot-about = Mau-Mau, o jogo de cartas português. Jogue com a galera no grupo ou contra o computador.
bot-description =
    Mau-Mau é um jogo de cartas rapidinho, de Portugal: siga a cor ou o número, acumule +2, blefe com o +4 e aperte Última antes de todo mundo.

    Jogue em duplas ou cada um por si, em um grupo ou aqui mesmo contra o computador.
language-name = Português (BR)

command-play = Jogar uma partida
command-table = Ver a mesa
command-stats = Nível, desafios, ranking, loja e histórico
command-rules = Como jogar
command-settings = Idioma e regras da casa
command-leave = Sair da mesa
command-notify = Me avisar da próxima partida
command-help = Ajuda
command-privacy = Meus dados: ver, exportar ou excluir
command-admin = Atividade, pessoas, mesas e manutenção
command-ban = Banir alguém: id, prazo como 7d, motivo
command-unban = Desbanir alguém, pelo id
command-invite = Convidar amigos com um link
command-quick = Jogar com desconhecidos
command-tournament = Organizar um torneio
