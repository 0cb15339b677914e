### Several tables in one place, and the slow pace.

table-number = Mesa { $number }
table-of = Mesa de { $name }
table-invited = Mesa de amigos
table-quick = Partida rápida
table-tournament = Torneio
table-solo = Contra o computador
which-table = Qual das mesas?
table-picked = 👉 { $name }
playing-here = Você já está jogando aqui. Com /sair você deixa o seu lugar.
too-many-tables-here = Já há { $limit } mesas aqui, e nenhuma tem lugar para você. /mesa mostra quais são.
seated-slow-elsewhere = Você já tem lugar em outra mesa lenta. Saia dela primeiro com /sair.
last-call = ⏰ Ainda é a sua vez. Tempo restante: { $time }.
ask-stand = { $name }, quer deixar seu lugar nesta mesa? Você ainda não tem cartas lá, então não perde nada.
whole-hours = { $hours } h
