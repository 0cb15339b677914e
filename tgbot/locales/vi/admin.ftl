report-whom = 🚩 Bạn muốn báo cáo ai? Đây là những người ở các bàn của bạn và trên bảng xếp hạng.
report-nobody = Mình không thấy ai để báo cáo ở các bàn của bạn hay trên bảng xếp hạng.
report-by-name = Để tìm một người, hãy gửi /report kèm một phần tên người đó.
report-hidden = Tên đã ẩn
report-why = 🚩 Báo cáo <b>{ $name }</b> về điều gì? Chỉ chủ bot mới biết ai gửi báo cáo này.
button-report-name = Tên
button-report-conduct = Hành vi
report-sent = Cảm ơn bạn. Chủ bot đã nhận báo cáo, và bạn sẽ không gặp lại người đó trong trận nhanh.
report-noted = Bạn sẽ không gặp lại người đó trong trận nhanh.
report-no-owners = Chủ bot này không đọc báo cáo. Báo cáo của bạn chỉ giúp bạn không gặp người đó trong trận nhanh.
report-too-many-open = Chủ bot chưa xử lý { $limit } báo cáo gần nhất của bạn. Xử lý xong thì bạn mới gửi thêm được.
report-too-many = Bạn vừa gửi khá nhiều báo cáo. Một giờ nữa thử lại nhé.
report-repeated = Bạn đã báo cáo người này rồi.
report-too-old = Danh sách này đã cũ. Hãy gửi lại /report nhé.
reported-name = 🚩 { $when } UTC · { $name } báo cáo tên này:
reported-conduct = 🚩 { $when } UTC · { $name } báo cáo hành vi của người này:

banned = Chủ bot đã cấm bạn khỏi các bàn và bảng xếp hạng. { whom-to-ask }
banned-because = Chủ bot đã cấm bạn: “{ $reason }”. { whom-to-ask }
banned-until = Chủ bot đã cấm bạn khỏi các bàn và bảng xếp hạng đến { $until } UTC. { whom-to-ask }
banned-until-because = Chủ bot đã cấm bạn đến { $until } UTC: “{ $reason }”. { whom-to-ask }
whom-to-ask = Xem /privacy để biết cần hỏi ai.
maintenance = 🔧 Bot đang bảo trì nên chưa thể bắt đầu trận mới. Các trận đang chơi vẫn tiếp tục đến hết. Bạn thử lại sau nhé.

alert-database-failing = ⚠️ <b>Cơ sở dữ liệu gặp lỗi đã { $time }.</b> Không lưu được nước đi nào nên đồng hồ tạm dừng. Nguyên nhân có trong log của bot. Khi nào hoạt động lại, mình sẽ báo.
alert-database-back = ✅ <b>Cơ sở dữ liệu đã hoạt động lại.</b> Lỗi kéo dài { $time }.
alert-telegram-failing = ⚠️ <b>Kết nối với Telegram gặp lỗi đã { $time }.</b> Chi tiết có trong log của bot. Khi nào kết nối lại được, mình sẽ báo.
alert-telegram-back = ✅ <b>Đã kết nối lại với Telegram.</b> Lỗi kéo dài { $time }.

admin-in-maintenance = 🔧 <b>Đang bảo trì</b>
admin-open-reports = 🚩 <b>Báo cáo chưa xử lý: { $count }</b>
admin-played = <b>{ $span }</b> · { $people } người · { $matches } trận
admin-this-day = Hôm nay
admin-this-week = Tuần này
admin-this-month = Tháng này
admin-load =
    Số người: { $people } · đang ngồi: { $seated } · số bàn: { $tables }
    Tần suất: { $calls_a_second } mỗi giây · hàng đợi: { $queue_seconds } giây
admin-errors =
    Đã chạy { $time }
    Lỗi: { $errors } · cảnh báo: { $warnings } · lỗi 429: { $flood_waits }
picture-people = Số người đã chơi
picture-matches = Số trận
button-span-day = Ngày
button-span-week = Tuần
button-span-month = Tháng
button-admin-people = Người chơi
button-admin-tables = Bàn
button-admin-tournaments = Giải đấu
button-admin-reports = Báo cáo
button-admin-replay = Xem lại
button-admin-record = Nhật ký
button-refresh = Làm mới
button-yes = Có
admin-leaders = <b>Dẫn đầu bảng xếp hạng</b>
admin-found = <b>Các tên gần giống nhất</b>
admin-none-found = Không có tên ai chứa cụm đó.
admin-how-to-find = Để tìm một người, hãy thêm ID hoặc một phần tên: <code>/admin Ana</code>
admin-needs-id = Lệnh này cần ID dạng số của một người, ví dụ /ban 123456789. Gửi /admin kèm tên để tìm ID.
admin-who = <b>{ $name }</b> · <code>{ $id }</code>
admin-not-stored = Không có tên hay tiến trình nào được lưu cho ID này.
admin-is-banned = 🚫 Bị cấm khỏi mọi bàn và bảng xếp hạng.
admin-ban-until = Đến { $until } UTC
admin-ban-reason = Lý do: { $reason }
admin-has-given-name = ✏️ Tên gốc của người này đã bị thay.
admin-is-seated = Đang ở bàn <code>{ $table }</code>.
admin-tables = <b>Các bàn đang mở.</b> Bấm vào một bàn để đóng.
admin-no-tables = Không có bàn nào đang mở.
admin-table =
    <b>{ $group }</b>
    <code>{ $table }</code> · { $stage }
    { $names }
