move-dealt = Đã chia ván { $round }
move-played = { $who ->
    [you] Bạn đã đánh { $card }
   *[other] { $name } đã đánh { $card }
}
move-drew-turn = { $who ->
    [you] Bạn
   *[other] { $name }
} đã bốc { $count } lá
move-drew-nothing = { $who ->
    [you] Bạn không còn bài để bốc
   *[other] { $name } không còn bài để bốc
}
move-drew-plus-two = { $who ->
    [you] Bạn đã bốc { $count } lá vì dính +2
   *[other] { $name } đã bốc { $count } lá vì dính +2
}
move-drew-plus-four = { $who ->
    [you] Bạn đã bốc { $count } lá vì dính +4
   *[other] { $name } đã bốc { $count } lá vì dính +4
}
move-drew-wrong-challenge = { $who ->
    [you] Là đánh thật! Bạn đã bốc { $count } lá
   *[other] Là đánh thật! { $name } đã bốc { $count } lá
}
move-drew-caught-bluffing = { $who ->
    [you] Là đánh lừa! Bạn đã bốc { $count } lá
   *[other] Là đánh lừa! { $name } đã bốc { $count } lá
}
move-drew-caught-uncalled = { $who ->
    [you] Bạn đã bốc { $count } lá vì chưa hô Última
   *[other] { $name } đã bốc { $count } lá vì chưa hô Última
}
move-passed = { $who ->
    [you] Bạn đã bỏ lượt
   *[other] { $name } đã bỏ lượt
}
move-skipped = { $who ->
    [you] Bạn bị mất lượt
   *[other] { $name } bị mất lượt
}
move-challenged = { $who ->
    [you] Bạn đã thách thức lá +4
   *[other] { $name } đã thách thức lá +4
}
move-swapped = { $who ->
    [you] Bạn đã đổi bài với { $other }
   *[other] { $name } đã đổi bài với { $other }
}
move-swapped-with-you = { $name } đã đổi bài với bạn
move-rotated = Cả bàn đã chuyền bài sang ghế kế tiếp
move-called = { $who ->
    [you] Bạn đã hô Última
   *[other] { $name } đã hô Última
}
move-caught = { $who ->
    [you] Bạn đã bấm Última trước
   *[other] { $name } đã bấm Última trước
}
move-went-out = { $who ->
    [you] Bạn thắng ván { $round }: +{ $points }
   *[other] { $name } thắng ván { $round }: +{ $points }
}
move-blocked = Ván { $round } bị tắc: +{ $points } cho { $team }
move-blocked-tie = Ván { $round } bị tắc, không ai được điểm

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] Bạn: { $cards } = { $points }
   *[other] { $name }: { $cards } = { $points }
}
round-total = <b>+{ $points }</b> cho { $team }
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = Nọc đã hết nên bên còn ít điểm trên tay nhất thắng: { $team } còn { $points }, trong khi { $other } còn { $theirs }.
round-tie = Bằng nhau nên không ai được điểm.

ultima-called = Última! Bạn an toàn rồi.
ultima-now = ❗ Còn một lá. Bấm Última ngay!
ultima-caught = Bắt được rồi! { $name } bốc hai lá.
ultima-missed = Giờ không có ai để bắt. Bấm hụt thì trong 2 giây bạn không bắt được ai.
ultima-you-were-caught = Muộn rồi: { $name } bấm trước nên bạn đã bốc hai lá.
ultima-caught-already = Bạn đã bắt { $name } rồi.
ultima-beaten = { $name } nhanh tay hơn và đã bắt { $other }.
ultima-called-already = Bạn đã hô rồi, cứ yên tâm.
ultima-called-first = { $name } đã kịp hô trước nên an toàn.
ultima-safe = Không ai kịp bấm nên bạn an toàn.
ultima-window-closed = Muộn rồi: đã hết thời gian bắt { $name }.
ultima-partner = Bấm vậy là bắt đồng đội { $name }, nên mình chưa làm gì. Nếu thật sự muốn bắt, hãy chờ 2 giây rồi bấm ở phần bài của bạn.
ultima-too-soon = Bạn vừa mới bấm xong. Chờ 2 giây nhé.
