move-dealt = 第 { $round } 局已发牌
move-played = { $who ->
    [you] 你出了 { $card }
   *[other] { $name } 出了 { $card }
}
move-drew-turn = { $who ->
    [you] 你摸了 { $count } 张
   *[other] { $name } 摸了 { $count } 张
}
move-drew-nothing = { $who ->
    [you] 你已无牌可摸
   *[other] { $name } 已无牌可摸
}
move-drew-plus-two = { $who ->
    [you] 你被 +2，摸了 { $count } 张
   *[other] { $name } 被 +2，摸了 { $count } 张
}
move-drew-plus-four = { $who ->
    [you] 你被 +4，摸了 { $count } 张
   *[other] { $name } 被 +4，摸了 { $count } 张
}
move-drew-wrong-challenge = { $who ->
    [you] 不是诈唬！你摸了 { $count } 张
   *[other] 不是诈唬！{ $name } 摸了 { $count } 张
}
move-drew-caught-bluffing = { $who ->
    [you] 是诈唬！你摸了 { $count } 张
   *[other] 是诈唬！{ $name } 摸了 { $count } 张
}
move-drew-caught-uncalled = { $who ->
    [you] 你没喊 Última，摸了 { $count } 张
   *[other] { $name } 没喊 Última，摸了 { $count } 张
}
move-passed = { $who ->
    [you] 你选择不出
   *[other] { $name } 选择不出
}
move-skipped = { $who ->
    [you] 你被跳过了
   *[other] { $name } 被跳过了
}
move-challenged = { $who ->
    [you] 你质疑了 +4
   *[other] { $name } 质疑了 +4
}
move-swapped = { $who ->
    [you] 你和 { $other } 交换了手牌
   *[other] { $name } 和 { $other } 交换了手牌
}
move-swapped-with-you = { $name } 和你交换了手牌
move-rotated = 所有人把手牌传给了下家
move-called = { $who ->
    [you] 你喊了 Última
   *[other] { $name } 喊了 Última
}
move-caught = { $who ->
    [you] 你抢先按了 Última
   *[other] { $name } 抢先按了 Última
}
move-went-out = { $who ->
    [you] 你赢了第 { $round } 局：+{ $points }
   *[other] { $name } 赢了第 { $round } 局：+{ $points }
}
move-blocked = 第 { $round } 局陷入僵局：{ $team } +{ $points }
move-blocked-tie = 第 { $round } 局陷入僵局，无人得分

round-won = 🏁 <b>{ app-round-won }</b>
round-hand = { $who ->
    [you] 你：{ $cards } = { $points }
   *[other] { $name }：{ $cards } = { $points }
}
round-total = { $team } <b>+{ $points }</b> 分
round-blocked = 🚧 <b>{ app-round-blocked }</b>
round-fewest = 牌堆已摸完，手牌分数最少的一方获胜：{ $team } 剩 { $points } 分，{ $other } 剩 { $theirs } 分。
round-tie = 分数相同，无人得分。

ultima-called = Última！你安全了。
ultima-now = ❗ 只剩一张了，快按 Última！
ultima-caught = 抓到了！{ $name } 摸两张。
ultima-missed = 现在没人可抓。按空之后，2 秒内不能抓人。
ultima-you-were-caught = 晚了一步：{ $name } 抢先按了，你摸了两张。
ultima-caught-already = 你已经抓到 { $name } 了。
ultima-beaten = { $name } 手更快，先抓到了 { $other }。
ultima-called-already = 你已经喊过了，很安全。
ultima-called-first = { $name } 先喊了，抓不到了。
ultima-safe = 没人来得及按，你安全了。
ultima-window-closed = 晚了一步：抓 { $name } 的时间已经过了。
ultima-partner = 这样会抓到你的搭档 { $name }，所以我没有执行。如果真要抓，请等 2 秒，再到自己的手牌消息里按。
ultima-too-soon = 离上次按得太近了，请等 2 秒。