admin-lobby = Phòng chờ
admin-no-group = Không thuộc nhóm nào
admin-tournaments = <b>Các giải đấu.</b> Bấm vào một giải để đóng.
admin-no-tournaments = Không có giải đấu nào đang mở.
admin-tournament =
    <b>{ $group }</b>
    <code>{ $tournament }</code> · { $stage }
    Số người: { $people } · người tổ chức: <code>{ $organiser }</code>
admin-sign-up = Đang đăng ký
admin-under-way = Đang diễn ra
admin-paused = Tạm dừng
admin-reports = <b>Báo cáo chưa xử lý,</b> cũ nhất trước. Khi cấm, thay tên hoặc xóa dữ liệu của một người, mọi báo cáo về người đó sẽ đóng.
admin-no-reports = Không có báo cáo nào chờ xử lý.
admin-someone = Ai đó
admin-report-closed = Báo cáo này đã được xử lý. Xem cách xử lý ở Nhật ký trong /admin.
admin-match-in-play = Trận đó vẫn đang diễn ra. Trận xong mới có tệp xem lại.
admin-match-not-kept = Lúc báo cáo được gửi, trận đó đã không còn được lưu.
admin-replay = Trận bị báo cáo. Để xem mọi lá bài: <code>maumau replay { $file }</code>
admin-record = <b>Những việc chủ bot đã làm</b> · UTC
admin-no-record = Chưa có chủ bot nào làm gì.
admin-entry =
    <b>{ $what }</b>
    { $when } · bởi { $owner }
admin-question-over = Câu hỏi này đã đóng. Xem việc đã làm ở Nhật ký trong /admin.
already-so = Hiện đã như vậy rồi nên không cần làm gì.
owner-not-banned = Không thể cấm chủ bot.
ban-bad-term = Chưa cấm ai cả. Thời hạn đứng ngay sau ID, tính bằng giờ, ngày hoặc tuần: 12h, 7d hoặc 2w, ví dụ /ban 123456789 7d spam. Không ghi thời hạn là cấm vĩnh viễn.
ban-reason-too-long = Chưa cấm ai cả. Lý do chỉ được dài tối đa { $limit } ký tự.
button-ban-days = { $days } ngày
button-ban = Cấm
button-unban = Gỡ cấm
button-replace-name = Thay tên
button-restore-name = Trả lại tên
button-erase = Xóa dữ liệu
button-close-table = Đóng bàn
button-close-tournament = Đóng giải đấu
button-dismiss-report = Bỏ qua
button-start-maintenance = Bắt đầu bảo trì
button-stop-maintenance = Kết thúc bảo trì
ask-ban = Cấm người này? Người này sẽ mất ghế, không được vào bàn hay lên bảng xếp hạng nào. Hãy chọn thời hạn, hoặc bấm Có để cấm đến khi bạn gỡ.
ask-unban = Gỡ cấm người này? Người này sẽ được chơi lại, và điểm sẽ trở lại các bảng xếp hạng.
ask-replace-name = Thay tên này bằng một tên trung tính? Tên mới sẽ giữ nguyên dù người này đặt tên gì trên Telegram, kể cả khi tự xóa dữ liệu.
ask-restore-name = Cho người này dùng lại tên Telegram? Tên sẽ trở lại ở lần tiếp theo người này gửi lệnh hoặc bấm nút.
ask-erase = Xóa tên, cấp, xu, đồ đã mua và kết quả của người này? Người này sẽ mất ghế, nhưng không bị cấm. Việc này không thể hoàn tác.
ask-close-table = Đóng bàn này, không tính kết quả? Việc này không thể hoàn tác.
ask-close-tournament = Đóng giải đấu này mà không có ai vô địch? Người chơi trong giải sẽ được báo. Việc này không thể hoàn tác.
ask-dismiss-report = Bỏ qua báo cáo này, không xử phạt gì? Bản sao trận đi kèm sẽ bị xóa, và không ai được thông báo.
ask-start-maintenance = Bắt đầu bảo trì? Sẽ không bàn nào được mở hay vào trận cho đến khi bạn kết thúc bảo trì, kể cả sau khi khởi động lại. Các trận đang chơi vẫn tiếp tục đến hết.
ask-stop-maintenance = Kết thúc bảo trì để các bàn mở lại?
done-ban = Đã cấm
done-unban = Đã gỡ cấm
done-replace-name = Đã thay tên
done-restore-name = Đã cho dùng lại tên gốc
done-erase = Đã xóa dữ liệu
done-close-table = Đã đóng bàn
done-close-tournament = Đã đóng giải đấu
done-dismiss-report = Đã bỏ qua báo cáo
done-start-maintenance = Đã bắt đầu bảo trì
done-stop-maintenance = Đã kết thúc bảo trì
