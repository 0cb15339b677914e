stop-unloaded = Không tải được bàn. Hãy thử lại, hoặc chơi trong chat với bot, ở đó có đầy đủ trò chơi.
stop-unreachable = Bàn chưa kết nối được và vẫn đang thử lại. Có thể mạng này đang chặn. Bạn có thể chơi trong chat với bot, ở đó có đầy đủ trò chơi.
stop-too-old = Bàn cần hệ điều hành hoặc trình duyệt mới hơn: tối thiểu iOS 16.2 hoặc Chrome 111. Hãy chơi trong chat với bot, ở đó có đầy đủ trò chơi.
stop-expired = Phiên đăng nhập Telegram cho bàn này đã hết hạn. Hãy chơi trong chat với bot, ở đó có đầy đủ trò chơi, rồi thử mở lại bàn sau.
stop-signed-out = Để chơi, hãy mở bàn từ chat với bot trong Telegram.
stop-elsewhere = Bàn của bạn đang mở ở nơi khác.
stop-banned = Chủ bot đã cấm bạn chơi.

stop-play-here = Chơi ở đây
stop-try-again = Thử lại
stop-to-chat = Quay lại chat
