### Several tables in one place, and the slow pace.

table-number = Mesa { $number }
table-of = Mesa de { $name }
table-invited = Mesa de amigos
table-quick = Partida rápida
table-tournament = Torneio
table-solo = Contra o computador
which-table = Qual das mesas?
table-picked = 👉 { $name }
playing-here = Já estás a jogar aqui. Com /sair deixas o teu lugar.
too-many-tables-here = Já há { $limit } mesas aqui, e nenhuma tem lugar para ti. /mesa mostra-as.
seated-slow-elsewhere = Já tens lugar noutra mesa lenta. Deixa-o primeiro com /sair.
last-call = ⏰ Ainda é a tua vez. Tempo restante: { $time }.
ask-stand = { $name }, queres deixar o teu lugar nesta mesa? Ainda não tens lá cartas, por isso não perdes nada.
whole-hours = { $hours } h
