## The last moves

move-dealt = Começou a ronda { $round }
move-played = { $who ->
    [you] Jogaste { $card }
   *[other] { $name } jogou { $card }
}
move-drew-turn = { $who ->
    [you] Compraste
   *[other] { $name } comprou
} { $count ->
    [one] uma carta
   *[other] { $count } cartas
}
move-drew-nothing = { $who ->
    [you] Já não tinhas cartas para comprar
   *[other] { $name } já não tinha cartas para comprar
}
move-drew-plus-two = { $who ->
    [you] Compraste { $count } por causa do +2
   *[other] { $name } comprou { $count } por causa do +2
}
move-drew-plus-four = { $who ->
    [you] Compraste { $count } por causa do +4
   *[other] { $name } comprou { $count } por causa do +4
}
move-drew-wrong-challenge = { $who ->
    [you] Era limpo! Compraste { $count }
   *[other] Era limpo! { $name } comprou { $count }
}
move-drew-caught-bluffing = { $who ->
    [you] Era bluff! Compraste { $count }
   *[other] Era bluff! { $name } comprou { $count }
}
move-drew-caught-uncalled = { $who ->
    [you] Não disseste Última e compraste { $count }
   *[other] { $name } não disse Última e comprou { $count }
}
move-passed = { $who ->
    [you] Passaste
   *[other] { $name } passou
}
move-skipped = { $who ->
    [you] Perdeste a vez
   *[other] { $name } perdeu a vez
}
move-challenged = { $who ->
    [you] Denunciaste o +4
   *[other] { $name } denunciou o +4
}
move-swapped = { $who ->
    [you] Trocaste de mão com { $other }
   *[other] { $name } trocou de mão com { $other }
}
move-swapped-with-you = { $name } trocou de mão contigo
move-rotated = As mãos rodaram um lugar
move-called = { $who ->
    [you] Disseste Última
   *[other] { $name } disse Última
}
move-caught = { $who ->
    [you] Tocaste primeiro em Última
   *[other] { $name } tocou primeiro em Última
}
move-went-out = { $who ->
    [you] Ganhaste a ronda { $round }: +{ $points }
   *[other] { $name } ganhou a ronda { $round }: +{ $points }
}
move-blocked = A ronda { $round } ficou bloqueada: +{ $points } para { $team }
move-blocked-tie = A ronda { $round } ficou bloqueada e ninguém pontuou

## The end of a round

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Tu: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> para { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = O baralho acabou, por isso ganha quem tem menos pontos na mão: { $points } para { $team }, contra { $theirs } para { $other }.
round-tie = É um empate, por isso ninguém pontua.

## What a press of Última has done: toasts

ultima-called = Última! Já ninguém te apanha.
ultima-now = ❗ Só tens uma carta. Toca já em Última!
ultima-caught = Apanhaste! { $name } compra duas.
ultima-missed = Agora não há ninguém para apanhar. Depois de um toque em vão, ficas 2 segundos sem poder apanhar ninguém.
ultima-you-were-caught = Tarde de mais: { $name } tocou primeiro, e compraste duas.
ultima-caught-already = Já apanhaste { $name }.
ultima-beaten = { $name } antecipou-se, e apanhou { $other }.
ultima-called-already = Já avisaste, e ninguém te apanha.
ultima-called-first = { $name } avisou primeiro, e está a salvo.
ultima-safe = Ninguém tocou a tempo, por isso estás a salvo.
ultima-window-closed = Tarde de mais: acabou o tempo para apanhar { $name }.
ultima-partner = Isso apanhava { $name }, da tua equipa, por isso não fiz nada. Se é o que queres, espera 2 segundos e toca em Última na tua mão.
ultima-too-soon = Tocaste há muito pouco. Espera 2 segundos.
