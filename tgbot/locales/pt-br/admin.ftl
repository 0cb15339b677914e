### Reports, and what the bot's owners can do about them.

## /report

report-whom = 🚩 Quem você quer denunciar? Estes nomes são das suas mesas e do ranking.
report-nobody = Não achei ninguém para denunciar nas suas mesas nem no ranking.
report-by-name = Para procurar alguém, mande /reportar e parte do nome.
report-hidden = Nome oculto
report-why = 🚩 Denunciar <b>{ $name }</b> por quê? Só quem cuida do bot pode ver que foi você.
button-report-name = Nome
button-report-conduct = Conduta
report-sent = Sua denúncia chegou a quem cuida do bot. Você não encontra mais essa pessoa em partidas rápidas.
report-noted = Você não encontra mais essa pessoa em partidas rápidas.
report-no-owners = Quem cuida deste bot não lê denúncias. A sua só afasta essa pessoa das suas partidas rápidas.
report-too-many-open = Quem cuida do bot ainda não tratou das suas últimas { $limit } denúncias. Depois você pode mandar mais.
report-too-many = Você acabou de mandar várias denúncias. Tente de novo em uma hora.
report-repeated = Você já denunciou essa pessoa.
report-too-old = Essa lista está desatualizada. Mande /reportar de novo.
reported-name = 🚩 { $when } UTC · { $name } denuncia este nome:
reported-conduct = 🚩 { $when } UTC · { $name } denuncia a conduta desta pessoa:

## What players are told of the owners' measures

banned = Quem cuida do bot baniu você das mesas e dos rankings. { whom-to-ask }
banned-because = Quem cuida do bot baniu você: “{ $reason }”. { whom-to-ask }
banned-until = Quem cuida do bot baniu você das mesas e dos rankings até { $until } UTC. { whom-to-ask }
banned-until-because = Quem cuida do bot baniu você até { $until } UTC: “{ $reason }”. { whom-to-ask }
whom-to-ask = /privacidade diz com quem falar.
maintenance = 🔧 O bot está em manutenção, então não dá para começar partidas. As que já começaram vão até o fim. Tente mais tarde.

## What owners are told of an outage

alert-database-failing = ⚠️ <b>O banco de dados está falhando há { $time }.</b> Nenhuma jogada pode ser salva, então os relógios esperam. O log do bot diz por quê. Aviso quando voltar.
alert-database-back = ✅ <b>O banco de dados voltou.</b> Ficou falhando por { $time }.
alert-telegram-failing = ⚠️ <b>A conexão com o Telegram está falhando há { $time }.</b> O log do bot diz como. Aviso quando voltar.
alert-telegram-back = ✅ <b>A conexão com o Telegram voltou.</b> Ficou falhando por { $time }.

## /admin, for the bot's owners

admin-in-maintenance = 🔧 <b>Em manutenção</b>
admin-open-reports = 🚩 <b>Denúncias em aberto: { $count }</b>
admin-played = <b>{ $span }</b> · pessoas: { $people } · partidas: { $matches }
admin-this-day = Hoje
admin-this-week = Esta semana
admin-this-month = Este mês
admin-load =
    Pessoas: { $people } · na mesa: { $seated } · mesas: { $tables }
    Ritmo: { $calls_a_second } por segundo · fila: { $queue_seconds } s
admin-errors =
    Rodando há { $time }
    Erros: { $errors } · avisos: { $warnings } · 429: { $flood_waits }
