### Reports, and what the bot's owners can do about them.

## /report

report-whom = 🚩 Quem queres denunciar? Estes nomes são das tuas mesas e do ranking.
report-nobody = Não encontrei ninguém para denunciar nas tuas mesas nem no ranking.
report-by-name = Para procurar alguém, escreve /reportar e parte do nome.
report-hidden = Nome oculto
report-why = 🚩 Denunciar <b>{ $name }</b> porquê? Só quem gere o bot pode ver que foste tu.
button-report-name = Nome
button-report-conduct = Conduta
report-sent = A tua denúncia chegou a quem gere o bot. Não voltas a encontrar essa pessoa numa partida rápida.
report-noted = Não voltas a encontrar essa pessoa numa partida rápida.
report-no-owners = Quem gere este bot não lê denúncias. A tua só afasta essa pessoa das tuas partidas rápidas.
report-too-many-open = Quem gere o bot ainda não tratou das tuas últimas { $limit } denúncias. Depois podes enviar mais.
report-too-many = Acabaste de enviar várias denúncias. Tenta daqui a uma hora.
report-repeated = Já denunciaste essa pessoa.
report-too-old = Essa lista está desatualizada. Escreve /reportar outra vez.
reported-name = 🚩 { $when } UTC · { $name } denuncia este nome:
reported-conduct = 🚩 { $when } UTC · { $name } denuncia a conduta desta pessoa:

## What players are told of the owners' measures

banned = Quem gere o bot baniu-te das mesas e dos rankings. { whom-to-ask }
banned-because = Quem gere o bot baniu-te: “{ $reason }”. { whom-to-ask }
banned-until = Quem gere o bot baniu-te das mesas e dos rankings até { $until } UTC. { whom-to-ask }
banned-until-because = Quem gere o bot baniu-te até { $until } UTC: “{ $reason }”. { whom-to-ask }
whom-to-ask = /privacidade diz a quem perguntar.
maintenance = 🔧 O bot está em manutenção, por isso não começam partidas novas. As que estão a decorrer vão até ao fim. Tenta mais tarde.

## What owners are told of an outage

alert-database-failing = ⚠️ <b>A base de dados está a falhar há { $time }.</b> Nenhuma jogada pode ser guardada, por isso os relógios esperam. O log do bot diz porquê. Aviso quando voltar.
alert-database-back = ✅ <b>A base de dados voltou.</b> Esteve a falhar durante { $time }.
alert-telegram-failing = ⚠️ <b>A ligação ao Telegram está a falhar há { $time }.</b> O log do bot diz como. Aviso quando voltar.
alert-telegram-back = ✅ <b>A ligação ao Telegram voltou.</b> Esteve a falhar durante { $time }.

## /admin, for the bot's owners

admin-in-maintenance = 🔧 <b>Em manutenção</b>
admin-open-reports = 🚩 <b>Denúncias por tratar: { $count }</b>
admin-played = <b>{ $span }</b> · pessoas: { $people } · partidas: { $matches }
admin-this-day = Hoje
admin-this-week = Esta semana
admin-this-month = Este mês
admin-load =
    Pessoas: { $people } · à mesa: { $seated } · mesas: { $tables }
    Ritmo: { $calls_a_second } por segundo · fila: { $queue_seconds } s
