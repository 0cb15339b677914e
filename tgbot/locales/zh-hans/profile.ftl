bot-about = Mau-Mau，来自葡萄牙的纸牌游戏。在群里和朋友一起玩，或者和电脑过招。
bot-description =
    Mau-Mau 是一款来自葡萄牙的快节奏纸牌游戏：跟颜色或跟数字，叠加 +2，用 +4 诈唬，还要抢先按下 Última。

    可以两两组队，也可以各自为战；可以在群里玩，也可以就在这里和电脑过招。
language-name = 简体中文

command-play = 来一场比赛
command-table = 重新显示牌桌
command-stats = 我的等级、任务、排行、商店和历史
command-rules = 玩法说明
command-settings = 语言和自选规则
command-leave = 让出我的座位
command-notify = 本群下次开桌时通知我
command-help = 帮助
command-privacy = 我的数据：查看、导出或删除
command-admin = 活跃情况、玩家、牌桌和维护
command-ban = 封禁：ID、期限（如 7d）、理由
command-unban = 按 ID 解封
command-invite = 用链接邀请朋友
command-quick = 和陌生玩家快速匹配
command-tournament = 举办锦标赛
