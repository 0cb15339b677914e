report-whom = 🚩 你要举报谁？以下玩家来自你的牌桌和排行榜。
report-nobody = 在你的牌桌和排行榜上，我没找到可以举报的人。
report-by-name = 要找某个人，请发送 /report 加上对方名字的一部分。
report-hidden = 名字已隐藏
report-why = 🚩 举报 <b>{ $name }</b> 的原因是什么？只有机器人运营者能看到举报人是谁。
button-report-name = 名字不当
button-report-conduct = 行为不当
report-sent = 谢谢。机器人运营者已收到你的举报，你不会再在快速匹配中遇到对方。
report-noted = 你不会再在快速匹配中遇到对方。
report-no-owners = 这个机器人的运营者不查看举报。你的举报只会让你不再在快速匹配中遇到对方。
report-too-many-open = 你最近的 { $limit } 条举报，运营者还没有处理。处理之后才能继续举报。
report-too-many = 你刚刚已经举报了好几次，请一小时后再试。
report-repeated = 你已经举报过这位玩家了。
report-too-old = 这份名单已经过期了。请重新发送 /report。
reported-name = 🚩 { $when } UTC · { $name } 举报了这个名字：
reported-conduct = 🚩 { $when } UTC · { $name } 举报了这位玩家的行为：

banned = 机器人运营者已封禁你，你不能上桌，也不能上榜。{ whom-to-ask }
banned-because = 机器人运营者已封禁你：“{ $reason }”。{ whom-to-ask }
banned-until = 机器人运营者已封禁你，在 { $until } UTC 之前，你不能上桌，也不能上榜。{ whom-to-ask }
banned-until-because = 机器人运营者已封禁你，直到 { $until } UTC：“{ $reason }”。{ whom-to-ask }
whom-to-ask = 发送 /privacy 可以查看该找谁询问。
maintenance = 🔧 机器人正在维护，暂时不能开始新比赛。进行中的比赛会照常打完。请稍后再试。

alert-database-failing = ⚠️ <b>数据库故障已持续 { $time }。</b>任何行动都无法保存，因此计时已暂停。原因见机器人日志。恢复后我会通知你。
alert-database-back = ✅ <b>数据库已恢复。</b>故障持续了 { $time }。
alert-telegram-failing = ⚠️ <b>与 Telegram 的连接故障已持续 { $time }。</b>详情见机器人日志。恢复后我会通知你。
alert-telegram-back = ✅ <b>与 Telegram 的连接已恢复。</b>故障持续了 { $time }。

admin-in-maintenance = 🔧 <b>维护中</b>
admin-open-reports = 🚩 <b>待处理举报：{ $count }</b>
admin-played = <b>{ $span }</b> · 玩家：{ $people } · 比赛：{ $matches }
admin-this-day = 今天
admin-this-week = 本周
admin-this-month = 本月
admin-load =
    玩家：{ $people } · 在座：{ $seated } · 牌桌：{ $tables }
    速率：每秒 { $calls_a_second } 次 · 排队：{ $queue_seconds } 秒
admin-errors =
    已运行 { $time }
    错误：{ $errors } · 警告：{ $warnings } · 429 限流：{ $flood_waits }