picture-people = Pessoas que jogaram
picture-matches = Partidas
button-span-day = Dias
button-span-week = Semanas
button-span-month = Meses
button-admin-people = Pessoas
button-admin-tables = Mesas
button-admin-tournaments = Torneios
button-admin-reports = Denúncias
button-admin-replay = Rever partida
button-admin-record = Registro
button-refresh = Atualizar
button-yes = Sim
admin-leaders = <b>No topo do ranking</b>
admin-found = <b>Os nomes mais parecidos</b>
admin-none-found = Ninguém tem isso no nome.
admin-how-to-find = Para achar alguém, inclua o id ou parte do nome: <code>/admin Ana</code>
admin-needs-id = Precisa do id numérico da pessoa, como em /ban 123456789. /admin com um nome acha o id.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Não tem nome nem progresso guardados com este id.
admin-is-banned = 🚫 Fora de todas as mesas e rankings.
admin-ban-until = Até { $until } UTC
admin-ban-reason = Motivo: { $reason }
admin-has-given-name = ✏️ O nome original foi trocado.
admin-is-seated = Na mesa <code>{ $table }</code>.
admin-tables = <b>Mesas abertas.</b> Toque em uma para encerrar.
admin-no-tables = Nenhuma mesa está aberta.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Em espera
admin-no-group = Sem grupo
admin-tournaments = <b>Torneios.</b> Toque em um para encerrar.
admin-no-tournaments = Nenhum torneio está aberto.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Pessoas: { $people } · organiza: <code>{ $organiser }</code>
admin-sign-up = Inscrições
admin-under-way = Em andamento
admin-paused = Pausado
admin-reports = <b>Denúncias em aberto,</b> da mais antiga para a mais nova. Banir uma pessoa, trocar o nome ou excluir os dados dela encerra todas as denúncias sobre ela.
admin-no-reports = Nenhuma denúncia está em aberto.
admin-someone = Alguém
admin-report-closed = Essa denúncia já foi tratada. O registro em /admin mostra como.
admin-match-in-play = Essa partida ainda está em andamento. Você pode rever quando ela acabar.
admin-match-not-kept = Essa partida não estava mais guardada quando a denúncia foi mandada.
admin-replay = A partida denunciada. Para ver todas as cartas: <code>maumau replay { $file }</code>
admin-record = <b>Medidas tomadas</b> · UTC
admin-no-record = Nenhuma medida foi tomada ainda.
admin-entry =
    <b>{ $what }</b>
    { $when } · por { $owner }
admin-question-over = Essa pergunta não está mais aberta. O registro em /admin mostra o que foi feito.
already-so = Já estava assim, então não tinha nada a fazer.
owner-not-banned = Não dá para banir quem cuida do bot.
ban-bad-term = Ninguém foi banido. O prazo vem logo depois do id, em horas, dias ou semanas: 12h, 7d ou 2w, como em /ban 123456789 7d spam. Sem prazo, é para sempre.
ban-reason-too-long = Ninguém foi banido. O motivo pode ter até { $limit } caracteres.
button-ban-days = { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}
button-ban = Banir
button-unban = Desbanir
button-replace-name = Trocar nome
button-restore-name = Restaurar nome
button-erase = Excluir dados
button-close-table = Encerrar mesa
button-close-tournament = Encerrar torneio
button-dismiss-report = Arquivar
button-start-maintenance = Iniciar manutenção
button-stop-maintenance = Encerrar manutenção
ask-ban = Banir esta pessoa? Ela perde o lugar, e fica fora de todas as mesas e rankings. Escolha um prazo, ou Sim para durar até você desbanir.
ask-unban = Desbanir esta pessoa? Ela volta a jogar, e os pontos voltam aos rankings.
ask-replace-name = Trocar este nome por um neutro? Ele fica, mesmo que a pessoa mude de nome no Telegram ou exclua os dados.
ask-restore-name = Deixar esta pessoa usar o nome do Telegram? Ele volta no próximo comando ou toque dela.
ask-erase = Excluir nome, nível, moedas, compras e resultados desta pessoa? Ela perde o lugar, mas não é banida. Não dá para desfazer.
ask-close-table = Encerrar esta mesa sem resultado? Não dá para desfazer.
ask-close-tournament = Encerrar este torneio sem vencedores? Quem joga é avisado. Não dá para desfazer.
ask-dismiss-report = Arquivar esta denúncia, sem tomar medidas? A cópia da partida é excluída, e ninguém é avisado.
ask-start-maintenance = Iniciar a manutenção? Nenhuma mesa abre nem começa até você encerrar, mesmo que o bot reinicie. As partidas em andamento vão até o fim.
ask-stop-maintenance = Encerrar a manutenção, para as mesas voltarem a abrir?
done-ban = Pessoa banida
done-unban = Pessoa desbanida
done-replace-name = Nome trocado
done-restore-name = Nome original liberado
done-erase = Dados excluídos
done-close-table = Mesa encerrada
done-close-tournament = Torneio encerrado
done-dismiss-report = Denúncia arquivada
done-start-maintenance = Manutenção iniciada
done-stop-maintenance = Manutenção encerrada
