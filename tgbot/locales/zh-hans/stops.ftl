stop-unloaded = 牌桌加载失败。请重试，或者到和机器人的聊天里玩，那里功能齐全。
stop-unreachable = 牌桌连接不上，仍在重试。可能是当前网络拦截了连接。你可以到和机器人的聊天里玩，那里功能齐全。
stop-too-old = 牌桌需要更新的系统或浏览器：至少 iOS 16.2 或 Chrome 111。请到和机器人的聊天里玩，那里功能齐全。
stop-expired = 这张牌桌的 Telegram 登录已过期。请先到和机器人的聊天里玩，那里功能齐全，稍后再来试试牌桌。
stop-signed-out = 想玩的话，请在 Telegram 里从和机器人的聊天进入牌桌。
stop-elsewhere = 你的牌桌已在别处打开。
stop-banned = 机器人运营者已禁止你参与游戏。

stop-play-here = 在这里玩
stop-try-again = 重试
stop-to-chat = 返回聊天
