bot-about = Mau-Mau, trò chơi bài của Bồ Đào Nha. Chơi với bạn bè trong nhóm, hoặc đấu với máy.
bot-description =
    Mau-Mau là trò chơi bài nhịp nhanh đến từ Bồ Đào Nha: đánh cùng màu hoặc cùng số, dồn +2, đánh lừa bằng +4, và nhanh tay bấm Última trước mọi người.

    Đánh cặp hay đánh đơn, chơi trong nhóm hay đấu với máy ngay tại đây.
language-name = Tiếng Việt

command-play = Chơi một trận
command-table = Hiện lại bàn
command-stats = Cấp, nhiệm vụ, xếp hạng, cửa hàng, lịch sử
command-rules = Cách chơi
command-settings = Ngôn ngữ và luật riêng
command-leave = Rời ghế
command-notify = Báo tôi khi ở đây có trận mới
command-help = Trợ giúp
command-privacy = Dữ liệu của tôi: xem, xuất, xóa
command-admin = Hoạt động, người chơi, bàn, bảo trì
command-ban = Cấm: ID, thời hạn (như 7d), lý do
command-unban = Gỡ cấm theo ID
command-invite = Mời bạn bè bằng link
command-quick = Chơi với người lạ
command-tournament = Tổ chức giải đấu