admin-errors =
    A correr há { $time }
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
button-admin-record = Registo
button-refresh = Atualizar
button-yes = Sim
admin-leaders = <b>No topo do ranking</b>
admin-found = <b>Os nomes mais parecidos</b>
admin-none-found = Ninguém tem isso no nome.
admin-how-to-find = Para encontrar alguém, junta o id ou parte do nome: <code>/admin Ana</code>
admin-needs-id = É preciso o id numérico da pessoa, como em /ban 123456789. /admin com um nome encontra-o.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Não há nome nem progresso guardados com este id.
admin-is-banned = 🚫 Fora de todas as mesas e rankings.
admin-ban-until = Até { $until } UTC
admin-ban-reason = Motivo: { $reason }
admin-has-given-name = ✏️ O nome original foi substituído.
admin-is-seated = Na mesa <code>{ $table }</code>.
admin-tables = <b>Mesas abertas.</b> Toca numa para a fechar.
admin-no-tables = Não há mesas abertas.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Por começar
admin-no-group = Sem grupo
admin-tournaments = <b>Torneios.</b> Toca num para o fechar.
admin-no-tournaments = Não há torneios abertos.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Pessoas: { $people } · organiza: <code>{ $organiser }</code>
admin-sign-up = Inscrições
admin-under-way = A decorrer
admin-paused = Em pausa
admin-reports = <b>Denúncias por tratar,</b> da mais antiga para a mais recente. Banir uma pessoa, substituir-lhe o nome ou apagar-lhe os dados fecha todas as que são sobre ela.
admin-no-reports = Não há denúncias por tratar.
admin-someone = Alguém
admin-report-closed = Essa denúncia já foi tratada. O registo em /admin mostra como.
admin-match-in-play = Essa partida ainda está a decorrer. Podes revê-la quando acabar.
admin-match-not-kept = Essa partida já não estava guardada quando a denúncia foi enviada.
admin-replay = A partida denunciada. Para ver todas as cartas: <code>maumau replay { $file }</code>
admin-record = <b>Medidas tomadas</b> · UTC
admin-no-record = Ainda não foi tomada nenhuma medida.
admin-entry =
    <b>{ $what }</b>
    { $when } · por { $owner }
admin-question-over = Essa pergunta já não está aberta. O registo em /admin mostra o que foi feito.
already-so = Já estava assim, por isso não havia nada a fazer.
owner-not-banned = Não se pode banir quem gere o bot.
ban-bad-term = Ninguém foi banido. O prazo vem logo a seguir ao id, em horas, dias ou semanas: 12h, 7d ou 2w, como em /ban 123456789 7d spam. Sem prazo, é para sempre.
ban-reason-too-long = Ninguém foi banido. O motivo pode ter até { $limit } caracteres.
button-ban-days = { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}
button-ban = Banir
button-unban = Readmitir
button-replace-name = Substituir nome
button-restore-name = Repor nome
button-erase = Apagar dados
button-close-table = Fechar mesa
button-close-tournament = Fechar torneio
button-dismiss-report = Arquivar
button-start-maintenance = Iniciar manutenção
button-stop-maintenance = Terminar manutenção
ask-ban = Banir esta pessoa? Perde o lugar, e fica fora de todas as mesas e rankings. Escolhe um prazo, ou Sim para durar até a readmitires.
ask-unban = Readmitir esta pessoa? Volta a poder jogar, e os pontos regressam aos rankings.
ask-replace-name = Substituir este nome por um neutro? Fica assim, mesmo que a pessoa mude de nome no Telegram ou apague os dados.
ask-restore-name = Deixar esta pessoa usar o nome do Telegram? Volta no próximo comando ou toque dela.
ask-erase = Apagar o nome, nível, moedas, compras e resultados desta pessoa? Perde o lugar, mas não fica banida. Não podes voltar atrás.
ask-close-table = Fechar esta mesa sem resultado? Não podes voltar atrás.
ask-close-tournament = Fechar este torneio sem vencedores? Quem joga é avisado. Não podes voltar atrás.
ask-dismiss-report = Arquivar esta denúncia, sem tomar medidas? A cópia da partida é apagada, e ninguém é avisado.
ask-start-maintenance = Iniciar a manutenção? Nenhuma mesa abre nem começa até a terminares, mesmo que o bot reinicie. As partidas a decorrer vão até ao fim.
ask-stop-maintenance = Terminar a manutenção, para as mesas voltarem a abrir?
done-ban = Pessoa banida
done-unban = Pessoa readmitida
done-replace-name = Nome substituído
done-restore-name = Nome original permitido
done-erase = Dados apagados
done-close-table = Mesa fechada
done-close-tournament = Torneio fechado
done-dismiss-report = Denúncia arquivada
done-start-maintenance = Manutenção iniciada
done-stop-maintenance = Manutenção terminada