picture-people = 参赛人数
picture-matches = 比赛场数
button-span-day = 按天
button-span-week = 按周
button-span-month = 按月
button-admin-people = 玩家
button-admin-tables = 牌桌
button-admin-tournaments = 锦标赛
button-admin-reports = 举报
button-admin-replay = 回放
button-admin-record = 操作记录
button-refresh = 刷新
button-yes = 确定
admin-leaders = <b>排行榜前列</b>
admin-found = <b>最接近的名字</b>
admin-none-found = 没有人的名字包含这些字。
admin-how-to-find = 要查找某人，请加上 ID 或名字的一部分，例如 <code>/admin Ana</code>
admin-needs-id = 需要对方的数字 ID，例如 /ban 123456789。用 /admin 加名字可以查到。
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = 这个 ID 下没有保存名字或进度。
admin-is-banned = 🚫 已封禁，不能上任何牌桌和榜单。
admin-ban-until = 直到 { $until } UTC
admin-ban-reason = 理由：{ $reason }
admin-has-given-name = ✏️ 该玩家的原名已被替换。
admin-is-seated = 正在牌桌 <code>{ $table }</code>。
admin-tables = <b>当前的牌桌。</b>点其中一张即可关闭。
admin-no-tables = 当前没有牌桌。
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = 等候室
admin-no-group = 无群组
admin-tournaments = <b>锦标赛。</b>点其中一个即可关闭。
admin-no-tournaments = 当前没有锦标赛。
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    人数：{ $people } · 组织者：<code>{ $organiser }</code>
admin-sign-up = 报名中
admin-under-way = 进行中
admin-paused = 已暂停
admin-reports = <b>待处理的举报，</b>最早的在前。封禁、替换名字或删除数据，都会了结针对该玩家的全部举报。
admin-no-reports = 没有待处理的举报。
admin-someone = 某人
admin-report-closed = 这条举报已经处理过了。处理方式见 /admin 里的操作记录。
admin-match-in-play = 这场比赛还在进行，结束后才有回放。
admin-match-not-kept = 举报发出时，这场比赛已不再保存。
admin-replay = 这是被举报的比赛。查看每一张牌：<code>maumau replay { $file }</code>
admin-record = <b>所有者的操作记录</b> · UTC
admin-no-record = 所有者还没有进行过任何操作。
admin-entry =
    <b>{ $what }</b>
    { $when } · 操作人 { $owner }
admin-question-over = 这条确认已经失效了。执行过的操作见 /admin 里的操作记录。
already-so = 已经是这样了，无需操作。
owner-not-banned = 不能封禁机器人的所有者。
ban-bad-term = 没有封禁任何人。期限要紧跟在 ID 后面，以小时、天或周为单位：12h、7d 或 2w，例如 /ban 123456789 7d 刷屏。不写期限就是永久封禁。
ban-reason-too-long = 没有封禁任何人。理由最多 { $limit } 个字符。
button-ban-days = { $days } 天
button-ban = 封禁
button-unban = 解封
button-replace-name = 替换名字
button-restore-name = 恢复名字
button-erase = 删除数据
button-close-table = 关闭牌桌
button-close-tournament = 关闭锦标赛
button-dismiss-report = 驳回
button-start-maintenance = 开始维护
button-stop-maintenance = 结束维护
ask-ban = 要封禁该玩家吗？对方会失去座位，且不能上任何牌桌和榜单。请选择期限，或点“确定”一直封禁到你解封为止。
ask-unban = 要解封该玩家吗？对方可以重新游戏，成绩也会回到榜单上。
ask-replace-name = 要把这个名字换成一个普通的代称吗？无论对方在 Telegram 里改叫什么，即使删除了数据，这个代称都会保留。
ask-restore-name = 要允许该玩家重新使用 Telegram 名字吗？对方下次发送命令或点按钮时就会恢复。
ask-erase = 要删除该玩家的名字、等级、金币、已购物品和战绩吗？对方会失去座位。此操作无法撤销，也不会封禁对方。
ask-close-table = 要关闭这张牌桌，不计结果吗？此操作无法撤销。
ask-close-tournament = 要关闭这届锦标赛，不产生冠军吗？参赛者会收到通知。此操作无法撤销。
ask-dismiss-report = 要驳回这条举报，不采取任何措施吗？举报附带的比赛副本会被删除，不会通知任何人。
ask-start-maintenance = 要开始维护吗？在你结束维护之前，即使重启，也不能开桌或发牌开赛。进行中的比赛会照常打完。
ask-stop-maintenance = 要结束维护，恢复开桌吗？
done-ban = 已封禁
done-unban = 已解封
done-replace-name = 已替换名字
done-restore-name = 已允许使用原名
done-erase = 已删除数据
done-close-table = 已关闭牌桌
done-close-tournament = 已关闭锦标赛
done-dismiss-report = 已驳回举报
done-start-maintenance = 已开始维护
done-stop-maintenance = 已结束维护
