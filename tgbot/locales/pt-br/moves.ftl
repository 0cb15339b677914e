## The last moves

move-dealt = Começou a rodada { $round }
move-played = { $who ->
    [you] Você jogou { $card }
   *[other] { $name } jogou { $card }
}
move-drew-turn = { $who ->
    [you] Você
   *[other] { $name }
} comprou { $count ->
    [1] uma carta
   *[other] { $count } cartas
}
move-drew-nothing = { $who ->
    [you] Você não tinha mais o que comprar
   *[other] { $name } não tinha mais o que comprar
}
move-drew-plus-two = { $who ->
    [you] Você comprou { $count } pelo +2
   *[other] { $name } comprou { $count } pelo +2
}
move-drew-plus-four = { $who ->
    [you] Você comprou { $count } pelo +4
   *[other] { $name } comprou { $count } pelo +4
}
move-drew-wrong-challenge = { $who ->
    [you] Não era blefe! Você comprou { $count }
   *[other] Não era blefe! { $name } comprou { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Era blefe! Você comprou { $count }
   *[other] Era blefe! { $name } comprou { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Você não falou Última e comprou { $count }
   *[other] { $name } não falou Última e comprou { $count }
}
move-passed = { $who ->
    [you] Você passou
   *[other] { $name } passou
}
move-skipped = { $who ->
    [you] Você perdeu a vez
   *[other] { $name } perdeu a vez
}
move-challenged = { $who ->
    [you] Você duvidou do +4
   *[other] { $name } duvidou do +4
}
move-swapped = { $who ->
    [you] Você trocou de mão com { $other }
   *[other] { $name } trocou de mão com { $other }
}
move-swapped-with-you = { $name } trocou de mão com você
move-rotated = As mãos giraram um lugar
move-called = { $who ->
    [you] Você falou Última
   *[other] { $name } falou Última
}
move-caught = { $who ->
    [you] Você apertou Última primeiro
   *[other] { $name } apertou Última primeiro
}
move-went-out = { $who ->
    [you] Você venceu a rodada { $round }: +{ $points }
   *[other] { $name } venceu a rodada { $round }: +{ $points }
}
move-blocked = A rodada { $round } travou: +{ $points } para { $team }
move-blocked-tie = A rodada { $round } travou e ninguém pontuou

## The end of a round

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Você: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> para { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = O monte acabou, então vence quem tem menos pontos na mão: { $points } para { $team }, contra { $theirs } para { $other }.
round-tie = Deu empate, então ninguém pontua.

## What a press of Última has done: toasts

ultima-called = Última! Agora ninguém te pega.
ultima-now = ❗ Só falta uma carta. Aperte Última agora!
ultima-caught = Pegou! { $name } compra duas.
ultima-missed = Agora não há ninguém para pegar. Depois de apertar à toa, você não pode pegar ninguém por 2 segundos.
ultima-you-were-caught = Tarde demais: { $name } apertou antes, e você comprou duas.
ultima-caught-already = Você já pegou { $name }.
ultima-beaten = { $name } apertou antes, e pegou { $other }.
ultima-called-already = Você já avisou, e ninguém te pega.
ultima-called-first = { $name } avisou antes, e está a salvo.
ultima-safe = Ninguém apertou a tempo, então você está a salvo.
ultima-window-closed = Tarde demais: acabou o tempo para pegar { $name }.
ultima-partner = Isso pegaria { $name }, sua dupla, então não fiz nada. Se é isso mesmo, espere 2 segundos e aperte o botão junto às suas cartas.
ultima-too-soon = Você acabou de apertar. Espere 2 segundos.
