button-review = 复盘
button-review-mistakes = 重试 { $count } 处失误
button-review-best = 你的最佳一步
button-review-reveal = 看答案
button-review-again = 再试一次
button-review-next = 下一个
button-review-summary = 总结
button-replay-file = 回放文件

review-missing = 只有已打完且仍有保存的比赛才能复盘。
review-not-yours = 只有参加过这场比赛的人才能复盘。
review-too-often = 每分钟最多打开 { $limit } 次复盘，请稍后再试。
review-sent = 复盘已私聊发给你。

review-title = 🔍 <b>{ button-review }</b>
review-no-verdict = 这场比赛没有评价。只有两两组队、目标分 100 或一局定胜负、且没有自选规则的比赛才会评价。
review-chances = 你这一方的胜率
review-aside = 你这场的结果是由时限、弃权或退出决定的，所以这里只看打牌的过程。
review-won-cards = 双方发挥差不多，你赢在牌运。
review-won-play = 你主要赢在己方的发挥。
review-won-both = 你主要赢在牌运，己方的发挥也有功劳。
review-won-cards-alone = 你赢在牌运：其实对手打得更好。
review-lost-cards = 双方发挥差不多，你输在牌运。
review-lost-play = 你输了，主要是因为对手打得更好。
review-lost-both = 你主要输在牌运，不过对手也确实打得更好。
review-lost-cards-alone = 你输在牌运：其实你这一方打得更好。
review-shares = 开场胜率 50%，此后牌运 { $luck }，发挥 { $play }（百分点）。

review-grade = 你做了 { $choices } 次选择，其中 { $good } 次合理。
review-no-choices = 你没有遇到需要自己做选择的时候。
review-no-mistake = 你没有明显的失误。
review-caught = 你因为没喊 Última 被抓了 { $count } 次。记得出牌前先按。

review-mistake = 第 { $number } 处失误，共 { $count } 处
review-held = 你当时的牌：{ $cards }
review-try = 你选了“{ $move }”。怎么打更好？
review-tried-best = ✅ { $move }：就是它！
review-tried-as-good = ✅ { $move }：和最佳打法差不多。
review-tried-worse = ❌ { $move }：还有更好的。
review-better = 更好的打法：{ $move }。{ $reason }
review-cost = 比赛中，“{ $move }”让你的胜率降低了约 { $points } 个百分点。
review-found = 你选了“{ $move }”，和“大师”想的一样。{ $reason }
